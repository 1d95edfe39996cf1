//! `nightjar forget`.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use nightjar_core::{MemoryId, RecordType};
use nightjar_protocol::{Excerpt, ForgetBody, Forgotten, Memory, Stats};
use reqwest::Method;
use serde_json::json;

use super::{
    memories::listing,
    short_id::{TypedId, short},
    user::{Target, User},
};
use crate::{
    output::Output,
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
    let request = |dry_run| ForgetBody { query: Some(words.to_owned()), dry_run, ..ForgetBody::default() };
    let preview: Forgotten = user.post(&["forget"], &request(true)).await?;
    if dry_run {
        return output.show(&preview, |preview| shown(preview, &format!("This would erase {}.", amount(preview))));
    }
    // A mistyped word or id must not pass for success.
    let is_found = !(preview.items.is_empty() && preview.reminders.is_empty());
    ensure!(is_found, "nothing of `{}` holds `{words}`; --dry-run shows what is related", user.name);
    consent.confirm(shown(&preview, &format!("Erase {} of `{}` for good?", amount(&preview), user.name)))?;
    let erased: Forgotten = user.post(&["forget"], &request(false)).await?;
    output.show(&erased, |erased| format!("Erased {}.", amount(erased)))
}

fn amount(Forgotten { items, reminders, .. }: &Forgotten) -> String {
    let memories = items.iter().filter_map(memory_id).count();
    let (memories, sentences) = (count(memories, "memory"), count(items.len() - memories, "sentence"));
    match reminders.len() {
        0 => format!("{memories} and {sentences}"),
        reminders => format!("{memories}, {sentences} and {}", count(reminders, "reminder")),
    }
}

fn shown(Forgotten { items, related, reminders, .. }: &Forgotten, ending: &str) -> String {
    let row = |item: &Excerpt| [memory_id(item).map_or("sentence".to_owned(), short), one_line(&item.content)];
    let section = |heading, items: &[Excerpt]| {
        (!items.is_empty()).then(|| format!("{heading}:\n{}", table(["ID", "TEXT"], items.iter().map(row))))
    };
    let reminders = (!reminders.is_empty()).then(|| format!("Reminders:\n{}", super::reminders::listing(reminders)));
    let sections = [section("Related, and not erased", related), section("Holding the words", items), reminders];
    sections.into_iter().flatten().chain([ending.to_owned()]).join("\n\n")
}

/// `None` for a sentence.
fn memory_id(item: &Excerpt) -> Option<MemoryId> {
    item.id.parse().ok().filter(|_| item.record_type == RecordType::Memory)
}

/// Every memory is looked up first, so that one wrong id deletes nothing.
async fn delete(user: &User, ids: &[TypedId], consent: &Consent, output: &Output) -> Result<()> {
    let (ids, mut memories) = (user.resolve(ids).await?, Vec::<Memory>::new());
    for id in &ids {
        memories.push(user.get(&["memories", &id.to_string()]).await?);
    }
    let number = count(ids.len(), "memory");
    consent.confirm(format_args!("{}\n\nDelete {number} of `{}` for good?", listing(&memories), user.name))?;
    for (done, id) in ids.iter().enumerate() {
        let deleted = user.client.send::<()>(user.request(Method::DELETE, &["memories", &id.to_string()])).await;
        deleted.with_context(|| format!("deleted {done} of {number}, and stopped at {}", short(*id)))?;
    }
    output.show(json!({"deleted": ids}), |_| format!("Deleted {number}."))
}

async fn erase(user: &User, consent: &Consent, output: &Output) -> Result<()> {
    let totals: Stats = user.get(&["stats"]).await?;
    let memories = count(totals.memories.by_status.values().sum::<i64>(), "memory");
    let what = format!("`{}`, with {} and {memories}", user.name, count(totals.messages, "message"));
    consent.confirm(format_args!("Erase {what}, for good?"))?;
    let job = user.client.finish_erasure(user.request(Method::DELETE, &[])).await?;
    output.show(job, |_| format!("Erased {what}."))
}
