//! Each server program is a small launcher that turns into `nightjar` under its own name.
//!
//! So the code is built and stored once, and all of a machine's processes share its pages.

use std::{
    convert::identity,
    env, fs,
    os::unix::process::CommandExt,
    path::PathBuf,
    process::{Command, ExitCode},
};

const NAME: &str = env!("CARGO_BIN_NAME");

/// Returns only if that fails.
pub(crate) fn run() -> ExitCode {
    let launch = |own: PathBuf| {
        Command::new(own.with_file_name("nightjar")).arg0(own.with_file_name(NAME)).args(env::args_os().skip(1)).exec()
    };
    let error = env::current_exe().and_then(fs::canonicalize).map_or_else(identity, launch);
    eprintln!("error: cannot run the `nightjar` beside {NAME}: {error}; Nightjar's programs are installed together");
    ExitCode::FAILURE
}
