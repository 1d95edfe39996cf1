//! Collects the messages that the readers find. It cleans each one, checks the limits, and groups them by conversation.

mod delivery;
mod diagnostics;
mod draft;

use std::{
    borrow::Cow,
    collections::{BTreeMap, HashMap},
    mem,
    ops::ControlFlow,
    rc::Rc,
};

use diagnostics::Diagnostics;
use draft::{Draft, IdUse, Size};
use nightjar_core::{ByteSize, Role, clock};

use crate::{
    Conversation, Format, Message, Options, Report, SkipReason,
    budget::Budget,
    decode::{is_invisible, normalize_text},
    error::{Kind, ParseError, Result, quoted},
    fields::Fields,
    people::{People, qualified},
    privacy::{LatePrivacy, Privacy},
    redact::redact_counting,
    time::{Order, TimeReader},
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

/// Identifies a conversation that is being read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct DraftId(usize);

/// What a file says about a conversation as a whole.
#[derive(Default, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Metadata {
    pub(crate) name: Option<String>,
    pub(crate) user: Option<String>,
}

pub(crate) struct Collector<'a> {
    pub(crate) options: &'a Options,
    pub(crate) fields: Rc<Fields>,
    pub(crate) budget: &'a Budget<'a>,
    pub(crate) times: TimeReader,
    pub(crate) late_privacy: LatePrivacy,
    pub(crate) format: Format,
    sink: Sink<'a>,
    overflow: Overflow,
    /// The path within a zip.
    pub(crate) file: String,
    open: BTreeMap<DraftId, Draft>,
    ended: BTreeMap<DraftId, Draft>,
    /// The conversations that rows join by naming them.
    by_metadata: HashMap<Metadata, DraftId>,
    drafts_begun: usize,
    held: Size,
    /// How many conversations got a message, and how many conversations and messages were handed over.
    started: usize,
    delivered: (usize, usize),
    first_failure: Option<ParseError>,
    diagnostics: Diagnostics,
    people: People,
}

impl<'a> Collector<'a> {
    pub(crate) fn new(
        options: &'a Options,
        budget: &'a Budget<'a>,
        (order, late_privacy): (Order, LatePrivacy),
        overflow: Overflow,
        sink: Sink<'a>,
    ) -> Self {
        Self {
            options,
            fields: Rc::new(Fields::new(&options.columns)),
            budget,
            times: TimeReader::new(options, order),
            late_privacy,
            format: Format::Json,
            sink,
            overflow,
            file: String::new(),
            open: BTreeMap::new(),
            ended: BTreeMap::new(),
            by_metadata: HashMap::new(),
            drafts_begun: 0,
            held: Size::default(),
            started: 0,
            delivered: (0, 0),
            first_failure: None,
            diagnostics: Diagnostics::default(),
            people: People::default(),
        }
    }

    /// Notes a sign of a format. The formats are declared from the most general on, so the most specific sign wins.
    pub(crate) fn note_format(&mut self, format: Format) {
        self.format = self.format.max(format);
    }

    pub(crate) fn skip(&mut self, reason: SkipReason) {
        self.diagnostics.skip(reason, 1);
    }

    pub(crate) fn warn(&mut self, warning: &str) {
        self.diagnostics.warn(warning);
    }

    pub(crate) fn begin(&mut self) -> DraftId {
        self.drafts_begun += 1;
        self.open.insert(DraftId(self.drafts_begun), Draft::new(self.options.agent.clone()));
        DraftId(self.drafts_begun)
    }

    /// The conversation that all rows with this heading belong to.
    pub(crate) fn join(&mut self, metadata: Metadata) -> Result<DraftId> {
        if let Some(&draft_id) = self.by_metadata.get(&metadata) {
            return Ok(draft_id);
        }
        let limit = self.options.limits.max_messages;
        if self.overflow == Overflow::Refuse && self.by_metadata.len() >= limit {
            let cause = format!("the transcript has more than the limit of {limit} conversations");
            return Err(ParseError::too_large(cause));
        }
        let draft_id = self.begin();
        self.describe(draft_id, metadata.clone())?;
        self.by_metadata.insert(metadata, draft_id);
        Ok(draft_id)
    }

