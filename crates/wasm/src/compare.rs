//! The figures that set the strategies side by side.

use backtrack_core::queens::Measuring;
use backtrack_core::search::{Goal, Job};
use wasm_bindgen::prelude::*;

use crate::js::{JsResult, to_js};
use crate::options::Options;
use crate::problems::AnyProblem;
use crate::task::{Task, Work};

impl Work for Measuring<AnyProblem> {
    fn advance(&mut self) -> Option<JsResult> {
        Job::advance(self).map(|figure| to_js(&figure))
    }

    fn hurry(&mut self) {
        self.stop_counting();
    }
}

/// Begins on the `Figure` for the options `strategy` and `goal`.
#[wasm_bindgen]
pub fn measure(
    #[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue,
    n: usize,
    probes: u32,
) -> JsResult<Task> {
    let options = Options::read(options)?;
    let goal = options.goal()?.unwrap_or(Goal::First);
    Task::new(Measuring::<AnyProblem>::new(options.strategy()?, n, goal, probes))
}

/// The largest n that the option `strategy` takes.
#[wasm_bindgen(js_name = largestSize)]
pub fn largest_size(#[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue) -> JsResult<usize> {
    Ok(Options::read(options)?.strategy()?.max_size())
}
