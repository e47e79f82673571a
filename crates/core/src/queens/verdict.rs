use super::{Attack, Square};

const MOST_CONFLICTS_LISTED: usize = 100;

/// Whether some queens are a solution, and if not, which of them attack each other.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Verdict {
    /// The board's size.
    pub n: usize,
    /// Whether there are n queens and no two attack each other.
    pub solved: bool,
    /// The first 100 attacking pairs.
    pub conflicts: Vec<Attack>,
    /// The number of attacking pairs.
    pub conflict_count: u128,
}

impl Verdict {
    /// Judges distinct squares of an n by n board, in time linear in n and in their number.
    pub(super) fn of(n: usize, queens: &[Square]) -> Self {
        let mut on_line = vec![0u32; 6 * n];
        let (mut conflicts, mut conflict_count) = (Vec::new(), 0);
        for (index, &queen) in queens.iter().enumerate() {
            let (row, col) = (queen.row - 1, queen.col - 1);
            let mut attackers = 0;
            for line in [row, n + col, 2 * n + row + col, 5 * n + row - col] {
                attackers += on_line[line];
                on_line[line] += 1;
            }
            conflict_count += u128::from(attackers);
            // Each look back adds a pair, so there are no more looks than pairs listed.
            if attackers > 0 {
                let room = MOST_CONFLICTS_LISTED - conflicts.len();
                conflicts
                    .extend(queens[..index].iter().filter_map(|earlier| earlier.attack(queen)).take(room));
            }
        }
        Self { n, solved: queens.len() == n && conflict_count == 0, conflicts, conflict_count }
    }
}
