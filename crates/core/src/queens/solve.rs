use super::{SetupError, Solutions};
use crate::search::Job;

/// Beyond this, backtracking's first solution can take millions of nodes, and soon far more.
const LARGEST_SEARCHED: usize = 25;
const NODES_PER_BATCH: u32 = 100_000;

/// How a solution was come by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Method {
    /// It is the first that backtracking meets.
    Backtracking,
    /// It was written down by a rule, with no search.
    Construction,
}

/// One way to place n queens.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Solution {
    /// Each column's row, from 1, if there is a solution.
    pub rows: Option<Vec<usize>>,
    /// How it was come by.
    pub method: Method,
}

/// The finding of one solution.
///
/// ```
/// use backtrack_core::queens::Solving;
/// use backtrack_core::search::Job;
///
/// assert_eq!(Solving::new(4)?.finish().rows, Some(vec![2, 4, 1, 3]));
/// # Ok::<(), backtrack_core::queens::SetupError>(())
/// ```
pub struct Solving {
    n: usize,
    search: Option<Solutions>,
}

impl Solving {
    /// The largest n.
    pub const MAX_SIZE: usize = 1_000_000;

    /// Begins on `n` queens.
    pub fn new(n: usize) -> Result<Self, SetupError> {
        SetupError::check_size("solve", Self::MAX_SIZE, n)?;
        Ok(Self { n, search: (n <= LARGEST_SEARCHED).then(|| Solutions::new(n)) })
    }
}

impl Job for Solving {
    type Output = Solution;

    fn advance(&mut self) -> Option<Solution> {
        let Some(search) = &mut self.search else {
            return Some(Solution { rows: Some(construct(self.n)), method: Method::Construction });
        };
        let rows = search.next_within(&mut { NODES_PER_BATCH });
        (rows.is_some() || search.is_done()).then_some(Solution { rows, method: Method::Backtracking })
    }
}

/// Two staircases of knight's moves, even rows and then odd. When n leaves 2 or 3 on division by
/// 6 they would share diagonals, so a few queens move.
fn construct(n: usize) -> Vec<usize> {
    let (evens, odds): ([&[usize]; 2], [&[usize]; 2]) = match n % 6 {
        2 => ([&[2], &[]], [&[3, 1, 7], &[5]]),
        3 => ([&[4], &[2]], [&[5], &[1, 3]]),
        _ => ([&[2], &[]], [&[1], &[]]),
    };
    let mut rows = Vec::with_capacity(n);
    // Each staircase starts with some rows, climbs on by twos, and ends with those left out.
    for [start, end] in [evens, odds] {
        rows.extend_from_slice(start);
        rows.extend((start[start.len() - 1] + 2..=n).step_by(2));
        rows.extend_from_slice(end);
    }
    rows
}
