//! CSV and TSV.

use super::{read, read_with, refusal};
use crate::{Columns, Options, SkipReason, parse};

#[test]
fn a_table_reads_the_same_however_it_is_laid_out() {
    let layouts = [
        "time,speaker,text\n2024-03-15T14:05:00Z,Maya,\"Hi, \"\"you\"\"\"",
        "Chat export; \"March\n\nTEXT;Notes;Sent At (UTC);Sender\n;;;\n\"Hi, \"\"you\"\"\";x;15.03.2024 14:05;Maya;\n\n",
        "sep=\t\nDate\tTime\tAuthor\tMessage\nMar 15, 2024\t2:05 PM\tMaya\tHi, \"you\"\nDate\tTime\tAuthor\tMessage\n",
        "timestamp, name, content\n1710511500, Maya, \"Hi, \"\"you\"\"\"\nTotal: 1",
        "createdAt|from|body\n45366.58680556|Maya|Hi, \"you\"",
    ];
    for layout in layouts {
        let transcript = read(layout);
        assert_eq!(transcript.said(), ["Maya: Hi, \"you\""], "{layout}");
        assert_eq!(transcript.times(), ["2024-03-15 14:05:00"], "{layout}");
    }
}

#[test]
fn a_corpus_table_gives_its_dialogues_with_offsets() {
    let table = "Sr No.,Utterance,Speaker,Dialogue_ID,Utterance_ID,StartTime\n1,Hi,Ana,0,0,\"00:16:16,059\"\n2,Yo,All,1,0,\"0:00:01,5\"\n3,Bye,Bo,0,1,\n";
    let transcript =
        read_with(table, &Options { started_at: "2024-03-15T14:00:00Z".parse().ok(), ..Options::default() });
    assert_eq!(
        (transcript.said(), transcript.names()),
        (vec!["Ana: Hi".into(), "Bo: Bye".into(), "All: Yo".into()], vec!["0", "1"])
    );
    assert_eq!(transcript.times(), ["2024-03-15 14:16:16.059", "", "2024-03-15 14:00:01.500"]);
}

#[test]
fn a_user_column_names_speakers_or_fills_many_users() {
    let table = "user,message\nana,a\nbo,b\nana,c\n";
    assert_eq!(read(table).said(), ["ana: a", "bo: b", "ana: c"]);
    let by_user = Options { by_user: true, ..Options::default() };
    let many = read_with(table, &by_user);
    assert_eq!(many.said(), ["user: a", "user: c", "user: b"]);
    assert_eq!(many.conversations[1].user.as_deref(), Some("bo"));
    assert!(parse(b"role,text\nuser,a", &by_user).unwrap_err().to_string().contains("`user_column`"));
}

#[test]
fn a_row_may_hold_a_whole_exchange() {
    assert_eq!(read("id,question,answer\n1,Why?,Because.").said(), ["user: Why?", "assistant: Because."]);
}

#[test]
fn columns_can_be_named_and_a_wrong_name_is_refused() {
    let options = |speaker: &str| Options {
        columns: Columns {
            text_column: Some("Was".into()),
            speaker_column: Some(speaker.into()),
            ..Columns::default()
        },
        ..Options::default()
    };
    assert_eq!(read_with("Wer;Was\nMaya;Hallo", &options("wer")).said(), ["Maya: Hallo"]);
    let error = parse(b"Wer;Was\nMaya;Hallo", &options("Who")).unwrap_err().to_string();
    assert_eq!(error, "line 1: `speaker_column` is `Who`, and no column has that name; the columns are `Wer`, `Was`");
    assert!(refusal("Wer;Was\nMaya;Hallo").contains("`text_column`"));
}

#[test]
fn a_broken_row_is_named_and_never_misread() {
    assert_eq!(refusal("speaker,text\nMaya,\"open\nTom,b\n"), "line 2: a quote opens here and is never closed");
    assert!(refusal("speaker,text\n\nMaya,a, b\n").starts_with("line 3: the row has 3 cells and the header 2"));
    assert!(
        refusal("Title\ndate,speaker,text\n,Tom,\"a\nb\"\nsoon,Maya,c")
            .starts_with("line 5, column `date`: `soon` is not")
    );
}

#[test]
fn a_bad_row_costs_only_its_conversation() {
    let transcript = read("chat,date,role,text\n1,,user,a\n2,,user,b\n1,soon,user,c\n1,,user,d\n");
    assert_eq!(
        (transcript.said(), transcript.skips()),
        (vec!["user: b".into()], vec![(SkipReason::BadConversation, 3)])
    );
    assert!(transcript.warns_of("line 4"));
}
