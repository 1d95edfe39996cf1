//! Decides whether a clause is worth remembering, and how much it matters.
//!
//! A clause earns points for what is specific in it, and loses them for what a later reader could not follow.

use nightjar_core::{DateSpan, Kind, Tense};

use super::{
    bar,
    clause::Clause,
    lexicon::Class,
    predicate::Predicate,
    scene::{Scene, is_anaphor},
    topic::{Topic, is_verdict},
    tree::Node,
    wording::{points_at_picture, shown},
};

const NAME: f32 = 1.5;
const DATE: f32 = 1.0;
const NOUN: f32 = 1.0;
const TRAIT: f32 = 1.5;
const NUMBER: f32 = 0.8;
/// For "the game" or "that book", which a later reader may not be able to place.
const FAMILIAR_NOUN: f32 = 0.5;
const VERB: f32 = 0.6;
const MODIFIER: f32 = 0.3;
/// For a taste, a milestone or a lasting fact, where there is anything specific at all.
const TELLING_VERB: f32 = 0.5;
/// For a pronoun whose meaning was guessed.
const GUESSED: f32 = -0.3;
/// For a pronoun whose meaning is unknown.
const UNEXPLAINED: f32 = -2.0;
/// The share of its points or loss that a word brings from outside the core of a clause.
const AT_THE_EDGE: f32 = 0.4;
/// No length of subordinate clauses makes up for a core that says nothing.
const MAX_FROM_THE_EDGE: f32 = 0.9;
/// For "you" and "your", which mostly mark courtesy.
const ADDRESSED: f32 = -1.5;
/// For being about a feeling or a verdict.
const OPINION: f32 = -0.8;

/// So many points make a clause worth keeping for its detail alone.
const AMPLE: f32 = 1.9;
/// With so many, it is worth keeping even if a word of it is unclear.
const RICH: f32 = 3.2;

#[derive(Debug, Clone, Copy)]
pub(super) struct Worth {
    pub(super) topic: Topic,
    points: f32,
    bar: f32,
    guesses: usize,
    hedged: bool,
}

impl Worth {
    /// `None` for a clause with no [`Topic`].
    pub(super) fn of(clause: &Clause, predicate: &Predicate, scene: &Scene) -> Option<Self> {
        let topic = Topic::of(clause, predicate, scene)?;
        let (core, rest): (Vec<Node>, Vec<Node>) =
            clause.words.iter().partition(|&&word| is_in_core(word, clause, predicate));
        let points = |words: &[Node]| words.iter().map(|&word| specificity(word, predicate, scene)).sum::<f32>();
        let specific = points(&core) + (points(&rest) * AT_THE_EDGE).min(MAX_FROM_THE_EDGE);
        let unclear: f32 = clause.words.iter().map(|&word| obscurity(word, clause, scene)).sum();
        let main = predicate.main;
        let telling = specific > 0.0 && main.is_any(&[Class::Liking, Class::Milestone, Class::Lasting]);

        let points = specific
            + unclear
            + if telling { TELLING_VERB } else { 0.0 }
            + if is_verdict(main) { OPINION } else { 0.0 };
        let guesses = clause.words.iter().filter(|&&word| scene.referent(word).is_some()).count();
        let framed = clause.head.head().is_some_and(|frame| frame.is(Class::Hedge));
        let hedged = framed || clause.words.iter().any(|word| word.is(Class::Hedge) && !word.is_verb());
        Some(Self { topic, points, bar: bar::of(clause, predicate, topic, scene), guesses, hedged })
    }

    pub(super) fn is_enough(self) -> bool {
        self.points >= self.bar
    }

    pub(super) fn is_ample(self) -> bool {
        self.points >= AMPLE
    }

    pub(super) fn is_rich(self) -> bool {
        self.points >= RICH
    }

    pub(super) fn confidence(self) -> f32 {
        let plain = if self.topic == Topic::World { 0.8 } else { 0.9 };
        plain - if self.guesses > 0 { 0.15 } else { 0.0 } - if self.hedged { 0.2 } else { 0.0 }
    }

    /// Near 1 for the turns of a life and for who someone is, and near 0 for how they felt that day.
    pub(super) fn importance(self, clause: &Clause, predicate: &Predicate, kind: Kind) -> f32 {
        let main = predicate.main;
        let has = |classes: &[Class]| clause.words.iter().any(|word| word.is_any(classes));
        let base = match kind {
            Kind::Event => 0.35,
            Kind::Plan => 0.25,
            _ => 0.3,
        };
        let signs = [
            (main.is(Class::Milestone) && predicate.tense != Tense::Future, 0.2),
            (main.is(Class::Lasting) && kind == Kind::Fact || main.is_any(&[Class::Trait, Class::Person]), 0.25),
            (has(&[Class::Weighty, Class::Trait]), 0.12),
            (has(&[Class::Kin, Class::Animal]), 0.06),
            (clause.words.iter().any(|word| word.date().is_some()), 0.12),
            (clause.words.iter().any(|word| word.is_name()), 0.08),
            (is_verdict(main), -0.15),
            (matches!(self.topic, Topic::Bearing | Topic::World), -0.15),
            (self.hedged, -0.05),
        ];
        let signs: f32 = signs.iter().filter(|(present, _)| *present).map(|(_, weight)| weight).sum();
        (base + signs + 0.03 * self.points.min(5.0)).clamp(0.05, 1.0)
    }
}

