//! How n reaches a program.

use backtrack_recording::Recording;

/// A text from which a program can take n.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum SizeSource {
    /// Standard input.
    Input,
    /// The first argument of its command. It has no line or column.
    Argument,
    /// The expression given to `--call`.
    Call,
    /// One of its files.
    Source,
}

/// Where the digits of n stand. To try another size, replace them and run the program again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct SizeGiven {
    /// The text that they are in.
    pub source: SizeSource,
    /// For source, the file's place among the files.
    pub file: usize,
    /// Their line, from 1.
    pub line: u32,
    /// How many UTF-16 units of that line come before them.
    pub column: usize,
    /// How many digits there are.
    pub length: usize,
}

/// Finds how the run was given its size, `n`, as [`Diagnosis`](crate::Diagnosis) or [`Position`](crate::Position) has it.
pub fn size_given(_recording: &Recording, _n: usize) -> Option<SizeGiven> {
    None
}
