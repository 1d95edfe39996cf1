//! Secrets go, and ordinary talk stays.

use super::read;
use crate::redact;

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
        ("postgres://maya:{}@db.example:5432/app", "s3cr@t".into()),
        ("My password is {}.", "hunter2".into()),
        ("the wifi password is {}, by the way", "sunshine".into()),
        ("My password for the bank is {} so remember it", "Tr0ub4dor&3".into()),
        ("I changed my password to {}", "c0rrect-horse!".into()),
        ("{\"password\": \"{}\"}", "two words".into()),
        ("DB_PASSWORD={}", "letmein".into()),
        ("my PIN is {}", "4821".into()),
        ("card {} 12/27", "4111 1111 1111 1111".into()),
        ("card {} 123", "5555-5555-5555-4444".into()),
        ("Amex:{}.", "378282246310005".into()),
        ("我的卡号是{}。", "4111111111111111".into()),
    ]);
    for (sentence, secret) in cases {
        let clean = sentence.replace("{}", "[redacted]");
        assert_eq!(redact(&sentence.replace("{}", &secret)), clean);
        assert_eq!(redact(&clean), clean);
    }
}

#[test]
fn ordinary_talk_is_left_alone() {
    let texts = [
        "I forgot my password again, and the password is too short.",
        "My password is wrong. The password was changed.",
        "password = request.form.get(\"password\")",
        "api_key = os.environ[\"OPENAI_API_KEY\"] or YOUR_API_KEY_GOES_HERE",
        "Order 4111 1111 1111 1112, ISBN 9780306406157, call +44 20 7946 0958.",
        "In 2019 2020 2021 2022 it was 0.4111111111111111 at 1710511500000.",
        "https://example.com:8080/a@b and https://example.com/status/4111111111111111",
        "The secret is patience, a token of thanks, the bearer of bad news.",
        "Use sk-learn-compatible-estimators with commit 9fceb02d0ae598e95dc970b74767f19372d61af8.",
        "Connect it to PIN 13 and pin 1024.",
    ];
    for text in texts {
        assert_eq!(redact(text), text);
    }
}

#[test]
fn the_reply_counts_what_was_redacted() {
    let transcript = read("User: my password is hunter2 and my card is 4111111111111111");
    assert_eq!(transcript.said(), ["user: my password is [redacted] and my card is [redacted]"]);
    assert_eq!(transcript.warnings, ["2 secrets were redacted"]);
}
