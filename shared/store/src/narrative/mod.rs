//! Summaries, episodes and rolling summaries.

mod episodes;
mod folds;
mod sources;
mod summaries;

pub use episodes::{Episode, EpisodeDetails, EpisodeFilter, NewEpisode, Sentiment};
pub use folds::Fold;
pub use summaries::{NewSummary, OwedSummary, SummaryFilter, SummarySwitches, days_of};
