//! Plain text from the HTML-like markup of captions and page dumps.

use std::{borrow::Cow, sync::LazyLock};

use regex::{Captures, Regex};

use crate::patterns::pattern;

static TAG: LazyLock<Regex> = LazyLock::new(|| pattern(r"</?[A-Za-z][^<>]*>|<[0-9:.]+>"));
static ENTITY: LazyLock<Regex> = LazyLock::new(|| pattern(r"&(#?[0-9A-Za-z]{2,8});"));

/// Tags go first, so that `&lt;b&gt;` stays as the text `<b>`.
pub(super) fn plain(markup: &str) -> String {
    unescape(&TAG.replace_all(markup, "")).into_owned()
}

/// Makes plain text safe to pass through [`plain`] again.
pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

pub(super) fn unescape(text: &str) -> Cow<'_, str> {
    ENTITY
        .replace_all(text, |entity: &Captures| character(&entity[1]).map_or_else(|| entity[0].to_owned(), String::from))
}

fn character(entity: &str) -> Option<char> {
    let named = [
        ("amp", '&'),
        ("lt", '<'),
        ("gt", '>'),
        ("quot", '"'),
        ("apos", '\''),
        ("nbsp", ' '),
        ("lrm", '\u{200e}'),
        ("rlm", '\u{200f}'),
    ];
    let Some(number) = entity.strip_prefix('#') else {
        return named.into_iter().find_map(|(name, character)| (name == entity).then_some(character));
    };
    char::from_u32(
        number.strip_prefix(['x', 'X']).map_or_else(|| number.parse(), |hex| u32::from_str_radix(hex, 16)).ok()?,
    )
}
