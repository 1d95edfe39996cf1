//! Tests of the whole system, on real processes: `nightjar up` with its Postgres, Redis, LanceDB and models.
//!
//! Most tests share one stack, each in a tenant of its own. A test that stops or breaks something starts its own.

// A test fails by panicking, in its support code too.
#![allow(clippy::unwrap_used)]
// Tests inspect and damage the database with SQL of their own.
#![allow(clippy::disallowed_methods, clippy::disallowed_macros)]

mod support;

mod admin;
mod agent_turns;
mod agents;
mod backfill;
mod blocks;
mod cli;
mod context;
mod contradictions;
mod custom_extraction;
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
mod lists;
mod llm;
mod mcp;
mod mem0;
mod packages;
mod pipeline;
mod profile;
mod proxy;
mod reference;
mod reminders;
mod reposting;
mod reprocess;
mod requests;
mod search;
mod services;
mod signal;
mod snapshots;
mod stalls;
mod statements;
mod summaries;
mod supervisor;
mod terminal_chat;
mod traces;
mod tuning;
mod turns;
mod webhooks;
