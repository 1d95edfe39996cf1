//! Finding the records that hold some words, and storing the messages that have had words cut.

use nightjar_core::{BatchId, MemoryId, MessageId, RecordId};
use nightjar_language::terms::{self, Term};
use sea_orm::FromQueryResult;
use serde_json::{Value, json};

use crate::{Db, Memory, Message, Result, UserScope, UserTx, sql};

/// How many records are in memory at once during a scan.
const SCANNED_AT_ONCE: usize = 200;

/// Where to look for words.
#[derive(Debug, Clone, Default)]
pub struct KeywordFilter {
    /// A record that has none of these is passed over.
    pub terms: Vec<Term>,
    pub batch: Option<BatchId>,
    /// Only the messages of assistants and tools.
    pub machines_only: bool,
}

/// The words of a message that a memory rests on, whether or not they are hidden.
#[derive(Debug, Clone, FromQueryResult)]
pub struct Quote {
    pub memory_id: MemoryId,
    /// 0 is the message that makes the claim.
    pub rank: i32,
    pub message_id: MessageId,
    pub text: String,
}

impl UserScope {
    /// What `pick` makes of the messages that may hold the terms. The keywords of one that is hidden in part or has yet
    /// to be embedded are not known, so it is always offered.
    pub async fn scan_messages<T>(
        &self,
        filter: &KeywordFilter,
        mut pick: impl FnMut(Message) -> Option<T>,
    ) -> Result<Vec<T>> {
        let (keys, &KeywordFilter { batch, machines_only, .. }) = (self.keys_of(filter), filter);
        let candidates = sql!(
            "SELECT id FROM messages message LEFT JOIN search_terms ON record_id = id
             WHERE message.user_id = $user AND state = 'live' AND ({batch} IS NULL OR batch_id = {batch})
               AND (NOT {machines_only} OR role IN ('assistant', 'tool'))
               AND (cuts IS NOT NULL OR coalesce(cardinality(terms), 0) = 0 OR terms && {keys})
             ORDER BY said_at, ordinal"
        );
        let mut picked = Vec::new();
        for ids in self.values::<RecordId>(candidates).await?.chunks(SCANNED_AT_ONCE) {
            let mut messages = self.messages_by_id(ids.iter().map(|id| MessageId(id.0)).collect()).await?;
            messages.sort_by_key(|message| (message.said_at, message.ordinal));
            picked.extend(messages.into_iter().filter_map(&mut pick));
        }
        Ok(picked)
    }

    /// The memories that `keep` accepts among those that may hold the terms. The hidden ones come last.
    pub async fn scan_memories(&self, filter: &KeywordFilter, keep: impl Fn(&Memory) -> bool) -> Result<Vec<Memory>> {
        let candidates = sql!(
            "SELECT id FROM memories memory LEFT JOIN search_terms ON record_id = id
             WHERE memory.user_id = $user AND status <> 'deleted'
               AND ({filter.batch} IS NULL OR batch_id = {filter.batch})
               AND (coalesce(cardinality(terms), 0) = 0 OR terms && {self.keys_of(filter)})
             ORDER BY said_at, ordinal, part"
        );
        let mut kept = Vec::new();
        for ids in self.values::<RecordId>(candidates).await?.chunks(SCANNED_AT_ONCE) {
            let memories = self.memories_by_id(ids.iter().map(|id| MemoryId(id.0)).collect()).await?;
            kept.extend(memories.into_iter().filter(&keep));
        }
        kept.extend(self.hidden_memories().await?.into_iter().map(|hidden| hidden.memory).filter(&keep));
        Ok(kept)
    }

    /// The repeats that were merged into these memories.
    pub async fn merged_into(&self, survivors: &[Memory]) -> Result<Vec<Memory>> {
        let ids = survivors.iter().map(|memory| memory.id).collect::<Vec<_>>();
        self.query(sql!("SELECT * FROM memories WHERE user_id = $user AND merged_into = ANY({ids})")).await
    }

    /// Those that have been erased are left out.
    pub async fn quotes_of(&self, memories: Vec<MemoryId>) -> Result<Vec<Quote>> {
        self.query(sql!(
            "SELECT memory_id, rank, message_id, coalesce(hidden_quote, quote) AS text FROM memory_sources
             WHERE user_id = $user AND memory_id = ANY({memories}) AND coalesce(hidden_quote, quote) <> ''
             ORDER BY rank"
        ))
        .await
    }

