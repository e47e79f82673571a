//! Reads a board as people and programs write one. docs/practice.md lists the forms.

mod chess;
mod grid;
mod marks;
mod numbers;
mod prose;
mod rows;

use super::{Square, Verdict};
use crate::text::{ReadError, whole_number};
use prose::Printout;
use rows::Row;

/// The most text that is read as a board.
pub const MOST_BOARD_BYTES: usize = 16 << 20;
const MOST_QUEENS: usize = 1_000_000;

/// What holds one queen each, and so what a vector's entries are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    /// Entry i is the row of the queen in column i.
    Columns,
    /// Entry i is the column of the queen in row i.
    Rows,
}

/// A board that was read and judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub struct Checked {
    /// The queens in the order written, where their writer sees them.
    pub queens: Vec<Square>,
    /// How the text was understood, in words.
    pub read_as: String,
    /// What they amount to.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub verdict: Verdict,
}

/// What one of the readers made of the text.
struct Reading {
    n: usize,
    queens: Vec<Square>,
    form: String,
}

type Read<T = Reading> = Result<T, ReadError>;

/// Reads a board and judges it. Without `n`, the size comes from the text.
///
/// ```
/// use backtrack_core::queens::{Orientation, check};
///
/// let board = check("(3,1,6,2,8,6,4,7)", None, Orientation::Columns)?;
/// assert_eq!((board.verdict.solved, board.verdict.conflict_count), (false, 3));
/// # Ok::<(), backtrack_core::text::ReadError>(())
/// ```
pub fn check(text: &str, n: Option<usize>, orientation: Orientation) -> Result<Checked, ReadError> {
    if text.len() > MOST_BOARD_BYTES {
        return Err(ReadError("The text is over the limit of 16 MB for a board.".into()));
    }
    if n.is_some_and(|n| !(1..=MOST_QUEENS).contains(&n)) {
        return Err(ReadError("n must be a whole number from 1 to 1,000,000.".into()));
    }
    let text = rows::normalised(text);
    let Printout { mut title, lines, closing_line } = prose::set_aside(rows::lines(&text)?)?;
    let plain = read(&lines, title, n, orientation);
    let reading = match read_below_size(&lines, plain.is_ok(), n, orientation) {
        Some(reading) => {
            title = Some(lines[0]);
            reading
        }
        None => plain?,
    };
    if let Some(n) = n.filter(|&n| n != reading.n) {
        return Err(ReadError(format!("That is a board of size {}, but n is {n}.", reading.n)));
    }
    let before = title.map(|title| format!(", after the title on line {}", title.line)).unwrap_or_default();
    let after = closing_line.map(|line| format!(", up to the words on line {line}")).unwrap_or_default();
    Ok(Checked {
        verdict: Verdict::of(reading.n, &reading.queens),
        read_as: reading.form + &before + &after,
        queens: reading.queens,
    })
}

fn read(lines: &[Row<'_>], title: Option<Row<'_>>, n: Option<usize>, orientation: Orientation) -> Read {
    if let Some(reading) = chess::read_fen(lines) {
        return reading;
    }
    if let Some(reading) = chess::read_squares(lines, n) {
        return reading;
    }
    if let Some(reading) = grid::read(lines, n) {
        return reading;
    }
    numbers::read(lines, title, n, orientation)
}

/// Reads a board below a line that holds only its size, as in a contest's output.
fn read_below_size(
    lines: &[Row<'_>],
    reads_whole: bool,
    n: Option<usize>,
    orientation: Orientation,
) -> Option<Reading> {
    let lone_number = |row: &Row<'_>| whole_number(row.text.trim());
    let (size, rest) = (lone_number(lines.first()?)?, &lines[1..]);
    let second = rest.iter().find(|row| !row.is_empty())?;
    // In a column of numbers, the first is an entry like the others.
    if reads_whole && lone_number(second).is_some() {
        return None;
    }
    read(rest, None, n, orientation).ok().filter(|reading| reading.n == size)
}

/// Adds a queen, or refuses one too many.
fn push<T>(queens: &mut Vec<T>, queen: T, line: usize) -> Read<()> {
    if queens.len() == MOST_QUEENS {
        return Err(ReadError::at(line, format_args!("the board is over the limit of 1,000,000 queens.")));
    }
    queens.push(queen);
    Ok(())
}

/// Finds the size for squares that were listed with their lines, and refuses any that cannot stand.
fn settle(listed: &[(Square, usize)], n: Option<usize>) -> Read<(usize, Vec<Square>)> {
    let reach = |square: &Square| square.row.max(square.col);
    let n = n.unwrap_or_else(|| {
        listed.iter().map(|(square, _)| reach(square)).max().unwrap_or(1).min(MOST_QUEENS)
    });
    // Each row's squares form a chain, so that repeats are found in linear time with no hashing.
    let (mut first_in_row, mut next) = (vec![usize::MAX; n + 1], vec![usize::MAX; listed.len()]);
    let refuse = |index: usize, cause: &str| {
        ReadError::at(listed[index].1, format_args!("square {} of the list {cause}.", index + 1))
    };
    if let Some(index) =
        listed.iter().position(|(square, _)| reach(square) > n || square.row.min(square.col) == 0)
    {
        return Err(refuse(index, &format!("is off a board of size {n}")));
    }
    for (index, (square, _)) in listed.iter().enumerate().rev() {
        next[index] = std::mem::replace(&mut first_in_row[square.row], index);
    }
    let mut last_row_in_col = vec![0; n + 1];
    for mut index in first_in_row {
        while let Some((square, _)) = listed.get(index) {
            if std::mem::replace(&mut last_row_in_col[square.col], square.row) == square.row {
                return Err(refuse(index, "repeats an earlier one"));
            }
            index = next[index];
        }
    }
    Ok((n, listed.iter().map(|(square, _)| *square).collect()))
}
