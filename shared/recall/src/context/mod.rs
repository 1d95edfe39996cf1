//! Packs what is known into a token budget, as text for a prompt.
//!
//! Standing sections come first, the essentials last among them. They depend on neither the query nor the results, so
//! that a prompt cache can hit. Then come the sections that follow the talk, and last the relevant items and the recent
//! turns, each in the order in which they were said.

mod choice;
mod item_section;
mod markup;
mod sections;
#[cfg(test)]
mod tests;
mod tokens;

pub(crate) use choice::worth_showing;
use item_section::ItemSection;
use markup::{Markup, frame_cost, framed};
use nightjar_core::ReminderId;
use nightjar_protocol::Format;
use tokens::{PER_TOKEN, cost};

use crate::{ContextReply, ContextRequest, item::Found, search::Findings};
pub use sections::{Layers, Section};
pub use tokens::estimate_tokens;

/// The most of the budget, in per cent, that these may take from the evidence for the query.
const ESSENTIAL_SHARE: usize = 60;
const STANDING_SHARE: usize = 35;
const PASSING_SHARE: usize = 12;
const RECENT_SHARE: usize = 20;
const REMINDER_SHARE: usize = 30;
/// Where the query asks about chats, the episodes are part of the answer.
const ASKED_PASSING_SHARE: usize = 40;
/// This many tokens are reserved for search results, so that even a tiny context holds its best evidence.
const EVIDENCE_TOKENS: usize = 100;
/// One message is shown in its own words for each this many tokens of the budget, up to the most.
const VERBATIM: (usize, usize) = (100, 20);
const PRECEDENCE: &str =
    "Where sections disagree, follow working memory, then procedures, then episodes, then the rest.";

pub(crate) struct Packed {
    pub(crate) text: String,
    /// In the order of their citation numbers.
    pub(crate) shown: Vec<Found>,
    pub(crate) reminders: Vec<ReminderId>,
    pub(crate) shortened: Vec<String>,
}

pub(crate) fn pack(format: Format, max_tokens: usize, layers: &Layers, found: Findings) -> Packed {
    let Findings { essentials, relevant, recent, .. } = found;
    let whole = format.whole();
    let budget = (max_tokens * PER_TOKEN).saturating_sub(frame_cost(&whole));
    let (due, reminders) = sections::reminders(format, &layers.reminders, budget * REMINDER_SHARE / 100);
    let budget = budget - cost(&due);
    let spare = budget.saturating_sub(EVIDENCE_TOKENS * PER_TOKEN);
    let share = |per_cent: usize| spare * per_cent / 100;
    let count = |all: &[Found]| all.iter().map(|found| 1 + found.later.len()).sum::<usize>();
    let highest_number = count(&essentials) + count(&relevant) + count(&recent);

    let (mut shortened, mut shown) = (Vec::new(), Vec::new());
    let mut body = sections::write(format, &layers.standing, share(STANDING_SHARE), &mut shortened);
    let mut standing = ItemSection::undated(format, "essentials", share(ESSENTIAL_SHARE), count(&essentials));
    if essentials.into_iter().map(|essential| standing.put(essential)).filter(|is_shown| !is_shown).count() > 0 {
        shortened.push("essentials".to_owned());
    }
    let room = share(if layers.is_asked_for { ASKED_PASSING_SHARE } else { PASSING_SHARE });
    let passing = passing(format, layers, room.min(spare - cost(&body) - standing.spent), &mut shortened);
    let room = budget - cost(&body) - standing.spent - cost(&passing);

    let mut latest = standing.followed_by("recent", (budget * RECENT_SHARE / 100).min(room), highest_number);
    let mut later = Vec::new();
    for mut turn in recent {
        let replacements = std::mem::take(&mut turn.later);
        if !latest.put_alone(turn) {
            break;
        }
        later.extend(replacements);
    }
    let mut evidence = latest.followed_by("relevant", room - latest.spent, highest_number);
    later.extend(relevant);
    choice::choose(&mut evidence, later, (max_tokens / VERBATIM.0).min(VERBATIM.1));

    body += &standing.write(&mut shown);
    body += &due;
    body += &passing;
    for section in [evidence, latest] {
        body += &section.write(&mut shown);
    }
    Packed { text: framed(&whole, &body), shown, reminders, shortened }
}

/// The sections that change with each turn, after a note on precedence if there is room for it.
fn passing(format: Format, layers: &Layers, room: usize, shortened: &mut Vec<String>) -> String {
    let passing = sections::write(format, &layers.passing, room, shortened);
    let room = if passing.is_empty() { 0 } else { room - cost(&passing) };
    let precedence = [Section::list("precedence", vec![PRECEDENCE.to_owned()])];
    sections::write(format, &precedence, room, &mut Vec::new()) + &passing
}

impl Layers {
    /// The context of a user who has no records.
    pub fn alone(&self, request: &ContextRequest) -> ContextReply {
        let Packed { text, shortened, .. } = pack(request.format, request.max_tokens, self, Findings::default());
        ContextReply { tokens: estimate_tokens(&text), text, shortened, ..ContextReply::default() }
    }
}
