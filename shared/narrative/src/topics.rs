//! What a stretch is about, and whom and what it names.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use nightjar_core::EntityKind;
use nightjar_language::{
    terms::{self, Term},
    words::{self, Token},
};
use nightjar_store::Message;
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    Stretch,
    cues::{CUES, Sentence, is_telling, is_vague},
    points::is_english,
};

const LONGEST_PHRASE: usize = 3;
const LONGEST_WORD: usize = 30;
/// Added for a name, and for each word of a phrase after the first.
const SPECIFIC_BONUS: f32 = 0.4;
/// From this many of people's messages on, a common noun that only one of them uses was said in passing.
const LONG_CHAT: usize = 5;
/// Endings of words that can describe a topic but not be one.
const NOT_NOUNS: [&str; 7] = ["ful", "ous", "able", "ible", "less", "iest", "tive"];

/// A phrase, as a message has it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Topic<'a> {
    pub phrase: &'a str,
    pub message: &'a Message,
    is_name: bool,
}

/// A person, place or thing that was named.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub struct Mentioned {
    pub name: String,
    /// How many messages name it.
    pub mentions: usize,
}

impl Stretch {
    /// The phrases that the talk kept returning to, most of all first. None repeats another, or anything in `told`.
    pub(crate) fn topics(&self, told: &str, limit: usize) -> Vec<Topic<'_>> {
        let (spread, own_spread) = (spread(self.quotable()), spread(self.human()));
        let can_choose = !told.is_empty() || self.human().count() >= LONG_CHAT;
        let is_passing = |topic: &Topic, terms: &[Term]| match terms {
            [only] => can_choose && !topic.is_name && own_spread.get(only).is_none_or(|&count| count < 2),
            _ => terms.is_empty(),
        };
        let score = |topic: &Topic, terms: &[Term]| {
            let returns: f32 = terms.iter().map(|term| (spread.get(term).copied().unwrap_or(1) as f32).ln()).sum();
            let specifics = terms.len() - 1 + usize::from(topic.is_name);
            returns / (terms.len() as f32).sqrt() + SPECIFIC_BONUS * specifics as f32
        };
        let phrases = self.phrases().into_iter().map(|topic| (topic, terms::terms(topic.phrase)));
        let scored = phrases
            .filter(|(topic, terms)| !is_passing(topic, terms))
            .map(|(topic, terms)| (score(&topic, &terms), topic, terms));

        let mut told: HashSet<_> = terms::terms(told).into_iter().collect();
        let fresh = scored.sorted_by(|a, b| b.0.total_cmp(&a.0)).filter_map(|(_, topic, terms)| {
            let is_new = terms.iter().filter(|term| !told.contains(term)).count() * 2 > terms.len();
            is_new.then(|| told.extend(terms)).map(|()| topic)
        });
        fresh.take(limit).collect()
    }

    /// The latest named first.
    pub(crate) fn names(&self, limit: usize) -> Vec<Mentioned> {
        let named = self.phrases().into_iter().rev().filter(|topic| topic.is_name);
        let mention = |topic: Topic| Mentioned {
            name: topic.phrase.to_owned(),
            mentions: self.quotable().filter(|message| message.content.contains(topic.phrase)).count(),
        };
        named.unique_by(|topic| topic.phrase.to_lowercase()).take(limit).map(mention).collect()
    }

    /// The names and noun phrases in people's messages, but for the speakers' own names.
    fn phrases(&self) -> Vec<Topic<'_>> {
        let people: Vec<_> = self.people().iter().map(|name| name.to_lowercase()).collect();
        let is_speaker = |phrase: &str| people.iter().any(|name| name.starts_with(&phrase.to_lowercase()));
        let mut topics = Vec::new();
        for message in self.human() {
            let in_english = is_english(message);
            for sentence in Sentence::all(&message.content) {
                let tokens = words::split(sentence.text);
                let topic = |run: &[Token], is_name| {
                    let phrase = sentence.text.get(run.first()?.range.start..run.last()?.range.end)?;
                    Some(Topic { phrase, message, is_name })
                };
                topics.extend(names_in(&tokens).filter_map(|run| topic(run, true)));
                topics.extend(noun_phrases_in(&tokens).filter(|_| in_english).filter_map(|run| topic(run, false)));
            }
            topics.extend(self.objects_of(message));
        }
        topics.retain(|topic| !is_speaker(topic.phrase));
        topics
    }

    /// What the engine read as things in a message. It finds those that open a sentence or have no article.
    fn objects_of<'a>(&'a self, message: &'a Message) -> impl Iterator<Item = Topic<'a>> {
        let statements = self.memories_of(message).flat_map(|memory| &memory.reading.statements);
        let things = statements.flat_map(|statement| statement.object.iter().chain([&statement.subject]));
        things.filter(|thing| thing.kind != EntityKind::Value && !thing.is_owner).filter_map(|thing| {
            let at = message.content.find(&thing.name)?;
            let tokens = words::split(&thing.name);
            let is_plain = thing.kind != EntityKind::Activity || tokens.len() == 1;
            let is_phrase = is_plain && tokens.len() <= LONGEST_PHRASE && tokens.iter().all(is_nominal);
            let phrase = &message.content[at..at + thing.name.len()];
            is_phrase.then_some(Topic { phrase, message, is_name: thing.proper })
        })
    }
}

