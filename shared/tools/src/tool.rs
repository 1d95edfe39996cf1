//! What a tool is, and how its typed arguments are described to a model and read from one.

use futures::{FutureExt, future::BoxFuture};
use nightjar_protocol::{check_no_nul, decode};
use nightjar_service::{Reader, Result};
use schemars::{JsonSchema, Schema, generate::SchemaSettings, transform::RecursiveTransform};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::text::one_line;

pub(crate) trait Arguments: DeserializeOwned + JsonSchema + Send + 'static {
    const NAME: &str;
    const TITLE: &str;
    const EFFECT: Effect;

    fn run(self, user: &Reader) -> impl Future<Output = Result<String>> + Send;
}

/// A host goes by this when it decides whether to ask the person first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Reads,
    Adds,
    Overwrites { idempotent: bool },
}

pub struct Tool {
    pub name: &'static str,
    pub title: &'static str,
    pub description: String,
    /// A JSON Schema.
    pub input_schema: Map<String, Value>,
    pub effect: Effect,
    run: for<'a> fn(&'a Reader, Map<String, Value>) -> BoxFuture<'a, Result<String>>,
}

impl Tool {
    pub(crate) fn of<T: Arguments>() -> Self {
        let (description, input_schema) = describe::<T>();
        Self {
            name: T::NAME,
            title: T::TITLE,
            description,
            input_schema,
            effect: T::EFFECT,
            run: |user, arguments| async move { read_arguments::<T>(arguments)?.run(user).await }.boxed(),
        }
    }

    /// The text of the result, and that of an error, are both meant for the model.
    pub async fn run(&self, user: &Reader, arguments: Map<String, Value>) -> Result<String> {
        (self.run)(user, arguments).await
    }
}

/// What a model is told of the tool that has these arguments: its description, and their JSON Schema.
pub fn describe<T: JsonSchema>() -> (String, Map<String, Value>) {
    let settings = SchemaSettings::draft2020_12().with(|settings| {
        (settings.inline_subschemas, settings.meta_schema) = (true, None);
    });
    let generator = settings.with_transform(RecursiveTransform(simplify)).into_generator();
    let mut schema = generator.into_root_schema_for::<T>().ensure_object().clone();
    schema.remove("title");
    schema.entry("properties").or_insert_with(|| Map::new().into());
    let description = schema.remove("description");
    (description.as_ref().and_then(Value::as_str).unwrap_or_default().to_owned(), schema)
}

pub fn read_arguments<T: DeserializeOwned>(mut arguments: Map<String, Value>) -> Result<T> {
    // Some models fill every argument that they do not need with null.
    arguments.retain(|_, value| !value.is_null());
    let arguments = Value::Object(arguments);
    check_no_nul("arguments", &arguments)?;
    Ok(decode(&arguments)?)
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
