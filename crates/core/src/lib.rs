//! Backtracking that can be stepped forward, stepped back and sought, with no stored trace.
//!
//! [`search`] is the general template and its engine. [`queens`] and [`puzzles`] are uses of it.
//!
//! ```
//! use backtrack_core::queens::Strategy;
//! use backtrack_core::search::{Goal, Job, Search, Target};
//!
//! let search = Search::new(Strategy::Backtracking.on(8)?, Goal::First);
//! let end = search.seek(Target::End).finish().search;
//! assert_eq!(end.counters().nodes, 114);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod puzzles;
pub mod queens;
pub mod search;
pub mod text;
