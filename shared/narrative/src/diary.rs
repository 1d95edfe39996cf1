//! Puts a memory's dates as a diary would. Memories spell each date out, which a dated summary has no need to.

use chrono::{Datelike, Days, NaiveDate};
use nightjar_core::DateSpan;
use nightjar_language::dates;

use crate::prose::capitalised;

/// The text as it would be written on `today`.
pub(crate) fn on_the_day(text: &str, today: NaiveDate) -> String {
    let mut text = without_asides(text);
    let today_named = dates::name(DateSpan::day(today));
    for (spelt, plain) in [(format!(" before {today_named}"), " ago"), (format!(" after {today_named}"), " from now")] {
        text = text.replace(&spelt, plain);
    }
    for (spelt, plain) in near(today) {
        for preposition in ["on ", "in ", ""] {
            let spelt = format!("{preposition}{spelt}");
            text = text.replace(&format!(" {spelt}"), &format!(" {plain}"));
            if let Some(rest) = text.strip_prefix(&capitalised(&spelt)) {
                text = capitalised(plain) + rest;
            }
        }
    }
    in_the_year(&text, today)
}

/// The text as it would be written in that day's year.
pub(crate) fn in_the_year(text: &str, day: NaiveDate) -> String {
    let months = (1..=12).filter_map(|month| NaiveDate::from_ymd_opt(day.year(), month, 1));
    months.fold(without_asides(text), |text, month| {
        text.replace(&month.format("%B %Y").to_string(), &month.format("%B").to_string())
    })
}

/// The days and weeks around one day, by the names that memories give them. A longer name comes before any that it holds.
fn near(today: NaiveDate) -> Vec<(String, &'static str)> {
    let named = |day| dates::name(DateSpan::day(day));
    let monday = today.checked_sub_days(Days::new(today.weekday().num_days_from_monday().into()));
    let from_monday = |days| monday?.checked_add_signed(chrono::TimeDelta::days(days));
    let weeks = [(-7, "last week"), (0, "this week"), (7, "next week")]
        .map(|(days, plain)| Some((format!("the week of {}", named(from_monday(days)?)), plain)));
    let weekends = [(-2, "last weekend"), (5, "this weekend"), (12, "next weekend")]
        .map(|(days, plain)| Some((format!("the weekend of {}", named(from_monday(days)?)), plain)));
    let days = [(today.pred_opt(), "yesterday"), (Some(today), "today"), (today.succ_opt(), "tomorrow")];
    let with_weekday = days.map(|(day, plain)| Some((format!("{} {}", day?.format("%A"), named(day?)), plain)));
    let alone = days.map(|(day, plain)| Some((named(day?), plain)));
    let all = weeks.into_iter().chain(weekends).chain(with_weekday).chain(alone);
    all.flatten().collect()
}

/// Drops what the extractor added in brackets.
fn without_asides(text: &str) -> String {
    [" (pictured: ", " (up to ", " (from "].iter().fold(text.to_owned(), |text, opening| {
        let aside = text.split_once(opening).and_then(|(before, rest)| Some((before, rest.split_once(')')?)));
        let is_added = |inside: &str| opening.contains(':') || ends_on_year(inside);
        aside
            .filter(|(_, (inside, _))| is_added(inside))
            .map_or(text.clone(), |(before, (_, after))| format!("{before}{after}"))
    })
}

fn ends_on_year(text: &str) -> bool {
    text.rsplit_once(' ').is_some_and(|(_, last)| last.len() == 4 && last.parse::<u16>().is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_near_the_day_are_put_as_a_diary_would() {
        let today = NaiveDate::from_ymd_opt(2023, 6, 7).unwrap();
        for (memory, entry) in [
            ("Jon flew home on 6 June 2023.", "Jon flew home yesterday."),
            ("Jon flies home on 16 June 2023.", "Jon flies home on 16 June."),
            ("On Thursday 8 June 2023, Jon opens.", "Tomorrow, Jon opens."),
            ("In the week of 29 May 2023 Jon ran.", "Last week Jon ran."),
            ("Jon ran on the weekend of 3 June 2023.", "Jon ran last weekend."),
            ("Jon ran a few days before 7 June 2023.", "Jon ran a few days ago."),
            ("Jon ran for the past week (up to 7 June 2023).", "Jon ran for the past week."),
            ("Jon met Ana (from Porto) in May 2021.", "Jon met Ana (from Porto) in May 2021."),
        ] {
            assert_eq!(on_the_day(memory, today), entry);
        }
    }
}
