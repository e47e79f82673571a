//! Judges the recording of a queens program, and finds the line that is to blame.
//!
//! `docs/diagnosis.md` has the method.

mod answer;
mod boards;
mod data;
mod diagnosis;
mod holder;
mod pace;
mod search;
mod size;
mod source;
mod subject;
mod topic;

use std::rc::Rc;

use backtrack_recording::Recording;
pub use boards::{Boards, Position};
pub use diagnosis::{Diagnosis, Judgement, Options, SourceLine, Witness};
pub use pace::Work;
pub use size::{SizeGiven, SizeSource, size_given};

/// Begins to judge a run.
pub fn diagnose(recording: Rc<Recording>, options: Options) -> Work<Diagnosis> {
    Work::new(async move {
        let (verdict, kind, message, place) = match &recording.ending().failure {
            Some(failure) => {
                (Judgement::Wrong, "crashed", format!("The program crashed: {}", failure.name), failure.place)
            }
            None => (Judgement::Unknown, "no-answer", "No answer was read from this run.".into(), None),
        };
        let line =
            |(file, line): (usize, u32)| SourceLine { file: recording.files()[file].name.clone(), line };
        let lines = place.map(line).into_iter().collect();
        Diagnosis { verdict, kind, message, step: None, lines, n: options.n, witness: None }
    })
}
