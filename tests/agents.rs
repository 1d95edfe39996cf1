//! Memories that are private to an agent, and sharing them with other agents and with groups.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, Stack, eventually, texts};

const SECRET: &str = "Quillon";

/// All that each way of reading shows an agent, by the name of that way.
async fn readings(api: &Api, agent: &str) -> Vec<(String, String)> {
    let mut readings = Vec::new();
    let mut paths: Vec<_> =
        ["memories", "messages", "triplets", "entities", "conflicts", "summaries", "profile", "procedures", "episodes"]
            .map(String::from)
            .into();
    for entity in api.list("maya", "entities").await {
        let id = entity["id"].as_str().unwrap();
        paths.extend(["", "/memories", "/neighbourhood"].map(|part| format!("entities/{id}{part}")));
    }
    for memory in api.list("maya", "memories").await {
        paths.extend(["", "/history"].map(|part| format!("memories/{}{part}", memory["id"].as_str().unwrap())));
    }
    for path in paths {
        let reply = api.send(Method::GET, &format!("/v1/users/maya/{path}?agent={agent}"), Value::Null).await;
        assert!([200, 404].contains(&reply.status), "{path}: {}", reply.body);
        readings.push((path, reply.body.to_string()));
    }
    for path in ["search", "context", "answer"] {
        let request = json!({"query": "What is my sister called, and where does she work?", "agent": agent});
        readings.push((path.to_owned(), api.post(&format!("/v1/users/maya/{path}"), request).await.to_string()));
    }
    readings
}

/// The ways of reading that show the agent these words.
async fn showing(api: &Api, agent: &str, words: &str) -> Vec<String> {
    readings(api, agent).await.into_iter().filter(|(_, shown)| shown.contains(words)).map(|(path, _)| path).collect()
}

async fn assert_sees(api: &Api, agent: &str, words: &str) {
    let ways = showing(api, agent, words).await;
    for way in ["memories", "triplets", "entities", "search", "context"] {
        assert!(ways.iter().any(|shown| shown == way), "{agent} does not see {words} in {way}");
    }
}

async fn tell(api: &Api, agent: &str, date: &str, text: &str) {
    let message = json!({"role": "user", "name": "Maya", "content": text, "timestamp": format!("{date}T12:00:00Z")});
    api.ingest("maya", &format!("append=true&agent={agent}"), json!({"messages": [message]})).await;
}

async fn contents(api: &Api, user: &str, options: &str) -> Vec<String> {
    texts(&api.list(user, &format!("memories?{options}")).await, "content").into_iter().map(str::to_owned).collect()
}

#[tokio::test]
async fn what_one_agent_is_told_shows_to_another_only_while_it_is_shared() {
    let api = Api::new_tenant().await;
    api.say("maya", "2024-05-08", "My sister lives in Oslo.").await;
    tell(&api, "therapist", "2024-05-08", "My sister Quillon works at Globex.").await;
    api.job_done(&api.post("/v1/users/maya/summaries", json!({"date": "2024-05-08"})).await).await;
    assert_sees(&api, "therapist", SECRET).await;
    assert_sees(&api, "tutor", "Oslo").await;
    assert_eq!(showing(&api, "tutor", SECRET).await, [""; 0]);

    let memory = api.memory("maya", "current", SECRET).await;
    let share = format!("{}/shares/agents/tutor", Api::path_of("maya", &memory));
    assert_eq!(api.send(Method::PUT, &share, Value::Null).await.ok(), json!({"agents": ["tutor"], "groups": []}));
    assert_sees(&api, "tutor", SECRET).await;
    assert_eq!(showing(&api, "chef", SECRET).await, [""; 0]);
    assert!(contents(&api, "maya", "agent=tutor&own_only=true").await.is_empty());

    api.delete(&share).await;
    assert_eq!(showing(&api, "tutor", SECRET).await, [""; 0]);
}

#[tokio::test]
async fn a_memory_can_be_made_private_and_public_again() {
    let api = Api::new_tenant().await;
    let memory = api.remember("maya", json!({"content": "My sister Quillon works at Globex."})).await;
    assert_sees(&api, "tutor", SECRET).await;

    api.amend("maya", &memory, json!({"agent": "therapist"})).await;
    assert_eq!(showing(&api, "tutor", SECRET).await, [""; 0]);
    api.amend("maya", &memory, json!({"agent": null})).await;
    assert_sees(&api, "tutor", SECRET).await;
}

#[tokio::test]
async fn a_memory_that_is_made_private_takes_its_sentence_and_its_echo_with_it() {
    let api = Api::new_tenant().await;
    let chat = json!([
        {"role": "user", "name": "Maya", "content": "I work at Quillon and I play the cello. I live in Oslo."},
        {"role": "assistant", "content": "Quillon is a fine employer."},
        {"role": "user", "name": "Maya", "content": "I keep bees."},
    ]);
    api.ingest("maya", "conversation=c", json!({"messages": chat})).await;
    api.job_done(&api.post("/v1/users/maya/episodes", json!({"conversation": "c"})).await).await;
    assert_sees(&api, "tutor", SECRET).await;

    api.amend("maya", &api.memory("maya", "current", SECRET).await, json!({"agent": "therapist"})).await;
    assert_eq!(showing(&api, "tutor", SECRET).await, [""; 0]);
    assert_eq!(contents(&api, "maya", "agent=tutor").await, ["Maya lives in Oslo.", "Maya keeps bees."]);
    assert_eq!(texts(&api.list("maya", "messages?agent=tutor").await, "content"), ["I keep bees."]);
    assert_eq!(api.list("maya", "messages?agent=therapist").await.len(), 3);
}

