//! The problems that a [`crate::Cursor`] can be opened on.

use backtrack_core::queens::{SetupError, Strategy};
use backtrack_core::search::{Goal, Search};

use crate::cursor::Source;
use crate::js::{JsResult, refuse};
use crate::options::{Options, read_size};

type Open = fn(&Options, Goal) -> JsResult<Box<dyn Source>>;

/// Each problem's name, its own options and its opener. The first is the default.
const PROBLEMS: &[(&str, &[&str], Open)] = &[("queens", &["n", "strategy", "given"], queens)];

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
