//! The owner's name, time zone and languages.

use nightjar_core::{Claim, EntityKind, Facet, Kind, Mention, Sign, Stance, Statement, Tense, Zone};
use nightjar_language::detect::{self, Language};

use super::statement::{is, is_over, is_owners, means, mentions, quote, sign, stance};
use crate::vocabulary::{self, around};

/// "I'm Hannah", "my name is Hannah", "call me Hannah".
pub(super) fn name(claim: &Claim, statement: &Statement) -> Option<Sign> {
    let (subject, object) = (&statement.subject, statement.object.as_ref()?);
    let (before, _) = around(quote(claim), &object.name).unwrap_or_default();
    let is_naming = match statement.verb.as_str() {
        // Not "I'm a Libra", nor "I'm a pirate called Anne".
        "be" if subject.is_owner => {
            let follows_i_am = before.last().is_some_and(|word| is("am", word));
            is_a_name(object) && (follows_i_am || object.proper && !detect::language(quote(claim)).is_english())
        }
        "be" => is_owners(subject, "name"),
        _ if means(statement, "calls") => {
            (claim.kind == Kind::Instruction || is("everyone", &subject.name))
                && before.iter().rev().find(|word| *word != "as").is_some_and(|whom| whom == "me")
        }
        _ => subject.is_owner && means(statement, "is_called") && object.proper,
    };
    let name = vocabulary::name(&object.name).filter(|_| is_naming)?;
    Some(sign(claim, Facet::Name, stance(statement)?, &name))
}

/// The parser takes a name that it does not know for a thing, and a job in capitals for a person.
fn is_a_name(mention: &Mention) -> bool {
    let is_capitalised = |word: &str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    let may_be_one = match mention.kind {
        EntityKind::Person => mention.proper,
        EntityKind::Thing => mention.proper || !mention.name.contains(' '),
        _ => false,
    };
    may_be_one && mention.possession.is_none() && mention.name.split(' ').all(is_capitalised)
}

/// "Hi, this is Hannah" and "Hannah here", which have no statement about the speaker.
pub(super) fn greeting(claim: &Claim) -> Option<Sign> {
    let name = &mentions(claim).find(|mention| mention.proper && is_a_name(mention) && !mention.is_owner)?.name;
    let (before, after) = around(quote(claim), name)?;
    let greeted = before.iter().take_while(|word| is("greeting", word) || is("break", word)).count();
    let introduces = match &before[greeted..] {
        [] => after.first().is_some_and(|next| next == "here"),
        opening => greeted > 0 && is("presenting", &opening.join(" ")),
    };
    introduces.then(|| sign(claim, Facet::Name, Stance::Stated, name))
}

/// Where they live, or the zone that they name.
pub(super) fn zone(claim: &Claim, statement: &Statement) -> Option<Sign> {
    let (subject, object) = (&statement.subject, statement.object.as_ref()?);
    let lives = match statement.tense {
        Tense::Past => means(statement, "moves_home") && !is_over(statement),
        _ => means(statement, "lives"),
    };
    let name = object.name.to_lowercase();
    let clock = ["time zone", "timezone", "time"].iter().find_map(|it| name.strip_suffix(it));
    let zone = match clock {
        _ if is_owners(subject, "zone") => vocabulary::zone(clock.unwrap_or(&object.name)),
        Some(clock) if subject.is_owner && means(statement, "keeps_time") => vocabulary::zone(clock),
        _ if subject.is_owner && lives => {
            let within = statement.qualifiers.iter().filter_map(|phrase| phrase.strip_prefix("in "));
            within.chain([object.name.as_str()]).find_map(|place| zone_of_place(claim, place))
        }
        _ => None,
    };
    Some(sign(claim, Facet::Timezone, stance(statement)?, &zone?.to_string()))
}

/// The region decides in "Paris, Texas", and the name in "north London".
fn zone_of_place(claim: &Claim, place: &str) -> Option<Zone> {
    let name = &place[place.find(char::is_uppercase)?..];
    let region = claim.content.split_once(&format!("{name}, ")).map(|(_, region)| region);
    region.filter(|it| it.starts_with(char::is_uppercase)).and_then(vocabulary::zone).or(vocabulary::zone(name))
}

pub(super) fn language(claim: &Claim, statement: &Statement) -> Option<Sign> {
    let subject = &statement.subject;
    let speaks = (subject.is_owner && means(statement, "speaks")) || is_owners(subject, "mother_tongue");
    let language = Language::named(&statement.object.as_ref().filter(|_| speaks)?.name)?;
    Some(sign(claim, Facet::Languages, stance(statement).filter(|_| statement.tense != Tense::Past)?, language.code()))
}
