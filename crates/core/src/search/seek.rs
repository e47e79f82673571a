use super::cache::Known;
use super::counters::Odometer;
use super::cursor::Phase;
use super::{Goal, Job, Problem, Search, Size, Target};

/// A target this close is reached by plain stepping.
const NEARBY_STEPS: usize = 256;
/// Steps walked in one [`Job::advance`], each of which may ask for a subtree's size.
const STEPS_PER_BATCH: u64 = 2_048;

/// Where a seek ended.
pub struct Landing<P: Problem> {
    /// The search at the target, or at its last step if it ends before the target.
    pub search: Search<P>,
    /// Whether the target exists.
    pub reached: bool,
}

/// A seek in progress, on its own copy of the search.
///
/// It walks from the root and skips each subtree that cannot hold the target. Sizes go into the
/// shared cache as they are found, so a seek that is dropped and begun again loses little.
pub struct Seek<P: Problem> {
    search: Search<P>,
    target: Target,
    /// The reading before each call that this seek has gone into.
    entries: Vec<Odometer>,
    /// Subtrees above this depth are likely too big to count. A count that gives up has wasted a batch,
    /// while going into a subtree costs a few steps, so it errs on the deep side.
    counting_depth: usize,
    /// Work done in this batch, in nodes counted.
    effort: u64,
}

impl<P: Problem + Clone> Search<P> {
    /// Begins a seek. This search stays where it is.
    pub fn seek(&self, target: Target) -> Seek<P> {
        let mut search = self.clone();
        if !search.step_to(&target) {
            search.rewind();
        }
        Seek::new(search, target)
    }

    fn step_to(&mut self, target: &Target) -> bool {
        if !matches!(target, Target::Count(..)) {
            return self.is_finished() && *target == Target::End;
        }
        let is_behind = target.is_met(self);
        for _ in 0..NEARBY_STEPS {
            let moved = if is_behind { self.back() } else { self.forward() };
            match (is_behind, target.is_met(self)) {
                (true, false) => return self.forward(),
                (false, true) => return true,
                _ if !moved => return true,
                _ => {}
            }
        }
        false
    }
}

impl<P: Problem> Seek<P> {
    pub(super) fn new(search: Search<P>, target: Target) -> Self {
        Self { search, target, entries: Vec::new(), counting_depth: 0, effort: 0 }
    }

    /// How far the seek has come.
    pub fn position(&self) -> &Search<P> {
        &self.search
    }

    /// Takes one step, or skips one whole call.
    fn hop(&mut self) {
        if self.search.is_about_to_call() {
            if let Some(size) = self.skippable_size() {
                return self.search.skip_call(&size);
            }
            self.entries.push(self.search.odometer);
        }
        self.search.forward();
        if self.search.phase == Phase::Leave
            && let Some(entry) = self.entries.pop()
        {
            let size = self.search.odometer.since(&entry);
            let (depth, batch) = (self.search.path.len(), u128::from(self.search.problem.batch()));
            if size.nodes > batch {
                self.counting_depth = self.counting_depth.max(depth + 1);
            } else if size.nodes <= batch / 2 {
                self.counting_depth = self.counting_depth.min(depth);
            }
            self.search.sizes.borrow_mut().insert(&self.cache_key(), Some(size));
        }
    }

    fn skippable_size(&mut self) -> Option<Size> {
        if self.target.is_below(&self.search.path) {
            return None;
        }
        let size = self.search.problem.known_size().or_else(|| self.counted_size())?;
        let ends_inside = self.search.goal == Goal::First && size.solutions > 0;
        (!ends_inside && !self.target.is_within(&self.search, &size)).then_some(size)
    }

    fn cache_key(&self) -> Vec<usize> {
        let mut key = self.search.path.clone();
        self.search.problem.to_twin(&mut key);
        key
    }

    fn counted_size(&mut self) -> Option<Size> {
        let key = self.cache_key();
        let Search { problem, sizes, .. } = &mut self.search;
        let mut sizes = sizes.borrow_mut();
        match sizes.get(&key) {
            Known::Size(size) => Some(size),
            Known::Opened => None,
            Known::Nothing if key.len() < self.counting_depth => None,
            Known::Nothing => {
                let batch = problem.batch();
                let size = problem.count(batch);
                self.effort += size.map_or(batch, |size| size.nodes as u64);
                if size.is_none() {
                    self.counting_depth = key.len() + 2;
                }
                sizes.insert(&key, size);
                size
            }
        }
    }
}

impl<P: Problem + Clone> Job for Seek<P> {
    type Output = Landing<P>;

    fn advance(&mut self) -> Option<Landing<P>> {
        let batch = self.search.problem.batch();
        self.effort = 0;
        while self.effort <= batch {
            let reached = self.target.is_met(&self.search);
            if reached || self.search.is_finished() {
                return Some(Landing { search: self.search.clone(), reached });
            }
            self.hop();
            self.effort += batch / STEPS_PER_BATCH + 1;
        }
        None
    }
}
