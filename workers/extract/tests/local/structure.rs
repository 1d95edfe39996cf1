//! What a claim holds beside its wording.

use nightjar_core::{Change, DateSpan, EntityKind, Kind, Layer, Mention, Statement, Tense};

use super::*;

fn only(line: &str) -> Claim {
    let [claim] = read(&[line]).try_into().unwrap_or_else(|claims| panic!("{line} gave {claims:#?}"));
    claim
}

fn main_statement(line: &str) -> Statement {
    only(line).reading.statements.remove(0)
}

fn triple(statement: &Statement) -> String {
    let name =
        |mention: &Mention| mention.quantity.iter().chain([&mention.name]).cloned().collect::<Vec<_>>().join(" ");
    format!(
        "{} | {} | {}",
        statement.subject.name,
        statement.verb,
        statement.object.as_ref().map(name).unwrap_or_default()
    )
}

#[test]
fn a_statement_says_who_does_what_to_whom() {
    let cases = [
        ("I'm allergic to peanuts.", "Maya | be allergic to | peanuts"),
        ("I have three cats.", "Maya | have | three cats"),
        ("I'm 34 years old.", "Maya | be | 34 years old"),
        ("I gave up coffee.", "Maya | give up | coffee"),
        ("I love hiking.", "Maya | love | hiking"),
        ("My sister Ana lives in Oslo.", "Ana | live in | Oslo"),
        ("Green is my favourite colour.", "favourite colour | be | green"),
        ("I play tennis and chess.", "Maya | play | chess"),
        ("I sold the Civic and bought a Subaru.", "Maya | buy | Subaru"),
        ("I'm hoping to beat my personal best time of 25:50.", "personal best time | be | 25:50"),
        ("I'm visiting my friend Rachel, who moved to Chicago.", "Rachel | move to | Chicago"),
    ];
    for (line, expected) in cases {
        let found: Vec<_> = only(line).reading.statements.iter().map(triple).collect();
        assert!(found.iter().any(|triple| triple == expected), "{line} gave {found:?}");
    }
}

#[test]
fn tense_negation_and_change_are_kept_apart_from_the_verb() {
    let cases = [
        ("I live in Berlin.", Tense::Present, false, None),
        ("I have lived in Berlin for ten years.", Tense::Present, false, None),
        ("I lived in Berlin.", Tense::Past, false, None),
        ("I used to live in Berlin.", Tense::Former, false, None),
        ("I'm planning to live in Berlin.", Tense::Future, false, None),
        ("I don't live in Berlin anymore.", Tense::Present, true, Some(Change::NoLonger)),
        ("I no longer live in Berlin.", Tense::Present, true, Some(Change::NoLonger)),
    ];
    for (line, tense, negated, change) in cases {
        let statement = main_statement(line);
        assert_eq!(triple(&statement), "Maya | live in | Berlin", "{line}");
        assert_eq!((statement.tense, statement.negated, statement.change), (tense, negated, change), "{line}");
    }
}

#[test]
fn what_narrows_a_statement_is_a_qualifier() {
    assert_eq!(main_statement("I do yoga twice a week.").qualifiers, ["twice a week"]);
}

#[test]
fn a_named_relative_keeps_their_role_and_holder() {
    let claim = only("Priya, my manager, is moving to Zurich.");
    let priya = &claim.reading.statements[0].subject;
    let possession = priya.possession.as_ref().unwrap();
    assert_eq!((claim.subject.as_str(), priya.kind, priya.proper), ("Priya", EntityKind::Person, true));
    assert_eq!((possession.role.as_str(), possession.holder.is_owner), ("manager", true));
}

#[test]
fn an_unknown_name_is_typed_by_its_grammar() {
    let kind = |line| main_statement(line).object.unwrap().kind;
    assert_eq!(kind("I work at Globex."), EntityKind::Organization);
    assert_eq!(kind("I live in Tromsø."), EntityKind::Place);
    assert_eq!(kind("I have a beagle."), EntityKind::Animal);
}

