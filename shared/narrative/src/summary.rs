//! The summary of a day, a week or a month.

use chrono::NaiveDate;
use itertools::Itertools;
use nightjar_core::{MemoryId, Period};
use nightjar_store::Remark;

use crate::{
    Point, Segment,
    choice::{arrange, choose},
    voice::Voice,
};

pub const MAX_WORDS: usize = 120;
/// Beside news of this weight, what was asked of the assistant is left out of the summary.
const MAJOR_NEWS: f32 = 0.8;
const MAX_REQUESTS: usize = 3;
/// A week or a month leaves out what has less than this share of the weight of its main news.
const LEAST_SHARE: f32 = 0.45;

/// A summary's text, and what it cites.
#[derive(Debug, Default)]
pub struct SummaryText {
    /// Empty if there is nothing to summarise.
    pub content: String,
    pub memories: Vec<MemoryId>,
    pub remarks: Vec<Remark>,
}

/// Tells a period as its owner would recall it. Other speakers, and all of a chat with no owner, go by name.
pub fn write(segment: &Segment, period: Period, date: NaiveDate) -> SummaryText {
    let voice = Voice::Diary(period, date);
    let mut points = segment.news(voice);
    let main = points.iter().map(|point| point.weight).fold(0.0, f32::max);
    match period {
        Period::Day => points.extend(segment.details(voice)),
        Period::Week | Period::Month => points.retain(|point| point.weight >= LEAST_SHARE * main),
    }
    if points.is_empty() || period == Period::Day && main < MAJOR_NEWS {
        let mut requests = segment.requests();
        let has_news = |chat| points.iter().any(|point| point.message.conversation_id == chat);
        requests.retain(|asked| asked.is_first && !has_news(asked.message.conversation_id));
        points.extend(requests.iter().take(MAX_REQUESTS).map(|asked| segment.asking(asked, voice)));
    }
    let points = by_person(segment, choose(points, MAX_WORDS));
    let quoted = points.iter().filter(|point| point.memory.is_none());
    SummaryText {
        content: segment.paragraph(&points, voice),
        memories: points.iter().filter_map(|point| Some(point.memory?.id)).collect(),
        remarks: quoted.map(|point| segment.remark(point.message, point.quote)).collect(),
    }
}

/// Keeps each person's news together. The owner's comes first, and else that of whoever has the main news.
fn by_person<'a>(segment: &Segment, points: Vec<Point<'a>>) -> Vec<Point<'a>> {
    let speakers = points.iter().map(|point| point.message).sorted_by_key(|message| !message.by_owner);
    let news_of = |person: &str| {
        let mut own = points.iter().filter(|point| segment.speaker(point.message) == person).cloned().collect_vec();
        arrange(&mut own);
        own
    };
    speakers.map(|message| segment.speaker(message)).unique().flat_map(news_of).collect()
}
