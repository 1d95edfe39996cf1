//! Summaries and episodes by an LLM. It sees numbered lines, and its reply is held to the limits that the rules keep.

use chrono::NaiveDate;
use itertools::Itertools;
use nightjar_core::{DateSpan, Period, Role};
use nightjar_llm::{Llm, LlmError, Prompt, clip, runs};
use nightjar_narrative::{
    Segment, count_words,
    episode::{MAX_REMARKS, MAX_SUMMARY_WORDS, MAX_TOPICS},
    summary::{MAX_WORDS, SummaryText},
};
use nightjar_store::{EpisodeDetails, Fold, Message, Remark, Sentiment, UserScope};
use serde::{Deserialize, Serialize};
use serde_json::json;

/// Raise it when a prompt changes.
pub(crate) const VERSION: u32 = 2;

macro_rules! prompt {
    ($name:literal) => {
        Prompt {
            name: $name,
            instructions: include_str!(concat!("prompts/", $name, ".md")),
            schema: include_str!(concat!("prompts/", $name, ".schema.json")),
        }
    };
}

const SUMMARY: Prompt = prompt!("summary");
const EPISODE: Prompt = prompt!("episode");
const ROLLING: Prompt = prompt!("rolling_summary");

/// The lines' share of a prompt's data. The rest is for an earlier summary.
const LINES_BYTES: usize = 18_000;
const EARLIER_BYTES: usize = 5_000;
/// How much of a person's message is shown, and of any other.
const HUMAN_BYTES: usize = 1_200;
const MACHINE_BYTES: usize = 400;
const NAME_BYTES: usize = 80;
/// A segment that is too long to show is shown by this many words of its highlights.
const HIGHLIGHT_WORDS: usize = 1_000;
/// The most that is quoted of a cited message that gave no memory.
const QUOTE_BYTES: usize = 200;

/// What the model is shown of one message.
#[derive(Serialize)]
struct Line<'a> {
    n: usize,
    date: NaiveDate,
    speaker: &'a str,
    text: String,
    #[serde(skip)]
    message: &'a Message,
}

struct Lines<'a>(Vec<Line<'a>>);

impl<'a> Lines<'a> {
    /// The messages themselves if they fit, and else the best of what they gave.
    fn of(segment: &'a Segment) -> Self {
        let shown = segment.messages.iter().map(|message| (message, shown(segment, message)));
        let whole = Self::numbered(segment, shown.filter(|(_, text)| !text.is_empty()));
        if runs(&whole.0, LINES_BYTES).len() <= 1 {
            return whole;
        }
        let highlights = segment.highlights(HIGHLIGHT_WORDS).into_iter().map(|point| (point.message, point.text));
        let Self(mut lines) =
            Some(Self::numbered(segment, highlights)).filter(|best| !best.0.is_empty()).unwrap_or(whole);
        let fitting = runs(&lines, LINES_BYTES).first().map_or(0, |run| run.len());
        lines.truncate(fitting);
        Self(lines)
    }

    fn numbered(segment: &'a Segment, texts: impl Iterator<Item = (&'a Message, String)>) -> Self {
        let line = |((message, text), n): ((&'a Message, String), usize)| {
            let bytes = if message.role == Role::User { HUMAN_BYTES } else { MACHINE_BYTES };
            let (speaker, text) = (clip(segment.speaker(message), NAME_BYTES), clip(&text, bytes).to_owned());
            Line { n, date: message.day, speaker, text, message }
        };
        Self(texts.zip(1..).map(line).collect())
    }

    fn message(&self, n: usize) -> Result<&'a Message, String> {
        let line = n.checked_sub(1).and_then(|at| self.0.get(at));
        line.map(|line| line.message).ok_or_else(|| format!("there is no line {n}"))
    }
}

/// A message's own words, or where those are withheld, what is still remembered of it.
fn shown(segment: &Segment, message: &Message) -> String {
    if segment.is_quotable(message) {
        return message.content.clone();
    }
    segment.memories_of(message).map(|memory| &memory.content).join(" ")
}

