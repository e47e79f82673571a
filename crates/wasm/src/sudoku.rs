//! Reading puzzles for the editor.

use backtrack_core::puzzles::sudoku::puzzles_in;
use wasm_bindgen::prelude::*;

use crate::js::{JsResult, to_js};

/// Every puzzle in a text, sound or not.
#[wasm_bindgen(js_name = puzzlesIn, unchecked_return_type = "Written[]")]
pub fn find_puzzles(text: &str) -> JsResult {
    to_js(&puzzles_in(text))
}
