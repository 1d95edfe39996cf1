//! The user model and procedures.

use futures::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    reprocess::reprocess,
    support::{Api, ScriptedLlm, eventually, texts},
};

const PROFILE: &str = "/v1/users/maya/profile";
const PROCEDURES: &str = "/v1/users/maya/procedures";

/// Maya's messages at noon on one day of January 2024, in a conversation named for it. Their ids are `m0` and so on.
pub(crate) fn on_day(day: u32, said: &[&str]) -> Value {
    let timestamp = format!("2024-01-{day:02}T12:00:00Z");
    let message = |(text, n)| json!({"id": format!("m{n}"), "role": "user", "name": "Maya", "content": text, "timestamp": timestamp});
    json!({"conversation": format!("day{day}"), "messages": said.iter().zip(0..).map(message).collect::<Vec<_>>()})
}

fn values<'a>(profile: &'a Value, field: &str) -> Vec<&'a str> {
    let mut values = texts(profile[field].as_array().unwrap(), "value");
    values.sort_unstable();
    values
}

async fn patch(api: &Api, fields: Value) -> Value {
    api.send(Method::PATCH, PROFILE, fields).await.ok()
}

#[tokio::test]
async fn every_field_is_learned_and_cites_the_owners_words() {
    let api = Api::new_tenant().await;
    let said = [
        "I live in Bangkok.",
        "I'm a senior Rust developer. I'm new to Kubernetes.",
        "We use Postgres and Redis at work.",
        "I'm working on a budgeting app called Penny.",
        "I love hiking.",
        "I prefer short answers. Always use a casual tone. Write code comments in English.",
    ];
    api.ingest("maya", "", on_day(1, &said)).await;
    api.ingest("maya", "", on_day(2, &["ช่วยตอบเป็นภาษาไทยด้วยค่ะ"])).await;
    api.ingest("maya", "", on_day(3, &["Hello."])).await;

    let profile = api.get(PROFILE).await;
    let single = ["name", "timezone", "length", "formality", "reply_language", "comment_language"];
    assert_eq!(single.map(|field| &profile[field]["value"]), ["Maya", "Asia/Bangkok", "short", "casual", "th", "en"]);
    let lists = ["active_hours", "languages", "expertise", "tech_stack", "projects", "interests"];
    assert_eq!(
        lists.map(|field| values(&profile, field).join(", ")),
        [
            "19:00-20:00",
            "en, th",
            "Kubernetes, Rust",
            "PostgreSQL, Redis, Rust",
            "a budgeting app called Penny",
            "hiking"
        ]
    );
    assert_eq!(texts(profile["expertise"].as_array().unwrap(), "level"), ["beginner", "expert"]);
    let counts = ["conversations", "owner_messages", "active_days"].map(|count| &profile["interactions"][count]);
    assert_eq!(counts, [3, 8, 3]);

    let messages = api.list("maya", "messages").await;
    let listed = lists.iter().flat_map(|field| profile[field].as_array().unwrap());
    for inferred in single.iter().map(|field| &profile[field]).chain(listed) {
        let evidence = &inferred["evidence"][0];
        let message = messages.iter().find(|message| message["id"] == evidence["message_id"]).unwrap();
        assert!(message["content"].as_str().unwrap().contains(evidence["quote"].as_str().unwrap()), "{inferred}");
        assert_eq!(inferred["source"], "inferred");
    }
    assert_eq!(api.get("/v1/users/maya").await["timezone"], Value::Null, "an inferred zone decides no date");
}

/// The lines of a context's user model and procedures, after a nameless user has said these things a day apart.
async fn lines_after(api: &Api, user: &str, said: &str) -> String {
    for (text, day) in said.split(" || ").zip(1..) {
        let message = json!({"role": "user", "content": text, "timestamp": format!("2024-01-{day:02}T12:00:00Z")});
        api.ingest(user, "", json!({"conversation": format!("day{day}"), "messages": [message]})).await;
    }
    let request = json!({"format": "text", "sections": ["user_model", "procedures"]});
    let context = api.post(&format!("/v1/users/{user}/context"), request).await;
    let sections = context["text"].as_str().unwrap().split("# ");
    let own = sections.filter(|section| section.starts_with("user model") || section.starts_with("procedures"));
    own.flat_map(str::lines).filter_map(|line| line.strip_prefix("- ")).collect::<Vec<_>>().join(" | ")
}

