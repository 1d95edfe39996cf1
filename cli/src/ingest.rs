//! `nightjar ingest`. Files are read here, as a stream, and posted in pieces as plain transcripts.

mod input;
mod options;
mod preview;
mod upload;

use std::{ops::ControlFlow, path::PathBuf};

use anyhow::{Result, ensure};
use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use input::Input;
use itertools::Itertools;
use nightjar_core::Zone;
use nightjar_transcript::{Columns, Encoding, Format, Limits, Options, Report};
use options::SharedOptions;
use preview::Preview;
use serde_json::{Value, json};
use tokio::{sync::mpsc, task::spawn_blocking};
use upload::{Refused, Uploader};

use crate::{
    arguments::one_of,
    client::UserChoice,
    output::Output,
    process::print,
    terminal::{count, note, one_line},
};

#[derive(clap::Args)]
pub(crate) struct Ingest {
    /// Files and folders of chats, in any format. `-` is standard input, which is also the default
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Post the sample chat that comes with Nightjar
    #[arg(long, conflicts_with = "paths")]
    sample: bool,
    #[command(flatten)]
    whose: UserChoice,
    /// Take each row's user from the file's user column
    #[arg(long)]
    by_user: bool,
    /// Show the format, speakers, dates and counts of each file, and store nothing
    #[arg(long)]
    dry_run: bool,
    /// Return once the messages are stored, before they can all be searched
    #[arg(long)]
    no_wait: bool,
    /// Stop working on the user's imports. Ingesting the files again resumes them
    #[arg(long, conflicts_with_all = ["paths", "sample", "dry_run", "by_user"])]
    cancel: bool,
    /// Name of the conversation
    #[arg(long, value_name = "NAME", help_heading = "Reading")]
    conversation: Option<String>,
    /// Format, if it is not to be detected, such as whatsapp, csv or text
    #[arg(long, help_heading = "Reading", value_parser = one_of::<Format>)]
    format: Option<Format>,
    /// Encoding of files that have no byte-order mark, such as windows-1252, gbk or utf-16le [default: utf-8]
    #[arg(long, value_name = "LABEL", help_heading = "Reading")]
    encoding: Option<Encoding>,
    #[command(flatten, next_help_heading = "Reading")]
    shared: SharedOptions,
    #[command(flatten, next_help_heading = "Tables")]
    columns: Columns,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    output: Output,
}

impl Ingest {
    pub(crate) async fn run(self) -> Result<()> {
        if self.cancel {
            let jobs = self.uploader()?.cancel().await?;
            let words = format!("Cancelled {}. Ingest the files again to resume.", count(jobs, "job"));
            return self.tell(words, json!({"cancelled": jobs}));
        }
        let inputs = if self.sample { vec![Input::Sample] } else { input::find(&self.paths)? };
        let total = inputs.len();
        let failed = if self.dry_run { self.preview(inputs)? } else { self.upload(inputs).await? };
        ensure!(failed == 0, "{} of {} could not be read in full", failed, count(total, "file"));
        Ok(())
    }

    fn uploader(&self) -> Result<Uploader> {
        let user = (!self.by_user).then(|| self.whose.user.clone());
        Ok(Uploader::new(self.output.connection.open()?, user, self.shared.clone(), self.limits))
    }

    fn options(&self, zone: Option<Zone>) -> Options {
        Options {
            conversation: self.conversation.clone(),
            agent: self.shared.agent.clone(),
            encoding: self.encoding,
            format: self.format,
            zone: zone.unwrap_or_default(),
            started_at: self.shared.started_at,
            date_order: self.shared.date_order,
            speaker: self.shared.speaker.clone(),
            by_user: self.by_user,
            columns: self.columns.clone(),
            limits: self.limits,
        }
    }

    /// Gives the number of inputs that failed. It needs no server.
    fn preview(&self, inputs: Vec<Input>) -> Result<usize> {
        let (options, mut failed) = (self.options(self.shared.timezone), 0);
        for input in inputs {
            let (mut preview, bar) = (Preview::default(), reading_bar(&input));
            let outcome = input.open().and_then(|opened| {
                opened.read(&options, &bar, |conversation| {
                    preview.add(&conversation);
                    ControlFlow::Continue(())
                })
            });
            bar.finish_and_clear();
            match outcome {
                Ok(report) => {
                    let counts = format!(
                        "{} in {}",
                        count(report.messages, "message"),
                        count(report.conversations, "conversation")
                    );
                    let (format, lines) = (report.format, preview.lines(options.zone));
                    let words = format!("{input}: {format}, {counts}{lines}{}", remarks(&report));
                    self.tell(words, facts(&input.to_string(), &report, "preview", json!(preview)))?;
                }
                Err(error) => failed += self.tell_failure(&input.to_string(), &error)?,
            }
        }
        Ok(failed)
    }

