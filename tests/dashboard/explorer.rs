//! Looking at a user's memory.

use std::{fs, path::Path};

use reqwest::Method;
use serde_json::json;
use tempfile::NamedTempFile;

use super::{at, sample};
use crate::{
    data::settle,
    support::{Api, Browser, Reply, Visitor},
};

/// Each tab, and something that it shows of the sample chat.
const TABS: [(&str, &str); 11] = [
    ("memories", "Lisbon"),
    ("conflicts", "Nothing to settle"),
    ("messages", "Berlin"),
    ("conversations", " messages · "),
    ("search", "it has words of the question"),
    ("context", "allergic to peanuts"),
    ("graph", "Lisbon"),
    ("summaries", "peanuts"),
    ("profile", "English"),
    ("forget", "would be erased"),
    ("data", "22"),
];
const CITIES: &str = "Oslo Lima Kyoto Nairobi Toronto Hanoi Dublin Tbilisi Perth Seville Denver Cairo Vienna Prague Athens \
                      Madrid Zurich Boston Quito Manila Lagos Sydney Warsaw Munich Naples";

#[tokio::test]
async fn an_admin_uploads_a_chat_walks_its_graph_and_erases_the_user() {
    let api = Api::new_tenant().await;
    let browser = Browser::signed_in(&api).await;
    browser.press("Memory").await;
    browser.type_into("input[name=user]", "a/b?").await;
    browser.press("Open").await;
    browser.press("Upload a chat").await;
    browser.choose_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/maya.json")).await;
    browser.click("#upload button").await;
    browser.sees("#status", "done").await;

    browser.press("a/b?").await;
    browser.press("Graph").await;
    browser.sees(".drawing .centre", "Maya").await;
    browser.press("Lisbon").await;
    browser.sees(".drawing .centre", "Lisbon").await;

    browser.press("Data").await;
    browser.type_into("input[name=confirm]", "a/b?").await;
    browser.press("Erase").await;
    browser.sees("#status", "done").await;
    assert_eq!(api.get("/v1/users").await["items"], json!([]));
    assert_eq!(browser.errors().await, json!([]));
}

#[tokio::test]
async fn every_page_opens_empty_and_full_and_the_queue_pages_show_no_chat_text() {
    let api = Api::new_tenant().await;
    let (visitor, stranger) = (Visitor::sign_in(&api).await, Visitor::sign_in(&Api::new_tenant().await).await);
    let explorer = TABS.map(|(tab, _)| format!("/memory/{tab}?user=maya&q=peanuts&topic=peanuts"));
    for page in explorer.iter().map(String::as_str).chain(["/jobs", "/memory"]) {
        assert!(visitor.page(page).await.contains("card empty"), "{page} says what to do first");
    }

    let transcript = api.ingest("maya", "", sample()).await;
    api.job_done(&api.post("/v1/users/maya/summaries", json!({"date": "2025-01-12"})).await).await;
    for (page, (_, shown)) in explorer.iter().zip(TABS) {
        assert!(visitor.page(page).await.contains(shown), "{page} shows {shown}");
        assert!(!stranger.page(page).await.contains("Maya"));
    }
    let job = api.get("/v1/jobs").await["items"][0]["id"].as_str().unwrap().to_owned();
    let journey = format!("/transcripts/{}", transcript["id"].as_str().unwrap());
    for page in ["", "/jobs", &format!("/jobs/{job}"), &journey, "/workers"] {
        assert!(!visitor.page(page).await.contains("peanuts"), "{page}");
    }
    assert_eq!(Reply::to(stranger.request(Method::GET, &journey)).await.status, 404);
}

#[tokio::test]
async fn a_wrong_speaker_is_refused_with_the_names_of_those_who_speak() {
    let (api, file) = (Api::new_tenant().await, NamedTempFile::new().unwrap());
    let chat =
        "25/03/2024, 09:00 - Ana: I keep bees.\n25/03/2024, 09:01 - Ben: Nice.\n25/03/2024, 09:02 - Ben: Since when?";
    fs::write(&file, chat).unwrap();
    let browser = at(&api, "/memory/data?user=ana").await;
    browser.choose_file(file.path()).await;
    browser.type_into("input[name=speaker]", "Anna").await;
    browser.click("#upload button").await;
    browser.sees("output", "“Anna” does not speak in this chat; its speakers are “Ben”, “Ana”.").await;
    assert_eq!(api.get("/v1/users").await["items"], json!([]));

    browser.fill("input[name=speaker]", "Ana ").await;
    browser.click("#upload button").await;
    browser.sees("#status", "done").await;
    assert_eq!(api.get("/v1/users/ana").await["name"], "Ana");
}

