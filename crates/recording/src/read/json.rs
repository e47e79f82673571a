//! As much of JSON as a recording needs, which is less to download than `serde_json::Value`.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

pub enum Json {
    Null,
    Bool(bool),
    Int(i64),
    /// No member that this version reads holds such a number.
    Fraction,
    Text(String),
    Array(Vec<Json>),
    /// Keys and values in turn.
    Object(Vec<Json>),
}

impl Json {
    pub fn parse(line: &[u8]) -> Option<Self> {
        serde_json::from_str(str::from_utf8(line).ok()?).ok()
    }

    /// A member of an object. One that is null is as good as left out.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Self::Object(members) = self else { return None };
        let member = members.chunks_exact(2).find(|member| member[0].text() == Some(key))?;
        (!matches!(member[1], Self::Null)).then_some(&member[1])
    }

    pub fn has(&self, flag: &str) -> bool {
        matches!(self.get(flag), Some(Self::Bool(true)))
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn int<T: TryFrom<i64>>(&self) -> Option<T> {
        if let Self::Int(number) = *self { number.try_into().ok() } else { None }
    }

    pub fn items(&self) -> Option<&[Self]> {
        if let Self::Array(items) = self { Some(items) } else { None }
    }

    /// A member that is an array, and is empty if left out.
    pub fn list(&self, key: &str) -> Option<&[Self]> {
        self.get(key).map_or(Some(&[]), Self::items)
    }

    pub fn string(&self, key: &str) -> Option<String> {
        Some(self.get(key)?.text()?.to_owned())
    }

    pub fn strings(&self, key: &str) -> Option<Vec<String>> {
        self.list(key)?.iter().map(|item| Some(item.text()?.to_owned())).collect()
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyJson)
    }
}

struct AnyJson;

impl<'de> Visitor<'de> for AnyJson {
    type Value = Json;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Json, E> {
        Ok(Json::Bool(truth))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json, E> {
        Ok(Json::Int(number))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(number.try_into().map_or(Json::Fraction, Json::Int))
    }

    fn visit_f64<E>(self, _: f64) -> Result<Json, E> {
        Ok(Json::Fraction)
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = array.next_element()? {
            items.push(item);
        }
        Ok(Json::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Json, A::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = object.next_entry()? {
            members.extend([key, value]);
        }
        Ok(Json::Object(members))
    }
}
