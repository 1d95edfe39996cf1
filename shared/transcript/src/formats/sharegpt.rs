//! ShareGPT, the format of fine-tuning sets. Its conversation ids are often row numbers, so they name nothing.

use std::sync::LazyLock;

use nightjar_core::Role;
use regex::Regex;

use super::{chat, markup};
use crate::{
    Message, SkipReason,
    collector::{Collector, DraftId},
    error::Result,
    fields,
    json::Object,
    patterns::pattern,
};

/// The branch counter and the label of a code block's button, which raw dumps copied from the page.
static PAGE_CONTROLS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[0-9]{1,2} / [0-9]{1,2}([A-Za-z<])|Copy code"));
static LINE_END: LazyLock<Regex> = LazyLock::new(|| pattern(r"</(?:p|li|h[1-6]|pre|tr)>|<br ?/?>"));

pub(crate) fn is_message(message: &Object) -> bool {
    message.text("from").is_some() && message.has("value")
}

pub(crate) fn read(message: &Object, draft_id: DraftId, collector: &mut Collector) -> Result<()> {
    let from = message.text("from").unwrap_or_default();
    let Some(value) = message.text("value") else { return chat::read(message, draft_id, collector) };
    if ["function_call", "tool_call"].contains(&&*from) {
        collector.skip(SkipReason::ToolCall);
        return Ok(());
    }
    let (role, name) = fields::role(&from).map_or((Role::User, Some(from.into_owned())), |role| (role, None));
    let is_page = role == Role::Assistant && (value.starts_with("<div class=\"markdown") || value.starts_with("<p>"));
    let content = if is_page {
        markup::plain(&LINE_END.replace_all(&PAGE_CONTROLS.replace_all(&value, "$1"), "\n")).trim().to_owned()
    } else if value.starts_with(|c: char| c.is_ascii_digit()) {
        PAGE_CONTROLS.replace(&value, "$1").into_owned()
    } else {
        value.into_owned()
    };
    let timestamp = chat::time_at(message, ["timestamp"], collector)?;
    collector.push(draft_id, Message { name, timestamp, ..Message::new(role, content) })
}

/// A preference set keeps the last answer beside the conversation, with the one that was turned down.
pub(crate) fn read_preference(conversation: &Object, draft_id: DraftId, collector: &mut Collector) -> Result<()> {
    let chosen = conversation.child("chosen");
    if !is_message(&chosen) {
        return Ok(());
    }
    if conversation.has("rejected") {
        collector.skip(SkipReason::AbandonedBranch);
    }
    read(&chosen, draft_id, collector).map_err(|error| error.under("chosen"))
}
