//! Takes secrets out of text before it is stored.

mod checks;

use std::{borrow::Cow, ops::Range, sync::LazyLock};

use checks::{Candidate, Check};
use regex::{Regex, RegexSet};
use serde_json::Value;

use crate::patterns::entries;

const MASK: &str = "[redacted]";
/// A longer number is more likely an id than a PIN.
const MAX_PIN_DIGITS: usize = 8;

/// One line of `secrets.tsv`: a check, a tab and a pattern whose first group is the secret.
struct Rule {
    pattern: Regex,
    check: Check,
}

struct Rules {
    /// Finds in one pass that most messages hold nothing.
    any: RegexSet,
    each: Vec<Rule>,
}

static RULES: LazyLock<Rules> = LazyLock::new(|| {
    let lines = entries(include_str!("redact/secrets.tsv")).filter_map(|line| line.split_once('\t'));
    let (parts, rules): (Vec<_>, Vec<_>) = lines.partition(|(name, _)| name.starts_with('<'));
    let rule = |(check, pattern): (&str, &str)| {
        let pattern = parts.iter().fold(pattern.to_owned(), |pattern, (name, part)| pattern.replace(name, part));
        Rule { pattern: Regex::new(&pattern).expect("secrets.tsv holds valid patterns"), check: checks::named(check) }
    };
    let each: Vec<_> = rules.into_iter().map(rule).collect();
    let any = RegexSet::new(each.iter().map(|rule| rule.pattern.as_str())).expect("each pattern compiled alone");
    Rules { any, each }
});

/// Replaces API keys, tokens, private keys, passwords and card numbers with `[redacted]`.
///
/// Doing it twice changes nothing.
pub fn redact(text: &str) -> Cow<'_, str> {
    redact_counting(text).0
}

/// Redacts each text within a value, and what its key calls a secret, as in `{"password": "…"}`.
pub fn redact_json(value: &mut Value) {
    match value {
        Value::String(text) => *text = redact(text).into_owned(),
        Value::Array(items) => items.iter_mut().for_each(redact_json),
        Value::Object(members) => {
            for (key, member) in members {
                redact_json(member);
                if is_named_secret(key, member) {
                    *member = MASK.into();
                }
            }
        }
        _ => {}
    }
}

fn is_named_secret(key: &str, value: &Value) -> bool {
    let is_short_number = value.is_u64() && value.to_string().len() <= MAX_PIN_DIGITS;
    let is_text = value.as_str().is_some_and(|text| !text.contains(MASK));
    (is_short_number || is_text) && redact_counting(&format!("{key}={value}")).1 > redact_counting(key).1
}

pub(crate) fn redact_counting(text: &str) -> (Cow<'_, str>, usize) {
    let mut secrets: Vec<_> = RULES.any.matches(text).iter().flat_map(|rule| find(&RULES.each[rule], text)).collect();
    if secrets.is_empty() {
        return (Cow::Borrowed(text), 0);
    }
    secrets.sort_by_key(|secret| secret.start);
    let (mut clean, mut done, mut count) = (String::with_capacity(text.len()), 0, 0);
    for secret in secrets {
        if count == 0 || secret.start > done {
            clean.push_str(&text[done..secret.start]);
            clean.push_str(MASK);
            count += 1;
        }
        done = done.max(secret.end);
    }
    clean.push_str(&text[done..]);
    (Cow::Owned(clean), count)
}

fn find<'a>(rule: &'a Rule, text: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    rule.pattern.captures_iter(text).filter_map(|found| {
        let secret = found.iter().skip(1).flatten().next().filter(|secret| !secret.as_str().contains(MASK))?;
        let (lead, after) = (&text[found.get_match().start()..secret.start()], &text[secret.end()..]);
        let length = (rule.check)(&Candidate { lead, text: secret.as_str(), after })?;
        Some(secret.start()..secret.start() + length)
    })
}
