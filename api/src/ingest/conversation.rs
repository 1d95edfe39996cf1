//! Stores what is new in one posted conversation.

use std::collections::BTreeSet;

use nightjar_core::{BatchId, ConversationId, MessageId, Role, clock};
use nightjar_queue::{
    Tx,
    tasks::{Embed, Extract},
};
use nightjar_store::{Batch, Conversation, Counts, Message, MessageState, MessageStub, Result};
use nightjar_transcript::{
    self as posted, Fingerprint,
    repost::{self, Rules, Stored, Verdict},
};

use super::{
    Intake,
    owner::{NAMELESS, Owner, known_name},
};

/// The most messages that go through the workers together.
const BATCH_SIZE: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Outcome {
    pub accepted: usize,
    pub duplicate: usize,
    /// The batches of all the posted messages, whether stored now or before.
    pub batches: BTreeSet<BatchId>,
}

pub(super) async fn store(tx: &mut Tx, posted: posted::Conversation, intake: &Intake) -> Result<Outcome> {
    let digests = if posted.name.is_none() { repost::digests(&posted.messages) } else { Vec::new() };
    let (mut conversation, stubs) = match find(tx, &posted, &digests, intake.append).await? {
        Some(found) => found,
        None => (start(tx, &posted, intake), Vec::new()),
    };
    let rules = Rules { named: posted.name.is_some(), append: intake.append };
    let verdicts = repost::reconcile(&recognisable(&stubs), &posted.messages, rules);

    let (mut outcome, mut fresh) = (Outcome::default(), Vec::new());
    for (message, verdict) in posted.messages.into_iter().zip(verdicts) {
        match verdict {
            Verdict::New => fresh.push((message, None)),
            Verdict::Edit(earlier) => fresh.push((message, Some(&stubs[earlier]))),
            Verdict::Duplicate(stored) => {
                outcome.duplicate += 1;
                outcome.batches.insert(stubs[stored].batch_id);
            }
        }
    }
    if fresh.is_empty() {
        return Ok(outcome);
    }

    let owner = note_speakers(tx, &mut conversation, fresh.iter().map(|(message, _)| message), intake).await?;
    let edited = fresh.iter().filter_map(|(_, earlier)| earlier.map(|earlier| earlier.id)).collect();
    tx.retract_messages(edited, MessageState::Replaced).await?;
    let mut messages = place(tx, &mut conversation, fresh, &owner, intake).await?;
    let batches = cut_into_batches(tx, &mut messages, &owner, intake.remember && posted.remember);

    outcome.accepted = messages.len();
    outcome.batches.extend(batches.iter().map(|batch| batch.id));
    conversation.digest = digests.last().map(|digest| digest.0.to_vec());
    tx.save_conversation(conversation).await?;
    if let Some(labels) = &intake.labels {
        tx.label_batches(batches.iter().map(|batch| batch.id).collect(), labels.clone()).await?;
    }
    tx.insert_batches(batches).await?;
    tx.insert_messages(messages).await?;
    Ok(outcome)
}

/// The stored conversation that a post adds to, with those of its messages that the post may repeat.
async fn find(
    tx: &Tx,
    posted: &posted::Conversation,
    digests: &[Fingerprint],
    append: bool,
) -> Result<Option<(Conversation, Vec<MessageStub>)>> {
    let ids: Vec<_> = posted.messages.iter().filter_map(|message| message.external_id.clone()).collect();
    let all_have_ids = ids.len() == posted.messages.len();
    if let Some(name) = &posted.name {
        let Some(conversation) = tx.as_owner().conversation_named(name).await? else { return Ok(None) };
        let stubs = tx.message_stubs(conversation.id, (append || all_have_ids).then_some(ids)).await?;
        return Ok(Some((conversation, stubs)));
    }
    if append && !all_have_ids {
        return Ok(None);
    }
    for candidate in tx.conversations_with_digests(digests.iter().map(|digest| digest.0.to_vec()).collect()).await? {
        let stubs = tx.message_stubs(candidate.id, None).await?;
        if repost::continues(&recognisable(&stubs), &posted.messages) {
            return Ok(Some((candidate, stubs)));
        }
    }
    Ok(None)
}

