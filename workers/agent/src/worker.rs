//! What an agent worker has to work with.

use std::{path::Path, sync::Arc};

use nightjar_service::Service;
use nightjar_turn::Tool;

use crate::{
    settings::AgentSettings,
    shell::{Folders, Sandbox},
    web_search::SearchEngine,
};

pub struct AgentWorker {
    pub(crate) service: Arc<Service>,
    pub(crate) search: Option<SearchEngine>,
    pub(crate) sandbox: Option<Sandbox>,
}

impl AgentWorker {
    pub fn new(service: Arc<Service>, settings: &AgentSettings, data_dir: &Path) -> anyhow::Result<Self> {
        let sandbox = settings.shell.then(|| Sandbox::new(settings, Folders::under(data_dir)));
        Ok(Self { service, search: SearchEngine::new(settings)?, sandbox })
    }

    pub(crate) fn is_on(&self, tool: Tool) -> bool {
        match tool {
            Tool::Memory(_) => true,
            Tool::WebSearch => self.search.is_some(),
            Tool::Shell => self.sandbox.is_some(),
        }
    }
}
