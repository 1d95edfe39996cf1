//! A tenant's own instructions and categories for the LLM engine.

use itertools::Itertools;
use nightjar_llm::Stage;
use nightjar_protocol::{ExtractionSettings, check_name};
use serde_json::json;

use crate::{
    access::{Admin, Caller},
    error::{Error, Result},
    mem0::RESERVED,
};

/// With this much more, the longest prompt of the engine still fits a context of 16,000 tokens.
const MAX_BYTES: usize = 8_000;

impl Admin {
    pub async fn extraction_settings(&self) -> Result<ExtractionSettings> {
        Ok(self.tenant.extraction_settings().await?)
    }

    pub async fn set_extraction_settings(&self, settings: ExtractionSettings) -> Result<ExtractionSettings> {
        self.check_extraction(&settings, "")?;
        self.tenant.set_extraction_settings(&settings).await?;
        Ok(settings)
    }
}

impl Caller {
    /// `prefix` is what the request has before the names `instructions` and `categories`.
    pub(crate) fn check_extraction(&self, settings: &ExtractionSettings, prefix: &str) -> Result<()> {
        if *settings == ExtractionSettings::default() {
            return Ok(());
        }
        let (both, llms) = (format!("`{prefix}instructions` and `{prefix}categories`"), &self.service.llms);
        if llms.for_stage(Stage::Extract).is_none() && llms.for_languages().is_none() {
            return Err(Error::invalid(format_args!("{both} need an LLM: add `extract` to NIGHTJAR_LLM_STAGES")));
        }
        if json!(settings).to_string().len() > MAX_BYTES {
            return Err(Error::invalid(format_args!("{both} must together be at most {MAX_BYTES} bytes of JSON")));
        }
        let names = || settings.categories.iter().map(|category| category.name.as_str());
        names().try_for_each(|name| check_name(&format!("{prefix}categories.name"), name))?;
        let fault = |name, fault| Err(Error::invalid(format_args!("in `{prefix}categories`, `{name}` {fault}")));
        if let Some(name) = names().find(|name| name.starts_with(RESERVED)) {
            return fault(name, format!("must not start with `{RESERVED}`"));
        }
        names().duplicates_by(|name| name.to_lowercase()).try_for_each(|name| fault(name, "is given twice".into()))
    }
}
