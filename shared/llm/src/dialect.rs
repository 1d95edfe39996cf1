//! Builds the request in a form that the server accepts. "OpenAI-compatible" servers differ in the options that they take.

use serde::Serialize;
use serde_json::{Map, Value, value::RawValue};

#[derive(Debug, Clone, Serialize)]
#[serde(tag = "role", content = "content", rename_all = "snake_case")]
pub(crate) enum Message {
    System(String),
    User(String),
    Assistant(String),
}

impl Message {
    pub(crate) fn text(&self) -> &str {
        let (Self::System(text) | Self::User(text) | Self::Assistant(text)) = self;
        text
    }
}

/// The parts of a request that are the same for every server.
pub(crate) struct Question<'a> {
    pub model: &'a str,
    pub messages: Vec<Message>,
    pub name: &'static str,
    /// Kept as written, as the order of its properties matters.
    pub schema: &'a RawValue,
    /// Whether the schema keeps to what strict servers take.
    pub strict: bool,
    pub max_tokens: u32,
    pub options: &'a Map<String, Value>,
}

/// The options that a server has refused so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Dialect {
    format: Format,
    refuses_max_tokens: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Format {
    #[default]
    Schema,
    AnyJson,
    Text,
}

#[derive(Serialize)]
pub(crate) struct Request<'a> {
    model: &'a str,
    messages: &'a [Message],
    #[serde(skip_serializing_if = "Option::is_none")]
    response_format: Option<ResponseFormat<'a>>,
    #[serde(flatten)]
    options: Map<String, Value>,
}

#[derive(Serialize)]
#[serde(tag = "type", content = "json_schema", rename_all = "snake_case")]
enum ResponseFormat<'a> {
    JsonSchema { name: &'a str, strict: bool, schema: &'a RawValue },
    JsonObject,
}

impl Dialect {
    pub(crate) fn request<'a>(self, question: &'a Question) -> Request<'a> {
        let &Question { model, name, schema, strict, max_tokens, .. } = question;
        let limit = if self.refuses_max_tokens { "max_completion_tokens" } else { "max_tokens" };
        let mut options = Map::from_iter([(limit.to_owned(), max_tokens.into())]);
        // No temperature is sent unless the operator gives one, since Qwen3 and Gemini 3 repeat themselves at 0.
        options.extend(question.options.clone());
        let response_format = match self.format {
            Format::Schema => Some(ResponseFormat::JsonSchema { name, strict, schema }),
            Format::AnyJson => Some(ResponseFormat::JsonObject),
            Format::Text => None,
        };
        Request { model, messages: &question.messages, response_format, options }
    }

    /// The next form to try, if the server's error names an option that can be dropped. Servers share no codes for that,
    /// so this reads their text.
    pub(crate) fn after(self, error: &str) -> Option<Self> {
        let error = error.to_lowercase();
        let names = |words: &[&str]| words.iter().any(|word| error.contains(word));
        let about_format =
            names(&["response_format", "response format", "schema", "json_object", "json mode", "grammar"]);
        match self.format {
            _ if !self.refuses_max_tokens && names(&["max_tokens"]) && names(&["unsupported", "not supported"]) => {
                Some(Self { refuses_max_tokens: true, ..self })
            }
            Format::Schema if about_format => Some(Self { format: Format::AnyJson, ..self }),
            Format::AnyJson if about_format => Some(Self { format: Format::Text, ..self }),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request_after(errors: &[&str]) -> Option<String> {
        let dialect = errors.iter().try_fold(Dialect::default(), |dialect, error| dialect.after(error))?;
        let schema = serde_json::from_str(r#"{"b":1,"a":2}"#).unwrap();
        let question = Question {
            model: "m",
            messages: vec![],
            name: "n",
            schema,
            strict: true,
            max_tokens: 9,
            options: &Map::new(),
        };
        serde_json::to_string(&dialect.request(&question)).ok()
    }

    #[test]
    fn a_schema_is_asked_for_first_with_its_order_kept() {
        let format = r#"{"type":"json_schema","json_schema":{"name":"n","strict":true,"schema":{"b":1,"a":2}}}"#;
        assert!(request_after(&[]).unwrap().contains(format));
    }

    #[test]
    fn each_error_drops_what_it_names_until_nothing_is_left() {
        let format = "This response_format type is unavailable";
        assert!(request_after(&[format]).unwrap().contains(r#""response_format":{"type":"json_object"}"#));
        assert_eq!(
            request_after(&[format, "Unsupported parameter: 'max_tokens'", format]).unwrap(),
            r#"{"model":"m","messages":[],"max_completion_tokens":9}"#
        );
        assert_eq!(request_after(&[format; 3]), None);
        assert_eq!(request_after(&["the request exceeds the context size"]), None);
    }
}
