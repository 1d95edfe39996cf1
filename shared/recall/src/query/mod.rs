//! Reads a query: what it asks for, the days and the people that it names, and its parts.

mod intent;
mod parts;
mod speakers;

use std::{collections::HashSet, sync::LazyLock};

use chrono::{Month, NaiveDate};
use itertools::Itertools;
use nightjar_core::{DateSpan, Zone, clock};
use nightjar_language::{
    dates::{self, Found, Lean, Today},
    detect,
    terms::{self, Term},
};

use crate::{cues::Cues, view::Voice};

pub(crate) use nightjar_protocol::Intent;
pub(crate) use parts::{MAX_PARTS, parts};

/// The rest of a longer query is searched by meaning alone.
const MAX_TERMS: usize = 64;
const MAX_DATES: usize = 8;

static FILLER: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    include_str!("filler.txt").lines().filter(|line| !line.starts_with('#')).flat_map(|line| line.split(", ")).collect()
});

#[derive(Debug, Clone)]
pub(crate) struct Query {
    pub(crate) text: String,
    /// The text to embed.
    pub(crate) meaning: String,
    /// Its distinct keywords.
    pub(crate) terms: Vec<Term>,
    pub(crate) intent: Intent,
    pub(crate) today: NaiveDate,
    pub(crate) is_english: bool,
    /// Whether it asks what an assistant said.
    pub(crate) about_assistant: bool,
    pub(crate) first_person: bool,
    pub(crate) dates: Vec<DateSpan>,
    /// The speakers that it names, in the order in which it names them.
    pub(crate) speakers: Vec<String>,
}

impl Query {
    /// `last_said` is the latest day that the memory knows of.
    pub(crate) fn read(text: &str, voices: &[Voice], today: Today, last_said: Option<NaiveDate>) -> Self {
        let cues = Cues::of(text);
        let intents = [
            (cues.asks_when, Intent::When),
            (cues.asks_list, Intent::List),
            (cues.asks_latest, Intent::Latest),
            (cues.asks_past, Intent::Past),
        ];
        let found =
            dates::find(text, today, if cues.asks_ahead && !cues.asks_past { Lean::Future } else { Lean::Past });
        let mut undated = text.to_owned();
        found.iter().rev().for_each(|date| undated.replace_range(date.range.clone(), " "));
        let speakers: Vec<_> = speakers::named(&undated, voices).into_iter().map(|voice| &voices[voice]).collect();

        // Dates and speakers are matched as what they are, and count as words only when nothing else is left.
        let names: Vec<_> = speakers.iter().flat_map(|voice| voice.called.iter().chain([&voice.name])).collect();
        let names: Vec<_> = names.into_iter().flat_map(|name| terms::terms(name)).collect();
        let mut terms = terms::terms(&without_filler(&undated));
        terms.retain(|term| !names.contains(term));
        let of_time = intent::of_time(cues, &terms, found.iter().any(|date| date.span.end < today.day));
        let (terms, meaning) = if terms.is_empty() {
            (terms::terms(text), text.to_owned())
        } else {
            (terms, speakers::in_first_person(text, &speakers))
        };
        let last_said = last_said.filter(|_| of_time.is_none());
        Self {
            text: text.to_owned(),
            meaning,
            terms: terms.into_iter().unique().take(MAX_TERMS).collect(),
            intent: of_time
                .or(intents.into_iter().find_map(|(cued, intent)| cued.then_some(intent)))
                .unwrap_or_default(),
            today: today.day,
            is_english: detect::language(text).is_english(),
            about_assistant: cues.asks_assistant,
            first_person: cues.first_person,
            dates: found.iter().take(MAX_DATES).map(|date| within_history(date, text, today, last_said)).collect(),
            speakers: speakers.into_iter().map(|voice| voice.name.clone()).collect(),
        }
    }

    pub(crate) fn is_about_past(&self) -> bool {
        matches!(self.intent, Intent::Past | Intent::When) || self.dates.iter().any(|days| days.start < self.today)
    }
}

/// The chats that a query asks about. Episodes tell of those better than single messages do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chats {
    Last,
    OnTopic,
}

