//! The inner loops of counting: each searches what is left of a queens board or a Sudoku, as fast as it can.
//!
//! It is a crate of its own so that the wasm build can optimise it for speed and all else for size.

mod grid;
mod kernel;
mod plan;
mod tightest;

pub use grid::{Blank, fill_in_order};
pub use kernel::{Kernel, Mode};
pub use plan::{Found, Line, Plan};
pub use tightest::{tightest_cells, tightest_columns};
