//! Episodes, working memory and compaction.

use chrono::{TimeDelta, Utc};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, ScriptedLlm, Stack, eventually, texts};

const WORKING_MEMORY: &str = "/v1/users/u/conversations/c/working-memory";
const COMPACTION: &str = "/v1/users/u/conversations/c/compaction";
const PLANNING: [&str; 5] = [
    "I'm building a booking app for my studio in Lisbon. Which database should the booking app use?",
    "Postgres suits a booking app well.",
    "Let's go with Postgres. I need to email the hosting company tomorrow.",
    "Good choice.",
    "Thanks, that was really helpful. I love it!",
];

/// Turns of Maya and the assistant by turns, a minute apart. Their ids count up from `first`.
fn chat(conversation: &str, first: usize, hours_ago: i64, turns: &[impl AsRef<str>]) -> Value {
    let start = Utc::now() - TimeDelta::hours(hours_ago) - TimeDelta::minutes(turns.len() as i64);
    let turn = |(n, content): (usize, &str)| {
        let (role, name) = if n % 2 == 0 { ("user", Some("Maya")) } else { ("assistant", None) };
        let at = start + TimeDelta::minutes(n as i64);
        json!({"id": format!("m{}", first + n), "role": role, "name": name, "content": content, "timestamp": at})
    };
    json!({"conversation": conversation, "messages": turns.iter().map(AsRef::as_ref).enumerate().map(turn).collect::<Value>()})
}

async fn ended(api: &Api) -> Vec<Value> {
    api.job_done(&api.post("/v1/users/u/episodes", json!({"conversation": "c"})).await).await;
    api.list("u", "episodes").await
}

async fn delete_message(api: &Api, external_id: &str) {
    let messages = api.list("u", "messages").await;
    let message = messages.iter().find(|message| message["external_id"] == external_id).unwrap();
    api.delete(&format!("/v1/users/u/messages/{}", message["id"].as_str().unwrap())).await;
}

/// Some 900 tokens, with its news at the start.
fn long_chat() -> Vec<String> {
    let filler =
        (0..20).map(|n| if n % 2 == 0 { "Go on.".to_owned() } else { "There is more to say on this. ".repeat(11) });
    let news = ["I bought a piano.", "Lovely.", "I moved to Lisbon.", "Welcome."];
    news.map(str::to_owned).into_iter().chain(filler).collect()
}

#[tokio::test]
async fn an_episode_tells_what_a_chat_came_to() {
    let api = Api::new_tenant().await;
    api.ingest("u", "", chat("c", 0, 0, &PLANNING)).await;
    let [episode] = &ended(&api).await[..] else { panic!("one chat is one episode") };
    assert_eq!(episode["topics"][0], "booking app", "{episode}");
    assert!(episode["summary"].as_str().unwrap().starts_with("Maya is building a booking app"), "{episode}");
    assert_eq!(texts(episode["decisions"].as_array().unwrap(), "text"), ["Let's go with Postgres."]);
    assert_eq!(
        texts(episode["action_items"].as_array().unwrap(), "text"),
        ["I need to email the hosting company tomorrow."]
    );
    assert_eq!(episode["action_items"][0]["external_id"], "m2");
    let figures = ["sentiment", "satisfaction", "length", "duration_seconds", "status"].map(|field| &episode[field]);
    assert_eq!(json!(figures), json!(["positive", 1.0, 5, 240, "current"]));
    assert_eq!(&api.get(&format!("/v1/users/u/episodes/{}", episode["id"].as_str().unwrap())).await, episode);

    api.ingest("u", "", chat("c", 5, 0, &["I also bought a piano."])).await;
    let [grown] = &ended(&api).await[..] else { panic!("talk that goes on without a silence is the same episode") };
    assert_eq!((&grown["id"], &grown["length"]), (&episode["id"], &json!(6)));
    api.send(Method::POST, "/v1/users/u/episodes", json!({"conversation": "x"})).await.refused(404, "conversation `x`");
}

/// The one episode that these turns make.
async fn episode_of(turns: &[&str]) -> Value {
    let api = Api::new_tenant().await;
    api.ingest("u", "", chat("c", 0, 0, turns)).await;
    ended(&api).await.remove(0)
}

#[tokio::test]
async fn a_chat_that_gave_no_memory_tells_what_was_asked_and_where_it_stood() {
    let (asked, answer) = ("How do I undo a git commit?", "Run git revert.");
    let opening = "Maya asked how to undo a git commit.";
    let answered = "The assistant answered: “Run git revert.”";
    for (turns, ending) in [
        (&[asked][..], "The chat ended without an answer.".to_owned()),
        (&[asked, answer, "Thanks, night!"], answered.to_owned()),
        (
            &[asked, answer, "Why that one?"],
            "The assistant answered, but not the follow-up that ended the chat.".to_owned(),
        ),
        (&[asked, answer, "That didn't work."], format!("{answered} At the end Maya said: “That didn't work.”")),
        (&[asked, answer, "That worked. Bye!", "Bye."], format!("{answered} At the end Maya said: “That worked.”")),
    ] {
        assert_eq!(episode_of(turns).await["summary"], format!("{opening} {ending}"));
    }
}

