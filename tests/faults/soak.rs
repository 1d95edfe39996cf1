//! Faults at random while chats arrive. `make test` runs this briefly, and `make soak` for as long as it is told.

use std::{collections::BTreeMap, env, time::Duration};

use chrono::{DateTime, TimeDelta};
use itertools::Itertools;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rustix::process::{Signal, kill_process};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::Scene;
use crate::support::Api;

const BRIEFLY: u64 = 20;
const SESSIONS: usize = 6;
const CASES_IN_A_SESSION: usize = 10;
/// Chats that are on their way at any moment.
const CHATS_AT_ONCE: usize = 3;
const CALM_MS: std::ops::Range<u64> = 500..5_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Kill,
    Terminate,
    Freeze,
    FlushRedis,
    CutConnections,
}

const ODDS: [(Fault, u32); 5] =
    [(Fault::Kill, 12), (Fault::Terminate, 2), (Fault::Freeze, 2), (Fault::FlushRedis, 2), (Fault::CutConnections, 2)];

/// Sessions that repeat, update and contradict each other, so that any change of order shows in the result.
fn chat() -> Vec<Value> {
    let cases = include_str!("../contradictions.tsv").lines().filter(|line| !line.starts_with('#'));
    let cases = cases.step_by(3).map(|case| case.split('\t').skip(1).collect_vec()).collect_vec();
    let session = |day: usize| {
        let own = cases.iter().skip(day / 2 * CASES_IN_A_SESSION).take(CASES_IN_A_SESSION);
        let timestamp = DateTime::UNIX_EPOCH + TimeDelta::days(20_000 + 30 * day as i64);
        let said = |(id, case): (usize, &Vec<&str>)| json!({"id": id.to_string(), "role": "user", "name": "Maya", "content": case[day % 2], "timestamp": timestamp});
        json!({"conversation": day.to_string(), "messages": own.enumerate().map(said).collect_vec()})
    };
    (0..SESSIONS).map(session).collect()
}

async fn ingest_chat(api: &Api, user: &str) {
    let mut accepted = Vec::new();
    for session in chat() {
        accepted.push(api.post_until_accepted(user, &session).await);
    }
    for transcript in &accepted {
        api.transcript_done(transcript).await;
    }
}

/// Gives the users whose chats it posted.
async fn keep_chatting(api: &Api, lane: usize, end: Instant) -> Vec<String> {
    let mut users = Vec::new();
    while Instant::now() < end {
        let user = format!("{lane}-{}", users.len());
        ingest_chat(api, &user).await;
        users.push(user);
    }
    users
}

/// Gives how often each fault was made, and when the last one was.
async fn keep_breaking(scene: &Scene, mut dice: StdRng, end: Instant) -> (BTreeMap<Fault, usize>, Instant) {
    let (mut made, mut last) = (BTreeMap::new(), Instant::now());
    while Instant::now() < end {
        sleep(Duration::from_millis(dice.random_range(CALM_MS))).await;
        let &(fault, _) = ODDS.choose_weighted(&mut dice, |&(_, odds)| odds).unwrap();
        let programs =
            scene.stack.children().into_iter().filter(|(name, _)| name != "sh").sorted_by(|a, b| a.0.cmp(&b.0));
        let (name, victim) = programs.collect_vec().choose(&mut dice).unwrap().clone();
        let signal = |signal| kill_process(victim, signal).ok();
        match fault {
            Fault::Kill => _ = signal(Signal::KILL),
            // At SIGTERM Postgres would wait for every client to leave.
            Fault::Terminate => _ = signal(if name == "postgres" { Signal::INT } else { Signal::TERM }),
            Fault::Freeze => {
                signal(Signal::STOP);
                sleep(Duration::from_secs(dice.random_range(1..15))).await;
                signal(Signal::CONT);
            }
            Fault::FlushRedis => _ = scene.redis("FLUSHALL").await,
            Fault::CutConnections => scene.cut_connections().await,
        }
        *made.entry(fault).or_default() += 1;
        last = Instant::now();
    }
    (made, last)
}

#[tokio::test]
async fn chats_that_meet_random_faults_end_as_a_clean_run_does() {
    let setting = |name, default| env::var(name).map_or(default, |value| value.parse::<u64>().expect(name));
    let (seconds, seed) = (setting("SOAK_SECONDS", BRIEFLY), setting("SOAK_SEED", 0));
    let scene = Scene::start(&[]).await;
    ingest_chat(&scene.api, "calm").await;
    let calm = scene.api.state("calm").await;

    let end = Instant::now() + Duration::from_secs(seconds);
    let chats = futures::future::join_all((0..CHATS_AT_ONCE).map(|lane| keep_chatting(&scene.api, lane, end)));
    let (users, (faults, last_fault)) = tokio::join!(chats, keep_breaking(&scene, StdRng::seed_from_u64(seed), end));
    ingest_chat(&scene.api, "last").await;
    let (users, recovery) = ([users.concat(), vec!["last".to_owned()]].concat(), last_fault.elapsed());

    scene.is_sound().await;
    for user in &users {
        assert_eq!(scene.api.state(user).await, calm, "{user}, with the seed {seed}");
    }
    let jobs =
        "SELECT count(*), count(*) FILTER (WHERE claims > 1) AS again, round(extract(epoch FROM max(gap))) AS stall
                FROM (SELECT claims, finished_at - lag(finished_at) OVER (ORDER BY finished_at) AS gap FROM jobs) job";
    let jobs = &scene.stack.sql(jobs).await[0];
    println!("Seed {seed}, {seconds} s: {faults:?}");
    println!("{} chats of {SESSIONS} transcripts ended as the clean one, in {} records each.", users.len(), calm.len());
    println!(
        "{} of {} jobs ran again. The longest time with none done was {} s.",
        jobs["again"], jobs["count"], jobs["stall"]
    );
    println!("All was done, and one more chat too, {recovery:.1?} after the last fault.");
}
