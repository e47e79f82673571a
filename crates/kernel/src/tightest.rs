//! Forward checking: each choice strikes values off the other variables, and the variable with fewest
//! values left is decided next. Of several such, it is the one with the lowest name.
//!
//! Each depth keeps a pile of unfinished nodes, and is left alone until that is full. So whether a node
//! lives, or has another value to try, changes a sum rather than a branch.

use super::plan::Found;

/// The nodes in a full pile.
const BATCH: usize = 16;

/// The values that are left, one bit each, and the name.
type Variable = (u64, u32);

/// Searches columns of queens, each given as its safe rows and its position from 0. It stops early once
/// past `max_nodes`.
#[inline(never)]
pub fn tightest_columns(columns: &[Variable], max_nodes: u64) -> Found {
    search(columns, max_nodes, |queen, col, other| {
        let distance = col.abs_diff(other);
        queen | queen << distance | queen >> distance
    })
}

/// The same for cells of a Sudoku, each given as its digits and a bit for each unit that it is in.
#[inline(never)]
pub fn tightest_cells(cells: &[Variable], max_nodes: u64) -> Found {
    search(cells, max_nodes, |digit, units, other| if units & other == 0 { 0 } else { digit })
}

/// `struck(value, name, other)` is what a value of one variable rules out for another.
fn search(variables: &[Variable], max_nodes: u64, struck: impl Fn(u64, u32, u32) -> u64) -> Found {
    // The root is the one child of a variable that strikes nothing off.
    let widest = variables.len() + 1;
    let mut piles = vec![(0, 0); BATCH * widest * (widest + 1) / 2];
    piles[1..widest].copy_from_slice(variables);
    let mut search = Search { struck, max_nodes, lens: vec![0; widest + 1], found: Found::default() };
    search.lens[widest] = 1;
    let mut start = 0;
    for width in (1..=widest).rev() {
        search.drain(width, &mut piles[start..]);
        start += BATCH * width;
    }
    search.found
}

struct Search<F> {
    struck: F,
    max_nodes: u64,
    /// The nodes in each pile, by their width.
    lens: Vec<usize>,
    found: Found,
}

impl<F: Fn(u64, u32, u32) -> u64> Search<F> {
    /// Empties the first of `piles`, and the deeper ones as they fill. A node there is `width` variables,
    /// of which the first is being decided and has only its untried values.
    #[inline(never)]
    fn drain(&mut self, width: usize, piles: &mut [Variable]) {
        let mut len = std::mem::take(&mut self.lens[width]);
        if width == 1 {
            // The last variable has just one value left.
            self.found.solutions += len as u64;
            return;
        }
        let (parents, deeper) = piles.split_at_mut(BATCH * width);
        while len > 0 && self.found.nodes <= self.max_nodes {
            let (mut born, mut nodes) = (self.lens[width - 1], 0);
            while len > 0 && born < BATCH {
                let [(untried, name), others @ ..] = &mut parents[(len - 1) * width..][..width] else {
                    return;
                };
                let value = *untried & untried.wrapping_neg();
                *untried ^= value;
                len -= usize::from(*untried == 0);

                let child = &mut deeper[born * others.len()..][..others.len()];
                // Count, name and index in one number, so that finding the least takes no branch.
                let mut least = u64::MAX;
                for (index, (left, &(before, other))) in child.iter_mut().zip(&*others).enumerate() {
                    *left = (before & !(self.struck)(value, *name, other), other);
                    let count = u64::from(left.0.count_ones());
                    least = least.min(count << 40 | u64::from(other) << 8 | index as u64);
                }
                child.swap(0, usize::from(least as u8));
                nodes += least >> 40;
                born += usize::from(least >> 40 != 0);
            }
            self.found.nodes += nodes;
            self.lens[width - 1] = born;
            if born == BATCH {
                self.drain(width - 1, deeper);
            }
        }
    }
}
