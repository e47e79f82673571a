//! A search that is right, and whose result is lost, miscounted or misprinted.

use backtrack_recording::{StepKind, Value};

use super::{Case, suspects};
use crate::data;
use crate::finding::Finding;
use crate::search::Trial;
use crate::source::Place;
use crate::symptom::{Symptom, counted};

impl Case<'_> {
    /// The lines that run on a solution, and on nothing else.
    fn base_case_body(&self, solved: &Trial) -> Vec<Option<Place>> {
        let steps = solved.child.map_or(self.before(solved), |child| self.preamble(child));
        let test = steps.clone().filter(|&step| self.is_own(step) && self.is_branch(step));
        let from = if solved.child.is_some() {
            test.clone().find(|&it| self.recording.step(it).test == Some(true))
        } else {
            test.clone().next_back()
        };
        let own = (from.unwrap_or(steps.start) + 1..steps.end).filter(|&step| self.is_own(step));
        own.take(2).chain(from).map(|step| self.place(step)).collect()
    }

    /// Follows a solution up the stack, to the call that does not hand it on.
    fn lost_success(&self, solved: &Trial) -> Option<Finding> {
        let Self { recording, search, .. } = *self;
        let has_result = |visit: usize| {
            recording.step(search.visits[visit].last).value.is_some_and(|it| it != Value::Null)
        };
        if !(0..search.visits.len()).take(10_000).any(has_result) {
            return None;
        }
        if let Some(full) = solved.child.filter(|&child| !self.succeeds(child)) {
            let last = search.visits[full].last;
            let message = "The board is full at the base case, but {line} does not report success.";
            let finding =
                Finding::new("wrong-result", message).at(last).showing(self.witness(full, None, None));
            let body = self.base_case_body(solved);
            let falls_through = !search.visits[full].trials.is_empty();
            return Some(
                finding
                    .blaming(if falls_through { &body } else { &[] })
                    .blaming(&[self.place(last)])
                    .blaming(&body),
            );
        }
        let trial = std::iter::once(solved).chain(search.ancestry(solved.visit)).find(|it| {
            !self.succeeds(it.visit)
                || it.last < search.visits[it.visit].last
                    && search.trials_of(it.visit).any(|next| next.first > it.last)
        })?;
        let (step, last) = (search.after(trial).start.min(trial.last), search.visits[trial.visit].last);
        let returns = trial.last == last && search.trials_of(trial.visit).count() < self.subject.n;
        let message = match returns {
            true => format!(
                "`{}` has found a solution, but {{line}} does not hand that on to its caller.",
                self.name()
            ),
            false => format!(
                "`{}` has found a solution, but {{line}} ignores its result, and the search goes on.",
                self.name()
            ),
        };
        let finding = Finding::new("result-ignored", message).at(step).showing(self.witness(
            solved.child.unwrap_or(solved.visit),
            None,
            None,
        ));
        Some(finding.blaming(&[
            self.place(last).filter(|_| returns),
            self.place(step),
            self.place(trial.last),
            self.place(last),
        ]))
    }

    /// The first call that returns a false count, although each call that it made returned a true one.
    async fn false_return(&self) -> Option<Finding> {
        let Self { recording, search, subject, .. } = *self;
        let result = |visit: usize| recording.step(search.visits[visit].last).value.and_then(data::int);
        let mut below = vec![0; search.visits.len()];
        for trial in &search.trials {
            self.pace.spend(2).await;
            if search.solves(trial, subject.n) {
                let visits = trial
                    .child
                    .into_iter()
                    .chain([trial.visit])
                    .chain(search.ancestry(trial.visit).map(|it| it.visit));
                visits.for_each(|visit| below[visit] += 1);
            }
        }
        let own = |&visit: &usize| {
            recording.call(search.visits[visit].call).function == search.plan.search.function
        };
        let visits = || (0..below.len()).filter(own);
        visits().find_map(result)?;
        let visit = visits()
            .filter(|&it| result(it) != Some(below[it] as i64))
            .min_by_key(|&it| search.visits[it].last)?;
        let (last, truth) = (search.visits[visit].last, counted(below[visit], "solution"));
        let returned = result(visit).map_or("no number".into(), |it| it.to_string());
        let finding =
            |kind, message| Finding::new(kind, message).at(last).showing(self.witness(visit, None, None));
        Some(if below[visit] > 0 && !search.visits[visit].trials.is_empty() {
            let message = format!(
                "{{Line}} does not add up what the recursive calls return: this call has {truth} under it, but returns {returned}."
            );
            let start = search.trials_of(visit).next().and_then(|trial| self.place(trial.first - 1));
            finding("result-ignored", message).blaming(&[self.site(), self.place(last), start])
        } else {
            let message = format!("{{Line}} returns {returned} for a board that leads to {truth}.");
            finding("wrong-result", message)
                .blaming(&[self.place(last)])
                .blaming(&self.sources_of_result(visit))
                .blaming(&[self.site()])
        })
    }

    /// `shown` is the step that gave the wrong answer.
    pub(super) async fn mishandled(&self, symptom: Symptom, shown: u32) -> Finding {
        let Self { recording, search, subject, .. } = *self;
        self.pace.spend(search.trials.len()).await;
        let solved = search.trials.iter().find(|trial| search.solves(trial, subject.n));
        let body = solved.map_or(Vec::new(), |trial| self.base_case_body(trial));
        let printing = suspects::printing(recording, shown);
        let is_from_search =
            search.visits.first().is_some_and(|root| recording.step(root.last).kind == StepKind::Return);
        let found = match (symptom, solved) {
            (Symptom::FalseCount(_), _) => self.false_return().await,
            (Symptom::NoSolution, Some(solved)) => self.lost_success(solved),
            (Symptom::BadBoard, Some(solved)) if is_from_search => self
                .undone_after_success(solved, shown)
                .map(|undone| self.lost_success(solved).unwrap_or(undone)),
            // A base case that exits or throws leaves no move for the judge to find wrong.
            (Symptom::BadBoard, None) => {
                let is_base = |&visit: &usize| {
                    search.visits[visit].trials.is_empty() && search.visits[visit].depth < subject.n
                };
                search.visits.len().checked_sub(1).filter(is_base).map(|it| self.early_base_case(it, None))
            }
            _ => None,
        };
        let rest = [self.site(), self.root_site()];
        match (found, symptom) {
            (Some(found), _) => found.blaming(&printing[..printing.len().min(1)]),
            (None, Symptom::FalseCount(number)) => {
                let counting = suspects::counting(recording, shown, number, self.pace).await;
                let finding =
                    Finding::new("wrong-count", "The search is right, but its count goes wrong at {line}.");
                finding
                    .blaming(&counting[..counting.len().min(2)])
                    .blaming(&body[..body.len().min(1)])
                    .blaming(&printing)
                    .blaming(&rest)
            }
            (None, Symptom::NoSolution) => {
                let finding = Finding::new(
                    "wrong-printing",
                    "The search comes to a solution, but {line} does not report it.",
                );
                let test = (1..shown)
                    .rev()
                    .take(20)
                    .find(|&step| self.is_branch(step))
                    .and_then(|step| self.place(step));
                finding.blaming(&[test]).blaming(&body).blaming(&printing).blaming(&rest)
            }
            (None, _) => {
                let finding = Finding::new(
                    "wrong-printing",
                    "The search is right, but what it finds is not shown as it is: see {line}.",
                );
                finding
                    .blaming(&printing[..printing.len().min(2)])
                    .blaming(&body)
                    .blaming(&printing)
                    .blaming(&rest)
            }
        }
    }
}
