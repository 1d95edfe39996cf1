//! Sizes as people read them.

use std::fmt;

/// A number of bytes. From a mebibyte on it is shown in those, rounded up so that a size over a limit looks it.
#[derive(Debug, Clone, Copy)]
pub struct ByteSize(pub u64);

impl ByteSize {
    pub fn of(bytes: usize) -> Self {
        Self(bytes as u64)
    }
}

impl fmt::Display for ByteSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MIB: u64 = 1 << 20;
        match self.0 {
            bytes @ ..MIB => write!(f, "{bytes} bytes"),
            bytes => write!(f, "{} MiB", (bytes as f64 / MIB as f64 * 10.0).ceil() / 10.0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_just_over_a_limit_is_shown_as_more() {
        let shown = [500, 64 << 20, (64 << 20) + 1].map(|bytes| ByteSize(bytes).to_string());
        assert_eq!(shown, ["500 bytes", "64 MiB", "64.1 MiB"]);
    }
}
