//! Search, on real models.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, LlmAnswer, ScriptedLlm, Stack, eventually, texts};

/// Maya's messages a minute apart, with the ids `0`, `1` and so on.
pub(crate) fn chat(conversation: &str, date: &str, lines: &[&str]) -> Value {
    let message = |(text, n): (&&str, u32)| {
        let timestamp = format!("{date}T{:02}:{:02}:00Z", n / 60, n % 60);
        json!({"id": n.to_string(), "role": "user", "name": "Maya", "content": text, "timestamp": timestamp})
    };
    json!({"conversation": conversation, "messages": lines.iter().zip(0..).map(message).collect::<Value>()})
}

async fn best(api: &Api, request: Value) -> String {
    texts(&api.search("maya", request).await, "content").first().copied().unwrap_or_default().to_owned()
}

async fn with_a_move(api: &Api) {
    api.say("maya", "2024-03-01", "I live in Berlin. I am allergic to peanuts.").await;
    api.say("maya", "2024-05-01", "I live in Lisbon now.").await;
}

#[tokio::test]
async fn a_memory_is_found_by_meaning_in_both_modes() {
    let api = Api::new_tenant().await;
    with_a_move(&api).await;
    for mode in ["fast", "accurate"] {
        for (query, word) in [("Which city is home?", "Lisbon"), ("What food must be avoided?", "peanuts")] {
            let found = best(&api, json!({"query": query, "types": ["memory"], "mode": mode})).await;
            assert!(found.contains(word), "{mode}, {query}: {found}");
        }
    }
}

#[tokio::test]
async fn a_result_explains_its_score_and_cites_its_message() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", chat("c", "2024-03-01", &["I keep bees.", "I play the oboe."])).await;
    let found = api.search("maya", json!({"query": "Does Maya keep bees?", "mode": "accurate"})).await;
    for item in &found {
        let sum: f64 = item["score_parts"].as_object().unwrap().values().map(|part| part.as_f64().unwrap()).sum();
        assert!((sum - item["score"].as_f64().unwrap()).abs() < 1e-3, "{item}");
    }
    assert!(found.is_sorted_by(|a, b| a["score"].as_f64() >= b["score"].as_f64()));
    assert_eq!((&found[0]["sources"][0]["external_id"], &found[0]["conversation"]), (&json!("0"), &json!("c")));
}

#[tokio::test]
async fn a_threshold_on_relevance_keeps_answers_and_drops_the_rest() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", chat("c", "2024-03-01", &["I keep bees.", "I play the oboe.", "My car is a Fiat."])).await;
    let relevant = async |query| api.search("maya", json!({"query": query, "min_relevance": 0.3})).await;
    assert!(texts(&relevant("Which instrument do I play?").await, "content")[0].contains("oboe"));
    assert_eq!(relevant("What is the capital of Peru?").await, Vec::<Value>::new());
}

#[tokio::test]
async fn a_superseded_claim_is_hidden_and_marked_and_still_there_as_of_its_time() {
    let api = Api::new_tenant().await;
    with_a_move(&api).await;
    let query = "Where does Maya live?";
    let found = api.search("maya", json!({"query": query})).await;
    let berlin: Vec<_> = found.iter().filter(|item| item["content"].as_str().unwrap().contains("Berlin")).collect();
    assert!(matches!(berlin[..], [item] if item["type"] == "message" && item["outdated"] == true), "{found:?}");
    let then = json!({"query": query, "types": ["memory"], "as_of": "2024-04-01T00:00:00Z"});
    assert_eq!(best(&api, then).await, "Maya lives in Berlin.");
}

#[tokio::test]
async fn the_current_fact_comes_before_all_that_tells_the_old_one() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", serde_json::from_str(include_str!("../samples/maya.json")).unwrap()).await;
    api.job_done(&api.post("/v1/users/maya/summaries", json!({"date": "2025-01-12"})).await).await;
    for mode in ["fast", "accurate"] {
        let found = api.search("maya", json!({"query": "Where does Maya live?", "mode": mode, "limit": 50})).await;
        assert!(texts(&found, "content")[0].contains("moved to Lisbon"), "{mode}: {:?}", texts(&found, "content"));
        let mut berlin = found.iter().filter(|item| item["content"].as_str().unwrap().contains("Berlin"));
        assert!(berlin.clone().any(|item| item["type"] == "summary") && berlin.all(|item| item["outdated"] == true));
    }
}

