//! Captions, and what Zoom and Teams save of a meeting.

use super::{read, read_with};
use crate::{Format, Options, Transcript};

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
        "Ana Silva: the plan is this: wait.",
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

/// Reads cues that are two seconds long and follow each other.
fn captions(cues: &[&str]) -> Vec<String> {
    let cue = |(text, n): (&&str, u32)| format!("00:{:02}.000 --> 00:{:02}.000\n{text}\n\n", 2 * n, 2 * n + 2);
    read(format!("WEBVTT\n\n{}", cues.iter().zip(0..).map(cue).collect::<String>())).said()
}

fn on_the_day(file: &str) -> Transcript {
    read_with(file, &Options { started_at: "2024-05-20T23:00:00Z".parse().ok(), ..Options::default() })
}

#[test]
fn a_speaker_who_is_named_only_at_a_change_keeps_the_cues_that_follow() {
    let said =
        ["Unknown speaker: Ready?", "Maya Reyes: I row.", "Maya Reyes: Daily.", "Tom Day: Oh.", "Tom Day: Where?"];
    for label in ["{}: ", "<v {}>", ">> {}: ", "[{}] ", "({})\n"] {
        let named = |name, text| label.replace("{}", name) + text;
        assert_eq!(
            captions(&["Ready?", &named("Maya Reyes", "I row."), "Daily.", &named("Tom Day", "Oh."), "Where?"]),
            said
        );
    }
    assert_eq!(captions(&["Maya: I row.", ">> So do I."]), ["Maya: I row.", "Unknown speaker: So do I."]);
    assert_eq!(
        captions(&["Maya: I row.", "Here is the thing: oars.", "Tom: Oh."])[1],
        "Maya: Here is the thing: oars."
    );
    assert_eq!(captions(&["I row.", "Look: an oar.", "It is mine."])[2], "user: It is mine.");
}

#[test]
fn any_display_name_is_the_speaker() {
    let names = [
        "Ana, she/her",
        "Ana Silva (pronouns: she/her)",
        "Ana Silva - head of sales at Oar & Co.",
        "ana from the rowing club",
        "14155550100",
        "1415****100",
        "Ana's iPhone (2)",
        "Room 4 Meeting",
        "🚣 Ana!",
    ];
    for name in names {
        let said = ["Tom: Hello.".to_owned(), format!("{name}: Note this: I row.")];
        assert_eq!(captions(&said.each_ref().map(String::as_str)), said);
    }
}

#[test]
fn teams_puts_the_name_under_the_timing() {
    let said = ["Silva, Ana (Guest): I row on the river.", "tom.day@example.com: Oh.", "Unknown speaker: Hello?"];
    let file = "Weekly sync\n\n0:0:0.0 --> 0:0:3.120\nSilva, Ana (Guest)\nI row\n0:0:3.200 --> 0:0:4.0\nSilva, Ana (Guest)\n\
        on the river.\n0:0:5.0 --> 0:0:6.480\ntom.day@example.com\nOh.\n0:0:7.0 --> 0:0:8.0\nHello?\n";
    assert_eq!(read(file).said(), said);
    assert_eq!(read(file.replace('\n', "\n\n")).said(), said);
    assert_eq!(captions(&["李明\n你好。", "王芳\n早。", "李明\n走。"]), ["李明: 你好。", "王芳: 早。", "李明: 走。"]);
    assert_eq!(captions(&["Ana Silva\nI row.", "Tom\nOh."]), ["Ana Silva: I row.", "Tom: Oh."]);
    assert_eq!(
        captions(&["WE ROW\nAT DAWN.", "THE RIVER\nIS COLD."]),
        ["user: WE ROW AT DAWN.", "user: THE RIVER IS COLD."]
    );
}

#[test]
fn rolling_captions_are_stored_once_and_a_real_repeat_twice() {
    let rolls: [&[&str]; 4] = [
        &[
            " \nwe<00:00.400><c> row</c>",
            "we row\n ",
            "we row\nat<00:04.400><c> dawn</c>",
            "at dawn\n ",
            "at dawn\ndaily",
        ],
        &["we row", "we row\nat dawn", "we row\nat dawn\ndaily"],
        &["we", "we row", "we row at dawn", "we row at dawn daily"],
        &["we row at", "row at dawn", "at dawn daily"],
    ];
    for cues in rolls {
        assert_eq!(captions(cues), ["user: we row at dawn daily"], "{cues:?}");
    }
    assert_eq!(captions(&["Ana: we row", "Ana: we row at dawn.", "Tom: Oh."]), ["Ana: we row at dawn.", "Tom: Oh."]);
    assert_eq!(captions(&["Ana: No.", "Ana: No."]), ["Ana: No.", "Ana: No."]);
}

#[test]
fn every_file_that_zoom_saves_gives_its_speakers_and_times() {
    let styles = [
        "{time} From {name} to Everyone:\n\t{text}",
        "{time} From {name} To Bo Chen(direct message):\n\t{text}",
        "{time} From  {name}  to  Everyone : {text}",
        "{time}\t From {name} : {text}",
        "{time} Von {name} an Alle:\n\t{text}",
        "{date} {time} From {name} to Everyone:\n\t{text}",
        "[{name}] {time}\n{text}\n",
        "[{name}] {time} {text}",
    ];
    for style in styles {
        let turn = |date, time, name, text| {
            style.replace("{date}", date).replace("{time}", time).replace("{name}", name).replace("{text}", text) + "\n"
        };
        let file = turn("2024-05-20", "23:59:50", "ana | Oar & Co", "Plan: row")
            + &turn("2024-05-21", "00:00:10", "Tom", "Oh");
        let transcript = on_the_day(&file);
        assert_eq!(transcript.said(), ["ana | Oar & Co: Plan: row", "Tom: Oh"], "{style}");
        assert_eq!(transcript.times(), ["2024-05-20 23:59:50", "2024-05-21 00:00:10"], "{style}");
        assert_eq!(transcript.format, Format::Zoom);
    }
    let recorded = on_the_day("00:01:03\tana, she/her:\tI row\n");
    assert_eq!(
        (recorded.said(), recorded.times()),
        (vec!["ana, she/her: I row".into()], vec!["2024-05-20 23:01:03".into()])
    );
    assert_eq!(read("09:00:00 De Souza: hi\n09:00:05 Van Dijk: hello").said(), ["De Souza: hi", "Van Dijk: hello"]);
}

#[test]
fn what_zoom_quotes_of_another_person_is_not_the_senders() {
    let file = "09:00:00 From Ana to Everyone:\n\tI live in Porto\n\tby the river\n\
        09:00:05 From Tom to Everyone:\n\tReacted to \"I live in Porto...\" with 👍\n\
        09:00:09 From Tom to Everyone:\n\tReplying to \"I live in Porto...\"\n\t\n\tLucky you\n";
    assert_eq!(read(file).said(), ["Ana: I live in Porto\nby the river", "Tom: Lucky you"]);
}
