//! What `--dry-run` shows of a file's messages.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;
use nightjar_core::{Timestamp, Zone};
use nightjar_transcript::Conversation;
use serde::Serialize;

use crate::terminal::{count, one_line};

const NAMES_SHOWN: usize = 10;

#[derive(Default, Serialize)]
pub(super) struct Preview {
    /// Messages by speaker, and by user. The few that open a piece of a long conversation count again.
    speakers: BTreeMap<String, usize>,
    users: BTreeMap<String, usize>,
    span: Option<(Timestamp, Timestamp)>,
    undated: usize,
}

impl Preview {
    pub(super) fn add(&mut self, conversation: &Conversation) {
        if let Some(user) = &conversation.user {
            *self.users.entry(user.clone()).or_default() += conversation.messages.len();
        }
        for message in &conversation.messages {
            *self.speakers.entry(message.name.clone().unwrap_or_else(|| message.role.to_string())).or_default() += 1;
            match message.timestamp {
                Some(time) => {
                    self.span = Some(self.span.map_or((time, time), |(first, last)| (first.min(time), last.max(time))))
                }
                None => self.undated += 1,
            }
        }
    }

    /// Lines that follow the file's own.
    pub(super) fn lines(&self, zone: Zone) -> String {
        let show = |time: Timestamp| time.with_timezone(&zone.0).format("%-d %b %Y %H:%M");
        let span = self.span.map(|(first, last)| format!("{} to {} ({zone})", show(first), show(last)));
        let undated = (self.undated > 0).then(|| format!("{} with none", count(self.undated, "message")));
        let dates = span.into_iter().chain(undated).join(", and ");
        let users = if self.users.is_empty() { String::new() } else { format!("\n  users: {}", busiest(&self.users)) };
        format!("{users}\n  speakers: {}\n  dates: {dates}", busiest(&self.speakers))
    }
}

fn busiest(counts: &BTreeMap<String, usize>) -> String {
    let ranked = counts.iter().sorted_by_key(|(_, count)| Reverse(**count)).take(NAMES_SHOWN);
    let shown = ranked.map(|(name, count)| format!("{} ({count})", one_line(name)));
    shown.chain((counts.len() > NAMES_SHOWN).then(|| format!("and {} more", counts.len() - NAMES_SHOWN))).join(", ")
}
