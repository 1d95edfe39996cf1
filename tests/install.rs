//! The programs as they are installed: away from the checkout, and perhaps without their servers.

use std::{fs, os::unix::fs::symlink, process::Command};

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
    assert!(said.contains("cannot find") && said.contains("REDIS_URL"), "{said}");
    assert!(said.contains(" install ") || said.contains("pacman") || said.contains("on the PATH"), "{said}");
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
    assert!(said.contains("onnxruntime") || said.contains("model"), "{said}");
}
