//! Applies a post's `speaker`, `timezone` and `date_order` to those of its messages that are already stored.
//!
//! A batch with a message to correct is stored again as a new one, and so goes through every stage again.

use std::collections::HashMap;

use itertools::Itertools;
use nightjar_core::{BatchId, MessageId, Role, Timestamp, Zone, clock};
use nightjar_queue::Tx;
use nightjar_store::{Batch, Message, MessageState, MessageStub, Result};
use nightjar_transcript::{self as posted, repost::Reading};

use super::{batches, destination::recognisable, options::IngestOptions, owner::Owner};

/// When and where a message was said, as a later post has it.
#[derive(Clone, Copy)]
struct Correction {
    time: Option<Timestamp>,
    zone: Zone,
}

impl Correction {
    fn of(stub: &MessageStub, message: &posted::Message, reading: Reading, zone: Zone) -> Option<Self> {
        let time = reading.corrected_time(&recognisable(stub), message);
        (time.is_some() || (reading.zone_given && zone != stub.zone)).then_some(Self { time, zone })
    }
}

#[derive(Default)]
pub(super) struct Revised {
    pub messages: usize,
    /// The batch that has taken each one's place.
    pub batches: HashMap<BatchId, BatchId>,
}

pub(super) async fn revise(
    tx: &mut Tx,
    duplicates: &[(posted::Message, &MessageStub)],
    owner: &Owner,
    options: &IngestOptions,
) -> Result<Revised> {
    // An owner who was only inferred corrects nothing.
    let owner = options.speaker.as_ref().map(|_| owner);
    let (mut corrections, mut is_wrong) = (HashMap::new(), HashMap::<_, bool>::new());
    let is_live = |stub: &MessageStub| stub.state == MessageState::Live;
    for (message, stub) in duplicates.iter().filter(|(message, stub)| message.role != Role::System && is_live(stub)) {
        let correction = Correction::of(stub, message, options.reading, options.zone_for(tx.user()));
        let by_owner = owner.map_or(stub.by_owner, |owner| owner.said(message.role, message.name.as_deref()));
        *is_wrong.entry(stub.batch_id).or_default() |= correction.is_some() || by_owner != stub.by_owner;
        corrections.extend(correction.map(|correction| (stub.id, correction)));
    }
    let stale = stale_batches(tx, &is_wrong, owner).await?;
    if stale.is_empty() {
        return Ok(Revised::default());
    }

    let stored = tx.messages_of_batches(stale.keys().copied().collect()).await?;
    let by_batch = stored.into_iter().into_group_map_by(|message| message.batch_id);
    let (mut replaced, mut successors, mut revisions) = (HashMap::new(), Vec::new(), Vec::new());
    for (earlier, members) in by_batch.into_iter().sorted_by_key(|(_, members)| members[0].position) {
        let correct = |message: Message| (message.id, corrected(corrections.get(&message.id), owner, options, message));
        let (ids, mut members): (Vec<_>, Vec<_>) = members.into_iter().map(correct).unzip();
        let Batch { remember, owner_name, .. } = &stale[&earlier];
        let batch = batches::open(tx, &mut members, owner.map_or(owner_name, |owner| &owner.name).clone(), *remember);
        replaced.insert(earlier, batch.id);
        successors.push(batch);
        revisions.extend(ids.into_iter().zip(members));
    }
    let revised = Revised { messages: revisions.len(), batches: replaced.clone() };
    tx.insert_batches(successors).await?;
    tx.copy_labels(replaced).await?;
    nightjar_curation::revise_messages(tx, revisions).await?;
    Ok(revised)
}

/// Those of these batches that have a wrong message, or whose memories call the owner by another name.
async fn stale_batches(
    tx: &Tx,
    is_wrong: &HashMap<BatchId, bool>,
    owner: Option<&Owner>,
) -> Result<HashMap<BatchId, Batch>> {
    let suspects = is_wrong.keys().copied().filter(|batch| is_wrong[batch] || owner.is_some()).collect_vec();
    if suspects.is_empty() {
        return Ok(HashMap::new());
    }
    let is_stale = |batch: &Batch| is_wrong[&batch.id] || owner.is_some_and(|owner| owner.name != batch.owner_name);
    Ok(tx.batches(suspects).await?.into_iter().filter(is_stale).map(|batch| (batch.id, batch)).collect())
}

/// The words are the stored ones and never the posted ones, which may hold what has been forgotten since.
fn corrected(
    correction: Option<&Correction>,
    owner: Option<&Owner>,
    options: &IngestOptions,
    mut message: Message,
) -> Message {
    if let Some(owner) = owner {
        message.by_owner = owner.said(message.role, message.name.as_deref());
    }
    if let Some(&Correction { time, zone }) = correction {
        message.time_given |= time.is_some();
        message.said_at = time.unwrap_or(message.said_at);
        (message.zone, message.day) = (zone, zone.day_of(message.said_at));
        message.date_order = options.reading.date_order.map(|order| order.to_string());
    }
    Message { id: MessageId::generate(), revision: message.revision + 1, created_at: clock::now(), ..message }
}
