//! Spellings of dates, and the order of day and month.

use chrono::TimeDelta;
use nightjar_core::clock;
use serde_json::json;

use super::{read, read_with, refusal, zip};
use crate::{DateOrder, Options, parse};

fn time(text: &str, zone: &str) -> Result<String, String> {
    let file = json!([{"role": "user", "content": "a", "timestamp": text}]).to_string();
    let options = Options { zone: zone.parse().unwrap(), ..Options::default() };
    parse(file.as_bytes(), &options).map(|transcript| transcript.times().remove(0)).map_err(|error| error.to_string())
}

#[test]
fn every_spelling_gives_the_same_instant() {
    let spellings = [
        "2024-03-15T14:05:00Z",
        "2024-03-15t16:05:00+02:00",
        "2024-03-15 14:05",
        "2024-03-15T09:05:00-0500",
        "2024-03-15 15:05:00+01",
        "2024-03-15 14:05:00 UTC",
        "2024/3/15 2:05 pm",
        "15/03/2024 14:05",
        "3/15/24, 2:05:00 PM",
        "15.03.2024, 14.05 Uhr",
        "15-Mar-24 14:05",
        "March 15th, 2024 at 2:05pm",
        "2:05 pm on 15 March, 2024",
        "Fri, 15 Mar 2024 14:05:00 GMT",
        "Fri Mar 15 14:05:00 +0000 2024",
        "Fri Mar 15 2024 15:05:00 GMT+0100 (Central European Standard Time)",
        "15. März 2024 14:05",
        "15 de marzo de 2024, 14h05",
        "2024年3月15日 14:05",
        "2024年3月15日(金) 14時05分",
        "令和6年3月15日 午後2:05",
        "15/3/2567 14:05",
        "vendredi 15 mars 2024 à 14 h 05",
        "15 Mart 2024 Cuma ÖS 2:05",
        "15. maaliskuuta 2024 klo 14.05.00",
        "15 Μαρτίου 2024, 2:05 μ.μ.",
        "2024/03/15 (Fri) 14:05",
        "2024-03-15 10:05 EDT",
        "2024-03-15T15:05:00+01:00[Europe/Paris]",
        "20240315T140500Z",
        "20240315140500",
        "1710511500",
        "1710511500.0",
        "1710511500000",
        "1710511500000000",
        "1710511500000000000",
        "1.7105115e9",
    ];
    for spelling in spellings {
        assert_eq!(time(spelling, "UTC").as_deref(), Ok("2024-03-15 14:05:00"), "{spelling}");
    }
}

#[test]
fn a_time_with_no_offset_is_in_the_given_zone_even_across_a_clock_change() {
    assert_eq!(time("2024-07-01", "Europe/Lisbon").unwrap(), "2024-06-30 23:00:00");
    assert_eq!(time("2024-03-31 01:30", "Europe/Lisbon").unwrap(), "2024-03-31 01:30:00");
    assert_eq!(time("2024-10-27 01:30", "Europe/Lisbon").unwrap(), "2024-10-27 00:30:00");
}

#[test]
fn times_are_what_postgres_gives_back() {
    assert_eq!(time("2024-03-15T14:05:00.123456789Z", "UTC").unwrap(), "2024-03-15 14:05:00.123456");
    assert_eq!(time("2016-12-31T23:59:60Z", "UTC").unwrap(), "2017-01-01 00:00:00");
    for blank in ["", "0", "N/A", "0001-01-01T00:00:00Z"] {
        assert_eq!(time(blank, "UTC").unwrap(), "");
    }
}

#[test]
fn an_impossible_time_is_refused_with_its_place() {
    for bad in [
        "2024-13-45",
        "2023-02-29",
        "31/31/2024",
        "2024-03-15 25:00",
        "yesterday",
        "12",
        "-5",
        "9999-12-31T23:59:59-12:00",
        "1e400",
        "1h 30m",
        "1 h 2 min 3 s",
        "March 2024",
    ] {
        let error = time(bad, "UTC").unwrap_err();
        assert!(error.starts_with(&format!("[0].timestamp: `{bad}` is")), "{error}");
    }
}

fn chat(dates: &[&str]) -> String {
    dates.iter().map(|date| format!("{date} - Maya: hi\n")).collect()
}

#[test]
fn one_date_that_proves_the_order_settles_the_whole_file() {
    let transcript = read(chat(&["03/04/24, 09:00", "03/25/24, 09:00"]));
    assert_eq!((transcript.times()[0].as_str(), transcript.warnings.len()), ("2024-03-04 09:00:00", 0));
}

