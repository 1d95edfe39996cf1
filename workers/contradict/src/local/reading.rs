//! Reads the facets out of a memory's facts.

use std::collections::BTreeSet;

use nightjar_core::{Change, EntityKind, Kind, Tense};
use nightjar_language::{numbers, terms, words::base_of};
use nightjar_store::{Fact, FactForm, Memory};

use super::{
    facet::{Facet, Room, Stance},
    lexicon::{self, CUES, RELATIONS, RIVALS},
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
                facets.extend(reading.endings().into_iter().chain(reading.totals()).chain(reading.states()));
            }
        }
    }
    facets
}

/// The relation under which a fact is compared.
pub(super) fn usual(relation: &str) -> &str {
    RELATIONS.rows_with(relation).iter().find_map(|row| row.strip_prefix("= ")).unwrap_or(relation)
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
            return self.acquired().into_iter().collect();
        }
        if fact.form == FactForm::Attribute {
            return self.attribute().into_iter().chain(self.rival()).chain(self.life()).collect();
        }
        self.verb().into_iter().chain(self.amounts()).chain(self.rival()).chain(self.life()).collect()
    }

    fn verb(&self) -> Vec<Facet> {
        let relation = self.fact.relation.as_str();
        let is_bare = self.object.words.is_empty();
        if is_bare && !RELATIONS.has("habit", relation) {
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
        if RELATIONS.has("swapped", relation) && self.fact.quantity.is_none() {
            facets.push(self.facet(format!("{relation} instead"), self.thing(), Room::Swapped));
        }
        facets
    }

    /// "My phone is a Pixel", "my wife is Ana".
    fn attribute(&self) -> Vec<Facet> {
        let relation = &self.fact.relation;
        let noun = relation.rsplit('_').next().unwrap_or_default();
        if let Some(tie) = RELATIONS.rows_with(relation).iter().find_map(|row| row.strip_prefix("partner ")) {
            return vec![self.facet(tie, self.thing(), Room::One)];
        }
        let amount = value::amount(&self.whole_object()).filter(|_| self.fact.object_kind == EntityKind::Value);
        let value = amount.map_or(Value::Thing(Phrase::plain(&self.whole_object())), |amount| Value::Amount(amount.0));
        let value = if self.fact.named { self.thing() } else { value };
        let is_favourite = relation.starts_with("favourite_") && !matches!(noun, "thing" | "one" | "part");
        let has_many = RELATIONS.has("many", noun) && !is_favourite && relation != "best_friend";
        vec![self.facet(format!("'s {relation}"), value, if has_many { Room::Many } else { Room::One })]
    }

    /// How many, how often, how long and when.
    fn amounts(&self) -> Vec<Facet> {
        let (fact, relation) = (self.fact, usual(&self.fact.relation));
        if fact.negated || fact.tense == Tense::Former || relation == "be_aged" {
            return Vec::new();
        }
        let mut facets = Vec::new();
        let is_counted = fact.quantity.is_some() || (!fact.named && !qualifiers::is_date(&self.object.words));
        let counted = value::amount(&self.whole_object()).filter(|_| is_counted && relation != "be");
        let what = format!("{relation} {}", counted.as_ref().map_or(&self.object.words, |(_, unit)| unit).join(" "));
        if let Some((count, _)) = counted {
            let days = self.around.weekdays.join(" ");
            let per = self.around.frequency.unwrap_or_default();
            facets.push(self.facet(format!("{what} count {per} {days}"), Value::Amount(count), Room::One));
        } else if let Some(times) = self.around.frequency {
            facets.push(self.facet(format!("{what} frequency"), Value::Amount(times), Room::One));
        }
        if let Some(days) = self.around.duration {
            facets.push(self.facet(format!("{what} duration"), Value::Total(days), Room::One));
        }
        if let Some(hour) = self.around.hour {
            facets.push(self.facet(format!("{what} hour"), Value::Amount(hour), Room::Several));
        }
        if !self.around.weekdays.is_empty() {
            let days = Value::Thing(Phrase::plain(&self.around.weekdays.join(" ")));
            facets.push(self.facet(format!("{what} weekday"), days, Room::Several));
        }
        facets
    }

    /// "Has read 30 books", "has worn them six times".
    fn totals(&self) -> Vec<Facet> {
        let (fact, relation) = (self.fact, &self.fact.relation);
        let is_total = fact.tense == Tense::Past && !fact.negated && self.says("cumulative");
        if !is_total || self.says("adding") {
            return Vec::new();
        }
        let mut facets = Vec::new();
        let count = fact.quantity.as_deref().and_then(numbers::cardinal).filter(|_| !self.is_one_occasion());
        if let Some(count) = count.filter(|_| !RELATIONS.has("uncounted", relation) || !self.around.scope.is_empty()) {
            let mut total =
                self.facet(format!("{relation} {} total", self.object.head()), Value::Total(count), Room::One);
            total.scope.extend(lexicon::telling(&self.object.words));
            facets.push(total);
        }
        if let Some(times) = self.around.times {
            facets.push(self.facet(format!("{relation} {} times", self.object.head()), Value::Total(times), Room::One));
        }
        facets
    }

    /// Whether it is dated to a time that was over, or to a single day, and so counts only that occasion.
    fn is_one_occasion(&self) -> bool {
        self.memory.occurred().is_some_and(|span| span.end < self.memory.day || span.start == span.end)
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

    /// "Got a new phone, a Pixel 8".
    fn acquired(&self) -> Option<Facet> {
        let is_new = self.fact.tense == Tense::Past && !self.fact.negated && self.cue().is_some();
        self.rival().filter(|_| is_new && matches!(self.fact.relation.as_str(), "buy" | "get"))
    }

    /// To have a pet is to say that it lives.
    fn life(&self) -> Option<Facet> {
        let is_had = self.fact.form == FactForm::Attribute || self.fact.relation == "have";
        let entity = self.fact.object_id.filter(|_| is_had && self.fact.object_kind == EntityKind::Animal)?;
        let is_one = self.fact.named || self.fact.owned;
        Some(Facet { entity, ..self.facet(LIFE, Value::Any, Room::Many) })
            .filter(|life| is_one && life.stance == Stance::Holds && self.fact.relation == "have")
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
        } else if let Some((hour, _)) = value::amount(&self.whole_object()).filter(|(_, unit)| unit.is_empty()) {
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

    /// What an event has put an end to.
    fn endings(&self) -> Vec<Facet> {
        let (fact, relation) = (self.fact, self.fact.relation.as_str());
        let ended = |attribute: &str, value, stance| Facet {
            stance,
            cue: Some(Change::NoLonger),
            scope: BTreeSet::new(),
            ..self.facet(attribute, value, Room::of(attribute))
        };
        if fact.tense == Tense::Former || self.says("bygone") || self.is_long_ago() {
            return Vec::new();
        }
        let bang = if fact.negated && fact.change.is_some() { "!" } else { "" };
        let object = if self.object.words.is_empty() { String::new() } else { format!("/{}", self.object.head()) };
        let is_said =
            |row: &&&str| (!fact.negated || !bang.is_empty()) && row.starts_with("leaves ") && self.has_happened();
        let left = RELATIONS.rows_with(&format!("{bang}{relation}{object}")).iter().filter(is_said);
        let left = left.filter(|_| self.around.scope.is_empty()).filter_map(|row| row.strip_prefix("leaves "));
        let mut facets: Vec<_> = left.map(|attribute| ended(attribute, Value::Any, Stance::Ended)).collect();
        if fact.negated || !self.has_happened() {
            return facets;
        }

        if RELATIONS.has("stopping", relation) {
            let stopped = self.stopped().into_iter().map(|(attribute, value)| ended(&attribute, value, Stance::Denied));
            facets.extend(stopped.map(|facet| Facet { scope: self.around.scope.clone(), ..facet }));
        } else if relation == "die" {
            facets.push(ended(LIFE, Value::Any, Stance::Ended));
        } else if fact.quantity.is_none() && (fact.named || fact.owned || !RELATIONS.has("parts with", relation)) {
            let attributes = RELATIONS.row(&format!("ends {relation}")).iter().filter(|_| !fact.object.is_empty());
            facets.extend(attributes.map(|attribute| ended(attribute, self.thing(), Stance::Ended)));
            if RELATIONS.has("parts with", relation) {
                let generic = RIVALS.has("goods", &fact.object).then_some((fact.object.as_str(), Value::Any));
                let class = generic.or_else(|| Some((self.goods()?, self.thing())));
                let rival = class.map(|(class, value)| ended(&format!("rival {class}"), value, Stance::Ended));
                facets.extend(rival.map(|facet| Facet { room: Room::Several, ..facet }));
            }
        }
        facets
    }

    /// "Quit" is its own past, so a parser may take it for the present.
    fn has_happened(&self) -> bool {
        let relation = self.fact.relation.as_str();
        let is_state = matches!(relation, "be" | "have" | "work");
        (self.fact.tense == Tense::Past) != is_state || relation == "quit" || relation.starts_with("be_")
    }

    fn is_long_ago(&self) -> bool {
        self.memory.occurred().is_some_and(|span| (self.memory.day - span.end).num_days() > 365)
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
