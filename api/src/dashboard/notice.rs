//! The line that says what the last action did.

use std::time::Duration;

use axum::{
    http::{HeaderMap, HeaderValue, header},
    response::{IntoResponse, Redirect, Response},
};

use super::{cookie::Cookie, link::Link, words::Counted};

/// A notice goes to the next page in a cookie, so that neither a reload nor a link shows it again.
const COOKIE: Cookie = Cookie("nightjar_notice");
const LIFETIME: Duration = Duration::from_secs(60);
/// The script sends this header when it refreshes a page, which may be one in another tab.
const REFRESH: &str = "nightjar-refresh";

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
    Add,
    Correct,
    Pin,
    Unpin,
    Archive,
    Restore,
    DeleteMemory,
    DeleteMessage,
    DeleteConversation,
    DeleteUpload,
    Forget,
    Erase,
}

impl Notice {
    pub(crate) fn on(self, page: Link, count: usize) -> Response {
        let cookie = COOKIE.set(&format!("{self}.{count}"), LIFETIME);
        ([(header::SET_COOKIE, cookie)], Redirect::to(&page.to_string())).into_response()
    }

    /// The text that this request's page has to show.
    pub(crate) fn waiting(request: &HeaderMap) -> Option<String> {
        let (name, count) = COOKIE.read(request).filter(|_| !request.contains_key(REFRESH))?.split_once('.')?;
        Some(name.parse::<Self>().ok()?.text(count.parse().ok()?))
    }

    pub(crate) fn clear_once_shown(response: &mut Response) {
        let headers = response.headers_mut();
        let is_page = headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
        if is_page && let Ok(cleared) = HeaderValue::try_from(COOKIE.clear()) {
            headers.append(header::SET_COOKIE, cleared);
        }
    }

    /// It tells what was done and not how things stand, as a page stays open while they change.
    fn text(self, count: usize) -> String {
        let done = match self {
            Self::Retry => &format!("retried {}", count.counted("job")),
            Self::Cancel => &format!("cancelled {}", count.counted("job")),
            Self::Pause => "paused the queue",
            Self::Resume => "resumed the queue",
            Self::Run => "asked for a run of the schedule",
            Self::Settle => "settled the conflict",
            Self::Undo => "undid the decision",
            Self::Add => "added this memory",
            Self::Correct => "corrected the memory",
            Self::Pin => "pinned the memory",
            Self::Unpin => "unpinned the memory",
            Self::Archive => "archived the memory",
            Self::Restore => "restored the memory",
            Self::DeleteMemory => "deleted the memory",
            Self::DeleteMessage => "deleted the message",
            Self::DeleteConversation => "deleted the conversation",
            Self::DeleteUpload => "deleted the upload",
            Self::Forget => &format!("erased {}", count.counted("item")),
            Self::Erase => "erased the user. This job clears their data from the disk",
        };
        format!("You {done}.")
    }
}