    pub(crate) fn describe(&mut self, draft_id: DraftId, metadata: Metadata) -> Result<()> {
        let name = self.options.limits.label(metadata.name, "conversation name")?;
        let user = self.options.limits.label(metadata.user.filter(|_| self.options.by_user), "user id")?;
        if let Some(draft) = self.open.get_mut(&draft_id).filter(|draft| !draft.split) {
            (draft.name, draft.user) = (name, user);
        }
        Ok(())
    }

    /// Applies what is said of a conversation, or of one of its messages, to all of it.
    pub(crate) fn restrict(&mut self, draft_id: DraftId, privacy: &Privacy) -> Result<()> {
        self.open.get_mut(&draft_id).map_or(Ok(()), |draft| draft.restrict(privacy))
    }

    /// Gives a human the name with their id after it, if another id has had that name. The ids of an app hold in the
    /// whole file. Those of a table may hold only `within` one conversation.
    pub(crate) fn name_uniquely(&mut self, message: &mut Message, person_id: Option<&str>, within: Option<DraftId>) {
        let (Some(name), Some(id), Role::User) = (&mut message.name, person_id, message.role) else { return };
        let draft = within.and_then(|draft_id| self.open.get_mut(&draft_id));
        if draft.map_or(&mut self.people, |draft| &mut draft.people).is_taken(name, id) {
            let unique = qualified(name, id);
            self.diagnostics.warn(&format!(
                "several people are called {}; one is stored as {}",
                quoted(name),
                quoted(&unique)
            ));
            *name = unique;
        }
    }

    pub(crate) fn push(&mut self, draft_id: DraftId, message: Message) -> Result<()> {
        if matches!(self.late_privacy, LatePrivacy::Prescanning(_)) {
            return Ok(());
        }
        let Some(mut message) = self.clean(message)? else {
            self.skip(SkipReason::Empty);
            return Ok(());
        };
        let Some(draft) = self.open.get_mut(&draft_id).filter(|draft| !draft.failed) else {
            self.skip(SkipReason::BadConversation);
            return Ok(());
        };
        if let Some(id) = message.external_id.take() {
            message.external_id = match draft.register_id(&id, &message) {
                IdUse::First => Some(id),
                IdUse::Repeat => {
                    self.skip(SkipReason::Repeated);
                    return Ok(());
                }
                // In a plain transcript the caller chose the ids, and can correct them.
                IdUse::Clash(_) if self.format == Format::Json => {
                    return Err(ParseError::invalid(format_args!(
                        "an earlier message also has the id {}",
                        quoted(&id)
                    )));
                }
                IdUse::Clash(free) => {
                    self.diagnostics.warn(SHARED_IDS);
                    Some(free)
                }
            };
        }
        self.diagnostics.note_speaker(&message, self.options.speaker.as_deref());
        let bytes = if self.overflow == Overflow::Split { message.json_size() } else { 0 };
        for size in [&mut draft.pending, &mut self.held] {
            *size = Size { messages: size.messages + 1, bytes: size.bytes + bytes };
        }
        self.started += usize::from(!mem::replace(&mut draft.started, true));
        draft.messages.push(message);
        self.enforce_capacity()
    }

    /// Puts a system prompt that is kept apart from the messages at their head.
    pub(crate) fn push_prompt(&mut self, draft_id: DraftId, prompt: String) -> Result<()> {
        let length = |collector: &Self| collector.open.get(&draft_id).map_or(0, |draft| draft.messages.len());
        let before = length(self);
        if before > 0 {
            self.push(draft_id, Message::new(Role::System, prompt))?;
        }
        if let Some(draft) = self.open.get_mut(&draft_id).filter(|draft| !draft.split && draft.messages.len() > before)
        {
            draft.messages.rotate_right(1);
        }
        Ok(())
    }

    /// Drops a conversation that has a fault, so that the rest of the file can go on. Other errors pass through.
    pub(crate) fn skip_on_error(&mut self, draft_id: DraftId, outcome: Result<()>) -> Result<()> {
        let Err(error) = outcome else { return Ok(()) };
        if self.is_fatal(&error) {
            return Err(error);
        }
        if self.is_split(draft_id) {
            return Err(error.for_whole_file());
        }
        self.diagnostics.skip(SkipReason::BadConversation, 1);
        if self.discard(draft_id) {
            self.report_failure(error, "a conversation");
        }
        Ok(())
    }

