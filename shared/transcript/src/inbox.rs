//! Where every reader puts what it finds. It cleans each message, holds it to the limits, and groups it.

mod delivery;
mod draft;
mod notes;

use std::{
    borrow::Cow,
    collections::{BTreeMap, HashMap},
    mem,
    ops::ControlFlow,
    rc::Rc,
};

use draft::{Draft, IdUse, Load};
use nightjar_core::{Role, clock};
use notes::Notes;

use crate::{
    Conversation, Format, Message, Options, Report, SkipReason,
    decode::tidy,
    error::{Kind, ParseError, Result, quoted},
    fields::Fields,
    meter::Meter,
    privacy::{Postscripts, Privacy},
    redact::redact_counting,
    time::{Clock, Order, is_invisible},
};

const SHARED_IDS: &str =
    "some messages share an id; the later ones were kept, with `#2` and so on after it (`id_column` picks another)";

pub(crate) type Sink<'a> = &'a mut dyn FnMut(Conversation) -> ControlFlow<()>;

/// What happens when a file has more messages than one transcript may.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Overflow {
    Refuse,
    Split,
}

/// A conversation that is being read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot(usize);

/// What a file says about a conversation as a whole.
#[derive(Default, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Heading {
    pub(crate) name: Option<String>,
    pub(crate) user: Option<String>,
}

pub(crate) struct Inbox<'a> {
    pub(crate) options: &'a Options,
    pub(crate) fields: Rc<Fields>,
    pub(crate) meter: &'a Meter<'a>,
    pub(crate) clock: Clock,
    pub(crate) postscripts: Postscripts,
    pub(crate) format: Format,
    sink: Sink<'a>,
    overflow: Overflow,
    /// The path within a zip.
    pub(crate) file: String,
    open: BTreeMap<Slot, Draft>,
    ended: BTreeMap<Slot, Draft>,
    /// The conversations that rows join by naming them.
    by_heading: HashMap<Heading, Slot>,
    slots: usize,
    held: Load,
    /// How many conversations got a message, and how many conversations and messages were handed over.
    started: usize,
    delivered: (usize, usize),
    first_failure: Option<ParseError>,
    notes: Notes,
}

impl<'a> Inbox<'a> {
    pub(crate) fn new(
        options: &'a Options,
        meter: &'a Meter<'a>,
        (order, postscripts): (Order, Postscripts),
        overflow: Overflow,
        sink: Sink<'a>,
    ) -> Self {
        Self {
            options,
            fields: Rc::new(Fields::new(&options.columns)),
            meter,
            clock: Clock::new(options, order),
            postscripts,
            format: Format::Json,
            sink,
            overflow,
            file: String::new(),
            open: BTreeMap::new(),
            ended: BTreeMap::new(),
            by_heading: HashMap::new(),
            slots: 0,
            held: Load::default(),
            started: 0,
            delivered: (0, 0),
            first_failure: None,
            notes: Notes::default(),
        }
    }

    /// Notes a sign of a format. The formats are declared from the most general on, so the most specific sign wins.
    pub(crate) fn saw(&mut self, format: Format) {
        self.format = self.format.max(format);
    }

    pub(crate) fn skip(&mut self, reason: SkipReason) {
        self.notes.skip(reason, 1);
    }

    pub(crate) fn warn(&mut self, warning: &str) {
        self.notes.warn(warning);
    }

    pub(crate) fn begin(&mut self) -> Slot {
        self.slots += 1;
        self.open.insert(Slot(self.slots), Draft::new(self.options.agent.clone()));
        Slot(self.slots)
    }

    /// The conversation that all rows with this heading belong to.
    pub(crate) fn join(&mut self, heading: Heading) -> Result<Slot> {
        if let Some(&slot) = self.by_heading.get(&heading) {
            return Ok(slot);
        }
        let limit = self.options.limits.max_messages;
        if self.overflow == Overflow::Refuse && self.by_heading.len() >= limit {
            let cause = format!("the transcript has more than the limit of {limit} conversations");
            return Err(ParseError::too_large(cause));
        }
        let slot = self.begin();
        self.describe(slot, heading.clone())?;
        self.by_heading.insert(heading, slot);
        Ok(slot)
    }

