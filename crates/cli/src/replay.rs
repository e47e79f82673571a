use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use backtrack_core::queens::{Graded, LogReader, Remarks, Report};
use backtrack_core::search::{Goal, Job};
use serde::Serialize;

use crate::input;
use crate::output::{Output, counted};

const LONGEST_PIECE: u64 = 1 << 16;

#[derive(Serialize)]
struct Verdict {
    #[serde(flatten)]
    report: Report,
    #[serde(flatten)]
    remarks: Remarks,
}

pub fn run(path: &Path, n: Option<usize>, goal: Option<Goal>, out: &mut Output) -> anyhow::Result<bool> {
    let (mut file, mut reader, mut piece) =
        (BufReader::new(input::open(path)?), LogReader::default(), Vec::new());
    while file.by_ref().take(LONGEST_PIECE).read_until(b'\n', &mut piece)? > 0 {
        reader.push(&String::from_utf8_lossy(&piece))?;
        piece.clear();
    }
    let (runs, mut are_all_right) = (reader.runs(n, goal)?, true);
    for (number, run) in (1..).zip(&runs) {
        let Graded { replay, remarks, .. } = run.grade().finish();
        let verdict = Verdict { report: replay.report, remarks };
        are_all_right &= verdict.report.mistake.is_none();
        out.print(&verdict, || match runs.len() {
            1 => verdict.words(),
            _ => format!("Run {number}, n = {}: {}", verdict.report.n, verdict.words()),
        })?;
    }
    Ok(are_all_right)
}

impl Verdict {
    fn words(&self) -> String {
        let Remarks { code_line, distinct_solutions, condition, .. } = &self.remarks;
        let solutions = counted(*distinct_solutions, "solution");
        match (&self.report.mistake, condition) {
            (Some(mistake), _) => {
                let code_line = code_line.map(|line| format!(" (code line {line})")).unwrap_or_default();
                format!("Line {}{code_line}: {}", mistake.line, mistake.message)
            }
            (None, Some(condition)) => {
                format!("No mistake seen: the program reaches {solutions}. {condition}")
            }
            (None, None) => format!("No mistake: the program finds {solutions}."),
        }
    }
}
