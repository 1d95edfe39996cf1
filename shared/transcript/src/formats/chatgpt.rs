//! The ChatGPT data export, in which a conversation is a tree of every prompt and reply that was ever made.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use nightjar_core::{Role, Timestamp};
use regex::{Captures, Regex};

use super::{chat, parts::Content};
use crate::{
    Format, Message, SkipReason,
    collector::{Collector, DraftId, Metadata},
    error::Result,
    fields,
    json::{Node, Object},
    patterns::pattern,
    privacy::Privacy,
};

/// Citations and widgets, between private-use characters or lenticular brackets.
static MARKER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r" ?(?:\x{e200}([^\x{e200}\x{e201}]*)\x{e201}|【[^【】†]*†[^【】]*】)|[\x{e203}\x{e204}\x{e206}]")
});

pub(crate) fn read(conversation: &Object, draft_id: DraftId, collector: &mut Collector) -> Result<()> {
    collector.note_format(Format::Chatgpt);
    let name = conversation.string(["conversationid", "id"]).map(|id| format!("chatgpt:{id}"));
    let user = chat::metadata(conversation, &collector.fields).user;
    collector.describe(draft_id, Metadata { name, user })?;
    collector.restrict(draft_id, &Privacy { agent: None, do_not_remember: conversation.is_true("isdonotremember") })?;

    let mapping = conversation.child("mapping");
    let nodes: HashMap<&str, Object> =
        mapping.members().iter().filter_map(|node| Some((&*node.name, node.value.object()?))).collect();
    let branch = branch(&nodes, conversation.text("currentnode").as_deref());
    let said = |node: &&Object| node.has("message");
    let abandoned = nodes.values().filter(said).count() - branch.iter().map(|id| &nodes[id]).filter(said).count();
    (0..abandoned).for_each(|_| collector.skip(SkipReason::AbandonedBranch));

    let mut time = chat::time_at(conversation, ["createtime"], collector)?;
    for id in branch {
        if let Some(message) = nodes[id].get("message").and_then(Node::object) {
            let outcome = read_message(id, &message, &mut time, draft_id, collector);
            outcome.map_err(|error| error.under(format_args!("mapping.{id:.80}.message")))?;
        }
    }
    Ok(())
}

/// The ids from the root to the node that the user last saw, or else to the newest leaf.
fn branch<'a>(nodes: &HashMap<&'a str, Object>, current: Option<&str>) -> Vec<&'a str> {
    let find = |id: &str| nodes.get_key_value(id).map(|(id, _)| *id);
    let parent = |id: &&str| find(&nodes[id].text("parent")?);
    let newest_leaf = || {
        let parents: HashSet<_> = nodes.keys().filter_map(parent).collect();
        let time = |id| nodes[id].child("message").text("createtime").and_then(|time| time.parse::<f64>().ok());
        // The bits of positive floats sort as the floats do.
        nodes.keys().copied().max_by_key(|&id| (!parents.contains(id), time(id).map(f64::to_bits), id))
    };
    let mut seen = HashSet::new();
    let last = current.and_then(find).or_else(newest_leaf);
    let mut branch: Vec<_> = std::iter::successors(last, parent).take_while(|id| seen.insert(*id)).collect();
    branch.reverse();
    branch
}

/// A message with no time takes that of the one before it.
fn read_message(
    id: &str,
    message: &Object,
    time: &mut Option<Timestamp>,
    draft_id: DraftId,
    collector: &mut Collector,
) -> Result<()> {
    let (author, body) = (message.child("author"), message.child("content"));
    let role = author.text("role").and_then(|role| fields::role(&role));
    let skip = match body.text("contenttype").as_deref() {
        _ if message.child("metadata").is_true("isvisuallyhiddenfromconversation") => Some(SkipReason::Hidden),
        _ if message.text("recipient").is_some_and(|recipient| recipient != "all") => Some(SkipReason::ToolCall),
        _ if message.text("channel").is_some_and(|channel| channel == "analysis") => Some(SkipReason::Reasoning),
        None | Some("text" | "multimodal_text") => None,
        Some("thoughts" | "reasoning_recap") => Some(SkipReason::Reasoning),
        Some("code") => Some(SkipReason::ToolCall),
        Some("system_error") => Some(SkipReason::Notice),
        Some(_) => Some(SkipReason::Hidden),
    };
    let (None, Some(role)) = (skip, role) else {
        collector.skip(skip.unwrap_or(SkipReason::Unrecognized));
        return Ok(());
    };
    *time = chat::time_at(message, ["createtime"], collector)?.or(*time);

    let parts = body.first(["parts", "text"]).map(|parts| Content::read(parts.value, collector));
    let mut content = parts.transpose()?.unwrap_or_default();
    if role != Role::User {
        content.speech = MARKER.replace_all(&content.speech, shown_text).into_owned();
    }
    let name = author.string(["name"]).filter(|_| role == Role::Tool);
    chat::push(
        Message { external_id: Some(id.to_owned()), name, timestamp: *time, ..Message::new(role, "") },
        content,
        draft_id,
        collector,
    )
}

/// An entity marker stands for a name in the sentence. The others stand for nothing that was said.
fn shown_text(marker: &Captures) -> String {
    let entity = marker.get(1).and_then(|inside| inside.as_str().strip_prefix("entity\u{e202}"));
    let name = entity.and_then(|entity| Node(entity).array()?.get(1)?.text());
    name.map_or_else(String::new, |name| format!("{}{name}", if marker[0].starts_with(' ') { " " } else { "" }))
}
