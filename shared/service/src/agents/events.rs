//! Following a turn as it goes. Its events are read off its committed steps, so none is lost or given twice.

use futures::{Stream, StreamExt, stream};
use nightjar_core::{Seq, TurnId};
use nightjar_protocol::{ToolResult, ToolUse, TurnEvent, Wait};
use nightjar_store::TurnRecord;

use crate::{access::Reader, error::Result};

/// After this long with no change, polling starts again at its quickest.
const PATIENCE: Wait = Wait::seconds(60.0);

impl Reader {
    /// The turn's events after the first `seen`, each with its number. It breaks off before `End` if the turn is
    /// deleted, Postgres fails or the process stops.
    pub async fn turn_events(&self, id: TurnId, seen: usize) -> Result<impl Stream<Item = (usize, TurnEvent)> + use<>> {
        self.stored_turn(id).await?;
        let follower = Follower { reader: self.clone(), id, seen, seq: None, has_ended: false };
        let batches = stream::unfold(follower, |mut follower| async move {
            let events = follower.next_events().await?;
            Some((stream::iter(events), follower))
        });
        Ok(batches.flatten())
    }
}

struct Follower {
    reader: Reader,
    id: TurnId,
    seen: usize,
    /// The turn's, when it was last read.
    seq: Option<Seq>,
    has_ended: bool,
}

impl Follower {
    async fn next_events(&mut self) -> Option<Vec<(usize, TurnEvent)>> {
        let Self { reader, id, seq, .. } = &*self;
        if self.has_ended || reader.caller.service.shutdown.is_cancelled() {
            return None;
        }
        let change = reader.caller.wait_for(PATIENCE, || reader.stored_turn(*id), |(_, turn)| Some(turn.seq) != *seq);
        let (user, turn) = change.await.ok()?;
        (self.seq, self.has_ended) = (Some(turn.seq), turn.status.is_final());

        let events = events(user.turn_records(vec![turn], false).await.ok()?.pop()?);
        let new = (1..).zip(events).skip(self.seen).inspect(|(number, _)| self.seen = *number);
        // A message that has been forgotten keeps its number, so that those after it keep theirs.
        Some(new.filter(|(_, event)| !matches!(event, TurnEvent::Message { text } if text.is_empty())).collect())
    }
}

/// The list only ever grows at its end, as a step commits with its calls, and they run in order.
fn events(TurnRecord { turn, steps, .. }: TurnRecord) -> Vec<TurnEvent> {
    let mut events = Vec::new();
    for step in steps {
        events.extend(step.messages.into_iter().map(|text| TurnEvent::Message { text }));
        for ToolUse { name, args, result } in step.tool_calls {
            events.push(TurnEvent::ToolCall { name: name.clone(), args });
            let Some(ToolResult { ok, output }) = result else { break };
            events.push(TurnEvent::ToolResult { name, ok, output });
        }
    }
    events.extend(turn.status.is_final().then_some(TurnEvent::End { status: turn.status, error: turn.error }));
    events
}
