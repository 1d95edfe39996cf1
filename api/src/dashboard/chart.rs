//! The overview's bar charts.

use chrono::TimeDelta;
use nightjar_core::Timestamp;
use nightjar_protocol::Throughput;

use super::words::{Counted, Seconds};

const STEPS: i64 = nightjar_service::HISTORY_STEPS as i64;

pub(crate) struct Chart {
    pub title: &'static str,
    pub class: &'static str,
    /// The figure for the whole span.
    pub headline: String,
    /// The value of the tallest bar.
    pub peak: Option<String>,
    pub bars: Vec<Bar>,
}

/// In a box that is 60 wide and 100 high.
pub(crate) struct Bar {
    pub step: i64,
    pub height: f64,
    pub label: String,
}

/// What all the queues together did in some span of time.
#[derive(Clone, Copy, Default)]
struct Sum {
    done: i64,
    failed: i64,
    seconds: f64,
}

impl Sum {
    fn add(&mut self, row: &Throughput) {
        self.done += row.done;
        self.failed += row.failed;
        self.seconds += row.latency_seconds.unwrap_or_default() * row.done as f64;
    }
}

/// Throughput, latency and failures, with the step that holds `now` on the right.
pub(crate) fn charts(history: &[Throughput], step: TimeDelta, now: Timestamp) -> [Chart; 3] {
    let number = |time: Timestamp| time.timestamp().div_euclid(step.num_seconds().max(1));
    let (mut steps, mut whole) = ([(now, Sum::default()); STEPS as usize], Sum::default());
    for row in history {
        let place = usize::try_from(STEPS - 1 - (number(now) - number(row.start)));
        if let Some((start, sum)) = place.ok().and_then(|place| steps.get_mut(place)) {
            *start = row.start;
            sum.add(row);
            whole.add(row);
        }
    }

    let chart = |title, class, value: fn(Sum) -> f64, word: fn(f64) -> String| {
        let peak = steps.iter().map(|&(_, sum)| value(sum)).fold(0.0, f64::max);
        let bar = |(&(start, sum), step): (&(Timestamp, Sum), i64)| {
            let label = format!("{}: {}", start.format("%-d %b %R UTC"), word(value(sum)));
            (value(sum) > 0.0).then(|| Bar { step, height: (value(sum) / peak * 100.0).max(2.0), label })
        };
        let bars = steps.iter().zip(0..).filter_map(bar).collect();
        Chart { title, class, headline: word(value(whole)), peak: (peak > 0.0).then(|| word(peak)), bars }
    };
    let count = |value: f64| (value as i64).grouped();
    let span = |value: f64| if value > 0.0 { value.span() } else { "–".to_owned() };
    [
        chart("Jobs done", "done", |sum| sum.done as f64, count),
        chart("Mean time from due to done", "latency", |sum| sum.seconds / sum.done.max(1) as f64, span),
        chart("Failed attempts", "failed", |sum| sum.failed as f64, count),
    ]
}

#[cfg(test)]
mod tests {
    use nightjar_queue::Queue;

    use super::*;

    #[test]
    fn queues_are_summed_and_latency_is_weighted_by_jobs() {
        let now = Timestamp::UNIX_EPOCH + TimeDelta::days(1);
        let row = |minutes_ago, done, latency| {
            let start = now - TimeDelta::minutes(minutes_ago);
            Throughput { start, queue: Queue::Embed, done, failed: 0, latency_seconds: Some(latency) }
        };
        let [done, latency, failed] =
            charts(&[row(90, 7, 1.0), row(1, 2, 5.0), row(0, 3, 1.0), row(0, 1, 5.0)], TimeDelta::minutes(1), now);
        assert_eq!(done.bars.iter().map(|bar| (bar.step, bar.height)).collect::<Vec<_>>(), [(58, 50.0), (59, 100.0)]);
        assert_eq!([done.headline, latency.headline, failed.headline], ["6", "3.0 s", "0"]);
    }
}
