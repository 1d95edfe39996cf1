//! Walks JSON and JSON Lines down to the messages, and hands each to the reader of its shape.
//!
//! An object with a list of messages is a conversation, and any other may be a message. Lists are never held whole, so
//! memory does not grow with the file.

mod enclosure;
mod node;
mod scan;

use std::fmt::Write;

use enclosure::Enclosure;
pub(crate) use node::{Member, Node, Object};
pub(crate) use scan::Scanner;

use crate::{
    Format, SkipReason,
    decode::{Line, Text},
    error::{ParseError, Result},
    fields,
    formats::{chat, chatgpt, claude, discord, row::UserWatch, sharegpt, slack, telegram},
    inbox::{Heading, Inbox, Slot},
    meter,
    privacy::Privacy,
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
    inbox: &'w mut Inbox<'a>,
    /// Such as `[2].messages[3]`.
    path: String,
    /// The line that the current value starts on, once the file is known to be JSON Lines.
    line: Option<Line>,
    /// What the enclosing objects say, and how many objects with a list have been met.
    privacy: Privacy,
    enclosures: usize,
    users: UserWatch,
    authors: discord::Authors,
}

/// The array that a value stands in.
#[derive(Clone, Copy)]
struct List {
    slot: Slot,
    /// What the enclosing object says of the shape of its messages.
    shape: Option<Format>,
    /// Whether everything in it is meant to be a message of this one conversation.
    is_messages: bool,
}

pub(crate) fn read(text: &mut Text, inbox: &mut Inbox) -> Result<()> {
    let mut starts = text.head().lines().filter(|line| !line.trim().is_empty() && !is_remark(line));
    let is_lines = starts.next().is_some_and(|line| line.trim_end().ends_with(['}', ']'])) && starts.next().is_some();
    let scanner = Scanner::new(text);
    let mut walker = Walker {
        scanner,
        inbox,
        path: String::new(),
        line: None,
        privacy: Privacy::default(),
        enclosures: 0,
        users: UserWatch::default(),
        authors: discord::Authors::default(),
    };
    let mut values = 0;
    while let Some(first) = walker.scanner.peek()? {
        if !b"[{".contains(&first) {
            let line = Line(walker.scanner.line());
            if is_remark(&walker.scanner.rest_of_line()?) {
                continue;
            }
            return Err(ParseError::invalid("invalid JSON: expected an object or an array").within(line));
        }
        if is_lines || values > 0 {
            walker.line = Some(Line(walker.scanner.line()));
            walker.inbox.saw(Format::Jsonl);
        }
        walker.value(None)?;
        walker.scanner.accept(b',')?;
        values += 1;
    }
    if values > 1 && inbox.format <= Format::Gemini {
        inbox.format = Format::Jsonl;
    }
    Ok(())
}

/// Whether a line around the JSON is a comment or a Markdown fence.
pub(crate) fn is_remark(line: &str) -> bool {
    ["//", "#", "```"].iter().any(|start| line.starts_with(start))
}

