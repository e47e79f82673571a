//! How much a search looks like one for queens.

use super::{Cell, FALLING, LANE, RISING, Search, legal_prefix};

const MOST_LOOKED_AT: usize = 400;

impl Search {
    /// Higher for a plan under which turns differ, safe squares are taken and attacked ones are not.
    pub(super) fn score(&self) -> i64 {
        // With no loop, and never a second call, there is nothing to choose.
        if self.plan.search.head.is_none() && self.visits.iter().all(|visit| visit.trials.len() < 2) {
            return 0;
        }
        let [mut distinct, mut taken, mut refused] = [(0, 0); 3];
        let tally =
            |(good, all): &mut (i64, i64), holds: bool| (*good, *all) = (*good + i64::from(holds), *all + 1);
        for trial in self.trials.iter().take(MOST_LOOKED_AT) {
            let mut earlier = self.trials_of(trial.visit).take_while(|other| other.first < trial.first);
            let is_plausible = (-1..=65).contains(&trial.cell.lane);
            tally(&mut distinct, is_plausible && earlier.all(|other| other.cell != trial.cell));
            if self.visits[trial.visit].depth > 0 {
                let is_safe = trial.cell.attacks_from(&self.path(trial.visit)) == 0;
                tally(if trial.is_taken { &mut taken } else { &mut refused }, is_safe == trial.is_taken);
            }
        }
        let share = |(good, all): (i64, i64)| (100 * good + 50) / (all + 1);
        // A number that stays the same from turn to turn is no choice.
        if share(distinct) < 50 && !self.plan.search.is_declared {
            return 0;
        }
        3 * share(distinct) + share(taken) + share(refused) + 40 * i64::from(self.plan.search.is_declared)
    }

    /// The lowest and highest lanes that were tried.
    pub fn lanes(&self, visits: std::ops::Range<usize>) -> Option<(i64, i64)> {
        let trials = visits.take(MOST_LOOKED_AT).flat_map(|visit| self.trials_of(visit).take(100));
        let lanes = trials.filter(|trial| trial.is_read()).map(|trial| trial.cell.lane);
        lanes.fold(None, |range, lane| {
            Some(range.map_or((lane, lane), |(low, high): (i64, i64)| (low.min(lane), high.max(lane))))
        })
    }

    /// Whether it begins as a search does that heeds these lines and no others, for long enough to rule out chance.
    fn heeds(&self, lines: u8, n: usize) -> bool {
        let (mut diagonals, mut taken, mut is_faultless) = (0, 0, true);
        for trial in self.trials.iter().take(MOST_LOOKED_AT).filter(|trial| trial.cell.is_on(n)) {
            let attacks = trial.cell.attacks_from(&self.path(trial.visit)) & lines;
            is_faultless = (attacks == 0) == trial.is_taken;
            if !is_faultless {
                break;
            }
            diagonals += usize::from(attacks != 0 && attacks & LANE == 0);
            taken += usize::from(trial.is_taken);
        }
        diagonals >= 3 && taken >= 3 || is_faultless && diagonals >= 1 && taken >= 2
    }

    /// Whether the calls alone show a search for queens, right or wrong.
    pub fn is_for_queens(&self, n: usize) -> bool {
        let (mut deep, mut illegal) = (0, 0);
        for trial in self.trials.iter().filter(|trial| trial.is_taken).take(MOST_LOOKED_AT) {
            let mut queens: Vec<Cell> = self.path(trial.visit);
            queens.push(trial.cell);
            deep += usize::from(queens.len() > 2);
            illegal += usize::from(legal_prefix(&queens, n) < queens.len());
        }
        let both = FALLING | RISING;
        illegal == 0 && deep >= 4
            || [LANE | both, LANE | FALLING, LANE | RISING, both].iter().any(|&lines| self.heeds(lines, n))
    }
}
