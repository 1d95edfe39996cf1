//! Prints what the local engine reads out of chats, with no server. It is for working on the engine, and
//! words the judge's training data.
//!
//! Each line of standard input is a chat, and each line of standard output holds its claims:
//!
//! ```text
//! {"messages": [{"role": "user", "name": "Maya", "content": "I moved to Lisbon.", "timestamp": "2024-05-06T09:00:00Z"}]}
//! ```

use std::io::{BufRead, Write};

use nightjar_core::{Claim, MessageId, Role, Timestamp, Turn, Window, Zone};
use nightjar_extract::local::Reader;
use nightjar_models::ModelSettings;
use serde::Deserialize;
use serde_json::{Value, json};

/// The sizes of window that the worker reads.
const TURNS: usize = 64;
const EARLIER_TURNS: usize = 6;

#[derive(Deserialize)]
struct Chat {
    messages: Vec<Message>,
    #[serde(default)]
    timezone: Zone,
}

#[derive(Deserialize)]
struct Message {
    role: Role,
    name: Option<String>,
    content: String,
    timestamp: Timestamp,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let reader = Reader::load(&ModelSettings::default()).await?;
    for line in std::io::stdin().lock().lines() {
        let turns = turns(serde_json::from_str(&line?)?);
        let mut claims = Vec::new();
        for (batch, start) in turns.chunks(TURNS).zip((0..).step_by(TURNS)) {
            let earlier = turns[..start].iter().skip(start.saturating_sub(EARLIER_TURNS)).cloned().collect();
            claims.extend(reader.read(&Window { earlier, turns: batch.to_vec(), owner: None })?.claims);
        }
        writeln!(std::io::stdout(), "{}", claims.iter().map(|claim| shown(claim, &turns)).collect::<Value>())?;
    }
    Ok(())
}

/// The first person to speak is taken for the owner.
fn turns(Chat { messages, timezone }: Chat) -> Vec<Turn> {
    let owner = messages.iter().find(|message| message.role == Role::User).and_then(|first| first.name.clone());
    let turn = |Message { role, name, content, timestamp }| Turn {
        id: MessageId::generate(),
        by_owner: role == Role::User && name == owner,
        role,
        name,
        content,
        said_at: timestamp,
        zone: timezone,
    };
    messages.into_iter().map(turn).collect()
}

fn shown(claim: &Claim, turns: &[Turn]) -> Value {
    let position = |message| turns.iter().position(|turn| turn.id == message);
    let sources =
        claim.sources.iter().map(|source| json!({"message": position(source.message), "quote": source.quote}));
    json!({
        "content": claim.content,
        "subject": claim.subject,
        "layer": claim.layer,
        "kind": claim.kind,
        "importance": claim.importance,
        "essential": claim.essential,
        "confidence": claim.confidence,
        "occurred": claim.occurred,
        "sources": sources.collect::<Value>(),
        "reading": claim.reading,
    })
}
