//! Finding the records that hold some words, and storing the messages that have had words cut.

use nightjar_core::{BatchId, MemoryId, MessageId, RecordId, Role};
use nightjar_language::terms::{self, Term};
use sea_orm::{FromQueryResult, Statement, raw_sql};
use serde_json::json;

use crate::{Memory, Message, Result, UserScope, UserTx};

/// How many records are in memory at once while they are sifted.
const SIFTED_AT_ONCE: usize = 200;

/// Where to look for words.
#[derive(Debug, Clone, Default)]
pub struct Sieve {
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

#[derive(FromQueryResult)]
struct RecordRef {
    id: RecordId,
}

impl UserScope {
    /// What `pick` makes of the messages that may hold the terms. The keywords of one that is hidden in part or has yet
    /// to be embedded are not known, so it is always offered.
    pub async fn sift_messages<T>(&self, sieve: &Sieve, mut pick: impl FnMut(Message) -> Option<T>) -> Result<Vec<T>> {
        let (user, keys, &Sieve { batch, machines_only, .. }) = (self.id(), self.keys_of(sieve), sieve);
        let candidates = raw_sql!(
            Postgres,
            "SELECT id FROM messages message LEFT JOIN search_terms ON record_id = id
             WHERE message.user_id = {user} AND state = 'live' AND ({batch} IS NULL OR batch_id = {batch})
               AND (NOT {machines_only} OR role IN ('assistant', 'tool'))
               AND (cuts IS NOT NULL OR coalesce(cardinality(terms), 0) = 0 OR terms && {keys})
             ORDER BY said_at, ordinal"
        );
        let mut picked = Vec::new();
        for ids in self.candidates(candidates).await?.chunks(SIFTED_AT_ONCE) {
            let mut messages = self.messages_by_id(ids.iter().map(|id| MessageId(id.0)).collect()).await?;
            messages.sort_by_key(|message| (message.said_at, message.ordinal));
            picked.extend(messages.into_iter().filter_map(&mut pick));
        }
        Ok(picked)
    }

    /// The memories that `keep` accepts among those that may hold the terms. The hidden ones come last.
    pub async fn sift_memories(&self, sieve: &Sieve, keep: impl Fn(&Memory) -> bool) -> Result<Vec<Memory>> {
        let (user, keys, batch) = (self.id(), self.keys_of(sieve), sieve.batch);
        let candidates = raw_sql!(
            Postgres,
            "SELECT id FROM memories memory LEFT JOIN search_terms ON record_id = id
             WHERE memory.user_id = {user} AND status <> 'deleted' AND ({batch} IS NULL OR batch_id = {batch})
               AND (coalesce(cardinality(terms), 0) = 0 OR terms && {keys})
             ORDER BY said_at, ordinal, part"
        );
        let mut kept = Vec::new();
        for ids in self.candidates(candidates).await?.chunks(SIFTED_AT_ONCE) {
            let memories = self.memories_by_id(ids.iter().map(|id| MemoryId(id.0)).collect()).await?;
            kept.extend(memories.into_iter().filter(&keep));
        }
        kept.extend(self.hidden_memories().await?.into_iter().map(|hidden| hidden.memory).filter(&keep));
        Ok(kept)
    }

    /// The repeats that were merged into these memories.
    pub async fn merged_into(&self, survivors: &[Memory]) -> Result<Vec<Memory>> {
        let (user, ids) = (self.id(), survivors.iter().map(|memory| memory.id).collect::<Vec<_>>());
        self.query(raw_sql!(Postgres, "SELECT * FROM memories WHERE user_id = {user} AND merged_into = ANY({ids})"))
            .await
    }

    /// Those that have been erased are left out.
    pub async fn quotes_of(&self, memories: Vec<MemoryId>) -> Result<Vec<Quote>> {
        let user = self.id();
        self.query(raw_sql!(
            Postgres,
            "SELECT memory_id, rank, message_id, coalesce(hidden_quote, quote) AS text FROM memory_sources
             WHERE user_id = {user} AND memory_id = ANY({memories}) AND coalesce(hidden_quote, quote) <> ''
             ORDER BY rank"
        ))
        .await
    }

    fn keys_of(&self, sieve: &Sieve) -> Vec<i32> {
        sieve.terms.iter().map(|term| term.key(self.id())).collect()
    }

