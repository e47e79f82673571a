//! Replaying a log.

use backtrack_core::queens::{self, Board, Judging};
use backtrack_core::search::{Job, Search};
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::cursor::Cursor;
use crate::js::{JsResult, refuse, to_js};
use crate::options::{Options, read_size};
use crate::problems::AnyProblem;
use crate::task::{Task, Work};

/// Takes a log in pieces.
#[wasm_bindgen]
#[derive(Default)]
pub struct LogReader(queens::LogReader);

#[wasm_bindgen]
impl LogReader {
    /// A reader that has read nothing.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next piece.
    pub fn push(&mut self, piece: &str) -> JsResult<()> {
        self.0.push(piece).map_err(refuse)
    }

    /// Begins to judge what was read, with options `n` and `goal`. It yields `[cursor, report, lastStep]`.
    pub fn judge(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue,
    ) -> JsResult<Task> {
        let options = Options::read(options)?;
        let n = options.value("n").map(|n| read_size(n, "replay", Board::MAX_SIZE)).transpose()?;
        Task::new(std::mem::take(&mut self.0).judge(n, options.goal()?).map_err(refuse)?)
    }
}

impl Work for Judging {
    fn advance(&mut self) -> Option<JsResult> {
        let replay = Job::advance(self)?;
        let last_step = replay.last_step.map_or(JsValue::UNDEFINED, JsValue::from);
        let cursor = Cursor(Search::new(AnyProblem::Queens(replay.problem), replay.goal));
        Some(to_js(&replay.report).map(|report| Array::of3(&cursor.into(), &report, &last_step).into()))
    }
}
