use super::{Board, QueensProblem, Square, Strategy, count};
use crate::search::{Problem, Size};

/// Tests each row of the next column, and goes on only from safe squares.
#[derive(Clone)]
pub(super) struct Backtracking(pub Board);

impl Problem for Backtracking {
    type Choice = Square;

    fn is_complete(&self) -> bool {
        self.0.is_full()
    }

    fn choice_count(&self) -> usize {
        self.0.size()
    }

    fn choice(&self, index: usize) -> Square {
        Square { row: index + 1, col: self.next_column().unwrap_or(1) }
    }

    fn test(&self, square: Square) -> Option<bool> {
        Some(self.0.is_safe(square))
    }

    fn place(&mut self, square: Square) {
        self.0.put(square);
    }

    fn remove(&mut self, square: Square) {
        self.0.take(square);
    }

    fn count(&mut self, max_nodes: u64) -> Option<Size> {
        count::subtree(&self.0, max_nodes)
    }

    fn batch(&self) -> u64 {
        count::nodes_per_batch(self.0.size())
    }

    /// A board and its reflection from top to bottom have the same number of ways to go on.
    fn to_twin(&self, path: &mut [usize]) {
        let last = self.0.size() - 1;
        if self.0.given == 0
            && path.iter().find(|&&row| row != last - row).is_some_and(|&row| row > last - row)
        {
            path.iter_mut().for_each(|row| *row = last - *row);
        }
    }
}

impl QueensProblem for Backtracking {
    fn strategy(&self) -> Strategy {
        Strategy::Backtracking
    }

    fn board(&self) -> &Board {
        &self.0
    }
}
