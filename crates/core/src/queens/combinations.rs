use super::regular::Unchecked;
use super::{Board, QueensProblem, Square, Strategy};
use crate::search::{Problem, Size};

/// Puts each queen on a later square than the last, so it meets each board once.
#[derive(Clone)]
pub(super) struct Combinations(pub Unchecked);

impl Combinations {
    fn first_square(&self) -> usize {
        self.0.board.queens().last().map_or(0, |queen| queen.index(self.0.board.size()) + 1)
    }

    fn squares_left(&self) -> usize {
        self.0.board.size().pow(2) - self.first_square()
    }

    fn queens_left(&self) -> usize {
        self.0.board.size() - self.0.placed()
    }
}

fn choose(from: usize, count: usize) -> u128 {
    (0..count as u128).fold(1, |ways, taken| ways * (from as u128 - taken) / (taken + 1))
}

impl Problem for Combinations {
    type Choice = Square;

    fn is_complete(&self) -> bool {
        self.0.board.is_full()
    }

    fn is_solution(&self) -> bool {
        self.0.is_peaceful()
    }

    fn choice_count(&self) -> usize {
        self.squares_left() + 1 - self.queens_left()
    }

    fn choice(&self, index: usize) -> Square {
        Square::from_index(self.first_square() + index, self.0.board.size())
    }

    fn place(&mut self, square: Square) {
        self.0.board.put(square);
    }

    fn remove(&mut self, square: Square) {
        self.0.board.take(square);
    }

    fn known_size(&self) -> Option<Size> {
        let (squares, queens) = (self.squares_left(), self.queens_left());
        // A solution has a queen in each column, and later queens cannot fill one that was skipped.
        let skips_none = self.0.board.queens().iter().zip(1..).all(|(queen, col)| queen.col == col);
        Some(Size {
            nodes: choose(squares + 1, queens),
            tests: 0,
            candidates: choose(squares, queens),
            solutions: if skips_none { self.0.completions() } else { 0 },
        })
    }
}

impl QueensProblem for Combinations {
    fn strategy(&self) -> Strategy {
        Strategy::Combinations
    }

    fn board(&self) -> &Board {
        &self.0.board
    }

    fn next_column(&self) -> Option<usize> {
        None
    }
}
