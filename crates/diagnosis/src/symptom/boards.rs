//! Checks the boards that a run shows.

use backtrack_core::search::Goal;
use rustc_hash::FxHashSet;

use super::{Comparison, Outcome, Symptom, counted, key, turned};
use crate::Witness;
use crate::answer::Shown;
use crate::finding::Finding;
use crate::source::has_any;

impl Comparison<'_> {
    fn bad_board(&self, Shown { checked, step, .. }: &Shown) -> Finding {
        let attack = checked.verdict.conflicts.first().copied();
        let (n, queens) = (self.subject.n, checked.queens.len());
        let message = match attack {
            Some(attack) if queens <= n => format!(
                "The answer has queens at {} and at {}, which attack each other.",
                self.subject.name_square(attack.from),
                self.subject.name_square(attack.to)
            ),
            _ => format!("The answer has a board with {}, not {n}.", counted(queens, "queen")),
        };
        let witness = Witness { attack, square: attack.map(|it| it.to), ..self.witness(&checked.queens) };
        Finding::new("wrong-board", message).at(*step).showing(witness)
    }

    /// The boards of the statement that prints the answer. Others may show the way there.
    pub(super) fn main_boards(&self) -> Result<Vec<&Shown>, Box<Outcome>> {
        let boards = &self.answer.boards;
        let mut tally: Vec<(u64, usize, bool)> = Vec::new();
        for board in boards {
            let place = tally.iter().take(50).position(|it| it.0 == board.site).unwrap_or_else(|| {
                tally.push((board.site, 0, true));
                tally.len() - 1
            });
            tally[place].1 += 1;
            tally[place].2 &= board.checked.verdict.solved;
        }
        let best = tally.iter().filter(|it| it.2).max_by_key(|it| it.1);
        let clashing = boards.iter().find(|board| board.checked.verdict.conflict_count > 0);
        // The progress of a search that is followed has been left out already.
        let Some(bad) = clashing
            .or(boards.iter().find(|board| !board.checked.verdict.solved))
            .filter(|_| best.is_none() || clashing.is_some() || self.subject.search.is_some())
        else {
            return Ok(boards.iter().filter(|board| best.is_some_and(|it| it.0 == board.site)).collect());
        };
        let unsure = "The program prints boards that are not solutions, which may only show its progress. Print just the answer to settle it.";
        let unsure = Finding::new("unclear-answer", unsure).at(bad.step);
        let sizes = || boards.iter().map(|board| board.checked.queens.len());
        let is_growing = sizes().min() != sizes().max() && sizes().min() <= Some(1) && boards.len() > 2;
        let has_solution = boards.iter().any(|board| board.checked.verdict.solved);
        Err(Box::new(match () {
            () if self.total() == Some(0) && sizes().max() < Some(self.subject.n) => return Ok(Vec::new()),
            () if best.is_some() && clashing.is_none() => Outcome::Doubt(unsure),
            () if best.is_some() || is_growing || has_solution && clashing.is_none() => {
                Outcome::Suspect(Symptom::BadBoard, self.bad_board(bad), unsure)
            }
            () => Outcome::Wrong(Symptom::BadBoard, self.bad_board(bad)),
        }))
    }

    pub(super) fn check_boards(&self, boards: &[&Shown], is_counted: bool) -> Outcome {
        let mut printed = FxHashSet::default();
        let repeats: Vec<_> =
            boards.iter().filter(|board| !printed.insert(key(&board.checked.queens))).collect();
        let roots =
            self.subject.search.iter().flat_map(|it| &it.visits).filter(|visit| visit.depth == 0).count();
        if let (Some(repeat), true) = (repeats.first(), self.goal != Some(Goal::First) && roots < 2) {
            let finding =
                Finding::new("repeated-solution", "The answer has the same solution more than once.");
            return Outcome::Wrong(
                Symptom::Repeated,
                finding.at(repeat.step).showing(self.witness(&repeat.checked.queens)),
            );
        }
        let found = printed.len();
        if Some(found) == self.total() {
            return self.right(&format!("it has {}, and no other exists", counted(found, "solution")));
        }
        if self.goal == Some(Goal::First) || self.goal.is_none() && found == 1 {
            let right = self.right(if is_counted {
                "its board is a solution, and its count is true"
            } else {
                "its board is a solution"
            });
            let goes_on = self.goal.is_none() && self.met.len() == 1 && !self.stopped_on_solution();
            return match (right, self.total().filter(|_| goes_on)) {
                (Outcome::Right(right), Some(total)) => {
                    let message = format!("The search goes on, but finds only 1 of the {total} solutions.");
                    Outcome::RightForOne(right, Finding::new("missing-solution", message))
                }
                (right, _) => right,
            };
        }
        let Some(total) = self.total() else { return self.too_big() };
        let step = boards[boards.len() - 1].step;
        let finding =
            Finding::new("missing-solution", format!("The answer has {found} of the {total} solutions."));
        let finding = self.with_missing(finding.at(step), &printed);
        let unsure = format!(
            "The program shows {found} of the {total} solutions, and each is right. If it should show all, say so with the goal."
        );
        let unsure = Finding::new("some-solutions", unsure).at(step);
        let may_sift = self
            .recording
            .files()
            .iter()
            .any(|file| has_any(&file.text, "uniq fundament symmetr rotat random limit"));
        match self.goal {
            Some(_) if is_counted && found == 1 => Outcome::Suspect(Symptom::Missing, finding, unsure),
            Some(_) => Outcome::Wrong(Symptom::Missing, finding),
            None if self.stopped_on_solution() || may_sift => Outcome::Doubt(unsure),
            None if self.subject.search.is_some() => Outcome::Suspect(Symptom::Missing, finding, unsure),
            // With no search to follow, only a gap shows that it did not just stop early.
            None if self.has_gap(&printed) => Outcome::Wrong(Symptom::Missing, finding),
            None => Outcome::Doubt(unsure),
        }
    }

    /// Whether the solutions are not the first few in order, by rows or by columns.
    fn has_gap(&self, printed: &FxHashSet<Vec<u8>>) -> bool {
        let firsts = || self.solutions.iter().flatten().take(printed.len());
        !firsts().all(|it| printed.contains(&key(it)))
            && !firsts().all(|it| printed.contains(&key(&turned(it))))
    }
}
