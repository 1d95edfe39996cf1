//! The built-in embedders, and embedders from a folder.

use std::fs;
use std::path::Path;

use nightjar_models::{Embedder, EmbedderChoice, ModelError, ModelSettings};

use crate::{Reference, awkward_texts, settings};

async fn load(embedder: EmbedderChoice) -> Result<Embedder, ModelError> {
    Embedder::load(&ModelSettings { embedder, ..settings() }).await
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn assert_agrees(embedder: &Embedder, expected: &[Vec<f32>], least: f32) {
    let reference = Reference::load();
    let query = embedder.queries(&[&reference.query]).unwrap();
    let vectors = [query, embedder.passages(&reference.passages()).unwrap()].concat();
    let cosines: Vec<f32> = vectors.iter().zip(expected).map(|(ours, theirs)| dot(ours, theirs)).collect();
    assert!(cosines.len() == 4 && cosines.iter().all(|&cosine| cosine > least), "{cosines:?}");
}

/// Lays out one of our graphs as someone else's embedder.
async fn folder_with(graph: &str) -> tempfile::TempDir {
    load(EmbedderChoice::E5Small).await.unwrap();
    let folder = tempfile::tempdir().unwrap();
    for file in ["model.safetensors", "tokenizer.json"] {
        fs::copy(settings().models_dir.join("e5-small-v2").join(file), folder.path().join(file)).unwrap();
    }
    fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join(graph), folder.path().join("model.onnx")).unwrap();
    folder
}

#[tokio::test]
async fn e5_agrees_with_pytorch() {
    let embedder = load(EmbedderChoice::E5Small).await.unwrap();
    assert_eq!((embedder.id(), embedder.dimensions()), ("e5-small-v2", 384));
    assert_agrees(&embedder, &Reference::load().e5, 0.993);
}

#[tokio::test]
async fn the_multilingual_embedder_agrees_with_pytorch() {
    let embedder = load(EmbedderChoice::Multilingual).await.unwrap();
    assert_eq!((embedder.id(), embedder.dimensions()), ("paraphrase-multilingual-MiniLM-L12-v2", 384));
    assert_agrees(&embedder, &Reference::load().multilingual, 0.985);
}

#[tokio::test]
async fn batching_keeps_the_order_ignores_padding_and_repeats_exactly() {
    let embedder = load(EmbedderChoice::E5Small).await.unwrap();
    let texts: Vec<String> =
        (0..24).map(|i| format!("{i} {}", ["tea ", "snow ", "bus "][i % 3].repeat(i * 7 % 24))).collect();
    let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
    let together = embedder.passages(&texts).unwrap();
    for (text, vector) in texts.iter().zip(&together) {
        assert!(dot(vector, &embedder.passages(&[text]).unwrap()[0]) > 0.99, "{text}");
    }
    assert_eq!(together, embedder.passages(&texts).unwrap());
    assert!(embedder.passages(&[]).unwrap().is_empty());
}

#[tokio::test]
async fn any_text_gets_a_unit_vector() {
    for choice in [EmbedderChoice::E5Small, EmbedderChoice::Multilingual] {
        let embedder = load(choice).await.unwrap();
        for text in awkward_texts() {
            let vector = &embedder.passages(&[&text]).unwrap()[0];
            assert!((dot(vector, vector) - 1.0).abs() < 1e-4);
        }
    }
}

#[tokio::test]
async fn a_folders_prompts_are_used_and_change_its_id() {
    let folder = folder_with("graphs/e5.onnx").await;
    let choice = EmbedderChoice::Folder(folder.path().into());
    let bare = load(choice.clone()).await.unwrap();
    assert_eq!(bare.id(), load(choice.clone()).await.unwrap().id());

    let prompts = r#"{"prompts": {"query": "query: ", "document": "passage: "}}"#;
    fs::write(folder.path().join("config_sentence_transformers.json"), prompts).unwrap();
    let prompted = load(choice).await.unwrap();
    assert_agrees(&prompted, &Reference::load().e5, 0.993);
    assert_ne!(prompted.id(), bare.id());
}

#[tokio::test]
async fn token_states_are_pooled_as_the_folder_says() {
    let folder = folder_with("graphs/token_states.onnx").await;
    let choice = EmbedderChoice::Folder(folder.path().into());
    let likeness = |embedder: &Embedder| {
        let vectors = embedder.passages(&["green tea", "a delayed train"]).unwrap();
        dot(&vectors[0], &vectors[1])
    };
    let mean = load(choice.clone()).await.unwrap();
    assert_eq!(mean.dimensions(), 384);

    fs::create_dir(folder.path().join("1_Pooling")).unwrap();
    fs::write(folder.path().join("1_Pooling/config.json"), r#"{"pooling_mode_cls_token": true}"#).unwrap();
    // In the lower layers, the start marker has learnt little about its text.
    assert!(likeness(&load(choice).await.unwrap()) > likeness(&mean) + 0.05);
}

#[tokio::test]
async fn a_folder_without_an_embedder_is_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = async || load(EmbedderChoice::Folder(folder.path().into())).await.err().unwrap().to_string();
    assert!(refusal().await.contains("neither model.onnx nor onnx/model.onnx"));
    fs::write(folder.path().join("model.onnx"), "not a graph").unwrap();
    assert!(refusal().await.contains("tokenizer.json"));
    fs::write(folder.path().join("tokenizer.json"), "{}").unwrap();
    assert!(refusal().await.contains("model.onnx"));
}
