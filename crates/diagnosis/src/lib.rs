//! Judges the recording of a queens program, and finds the line that is to blame.
//!
//! `docs/diagnosis.md` has the method.

mod answer;
mod blame;
mod boards;
mod data;
mod diagnosis;
mod ending;
mod finding;
mod hints;
mod holder;
mod pace;
mod search;
mod size;
mod source;
mod subject;
mod symptom;
mod topic;
mod verdict;

use std::rc::Rc;

use backtrack_recording::Recording;
pub use boards::{Boards, Position};
pub use diagnosis::{Diagnosis, Judgement, Options, SourceLine, Witness};
use pace::Pace;
pub use pace::Work;
pub use size::{SizeGiven, SizeSource, size_given};

/// Begins to judge a run.
pub fn diagnose(recording: Rc<Recording>, options: Options) -> Work<Diagnosis> {
    Work::new(async move { verdict::judge(&recording, options, &Pace::default()).await })
}
