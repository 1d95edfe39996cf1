//! Memories and passages that people write, correct and delete.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, Stack, texts};

const MEMORIES: &str = "/v1/users/maya/memories";

fn chat(name: &str, text: &str) -> Value {
    json!({"conversation": name, "messages": [
        {"id": "m1", "role": "user", "name": "Maya", "content": text, "timestamp": "2024-05-08T09:00:00Z"},
    ]})
}

async fn objects(api: &Api) -> Vec<String> {
    texts(&api.list("maya", "triplets").await, "object").into_iter().map(str::to_owned).collect()
}

async fn found(api: &Api, query: &str, mode: &str) -> Vec<Value> {
    api.search("maya", json!({"query": query, "mode": mode, "types": ["memory"]})).await
}

#[tokio::test]
async fn a_direct_memory_keeps_what_was_set_and_is_read_like_any_other() {
    let api = Api::new_tenant().await;
    api.say("maya", "2024-01-10", "I live in Berlin.").await;
    let given = json!({"content": "I moved to Lisbon yesterday.", "said_at": "2024-05-08T09:00:00Z", "importance": 0.25,
                       "tags": ["home"], "metadata": {"form": 7}, "source": "signup", "pinned": true});
    let memory = api.remember("maya", given.clone()).await;

    given.as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(&memory[field], value, "{field}"));
    assert_eq!(
        (&memory["subject"], &memory["kind"], &memory["engine"]),
        (&json!("Maya"), &json!("event"), &json!("hand"))
    );
    assert_eq!(memory["occurred"], json!({"start": "2024-05-07", "end": "2024-05-07"}));
    assert_eq!(api.memory("maya", "superseded", "Berlin").await["superseded_by"], memory["id"]);
    assert!(objects(&api).await.contains(&"Lisbon".to_owned()));
    assert_eq!(found(&api, "relocation to Portugal", "vector").await[0]["id"], memory["id"]);

    api.remember("maya", json!({"content": "I keep bees.", "kind": "instruction"})).await;
    for filter in ["tag=home", "source=signup", "pinned=true", "layer=episodic", "kind=event"] {
        assert_eq!(
            texts(&api.list("maya", &format!("memories?{filter}")).await, "content"),
            [&given["content"]],
            "{filter}"
        );
    }
    assert_eq!(api.memory("maya", "current", "bees").await["layer"], "procedural");
}

#[tokio::test]
async fn a_direct_memory_is_found_by_keyword_before_any_worker_has_seen_it() {
    let (api, stack) = (Api::new_tenant().await, Stack::shared().await);
    let first = api.remember("maya", json!({"content": "I keep bees."})).await;
    let tenant = format!(
        "SELECT tenant_id FROM users JOIN memories ON user_id = users.id WHERE memories.id = '{}'",
        first["id"].as_str().unwrap()
    );
    stack.sql(&format!("INSERT INTO paused_queues SELECT *, 'extract' FROM ({tenant}) tenant RETURNING queue")).await;

    let memory = api.post(MEMORIES, json!({"content": "My greyhound is called Zephyrine."})).await;
    assert_eq!(api.get(&Api::path_of("maya", &memory)).await["processed"], false);
    assert_eq!(found(&api, "Zephyrine", "fast").await[0]["id"], memory["id"]);

    // A correction that overtakes the first reading wins.
    api.send(Method::PATCH, &Api::path_of("maya", &memory), json!({"content": "I work at Globex."})).await.ok();
    stack.sql(&format!("DELETE FROM paused_queues WHERE tenant_id = ({tenant}) RETURNING queue")).await;
    assert_eq!(api.get(&format!("{}?wait=120", Api::path_of("maya", &memory))).await["processed"], true);
    assert_eq!(objects(&api).await, ["bees", "Globex"]);
}

#[tokio::test]
async fn a_passage_is_found_by_its_middle_and_never_judged_as_a_claim() {
    let api = Api::new_tenant().await;
    api.say("maya", "2024-01-10", "I live in Berlin.").await;
    let filler = "The committee met and approved the minutes of its last meeting. ".repeat(80);
    let content = format!("I moved to Lisbon. {filler}The boiler is serviced each October by a plumber. {filler}");
    let passage = api.remember("maya", json!({"content": content, "kind": "passage", "source": "minutes.txt"})).await;

    let best = &found(&api, "heating maintenance", "vector").await[0];
    assert_eq!(best["id"], passage["id"]);
    assert!(best["excerpt"].as_str().unwrap().contains("boiler"), "{}", best["excerpt"]);
    assert_eq!(texts(&api.list("maya", "memories").await, "content"), ["Maya lives in Berlin."]);
    assert_eq!(texts(&api.list("maya", "memories?kind=passage").await, "source"), ["minutes.txt"]);

    api.amend("maya", &passage, json!({"content": "I work at Globex."})).await;
    assert_eq!(objects(&api).await, ["Berlin"]);
    assert!(found(&api, "boiler", "keyword").await.is_empty());
    api.send(Method::PATCH, &Api::path_of("maya", &passage), json!({"kind": "fact"})).await.refused(422, "`kind`");
}

