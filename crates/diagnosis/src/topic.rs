//! Whether a program that is too broken to behave like a search for queens was meant to be one.
//!
//! This is the only place where its words count.

use backtrack_recording::Recording;

use crate::source::has_any;

const QUEEN: &str =
    "queen reina reine rainha regina damen hetman vezir ферз 皇后 퀸 クイーン \"q\" 'q' \"q_ ♛ ♕";
const OTHER_PUZZLES: &str =
    "rook knight bishop sudoku maze obstacle blocked forbidden amazon superqueen toroid";

fn mentions(recording: &Recording, stems: &str) -> bool {
    recording.files().iter().any(|file| has_any(&file.name, stems) || has_any(&file.text, stems))
}

/// A program that names another puzzle may be a variant with rules of its own.
pub fn may_be_variant(recording: &Recording) -> bool {
    mentions(recording, OTHER_PUZZLES)
}

pub fn is_queens(recording: &Recording) -> bool {
    mentions(recording, QUEEN) && !may_be_variant(recording)
}
