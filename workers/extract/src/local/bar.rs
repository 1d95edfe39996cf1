//! How many points a clause needs to be kept. The sooner it would stop mattering, the more it must tell.

use nightjar_core::{DateSpan, Tense};

use super::{
    clause::Clause,
    lexicon::Class,
    predicate::Predicate,
    scene::Scene,
    topic::{Topic, is_verdict},
    tree::Node,
};

/// The points needed by what is so in general: "I like tea".
const FOR_LASTING: f32 = 1.0;
/// By what happened, is going on or is planned, most of which is soon forgotten.
const FOR_PASSING: f32 = 1.3;
/// By what only bears on the speaker.
const FOR_BEARING: f32 = 1.8;
/// By what did not happen, has to be done, or is the next step in a task.
const FOR_CHORES: f32 = 2.6;
const FOR_WORLD: f32 = 3.0;
/// Added for all but lasting facts in a line dashed off with no full stop, which is banter more often than news.
const SURCHARGE_FOR_BANTER: f32 = 0.7;
/// Added where so many words run on with no stop that their tree is likely to be wrong.
const SURCHARGE_FOR_RUN_ON: f32 = 1.5;
const RUN_ON_WORDS: usize = 24;

pub(super) fn of(clause: &Clause, predicate: &Predicate, topic: Topic, scene: &Scene) -> f32 {
    let bar = plain(clause, predicate, topic, scene);
    let sentence = clause.head.tree;
    if sentence.has_stop() {
        return bar;
    }
    let is_banter = bar > FOR_LASTING && !scene.voice.addresses_assistant();
    let is_run_on =
        clause.words.len() > RUN_ON_WORDS / 2 && sentence.nodes().filter(|word| !word.is_mark()).count() > RUN_ON_WORDS;
    bar + f32::from(is_banter) * SURCHARGE_FOR_BANTER + f32::from(is_run_on) * SURCHARGE_FOR_RUN_ON
}

fn plain(clause: &Clause, predicate: &Predicate, topic: Topic, scene: &Scene) -> f32 {
    let to_assistant = scene.voice.addresses_assistant();
    let is_mood = topic == Topic::Speaker && predicate.tense == Tense::Present && is_verdict(predicate.main);
    let is_pastime = |word: Node| word.tag == "VBG" || word.is(Class::Activity);
    match topic {
        // "The deadline is Friday" is the speaker's own business.
        Topic::World if to_assistant && predicate.is_copular() && predicate.main.date().is_some() => FOR_PASSING,
        Topic::World => FOR_WORLD,
        _ if is_mood || is_chore(clause, predicate, scene) || is_for_today(clause, predicate, scene) => FOR_CHORES,
        _ if is_non_event(clause, predicate) && to_assistant => FOR_BEARING,
        _ if is_non_event(clause, predicate) => FOR_CHORES,
        Topic::Bearing if clause.subject.is_some_and(is_pastime) => FOR_PASSING,
        Topic::Bearing => FOR_BEARING,
        // People tell an assistant what they want it to know, where between friends much is banter.
        _ if to_assistant => FOR_LASTING,
        _ if clause.fronted_object.is_some() => FOR_BEARING,
        _ if is_lasting(clause, predicate) => FOR_LASTING,
        _ => FOR_PASSING,
    }
}

/// "I have to call the bank", "I'll check the manual".
fn is_chore(clause: &Clause, predicate: &Predicate, scene: &Scene) -> bool {
    let is_duty = matches!(clause.head.lemma.as_str(), "have" | "need") && predicate.chain.len() > 1;
    let is_casual = scene.voice.addresses_assistant() || clause.words.iter().any(|word| word.is(Class::Hedge));
    (is_duty && predicate.tense == Tense::Future)
        || (is_casual && clause.head.auxiliaries().any(|modal| modal.lower == "will"))
}

/// "I'm going for a walk now", "I have a headache today".
fn is_for_today(clause: &Clause, predicate: &Predicate, scene: &Scene) -> bool {
    let today = DateSpan::day(scene.voice.today);
    let now = clause.words.iter().find(|word| word.lower == "now");
    let says_today = clause.words.iter().any(|word| word.date().is_some_and(|date| date.span == today));
    let may_pass = !scene.voice.addresses_assistant()
        && !predicate.main.is_any(&[Class::Lasting, Class::Liking, Class::Trait, Class::Person]);
    match predicate.tense {
        Tense::Future => says_today || now.is_some(),
        // A bare "now" marks a change that is here to stay.
        Tense::Present => {
            may_pass && (says_today || now.and_then(|now| now.previous()).is_some_and(|word| word.lower == "right"))
        }
        Tense::Past | Tense::Former => false,
    }
}

/// "I didn't go", but not "I've never been" or "I'm not running anymore".
fn is_non_event(clause: &Clause, predicate: &Predicate) -> bool {
    let is_event = predicate.tense != Tense::Present || predicate.is_progressive();
    predicate.negated && is_event && predicate.change.is_none() && clause.words.iter().all(|word| word.lower != "never")
}

/// A state, a habit, a pastime or an ambition.
fn is_lasting(clause: &Clause, predicate: &Predicate) -> bool {
    let (head, main) = (clause.head, predicate.main);
    let is_in_the = |link: Node| link.lower == "in" && main.child("det").is_some_and(|word| word.lower == "the");
    let is_whereabouts = predicate.is_copular()
        && (main.lower == "home" || main.link().is_some_and(|link| link.says(&["at", "on"]) || is_in_the(link)));
    let is_under_way = predicate.is_progressive() && head.auxiliaries().all(|auxiliary| auxiliary.lower != "been");
    main.all("obj").any(|noun| noun.is(Class::Activity))
        || match predicate.tense {
            Tense::Present | Tense::Former => !is_under_way && !is_whereabouts && head.lemma != "need",
            Tense::Future => matches!(head.lemma.as_str(), "want" | "love" | "hope" | "dream"),
            Tense::Past => false,
        }
}
