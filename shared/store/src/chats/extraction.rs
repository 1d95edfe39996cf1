//! A tenant's own instructions and categories for the LLM engine.

use nightjar_core::BatchId;
use sea_orm::FromJsonQueryResult;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Db, Result, TenantScope, UserScope, sql};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, FromJsonQueryResult)]
#[serde(default, deny_unknown_fields)]
pub struct ExtractionSettings {
    /// What to remember and what to leave out, in your own words.
    pub instructions: String,
    /// Each memory is tagged with the names of those that fit it.
    pub categories: Vec<Category>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Category {
    #[schema(min_length = 1, max_length = 256)]
    pub name: String,
    /// What belongs in it.
    #[serde(default)]
    pub description: String,
}

impl TenantScope {
    pub async fn extraction_settings(&self) -> Result<ExtractionSettings> {
        Ok(self.value(sql!("SELECT extraction FROM tenants WHERE id = {self.id}")).await?.unwrap_or_default())
    }

    pub async fn set_extraction_settings(&self, settings: &ExtractionSettings) -> Result<()> {
        self.execute(sql!("UPDATE tenants SET extraction = {*settings} WHERE id = {self.id}")).await
    }
}

impl UserScope {
    /// The instructions and the categories that the batch was posted with, each or else the tenant's.
    pub async fn extraction_settings(&self, batch: BatchId) -> Result<ExtractionSettings> {
        let own = self.labels(batch).await?.map(|labels| labels.extraction).unwrap_or_default();
        let tenants = self.whole_tenant().extraction_settings().await?;
        Ok(ExtractionSettings {
            instructions: if own.instructions.is_empty() { tenants.instructions } else { own.instructions },
            categories: if own.categories.is_empty() { tenants.categories } else { own.categories },
        })
    }
}
