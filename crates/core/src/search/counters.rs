/// What a search has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Counters {
    /// Calls entered, the root included.
    pub nodes: u128,
    /// Choices tested.
    pub tests: u128,
    /// Choices made.
    pub placements: u128,
    /// Choices taken back.
    pub removals: u128,
    /// Complete candidates judged, whether solutions or not.
    pub candidates: u128,
    /// Solutions met.
    pub solutions: u128,
}

/// What the whole of a subtree holds, its root included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Size {
    /// Calls.
    pub nodes: u128,
    /// Choices tested.
    pub tests: u128,
    /// Complete candidates.
    pub candidates: u128,
    /// Solutions.
    pub solutions: u128,
}

impl Size {
    /// Of a tree in which every candidate is a solution, and every other call makes `tests_each` tests.
    pub(crate) fn of_pruned(nodes: u64, solutions: u64, tests_each: usize) -> Self {
        let tests = ((nodes - solutions) * tests_each as u64).into();
        Self { nodes: nodes.into(), tests, candidates: solutions.into(), solutions: solutions.into() }
    }

    /// The steps from the root's ENTER to its LEAVE, both included.
    pub fn steps(&self) -> u128 {
        let edges = self.nodes - 1;
        2 * self.nodes + 2 * edges + self.tests + self.candidates
    }
}

/// A quantity that grows by at most one with each step, so that each value names a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// Every step.
    Steps,
    /// ENTER.
    Nodes,
    /// SOLUTION and REJECT.
    Candidates,
    /// SOLUTION.
    Solutions,
    /// TEST, SOLUTION and REJECT: every judgement.
    Checks,
    /// PLACE, REMOVE and SOLUTION: every change worth seeing.
    Moves,
}

/// The step number with the counters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Odometer {
    pub step: u128,
    pub counters: Counters,
}

impl Odometer {
    pub fn read(&self, metric: Metric) -> u128 {
        let counters = &self.counters;
        match metric {
            Metric::Steps => self.step,
            Metric::Nodes => counters.nodes,
            Metric::Candidates => counters.candidates,
            Metric::Solutions => counters.solutions,
            Metric::Checks => counters.tests + counters.candidates,
            Metric::Moves => counters.placements + counters.removals + counters.solutions,
        }
    }

    /// The reading once a whole subtree has been searched.
    pub fn after(mut self, size: &Size) -> Self {
        self.step += size.steps();
        self.counters.nodes += size.nodes;
        self.counters.tests += size.tests;
        self.counters.placements += size.nodes - 1;
        self.counters.removals += size.nodes - 1;
        self.counters.candidates += size.candidates;
        self.counters.solutions += size.solutions;
        self
    }

    /// The size of the subtree searched since `entry`.
    pub fn since(&self, entry: &Self) -> Size {
        let (now, then) = (&self.counters, &entry.counters);
        Size {
            nodes: now.nodes - then.nodes,
            tests: now.tests - then.tests,
            candidates: now.candidates - then.candidates,
            solutions: now.solutions - then.solutions,
        }
    }
}
