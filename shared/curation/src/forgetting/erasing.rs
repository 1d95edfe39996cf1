//! Erasing the memories and sentences that hold some words, or that a person has picked.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use itertools::Itertools;
use nightjar_core::{Kind, MemoryId, MessageId, RecordId, RecordType, Status, Timestamp};
use nightjar_language::terms::{self, Term};
use nightjar_queue::Tx;
use nightjar_store::{AgentTurn, KeywordFilter, Memory, Message, Rating, Reminder, UserScope, without};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    hiding::{save_cuts, sentences_behind},
    words::{sentences_where, terms_of},
};
use crate::{CurationError, Result, delete, error::require, writing::rewrite};

const MAX_QUERY_CHARS: usize = 1_000;
const MAX_IDS: usize = 1_000;
/// Pasted data can run on for megabytes with no end of a sentence.
const SHOWN_CHARS: usize = 4_000;
/// An error repeats no more of an id than a true one has.
const SHOWN_ID_CHARS: usize = 45;

/// A memory, or one sentence of a message or a passage.
#[derive(Debug, Clone, Serialize, serde::Deserialize, ToSchema)]
#[schema(as = ForgetItem)]
pub struct Excerpt {
    #[serde(rename = "type")]
    pub record_type: RecordType,
    /// What to give in `ids`: a memory's own id, or one that names just this sentence.
    pub id: String,
    /// The memory or message that it is, or is a part of.
    pub record_id: RecordId,
    /// Its first 4,000 characters.
    pub content: String,
    #[schema(value_type = String, format = DateTime)]
    pub said_at: Timestamp,
}

impl Excerpt {
    pub fn whole(record_id: RecordId, content: &str, said_at: Timestamp) -> Self {
        let content = content.chars().take(SHOWN_CHARS).collect();
        Self { record_type: RecordType::Memory, id: record_id.to_string(), record_id, content, said_at }
    }

    pub fn sentence(record_type: RecordType, record_id: RecordId, sentence: &str, said_at: Timestamp) -> Self {
        Self { record_type, id: sentence_id(record_id, sentence), ..Self::whole(record_id, sentence, said_at) }
    }
}

/// It goes by the words and not by their place, so that it cannot come to name another sentence once this one is gone.
fn sentence_id(record: RecordId, sentence: &str) -> String {
    format!("{record}.{:08x}", Uuid::new_v5(&record.0, sentence.as_bytes()).as_fields().0)
}

/// Words that a text must all hold, in any form and order.
#[derive(Debug)]
pub struct ForgetQuery {
    terms: Vec<Term>,
    /// The stop words that are written as names, as in "vitamin A" and "Will Smith".
    names: Vec<String>,
}

impl ForgetQuery {
    pub fn parse(query: &str) -> Result<Self> {
        let fits = query.chars().count() <= MAX_QUERY_CHARS;
        require(fits, "query", format!("must have at most {MAX_QUERY_CHARS} characters"))?;
        let terms = terms::terms(query);
        require(!terms.is_empty(), "query", "needs a word that is less common than `the` or `my`")?;
        let is_name = |word: &str| word.starts_with(char::is_uppercase) && terms::terms(word).is_empty();
        let capitals = query.split_whitespace().enumerate().filter(|(_, word)| is_name(word));
        let names = capitals.flat_map(|(nth, word)| terms::words(word).into_iter().map(move |word| (nth, word)));
        // Any word may open a query with a capital, and "I" always has one.
        let names = names.filter(|(nth, word)| word != "i" && (*nth > 0 || word == "will"));
        Ok(Self { terms, names: names.map(|(_, word)| word).collect() })
    }

    fn is_in(&self, text: &str) -> bool {
        let held = terms::terms(text);
        self.terms.iter().all(|term| held.contains(term))
            && self.names.iter().all(|name| terms::words(text).contains(name))
    }

    /// The turn without these words in its waiting input and its rating. `None` if they are in neither.
    fn cut_from(&self, turn: AgentTurn) -> Option<AgentTurn> {
        let cut = |text: String| without(&text, sentences_where(&text, |sentence| self.is_in(sentence)));
        let input = turn.input.clone().map(cut);
        let rating = turn.rating.clone().map(|rating| Rating {
            comment: rating.comment.map(cut),
            words: rating.words.into_iter().filter(|words| !self.is_in(words)).collect(),
            ..rating
        });
        (input != turn.input || rating != turn.rating).then_some(AgentTurn { input, rating, ..turn })
    }
}

