//! How far compaction has folded each conversation.

use nightjar_core::{ConversationId, MessageId};
use sea_orm::FromQueryResult;

use crate::{Db, Result, UserScope, UserTx, sql};

#[derive(Debug, Clone, PartialEq, Eq, FromQueryResult)]
pub struct Fold {
    pub conversation_id: ConversationId,
    /// Messages before this position are folded.
    pub folded: i32,
    pub max_words: i32,
    /// Messages before this position have been reviewed: those worth summarising are in `kept`, and any `prose` covers
    /// them.
    pub settled: i32,
    pub kept: Vec<MessageId>,
    /// An LLM's wording.
    pub prose: Option<String>,
    /// The agent to whom `prose` is private.
    pub agent: Option<String>,
}

impl Fold {
    pub fn unfolded(conversation_id: ConversationId) -> Self {
        Self { conversation_id, folded: 0, max_words: 0, settled: 0, kept: Vec::new(), prose: None, agent: None }
    }

    /// How long its rolling summary may be.
    pub fn word_limit(&self) -> usize {
        self.max_words.unsigned_abs() as usize
    }
}

impl UserScope {
    /// `None` if the conversation has never been compacted.
    pub async fn fold(&self, conversation: ConversationId) -> Result<Option<Fold>> {
        self.query_opt(sql!("SELECT * FROM folds WHERE user_id = $user AND conversation_id = {conversation}")).await
    }
}

impl UserTx {
    /// Stores how far a conversation is folded. Nothing is ever unfolded.
    pub async fn move_fold(&self, fold: &Fold) -> Result<()> {
        let &Fold { conversation_id, folded, max_words, .. } = fold;
        self.execute(sql!(
            "INSERT INTO folds (conversation_id, user_id, folded, max_words)
             VALUES ({conversation_id}, $user, {folded}, {max_words})
             ON CONFLICT (conversation_id) DO UPDATE
             SET folded = greatest(folds.folded, excluded.folded), max_words = excluded.max_words"
        ))
        .await
    }

    /// Stores which of its messages were kept, and any LLM's summary of them.
    pub async fn settle_fold(&self, fold: Fold) -> Result<()> {
        let Fold { conversation_id, settled, kept, prose, agent, .. } = fold;
        self.execute(sql!(
            "UPDATE folds SET settled = {settled}, kept = {kept}, prose = {prose}, agent = {agent}
             WHERE user_id = $user AND conversation_id = {conversation_id}"
        ))
        .await
    }
}
