use backtrack_core::search::Job;
use backtrack_recording::{Opening, Recording};
use wasm_bindgen::prelude::*;

use crate::{Run, refuse};

/// Reads a recording, a batch at a time.
#[wasm_bindgen]
pub struct Opener(Opening);

#[wasm_bindgen]
impl Opener {
    /// Takes the bytes of the whole file.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: Vec<u8>) -> Self {
        Self(Recording::open(bytes))
    }

    /// Gives the run once it has all been read.
    pub fn advance(&mut self) -> Result<Option<Run>, JsValue> {
        Ok(self.0.advance().transpose().map_err(refuse)?.map(Run::new))
    }

    /// The share that has been read.
    pub fn fraction(&self) -> f64 {
        self.0.fraction()
    }
}
