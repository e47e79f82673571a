use super::cursor::Phase;
use super::{Metric, Problem, Search, Size};

/// A step to seek.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// The step that brings a metric to this value. Every metric is 0 at the start.
    Count(Metric, u128),
    /// The ENTER of the node at this path, or the failed TEST that stands in its place.
    Node(Vec<usize>),
    /// The LEAVE of the node at this path.
    Return(Vec<usize>),
    /// The last step.
    End,
}

/// How far one press of "forward" or "back" goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// To the next step that this metric counts.
    Count(Metric),
    /// One step, but a recursive call is stepped over as a whole.
    Call,
}

impl<P: Problem + Clone> Search<P> {
    /// The step that lies `by` strides from here; [`Stride::Call`] heeds only the sign.
    pub fn strides_away(&self, stride: Stride, by: i64) -> Target {
        let metric = match stride {
            Stride::Count(metric) => metric,
            Stride::Call => return self.call_away(by.signum()),
        };
        let value = self.odometer.read(metric);
        let mut before = self.clone();
        before.back();
        // Between two counted steps, the first stride back goes to the earlier of them.
        let between = by < 0 && before.odometer.read(metric) == value;
        Target::Count(metric, value.saturating_add_signed(i128::from(by) + i128::from(between)))
    }

    fn call_away(&self, direction: i64) -> Target {
        let in_subcall = !self.path.is_empty();
        match self.phase {
            Phase::Place | Phase::Enter if direction > 0 && in_subcall => Target::Return(self.path.clone()),
            _ if direction < 0 && self.is_leaving() && self.depth() > 0 => {
                Target::Node(self.path[..self.depth()].to_vec())
            }
            _ => self.strides_away(Stride::Count(Metric::Steps), direction),
        }
    }
}

impl Target {
    /// Whether a search that has only moved forward has just come to this target.
    pub(super) fn is_met<P: Problem>(&self, search: &Search<P>) -> bool {
        match self {
            Self::Count(metric, value) => search.odometer.read(*metric) >= *value,
            Self::Node(path) => match search.phase {
                Phase::Enter => search.path == *path,
                Phase::Test { index, safe: false } => path.split_last() == Some((&index, &search.path)),
                _ => false,
            },
            Self::Return(path) => search.is_leaving() && search.path[..search.depth()] == *path,
            Self::End => search.is_finished(),
        }
    }

    /// Whether the target lies in the call about to be made, where its path alone tells.
    pub(super) fn is_below(&self, call: &[usize]) -> bool {
        match self {
            Self::Node(path) => path.starts_with(call),
            Self::Return(path) => path.len() > call.len() && path.starts_with(call),
            Self::Count(..) | Self::End => false,
        }
    }

    /// Whether the target lies in the call about to be made, given that call's size.
    pub(super) fn is_within<P: Problem>(&self, search: &Search<P>, size: &Size) -> bool {
        matches!(self, Self::Count(metric, value) if search.odometer.after(size).read(*metric) >= *value)
    }
}