#[tokio::test]
async fn each_english_case_gives_its_lines_and_no_others() {
    let api = &Api::new_tenant().await;
    let cases = include_str!("profile.txt").lines().filter(|line| !line.starts_with('#'));
    let cases: Vec<_> = cases.filter_map(|line| line.split_once(" =>")).enumerate().collect();
    let outcome = async |&(nth, (said, wanted)): &(usize, (&str, &str))| {
        let got = lines_after(api, &format!("case{nth}"), said).await;
        (got != wanted.trim()).then(|| format!("{said} => {got}"))
    };
    let mut wrong = Vec::new();
    for cases in cases.chunks(8) {
        wrong.extend(join_all(cases.iter().map(outcome)).await.into_iter().flatten());
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[tokio::test]
async fn thai_sets_the_length_and_the_order_said_decides() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", on_day(9, &["ผมชอบคำตอบสั้นๆ"])).await;
    api.ingest("maya", "", on_day(2, &["I prefer detailed answers."])).await;
    let length = &api.get(PROFILE).await["length"];
    assert_eq!([&length["value"], &length["evidence"][0]["quote"]], ["short", "ผมชอบคำตอบสั้นๆ"]);
}

#[tokio::test]
async fn other_speakers_and_unremembered_chats_teach_nothing() {
    let api = Api::new_tenant().await;
    let text = "I use Python. I love chess. Keep it short. Never use emojis.";
    let others = json!([{"role": "user", "name": "Tom", "content": text}, {"role": "assistant", "content": text}]);
    api.ingest("maya", "speaker=Maya", json!({"messages": others})).await;
    api.ingest("maya", "remember=false", on_day(1, &[text])).await;
    let profile = api.get(PROFILE).await;
    assert!(values(&profile, "tech_stack").is_empty() && values(&profile, "interests").is_empty(), "{profile}");
    assert!(profile["length"].is_null() && profile["interactions"]["owner_messages"] == 0, "{profile}");
    assert!(api.list("maya", "procedures").await.is_empty());
}

#[tokio::test]
async fn evidence_that_is_edited_deleted_or_superseded_stops_counting() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", on_day(1, &["I prefer detailed answers.", "I live in Berlin.", "I love chess."])).await;
    api.ingest("maya", "", on_day(2, &["ผมชอบคำตอบสั้นๆ", "I use Redis."])).await;
    api.ingest("maya", "", on_day(2, &["ผมชอบคำตอบสั้นๆ", "I use SQLite."])).await;
    api.ingest("maya", "", on_day(3, &["I moved to Tartu."])).await;
    let before = api.get(PROFILE).await;
    api.delete(&format!("/v1/users/maya/messages/{}", before["length"]["evidence"][0]["message_id"].as_str().unwrap()))
        .await;
    let chess = before["interests"][0]["evidence"][0]["memory_id"].as_str().unwrap();
    api.delete(&format!("/v1/users/maya/memories/{chess}")).await;

    let after = api.get(PROFILE).await;
    assert_eq!(after["length"]["value"], "detailed");
    assert_eq!(values(&after, "tech_stack"), ["SQLite"]);
    assert!(after["timezone"].is_null() && values(&after, "interests").is_empty(), "{after}");
}

