//! `queens replay`, as a grader runs it.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const RIGHT: &str = "size 4\nplace 2 1\nplace 4 2\nplace 1 3\nplace 3 4\n";
const WRONG: &str = "size 5\nplace 1 1 # code line 14\nplace 2 2 # code line 14\n";

fn replay(flags: &[&str], log: &str) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    let mut child =
        command.arg("replay").args(flags).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(log.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn each_run_has_a_line_and_all_must_be_right() {
    assert_eq!(replay(&[], &RIGHT.repeat(2)).0, Some(0));
    let words = "Run 1, n = 5: Line 3 (code line 14): A queen is placed in row 2, column 2, \
                 which the queen in row 1, column 1 attacks.\n\
                 Run 2, n = 4: No mistake: the program finds 1 solution.\n";
    assert_eq!(replay(&[], &[WRONG, RIGHT].concat()), (Some(1), words.into()));
}

#[test]
fn json_has_a_line_for_each_run() {
    let (_, lines) = replay(&["--json"], &[RIGHT, WRONG].concat());
    let runs: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let right = json!({
        "n": 4, "goal": null, "goesByRows": false, "countsFrom": 1, "solutions": "1", "mistake": null,
        "firstLine": 1, "codeLine": null, "distinctSolutions": "1", "condition": null,
    });
    assert_eq!((runs.len(), &runs[0]), (2, &right));
    assert_eq!((&runs[1]["firstLine"], &runs[1]["codeLine"]), (&json!(6), &json!(14)));
}

#[test]
fn a_crash_fails_and_a_condition_is_stated() {
    let crashed = replay(&[], &format!("{RIGHT}Segmentation fault\n"));
    assert_eq!(crashed, (Some(1), "Line 6: The program crashed: “Segmentation fault”\n".into()));
    let half = "remove 3 4,remove 1 3,remove 4 2,remove 2 1,place 1 1,place 3 2,remove 3 2,\
                place 4 2,place 2 3,remove 2 3,remove 4 2,remove 1 1";
    let (code, words) = replay(&["--goal", "all"], &(RIGHT.to_owned() + &half.replace(',', "\n")));
    assert!(code == Some(0) && words.contains("right only if it adds the mirror images"), "{words}");
}
