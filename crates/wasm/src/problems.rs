//! The problems that a [`crate::Cursor`] can be opened on.

use backtrack_core::puzzles::subset_sum::SubsetSum;
use backtrack_core::puzzles::sudoku::{Sudoku, SudokuStrategy};
use backtrack_core::queens::{Queens, SetupError};
use backtrack_core::search::{Event, Explain, Goal, Problem, Search, Size};

use crate::any::any_problem;
use crate::js::{JsResult, refuse};
use crate::options::{Options, read_size};

any_problem!(Queens, SubsetSum, Sudoku);

impl From<Queens> for AnyProblem {
    fn from(queens: Queens) -> Self {
        Self::Queens(queens)
    }
}

type Open = fn(&Options) -> JsResult<AnyProblem>;

/// Each problem's name, its own options and its opener. The first is the default.
const PROBLEMS: &[(&str, &[&str], Open)] = &[
    ("queens", &["n", "strategy", "given"], queens),
    ("subset-sum", &["numbers", "target"], subset_sum),
    ("sudoku", &["puzzle", "strategy"], sudoku),
];

pub fn open(options: &Options) -> JsResult<Search<AnyProblem>> {
    let names: Vec<_> = PROBLEMS.iter().map(|problem| problem.0).collect();
    let (_, own_options, open) = PROBLEMS[options.word("problem", &names)?.unwrap_or(0)];
    options.allow(&[&["problem", "goal"], own_options].concat())?;
    Ok(Search::new(open(options)?, options.goal()?.unwrap_or(Goal::First)))
}

fn queens(options: &Options) -> JsResult<AnyProblem> {
    let strategy = options.strategy()?;
    let n = options.value("n").map_or(Ok(8), |n| read_size(n, strategy.name(), strategy.max_size()))?;
    let given = SetupError::read_squares("given", &options.squares("given")?).map_err(refuse)?;
    strategy.around(n, &given).map(AnyProblem::Queens).map_err(refuse)
}

fn subset_sum(options: &Options) -> JsResult<AnyProblem> {
    let (numbers, target) = (options.text("numbers")?, options.text("target")?);
    let problem =
        SubsetSum::read(numbers.as_deref().unwrap_or("6, 4, 7, 3, 5"), target.as_deref().unwrap_or("12"));
    problem.map(AnyProblem::SubsetSum).map_err(refuse)
}

fn sudoku(options: &Options) -> JsResult<AnyProblem> {
    const EXAMPLE: &str = ".5..3....26.759.8.87.4.2...3.49.615.79.....23.123.76.9...6.3.14.4.598.36....1..7.";
    let strategy = options.word("strategy", &["backtracking", "forward-checking"])?.unwrap_or(0);
    let strategy = [SudokuStrategy::Backtracking, SudokuStrategy::ForwardChecking][strategy];
    let problem = Sudoku::read(options.text("puzzle")?.as_deref().unwrap_or(EXAMPLE), strategy);
    problem.map(AnyProblem::Sudoku).map_err(refuse)
}
