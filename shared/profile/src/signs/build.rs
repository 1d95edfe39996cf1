//! Making a sign, and tying it to the claim that says the same.

use itertools::Itertools;
use nightjar_core::{Claim, Facet, Kind, Sign, Stance, TraitId, Turn};
use nightjar_language::terms;
use uuid::Uuid;

use crate::vocabulary;

const MAX_QUOTE_BYTES: usize = 480;

pub(crate) fn sign(facet: Facet, stance: Stance, value: &str, quote: &str) -> Sign {
    let quote = quote[..quote.floor_char_boundary(MAX_QUOTE_BYTES)].to_owned();
    let trait_id = trait_id(facet, value);
    Sign { trait_id, facet, stance, value: value.to_owned(), detail: None, message_id: None, quote, claim: None }
}

/// The same for any spelling of a value, and for an interest or a project in any form of its words.
pub(crate) fn trait_id(facet: Facet, value: &str) -> TraitId {
    let stems = if matches!(facet, Facet::Interests | Facet::Projects) { terms::terms(value) } else { Vec::new() };
    let nobody = nightjar_core::UserId(Uuid::nil());
    let key = match stems.as_slice() {
        [] => value.to_lowercase(),
        stems => stems.iter().map(|stem| stem.key(nobody)).join(" "),
    };
    TraitId(Uuid::new_v5(&Uuid::NAMESPACE_OID, format!("{facet} {key}").as_bytes()))
}

pub(super) fn made_by<'a>(turn: &Turn, claims: &'a [Claim]) -> Vec<&'a Claim> {
    claims.iter().filter(|claim| claim.sources.first().is_some_and(|source| source.message == turn.id)).collect()
}

/// Ties a cue's or an LLM's sign to the claim that says the same, so that it is superseded and deleted with that memory.
pub(super) fn link(sign: &mut Sign, claims: &[&Claim]) {
    let same_sentence = |claim: &&&Claim| {
        claim.sources.first().is_some_and(|it| it.quote.contains(&sign.quote) || sign.quote.contains(&it.quote))
    };
    let says_it = |claim: &&&Claim| match sign.facet {
        Facet::Length | Facet::Formality | Facet::ReplyLanguage | Facet::CommentLanguage => {
            matches!(claim.kind, Kind::Instruction | Kind::Preference)
        }
        Facet::Timezone => {
            let objects = claim.reading.statements.iter().filter_map(|statement| statement.object.as_ref());
            objects.filter_map(|place| vocabulary::zone(&place.name)).any(|zone| zone.to_string() == sign.value)
        }
        Facet::TechStack => vocabulary::technologies(&claim.content, true).contains(&sign.value.as_str()),
        _ => claim.content.to_lowercase().contains(&sign.value.to_lowercase()),
    };
    if sign.stance != Stance::Hint {
        sign.claim = claims.iter().filter(same_sentence).find(says_it).map(|claim| claim.content.clone());
    }
}
