//! Headless Chromium, driven through ChromeDriver's WebDriver protocol.

use std::{
    net::TcpListener,
    os::unix::process::CommandExt,
    path::Path,
    process::{Child, Command, Stdio},
};

use rustix::process::{Pid, Signal, geteuid, kill_process_group};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Api, eventually};

/// The field under which WebDriver gives an element's id.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";
const FLAGS: [&str; 7] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

pub(crate) struct Browser {
    http: reqwest::Client,
    session: String,
    driver: Child,
    _profile: TempDir,
}

impl Browser {
    /// A browser on the page at which this key starts.
    pub(crate) async fn signed_in(api: &Api) -> Self {
        let browser = Self::start().await;
        browser.open(&format!("{}/dashboard", api.url)).await;
        browser.type_into("input[name=key]", &api.key).await;
        browser.press("Sign in").await;
        browser.sees("header", "Sign out").await;
        browser
    }

    pub(crate) async fn start() -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut driver = Command::new("chromedriver");
        driver.arg(format!("--port={port}")).process_group(0).stdout(Stdio::null()).stderr(Stdio::null());
        let driver = driver.spawn().expect("chromedriver is on the PATH; `make test` installs it");
        let (http, profile) = (reqwest::Client::builder().no_proxy().build().unwrap(), TempDir::new().unwrap());

        let mut flags = FLAGS.map(str::to_owned).to_vec();
        flags.push(format!("--user-data-dir={}", profile.path().display()));
        // Chromium's sandbox refuses to run as root.
        flags.extend(geteuid().is_root().then(|| "--no-sandbox".to_owned()));
        let wanted = json!({"goog:chromeOptions": {"args": flags}, "goog:loggingPrefs": {"browser": "SEVERE"}});
        let mut browser = Self { http, session: format!("http://127.0.0.1:{port}/session"), driver, _profile: profile };
        let request = json!({"capabilities": {"alwaysMatch": wanted}});
        let opened = eventually("Chromium starts", async || browser.call("", &request).await).await;
        browser.session = format!("{}/{}", browser.session, opened["sessionId"].as_str().unwrap());
        browser
    }

    pub(crate) async fn open(&self, url: &str) {
        self.call("/url", &json!({"url": url})).await.unwrap();
    }

    /// Clicks the first link or button that has these words in it.
    pub(crate) async fn press(&self, words: &str) {
        self.act("xpath", &format!("//*[self::a or self::button][contains(., '{words}')]"), "click", json!({})).await;
    }

    pub(crate) async fn click(&self, selector: &str) {
        self.act("css selector", selector, "click", json!({})).await;
    }

    /// Says yes to the question that the page has asked, and gives the question.
    pub(crate) async fn confirm(&self) -> String {
        let asked = async || Self::value(self.http.get(format!("{}/alert/text", self.session))).await;
        let question = eventually("the page asks", asked).await;
        self.call("/alert/accept", &json!({})).await.unwrap();
        question.as_str().unwrap().to_owned()
    }

    pub(crate) async fn reload(&self) {
        self.call("/refresh", &json!({})).await.unwrap();
    }

    pub(crate) async fn become_a_phone(&self) {
        let screen = json!({"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": true});
        let command = json!({"cmd": "Emulation.setDeviceMetricsOverride", "params": screen});
        self.call("/goog/cdp/execute", &command).await.unwrap();
    }

    /// Replaces what the field holds.
    pub(crate) async fn fill(&self, selector: &str, text: &str) {
        self.act("css selector", selector, "clear", json!({})).await;
        self.type_into(selector, text).await;
    }

    pub(crate) async fn type_into(&self, selector: &str, text: &str) {
        self.act("css selector", selector, "value", json!({"text": text})).await;
    }

    pub(crate) async fn choose_file(&self, file: &Path) {
        self.type_into("input[type=file]", file.to_str().unwrap()).await;
    }

    /// Waits, without reloading, until an element shows this text.
    pub(crate) async fn sees(&self, selector: &str, text: &str) {
        let script = format!("return document.querySelector({})?.textContent", json!(selector));
        let shown = async || self.run(&script).await?.as_str()?.contains(text).then_some(());
        eventually(&format!("{selector} shows `{text}`"), shown).await;
    }

    /// The text of each element that matches now.
    pub(crate) async fn texts(&self, selector: &str) -> Vec<String> {
        let script =
            format!("return [...document.querySelectorAll({})].map((it) => it.textContent.trim())", json!(selector));
        serde_json::from_value(self.run(&script).await.unwrap()).unwrap()
    }

    pub(crate) async fn run(&self, script: &str) -> Option<Value> {
        self.call("/execute/sync", &json!({"script": script, "args": []})).await
    }

    /// Script errors, failed loads and whatever the content security policy blocked.
    pub(crate) async fn errors(&self) -> Value {
        self.call("/se/log", &json!({"type": "browser"})).await.unwrap()
    }

    /// Uses the first match that can be used: another may be hidden at this width. A live page may replace the
    /// element between finding and using it, and a notice may cover it, so all is tried again.
    async fn act(&self, using: &str, selector: &str, verb: &str, body: Value) {
        eventually(&format!("{selector} can be used"), async || {
            let found = self.call("/elements", &json!({"using": using, "value": selector})).await?;
            for element in found.as_array()? {
                if self.call(&format!("/element/{}/{verb}", element[ELEMENT].as_str()?), &body).await.is_some() {
                    return Some(());
                }
                let reveal = json!({"script": "arguments[0].scrollIntoView({block: 'center'})", "args": [element]});
                if self.call("/execute/sync", &reveal).await.is_none() || self.is_shown(element).await {
                    break;
                }
            }
            None
        })
        .await;
    }

    async fn is_shown(&self, element: &Value) -> bool {
        let script = json!({"script": "return arguments[0].checkVisibility()", "args": [element]});
        self.call("/execute/sync", &script).await != Some(json!(false))
    }

    async fn call(&self, path: &str, body: &Value) -> Option<Value> {
        Self::value(self.http.post(format!("{}{path}", self.session)).json(body)).await
    }

    async fn value(request: reqwest::RequestBuilder) -> Option<Value> {
        let reply = request.send().await.ok()?;
        Some(reply.error_for_status().ok()?.json::<Value>().await.ok()?["value"].take())
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        kill_process_group(Pid::from_child(&self.driver), Signal::KILL).ok();
        self.driver.wait().ok();
    }
}
