//! Every route of the OpenAPI document, tried on one user's real records by keys and agents that must not reach them.

use std::collections::{BTreeMap, BTreeSet};

use futures::future::join_all;
use itertools::Itertools;
use reqwest::Method;
use serde_json::{Value, json};

use super::{NO_SCHEDULES, UUID, fill, flush, sample, settle, tables_with};
use crate::support::{Api, Call, Receiver, Stack, VICTIM as USER, calls, eventually, instance, texts};

const NAME: &str = "Zephyrine";
const WORD: &str = "Quokka";
const READS_BY_POST: [&str; 5] = ["/search", "/context", "/answer", "/v2/memories", "/v3/memories"];

/// A digest of each table's rows that are the tenant's, but for those of its user `own`. Reading is counted, not a change.
async fn digests(stack: &Stack) -> BTreeMap<String, Value> {
    let tenant = "(SELECT id FROM tenants WHERE name = 'victims')";
    let users = format!("(SELECT id FROM users WHERE tenant_id = {tenant} AND name <> 'own')");
    let of_tenant =
        tables_with(stack, "tenant_id").await.into_iter().map(|table| (table, format!("tenant_id = {tenant}")));
    let mut tables: BTreeMap<_, _> = of_tenant.collect();
    for table in tables_with(stack, "user_id").await {
        let also =
            tables.get(&table).map_or("false".to_owned(), |of_tenant| format!("user_id IS NULL AND {of_tenant}"));
        tables.insert(table, format!("user_id IN {users} OR {also}"));
    }
    tables.insert("users".to_owned(), format!("id IN {users}"));
    tables.remove("job_minutes");
    let mut digests = BTreeMap::new();
    for (table, whose) in tables {
        let row = "(to_jsonb(whole) - '{access_count,accessed_at}'::text[])::text";
        let digest = format!("SELECT md5(string_agg({row}, '' ORDER BY {row})) FROM {table} whole WHERE {whose}");
        digests.insert(table, stack.sql(&digest).await.remove(0));
    }
    digests
}

/// One id of each kind of record that the victim or their tenant has.
async fn real_ids(stack: &Stack) -> Vec<String> {
    let victim = format!("(SELECT id FROM users WHERE name = '{USER}' AND owner_name = '{NAME}')");
    let mut queries = vec![
        format!("SELECT id FROM memories WHERE user_id = {victim} AND content LIKE '%dog%' AND status = 'current'"),
        format!("SELECT id FROM decisions WHERE user_id = {victim} AND outcome = 'conflict' AND state = 'standing'"),
        format!("SELECT trait_id AS id FROM observations WHERE user_id = {victim} AND facet = 'procedures'"),
        "SELECT id FROM keys WHERE name = 'owner'".to_owned(),
        "SELECT id FROM webhooks".to_owned(),
    ];
    let with_ids = tables_with(stack, "id").await;
    for table in tables_with(stack, "user_id").await.into_iter().filter(|table| with_ids.contains(table)) {
        queries.push(format!("SELECT id::text FROM {table} WHERE user_id = {victim}"));
    }
    let mut ids = Vec::new();
    for query in queries {
        let found = stack.sql(&format!("{query} LIMIT 1")).await;
        ids.extend(texts(&found, "id").into_iter().filter(|id| UUID.is_match(id)).map(str::to_owned));
    }
    ids
}

