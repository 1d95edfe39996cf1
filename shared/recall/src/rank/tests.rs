use std::convert::Infallible;

use nightjar_core::{DateSpan, Kind, RecordType, Status, Zone};
use nightjar_language::dates::Today;
use serde_json::json;

use super::*;
use crate::{
    Filter,
    fixture::{History, time},
    query::Query,
    view::Changes,
};

fn filter(json: serde_json::Value) -> Filter {
    serde_json::from_value(json).unwrap()
}

#[test]
fn the_speaker_whom_the_query_names_comes_first() {
    let history =
        History::default().chat("2024-01-01", &["Ben: I play chess."]).chat("2024-01-02", &["Maya: I play go."]);
    assert_eq!(history.best("What does Ben play?"), "I play chess.");
    assert_eq!(history.best("What do I play?"), "I play go.");
}

#[test]
fn a_speaker_is_also_known_by_the_name_that_they_are_greeted_by() {
    let history = History::default()
        .chat("2024-01-01", &["Ben: Hi Kate! I play chess.", "kt_99: Mostly I play go."])
        .chat("2024-01-02", &["Ben: Thanks, Kate.", "kt_99: Any time."]);
    assert_eq!(history.best("What does Kate play?"), "Mostly I play go.");
}

#[test]
fn a_record_gains_by_sharing_an_entity_with_the_best_match() {
    let mut history = History::default()
        .chat("2024-01-01", &["Maya: My sister Ana plays the harp."])
        .memory("Maya's sister Ana plays the harp.", |_| ())
        .chat("2024-02-01", &["Maya: Ana is at Globex."])
        .memory("Ana is at Globex.", |_| ())
        .chat("2024-03-01", &["Maya: Tom is at Initech."])
        .memory("Tom is at Initech.", |_| ());
    let second = |history: &History| history.texts("my sister", &filter(json!({"types": ["memory"]}))).remove(1);
    assert_eq!(second(&history), "Tom is at Initech.");
    history.entities.push(vec![history.records[1].id, history.records[3].id]);
    assert_eq!(second(&history), "Ana is at Globex.");
}

#[test]
fn a_reply_is_found_by_the_words_of_its_question() {
    let history = History::default()
        .chat("2024-01-01", &["Ben: What is your favourite novel?", "Maya: Middlemarch, easily."])
        .chat("2024-01-02", &["Maya: I mended my bicycle today."]);
    assert_eq!(history.best("What is Maya's favorite novel?"), "Middlemarch, easily.");
}

#[test]
fn a_date_finds_what_was_said_then_and_what_happened_then() {
    let august = DateSpan::day("2023-08-10".parse().unwrap());
    let history = History::default()
        .chat("2024-03-05", &["Maya: I baked rye."])
        .chat("2024-06-05", &["Maya: I baked spelt."])
        .chat("2024-09-05", &["Maya: I baked scones on my birthday."])
        .memory("Maya baked scones.", |memory| memory.occurred = Some(august));
    assert_eq!(history.best("What did I bake last March?"), "I baked rye.");
    assert_eq!(history.best("What did I bake on 4 June 2024?"), "I baked spelt.");
    assert!(history.best("What did I bake in August 2023?").contains("scones"));
}

#[test]
fn importance_and_recency_break_ties_but_never_bury_the_best_match() {
    let history = History::default()
        .chat("2019-01-01", &["Maya: My oboe has a crack."])
        .memory("Maya's oboe has a crack.", |memory| memory.importance = 0.0)
        .chat("2024-11-30", &["Maya: My wall has a crack, since last week."])
        .memory("Maya's wall has a crack.", |memory| memory.pinned = true);
    let memories = filter(json!({"types": ["memory"]}));
    assert_eq!(history.texts("oboe crack", &memories)[0], "Maya's oboe has a crack.");
    assert_eq!(history.texts("crack", &memories)[0], "Maya's wall has a crack.");
}

