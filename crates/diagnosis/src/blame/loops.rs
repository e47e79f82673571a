//! A loop that does not give each lane one turn.

use std::iter::successors;

use backtrack_recording::StepKind;

use super::Case;
use crate::finding::Finding;
use crate::search::{Cell, Trial};
use crate::source::Place;
use crate::{data, ending};

impl Case<'_> {
    fn head(&self, visit: usize) -> Option<Place> {
        let first = self.search.trials_of(visit).next().map(|trial| trial.first);
        let plan = &self.search.plan;
        first
            .and_then(|step| self.place(step))
            .or(plan.search.head.map(|line| (plan.site.0, line)))
            .or(self.site())
    }

    /// The loop's head, and the lines that set what it reads.
    fn loop_lines(&self, visit: usize, step: u32) -> Vec<Option<Place>> {
        let head = self.head(visit);
        let mut lines = vec![head];
        lines.extend(head.map_or(Vec::new(), |head| ending::origins(self.recording, step, head)));
        lines.push(self.site());
        lines
    }

    /// Whether a call's result would pass for success.
    pub(super) fn succeeds(&self, visit: usize) -> bool {
        let last = self.search.visits[visit].last;
        let step = self.recording.step(last);
        step.kind == StepKind::Return
            && step.value.is_some_and(|value| data::is_truthy(self.recording, value, last))
    }

    /// Whether a solution lies under a trial, as the program searched it.
    pub(super) fn leads_to_solution(&self, trial: &Trial) -> bool {
        let trials = &self.search.trials;
        let under = &trials[trials.partition_point(|it| it.first < trial.first)..];
        under.iter().take_while(|it| it.first <= trial.last).any(|it| self.search.solves(it, self.subject.n))
    }

    /// The loop was left from inside this trial, with `cell` still to come.
    fn left_early(&self, trial: &Trial, cell: Cell) -> Finding {
        let (search, square) = (self.search, self.subject.name(cell));
        let end = search.plan.search.head.and_then(|head| {
            let body = crate::source::around(
                self.recording,
                (search.plan.site.0, head),
                backtrack_recording::BlockKind::Loop,
            )
            .next()?;
            (trial.first..=trial.last).rev().take(100).find(|&step| {
                self.is_own(step) && (body.line..=body.last).contains(&self.recording.step(step).line)
            })
        });
        let exit = end.unwrap_or(trial.last);
        let finding = |kind, message| {
            Finding::new(kind, message).at(exit).showing(self.witness(trial.visit, Some(cell), None))
        };
        let name = self.name();
        match trial.child.filter(|_| trial.is_taken) {
            Some(child) if self.succeeds(child) && !self.leads_to_solution(trial) => {
                let last_taken = |visit| search.trials_of(visit).next_back().filter(|it| it.is_taken);
                let deeper = |&visit: &usize| last_taken(visit)?.child.filter(|&it| self.succeeds(it));
                let child = successors(Some(child), deeper).last().unwrap_or(child);
                let ends_in_loop = last_taken(child).filter(|it| it.child.is_none());
                if search.visits[child].trials.is_empty() || ends_in_loop.is_some() {
                    return self.early_base_case(child, ends_in_loop);
                }
                let message = format!(
                    "{{Line}} reports success from a dead end, so the search stops without trying {square}."
                );
                let last = search.visits[child].last;
                Finding { step: Some(last), ..finding("false-success", message) }
                    .blaming(&[self.place(last), self.site()])
                    .blaming(&self.sources_of_result(child))
            }
            Some(_) => {
                let message = format!(
                    "{{Line}} leaves the loop after one call of `{name}`, whatever is left to try, so {square} never gets its turn."
                );
                finding("return-in-loop", message).blaming(&[
                    self.place(exit),
                    self.site(),
                    self.head(trial.visit),
                ])
            }
            None => {
                let message = format!(
                    "{{Line}} leaves the loop at {}, so {square}, which is safe, never gets its turn.",
                    self.subject.name(trial.cell)
                );
                finding("return-in-loop", message).blaming(&[self.place(exit), self.head(trial.visit)])
            }
        }
    }

    /// The lines that set what a visit returns.
    pub(super) fn sources_of_result(&self, visit: usize) -> Vec<Option<Place>> {
        let last = self.search.visits[visit].last;
        self.place(last).map_or(Vec::new(), |place| ending::origins(self.recording, last, place))
    }

    pub(super) fn untried(&self, visit: usize, cell: Cell) -> Finding {
        let Self { search, subject, recording, .. } = *self;
        let is_head = |step: u32| self.place(step) == self.head(visit);
        let Some(last) = search.trials_of(visit).next_back() else {
            let Some(step) =
                self.preamble(visit).rfind(|&step| is_head(step) && search.plan.search.head.is_some())
            else {
                return self.early_base_case(visit, None);
            };
            let message =
                format!("The loop at {{line}} has no turn at all, though {} is safe.", subject.name(cell));
            let finding = Finding::new("loop-stops-short", message).at(step).showing(self.witness(
                visit,
                Some(cell),
                None,
            ));
            return finding.blaming(&self.loop_lines(visit, step));
        };
        let lanes = || search.trials_of(visit).map(|trial| trial.cell.lane);
        let first = lanes().next().unwrap_or(0);
        let direction = if last.cell.lane < first || lanes().count() == 1 && 2 * first >= subject.n as i64 {
            -1
        } else {
            1
        };
        let is_ahead = (cell.lane - last.cell.lane) * direction > 0;
        let ran_out = is_head(last.last + 1) && recording.step(last.last + 1).test == Some(false)
            || search.plan.search.head.is_none();
        // A flag in the loop's test ends it as a return would.
        let is_flagged =
            last.child.is_some_and(|child| self.succeeds(child) && !self.leads_to_solution(last));
        if is_ahead && (!ran_out || is_flagged) {
            return self.left_early(last, cell);
        }
        let (kind, how, lane, step) = match () {
            () if (cell.lane - first) * direction < 0 => (
                "loop-starts-late",
                "starts at",
                first,
                search.trials_of(visit).next().map_or(0, |it| it.first),
            ),
            () if is_ahead => ("loop-stops-short", "stops after", last.cell.lane, last.last + 1),
            () => ("loop-skips", "skips", cell.lane, last.last + 1),
        };
        let (noun, number) = (subject.nouns().1, lane + subject.origin as i64);
        let message = format!(
            "The loop at {{line}} {how} {noun} {number}, so it never tries {}, which is safe.",
            subject.name(cell)
        );
        Finding::new(kind, message)
            .at(step)
            .showing(self.witness(visit, Some(cell), None))
            .blaming(&self.loop_lines(visit, step))
    }

    pub(super) fn off_board(&self, trial: &Trial) -> Finding {
        let message = format!(
            "The loop at {{line}} goes on to {}, which is off the board.",
            self.subject.name(trial.cell)
        );
        let finding =
            Finding::new("off-board", message).at(trial.first).showing(self.witness(trial.visit, None, None));
        finding.blaming(&self.loop_lines(trial.visit, trial.first))
    }

    pub(super) fn repeated(&self, trial: &Trial) -> Finding {
        let message = format!(
            "The loop at {{line}} comes back to {}, which it has searched already.",
            self.subject.name(trial.cell)
        );
        let finding = Finding::new("repeated", message).at(trial.first).showing(self.witness(
            trial.visit,
            Some(trial.cell),
            None,
        ));
        finding
            .blaming(&[self.head(trial.visit), self.place(trial.first - 1)])
            .blaming(&self.loop_lines(trial.visit, trial.first))
    }
}