#[test]
fn a_claim_is_classed_by_its_tense_and_verb() {
    let cases = [
        ("I'm a nurse.", Layer::Semantic, Kind::Fact),
        ("I can't stand sushi.", Layer::Semantic, Kind::Preference),
        ("I ran a marathon yesterday.", Layer::Episodic, Kind::Event),
        ("I'm flying to Rome next month.", Layer::Episodic, Kind::Plan),
        ("Always answer in Spanish.", Layer::Procedural, Kind::Instruction),
    ];
    for (line, layer, kind) in cases {
        let claim = only(line);
        assert_eq!((claim.layer, claim.kind), (layer, kind), "{line}");
    }
}

#[test]
fn the_turns_of_a_life_outrank_tastes_and_tastes_outrank_errands() {
    let lines = ["I lost my job yesterday.", "I love Radiohead.", "I'm thinking of tidying my desk."];
    assert!(lines.map(|line| only(line).importance).is_sorted_by(|higher, lower| higher > lower));
}

#[test]
fn today_is_the_day_where_the_speaker_is() {
    let mut window = window(&["I passed my driving test today."]);
    window.turns[0].said_at = "2023-03-01T03:30:00Z".parse().unwrap();
    window.turns[0].zone = "America/Los_Angeles".parse().unwrap();
    assert_eq!(READER.read(&window).unwrap().claims[0].occurred, Some(DateSpan::day("2023-02-28".parse().unwrap())));
}

#[test]
fn a_nameless_owner_is_the_user_until_their_name_is_known() {
    let mut window = window(&["I like my job at Acme."]);
    window.turns[0].name = None;
    let claim = READER.read(&window).unwrap().claims.remove(0);
    assert_eq!((claim.content.as_str(), claim.subject.as_str()), ("The user likes their job at Acme.", "User"));
    assert!(claim.reading.statements[0].subject.is_owner);

    window.owner = Some("Jo".to_owned());
    assert_eq!(READER.read(&window).unwrap().claims[0].content, "Jo likes their job at Acme.");
}

#[test]
fn earlier_turns_explain_and_are_cited_but_give_no_claims() {
    let window = Window { earlier: vec![turn("My dog is called Biscuit.")], ..window(&["He is allergic to chicken."]) };
    let [claim] = READER.read(&window).unwrap().claims.try_into().unwrap();
    let cited: Vec<_> = claim.sources.iter().map(|source| source.message).collect();
    assert_eq!(cited, [window.turns[0].id, window.earlier[0].id]);
}

#[test]
fn another_language_is_reported_and_not_misread() {
    let window = window(&["Vivo en Madrid con mi hermana.", "I live in Leeds."]);
    let extraction = READER.read(&window).unwrap();
    assert_eq!(extraction.unread, [(window.turns[0].id, "es".parse().unwrap())]);
    assert_eq!(extraction.claims.len(), 1);
}

#[test]
fn a_note_is_about_the_owner_in_either_person() {
    for text in ["I live in Lisbon.", "Maya lives in Lisbon.", "The user lives in Lisbon.", "Lives in Lisbon"] {
        let claim = READER.read_note(text, Some("Maya"), now(), Zone::default()).unwrap();
        let statement = &claim.reading.statements[0];
        assert_eq!((claim.content.as_str(), claim.subject.as_str(), claim.kind), (text, "Maya", Kind::Fact));
        assert_eq!((triple(statement).as_str(), statement.subject.is_owner), ("Maya | live in | Lisbon", true));
    }
}

#[test]
fn a_note_that_states_nothing_is_still_kept() {
    for text in ["wifi: guest network", "Why not?", "Vivo en Madrid con mi hermana", "🎉"] {
        let claim = READER.read_note(text, None, now(), Zone::default()).unwrap();
        assert_eq!((claim.content.as_str(), claim.subject.as_str(), claim.kind), (text, "User", Kind::Note));
    }
}
