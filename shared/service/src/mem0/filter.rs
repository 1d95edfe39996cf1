//! mem0's filters, as conditions for the store.

use std::fmt::Display;

use chrono::TimeDelta;
use nightjar_core::{MemoryId, Timestamp};
use nightjar_store::{Condition, JsonTest, TextField, TextTest, TimeField};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{
    scope::{EntityType, RESERVED, WILDCARD},
    time::When,
};
use crate::error::{Error, Result};

const MAX_CONDITIONS: usize = 200;
const MAX_SOUGHT_CHARS: usize = 1_000;
const OPERATORS: [&str; 10] = ["eq", "ne", "in", "nin", "gt", "gte", "lt", "lte", "contains", "icontains"];
const CATEGORY: TextField = TextField::TagOutside(RESERVED);

/// Reads filters, and notes whose memories they ask for.
#[derive(Default)]
pub(super) struct FilterParser {
    conditions: usize,
    pub is_scoped: bool,
    /// Those that are asked for by name.
    pub users: Vec<String>,
    /// The conditions by which a memory that has a user may be reached: on that user, on a named run, or on its id.
    pub openings: Vec<Condition>,
}

impl FilterParser {
    /// `asked_for` is false under an odd number of `NOT`s.
    pub(super) fn object(&mut self, filter: &Map<String, Value>, asked_for: bool) -> Result<Condition> {
        filter.iter().map(|(key, value)| self.entry(key, value, asked_for)).collect::<Result<_>>().map(Condition::All)
    }

    pub(super) fn entry(&mut self, key: &str, value: &Value, asked_for: bool) -> Result<Condition> {
        self.count(value.as_object().map_or(1, |operators| operators.len().max(1)))?;
        match key {
            "AND" => self.list(key, value, asked_for).map(Condition::All),
            "OR" => self.list(key, value, asked_for).map(Condition::Any),
            "NOT" => Ok(!Condition::Any(self.list(key, value, !asked_for)?)),
            "created_at" | "timestamp" => each(key, value, |operator, at| time(TimeField::Said, key, operator, at)),
            "updated_at" => each(key, value, |operator, at| time(TimeField::Updated, key, operator, at)),
            "expiration_date" => each(key, value, |operator, at| time(TimeField::Expires, key, operator, at)),
            "categories" => each(key, value, |operator, text| category(key, operator, text)),
            "keywords" => each(key, value, |operator, text| keywords(key, operator, text)),
            "metadata" => Self::metadata(value),
            "memory_ids" => {
                let ids = each(key, value, |operator, ids| match operator {
                    "eq" | "in" => one_or_many::<MemoryId>(key, ids).map(Condition::Ids),
                    _ => Err(unsupported(key, operator)),
                })?;
                self.is_scoped |= asked_for;
                self.openings.extend(asked_for.then(|| ids.clone()));
                Ok(ids)
            }
            _ => match EntityType::under(key) {
                Some(entity) => each(key, value, |operator, ids| self.entity(entity, operator, ids, asked_for)),
                None => Err(refused(format_args!("has the key `{key}`, which is not supported"))),
            },
        }
    }

    fn count(&mut self, conditions: usize) -> Result<()> {
        self.conditions += conditions;
        if self.conditions > MAX_CONDITIONS {
            return Err(refused(format_args!("has more than {MAX_CONDITIONS} conditions")));
        }
        Ok(())
    }

    fn list(&mut self, key: &str, value: &Value, asked_for: bool) -> Result<Vec<Condition>> {
        let parts = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let read = |part: &Value| match part.as_object() {
            Some(filter) if !filter.is_empty() => self.object(filter, asked_for),
            _ => Err(refused(format_args!("has something under `{key}` that is not a condition"))),
        };
        parts.iter().map(read).collect()
    }

    fn entity(&mut self, entity: EntityType, operator: &str, ids: &Value, asked_for: bool) -> Result<Condition> {
        let key = format!("{entity}_id");
        let is_wildcard = ids == WILDCARD;
        let names = if is_wildcard || ids.is_null() { Vec::new() } else { one_or_many(&key, ids)? };
        let has = match ids {
            Value::Null => !entity.present(),
            _ if is_wildcard => entity.present(),
            _ => entity.among(names.clone()),
        };
        let (condition, is_named) = match operator {
            "eq" | "in" => (has, !names.is_empty()),
            "ne" | "nin" => (!has, false),
            _ => return Err(unsupported(&key, operator)),
        };
        if asked_for {
            self.is_scoped = true;
            let opens = entity == EntityType::User || (entity == EntityType::Run && is_named);
            self.openings.extend(opens.then(|| condition.clone()));
            self.users.extend(names.into_iter().filter(|_| entity == EntityType::User && is_named));
        }
        Ok(condition)
    }

