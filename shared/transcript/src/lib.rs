//! Reads chat transcripts from bytes.
