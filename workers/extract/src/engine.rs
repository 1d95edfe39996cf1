//! Which engine reads which message.

use std::sync::Arc;

use nightjar_core::{Claim, Turn, Window};
use nightjar_language::detect;
use nightjar_llm::{Languages, Llm, Llms, Stage};
use nightjar_queue::{JobError, Lease, blocking};
use nightjar_store::Counts;

use crate::{LOCAL_ENGINE, llm, local::Reader};

/// What the operator chose.
pub(crate) enum Engine {
    Local,
    Llm(Llm),
    /// The local engine, and the LLM for some of the languages that it cannot read.
    Both(Llm, Languages),
}

/// What was read out of a window.
#[derive(Default)]
pub(crate) struct Harvest {
    /// Each engine's name and claims. No two read the same message.
    pub claims: Vec<(String, Vec<Claim>)>,
    /// How many messages no engine could read, by language.
    pub unread: Counts,
}

impl Engine {
    pub(crate) fn chosen(llms: &Llms) -> Self {
        match (llms.for_stage(Stage::Extract), llms.for_languages()) {
            (Some(llm), _) => Self::Llm(llm),
            (None, Some((llm, languages))) => Self::Both(llm, languages),
            (None, None) => Self::Local,
        }
    }

    /// Reads each part of a batch by itself.
    pub(crate) async fn read_parts(
        &self,
        reader: &Arc<Reader>,
        parts: &[Window],
        job: &Lease,
    ) -> Result<Harvest, JobError> {
        let mut whole = Harvest::default();
        for part in parts {
            let Harvest { claims, unread } = self.read(reader, part, job).await?;
            whole.claims.extend(claims);
            for (language, count) in unread.0 {
                *whole.unread.0.entry(language).or_default() += count;
            }
        }
        Ok(whole)
    }

    async fn read(&self, reader: &Arc<Reader>, window: &Window, job: &Lease) -> Result<Harvest, JobError> {
        match self {
            Self::Local => read_locally(reader, window).await,
            Self::Llm(llm) => Ok(Harvest { claims: vec![ask(llm, window, job).await?], ..Harvest::default() }),
            Self::Both(llm, languages) => {
                let mut harvest = read_locally(reader, window).await?;
                harvest.unread.0.retain(|code, _| !code.parse().is_ok_and(|language| languages.contains(language)));
                harvest.claims.push(ask(llm, &only(languages, window), job).await?);
                Ok(harvest)
            }
        }
    }
}

async fn read_locally(reader: &Arc<Reader>, window: &Window) -> Result<Harvest, JobError> {
    let (reader, window) = (reader.clone(), window.clone());
    let extraction = blocking(move || reader.read(&window)).await??;
    let mut unread = Counts::default();
    for (_, language) in extraction.unread {
        *unread.0.entry(language.code().to_owned()).or_default() += 1;
    }
    Ok(Harvest { claims: vec![(LOCAL_ENGINE.to_owned(), extraction.claims)], unread })
}

async fn ask(llm: &Llm, window: &Window, job: &Lease) -> Result<(String, Vec<Claim>), JobError> {
    Ok((llm.engine(llm::VERSION), llm::read(&llm.for_job(job.id()), job.user()?, window).await?))
}

/// The operator agreed to send these languages, so nothing else goes, even as context.
fn only(languages: &Languages, window: &Window) -> Window {
    let chosen = |turns: &[Turn]| {
        turns.iter().filter(|turn| languages.contains(detect::language(&turn.content))).cloned().collect()
    };
    Window { earlier: chosen(&window.earlier), turns: chosen(&window.turns), owner: window.owner.clone() }
}
