//! Why a file was refused.

use std::{fmt, io};

/// Names the place, the cause and, where there is one, the option that settles it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct ParseError {
    kind: Kind,
    /// From the outside in: a file in a zip, a line, a JSON path.
    place: String,
    cause: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Invalid,
    TooLarge,
}

pub(crate) type Result<T, E = ParseError> = std::result::Result<T, E>;

impl ParseError {
    /// Whether the file is past a limit on size, as opposed to malformed.
    pub fn is_too_large(&self) -> bool {
        self.kind == Kind::TooLarge
    }

    pub(crate) fn invalid(cause: impl fmt::Display) -> Self {
        Self { kind: Kind::Invalid, place: String::new(), cause: cause.to_string() }
    }

    pub(crate) fn too_large(cause: impl fmt::Display) -> Self {
        Self { kind: Kind::TooLarge, ..Self::invalid(cause) }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.place.is_empty() { f.write_str(&self.cause) } else { write!(f, "{}: {}", self.place, self.cause) }
    }
}

impl From<io::Error> for ParseError {
    fn from(error: io::Error) -> Self {
        Self::invalid(format_args!("the file could not be read: {error}"))
    }
}
