#![no_main]

use backtrack_core::puzzles::sudoku::{Sudoku, SudokuStrategy};
use backtrack_core::search::{Goal, Search};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(sudoku) = Sudoku::read(text, SudokuStrategy::ForwardChecking) {
        let mut search = Search::new(sudoku, Goal::All);
        while search.step() < 50 && search.forward() {}
        assert!([16, 81].contains(&search.moment().snapshot.state.cells.len()));
    }
});