#[test]
fn an_assistant_ranks_below_a_human_unless_it_is_asked_for() {
    let history = History::default().chat("2024-01-01", &["Maya: Some wine.", "assistant: I recommend a Dão wine."]);
    assert_eq!(history.best("wine"), "Some wine.");
    assert_eq!(history.best("Which wine did you recommend?"), "I recommend a Dão wine.");
}

#[test]
fn each_part_of_a_query_gets_an_answer_near_the_top() {
    let hives = ["Maya: My bees swarmed from the orchard hive."; 6];
    let history = History::default().chat("2024-01-01", &hives).chat("2024-02-01", &["Maya: A Fiat, the car."]);
    let found = history.search("Why did my bees swarm from the orchard hive, and what car?", &Filter::default());
    let car = found.iter().find(|found| found.item.content.contains("Fiat")).unwrap();
    assert!((found[0].item.score + w::PART - car.item.score).abs() < 1e-3);
}

#[test]
fn a_superseded_claim_is_hidden_and_its_message_is_marked() {
    let found = History::default().with_a_move().search("Where does Maya live?", &Filter::default());
    assert!(found[0].item.content.contains("Lisbon"));
    let berlin: Vec<_> = found.iter().map(|found| &found.item).filter(|item| item.content.contains("Berlin")).collect();
    assert!(matches!(berlin[..], [item] if item.outdated && item.record_type == RecordType::Message));
}

#[test]
fn a_repeat_of_a_superseded_claim_marks_its_message_too() {
    let history = History::default().with_a_move();
    let berlin = nightjar_core::MemoryId(history.records[1].id.0);
    let history = history.chat("2024-04-01", &["Maya: Berlin is home."]).memory("Maya lives in Berlin.", |memory| {
        (memory.status, memory.merged_into) = (Status::Merged, Some(berlin));
    });
    assert!(history.search("home", &Filter::default())[0].item.outdated);
}

#[test]
fn a_successor_is_found_by_the_words_of_what_it_replaced_unless_the_past_is_asked_for() {
    let lisbon =
        History::default().chat("2024-05-01", &["Maya: Lisbon, at last."]).memory("Maya is in Lisbon.", |_| ());
    let successor = nightjar_core::MemoryId(lisbon.records[1].id.0);
    let history = lisbon.chat("2024-03-01", &["Maya: I live in Berlin."]).memory("Maya lives in Berlin.", |memory| {
        (memory.status, memory.superseded_by) = (Status::Superseded, Some(successor));
    });
    assert_eq!(history.best("Where does Maya live?"), "Maya is in Lisbon.");
    assert_eq!(history.best("Where did Maya use to live?"), "I live in Berlin.");
}

#[test]
fn as_of_gives_what_was_true_then() {
    let found = History::default().with_a_move().search("live", &filter(json!({"as_of": time("2024-04-01")})));
    assert!(found.iter().any(|found| found.item.content == "Maya lives in Berlin."));
    assert!(found.iter().all(|found| !found.item.outdated && !found.item.content.contains("Lisbon")));
}