/// All that one request erases.
#[derive(Debug, Default)]
pub struct Erasure {
    memories: Vec<Memory>,
    /// A passage loses sentences, as a message does.
    passages: Vec<(Memory, Vec<Range<usize>>)>,
    messages: Vec<(Message, Vec<Range<usize>>)>,
    /// The corrected memories that held the words before.
    histories: Vec<MemoryId>,
    reminders: Vec<Reminder>,
    /// The turns whose waiting input or rating holds the words, already without them.
    turns: Vec<AgentTurn>,
}

impl Erasure {
    /// What holds the words, hidden or not, as far as the viewer may change it.
    pub async fn of_words(user: &UserScope, query: &ForgetQuery) -> Result<Self> {
        let filter = KeywordFilter { terms: query.terms.clone(), ..KeywordFilter::default() };
        let sentences_of = |text: &str| sentences_where(text, |sentence| query.is_in(sentence));
        let holding = |message: Message| {
            let ranges = sentences_of(message.written());
            (!ranges.is_empty()).then_some((message, ranges))
        };
        let mut erasure = Self { messages: user.scan_messages(&filter, holding).await?, ..Self::default() };

        let may_change = |memory: &Memory| user.viewer().may_change(memory.agent.as_deref());
        for memory in user.scan_memories(&filter, |memory| may_change(memory) && query.is_in(&memory.content)).await? {
            let ranges = (memory.kind == Kind::Passage).then(|| sentences_of(&memory.content));
            erasure.add_memory(memory, ranges);
        }
        let earlier = user.earlier_texts().await?.into_iter().filter(|(_, text)| query.is_in(text));
        let corrected = user.memories_by_id(earlier.map(|(memory, _)| memory).collect()).await?;
        erasure.histories = corrected.into_iter().filter(may_change).map(|memory| memory.id).collect();
        erasure.reminders = user.all_reminders().await?.into_iter().filter(|it| query.is_in(&it.text)).collect();
        erasure.turns = user.turns_with_texts().await?.into_iter().filter_map(|turn| query.cut_from(turn)).collect();
        Ok(erasure)
    }

    /// What these ids name. A memory brings the sentences that it came from, and a message's own id names all of it.
    pub async fn of_ids(user: &UserScope, ids: &[String]) -> Result<Self> {
        require((1..=MAX_IDS).contains(&ids.len()), "ids", format!("must have 1 to {MAX_IDS} entries"))?;
        let record_of = |id: &String| id.split('.').next()?.parse::<Uuid>().ok();
        let records: Vec<_> = ids.iter().filter_map(record_of).collect();
        let named: HashSet<_> = ids.iter().map(|id| id.to_ascii_lowercase()).collect();
        let is_whole = |record: RecordId| named.contains(&record.to_string());
        let sentences_of = |record: RecordId, text: &str| {
            sentences_where(text, |sentence| is_whole(record) || named.contains(&sentence_id(record, sentence)))
        };

        let mut erasure = Self::default();
        let mut memories = user.memories_by_id(records.iter().copied().map(MemoryId).collect()).await?;
        memories.retain(|memory| memory.status != Status::Deleted);
        let hidden = user.hidden_memories().await?.into_iter().map(|hidden| hidden.memory);
        for memory in memories.into_iter().chain(hidden.filter(|memory| records.contains(&memory.id.0))) {
            if !user.viewer().may_change(memory.agent.as_deref()) {
                return Err(CurationError::NotOwn(memory.id));
            }
            let ranges = (!is_whole(memory.id.into())).then(|| sentences_of(memory.id.into(), &memory.content));
            erasure.add_memory(memory, ranges);
        }
        for message in user.messages_by_id(records.into_iter().map(MessageId).collect()).await? {
            let ranges = sentences_of(message.id.into(), message.written());
            erasure.add_sentences(message, ranges);
        }

        let found: HashSet<_> = erasure.excerpts().flat_map(|item| [item.record_id.to_string(), item.id]).collect();
        if let Some(unknown) = ids.iter().find(|id| !found.contains(&id.to_ascii_lowercase())) {
            return Err(CurationError::Unknown(unknown.chars().take(SHOWN_ID_CHARS).collect()));
        }
        erasure.add_sources(user).await?;
        Ok(erasure)
    }

    /// A repeat shows only as a source of its survivor, here as elsewhere.
    pub fn items(&self) -> Vec<Excerpt> {
        let going: HashSet<_> = self.memories.iter().map(|memory| memory.id).collect();
        let repeats = self.memories.iter().filter(|memory| memory.merged_into.is_some_and(|id| going.contains(&id)));
        let repeats: HashSet<RecordId> = repeats.map(|memory| memory.id.into()).collect();
        self.excerpts().filter(|item| !repeats.contains(&item.record_id)).collect()
    }

