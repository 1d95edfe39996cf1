//! Fires the reminders that are due.
//!
//! A firing and the jobs that it causes are one write, under the user's lock. So it happens exactly once, with any
//! number of schedulers and whenever one dies.

use std::time::Duration;

use nightjar_core::{UserId, clock};
use nightjar_queue::{Ledger, MAX_OPEN_TURNS, NewTurn, Origin, Shutdown, TraceId, tasks::Event};
use nightjar_store::{Reminder, Result, StoreError, TurnCause};
use tokio::time::sleep;
use tracing::warn;

const LOOK_EVERY: Duration = Duration::from_secs(1);
const USERS_AT_ONCE: i64 = 500;

/// Runs until `shutdown`.
pub(crate) async fn fire_reminders(ledger: &Ledger, shutdown: &Shutdown) {
    let forever = async {
        loop {
            // The sweeper logs outages, so this does not.
            let users = ledger.store().users_to_remind(clock::now(), USERS_AT_ONCE).await.unwrap_or_default();
            let mut served = 0;
            for user in users {
                match fire_due(ledger, user).await {
                    Ok(()) | Err(StoreError::UserErased) => served += 1,
                    Err(error) => warn!(%user, %error, "could not fire a user's reminders; still trying"),
                }
            }
            if served < USERS_AT_ONCE {
                sleep(LOOK_EVERY).await;
            }
        }
    };
    shutdown.run_until_cancelled(forever).await;
}

async fn fire_due(ledger: &Ledger, user: UserId) -> Result<()> {
    let Some(user) = ledger.store().user(user).await? else { return Ok(()) };
    // Someone is waiting for a reminder, so its jobs do not yield as other background work does.
    let mut tx = ledger.join(user.begin().await?, Origin { trace: TraceId::generate(), bulk: false });
    let now = clock::now();
    for Reminder { id, text, at, cron, timezone, agent, conversation, .. } in tx.due_reminders(now).await? {
        // The next time counts from now, so all the times that were missed during downtime make one firing.
        tx.mark_reminder_fired(id, now, cron.and_then(|cron| cron.next_after(now, timezone))).await?;
        tx.announce(Event::ReminderFired { reminder_id: id, due_at: at }).await?;
        if let Some(agent) = agent
            && tx.open_turns().await? < MAX_OPEN_TURNS
        {
            let cause = TurnCause::Reminder;
            tx.start_turn(NewTurn { agent, conversation, cause, input: text, idempotency: None }).await?;
        }
    }
    tx.commit().await
}
