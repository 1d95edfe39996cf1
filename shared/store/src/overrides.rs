//! Claims that a person has corrected, deleted or otherwise taken over, which no engine may make again.
//!
//! Another engine words the same claim differently, and a deleted one may leave no text behind. So a claim is known by
//! its message, and by the places in that message of the words that it uses.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
};

use nightjar_core::{Claim, MemoryId, MessageId};
use nightjar_language::{sentences, terms};
use sea_orm::{FromQueryResult, raw_sql};
use serde::Serialize;
use serde_json::json;

use crate::{Message, Result, UserScope, UserTx};

/// Two claims of one message are the same if they share this much of the smaller's words. Less than all, as engines
/// differ in what they keep; more than the subject that two claims of one sentence share.
const SAME_CLAIM: f32 = 0.75;

#[derive(FromQueryResult)]
struct Extracted {
    #[sea_orm(nested)]
    message: Message,
    quote: String,
    claim: String,
}

#[derive(Serialize)]
struct Footprint {
    message_id: MessageId,
    places: Vec<i32>,
}

#[derive(FromQueryResult)]
struct Overridden {
    #[sea_orm(nested)]
    message: Message,
    places: Vec<i32>,
}

#[derive(FromQueryResult)]
struct Places {
    places: Vec<i32>,
}

impl UserScope {
    /// Leaves out the claims that a person has overridden, in their own message or in a copy of it with the same time.
    pub async fn without_overridden(&self, mut claims: Vec<Claim>) -> Result<Vec<Claim>> {
        let user = self.id();
        let messages: Vec<_> = claims.iter().filter_map(|claim| Some(claim.sources.first()?.message)).collect();
        let rows: Vec<Overridden> = self
            .query(raw_sql!(
                Postgres,
                "SELECT messages.*, places FROM overridden_claims JOIN messages USING (user_id, fingerprint, said_at)
                 WHERE user_id = {user} AND id = ANY({messages})"
            ))
            .await?;
        let mut overridden: HashMap<MessageId, Vec<Overridden>> = HashMap::new();
        for row in rows {
            overridden.entry(row.message.id).or_default().push(row);
        }
        claims.retain(|claim| {
            let Some(source) = claim.sources.first() else { return true };
            let same = |row: &Overridden| overlap(&row.places, &places_in(&row.message, &source.quote, &claim.content));
            !overridden.get(&source.message).is_some_and(|rows| rows.iter().any(same))
        });
        Ok(claims)
    }

    /// The sentences and the words of a message's overridden claims that no memory stands for any more.
    pub async fn deleted_claims(&self, message: &Message) -> Result<Vec<(Vec<Range<usize>>, String)>> {
        let (user, id) = (self.id(), message.id);
        let overridden = raw_sql!(
            Postgres,
            "SELECT DISTINCT places FROM overridden_claims JOIN messages USING (user_id, fingerprint, said_at)
             WHERE user_id = {user} AND id = {id}"
        );
        let mut claims: Vec<Places> = self.query(overridden).await?;
        let kept = raw_sql!(
            Postgres,
            "SELECT message.*, coalesce(hidden_quote, quote) AS quote, memory.content AS claim FROM memory_sources source
             JOIN memories memory ON memory.id = memory_id JOIN messages message ON message.id = message_id
             WHERE source.user_id = {user} AND message_id = {id} AND rank = 0 AND by_hand"
        );
        for Extracted { quote, claim, .. } in self.query(kept).await? {
            let own = places_in(message, &quote, &claim);
            let shared = |at: &usize| claims[*at].places.iter().filter(|place| own.contains(place)).count();
            if let Some(at) = (0..claims.len()).max_by_key(shared).filter(|at| shared(at) > 0) {
                claims.remove(at);
            }
        }
        Ok(claims.iter().map(|claim| words_at(message, &claim.places)).collect())
    }
}

