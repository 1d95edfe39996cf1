//! Why a file was refused.

use std::{fmt, io};

/// Names the place, the cause and, where there is one, the option that settles it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    pub(crate) kind: Kind,
    /// From the outside in: a file in a zip, a line, a JSON path.
    place: Option<String>,
    cause: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Invalid,
    TooLarge,
    /// Only the caller can say what is meant, so no part of the file may go in without the rest.
    Ambiguous,
    /// Nobody waits for the result any more.
    Cancelled,
    /// Never leaves the crate: what was met depends on the rest of the file, which has to be prescanned first.
    NeedsPrescan,
    /// Never leaves the crate: the receiver of a stream asked it to stop.
    Stopped,
}

pub(crate) type Result<T, E = ParseError> = std::result::Result<T, E>;

impl ParseError {
    /// Whether the file is past a limit on size, as opposed to malformed.
    pub fn is_too_large(&self) -> bool {
        self.kind == Kind::TooLarge
    }

    pub(crate) fn invalid(cause: impl fmt::Display) -> Self {
        Self { kind: Kind::Invalid, place: None, cause: cause.to_string() }
    }

    pub(crate) fn too_large(cause: impl fmt::Display) -> Self {
        Self { kind: Kind::TooLarge, ..Self::invalid(cause) }
    }

    pub(crate) fn ambiguous(cause: impl fmt::Display) -> Self {
        Self { kind: Kind::Ambiguous, ..Self::invalid(cause) }
    }

    pub(crate) fn signal(kind: Kind) -> Self {
        Self { kind, ..Self::invalid("reading was interrupted") }
    }

    /// The same fault, but it refuses the file instead of skipping one conversation.
    pub(crate) fn for_whole_file(self) -> Self {
        Self { kind: Kind::Ambiguous, ..self }
    }

    /// Puts a file, a line or a column in front of the place.
    pub(crate) fn within(self, place: impl fmt::Display) -> Self {
        self.prefixed(place.to_string(), ", ")
    }

    /// Gives it this place, unless it has one.
    pub(crate) fn or_at(self, place: impl fmt::Display) -> Self {
        if self.place.is_none() { self.within(place) } else { self }
    }

    /// Puts the start of a JSON path in front of the place.
    pub(crate) fn under(self, path: impl fmt::Display) -> Self {
        self.prefixed(path.to_string(), ".")
    }

    fn prefixed(mut self, outer: String, joint: &str) -> Self {
        if !outer.is_empty() {
            self.place = Some(self.place.map(|inner| format!("{outer}{joint}{inner}")).unwrap_or(outer));
        }
        self
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.place {
            Some(place) => write!(f, "{place}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}

impl From<io::Error> for ParseError {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(|error| Self::invalid(format_args!("the file could not be read: {error}")))
    }
}

/// A value from the file, made short and safe enough to show in an error.
pub(crate) fn quoted(value: &str) -> String {
    const SHOWN_CHARS: usize = 60;
    let head: String = value.chars().take(4 * SHOWN_CHARS).map(|c| if c.is_control() { ' ' } else { c }).collect();
    let head = crate::redact(&head);
    match head.char_indices().nth(SHOWN_CHARS) {
        Some((cut, _)) => format!("`{}…`", &head[..cut]),
        None => format!("`{head}`"),
    }
}
