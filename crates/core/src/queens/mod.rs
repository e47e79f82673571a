//! N-Queens: put n queens on an n by n board so that no two attack each other.
//!
//! Rows and columns count from 1, and row 1 is at the top.

mod backtracking;
mod board;
mod explain;
mod square;
mod strategy;
mod subtree;

pub use board::{Board, BoardError};
pub use explain::{QueensDetail, QueensState};
pub use square::{Attack, Line, Square};
pub use strategy::{Queens, QueensProblem, SetupError, Strategy};
