//! Each problem's speed hooks, against plain stepping, which uses none of them.

mod support;

use backtrack_core::puzzles::subset_sum::SubsetSum;
use backtrack_core::puzzles::sudoku::{Sudoku, SudokuStrategy};
use backtrack_core::queens::{Queens, Square, Strategy};
use backtrack_core::search::{Event, Goal, Job, Metric, Problem, Search, Size, Target};
use fastrand::Rng;
use proptest::prelude::proptest;
use proptest::sample::select;
use support::{naive, seeded};

const SUDOKU_STRATEGIES: &[SudokuStrategy] = &[SudokuStrategy::Backtracking, SudokuStrategy::ForwardChecking];
const SOLVED: &str = "987654321246173985351928746128537694634892157795461832519286473472319568863745219";
const MOST_NODES: u64 = 20_000;
const MOST_STEPS: u128 = 100_000;

/// A problem that may have another batch. With a small one, a seek in a small tree gives up counts,
/// goes into subtrees and uses twins, as it otherwise would only in a huge tree.
#[derive(Clone)]
struct Tuned<P>(P, Option<u64>);

impl<P: Problem> Problem for Tuned<P> {
    type Choice = P::Choice;

    fn is_complete(&self) -> bool {
        self.0.is_complete()
    }
    fn choice_count(&self) -> usize {
        self.0.choice_count()
    }
    fn choice(&self, index: usize) -> P::Choice {
        self.0.choice(index)
    }
    fn test(&self, choice: P::Choice) -> Option<bool> {
        self.0.test(choice)
    }
    fn place(&mut self, choice: P::Choice) {
        self.0.place(choice);
    }
    fn remove(&mut self, choice: P::Choice) {
        self.0.remove(choice);
    }
    fn count(&mut self, max_nodes: u64) -> Option<Size> {
        self.0.count(max_nodes)
    }
    fn batch(&self) -> u64 {
        self.1.unwrap_or(self.0.batch())
    }
    fn to_twin(&self, path: &mut [usize]) {
        self.0.to_twin(path);
    }
}

fn open_choices<P: Problem>(problem: &P) -> Vec<P::Choice> {
    let count = if problem.is_complete() { 0 } else { problem.choice_count() };
    let choices = (0..count).map(|index| problem.choice(index));
    choices.filter(|&choice| problem.test(choice) != Some(false)).collect()
}

/// The size of a subtree by plain stepping, unless it has more than `MOST_NODES`.
fn stepped_size<P: Problem + Clone>(problem: &P) -> Option<Size> {
    let mut search = Search::new(problem.clone(), Goal::All);
    while search.counters().nodes <= MOST_NODES.into() && search.forward() {}
    let found = search.counters();
    let (nodes, tests, candidates, solutions) = (found.nodes, found.tests, found.candidates, found.solutions);
    search.is_finished().then_some(Size { nodes, tests, candidates, solutions })
}

/// Goes down a random path, and counts each subtree on the way back up until they are too big to step.
fn counts_equal_stepping<P: Problem + Clone>(mut problem: P, random: &mut Rng) {
    let mut placed = Vec::new();
    while let Some(choice) = random.choice(open_choices(&problem)) {
        problem.place(choice);
        placed.push(choice);
    }
    while let Some(size) = stepped_size(&problem) {
        let nodes = size.nodes as u64;
        assert_eq!(problem.count(nodes), Some(size), "at depth {}", placed.len());
        assert!(problem.count(random.u64(..nodes)).is_none_or(|early| early == size));
        let Some(choice) = placed.pop() else { break };
        problem.remove(choice);
    }
}

/// Every target that names the step from `before` to `search`.
fn targets_met<P: Problem>(before: &Search<P>, search: &Search<P>) -> Vec<Target> {
    let readings = |search: &Search<P>| {
        let counters = search.counters();
        [
            (Metric::Steps, search.step()),
            (Metric::Nodes, counters.nodes),
            (Metric::Candidates, counters.candidates),
            (Metric::Solutions, counters.solutions),
            (Metric::Checks, counters.tests + counters.candidates),
            (Metric::Moves, counters.placements + counters.removals + counters.solutions),
        ]
    };
    let risen = readings(search).into_iter().zip(readings(before)).filter(|(now, then)| now != then);
    let mut targets: Vec<_> = risen.map(|((metric, value), _)| Target::Count(metric, value)).collect();
    match search.event() {
        Event::Enter => targets.push(Target::Node(search.path().to_vec())),
        Event::Leave => targets.push(Target::Return(search.path()[..search.depth()].to_vec())),
        _ => {}
    }
    targets.extend(search.is_finished().then_some(Target::End));
    targets
}

