//! The technologies that the owner uses, and those that they have left.

use nightjar_core::{Claim, EntityKind, Facet, Kind, Mention, Sign, Stance, Statement, Tense};

use super::statement::{is, is_an_exception, is_gone, is_over, is_owners, means, mentions, sign};
use crate::vocabulary::{around, technologies, technologies_as_spelt, words};

pub(super) fn read(claim: &Claim) -> Vec<Sign> {
    let statements = &claim.reading.statements;
    let is_anothers = statements.first().is_some_and(|main| !is_own(&main.subject) && !is_a_tool(&main.subject.name));
    if is_anothers || matches!(claim.kind, Kind::Plan | Kind::Instruction) {
        return Vec::new();
    }
    // Ruby and Julia are people too.
    let is_someone = |name: &str| {
        technologies(name, false).is_empty()
            && mentions(claim).any(|mention| mention.kind == EntityKind::Person && mention.name == name)
    };
    let found = statements.iter().flat_map(|statement| stated(claim, statement)).chain(mentioned(claim));
    let found = found.filter(|(_, name)| !is_someone(name));
    found.map(|(stance, name)| sign(claim, Facet::TechStack, stance, name)).collect()
}

/// Whether "Go" and "Swift" are technologies here.
pub(super) fn is_about_tools(claim: &Claim) -> bool {
    names_a_technology(claim) || words(&claim.content).iter().any(|word| is("system", word) || is("maker", word))
}

fn names_a_technology(claim: &Claim) -> bool {
    !technologies(&claim.content, false).is_empty()
}

/// The owner, their team, or a thing that is nobody else's.
fn is_own(mention: &Mention) -> bool {
    let is_a_thing = !matches!(mention.kind, EntityKind::Person | EntityKind::Animal | EntityKind::Organization);
    is_us(mention) || (is_a_thing && mention.possession.as_ref().is_none_or(|of| is_own(&of.holder)))
}

fn is_us(mention: &Mention) -> bool {
    mention.is_owner || is_owners(mention, "team")
}

/// Whether these words are a technology as a whole: "the Redis cache", and not "a Postgres index" or "Python 2".
fn is_a_tool(text: &str) -> bool {
    let spelt: Vec<_> = technologies_as_spelt(text, true).iter().flat_map(|(_, spelling)| words(spelling)).collect();
    !spelt.is_empty() && words(text).iter().all(|word| spelt.contains(word) || is("system", word) || is("around", word))
}

/// Each technology in the claim is a hint, unless the words beside it say more: "not Java", "all SQLite now".
fn mentioned(claim: &Claim) -> impl Iterator<Item = (Stance, &str)> {
    let holds = |it: &Statement| !is_over(it) && !means(it, "dislikes") && it.tense != Tense::Future;
    technologies_as_spelt(&claim.content, is_about_tools(claim)).into_iter().filter_map(move |(name, spelling)| {
        let (before, after) = around(&claim.content, &spelling)?;
        if (1..=before.len().min(2)).any(|length| is("ruling_out", &before[before.len() - length..].join(" "))) {
            return Some((Stance::Withdrawn, name));
        }
        let is_ruled_in = after.first().is_some_and(|next| is("ruling_in", next));
        let stance = if is_ruled_in { Stance::Stated } else { Stance::Hint };
        claim.reading.statements.iter().all(holds).then_some((stance, name))
    })
}

fn stated<'a>(claim: &Claim, statement: &'a Statement) -> Vec<(Stance, &'a str)> {
    let (verb, link) = statement.verb.split_once(' ').unwrap_or((&statement.verb, ""));
    let link = link.rsplit(' ').next().unwrap_or(link);
    let about_tools = is_about_tools(claim) || is("codes", verb);
    let mut found = Vec::new();
    let mut note = |stance: Option<Stance>, text: &str| match stance {
        Some(Stance::Withdrawn) if !is_a_tool(text) => {}
        Some(stance) => found.extend(technologies(text, about_tools).into_iter().map(|name| (stance, name))),
        None => {}
    };
    note(of_subject(statement, verb), &statement.subject.name);
    for phrase in statement.qualifiers.iter().filter(|_| !is_over(statement)) {
        note(of_phrase(statement, verb, phrase.split(' ').next().unwrap_or_default()), phrase);
    }
    if let Some((object, stance)) = statement.object.as_ref().zip(of_phrase(statement, verb, link)) {
        note(Some(stance), &object.name);
        // What takes the place of a known technology, or is used beside one, is one too.
        let is_unknown =
            object.proper && object.kind == EntityKind::Thing && technologies(&object.name, true).is_empty();
        let is_like_one = is("changes", verb) || is("replaces", verb) || is_gone(statement) || statement.verb == "use";
        if is_unknown && (stance == Stance::Withdrawn || (is_like_one && names_a_technology(claim))) {
            found.push((stance, &object.name));
        }
    }
    found
}

/// "Redis is gone", "Redis is not in the stack", "Postgres has replaced it".
fn of_subject(statement: &Statement, verb: &str) -> Option<Stance> {
    let is_in_a_system = verb == "be" && statement.object.as_ref().is_some_and(|place| ends_in(place, "system"));
    if is_gone(statement) || (is_in_a_system && is_over(statement)) {
        return Some(Stance::Withdrawn);
    }
    (is("replaces", verb) && !statement.negated && statement.tense != Tense::Future).then_some(Stance::Stated)
}

/// What the statement says of the phrase that follows `link`, which is empty before a plain object.
fn of_phrase(statement: &Statement, verb: &str, link: &str) -> Option<Stance> {
    if statement.tense == Tense::Future || is_an_exception(statement) || !is_own(&statement.subject) {
        return None;
    }
    let parts_with = is("leaves", verb) || is("replaces", verb);
    let leaves = (parts_with && (link.is_empty() || is("particle", link)))
        || (is("changes", verb) && is("away", link))
        || is("leaves", &format!("{verb} {link}"));
    let adopts = is("adopts", verb)
        || (is("changes", verb) && is("towards", link))
        || ((parts_with || is_gone(statement)) && is("in_its_place", link));
    let uses = match verb {
        "be" => is_set_up_with(statement, link),
        "have" => link.is_empty() && statement.object.as_ref().is_some_and(|object| object.possession.is_some()),
        _ => is("uses", verb) || is("codes", verb),
    };
    match is_over(statement) {
        true => uses.then_some(Stance::Withdrawn),
        false if leaves => Some(Stance::Withdrawn),
        false => (adopts || (uses && statement.tense == Tense::Present)).then_some(Stance::Stated),
    }
}

/// "We are on AWS", "I am a Go developer", "the API is in Rust".
fn is_set_up_with(statement: &Statement, link: &str) -> bool {
    match &statement.subject {
        us if is_us(us) => statement.verb == "be on" || statement.object.iter().any(|job| ends_in(job, "maker")),
        thing => ends_in(thing, "system") || (thing.proper && !link.is_empty()),
    }
}

fn ends_in(mention: &Mention, row: &str) -> bool {
    mention.name.rsplit(' ').next().is_some_and(|noun| is(row, noun))
}
