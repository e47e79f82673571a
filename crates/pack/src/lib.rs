//! Compresses wasm by predicting each byte from the instructions before it.
//!
//! The build packs with this very module, so both directions do the same arithmetic. Any bytes
//! survive the round trip. `www/engine/codec.ts` is the other side of the exports.

#![cfg(target_arch = "wasm32")]
#![expect(unsafe_code, reason = "exports keep their names")]

mod coder;
mod contexts;
mod history;
mod model;
mod syntax;

use coder::Coder;
use contexts::{Clues, Contexts};
use model::Model;

const CAPACITY: usize = 1 << 22;

/// Indexing it wraps, so that this crate needs no code for panics.
struct Buffer([u8; CAPACITY]);

impl std::ops::Index<usize> for Buffer {
    type Output = u8;

    fn index(&self, at: usize) -> &u8 {
        &self.0[at % CAPACITY]
    }
}

impl std::ops::IndexMut<usize> for Buffer {
    fn index_mut(&mut self, at: usize) -> &mut u8 {
        &mut self.0[at % CAPACITY]
    }
}

/// All that one packing or unpacking needs. It starts as zeros, in pages that the caller adds to the
/// memory, and so there is no allocator.
#[repr(C)]
pub struct Codec {
    plain: Buffer,
    packed: Buffer,
    model: Model,
    contexts: Contexts,
    coder: Coder,
}

/// How many pages of memory a [`Codec`] takes.
#[unsafe(no_mangle)]
pub extern "C" fn pages() -> usize {
    size_of::<Codec>().div_ceil(1 << 16)
}

/// Packs or unpacks the plain bytes `from..to`, which follow those of the last call. Gives the
/// packed length so far.
#[unsafe(no_mangle)]
pub extern "C" fn run(codec: &mut Codec, is_packing: bool, from: usize, to: usize) -> usize {
    for at in from..to {
        codec.code_byte(at, is_packing);
    }
    codec.coder.length()
}

impl Codec {
    /// A byte on the shortlist is one symbol. Any other is then spelt out as two more.
    // A browser optimises a hot function only from its next call, so this stays out of the loop.
    #[inline(never)]
    fn code_byte(&mut self, at: usize, is_packing: bool) {
        let known = is_packing.then_some(self.plain[at]);
        let clues = self.contexts.clues(&self.plain, at);
        let listed = self.contexts.shortlist(at).and_then(|list| {
            let place = known.map(|byte| list.iter().position(|&common| common == byte).unwrap_or(15));
            list.get(self.code_symbol(&clues, 17, place)).copied()
        });
        self.plain[at] = listed.unwrap_or_else(|| {
            let high = self.code_symbol(&clues, 16, known.map(|byte| usize::from(byte >> 4)));
            let low = self.code_symbol(&clues, high, known.map(|byte| usize::from(byte & 15)));
            (high << 4 | low) as u8
        });
        self.contexts.push(&self.plain, at);
    }

    #[inline(never)]
    fn code_symbol(&mut self, clues: &Clues, stage: usize, known: Option<usize>) -> usize {
        let prediction = self.model.predict(clues, stage);
        let symbol = self.coder.code(&mut self.packed, &prediction.bounds(), known);
        self.model.learn(clues.kind, &prediction, symbol);
        symbol
    }
}
