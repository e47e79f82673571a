//! What a program writes when it places a queen: the board, and the flags or sets of lines that some keep.

use backtrack_recording::{Shape, Value};

use super::{Case, MOST_TRIALS};
use crate::data::{self, Edit};
use crate::finding::Finding;
use crate::holder::Form;
use crate::search::{Cell, FALLING, LANE, RISING, Trial};
use crate::source::Place;

/// What one statement wrote to one object, over many placements.
struct Mark {
    place: Place,
    nth: usize,
    /// The square, the index or number that stands for it, and the length at which an index wraps.
    samples: Vec<(Cell, i64, i64)>,
    name: String,
}

impl Mark {
    /// The line through its square that it stands for, if any.
    fn line(&self) -> Option<u8> {
        let fits = |down: i64, across: i64| {
            let offset = |&(cell, key, length): &(Cell, i64, i64)| {
                (key - down * cell.level - across * cell.lane).rem_euclid(length)
            };
            self.samples.iter().all(|sample| offset(sample) == offset(&self.samples[0]))
        };
        let lines = [(0, 1, LANE), (1, -1, FALLING), (1, 1, RISING), (1, 0, 0)];
        lines.into_iter().find(|&(down, across, _)| fits(down, across) || fits(-down, -across)).map(|it| it.2)
    }
}

impl Case<'_> {
    /// What is written for a queen, to lists, sets and maps that were there before.
    pub(super) fn writes(&self, trial: &Trial) -> Vec<Edit<'_>> {
        super::undo::writes(self.recording, self.search, trial)
    }

    /// The line before the recursive call, where a write belongs.
    fn write_place(&self, trial: &Trial) -> Option<Place> {
        let is_plain =
            |&step: &u32| self.recording.step(step).test.is_none() && self.place(step) != self.site();
        let gate = self.last_branch(self.before(trial)).unwrap_or(trial.first);
        (gate..self.before(trial).end).rfind(is_plain).and_then(|step| self.place(step)).or(self.site())
    }

    /// A queen that the search means, and that its board does not get.
    pub(super) fn misplaced(&self, trial: &Trial) -> Option<Finding> {
        let Self { recording, subject, search, .. } = *self;
        let (holder, child) = (subject.holder.as_ref()?, trial.child?);
        let step = self.preamble(child).end - 1;
        let has = holder.read(recording, holder.object(recording, step)?, subject.n, step);
        let meant = search.path(child);
        let lost = meant.iter().find(|queen| !has.contains(queen) && queen.is_on(subject.n));
        let extra = has.iter().find(|queen| !meant.contains(queen) && holder.form != Form::Vector);
        let (name, cell) = (holder.path.name(), *lost.or(extra)?);
        let message = match lost {
            Some(_) => format!(
                "The search has chosen {}, but after {{line}} `{name}` has no queen there.",
                subject.name(cell)
            ),
            None => format!(
                "After {{line}}, `{name}` has a queen at {}, which the search has not chosen.",
                subject.name(cell)
            ),
        };
        let written: Vec<_> = self.writes(trial).iter().take(3).map(|edit| self.place(edit.step)).collect();
        let finding =
            Finding::new("wrong-write", message).at(step).showing(self.witness(child, Some(cell), None));
        Some(finding.blaming(&written).blaming(&[self.write_place(trial), self.site()]))
    }

    async fn marks(&self) -> Vec<Mark> {
        let mut marks: Vec<Mark> = Vec::new();
        for trial in self
            .search
            .trials
            .iter()
            .take(MOST_TRIALS)
            .filter(|it| it.is_taken && it.child.is_some())
            .take(40)
        {
            self.pace.spend(2_000).await;
            let writes = self.writes(trial);
            for (index, edit) in writes.iter().enumerate().take(12) {
                let (Some(place), object) =
                    (self.place(edit.step), self.recording.object(edit.object, edit.step))
                else {
                    continue;
                };
                let sample = match (object.shape, &edit.removed[..], &edit.added[..]) {
                    (Shape::List, [_], [_]) => (trial.cell, edit.start as i64, object.items.len() as i64),
                    (Shape::Map, ..) => (
                        trial.cell,
                        object.items.get(edit.start & !1).and_then(|&it| data::int(it)).unwrap_or(0),
                        i64::MAX,
                    ),
                    (_, [], &[Value::Int(key)]) => (trial.cell, key, i64::MAX),
                    _ => continue,
                };
                // Two writes in one statement are told apart by their order.
                let nth = writes[..index].iter().filter(|it| it.step == edit.step).count();
                match marks.iter_mut().find(|mark| (mark.place, mark.nth) == (place, nth)) {
                    Some(mark) => mark.samples.push(sample),
                    None => marks.push(Mark {
                        place,
                        nth,
                        samples: vec![sample],
                        name: data::name_of(self.recording, edit.object, edit.step),
                    }),
                }
            }
        }
        marks
    }

    /// A write that is missing or astray, and that explains why a trial was misjudged along a line.
    pub(super) async fn unmarked(&self, trial: &Trial, line: Option<u8>) -> Option<Finding> {
        let parent = &self.search.trials[self.search.visits[trial.visit].from?];
        // The board's own squares may happen to lie along a line.
        let board = self.subject.holder.as_ref().map(|holder| format!("`{}`", holder.path.name()));
        let mut marks = self.marks().await;
        marks.retain(|mark| Some(&mark.name) != board.as_ref());
        let covered = marks.iter().filter_map(Mark::line).fold(0, |lines, line| lines | line);
        let keeps_lines = covered & (FALLING | RISING) != 0;
        let finding = |kind, message: String, place| Some(Finding::new(kind, message).blaming(&[place]));
        if let Some(mark) = marks
            .iter()
            .find(|mark| mark.line().is_none())
            .filter(|_| keeps_lines || self.subject.holder.is_none())
        {
            let others: Vec<_> = marks.iter().map(|mark| Some(mark.place)).collect();
            let message = format!("{{Line}} marks the wrong place in {} for a queen.", mark.name);
            return finding("wrong-write", message, Some(mark.place)).map(|it| it.blaming(&others));
        }
        if keeps_lines && line.is_some_and(|line| line & covered == 0) {
            let place = marks.get(marks.len() / 2).map(|mark| mark.place);
            return finding(
                "missing-write",
                "Near {line}, one of the lines that a new queen attacks is not marked.".into(),
                place,
            );
        }
        let hands_on = parent.child.is_some_and(|child| {
            let own = self.recording.arguments(self.search.visits[parent.visit].call);
            let given = self.recording.arguments(self.search.visits[child].call);
            given.iter().filter(|argument| !own.contains(argument)).count()
                > usize::from(self.subject.counter.is_some())
        });
        let is_unrecorded = self.subject.holder.is_none() && !keeps_lines && !hands_on;
        let written = self.writes(parent).first().and_then(|edit| self.place(edit.step));
        let message =
            format!("{{Line}} does not put the queen at {} on the board.", self.subject.name(parent.cell));
        finding("missing-write", message, written.or(self.write_place(parent))).filter(|_| is_unrecorded)
    }
}
