//! Other problems that fit the same template.

pub mod subset_sum;
pub mod sudoku;
