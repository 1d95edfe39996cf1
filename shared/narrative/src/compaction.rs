//! Folds a conversation's older turns into a rolling summary, so that the rest fits a model's window.
//!
//! A [`Fold`] holds the ids of the folded messages that are worth telling, and the summary is written from those on each
//! read. So it is there at once, and a deleted message leaves it at once. Only an LLM's wording is stored.

use std::ops::Range;

use itertools::Itertools;
use nightjar_core::{ConversationId, MessageId, Role};
use nightjar_store::{Conversation, Fold, Message, Result, UserScope};

use crate::{Segment, count_words, segment::is_turn, voice::Voice};

/// Shares of the window, in percent: where folding starts, and what the turns and the summary may take after it.
const FOLD_AT: usize = 80;
const KEEP: usize = 40;
const SUMMARY: usize = 20;
/// Names, dates and quotes make a summary cost more tokens than plain prose.
const TOKENS_PER_WORD: usize = 2;
const MAX_SUMMARY_WORDS: usize = 400;
/// What a chat format spends on each message's role and marks.
const TOKENS_PER_MESSAGE: usize = 4;
/// How many messages are read at a time.
const PAGE: i32 = 200;

/// A token window, and the way to count against it.
#[derive(Debug, Clone, Copy)]
pub struct Window {
    pub tokens: usize,
    pub count: fn(&str) -> usize,
}

impl Window {
    fn share(self, percent: usize) -> usize {
        self.tokens * percent / 100
    }

    fn cost(self, message: &Message) -> usize {
        (self.count)(&message.content) + TOKENS_PER_MESSAGE
    }
}

/// A conversation as it fits a window.
#[derive(Debug)]
pub struct Compacted {
    pub summary: Option<String>,
    pub messages: Vec<Message>,
    /// Of the summary and the messages together.
    pub tokens: usize,
    pub fold: Fold,
    /// Whether `fold` differs from the stored one.
    pub moved: bool,
}

/// Fits a conversation to a window. It writes nothing: the caller stores the fold if it has moved.
pub async fn compact(user: &UserScope, conversation: &Conversation, window: Window) -> Result<Compacted> {
    let mut fold = user.fold(conversation.id).await?.unwrap_or_else(|| Fold::unfolded(conversation.id));
    let mut messages = latest_turns(user, conversation.id, fold.folded..conversation.length, window).await?;
    let mut summary = rolling_summary(user, &fold).await?;
    let total = |summary: &Option<String>, messages: &[Message]| {
        summary.as_deref().map_or(0, window.count) + messages.iter().map(|message| window.cost(message)).sum::<usize>()
    };

    let before = (fold.folded, fold.max_words);
    if total(&summary, &messages) > window.share(FOLD_AT) {
        let costs: Vec<_> = messages.iter().map(|message| (message.role, window.cost(message))).collect();
        messages.drain(..first_kept(&costs, window.share(KEEP)));
        fold.folded = messages.first().map_or(fold.folded, |first| first.position);
        fold.max_words = (window.share(SUMMARY) / TOKENS_PER_WORD).min(MAX_SUMMARY_WORDS) as i32;
        summary = rolling_summary(user, &fold).await?;
    }
    let moved = fold.folded > 0 && before != (fold.folded, fold.max_words);
    Ok(Compacted { tokens: total(&summary, &messages), summary, messages, fold, moved })
}

/// The turns at these positions. It reads back from the last, and only until they are known not to fit.
async fn latest_turns(
    user: &UserScope,
    conversation: ConversationId,
    positions: Range<i32>,
    window: Window,
) -> Result<Vec<Message>> {
    let (mut turns, mut tokens, mut end) = (Vec::new(), 0, positions.end);
    while end > positions.start && tokens <= window.share(FOLD_AT) {
        let start = (end - PAGE).max(positions.start);
        let mut page = user.messages_at(conversation, start..end).await?;
        page.retain(is_turn);
        tokens += page.iter().map(|message| window.cost(message)).sum::<usize>();
        turns.splice(..0, page);
        end = start;
    }
    Ok(turns)
}

