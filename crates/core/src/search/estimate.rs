use super::{Job, Problem, Search};

const PROBES_PER_BATCH: u32 = 16;

/// The likely size of a whole tree, by Knuth's random probes.
///
/// A probe walks one random path and supposes that every node is like the one it saw at the same
/// depth. The mean over many probes is unbiased.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Estimate {
    /// Calls.
    pub nodes: f64,
    /// Steps.
    pub steps: f64,
}

/// The making of an [`Estimate`]. It is seeded, so the same search always gets the same one.
pub struct Estimating<P: Problem> {
    search: Search<P>,
    random: fastrand::Rng,
    probes: u32,
    done: u32,
    mean: Estimate,
}

impl<P: Problem> Estimating<P> {
    pub(super) fn below(search: Search<P>, probes: u32) -> Self {
        Self { search, random: fastrand::Rng::with_seed(1975), probes, done: 0, mean: Estimate::default() }
    }

    fn probe(&mut self) {
        let search = &mut self.search;
        let root_depth = search.path.len();
        let mut weight = 1.0 / f64::from(self.probes);
        // The root has no PLACE and REMOVE of its own.
        self.mean.steps -= 2.0 * weight;
        loop {
            self.mean.nodes += weight;
            self.mean.steps += 4.0 * weight;
            if search.problem.is_complete() {
                self.mean.steps += weight;
                break;
            }
            let mut open = Vec::new();
            for index in 0..search.problem.choice_count() {
                let test = search.test(index);
                self.mean.steps += if test.is_some() { weight } else { 0.0 };
                open.extend((test != Some(false)).then_some(index));
            }
            if open.is_empty() {
                break;
            }
            weight *= open.len() as f64;
            search.descend(open[self.random.u32(..) as usize % open.len()]);
        }
        while search.path.len() > root_depth {
            search.ascend();
        }
    }
}

impl<P: Problem> Job for Estimating<P> {
    type Output = Estimate;

    fn advance(&mut self) -> Option<Estimate> {
        for _ in 0..PROBES_PER_BATCH.min(self.probes - self.done) {
            self.probe();
            self.done += 1;
        }
        (self.done == self.probes).then_some(self.mean)
    }
}
