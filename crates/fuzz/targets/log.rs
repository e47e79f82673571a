#![no_main]

use backtrack_core::queens::LogReader;
use backtrack_core::search::{Job, Metric, Search, Target};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut reader = LogReader::default();
    let Ok(judging) = reader.push(text).and_then(|()| reader.judge(None, None)) else { return };
    let replay = judging.finish();
    let landing = Search::new(replay.problem, replay.goal)
        .seek(replay.last_step.map_or(Target::End, |step| Target::Count(Metric::Steps, step)))
        .finish();
    assert!(landing.reached);
    assert_eq!(landing.search.moment().snapshot.counters.solutions, replay.report.solutions);
});
