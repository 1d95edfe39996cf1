//! Every route of the OpenAPI document, tried on one user's real records by keys that must not reach them.

use std::collections::BTreeMap;

use futures::future::join_all;
use itertools::Itertools;
use reqwest::Method;
use serde_json::{Map, Value, json};

use super::{NO_SCHEDULES, UUID, fill, flush, sample, tables_with};
use crate::support::{Api, Receiver, Reply, Stack, eventually, texts};

const USER: &str = "victim";
const NAME: &str = "Zephyrine";
const WORD: &str = "Quokka";
const OPEN: [&str; 2] = ["/healthz", "/readyz"];
const READS_BY_POST: [&str; 5] = ["/search", "/context", "/answer", "/v2/memories", "/v3/memories"];
/// What the path and the body call a thing, and a value that the victim's tenant has for it.
const NAMED: [(&str, &str); 10] = [
    ("label", "notes"),
    ("agent", "coach"),
    ("conversation", "life"),
    ("queue", "extract"),
    ("action", "retry"),
    ("type", "user"),
    ("user_id", USER),
    ("date", "2024-01-08"),
    ("query", "What is the dog called?"),
    ("content", "I like tea."),
];

struct Call {
    method: Method,
    route: String,
    path: String,
    body: Value,
}

/// A value that the schema allows, so that the request gets as far as the records.
fn instance(document: &Value, schema: &Value, field: &str, id: &str) -> Value {
    let again = |schema, field| instance(document, schema, field, id);
    if let Some(to) = schema["$ref"].as_str() {
        return again(document.pointer(&to[1..]).unwrap(), field);
    }
    if let Some(choice) = [&schema["oneOf"], &schema["allOf"]].iter().find_map(|choices| choices.as_array()?.last()) {
        return again(choice, field);
    }
    let named = NAMED.iter().find(|(name, _)| *name == field).map(|(_, value)| *value);
    match schema["type"].as_str().or(schema["type"][0].as_str()) {
        _ if field == "filters" => json!({"user_id": USER}),
        _ if schema["enum"].is_array() => schema["enum"][0].clone(),
        _ if schema["format"] == "uuid" => json!(id),
        Some("object") => {
            let required = schema["required"].as_array().cloned().unwrap_or_default();
            let is_wanted =
                |name: &str| required.contains(&json!(name)) || ["user_id", "content", "filters"].contains(&name);
            let fields = schema["properties"].as_object().into_iter().flatten().filter(|(name, _)| is_wanted(name));
            fields.map(|(name, schema)| (name.clone(), again(schema, name))).collect::<Map<_, _>>().into()
        }
        Some("array") => json!([again(&schema["items"], field)]),
        Some("integer" | "number") => json!(schema["minimum"].as_u64().unwrap_or(1)),
        Some("boolean") => json!(false),
        _ => json!(named.unwrap_or("x")),
    }
}

/// Each operation on `user`, once for each id if its path takes one. Deletions come last.
fn calls(document: &Value, user: &str, ids: &[String]) -> Vec<Call> {
    let mut calls = Vec::new();
    for (route, operations) in document["paths"].as_object().unwrap() {
        let ids = if route.contains("{id}") { ids } else { &ids[..1] };
        for ((method, operation), id) in operations.as_object().unwrap().iter().cartesian_product(ids) {
            let value_of = |part| match part {
                "{user}" => user,
                "{id}" => id,
                "{name}" if route.contains("/shares/") => "club",
                "{name}" if route.contains("/schedules/") => "summaries",
                "{name}" => USER,
                _ => NAMED.iter().find(|(name, _)| part == format!("{{{name}}}")).map_or(part, |(_, value)| value),
            };
            let mut path = route.split('/').map(value_of).join("/");
            for option in operation["parameters"].as_array().into_iter().flatten() {
                let name = option["name"].as_str().unwrap();
                if option["in"] == "query" && (option["required"] == true || name == "user_id") {
                    let value = instance(document, &option["schema"], name, id);
                    let joint = if path.contains('?') { '&' } else { '?' };
                    path = format!("{path}{joint}{name}={}", value.to_string().trim_matches('"'));
                }
            }
            let schema = &operation["requestBody"]["content"]["application/json"]["schema"];
            let body = if schema.is_null() { Value::Null } else { instance(document, schema, "", id) };
            calls.push(Call { method: method.to_uppercase().parse().unwrap(), route: route.clone(), path, body });
        }
    }
    calls.retain(|call| !OPEN.contains(&call.route.as_str()));
    calls.sort_by_key(|call| {
        (call.method == Method::DELETE, call.method == Method::DELETE && !call.route.contains("{id}"))
    });
    calls
}

impl Call {
    /// The reply, in words, if `is_right` does not hold of it.
    async fn fault(&self, api: &Api, is_right: impl Fn(&Reply) -> bool) -> Option<String> {
        let reply = api.send(self.method.clone(), &self.path, self.body.clone()).await;
        let Reply { status, body, .. } = &reply;
        (*status >= 500 || !is_right(&reply)).then(|| format!("{} {}: {status} {body}", self.method, self.path))
    }

    /// A reply that has any of the victim's words, or one of their ids that the request did not give.
    async fn leak(&self, api: &Api, ids: &[String]) -> Option<String> {
        let asked = format!("{} {}", self.path, self.body);
        let secrets = ids.iter().map(String::as_str).filter(|id| !asked.contains(id)).chain([NAME, WORD]);
        self.fault(api, |reply| !secrets.clone().any(|secret| reply.body.to_string().contains(secret))).await
    }
}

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
    let on_victim = calls(&document, USER, &ids);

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
        faults.extend(call.leak(&limited, &ids).await);
    }
    faults.extend(changes("a key that is limited to another user").await);

    for call in &on_victim {
        faults.extend(call.leak(&stranger, &ids).await);
    }
    faults.extend(changes("another tenant").await);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
