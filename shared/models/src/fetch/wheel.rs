//! Gets ONNX Runtime's library out of its official Python wheel, with no Python.

use std::fs::File;
use std::io;

use url::Url;

use super::catalog::Wheel;
use super::download::{Downloader, failure};
use super::slot::{LockedSlot, Slot};
use crate::ModelError;

/// Looks the wheel up on its project's page in a PEP 503 package index.
pub(super) async fn find(downloader: &Downloader, project: &Url, wheel: &Wheel) -> Result<Url, ModelError> {
    let name = wheel.archive.name;
    let (landed, page) = downloader.page(project).await?;
    let mut url = links(&page)
        .filter_map(|link| landed.join(&link).ok())
        .find(|url| url.path().rsplit('/').next() == Some(name))
        .ok_or_else(|| failure(project, format!("the index does not list {name}")))?;
    if url.origin() == project.origin() {
        // A private index wants the same credentials for its files. Setting them cannot fail on an HTTP address.
        let _ = (url.set_username(project.username()), url.set_password(project.password()));
    }
    Ok(url)
}

fn links(page: &str) -> impl Iterator<Item = String> {
    page.split("href=").skip(1).filter_map(|rest| rest.split(['"', '\'']).nth(1)).map(|link| link.replace("&amp;", "&"))
}

/// Moves the library from the wheel into its own slot, and deletes the wheel.
pub(super) fn unpack(archive: &Slot, library: &LockedSlot) -> Result<(), ModelError> {
    let library = &library.slot;
    let extract = || -> io::Result<()> {
        let mut wheel = zip::ZipArchive::new(File::open(archive.path())?)?;
        let mut entry = wheel.by_name(&format!("onnxruntime/capi/{}", library.pinned.name))?;
        io::copy(&mut entry, &mut File::create(library.partial())?)?;
        library.publish()?.then_some(()).ok_or_else(|| io::Error::other("it does not match its pinned checksum"))
    };
    extract().map_err(ModelError::file(&library.path()))?;
    archive.clear();
    Ok(())
}
