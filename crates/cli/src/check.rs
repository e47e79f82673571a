use std::io::Read;
use std::path::Path;

use backtrack_core::queens::{Attack, Checked, Line, MOST_BOARD_BYTES, Orientation, check};

use crate::input;
use crate::output::{Output, counted};

pub fn run(
    path: &Path,
    n: Option<usize>,
    orientation: Orientation,
    out: &mut Output,
) -> anyhow::Result<bool> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough for it to be refused.
    input::open(path)?.take(MOST_BOARD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let checked = check(&String::from_utf8_lossy(&bytes), n, orientation)?;
    out.print(&checked, || words(&checked))?;
    Ok(checked.verdict.solved)
}

fn words(Checked { queens, read_as, verdict }: &Checked) -> String {
    let board = format!("{} on a board of size {}", counted(queens.len() as u128, "queen"), verdict.n);
    let mut lines = vec![
        format!("Read as {read_as}."),
        if verdict.solved {
            format!("A solution: {board}.")
        } else {
            format!("Not a solution: {board}, with {}.", counted(verdict.conflict_count, "attacking pair"))
        },
    ];
    lines.extend(verdict.conflicts.iter().map(|Attack { from, to, line }| {
        let shared = match line {
            Line::Row => "row",
            Line::Column => "column",
            Line::Diagonal => "diagonal",
        };
        format!(
            "Row {}, column {} and row {}, column {} share a {shared}.",
            from.row, from.col, to.row, to.col
        )
    }));
    let unlisted = verdict.conflict_count - verdict.conflicts.len() as u128;
    lines.extend((unlisted > 0).then(|| format!("And {}.", counted(unlisted, "more pair"))));
    lines.join("\n")
}
