use std::rc::Rc;

use crate::queens::{Board, Square};
use crate::search::Goal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Safe,
    Place,
    Remove,
}

/// One call of the board, with its numbers as the program gave them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Call {
    pub verb: Verb,
    pub row: i32,
    pub col: i32,
    pub line: usize,
    /// The program's own line, or 0 if that is not known.
    pub code_line: u32,
}

impl Call {
    pub fn is_at(&self, other: &Self) -> bool {
        (self.row, self.col) == (other.row, other.col)
    }
}

/// An error that a program did not handle.
#[derive(Clone)]
pub(super) struct Crash {
    pub line: usize,
    /// Its words, quoted.
    pub error: String,
}

/// What a program did in one search, from [`LogReader::runs`](super::LogReader::runs).
#[derive(Clone)]
pub struct Run {
    pub(super) board: Board,
    pub(super) goal: Option<Goal>,
    /// The number of its first row and column, if that is known and not to be guessed.
    pub(super) counts_from: Option<i32>,
    pub(super) calls: Rc<Vec<Call>>,
    pub(super) crash: Option<Crash>,
    pub(super) first_line: usize,
}

/// One thing that a program does with a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// It asks whether the square is safe.
    Test(Square),
    /// It puts a queen there.
    Place(Square),
    /// It takes that queen back.
    Remove(Square),
}

impl Run {
    /// A run that is known by other means than a log. A mistake's `line` is then the number of its move, from 1.
    pub fn of_moves(board: Board, goal: Option<Goal>, moves: &[Move]) -> Self {
        let call = |(&made, line)| {
            let (verb, Square { row, col }) = match made {
                Move::Test(square) => (Verb::Safe, square),
                Move::Place(square) => (Verb::Place, square),
                Move::Remove(square) => (Verb::Remove, square),
            };
            let number = |place: usize| place.try_into().unwrap_or(i32::MAX);
            Call { verb, row: number(row), col: number(col), line, code_line: 0 }
        };
        let calls = Rc::new(moves.iter().zip(1..).map(call).collect());
        Self { board, goal, counts_from: Some(1), calls, crash: None, first_line: 1 }
    }
}
