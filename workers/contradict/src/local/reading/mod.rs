//! Reads the facets out of a memory's facts.

mod amounts;
mod events;

use std::collections::BTreeSet;

use nightjar_core::{Change, EntityKind, Kind, Tense};
use nightjar_language::terms;
use nightjar_store::{Fact, FactForm, Memory};

use super::{
    facet::{Facet, Room, Stance},
    lexicon::{CUES, RELATIONS, RIVALS},
    qualifiers::{self, Qualifiers},
    value::{self, Phrase, Value},
};

const LIFE: &str = "life";

pub(crate) fn facets(memory: &Memory, words: &[String], facts: &[Fact]) -> Vec<Facet> {
    let mut facets = Vec::new();
    for (at, fact) in facts.iter().enumerate() {
        let around = Qualifiers::of(&fact.qualifiers);
        let reading = Reading { memory, words, fact, at, around, object: Phrase::of(fact) };
        if memory.kind == Kind::Instruction {
            facets.extend(reading.instruction());
        } else if fact.tense != Tense::Future {
            facets.extend(reading.schedule());
            if fact.definite && memory.kind != Kind::Plan {
                facets.extend(reading.events().into_iter().chain(reading.totals()).chain(reading.states()));
            }
        }
    }
    facets
}

/// The relation under which a fact is compared.
pub(super) fn usual(relation: &str) -> &str {
    RELATIONS.rows_with(relation).iter().find_map(|row| row.strip_prefix("= ")).unwrap_or(relation)
}

/// The relation that a wife or a boyfriend stands in.
fn partnership(role: &str) -> Option<&'static str> {
    RELATIONS.rows_with(role).iter().find_map(|row| row.strip_prefix("partner "))
}

struct Reading<'m> {
    memory: &'m Memory,
    /// The words of the whole memory.
    words: &'m [String],
    fact: &'m Fact,
    at: usize,
    around: Qualifiers,
    object: Phrase,
}

