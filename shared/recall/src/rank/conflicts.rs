//! Keeps two memories together where the later may have changed the earlier, so that nobody reads only the earlier.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Scope, ScoreParts, Scored};

/// Puts each such pair where the better of the two stood, with its score. The later goes first, so that a limit or a
/// budget cuts the earlier. A message that states the earlier brings the later too.
pub(crate) fn pair_up(scope: &Scope<'_>, scored: Vec<Scored>) -> Vec<Scored> {
    let view = scope.view;
    if view.conflicts.is_empty() {
        return scored;
    }
    let own: HashMap<_, _> = scored.iter().map(|result| (result.at, result.parts)).collect();
    let beside = |best: &Scored, at: usize| {
        let mut other = Scored { at, parts: own.get(&at).copied().unwrap_or_else(ScoreParts::default), ..*best };
        other.parts.adjustment += best.total() - other.total();
        other
    };
    let (mut paired, mut doubted) = (Vec::new(), HashMap::<usize, Vec<usize>>::new());
    for &(earlier, later) in view.conflicts.iter().filter(|&&(_, later)| scope.admits(later)) {
        for (at, pair) in [(earlier, [later, earlier]), (later, [later, earlier]), (view.moment(earlier), [later; 2])] {
            doubted.entry(at).or_default().extend(pair.into_iter().filter(|&at| scope.admits(at)));
        }
    }
    for result in scored {
        paired.extend(doubted.get(&result.at).into_iter().flatten().map(|&at| beside(&result, at)));
        paired.push(result);
    }
    paired.into_iter().unique_by(|result| result.at).collect()
}

/// The later memory that may have changed this memory, or a claim in this message.
pub(crate) fn changed_by(scope: &Scope<'_>, at: usize) -> Option<usize> {
    let is_about = |earlier| earlier == at || scope.view.moment(earlier) == at;
    scope.view.conflicts.iter().find(|&&(earlier, later)| is_about(earlier) && scope.admits(later)).map(|pair| pair.1)
}
