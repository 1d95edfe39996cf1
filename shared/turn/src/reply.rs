//! The shape of a model's reply, and what makes one unusable.

use nightjar_protocol::ToolUse;
use nightjar_transcript::redact;
use serde::Deserialize;
use serde_json::{Map, Value, json};

const MAX_MESSAGES: usize = 20;
const MAX_CALLS: usize = 8;

#[derive(Deserialize)]
pub(crate) struct Reply {
    messages: Option<Vec<String>>,
    tool_calls: Option<Vec<Call>>,
    #[serde(flatten)]
    other: Map<String, Value>,
}

#[derive(Deserialize)]
struct Call {
    name: String,
    #[serde(alias = "arguments")]
    args: Option<Map<String, Value>>,
}

impl Reply {
    /// Its messages and its calls, or what is wrong with it.
    pub(crate) fn accept(self) -> Result<(Vec<String>, Vec<ToolUse>), String> {
        // It may be a misspelling of the field that is missing, and a call that is lost would pass for one that was made.
        if let Some(field) = self.other.keys().next().filter(|_| self.messages.is_none() || self.tool_calls.is_none()) {
            return Err(format!("it has the field `{field}`, and must have just `messages` and `tool_calls`"));
        }
        let texts = self.messages.iter().flatten().map(|text| text.trim()).filter(|text| !text.is_empty());
        let messages: Vec<_> = texts.map(|text| redact(text).into_owned()).collect();
        let call = |Call { name, args }| ToolUse { name, args: args.unwrap_or_default(), result: None };
        let calls: Vec<_> = self.tool_calls.into_iter().flatten().map(call).collect();
        match (messages.len(), calls.len()) {
            (0, 0) => Err("it has neither a message nor a tool call".to_owned()),
            (..=MAX_MESSAGES, ..=MAX_CALLS) => Ok((messages, calls)),
            _ => Err(format!("it may have at most {MAX_MESSAGES} messages and {MAX_CALLS} tool calls")),
        }
    }
}

/// The JSON Schema of a reply that may call these tools. It is text, because models write properties in the order given.
pub(crate) fn schema(tools: &[&str]) -> String {
    let (most, name) = match tools {
        [] => (0, json!({"type": "string"})),
        _ => (MAX_CALLS, json!({"type": "string", "enum": tools})),
    };
    include_str!("reply.schema.json").replace("\"$most\"", &most.to_string()).replace("\"$name\"", &name.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(reply: Value) -> Result<(usize, usize), String> {
        Reply::deserialize(reply).unwrap().accept().map(|(messages, calls)| (messages.len(), calls.len()))
    }

    #[test]
    fn a_reply_needs_a_message_or_a_call_and_may_leave_out_the_other() {
        assert_eq!(read(json!({"messages": ["Hi.", " "]})), Ok((1, 0)));
        assert_eq!(read(json!({"messages": null, "tool_calls": [{"name": "read_blocks"}]})), Ok((0, 1)));
        assert_eq!(read(json!({"thoughts": "", "messages": ["Hi."], "tool_calls": []})), Ok((1, 0)));
        for empty in [json!({}), json!({"messages": [""], "tool_calls": []})] {
            assert!(read(empty).unwrap_err().contains("neither"));
        }
    }

    #[test]
    fn a_call_under_a_wrong_name_is_not_dropped() {
        assert!(
            read(json!({"messages": ["Noted."], "tools": [{"name": "remember"}]})).unwrap_err().contains("`tools`")
        );
    }
}
