//! What the owner is making.

use nightjar_core::{Claim, EntityKind, Essential, Facet, Sign, Stance, Statement, Tense};

use super::{is, is_gone, is_over, means, sign};
use crate::vocabulary::{self, WORDS};

const MAX_WORDS: usize = 9;
/// "A few projects" says nothing, and "a project on bird song" does.
const VAGUE_WORDS: usize = 3;

pub(super) fn read(claim: &Claim, statement: &Statement) -> Option<Sign> {
    let subject = &statement.subject;
    let ended = |name: &str| Some(sign(claim, Facet::Projects, Stance::Withdrawn, &vocabulary::topic(name)?));
    if is_gone(statement) && !subject.is_owner {
        return ended(&subject.name);
    }
    let object = statement.object.as_ref().filter(|_| statement.tense != Tense::Future)?;
    let makes = subject.is_owner && means(statement, "makes");
    let ends = subject.is_owner && !statement.negated && (means(statement, "ends") || means(statement, "quits"));
    if ends || (makes && is_over(statement)) {
        return ended(under_way(&object.name).unwrap_or(&object.name));
    }
    let is_their_project =
        is("project", &subject.name) && subject.possession.as_ref().is_none_or(|of| of.holder.is_owner);
    let described = match statement.verb.as_str() {
        "be" if is_their_project && !is_over(statement) => claim.content.split_once(" is ")?.1,
        _ => under_way(&claim.content).filter(|_| makes)?,
    };
    let words = described.split([',', ';', '(', '”']).next()?.trim_end_matches('.').split_whitespace();
    let words = words.skip_while(|word| matches!(*word, "their" | "his" | "her" | "my" | "the"));
    let words: Vec<_> = words.take_while(|word| !is("project_end", word)).collect();
    let value = if words.len() <= MAX_WORDS { words.join(" ") } else { object.name.clone() };
    let is_named = vocabulary::topic(&object.name).is_some() || words.len() > VAGUE_WORDS;
    let is_a_thing = object.kind != EntityKind::Value
        && claim.essential != Some(Essential::Health)
        && !is("of_oneself", &object.name)
        && words
            .first()
            .is_some_and(|first| !first.ends_with("ing") || words.len() > 1 && object.name.starts_with(first));
    (statement.tense == Tense::Present && is_named && is_a_thing)
        .then(|| sign(claim, Facet::Projects, Stance::Stated, &value))
}

/// What follows "working on", "building" or the like.
fn under_way(text: &str) -> Option<&str> {
    let openings = WORDS.row("under_way").iter().map(|verb| format!("{} ", verb.replace('_', " ")));
    Some(&text[openings.filter_map(|verb| Some(text.find(&verb)? + verb.len())).min()?..])
}
