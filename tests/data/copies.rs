//! A restored copy neither writes the original's index nor calls its webhooks, and a stack that is no copy does both.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use nightjar_index::{IndexError, Ownership};
use nightjar_store::Store;
use sea_orm::ConnectionTrait;
use serde_json::{Value, json};

use super::{NO_SCHEDULES, empty_database, flush, settle, vectors};
use crate::support::{Api, Outcome, Receiver, Stack, eventually, files_under};

const INDEX_URL: &str = "NIGHTJAR_INDEX_URL";

fn prepare() -> Stack {
    Stack::prepare(&[&NO_SCHEDULES[..], &[("NIGHTJAR_WEBHOOK_ALLOW", "127.0.0.1")]].concat())
}

/// A stack with a chat in its index, and a second tenant's admin who has a webhook.
async fn original(receiver: &Receiver) -> (Stack, Api) {
    let mut stack = prepare();
    stack.resume().await;
    let tenant = stack.admin().with_new_key(json!({"name": "shop", "role": "admin", "tenant": "shop"})).await;
    receiver.add_to(&tenant, json!(["transcript.done"])).await;
    stack.admin().say("maya", "2024-05-08", "I keep bees.").await;
    flush(&stack).await;
    (stack, tenant)
}

fn copy_folder(from: &Path, to: &Path) {
    Command::new("cp").arg("-a").arg(from).arg(to).succeeds();
}

fn index_of(stack: &Stack) -> String {
    stack.data_dir().join("index").display().to_string()
}

fn contents(folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    files_under(folder.as_ref()).into_iter().map(|file| (file.clone(), fs::read(file).unwrap())).collect()
}

/// Waits until the stack's writer has accepted the index, and gives the name of its table.
async fn table(stack: &Stack) -> Value {
    let accepted = "SELECT table_name FROM vector_index, stack WHERE index_checked AND index_refusal IS NULL
                    AND server_started_at = pg_postmaster_start_time()";
    eventually("the index is accepted", async || stack.sql(accepted).await.pop()).await
}

/// Has the tenant cause an event on this stack, and tells whether its delivery is held back.
async fn holds_webhooks(stack: &Stack, tenant: &Api, user: &str) -> bool {
    let tenant = stack.admin().with_key(&tenant.key);
    tenant.say(user, "2024-05-08", "Hello.").await;
    let is_paused = tenant.get("/v1/queues").await["items"].as_array().unwrap().last().unwrap()["paused"] == true;
    let warning = String::from_utf8(stack.nightjar(&["doctor"]).stdout).unwrap();
    assert_eq!(warning.contains("nightjar webhooks resume"), is_paused, "{warning}");
    is_paused
}

#[tokio::test]
async fn a_copied_folder_keeps_to_its_own_index_and_a_moved_one_is_no_copy() {
    let receiver = Receiver::start().await;
    let ((mut first, tenant), mut copy, mut moved) = (original(&receiver).await, prepare(), prepare());
    let name = table(&first).await;
    first.stop();
    copy_folder(&first.data_dir(), &copy.data_dir());

    let before = contents(&index_of(&first));
    let said = copy.up_command().env(INDEX_URL, index_of(&first)).fails();
    assert!(said.contains("is another stack's") && said.contains(INDEX_URL), "{said}");
    assert!(contents(&index_of(&first)) == before);

    copy.resume().await;
    assert_eq!(table(&copy).await, name, "its copy of the index is kept");
    assert!(holds_webhooks(&copy, &tenant, "tom").await && receiver.got(0).await.is_empty());
    assert!(String::from_utf8(copy.nightjar(&["webhooks", "resume"]).stdout).unwrap().contains("1 tenant"));
    receiver.got(1).await;
    drop(copy);

    fs::rename(first.data_dir(), moved.data_dir()).unwrap();
    moved.resume().await;
    assert!(table(&moved).await == name && !holds_webhooks(&moved, &tenant, "tom").await);
    receiver.got(2).await;
}

