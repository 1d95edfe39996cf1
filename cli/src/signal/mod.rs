//! `nightjar signal`: a bridge between signal-cli's daemon and an agent.
//!
//! The daemon hands each message over once, so it is written to the [`state`] before anything else. Each allowed sender
//! then has a [`relay`], which turns their messages into turns and sends them what the agent says.

mod daemon;
mod envelope;
mod relay;
mod rpc;
mod sender;
mod state;

use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result, bail};
use futures::future::join_all;
use itertools::Itertools;
use tokio::{sync::RwLock, time::timeout};
use tracing::{info, warn};

use self::{
    daemon::Daemon,
    envelope::Incoming,
    relay::Relay,
    rpc::Address,
    sender::{Sender, phone_number},
    state::State,
};
use crate::{
    client::{Connection, agent_name},
    logging::LogSettings,
    process::shutdown_on_signal,
    turns::Turns,
};

/// How long a message that is on its way out gets to leave after a stop is asked for.
const STOP_GRACE: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub(crate) struct Signal {
    /// The agent that answers
    #[arg(value_parser = agent_name)]
    agent: String,
    /// The agent's own number, as registered with signal-cli
    #[arg(long, env = "NIGHTJAR_SIGNAL_ACCOUNT", value_name = "NUMBER", value_parser = phone_number)]
    account: String,
    /// Who may write: a number or a Signal UUID, and their user [default user: signal:SENDER]
    #[arg(long, env = "NIGHTJAR_SIGNAL_ALLOW", value_name = "SENDER[=USER]", value_delimiter = ',', required = true)]
    allow: Vec<Sender>,
    /// Where signal-cli's daemon listens: the path of its socket, or HOST:PORT
    #[arg(long, env = "NIGHTJAR_SIGNAL_DAEMON", value_name = "ADDRESS")]
    daemon: Address,
    /// Folder for what has been received and sent [default: ~/.local/state/nightjar/signal/NUMBER]
    #[arg(long, env = "NIGHTJAR_SIGNAL_STATE", value_name = "DIR")]
    state: Option<PathBuf>,
    #[command(flatten)]
    log: LogSettings,
    #[command(flatten)]
    connection: Connection,
}

/// What the relays share.
struct Bridge {
    daemon: Daemon,
    state: State,
    /// A relay reads it from when it counts a message as sent until the daemon has answered. Stopping writes it.
    sending: RwLock<()>,
}

impl Signal {
    pub(crate) async fn run(self) -> Result<()> {
        let Self { agent, account, allow, daemon, state, log, connection } = self;
        let addresses = || allow.iter().map(|sender| sender.address.as_str());
        if let Some(twice) = addresses().duplicates().chain(allow.iter().map(|it| &*it.user).duplicates()).next() {
            bail!("--allow names `{twice}` twice; each sender has one user, and each user one sender");
        }
        let _exporter = log.install("signal")?;
        let (client, shutdown) = (connection.open()?, shutdown_on_signal()?);
        client.agent(&agent).await?;

        let home = || Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("nightjar/signal").join(&account));
        let folder = state.or_else(home).context("there is no home folder; give --state")?;
        let state = State::open(&folder, &addresses().collect_vec())?;
        let bridge = Bridge { daemon: Daemon::new(daemon, account), state, sending: RwLock::default() };
        let relay = |Sender { address, user }| {
            Relay::new(&bridge, address, Turns { client: client.clone(), user, agent: agent.clone() })
        };
        let relays = allow.into_iter().map(relay).collect_vec();
        for relay in &relays {
            relay.skip_history().await?;
        }

        let stop = async {
            shutdown.cancelled().await;
            info!("stopping");
            timeout(STOP_GRACE, bridge.sending.write()).await.ok()
        };
        tokio::select! {
            error = bridge.daemon.listen(|message| route(&relays, message)) => Err(error),
            _ = join_all(relays.iter().map(Relay::run)) => Ok(()),
            _ = stop => Ok(()),
        }
    }
}

fn route(relays: &[Relay<'_>], message: Incoming) -> Result<()> {
    let Some(relay) = relays.iter().find(|relay| message.is_from(&relay.address)) else {
        warn!(sender = message.uuid, "ignored a message from someone whom --allow does not name");
        return Ok(());
    };
    relay.receive(message)
}
