//! The Model Context Protocol's endpoints. They speak JSON-RPC, so the OpenAPI document leaves them out.

use axum::{Router, extract::Request, response::Response, routing::any};
use nightjar_service::{Caller, Error, Reader};

use super::options;
use crate::{app::App, auth::Authorized, error::Result, extract::read_json};

pub(super) fn routes() -> Router<App> {
    Router::new().route("/mcp", any(for_own_user)).route("/v1/users/{user}/mcp", any(for_user))
}

async fn for_own_user(Authorized(caller): Authorized<Caller>, request: Request) -> Result<Response> {
    let unnamed = || Error::invalid("the key is not limited to one user, so connect to /v1/users/{user}/mcp");
    for_user(Authorized(caller.reader(caller.grant().user.as_ref().ok_or_else(unnamed)?)?), request).await
}

async fn for_user(Authorized(user): Authorized<Reader>, request: Request) -> Result<Response> {
    options::check(request.uri(), &["agent"])?;
    let (parts, body) = request.into_parts();
    let body = read_json(&parts, body).await?;
    Ok(nightjar_mcp::answer(user, Request::from_parts(parts, body.into())).await)
}