#[tokio::test]
async fn a_restored_dump_gets_the_index_only_on_request_and_once_the_original_has_stopped() {
    let receiver = Receiver::start().await;
    let ((mut first, tenant), mut copy) = (original(&receiver).await, prepare());
    let (name, file) = (table(&first).await, first.data_dir().with_file_name("dump"));
    assert!(first.nightjar(&["backup", file.to_str().unwrap()]).status.success());
    assert!(copy.nightjar(&["restore", file.to_str().unwrap()]).status.success());
    first.admin().say("maya", "2024-05-09", "I play the oboe.").await;
    flush(&first).await;

    let id = first.store().await.stack().await.unwrap().id.to_string();
    copy.variables.push((INDEX_URL.to_owned(), index_of(&first)));
    copy.variables.push(("NIGHTJAR_TAKE_OVER_INDEX".to_owned(), id.clone()));
    assert!(copy.up_command().fails().contains(&format!("stop that one and set NIGHTJAR_TAKE_OVER_INDEX={id}")));

    // A snapshot that answers at the original's address has nothing but the index to tell it so.
    let twin = Store::connect(&empty_database().await, 2).await.unwrap();
    twin.migrate().await.unwrap();
    twin.pool().execute_unprepared(&format!("UPDATE stack SET id = '{id}'")).await.unwrap();
    assert!(matches!(Ownership::begin(&index_of(&first), twin.clone(), None).await, Err(IndexError::Foreign { .. })));
    assert_ne!(twin.stack().await.unwrap().id.to_string(), id);
    settle(&first.admin()).await;
    assert!(table(&first).await == name && !holds_webhooks(&first, &tenant, "tom").await);
    receiver.got(1).await;

    first.stop();
    copy.resume().await;
    eventually("the index is replaced", async || (table(&copy).await != name).then_some(())).await;
    settle(&copy.admin()).await;
    assert!(holds_webhooks(&copy, &tenant, "ana").await && receiver.got(0).await.len() == 1);
    assert!(first.up_command().fails().contains("is another stack's"));
}

#[tokio::test]
async fn after_a_restore_to_an_earlier_time_the_index_gets_back_what_was_deleted_since() {
    let receiver = Receiver::start().await;
    let (mut stack, tenant) = original(&receiver).await;
    let (name, embedded) = (table(&stack).await, vectors(&stack, "maya").await.len());
    let (cluster, saved) = (stack.data_dir().join("postgres"), stack.data_dir().with_file_name("saved"));
    stack.stop();
    copy_folder(&cluster, &saved);

    stack.resume().await;
    assert!(!holds_webhooks(&stack, &tenant, "tom").await, "a restart is no restore");
    receiver.got(1).await;
    for (api, user) in [(&stack.admin(), "maya"), (&tenant, "tom")] {
        api.job_done(&api.delete(&format!("/v1/users/{user}")).await).await;
    }
    stack.stop();
    fs::remove_dir_all(&cluster).unwrap();
    fs::rename(saved, cluster).unwrap();

    stack.resume().await;
    stack.admin().with_key(&tenant.key).say("early", "2024-05-08", "Hello.").await;
    eventually("the index is replaced", async || (table(&stack).await != name).then_some(())).await;
    settle(&stack.admin()).await;
    assert_eq!(vectors(&stack, "maya").await.len(), embedded);
    assert!(holds_webhooks(&stack, &tenant, "ana").await && receiver.got(0).await.len() == 1);
}

#[tokio::test]
async fn an_index_that_an_earlier_release_wrote_for_another_database_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let index = folder.path().join("index").display().to_string();
    copy_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/0.2.1/index").as_ref(), index.as_ref());
    let (store, before) = (Store::connect(&empty_database().await, 2).await.unwrap(), contents(&index));
    store.migrate().await.unwrap();

    let Err(IndexError::Foreign { owner, .. }) = Ownership::begin(&index, store.clone(), None).await else { panic!() };
    assert!(contents(&index) == before);
    Ownership::begin(&index, store, Some(&owner)).await.unwrap();
}
