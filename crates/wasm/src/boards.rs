//! Checking a board.

use backtrack_core::queens::{self, Board, Orientation, SetupError, Square, Verdict};
use js_sys::{Array, Uint32Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::js::{JsResult, refuse, to_js};
use crate::options::{Options, read_size};

/// Reads a board. Gives `[verdict, readAs, queens]`, the last as rows and columns in turn, since a
/// million objects are made far quicker on the other side.
#[wasm_bindgen(unchecked_return_type = "[Verdict, string, Uint32Array]")]
pub fn check(text: &str, #[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue) -> JsResult {
    let options = Options::read(options)?;
    options.allow(&["n", "orientation"])?;
    let n = options.value("n").map(|n| read_size(n, "check", 1_000_000)).transpose()?;
    let orientation = [Orientation::Columns, Orientation::Rows]
        [options.word("orientation", &["columns", "rows"])?.unwrap_or(0)];
    let checked = queens::check(text, n, orientation).map_err(refuse)?;
    let squares: Vec<_> =
        checked.queens.iter().flat_map(|queen| [queen.row as u32, queen.col as u32]).collect();
    Ok(Array::of3(&to_js(&checked.verdict)?, &checked.read_as.into(), &Uint32Array::from(&squares[..]))
        .into())
}

/// What the rules say about queens that a person has put down.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    queens: Vec<Square>,
    verdict: Verdict,
    safe_rows: Vec<u128>,
}

/// Judges the squares in `queens`, written as in `r3c1,r5c4`, whether or not they attack each other.
#[wasm_bindgen(unchecked_return_type = "Inspection")]
pub fn inspect(n: usize, queens: &str) -> JsResult {
    let mut board = Board::new(n).map_err(refuse)?;
    for Square { row, col } in SetupError::read_squares("board", queens).map_err(refuse)? {
        board.place(row, col).map_err(|error| refuse(format_args!("board is wrong: {error}.")))?;
    }
    to_js(&Inspection {
        queens: board.queens().to_vec(),
        verdict: board.verdict(),
        safe_rows: board.safe_masks(),
    })
}
