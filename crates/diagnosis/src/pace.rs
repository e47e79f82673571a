//! Lets plain loops stop between batches, as the board reader's do.
//!
//! The work is written as `async` functions only so that the compiler keeps its place. Each poll is one batch.

use std::cell::Cell;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use backtrack_core::search::Job;

/// A unit is about the work of looking at one step.
const UNITS_PER_BATCH: usize = 20_000;

#[derive(Default)]
pub struct Pace(Cell<usize>);

impl Pace {
    /// Awaiting this ends the batch, if that work has filled it.
    pub fn spend(&self, units: usize) -> Pause {
        let spent = self.0.get().saturating_add(units);
        let is_due = spent >= UNITS_PER_BATCH;
        self.0.set(if is_due { 0 } else { spent });
        Pause { is_due }
    }

    /// Does another job, each of whose batches is one of ours.
    pub async fn finish<T>(&self, job: &mut dyn Job<Output = T>) -> T {
        loop {
            if let Some(output) = job.advance() {
                return output;
            }
            self.spend(UNITS_PER_BATCH).await;
        }
    }
}

pub struct Pause {
    is_due: bool,
}

impl Future for Pause {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<()> {
        if std::mem::take(&mut self.is_due) { Poll::Pending } else { Poll::Ready(()) }
    }
}

/// Work on a recording, done a batch at a time.
pub struct Work<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Work<T> {
    pub(crate) fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(work))
    }
}

impl<T> Job for Work<T> {
    type Output = T;

    fn advance(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(output) => Some(output),
            Poll::Pending => None,
        }
    }
}
