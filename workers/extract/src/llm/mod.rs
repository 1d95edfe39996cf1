//! The LLM engine. The model proposes memories, and nothing that it says is taken on trust: a [`quote`] must be found
//! in the chat, [`when`] is worked out here from the message's own time, and the speaker comes from the message.

mod custom;
mod proposal;
mod quote;
mod script;
mod when;

use custom::Custom;
use nightjar_core::{Claim, Window};
use nightjar_llm::{Llm, LlmError};
use nightjar_store::{ExtractionSettings, UserScope};
use proposal::{Proposal, Proposals};
use script::{Excerpt, Script};
use tracing::warn;

/// Stored with each memory. Raise it when the prompt or the checks change what a message gives.
pub(crate) const VERSION: u32 = 2;

const NO_QUOTE_FOUND: &str =
    "no `quote` occurs in `messages`. Copy each one exactly from a message's text, or leave that memory out.";

/// The claims of a window, in the order said.
pub(crate) async fn read(
    llm: &Llm,
    user: &UserScope,
    window: &Window,
    settings: &ExtractionSettings,
) -> Result<Vec<Claim>, LlmError> {
    let (script, custom) = (Script::of(window), Custom::new(settings));
    let mut claims: Vec<Claim> = Vec::new();
    for excerpt in script.excerpts() {
        let mut objected = false;
        let accept = |Proposals { memories }| {
            let (claims, unfounded) = founded(memories, &excerpt, &script);
            // A model that reworded every quote may have read well, so it gets one chance to correct them before they
            // are all dropped.
            if claims.is_empty() && unfounded > 0 && !std::mem::replace(&mut objected, true) {
                return Err(NO_QUOTE_FOUND.to_owned());
            }
            if unfounded > 0 {
                warn!(dropped = unfounded, kept = claims.len(), "the LLM quoted text that is not in the messages");
            }
            Ok(claims)
        };
        claims.extend(llm.ask(user, &custom.prompt(), &excerpt, accept).await?);
    }
    claims.iter_mut().for_each(|claim| claim.categories = custom.known(&claim.categories));
    Ok(claims)
}

/// The claims that the chat bears out, and how many proposals quoted nothing in it.
fn founded(proposals: Vec<Proposal>, excerpt: &Excerpt, script: &Script) -> (Vec<Claim>, usize) {
    let (mut placed, mut unfounded) = (Vec::new(), 0);
    for proposal in proposals {
        match excerpt.locate(proposal.message, &proposal.quote) {
            Some(quoted) => placed.push((quoted, proposal)),
            None => unfounded += 1,
        }
    }
    placed.sort_by_key(|(quoted, _)| (quoted.line.id, quoted.range.start));
    let mut claims: Vec<Claim> = Vec::new();
    for claim in placed.into_iter().filter_map(|(quoted, proposal)| proposal.into_claim(&quoted, script)) {
        let message = claim.sources[0].message;
        if !claims.iter().any(|known| known.content == claim.content && known.sources[0].message == message) {
            claims.push(claim);
        }
    }
    (claims, unfounded)
}

#[cfg(test)]
mod tests;
