//! The reranker.

use nightjar_models::Reranker;

use crate::{Reference, awkward_texts, settings};

#[tokio::test]
async fn the_reranker_agrees_with_pytorch() {
    let reference = Reference::load();
    let logits = Reranker::load(&settings()).await.unwrap().score(&reference.query, &reference.passages()).unwrap();
    assert_eq!(logits.len(), reference.logits.len());
    assert!(logits.iter().zip(&reference.logits).all(|(ours, theirs)| (ours - theirs).abs() < 0.4), "{logits:?}");
}

#[tokio::test]
async fn any_pair_gets_a_score() {
    let reranker = Reranker::load(&settings()).await.unwrap();
    for text in awkward_texts() {
        assert!(reranker.score(&text, &[&text, "tea"]).unwrap().iter().all(|logit| logit.is_finite()));
    }
}
