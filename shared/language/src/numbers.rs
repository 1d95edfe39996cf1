//! Numbers and clock times, in figures or in words.

use std::sync::LazyLock;

use crate::table::Table;

static WORDS: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("numbers.txt")));

/// The number that the whole text gives: `35`, `1,250`, `2.5`, `50k`, `seven`, `twenty-five`, `two hundred`.
pub fn cardinal(text: &str) -> Option<f64> {
    let text = text.to_lowercase().replace(',', "");
    if let Some(number) = figures(&text).or_else(|| Some(figures(text.strip_suffix('k')?)? * 1000.0)) {
        return Some(number);
    }
    let mut values = text.split([' ', '-']).map(|word| in_row(word, ""));
    let first = values.next()??;
    values.try_fold(first, |total, value| value.map(|value| if value >= 100.0 { total * value } else { total + value }))
}

/// The place that a word such as `5th` or `fifth` gives.
pub fn ordinal(word: &str) -> Option<f64> {
    let in_figures = ["st", "nd", "rd", "th"].into_iter().find_map(|ending| figures(word.strip_suffix(ending)?));
    in_figures.or_else(|| in_row(word, "th"))
}

/// The minutes after midnight of `6am`, `6:30 pm` or `18:30`.
pub fn clock(text: &str) -> Option<u32> {
    let text = text.to_lowercase().replace([' ', '.'], "");
    let half = [("am", 0), ("pm", 12)].into_iter().find_map(|(mark, hours)| Some((text.strip_suffix(mark)?, hours)));
    let time = half.map_or(text.as_str(), |(time, _)| time);
    let (hour, minute) = time.split_once(':').or(half.map(|_| (time, "0")))?;
    let (hour, minute): (u32, u32) = (hour.parse().ok()?, minute.parse().ok()?);
    (hour < 24 && minute < 60).then(|| half.map_or(hour, |(_, hours)| hour % 12 + hours) * 60 + minute)
}

fn figures(text: &str) -> Option<f64> {
    text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.').then(|| text.parse().ok())?
}

fn in_row(word: &str, ending: &str) -> Option<f64> {
    WORDS.rows_with(word).iter().find_map(|row| figures(row.strip_suffix(ending)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_and_words_give_the_same_number() {
        for (text, number) in [("1,250", 1250.0), ("50k", 50_000.0), ("Twenty-five", 25.0), ("two hundred", 200.0)] {
            assert_eq!(cardinal(text), Some(number), "{text}");
        }
        assert_eq!([ordinal("fifth"), ordinal("22nd"), ordinal("five")], [Some(5.0), Some(22.0), None]);
        assert!(["", "inf", "1e9", "fifth", "two cats"].into_iter().all(|text| cardinal(text).is_none()));
    }

    #[test]
    fn a_clock_time_needs_a_colon_or_a_half_of_the_day() {
        assert_eq!(
            ["6:30 pm", "18:30", "12am", "7", "25:50"].map(clock),
            [Some(1110), Some(1110), Some(0), None, None]
        );
    }
}
