//! The vector index and its writer.

use std::{fs, net::TcpListener, path::Path, process::Stdio};

use rustix::process::Signal;
use serde_json::{Value, json};

use super::Scene;
use crate::support::{eventually, files_under, texts};

impl Scene {
    async fn table(&self) -> Value {
        self.until("there is an index", "SELECT table_name FROM vector_index").await
    }

    /// Searches a user whose view is not warm, and so has to be read from the index.
    async fn search_cold(&self, user: &str) -> Value {
        let reply = self.api.post(&format!("/v1/users/{user}/search"), json!({"query": "greyhound"})).await;
        assert!(texts(reply["items"].as_array().unwrap(), "content")[0].contains("greyhound"), "{reply}");
        reply
    }
}

fn tear(index: &Path) {
    let data = files_under(index).into_iter().filter(|file| file.extension().is_some_and(|kind| kind == "lance"));
    data.for_each(|file| fs::write(file, "torn").unwrap());
}

fn delete(index: &Path) {
    fs::remove_dir_all(index).unwrap();
}

#[tokio::test]
async fn a_writer_killed_at_any_step_leaves_an_index_that_its_successor_can_use() {
    let mut scene = Scene::start(&[]).await;
    scene.settle().await;
    let table = scene.table().await;
    for step in ["deleted", "added", "recorded", "compacted"] {
        let halted = scene.arm("embed", step);
        scene.ingest(step).await;
        scene.hurry_writer().await;
        halted.await.signal(Signal::KILL);
    }

    scene.api.say("gone", "2025-01-01", "I keep bees.").await;
    scene.settle().await;
    let gone = scene.until("the user exists", "SELECT id FROM users WHERE name = 'gone'").await;
    let steps = ["purged", "scrubbed"].map(|step| scene.arm("embed", step));
    scene.api.delete("/v1/users/gone").await;
    for halted in steps {
        halted.await.signal(Signal::KILL);
    }
    scene.is_sound().await;
    assert_eq!(scene.table().await, table, "nothing had to be rebuilt");
    for file in files_under(&scene.stack.data_dir().join("index")) {
        let bytes = fs::read(&file).unwrap_or_default();
        assert!(!String::from_utf8_lossy(&bytes).contains(gone["id"].as_str().unwrap()), "{}", file.display());
    }
}

#[tokio::test]
async fn a_frozen_writer_is_replaced_and_does_no_harm_when_it_wakes() {
    let mut scene = Scene::start(&[]).await;
    scene.settle().await;
    let (table, halted) = (scene.table().await, scene.arm("embed", "taken"));
    scene.ingest("first").await;
    scene.hurry_writer().await;
    let frozen = halted.await;
    frozen.signal(Signal::STOP);

    let mut successor = scene.spare("embed");
    scene.ingest("second").await;
    scene.settle().await;
    drop(frozen);
    scene.until_logged("no longer writing the index", 1).await;
    scene.is_sound().await;

    successor.kill().await.unwrap();
    scene.ingest("third").await;
    scene.is_sound().await;
    assert_eq!(scene.table().await, table, "nothing had to be rebuilt");
}

#[tokio::test]
async fn an_index_that_is_deleted_or_torn_is_rebuilt_while_keywords_answer() {
    let mut scene = Scene::start(&[]).await;
    let index = scene.stack.data_dir().join("index");
    for (user, damage, restart) in [("a", tear as fn(&Path), false), ("b", delete, false), ("c", tear, true)] {
        scene.ingest(user).await;
        scene.settle().await;
        let table = scene.table().await;
        let halted = scene.arm("embed", "created");
        if restart {
            scene.stack.stop();
        }
        damage(&index);
        if restart {
            scene.stack.resume().await;
        }
        assert_eq!(scene.search_cold(user).await["partial"], true);

        halted.await.signal(Signal::KILL);
        eventually("the index is replaced", async || (scene.table().await != table).then_some(())).await;
        scene.is_sound().await;
        assert_eq!(scene.search_cold(user).await["partial"], false);
    }
}

#[tokio::test]
async fn with_no_room_for_the_index_vectors_wait_in_postgres_and_are_searched_there() {
    let mut scene = Scene::start(&[]).await;
    scene.settle().await;
    let table = scene.table().await;

    // A limit on a file's size cuts writes short as a full disk does, and needs no root.
    scene.stack.signal_supervisor(Signal::STOP);
    scene.stack.signal("nightjar-embed", Signal::KILL).await;
    let mut cramped = tokio::process::Command::new("/bin/sh");
    cramped.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$@""#, "sh", env!("CARGO_BIN_EXE_nightjar-embed")]);
    cramped.arg("--data-dir").arg(scene.stack.data_dir()).args(["--config", "/dev/null"]).envs(scene.servers());
    let mut cramped = cramped.stderr(Stdio::piped()).kill_on_drop(true).spawn().unwrap();
    let mut log = tokio::io::AsyncBufReadExt::lines(tokio::io::BufReader::new(cramped.stderr.take().unwrap()));

    scene.ingest("cramped").await;
    for _ in 0..2 {
        while !log.next_line().await.unwrap().unwrap().contains("no longer writing the index") {}
    }
    assert_eq!(scene.search_cold("cramped").await["partial"], false);
    assert_eq!(scene.search_cold("clean").await["partial"], false);

    cramped.kill().await.unwrap();
    scene.stack.signal_supervisor(Signal::CONT);
    scene.is_sound().await;
    assert_eq!(scene.table().await, table, "nothing had to be rebuilt");
}

#[tokio::test]
async fn while_the_storage_is_silent_keywords_answer_and_new_chats_are_taken_in() {
    let mut scene = Scene::start(&[]).await;
    scene.settle().await;
    let (table, local) = (scene.table().await, scene.stack.variables.clone());

    // The kernel completes each connection, and nobody reads from it.
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let on_s3 = [
        ("NIGHTJAR_INDEX_URL", "s3://silent/index"),
        ("AWS_ENDPOINT", &format!("http://{}", silent.local_addr().unwrap())),
        ("AWS_ALLOW_HTTP", "true"),
        ("AWS_REGION", "us-east-1"),
        ("AWS_ACCESS_KEY_ID", "key"),
        ("AWS_SECRET_ACCESS_KEY", "secret"),
    ];
    scene.stack.stop();
    scene.stack.variables.extend(on_s3.map(|(name, value)| (name.to_owned(), value.to_owned())));
    scene.stack.resume().await;
    assert_eq!(scene.search_cold("clean").await["partial"], true);
    scene.ingest("meanwhile").await;
    assert_eq!(scene.search_cold("meanwhile").await["partial"], false, "staged vectors need no storage");

    scene.stack.stop();
    scene.stack.variables = local;
    scene.stack.resume().await;
    scene.is_sound().await;
    assert_eq!(scene.table().await, table, "nothing had to be rebuilt");
}
