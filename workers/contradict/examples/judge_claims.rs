//! Prints the triplets and decisions that the local engines give, with no server. It is for working on the engines.
//!
//! Each line of standard input is one user's claims, as the `read_chats` example of `nightjar-extract` prints them, each
//! with a `said_at` and an `ordinal` added. Each line of standard output holds their triplets and decisions.

use std::{
    io::{BufRead, Write},
    sync::Arc,
};

use nightjar_contradict::{Case, ContradictWorker, JudgedSet, as_judged};
use nightjar_core::{BatchId, DateSpan, Essential, Kind, Layer, Reading, Timestamp, UserId, Zone};
use nightjar_graph::{Directory, local};
use nightjar_models::{Judge, ModelSettings};
use nightjar_store::Memory;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Claim {
    content: String,
    subject: String,
    layer: Layer,
    kind: Kind,
    essential: Option<Essential>,
    occurred: Option<DateSpan>,
    reading: Reading,
    said_at: Timestamp,
    ordinal: i64,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let judge = Arc::new(Judge::load(&ModelSettings::default()).await?);
    let worker = ContradictWorker::new(judge.clone(), None);
    for line in std::io::stdin().lock().lines() {
        let claims: Vec<Claim> = serde_json::from_str(&line?)?;
        let memories: Vec<_> = claims.into_iter().zip(0..).map(|(claim, part)| memory(claim, part)).collect();
        let mut directory = Directory::default();
        memories.iter().for_each(|memory| directory.enter(memory, &local::edges(memory)));
        let facts = directory.into_addition().facts;

        let facts_of = |id| facts.iter().filter(|fact| fact.memory_id == id).cloned().collect();
        let case = |memory: &Memory| {
            let text = as_judged(&memory.content, None);
            judge.matter(&text).map(|matter| Case::new(memory.clone(), text, matter, facts_of(memory.id)))
        };
        let cases = memories.iter().map(case).collect::<Result<_, _>>()?;
        let decisions =
            worker.judge_all(&mut JudgedSet::default(), cases).await.map_err(|error| anyhow::anyhow!("{error:?}"))?;
        let ids: Value = memories.iter().map(|memory| json!(memory.id)).collect();
        writeln!(std::io::stdout(), "{}", json!({"memories": ids, "facts": facts, "decisions": decisions}))?;
    }
    Ok(())
}

fn memory(
    Claim { content, subject, layer, kind, essential, occurred, reading, said_at, ordinal }: Claim,
    part: i32,
) -> Memory {
    let said = Memory::new(UserId::generate(), BatchId::generate(), content, said_at, Zone::default());
    let (occurred_start, occurred_end) = occurred.map(|span| (span.start, span.end)).unzip();
    Memory {
        subject,
        layer,
        kind,
        essential,
        importance: 1.0,
        ordinal,
        part,
        occurred_start,
        occurred_end,
        reading,
        ..said
    }
}