    pub(crate) fn end(&mut self, draft_id: DraftId) {
        if let Some(draft) = self.open.remove(&draft_id).filter(|draft| draft.pending.messages > 0) {
            self.ended.insert(draft_id, draft);
        }
    }

    pub(crate) fn begin_file(&mut self, path: &str) {
        path.clone_into(&mut self.file);
    }

    /// Ends the conversations of one file of several, or drops them if the file broke off.
    pub(crate) fn end_file(&mut self, outcome: Result<()>) -> Result<()> {
        let draft_ids: Vec<_> = self.open.keys().copied().collect();
        if let Err(error) = outcome {
            if error.is_too_large()
                || self.is_fatal(&error)
                || draft_ids.iter().any(|&draft_id| self.is_split(draft_id))
            {
                return Err(error.within(&self.file));
            }
            for &draft_id in &draft_ids {
                self.discard(draft_id);
            }
            self.report_failure(error, "a file");
        }
        draft_ids.into_iter().for_each(|draft_id| self.end(draft_id));
        self.by_metadata.clear();
        Ok(())
    }

    /// Hands over what is left. A file with no usable message is an error.
    pub(crate) fn finish(&mut self) -> Result<()> {
        self.end_file(Ok(()))?;
        self.deliver_ended()?;
        if self.delivered.1 > 0 {
            return Ok(());
        }
        let skips = self.diagnostics.skips();
        let skips = if skips.is_empty() { skips } else { format!(" (skipped: {skips})") };
        let is_foreign = self.diagnostics.skipped.contains_key(&SkipReason::Unrecognized);
        let hint = if is_foreign { "; `speaker_column` and `text_column` name the fields of a message" } else { "" };
        Err(self
            .first_failure
            .take()
            .unwrap_or_else(|| ParseError::invalid(format_args!("the transcript has no messages{skips}{hint}"))))
    }

    pub(crate) fn report(self) -> Report {
        let format = self.options.format.unwrap_or(self.format);
        let warnings = self.diagnostics.warnings(self.options, format, self.times.missed_start);
        let (conversations, messages) = self.delivered;
        Report { format, conversations, messages, skipped: self.diagnostics.skipped, warnings }
    }

    /// A post that is past a limit stores nothing. A stream only loses the conversation.
    fn is_fatal(&self, error: &ParseError) -> bool {
        !(error.kind == Kind::Invalid || (error.is_too_large() && self.overflow == Overflow::Split))
    }

    /// Whether a piece of the conversation has been handed over. It is then too late to skip it.
    fn is_split(&self, draft_id: DraftId) -> bool {
        self.open.get(&draft_id).is_some_and(|draft| draft.split)
    }

    /// Says whether the conversation had no fault until now.
    fn discard(&mut self, draft_id: DraftId) -> bool {
        let Some(draft) = self.open.get_mut(&draft_id) else { return false };
        let dropped = mem::take(draft);
        draft.failed = true;
        self.release(dropped.pending);
        self.diagnostics.skip(SkipReason::BadConversation, dropped.pending.messages);
        !dropped.failed
    }

    fn report_failure(&mut self, error: ParseError, what: &str) {
        let error = error.within(&self.file);
        self.diagnostics.warn(&format!("{what} was skipped: {error}"));
        self.first_failure.get_or_insert(error);
    }

    /// Makes a message ready to store, or gives `None` if it has no text.
    fn clean(&mut self, message: Message) -> Result<Option<Message>> {
        let limit = self.options.limits.max_message_bytes;
        let mut content = normalize_text(message.content);
        if content.len() <= limit
            && let (Cow::Owned(redacted), secrets) = redact_counting(&content)
        {
            self.diagnostics.secrets += secrets;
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
        let (external_id, name) = (
            self.options.limits.label(message.external_id, "message id")?,
            self.options.limits.label(message.name, "speaker name")?,
        );
        // A no-break space must not make one person two.
        let name = name.map(|name| name.replace(char::is_whitespace, " "));
        Ok(Some(Message { external_id, name, content, ..message }))
    }

    pub(crate) fn check_length(&self, content: &str) -> Result<()> {
        let (length, limit) = (content.len(), self.options.limits.max_message_bytes);
        if length > limit {
            return Err(ParseError::too_large(format_args!(
                "the message has {}, and the limit is {}",
                ByteSize::of(length),
                ByteSize::of(limit)
            )));
        }
        Ok(())
    }
}