    /// Those that hold the words. Any other that an erased sentence asked for goes too, and is not listed.
    pub fn reminders(&self) -> &[Reminder] {
        &self.reminders
    }

    pub async fn carry_out(self, tx: &mut Tx) -> Result<()> {
        tx.delete_reminders(self.reminders.iter().map(|reminder| reminder.id).collect()).await?;
        tx.clear_earlier_texts(self.histories).await?;
        // A tool's arguments or output may hold the words though no message or memory does.
        tx.forget_steps(tx.viewer().agent()).await?;
        for turn in self.turns {
            tx.set_turn_input(turn.id, turn.input).await?;
            tx.set_rating(turn.id, turn.rating).await?;
        }
        let mut memories: Vec<_> = self.memories.iter().map(|memory| memory.id).collect();
        for (passage, ranges) in self.passages {
            let content = without(&passage.content, ranges);
            // A hidden passage cannot be rewritten, so it is deleted whole.
            if content.is_empty() || passage.status == Status::Deleted {
                memories.push(passage.id);
            } else {
                let writer = tx.user().owner_name.clone();
                rewrite(tx, Memory { content, ..passage }, writer).await?;
            }
        }
        delete(tx, memories).await?;

        // The deletion has hidden words in some of them since they were read.
        let mut ranges: HashMap<_, _> = self.messages.into_iter().map(|(message, all)| (message.id, all)).collect();
        let mut messages = tx.messages_by_id(ranges.keys().copied().collect()).await?;
        messages.iter_mut().for_each(|message| message.erase(ranges.remove(&message.id).unwrap_or_default()));
        Ok(save_cuts(tx, messages).await?)
    }

    /// With no ranges it goes whole.
    fn add_memory(&mut self, memory: Memory, ranges: Option<Vec<Range<usize>>>) {
        match ranges {
            None => self.memories.push(memory),
            Some(ranges) if !ranges.is_empty() && memory.kind == Kind::Passage => self.passages.push((memory, ranges)),
            Some(_) => {}
        }
    }

    fn add_sentences(&mut self, message: Message, ranges: Vec<Range<usize>>) {
        match self.messages.iter_mut().find(|(known, _)| known.id == message.id) {
            Some((_, known)) => *known = known.drain(..).chain(ranges).unique().collect(),
            None if ranges.is_empty() => {}
            None => self.messages.push((message, ranges)),
        }
    }

    async fn add_sources(&mut self, user: &UserScope) -> Result<()> {
        let memories = [self.memories.clone(), user.merged_into(&self.memories).await?].concat();
        let claimed: HashMap<_, _> = memories.iter().map(|memory| (memory.id, terms_of(&memory.content))).collect();
        let quotes = user.quotes_of(claimed.keys().copied().collect()).await?;
        for message in user.messages_by_id(quotes.iter().map(|quote| quote.message_id).collect()).await? {
            let own = quotes.iter().filter(|quote| quote.message_id == message.id);
            let ranges = own.flat_map(|quote| sentences_behind(message.written(), quote, &claimed[&quote.memory_id]));
            let ranges = ranges.unique().collect();
            self.add_sentences(message, ranges);
        }
        Ok(())
    }

    fn excerpts(&self) -> impl Iterator<Item = Excerpt> {
        let memories = self.memories.iter().map(|it| Excerpt::whole(it.id.into(), &it.content, it.said_at));
        let passages = self.passages.iter().flat_map(|(it, ranges)| {
            let text = |range: &Range<usize>| &it.content[range.clone()];
            ranges.iter().map(move |range| Excerpt::sentence(RecordType::Memory, it.id.into(), text(range), it.said_at))
        });
        let messages = self.messages.iter().flat_map(|(it, ranges)| {
            let text = |range: &Range<usize>| &it.written()[range.clone()];
            ranges
                .iter()
                .map(move |range| Excerpt::sentence(RecordType::Message, it.id.into(), text(range), it.said_at))
        });
        memories.chain(passages).chain(messages).unique_by(|item| item.id.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finds(query: &str, text: &str) -> bool {
        ForgetQuery::parse(query).unwrap().is_in(text)
    }

    #[test]
    fn a_text_must_hold_every_word_in_some_form() {
        assert!(finds("My Bee hives", "The hive lost its bees."));
        assert!(!finds("bee hives", "I keep bees."));
        assert!(!finds("ex", "I exercise."));
    }

    #[test]
    fn a_stop_word_counts_where_it_is_part_of_a_name() {
        assert!(finds("vitamin A", "I take vitamin A.") && !finds("vitamin A", "I take vitamin D."));
        assert!(finds("Will Smith", "I met Will Smith.") && !finds("Will Smith", "I met Ana Smith."));
    }
}
