//! Cuts the text into lines, groups and tokens, and sets a title aside.

use super::grid::is_mark;
use super::{MOST_QUEENS, Read, chess};
use crate::text::{ReadError, numbered_lines, whole_number};

const OPENING: [char; 5] = ['(', '[', '{', '<', '⟨'];
const CLOSING: [char; 5] = [')', ']', '}', '>', '⟩'];

/// A line, or a part of one.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
}

fn is_separator(char: char) -> bool {
    let is_box_drawing = ('─'..='╿').contains(&char);
    char.is_whitespace()
        || is_box_drawing
        || ",;|+:='\"`“”‘’".contains(char)
        || OPENING.contains(&char)
        || CLOSING.contains(&char)
}

impl<'a> Row<'a> {
    pub fn tokens(self) -> impl Iterator<Item = &'a str> {
        self.text
            .split(|char: char| !char.is_ascii_alphanumeric() && is_separator(char))
            .filter(|token| !token.is_empty())
    }

    pub fn is_empty(self) -> bool {
        self.tokens().next().is_none()
    }

    pub fn split(self, separators: &'a [char]) -> impl Iterator<Item = Row<'a>> {
        self.text.split(separators).map(move |text| Row { text, ..self })
    }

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

/// Makes full-width characters plain, and puts a dot in each cell that is a space in brackets or
/// quotes, which would read as no cell.
pub(super) fn normalised(text: &str) -> String {
    let plain =
        |char| if ('！'..='～').contains(&char) { char::from((char as u32 - 0xfee0) as u8) } else { char };
    let mut bytes =
        if text.is_ascii() { text.into() } else { text.chars().map(plain).collect::<String>() }.into_bytes();
    for at in 1..bytes.len().saturating_sub(1) {
        let opens_cell = || matches!(bytes[at.saturating_sub(2)], b'[' | b',' | b' ');
        let is_blank = match bytes[at - 1..=at + 1] {
            [b'[', b' ', b']'] => true,
            [b'\'', b' ', b'\''] | [b'"', b' ', b'"'] => opens_cell(),
            _ => false,
        };
        if is_blank {
            bytes[at] = b'.';
        }
    }
    String::from_utf8(bytes).unwrap_or_default()
}

/// The last line of the title, and the lines of the board, blank ones left out.
pub(super) fn without_title(text: &str) -> Read<(Option<Row<'_>>, Vec<Row<'_>>)> {
    let mut lines = Vec::new();
    for (line, text) in
        numbered_lines(text).filter(|(_, text)| text.contains('\t') || !text.trim().is_empty())
    {
        if lines.len() > 2 * MOST_QUEENS {
            return Err(ReadError::at(
                line,
                format_args!("the board is over the limit of 1,000,000 queens."),
            ));
        }
        lines.push(Row { line, text });
    }
    let Some(last) = lines.iter().rposition(|row| !row.is_empty()) else {
        return Err(ReadError("There is no board in that text. Try a vector, such as (2, 4, 1, 3).".into()));
    };
    let (mut title, mut start) = (None, 0);
    for index in 0..=last {
        let last_row = lines[last];
        let row = &mut lines[index];
        if row.is_empty() {
            continue;
        }
        if !row.is_prose() || chess::is_fen(*row) || row.is_table_row(last_row) {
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
    Ok((title, lines))
}

/// The lines, cut again after each bracket. A lone line is also cut where its spacing groups it.
pub(super) fn groups<'a>(lines: &[Row<'a>]) -> Vec<Row<'a>> {
    let cut = |rows: &[Row<'a>], at: &'a [char]| -> Vec<Row<'a>> {
        let parts = rows.iter().flat_map(|row| row.split(at));
        // One over the limit is enough for a reader to refuse it.
        parts.filter(|part| !part.is_empty()).take(MOST_QUEENS + 1).collect()
    };
    let groups = cut(lines, &CLOSING);
    let [only] = groups[..] else { return groups };
    let by_semicolon = cut(&[only], &[';', '/']);
    if by_semicolon.len() > 1 && by_semicolon.iter().any(|part| part.tokens().nth(1).is_some())
        || only.text.contains('/')
    {
        return by_semicolon;
    }
    let by_space = cut(&[only], &[' ', '\t']);
    let is_pair = |part: &Row<'_>| part.tokens().count() == 2;
    if by_space.iter().all(is_pair) { by_space } else { groups }
}
