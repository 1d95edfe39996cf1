//! Reads a query: what it asks for, the days and the people that it names, and its parts.

mod parts;

use chrono::{Month, NaiveDate};
use nightjar_core::DateSpan;
use nightjar_language::{
    dates::{self, Found, Lean},
    terms::{self, Term},
};
pub(crate) use parts::parts;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{cues::Cues, view::Voice};

/// The rest of a longer query is searched by meaning alone.
const MAX_TERMS: usize = 64;

/// What kind of answer a query is after.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    /// A time or a duration: "When did I move?"
    When,
    /// Several things: "What are my hobbies?"
    List,
    /// How things stand now: "Where do I work these days?"
    Latest,
    /// How things were: "Where did I use to live?"
    Past,
    #[default]
    General,
}

#[derive(Debug, Clone)]
pub(crate) struct Query {
    pub(crate) intent: Intent,
    /// Whether it asks what an assistant said.
    pub(crate) about_assistant: bool,
    pub(crate) first_person: bool,
    pub(crate) dates: Vec<DateSpan>,
    pub(crate) text: String,
    /// The text without its dates, which are matched as days and not as words.
    undated: String,
}

impl Query {
    /// `last_said` is the latest day that the memory knows of.
    pub(crate) fn read(text: &str, today: NaiveDate, last_said: Option<NaiveDate>) -> Self {
        let cues = Cues::of(text);
        let intents = [
            (cues.asks_when, Intent::When),
            (cues.asks_list, Intent::List),
            (cues.asks_latest, Intent::Latest),
            (cues.asks_past, Intent::Past),
        ];
        let found = dates::find(text, today, Lean::Past);
        let mut undated = text.to_owned();
        found.iter().rev().for_each(|date| undated.replace_range(date.range.clone(), " "));
        Self {
            intent: intents.into_iter().find_map(|(cued, intent)| cued.then_some(intent)).unwrap_or_default(),
            about_assistant: cues.asks_assistant,
            first_person: cues.first_person,
            dates: found.iter().map(|date| within_history(date, text, last_said)).collect(),
            text: text.to_owned(),
            undated,
        }
    }

    /// The voices that it names, in the order in which it names them.
    pub(crate) fn speakers(&self, voices: &[Voice]) -> Vec<usize> {
        let words = terms::words(&self.undated);
        let place = |voice: &Voice| {
            let first = terms::words(&voice.name).into_iter().next().filter(|_| voice.is_human)?;
            let at = words.iter().position(|word| *word == first)?;
            // "Will" is a name only where a capital sets it apart from the verb.
            let is_plain = !terms::terms(&first).is_empty();
            let capitalised = || voice.name.split(' ').next().is_some_and(|name| self.undated.rfind(name) > Some(0));
            (is_plain || (first.len() > 1 && capitalised())).then_some(at)
        };
        let mut named: Vec<_> = voices.iter().enumerate().filter_map(|(n, voice)| Some((place(voice)?, n))).collect();
        named.sort_unstable();
        named.into_iter().map(|(_, voice)| voice).collect()
    }

    /// Its distinct keywords. People rarely say their own name, so a speaker's is one only if nothing else is left.
    pub(crate) fn terms(&self, voices: &[Voice]) -> Vec<Term> {
        let names: Vec<_> = self.speakers(voices).into_iter().flat_map(|n| terms::terms(&voices[n].name)).collect();
        let mut terms = terms::terms(&self.undated);
        if terms.is_empty() {
            terms = terms::terms(&self.text);
        }
        if terms.iter().any(|term| !names.contains(term)) {
            terms.retain(|term| !names.contains(term));
        }
        itertools::Itertools::unique(terms.into_iter()).take(MAX_TERMS).collect()
    }
}

/// A bare "in June", asked of a history that ended before this June, means the last June of that history.
fn within_history(date: &Found, text: &str, last_said: Option<NaiveDate>) -> DateSpan {
    let wording = &text[date.range.clone()];
    let words = terms::words(wording);
    let names_month = words.iter().any(|word| word.parse::<Month>().is_ok());
    let is_bare = names_month && !words.iter().any(|word| matches!(word.as_str(), "last" | "this" | "next"));
    let reread = |last| dates::find(wording, last, Lean::Past).first().map(|found| found.span);
    last_said.filter(|last| is_bare && *last < date.span.start).and_then(reread).unwrap_or(date.span)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Query {
        Query::read(text, "2026-08-10".parse().unwrap(), "2023-10-01".parse().ok())
    }

    fn span(start: &str, end: &str) -> DateSpan {
        DateSpan { start: start.parse().unwrap(), end: end.parse().unwrap() }
    }

    fn humans(names: &[&str]) -> Vec<Voice> {
        names.iter().map(|&name| Voice { name: name.into(), is_human: true }).collect()
    }

    #[test]
    fn the_intent_is_read_from_the_wording() {
        assert_eq!(read("When did I move?").intent, Intent::When);
        assert_eq!(read("What do I eat when I travel?").intent, Intent::General);
        assert_eq!(read("What are my hobbies?").intent, Intent::List);
        assert_eq!(read("Where do I work these days?").intent, Intent::Latest);
        assert_eq!(read("Where did I use to live?").intent, Intent::Past);
        assert!(read("Which wine did you recommend?").about_assistant);
    }

    #[test]
    fn a_relative_date_counts_from_today_and_a_bare_month_from_the_history() {
        assert_eq!(read("What did I read last March?").dates, [span("2026-03-01", "2026-03-31")]);
        assert_eq!(read("What did I read in June?").dates, [span("2023-06-01", "2023-06-30")]);
        assert_eq!(read("What did I read in June 2025?").dates, [span("2025-06-01", "2025-06-30")]);
    }

    #[test]
    fn dates_and_speakers_are_not_keywords_unless_nothing_else_is() {
        let voices = humans(&["Ben", "Maya Silva"]);
        assert_eq!(read("What did maya bake on 3 May 2023?").terms(&voices), terms::terms("bake"));
        assert_eq!(read("Who is Maya?").terms(&voices), terms::terms("Maya"));
        assert_eq!(read("What did Maya give Ben?").speakers(&voices), [1, 0]);
    }

    #[test]
    fn a_name_that_is_also_a_common_word_needs_its_capital() {
        assert!(read("Will it rain? Where will we go?").speakers(&humans(&["Will"])).is_empty());
        assert_eq!(read("Where does Will live?").speakers(&humans(&["Will"])), [0]);
    }
}
