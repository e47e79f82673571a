//! Named squares, such as `d5` or `r4c4`, and FEN.

use super::marks::is_mark;
use super::rows::Row;
use super::{MOST_QUEENS, Read, Reading, push, settle};
use crate::queens::Square;
use crate::text::{ReadError, quoted, whole_number};

/// A square by file and rank; the rank is kept in `row`.
fn algebraic(token: &str) -> Option<Square> {
    let plain = |token: &str| {
        let file = token.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase();
        Some(Square { row: whole_number(&token[1..])?, col: usize::from(file - b'a') + 1 })
    };
    plain(token).or_else(|| plain(token.strip_prefix(['Q', 'q', '♕', '♛'])?))
}

pub(super) fn is_chess(token: &str) -> bool {
    algebraic(token).or_else(|| Square::from_name(token)).is_some()
}

pub(super) fn is_fen(row: Row<'_>) -> bool {
    let is_rank =
        |rank: &str| !rank.is_empty() && rank.bytes().all(|byte| b"123456789KQRBNPkqrbnp0".contains(&byte));
    // A 0 to start a rank makes it a row of a grid instead.
    let has_shape = |field: &str| {
        field.split('/').nth(2).is_some()
            && field.split('/').all(|rank| is_rank(rank) && !rank.starts_with('0'))
    };
    row.tokens().next().is_some_and(has_shape)
}

pub(super) fn read_fen(lines: &[Row<'_>]) -> Option<Read> {
    let row = *lines.iter().find(|row| !row.is_empty()).filter(|row| is_fen(**row))?;
    if let Some(extra) = lines.iter().find(|other| other.line > row.line && !other.is_empty()) {
        return Some(Err(ReadError::at(
            extra.line,
            format_args!("there is more after the FEN. Give one board at a time."),
        )));
    }
    Some(fen(row.tokens().next()?, row.line))
}

fn fen(field: &str, line: usize) -> Read {
    let n = field.split('/').count().min(MOST_QUEENS + 1);
    let mut queens = Vec::new();
    for (rank, row) in field.split('/').zip(1..) {
        let mut col = 0usize;
        for run in rank.split_inclusive(|char: char| char.is_ascii_alphabetic()) {
            let digits = run.trim_end_matches(|char: char| char.is_ascii_alphabetic());
            col = col.saturating_add(whole_number(digits).unwrap_or(0));
            match &run[digits.len()..] {
                "" => {}
                "Q" | "q" => {
                    col = col.saturating_add(1);
                    push(&mut queens, Square { row, col }, line)?;
                }
                piece => {
                    return Err(ReadError::at(
                        line,
                        format_args!("part {row} of the FEN holds {}, which is not a queen.", quoted(piece)),
                    ));
                }
            }
        }
        if col != n || n > MOST_QUEENS {
            return Err(ReadError::at(
                line,
                format_args!("part {row} of the FEN has {col} squares, but the FEN has {n} parts."),
            ));
        }
    }
    Ok(Reading { n, queens, form: "FEN".into() })
}

pub(super) fn read_squares(lines: &[Row<'_>], n: Option<usize>) -> Option<Read> {
    let mut tokens = lines.iter().flat_map(|row| row.tokens()).peekable();
    let first = *tokens.peek().filter(|token| is_chess(token))?;
    // "Q1" and "X0" could be rows of a grid.
    tokens.any(|token| !token.chars().all(is_mark)).then(|| squares(lines, n, algebraic(first).is_some()))
}

fn squares(lines: &[Row<'_>], n: Option<usize>, is_algebraic: bool) -> Read {
    let (read, example): (fn(&str) -> Option<Square>, _) =
        if is_algebraic { (algebraic, "d5") } else { (Square::from_name, "r4c4") };
    let mut listed = Vec::new();
    for (row, token) in lines.iter().flat_map(|row| row.tokens().map(move |token| (row, token))) {
        let error =
            || ReadError::at(row.line, format_args!("{} is not a square, such as {example}.", quoted(token)));
        push(&mut listed, (read(token).ok_or_else(error)?, row.line), row.line)?;
    }
    let (n, mut queens) = settle(&listed, n)?;
    if !is_algebraic {
        return Ok(Reading { n, queens, form: "squares by row and column".into() });
    }
    queens.iter_mut().for_each(|queen| queen.row = n + 1 - queen.row);
    Ok(Reading { n, queens, form: format!("algebraic squares, with rank 1 as row {n}") })
}
