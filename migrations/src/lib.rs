//! Nightjar's Postgres schema.
