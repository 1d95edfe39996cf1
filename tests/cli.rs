//! The commands for one user's memory, as a person at a terminal and a script meet them.

use std::{
    io::Write,
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};

use crate::support::{Api, Outcome, Stack, texts};

/// Runs its arguments on a pseudo-terminal, at which its own input is typed.
const AT_A_TERMINAL: &str = "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";

struct Cli {
    stack: &'static Stack,
    api: Api,
}

impl Cli {
    async fn new() -> Self {
        Self { stack: Stack::shared().await, api: Api::new_tenant().await }
    }

    async fn with_sample() -> Self {
        let cli = Self::new().await;
        cli.run(&["ingest", "--sample"]).succeeds();
        cli
    }

    fn run(&self, arguments: &[&str]) -> Command {
        let mut command = self.stack.command("nightjar");
        command.args(arguments).env("NIGHTJAR_DATA_DIR", self.stack.data_dir()).env("NIGHTJAR_KEY", &self.api.key);
        command
    }

    #[track_caller]
    fn json(&self, arguments: &[&str]) -> Value {
        let output = self.run(arguments).arg("--json").output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_slice(&output.stdout).unwrap()
    }

    fn code(&self, arguments: &[&str]) -> Option<i32> {
        self.run(arguments).output().unwrap().status.code()
    }

    fn at_a_terminal(&self, arguments: &[&str], typed: &str) -> Output {
        let (inner, mut python) = (self.run(arguments), Command::new("python3"));
        python.args(["-c", AT_A_TERMINAL]).arg(inner.get_program()).args(inner.get_args());
        for (name, value) in inner.get_envs() {
            match value {
                Some(value) => python.env(name, value),
                None => python.env_remove(name),
            };
        }
        fed(&mut python, typed.as_bytes())
    }

    /// The short id of the listed memory that has these words.
    fn id_of(&self, words: &str) -> String {
        let listing = self.run(&["memories", "--status", "all"]).succeeds();
        listing.lines().find(|line| line.contains(words)).unwrap().split(' ').next().unwrap().to_owned()
    }
}

