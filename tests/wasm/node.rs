//! What `wasm-pack test --node` runs.
#![cfg(target_arch = "wasm32")]

mod bindings;
