//! Vectors, runs of digits, and row and column pairs.

use super::rows::{Row, groups};
use super::{Orientation, Read, Reading, push, settle};
use crate::queens::Square;
use crate::text::{ReadError, quoted, whole_number};

/// Also takes 3.0 and 3., as spreadsheets and numerical libraries print them.
pub(super) fn number(token: &str) -> Option<usize> {
    match token.split_once('.') {
        Some((whole, zeros)) => whole_number(whole).filter(|_| zeros.bytes().all(|byte| byte == b'0')),
        None => whole_number(token),
    }
}

fn expect_number(token: &str, line: usize) -> Read<usize> {
    number(token).ok_or_else(|| {
        ReadError::at(
            line,
            format_args!("{} is not a whole number from 0 up, a square or a mark of a grid.", quoted(token)),
        )
    })
}

pub(super) fn read(
    lines: &[Row<'_>],
    title: Option<Row<'_>>,
    n: Option<usize>,
    orientation: Orientation,
) -> Read {
    let groups = groups(lines);
    let having = |count: usize| groups.iter().filter(|group| group.tokens().take(3).count() == count).count();
    if groups.len() > 1 && 2 * having(2) > groups.len() {
        return pairs(&groups, title, n);
    }
    // A vector that wraps goes on after a comma, or inside its one pair of brackets.
    let is_open = |group: &Row<'_>| group.text.trim_end().ends_with(',');
    let is_bracketed = lines.iter().flat_map(|row| row.text.matches([')', ']', '}'])).take(2).count() == 1;
    if having(1) < groups.len()
        && !is_bracketed
        && let Some([_, second]) = groups.windows(2).find(|pair| !is_open(&pair[0]))
    {
        return Err(ReadError::at(
            second.line,
            format_args!("a second vector seems to start here. Give one board at a time."),
        ));
    }
    vector(&groups, n, orientation)
}

fn pairs(groups: &[Row<'_>], title: Option<Row<'_>>, n: Option<usize>) -> Read {
    let heading = title.map(|title| title.text.to_ascii_lowercase()).unwrap_or_default();
    let is_column_first = heading.find("col").zip(heading.find("row")).is_some_and(|(col, row)| col < row);
    let mut listed = Vec::new();
    for group in groups {
        let mut tokens = group.tokens();
        let (Some(first), Some(second), None) = (tokens.next(), tokens.next(), tokens.next()) else {
            return Err(ReadError::at(
                group.line,
                format_args!("{} is not a pair, as the others are.", quoted(group.text.trim())),
            ));
        };
        let (first, second) = (expect_number(first, group.line)?, expect_number(second, group.line)?);
        let (row, col) = if is_column_first { (second, first) } else { (first, second) };
        push(&mut listed, (Square { row, col }, group.line), group.line)?;
    }
    let shift = usize::from(listed.iter().any(|(square, _)| square.row.min(square.col) == 0));
    listed
        .iter_mut()
        .for_each(|(square, _)| *square = Square { row: square.row + shift, col: square.col + shift });
    let (n, queens) = settle(&listed, n)?;
    let order = if is_column_first { "column and row" } else { "row and column" };
    Ok(Reading { n, queens, form: format!("{order} pairs, counted from {}", 1 - shift) })
}

/// Each entry with its line. `_` stands for no queen.
fn entries(groups: &[Row<'_>]) -> Read<Vec<(Option<usize>, usize)>> {
    let mut entries = Vec::new();
    for group in groups {
        let mut is_after_gap = false;
        for field in group.split(&[',', ';']) {
            if is_after_gap && !field.is_empty() {
                return Err(ReadError::at(
                    group.line,
                    format_args!("entry {} is missing. Write _ for no queen.", entries.len() + 1),
                ));
            }
            is_after_gap |= field.is_empty() && entries.last().is_some_and(|&(_, line)| line == group.line);
            for token in field.tokens() {
                if token == "-1" {
                    let cause = format_args!("“-1” is off any board. Write _ for no queen.");
                    return Err(ReadError::at(group.line, cause));
                }
                let value = if token == "_" { None } else { Some(expect_number(token, group.line)?) };
                push(&mut entries, (value, group.line), group.line)?;
            }
        }
    }
    Ok(entries)
}

fn vector(groups: &[Row<'_>], n: Option<usize>, orientation: Orientation) -> Read {
    let mut entries = entries(groups)?;
    let lone = groups.iter().flat_map(|group| group.tokens()).next().filter(|_| entries.len() == 1);
    let run = lone.filter(|token| token.len() > 1 && whole_number(token).is_some());
    if let Some(digits) = run {
        let line = entries[0].1;
        if digits.len().max(n.unwrap_or(0)) > 10 {
            return Err(ReadError::at(
                line,
                format_args!("a run of digits is ambiguous on a board larger than 10. Put commas in."),
            ));
        }
        entries = digits.bytes().map(|digit| (Some(usize::from(digit - b'0')), line)).collect();
    }

    let shift = usize::from(entries.iter().any(|entry| entry.0 == Some(0)));
    let size = n.unwrap_or(entries.len());
    let mut queens = Vec::new();
    for (&(value, line), lane) in entries.iter().zip(1..) {
        if lane > size {
            return Err(ReadError::at(
                line,
                format_args!("there are {} entries, but n is {size}.", entries.len()),
            ));
        }
        let Some(value) = value else { continue };
        if value + shift > size {
            let base = if shift == 1 {
                "It holds a 0, so it counts from 0."
            } else if n.is_none() {
                "That size is its number of entries; if it only starts a larger board, set the size, n, first."
            } else {
                "It counts from 1."
            };
            return Err(ReadError::at(
                line,
                format_args!(
                    "entry {lane} of the vector is {value}, which is off a board of size {size}. {base}"
                ),
            ));
        }
        queens.push(match orientation {
            Orientation::Columns => Square { row: value + shift, col: lane },
            Orientation::Rows => Square { row: lane, col: value + shift },
        });
    }
    let kind = if run.is_some() { "a run of digits" } else { "a vector" };
    let meaning = if orientation == Orientation::Columns { "column's row" } else { "row's column" };
    Ok(Reading { n: size, queens, form: format!("{kind} of each {meaning}, counted from {}", 1 - shift) })
}
