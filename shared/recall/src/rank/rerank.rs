//! Lets a cross-encoder read the best candidates together with the query.

use std::collections::HashMap;

use itertools::Itertools;
use nightjar_core::RecordType;
use nightjar_language::{detect, sentences};

use super::{Probe, Scope, Scored, sort, weights as w};
use crate::excerpt;

/// The cost of `accurate` is about proportional to these.
const MOST_PASSAGES: usize = 24;
const PASSAGE_BYTES: usize = 500;
const QUESTION_BYTES: usize = 120;
const QUERY_BYTES: usize = 300;

/// What the cross-encoder reads of a query. The question in a long one usually comes last.
pub(crate) fn rerank_query(query: &str) -> &str {
    tail(query, QUERY_BYTES)
}

/// `read` gives the passages' logits, or the first few if time runs out. The model reads only English, so a passage in
/// another language keeps its place, and a query in another language changes nothing.
pub(crate) fn rerank<E>(
    scope: &Scope<'_>,
    probe: &Probe,
    scored: &mut [Scored],
    read: impl FnOnce(&[&str]) -> Result<Vec<f32>, E>,
) -> Result<(), E> {
    if !probe.query.is_english {
        return Ok(());
    }
    // Where messages compete too, one reading serves a message and all of its memories.
    let by_moment = scope.filter.wants(RecordType::Message);
    let unit = |scored: &Scored| if by_moment { scope.view.moment(scored.at) } else { scored.at };

    let passages = scored.iter().map(unit).unique().take(MOST_PASSAGES).map(|at| (at, passage(scope, probe, at)));
    let (english, foreign): (Vec<_>, Vec<_>) =
        passages.partition(|(_, passage)| detect::language(passage).is_english());
    let read = read(&english.iter().map(|(_, passage)| passage.as_str()).collect::<Vec<_>>())?;
    let english = english.iter().zip(read).map(|((at, _), logit)| (*at, Some(logit)));
    let logits: HashMap<_, _> = english.chain(foreign.iter().map(|(at, _)| (*at, None))).collect();

    let known: Vec<f32> = logits.values().flatten().copied().sorted_by(f32::total_cmp).collect();
    let (Some(&lowest), Some(&median)) = (known.first(), known.get(known.len() / 2)) else { return Ok(()) };
    for result in &mut *scored {
        let logit = logits.get(&unit(result)).copied().unwrap_or(Some(lowest));
        // The cross-encoder cannot know that this memory replaced one that fits the query's words better.
        let replaced = scope.view.successions.iter().filter(|(_, heir)| *heir == result.at);
        let inherited = replaced.filter_map(|&(old, _)| *logits.get(&scope.view.moment(old))?);
        let logit = logit.map(|own| if result.parts.adjustment > 0.0 { inherited.fold(own, f32::max) } else { own });
        result.parts.rerank = w::RERANK * (logit.unwrap_or(median) - median);
        let opinion = logit.map_or(0.0, |logit| w::RELEVANCE_RERANK * (logit - w::RERANK_NEUTRAL));
        // It goes much by shared words, which a memory that is needed may well lack.
        result.evidence += if result.parts.need > 0.0 { opinion.max(0.0) } else { opinion };
    }
    sort(scope.view, scored);
    Ok(())
}

/// A message is read under its speaker's name, and after the question that it answers.
fn passage(scope: &Scope<'_>, probe: &Probe, at: usize) -> String {
    let (view, slot) = (scope.view, &scope.view.slots[at]);
    let text = excerpt::best_chunk(view, at, Some(probe)).unwrap_or(&slot.record().content);
    let text = &text[..text.floor_char_boundary(PASSAGE_BYTES)];
    let Some(message) = slot.record().message() else { return text.to_owned() };

    let asker = view.previous(at).map(|before| &view.slots[before]).filter(|it| it.links.voice != slot.links.voice);
    let question = asker.and_then(|asker| last_question(&asker.record().content)).unwrap_or_default();
    let speaker = message.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
    format!("{question} {speaker}{text}")
}

fn last_question(text: &str) -> Option<&str> {
    let text = tail(&text[..=text.rfind('?')?], QUESTION_BYTES);
    sentences::split(text).last().map(|sentence| &text[sentence])
}

fn tail(text: &str, bytes: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(bytes))..]
}
