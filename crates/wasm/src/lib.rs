//! Thin bindings over `backtrack-core`, for `www/engine` alone.
//!
//! Nothing here may panic, as a panic leaves a handle unusable. Bad input is an error.

mod counting;
mod cursor;
mod js;
mod options;
mod practice;
mod problems;
mod target;
mod task;

pub use counting::{Census, gallery, solve};
pub use cursor::Cursor;
pub use practice::{LogReader, check, inspect};
pub use task::Task;
