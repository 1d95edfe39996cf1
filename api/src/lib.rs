//! Nightjar's HTTP API.
