//! No tenant waits for another's backlog, slow transfers or dead receivers.

use std::{convert::Infallible, time::Duration};

use futures::{StreamExt, stream};
use itertools::Itertools;
use nightjar_store::{DEFAULT_TENANT, Store};
use reqwest::{Body, Method};
use sea_orm::{ConnectionTrait, DbBackend, Statement};
use serde_json::{Value, json};
use tokio_util::task::AbortOnDropHandle;

use crate::support::{Api, HeldTenant, Receiver, Stack, eventually, texts};

#[tokio::test]
async fn tenants_take_turns_at_live_chat_and_at_imports() {
    let stack = Stack::shared().await;
    for options in ["bulk=false", "bulk=true"] {
        let (crowd, few) = (HeldTenant::on(stack).await, HeldTenant::on(stack).await);
        let mut posts = Vec::new();
        for (tenant, users) in [(&crowd, 8), (&few, 3)] {
            for user in 0..users {
                let accepted = tenant.api.post_file(&user.to_string(), options, "User: I keep bees.").await.ok();
                posts.push((&tenant.api, accepted));
            }
        }
        let traces = posts.iter().map(|(_, accepted)| accepted["trace_id"].as_str().unwrap()).join("', '");
        let theirs = format!("SELECT tenant_id FROM jobs WHERE trace_id IN ('{traces}')");
        stack.sql(&format!("DELETE FROM paused_queues WHERE tenant_id IN ({theirs}) RETURNING queue")).await;
        for (api, accepted) in &posts {
            api.transcript_done(accepted).await;
        }

        let claims = stack.sql(&format!("{theirs} AND queue = 'extract' ORDER BY started_at LIMIT 6")).await;
        assert_eq!(texts(&claims, "tenant_id").into_iter().dedup().count(), 6, "{options}: {claims:?}");
    }
}

#[tokio::test]
async fn a_claim_reads_few_pages_whatever_the_backlog_and_the_number_of_tenants() {
    let store = Store::connect(&Stack::shared().await.spare_addresses().await.0, 2).await.unwrap();
    store.migrate().await.unwrap();
    let backlog = format!(
        "INSERT INTO tenants SELECT gen_random_uuid(), n FROM generate_series(1, 5000) n;
         INSERT INTO jobs (id, tenant_id, queue, kind, task, state, bulk, trace_id)
         SELECT gen_random_uuid(), id, 'embed', '', '{{}}', 'waiting', true, ''
         FROM tenants, generate_series(1, CASE name WHEN 'default' THEN 50000 ELSE 1 END);
         INSERT INTO paused_queues VALUES ('{DEFAULT_TENANT}', 'embed'); ANALYZE"
    );
    store.pool().execute_unprepared(&backlog).await.unwrap();

    let explain =
        concat!("EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON)\n", include_str!("../shared/queue/src/lease_next.sql"));
    let nobody = Vec::<nightjar_core::TenantId>::new();
    let (bulks, firsts) = (vec![false, true], vec![DEFAULT_TENANT; 2]);
    let values = ["embed".into(), "me".into(), 10.0.into(), bulks.into(), firsts.into(), nobody.into()];
    let row = store.pool().query_one_raw(Statement::from_sql_and_values(DbBackend::Postgres, explain, values)).await;
    let plan = row.unwrap().unwrap().try_get_by_index::<Value>(0).unwrap()[0]["Plan"].take();
    let pages: u64 = ["Shared Hit Blocks", "Shared Read Blocks"].iter().map(|kind| plan[kind].as_u64().unwrap()).sum();
    assert!(plan["Actual Rows"].as_f64() == Some(1.0) && pages < 100, "{plan:#}");
}

#[tokio::test]
async fn a_tenant_whose_receivers_hang_leaves_room_for_the_deliveries_of_others() {
    let (stuck, hanging) = (Api::new_tenant().await, Receiver::start().await);
    hanging.answer_with(None);
    for _ in 0..20 {
        hanging.add_to(&stuck, json!(["transcript.done"])).await;
    }
    for user in 0..8 {
        stuck.say(&user.to_string(), "2024-05-08", "Hello.").await;
    }
    hanging.got(64).await;

    let (other, healthy) = (Api::new_tenant().await, Receiver::start().await);
    healthy.add_to(&other, json!(["transcript.done"])).await;
    other.say("maya", "2024-05-08", "Hello.").await;
    healthy.got(1).await;
    let deliveries = async || stuck.get("/v1/queues").await["items"].as_array_mut().unwrap().pop().unwrap();
    let held = deliveries().await;
    assert!(held["running"].as_u64() <= Some(64) && held["waiting"].as_u64() > Some(0), "{held}");

    hanging.answer_with(Some(200));
    let is_idle = |queue: &Value| ["waiting", "running", "retrying", "dead"].iter().all(|state| queue[state] == 0);
    eventually("all are delivered", async || Some(deliveries().await).filter(is_idle)).await;
}

#[tokio::test]
async fn a_tenant_whose_imports_crawl_leaves_room_for_the_transfers_of_others() {
    let (slow, other) = (Api::new_tenant().await, Api::new_tenant().await);
    for api in [&slow, &other] {
        api.say("maya", "2024-05-08", "Hello.").await;
    }
    let export = async |api: &Api| api.send(Method::GET, "/v1/users/maya/export", Value::Null).await;
    let header = export(&slow).await.ok().as_str().unwrap().lines().next().unwrap().to_owned();
    let crawl = |user| {
        let blank_lines = stream::repeat(()).then(async |()| {
            tokio::time::sleep(Duration::from_millis(200)).await;
            "\n".to_owned()
        });
        let file = stream::iter([format!("{header}\n")]).chain(blank_lines).map(Ok::<_, Infallible>);
        let import = slow.request(Method::POST, &format!("/v1/users/{user}/import")).body(Body::wrap_stream(file));
        AbortOnDropHandle::new(tokio::spawn(import.send()))
    };
    let _imports = ["a", "b", "c"].map(crawl);

    let refusal = async || Some(export(&slow).await).filter(|reply| reply.status != 200);
    eventually("the tenant has its share", refusal).await.refused(429, "exports or imports");
    export(&other).await.ok();
}
