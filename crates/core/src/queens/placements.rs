use super::regular::Unchecked;
use super::{Board, QueensProblem, Square, Strategy};
use crate::search::{Problem, Size};

/// Puts each queen on every empty square, so it meets each board in all n! orders.
#[derive(Clone)]
pub(super) struct Placements(pub Unchecked);

impl Problem for Placements {
    type Choice = Square;

    fn is_complete(&self) -> bool {
        self.0.board.is_full()
    }

    fn is_solution(&self) -> bool {
        self.0.is_peaceful()
    }

    fn choice_count(&self) -> usize {
        self.0.board.size().pow(2) - self.0.placed()
    }

    fn choice(&self, index: usize) -> Square {
        let (n, queens) = (self.0.board.size(), self.0.board.queens());
        // Move on past the queens, then past those that this brings into reach, until there are no more.
        let mut square = index;
        loop {
            let next = index + queens.iter().filter(|queen| queen.index(n) <= square).count();
            if next == square {
                return Square::from_index(square, n);
            }
            square = next;
        }
    }

    fn place(&mut self, square: Square) {
        self.0.board.put(square);
    }

    fn remove(&mut self, square: Square) {
        self.0.board.take(square);
    }

    fn known_size(&self) -> Option<Size> {
        let n = self.0.board.size();
        let orders: u128 = (1..=(n - self.0.placed()) as u128).product();
        Some(self.0.uniform_size(|queens| n * n - queens, self.0.completions() * orders))
    }
}

impl QueensProblem for Placements {
    fn strategy(&self) -> Strategy {
        Strategy::Placements
    }

    fn board(&self) -> &Board {
        &self.0.board
    }

    fn next_column(&self) -> Option<usize> {
        None
    }
}
