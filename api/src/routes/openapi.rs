//! Completes the OpenAPI document with what all routes share, and serves it.

use axum::{Router, http::header, routing::get};
use bytes::Bytes;
use nightjar_protocol::{AsAgent, Problem};
use serde_json::{Value, json};
use utoipa::{
    IntoParams, OpenApi as _,
    openapi::{
        Content, OpenApi, PathItem, Ref, RefOr, ResponseBuilder,
        path::Operation,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};

use super::options;
use crate::app::App;

#[derive(utoipa::OpenApi)]
#[openapi(
    info(title = "Nightjar", description = "Long-term memory for chat apps."),
    components(schemas(Problem)),
    security(("key" = [])),
)]
struct Shared;

/// The routes that reach a user's records start with one of these.
const ABOUT_A_USER: [&str; 3] = ["/v1/users/{user}", "/v1/transcripts", "/v1/jobs/{id}"];

/// Every route that reaches a user's records takes `agent`. It is read with the key, and no handler names it.
pub(super) fn add_agent_option(document: &mut OpenApi) {
    let paths = document.paths.paths.iter_mut();
    let about_a_user = paths.filter(|(route, _)| ABOUT_A_USER.iter().any(|start| route.starts_with(start)));
    for operation in about_a_user.flat_map(|(_, path)| operations(path)) {
        if options::names(operation).iter().all(|name| name != "agent") {
            operation
                .parameters
                .get_or_insert_default()
                .extend(AsAgent::into_params(|| None).into_iter().map(RefOr::T));
        }
    }
}

pub(super) fn finish(routes: OpenApi) -> Value {
    let mut document = Shared::openapi().merge_from(routes);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("key", bearer);
    document.paths.paths.values_mut().flat_map(operations).for_each(complete);

    let mut document = json!(document);
    correct(&mut document);
    document
}

pub(super) fn serve(document: &Value) -> Router<App> {
    let text = Bytes::from(document.to_string());
    Router::new().route("/openapi.json", get(([(header::CONTENT_TYPE, "application/json")], text)))
}

fn operations(path: &mut PathItem) -> impl Iterator<Item = &mut Operation> {
    [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete].into_iter().flatten()
}

fn complete(operation: &mut Operation) {
    operation.parameters.take_if(|parameters| parameters.is_empty());
    for (status, meaning) in
        [("4XX", "The request was refused, and nothing was stored."), ("5XX", "The server could not answer.")]
    {
        let content = Content::new(Some(Ref::from_schema_name("Problem")));
        let response = ResponseBuilder::new().description(meaning).content(Problem::MEDIA_TYPE, content);
        operation.responses.responses.insert(status.to_owned(), response.build().into());
    }
}

/// Corrects, throughout the document, what utoipa says wrongly of Rust's types.
fn correct(node: &mut Value) {
    allow_absent_parts(node);
    drop_defaults_of_parts(node);
    widen_unsigned(node);
    match node {
        Value::Array(items) => items.iter_mut().for_each(correct),
        Value::Object(fields) => fields.values_mut().for_each(correct),
        _ => {}
    }
}

/// A `u32` is written as an `int32`, which has half of its range.
fn widen_unsigned(schema: &mut Value) {
    if schema["format"] == "int32" && schema["minimum"].is_u64() && schema["maximum"].is_null() {
        (schema["format"], schema["maximum"]) = (json!("int64"), json!(u32::MAX));
    }
}

/// A flattened struct's default is taken for that of the whole object, so an example would lack all other fields.
fn drop_defaults_of_parts(schema: &mut Value) {
    let parts = schema.get_mut("allOf").and_then(Value::as_array_mut).into_iter().flatten();
    for part in parts.filter_map(Value::as_object_mut) {
        part.remove("default");
    }
}

/// A flattened `Option` is written as "these fields, or null", which an object that lacks them does not meet.
fn allow_absent_parts(schema: &mut Value) {
    for part in schema.get_mut("allOf").and_then(Value::as_array_mut).into_iter().flatten() {
        let choices = part["oneOf"].as_array().cloned().unwrap_or_default();
        let (nulls, mut others): (Vec<_>, Vec<_>) = choices.into_iter().partition(|choice| choice["type"] == "null");
        if !nulls.is_empty() {
            others.push(json!({"type": "object"}));
            *part = json!({"anyOf": others});
        }
    }
}
