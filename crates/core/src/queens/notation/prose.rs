//! Sets aside the words that a program prints around a board.

use super::marks::is_mark;
use super::rows::{OPENING, Row};
use super::{Read, chess};
use crate::text::{ReadError, quoted, whole_number};

pub(super) struct Printout<'a> {
    /// The last line of the title.
    pub title: Option<Row<'a>>,
    /// The board.
    pub lines: Vec<Row<'a>>,
    /// Where the words after it begin.
    pub closing_line: Option<usize>,
}

/// What rows of one board have in common.
#[derive(Clone, Copy)]
struct Shape {
    line: usize,
    cells: usize,
    /// Its tokens and its characters, if most of those are marks.
    drawing: Option<(usize, usize)>,
}

impl Row<'_> {
    /// Whether it holds words or a label, rather than a board alone.
    fn is_prose(self) -> bool {
        let is_word = |token: &str| {
            token.starts_with('#')
                || (token
                    .chars()
                    .any(|char| (char.is_ascii_alphabetic() || !char.is_ascii()) && !is_mark(char))
                    && !chess::is_chess(token))
        };
        self.tokens().any(is_word)
    }

    fn cells(self) -> impl Iterator<Item = Self> {
        self.split(&[',', ';', '\t'])
    }

    fn shape(self) -> Shape {
        let chars = || self.tokens().flat_map(str::chars);
        let width = chars().count();
        let is_drawn = 2 * chars().filter(|&char| is_mark(char)).count() > width.max(2)
            && chars().any(|char| char != '#');
        Shape {
            line: self.line,
            cells: self.cells().count(),
            drawing: is_drawn.then(|| (self.tokens().count(), width)),
        }
    }

    /// Whether it is a row like that other one, but with a bad cell, which must not pass for prose.
    fn is_like(self, other: Shape) -> bool {
        let own = self.shape();
        let holds_entries = || {
            !self.text.contains([':', '='])
                && self.cells().any(|cell| whole_number(cell.text.trim()).is_some())
        };
        let is_table_row =
            own.line != other.line && own.cells > 1 && own.cells == other.cells && holds_entries();
        is_table_row || own.drawing.is_some() && own.drawing == other.drawing
    }

    /// Whether it opens as a sentence does. A short word may be a slip in one entry, as NaN is.
    fn is_remark(self) -> bool {
        let letters = |token: &str| token.bytes().take_while(u8::is_ascii_alphabetic).count();
        let is_word = |token: &str, least| letters(token) >= least && !token.chars().all(is_mark);
        let mut tokens = self.tokens();
        let opens_in_words = match tokens.next() {
            Some(first) if whole_number(first).is_some() => {
                tokens.next().is_some_and(|next| is_word(next, 5))
            }
            Some(first) if is_word(first, 1) && !chess::is_chess(first) => {
                self.text.contains('=') || self.tokens().any(|token| is_word(token, 4))
            }
            _ => false,
        };
        opens_in_words && !chess::is_fen(self)
    }

    /// What follows a label such as `V =` or `Solution 1:`.
    fn after_label(self) -> Option<Self> {
        let bracket = self.text.find(OPENING);
        let label = &self.text[..bracket.unwrap_or(self.text.len())];
        let start = label.rfind([':', '=']).map(|at| at + 1).or(bracket)?;
        let text = self.text[start..].trim_end();
        let rest = Row { text: text.strip_suffix(").").unwrap_or(text), ..self };
        (!rest.is_prose()).then_some(rest)
    }
}

pub(super) fn set_aside(mut lines: Vec<Row<'_>>) -> Read<Printout<'_>> {
    let Some(last) = lines.iter().rposition(|row| !row.is_empty()) else {
        return Err(ReadError("There is no board in that text. Try a vector, such as (2, 4, 1, 3).".into()));
    };
    let last_row =
        lines.iter().rfind(|row| !row.is_empty() && !row.is_remark()).unwrap_or(&lines[last]).shape();
    let (mut title, mut start) = (None, 0);
    for (index, row) in lines[..=last].iter_mut().enumerate() {
        if row.is_empty() {
            continue;
        }
        if !row.is_prose() || chess::is_fen(*row) || row.is_like(last_row) {
            break;
        }
        // After "n =" comes a size, but after "V =" a board.
        let is_board =
            |rest: &Row<'_>| index == last || rest.tokens().skip(1).any(|token| !token.starts_with("--"));
        if let Some(rest) = row.after_label().filter(is_board) {
            (*row, start) = (rest, index);
            break;
        }
        // A last line of prose is left for a reader to say what is wrong with it.
        if index < last {
            (title, start) = (Some(*row), index + 1);
        }
    }
    lines.drain(..start);

    let first_row = lines[0].shape();
    let is_closing = |row: &Row<'_>| {
        let holds_board = row.after_label().is_some_and(|rest| rest.tokens().nth(3).is_some());
        row.is_empty() || row.is_remark() && !holds_board && !row.is_like(first_row)
    };
    let end = lines.iter().rposition(|row| !is_closing(row)).unwrap_or(0) + 1;
    let closing = lines.iter().skip(end).position(|row| !row.is_empty()).map(|offset| end + offset);
    let closing_line = closing.map(|index| lines[index].line);
    lines.truncate(closing.unwrap_or(lines.len()));
    if let Some(row) = lines.iter().skip(1).find(|row| row.is_remark() && !row.is_like(first_row)) {
        let cause = format_args!(
            "{} is not part of the board above it. Give one board at a time.",
            quoted(row.text.trim())
        );
        return Err(ReadError::at(row.line, cause));
    }
    Ok(Printout { title, lines, closing_line })
}