#[test]
fn an_order_that_the_file_leaves_open_is_refused_and_the_option_settles_it() {
    assert_eq!(
        refusal(chat(&["03/03/24, 09:00", "03/04/24, 09:00"])),
        "line 2: `03/04/24, 09:00` is 3 April 2024 or 4 March 2024, and the file does not settle which; \
         set `date_order` to dmy or mdy"
    );
    let open = [
        chat(&["3/4/24, 9:00 AM"]).into_bytes(),
        chat(&["03.04.2024, 09:00"]).into(),
        chat(&["03/04/24, 09:00", "03/05/24, 09:00", "03/06/24, 09:00"]).into(),
        chat(&["24/03/04, 09:00", "24/03/05, 09:00"]).into(),
        chat(&["25/03/24, 09:00", "03/26/24, 09:00", "03/04/24, 09:00"]).into(),
        b"chat,date,role,text\n1,2024-03-04,user,a\n2,03/04/2024,user,b".into(),
        json!([{"role": "user", "content": "a", "time": "03/04/2024"}]).to_string().into(),
        zip(&[("a.txt", "Maya: hi"), ("b.txt", &chat(&["03/04/24, 09:00"]))]),
    ];
    for file in open {
        assert!(refusal(&file).contains("set `date_order` to dmy or"), "{}", refusal(&file));
    }
    let month_first = Options { date_order: Some(DateOrder::Mdy), ..Options::default() };
    let transcript = read_with(chat(&["03/04/24, 09:00"]), &month_first);
    assert_eq!((transcript.times()[0].as_str(), transcript.warnings.len()), ("2024-03-04 09:00:00", 0));
    let error = parse(chat(&["25/04/24, 09:00"]).as_bytes(), &month_first).unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 1: `25/04/24, 09:00` is not a date in the order mdy; `date_order` sets another"
    );
}

#[test]
fn dates_that_read_the_same_in_both_orders_need_no_option() {
    assert_eq!(
        read(chat(&["03/03/24, 09:00", "04/04/24, 09:00"])).times(),
        ["2024-03-03 09:00:00", "2024-04-04 09:00:00"]
    );
}

#[test]
fn a_time_more_than_a_day_ahead_is_refused_with_its_place() {
    let ahead = |hours| clock::now() + TimeDelta::hours(hours);
    assert!(time(&ahead(23).to_rfc3339(), "UTC").is_ok());
    let far = ahead(25).to_rfc3339();
    let cases = [
        (json!({"messages": [{"role": "user", "content": "a", "timestamp": far}]}).to_string(), "messages[0]: "),
        (json!([{"role": "user", "content": "a", "created": ahead(25).timestamp()}]).to_string(), "[0]: "),
        (format!("time,role,text\n,user,a\n{far},user,b"), "line 3: "),
        (chat(&["15/03/2962, 09:00", "16/03/2962, 09:00"]), "line 1: "),
    ];
    for (file, place) in cases {
        let error = refusal(file);
        assert!(error.starts_with(place) && error.ends_with("is more than a day in the future"), "{error}");
    }
    let from = |hours| Options { started_at: Some(ahead(hours)), ..Options::default() };
    assert!(parse(b"Maya: hi", &from(25)).unwrap_err().to_string().starts_with("`started_at`: "));
    assert!(parse(b"[30:00:00] Maya: hi", &from(0)).unwrap_err().to_string().starts_with("line 1: "));
}

#[test]
fn a_word_that_two_languages_share_is_read_as_the_rest_of_the_date_shows() {
    let cases = [
        ("15 listopada 2023 12:05", "2023-11-15 12:05:00"),
        ("15. listopada 2023. 12:05", "2023-10-15 12:05:00"),
        ("15 Maw 2024, 12:05", "2024-03-15 12:05:00"),
        ("15 במרץ 2024, 12:05", "2024-03-15 12:05:00"),
        ("15.3.2024, 12:05 f.h.", "2024-03-15 00:05:00"),
        ("mar, 16 abr 2024 12:05", "2024-04-16 12:05:00"),
        ("16 de abril de 2024, 12:05", "2024-04-16 12:05:00"),
        ("2024. 04. 16. de. 12:05", "2024-04-16 00:05:00"),
    ];
    for (written, expected) in cases {
        assert_eq!(time(written, "UTC").as_deref(), Ok(expected), "{written}");
    }
}
