//! Secrets go, and ordinary talk stays.

use serde_json::json;

use super::read;
use crate::{patterns::entries, redact, redact_json};

#[test]
fn a_secret_is_replaced_and_the_sentence_around_it_stays() {
    // Put together here, so that no scanner takes this file for a leak.
    let random = "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6";
    let keys = [
        "sk-",
        "sk-proj-",
        "sk-ant-api03-",
        "ghp_",
        "github_pat_",
        "sk_live_",
        "xoxb-12-",
        "AIza",
        "hf_",
        "glpat-",
        "nj_",
        "m0-",
        "tvly-",
    ];
    let pem = |end: &str| format!("-----BEGIN RSA PRIVATE {0}-----\n{random}\n{random}=={end}", "KEY");
    let mut cases: Vec<_> = keys.iter().map(|prefix| ("my key is {}, keep it", format!("{prefix}{random}"))).collect();
    cases.extend([
        ("id {} here", format!("AKIA{}", "IOSFODNN7EXAMPLE")),
        ("{}", format!("eyJ{random}.eyJ{random}.{random}")),
        ("Authorization: Bearer {}", random.into()),
        ("OPENAI_API_KEY=\"{}\"", random.into()),
        ("aws_secret_access_key = {}", format!("{random}/x+y")),
        ("see {}\nthanks", pem(&format!("\n-----END RSA PRIVATE {}-----", "KEY"))),
        ("cut short {} and so on", pem("")),
        ("https://{}@git.example/maya", random.into()),
        ("https://maps.example/api?key={}&q=Oslo", random.into()),
        ("STRIPE_KEY={}", random.into()),
        ("the API key for staging is {}", random.into()),
    ]);
    for (sentence, secret) in cases {
        let clean = sentence.replace("{}", "[redacted]");
        assert_eq!(redact(&sentence.replace("{}", &secret)), clean);
        assert_eq!(redact(&clean), clean);
    }
}

/// Checks each line of a table in which secrets stand between « and ».
fn assert_redacts(table: &'static str) {
    let wrong = |line: &str| {
        let line = line.replace("\\n", "\n");
        let clean: String = line
            .split(['«', '»'])
            .zip([None, Some("[redacted]")].into_iter().cycle())
            .map(|(text, mask)| mask.unwrap_or(text))
            .collect();
        let got = redact(&line.replace(['«', '»'], "")).into_owned();
        (got != clean || redact(&clean) != clean).then_some(got)
    };
    assert_eq!(entries(table).filter_map(wrong).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_password_is_found_however_it_is_announced() {
    assert_redacts(include_str!("secrets.txt"));
}

#[test]
fn ordinary_talk_is_left_alone() {
    assert_redacts(include_str!("no_secrets.txt"));
}

#[test]
fn json_loses_the_secrets_in_its_texts_and_those_that_its_keys_name() {
    let plain =
        json!({"order": 4_111_111_111_111_111_u64, "pass": "ski", "pinned": 1234, "session_id": "a1b2c3d4e5f6a7b8c9"});
    let mut value = json!({"password": "two words", "db": [{"DB_PASS": "otter", "pin": 4821}], "note": "pw: Zebra991x", "plain": plain});
    redact_json(&mut value);
    let mask = "[redacted]";
    assert_eq!(
        value,
        json!({"password": mask, "db": [{"DB_PASS": mask, "pin": mask}], "note": "pw: [redacted]", "plain": plain})
    );
}

#[test]
fn the_reply_counts_what_was_redacted() {
    let transcript = read("User: my password is hunter2 and my card is 4111111111111111");
    assert_eq!(transcript.said(), ["user: my password is [redacted] and my card is [redacted]"]);
    assert_eq!(transcript.warnings, ["2 secrets were redacted"]);
}
