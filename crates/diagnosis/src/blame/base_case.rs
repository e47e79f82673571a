//! A base case that comes early, late or never, and a recursive call that does not move on by one level.

use backtrack_recording::Scope;

use super::{Case, MOST_TRIALS};
use crate::data;
use crate::finding::Finding;
use crate::search::{Trial, legal_prefix};
use crate::symptom::counted;

impl Case<'_> {
    /// The last `if` that the search function decided among these steps.
    pub(super) fn last_branch(&self, steps: std::ops::Range<u32>) -> Option<u32> {
        steps.rev().find(|&step| self.is_own(step) && self.is_branch(step))
    }

    /// The line that a helper returned from just before a step, if one did.
    pub(super) fn helper_return(&self, step: u32) -> Option<u32> {
        Some(step - 1).filter(|&before| self.recording.step(before).kind.leaves() && !self.is_own(before))
    }

    /// Whether the first call is given a level that is not the first.
    pub(super) fn starts_amiss(&self) -> bool {
        let counter = self.subject.counter.as_ref().filter(|_| self.search.plan.opener.is_none());
        counter.is_some_and(|it| it.stride == 1 && it.start != self.subject.origin as i64)
    }

    /// With a trial, the base case is inside the loop.
    pub(super) fn early_base_case(&self, visit: usize, trial: Option<&Trial>) -> Finding {
        let steps = trial.map_or(self.preamble(visit), |trial| self.before(trial));
        if let Some(finding) = self.unanswered(steps.clone()) {
            return finding;
        }
        let test = self.last_branch(steps.clone());
        let placed = self.search.visits[visit].depth + usize::from(trial.is_some());
        let (n, step) = (self.subject.n, test.unwrap_or(steps.end - 1));
        let helper = test.and_then(|step| self.helper_return(step)).and_then(|step| self.place(step));
        let (message, first) = match &self.subject.counter {
            Some(counter) if self.starts_amiss() && placed > 0 => (
                format!(
                    "{{Line}} starts the search with `{}` at {}, so it ends with {} of {n}.",
                    counter.name,
                    counter.start,
                    counted(placed, "queen")
                ),
                self.root_site(),
            ),
            _ => (
                format!(
                    "The base case at {{line}} comes too early: it ends the search with {} of {n} placed.",
                    counted(placed, "queen")
                ),
                None,
            ),
        };
        let witness = self.witness(visit, trial.map(|it| it.cell), None);
        let finding = Finding::new("base-case-early", message).at(step).showing(witness);
        finding.blaming(&[first, self.place(step), helper, self.site(), self.root_site()])
    }

    /// The first call that is given a full board, and goes on as if it were not.
    pub(super) async fn missed_base_case(&self) -> Option<Finding> {
        let (search, n) = (self.search, self.subject.n);
        self.pace.spend(search.visits.len()).await;
        let visit = search.visits.iter().position(|visit| visit.depth == n)?;
        let (preamble, parent) = (self.preamble(visit), &search.trials[search.visits[visit].from?]);
        let test = self.last_branch(preamble.clone());
        let is_loop_reached = preamble
            .clone()
            .any(|step| self.is_own(step) && Some(self.recording.step(step).line) == search.plan.search.head);
        let has_noticed = preamble.clone().any(|step| {
            self.is_branch(step) && self.is_own(step) && self.recording.step(step).test == Some(true)
        });
        let goes_on = is_loop_reached || !search.visits[visit].trials.is_empty();
        if !goes_on || legal_prefix(&search.path(visit), n) < n {
            return None;
        }
        let step = search.visits[visit].first;
        let finding = |kind, message: &str| {
            Finding::new(kind, message).at(step).showing(self.witness(visit, None, None))
        };
        if has_noticed {
            // To fall through is harmless where the loop then finds nothing to do.
            let is_harmful = search.trials_of(visit).any(|trial| trial.is_taken)
                || self.recording.step(search.visits[visit].last).kind
                    == backtrack_recording::StepKind::Throw;
            let body = preamble.rev().find(|&step| {
                self.is_own(step) && Some(self.recording.step(step).line) < search.plan.search.head
            });
            let message = "The base case does not return after {line}, so the search goes on past the edge of a full board.";
            return is_harmful.then(|| {
                finding("base-case-missing", message)
                    .blaming(&[self.place(body.unwrap_or(step)), test.and_then(|it| self.place(it))])
            });
        }
        // The test that lets the square through is not the base case.
        let gate = self.before(parent).find(|&step| self.is_own(step) && self.is_branch(step));
        let in_loop = self.last_branch(self.before(parent)).filter(|&step| Some(step) != gate);
        Some(match test.or(in_loop) {
            Some(test) => {
                let message = format!(
                    "All {n} queens are placed, but the base case at {{line}} does not stop the search."
                );
                let helper = self.helper_return(test).and_then(|step| self.place(step));
                let start = self.root_site().filter(|_| self.starts_amiss());
                finding("base-case-late", &message).blaming(&[
                    start,
                    self.place(test),
                    helper,
                    self.site(),
                    self.root_site(),
                ])
            }
            None => {
                let message = format!(
                    "All {n} queens are placed, but `{}` has no base case to stop it. One belongs at {{line}}.",
                    self.name()
                );
                finding("base-case-missing", &message).blaming(&[self.place(step + 1), self.site()])
            }
        })
    }

    /// A recursive call that is given the wrong level, or that changes its caller's.
    pub(super) fn wrong_argument(&self, until: u32) -> Option<Finding> {
        let Self { recording, search, subject, .. } = *self;
        let counter = subject.counter.as_ref()?;
        let (name, (level, _)) = (&counter.name, subject.nouns());
        let value = |call, step| recording.variable(Scope::Call(call), name, step).and_then(data::int);
        let expected = if counter.start > 1 && counter.stride < 0 { -1 } else { 1 };
        search.trials.iter().take(MOST_TRIALS).take_while(|trial| trial.first <= until).find_map(|trial| {
            let (parent, child) = (&search.visits[trial.visit], &search.visits[trial.child?]);
            let (own, given) = (value(parent.call, parent.first)?, value(child.call, child.first)?);
            let (kind, message) = if value(parent.call, child.first - 1)? != own && data::sets(recording, child.first - 1, name) {
                let passed = if given == own { "passes the old value, and " } else { "" };
                ("increment-in-call", format!("{{Line}} {passed}changes `{name}` in this call too. Pass `{name} + 1`, which leaves `{name}` as it is."))
            } else if given - own != expected {
                ("wrong-argument", format!("{{Line}} passes {given} for `{name}`, but the {level} after {own} is {}.", own + expected))
            } else {
                return None;
            };
            let witness = self.witness(trial.child?, None, None);
            Some(Finding::new(kind, message).at(child.first - 1).showing(witness).blaming(&[self.place(child.first - 1)]))
        })
    }
}
