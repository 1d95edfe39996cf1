//! What every Nightjar process does on its way in and out.

use std::{
    fmt::{self, Display},
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Context, Result};
use nightjar_queue::Shutdown;
use tokio::signal::unix::{SignalKind, signal};

use crate::terminal::{harmless, note};

/// LanceDB's query plans nest deeply.
const THREAD_STACK_BYTES: usize = 8 << 20;

/// Runs a program to its end, and turns its error into a message and an exit code.
pub(crate) fn main(program: impl Future<Output = Result<()>>) -> ExitCode {
    // Two providers are compiled in, so rustls will not choose one by itself.
    rustls::crypto::aws_lc_rs::default_provider().install_default().ok();
    let runtime =
        tokio::runtime::Builder::new_multi_thread().enable_all().thread_stack_size(THREAD_STACK_BYTES).build();
    let outcome = runtime.map_err(Into::into).and_then(|runtime| {
        let outcome = runtime.block_on(program);
        // A model may still be running for a job that was given up.
        runtime.shutdown_background();
        outcome
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) if error.is::<NoAnswer>() => {
            note(error);
            ExitCode::from(NoAnswer::EXIT_CODE)
        }
        Err(error) => {
            note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// A question that the memory cannot answer, which a script must be able to tell from a failure.
#[derive(Debug)]
pub(crate) struct NoAnswer {
    pub user: String,
}

impl NoAnswer {
    /// 1 is a failure, and 2 is clap's for a wrong command line.
    const EXIT_CODE: u8 = 3;
}

impl Display for NoAnswer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The memory of `{}` holds no answer to that.", self.user)
    }
}

impl std::error::Error for NoAnswer {}

/// Like `println!`, but [`harmless`]. If the reader has gone, as `head` does, the work goes on and sets the exit code.
pub(crate) fn print(line: impl Display) -> Result<()> {
    match writeln!(io::stdout(), "{}", harmless(&line.to_string())) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

/// Fires on SIGTERM or Ctrl-C.
pub(crate) fn shutdown_on_signal() -> io::Result<Shutdown> {
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let shutdown = Shutdown::new();
    let trigger = shutdown.clone();
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        trigger.cancel();
    });
    Ok(shutdown)
}
