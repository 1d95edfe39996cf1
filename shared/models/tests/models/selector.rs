//! The selector.

use nightjar_core::{Essential, Kind};
use nightjar_models::{By, Earlier, Lean, Selector, Span};

use crate::{awkward_texts, settings};

fn spans(selector: &Selector, earlier: &[Earlier<'_>], sentence: &str, bar: f32) -> Vec<Span> {
    selector.select(earlier, sentence, std::slice::from_ref(&(0..sentence.len())), bar).unwrap()
}

#[tokio::test]
async fn it_marks_and_classes_the_fact_inside_a_request() {
    let selector = Selector::load(&settings()).await.unwrap();
    let message = "Café tips? Since I have coeliac disease, which cakes are safe?";
    let [span] = spans(&selector, &[], message, 0.5).try_into().unwrap();
    assert_eq!(message[span.range].trim_end_matches(','), "I have coeliac disease");
    assert!(span.class.importance > 0.7);
    assert_eq!((span.class.kind, span.class.essential), (Kind::Fact, Some(Essential::Health)));
}

#[tokio::test]
async fn a_pronoun_points_past_a_reply() {
    let selector = Selector::load(&settings()).await.unwrap();
    let (said, reply) = ("We adopted a greyhound!", "Lovely!");
    let earlier = [Earlier { by: By::Speaker, text: said }, Earlier { by: By::Assistant, text: reply }];
    let [span] = spans(&selector, &earlier, "His name is Biscuit.", 0.0).try_into().unwrap();
    let place = span.antecedent.unwrap();
    assert_eq!((span.lean, place.turns_back), (Lean::Antecedent, 2));
    assert!((said.find("a greyhound").unwrap()..said.len()).contains(&place.byte));
}

#[tokio::test]
async fn every_span_of_any_text_is_a_part_of_it() {
    let selector = Selector::load(&settings()).await.unwrap();
    for text in awkward_texts() {
        let found = spans(&selector, &[Earlier { by: By::Other, text: &text }], &text, 0.0);
        assert!(found.iter().all(|span| text.get(span.range.clone()).is_some_and(|words| !words.is_empty())));
        assert_eq!(selector.class(&text).unwrap().is_some(), !found.is_empty());
    }
}
