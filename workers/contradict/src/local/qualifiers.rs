//! Sorts the phrases around a statement: how often, how long, when, and whatever else narrows it.

use std::collections::BTreeSet;

use nightjar_language::{
    numbers,
    terms::{self, Term},
    words::singular_of,
};

use super::lexicon::{self, CUES};

#[derive(Debug, Default)]
pub(super) struct Qualifiers {
    /// In times a year.
    pub(super) frequency: Option<f64>,
    /// For how many days it has been so.
    pub(super) duration: Option<f64>,
    /// How many times it has happened.
    pub(super) times: Option<f64>,
    /// At what time of day, in hours on a twelve-hour clock.
    pub(super) hour: Option<f64>,
    pub(super) weekdays: Vec<String>,
    pub(super) is_dated: bool,
    pub(super) scope: BTreeSet<Term>,
}

impl Qualifiers {
    pub(super) fn of(phrases: &[String]) -> Self {
        let mut sorted = Self::default();
        for phrase in phrases {
            let words = terms::words(phrase);
            let singular: Vec<_> = words.iter().map(|word| singular_of(word)).collect();
            let at = ["at ", "around "].iter().find_map(|link| hour(phrase.strip_prefix(link)?));
            if is_date(&words) {
                sorted.is_dated = true;
            } else if let Some(hour) = at {
                sorted.hour = Some(hour);
            } else if let Some(frequency) = frequency(&singular) {
                sorted.frequency = Some(frequency);
            } else if let Some(times) = times(&singular) {
                sorted.times = Some(times);
            } else if let Some(days) = duration(&singular) {
                sorted.duration = Some(days);
            } else if CUES.occurs_in("weekday", &singular) {
                sorted.weekdays.extend(singular.into_iter().filter(|word| CUES.has("weekday", word)));
            } else {
                sorted.scope.extend(lexicon::telling(&words));
            }
        }
        sorted
    }
}

/// "6:30 pm", "7". The half of the day is often left out, so it does not count.
pub(super) fn hour(text: &str) -> Option<f64> {
    let bare = || numbers::cardinal(text).filter(|hour| (1.0..=12.0).contains(hour));
    Some(numbers::clock(text).map(|minutes| f64::from(minutes) / 60.0).or_else(bare)? % 12.0)
}

/// The extraction stage has spelled out every date with its year.
pub(super) fn is_date(words: &[String]) -> bool {
    let is_year = |word: &String| word.parse().is_ok_and(|year: u32| (1900..2200).contains(&year));
    words.iter().any(is_year) && (words.len() <= 2 || CUES.occurs_in("month", words))
}

fn scaled(row: &str, word: &str) -> Option<f64> {
    CUES.rows_with(word).iter().find_map(|name| name.strip_prefix(row)?.trim().parse().ok())
}

/// "Twice", "four times".
fn times(words: &[String]) -> Option<f64> {
    let counted = words.windows(2).find(|pair| pair[1] == "time").and_then(|pair| numbers::cardinal(&pair[0]));
    counted.or_else(|| words.iter().find_map(|word| scaled("times", word)))
}

/// "Twice a week", "every other day", "three days a week", "daily".
fn frequency(words: &[String]) -> Option<f64> {
    if let Some(adverb) = words.iter().find(|word| CUES.has("adverb", word)) {
        return Some(scaled("every", adverb)? * times(words).unwrap_or(1.0));
    }
    let per = words.iter().rposition(|word| CUES.has("per", word)).filter(|_| words[0] != "for")?;
    let (before, after) = (&words[..per], &words[per + 1..]);
    let periods = after.iter().find_map(|word| scaled("every", word))?;
    let number = |words: &[String]| words.iter().find_map(|word| numbers::cardinal(word));
    let apart = if after[0] == "other" { 2.0 } else { number(after).unwrap_or(1.0).max(1.0) };
    let count = times(before).or_else(|| number(before)).or(before.is_empty().then_some(1.0))?;
    Some(periods * count / apart)
}

/// "For about six months".
fn duration(words: &[String]) -> Option<f64> {
    let counted = |pair: &[String]| {
        let count = numbers::cardinal(&pair[0]).or(CUES.has("article", &pair[0]).then_some(1.0))?;
        Some(count * scaled("lasting", &pair[1])?)
    };
    words.windows(2).find_map(counted).filter(|_| words[0] == "for")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(phrase: &str) -> Qualifiers {
        Qualifiers::of(&[phrase.to_owned()])
    }

    #[test]
    fn one_frequency_is_the_same_in_any_words() {
        for (phrase, times) in [("twice a week", 104.0), ("2 days per week", 104.0), ("every other week", 26.0)] {
            assert_eq!(sorted(phrase).frequency, Some(times), "{phrase}");
        }
    }

    #[test]
    fn only_a_phrase_that_is_not_about_time_narrows_a_statement() {
        assert_eq!(sorted("for a year").duration, Some(365.0));
        assert!(
            ["for a year", "on 7 May 2023", "on Fridays", "at 6 pm"].iter().all(|time| sorted(time).scope.is_empty())
        );
        assert!(!sorted("in the rain").scope.is_empty());
    }
}
