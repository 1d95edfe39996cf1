//! Nightjar's records in Postgres.