#[tokio::test]
async fn a_warm_view_follows_new_and_edited_messages() {
    let api = Api::new_tenant().await;
    let all = async || texts(&api.search("maya", json!({"query": "pets"})).await, "content").join(" ");
    api.ingest("maya", "", chat("c", "2024-03-01", &["I keep bees."])).await;
    assert!(all().await.contains("bees"));
    api.ingest("maya", "", chat("c", "2024-03-01", &["I keep goats.", "I have a tortoise."])).await;
    let found = all().await;
    assert!(found.contains("goats") && found.contains("tortoise") && !found.contains("bees"), "{found}");
}

#[tokio::test]
async fn the_end_of_a_long_message_is_found_by_meaning() {
    let api = Api::new_tenant().await;
    let long = format!("{} My dentist pulled a molar.", "The quarterly figures were reviewed once more. ".repeat(150));
    api.ingest("maya", "remember=false", chat("c", "2024-03-01", &[&long, "I bought a lamp.", "We went sailing."]))
        .await;
    let found = api.search("maya", json!({"query": "tooth extraction", "types": ["message"], "mode": "vector"})).await;
    assert!(found[0]["excerpt"].as_str().unwrap_or_default().ends_with("molar."), "{found:?}");
}

#[tokio::test]
async fn languages_without_spaces_are_found_in_both_modes() {
    let api = Api::new_tenant().await;
    let lines =
        ["今天天气很好。", "我每个周末都去爬山。", "ผมชอบกินข้าวผัดมาก", "昨日はラーメンを食べました", "พรุ่งนี้ต้องไปทำงาน"];
    api.ingest("maya", "", chat("c", "2024-03-01", &lines)).await;
    for (query, line) in ["爬山", "ข้าวผัด", "ラーメン"].into_iter().zip(&lines[1..]) {
        for mode in ["fast", "accurate"] {
            assert_eq!(best(&api, json!({"query": query, "types": ["message"], "mode": mode})).await, *line);
        }
    }
}

#[tokio::test]
async fn the_graph_links_a_role_to_what_is_said_of_the_name() {
    let api = Api::new_tenant().await;
    api.say("maya", "2024-03-01", "My sister Ana plays the harp.").await;
    api.say("maya", "2024-04-01", "Ana works at Globex.").await;
    api.say("maya", "2024-05-01", "Tom works at Initech.").await;
    let found = api.search("maya", json!({"query": "Where does my sister work?", "types": ["memory"]})).await;
    let place = |word| texts(&found, "content").iter().position(|text| text.contains(word)).unwrap();
    assert!(place("Globex") < place("Initech"), "{found:?}");
    assert!(found[place("Globex")]["score_parts"]["graph"].as_f64() > Some(0.0), "{found:?}");
}

#[tokio::test]
async fn a_bad_request_is_refused_with_its_field_even_for_an_unknown_user() {
    let api = Api::new_tenant().await;
    let cases = [
        (json!({}), "`query`"),
        (json!({"query": "x".repeat(20_000)}), "`query`"),
        (json!({"query": "x", "limit": 0}), "`limit`"),
        (json!({"query": "x", "mode": "best"}), "mode"),
        (json!({"query": "x", "types": ["note"]}), "types[0]"),
        (json!({"query": "x", "since": "soon"}), "since"),
        (json!({"query": "x", "min_relevance": 2}), "`min_relevance`"),
        (json!({"query": "x", "conversaton": "c"}), "conversaton"),
        (json!(["x"]), "must be a JSON object"),
    ];
    for (body, words) in cases {
        api.send(Method::POST, "/v1/users/nobody/search", body).await.refused(422, words);
    }
    assert!(api.search("nobody", json!({"query": "x"})).await.is_empty());
}

