//! Cuts the text into lines, groups and tokens.

use super::{MOST_QUEENS, Read};
use crate::text::{ReadError, numbered_lines};

pub(super) const OPENING: [char; 5] = ['(', '[', '{', '<', '⟨'];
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
}

/// Makes full-width characters plain, and a grid of booleans one of digits. It also puts a dot in
/// each cell that is a space in brackets or quotes, which would read as no cell.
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
    let is_false = |word: &[u8]| word.eq_ignore_ascii_case(b"false");
    if bytes.windows(5).filter(|word| is_false(word)).nth(2).is_some() {
        // A "True" on a later line is the program's result.
        let last = bytes.windows(5).rposition(is_false).unwrap_or(0);
        let end = last + bytes[last..].iter().take_while(|byte| !b"\r\n".contains(byte)).count();
        overwrite(&mut bytes[..end], b"true", b"1   ");
        overwrite(&mut bytes[..end], b"false", b"0    ");
    }
    String::from_utf8(bytes).unwrap_or_default()
}

fn overwrite(bytes: &mut [u8], word: &[u8], with: &[u8]) {
    for at in 0..bytes.len() {
        if let Some(found) =
            bytes.get_mut(at..at + word.len()).filter(|found| found.eq_ignore_ascii_case(word))
        {
            found.copy_from_slice(with);
        }
    }
}

/// The lines that are not blank.
pub(super) fn lines(text: &str) -> Read<Vec<Row<'_>>> {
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
    Ok(lines)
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
    // As in `1,2 2,4`, or a dictionary's `1: 2, 2: 4`.
    let are_pairs = |at: &'a [char]| only.split(at).all(|part| matches!(part.tokens().count(), 0 | 2));
    [&[' ', '\t'][..], &[',']].into_iter().find(|at| are_pairs(at)).map_or(groups, |at| cut(&[only], at))
}
