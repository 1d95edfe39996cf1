//! The dashboard, in a real browser and as another site's page would meet it.

mod access;
mod explorer;
mod mending;
mod queues;

use serde_json::Value;

use crate::support::{Api, Browser};

fn sample() -> Value {
    serde_json::from_str(include_str!("../../samples/maya.json")).unwrap()
}

/// A browser that is signed in, on this page of the dashboard.
async fn at(api: &Api, page: &str) -> Browser {
    let browser = Browser::signed_in(api).await;
    browser.open(&format!("{}/dashboard{page}", api.url)).await;
    browser
}
