//! Dates. Models are poor at calendars, so they only point at the words, and the date is worked out here.

use nightjar_core::DateSpan;
use nightjar_language::{
    dates::{self, Lean, Today, Wording},
    detect,
};

use super::{quote, script::Quoted};

/// These give way to the date's own preposition: "on Friday" may become "on 3 May", and "in two weeks" too.
const REPLACED: [&str; 3] = ["in", "on", "at"];
/// These stay, and take the date as a noun.
const KEPT: [&str; 11] = ["since", "until", "till", "by", "for", "from", "to", "before", "after", "of", "during"];

/// The days that the model's English time words stand for, if the message bears them out.
pub(super) fn occurred(words: &str, quoted: &Quoted, today: Today, lean: Lean) -> Option<DateSpan> {
    let spans = |text| dates::find(text, today, lean).into_iter().map(|found| found.span);
    let (meant, message) = (spans(words).next(), quoted.line.text);
    let is_borne_out = |&meant: &DateSpan| {
        spans(message).any(|said| said == meant)
            || quote::find(message, words).is_some()
            // The words are a translation, which cannot be checked.
            || !detect::language(message).is_english()
    };
    meant.filter(is_borne_out).or_else(|| spans(quoted.text()).next())
}

/// The text, made to read the same on any day.
pub(super) fn pinned(text: &str, today: Today, lean: Lean) -> String {
    let (mut pinned, mut at, mut is_loose) = (String::new(), 0, false);
    for found in dates::find(text, today, lean) {
        is_loose |= matches!(found.wording, Wording::Vague | Wording::Running);
        if found.wording != Wording::Relative {
            continue;
        }
        let before = &text[at..found.range.start];
        let word = before.split_whitespace().next_back().unwrap_or_default();
        let is_among = |words: &[&str]| words.iter().any(|listed| listed.eq_ignore_ascii_case(word));
        let is_noun = is_among(&KEPT) || text[found.range.end..].starts_with(['\'', '’']);
        pinned += if is_among(&REPLACED) && !is_noun { before.trim_end().trim_end_matches(word) } else { before };
        pinned += &if is_noun { found.name() } else { found.describe() };
        at = found.range.end;
    }
    pinned += &text[at..];
    if is_loose {
        pinned = format!("{} (as of {}).", pinned.trim_end_matches('.'), dates::name(DateSpan::day(today.day)));
    }
    if let Some(first) = pinned.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    pinned
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn relative_dates_are_spelled_out() {
        let today = Today { day: "2024-05-08".parse().unwrap(), zone: "Australia/Perth".parse().unwrap() };
        for (text, wanted) in [
            ("Maya moved last week.", "Maya moved in the week of 29 April 2024."),
            ("Yesterday Maya fell.", "On 7 May 2024 Maya fell."),
            ("Maya ran on Friday.", "Maya ran on 3 May 2024."),
            ("Maya has been ill since yesterday.", "Maya has been ill since 7 May 2024."),
            ("Maya left a few weeks ago.", "Maya left a few weeks ago (as of 8 May 2024)."),
            ("Maya skied last winter.", "Maya skied in the winter of 2023."),
            ("Maya wed on 2 June 2019.", "Maya wed on 2 June 2019."),
        ] {
            assert_eq!(pinned(text, today, Lean::Past), wanted);
        }
    }
}
