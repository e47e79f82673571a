//! Compares a run's answer with the engine's.

use backtrack_core::queens::Square;
use backtrack_core::search::Goal;
use backtrack_recording::Recording;
use rustc_hash::FxHashSet;

use crate::Witness;
use crate::answer::{self, Answer, Count, Label, Shown};
use crate::data;
use crate::finding::Finding;
use crate::pace::Pace;
use crate::source::{self, has_any};
use crate::subject::Subject;

/// The way in which an answer is wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symptom {
    BadBoard,
    Missing,
    Repeated,
    FalseCount(i64),
    /// It says that there is no solution, or finds none.
    NoSolution,
    /// It crashed, or does not end.
    Failure,
}

pub enum Outcome {
    Right(Finding),
    /// It is right if it is after one solution, and has the second finding against it if it is after more.
    RightForOne(Finding, Finding),
    Wrong(Symptom, Finding),
    /// It is wrong if the search is seen to be at fault, and otherwise in doubt for the second reason.
    Suspect(Symptom, Finding, Finding),
    Doubt(Finding),
}

pub struct Comparison<'a> {
    recording: &'a Recording,
    subject: &'a Subject,
    goal: Option<Goal>,
    answer: Answer,
    solutions: Option<Vec<Vec<Square>>>,
    /// The step of each solution that the search came to.
    met: Vec<u32>,
}

