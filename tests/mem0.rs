//! mem0's own clients against Nightjar, the limits of a key on their routes, and bringing memories over.

use std::{fs, process::Output};

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, Stack, texts};

const SAVED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/clients/mem0_saved.json");

async fn run_python(checks: &str) {
    Api::new_tenant().await.script("tests/clients/mem0_client.py").args(&[checks]).run().await;
}

#[tokio::test]
async fn the_python_client_adds_searches_changes_and_deletes() {
    run_python("lifecycle").await;
}

#[tokio::test]
async fn the_python_clients_filters_are_exact() {
    run_python("filters").await;
}

#[tokio::test]
async fn the_python_clients_scopes_keep_memories_apart() {
    run_python("scopes").await;
}

#[tokio::test]
async fn the_python_clients_deletes_reach_what_they_name_and_nothing_of_the_native_routes() {
    run_python("deletes").await;
}

#[tokio::test]
async fn the_python_client_hears_the_name_of_what_is_not_supported() {
    run_python("refusals").await;
}

#[tokio::test]
async fn the_older_python_client_works() {
    Api::new_tenant().await.script("tests/clients/mem0_older.py").run().await;
}

#[tokio::test]
async fn the_typescript_clients_work() {
    Api::new_tenant().await.script("tests/clients/mem0_client.ts").run().await;
}

async fn add(api: &Api, text: &str, mut options: Value) -> Value {
    options["messages"] = json!([{"role": "user", "content": text}]);
    options["async_mode"] = json!(false);
    api.post("/v3/memories/add/", options).await
}

async fn all(api: &Api, filters: Value) -> Vec<Value> {
    api.post("/v3/memories/", json!({"filters": filters})).await["results"].as_array().unwrap().clone()
}

/// Every call that names this memory of Maya's, or the event that made it.
fn calls_about(added: &Value) -> Vec<(Method, String, Value)> {
    let (id, event) = (added["results"][0]["id"].as_str().unwrap(), added["event_id"].as_str().unwrap());
    vec![
        (Method::GET, format!("/v1/memories/{id}/"), Value::Null),
        (Method::GET, format!("/v1/memories/{id}/history/"), Value::Null),
        (Method::GET, format!("/v1/event/{event}/"), Value::Null),
        (Method::PUT, format!("/v1/memories/{id}/"), json!({"text": "Changed."})),
        (Method::DELETE, format!("/v1/memories/{id}/"), Value::Null),
        (Method::PUT, "/v1/batch/".to_owned(), json!({"memories": [{"memory_id": id, "text": "Changed."}]})),
        (Method::DELETE, "/v1/batch/".to_owned(), json!({"memories": [{"memory_id": id}]})),
    ]
}

fn writes_to_maya() -> Vec<(Method, String, Value)> {
    let add = json!({"user_id": "maya", "messages": [{"role": "user", "content": "I like tea."}]});
    vec![
        (Method::POST, "/v3/memories/add/".to_owned(), add.clone()),
        (Method::POST, "/v1/memories/".to_owned(), add),
        (Method::DELETE, "/v1/memories/?user_id=maya".to_owned(), Value::Null),
        (Method::DELETE, "/v2/entities/user/maya/".to_owned(), Value::Null),
        (Method::DELETE, "/v1/entities/user/maya/".to_owned(), Value::Null),
    ]
}

