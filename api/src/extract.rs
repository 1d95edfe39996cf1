//! axum's extractors, made to fail with a [`Problem`] that names the field. They also refuse NUL, which Postgres cannot
//! store, and mend half an emoji, so that no handler has to.

use axum::{
    body::Body,
    extract::{FromRequest, FromRequestParts, Request},
    http::{StatusCode, Uri, request::Parts},
    response::{IntoResponse, Response},
};
use nightjar_core::mend_surrogates;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    budget::read_body,
    problem::{Problem, Result},
};

/// The largest body of any request but a transcript.
const MAX_JSON_BYTES: usize = 2 << 20;

/// A JSON body, whatever the `Content-Type` says; or a JSON reply.
#[derive(Debug)]
pub(crate) struct Json<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Json<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let (parts, body) = request.into_parts();
        from_body(&parse_json(&read_json(&parts, body).await?)?).map(Self)
    }
}

/// Reads a body that is to be parsed as JSON.
pub(crate) async fn read_json(parts: &Parts, body: Body) -> Result<Vec<u8>> {
    let mut bytes = Vec::from(read_body(parts, body, MAX_JSON_BYTES).await?);
    mend_surrogates(&mut bytes);
    Ok(bytes)
}

/// Reads a body that has been parsed, and names the field that is wrong.
pub(crate) fn from_body<T: DeserializeOwned>(body: &Value) -> Result<T> {
    // serde would take the items of a list for a struct's fields.
    if !body.is_object() {
        return Err(Problem::invalid("the body must be a JSON object"));
    }
    serde_path_to_error::deserialize(body).map_err(|error| Problem::invalid(format_args!("in the body: {error}")))
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        axum::Json(self.0).into_response()
    }
}

fn parse_json(bytes: &[u8]) -> Result<Value> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let value = serde_json::from_slice(bytes)
        .map_err(|error| Problem::new(StatusCode::BAD_REQUEST, format_args!("the body is not JSON: {error}")))?;
    match find_nul(&value) {
        Some(place) => Err(Problem::invalid(format_args!("body{place} holds a NUL character"))),
        None => Ok(value),
    }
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

#[derive(Debug)]
pub(crate) struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Self::of(&parts.uri)
    }
}

impl<T: DeserializeOwned> Query<T> {
    pub(crate) fn of(uri: &Uri) -> Result<Self> {
        let mut options = uri.query().unwrap_or_default().split('&');
        if let Some((name, _)) = options.find(|option| option.contains("%00")).and_then(|option| option.split_once('='))
        {
            return Err(Problem::invalid(format_args!("the option `{name}` holds a NUL character")));
        }
        match axum::extract::Query::try_from_uri(uri) {
            Ok(axum::extract::Query(options)) => Ok(Self(options)),
            Err(rejection) => Err(Problem::invalid(rejection.body_text())),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Path<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        if parts.uri.path().contains("%00") {
            return Err(Problem::invalid("the path holds a NUL character"));
        }
        match axum::extract::Path::from_request_parts(parts, state).await {
            Ok(axum::extract::Path(values)) => Ok(Self(values)),
            Err(rejection) => Err(Problem::invalid(rejection.body_text())),
        }
    }
}

/// The longest name of a user, an agent, a key or the like.
pub(crate) const MAX_NAME_CHARS: usize = 256;

/// Refuses a name that is empty, or too long to be meant as one.
pub(crate) fn check_name(field: &str, name: &str) -> Result<()> {
    match name.chars().count() {
        1..=MAX_NAME_CHARS => Ok(()),
        length => Err(Problem::invalid(format_args!(
            "`{field}` has {length} characters, and must have 1 to {MAX_NAME_CHARS}"
        ))),
    }
}
