//! The chessboard at any step, however the program stores it.

use std::rc::Rc;

use backtrack_core::queens::Square;
use backtrack_recording::{ObjectId, Recording};

use crate::Work;

/// The board after one step. Its squares count from 1, whatever the program does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The board's size.
    pub n: usize,
    /// The number that the program gives its first row and column: 0 or 1.
    pub origin: usize,
    /// The queens that the program has or, if it keeps no board, those that it means.
    pub queens: Vec<Square>,
    /// The square that it is considering.
    pub trying: Option<Square>,
    /// The first of the queens that attacks that square.
    pub attacker: Option<Square>,
    /// The object that holds the board, if one does.
    pub object: Option<ObjectId>,
}

/// The boards of a queens program's run.
pub struct Boards {
    solution_steps: Vec<u32>,
}

impl Boards {
    /// Begins to look for them. It yields nothing if this is not a queens program.
    pub fn find(_recording: Rc<Recording>) -> Work<Option<Self>> {
        Work::new(async { None })
    }

    /// The board after a step.
    pub fn at(&self, _step: u32) -> Position {
        Position { n: 1, origin: 0, queens: Vec::new(), trying: None, attacker: None, object: None }
    }

    /// Each step at which the search has filled the board with a solution.
    pub fn solution_steps(&self) -> &[u32] {
        &self.solution_steps
    }
}
