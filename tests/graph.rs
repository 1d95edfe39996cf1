//! Entities, triplets and walks over them.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, texts};

/// A tenant whose user `maya` has said these things, a day apart from 1 March 2024.
async fn told(lines: &[&str]) -> Api {
    let api = Api::new_tenant().await;
    for (line, day) in lines.iter().zip(1..) {
        api.say("maya", &format!("2024-03-{day:02}"), line).await;
    }
    api
}

fn worded(triplets: &[Value]) -> Vec<String> {
    let part = |triplet: &Value, field: &str| triplet[field].as_str().unwrap().to_owned();
    triplets
        .iter()
        .map(|triplet| ["subject", "predicate", "object"].map(|field| part(triplet, field)).join(" "))
        .collect()
}

/// The route of the one entity that has this name.
async fn entity(api: &Api, name: &str) -> (String, Value) {
    let mut named = api.list("maya", "entities").await;
    named.retain(|entity| entity["name"] == name);
    assert_eq!(named.len(), 1, "{name}: {named:?}");
    (format!("/v1/users/maya/entities/{}", named[0]["id"].as_str().unwrap()), named.remove(0))
}

#[tokio::test]
async fn predicates_are_normalised_and_keep_their_tense_and_polarity() {
    let api = told(&[
        "I'm based in Austin. I work for Acme. I used to work at Initech.",
        "I adore jazz. I can't stand mushrooms. I don't eat meat. My favourite colour is green.",
    ])
    .await;
    let expected = [
        "Maya lives_in Austin",
        "Maya works_at Acme",
        "Maya used_to_work_at Initech",
        "Maya likes jazz",
        "Maya dislikes mushrooms",
        "Maya does_not_eat meat",
        "Maya has_favourite_colour green",
    ];
    assert_eq!(worded(&api.list("maya", "triplets").await), expected);
    assert_eq!(worded(&api.list("maya", "triplets?predicate=works_at").await), ["Maya works_at Acme"]);

    let first = api.get("/v1/users/maya/triplets?limit=4").await;
    let rest = api.get(&format!("/v1/users/maya/triplets?cursor={}", first["next_cursor"].as_str().unwrap())).await;
    assert_eq!(worded(rest["items"].as_array().unwrap()), expected[4..]);
}

#[tokio::test]
async fn a_role_and_a_name_become_one_entity() {
    let api = told(&["My sister lives in Oslo.", "My sister Ana plays the cello.", "Ana works at Acme."]).await;
    let (route, ana) = entity(&api, "Ana").await;
    assert_eq!((&ana["kind"], &ana["aliases"]), (&json!("person"), &json!(["Maya's sister"])));
    assert_eq!(api.get(&format!("{route}/memories")).await["items"].as_array().unwrap().len(), 3);
}

#[tokio::test]
async fn two_people_who_share_a_first_name_stay_apart() {
    let api = told(&[
        "My friend Tom lives in Rome.",
        "My brother Tom lives in Oslo.",
        "Sara Khan works at Acme.",
        "Sara Novak works at Globex.",
    ])
    .await;
    assert_eq!(texts(&api.list("maya", "entities?name=tom").await, "name"), ["Tom", "Tom"]);
    assert_eq!(texts(&api.list("maya", "entities?name=sara").await, "name"), ["Sara Khan", "Sara Novak"]);
    assert_eq!(api.list("maya", "memories?status=superseded").await, [] as [Value; 0]);
}

#[tokio::test]
async fn a_nameless_owner_takes_their_name_once_it_is_known() {
    let api = Api::new_tenant().await;
    let message = json!({"role": "user", "content": "I live in Berlin.", "timestamp": "2024-01-01T12:00:00Z"});
    api.ingest("maya", "", json!({"messages": [message]})).await;
    api.say("maya", "2024-03-01", "I moved to Lisbon.").await;
    assert_eq!(entity(&api, "Maya").await.1["is_owner"], true);
    assert_eq!(worded(&api.list("maya", "triplets?status=superseded").await), ["Maya lives_in Berlin"]);
}

#[tokio::test]
async fn the_graph_is_shown_as_of_any_day() {
    let api = told(&["I live in Berlin.", "I play chess.", "I moved to Lisbon."]).await;
    let as_of = async |day: &str| worded(&api.list("maya", &format!("triplets?as_of={day}")).await);
    assert_eq!(as_of("2024-02-29").await, [] as [&str; 0]);
    assert_eq!(as_of("2024-03-02").await, ["Maya lives_in Berlin", "Maya plays chess"]);
    assert_eq!(as_of("2024-03-03").await, ["Maya plays chess", "Maya lives_in Lisbon"]);
}

