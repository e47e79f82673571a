//! The few solutions that a rotation leaves unchanged, for Burnside's lemma.
//!
//! No reflection leaves one unchanged, as a queen and its mirror image share a line.

/// The lines that hold a queen.
#[derive(Clone, Copy, Default)]
struct Lines {
    cols: u64,
    falling: u64,
    rising: u64,
}

struct Search {
    n: usize,
    /// Each row's column, from 0.
    cols: Vec<usize>,
    /// The only columns to try in the first rows.
    start: [usize; 2],
}

/// Among the solutions whose first two rows are `start`, the number of times that one of the three
/// rotations leaves one unchanged. The board's size is at least 4.
pub(super) fn fixed_by_rotations(n: usize, start: [usize; 2]) -> u64 {
    let mut search = Search { n, cols: vec![n / 2; n], start };
    // The middle row is its own image, so its queen is in the centre.
    let lines = if n % 2 == 1 { search.with(Lines::default(), n / 2, n / 2) } else { Lines::default() };
    search.extend(0, lines)
}

impl Search {
    fn with(&self, lines: Lines, row: usize, col: usize) -> Lines {
        Lines {
            cols: lines.cols | 1 << col,
            falling: lines.falling | 1 << (col + self.n - 1 - row),
            rising: lines.rising | 1 << (col + row),
        }
    }

    fn free(&self, lines: Lines, row: usize) -> u64 {
        !(lines.cols | lines.falling >> (self.n - 1 - row) | lines.rising >> row) & ((1 << self.n) - 1)
    }

    /// Places a queen in `row` together with its image under a half turn.
    fn extend(&mut self, row: usize, lines: Lines) -> u64 {
        let last = self.n - 1;
        if row == self.n / 2 {
            let survives_quarter_turn = (0..self.n).all(|row| self.cols[self.cols[row]] == last - row);
            return if survives_quarter_turn { 3 } else { 1 };
        }
        let mut free = self.free(lines, row) & self.start.get(row).map_or(u64::MAX, |col| 1 << col);
        let mut fixed = 0;
        while free != 0 {
            let col = free.trailing_zeros() as usize;
            free &= free - 1;
            let lines = self.with(lines, row, col);
            if self.free(lines, last - row) >> (last - col) & 1 == 1 {
                (self.cols[row], self.cols[last - row]) = (col, last - col);
                fixed += self.extend(row + 1, self.with(lines, last - row, last - col));
            }
        }
        fixed
    }
}
