use super::{Attack, Queens, Square, Strategy};
use crate::search::{Event, Explain};

/// The queens' part of a snapshot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct QueensState {
    /// Tells this kind of snapshot from the others.
    #[cfg_attr(feature = "typescript", tsify(type = "\"queens\""))]
    pub problem: &'static str,
    /// The board's size.
    pub n: usize,
    /// How it is searched.
    pub strategy: Strategy,
    /// The queens that stand from step 0.
    pub given: Vec<Square>,
    /// The queens, in the order placed, the given ones first.
    pub queens: Vec<Square>,
}

/// What a strategy keeps besides the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(tag = "kind", rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub enum Aside {
    /// The array of `permutations`.
    Order {
        /// Its entries.
        rows: Vec<usize>,
        /// The two places, from 1, that this step exchanged.
        exchanged: Option<(usize, usize)>,
    },
    /// What `forward-checking` has not crossed out.
    Remaining {
        /// Each empty column, with the number of rows that it has left.
        columns: Vec<(usize, usize)>,
    },
}

/// What the rules say about one step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct QueensDetail {
    /// The column that the next queen goes in, where the strategy goes by columns.
    pub next_column: Option<usize>,
    /// On a REMOVE, the column that the call given up was to fill.
    pub abandoned_column: Option<usize>,
    /// What the strategy keeps besides the board.
    pub aside: Option<Aside>,
    /// Each column's safe squares; bit 0 is row 1.
    pub safe_rows: Vec<u128>,
    /// The attack that made a test fail.
    pub attack: Option<Attack>,
    /// The pairs of queens that attack each other.
    pub conflicts: Vec<Attack>,
}

impl Explain for Queens {
    type Move = Square;
    type State = QueensState;
    type Detail = QueensDetail;

    fn describe(&self, square: Square) -> Square {
        square
    }

    fn state(&self) -> QueensState {
        let board = self.board();
        QueensState {
            problem: "queens",
            n: board.size(),
            strategy: self.strategy(),
            given: board.queens()[..board.given].to_vec(),
            queens: board.queens().to_vec(),
        }
    }

    fn detail(&self, event: Event<Square>) -> QueensDetail {
        let board = self.board();
        QueensDetail {
            next_column: self.next_column(),
            abandoned_column: match event {
                Event::Remove { choice } => {
                    let mut child = self.clone();
                    child.place(choice);
                    child.next_column()
                }
                _ => None,
            },
            aside: self.aside(event),
            safe_rows: board.safe_masks(),
            attack: match event {
                Event::Test { choice, .. } => board.attack_on(choice),
                _ => None,
            },
            conflicts: board.conflicts().collect(),
        }
    }
}
