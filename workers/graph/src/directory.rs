//! Decides which entity each mention is. In doubt it makes a new one, as a merge is easier to do than to undo.

use std::collections::{BTreeSet, HashMap};

use nightjar_core::{AliasId, EntityId, EntityKind, MemoryId, Mention, TripletId};
use nightjar_store::{Alias, AliasForm, Fact, FactForm, GraphAddition, Memory};

use crate::{
    Edge,
    lexicon::{self, NOUNS},
    naming::{self, Naming},
    predicate,
};

/// The entities that one batch could be about.
#[derive(Debug, Default)]
pub struct Directory {
    aliases: Vec<Alias>,
    /// How many of `aliases` were stored before this batch.
    stored: usize,
    by_key: HashMap<String, Vec<usize>>,
    by_entity: HashMap<EntityId, Vec<usize>>,
    /// The entities that this batch has mentioned, the latest last.
    recent: Vec<EntityId>,
    mentions: BTreeSet<(AliasId, MemoryId)>,
    facts: Vec<Fact>,
}

/// What a mention is to its holder.
struct Role {
    naming: Naming,
    holder: EntityId,
}

impl Directory {
    pub fn new(stored: Vec<Alias>) -> Self {
        let mut directory = Self { stored: stored.len(), ..Self::default() };
        for alias in stored {
            directory.add(alias);
        }
        directory
    }

    /// Takes in the next memory, in the order in which they were said.
    pub fn enter(&mut self, memory: &Memory, edges: &[Edge]) {
        for (edge, part) in edges.iter().zip(0..) {
            let fact = self.fact(memory.id, part, edge);
            self.facts.push(fact);
        }
        for mention in memory.reading.mentions.iter().filter(|mention| mention.kind != EntityKind::Value) {
            self.resolve(mention, memory.id);
        }
    }

    pub fn into_addition(mut self) -> GraphAddition {
        let aliases = self.aliases.split_off(self.stored);
        GraphAddition { aliases, mentions: self.mentions.into_iter().collect(), facts: self.facts }
    }

    fn fact(&mut self, memory_id: MemoryId, part: i32, edge: &Edge) -> Fact {
        let statement = &edge.statement;
        let subject_id = self.resolve(&statement.subject, memory_id);
        let is_name = edge.form == FactForm::Attribute && matches!(statement.verb.as_str(), "name" | "nickname");
        let object_id = match &statement.object {
            Some(name) if is_name => {
                if name.proper && !statement.negated {
                    self.call(subject_id, Naming::proper(&name.name), None, statement.subject.kind, memory_id);
                }
                None
            }
            Some(object) if object.kind != EntityKind::Value => Some(self.resolve(object, memory_id)),
            _ => None,
        };
        let object = statement.object.clone().unwrap_or_default();
        Fact {
            id: TripletId::generate(),
            memory_id,
            part,
            form: edge.form,
            subject_id,
            definite: is_definite(&statement.subject),
            relation: statement.verb.clone(),
            predicate: predicate::of(edge),
            object: naming::clipped(&object.name),
            object_id,
            object_kind: object.kind,
            named: object.proper,
            owned: object.possession.is_some(),
            quantity: object.quantity,
            tense: statement.tense,
            negated: statement.negated,
            change: statement.change,
            qualifiers: statement.qualifiers.clone(),
        }
    }