#[tokio::test]
async fn a_key_reaches_no_other_tenant_or_user_and_a_viewer_changes_nothing() {
    let (api, stranger) = (Api::new_tenant().await, Api::new_tenant().await);
    let added = add(&api, "I live in Lisbon.", json!({"user_id": "maya", "agent_id": "guide", "run_id": "r1"})).await;
    let tom = api.with_new_key(json!({"name": "phone", "role": "app", "user": "tom"})).await;
    let viewer = api.with_new_key(json!({"name": "screen", "role": "viewer"})).await;
    let mayas = all(&api, json!({"user_id": "maya"})).await;
    assert_eq!(mayas.len(), 1);

    for outsider in [&stranger, &tom] {
        for (method, path, body) in calls_about(&added) {
            outsider.send(method, &path, body).await.refused(404, "there is no");
        }
        for filters in [json!({"user_id": "*"}), json!({"run_id": "r1"}), json!({"memory_ids": [mayas[0]["id"]]})] {
            let found = outsider.post("/v3/memories/search/", json!({"query": "Lisbon", "filters": filters})).await;
            assert_eq!((&found["results"], all(outsider, filters).await), (&json!([]), Vec::new()));
        }
        assert_eq!(outsider.get("/v1/entities/").await["count"], 0);
        for path in ["/v1/memories/?run_id=r1", "/v2/entities/run/r1/", "/v2/entities/agent/guide/"] {
            outsider.delete(path).await;
        }
    }
    let of_maya = json!({"filters": {"OR": [{"user_id": "tom"}, {"user_id": "maya"}]}});
    tom.send(Method::POST, "/v3/memories/", of_maya).await.refused(403, "another user");
    for (method, path, body) in writes_to_maya() {
        tom.send(method, &path, body).await.refused(403, "another user");
    }
    let saved = json!({"results": [{"memory": "Likes tea", "user_id": "maya"}]});
    assert_eq!(tom.post("/v1/imports/mem0", saved.clone()).await["imported"], 0);

    let others = [
        (Method::POST, "/v1/imports/mem0".into(), saved),
        (Method::DELETE, "/v2/entities/run/r1/".into(), json!(null)),
    ];
    for (method, path, body) in calls_about(&added).into_iter().chain(writes_to_maya()).chain(others) {
        let reply = viewer.send(method.clone(), &path, body).await;
        if method == Method::GET { drop(reply.ok()) } else { reply.refused(403, "needs the role `app`") }
    }
    assert_eq!(all(&viewer, json!({"user_id": "maya"})).await, mayas);
}

#[tokio::test]
async fn what_add_was_given_outlives_a_rebuild_and_goes_with_delete_all() {
    let api = Api::new_tenant().await;
    let given = json!({"user_id": "maya", "run_id": "r1", "metadata": {"ticket": "T-5521"}});
    add(&api, "I keep bees on the roof.", given).await;
    let run = api.post("/v1/users/maya/reprocess", Value::Null).await;
    let run = api.get(&format!("/v1/reprocess/{}?wait=120", run["id"].as_str().unwrap())).await;
    assert_eq!(run["status"], "done");
    assert_eq!(all(&api, json!({"run_id": "r1", "metadata": {"ticket": "T-5521"}})).await.len(), 1);

    let kept =
        async || Stack::shared().await.sql("SELECT 1 FROM batch_labels WHERE metadata ->> 'ticket' = 'T-5521'").await;
    assert_eq!(kept().await.len(), 1);
    api.delete("/v1/memories/?run_id=r1").await;
    assert!(kept().await.is_empty());
    assert!(api.list("maya", "messages").await.is_empty());
}

#[tokio::test]
async fn a_chat_that_is_sent_whole_on_every_turn_is_stored_once() {
    let (api, mut chat) = (Api::new_tenant().await, vec![json!({"role": "system", "content": "Be brief."})]);
    let turns = ["I keep bees.", "How many hives?", "I have four hives.", "Lovely.", "I live in Porto."];
    for (text, role) in turns.iter().zip(["user", "assistant"].iter().cycle()) {
        chat.push(json!({"role": role, "content": text}));
        api.post("/v3/memories/add/", json!({"user_id": "maya", "messages": chat})).await;
    }
    let messages = api.list("maya", "messages").await;
    assert_eq!(texts(&messages, "content"), turns);

    api.delete(&format!("/v1/users/maya/messages/{}", messages[2]["id"].as_str().unwrap())).await;
    chat.push(json!({"role": "assistant", "content": "Nice."}));
    for _retry in 0..2 {
        api.post("/v3/memories/add/", json!({"user_id": "maya", "messages": chat})).await;
    }
    let left = ["I keep bees.", "How many hives?", "Lovely.", "I live in Porto.", "Nice."];
    assert_eq!(texts(&api.list("maya", "messages").await, "content"), left);
}

