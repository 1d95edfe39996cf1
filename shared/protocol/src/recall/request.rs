//! What callers ask for, and what they get back.

use nightjar_core::{DateSpan, Filter, ReminderId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::item::Item;
use crate::problem::Invalid;

const MAX_QUERY_BYTES: usize = 16_384;
const MAX_LIMIT: usize = 200;
const MAX_RECENT: usize = 50;
const MAX_CONTEXT_TOKENS: usize = 100_000;
const MAX_LIST: usize = 1_000;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SearchMode)]
pub enum Mode {
    #[default]
    Fast,
    /// A cross-encoder also reads the best candidates.
    Accurate,
    /// BM25 alone.
    Keyword,
    /// The cosine alone.
    Vector,
}

/// A way for an LLM to widen a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Expansion {
    /// Also search for each fact that the question rests on.
    Decompose,
    /// Also search for an invented message that would answer it.
    Hyde,
}

impl Mode {
    /// Whether it combines several signals.
    pub fn is_fused(self) -> bool {
        matches!(self, Self::Fast | Self::Accurate)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SearchRequest {
    #[schema(required = true)]
    pub query: String,
    /// At most 200.
    pub limit: usize,
    pub mode: Mode,
    /// These need an LLM for the `search` stage.
    pub expand: Vec<Expansion>,
    /// Reply by then with what there is.
    pub timeout_ms: Option<u32>,
    #[serde(flatten)]
    pub filter: Filter,
}

impl Default for SearchRequest {
    fn default() -> Self {
        Self {
            query: String::new(),
            limit: 10,
            mode: Mode::Fast,
            expand: Vec::new(),
            timeout_ms: None,
            filter: Filter::default(),
        }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct SearchReply {
    /// Best first.
    pub items: Vec<Item>,
    pub reading: QueryReading,
    /// Whether results may be missing: time ran out, an index or the LLM could not be used, or a very large user's
    /// candidates were cut off.
    pub partial: bool,
}

/// How the query was understood.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct QueryReading {
    pub intent: Intent,
    pub dates: Vec<DateSpan>,
    /// The texts that were also searched for: its separate questions, or its expansions.
    pub parts: Vec<String>,
}

/// What kind of answer a query is after.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    /// A time or a duration: "When did I move?"
    When,
    /// Several things: "What are my hobbies?"
    List,
    /// How things stand now: "Where do I work these days?"
    Latest,
    /// How things were: "Where did I use to live?"
    Past,
    /// The chat before this one: "Where did we leave off?"
    LastChat,
    /// Dated plans: "What's coming up this week?"
    Upcoming,
    #[default]
    General,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ContextFormat)]
pub enum Format {
    #[default]
    Xml,
    Text,
}

/// A part of a context that comes from another layer than search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ContextSection)]
pub enum SectionName {
    Blocks,
    UserModel,
    Procedures,
    Essentials,
    WorkingMemory,
    Episodes,
    /// Those that have fired since the last context.
    Reminders,
}

/// Here `conversation` names the chat in progress. The recent turns come from it, and it does not narrow the search.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ContextRequest {
    /// Without one the context has no `relevant` section.
    pub query: String,
    pub max_tokens: usize,
    pub format: Format,
    /// How many of the latest turns to show, as far as a fifth of the budget goes.
    pub recent: usize,
    /// Which of the other layers to show. Without it, all of them.
    pub sections: Option<Vec<SectionName>>,
    /// Leave the reminders that this context shows for the next one too. A viewer's key always does.
    pub peek: bool,
    pub mode: Mode,
    /// Reply by then with what there is.
    pub timeout_ms: Option<u32>,
    #[serde(flatten)]
    pub filter: Filter,
}

impl Default for ContextRequest {
    fn default() -> Self {
        let SearchRequest { query, mode, timeout_ms, filter, .. } = SearchRequest::default();
        Self {
            query,
            max_tokens: 2_000,
            format: Format::Xml,
            recent: 4,
            sections: None,
            peek: false,
            mode,
            timeout_ms,
            filter,
        }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct ContextReply {
    pub text: String,
    /// An estimate, and at most `max_tokens`.
    pub tokens: usize,
    /// What `text` shows. Citation 1 is the first.
    pub items: Vec<Item>,
    /// The reminders that `text` shows.
    #[serde(default)]
    pub reminders: Vec<ReminderId>,
    /// The sections that did not fit whole, such as `block notes`. A larger `max_tokens` gives them more room.
    pub shortened: Vec<String>,
    /// How many of the user's messages have not yet been through every stage.
    pub unprocessed: u64,
    /// Whether results may be missing, as in a search.
    pub partial: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct AnswerRequest {
    #[schema(required = true)]
    pub query: String,
    #[serde(flatten)]
    pub filter: Filter,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct AnswerReply {
    /// With citations such as `[1]`. Null when the memory holds no answer.
    pub answer: Option<String>,
    pub found: bool,
    /// What the answer cites. Citation 1 is the first.
    pub items: Vec<Item>,
}

impl SearchRequest {
    pub fn check(&self) -> Result<(), Invalid> {
        require(!self.query.trim().is_empty(), "query", "must not be empty")?;
        require((1..=MAX_LIMIT).contains(&self.limit), "limit", format!("must be from 1 to {MAX_LIMIT}"))?;
        check_search(&self.query, &self.filter)
    }
}

impl ContextRequest {
    pub fn wants(&self, section: SectionName) -> bool {
        self.sections.as_ref().is_none_or(|wanted| wanted.contains(&section))
    }

    pub fn check(&self) -> Result<(), Invalid> {
        let budget = format!("must be from 1 to {MAX_CONTEXT_TOKENS}");
        require((1..=MAX_CONTEXT_TOKENS).contains(&self.max_tokens), "max_tokens", budget)?;
        require(self.recent <= MAX_RECENT, "recent", format!("must be at most {MAX_RECENT}"))?;
        check_search(&self.query, &self.filter)
    }
}

impl AnswerRequest {
    pub fn check(&self) -> Result<(), Invalid> {
        require(!self.query.trim().is_empty(), "query", "must not be empty")?;
        check_search(&self.query, &self.filter)
    }
}

fn check_search(query: &str, filter: &Filter) -> Result<(), Invalid> {
    require(query.len() <= MAX_QUERY_BYTES, "query", format!("must be at most {MAX_QUERY_BYTES} bytes"))?;
    require((0.0..=1.0).contains(&filter.min_relevance), "min_relevance", "must be from 0 to 1")?;
    require(
        filter.since.zip(filter.until).is_none_or(|(since, until)| since < until),
        "since",
        "must be before `until`",
    )?;
    require(filter.agent.is_some() || !filter.own_only, "own_only", "needs an `agent`")?;
    let lengths = [
        ("types", filter.types.len()),
        ("layers", filter.layers.len()),
        ("kinds", filter.kinds.len()),
        ("tags", filter.tags.len()),
        ("metadata", filter.metadata.len()),
        ("exclude", filter.exclude.len()),
    ];
    for (field, length) in lengths {
        require(length <= MAX_LIST, field, format!("must have at most {MAX_LIST} entries"))?;
    }
    Ok(())
}

fn require(holds: bool, field: &str, rule: impl AsRef<str>) -> Result<(), Invalid> {
    if holds { Ok(()) } else { Err(Invalid(format!("`{field}` {}", rule.as_ref()))) }
}
