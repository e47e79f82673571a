use super::cursor::Phase;
use super::{Counters, Event, Goal, Outcome, Problem, Search};

/// A problem that can put its state in its own terms, for a person or a view.
pub trait Explain: Problem + Clone {
    /// A choice as a caller sees it.
    type Move;
    /// The problem's part of a [`Snapshot`].
    type State;
    /// What a view needs beyond that, so that no view has to know the rules.
    type Detail;

    /// Puts a choice in the caller's terms.
    fn describe(&self, choice: Self::Choice) -> Self::Move;

    /// The partial solution as it stands.
    fn state(&self) -> Self::State;

    /// The reasons behind `event`, which has just happened.
    fn detail(&self, event: Event<Self::Choice>) -> Self::Detail;
}

/// One call on the stack.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Frame<M> {
    /// The choice that its loop is at, if it is in its loop.
    pub choice: Option<M>,
    /// On its LEAVE, whether it ends the search with the solution that was wanted.
    pub returned: Option<bool>,
}

/// The state of a search after one step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Snapshot<M, S> {
    /// When the search stops.
    pub goal: Goal,
    /// The step's number; 0 is the start.
    pub step: u128,
    /// Whether this is the last step.
    pub finished: bool,
    /// The depth of the call that took the step; the root's is 0.
    pub depth: usize,
    /// The calls, root first. A call is still listed on its own LEAVE.
    pub stack: Vec<Frame<M>>,
    /// What the step did.
    pub event: Event<M>,
    /// The work so far.
    pub counters: Counters,
    /// The problem's own part.
    #[cfg_attr(feature = "serde", serde(flatten))]
    // Spelt out so that tsify writes an intersection: an interface cannot extend a parameter.
    #[cfg_attr(feature = "typescript", tsify(type = "S"))]
    pub state: S,
}

/// A choice that a call is done with.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tried<M> {
    /// The choice.
    pub choice: M,
    /// Whether it was made and searched, rather than refused by its test.
    pub searched: bool,
}

/// All that a view needs to show one step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Moment<M, S, D> {
    /// The state.
    pub snapshot: Snapshot<M, S>,
    /// The problem's reasons.
    pub detail: D,
    /// The index of each choice now placed.
    pub path: Vec<usize>,
    /// The choices that the current call is done with, before this step's own.
    pub tried: Vec<Tried<M>>,
    /// On a LEAVE or a REMOVE, why the call returned.
    pub outcome: Option<Outcome>,
    /// On a REMOVE, the choices of the call that was given up.
    pub abandoned: Vec<Tried<M>>,
}

impl<P: Explain> Search<P> {
    /// The state after this step.
    pub fn snapshot(&self) -> Snapshot<P::Move, P::State> {
        let describe = |choice| self.problem.describe(choice);
        let depth = self.depth();
        let callers = self.placed[..depth].iter();
        let mut stack: Vec<_> =
            callers.map(|&choice| Frame { choice: Some(describe(choice)), returned: None }).collect();
        if self.phase != Phase::Start {
            stack.push(Frame {
                choice: self.event().choice().or(self.placed.get(depth).copied()).map(describe),
                returned: self.is_leaving().then_some(self.phase != Phase::Leave),
            });
        }
        Snapshot {
            goal: self.goal,
            step: self.step(),
            finished: self.is_finished(),
            depth,
            stack,
            event: self.event().map(describe),
            counters: self.counters(),
            state: self.problem.state(),
        }
    }

    /// The state after this step, with the reasons for it.
    pub fn moment(&self) -> Moment<P::Move, P::State, P::Detail> {
        let mut call = self.clone();
        let (mut tried, mut abandoned, mut outcome) = (Vec::new(), Vec::new(), None);
        match self.phase {
            Phase::Start | Phase::Enter | Phase::Judge { .. } => {}
            Phase::Test { index, .. } => tried = self.tried(index),
            Phase::Place => {
                let index = call.ascend();
                tried = call.tried(index);
            }
            Phase::Remove { index } => {
                tried = self.tried(index);
                call.descend(index);
                (abandoned, outcome) = call.ending();
            }
            Phase::Leave | Phase::Unwind { returned: 0 } => (tried, outcome) = self.ending(),
            Phase::Unwind { .. } => outcome = Some(Outcome::Found),
        }
        Moment {
            snapshot: self.snapshot(),
            detail: self.problem.detail(self.event()),
            path: self.path.clone(),
            tried,
            outcome,
            abandoned,
        }
    }

    fn tried(&self, count: usize) -> Vec<Tried<P::Move>> {
        let tried = |index| Tried {
            choice: self.problem.describe(self.problem.choice(index)),
            searched: self.test(index) != Some(false),
        };
        (0..count).map(tried).collect()
    }

    /// How the call at this node ends.
    fn ending(&self) -> (Vec<Tried<P::Move>>, Option<Outcome>) {
        if self.problem.is_complete() {
            let solved = self.problem.is_solution();
            return (Vec::new(), Some(if solved { Outcome::Solution } else { Outcome::Rejected }));
        }
        let tried = self.tried(self.problem.choice_count());
        let went_on = tried.iter().any(|choice| choice.searched);
        (tried, Some(if went_on { Outcome::Exhausted } else { Outcome::Stuck }))
    }
}