#[tokio::test]
async fn every_part_of_a_long_passage_is_found_by_meaning() {
    let api = Api::new_tenant().await;
    let mut lines = vec!["The committee met and approved the minutes of its last meeting. ".repeat(10); 70];
    lines[1] = "The boiler is serviced each October by a plumber, who also bleeds the radiators. ".repeat(8);
    api.remember("maya", json!({"content": lines.join("\n"), "kind": "passage"})).await;
    let best = &found(&api, "heating maintenance", "vector").await[0];
    assert!(best["excerpt"].as_str().unwrap().contains("boiler"), "{}", best["excerpt"]);
}

#[tokio::test]
async fn a_correction_reaches_the_graph_the_vectors_the_history_and_what_was_superseded() {
    let api = Api::new_tenant().await;
    api.say("maya", "2024-01-10", "I live in Berlin.").await;
    api.say("maya", "2024-05-08", "I live in Lisbon now.").await;
    api.say("maya", "2024-05-09", "I live in Lisbon now.").await;
    api.remember("maya", json!({"content": "I keep bees."})).await;
    let wrong = api.memory("maya", "current", "Lisbon").await;

    let right = api.amend("maya", &wrong, json!({"content": "Maya plays the cello."})).await;
    assert_eq!((&right["id"], &right["said_at"]), (&wrong["id"], &wrong["said_at"]));
    let memories = api.list("maya", "memories").await;
    assert_eq!(texts(&memories, "content"), ["Maya lives in Berlin.", "Maya plays the cello.", "I keep bees."]);
    assert_eq!(objects(&api).await, ["Berlin", "cello", "bees"]);
    assert_eq!(found(&api, "a musical instrument", "vector").await[0]["id"], wrong["id"]);
    assert!(found(&api, "Lisbon", "keyword").await.is_empty());
    let history = api.get(&format!("{}/history", Api::path_of("maya", &wrong))).await;
    assert_eq!(
        (&history["revisions"][0]["change"], &history["revisions"][0]["earlier"]),
        (&json!("corrected"), &wrong["content"])
    );
}

#[tokio::test]
async fn a_deletion_takes_its_repeats_revives_what_it_superseded_and_leaves_no_words() {
    let api = Api::new_tenant().await;
    api.say("maya", "2024-01-10", "I live in Berlin.").await;
    let note =
        json!({"content": "I live in Ouagadougou now.", "said_at": "2024-05-08T09:00:00Z", "source": "Ouagadougou"});
    let memory = api.remember("maya", note.clone()).await;
    api.amend("maya", &memory, json!({"content": "I live in Ouagadougou now!"})).await;
    assert_eq!(api.remember("maya", note).await["merged_into"], memory["id"]);

    api.delete(&Api::path_of("maya", &memory)).await;
    assert_eq!(texts(&api.list("maya", "memories").await, "content"), ["Maya lives in Berlin."]);
    api.send(Method::DELETE, &Api::path_of("maya", &memory), Value::Null).await.refused(404, "no memory");
    let holders = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'
                   AND query_to_xml(format('SELECT 1 FROM %I t WHERE t::text ILIKE ''%%ouagadougou%%''', tablename), false, true, '')::text <> ''";
    assert_eq!(Stack::shared().await.sql(holders).await, [] as [Value; 0]);
}

#[tokio::test]
async fn a_summary_drops_what_was_deleted_and_tells_what_was_corrected() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", chat("first", "I work at Globex. I am allergic to peanuts. I play the cello.")).await;
    let told = async || api.get("/v1/users/maya/summaries?period=day").await["items"][0]["content"].to_string();
    let summarise =
        async || api.job_done(&api.post("/v1/users/maya/summaries", json!({"date": "2024-05-08"})).await).await;
    summarise().await;
    assert!(told().await.contains("Globex") && told().await.contains("peanuts"));

    api.amend("maya", &api.memory("maya", "current", "Globex").await, json!({"content": "Maya works at Initech."}))
        .await;
    assert!(!told().await.contains("Globex"));
    api.delete(&Api::path_of("maya", &api.memory("maya", "current", "peanuts").await)).await;
    summarise().await;
    let summary = told().await;
    assert!(summary.contains("Initech") && !summary.contains("Globex") && !summary.contains("peanuts"), "{summary}");
}