impl Walker<'_, '_, '_> {
    fn value(&mut self, list: Option<List>) -> Result<()> {
        self.inbox.meter.count_rows(1)?;
        self.scanner.end_record();
        let descends = !list.is_some_and(|list| list.is_messages) && self.scanner.depth() < MAX_WALK_DEPTH;
        match self.scanner.peek()? {
            Some(b'{') if descends => self.object(list),
            Some(b'[') if descends => {
                let slot = self.inbox.begin();
                self.array(List { slot, shape: None, is_messages: false })?;
                self.inbox.end(slot);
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
            self.value(Some(list))?;
            self.path.truncate(outer);
            index += 1;
        }
        Ok(())
    }

    /// Walks the lists of an object as they come, and gathers its other members to read at the end.
    fn object(&mut self, list: Option<List>) -> Result<()> {
        let (mut members, mut keys) = (String::new(), 0);
        let (mut enclosure, mut shape) = (None::<Enclosure>, None);
        let (mut is_message, mut has_messages) = (false, false);
        self.scanner.enter(b'{')?;
        while self.scanner.has_next(b'}', keys == 0)? {
            keys += 1;
            meter::check_width(keys).map_err(|error| self.locate(error))?;
            let written = self.scanner.key()?;
            let name = Node(&written).text().unwrap_or_default();
            let key = fields::key(&name);
            is_message |= key == "role" && enclosure.is_none();
            let next = self.scanner.peek()?;
            let is_messages = MESSAGE_LISTS.contains(&&*key) && next == Some(b'[');
            let is_wrapper = WRAPPERS.contains(&&*key) && matches!(next, Some(b'[' | b'{')) && !has_messages;
            if is_message || !(is_messages || is_wrapper) {
                members.extend([if members.is_empty() { "" } else { "," }, &written, ":", &self.scanner.value()?]);
                continue;
            }
            let slot = match &enclosure {
                Some(enclosure) => enclosure.slot,
                None => enclosure.insert(self.enter(&members).map_err(|error| self.locate(error))?).slot,
            };
            if is_messages && !has_messages {
                has_messages = true;
                shape = if key == "chatmessages" { Some(Format::Claude) } else { None };
                // A long conversation is handed over before its end, so it needs its name now.
                let so_far = format!("{{{members}}}");
                let (heading, found) = self.heading(&Node(&so_far).object().unwrap_or_default(), shape);
                shape = found;
                let outcome = self.inbox.describe(slot, heading);
                self.contain(slot, outcome)?;
            }
            let outer = self.path.len();
            write!(self.path, "{}{name:.80}", if outer > 0 { "." } else { "" }).map_err(ParseError::invalid)?;
            let inner = List { slot, shape, is_messages };
            if next == Some(b'[') { self.array(inner) } else { self.value(Some(inner)) }?;
            self.path.truncate(outer);
        }
        let rest = format!("{{{members}}}");
        let Some(enclosure) = enclosure else { return self.leaf(Node(&rest), list) };
        let (object, slot) = (Node(&rest).object().unwrap_or_default(), enclosure.slot);
        self.leave(enclosure, &object).map_err(|error| self.locate(error))?;
        let user = chat::heading(&object, &self.inbox.fields).user.filter(|_| has_messages && shape.is_none());
        let outcome = self.users.see(user, self.inbox).and_then(|()| self.conclude(&object, slot, shape));
        self.contain(slot, outcome)?;
        self.inbox.end(slot);
        // A message whose unknown field happened to look like a list.
        if chat::is_message(&object, &self.inbox.fields) && (!has_messages || object.has("role")) {
            self.leaf(Node(&rest), list)?;
        }
        Ok(())
    }

    fn heading(&self, object: &Object, shape: Option<Format>) -> (Heading, Option<Format>) {
        let claude = (shape == Some(Format::Claude)).then(|| (claude::name(object), Format::Claude));
        let export = claude
            .or_else(|| Some((Some(telegram::name(object)?), Format::Telegram)))
            .or_else(|| Some((Some(discord::name(object)?), Format::Discord)));
        let mut heading = chat::heading(object, &self.inbox.fields);
        let Some((name, format)) = export else { return (heading, None) };
        heading.name = name;
        (heading, Some(format))
    }

    /// Reads what an object holds besides its lists.
    fn conclude(&mut self, object: &Object, slot: Slot, shape: Option<Format>) -> Result<()> {
        if let Some(member) = object.first(["messages"]) {
            return Err(member.value.mismatch("an array of messages").under(&member.name));
        }
        self.restrict(slot, &Privacy::of_heading(object, self.inbox)?)?;
        let (heading, _) = self.heading(object, shape);
        self.inbox.describe(slot, heading)?;
        sharegpt::read_preference(object, slot, self.inbox)?;
        chat::read_request(object, slot, self.inbox)
    }

    fn read_tree(&mut self, conversation: &Object, slot: Slot) -> Result<()> {
        self.restrict(slot, &Privacy::of_heading(conversation, self.inbox)?)?;
        chatgpt::read(conversation, slot, self.inbox)
    }

    /// Reads a value that has no list to walk.
    fn leaf(&mut self, node: Node, list: Option<List>) -> Result<()> {
        let in_messages = list.filter(|list| list.is_messages);
        let Some(object) = node.object() else {
            self.inbox.skip(SkipReason::Unrecognized);
            let fault = |list: List| self.contain(list.slot, Err(node.mismatch("a message object")));
            return in_messages.filter(|_| node.0 != "null").map_or(Ok(()), fault);
        };
        let is_chatgpt = object.get("mapping").is_some_and(|mapping| mapping.0.starts_with('{'));
        if in_messages.is_none() && (is_chatgpt || chat::is_request(&object, &self.inbox.fields)) {
            let slot = self.inbox.begin();
            let outcome = if is_chatgpt { self.read_tree(&object, slot) } else { self.conclude(&object, slot, None) };
            self.contain(slot, outcome)?;
            self.inbox.end(slot);
            return Ok(());
        }
        let shape = list.and_then(|list| list.shape).or_else(|| shape_of(&object));
        if shape.is_none() && in_messages.is_none() && !chat::is_message(&object, &self.inbox.fields) {
            self.inbox.skip(SkipReason::Unrecognized);
            return Ok(());
        }
        let (slot, heading) = self.slot_of(&object, list).map_err(|error| self.locate(error))?;
        if let Some(format) = shape {
            self.inbox.saw(format);
        }
        let outcome = match shape {
            Some(Format::Claude) => claude::read(&object, slot, self.inbox),
            Some(Format::Discord) => discord::read(&object, &mut self.authors, slot, self.inbox),
            Some(Format::Telegram) => telegram::read(&object, slot, self.inbox),
            Some(Format::Slack) => slack::read(&object, &slack::Directory::default(), slot, self.inbox),
            Some(Format::Sharegpt) => sharegpt::read(&object, slot, self.inbox),
            _ => {
                let user = heading.user.filter(|_| chat::is_nameless_human(&object, &self.inbox.fields));
                self.users.see(user, self.inbox).and_then(|()| chat::read(&object, slot, self.inbox))
            }
        };
        self.contain(slot, outcome)
    }

    /// A message in a list of messages belongs to that list. A loose one may name its conversation and its user.
    fn slot_of(&mut self, message: &Object, list: Option<List>) -> Result<(Slot, Heading)> {
        let options = self.inbox.options;
        let own = chat::heading(message, &self.inbox.fields);
        let heading = Heading { user: own.user.clone().filter(|_| options.by_user), ..own.clone() };
        let is_loose = !list.is_some_and(|list| list.is_messages) || options.columns.conversation_column.is_some();
        let slot = match list {
            Some(list) if heading.user.is_none() && !(is_loose && heading.name.is_some()) => list.slot,
            _ => self.inbox.join(heading)?,
        };
        self.restrict(slot, &Privacy::of_message(message, self.inbox)?)?;
        Ok((slot, own))
    }

    fn locate(&self, error: ParseError) -> ParseError {
        let error = error.under(&self.path);
        match self.line {
            Some(line) => error.within(line),
            None => error,
        }
    }

    fn contain(&mut self, slot: Slot, outcome: Result<()>) -> Result<()> {
        let outcome = outcome.map_err(|error| self.locate(error));
        self.inbox.contain(slot, outcome)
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
