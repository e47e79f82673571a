//! Sudoku: fill the grid so that no digit repeats in a row, a column or a box.

mod explain;
mod read;

pub use explain::{Clash, SudokuDetail, SudokuState, Unit};
pub use read::{Written, puzzles_in};

use backtrack_kernel::{Blank, fill_in_order, tightest_cells};

use crate::search::{Problem, Size};
use crate::text::ReadError;

/// A digit in a cell. Rows and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Entry {
    /// Its row, from the top.
    pub row: u8,
    /// Its column, from the left.
    pub col: u8,
    /// The digit.
    pub digit: u8,
}

/// A way to search a Sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum SudokuStrategy {
    /// Tests the digits upward in the first empty cell.
    Backtracking,
    /// Tries the candidates of the cell that has fewest, the first on a tie.
    ForwardChecking,
}

/// A cell, with the row, column and box that it is in.
#[derive(Clone, Copy, Debug)]
struct Cell {
    row: u8,
    col: u8,
    units: [u8; 3],
}

impl Cell {
    /// A bit for each unit. The row's is highest and the column's next, so these rise in reading order.
    fn unit_bits(self) -> u32 {
        let [row, col, square] = self.units;
        1 << (row + 18) | 1 << col | 1 << (square - 18)
    }
}

/// A 4 by 4 or 9 by 9 Sudoku. Its clues stand from step 0.
///
/// ```
/// use backtrack_core::puzzles::sudoku::{Sudoku, SudokuStrategy};
/// use backtrack_core::search::{Goal, Job, Search, Target};
///
/// let empty = Sudoku::read(&".".repeat(16), SudokuStrategy::Backtracking)?;
/// let end = Search::new(empty, Goal::All).seek(Target::End).finish().search;
/// assert_eq!(end.counters().solutions, 288);
/// # Ok::<(), backtrack_core::text::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sudoku {
    size: u8,
    strategy: SudokuStrategy,
    /// The clues, then the digits placed.
    entries: Vec<Entry>,
    clues: usize,
    /// The digits in each row, each column and each box, one bit each.
    used: [u16; 27],
    /// The cells with no clue: first those filled so far, then the one to fill next, then the rest.
    blanks: Vec<Cell>,
}

impl Sudoku {
    /// Reads the one puzzle in a text. For a text of several there is [`puzzles_in`].
    pub fn read(text: &str, strategy: SudokuStrategy) -> Result<Self, ReadError> {
        let cells = read::puzzle(text)?;
        Self::with_clues(&cells, strategy).map_err(|(error, _)| ReadError(error))
    }

    /// An error comes with the cells that it is about.
    fn with_clues(cells: &str, strategy: SudokuStrategy) -> Result<Self, (String, Vec<usize>)> {
        let size = if cells.len() == 16 { 4 } else { 9 };
        let mut sudoku =
            Self { size, strategy, entries: Vec::new(), clues: 0, used: [0; 27], blanks: Vec::new() };
        for (cell, index) in cells.chars().zip(0..) {
            let digit = cell.to_digit(10).unwrap_or(0) as u8;
            let clue = Entry { row: index / size + 1, col: index % size + 1, digit };
            let Entry { row, col, .. } = clue;
            if digit == 0 {
                sudoku.blanks.push(sudoku.cell(clue));
            } else if digit > size {
                let error = format!(
                    "puzzle has a {digit} in row {row}, column {col}, but its digits go up to {size}."
                );
                return Err((error, vec![index.into()]));
            } else if let Some(Clash { with: other, .. }) = sudoku.clash(clue) {
                let error = format!(
                    "puzzle has clues that contradict each other: the {digit} in row {}, column {} and the {digit} in row {row}, column {col}.",
                    other.row, other.col
                );
                return Err((error, vec![((other.row - 1) * size + other.col - 1).into(), index.into()]));
            } else {
                sudoku.toggle(sudoku.cell(clue), digit);
                sudoku.entries.push(clue);
                sudoku.clues += 1;
            }
        }
        sudoku.pick_next(0);
        Ok(sudoku)
    }

    /// The digits that the search has placed, in order.
    pub fn placed(&self) -> &[Entry] {
        &self.entries[self.clues..]
    }