    fn metadata(filter: &Value) -> Result<Condition> {
        let fields = filter.as_object().ok_or_else(|| refused("has a `metadata` that is not an object"))?;
        let field = |(name, value): (&String, &Value)| {
            let key = format!("metadata.{name}");
            let test = |operator: &str, value: &Value| {
                let has = |test| Condition::Metadata(name.clone(), test);
                match operator {
                    "eq" if value == WILDCARD => Ok(has(JsonTest::Present)),
                    "eq" => Ok(has(JsonTest::Equals(value.clone()))),
                    "ne" => Ok(!has(JsonTest::Equals(value.clone()))),
                    "contains" => Ok(has(JsonTest::Holds(value.clone()))),
                    _ => Err(unsupported(&key, operator)),
                }
            };
            match value.as_object() {
                Some(inner) if !inner.keys().any(|key| OPERATORS.contains(&key.as_str())) => test("eq", value),
                _ => each(&key, value, test),
            }
        };
        fields.iter().map(field).collect::<Result<_>>().map(Condition::All)
    }
}

/// Applies each operator under a key. A bare value stands for `eq`.
fn each(key: &str, value: &Value, mut test: impl FnMut(&str, &Value) -> Result<Condition>) -> Result<Condition> {
    match value.as_object() {
        None => test("eq", value),
        Some(operators) if operators.is_empty() => Err(refused(format_args!("has nothing under `{key}`"))),
        Some(operators) => {
            operators.iter().map(|(operator, value)| test(operator, value)).collect::<Result<_>>().map(Condition::All)
        }
    }
}

fn time(field: TimeField, key: &str, operator: &str, value: &Value) -> Result<Condition> {
    let When { mut start, mut end } = read(key, value)?;
    // An expiry is the instant after the last one of its `expiration_date`.
    if field == TimeField::Expires {
        (start, end) = (start + TimeDelta::microseconds(1), end + TimeDelta::microseconds(1));
    }
    Ok(match operator {
        "eq" => between(field, Some(start), Some(end)),
        "ne" => !between(field, Some(start), Some(end)),
        "gt" => between(field, Some(end), None),
        "gte" => between(field, Some(start), None),
        "lt" => between(field, None, Some(start)),
        "lte" => between(field, None, Some(end)),
        _ => return Err(unsupported(key, operator)),
    })
}

/// A memory that has no such time is not between any two.
pub(super) fn between(field: TimeField, from: Option<Timestamp>, until: Option<Timestamp>) -> Condition {
    let from = from.map_or(Condition::Has(field), |from| Condition::From(field, from));
    Condition::All([from].into_iter().chain(until.map(|until| !Condition::From(field, until))).collect())
}

fn category(key: &str, operator: &str, value: &Value) -> Result<Condition> {
    let has = |test| Condition::Text(CATEGORY, test);
    match operator {
        "eq" if value == WILDCARD => Ok(has(TextTest::StartsWith(String::new()))),
        "eq" | "in" => Ok(has(TextTest::Among(one_or_many(key, value)?))),
        "ne" | "nin" => Ok(!has(TextTest::Among(one_or_many(key, value)?))),
        // mem0 ignores case here, though not under `keywords`.
        "contains" => holds(key, "icontains", value).map(has),
        _ => holds(key, operator, value).map(has),
    }
}

fn keywords(key: &str, operator: &str, value: &Value) -> Result<Condition> {
    let operator = if operator == "eq" { "icontains" } else { operator };
    Ok(Condition::Text(TextField::Content, holds(key, operator, value)?))
}

fn holds(key: &str, operator: &str, value: &Value) -> Result<TextTest> {
    let test = match operator {
        "contains" => TextTest::Holds,
        "icontains" => TextTest::HoldsInAnyCase,
        _ => return Err(unsupported(key, operator)),
    };
    let text: String = read(key, value)?;
    if text.chars().count() > MAX_SOUGHT_CHARS {
        return Err(refused(format_args!("has more than {MAX_SOUGHT_CHARS} characters under `{key}`")));
    }
    Ok(test(text))
}

fn one_or_many<T: DeserializeOwned>(key: &str, value: &Value) -> Result<Vec<T>> {
    if value.is_array() { read(key, value) } else { read(key, value).map(|one| vec![one]) }
}

fn read<T: DeserializeOwned>(key: &str, value: &Value) -> Result<T> {
    T::deserialize(value).map_err(|error| refused(format_args!("has a bad value under `{key}`: {error}")))
}

fn unsupported(key: &str, operator: &str) -> Error {
    refused(format_args!("has the operator `{operator}` under `{key}`, where it is not supported"))
}

pub(super) fn refused(fault: impl Display) -> Error {
    Error::invalid(format_args!("`filters` {fault}"))
}
