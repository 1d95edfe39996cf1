//! Core blocks.

use futures::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Api, texts};

const HOLDERS: [&str; 2] = ["/v1/users/maya/blocks", "/v1/agents/coach/blocks"];

#[tokio::test]
async fn a_block_is_set_edited_and_deleted_and_each_change_is_a_version() {
    let api = Api::new_tenant().await;
    for blocks in HOLDERS {
        let path = format!("{blocks}/notes");
        let fields = json!({"value": "Likes tea.", "description": "Tastes"});
        assert_eq!(api.send(Method::PUT, &path, fields.clone()).await.ok()["version"], 1);
        assert_eq!(api.send(Method::PUT, &path, fields).await.ok()["version"], 1, "nothing changed");
        let edits = [
            json!({"op": "append", "text": "Keeps bees."}),
            json!({"op": "insert", "line": 1, "text": "Runs.", "version": 2}),
            json!({"op": "replace", "old": "tea", "new": "coffee"}),
        ];
        for edit in edits {
            api.send(Method::PATCH, &path, edit).await.ok();
        }
        let block = api.get(&path).await;
        let fields = json!([block["value"], block["description"], block["version"], block["limit"]]);
        assert_eq!(fields, json!(["Likes coffee.\nRuns.\nKeeps bees.", "Tastes", 4, 2000]));
        assert_eq!(api.get(blocks).await["items"], json!([block]));

        api.delete(&format!("{path}?version=4")).await;
        api.send(Method::GET, &path, Value::Null).await.refused(404, "block `notes`");
    }
}

#[tokio::test]
async fn a_refused_change_names_its_cause_and_leaves_the_block_as_it_was() {
    let api = Api::new_tenant().await;
    for blocks in HOLDERS {
        let path = format!("{blocks}/notes");
        let block = api.send(Method::PUT, &path, json!({"value": "ชา ชา", "limit": 8})).await.ok();
        let refusals = [
            (Method::PATCH, json!({"op": "append", "text": "abc"}), 422, "9 characters"),
            (Method::PATCH, json!({"op": "append", "text": "a", "version": 7}), 409, "at version 1"),
            (Method::PATCH, json!({"op": "replace", "old": "ชา", "new": ""}), 422, "occurs 2 times"),
            (Method::PATCH, json!({"op": "replace", "old": "x", "new": ""}), 422, "occurs 0 times"),
            (Method::PATCH, json!({"op": "insert", "line": 2, "text": "a"}), 422, "`line`"),
            (Method::PUT, json!({"limit": 4}), 422, "limit is 4"),
            (Method::PUT, json!({"limit": -1}), 422, "`limit`"),
            (Method::PUT, json!({"value": "", "version": 0}), 409, "at version 1"),
        ];
        for (method, change, status, words) in refusals {
            api.send(method, &path, change).await.refused(status, words);
        }
        api.send(Method::DELETE, &format!("{path}?version=2"), Value::Null).await.refused(409, "at version 1");
        api.send(Method::PUT, &format!("{blocks}/a%20b"), json!({})).await.refused(422, "`label`");
        assert_eq!(api.get(blocks).await["items"], json!([block]));
    }
}

#[tokio::test]
async fn a_read_only_block_changes_only_by_a_put_that_names_the_flag() {
    let (api, path) = (Api::new_tenant().await, "/v1/users/maya/blocks/rules");
    api.send(Method::PUT, path, json!({"value": "Be kind.", "read_only": true})).await.ok();
    let append = json!({"op": "append", "text": "Be quick."});
    for (method, change) in
        [(Method::PATCH, append.clone()), (Method::PUT, json!({"value": ""})), (Method::DELETE, Value::Null)]
    {
        api.send(method, path, change).await.refused(423, "read-only");
    }
    api.send(Method::PUT, path, json!({"read_only": false})).await.ok();
    assert_eq!(api.send(Method::PATCH, path, append).await.ok()["value"], "Be kind.\nBe quick.");
}

#[tokio::test]
async fn edits_at_the_same_moment_lose_nothing_and_only_one_wins_a_version() {
    let api = Api::new_tenant().await;
    for blocks in HOLDERS {
        let path = format!("{blocks}/log");
        api.send(Method::PUT, &path, json!({})).await.ok();
        for (version, winners) in [(Some(1), 1), (None, 6)] {
            let append = |n: u8| {
                api.send(Method::PATCH, &path, json!({"op": "append", "text": n.to_string(), "version": version}))
            };
            assert_eq!(join_all((0..6).map(append)).await.iter().filter(|reply| reply.status == 200).count(), winners);
        }
        assert_eq!(api.get(&path).await["value"].as_str().unwrap().lines().count(), 7);
    }
}

#[tokio::test]
async fn an_agents_blocks_are_its_tenants_and_outlive_a_user() {
    let api = Api::new_tenant().await;
    for blocks in HOLDERS {
        api.send(Method::PUT, &format!("{blocks}/notes"), json!({"value": "Hello."})).await.ok();
    }
    let limited = api.with_new_key(json!({"name": "phone", "role": "app", "user": "maya"})).await;
    limited.send(Method::PUT, "/v1/agents/coach/blocks/notes", json!({})).await.refused(403, "limited to one user");
    assert_eq!(Api::new_tenant().await.get(HOLDERS[1]).await["items"], json!([]));

    api.job_done(&api.delete("/v1/users/maya").await).await;
    assert_eq!(api.get(HOLDERS[0]).await["items"], json!([]));
    assert_eq!(texts(api.get(HOLDERS[1]).await["items"].as_array().unwrap(), "label"), ["notes"]);
}
