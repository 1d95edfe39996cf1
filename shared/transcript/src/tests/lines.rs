//! Text in which a label starts each turn.

use super::{read, read_with};
use crate::{Options, SkipReason::*};

#[test]
fn a_speaker_who_never_speaks_is_pointed_out() {
    let with = |speaker: &str| {
        read_with("Maya: a\nTom: b", &Options { speaker: Some(speaker.into()), ..Options::default() }).warnings
    };
    assert_eq!(with("Mia"), ["`speaker` is `Mia`, who does not speak here; the speakers include `Maya`, `Tom`"]);
    assert!(with("maya").is_empty());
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

#[test]
fn a_surname_that_is_also_a_heading_names_a_speaker() {
    for name in ["Tom Price", "Dr. Lucy Page", "Ana Friday (guest)", "Price"] {
        let said = ["Maya: Hi.".to_owned(), format!("{name}: I row."), "Maya: Oh?".into(), format!("{name}: Daily.")];
        assert_eq!(read(said.join("\n")).said(), said);
    }
    assert_eq!(read("Maya: Hi.\nTom Day: I row.").said(), ["Maya: Hi.", "Tom Day: I row."]);
    let offer = "Maya: Two boats.\nUnit Price: ask me\nPrice: $40\nPrice: $55\nDue Date: soon\nRegatta Day: May 4";
    assert_eq!(read(format!("{offer}\nTom: Fine.")).said(), [offer, "Tom: Fine."]);
}
