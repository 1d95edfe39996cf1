//! Puts a view's records in order, and finds how they stand to one another.

use std::collections::HashMap;

use chrono::TimeDelta;
use itertools::Itertools;
use nightjar_core::{RecordId, Status, Timestamp};

use super::{Slot, View, voices};
use crate::record::Detail;

/// A pause this long starts a new sitting, so that one endless messenger thread ranks like many short chats.
const LONG_PAUSE: TimeDelta = TimeDelta::hours(6);

pub(super) fn link(mut slots: Vec<Slot>, entities: &[Vec<RecordId>], conflicts: &[(RecordId, RecordId)]) -> View {
    slots.sort_by_cached_key(|slot| {
        let record = slot.record();
        let place = record.message().map(|message| (record.conversation, message.position));
        (place.is_none(), place, record.said_order())
    });
    let messages = slots.partition_point(|slot| slot.record().message().is_some());
    let voices = voices::assign(&mut slots[..messages]);
    let sittings = assign_sittings(&mut slots[..messages]);
    link_memories(&mut slots, messages);
    let memories: HashMap<_, _> = (messages..slots.len()).map(|at| (slots[at].record().id, at)).collect();
    for slot in &mut slots[messages..] {
        let next = slot.record().memory().and_then(|memory| memory.merged_into.or(memory.superseded_by));
        slot.links.next = next.and_then(|next| memories.get(&RecordId::from(next)).copied());
    }
    let view = View { slots, messages, voices, sittings, ..View::default() };
    let (entities, successions) = (moments_of(&view, &memories, entities), successions(&view));
    let conflicts =
        conflicts.iter().filter_map(|(earlier, later)| Some((*memories.get(earlier)?, *memories.get(later)?)));
    View { entities, successions, conflicts: conflicts.sorted().collect(), ..view }
}

fn moments_of(view: &View, memories: &HashMap<RecordId, usize>, entities: &[Vec<RecordId>]) -> Vec<Vec<usize>> {
    let moments = |ids: &Vec<RecordId>| {
        ids.iter().filter_map(|id| memories.get(id)).map(|&at| view.moment(at)).unique().collect()
    };
    entities.iter().map(moments).filter(|moments: &Vec<_>| moments.len() > 1).collect()
}

fn successions(view: &View) -> Vec<(usize, usize)> {
    let has = |at: usize, status| view.slots[at].record().memory().is_some_and(|memory| memory.status == status);
    let heir = |old| view.chain(old).find(|&at| has(at, Status::Current));
    let superseded = (view.messages..view.slots.len()).filter(|&at| has(at, Status::Superseded));
    superseded.filter_map(|old| Some((old, heir(old)?))).collect()
}

fn assign_sittings(messages: &mut [Slot]) -> usize {
    for at in 1..messages.len() {
        let (before, this) = (messages[at - 1].record(), messages[at].record());
        let goes_on = before.conversation == this.conversation && this.said_at - before.said_at < LONG_PAUSE;
        let before = messages[at - 1].links;
        let links = &mut messages[at].links;
        (links.sitting, links.depth) =
            if goes_on { (before.sitting, before.depth + 1) } else { (before.sitting + 1, 0) };
    }
    messages.last().map_or(0, |last| last.links.sitting + 1)
}

fn link_memories(slots: &mut [Slot], messages: usize) {
    let (messages, others) = slots.split_at_mut(messages);
    let place = |slot: &Slot| (slot.record().conversation, slot.record().ordinal);
    let by_place: HashMap<_, usize> = messages.iter().map(place).zip(0..).collect();
    let mut retired: HashMap<RecordId, Timestamp> = others
        .iter()
        .filter_map(|slot| {
            let memory = slot.record().memory().filter(|memory| memory.status == Status::Superseded)?;
            Some((slot.record().id, memory.valid_to.unwrap_or(memory.valid_from)))
        })
        .collect();
    // A repeat is outdated when the memory that it was merged into is.
    for record in others.iter().map(Slot::record) {
        let survivor = record.memory().and_then(|memory| memory.merged_into).map(RecordId::from);
        let since = survivor.and_then(|survivor| retired.get(&survivor).copied());
        retired.extend(since.map(|since| (record.id, since)));
    }

    for slot in others {
        if let Detail::Summary(summary) = &slot.entry.record.detail {
            let told = summary.memories.iter().filter_map(|&memory| retired.get(&RecordId::from(memory)));
            slot.links.outdated_at = told.min().copied();
            continue;
        }
        slot.links.outdated_at = retired.get(&slot.record().id).copied();
        let Some(&source) = by_place.get(&place(slot)) else { continue };
        let message = &mut messages[source].links;
        message.outdated_at = message.outdated_at.into_iter().chain(slot.links.outdated_at).min();
        (slot.links.source, slot.links.voice) = (Some(source), message.voice);
    }
}
