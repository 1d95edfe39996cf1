//! What a job inherits from its cause.

use std::fmt;

use sea_orm::DeriveValueType;

/// Follows one request through every job that it causes. It has the form of a W3C trace id.
#[derive(Debug, Clone, PartialEq, Eq, DeriveValueType)]
pub struct TraceId(pub String);

impl TraceId {
    pub fn generate() -> Self {
        Self(hex::encode(rand::random::<[u8; 16]>()))
    }
}

impl fmt::Display for TraceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// What a job inherits from the request or the job that caused it.
#[derive(Debug, Clone)]
pub struct Origin {
    pub trace: TraceId,
    /// Bulk jobs yield to all others.
    pub bulk: bool,
}
