//! Odd and oversized input.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

#[test]
fn all_of_a_long_message_is_read() {
    let filler: String = (0..400).map(|n| format!("What does section {n} of the bylaws mean? ")).collect();
    let claims = read(&[&format!("I teach history. {filler}By the way, I am allergic to latex. {filler}")]);
    let contents: Vec<_> = claims.iter().map(|claim| claim.content.as_str()).collect();
    assert_eq!(contents, ["Maya teaches history.", "Maya is allergic to latex."]);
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
