//! axum's extractors, made to fail with a problem that names the field. They also refuse NUL, which Postgres cannot
//! store, and repair half an emoji, so that no handler has to.

use anyhow::anyhow;
use axum::{
    body::Body,
    extract::{FromRequest, FromRequestParts, Request, rejection::QueryRejection},
    http::{HeaderMap, Uri, header, request::Parts},
};
use nightjar_core::mend_surrogates;
use nightjar_protocol::{check_no_nul, decode};
use nightjar_service::{Caller, Error, Upload};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use utoipa::{
    IntoParams, ToSchema,
    openapi::{
        Ref, Required,
        path::{Parameter, ParameterBuilder, ParameterIn},
    },
};

use crate::error::{ApiError, Result};

/// The largest body of any request but a transcript.
const MAX_JSON_BYTES: usize = 2 << 20;

pub(crate) fn upload(headers: &HeaderMap, body: Body) -> Upload {
    let announced = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    Upload::new(body.into_data_stream(), announced)
}

pub(crate) fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> Result<Option<&'a str>> {
    let text = headers.get(name).map(|value| str::from_utf8(value.as_bytes())).transpose();
    Ok(text.map_err(|_| Error::invalid(format_args!("`{name}` is not UTF-8")))?)
}

/// Reads a body that is to be parsed as JSON, once the request's key has been checked.
pub(crate) async fn read_json(parts: &Parts, body: Body) -> Result<Vec<u8>> {
    let caller = parts.extensions.get::<Caller>();
    let caller = caller.ok_or_else(|| Error::internal(anyhow!("a body was read before its key was checked")))?;
    let mut bytes = Vec::from(caller.receive(upload(&parts.headers, body), MAX_JSON_BYTES).await?);
    mend_surrogates(&mut bytes);
    Ok(bytes)
}

/// A JSON object, whatever the `Content-Type` says.
pub(crate) struct Json<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Json<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let (parts, body) = request.into_parts();
        let bytes = read_json(&parts, body).await?;
        let body: Value = serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes))
            .map_err(|error| Error::Malformed(format!("the body is not JSON: {error}")))?;
        check_no_nul("body", &body)?;
        // serde would take the items of a list for a struct's fields.
        if !body.is_object() {
            return Err(Error::invalid("the body must be a JSON object").into());
        }
        from_body(&body).map(Self)
    }
}

pub(crate) fn from_body<T: DeserializeOwned>(body: &Value) -> Result<T> {
    Ok(decode(body).map_err(|error| Error::invalid(format_args!("in the body: {error}")))?)
}

pub(crate) struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        Self::of(&parts.uri)
    }
}

impl<T: DeserializeOwned> Query<T> {
    pub(crate) fn of(uri: &Uri) -> Result<Self> {
        let with_nul = uri.query().unwrap_or_default().split('&').find(|option| option.contains("%00"));
        if let Some((name, _)) = with_nul.and_then(|option| option.split_once('=')) {
            return Err(Error::invalid(format_args!("the option `{name}` holds a NUL character")).into());
        }
        let invalid =
            |error: QueryRejection| Error::invalid(format_args!("in the query: {}", anyhow!(error).root_cause()));
        Ok(Self(axum::extract::Query::try_from_uri(uri).map_err(invalid)?.0))
    }
}

pub(crate) struct Path<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        if parts.uri.path().contains("%00") {
            return Err(Error::invalid("the path holds a NUL character").into());
        }
        let values = axum::extract::Path::from_request_parts(parts, state).await;
        Ok(Self(values.map_err(|error| Error::Invalid(error.body_text()))?.0))
    }
}

/// The `{id}` of a path.
pub(crate) struct Id<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Id<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        #[derive(Deserialize)]
        struct WithId<T> {
            id: T,
        }
        Path::from_request_parts(parts, state).await.map(|Path(WithId { id })| Self(id))
    }
}

impl<T: ToSchema> IntoParams for Id<T> {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let id = ParameterBuilder::new().name("id").parameter_in(ParameterIn::Path).required(Required::True);
        vec![id.schema(Some(Ref::from_schema_name(T::name()))).build()]
    }
}

impl<T: IntoParams> IntoParams for Query<T> {
    fn into_params(place: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        T::into_params(place)
    }
}

impl<T: IntoParams> IntoParams for Path<T> {
    fn into_params(place: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        T::into_params(place)
    }
}
