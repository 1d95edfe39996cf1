//! Turns a request's key into the service's handle that its handler asks for.

use axum::{
    extract::FromRequestParts,
    http::{header, request::Parts},
};
use nightjar_protocol::AsAgent;
use nightjar_queue::TraceId;
use nightjar_service::{self as service, Admin, Caller, Error, Grant, Reader, TenantReader, Writer};
use serde::Deserialize;
use tracing::{Span, field::display, info};
use utoipa::{
    IntoParams,
    openapi::path::{Parameter, ParameterIn},
};

use crate::{
    app::App,
    error::{ApiError, Result},
    extract::{Path, Query},
};

/// mem0's clients send the second.
const SCHEMES: [&str; 2] = ["Bearer", "Token"];

/// The caller of this request, with its trace id. The request's log lines name the key from here on.
pub(crate) fn caller(app: &App, request: &Parts, grant: Grant) -> Caller {
    Span::current().record("key", display(grant.key));
    Caller::new(app.service.clone(), grant, request.extensions.get().cloned().unwrap_or_else(TraceId::generate))
}

/// A handle for the request's key, narrowed to the agent that the `agent` option names.
pub(crate) struct Authorized<H>(pub H);

impl<H: Handle> FromRequestParts<App> for Authorized<H> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let key = app.service.authenticate(&secret(parts)?.into()).await?;
        let Query(AsAgent { agent }) = Query::of(&parts.uri)?;
        let caller = caller(app, parts, key.into()).acting_as(agent.as_deref())?;
        let path = if H::IS_OF_USER { Path::from_request_parts(parts, app).await?.0 } else { UserPath::default() };
        let handle = H::open(&caller, &path.user, parts)?;
        // The body's extractor reads it within this caller's budget.
        parts.extensions.insert(caller);
        Ok(Self(handle))
    }
}

impl<H: Handle> IntoParams for Authorized<H> {
    fn into_params(place: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        if H::IS_OF_USER { UserPath::into_params(place) } else { Vec::new() }
    }
}

pub(crate) fn secret(request: &Parts) -> service::Result<&str> {
    let credentials = request.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let known = credentials.filter(|(scheme, _)| SCHEMES.iter().any(|known| scheme.eq_ignore_ascii_case(known)));
    known.map(|(_, secret)| secret.trim()).ok_or(Error::Unauthenticated("send a key, as `Authorization: Bearer KEY`"))
}

#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct UserPath {
    /// Your own id for whoever owns the memories.
    #[param(min_length = 1, max_length = 256)]
    user: String,
}

pub(crate) trait Handle: Sized {
    /// Whether the route's path names a user.
    const IS_OF_USER: bool = false;

    fn open(caller: &Caller, user: &str, request: &Parts) -> service::Result<Self>;
}

impl Handle for Caller {
    fn open(caller: &Caller, _: &str, _: &Parts) -> service::Result<Self> {
        Ok(caller.clone())
    }
}

impl Handle for Reader {
    const IS_OF_USER: bool = true;

    fn open(caller: &Caller, user: &str, _: &Parts) -> service::Result<Self> {
        caller.reader(user)
    }
}

impl Handle for Writer {
    const IS_OF_USER: bool = true;

    fn open(caller: &Caller, user: &str, _: &Parts) -> service::Result<Self> {
        caller.writer(user)
    }
}

impl Handle for TenantReader {
    fn open(caller: &Caller, _: &str, _: &Parts) -> service::Result<Self> {
        caller.tenant_reader()
    }
}

impl Handle for Admin {
    fn open(caller: &Caller, _: &str, request: &Parts) -> service::Result<Self> {
        let admin = caller.admin()?;
        if !request.method.is_safe() {
            info!(path = request.uri.path(), "admin action");
        }
        Ok(admin)
    }
}
