//! A reminder holds the user's words, so it is hidden and erased as they are.

use nightjar_store::{Message, Result, UserScope, UserTx};

use super::Topic;

/// A reminder that was read from a chat goes where its sentence goes.
pub(super) async fn follow_cuts(tx: &UserTx, messages: &[Message]) -> Result<()> {
    let mut gone = Vec::new();
    for reminder in tx.as_owner().reminders_from(messages.iter().map(|message| message.id).collect()).await? {
        let Some(message) = messages.iter().find(|message| Some(message.id) == reminder.message_id) else { continue };
        if !message.before_requests().contains(&reminder.text) {
            gone.push(reminder.id);
            continue;
        }
        let holding =
            message.hidden().filter(|(words, _)| words.contains(&reminder.text) || reminder.text.contains(words));
        for request in holding.filter_map(|(_, request)| request).collect::<Vec<_>>() {
            tx.hide_reminders(vec![reminder.id], request).await?;
        }
    }
    tx.delete_reminders(gone).await
}

/// Hides the reminders on these topics that were set before a request, as far as `seen` has them.
pub(super) async fn hide_on(tx: &UserTx, seen: &UserScope, asking: &Message, topics: &[Topic]) -> Result<()> {
    let mut reminders = seen.all_reminders().await?;
    // Those that were read from a chat follow their sentences.
    reminders.retain(|it| it.message_id.is_none() && it.created_at <= asking.said_at);
    reminders.retain(|it| topics.iter().any(|topic| topic.is_in(&it.text)));
    tx.hide_reminders(reminders.iter().map(|reminder| reminder.id).collect(), asking.ordinal).await
}
