//! Fills the models folder, and finds ONNX Runtime.

pub(crate) mod catalog;
mod download;
mod progress;
pub(crate) mod slot;
#[cfg(test)]
mod tests;
mod wheel;

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::path::{Path, PathBuf};

use self::catalog::{Published, Wheel};
use self::download::Downloader;
use self::slot::Slot;
use crate::{EmbedderChoice, ModelError, ModelSettings};

/// Gets ONNX Runtime and every model that these settings need. Files that are already there are checked.
pub async fn fetch(settings: &ModelSettings) -> Result<(), ModelError> {
    let cache = Cache::new(settings);
    cache.runtime().await?;
    // The parser reads e5's lower layers, whichever embedder is chosen.
    for model in [&catalog::E5, &catalog::RERANKER, &catalog::DEBERTA] {
        cache.model(model).await?;
    }
    if settings.embedder == EmbedderChoice::Multilingual {
        cache.model(&catalog::MULTILINGUAL).await?;
    }
    Ok(())
}

/// The models folder, and the servers that fill it.
pub(crate) struct Cache {
    root: PathBuf,
    offline: bool,
    hub: String,
    hub_token: Option<String>,
    index: String,
    downloader: Downloader,
}

impl Cache {
    pub(crate) fn new(settings: &ModelSettings) -> Self {
        Self {
            root: settings.models_dir.clone(),
            offline: settings.offline,
            hub: variable("HF_ENDPOINT").unwrap_or_else(|| "https://huggingface.co".into()),
            hub_token: variable("HF_TOKEN").map(|token| token.trim().into()),
            index: variable("PIP_INDEX_URL").unwrap_or_else(|| "https://pypi.org/simple".into()),
            downloader: Downloader::default(),
        }
    }

    /// The folder that holds the model's verified files.
    pub(crate) async fn model(&self, model: &Published) -> Result<PathBuf, ModelError> {
        let Published { owner, name, commit, files } = model;
        let folder = self.folder(name)?;
        for &file in files {
            let slot = Slot::new(&folder, file);
            if let Some(locked) = slot.lock_if_missing(self.offline).await? {
                let url = address(&self.hub, &format!("{owner}/{name}/resolve/{commit}/{}", file.name))?;
                self.downloader.save(&url, self.hub_token.as_deref(), &locked).await?;
            }
        }
        Ok(folder)
    }

    /// ONNX Runtime's library: the one named in `ORT_DYLIB_PATH`, the one beside this program, or the pinned one.
    pub(crate) async fn runtime(&self) -> Result<PathBuf, ModelError> {
        if let Some(path) = variable("ORT_DYLIB_PATH").map(PathBuf::from).or_else(beside_program) {
            return Ok(path);
        }
        let wheel = catalog::wheel().ok_or_else(|| ModelError::Runtime(format!("no build for {OS} on {ARCH}")))?;
        self.library(wheel).await
    }

    async fn library(&self, wheel: &Wheel) -> Result<PathBuf, ModelError> {
        let folder = self.folder(&format!("onnxruntime-{}", wheel.platform))?;
        let library = Slot::new(&folder, wheel.library);
        if let Some(locked) = library.lock_if_missing(self.offline).await? {
            let archive = Slot::new(&folder, wheel.archive);
            if let Some(download) = archive.lock_if_missing(self.offline).await? {
                let url = wheel::find(&self.downloader, &address(&self.index, "onnxruntime/")?, wheel).await?;
                self.downloader.save(&url, None, &download).await?;
            }
            crate::blocking(move || wheel::unpack(&archive, &locked)).await?;
        }
        Ok(library.path())
    }

    /// Absolute, as the library loader would look for a relative path elsewhere.
    fn folder(&self, name: &str) -> Result<PathBuf, ModelError> {
        std::path::absolute(self.root.join(name)).map_err(ModelError::file(&self.root))
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

fn address(server: &str, path: &str) -> Result<url::Url, ModelError> {
    // The server's address may hold a password, so the error leaves it out.
    format!("{}/{path}", server.trim_end_matches('/')).parse().map_err(|error| ModelError::Download {
        url: path.into(),
        reason: format!("HF_ENDPOINT or PIP_INDEX_URL is not a valid address: {error}"),
    })
}

fn beside_program() -> Option<PathBuf> {
    let name = format!("{DLL_PREFIX}onnxruntime{DLL_SUFFIX}");
    Some(std::env::current_exe().ok()?.with_file_name(name)).filter(|path| Path::is_file(path))
}
