//! Finds requests such as "Remind me to call the dentist tomorrow at 9" in English chat. `cases.txt` shows them all.
//!
//! `phrases` finds the words of time in a sentence, this file decides which of them time the reminder and which belong
//! to its text, and `timing` works out when that is. A request whose time is missing or unclear gives no reminder.

mod phrases;
mod timing;

use std::{mem, ops::Range};

use nightjar_core::{Timestamp, Timing, Zone};
use phrases::{Part, Phrase};
use regex::Regex;

use crate::{dates::Today, patterns, quoting::Quoting, sentences};

/// A longer message or sentence is pasted material.
const LONGEST_MESSAGE: usize = 32_000;
const LONGEST_SENTENCE: usize = 500;
const MOST_REQUESTS: usize = 8;

const LEAD_IN: &str = r"hey|hi|oh|ok|okay|also|and|but|so|now|just|then|btw|actually|please|pls|plz|kindly
    |(?:can|could|would|will)\ (?:you|u)|i(?:\ want|\ need|\ would\ like|['’]d\ like)\ you\ to
    |(?:don['’]?t|do\ not)\ forget\ to|(?:remember|be\ sure|make\ sure)\ to";

patterns! {
    VERB = r"\b(?: remind\ me | (?:set|add|create|schedule|send|give)\ (?:me\ |up\ )?an?\ reminder(?:\ for\ me)?
        | don['’]?t\ let\ me\ forget )\b";
    /// What comes between the start of a clause and an imperative.
    OPENING = r"(?: \b(?:{LEAD_IN})\b | [\s,] )*$";
    CLAUSE_BREAK = r"^\s*(?: [,;—–] | (?:and|so|but)\b )";
    /// After these, an imperative is someone else's, or holds only if something happens.
    REPORTED = r"\b(?: said|says?|told|tells?|wrote|writes?|asked|translate|type|if|when|unless|example )\b";
    /// What opens the text. "Of" and the question words ask to be told something now.
    LINK = r"^[\s,]*(?:please\b[\s,]*)?(?: (?<of>of\b) | (?:to|that|about)\b | : | (?<bare>(?:not\ to|i|we)\b) )\s*";
    QUESTION = r"^(?:what|who|whom|whose|which|how|why|where|when|whether)\b";
    /// What may stand between two phrases of one time.
    GAP = r"^(?: [\s,] | \b(?:please|pls|for|again)\b )*$";
    ENDING = r"(?: [\s,.!?…] | \b(?:please|pls|thanks|thank\ you|thx|ok|okay|will\ you|would\ you)\b )*$";
    /// A time that follows one of these says something of the task: "the slides for Friday", "the 9am meeting".
    OF_THE_TASK = r"\b(?: for|about|of|from|to|until|till|since|before|after|than|due|is|was|starting
        |the|an?|my|our|your|his|their )\s*$";
    /// A time that runs on into a name is a part of that: "Friday Night Lights".
    NAME = r"^\ (?-i:\p{{Lu}}\p{{Ll}})";
    /// Bare numbers after a name are a place in it, and no time: "John 3:16".
    CITATION = r"\S\ (?-i:\p{{Lu}}\p{{Ll}}+)\ \d+[:.]\d+$";
}

#[derive(Debug, PartialEq, Eq)]
pub struct Asked<'t> {
    /// What to remind of. It is a verbatim part of the message.
    pub text: &'t str,
    pub timing: Timing,
}

/// The reminders that a message asks for, in order.
pub fn find(text: &str, said_at: Timestamp, zone: Zone) -> Vec<Asked<'_>> {
    if text.len() > LONGEST_MESSAGE || !VERB.is_match(text) {
        return Vec::new();
    }
    let (mut quoting, mut previous, mut requests) = (Quoting::default(), 0, Vec::new());
    for range in sentences::split(text).filter(|range| range.len() <= LONGEST_SENTENCE) {
        let (sentence, previous) = (&text[range.clone()], mem::replace(&mut previous, range.start));
        // For a request that names no task: "The oven is on. Remind me in 10 minutes."
        let setting =
            Some(&text[previous..range.end]).filter(|both| both.len() <= LONGEST_SENTENCE).unwrap_or(sentence);
        let verbs: Vec<_> = VERB.find_iter(sentence).map(|verb| verb.range()).collect();
        // Each request runs up to the words that lead in to the next.
        let ends = verbs.iter().skip(1).map(|next| start_of(&OPENING, &sentence[..next.start])).chain([sentence.len()]);
        let own = verbs.iter().zip(ends).filter(|(verb, _)| !quoting.is_open_at(text, range.start + verb.start));
        requests.extend(own.map(|(verb, end)| (&sentence[..end.max(verb.end)], verb.clone(), setting)));
        if requests.len() >= MOST_REQUESTS {
            break;
        }
    }
    let asked = |(words, verb, setting)| {
        let (task, timing) = read(words, verb, said_at, zone)?;
        Some(Asked { text: if task.is_empty() { setting } else { task }, timing })
    };
    requests.into_iter().take(MOST_REQUESTS).filter_map(asked).collect()
}

/// The task, which may be empty, and the time of a request. `sentence` ends where the request does.
fn read(sentence: &str, verb: Range<usize>, said_at: Timestamp, zone: Zone) -> Option<(&str, Timing)> {
    let sentence = &sentence[..start_of(&ENDING, sentence).max(verb.end)];
    let runs = runs(sentence, phrases::find(sentence, Today::at(said_at, zone)));
    let is_gap = |range: Range<usize>| sentence.get(range).is_some_and(|between| GAP.is_match(between));

    // "Tomorrow at 9, please remind me"
    let opening = start_of(&OPENING, &sentence[..verb.start]);
    let before =
        runs.iter().find(|run| run.range.end == opening && start_of(&OPENING, &sentence[..run.range.start]) == 0);
    let is_clause = opening == 0 || before.is_some() || CLAUSE_BREAK.is_match(&sentence[opening..]);
    if !is_clause || REPORTED.is_match(&sentence[..opening]) {
        return None;
    }
    // "Remind me tomorrow at 9 to"
    let after = runs.iter().find(|run| is_gap(verb.end..run.range.start));
    let mut parts: Vec<_> = before.into_iter().chain(after).flat_map(|run| run.parts.clone()).collect();
    let rest = after.map_or(verb.end, |run| run.range.end);
    if rest == sentence.len() {
        return Some(("", timing::of(&parts, said_at, zone)?));
    }

    let link = LINK.captures(&sentence[rest..])?;
    let start = rest + link.name("bare").map_or(link.get(0)?.end(), |bare| bare.start());
    if parts.is_empty() && (link.name("of").is_some() || QUESTION.is_match(&sentence[start..])) {
        return None;
    }
    // "to call the dentist tomorrow at 9"
    let is_free = |run: &&Run| {
        run.range.start > start
            && !OF_THE_TASK.is_match(&sentence[..run.range.start])
            && !NAME.is_match(&sentence[run.range.end..])
    };
    let mut text = &sentence[start..];
    if let Some(last) = runs.iter().rfind(is_free).filter(|run| timing::completes(&parts, &run.parts)) {
        parts.extend(last.parts.clone());
        if last.range.end == sentence.len() {
            text = &sentence[start..last.range.start];
        }
    }
    Some((&text[..start_of(&ENDING, text)], timing::of(&parts, said_at, zone)?))
}

/// Phrases that follow one another, as in "tomorrow at 9".
struct Run {
    range: Range<usize>,
    parts: Vec<Part>,
}

fn runs(sentence: &str, phrases: Vec<Phrase>) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for Phrase { range, parts } in phrases {
        match runs.last_mut().filter(|last| sentence[last.range.end..range.start].trim_matches([' ', ',']).is_empty()) {
            Some(last) => {
                last.range.end = range.end;
                last.parts.extend(parts);
            }
            None if CITATION.is_match(&sentence[..range.end]) => {}
            None => runs.push(Run { range, parts }),
        }
    }
    runs
}

/// Where the match of a pattern that is anchored at the end begins.
fn start_of(pattern: &Regex, text: &str) -> usize {
    pattern.find(text).map_or(text.len(), |found| found.start())
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn read(text: &str) -> Vec<String> {
        let (said_at, zone) = ("2024-03-27T14:20:00Z".parse().unwrap(), "Europe/London".parse::<Zone>().unwrap());
        let show = |Asked { text, timing }: Asked<'_>| match timing {
            Timing::Once(at) => format!("{} {text}", at.with_timezone(&zone.0).format("%m-%d %H:%M")),
            Timing::Repeating(cron) => format!("`{cron}` {text}"),
        };
        find(text, said_at, zone).into_iter().map(show).collect()
    }

    #[test]
    fn requests_are_read_with_their_times_and_told_from_other_uses_of_their_words() {
        let mut wrong = Vec::new();
        for line in include_str!("cases.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let mut fields = line.split(" | ");
            let found = read(&fields.next().unwrap().replace("\\n", "\n"));
            if found != fields.collect::<Vec<_>>() {
                wrong.push(format!("{line} -> {found:?}"));
            }
        }
        assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2_000, ..ProptestConfig::default() })]

        #[test]
        fn any_jumble_gives_only_later_times_and_verbatim_texts(
            text in "((remind me|to|at|in|every|on|and|so|please|[0-9]{1,12}|0|pm|days|hours|tomorrow|night|é|,|:) ?){0,14}"
        ) {
            let said_at = "2024-03-27T14:20:00Z".parse().unwrap();
            for asked in find(&text, said_at, Zone::default()) {
                prop_assert!(!asked.text.is_empty() && text.contains(asked.text));
                let is_past = matches!(asked.timing, Timing::Once(at) if at <= said_at);
                prop_assert!(!is_past);
            }
        }
    }
}
