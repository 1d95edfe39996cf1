//! `project.get` and `project.update`. A project is the key's tenant, and its settings are those of extraction.

use std::collections::BTreeMap;

use nightjar_protocol::{Category, ExtractionSettings};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{edits::Done, events::EventId};
use crate::{access::Admin, error::Result};

/// In an update, a field that is left out stays as it is, and an empty one is cleared.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Mem0Project)]
pub struct Project {
    pub(super) custom_instructions: Option<String>,
    pub(super) custom_categories: Option<Vec<CustomCategory>>,
}

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "expected a name, or an object of names and their descriptions")]
#[schema(as = Mem0Category)]
pub(super) enum CustomCategory {
    Named(String),
    Described(BTreeMap<String, String>),
}

impl Project {
    pub(super) fn applied_to(self, earlier: ExtractionSettings) -> ExtractionSettings {
        let entries = |custom| match custom {
            CustomCategory::Named(name) => BTreeMap::from([(name, String::new())]),
            CustomCategory::Described(entries) => entries,
        };
        let categories = |custom: Vec<CustomCategory>| {
            custom.into_iter().flat_map(entries).map(|(name, description)| Category { name, description }).collect()
        };
        ExtractionSettings {
            instructions: self.custom_instructions.unwrap_or(earlier.instructions),
            categories: self.custom_categories.map_or(earlier.categories, categories),
        }
    }
}

impl Admin {
    pub async fn mem0_project(&self) -> Result<Project> {
        let ExtractionSettings { instructions, categories } = self.extraction_settings().await?;
        let custom = |Category { name, description }| CustomCategory::Described([(name, description)].into());
        Ok(Project {
            custom_instructions: Some(instructions).filter(|text| !text.is_empty()),
            custom_categories: (!categories.is_empty()).then(|| categories.into_iter().map(custom).collect()),
        })
    }

    pub async fn mem0_update_project(&self, change: Project) -> Result<Done> {
        let settings = change.applied_to(self.extraction_settings().await?);
        self.check_extraction(&settings, "custom_")?;
        self.tenant.set_extraction_settings(&settings).await?;
        Ok(Done::new("The project is updated.", EventId::DONE))
    }
}
