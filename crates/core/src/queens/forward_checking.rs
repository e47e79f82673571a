use backtrack_kernel::tightest_columns;

use super::board::positions;
use super::{Aside, Board, QueensProblem, Square, Strategy};
use crate::search::{Event, Problem, Size};

/// Two ideas: cross out every attacked square, and fill the column with fewest rows left first.
#[derive(Clone)]
pub(super) struct ForwardChecking {
    board: Board,
    /// The column that each call on the path picked, with its safe rows, so that a return need not pick again.
    picked: Vec<Option<(usize, u64)>>,
}

impl ForwardChecking {
    pub fn new(board: Board) -> Self {
        Self { picked: vec![tightest_column(&board)], board }
    }

    fn rows_left(&self) -> u64 {
        self.picked.last().copied().flatten().map_or(0, |(_, rows)| rows)
    }
}

/// The leftmost of the empty columns with fewest safe rows.
fn tightest_column(board: &Board) -> Option<(usize, u64)> {
    board.empty_columns().map(|col| (col, board.safe_rows(col))).min_by_key(|(_, rows)| rows.count_ones())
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

    fn count(&mut self, max_nodes: u64) -> Option<Size> {
        let column = |col| (self.board.safe_rows(col), col as u32 - 1);
        let found = tightest_columns(&self.board.empty_columns().map(column).collect::<Vec<_>>(), max_nodes);
        (found.nodes < max_nodes).then(|| Size::of_pruned(found.nodes + 1, found.solutions, 0))
    }

    fn batch(&self) -> u64 {
        (1 << 20) / self.board.size() as u64
    }

    /// Reflection from top to bottom leaves each column as many rows, so the same columns are picked, ties
    /// included, and the choices of each call are reversed.
    fn to_twin(&self, path: &mut [usize]) {
        let mut is_reflected = false;
        for (index, (_, rows)) in path.iter_mut().zip(self.picked.iter().flatten()) {
            let mirrored = rows.count_ones() as usize - 1 - *index;
            is_reflected |= mirrored < *index;
            if self.board.given > 0 || !is_reflected && mirrored > *index {
                return;
            }
            *index = mirrored;
        }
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
        self.picked.last()?.map(|(col, _)| col)
    }

    fn aside(&self, _event: Event<Square>) -> Option<Aside> {
        let left = |col| (col, self.board.safe_rows(col).count_ones() as usize);
        Some(Aside::Remaining { columns: self.board.empty_columns().map(left).collect() })
    }
}
