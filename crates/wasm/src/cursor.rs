use backtrack_core::search::{Job, Search, Seek, Target};
use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::js::{JsResult, refuse, to_js};
use crate::options::Options;
use crate::problems::{self, AnyProblem};
use crate::target::{read_stride, read_target};
use crate::task::{Query, SeekProgress, Task, Work};

fn found<T>(answer: Option<T>) -> JsResult<T> {
    answer.ok_or_else(|| refuse("The tree has no such node."))
}

impl Work for Seek<AnyProblem> {
    fn advance(&mut self) -> Option<JsResult> {
        let landing = Job::advance(self)?;
        let cursor = Cursor(landing.search);
        Some(Ok(Array::of2(&cursor.into(), &landing.reached.into()).into()))
    }

    fn progress(&self) -> JsResult {
        let search = self.position();
        to_js(&SeekProgress { step: search.step(), counters: search.counters() })
    }
}

/// A position in a search. A seek yields `[cursor, reached]`: a new cursor, for the caller to free.
#[wasm_bindgen]
pub struct Cursor(pub(crate) Search<AnyProblem>);

#[wasm_bindgen]
impl Cursor {
    /// Opens a search at step 0.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue) -> JsResult<Cursor> {
        problems::open(&Options::read(options)?).map(Self)
    }

    /// A second cursor at the same step, which shares this one's cache.
    pub fn copy(&self) -> Cursor {
        Self(self.0.clone())
    }

    /// The number of this step.
    pub fn step(&self) -> u128 {
        self.0.step()
    }

    /// Takes one step, or returns `false` at the end.
    pub fn forward(&mut self) -> bool {
        self.0.forward()
    }

    /// Undoes one step, or returns `false` at the start.
    pub fn back(&mut self) -> bool {
        self.0.back()
    }

    /// The state after this step.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn snapshot(&self) -> JsResult {
        to_js(&self.0.snapshot())
    }

    /// The state with its reasons, for the views.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn moment(&self) -> JsResult {
        to_js(&self.0.moment())
    }

    /// Begins a seek to a target of the public API.
    pub fn seek(&self, #[wasm_bindgen(unchecked_param_type = "unknown")] target: &JsValue) -> JsResult<Task> {
        Task::new(self.0.seek(read_target(target)?))
    }

    /// Begins a seek to the step that lies `by` strides from here.
    pub fn stride(&self, stride: &str, by: i32) -> JsResult<Task> {
        Task::new(self.0.seek(self.0.strides_away(read_stride(stride)?, by.into())))
    }

    /// Begins to measure one bucket of the timeline.
    pub fn sample(&self, after: u128, last: u128) -> JsResult<Task> {
        Task::new(Query(self.0.sample(after, last)))
    }

    /// The counters after this step.
    #[wasm_bindgen(unchecked_return_type = "Counters")]
    pub fn counters(&self) -> JsResult {
        to_js(&self.0.counters())
    }

    /// Begins a seek to a node of the tree.
    pub fn visit(&self, path: &[usize]) -> JsResult<Task> {
        Task::new(self.0.seek(Target::Node(path.to_vec())))
    }

    /// The choices at a node.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn branches(&self, path: &[usize]) -> JsResult {
        to_js(&found(self.0.branches(path))?)
    }

    /// The moment at a node, but for its step and counters.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn preview(&self, path: &[usize]) -> JsResult {
        to_js(&found(self.0.preview(path))?)
    }

    /// Begins a seek through one subtree alone.
    pub fn explore(&self, path: &[usize]) -> JsResult<Task> {
        Task::new(found(self.0.explore(path))?)
    }

    /// Begins to estimate the size of a subtree.
    pub fn estimate(&self, path: &[usize], probes: u32) -> JsResult<Task> {
        Task::new(Query(found(self.0.estimate(path, probes))?))
    }
}
