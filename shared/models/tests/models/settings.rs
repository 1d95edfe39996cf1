//! The flags, and their defaults.

use clap::Parser;
use nightjar_models::{EmbedderChoice, ModelSettings};

use crate::Flags;

#[test]
fn an_embedder_is_a_known_name_or_an_existing_folder() {
    let parse = |name| Flags::try_parse_from(["test", "--embedder", name]).map(|flags| flags.models.embedder);
    assert_eq!(parse("multilingual").unwrap(), EmbedderChoice::Multilingual);
    assert_eq!(parse(".").unwrap(), EmbedderChoice::Folder(".".into()));
    assert!(parse("e5-large").unwrap_err().to_string().contains("expected e5-small-v2, multilingual, or the path"));
}

#[test]
fn zero_threads_are_refused() {
    assert!(Flags::try_parse_from(["test", "--inference-threads=0"]).is_err());
}

#[tokio::test]
async fn an_empty_folder_offline_names_the_missing_file() {
    let folder = tempfile::tempdir().unwrap();
    let settings = ModelSettings { models_dir: folder.path().into(), offline: true, ..ModelSettings::default() };
    let message = nightjar_models::fetch(&settings).await.unwrap_err().to_string();
    assert!(message.starts_with(folder.path().to_str().unwrap()) && message.contains("is missing"), "{message}");
}