    /// Gives the number of inputs that failed.
    async fn upload(&self, inputs: Vec<Input>) -> Result<usize> {
        let (mut uploader, mut failed) = (self.uploader()?, 0);
        let options = self.options(uploader.zone().await?);
        for input in inputs {
            let (name, bar) = (input.to_string(), reading_bar(&input));
            // What is piped in may be one turn of a chat that is going on.
            let whole = !matches!(input, Input::Stdin);
            // The reader waits for the uploader, so neither holds more than a few posts.
            let (sender, conversations) = mpsc::channel(1);
            let (options, progress) = (options.clone(), bar.clone());
            let reading = spawn_blocking(move || {
                let opened = input.open()?;
                // A fault near the end must not leave the start of the file stored.
                opened.read(&options, &progress, |_| ControlFlow::Continue(()))?;
                opened.read(&options, &progress, |conversation| {
                    sender.blocking_send(conversation).map_or(ControlFlow::Break(()), ControlFlow::Continue)
                })
            });
            let (sent, report) = (uploader.send_all(conversations, whole, &bar).await, reading.await?);
            bar.finish_and_clear();
            match (sent, report) {
                (Err(error), _) if !error.is::<Refused>() => return Err(error),
                (Err(error), _) | (_, Err(error)) => failed += self.tell_failure(&name, &error)?,
                (Ok(sent), Ok(report)) => {
                    let (new, known) = (count(sent.accepted, "new message"), HumanCount(sent.duplicate as u64));
                    let revised =
                        (sent.revised > 0).then(|| format!(", {} corrected", HumanCount(sent.revised as u64)));
                    let counts = format!("{new}, {known} already stored{}", revised.unwrap_or_default());
                    let words = format!("{name}: {}, {counts}{}", report.format, remarks(&report));
                    let stored =
                        json!({"accepted": sent.accepted, "duplicate": sent.duplicate, "revised": sent.revised});
                    self.tell(words, facts(&name, &report, "stored", stored))?;
                }
            }
        }
        if !self.no_wait && uploader.has_posted() {
            uploader.wait(&bar("Remembering {wide_bar} {percent}%, {eta} left")).await?;
            if !self.output.json {
                print("Done: the messages can be searched.")?;
            }
        }
        Ok(failed)
    }

    /// Each file is reported as soon as it is done, so a script gets a line of JSON for each.
    fn tell(&self, words: String, facts: Value) -> Result<()> {
        if self.output.json { print(facts) } else { print(words) }
    }

    /// Gives 1, to add to the count of failures.
    fn tell_failure(&self, name: &str, error: &anyhow::Error) -> Result<usize> {
        note(format_args!("{name}: {error:#}"));
        if self.output.json {
            print(json!({"file": name, "error": format!("{error:#}")}))?;
        }
        Ok(1)
    }
}

fn bar(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear)
}

fn reading_bar(input: &Input) -> ProgressBar {
    bar("{prefix} {wide_bar} {bytes}/{total_bytes} {msg}").with_prefix(one_line(&input.to_string()))
}

/// What was read in a file, and under the name `outcome` what came of it.
fn facts(name: &str, report: &Report, outcome: &str, details: Value) -> Value {
    let Report { format, conversations, messages, skipped, warnings } = report;
    json!({
        "file": name, "format": format, "conversations": conversations, "messages": messages,
        "skipped": skipped, "warnings": warnings, outcome: details,
    })
}

/// What was skipped and warned of, as lines that follow a file's own.
fn remarks(report: &Report) -> String {
    let skipped =
        report.skipped.iter().map(|(reason, count)| format!("{} {reason}", HumanCount(*count as u64))).join(", ");
    let skipped = (!skipped.is_empty()).then(|| format!("\n  skipped: {skipped}"));
    skipped.into_iter().chain(report.warnings.iter().map(|warning| format!("\n  warning: {warning}"))).collect()
}