#[tokio::test]
async fn a_correction_and_a_deletion_survive_posting_the_chat_again() {
    let api = Api::new_tenant().await;
    let text = "I work at Globex. I am allergic to peanuts. I play the cello.";
    api.ingest("maya", "", chat("first", text)).await;
    api.delete(&Api::path_of("maya", &api.memory("maya", "current", "peanuts").await)).await;
    api.amend("maya", &api.memory("maya", "current", "Globex").await, json!({"content": "Maya works at Initech."}))
        .await;

    for name in ["first", "exported again"] {
        api.ingest("maya", "", chat(name, text)).await;
        let memories = api.list("maya", "memories?status=all").await;
        assert_eq!(texts(&memories, "content"), ["Maya works at Initech.", "Maya plays the cello."], "{name}");
    }
    api.say("maya", "2024-09-01", "I am allergic to peanuts.").await;
    api.memory("maya", "current", "peanuts").await;
}

#[tokio::test]
async fn deleting_a_message_takes_a_tagged_memory_with_it_and_leaves_a_corrected_one() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", chat("first", "I work at Globex. I play the cello.")).await;
    api.amend("maya", &api.memory("maya", "current", "cello").await, json!({"tags": ["music"]})).await;
    let job = api.memory("maya", "current", "Globex").await;
    api.amend("maya", &job, json!({"content": "Maya works at Initech."})).await;

    api.delete("/v1/users/maya/conversations/first").await;
    assert_eq!(texts(&api.list("maya", "memories").await, "content"), ["Maya works at Initech."]);
    assert!(!api.get(&format!("{}/history", Api::path_of("maya", &job))).await.to_string().contains("Globex"));
}

#[tokio::test]
async fn an_expired_or_archived_memory_is_hidden_until_it_is_brought_back() {
    let api = Api::new_tenant().await;
    let memory = api.remember("maya", json!({"content": "I work at Globex."})).await;
    let ways = [
        (json!({"expires_at": "2020-01-01T00:00:00Z"}), json!({"expires_at": null})),
        (json!({"archived": true}), json!({"archived": false})),
    ];
    for (away, back) in ways {
        assert_eq!(api.amend("maya", &memory, away).await["status"], "archived");
        assert!(api.list("maya", "memories?status=all").await.is_empty() && objects(&api).await.is_empty());
        assert!(found(&api, "Globex", "fast").await.is_empty());
        assert_eq!(api.list("maya", "memories?status=archived").await.len(), 1);

        assert_eq!(api.amend("maya", &memory, back).await["status"], "current");
        assert_eq!((found(&api, "Globex", "fast").await.len(), objects(&api).await.len()), (1, 1));
    }
}

#[tokio::test]
async fn a_repeat_that_carries_something_of_its_own_stays_a_memory_of_its_own() {
    let api = Api::new_tenant().await;
    api.remember("maya", json!({"content": "I keep bees."})).await;
    let repeat = api.remember("maya", json!({"content": "I keep bees."})).await;
    assert_eq!(repeat["status"], "merged");
    assert_eq!(api.remember("maya", json!({"content": "I keep bees.", "tags": ["farm"]})).await["status"], "current");
    assert_eq!(api.amend("maya", &repeat, json!({"pinned": true})).await["status"], "current");
}

#[tokio::test]
async fn secrets_are_redacted_and_bad_input_is_refused_by_name_with_nothing_stored() {
    let api = Api::new_tenant().await;
    let cases = [
        (json!({}), "content"),
        (json!({"content": " \n"}), "`content`"),
        (json!({"content": "a".repeat(4_001)}), "1 to 4000"),
        (json!({"content": "a".repeat(100_001), "kind": "passage"}), "1 to 100000"),
        (json!({"content": "a", "importance": 1.5}), "`importance`"),
        (json!({"content": "a", "tags": [""]}), "`tags`"),
        (json!({"content": "a", "agent": ""}), "`agent`"),
        (json!({"content": "a", "metadata": {"big": "a".repeat(20_000)}}), "`metadata`"),
        (json!({"content": "a", "said_at": "0001-01-01T00:00:00Z"}), "`said_at`"),
        (json!({"content": "a", "pined": true}), "pined"),
    ];
    for (body, words) in cases {
        api.send(Method::POST, MEMORIES, body).await.refused(422, words);
    }
    api.send(Method::POST, &format!("{MEMORIES}?wait=-1"), json!({"content": "a"})).await.refused(422, "`wait`");
    assert_eq!(api.get("/v1/users").await["items"], json!([]));

    let key = format!("ghp_{}", "a1B2c3".repeat(6));
    let memory = api.remember("maya", json!({"content": format!("My token is {key}.")})).await;
    assert!(!memory.to_string().contains(&key));
    api.send(Method::PATCH, &Api::path_of("noor", &memory), json!({"pinned": true})).await.refused(404, "no memory");
}
