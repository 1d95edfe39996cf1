//! Reads and parses a posted transcript.

use nightjar_core::{Zone, clock};
use nightjar_protocol::{Columns, PostOptions, check_name};
use nightjar_transcript::{Options, Transcript, repost::Reading};
use sha2::{Digest, Sha256};
use tokio::task::spawn_blocking;
use tokio_util::sync::CancellationToken;

use super::options::{Idempotency, IngestOptions};
use crate::{access::Caller, admission::Backlog, budget::FREE_BYTES, error::Result, upload::Upload};

/// A chat in any format, and how to read it.
pub struct Post {
    pub body: Upload,
    pub options: PostOptions,
    pub columns: Columns,
    pub idempotency: Option<IdempotencyKey>,
}

/// Makes it safe to send a post again.
pub struct IdempotencyKey {
    pub key: String,
    /// The post's options, in any fixed spelling. A repeat must have the same, and the same body.
    pub options: String,
}

/// Whose chats a post holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Whose {
    /// One user's, whose zone this is.
    User(Zone),
    ManyUsers,
}

impl Post {
    /// If the future is dropped the parser stops soon after, and holds the post's share of the budget until then.
    pub(crate) async fn parse(self, caller: &Caller, whose: Whose) -> Result<(Transcript, IngestOptions)> {
        let Self { body, options: given, columns, idempotency } = self;
        let PostOptions { conversation, format, timezone, started_at, date_order, encoding, speaker, .. } = given;
        for (field, name) in [("conversation", &conversation), ("speaker", &speaker)] {
            name.iter().try_for_each(|name| check_name(field, name))?;
        }
        let limits = caller.service.limits;
        let bytes = caller.receive(body, limits.max_body_bytes).await?;
        let zone = timezone.unwrap_or(if let Whose::User(zone) = whose { zone } else { Zone::default() });
        // A file of many users counts as one post, so it is admitted here and not as each user's share is stored.
        if whose == Whose::ManyUsers {
            caller.admit(Backlog::Bulk).await?;
        }
        let ingest = IngestOptions {
            speaker: speaker.clone(),
            reading: Reading { zone, zone_given: timezone.is_some(), date_order },
            default_time: started_at.unwrap_or_else(clock::now),
            append: given.append,
            whole: given.whole,
            several: false,
            remember: given.remember.unwrap_or(true),
            reminders: true,
            bulk: given.bulk,
            idempotency: idempotency.map(|key| key.with_hash_of(&bytes)).transpose()?,
            labels: None,
        };
        let (agent, by_user) = (caller.viewer().agent().map(str::to_owned), whose == Whose::ManyUsers);
        let options = Options {
            conversation,
            format,
            zone,
            started_at,
            date_order,
            encoding,
            speaker,
            agent,
            by_user,
            columns,
            limits,
        };

        let body = bytes.clone();
        let unpacked = spawn_blocking(move || nightjar_transcript::weight(&body, &limits) - body.len() as u64).await?;
        let unpacked = usize::try_from(unpacked).unwrap_or(usize::MAX);
        if unpacked > FREE_BYTES {
            let budget = &caller.service.admission.budget;
            caller.reservations.add(budget.reserve_unpacked(caller.grant.tenant, unpacked).await?);
        }

        let (dropped, reservations) = (CancellationToken::new(), caller.reservations.clone());
        let _guard = dropped.clone().drop_guard();
        let parse = move || {
            let _held = reservations;
            nightjar_transcript::parse_while(&bytes, &options, &|| !dropped.is_cancelled())
        };
        let transcript = spawn_blocking(parse).await??;
        let several = transcript.conversations.len() > 1;
        Ok((transcript, IngestOptions { several, ..ingest }))
    }
}

impl IdempotencyKey {
    fn with_hash_of(self, body: &[u8]) -> Result<Idempotency> {
        check_name("Idempotency-Key", &self.key)?;
        let hash = Sha256::new().chain_update(self.options).chain_update("\n").chain_update(body).finalize();
        Ok(Idempotency { key: self.key, request_hash: hash.to_vec() })
    }
}