#[tokio::test]
async fn a_file_that_cannot_be_read_is_refused_in_the_pages_own_words() {
    let (api, file) = (Api::new_tenant().await, NamedTempFile::new().unwrap());
    fs::write(&file, "03/04/2024, 09:00 - Ana: I keep bees.\n03/04/2024, 09:01 - Ben: Nice.").unwrap();
    let browser = at(&api, "/memory/data?user=ana").await;
    browser.choose_file(file.path()).await;
    for (zone, size, refusal) in [
        ("Mars", None, "“Mars” is not an IANA time zone"),
        ("UTC", None, "“Date order”"),
        ("UTC", Some(65 << 20), "The file is over 64 MiB."),
    ] {
        if let Some(size) = size {
            file.as_file().set_len(size).unwrap();
            browser.reload().await;
            browser.choose_file(file.path()).await;
        }
        browser.fill("input[name=timezone]", zone).await;
        browser.click("#upload button").await;
        browser.sees("output", refusal).await;
    }
}

#[tokio::test]
async fn a_typed_id_is_trimmed_and_an_unknown_user_is_not_erased() {
    let api = Api::new_tenant().await;
    api.remember("priya", json!({"content": "I keep bees."})).await;
    let visitor = Visitor::sign_in(&api).await;
    assert!(visitor.page("/memory/memories?user=priya+").await.contains("bees"));
    let unknown = visitor.page("/memory/data?user=Priya").await;
    assert!(unknown.contains("There is no user “Priya”") && !unknown.contains("Erase this user"));

    let csrf = visitor.csrf().await;
    let refused = visitor.submit("/actions/erase", &format!("csrf={csrf}&user=Priya&confirm=Priya")).await;
    assert!(refused.status == 404 && refused.body.as_str().unwrap().contains("There is no user “Priya”."));
    assert_eq!(api.list("priya", "memories").await.len(), 1);
    assert_eq!(visitor.submit("/actions/erase", &format!("csrf={csrf}&user=priya&confirm=priya+")).await.status, 303);
    assert_eq!(api.get("/v1/users").await["items"], json!([]));
}

#[tokio::test]
async fn every_page_gives_the_users_own_day() {
    let api = Api::new_tenant().await;
    let message = |text| json!({"role": "user", "name": "Maya", "content": text, "timestamp": "2024-04-04T04:30:00Z"});
    api.ingest("maya", "timezone=America/Chicago", json!([message("I eat meat and fish.")])).await;
    api.ingest("maya", "append=true", json!([message("I don't eat meat anymore.")])).await;
    let memory = format!("memories/{}", api.list("maya", "memories").await[0]["id"].as_str().unwrap());
    let visitor = Visitor::sign_in(&api).await;
    for tab in ["memories", &memory, "conflicts", "messages", "conversations", "search", "graph", "forget"] {
        let page = visitor.page(&format!("/memory/{tab}?user=maya&q=meat&topic=meat")).await;
        assert!(page.contains("3 Apr 2024") && !page.contains("4 Apr 2024"), "{tab}: {page}");
    }
}

#[tokio::test]
async fn lists_are_newest_first_over_their_pages_and_a_date_picks_a_summary() {
    let api = Api::new_tenant().await;
    for (date, text) in
        [("2024-01-01", "I keep bees."), ("2024-01-03", "I play chess."), ("2024-01-05", "I own a kayak.")]
    {
        api.say("maya", date, text).await;
        api.job_done(&api.post("/v1/users/maya/summaries", json!({"date": date})).await).await;
    }
    api.remember("newcomer", json!({"content": "I like tea."})).await;
    let visitor = Visitor::sign_in(&api).await;
    for list in ["memories", "messages", "summaries"] {
        let page = visitor.page(&format!("/memory/{list}?user=maya")).await;
        assert!(["kayak", "chess", "bees"].map(|word| page.find(word).unwrap()).is_sorted(), "{list}");
        let route = format!("/v1/users/maya/{list}?newest_first=true&limit=2");
        let cursor = api.get(&route).await["next_cursor"].as_str().unwrap().to_owned();
        let rest = api.get(&format!("{route}&cursor={cursor}")).await["items"].clone();
        assert!(rest[0]["content"].as_str().unwrap().contains("bees") && rest[1].is_null(), "{list}: {rest}");
    }
    let users = visitor.page("/memory").await;
    assert!(users.contains("2 users") && users.find("newcomer") < users.find(">maya<"));

    let picked = visitor.page("/memory/summaries?user=maya&date=2024-01-04").await;
    assert!(picked.contains("no summary of 4 Jan 2024") && picked.contains("chess") && !picked.contains("kayak"));
}

