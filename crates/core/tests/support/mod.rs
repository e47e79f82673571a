//! Shared by the integration tests, each of which uses a part.
#![allow(dead_code)]

pub mod laws;
pub mod naive;

use std::path::Path;

use backtrack_core::search::{Job, Problem, Search, Target};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub fn data(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/data").join(name))
        .unwrap()
}

pub fn published(sequence: &str, n: usize) -> Option<u128> {
    let all: Value = serde_json::from_str(&data("published.json")).unwrap();
    Some(all[sequence]["values"][n.to_string()].as_str()?.parse().unwrap())
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() }
}

pub fn seek<P: Problem + Clone>(search: &Search<P>, target: Target) -> Search<P> {
    let landing = search.seek(target.clone()).finish();
    assert!(landing.reached, "{target:?} was not reached");
    landing.search
}
