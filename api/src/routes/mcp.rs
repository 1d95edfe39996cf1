//! The Model Context Protocol's endpoints. They speak JSON-RPC, so the OpenAPI document leaves them out.

use axum::{Extension, Router, extract::Request, response::Response, routing::any};
use nightjar_mcp::UserApi;

use super::options;
use crate::{
    App,
    access::Caller,
    extract::{Path, read_json},
    problem::{Problem, Result},
};

/// The tools call `api`.
pub(super) fn routes(api: Router) -> Router<App> {
    Router::new()
        .route("/mcp", any(for_own_user))
        .route("/v1/users/{user}/mcp", any(for_user))
        .route_layer(Extension(api))
}

async fn for_own_user(api: Extension<Router>, caller: Caller, request: Request) -> Result<Response> {
    let unnamed = || Problem::invalid("the key is not limited to one user, so connect to /v1/users/{user}/mcp");
    let user = caller.key.user_name.clone().ok_or_else(unnamed)?;
    for_user(api, caller, Path(user), request).await
}

async fn for_user(
    Extension(api): Extension<Router>,
    caller: Caller,
    Path(user): Path<String>,
    request: Request,
) -> Result<Response> {
    caller.admit(&user)?;
    options::check(request.uri(), &["agent"])?;
    let (parts, body) = request.into_parts();
    let body = read_json(&parts, body).await?;
    let agent = caller.viewer().agent().map(str::to_owned);
    Ok(nightjar_mcp::answer(UserApi::new(api, caller.key, user, agent), Request::from_parts(parts, body.into())).await)
}