impl UserTx {
    /// Puts these memories in a person's hands: a rebuild neither changes them nor makes them again. Call it while they
    /// still have the words that their engine gave them.
    pub async fn take_over(&self, memories: Vec<MemoryId>) -> Result<()> {
        self.require_own_memories(&memories).await?;
        let (user, seq) = (self.id(), self.seq());
        let mut extracted: Vec<Extracted> = self
            .query(raw_sql!(
                Postgres,
                "WITH taken AS (
                     UPDATE memories SET by_hand = true, seq = {seq}
                     WHERE user_id = {user} AND id = ANY({memories}) AND NOT by_hand RETURNING id, content
                 )
                 SELECT message.*, coalesce(hidden_quote, quote) AS quote, taken.content AS claim
                 FROM taken JOIN memory_sources ON memory_id = taken.id AND rank = 0
                 JOIN messages message ON message.id = message_id"
            ))
            .await?;
        // No engine can make a claim again from words that are erased.
        extracted.retain(|Extracted { message, quote, .. }| {
            !quote.is_empty() && (message.written().contains(quote) || message.content.contains(quote))
        });
        if extracted.is_empty() {
            return Ok(());
        }
        let footprint = |claim: &Extracted| Footprint {
            message_id: claim.message.id,
            places: places_in(&claim.message, &claim.quote, &claim.claim),
        };
        let footprints = json!(extracted.iter().map(footprint).collect::<Vec<_>>());
        let insert = raw_sql!(
            Postgres,
            "INSERT INTO overridden_claims (user_id, fingerprint, said_at, places)
             SELECT user_id, fingerprint, said_at, places
             FROM jsonb_to_recordset({footprints}) claim (message_id uuid, places integer[])
             JOIN messages ON id = message_id AND user_id = {user}"
        );
        self.execute(insert).await.map(drop)
    }

    /// Lets the words of these deleted messages be remembered anew, unless a copy with the same time is still stored.
    pub async fn forget_overrides(&self, messages: Vec<MessageId>) -> Result<()> {
        let user = self.id();
        let forget = raw_sql!(
            Postgres,
            "DELETE FROM overridden_claims claim
             WHERE user_id = {user}
               AND (fingerprint, said_at) IN (SELECT fingerprint, said_at FROM messages WHERE id = ANY({messages}))
               AND NOT EXISTS (SELECT FROM messages WHERE user_id = {user} AND said_at = claim.said_at
                                                      AND fingerprint = claim.fingerprint AND state = 'live')"
        );
        self.execute(forget).await.map(drop)
    }
}

/// The places, among a message's words, of those that the claim takes from its quote. A claim that takes none, such as
/// one from a bare "yes", has the whole quote.
fn places_in(message: &Message, quote: &str, claim: &str) -> Vec<i32> {
    places(message.words_before(message.written().find(quote).unwrap_or_default()), quote, claim)
}

/// `first` is the place of the quote's first word.
fn places(first: usize, quote: &str, claim: &str) -> Vec<i32> {
    let used: HashSet<_> = terms::terms(claim).into_iter().collect();
    let quoted = terms::words(quote);
    let is_used = |word: &String| terms::terms(word).iter().any(|term| used.contains(term));
    let uses_any = quoted.iter().any(is_used);
    quoted.iter().zip(first as i32..).filter(|(word, _)| !uses_any || is_used(word)).map(|(_, place)| place).collect()
}

/// The sentences that have a word at one of these places, and those words.
fn words_at(message: &Message, places: &[i32]) -> (Vec<Range<usize>>, String) {
    let (mut ranges, mut words) = (Vec::new(), Vec::new());
    for range in sentences::split(message.written()) {
        let first = message.words_before(range.start) as i32;
        if places.last().is_none_or(|&last| last < first) {
            break;
        }
        let numbered = terms::words(&message.written()[range.clone()]).into_iter().zip(first..);
        let own: Vec<_> = numbered.filter(|(_, place)| places.contains(place)).map(|(word, _)| word).collect();
        ranges.extend((!own.is_empty()).then_some(range));
        words.extend(own);
    }
    (ranges, words.join(" "))
}

fn overlap(one: &[i32], other: &[i32]) -> bool {
    let shared = one.iter().filter(|place| other.contains(place)).count();
    shared as f32 >= SAME_CLAIM * one.len().min(other.len()) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    const MESSAGE: &str = "Hi! My sister Ana lives in Oslo and works at Globex. Yes.";
    const SENTENCE: &str = "My sister Ana lives in Oslo and works at Globex.";

    fn same(overridden: (&str, &str), new: (&str, &str)) -> bool {
        let of = |(quote, claim)| places(terms::words(MESSAGE.split(quote).next().unwrap()).len(), quote, claim);
        overlap(&of(overridden), &of(new))
    }

    #[test]
    fn a_claim_is_known_in_other_words_and_from_another_quote() {
        let home = (SENTENCE, "Maya's sister Ana lives in Oslo.");
        assert!(same(home, ("Ana lives in Oslo", "Ana is living in Oslo, Norway.")));
        assert!(same(home, (MESSAGE, "Ana, Maya's sister, is based in Oslo.")));
        assert!(same(home, (SENTENCE, "Her sister Ana lives in Oslo and works at Globex.")));
        assert!(same(("Yes.", "Maya is vegan."), ("Yes", "Maya follows a vegan diet.")));
    }

    #[test]
    fn the_other_claims_of_its_message_are_left_alone() {
        let home = (SENTENCE, "Maya's sister Ana lives in Oslo.");
        assert!(!same(home, (SENTENCE, "Maya's sister Ana works at Globex.")));
        assert!(!same(home, ("Yes.", "Maya is vegan.")));
    }
}