impl Reading<'_> {
    fn facet(&self, attribute: impl Into<String>, value: Value, room: Room) -> Facet {
        Facet {
            entity: self.fact.subject_id,
            attribute: attribute.into(),
            value,
            stance: if self.fact.negated || self.fact.tense == Tense::Former { Stance::Denied } else { Stance::Holds },
            room,
            cue: self.cue(),
            scope: self.around.scope.clone(),
            fact: self.at,
        }
    }

    fn cue(&self) -> Option<Change> {
        let former = (self.fact.tense == Tense::Former).then_some(Change::NoLonger);
        self.fact.change.or(former).or(self.says("swapping").then_some(Change::Now))
    }

    fn says(&self, cue: &str) -> bool {
        CUES.occurs_in(cue, self.words)
    }

    fn thing(&self) -> Value {
        if self.object.words.is_empty() { Value::Any } else { Value::Thing(self.object.clone()) }
    }

    /// The object with its quantity.
    fn whole_object(&self) -> String {
        format!("{} {}", self.fact.quantity.as_deref().unwrap_or_default(), self.fact.object)
    }

    /// What is so at the time of speaking.
    fn states(&self) -> Vec<Facet> {
        let fact = self.fact;
        let has_begun = fact.change.is_some() && self.says("beginning");
        let is_current = match fact.tense {
            Tense::Present => !(self.around.is_dated && fact.change.is_none()),
            Tense::Former => !fact.negated,
            Tense::Past | Tense::Future => has_begun && !fact.negated,
        };
        let is_bygone = self.says("bygone") && self.memory.kind == Kind::Event;
        if !is_current || is_bygone || RELATIONS.has("stopping", &fact.relation) {
            return Vec::new();
        }
        if fact.form == FactForm::Attribute {
            return self.attribute().into_iter().chain(self.rival()).collect();
        }
        self.verb().into_iter().chain(self.amounts()).chain(self.rival()).chain(self.life()).collect()
    }

    fn verb(&self) -> Vec<Facet> {
        let relation = self.fact.relation.as_str();
        let is_bare = self.object.words.is_empty();
        if (is_bare && !RELATIONS.has("habit", relation)) || CUES.has("vague", self.object.head()) {
            return Vec::new();
        }
        let (value, room) = match (relation, Room::of(relation)) {
            ("live_in" | "be_born_in" | "be_from", room) if !is_bare => (value::place(self.fact), room),
            ("be_aged", room) => {
                (value::amount(&self.whole_object()).map_or(Value::Any, |age| Value::Amount(age.0)), room)
            }
            // "Works at home" and "drives a hard bargain" name no employer and no car.
            ("work_at" | "study_at", _) if !self.fact.named && self.fact.object_kind != EntityKind::Organization => {
                (self.thing(), Room::Many)
            }
            ("drive", _) if !self.fact.named => (self.thing(), Room::Many),
            (_, room) => (self.thing(), room),
        };
        let mut facets = vec![self.facet(relation, value, room)];
        if usual(relation) != relation {
            let mut alike = self.facet(usual(relation), self.thing(), Room::Many);
            if relation == "dislike" {
                alike.stance = if alike.stance == Stance::Holds { Stance::Denied } else { Stance::Ended };
            }
            facets.push(alike);
        }
        if let Some(tie) = partnership(self.object.head()).filter(|_| relation == "have") {
            facets.push(self.facet(tie, Value::Any, Room::One));
        }
        if RELATIONS.has("swapped", relation) && self.fact.quantity.is_none() {
            facets.push(self.facet(format!("{relation} instead"), self.thing(), Room::Swapped));
        }
        facets
    }

    /// "My phone is a Pixel", "my wife is Ana".
    fn attribute(&self) -> Vec<Facet> {
        let relation = &self.fact.relation;
        let noun = relation.rsplit('_').next().unwrap_or_default();
        if let Some(tie) = partnership(relation) {
            return vec![self.facet(tie, self.thing(), Room::One)];
        }
        let is_amount = self.fact.quantity.is_some() || self.fact.object_kind == EntityKind::Value;
        let amount = value::amount(&self.whole_object()).filter(|_| is_amount);
        let value = amount.map_or_else(|| self.thing(), |(amount, _)| Value::Amount(amount));
        let is_favourite = relation.starts_with("favourite_") && !matches!(noun, "thing" | "one" | "part");
        let has_many = RELATIONS.has("many", noun) && !is_favourite && relation != "best_friend";
        vec![self.facet(format!("'s {relation}"), value, if has_many { Room::Many } else { Room::One })]
    }

    /// Which of some rivals someone has: an iPhone or a Pixel, single or married.
    fn rival(&self) -> Option<Facet> {
        let is_had = self.fact.form == FactForm::Attribute || RELATIONS.has("having", &self.fact.relation);
        let whole = self.object.words.join("_");
        let relation = self.fact.relation.as_str();
        let state = match relation {
            "be_married_to" => Some("married"),
            "be_engaged_to" => Some("engaged"),
            "date" => Some("dating"),
            "be" => Some(whole.as_str()),
            _ => None,
        };
        if let Some(state) = state.filter(|_| relation == "be" || !self.fact.negated) {
            let class = RIVALS.rows_with(state).first().filter(|class| !RIVALS.has("goods", class))?;
            let facet = self.facet(format!("rival {class}"), Value::Thing(Phrase::plain(state)), Room::One);
            return Some(Facet { scope: BTreeSet::new(), ..facet });
        }
        let class = self.goods().filter(|_| is_had)?;
        Some(self.facet(format!("rival {class}"), self.thing(), Room::Several))
    }

    fn goods(&self) -> Option<&'static str> {
        let words = terms::words(&self.fact.object);
        // A "Tesla charger" is not a car.
        let is_model = self.fact.named || RIVALS.rows_with(self.object.head()).iter().any(|&row| row != "goods");
        RIVALS.row("goods").iter().copied().find(|class| is_model && RIVALS.occurs_in(class, &words))
    }

    /// To have a pet is to say that it lives.
    fn life(&self) -> Option<Facet> {
        let fact = self.fact;
        let is_pet = fact.relation == "have" && fact.object_kind == EntityKind::Animal && (fact.named || fact.owned);
        let entity = fact.object_id.filter(|_| is_pet && !fact.negated && fact.tense == Tense::Present)?;
        Some(Facet { entity, ..self.facet(LIFE, Value::Any, Room::Many) })
    }

    /// When or where an appointment is.
    fn schedule(&self) -> Option<Facet> {
        let fact = self.fact;
        let is_scheduled = fact.form == FactForm::Verb && RELATIONS.has("scheduled", &fact.relation);
        if !is_scheduled || fact.tense != Tense::Present || !(fact.definite || fact.change.is_some()) {
            return None;
        }
        let words = &self.object.words;
        let (attribute, value, room) = if qualifiers::is_date(words) || CUES.occurs_in("weekday", words) {
            // The next one is not a change to one that has been held.
            ("day", Value::Thing(Phrase::plain(&fact.object)), Room::Several)
        } else if let Some(hour) = qualifiers::hour(self.whole_object().trim()) {
            ("hour", Value::Amount(hour), Room::UsuallyOne)
        } else if fact.relation == "be_in" && !self.is_about_someone() {
            ("venue", value::place(fact), Room::Several)
        } else {
            return None;
        };
        (attribute == "day" || fact.relation != "be").then(|| self.facet(attribute, value, room))
    }

    fn is_about_someone(&self) -> bool {
        let subject = self.memory.reading.statements.first().map(|statement| statement.subject.kind);
        matches!(subject, Some(EntityKind::Person | EntityKind::Animal))
    }

    /// How the assistant is to answer.
    fn instruction(&self) -> Vec<Facet> {
        let rows = self.words.windows(2).map(|pair| pair.join("_")).chain(self.words.iter().cloned());
        let rows = rows.flat_map(|entry| RIVALS.rows_with(&entry)).filter(|row| row.starts_with("reply_"));
        let is_general = self.at == 0 && !self.fact.negated && !self.says("conditional");
        let asked = rows.filter_map(|row| row.split_once(' ')).filter(|_| is_general).map(|(attribute, value)| Facet {
            cue: Some(Change::Now),
            scope: BTreeSet::new(),
            ..self.facet(attribute, Value::Thing(Phrase::plain(value)), Room::One)
        });
        asked.collect()
    }
}
