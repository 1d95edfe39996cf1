//! The local engine: normalises statements by rule.

mod attribute;
mod relation;

use nightjar_core::{Change, EntityKind, Kind, Mention, Statement, Tense};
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
    for statement in &memory.reading.statements {
        let statement = Statement { verb: joined(&statement.verb), ..statement.clone() };
        let edge = attribute::edge(&statement).unwrap_or_else(|| Edge {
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

/// Adds an edge, unless the memory has made the same link already.
fn add(edges: &mut Vec<Edge>, edge: Edge) {
    let link = |edge: &Edge| {
        let Statement { subject, verb, object, .. } = &edge.statement;
        let is_had = edge.form != FactForm::Verb || verb == "have";
        let object = object.as_ref().map(|object| (object.name.clone(), object.quantity.clone()));
        (subject.name.clone(), (!is_had).then(|| verb.clone()), object)
    };
    if edges.iter().all(|known| link(known) != link(&edge)) {
        edges.push(edge);
    }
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

/// The state that an event has brought about, or ended.
fn outcome(event: Statement, relation: &str, holds: bool) -> Statement {
    let cue = if holds { Change::Now } else { Change::NoLonger };
    let change = event.change.filter(|&change| change == Change::Correction).or(Some(cue));
    Statement { verb: relation.to_owned(), tense: Tense::Present, negated: !holds, change, ..event }
}

fn value(text: &str) -> Mention {
    Mention { name: text.to_owned(), kind: EntityKind::Value, ..Mention::default() }
}
