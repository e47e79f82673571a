use super::{Entry, Sudoku, SudokuStrategy};
use crate::search::{Event, Explain, Problem};

/// Somewhere that a digit may not repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Unit {
    /// A row.
    Row,
    /// A column.
    Column,
    /// A box.
    Box,
}

/// Why a digit cannot go in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Clash {
    /// The same digit, elsewhere.
    pub with: Entry,
    /// What the two cells share.
    pub unit: Unit,
}

/// The problem's part of a snapshot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SudokuState {
    /// Tells this kind of snapshot from the others.
    #[cfg_attr(feature = "typescript", tsify(type = "\"sudoku\""))]
    pub problem: &'static str,
    /// 4 or 9.
    pub size: u8,
    /// How it is searched.
    pub strategy: SudokuStrategy,
    /// The clues in reading order, with 0 for a blank.
    pub clues: Vec<u8>,
    /// The same, with the digits placed so far.
    pub cells: Vec<u8>,
}

/// What the rules say about one step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct SudokuDetail {
    /// The cell to fill next, with 0 for its digit.
    pub next: Option<Entry>,
    /// On a REMOVE, likewise, the cell that the call given up was to fill.
    pub abandoned: Option<Entry>,
    /// What made a test fail.
    pub clash: Option<Clash>,
    /// Each empty cell's candidates, in reading order; bit 0 is the digit 1.
    pub candidates: Vec<u16>,
}

impl Sudoku {
    pub(super) fn clash(&self, entry: Entry) -> Option<Clash> {
        let shares = |other: &Entry, unit: Unit| {
            self.cell(*other).units[unit as usize] == self.cell(entry).units[unit as usize]
        };
        let within = |unit| {
            self.entries
                .iter()
                .find(|other| other.digit == entry.digit && shares(other, unit))
                .map(|&with| Clash { with, unit })
        };
        [Unit::Row, Unit::Column, Unit::Box].into_iter().find_map(within)
    }

    fn index(&self, row: u8, col: u8) -> usize {
        usize::from((row - 1) * self.size + col - 1)
    }

    fn grid(&self, entries: &[Entry]) -> Vec<u8> {
        let mut grid = vec![0; usize::from(self.size * self.size)];
        entries.iter().for_each(|entry| grid[self.index(entry.row, entry.col)] = entry.digit);
        grid
    }

    fn next_blank(&self) -> Option<Entry> {
        (!self.is_complete()).then(|| Entry { row: self.next().row, col: self.next().col, digit: 0 })
    }
}

impl Explain for Sudoku {
    type Move = Entry;
    type State = SudokuState;
    type Detail = SudokuDetail;

    fn describe(&self, entry: Entry) -> Entry {
        entry
    }

    fn state(&self) -> SudokuState {
        SudokuState {
            problem: "sudoku",
            size: self.size,
            strategy: self.strategy,
            clues: self.grid(&self.entries[..self.clues]),
            cells: self.grid(&self.entries),
        }
    }

    fn detail(&self, event: Event<Entry>) -> SudokuDetail {
        let mut detail = SudokuDetail {
            next: self.next_blank(),
            abandoned: None,
            clash: None,
            candidates: vec![0; usize::from(self.size * self.size)],
        };
        for &cell in &self.blanks[self.placed().len()..] {
            detail.candidates[self.index(cell.row, cell.col)] = self.candidates(cell);
        }
        match event {
            Event::Test { choice, .. } => detail.clash = self.clash(choice),
            Event::Remove { choice } => {
                let mut child = self.clone();
                child.place(choice);
                detail.abandoned = child.next_blank();
            }
            _ => {}
        }
        detail
    }
}
