//! The files in `deploy/` name only what the programs really have.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use regex::Regex;

use crate::support::{Api, Outcome, Stack, eventually};

const QUERY_FILES: [&str; 3] = ["prometheus/alerts.yml", "grafana/nightjar.json", "kubernetes/scalers.yaml"];
/// Prometheus adds these itself.
const SCRAPE_LABELS: [&str; 2] = ["job", "instance"];

fn deploy() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("deploy")
}

fn read(file: &str) -> String {
    fs::read_to_string(deploy().join(file)).unwrap()
}

/// The first group of each match.
fn found(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|groups| groups[1].to_owned()).collect()
}

/// Whether there are series for a selector, such as `nightjar_queue_jobs{queue="embed", state=~"waiting|running"}`.
/// Each alternative of a pattern must be served, or a misspelt one would hide behind the others.
fn is_served(selector: &str, metrics: &str) -> bool {
    let (name, matchers) = selector.split_once('{').unwrap_or((selector, ""));
    let series: Vec<_> = metrics.lines().filter(|line| line.split(['{', ' ']).next() == Some(name)).collect();
    let has = |label: &str, pattern: &str| {
        let wanted = Regex::new(&format!(r#"[{{,]{label}="{pattern}""#)).unwrap();
        series.iter().any(|line| wanted.is_match(line))
    };
    let matcher = Regex::new(r#"(\w+)(=~|!=|=)"([^"]*)""#).unwrap();
    let holds = |[label, operator, value]: [&str; 3]| match operator {
        _ if SCRAPE_LABELS.contains(&label) => true,
        // A sound stack has answered no request with a 5xx.
        _ if label == "status" => has(label, r"\d{3}"),
        "=~" if !value.contains('(') => value.split('|').all(|alternative| has(label, alternative)),
        "=~" => has(label, value),
        _ => has(label, &regex::escape(value)),
    };
    !series.is_empty() && matcher.captures_iter(matchers).all(|groups| holds(groups.extract().1))
}

#[tokio::test]
async fn every_metric_and_label_that_the_alerts_the_dashboard_and_the_scalers_name_is_served() {
    let (api, operator) = (Api::new_tenant().await, Stack::shared().await.admin());
    api.say("u", "2024-01-01", "I keep bees.").await;
    api.search("u", serde_json::json!({"query": "bees"})).await;
    let scrape = async || {
        let text = operator.get("/metrics").await.as_str()?.to_owned();
        text.contains(r#"outcome="done""#).then_some(text)
    };
    let metrics = eventually("a job has been counted", scrape).await;

    for file in QUERY_FILES {
        let queries = read(file).replace("\\\"", "\"");
        let selectors = found(r"(nightjar_\w+(?:\{[^}]*\})?)", &queries);
        assert!(!selectors.is_empty(), "{file}");
        for selector in selectors {
            assert!(is_served(&selector, &metrics), "{file}: {selector}");
        }
        for label in found(r"\bby \(([^)]*)\)", &queries).iter().flat_map(|labels| labels.split(", ")) {
            assert!(metrics.contains(&format!("{label}=\"")), "{file}: by ({label})");
        }
    }
    for histogram in found(r"# TYPE (\w+) histogram", &metrics) {
        assert!(is_served(&format!(r#"{histogram}_bucket{{le="+Inf"}}"#), &metrics), "{histogram} has no quantiles");
    }
    for wrong in ["nightjar_queue", r#"nightjar_queue_jobs{state=~"waiting|due"}"#, r#"nightjar_redis_up{queue="a"}"#] {
        assert!(!is_served(wrong, &metrics), "{wrong}");
    }
}

#[test]
fn every_setting_and_program_that_a_deploy_file_names_exists() {
    let stack = Stack::prepare(&[]);
    let settings = found(r"\((NIGHTJAR_\w+)\)", &stack.command("nightjar").arg("settings").succeeds());
    let folders = ["", "kubernetes", "systemd"].map(|folder| fs::read_dir(deploy().join(folder)).unwrap());
    let files = folders.into_iter().flatten().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let text: String =
        files.filter(|file| !file.ends_with(".env")).map(|file| fs::read_to_string(file).unwrap()).collect();

    let unknown: Vec<_> = found(r"(NIGHTJAR_\w+)", &text).difference(&settings).cloned().collect();
    assert!(unknown.is_empty(), "{unknown:?}");
    for file in ["compose.yaml", "kubernetes/api.yaml", "kubernetes/workers.yaml"] {
        let programs = found(r"command: \[(nightjar[\w-]*)", &read(file));
        assert!(!programs.is_empty(), "{file}");
        programs.iter().for_each(|program| drop(stack.command(program).arg("--version").succeeds()));
    }
}

#[test]
fn every_alert_is_tested_and_has_its_remedy_in_the_manual() {
    let alerts = found(r"alert: (\w+)", &read("prometheus/alerts.yml"));
    assert_eq!(alerts, found(r"alertname: (\w+)", &read("prometheus/alerts.test.yml")));
    assert_eq!(alerts, found(r"\| `(Nightjar\w+)`", &read("../docs/operations.md")));
}
