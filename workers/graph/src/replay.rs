//! Exchanging the facts of memories that are in the graph already, for a reprocessing.

use std::collections::HashMap;

use nightjar_core::{EntityId, MemoryId, TripletId};
use nightjar_store::{Fact, GraphAddition, Result, UserTx};
use uuid::Uuid;

/// A memory whose facts come out the same keeps them, and with them the entities that a person may have merged or split.
pub(crate) async fn replace_in_graph(tx: &UserTx, memories: Vec<MemoryId>, mut addition: GraphAddition) -> Result<()> {
    let (old, new) = (shapes(tx.facts_of(memories.clone()).await?), shapes(addition.facts.clone()));
    let (same, changed): (Vec<_>, Vec<_>) =
        memories.into_iter().partition(|id| old.contains_key(id) && old.get(id) == new.get(id));
    addition.facts.retain(|fact| !same.contains(&fact.memory_id));
    addition.mentions.retain(|(_, memory)| !same.contains(memory));

    // Aliases are pruned last, so that an entity which is still mentioned keeps its id.
    let mut touched = tx.unlink_from_graph(changed).await?;
    touched.extend(addition.aliases.iter().map(|alias| alias.entity_id));
    tx.extend_graph(addition).await?;
    tx.prune_entities(touched).await
}

/// Each memory's facts, without their ids or those of their entities.
fn shapes(mut facts: Vec<Fact>) -> HashMap<MemoryId, Vec<Fact>> {
    facts.sort_by_key(|fact| fact.part);
    let mut shapes: HashMap<_, Vec<_>> = HashMap::new();
    for fact in facts {
        let shape = Fact { id: TripletId(Uuid::nil()), subject_id: EntityId(Uuid::nil()), object_id: None, ..fact };
        shapes.entry(shape.memory_id).or_default().push(shape);
    }
    shapes
}
