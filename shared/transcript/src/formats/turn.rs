//! A message of a line format, while its lines are being gathered.

use super::row;
use crate::{
    Message,
    collector::{Collector, DraftId},
    decode::Line,
    error::Result,
};

pub(super) struct Turn {
    line: Line,
    pub(super) message: Message,
    pub(super) has_media: bool,
}

impl Turn {
    pub(super) fn new(line: usize, message: Message) -> Self {
        Self { line: Line(line), message, has_media: false }
    }

    pub(super) fn add_line(&mut self, line: &str) {
        let content = &mut self.message.content;
        content.extend([if content.is_empty() { "" } else { "\n" }, line]);
    }

    /// Blank lines and spaces at either end belong to the layout of the file.
    pub(super) fn push(mut self, draft_id: DraftId, collector: &mut Collector) -> Result<()> {
        self.message.content = self.message.content.trim().to_owned();
        row::push_or_skip(self.message, self.has_media, draft_id, collector).map_err(|error| error.within(self.line))
    }
}