#[tokio::test]
async fn returning_a_memory_counts_as_an_access_and_is_no_change() {
    let (stack, api) = (Stack::shared().await, Api::new_tenant().await);
    api.say("maya", "2024-03-01", "I keep bees.").await;
    let mut id = String::new();
    for _ in 0..2 {
        id = texts(&api.search("maya", json!({"query": "bees", "types": ["memory"]})).await, "id")[0].to_owned();
    }
    let row = async || stack.sql(&format!("SELECT access_count, seq FROM memories WHERE id = '{id}'")).await.remove(0);
    let before = row().await;
    let after = eventually("both are counted", async || Some(row().await).filter(|row| row["access_count"] == 2)).await;
    assert_eq!(before["seq"], after["seq"]);
}

#[tokio::test]
async fn a_user_too_large_for_a_view_is_searched_and_filtered_through_the_indexes() {
    let stack = Stack::start(&[("NIGHTJAR_LARGEST_VIEW_MB", "0")]).await;
    let api = stack.admin();
    with_a_move(&api).await;
    api.ingest("maya", "agent=vet", chat("old", "2024-01-10", &["My greyhound is called Zephyrine."])).await;
    let filler: Vec<_> = (0..450).map(|n| format!("Parcel {n} arrived.")).collect();
    let filler = chat("new", "2024-09-01", &filler.iter().map(String::as_str).collect::<Vec<_>>());
    api.ingest("maya", "remember=false", filler).await;

    let cases = [
        (json!({"query": "Zephyrine"}), "Zephyrine"),
        (json!({"query": "What breed of dog do I own?"}), "greyhound"),
        (json!({"query": "Where does Maya live?"}), "Lisbon"),
        (json!({"query": "What happened on 10 January 2024?"}), "greyhound"),
        (json!({"query": "parcel", "conversation": "old"}), "greyhound"),
        (json!({"query": "parcel", "agent": "vet", "own_only": true, "kinds": ["fact"]}), "greyhound"),
        (json!({"query": "parcel", "until": "2024-02-01T00:00:00Z"}), "greyhound"),
        (
            json!({"query": "parcel", "layers": ["semantic"], "agent": "vet", "until": "2024-02-01T00:00:00Z"}),
            "greyhound",
        ),
        (json!({"query": "parcel 17", "conversation": "new"}), "Parcel 17 "),
    ];
    let check = async || {
        for (request, word) in &cases {
            let found = best(&api, request.clone()).await;
            assert!(found.contains(word), "{request}: {found}");
        }
        for filter in [json!({"query": "dog", "tags": ["a"]}), json!({"query": "dog", "metadata": {"a": 1}})] {
            assert_eq!(best(&api, filter).await, "");
        }
        assert!(!best(&api, json!({"query": "Zephyrine", "agent": "tutor"})).await.contains("Zephyrine"));
        let berlin = api.search("maya", json!({"query": "Berlin", "types": ["message"]})).await;
        assert_eq!(berlin[0]["outdated"], true, "{berlin:?}");
    };
    check().await;
    let is_cleared = async || stack.sql("SELECT record_id FROM staged_vectors LIMIT 1").await.is_empty().then_some(());
    eventually("the vectors are only in LanceDB", is_cleared).await;
    check().await;
}

#[tokio::test]
async fn a_large_users_messages_are_found_before_they_are_indexed_and_a_cut_off_search_says_so() {
    let stack = Stack::start(&[("NIGHTJAR_LARGEST_VIEW_MB", "0")]).await;
    let api = stack.admin();
    api.post("/v1/queues/embed/pause", json!({})).await;
    let post = async |conversation, date, first: &str, fillers| {
        let lines: Vec<_> = std::iter::once(first).chain(std::iter::repeat_n("A parcel came.", fillers)).collect();
        api.post("/v1/users/maya/transcripts?remember=false", chat(conversation, date, &lines)).await;
    };
    let search = async |request| api.post("/v1/users/maya/search", request).await;
    post("new", "2024-09-01", "My greyhound is called Zephyrine.", 500).await;
    for (word, older) in [("Zephyrine", Some("My ferret is called Quillon.")), ("Quillon", None)] {
        let reply = search(json!({"query": word})).await;
        assert!(reply["items"][0]["content"].as_str().unwrap().contains(word) && reply["partial"] == false, "{reply}");
        if let Some(older) = older {
            post("old", "2024-01-01", older, 100).await;
        }
    }

    let filtered = json!({"query": "oboe", "conversation": "new"});
    assert_eq!(search(filtered.clone()).await["partial"], false);
    let crowd = vec![json!({"role": "user", "content": "oboe"}); 4_001];
    api.post("/v1/users/maya/transcripts?remember=false", json!({"conversation": "band", "messages": crowd})).await;
    assert_eq!(search(filtered).await["partial"], true);
}

