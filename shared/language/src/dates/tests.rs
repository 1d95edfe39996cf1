use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

/// A Wednesday.
const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2023, 7, 12).unwrap();

fn today(zone: &str) -> Today {
    Today { day: TODAY, zone: zone.parse().unwrap() }
}

fn read(text: &str, zone: &str, lean: Lean) -> String {
    find(text, today(zone), lean).iter().map(Found::describe).collect::<Vec<_>>().join("; ")
}

fn assert_reads(lean: Lean, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(read(text, "UTC", lean), *expected, "{text}");
    }
}

#[test]
fn the_order_of_day_and_month_is_that_of_the_zone() {
    let text = "on 5/7, 2/3/2021 and 1-4-22";
    for zone in ["America/New_York", "US/Pacific", "Pacific/Honolulu", "Asia/Manila", "Asia/Tokyo"] {
        assert_eq!(read(text, zone, Lean::Past), "on 7 May 2023; on 3 February 2021; on 4 January 2022", "{zone}");
    }
    for zone in ["Europe/London", "America/Mexico_City", "Asia/Calcutta", "Australia/Sydney"] {
        assert_eq!(read(text, zone, Lean::Past), "on 5 July 2023; on 2 March 2021; on 1 April 2022", "{zone}");
    }
    assert_eq!(read(text, "UTC", Lean::Past), "");
    for zone in ["America/New_York", "Europe/London", "UTC"] {
        let dates = "on 22 March 2023; on 22 March 2023; on 4 April 2023; on 5 July 2021";
        assert_eq!(read("on 3/22, on 22/3, on 4/4 and 5.7.2021", zone, Lean::Past), dates, "{zone}");
    }
}

#[test]
fn the_seasons_are_those_of_the_zone() {
    let cases = [
        ("Europe/Oslo", "last summer", "2022-06-01", "in the summer of 2022"),
        ("Australia/Sydney", "last summer", "2022-12-01", "in the summer of 2022"),
        ("America/Sao_Paulo", "this winter", "2023-06-01", "in the winter of 2023"),
        ("NZ", "next spring", "2023-09-01", "in the spring of 2023"),
        ("Africa/Johannesburg", "autumn 2020", "2020-03-01", "in the autumn of 2020"),
    ];
    for (zone, text, start, words) in cases {
        let found = find(text, today(zone), Lean::Past).remove(0);
        assert_eq!((&*found.span.start.to_string(), &*found.describe()), (start, words), "{zone}");
    }
}

#[test]
fn relative_dates_are_counted_from_the_day_they_were_said() {
    assert_reads(
        Lean::Past,
        &[
            ("yesterday", "on 11 July 2023"),
            ("the day before yesterday", "on 10 July 2023"),
            ("last Friday", "on 7 July 2023"),
            ("last week", "in the week of 3 July 2023"),
            ("over the weekend", "on the weekend of 8 July 2023"),
            ("two years ago", "in 2021"),
            ("a couple of months back", "in May 2023"),
            ("a few days ago", "between 7 and 10 July 2023"),
            ("a year and two months ago", "in May 2022"),
            ("Friday the 14th", "on 14 July 2023"),
            ("last summer", "in the summer of 2022"),
            ("last March", "in March 2023"),
            ("the past two weeks", "between 28 June and 12 July 2023"),
            ("next Friday", "on 21 July 2023"),
        ],
    );
}

#[test]
fn the_lean_places_a_date_that_could_be_on_either_side() {
    let text = "on Friday, in June, on 14 February and on the 3rd";
    assert_reads(Lean::Past, &[(text, "on 7 July 2023; in June 2023; on 14 February 2023; on 3 July 2023")]);
    assert_reads(Lean::Future, &[(text, "on 14 July 2023; in June 2024; on 14 February 2024; on 3 August 2023")]);
}

#[test]
fn named_dates_and_ranges_are_read_whole() {
    assert_reads(
        Lean::Past,
        &[
            ("May 7th, 2021", "on 7 May 2021"),
            ("2021-05-07", "on 7 May 2021"),
            ("11/2016 or 2019-sep-1", "in November 2016; on 1 September 2019"),
            ("from 4 to 22 this month", "between 4 and 22 July 2023"),
            ("on 3/22", "on 22 March 2023"),
            ("in May 2023", "in May 2023"),
            ("the week before 9 June 2023", "between 2 and 8 June 2023"),
            ("the Friday before 15 July 2023", "on 14 July 2023"),
            ("the first weekend of August 2022", "on the weekend of 6 August 2022"),
            ("from 4 to 22 January, 1995", "between 4 and 22 January 1995"),
            ("between August 11 and August 15 2021", "between 11 and 15 August 2021"),
            ("late June", "between 21 and 30 June 2023"),
        ],
    );
}

#[test]
fn what_only_looks_like_a_date_is_left_alone() {
    let texts = [
        "I may march with April",
        "every Friday, and on Mondays",
        "add 1/2 cup to version 1.2.3",
        "I sat in the sun on the 3rd floor",
        "my last day was a fall",
        "a budget of 2000 dollars",
        "I ran it in 3 days",
        "30 February",
    ];
    assert_reads(Lean::Past, &texts.map(|text| (text, "")));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_description_reads_back_as_its_span(offset in 0..20_000_u64, length in 0..400_u64) {
        let start = TODAY - chrono::Days::new(offset);
        for span in [DateSpan::day(start), DateSpan { start, end: start + chrono::Days::new(length) }] {
            let found = find(&describe(span), today("UTC"), Lean::Past);
            prop_assert_eq!(found.iter().map(|found| found.span).collect::<Vec<_>>(), [span]);
        }
    }

    #[test]
    fn any_run_of_date_words_gives_ordered_spans(
        text in "((last|the|of|in|from|to|May|week|years|ago|before|first|é|0|31|2024|2147483647|-|/) ?){0,10}",
    ) {
        for found in find(&text, today("America/New_York"), Lean::Future) {
            prop_assert!(found.span.start <= found.span.end && text.get(found.range).is_some());
        }
    }
}