fn fed(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

#[track_caller]
fn assert_has(said: &str, wanted: &[&str]) {
    let said_plainly = said.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(wanted.iter().all(|words| said_plainly.contains(words)), "wanted {wanted:?} in:\n{said}");
}

#[tokio::test]
async fn the_sample_chat_can_be_read_through_every_command() {
    let cli = Cli::with_sample().await;
    let says = |arguments: &[&str], wanted: &[&str]| assert_has(&cli.run(arguments).succeeds(), wanted);
    says(&["memories"], &["2025-01-12 fact Maya is allergic to peanuts."]);
    says(&["memories", "--status", "superseded"], &["Maya lives in Berlin. (superseded)"]);
    says(&["memories", &cli.id_of("lives in Berlin")], &["source “", "is replaced by", "Lisbon"]);
    says(&["ask", "Where does Maya live?"], &["Lisbon", "[1] 2025-06-09 “I moved to Lisbon last week.”"]);
    says(&["context", "What is she allergic to?"], &["# essentials", "peanuts"]);
    says(&["context", "--format", "xml"], &["<memory>"]);
    says(&["summary", "2025-06-09", "--write"], &["2025-06-09 I moved to Lisbon"]);
    says(&["summary", "2025-06-10", "--period", "week", "--write"], &["WEEK", "2025-06-09"]);
    says(&["profile"], &["length short “Please keep your answers short", "always keep your answers short"]);
    says(&["graph"], &["Maya is_allergic_to peanuts"]);
    says(&["graph", "maya", "--as-of", "2025-02-01"], &["Maya lives_in Berlin"]);
    says(&["graph", "peanuts", "--dot"], &["digraph", "[label=\"peanuts\"]", "[label=\"is allergic to\"]"]);
    says(&["stats"], &["messages 22", "superseded"]);
    says(&["users"], &["USER SINCE ZONE NAME me", "Maya"]);
    says(&["messages", "--conversation", "sample"], &["Maya I moved to Lisbon last week."]);
    says(&["messages", "-n", "1"], &["2025-01-12", "more than --limit"]);
    says(&["conversations"], &["2025-06-09 08:34:00Z 22 sample"]);
    says(&["consolidate", "--include-new"], &["repeat"]);
    assert_has(&cli.run(&["graph", "Atlantis"]).fails(), &["is called `Atlantis`"]);
}

#[tokio::test]
async fn json_is_what_the_api_gives() {
    let cli = Cli::with_sample().await;
    let ids = |list: &Value| texts(list.as_array().unwrap(), "id").join(" ");
    let (memories, triplets) = (cli.api.list("me", "memories").await, cli.api.list("me", "triplets").await);
    assert_eq!(ids(&cli.json(&["memories"])["items"]), ids(&json!(memories)));
    assert_eq!(ids(&cli.json(&["memories", "-n", "2"])["items"]), ids(&json!(memories[..2])));
    assert_eq!(cli.json(&["graph"])["triplets"], json!(triplets));
    assert_eq!(cli.json(&["profile"])["procedures"], json!(cli.api.list("me", "procedures").await));
    assert_eq!(cli.json(&["stats"])["messages"], 22);
    assert_eq!(cli.json(&["ask", "Where does Maya live?"])["found"], true);
    assert!(cli.json(&["context", "--max-tokens", "150"])["tokens"].as_u64().unwrap() <= 150);
    assert_eq!(cli.json(&["summary", "2025-06-09", "--write"])["items"][0]["date"], "2025-06-09");
    assert_eq!(cli.json(&["consolidate"])["status"], "done");
    assert_eq!(cli.json(&["ingest", "--sample"])["stored"], json!({"accepted": 0, "duplicate": 22, "revised": 0}));
    assert_eq!(cli.json(&["ingest", "--sample", "--dry-run"])["preview"]["speakers"]["Maya"], 12);
    assert_eq!(cli.json(&["reprocess", "--user", "me"])["processed"], 22);
}

#[tokio::test]
async fn remember_keeps_its_options_and_says_what_it_replaced() {
    let cli = Cli::new().await;
    cli.run(&["remember", "I live in Berlin.", "--said-at", "2024-01-01T00:00:00Z"]).succeeds();
    assert_has(&cli.run(&["remember", "I live in Lisbon."]).succeeds(), &["It replaces", "I live in Berlin."]);
    assert_has(&cli.run(&["remember", "I live in Lisbon."]).succeeds(), &["Known already", "It repeats"]);

    let memory = cli.json(&["remember", "I", "keep", "bees.", "--pin", "--tag", "a", "--tag", "b", "--agent", "x"]);
    let kept = ["content", "pinned", "tags", "agent"].map(|field| &memory[field]);
    assert_eq!(json!(kept), json!(["I keep bees.", true, ["a", "b"], "x"]));
    assert_eq!(cli.json(&["memories", "--pinned", "--tag", "a"])["items"][0]["id"], memory["id"]);
    assert!(!cli.run(&["memories", "--agent", "y"]).succeeds().contains("bees"));

    let mut piping = cli.run(&["remember", "-", "--kind", "passage"]);
    assert!(fed(&mut piping, "\u{feff}Line one.\r\nLine two.\r\n".as_bytes()).status.success());
    assert_eq!(texts(&cli.api.list("me", "memories?kind=passage").await, "content"), ["Line one.\nLine two."]);
    assert_has(&String::from_utf8_lossy(&fed(&mut piping, b"\xff").stderr), &["not UTF-8"]);
}

#[tokio::test]
async fn nothing_is_erased_without_consent() {
    let cli = Cli::with_sample().await;
    let (id, before) = (cli.id_of("peanuts"), cli.api.list("me", "memories").await.len());
    for erasure in [["forget", &id], ["forget", "peanuts"], ["forget", "--everything"]] {
        assert_has(&String::from_utf8_lossy(&fed(&mut cli.run(&erasure), b"y\n").stderr), &["--yes"]);
        for typed in ["n\n", "\n"] {
            assert_eq!(cli.at_a_terminal(&erasure, typed).status.code(), Some(1));
        }
    }
    assert_has(&cli.run(&["forget", &id, "00000000", "--yes"]).fails(), &["no memory 00000000"]);
    assert_eq!(cli.api.list("me", "memories").await.len(), before);

    let agreed = cli.at_a_terminal(&["forget", &id], "y\n");
    assert_has(&String::from_utf8_lossy(&agreed.stdout), &["peanuts", "[y/N]", "Deleted 1 memory."]);
    assert_eq!(cli.api.list("me", "memories").await.len(), before - 1);

    assert_has(&cli.run(&["forget", "--everything", "--yes"]).succeeds(), &["Erased `me`, with 22 messages"]);
    assert_eq!(cli.api.get("/v1/users").await["items"], json!([]));
}

#[tokio::test]
async fn a_topic_is_shown_before_it_is_erased() {
    let cli = Cli::with_sample().await;
    let said = async || json!(cli.api.list("me", "messages").await).to_string();
    assert_has(&cli.run(&["forget", "peanuts", "--dry-run"]).succeeds(), &[&cli.id_of("peanuts"), "would erase"]);
    assert_has(&cli.run(&["forget", "peanuts", &cli.id_of("peanuts"), "--yes"]).fails(), &["--words"]);
    assert_has(&cli.run(&["forget", "the", "--yes"]).fails(), &["less common"]);
    assert!(said().await.contains("peanuts"));

    let agreed = cli.at_a_terminal(&["forget", "peanuts"], "y\n");
    assert_has(&String::from_utf8_lossy(&agreed.stdout), &["sentence", "[y/N]", "Erased 1 memory and"]);
    assert!(!said().await.contains("peanuts"));
    assert_has(&cli.run(&["forget", "peanuts", "--yes"]).fails(), &["nothing of `me` holds `peanuts`"]);
}

#[tokio::test]
async fn a_pruning_can_be_previewed_and_undone() {
    let cli = Cli::new().await;
    let id = cli.json(&["remember", "I had soup for lunch."])["id"].as_str().unwrap().to_owned();
    assert_has(&cli.run(&["prune"]).succeeds(), &["Nothing to prune"]);
    let age = format!("UPDATE memories SET updated_at = now() - interval '20 years' WHERE id = '{id}' RETURNING id");
    assert_eq!(cli.stack.sql(&age).await.len(), 1);

    assert_has(&cli.run(&["prune", "--dry-run"]).succeeds(), &["soup", "would archive 1 memory"]);
    assert_has(&cli.run(&["prune"]).fails(), &["--yes"]);
    assert_eq!(cli.api.list("me", "memories").await.len(), 1);
    let pruning = cli.json(&["prune", "--yes"]);
    assert!(cli.api.list("me", "memories").await.is_empty());
    assert_has(&cli.run(&["prune", "--undo", pruning["id"].as_str().unwrap()]).succeeds(), &["back 1 memory"]);
    assert_eq!(cli.api.list("me", "memories").await.len(), 1);
}

#[tokio::test]
async fn no_escape_sequence_in_a_users_text_reaches_the_terminal() {
    let cli = Cli::new().await;
    let (steering, user) = ("\u{1b}]0;title\u{7}\u{9b}2J", "u\u{1b}[31m");
    let text = format!("I live in Lis{steering}bon. Call me \"Sam{steering}\".");
    let message = json!({"role": "user", "name": format!("Ma{steering}ya"), "content": text, "timestamp": "2024-05-08T09:00:00Z"});
    cli.api.ingest("u%1B%5B31m", "", json!({"messages": [message]})).await;
    let id = cli.json(&["remember", &text, "--user", user])["id"].as_str().unwrap().to_owned();
    assert_eq!(cli.json(&["memories", &id, "--user", user])["memory"]["content"], text);

    let commands: [&[&str]; 12] = [
        &["memories"],
        &["memories", &id],
        &["memories", "--json"],
        &["search", "live"],
        &["ask", "Where do I live?"],
        &["context", "live"],
        &["summary", "2024-05-08", "--write"],
        &["profile"],
        &["graph"],
        &["graph", "--dot"],
        &["graph", steering],
        &["forget", "--everything"],
    ];
    for command in commands {
        let shown = String::from_utf8(cli.at_a_terminal(&[command, &["--user", user]].concat(), "n\n").stdout).unwrap();
        let is_safe = |c: char| !c.is_control() || matches!(c, '\r' | '\n');
        assert!(shown.len() > 20 && shown.chars().all(is_safe), "{command:?}: {shown:?}");
    }
}

#[tokio::test]
async fn exit_codes_tell_failure_from_misuse_and_from_no_answer() {
    let cli = Cli::new().await;
    assert_eq!(cli.code(&["memories"]), Some(0));
    assert_eq!(cli.code(&["ask", "Where do I live?"]), Some(3));
    for command in [&["stats"][..], &["consolidate"], &["prune"], &["forget", "--everything", "--yes"]] {
        assert_eq!(cli.code(command), Some(1), "{command:?} of an unknown user");
    }
    assert_eq!(cli.api.get("/v1/users").await["items"], json!([]));
    for misuse in
        [&["forget"][..], &["forget", "bees", "--everything"], &["prune", "--below", "nan"], &["stats", "--user", ".."]]
    {
        assert_eq!(cli.code(misuse), Some(2), "{misuse:?}");
    }
    assert_has(&cli.run(&["memories", "--kind", "facts"]).fails(), &["`fact`, `event`"]);
    assert_eq!(cli.run(&["memories"]).env("NIGHTJAR_KEY", "wrong").output().unwrap().status.code(), Some(1));
}

#[tokio::test]
async fn a_closed_pipe_neither_panics_nor_cuts_the_work_short() {
    let cli = Cli::new().await;
    let unheard = |arguments: &[&str]| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        cli.run(arguments).stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap().code()
    };
    assert_eq!(unheard(&["stats"]), Some(1));
    let folder = tempfile::tempdir().unwrap();
    for animal in ["bees", "goats"] {
        let chat = json!({"messages": [{"role": "user", "content": format!("I keep {animal}.")}]});
        std::fs::write(folder.path().join(format!("{animal}.json")), chat.to_string()).unwrap();
    }
    assert_eq!(unheard(&["ingest", folder.path().to_str().unwrap()]), Some(0));
    assert_eq!(cli.api.list("me", "messages").await.len(), 2);
    for command in [&["memories"][..], &["graph", "--dot"], &["completions", "bash"], &["--help"]] {
        assert_eq!(unheard(command), Some(0), "{command:?}");
    }
}

#[tokio::test]
async fn help_is_grouped_and_bash_completes_commands_and_flags() {
    let cli = Cli::new().await;
    let help = cli.run(&["--help"]).succeeds();
    assert_has(&help, &["Add: ingest", "Recall: search", "Tidy: consolidate", "completions"]);

    let script = cli.run(&["completions", "bash"]).succeeds();
    let ask = r#"COMP_WORDS=(nightjar prune --dr) COMP_CWORD=2; _nightjar nightjar --dr prune; echo "${COMPREPLY[@]}""#;
    let completed = fed(&mut Command::new("bash"), format!("{script}\n{ask}\n").as_bytes());
    assert_eq!(String::from_utf8_lossy(&completed.stdout), "--dry-run\n");
}
