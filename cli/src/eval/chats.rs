//! Reads chats with questions, in LoCoMo's format or in REALTALK's variant of it.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use chrono::{NaiveDateTime, TimeDelta};
use nightjar_core::Timestamp;
use regex::Regex;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// Questions of this category have no answer in the chat.
const ADVERSARIAL: u8 = 5;

pub(crate) struct Chat {
    pub sessions: Vec<Vec<Message>>,
    pub questions: Vec<Question>,
}

/// A message of the plain transcript format.
#[derive(Clone, Serialize)]
pub(crate) struct Message {
    pub id: String,
    pub role: &'static str,
    pub name: String,
    pub content: String,
    pub timestamp: Timestamp,
}

pub(crate) struct Question {
    pub text: String,
    pub category: u8,
    /// The ids of the messages that answer it. Never empty.
    pub evidence: HashSet<String>,
}

#[derive(Deserialize)]
struct Sample {
    qa: Vec<Labelled>,
    conversation: Option<Map<String, Value>>,
    /// REALTALK has its sessions here.
    #[serde(flatten)]
    rest: Map<String, Value>,
}

#[derive(Deserialize)]
struct Labelled {
    question: String,
    category: u8,
    #[serde(default)]
    evidence: Vec<String>,
}

#[derive(Deserialize)]
struct Turn {
    dia_id: String,
    speaker: String,
    #[serde(alias = "clean_text")]
    text: String,
    blip_caption: Option<String>,
    date_time: Option<String>,
}

pub(crate) fn read(path: &Path) -> Result<Vec<Chat>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    parse(&bytes).with_context(|| format!("{} is not in LoCoMo's format", path.display()))
}

fn parse(bytes: &[u8]) -> Result<Vec<Chat>> {
    let samples = match serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes))? {
        Value::Array(samples) => samples,
        sample => vec![sample],
    };
    let chat = |(sample, number)| chat(sample).with_context(|| format!("in chat {number}"));
    let chats: Vec<Chat> = samples.into_iter().zip(1..).map(chat).collect::<Result<_>>()?;
    ensure!(chats.iter().any(|chat| !chat.questions.is_empty()), "no question has a message as its evidence");
    Ok(chats)
}

fn chat(sample: Value) -> Result<Chat> {
    let Sample { qa, conversation, rest } = serde_json::from_value(sample)?;
    let fields = conversation.unwrap_or(rest);
    let numbered: BTreeMap<u32, &String> =
        fields.keys().filter_map(|key| Some((key.strip_prefix("session_")?.parse().ok()?, key))).collect();
    let sessions = numbered.into_values().map(|key| session(&fields, key).with_context(|| format!("in {key}")));
    let mut sessions: Vec<_> = sessions.collect::<Result<_>>()?;
    sessions.retain(|session| !session.is_empty());

    // The labels are untidy: some hold several ids, and some name a turn that does not exist.
    let (id, known) =
        (Regex::new(r"D\d+:\d+")?, sessions.iter().flatten().map(|turn| &*turn.id).collect::<HashSet<_>>());
    let question = |Labelled { question, category, evidence }| {
        let ids = evidence.iter().flat_map(|label| id.find_iter(label)).map(|found| found.as_str());
        let evidence: HashSet<_> = ids.filter(|id| known.contains(id)).map(str::to_owned).collect();
        (category != ADVERSARIAL && !evidence.is_empty()).then_some(Question { text: question, category, evidence })
    };
    Ok(Chat { questions: qa.into_iter().filter_map(question).collect(), sessions })
}

fn session(fields: &Map<String, Value>, key: &str) -> Result<Vec<Message>> {
    let start = fields.get(&format!("{key}_date_time")).and_then(Value::as_str).unwrap_or_default();
    let mut messages = Vec::new();
    for (turn, nth) in Vec::<Turn>::deserialize(&fields[key])?.into_iter().zip(0..) {
        let time = match &turn.date_time {
            Some(own) => NaiveDateTime::parse_from_str(own, "%d.%m.%Y, %H:%M:%S"),
            None => {
                NaiveDateTime::parse_from_str(start, "%I:%M %p on %d %B, %Y").map(|at| at + TimeDelta::seconds(nth))
            }
        };
        let timestamp = time.with_context(|| format!("cannot read the time of {}", turn.dia_id))?.and_utc();
        let photo = turn.blip_caption.filter(|caption| !caption.is_empty()).map(|it| format!(" [photo: {it}]"));
        let content = turn.text + &photo.unwrap_or_default();
        if !content.trim().is_empty() {
            messages.push(Message { id: turn.dia_id, role: "user", name: turn.speaker, content, timestamp });
        }
    }
    Ok(messages)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn sessions_are_read_in_order_and_untidy_labels_are_cleaned() {
        let turn = |id| json!([{"dia_id": id, "speaker": "Maya", "text": "Look.", "blip_caption": "a hive"}]);
        let start = "1:56 pm on 8 May, 2023";
        let sample = json!([{
            "conversation": {
                "session_10": turn("D10:1"), "session_10_date_time": start,
                "session_2": turn("D2:1"), "session_2_date_time": start,
            },
            "qa": [
                {"question": "Both?", "category": 1, "evidence": ["D2:1; D10:1", "D9:9"]},
                {"question": "Missing?", "category": 1, "evidence": ["D9:9"]},
                {"question": "A trick?", "category": 5, "evidence": ["D2:1"]},
            ],
        }]);
        let chat = parse(sample.to_string().as_bytes()).unwrap().remove(0);
        let first = &chat.sessions[0][0];
        assert_eq!((&*first.id, &*first.content), ("D2:1", "Look. [photo: a hive]"));
        assert_eq!(first.timestamp.to_rfc3339(), "2023-05-08T13:56:00+00:00");
        assert!(matches!(&chat.questions[..], [only] if only.evidence.len() == 2));
    }

    #[test]
    fn a_bad_time_is_refused_with_its_place() {
        let sample = json!({"qa": [], "session_1": [{"dia_id": "D1:1", "speaker": "Maya", "clean_text": "Hi"}]});
        let error = format!("{:#}", parse(sample.to_string().as_bytes()).err().unwrap());
        assert!(error.starts_with("in chat 1: in session_1: cannot read the time of D1:1"), "{error}");
    }
}
