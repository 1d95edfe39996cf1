//! The symmetric signatures of Standard Webhooks.

use aws_lc_rs::hmac;
use base64::{Engine, prelude::BASE64_STANDARD};
use chrono::{DateTime, TimeDelta, Utc};
use itertools::Itertools;
use nightjar_store::Webhook;

/// How long a receiver has to take up a new secret.
const OLD_SECRET_SIGNS_FOR: TimeDelta = TimeDelta::hours(24);

/// A secret as verifiers take it.
pub fn secret_text(secret: &[u8]) -> String {
    format!("whsec_{}", BASE64_STANDARD.encode(secret))
}

/// The value of `webhook-signature`: one signature for each secret that is in use.
pub(crate) fn sign(webhook: &Webhook, id: &str, now: DateTime<Utc>, body: &str) -> String {
    let is_rotating = webhook.rotated_at.is_some_and(|rotated| now < rotated + OLD_SECRET_SIGNS_FOR);
    let secrets = [Some(&webhook.secret), webhook.old_secret.as_ref().filter(|_| is_rotating)];
    let signed = format!("{id}.{}.{body}", now.timestamp());
    let tag = |secret: &Vec<u8>| hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, secret), signed.as_bytes());
    secrets.into_iter().flatten().map(|secret| format!("v1,{}", BASE64_STANDARD.encode(tag(secret)))).join(" ")
}

#[cfg(test)]
mod tests {
    use nightjar_store::EventTypes;

    use super::*;

    // The test vector of the official Standard Webhooks libraries.
    const SECRET: &str = "MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw";
    const SIGNATURE: &str = "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=";

    fn signatures(hours_since_rotation: Option<i64>) -> Vec<String> {
        let (now, known) =
            (DateTime::from_timestamp(1_614_265_330, 0).unwrap(), BASE64_STANDARD.decode(SECRET).unwrap());
        let rotated_at = hours_since_rotation.map(|hours| now - TimeDelta::hours(hours));
        let (secret, old_secret) = if rotated_at.is_some() { (vec![7; 32], Some(known)) } else { (known, None) };
        let (id, events) = ("00000000000000000000000000000000".parse().unwrap(), EventTypes([].into()));
        let webhook = Webhook {
            id,
            url: String::new(),
            events,
            secret,
            old_secret,
            rotated_at,
            disabled_at: None,
            created_at: now,
        };
        let header = sign(&webhook, "msg_p5jXN8AQM9LWM0D4loKWxJek", now, r#"{"test": 2432232314}"#);
        header.split(' ').map(str::to_owned).collect()
    }

    #[test]
    fn the_signature_is_that_of_the_standard() {
        assert_eq!(signatures(None), [SIGNATURE]);
    }

    #[test]
    fn an_old_secret_also_signs_for_a_day() {
        let (soon, later) = (signatures(Some(23)), signatures(Some(24)));
        assert_eq!(soon, [&later[0], SIGNATURE]);
        assert_eq!(later.len(), 1);
    }
}