    fn keys_of(&self, filter: &KeywordFilter) -> Vec<i32> {
        filter.terms.iter().map(|term| term.key(self.id())).collect()
    }
}

impl UserTx {
    pub async fn update_cuts(&self, messages: &[Message]) -> Result<()> {
        let rows: Value =
            messages.iter().map(|one| json!({"id": one.id, "content": one.content, "cuts": one.cuts})).collect();
        self.execute(sql!(
            "UPDATE messages SET content = cut.content, cuts = cut.cuts, seq = $seq
             FROM jsonb_to_recordset({rows}) cut (id uuid, content text, cuts jsonb)
             WHERE user_id = $user AND messages.id = cut.id"
        ))
        .await
    }

    /// Adds messages that have no keywords to the keyword index.
    pub async fn index_messages(&self, messages: &[Message]) -> Result<()> {
        let row = |one: &Message| json!({"id": one.id, "terms": terms::hashed(self.id(), &one.content)});
        let rows: Value = messages.iter().map(row).collect();
        self.execute(sql!(
            "INSERT INTO search_terms (record_id, user_id, terms)
             SELECT id, $user, terms FROM jsonb_to_recordset({rows}) cut (id uuid, terms integer[])"
        ))
        .await
    }

    /// The memories that quote words which these messages no longer show.
    pub async fn memories_losing_quotes(&self, messages: Vec<MessageId>) -> Result<Vec<MemoryId>> {
        self.values(sql!(
            "SELECT memory.id FROM memory_sources source
             JOIN messages message ON message.id = message_id JOIN memories memory ON memory.id = memory_id
             WHERE source.user_id = $user AND message_id = ANY({messages}) AND status <> 'deleted'
               AND strpos(message.content, quote) = 0"
        ))
        .await
    }

    /// Empties the quotes of what is cut from these messages, and fills those of what is back. A sign is emptied with
    /// its quote, unless its memory still has its value.
    pub async fn update_quotes(&self, messages: Vec<MessageId>) -> Result<()> {
        self.execute(sql!(
            "WITH message AS (
                 SELECT id, content, coalesce(cuts ->> 'written', content) AS written FROM messages
                 WHERE user_id = $user AND id = ANY({messages})
             ), source AS (
                 UPDATE memory_sources SET (quote, hidden_quote) = (
                     SELECT CASE WHEN strpos(content, whole) > 0 THEN whole ELSE '' END,
                            CASE WHEN strpos(content, whole) = 0 AND strpos(written, whole) > 0 THEN whole END
                     FROM coalesce(hidden_quote, quote) whole
                 )
                 FROM message WHERE user_id = $user AND message_id = message.id
             )
             UPDATE observations seen SET (value, detail, quote, hidden) = (
                 SELECT CASE WHEN shown OR backed THEN whole ->> 'value' ELSE '' END,
                        CASE WHEN shown THEN whole ->> 'detail' END,
                        CASE WHEN shown THEN whole ->> 'quote' ELSE '' END,
                        CASE WHEN NOT shown AND strpos(written, whole ->> 'quote') > 0 THEN whole END
                 FROM coalesce(hidden, jsonb_build_object('value', value, 'detail', detail, 'quote', quote)) whole,
                 LATERAL (SELECT strpos(message.content, whole ->> 'quote') > 0 AS shown,
                                 EXISTS (SELECT FROM memories memory WHERE memory.id = seen.memory_id
                                         AND strpos(lower(memory.content), lower(whole ->> 'value')) > 0)
                                       AS backed) test
             )
             FROM message WHERE user_id = $user AND message_id = message.id AND (value <> '' OR hidden IS NOT NULL)"
        ))
        .await
    }

    /// Gives new messages the cuts of their copies in other conversations, so that a chat which is posted again under
    /// another name brings no words back.
    pub(crate) async fn cut_like_copies(&self, messages: &mut [Message]) -> Result<()> {
        let times = messages.iter().map(|message| message.said_at).collect::<Vec<_>>();
        let cut = sql!(
            "SELECT * FROM messages WHERE user_id = $user AND cuts IS NOT NULL AND said_at = ANY({times}) ORDER BY seq"
        );
        for copy in self.query::<Message>(cut).await? {
            let is_copy = |new: &Message| (new.said_at, &new.fingerprint) == (copy.said_at, &copy.fingerprint);
            for new in messages.iter_mut().filter(|new| is_copy(new) && new.conversation_id != copy.conversation_id) {
                (new.content, new.cuts) = (copy.content.clone(), copy.cuts.clone());
            }
        }
        Ok(())
    }
}