    pub(crate) fn describe(&mut self, slot: Slot, heading: Heading) -> Result<()> {
        let name = self.label(heading.name, "conversation name")?;
        let user = self.label(heading.user.filter(|_| self.options.by_user), "user id")?;
        if let Some(draft) = self.open.get_mut(&slot).filter(|draft| !draft.split) {
            (draft.name, draft.user) = (name, user);
        }
        Ok(())
    }

    /// Applies what is said of a conversation, or of one of its messages, to all of it.
    pub(crate) fn restrict(&mut self, slot: Slot, privacy: &Privacy) -> Result<()> {
        self.open.get_mut(&slot).map_or(Ok(()), |draft| draft.restrict(privacy))
    }

    pub(crate) fn push(&mut self, slot: Slot, message: Message) -> Result<()> {
        if matches!(self.postscripts, Postscripts::Surveying(_)) {
            return Ok(());
        }
        let Some(mut message) = self.clean(message)? else {
            self.skip(SkipReason::Empty);
            return Ok(());
        };
        let Some(draft) = self.open.get_mut(&slot).filter(|draft| !draft.failed) else {
            self.skip(SkipReason::BadConversation);
            return Ok(());
        };
        if let Some(id) = message.external_id.take() {
            message.external_id = match draft.claim_id(&id, &message) {
                IdUse::First => Some(id),
                IdUse::Repeat => {
                    self.skip(SkipReason::Repeated);
                    return Ok(());
                }
                // In a plain transcript the caller chose the ids, and can mend them.
                IdUse::Clash(_) if self.format == Format::Json => {
                    return Err(ParseError::invalid(format_args!(
                        "an earlier message also has the id {}",
                        quoted(&id)
                    )));
                }
                IdUse::Clash(free) => {
                    self.notes.warn(SHARED_IDS);
                    Some(free)
                }
            };
        }
        self.notes.hear(&message, self.options.speaker.as_deref());
        let bytes = if self.overflow == Overflow::Split { message.json_size() } else { 0 };
        for load in [&mut draft.fresh, &mut self.held] {
            *load = Load { messages: load.messages + 1, bytes: load.bytes + bytes };
        }
        self.started += usize::from(!mem::replace(&mut draft.started, true));
        draft.messages.push(message);
        self.make_room()
    }

    /// Puts a system prompt that is kept apart from the messages at their head.
    pub(crate) fn push_prompt(&mut self, slot: Slot, prompt: String) -> Result<()> {
        let length = |inbox: &Self| inbox.open.get(&slot).map_or(0, |draft| draft.messages.len());
        let before = length(self);
        if before > 0 {
            self.push(slot, Message::new(Role::System, prompt))?;
        }
        if let Some(draft) = self.open.get_mut(&slot).filter(|draft| !draft.split && draft.messages.len() > before) {
            draft.messages.rotate_right(1);
        }
        Ok(())
    }

    /// Drops a conversation that has a fault, so that the rest of the file can go on. Other errors pass through.
    pub(crate) fn contain(&mut self, slot: Slot, outcome: Result<()>) -> Result<()> {
        let Err(error) = outcome else { return Ok(()) };
        if self.is_fatal(&error) {
            return Err(error);
        }
        if self.is_split(slot) {
            return Err(error.for_whole_file());
        }
        self.notes.skip(SkipReason::BadConversation, 1);
        if self.discard(slot) {
            self.report_failure(error, "a conversation");
        }
        Ok(())
    }

    pub(crate) fn end(&mut self, slot: Slot) {
        if let Some(draft) = self.open.remove(&slot).filter(|draft| draft.fresh.messages > 0) {
            self.ended.insert(slot, draft);
        }
    }

    pub(crate) fn begin_file(&mut self, path: &str) {
        path.clone_into(&mut self.file);
    }

    /// Ends the conversations of one file of several, or drops them if the file broke off.
    pub(crate) fn end_file(&mut self, outcome: Result<()>) -> Result<()> {
        let slots: Vec<_> = self.open.keys().copied().collect();
        if let Err(error) = outcome {
            if error.is_too_large() || self.is_fatal(&error) || slots.iter().any(|&slot| self.is_split(slot)) {
                return Err(error.within(&self.file));
            }
            for &slot in &slots {
                self.discard(slot);
            }
            self.report_failure(error, "a file");
        }
        slots.into_iter().for_each(|slot| self.end(slot));
        self.by_heading.clear();
        Ok(())
    }