#[test]
fn each_filter_lets_through_just_what_it_names() {
    let mut history = History::default()
        .with_a_move()
        .memory("Tagged.", |memory| (memory.tags, memory.metadata) = (vec!["a".into(), "b".into()], json!({"n": 1})))
        .memory("Planned.", |memory| (memory.kind, memory.layer) = (Kind::Plan, nightjar_core::Layer::Episodic))
        .memory("Archived.", |memory| memory.status = Status::Archived)
        .memory("Expired.", |memory| memory.expires_at = Some(time("2024-06-01")));
    history.records[2].agent = Some("chef".into());
    let (berlin, peanuts) = ("I live in Berlin. I am allergic to peanuts.", "Maya is allergic to peanuts.");
    let march = time("2024-04-01");
    let cases: [(_, &[&str]); 10] = [
        (json!({"tags": ["a", "b"]}), &["Tagged."]),
        (json!({"tags": ["a", "c"]}), &[]),
        (json!({"metadata": {"n": 1}}), &["Tagged."]),
        (json!({"kinds": ["plan"]}), &["Planned."]),
        (json!({"layers": ["episodic"]}), &["Planned."]),
        (json!({"agent": "chef", "own_only": true}), &[peanuts]),
        (json!({"until": march, "exclude": [history.records[2].id]}), &[berlin]),
        (json!({"since": march, "types": ["message"]}), &["I live in Lisbon now."]),
        (json!({"until": march, "types": ["memory"], "include_superseded": true}), &[peanuts, "Maya lives in Berlin."]),
        (
            json!({"since": march, "kinds": ["fact"], "include_archived": true}),
            &["Archived.", "Expired.", "Maya lives in Lisbon.", "Tagged."],
        ),
    ];
    for (json, expected) in cases {
        let mut texts = history.texts("anything", &filter(json.clone()));
        texts.sort();
        assert_eq!(texts, expected, "{json}");
    }
    assert!(!history.texts("x", &Filter::default()).iter().any(|text| text == "Archived." || text == "Expired."));
}

#[test]
fn a_view_built_by_deltas_ranks_like_one_built_at_once() {
    let mut history = History::default().with_a_move().chat("2024-06-01", &["Ben: Do you live well?", "Maya: I do."]);
    let change = |id, record| Changes { records: [(id, record)].into(), ..Changes::default() };
    let steps = history.records.iter().rev().map(|record| change(record.id, Some(record.clone())));
    let stepwise = steps.fold(View::default(), |view, step| view.with(step));
    let stepwise = stepwise.with(change(history.records.remove(1).id, None));

    let ranked = |view: &View| -> Vec<_> {
        let scope = Scope { view, corpus: None, filter: &Filter::default(), now: time("2024-12-01") };
        let probe = Probe {
            is_for_reply: false,
            query: Query::read("live", &view.voices, Today::at(scope.now, Zone::default()), None),
            embedded: None,
        };
        rank(&scope, &[probe]).iter().map(|scored| (view.slots[scored.at].record().id, scored.parts)).collect()
    };
    assert_eq!(ranked(&stepwise), ranked(&history.view()));
}

#[test]
fn the_cross_encoder_reorders_english_and_reads_nothing_else() {
    let lines = ["Maya: The tram was late.", "Maya: 我每个周末都去爬山。", "Ben: Any pets? ", "Maya: A tortoise."];
    let view = History::default().chat("2024-01-01", &lines).view();
    let scope = Scope { view: &view, corpus: None, filter: &Filter::default(), now: time("2024-12-01") };
    let run = |query: &str| {
        let probes = [Probe {
            is_for_reply: false,
            query: Query::read(query, &view.voices, Today::at(scope.now, Zone::default()), None),
            embedded: None,
        }];
        let (mut scored, mut read) = (rank(&scope, &probes), Vec::new());
        let Ok(()) = rerank(&scope, &probes[0], &mut scored, |passages| {
            read.extend(passages.iter().map(ToString::to_string));
            let logit = |passage: &&str| if *passage == "Any pets? Maya: A tortoise." { 9.0 } else { -9.0 };
            Ok::<_, Infallible>(passages.iter().map(logit).collect())
        });
        (view.slots[scored[0].at].record().content.clone(), read.len())
    };
    assert_eq!(run("Which animal is kept?"), ("A tortoise.".to_owned(), 3));
    assert_eq!(run("我周末做什么运动").1, 0);
}

#[test]
fn the_end_of_a_long_message_is_its_excerpt_when_that_is_what_matches() {
    let long = format!("Maya: {} The safe's code word is marzipan.", "Nothing much happened here. ".repeat(200));
    let found = History::default().chat("2024-01-01", &[&long]).search("code word", &Filter::default());
    let excerpt = found[0].item.excerpt.as_ref().unwrap();
    assert!(excerpt.ends_with("marzipan.") && excerpt.len() <= 700);
}
