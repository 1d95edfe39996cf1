//! WhatsApp, captions and labelled text.

use super::{read, read_with, refusal};
use crate::{Format, Options, SkipReason::*};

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
        "Tom: \u{200e}Some new wording of a notice",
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
    assert_eq!(transcript.skips(), [(Empty, 2), (Media, 4), (Notice, 3)]);
}

#[test]
fn an_impossible_header_is_an_error_and_not_more_text() {
    let file = "2024-03-15, 14:05 - Maya: a\n2024-13-45, 14:05 - Maya: b";
    assert_eq!(refusal(file), "line 2: `2024-13-45, 14:05` is not a date and time");
}

#[test]
fn a_speaker_who_never_speaks_is_pointed_out() {
    let with = |speaker: &str| {
        read_with("Maya: a\nTom: b", &Options { speaker: Some(speaker.into()), ..Options::default() }).warnings
    };
    assert_eq!(with("Mia"), ["`speaker` is `Mia`, who does not speak here; the speakers include `Maya`, `Tom`"]);
    assert!(with("maya").is_empty());
}

#[test]
fn captions_join_into_sentences_across_an_interruption() {
    let file = "WEBVTT Standup\n\nSTYLE\n::cue { color: red }\n\nNOTE a remark\nMaya: not speech\n\n\
        NOTE-1\n00:03.120 --> 00:06.480 align:start\n<v.loud Maya>I moved\nto\n\n\
        a1b2/15-0\n00:00:06.500 --> 00:00:07.000\n<v Tom>Mm.</v>\n\n\
        00:07.000 --> 00:09.000\n<v Maya>&lt;Lisbon&gt;.</v> <v Tom><i>Nice</i> --> go.</v>\n\n\
        3\n00:20.000 --> 00:21.000\nAna Silva: 42\n\n00:40.000 --> 00:41.000\n[music]\n\n\
        00:50.000 --> 00:51.000\nthe plan is this: wait.\n\nBo Chen\n01:00:00.000 --> 01:00:01.000\nBye.\n";
    let transcript =
        read_with(file, &Options { started_at: "2024-03-15T14:00:00Z".parse().ok(), ..Options::default() });
    let said = [
        "Maya: I moved to <Lisbon>.",
        "Tom: Mm.",
        "Tom: Nice --> go.",
        "Ana Silva: 42",
        "user: the plan is this: wait.",
        "Bo Chen: Bye.",
    ];
    assert_eq!(transcript.said(), said);
    assert_eq!([&transcript.times()[0], &transcript.times()[5]], ["2024-03-15 14:00:03.120", "2024-03-15 15:00:00"]);
    assert!(read(file).warns_of("`started_at`"));
}

#[test]
fn subrip_is_read_as_captions() {
    assert_eq!(
        read("1\n00:00:01,000 --> 00:00:02,000\n- Maya: Hi.\n- Tom: Hello.\n").said(),
        ["Maya: Hi.", "Tom: Hello."]
    );
}

#[test]
fn every_style_of_label_starts_a_turn() {
    let styles = [
        "{}:{text}",
        "{}:\n{text}",
        "{} (1m 3s): {text}",
        "#### {}\n{text}",
        "[{}] {text}",
        "{{}} {text}",
        "@{}: {text}",
        "**{}:** {text}",
        "[00:01:03] {}: {text}",
        "{}  1:03\n{text}",
        "<{}> {text}",
        "{}：{text}",
    ];
    for style in styles {
        let turn = |name, text| style.replace("{text}", text).replace("{}", name) + "\n\n";
        let transcript =
            read([turn("Maya de Souza", "Hi"), turn("Speaker 2", "Hello"), turn("Maya de Souza", "Bye")].concat());
        assert_eq!(transcript.said(), ["Maya de Souza: Hi", "Speaker 2: Hello", "Maya de Souza: Bye"], "{style}");
    }
    assert_eq!(read("0 (1m 3s): a\n1 (1m 9s): b\n0 (2m 0s): c").said(), ["0: a", "1: b", "0: c"]);
    assert_eq!(read("maya: a\ntom: b").said(), ["maya: a", "tom: b"]);
}

#[test]
fn a_sentence_with_a_colon_is_no_speaker() {
    let long = "Maya: Listen.\nHere is the thing: it broke.\nNote: twice\nhttps://a.example/x\nAt 9:30 we met\n```\nName: value\n```\nreason: none";
    let transcript = read(format!("Call notes\nDate: today\n\n{long}\nTom: Oh.\nMaya: Yes."));
    assert_eq!(
        (transcript.said(), transcript.skips()),
        (vec![long.into(), "Tom: Oh.".into(), "Maya: Yes.".into()], vec![(Unrecognized, 2)])
    );
}

#[test]
fn labels_inside_a_models_answer_are_no_speakers() {
    let answer = "Two ideas.\nLisbon: sunny\nPorto: wine\nLisbon: again";
    assert_eq!(
        read(format!("Human: Where?\nClaude: {answer}")).said(),
        ["user: Where?".into(), format!("assistant: {answer}")]
    );
    assert_eq!(
        read(format!("Maya: Where?\nAssistant: {answer}")).said(),
        ["Maya: Where?".into(), format!("assistant: {answer}")]
    );
    assert_eq!(read("Maya: Salut\nClaude: Bonjour").said(), ["Maya: Salut", "Claude: Bonjour"]);
}

#[test]
fn a_list_pasted_into_a_long_chat_adds_no_speakers_and_a_guest_does() {
    let tips = "Tom: Tips\nEat Right: greens\nWash Smart: cold water";
    let said = read(format!("{}{tips}\nMaya: Thanks\nAna: Hello", "Maya: a\nTom: b\n".repeat(20))).said();
    assert_eq!(said[40..], [tips, "Maya: Thanks", "Ana: Hello"]);
}
