//! The dashboard's chat page.

use serde_json::json;

use super::{Sage, calls, says};
use crate::support::Visitor;

#[tokio::test]
async fn the_chat_page_takes_a_turn_and_shows_its_tool_calls_and_to_an_admin_its_context() {
    const PAGE: &str = "/chat?user=maya&agent=sage";
    let sage = Sage::with(json!({"instructions": "You are Sage.", "tools": ["read_blocks"]})).await;
    sage.api.say("maya", "2024-01-08", "My brother Kofi lives in Accra.").await;
    sage.will_reply([calls("read_blocks", json!({})), says("<b>Far</b> away.")]);
    let admin = Visitor::sign_in(&sage.api).await;
    let form = format!("csrf={}&user=maya&agent=sage&conversation=&message=Where+is+Kofi", admin.csrf().await);
    assert_eq!(admin.submit("/actions/chat", &form).await.headers["location"], format!("/dashboard{PAGE}"));
    sage.ended(&sage.api.list("maya", "turns").await[0]).await;

    let page = admin.page(PAGE).await;
    for words in ["Where is Kofi", "read_blocks", "There are no blocks.", "You are Sage.", "Accra", "away."] {
        assert!(page.contains(words) && !page.contains("<b>Far"), "{words}: {page}");
    }
    let viewer = Visitor::sign_in(&sage.api.with_new_key(json!({"name": "viewer", "role": "viewer"})).await).await;
    let page = viewer.page(PAGE).await;
    assert!(page.contains("read_blocks") && !page.contains("You are Sage.") && !page.contains("Send"), "{page}");
}
