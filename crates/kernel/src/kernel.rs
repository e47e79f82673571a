//! Backtracking in batches, so that no branch depends on a single node.
//!
//! Each line keeps a pile of unfinished nodes, as four arrays. A pass takes the top of one pile, a
//! vector at a time: every node tries its lowest untried square, the children that can go on are
//! packed onto the next pile, and the parents with squares left are packed back in place.

use fearless_simd::prelude::*;
use fearless_simd::{Level, SimdIntElement, dispatch, u16x8, u32x4};

use super::plan::{Found, Line, Plan};

const BATCH: usize = 256;
/// A pile is left alone until it holds a batch, and one pass adds at most a batch to it.
const CAPACITY: usize = 2 * BATCH;
/// A store writes a whole vector, however few of its lanes are kept.
const MOST_LANES: usize = 32;

/// What must come out exact.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Only the solutions, so a node may be dropped as soon as it is seen to be doomed.
    Solutions,
    /// The nodes too.
    Nodes,
}

/// The integer that holds one line in one lane.
trait Word: SimdIntElement {
    type Narrow<S: Simd>: SimdInt<S, Element = Self>;
    fn from_line(free: u64) -> Self;
}

impl Word for u16 {
    type Narrow<S: Simd> = u16x8<S>;
    fn from_line(free: u64) -> Self {
        free as u16
    }
}

impl Word for u32 {
    type Narrow<S: Simd> = u32x4<S>;
    fn from_line(free: u64) -> Self {
        free as u32
    }
}

/// The unfinished nodes of one line.
struct Pile<W> {
    len: usize,
    /// Taken squares, the two kinds of diagonal, and the squares not yet tried.
    arrays: [[W; CAPACITY + MOST_LANES]; 4],
}

impl<W: Word> Pile<W> {
    // Here and in `store`, the remainder changes nothing but spares a bounds check.
    #[inline(always)]
    fn load<S: Simd, V: SimdInt<S, Element = W>>(&self, simd: S, array: usize, at: usize) -> V {
        V::from_slice(simd, &self.arrays[array][at % CAPACITY..][..V::LEN])
    }

    /// Packs the lanes to keep at `at`, and gives how many they are.
    #[inline(always)]
    fn store<S: Simd, V: SimdInt<S, Element = W>>(
        &mut self,
        at: usize,
        node: [V; 4],
        keep: V::Mask,
    ) -> usize {
        let [taken, falling, rising, untried] = &mut self.arrays;
        let at = at % CAPACITY;
        node[0].compress(keep).store_slice(&mut taken[at..][..V::LEN]);
        node[1].compress(keep).store_slice(&mut falling[at..][..V::LEN]);
        node[2].compress(keep).store_slice(&mut rising[at..][..V::LEN]);
        node[3].compress(keep).store_slice(&mut untried[at..][..V::LEN]);
        lanes_set(keep)
    }
}

#[inline(always)]
fn lanes_set<S: Simd>(mask: impl SimdMask<S>) -> usize {
    (mask.to_bitmask() as u32).count_ones() as usize
}

struct Search<W> {
    plan: Plan,
    mode: Mode,
    /// One for each line but the last two, which are counted directly. They are made when needed.
    piles: Vec<Pile<W>>,
    /// The pile being worked on, and the first that is not yet empty for good.
    depth: usize,
    floor: usize,
    found: Found,
}

impl<W: Word> Search<W> {
    fn new(plan: Plan, mode: Mode) -> Self {
        let first = plan.lines[0].free;
        let piles = Vec::with_capacity(plan.lines.len());
        let mut search = Self { plan, mode, piles, depth: 0, floor: 0, found: Found::default() };
        search.grow();
        search.piles[0].arrays[3][0] = W::from_line(first);
        search.piles[0].len = usize::from(first != 0);
        search
    }

    fn grow(&mut self) {
        self.piles.push(Pile { len: 0, arrays: [[W::default(); CAPACITY + MOST_LANES]; 4] });
    }

    /// Moves to the deepest pile that holds a batch or, failing that, drains the shallowest.
    #[inline(always)]
    fn pick_pile(&mut self) -> bool {
        if self.piles.get(self.depth + 1).is_some_and(|pile| pile.len >= BATCH) {
            self.depth += 1;
        }
        while self.depth > self.floor && self.piles[self.depth].len < BATCH {
            self.depth -= 1;
        }
        while self.piles.get(self.floor).is_some_and(|pile| pile.len == 0) {
            self.floor += 1;
        }
        self.depth = self.depth.max(self.floor);
        self.floor < self.piles.len()
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, max_nodes: u64) -> bool {
        // Of the wider registers, only those of 64 bytes can pack their lanes in one instruction.
        if S::u8s::LEN == 64 {
            self.run_as::<S, W::Native<S>>(simd, max_nodes)
        } else {
            self.run_as::<S, W::Narrow<S>>(simd, max_nodes)
        }
    }

