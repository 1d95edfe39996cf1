//! What every page has around its content.

use askama::Template;
use axum::response::Html;
use nightjar_protocol::KeyRole;
use nightjar_service::Error;

use crate::error::Result;

pub(crate) type Page = Result<Html<String>>;

/// Who is signed in, and where they are.
#[derive(Debug, Clone)]
pub(crate) struct Frame {
    pub key_name: String,
    pub role: KeyRole,
    /// Whether the key is an admin of the default tenant.
    pub is_operator: bool,
    /// Whether it is limited neither to a user nor to an agent.
    pub sees_queues: bool,
    pub csrf: String,
    /// This page's own address, for its forms to return to.
    pub here: String,
    /// What the last action did.
    pub notice: Option<String>,
}

impl Frame {
    pub(crate) fn is_admin(&self) -> bool {
        self.role >= KeyRole::Admin
    }

    pub(crate) fn can_write(&self) -> bool {
        self.role >= KeyRole::App
    }

    /// Whether this page belongs to a part of the dashboard, such as `jobs`. The overview's name is empty.
    pub(crate) fn is_in(&self, part: &str) -> bool {
        self.segment(2) == part
    }

    /// The same for one of the memory explorer's tabs.
    pub(crate) fn is_on(&self, tab: &str) -> bool {
        self.segment(3) == tab || (self.segment(3), tab) == ("conversations", "messages")
    }

    pub(crate) fn path(&self) -> &str {
        self.here.split('?').next().unwrap_or_default()
    }

    fn segment(&self, index: usize) -> &str {
        self.path().split('/').nth(index).unwrap_or_default()
    }
}

pub(crate) fn render(page: &impl Template) -> Page {
    Ok(Html(page.render().map_err(Error::internal)?))
}