/// Seeks a sample of steps by every name that they have: cold, and with sizes left by cancelled seeks.
fn seeks_equal_stepping<P: Problem + Clone>(problem: P, random: &mut Rng) {
    let goal = if random.u8(..4) == 0 { Goal::First } else { Goal::All };
    let tuned = Tuned(problem.clone(), random.bool().then(|| 1 << random.u32(..11)));
    let (mut stepped, warm) = (Search::new(problem, goal), Search::new(tuned.clone(), goal));
    let mut sample = Vec::new();
    while stepped.step() < MOST_STEPS && !stepped.is_finished() {
        let is_judging = stepped.problem().is_complete() && stepped.counters().solutions < 3;
        let is_last = stepped.depth() == 0;
        let before = (is_judging || is_last || random.u128(..=stepped.step()) < 2).then(|| stepped.clone());
        stepped.forward();
        let targets = before.map_or(Vec::new(), |before| targets_met(&before, &stepped));
        sample.extend(targets.into_iter().map(|target| (target, stepped.clone())));
    }
    random.shuffle(&mut sample);
    sample.sort_by_key(|(target, _)| *target != Target::End);
    for (target, expected) in sample.into_iter().take(40) {
        let start = if random.u8(..4) == 0 { Search::new(tuned.clone(), goal) } else { warm.clone() };
        start.seek(target.clone()).advance();
        let sought = support::seek(&start, target.clone());
        assert_eq!(
            (sought.step(), sought.counters(), sought.path()),
            (expected.step(), expected.counters(), expected.path()),
            "{target:?}"
        );
    }
}

fn check<P: Problem + Clone>(problem: P, random: &mut Rng) {
    counts_equal_stepping(problem.clone(), random);
    seeks_equal_stepping(problem, random);
}

fn queens(strategy: Strategy, n: usize, tries: usize, random: &mut Rng) -> Queens {
    let mut given = Vec::new();
    for _ in 0..tries {
        let square = Square { row: random.usize(1..=n), col: random.usize(1..=n) };
        given.extend(naive::is_safe(&given, square).then_some(square));
    }
    strategy.around(n, &given).unwrap()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn queens_on_an_empty_board(strategy in select(&Strategy::ALL[4..]), n in 1..=11usize, seed: u64) {
        check(strategy.on(n).unwrap(), &mut Rng::with_seed(seed));
    }

    #[test]
    fn queens_around_givens(strategy in select(&Strategy::ALL[4..]), n in select(&[5, 9, 12, 16, 17, 32, 33, 64][..]), seed: u64) {
        let random = &mut Rng::with_seed(seed);
        check(queens(strategy, n, random.usize(..=n * n / 16), random), random);
    }

    #[test]
    fn subset_sum(count in 1..=40usize, largest in select(&[1, 9, 1_000, 1_000_000_000u64][..]), seed: u64) {
        let random = &mut Rng::with_seed(seed);
        let numbers: Vec<_> = (0..count).map(|_| random.u64(1..=largest)).collect();
        let total: u64 = numbers.iter().sum();
        let some = numbers.iter().filter(|_| random.bool()).sum();
        let target = [some, some, some, some / 4, 0, total, total + 1][random.usize(..7)];
        check(SubsetSum::new(numbers, target).unwrap(), random);
    }

    #[test]
    fn sudoku(strategy in select(SUDOKU_STRATEGIES), solved in select(&[SOLVED, SOLVED, "1234341221434321"][..]), kept in 0..60u8, seed: u64) {
        let random = &mut Rng::with_seed(seed);
        let puzzle: String = solved.chars().map(|digit| if random.u8(..100) < kept { digit } else { '.' }).collect();
        check(Sudoku::read(&puzzle, strategy).unwrap(), random);
    }
}

/// Numbers this large and this many do not fit the table, so its top levels are walked.
#[test]
fn a_subset_sum_too_big_for_its_table_counts_as_the_plain_walk_does() {
    let random = &mut Rng::with_seed(8);
    let numbers: Vec<_> = (0..21).map(|_| random.u64(1..=1_000_000_000)).collect();
    let problem = SubsetSum::new(numbers.clone(), numbers.iter().step_by(2).sum()).unwrap();
    let mut stepped = Search::new(problem, Goal::All);
    let sought = support::seek(&stepped, Target::End);
    while stepped.forward() {}
    assert_eq!((sought.step(), sought.counters()), (stepped.step(), stepped.counters()));
}

#[test]
fn a_seek_with_no_end_in_sight_keeps_coming_back_with_progress() {
    fn advances<P: Problem + Clone>(problem: P) {
        let mut seek = Search::new(problem, Goal::All).seek(Target::End);
        let mut steps = Vec::new();
        for _ in 0..3 {
            assert!((0..80).all(|_| seek.advance().is_none()));
            steps.push(seek.position().step());
        }
        assert!(steps.is_sorted_by(|earlier, later| earlier < later), "{steps:?}");
    }
    let random = &mut Rng::with_seed(8);
    let numbers = (0..40).map(|_| random.u64(1..=1_000_000_000)).collect();
    advances(SubsetSum::new(numbers, 10_000_000_000).unwrap());
    advances(Strategy::ForwardChecking.on(64).unwrap());
    for &strategy in SUDOKU_STRATEGIES {
        advances(Sudoku::read(&".".repeat(81), strategy).unwrap());
    }
}
