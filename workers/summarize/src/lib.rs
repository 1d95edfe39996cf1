//! The worker that writes each user's summaries.