#[tokio::test]
async fn what_is_set_wins_until_it_is_set_to_null() {
    let api = Api::new_tenant().await;
    let set = patch(&api, json!({"length": "detailed", "interests": [], "expertise": {"Rust": "expert"}})).await;
    assert_eq!(set["expertise"], json!([{"value": "Rust", "level": "expert", "source": "set", "evidence": []}]));
    api.ingest("maya", "", on_day(1, &["Always keep your answers short.", "I love chess."])).await;
    let profile = api.get(PROFILE).await;
    assert!(profile["length"]["value"] == "detailed" && values(&profile, "interests").is_empty(), "{profile}");
    assert!(api.list("maya", "procedures").await.is_empty(), "the setting overrules the instruction too");

    let profile = patch(&api, json!({"length": null})).await;
    assert!(profile["length"]["value"] == "short" && values(&profile, "interests").is_empty(), "{profile}");
    assert_eq!(api.list("maya", "procedures").await.len(), 1);
}

#[tokio::test]
async fn a_set_name_and_zone_are_the_users_and_the_owner_is_still_known_in_chats() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", on_day(1, &["Hello."])).await;
    patch(&api, json!({"name": "Dr Chen", "timezone": "Pacific/Auckland"})).await;
    api.ingest("maya", "", on_day(2, &["Call me Sam. I use Redis."])).await;
    api.ingest("maya", "speaker=Maya", on_day(3, &["I adopted a cat yesterday."])).await;

    let (user, profile) = (api.get("/v1/users/maya").await, api.get(PROFILE).await);
    assert_eq!(
        [&user["name"], &user["timezone"], &profile["name"]["value"]],
        ["Dr Chen", "Pacific/Auckland", "Dr Chen"]
    );
    assert_eq!(values(&profile, "tech_stack"), ["Redis"]);
    // Noon UTC on the 3rd is the 4th in Auckland.
    assert_eq!(api.list("maya", "memories").await.last().unwrap()["occurred"]["start"], "2024-01-03");
    assert_eq!(patch(&api, json!({"name": null})).await["name"]["value"], "Sam");
    assert_eq!(api.get("/v1/users/maya").await["name"], "Maya");
}

#[tokio::test]
async fn a_bad_patch_names_its_field_and_changes_nothing() {
    let api = Api::new_tenant().await;
    let wrong = [
        ("timezone", json!("Mars/Olympus")),
        ("length", json!("tiny")),
        ("languages", json!(["xx"])),
        ("active_hours", json!(["9-5"])),
        ("interests", json!([" "])),
        ("projects", json!(vec!["a"; 51])),
        ("shoe_size", json!(9)),
    ];
    for (field, value) in wrong {
        api.send(Method::PATCH, PROFILE, json!({"name": "Sam", field: value})).await.refused(422, field);
    }
    assert!(api.get(PROFILE).await["name"].is_null());
}

#[tokio::test]
async fn a_direct_memory_teaches_and_its_correction_unteaches() {
    let api = Api::new_tenant().await;
    let interests = async |wanted: &str| {
        let has_it = async || (values(&api.get(PROFILE).await, "interests") == [wanted]).then_some(());
        eventually("the memory is read", has_it).await;
    };
    let added = api.post("/v1/users/maya/memories", json!({"content": "I love chess."})).await;
    interests("chess").await;
    let path = format!("/v1/users/maya/memories/{}", added["id"].as_str().unwrap());
    api.send(Method::PATCH, &path, json!({"content": "I love pottery."})).await.ok();
    interests("pottery").await;
}

