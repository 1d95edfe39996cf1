//! Hides the words of the memories that earlier releases deleted.

use nightjar_queue::{Ledger, Tx};
use nightjar_retraction::deleted_claims;
use nightjar_store::Result;

use super::{Hiding, Topic};

/// How many deletions one write handles, and how many users one query lists.
const AT_ONCE: i64 = 200;

/// It costs one look at an empty index once none is left.
pub async fn hide_leftovers(ledger: &Ledger) -> anyhow::Result<()> {
    loop {
        let users = ledger.store().users_with_words_left(AT_ONCE).await?;
        if users.is_empty() {
            return Ok(());
        }
        for user in users {
            let Some(mut tx) = ledger.begin_background(user).await? else { continue };
            hide_some(&mut tx).await?;
            tx.commit().await?;
        }
    }
}

async fn hide_some(tx: &mut Tx) -> Result<()> {
    let mut hiding = Hiding::default();
    for message in tx.take_messages_with_words_left(AT_ONCE).await? {
        for (sentences, words) in deleted_claims(tx, &message).await? {
            hiding.add_fact(tx, &message, sentences, Topic::of(&words)).await?;
        }
    }
    hiding.add_restatements(tx, None).await?;
    hiding.save(tx, None).await
}
