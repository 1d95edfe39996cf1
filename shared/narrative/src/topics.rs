//! What a segment is about, and whom and what it names.

use std::collections::{HashMap, HashSet};

use chrono::{Month, Weekday};
use itertools::Itertools;
use nightjar_core::{EntityKind, Mention};
use nightjar_language::{
    terms::{self, Term},
    words::{self, Token},
};
use nightjar_store::{Memory, Message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Segment, authored,
    points::weight,
    sentence::{CUES, is_informative},
};

const LONGEST_PHRASE: usize = 3;
const LONGEST_WORD: usize = 30;
/// Added for each word of a phrase after the first.
const SPECIFIC_BONUS: f32 = 0.4;
/// The weight of what a request names. What a memory names has that memory's.
const REQUESTED: f32 = 0.4;

/// A person, place or thing that was named.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Mentioned {
    pub name: String,
    /// How many messages name it.
    pub mentions: usize,
}

impl Segment {
    /// The things that memories and requests name: first those that mattered most, and that the talk kept returning to.
    pub(crate) fn topics(&self, limit: usize) -> Vec<String> {
        let remembered = self.standing().filter(|(message, _)| self.is_quotable(message));
        let remembered = remembered.flat_map(|(message, memory)| {
            things_in(memory, message).map(|thing| (thing.name.as_str(), weight(memory)))
        });
        let requested = self.requests().into_iter().flat_map(|asked| {
            let is_repeated = |phrase: &str| self.messages_with(phrase) > 1;
            let text = asked.request.words.text;
            [names_in(text), noun_phrases_in(text, is_repeated)].concat()
        });
        let spread = spread(self.quotable());
        let scored = remembered.chain(requested.map(|phrase| (phrase, REQUESTED))).filter_map(|(phrase, weight)| {
            let terms = Some(terms::terms(phrase)).filter(|terms| !terms.is_empty() && !self.is_speaker(phrase))?;
            let returns: f32 = terms.iter().map(|term| (spread.get(term).copied().unwrap_or(1) as f32).ln()).sum();
            let length = terms.len() as f32;
            Some((weight + returns / length.sqrt() + SPECIFIC_BONUS * (length - 1.0), phrase, terms))
        });

        let mut told = HashSet::new();
        let fresh = scored.sorted_by(|a, b| b.0.total_cmp(&a.0)).filter_map(|(_, phrase, terms)| {
            let is_new = terms.iter().filter(|term| !told.contains(*term)).count() * 2 > terms.len();
            is_new.then(|| told.extend(terms)).map(|()| phrase.to_owned())
        });
        fresh.take(limit).collect()
    }

    /// The latest named first.
    pub(crate) fn names(&self, limit: usize) -> Vec<Mentioned> {
        let named = self.human().flat_map(|message| {
            let written = authored::sentences(&message.content).flat_map(|sentence| names_in(sentence.text));
            // The parser also finds a name that opens its sentence.
            let read = self.memories_of(message).flat_map(move |memory| things_in(memory, message));
            written.chain(read.filter(|thing| thing.proper).map(|thing| thing.name.as_str()))
        });
        let latest = named.filter(|name| !self.is_speaker(name)).collect_vec().into_iter().rev();
        let mention = |name: &str| Mentioned { name: name.to_owned(), mentions: self.messages_with(name) };
        latest.unique_by(|name| name.to_lowercase()).take(limit).map(mention).collect()
    }

    fn messages_with(&self, phrase: &str) -> usize {
        self.quotable().filter(|message| message.content.contains(phrase)).count()
    }

    fn is_speaker(&self, phrase: &str) -> bool {
        self.people().iter().any(|name| name.to_lowercase().starts_with(&phrase.to_lowercase()))
    }
}

/// What the engine read as things in a memory, where its message has them in the same words.
fn things_in<'a>(memory: &'a Memory, message: &'a Message) -> impl Iterator<Item = &'a Mention> {
    let stated = memory.reading.statements.iter().flat_map(|one| one.object.iter().chain([&one.subject]));
    stated.chain(&memory.reading.mentions).filter(|thing| {
        let tokens = words::split(&thing.name);
        let longest = if thing.kind == EntityKind::Activity { 1 } else { LONGEST_PHRASE };
        let is_phrase = tokens.len() <= longest && tokens.iter().all(is_nominal);
        is_phrase && thing.kind != EntityKind::Value && !thing.is_owner && message.content.contains(&thing.name)
    })
}

/// How many messages use each term.
fn spread<'a>(messages: impl Iterator<Item = &'a Message>) -> HashMap<Term, usize> {
    messages.flat_map(|message| terms::terms(&message.content).into_iter().unique()).counts()
}

/// Runs of capitalised words, after the one that opens the sentence.
fn names_in(sentence: &str) -> Vec<&str> {
    let is_capital = |token: &Token| token.text.starts_with(char::is_uppercase) && token.text != "I";
    let is_name = |run: &&[Token]| is_capital(&run[0]) && run.len() <= LONGEST_PHRASE + 1 && run.iter().any(is_nominal);
    let tokens = words::split(sentence);
    let runs = tokens.chunk_by(|a, b| is_capital(a) && is_capital(b)).skip(1);
    runs.filter(is_name).filter_map(|run| text_of(sentence, run)).collect()
}

/// What follows an article or the like. With no parser to say where it ends, that is where the talk stops repeating it.
fn noun_phrases_in(sentence: &str, is_repeated: impl Fn(&str) -> bool) -> Vec<&str> {
    let tokens = words::split(sentence);
    let leads = tokens.iter().positions(|token| CUES.has("determiner", &token.text.to_lowercase()));
    let phrase = |lead: usize| {
        let rest = &tokens[lead + 1..];
        let run = &rest[..rest.iter().take_while(|token| is_nominal(token)).count()];
        let mut openings =
            (1..=run.len().min(LONGEST_PHRASE)).rev().filter_map(|length| text_of(sentence, &run[..length]));
        let is_short = run.len() < LONGEST_PHRASE;
        if is_short { text_of(sentence, run) } else { openings.find(|phrase| is_repeated(phrase)) }
    };
    leads.filter_map(phrase).collect()
}

fn text_of<'a>(sentence: &'a str, run: &[Token]) -> Option<&'a str> {
    sentence.get(run.first()?.range.start..run.last()?.range.end)
}

fn is_nominal(token: &Token) -> bool {
    let word = token.text.to_lowercase();
    let is_date = word.parse::<Weekday>().is_ok() || word.parse::<Month>().is_ok();
    word.starts_with(char::is_alphabetic)
        && (2..=LONGEST_WORD).contains(&word.len())
        && is_informative(&word)
        && !is_date
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_of_words_ends_where_the_talk_stops_repeating_it() {
        let sentence = "Does my coffee grinder suit an espresso machine, or should the kitchen shop replace it?";
        let found = noun_phrases_in(sentence, |phrase| "A coffee grinder needs burrs.".contains(phrase));
        assert_eq!(found, ["coffee grinder", "espresso machine"]);
    }

    #[test]
    fn a_name_is_whole_and_is_no_weekday_or_pronoun() {
        assert_eq!(names_in("Later I climbed Mount Whitney with Ana on Friday"), ["Mount Whitney", "Ana"]);
    }
}
