//! Shows how a download is going: a bar on a terminal, and log lines elsewhere.

use indicatif::{HumanBytes, ProgressBar, ProgressFinish, ProgressStyle};

const TEMPLATE: &str = "{msg} {wide_bar} {bytes}/{total_bytes} {eta}";
/// A log gets a line each time that this many more bytes have come.
const LOG_EVERY: u64 = 64 << 20;

pub(super) struct Progress {
    bar: ProgressBar,
    total: u64,
}

impl Progress {
    pub(super) fn start(title: String, done: u64, total: u64) -> Self {
        let style = ProgressStyle::with_template(TEMPLATE).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(total).with_style(style).with_message(title).with_position(done);
        let progress = Self { bar: bar.with_finish(ProgressFinish::AndClear), total };
        progress.log();
        progress
    }

    pub(super) fn advance(&self, bytes: u64) {
        let before = self.bar.position();
        self.bar.inc(bytes);
        if before / LOG_EVERY != self.bar.position() / LOG_EVERY {
            self.log();
        }
    }

    fn log(&self) {
        if self.bar.is_hidden() {
            let (done, total) = (HumanBytes(self.bar.position()), HumanBytes(self.total));
            tracing::info!("downloading {}: {done} of {total}", self.bar.message());
        }
    }
}
