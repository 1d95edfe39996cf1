//! Turns the cues in a message's sentences into signs.

use nightjar_core::{Facet, Sign, Stance};

use super::{build::sign, prose::unquoted};
use crate::{
    cues::{Cue, Found, Mark, folded},
    vocabulary,
};

const MAX_PROJECT_CHARS: usize = 80;

#[derive(Default)]
pub(super) struct CueSigns {
    pub signs: Vec<Sign>,
    pub starts_role_play: bool,
    /// Whether the message hands over a text to work on.
    pub has_pasted: bool,
}

struct Sentence<'a> {
    quote: &'a str,
    /// The speaker's own words in it, and the same in lower case.
    own: String,
    folded: String,
    found: Found<'static>,
}

/// Wishes about replies count only when said `to_assistant`. In a message that `is_foreign`, and so may make no
/// memory, to name a technology hints at using it.
pub(super) fn read(sentences: &[&str], to_assistant: bool, is_foreign: bool) -> CueSigns {
    let (mut read, mut quoting) = (Vec::new(), false);
    for &quote in sentences {
        let own = unquoted(quote, &mut quoting);
        let folded = folded(&own);
        let found = Found::in_any_language(&folded);
        let is_last = found.marked(Mark::Pasted).is_some();
        read.push(Sentence { quote, own, folded, found });
        if is_last {
            break;
        }
    }
    let any = |mark| read.iter().any(|sentence| sentence.found.marked(mark).is_some());
    let trigger = read.iter().find_map(|sentence| sentence.found.trigger);
    let mut signs = Vec::new();
    for sentence in &read {
        let is_passing = any(Mark::OneOff) && sentence.found.marked(Mark::Lasting).is_none();
        for mut sign in sentence.signs(is_foreign).filter(|sign| to_assistant || !is_a_wish(sign.facet)) {
            if sign.facet == Facet::Procedures && sign.stance == Stance::Hint {
                sign.detail = trigger.map(str::to_owned);
            }
            if is_passing && is_a_wish(sign.facet) && sign.stance == Stance::Stated {
                sign.stance = Stance::Hint;
            }
            signs.push(sign);
        }
    }
    CueSigns { signs, starts_role_play: to_assistant && any(Mark::RolePlay), has_pasted: any(Mark::Pasted) }
}

fn is_a_wish(facet: Facet) -> bool {
    matches!(
        facet,
        Facet::ReplyLanguage | Facet::CommentLanguage | Facet::Length | Facet::Formality | Facet::Procedures
    )
}

impl Sentence<'_> {
    fn signs(&self, is_foreign: bool) -> impl Iterator<Item = Sign> {
        let pasted_from = self.found.marked(Mark::Pasted).map_or(self.own.len(), |mark| mark.end);
        let unreal_from = self.found.marked(Mark::Unreal).map_or(usize::MAX, |mark| mark.start);
        let mut cues: Vec<_> = self.found.cues.iter().collect();
        // A procedure's condition is its trigger.
        cues.retain(|cue| cue.at.end <= pasted_from && (cue.at.start < unreal_from || cue.when.is_some()));
        // Of the phrases that read a sentence as a procedure, the one that knows most about it is taken.
        let procedures = cues.iter().copied().filter(|cue| cue.facet == Facet::Procedures);
        let best = procedures.min_by_key(|cue| (cue.stance, cue.when.is_none(), cue.given.is_none()));
        let is_known_request = |cue: &Cue| cue.given.is_some() && best.is_some_and(|best| best.given.is_some());
        cues.retain(|cue| {
            cue.facet != Facet::Procedures || is_known_request(cue) || best.is_some_and(|best| std::ptr::eq(*cue, best))
        });
        cues.sort_by_key(|cue| (cue.at.start, cue.stance));

        let named = if is_foreign { vocabulary::technologies(&self.own[..pasted_from], false) } else { Vec::new() };
        let hints = named.into_iter().map(|name| sign(Facet::TechStack, Stance::Hint, name, self.quote));
        hints.chain(cues.into_iter().flat_map(|cue| self.signs_of(cue)))
    }

    fn signs_of(&self, cue: &Cue) -> Vec<Sign> {
        let said = cue.said.clone().unwrap_or_default();
        let (words, lower) = (&self.own[said.clone()], &self.folded[said]);
        let phrase = words[..cue.language.phrase_length(lower)].trim();
        let values = match cue.facet {
            Facet::Name => Vec::from_iter(vocabulary::name(phrase)),
            Facet::Timezone => Vec::from_iter(vocabulary::zone(phrase).map(|zone| zone.to_string())),
            Facet::Languages | Facet::ReplyLanguage | Facet::CommentLanguage => {
                Vec::from_iter(cue.language.code_of(lower).map(str::to_owned))
            }
            Facet::Expertise | Facet::Interests => Vec::from_iter(vocabulary::topic(phrase)),
            Facet::Projects => Vec::from_iter(
                (phrase.chars().count() <= MAX_PROJECT_CHARS).then(|| phrase.trim_end_matches('.').to_owned()),
            ),
            Facet::TechStack => vocabulary::technologies(words, true).into_iter().map(str::to_owned).collect(),
            Facet::Length | Facet::Formality | Facet::ActiveHours | Facet::Procedures => {
                vec![cue.given.unwrap_or(words.trim_end_matches(['.', '!', '。'])).to_owned()]
            }
        };
        let level = cue.given.filter(|_| cue.facet == Facet::Expertise);
        let detail = level.or(cue.when.clone().map(|when| &self.own[when]));
        let values = values.into_iter().filter(|value| !value.is_empty());
        values
            .map(|value| Sign { detail: detail.map(str::to_owned), ..sign(cue.facet, cue.stance, &value, self.quote) })
            .collect()
    }
}
