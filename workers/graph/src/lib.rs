//! The worker that turns memories into entities and triplets.
