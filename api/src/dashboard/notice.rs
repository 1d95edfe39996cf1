//! The line that says what the last action did.

use axum::response::Redirect;

use super::{link::Link, words::Counted};

/// It travels in the address as a code and not as text, so that a link cannot make the dashboard show a false message.
#[derive(Debug, Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Notice {
    Retry,
    Cancel,
    Pause,
    Resume,
    Run,
    Settle,
    Undo,
    Erase,
}

impl Notice {
    pub(crate) fn on(self, page: Link, count: usize) -> Redirect {
        Redirect::to(&page.with("did", format_args!("{self}{count}")).to_string())
    }

    pub(crate) fn text(code: &str) -> Option<String> {
        let (name, count) = code.split_at(code.find(|c: char| c.is_ascii_digit())?);
        let jobs = count.parse::<usize>().ok()?.counted("job");
        Some(match name.parse().ok()? {
            Self::Retry => format!("Retried {jobs}."),
            Self::Cancel => format!("Cancelled {jobs}."),
            Self::Pause => "The queue is paused.".to_owned(),
            Self::Resume => "The queue is running again.".to_owned(),
            Self::Run => "The schedule runs in a moment.".to_owned(),
            Self::Settle => "The conflict is settled.".to_owned(),
            Self::Undo => "The decision is undone.".to_owned(),
            Self::Erase => "The user is gone. This job clears their data from the disk.".to_owned(),
        })
    }
}
