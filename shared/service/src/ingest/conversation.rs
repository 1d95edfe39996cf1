//! Stores what is new in one posted conversation.

use std::collections::BTreeSet;

use nightjar_core::{BatchId, MessageId, Role, clock};
use nightjar_queue::Tx;
use nightjar_store::{Conversation, Message, MessageState, MessageStub, Viewer};
use nightjar_transcript::{
    self as posted, MADE_UP_PREFIX,
    repost::{self, Verdict},
};

use super::{
    batches,
    destination::{Destination, Search},
    options::IngestOptions,
    owner::{NAMELESS, Owner, known_name},
    revision,
};
use crate::{error::Result, reminders};

#[derive(Debug)]
pub(crate) struct Outcome {
    pub accepted: usize,
    pub duplicate: usize,
    pub revised: usize,
    /// The batches of all the posted messages, whether stored now or before.
    pub batches: BTreeSet<BatchId>,
}

pub(crate) async fn store(tx: &mut Tx, posted: posted::Conversation, options: &IngestOptions) -> Result<Outcome> {
    let viewer = tx.viewer().acting_as(posted.agent.as_deref())?;
    let digests = repost::digests(&posted.messages);
    let is_turn = !options.whole && !options.several && repost::is_exchange(&posted.messages);
    let found = Search { user: &tx.seen_by(viewer.clone()), posted: &posted, options, digests: &digests, is_turn }
        .run()
        .await?;
    let Destination { mut conversation, stubs, verdicts, first_position, .. } =
        found.unwrap_or_else(|| Destination::empty(start(tx, &posted, &viewer, options), posted.messages.len()));
    // The pieces that follow this one find the conversation by their name.
    let made_up = posted.name.as_ref().filter(|name| name.starts_with(MADE_UP_PREFIX));
    if let Some(name) = made_up.filter(|&name| conversation.name.as_ref() != Some(name)) {
        tx.name_conversation(conversation.id, name).await?;
        conversation.name = Some(name.clone());
    }
    let owner = note_speakers(&mut conversation, &posted.messages, tx, options);

    let (mut fresh, mut duplicates) = (Vec::new(), Vec::new());
    for (message, verdict) in posted.messages.into_iter().zip(verdicts) {
        match verdict {
            Verdict::New => fresh.push((message, None)),
            Verdict::Edit(earlier) => fresh.push((message, Some(&stubs[earlier]))),
            Verdict::Duplicate(stored) => duplicates.push((message, &stubs[stored])),
        }
    }
    let edited = fresh.iter().filter_map(|(_, earlier)| earlier.map(|earlier| earlier.id)).collect();
    nightjar_curation::retract_messages(tx, edited, MessageState::Replaced).await?;
    let revised = revision::revise(tx, &duplicates, &owner, options).await?;
    let batch_of = |stub: &MessageStub| revised.batches.get(&stub.batch_id).copied().unwrap_or(stub.batch_id);
    let mut outcome = Outcome {
        accepted: fresh.len(),
        duplicate: duplicates.len(),
        revised: revised.messages,
        batches: duplicates.into_iter().map(|(_, stub)| batch_of(stub)).collect(),
    };
    if outcome.accepted + outcome.revised == 0 {
        return Ok(outcome);
    }

    if let Some(name) = owner.name.as_ref().filter(|&name| tx.user().owner_name.as_ref() != Some(name)) {
        tx.set_owner_name(name).await?;
    }
    if outcome.revised > 0 {
        let last = tx.as_owner().last_said_at(conversation.id).await?;
        conversation.last_said_at = last.unwrap_or(conversation.last_said_at);
    }
    if let Some(digest) = digests.last().filter(|_| outcome.accepted > 0).map(|digest| digest.0.to_vec()) {
        if conversation.name.is_some() || first_position == 0 {
            conversation.digest = Some(digest);
        } else {
            tx.save_thread(conversation.id, first_position, digest).await?;
        }
        conversation.imported = !is_turn && options.is_import();
    }
    let mut messages = place(tx, &mut conversation, fresh, &owner, &viewer, options).await?;
    let remember = options.remember && posted.remember;
    if remember && options.reminders && !options.is_import() {
        reminders::read_from(tx, &messages, conversation.name.as_deref()).await?;
    }
    let batches = batches::cut(tx, &mut messages, owner.name.as_deref(), remember);
    outcome.batches.extend(batches.iter().map(|batch| batch.id));
    tx.save_conversation(conversation).await?;
    if let Some(labels) = &options.labels {
        tx.label_batches(batches.iter().map(|batch| batch.id).collect(), labels.clone()).await?;
    }
    tx.insert_batches(batches).await?;
    tx.insert_messages(messages).await?;
    Ok(outcome)
}

