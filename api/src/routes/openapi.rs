//! Completes the OpenAPI document with what all routes share, and serves it.

use axum::{Router, http::header, routing::get};
use bytes::Bytes;
use serde_json::json;
use utoipa::{
    OpenApi as _,
    openapi::{
        Content, OpenApi, PathItem, Ref, ResponseBuilder,
        path::Operation,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};

use crate::{
    App,
    problem::{self, Problem},
};

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "Nightjar", description = "Long-term memory for chat apps."),
    components(schemas(Problem)),
    security(("key" = [])),
)]
struct Shared;

pub(super) fn serve(routes: OpenApi) -> Router<App> {
    let mut document = Shared::openapi().merge_from(routes);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("key", bearer);
    document.paths.paths.values_mut().flat_map(operations).for_each(add_problems);

    let text = Bytes::from(json!(document).to_string());
    Router::new().route("/openapi.json", get(([(header::CONTENT_TYPE, "application/json")], text)))
}

fn operations(path: &mut PathItem) -> impl Iterator<Item = &mut Operation> {
    [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete].into_iter().flatten()
}

fn add_problems(operation: &mut Operation) {
    for (status, meaning) in
        [("4XX", "The request was refused, and nothing was stored."), ("5XX", "The server could not answer.")]
    {
        let content = Content::new(Some(Ref::from_schema_name("Problem")));
        let response = ResponseBuilder::new().description(meaning).content(problem::MEDIA_TYPE, content);
        operation.responses.responses.insert(status.to_owned(), response.build().into());
    }
}