#[tokio::test]
async fn no_route_lets_a_key_read_or_change_what_is_not_its_own() {
    let stack = Stack::start(&[&NO_SCHEDULES[..], &[("NIGHTJAR_WEBHOOK_ALLOW", "127.0.0.1")]].concat()).await;
    let owner = stack.admin().with_new_key(json!({"name": "owner", "role": "admin", "tenant": "victims"})).await;
    let stranger = stack.admin().with_new_key(json!({"name": "other", "role": "admin", "tenant": "others"})).await;
    let viewer = owner.with_new_key(json!({"name": "viewer", "role": "viewer"})).await;
    let limited = owner.with_new_key(json!({"name": "phone", "role": "app", "user": "own"})).await;
    // Each has a user, so that the victim's ids are also tried under a path that the key does reach.
    stranger.ingest(USER, "conversation=life", sample()).await;
    limited.ingest("own", "conversation=life", sample()).await;
    stranger.post("/v1/queues/webhook/pause", Value::Null).await;
    fill(&stack, &owner, USER, NAME, WORD).await;
    Receiver::start().await.add_to(&owner, json!(["summary.ready"])).await;
    owner.post("/v1/queues/webhook/pause", Value::Null).await;
    flush(&stack).await;
    let (document, ids) = (owner.get("/openapi.json").await, real_ids(&stack).await);
    let (on_victim, secrets) = (calls(&document, USER, &ids), [&ids[..], &[NAME.into(), WORD.into()]].concat());

    let mut faults = Vec::new();
    let reads = on_victim.iter().filter(|call| call.method == Method::GET && call.route.contains("{id}"));
    for (route, calls) in reads.into_group_map_by(|call| &call.route) {
        let misses = join_all(calls.iter().map(|call| call.fault(&owner, |reply| reply.status == 200))).await;
        faults.extend(misses.iter().all(Option::is_some).then(|| format!("`real_ids` has no id that {route} takes")));
    }
    // Not before now, as reading an entity stores its insight, and copies follow their originals on a schedule.
    let lagging = "SELECT FROM memories WHERE copied_seq < seq";
    eventually("the copies are up to date", async || stack.sql(lagging).await.is_empty().then_some(())).await;
    let before = digests(&stack).await;
    let changes = async |by: &str| {
        let now = digests(&stack).await;
        now.iter()
            .filter(|(table, digest)| before[*table] != **digest)
            .map(|(table, _)| format!("{by} changed {table}"))
            .collect_vec()
    };

    for call in on_victim.iter().unique_by(|call| (&call.method, &call.route)) {
        faults.extend(call.fault(&owner.with_key(""), |reply| reply.status == 401).await);
    }
    for call in on_victim.iter().filter(|call| call.method != Method::GET) {
        let only_reads = READS_BY_POST.iter().any(|read| call.route.trim_end_matches('/').ends_with(read));
        faults.extend(call.fault(&viewer, |reply| only_reads || matches!(reply.status, 403 | 404)).await);
    }
    faults.extend(changes("a viewer").await);

    let on_own = calls(&document, "own", &ids).into_iter().filter(|call| call.route.contains("{user}/")).collect_vec();
    for call in on_victim.iter().chain(&on_own) {
        faults.extend(call.leak(&limited, &secrets).await);
    }
    faults.extend(changes("a key that is limited to another user").await);

    for call in &on_victim {
        faults.extend(call.leak(&stranger, &secrets).await);
    }
    faults.extend(changes("another tenant").await);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Every row that is private to the coach, or that belongs to one of the coach's memories.
async fn coachs_rows(stack: &Stack) -> BTreeSet<String> {
    let mut rows = BTreeSet::new();
    let own_memory = "memory_id IN (SELECT id FROM memories WHERE agent = 'coach')";
    for (column, whose) in [("agent", "agent = 'coach'"), ("memory_id", own_memory)] {
        for table in tables_with(stack, column).await {
            let row = "to_jsonb(whole) - '{access_count,accessed_at}'::text[]";
            let found = stack.sql(&format!("SELECT {row} AS row FROM {table} whole WHERE {whose}")).await;
            rows.extend(found.iter().map(|row| format!("{table} {row}")));
        }
    }
    rows
}

/// A call of each MCP tool for each way to aim it at a record: by one of these ids, by words or by a name.
async fn tool_calls(api: &Api, ids: &[String]) -> Vec<Call> {
    let call = |method, params| {
        let (route, body) =
            ("/v1/users/{user}/mcp", json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}));
        Call { method: Method::POST, route: route.to_owned(), path: route.replace("{user}", USER), body }
    };
    let aims = ids.iter().map(|id| ("id", id.as_str()));
    let aims = aims.chain([
        ("query", "dog"),
        ("words", "dog"),
        ("entity", "Ana"),
        ("conversation", "life"),
        ("length", "short"),
    ]);
    let listing = call("tools/list", json!({})).send(api).await.ok();
    let mut calls = Vec::new();
    for tool in listing["result"]["tools"].as_array().unwrap() {
        let least = instance(&Value::Null, &tool["inputSchema"], "", "");
        let aimed =
            aims.clone().filter(|(name, _)| tool["inputSchema"]["properties"][name].is_object()).map(|(name, aim)| {
                let mut arguments = least.clone();
                arguments[name] = aim.into();
                arguments
            });
        let all = aimed.chain([least.clone()]);
        calls.extend(all.map(|arguments| call("tools/call", json!({"name": tool["name"], "arguments": arguments}))));
    }
    calls
}

