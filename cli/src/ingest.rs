//! `nightjar ingest`.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;
use reqwest::Method;
use serde::Deserialize;

use crate::{
    client::{Connection, UserChoice},
    process::print,
};

const SAMPLE: &[u8] = include_bytes!("../../samples/maya.json");

#[derive(clap::Args)]
pub(crate) struct Ingest {
    /// A transcript
    #[arg(required_unless_present = "sample")]
    file: Option<PathBuf>,
    /// Post the sample chat that comes with Nightjar
    #[arg(long, conflicts_with = "file")]
    sample: bool,
    #[command(flatten)]
    whose: UserChoice,
    #[command(flatten)]
    connection: Connection,
}

#[derive(Deserialize)]
struct Transcript {
    id: String,
    status: String,
    total: u64,
    processed: u64,
}

impl Ingest {
    pub(crate) async fn run(self) -> Result<()> {
        let bytes = match &self.file {
            Some(file) => fs::read(file).with_context(|| format!("cannot read {}", file.display()))?,
            None => SAMPLE.to_vec(),
        };
        let client = self.connection.open()?;
        let post = client.request(Method::POST, &["users", &self.whose.user, "transcripts"]).body(bytes);
        let mut transcript: Transcript = client.send(post).await?;
        let bar = ProgressBar::new(transcript.total);
        while transcript.status != "done" {
            if transcript.status == "failed" {
                bail!("transcript {} failed", transcript.id);
            }
            bar.set_position(transcript.processed);
            let status = client.request(Method::GET, &["transcripts", &transcript.id]).query(&[("wait", "0.2")]);
            transcript = client.send(status).await?;
        }
        bar.finish_and_clear();
        print(format_args!("{} messages can be searched.", transcript.total))
    }
}
