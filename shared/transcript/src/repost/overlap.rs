//! The strict matches, for posts that say little of where they belong. Each gives the stored positions of the post's
//! first messages, and takes the rest as new.

use super::{
    align::align,
    entry::{CONVINCING_RUN, Entry},
};

/// See [`Evidence::Exchange`](super::Evidence::Exchange).
pub(super) fn exchange(stored: &[Entry], posted: &[Entry], may_be_retry: bool) -> Vec<usize> {
    let first = stored.len().saturating_sub(posted.len());
    let mut ends = (first..stored.len()).map(|start| start..stored.len());
    let shared = ends.find(|end| run(&stored[end.clone()], posted) == end.len());
    shared.filter(|end| may_be_retry || end.len() < posted.len()).unwrap_or_default().collect()
}

/// See [`Evidence::Thread`](super::Evidence::Thread). Other posts may have joined the conversation in between.
pub(super) fn thread(stored: &[Entry], posted: &[Entry], known: usize) -> Option<Vec<usize>> {
    let mut ahead = stored.iter().enumerate();
    let find = |entry| ahead.find(|(_, old)| old.matches(entry)).map(|(place, _)| place);
    let mut places: Vec<_> = posted[..known].iter().map(find).collect::<Option<_>>()?;
    let next = places.last().map_or(0, |last| last + 1);
    places.extend((next..).take(run(&stored[next..], &posted[known..])));

    // One message that the conversation has since left behind may simply be said again.
    let is_vague = |old: &Entry| old.id.and(posted[0].id).is_none() && old.time.and(posted[0].time).is_none();
    let is_coincidence = matches!(places[..], [only] if only + 1 < stored.len() && is_vague(&stored[only]));
    (!is_coincidence).then_some(places)
}

/// See [`Evidence::Window`](super::Evidence::Window). It passes over replies that were regenerated.
pub(super) fn window(stored: &[Entry], posted: &[Entry]) -> Option<Vec<usize>> {
    let head: Vec<_> = align(stored, posted, 0).into_iter().map_while(|counterpart| counterpart).collect();
    let only_replies = |between: &[Entry]| between.iter().all(Entry::is_reply);
    let follows = |&before: &usize, &after: &usize| stored.get(before + 1..after).is_some_and(only_replies);
    let places = head.chunk_by(follows).next()?;
    let rest = &stored[places.last()? + 1..];
    let fits = match places.len() {
        1 => rest.is_empty() && posted[0].is_reply(),
        length => length == posted.len() || rest.is_empty() || (length >= CONVINCING_RUN && only_replies(rest)),
    };
    fits.then(|| places.to_vec())
}

/// How many messages the two lists start with alike.
fn run(stored: &[Entry], posted: &[Entry]) -> usize {
    stored.iter().zip(posted).take_while(|(old, new)| old.matches(new)).count()
}
