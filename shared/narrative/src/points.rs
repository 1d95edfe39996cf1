//! The things that could be told of a stretch, and the choice of those that fit.

use std::collections::HashSet;

use nightjar_core::{Kind, Role, Status};
use nightjar_language::{
    detect,
    terms::{self, Term},
};
use nightjar_store::{Memory, Message};

use crate::{
    Stretch, count_words,
    cues::Sentence,
    prose::{capitalised, joined},
};

/// A liking is seldom news.
const PREFERENCE_WEIGHT: f32 = 0.7;
/// Added for a decision or an insight.
const TURNING_POINT_BONUS: f32 = 0.2;
/// For a sentence that is quoted, because no memory was read from it.
const QUOTE_WEIGHT: f32 = 0.4;
/// At 0 the weightiest point wins, and at 1 the one that says most for each word.
const THRIFT: f32 = 0.6;
/// A point with a smaller share of new terms repeats what has been told.
const LEAST_NOVELTY: f32 = 0.4;

/// One sentence that could be told.
#[derive(Debug, Clone)]
pub struct Point<'a> {
    pub text: String,
    pub message: &'a Message,
    /// `None` where it quotes the message.
    pub memory: Option<&'a Memory>,
    /// The words of the message that it quotes.
    pub(crate) quote: &'a str,
    pub(crate) weight: f32,
}

impl Stretch {
    /// What people's messages gave to remember. Where the engine could not read the language, their own sentences.
    pub(crate) fn points(&self) -> Vec<Point<'_>> {
        let remembered = self.messages.iter().flat_map(|message| {
            let standing = self.memories_of(message).filter(|memory| !self.takes_back(memory));
            standing.map(move |memory| Point {
                text: memory.content.clone(),
                message,
                memory: Some(memory),
                quote: "",
                weight: weight(memory),
            })
        });
        let is_unread = |message: &&Message| self.memories_of(message).next().is_none() && !is_english(message);
        let unread = self.human().filter(is_unread).flat_map(|message| {
            let told = Sentence::all(&message.content).filter(Sentence::has_substance);
            told.map(|sentence| self.quoting(message, "said", sentence.text))
        });
        remembered.chain(unread).collect()
    }

    /// The first thing that each message asked of the assistant.
    pub(crate) fn requests(&self) -> Vec<Point<'_>> {
        let has_assistant = self.messages.iter().any(|message| message.role == Role::Assistant);
        let asked = self.human().filter(|_| has_assistant).filter_map(|message| {
            let requests = Sentence::all(&message.content).filter(Sentence::is_request);
            let first = requests.min_by_key(|sentence| !sentence.is_question())?;
            Some(self.quoting(message, "asked", first.text))
        });
        asked.collect()
    }

    /// The points that tell most in this many words, in the third person and in the order in which they were said.
    pub fn highlights(&self, max_words: usize) -> Vec<Point<'_>> {
        choose([self.points(), self.requests()].concat(), max_words)
    }

    /// Points as one paragraph. A subject is not repeated where two sentences can share it.
    pub(crate) fn paragraph(&self, points: &[Point], subject_of: impl Fn(&Message) -> Option<String>) -> String {
        let mut sentences: Vec<String> = Vec::new();
        for point in points {
            let subject = subject_of(point.message).unwrap_or_else(|| capitalised(self.speaker(point.message)));
            match sentences.last_mut().and_then(|last| Some((joined(last, &point.text, &subject)?, last))) {
                Some((both, last)) => *last = both,
                None => sentences.push(point.text.clone()),
            }
        }
        sentences.join(" ")
    }

    fn quoting<'a>(&self, message: &'a Message, verb: &str, quote: &'a str) -> Point<'a> {
        let text = format!("{} {verb}: \"{quote}\"", capitalised(self.speaker(message)));
        Point { text, message, memory: None, quote, weight: QUOTE_WEIGHT }
    }

    /// Whether something later in this same stretch put the memory right. What changed afterwards was still so then.
    fn takes_back(&self, memory: &Memory) -> bool {
        memory.status == Status::Superseded
            && memory.kind != Kind::Event
            && self.memories.iter().any(|later| Some(later.id) == memory.superseded_by)
    }
}

pub(crate) fn is_english(message: &Message) -> bool {
    detect::language(&message.content).is_english()
}

fn weight(memory: &Memory) -> f32 {
    let sentence = Sentence::new(&memory.content);
    let bonus = if sentence.has("insight") || sentence.has("resolve") { TURNING_POINT_BONUS } else { 0.0 };
    (memory.importance + bonus) * if memory.kind == Kind::Preference { PREFERENCE_WEIGHT } else { 1.0 }
}

/// Takes the point that adds most for its length, again and again, and gives them in the order in which they were said.
pub(crate) fn choose(points: Vec<Point<'_>>, max_words: usize) -> Vec<Point<'_>> {
    let mut candidates: Vec<_> = points.into_iter().map(Candidate::new).collect();
    let (mut chosen, mut told, mut room) = (Vec::new(), HashSet::new(), max_words);
    loop {
        candidates.retain(|candidate| candidate.words <= room);
        let gains = candidates.iter().enumerate().filter_map(|(at, candidate)| Some((at, candidate.gain(&told)?)));
        // Of equals the earlier wins, and `max_by` keeps the last.
        let Some((best, _)) = gains.rev().max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        let Candidate { point, terms, words } = candidates.remove(best);
        told.extend(terms);
        room -= words;
        chosen.push(point);
    }
    chosen.sort_by_key(|point| (point.message.said_at, point.message.ordinal, point.part()));
    chosen
}

impl Point<'_> {
    /// Its place in its message: memories first, then quotes.
    fn part(&self) -> (bool, usize) {
        match self.memory {
            Some(memory) => (false, memory.part.unsigned_abs() as usize),
            None => (true, self.message.content.find(self.quote).unwrap_or_default()),
        }
    }
}

struct Candidate<'a> {
    point: Point<'a>,
    terms: HashSet<Term>,
    words: usize,
}

impl<'a> Candidate<'a> {
    fn new(point: Point<'a>) -> Self {
        Self { terms: terms::terms(&point.text).into_iter().collect(), words: count_words(&point.text), point }
    }

    fn gain(&self, told: &HashSet<Term>) -> Option<f32> {
        let new = self.terms.difference(told).count() as f32;
        let is_new = new > 0.0 && new >= LEAST_NOVELTY * self.terms.len() as f32;
        is_new.then(|| self.point.weight * (new / self.words as f32).powf(THRIFT))
    }
}
