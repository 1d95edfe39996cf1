//! The tools. Each is the struct of its arguments, whose doc comments are what the model is told.

mod blocks;
mod graph;
mod memories;
mod recall;
mod user_model;

use std::sync::LazyLock;

use futures::{FutureExt, future::BoxFuture};
use itertools::Itertools;
use rmcp::model::{JsonObject, ToolAnnotations};
use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::api::{Refusal, Result, UserApi};

static TOOLS: LazyLock<[Entry; 10]> = LazyLock::new(|| {
    [
        entry::<recall::GetContext>(),
        entry::<recall::SearchMemories>(),
        entry::<recall::SearchConversations>(),
        entry::<graph::ExploreGraph>(),
        entry::<user_model::GetUserModel>(),
        entry::<blocks::ReadBlocks>(),
        entry::<memories::Remember>(),
        entry::<user_model::UpdateUserModel>(),
        entry::<blocks::EditBlock>(),
        entry::<memories::Forget>(),
    ]
});

trait Tool: DeserializeOwned + JsonSchema + Send + 'static {
    const NAME: &str;
    const TITLE: &str;
    const EFFECT: Effect;

    fn run(self, api: &UserApi) -> impl Future<Output = Result<String>> + Send;
}

/// A host goes by this when it decides whether to ask the person first.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Reads,
    Adds,
    Overwrites { idempotent: bool },
}

struct Entry {
    listed: rmcp::model::Tool,
    effect: Effect,
    call: for<'a> fn(&'a UserApi, JsonObject) -> BoxFuture<'a, Result<String>>,
}

pub(crate) fn offered(may_write: bool) -> Vec<rmcp::model::Tool> {
    TOOLS.iter().filter(|tool| may_write || tool.effect == Effect::Reads).map(|tool| tool.listed.clone()).collect()
}

/// `None` if there is no such tool. Whether the key may use it is the API's to say.
pub(crate) fn call<'a>(name: &str, api: &'a UserApi, arguments: JsonObject) -> Option<BoxFuture<'a, Result<String>>> {
    TOOLS.iter().find(|tool| tool.listed.name == name).map(|tool| (tool.call)(api, arguments))
}

fn entry<T: Tool>() -> Entry {
    let settings = SchemaSettings::draft2020_12().with(|settings| {
        (settings.inline_subschemas, settings.meta_schema) = (true, None);
    });
    let mut schema = settings.with_transform(RecursiveTransform(simplify)).into_generator().into_root_schema_for::<T>();
    let (schema, effect) = (schema.ensure_object(), T::EFFECT);
    schema.remove("title");
    schema.entry("properties").or_insert_with(|| JsonObject::new().into());
    let description = schema.remove("description").as_ref().and_then(Value::as_str).unwrap_or_default().to_owned();

    let hints = ToolAnnotations::new().read_only(effect == Effect::Reads).open_world(false);
    let hints = match effect {
        Effect::Reads => hints,
        Effect::Adds => hints.destructive(false),
        Effect::Overwrites { idempotent } => hints.destructive(true).idempotent(idempotent),
    };
    let listed = rmcp::model::Tool::new(T::NAME, description, schema.clone()).with_title(T::TITLE).annotate(hints);
    Entry { listed, effect, call: |api, arguments| async move { parse::<T>(arguments)?.run(api).await }.boxed() }
}

/// Keeps to the part of JSON Schema that every model's API takes: one type for each field, and no Rust formats.
fn simplify(schema: &mut Schema) {
    for key in ["type", "enum"] {
        if let Some(Value::Array(choices)) = schema.get_mut(key) {
            choices.retain(|choice| !choice.is_null() && choice != "null");
        }
    }
    if let Some([only]) = schema.get("type").and_then(Value::as_array).map(Vec::as_slice) {
        schema.insert("type".to_owned(), only.clone());
    }
    if let Some(Value::String(text)) = schema.get_mut("description") {
        *text = one_line(text);
    }
    schema.remove("format");
}

/// Some models fill every argument that they do not need with null.
fn parse<T: DeserializeOwned>(mut arguments: JsonObject) -> Result<T> {
    arguments.retain(|_, value| !value.is_null());
    serde_path_to_error::deserialize(Value::Object(arguments)).map_err(Refusal::invalid)
}

/// In a list, no text can then pass for a further item.
fn one_line(text: &str) -> String {
    text.split_whitespace().join(" ")
}

fn lines_or(mut lines: impl Iterator<Item = String>, if_none: &str) -> String {
    Some(lines.join("\n")).filter(|text| !text.is_empty()).unwrap_or_else(|| if_none.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_argument_is_explained_and_has_one_plain_type() {
        for tool in offered(true) {
            assert!(tool.description.is_some_and(|text| text.len() > 40), "{}", tool.name);
            assert_eq!(tool.input_schema["additionalProperties"], false, "{}", tool.name);
            for (name, argument) in tool.input_schema["properties"].as_object().unwrap() {
                assert!(argument["type"].is_string() && argument["description"].is_string(), "{name}: {argument}");
            }
        }
    }
}