    fn resolve(&mut self, mention: &Mention, memory: MemoryId) -> EntityId {
        let holder = mention.possession.as_ref().map(|possession| self.resolve(&possession.holder, memory));
        let role = Naming::role(mention).zip(holder).map(|(naming, holder)| Role { naming, holder });
        let own = Naming::own(mention);
        let found = match (&own, &role) {
            (Some(own), _) if own.form == AliasForm::Owner => {
                self.under(own).next().or_else(|| self.by_name(mention, None).filter(|_| mention.proper))
            }
            (Some(own), _) if own.form == AliasForm::Noun => self.choose(self.under(own).collect(), |_| true),
            (Some(_), role) => self.by_name(mention, role.as_ref()).or_else(|| self.nameless_in(role.as_ref()?)),
            (None, role) => role.as_ref().and_then(|role| self.by_role(role)),
        };
        let entity = found.unwrap_or_else(EntityId::generate);
        if let Some(own) = own {
            self.call(entity, own, None, mention.kind, memory);
        }
        if let Some(Role { naming, holder }) = role {
            self.call(entity, naming, Some(holder), mention.kind, memory);
        }
        self.recent.retain(|&other| other != entity);
        self.recent.push(entity);
        entity
    }

    fn by_name(&self, mention: &Mention, role: Option<&Role>) -> Option<EntityId> {
        let words = naming::name_words(&mention.name);
        let naming = Naming::proper(&mention.name);
        let owner = self.aliases_at(self.by_key.get("")).filter(|alias| alias.form == AliasForm::Owner);
        let possible = self.under(&naming).chain(owner.map(|alias| alias.entity_id));
        let possible: Vec<_> = possible.filter(|&entity| self.could_be(entity, mention, role)).collect();
        let is_called = |entity, test: &dyn Fn(&[String]) -> bool| self.names(entity).any(|name| test(&name));

        let has_role = |entity| role.is_some_and(|role| self.roles(entity).any(|alias| agrees(alias, role)));
        let is_person = |entity| self.aliases_of(entity).any(|alias| alias.kind == EntityKind::Person);
        let fits = |entity| {
            let shortens = words.len() == 1 && is_person(entity) && is_called(entity, &|name| name[0] == words[0]);
            // A surname joins a first name only when something else shows that they are one person.
            let lengthens = || {
                (has_role(entity) || self.is_owner(entity))
                    && is_called(entity, &|name| name == &words[..1])
                    && !is_called(entity, &|name| name.len() > 1)
            };
            is_called(entity, &|name| name == words) || shortens || lengthens()
        };
        let (in_role, others): (Vec<_>, Vec<_>) =
            possible.into_iter().filter(|&entity| fits(entity)).partition(|&entity| has_role(entity));
        let is_plain = |entity| self.roles(entity).next().is_none() && self.names(entity).all(|name| name == words);
        self.choose(if in_role.is_empty() { others } else { in_role }, is_plain)
    }

    /// Whether nothing that is known of an entity rules out its being the one mentioned.
    fn could_be(&self, entity: EntityId, mention: &Mention, role: Option<&Role>) -> bool {
        let is_place = |kind| matches!(kind, EntityKind::Place | EntityKind::Organization);
        let is_alive = |kind| matches!(kind, EntityKind::Person | EntityKind::Animal);
        let clashes = |kind| (is_place(kind) && is_alive(mention.kind)) || (is_alive(kind) && is_place(mention.kind));
        if self.aliases_of(entity).all(|alias| clashes(alias.kind)) {
            return false;
        }
        let Some(role) = role.filter(|_| lexicon::is_alive(mention)) else { return true };
        // A pet goes by many nouns, so only its holder tells two of one name apart.
        let is_same_pet = |alias: &Alias| {
            alias.holder_id == Some(role.holder) && alias.kind == mention.kind && mention.kind == EntityKind::Animal
        };
        entity != role.holder
            && (self.roles(entity).next().is_none()
                || self.roles(entity).any(|alias| agrees(alias, role) || is_same_pet(alias)))
    }

    fn by_role(&self, role: &Role) -> Option<EntityId> {
        let mut holders: Vec<_> = self.in_role(role).collect();
        if NOUNS.has("anyone", &role.naming.key) {
            holders.retain(|&entity| self.is_nameless(entity));
        }
        self.choose(holders, |entity| self.is_nameless(entity))
    }

    /// "My sister" turns out to be Ana.
    fn nameless_in(&self, role: &Role) -> Option<EntityId> {
        let mut known = self.in_role(role).filter(|_| !NOUNS.has("anyone", &role.naming.key));
        let first = known.next()?;
        (self.is_nameless(first) && known.all(|other| other == first)).then_some(first)
    }

