//! The local engine: the trained judge gives its chances, and these say how sure it has to be.

use std::sync::Arc;

use itertools::Itertools;
use nightjar_core::{EntityKind, Kind, Tense};
use nightjar_language::detect;
use nightjar_models::{Chances, Judge};
use nightjar_queue::{JobError, blocking};
use nightjar_store::{Fact, FactForm, Reason};

use crate::{Case, Pair, Verdict, judged_set::CandidateLimits, repeat};

/// Stored with each decision. Raise the version when the weights or the bars change.
pub(crate) const ENGINE: &str = "local/3";
pub(crate) const LIMITS: CandidateLimits = CandidateLimits { candidates: 3, nearness: 0.4 };

/// Retiring a true fact is the worse mistake, so a change that is only likely links the two memories.
const SURE_OF_UPDATE: f32 = 0.72;
const LIKELY_UPDATE: f32 = 0.3;
const SURE_OF_REPEAT: f32 = 0.7;
const LONG_AGO_DAYS: i64 = 365;

pub(crate) async fn verdict(pair: Pair<'_>, judge: &Arc<Judge>) -> Result<Verdict, JobError> {
    let may_repeat = repeat::is_possible(&pair.new.memory, &pair.known.memory);
    if pair.known.words == pair.new.words && pair.known.memory.occurred() == pair.new.memory.occurred() {
        return Ok(if may_repeat { Verdict::Repeat } else { Verdict::Compatible });
    }
    let (earlier, later) = pair.as_said();
    if has_moved_away(earlier, later) && !is_history(earlier, later) && !says_several_things(earlier) {
        return Ok(Verdict::Supersedes(Reason::Changed));
    }
    if !are_comparable(earlier, later) {
        return Ok(Verdict::Compatible);
    }
    let Chances { mut update, repeat } = chances(&earlier.text, &later.text, judge).await?;
    // To the judge two dated moves are two events, and both happened. It is the home that has changed.
    if let Some(state) =
        earlier.state().filter(|state| update < SURE_OF_UPDATE && later.state().is_some_and(|new| new != *state))
    {
        update = update.max(chances(&state, &later.text, judge).await?.update);
    }
    // What one message says does not change within it.
    if update >= LIKELY_UPDATE && (earlier.last_said.0, earlier.last_said.1) != (later.last_said.0, later.last_said.1) {
        return Ok(match update >= SURE_OF_UPDATE {
            true if is_sequel(earlier, later) || is_history(earlier, later) || is_yet_to_come(earlier, later) => {
                Verdict::Conflict(Reason::MayHaveChanged)
            }
            true if says_several_things(earlier) => Verdict::Conflict(Reason::PartlyOutdated),
            true => Verdict::Supersedes(Reason::Changed),
            false => Verdict::Conflict(Reason::MayHaveChanged),
        });
    }
    let is_repeat =
        may_repeat && if pair.arrived_late() { adds_nothing(pair, judge).await? } else { repeat >= SURE_OF_REPEAT };
    Ok(if is_repeat { Verdict::Repeat } else { Verdict::Compatible })
}

/// Whether the known memory says all that the new one does.
pub(crate) async fn adds_nothing(pair: Pair<'_>, judge: &Arc<Judge>) -> Result<bool, JobError> {
    Ok(pair.known.words == pair.new.words
        || are_comparable(pair.known, pair.new)
            && chances(&pair.known.text, &pair.new.text, judge).await?.repeat >= SURE_OF_REPEAT)
}

async fn chances(first: &str, second: &str, judge: &Arc<Judge>) -> Result<Chances, JobError> {
    let (judge, first, second) = (judge.clone(), first.to_owned(), second.to_owned());
    Ok(blocking(move || judge.compare(&first, &second)).await??)
}

/// The judge reads only English, and is not asked about two people of whom neither memory names both.
fn are_comparable(one: &Case, other: &Case) -> bool {
    let is_about_stranger = |case: &Case, other: &Case| {
        let subject = case.memory.reading.statements.first().map(|main| &main.subject);
        subject.is_some_and(|who| {
            who.kind == EntityKind::Person && who.proper && !other.memory.content.contains(&who.name)
        })
    };
    [one, other].iter().all(|case| detect::language(&case.text).is_english())
        && !(is_about_stranger(one, other) && is_about_stranger(other, one))
}

/// What happened stays true when something else happens. An essential event, such as a move, stands for the state that it
/// left, and an undated "has read twelve" is a tally.
fn is_sequel(earlier: &Case, later: &Case) -> bool {
    let is_tally = earlier.memory.occurred().is_none() && earlier.words.iter().any(|word| word == "has");
    [earlier, later].iter().all(|case| case.memory.kind == Kind::Event)
        && earlier.memory.essential.is_none()
        && earlier.state().is_none()
        && !is_tally
}

/// The judge takes a town that it does not know for a part of the earlier one, and cannot tell that Bob is Robert. The
/// graph knows a move, and who made it.
fn has_moved_away(earlier: &Case, later: &Case) -> bool {
    let is_left = |old: &Fact, new: &Fact| old.subject_id == new.subject_id && old.object_id != new.object_id;
    let homes = earlier.homes().cartesian_product(later.homes());
    later.memory.kind == Kind::Event
        && earlier.memory.ordinal != later.memory.ordinal
        && homes.map(|(old, new)| is_left(old, new)).reduce(|all, one| all && one).unwrap_or(false)
}

/// A move in 2012, or "when I was five", does not change where someone said that they lived last week.
fn is_history(earlier: &Case, later: &Case) -> bool {
    match later.memory.occurred() {
        Some(days) => (earlier.memory.day - days.end).num_days() > LONG_AGO_DAYS,
        None => later.memory.kind == Kind::Event && later.words.iter().any(|word| word == "when"),
    }
}

/// A move that is planned for June leaves the home as it is until then. Only another plan is replaced at once.
fn is_yet_to_come(earlier: &Case, later: &Case) -> bool {
    earlier.memory.kind != Kind::Plan
        && later.memory.kind == Kind::Plan
        && later.memory.occurred().is_some_and(|days| days.start > later.memory.day)
}

/// "Is allergic to nuts and shellfish" must not be retired when one of the two is outgrown.
fn says_several_things(case: &Case) -> bool {
    let states = case.facts.iter().filter(|fact| fact.form == FactForm::Verb && fact.tense == Tense::Present);
    matches!(case.memory.kind, Kind::Fact | Kind::Preference)
        && case.words.iter().any(|word| word == "and")
        && states.map(|fact| &fact.object).unique().count() > 1
}
