//! Messages with a role: the plain transcript, JSON Lines, and the APIs of OpenAI, Anthropic and Gemini.
//!
//! A body that has only text looks the same in all of them, so one reader serves them.

use nightjar_core::{Role, Timestamp};

use super::{
    parts::{Content, tool_output},
    row::{self, start_of},
};
use crate::{
    Format, Message, SkipReason,
    collector::{Collector, DraftId, Metadata},
    error::{Kind, ParseError, Result, quoted},
    fields::{self, Field, Fields},
    json::{Member, Node, Object},
};

/// Options that callers put in the body by mistake. They only get a warning, since logs use the same keys for other things.
const ONLY_OPTIONS: [&str; 5] = ["speaker", "timezone", "started_at", "date_order", "append"];

/// Whether a loose object is meant as a message.
pub(crate) fn is_message(object: &Object, fields: &Fields) -> bool {
    let has = |field| object.first(fields.names(field)).is_some();
    let has_speaker = has(Field::Speaker) || has(Field::User) || object.has("type") || object.has("parts");
    let says = |field| object.string(fields.names(field)).is_some();
    has(Field::Role)
        || (has(Field::Text) && has_speaker)
        || (says(Field::Prompt) && says(Field::Reply))
        || object.has("callid")
}

pub(crate) fn is_nameless_human(message: &Object, fields: &Fields) -> bool {
    let role = message.string(fields.names(Field::Role)).and_then(|word| fields::role(&word));
    role == Some(Role::User) && message.first(fields.names(Field::Speaker)).is_none()
}

/// Whether an object with no list of messages is a call to a model, or its reply.
pub(crate) fn is_request(object: &Object, fields: &Fields) -> bool {
    let has_body = object.first(["messages", "input", "contents", "choices", "candidates", "output"]).is_some();
    has_body && !is_message(object, fields)
}

pub(crate) fn metadata(object: &Object, fields: &Fields) -> Metadata {
    let is_message = object.first(fields.names(Field::Text).chain(fields.names(Field::Reply))).is_some();
    let label = |field| {
        let value = |key| object.text(key).map(String::from).or_else(|| object.child(key).string(["id"]));
        // Beside a list of messages, `channel` is as likely to be "web" as the name of a conversation.
        let is_unambiguous = |key: &&str| is_message || field == Field::User || fields.is_unambiguous(field, key);
        fields.names(field).filter(is_unambiguous).find_map(value)
    };
    Metadata { name: label(Field::Conversation), user: label(Field::User) }
}

/// Reads what a request or a reply holds outside its list of messages.
pub(crate) fn read_request(object: &Object, draft_id: DraftId, collector: &mut Collector) -> Result<()> {
    let signs = [("model", Format::OpenaiChat), ("input", Format::OpenaiResponses), ("system", Format::Anthropic)];
    signs.into_iter().filter(|(key, _)| object.has(key)).for_each(|(_, format)| collector.note_format(format));
    for option in object.members().iter().filter(|member| ONLY_OPTIONS.contains(&&*member.name)) {
        collector.warn(&format!("`{}` in the body is not read; give it as an option", option.name));
    }
    if let Some(input) = object.first(["input", "contents"]) {
        match (input.value.text(), input.value.object()) {
            (Some(text), _) => collector.push(draft_id, Message::new(Role::User, text))?,
            (_, Some(turn)) if turn.has("parts") => read(&turn, draft_id, collector)?,
            _ => {}
        }
    }
    // The other choices are alternatives to the first.
    let choice = object.children("choices").next().map(|choice| choice.child("message"));
    let candidate = object.children("candidates").next().map(|candidate| candidate.child("content"));
    for reply in choice.into_iter().chain(candidate).chain(object.children("output")) {
        read(&reply, draft_id, collector)?;
    }
    if object.has("previousresponseid") {
        collector.warn(
            "the turns before `previous_response_id` are not in this body; \
         name the `conversation` and set `append` to keep them together",
        );
    }
    let Some(prompt) = object.first(["system", "instructions", "systeminstruction"]) else { return Ok(()) };
    let parts = prompt.value.object().and_then(|prompt| prompt.get("parts")).unwrap_or(prompt.value);
    match Content::read(parts, collector) {
        Ok(content) if !content.speech.is_empty() => collector.push_prompt(draft_id, content.speech),
        _ => Ok(()),
    }
}

