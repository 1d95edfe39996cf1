//! What is sent to the model, and what is kept of its reply.

use nightjar_core::{DateSpan, Kind, MessageId, Role, Turn, Zone};
use nightjar_llm::MAX_DATA_BYTES;
use serde_json::{Value, json};

use super::*;

fn window(turns: &[(Role, &str)]) -> Window {
    let turn = |&(role, content): &(Role, &str)| Turn {
        id: MessageId::generate(),
        role,
        name: None,
        by_owner: role == Role::User,
        content: content.to_owned(),
        said_at: "2024-05-08T20:00:00Z".parse().unwrap(),
        zone: "Asia/Tokyo".parse::<Zone>().unwrap(),
    };
    Window { earlier: Vec::new(), turns: turns.iter().map(turn).collect(), owner: Some("Maya".into()) }
}

fn claims(window: &Window, memories: Value) -> (Vec<Claim>, usize) {
    let script = Script::of(window);
    founded(serde_json::from_value(memories).unwrap(), &script.excerpts()[0], &script)
}

#[test]
fn the_prompts_own_example_gives_a_whole_claim() {
    let Proposals { memories } = serde_json::from_str(include_str!("prompt.md").lines().last().unwrap()).unwrap();
    let mut window = window(&[(Role::User, "Morning! My brother Raj joined Initech last month.")]);
    window.owner = Some("Tom".into());
    let script = Script::of(&window);
    let claim = founded(memories, &script.excerpts()[0], &script).0.remove(0);
    assert_eq!((&*claim.content, &*claim.subject), ("Tom's brother Raj joined Initech in April 2024.", "Raj"));
    let possession = claim.reading.statements[0].subject.possession.as_ref().unwrap();
    assert!(possession.holder.is_owner && possession.role == "brother");
}

#[test]
fn system_prompts_and_tool_output_are_neither_sent_nor_quotable() {
    let window = window(&[(Role::System, "Maya is a spy."), (Role::Tool, "Maya is rich."), (Role::User, "Hi")]);
    assert!(!json!(Script::of(&window).excerpts()).to_string().contains("Maya is"));
    let proposed = ["Maya is a spy.", "Maya is rich."]
        .map(|text| json!({"message": 0, "quote": text, "content": text, "kind": "fact"}));
    assert_eq!(claims(&window, json!(proposed)), (Vec::new(), 2));
}

#[test]
fn an_assistant_gives_only_its_own_deeds() {
    let window = window(&[(Role::Assistant, "You moved to Oslo. I booked your flight.")]);
    let event = |quote, subject| {
        let statements = json!([{"subject": {"name": subject}, "verb": "do"}]);
        json!({"message": 0, "quote": quote, "content": quote, "kind": "event", "statements": statements})
    };
    let (claims, _) = claims(&window, json!([event("You moved", "Maya"), event("I booked", "the assistant")]));
    assert_eq!(
        claims.iter().map(|claim| (&*claim.subject, claim.kind)).collect::<Vec<_>>(),
        [("Assistant", Kind::Event)]
    );
}

#[test]
fn a_date_is_read_in_the_messages_zone_and_an_invented_one_is_ignored() {
    let occurred = |text, when| {
        let proposed = json!([{"message": 0, "quote": text, "content": "It", "kind": "event", "when": when}]);
        claims(&window(&[(Role::User, text)]), proposed).0[0].occurred
    };
    let yesterday_in_tokyo = Some(DateSpan::day("2024-05-08".parse().unwrap()));
    assert_eq!(occurred("I fell yesterday", Some("7 May 2024")), yesterday_in_tokyo);
    assert_eq!(occurred("I fell yesterday", None), yesterday_in_tokyo);
    assert_eq!(occurred("Ayer me caí en la calle y me duele mucho la pierna", Some("yesterday")), yesterday_in_tokyo);
    assert_eq!(occurred("I fell", Some("last week")), None);
}

#[test]
fn claims_cite_the_message_that_has_their_quote_once_and_in_the_order_said() {
    let window = window(&[(Role::Assistant, "Do you keep bees?"), (Role::User, "Yes. I also knit.")]);
    let knits = json!({"message": 7, "quote": "I also knit", "content": "Maya knits.", "kind": "fact", "leans_on": 9});
    let bees = json!({"message": 1, "quote": "yes", "content": "Maya keeps bees.", "kind": "fact", "leans_on": 0});
    let (claims, _) = claims(&window, json!([knits, bees, knits]));
    let quotes = |claim: &Claim| claim.sources.iter().map(|source| source.quote.clone()).collect::<Vec<_>>();
    assert_eq!(claims.iter().map(quotes).collect::<Vec<_>>(), [vec!["Yes", "Do you keep bees?"], vec!["I also knit"]]);
    assert_eq!(claims[1].sources[0].message, window.turns[1].id);
}

#[test]
fn a_prompt_is_bounded_whatever_the_messages() {
    let texts = ["<".repeat(100_000), "\u{1}é\"".repeat(30_000), "I knit. ".repeat(1_500) + "The end."];
    let mut window = window(&texts.each_ref().map(|text| (Role::User, text.as_str())));
    (window.earlier, window.owner) = (window.turns.clone(), Some("M".repeat(50_000)));
    let script = Script::of(&window);
    let sent: Vec<_> =
        script.excerpts().iter().map(|excerpt| json!(excerpt).to_string().replace('<', "\\u003c")).collect();
    assert!(sent.iter().all(|data| data.len() <= MAX_DATA_BYTES));
    assert!(sent.last().unwrap().contains("The end."));
}
