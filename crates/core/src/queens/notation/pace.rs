//! Lets plain loops stop between batches.
//!
//! The reader is written as `async` functions only so that the compiler keeps its place. Nothing
//! here waits for anything: each poll is one batch.

use std::pin::Pin;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::task::{Context, Poll};

/// A unit is about the work of looking at one token.
const UNITS_PER_BATCH: usize = 20_000;

#[derive(Default)]
pub(super) struct Pace {
    spent: AtomicUsize,
    thousandths: AtomicUsize,
}

impl Pace {
    /// Awaiting this ends the batch, if that work has filled it.
    pub fn spend(&self, units: usize) -> Pause {
        let spent = self.spent.load(Relaxed) + units;
        let is_due = spent >= UNITS_PER_BATCH;
        self.spent.store(if is_due { 0 } else { spent }, Relaxed);
        Pause { is_due }
    }

    /// Notes the progress of one of five stages, which count from 0.
    pub fn reach(&self, stage: usize, done: usize, of: usize) {
        self.thousandths.store(200 * stage + done / (of / 200 + 1), Relaxed);
    }

    pub fn share(&self) -> f64 {
        self.thousandths.load(Relaxed) as f64 / 1000.0
    }
}

pub(super) struct Pause {
    is_due: bool,
}

impl Future for Pause {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> {
        if std::mem::take(&mut self.is_due) { Poll::Pending } else { Poll::Ready(()) }
    }
}