#[tokio::test]
async fn no_route_or_tool_lets_an_agent_read_or_change_what_is_private_to_another() {
    let stack = Stack::start(&NO_SCHEDULES).await;
    let owner = stack.admin();
    fill(&stack, &owner, USER, NAME, WORD).await;
    // All of it becomes the coach's.
    owner.send(Method::PUT, "/v1/agents/coach/blocks/notes", json!({"value": WORD})).await.ok();
    owner.job_done(&owner.delete("/v1/users/club").await).await;
    for table in tables_with(&stack, "agent").await.iter().filter(|table| *table != "keys") {
        stack.sql(&format!("UPDATE {table} SET agent = 'coach' RETURNING agent")).await;
    }
    stack.sql("UPDATE memories SET shared_with = '{}', copied_seq = NULL RETURNING id").await;

    let key_of = async |agent| owner.with_new_key(json!({"name": "bot", "role": "app", "agent": agent})).await;
    let (coach, tutor, ids) = (key_of("coach").await, key_of("tutor").await, real_ids(&stack).await);
    let document = owner.get("/openapi.json").await;
    let tools = tool_calls(&tutor, &ids).await;
    let every_call = tools.into_iter().chain(calls(&document, USER, &ids)).collect_vec();

    // The calls are aimed well, or finding nothing would prove nothing.
    let mut showing = BTreeSet::new();
    for call in every_call.iter().filter(|call| call.method == Method::GET || call.route.ends_with("/search")) {
        showing.extend(call.leak(&coach, &[WORD.into()]).await.map(|_| call.route.rsplit('/').next().unwrap()));
    }
    for way in ["memories", "{id}", "history", "messages", "triplets", "summaries", "episodes", "procedures", "search"]
    {
        assert!(showing.contains(way), "the coach does not see its own records in {way}, only in {showing:?}");
    }

    // What the tutor is told on the way makes the owner one of its entities too.
    let shared = stack.sql("SELECT id FROM entities WHERE is_owner").await;
    let secrets = ids.iter().filter(|id| !texts(&shared, "id").contains(&id.as_str())).cloned();
    let (secrets, before) = (secrets.chain([WORD.into()]).collect_vec(), coachs_rows(&stack).await);
    let mut faults = Vec::new();
    for call in &every_call {
        faults.extend(call.leak(&tutor, &secrets).await);
        if ["/v1/users/{user}", "/v1/transcripts", "/v1/jobs/{id}"].iter().any(|start| call.route.starts_with(start)) {
            faults.extend(call.with_option("agent=tutor").leak(&owner, &secrets).await);
        }
        if call.method == Method::GET
            && ["/v1/transcripts/", "/{user}/memories/"].iter().any(|it| call.route.contains(it))
        {
            faults.extend(call.fault(&tutor, |reply| reply.status == 404).await);
        }
    }
    settle(&owner).await;
    faults.extend(before.difference(&coachs_rows(&stack).await).map(|row| format!("changed {row}")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[tokio::test]
async fn every_table_and_view_of_a_users_says_what_an_agent_sees_of_it() {
    let seen = include_str!("../../shared/store/src/viewer/seen.sql");
    let read_whole = seen.lines().skip_while(|line| !line.ends_with("read whole:")).take_while(|line| !line.is_empty());
    let narrowed = seen.lines().filter_map(|line| Some(line.split_once(" AS NOT MATERIALIZED")?.0));
    let ruled_on = read_whole.flat_map(|line| line.split([' ', ','])).chain(narrowed).collect_vec();

    let all =
        "SELECT table_name FROM information_schema.columns WHERE table_schema = 'public' AND column_name = 'user_id'";
    let all = Stack::shared().await.sql(all).await;
    let left_out = texts(&all, "table_name").into_iter().filter(|table| !ruled_on.contains(table)).collect_vec();
    assert!(all.len() > 20 && left_out.is_empty(), "seen.sql leaves out {left_out:?}");
}
