//! Errors, and the checks that every request passes.

use std::{fmt::Display, ops::RangeInclusive};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use utoipa::ToSchema;

/// The longest name of a user, an agent, a key or the like.
pub const MAX_NAME_CHARS: usize = 256;

/// An RFC 9457 problem document.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
pub struct Problem {
    /// The name of the HTTP status.
    pub title: String,
    pub status: u16,
    /// The cause, and where in the request it lies.
    pub detail: String,
}

impl Problem {
    pub const MEDIA_TYPE: &str = "application/problem+json";
}

/// What is wrong with a request, and where.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub String);

/// Refuses a name that is empty, or too long to be meant as one.
pub fn check_name(field: &str, name: &str) -> Result<(), Invalid> {
    match name.chars().count() {
        1..=MAX_NAME_CHARS => Ok(()),
        length => Err(Invalid(format!("`{field}` has {length} characters, and must have 1 to {MAX_NAME_CHARS}"))),
    }
}

/// The value, if it is in the range.
pub fn within<N: PartialOrd + Display>(field: &str, value: N, range: RangeInclusive<N>) -> Result<N, Invalid> {
    if !range.contains(&value) {
        return Err(Invalid(format!("`{field}` is {value}, and must be from {} to {}", range.start(), range.end())));
    }
    Ok(value)
}

/// Reads a request from JSON. An error names the field that is wrong.
pub fn decode<T: DeserializeOwned>(request: &Value) -> Result<T, Invalid> {
    serde_path_to_error::deserialize(request).map_err(|error| Invalid(error.to_string()))
}

/// Refuses NUL, which Postgres cannot store, anywhere in a value that the error calls `name`.
pub fn check_no_nul(name: &str, value: &Value) -> Result<(), Invalid> {
    find_nul(value).map_or(Ok(()), |place| Err(Invalid(format!("{name}{place} holds a NUL character"))))
}

fn find_nul(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => text.contains('\0').then(String::new),
        Value::Array(items) => items.iter().zip(0..).find_map(|(item, n)| Some(format!("[{n}]{}", find_nul(item)?))),
        Value::Object(fields) => fields.iter().find_map(|(name, field)| {
            if name.contains('\0') { Some(String::new()) } else { Some(format!(".{name}{}", find_nul(field)?)) }
        }),
        _ => None,
    }
}
