//! Gives each verb its normal relation.

use std::sync::LazyLock;

use nightjar_core::{Change, EntityKind, Mention, Possession, Statement, Tense};
use nightjar_language::{numbers, table::Table, terms, words::singular_of};

use crate::lexicon::{self, NOUNS};

static RELATIONS: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("relations.txt")));

const MAX_AGE: f64 = 120.0;

/// When the event of a memory takes place.
#[derive(Clone, Copy)]
pub(super) struct Occasion {
    pub(super) is_recent: bool,
    pub(super) is_ahead: bool,
}

pub(super) fn normalised(statement: Statement, previous: Option<&Statement>, occasion: Occasion) -> Statement {
    let statement = with_pet_owned(with_death(with_allergen(with_liking(statement))));
    if let Some(job) = previous.filter(|previous| names_employer(&statement, previous)) {
        return Statement { verb: "work_at".to_owned(), tense: job.tense, change: job.change, ..statement };
    }
    let Some((row, statement)) = look_up(&statement) else { return statement };
    let (relation, turn) = row.split_once(' ').unwrap_or((row, ""));
    match (turn, statement.tense) {
        ("", _) => Statement { verb: relation.to_owned(), ..statement },
        (_, Tense::Past) if occasion.is_recent && !statement.negated => outcome(statement, relation, turn == "begins"),
        // "Is moving to Zurich" has yet to happen.
        (_, Tense::Present) if occasion.is_ahead => Statement { tense: Tense::Future, ..statement },
        _ => statement,
    }
}

/// Whether the table has a rule for "my X is ...".
pub(super) fn speaks_of_holder(statement: &Statement) -> bool {
    holder_row(statement).is_some()
}

fn holder_row(statement: &Statement) -> Option<(&'static str, &Mention)> {
    let possession = statement.subject.possession.as_ref().filter(|_| !statement.subject.proper)?;
    let object = statement.object.as_ref()?;
    let entry = format!("{}>{}", lexicon::noun_key(&lexicon::head(&possession.role)), statement.verb);
    // "My job is a nightmare" gives no trade.
    let is_value = object.proper || object.kind == EntityKind::Person || is_age(object);
    Some((*RELATIONS.rows_with(&entry).first().filter(|_| is_value)?, &possession.holder))
}

/// The row that fits a statement best, and the statement as that row reads it.
fn look_up(statement: &Statement) -> Option<(&'static str, Statement)> {
    let row = |entry: String| RELATIONS.rows_with(&entry).first().copied();
    if let Some((row, holder)) = holder_row(statement) {
        return Some((row, Statement { subject: holder.clone(), ..statement.clone() }));
    }
    let verb = &statement.verb;
    if let Some(row) = row(format!("!{verb}")).filter(|_| statement.negated) {
        return Some((row, Statement { negated: false, change: statement.change.map(now), ..statement.clone() }));
    }
    let particular = traits(statement).into_iter().find_map(|wanted| row(format!("{verb}/{wanted}")));
    Some((particular.or_else(|| row(verb.clone()))?, statement.clone()))
}

/// "No longer likes" is "now dislikes".
fn now(change: Change) -> Change {
    if change == Change::NoLonger { Change::Now } else { change }
}

/// What a rule can ask of an object, the most particular first.
fn traits(statement: &Statement) -> Vec<String> {
    let Some(object) = &statement.object else { return Vec::new() };
    let noun = lexicon::noun_key(&lexicon::head(&object.name));
    let by_someone = lexicon::is_alive(&statement.subject) || statement.subject.proper;
    let is_trade = object.kind == EntityKind::Person
        && !object.proper
        && object.possession.is_none()
        && !NOUNS.has("no trade", &noun);
    let is_place = object.kind == EntityKind::Place;
    let general = [
        ("age", by_someone && is_age(object)),
        ("trade", by_someone && is_trade),
        ("destination", object.proper && is_place && statement.tense == Tense::Past),
        ("tool", NOUNS.occurs_in("tool", &terms::words(&object.name))),
        (object.kind.into(), !is_place || by_someone),
        ("name", object.proper && by_someone),
    ];
    let general = general.into_iter().filter(|&(_, holds)| holds).map(|(name, _)| name.to_owned());
    [noun].into_iter().chain(general).collect()
}

