//! Prints a file's conversations as plain transcripts, one on a line, and the report on standard error.
//!
//! `cargo run -p nightjar-transcript --example read -- FILE`

use std::{error::Error, fs::File, io::BufReader, ops::ControlFlow, path::PathBuf, process::ExitCode, time::Instant};

use clap::Parser;
use nightjar_core::Timestamp;
use nightjar_transcript::{Conversation, Options};

#[derive(Parser)]
struct Arguments {
    file: PathBuf,
    #[arg(long)]
    started_at: Option<Timestamp>,
    #[arg(long)]
    speaker: Option<String>,
    /// Read the file whole, as the server does, and not as a stream.
    #[arg(long)]
    whole: bool,
    /// Print only the report, and the time that reading took.
    #[arg(long)]
    measure: bool,
}

fn main() -> ExitCode {
    run(&Arguments::parse()).inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let options =
        Options { started_at: arguments.started_at, speaker: arguments.speaker.clone(), ..Options::default() };
    let (start, mut messages) = (Instant::now(), 0);
    let mut show = |conversation: Conversation| {
        messages += conversation.messages.len();
        if !arguments.measure {
            println!("{}", serde_json::json!(conversation));
        }
        ControlFlow::Continue(())
    };
    let (format, skipped, warnings) = if arguments.whole {
        let transcript = nightjar_transcript::parse(&std::fs::read(&arguments.file)?, &options)?;
        let _ = transcript.conversations.into_iter().try_for_each(&mut show);
        (transcript.format, transcript.skipped, transcript.warnings)
    } else {
        let report = nightjar_transcript::stream(BufReader::new(File::open(&arguments.file)?), &options, &mut show)?;
        (report.format, report.skipped, report.warnings)
    };
    eprintln!("{format}: {messages} messages, skipped {skipped:?}, warnings {warnings:?}");
    if arguments.measure {
        eprintln!("{:.2?}", start.elapsed());
    }
    Ok(())
}
