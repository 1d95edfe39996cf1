//! The worker that merges repeats and supersedes changed facts.
