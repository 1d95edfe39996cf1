//! `nightjar forget`.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use nightjar_core::{MemoryId, RecordType};
use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Target, User,
    memories::{Memory, listing},
    short_id::{TypedId, short},
    stats::Totals,
};
use crate::{
    output::{Output, typed},
    terminal::{Consent, count, one_line, table},
};

#[derive(clap::Args)]
pub(crate) struct Forget {
    /// Words to erase, with the memories and sentences that hold them all. Or the ids of memories to delete, as
    /// `nightjar memories` shows them
    #[arg(value_name = "WORDS|ID", required_unless_present = "everything")]
    what: Vec<String>,
    /// Take the arguments as words, even if they look like ids
    #[arg(long)]
    words: bool,
    /// Only show what the words would erase
    #[arg(long)]
    dry_run: bool,
    /// Erase the user, with all their messages, memories and vectors
    #[arg(long, conflicts_with_all = ["what", "words", "dry_run"])]
    everything: bool,
    #[command(flatten)]
    consent: Consent,
    #[command(flatten)]
    target: Target,
}

#[derive(Deserialize)]
struct Forgotten {
    items: Vec<Item>,
    related: Vec<Item>,
}

#[derive(Deserialize)]
struct Item {
    #[serde(rename = "type")]
    record_type: RecordType,
    id: String,
    content: String,
}

impl Forget {
    pub(crate) async fn run(self) -> Result<()> {
        let (user, output) = self.target.open()?;
        user.must_exist().await?;
        if self.everything {
            return erase(&user, &self.consent, &output).await;
        }
        let (ids, others): (Vec<_>, Vec<_>) = self.what.iter().map(|it| it.parse::<TypedId>()).partition_result();
        if self.words || ids.is_empty() {
            return erase_words(&user, &self.what.join(" "), self.dry_run, &self.consent, &output).await;
        }
        if let Some(rule) = others.first() {
            bail!("some of these are ids and some are not; {rule}, or add --words");
        }
        ensure!(!self.dry_run, "--dry-run is for words; `nightjar memories ID` shows a memory");
        delete(&user, &ids, &self.consent, &output).await
    }
}

async fn erase_words(user: &User, words: &str, dry_run: bool, consent: &Consent, output: &Output) -> Result<()> {
    let reply: Value = user.post(&["forget"], &json!({"query": words, "dry_run": true})).await?;
    let preview: Forgotten = typed(&reply)?;
    if dry_run {
        let ending = format!("This would erase {}.", preview.amount());
        return output.show(&reply, |_: Value| preview.shown(&ending));
    }
    // A mistyped word or id must not pass for success.
    ensure!(!preview.items.is_empty(), "nothing of `{}` holds `{words}`; --dry-run shows what is related", user.name);
    consent.confirm(preview.shown(&format!("Erase {} of `{}` for good?", preview.amount(), user.name)))?;
    let reply: Value = user.post(&["forget"], &json!({"query": words})).await?;
    output.show(&reply, |erased: Forgotten| format!("Erased {}.", erased.amount()))
}

impl Forgotten {
    fn amount(&self) -> String {
        let memories = self.items.iter().filter_map(Item::memory).count();
        format!("{} and {}", count(memories, "memory"), count(self.items.len() - memories, "sentence"))
    }

    fn shown(&self, ending: &str) -> String {
        let rows = |items: &[Item]| {
            let row = |item: &Item| [item.memory().map_or("sentence".to_owned(), short), one_line(&item.content)];
            table(["ID", "TEXT"], items.iter().map(row))
        };
        let related = (!self.related.is_empty()).then(|| format!("Related, and not erased:\n{}", rows(&self.related)));
        let items = (!self.items.is_empty()).then(|| format!("Holding the words:\n{}", rows(&self.items)));
        related.into_iter().chain(items).chain([ending.to_owned()]).join("\n\n")
    }
}

impl Item {
    /// `None` for a sentence.
    fn memory(&self) -> Option<MemoryId> {
        self.id.parse().ok().filter(|_| self.record_type == RecordType::Memory)
    }
}

/// Every memory is looked up first, so that one wrong id deletes nothing.
async fn delete(user: &User, ids: &[TypedId], consent: &Consent, output: &Output) -> Result<()> {
    let (ids, mut memories) = (user.resolve(ids).await?, Vec::<Memory>::new());
    for id in &ids {
        memories.push(user.get(&["memories", &id.to_string()], &()).await?);
    }
    let number = count(ids.len(), "memory");
    consent.confirm(format_args!("{}\n\nDelete {number} of `{}` for good?", listing(&memories), user.name))?;
    for (done, id) in ids.iter().enumerate() {
        let deleted = user.client.send::<()>(user.request(Method::DELETE, &["memories", &id.to_string()])).await;
        deleted.with_context(|| format!("deleted {done} of {number}, and stopped at {}", short(*id)))?;
    }
    output.show(&json!({"deleted": ids}), |_: Value| format!("Deleted {number}."))
}

async fn erase(user: &User, consent: &Consent, output: &Output) -> Result<()> {
    let totals: Totals = user.get(&["stats"], &()).await?;
    let memories = count(totals.memories.by_status.values().sum::<u64>() as usize, "memory");
    let what = format!("`{}`, with {} and {memories}", user.name, count(totals.messages as usize, "message"));
    consent.confirm(format_args!("Erase {what}, for good?"))?;
    let job = user.client.finish_erasure(user.request(Method::DELETE, &[])).await?;
    output.show(&job, |_: Value| format!("Erased {what}."))
}
