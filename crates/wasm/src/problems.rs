//! The problems that a [`crate::Cursor`] can be opened on.

use backtrack_core::puzzles::subset_sum::SubsetSum;
use backtrack_core::puzzles::sudoku::{Sudoku, SudokuStrategy};
use backtrack_core::queens::{SetupError, Strategy};
use backtrack_core::search::{Goal, Search};

use crate::cursor::Source;
use crate::js::{JsResult, refuse};
use crate::options::{Options, read_size};

type Open = fn(&Options, Goal) -> JsResult<Box<dyn Source>>;

/// Each problem's name, its own options and its opener. The first is the default.
const PROBLEMS: &[(&str, &[&str], Open)] = &[
    ("queens", &["n", "strategy", "given"], queens),
    ("subset-sum", &["numbers", "target"], subset_sum),
    ("sudoku", &["puzzle", "strategy"], sudoku),
];

pub fn open(options: &Options) -> JsResult<Box<dyn Source>> {
    let names: Vec<_> = PROBLEMS.iter().map(|problem| problem.0).collect();
    let (_, own_options, open) = PROBLEMS[options.word("problem", &names)?.unwrap_or(0)];
    options.allow(&[&["problem", "goal"], own_options].concat())?;
    open(options, options.goal()?.unwrap_or(Goal::First))
}

fn queens(options: &Options, goal: Goal) -> JsResult<Box<dyn Source>> {
    let names: Vec<_> = Strategy::ALL.iter().map(|strategy| strategy.name()).collect();
    let strategy =
        options.word("strategy", &names)?.map_or(Strategy::Backtracking, |index| Strategy::ALL[index]);
    let n = options.value("n").map_or(Ok(8), |n| read_size(n, strategy.name(), strategy.max_size()))?;
    let given = SetupError::read_squares("given", &options.squares("given")?).map_err(refuse)?;
    Ok(Box::new(Search::new(strategy.around(n, &given).map_err(refuse)?, goal)))
}

fn subset_sum(options: &Options, goal: Goal) -> JsResult<Box<dyn Source>> {
    let (numbers, target) = (options.text("numbers")?, options.text("target")?);
    let problem =
        SubsetSum::read(numbers.as_deref().unwrap_or("6, 4, 7, 3, 5"), target.as_deref().unwrap_or("12"));
    Ok(Box::new(Search::new(problem.map_err(refuse)?, goal)))
}

fn sudoku(options: &Options, goal: Goal) -> JsResult<Box<dyn Source>> {
    const EXAMPLE: &str = ".5..3....26.759.8.87.4.2...3.49.615.79.....23.123.76.9...6.3.14.4.598.36....1..7.";
    let strategy = options.word("strategy", &["backtracking", "forward-checking"])?.unwrap_or(0);
    let strategy = [SudokuStrategy::Backtracking, SudokuStrategy::ForwardChecking][strategy];
    let problem = Sudoku::read(options.text("puzzle")?.as_deref().unwrap_or(EXAMPLE), strategy);
    Ok(Box::new(Search::new(problem.map_err(refuse)?, goal)))
}
