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
    cues::{CUES, Sentence, is_vague},
    prose::{capitalised, carried_on, joined},
};

/// A liking is seldom news.
const PREFERENCE_WEIGHT: f32 = 0.7;
/// Added for a decision or an insight.
const TURNING_POINT_BONUS: f32 = 0.2;
/// For a sentence that is quoted, because no memory was read from it.
const QUOTE_WEIGHT: f32 = 0.4;
/// A chat's first message tends to say what it is for.
const OPENING_WEIGHT: f32 = 1.4;
/// A memory below this, such as that a photo was shared, is worth finding but not worth telling.
const LEAST_IMPORTANCE: f32 = 0.18;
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
            standing.filter_map(move |memory| {
                Some(Point { text: wording(memory)?, message, memory: Some(memory), quote: "", weight: weight(memory) })
            })
        });
        let is_unread = |message: &&Message| self.memories_of(message).next().is_none() && !is_english(message);
        let unread = self.human().filter(is_unread).flat_map(|message| {
            let told = Sentence::all(&message.content).filter(Sentence::has_substance);
            told.map(|sentence| self.quoting(message, &sentence))
        });
        remembered.chain(unread).collect()
    }

    /// The first thing that each message asked of the assistant.
    pub(crate) fn requests(&self) -> Vec<Point<'_>> {
        let has_assistant = self.messages.iter().any(|message| message.role == Role::Assistant);
        let asked = self.human().filter(|_| has_assistant).filter_map(|message| {
            let requests = Sentence::all(&message.content).filter(Sentence::is_request);
            let first = requests.min_by_key(|sentence| !sentence.is_question())?;
            Some(self.quoting(message, &first))
        });
        asked.collect()
    }

    /// The points that tell most in this many words, in the third person and in the order in which they were said.
    pub fn highlights(&self, max_words: usize) -> Vec<Point<'_>> {
        let mut points = [self.points(), self.requests()].concat();
        let opening = self.human().next().map(|message| message.id);
        points
            .iter_mut()
            .filter(|point| Some(point.message.id) == opening)
            .for_each(|point| point.weight *= OPENING_WEIGHT);
        choose(points, max_words)
    }

    /// Points as one paragraph. A subject is not repeated where two sentences of one kind can share it.
    pub(crate) fn paragraph(&self, points: &[Point], subject_of: impl Fn(&Message) -> Option<String>) -> String {
        let (mut sentences, mut last_kind, mut last_text) = (Vec::<String>::new(), None, "");
        for point in points {
            let subject = subject_of(point.message).unwrap_or_else(|| capitalised(self.speaker(point.message)));
            let kind = point.memory.map(|memory| memory.kind);
            let last = sentences.last_mut().filter(|_| kind == last_kind);
            match last.and_then(|last| Some((joined(last, &point.text, &subject)?, last))) {
                Some((both, last)) => *last = both,
                None => sentences.push(carried_on(last_text, &point.text).unwrap_or_else(|| point.text.clone())),
            }
            (last_kind, last_text) = (kind, &point.text);
        }
        sentences.join(" ")
    }

    fn quoting<'a>(&self, message: &'a Message, sentence: &Sentence<'a>) -> Point<'a> {
        let (verb, quote) = (if sentence.is_question() { "asked" } else { "said" }, sentence.text);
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

/// A memory as it is told, or `None` if it is not worth telling.
fn wording(memory: &Memory) -> Option<String> {
    standing_alone(&memory.content).filter(|_| memory.importance >= LEAST_IMPORTANCE)
}

/// Leaves out banter. An answer is told without its question, unless it leans on that.
fn standing_alone(memory: &str) -> Option<String> {
    let answered = memory.strip_prefix("Asked \"").and_then(|rest| rest.split_once("\", "));
    if let Some((_, reply)) = answered {
        let answer = Sentence::new(reply.split_once('"')?.1);
        let leans = answer.words.iter().any(|word| CUES.has("leaning", word));
        let is_news = answer.has_substance() && !answer.has("exclamation");
        return is_news.then(|| if leans { memory.to_owned() } else { capitalised(reply) });
    }
    let sentence = Sentence::new(memory);
    let mut words = sentence.words.iter().filter(|word| word.starts_with(char::is_alphabetic));
    let is_banter = sentence.has("opinion") && words.next_back().is_some_and(|last| is_vague(last));
    (!is_banter).then(|| memory.replace(" will make sure to ", " will "))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn banter_is_dropped_and_an_answer_keeps_only_a_question_that_it_needs() {
        let told = standing_alone(r#"Asked "Where to?", Jon said "Barcelona has fine beaches.""#);
        assert_eq!(told.unwrap(), r#"Jon said "Barcelona has fine beaches.""#);
        let leaning = r#"Asked "Who wrote the note?", Jon said "Cindy from the shelter wrote it.""#;
        assert_eq!(standing_alone(leaning).unwrap(), leaning);
        assert_eq!(standing_alone(r#"Asked "Any news?", Jon said "Oops, sorry about the car accident!""#), None);
        assert_eq!(standing_alone("Jon thinks that winning the cup is awesome."), None);
        assert_eq!(standing_alone("Jon will make sure to book a site.").unwrap(), "Jon will book a site.");
    }
}
