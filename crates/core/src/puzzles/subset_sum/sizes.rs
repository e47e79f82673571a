//! A subtree's size depends only on the numbers left and on the sum still needed. For given numbers it is
//! a step function of that sum, with no more steps than there are sums, nor than twice the subsets.

/// About 1.5 MB, which takes about a millisecond to fill.
pub(super) const MOST_STEPS: usize = 1 << 16;

/// The nodes and the solutions of a subtree. A choice that fails its test has neither.
pub(super) type Tally = [u64; 2];

/// A tally that holds from one sum needed up to that of the next step.
#[derive(Clone, Copy, Debug)]
struct Step {
    from: i64,
    tally: Tally,
}

/// The step functions for the last numbers of a list, as many as fit.
#[derive(Debug)]
pub(super) struct Sizes {
    /// By how many numbers are left. Each begins and ends with a step beyond any sum.
    levels: Vec<Vec<Step>>,
}

const FIRST: Step = Step { from: i64::MIN / 2, tally: [0, 0] };
const LAST: Step = Step { from: i64::MAX / 2, tally: [0, 0] };

impl Sizes {
    pub fn new(numbers: &[u64], target: u64, mut room: usize) -> Self {
        let mut levels = vec![vec![FIRST, Step { from: 0, tally: [1, 1] }, Step { from: 1, ..FIRST }, LAST]];
        let (target, total) = (target as i64, numbers.iter().sum::<u64>() as i64);
        let mut undecided = 0;
        for &number in numbers.iter().rev() {
            let below = &levels[levels.len() - 1];
            // Each step below makes two at most.
            if 2 * below.len() > room {
                break;
            }
            undecided += number as i64;
            let least = (target - (total - undecided)).max(0);
            let level = level_above(below, number as i64, least, undecided.min(target));
            room = room.saturating_sub(level.len());
            levels.push(level);
        }
        Self { levels }
    }

    /// The tally for the last `numbers` of the list, which add up to `undecided`. It walks down to a level
    /// that it has, and gives up if that takes more than `visits`.
    pub fn tally(&self, numbers: &[u64], undecided: u64, needed: u64, visits: &mut u64) -> Option<Tally> {
        // A sum that is past the target has wrapped around, and fails here too.
        if needed > undecided {
            return Some([0, 0]);
        }
        *visits = visits.checked_sub(1)?;
        if let Some(steps) = self.levels.get(numbers.len()) {
            return Some(steps[steps.partition_point(|step| step.from <= needed as i64) - 1].tally);
        }
        let (&number, later) = numbers.split_first()?;
        let taken = self.tally(later, undecided - number, needed.wrapping_sub(number), visits)?;
        Some(parent(taken, self.tally(later, undecided - number, needed, visits)?))
    }
}

#[inline(always)]
fn parent(taken: Tally, skipped: Tally) -> Tally {
    [1 + taken[0] + skipped[0], taken[1] + skipped[1]]
}

/// Merges the level below with itself moved up by `number`, over the sums that a node can need.
fn level_above(below: &[Step], number: i64, least: i64, most: i64) -> Vec<Step> {
    let mut level = Vec::with_capacity(2 * below.len());
    level.push(FIRST);
    let (mut from, mut taken, mut skipped) = (least, 0, 0);
    while from <= most {
        while below[taken + 1].from + number <= from {
            taken += 1;
        }
        while below[skipped + 1].from <= from {
            skipped += 1;
        }
        level.push(Step { from, tally: parent(below[taken].tally, below[skipped].tally) });
        from = (below[taken + 1].from + number).min(below[skipped + 1].from);
    }
    level.push(Step { from: most + 1, ..FIRST });
    level.push(LAST);
    level.shrink_to_fit();
    level
}
