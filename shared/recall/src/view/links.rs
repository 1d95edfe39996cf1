//! Puts a view's records in order, and finds how they stand to one another.

use std::collections::HashMap;

use chrono::TimeDelta;
use itertools::Itertools;
use nightjar_core::{RecordId, Status, Timestamp};

use super::{Slot, View, voices};

/// A pause this long starts a new sitting, so that one endless messenger thread ranks like many short chats.
const LONG_PAUSE: TimeDelta = TimeDelta::hours(6);

pub(super) fn link(mut slots: Vec<Slot>, entities: &[Vec<RecordId>]) -> View {
    slots.sort_by_cached_key(|slot| {
        let record = slot.record();
        let place = record.message().map(|message| (record.conversation, message.position));
        (place.is_none(), place, record.said_order())
    });
    let messages = slots.partition_point(|slot| slot.record().message().is_some());
    let voices = voices::assign(&mut slots[..messages]);
    let sittings = assign_sittings(&mut slots[..messages]);
    link_memories(&mut slots, messages);
    let view = View { slots, messages, voices, sittings, ..View::default() };
    View { entities: moments_of(&view, entities), ..view }
}

fn moments_of(view: &View, entities: &[Vec<RecordId>]) -> Vec<Vec<usize>> {
    let memories: HashMap<_, _> =
        (view.messages..view.slots.len()).map(|at| (view.slots[at].record().id, at)).collect();
    let moments = |ids: &Vec<RecordId>| {
        ids.iter().filter_map(|id| memories.get(id)).map(|&at| view.moment(at)).unique().collect()
    };
    entities.iter().map(moments).filter(|moments: &Vec<_>| moments.len() > 1).collect()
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
    let retired: HashMap<RecordId, Timestamp> = others
        .iter()
        .filter_map(|slot| {
            let memory = slot.record().memory().filter(|memory| memory.status == Status::Superseded)?;
            Some((slot.record().id, memory.valid_to.unwrap_or(memory.valid_from)))
        })
        .collect();

    for slot in others {
        slot.links.outdated_at = retired.get(&slot.record().id).copied();
        let (Some(memory), Some(&source)) = (slot.record().memory(), by_place.get(&place(slot))) else { continue };
        // A repeat is outdated when the memory that it was merged into is.
        let claim = memory.merged_into.map_or(slot.record().id, RecordId::from);
        let message = &mut messages[source].links;
        message.outdated_at = message.outdated_at.into_iter().chain(retired.get(&claim).copied()).min();
        (slot.links.source, slot.links.voice) = (Some(source), message.voice);
    }
}
