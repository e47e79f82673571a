//! Back undoes forward, a seek equals plain stepping, and both equal a naive solver.

mod support;

use backtrack_core::queens::{Board, Queens, Square, Strategy};
use backtrack_core::search::{Goal, Job, Metric, Search, Target};
use proptest::prelude::{any, proptest};
use proptest::sample::select;
use support::laws::Laws;
use support::{naive, seeded, seek};

const GOALS: &[Goal] = &[Goal::First, Goal::All];

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn every_strategy_obeys_the_laws(strategy in select(Strategy::ALL), goal in select(GOALS), seed: u64) {
        // The largest boards whose whole trace is quick to record.
        let largest = match strategy {
            Strategy::Placements | Strategy::Combinations => 4,
            Strategy::Vectors => 5,
            Strategy::Permutations => 6,
            _ => 8,
        };
        let n = largest - (seed % 12).saturating_sub(4) as usize % largest;
        let laws = Laws {
            start: Search::new(strategy.on(n).unwrap(), goal),
            trace: naive::trace(goal, &|queens| naive::queens(strategy, n, queens)),
            placed: &|queens: &Queens| queens.board().queens().to_vec(),
        };
        laws.check(seed);
    }

    #[test]
    fn a_seek_on_a_wide_board_equals_plain_stepping(strategy in select(Strategy::ALL), n in 0..64usize, goal in select(GOALS), steps in 0..200_000u128) {
        let start = Search::new(strategy.on(n % strategy.max_size() + 1).unwrap(), goal);
        let mut stepped = start.clone();
        while stepped.step() < steps && stepped.forward() {}
        let sought = start.seek(Target::Count(Metric::Steps, steps)).finish().search;
        assert_eq!(sought.moment(), stepped.moment());
    }

    #[test]
    fn a_search_around_given_queens_obeys_the_laws(strategy in select(&Strategy::ALL[4..]), n in 1..=10usize, goal in select(GOALS), seed: u64) {
        let (mut random, mut given) = (fastrand::Rng::with_seed(seed), Vec::new());
        for _ in 0..=seed % 4 {
            let square = Square { row: random.usize(1..=n), col: random.usize(1..=n) };
            given.extend(naive::is_safe(&given, square).then_some(square));
        }
        let laws = Laws {
            start: Search::new(strategy.around(n, &given).unwrap(), goal),
            trace: naive::trace(goal, &|queens| naive::queens(strategy, n, &[&given, queens].concat())),
            placed: &|queens: &Queens| queens.board().queens()[given.len()..].to_vec(),
        };
        laws.check(seed);
    }

    #[test]
    fn safe_agrees_with_the_definition(n in 1..=64usize, moves in any::<Vec<(usize, usize)>>()) {
        let mut board = Board::new(n).unwrap();
        for (row, col) in moves.into_iter().take(8).map(|(row, col)| (row % n + 1, col % n + 1)) {
            board.place(row, col).or_else(|_| board.remove(row, col)).unwrap();
            for (row, col) in (1..=n).flat_map(|row| (1..=n).map(move |col| (row, col))) {
                assert_eq!(board.safe(row, col), Ok(naive::is_safe(board.queens(), Square { row, col })));
            }
        }
    }
}

#[test]
fn a_seek_that_is_dropped_and_begun_again_still_ends_exactly() {
    let start = Search::new(Strategy::Backtracking.on(14).unwrap(), Goal::All);
    let mut dropped = start.seek(Target::End);
    for _ in 0..3 {
        assert!(dropped.advance().is_none());
    }
    assert!(dropped.position().step() > 0);
    assert_eq!(start.step(), 0);
    assert_eq!(Some(seek(&start, Target::End).counters().nodes), support::published("nodes", 14));
}

#[test]
fn buckets_give_the_mean_depth_and_the_solutions_so_far() {
    let start = Search::new(Strategy::Backtracking.on(6).unwrap(), Goal::All);
    let trace = naive::trace(Goal::All, &|queens| naive::queens(Strategy::Backtracking, 6, queens));
    for last in (50..trace.len()).step_by(50) {
        let bucket = start.sample(last as u128 - 50, last as u128).finish();
        let depths: usize = trace[last - 49..=last].iter().map(|step| step.depth).sum();
        assert_eq!((bucket.depth, bucket.solutions), (depths as f32 / 50.0, trace[last].counters.solutions));
    }
}
