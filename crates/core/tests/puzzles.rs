//! Subset sum and Sudoku, under the same laws as queens.

mod support;

use backtrack_core::puzzles::subset_sum::{Decision, SubsetSum};
use backtrack_core::puzzles::sudoku::{Entry, Sudoku, SudokuStrategy};
use backtrack_core::search::{Explain, Goal, Search, Target};
use proptest::collection::vec;
use proptest::prelude::proptest;
use proptest::sample::select;
use support::laws::Laws;
use support::naive::{Node, trace};
use support::{seeded, seek};

const GOALS: &[Goal] = &[Goal::First, Goal::All];
const STRATEGIES: &[SudokuStrategy] = &[SudokuStrategy::Backtracking, SudokuStrategy::ForwardChecking];
const PUZZLE: &str = ".5..3....26.759.8.87.4.2...3.49.615.79.....23.123.76.9...6.3.14.4.598.36....1..7.";

fn naive_subset(numbers: &[u64], target: u64, decided: &[Decision]) -> Node<Decision> {
    let sum: u64 =
        decided.iter().filter(|decision| decision.take).map(|decision| numbers[decision.item - 1]).sum();
    let Some((next, later)) = numbers[decided.len()..].split_first() else {
        return Node::Complete(sum == target);
    };
    let choice = |take, sum: u64| {
        (
            Decision { item: decided.len() + 1, take },
            Some((sum..=sum + later.iter().sum::<u64>()).contains(&target)),
        )
    };
    Node::Open(vec![choice(true, sum + next), choice(false, sum)])
}

fn fits(entries: &[Entry], entry: Entry, side: u8) -> bool {
    let square = |entry: &Entry| ((entry.row - 1) / side, (entry.col - 1) / side);
    entries.iter().all(|other| {
        other.digit != entry.digit
            || (other.row != entry.row && other.col != entry.col && square(other) != square(&entry))
    })
}

fn naive_sudoku(side: u8, strategy: SudokuStrategy, entries: &[Entry]) -> Node<Entry> {
    let size = side * side;
    let cells = (1..=size).flat_map(|row| (1..=size).map(move |col| (row, col)));
    let empty = cells.filter(|&cell| entries.iter().all(|entry| (entry.row, entry.col) != cell));
    let mut choices = empty.map(|(row, col)| (1..=size).map(move |digit| Entry { row, col, digit }));
    let chosen = match strategy {
        SudokuStrategy::Backtracking => choices
            .next()
            .map(|digits| digits.map(|entry| (entry, Some(fits(entries, entry, side)))).collect()),
        SudokuStrategy::ForwardChecking => choices
            .map(|digits| {
                digits.filter(|&entry| fits(entries, entry, side)).map(|entry| (entry, None)).collect()
            })
            .min_by_key(Vec::len),
    };
    chosen.map_or(Node::Complete(true), Node::Open)
}

