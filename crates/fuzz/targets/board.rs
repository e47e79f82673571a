#![no_main]

use backtrack_core::queens::{Orientation, SetupError, Strategy, check};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for n in [None, Some(8)] {
        if let Ok(board) = check(text, n, Orientation::Columns) {
            let range = 1..=board.verdict.n;
            assert!(
                board.queens.iter().all(|queen| range.contains(&queen.row) && range.contains(&queen.col))
            );
        }
    }
    if let Ok(given) = SetupError::read_squares("given", text) {
        let _ = Strategy::Backtracking.around(8, &given);
    }
});
