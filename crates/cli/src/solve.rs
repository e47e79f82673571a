use backtrack_core::queens::{Board, SetupError, Solving};
use backtrack_core::search::Job;

use crate::output::Output;

pub fn run(n: &str, out: &mut Output) -> anyhow::Result<bool> {
    let solution = Solving::new(SetupError::read_size("solve", Solving::MAX_SIZE, n)?)?.finish();
    out.print(&solution, || solution.rows.as_deref().map_or("No solution".into(), picture))?;
    Ok(solution.rows.is_some())
}

/// A grid or, where that would be too large, each column's row.
fn picture(rows: &[usize]) -> String {
    let grid = Board::new(rows.len()).and_then(|mut board| {
        rows.iter().zip(1..).try_for_each(|(&row, col)| board.place(row, col))?;
        Ok(board.to_string().trim_end().to_owned())
    });
    grid.unwrap_or_else(|_| rows.iter().map(usize::to_string).collect::<Vec<_>>().join(" "))
}