#[tokio::test]
async fn an_episode_leads_with_its_news_and_ends_on_its_last_request() {
    let turns = [
        "How do I descale a kettle?",
        "Use vinegar.",
        "By the way, I moved to Lisbon in 2020.",
        "Nice.",
        "Write a note to my bank.",
        "Dear bank…",
    ];
    assert_eq!(
        episode_of(&turns).await["summary"],
        "Maya moved to Lisbon in 2020. Maya asked how to descale a kettle. \
         Maya asked the assistant to write a note to their bank. The assistant answered."
    );
}

#[tokio::test]
async fn pasted_text_and_role_play_give_no_news_decision_or_action_item() {
    let minutes = "We decided to close the Leeds depot. I will send the Leeds figures on Friday.";
    let (mail, handed) =
        (format!("Summarise this.\n\nFrom: Marta\n{minutes}"), format!("Proofread this: \"{minutes}\""));
    for turns in [
        &[&mail, "The depot closes."][..],
        &[&handed, "It is fine."],
        &[
            "Pretend you are my rival in a boardroom drama.",
            "You again.",
            "Leeds? I will ruin the Leeds depot.",
            "Never!",
        ],
    ] {
        let episode = episode_of(turns).await;
        assert!(episode["summary"].as_str().unwrap().starts_with("Maya asked"), "{episode}");
        assert!(!episode.to_string().contains("Leeds"), "{episode}");
    }
}

#[tokio::test]
async fn imported_history_is_cut_at_its_silences_and_can_be_searched() {
    let api = Api::new_tenant().await;
    for n in 0..12 {
        let text = if n == 3 { "I adopted a greyhound." } else { "I went running." };
        let at = format!("2020-01-{:02}T12:00:00Z", n + 1);
        let message = json!({"role": "user", "content": text, "timestamp": at});
        api.post("/v1/users/u/transcripts?conversation=c&append=true&agent=coach", json!({"messages": [message]}))
            .await;
    }
    ended(&api).await;
    let all = eventually("each day is an episode", async || {
        Some(api.list("u", "episodes").await).filter(|all| all.len() == 12)
    })
    .await;
    assert!(texts(&all, "started_at").is_sorted_by(|later, earlier| later > earlier));

    let cursor = api.get("/v1/users/u/episodes?limit=8").await["next_cursor"].clone();
    let rest = api.get(&format!("/v1/users/u/episodes?cursor={}", cursor.as_str().unwrap())).await;
    assert_eq!(rest["items"], json!(all[8..]));
    assert_eq!(api.list("u", "episodes?query=greyhounds&agent=coach").await, all[8..9]);
    assert!(api.list("u", "episodes?agent=tutor").await.is_empty());
}

#[tokio::test]
async fn a_chat_that_never_pauses_is_cut_every_200_messages() {
    let api = Api::new_tenant().await;
    api.ingest("u", "", chat("c", 0, 0, &["ok"; 450])).await;
    ended(&api).await;
    let all =
        eventually("all is told", async || Some(api.list("u", "episodes").await).filter(|all| all.len() == 3)).await;
    assert_eq!(all.iter().map(|episode| &episode["length"]).collect::<Vec<_>>(), [50, 200, 200]);
}

#[tokio::test]
async fn time_turns_a_chat_into_an_episode_expires_its_working_memory_and_archives_it() {
    let mut stack = Stack::start(&[("NIGHTJAR_SUMMARY_CRON", "* * * * * *")]).await;
    let api = stack.admin();
    let listed = async |what: &str, count: usize| {
        eventually(what, async || Some(api.list("u", what).await).filter(|found| found.len() == count)).await
    };
    api.ingest("u", "", chat("c", 0, 0, &PLANNING)).await;
    api.ingest("u", "", chat("old", 10, 2, &["I adopted a greyhound.", "Lovely.", "I bought a piano."])).await;
    let idle = listed("episodes", 1).await;
    assert_eq!(idle[0]["conversation"], "old");

    api.ingest("u", "", chat("old", 10, 2, &["I adopted a whippet."])).await;
    delete_message(&api, "m12").await;
    assert!(stack.sql("SELECT id FROM episodes WHERE account::text ~ 'greyhound|piano'").await.is_empty());
    let retold = listed("episodes", 1).await;
    assert_eq!([&retold[0]["id"], &retold[0]["summary"]], [&idle[0]["id"], &json!("Maya adopted a whippet.")]);

    stack.stop();
    stack.variables.push(("NIGHTJAR_CLOCK_SHIFT_HOURS".to_owned(), (91 * 24).to_string()));
    stack.resume().await;
    let archived = listed("episodes?status=archived", 2).await;
    assert_eq!(texts(&archived, "status"), ["archived"; 2]);
    assert!(api.list("u", "episodes").await.is_empty());
    let expired = api.get(WORKING_MEMORY).await;
    assert_eq!(json!([expired["expired"], expired["turns"], expired["task"]]), json!([true, [], null]));
}

