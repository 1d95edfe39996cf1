//! Rating turns, and the examples that rated turns give.

use itertools::Itertools;
use nightjar_core::TurnId;
use nightjar_protocol::{AgentTurn, Example, List, Paging, Rating, Wait, check_name};
use nightjar_store::RatedTurn;
use nightjar_transcript::redact;

use super::{definitions::check_length, turns::missing};
use crate::{
    access::{Admin, Writer},
    error::{Error, Result},
};

const MAX_COMMENT_CHARS: usize = 2_000;
const MAX_ENTRIES: usize = 50;

impl Writer {
    /// With `None` it takes the rating back.
    pub async fn rate_turn(&self, id: TurnId, rating: Option<Rating>) -> Result<AgentTurn> {
        let rating = rating.map(checked).transpose()?;
        let tx = self.begin().await?;
        if !tx.turn(id).await?.ok_or_else(|| missing(id))?.status.is_final() {
            return Err(Error::conflict("the turn has not ended"));
        }
        tx.set_rating(id, rating).await?;
        tx.commit().await?;
        self.turn(id, Wait::default()).await
    }
}

impl Admin {
    /// Oldest first.
    pub async fn examples(&self, agent: &str, paging: &Paging) -> Result<List<Example>> {
        check_name("agent", agent)?;
        Ok(List::of(self.tenant.rated_turns(agent, paging.request()?).await?, example))
    }
}

fn checked(rating: Rating) -> Result<Rating> {
    rating.comment.iter().try_for_each(|comment| check_length("comment", comment, MAX_COMMENT_CHARS))?;
    for (field, entries) in [("tools", rating.tools.as_deref().unwrap_or_default()), ("words", &rating.words)] {
        if entries.len() > MAX_ENTRIES {
            return Err(Error::invalid(format_args!("`{field}` may have at most {MAX_ENTRIES} entries")));
        }
        entries.iter().try_for_each(|entry| check_name(field, entry))?;
    }
    Ok(Rating { comment: rating.comment.map(|comment| redact(&comment).into_owned()), ..rating })
}

fn example(RatedTurn { user_name, message, rating, called, .. }: RatedTurn) -> Example {
    let Rating { good, comment, tools, words } = rating;
    let tools = tools.or(good.then(|| called.into_iter().unique().collect()));
    Example { message, user: Some(user_name), tools, words, comment }
}
