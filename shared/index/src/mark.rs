//! The file beside the table that says whose index this is.

use std::sync::Arc;

use lance_io::object_store::{ObjectStore, uri_to_url};
use nightjar_store::Location;
use object_store::path::Path;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::Result;

const NAME: &str = "owner.json";

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Mark {
    pub stack: Uuid,
    /// It rises for as long as that stack has a writer.
    pub beats: i64,
    /// Where it was written. A mark that is found anywhere else has been copied along with its index.
    #[serde(rename = "site")]
    pub location: Location,
}

#[derive(Debug, Clone)]
pub(crate) struct MarkFile {
    storage: Arc<ObjectStore>,
    path: Path,
    pub location: Location,
}

impl MarkFile {
    /// A local index's folder must exist.
    pub(crate) async fn of(index: &str) -> Result<Self> {
        let (storage, root) = ObjectStore::from_uri(index).await.map_err(lancedb::Error::from)?;
        let url = uri_to_url(index).map_err(lancedb::Error::from)?;
        let location = match url.to_file_path() {
            Ok(folder) if storage.is_local() => Location::of_folder(&folder)?,
            _ => Location::of_address(format!("{}/{root}", url.authority())),
        };
        Ok(Self { storage, path: root.join(NAME), location })
    }

    /// A mark that a power cut has torn counts as none.
    pub(crate) async fn read(&self) -> Result<Option<Mark>> {
        if !self.storage.exists(&self.path).await.map_err(lancedb::Error::from)? {
            return Ok(None);
        }
        let bytes = self.storage.read_one_all(&self.path).await.map_err(lancedb::Error::from)?;
        Ok(serde_json::from_slice(&bytes).ok())
    }

    pub(crate) async fn write(&self, stack: Uuid, beats: i64) -> Result<()> {
        let mark = serde_json::json!(Mark { stack, beats, location: self.location.clone() }).to_string();
        self.storage.put(&self.path, mark.as_bytes()).await.map_err(lancedb::Error::from)?;
        Ok(())
    }
}
