//! The LLM engine. It starts from the local engine's edges, and has the model name each relation and type each thing.
//!
//! The model cannot add or rename a mention, so the graph still holds no name that its memory does not.

use nightjar_core::{EntityKind, Mention, Statement, Tense};
use nightjar_llm::{Llm, LlmError, Prompt, clip, runs};
use nightjar_store::{FactForm, Memory, UserScope};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{Edge, local};

const PROMPT: Prompt =
    Prompt { name: "graph", instructions: include_str!("prompt.md"), schema: include_str!("schema.json") };

const RUN_BYTES: usize = 5_000;
const SENTENCE_BYTES: usize = 500;
const PHRASE_BYTES: usize = 120;
const MAX_RELATION_BYTES: usize = 48;

#[derive(Serialize)]
struct Link<'m> {
    id: usize,
    sentence: &'m str,
    subject: &'m str,
    relation: &'m str,
    object: &'m str,
    negated: bool,
}

#[derive(Deserialize)]
struct Reviews {
    links: Vec<Review>,
}

#[derive(Deserialize)]
struct Review {
    id: usize,
    relation: String,
    #[serde(default)]
    effect: Effect,
    #[serde(default)]
    subject_kind: EntityKind,
    #[serde(default)]
    object_kind: EntityKind,
}

/// What the sentence does to the relation.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Effect {
    #[default]
    States,
    Begins,
    Ends,
}

/// The edges of each memory.
pub(crate) async fn edges(llm: &Llm, user: &UserScope, memories: &[Memory]) -> Result<Vec<Vec<Edge>>, LlmError> {
    let mut edges: Vec<_> = memories.iter().map(local::edges).collect();
    let open = memories.iter().zip(&edges).flat_map(|(memory, edges)| edges.iter().map(move |edge| (memory, edge)));
    let links: Vec<_> = open.filter(|(_, edge)| is_open(edge)).enumerate().map(link).collect();
    let mut reviews = Vec::new();
    for run in runs(&links, RUN_BYTES) {
        reviews.extend(llm.ask(user, &PROMPT, &json!({"links": run}), |reply| one_each(reply, run)).await?);
    }
    for (edge, review) in edges.iter_mut().flatten().filter(|edge| is_open(edge)).zip(reviews) {
        edge.statement = review.applied_to(edge.statement.clone());
    }
    Ok(edges)
}

/// Attributes and ties follow from grammar alone.
fn is_open(edge: &Edge) -> bool {
    edge.form == FactForm::Verb && edge.statement.object.is_some()
}

fn link<'m>((id, (memory, edge)): (usize, (&'m Memory, &'m Edge))) -> Link<'m> {
    let Statement { subject, verb, object, negated, .. } = &edge.statement;
    Link {
        id,
        sentence: clip(&memory.content, SENTENCE_BYTES),
        subject: clip(&subject.name, PHRASE_BYTES),
        relation: clip(verb, PHRASE_BYTES),
        object: object.as_ref().map_or("", |object| clip(&object.name, PHRASE_BYTES)),
        negated: *negated,
    }
}

/// A sound review of each link, in their order.
fn one_each(Reviews { links: mut reviews }: Reviews, links: &[Link]) -> Result<Vec<Review>, String> {
    let review_of = |link: &Link| {
        let at = reviews.iter().position(|review| review.id == link.id);
        let mut review = reviews.swap_remove(at.ok_or_else(|| format!("the link with id {} is missing", link.id))?);
        review.relation = review.relation.split_whitespace().collect::<Vec<_>>().join("_").to_lowercase();
        let is_name = review.relation.len() <= MAX_RELATION_BYTES
            && review.relation.split('_').all(|word| !word.is_empty() && word.chars().all(char::is_alphanumeric));
        if !is_name && review.relation != link.relation {
            return Err(format!("the relation of link {} must be a short verb phrase, such as live_in", link.id));
        }
        Ok(review)
    };
    links.iter().map(review_of).collect()
}

impl Review {
    fn applied_to(self, mut statement: Statement) -> Statement {
        give_kind(&mut statement.subject, self.subject_kind);
        statement.object.iter_mut().for_each(|object| give_kind(object, self.object_kind));
        // A negated or future event changes no state.
        let has_happened = matches!(statement.tense, Tense::Past | Tense::Present) && !statement.negated;
        match self.effect {
            Effect::States => Statement { verb: self.relation, ..statement },
            effect if has_happened => local::relation::outcome(statement, &self.relation, effect == Effect::Begins),
            Effect::Begins | Effect::Ends => statement,
        }
    }
}

/// The model only fills in a kind that extraction left open.
fn give_kind(mention: &mut Mention, kind: EntityKind) {
    if mention.kind == EntityKind::Thing {
        mention.kind = kind;
    }
}

#[cfg(test)]
mod tests {
    use nightjar_core::Change;

    use super::*;

    fn review(relation: &str, id: usize) -> Result<Review, String> {
        let link = Link { id: 0, sentence: "", subject: "", relation: "sign_with", object: "", negated: false };
        let reply =
            json!({"links": [{"id": id, "relation": relation, "effect": "begins", "object_kind": "organization"}]});
        one_each(serde_json::from_value(reply).unwrap(), &[link]).map(|mut reviews| reviews.remove(0))
    }

    fn signing(tense: &str) -> Statement {
        let statement = json!({"subject": {}, "verb": "sign_with", "object": {"name": "Globex"}, "tense": tense});
        review("Work at", 0).unwrap().applied_to(serde_json::from_value(statement).unwrap())
    }

    #[test]
    fn an_event_becomes_the_state_that_it_began_but_a_plan_does_not() {
        let Statement { verb, tense, change, object, .. } = signing("past");
        assert_eq!((&*verb, tense, change), ("work_at", Tense::Present, Some(Change::Now)));
        assert_eq!(object.unwrap().kind, EntityKind::Organization);
        assert_eq!(signing("future").verb, "sign_with");
    }

    #[test]
    fn a_missing_link_or_a_relation_that_is_no_name_is_objected_to() {
        assert!(review("work_at", 1).is_err_and(|objection| objection.contains("id 0 is missing")));
        for relation in ["", "_", "work at; drop", &"a".repeat(100)] {
            assert!(review(relation, 0).is_err(), "{relation}");
        }
    }
}