#[tokio::test]
async fn a_reply_holds_an_excerpt_of_a_huge_message_and_the_whole_can_be_fetched() {
    let api = Api::new_tenant().await;
    let log = "The build went on as usual.\n".repeat(10_000);
    let huge = |n| json!({"role": "tool", "content": format!("{log}Job {n} failed on Zephyrine.\n{log}")});
    api.ingest("maya", "", json!([huge(1), huge(2)])).await;
    for route in ["search", "context", "answer"] {
        let reply =
            api.post(&format!("/v1/users/maya/{route}"), json!({"query": "Which job failed on Zephyrine?"})).await;
        assert!(reply.to_string().len() < 10_000, "{route}");
    }
    let found = api.search("maya", json!({"query": "Zephyrine", "types": ["message"]})).await.remove(0);
    let excerpt = found["content"].as_str().unwrap();
    assert!(found["truncated"] == true && excerpt.contains("Zephyrine"), "{found}");
    let whole = api.get(&format!("/v1/users/maya/messages/{}", found["id"].as_str().unwrap())).await;
    assert!(whole["content"].as_str().is_some_and(|text| text.len() > 2 * log.len() && text.contains(excerpt)));

    assert_eq!(api.get("/v1/users/maya/messages").await["items"].as_array().unwrap().len(), 1);
    let listed = api.list("maya", "messages").await;
    assert!(listed.iter().map(|message| &message["content"]).eq([&huge(1)["content"], &huge(2)["content"]]));
}

#[tokio::test]
async fn an_llm_widens_a_search_when_asked_and_its_failure_only_narrows_it() {
    let llm = ScriptedLlm::start(|call| match call.data["question"].as_str() {
        Some("Anything odd?") => json!({"questions": ["Do I keep bees?"], "line": "I play the oboe."}).into(),
        _ => LlmAnswer::Text("No.".into()),
    });
    let stack = llm.stack(&[("NIGHTJAR_LLM_STAGES", "search")]).await;
    let api = stack.admin();
    api.ingest("maya", "", chat("c", "2024-03-01", &["My car is a Fiat.", "I keep bees.", "I play the oboe."])).await;
    let search = async |query, expand: &[&str]| {
        let request = json!({"query": query, "expand": expand, "types": ["message"], "min_relevance": 0.5});
        let reply = api.post("/v1/users/maya/search", request).await;
        (texts(reply["items"].as_array().unwrap(), "content").join(" "), reply["partial"] == true)
    };
    assert_eq!(search("Anything odd?", &[]).await, (String::new(), false));
    assert!(llm.calls().is_empty());
    assert!(search("Anything odd?", &["decompose"]).await.0.starts_with("I keep bees."));
    assert!(search("Anything odd?", &["hyde"]).await.0.starts_with("I play the oboe."));
    let (found, partial) = search("Fiat", &["hyde"]).await;
    assert!(partial && found.starts_with("My car"), "{found}");

    let without = Api::new_tenant().await;
    without.say("maya", "2024-03-01", "I keep bees.").await;
    let request = json!({"query": "bees", "expand": ["hyde"]});
    without.send(Method::POST, "/v1/users/maya/search", request).await.refused(422, "NIGHTJAR_LLM_STAGES");
}

#[tokio::test]
async fn eval_scores_a_labelled_file_beside_the_baselines() {
    let turn = |id, text| json!({"dia_id": id, "speaker": "Maya", "text": text});
    let sample = json!([{
        "conversation": {
            "session_1": [turn("D1:1", "I keep bees."), turn("D1:2", "I play the oboe.")],
            "session_1_date_time": "1:56 pm on 8 May, 2023",
        },
        "qa": [{"question": "Which insects?", "category": 4, "evidence": ["D1:1"]}],
    }]);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, sample.to_string()).unwrap();
    let output = Stack::shared().await.nightjar(&["eval", file.path().to_str().unwrap()]);
    let table = String::from_utf8(output.stdout).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(table.contains("keyword only 0.000") && table.contains("accurate 1.000"), "{table}");
}
