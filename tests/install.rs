//! The programs as they are installed: away from the checkout, and perhaps without their servers.

use std::{fs, os::unix::fs::symlink, process::Command};

use regex::Regex;

use crate::support::{Outcome, Stack};

#[test]
fn a_missing_server_is_named_with_its_remedy_before_any_download() {
    let empty = tempfile::tempdir().unwrap();
    let models = empty.path().join("models");
    let said = Stack::prepare(&[("NIGHTJAR_OFFLINE", "true")])
        .up_command()
        .env("PATH", empty.path())
        .env("NIGHTJAR_MODELS_DIR", &models)
        .fails();
    // Postgres may be found off the PATH, and the command that installs a server depends on the platform.
    let remedy = "(run `.+ (redis|redis-server|valkey)`|put .*`redis-server` on the PATH)";
    let variables = "(DATABASE_URL and )?REDIS_URL";
    let whole =
        format!("^error: cannot find (Postgres or )?Redis: {remedy}, or set {variables} to use what runs elsewhere");
    assert!(Regex::new(&whole).unwrap().is_match(&said), "{said}");
    assert!(!models.exists());
}

#[test]
fn the_command_alone_says_that_the_other_programs_belong_beside_it() {
    let (stack, folder) = (Stack::prepare(&[]), tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
    let (alone, link, up) = (folder.path().join("alone"), folder.path().join("link"), stack.up_command());
    fs::hard_link(up.get_program(), &alone).unwrap();
    assert!(Command::new(alone).args(up.get_args()).fails().contains("nightjar-api is missing"));

    // Through a link it finds them, and gets as far as the models.
    symlink(up.get_program(), &link).unwrap();
    let said = Command::new(link).args(up.get_args()).arg("--offline").arg("--models-dir").arg(folder.path()).fails();
    let (file, remedy) = said.trim_end().split_once(" is missing and offline mode is on: ").expect(&said);
    assert!(file.starts_with(&format!("error: {}/", folder.path().display())), "{said}");
    assert_eq!(remedy, "copy a filled models folder here, or allow downloads");
}

#[test]
fn a_launcher_alone_says_that_the_command_belongs_beside_it() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let (alone, link) = (folder.path().join("alone"), folder.path().join("link"));
    fs::hard_link(env!("CARGO_BIN_EXE_nightjar-graph"), &alone).unwrap();
    assert!(Command::new(alone).fails().contains("cannot run the `nightjar` beside nightjar-graph"));

    symlink(env!("CARGO_BIN_EXE_nightjar-graph"), &link).unwrap();
    assert!(Command::new(link).arg("--version").succeeds().starts_with("nightjar-graph "));
}
