use super::dialect::Dialect;
use super::log::Call;
use crate::queens::{Attack, Square};

/// A way in which a program can go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum MistakeKind {
    /// A queen was placed on an attacked square.
    Attacked,
    /// A queen was left standing when the search went back.
    NotTakenBack,
    /// A queen was removed from an empty square.
    EmptySquare,
    /// A safe square was never tried.
    Skipped,
    /// The search went on after the one solution that was asked for.
    SearchedOn,
    /// A call named a square that is not on the board.
    OffBoard,
    /// One call tried the same square twice.
    Repeated,
    /// The log ends before the search does.
    Unfinished,
}

/// The first thing that a program did wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Mistake {
    /// What kind it is.
    pub kind: MistakeKind,
    /// The log's line, from 1.
    pub line: usize,
    /// What went wrong, in words.
    pub message: String,
    /// The square to look at, as the replay has it: by columns and from 1.
    pub square: Option<Square>,
    /// The attack on that square, if that is the trouble.
    pub attack: Option<Attack>,
}

/// A mistake before it is put in words.
pub(super) enum Fault {
    Attacked(Attack),
    NotTakenBack(Square),
    EmptySquare(Square),
    Skipped { square: Square, ahead: Option<Square> },
    SearchedOn,
    OffBoard(Call),
    Repeated(Square),
    Unfinished { next: Option<Square> },
    StoppedOnSolution,
}

impl Fault {
    pub fn at(self, line: usize, dialect: Dialect) -> Mistake {
        let name = |square| dialect.name(square);
        let (kind, square, message) = match self {
            Self::Attacked(Attack { from, to, .. }) => (
                MistakeKind::Attacked,
                Some(to),
                format!("A queen is placed in {}, which the queen in {} attacks.", name(to), name(from)),
            ),
            Self::NotTakenBack(queen) => (
                MistakeKind::NotTakenBack,
                Some(queen),
                format!(
                    "The queen in {} is never taken back, though the search has given up on it.",
                    name(queen)
                ),
            ),
            Self::EmptySquare(square) => (
                MistakeKind::EmptySquare,
                Some(square),
                format!("A queen is removed from {}, but that square is empty.", name(square)),
            ),
            Self::Skipped { square, ahead } => {
                let when = ahead.map_or("the search ends".into(), |queen| {
                    format!("the queen in {} is taken back", name(queen))
                });
                (
                    MistakeKind::Skipped,
                    Some(square),
                    format!("The square in {} is safe, but is never tried before {when}.", name(square)),
                )
            }
            Self::SearchedOn => (
                MistakeKind::SearchedOn,
                None,
                "A solution stands and only one was asked for, but the search goes on.".into(),
            ),
            Self::OffBoard(Call { row, col, .. }) => (
                MistakeKind::OffBoard,
                None,
                format!(
                    "Row {row}, column {col} is off the board, which this log counts from {}.",
                    dialect.counts_from
                ),
            ),
            Self::Repeated(square) => (
                MistakeKind::Repeated,
                Some(square),
                format!(
                    "A queen is placed in {} again, though that has been searched already.",
                    name(square)
                ),
            ),
            Self::Unfinished { next: Some(square) } => (
                MistakeKind::Unfinished,
                Some(square),
                format!("The log ends before the search does: {} is still to be tried.", name(square)),
            ),
            Self::Unfinished { next: None } => {
                (MistakeKind::Unfinished, None, "The log ends before the search does.".into())
            }
            Self::StoppedOnSolution => (
                MistakeKind::Unfinished,
                None,
                "The log ends on a solution, but all of them were asked for.".into(),
            ),
        };
        let attack = if let Self::Attacked(attack) = self { Some(attack) } else { None };
        Mistake { kind, line, message, square, attack }
    }
}
