//! Walks JSON and JSON Lines down to the messages, and hands each to the reader of its shape.
//!
//! An object with a list of messages is a conversation, and any other may be a message. Memory does not grow with the
//! file: the most that is held is one conversation, of an export that does not list its messages in order.

use std::{fmt::Write, mem};

use crate::{
    Format, SkipReason, budget,
    collector::{Collector, DraftId, Metadata},
    decode::{Line, Text},
    error::{ParseError, Result},
    fields,
    formats::{chat, chatgpt, claude, discord, messenger, row::SingleUserCheck, sharegpt, slack, telegram},
    json::{Node, Object, Scanner},
    privacy::Privacy,
    scope::{PrivacyScope, Scopes},
};

/// Keys whose array holds messages.
const MESSAGE_LISTS: [&str; 10] = [
    "messages",
    "chatmessages",
    "contents",
    "input",
    "history",
    "chathistory",
    "turns",
    "conversation",
    "dialogue",
    "transcript",
];
/// Keys that may lead to conversations or to messages.
const WRAPPERS: [&str; 10] =
    ["conversations", "chats", "leftchats", "list", "data", "items", "results", "threads", "sessions", "request"];
/// No export keeps its messages deeper than this, and it bounds the recursion.
const MAX_WALK_DEPTH: usize = 8;

struct Walker<'w, 't, 'a> {
    scanner: Scanner<'w, 't>,
    collector: &'w mut Collector<'a>,
    /// Such as `[2].messages[3]`.
    path: String,
    /// The line that the current value starts on, once the file is known to be JSON Lines.
    line: Option<Line>,
    scopes: Scopes,
    /// The path and the JSON of each message that waits for the end of its conversation.
    held: Vec<(String, String)>,
    users: SingleUserCheck,
    authors: discord::Authors,
}

/// The array that a value stands in.
#[derive(Clone, Copy)]
struct List {
    draft_id: DraftId,
    /// What the enclosing object says of the shape of its messages.
    shape: Option<Format>,
    /// Whether everything in it is meant to be a message of this one conversation.
    is_messages: bool,
}

pub(crate) fn read(text: &mut Text, collector: &mut Collector) -> Result<()> {
    let mut starts = text.head().lines().filter(|line| !line.trim().is_empty() && !is_comment(line));
    let is_lines = starts.next().is_some_and(|line| line.trim_end().ends_with(['}', ']'])) && starts.next().is_some();
    let scanner = Scanner::new(text);
    let mut walker = Walker {
        scanner,
        collector,
        path: String::new(),
        line: None,
        scopes: Scopes::default(),
        held: Vec::new(),
        users: SingleUserCheck::default(),
        authors: discord::Authors::default(),
    };
    let mut values = 0;
    while let Some(first) = walker.scanner.peek()? {
        if !b"[{".contains(&first) {
            let line = Line(walker.scanner.line());
            if is_comment(&walker.scanner.rest_of_line()?) {
                continue;
            }
            return Err(ParseError::invalid("invalid JSON: expected an object or an array").within(line));
        }
        if is_lines || values > 0 {
            walker.line = Some(Line(walker.scanner.line()));
            walker.collector.note_format(Format::Jsonl);
        }
        walker.value(None)?;
        walker.scanner.accept(b',')?;
        values += 1;
    }
    if values > 1 && collector.format <= Format::Gemini {
        collector.format = Format::Jsonl;
    }
    Ok(())
}

/// Whether a line around the JSON is a comment or a Markdown fence.
pub(crate) fn is_comment(line: &str) -> bool {
    ["//", "#", "```"].iter().any(|start| line.starts_with(start))
}

