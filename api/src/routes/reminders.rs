//! Reminders and scheduled tasks.

use nightjar_core::ReminderId;
use nightjar_protocol::{List, NewReminder, Paging, Reminder, ReminderQuery};
use nightjar_service::{Reader, Writer};

use super::endpoint::endpoints;
use crate::extract::{Id, Json, Query};

endpoints! {
    ["Reminders"]

    /// Set a reminder
    ///
    /// It fires once `at` a time, or again and again by `cron`. Each firing sends the webhook `reminder.fired`, and shows in
    /// the user's next context. If the same reminder is pending already, the reply is that one.
    post "/v1/users/{user}/reminders" => CREATED "The reminder."
    fn set_reminder(user: Writer; new: Json<NewReminder>) -> Reminder { user.set_reminder(new).await? }

    /// List reminders
    get "/v1/users/{user}/reminders" => OK "In the order in which they were set."
    fn list_reminders(user: Reader, query: Query<ReminderQuery>, paging: Query<Paging>) -> List<Reminder> {
        user.reminders(query, &paging).await?
    }

    /// Get a reminder
    get "/v1/users/{user}/reminders/{id}" => OK "The reminder."
    fn get_reminder(user: Reader, id: Id<ReminderId>) -> Reminder { user.reminder(id).await? }

    /// Cancel a reminder
    ///
    /// It stays in the list. For one that has fired and does not repeat, the reply is 409.
    delete "/v1/users/{user}/reminders/{id}" => OK "The reminder as it now stands."
    fn cancel_reminder(user: Writer, id: Id<ReminderId>) -> Reminder { user.cancel_reminder(id).await? }
}
