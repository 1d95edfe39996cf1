//! Reads the options of a call to mem0's routes, less those that its clients add to every call.

use std::convert::Infallible;

use axum::{
    extract::{FromRequest, FromRequestParts, Request},
    http::{Uri, request::Parts},
};
use itertools::Itertools;
use nightjar_service::Error;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value};
use utoipa::{
    IntoParams,
    openapi::path::{Parameter, ParameterIn},
};

use crate::{
    error::{ApiError, Result},
    extract::{Json, Query, from_body},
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
    type Rejection = ApiError;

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
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let is_own = |option: &&str| option.split('=').next().is_some_and(|name| !ENVELOPE.contains(&name));
        let own = parts.uri.query().unwrap_or_default().split('&').filter(is_own).join("&");
        let Query(options) = Query::of(&format!("/?{own}").parse::<Uri>().map_err(Error::invalid)?)?;
        Ok(Self(options))
    }
}

impl<T: IntoParams> IntoParams for Params<T> {
    fn into_params(place: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        T::into_params(place)
    }
}

#[derive(Debug, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
pub(super) struct NoOptions {}

/// The request's own path and query, for the links to a list's other pages.
pub(super) struct Address(pub String);

impl<S: Sync> FromRequestParts<S> for Address {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(parts.uri.path_and_query().map(ToString::to_string).unwrap_or_default()))
    }
}

impl IntoParams for Address {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        Vec::new()
    }
}
