//! Which engine reads which message.

use std::sync::Arc;

use nightjar_core::{BatchId, Claim, Turn, Window};
use nightjar_language::detect;
use nightjar_llm::{Languages, Llm, Llms, Stage};
use nightjar_queue::{JobError, Lease, blocking};
use nightjar_store::Counts;

use crate::{llm, local::Reader};

/// Stored with each memory. Raise the version when the weights or the rules change what a message gives.
const LOCAL_ENGINE: &str = "local/4";

/// What the operator chose.
pub(crate) enum Engine {
    Local,
    Llm(Llm),
    /// The local engine, and the LLM for some of the languages that it cannot read.
    Both(Llm, Languages),
}

/// What was read out of a window.
#[derive(Default)]
pub(crate) struct EngineOutput {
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
        batch: BatchId,
        parts: &[Window],
        job: &Lease,
    ) -> Result<EngineOutput, JobError> {
        let mut whole = EngineOutput::default();
        for part in parts {
            let EngineOutput { claims, unread } = self.read(reader, batch, part, job).await?;
            whole.claims.extend(claims);
            for (language, count) in unread.0 {
                *whole.unread.0.entry(language).or_default() += count;
            }
        }
        Ok(whole)
    }

    async fn read(
        &self,
        reader: &Arc<Reader>,
        batch: BatchId,
        window: &Window,
        job: &Lease,
    ) -> Result<EngineOutput, JobError> {
        match self {
            Self::Local => read_locally(reader, window).await,
            Self::Llm(llm) => {
                Ok(EngineOutput { claims: vec![ask(llm, batch, window, job).await?], ..EngineOutput::default() })
            }
            Self::Both(llm, languages) => {
                let mut output = read_locally(reader, window).await?;
                output.unread.0.retain(|code, _| !code.parse().is_ok_and(|language| languages.contains(language)));
                output.claims.push(ask(llm, batch, &only(languages, window), job).await?);
                Ok(output)
            }
        }
    }
}

async fn read_locally(reader: &Arc<Reader>, window: &Window) -> Result<EngineOutput, JobError> {
    let (reader, window) = (reader.clone(), window.clone());
    let extraction = blocking(move || reader.read(&window)).await??;
    let mut unread = Counts::default();
    for (_, language) in extraction.unread {
        *unread.0.entry(language.code().to_owned()).or_default() += 1;
    }
    Ok(EngineOutput { claims: vec![(LOCAL_ENGINE.to_owned(), extraction.claims)], unread })
}

async fn ask(llm: &Llm, batch: BatchId, window: &Window, job: &Lease) -> Result<(String, Vec<Claim>), JobError> {
    let user = job.user()?;
    let settings = user.extraction_settings(batch).await?;
    Ok((llm.engine(llm::VERSION), llm::read(&llm.for_job(job.id()), user, window, &settings).await?))
}

/// The operator agreed to send these languages, so nothing else goes, even as context.
fn only(languages: &Languages, window: &Window) -> Window {
    let chosen = |turns: &[Turn]| {
        turns.iter().filter(|turn| languages.contains(detect::language(&turn.content))).cloned().collect()
    };
    Window { earlier: chosen(&window.earlier), turns: chosen(&window.turns), owner: window.owner.clone() }
}
