//! The evidence for the user model and procedures.

use std::collections::HashMap;

use nightjar_core::{BatchId, Facet, MemoryId, MessageId, Observation, Sign, TraitId, clock};
use serde_json::json;
use strum::VariantArray;

use crate::{Db, Result, UserScope, UserTx, sql};

/// How many of a facet's latest traits are read. A prompt shows far fewer.
const TRAITS_READ: i64 = 100;
/// How many of a trait's latest observations are looked at for those that still count.
const OBSERVATIONS_SEARCHED: i64 = 32;
/// How many of those are given, and how many from one day of one conversation.
const OBSERVATIONS_READ: i64 = 5;
const PER_OCCASION: i64 = 3;

impl UserScope {
    /// The latest observations of the latest traits, as far as they still count, with so many procedures at most.
    pub async fn observations(&self, procedures: i64) -> Result<Vec<Observation>> {
        let (now, facets) = (clock::now(), Facet::VARIANTS.to_vec());
        // An archived memory is weak, not false, so its signs go on counting.
        self.query(sql!(
            "SELECT counted.*, (SELECT external_id FROM messages WHERE id = counted.message_id)
             FROM unnest({facets}::text[]) wanted, unnest(ARRAY[false, true]) hints,
             LATERAL (SELECT id FROM traits
                      WHERE user_id = $user AND facet = wanted AND hinted = hints AND (NOT hinted OR signs > 1)
                      ORDER BY last_said_at DESC, id DESC
                      LIMIT CASE wanted WHEN 'procedures' THEN {procedures}::bigint ELSE {TRAITS_READ} END) trait,
             LATERAL (
                 SELECT * FROM (
                     SELECT latest.*, row_number() OVER (PARTITION BY conversation_id, day
                                                         ORDER BY said_at DESC, ordinal DESC, part DESC) AS nth
                     FROM (SELECT * FROM observations
                           WHERE user_id = $user AND trait_id = trait.id AND (stance = 'hint') = hints AND value <> ''
                           ORDER BY said_at DESC, ordinal DESC, part DESC LIMIT {OBSERVATIONS_SEARCHED}) latest
                     WHERE memory_id IS NULL OR (
                         SELECT shown.status IN ('current', 'archived') AND coalesce(shown.expires_at > {now}, true)
                         FROM memories own JOIN memories shown ON shown.id = coalesce(own.merged_into, own.id)
                         WHERE own.id = memory_id)
                 ) standing
                 WHERE nth <= {PER_OCCASION} ORDER BY said_at DESC, ordinal DESC, part DESC LIMIT {OBSERVATIONS_READ}
             ) counted"
        ))
        .await
    }

    /// So many of the owner's latest current instructions, once for each of the latest times that they gave one. `value`
    /// is the memory's content, and `trait_id` its id. An assistant cannot follow both of two in conflict, so one that
    /// a later instruction has likely reversed is left out until that is settled.
    pub async fn instructions(&self, most: i64) -> Result<Vec<Observation>> {
        self.query(sql!(
            "SELECT given.id AS trait_id, 'procedures' AS facet, given.content AS value, NULL::text AS detail,
                    CASE WHEN said.reading -> 'statements' -> 0 ->> 'change' = 'correction'
                         THEN 'corrected' ELSE 'stated' END AS stance,
                    coalesce(source.quote, said.content) AS quote, source.message_id,
                    (SELECT external_id FROM messages WHERE id = source.message_id), said.id AS memory_id,
                    said.conversation_id, given.agent, said.day, said.said_at, said.ordinal, said.part
             FROM (SELECT * FROM memories own
                   WHERE user_id = $user AND kind = 'instruction' AND status = 'current' AND by_owner
                     AND coalesce(expires_at > {clock::now()}, true)
                     AND (pinned OR (
                         SELECT true FROM decisions doubt JOIN memories later ON later.id = doubt.other_id
                         WHERE doubt.user_id = $user AND doubt.memory_id = own.id AND doubt.outcome = 'conflict'
                           AND doubt.state = 'standing' AND doubt.reason = 'may_have_changed'
                           AND later.kind = 'instruction' AND later.status = 'current' AND later.by_owner
                           AND coalesce(later.expires_at > {clock::now()}, true) LIMIT 1) IS NULL)
                   ORDER BY said_at DESC, ordinal DESC, part DESC LIMIT {most}) given
             CROSS JOIN LATERAL (
                 SELECT given.*
                 UNION ALL
                 (SELECT * FROM memories
                  WHERE merged_into = given.id AND status = 'merged' AND by_owner
                  ORDER BY said_at DESC, ordinal DESC LIMIT {OBSERVATIONS_READ})
             ) said
             LEFT JOIN LATERAL (SELECT * FROM memory_sources WHERE memory_id = said.id AND rank = 0
                                LIMIT 1) source ON true"
        ))
        .await
    }

    /// How often the owner has asked for each of these procedures in all.
    pub async fn times_asked(&self, procedures: Vec<TraitId>) -> Result<HashMap<TraitId, u64>> {
        let counts = sql!(
            "SELECT asked AS id,
                        (SELECT count(*) FROM observations
                         WHERE user_id = $user AND trait_id = asked AND value <> '' AND stance <> 'withdrawn')
                      + (SELECT count(*) FROM memories
                         WHERE user_id = $user AND by_owner
                           AND (id = asked OR (merged_into = asked AND status = 'merged'))) AS count
                 FROM unnest({procedures}::uuid[]) asked"
        );
        Ok(self
            .values::<(TraitId, i64)>(counts)
            .await?
            .into_iter()
            .map(|(id, count)| (id, count.unsigned_abs()))
            .collect())
    }
}

