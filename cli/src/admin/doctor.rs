//! `nightjar doctor`.

use anyhow::{Result, ensure};
use itertools::Itertools;
use nightjar_protocol::{Finding, Overview, Report};
use reqwest::Method;
use serde_json::json;

use crate::{output::Output, process::print, terminal::count};

#[derive(clap::Args)]
#[command(after_help = "The exit code is 1 if an invariant is broken. A warning about the queues leaves it at 0.")]
pub(crate) struct Doctor {
    /// Embed again what lacks a vector, and let stuck jobs through
    #[arg(long)]
    repair: bool,
    #[command(flatten)]
    output: Output,
}

impl Doctor {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.output.connection.open()?;
        let method = if self.repair { Method::POST } else { Method::GET };
        let (mut findings, mut users, mut cursor) = (Vec::new(), 0, Some(String::new()));
        while let Some(after) = cursor {
            let request = client.request(method.clone(), &["doctor"]).query(&[("cursor", after)]);
            let report: Report = client.send(request).await?;
            findings.extend(report.items);
            (users, cursor) = (users + report.users, report.next_cursor);
        }
        let Overview { warnings, .. } = client.send(client.request(Method::GET, &["queues"])).await?;

        if self.output.json {
            print(format_args!("{:#}", json!({"users": users, "findings": findings, "warnings": warnings})))?;
        } else {
            let verdict = if findings.is_empty() { "Every invariant holds.".to_owned() } else { explain(&findings) };
            print(format_args!("Examined {}. {verdict}", count(users, "user")))?;
            warnings.iter().try_for_each(|warning| print(format_args!("Warning: {}", warning.text)))?;
        }
        ensure!(findings.is_empty(), "{} above", count(findings.len(), "finding"));
        Ok(())
    }
}

fn explain(findings: &[Finding]) -> String {
    let whose = |finding: &Finding| {
        let user = finding.user.clone().unwrap_or_else(|| format!("the user with the id {}", finding.user_id));
        let (records, examples) = (count(finding.count, "record"), finding.examples.iter().join(", "));
        format!("\n  {user}: {records}, such as {examples}{}", if finding.repairing { " (repairing)" } else { "" })
    };
    let by_invariant = findings.iter().into_group_map_by(|finding| (finding.invariant, &finding.text));
    let paragraphs = by_invariant.into_iter().sorted_by_key(|&(heading, _)| heading);
    paragraphs.map(|((_, text), findings)| format!("\n\n{text}{}", findings.into_iter().map(whose).join(""))).join("")
}
