//! Whose turn it is on one worker.
//!
//! A worker goes round the tenants in the order of their ids, one job each: first for live chat, and when none is due,
//! for bulk work. Each worker keeps its own place in the round, so leases share no row and no lock.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use nightjar_core::TenantId;
use uuid::Uuid;

/// Bulk work gets one turn once live chat has had this many in a row, for this long. So a flood of live chat slows other
/// tenants' imports without stopping them, and a mere burst never waits for one.
const LONGEST_STREAK: (u32, Duration) = (8, Duration::from_secs(5));
const FIRST_TENANT: TenantId = TenantId(Uuid::nil());

#[derive(Debug)]
pub(crate) struct RoundRobin {
    /// The worker's slots, if it keeps some free for other tenants.
    shared_slots: Option<usize>,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    /// Who had the last turn in each round.
    last_live: Option<TenantId>,
    last_bulk: Option<TenantId>,
    /// How many live jobs have been leased in a row, and since when.
    streak: Option<(u32, Instant)>,
    running: HashMap<TenantId, usize>,
}

/// A look for a live or a bulk job, through the tenants from `first` on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pass {
    pub bulk: bool,
    pub first: TenantId,
}

/// Counts a job as its tenant's for as long as it runs.
pub(crate) struct Turn<'a> {
    round_robin: &'a RoundRobin,
    tenant: TenantId,
}

impl RoundRobin {
    pub(crate) fn new(shared_slots: Option<u16>) -> Self {
        Self { shared_slots: shared_slots.map(usize::from), state: Mutex::default() }
    }

    /// Where the next lease looks, in order. Each round takes two passes, as it may have to start again from the top.
    pub(crate) fn passes(&self, now: Instant) -> Vec<Pass> {
        let (mut state, (turns, time)) = (self.state(), LONGEST_STREAK);
        let bulk_first = state.streak.take_if(|(count, since)| *count >= turns && now - *since >= time).is_some();
        let round = |bulk| {
            let last = if bulk { state.last_bulk } else { state.last_live };
            [last.map_or(FIRST_TENANT, after), FIRST_TENANT].map(|first| Pass { bulk, first })
        };
        [bulk_first, !bulk_first].into_iter().flat_map(round).collect()
    }

    /// The tenants that hold as many shared slots as are free, and so get no more. One alone gets half of them, and each
    /// further one leaves room for the next.
    pub(crate) fn at_limit(&self) -> Vec<TenantId> {
        let Some(slots) = self.shared_slots else { return Vec::new() };
        let running = &self.state().running;
        let free = slots.saturating_sub(running.values().sum());
        running.iter().filter(|&(_, &held)| held >= free).map(|(&tenant, _)| tenant).collect()
    }

    pub(crate) fn begin(&self, tenant: TenantId, bulk: bool, now: Instant) -> Turn<'_> {
        let mut state = self.state();
        if bulk {
            (state.last_bulk, state.streak) = (Some(tenant), None);
        } else {
            state.last_live = Some(tenant);
            state.streak.get_or_insert((0, now)).0 += 1;
        }
        *state.running.entry(tenant).or_default() += 1;
        Turn { round_robin: self, tenant }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.round_robin.state().running.retain(|&tenant, held| {
            *held -= usize::from(tenant == self.tenant);
            *held > 0
        });
    }
}

fn after(tenant: TenantId) -> TenantId {
    TenantId(Uuid::from_u128(tenant.0.as_u128().wrapping_add(1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn tenant(number: u128) -> TenantId {
        TenantId(Uuid::from_u128(number))
    }

    #[test]
    fn each_round_goes_on_after_the_tenant_that_it_last_served() {
        let (round_robin, now) = (RoundRobin::new(None), Instant::now());
        round_robin.begin(tenant(7), true, now);
        round_robin.begin(tenant(3), false, now);
        let expected = [(false, 4), (false, 0), (true, 8), (true, 0)];
        assert_eq!(round_robin.passes(now), expected.map(|(bulk, first)| Pass { bulk, first: tenant(first) }));
    }

    #[test]
    fn bulk_work_goes_first_once_and_only_after_live_chat_has_had_many_turns_for_long() {
        let ((turns, time), start) = (LONGEST_STREAK, Instant::now());
        let after_live_turns = |count, elapsed| {
            let round_robin = RoundRobin::new(None);
            (0..count).for_each(|_| drop(round_robin.begin(tenant(1), false, start)));
            [(); 2].map(|()| round_robin.passes(start + elapsed)[0].bulk)
        };
        assert_eq!(after_live_turns(turns, time), [true, false]);
        assert_eq!(after_live_turns(turns - 1, time * 100), [false, false]);
        assert_eq!(after_live_turns(turns * 100, time / 2), [false, false]);
    }

    #[test]
    fn each_tenant_leaves_shared_slots_for_the_next() {
        let (round_robin, now) = (RoundRobin::new(Some(16)), Instant::now());
        let take_share = |who| -> Vec<_> {
            let take = || (!round_robin.at_limit().contains(&who)).then(|| round_robin.begin(who, false, now));
            std::iter::from_fn(take).collect()
        };
        let held = [1, 2, 3].map(|number| take_share(tenant(number)));
        assert_eq!(held.each_ref().map(Vec::len), [8, 4, 2]);
        drop(held);
        assert_eq!(take_share(tenant(3)).len(), 8);
    }
}