pub(crate) fn read(object: &Object, draft_id: DraftId, collector: &mut Collector) -> Result<()> {
    let fields = collector.fields.clone();
    // Logs often wrap the provider's message in an envelope that has the id and the time.
    let inner =
        ["message", "data", "kwargs"].into_iter().map(|key| object.child(key)).find(|inner| inner.has("content"));
    let body = inner.as_ref().filter(|_| !object.has("content")).unwrap_or(object);
    let head = Message {
        external_id: object.first(fields.names(Field::Id)).map(id).transpose()?,
        timestamp: time(object, collector)?,
        ..Message::new(Role::User, "")
    };
    if read_item(object, &head, draft_id, collector)? {
        return Ok(());
    }
    let text = body.first(fields.names(Field::Text));
    let half = |field| object.string(fields.names(field));
    if text.is_none()
        && let (Some(prompt), Some(reply)) = (half(Field::Prompt), half(Field::Reply))
    {
        return row::push_exchange(Message { content: prompt, ..head }, reply, draft_id, collector);
    }
    let (role, name) = author(body, object, &fields)?;
    let mut content = match text {
        Some(text) if role == Role::Tool => Content { speech: tool_output(text.value), ..Content::default() },
        Some(text) => Content::read(text.value, collector).map_err(|error| error.under(&text.name))?,
        None => Content::default(),
    };
    read_extras(body, role, &mut content, collector);
    let mut head = Message { role, name, ..head };
    let nested_id = || fields.names(Field::Speaker).find_map(|key| body.child(key).string(["id"]));
    let person_id = body.string(fields.names(Field::SpeakerId)).or_else(nested_id);
    collector.name_uniquely(&mut head, person_id.as_deref(), Some(draft_id));
    push(head, content, draft_id, collector)
}

/// Stores the tool results in a message, then its speech, which keeps the id.
pub(super) fn push(head: Message, content: Content, draft_id: DraftId, collector: &mut Collector) -> Result<()> {
    let is_accounted_for = content.has_skips || !content.tool_results.is_empty();
    let longest = collector.options.limits.max_name_chars;
    for (number, result) in (1..).zip(content.tool_results) {
        // An id that is cut here is still too long, and is refused without having been copied whole for each result.
        let external_id = head.external_id.as_ref().map(|id| format!("{}#tool{number}", start_of(id, longest)));
        collector
            .push(draft_id, Message { external_id, timestamp: head.timestamp, ..Message::new(Role::Tool, result) })?;
    }
    if is_accounted_for && content.speech.trim().is_empty() {
        return Ok(());
    }
    collector.push(draft_id, Message { content: content.speech, ..head })
}

/// Reads the items of the Responses API that are not messages, and says whether this was one.
fn read_item(item: &Object, head: &Message, draft_id: DraftId, collector: &mut Collector) -> Result<bool> {
    let Some(kind) = item.text("type").filter(|_| !item.has("role")) else { return Ok(false) };
    match &*kind {
        "reasoning" => collector.skip(SkipReason::Reasoning),
        "item_reference" => {
            collector.skip(SkipReason::Unrecognized);
            collector.warn("an `item_reference` points to text that is not in this body; send the item itself");
        }
        kind if kind.ends_with("_output") => {
            let content = item.get("output").map(tool_output).unwrap_or_default();
            collector.push(draft_id, Message { role: Role::Tool, content, ..head.clone() })?;
        }
        kind if kind.ends_with("_call") || kind.starts_with("mcp_") => collector.skip(SkipReason::ToolCall),
        kind if fields::role(kind).is_none() && item.first(collector.fields.names(Field::Text)).is_none() => {
            collector.skip(SkipReason::Unrecognized);
            return Ok(true);
        }
        _ => return Ok(false),
    }
    collector.note_format(Format::OpenaiResponses);
    Ok(true)
}

