//! The tool `shell`, in a real bubblewrap.

use std::fs;

use serde_json::json;

use super::{Sage, shared_stack};
use crate::support::{LLM_KEY, eventually, files_under};

async fn with_shell() -> Sage {
    Sage::with(json!({"tools": ["shell"]})).await
}

impl Sage {
    pub(super) async fn shell(&self, command: &str) -> (bool, String) {
        self.result_of("shell", json!({"command": command})).await
    }
}

#[tokio::test]
async fn a_command_gives_its_status_and_output_and_its_files_are_its_users_and_its_agents_alone() {
    let sage = with_shell().await;
    sage.define("..%2Fcoach", json!({"tools": ["shell"]})).await;
    assert_eq!(sage.shell("echo Quokka > note; echo kept").await, (true, "exit status: 0\nkept\n".to_owned()));
    assert_eq!(
        sage.shell("cat note; echo oops >&2; exit 3").await,
        (false, "exit status: 3\nQuokka\noops\n".to_owned())
    );
    for (user, agent) in [("tom", "sage"), ("maya", "../coach")] {
        let listing = sage.result_for(user, agent, "shell", json!({"command": "ls -A . /tmp .."})).await;
        assert!(listing.0 && !listing.1.contains("note"), "{listing:?}");
    }

    let folder = shared_stack().await.data_dir().join("shell");
    let user = shared_stack().await.sql("SELECT user_id FROM tool_calls WHERE output LIKE '%oops%'").await.remove(0);
    let folder = folder.join(user["user_id"].as_str().unwrap());
    assert_eq!(fs::read_to_string(&files_under(&folder)[0]).unwrap(), "Quokka\n");
    assert!(sage.shell("mkdir closed; touch closed/file; chmod 0 closed").await.0);
    sage.api.delete("/v1/users/maya").await;
    eventually("the erased user's folder is gone", async || (!folder.exists()).then_some(())).await;
}

#[tokio::test]
async fn a_command_has_no_network_and_no_secrets() {
    let (sage, stack) = (with_shell().await, shared_stack().await);
    let port = stack.url().rsplit(':').next().unwrap().to_owned();
    let (reached, said) = sage.shell(&format!("bash -c 'echo > /dev/tcp/127.0.0.1/{port}'")).await;
    assert!(!reached && said.contains("refused"), "{said}");
    assert_eq!(sage.shell("tail -n +3 /proc/net/dev | cut -d: -f1 | tr -d ' '").await.1, "exit status: 0\nlo\n");

    let (_, variables) = sage.shell("env; cat /proc/[0-9]*/environ").await;
    assert!(variables.contains("HOME=") && !["NIGHTJAR", "DATABASE", LLM_KEY].iter().any(|it| variables.contains(it)));
    let data = stack.data_dir().display().to_string();
    assert!(
        sage.shell(&format!("test ! -e {data} && test ! -w /usr/bin && test ! -w / && test $(id -u) != 0")).await.0
    );
}

#[tokio::test]
async fn a_command_is_held_to_its_time_memory_disk_and_output() {
    let sage = with_shell().await;
    let hold = |megabytes| format!("(head -c {megabytes}m /dev/zero; sleep 60) | tail");
    for (command, words) in [
        ("echo begun; sleep 600".to_owned(), "ran for over 15 s\nbegun"),
        (hold(100) + " & wait", "memory"),
        (format!("for n in 1 2 3; do {} & done; wait", hold(30)), "used over 64 MB of memory"),
        ("yes".to_owned(), "printed over 1 MB"),
        ("for n in 1 2 3; do head -c 2m /dev/zero > $n; done; sleep 60".to_owned(), "filled its folder past 4 MB"),
    ] {
        let (ok, output) = sage.shell(&command).await;
        assert!(!ok && output.contains(words) && output.len() < 13_000, "{command}: {output}");
    }
    assert!(!sage.shell("echo more > 4").await.0, "a full folder takes no more");
    assert!(sage.shell("sleep 1; rm 1 2 3").await.0, "a full folder can be cleared");
    assert_eq!(sage.shell("sleep 600 & echo left").await, (true, "exit status: 0\nleft\n".to_owned()));
}
