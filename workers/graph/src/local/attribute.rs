//! Reads statements that give the value of something: "my phone is a Pixel", "we moved the standup to Friday".

use nightjar_core::{EntityKind, Mention, Possession, Statement, Tense};
use nightjar_language::{numbers, terms};
use nightjar_store::FactForm;

use super::relation::{self, outcome};
use crate::{
    Edge,
    lexicon::{self, NOUNS},
};

const MAX_VALUE_WORDS: usize = 6;

pub(super) fn edge(statement: &Statement) -> Option<Edge> {
    named(statement).or_else(|| given(statement)).or_else(|| changed(statement))
}

/// What is someone's, and has no name of its own.
fn possession(mention: &Mention) -> Option<&Possession> {
    mention.possession.as_ref().filter(|_| !mention.proper)
}

fn attribute(of: &Possession, object: Mention, statement: Statement) -> Edge {
    let (subject, verb) = ((*of.holder).clone(), lexicon::noun_key(&of.role));
    Edge { form: FactForm::Attribute, statement: Statement { subject, verb, object: Some(object), ..statement } }
}

/// "My dog is called Biscuit", "my dog's name is Biscuit", "my manager is Bob", "Alice is my manager".
fn named(statement: &Statement) -> Option<Edge> {
    let (subject, object) = (&statement.subject, statement.object.as_ref()?);
    let is_post = || NOUNS.has("attribute", &lexicon::noun_key(&lexicon::head(&subject.name)));
    let (bearer, name) = match statement.verb.as_str() {
        "be_called" | "be_named" => (subject, object),
        "be" if subject.name == "name" => (&*possession(subject)?.holder, object),
        "be" if subject.proper && !subject.is_owner && lexicon::is_alive(object) => (object, subject),
        "be" if lexicon::is_alive(subject) && (object.kind == EntityKind::Person || is_post()) => (subject, object),
        _ => return None,
    };
    let role = possession(bearer).filter(|_| name.proper)?;
    let possession = (!statement.negated).then(|| role.clone());
    Some(attribute(role, Mention { kind: bearer.kind, possession, ..name.clone() }, statement.clone()))
}

/// "My favourite colour is green", but not "my garden is green".
fn given(statement: &Statement) -> Option<Edge> {
    let (subject, object) = (&statement.subject, statement.object.as_ref()?);
    let of = possession(subject).filter(|_| statement.verb == "be" && !relation::speaks_of_holder(statement))?;
    if object.kind == EntityKind::Value && NOUNS.occurs_in("month or day", &terms::words(&object.name)) {
        return Some(Edge {
            form: FactForm::Verb,
            statement: Statement { verb: "be_on".to_owned(), ..statement.clone() },
        });
    }
    let key = lexicon::noun_key(&of.role);
    let is_amount = has_number(object) || object.name.contains('@');
    let is_listed = NOUNS.has("attribute", key.rsplit('_').next()?) && object.kind != EntityKind::Value;
    let is_plain = !lexicon::is_alive(subject) && (object.proper || is_amount || is_listed);
    let is_value = key.starts_with("favourite_") || is_plain;
    is_value.then(|| attribute(of, object.clone(), statement.clone()))
}

/// "I changed my number to 555 1234", "my rent went up to $1400", "the standup was moved to Friday".
fn changed(statement: &Statement) -> Option<Edge> {
    let is_change = |phrase: &str| phrase.split(['_', ' ']).any(|word| NOUNS.has("changing", word));
    let object = statement.object.as_ref();
    let said_to = || statement.qualifiers.iter().find_map(|qualifier| target(qualifier));
    if statement.tense != Tense::Past || statement.negated {
        return None;
    }
    let (thing, new) = if is_change(&statement.verb) && lexicon::is_alive(&statement.subject) {
        (object?, said_to()?)
    } else if is_change(&statement.verb) && statement.verb.ends_with("_to") {
        (&statement.subject, object?.clone())
    } else if is_change(&statement.verb) || object.is_some_and(|participle| is_change(&participle.name)) {
        (&statement.subject, said_to()?)
    } else {
        return None;
    };
    if lexicon::is_alive(thing) && !statement.verb.starts_with("change") && !statement.verb.starts_with("switch")
        || thing.proper
        || (statement.verb.starts_with("go") && !has_number(&new))
    {
        return None;
    }
    let words = terms::words(&new.name);
    let link = if NOUNS.occurs_in("month or day", &words) {
        Some("be_on")
    } else if numbers::clock(&new.name).is_some() {
        Some("be_at")
    } else {
        (new.kind == EntityKind::Place || NOUNS.occurs_in("room", &words)).then_some("be_in")
    };
    let state = outcome(Statement { qualifiers: Vec::new(), ..statement.clone() }, link.unwrap_or("be"), true);
    match link {
        Some(_) => Some(Edge {
            form: FactForm::Verb,
            statement: Statement { subject: thing.clone(), object: Some(new), ..state },
        }),
        None => Some(attribute(possession(thing)?, new, state)),
    }
}

/// What follows "to" in a phrase such as "up to $1400".
fn target(qualifier: &str) -> Option<Mention> {
    let words: Vec<_> = qualifier.split(' ').collect();
    let after = &words[words.iter().take(2).position(|&word| word == "to")? + 1..];
    let after = &after[usize::from(matches!(after.first(), Some(&("a" | "an" | "the" | "on"))))..];
    let name = Some(after.join(" ")).filter(|_| (1..=MAX_VALUE_WORDS).contains(&after.len()))?;
    let proper = name.starts_with(char::is_uppercase) && !NOUNS.occurs_in("month or day", &terms::words(&name));
    Some(if proper || !has_digit(&name) { Mention { name, proper, ..Mention::default() } } else { value(&name) })
}

fn has_number(mention: &Mention) -> bool {
    mention.quantity.is_some() || has_digit(&mention.name) || numbers::cardinal(&mention.name).is_some()
}

fn has_digit(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}

fn value(text: &str) -> Mention {
    Mention { name: text.to_owned(), kind: EntityKind::Value, ..Mention::default() }
}
