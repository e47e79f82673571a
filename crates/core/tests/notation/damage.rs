//! Boards written in a random style among random prose are read back, and damage to them is noticed.

use proptest::collection::vec;
use proptest::prelude::{Just, Strategy, any, proptest};
use proptest::sample::{Index, select};

use super::support::seeded;
use super::{read_all, rows};

const OPENINGS: &[&str] = &[
    "",
    "Enter n: 8\n",
    "Enter the number of queens: ",
    "How many? ",
    "N-Queens, version 2.1\n=====\n",
    "Solving a 5 x 5 board...\n\n",
];
const BETWEEN: &[&str] =
    &["\n", "\n\n", "\nSolution 17:\n", "\n\n-- next --\n", "\n==========\n", "\nFound after 876 steps\n"];
const ENDINGS: &[&str] = &["", "\n\nTotal: 92", "\nDone in 0.25 s\n", "\n\n3 solutions were found.\n"];
const STYLES: usize = 9;

fn written(rows: &[usize], style: usize) -> String {
    let each = |gap: &str, write: &dyn Fn(usize, usize) -> String| {
        rows.iter().zip(1..).map(|(&row, col)| write(row, col)).collect::<Vec<_>>().join(gap)
    };
    let grid = |queen: &str, blank: &str, gap: &str| {
        let line = |row| each(gap, &|at, _| if at == row { queen } else { blank }.into());
        (1..=rows.len()).map(line).collect::<Vec<_>>().join("\n")
    };
    match style {
        0 => grid("Q", ".", " "),
        1 => grid("1", "0", " "),
        2 => grid("Q", "-", ""),
        3 => grid("X", "_", ","),
        4 => format!("{rows:?}"),
        5 => each(" ", &|row, _| (row - 1).to_string()),
        6 => format!("Queens: {}", each(" ", &|row, _| row.to_string())),
        7 => format!("[{}]", each(", ", &|row, col| format!("({row}, {col})"))),
        _ => each("\n", &|row, col| format!("Queen at row {row}, column {col}")),
    }
}

fn boards() -> impl Strategy<Value = Vec<Vec<usize>>> {
    (4..=9usize).prop_flat_map(|n| vec(Just((1..=n).collect::<Vec<_>>()).prop_shuffle(), 1..5))
}

fn prose() -> impl Strategy<Value = [&'static str; 3]> {
    [select(OPENINGS), select(BETWEEN), select(ENDINGS)]
}

fn printout(boards: &[String], [opening, between, ending]: [&str; 3]) -> String {
    format!("{opening}{}{ending}", boards.join(between))
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn what_is_written_is_read_back(boards in boards(), style in 0..STYLES, prose in prose()) {
        let text = printout(&boards.iter().map(|rows| written(rows, style)).collect::<Vec<_>>(), prose);
        let all = read_all(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(all.boards.iter().map(|board| rows(&board.checked)).collect::<Vec<_>>(), boards, "{text}");
    }

    /// One cell of one board is lost, or becomes something that is no cell.
    #[test]
    fn damage_is_refused_or_shows_in_its_own_board(
        boards in boards(),
        style in 0..STYLES,
        prose in prose(),
        (victim, place) in any::<(Index, Index)>(),
        stray in select(&["", "?", "K", "NaN", "-1", "77", "%"][..]),
    ) {
        let mut texts: Vec<_> = boards.iter().map(|rows| written(rows, style)).collect();
        let victim = victim.index(texts.len());
        let label = if style == 6 || style == 8 { "Q" } else { "\0" };
        let is_cell = |char: char| (char.is_ascii_digit() || "QX.-_".contains(char)) && !label.contains(char);
        let cells: Vec<_> = texts[victim].match_indices(is_cell).map(|(at, _)| at).collect();
        let at = *place.get(&cells);
        texts[victim].replace_range(at..=at, stray);
        let text = printout(&texts, prose);
        if let Ok(all) = read_all(&text) {
            assert_eq!(all.boards.len(), boards.len(), "a board was dropped or made up in\n{text}");
            for (index, (board, written)) in all.boards.iter().zip(&boards).enumerate() {
                let verdict = &board.checked.verdict;
                if index == victim {
                    // A vector that has lost an entry may truly be a smaller solution.
                    assert!(!verdict.solved || verdict.n < written.len() && (4..=6).contains(&style), "{text}");
                } else {
                    assert_eq!(&rows(&board.checked), written, "{text}");
                }
            }
        }
    }
}
