//! What rows of a table and loose JSON messages have in common.

use nightjar_core::Role;

use crate::{
    Message, SkipReason,
    collector::{Collector, DraftId},
    error::{ParseError, Result, quoted},
};

/// Slack and Discord allow no longer name. Each mention repeats one, so a longer one would multiply a message.
pub(super) const MAX_DISPLAY_CHARS: usize = 80;

pub(super) fn start_of(text: &str, chars: usize) -> &str {
    text.char_indices().nth(chars).map_or(text, |(end, _)| &text[..end])
}

/// Keeps the chats of many users from going into one user's memory, as if that user had said it all.
#[derive(Default)]
pub(crate) struct SingleUserCheck(Option<String>);

impl SingleUserCheck {
    /// Takes the user of a conversation, or of a human's message that has no speaker.
    pub(crate) fn check(&mut self, user: Option<String>, collector: &Collector) -> Result<()> {
        let Some(user) = user.filter(|_| !collector.options.by_user) else { return Ok(()) };
        let first = self.0.get_or_insert_with(|| user.clone());
        if *first != user {
            return Err(ParseError::ambiguous(format_args!(
                "the file is of several users, such as {} and {}; post it to /v1/transcripts or use `--by-user`, \
                 or set `speaker_column` to that column if they are people in one chat",
                quoted(first),
                quoted(&user)
            )));
        }
        Ok(())
    }
}

/// Stores a row that holds a prompt and its reply. `row` is the prompt, and lends the reply its id and time.
pub(super) fn push_exchange(row: Message, reply: String, draft_id: DraftId, collector: &mut Collector) -> Result<()> {
    let external_id = row.external_id.as_ref().map(|id| format!("{id}#reply"));
    let reply = Message { external_id, timestamp: row.timestamp, ..Message::new(Role::Assistant, reply) };
    collector.push(draft_id, Message { role: Role::User, ..row })?;
    collector.push(draft_id, reply)
}

/// Stores a message, or counts why it has no text: `Media` if it carried something else.
pub(super) fn push_or_skip(
    message: Message,
    has_media: bool,
    draft_id: DraftId,
    collector: &mut Collector,
) -> Result<()> {
    if has_media {
        collector.skip(SkipReason::Media);
    }
    if has_media && message.content.trim().is_empty() { Ok(()) } else { collector.push(draft_id, message) }
}

/// Forwarded words are not the sender's own. As a tool's output they can be searched, and give no facts.
pub(super) fn forwarded(message: Message, author: Option<String>) -> Message {
    Message { role: Role::Tool, name: author, ..message }
}
