//! What the four brute-force strategies share: their trees are regular, so a subtree's size is a
//! formula, and its solutions are looked up in a list that is made once.

use std::cell::OnceCell;
use std::rc::Rc;

use super::board::positions;
use super::{Board, Square};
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
        list.extend(n, &mut Vec::new(), 0, 0, 0);
        list
    }

    fn extend(&mut self, n: usize, squares: &mut Vec<usize>, rows: u64, falling: u64, rising: u64) {
        let col = squares.len() + 1;
        if col > n {
            let (word, bit) = (self.count / 64, self.count % 64);
            if bit == 0 {
                self.by_square.iter_mut().for_each(|words| words.push(0));
            }
            squares.iter().for_each(|&square| self.by_square[square][word] |= 1 << bit);
            self.count += 1;
            return;
        }
        for row in positions(!(rows | falling | rising) & ((1 << n) - 1)) {
            let queen = 1 << (row - 1);
            squares.push(Square { row, col }.index(n));
            self.extend(n, squares, rows | queen, (falling | queen) << 1, (rising | queen) >> 1);
            squares.pop();
        }
    }

    fn holding(&self, board: &Board) -> u128 {
        let sets: Vec<_> =
            board.queens().iter().map(|queen| &self.by_square[queen.index(board.size())]).collect();
        let Some(first) = sets.first() else { return self.count as u128 };
        let common = |word: usize| sets.iter().fold(u64::MAX, |common, set| common & set[word]).count_ones();
        (0..first.len()).map(common).sum::<u32>().into()
    }
}
