//! What every Nightjar process does on its way in and out.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use anyhow::Result;
use nightjar_queue::Shutdown;
use tokio::signal::unix::{SignalKind, signal};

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
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Like `println!`, but a reader that has gone, as `head` does, ends the program quietly.
pub(crate) fn print(line: impl Display) -> Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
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
