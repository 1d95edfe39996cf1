//! Changing the embedder while the stack runs. Both models give 384 dimensions, so only their names keep them apart.

use nightjar_index::Vector;
use rustix::process::Signal;
use serde_json::json;

use super::{NO_SCHEDULES, flush, sample, settle, vectors};
use crate::support::{Stack, eventually, texts};

/// Any two of e5's vectors are nearer than this, and no other model's is as near to one of them.
const SAME_SPACE: f32 = 0.5;

/// How many of the user's vectors are in the same space as this one, and how many are not.
async fn spaces(stack: &Stack, e5: &Vector) -> (usize, usize) {
    let is_same = |vector: &&Vector| vector.values.iter().zip(&e5.values).map(|(a, b)| a * b).sum::<f32>() > SAME_SPACE;
    let all = vectors(stack, "maya").await;
    let same = all.iter().filter(is_same).count();
    (same, all.len() - same)
}

#[tokio::test]
async fn a_rolling_change_of_embedder_embeds_everything_again_and_never_mixes_the_two() {
    let mut stack = Stack::start(&NO_SCHEDULES).await;
    let api = stack.admin();
    let say = async |text| {
        let chat = json!({"messages": [{"role": "user", "content": text}]});
        api.post("/v1/users/maya/transcripts?remember=false&append=true", chat).await
    };
    let search = async |query| api.post("/v1/users/maya/search", json!({"query": query})).await;
    api.ingest("maya", "remember=false", sample()).await;
    flush(&stack).await;
    let e5 = vectors(&stack, "maya").await.remove(0);

    // A worker with the new model joins, while one with the old still writes the index.
    let addresses = [("DATABASE_URL", stack.address("database_url")), ("REDIS_URL", stack.address("redis_url"))];
    stack.variables.push(("NIGHTJAR_EMBEDDER".to_owned(), "multilingual".to_owned()));
    stack.variables.extend(addresses.map(|(name, url)| (name.to_owned(), url)));
    let newcomer = stack.spawn("embed");
    stack.variables.truncate(stack.variables.len() - 2);
    let has_rows = async |query, rows| (stack.sql(query).await.len() >= rows).then_some(());
    eventually("it has joined", async || has_rows("SELECT FROM workers WHERE queue = 'embed'", 2).await).await;
    stack.signal("nightjar-embed", Signal::STOP).await;
    let accepted = say("I keep bees.").await;
    let waits = "SELECT FROM job_setbacks WHERE outcome = 'snoozed' AND error LIKE '%embedder is paraphrase%'";
    eventually("it leaves the job to the other", async || has_rows(waits, 1).await).await;
    stack.signal("nightjar-embed", Signal::CONT).await;
    api.transcript_done(&accepted).await;
    assert_eq!(spaces(&stack, &e5).await, (23, 0));

    // The old worker goes, and comes back once the new one has taken over.
    stack.signal_supervisor(Signal::STOP);
    stack.signal("nightjar-embed", Signal::KILL).await;
    let changed = "SELECT FROM vector_index WHERE model LIKE 'paraphrase%'";
    eventually("the index is the new model's", async || has_rows(changed, 1).await).await;
    stack.signal_supervisor(Signal::CONT);
    assert_eq!(spaces(&stack, &e5).await.0, 0);
    api.transcript_done(&say("I own a kayak.").await).await;
    eventually("all is embedded again", async || (spaces(&stack, &e5).await == (0, 24)).then_some(())).await;
    flush(&stack).await;

    // The API still has the old model, so it answers by keyword and says so.
    let found = search("greyhound").await;
    assert!(found["partial"] == true && found["items"][0]["content"].as_str().unwrap().contains("greyhound"));

    let index = stack.store().await.index_state().await.unwrap().unwrap().table_name;
    stack.stop();
    drop(newcomer);
    stack.resume().await;
    let found = search("Ich habe Bienen").await;
    assert_eq!(
        (texts(found["items"].as_array().unwrap(), "content")[0], &found["partial"]),
        ("I keep bees.", &json!(false))
    );
    settle(&api).await;
    assert_eq!(stack.store().await.index_state().await.unwrap().unwrap().table_name, index);
}