impl Walker<'_, '_, '_> {
    fn value(&mut self, list: Option<List>) -> Result<()> {
        self.collector.budget.count_rows(1)?;
        self.scanner.end_record();
        let descends = self.scanner.depth() < MAX_WALK_DEPTH;
        match self.scanner.peek()? {
            Some(b'{') if descends => self.object(list),
            Some(b'[') if descends => {
                let draft_id = self.collector.begin();
                self.array(List { draft_id, shape: None, is_messages: false })?;
                self.collector.end(draft_id);
                Ok(())
            }
            _ => {
                let value = self.scanner.value()?;
                self.leaf(Node(&value), list)
            }
        }
    }

    fn array(&mut self, list: List) -> Result<()> {
        let (outer, mut index) = (self.path.len(), 0);
        self.scanner.enter(b'[')?;
        while self.scanner.has_next(b']', index == 0)? {
            write!(self.path, "[{index}]").map_err(ParseError::invalid)?;
            if list.is_messages { self.message(list, index == 0) } else { self.value(Some(list)) }?;
            self.path.truncate(outer);
            index += 1;
        }
        Ok(())
    }

    fn message(&mut self, list: List, is_first: bool) -> Result<()> {
        self.collector.budget.count_rows(1)?;
        if self.held.is_empty() {
            self.scanner.end_record();
        }
        let value = self.scanner.value()?;
        let is_meta = || is_first && Node(&value).object().is_some_and(|message| messenger::is_message(&message));
        if list.shape == Some(Format::Claude) || !self.held.is_empty() || is_meta() {
            self.held.push((self.path.clone(), value));
            return Ok(());
        }
        self.leaf(Node(&value), Some(list))
    }

    /// Reads the held messages of a conversation, in their order and without abandoned branches. Gives their shape.
    fn read_held(&mut self, conversation: &Object, draft_id: DraftId, shape: Option<Format>) -> Result<Option<Format>> {
        let held = mem::take(&mut self.held);
        let nodes: Vec<_> = held.iter().map(|(_, message)| Node(message)).collect();
        let (shape, order) = match shape {
            _ if held.is_empty() => return Ok(shape),
            Some(Format::Claude) => (shape, claude::current_branch(conversation, &nodes)),
            _ if conversation.has("participants") => (Some(Format::Messenger), messenger::oldest_first(&nodes)),
            _ => (shape, (0..held.len()).collect()),
        };
        (order.len()..held.len()).for_each(|_| self.collector.skip(SkipReason::AbandonedBranch));
        let (metadata, _) = self.metadata(conversation, shape);
        let outcome = self.collector.describe(draft_id, metadata);
        self.skip_on_error(draft_id, outcome)?;
        let own_path = mem::take(&mut self.path);
        for at in order {
            self.path.clone_from(&held[at].0);
            self.leaf(nodes[at], Some(List { draft_id, shape, is_messages: true }))?;
        }
        self.path = own_path;
        Ok(shape)
    }

    /// Walks the lists of an object as they come, and gathers its other members to read at the end.
    fn object(&mut self, list: Option<List>) -> Result<()> {
        let (mut members, mut keys) = (String::new(), 0);
        let (mut scope, mut shape) = (None::<PrivacyScope>, None);
        let (mut is_message, mut has_messages) = (false, false);
        self.scanner.enter(b'{')?;
        while self.scanner.has_next(b'}', keys == 0)? {
            keys += 1;
            budget::check_width(keys).map_err(|error| self.locate(error))?;
            let written = self.scanner.key()?;
            let name = Node(&written).text().unwrap_or_default();
            let key = fields::key(&name);
            is_message |= key == "role" && scope.is_none();
            let next = self.scanner.peek()?;
            let is_messages = MESSAGE_LISTS.contains(&&*key) && next == Some(b'[');
            let is_wrapper = WRAPPERS.contains(&&*key) && matches!(next, Some(b'[' | b'{')) && !has_messages;
            if is_message || !(is_messages || is_wrapper) {
                members.extend([if members.is_empty() { "" } else { "," }, &written, ":", &self.scanner.value()?]);
                continue;
            }
            let draft_id = match &scope {
                Some(scope) => scope.draft_id,
                None => {
                    scope
                        .insert(self.scopes.enter(&members, self.collector).map_err(|error| self.locate(error))?)
                        .draft_id
                }
            };
            if is_messages && !has_messages {
                has_messages = true;
                shape = if key == "chatmessages" { Some(Format::Claude) } else { None };
                // A long conversation is handed over before its end, so it needs its name now.
                let so_far = format!("{{{members}}}");
                let (metadata, found) = self.metadata(&Node(&so_far).object().unwrap_or_default(), shape);
                shape = found;
                let outcome = self.collector.describe(draft_id, metadata);
                self.skip_on_error(draft_id, outcome)?;
            }
            let outer = self.path.len();
            write!(self.path, "{}{name:.80}", if outer > 0 { "." } else { "" }).map_err(ParseError::invalid)?;
            let inner = List { draft_id, shape, is_messages };
            if next == Some(b'[') { self.array(inner) } else { self.value(Some(inner)) }?;
            self.path.truncate(outer);
        }
        let rest = format!("{{{members}}}");
        let Some(scope) = scope else { return self.leaf(Node(&rest), list) };
        let (object, draft_id) = (Node(&rest).object().unwrap_or_default(), scope.draft_id);
        let shape = self.read_held(&object, draft_id, shape)?;
        self.scopes.leave(scope, &object, self.collector).map_err(|error| self.locate(error))?;
        let user = chat::metadata(&object, &self.collector.fields).user.filter(|_| has_messages && shape.is_none());
        let outcome = self.users.check(user, self.collector).and_then(|()| self.read_members(&object, draft_id, shape));
        self.skip_on_error(draft_id, outcome)?;
        self.collector.end(draft_id);
        // A message whose unknown field happened to look like a list.
        if chat::is_message(&object, &self.collector.fields) && (!has_messages || object.has("role")) {
            self.leaf(Node(&rest), list)?;
        }
        Ok(())
    }

    fn metadata(&self, object: &Object, shape: Option<Format>) -> (Metadata, Option<Format>) {
        let claude = (shape == Some(Format::Claude)).then(|| (claude::name(object), Format::Claude));
        let export = claude
            .or_else(|| {
                Some((Some(messenger::name(object).filter(|_| shape == Some(Format::Messenger))?), Format::Messenger))
            })
            .or_else(|| Some((Some(telegram::name(object)?), Format::Telegram)))
            .or_else(|| Some((Some(discord::name(object)?), Format::Discord)));
        let mut metadata = chat::metadata(object, &self.collector.fields);
        let Some((name, format)) = export else { return (metadata, None) };
        metadata.name = name;
        (metadata, Some(format))
    }

    /// Reads what an object holds besides its lists.
    fn read_members(&mut self, object: &Object, draft_id: DraftId, shape: Option<Format>) -> Result<()> {
        if let Some(member) = object.first(["messages"]) {
            return Err(member.value.mismatch("an array of messages").under(&member.name));
        }
        self.restrict(draft_id, &Privacy::of_conversation(object, self.collector.options, &self.collector.fields)?)?;
        let (metadata, _) = self.metadata(object, shape);
        self.collector.describe(draft_id, metadata)?;
        sharegpt::read_preference(object, draft_id, self.collector)?;
        chat::read_request(object, draft_id, self.collector)
    }

    fn read_tree(&mut self, conversation: &Object, draft_id: DraftId) -> Result<()> {
        self.restrict(
            draft_id,
            &Privacy::of_conversation(conversation, self.collector.options, &self.collector.fields)?,
        )?;
        chatgpt::read(conversation, draft_id, self.collector)
    }

    /// Reads a value that has no list to walk.
    fn leaf(&mut self, node: Node, list: Option<List>) -> Result<()> {
        let in_messages = list.filter(|list| list.is_messages);
        let Some(object) = node.object() else {
            self.collector.skip(SkipReason::Unrecognized);
            let fault = |list: List| self.skip_on_error(list.draft_id, Err(node.mismatch("a message object")));
            return in_messages.filter(|_| node.0 != "null").map_or(Ok(()), fault);
        };
        let is_chatgpt = object.get("mapping").is_some_and(|mapping| mapping.0.starts_with('{'));
        if in_messages.is_none() && (is_chatgpt || chat::is_request(&object, &self.collector.fields)) {
            let draft_id = self.collector.begin();
            let outcome =
                if is_chatgpt { self.read_tree(&object, draft_id) } else { self.read_members(&object, draft_id, None) };
            self.skip_on_error(draft_id, outcome)?;
            self.collector.end(draft_id);
            return Ok(());
        }
        let shape = list.and_then(|list| list.shape).or_else(|| shape_of(&object));
        if shape.is_none() && in_messages.is_none() && !chat::is_message(&object, &self.collector.fields) {
            self.collector.skip(SkipReason::Unrecognized);
            return Ok(());
        }
        let (draft_id, metadata) = self.draft_of(&object, list).map_err(|error| self.locate(error))?;
        if let Some(format) = shape {
            self.collector.note_format(format);
        }
        let outcome = match shape {
            Some(Format::Claude) => claude::read(&object, draft_id, self.collector),
            Some(Format::Discord) => discord::read(&object, &mut self.authors, draft_id, self.collector),
            Some(Format::Messenger) => messenger::read(&object, draft_id, self.collector),
            Some(Format::Telegram) => telegram::read(&object, draft_id, self.collector),
            Some(Format::Slack) => slack::read(&object, &slack::Directory::default(), draft_id, self.collector),
            Some(Format::Sharegpt) => sharegpt::read(&object, draft_id, self.collector),
            _ => {
                let user = metadata.user.filter(|_| chat::is_nameless_human(&object, &self.collector.fields));
                self.users.check(user, self.collector).and_then(|()| chat::read(&object, draft_id, self.collector))
            }
        };
        self.skip_on_error(draft_id, outcome)
    }

    /// A message in a list of messages belongs to that list. A loose one may name its conversation and its user.
    fn draft_of(&mut self, message: &Object, list: Option<List>) -> Result<(DraftId, Metadata)> {
        let options = self.collector.options;
        let own = chat::metadata(message, &self.collector.fields);
        let metadata = Metadata { user: own.user.clone().filter(|_| options.by_user), ..own.clone() };
        let is_loose = !list.is_some_and(|list| list.is_messages) || options.columns.conversation_column.is_some();
        let draft_id = match list {
            Some(list) if metadata.user.is_none() && !(is_loose && metadata.name.is_some()) => list.draft_id,
            _ => self.collector.join(metadata)?,
        };
        self.restrict(draft_id, &Privacy::of_message(message, self.collector.options, &self.collector.fields)?)?;
        Ok((draft_id, own))
    }

    /// Applies what an object says of privacy, and what those around it say, to a conversation.
    fn restrict(&mut self, draft_id: DraftId, own: &Privacy) -> Result<()> {
        self.collector.restrict(draft_id, &self.scopes.privacy.and(own)?)
    }

    fn locate(&self, error: ParseError) -> ParseError {
        let error = error.under(&self.path);
        match self.line {
            Some(line) => error.within(line),
            None => error,
        }
    }

    fn skip_on_error(&mut self, draft_id: DraftId, outcome: Result<()>) -> Result<()> {
        let outcome = outcome.map_err(|error| self.locate(error));
        self.collector.skip_on_error(draft_id, outcome)
    }
}

/// Tells the messages of exports by their own keys. One with a `role` is always a plain message.
fn shape_of(message: &Object) -> Option<Format> {
    match message {
        _ if message.has("role") => None,
        _ if telegram::is_message(message) => Some(Format::Telegram),
        _ if discord::is_message(message) => Some(Format::Discord),
        _ if slack::is_message(message) => Some(Format::Slack),
        _ => sharegpt::is_message(message).then_some(Format::Sharegpt),
    }
}
