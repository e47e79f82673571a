use std::cell::RefCell;
use std::rc::Rc;

use super::cache::SizeCache;
use super::counters::Odometer;
use super::{Counters, Event, Problem, Size};

/// When a search stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Goal {
    /// At the first solution, leaving it in place.
    First,
    /// When the whole tree has been searched.
    All,
}

/// The step just taken, relative to the node that the path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Start,
    Enter,
    Judge {
        solution: bool,
    },
    Test {
        index: usize,
        safe: bool,
    },
    /// The path already includes the new choice, but its call has not begun.
    Place,
    Remove {
        index: usize,
    },
    Leave,
    /// A LEAVE after the first solution. The path stays, as the choices do.
    Unwind {
        returned: usize,
    },
}

/// A position in a search: the path from the root, plus a phase.
///
/// A step costs the same at any step number, in either direction. Clones share one cache of
/// subtree sizes.
#[derive(Clone)]
pub struct Search<P: Problem> {
    pub(super) problem: P,
    pub(super) goal: Goal,
    pub(super) path: Vec<usize>,
    pub(super) placed: Vec<P::Choice>,
    pub(super) phase: Phase,
    pub(super) odometer: Odometer,
    pub(super) sizes: Rc<RefCell<SizeCache>>,
}

impl<P: Problem> Search<P> {
    /// A search at step 0.
    pub fn new(problem: P, goal: Goal) -> Self {
        Self {
            problem,
            goal,
            path: Vec::new(),
            placed: Vec::new(),
            phase: Phase::Start,
            odometer: Odometer::default(),
            sizes: Rc::default(),
        }
    }

    /// The partial solution as it stands after this step.
    pub fn problem(&self) -> &P {
        &self.problem
    }

    /// The number of this step.
    pub fn step(&self) -> u128 {
        self.odometer.step
    }

    /// The counters after this step.
    pub fn counters(&self) -> Counters {
        self.odometer.counters
    }

    /// The index of each choice now placed, from the root down.
    pub fn path(&self) -> &[usize] {
        &self.path
    }

    /// The depth of the call that took this step; the root's is 0.
    pub fn depth(&self) -> usize {
        match self.phase {
            Phase::Place => self.path.len() - 1,
            Phase::Unwind { returned } => self.path.len() - returned,
            _ => self.path.len(),
        }
    }

    /// Whether this is the last step, the root's LEAVE.
    pub fn is_finished(&self) -> bool {
        self.is_leaving() && self.depth() == 0
    }

    /// What this step did.
    pub fn event(&self) -> Event<P::Choice> {
        match self.phase {
            Phase::Start => Event::Start,
            Phase::Enter => Event::Enter,
            Phase::Judge { solution: true } => Event::Solution,
            Phase::Judge { solution: false } => Event::Reject,
            Phase::Test { index, safe } => Event::Test { choice: self.problem.choice(index), safe },
            Phase::Place => Event::Place { choice: self.placed[self.depth()] },
            Phase::Remove { index } => Event::Remove { choice: self.problem.choice(index) },
            Phase::Leave | Phase::Unwind { .. } => Event::Leave,
        }
    }

    /// Takes one step, or returns `false` at the end.
    pub fn forward(&mut self) -> bool {
        if self.is_finished() {
            return false;
        }
        self.phase = match self.phase {
            Phase::Start | Phase::Place => Phase::Enter,
            Phase::Enter if self.problem.is_complete() => self.judge(),
            Phase::Enter => self.begin_choice(0),
            Phase::Judge { solution: true } if self.goal == Goal::First => Phase::Unwind { returned: 0 },
            Phase::Judge { .. } => Phase::Leave,
            Phase::Test { index, safe: true } => {
                self.descend(index);
                Phase::Place
            }
            Phase::Test { index, .. } | Phase::Remove { index } => self.begin_choice(index + 1),
            Phase::Leave => Phase::Remove { index: self.ascend() },
            Phase::Unwind { returned } => Phase::Unwind { returned: returned + 1 },
        };
        self.tally(1);
        true
    }

