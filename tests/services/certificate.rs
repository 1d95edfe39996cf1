//! A certificate for `localhost`.

use std::process::Command;

use tempfile::TempDir;

use crate::support::Outcome;

/// It signs itself, so a client trusts it when `SSL_CERT_FILE` names it.
pub(super) struct Certificate {
    pub file: String,
    pub key_file: String,
    _folder: TempDir,
}

impl Certificate {
    pub(super) fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let [file, key_file] = ["cert.pem", "key.pem"].map(|name| folder.path().join(name).display().to_string());
        Command::new("openssl")
            .args(["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"])
            .args(["-addext", "subjectAltName=DNS:localhost", "-addext", "basicConstraints=critical,CA:FALSE"])
            .args(["-out", &file, "-keyout", &key_file])
            .succeeds();
        Self { file, key_file, _folder: folder }
    }
}
