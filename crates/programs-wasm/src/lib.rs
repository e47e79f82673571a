//! Thin bindings over recordings, for `www/programs/engine` alone. Answers are JSON text.
//!
//! Nothing here may panic, as a panic costs the whole instance. Bad input is a `RangeError`.

mod boards;
mod diagnosing;
mod facts;
mod opener;
mod run;
mod values;

pub use boards::{BoardFinder, Chessboards};
pub use diagnosing::Diagnosing;
pub use opener::Opener;
pub use run::Run;

/// It is smaller than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn refuse(message: impl std::fmt::Display) -> wasm_bindgen::JsValue {
    js_sys::RangeError::new(&message.to_string()).into()
}
