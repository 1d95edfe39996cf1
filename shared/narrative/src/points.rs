//! The things that could be told of a segment, and how much each matters.

use chrono::TimeDelta;
use itertools::Itertools;
use nightjar_core::{EntityKind, Essential, Kind, Mention, Status};
use nightjar_language::detect;
use nightjar_store::{Memory, Message};

use crate::{
    Segment, authored,
    prose::{carried_on, joined, quoted, sentence},
    sentence::Sentence,
    voice::Voice,
};

/// A memory's importance says how long it is worth knowing. These say how much of that is news, by its kind.
const EVENT: f32 = 1.25;
const PLAN: f32 = 1.0;
const FACT: f32 = 0.85;
const TASTE: f32 = 0.65;
/// Added to the importance of a matter of health, and of one of home, work or family.
const HEALTH: f32 = 0.3;
const ESSENTIAL: f32 = 0.2;
/// The share of its weight that is left to what had been said before.
const REPEAT: f32 = 0.5;
/// An event that was over this long before it was told is background, like a fact.
const NEWS_LASTS: TimeDelta = TimeDelta::days(45);
/// The weight of a sentence in a language that gives no memories.
const UNREAD: f32 = 0.4;
/// The share of a memory's weight that its details have, which is too little to take the room of any news.
const DETAIL: f32 = 0.05;

/// One sentence that could be told.
#[derive(Debug, Clone)]
pub struct Point<'a> {
    pub text: String,
    pub message: &'a Message,
    /// `None` where it is taken straight from the message.
    pub(crate) memory: Option<&'a Memory>,
    /// The words of the message that it rests on.
    pub(crate) quote: &'a str,
    pub(crate) weight: f32,
}

impl Segment {
    /// What people's messages gave to remember. Where the engine could not read the language, their own sentences.
    pub(crate) fn news(&self, voice: Voice) -> Vec<Point<'_>> {
        let remembered = self.standing().map(|(message, memory)| Point {
            text: self.wording(message, memory, voice),
            message,
            memory: Some(memory),
            quote: self.source_of(memory),
            weight: weight(memory),
        });
        let unread = self.human().filter(|message| self.is_unread(message)).flat_map(|message| {
            let told = authored::sentences(&message.content).filter(Sentence::has_substance);
            told.map(move |said| self.quoting(message, &said, voice))
        });
        remembered.chain(unread).collect()
    }

    /// What else people said of themselves as they told each other their news, in their own words. In a chat with the
    /// assistant, the rest of such a message is a request or a text to work on.
    pub(crate) fn details(&self, voice: Voice) -> Vec<Point<'_>> {
        let people = self.people();
        let is_detail = |said: &Sentence| {
            let addresses = said.has("addressee") || people.iter().any(|person| said.text.contains(person));
            said.has("oneself") && said.has_substance() && !addresses && !said.has_question_mark()
        };
        let mut details = Vec::new();
        for (message, memory) in self.standing().unique_by(|(message, _)| message.id) {
            if self.is_quotable(message) && !self.is_for_assistant(message) {
                let told = authored::sentences(&message.content).filter(|said| !self.gave_memory(message, said.text));
                let detail = |said| Point { weight: DETAIL * weight(memory), ..self.quoting(message, &said, voice) };
                details.extend(told.filter(is_detail).map(detail));
            }
        }
        details
    }

    pub(crate) fn is_unread(&self, message: &Message) -> bool {
        self.memories_of(message).next().is_none() && !detect::language(&message.content).is_english()
    }

    pub(crate) fn quoting<'a>(&self, message: &'a Message, said: &Sentence<'a>, voice: Voice) -> Point<'a> {
        let verb = if said.has_question_mark() { "asked" } else { "said" };
        let text = if voice.is_of(message) {
            sentence(said.text)
        } else {
            sentence(&format!("{} {verb}: {}", self.speaker(message), quoted(said.text)))
        };
        Point { text, message, memory: None, quote: said.text, weight: UNREAD }
    }

    /// Points as one paragraph. A subject is not repeated where two sentences of one kind can share it.
    pub(crate) fn paragraph(&self, points: &[Point], voice: Voice) -> String {
        let (mut sentences, mut last_kind, mut last_text) = (Vec::<String>::new(), None, "");
        for point in points {
            let (subject, kind) = (self.subject(point.message, voice), point.memory.map(|memory| memory.kind));
            let last = sentences.last_mut().filter(|_| kind.is_some() && kind == last_kind);
            match last.and_then(|last| Some((joined(last, &point.text, &subject)?, last))) {
                Some((both, last)) => *last = both,
                None => sentences.push(carried_on(last_text, &point.text)),
            }
            (last_kind, last_text) = (kind, &point.text);
        }
        sentences.join(" ")
    }
}

pub(crate) fn weight(memory: &Memory) -> f32 {
    let is_recent = memory.occurred_end.is_none_or(|end| memory.day - end <= NEWS_LASTS);
    let news = match memory.kind {
        Kind::Event if is_recent => EVENT,
        Kind::Plan => PLAN,
        Kind::Preference | Kind::Instruction => TASTE,
        Kind::Event | Kind::Fact | Kind::Note | Kind::Passage => FACT,
    };
    let bonus = match memory.essential {
        Some(Essential::Health) => HEALTH,
        Some(_) => ESSENTIAL,
        None if happened_to_someone_close(memory) => ESSENTIAL,
        None => 0.0,
    };
    (memory.importance + bonus) * news * if memory.status == Status::Merged { REPEAT } else { 1.0 }
}

/// "My mum broke her hip" is family news, though as no lasting state it need not be essential.
fn happened_to_someone_close(memory: &Memory) -> bool {
    let is_close = |who: &Mention| who.kind == EntityKind::Person && (who.possession.is_some() || !who.proper);
    let subject = memory.reading.statements.first().map(|statement| &statement.subject);
    memory.kind == Kind::Event && subject.is_some_and(|who| is_close(who) && !who.is_owner)
}

#[cfg(test)]
mod tests {
    use nightjar_core::{BatchId, Timestamp, UserId, Zone};

    use super::*;

    #[test]
    fn what_just_happened_outweighs_what_is_as_important_but_no_news() {
        let note =
            Memory::new(UserId::generate(), BatchId::generate(), String::new(), Timestamp::default(), Zone::default());
        let event = Memory { kind: Kind::Event, ..note };
        let by_weight = [
            Memory { essential: Some(Essential::Health), ..event.clone() },
            Memory { essential: Some(Essential::Home), ..event.clone() },
            event.clone(),
            Memory { kind: Kind::Plan, ..event.clone() },
            Memory { occurred_end: Some(event.day - TimeDelta::days(400)), ..event.clone() },
            Memory { kind: Kind::Preference, ..event.clone() },
            Memory { status: Status::Merged, ..event },
        ];
        assert!(by_weight.iter().map(weight).is_sorted_by(|more, less| more > less));
    }
}
