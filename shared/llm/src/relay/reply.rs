//! Reads a completion as its bytes pass by, whether it is streamed or not.

use reqwest::header::{CONTENT_TYPE, HeaderMap};
use serde::Deserialize;
use serde_json::Value;

use crate::{
    reply::without_reasoning,
    response::{Usage, text_of},
};

/// A body or an event that is larger than this is passed on unread.
const MAX_PENDING_BYTES: usize = 32 << 20;

#[derive(Debug, Default, PartialEq)]
pub struct ChatReply {
    /// What the first choice says, without its reasoning. `None` if the reply failed or was cut off.
    pub text: Option<String>,
    pub prompt_tokens: u32,
    pub reply_tokens: u32,
}

#[derive(Default)]
pub struct ReplyReader {
    is_streamed: bool,
    /// The body so far or, of a stream, its unfinished line.
    pending: Vec<u8>,
    text: String,
    usage: Usage,
    has_ended: bool,
    has_failed: bool,
}

impl ReplyReader {
    pub fn new(headers: &HeaderMap) -> Self {
        let is_streamed =
            headers.get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/event-stream"));
        Self { is_streamed, ..Self::default() }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.has_failed |= self.pending.len() + self.text.len() > MAX_PENDING_BYTES;
            if self.has_failed {
                return;
            }
            self.pending.extend_from_slice(piece);
            if self.is_streamed && piece.ends_with(b"\n") {
                self.read_pending();
            }
        }
    }

    pub fn finish(mut self) -> ChatReply {
        self.read_pending();
        let text = (self.has_ended && !self.has_failed).then(|| without_reasoning(&self.text).to_owned());
        ChatReply { text, prompt_tokens: self.usage.prompt_tokens, reply_tokens: self.usage.completion_tokens }
    }

    fn read_pending(&mut self) {
        let pending = std::mem::take(&mut self.pending);
        let (data, field) = match pending.strip_prefix(b"data:") {
            Some(data) => (data.trim_ascii(), "delta"),
            None if self.is_streamed => return,
            None => (&pending[..], "message"),
        };
        self.has_ended |= data == b"[DONE]";
        let Ok(event) = serde_json::from_slice::<Value>(data) else { return };
        self.has_failed |= !event["error"].is_null();
        if let Ok(usage) = Usage::deserialize(&event["usage"]) {
            self.usage = usage;
        }
        let mut choices = event["choices"].as_array().into_iter().flatten();
        if let Some(first) = choices.find(|choice| choice["index"].as_u64().unwrap_or_default() == 0) {
            self.text += &text_of(&first[field]["content"], "");
            self.has_ended |= !self.is_streamed || first["finish_reason"].as_str().is_some_and(|why| !why.is_empty());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EVENTS: &str = concat!(
        ": keep-alive\r\n\r\n",
        "data: {\"choices\": [{\"index\": 0, \"delta\": {\"content\": \"<think>Hm.</think>Olá \"}}]}\r\n\r\n",
        "data: {\"choices\": [{\"index\": 1, \"delta\": {\"content\": \"other\"}, \"finish_reason\": \"stop\"}]}\n\n",
        "data:{\"choices\": [{\"index\": 0, \"delta\": {\"content\": \"🐝\"}}], \"usage\": null}\n\n",
    );

    fn read(is_streamed: bool, body: &str, at_once: usize) -> ChatReply {
        let mut reader = ReplyReader { is_streamed, ..ReplyReader::default() };
        body.as_bytes().chunks(at_once).for_each(|bytes| reader.push(bytes));
        reader.finish()
    }

    #[test]
    fn a_stream_reads_the_same_wherever_it_is_cut() {
        let usage = r#"data: {"choices": [], "usage": {"prompt_tokens": 7, "completion_tokens": 2}}"#;
        for at_once in 1..200 {
            let expected = ChatReply { text: Some("Olá 🐝".into()), prompt_tokens: 7, reply_tokens: 2 };
            assert_eq!(read(true, &format!("{EVENTS}{usage}\n\ndata: [DONE]"), at_once), expected);
        }
    }

    #[test]
    fn a_reply_that_fails_or_is_cut_off_has_no_text() {
        assert_eq!(read(true, EVENTS, 9).text, None);
        assert_eq!(read(true, &format!("{EVENTS}data: {{\"error\": {{}}}}\n\ndata: [DONE]\n\n"), 9).text, None);
        let body = "{\"choices\": [\n{\"message\": {\"content\": \"Hi\"}}]}";
        assert_eq!(read(false, body, 9).text.as_deref(), Some("Hi"));
        assert_eq!(read(false, &body[..20], 9).text, None);
    }
}
