//! Slips with lists that can be seen in any program, whatever it solves.

use backtrack_recording::{Change, ObjectId, Recording, Shape, Value};

use crate::finding::Finding;
use crate::pace::Pace;
use crate::search::Search;
use crate::{blame, data};

const MOST_OBJECTS_LOOKED_AT: usize = 2_000;

fn changes_after(recording: &Recording, id: ObjectId, step: u32) -> bool {
    recording.history(id).next_back().is_some_and(|last| last > step)
}

/// A list whose rows are all one list, which is then written to.
pub async fn shared_rows(recording: &Recording, pace: &Pace) -> Option<Finding> {
    for id in recording.objects().take(MOST_OBJECTS_LOOKED_AT) {
        pace.spend(50).await;
        let history: Vec<_> = recording.history(id).take(80).collect();
        let (&made, &filled) = (history.first()?, history.last()?);
        let grid = recording.object(id, filled);
        let [Value::Object(row), ref others @ ..] = grid.items[..] else { continue };
        let is_shared = grid.shape == Shape::List
            && !others.is_empty()
            && others.iter().all(|&it| it == Value::Object(row));
        let write = recording.history(row).skip(1).find(|&step| step > made);
        if let Some(write) = write.filter(|&write| is_shared && write > filled) {
            let name = data::name_of(recording, id, write);
            let message = format!(
                "{{Line}} makes every row of {name} the same list, so a write to one row shows in all of them."
            );
            return Some(Finding::new("shared-rows", message).at(write).blaming(&[recording.place(filled)]));
        }
    }
    None
}

/// A result that is stored during the recursion, and that changes afterwards.
pub async fn live_result(recording: &Recording, pace: &Pace) -> Option<Finding> {
    for step in 1..recording.last_step() {
        let this = recording.step(step);
        pace.spend(if this.changes_data { 20 } else { 1 }).await;
        for change in this.changes_data.then(|| recording.changes(step).take(20)).into_iter().flatten() {
            let Change::Edit { object: results, removed, added, .. } = change else { continue };
            let ([], &[Value::Object(stored)]) = (&removed[..], &added[..]) else { continue };
            let board = recording.object(stored, step);
            let mut rows = board.items.iter().take(100).filter_map(|&item| data::object(item));
            let is_live = changes_after(recording, stored, step);
            let is_shallow = !is_live && rows.any(|row| changes_after(recording, row, step));
            let is_in_recursion =
                || recording.frames(step).take(4).any(|it| recording.function_of(it.call).is_recursive);
            if !(is_live || is_shallow)
                || !is_in_recursion()
                || !recording.object(results, recording.last_step()).items.contains(&added[0])
            {
                continue;
            }
            let (kind, what) = match is_live {
                true => {
                    ("live-result", format!("{} itself, not a copy", data::name_of(recording, stored, step)))
                }
                false => ("shallow-copy", "a copy that shares its rows with the original".into()),
            };
            let message =
                format!("{{Line}} stores {what}, so what was stored changes as the search goes on.");
            let copied = recording.place(board.made).filter(|_| is_shallow);
            return Some(Finding::new(kind, message).at(step).blaming(&[copied, recording.place(step)]));
        }
    }
    None
}

/// All that can be said of a run that ended well, and is not about queens.
pub async fn for_any_puzzle(recording: &Recording, pace: &Pace) -> Finding {
    let mut hint = shared_rows(recording, pace).await;
    if hint.is_none() {
        hint = live_result(recording, pace).await;
    }
    if let (None, Some(search)) = (&hint, Search::find(recording, pace).await) {
        hint = blame::never_undone(recording, &search, pace).await;
    }
    let is_idle = recording.functions().iter().all(|it| it.is_top)
        && recording.transcript(recording.last_step()).next().is_none();
    match hint {
        Some(hint) => Finding {
            message: format!(
                "{} That is only a hint, as just the answers to queens are checked.",
                hint.message
            ),
            ..hint
        },
        None if is_idle => Finding::new(
            "not-run",
            "Nothing in the program calls its functions. Give the call that starts it.",
        ),
        None => Finding::new(
            "other-puzzle",
            "This run does not look like a search for queens, so its answer was not checked. If it is one, give n.",
        ),
    }
}
