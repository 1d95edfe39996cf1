//! What the owner likes to do, or to follow.

use nightjar_core::{Claim, EntityKind, Facet, Kind, Mention, Sign, Stance, Statement, Tense};
use nightjar_language::words::base_of;

use super::stack;
use super::statement::{is, is_over, is_owners, means, mentions, sign};
use crate::vocabulary::{self, around};

pub(super) fn read(claim: &Claim, statement: &Statement) -> Option<Sign> {
    let is_hobby = is_owners(&statement.subject, "hobby");
    let is_theirs = (statement.subject.is_owner || is_hobby) && statement.tense != Tense::Future;
    let object = statement.object.as_ref().filter(|_| is_theirs && !is_chore(claim, statement))?;
    let fan_of = object.name.split_once("fan of ").map(|(_, what)| what).or(object.name.strip_suffix(" fan"));
    let fan_of = fan_of.filter(|_| statement.verb == "be");
    let name = fan_of.unwrap_or(&object.name);
    let (interest, is_pastime) = (vocabulary::interest(name)?, vocabulary::pastime(name).is_some());

    let is_keen = is_hobby || fan_of.is_some() || means(statement, "is_keen");
    let (likes, practises) = (means(statement, "likes"), means(statement, "practises"));
    let is_lasting = statement.tense == Tense::Present && matches!(claim.kind, Kind::Fact | Kind::Preference);
    let is_stated = if is_pastime {
        is_keen || (is_lasting && (likes || practises)) || (means(statement, "takes_up") && claim.kind != Kind::Plan)
    } else {
        // A liking is an interest only if it is strong, and for the thing at any time.
        let loves = means(statement, "loves") && statement.qualifiers.is_empty();
        is_lasting && (fan_of.is_some() || is_general(claim, object) && (is_keen || loves || statement.verb == "play"))
    };
    let stance = match is_over(statement) {
        true if is_keen || likes || practises => Stance::Withdrawn,
        true => return None,
        false if means(statement, "quits") || means(statement, "dislikes") => Stance::Withdrawn,
        false if is_stated => Stance::Stated,
        false if is_pastime && !has_company(claim) => Stance::Hint,
        false => return None,
    };
    Some(sign(claim, Facet::Interests, stance, &interest))
}

/// To do "the cooking" is no pastime. The parser also gives "does painting" for "is painting the hall", and
/// "does running" for "is running on AWS".
fn is_chore(claim: &Claim, statement: &Statement) -> bool {
    let Some(activity) = statement.object.as_ref().filter(|_| statement.verb == "do") else { return false };
    let is_done_to = |other: &Statement| {
        other.verb == base_of(&activity.name) && other.object.as_ref().is_some_and(|it| it.kind != EntityKind::Value)
    };
    claim.reading.statements.iter().any(is_done_to) || !is_general(claim, activity) || stack::is_about_tools(claim)
}

/// Whether it is a kind of thing, and not "that photo" or "my sister".
fn is_general(claim: &Claim, object: &Mention) -> bool {
    let (before, _) = around(&claim.content, &object.name).unwrap_or_default();
    !before.iter().rev().take(2).any(|word| is("pointing", word))
        && object.possession.is_none()
        && !matches!(object.kind, EntityKind::Person | EntityKind::Value)
}

/// A parent who takes a child swimming need not care for it.
fn has_company(claim: &Claim) -> bool {
    mentions(claim).any(|mention| mention.kind == EntityKind::Person && !mention.is_owner)
}
