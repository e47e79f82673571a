//! What a run printed or returned.

use backtrack_core::queens::{Checking, Orientation};
use backtrack_recording::{Recording, Stream};

use crate::pace::Pace;

/// The size of the first board that was printed, and whether all are solutions too big to be chance.
pub async fn size_printed(recording: &Recording, pace: &Pace) -> (Option<usize>, bool) {
    let text = recording.text(Stream::Out, recording.last_step());
    let read = pace.finish(&mut Checking::all(text.into(), None, Orientation::Rows)).await;
    let boards = read.map_or(Vec::new(), |all| all.boards);
    let size = boards.first().map(|board| board.checked.verdict.n);
    (size, size >= Some(4) && boards.iter().all(|board| board.checked.verdict.solved))
}
