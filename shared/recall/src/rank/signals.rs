//! Gathers what speaks for each record, and weighs it.

use std::collections::HashMap;

use chrono::NaiveDate;
use nightjar_core::{DateSpan, RecordType, Status, Timestamp};

use super::{
    Adjustment, Needed, Probe, Scope, ScoreParts, Scored,
    keywords::{self, Keywords},
    meaning, weights as w,
};
use crate::{
    query::{Intent, Query},
    record::Record,
    view::View,
};

/// One probe's measures of a whole view. Each list has a value for each slot, unless it says otherwise.
pub(super) struct Signals<'a> {
    view: &'a View,
    genre: &'static w::Genre,
    query: &'a Query,
    as_of: Option<Timestamp>,
    nearness: Vec<f32>,
    keywords: Keywords,
    need: Option<&'a Needed>,
    need_weight: f32,
    /// The nearness of a message or of its nearest memory.
    best_nearness: Vec<f32>,
    /// How well the days told of, or the day of telling, fit the query's: from 0 to 1.
    date_fit: Vec<f32>,
    log_lengths: Vec<f32>,
    /// The best match in each sitting.
    sittings: Vec<f32>,
    /// Whether "I" in the query picks the owner out from other people.
    means_owner: bool,
    newest: NaiveDate,
    /// By the slot of a current memory: the best score and evidence among those that it replaced.
    inherited: HashMap<usize, (f32, f32)>,
}

impl<'a> Signals<'a> {
    pub(super) fn new(scope: &Scope<'a>, probe: &'a Probe) -> Self {
        let (view, query) = (scope.view, &probe.query);
        let nearness = meaning::nearness(scope, probe.embedded.as_deref());
        let humans = view.voices.iter().filter(|voice| voice.is_human).count();
        let newest = view.last_day().unwrap_or_default();
        let mut signals = Self {
            view,
            genre: if view.is_with_assistant() { &w::WITH_AN_ASSISTANT } else { &w::BETWEEN_PEOPLE },
            query,
            as_of: scope.filter.as_of,
            keywords: keywords::score(scope, &query.terms),
            need: probe.need(),
            need_weight: if probe.is_for_reply { w::NEED_FOR_A_REPLY } else { w::NEED },
            best_nearness: nearness.clone(),
            nearness,
            date_fit: view.slots.iter().map(|slot| date_fit(slot.record(), &query.dates)).collect(),
            log_lengths: view
                .slots
                .iter()
                .map(|slot| (slot.entry.length().min(w::LENGTH_CAP) as f32).ln_1p())
                .collect(),
            sittings: vec![0.0; view.sittings],
            inherited: HashMap::new(),
            means_owner: query.first_person && query.speakers.is_empty() && humans > 1,
            newest: scope.filter.as_of.map_or(newest, |then| newest.min(then.date_naive())),
        };
        let mut best_claims = vec![0.0f32; view.messages];
        for (at, slot) in view.slots.iter().enumerate() {
            if let Some(source) = slot.links.source {
                best_claims[source] = best_claims[source].max(signals.own_match(at));
                signals.best_nearness[source] = signals.best_nearness[source].max(signals.nearness[at]);
                signals.date_fit[source] = signals.date_fit[source].max(signals.date_fit[at]);
            } else if at < view.messages {
                let sitting = slot.links.sitting;
                signals.sittings[sitting] = signals.sittings[sitting].max(signals.own_match(at));
            }
        }
        for &(old, heir) in &view.successions {
            // Part of a memory's score is its message's, which may match for another claim altogether.
            let is_meant = view.slots[old].links.source.is_none_or(|at| signals.own_match(old) >= best_claims[at]);
            if is_meant && signals.is_unwanted_past(old) {
                let told = [old, view.moment(old)].map(|at| signals.own_score(at));
                let old = std::cmp::max_by(told[0], told[1], |a, b| a.total().total_cmp(&b.total()));
                let best = signals.inherited.entry(heir).or_insert((f32::MIN, f32::MIN));
                *best = (best.0.max(old.total() - signals.genre.outdated + w::SUCCESSOR), best.1.max(old.evidence));
            }
        }
        signals
    }

