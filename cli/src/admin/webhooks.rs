//! `nightjar webhooks`.

use std::convert::identity;

use anyhow::Result;
use itertools::Itertools;
use nightjar_core::WebhookId;
use nightjar_protocol::{EventType, List, NewWebhook, ResumedWebhooks, Webhook, WebhookPatch, WebhookWithSecret};
use reqwest::Method;
use strum::VariantArray;

use crate::{
    output::Output,
    terminal::{count, note, table},
};

#[derive(clap::Args)]
pub(crate) struct Webhooks {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List them. This is the default
    List,
    /// Add one and print its secret, which cannot be shown again
    Add {
        /// Where to post
        address: String,
        #[command(flatten)]
        events: Events,
    },
    /// Change where one posts, or what it hears of
    Change {
        id: WebhookId,
        /// Where to post. It also enables a disabled webhook
        #[arg(long, required_unless_present = "events")]
        address: Option<String>,
        #[command(flatten)]
        events: Events,
    },
    /// Print a new secret. The old one also signs for the next 24 hours
    Rotate { id: WebhookId },
    /// Remove one, and cancel what has not reached it
    Remove { id: WebhookId },
    /// Let a restored or copied stack call its webhooks. A key of the default tenant does so for every tenant
    Resume,
}

#[derive(clap::Args)]
struct Events {
    /// Only these: transcript.done, transcript.failed, summary.ready, conflict.found, reminder.fired
    #[arg(long, value_delimiter = ',', value_parser = event_type)]
    events: Option<Vec<EventType>>,
}

fn event_type(name: &str) -> Result<EventType, String> {
    name.parse().map_err(|_| format!("the events are {}", EventType::VARIANTS.iter().join(", ")))
}

impl Webhooks {
    pub(crate) async fn run(self) -> Result<()> {
        let Self { command, output } = self;
        let one = |webhook| list(vec![webhook]);
        match command.unwrap_or(Command::List) {
            Command::List => output.call(Method::GET, &["webhooks"], identity, |all: List<_>| list(all.items)).await,
            Command::Add { address, events } => {
                let body = NewWebhook { url: address, events: events.events };
                output.call(Method::POST, &["webhooks"], |post| post.json(&body), secret).await
            }
            Command::Change { id, address, events } => {
                let body = WebhookPatch { url: address, events: events.events };
                output.call(Method::PATCH, &["webhooks", &id.to_string()], |patch| patch.json(&body), one).await
            }
            Command::Rotate { id } => {
                output.call(Method::POST, &["webhooks", &id.to_string(), "rotate"], identity, secret).await
            }
            Command::Remove { id } => output.call(Method::DELETE, &["webhooks", &id.to_string()], identity, one).await,
            Command::Resume => {
                let done =
                    |resumed: ResumedWebhooks| format!("Resumed the webhooks of {}.", count(resumed.tenants, "tenant"));
                output.call(Method::POST, &["webhooks", "resume"], identity, done).await
            }
        }
    }
}

/// Only the secret goes to standard output, so that a script can take it.
fn secret(WebhookWithSecret { details, secret }: WebhookWithSecret) -> String {
    note(format_args!("The secret of webhook {}, shown only this once:", details.id));
    secret
}

fn list(webhooks: Vec<Webhook>) -> String {
    let row = |Webhook { id, url, events, disabled_at, .. }| {
        let state = if disabled_at.is_some() { "disabled" } else { "enabled" };
        [id.to_string(), events.iter().join(","), url, state.to_owned()]
    };
    table(["ID", "EVENTS", "ADDRESS", "STATE"], webhooks.into_iter().map(row))
}
