//! Refuses a query option that a route does not take. Ignoring `agnet=x` would make a private chat public.
//!
//! The OpenAPI document says what each route takes, so no handler has anything to remember.

use std::{collections::HashMap, sync::Arc};

use axum::{
    extract::{MatchedPath, Request, State},
    http::{Method, Uri},
    middleware::Next,
    response::Response,
};
use itertools::Itertools;
use nightjar_service::Error;
use utoipa::openapi::{
    OpenApi, RefOr,
    path::{Operation, Parameter, ParameterIn},
};

use crate::{error::Result, extract::Query};

/// The names of the options of each route and method.
#[derive(Clone)]
pub(super) struct KnownOptions(Arc<HashMap<String, HashMap<Method, Vec<String>>>>);

impl KnownOptions {
    pub(super) fn of(document: &OpenApi) -> Self {
        let routes = document.paths.paths.iter().map(|(route, item)| {
            let methods = [
                (Method::GET, &item.get),
                (Method::HEAD, &item.get),
                (Method::POST, &item.post),
                (Method::PUT, &item.put),
                (Method::PATCH, &item.patch),
                (Method::DELETE, &item.delete),
            ];
            let served = methods.into_iter().filter_map(|(method, served)| Some((method, names(served.as_ref()?))));
            (route.clone(), served.collect())
        });
        Self(Arc::new(routes.collect()))
    }
}

pub(super) fn names(operation: &Operation) -> Vec<String> {
    let name = |parameter: &RefOr<Parameter>| match parameter {
        RefOr::T(Parameter { name, parameter_in: ParameterIn::Query, .. }) => Some(name.clone()),
        _ => None,
    };
    operation.parameters.iter().flatten().filter_map(name).sorted().collect()
}

pub(super) async fn refuse_unknown(
    State(known): State<KnownOptions>,
    route: MatchedPath,
    request: Request,
    next: Next,
) -> Result<Response> {
    // A method that the route lacks goes on to its 405.
    if let Some(known) = known.0.get(route.as_str()).and_then(|methods| methods.get(request.method())) {
        check(request.uri(), known)?;
    }
    Ok(next.run(request).await)
}

pub(super) fn check(uri: &Uri, known: &[impl AsRef<str>]) -> Result<()> {
    let Query(given) = Query::<Vec<(String, String)>>::of(uri)?;
    let known = || known.iter().map(AsRef::as_ref);
    let Some((unknown, _)) = given.iter().find(|(name, _)| known().all(|known| known != name)) else { return Ok(()) };
    let listed = known().map(|name| format!("`{name}`")).join(", ");
    let listed = if listed.is_empty() { "none" } else { &listed };
    Err(Error::invalid(format_args!("`{unknown}` is no option of this route, which takes {listed}")).into())
}
