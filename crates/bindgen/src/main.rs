//! Writes the JavaScript bindings of a wasm module, as `wasm-bindgen --target web` does.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = args.as_slice() else { bail!("usage: backtrack-bindgen MODULE FOLDER") };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        // The engine starts afresh with this once it has run out of memory.
        .reset_state_function(true)
        .out_name("bindings")
        .generate(folder)
}
