//! The part of a long text that bears on a query.

use std::ops::Range;

use nightjar_language::{chunks, terms};

use crate::{rank::Probe, view::View};

/// How many keywords it counts for to be the chunk nearest in meaning.
const NEAREST_CHUNK: f32 = 1.5;

/// `None` for a text short enough to be one chunk. With no query it is the first chunk.
pub(crate) fn best_chunk<'a>(view: &'a View, at: usize, probe: Option<&Probe>) -> Option<&'a str> {
    let slot = &view.slots[at];
    let text = &slot.record().content;
    // One chunk can stand in a great deal of white space.
    let is_long = |all: &Vec<_>| all.len() > 1 || (all.len() == 1 && text.len() > chunks::WHOLE_BYTES);
    let all = Some(chunks::split(text)).filter(is_long)?;

    let Some(probe) = probe else { return Some(&text[all[0].clone()]) };

    let nearest = probe.embedded.as_ref().and_then(|query| slot.nearest_chunk(&query.compact));
    let nearest = nearest.and_then(|(_, number)| chunks::spread(text, slot.vectors.len()).into_iter().nth(number));
    // A keyword that the text holds once says where to look, and one that it holds throughout does not.
    let wanted = probe.query.terms.iter().map(|&term| (term, slot.entry.count(term) as f32));
    let wanted: Vec<_> = wanted.filter(|(_, count)| *count > 0.0).collect();
    let worth = |chunk: &Range<usize>| {
        let held = if wanted.is_empty() { Vec::new() } else { terms::terms(&text[chunk.clone()]) };
        let keywords: f32 = wanted.iter().filter(|(term, _)| held.contains(term)).map(|(_, n)| 2.0 / n.sqrt()).sum();
        keywords + NEAREST_CHUNK * f32::from(nearest.as_ref() == Some(chunk))
    };
    let best = all.into_iter().rev().map(|chunk| (worth(&chunk), chunk)).max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some(&text[best.1])
}
