//! WhatsApp's text export.

use super::{read, refusal};
use crate::{Format, SkipReason::*};

#[test]
fn every_whatsapp_header_gives_its_time() {
    let headers = [
        "13/6/18, 9:25 p.m. - ",
        "13-06-2018, 09.25 PM - ",
        "13.06.18 21.25.00: ",
        "[06.13.18 21:25:00] ",
        "13.6.2018 klo 21.25.00 - ",
        "13. 6. 2018. 21:25:00 ",
        "[2018/06/13, 21:25:00] ",
        "2018-06-13, 9:25 p.m. - ",
        "13.06.18 à 21:25 - ",
        "6/13/18, 9:25\u{202f}PM - ",
        "\u{200e}[13/6/18 9:25:00 p.\u{a0}m.] ",
        "١٣\u{200f}/٦\u{200f}/٢٠١٨، ٩:٢٥ م - ",
        "2018/6/13 下午9:25 - ",
        "13.06.18, 9:25 nachm. - ",
        "[2018-06-13T21:25:00Z] ",
        "2018-06-13 21:25:00 ",
        "13.06.18, 9:25 abends - ",
        "13/06/2018, 9:25 in the evening - ",
        "13/6/18, 9:25 de la noche - ",
        "13/06/2018 9:25 du soir - ",
        "13/6/18, रात 9:25 - ",
        "13.06.2018, 9:25 вечера - ",
        "2018/6/13 晚上9:25 - ",
        "2018. 6. 13. 오후 9:25 - ",
        "13/06/18 9.25 malam - ",
        "13.06.18 г., 21:25 ч. - ",
        "13/6/18 21:25 น. - ",
        "2018-06-13, 21 h 25 - ",
        "၁၃/၆/၂၀၁၈ ၂၁:၂၅ - ",
        "21:25 13/06/2018 - ",
        "9:25 pm, 13 Jun 2018 - ",
        "21.25 - 13.06.2018 - ",
        "June 13, 2018, 9:25 PM - ",
        "13 июн. 2018 г., 21:25 - ",
        "[13/6/61 21:25:00] ",
        "[13/6/2561 BE, 21:25:00] ",
        "[13 มิ.ย. พ.ศ. 2561 21:25:00] ",
        "[H30/06/13 21:25:00] ",
        "[平成30/06/13 21:25:00] ",
        "[6/13/30 Heisei, 9:25:00 PM] ",
        "[民國107/6/13 下午9:25:00] ",
        "۱۳۹۷/۳/۲۳،\u{200f} ۲۱:۲۵ - ",
        "[29/9/1439 AH, 21:25:00] ",
    ];
    for header in headers {
        let transcript = read(format!("{header}Maya: At 9:30: go\n"));
        assert_eq!(transcript.said(), ["Maya: At 9:30: go"], "{header}");
        assert_eq!(
            (transcript.format, transcript.times()),
            (Format::Whatsapp, vec!["2018-06-13 21:25:00".into()]),
            "{header}"
        );
    }
    assert_eq!(
        read("6/13/18, 12:05 AM - A: a\n6/13/18, 12:05 PM - A: b").times(),
        ["2018-06-13 00:05:00", "2018-06-13 12:05:00"]
    );
}

#[test]
fn whatsapp_keeps_speech_and_counts_the_rest() {
    let rows = [
        "Tom changed the subject to \"Trip: Lisbon\"",
        "😀: hi\n15/03/2024, 14:05\n[3/15/24, 2:05:00 PM] Ana: pasted",
        "Tom: ",
        "Tom:.",
        "Tom: <Medien ausgeschlossen>",
        "Tom: < attached: f.jpg >",
        "Tom: IMG-1.jpg (file attached)\nOur cat",
        "Tom: This message was deleted",
        "\u{202a}+351 912\u{a0}345\u{202c}: Fixed \u{200e}<This message was edited>",
        "~\u{202f}Ana: Look \u{200e}image omitted",
        "Tom: I omitted the image",
    ];
    let transcript = read(rows.map(|row| format!("15/03/2024, 14:05 - {row}\n")).concat());
    let pasted = "😀: hi\n15/03/2024, 14:05\n[3/15/24, 2:05:00 PM] Ana: pasted";
    assert_eq!(
        transcript.said(),
        [pasted, "Tom: Our cat", "+351 912 345: Fixed", "Ana: Look", "Tom: I omitted the image"]
    );
    assert_eq!(transcript.skips(), [(Empty, 2), (Media, 4), (Notice, 2)]);
}

