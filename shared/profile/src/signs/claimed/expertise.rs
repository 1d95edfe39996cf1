//! How well the owner knows a topic.

use nightjar_core::{Claim, EntityKind, Facet, Mention, Sign, Stance, Statement, Tense};
use nightjar_language::{detect::Language, numbers};

use super::statement::{is, is_over, means, sign};
use crate::{
    Level,
    vocabulary::{self, words},
};

/// The years of practice that each level takes.
const YEARS: [(f64, Level); 2] = [(5.0, Level::Expert), (2.0, Level::Intermediate)];
const LEVELS: [Level; 3] = [Level::Beginner, Level::Intermediate, Level::Expert];

pub(super) fn read(claim: &Claim, statement: &Statement) -> Option<Sign> {
    let object =
        statement.object.as_ref().filter(|_| statement.subject.is_owner && statement.tense != Tense::Future)?;
    if means(statement, "quits") && !statement.negated {
        let topic = topic(object.name.strip_prefix("learning ")?)?;
        return Some(sign(claim, Facet::Expertise, Stance::Withdrawn, &topic));
    }
    let (topic, level) = by_verb(claim, statement, object)
        .or_else(|| by_title(statement, object))
        .or_else(|| by_years(claim, statement, object))?;
    let level = match level {
        _ if !is_over(statement) => level,
        // "Not familiar with" says how little they know, where "no expert" says nothing.
        Level::Intermediate if statement.negated => Level::Beginner,
        _ => return Some(sign(claim, Facet::Expertise, Stance::Withdrawn, &topic)),
    };
    Some(Sign { detail: Some(level.to_string()), ..sign(claim, Facet::Expertise, Stance::Stated, &topic) })
}

/// "Is new to chess", "is learning Spanish".
fn by_verb(claim: &Claim, statement: &Statement, object: &Mention) -> Option<(String, Level)> {
    let level = match statement.verb.rsplit_once(' ') {
        // "Learned" is over, and "started learning" is not.
        None => (statement.verb == "learn" && claim.content.contains("learning")).then_some(Level::Beginner),
        Some((verb, _)) => LEVELS.into_iter().find(|level| is(&format!("is_{level}"), verb)),
    }?;
    // One can be new to a town, or comfortable with a decision.
    let is_a_topic = level != Level::Intermediate && matches!(object.kind, EntityKind::Thing | EntityKind::Activity);
    Some((skill(&object.name).or_else(|| topic(&object.name).filter(|_| is_a_topic))?, level))
}

/// "Is a senior Rust developer", "is a chess novice".
fn by_title(statement: &Statement, object: &Mention) -> Option<(String, Level)> {
    let rank = |word| LEVELS.into_iter().find(|level| is(&level.to_string(), word));
    let (rest, noun) = object.name.rsplit_once(' ').filter(|_| statement.verb == "be")?;
    let (field, level) = match rest.split_once(' ') {
        Some((first, field)) if is("maker", noun) => (field, rank(first)?),
        _ => (rest, rank(noun).filter(|_| is("rank", noun))?),
    };
    Some((topic(field)?, level))
}

/// "Has played chess for ten years", "has three years of experience with React".
fn by_years(claim: &Claim, statement: &Statement, object: &Mention) -> Option<(String, Level)> {
    let is_experience =
        statement.verb == "have" && object.name.contains("year") && claim.content.contains("experience");
    let span = |phrase: &&String| phrase.starts_with("for ");
    let (topic, years) = if is_experience {
        (statement.qualifiers.iter().find_map(|phrase| skill(phrase))?, years(&claim.content)?)
    } else {
        let is_practised = means(statement, "exercises") && statement.tense != Tense::Past;
        (skill(&object.name).filter(|_| is_practised)?, years(statement.qualifiers.iter().find(span)?)?)
    };
    YEARS.into_iter().find(|&(least, _)| years >= least && !statement.negated).map(|(_, level)| (topic, level))
}

fn years(text: &str) -> Option<f64> {
    let words = words(text);
    let count = words[..words.iter().position(|word| word.starts_with("years"))?].iter().rfind(|it| *it != "of")?;
    let roughly = || YEARS.into_iter().find(|(_, level)| is(&format!("{level}_years"), count)).map(|(least, _)| least);
    numbers::cardinal(count).or_else(roughly)
}

/// The technology, pastime or language that these words name.
fn skill(words: &str) -> Option<String> {
    let technology = vocabulary::technologies(words, true).first().map(|&name| name.to_owned());
    let language = || Language::named(words).map(|_| vocabulary::capitalised(words));
    technology.or_else(|| vocabulary::pastime(words)).or_else(language)
}

fn topic(words: &str) -> Option<String> {
    skill(words).or_else(|| vocabulary::topic(words))
}
