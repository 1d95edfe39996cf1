//! `nightjar forget`.

use anyhow::{Context, Result};
use reqwest::Method;
use serde_json::{Value, json};

use super::{
    Target, User,
    memories::{Memory, listing},
    short_id::{TypedId, short},
    stats::Totals,
};
use crate::{
    output::Output,
    terminal::{Consent, count},
};

#[derive(clap::Args)]
pub(crate) struct Forget {
    /// The memories to delete, as `nightjar memories` names them. The messages that they came from stay
    #[arg(value_name = "ID", required_unless_present = "everything")]
    ids: Vec<TypedId>,
    /// Erase the user, with all their messages, memories and vectors
    #[arg(long, conflicts_with = "ids")]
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
            erase(&user, &self.consent, &output).await
        } else {
            delete(&user, &self.ids, &self.consent, &output).await
        }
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
    let job = user.client.finish(user.request(Method::DELETE, &[])).await?;
    output.show(&job, |_: Value| format!("Erased {what}."))
}