impl UserTx {
    /// Stores the signs of a batch, after its claims. One whose message is gone, or whose claim was not kept, is dropped.
    pub async fn observe(&self, batch: BatchId, signs: Vec<Sign>) -> Result<()> {
        if signs.is_empty() {
            return Ok(());
        }
        let signs = json!(signs);
        let observe = sql!(
            "WITH seen AS (
                 INSERT INTO observations
                 SELECT $user, sign.trait_id, sign.facet, sign.stance, sign.value, sign.detail, sign.quote,
                        message.id, memory.id, message.conversation_id, coalesce(message.agent, memory.agent),
                        coalesce(message.day, memory.day), coalesce(message.said_at, memory.said_at),
                        coalesce(message.ordinal, memory.ordinal), sign.ordinality
                 FROM ROWS FROM (jsonb_to_recordset({signs}) AS (trait_id uuid, facet text, stance text, value text,
                                 detail text, quote text, message_id uuid, claim text)) WITH ORDINALITY sign
                 LEFT JOIN LATERAL (SELECT * FROM messages
                                    WHERE id = sign.message_id AND user_id = $user AND state = 'live'
                                    LIMIT 1) message ON true
                 LEFT JOIN LATERAL (SELECT * FROM memories
                                    WHERE batch_id = {batch} AND user_id = $user AND content = sign.claim
                                      AND ordinal = coalesce(message.ordinal, ordinal) LIMIT 1) memory ON true
                 WHERE (sign.message_id IS NULL) = (message.id IS NULL) AND (sign.claim IS NULL) = (memory.id IS NULL)
                 ON CONFLICT (user_id, message_id, trait_id) DO UPDATE
                 SET (stance, value, detail, quote, memory_id) =
                     (excluded.stance, excluded.value, excluded.detail, excluded.quote, excluded.memory_id)
                 WHERE excluded.memory_id IS NOT NULL AND excluded.memory_id IS DISTINCT FROM observations.memory_id
                 RETURNING trait_id, stance = 'hint' AS hinted, facet, said_at
             )
             INSERT INTO traits
             SELECT $user, trait_id, hinted, facet, count(*), max(said_at) FROM seen GROUP BY trait_id, hinted, facet
             ON CONFLICT (user_id, id, hinted) DO UPDATE
             SET signs = traits.signs + excluded.signs,
                 last_said_at = greatest(traits.last_said_at, excluded.last_said_at)"
        );
        self.execute(observe).await
    }

    /// Stores a sign that a person wrote, as said now. An agent's is private to it.
    pub async fn observe_by_hand(&self, sign: Sign) -> Result<()> {
        let (agent, now, ordinal) = (self.viewer().agent(), clock::now(), self.user.next_ordinal);
        let day = self.user.zone.unwrap_or_default().day_of(now);
        let Sign { trait_id, facet, stance, value, detail, quote, .. } = sign;
        let observe = sql!(
            "WITH seen AS (
                 INSERT INTO observations VALUES ($user, {trait_id}, {facet}, {stance}, {value}, {detail}, {quote},
                                                  NULL, NULL, NULL, {agent}, {day}, {now}, {ordinal}, 0)
             )
             INSERT INTO traits VALUES ($user, {trait_id}, false, {facet}, 1, {now})
             ON CONFLICT (user_id, id, hinted) DO UPDATE SET signs = traits.signs + 1, last_said_at = {now}"
        );
        self.execute(observe).await
    }

    /// Clears every sign of a trait so far, but for other agents'. Only what is said from now on can bring it back.
    pub async fn unobserve_trait(&self, id: TraitId) -> Result<()> {
        let viewer = self.viewer().agent();
        let clear = sql!(
            "WITH trait AS (
                 DELETE FROM traits WHERE user_id = $user AND id = {id} AND NOT EXISTS (
                     SELECT FROM observations WHERE user_id = $user AND trait_id = {id} AND value <> ''
                       AND agent <> {viewer}
                 )
             )
             UPDATE observations SET value = '', detail = NULL, quote = '', hidden = NULL
             WHERE user_id = $user AND trait_id = {id} AND (value <> '' OR hidden IS NOT NULL)
               AND seen_by({viewer}, agent, NULL)"
        );
        self.execute(clear).await
    }

    pub async fn unobserve_messages(&self, messages: Vec<MessageId>) -> Result<()> {
        self.execute(sql!("DELETE FROM observations WHERE user_id = $user AND message_id = ANY({messages})")).await
    }

    /// Clears these memories' signs, and any that rest on the same sentence and on no memory of their own.
    pub async fn unobserve_memories(&self, memories: Vec<MemoryId>) -> Result<()> {
        let clear = sql!(
            "UPDATE observations SET value = '', detail = NULL, quote = ''
             WHERE user_id = $user AND ctid = ANY(ARRAY(
                 SELECT ctid FROM observations WHERE memory_id = ANY({memories})
                 UNION
                 SELECT seen.ctid FROM memory_sources source JOIN observations seen USING (user_id, message_id)
                 WHERE source.memory_id = ANY({memories}) AND source.rank = 0 AND seen.memory_id IS NULL
                   AND (strpos(seen.quote, source.quote) > 0 OR strpos(source.quote, seen.quote) > 0)))"
        );
        self.execute(clear).await
    }
}
