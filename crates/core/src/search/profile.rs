use super::{Job, Metric, Problem, Search, Seek, Target};

/// A longer stretch takes its depth from this many steps at its end.
const STEPS_SAMPLED: u128 = 128;

/// What a timeline shows for a stretch of steps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bucket {
    /// The mean depth, sampled if the stretch is long.
    pub depth: f32,
    /// The solutions met from step 0 to the stretch's last step.
    pub solutions: u128,
}

/// The measuring of one [`Bucket`].
pub struct Sampling<P: Problem> {
    seek: Seek<P>,
    steps: u32,
}

impl<P: Problem + Clone> Search<P> {
    /// Begins to measure the steps that follow `after`, up to and including `last`.
    pub fn sample(&self, after: u128, last: u128) -> Sampling<P> {
        Sampling {
            seek: self.seek(Target::Count(Metric::Steps, last)),
            steps: last.saturating_sub(after).clamp(1, STEPS_SAMPLED) as u32,
        }
    }
}

impl<P: Problem + Clone> Job for Sampling<P> {
    type Output = Bucket;

    fn advance(&mut self) -> Option<Bucket> {
        let mut search = self.seek.advance()?.search;
        let solutions = search.counters().solutions;
        let mut depths = 0;
        for _ in 0..self.steps {
            depths += search.depth();
            search.back();
        }
        Some(Bucket { depth: depths as f32 / self.steps as f32, solutions })
    }
}