/// Reads rows as messages from Android, a minute apart.
fn android(rows: &[&str]) -> Vec<String> {
    read(rows.iter().zip(10..).map(|(row, minute)| format!("20/05/2024, 14:{minute} - {row}\n")).collect::<String>())
        .said()
}

#[test]
fn a_part_of_the_day_gives_the_hour_on_either_side_of_noon_and_midnight() {
    let cases = [
        ("12:30 nachts", "00:30"),
        ("3:30 nachts", "03:30"),
        ("12:30 mittags", "12:30"),
        ("1:30 vorm.", "01:30"),
        ("11:30 at night", "23:30"),
        ("5:30 at night", "05:30"),
        ("12:00 noon", "12:00"),
        ("凌晨12:30", "00:30"),
        ("中午12:30", "12:30"),
        ("午後0:30", "12:30"),
        ("1:30 da madrugada", "01:30"),
    ];
    for (time, expected) in cases {
        assert_eq!(
            read(format!("20/05/2024, {time} - Maya: hi")).times(),
            [format!("2024-05-20 {expected}:00")],
            "{time}"
        );
    }
}

#[test]
fn a_chat_keeps_its_dates_across_a_change_of_era() {
    let times = read("[H31/04/30 9:00:00] Maya: a\n[R1/05/01 9:00:00] Tom: b").times();
    assert_eq!(times, ["2019-04-30 09:00:00", "2019-05-01 09:00:00"]);
}

#[test]
fn a_dated_line_inside_a_message_stays_in_it() {
    let lines = [
        "27/05/2024 17:00 - rehearsal",
        "5/28/24, 7:15 PM - Tom: in another shape",
        "[20/05/2024, 13:00:00] Tom: copied",
        "27/05/2024, 17:00 - Rehearsal",
        "27/05/2024, 17:00 - Hall: upstairs\n03/06/2024, 17:00 - Hall: downstairs",
        "02/01/2024, 09:00 - Paid: 40\n09/01/2024, 09:00 - Owed: 10",
        "20/05/2024, 14:10 - Doors open\nBring a coat.",
        "20/05/2024, 14:10 - doors open",
        "05/28/2024, 07:15 - Stop: Mill Road",
        "31/02/2024, 25:61 - Never: ever",
        "20/05/2099, 10:00 - Capsule: open it",
    ];
    for line in lines {
        let said = [format!("Maya: Note this\n{line}"), "Tom: Thanks".to_owned(), "Maya: Sure".to_owned()];
        assert_eq!(android(&said.each_ref().map(String::as_str)), said);
    }
    let list = "Maya: Dates:\n27/05/2024, 17:00 - First\n03/06/2024, 17:00 - Second";
    assert_eq!(android(&[list]), [list]);
}

#[test]
fn a_regular_speaker_keeps_a_message_that_is_late_or_has_an_impossible_date() {
    let transcript = read(
        "2024-05-20, 14:05 - Maya: a\n2024-05-20, 14:06 - Tom: b\n2024-05-18, 09:00 - Maya: c\n\
         2024-05-20, 14:07 - Tom: d\n2024-13-45, 14:08 - Maya: e",
    );
    assert_eq!(transcript.said(), ["Maya: a", "Tom: b", "Maya: c", "Tom: d", "Maya: e"]);
    assert_eq!(transcript.times()[4], "2024-05-20 14:07:00");
    assert!(transcript.warns_of("line 5 took the time of the message before"));
}

#[test]
fn a_file_whose_own_stamps_cannot_be_read_is_refused_with_the_cause() {
    assert_eq!(refusal("2024-13-45, 14:05 - Maya: a"), "line 1: `2024-13-45, 14:05` is not a date and time");
    assert_eq!(refusal("20/05/24, 9:05 zorp - Maya: a"), "line 1: `20/05/24, 9:05 zorp` is not a date and time");
    for stamp in ["May 20, 9:05 AM - ", "9:05pm, 20 May - ", "[20/05, 09:05] "] {
        assert!(refusal(format!("{stamp}Maya: a")).contains("is missing its year"), "{stamp}");
    }
}

