//! How much work a strategy does: exactly if that can be counted in time, and otherwise estimated.

use super::{Queens, Strategy};
use crate::search::{Estimating, Goal, Job, Search, Seek, Target};

/// A strategy's work at one n: in boards for brute force, and otherwise in nodes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", content = "value", rename_all = "kebab-case")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Figure {
    /// It was counted to the end.
    Exact(u128),
    /// The whole search, by random probes.
    Estimate(f64),
    /// How far the count got. Probes tell how big a tree is, but not where its first solution lies.
    AtLeast(u128),
    /// There is no first solution.
    NoSolution,
    /// The strategy does not take this n.
    TooLarge,
}

enum Stage {
    Counting(Box<Seek<Queens>>),
    Estimating(Box<Estimating<Queens>>),
    Done(Figure),
}

/// The making of a [`Figure`]. It counts until it is done, or is told to stop counting.
///
/// ```
/// use backtrack_core::queens::{Figure, Measuring, Strategy};
/// use backtrack_core::search::{Goal, Job};
///
/// let begin = |n| Measuring::new(Strategy::Backtracking, n, Goal::All, 100);
/// assert_eq!(begin(8).finish(), Figure::Exact(2057));
///
/// let mut hopeless = begin(30);
/// hopeless.stop_counting();
/// assert!(matches!(hopeless.finish(), Figure::Estimate(_)));
/// ```
pub struct Measuring {
    stage: Stage,
    goal: Goal,
    probes: u32,
}

impl Measuring {
    /// Begins to count. An estimate, should it come to that, takes this many probes.
    pub fn new(strategy: Strategy, n: usize, goal: Goal, probes: u32) -> Self {
        let stage = strategy.on(n).map_or(Stage::Done(Figure::TooLarge), |problem| {
            Stage::Counting(Box::new(Search::new(problem, goal).seek(Target::End)))
        });
        Self { stage, goal, probes }
    }

    /// Settles for the best that can be said without counting on.
    pub fn stop_counting(&mut self) {
        let Stage::Counting(seek) = &self.stage else { return };
        let (search, counters) = (seek.position(), seek.position().counters());
        let is_brute_force = search.problem().strategy().is_brute_force();
        let work = if is_brute_force { counters.candidates } else { counters.nodes };
        self.stage = match (search.is_finished(), self.goal) {
            (true, Goal::First) if counters.solutions == 0 => Stage::Done(Figure::NoSolution),
            (true, _) => Stage::Done(Figure::Exact(work)),
            (false, Goal::First) => Stage::Done(Figure::AtLeast(work)),
            (false, Goal::All) => search
                .estimate(&[], self.probes)
                .map_or(Stage::Done(Figure::AtLeast(work)), |job| Stage::Estimating(Box::new(job))),
        };
    }
}

impl Job for Measuring {
    type Output = Figure;

    fn advance(&mut self) -> Option<Figure> {
        match &mut self.stage {
            Stage::Counting(seek) => {
                seek.advance()?;
                self.stop_counting();
                self.advance()
            }
            Stage::Estimating(probes) => probes.advance().map(|estimate| Figure::Estimate(estimate.nodes)),
            Stage::Done(figure) => Some(*figure),
        }
    }
}