#[tokio::test]
async fn a_user_too_large_for_a_view_is_filtered_as_exactly() {
    let stack = Stack::start(&[("NIGHTJAR_LARGEST_VIEW_MB", "0")]).await;
    let api = stack.admin();
    let memory = |n: usize| {
        let run = if n == 7 { "rare" } else { ["odd", "most", "most", "most", "most", "most"][n % 6] };
        json!({"id": n.to_string(), "memory": format!("Hive {n} gave honey"), "user_id": "maya", "run_id": run})
    };
    api.post("/v1/queues/extract/pause", Value::Null).await;
    api.post("/v1/imports/mem0", json!({"results": (0..540).map(memory).collect::<Vec<_>>()})).await;
    for (run, count) in [("rare", 1), ("odd", 20), ("most", 20)] {
        let search = json!({"query": "honey", "top_k": 20, "filters": {"user_id": "maya", "run_id": run}});
        let found = api.post("/v3/memories/search/", search).await;
        assert_eq!(texts(found["results"].as_array().unwrap(), "run_id"), vec![run; count]);
    }
}

async fn import(api: &Api, arguments: &[&str]) -> (bool, String) {
    let mut command = Stack::shared().await.command("nightjar");
    command.arg("import-mem0").args(arguments).env("NIGHTJAR_URL", &api.url).env("NIGHTJAR_KEY", &api.key);
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.success(), String::from_utf8([stdout, stderr].concat()).unwrap())
}

#[tokio::test]
async fn an_import_keeps_times_metadata_and_scopes_and_is_safe_to_repeat() {
    let api = Api::new_tenant().await;
    assert_eq!(import(&api, &[SAVED]).await, (true, "Memories: 4 imported, 0 imported before.\n".to_owned()));

    let [memory] = all(&api, json!({"user_id": "maya", "run_id": "trip-7"})).await.try_into().unwrap();
    let kept = json!({
        "memory": "Is allergic to peanuts", "user_id": "maya", "agent_id": "guide", "app_id": "travel",
        "metadata": {"source": "café form", "level": 2}, "categories": ["health", "food"],
        "created_at": "2024-07-20T08:30:36.275141Z", "updated_at": "2024-08-01T17:00:00Z",
        "expiration_date": "2999-01-31",
    });
    kept.as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(&memory[field], value, "{field}"));
    assert_eq!(texts(&all(&api, json!({"agent_id": "guide"})).await, "memory"), ["Answers in short sentences"]);
    let healthy = json!({"user_id": "*", "categories": {"contains": "HEAL"}});
    assert_eq!(texts(&all(&api, healthy).await, "memory"), ["Is allergic to peanuts"]);

    api.delete(&format!("/v1/memories/{}/", memory["id"].as_str().unwrap())).await;
    assert_eq!(import(&api, &[SAVED]).await, (true, "Memories: 0 imported, 4 imported before.\n".to_owned()));
    assert_eq!(texts(&all(&api, json!({"user_id": "maya"})).await, "memory"), ["Keeps bees on the roof"]);
    assert!(import(&Api::new_tenant().await, &[SAVED]).await.1.contains("4 imported,"));
}

#[tokio::test]
async fn an_import_reads_other_shapes_and_names_what_it_leaves_out() {
    let (api, folder) = (Api::new_tenant().await, tempfile::tempdir().unwrap());
    let write = |name: &str, bytes: &[u8]| {
        let path = folder.path().join(name);
        fs::write(&path, bytes).unwrap();
        path.display().to_string()
    };
    let lines = "\u{feff}{\"memory\": \"Plays the oboe\", \"userId\": \"ana\", \"createdAt\": \"2024-01-02\"}\r\n\
                 {\"count\": 9, \"results\": [{\"memory\": \"Drinks tea\"}]}\r\n";
    let utf16 = write("lines.json", &lines.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let (succeeded, said) = import(&api, &[&utf16]).await;
    assert!(!succeeded && said.contains("1 imported,") && said.contains("a page is missing"), "{said}");
    assert!(said.contains("Memory number 2: give at least one of `user_id`"), "{said}");

    assert!(import(&api, &[&utf16, "--user", "ana"]).await.0);
    assert_eq!(texts(&all(&api, json!({"user_id": "ana"})).await, "memory"), ["Drinks tea", "Plays the oboe"]);
    let (succeeded, said) = import(&api, &[&write("printed.txt", b"{'results': []}")]).await;
    assert!(!succeeded && said.contains("printed.txt: this is not JSON"), "{said}");
}
