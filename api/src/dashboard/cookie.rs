//! The dashboard's cookies, which no script and no other site can use.

use std::time::Duration;

use axum::http::{HeaderMap, header};

pub(super) struct Cookie(pub &'static str);

impl Cookie {
    pub(super) fn read<'a>(&self, request: &'a HeaderMap) -> Option<&'a str> {
        let lines = request.get_all(header::COOKIE).iter().filter_map(|line| line.to_str().ok());
        let mut cookies = lines.flat_map(|line| line.split(';')).filter_map(|cookie| cookie.trim().split_once('='));
        cookies.find(|&(name, _)| name == self.0).map(|(_, value)| value)
    }

    /// The value of a `Set-Cookie` header.
    pub(super) fn set(&self, value: &str, lifetime: Duration) -> String {
        format!("{}={value}; Path=/dashboard; Max-Age={}; HttpOnly; SameSite=Strict", self.0, lifetime.as_secs())
    }

    pub(super) fn clear(&self) -> String {
        self.set("", Duration::ZERO)
    }
}
