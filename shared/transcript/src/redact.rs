//! Takes secrets out of text before it is stored.

use std::{borrow::Cow, ops::Range, sync::LazyLock};

use regex::{Regex, RegexSet};

const MASK: &str = "[redacted]";

/// One line of `secrets.tsv`: a check, a tab and a pattern whose first group is the secret.
struct Rule {
    pattern: Regex,
    /// Takes the secret and the text after it, and says how many bytes of the secret to mask.
    check: fn(&str, &str) -> Option<usize>,
}

struct Rules {
    /// Finds in one pass that most messages hold nothing.
    any: RegexSet,
    each: Vec<Rule>,
}

static RULES: LazyLock<Rules> = LazyLock::new(|| {
    let rule = |(check, pattern): (&str, &str)| Rule {
        pattern: Regex::new(pattern).expect("secrets.tsv holds valid patterns"),
        check: match check {
            "always" => |secret, _| Some(secret.len()),
            "random" => random,
            "password" => password,
            "card" => card,
            other => unreachable!("secrets.tsv names no check `{other}`"),
        },
    };
    let lines = include_str!("secrets.tsv").lines().filter(|line| !line.starts_with('#'));
    let each: Vec<_> = lines.filter_map(|line| line.split_once('\t')).map(rule).collect();
    let any = RegexSet::new(each.iter().map(|rule| rule.pattern.as_str())).expect("each pattern compiled alone");
    Rules { any, each }
});

/// Replaces API keys, tokens, private keys, passwords and card numbers with `[redacted]`.
///
/// Doing it twice changes nothing.
pub fn redact(text: &str) -> Cow<'_, str> {
    redact_counting(text).0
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
        let length = (rule.check)(secret.as_str(), &text[secret.end()..])?;
        Some(secret.start()..secret.start() + length)
    })
}

/// A generated key mixes letters and digits, unlike the `YOUR_API_KEY` of an example.
fn random(secret: &str, after: &str) -> Option<usize> {
    let mixed = secret.contains(|c: char| c.is_ascii_digit()) && secret.contains(|c: char| c.is_ascii_alphabetic());
    (mixed && !after.starts_with(['(', '['])).then_some(secret.len())
}

/// Tells "my password is hunter2" from "my password is too short" and from `password = form.get("password")`.
fn password(secret: &str, after: &str) -> Option<usize> {
    static PLAIN_WORDS: LazyLock<Vec<&str>> =
        LazyLock::new(|| include_str!("not_passwords.txt").lines().skip(1).flat_map(str::split_whitespace).collect());

    let word = secret.trim_end_matches(['.', ',', ';', ':', '!', '?', ')']);
    let is_code =
        word.contains(['(', '[', '{', '<']) || word.starts_with(['$', '%']) || word.bytes().all(|b| b == b'*');
    if word.chars().count() < 4 || is_code {
        return None;
    }
    let is_odd = word.contains(|c: char| c.is_ascii_digit() || "!@#$%^&*+=~".contains(c));
    let ends_clause = word.len() < secret.len() || after.is_empty() || after.starts_with('\n');
    let lower = word.to_lowercase();
    let is_plain = !word.chars().all(char::is_alphabetic)
        || lower.ends_with("ed")
        || lower.contains("pass")
        || PLAIN_WORDS.contains(&lower.as_str());
    // A closing `!` is as likely the password's as the sentence's.
    let length = secret.trim_end_matches(['.', ',', ';', ':', '?', ')']).len();
    (is_odd || (ends_clause && !is_plain)).then_some(length)
}

/// Finds a card number at the start of a run of digit groups, which may go on with an expiry date or a code.
fn card(groups: &str, after: &str) -> Option<usize> {
    let is_fraction = after.strip_prefix(['.', ',']).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let ends = groups.match_indices([' ', '-']).map(|(at, _)| at).chain((!is_fraction).then_some(groups.len()));
    ends.into_iter().find(|&end| {
        let digits: Vec<_> = groups[..end].chars().filter_map(|c| c.to_digit(10)).collect();
        is_issued(&digits) && passes_luhn(&digits)
    })
}

/// Whether a card network issues numbers of this prefix and length. One number in ten passes the checksum by chance.
fn is_issued(digits: &[u32]) -> bool {
    matches!(
        (digits, digits.len()),
        ([4, ..], 13 | 16 | 19)
            | ([5, 1..=5, ..] | [2, 2..=7, ..] | [3, 5, ..] | [6, 0 | 2 | 4 | 5, ..], 16)
            | ([3, 4 | 7, ..], 15)
            | ([3, 0 | 6 | 8, ..], 14)
            | ([6, 2, ..], 19)
    )
}

fn passes_luhn(digits: &[u32]) -> bool {
    let weighted = |(at, &digit): (usize, &u32)| if at % 2 == 1 { digit * 2 / 10 + digit * 2 % 10 } else { digit };
    digits.iter().rev().enumerate().map(weighted).sum::<u32>() % 10 == 0
}
