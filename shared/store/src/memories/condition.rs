//! Conditions on memories, of any shape, and their SQL.
//!
//! The SQL reads a row of `memories` and its row of `users`. No condition is ever null, so `Not` is exact.

use nightjar_core::{BatchId, MemoryId, Status, Timestamp};
use sea_orm::sea_query::{Expr, ExprTrait};
use serde_json::Value;

use crate::{sql_expr, tables::memory::Column};

#[derive(Debug, Clone, PartialEq)]
pub enum Condition {
    /// With none, it is true.
    All(Vec<Self>),
    /// With none, it is false.
    Any(Vec<Self>),
    Not(Box<Self>),
    Text(TextField, TextTest),
    /// It has such a time.
    Has(TimeField),
    /// That time is this one or later.
    From(TimeField, Timestamp),
    /// The value under this key of its metadata.
    Metadata(String, JsonTest),
    Ids(Vec<MemoryId>),
    Batches(Vec<BatchId>),
    Statuses(Vec<Status>),
    /// It was read from a message that has labels, or was marked when mem0's routes stored it.
    FromMem0,
    /// It is superseded, and one of the memories that followed it meets this.
    ReplacedBy(Box<Self>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TextField {
    /// The caller's id for the user.
    User,
    Agent,
    Content,
    Source,
    /// Any one of its tags.
    Tag,
    /// Any one of its tags that does not start with this.
    TagOutside(&'static str),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TextTest {
    Among(Vec<String>),
    StartsWith(String),
    Holds(String),
    HoldsInAnyCase(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TimeField {
    Said,
    Updated,
    Expires,
}

#[derive(Debug, Clone, PartialEq)]
pub enum JsonTest {
    Present,
    Equals(Value),
    /// A text that holds this text, a list that has this item, or a list or an object that has all of this.
    Holds(Value),
}

impl std::ops::Not for Condition {
    type Output = Self;

    fn not(self) -> Self {
        Self::Not(Box::new(self))
    }
}

/// The column in which a selection gives the caller's id for the user.
pub(crate) const USER_NAME: &str = "user_name";

impl Condition {
    pub(crate) fn sql(self) -> Expr {
        match self {
            Self::All(parts) => {
parts.into_iter().map(Self::sql).reduce(Expr::and).unwrap_or(Expr::Constant(true.into()))
}
            Self::Any(parts) => {
parts.into_iter().map(Self::sql).reduce(Expr::or).unwrap_or(Expr::Constant(false.into()))
}
            Self::Not(inner) => sql_expr!(memories, "NOT ({inner.sql()})"),
            Self::Text(field, test) => field.sql(test),
            Self::Has(field) => field.column().is_not_null(),
            Self::From(field, time) => is_true(field.column().gte(time)),
            Self::Metadata(key, test) => is_true(test.sql(key)),
            Self::Ids(ids) => sql_expr!(memories, "id = ANY({ids})"),
            Self::Batches(batches) => sql_expr!(memories, "batch_id = ANY({batches})"),
            Self::Statuses(statuses) => Expr::col(Column::Status).is_in(statuses),
            Self::FromMem0 => sql_expr!(
                memories,
                "(from_mem0 OR EXISTS (
                     SELECT FROM memory_sources JOIN messages ON messages.id = message_id JOIN batch_labels USING (batch_id)
                     WHERE memory_id = memories.id AND rank = 0
                 ))"
            ),
            Self::ReplacedBy(successor) => sql_expr!(
                memories,
                "(status = 'superseded' AND EXISTS (
                     WITH RECURSIVE later (id) AS (
                         SELECT memories.superseded_by
                         UNION SELECT link.superseded_by FROM later JOIN memories link USING (id)
                     )
                     SELECT FROM later JOIN memories successor USING (id) WHERE {successor.sql()}
                 ))"
            ),
        }
    }
}

fn is_true(nullable: Expr) -> Expr {
    sql_expr!(memories, "({nullable}) IS TRUE")
}

impl TimeField {
    fn column(self) -> Expr {
        Expr::col(match self {
            Self::Said => Column::SaidAt,
            Self::Updated => Column::UpdatedAt,
            Self::Expires => Column::ExpiresAt,
        })
    }
}

impl TextField {
    fn sql(self, test: TextTest) -> Expr {
        let tag = || Expr::col("tag");
        let any_tag = |test: Expr| sql_expr!(memories, "EXISTS (SELECT FROM unnest(tags) tag WHERE {test})");
        match self {
            Self::User => test.sql(Expr::col(USER_NAME)),
            Self::Agent => is_true(test.sql(Expr::col(Column::Agent))),
            Self::Content => test.sql(Expr::col(Column::Content)),
            Self::Source => is_true(test.sql(Expr::col(Column::Source))),
            Self::Tag => any_tag(test.sql(tag())),
            Self::TagOutside(start) => {
                any_tag(test.sql(tag()).and(sql_expr!(memories, "NOT starts_with({tag()}, {start})")))
            }
        }
    }
}

impl TextTest {
    fn sql(self, column: Expr) -> Expr {
        match self {
            Self::Among(texts) => sql_expr!(memories, "{column} = ANY({texts})"),
            Self::StartsWith(start) => sql_expr!(memories, "starts_with({column}, {start})"),
            Self::Holds(part) => sql_expr!(memories, "strpos({column}, {part}) > 0"),
            Self::HoldsInAnyCase(part) => sql_expr!(memories, "{column} ~ {in_any_case(&part)}"),
        }
    }
}

/// A pattern for this text in any case. Postgres's own folding goes by the database's locale, which may know only ASCII.
pub(crate) fn in_any_case(text: &str) -> String {
    let either = |letter: char| {
        let (lower, upper) = (letter.to_lowercase(), letter.to_uppercase());
        let (lower, upper) = ((lower.len() == 1).then_some(lower), (upper.len() == 1).then_some(upper));
        let forms = std::iter::once(letter).chain(lower.into_iter().flatten()).chain(upper.into_iter().flatten());
        format!("[{}]", forms.map(|form| format!("\\U{:08x}", u32::from(form))).collect::<String>())
    };
    text.chars().map(either).collect()
}

impl JsonTest {
    fn sql(self, key: String) -> Expr {
        let contains = |value: Value| sql_expr!(memories, "(metadata -> {key}::text) @> {value}::jsonb");
        match self {
            Self::Present => sql_expr!(memories, "(metadata -> {key}::text) <> 'null'"),
            Self::Equals(value) => sql_expr!(memories, "(metadata -> {key}::text) = {value}::jsonb"),
            Self::Holds(Value::String(part)) => {
                let in_text = sql_expr!(
                    memories,
                    "(jsonb_typeof(metadata -> {key}::text) = 'string'
                      AND strpos(metadata ->> {key}::text, {part}) > 0)"
                );
                in_text.or(contains(part.into()))
            }
            Self::Holds(value) => contains(value),
        }
    }
}
