//! Sudoku puzzles as people publish, type and damage them.

use backtrack_core::puzzles::sudoku::{Sudoku, SudokuStrategy, puzzles_in};
use backtrack_core::search::Explain;
use fastrand::Rng;

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

#[test]
fn a_puzzle_reads_the_same_with_any_blanks_and_rulings() {
    let clues =
        |text: &str| Sudoku::read(text, SudokuStrategy::Backtracking).map(|sudoku| sudoku.state().clues);
    let grid = |blank: &str, gap: &str, bar: &str, rule: &str| -> String {
        let cells: Vec<_> =
            PUZZLE.chars().map(|char| if char == '.' { blank.into() } else { char.to_string() }).collect();
        let rows: Vec<_> = cells
            .chunks(9)
            .map(|row| row.chunks(3).map(|three| three.join(gap)).collect::<Vec<_>>().join(bar))
            .collect();
        format!(
            "{rule}\n{}\n{rule}\n",
            rows.chunks(3).map(|three| three.join("\n")).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
        )
    };
    for text in [
        format!("Grid 01\n{}", grid("0", "", "", "")),
        format!(
            "board = {:?}",
            PUZZLE
                .as_bytes()
                .chunks(9)
                .map(|row| row.iter().map(|&cell| cell as char).collect::<Vec<_>>())
                .collect::<Vec<_>>()
        ),
        format!("Puzzle: 12\npuzzle = \"{PUZZLE}\""),
        grid(".", " ", " | ", "------+-------+------"),
        grid("_", " ", " ║ ", "╠═══════╬═══════╣"),
        grid(".", " ", "|", ".-------.-------."),
        grid("_", " ", "|", "_____________________"),
        grid("", "\t", "\t", ""),
        grid("", ",", ",", ""),
        grid("0", ", ", ", ", ""),
    ] {
        assert_eq!(clues(&text), clues(PUZZLE), "{text}");
        assert_eq!(clues(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), clues(PUZZLE), "{text}");
    }
}

#[test]
fn a_bad_puzzle_is_refused_with_its_cause() {
    for (text, words) in [
        ("1..1............", "the 1 in row 1, column 1 and the 1 in row 1, column 4"),
        ("2....2..........", "the 2 in row 1, column 1 and the 2 in row 2, column 2"),
        ("5...............", "go up to 4"),
        ("123", "but it has 3"),
        ("1...\n..x.\n....\n....", "“x” on line 2"),
        ("1...\n...\n.....\n....", "3 cells on line 2"),
    ] {
        assert!(
            Sudoku::read(text, SudokuStrategy::Backtracking).unwrap_err().to_string().contains(words),
            "{text}"
        );
    }
}

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

/// Some of a solved grid, with its digits exchanged.
fn any_puzzle(random: &mut Rng, size: usize) -> String {
    let mut digits: Vec<_> = ('1'..='9').take(size).collect();
    random.shuffle(&mut digits);
    let solved = if size == 9 { SOLVED } else { "1234341221434321" };
    let mut cells: Vec<_> = solved.bytes().map(|digit| digits[usize::from(digit - b'1')]).collect();
    cells.iter_mut().skip(1).for_each(|cell| *cell = if random.u8(..5) < 3 { '.' } else { *cell });
    cells[1] = '.';
    cells.into_iter().collect()
}

/// Writes puzzles in one style, which is chosen by the seed.
fn write(puzzle: &str, size: usize, seed: u64) -> String {
    let random = &mut Rng::with_seed(seed);
    let rows = |blank: &str, quote: &str, gap: &str| -> Vec<String> {
        let cell = |cell: &u8| match cell {
            b'.' => format!("{quote}{blank}{quote}"),
            _ => format!("{quote}{}{quote}", char::from(*cell)),
        };
        puzzle.as_bytes().chunks(size).map(|row| row.iter().map(cell).collect::<Vec<_>>().join(gap)).collect()
    };
    let sign = pick(random, &[".", "0", "_", "X", "x", "-", "*", "?"]);
    let framed = |rows: Vec<String>, before: &dyn Fn(usize) -> String, after: &str| -> String {
        rows.iter().zip(1..).map(|(row, number)| format!("{}{row}{after}\n", before(number))).collect()
    };
    let heading = (1..=size).map(|col| col.to_string()).collect::<Vec<_>>().join(" ");
    match random.u8(..10) {
        0 => format!(
            "{}{}\n",
            rows(sign, "", "").concat(),
            pick(random, &["", " 1.2", ",easy", " # rated 7", "\t23"])
        ),
        1 => rows(sign, "", pick(random, &["", " ", "\t", ","])).join("\n") + "\n",
        2 => {
            let (blank, quote) =
                [("0", ""), ("-1", ""), ("None", ""), ("null", ""), (".", "'"), ("", "\""), (" ", "'")]
                    [random.usize(..7)];
            let (label, between) = (
                pick(random, &["", "board = ", "int grid[9][9] = ", "\"puzzle\": "]),
                pick(random, &["], [", "],\n  [", "], // row\n["]),
            );
            format!("{label}[[{}]];\n", rows(blank, quote, ", ").join(between))
        }
        3 => format!("[\n[\n{}\n]\n]\n", rows("0", "", ",\n").join("\n],\n[\n")),
        4 => format!("  {heading}\n{}", framed(rows(".", "", " "), &|row| format!("{row} "), "")),
        5 => format!(
            "  {heading}\n{}",
            framed(rows(".", "", " "), &|row| format!("{} | ", char::from(b'@' + row as u8)), " |")
        ),
        6 => framed(rows(" ", "", " | "), &|_| format!("{}+\n| ", "+---".repeat(size)), " |"),
        7 => framed(rows("0", "", " "), &|row| format!("Row {row}: "), ""),
        8 => {
            let (point, between) = (pick(random, &[".", ".0"]), pick(random, &["\n   ", " "]));
            let numbers = rows("0", "", &format!("{point}, ")).join(&format!("{point}],{between}["));
            format!("array([[{numbers}{point}]])\n")
        }
        _ => rows("", "", pick(random, &["\t", ",", ";"])).join("\n") + "\n",
    }
}

