//! A stack comes back from its backup as it was then.

use std::{fs, os::unix::fs::PermissionsExt, path::Path, process::Command};

use serde_json::json;

use super::{NO_SCHEDULES, empty_database, export, flush, sample, settle, vectors};
use crate::support::{Outcome, Stack, eventually};

/// `nightjar backup` or `nightjar restore`, on this stack's folder.
fn nightjar(stack: &Stack, command: &str, file: &Path) -> Command {
    let mut nightjar = stack.command("nightjar");
    nightjar.arg(command).arg(file).arg("--data-dir").arg(stack.data_dir());
    nightjar
}

/// An export, less its header and the user's own row, whose `seq` moves on with each write.
fn records(file: &str) -> Vec<&str> {
    file.lines().skip(2).collect()
}

#[tokio::test]
async fn a_stack_is_restored_as_it_was_and_reads_no_vectors_from_after_the_backup() {
    let (mut first, mut second) = (Stack::start(&NO_SCHEDULES).await, Stack::prepare(&NO_SCHEDULES));
    let (api, files) = (first.admin(), tempfile::tempdir().unwrap());
    let [online, offline, external] = ["online", "offline", "external"].map(|name| files.path().join(name));
    let app = api.with_new_key(json!({"name": "app", "role": "app"})).await;
    api.ingest("maya", "", sample()).await;
    let note = api.remember("maya", json!({"content": "I play the oboe."})).await;
    flush(&first).await;
    let (then, embedded) = (export(&api, "maya").await, vectors(&first, "maya").await);
    let table = first.store().await.index_state().await.unwrap().unwrap().table_name;
    nightjar(&first, "backup", &online).succeeds();
    assert_eq!(fs::metadata(&online).unwrap().permissions().mode() & 0o777, 0o600);
    assert!(nightjar(&first, "backup", &online).fails().contains("exists; name a new file"));

    api.amend("maya", &note, json!({"content": "I owe the bank money."})).await;
    flush(&first).await;
    assert!(nightjar(&first, "restore", &online).fails().contains("is running"));
    first.stop();
    assert!(nightjar(&first, "restore", &online).fails().contains("overwrites none"));
    nightjar(&first, "backup", &offline).succeeds();

    fs::write(&external, &fs::read(&online).unwrap()[..fs::metadata(&online).unwrap().len() as usize - 500]).unwrap();
    assert!(nightjar(&second, "restore", &external).fails().contains("nothing was restored"));
    nightjar(&second, "restore", &online).succeeds();
    Command::new("cp").arg("-a").arg(first.data_dir().join("index")).arg(second.data_dir()).succeeds();
    second.resume().await;
    let is_new =
        async || (second.store().await.index_state().await.unwrap().unwrap().table_name != table).then_some(());
    eventually("the index is replaced", is_new).await;
    settle(&second.admin()).await;
    let app = second.admin().with_key(&app.key);
    assert_eq!(records(&export(&app, "maya").await), records(&then));
    let restored = vectors(&second, "maya").await;
    let [was, is] =
        [&embedded, &restored].map(|all| all.iter().find(|it| note["id"] == it.record.to_string()).unwrap());
    let likeness: f32 = was.values.iter().zip(&is.values).map(|(a, b)| a * b).sum();
    assert!(restored.len() == embedded.len() && likeness > 0.97, "{likeness}");

    // The backup of the stopped stack goes into a Postgres of the operator's own, and comes out of that again.
    let url = empty_database().await;
    let on_own = |command, file| {
        let mut command = nightjar(&first, command, file);
        command.env("DATABASE_URL", &url);
        command
    };
    fs::remove_file(&external).unwrap();
    assert!(on_own("backup", &external).fails().contains("not Nightjar's"));
    let chat = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/samples/maya.json"));
    assert!(on_own("restore", chat).fails().contains("not a backup of Nightjar"));
    on_own("restore", &offline).succeeds();
    assert!(on_own("restore", &offline).fails().contains("overwrites none"));
    on_own("backup", &external).succeeds();
    let third = Stack::start(&[("DATABASE_URL", &url)]).await;
    third.admin().memory("maya", "current", "bank").await;
}
