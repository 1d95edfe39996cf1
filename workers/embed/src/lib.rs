//! The worker that embeds records and writes the index.
