//! Telegram Desktop's `result.json`, of one chat or of a whole account.

use nightjar_core::Role;

use super::{chat, row};
use crate::{
    Message, SkipReason,
    collector::{Collector, DraftId},
    error::Result,
    json::{Node, Object},
};

pub(crate) fn name(chat: &Object) -> Option<String> {
    let kind = chat.text("type")?;
    let is_chat = ["personal_chat", "bot_chat", "saved_messages"].contains(&&*kind)
        || kind.starts_with("private_")
        || kind.starts_with("public_");
    chat.text("id").filter(|_| is_chat).map(|id| format!("telegram:{id}"))
}

pub(crate) fn is_message(message: &Object) -> bool {
    message.has("type") && message.has("date") && message.first(["dateunixtime", "fromid", "actorid"]).is_some()
}

pub(crate) fn read(message: &Object, draft_id: DraftId, collector: &mut Collector) -> Result<()> {
    if message.keyword("type").is_some_and(|kind| kind == "service") {
        collector.skip(SkipReason::Notice);
        return Ok(());
    }
    let piece = |piece: Node| piece.text().map(String::from).or_else(|| piece.object()?.string(["text"]));
    let mut said = Message {
        external_id: message.string(["id"]),
        role: Role::User,
        // A deleted account has no name.
        name: message.string(["from", "fromid"]),
        content: message.get("text").map(Node::items).into_iter().flatten().filter_map(piece).collect(),
        // `date` is local time with no offset.
        timestamp: chat::time_at(message, ["dateunixtime", "date"], collector)?,
    };
    collector.name_uniquely(&mut said, message.text("fromid").as_deref(), None);
    if message.has("forwardedfrom") {
        said = row::forwarded(said, message.string(["forwardedfrom"]));
    }
    let media = ["photo", "file", "mediatype", "poll", "locationinformation", "contactinformation"];
    row::push_or_skip(said, message.first(media).is_some(), draft_id, collector)
}
