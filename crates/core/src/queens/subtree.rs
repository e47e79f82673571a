//! Counts the backtracking tree below a board, testing a whole column at once.

use super::Board;
use crate::search::Size;

/// The size of the subtree, or `None` once it passes `max_nodes`.
pub(super) fn count(board: &Board, max_nodes: u64) -> Option<Size> {
    let columns: Vec<u64> = board.empty_columns().map(|col| board.safe_rows(col)).collect();
    let mut tally = Tally { nodes: 1, solutions: 0, max_nodes };
    if columns.is_empty() {
        tally.solutions = 1;
    } else {
        tally.extend(&columns, columns[0], 0, 0, 0);
    }
    let (nodes, solutions) = (u128::from(tally.nodes), u128::from(tally.solutions));
    // Every call but a solution's tests each row once.
    let tests = (nodes - solutions) * board.size() as u128;
    (tally.nodes <= max_nodes).then_some(Size { nodes, tests, candidates: solutions, solutions })
}

struct Tally {
    nodes: u64,
    solutions: u64,
    max_nodes: u64,
}

impl Tally {
    /// Tries each `free` row of `columns[0]`, given the lines of the queens added so far.
    fn extend(&mut self, columns: &[u64], mut free: u64, rows: u64, falling: u64, rising: u64) {
        self.nodes += u64::from(free.count_ones());
        let [_, rest @ ..] = columns else { return };
        let Some(next) = rest.first() else {
            self.solutions += u64::from(free.count_ones());
            return;
        };
        while free != 0 && self.nodes <= self.max_nodes {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            let (rows, falling, rising) = (rows | queen, (falling | queen) << 1, (rising | queen) >> 1);
            let next_free = next & !(rows | falling | rising);
            if next_free != 0 {
                self.extend(rest, next_free, rows, falling, rising);
            }
        }
    }
}