#[tokio::test]
async fn a_private_memory_neither_replaces_nor_absorbs_what_other_agents_see() {
    let api = Api::new_tenant().await;
    api.say("maya", "2024-01-10", "I live in Berlin.").await;
    tell(&api, "therapist", "2024-03-01", "I live in Lisbon now. I play the cello.").await;
    tell(&api, "tutor", "2024-04-01", "I play the cello.").await;
    api.job_done(&api.post("/v1/users/maya/consolidations?include_new=true", Value::Null).await).await;

    assert_eq!(contents(&api, "maya", "agent=tutor").await, ["Maya lives in Berlin.", "Maya plays the cello."]);
    let cited: Vec<_> =
        api.list("maya", "memories").await.iter().map(|memory| memory["sources"].as_array().unwrap().len()).collect();
    assert_eq!(cited, [1, 1, 1, 1]);
}

#[tokio::test]
async fn an_agent_changes_only_what_is_its_own() {
    let api = Api::new_tenant().await;
    let path =
        Api::path_of("maya", &api.remember("maya", json!({"content": "I keep bees.", "agent": "therapist"})).await);
    let attempts = [
        (Method::PATCH, "", json!({"agent": null})),
        (Method::DELETE, "", Value::Null),
        (Method::PUT, "/shares/agents/chef", Value::Null),
        (Method::PUT, "/shares/groups/club", Value::Null),
    ];
    for (status, words) in [(404, "no memory"), (403, "another agent's")] {
        for (method, part, body) in attempts.clone() {
            api.send(method, &format!("{path}{part}?agent=tutor"), body).await.refused(status, words);
        }
        api.send(Method::PUT, &format!("{path}/shares/agents/tutor?agent=therapist"), Value::Null).await.ok();
    }
    api.delete(&format!("{path}?agent=therapist")).await;

    let public = Api::path_of("maya", &api.remember("maya", json!({"content": "I keep hens."})).await);
    api.send(Method::PUT, &format!("{public}/shares/agents/tutor"), Value::Null).await.refused(409, "every agent");
}

#[tokio::test]
async fn agents_that_speak_in_one_conversation_keep_to_their_own_turns() {
    let api = Api::new_tenant().await;
    for (agent, text) in [("therapist", "My sister Quillon works at Globex."), ("tutor", "She plays the oboe.")] {
        let message = json!({"role": "user", "name": "Maya", "content": text});
        api.ingest("maya", &format!("conversation=desk&append=true&agent={agent}"), json!({"messages": [message]}))
            .await;
    }
    assert_eq!(showing(&api, "tutor", SECRET).await, [""; 0]);
    let working = api.get("/v1/users/maya/conversations/desk/working-memory?agent=tutor").await;
    assert_eq!(texts(working["turns"].as_array().unwrap(), "content"), ["She plays the oboe."]);

    api.delete("/v1/users/maya/conversations/desk?agent=tutor").await;
    assert_eq!(texts(&api.list("maya", "messages").await, "agent"), ["therapist"]);
}

#[tokio::test]
async fn what_follows_from_an_agents_deletion_reaches_records_that_it_does_not_see() {
    let api = Api::new_tenant().await;
    tell(&api, "tutor", "2024-05-08", "I keep bees.").await;
    api.amend("maya", &api.memory("maya", "current", "bees").await, json!({"agent": "therapist"})).await;
    let message = api.list("maya", "messages").await.remove(0);
    api.delete(&format!("/v1/users/maya/messages/{}?agent=tutor", message["id"].as_str().unwrap())).await;
    assert!(contents(&api, "maya", "status=all").await.is_empty());
}

#[tokio::test]
async fn an_agent_deletes_a_procedure_only_as_far_as_it_was_told_of_it() {
    let api = Api::new_tenant().await;
    for agent in ["therapist", "tutor"] {
        tell(&api, agent, "2024-05-08", "Please keep your answers short from now on.").await;
    }
    let procedures = async |agent| api.list("maya", &format!("procedures?agent={agent}")).await;
    let (before, own) = (procedures("therapist").await, procedures("tutor").await.remove(0));
    api.delete(&format!("/v1/users/maya/procedures/{}?agent=tutor", own["id"].as_str().unwrap())).await;
    assert_eq!((procedures("therapist").await, procedures("tutor").await), (before, Vec::new()));
}