fn recognisable(stubs: &[MessageStub]) -> Vec<Stored> {
    let stored = |stub: &MessageStub| Stored {
        external_id: stub.external_id.clone(),
        fingerprint: Fingerprint(stub.fingerprint.first_chunk().copied().unwrap_or_default()),
        timestamp: stub.time_given.then_some(stub.said_at),
        deleted: stub.state == MessageState::Deleted,
    };
    stubs.iter().map(stored).collect()
}

fn start(tx: &Tx, posted: &posted::Conversation, intake: &Intake) -> Conversation {
    Conversation {
        id: ConversationId::generate(),
        user_id: tx.id(),
        name: posted.name.clone(),
        agent: intake.agent.clone(),
        digest: None,
        length: 0,
        speakers: Vec::new(),
        speaker: None,
        last_said_at: posted.messages.first().and_then(|first| first.timestamp).unwrap_or(intake.default_time),
        created_at: clock::now(),
    }
}

/// Adds the new messages' humans to the conversation, and works out who among them all is the owner.
async fn note_speakers<'a>(
    tx: &mut Tx,
    conversation: &mut Conversation,
    messages: impl Iterator<Item = &'a posted::Message>,
    intake: &Intake,
) -> Result<Owner> {
    let humans = messages.filter(|message| message.role == Role::User);
    let names: BTreeSet<_> = humans.map(|message| message.name.as_deref().unwrap_or(NAMELESS)).collect();
    let all: BTreeSet<_> = conversation.speakers.drain(..).chain(names.into_iter().map(str::to_owned)).collect();
    conversation.speakers = all.into_iter().collect();
    conversation.speaker = intake.speaker.clone().or(conversation.speaker.take());

    let known = known_name(tx.user(), &conversation.speakers);
    let owner = Owner::of(&conversation.speakers, conversation.speaker.as_deref(), known);
    if let Some(name) = owner.name.as_ref().filter(|&name| tx.user().owner_name.as_ref() != Some(name)) {
        tx.set_owner_name(name).await?;
    }
    Ok(owner)
}

/// Gives each message its place: at the end of the conversation, or where the text that it edits stood.
async fn place(
    tx: &mut Tx,
    conversation: &mut Conversation,
    fresh: Vec<(posted::Message, Option<&MessageStub>)>,
    owner: &Owner,
    intake: &Intake,
) -> Result<Vec<Message>> {
    let ordinals = tx.take_ordinals(fresh.len()).await?..;
    let (zone, now) = (intake.zone.or(tx.user().zone).unwrap_or_default(), clock::now());
    let place_one = |((message, earlier), ordinal): ((posted::Message, Option<&MessageStub>), i64)| {
        let said_at = message.timestamp.or(earlier.map(|earlier| earlier.said_at)).unwrap_or(intake.default_time);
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
            agent: intake.agent.clone().or_else(|| conversation.agent.clone()),
            content: message.content,
            said_at,
            zone,
            day: zone.day_of(said_at),
            seq: tx.seq(),
            created_at: now,
        }
    };
    Ok(fresh.into_iter().zip(ordinals).map(place_one).collect())
}

/// Puts each run of neighbouring messages into batches, and enqueues their first stages.
fn cut_into_batches(tx: &mut Tx, messages: &mut [Message], owner: &Owner, remember: bool) -> Vec<Batch> {
    let runs = messages.chunk_by_mut(|before, after| before.position + 1 == after.position);
    let cut_one = |members: &mut [Message]| {
        let batch = BatchId::generate();
        members.iter_mut().for_each(|message| message.batch_id = batch);
        tx.enqueue(Embed::Messages { batch });
        if remember {
            tx.enqueue(Extract::Messages { batch });
        }
        Batch {
            id: batch,
            user_id: tx.id(),
            conversation_id: members.first().map(|message| message.conversation_id),
            size: members.len() as i32,
            bulk: tx.origin().bulk,
            remember,
            owner_name: owner.name.clone(),
            open_jobs: 0,
            made: Counts::default(),
            unread: Counts::default(),
            created_at: clock::now(),
        }
    };
    runs.flat_map(|run| run.chunks_mut(BATCH_SIZE)).map(cut_one).collect()
}
