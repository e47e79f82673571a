/// A line of the board that still needs a queen.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// The squares that no fixed queen attacks.
    pub free: u64,
    /// How far it is from the line before, which is how far a diagonal moves on the way.
    pub gap: u32,
}

/// What is left of a board once some queens are fixed.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The squares in a line.
    pub width: usize,
    /// The lines, in the order to fill them.
    pub lines: Vec<Line>,
}

/// What a search of a plan found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// Queens placed.
    pub nodes: u64,
    /// Ways to fill every line.
    pub solutions: u64,
}

impl Plan {
    /// From each open line's position and free squares, in order.
    pub fn new(width: usize, open: impl Iterator<Item = (usize, u64)>) -> Self {
        let mut before = 0;
        let line = |(position, free)| Line {
            free,
            gap: (position - std::mem::replace(&mut before, position)) as u32,
        };
        Self { width, lines: open.map(line).collect() }
    }

    /// Searches one node at a time, and stops early once past `max_nodes`.
    pub fn walk(&self, max_nodes: u64) -> Found {
        let mut found = Found::default();
        match self.lines.split_first() {
            Some((first, rest)) => found.extend(rest, first.free, [0; 3], max_nodes),
            None => found.solutions = 1,
        }
        found
    }
}

impl Found {
    /// Tries each `free` square of a line, given the lines after it and the attacks so far.
    fn extend(&mut self, after: &[Line], mut free: u64, [taken, falling, rising]: [u64; 3], max_nodes: u64) {
        self.nodes += u64::from(free.count_ones());
        let Some((next, rest)) = after.split_first() else {
            self.solutions += u64::from(free.count_ones());
            return;
        };
        while free != 0 && self.nodes <= max_nodes {
            let queen = free & free.wrapping_neg();
            free ^= queen;
            let attacks = [taken | queen, (falling | queen) << next.gap, (rising | queen) >> next.gap];
            let next_free = next.free & !(attacks[0] | attacks[1] | attacks[2]);
            if next_free != 0 {
                self.extend(rest, next_free, attacks, max_nodes);
            }
        }
    }
}
