//! What must hold, and what it means when it does not.

use nightjar_core::text_enum;

text_enum! {
    pub enum Invariant {
        BatchesHaveTheirJobs,
        LanesMove,
        LeasesAreTakenBack,
        ConversationsAreWhole,
        FinishedMeansProcessed,
        EffectsApplyOnce,
        MemoriesQuoteTheirSource,
        RetiredMemoriesHaveASuccessor,
        GraphRestsOnMemories,
        RecordsHaveVectors,
        ErasuresFinish,
    }
}

impl Invariant {
    /// What a breach is, and what to do about it.
    pub fn breach(self) -> &'static str {
        match self {
            Self::BatchesHaveTheirJobs => "A batch has lost or gained a job, so its transcript's status is wrong.",
            Self::LanesMove => "A job is blocked with nothing ahead of it. A repair lets it through.",
            Self::LeasesAreTakenBack => "A job's worker is gone, and no other has taken it. Start one for its queue.",
            Self::ConversationsAreWhole => "A conversation lacks messages that were accepted. Restore a backup.",
            Self::FinishedMeansProcessed => "A record missed a stage, though its batch is done. Reprocess its user.",
            Self::EffectsApplyOnce => "A memory, a fact or a decision is stored twice. Reprocess its user.",
            Self::MemoriesQuoteTheirSource => "A memory quotes no stored message. Reprocess its user.",
            Self::RetiredMemoriesHaveASuccessor => "A memory gave way to one that is gone. Reprocess its user.",
            Self::GraphRestsOnMemories => "A fact's memory or subject is gone. Reprocess its user.",
            Self::RecordsHaveVectors => "A record has no vector, so only keywords find it. A repair embeds it again.",
            Self::ErasuresFinish => "An erased user's rows remain, and no job is to delete them. Retry the dead one.",
        }
    }
}
