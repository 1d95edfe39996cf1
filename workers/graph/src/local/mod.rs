//! The local engine: normalises statements by rule.

mod attribute;
pub(crate) mod relation;

use nightjar_core::{EntityKind, Kind, Mention, Statement, Tense};
use nightjar_language::{terms, words::base_of};
use nightjar_store::{FactForm, Memory};

use crate::{
    Edge, lexicon,
    naming::{self, Naming},
};

/// A move or a new job from longer ago than this is history, and tells little of the present.
const RECENT_DAYS: i64 = 400;

/// The edges of one memory: those that it states, then the ties that it takes for granted.
pub fn edges(memory: &Memory) -> Vec<Edge> {
    let is_recent = memory.occurred().is_none_or(|span| (memory.day - span.start).num_days() <= RECENT_DAYS);
    let occasion = relation::Occasion { is_recent, is_ahead: memory.kind == Kind::Plan };
    let mut edges: Vec<Edge> = Vec::new();
    let almost = almost_done(&memory.content);
    for statement in &memory.reading.statements {
        let verb = joined(&statement.verb);
        let negated = statement.negated || almost.as_deref() == verb.split('_').next();
        let statement = Statement { verb, negated, ..statement.clone() };
        let granted = || granted(&statement).filter(|_| !edges.is_empty());
        let edge = attribute::edge(&statement).or_else(granted).unwrap_or_else(|| Edge {
            form: FactForm::Verb,
            statement: relation::normalised(statement, edges.last().map(|edge| &edge.statement), occasion),
        });
        add(&mut edges, edge);
    }

    let subjects = edges.iter().map(|edge| &edge.statement.subject).flat_map(naming::with_holders);
    let others = edges.iter().flat_map(|edge| &edge.statement.object).chain(&memory.reading.mentions);
    let others = others.flat_map(naming::with_holders).filter(|mention| lexicon::is_alive(mention));
    let ties: Vec<_> = subjects.chain(others).filter_map(tie).collect();
    for tie in ties {
        add(&mut edges, tie);
    }
    edges
}

fn joined(phrase: &str) -> String {
    naming::clipped(&phrase.split_whitespace().collect::<Vec<_>>().join("_").to_lowercase())
}

/// The verb in "almost moved", which tells of what did not happen.
fn almost_done(content: &str) -> Option<String> {
    let words = terms::words(content);
    words.windows(2).find(|pair| matches!(pair[0].as_str(), "almost" | "nearly")).map(|pair| base_of(&pair[1]))
}

/// Adds an edge, unless the memory has made the same link already.
fn add(edges: &mut Vec<Edge>, edge: Edge) {
    let object = |edge: &Edge| {
        edge.statement.object.as_ref().map(|object| (object.name.to_lowercase(), object.quantity.clone()))
    };
    let is_had = |edge: &Edge| edge.form != FactForm::Verb || edge.statement.verb == "have";
    let is_post = |known: &Edge| {
        let role = edge.statement.object.as_ref().filter(|object| object.kind == EntityKind::Person && !object.proper);
        edge.form == FactForm::Tie && role.is_some_and(|role| lexicon::noun_key(&role.name) == known.statement.verb)
    };
    let says_it = |known: &Edge| match known.form {
        FactForm::Attribute => object(known) == object(&edge) && edge.form != FactForm::Attribute || is_post(known),
        FactForm::Verb | FactForm::Tie => {
            (known.statement.subject.name == edge.statement.subject.name && object(known) == object(&edge))
                && (known.statement.verb == edge.statement.verb || is_had(known) && is_had(&edge))
        }
    };
    if !edges.iter().any(says_it) {
        edges.push(edge);
    }
}

/// That Maya has a bike, where a memory only speaks of "Maya's bike".
fn granted(statement: &Statement) -> Option<Edge> {
    let object = statement.object.as_ref().filter(|object| object.possession.is_some() && object.quantity.is_none())?;
    if statement.verb != "have" || statement.negated || !statement.qualifiers.is_empty() {
        return None;
    }
    let verb = tie(object).map(|tie| tie.statement.verb).unwrap_or_default();
    Some(Edge { form: FactForm::Tie, statement: Statement { verb, ..statement.clone() } })
}

/// The link between a mention and its holder.
fn tie(mention: &Mention) -> Option<Edge> {
    Naming::role(mention)?;
    let possession = mention.possession.as_ref()?;
    let role = if mention.proper { lexicon::noun_key(&possession.role) } else { String::new() };
    let statement = Statement {
        subject: (*possession.holder).clone(),
        verb: role,
        object: Some(mention.clone()),
        tense: Tense::Present,
        negated: false,
        change: None,
        qualifiers: Vec::new(),
    };
    Some(Edge { form: FactForm::Tie, statement })
}
