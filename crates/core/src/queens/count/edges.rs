//! Splits the count by where the queens on the board's four edges stand.

use backtrack_kernel::Plan;

/// The column of the top and of the bottom edge's queen, then the row of the left and of the right
/// edge's, all from 0. A queen in a corner serves two edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Edges([u8; 4]);

impl Edges {
    /// One arrangement from each orbit of the eight symmetries, with the size of that orbit.
    pub fn orbits(n: usize) -> Vec<(Self, u8)> {
        let digit = |code: usize, place: u32| (code / n.pow(place) % n) as u8;
        let all =
            (0..n.pow(4)).map(|code| Self([digit(code, 0), digit(code, 1), digit(code, 2), digit(code, 3)]));
        let least = all.filter(|edges| 2 * usize::from(edges.0[0]) < n && edges.is_peaceful(n));
        least
            .filter_map(|edges| {
                let images = edges.images(n);
                let fixing = images.iter().filter(|&&image| image == edges).count() as u8;
                images.iter().all(|&image| edges <= image).then_some((edges, 8 / fixing))
            })
            .collect()
    }

    /// The inner board that is left, turned so that its early lines have the fewest free squares.
    pub fn plan(self, n: usize) -> Plan {
        // What an early line lets through is multiplied by every line after it.
        let cost = |plan: &Plan| {
            plan.lines
                .iter()
                .take(n.saturating_sub(2) / 2)
                .fold(1, |ways, line| ways * u64::from(line.free.count_ones()))
        };
        // Each of the other four is a mirror image of one of these, and costs the same.
        let plans = self.images(n).into_iter().step_by(2).map(|image| image.inner(n));
        plans.min_by_key(cost).unwrap_or_else(|| self.inner(n))
    }

    /// As (row, column).
    fn queens(self, n: usize) -> [(usize, usize); 4] {
        let [top, bottom, left, right] = self.0.map(usize::from);
        [(0, top), (n - 1, bottom), (left, 0), (right, n - 1)]
    }

    fn is_peaceful(self, n: usize) -> bool {
        let queens = self.queens(n);
        let agree = |a: (usize, usize), b: (usize, usize)| {
            a == b || (a.0 != b.0 && a.1 != b.1 && a.0.abs_diff(b.0) != a.1.abs_diff(b.1))
        };
        (1..4).all(|later| queens[..later].iter().all(|&queen| agree(queen, queens[later])))
    }

    fn images(self, n: usize) -> [Self; 8] {
        let last = n as u8 - 1;
        let transpose = |Self([top, bottom, left, right])| Self([left, right, top, bottom]);
        let flip = |Self([top, bottom, left, right])| Self([bottom, top, last - left, last - right]);
        // Two reflections in turn lead through all eight.
        let mut image = self;
        std::array::from_fn(|index| {
            image = if index % 2 == 0 { transpose(image) } else { flip(image) };
            image
        })
    }

    fn inner(self, n: usize) -> Plan {
        let queens = self.queens(n);
        let width = n.saturating_sub(2);
        let free = |row: usize| {
            let attacked = queens.iter().fold(0, |attacked, &(queen_row, col)| {
                let (queen, distance) = (1u64 << col, row.abs_diff(queen_row));
                attacked | queen | queen << distance | queen >> distance
            });
            !attacked >> 1 & ((1 << width) - 1)
        };
        let open = (0..n).filter(|&row| queens.iter().all(|queen| queen.0 != row));
        Plan::new(width, open.map(|row| (row, free(row))))
    }
}
