//! Grids, as programs print them and as spreadsheets copy them.

use super::marks::{QueenMarks, is_mark, is_square, may_be_queen};
use super::numbers::number;
use super::rows::{Row, groups};
use super::{Read, Reading, push};
use crate::queens::Square;
use crate::text::{ReadError, quoted, whole_number};

/// One row: its width, and the columns that hold a queen.
#[derive(Default)]
struct Cells {
    line: usize,
    width: usize,
    queens: Vec<usize>,
    /// It could as well be a border or a spare row.
    is_filler: bool,
}

impl Cells {
    fn add(&mut self, token: &str, queens: QueenMarks) -> Read<()> {
        let token = if number(token).is_some() { token.split('.').next().unwrap_or(token) } else { token };
        if !token.chars().all(is_mark) {
            let cause = format_args!(
                "{} is neither a queen (Q, X or 1) nor an empty square (., -, _ or 0).",
                quoted(token)
            );
            return Err(ReadError::at(self.line, cause));
        }
        for char in token.chars().filter(|&char| is_square(char)) {
            self.width += 1;
            if queens.include(char) {
                push(&mut self.queens, self.width, self.line)?;
            }
        }
        Ok(())
    }
}

fn tokens<'a>(rows: &[Row<'a>]) -> impl Iterator<Item = &'a str> {
    rows.iter().flat_map(|row| row.tokens())
}

fn is_drawn(token: &str) -> bool {
    token.chars().all(is_mark)
        && number(token.strip_prefix('-').filter(|rest| rest.len() == 1).unwrap_or(token)).is_none()
}

/// Gives `None` if the text is not a grid at all.
pub(super) fn read(lines: &[Row<'_>], n: Option<usize>) -> Option<Read> {
    if let Some(delimiter) = delimiter_of_blank_cells(lines) {
        let queens = QueenMarks::among(tokens(lines).flat_map(str::chars));
        let grid = delimited(lines, delimiter, queens);
        return Some(grid.and_then(|rows| square(rows, queens.describe("a table's cells"))));
    }
    let rows = rows_of(lines);
    let has_drawing = tokens(&rows).any(|token| {
        is_drawn(token) && (token != "_" || tokens(&rows).next() == Some("_") || rows.len() > 1)
    });
    let is_binary = || rows.len() > 1 && tokens(&rows).all(|token| token.chars().all(is_mark));
    let is_grid = if has_drawing {
        // Numbers in a grid only label it, so one stray mark among numbers does not make a grid.
        let marks: usize = tokens(&rows).filter(|token| token.chars().all(is_mark)).map(str::len).sum();
        let numbers =
            tokens(&rows).filter(|token| whole_number(token).is_some_and(|number| number > 1)).count();
        if rows.len() > 1 {
            marks > numbers
        } else {
            tokens(&rows).all(|token| whole_number(token).is_none())
        }
    } else if is_binary() {
        let widest = rows
            .iter()
            .map(|row| row.tokens().map(|token| token.split('.').next().map_or(0, str::len)).sum::<usize>())
            .max()?;
        let are_pairs = widest == 2 && rows[0].tokens().count() == 2;
        if are_pairs && rows.len() == 2 && n.is_none() {
            let cause = format_args!(
                "this could be a 2 by 2 grid or two row and column pairs. Give n, or draw the grid with Q."
            );
            return Some(Err(ReadError::at(rows[0].line, cause)));
        }
        widest > 2 || (widest == 2 && rows.len() == 2 && (!are_pairs || n == Some(2)))
    } else {
        false
    };
    is_grid.then(|| drawn(&rows, has_drawing))
}

/// The lines or, if the grid is all on one, the rows within that.
fn rows_of<'a>(lines: &[Row<'a>]) -> Vec<Row<'a>> {
    let filled: Vec<_> = lines.iter().copied().filter(|row| !row.is_empty()).collect();
    if filled.len() > 1 {
        return filled;
    }
    let groups = groups(lines);
    let [only] = groups[..] else { return groups };
    let count = only.tokens().count();
    let is_row = |token: &str| {
        token.chars().all(is_mark)
            && (token.chars().count() == count || is_drawn(token) && token.chars().count() > 1)
    };
    if count > 1 && only.tokens().all(is_row) {
        only.tokens().map(|text| Row { text, ..only }).collect()
    } else {
        groups
    }
}

/// Whether this line numbers or letters the columns.
fn is_ruler(row: Row<'_>) -> bool {
    let value = |token: &str| {
        whole_number(token).or_else(|| {
            token.parse::<char>().ok().filter(char::is_ascii_alphabetic).map(|letter| letter as usize % 32)
        })
    };
    let first = row.tokens().next().and_then(value).filter(|&first| first <= 1);
    row.tokens().nth(2).is_some()
        && first.is_some_and(|first| {
            row.tokens().zip(first..).all(|(token, expected)| value(token) == Some(expected))
        })
}

