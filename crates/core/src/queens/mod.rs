//! N-Queens: put n queens on an n by n board so that no two attack each other.
//!
//! Rows and columns count from 1, and row 1 is at the top.

mod backtracking;
mod board;
mod combinations;
mod count;
mod explain;
mod forward_checking;
mod permutations;
mod placements;
mod regular;
mod solutions;
mod solve;
mod square;
mod strategy;
mod vectors;

pub use board::{Board, BoardError};
pub use count::{Census, Counting, Tally};
pub use explain::{Aside, QueensDetail, QueensState};
pub use solutions::Gallery;
use solutions::Solutions;
pub use solve::{Method, Solution, Solving};
pub use square::{Attack, Line, Square};
pub use strategy::{Queens, QueensProblem, SetupError, Strategy};
