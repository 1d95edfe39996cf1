//! The front page of `nightjar --help`, and shell completions.

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use itertools::Itertools;

use crate::process::print;

/// clap has one heading for all commands, so the page is laid out here.
const GROUPS: [(&str, &[&str]); 9] = [
    ("Run", &["up", "mcp"]),
    ("Talk", &["chat", "signal", "tune"]),
    ("Add", &["ingest", "remember", "reminders"]),
    ("Recall", &["search", "ask", "context", "memories", "summary", "profile", "graph", "stats"]),
    ("List", &["users", "conversations", "messages", "episodes", "conflicts"]),
    ("Tidy", &["consolidate", "prune", "forget", "reprocess"]),
    ("Move", &["export", "import", "import-mem0", "backup", "restore"]),
    ("Operate", &["queues", "jobs", "keys", "webhooks", "doctor"]),
    (OTHERS, &[]),
];
/// The heading of every command that no group names.
const OTHERS: &str = "Set up and measure";

pub(crate) fn grouped(command: Command) -> Command {
    let (header, literal) = (*command.get_styles().get_header(), *command.get_styles().get_literal());
    let width = command.get_subcommands().map(|inner| inner.get_name().len()).max().unwrap_or_default();
    let line = |inner: &Command| {
        let about = inner.get_about().map(ToString::to_string).unwrap_or_default();
        format!("  {literal}{:width$}{literal:#}  {about}\n", inner.get_name())
    };
    let visible = command.get_subcommands().filter(|inner| !inner.is_hide_set());
    let placed = visible.map(|inner| (place(inner.get_name()), inner)).sorted_by_key(|&(place, _)| place);
    let groups = placed.chunk_by(|&((group, _), _)| group);
    let section = |(group, members): (usize, _)| {
        let lines: String = Iterator::map(members, |(_, inner)| line(inner)).collect();
        format!("{header}{}:{header:#}\n{lines}\n", GROUPS[group].0)
    };
    let sections: String = groups.into_iter().map(section).collect();
    command.help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{sections}{header}Options:{header:#}\n{{options}}\n\n\
         `nightjar COMMAND --help` says more about each."
    ))
}

/// Its group, and its place in that.
fn place(name: &str) -> (usize, usize) {
    let within = |(group, (_, names)): (usize, &(_, &[&str]))| Some((group, names.iter().position(|it| *it == name)?));
    GROUPS.iter().enumerate().find_map(within).unwrap_or((GROUPS.len() - 1, 0))
}

#[derive(clap::Args)]
pub(crate) struct Completions {
    /// The shell that will read them
    shell: Shell,
}

impl Completions {
    pub(crate) fn run(self, mut command: Command) -> Result<()> {
        // The generator panics if it cannot write, so it does not write to the pipe itself.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "nightjar", &mut script);
        print(String::from_utf8(script)?.trim_end())
    }
}
