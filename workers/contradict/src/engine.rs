//! The two engines behind one interface.

use std::sync::Arc;

use nightjar_llm::Llm;
use nightjar_models::Judge;
use nightjar_queue::JobError;
use nightjar_store::{NewDecision, UserScope};

use crate::{
    Case, JudgedSet, Pair, Verdict, consolidation::llm::is_duplicate, judged_set::CandidateLimits, llm, local,
};

/// What gives pairs their verdicts.
pub(crate) enum Engine<'j> {
    Local(&'j Arc<Judge>),
    Llm(Llm, &'j UserScope),
}

impl Engine<'_> {
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Local(_) => local::ENGINE.to_owned(),
            Self::Llm(llm, _) => llm.engine(llm::VERSION),
        }
    }

    pub(crate) fn limits(&self) -> CandidateLimits {
        match self {
            Self::Local(_) => local::LIMITS,
            Self::Llm(..) => llm::LIMITS,
        }
    }

    /// Whether the known memory of a pair says all that the new one does, in whatever words.
    pub(crate) async fn adds_nothing(&self, pair: Pair<'_>) -> Result<bool, JobError> {
        match self {
            Self::Local(judge) => local::adds_nothing(pair, judge).await,
            Self::Llm(llm, user) => Ok(is_duplicate(llm, user, pair).await?),
        }
    }

    async fn verdicts(&self, pairs: &[Pair<'_>]) -> Result<Vec<Verdict>, JobError> {
        match self {
            Self::Local(judge) => {
                let mut verdicts = Vec::new();
                for &pair in pairs {
                    verdicts.push(local::verdict(pair, judge).await?);
                }
                Ok(verdicts)
            }
            Self::Llm(llm, user) => Ok(llm::verdicts(llm, user, pairs).await?),
        }
    }

    /// Judges new memories in the order in which they were said, each against the judged set as the one before left it.
    pub(crate) async fn judge_all(
        &self,
        judged_set: &mut JudgedSet,
        new: Vec<Case>,
    ) -> Result<Vec<NewDecision>, JobError> {
        let mut decisions = Vec::new();
        for case in new {
            let pairs: Vec<_> = judged_set
                .candidates(&case, self.limits())
                .into_iter()
                .map(|known| Pair { known, new: &case })
                .collect();
            let verdicts = self.verdicts(&pairs).await?;
            let verdicts: Vec<_> = pairs.iter().map(|pair| pair.known.memory.id).zip(verdicts).collect();
            decisions.extend(judged_set.enter(case, &verdicts));
        }
        Ok(decisions)
    }
}
