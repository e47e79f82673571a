//! `queens diagnose`, as a grader runs it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data");
const RIGHT: &str = "queens.python.recording";
const WRONG: &str = "increment.java.recording";

fn pinned() -> PathBuf {
    Path::new(DATA).join("recordings")
}

fn diagnose(folder: &Path, args: &[&str]) -> (Option<i32>, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    let output = command.arg("diagnose").args(args).current_dir(folder).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

/// A class's folder, with each pinned recording under a name of its own. One that is not pinned is rubbish.
fn class(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_dir_all(&folder).ok();
    for (path, source) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, fs::read(pinned().join(source)).unwrap_or(b"rubbish".into())).unwrap();
    }
    folder
}

#[test]
fn one_recording_gets_its_verdict_and_the_line() {
    assert_eq!(diagnose(&pinned(), &[RIGHT]).0, Some(0));
    let (code, words, _) = diagnose(&pinned(), &[WRONG]);
    assert!(code == Some(1) && words.starts_with("wrong: ") && words.contains("col++"), "{words}");
    assert_eq!(diagnose(&pinned(), &["--n", "5", RIGHT]).0, Some(1));
}

#[test]
fn json_keeps_every_member_that_was_released() {
    let (_, lines, _) = diagnose(&pinned(), &["--json", RIGHT, WRONG]);
    let released = fs::read_to_string(Path::new(DATA).join("diagnoses.json")).unwrap();
    let released: Vec<Value> = serde_json::from_str(&released).unwrap();
    assert_eq!(lines.lines().count(), released.len());
    for (line, released) in lines.lines().zip(&released) {
        let row: Value = serde_json::from_str(line).unwrap();
        assert!(row["message"].is_string());
        for (name, value) in released.as_object().unwrap() {
            assert_eq!(row.get(name), Some(value), "{name}");
        }
    }
}

#[test]
fn a_bad_file_is_a_row_and_does_not_stop_the_rest() {
    let files = [("a.recording", RIGHT), ("b.recording", ""), ("c/main.recording", WRONG), ("notes.txt", "")];
    let (code, table, errors) = diagnose(&class("mixed", &files), &["."]);
    let verdicts: Vec<_> = table.lines().skip(1).take(3).map(|row| row.split_whitespace().nth(1)).collect();
    assert_eq!((code, verdicts), (Some(2), vec![Some("correct"), Some("error"), Some("wrong")]));
    assert!(table.ends_with("2 recordings: 1 correct, 1 wrong, 0 unknown.\n"), "{table}");
    assert!(errors.contains("1 file could not be read"), "{errors}");
}

#[test]
fn bad_input_exits_with_2() {
    let empty = class("empty", &[("notes.txt", "")]);
    assert_eq!(diagnose(&empty, &["."]).0, Some(2));
    for args in [&["missing.recording"][..], &["--n", "0", RIGHT], &["--json", "--csv", RIGHT], &[]] {
        assert_eq!(diagnose(&pinned(), args).0, Some(2), "{args:?}");
    }
}

#[test]
#[cfg(unix)]
fn names_stay_text_in_a_spreadsheet_and_a_terminal() {
    let names = ["=1+1.recording", "@a,\"b\".recording", "\u{1b}[2J.recording"];
    let folder = class("names", &names.map(|name| (name, RIGHT)));
    let (code, text, _) = diagnose(&folder, &[&["--csv"][..], &names].concat());
    let rows: Vec<_> = csv::Reader::from_reader(text.as_bytes()).into_records().map(Result::unwrap).collect();
    assert_eq!((code, &rows[0][0], &rows[1][0]), (Some(0), "'=1+1.recording", "'@a,\"b\".recording"));
    assert!(!text.contains('\u{1b}') && !diagnose(&folder, &["."]).1.contains('\u{1b}'));
}
