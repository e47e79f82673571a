//! Whether a program that is too broken to behave like a search for queens was meant to be one.
//!
//! This is the only place where its text counts.

use backtrack_recording::{Block, BlockKind, Recording};

use crate::search::Search;
use crate::source::{around, has_any, is_loop_head, text_of, words};
use crate::subject::Subject;

const QUEEN: &str =
    "queen reina reine rainha regina damen hetman vezir ферз 皇后 퀸 クイーン \"q\" 'q' \"q_ ♛ ♕";
const OTHER_PUZZLES: &str =
    "rook knight bishop sudoku maze obstacle blocked forbidden amazon superqueen toroid";
const MOST_LINES: usize = 1_000;

fn mentions(recording: &Recording, stems: &str) -> bool {
    recording.files().iter().any(|file| has_any(&file.name, stems) || has_any(&file.text, stems))
}

/// A program that names another puzzle may be a variant with rules of its own.
pub fn may_be_variant(recording: &Recording) -> bool {
    mentions(recording, OTHER_PUZZLES)
}

/// Each two names with this sign between them, in order of name. A running total is left out.
fn joined<'a>(line: &'a str, sign: &'a str) -> impl Iterator<Item = [&'a str; 2]> {
    let target = line.split_once(" = ").map(|(left, _)| left.trim());
    words(line).zip(words(line).skip(1)).take(50).filter_map(move |((at, first), (next, second))| {
        let between = line[at + first.len()..next].trim_matches([' ', ']', ')']);
        let is_name = |word: &str| !word.starts_with(char::is_numeric) && Some(word) != target;
        (between == sign && is_name(first) && is_name(second)).then(|| [first.min(second), first.max(second)])
    })
}

/// Whether it has the arithmetic of diagonals, in any of the ways in which that can be done.
fn reckons_diagonals(text: &str) -> bool {
    let lines: Vec<_> = text.lines().take(MOST_LINES).collect();
    let sums: Vec<_> = lines.iter().flat_map(|line| joined(line, "+")).take(200).collect();
    let has_twins = lines.iter().flat_map(|line| joined(line, "-")).any(|pair| sums.contains(&pair));
    let compares_distances = lines.windows(2).any(|pair| {
        let terms = pair.iter().flat_map(|line| joined(line, "-").chain(joined(line, "+")));
        pair[0].contains("abs(") && terms.count() > 1
    });
    let steps_back = |line: &str| ["--", "-= 1", "-=1", ", -1)", ",-1)"].map(|it| line.matches(it).count());
    let walks = lines.windows(2).any(|pair| pair.iter().flat_map(|line| steps_back(line)).sum::<usize>() > 1);
    has_twins || compares_distances || walks && text.contains("][")
}

/// The search function and those that it leads to by name; or, with no search, the main file.
fn text_of_search(recording: &Recording, subject: &Subject) -> String {
    let Some(search) = &subject.search else { return recording.files()[0].text.clone() };
    let text = |file: usize, block: &Block| -> String {
        (block.line..=block.last)
            .take(MOST_LINES)
            .flat_map(|line| [text_of(recording, (file, line)), "\n"])
            .collect()
    };
    let site = search.plan.site;
    let mut found =
        around(recording, site, BlockKind::Function).next().map_or(String::new(), |it| text(site.0, it));
    let blocks = recording
        .files()
        .iter()
        .enumerate()
        .flat_map(|(file, it)| it.outline.iter().map(move |block| (file, block)));
    let mut others: Vec<_> = blocks.filter(|(_, block)| block.kind == BlockKind::Function).take(50).collect();
    for _ in 0..2 {
        others.retain(|&(file, block)| {
            let head = text_of(recording, (file, block.line)).split('(').next().unwrap_or("");
            let is_named = words(head).last().is_some_and(|(_, name)| found.contains(&format!("{name}(")));
            found += &if is_named { text(file, block) } else { String::new() };
            !is_named
        });
    }
    found
}

/// Whether a recursive call is given masks that move along by one.
fn shifts_masks(recording: &Recording, search: &Search) -> bool {
    let call = text_of(recording, search.plan.site);
    call.contains('|') && call.matches("<<").count() + call.matches(">>").count() > 1
}

/// Whether a loop goes through what a recursive call returns, as where boards are built from smaller ones.
fn extends_results(recording: &Recording) -> bool {
    recording.calls().take(100).any(|id| {
        let (call, function) = (recording.call(id), recording.function_of(id));
        let is_own = call.parent.is_some_and(|parent| recording.call(parent).function == call.function);
        is_own && is_loop_head(recording, (function.file, call.site))
    })
}

/// Whether it goes about filling a square board, with a choice of n lanes at each of n levels.
fn fills_square(recording: &Recording, subject: &Subject) -> bool {
    let n = subject.n as i64;
    n > 3
        && match &subject.search {
            Some(search) => {
                let is_on_board = |(_, high)| high <= n + 1;
                // A walk through a graph tries only some lanes, in no order.
                let lanes: Vec<_> = search
                    .trials
                    .iter()
                    .filter(|it| it.visit == 0)
                    .take(subject.n)
                    .map(|it| it.cell.lane)
                    .collect();
                let is_in_order = lanes.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1);
                search.plan.search.head.is_some()
                    && is_in_order
                    && search.lanes(0..search.visits.len()).is_none_or(is_on_board)
            }
            // A list that is only read is some other puzzle's input.
            None => {
                subject.holder.as_ref().is_some_and(|holder| holder.is_changing) || extends_results(recording)
            }
        }
}

pub fn is_queens(recording: &Recording, subject: &Subject) -> bool {
    let has_diagonals = || reckons_diagonals(&text_of_search(recording, subject));
    let has_masks = || subject.search.as_ref().is_some_and(|search| shifts_masks(recording, search));
    !may_be_variant(recording)
        && (mentions(recording, QUEEN) || has_masks() || fills_square(recording, subject) && has_diagonals())
}