#[test]
fn two_exports_that_were_joined_keep_their_speakers() {
    let file = "20/05/2024, 14:05 - Maya: a\n".to_owned() + &"5/21/24, 2:05 PM - Tom: b\n".repeat(20);
    assert_eq!(read(file).times()[1..], ["2024-05-21 14:05:00"; 20]);
}

#[test]
fn any_name_keeps_its_messages() {
    let names = [
        "Ana from the choir who lives above the bakery on Mill Road",
        "Ana \"Bee",
        "Ana 5'10\"",
        "Ana «Abeille»",
        "Ana Silva. Mum of Bo",
        "Ana :)",
        "Work:Ana",
    ];
    for name in names {
        let said = ["Maya: hi".to_owned(), format!("{name}: I said \"no\": twice")];
        assert_eq!(android(&said.each_ref().map(String::as_str)), said);
    }
    for blank in ["", "\u{200e}", "~", "~\u{202f}\u{200f}"] {
        assert_eq!(android(&["Maya: hi", &format!("{blank}: I row")])[1], "Unknown speaker: I row");
    }
    let tight = android(&["Tom:hello", "Tom:Plan: swim", "+351 912 345:12 of them", "李明：你好"]);
    assert_eq!(tight, ["Tom: hello", "Tom: Plan: swim", "+351 912 345: 12 of them", "李明: 你好"]);
    assert_eq!(android(&["Bo:Look at this: oars", "Bo 2:yes"]), ["Bo: Look at this: oars", "Bo 2: yes"]);
    let notices = ["Tom changed the subject to 9:30 club", "Tom hat den Betreff zu „Reise: Porto“ geändert"];
    assert_eq!(android(&["Maya: hi", notices[0], notices[1]]), ["Maya: hi"]);
}

#[test]
fn what_android_writes_is_no_speech_in_any_language_and_its_lookalikes_are() {
    let written = [
        "<Hiányzó média>",
        "<Без медиафайлов>",
        "<媒体已忽略>",
        "<המדיה לא נכללה>",
        "PTT-20240520-WA0001.opus (faili limeambatishwa)",
        "Umowa najmu.pdf (załączony plik)\nUmowa najmu.pdf",
        "\u{200e}Ana.vcf (fails pievienots)",
        "Standort: https://maps.google.com/?q=52.52,13.40",
        "Ta wiadomość została usunięta",
        "这条消息已被删除。",
        "Cevapsız sesli arama",
    ];
    for text in written {
        assert_eq!(android(&["Maya: hi", &format!("Tom: {text}")]), ["Maya: hi"], "{text}");
    }
    let typed = ["Tom: <3", "Tom: <insert joke here>", "Tom: see notes.pdf (page two)", "Tom: use <b>"];
    assert_eq!(android(&typed), typed);
    assert_eq!(
        android(&["Tom: \u{200e}I row", "Tom: Ja <Diese Nachricht wurde bearbeitet.>"]),
        ["Tom: I row", "Tom: Ja"]
    );
}

#[test]
fn ios_marks_what_it_wrote_in_any_language_and_captions_are_kept() {
    let rows = [
        ("", "\u{200e}Some new wording of a notice"),
        ("\u{200e}", "\u{200e}kuva jätetty pois"),
        ("\u{200e}", "oars.com • ropes \u{200e}obrázek vynechán"),
        ("\u{200e}", "Two\nlines \u{200e}<liite: 00000012-PHOTO-2024-05-20.jpg>"),
        ("\u{200e}", "lease.pdf • \u{200e}3 pages \u{200e}document omitted"),
        ("\u{200e}", "Sign it lease.pdf • \u{200e}3 pages \u{200e}<attached: 00000013-lease.pdf>"),
        ("", "Fixed \u{200e}<Ujumbe huu ulihaririwa>"),
    ];
    let transcript = read(rows.map(|(mark, text)| format!("{mark}[20/05/2024, 14:05:00] Tom: {text}\n")).concat());
    assert_eq!(transcript.said(), ["Tom: oars.com • ropes", "Tom: Two\nlines", "Tom: Sign it", "Tom: Fixed"]);
    assert_eq!(transcript.skips(), [(Media, 5), (Notice, 1)]);
}
