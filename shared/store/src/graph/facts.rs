//! Writing the graph: the names that memories use, and the facts that they state.

use nightjar_core::{AliasId, Change, EntityId, EntityKind, MemoryId, Tense, TripletId, text_enum};
use sea_orm::FromQueryResult;
use serde::Serialize;
use serde_json::json;

use crate::{Db, Result, UserScope, UserTx, sql};

text_enum! {
    pub enum AliasForm {
        /// The person who owns the memories, with a name or without.
        Owner,
        /// `Ana`, `Lisbon`.
        Name,
        /// `Maya's sister`.
        Role,
        /// `sushi`.
        Noun,
    }
}

/// One way in which memories refer to an entity.
#[derive(Debug, Clone, PartialEq, Serialize, FromQueryResult)]
pub struct Alias {
    pub id: AliasId,
    pub entity_id: EntityId,
    pub form: AliasForm,
    pub name: String,
    /// What a later mention looks it up by.
    pub key: String,
    pub holder_id: Option<EntityId>,
    pub kind: EntityKind,
    /// The alias with the highest rank names the entity.
    pub rank: i32,
}

text_enum! {
    pub enum FactForm {
        /// The relation is a verb: `live_in`.
        Verb,
        /// The relation is a noun whose value the memory gives: `favourite_colour`.
        Attribute,
        /// The relation is a role that the memory takes for granted: `sister` in "my sister Ana lives in Oslo".
        Tie,
    }
}

/// A normalised statement. One that has an object is shown as a triplet.
#[derive(Debug, Clone, PartialEq, Serialize, FromQueryResult)]
pub struct Fact {
    pub id: TripletId,
    pub memory_id: MemoryId,
    pub part: i32,
    pub form: FactForm,
    pub subject_id: EntityId,
    /// Whether the subject is one known individual, which "a friend" is not.
    pub definite: bool,
    /// The same whatever the tense or polarity: `live_in`.
    pub relation: String,
    /// The relation as it is shown: `lives_in`, `no_longer_lives_in`.
    pub predicate: String,
    /// As said, without its quantity. Empty for a verb with no object.
    pub object: String,
    pub object_id: Option<EntityId>,
    pub object_kind: EntityKind,
    /// Whether the object is a proper name.
    pub named: bool,
    /// Whether the object is said to be someone's.
    pub owned: bool,
    pub quantity: Option<String>,
    pub tense: Tense,
    pub negated: bool,
    pub change: Option<Change>,
    pub qualifiers: Vec<String>,
}

/// What some memories add to the graph.
#[derive(Debug, Default)]
pub struct GraphAddition {
    pub aliases: Vec<Alias>,
    pub mentions: Vec<(AliasId, MemoryId)>,
    pub facts: Vec<Fact>,
}

impl UserScope {
    /// Every alias of each entity that has one under these keys, in an order that is the same on every run.
    pub async fn aliases_under(&self, keys: Vec<String>) -> Result<Vec<Alias>> {
        self.query(sql!(
            "SELECT * FROM entity_aliases
             WHERE entity_id = ANY(ARRAY(
                 SELECT entity_id FROM entity_aliases WHERE user_id = $user AND key = ANY({keys})
             ))
             ORDER BY seq, name, form, kind"
        ))
        .await
    }

    pub async fn facts_of(&self, memories: Vec<MemoryId>) -> Result<Vec<Fact>> {
        self.query(sql!("SELECT * FROM facts WHERE user_id = $user AND memory_id = ANY({memories}) ORDER BY part"))
            .await
    }
}

impl UserTx {
    pub async fn extend_graph(&self, addition: GraphAddition) -> Result<()> {
        if addition.mentions.is_empty() {
            return Ok(());
        }
        let (used, memories): (Vec<_>, Vec<_>) = addition.mentions.into_iter().unzip();
        self.execute(sql!(
            "WITH alias AS (
                 INSERT INTO entity_aliases (id, user_id, entity_id, form, name, key, holder_id, kind, rank, seq)
                 SELECT id, $user, entity_id, form, name, key, holder_id, kind, rank, $seq
                 FROM jsonb_populate_recordset(NULL::entity_aliases, {json!(addition.aliases)})
             ), mention AS (
                 INSERT INTO entity_mentions (user_id, alias_id, memory_id)
                 SELECT $user, * FROM unnest({used}::uuid[], {memories}::uuid[]) ON CONFLICT DO NOTHING
             )
             INSERT INTO facts (id, user_id, memory_id, part, form, subject_id, definite, relation, predicate, object,
                                object_id, object_kind, named, owned, quantity, tense, negated, change, qualifiers, seq)
             SELECT id, $user, memory_id, part, form, subject_id, definite, relation, predicate, object,
                    object_id, object_kind, named, owned, quantity, tense, negated, change, qualifiers, $seq
             FROM jsonb_populate_recordset(NULL::facts, {json!(addition.facts)})"
        ))
        .await?;
        self.refresh_entities(addition.aliases.iter().map(|alias| alias.entity_id).collect()).await
    }

    /// Takes memories out of the graph, with the aliases and entities that only they used.
    pub async fn remove_from_graph(&self, memories: Vec<MemoryId>) -> Result<()> {
        self.prune_entities(self.unlink_from_graph(memories).await?).await
    }

    /// Deletes the memories' facts and mentions, and gives the entities that they mentioned.
    pub async fn unlink_from_graph(&self, memories: Vec<MemoryId>) -> Result<Vec<EntityId>> {
        self.values(sql!(
            "WITH fact AS (DELETE FROM facts WHERE user_id = $user AND memory_id = ANY({memories})),
                      mention AS (
                          DELETE FROM entity_mentions WHERE user_id = $user AND memory_id = ANY({memories})
                          RETURNING alias_id
                      )
                 SELECT DISTINCT entity_id FROM entity_aliases WHERE id IN (SELECT alias_id FROM mention)"
        ))
        .await
    }

    /// Drops those of these entities' aliases that no memory uses, and each entity that is left with none.
    pub async fn prune_entities(&self, entities: Vec<EntityId>) -> Result<()> {
        self.execute(sql!(
            "DELETE FROM entity_aliases alias WHERE user_id = $user AND entity_id = ANY({entities})
             AND NOT EXISTS (SELECT FROM entity_mentions WHERE user_id = $user AND alias_id = alias.id)"
        ))
        .await?;
        self.execute(sql!(
            "DELETE FROM entities entity WHERE user_id = $user AND id = ANY({entities})
             AND NOT EXISTS (SELECT FROM entity_aliases WHERE entity_id = entity.id)"
        ))
        .await?;
        self.refresh_entities(entities).await
    }

    /// Derives each entity's row from its aliases.
    async fn refresh_entities(&self, entities: Vec<EntityId>) -> Result<()> {
        if entities.is_empty() {
            return Ok(());
        }
        self.execute(sql!(
            "INSERT INTO entities (id, user_id, name, kind, proper, is_owner, seq)
             SELECT entity_id, $user, (array_agg(name ORDER BY rank DESC, seq, name))[1],
                    (array_agg(kind ORDER BY kind = 'thing', holder_id IS NULL, rank DESC, seq, kind))[1],
                    bool_or(form IN ('name', 'owner')), bool_or(form = 'owner'), $seq
             FROM entity_aliases WHERE user_id = $user AND entity_id = ANY({entities}) GROUP BY entity_id
             ON CONFLICT (id) DO UPDATE SET (name, kind, proper, is_owner, insight_seq, seq) =
                 (excluded.name, excluded.kind, excluded.proper, excluded.is_owner, NULL, excluded.seq)"
        ))
        .await
    }
}
