//! Context, and the two searches.

use chrono::{NaiveDate, NaiveTime};
use nightjar_core::{RecordType, Timestamp};
use nightjar_protocol::{ContextRequest, Filter, Item, SearchRequest};
use nightjar_service::{Error, Reader, Result};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    text::{lines_or, one_line},
    tool::{Arguments, Effect},
};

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
    max_tokens: usize,
}

fn usual_tokens() -> usize {
    1_500
}

impl Arguments for GetContext {
    const NAME: &str = "get_context";
    const TITLE: &str = "Get context";
    const EFFECT: Effect = Effect::Reads;

    async fn run(self, user: &Reader) -> Result<String> {
        let (query, max_tokens) = (self.query.unwrap_or_default(), self.max_tokens);
        let context = user.context(ContextRequest { query, max_tokens, ..ContextRequest::default() }).await?;
        Ok(lines_or([context.text].into_iter(), "Nothing is known yet."))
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
    limit: usize,
    /// Also give what has stopped being true, such as an earlier home or job.
    #[serde(default)]
    include_outdated: bool,
}

fn usual_limit() -> usize {
    8
}

impl Arguments for SearchMemories {
    const NAME: &str = "search_memories";
    const TITLE: &str = "Search memories";
    const EFFECT: Effect = Effect::Reads;

    async fn run(self, user: &Reader) -> Result<String> {
        let Self { query, limit, include_outdated } = self;
        let filter =
            Filter { types: vec![RecordType::Memory], include_superseded: include_outdated, ..Filter::default() };
        let request = SearchRequest { query, limit, filter, ..SearchRequest::default() };
        search(user, request, "No memory matches. `search_conversations` looks through the messages themselves.").await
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
    limit: usize,
    /// Only from this day on, as YYYY-MM-DD in UTC.
    since: Option<String>,
    /// Only up to and including this day, as YYYY-MM-DD in UTC.
    until: Option<String>,
    /// Only the conversation of this name, as an earlier result gave it.
    conversation: Option<String>,
}

impl Arguments for SearchConversations {
    const NAME: &str = "search_conversations";
    const TITLE: &str = "Search past conversations";
    const EFFECT: Effect = Effect::Reads;

    async fn run(self, user: &Reader) -> Result<String> {
        let start = |day: NaiveDate| -> Timestamp { day.and_time(NaiveTime::MIN).and_utc() };
        let filter = Filter {
            types: vec![RecordType::Message],
            conversation: self.conversation,
            since: day("since", self.since)?.map(start),
            until: day("until", self.until)?.and_then(|day| day.succ_opt()).map(start),
            ..Filter::default()
        };
        let request = SearchRequest { query: self.query, limit: self.limit, filter, ..SearchRequest::default() };
        search(user, request, "No message matches.").await
    }
}

fn day(argument: &str, given: Option<String>) -> Result<Option<NaiveDate>> {
    let day = given.map(|text| text.parse()).transpose();
    day.map_err(|_| Error::invalid(format_args!("`{argument}` must be a day such as 2024-05-08")))
}

async fn search(user: &Reader, request: SearchRequest, if_none: &str) -> Result<String> {
    Ok(lines_or(user.search(request).await?.items.into_iter().map(line), if_none))
}

fn line(Item { id, content, excerpt, date, outdated, relevance, conversation, role, name, .. }: Item) -> String {
    let place = conversation.filter(|_| role.is_some()).map(|name| format!(" in \"{name}\"")).unwrap_or_default();
    let speaker = role.map(|role| format!(", {}", name.unwrap_or_else(|| role.to_string()))).unwrap_or_default();
    let cautions = [(relevance < WEAK_BELOW, " (weak match)"), (outdated, " (outdated)")];
    let caution: String = cautions.into_iter().filter_map(|(applies, words)| applies.then_some(words)).collect();
    one_line(&format!("[{id}] {date}{place}{speaker}{caution}: {}", excerpt.unwrap_or(content)))
}