fn key(queens: &[Square]) -> Vec<u8> {
    let mut rows = vec![0; queens.len()];
    queens.iter().for_each(|queen| rows[queen.col - 1] = queen.row as u8);
    rows
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn doubt(kind: &'static str, message: impl Into<String>) -> Outcome {
    Outcome::Doubt(Finding::new(kind, message))
}

impl<'a> Comparison<'a> {
    pub async fn new(
        recording: &'a Recording,
        subject: &'a Subject,
        goal: Option<Goal>,
        pace: &Pace,
    ) -> Self {
        let mut answer = Answer::read(recording, subject, pace).await;
        let start =
            subject.search.as_ref().and_then(|search| search.visits.first()).map_or(0, |root| root.first);
        let is_blank = |board: &Shown| board.checked.queens.is_empty();
        let has_later = answer.boards.iter().any(|board| !is_blank(board));
        // The empty board, shown at the start, is no answer.
        let first_site = answer.boards.first().filter(|&it| is_blank(it) && has_later).map(|it| it.step);
        answer.boards.retain(|board| board.step >= start && Some(board.step) != first_site);
        let solutions = answer::solutions(subject.n, pace).await;
        Self {
            recording,
            subject,
            goal,
            answer,
            solutions,
            met: subject.solution_steps(recording, pace).await,
        }
    }

    fn total(&self) -> Option<usize> {
        self.solutions.as_ref().map(Vec::len)
    }

    fn witness(&self, queens: &[Square]) -> Witness {
        Witness { origin: self.subject.origin, queens: queens.into(), ..Witness::default() }
    }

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

    /// A solution that is not among these, to show.
    fn with_missing(&self, finding: Finding, printed: &FxHashSet<Vec<u8>>) -> Finding {
        let missing = self.solutions.iter().flatten().find(|queens| !printed.contains(&key(queens)));
        Finding { witness: missing.map(|queens| self.witness(queens)), ..finding }
    }

    /// Whether the search tried nothing more after its last solution.
    fn stopped_on_solution(&self) -> bool {
        let last_trial = self.subject.search.as_ref().and_then(|search| search.trials.last());
        last_trial.is_some_and(|trial| self.met.last().is_some_and(|&step| step >= trial.first))
    }

    /// Whether a number is one that the search itself came to, whatever the words beside it.
    fn is_from_search(&self, number: i64) -> bool {
        let root = self.subject.search.as_ref().and_then(|search| search.visits.first());
        root.and_then(|root| self.recording.result_of(root.call)).and_then(data::int) == Some(number)
            || root.is_some() && number > 0 && number == self.met.len() as i64
    }

    /// Gives whether a right count is stated, or the outcome if a false one is.
    fn check_counts(&self, boards: usize) -> Result<bool, Outcome> {
        let counts = &self.answer.claims.counts;
        let Some(total) = self.total() else { return Ok(false) };
        let wants_one = self.goal == Some(Goal::First)
            || self.goal.is_none()
                && boards == 1
                && (self.subject.search.is_none() || self.stopped_on_solution());
        let is_right = |count: &&Count| count.number == total as i64;
        let is_stated = counts.iter().any(|count| is_right(&count));
        for count in
            counts.iter().filter(|count| !is_right(count) && !(wants_one && count.number == boards as i64))
        {
            let Count { number, step, label } = *count;
            let message = format!(
                "The program counts {number}, but {} queens have {}.",
                self.subject.n,
                counted(total, "solution")
            );
            let finding = Finding::new("wrong-count", message).at(step);
            let unsure = format!(
                "The program prints {number}, which may be meant as the number of solutions. That is {total}."
            );
            let unsure = Finding::new("unclear-answer", unsure).at(step);
            let may_be_yes = number == 1
                && label == Label::Bare
                && self.goal != Some(Goal::All)
                && self.stopped_on_solution();
            let is_alone = boards == 0 && counts.len() == 1 && !self.answer.is_unread;
            return Err(match label {
                _ if may_be_yes => Outcome::Doubt(unsure),
                Label::Solutions if !is_stated => Outcome::Wrong(Symptom::FalseCount(number), finding),
                Label::Bare if !is_stated && (is_alone || self.is_from_search(number)) => {
                    Outcome::Wrong(Symptom::FalseCount(number), finding)
                }
                Label::Other if is_stated || boards > 0 && !self.is_from_search(number) => continue,
                Label::Families | Label::Bare if is_stated => continue,
                _ => Outcome::Suspect(Symptom::FalseCount(number), finding, unsure),
            });
        }
        Ok(is_stated)
    }

    fn right(&self, what: &str) -> Outcome {
        let n = self.subject.n;
        let message = format!(
            "For n = {n} the answer is right: {what}. That speaks of this run alone, and another size may still go wrong."
        );
        Outcome::Right(Finding { step: self.met.first().copied(), ..Finding::new("correct", message) })
    }

    /// The boards of the statement that prints the answer. Others may show the way there.
    fn main_boards(&self) -> Result<Vec<&Shown>, Outcome> {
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
        let Some(bad) = clashing
            .or(boards.iter().find(|board| !board.checked.verdict.solved))
            .filter(|_| best.is_none() || clashing.is_some())
        else {
            return Ok(boards.iter().filter(|board| best.is_some_and(|it| it.0 == board.site)).collect());
        };
        let unsure = "The program prints boards that are not solutions, which may only show its progress. Print just the answer to settle it.";
        let unsure = Finding::new("unclear-answer", unsure).at(bad.step);
        let sizes = || boards.iter().map(|board| board.checked.queens.len());
        let is_growing = sizes().min() != sizes().max() && sizes().min() <= Some(1) && boards.len() > 2;
        let has_solution = boards.iter().any(|board| board.checked.verdict.solved);
        Err(match () {
            () if self.total() == Some(0) && sizes().max() < Some(self.subject.n) => return Ok(Vec::new()),
            () if best.is_some() || is_growing || has_solution && clashing.is_none() => {
                Outcome::Suspect(Symptom::BadBoard, self.bad_board(bad), unsure)
            }
            () => Outcome::Wrong(Symptom::BadBoard, self.bad_board(bad)),
        })
    }

    fn check_boards(&self, boards: &[&Shown], is_counted: bool) -> Outcome {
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
        let turned = |queens: &[Square]| {
            queens.iter().map(|it| Square { row: it.col, col: it.row }).collect::<Vec<_>>()
        };
        !firsts().all(|it| printed.contains(&key(it)))
            && !firsts().all(|it| printed.contains(&key(&turned(it))))
    }

    fn too_big(&self) -> Outcome {
        doubt(
            "too-big",
            "A count, or a list of all solutions, is checked only up to n = 12. Run it on a smaller board.",
        )
    }

    fn no_answer(&self) -> Outcome {
        let (n, Answer { is_unread, is_silent, has_numbers, .. }) = (self.subject.n, &self.answer);
        let searched = self.subject.search.is_some() && !self.recording.ending().is_cut;
        let advice = "Print each solution as a grid or a list of columns, or print how many there are.";
        let unsure = match self.met.len() {
            0 => format!("No answer could be read from this run. {advice}"),
            met if *is_silent => {
                format!("The search comes to {}, but prints nothing. {advice}", counted(met, "solution"))
            }
            met => format!(
                "The search comes to {}, but no answer could be read from its output. {advice}",
                counted(met, "solution")
            ),
        };
        let unsure = Finding { step: self.met.first().copied(), ..Finding::new("no-answer", unsure) };
        let verb = if self.met.is_empty() { "finds" } else { "shows" };
        let message = format!("The program {verb} no solution, though {n} queens have one.");
        let finding = Finding::new("no-solution-found", message);
        let finding = self.with_missing(finding, &FxHashSet::default());
        match self.total() {
            Some(0) if searched && !is_unread => self.right("it shows no solution, and there is none"),
            Some(0) => Outcome::Doubt(unsure),
            _ if !self.answer.claims.counts.is_empty() && self.total().is_none() => self.too_big(),
            // What could not be read may be a right answer, from a search that was not understood.
            _ if searched && (*is_silent || self.met.is_empty() && !is_unread && !has_numbers) => {
                Outcome::Suspect(Symptom::NoSolution, finding, unsure)
            }
            _ if *is_silent && self.met.is_empty() && source::has_idle_print(self.recording) => {
                Outcome::Wrong(Symptom::NoSolution, finding)
            }
            _ => Outcome::Doubt(unsure),
        }
    }

    fn compare(&self) -> Result<Outcome, Outcome> {
        if let Some((step, fault)) = &self.answer.misshapen {
            let finding = Finding::new("wrong-board", format!("The board that is printed {fault}."));
            return Err(Outcome::Wrong(Symptom::BadBoard, finding.at(*step)));
        }
        let boards = self.main_boards()?;
        match self.answer.claims.none {
            Some(_) if self.total() == Some(0) => return Ok(self.right("there is no solution")),
            Some(step) => {
                let message = format!(
                    "The program says that there is no solution, but {} queens have one.",
                    self.subject.n
                );
                let finding = self
                    .with_missing(Finding::new("no-solution-found", message).at(step), &FxHashSet::default());
                return Err(Outcome::Wrong(Symptom::NoSolution, finding));
            }
            None => {}
        }
        if let Some(step) = self.answer.claims.running_total {
            let unsure =
                "The program prints many different totals. Print the count once, when the search is over.";
            return Err(Outcome::Doubt(Finding::new("unclear-answer", unsure).at(step)));
        }
        let is_counted = self.check_counts(boards.len())?;
        Ok(match self.total() {
            _ if !boards.is_empty() => self.check_boards(&boards, is_counted),
            Some(total) if is_counted && !self.answer.is_unread => {
                self.right(&format!("it counts {}", counted(total, "solution")))
            }
            _ => self.no_answer(),
        })
    }

    pub fn outcome(&self) -> Outcome {
        self.compare().unwrap_or_else(|outcome| outcome)
    }
}
