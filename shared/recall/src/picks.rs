//! The records that are chosen by what they are, and not by how well they match a query.

use std::{cmp::Reverse, collections::HashMap};

use chrono::{Days, NaiveDate, TimeDelta};
use itertools::Itertools;
use nightjar_core::{DateSpan, Essential, Kind, RecordType};

use crate::{
    Filter,
    rank::Scope,
    record::{Memory, Record},
    view::View,
};

const OVERVIEW_MEMORIES: usize = 40;
/// The essentials hold, beside what is pinned, at most this many memories of health, and of each other sort.
const OF_HEALTH: usize = 6;
const OF_A_SORT: usize = 3;
/// The importance from which a memory defines a life.
const DEFINING: f32 = 0.75;
/// A chat that has been silent for less than this is still going on.
const GOING_ON: TimeDelta = TimeDelta::minutes(30);
/// How many of a chat's last turns show where it left off.
const CLOSING_TURNS: usize = 2;
/// How far ahead "coming up" looks: at least a week, and a month if no days are named.
const AHEAD: (Days, Days) = (Days::new(6), Days::new(30));

/// The latest turns to fetch beside the results.
#[derive(Default)]
pub(crate) struct Recent {
    pub(crate) count: usize,
    /// Without one, those of the conversation that was last spoken in.
    pub(crate) conversation: Option<String>,
}

fn memories<'v>(scope: &Scope<'v>) -> impl Iterator<Item = (usize, &'v Record, &'v Memory)> {
    let view = scope.view;
    let others = (view.messages..view.slots.len()).map(move |at| (at, view.slots[at].record()));
    others.filter_map(|(at, record)| Some((at, record, record.memory()?))).filter(|&(at, ..)| scope.admits(at))
}

/// What any reply may need, the most important first: what is pinned, allergies, and then the sorts in turn.
pub(crate) fn essentials(scope: &Scope<'_>) -> Vec<usize> {
    let holds = |&(at, ..): &(usize, &Record, &Memory)| !scope.view.slots[at].is_outdated(scope.filter.as_of);
    let standing = memories(scope).filter(|(.., memory)| memory.pinned || memory.essential.is_some()).filter(holds);
    let (pinned, others): (Vec<_>, Vec<_>) =
        standing.sorted_by_key(|&(at, ..)| Reverse(at)).partition(|(.., memory)| memory.pinned);
    let others = others.into_iter().filter(|(_, record, memory)| {
        let is_over =
            memory.kind == Kind::Plan && memory.occurred.is_some_and(|days| days.end < scope.now.date_naive());
        record.by_owner && memory.kind != Kind::Instruction && !is_over
    });
    let is_danger = |at: usize| scope.view.slots[at].entry.manner.names_a_danger;
    let mut placed = Vec::new();
    for (sort, of_sort) in others.into_group_map_by(|(.., memory)| memory.essential) {
        let most = if sort == Some(Essential::Health) { OF_HEALTH } else { OF_A_SORT };
        let (dangers, rest): (Vec<_>, Vec<_>) = of_sort.into_iter().partition(|&(at, ..)| is_danger(at));
        placed.extend(dangers.into_iter().enumerate().map(|(place, (at, ..))| ((0, sort, place), at)));
        // What defines a life goes before its details, and otherwise the later goes first.
        let rest = rest.into_iter().sorted_by_key(|(.., memory)| memory.importance < DEFINING);
        let rest = in_turns(scope.view, rest).take(most);
        placed.extend(rest.enumerate().map(|(place, at)| ((1 + place * OF_A_SORT / most, sort, place), at)));
    }
    pinned.into_iter().map(|(at, ..)| at).chain(placed.into_iter().sorted().map(|(_, at)| at)).collect()
}

/// Lets the memories' subjects take turns, so that much news of the dog crowds out neither the user's medicine nor a
/// child's asthma. The user goes first, and has two turns for each of anyone else's. The others go by importance.
fn in_turns<'v>(
    view: &View,
    memories: impl Iterator<Item = (usize, &'v Record, &'v Memory)>,
) -> impl Iterator<Item = usize> {
    let mut taken = HashMap::new();
    let turns = memories.map(|(at, _, memory)| {
        let other = Some(memory.subject.as_str()).filter(|subject| !view.is_owners_name(subject));
        let count: &mut usize = taken.entry(other).or_default();
        *count += 1;
        let turn = if other.is_some() { 2 * *count } else { *count };
        // The bits of a positive float are in its order.
        ((turn, other.is_some(), Reverse(memory.importance.to_bits())), at)
    });
    turns.sorted_by_key(|&(turn, _)| turn).map(|(_, at)| at)
}

/// Pinned memories first, then the owner's own, each by importance. Instructions are shown as procedures instead.
pub(crate) fn most_important(scope: &Scope<'_>) -> Vec<usize> {
    let told = memories(scope).filter(|(.., memory)| !matches!(memory.kind, Kind::Instruction | Kind::Passage));
    // The bits of a positive float are in its order.
    let weighed = told.map(|(at, record, memory)| {
        ((memory.pinned, record.by_owner, memory.importance.to_bits(), record.said_order()), at)
    });
    weighed.k_largest(OVERVIEW_MEMORIES).map(|(_, at)| at).collect()
}

