use nightjar_models::Matter;
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{Filter, fixture::History, record::Memory};

fn packed(history: &History, query: &str, format: Format, max_tokens: usize, standing: &[Section]) -> Packed {
    let layers = Layers { standing: standing.to_vec(), ..Layers::default() };
    pack(
        format,
        max_tokens,
        &layers,
        Findings { relevant: history.search(query, &Filter::default()), ..Findings::default() },
    )
}

#[test]
fn items_are_dated_cited_and_in_the_order_said() {
    let history = History::default().with_a_move();
    let standing = [Section::list("user_model", vec!["Likes <short> answers".into()])];
    assert_eq!(
        packed(&history, "Lisbon peanuts", Format::Xml, 500, &standing).text,
        "<memory>\n<user_model>\n<note>Likes &lt;short&gt; answers</note>\n</user_model>\n<relevant>\n\
         <day date=\"Fri 1 Mar 2024\">\n<fact n=\"1\">Maya is allergic to peanuts.</fact>\n</day>\n\
         <day date=\"Wed 1 May 2024\">\n<message n=\"2\" by=\"Maya\">I live in Lisbon now.</message>\n</day>\n\
         </relevant>\n</memory>\n"
    );
}

#[test]
fn a_recent_turn_is_not_shown_again_as_evidence() {
    let history = History::default().with_a_move();
    let relevant = history.search("Lisbon", &Filter::default());
    let recent = relevant.iter().filter(|found| found.item.content == "I live in Lisbon now.").cloned().collect();
    let text = pack(Format::Text, 500, &Layers::default(), Findings { relevant, recent, ..Findings::default() }).text;
    assert_eq!(text.matches("Lisbon").count(), 1);
    assert!(text.ends_with("# recent\n## Wed 1 May 2024\n[2] Maya: I live in Lisbon now.\n"), "{text}");
}

#[test]
fn standing_sections_are_the_same_for_every_query_and_leave_room_for_evidence() {
    let history = History::default().with_a_move();
    let standing = [Section::list("blocks", vec!["A standing line of some length.".into(); 500])];
    let [first, second] = ["Lisbon", "peanuts"].map(|query| packed(&history, query, Format::Text, 200, &standing).text);
    assert_eq!(first.split("# relevant").next(), second.split("# relevant").next());
    assert!(first.starts_with("# blocks\n- A standing") && first.contains("Lisbon"));
}

#[test]
fn at_any_budget_a_replaced_claim_is_shown_only_before_what_replaced_it() {
    let history = History::default().with_a_move();
    let filter = Filter { include_superseded: true, ..Filter::default() };
    let shown = |max_tokens| {
        let relevant = history.search("When did I live in Berlin?", &filter);
        pack(Format::Text, max_tokens, &Layers::default(), Findings { relevant, ..Findings::default() }).text
    };
    for text in (1..200).map(shown).filter(|text| text.contains("Berlin")) {
        assert!(text.find("Berlin") < text.rfind("Lisbon"), "{text}");
    }
    assert!(shown(200).contains("Berlin"));
}

#[test]
fn the_last_word_on_a_matter_comes_along_where_the_judge_saw_no_change() {
    let of = |axis: usize| {
        let bytes: [u8; 64] = std::array::from_fn(|at| if at == axis { 127 } else { 0 });
        move |memory: &mut Memory| memory.matter = Matter::from_bytes(&bytes)
    };
    let history = History::default()
        .chat("2024-03-01", &["Maya: Tickets are in Jira."])
        .memory("Maya's tickets are in Jira.", of(0))
        .chat("2024-04-01", &["Maya: It is all in Linear."])
        .memory("Maya's team is all in Linear.", of(0))
        .chat("2024-05-01", &["Maya: I keep bees."])
        .memory("Maya keeps bees.", of(1));
    let relevant = history.search("Jira tickets", &Filter::default()).into_iter().take(1).collect();
    let text = pack(Format::Text, 500, &Layers::default(), Findings { relevant, ..Findings::default() }).text;
    assert!(text.contains("Jira") && text.ends_with("Maya's team is all in Linear.\n"), "{text}");
}

#[test]
fn nothing_to_show_gives_no_text() {
    assert_eq!(pack(Format::Xml, 500, &Layers::default(), Findings::default()).text, "");
    assert_eq!(packed(&History::default().with_a_move(), "Lisbon", Format::Xml, 1, &[]).text, "");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_text_breaks_the_budget_or_the_markup(
        texts in prop::collection::vec(r#"(</message>|\n# recent|\r\[9\] |\u{2028}|["&<\x00\x1b]|\PC| word){1,30}"#, 1..12),
        max_tokens in 1usize..900,
    ) {
        let lines: Vec<_> = texts.iter().map(|text| format!("{}: {text}", text.replace(':', ""))).collect();
        let history = History::default().chat("2024-01-01", &lines.iter().map(String::as_str).collect::<Vec<_>>());
        for (format, frame_lines) in [(Format::Xml, 6), (Format::Text, 2)] {
            let Packed { text, shown, .. } = packed(&history, "word", format, max_tokens, &[]);
            let lines = if shown.is_empty() { 0 } else { shown.len() + frame_lines };
            prop_assert!(estimate_tokens(&text) <= max_tokens);
            prop_assert_eq!(text.matches(|mark: char| mark.is_control() || mark == '\u{2028}').count(), lines);
            if format == Format::Xml {
                prop_assert_eq!(text.matches('<').count(), lines + shown.len());
            }
        }
    }
}
