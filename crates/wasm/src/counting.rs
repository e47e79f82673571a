//! Counting the solutions, listing them and finding one.

use backtrack_core::queens::{self, Gallery, Solving};
use wasm_bindgen::prelude::*;

use crate::js::{JsResult, refuse};
use crate::options::read_size;
use crate::task::{Query, Task};

/// A count, split into shares. Each share yields a `Tally`.
#[wasm_bindgen]
pub struct Census(queens::Census);

#[wasm_bindgen]
impl Census {
    /// Splits the count for `n` queens.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "unknown")] n: &JsValue) -> JsResult<Census> {
        queens::Census::new(read_size(n, "count", queens::Census::MAX_SIZE)?).map(Self).map_err(refuse)
    }

    /// How many shares there are.
    pub fn shares(&self) -> usize {
        self.0.shares()
    }

    /// Begins to count one share.
    pub fn count(&self, share: usize) -> JsResult<Task> {
        Task::new(Query(self.0.count(share)))
    }
}

/// Begins to find one `Solution`.
#[wasm_bindgen]
pub fn solve(#[wasm_bindgen(unchecked_param_type = "unknown")] n: &JsValue) -> JsResult<Task> {
    Task::new(Query(Solving::new(read_size(n, "solve", Solving::MAX_SIZE)?).map_err(refuse)?))
}

/// Begins on one page of solutions.
#[wasm_bindgen]
pub fn gallery(n: usize, by_family: bool, skip: u64, length: usize) -> JsResult<Task> {
    Task::new(Query(Gallery::new(n, by_family, skip, length).map_err(refuse)?))
}
