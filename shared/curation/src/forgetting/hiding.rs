//! Gathering the sentences that are to be hidden: those that said something, and those that echo them.

use std::{collections::HashMap, ops::Range};

use itertools::Itertools;
use nightjar_core::{Kind, MessageId, Role, Timestamp};
use nightjar_language::{sentences, terms};
use nightjar_queue::{Tx, progress, tasks::Embed};
use nightjar_retraction::take_over;
use nightjar_store::{KeywordFilter, Memory, Message, MessageState, Quote, REPLY_TURNS, Result, UserScope, UserTx};

use super::{
    reminders,
    words::{Terms, Topic, sentences_where, terms_of},
};

/// How many messages one job embeds again.
const EMBEDDED_AT_ONCE: usize = 64;

/// A place in the order in which things were said.
pub(super) type Moment = (Timestamp, i64);

pub(super) fn moment(message: &Message) -> Moment {
    (message.said_at, message.ordinal)
}

#[derive(Default)]
pub(crate) struct Hiding {
    ranges: HashMap<MessageId, Vec<Range<usize>>>,
    /// What an assistant may have said again, and from when.
    facts: Vec<(Topic, Moment)>,
}

impl Hiding {
    /// The words of memories that are about to be deleted, or made private.
    pub(crate) async fn of_memories(user: &UserScope, memories: &[Memory]) -> Result<Self> {
        let mut hiding = Self::default();
        hiding.add_memories(user, memories).await?;
        hiding.add_restatements(user, None).await?;
        Ok(hiding)
    }

    /// The messages that hold the words.
    pub(crate) fn messages(&self) -> Vec<MessageId> {
        self.ranges.keys().copied().collect()
    }

    pub(super) fn add(&mut self, message: &Message, ranges: Vec<Range<usize>>) {
        if !ranges.is_empty() {
            self.ranges.entry(message.id).or_default().extend(ranges);
        }
    }

    /// Adds the sentences of the replies to a message that pass a test.
    pub(super) async fn add_replies(
        &mut self,
        user: &UserScope,
        message: &Message,
        echoes: impl Fn(&str) -> bool,
    ) -> Result<()> {
        let next = message.position + 1;
        let later = user.messages_at(message.conversation_id, next..next + REPLY_TURNS).await?;
        let replies = later.iter().take_while(|later| later.role != Role::User);
        for reply in replies.filter(|reply| reply.state == MessageState::Live && reply.role != Role::System) {
            self.add(reply, sentences_where(reply.written(), &echoes));
        }
        Ok(())
    }

    /// Adds sentences that state a fact, with their echoes in the replies.
    pub(super) async fn add_fact(
        &mut self,
        user: &UserScope,
        message: &Message,
        ranges: Vec<Range<usize>>,
        fact: Option<Topic>,
    ) -> Result<()> {
        self.add(message, ranges);
        let Some(fact) = fact else { return Ok(()) };
        self.add_replies(user, message, |sentence| fact.is_touched_by(sentence)).await?;
        self.facts.push((fact, moment(message)));
        Ok(())
    }

    pub(super) async fn add_memories(&mut self, user: &UserScope, memories: &[Memory]) -> Result<()> {
        let quotes = user.quotes_of(memories.iter().map(|memory| memory.id).collect()).await?;
        let messages = user.messages_by_id(quotes.iter().map(|quote| quote.message_id).unique().collect()).await?;
        let messages: HashMap<_, _> = messages.iter().map(|message| (message.id, message)).collect();
        let mut quotes = quotes.into_iter().into_group_map_by(|quote| quote.memory_id);
        let owner = terms_of(user.user().owner_name.as_deref().unwrap_or_default());
        for memory in memories.iter().filter(|memory| memory.kind != Kind::Passage) {
            let (quotes, claimed) = (quotes.remove(&memory.id).unwrap_or_default(), terms_of(&memory.content));
            if quotes.is_empty() {
                self.facts.extend(Topic::of_terms(&claimed - &owner).zip(Some((memory.said_at, memory.ordinal))));
            }
            // A memory also has words that nobody said, such as its dates, and one that was corrected may have no other.
            let quoted: Terms = quotes.iter().flat_map(|quote| terms_of(&quote.text)).collect();
            let fact = Topic::of_terms(&claimed & &quoted).or_else(|| Topic::of_terms(quoted));
            for quote in &quotes {
                let Some(message) = messages.get(&quote.message_id) else { continue };
                let ranges = sentences_behind(message.written(), quote, &claimed);
                self.add_fact(user, message, ranges, fact.clone().filter(|_| quote.rank == 0)).await?;
            }
        }
        Ok(())
    }

    /// Adds the later sentences, in any conversation, in which an assistant tells the user one of the facts.
    pub(super) async fn add_restatements(&mut self, user: &UserScope, until: Option<Moment>) -> Result<()> {
        let facts = std::mem::take(&mut self.facts);
        if facts.is_empty() {
            return Ok(());
        }
        let terms = facts.iter().flat_map(|(fact, _)| fact.keys()).unique().collect();
        let restating = |message: Message| {
            let at = Some(moment(&message)).filter(|&at| until.is_none_or(|until| at < until))?;
            let restates = |sentence: &str| {
                let is_to_user = terms::words(sentence).iter().any(|word| matches!(word.as_str(), "you" | "your"));
                let held = terms_of(sentence);
                is_to_user && facts.iter().any(|(fact, since)| *since <= at && fact.is_restated_by(&held))
            };
            Some((message.id, sentences_where(message.written(), restates))).filter(|(_, ranges)| !ranges.is_empty())
        };
        for (id, ranges) in
            user.scan_messages(&KeywordFilter { terms, batch: None, machines_only: true }, restating).await?
        {
            self.ranges.entry(id).or_default().extend(ranges);
        }
        Ok(())
    }