#[tokio::test]
async fn the_context_page_shows_the_text_that_the_api_gives() {
    let api = Api::new_tenant().await;
    api.ingest("maya", "", sample()).await;
    let browser = at(&api, "/memory/context?user=maya").await;
    browser.type_into("input[name=q]", "Suggest a snack.").await;
    browser.press("Show").await;
    let reply = api.post("/v1/users/maya/context", json!({"query": "Suggest a snack."})).await;
    browser.sees("#context", reply["text"].as_str().unwrap().trim()).await;
}

#[tokio::test]
async fn search_says_why_a_successor_leads() {
    let api = Api::new_tenant().await;
    api.say("maya", "2024-01-01", "I live in Berlin.").await;
    api.say("maya", "2024-06-01", "I moved to Lisbon.").await;
    let page = Visitor::sign_in(&api).await.page("/memory/search?user=maya&q=Does+Maya+live+in+Berlin").await;
    assert!(page.contains("it has replaced an older memory that matches") && !page.contains("adjustment"), "{page}");
}

async fn traveller() -> Api {
    let api = Api::new_tenant().await;
    api.say("maya", "2024-01-01", "My brother Tom lives in Bergen.").await;
    api.say("maya", "2024-01-02", "My colleague Tom plays chess.").await;
    for city in CITIES.split_whitespace() {
        api.post("/v1/users/maya/memories", json!({"content": format!("I visited {city}.")})).await;
    }
    settle(&api).await;
    api
}

#[tokio::test]
async fn the_graph_says_what_it_leaves_out_and_lets_one_choose_among_namesakes() {
    let api = traveller().await;
    let browser = at(&api, "/memory/graph?user=maya").await;
    browser.sees("#drawn", "neighbours 1 to 20 of 2").await;
    let mut drawn = browser.texts(".tree a").await;
    browser.press("Next neighbours").await;
    browser.sees("#drawn", "neighbours 21 to").await;
    drawn.extend(browser.texts(".tree a").await);
    assert!(CITIES.split_whitespace().all(|city| drawn.iter().any(|name| name == city)), "{drawn:?}");

    browser.type_into("input[name=name]", "Tom").await;
    browser.press("Show").await;
    browser.sees("#namesakes", "Bergen").await;
    browser.sees("#namesakes", "chess").await;
    browser.click("#namesakes li:last-child a").await;
    browser.sees("table", "chess").await;
}

#[tokio::test]
async fn on_a_phone_nothing_sticks_out_of_the_screen_or_its_card() {
    const STICKING_OUT: &str = "
        const right = (element) => element?.getBoundingClientRect().right ?? 360;
        const isOut = (element) => right(element) > right(element.parentElement.closest('.card')) + 1;
        return [...document.querySelectorAll('body *:not(.unseen, .skip, svg *)')].filter(isOut).map((it) => it.outerHTML)";
    let (api, long) = (traveller().await, "x".repeat(120));
    let (transcript, job) = api.dead_job(&long, &format!("I keep {long}.")).await;
    let browser = Browser::signed_in(&api).await;
    browser.become_a_phone().await;

    let tabs = TABS
        .iter()
        .flat_map(|(tab, _)| ["maya", &long].map(|user| format!("/memory/{tab}?user={user}&q=keep&topic=keep")));
    let journey = format!("/transcripts/{}", transcript["id"].as_str().unwrap());
    for page in ["", "/jobs", &format!("/jobs/{job}"), &journey, "/workers", "/memory"]
        .map(str::to_owned)
        .into_iter()
        .chain(tabs)
    {
        browser.open(&format!("{}/dashboard{page}", api.url)).await;
        assert_eq!(browser.run(STICKING_OUT).await.unwrap(), json!([]), "{page}");
    }
    browser.open(&format!("{}/dashboard/memory/graph?user=maya", api.url)).await;
    let visible =
        "return [...document.querySelectorAll('.drawing a')].filter((it) => it.getClientRects().length).length";
    assert_eq!(browser.run(visible).await.unwrap(), 20);
}