fn is_age(object: &Mention) -> bool {
    let years = match &object.quantity {
        Some(count) => (object.name.starts_with("year") && object.name.ends_with("old")).then_some(count),
        None => Some(&object.name),
    };
    years.and_then(|years| numbers::cardinal(years)).is_some_and(|years| years <= MAX_AGE && years.fract() == 0.0)
}

/// "A nurse at St Mary's".
fn names_employer(statement: &Statement, previous: &Statement) -> bool {
    let trade = previous.object.as_ref().map(|trade| lexicon::head(&trade.name)).unwrap_or_default();
    previous.verb == "work_as" && ["at", "for"].iter().any(|link| statement.verb.ends_with(&format!("_{trade}_{link}")))
}

/// "Is a big fan of jazz".
fn with_liking(statement: Statement) -> Statement {
    let object = statement.object.as_ref().filter(|_| statement.verb == "be");
    let Some((_, liked)) = object.and_then(|object| object.name.split_once("fan of ")) else { return statement };
    let object =
        Mention { name: liked.to_owned(), proper: liked.starts_with(char::is_uppercase), ..Mention::default() };
    Statement { verb: "be_fan_of".to_owned(), object: Some(object), qualifiers: Vec::new(), ..statement }
}

/// "Has a peanut allergy".
fn with_allergen(statement: Statement) -> Statement {
    let allergen = statement.object.as_ref().filter(|_| statement.verb == "have").and_then(|object| {
        let (before, last) = object.name.rsplit_once(' ')?;
        let allergen = before.rsplit(' ').next().filter(|word| !NOUNS.has("degree", word))?;
        (singular_of(last) == "allergy").then(|| Mention { name: allergen.to_owned(), ..Mention::default() })
    });
    match allergen {
        Some(allergen) => Statement { verb: "be_allergic_to".to_owned(), object: Some(allergen), ..statement },
        None => statement,
    }
}

/// "Put the cat down", "put our dog to sleep".
fn with_death(statement: Statement) -> Statement {
    let is_put_to_sleep = statement.verb == "put" && statement.qualifiers.iter().any(|phrase| phrase == "to sleep");
    let pet = statement.object.clone().filter(|pet| pet.kind == EntityKind::Animal);
    match pet.filter(|_| statement.verb == "put_down" || is_put_to_sleep) {
        Some(subject) => {
            Statement { subject, verb: "die".to_owned(), object: None, qualifiers: Vec::new(), ..statement }
        }
        None => statement,
    }
}

/// The dog in "I have a dog" is "my dog" from then on.
fn with_pet_owned(mut statement: Statement) -> Statement {
    let is_had = statement.verb == "have" && statement.tense == Tense::Present && !statement.negated;
    let is_one = |object: &&mut Mention| {
        lexicon::is_alive(object) && !object.proper && object.possession.is_none() && !lexicon::is_plural(&object.name)
    };
    if let Some(object) = statement.object.as_mut().filter(|_| is_had).filter(is_one) {
        object.possession = Some(Possession { holder: Box::new(statement.subject.clone()), role: object.name.clone() });
    }
    statement
}

/// The state that an event has brought about, or ended.
pub(crate) fn outcome(event: Statement, relation: &str, holds: bool) -> Statement {
    let cue = if holds { Change::Now } else { Change::NoLonger };
    let change = event.change.filter(|&change| change == Change::Correction).or(Some(cue));
    Statement { verb: relation.to_owned(), tense: Tense::Present, negated: !holds, change, ..event }
}
