use std::ops::Range;

use nightjar_core::{BatchId, ConversationId, MessageId, Role, Seq, Timestamp, Turn, UserId, Zone, text_enum};
use nightjar_language::terms;
use sea_orm::entity::prelude::*;

use crate::{Cuts, Hidden};

/// A stored chat message. Only forgetting changes its text: an edit leaves a tombstone and adds a revision.
#[derive(Debug, Clone, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "messages")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: MessageId,
    pub user_id: UserId,
    pub conversation_id: ConversationId,
    pub batch_id: BatchId,
    /// Its place in the conversation.
    pub position: i32,
    /// Its place among all of the user's messages, in order of arrival.
    pub ordinal: i64,
    pub revision: i32,
    pub state: MessageState,
    pub external_id: Option<String>,
    pub role: Role,
    pub name: Option<String>,
    pub by_owner: bool,
    pub agent: Option<String>,
    /// Without the sentences that are hidden or erased, which may leave nothing.
    pub content: String,
    pub cuts: Option<Cuts>,
    pub fingerprint: Vec<u8>,
    pub said_at: Timestamp,
    pub time_given: bool,
    pub zone: Zone,
    /// The `date_order` that it was posted with.
    pub date_order: Option<String>,
    /// The calendar day of `said_at` in `zone`.
    pub day: Date,
    pub seq: Seq,
    pub created_at: Timestamp,
}

plain_table!();

text_enum! {
    pub enum MessageState {
        Live,
        /// Its text is gone, but a re-post still knows it and does not bring it back.
        Deleted,
        /// Its text is gone, and a later revision has its place.
        Replaced,
    }
}

impl From<Model> for Turn {
    fn from(Model { id, role, name, by_owner, content, said_at, zone, .. }: Model) -> Self {
        Self { id, role, name, by_owner, content, said_at, zone }
    }
}

impl Model {
    /// Its text with the hidden sentences.
    pub fn written(&self) -> &str {
        self.cuts.as_ref().map_or(&self.content, |cuts| &cuts.written)
    }

    /// Its text with the sentences that an undo could bring back.
    pub fn before_requests(&self) -> String {
        let for_good = |cuts: &Cuts| cuts.without_hidden(|hidden| hidden.request.is_none());
        self.cuts.as_ref().map_or_else(|| self.content.clone(), for_good)
    }

    /// Each hidden part in order, with the ordinal of the message that asked for that, if one did.
    pub fn hidden(&self) -> impl Iterator<Item = (&str, Option<i64>)> {
        let hidden = self.cuts.iter().flat_map(|cuts| &cuts.hidden);
        hidden.map(|hidden| (self.written()[hidden.range.clone()].trim(), hidden.request))
    }

    /// Tells whether that changed anything.
    pub fn hide(&mut self, ranges: Vec<Range<usize>>, request: Option<i64>) -> bool {
        self.recut(|cuts| {
            cuts.hidden.extend(ranges.into_iter().map(|range| Hidden { range, request }));
            cuts.hidden.sort_by_key(|hidden| (hidden.range.start, hidden.range.end, hidden.request));
            cuts.hidden.dedup();
        })
    }

    /// Brings back what one request hid, unless something else hides it too.
    pub fn unhide(&mut self, request: i64) {
        self.recut(|cuts| cuts.hidden.retain(|hidden| hidden.request != Some(request)));
    }

    /// The ranges must not overlap.
    pub fn erase(&mut self, ranges: Vec<Range<usize>>) {
        self.recut(|cuts| cuts.erase(ranges));
    }

    /// How many words stood before this offset when the message was posted.
    pub fn words_before(&self, offset: usize) -> usize {
        let erased = self.cuts.iter().flat_map(|cuts| &cuts.erased).filter(|erased| erased.at <= offset);
        terms::words(&self.written()[..offset]).len() + erased.map(|erased| erased.words as usize).sum::<usize>()
    }

    fn recut(&mut self, change: impl FnOnce(&mut Cuts)) -> bool {
        let before = self.cuts.take();
        let mut cuts = before.clone().unwrap_or_else(|| Cuts { written: self.content.clone(), ..Cuts::default() });
        change(&mut cuts);
        self.content = cuts.without_hidden(|_| true);
        self.cuts = (!cuts.hidden.is_empty() || !cuts.erased.is_empty()).then_some(cuts);
        self.cuts != before
    }
}
