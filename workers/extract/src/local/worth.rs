//! Decides whether a clause is worth remembering, and how much it matters.
//!
//! A clause earns points for what is specific in it, and loses them for what a later reader could not follow.

use nightjar_core::{EntityKind, Kind, Tense};

use super::{
    clause::Clause,
    lexicon::Class,
    mention,
    predicate::Predicate,
    scene::{Scene, is_anaphor},
    tree::Node,
    wording::points_at_picture,
};

const NAME: f32 = 1.5;
const DATE: f32 = 1.0;
const NOUN: f32 = 1.0;
const TRAIT: f32 = 1.5;
const NUMBER: f32 = 0.8;
const VERB: f32 = 0.6;
const MODIFIER: f32 = 0.3;
/// For a taste, a milestone or a lasting fact, where there is anything specific at all.
const TELLING_VERB: f32 = 0.5;
/// For a pronoun whose meaning was guessed.
const GUESSED: f32 = -0.3;
/// For a pronoun whose meaning is unknown.
const UNEXPLAINED: f32 = -2.0;
/// For "you" and "your", which mostly mark courtesy.
const ADDRESSED: f32 = -1.5;
/// For being about a feeling or a verdict.
const OPINION: f32 = -0.8;

/// Whom a clause is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Topic {
    Speaker,
    /// Something or someone of the speaker's.
    Theirs,
    /// Someone else, by name.
    Person,
    /// Anything else that bears on the speaker: "painting calms me".
    Bearing,
    /// Something that happened, or is so, with no word of the speaker.
    World,
}

