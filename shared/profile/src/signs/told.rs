//! Checks the signs that an LLM reports, so that they meet the same rules as those that cues give.

use nightjar_core::{Claim, Facet, Sign, Stance, Turn, Zone};
use serde::Deserialize;

use super::build::{link, made_by, sign};
use crate::{Level, settings, vocabulary};

/// One sign, in an LLM's words.
#[derive(Debug, Deserialize)]
pub struct LlmSign {
    /// The number that its message was given.
    pub message: usize,
    facet: Facet,
    stance: Stance,
    value: String,
    detail: Option<String>,
    quote: String,
}

impl LlmSign {
    /// The error says what is wrong without quoting the chat. `claims` are those that were read from the window.
    pub fn checked(self, turn: &Turn, claims: &[Claim]) -> Result<Sign, &'static str> {
        let Self { facet, stance, value, detail, quote, .. } = self;
        if quote.trim().is_empty() || !turn.content.contains(&quote) {
            return Err("`quote` must be copied exactly from the message");
        }
        let value = settings::checked(facet, &value).ok().and_then(|value| match facet {
            Facet::Timezone => value.parse::<Zone>().ok().map(|zone| zone.to_string()),
            Facet::Length => ["short", "detailed"].contains(&value.as_str()).then_some(value),
            Facet::Formality => ["casual", "formal"].contains(&value.as_str()).then_some(value),
            Facet::TechStack | Facet::Expertise => Some(vocabulary::spelling(value)),
            Facet::ActiveHours => None,
            _ => Some(value),
        });
        let value = value.ok_or("`value` is not of the form that its facet takes")?;
        let detail = match facet {
            Facet::Expertise if stance != Stance::Withdrawn => {
                Some(detail.filter(|level| level.parse::<Level>().is_ok()).ok_or("`detail` must be a level")?)
            }
            Facet::Procedures => detail.and_then(|trigger| settings::checked(facet, &trigger).ok()),
            _ => None,
        };
        let mut sign = Sign { detail, message_id: Some(turn.id), ..sign(facet, stance, &value, &quote) };
        link(&mut sign, &made_by(turn, claims));
        Ok(sign)
    }
}