fn check_sudoku(side: u8, clues: &[Entry], strategy: SudokuStrategy, goal: Goal, seed: u64) {
    let size = side * side;
    let mut text = vec![b'0'; usize::from(size * size)];
    clues.iter().for_each(|clue| text[usize::from((clue.row - 1) * size + clue.col - 1)] += clue.digit);
    let laws = Laws {
        start: Search::new(Sudoku::read(std::str::from_utf8(&text).unwrap(), strategy).unwrap(), goal),
        trace: trace(goal, &|placed| naive_sudoku(side, strategy, &[clues, placed].concat())),
        placed: &|sudoku: &Sudoku| sudoku.placed().to_vec(),
    };
    laws.check(seed);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn subset_sum_obeys_the_laws(numbers in vec(1..12u64, 1..12), target in 0..50u64, goal in select(GOALS), seed: u64) {
        let laws = Laws {
            start: Search::new(SubsetSum::new(numbers.clone(), target).unwrap(), goal),
            trace: trace(goal, &|decided| naive_subset(&numbers, target, decided)),
            placed: &|subset: &SubsetSum| subset.state().taken.into_iter().zip(1..).map(|(take, item)| Decision { item, take }).collect(),
        };
        laws.check(seed);
    }

    #[test]
    fn small_sudokus_obey_the_laws(tries in vec((1..=4u8, 1..=4u8, 1..=4u8), 0..8), strategy in select(STRATEGIES), goal in select(GOALS), seed: u64) {
        let mut clues: Vec<Entry> = Vec::new();
        for (row, col, digit) in tries {
            let clue = Entry { row, col, digit };
            clues.extend((fits(&clues, clue, 2) && clues.iter().all(|other| (other.row, other.col) != (row, col))).then_some(clue));
        }
        check_sudoku(2, &clues, strategy, goal, seed);
    }

    #[test]
    fn full_size_sudokus_obey_the_laws(dropped in vec(0..81u8, 0..4), strategy in select(STRATEGIES), goal in select(GOALS), seed: u64) {
        let clues = PUZZLE.bytes().zip(0..).filter(|(byte, index)| *byte != b'.' && !dropped.contains(index));
        let clues: Vec<_> = clues.map(|(byte, index)| Entry { row: index / 9 + 1, col: index % 9 + 1, digit: byte - b'0' }).collect();
        check_sudoku(3, &clues, strategy, goal, seed);
    }
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn no_text_panics_either_reader(text in "[0-9._,;|\t\n +x─-]{0,100}") {
        let _ = Sudoku::read(&text, SudokuStrategy::ForwardChecking);
        if let Ok(subset) = SubsetSum::read(&text, "7") {
            assert!(subset.state().numbers.iter().all(|number| (1..=1_000_000_000).contains(number)));
        }
    }
}

#[test]
fn the_numbers_1_to_20_have_15272_subsets_that_sum_to_105() {
    let end = seek(&Search::new(SubsetSum::new((1..=20).collect(), 105).unwrap(), Goal::All), Target::End);
    assert_eq!((end.counters().solutions, end.counters().nodes), (15_272, 578_297));
}

#[test]
fn the_empty_4_by_4_sudoku_has_288_solutions() {
    for &strategy in STRATEGIES {
        let end =
            seek(&Search::new(Sudoku::read(&"0".repeat(16), strategy).unwrap(), Goal::All), Target::End);
        assert_eq!(end.counters().solutions, 288);
    }
}

#[test]
fn numbers_are_read_as_people_list_them() {
    let read = |text: &str| {
        SubsetSum::read(text, "1").map(|subset| subset.state().numbers).map_err(|error| error.to_string())
    };
    for text in ["3,500,7", "[3, 500, 7]", "3 500 7", "{3; 500; 7}", "3\r\n500\r\n7\r\n"] {
        assert_eq!(read(text), Ok(vec![3, 500, 7]));
    }
    assert_eq!(read("1,500, 2,000,000"), Ok(vec![1_500, 2_000_000]));
    for (text, numbers) in [
        ("1,500, 2,500", [1_500, 2_500]),
        ("100,200; 300", [100_200, 300]),
        ("1,500\n300", [1_500, 300]),
        ("100,000, 300", [100_000, 300]),
        ("100,200", [100, 200]),
    ] {
        assert_eq!(read(text), Ok(numbers.to_vec()), "{text}");
    }
    for text in ["100,200, 300", "100, 200,300", "100,200 300", "5,100, 200", "100,200, 300,400", "3,5 1,500"]
    {
        assert!(read(text).unwrap_err().contains("ambiguous"), "{text}");
    }
    for (text, words) in [
        ("3 0", "item 2"),
        ("3 1.5", "“1.5”"),
        ("-3", "“-3”"),
        ("1000000001", "item 1"),
        ("", "1 to 40"),
        (&"1 ".repeat(99), "1 to 40"),
    ] {
        assert!(read(text).unwrap_err().contains(words), "{text}");
    }
}
