//! Addresses, with users' text encoded wherever it goes.

use std::fmt::{self, Display};

use axum::http::{HeaderMap, header};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use url::{Position, Url};

#[derive(Debug, Clone)]
pub(crate) struct Link(String);

impl Link {
    pub(crate) fn new(path: impl Display) -> Self {
        Self(path.to_string())
    }

    /// One of the memory explorer's pages. The user is in the query, as a browser would resolve a name such as `..`.
    pub(crate) fn explorer(user: &str, page: impl Display) -> Self {
        Self::new(format_args!("/dashboard/memory/{page}")).with("user", user)
    }

    pub(crate) fn chat(user: &str, agent: &str, conversation: &str) -> Self {
        Self::new("/dashboard/chat").with("user", user).with("agent", agent).with("conversation", conversation)
    }

    /// The next page of this list, if it has one.
    pub(crate) fn next(self, cursor: Option<String>) -> Option<Self> {
        cursor.map(|cursor| self.with("cursor", cursor))
    }

    /// Adds a query option, unless its value is empty.
    pub(crate) fn with(self, name: &str, value: impl Display) -> Self {
        let (value, joint) = (value.to_string(), if self.0.contains('?') { '&' } else { '?' });
        if value.is_empty() { self } else { Self(format!("{}{joint}{name}={}", self.0, encoded(&value))) }
    }
}

impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn encoded(text: &str) -> impl Display {
    utf8_percent_encode(text, NON_ALPHANUMERIC)
}

/// Where to go after a form. Only a page of the dashboard will do, so that no link can lead someone elsewhere.
pub(crate) fn within_dashboard(address: &str) -> Link {
    let safe = address.starts_with("/dashboard") && address.bytes().all(|byte| byte.is_ascii_graphic());
    Link::new(if safe { address } else { "/dashboard" })
}

/// The page from which a link was followed or a form was sent.
pub(crate) fn referrer(request: &HeaderMap) -> Option<Link> {
    let url = Url::parse(request.get(header::REFERER)?.to_str().ok()?).ok()?;
    Some(within_dashboard(&url[Position::BeforePath..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_name_cannot_change_the_route() {
        assert_eq!(
            Link::explorer("../keys?a", "graph").with("q", "x&y").with("none", "").0,
            "/dashboard/memory/graph?user=%2E%2E%2Fkeys%3Fa&q=x%26y"
        );
    }

    #[test]
    fn a_form_returns_only_to_the_dashboard() {
        for elsewhere in ["//example.org", "https://example.org", "/dashboard\r\nX: y", ""] {
            assert_eq!(within_dashboard(elsewhere).0, "/dashboard");
        }
    }
}
