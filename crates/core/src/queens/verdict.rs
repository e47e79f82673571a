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
        let mut judge = Judge::new(n);
        for (index, &queen) in queens.iter().enumerate() {
            judge.add(&queens[..index], queen);
        }
        judge.verdict(queens.len())
    }
}

/// Reaches a verdict one queen at a time.
pub(super) struct Judge {
    n: usize,
    on_line: Vec<u32>,
    conflicts: Vec<Attack>,
    conflict_count: u64,
}

impl Judge {
    pub fn new(n: usize) -> Self {
        Self { n, on_line: vec![0; 6 * n], conflicts: Vec::new(), conflict_count: 0 }
    }

    /// Gives how many of the earlier queens it had to look at.
    pub fn add(&mut self, earlier: &[Square], queen: Square) -> usize {
        let (n, row, col) = (self.n, queen.row - 1, queen.col - 1);
        let mut attackers = 0;
        for line in [row, n + col, 2 * n + row + col, 5 * n + row - col] {
            attackers += self.on_line[line];
            self.on_line[line] += 1;
        }
        self.conflict_count += u64::from(attackers);
        // Each look back adds a pair, so there are no more looks than pairs listed.
        let room = MOST_CONFLICTS_LISTED - self.conflicts.len();
        if attackers == 0 || room == 0 {
            return 0;
        }
        self.conflicts.extend(earlier.iter().filter_map(|earlier| earlier.attack(queen)).take(room));
        earlier.len()
    }

    pub fn verdict(self, queens: usize) -> Verdict {
        let Self { n, conflicts, conflict_count, .. } = self;
        Verdict {
            n,
            solved: queens == n && conflict_count == 0,
            conflicts,
            conflict_count: conflict_count.into(),
        }
    }
}
