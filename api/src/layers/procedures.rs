//! Reading, adding and deleting procedures.

use nightjar_core::{MemoryId, TraitId};
use nightjar_profile::procedures::{NewProcedure, Procedure, learn};
use nightjar_store::{StoreError, TRAITS_READ, UserScope};

use super::profile::Learned;
use crate::{
    access::Writer,
    extract::check_name,
    problem::{Problem, Result},
};

/// The firmest first. With an agent, only those that it may see.
pub(crate) async fn list(user: &UserScope, agent: Option<&str>) -> Result<Vec<Procedure>> {
    let mut procedures = from(&Learned::read(user, agent).await?, user, agent).await?;
    let asked = user.times_asked(procedures.iter().flat_map(|it| it.ids.clone()).collect(), agent).await?;
    for procedure in &mut procedures {
        procedure.set_frequency(procedure.ids.iter().filter_map(|id| asked.get(id)).sum());
    }
    Ok(procedures)
}

/// Their frequencies count only the latest examples.
pub(super) async fn from(learned: &Learned, user: &UserScope, agent: Option<&str>) -> Result<Vec<Procedure>> {
    Ok(learn(&user.instructions(agent).await?, &learned.observations, &learned.model))
}

pub(crate) async fn add(writer: &Writer, new: NewProcedure) -> Result<Procedure> {
    let (sign, agent) = (new.sign()?, new.agent.as_deref());
    agent.map(|agent| check_name("agent", agent)).transpose()?;
    let (tx, id) = (writer.begin().await?, sign.trait_id);
    // One more would push the oldest out of every read.
    if list(&tx, None).await?.len() as i64 >= TRAITS_READ {
        return Err(Problem::conflict(format_args!("there are {TRAITS_READ} procedures already: delete one first")));
    }
    tx.observe_by_hand(sign, agent).await?;
    let added = list(&tx, agent).await?.into_iter().find(|procedure| procedure.ids.contains(&id));
    tx.commit().await?;
    Ok(added.ok_or(StoreError::Missing("procedure"))?)
}

/// Deletes a procedure with the instructions behind it. The messages stay.
pub(crate) async fn delete(writer: &Writer, id: TraitId) -> Result<()> {
    let tx = writer.begin().await?;
    let found = list(&tx, None).await?.into_iter().find(|procedure| procedure.ids.contains(&id));
    let ids = found.ok_or_else(|| Problem::not_found(format_args!("procedure {id}")))?.ids;
    let instructions = tx.memories_by_id(ids.iter().map(|id| MemoryId(id.0)).collect()).await?;
    nightjar_curation::delete(&tx, instructions.iter().map(|memory| memory.id).collect()).await?;
    for id in ids {
        tx.unobserve_trait(id).await?;
    }
    Ok(tx.commit().await?)
}
