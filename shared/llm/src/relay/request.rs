//! An app's request for a chat completion.
//!
//! Each field and each message is kept as the app wrote it. So the server gets options that Nightjar has never heard
//! of, and a JSON schema's properties in their order, which is the order in which a model writes them.

use std::{borrow::Cow, collections::BTreeMap};

use nightjar_core::Role;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json, value::RawValue};

use crate::response::text_of;

type Fields = BTreeMap<String, Box<RawValue>>;

#[derive(Serialize)]
pub struct ChatRequest {
    pub model: String,
    messages: Vec<Entry>,
    #[serde(flatten)]
    others: Fields,
    /// The app's id for whoever is chatting.
    #[serde(skip)]
    pub user: Option<String>,
}

/// The words of one message, without its pictures, sounds and tool calls.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ChatMessage {
    pub role: Role,
    /// Which human wrote it, in a chat of several.
    pub name: Option<String>,
    pub content: String,
}

#[derive(Serialize)]
#[serde(transparent)]
struct Entry {
    written: Box<RawValue>,
    #[serde(skip)]
    role: Role,
}

impl ChatRequest {
    /// `model` is for a request that names none. An error says what is wrong with the body.
    pub fn parse(body: &[u8], model: &str) -> Result<Self, String> {
        let mut others: Fields =
            serde_json::from_slice(body).map_err(|error| format!("the body is not a JSON object: {error}"))?;
        let messages: Vec<_> = field(&others, "messages", "a list")?.ok_or("the body has no `messages`")?;
        let entry = |(at, written)| Entry::of(written).ok_or_else(|| format!("`messages[{at}]` has no `role`"));
        let messages = messages.into_iter().enumerate().map(entry).collect::<Result<_, _>>()?;
        let model = field(&others, "model", "text")?.unwrap_or_else(|| model.to_owned());
        let user = field(&others, "user", "text")?;
        others.retain(|name, _| name != "messages" && name != "model");
        Ok(Self { model, messages, others, user })
    }

    /// The messages that the model is to answer: those since its own last one. A reply that the app has begun for it, at
    /// the very end, does not count as that.
    pub fn new_messages(&self) -> Vec<ChatMessage> {
        let new = self.split().1.iter().filter(|entry| entry.role != Role::System);
        new.filter_map(Entry::words).collect()
    }

    /// The model's own last message. `None` at the start of a chat, and if that message only called tools.
    pub fn last_reply(&self) -> Option<ChatMessage> {
        self.split().0.last()?.words()
    }

    pub fn has_history(&self) -> bool {
        !self.split().0.is_empty()
    }

    /// What a human said last, which in a run of tool calls is not among the new messages.
    pub fn question(&self) -> Option<String> {
        let by_humans = self.messages.iter().rev().filter(|entry| entry.role == Role::User);
        by_humans.filter_map(Entry::words).map(|message| message.content).next()
    }

    /// Adds a text to the system prompt. Many chat templates take only one system message, and only at the start.
    pub fn extend_system_prompt(&mut self, text: &str) {
        let first = self.messages.first().filter(|first| first.role == Role::System).map(Entry::value);
        let had_one = first.is_some();
        let mut prompt = first.unwrap_or_else(|| json!({"role": "system"}));
        match &mut prompt["content"] {
            Value::String(own) => own.extend(["\n\n", text]),
            Value::Array(parts) => parts.push(json!({"type": "text", "text": text})),
            none => *none = text.into(),
        }
        if let Ok(written) = serde_json::value::to_raw_value(&prompt) {
            self.messages.splice(..usize::from(had_one), [Entry { written, role: Role::System }]);
        }
    }

    /// The history, which ends with a message of the model's, and the new messages.
    fn split(&self) -> (&[Entry], &[Entry]) {
        let is_models = |entry: &Entry| entry.role == Role::Assistant;
        let end = self.messages.iter().rposition(|entry| !is_models(entry)).map_or(0, |last| last + 1);
        let chat = &self.messages[..end];
        chat.split_at(chat.iter().rposition(is_models).map_or(0, |last| last + 1))
    }
}

fn field<T: DeserializeOwned>(fields: &Fields, name: &str, kind: &str) -> Result<Option<T>, String> {
    let read = |written: &RawValue| serde_json::from_str(written.get()).map_err(|_| format!("`{name}` must be {kind}"));
    fields.get(name).map_or(Ok(None), |written| read(written))
}

impl Entry {
    fn of(written: Box<RawValue>) -> Option<Self> {
        #[derive(Deserialize)]
        struct Head<'a> {
            role: Cow<'a, str>,
        }
        let is_object = written.get().starts_with('{');
        let head: Head = serde_json::from_str(written.get()).ok().filter(|_| is_object)?;
        let role = match &*head.role {
            "user" => Role::User,
            "assistant" => Role::Assistant,
            "system" | "developer" => Role::System,
            // Only a human's words may become facts, so a role of the server's own counts as a tool's.
            _ => Role::Tool,
        };
        Some(Self { written, role })
    }

    fn value(&self) -> Value {
        serde_json::from_str(self.written.get()).unwrap_or_default()
    }

    fn words(&self) -> Option<ChatMessage> {
        let message = self.value();
        let name = message["name"].as_str().filter(|_| self.role == Role::User).map(str::to_owned);
        let content = text_of(&message["content"], "\n");
        (!content.trim().is_empty()).then_some(ChatMessage { role: self.role, name, content })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(messages: Value) -> ChatRequest {
        ChatRequest::parse(json!({"messages": messages}).to_string().as_bytes(), "small").unwrap()
    }

    #[test]
    fn what_the_app_wrote_goes_on_as_written() {
        let (message, schema) = (r#"{"role":"user","z":1.50,"content":"Hi"}"#, r#"{"b":1e3,"a":2}"#);
        let body = format!(r#"{{"schema":{schema},"messages":[{message}],"user":"maya"}}"#);
        let sent = serde_json::to_string(&ChatRequest::parse(body.as_bytes(), "small").unwrap()).unwrap();
        assert_eq!(sent, format!(r#"{{"model":"small","messages":[{message}],"schema":{schema},"user":"maya"}}"#));
    }

    #[test]
    fn a_text_joins_the_system_prompt_in_its_own_form_or_starts_one() {
        let part = |text| json!({"type": "text", "text": text});
        for (first, expected) in [
            (json!({"role": "developer", "content": "A"}), json!([{"role": "developer", "content": "A\n\nB"}])),
            (
                json!({"role": "system", "content": [part("A")]}),
                json!([{"role": "system", "content": [part("A"), part("B")]}]),
            ),
            (json!({"role": "user"}), json!([{"role": "system", "content": "B"}, {"role": "user"}])),
        ] {
            let mut request = request(json!([first]));
            request.extend_system_prompt("B");
            assert_eq!(json!(request)["messages"], expected);
        }
    }

    #[test]
    fn the_new_messages_are_those_since_the_models_last() {
        let new = |roles: &str| {
            let said = roles.split(' ').zip(0..).map(|(role, n)| json!({"role": role, "content": n.to_string()}));
            request(said.collect()).new_messages().into_iter().map(|message| message.content).collect::<String>()
        };
        assert_eq!(new("system user user"), "12");
        assert_eq!(new("user assistant user system assistant"), "2");
        assert_eq!(new("user assistant tool tool"), "23");
        assert_eq!(new("assistant"), "");
    }
}
