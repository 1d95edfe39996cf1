//! Reading, adding and deleting procedures.

use nightjar_core::{MemoryId, TraitId};
use nightjar_profile::procedures::{NewProcedure, Origin, Procedure, learn};
use nightjar_store::{StoreError, UserScope};

use super::profile::Learned;
use crate::{
    access::Writer,
    problem::{Problem, Result},
};

/// The most procedures that callers may add for one user.
const MAX_SET: usize = 100;
const ALL: i64 = i64::MAX;

/// The firmest first.
pub(crate) async fn list(user: &UserScope) -> Result<Vec<Procedure>> {
    let mut procedures = from(&Learned::read(user, ALL).await?, user, ALL).await?;
    let asked = user.times_asked(procedures.iter().flat_map(|it| it.ids.clone()).collect()).await?;
    for procedure in &mut procedures {
        procedure.set_frequency(procedure.ids.iter().filter_map(|id| asked.get(id)).sum());
    }
    Ok(procedures)
}

/// Their frequencies count only the latest examples.
pub(super) async fn from(learned: &Learned, user: &UserScope, most: i64) -> Result<Vec<Procedure>> {
    Ok(learn(&user.instructions(most).await?, &learned.observations, &learned.model))
}

pub(crate) async fn add(writer: Writer, new: NewProcedure) -> Result<Procedure> {
    let writer = writer.acting_as(new.agent.as_deref())?;
    let sign = NewProcedure { agent: writer.caller.viewer().agent().map(str::to_owned), ..new }.sign()?;
    let (tx, id) = (writer.begin().await?, sign.trait_id);
    if list(&tx.as_owner()).await?.iter().filter(|procedure| procedure.origin == Origin::Set).count() >= MAX_SET {
        return Err(Problem::conflict(format_args!("{MAX_SET} procedures are set already: delete one first")));
    }
    tx.observe_by_hand(sign).await?;
    let added = list(&tx).await?.into_iter().find(|procedure| procedure.ids.contains(&id));
    tx.commit().await?;
    Ok(added.ok_or(StoreError::Missing("procedure"))?)
}

/// Deletes a procedure with the instructions behind it. Their sentences are hidden.
pub(crate) async fn delete(writer: &Writer, id: TraitId) -> Result<()> {
    let mut tx = writer.begin().await?;
    let found = list(&tx).await?.into_iter().find(|procedure| procedure.ids.contains(&id));
    let ids = found.ok_or_else(|| Problem::not_found(format_args!("procedure {id}")))?.ids;
    let instructions = tx.memories_by_id(ids.iter().map(|id| MemoryId(id.0)).collect()).await?;
    nightjar_curation::delete(&mut tx, instructions.iter().map(|memory| memory.id).collect()).await?;
    for id in ids {
        tx.unobserve_trait(id).await?;
    }
    Ok(tx.commit().await?)
}
