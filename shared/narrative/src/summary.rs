//! The summary of a day, a week or a month.

use chrono::NaiveDate;
use nightjar_core::{MemoryId, Period};
use nightjar_store::{Citations, Remark};

use crate::{
    Point, Stretch, count_words, diary, first_person,
    points::{choose, is_english},
    prose::{capitalised, listed},
    topics::Topic,
};

pub const MAX_WORDS: usize = 120;
/// Kept back from the memories, for the sentence that lists what else came up.
const WORDS_FOR_TOPICS: usize = 8;
const MAX_TOPICS: usize = 6;
/// Fewer read as stray words, not as a list. With no other news, one fewer will do.
const LEAST_TOPICS: usize = 3;
/// More speakers than this are "we", or "the group".
const MAX_NAMED: usize = 3;

/// A summary's text, and what it cites.
#[derive(Debug, Default)]
pub struct Telling {
    /// Empty if there is nothing to tell.
    pub content: String,
    pub memories: Vec<MemoryId>,
    pub remarks: Vec<Remark>,
}

/// Tells a period as its owner would recall it. Other speakers, and all of a chat with no owner, go by name.
///
/// `citations` are those of the stretch's memories.
pub fn tell(stretch: &Stretch, citations: &Citations, period: Period, date: NaiveDate) -> Telling {
    let retold = |point| retell(point, stretch, citations, period, date);
    let mut points = choose(stretch.points().into_iter().map(retold).collect(), MAX_WORDS - WORDS_FOR_TOPICS);
    // Each person's news stays together, and the owner's comes first.
    let people = stretch.people();
    let turn = |message| people.iter().position(|person| *person == stretch.speaker(message)).unwrap_or(people.len());
    points.sort_by_key(|point| (!point.message.by_owner, turn(point.message)));

    let news = stretch.paragraph(&points, |message| message.by_owner.then(|| "I".to_owned()));
    let (closing, topics) = what_else(stretch, &news);
    let quoted = points.iter().filter(|point| point.memory.is_none()).map(|point| (point.message, point.quote));
    let remarks = quoted.chain(topics.iter().map(|topic| (topic.message, topic.phrase)));
    Telling {
        content: format!("{news} {closing}").trim().to_owned(),
        memories: points.iter().filter_map(|point| Some(point.memory?.id)).collect(),
        remarks: remarks.map(|(message, text)| stretch.remark(message, text)).collect(),
    }
}

fn retell<'a>(
    point: Point<'a>,
    stretch: &Stretch,
    citations: &Citations,
    period: Period,
    date: NaiveDate,
) -> Point<'a> {
    let Some(memory) = point.memory else {
        let text = if point.message.by_owner { point.quote.to_owned() } else { point.text };
        return Point { text, ..point };
    };
    let mut text = match period {
        Period::Day => diary::on_the_day(&point.text, date),
        Period::Week | Period::Month => diary::in_the_year(&point.text, date),
    };
    if let Some(owner) = stretch.owner() {
        let said = citations.get(&memory.id).and_then(|cited| cited.first()).map_or("", |source| &source.quote);
        // A memory from before the owner's name was known calls them "the user".
        let name = if text.contains(owner) { owner } else { "the user" };
        text = first_person::retell(&text, name, said, memory.by_owner);
    }
    Point { text, ..point }
}

/// A sentence on the topics that `news` left out, as many as there is room for.
fn what_else<'a>(stretch: &'a Stretch, news: &str) -> (String, Vec<Topic<'a>>) {
    let people = stretch.people();
    let who = match (stretch.owner(), people.len()) {
        (Some(_), 1) => "I".to_owned(),
        (Some(_), _) => "We".to_owned(),
        (None, ..=MAX_NAMED) => capitalised(&listed(&people)),
        (None, _) => "The group".to_owned(),
    };
    let (also, least) = if news.is_empty() { ("", LEAST_TOPICS - 1) } else { (" also", LEAST_TOPICS) };
    let mut topics = stretch.topics(news, MAX_TOPICS);
    topics.retain(|topic| is_english(topic.message));
    while topics.len() >= least {
        let phrases: Vec<_> = topics.iter().map(|topic| topic.phrase).collect();
        let sentence = format!("{who}{also} talked about {}.", listed(&phrases));
        if count_words(news) + count_words(&sentence) <= MAX_WORDS {
            return (sentence, topics);
        }
        topics.pop();
    }
    Default::default()
}
