//! Holding a reply until a status is final.

use std::time::Duration;

use nightjar_protocol::Wait;
use tokio::time::{Instant, sleep};

use crate::{access::Caller, error::Result};

/// The pause between polls is a tenth of the time waited so far, within these bounds. So a quick job is seen quickly,
/// and a slow one costs little.
const PAUSES: (Duration, Duration) = (Duration::from_millis(8), Duration::from_millis(500));

impl Caller {
    /// Polls until the answer is final, the time is up or the process stops, and gives the last answer.
    pub(crate) async fn wait_for<T, F: Future<Output = Result<T>>>(
        &self,
        wait: Wait,
        poll: impl Fn() -> F,
        is_final: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let (started, longest) = (Instant::now(), wait.duration()?);
        loop {
            let answer = poll().await?;
            let left = longest.saturating_sub(started.elapsed());
            if is_final(&answer) || left.is_zero() || self.service.shutdown.is_cancelled() {
                return Ok(answer);
            }
            sleep((started.elapsed() / 10).clamp(PAUSES.0, PAUSES.1).min(left)).await;
        }
    }
}
