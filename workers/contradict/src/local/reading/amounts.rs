//! Facets whose value is a number: counts, frequencies, durations and running totals.

use nightjar_core::Tense;
use nightjar_language::numbers;

use super::{Reading, usual};
use crate::local::{
    facet::{Facet, Room, Stance},
    lexicon::{self, RELATIONS},
    qualifiers,
    value::{self, Phrase, Value},
};

impl Reading<'_> {
    /// How many, how often, how long and when.
    pub(super) fn amounts(&self) -> Vec<Facet> {
        let (fact, relation) = (self.fact, usual(&self.fact.relation));
        if fact.negated || fact.tense == Tense::Former || relation == "be_aged" {
            return Vec::new();
        }
        let days = self.around.weekdays.join(" ");
        let timed = ["_at", "_around"].iter().find_map(|link| relation.strip_suffix(link));
        if let Some((verb, hour)) = timed.filter(|&verb| verb != "be").zip(qualifiers::hour(&fact.object)) {
            return vec![self.facet(format!("{verb} hour {days}"), Value::Amount(hour), Room::Several)];
        }

        let mut facets = Vec::new();
        let counted = self.count().filter(|_| relation != "be");
        let what = format!("{relation} {}", counted.as_ref().map_or(&self.object.words, |(_, unit)| unit).join(" "));
        let what = what.trim_end();
        if let Some((count, unit)) = counted {
            facets.push(self.counted(relation, count, &unit));
        } else if let Some(times) = self.around.frequency {
            facets.push(self.facet(format!("{what} frequency {days}"), Value::Amount(times), Room::One));
        }
        if let Some(duration) = self.around.duration {
            facets.push(self.facet(format!("{what} duration"), Value::Total(duration), Room::One));
        }
        if let Some(hour) = self.around.hour {
            facets.push(self.facet(format!("{what} hour {days}"), Value::Amount(hour), Room::Several));
        }
        if !days.is_empty() {
            facets.push(self.facet(format!("{what} weekday"), Value::Thing(Phrase::plain(&days)), Room::Several));
        }
        facets
    }

    /// The object's number, and what it counts.
    fn count(&self) -> Option<(f64, Vec<String>)> {
        let is_counted = self.fact.quantity.is_some() || !(self.fact.named || qualifiers::is_date(&self.object.words));
        value::amount(&self.whole_object()).filter(|_| is_counted)
    }

    fn counted(&self, relation: &str, count: f64, unit: &[String]) -> Facet {
        let relation = if RELATIONS.has("reaching", relation) && !unit.is_empty() { "have" } else { relation };
        let (per, days) = (self.around.frequency.unwrap_or_default(), self.around.weekdays.join(" "));
        self.facet(format!("{relation} {} count {per} {days}", unit.join(" ")), Value::Amount(count), Room::One)
    }

    /// "Has read 30 books", "finished the fifth project", "has worn them six times", "reached 500 followers".
    pub(super) fn totals(&self) -> Vec<Facet> {
        let (fact, relation) = (self.fact, &self.fact.relation);
        if fact.negated || fact.tense == Tense::Former || self.says("adding") {
            return Vec::new();
        }
        let mut facets = Vec::new();
        let is_past = fact.tense == Tense::Past;
        if is_past && RELATIONS.has("reaching", relation) {
            facets.extend(self.count().map(|(count, unit)| self.counted(relation, count, &unit)));
        }
        let total = |what: &str, count, kind: &[String]| {
            let facet = self.facet(format!("{relation} {} {what}", self.object.head()), Value::Total(count), Room::One);
            Facet { scope: &facet.scope | &lexicon::telling(kind), ..facet }
        };
        let is_cumulative = self.says("cumulative") && self.around.frequency.is_none();
        let is_countable = !RELATIONS.has("uncounted", relation) || (is_past && !self.around.scope.is_empty());
        let count = fact.quantity.as_deref().and_then(numbers::cardinal);
        if let Some(count) = count.filter(|_| is_cumulative && is_countable && !self.is_one_occasion()) {
            facets.push(total("total", count, &self.object.words));
        } else if let Some((place, kind)) = self.object.words.split_first().filter(|_| is_past) {
            // Finishing the fifth outdates "has finished four", and stays true itself.
            let reached = numbers::ordinal(place).map(|count| total("total", count, kind));
            facets.extend(reached.map(|facet| Facet { stance: Stance::Begun, ..facet }));
        }
        facets.extend(self.around.times.filter(|_| is_cumulative).map(|times| total("times", times, &[])));
        facets
    }

    /// Whether it is dated to a time that was over, or to a single day, and so counts only that occasion.
    fn is_one_occasion(&self) -> bool {
        self.memory.occurred().is_some_and(|span| span.end < self.memory.day || span.start == span.end)
    }
}