/// Shares a memory with the club, and waits until the copy has been through every stage.
async fn share(api: &Api, user: &str, memory: &Value) {
    let shares =
        api.send(Method::PUT, &format!("{}/shares/groups/club", Api::path_of(user, memory)), Value::Null).await.ok();
    let copy =
        api.get(&format!("/v1/users/club/memories/{}?wait=120", shares["groups"][0]["copy"].as_str().unwrap())).await;
    assert_eq!((&copy["processed"], &copy["source"], &copy["sources"]), (&json!(true), &json!(user), &json!([])));
}

#[tokio::test]
async fn a_group_holds_copies_that_say_whose_they_are_and_follow_their_originals() {
    let api = Api::new_tenant().await;
    api.say("maya", "2024-01-10", "I live in Berlin.").await;
    let home = api.memory("maya", "current", "Berlin").await;
    let other = api.remember("noor", json!({"content": "I live in Cairo now.", "tags": ["private"]})).await;
    for (user, memory) in [("maya", &home), ("noor", &other), ("maya", &home)] {
        share(&api, user, memory).await;
    }
    assert_eq!(contents(&api, "club", "").await, ["Maya lives in Berlin.", "noor: I live in Cairo now."]);
    assert_eq!(texts(&api.list("club", "triplets").await, "subject"), ["Maya", "noor"]);
    assert!(contents(&api, "club", "tag=private").await.is_empty());
    let copy = &api.search("club", json!({"query": "Who lives in Egypt?"})).await[0];
    api.send(Method::PATCH, &Api::path_of("club", copy), json!({"content": "No."})).await.refused(409, "is a copy");

    api.amend("noor", &other, json!({"content": "I live in Tunis."})).await;
    assert_eq!(contents(&api, "club", "").await, ["Maya lives in Berlin.", "noor: I live in Tunis."]);
    api.delete(&Api::path_of("noor", &other)).await;
    assert_eq!(contents(&api, "club", "").await, ["Maya lives in Berlin."]);

    let withdrawn = api.delete(&format!("{}/shares/groups/club", Api::path_of("maya", &home))).await;
    assert_eq!(withdrawn["groups"], json!([]));
    assert!(
        api.search("club", json!({"query": "Berlin"})).await.is_empty()
            && api.list("club", "entities").await.is_empty()
    );
}

#[tokio::test]
async fn a_copy_goes_when_a_later_chat_supersedes_its_original() {
    let api = Api::new_tenant().await;
    api.say("maya", "2024-01-10", "I live in Berlin.").await;
    share(&api, "maya", &api.memory("maya", "current", "Berlin").await).await;
    api.say("maya", "2024-05-08", "I live in Lisbon now.").await;
    eventually("the copy has gone", async || contents(&api, "club", "status=all").await.is_empty().then_some(())).await;
}

#[tokio::test]
async fn a_copy_is_gone_by_the_reply_when_the_message_behind_its_original_is_deleted() {
    let api = Api::new_tenant().await;
    api.say("maya", "2024-01-10", "I live in Berlin.").await;
    let home = api.memory("maya", "current", "Berlin").await;
    share(&api, "maya", &home).await;
    api.delete(&format!("/v1/users/maya/messages/{}", home["sources"][0]["message_id"].as_str().unwrap())).await;
    assert_eq!(contents(&api, "club", "status=all").await, [""; 0]);
}

#[tokio::test]
async fn erasing_a_user_removes_what_they_shared_and_leaves_what_others_did() {
    let api = Api::new_tenant().await;
    for (user, content) in [("maya", "I live in Ulaanbaatar."), ("noor", "I live in Cairo.")] {
        share(&api, user, &api.remember(user, json!({"content": content})).await).await;
    }
    let erasure = api.delete("/v1/users/maya").await;
    assert_eq!(contents(&api, "club", "").await, ["noor: I live in Cairo."]);
    api.job_done(&erasure).await;
    let left = "SELECT content FROM memories WHERE content LIKE '%Ulaanbaatar%' UNION SELECT name FROM entities WHERE name = 'Ulaanbaatar'";
    assert!(Stack::shared().await.sql(left).await.is_empty());

    api.job_done(&api.delete("/v1/users/club").await).await;
    let own = api.memory("noor", "current", "Cairo").await;
    assert_eq!(api.get(&format!("{}/shares", Api::path_of("noor", &own))).await["groups"], json!([]));
}

#[tokio::test]
async fn a_key_that_is_limited_to_one_user_can_withdraw_from_a_group_but_not_write_to_it() {
    let api = Api::new_tenant().await;
    let memory = api.remember("maya", json!({"content": "I keep bees."})).await;
    let path = format!("{}/shares/groups", Api::path_of("maya", &memory));
    api.send(Method::PUT, &format!("{path}/maya"), Value::Null).await.refused(422, "`group`");
    let own = api.with_new_key(json!({"name": "phone", "role": "app", "user": "maya"})).await;
    own.send(Method::PUT, &format!("{path}/club"), Value::Null).await.refused(403, "another user");

    share(&api, "maya", &memory).await;
    own.delete(&format!("{path}/club")).await;
    assert!(contents(&api, "club", "").await.is_empty());
}
