#![no_main]

use backtrack_core::puzzles::subset_sum::SubsetSum;
use backtrack_core::search::{Goal, Search};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (numbers, target) = text.rsplit_once('=').unwrap_or((text, "7"));
    if let Ok(subset) = SubsetSum::read(numbers, target) {
        let mut search = Search::new(subset, Goal::All);
        while search.step() < 200 && search.forward() {}
        let state = search.moment().snapshot.state;
        assert!(state.sum <= state.target && state.numbers.len() <= 40);
    }
});
