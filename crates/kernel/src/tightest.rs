//! Forward checking: each choice strikes values off the other variables, and the variable with fewest
//! values left is decided next. Of several such, it is the one with the lowest name.

use super::plan::Found;

/// The values that are left, one bit each, and the name.
type Variable = (u64, u32);

/// Searches columns of queens, each given as its safe rows and its position. It stops early once past
/// `max_nodes`.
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
    let mut search = Search { struck, max_nodes, found: Found::default() };
    let mut spare = vec![(0, 0); variables.len() * (variables.len() + 1) / 2];
    // The root is the one child of a variable that strikes nothing off.
    search.extend((0, 0), variables, &mut spare);
    search.found
}

struct Search<F> {
    struck: F,
    max_nodes: u64,
    found: Found,
}

impl<F: Fn(u64, u32, u32) -> u64> Search<F> {
    /// Searches below each value of a variable. `spare` has room for the variables of every deeper call.
    fn extend(&mut self, (mut values, name): Variable, others: &[Variable], spare: &mut [Variable]) {
        let Some(last) = others.len().checked_sub(1) else {
            self.found.solutions += u64::from(values.count_ones().max(1));
            return;
        };
        let (left, spare) = spare.split_at_mut(others.len());
        loop {
            let value = values & values.wrapping_neg();
            values ^= value;
            // Count, name and index in one number, so that finding the least takes no branch.
            let mut least = u64::MAX;
            for (index, (left, &(before, other))) in left.iter_mut().zip(others).enumerate() {
                *left = (before & !(self.struck)(value, name, other), other);
                least =
                    least.min(u64::from(left.0.count_ones()) << 40 | u64::from(other) << 8 | index as u64);
            }
            let count = least >> 40;
            self.found.nodes += count;
            if count != 0 {
                let index = usize::from(least as u8);
                let tightest = left[index];
                left[index] = left[last];
                self.extend(tightest, &left[..last], spare);
            }
            if values == 0 || self.found.nodes > self.max_nodes {
                return;
            }
        }
    }
}
