//! What the four brute-force strategies share: their trees are regular, so a subtree's size is a
//! formula, and its solutions are looked up in a list that is made once.

use std::cell::OnceCell;
use std::rc::Rc;

use super::{Board, Solutions, Square};
use crate::search::Size;

/// A board that is judged only when full, with the list of all solutions of its size.
#[derive(Clone)]
pub(super) struct Unchecked {
    pub board: Board,
    list: Rc<OnceCell<SolutionList>>,
}

impl Unchecked {
    pub fn new(board: Board) -> Self {
        Self { board, list: Rc::default() }
    }

    pub fn placed(&self) -> usize {
        self.board.queens().len()
    }

    pub fn is_peaceful(&self) -> bool {
        self.board.conflicts().next().is_none()
    }

    /// How many solutions hold every queen now on the board.
    pub fn completions(&self) -> u128 {
        if !self.is_peaceful() {
            return 0;
        }
        self.list.get_or_init(|| SolutionList::new(self.board.size())).holding(&self.board)
    }

    /// The subtree in which a node with `k` queens has `branching(k)` children.
    pub fn uniform_size(&self, branching: impl Fn(usize) -> usize, solutions: u128) -> Size {
        let (mut nodes, mut level) = (1, 1);
        for queens in self.placed()..self.board.size() {
            level *= branching(queens) as u128;
            nodes += level;
        }
        Size { nodes, tests: 0, candidates: level, solutions }
    }
}

/// For each square, one bit for each solution that has a queen on it.
struct SolutionList {
    by_square: Vec<Vec<u64>>,
    count: usize,
}

impl SolutionList {
    fn new(n: usize) -> Self {
        let mut list = Self { by_square: vec![Vec::new(); n * n], count: 0 };
        for rows in Solutions::new(n) {
            let (word, bit) = (list.count / 64, list.count % 64);
            if bit == 0 {
                list.by_square.iter_mut().for_each(|words| words.push(0));
            }
            for (row, col) in rows.into_iter().zip(1..) {
                list.by_square[Square { row, col }.index(n)][word] |= 1 << bit;
            }
            list.count += 1;
        }
        list
    }

    fn holding(&self, board: &Board) -> u128 {
        let sets: Vec<_> =
            board.queens().iter().map(|queen| &self.by_square[queen.index(board.size())]).collect();
        let Some(first) = sets.first() else { return self.count as u128 };
        let common = |word: usize| sets.iter().fold(u64::MAX, |common, set| common & set[word]).count_ones();
        (0..first.len()).map(common).sum::<u32>().into()
    }
}
