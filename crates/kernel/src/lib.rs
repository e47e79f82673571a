//! Searches what is left of a queens board once some queens are fixed, as fast as it can.
//!
//! It is a crate of its own so that the wasm build can optimise it for speed and all else for size.

mod kernel;
mod plan;

pub use kernel::{Kernel, Mode};
pub use plan::{Found, Line, Plan};
