//! The bindings, as JavaScript sees them. `wasm-pack test` runs these in Node and in a browser.

use backtrack_wasm::{Cursor, Task};
use js_sys::{Error, JSON, Reflect};
use wasm_bindgen::convert::TryFromJsValue;
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

fn json(text: &str) -> JsValue {
    JSON::parse(text).unwrap()
}

fn get(value: &JsValue, path: &str) -> JsValue {
    path.split('.').fold(value.clone(), |value, key| Reflect::get(&value, &key.into()).unwrap())
}

fn finish(mut task: Task) -> JsValue {
    std::iter::repeat_with(|| task.run(5.0).unwrap()).find(|result| !result.is_undefined()).unwrap()
}

fn seek(cursor: &Cursor, target: &str) -> (Cursor, bool) {
    let landing = finish(cursor.seek(&json(target)).unwrap());
    (Cursor::try_from_js_value(get(&landing, "0")).unwrap(), get(&landing, "1").is_truthy())
}

fn message<T>(result: Result<T, JsValue>) -> String {
    result.err().unwrap().unchecked_into::<Error>().message().into()
}

#[wasm_bindgen_test]
fn the_default_search_ends_after_114_nodes_counted_as_a_bigint() {
    let (end, _) = seek(&Cursor::new(&JsValue::UNDEFINED).unwrap(), r#""end""#);
    assert_eq!(get(&end.snapshot().unwrap(), "counters.nodes"), JsValue::from(114u64));
}

#[wasm_bindgen_test]
fn an_event_is_a_flat_object() {
    let mut cursor = Cursor::new(&json(r#"{"n": 4}"#)).unwrap();
    assert!(!cursor.back() && cursor.forward() && cursor.forward());
    let event = JSON::stringify(&get(&cursor.snapshot().unwrap(), "event")).unwrap();
    assert_eq!(event, r#"{"kind":"test","row":1,"col":1,"safe":true}"#);
}

#[wasm_bindgen_test]
fn a_seek_leaves_its_cursor_alone_and_says_whether_the_target_exists() {
    let cursor = Cursor::new(&json(r#"{"goal": "all"}"#)).unwrap();
    let (found, reached) = seek(&cursor, r#"{"solution": "50"}"#);
    assert_eq!((cursor.step(), found.step(), reached), (0, 12_599, true));
    assert!(!seek(&cursor, r#"{"solution": 93}"#).1);
}

#[wasm_bindgen_test]
fn a_long_seek_hands_control_back_and_reports_progress() {
    let mut task = Cursor::new(&json(r#"{"n": 40}"#)).unwrap().seek(&"end".into()).unwrap();
    while !get(&task.progress().unwrap(), "step").gt(&JsValue::from(1_000_000u64)) {
        assert!(task.run(0.0).unwrap().is_undefined());
    }
}

#[wasm_bindgen_test]
fn a_bad_n_is_never_coerced() {
    for n in ["0", "-1", "8.5", r#""abc""#, "65", "1e9", "4294967299", "null", "true"] {
        let error = message(Cursor::new(&json(&format!(r#"{{"n": {n}}}"#))));
        assert!(error.contains("from 1 to 64"), "{error}");
    }
}

#[wasm_bindgen_test]
fn a_misspelt_option_is_named() {
    assert!(message(Cursor::new(&json(r#"{"gaol": "all"}"#))).contains("gaol"));
}
