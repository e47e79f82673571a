use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use backtrack_core::queens::LogReader;
use backtrack_core::search::{Goal, Job};

use crate::input;
use crate::output::{Output, counted};

const LONGEST_PIECE: u64 = 1 << 16;

pub fn run(path: &Path, n: Option<usize>, goal: Option<Goal>, out: &mut Output) -> anyhow::Result<bool> {
    let (mut file, mut reader, mut piece) =
        (BufReader::new(input::open(path)?), LogReader::default(), Vec::new());
    while file.by_ref().take(LONGEST_PIECE).read_until(b'\n', &mut piece)? > 0 {
        reader.push(&String::from_utf8_lossy(&piece))?;
        piece.clear();
    }
    let report = reader.judge(n, goal)?.finish().report;
    out.print(&report, || match &report.mistake {
        Some(mistake) => format!("Line {}: {}", mistake.line, mistake.message),
        None => format!("No mistake: the program finds {}.", counted(report.solutions, "solution")),
    })?;
    Ok(report.mistake.is_none())
}
