//! Reads the log of somebody's program, finds its first mistake, and plays it as a search.
//!
//! docs/practice.md has the format.

mod dialect;
mod judge;
mod log;
mod mistake;
mod recorded;

pub use judge::{Judging, Replay, Report};
pub use log::LogReader;
pub use mistake::{Mistake, MistakeKind};