/// The memories that tell of days still to come, within `asked` if any days were named. The soonest is first.
pub(crate) fn upcoming(scope: &Scope<'_>, today: NaiveDate, asked: Option<DateSpan>) -> Vec<usize> {
    let after = |days| today.checked_add_days(days).unwrap_or(today);
    let ahead = match asked {
        // "This week", asked on a Saturday, means more than the weekend.
        Some(days) if days.start < today => DateSpan { start: today, end: days.end.max(after(AHEAD.0)) },
        Some(days) => days,
        None => DateSpan { start: today, end: after(AHEAD.1) },
    };
    let dated = memories(scope).filter_map(|(at, record, memory)| {
        let days = memory.occurred.filter(|days| days.overlaps(ahead))?;
        // An event "this month" has happened, though the month has not ended.
        let is_ahead = memory.kind == Kind::Plan || days.start > record.day;
        is_ahead.then_some((days.end, Reverse(days.start), at))
    });
    dated.sorted().map(|(.., at)| at).collect()
}

/// The last chat before the one that is going on: how it closed and opened, its memories, and then its other turns.
pub(crate) fn last_chat(scope: &Scope<'_>, conversation: Option<&str>) -> Vec<usize> {
    let (view, slots) = (scope.view, &scope.view.slots);
    let sittings = (0..view.messages).filter(|&at| scope.admits(at)).chunk_by(|&at| slots[at].links.sitting);
    let sittings = sittings.into_iter().map(|(_, turns)| turns.collect::<Vec<_>>());
    let standing = |turns: &Vec<usize>| {
        let last = slots[turns[turns.len() - 1]].record();
        let name = last.conversation.and_then(|id| view.conversation_names.get(&id));
        let is_here = conversation.is_none_or(|here| name.is_some_and(|name| name == here));
        (!is_here || scope.now - last.said_at >= GOING_ON, last.said_order())
    };
    let Some(mut turns) = sittings.max_by_key(standing) else { return Vec::new() };
    let is_of_chat = |at: usize| slots[at].links.source.is_some_and(|source| turns.contains(&source));
    let memories: Vec<_> = memories(scope).map(|(at, ..)| at).filter(|&at| is_of_chat(at)).collect();
    turns.retain(|&at| !slots[at].entry.is_slight());
    let closing = turns.iter().rev().take(CLOSING_TURNS);
    closing.chain(turns.first()).chain(&memories).chain(turns.iter().rev()).copied().unique().collect()
}

/// Newest first.
pub(crate) fn latest_turns(scope: &Scope<'_>, recent: &Recent) -> Vec<usize> {
    if recent.count == 0 || !scope.filter.wants(RecordType::Message) {
        return Vec::new();
    }
    let filter = Filter { conversation: recent.conversation.clone(), ..scope.filter.clone() };
    let record = |at: usize| scope.view.slots[at].record();
    let admitted = || (0..scope.view.messages).filter(|&at| scope.view.admits(&filter, record(at), scope.now));
    let conversation = admitted().map(record).max_by_key(|turn| turn.said_order()).map(|last| last.conversation);
    admitted().rev().filter(|&at| Some(record(at).conversation) == conversation).take(recent.count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{History, time};

    fn picked(history: &History, pick: impl Fn(&Scope<'_>) -> Vec<usize>) -> Vec<String> {
        let view = history.view();
        let scope = Scope { view: &view, corpus: None, filter: &Filter::default(), now: time("2024-12-01") };
        pick(&scope).into_iter().map(|at| view.slots[at].record().content.clone()).collect()
    }

    #[test]
    fn later_ailments_crowd_out_neither_an_allergy_nor_the_home_and_a_friends_are_not_shown() {
        let of = |sort| move |memory: &mut Memory| memory.essential = Some(sort);
        let history = History::default().chat("2020-01-01", &["Maya: Hello."]);
        let history = history.memory("Allergic to wasps.", of(Essential::Health)).memory("Oslo.", of(Essential::Home));
        let history = (0..20).fold(history, |history, n| history.memory(&format!("Ail {n}."), of(Essential::Health)));
        let history = history.chat("2024-01-01", &["Ben: Hi."]).memory("Ben is allergic.", of(Essential::Health));
        let essentials = picked(&history, essentials);
        assert_eq!(essentials[..4], ["Allergic to wasps.", "Ail 19.", "Ail 18.", "Oslo."]);
        assert_eq!(essentials.len(), OF_HEALTH + 2);
    }

    #[test]
    fn much_news_of_one_member_of_the_household_crowds_out_nobody_elses_health() {
        let about = |subject: &'static str| {
            move |memory: &mut Memory| (memory.essential, memory.subject) = (Some(Essential::Health), subject.into())
        };
        let history = History::default().chat("2024-01-01", &["Maya: Hello."]);
        let history = history.memory("Vegan.", about("User")).memory("Statins.", about("Maya"));
        let history = history.memory("Leo limps.", |memory| {
            about("Leo")(memory);
            memory.importance = 0.6;
        });
        let history = (0..9).fold(history, |history, n| history.memory(&format!("Rex {n}."), about("Rex")));
        assert_eq!(picked(&history, essentials), ["Statins.", "Vegan.", "Leo limps.", "Rex 8.", "Rex 7.", "Rex 6."]);
    }

    #[test]
    fn what_is_coming_up_is_the_plans_that_are_not_over_soonest_first() {
        let on = |day: &'static str| {
            move |memory: &mut Memory| {
                (memory.kind, memory.occurred) = (Kind::Plan, Some(DateSpan::day(time(day).date_naive())))
            }
        };
        let history = History::default().chat("2024-11-01", &["Maya: Hello."]);
        let history = ["2024-12-05", "2024-11-30", "2024-12-02", "2025-03-01"]
            .into_iter()
            .fold(history, |history, day| history.memory(day, on(day)));
        let today = time("2024-12-01").date_naive();
        assert_eq!(picked(&history, |scope| upcoming(scope, today, None)), ["2024-12-02", "2024-12-05"]);
    }
}
