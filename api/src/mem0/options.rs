//! Reading a call's options. Every struct that is read here denies unknown fields, so that none is silently ignored.

use axum::{
    extract::{FromRequest, FromRequestParts, Request},
    http::{Uri, request::Parts},
};
use itertools::Itertools;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::{
    extract::{Json, Query, from_body},
    problem::{Problem, Result},
};

/// The clients add these of their own accord. They say which account and which program is calling, as the key and the
/// path already have.
const ENVELOPE: [&str; 7] = ["org_id", "project_id", "org_name", "project_name", "source", "version", "api_version"];
/// Features that Nightjar lacks. To switch one off asks for nothing.
const SWITCHES: [&str; 4] = ["enable_graph", "immutable", "filter_memories", "only_metadata_based_search"];
/// The one option for which null is a value.
const CLEARABLE: &str = "expiration_date";

/// The options in a body.
pub(super) struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let Json(mut options) = Json::<Map<String, Value>>::from_request(request, state).await?;
        options.retain(|name, value| match value {
            Value::Null => name == CLEARABLE,
            Value::Bool(false) => !SWITCHES.contains(&name.as_str()),
            _ => !ENVELOPE.contains(&name.as_str()),
        });
        from_body(&Value::Object(options)).map(Self)
    }
}

/// The options in a query string.
pub(super) struct Params<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Params<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let is_own = |option: &&str| option.split('=').next().is_some_and(|name| !ENVELOPE.contains(&name));
        let own = parts.uri.query().unwrap_or_default().split('&').filter(is_own).join("&");
        let Query(options) = Query::of(&format!("/?{own}").parse::<Uri>().map_err(Problem::invalid)?)?;
        Ok(Self(options))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NoOptions {}

/// How the first two versions of the API give a list.
#[derive(Debug, Clone, Copy, Default, Deserialize, ToSchema)]
#[schema(as = Mem0OutputFormat)]
pub(super) enum OutputFormat {
    /// Bare.
    #[default]
    #[serde(rename = "v1.0")]
    Bare,
    /// Under `results`.
    #[serde(rename = "v1.1")]
    Wrapped,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(untagged)]
#[schema(as = Mem0Results)]
pub(super) enum Results<T> {
    Bare(Vec<T>),
    Wrapped { results: Vec<T> },
}

impl OutputFormat {
    pub(super) fn of<T>(self, results: Vec<T>) -> Results<T> {
        match self {
            Self::Bare => Results::Bare(results),
            Self::Wrapped => Results::Wrapped { results },
        }
    }
}
