//! What an operator can set about search.

const MEGABYTE: usize = 1 << 20;

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Search")]
pub struct RecallSettings {
    /// Megabytes of recent users' records that the API keeps in memory
    #[arg(long, env = "NIGHTJAR_VIEW_CACHE_MB", default_value_t = Self::default().view_cache_mb)]
    pub view_cache_mb: u32,
    /// A user whose records need more megabytes than this is searched through the indexes instead
    #[arg(long, env = "NIGHTJAR_LARGEST_VIEW_MB", default_value_t = Self::default().largest_view_mb)]
    pub largest_view_mb: u16,
}

impl Default for RecallSettings {
    fn default() -> Self {
        Self { view_cache_mb: 192, largest_view_mb: 24 }
    }
}

impl RecallSettings {
    pub(crate) fn cache_bytes(&self) -> usize {
        self.view_cache_mb as usize * MEGABYTE
    }

    pub(crate) fn largest_view_bytes(&self) -> usize {
        (usize::from(self.largest_view_mb) * MEGABYTE).min(self.cache_bytes())
    }
}
