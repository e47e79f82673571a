#![no_main]

use backtrack_core::puzzles::sudoku::{Sudoku, SudokuStrategy, puzzles_in};
use backtrack_core::search::{Goal, Search};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for found in puzzles_in(text) {
        let again = Sudoku::read(&found.cells, SudokuStrategy::Backtracking);
        assert!(found.error.is_some() || again.is_ok());
        assert!(found.faulty.iter().all(|&cell| cell < found.cells.chars().count()));
        assert!(!found.error.unwrap_or_default().contains(char::is_control));
    }
    if let Ok(sudoku) = Sudoku::read(text, SudokuStrategy::ForwardChecking) {
        let mut search = Search::new(sudoku, Goal::All);
        while search.step() < 50 && search.forward() {}
        assert!([16, 81].contains(&search.moment().snapshot.state.cells.len()));
    }
});
