use std::rc::Rc;

use crate::queens::{Board, QueensProblem, Square, Strategy};
use crate::search::Problem;

/// One choice that a program dealt with.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub row: u8,
    pub col: u8,
    /// The result of its test, if the program logged one.
    pub test: Option<bool>,
    /// Where the choices of the call that it led to are, among all entries.
    pub first: u32,
    pub count: u16,
}

impl Entry {
    pub fn new(square: Square, test: Option<bool>) -> Self {
        Self { row: square.row as u8, col: square.col as u8, test, ..Self::default() }
    }

    pub fn square(&self) -> Square {
        Square { row: self.row.into(), col: self.col.into() }
    }
}

/// A log as a problem whose choices are whatever the program did. The one engine then plays it,
/// and supplies each ENTER and LEAVE.
#[derive(Clone)]
pub(super) struct Recorded {
    pub board: Board,
    pub entries: Rc<Vec<Entry>>,
    /// The root, then each choice now placed.
    pub path: Vec<Entry>,
}

impl Recorded {
    fn choices(&self) -> &[Entry] {
        self.path.last().map_or(&[], |call| &self.entries[call.first as usize..][..call.count.into()])
    }

    fn entry(&self, square: Square) -> Entry {
        self.choices().iter().copied().find(|entry| entry.square() == square).unwrap_or_default()
    }
}

impl Problem for Recorded {
    type Choice = Square;

    fn is_complete(&self) -> bool {
        self.board.is_full()
    }

    fn choice_count(&self) -> usize {
        self.choices().len()
    }

    fn choice(&self, index: usize) -> Square {
        self.choices()[index].square()
    }

    fn test(&self, square: Square) -> Option<bool> {
        if self.board.is_safe(square) { self.entry(square).test } else { Some(false) }
    }

    fn place(&mut self, square: Square) {
        self.path.push(self.entry(square));
        self.board.put(square);
    }

    fn remove(&mut self, square: Square) {
        self.path.pop();
        self.board.take(square);
    }
}

impl QueensProblem for Recorded {
    fn strategy(&self) -> Strategy {
        Strategy::Backtracking
    }

    fn board(&self) -> &Board {
        &self.board
    }

    fn next_column(&self) -> Option<usize> {
        let placed = self.choices().iter().find(|entry| entry.test != Some(false));
        let logged = placed.or(self.choices().first()).map(|entry| entry.col.into());
        logged
            .or_else(|| self.board.empty_columns().min_by_key(|&col| self.board.safe_rows(col) != 0))
            .filter(|_| !self.board.is_full())
    }
}
