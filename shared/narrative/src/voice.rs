//! Words a memory for the text that it is to stand in.

use chrono::NaiveDate;
use nightjar_core::Period;
use nightjar_store::{Memory, Message};

use crate::{
    Segment, diary, first_person,
    prose::{as_for, capitalised, sentence},
};

/// How a text is told.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Voice {
    /// Everyone goes by name, and dates are in full.
    Report,
    /// The owner is "I", and dates are as they would be put in the period that starts on this day.
    Diary(Period, NaiveDate),
}

impl Segment {
    /// Whoever wrote a message, as the subject of a sentence.
    pub(crate) fn subject(&self, message: &Message, voice: Voice) -> String {
        if voice.is_of(message) { "I".to_owned() } else { capitalised(self.speaker(message)) }
    }

    pub(crate) fn wording(&self, message: &Message, memory: &Memory, voice: Voice) -> String {
        // Quoted words may open on the sentence before theirs, which is told by its own memory if it gave one.
        let earlier = self.memories_of(message).filter(|other| other.part < memory.part);
        let leads = earlier.map(|other| self.source_of(other)).filter(|&lead| lead != self.source_of(memory));
        let text = leads.fold(memory.content.clone(), |text, lead| text.replace(&format!("“{lead} "), "“"));
        let owner = self.owner().map(|name| Owner { name, said: self.source_of(memory), spoke: memory.by_owner });
        voice.word(&text, owner)
    }
}

/// The owner, and the sentence that a memory came from.
struct Owner<'a> {
    name: &'a str,
    said: &'a str,
    /// Whether it was they who said it.
    spoke: bool,
}

impl Voice {
    /// Whether the message's writer is the one who tells the text.
    pub(crate) fn is_of(self, message: &Message) -> bool {
        matches!(self, Self::Diary(..)) && message.by_owner
    }

    fn word(self, memory: &str, owner: Option<Owner>) -> String {
        let text = with_topic_first(memory);
        let Self::Diary(period, date) = self else { return text };
        let text = owner.map_or(text.clone(), |owner| owner.retell(&text, period));
        match period {
            Period::Day => diary::on_the_day(&text, date),
            Period::Week | Period::Month => diary::in_the_year(&text, date),
        }
    }
}

impl Owner<'_> {
    fn retell(&self, memory: &str, period: Period) -> String {
        // A memory from before the owner's name was known calls them "the user".
        let name = if memory.contains(self.name) { self.name } else { "the user" };
        let retold = |text: &str| first_person::retell(text, name, self.said, self.spoke);
        let Some(OwnWords { topic, words, when }) = OwnWords::of(memory, name).filter(|_| self.spoke) else {
            return retold(memory);
        };
        // On their own day, the words need no note on what "tomorrow" was.
        let words = if period == Period::Day { sentence(words) } else { sentence(&format!("{words}{when}")) };
        topic.map_or(words.clone(), |topic| retold(&as_for(topic, "")) + &words)
    }
}

/// A memory that quotes its speaker: `Maya said of the allotment: “dug it over today” (on 8 May 2024).`
struct OwnWords<'a> {
    topic: Option<&'a str>,
    words: &'a str,
    /// The note on its date, with the space before it.
    when: &'a str,
}

impl<'a> OwnWords<'a> {
    fn of(memory: &'a str, speaker: &str) -> Option<Self> {
        let (topic, rest) = memory.strip_prefix(&format!("{} said", capitalised(speaker)))?.split_once(": “")?;
        let (words, when) = rest.rsplit_once('”')?;
        let topic = if topic.is_empty() { None } else { Some(topic.strip_prefix(" of ")?) };
        Some(Self { topic, words, when: when.trim_end_matches('.') })
    }
}

/// Brings a closing `(about …)` note to the front, where a reader needs it. An amount such as "(about 3 km)" stays.
fn with_topic_first(memory: &str) -> String {
    let noted = memory.strip_suffix(").").and_then(|rest| rest.rsplit_once(" (about "));
    let noted = noted.filter(|(_, topic)| topic.starts_with(char::is_alphabetic));
    noted.map_or_else(|| memory.to_owned(), |(text, topic)| as_for(topic, &sentence(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(period: Period, said: &str, memory: &str) -> String {
        let voice = Voice::Diary(period, NaiveDate::from_ymd_opt(2024, 5, 8).unwrap());
        voice.word(memory, Some(Owner { name: "Maya", said, spoke: true }))
    }

    #[test]
    fn each_shape_of_memory_reads_as_its_owner_would_write_it() {
        for case in include_str!("voice_cases.txt").lines().filter(|line| !line.starts_with('#')) {
            let [said, memory, entry] = case.split(" | ").collect::<Vec<_>>()[..] else { panic!("{case}") };
            assert_eq!(told(Period::Day, said, memory), entry);
        }
    }

    #[test]
    fn beyond_their_day_own_words_keep_the_note_on_their_date() {
        let memory = "Maya said: “keys tomorrow” (on 9 May 2024).";
        assert_eq!(told(Period::Month, "keys tomorrow", memory), "Keys tomorrow (on 9 May).");
    }
}
