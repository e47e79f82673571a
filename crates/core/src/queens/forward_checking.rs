use super::board::positions;
use super::{Aside, Board, QueensProblem, Square, Strategy};
use crate::search::{Event, Problem};

/// Two ideas: cross out every attacked square, and fill the column with fewest rows left first.
#[derive(Clone)]
pub(super) struct ForwardChecking {
    board: Board,
    /// The column that each call on the path picked, so that a return need not pick again.
    picked: Vec<Option<usize>>,
}

impl ForwardChecking {
    pub fn new(board: Board) -> Self {
        Self { picked: vec![tightest_column(&board)], board }
    }

    fn rows_left(&self) -> u64 {
        self.next_column().map_or(0, |col| self.board.safe_rows(col))
    }
}

/// The leftmost of the empty columns with fewest safe rows.
fn tightest_column(board: &Board) -> Option<usize> {
    board.empty_columns().min_by_key(|&col| board.safe_rows(col).count_ones())
}

impl Problem for ForwardChecking {
    type Choice = Square;

    fn is_complete(&self) -> bool {
        self.board.is_full()
    }

    fn choice_count(&self) -> usize {
        self.rows_left().count_ones() as usize
    }

    fn choice(&self, index: usize) -> Square {
        Square {
            row: positions(self.rows_left()).nth(index).unwrap_or(1),
            col: self.next_column().unwrap_or(1),
        }
    }

    fn place(&mut self, square: Square) {
        self.board.put(square);
        self.picked.push(tightest_column(&self.board));
    }

    fn remove(&mut self, square: Square) {
        self.board.take(square);
        self.picked.pop();
    }
}

impl QueensProblem for ForwardChecking {
    fn strategy(&self) -> Strategy {
        Strategy::ForwardChecking
    }

    fn board(&self) -> &Board {
        &self.board
    }

    fn next_column(&self) -> Option<usize> {
        *self.picked.last()?
    }

    fn aside(&self, _event: Event<Square>) -> Option<Aside> {
        let left = |col| (col, self.board.safe_rows(col).count_ones() as usize);
        Some(Aside::Remaining { columns: self.board.empty_columns().map(left).collect() })
    }
}
