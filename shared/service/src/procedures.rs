//! Reading, adding and deleting procedures.

use nightjar_core::{MemoryId, TraitId};
use nightjar_profile::procedures::Origin;
use nightjar_protocol::{List, NewProcedure, Paging, Procedure};
use nightjar_store::{StoreError, UserScope};

use crate::{
    access::{Reader, Writer},
    error::{Error, Result},
    profile::Learned,
};

/// The most procedures that callers may add for one user.
const MAX_SET: usize = 100;
const ALL: i64 = i64::MAX;

impl Reader {
    /// The latest first, and repeated requests last.
    pub async fn procedures(&self, paging: &Paging) -> Result<List<Procedure>> {
        let page = paging.request()?;
        let Some(user) = self.find().await? else { return Ok(List::default()) };
        Ok(List::cut(page, list(&user).await?))
    }
}

impl Writer {
    pub async fn add_procedure(&self, new: NewProcedure) -> Result<Procedure> {
        let writer = self.acting_as(new.agent.as_deref())?;
        let sign = NewProcedure { agent: writer.caller.viewer().agent().map(str::to_owned), ..new }.sign()?;
        let (tx, id) = (writer.begin().await?, sign.trait_id);
        if list(&tx.as_owner()).await?.iter().filter(|procedure| procedure.origin == Origin::Set).count() >= MAX_SET {
            return Err(Error::conflict(format_args!("{MAX_SET} procedures are set already: delete one first")));
        }
        tx.observe_by_hand(sign).await?;
        let added = list(&tx).await?.into_iter().find(|procedure| procedure.ids.contains(&id));
        tx.commit().await?;
        Ok(added.ok_or(StoreError::Missing("procedure"))?)
    }

    /// Deletes a procedure with the instructions behind it. Their sentences are hidden.
    pub async fn delete_procedure(&self, id: TraitId) -> Result<()> {
        let mut tx = self.begin().await?;
        let found = list(&tx).await?.into_iter().find(|procedure| procedure.ids.contains(&id));
        let ids = found.ok_or_else(|| Error::not_found(format_args!("procedure {id}")))?.ids;
        let instructions = tx.memories_by_id(ids.iter().map(|id| MemoryId(id.0)).collect()).await?;
        nightjar_curation::delete(&mut tx, instructions.iter().map(|memory| memory.id).collect()).await?;
        for id in ids {
            tx.unobserve_trait(id).await?;
        }
        Ok(tx.commit().await?)
    }
}

async fn list(user: &UserScope) -> Result<Vec<Procedure>> {
    let mut procedures = Learned::read(user, ALL).await?.procedures(user, ALL).await?;
    let asked = user.times_asked(procedures.iter().flat_map(|it| it.ids.clone()).collect()).await?;
    for procedure in &mut procedures {
        procedure.set_frequency(procedure.ids.iter().filter_map(|id| asked.get(id)).sum());
    }
    Ok(procedures)
}
