//! Search, context and answers.
//!
//! Every search is about one user. [`Recall`] gets a *view* of that user's records, which it keeps warm in memory or,
//! for a very large user, gathers from the indexes for each query. The rest is plain functions of the view: `query`
//! reads the question, `rank` scores the records, `picks` chooses those that need no score, and `context` and `answer` put the results into words.

mod answer;
mod backlog;
mod candidates;
mod context;
mod cues;
mod encoder;
mod error;
mod excerpt;
mod filter;
mod find;
#[cfg(test)]
mod fixture;
mod item;
mod llm;
mod load;
mod picks;
mod query;
mod rank;
mod recall;
mod record;
mod search;
mod settings;
mod usage;
mod view;
mod views;

pub use context::{Layers, Section, estimate_tokens};
pub use error::RecallError;
use nightjar_protocol::{
    AnswerReply, AnswerRequest, ContextReply, ContextRequest, Expansion, Filter, Intent, Item, Mode, QueryReading,
    ScoreParts, SearchReply, SearchRequest, SectionName, Source,
};
pub use query::Chats;
pub use recall::Recall;
pub use settings::RecallSettings;
