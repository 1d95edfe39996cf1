//! Chooses which of a message's claims are kept.

use itertools::Itertools;
use nightjar_core::Claim;

use super::{doubt::Doubt, remark, script::Line, wording};

/// A message to a person with this many full sentences was written with care, and is likely to tell something.
const MIN_COMPOSED_SENTENCES: usize = 2;

/// A passing claim is kept only from a message with this many.
const MIN_SENTENCES_FOR_PASSING: usize = 3;

/// A claim that a message could leave.
pub(super) struct Candidate {
    pub(super) claim: Claim,
    pub(super) doubt: Option<Doubt>,
}

/// The claims that are in no doubt. Failing those, a composed message leaves its least doubtful one.
pub(super) fn of_message(candidates: Vec<Candidate>, lines: &[Line]) -> Vec<Claim> {
    let (sound, doubted): (Vec<_>, Vec<_>) = candidates.into_iter().partition(|candidate| candidate.doubt.is_none());
    if !sound.is_empty() {
        return sound.into_iter().map(|sound| sound.claim).unique_by(|claim| claim.content.clone()).collect();
    }
    let sentences = full_sentences(lines);
    let is_composed = sentences >= MIN_COMPOSED_SENTENCES;
    // A quotation would only bring back what was turned down.
    if !doubted.is_empty() && !is_composed {
        return Vec::new();
    }
    let gravest = if sentences >= MIN_SENTENCES_FOR_PASSING { Doubt::Passing } else { Doubt::Leaning };
    let best = doubted
        .into_iter()
        .filter(|candidate| candidate.doubt <= Some(gravest))
        .min_by(|one, other| one.doubt.cmp(&other.doubt).then(other.claim.importance.total_cmp(&one.claim.importance)));
    best.map(|best| in_setting(best.claim, lines))
        .or_else(|| remark::of_message(lines, is_composed))
        .into_iter()
        .collect()
}

fn full_sentences(lines: &[Line]) -> usize {
    let is_full = |line: &&Line| line.sentence.text.ends_with(['.', '!', '?']) && !line.voice.addresses_assistant();
    lines.iter().filter(is_full).count()
}

/// Adds the question that a doubtful claim answers, or else the picture that it came with.
fn in_setting(mut claim: Claim, lines: &[Line]) -> Claim {
    let question = lines.iter().find_map(|line| line.answers.as_ref());
    let caption = lines.first().and_then(|line| line.caption.as_deref()).map(wording::pictured);
    let setting = match (question, caption) {
        (Some(question), _) => {
            if claim.sources.iter().all(|source| source.message != question.message) {
                claim.sources.push(question.clone());
            }
            format!(" (asked: \"{}\")", question.quote)
        }
        (None, Some(caption)) if !claim.content.contains(&caption) => caption,
        _ => return claim,
    };
    claim.content = format!("{}{setting}.", claim.content.trim_end_matches('.'));
    claim
}