    /// That of a box.
    fn side(&self) -> u8 {
        if self.size == 4 { 2 } else { 3 }
    }

    fn cell(&self, Entry { row, col, .. }: Entry) -> Cell {
        let side = self.side();
        Cell { row, col, units: [row - 1, 9 + col - 1, 18 + (row - 1) / side * side + (col - 1) / side] }
    }

    // These three run for every test, where a build for size would otherwise call them.
    #[inline(always)]
    fn next(&self) -> Cell {
        self.blanks[self.entries.len() - self.clues]
    }

    /// Bit 0 is the digit 1.
    #[inline(always)]
    fn candidates(&self, Cell { units: [row, col, square], .. }: Cell) -> u16 {
        !(self.used[row as usize] | self.used[col as usize] | self.used[square as usize])
            & ((1 << self.size) - 1)
    }

    #[inline(always)]
    fn toggle(&mut self, Cell { units: [row, col, square], .. }: Cell, digit: u8) {
        self.used[row as usize] ^= 1 << (digit - 1);
        self.used[col as usize] ^= 1 << (digit - 1);
        self.used[square as usize] ^= 1 << (digit - 1);
    }

    fn pick_next(&mut self, filled: usize) {
        if self.strategy == SudokuStrategy::ForwardChecking {
            let rank = |&index: &usize| {
                let cell = self.blanks[index];
                (self.candidates(cell).count_ones(), cell.row, cell.col)
            };
            if let Some(tightest) = (filled..self.blanks.len()).min_by_key(rank) {
                self.blanks.swap(filled, tightest);
            }
        }
    }
}

impl Problem for Sudoku {
    type Choice = Entry;

    fn is_complete(&self) -> bool {
        self.entries.len() - self.clues == self.blanks.len()
    }

    #[inline(always)]
    fn choice_count(&self) -> usize {
        match self.strategy {
            SudokuStrategy::Backtracking => self.size.into(),
            SudokuStrategy::ForwardChecking => self.candidates(self.next()).count_ones() as usize,
        }
    }

    #[inline(always)]
    fn choice(&self, index: usize) -> Entry {
        let cell = self.next();
        let digit = match self.strategy {
            SudokuStrategy::Backtracking => index as u8,
            SudokuStrategy::ForwardChecking => {
                (0..index).fold(self.candidates(cell), |left, _| left & (left - 1)).trailing_zeros() as u8
            }
        };
        Entry { row: cell.row, col: cell.col, digit: digit + 1 }
    }

    #[inline(always)]
    fn test(&self, entry: Entry) -> Option<bool> {
        (self.strategy == SudokuStrategy::Backtracking)
            .then_some(self.candidates(self.next()) >> (entry.digit - 1) & 1 == 1)
    }

    fn place(&mut self, entry: Entry) {
        self.toggle(self.next(), entry.digit);
        self.entries.push(entry);
        self.pick_next(self.placed().len());
    }

    fn remove(&mut self, entry: Entry) {
        self.entries.pop();
        self.toggle(self.next(), entry.digit);
    }

    fn count(&mut self, max_nodes: u64) -> Option<Size> {
        let blanks = self.blanks[self.placed().len()..].iter();
        let (found, tests_each) = match self.strategy {
            SudokuStrategy::Backtracking => {
                let blank =
                    |&cell: &Cell| Blank::new(cell.row - 1, cell.col - 1, self.side(), self.candidates(cell));
                (fill_in_order(&blanks.map(blank).collect::<Vec<_>>(), max_nodes), self.size)
            }
            SudokuStrategy::ForwardChecking => {
                let variable = |&cell: &Cell| (self.candidates(cell).into(), cell.unit_bits());
                (tightest_cells(&blanks.map(variable).collect::<Vec<_>>(), max_nodes), 0)
            }
        };
        (found.nodes < max_nodes)
            .then(|| Size::of_pruned(found.nodes + 1, found.solutions, tests_each.into()))
    }

    fn batch(&self) -> u64 {
        if self.strategy == SudokuStrategy::Backtracking { 1 << 18 } else { 1 << 13 }
    }
}
