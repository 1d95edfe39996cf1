//! What an event has begun, or put an end to.

use std::collections::BTreeSet;

use nightjar_core::{Change, Tense};
use nightjar_language::{terms, words::base_of};

use super::{LIFE, Reading, usual};
use crate::local::{
    facet::{Facet, Room, Stance},
    lexicon::{CUES, RELATIONS, RIVALS},
    value::{Phrase, Value},
};

/// What ended longer ago than this tells nothing of what was said since.
const LONG_AGO_DAYS: i64 = 365;

impl Reading<'_> {
    pub(super) fn events(&self) -> Vec<Facet> {
        let (fact, relation) = (self.fact, self.fact.relation.as_str());
        if fact.tense == Tense::Former || self.says("bygone") || self.is_long_ago() || !self.has_happened() {
            return Vec::new();
        }
        let mut facets = self.leavings();
        if fact.negated {
            return facets;
        }
        if RELATIONS.has("stopping", relation) {
            let stopped = self.stopped().into_iter().map(|(attribute, value)| self.ended(&attribute, value));
            facets.extend(stopped.map(|facet| Facet {
                stance: Stance::Denied,
                scope: self.around.scope.clone(),
                ..facet
            }));
        } else if relation == "die" {
            facets.push(self.ended(LIFE, Value::Any));
        } else if !fact.object.is_empty() {
            facets.extend(self.partings().into_iter().chain(self.acquisitions()).chain(self.joining()));
        }
        facets
    }

    fn ended(&self, attribute: &str, value: Value) -> Facet {
        let facet = self.facet(attribute, value, Room::of(attribute));
        Facet { stance: Stance::Ended, cue: Some(Change::NoLonger), scope: BTreeSet::new(), ..facet }
    }

    /// "Retired", "is single", "gave birth".
    fn leavings(&self) -> Vec<Facet> {
        let fact = self.fact;
        if (fact.negated && fact.change.is_none()) || !self.around.scope.is_empty() {
            return Vec::new();
        }
        let denial = if fact.negated { "!" } else { "" };
        let entry = format!("{denial}{}/{}", fact.relation, self.object.head());
        // A state, unlike an event, can be outdated in its turn.
        let stance =
            if fact.tense == Tense::Present && fact.relation != "quit" { Stance::Denied } else { Stance::Ended };
        let left = |row: &&str| match row.strip_prefix("ends being ") {
            Some(state) => Some(self.ended("be", Value::Thing(Phrase::plain(state)))),
            None => Some(Facet { stance, ..self.ended(row.strip_prefix("leaves ")?, Value::Any) }),
        };
        RELATIONS.rows_with(entry.trim_end_matches('/')).iter().filter_map(left).collect()
    }

    /// "Sold the Civic", "left Acme".
    fn partings(&self) -> Vec<Facet> {
        let (fact, relation) = (self.fact, &self.fact.relation);
        let is_disposal = RELATIONS.has("parts with", relation);
        let is_the = |pair: &[String]| pair[0] == "the" && self.object.words.first() == Some(&pair[1]);
        let is_particular = fact.named || fact.owned || self.words.windows(2).any(is_the);
        if fact.quantity.is_some() || (is_disposal && !is_particular) {
            return Vec::new();
        }
        let attributes = RELATIONS.row(&format!("ends {relation}")).iter();
        let mut facets: Vec<_> = attributes.map(|attribute| self.ended(attribute, self.thing())).collect();
        let generic = RIVALS.has("goods", &fact.object).then_some((fact.object.as_str(), Value::Any));
        if let Some((class, value)) = generic.or_else(|| Some((self.goods()?, self.thing()))).filter(|_| is_disposal) {
            facets.push(Facet { room: Room::Several, ..self.ended(&format!("rival {class}"), value) });
        }
        facets
    }

    /// "Bought a car", "got a new phone, a Pixel 8".
    fn acquisitions(&self) -> Vec<Facet> {
        if !RELATIONS.has("acquiring", &self.fact.relation) {
            return Vec::new();
        }
        let had = self.facet("have", self.thing(), Room::Many);
        let facets = self.rival().filter(|rival| rival.cue.is_some()).into_iter().chain([had]);
        facets.map(|facet| Facet { stance: Stance::Begun, ..facet }).collect()
    }

    /// "Joined Stripe" tells of a new job, and "joined Toastmasters" does not.
    fn joining(&self) -> Option<Facet> {
        let is_change = self.fact.tense == Tense::Past && self.fact.relation == "join" || self.fact.change.is_some();
        let facet = self.facet("work_at", self.thing(), Room::UsuallyOne);
        let cue = self.says("working").then_some(Change::Now);
        (RELATIONS.has("joining", &self.fact.relation) && self.fact.named && is_change).then(|| Facet {
            stance: Stance::Begun,
            cue,
            scope: BTreeSet::new(),
            ..facet
        })
    }

    /// "Quit" is its own past, so a parser may take it for the present.
    fn has_happened(&self) -> bool {
        let relation = self.fact.relation.as_str();
        let is_state = matches!(relation, "be" | "have" | "work");
        (self.fact.tense == Tense::Past) != is_state || relation == "quit" || relation.starts_with("be_")
    }

    fn is_long_ago(&self) -> bool {
        self.memory.occurred().is_some_and(|span| (self.memory.day - span.end).num_days() > LONG_AGO_DAYS)
    }

    /// What "gave up coffee", "quit smoking" or "stopped going to the gym" denies.
    fn stopped(&self) -> Vec<(String, Value)> {
        let mut denied: Vec<_> =
            RELATIONS.row("done with").iter().map(|&verb| (verb.to_owned(), self.thing())).collect();
        let words = terms::words(&self.fact.object);
        match words.as_slice() {
            [] => denied.clear(),
            [verb, rest @ ..] if verb.ends_with("ing") => {
                let (link, rest) = rest.split_at(usize::from(rest.len() > 1 && CUES.has("link", &rest[0])));
                let relation = [base_of(verb)].iter().chain(link).cloned().collect::<Vec<_>>().join("_");
                let value = if rest.is_empty() { Value::Any } else { Value::Thing(Phrase::plain(&rest.join(" "))) };
                if relation == "drink" && rest.is_empty() {
                    let drinks = CUES.row("alcohol").iter();
                    denied.extend(drinks.map(|drink| (relation.clone(), Value::Thing(Phrase::plain(drink)))));
                }
                denied.push((usual(&relation).to_owned(), value));
            }
            _ => {}
        }
        denied
    }
}