/// How many messages use each term.
fn spread<'a>(messages: impl Iterator<Item = &'a Message>) -> HashMap<Term, usize> {
    messages.flat_map(|message| terms::terms(&message.content).into_iter().unique()).counts()
}

/// Runs of capitalised words, after the one that opens the sentence.
fn names_in<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    let is_capital = |token: &Token| token.text.starts_with(char::is_uppercase) && token.text.len() <= LONGEST_WORD;
    let runs = tokens.chunk_by(move |a, b| is_capital(a) && is_capital(b)).skip(1);
    runs.filter(move |run| {
        let is_name = is_capital(&run[0]) && run.iter().any(|token| is_telling(&token.text.to_lowercase()));
        is_name && run.len() <= LONGEST_PHRASE + 1 && run.iter().all(|token| token.text != "I")
    })
}

/// What follows an article or the like, less its vague opening: "a great new *coffee grinder*".
fn noun_phrases_in<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    let leads = tokens.iter().positions(|token| CUES.has("determiner", &token.text.to_lowercase()));
    leads.filter_map(|lead| {
        let rest = &tokens[lead + 1..];
        let rest = &rest[rest.iter().take_while(|token| is_vague(&token.text.to_lowercase())).count()..];
        let (run, after) = rest.split_at(rest.iter().take_while(|token| is_nominal(token)).count());
        let head = run.last()?.text;
        // In "a brighter future" the run stops short of its noun.
        let is_whole = !after.first().is_some_and(|next| is_vague(&next.text.to_lowercase()));
        let is_noun = !NOT_NOUNS.iter().any(|ending| head.ends_with(ending));
        (is_whole && is_noun && run.len() <= LONGEST_PHRASE).then_some(run)
    })
}

fn is_nominal(token: &Token) -> bool {
    let word = token.text.to_lowercase();
    let is_adverb = word.ends_with("ly") && word.len() > 4 && !word.ends_with("mily");
    let is_verb = !word.ends_with('s') && !word.ends_with("ing") && words::base_of(&word) != word;
    let is_word = word.starts_with(char::is_alphabetic) && (2..=LONGEST_WORD).contains(&word.len());
    is_word && is_telling(&word) && (token.text != word || !(is_adverb || is_verb))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown<'t>(runs: impl Iterator<Item = &'t [Token<'t>]>) -> Vec<String> {
        runs.map(|run| run.iter().map(|token| token.text).join(" ")).collect()
    }

    #[test]
    fn a_noun_phrase_loses_its_padding_and_stops_at_a_verb() {
        let tokens =
            words::split("My coffee grinder broke, so I want a great new espresso machine for a brighter future");
        assert_eq!(shown(noun_phrases_in(&tokens)), ["coffee grinder", "espresso machine"]);
    }

    #[test]
    fn a_name_is_whole_and_is_no_weekday_or_pronoun() {
        let tokens = words::split("Later I climbed Mount Whitney with Ana on Friday");
        assert_eq!(shown(names_in(&tokens)), ["Mount Whitney", "Ana"]);
    }
}
