//! Finds that a new memory adds nothing to a known one.

use nightjar_core::{Kind, Tense};
use nightjar_language::{numbers, terms};
use nightjar_store::{Fact, FactForm};

use super::{
    Finding, lexicon,
    reading::usual,
    value::{self, Phrase},
};
use crate::{Case, Pair, Verdict};

/// With more new words than this a memory has something of its own to tell, so the model is not asked.
const MAX_NEW_WORDS: usize = 2;

/// What two statements of one fact have in common.
pub(crate) fn gist(fact: &Fact) -> String {
    let object = Phrase::of(fact);
    // A counted thing goes by its number, as "kids" may be said again as "children".
    let count = fact.quantity.as_deref().and_then(numbers::cardinal).map(|count| count.to_string());
    format!("{} {}", relation(fact), count.as_deref().unwrap_or(object.head()))
}

fn relation(fact: &Fact) -> &str {
    if fact.form == FactForm::Verb && fact.relation != "dislike" { usual(&fact.relation) } else { &fact.relation }
}

pub(super) fn of(Pair { known, new }: Pair) -> Option<Finding> {
    if !is_same_occasion(known, new) {
        return None;
    }
    if known.words == new.words {
        let subjects = |case: &Case| case.facts.iter().map(|fact| fact.subject_id).collect::<Vec<_>>();
        let is_same =
            subjects(known) == subjects(new) && (!new.words.is_empty() || known.memory.content == new.memory.content);
        return is_same.then_some(Finding::Sure(Verdict::Repeat));
    }
    let is_known = |fact| known.facts.iter().any(|known| is_same(known, fact));
    if new.facts.is_empty() || !new.facts.iter().all(is_known) {
        return None;
    }
    // Verbs and subjects have been compared in their normal form.
    let mut told = lexicon::telling(&known.words);
    for statement in &new.memory.reading.statements {
        told.extend(terms::terms(&format!("{} {}", statement.verb, statement.subject.name)));
    }
    told.extend(
        new.facts
            .iter()
            .flat_map(|fact| terms::terms(&format!("{} {}", fact.object, fact.quantity.as_deref().unwrap_or("")))),
    );
    // The model takes one name for another, and what Jon thinks is not what Gina thinks.
    let mut names = new.memory.content.split(' ').filter(|word| word.starts_with(char::is_uppercase));
    if names.any(|name| !lexicon::telling(&terms::words(name)).is_subset(&told)) {
        return None;
    }
    match lexicon::telling(&new.words).difference(&told).count() {
        0 => Some(Finding::Sure(Verdict::Repeat)),
        1..=MAX_NEW_WORDS => Some(Finding::Likely(Verdict::Repeat)),
        _ => None,
    }
}

/// Going to the gym can happen again, where moving to Lisbon is told again.
fn is_same_occasion(known: &Case, new: &Case) -> bool {
    let is_unique = || new.facts.first().is_some_and(|fact| fact.named || fact.tense != Tense::Past);
    match (known.memory.occurred(), new.memory.occurred()) {
        (Some(known), Some(new)) => new.contains(known.start) && new.contains(known.end),
        (None, Some(_)) => false,
        (_, None) => new.memory.kind != Kind::Event || known.memory.day == new.memory.day || is_unique(),
    }
}

fn is_same(known: &Fact, new: &Fact) -> bool {
    let count = |fact: &Fact| value::amount(&format!("{} {}", fact.quantity.as_deref().unwrap_or(""), fact.object));
    let is_same_thing = Phrase::of(known).is_same(&Phrase::of(new));
    let is_same_object = match (count(known), count(new)) {
        (Some(one), Some(other)) => {
            one.0 == other.0 && (one.1 == other.1 || is_same_thing || known.relation == "be_aged")
        }
        _ => is_same_thing && (new.quantity.is_none() || new.quantity == known.quantity),
    };
    (known.subject_id, relation(known), known.tense, known.negated)
        == (new.subject_id, relation(new), new.tense, new.negated)
        && is_same_object
}
