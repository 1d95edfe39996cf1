//! Widens a span to whole phrases, as half a phrase can say what the whole does not.

use std::ops::Range;

use nightjar_language::{
    numbers,
    words::{self, Token},
};

const JOINING: [&str; 18] = [
    ",", ";", ":", "-", "–", "—", "(", "[", "and", "but", "so", "because", "cause", "since", "as", "then", "plus",
    "though",
];
/// In chat with no punctuation, these begin the next clause. The first does so anywhere.
const OPENING: [&str; 14] =
    ["i", "it", "what", "how", "any", "can", "do", "is", "should", "which", "lol", "haha", "btw", "please"];
/// No claim ends on one of these.
const BINDING: [&str; 11] = ["when", "after", "before", "of", "where", "while", "until", "that", "if", "than", "sure"];
/// One of these, just before "I", asks for a part of the claim: "how many pages I need".
const ASKING: [&str; 3] = ["how", "what", "which"];
const LEAD_INS: [&[&str]; 5] =
    [&["remember", "that"], &["note", "that"], &["which", "is", "why"], &["which", "means"], &["that", "'s", "why"]];
const GOVERNING: [&str; 11] =
    ["n't", "not", "never", "if", "unless", "whether", "wish", "almost", "nearly", "sure", "thought"];
const OWN: [&str; 4] = ["i", "we", "my", "our"];
const EDGES: [char; 13] = [' ', ',', ';', ':', '.', '!', '?', '-', '–', '—', '…', '*', '•'];

fn is_among(list: &[&str], word: &Token) -> bool {
    list.iter().any(|entry| entry.eq_ignore_ascii_case(word.text))
}

/// `span` is widened within `room`. It keeps a start of the speaker's own, unless its clause denies or supposes it, as
/// in "I never said I smoke".
pub(super) fn whole(message: &str, span: Range<usize>, room: Range<usize>) -> Range<usize> {
    let mut words = words::split(&message[room.clone()]);
    words.iter_mut().for_each(|word| word.range = room.start + word.range.start..room.start + word.range.end);
    let [first, end] = [span.start, span.end].map(|byte| words.partition_point(|word| word.range.start < byte));
    let clause = words[..first].rsplit(|word| is_among(&JOINING, word)).next().unwrap_or_default();
    let is_own = words.get(first).is_some_and(|word| is_among(&OWN, word) || is_among(&JOINING, word));
    let is_governed = clause.iter().any(|word| is_among(&GOVERNING, word))
        || clause.iter().rev().take(3).any(|word| is_among(&ASKING, word));
    let start = if is_own && !is_governed { first } else { first - clause.len() };
    let start = end.min(start + lead_in(&words[start..]));
    let is_closed = words[..end].last().is_some_and(|last| is_among(&JOINING, last));
    let end = if is_closed { end } else { phrase_end(&words, end) };
    // ", which I do twice a week" is the point of what it follows.
    let is_relative = matches!(&words[end..], [comma, which, ..] if comma.text == "," && which.text == "which");
    let relative = words[end..].iter().skip(1).take_while(|word| is_relative && !is_among(&JOINING, word));
    let counts = |word: &Token| word.text.contains(char::is_numeric) || numbers::cardinal(word.text).is_some();
    let kept = &words[start..if relative.clone().any(counts) { end + 1 + relative.count() } else { end }];
    let trailing = (0..kept.len()).find(|&at| lead_in(&words[start + at..]) == kept.len() - at);
    let kept = &kept[..trailing.unwrap_or(kept.len())];
    let last = kept.iter().rfind(|word| !is_among(&JOINING[..14], word) && !word.text.starts_with(EDGES));
    let first = kept.iter().find(|word| !word.text.starts_with(EDGES) && word.text != "(");
    let Some(range) = first.zip(last).map(|(first, last)| first.range.start..last.range.end) else { return 0..0 };
    let text = message.get(range.clone()).unwrap_or_default();
    range.start..range.start + if text.contains('(') { text.len() } else { text.trim_end_matches(')').len() }
}

/// How many of the first words only bring the claim in.
fn lead_in(words: &[Token]) -> usize {
    let opens = |lead: &&&[&str]| lead.len() <= words.len() && lead.iter().zip(words).all(|(a, b)| is_among(&[a], b));
    LEAD_INS.iter().find(opens).map_or(0, |lead| lead.len())
}

fn phrase_end(words: &[Token], from: usize) -> usize {
    let is_punctuated = words.last().is_some_and(|last| last.text == ".") && words[0].text.contains(char::is_uppercase);
    let is_bound = |at: usize| at.checked_sub(1).is_some_and(|before| is_among(&BINDING, &words[before]));
    let opens = |at: usize| is_among(&OPENING[..if is_punctuated { 1 } else { OPENING.len() }], &words[at]);
    let stops = |&at: &usize| is_among(&JOINING, &words[at]) || (opens(at) && !is_bound(at));
    (from..words.len()).find(stops).unwrap_or(words.len())
}

/// Whether these words need those that follow them.
pub(super) fn leads_on(text: &str) -> bool {
    words::split(text).last().is_some_and(|last| is_among(&BINDING, last))
}

/// Whether a verb with no subject, after these words of its sentence, may be someone else's: "My son fell and ...".
pub(super) fn may_follow_another(opening: &str) -> bool {
    let words = words::split(opening);
    let is_joined = words.last().is_some_and(|last| is_among(&["and", "but", "then"], last));
    is_joined && words.len() > 2 && !words.iter().take(4).any(|word| is_among(&OWN[..2], word))
}

/// Whether `after` is a second verb of someone other than the speaker: "Our backend is in Rust and", "runs on Kubernetes".
pub(super) fn shares_subject(before: &str, after: &str) -> bool {
    let is_inflected = |word: &str| word.starts_with(char::is_lowercase) && words::base_of(word) != word;
    may_follow_another(before) && after.split(' ').next().is_some_and(is_inflected)
}
