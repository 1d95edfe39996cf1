//! From what is said to the lines of a prompt, with no engine and no store. English needs an engine, so its cases are
//! with the integration tests.

use chrono::{DateTime, TimeDelta};
use nightjar_core::{
    Claim, Kind, Layer, Mention, MessageId, Observation, Reading, Role, Source, Statement, Tense, Turn, Window, Zone,
};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

fn turn(content: &str) -> Turn {
    let (id, said_at, zone) = (MessageId::generate(), DateTime::UNIX_EPOCH, Zone::default());
    Turn { id, role: Role::User, name: None, by_owner: true, content: content.to_owned(), said_at, zone }
}

fn observe(window: &Window, claims: &[Claim], day: i64) -> Vec<Observation> {
    let said_at = DateTime::UNIX_EPOCH + TimeDelta::days(day);
    let observed = |(sign, part): (nightjar_core::Sign, i32)| Observation {
        trait_id: sign.trait_id,
        facet: sign.facet,
        stance: sign.stance,
        value: sign.value,
        detail: sign.detail,
        quote: sign.quote,
        message_id: sign.message_id,
        external_id: None,
        memory_id: None,
        conversation_id: None,
        agent: None,
        day: said_at.date_naive(),
        said_at,
        ordinal: day,
        part,
    };
    signs::of_window(window, claims).into_iter().zip(0..).map(observed).collect()
}

fn lines_of(observations: &[Observation]) -> Vec<String> {
    let model = UserModel::of(observations, &Settings::default());
    let procedures = procedures::learn(&[], observations, &model);
    let lines = model.lines().into_iter().filter(|line| !line.starts_with("Languages"));
    lines.chain(procedures.iter().map(procedures::Procedure::line)).collect()
}

/// The prompt after these messages, said a day apart.
fn lines(said: &[&str]) -> Vec<String> {
    let window = |text| Window { turns: vec![turn(text)], ..Window::default() };
    lines_of(&said.iter().zip(0..).flat_map(|(text, day)| observe(&window(text), &[], day)).collect::<Vec<_>>())
}

/// Each line of the file is messages, parted by ` || `, then ` => ` and the prompt's lines, parted by ` | `.
#[test]
fn each_case_gives_its_lines_and_no_others() {
    let cases = include_str!("cases.txt").lines().filter_map(|line| line.split_once(" =>"));
    let outcome = |(said, wanted): (&str, &str)| {
        let got = lines(&said.replace("\\n", "\n").split(" || ").collect::<Vec<_>>()).join(" | ");
        (got != wanted.trim()).then(|| format!("{said} => {got}"))
    };
    let wrong: Vec<_> = cases.filter_map(outcome).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn only_the_owner_teaches_and_a_wish_said_to_a_friend_is_not_for_the_assistant() {
    let friend = Turn { by_owner: false, ..turn("Me llamo Tom. Uso Python.") };
    let window = Window { turns: vec![friend, turn("Sé breve. Uso Redis.")], ..Window::default() };
    assert_eq!(lines_of(&observe(&window, &[], 0)), ["Tech stack: Redis"]);
}

#[test]
fn a_role_play_teaches_nothing_in_later_turns() {
    let window = Window { earlier: vec![turn("Let's roleplay.")], turns: vec![turn("Me llamo Zorg.")], owner: None };
    assert!(lines_of(&observe(&window, &[], 0)).is_empty());
}

#[test]
fn a_claim_read_in_a_language_with_no_cues_shapes_the_model() {
    let said = turn("Я предпочитаю короткие ответы и люблю шахматы.");
    let claim = |content: &str, verb: &str, object: &str| {
        let statement = Statement {
            subject: Mention { is_owner: true, ..Mention::default() },
            verb: verb.to_owned(),
            object: Some(Mention { name: object.to_owned(), ..Mention::default() }),
            tense: Tense::Present,
            negated: false,
            change: None,
            qualifiers: Vec::new(),
        };
        Claim {
            content: content.to_owned(),
            subject: "Olga".to_owned(),
            layer: Layer::Semantic,
            kind: Kind::Preference,
            importance: 0.5,
            essential: None,
            confidence: 0.9,
            occurred: None,
            sources: vec![Source { message: said.id, quote: said.content.clone() }],
            reading: Reading { statements: vec![statement], mentions: Vec::new() },
            categories: Vec::new(),
        }
    };
    let claims =
        [claim("Olga prefers short answers.", "prefer", "short answers"), claim("Olga loves chess.", "love", "chess")];
    let window = Window { turns: vec![said.clone()], ..Window::default() };
    assert_eq!(lines_of(&observe(&window, &claims, 0)), ["Wants answers: short", "Interests: chess"]);
}

#[test]
fn active_hours_are_on_the_users_clock_and_run_over_midnight() {
    let at = |day: i64, hour: i64| Evidence {
        message_id: None,
        external_id: None,
        memory_id: None,
        quote: String::new(),
        said_at: DateTime::UNIX_EPOCH + TimeDelta::hours(day * 24 + hour),
    };
    let nights = (0..3).flat_map(|day| [at(day, 16), at(day, 17)]);
    let one_long_morning = std::iter::repeat_n(at(0, 2), 50);
    let hours = active_hours(&nights.chain(one_long_morning).collect::<Vec<_>>(), "Asia/Bangkok".parse().unwrap());
    assert_eq!(hours.iter().map(|hours| hours.value.as_str()).collect::<Vec<_>>(), ["23:00-01:00"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 256, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_read_without_a_panic_and_quoted_verbatim(
        text in r#"(me llamo |uso |add |ผมชื่อ|我叫|translate this: |İẞ|Rust|```|\n|// |["“,. ]|\PC){0,24}"#,
    ) {
        let window = Window { turns: vec![turn(&text)], ..Window::default() };
        for sign in signs::of_window(&window, &[]) {
            prop_assert!(text.contains(&sign.quote) && !sign.value.is_empty(), "{sign:?}");
        }
    }
}
