//! Checks a row from a file, and makes it the importing user's.

use chrono::{DateTime, Datelike, NaiveDate};
use nightjar_narrative::episode;
use nightjar_protocol::Receipt;
use nightjar_queue::{
    Queue, Task, Tx,
    tasks::{Contradict, Embed, Extract, Graph, Summarize},
};
use nightjar_store::{EpisodeDetails, JsonRow, Shape, UserScope};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use uuid::Uuid;

use super::ids::NewIds;

/// A counter that starts below this cannot overflow.
const MAX_COUNTER: i64 = 1 << 53;
/// Hashes of what a trait says. They are the same for everyone, and are only ever looked up with a user's id.
const TRAIT_IDS: [(&str, &str); 2] = [("traits", "id"), ("observations", "trait_id")];

/// What is wrong, in words for whoever sent the file.
type Result<T> = std::result::Result<T, String>;

pub(super) struct RowMapper {
    ids: NewIds,
    /// The user's latest write. A row with a later one is refused, as caches would never count it as up to date.
    seq: i64,
}

impl RowMapper {
    pub(super) fn new() -> Self {
        Self { ids: NewIds::generate(), seq: 0 }
    }

    pub(super) fn row(&mut self, user: &UserScope, shape: &Shape, mut row: JsonRow) -> Result<JsonRow> {
        let table = shape.table.name;
        for (name, value) in &mut row {
            let kind = shape.columns.get(name).ok_or_else(|| unknown(&format!("{table}.{name}")))?;
            if !value.is_null() && !fits(kind, value) {
                return Err(format!("`{table}.{name}` is not a valid {}", kind.replace('_', "list of ")));
            }
            if kind.ends_with("uuid") && !TRAIT_IDS.contains(&(table, name)) {
                self.renew(value);
            }
        }
        self.fit_contents(user, table, &mut row).map_err(|cause| format!("in `{table}`: {cause}"))?;
        match row.get("seq").and_then(Value::as_i64) {
            Some(seq) if !(0..=self.seq).contains(&seq) => Err(format!("`{table}.seq` is past the user's own")),
            _ => Ok(row),
        }
    }

    /// Enqueues an unfinished job. It has to be about one batch or one summary of the user's.
    pub(super) fn job(&self, tx: &mut Tx, mut row: JsonRow) -> Result<()> {
        fn enqueue<T: Task>(tx: &mut Tx, task: &Value) -> Result<()> {
            let task: T = read(task)?;
            if task.batch().is_none() && T::QUEUE != Queue::Summarize {
                return Err("a job of this kind cannot be imported".to_owned());
            }
            tx.enqueue(task);
            Ok(())
        }
        let mut task = row.remove("task").unwrap_or_default();
        task.as_object_mut().into_iter().flat_map(JsonRow::values_mut).for_each(|field| self.renew(field));
        if task.get("date").is_some_and(|date| !fits("date", date)) {
            return Err("the job's `date` is not a valid date".to_owned());
        }
        match read(&row.remove("queue").unwrap_or_default())? {
            Queue::Extract => enqueue::<Extract>(tx, &task),
            Queue::Graph => enqueue::<Graph>(tx, &task),
            Queue::Embed => enqueue::<Embed>(tx, &task),
            Queue::Contradict => enqueue::<Contradict>(tx, &task),
            Queue::Summarize => enqueue::<Summarize>(tx, &task),
            Queue::Agent => Err("a turn's job cannot be imported".to_owned()),
            Queue::Webhook => Err("a webhook's job cannot be imported".to_owned()),
        }
    }

    /// Checks and renews what is inside JSON columns, and recomputes what depends on the stack that the row came from.
    fn fit_contents(&mut self, user: &UserScope, table: &str, row: &mut JsonRow) -> Result<()> {
        let field = |row: &JsonRow, name| row.get(name).cloned().unwrap_or_default();
        match table {
            "users" => {
                let counter = |name| field(row, name).as_i64().filter(|count| (0..MAX_COUNTER).contains(count));
                let seq = counter("next_ordinal").and(counter("seq"));
                self.seq = seq.ok_or("`seq` or `next_ordinal` is missing or out of range")?.max(1);
                row.insert("seq".to_owned(), self.seq.into());
            }
            "batches" => {
                // Its jobs count themselves as they are enqueued, and a reprocessing does not come along.
                row.insert("open_jobs".to_owned(), 0.into());
                row.get_mut("rebuild").filter(|state| *state == "owed").map(Value::take);
            }
            "turns" if field(row, "finished_at").is_null() => {
                // It may go on where it was exported, and its tools must not act a second time here.
                row.insert("status".to_owned(), "failed".into());
                row.insert("error".to_owned(), "it was exported before it had ended".into());
                row.insert("finished_at".to_owned(), field(row, "created_at"));
            }
            "transcripts" => drop(read::<Receipt>(&field(row, "receipt"))?),
            "profile_settings" => drop(read::<nightjar_profile::Settings>(&field(row, "fields"))?),
            "summaries" => row.get_mut("remarks").into_iter().for_each(|remarks| self.renew_cited(remarks)),
            "episodes" => {
                row.get_mut("account").into_iter().for_each(|account| self.renew_cited(account));
                let account: Option<EpisodeDetails> = read(&field(row, "account"))?;
                let terms = account.map(|account| episode::keywords(user, &account)).unwrap_or_default();
                row.insert("terms".to_owned(), terms.into());
            }
            _ => {}
        }
        Ok(())
    }

    /// Renews an id, or a list of them.
    fn renew(&self, value: &mut Value) {
        match value {
            Value::Array(ids) => ids.iter_mut().for_each(|id| self.renew(id)),
            Value::String(text) => text.parse().into_iter().for_each(|id| *text = self.ids.of(id).to_string()),
            _ => {}
        }
    }

    /// Renews the id of each message that a remark cites. Any other text stays, even if it looks like an id.
    fn renew_cited(&self, value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.renew_cited(item)),
            Value::Object(fields) => {
                fields.values_mut().for_each(|field| self.renew_cited(field));
                fields.get_mut("message_id").into_iter().for_each(|id| self.renew(id));
            }
            _ => {}
        }
    }
}

fn read<T: DeserializeOwned>(value: &Value) -> Result<T> {
    T::deserialize(value).map_err(|error| error.to_string())
}

/// Postgres itself would also take an id in a spelling that is not renewed, an infinite time, NaN or a ragged list.
fn fits(kind: &str, value: &Value) -> bool {
    let text = value.as_str().unwrap_or_default();
    let is_in_calendar = |year: i32| (1..=9_999).contains(&year);
    if let Some(kind) = kind.strip_prefix('_') {
        return value.as_array().is_some_and(|items| items.iter().all(|item| fits(kind, item)));
    }
    match kind {
        "uuid" => text.parse::<Uuid>().is_ok(),
        "timestamptz" => DateTime::parse_from_rfc3339(text).is_ok_and(|time| is_in_calendar(time.year())),
        "date" => NaiveDate::deserialize(value).is_ok_and(|date| is_in_calendar(date.year())),
        "int4" | "int8" => value.is_i64(),
        "float4" | "float8" => value.is_number(),
        "bool" => value.is_boolean(),
        "json" | "jsonb" => true,
        _ => value.is_string(),
    }
}

pub(super) fn unknown(what: &str) -> String {
    format!("`{what}` cannot be imported; if a newer Nightjar made the file, upgrade this one")
}
