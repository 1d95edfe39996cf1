//! The local engine. Rules find that two memories give one attribute different values, and an entailment model confirms
//! the findings that rest on no word of change.

mod clash;
mod facet;
mod lexicon;
mod qualifiers;
mod reading;
mod repeat;
mod value;

use std::sync::Arc;

use nightjar_models::{Entailer, Entailment};
use nightjar_queue::{JobError, blocking};

use crate::{Pair, Verdict};
pub(crate) use {facet::Facet, reading::facets, repeat::gist};

pub(crate) const ENGINE: &str = "local/1";

const MIN_CONTRADICTION: f32 = 0.8;
const MIN_ENTAILMENT: f32 = 0.9;

/// What the rules make of a pair.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Finding {
    Sure(Verdict),
    /// It stands if the model agrees. Otherwise the pair is compatible.
    Likely(Verdict),
}

pub(crate) async fn verdict(pair: Pair<'_>, entailer: &Arc<Entailer>) -> Result<Verdict, JobError> {
    let (earlier, later) = pair.as_said();
    let (verdict, premise, hypothesis) = match clash::between(earlier, later).or_else(|| repeat::of(pair)) {
        None => return Ok(Verdict::Compatible),
        Some(Finding::Sure(verdict)) => return Ok(verdict),
        Some(Finding::Likely(Verdict::Repeat)) => (Verdict::Repeat, pair.known, pair.new),
        Some(Finding::Likely(verdict)) => (verdict, later, earlier),
    };
    let (entailer, premise, hypothesis) =
        (Arc::clone(entailer), premise.memory.content.clone(), hypothesis.memory.content.clone());
    let judged = blocking(move || entailer.judge(&[(&premise, &hypothesis)])).await??;
    Ok(if judged.iter().all(|&entailment| confirms(entailment, verdict)) { verdict } else { Verdict::Compatible })
}

/// Whether the new memory follows from the known one, and the rules see no clash between them.
pub(crate) async fn is_entailed(pair: Pair<'_>, entailer: &Arc<Entailer>) -> Result<bool, JobError> {
    let (earlier, later) = pair.as_said();
    if clash::between(earlier, later).is_some() {
        return Ok(false);
    }
    let (entailer, known, new) =
        (Arc::clone(entailer), pair.known.memory.content.clone(), pair.new.memory.content.clone());
    let judged = blocking(move || entailer.judge(&[(&known, &new)])).await??;
    Ok(judged.iter().all(|&entailment| confirms(entailment, Verdict::Repeat)))
}

fn confirms(entailment: Entailment, verdict: Verdict) -> bool {
    match verdict {
        Verdict::Repeat => entailment.entails >= MIN_ENTAILMENT,
        _ => entailment.contradicts >= MIN_CONTRADICTION,
    }
}
