//! Conditions on memories, of any shape, and their SQL.
//!
//! The SQL reads a row of `memories` and its row of `users`. No condition is ever null, so `Not` is exact.

use nightjar_core::{BatchId, MemoryId, Status, Timestamp};
use sea_orm::sea_query::{Expr, ExprTrait};
use serde_json::Value;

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

impl Condition {
    pub(crate) fn sql(self) -> Expr {
        match self {
            Self::All(parts) => parts.into_iter().map(Self::sql).reduce(Expr::and).unwrap_or(Expr::cust("true")),
            Self::Any(parts) => parts.into_iter().map(Self::sql).reduce(Expr::or).unwrap_or(Expr::cust("false")),
            Self::Not(inner) => Expr::cust_with_expr("NOT ($1)", inner.sql()),
            Self::Text(field, test) => field.sql(test),
            Self::Has(field) => Expr::col(field.column()).is_not_null(),
            Self::From(field, time) => Expr::cust_with_values(format!("({} >= $1) IS TRUE", field.column()), [time]),
            Self::Metadata(key, test) => Expr::cust_with_expr("($1) IS TRUE", test.sql(key)),
            Self::Ids(ids) => Expr::cust_with_values("id = ANY($1)", [ids]),
            Self::Batches(batches) => Expr::cust_with_values("batch_id = ANY($1)", [batches]),
            Self::Statuses(statuses) => Expr::col("status").is_in(statuses),
            Self::FromMem0 => Expr::cust(
                "(from_mem0 OR EXISTS (
                     SELECT FROM memory_sources JOIN messages ON messages.id = message_id JOIN batch_labels USING (batch_id)
                     WHERE memory_id = memories.id AND rank = 0
                 ))",
            ),
            Self::ReplacedBy(successor) => Expr::cust_with_expr(
                "(status = 'superseded' AND EXISTS (
                     WITH RECURSIVE later (id) AS (
                         SELECT memories.superseded_by
                         UNION SELECT link.superseded_by FROM later JOIN memories link USING (id)
                     )
                     SELECT FROM later JOIN memories successor USING (id) WHERE $1
                 ))",
                successor.sql(),
            ),
        }
    }
}

impl TimeField {
    fn column(self) -> &'static str {
        match self {
            Self::Said => "said_at",
            Self::Updated => "updated_at",
            Self::Expires => "expires_at",
        }
    }
}

impl TextField {
    fn sql(self, test: TextTest) -> Expr {
        let any_tag = |test| Expr::cust_with_expr("EXISTS (SELECT FROM unnest(tags) tag WHERE $1)", test);
        match self {
            Self::User => test.sql("user_name"),
            Self::Agent => Expr::cust_with_expr("($1) IS TRUE", test.sql("agent")),
            Self::Content => test.sql("content"),
            Self::Source => Expr::cust_with_expr("($1) IS TRUE", test.sql("source")),
            Self::Tag => any_tag(test.sql("tag")),
            Self::TagOutside(start) => {
                any_tag(test.sql("tag").and(Expr::cust_with_values("NOT starts_with(tag, $1)", [start])))
            }
        }
    }
}

impl TextTest {
    fn sql(self, column: &str) -> Expr {
        match self {
            Self::Among(texts) => Expr::cust_with_values(format!("{column} = ANY($1)"), [texts]),
            Self::StartsWith(start) => Expr::cust_with_values(format!("starts_with({column}, $1)"), [start]),
            Self::Holds(part) => Expr::cust_with_values(format!("strpos({column}, $1) > 0"), [part]),
            Self::HoldsInAnyCase(part) => Expr::cust_with_values(format!("{column} ~ $1"), [in_any_case(&part)]),
        }
    }
}

/// A pattern for this text in any case. Postgres's own folding goes by the database's locale, which may know only ASCII.
fn in_any_case(text: &str) -> String {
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
        let with = |sql: &'static str, value: Value| Expr::cust_with_exprs(sql, [Expr::val(&key), Expr::val(value)]);
        match self {
            Self::Present => with("(metadata -> $1) <> $2::jsonb", Value::Null),
            Self::Equals(value) => with("(metadata -> $1) = $2::jsonb", value),
            Self::Holds(Value::String(part)) => {
                let in_text = "(jsonb_typeof(metadata -> $1) = 'string' AND strpos(metadata ->> $1, $2) > 0)";
                Expr::cust_with_values(in_text, [&key, &part]).or(with("(metadata -> $1) @> $2::jsonb", part.into()))
            }
            Self::Holds(value) => with("(metadata -> $1) @> $2::jsonb", value),
        }
    }
}
