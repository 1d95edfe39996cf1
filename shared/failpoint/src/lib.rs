//! Named places at which a test can halt a program, to kill or freeze it exactly there. A release build has none.
//!
//! A test arms a point by making the file `PROGRAM.POINT` in the folder that [`FOLDER_VARIABLE`] names. The first
//! process of that program to get there takes the file, leaves its process id in `PROGRAM.POINT.reached`, and waits
//! until that file is removed.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process,
    sync::LazyLock,
    thread,
    time::Duration,
};

pub const FOLDER_VARIABLE: &str = "NIGHTJAR_FAILPOINTS";

/// The folder joined with this program's name.
static PREFIX: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    Some(Path::new(&env::var_os(FOLDER_VARIABLE)?).join(Path::new(&env::args_os().next()?).file_name()?))
});

/// Blocks this thread if the point is armed.
pub fn reach(point: &str) {
    if cfg!(debug_assertions)
        && let Some(prefix) = &*PREFIX
        && fs::remove_file(prefix.with_extension(point)).is_ok()
    {
        let reached = prefix.with_extension(format!("{point}.reached"));
        fs::write(&reached, process::id().to_string()).ok();
        while reached.exists() {
            thread::sleep(Duration::from_millis(20));
        }
    }
}
