//! A model file that has rotted on the disk.

use std::{
    env,
    fs::{self, File},
    os::unix::fs::{FileExt, symlink},
    path::PathBuf,
};

use axum::{Router, routing::get};
use nightjar_models::ModelSettings;
use rustix::process::Signal;
use tokio::net::TcpListener;

use super::Scene;
use crate::support::Outcome;

const MODEL: &str = "e5-small-v2";
const WEIGHTS: &str = "model.safetensors";

#[tokio::test]
async fn a_damaged_model_is_never_run_and_is_fetched_again() {
    let sound = env::var_os("NIGHTJAR_MODELS_DIR").map_or(ModelSettings::default().models_dir, PathBuf::from);
    let own = tempfile::tempdir().unwrap();
    for folder in fs::read_dir(&sound).unwrap().map(Result::unwrap).filter(|folder| folder.file_name() != MODEL) {
        symlink(folder.path(), own.path().join(folder.file_name())).unwrap();
    }
    let (sound, model) = (sound.join(MODEL), own.path().join(MODEL));
    fs::create_dir(&model).unwrap();
    for file in ["tokenizer.json", WEIGHTS] {
        fs::copy(sound.join(file), model.join(file)).unwrap();
    }
    let hub = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = format!("http://{}", hub.local_addr().unwrap());
    let serve_weights = get(async move || fs::read(sound.join(WEIGHTS)).unwrap());
    tokio::spawn(axum::serve(hub, Router::new().fallback(serve_weights)).into_future());
    let folder = own.path().to_str().unwrap();
    let mut scene =
        Scene::start(&[("NIGHTJAR_MODELS_DIR", folder), ("HF_ENDPOINT", &address), ("NO_PROXY", "*")]).await;

    let weights = File::options().write(true).open(model.join(WEIGHTS)).unwrap();
    let before = weights.metadata().unwrap();
    weights.write_all_at(&[0x55; 4096], before.len() / 2).unwrap();
    weights.set_modified(before.modified().unwrap()).unwrap();
    let refusal = scene.stack.command("nightjar").args(["models", "--offline", "--models-dir", folder]).fails();
    assert!(refusal.contains("e5-small-v2/model.safetensors is damaged"), "{refusal}");

    for program in ["nightjar-extract", "nightjar-embed"] {
        scene.stack.signal(program, Signal::KILL).await;
    }
    scene.ingest("later").await;
    scene.until_logged("is damaged and will be fetched again", 1).await;
    scene.is_sound().await;
}
