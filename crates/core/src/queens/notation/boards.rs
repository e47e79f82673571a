//! From a text to the boards in it.

use super::blocks::{Block, Weight, gather};
use super::pace::Pace;
use super::readers::{self, Given, Reading, Readings};
use super::rows::{Row, Shape};
use super::tokens::Source;
use super::words::{BOARD, FIGURE};
use super::{Orientation, Read, lines, plain, scan};
use crate::text::ReadError;

/// The numbers of solutions that could pass for a run of digits.
const COUNTS: [u32; 4] = [0, 10, 14_200, 14_772_512];

pub(super) async fn read(
    text: &str,
    n: Option<usize>,
    orientation: Orientation,
    pace: &Pace,
) -> Read<Vec<Reading>> {
    let text = plain::plain(text, pace).await;
    let source = &scan::scan(&text, pace).await;
    let mut rows = lines::lay_out(source).await?;
    let blocks = gather(source, &mut rows).await;

    // A doubtful block is a board after all if it is like the sure ones.
    let (mut sure_shapes, mut sure_widths, mut heaviest) = (0u32, 0u32, Weight::Slight);
    for block in &blocks {
        pace.spend(2).await;
        heaviest = heaviest.max(block.weight);
        if block.weight == Weight::Sure {
            sure_shapes |= 1 << block.shape as u32;
            sure_widths |= 1 << rows[block.rows.start].cells.min(31);
        }
    }
    let mut readings = Readings::default();
    let mut read_rows = 0..0;
    for block in &blocks {
        pace.reach(3, block.rows.start, rows.len());
        pace.spend(20).await;
        let given = Given { source, rows: &rows[block.rows.clone()], shape: block.shape, n, orientation };
        let token = source.at(given.rows[0].span.start);
        let is_like_others = match block.weight {
            Weight::Sure => true,
            Weight::Digits => heaviest == Weight::Sure && sure_widths >> token.length.min(30) & 1 == 1,
            Weight::Slight => {
                let row = &given.rows[0];
                matches!(block.shape, Shape::Pair | Shape::Names)
                    && sure_shapes >> block.shape as u32 & 1 == 1
                    && !row.is_labelled
                    || block.shape == Shape::Pair
                        && row.is_bracketed
                        && !row.is_labelled
                        && heaviest == Weight::Sure
            }
        };
        let is_bare = !given.rows[0].is_bracketed
            && block.shape != Shape::Sentence
            && (given.rows.len() == 1 || given.rows.len() == 2 && token.length < 4);
        let is_meant = rows.len() == 1 && (n.is_some() || token.length > 10 || block.shape != Shape::Lone);
        let is_candidate = block.weight == heaviest && (heaviest == Weight::Digits || blocks.len() == 1);
        if !is_like_others && (!is_candidate || is_figure(source, block, &rows, n)) {
            continue;
        }
        let boards = match readers::read(given).await {
            Ok(boards) => boards,
            // What cannot be read, and was doubtful anyway, is a number in the prose.
            Err(_) if !is_like_others && is_bare && !is_meant => continue,
            Err(error) => return Err(error),
        };
        if let (Some(last), Some(next)) = (readings.boards.last(), boards.first())
            && last.is_listed
            && (next.is_listed || block.weight == Weight::Slight)
            && last.queens.len() + next.queens.len() <= last.n.max(next.n)
        {
            let cause =
                format_args!("these squares may be a board, or the rest of the one on line {}.", last.line);
            return Err(ReadError::at(next.line, cause));
        }
        if let [board] = &boards[..]
            && board.is_listed
            && board.queens.len() < board.n
            && source.at(given.rows[0].span.start.wrapping_sub(2)).means(FIGURE)
        {
            return Err(ReadError::at(
                board.line,
                format_args!("this may be a table of counts, or part of a board."),
            ));
        }
        for board in boards {
            pace.spend(4).await;
            readings.add(board)?;
        }
        read_rows = block.rows.clone();
    }
    if let [only] = &mut readings.boards[..] {
        let is_prose = |row: &&Row| matches!(row.shape, Shape::Prose | Shape::Sentence | Shape::Lone);
        if let Some(title) = rows[..read_rows.start].last().filter(is_prose) {
            only.form = format!("{}, after the title on line {}", only.form, title.line);
        }
        if let Some(words) = rows.get(read_rows.end).filter(is_prose) {
            only.form = format!("{}, up to the words on line {}", only.form, words.line);
        }
    }
    Ok(readings.boards)
}

/// Whether a number or two, with no board beside them, are only a count or a remark.
fn is_figure(source: &Source<'_>, block: &Block, rows: &[Row], n: Option<usize>) -> bool {
    let row = &rows[block.rows.start];
    let is_among_prose = block.rows.len() < rows.len() || row.is_labelled;
    let is_count = block.rows.len() == 1
        && n != Some(1)
        && COUNTS.contains(&source.at(row.span.start).value)
        && row.span.len() == 1;
    let is_remark = block.shape == Shape::Pair
        && row.is_labelled
        && !source.at(row.span.start.wrapping_sub(1)).means(BOARD);
    is_remark
        || block.shape == Shape::Sentence && is_among_prose
        || block.shape == Shape::Lone
            && !row.is_bracketed
            && (is_count && source.at(row.span.start).length != 4
                || block.weight == Weight::Slight && is_among_prose)
}