impl Topic {
    /// The points that a clause on this topic needs.
    fn bar(self) -> f32 {
        match self {
            Self::Speaker | Self::Theirs | Self::Person => 1.0,
            Self::Bearing => 2.0,
            Self::World => 3.5,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Worth {
    pub(super) topic: Topic,
    points: f32,
    guesses: usize,
    hedged: bool,
}

impl Worth {
    /// `None` for a clause that is about nobody who can be named, or only keeps the conversation going.
    pub(super) fn of(clause: &Clause, predicate: &Predicate, scene: &Scene) -> Option<Self> {
        let topic = topic(clause, predicate, scene).filter(|&topic| !is_small_talk(clause, predicate, topic, scene))?;
        let specific: f32 = clause.words.iter().map(|&word| specificity(word, predicate, scene)).sum();
        let unclear: f32 = clause.words.iter().map(|&word| obscurity(word, clause, scene)).sum();
        let main = predicate.main;
        let telling = specific > 0.0 && main.is_any(&[Class::Liking, Class::Milestone, Class::Lasting]);
        let is_verdict =
            |word: Node| word.is_any(&[Class::Feeling, Class::Opinion]) && word.is_adjective() || word.lemma == "feel";
        let points = specific
            + unclear
            + if telling { TELLING_VERB } else { 0.0 }
            + if is_verdict(main) { OPINION } else { 0.0 };
        let guesses = clause.words.iter().filter(|&&word| scene.referent(word).is_some()).count();
        let framed = clause.head.head().is_some_and(|frame| frame.is(Class::Hedge));
        let hedged = framed || clause.words.iter().any(|word| word.is(Class::Hedge) && !word.is_verb());
        Some(Self { topic, points, guesses, hedged })
    }

    pub(super) fn is_enough(self) -> bool {
        self.points >= self.topic.bar()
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
            (main.is_any(&[Class::Feeling, Class::Opinion]) || main.lemma == "feel", -0.15),
            (matches!(self.topic, Topic::Bearing | Topic::World), -0.15),
            (self.hedged, -0.05),
        ];
        let signs: f32 = signs.iter().filter(|(present, _)| *present).map(|(_, weight)| weight).sum();
        (base + signs + 0.03 * self.points.min(5.0)).clamp(0.05, 1.0)
    }
}

fn topic(clause: &Clause, predicate: &Predicate, scene: &Scene) -> Option<Topic> {
    let Some(subject) = clause.subject else { return omits_speaker(clause).then_some(Topic::Speaker) };
    if subject.conjuncts().any(|one| one.is_first_person() && one.says(&["i", "we", "me"])) {
        return Some(Topic::Speaker);
    }
    let bears =
        clause.words.iter().any(|word| word.is_first_person() && word.says(&["i", "me", "my", "mine", "myself"]));
    let shows = (subject.says(&["this", "these", "here"]) || clause.head.lower == "here") && bears;
    if shows {
        return Some(Topic::Theirs);
    }
    if subject.subtree().iter().any(|word| word.is_second_person())
        || scene.referent(subject).is_some_and(|referent| referent.wording.is_empty())
    {
        return None;
    }
    let named = mention::of(subject, scene)?;
    let holders = std::iter::successors(Some(&named), |mention| Some(&mention.possession.as_ref()?.holder));
    let is_animate = |kind| matches!(kind, EntityKind::Person | EntityKind::Animal);
    let is_pronoun = scene.referent(subject).is_some();
    if holders.clone().any(|holder| *holder == scene.voice.speaker.mention) {
        Some(if is_pronoun && !is_animate(named.kind) { Topic::Bearing } else { Topic::Theirs })
    } else if holders.clone().any(|holder| is_animate(holder.kind) && (holder.proper || is_pronoun))
        && !scene.voice.listener.answers_to(&subject.lower)
    {
        Some(Topic::Person)
    } else if bears {
        Some(Topic::Bearing)
    } else {
        let is_dated = clause.words.iter().any(|word| word.date().is_some());
        let is_particular = is_pronoun || subject.child("det").is_some_and(|article| article.lower == "the");
        (is_dated || (predicate.tense == Tense::Past && is_particular && !scene.voice.addresses_assistant()))
            .then_some(Topic::World)
    }
}

/// Whether a clause with no subject is the speaker's, as in "went hiking" but not "sounds fun".
fn omits_speaker(clause: &Clause) -> bool {
    let head = clause.head;
    let opener =
        clause.words.iter().find(|word| !word.is_mark() && !word.has_role(&["advmod"]) && word.date().is_none());
    let opens_on_verb = opener.is_some_and(|&word| word == head && head.is_verb() || word.has_role(&["aux", "cop"]));
    let first = head.auxiliaries().next().unwrap_or(head);
    let is_of_it = first.tag == "VBZ"
        || matches!(head.lemma.as_str(), "sound" | "look" | "seem" | "feel" | "make")
            && head.child("obj").is_none_or(Node::is_first_person);
    opens_on_verb
        && !is_of_it
        && head.child("expl").is_none()
        && head.child("ccomp").is_none()
        && (head.head().is_none() || head.has_role(&["parataxis"]))
}

fn is_small_talk(clause: &Clause, predicate: &Predicate, topic: Topic, scene: &Scene) -> bool {
    let (head, main) = (clause.head, predicate.main);
    if topic != Topic::Speaker {
        return false;
    }
    let is_courtesy = main.is(Class::Social)
        && !(main.says(&["saw", "seen", "told", "asked", "seeing", "see", "know", "known", "heard"])
            && main.child("obj").is_some_and(Node::is_noun));
    let is_doubt = head.is(Class::Doubting) && head.child("ccomp").is_some();
    // "We can do this" and "we all need rest" speak for everyone.
    let is_exhortation = clause.subject.is_some_and(|subject| subject.lower == "we")
        && predicate.tense != Tense::Past
        && (head.auxiliaries().any(|modal| modal.lower == "can")
            || head.says(&["need"])
            || clause.words.iter().any(|word| word.lower == "all"));
    let asks = main.child("ccomp").is_some()
        && matches!(main.lemma.as_str(), "know" | "see" | "hear" | "wonder" | "understand");
    let seeks_help = scene.voice.addresses_assistant()
        && matches!(main.lemma.as_str(), "look" | "need" | "want" | "like" | "love")
        && main.children().any(|noun| noun.has_role(&["obj", "obl"]) && noun.is(Class::Vague));
    is_courtesy || is_doubt || is_exhortation || asks || seeks_help
}

fn specificity(word: Node, predicate: &Predicate, scene: &Scene) -> f32 {
    let is_party = scene.voice.listener.answers_to(&word.lower) || scene.voice.speaker.answers_to(&word.lower);
    let modifies = word.has_role(&["compound", "flat", "amod"]);
    if let Some(date) = word.date() {
        return if word.range.start == date.range.start { DATE } else { 0.0 };
    }
    if let Some(referent) = scene.referent(word) {
        return if referent.wording.is_empty() { 0.0 } else { NOUN };
    }
    match () {
        () if word.is(Class::Trait) => TRAIT,
        () if is_party && word != predicate.main => 0.0,
        () if word.is_name() && !modifies => NAME,
        () if word.is_any(&[Class::Function, Class::Filler]) => 0.0,
        () if word.tag == "CD" && word.lower != "one" => {
            if word == predicate.main || word.has_role(&["obj", "xcomp"]) {
                NOUN
            } else {
                NUMBER
            }
        }
        () if word.is_noun() && !word.is(Class::Vague) => {
            if modifies {
                MODIFIER
            } else {
                NOUN
            }
        }
        () if word.is(Class::Measure) && word.child("nummod").is_some() => MODIFIER,
        () if word.is_verb() && !word.is_any(&[Class::Light, Class::Feeling, Class::Opinion]) => {
            if word.head().is_some_and(|head| head.is(Class::Liking)) { NOUN } else { VERB }
        }
        () if word.is_adjective() && !word.is_any(&[Class::Opinion, Class::Feeling]) => {
            if word == predicate.main {
                NOUN
            } else {
                MODIFIER
            }
        }
        () => 0.0,
    }
}

fn obscurity(word: Node, clause: &Clause, scene: &Scene) -> f32 {
    let is_core = word.head().is_some_and(|head| head == clause.head || head.has_role(&["xcomp"]));
    let weight = if is_core { 1.0 } else { 0.5 };
    let is_bare_pointer =
        word.says(&["that", "this", "those", "these"]) && word.tag == "DT" && !word.has_role(&["det"]);
    if word.is_second_person() && !scene.voice.is_assistant() {
        ADDRESSED
    } else if is_anaphor(word) {
        match scene.referent(word).filter(|referent| !referent.wording.is_empty()) {
            Some(referent) if referent.is_animate() => 0.0,
            Some(_) => GUESSED,
            None => UNEXPLAINED * weight,
        }
    } else if is_bare_pointer && !(points_at_picture(word) && (scene.caption.is_some() || word.has_role(&["nsubj"]))) {
        UNEXPLAINED * weight
    } else {
        0.0
    }
}
