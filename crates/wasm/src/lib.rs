//! Thin bindings over `backtrack-core`, for `www/engine` alone.
//!
//! Nothing here may panic, as a panic leaves a handle unusable. Bad input is an error.

mod any;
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

/// It is smaller than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
