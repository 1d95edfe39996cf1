//! One signal alone, with none of the rest of the ranking.

use super::{Probe, Scope, ScoreParts, Scored, keywords, signals::Signals, sort};

/// BM25. A record with none of the query's words is left out.
pub(crate) fn by_keyword(scope: &Scope<'_>, probe: &Probe) -> Vec<Scored> {
    let own = keywords::score(scope, &probe.query.terms).own;
    alone(scope, probe, |at| (own[at] > 0.0).then(|| ScoreParts { keyword: own[at], ..ScoreParts::default() }))
}

/// The cosine. A record that has not been embedded is left out.
pub(crate) fn by_vector(scope: &Scope<'_>, probe: &Probe) -> Vec<Scored> {
    alone(scope, probe, |at| {
        let (semantic, _) = scope.view.slots[at].nearest_chunk(&probe.embedded.as_ref()?.compact)?;
        Some(ScoreParts { semantic, ..ScoreParts::default() })
    })
}

fn alone(scope: &Scope<'_>, probe: &Probe, parts: impl Fn(usize) -> Option<ScoreParts>) -> Vec<Scored> {
    let signals = Signals::new(scope, probe);
    let score = |at| Some(Scored::new(at, parts(at)?, signals.score(at).evidence));
    let mut scored: Vec<_> = scope.admitted().filter_map(score).collect();
    sort(scope.view, &mut scored);
    scored
}