    /// Hands over what is left. A file with no usable message is an error.
    pub(crate) fn finish(&mut self) -> Result<()> {
        self.end_file(Ok(()))?;
        self.deliver_ended()?;
        if self.delivered.1 > 0 {
            return Ok(());
        }
        let skips = self.notes.skips();
        let skips = if skips.is_empty() { skips } else { format!(" (skipped: {skips})") };
        let is_foreign = self.notes.skipped.contains_key(&SkipReason::Unrecognized);
        let hint = if is_foreign { "; `speaker_column` and `text_column` name the fields of a message" } else { "" };
        Err(self
            .first_failure
            .take()
            .unwrap_or_else(|| ParseError::invalid(format_args!("the transcript has no messages{skips}{hint}"))))
    }

    pub(crate) fn report(self) -> Report {
        let format = self.options.format.unwrap_or(self.format);
        let warnings = self.notes.warnings(self.options, format, self.clock.missed_start);
        let (conversations, messages) = self.delivered;
        Report { format, conversations, messages, skipped: self.notes.skipped, warnings }
    }

    /// A post that is past a limit stores nothing. A stream only loses the conversation.
    fn is_fatal(&self, error: &ParseError) -> bool {
        !(error.kind == Kind::Invalid || (error.is_too_large() && self.overflow == Overflow::Split))
    }

    /// Whether a piece of the conversation has been handed over. It is then too late to skip it.
    fn is_split(&self, slot: Slot) -> bool {
        self.open.get(&slot).is_some_and(|draft| draft.split)
    }

    /// Says whether the conversation was sound until now.
    fn discard(&mut self, slot: Slot) -> bool {
        let Some(draft) = self.open.get_mut(&slot) else { return false };
        let dropped = mem::take(draft);
        draft.failed = true;
        self.release(dropped.fresh);
        self.notes.skip(SkipReason::BadConversation, dropped.fresh.messages);
        !dropped.failed
    }

    fn report_failure(&mut self, error: ParseError, what: &str) {
        let error = error.within(&self.file);
        self.notes.warn(&format!("{what} was skipped: {error}"));
        self.first_failure.get_or_insert(error);
    }

    /// Makes a message ready to store, or gives `None` if it has no text.
    fn clean(&mut self, message: Message) -> Result<Option<Message>> {
        let limit = self.options.limits.max_message_bytes;
        let mut content = tidy(message.content);
        if content.len() <= limit
            && let (Cow::Owned(redacted), secrets) = redact_counting(&content)
        {
            self.notes.secrets += secrets;
            content = redacted;
        }
        self.check_length(&content)?;
        if content.chars().all(|c| c.is_whitespace() || is_invisible(c) || c == '\u{200b}') {
            return Ok(None);
        }
        message
            .timestamp
            .map_or(Ok(()), clock::check_said)
            .map_err(|error| ParseError::invalid(format_args!("the message's timestamp {error}")))?;
        let (external_id, name) =
            (self.label(message.external_id, "message id")?, self.label(message.name, "speaker name")?);
        // A no-break space must not make one person two.
        let name = name.map(|name| name.replace(char::is_whitespace, " "));
        Ok(Some(Message { external_id, name, content, ..message }))
    }

    pub(crate) fn check_length(&self, content: &str) -> Result<()> {
        let (length, limit) = (content.len(), self.options.limits.max_message_bytes);
        if length > limit {
            return Err(ParseError::too_large(format_args!(
                "the message has {length} bytes, and the limit is {limit}"
            )));
        }
        Ok(())
    }

    /// Cleans an id or a name, and holds it to the limit. `None` if it is blank.
    pub(crate) fn label(&self, label: Option<String>, what: &str) -> Result<Option<String>> {
        let Some(label) = label.map(tidy) else { return Ok(None) };
        let (label, limit) =
            (label.trim_matches(|c: char| c.is_whitespace() || is_invisible(c)), self.options.limits.max_name_chars);
        if label.chars().count() > limit {
            let cause = format!("the {what} {} is longer than the limit of {limit} characters", quoted(label));
            return Err(ParseError::invalid(cause));
        }
        Ok((!label.is_empty()).then(|| label.to_owned()))
    }
}
