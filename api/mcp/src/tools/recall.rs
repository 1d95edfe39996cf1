//! Context, and the two searches.

use chrono::{NaiveDate, NaiveTime};
use nightjar_core::{RecordId, RecordType, Role, Timestamp};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Effect, Tool, lines_or, one_line};
use crate::api::{List, Refusal, Result, UserApi};

/// A search always fills its limit. What is less relevant than this is marked, so that it is not taken for an answer.
const WEAK_BELOW: f32 = 0.3;

/// Get what you should know before you reply: your blocks, who the person is, how they like to be answered, and the
/// memories and past messages that bear on their message, with dates. Call it first.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct GetContext {
    /// The person's latest message, or its subject. Without it you get only what always holds.
    query: Option<String>,
    /// The most tokens to return.
    #[serde(default = "usual_tokens")]
    max_tokens: u32,
}

fn usual_tokens() -> u32 {
    1_500
}

impl Tool for GetContext {
    const NAME: &str = "get_context";
    const TITLE: &str = "Get context";
    const EFFECT: Effect = Effect::Reads;

    async fn run(self, api: &UserApi) -> Result<String> {
        #[derive(Deserialize)]
        struct Context {
            text: String,
        }
        let request = json!({"query": self.query.unwrap_or_default(), "max_tokens": self.max_tokens});
        let Context { text } = api.post(&["context"], Value::Null, request).await?;
        Ok(lines_or([text].into_iter(), "Nothing is known yet."))
    }
}

/// Search the facts, preferences, events and plans that are remembered of the person, by meaning and by keyword. Gives
/// one a line, best first, with its id and the day when it was said.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SearchMemories {
    /// A question or a few words. It may name a time, such as "last May".
    query: String,
    /// The most results.
    #[serde(default = "usual_limit")]
    #[schemars(range(min = 1, max = 200))]
    limit: u32,
    /// Also give what has stopped being true, such as an earlier home or job.
    #[serde(default)]
    include_outdated: bool,
}

fn usual_limit() -> u32 {
    8
}

impl Tool for SearchMemories {
    const NAME: &str = "search_memories";
    const TITLE: &str = "Search memories";
    const EFFECT: Effect = Effect::Reads;

    async fn run(self, api: &UserApi) -> Result<String> {
        let Self { query, limit, include_outdated } = self;
        let request = json!({"query": query, "limit": limit, "types": [RecordType::Memory], "include_superseded": include_outdated});
        search(api, request, "No memory matches. `search_conversations` looks through the messages themselves.").await
    }
}

/// Search the messages of past conversations, on both sides. Use it for exact words, for details that no memory kept,
/// and for what an assistant said. Gives one a line, best first, with its id, day and speaker.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct SearchConversations {
    /// A question or a few words.
    query: String,
    /// The most results.
    #[serde(default = "usual_limit")]
    #[schemars(range(min = 1, max = 200))]
    limit: u32,
    /// Only from this day on, as YYYY-MM-DD in UTC.
    since: Option<String>,
    /// Only up to and including this day, as YYYY-MM-DD in UTC.
    until: Option<String>,
    /// Only the conversation of this name, as an earlier result gave it.
    conversation: Option<String>,
}

impl Tool for SearchConversations {
    const NAME: &str = "search_conversations";
    const TITLE: &str = "Search past conversations";
    const EFFECT: Effect = Effect::Reads;

    async fn run(self, api: &UserApi) -> Result<String> {
        let start = |day: NaiveDate| -> Timestamp { day.and_time(NaiveTime::MIN).and_utc() };
        let request = json!({
            "query": self.query,
            "limit": self.limit,
            "types": [RecordType::Message],
            "conversation": self.conversation,
            "since": day("since", self.since)?.map(start),
            "until": day("until", self.until)?.and_then(|day| day.succ_opt()).map(start),
        });
        search(api, request, "No message matches.").await
    }
}

fn day(argument: &str, given: Option<String>) -> Result<Option<NaiveDate>> {
    let day = given.map(|text| text.parse()).transpose();
    day.map_err(|_| Refusal::invalid(format_args!("`{argument}` must be a day such as 2024-05-08")))
}

#[derive(Deserialize)]
struct Found {
    id: RecordId,
    content: String,
    excerpt: Option<String>,
    date: NaiveDate,
    outdated: bool,
    relevance: f32,
    conversation: Option<String>,
    role: Option<Role>,
    name: Option<String>,
}

async fn search(api: &UserApi, request: Value, if_none: &str) -> Result<String> {
    let List { items } = api.post(&["search"], Value::Null, request).await?;
    Ok(lines_or(items.into_iter().map(line), if_none))
}

fn line(Found { id, content, excerpt, date, outdated, relevance, conversation, role, name }: Found) -> String {
    let place = conversation.filter(|_| role.is_some()).map(|name| format!(" in \"{name}\"")).unwrap_or_default();
    let speaker = role.map(|role| format!(", {}", name.unwrap_or_else(|| role.to_string()))).unwrap_or_default();
    let cautions = [(relevance < WEAK_BELOW, " (weak match)"), (outdated, " (outdated)")];
    let caution: String = cautions.into_iter().filter_map(|(applies, words)| applies.then_some(words)).collect();
    one_line(&format!("[{id}] {date}{place}{speaker}{caution}: {}", excerpt.unwrap_or(content)))
}
