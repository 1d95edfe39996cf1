//! The reranker and the entailer.

use nightjar_models::{Entailer, Entailment, Reranker};

use crate::{Reference, awkward_texts, settings};

#[tokio::test]
async fn the_reranker_agrees_with_pytorch() {
    let reference = Reference::load();
    let logits = Reranker::load(&settings()).await.unwrap().score(&reference.query, &reference.passages()).unwrap();
    assert_eq!(logits.len(), reference.logits.len());
    assert!(logits.iter().zip(&reference.logits).all(|(ours, theirs)| (ours - theirs).abs() < 0.4), "{logits:?}");
}

#[tokio::test]
async fn the_entailer_agrees_with_pytorch_whatever_shares_the_call() {
    let reference = Reference::load();
    let entailer = Entailer::load(&settings()).await.unwrap();
    let pairs: Vec<(&str, &str)> = reference.pairs.iter().map(|(first, second)| (&**first, &**second)).collect();
    let judged = entailer.judge(&pairs).unwrap();
    for (i, expected) in reference.contradicts_entails_neutral.iter().enumerate() {
        let Entailment { entails, neutral, contradicts } = judged[i];
        let mut both = [contradicts, entails, neutral].into_iter().zip(expected);
        assert!(both.all(|(ours, theirs)| (ours - theirs).abs() < 0.03), "{:?} for {:?}", judged[i], pairs[i]);
        assert_eq!(entailer.judge(&pairs[i..=i]).unwrap(), [judged[i]]);
    }
}

#[tokio::test]
async fn any_pair_gets_a_score_and_a_judgement() {
    let reranker = Reranker::load(&settings()).await.unwrap();
    let entailer = Entailer::load(&settings()).await.unwrap();
    for text in awkward_texts() {
        assert!(reranker.score(&text, &[&text, "tea"]).unwrap().iter().all(|logit| logit.is_finite()));
        for Entailment { entails, neutral, contradicts } in entailer.judge(&[(&text, &text), ("tea", &text)]).unwrap() {
            assert!((entails + neutral + contradicts - 1.0).abs() < 1e-4);
        }
    }
}
