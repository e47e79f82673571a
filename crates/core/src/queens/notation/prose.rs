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

    /// Whether it is a row like `other` with a bad cell, which must not pass for a title.
    fn is_table_row(self, other: Self) -> bool {
        const DELIMITERS: &[char] = &[',', ';', '\t'];
        let cells = self.split(DELIMITERS).count();
        let is_number = |cell: Row<'_>| whole_number(cell.text.trim()).is_some();
        self.line != other.line
            && cells > 1
            && cells == other.split(DELIMITERS).count()
            && self.split(DELIMITERS).any(is_number)
    }

    /// Whether it is drawn like `other`, even if with a mark that is not known.
    fn is_grid_row(self, other: Self) -> bool {
        let chars = |row: Self| row.tokens().flat_map(str::chars);
        let width = chars(self).count();
        width == chars(other).count() && 2 * chars(self).filter(|&char| is_mark(char)).count() > width.max(2)
    }

    /// Whether it holds a word too long to be a slip in one entry, as NaN may be.
    fn is_remark(self) -> bool {
        let is_word = |run: &str| run.len() > 3 && run.chars().filter(|&char| !is_mark(char)).count() > 1;
        self.text.split(|char: char| !char.is_ascii_alphabetic()).any(is_word) && !chess::is_fen(self)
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
    let last_row = *lines.iter().rfind(|row| !row.is_empty() && !row.is_remark()).unwrap_or(&lines[last]);
    let (mut title, mut start) = (None, 0);
    for (index, row) in lines[..=last].iter_mut().enumerate() {
        if row.is_empty() {
            continue;
        }
        if !row.is_prose() || chess::is_fen(*row) || row.is_table_row(last_row) || row.is_grid_row(last_row) {
            break;
        }
        // After "n =" comes a size, but after "V =" a board.
        if let Some(rest) = row.after_label().filter(|rest| index == last || rest.tokens().nth(1).is_some()) {
            (*row, start) = (rest, index);
            break;
        }
        // A last line of prose is left for a reader to say what is wrong with it.
        if index < last {
            (title, start) = (Some(*row), index + 1);
        }
    }
    lines.drain(..start);

    let is_closing = |row: &Row<'_>| {
        let holds_board = row.after_label().is_some_and(|rest| rest.tokens().nth(1).is_some());
        row.is_empty() || row.is_remark() && !holds_board && !row.is_table_row(lines[0])
    };
    let end = lines.iter().rposition(|row| !is_closing(row)).unwrap_or(0) + 1;
    let closing = lines.iter().skip(end).position(|row| !row.is_empty()).map(|offset| end + offset);
    let closing_line = closing.map(|index| lines[index].line);
    lines.truncate(closing.unwrap_or(lines.len()));
    if let Some(row) = lines.iter().skip(1).find(|row| row.is_remark() && !row.is_table_row(lines[0])) {
        let cause = format_args!(
            "{} is not part of the board above it. Give one board at a time.",
            quoted(row.text.trim())
        );
        return Err(ReadError::at(row.line, cause));
    }
    Ok(Printout { title, lines, closing_line })
}
