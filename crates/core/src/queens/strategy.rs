use dyn_clone::DynClone;

use super::backtracking::Backtracking;
use super::{Board, Square};
use crate::search::Problem;

/// A way to search for n queens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Strategy {
    /// The safe rows of the next column, each tested first.
    Backtracking,
}

/// Why a search cannot be set up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The strategy does not take this n, which is given as it was written.
    #[error("n must be a whole number from 1 to {} for {}, not {n}.", strategy.max_size(), strategy.name())]
    Size {
        /// The strategy asked for.
        strategy: Strategy,
        /// The n asked for.
        n: String,
    },
}

/// What every strategy offers besides the template.
pub trait QueensProblem: Problem<Choice = Square> + DynClone {
    /// Which strategy this is.
    fn strategy(&self) -> Strategy;

    /// The board as it stands.
    fn board(&self) -> &Board;

    /// The column that the next queen goes in, where the strategy goes by columns.
    fn next_column(&self) -> Option<usize> {
        self.board().empty_columns().next()
    }
}

dyn_clone::clone_trait_object!(QueensProblem);

/// N-Queens under a strategy picked at run time.
pub type Queens = Box<dyn QueensProblem>;

impl Strategy {
    /// Every strategy, from the most wasteful to the least.
    pub const ALL: &[Self] = &[Self::Backtracking];

    /// Its name in options and links.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracking => "backtracking",
        }
    }

    /// The largest n that it takes.
    pub fn max_size(self) -> usize {
        match self {
            Self::Backtracking => Board::MAX_SIZE,
        }
    }

    /// The problem of `n` queens, to be searched this way.
    pub fn on(self, n: usize) -> Result<Queens, SetupError> {
        let board = Board::new(n).ok().filter(|_| n <= self.max_size());
        let board = board.ok_or_else(|| SetupError::Size { strategy: self, n: n.to_string() })?;
        Ok(match self {
            Self::Backtracking => Box::new(Backtracking(board)),
        })
    }
}
