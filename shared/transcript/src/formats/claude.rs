//! The Claude data export, in which a conversation lists every prompt and reply that was ever made, each with its parent.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use nightjar_core::{Role, Timestamp};
use regex::Regex;

use super::{chat, parts::Content};
use crate::{
    Message, SkipReason,
    collector::{Collector, DraftId},
    error::Result,
    fields,
    json::{Node, Object},
    patterns::pattern,
};

/// Older exports keep thinking, artifact tags and the stand-in for a tool call inside the text.
static INLINE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?is)<antThinking>.*?(?:</antThinking>|$)\s*|</?antArtifact[^<>]*>\n?",
        r"|```\s*This block is not supported on your current device yet\.\s*```\s*",
    ))
});

/// Older messages have no such key, which differs from one that is `null`.
const PARENT_KEY: &str = "\"parent_message_uuid\"";

pub(crate) fn name(conversation: &Object) -> Option<String> {
    conversation.text("uuid").map(|id| format!("claude:{id}"))
}

/// The positions of the messages from the first to the one that the user last saw, or else to the newest.
pub(crate) fn current_branch(conversation: &Object, messages: &[Node]) -> Vec<usize> {
    let fields = |node: &Node| {
        let message = node.object().unwrap_or_default();
        ["uuid", "parentmessageuuid", "createdat"].map(|key| message.string([key]))
    };
    let (mut ids, mut parent_ids, mut times) = (HashMap::new(), Vec::new(), Vec::new());
    for (at, [id, parent_id, time]) in messages.iter().map(fields).enumerate() {
        ids.extend(id.map(|id| (id, at)));
        parent_ids.push(parent_id);
        times.push(time.and_then(|time| time.parse::<Timestamp>().ok()));
    }
    let stated_parent = |at: usize| ids.get(parent_ids[at].as_ref()?).copied();
    if (0..messages.len()).all(|at| stated_parent(at).is_none()) {
        return (0..messages.len()).collect();
    }
    // An edited first prompt has the same stand-in for a parent as the first. Any other message whose parent is missing
    // follows the one listed before it, so that a gap in the export does not cut off all that came earlier.
    let first_root = (0..messages.len()).find(|&at| stated_parent(at).is_none());
    let is_root = |at: usize| {
        first_root.is_some_and(|root| parent_ids[at] == parent_ids[root]) && messages[at].0.contains(PARENT_KEY)
    };
    let parent = |&at: &usize| stated_parent(at).or_else(|| at.checked_sub(1).filter(|_| !is_root(at)));

    let parents: HashSet<_> = (0..messages.len()).filter_map(|at| parent(&at)).collect();
    let newest_leaf = || (0..messages.len()).max_by_key(|at| (!parents.contains(at), times[*at]));
    let last = conversation.text("currentleafmessageuuid").and_then(|id| ids.get(&*id).copied()).or_else(newest_leaf);
    let mut seen = HashSet::new();
    let mut branch: Vec<_> = std::iter::successors(last, parent).take_while(|&at| seen.insert(at)).collect();
    branch.reverse();
    branch
}

pub(crate) fn read(message: &Object, draft_id: DraftId, collector: &mut Collector) -> Result<()> {
    let Some(role) = message.text("sender").and_then(|sender| fields::role(&sender)) else {
        return chat::read(message, draft_id, collector);
    };
    // Where there are blocks, `text` runs the reasoning into the answer.
    let body = message.get(if message.has_items("content") { "content" } else { "text" });
    let mut content = body.map(|body| Content::read(body, collector)).transpose()?.unwrap_or_default();
    if role == Role::Assistant && INLINE.is_match(&content.speech) {
        if content.speech.contains("<antThinking>") {
            content.skip(SkipReason::Reasoning, collector);
        }
        content.speech = INLINE.replace_all(&content.speech, "").trim().to_owned();
    }
    // Claude turns a long paste into an attachment. As a tool's output it can be searched, and gives no facts.
    let pasted: Vec<_> = message.children("attachments").map(|file| file.string(["extractedcontent"])).collect();
    let piece_bytes = collector.options.limits.max_message_bytes / 2;
    content.tool_results.extend(pasted.iter().flatten().flat_map(|text| pieces(text, piece_bytes)).map(String::from));
    if pasted.contains(&None) || message.has_items("files") {
        content.skip(SkipReason::Media, collector);
    }
    let timestamp = chat::time_at(message, ["createdat"], collector)?;
    chat::push(
        Message { external_id: message.string(["uuid"]), timestamp, ..Message::new(role, "") },
        content,
        draft_id,
        collector,
    )
}

/// Cuts a document into pieces of at most so many bytes, at line ends where it has any.
fn pieces(mut text: &str, bytes: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let start = &text[..text.floor_char_boundary(bytes.max(char::MAX.len_utf8()))];
        let line_end = start.rfind('\n').or_else(|| start.rfind(' ')).filter(|_| start.len() < text.len());
        let piece;
        (piece, text) = text.split_at(line_end.map_or(start.len(), |at| at + 1));
        (!piece.is_empty()).then_some(piece)
    })
}