    /// "Maya moved to Lisbon" answers whatever "Maya lives in Berlin" did, so it scores at least as well.
    pub(super) fn score(&self, at: usize) -> Scored {
        let mut scored = self.own_score(at);
        if let Some(&(total, evidence)) = self.inherited.get(&at) {
            scored.adjust(Adjustment::Successor, (total - scored.total()).max(0.0));
            scored.evidence = scored.evidence.max(evidence);
        }
        scored
    }

    fn own_score(&self, at: usize) -> Scored {
        let (record, moment) = (self.view.slots[at].record(), self.view.moment(at));
        let blend = |own: f32, moments: f32| {
            let share = if moment == at { 0.0 } else { w::MEMORY_OWN_SHARE };
            share * own + (1.0 - share) * moments
        };
        let nearness = blend(self.nearness[at], self.best_nearness[moment]);
        let (keywords, surroundings) = (&self.keywords, self.surroundings(moment));
        let keyword = w::KEYWORD * keywords.own[at];
        let need = self.need.and_then(|need| need.odds(&self.view.slots[at]));
        let mut substance = self.substance(moment);
        if self.genre.manner_needs_a_match && at < self.view.messages {
            substance = substance.min(substance * self.own_match(at).min(1.0));
        }
        let parts = ScoreParts {
            semantic: self.genre.meaning * nearness,
            keyword,
            need: need.map_or(0.0, |odds| self.need_weight * (odds - w::LEAST_NEED).max(0.0)),
            neighbours: self.genre.spread * (w::KEYWORD * blend(keywords.own[at], keywords.shared[moment]) - keyword)
                + self.genre.surroundings * surroundings
                + self.setting(moment),
            speaker: self.speaker(at),
            date: self.genre.date * self.date_fit[at] + w::ANSWERS_WHEN * f32::from(self.answers_when(at)),
            importance: substance + importance(record),
            recency: self.recency(record),
            ..ScoreParts::default()
        };
        let coverage = blend(keywords.coverage[at], keywords.coverage[moment]);
        let evidence = w::RELEVANCE_BIAS
            + w::RELEVANCE_NEARNESS * nearness
            + w::RELEVANCE_COVERAGE * coverage
            + w::RELEVANCE_SURROUNDINGS * surroundings
            + w::RELEVANCE_DATE * self.date_fit[at];
        let as_needed = need.map(|odds| odds + w::NEEDED_BIAS + w::NEEDED_NEARNESS * self.nearness[at]);
        let mut scored = Scored::new(at, parts, as_needed.map_or(evidence, |as_needed| as_needed.max(evidence)));
        scored.adjust(Adjustment::Outdated, self.genre.outdated * f32::from(self.is_unwanted_past(at)));
        scored
    }

    fn own_match(&self, at: usize) -> f32 {
        w::MATCH * (self.nearness[at] + self.keywords.own[at]).max(0.0)
    }

    /// The mean nearness of the turns around a message. A record outside any conversation is its own surroundings.
    fn surroundings(&self, at: usize) -> f32 {
        if at >= self.view.messages {
            return self.nearness[at] / 2.0;
        }
        let (mut sum, mut count) = (0.0, 1.0);
        for (near, later) in self.view.around(at, w::SURROUNDINGS_FADE.len() - 1) {
            let weight = w::SURROUNDINGS_FADE[later.unsigned_abs() as usize] * self.log_lengths[near];
            (sum, count) = (sum + weight * self.nearness[near], count + weight);
        }
        sum / count
    }

    /// What the question before a message, and the best match of its sitting, say for it.
    fn setting(&self, at: usize) -> f32 {
        let (view, slot) = (self.view, &self.view.slots[at]);
        if at >= view.messages {
            return w::SITTING * self.own_match(at);
        }
        let asked = view.previous(at).filter(|&before| {
            let before = &view.slots[before];
            before.entry.manner.has_question && before.links.voice != slot.links.voice && !self.is_unwanted_machine(at)
        });
        w::REPLY * asked.map_or(0.0, |question| self.own_match(question))
            + w::SITTING * self.sittings[slot.links.sitting]
    }

