//! What `wasm-pack test --chrome` runs. A test program is for Node or for browsers, never both.
#![cfg(target_arch = "wasm32")]

mod bindings;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
