//! The Claude data export.

use std::sync::LazyLock;

use nightjar_core::Role;
use regex::Regex;

use super::{chat, parts::Content, pattern};
use crate::{
    Message, SkipReason,
    error::Result,
    fields,
    inbox::{Inbox, Slot},
    json::Object,
};

/// Older exports keep thinking, artifact tags and the stand-in for a tool call inside the text.
static INLINE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?is)<antThinking>.*?(?:</antThinking>|$)\s*|</?antArtifact[^<>]*>\n?",
        r"|```\s*This block is not supported on your current device yet\.\s*```\s*",
    ))
});

pub(crate) fn name(conversation: &Object) -> Option<String> {
    conversation.text("uuid").map(|id| format!("claude:{id}"))
}

pub(crate) fn read(message: &Object, slot: Slot, inbox: &mut Inbox) -> Result<()> {
    let Some(role) = message.text("sender").and_then(|sender| fields::role(&sender)) else {
        return chat::read(message, slot, inbox);
    };
    // Where there are blocks, `text` runs the reasoning into the answer.
    let body = message.get(if message.has_items("content") { "content" } else { "text" });
    let mut content = body.map(|body| Content::read(body, inbox)).transpose()?.unwrap_or_default();
    if role == Role::Assistant && INLINE.is_match(&content.speech) {
        if content.speech.contains("<antThinking>") {
            content.skip(SkipReason::Reasoning, inbox);
        }
        content.speech = INLINE.replace_all(&content.speech, "").trim().to_owned();
    }
    if message.has_items("attachments") || message.has_items("files") {
        content.skip(SkipReason::Media, inbox);
    }
    let timestamp = chat::time_at(message, ["createdat"], inbox)?;
    chat::push(
        Message { external_id: message.string(["uuid"]), timestamp, ..Message::new(role, "") },
        content,
        slot,
        inbox,
    )
}
