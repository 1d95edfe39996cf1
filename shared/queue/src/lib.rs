//! The job ledger and the worker runtime.
