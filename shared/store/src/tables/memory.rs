use nightjar_core::{
    BatchId, Claim, ConversationId, DateSpan, Essential, Kind, Layer, MemoryId, Reading, Seq, Status, Timestamp,
    UserId, Zone, clock,
};
use sea_orm::entity::prelude::*;

/// One remembered claim.
#[derive(Debug, Clone, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "memories")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: MemoryId,
    pub user_id: UserId,
    pub batch_id: BatchId,
    pub conversation_id: Option<ConversationId>,
    /// The agent that it is private to.
    pub agent: Option<String>,
    /// The other agents that may see it.
    pub shared_with: Vec<String>,
    pub content: String,
    pub subject: String,
    pub layer: Layer,
    pub kind: Kind,
    pub status: Status,
    pub importance: f32,
    pub essential: Option<Essential>,
    pub confidence: f32,
    pub said_at: Timestamp,
    /// The ordinal of the message that makes the claim.
    pub ordinal: i64,
    /// Its place among that message's claims.
    pub part: i32,
    /// The user's calendar day when it was said.
    pub day: Date,
    /// Whether the owner said it.
    pub by_owner: bool,
    pub occurred_start: Option<Date>,
    pub occurred_end: Option<Date>,
    pub valid_from: Timestamp,
    pub valid_to: Option<Timestamp>,
    pub superseded_by: Option<MemoryId>,
    pub merged_into: Option<MemoryId>,
    pub reading: Reading,
    /// The engine and version that made it.
    pub engine: String,
    /// Whether it has left the contradiction stage. Until then no other batch is compared with it.
    pub judged: bool,
    /// Whether a person wrote, corrected or deleted it. A rebuild leaves such a memory alone.
    pub by_hand: bool,
    pub pinned: bool,
    pub tags: Vec<String>,
    pub metadata: Json,
    pub expires_at: Option<Timestamp>,
    pub access_count: i32,
    pub accessed_at: Option<Timestamp>,
    /// The caller's word for where a direct memory or a passage came from.
    pub source: Option<String>,
    /// Whether a person chose its kind. Reading its text then leaves that alone.
    pub kind_given: bool,
    pub importance_given: bool,
    /// On a group's copy of a shared memory: the original, and the user who shared it.
    pub copy_of: Option<MemoryId>,
    pub copied_from: Option<UserId>,
    /// On an original: the `seq` that its copies have caught up with.
    pub copied_seq: Option<Seq>,
    /// Whether it has been checked for near-duplicates.
    pub consolidated: bool,
    /// When a person last changed it, or else when it was learned.
    pub updated_at: Timestamp,
    pub seq: Seq,
    pub created_at: Timestamp,
}

plain_table!();

impl Model {
    /// A current note of the owner's, with nothing read from it. Every new memory starts from this.
    pub fn new(user: UserId, batch: BatchId, content: String, said_at: Timestamp, zone: Zone) -> Self {
        let now = clock::now();
        Self {
            id: MemoryId::generate(),
            user_id: user,
            batch_id: batch,
            conversation_id: None,
            agent: None,
            shared_with: Vec::new(),
            content,
            subject: String::new(),
            layer: Layer::Semantic,
            kind: Kind::Note,
            status: Status::Current,
            importance: 0.5,
            essential: None,
            confidence: 1.0,
            said_at,
            ordinal: 0,
            part: 0,
            day: zone.day_of(said_at),
            by_owner: true,
            occurred_start: None,
            occurred_end: None,
            valid_from: said_at,
            valid_to: None,
            superseded_by: None,
            merged_into: None,
            reading: Reading::default(),
            engine: String::new(),
            judged: false,
            by_hand: false,
            pinned: false,
            tags: Vec::new(),
            metadata: serde_json::json!({}),
            expires_at: None,
            access_count: 0,
            accessed_at: None,
            source: None,
            kind_given: false,
            importance_given: false,
            copy_of: None,
            copied_from: None,
            copied_seq: None,
            consolidated: false,
            updated_at: now,
            seq: Seq::default(),
            created_at: now,
        }
    }

    /// Takes what an engine has read from its text. A kind or an importance that a person chose stays.
    pub fn set_claim(&mut self, claim: Claim, zone: Zone) {
        (self.subject, self.essential, self.reading) = (claim.subject, claim.essential, claim.reading);
        self.set_occurred(claim.occurred, zone);
        if !self.kind_given {
            (self.kind, self.layer) = (claim.kind, claim.layer);
        }
        if !self.importance_given {
            self.importance = claim.importance;
        }
    }

    /// Its identity, audience, status and use, with all else from a second reading that gave the same words.
    pub fn reread_as(self, twin: Self) -> Self {
        let Self { id, agent, shared_with, status, valid_to, superseded_by, merged_into, confidence, .. } = self;
        let Self { access_count, accessed_at, copied_seq, created_at, updated_at, .. } = self;
        let placed = Self { id, agent, shared_with, status, valid_to, superseded_by, merged_into, confidence, ..twin };
        Self { access_count, accessed_at, copied_seq, created_at, updated_at, ..placed }
    }

    pub fn occurred(&self) -> Option<DateSpan> {
        Some(DateSpan { start: self.occurred_start?, end: self.occurred_end? })
    }

    /// A claim about the past holds from then. Any other, a plan included, holds from when it was said.
    pub fn set_occurred(&mut self, occurred: Option<DateSpan>, zone: Zone) {
        (self.occurred_start, self.occurred_end) = occurred.map(|span| (span.start, span.end)).unzip();
        self.valid_from = occurred.map_or(self.said_at, |span| zone.start_of(span.start).min(self.said_at));
    }

    /// A memory that has expired shows as archived.
    pub fn shown_status(&self, now: Timestamp) -> Status {
        let expired = self.expires_at.is_some_and(|expiry| expiry <= now);
        if expired && matches!(self.status, Status::Current | Status::Superseded) {
            Status::Archived
        } else {
            self.status
        }
    }

    /// A reader who names no agent is the owner, and sees everything.
    pub fn is_seen_by(&self, reader: Option<&str>) -> bool {
        let among = |reader| self.agent.iter().chain(&self.shared_with).any(|agent| agent == reader);
        self.agent.is_none() || reader.is_none_or(among)
    }

    /// Whether every agent that sees the other memory sees this one too.
    pub fn reaches_all_who_see(&self, other: &Self) -> bool {
        let mut audience = other.agent.iter().chain(&other.shared_with);
        self.agent.is_none() || (other.agent.is_some() && audience.all(|agent| self.is_seen_by(Some(agent))))
    }

    /// Whether the survivor shows wherever and for as long as this would have, and shows its quotes to no one new.
    pub fn can_merge_into(&self, survivor: &Self) -> bool {
        survivor.status != Status::Archived
            && survivor.reaches_all_who_see(self)
            && self.reaches_all_who_see(survivor)
            && self.copied_seq.is_none()
            && (survivor.pinned || !self.pinned)
            && self.tags.iter().all(|tag| survivor.tags.contains(tag))
            && (self.metadata == survivor.metadata || self.metadata.as_object().is_some_and(|fields| fields.is_empty()))
            && (self.source == survivor.source || self.source.is_none())
            && survivor.expires_at.is_none_or(|expiry| self.expires_at.is_some_and(|own| own <= expiry))
    }

    /// Sorts memories in the order in which they were said, the same on every run.
    pub fn said_order(&self) -> (Timestamp, i64, i32) {
        (self.said_at, self.ordinal, self.part)
    }
}
