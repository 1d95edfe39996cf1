//! The needs head.

use nightjar_models::{Embedder, EmbedderChoice, ModelSettings, Needs};

use crate::settings;

#[tokio::test]
async fn a_request_needs_a_memory_with_which_it_shares_no_word() {
    let (embedder, needs) =
        (Embedder::load(&settings()).await.unwrap(), Needs::load(&settings()).await.unwrap().unwrap());
    let memories = ["The user cannot eat sesame.", "The user lives in Graz.", "The user is a tram driver."];
    let memories = embedder.passages(&memories).unwrap();
    for (needed, request) in ["Give me a recipe for a dip", "Find me a plumber", "Write my bio"].into_iter().enumerate()
    {
        let need = needs.of(&embedder.queries(&[request]).unwrap()[0]).unwrap();
        let odds = |at: usize| memories[at].iter().zip(&need.direction).map(|(a, b)| a * b).sum::<f32>();
        assert_eq!((0..3).max_by(|&a, &b| odds(a).total_cmp(&odds(b))), Some(needed), "{request}");
    }
}

#[tokio::test]
async fn another_embedder_has_none() {
    let settings = ModelSettings { embedder: EmbedderChoice::Multilingual, ..settings() };
    assert!(Needs::load(&settings).await.unwrap().is_none());
}