impl Chats {
    pub fn asked_for(query: &str) -> Option<Self> {
        let cues = Cues::of(query);
        let is_last =
            || Query::read(query, &[], Today::at(clock::now(), Zone::default()), None).intent == Intent::LastChat;
        (cues.asks_last_chat && cues.about_chats).then(|| if is_last() { Self::Last } else { Self::OnTopic })
    }
}

fn without_filler(text: &str) -> String {
    let words = terms::words(text);
    let is_filler = |at: usize| {
        words.get(at..at + 2).is_some_and(|pair| FILLER.contains(&*pair.join(" "))) || FILLER.contains(&*words[at])
    };
    (0..words.len()).filter(|&at| !is_filler(at)).map(|at| &words[at]).join(" ")
}

/// A bare "in June", asked of a history that ended before this June, means the last June of that history.
fn within_history(date: &Found, text: &str, today: Today, last_said: Option<NaiveDate>) -> DateSpan {
    let wording = &text[date.range.clone()];
    let words = terms::words(wording);
    let names_month = words.iter().any(|word| word.parse::<Month>().is_ok());
    let is_bare = names_month && !words.iter().any(|word| matches!(word.as_str(), "last" | "this" | "next"));
    let reread =
        |day| dates::find(&format!("in {wording}"), Today { day, ..today }, Lean::Past).first().map(|found| found.span);
    last_said.filter(|last| is_bare && *last < date.span.start).and_then(reread).unwrap_or(date.span)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Query {
        let voices = ["Ben", "Maya Silva", "Will"].map(|name| Voice::new(name, true));
        let today = Today { day: "2026-08-10".parse().unwrap(), zone: "Europe/Lisbon".parse().unwrap() };
        Query::read(text, &voices, today, "2023-10-01".parse().ok())
    }

    fn span(start: &str, end: &str) -> DateSpan {
        DateSpan { start: start.parse().unwrap(), end: end.parse().unwrap() }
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
    fn a_query_asks_for_a_time_only_if_it_names_no_topic() {
        for text in ["What did we discuss last time?", "hi, where did we leave off", "Remind me of our previous chat"] {
            assert_eq!(read(text).intent, Intent::LastChat, "{text}");
        }
        for text in ["What's coming up this week?", "Do I have anything on Friday?", "any plans for the weekend"] {
            assert_eq!(read(text).intent, Intent::Upcoming, "{text}");
        }
        assert_eq!(read("Am I free on Friday?").dates, [span("2026-08-14", "2026-08-14")]);
        for text in ["Which wine did we pick last time?", "When did we last talk?", "What was on my calendar in May?"] {
            assert!(!matches!(read(text).intent, Intent::LastChat | Intent::Upcoming), "{text}");
        }
    }

    #[test]
    fn a_relative_date_counts_from_today_and_a_bare_month_from_the_history() {
        assert_eq!(read("What did I read last March?").dates, [span("2026-03-01", "2026-03-31")]);
        assert_eq!(read("What did I read in June?").dates, [span("2023-06-01", "2023-06-30")]);
        assert_eq!(read("What did I read in June 2025?").dates, [span("2025-06-01", "2025-06-30")]);
    }

    #[test]
    fn dates_and_speakers_are_not_keywords_unless_nothing_else_is() {
        assert_eq!(read("What kind of bread did maya bake on 3 May 2023?").terms, terms::terms("bread bake"));
        assert_eq!(read("What is my blood type?").terms, terms::terms("blood type"));
        assert_eq!(read("Who is Maya?").terms, terms::terms("Maya"));
        assert_eq!(read("What did Maya give Ben?").speakers, ["Maya Silva", "Ben"]);
    }

    #[test]
    fn a_query_is_embedded_as_its_speaker_would_put_it() {
        assert_eq!(read("What is Maya Silva’s job?").meaning, "What is my job?");
        assert_eq!(read("Who called Ben?").meaning, "Who called I?");
        assert_eq!(read("Where does Ana live?").meaning, "Where does Ana live?");
    }

    #[test]
    fn a_name_that_is_also_a_common_word_needs_its_capital() {
        assert!(read("Will it rain? Where will we go?").speakers.is_empty());
        assert_eq!(read("Where does Will live?").speakers, ["Will"]);
    }
}
