use super::regular::Unchecked;
use super::{Aside, Board, QueensProblem, Square, Strategy};
use crate::search::{Event, Problem, Size};

/// Gives each column a row of its own, by exchanges in an array of the rows.
#[derive(Clone)]
pub(super) struct Permutations {
    queens: Unchecked,
    /// The textbook's T: the rows in use, then those still free.
    order: Vec<usize>,
    /// Where in `order` each queen's row was fetched from.
    fetched_from: Vec<usize>,
}

impl Permutations {
    pub fn new(board: Board) -> Self {
        Self { order: (1..=board.size()).collect(), queens: Unchecked::new(board), fetched_from: Vec::new() }
    }

    fn position_of(&self, square: Square) -> usize {
        self.order.iter().position(|&row| row == square.row).unwrap_or_default()
    }
}

impl Problem for Permutations {
    type Choice = Square;

    fn is_complete(&self) -> bool {
        self.queens.board.is_full()
    }

    fn is_solution(&self) -> bool {
        self.queens.is_peaceful()
    }

    fn choice_count(&self) -> usize {
        self.order.len() - self.queens.placed()
    }

    fn choice(&self, index: usize) -> Square {
        let placed = self.queens.placed();
        Square { row: self.order[placed + index], col: placed + 1 }
    }

    fn place(&mut self, square: Square) {
        let from = self.position_of(square);
        self.order.swap(square.col - 1, from);
        self.fetched_from.push(from);
        self.queens.board.put(square);
    }

    fn remove(&mut self, square: Square) {
        if let Some(from) = self.fetched_from.pop() {
            self.order.swap(square.col - 1, from);
        }
        self.queens.board.take(square);
    }

    fn known_size(&self) -> Option<Size> {
        Some(self.queens.uniform_size(|queens| self.order.len() - queens, self.queens.completions()))
    }
}

impl QueensProblem for Permutations {
    fn strategy(&self) -> Strategy {
        Strategy::Permutations
    }

    fn board(&self) -> &Board {
        &self.queens.board
    }

    fn aside(&self, event: Event<Square>) -> Option<Aside> {
        let exchanged = match event {
            Event::Place { choice } => self.fetched_from.last().map(|from| (choice.col, from + 1)),
            Event::Remove { choice } => Some((choice.col, self.position_of(choice) + 1)),
            _ => None,
        };
        Some(Aside::Order { rows: self.order.clone(), exchanged })
    }
}
