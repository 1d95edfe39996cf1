//! What the reply says about a file besides its messages: counts of what was skipped, and warnings.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use nightjar_core::Role;

use crate::{Format, Message, Options, SkipReason, error::quoted};

const MAX_WARNINGS: usize = 20;
const SPEAKERS_SHOWN: usize = 6;

#[derive(Default)]
pub(super) struct Diagnostics {
    pub(super) skipped: BTreeMap<SkipReason, usize>,
    pub(super) secrets: usize,
    pub(super) undated_conversations: usize,
    warnings: Vec<String>,
    warnings_left_out: usize,
    speakers: BTreeSet<String>,
    owner_spoke: bool,
}

impl Diagnostics {
    pub(super) fn skip(&mut self, reason: SkipReason, count: usize) {
        if count > 0 {
            *self.skipped.entry(reason).or_default() += count;
        }
    }

    pub(super) fn warn(&mut self, warning: &str) {
        if self.warnings.iter().any(|known| known == warning) {
            return;
        }
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning.to_owned());
        } else {
            self.warnings_left_out += 1;
        }
    }

    pub(super) fn note_speaker(&mut self, message: &Message, owner: Option<&str>) {
        let Some(name) = message.name.as_ref().filter(|_| message.role == Role::User) else { return };
        self.owner_spoke = self.owner_spoke || owner.is_some_and(|owner| owner.to_lowercase() == name.to_lowercase());
        if self.speakers.len() < SPEAKERS_SHOWN && !self.speakers.contains(name) {
            self.speakers.insert(name.clone());
        }
    }

    /// Such as "2 empty, 1 media".
    pub(super) fn skips(&self) -> String {
        self.skipped.iter().map(|(reason, count)| format!("{count} {reason}")).join(", ")
    }

    pub(super) fn warnings(&self, options: &Options, format: Format, missed_start: bool) -> Vec<String> {
        let (secrets, undated, left_out) = (self.secrets, self.undated_conversations, self.warnings_left_out);
        let speakers = self.speakers.iter().map(|name| quoted(name)).join(", ");
        let owner = options.speaker.as_deref().filter(|_| !self.owner_spoke && !self.speakers.is_empty());
        // Apps that post JSON know who their user is. Someone with an export may not know to say.
        let lacks_owner =
            options.speaker.is_none() && !options.by_user && self.speakers.len() > 1 && format >= Format::Slack;
        let default_time = if options.started_at.is_some() {
            "`started_at`"
        } else {
            "the time of receipt, unless `started_at` is set"
        };
        let closing = [
            (left_out > 0).then(|| format!("{left_out} more warnings like these are left out")),
            (secrets > 0)
                .then(|| format!("{secrets} {} redacted", if secrets == 1 { "secret was" } else { "secrets were" })),
            missed_start.then(|| "the file's times have no date; set `started_at` to place them".to_owned()),
            (undated > 1)
                .then(|| format!("{undated} conversations have no dates, so all their messages take {default_time}")),
            owner.map(|owner| {
                format!("`speaker` is {}, who does not speak here; the speakers include {speakers}", quoted(owner))
            }),
            lacks_owner
                .then(|| format!("several people speak, including {speakers}; set `speaker` to say which is the user")),
        ];
        self.warnings.iter().cloned().chain(closing.into_iter().flatten()).collect()
    }
}
