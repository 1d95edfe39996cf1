//! The `wait` option: holding a reply until a status is final.

use std::time::Duration;

use nightjar_queue::Shutdown;
use serde::Deserialize;
use tokio::time::{Instant, sleep};
use utoipa::IntoParams;

use crate::problem::{Problem, Result};

const LONGEST_WAIT: Duration = Duration::from_secs(300);
/// The pause between looks is a tenth of the time waited so far, within these bounds. So a quick job is seen quickly,
/// and a slow one costs little.
const PAUSES: (Duration, Duration) = (Duration::from_millis(8), Duration::from_millis(500));

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Wait {
    /// Seconds for which to hold the reply until the status is final. More than 300 counts as 300.
    #[param(minimum = 0)]
    pub wait: Option<f64>,
}

impl Wait {
    /// The seconds to wait. A write checks them first, so that it is not stored and then refused.
    pub(crate) fn check(&self) -> Result<f64> {
        let seconds = Some(self.wait.unwrap_or_default()).filter(|seconds| *seconds >= 0.0);
        seconds.ok_or_else(|| Problem::invalid("`wait` must be a number of seconds, zero or more"))
    }

    /// Looks until the answer is final, the time is up or the server stops, and gives the last answer.
    pub(crate) async fn until<T, F: Future<Output = Result<T>>>(
        &self,
        shutdown: &Shutdown,
        look: impl Fn() -> F,
        is_final: impl Fn(&T) -> bool,
    ) -> Result<T> {
        let seconds = self.check()?;
        let (started, patience) = (Instant::now(), Duration::from_secs_f64(seconds.min(LONGEST_WAIT.as_secs_f64())));
        loop {
            let answer = look().await?;
            let left = patience.saturating_sub(started.elapsed());
            if is_final(&answer) || left.is_zero() || shutdown.is_cancelled() {
                return Ok(answer);
            }
            sleep((started.elapsed() / 10).clamp(PAUSES.0, PAUSES.1).min(left)).await;
        }
    }
}
