//! What the LLM has cost, and what it was asked.

use chrono::{Days, Utc};
use nightjar_core::DateSpan;
use nightjar_protocol::{KeptLlmCall, List, LlmCallQuery, LlmUsage, LlmUsageQuery, Paging, within};

use crate::{access::Admin, error::Result};

const DEFAULT_DAYS: u64 = 30;
const MAX_DAYS: u64 = 366;

impl Admin {
    pub async fn llm_usage(&self, LlmUsageQuery { days }: LlmUsageQuery) -> Result<Vec<LlmUsage>> {
        let (days, end) = (within("days", days.unwrap_or(DEFAULT_DAYS), 1..=MAX_DAYS)?, Utc::now().date_naive());
        Ok(self.tenant.llm_usage(DateSpan { start: end - Days::new(days - 1), end }).await?)
    }

    pub async fn llm_calls(&self, LlmCallQuery { user }: LlmCallQuery, paging: &Paging) -> Result<List<KeptLlmCall>> {
        Ok(List::of(self.tenant.llm_calls(user.as_deref(), paging.request()?).await?, |call| call))
    }
}
