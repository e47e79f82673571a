//! The engine against reference and published figures.

mod support;

use backtrack_core::queens::{Queens, Strategy};
use backtrack_core::search::{Event, Goal, Job, Metric, Search, Target};
use serde_json::{Value, json};
use support::{data, published, seek};

fn backtracking(n: usize, goal: Goal) -> Search<Queens> {
    Search::new(Strategy::Backtracking.on(n).unwrap(), goal)
}

fn rows(search: &Search<Queens>) -> Vec<usize> {
    let mut queens = search.problem().board().queens().to_vec();
    queens.sort_by_key(|queen| queen.col);
    queens.iter().map(|queen| queen.row).collect()
}

#[test]
fn every_reference_search_ends_with_its_counters() {
    let reference: Value = serde_json::from_str(&data("searches.json")).unwrap();
    for expected in reference["searches"].as_array().unwrap() {
        let strategy = Strategy::ALL.iter().find(|strategy| expected["strategy"] == strategy.name()).unwrap();
        let goal = if expected["goal"] == "all" { Goal::All } else { Goal::First };
        let n = expected["n"].as_u64().unwrap() as usize;
        let end = seek(&Search::new(strategy.on(n).unwrap(), goal), Target::End);
        let counters = end.counters();
        let mut found = json!({
            "strategy": strategy.name(), "n": n, "goal": expected["goal"], "steps": end.step(),
            "nodes": counters.nodes, "tests": counters.tests, "placements": counters.placements,
            "removals": counters.removals, "candidates": counters.candidates, "solutions": counters.solutions,
        });
        if !rows(&end).is_empty() {
            found["rows"] = json!(rows(&end));
        }
        assert_eq!(&found, expected);
    }
}

#[test]
fn four_queens_take_the_reference_steps() {
    let mut search = backtracking(4, Goal::First);
    let mut lines = Vec::new();
    while search.forward() {
        let what = match search.event() {
            Event::Test { choice, safe } => {
                format!("test {} {} {}", choice.row, choice.col, if safe { "safe" } else { "attacked" })
            }
            Event::Place { choice } => format!("place {} {}", choice.row, choice.col),
            Event::Remove { choice } => format!("remove {} {}", choice.row, choice.col),
            other => format!("{other:?}").to_lowercase(),
        };
        lines.push(format!("{} {what}", search.step()));
    }
    assert_eq!(lines, data("trace-4.txt").lines().skip(1).collect::<Vec<_>>());
}

#[test]
fn whole_trees_have_their_published_sizes() {
    for n in 1..=14 {
        let counters = seek(&backtracking(n, Goal::All), Target::End).counters();
        assert_eq!(Some(counters.nodes), published("nodes", n));
        assert_eq!(Some(counters.solutions), published("solutions", n));
    }
}

#[test]
fn first_solutions_come_after_their_published_numbers_of_tests() {
    for n in (1..=12).chain([16, 20, 30]) {
        let counters = seek(&backtracking(n, Goal::First), Target::End).counters();
        assert_eq!(Some(counters.tests), published("testsToFirst", n));
    }
}

#[test]
fn the_fiftieth_solution_of_eight_queens_is_at_step_12599() {
    let found = seek(&backtracking(8, Goal::All), Target::Count(Metric::Solutions, 50));
    assert_eq!((found.step(), rows(&found)), (12_599, vec![5, 2, 4, 6, 8, 3, 1, 7]));
}

#[test]
fn random_probes_come_close_to_the_true_size() {
    for n in [1, 4, 8, 12] {
        let search = backtracking(n, Goal::All);
        let (estimate, end) = (search.estimate(&[], 2_000).unwrap().finish(), seek(&search, Target::End));
        assert!((estimate.nodes / end.counters().nodes as f64 - 1.0).abs() < 0.1, "n = {n}: {estimate:?}");
        assert!((estimate.steps / end.step() as f64 - 1.0).abs() < 0.1, "n = {n}: {estimate:?}");
    }
}

#[test]
fn the_ladder_of_strategies_at_eight_queens() {
    let ladder = [
        (Strategy::Placements, 178_462_987_637_760, 502_180_314_830, 3_709_440),
        (Strategy::Combinations, 4_426_165_368, 433_354_409, 92),
        (Strategy::Vectors, 16_777_216, 1_299_852, 92),
        (Strategy::Permutations, 40_320, 2_830, 92),
        (Strategy::Backtracking, 2_057, 114, 92),
        (Strategy::ForwardChecking, 1_361, 76, 92),
    ];
    for (strategy, whole, first, solutions) in ladder {
        let end = |goal| seek(&Search::new(strategy.on(8).unwrap(), goal), Target::End).counters();
        let work = |goal| if strategy.max_size() == 12 { end(goal).candidates } else { end(goal).nodes };
        assert_eq!((work(Goal::All), work(Goal::First), end(Goal::All).solutions), (whole, first, solutions));
    }
}

#[test]
fn any_solution_of_twelve_queens_is_found_by_its_rank_in_each_brute_force_strategy() {
    for &strategy in &Strategy::ALL[..4] {
        let start = Search::new(strategy.on(12).unwrap(), Goal::All);
        let orders = if strategy == Strategy::Placements { 479_001_600 } else { 1 };
        let total = seek(&start, Target::End).counters().solutions;
        assert_eq!(Some(total / orders), published("solutions", 12));
        for rank in [1, total / 3, total] {
            let found = seek(&start, Target::Count(Metric::Solutions, rank));
            assert_eq!((found.event(), found.counters().solutions), (Event::Solution, rank));
        }
    }
}

#[test]
fn forward_checking_solves_every_board_from_4_to_64_in_under_8000_nodes() {
    for n in 4..=64 {
        let end = seek(&Search::new(Strategy::ForwardChecking.on(n).unwrap(), Goal::First), Target::End);
        let queens = end.problem().board().queens();
        assert!(end.counters().nodes < 8_000 && queens.len() == n);
        assert!((0..n).all(|index| support::naive::is_safe(&queens[..index], queens[index])));
    }
}
