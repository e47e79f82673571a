//! Questions about any node of the tree, reached or not. A node is named by its path.

use super::cursor::Phase;
use super::{Estimating, Explain, Moment, Problem, Search, Seek, Target};

/// One choice at a node.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Branch<M> {
    /// The choice.
    pub choice: M,
    /// Whether it leads to a node, rather than failing its test.
    pub open: bool,
}

impl<P: Problem + Clone> Search<P> {
    /// Begins to search the subtree at `path` alone. The landing's counters are that subtree's own.
    pub fn explore(&self, path: &[usize]) -> Option<Seek<P>> {
        Some(Seek::new(self.before_call(path)?, Target::Return(path.to_vec())))
    }

    /// Begins to estimate the subtree at `path` from this many probes.
    pub fn estimate(&self, path: &[usize], probes: u32) -> Option<Estimating<P>> {
        Some(Estimating::below(self.before_call(path)?, probes))
    }

    /// A copy that is about to enter the node, with nothing counted.
    fn before_call(&self, path: &[usize]) -> Option<Self> {
        let mut search = self.clone();
        search.rewind();
        for &index in path {
            if index >= search.branch_count() || search.test(index) == Some(false) {
                return None;
            }
            search.descend(index);
            search.phase = Phase::Place;
        }
        Some(search)
    }

    fn branch_count(&self) -> usize {
        if self.problem.is_complete() { 0 } else { self.problem.choice_count() }
    }
}

impl<P: Explain> Search<P> {
    /// The choices at the node at `path`.
    pub fn branches(&self, path: &[usize]) -> Option<Vec<Branch<P::Move>>> {
        let node = self.before_call(path)?;
        let branch = |index| Branch {
            choice: node.problem.describe(node.problem.choice(index)),
            open: node.test(index) != Some(false),
        };
        Some((0..node.branch_count()).map(branch).collect())
    }

    /// How the node, or the failed test, at `path` looks. Its step and counters mean nothing.
    pub fn preview(&self, path: &[usize]) -> Option<Moment<P::Move, P::State, P::Detail>> {
        if let Some(mut node) = self.before_call(path) {
            node.forward();
            if node.problem.is_complete() {
                node.forward();
            }
            return Some(node.moment());
        }
        let (&index, parent) = path.split_last()?;
        let mut node = self.before_call(parent).filter(|node| index < node.branch_count())?;
        node.phase = Phase::Test { index, safe: false };
        Some(node.moment())
    }
}
