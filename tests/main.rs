//! Tests of the whole system, on real processes: `nightjar up` with its Postgres, Redis, LanceDB and models.
//!
//! Most tests share one stack, each in a tenant of its own. A test that stops or breaks something starts its own.

// A test fails by panicking, in its support code too.
#![allow(clippy::unwrap_used)]

mod support;

mod admin;
mod agents;
mod backfill;
mod blocks;
mod cli;
mod context;
mod contradictions;
mod dashboard;
mod data;
mod deploy;
mod direct_memories;
mod episodes;
mod everyday;
mod faults;
mod forgetting;
mod formats;
mod graph;
mod install;
mod intake;
mod keys;
mod layered_context;
mod ledger;
mod limits;
mod llm;
mod mcp;
mod mem0;
mod pipeline;
mod pooler;
mod profile;
mod reference;
mod reposting;
mod reprocess;
mod requests;
mod search;
mod stalls;
mod summaries;
mod supervisor;
mod turns;
mod webhooks;