#[tokio::test]
async fn working_memory_follows_the_last_turns() {
    let api = Api::new_tenant().await;
    api.ingest("u", "agent=coder", chat("c", 0, 48, &["Tell me about the weather in Oslo."])).await;
    assert_eq!(api.get(WORKING_MEMORY).await["expired"], true);

    api.ingest("u", "", chat("c", 1, 0, &[PLANNING[0], PLANNING[1], "Can you make it shorter?"])).await;
    let memory = api.get(WORKING_MEMORY).await;
    assert_eq!(memory["task"]["text"], "Which database should the booking app use?");
    assert_eq!(memory["topics"][0], "booking app");
    assert_eq!(memory["entities"], json!([{"name": "Lisbon", "mentions": 1}]));
    assert_eq!(texts(memory["turns"].as_array().unwrap(), "external_id"), ["m1", "m2", "m3"]);

    api.ingest("u", "", chat("c", 4, 0, &["That worked, we're done."])).await;
    assert_eq!(api.get(WORKING_MEMORY).await["task"], Value::Null);
    api.send(Method::GET, &format!("{WORKING_MEMORY}?agent=tutor"), Value::Null).await.refused(404, "conversation");
}

#[tokio::test]
async fn past_80_percent_of_a_window_older_turns_fold_and_stay_searchable() {
    let api = Api::new_tenant().await;
    api.ingest("u", "", chat("c", 0, 1, &long_chat())).await;
    let whole = api.post(COMPACTION, json!({"window_tokens": 100_000})).await;
    let tokens = whole["tokens"].as_u64().unwrap();
    assert_eq!(api.post(COMPACTION, json!({"window_tokens": (tokens * 5).div_ceil(4)})).await, whole);
    assert_eq!((&whole["folded"], whole["messages"].as_array().unwrap().len()), (&json!(0), 24));

    let window = json!({"window_tokens": tokens * 5 / 4 - 2});
    let folded = api.post(COMPACTION, window.clone()).await;
    assert_eq!(folded["summary"], "Maya moved to Lisbon and bought a piano.");
    assert_eq!(folded["folded"].as_u64().unwrap() + folded["messages"].as_array().unwrap().len() as u64, 24);
    assert!(folded["tokens"].as_u64().unwrap() < tokens * 3 / 4);
    api.job_done(&folded).await;
    let again = api.post(COMPACTION, window.clone()).await;
    assert_eq!(
        [&again["summary"], &again["messages"], &again["job"]],
        [&folded["summary"], &folded["messages"], &Value::Null]
    );
    assert_eq!(
        api.search("u", json!({"query": "piano", "types": ["message"]})).await[0]["content"],
        "I bought a piano."
    );

    let mut more = long_chat();
    more[..3].clone_from_slice(&["Go on.", "Any news?", "I joined a choir."].map(str::to_owned));
    api.ingest("u", "", chat("c", 24, 0, &more)).await;
    api.job_done(&api.post(COMPACTION, window).await).await;
    delete_message(&api, "m0").await;
    assert_eq!(api.get(WORKING_MEMORY).await["summary"], "Maya moved to Lisbon and joined a choir.");
    api.send(Method::POST, COMPACTION, json!({"window_tokens": 5})).await.refused(422, "`window_tokens`");
}

#[tokio::test]
async fn an_llm_tells_episodes_and_rolling_summaries_until_a_source_is_deleted() {
    let llm = ScriptedLlm::start(|call| {
        match call.prompt.as_str() {
            "episode" => json!({
                "topics": ["music"], "decisions": [{"line": 3, "text": "Live in Lisbon"}], "action_items": [],
                "summary": "Maya has a piano.", "sentiment": "mixed", "satisfaction": null,
            }),
            _ => json!({"lines": [1], "summary": "A piano came to Lisbon."}),
        }
        .into()
    });
    let stack = llm.stack(&[("NIGHTJAR_LLM_STAGES", "summarize,episodes")]).await;
    let api = stack.admin();
    api.ingest("u", "", chat("c", 0, 0, &long_chat())).await;
    let episode = &ended(&api).await[0];
    assert_eq!(
        [&episode["topics"][0], &episode["decisions"][0]["external_id"], &episode["engine"]],
        ["music", "m2", "llm/2 scripted"]
    );

    api.job_done(&api.post(COMPACTION, json!({"window_tokens": 800})).await).await;
    assert_eq!(api.get(WORKING_MEMORY).await["summary"], "A piano came to Lisbon.");
    delete_message(&api, "m0").await;
    assert_eq!(api.get(WORKING_MEMORY).await["summary"], "Maya moved to Lisbon.");
    assert!(stack.sql("SELECT folded FROM folds WHERE prose IS NOT NULL").await.is_empty());
}