fn within(text: &str, max_words: usize) -> Result<String, String> {
    match count_words(text) {
        words if words > max_words => Err(format!("`summary` has {words} words, and may have at most {max_words}")),
        _ => Ok(plain(text)),
    }
}

/// On one line, and without the NUL that Postgres cannot store.
fn plain(text: &str) -> String {
    text.replace('\0', "").split_whitespace().join(" ")
}

pub(crate) async fn summary(
    llm: &Llm,
    user: &UserScope,
    segment: &Segment,
    period: Period,
    days: DateSpan,
) -> Result<SummaryText, LlmError> {
    #[derive(Deserialize)]
    struct Reply {
        lines: Vec<usize>,
        summary: String,
    }

    let lines = Lines::of(segment);
    let owner = segment.owner().map(|owner| clip(owner, NAME_BYTES));
    let data = json!({"period": period, "days": days, "owner": owner, "max_words": MAX_WORDS, "lines": lines.0});
    let accept = |reply: Reply| {
        let mut text = SummaryText { content: within(&reply.summary, MAX_WORDS)?, ..SummaryText::default() };
        if text.content.is_empty() {
            return Ok(text);
        }
        if reply.lines.is_empty() {
            return Err("`lines` must name the lines that the summary rests on".to_owned());
        }
        let cited: Vec<_> = reply.lines.iter().map(|&n| lines.message(n)).try_collect()?;
        for message in cited.into_iter().unique_by(|message| message.id) {
            match segment.memories_of(message).map(|memory| memory.id).collect_vec() {
                none if none.is_empty() => {
                    text.remarks.push(segment.remark(message, clip(&message.content, QUOTE_BYTES)))
                }
                memories => text.memories.extend(memories),
            }
        }
        Ok(text)
    };
    llm.ask(user, &SUMMARY, &data, accept).await
}

pub(crate) async fn episode(llm: &Llm, user: &UserScope, segment: &Segment) -> Result<EpisodeDetails, LlmError> {
    #[derive(Deserialize)]
    struct Cited {
        line: usize,
        text: String,
    }
    #[derive(Deserialize)]
    struct Reply {
        topics: Vec<String>,
        decisions: Vec<Cited>,
        action_items: Vec<Cited>,
        summary: String,
        sentiment: Sentiment,
        satisfaction: Option<f32>,
    }

    let lines = Lines::of(segment);
    let remarks = |cited: &[Cited]| -> Result<Vec<Remark>, String> {
        let remark = |one: &Cited| Ok(segment.remark(lines.message(one.line)?, &plain(clip(&one.text, HUMAN_BYTES))));
        cited.iter().take(MAX_REMARKS).map(remark).collect()
    };
    let accept = |reply: Reply| {
        if reply.satisfaction.is_some_and(|satisfaction| !(0.0..=1.0).contains(&satisfaction)) {
            return Err("`satisfaction` must be from 0 to 1, or null".to_owned());
        }
        Ok(EpisodeDetails {
            summary: within(&reply.summary, MAX_SUMMARY_WORDS)?,
            participants: segment.people().into_iter().map(str::to_owned).collect(),
            topics: reply.topics.iter().take(MAX_TOPICS).map(|topic| plain(clip(topic, NAME_BYTES))).collect(),
            decisions: remarks(&reply.decisions)?,
            action_items: remarks(&reply.action_items)?,
            sentiment: reply.sentiment,
            satisfaction: reply.satisfaction,
        })
    };
    llm.ask(user, &EPISODE, &json!({"max_words": MAX_SUMMARY_WORDS, "lines": lines.0}), accept).await
}

pub(crate) async fn rolling(llm: &Llm, user: &UserScope, segment: &Segment, fold: &Fold) -> Result<String, LlmError> {
    #[derive(Deserialize)]
    struct Reply {
        summary: String,
    }

    let (earlier, max_words) = (fold.prose.as_deref().map(|prose| clip(prose, EARLIER_BYTES)), fold.word_limit());
    let data = json!({"earlier": earlier, "max_words": max_words, "lines": Lines::of(segment).0});
    llm.ask(user, &ROLLING, &data, |reply: Reply| within(&reply.summary, max_words)).await
}
