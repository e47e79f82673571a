use backtrack_core::search::{Counters, Job};
use js_sys::Reflect;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use crate::js::{JsResult, to_js};

/// How far a seek has come.
#[derive(Serialize, Tsify)]
pub struct SeekProgress {
    /// The step that it has got to.
    pub step: u128,
    /// The counters at that step.
    pub counters: Counters,
}

/// A job whose result goes to JavaScript.
pub trait Work {
    fn advance(&mut self) -> Option<JsResult>;

    fn progress(&self) -> JsResult {
        Ok(JsValue::UNDEFINED)
    }

    fn hurry(&mut self) {}
}

/// A job whose result is plain data.
pub struct Query<J>(pub J);

impl<J: Job<Output: Serialize>> Work for Query<J> {
    fn advance(&mut self) -> Option<JsResult> {
        self.0.advance().map(|output| to_js(&output))
    }
}

/// Long work, run a slice at a time. Freeing it cancels it.
#[wasm_bindgen]
pub struct Task {
    work: Box<dyn Work>,
    clock: Performance,
    batches: u32,
    milliseconds: f64,
}

impl Task {
    pub(crate) fn new(work: impl Work + 'static) -> JsResult<Self> {
        Self::boxed(Box::new(work))
    }

    fn boxed(work: Box<dyn Work>) -> JsResult<Self> {
        // Windows, workers and Node all have this global, but no other type in common.
        let clock = Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
        Ok(Self { work, clock, batches: 0, milliseconds: 0.0 })
    }
}

#[wasm_bindgen]
impl Task {
    /// Works for about this long, and gives the result, or `undefined` if there is more to do.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn run(&mut self, milliseconds: f64) -> JsResult {
        let start = self.clock.now();
        loop {
            self.batches = self.batches.saturating_add(1);
            let result = self.work.advance();
            let spent = self.clock.now() - start;
            if result.is_some() || spent >= milliseconds {
                self.milliseconds += spent;
                return result.unwrap_or(Ok(JsValue::UNDEFINED));
            }
        }
    }

    /// Asks it to settle for a rougher result, where it has one.
    pub fn hurry(&mut self) {
        self.work.hurry();
    }

    /// The time that it has worked for, leaving out its pauses.
    pub fn milliseconds(&self) -> f64 {
        self.milliseconds
    }

    /// The work done so far, in batches that are the same on any machine.
    pub fn batches(&self) -> u32 {
        self.batches
    }

    /// How far it has come, where it can tell.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn progress(&self) -> JsResult {
        self.work.progress()
    }
}
