//! The settings of summaries and episodes.

use chrono::TimeDelta;

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Summaries")]
pub struct SummarySettings {
    /// When to look for summaries and episodes that are due: a cron expression with seconds, in UTC
    #[arg(long, env = "NIGHTJAR_SUMMARY_CRON", default_value = "0 */10 * * * *")]
    pub summary_cron: cron::Schedule,
    /// Minutes of silence that end an episode
    #[arg(long, env = "NIGHTJAR_EPISODE_IDLE_MINUTES", default_value_t = 30)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    episode_idle_minutes: u16,
}

impl SummarySettings {
    /// The silence that ends an episode.
    pub fn idle(&self) -> TimeDelta {
        TimeDelta::minutes(self.episode_idle_minutes.into())
    }
}