    #[inline(always)]
    fn run_as<S: Simd, V: SimdInt<S, Element = W>>(&mut self, simd: S, max_nodes: u64) -> bool {
        while self.pick_pile() {
            if self.found.nodes > max_nodes {
                return false;
            }
            let are_adjacent = || self.plan.lines[self.depth + 1..][..3].iter().all(|line| line.gap == 1);
            if self.depth + 3 == self.plan.lines.len() {
                self.pass::<S, V, true, false, false>(simd);
            } else if self.mode == Mode::Nodes {
                self.pass::<S, V, false, false, false>(simd);
            } else if are_adjacent() {
                self.pass::<S, V, false, true, true>(simd);
            } else {
                self.pass::<S, V, false, true, false>(simd);
            }
        }
        true
    }

    #[inline(always)]
    fn pass<
        S: Simd,
        V: SimdInt<S, Element = W>,
        const IS_LAST: bool,
        const LOOKS_AHEAD: bool,
        const ARE_ADJACENT: bool,
    >(
        &mut self,
        simd: S,
    ) {
        if self.piles.len() == self.depth + 1 {
            self.grow();
        }
        let [parents, children, ..] = &mut self.piles[self.depth..] else { return };
        let lines = &self.plan.lines[self.depth + 1..];
        // In wasm, a shift by a constant is one instruction, and a shift by a variable is four.
        let line =
            |index: usize| Line { gap: if ARE_ADJACENT { 1 } else { lines[index].gap }, ..lines[index] };
        let [next, second, third] = [line(0), line(1), line(if LOOKS_AHEAD { 2 } else { 1 })];
        let zero = V::splat(simd, W::default());
        let next_free = V::splat(simd, W::from_line(next.free));
        let second_free = V::splat(simd, W::from_line(second.free));
        let third_free = V::splat(simd, W::from_line(third.free));

        let end = parents.len;
        let start = end.saturating_sub(BATCH);
        // The lanes past the end have nothing to try, so they come to nothing.
        zero.store_slice(&mut parents.arrays[3][end..][..V::LEN]);
        let (mut read, mut kept, mut born) = (start, start, children.len);
        let (mut last_but_one, mut solutions) = (0, 0);
        while read < end {
            let taken: V = parents.load(simd, 0, read);
            let falling: V = parents.load(simd, 1, read);
            let rising: V = parents.load(simd, 2, read);
            let untried: V = parents.load(simd, 3, read);
            read += V::LEN;

            let queen = untried & (zero - untried);
            let left = untried ^ queen;
            kept += parents.store(kept, [taken, falling, rising, left], left.simd_ne(zero));

            let (taken, falling, rising) =
                (taken | queen, (falling | queen) << next.gap, (rising | queen) >> next.gap);
            let free = next_free & !(taken | falling | rising);
            let is_real = queen.simd_ne(zero);
            let (far_falling, far_rising) = (falling << second.gap, rising >> second.gap);
            let free_second = second_free & !(taken | far_falling | far_rising);
            if IS_LAST {
                // Two squares are not yet taken, so there are at most two ways to finish.
                let low = free & (zero - free);
                for choice in [low, free ^ low] {
                    let is_made = is_real & choice.simd_ne(zero);
                    let last = free_second & !(choice | choice << second.gap | choice >> second.gap);
                    last_but_one += lanes_set(is_made);
                    solutions += lanes_set(is_made & last.simd_ne(zero));
                }
            } else {
                // A child lives if none of these is zero, and a minimum costs less than a comparison.
                let mut least = queen.min(free);
                if LOOKS_AHEAD {
                    let free_third =
                        third_free & !(taken | far_falling << third.gap | far_rising >> third.gap);
                    least = least.min(free_second.min(free_third));
                }
                born += children.store(born, [taken, falling, rising, free], least.simd_ne(zero));
            }
        }
        (parents.len, children.len) = (kept, born);
        self.found.nodes += (end - start + last_but_one + solutions) as u64;
        self.found.solutions += solutions as u64;
    }
}

enum Lanes {
    Bits16(Search<u16>),
    Bits32(Search<u32>),
}

/// A search of a plan of three lines or more, in the narrowest lanes that hold it.
pub struct Kernel {
    search: Lanes,
    level: Level,
}

impl Kernel {
    /// The most squares in a line.
    pub const WIDEST: usize = 32;
    /// The fewest lines in a plan.
    pub const FEWEST_LINES: usize = 3;

    /// A search that has not begun, on the instructions of `level`.
    pub fn new(plan: Plan, mode: Mode, level: Level) -> Self {
        let search = if plan.width <= 16 {
            Lanes::Bits16(Search::new(plan, mode))
        } else {
            Lanes::Bits32(Search::new(plan, mode))
        };
        Self { search, level }
    }

    /// Goes on until it is done, which it says, or has found more than `max_nodes` in all.
    // Inlined into a caller that is optimised for size, it would be too.
    #[inline(never)]
    pub fn run(&mut self, max_nodes: u64) -> bool {
        match &mut self.search {
            Lanes::Bits16(search) => dispatch!(self.level, simd => search.run(simd, max_nodes)),
            Lanes::Bits32(search) => dispatch!(self.level, simd => search.run(simd, max_nodes)),
        }
    }

    /// What it has found so far.
    pub fn found(&self) -> Found {
        match &self.search {
            Lanes::Bits16(search) => search.found,
            Lanes::Bits32(search) => search.found,
        }
    }
}