fn start(tx: &Tx, posted: &posted::Conversation, viewer: &Viewer, options: &IngestOptions) -> Conversation {
    Conversation {
        last_said_at: posted.messages.first().and_then(|first| first.timestamp).unwrap_or(options.default_time),
        ..Conversation::empty(tx.id(), posted.name.clone(), viewer.agent().map(str::to_owned))
    }
}

/// Adds the post's humans to the conversation, and works out who among them is the owner.
fn note_speakers(
    conversation: &mut Conversation,
    messages: &[posted::Message],
    tx: &Tx,
    options: &IngestOptions,
) -> Owner {
    let humans = messages.iter().filter(|message| message.role == Role::User);
    let names: BTreeSet<_> = humans.map(|message| message.name.as_deref().unwrap_or(NAMELESS)).collect();
    let names: Vec<_> = names.into_iter().map(str::to_owned).collect();
    let all: BTreeSet<_> = conversation.speakers.drain(..).chain(names.clone()).collect();
    conversation.speakers = all.into_iter().collect();
    conversation.speaker = options.speaker.clone().or(conversation.speaker.take());

    // Posts with no name may share a conversation by chance, so only this post's speakers decide the owner.
    let speakers = if conversation.name.is_some() { &conversation.speakers } else { &names };
    Owner::of(speakers, conversation.speaker.as_deref(), known_name(tx.user(), speakers))
}

/// Gives each message its place: at the end of the conversation, or where the text that it edits stood.
async fn place(
    tx: &mut Tx,
    conversation: &mut Conversation,
    fresh: Vec<(posted::Message, Option<&MessageStub>)>,
    owner: &Owner,
    viewer: &Viewer,
    options: &IngestOptions,
) -> Result<Vec<Message>> {
    let ordinals = tx.take_ordinals(fresh.len()).await?..;
    let (zone, now) = (options.zone_for(tx.user()), clock::now());
    let place_one = |((message, earlier), ordinal): ((posted::Message, Option<&MessageStub>), i64)| {
        let said_at = message.timestamp.or(earlier.map(|earlier| earlier.said_at)).unwrap_or(options.default_time);
        let position = earlier.map_or(conversation.length, |earlier| earlier.position);
        conversation.length = conversation.length.max(position + 1);
        conversation.last_said_at = conversation.last_said_at.max(said_at);
        Message {
            id: MessageId::generate(),
            user_id: tx.id(),
            conversation_id: conversation.id,
            batch_id: BatchId(Default::default()),
            position,
            ordinal: earlier.map_or(ordinal, |earlier| earlier.ordinal),
            revision: earlier.map_or(1, |earlier| earlier.revision + 1),
            state: MessageState::Live,
            by_owner: owner.said(message.role, message.name.as_deref()),
            fingerprint: message.fingerprint().0.to_vec(),
            time_given: message.timestamp.is_some() || earlier.is_some_and(|earlier| earlier.time_given),
            external_id: message.external_id,
            role: message.role,
            name: message.name,
            agent: viewer
                .agent()
                .or(earlier.map_or(&conversation.agent, |earlier| &earlier.agent).as_deref())
                .map(str::to_owned),
            content: message.content,
            cuts: None,
            said_at,
            zone,
            date_order: options.reading.date_order.map(|order| order.to_string()),
            day: zone.day_of(said_at),
            seq: tx.seq(),
            created_at: now,
        }
    };
    Ok(fresh.into_iter().zip(ordinals).map(place_one).collect())
}