    fn speaker(&self, at: usize) -> f32 {
        let slot = &self.view.slots[at];
        let subject = slot.record().memory().map(|memory| &memory.subject);
        let voice = slot.links.voice.map(|voice| &self.view.voices[voice].name);
        let is = |name| voice == Some(name) || subject == Some(name);
        // A summary has no speaker, and may tell of anyone.
        let anyone = slot.links.voice.is_none() && subject.is_none();
        match self.query.speakers.as_slice() {
            [] => w::SPEAKER * f32::from(self.means_owner && slot.record().by_owner),
            [only] => w::SPEAKER * f32::from(anyone || is(only)),
            [first, ..] => w::FIRST_SPEAKER * f32::from(anyone || is(first)),
        }
    }

    fn answers_when(&self, at: usize) -> bool {
        let slot = &self.view.slots[at];
        let names_a_time = self.view.slots[self.view.moment(at)].entry.manner.names_a_time;
        self.query.intent == Intent::When && names_a_time && !slot.record().is_machine_made()
    }

    /// How likely a message is to tell something, by its manner alone.
    fn substance(&self, at: usize) -> f32 {
        let slot = &self.view.slots[at];
        let standalone = w::STANDALONE + self.genre.first_person;
        if at >= self.view.messages {
            return if slot.record().record_type() == RecordType::Summary { w::SUMMARY } else { standalone };
        }
        let manner = slot.entry.manner;
        let opening = self.genre.opening * (-(slot.links.depth as f32) / w::OPENING_TURNS).exp();
        let halvings = (w::LENGTH_CAP as f32 / slot.entry.length().clamp(w::BRIEF, w::LENGTH_CAP) as f32).log2();
        let brevity = self.genre.brevity * halvings;
        if slot.record().is_machine_made() {
            // An assistant says "I" and names times whatever it has to say, so those tell nothing.
            return opening + brevity + if self.query.about_assistant { standalone } else { self.genre.machine_made };
        }
        opening
            + brevity
            + self.genre.first_person * f32::from(manner.first_person)
            + w::NAMES_A_TIME * f32::from(manner.names_a_time)
            + w::ENDS_IN_QUESTION * f32::from(manner.ends_in_question)
    }

    fn recency(&self, record: &Record) -> f32 {
        let weight = if self.query.intent == Intent::Latest { w::RECENCY_ASKED } else { w::RECENCY };
        weight / (1.0 + (self.newest - record.day).num_days().max(0) as f32 / w::RECENCY_DAYS)
    }

    fn is_unwanted_machine(&self, at: usize) -> bool {
        self.view.slots[at].record().is_machine_made() && !self.query.about_assistant
    }

    fn is_unwanted_past(&self, at: usize) -> bool {
        !self.query.is_about_past() && self.view.slots[at].is_outdated(self.as_of)
    }
}

fn importance(record: &Record) -> f32 {
    let memory = record.memory().filter(|memory| memory.status != Status::Archived);
    memory.map_or(0.0, |memory| w::IMPORTANCE * (if memory.pinned { 1.0 } else { memory.importance } - 0.5))
}

fn date_fit(record: &Record, wanted: &[DateSpan]) -> f32 {
    let days = |span: DateSpan| (span.end - span.start).num_days() as f32 + 1.0;
    let fit = |&span: &DateSpan| {
        let after = (record.day - span.end).num_days() as f32 / w::DAYS_TOLD_AFTER;
        let before = (span.start - record.day).num_days() as f32 / w::DAYS_TOLD_BEFORE;
        let told_then = (-after.max(before).max(0.0)).exp();
        // "Last year" overlaps each of its days, but says little about any one of them.
        let overlap = record.occurred().filter(|occurred| occurred.overlaps(span));
        told_then.max(overlap.map_or(0.0, |occurred| (days(span).max(w::DAYS_TOLD_AFTER) / days(occurred)).min(1.0)))
    };
    wanted.iter().map(fit).fold(0.0, f32::max)
}
