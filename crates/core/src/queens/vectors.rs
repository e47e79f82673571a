use super::regular::Unchecked;
use super::{Board, QueensProblem, Square, Strategy};
use crate::search::{Problem, Size};

/// Tries every row of every column: n nested loops, written as one recursion.
#[derive(Clone)]
pub(super) struct Vectors(pub Unchecked);

impl Problem for Vectors {
    type Choice = Square;

    fn is_complete(&self) -> bool {
        self.0.board.is_full()
    }

    fn is_solution(&self) -> bool {
        self.0.is_peaceful()
    }

    fn choice_count(&self) -> usize {
        self.0.board.size()
    }

    fn choice(&self, index: usize) -> Square {
        Square { row: index + 1, col: self.0.placed() + 1 }
    }

    fn place(&mut self, square: Square) {
        self.0.board.put(square);
    }

    fn remove(&mut self, square: Square) {
        self.0.board.take(square);
    }

    fn known_size(&self) -> Option<Size> {
        Some(self.0.uniform_size(|_| self.0.board.size(), self.0.completions()))
    }
}

impl QueensProblem for Vectors {
    fn strategy(&self) -> Strategy {
        Strategy::Vectors
    }

    fn board(&self) -> &Board {
        &self.0.board
    }
}