    /// The only candidate, else the one that this batch mentioned last, else the first that stands for any of them.
    fn choose(&self, candidates: Vec<EntityId>, is_generic: impl Fn(EntityId) -> bool) -> Option<EntityId> {
        let first = *candidates.first()?;
        if candidates.iter().all(|&other| other == first) {
            return Some(first);
        }
        let latest = self.recent.iter().rev().find(|entity| candidates.contains(entity));
        latest.copied().or_else(|| candidates.into_iter().find(|&entity| is_generic(entity)))
    }

    /// Notes that a memory calls an entity this.
    fn call(
        &mut self,
        entity_id: EntityId,
        naming: Naming,
        holder_id: Option<EntityId>,
        kind: EntityKind,
        by: MemoryId,
    ) {
        let Naming { form, name, key, rank } = naming;
        let is_same = |alias: &&Alias| {
            (alias.form, &alias.name, alias.holder_id) == (form, &name, holder_id)
                && (alias.kind == kind || kind == EntityKind::Thing)
        };
        let known = self.aliases_of(entity_id).find(is_same).map(|alias| alias.id);
        let id = known.unwrap_or_else(AliasId::generate);
        if known.is_none() {
            self.add(Alias { id, entity_id, form, name, key, holder_id, kind, rank });
        }
        self.mentions.insert((id, by));
    }

    fn add(&mut self, alias: Alias) {
        self.by_key.entry(alias.key.clone()).or_default().push(self.aliases.len());
        self.by_entity.entry(alias.entity_id).or_default().push(self.aliases.len());
        self.aliases.push(alias);
    }

    fn under(&self, naming: &Naming) -> impl Iterator<Item = EntityId> {
        let aliases = self.aliases_at(self.by_key.get(&naming.key));
        aliases.filter(|alias| alias.form == naming.form).map(|alias| alias.entity_id)
    }

    fn in_role(&self, role: &Role) -> impl Iterator<Item = EntityId> {
        let aliases = self.aliases_at(self.by_key.get(&role.naming.key));
        aliases.filter(|alias| alias.holder_id == Some(role.holder)).map(|alias| alias.entity_id)
    }

    fn aliases_at<'d>(&'d self, places: Option<&'d Vec<usize>>) -> impl Iterator<Item = &'d Alias> {
        places.into_iter().flatten().map(|&at| &self.aliases[at])
    }

    fn aliases_of(&self, entity: EntityId) -> impl Iterator<Item = &Alias> {
        self.aliases_at(self.by_entity.get(&entity))
    }

    fn names(&self, entity: EntityId) -> impl Iterator<Item = Vec<String>> {
        let names = self.aliases_of(entity).filter(|alias| matches!(alias.form, AliasForm::Name | AliasForm::Owner));
        names.map(|alias| naming::name_words(&alias.name))
    }

    fn roles(&self, entity: EntityId) -> impl Iterator<Item = &Alias> {
        self.aliases_of(entity).filter(|alias| alias.form == AliasForm::Role)
    }

    fn is_nameless(&self, entity: EntityId) -> bool {
        self.names(entity).next().is_none()
    }

    fn is_owner(&self, entity: EntityId) -> bool {
        self.aliases_of(entity).any(|alias| alias.form == AliasForm::Owner)
    }
}

fn agrees(alias: &Alias, role: &Role) -> bool {
    alias.holder_id == Some(role.holder) && lexicon::roles_agree(&alias.key, &role.naming.key)
}

fn is_definite(mention: &Mention) -> bool {
    let is_held = mention.possession.as_ref().is_some_and(|possession| {
        is_definite(&possession.holder) && !NOUNS.has("anyone", &lexicon::noun_key(&lexicon::head(&possession.role)))
    });
    mention.proper || mention.is_owner || is_held
}