fn drawn(rows: &[Row<'_>], may_be_labelled: bool) -> Read {
    let rows: Vec<_> = rows.iter().copied().filter(|&row| !is_ruler(row)).collect();
    let queens = QueenMarks::among(tokens(&rows).flat_map(str::chars));
    let label = |row: &Row<'_>| row.tokens().next().and_then(whole_number);
    let is_labelled = may_be_labelled && rows.iter().any(|row| label(row).is_some_and(|number| number == 2));
    let mut grid = Vec::new();
    for row in &rows {
        let label = label(row).filter(|_| is_labelled);
        let is_rule = row.tokens().all(|token| token.chars().all(|char| char == '-' || char == '_'));
        if is_rule && row.text.contains('+') {
            continue;
        }
        let mut cells = Cells { line: row.line, is_filler: is_rule, ..Cells::default() };
        let mut tokens = row.tokens().skip(usize::from(label.is_some())).peekable();
        while let Some(token) = tokens.next() {
            // A row's number may stand at both of its ends.
            if label.is_none() || tokens.peek().is_some() || whole_number(token) != label {
                cells.add(token, queens)?;
            }
        }
        grid.push(cells);
    }
    square(grid, queens.describe("a grid"))
}

/// The delimiter of a table whose empty squares are left blank.
fn delimiter_of_blank_cells(lines: &[Row<'_>]) -> Option<&'static [char]> {
    let filled = lines.iter().filter(|row| !is_border(**row));
    if !filled.clone().flat_map(|row| row.tokens()).all(|token| token.parse().is_ok_and(may_be_queen)) {
        return None;
    }
    let delimiters: [&[char]; 4] = [&['\t'], &[','], &[';'], &['|', '│', '║']];
    let has_blank = |row: &Row<'_>, delimiter| {
        row.split(delimiter).next().is_some_and(Row::is_empty) && row.text.contains(delimiter)
    };
    delimiters
        .into_iter()
        .find(|&delimiter| lines.len() > 1 && filled.clone().any(|row| has_blank(row, delimiter)))
}

fn is_border(row: Row<'_>) -> bool {
    row.text.contains(['-', '=', '─', '═']) && row.tokens().all(|token| token.chars().all(|char| char == '-'))
}

fn delimited(lines: &[Row<'_>], delimiter: &'static [char], queens: QueenMarks) -> Read<Vec<Cells>> {
    let mut grid = Vec::new();
    for row in lines.iter().filter(|row| !is_border(**row)) {
        let mut text = row.text;
        if delimiter.contains(&'|') {
            text = text
                .trim()
                .strip_prefix(delimiter)
                .and_then(|inner| inner.strip_suffix(delimiter))
                .unwrap_or(text);
        }
        let mut cells = Cells { line: row.line, is_filler: row.is_empty(), ..Cells::default() };
        for cell in (Row { text, ..*row }).split(delimiter) {
            if cell.tokens().nth(1).is_some() {
                return Err(ReadError::at(
                    row.line,
                    format_args!("{} is more than one cell can hold.", quoted(cell.text)),
                ));
            }
            cells.add(cell.tokens().next().unwrap_or("."), queens)?;
        }
        grid.push(cells);
    }
    // Blank cells at the end of a line are often cut off, or added.
    let filled = grid.iter().filter(|cells| !cells.is_filler).count();
    let widest = grid.iter().map(|cells| cells.width).max().unwrap_or(0);
    let furthest = grid.iter().filter_map(|cells| cells.queens.last().copied()).max().unwrap_or(0);
    let width = if furthest == filled && grid.len() != widest { filled } else { widest };
    grid.iter_mut().for_each(|cells| cells.width = width);
    Ok(grid)
}

fn square(mut grid: Vec<Cells>, form: String) -> Read {
    let Some(n) = grid.iter().find(|cells| !cells.is_filler).or(grid.first()).map(|cells| cells.width) else {
        return Err(ReadError("The grid has borders but no squares.".into()));
    };
    grid.retain(|cells| !cells.is_filler || cells.width == n);
    if grid.len() > n {
        grid.retain(|cells| !cells.is_filler);
    }
    let height = grid.len();
    if let Some(odd) =
        grid.iter().find(|cells| cells.width != height).filter(|_| grid.iter().any(|cells| cells.width != n))
    {
        return Err(ReadError::at(
            odd.line,
            format_args!("this row has {} squares, but the grid has {height} rows.", odd.width),
        ));
    }
    if height != n || n == 0 {
        let line = grid.get(n).or(grid.last()).map_or(1, |cells| cells.line);
        return Err(ReadError::at(
            line,
            format_args!("the grid is {n} wide and {height} high, but a board is square."),
        ));
    }
    let mut queens = Vec::new();
    for (cells, row) in grid.iter().zip(1..) {
        cells.queens.iter().try_for_each(|&col| push(&mut queens, Square { row, col }, cells.line))?;
    }
    Ok(Reading { n, queens, form })
}
