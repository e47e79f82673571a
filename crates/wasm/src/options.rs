//! Reads an options object, with errors that name the option and what it accepts.

use backtrack_core::queens::{SetupError, Strategy};
use backtrack_core::search::Goal;
use backtrack_core::text::quoted;
use js_sys::{Array, JsString, Reflect};
use wasm_bindgen::{JsCast, JsValue};

use crate::js::{JsResult, entries, refuse, text};

/// No option has a use for more characters or items, and even copying far more would hold the page up.
const LONGEST_VALUE: u32 = 100_000;

pub struct Options(Vec<(String, JsValue)>);

impl Options {
    pub fn read(options: &JsValue) -> JsResult<Self> {
        if options.is_undefined() {
            return Ok(Self(Vec::new()));
        }
        if !options.is_object() {
            return Err(refuse(format_args!(
                "The options must be an object, such as {{ n: 8 }}, not {}.",
                quoted(&text(options)?)
            )));
        }
        let mut entries = entries(options)?;
        entries.retain(|(_, value)| !value.is_undefined());
        let length = |value: &JsValue| {
            value
                .dyn_ref()
                .map(JsString::length)
                .or_else(|| value.dyn_ref::<Array>().map(Array::length))
                .unwrap_or(0)
        };
        match entries.iter().find(|(_, value)| length(value) > LONGEST_VALUE) {
            Some((name, _)) => Err(refuse(format_args!(
                "The option {} is over the limit of 100,000 characters or items.",
                quoted(name)
            ))),
            None => Ok(Self(entries)),
        }
    }

    /// Refuses any option but these, since a misspelt one would otherwise pass for a default.
    pub fn allow(&self, names: &[&str]) -> JsResult<()> {
        match self.0.iter().find(|(name, _)| !names.contains(&name.as_str())) {
            Some((name, _)) => Err(refuse(format_args!(
                "{} is not an option here. The options are {}.",
                quoted(name),
                names.join(", ")
            ))),
            None => Ok(()),
        }
    }

    pub fn value(&self, name: &str) -> Option<&JsValue> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    pub fn text(&self, name: &str) -> JsResult<Option<String>> {
        self.value(name).map(text).transpose()
    }

    /// The option as text, where it may also be an array of `{ row, col }`.
    pub fn squares(&self, name: &str) -> JsResult<String> {
        let Some(list) = self.value(name).and_then(JsCast::dyn_ref::<Array>) else {
            return Ok(self.text(name)?.unwrap_or_default());
        };
        let written = |square: JsValue| match ["row", "col"].map(|key| Reflect::get(&square, &key.into())) {
            [Ok(row), Ok(col)] => Ok(format!("r{}c{},", text(&row)?, text(&col)?)),
            _ => Ok(text(&square)? + ","),
        };
        list.iter().map(written).collect()
    }

    pub fn goal(&self) -> JsResult<Option<Goal>> {
        Ok(self.word("goal", &["first", "all"])?.map(|index| [Goal::First, Goal::All][index]))
    }

    /// The strategy for queens.
    pub fn strategy(&self) -> JsResult<Strategy> {
        let names: Vec<_> = Strategy::ALL.iter().map(|strategy| strategy.name()).collect();
        Ok(self.word("strategy", &names)?.map_or(Strategy::Backtracking, |index| Strategy::ALL[index]))
    }

    /// The position in `words` of the option's value.
    pub fn word(&self, name: &str, words: &[&str]) -> JsResult<Option<usize>> {
        let Some(written) = self.text(name)? else { return Ok(None) };
        let position = words.iter().position(|word| *word == written);
        let error =
            || refuse(format_args!("{name} must be one of {}, not {}.", words.join(", "), quoted(&written)));
        position.map(Some).ok_or_else(error)
    }
}

pub fn read_size(n: &JsValue, job: &'static str, most: usize) -> JsResult<usize> {
    SetupError::read_size(job, most, &text(n)?).map_err(refuse)
}
