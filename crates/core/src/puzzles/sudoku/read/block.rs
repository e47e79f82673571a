//! The puzzles in a run of rows that no prose interrupts. Each form takes all of the rows or none.

use super::Written;
use super::line::{Row, is_cell};

/// At the edge of a grid, a row this short is a count, a size or a rating.
const LONGEST_ASIDE: usize = 3;

fn written(rows: &[&[char]], lines: &[usize]) -> Written {
    let cells: Vec<char> = rows.concat();
    let stray = rows.iter().zip(lines).find(|(row, _)| !row.iter().all(|&cell| is_cell(cell)));
    Written::judge(lines.first().copied().unwrap_or(1), &cells, stray.map_or(0, |(_, &line)| line))
}

/// Whether these count up from 0 or 1, as the numbers along an edge do.
fn counts_up(cells: impl Iterator<Item = char> + Clone) -> bool {
    [".123456789", "123456789"]
        .iter()
        .any(|digits| cells.clone().eq(digits.chars().take(cells.clone().count())))
}

/// Grids of this size, a row to a line.
fn grids(mut rows: &[Row], size: usize) -> Option<Vec<Written>> {
    let mut found = Vec::new();
    while let [first, rest @ ..] = rows {
        let grid = rows.get(..size).unwrap_or_default();
        let is_all = |width| !grid.is_empty() && grid.iter().all(|row| row.cells.len() == width);
        let is_numbered = is_all(size + 1) && counts_up(grid.iter().map(|row| row.cells[0]));
        // A heading can have the very shape of a row, and is then known by being one too many.
        let is_spare =
            || rows.iter().take(10 * size).take_while(|row| row.cells.len() == size).count() % size == 1;
        let is_heading = counts_up(first.cells.iter().copied())
            || first.has_words && rest.first().is_none_or(|next| !next.has_words);
        if (is_all(size) && !(is_heading && is_spare())) || is_numbered {
            let cells: Vec<_> = grid.iter().map(|row| &row.cells[usize::from(is_numbered)..]).collect();
            found.push(written(&cells, &grid.iter().map(|row| row.line).collect::<Vec<_>>()));
            rows = &rows[size..];
        } else if is_heading || first.has_words || first.cells.len() <= LONGEST_ASIDE {
            rows = rest;
        } else {
            return None;
        }
    }
    (!found.is_empty()).then_some(found)
}

/// Cells in reading order, wherever the lines break.
fn stream(rows: &[Row]) -> Vec<Written> {
    let lines: Vec<_> = rows.iter().map(|row| row.line).collect();
    let cells: Vec<_> = rows.iter().map(|row| &row.cells[..]).collect();
    let (all, width) = (cells.concat(), cells[0].len());
    if all.len() % 81 == 0
        && (81 % width == 0 || width % 81 == 0)
        && cells.iter().all(|row| row.len() == width)
    {
        return all
            .chunks(81)
            .zip(0..)
            .map(|(cells, index)| written(&[cells], &lines[index * 81 / width..]))
            .collect();
    }
    let mut whole = written(&cells, &lines);
    // Rows that are mostly of one length are a grid, even if a long one makes up for a short one.
    let is_grid = |size: &usize| {
        let fitting = rows.iter().filter(|row| row.cells.len() == *size).count();
        fitting > 0 && (rows.len() == *size || fitting * 2 > rows.len())
    };
    if let Some(size) = [9, 4].into_iter().find(is_grid) {
        whole.faulty.clear();
        whole.error = Some(match rows.iter().find(|row| row.cells.len() != size) {
            Some(Row { line, cells, .. }) => {
                format!("puzzle has {} cells on line {line}, but each of its rows needs {size}.", cells.len())
            }
            None => format!(
                "puzzle must have {size} rows, but the grid on line {} has {}.",
                whole.line,
                rows.len()
            ),
        });
    }
    vec![whole]
}

pub(super) fn read(rows: &[Row]) -> Vec<Written> {
    // A title such as "Copyright 2021" has as many cells as a small row.
    let is_title = |row: &Row| row.has_words && row.cells.len() <= 4;
    let start = rows.iter().position(|row| !is_title(row)).unwrap_or(0);
    let end = rows.iter().rposition(|row| !is_title(row)).map_or(rows.len(), |last| last + 1);
    if rows.is_empty() {
        return Vec::new();
    }
    // A spreadsheet writes an empty line as a row of blanks.
    let filled: Vec<_> =
        rows.iter().filter(|row| row.cells.iter().any(|&cell| cell != '.')).cloned().collect();
    let as_grids =
        [(rows, 9), (rows, 4), (&filled, 9)].into_iter().find_map(|(rows, size)| grids(rows, size));
    as_grids.unwrap_or_else(|| stream(&rows[start..end]))
}