const PROSE: [&str; 8] = [
    "",
    "Grid 01\n",
    "#AAnonymous\n#DPuzzle 12 of 40\n#B03-04-2021\n",
    "[Puzzle]\n",
    "Example 1:\n",
    "The digits 1-9 must occur once in each row.\n",
    "def solve(board):\n    for i in range(9):\n        pass\n",
    "Rated 7.2 on 3 May, by a solver that took 0.25 seconds.\n",
];

fn any_text(seed: u64) -> (Vec<String>, String) {
    let random = &mut Rng::with_seed(seed);
    let (size, style) = (if random.u8(..4) == 0 { 4 } else { 9 }, random.u64(..));
    let mut puzzles: Vec<_> = (0..random.usize(1..4)).map(|_| any_puzzle(random, size)).collect();
    puzzles.dedup();
    let mut text = pick(random, &PROSE).to_owned();
    for puzzle in &puzzles {
        text = text + &write(puzzle, size, style) + pick(random, &PROSE[3..]);
    }
    (puzzles, text.replace('\n', pick(random, &["\n", "\r\n"])))
}

#[test]
fn puzzles_in_any_style_among_any_prose_read_back() {
    for seed in 0..3000 {
        let (puzzles, text) = any_text(seed);
        let found: Vec<_> = puzzles_in(&text).into_iter().map(|found| (found.cells, found.error)).collect();
        assert_eq!(found, puzzles.into_iter().map(|puzzle| (puzzle, None)).collect::<Vec<_>>(), "{text}");
    }
}

#[test]
fn a_clue_that_is_garbled_or_doubled_or_a_row_that_is_lost_is_never_read_as_a_puzzle() {
    for seed in 0..3000 {
        let random = &mut Rng::with_seed(seed);
        let puzzle = any_puzzle(random, 9);
        let text = write(&puzzle, 9, seed);
        let digits: Vec<_> =
            text.match_indices(|char| ('2'..='8').contains(&char)).map(|(at, _)| at).collect();
        let at = digits[random.usize(..digits.len())];
        let (start, end) =
            (text[..at].rfind('\n').map_or(0, |at| at + 1), at + text[at..].find('\n').unwrap());
        let damaged = match random.u8(..3) {
            0 => format!("{}{}{}", &text[..at], pick(random, &["o", "l", "%"]), &text[at + 1..]),
            1 => format!("{}{}", &text[..=at], &text[at..]),
            _ => format!("{}{}", &text[..start], &text[end..]),
        };
        // The damage may have fallen on a label or a comment.
        for found in puzzles_in(&damaged) {
            assert!(found.error.is_some() || found.cells == puzzle, "{damaged}");
        }
    }
}

#[test]
fn what_stands_around_a_puzzle_is_not_another_one() {
    let grid = |cells: &str| (0..9).map(|row| format!("{}\n", &cells[9 * row..][..9])).collect::<String>();
    let sheet = |cell| match cell {
        '\n' => "\n".into(),
        '.' => ",".into(),
        _ => format!("{cell},"),
    };
    for text in [
        format!("[Puzzle]\n{}[State]\n{}", grid(PUZZLE), grid(&PUZZLE.replacen('.', "4", 1))),
        format!("quizzes,solutions\n{},{SOLVED}\n", PUZZLE.replace('.', "0")),
        format!("Input:\n{}\nOutput:\n{}", grid(PUZZLE), grid(SOLVED)),
        format!(">>> solve([\n... [{}]])", grid(PUZZLE).trim().replace('\n', "],\n... [")),
        format!("Puzzle,,,,,,,,\n,,,,,,,,\n{}", grid(PUZZLE).chars().map(sheet).collect::<String>()),
        PUZZLE.replace('5', "５"),
        format!("1\n9 9\n{}", grid(PUZZLE)),
        format!("digits = '123456789'\nprint(solve('{PUZZLE}'))\n"),
        format!("{}\n{}", &PUZZLE[..80], &PUZZLE[80..]),
    ] {
        let found: Vec<_> = puzzles_in(&text).into_iter().map(|found| (found.cells, found.error)).collect();
        assert_eq!(found, [(PUZZLE.into(), None)], "{text}");
    }
}

#[test]
fn of_several_puzzles_none_is_picked_unasked_and_a_damaged_one_is_not_dropped() {
    let other = PUZZLE.replace('5', ".");
    let error = Sudoku::read(&format!("{PUZZLE}\n{other}"), SudokuStrategy::Backtracking).unwrap_err();
    assert!(error.to_string().contains("2 puzzles"), "{error}");
    let found = puzzles_in(&format!("{PUZZLE} 1.2\n{} 1.2\n{other} 3.4\n", &PUZZLE[3..]));
    let sound: Vec<_> = found.iter().map(|found| (found.line, found.error.is_none())).collect();
    assert_eq!(sound, [(1, true), (2, false), (3, true)]);
}

#[test]
fn an_error_names_its_cells() {
    for (text, cells) in [
        ("1..1............", &[0, 3][..]),
        ("....\n.7..\n....\n....", &[5]),
        ("1...\n..o.\n....\n....", &[6]),
    ] {
        assert_eq!(puzzles_in(text)[0].faulty, cells, "{text}");
    }
}