#[tokio::test]
async fn neighbourhoods_and_paths_follow_current_triplets_both_ways() {
    let api = told(&["I work at Acme.", "My sister Ana lives in Oslo.", "Ana moved to Madrid."]).await;
    let ((acme, _), (_, madrid), (_, oslo)) =
        (entity(&api, "Acme").await, entity(&api, "Madrid").await, entity(&api, "Oslo").await);
    let walk = async |route: String| worded(api.get(&route).await["triplets"].as_array().unwrap());
    let way = ["Maya works_at Acme", "Maya has_sister Ana", "Ana lives_in Madrid"];
    for hops in 1..=3 {
        assert_eq!(walk(format!("{acme}/neighbourhood?hops={hops}")).await, way[..hops]);
    }
    assert_eq!(api.get(&format!("{acme}/neighbourhood?hops=3&limit=2")).await["truncated"], true);

    let to = |entity: &Value| format!("{acme}/path?to={}", entity["id"].as_str().unwrap());
    assert_eq!(walk(to(&madrid)).await, way);
    assert_eq!(api.get(&(to(&madrid) + "&hops=2")).await["found"], false);
    assert_eq!(api.get(&to(&oslo)).await["found"], false);
    assert_eq!(api.get(&(to(&oslo) + "&as_of=2024-03-02")).await["found"], true);
}

#[tokio::test]
async fn an_insight_is_cached_until_a_memory_about_its_entity_changes() {
    let api = told(&["My sister Ana lives in Oslo."]).await;
    let (ana, _) = entity(&api, "Ana").await;
    let insight = async || api.get(&ana).await["insight"].take();
    assert_eq!(insight().await["cached"], false);
    api.say("maya", "2024-03-02", "I play chess.").await;
    let kept = insight().await;
    assert_eq!((&kept["cached"], &kept["text"]), (&json!(true), &json!("Maya's sister Ana lives in Oslo. [1]")));
    assert_eq!(kept["memories"][0]["sources"][0]["quote"], "My sister Ana lives in Oslo.");

    api.say("maya", "2024-03-03", "Ana moved to Madrid.").await;
    let fresh = insight().await;
    assert_eq!((&fresh["cached"], &fresh["text"]), (&json!(false), &json!("Ana moved to Madrid. [1]")));
}

#[tokio::test]
async fn merged_entities_share_their_past_and_a_split_parts_them_again() {
    let api = told(&["Robert lives in Rome.", "Bob works at Acme."]).await;
    let ((robert, _), (bob, other)) = (entity(&api, "Robert").await, entity(&api, "Bob").await);
    let merged = api.post(&format!("{robert}/merge"), json!({"other": other["id"]})).await;
    assert_eq!((&merged["name"], &merged["aliases"]), (&json!("Robert"), &json!(["Bob"])));
    api.send(Method::GET, &bob, Value::Null).await.refused(404, "entity");

    api.say("maya", "2024-03-03", "Bob moved to Milan.").await;
    let memories = api.list("maya", "memories").await;
    assert_eq!(texts(&memories, "content"), ["Bob works at Acme.", "Bob moved to Milan."]);

    let split = api.post(&format!("{robert}/split"), json!({"memories": [memories[0]["id"]]})).await;
    assert_eq!(split["name"], "Bob");
    assert_eq!(worded(&api.list("maya", "triplets").await), ["Bob works_at Acme", "Robert lives_in Milan"]);
}

#[tokio::test]
async fn bad_requests_name_their_fault_and_no_user_reaches_anothers_entity() {
    let api = told(&["I live in Lisbon.", "I play chess."]).await;
    let ((lisbon, shown), memories) = (entity(&api, "Lisbon").await, api.list("maya", "memories").await);
    let (merge, split) = (format!("{lisbon}/merge"), format!("{lisbon}/split"));
    api.send(Method::POST, &merge, json!({"other": shown["id"]})).await.refused(422, "itself");
    api.send(Method::POST, &split, json!({"memories": [memories[0]["id"]]})).await.refused(422, "not all");
    api.send(Method::POST, &split, json!({"memories": [memories[1]["id"]]})).await.refused(422, "does not mention");
    api.send(Method::GET, &format!("{lisbon}/neighbourhood?hops=7"), Value::Null).await.refused(422, "`hops`");

    api.say("tom", "2024-03-01", "I live in Lisbon.").await;
    api.send(Method::GET, &lisbon.replace("maya", "tom"), Value::Null).await.refused(404, "entity");
}
