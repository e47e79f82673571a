//! What must hold for any problem, checked against a recorded trace.

use std::fmt::Debug;

use backtrack_core::search::{Branch, Event, Explain, Job, Metric, Search, Stride, Target};

use super::naive::Step;
use super::seek;

const METRICS: [Metric; 6] =
    [Metric::Steps, Metric::Nodes, Metric::Candidates, Metric::Solutions, Metric::Checks, Metric::Moves];

fn counts<M>(metric: Metric, event: &Event<M>) -> bool {
    match metric {
        Metric::Steps => !matches!(event, Event::Start),
        Metric::Nodes => matches!(event, Event::Enter),
        Metric::Candidates => matches!(event, Event::Solution | Event::Reject),
        Metric::Solutions => matches!(event, Event::Solution),
        Metric::Checks => matches!(event, Event::Test { .. } | Event::Solution | Event::Reject),
        Metric::Moves => matches!(event, Event::Place { .. } | Event::Remove { .. } | Event::Solution),
    }
}

pub struct Laws<'a, P: Explain> {
    pub start: Search<P>,
    pub trace: Vec<Step<P::Move>>,
    /// Reads the choices that stand off the problem itself, not off the engine's path.
    pub placed: &'a dyn Fn(&P) -> Vec<P::Move>,
}

impl<P: Explain<Move: Clone + Debug + PartialEq>> Laws<'_, P> {
    /// Checks every law, with jumps drawn from `seed`.
    pub fn check(&self, seed: u64) {
        self.stepping_follows_the_trace_both_ways();
        let mut random = fastrand::Rng::with_seed(seed);
        let mut search = self.start.clone();
        for _ in 0..20 {
            let step = random.usize(..self.trace.len());
            search = seek(&search, Target::Count(Metric::Steps, step as u128));
            self.assert_at(&search, step);
            self.neighbours_are_right(&search);
            self.a_call_is_found_by_its_path(&search);
            let reach = [2, 50, self.trace.len() as i64][random.usize(..3)];
            let by = random.i64(1..=reach) * if random.bool() { 1 } else { -1 };
            self.strides_land_on_counted_steps(&search, METRICS[random.usize(..METRICS.len())], by);
        }
        self.assert_at(&seek(&search, Target::End), self.trace.len() - 1);
    }

    fn assert_at(&self, search: &Search<P>, step: usize) {
        let snapshot = search.snapshot();
        assert_eq!(snapshot.step, step as u128);
        assert_eq!(snapshot.finished, step + 1 == self.trace.len());
        assert_eq!(snapshot.stack.len(), if step == 0 { 0 } else { snapshot.depth + 1 });
        let placed = (self.placed)(search.problem());
        let seen = Step { event: snapshot.event, depth: snapshot.depth, placed, counters: snapshot.counters };
        assert_eq!(seen, self.trace[step], "at step {step}");
    }

    fn stepping_follows_the_trace_both_ways(&self) {
        let mut search = self.start.clone();
        let last = self.trace.len() - 1;
        for step in 0..=last {
            self.assert_at(&search, step);
            assert_eq!(search.forward(), step < last);
        }
        for step in (0..=last).rev() {
            self.assert_at(&search, step);
            assert_eq!(search.back(), step > 0);
        }
    }

    fn neighbours_are_right(&self, search: &Search<P>) {
        let step = search.step() as usize;
        let (mut ahead, mut behind) = (search.clone(), search.clone());
        for distance in 1..20 {
            ahead.forward();
            behind.back();
            self.assert_at(&ahead, (step + distance).min(self.trace.len() - 1));
            self.assert_at(&behind, step.saturating_sub(distance));
        }
    }

    fn a_call_is_found_by_its_path(&self, search: &Search<P>) {
        let (step, depth) = ((search.step() as usize).max(1), search.depth());
        let is = |index: usize, event: Event<P::Move>| {
            self.trace[index].depth == depth && self.trace[index].event == event
        };
        let enter = (0..=step).rev().find(|&index| is(index, Event::Enter)).unwrap();
        let leave = (step..).find(|&index| is(index, Event::Leave)).unwrap();
        let path = search.path()[..depth].to_vec();
        let entered = seek(search, Target::Node(path.clone()));
        let left = seek(search, Target::Return(path.clone()));
        self.the_tree_agrees(search, &path, enter, leave);
        self.assert_at(&entered, enter);
        self.assert_at(&left, leave);
        if depth > 0 {
            self.assert_at(&seek(&entered, entered.strides_away(Stride::Call, 1)), leave);
            self.assert_at(&seek(&left, left.strides_away(Stride::Call, -1)), enter);
        }
    }

    fn the_tree_agrees(&self, search: &Search<P>, path: &[usize], enter: usize, leave: usize) {
        let explored = search.explore(path).unwrap().finish().search;
        assert_eq!(explored.step(), (leave + 1 - enter) as u128);
        let branches = search.branches(path).unwrap();
        let own_steps = self.trace[enter..leave].iter().filter(|step| step.depth == path.len());
        let met = own_steps.filter_map(|step| match step.event.clone() {
            Event::Place { choice } => Some(Branch { choice, open: true }),
            Event::Test { choice, safe: false } => Some(Branch { choice, open: false }),
            _ => None,
        });
        assert!(branches.starts_with(&met.collect::<Vec<_>>()));
        assert!(search.preview(path).is_some_and(|moment| moment.path == path));
        assert!(search.branches(&[path, &[branches.len()]].concat()).is_none());
    }

    fn strides_land_on_counted_steps(&self, search: &Search<P>, metric: Metric, by: i64) {
        let (step, skipped) = (search.step() as usize, by.unsigned_abs() as usize - 1);
        let is_counted = |&index: &usize| counts(metric, &self.trace[index].event);
        let expected = if by > 0 {
            (step + 1..self.trace.len()).filter(is_counted).nth(skipped)
        } else {
            (0..step).rev().filter(is_counted).nth(skipped).or(Some(0))
        };
        let landing = search.seek(search.strides_away(Stride::Count(metric), by)).finish();
        assert_eq!(landing.reached, expected.is_some());
        self.assert_at(&landing.search, expected.unwrap_or(self.trace.len() - 1));
    }
}
