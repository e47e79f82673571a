#![no_main]

use std::rc::Rc;

use backtrack_core::search::Job;
use backtrack_diagnosis::{Boards, Options, diagnose};
use backtrack_recording::{Recording, Scope, Stream, Value};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let recording = match Recording::open(bytes.into()).finish() {
        Ok(recording) => Rc::new(recording),
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    let boards = Boards::find(recording.clone()).finish();
    let last = recording.last_step();
    for step in (0..last).step_by(1 + last as usize / 50).chain([last]) {
        let scopes = recording.frames(step).map(|frame| Scope::Call(frame.call)).chain([Scope::Globals]);
        for (_, value) in scopes.flat_map(|scope| recording.variables(scope, step)) {
            if let Value::Object(id) = value {
                assert!(recording.object(id, step).made <= step);
            }
        }
        assert!(recording.text(Stream::Out, last).starts_with(recording.text(Stream::Out, step)));
        let position = boards.as_ref().map(|boards| boards.at(step));
        assert!(position.is_none_or(|it| it.queens.iter().all(|queen| queen.row.max(queen.col) <= it.n)));
    }
    let diagnosis = diagnose(recording, Options::default()).finish();
    assert!(diagnosis.lines.len() <= 3 && diagnosis.step.is_none_or(|step| step <= last));
});
