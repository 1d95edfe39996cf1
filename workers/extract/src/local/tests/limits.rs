//! Odd and oversized input.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{
    super::script::{Purpose, Script},
    *,
};

#[test]
fn of_a_huge_paste_only_the_cover_note_is_parsed() {
    let message = format!("I teach history.\n{}", "I was born in a small village and I kept goats. ".repeat(22_000));
    assert_eq!(Script::of(&window(&[&message])).lines.len(), 1);
    assert_eq!(read(&[&message])[0].content, "Maya teaches history.");
}

#[test]
fn small_talk_and_an_assistants_prose_are_never_parsed() {
    let chat =
        ["Thanks, that's so good to hear!", "assistant: Lisbon is hilly. I love its trams.", "What about Porto?"];
    assert!(Script::of(&window(&chat)).lines.iter().all(|line| line.purpose == Purpose::Skipped));
}

const SCRAPS: &str = "((I|my|we|you|it|she|mine|'s|n't|im|is|love|moved|to|in|and|if|that|who|not|always|here|sister|Ana|\
    dog|two|3 May|last week|what|yes|é|İ|[\",.?!:(']|🎉|\n|\\[photo: x\\]) ?){0,16}";

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_chat_gives_the_same_claims_twice_each_quoting_its_message(first in SCRAPS, second in SCRAPS) {
        let window = window(&[&format!("Tom: {first}"), &second]);
        let extraction = READER.read(&window).unwrap();
        prop_assert_eq!(&extraction, &READER.read(&window).unwrap());
        for source in extraction.claims.iter().flat_map(|claim| &claim.sources) {
            let message = window.turns.iter().find(|turn| turn.id == source.message).unwrap();
            prop_assert!(!source.quote.is_empty() && message.content.contains(&source.quote));
        }
        prop_assert_eq!(READER.read_note(&second, None, now(), Zone::default()).unwrap().content, second.trim());
    }
}
