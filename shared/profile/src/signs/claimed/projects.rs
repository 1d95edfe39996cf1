//! What the owner is making.

use nightjar_core::{Claim, EntityKind, Essential, Facet, Sign, Stance, Statement, Tense};

use super::statement::{is, is_gone, is_over, means, sign};
use crate::vocabulary::{self, WORDS};

const MAX_WORDS: usize = 9;
/// "A few projects" says nothing, and "a project on bird song" does.
const VAGUE_WORDS: usize = 3;

pub(super) fn read(claim: &Claim, statement: &Statement) -> Option<Sign> {
    match ended(statement) {
        Some(name) => Some(sign(claim, Facet::Projects, Stance::Withdrawn, &vocabulary::topic(name)?)),
        None => Some(sign(claim, Facet::Projects, Stance::Stated, &described(claim, statement)?)),
    }
}

/// What the statement says has come to an end. It may never have been a project.
fn ended(statement: &Statement) -> Option<&str> {
    if !statement.subject.is_owner {
        return is_gone(statement).then_some(&statement.subject.name);
    }
    let name = &statement.object.as_ref().filter(|_| statement.tense != Tense::Future)?.name;
    let ends = !statement.negated && (means(statement, "ends") || means(statement, "quits"));
    (ends || (means(statement, "makes") && is_over(statement))).then(|| under_way(name).unwrap_or(name))
}

/// The claim's own words for a project that is going on.
fn described(claim: &Claim, statement: &Statement) -> Option<String> {
    let (subject, object) = (&statement.subject, statement.object.as_ref()?);
    let is_private = claim.essential == Some(Essential::Health) || is("of_oneself", &object.name);
    if statement.tense != Tense::Present || is_over(statement) || is_private || object.kind == EntityKind::Value {
        return None;
    }
    let is_theirs = subject.possession.as_ref().is_none_or(|of| of.holder.is_owner);
    let described = match statement.verb.as_str() {
        "be" if is_theirs && is("project", &subject.name) => claim.content.split_once(" is ")?.1,
        _ => under_way(&claim.content).filter(|_| subject.is_owner && means(statement, "makes"))?,
    };
    // "Working on sleeping better" names an aim.
    let is_an_aim = object.kind == EntityKind::Activity && described.split(' ').next()?.ends_with("ing");
    let words = described.split([',', ';', '(', '”']).next()?.trim_end_matches('.').split_whitespace();
    let words = words.skip_while(|word| matches!(*word, "their" | "his" | "her" | "my" | "the"));
    let words: Vec<_> = words.take_while(|word| !is("project_end", word)).collect();
    let is_named = vocabulary::topic(&object.name).is_some() || words.len() > VAGUE_WORDS;
    let fits = (1..=MAX_WORDS).contains(&words.len());
    (is_named && !is_an_aim).then(|| if fits { words.join(" ") } else { object.name.clone() })
}

/// What follows "working on", "building" or the like.
fn under_way(text: &str) -> Option<&str> {
    let openings = WORDS.row("under_way").iter().map(|verb| format!("{} ", verb.replace('_', " ")));
    Some(&text[openings.filter_map(|verb| Some(text.find(&verb)? + verb.len())).min()?..])
}
