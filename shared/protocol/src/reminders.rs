//! Reminders and scheduled tasks.
//!
//! `POST` and `GET /v1/users/{user}/reminders` set and list them. `GET /v1/users/{user}/reminders/{id}` reads one, and
//! `DELETE` there cancels it.

use nightjar_core::Zone;
pub use nightjar_store::{Reminder, ReminderStatus};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

/// It needs either `at` or `cron`.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewReminder {
    /// What to remind the user of, or what the agent is to do.
    #[schema(min_length = 1, max_length = 2000)]
    pub text: String,
    /// When it fires, once. A time with no offset is read in `timezone`.
    #[schema(example = "2030-05-08T09:00")]
    pub at: Option<String>,
    /// When it fires again and again, as the five fields of a crontab line, read in `timezone`.
    #[schema(example = "0 9 * * MON-FRI")]
    pub cron: Option<String>,
    /// The default is the user's zone, or else UTC.
    pub timezone: Option<Zone>,
    /// Act as this agent. If it has been defined, it takes a turn when the reminder fires.
    pub agent: Option<String>,
    /// The conversation in which the agent takes that turn.
    pub conversation: Option<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ReminderQuery {
    /// The default is every status.
    #[param(inline)]
    pub status: Option<ReminderStatus>,
}