    /// Undoes one step, or returns `false` at the start.
    pub fn back(&mut self) -> bool {
        if self.phase == Phase::Start {
            return false;
        }
        self.tally(-1);
        self.phase = match self.phase {
            Phase::Enter if !self.path.is_empty() => Phase::Place,
            Phase::Start | Phase::Enter => Phase::Start,
            Phase::Judge { .. } => Phase::Enter,
            Phase::Test { index, .. } => self.before_choice(index),
            Phase::Place => {
                let index = self.ascend();
                match self.test(index) {
                    Some(safe) => Phase::Test { index, safe },
                    None => self.before_choice(index),
                }
            }
            Phase::Remove { index } => {
                self.descend(index);
                Phase::Leave
            }
            Phase::Leave if self.problem.is_complete() => self.judge(),
            Phase::Leave => self.before_choice(self.problem.choice_count()),
            Phase::Unwind { returned: 0 } => self.judge(),
            Phase::Unwind { returned } => Phase::Unwind { returned: returned - 1 },
        };
        true
    }

    pub(super) fn is_leaving(&self) -> bool {
        matches!(self.phase, Phase::Leave | Phase::Unwind { .. })
    }

    /// Whether the next step is an ENTER.
    pub(super) fn is_about_to_call(&self) -> bool {
        matches!(self.phase, Phase::Start | Phase::Place)
    }

    /// Goes from just before a call straight to its LEAVE.
    pub(super) fn skip_call(&mut self, size: &Size) {
        self.odometer = self.odometer.after(size);
        self.phase = Phase::Leave;
    }

    pub(super) fn rewind(&mut self) {
        while !self.path.is_empty() {
            self.ascend();
        }
        self.phase = Phase::Start;
        self.odometer = Odometer::default();
    }

    pub(super) fn test(&self, index: usize) -> Option<bool> {
        self.problem.test(self.problem.choice(index))
    }

    pub(super) fn descend(&mut self, index: usize) {
        let choice = self.problem.choice(index);
        self.problem.place(choice);
        self.placed.push(choice);
        self.path.push(index);
    }

    /// Takes back the last choice and returns its index.
    pub(super) fn ascend(&mut self) -> usize {
        if let Some(choice) = self.placed.pop() {
            self.problem.remove(choice);
        }
        self.path.pop().unwrap_or_default()
    }

    fn judge(&self) -> Phase {
        Phase::Judge { solution: self.problem.is_solution() }
    }

    fn begin_choice(&mut self, index: usize) -> Phase {
        if index == self.problem.choice_count() {
            return Phase::Leave;
        }
        match self.test(index) {
            Some(safe) => Phase::Test { index, safe },
            None => {
                self.descend(index);
                Phase::Place
            }
        }
    }

    /// The step that comes just before choice `index` begins.
    fn before_choice(&self, index: usize) -> Phase {
        match index.checked_sub(1) {
            None => Phase::Enter,
            Some(index) if self.test(index) == Some(false) => Phase::Test { index, safe: false },
            Some(index) => Phase::Remove { index },
        }
    }

    /// Counts this step in or out.
    fn tally(&mut self, by: i128) {
        let add = |counter: &mut u128| *counter = counter.wrapping_add_signed(by);
        let Odometer { step, counters } = &mut self.odometer;
        add(step);
        match self.phase {
            Phase::Enter => add(&mut counters.nodes),
            Phase::Test { .. } => add(&mut counters.tests),
            Phase::Place => add(&mut counters.placements),
            Phase::Remove { .. } => add(&mut counters.removals),
            Phase::Judge { solution } => {
                add(&mut counters.candidates);
                if solution {
                    add(&mut counters.solutions);
                }
            }
            Phase::Start | Phase::Leave | Phase::Unwind { .. } => {}
        }
    }
}
