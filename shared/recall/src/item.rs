//! Turns a ranked record into the result that a caller sees.

use itertools::Itertools;
use nightjar_core::{Kind, MemoryId, MessageId, RecordId, Timestamp};
use nightjar_language::chunks;
use nightjar_protocol::{Item, MemoryFields, Source};

use crate::{
    excerpt,
    rank::{self, Probe, Scope, Scored},
    record::{Detail, Record},
};

/// In a chat with an assistant each turn stands alone, so one with less relevance than this is only near a match.
const LEAST_ALONE: f32 = 0.35;
const LEAST_WITH_A_KEYWORD: f32 = 0.15;

/// An item whose sources have yet to be looked up.
#[derive(Debug, Clone)]
pub(crate) struct Found {
    pub(crate) item: Item,
    /// The memories whose sources are its own.
    pub(crate) cites: Vec<MemoryId>,
    /// The message that it is, or that it came from.
    pub(crate) moment: RecordId,
    pub(crate) said_order: (Timestamp, i64, i32),
    /// Whether it ranks only because of the turns around it, and has no content of its own.
    pub(crate) is_padding: bool,
    /// Whether it is a lasting fact that a request needs, and that has not changed, so that its day would say nothing.
    pub(crate) is_timeless: bool,
    /// What was said later of its claims. It is never shown without these.
    pub(crate) later: Vec<Found>,
}

impl Found {
    pub(crate) fn new(scope: &Scope<'_>, probe: Option<&Probe>, scored: &Scored) -> Self {
        let (view, slot) = (scope.view, &scope.view.slots[scored.at]);
        let record = slot.record();
        let excerpt = excerpt::best_chunk(view, scored.at, probe);
        let own_source = record.message().map(|message| Source {
            message_id: MessageId(record.id.0),
            external_id: message.external_id.clone(),
            quote: excerpt.unwrap_or(&record.content).to_owned(),
        });
        let is_unbounded = record.message().is_some() || record.memory().is_some_and(|it| it.kind == Kind::Passage);
        let stand_in = excerpt.filter(|_| is_unbounded && record.content.len() > chunks::WHOLE_BYTES);
        let item = Item {
            record_type: record.record_type(),
            id: record.id,
            content: stand_in.unwrap_or(&record.content).to_owned(),
            truncated: stand_in.is_some(),
            excerpt: excerpt.map(str::to_owned),
            score: scored.total(),
            score_parts: scored.parts,
            adjustments: scored.adjustments(),
            relevance: scored.relevance(),
            said_at: record.said_at,
            date: record.day,
            occurred: record.occurred(),
            outdated: slot.is_outdated(scope.filter.as_of),
            maybe_replaced_by: rank::changed_by(scope, scored.at).map(|later| view.slots[later].record().id),
            conversation: record.conversation.and_then(|id| view.conversation_names.get(&id).cloned()),
            agent: record.agent.clone(),
            role: record.message().map(|message| message.role),
            name: record.message().and_then(|message| message.name.clone()),
            memory: memory_fields(record),
            sources: own_source.into_iter().collect(),
        };
        let cites = match &record.detail {
            Detail::Message(_) => Vec::new(),
            Detail::Memory(_) => vec![MemoryId(record.id.0)],
            Detail::Summary(summary) => summary.memories.clone(),
        };
        let is_only_near = view.is_with_assistant() && scored.relevance() < LEAST_ALONE;
        Self {
            item,
            cites,
            moment: view.slots[view.moment(scored.at)].record().id,
            said_order: record.said_order(),
            is_padding: scored.parts.keyword == 0.0 && (slot.entry.is_slight() || is_only_near)
                || is_only_near && scored.relevance() < LEAST_WITH_A_KEYWORD,
            is_timeless: false,
            later: Vec::new(),
        }
    }

    /// With what replaced it, and with `last_words` also what may have though the judge saw no change.
    pub(crate) fn with_later(scope: &Scope<'_>, probe: Option<&Probe>, scored: &Scored, last_words: bool) -> Self {
        let mut later = rank::replacements(scope, scored.at);
        later.extend(if last_words { rank::last_words(scope, scored.at) } else { Vec::new() });
        let later = later.into_iter().unique().map(|at| Self::new(scope, probe, &scored.for_slot(at)));
        let (later, found): (Vec<_>, _) = (later.collect(), Self::new(scope, probe, scored));
        let lasts = found.item.memory.as_ref().is_some_and(|it| matches!(it.kind, Kind::Fact | Kind::Preference));
        let is_plain_request = scored.parts.need > 0.0 && probe.is_some_and(|probe| !probe.query.is_about_past());
        let is_timeless = lasts && is_plain_request && later.is_empty() && !found.item.outdated;
        Self { later, is_timeless, ..found }
    }
}

fn memory_fields(record: &Record) -> Option<MemoryFields> {
    record.memory().map(|memory| MemoryFields {
        subject: memory.subject.clone(),
        layer: memory.layer,
        kind: memory.kind,
        status: memory.status,
        importance: memory.importance,
        essential: memory.essential,
        tags: memory.tags.clone(),
        metadata: memory.metadata.clone(),
    })
}
