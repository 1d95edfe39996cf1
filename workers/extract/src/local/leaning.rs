//! Tells whether a clause needs the chat around it to be understood.

use nightjar_core::Tense;

use super::{
    clause::Clause,
    lexicon::Class,
    mention,
    predicate::Predicate,
    scene::{Scene, is_anaphor},
    tree::Node,
    wording::{points_at_picture, shown},
};

/// Things of which a person has one, or goes to one, so that "the" needs no introduction.
const TAKEN_AS_KNOWN: [Class; 8] = [
    Class::Site,
    Class::Kin,
    Class::Household,
    Class::Animal,
    Class::Weighty,
    Class::Activity,
    Class::Measure,
    Class::Institution,
];

pub(super) fn leans(clause: &Clause, predicate: &Predicate, scene: &Scene) -> bool {
    if shown(clause).is_some() {
        return scene.caption.is_none();
    }
    let is_pictured = |word: Node| scene.caption.is_some() && points_at_picture(word);
    let mut words = clause.words.iter().copied().filter(|&word| !word.quoted && word.date().is_none());
    is_hollow(clause, predicate, scene)
        || words.any(|word| {
            is_unexplained(word, clause, scene)
                || (points_back(word, clause, scene) && !is_pictured(word))
                || is_unintroduced(word, clause, predicate, scene)
        })
}

/// A pronoun that is neither resolved nor follows a noun that a reader would take it for.
fn is_unexplained(word: Node, clause: &Clause, scene: &Scene) -> bool {
    if !is_anaphor(word) || scene.referent(word).is_some_and(|referent| !referent.wording.is_empty()) {
        return false;
    }
    let fits = |noun: &Node| match word.lower.as_str() {
        "it" | "its" => !noun.is_plural(),
        "they" | "them" | "their" | "ones" => noun.is_plural() || noun.is_name(),
        "there" => noun.is_name() || noun.is(Class::Site),
        _ => noun.is_first_name() || noun.is_any(&[Class::Kin, Class::Person, Class::Animal]),
    };
    !clause.words.iter().take_while(|&&before| before != word).filter(|&&noun| mention::is_concrete(noun)).any(fits)
}

/// "those", "one more", "this channel", "both cities", "afterwards".
fn points_back(word: Node, clause: &Clause, scene: &Scene) -> bool {
    let is_completed =
        |noun: Node| noun.is_name() || noun.children().any(|more| more.has_role(&["nmod", "acl", "appos"]));
    let is_argument = word.has_role(&["obj", "obl", "nsubj"]) && scene.referent(word).is_none();
    let follows_noun = || clause.words.iter().any(|&noun| noun.at < word.at && mention::is_concrete(noun));
    match word.lower.as_str() {
        "afterwards" | "similar" => !follows_noun() || word.head().is_some_and(|head| head == clause.head),
        "same" => !follows_noun(),
        "one" if word.child("amod").is_some() => {
            is_argument && !follows_noun() && clause.subject.is_some_and(Node::is_first_person)
        }
        "then" | "here" => word.has_role(&["obl"]),
        "this" | "that" | "these" | "those" | "both" | "each" if word.has_role(&["det"]) => {
            word.head().is_some_and(|noun| {
                !is_completed(noun) && !noun.is(Class::Measure) && !noun.says(&["morning", "night", "point"])
            })
        }
        "this" | "that" | "these" | "those" => word.tag == "DT" && is_argument && !is_completed(word),
        "more" if word.head().is_some_and(|verb| verb.is(Class::Pastime)) => false,
        "some" | "both" | "one" | "another" | "more" => is_argument && !is_completed(word) && !follows_noun(),
        _ => false,
    }
}

/// "The route" or "the show", as what the clause is about, with no word of which.
fn is_unintroduced(noun: Node, clause: &Clause, predicate: &Predicate, scene: &Scene) -> bool {
    let main = predicate.main;
    let is_focus = Some(noun) == clause.subject
        || (noun.head() == Some(main)
            && (noun.has_role(&["obj"]) || (noun.has_role(&["obl"]) && main.child("obj").is_none())));
    let is_bare = noun.child("det").is_some_and(|article| article.lower == "the")
        && !noun.is_name()
        && noun
            .children()
            .all(|word| !word.has_role(&["compound", "nmod", "acl", "appos", "nummod"]) && !word.is_name());
    if !is_focus || !is_bare || noun.is_any(&TAKEN_AS_KNOWN) {
        return false;
    }
    // "I play the guitar" and "I take the bus" speak of no particular one.
    let is_generic = matches!(predicate.tense, Tense::Present | Tense::Former)
        && (main.is_any(&[Class::Lasting, Class::Motion])
            || (main.is(Class::Liking) && !scene.voice.has_just_heard(&noun.lower)));
    let is_placed = clause.words.iter().any(|word| word.is_name() || word.date().is_some() || word.tag == "CD");
    !is_generic && !is_placed && !main.is(Class::Milestone) && predicate.change.is_none()
}

/// Whether the clause leaves out what it is about: "I play a lot", "I'd love to try some new flavours".
fn is_hollow(clause: &Clause, predicate: &Predicate, scene: &Scene) -> bool {
    let main = predicate.main;
    let is_unspecified = |noun: Node| {
        let is_any_other = |word: Node| word.says(&["new", "different", "more", "other"]) && noun.is_plural();
        noun.all("amod").any(is_any_other)
            && noun.children().all(|word| word.has_role(&["det", "case", "punct"]) || word.is(Class::Opinion))
    };
    let tells = |word: Node| {
        let is_thing = mention::is_concrete(word) && !word.is(Class::Liking) && (word.is_noun() || word != main);
        // "I got promoted" and "we broke up" are whole as they are.
        let is_upheaval = word.is(Class::Milestone)
            && word.child("obj").is_none()
            && !word.is(Class::Aspect)
            && (word.tag == "VBN" || word.children().any(|particle| particle.label == "compound:prt"));
        (is_thing && !is_unspecified(word))
            || is_upheaval
            || (word.is_noun() && word.is(Class::Habit))
            || word.is_name()
            || word.quoted
            || (word.tag == "CD" && word.date().is_none() && main.lemma != "go")
            || word.is_any(&[Class::Trait, Class::Pastime, Class::Activity, Class::Status, Class::Parting])
            || (word.is_adjective()
                && !word.has_role(&["amod"])
                && !word.is_any(&[Class::Opinion, Class::Feeling, Class::Function]))
            || scene.referent(word).is_some()
    };
    if main.lower == "allergic" && main.child("obl").is_none() {
        return true;
    }
    let subject = clause.subject.map(Node::subtree).unwrap_or_default();
    let is_equation = predicate.is_copular()
        && (main.is(Class::Liking) && subject.iter().all(|word| !word.is_first_person()) || main.date().is_some());
    let is_dated_matter =
        !subject.iter().any(|word| word.says(&["i", "we"])) && clause.words.iter().any(|word| word.date().is_some());
    !is_equation
        && !is_dated_matter
        && !clause
            .words
            .iter()
            .copied()
            .filter(|word| !subject.contains(word) && (*word == main || !predicate.chain.contains(word)))
            .any(tells)
}