fn specificity(word: Node, predicate: &Predicate, scene: &Scene) -> f32 {
    let is_party = scene.voice.listener.answers_to(&word.lower) || scene.voice.speaker.answers_to(&word.lower);
    if let Some(date) = word.date() {
        // What is going on today, or is about to, is mostly over by tomorrow.
        let is_fleeting = date.span == DateSpan::day(scene.voice.today) && predicate.tense != Tense::Past;
        if word.range.start == date.range.start && !is_fleeting { DATE } else { 0.0 }
    } else if word.says(&["recently", "lately"]) {
        MODIFIER
    } else if let Some(referent) = scene.referent(word) {
        if referent.wording.is_empty() { 0.0 } else { NOUN }
    } else if word.is(Class::Trait) {
        if word == predicate.main || word.has_role(&["xcomp"]) { TRAIT } else { VERB }
    } else if word.is_any(&[Class::Function, Class::Filler]) || is_party {
        0.0
    } else if word.is_name() && !word.has_role(&["compound", "flat", "amod"]) {
        NAME
    } else if word.tag == "CD" && word.lower != "one" {
        let is_the_point = word == predicate.main
            || word.has_role(&["obj", "xcomp"])
            || word.head().is_some_and(|unit| unit.is(Class::Measure));
        if is_the_point { NAME } else { NUMBER }
    } else if word.is_noun() || word.is(Class::Site) {
        of_noun(word, predicate)
    } else if word.is_verb() {
        of_verb(word)
    } else if word.is_adjective() && !word.is_any(&[Class::Opinion, Class::Feeling]) {
        if word.has_role(&["obj"]) {
            NOUN
        } else if word == predicate.main {
            VERB
        } else {
            MODIFIER
        }
    } else {
        0.0
    }
}

fn of_noun(noun: Node, predicate: &Predicate) -> f32 {
    let is_bare = noun.children().all(|word| word.has_role(&["det", "case", "cc", "punct", "cop", "nsubj"]));
    let is_familiar =
        is_bare && noun.child("det").is_some_and(|word| word.says(&["the", "that", "this", "those", "these"]));
    let is_regular = predicate.main.is(Class::Motion) && predicate.main.is_verb() && !predicate.is_progressive();
    let is_generic = (is_regular || predicate.main.is_any(&[Class::Liking, Class::Lasting]))
        && predicate.tense == Tense::Present
        && noun.child("det").is_some_and(|word| word.lower == "the");
    if noun.is(Class::Vague) && !noun.is(Class::Body) {
        0.0
    } else if noun.has_role(&["compound", "flat"]) {
        if noun.head().is_some_and(|head| head.is(Class::Vague)) { NOUN } else { MODIFIER }
    } else if is_familiar && !is_generic {
        FAMILIAR_NOUN
    } else {
        NOUN
    }
}

fn of_verb(verb: Node) -> f32 {
    let is_liked = verb.has_role(&["xcomp"]) && verb.head().is_some_and(|head| head.is(Class::Liking));
    let is_activity = verb.is(Class::Pastime)
        || verb.next().is_some_and(|particle| Class::Activity.opening(&[verb, particle]).is_some());
    match verb.is_any(&[Class::Light, Class::Liking, Class::Feeling, Class::Opinion]) {
        _ if is_activity => NOUN,
        true => 0.0,
        false if is_liked => NOUN,
        false => VERB,
    }
}

fn obscurity(word: Node, clause: &Clause, scene: &Scene) -> f32 {
    let is_core = word.head().is_some_and(|head| head == clause.head || head.has_role(&["xcomp"]));
    let unexplained = if is_core { UNEXPLAINED } else { UNEXPLAINED * AT_THE_EDGE };
    if word.is_second_person() {
        // "The book you lent me" is no courtesy.
        let mut above = word.ancestors().take_while(|&above| above != clause.head);
        let recalls = above.any(|verb| verb.label == "acl:relcl" && verb.tag == "VBD");
        if recalls || scene.voice.is_assistant() { 0.0 } else { ADDRESSED }
    } else if is_anaphor(word) {
        match scene.referent(word).filter(|referent| !referent.wording.is_empty()) {
            Some(referent) if referent.is_animate() => 0.0,
            Some(_) => GUESSED,
            None => unexplained,
        }
    } else if shown(clause).is_some() || (scene.caption.is_some() && (points_at_picture(word) || word.lower == "one")) {
        0.0
    } else {
        pointing(word, unexplained)
    }
}

/// The loss for a word that points at something which a later reader cannot see.
fn pointing(word: Node, unexplained: f32) -> f32 {
    let is_described = |noun: Node| noun.is(Class::Measure) || noun.is_name() || noun.child("acl").is_some();
    match word.lower.as_str() {
        "here" if word.head().is_some_and(|verb| verb.is_any(&[Class::Lasting, Class::Motion])) => unexplained,
        "one" | "both" | "another"
            if word.has_role(&["obj", "nsubj"]) && !word.children().any(|word| word.has_role(&["nmod", "acl"])) =>
        {
            UNEXPLAINED / 2.0
        }
        "this" | "that" | "these" | "those" if word.tag == "DT" && word.date().is_none() => match word.head() {
            Some(noun) if word.has_role(&["det"]) && is_described(noun) => 0.0,
            _ if word.has_role(&["det"]) => GUESSED,
            _ => unexplained,
        },
        _ => 0.0,
    }
}

/// Whether a word is in the clause itself, and not in a full clause below it.
fn is_in_core(word: Node, clause: &Clause, predicate: &Predicate) -> bool {
    let mut path = std::iter::once(word)
        .chain(word.ancestors())
        .take_while(|above| *above != clause.head && !predicate.chain.contains(above));
    word.head().is_none()
        || clause.head.has_role(&["acl"])
        || !path.any(|above| above.has_role(&["ccomp", "advcl", "acl"]) && above.subject().is_some())
}
