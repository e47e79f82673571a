//! Ways to get from one step to another.

use crate::{CallId, Recording};

/// A move that is longer than a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stride {
    /// To a step that changes data.
    Change,
    /// To a step that begins or ends a call.
    Call,
    /// The same, passing over helpers.
    SearchCall,
    /// To a step of this frame or of a caller, passing over the calls that it makes.
    Over,
    /// To the end of this frame or, going back, to its beginning.
    Out,
}

impl Recording {
    /// Whether a call is beside the recursion, as that of a safety test is. With no recursion, none is.
    pub fn is_helper(&self, id: CallId) -> bool {
        self.has_recursion && !self.function_of(id).leads_to_recursion
    }

    /// The steps after one or, going back, those before it, nearest first.
    fn steps_from(&self, from: u32, is_forward: bool) -> impl Iterator<Item = u32> + use<> {
        let count = if is_forward { self.last_step().saturating_sub(from) } else { from };
        (1..=count).map(move |distance| if is_forward { from + distance } else { from - distance })
    }

    /// Where so many strides end. The start and the end stop every stride.
    pub fn stride(&self, from: u32, stride: Stride, by: i32) -> u32 {
        let is_forward = by > 0;
        let limit = if is_forward { self.last_step() } else { 0 };
        let mut here = from.min(self.last_step());
        for _ in 0..by.unsigned_abs() {
            here = self.stride_once(here, stride, is_forward).unwrap_or(limit);
            if here == limit {
                break;
            }
        }
        here
    }

    fn stride_once(&self, from: u32, stride: Stride, is_forward: bool) -> Option<u32> {
        let mut steps = self.steps_from(from, is_forward);
        let edge = |id| if is_forward { self.call(id).last } else { self.call(id).first };
        match stride {
            Stride::Change => steps.find(|&number| self.steps[number].changes_data),
            Stride::Call | Stride::SearchCall => steps.find(|&number| {
                let step = &self.steps[number];
                (step.kind.enters() || step.kind.leaves())
                    && (stride == Stride::Call || !self.is_helper(CallId(step.call)))
            }),
            Stride::Over => match self.step(from).call {
                None => steps.next(),
                Some(own) => steps.find(|&number| {
                    self.step(number).call.is_none_or(|call| self.call(call).depth <= self.call(own).depth)
                }),
            },
            Stride::Out => self.frames(from).map(|frame| edge(frame.call)).find(|&step| step != from),
        }
    }

    /// Whether a step begins to run a line, rather than going on with it after a call.
    fn begins_line(&self, number: u32, file: usize, line: u32) -> bool {
        let step = &self.steps[number];
        if step.line != line {
            return false;
        }
        let before = &self.steps[number - 1];
        let goes_on = before.kind.leaves() && self.calls[before.call].site == line;
        self.function_of(CallId(step.call)).file == file && !goes_on
    }

    /// Each step at which a line begins to run.
    pub fn runs_of_line(&self, file: usize, line: u32) -> impl Iterator<Item = u32> {
        (1..self.last_step()).filter(move |&number| self.begins_line(number, file, line))
    }

    /// The most frames that any of these steps has.
    pub fn deepest(&self, first: u32, last: u32) -> u32 {
        let begun = |step| self.calls.partition_point(0..self.calls.len(), |call| call.first <= step);
        let calls = self.step(first).call.map(CallId::index).into_iter().chain(begun(first)..begun(last));
        calls.map(|index| self.calls[index].depth + 1).max().unwrap_or(0)
    }
}
