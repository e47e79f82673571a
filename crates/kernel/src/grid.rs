//! Sudoku in reading order, in batches, so that no branch depends on a single node.
//!
//! As for queens, each cell keeps a pile of unfinished nodes. In a pass, each node at the top of one pile
//! tries its lowest untried digit. Child and parent are both written, and then kept or not by a sum.

use super::plan::Found;

const BATCH: usize = 64;
/// A pile is left alone until it holds a batch, and one pass adds at most a batch to it.
const CAPACITY: usize = 2 * BATCH;

/// A node knows the digits placed in each column, in each box of this band, and in this row: 13 sets of
/// nine bits. The first word has seven columns. The second has the other two, then the boxes, then the row.
type Sets = [u64; 2];
const BOXES: u32 = 18;
const ROW: u32 = 45;

#[derive(Clone, Copy, Default)]
struct Node {
    placed: Sets,
    untried: u64,
}

/// An empty cell of a Sudoku.
#[derive(Clone, Copy)]
pub struct Blank {
    /// The digits that nothing fixed rules out.
    digits: u64,
    row: u8,
    band: u8,
    /// Where the sets of its column and of its box lie.
    col_word: usize,
    col_shift: u32,
    box_shift: u32,
}

impl Blank {
    /// Rows and columns count from 0, and `side` is that of a box: 3 at most.
    pub fn new(row: u8, col: u8, side: u8, digits: u16) -> Self {
        Self {
            digits: digits.into(),
            row,
            band: row / side,
            col_word: (col / 7).into(),
            col_shift: 9 * u32::from(col % 7),
            box_shift: BOXES + 9 * u32::from(col / side),
        }
    }

    /// A digit's bit times this is that digit in each of the cell's sets.
    fn spread(&self) -> Sets {
        let mut sets = [0, 1 << self.box_shift | 1 << ROW];
        sets[self.col_word % 2] |= 1 << self.col_shift;
        sets
    }

    /// The part of the second word that still matters at the `next` cell.
    fn kept_for(&self, next: &Self) -> u64 {
        match (self.band == next.band, self.row == next.row) {
            (_, true) => u64::MAX,
            (true, _) => (1 << ROW) - 1,
            _ => (1 << BOXES) - 1,
        }
    }

    fn candidates(&self, [first, second]: Sets) -> u64 {
        let cols = if self.col_word == 0 { first } else { second };
        self.digits & !(cols >> self.col_shift | second >> self.box_shift | second >> ROW)
    }
}

struct Pile {
    len: usize,
    nodes: [Node; CAPACITY],
}

struct Search<'a> {
    blanks: &'a [Blank],
    /// One for each cell that has been reached.
    piles: Vec<Pile>,
    max_nodes: u64,
    found: Found,
}

/// Fills these cells, which are in reading order, in every way. It stops early once past `max_nodes`.
#[inline(never)]
pub fn fill_in_order(blanks: &[Blank], max_nodes: u64) -> Found {
    let Some(first) = blanks.first() else { return Found { nodes: 0, solutions: 1 } };
    let piles = Vec::with_capacity(blanks.len());
    let mut search = Search { blanks, piles, max_nodes, found: Found::default() };
    search.grow();
    search.piles[0].nodes[0].untried = first.digits;
    search.piles[0].len = usize::from(first.digits != 0);
    let mut depth = 0;
    while depth < search.piles.len() {
        search.drain(depth, 0);
        depth += 1;
    }
    search.found
}

impl Search<'_> {
    #[inline(never)]
    fn grow(&mut self) {
        self.piles.push(Pile { len: 0, nodes: [Node::default(); CAPACITY] });
    }

    /// Works on a pile until it has at most `left` nodes, and on the deeper ones as they fill.
    fn drain(&mut self, depth: usize, left: usize) {
        while self.piles[depth].len > left && self.found.nodes <= self.max_nodes {
            if depth + 1 == self.blanks.len() {
                return self.finish(depth);
            }
            if depth + 1 == self.piles.len() {
                self.grow();
            }
            self.pass(depth);
            self.drain(depth + 1, BATCH - 1);
        }
    }

    /// The last cell has one digit left at most, so each node there has one child, a solution.
    fn finish(&mut self, depth: usize) {
        let solutions = std::mem::take(&mut self.piles[depth].len) as u64;
        self.found.nodes += solutions;
        self.found.solutions += solutions;
    }

    #[inline(never)]
    fn pass(&mut self, depth: usize) {
        let [parents, children, ..] = &mut self.piles[depth..] else { return };
        let [cell, next, ..] = self.blanks[depth..] else { return };
        let (spread, lasting) = (cell.spread(), cell.kept_for(&next));
        let end = parents.len;
        let start = end.saturating_sub(BATCH);
        let (mut kept, mut born) = (start, children.len);
        // The remainders change nothing but spare a bounds check.
        for read in start..end {
            let Node { placed, untried } = parents.nodes[read % CAPACITY];
            let digit = untried & untried.wrapping_neg();
            parents.nodes[kept % CAPACITY] = Node { placed, untried: untried ^ digit };
            kept += usize::from(untried != digit);

            let placed = [placed[0] | (digit * spread[0]), (placed[1] | (digit * spread[1])) & lasting];
            let untried = next.candidates(placed);
            children.nodes[born % CAPACITY] = Node { placed, untried };
            born += usize::from(untried != 0);
        }
        (parents.len, children.len) = (kept, born);
        self.found.nodes += (end - start) as u64;
    }
}
