use crate::text::whole_number;

/// A square, counted from 1 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Square {
    /// Its row, from the top.
    pub row: usize,
    /// Its column, from the left.
    pub col: usize,
}

/// A kind of line along which a queen attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Line {
    /// Across.
    Row,
    /// Down.
    Column,
    /// Either diagonal.
    Diagonal,
}

/// A queen and a square that it attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Attack {
    /// Where the queen stands.
    pub from: Square,
    /// The square attacked.
    pub to: Square,
    /// What the two share.
    pub line: Line,
}

impl Square {
    /// Reads a name such as `r3c1`.
    pub(super) fn from_name(name: &str) -> Option<Self> {
        let (row, col) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        Some(Self { row: whole_number(row)?, col: whole_number(col)? })
    }

    /// Its place among the squares of an n by n board, column by column, from 0.
    pub(super) fn index(self, n: usize) -> usize {
        (self.col - 1) * n + self.row - 1
    }

    pub(super) fn from_index(index: usize, n: usize) -> Self {
        Self { row: index % n + 1, col: index / n + 1 }
    }

    /// How a queen here attacks `to`, if it does. Queens in between make no difference.
    ///
    /// ```
    /// use backtrack_core::queens::{Line, Square};
    ///
    /// let queen = Square { row: 4, col: 2 };
    /// assert_eq!(queen.attack(Square { row: 8, col: 6 }).unwrap().line, Line::Diagonal);
    /// assert_eq!(queen.attack(Square { row: 2, col: 3 }), None);
    /// ```
    pub fn attack(self, to: Square) -> Option<Attack> {
        let line = match (self.row.abs_diff(to.row), self.col.abs_diff(to.col)) {
            (0, _) => Line::Row,
            (_, 0) => Line::Column,
            (rows, cols) if rows == cols => Line::Diagonal,
            _ => return None,
        };
        Some(Attack { from: self, to, line })
    }
}