    async fn candidates(&self, ids: Statement) -> Result<Vec<RecordId>> {
        Ok(self.query(ids).await?.into_iter().map(|row: RecordRef| row.id).collect())
    }
}

impl UserTx {
    /// Stores messages whose cuts have changed, and takes the words out of all that repeats them.
    ///
    /// What is left can be found by keyword at once. Gives the records that have to be embedded again.
    pub async fn save_cuts(&self, messages: Vec<Message>) -> Result<Vec<RecordId>> {
        if messages.is_empty() {
            return Ok(Vec::new());
        }
        let (user, seq, ids) = (self.id(), self.seq(), messages.iter().map(|one| one.id).collect::<Vec<_>>());
        self.require_own_messages(&ids).await?;
        let row = |one: &Message| json!({"id": one.id, "content": one.content, "cuts": one.cuts});
        let rows = json!(messages.iter().map(row).collect::<Vec<_>>());
        self.execute(raw_sql!(
            Postgres,
            "UPDATE messages SET content = cut.content, cuts = cut.cuts, seq = {seq}
             FROM jsonb_to_recordset({rows}) cut (id uuid, content text, cuts jsonb)
             WHERE user_id = {user} AND messages.id = cut.id"
        ))
        .await?;
        self.align_quotes(ids.clone()).await?;
        self.withdraw_tellings_of(ids.clone()).await?;
        self.forget_llm_calls().await?;
        self.remove_vectors(ids.into_iter().map(RecordId::from).collect()).await?;

        let searched = messages.iter().filter(|one| one.role != Role::System && !one.content.is_empty());
        let row =
            |one: &Message| json!({"id": one.id, "batch": one.batch_id, "terms": terms::hashed(user, &one.content)});
        let keywords = json!(searched.map(row).collect::<Vec<_>>());
        // A batch that has yet to be embedded is left to its own job, as it enters the index all at once.
        let indexed = self.query(raw_sql!(
            Postgres,
            "INSERT INTO search_terms (record_id, user_id, terms)
             SELECT id, {user}, terms FROM jsonb_to_recordset({keywords}) cut (id uuid, batch uuid, terms integer[])
             WHERE NOT EXISTS (SELECT FROM jobs
                               WHERE batch_id = batch AND queue = 'embed' AND kind = 'messages' AND state <> 'done')
             RETURNING record_id AS id"
        ));
        Ok(indexed.await?.into_iter().map(|row: RecordRef| row.id).collect())
    }

    /// Empties the quotes of what is cut from these messages, and fills those of what is back.
    ///
    /// A memory that shared its sentence with a forgotten one stays. No engine could read it again, so it is taken over.
    pub async fn align_quotes(&self, messages: Vec<MessageId>) -> Result<()> {
        let user = self.id();
        let losing_their_quote = raw_sql!(
            Postgres,
            "SELECT memory.id FROM memory_sources source
             JOIN messages message ON message.id = message_id JOIN memories memory ON memory.id = memory_id
             WHERE source.user_id = {user} AND message_id = ANY({messages}) AND status <> 'deleted'
               AND strpos(message.content, quote) = 0"
        );
        self.as_owner().take_over(self.memory_ids(losing_their_quote).await?).await?;
        // A sign goes with its quote, unless a memory that stays says as much.
        self.execute(raw_sql!(
            Postgres,
            "WITH message AS (
                 SELECT id, content, coalesce(cuts ->> 'written', content) AS written FROM messages
                 WHERE user_id = {user} AND id = ANY({messages})
             ), source AS (
                 UPDATE memory_sources SET (quote, hidden_quote) = (
                     SELECT CASE WHEN strpos(content, whole) > 0 THEN whole ELSE '' END,
                            CASE WHEN strpos(content, whole) = 0 AND strpos(written, whole) > 0 THEN whole END
                     FROM coalesce(hidden_quote, quote) whole
                 )
                 FROM message WHERE user_id = {user} AND message_id = message.id
             )
             UPDATE observations seen SET (value, detail, quote, hidden) = (
                 SELECT CASE WHEN shown OR backed THEN whole ->> 'value' ELSE '' END,
                        CASE WHEN shown THEN whole ->> 'detail' END,
                        CASE WHEN shown THEN whole ->> 'quote' ELSE '' END,
                        CASE WHEN NOT shown AND strpos(written, whole ->> 'quote') > 0 THEN whole END
                 FROM coalesce(hidden, jsonb_build_object('value', value, 'detail', detail, 'quote', quote)) whole,
                 LATERAL (SELECT strpos(message.content, whole ->> 'quote') > 0 AS shown,
                                 EXISTS (SELECT FROM memories memory WHERE memory.id = seen.memory_id
                                         AND strpos(lower(memory.content), lower(whole ->> 'value')) > 0) AS backed) test
             )
             FROM message WHERE user_id = {user} AND message_id = message.id AND (value <> '' OR hidden IS NOT NULL)"
        ))
        .await
        .map(drop)
    }

    /// Gives new messages the cuts of their copies in other conversations, so that a chat which is posted again under
    /// another name brings no words back.
    pub(crate) async fn cut_like_copies(&self, messages: &mut [Message]) -> Result<()> {
        let (user, times) = (self.id(), messages.iter().map(|message| message.said_at).collect::<Vec<_>>());
        let cut = raw_sql!(
            Postgres,
            "SELECT * FROM messages WHERE user_id = {user} AND cuts IS NOT NULL AND said_at = ANY({times}) ORDER BY seq"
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
