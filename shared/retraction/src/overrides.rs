//! Claims that a person has corrected, deleted or otherwise taken over, which no engine may make again.
//!
//! Another engine words the same claim differently, and a deleted one may leave no text behind. So a claim is known by
//! its message, and by the places in that message of the words that it uses.

use std::{collections::HashSet, ops::Range};

use itertools::Itertools;
use nightjar_core::{Claim, MemoryId};
use nightjar_language::{sentences, terms};
use nightjar_store::{Message, QuotedClaim, Result, UserScope, UserTx};

/// Two claims of one message are the same if they share this much of the smaller's words. Less than all, as engines
/// differ in what they keep; more than the subject that two claims of one sentence share.
const SAME_CLAIM: f32 = 0.75;

/// Leaves out the claims that a person has overridden, in their own message or in a copy of it with the same time.
pub async fn without_overridden(user: &UserScope, mut claims: Vec<Claim>) -> Result<Vec<Claim>> {
    let messages = claims.iter().filter_map(|claim| Some(claim.sources.first()?.message)).collect();
    let overridden = user.overridden_claims(messages).await?.into_iter().into_group_map_by(|row| row.message.id);
    claims.retain(|claim| {
        let Some(source) = claim.sources.first() else { return true };
        let mut rows = overridden.get(&source.message).into_iter().flatten();
        !rows.any(|row| overlap(&row.places, &places_in(&row.message, &source.quote, &claim.content)))
    });
    Ok(claims)
}

/// The sentences and the words of a message's overridden claims that no memory stands for any more.
pub async fn deleted_claims(user: &UserScope, message: &Message) -> Result<Vec<(Vec<Range<usize>>, String)>> {
    let mut claims =
        user.overridden_claims(vec![message.id]).await?.into_iter().map(|row| row.places).unique().collect_vec();
    for QuotedClaim { quote, claim, .. } in user.claims_by_hand(message.id).await? {
        let own = places_in(message, &quote, &claim);
        let shared = |at: &usize| claims[*at].iter().filter(|place| own.contains(place)).count();
        if let Some(at) = (0..claims.len()).max_by_key(shared).filter(|at| shared(at) > 0) {
            claims.remove(at);
        }
    }
    Ok(claims.iter().map(|places| words_at(message, places)).collect())
}

/// Marks these memories as a person's, so that a rebuild neither changes them nor makes them again. Call it while they
/// still have the words that their engine gave them.
pub async fn take_over(tx: &UserTx, memories: Vec<MemoryId>) -> Result<()> {
    tx.require_own_memories(&memories).await?;
    let mut claims = tx.mark_by_hand(memories).await?;
    // No engine can make a claim again from words that are erased.
    claims.retain(|QuotedClaim { message, quote, .. }| {
        !quote.is_empty() && (message.written().contains(quote) || message.content.contains(quote))
    });
    if claims.is_empty() {
        return Ok(());
    }
    let places = |it: &QuotedClaim| (it.message.id, places_in(&it.message, &it.quote, &it.claim));
    tx.insert_overrides(claims.iter().map(places).collect()).await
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