    /// `request` is the ordinal of the message that asked for it, if one did.
    pub(crate) async fn save(mut self, tx: &mut Tx, request: Option<i64>) -> Result<()> {
        let mut messages = tx.messages_by_id(self.ranges.keys().copied().collect()).await?;
        messages.retain_mut(|message| message.hide(self.ranges.remove(&message.id).unwrap_or_default(), request));
        save_cuts(tx, messages).await
    }
}

/// Stores messages whose cuts have changed, and takes the words out of all that repeats them. What is left can be found
/// by keyword at once, and is embedded again.
pub(super) async fn save_cuts(tx: &mut Tx, mut messages: Vec<Message>) -> Result<()> {
    if messages.is_empty() {
        return Ok(());
    }
    let ids = messages.iter().map(|message| message.id).collect_vec();
    tx.require_own_messages(&ids).await?;
    tx.update_cuts(&messages).await?;
    align_quotes(tx, ids.clone()).await?;
    reminders::follow_cuts(tx, &messages).await?;
    tx.invalidate_summaries_of(ids.clone()).await?;
    tx.forget_llm_calls().await?;
    tx.forget_ratings_of(ids.clone()).await?;
    tx.remove_vectors(ids.into_iter().map(Into::into).collect()).await?;

    // A batch that has yet to be embedded is left to its own job, because a batch must enter the index all at once.
    let pending = progress::unembedded(tx, messages.iter().map(|message| message.batch_id).collect()).await?;
    messages.retain(|it| it.role != Role::System && !it.content.is_empty() && !pending.contains(&it.batch_id));
    tx.index_messages(&messages).await?;
    for some in messages.chunks(EMBEDDED_AT_ONCE) {
        tx.enqueue(Embed::Records { ids: some.iter().map(|message| message.id.into()).collect() });
    }
    Ok(())
}

/// Brings the quotes of these messages in line with their cuts.
///
/// A memory that shared its sentence with a forgotten one stays. No engine could read it again, so it is taken over.
pub async fn align_quotes(tx: &UserTx, messages: Vec<MessageId>) -> Result<()> {
    take_over(&tx.as_owner(), tx.memories_losing_quotes(messages.clone()).await?).await?;
    tx.update_quotes(messages).await
}

/// The sentences that a quote reaches into, wherever it occurs.
pub(super) fn sentences_quoted(text: &str, quote: &str) -> Vec<Range<usize>> {
    let mut quoted = text.match_indices(quote).map(|(start, _)| start..start + quote.len()).peekable();
    let reached = |sentence: &Range<usize>| {
        while quoted.next_if(|quote| quote.end <= sentence.start).is_some() {}
        quoted.peek().is_some_and(|quote| quote.start < sentence.end)
    };
    sentences::split(text).filter(reached).collect()
}

/// The sentences that make a claim with these terms. An LLM may quote more than that, so they are as few as have all
/// the terms that the quote has. A sentence that the claim only leans on makes it if it is the question that it answers.
pub(super) fn sentences_behind(text: &str, quote: &Quote, claimed: &Terms) -> Vec<Range<usize>> {
    let mut quoted = sentences_quoted(text, &quote.text);
    quoted.retain(|range| quote.rank == 0 || text[range.clone()].ends_with(['?', '？']));
    let held = |range: &Range<usize>| &terms_of(&text[range.clone()]) & claimed;
    let mut holding: Vec<_> = quoted.iter().map(|range| (range.clone(), held(range))).collect();
    holding.sort_by_key(|(_, held)| std::cmp::Reverse(held.len()));

    let (mut chosen, mut covered, mut last) = (Vec::new(), Terms::new(), Terms::new());
    for (range, held) in holding {
        if !held.is_subset(&covered) || (!held.is_empty() && held == last) {
            covered.extend(&held);
            last = held;
            chosen.push(range);
        }
    }
    if chosen.is_empty() { quoted } else { chosen }
}

#[cfg(test)]
mod tests {
    use nightjar_core::MemoryId;

    use super::*;

    const TEXT: &str = "Yes. I take sertraline every morning. I jog every morning. Do you keep bees?";

    fn behind(quote: &str, rank: i32, claim: &str) -> Vec<&'static str> {
        let quote =
            Quote { memory_id: MemoryId::generate(), rank, message_id: MessageId::generate(), text: quote.to_owned() };
        sentences_behind(TEXT, &quote, &terms_of(claim)).into_iter().map(|range| &TEXT[range]).collect()
    }

    #[test]
    fn a_claim_takes_its_whole_sentence_and_no_other_of_its_quote() {
        let claim = "Maya takes sertraline every morning.";
        assert_eq!(behind("sertraline", 0, claim), ["I take sertraline every morning."]);
        assert_eq!(behind(TEXT, 0, claim), ["I take sertraline every morning."]);
        assert_eq!(behind("Yes", 0, "Maya is vegan."), ["Yes."]);
    }

    #[test]
    fn of_what_a_claim_leans_on_only_a_question_goes() {
        assert_eq!(behind("Do you keep bees?", 1, "Maya keeps bees."), ["Do you keep bees?"]);
        assert_eq!(behind("I jog every morning.", 1, "Maya jogs with Ana."), [""; 0]);
    }
}