#[tokio::test]
async fn procedures_come_from_instructions_corrections_and_repeated_requests() {
    let api = Api::new_tenant().await;
    let instruction = "When I ask for code, use TypeScript.";
    api.ingest("maya", "", on_day(1, &[instruction, "Summarize the memo in bullet points."])).await;
    api.ingest("maya", "", on_day(2, &["No, use tabs not spaces.", "Give me a summary of Dune as bullets."])).await;
    assert_eq!(api.list("maya", "procedures").await.len(), 2, "two requests are no habit yet");
    api.ingest("maya", "", on_day(3, &[instruction, "Can you recap the call in bullet points?"])).await;

    let procedures = api.list("maya", "procedures").await;
    let parts =
        |it: &Value| json!([it["trigger"], it["action"], it["origin"], it["frequency"], it["confidence"].to_string()]);
    let wanted = [
        json!(["when they ask for code", "use TypeScript", "instruction", 2, "0.9"]),
        json!(["always", "use tabs not spaces", "correction", 1, "0.7"]),
        json!(["when they ask for a summary", "use bullet points", "repeated_request", 3, "0.61"]),
    ];
    assert_eq!(procedures.iter().map(parts).collect::<Vec<_>>(), wanted);
    assert_eq!(procedures[0]["examples"][0]["quote"], instruction);
    let page = api.get(&format!("{PROCEDURES}?limit=1&cursor=1")).await;
    assert!(page["items"] == json!([procedures[1]]) && page["next_cursor"] == "2", "{page}");

    for procedure in &procedures {
        api.delete(&format!("{PROCEDURES}/{}", procedure["id"].as_str().unwrap())).await;
    }
    reprocess(&api, "maya").await;
    assert_eq!(api.list("maya", "procedures").await, [] as [Value; 0]);
}

#[tokio::test]
async fn a_reversed_instruction_goes_and_comes_back_with_the_deletion_of_its_reversal() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", on_day(1, &["Always use bullet points.", "Never use emojis."])).await;
    api.ingest("maya", "", on_day(2, &["Stop using bullet points."])).await;
    let procedures = api.list("maya", "procedures").await;
    assert_eq!(texts(&procedures, "action"), ["stop using bullet points", "never use emojis"]);
    api.delete(&format!("{PROCEDURES}/{}", procedures[0]["id"].as_str().unwrap())).await;
    assert_eq!(
        texts(&api.list("maya", "procedures").await, "action"),
        ["never use emojis", "always use bullet points"]
    );
}

#[tokio::test]
async fn a_context_says_a_wish_once_whichever_sections_it_has() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", on_day(1, &["Always keep your answers short."])).await;
    for sections in [json!(["user_model"]), json!(["procedures"]), json!(["user_model", "procedures"])] {
        let context = api.post("/v1/users/maya/context", json!({"sections": sections, "recent": 0})).await;
        assert_eq!(context["text"].as_str().unwrap().matches("short</note>").count(), 1, "{context}");
    }
}

#[tokio::test]
async fn a_procedure_can_be_added_by_hand_for_one_agent() {
    let api = Api::new_tenant().await;
    let new = json!({"trigger": "when I paste an error", "action": "name the cause first", "agent": "coder"});
    let added = api.post(PROCEDURES, new).await;
    assert!(added["origin"] == "set" && added["confidence"] == 1.0, "{added}");
    assert!(api.list("maya", "procedures?agent=coach").await.is_empty());
    assert_eq!(api.list("maya", "procedures?agent=coder").await, std::slice::from_ref(&added));
    api.send(Method::POST, PROCEDURES, json!({"action": ""})).await.refused(422, "`action`");
    let path = format!("{PROCEDURES}/{}", added["id"].as_str().unwrap());
    api.delete(&path).await;
    api.send(Method::DELETE, &path, Value::Null).await.refused(404, "procedure");
}

#[tokio::test]
async fn an_llm_reads_a_language_with_no_cues_and_must_quote_it() {
    let mut quotes = ["I like it brief", "Я люблю короткие ответы"].into_iter();
    let llm = ScriptedLlm::start(move |_| {
        let quote = quotes.next();
        json!({"signs": [{"message": 0, "facet": "length", "stance": "stated", "value": "short", "detail": null, "quote": quote}]}).into()
    });
    let stack = llm.stack(&[("NIGHTJAR_LLM_STAGES", "profile")]).await;
    let api = stack.admin();
    api.ingest("maya", "", on_day(1, &["Я люблю короткие ответы."])).await;
    assert_eq!(api.get(PROFILE).await["length"]["evidence"][0]["quote"], "Я люблю короткие ответы");
    let context = api.post("/v1/users/maya/context", json!({})).await;
    assert!(context["text"].as_str().unwrap().contains("answers: short"), "{context}");
    assert_eq!(llm.calls().len(), 2, "one retry for the invented quote, and no call for the context");
}