/// Where the turns that stay begin. The last one always stays, and a tool's result is not parted from its call.
fn first_kept(turns: &[(Role, usize)], mut room: usize) -> usize {
    let fitting = turns.iter().rev().take_while(|(_, cost)| room.checked_sub(*cost).map(|left| room = left).is_some());
    let first = turns.len().saturating_sub(fitting.count().max(1));
    let can_open = |at: &usize| turns[*at].0 != Role::Tool;
    (first..turns.len()).find(can_open).or_else(|| (0..first).rfind(can_open)).unwrap_or(first)
}

/// What the folded turns came to.
pub(crate) async fn rolling_summary(user: &UserScope, fold: &Fold) -> Result<Option<String>> {
    if fold.folded == 0 {
        return Ok(None);
    }
    let max_words = fold.word_limit();
    let is_usable = |prose: &&str| count_words(prose) <= max_words;
    let prose = fold.prose.as_deref().filter(is_usable);
    let kept = if prose.is_some() { Vec::new() } else { fold.kept.clone() };
    let unsettled = fold.settled.max(fold.folded - PAGE)..fold.folded;
    let segment = gather(user, fold.conversation_id, kept, unsettled).await?;
    let told = segment.paragraph(&segment.digest(max_words - prose.map_or(0, count_words)), Voice::Report);
    let summary = prose.into_iter().chain([told.as_str()]).join(" ");
    Ok(Some(summary.trim().to_owned()).filter(|summary| !summary.is_empty()))
}

/// The next page of a fold's messages that have yet to be reviewed, after those that were kept from the pages before.
/// Gives the position at which the page ends, too.
pub async fn next_to_settle(user: &UserScope, fold: &Fold) -> Result<(Segment, i32)> {
    let end = fold.folded.min(fold.settled + PAGE);
    Ok((gather(user, fold.conversation_id, fold.kept.clone(), fold.settled..end).await?, end))
}

/// The messages that a summary of this many words would tell of. A request brings its answer, which shows whom it was
/// addressed to, and an answer brings what it answered, which shows whether it may be quoted.
pub fn worth_keeping(segment: &Segment, max_words: usize) -> Vec<MessageId> {
    let told = segment.digest(max_words).into_iter().flat_map(|point| {
        let partner = match point.message.role {
            Role::Assistant => segment.prompt_of(point.message),
            _ => segment.answer_to(point.message).filter(|_| point.memory.is_none()),
        };
        [point.message].into_iter().chain(partner)
    });
    told.map(|message| message.id).unique().collect()
}

async fn gather(
    user: &UserScope,
    conversation: ConversationId,
    kept: Vec<MessageId>,
    positions: Range<i32>,
) -> Result<Segment> {
    let mut messages = user.openings_by_id(kept).await?;
    messages.extend(user.openings_at(conversation, positions).await?);
    Segment::load(user, messages).await
}

#[cfg(test)]
mod tests {
    use Role::{Assistant, Tool, User};

    use super::*;

    #[test]
    fn the_latest_turns_that_fit_stay_and_never_fewer_than_one() {
        assert_eq!(first_kept(&[(User, 5), (Assistant, 50), (User, 10), (Assistant, 10)], 25), 2);
        assert_eq!(first_kept(&[(User, 5), (Assistant, 50)], 25), 1);
        assert_eq!(first_kept(&[], 25), 0);
    }

    #[test]
    fn the_turns_that_stay_do_not_open_on_a_tool_result() {
        assert_eq!(first_kept(&[(Assistant, 50), (Tool, 10), (Assistant, 10)], 25), 2);
        assert_eq!(first_kept(&[(User, 9), (Assistant, 50), (Tool, 10)], 25), 1);
    }
}
