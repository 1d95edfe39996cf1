//! Nightjar's records in Postgres.
//!
//! A [`Store`] gives a [`TenantScope`], which gives a [`UserScope`] to read through and a [`UserTx`] to write through.
//! Every query is a method of one of these, so none can forget whose data it is about, nor which [`Viewer`] is looking.
//! Each file holds the queries of one kind of record.

mod backup;
mod batches;
mod blocks;
mod condition;
mod connection;
mod consolidation;
mod conversations;
mod copies;
mod cuts;
mod cutting;
mod decisions;
mod entities;
mod entity;
mod episodes;
mod erasure;
mod error;
mod folds;
mod forget_requests;
mod graph;
mod keys;
mod labels;
mod llm;
mod matters;
mod memories;
mod message_revisions;
mod messages;
mod observations;
mod overrides;
mod page;
mod privacy;
mod profile;
mod prunings;
mod pulse;
mod rebuild;
mod replay;
mod retraction;
mod revisions;
mod scope;
mod searchable;
mod selection;
mod sessions;
mod site;
mod stack;
mod stats;
mod stubs;
mod summaries;
mod tellings;
mod threads;
mod transcripts;
mod transfer;
mod triplets;
mod vectors;
mod viewer;
mod webhooks;

pub use backup::Contents;
pub use blocks::BlockTx;
pub use condition::{Condition, JsonTest, TextField, TextTest, TimeField};
pub use connection::{DatabaseSettings, Store, WriterLock};
pub use copies::{ChangedOriginal, GroupCopy};
pub use cuts::{Cuts, without};
pub use cutting::{Quote, Sieve};
pub use decisions::{BY_HAND, Decision, DecisionState, NewDecision, Outcome, Reason};
pub use entities::{Entity, EntityFilter, Insight};
pub use entity::{
    batch::{Counts, Model as Batch},
    conversation::Model as Conversation,
    key::{KeyRole, Model as Key},
    memory::Model as Memory,
    message::{MessageState, Model as Message},
    summary::Model as Summary,
    transcript::Model as Transcript,
    user::Model as User,
};
pub use episodes::{Account, Episode, EpisodeFilter, NewEpisode, OwedEpisodes, Sentiment};
pub use error::{Result, StoreError};
pub use folds::Fold;
pub use forget_requests::{ForgetRequest, HiddenMemory, REPLY_TURNS};
pub use graph::{Alias, AliasForm, Fact, FactForm, GraphAddition};
pub use keys::{NewKey, Secret};
pub use labels::Labels;
pub use llm::{KeptLlmCall, LlmCall, LlmOutcome, LlmTexts, LlmUsage};
pub use matters::{Hearing, Saying};
pub use memories::{Citation, Citations, MemoryFilter};
pub use nightjar_migrations::latest as latest_migration;
pub use page::{Page, PageRequest};
pub use profile::{Appearance, Interactions};
pub use prunings::{Pruning, Vitals};
pub use pulse::Pulse;
pub use rebuild::{OwedBatch, Turnover};
pub use revisions::{Revised, Revision};
pub use scope::{DEFAULT_TENANT, TenantScope, UserScope, UserTx};
pub use searchable::{Narrowing, Posting, Searchable, SearchableSize};
pub use selection::{Selected, Tally};
pub use site::Site;
pub use stack::Stack;
pub use stats::{MemoryCount, RecordCounts, TableSize};
pub use stubs::{MessageStub, StubFilter};
pub use summaries::{NewSummary, OwedSummary, SummaryFilter, SummarySwitches, days_of};
pub use tellings::{Remark, Remarks};
pub use threads::{Place, Thread};
pub use transcripts::PostEnd;
pub use transfer::{JsonRow, Shape, Snapshot, Unfit, UserTable};
pub use triplets::{GraphView, Neighbourhood, Triplet};
pub use vectors::{IndexState, NewVectors, StagedVectors, StagingBacklog};
pub use viewer::Viewer;
pub use webhooks::{EventType, EventTypes, MAX_WEBHOOKS, Webhook};
