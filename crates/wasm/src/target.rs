//! Reads where to seek.

use backtrack_core::search::{Metric, Stride, Target};
use backtrack_core::text::quoted;
use wasm_bindgen::JsValue;

use crate::js::{JsResult, entries, refuse, text};

const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;
const FORMS: &str =
    r#"Seek takes "start", "end", or one of { step }, { node }, { candidate } and { solution }."#;

pub fn read_target(target: &JsValue) -> JsResult<Target> {
    match target.as_string().as_deref() {
        Some("start") => return Ok(Target::Count(Metric::Steps, 0)),
        Some("end") => return Ok(Target::End),
        _ if !target.is_object() => return Err(refuse(FORMS)),
        _ => {}
    }
    let [(name, value)] = &entries(target)?[..] else { return Err(refuse(FORMS)) };
    let (metric, least) = match name.as_str() {
        "step" => (Metric::Steps, 0),
        "node" => (Metric::Nodes, 1),
        "candidate" => (Metric::Candidates, 1),
        "solution" => (Metric::Solutions, 1),
        _ => return Err(refuse(format_args!("{} is not a target. {FORMS}", quoted(name)))),
    };
    Ok(Target::Count(metric, read_count(name, value, least)?))
}

fn read_count(name: &str, value: &JsValue, least: u8) -> JsResult<u128> {
    let written = text(value)?;
    if value.as_f64().is_some_and(|number| number > MAX_SAFE_INTEGER) {
        return Err(refuse(format_args!(
            "{name} {written} is too large to be exact as a number. Pass a bigint or a decimal string."
        )));
    }
    let is_whole = !written.is_empty() && written.bytes().all(|byte| byte.is_ascii_digit());
    // No search is long enough to tell one overflowing count from another.
    let count = is_whole.then(|| written.parse().unwrap_or(u128::MAX));
    let error =
        || refuse(format_args!("{name} must be a whole number from {least} up, not {}.", quoted(&written)));
    count.filter(|&count| count >= least.into()).ok_or_else(error)
}

pub fn read_stride(name: &str) -> JsResult<Stride> {
    Ok(Stride::Count(match name {
        "test" => Metric::Checks,
        "move" => Metric::Moves,
        "board" => Metric::Candidates,
        "solution" => Metric::Solutions,
        "call" => return Ok(Stride::Call),
        _ => return Err(refuse(format_args!("{} is not a stride.", quoted(name)))),
    }))
}
