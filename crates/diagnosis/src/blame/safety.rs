//! A safety test that lets an attack through, or refuses a safe square.

use std::ops::Range;

use backtrack_core::queens::Line;
use backtrack_recording::{BlockKind, StepKind, Value};

use super::{Case, MOST_TRIALS};
use crate::ending;
use crate::finding::Finding;
use crate::search::{Cell, FALLING, RISING, Trial};
use crate::source::{self, Place};

/// How a trial's square was judged.
#[derive(Clone, Copy)]
struct Ruling {
    /// The `if` in the search function.
    gate: u32,
    /// The return of the helper that it asked.
    answer: Option<u32>,
    /// The step that settled it.
    decision: u32,
}

impl Case<'_> {
    fn ruling(&self, trial: &Trial) -> Option<Ruling> {
        let mut steps = self.before(trial);
        steps.end = trial.child.map_or(steps.end, |child| self.preamble(child).end);
        let mut branches = steps.clone().filter(|&step| self.is_own(step) && self.is_branch(step));
        let asks = |&step: &u32| self.helper_return(step).is_some();
        let gate = if trial.is_taken {
            branches.clone().find(asks).or(branches.next())
        } else {
            branches.next_back()
        }?;
        let is_answer = |&step: &u32| {
            let this = self.recording.step(step);
            this.kind == StepKind::Return
                && !self.is_own(step)
                && this.call.is_some_and(|it| !self.recording.function_of(it).is_void)
        };
        let answer = (steps.start..gate).rev().take(3).find(is_answer);
        let decision = answer.map_or(gate, |answer| {
            // A flag may be set, and a loop left, on the way to the return.
            let held = |&step: &u32| self.is_branch(step) && self.recording.step(step).test == Some(true);
            let near = (steps.start..answer).rev().take(3).take_while(|&step| !self.is_own(step));
            near.clone().find(held).unwrap_or(answer)
        });
        Some(Ruling { gate, answer, decision })
    }

    /// The line of a step, a helper's that it asked, and those that set what it reads.
    fn lines_behind(&self, step: u32) -> Vec<Option<Place>> {
        let place = self.place(step);
        let mut lines = vec![place, self.helper_return(step).and_then(|it| self.place(it))];
        lines.push(place.filter(|_| !self.is_own(step)).and_then(|it| source::loop_head(self.recording, it)));
        let is_near = |other: &Option<Place>| {
            other.zip(place).is_some_and(|(a, b)| a.0 == b.0 && a.1 < b.1 && b.1 - a.1 < 8)
        };
        lines.extend(
            place
                .map_or(Vec::new(), |place| ending::origins(self.recording, step, place))
                .into_iter()
                .filter(is_near),
        );
        lines
    }

    /// Each line that has refused a square, with the directions in which it has been the only guard.
    async fn guards(&self) -> Vec<(Place, u8)> {
        let mut guards: Vec<(Place, u8)> = Vec::new();
        for trial in self.search.trials.iter().take(MOST_TRIALS).filter(|trial| !trial.is_taken) {
            self.pace.spend(300).await;
            let Some(place) = self.ruling(trial).and_then(|it| self.place(it.decision)) else { continue };
            let lines = trial.cell.attacks_from(&self.search.path(trial.visit));
            let sole = if lines.count_ones() == 1 { lines } else { 0 };
            match guards.iter_mut().find(|guard| guard.0 == place) {
                Some(guard) => guard.1 |= sole,
                None => guards.push((place, sole)),
            }
        }
        guards
    }

    fn direction(&self, queen: Cell, cell: Cell) -> &'static str {
        let ((from_row, from_col), (row, col)) =
            (self.subject.row_and_column(queen), self.subject.row_and_column(cell));
        match (from_row < row, from_col < col) {
            _ if from_row == row => "its row",
            _ if from_col == col => "its column",
            (true, true) => "the diagonal from the upper left",
            (true, false) => "the diagonal from the upper right",
            (false, true) => "the diagonal from the lower left",
            (false, false) => "the diagonal from the lower right",
        }
    }

    pub(super) async fn let_through(&self, trial: &Trial) -> Finding {
        let Self { recording, subject, .. } = *self;
        let path = self.search.path(trial.visit);
        let queen =
            path.iter().rev().copied().find(|queen| queen.shares(trial.cell) != 0).unwrap_or(trial.cell);
        let line = queen.shares(trial.cell);
        let attack =
            subject.square(queen).zip(subject.square(trial.cell)).and_then(|(from, to)| from.attack(to));
        let (square, attacker, direction) =
            (subject.name(trial.cell), subject.name(queen), self.direction(queen, trial.cell));
        let kind = match attack.map(|attack| attack.line) {
            Some(Line::Row) => "misses-row",
            Some(Line::Column) => "misses-column",
            _ => "misses-diagonal",
        };
        let ruling = self.ruling(trial);
        let verb = if ruling.is_some() { "The test at {line} calls" } else { "{Line} takes it that" };
        let link = if ruling.is_some() { "" } else { " is" };
        let message =
            format!("{verb} {square}{link} safe, but the queen at {attacker} attacks it along {direction}.");
        let step = ruling.map_or(self.before(trial).end - 1, |it| it.gate);
        let finding =
            Finding::new(kind, message).at(step).showing(self.witness(trial.visit, Some(trial.cell), attack));
        if let Some(cause) = self.unmarked(trial, Some(line)).await {
            let lines: Vec<_> = cause.lines.iter().copied().map(Some).collect();
            let message = format!(
                "{} So {square} passes for safe, though the queen at {attacker} attacks it along {direction}.",
                cause.message
            );
            return Finding { kind: cause.kind, message, ..finding }
                .blaming(&lines)
                .blaming(&[ruling.and_then(|it| self.place(it.decision)), self.site()]);
        }
        let Some(Ruling { gate, answer, decision }) = ruling else {
            let feeds = self
                .place(trial.first)
                .map_or(Vec::new(), |head| ending::origins(recording, trial.first, head));
            return finding.blaming(&[self.site()]).blaming(&feeds).blaming(&[self.place(trial.first)]);
        };
        let guards = self.guards().await;
        let mut lines = Vec::new();
        if let Some(end) = answer.and_then(|step| self.place(step)) {
            let is_guard = |place: Place| guards.iter().any(|guard| guard.0 == place);
            // A helper that objected was not heeded, and one that returned from its loop has not looked at all.
            if decision != answer.unwrap_or(0) || source::loop_head(recording, end).is_some() {
                lines.extend([self.place(decision), self.place(gate)]);
                if self.place(decision).is_some_and(is_guard) {
                    lines.reverse();
                }
            }
            let guarding =
                |lines: u8| guards.iter().filter(move |guard| guard.1 & lines != 0).map(|guard| guard.0);
            let function = source::around(recording, end, BlockKind::Function)
                .next()
                .map_or(0..0, |it| it.line..it.last + 1);
            let branches = recording.files()[end.0]
                .outline
                .iter()
                .filter(|it| it.kind == BlockKind::If && function.contains(&it.line));
            // An `if` that leads to a guard is not idle, though it refuses nothing itself.
            let idle = branches
                .filter(|it| !(it.line..=it.last).any(|line| is_guard((end.0, line))))
                .map(|it| (end.0, it.line));
            let kindred = guarding(if line & (FALLING | RISING) != 0 { FALLING | RISING } else { 0 });
            for place in
                guarding(line).chain(idle.take(3)).chain(kindred).chain(guards.iter().map(|it| it.0)).take(3)
            {
                lines.extend([Some(place), source::loop_head(recording, place)]);
            }
            lines.insert(lines.len().min(2), self.place(gate));
            lines.extend(self.lines_behind(answer.unwrap_or(gate)));
        }
        finding.blaming(&lines).blaming(&self.lines_behind(gate)).blaming(&[self.site()])
    }

    /// Whether every safe square that was refused would be attacked if diagonals went round the edges.
    fn wraps(&self) -> bool {
        let n = self.subject.n as i64;
        let refused = self
            .search
            .trials
            .iter()
            .take(MOST_TRIALS)
            .filter(|it| !it.is_taken && it.cell.is_on(self.subject.n));
        let mut wronged = refused
            .map(|it| (it.cell, self.search.path(it.visit)))
            .filter(|(cell, path)| cell.attacks_from(path) == 0);
        wronged.all(|(cell, path)| {
            path.iter().any(|queen| {
                [1, -1].iter().any(|way| (cell.lane - queen.lane + way * (cell.level - queen.level)) % n == 0)
            })
        })
    }

    /// A safety test that runs off its end, and so returns nothing.
    pub(super) fn unanswered(&self, steps: Range<u32>) -> Option<Finding> {
        let recording = self.recording;
        let is_silent = |&step: &u32| {
            let this = recording.step(step);
            let is_tested = self.is_own(step + 1) && self.is_branch(step + 1);
            this.kind == StepKind::Return
                && this.value == Some(Value::Null)
                && !self.is_own(step)
                && is_tested
        };
        let step = steps.rev().take(100).find(is_silent)?;
        let (place, name) = (self.place(step)?, &recording.function_of(recording.step(step).call?).name);
        let end = source::around(recording, place, BlockKind::Function).next()?.last;
        let message = format!(
            "`{name}` ends after {{line}} without returning a result, which counts as false. So a safe square is refused."
        );
        Some(
            Finding::new("missing-return", message)
                .at(step)
                .blaming(&[Some((place.0, end)), self.place(step + 1)]),
        )
    }

    pub(super) async fn refused(&self, trial: &Trial) -> Finding {
        if let Some(finding) = self.unanswered(self.before(trial)) {
            return finding.showing(self.witness(trial.visit, Some(trial.cell), None));
        }
        let square = self.subject.name(trial.cell);
        let ruling = self.ruling(trial);
        let step = ruling.map_or(trial.last, |it| it.decision);
        let finding = |kind, message| {
            Finding::new(kind, message).at(step).showing(self.witness(trial.visit, Some(trial.cell), None))
        };
        let gate = ruling.and_then(|it| self.place(it.gate));
        if let Some(cause) = self.unmarked(trial, None).await {
            let lines: Vec<_> = cause.lines.iter().copied().map(Some).collect();
            return finding(
                cause.kind,
                format!("{} So {square} is refused, though it is safe.", cause.message),
            )
            .blaming(&lines)
            .blaming(&[self.place(step)]);
        }
        if let Some(stale) = self.stale_entry(trial) {
            return stale.blaming(&self.lines_behind(step));
        }
        let finding = if self.wraps() {
            finding(
                "index-wraps",
                format!(
                    "{{Line}} refuses {square}, which is safe: its index goes past the edge of the board and wraps round to the other side."
                ),
            )
        } else {
            finding("refuses-safe", format!("{{Line}} refuses {square}, but no queen attacks it."))
        };
        let mut lines = self.lines_behind(step);
        lines.insert(lines.len().min(3), gate);
        finding.blaming(&lines).blaming(&[self.site()])
    }
}
