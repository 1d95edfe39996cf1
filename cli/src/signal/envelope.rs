//! Reads signal-cli's `receive` notifications.

use serde::{Deserialize, de::IgnoredAny};
use serde_json::Value;

/// A message that someone sent to the account directly.
#[derive(Debug, PartialEq)]
pub(super) struct Incoming {
    /// The account that it came to.
    pub account: Option<String>,
    /// Signal leaves it out if the sender hides their number.
    pub number: Option<String>,
    pub uuid: Option<String>,
    /// With the sender, it identifies the message.
    pub timestamp: u64,
    /// It is empty if they sent only an attachment.
    pub text: String,
}

#[derive(Deserialize)]
struct Received {
    account: Option<String>,
    envelope: Envelope,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Envelope {
    source_number: Option<String>,
    source_uuid: Option<String>,
    data_message: Option<DataMessage>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct DataMessage {
    timestamp: u64,
    message: Option<String>,
    #[serde(default)]
    attachments: Vec<IgnoredAny>,
    group_info: Option<IgnoredAny>,
}

impl Incoming {
    /// Gives `None` for all else that arrives: a group's messages, receipts, typing, reactions, edits, stories and calls.
    pub(super) fn read(params: &Value) -> serde_json::Result<Option<Self>> {
        // A subscription wraps in `result` what the daemon otherwise sends bare.
        let Received { account, envelope } = Received::deserialize(params.get("result").unwrap_or(params))?;
        let Envelope { source_number: number, source_uuid: uuid, data_message } = envelope;
        let Some(DataMessage { timestamp, message, attachments, group_info: None }) = data_message else {
            return Ok(None);
        };
        let text = message.unwrap_or_default().replace('\0', "").trim().to_owned();
        Ok((!text.is_empty() || !attachments.is_empty()).then_some(Self { account, number, uuid, timestamp, text }))
    }

    pub(super) fn is_from(&self, address: &str) -> bool {
        [&self.number, &self.uuid].into_iter().flatten().any(|own| own == address)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn text(kind: &str, content: Value) -> Option<String> {
        let bare = json!({"envelope": {"sourceNumber": null, "sourceUuid": "u", "timestamp": 1, kind: content}});
        let message = Incoming::read(&bare).unwrap();
        assert_eq!(Incoming::read(&json!({"subscription": 0, "result": bare})).unwrap(), message);
        message.map(|message| message.text)
    }

    #[test]
    fn only_direct_messages_are_read_whether_bare_or_subscribed_to() {
        let hello = json!({"timestamp": 1, "message": "Hello\0 ", "expiresInSeconds": 0, "attachments": []});
        assert_eq!(text("dataMessage", hello.clone()).unwrap(), "Hello");
        assert_eq!(text("dataMessage", json!({"timestamp": 1, "message": null, "attachments": [{}]})).unwrap(), "");
        assert_eq!(text("dataMessage", json!({"timestamp": 1, "message": null, "reaction": {"emoji": "👍"}})), None);
        assert_eq!(text("dataMessage", json!({"timestamp": 1, "message": "Hi", "groupInfo": {"groupId": "g"}})), None);
        assert_eq!(text("syncMessage", json!({"sentMessage": hello})), None);
        assert_eq!(text("editMessage", json!({"targetSentTimestamp": 1, "dataMessage": hello})), None);
        assert_eq!(text("typingMessage", json!({"action": "STARTED", "timestamp": 1})), None);
    }
}