/// Reads what OpenAI and its imitators keep beside `content`.
fn read_extras(message: &Object, role: Role, content: &mut Content, collector: &mut Collector) {
    if message.has("parts") {
        collector.note_format(Format::Gemini);
    }
    if message.has_items("toolcalls") || message.has("functioncall") {
        collector.note_format(Format::OpenaiChat);
        content.skip(SkipReason::ToolCall, collector);
    }
    if role != Role::Assistant {
        return;
    }
    if content.speech.is_empty() {
        content.speech =
            message.string(["refusal"]).or_else(|| message.child("audio").string(["transcript"])).unwrap_or_default();
    }
    let mut answer = content.speech.as_str();
    while let Some((_, rest)) = answer.trim_start().strip_prefix("<think>").and_then(|rest| rest.split_once("</think>"))
    {
        answer = rest.trim_start();
    }
    if answer.len() < content.speech.len() || message.text("reasoningcontent").is_some() {
        content.speech = answer.to_owned();
        content.skip(SkipReason::Reasoning, collector);
    }
}

fn author(body: &Object, envelope: &Object, fields: &Fields) -> Result<(Role, Option<String>)> {
    let person = |key| {
        body.text(key).map(String::from).or_else(|| body.child(key).string(["name", "displayname", "username", "role"]))
    };
    let name = fields.names(Field::Speaker).find_map(person);
    if let Some(member) = body.first(fields.names(Field::Role)) {
        let word = member.text()?;
        let unknown = || {
            let hint = format!("if it is a name, set `speaker_column` to {}", quoted(&member.name));
            ParseError::invalid(format_args!(
                "{} is not one of user, assistant, system and tool; {hint}",
                quoted(&word)
            ))
        };
        return Ok((fields::role(&word).ok_or_else(|| unknown().under(&member.name))?, name));
    }
    if let Some(role) = envelope.text("type").and_then(|kind| fields::role(&kind)) {
        return Ok((role, name));
    }
    match name.or_else(|| fields.names(Field::User).find_map(person)) {
        Some(label) => Ok(fields::speaker(&label)),
        None if body.has("parts") => Ok((Role::User, None)),
        None => Err(ParseError::invalid("a message needs a `role`, or the `name` of a speaker")),
    }
}

/// MongoDB wraps an id in an object.
fn id(member: &Member) -> Result<String> {
    member.value.object().and_then(|id| id.string(["oid"])).map_or_else(|| member.text().map(String::from), Ok)
}

fn time(object: &Object, collector: &mut Collector) -> Result<Option<Timestamp>> {
    let fields = collector.fields.clone();
    let Some(member) = object.first(fields.names(Field::Time)) else {
        let offset = object.first(fields.names(Field::Offset)).and_then(|member| member.value.text());
        return offset
            .filter(|offset| crate::time::duration(offset).is_some())
            .map_or(Ok(None), |offset| collector.times.offset(&offset));
    };
    match read_time(object, member, collector) {
        // A key such as `time` or `sent` may mean something else.
        Err(error)
            if error.kind == Kind::Invalid && !fields.is_unambiguous(Field::Time, &fields::key(&member.name)) =>
        {
            collector.warn(&format!("some values of {} are not times, and were left out", quoted(&member.name)));
            Ok(None)
        }
        time => time,
    }
}

fn read_time(object: &Object, member: &Member, collector: &mut Collector) -> Result<Option<Timestamp>> {
    let fields = &collector.fields;
    // As MongoDB and Firestore write it.
    let wrapped = member.value.object().and_then(|time| time.string(["date", "seconds"]));
    let mut text = wrapped.map_or_else(|| member.text().map(String::from), Ok)?;
    let hour =
        object.first(fields.names(Field::TimeOfDay)).filter(|hour| hour.name != member.name && !text.contains(':'));
    if let Some(hour) = hour.and_then(|hour| Node::text(hour.value)).filter(|hour| hour.contains(':')) {
        text = format!("{text} {hour}");
    }
    collector.times.read(&text).map_err(|error| error.under(&member.name))
}

/// Reads the time at the first of these keys.
pub(super) fn time_at<'k>(
    object: &Object,
    keys: impl IntoIterator<Item = &'k str>,
    collector: &mut Collector,
) -> Result<Option<Timestamp>> {
    let Some(member) = object.first(keys) else { return Ok(None) };
    collector.times.read(&member.text()?).map_err(|error| error.under(&member.name))
}
