//! Makes claims out of one parsed sentence.

use nightjar_core::{Claim, DateSpan, Kind, Layer, Source, Tense};

use super::{
    choice::Candidate,
    clause::{self, Clause},
    doubt::{self, Doubt},
    instruction,
    lexicon::Class,
    mention,
    mood::{self, Mood},
    predicate::Predicate,
    remark,
    scene::Scene,
    statement,
    topic::Topic,
    tree::Tree,
    wording,
    worth::Worth,
};

const INSTRUCTION_IMPORTANCE: f32 = 0.85;
const INSTRUCTION_CONFIDENCE: f32 = 0.9;
/// What the assistant did matters less to a person than what they did.
const DEED_DISCOUNT: f32 = 0.7;

/// The claims of a sentence, each citing `sources` and whatever explained its pronouns.
pub(super) fn of(tree: &Tree, scene: &Scene, sources: &[Source], corrects: bool) -> Vec<Candidate> {
    let is_human = !scene.voice.is_assistant();
    let sound = |claim| Candidate { claim, doubt: None };
    let (mut candidates, mut claimed) = (Vec::new(), Vec::new());
    clause::offer(tree, &mut |clause| {
        let remarked = || {
            let claim = remark::opinion(clause, scene).filter(|_| is_human)?;
            Some(Candidate { claim, doubt: doubt::of_opinion(clause, scene) })
        };
        let found = instructed(clause, scene, corrects).map(sound).or_else(|| stated(clause, scene)).or_else(remarked);
        let Some(Candidate { claim, doubt }) = found else { return false };
        candidates.push(Candidate { claim: Claim { sources: cited(clause, scene, sources), ..claim }, doubt });
        // What a doubtful clause takes for granted may still be sound.
        if doubt.is_none() {
            claimed.extend(&clause.words);
        }
        doubt.is_none()
    });
    // "If I had kids, my son would ..." tells of no son.
    let supposes_having =
        tree.nodes().any(|verb| mood::is_condition(verb) && matches!(verb.lemma.as_str(), "have" | "get" | "buy"));
    if is_human && !supposes_having {
        let relations = remark::relations(tree, scene, &claimed).into_iter();
        candidates.extend(relations.map(|claim| sound(Claim { sources: sources.to_vec(), ..claim })));
    }
    candidates
}

fn cited(clause: &Clause, scene: &Scene, sources: &[Source]) -> Vec<Source> {
    let mut cited = sources.to_vec();
    for referent in
        clause.words.iter().filter_map(|&word| scene.referent(word)).filter(|referent| !referent.wording.is_empty())
    {
        if cited.iter().all(|source| source.message != referent.source.message) {
            cited.push(referent.source.clone());
        }
    }
    cited
}

pub(super) fn instructed(clause: &Clause, scene: &Scene, corrects: bool) -> Option<Claim> {
    let instruction = instruction::of(clause, scene, corrects)?;
    Some(Claim {
        content: instruction.content,
        subject: scene.voice.speaker.mention.name.clone(),
        layer: Layer::Procedural,
        kind: Kind::Instruction,
        importance: INSTRUCTION_IMPORTANCE,
        confidence: INSTRUCTION_CONFIDENCE,
        occurred: None,
        sources: Vec::new(),
        reading: instruction.reading,
    })
}

fn stated(clause: &Clause, scene: &Scene) -> Option<Candidate> {
    let predicate = Predicate::of(clause);
    let worth = Worth::of(clause, &predicate, scene).filter(|worth| {
        (clause.mood == Mood::Statement || wording::shown(clause).is_some())
            && (worth.is_enough() || is_small_deed(clause, &predicate, scene))
    })?;
    let mut claim = describe(clause, &predicate, scene);
    claim.importance = worth.importance(clause, &predicate, claim.kind);
    claim.confidence = worth.confidence();
    if !scene.voice.is_assistant() {
        let doubt = doubt::of(clause, &predicate, worth, scene).max((!worth.is_enough()).then_some(Doubt::Slight));
        return Some(Candidate { claim, doubt });
    }
    // "I've noted that you're vegan" only repeats what it was told.
    let is_echo = predicate
        .main
        .children()
        .any(|word| word.has_role(&["ccomp"]) || matches!(word.lemma.as_str(), "preference" | "memory" | "profile"));
    let is_deed = !is_echo
        && worth.topic == Topic::Speaker
        && predicate.tense == Tense::Past
        && predicate.main.is(Class::Deed)
        && !predicate.negated;
    is_deed.then_some(Candidate { claim: Claim { importance: claim.importance * DEED_DISCOUNT, ..claim }, doubt: None })
}

/// "We made pizza!" earns few points, but may be all that a message to a friend has to tell.
fn is_small_deed(clause: &Clause, predicate: &Predicate, scene: &Scene) -> bool {
    predicate.tense == Tense::Past
        && !predicate.negated
        && !scene.voice.addresses_assistant()
        && !scene.voice.is_assistant()
        && clause.fronted_object.is_none()
        && clause.subject.is_some_and(|subject| subject.is_first_person())
        && predicate.main.child("obj").is_some_and(mention::is_concrete)
        && !clause.words.iter().any(|word| word.is_second_person())
}

/// A clause as a claim, with no judgement yet of its worth.
pub(super) fn describe(clause: &Clause, predicate: &Predicate, scene: &Scene) -> Claim {
    let occurred = occurred(clause);
    let kind = kind(clause, predicate, occurred, scene);
    let speaker = &scene.voice.speaker.mention;
    let subject = clause
        .subject
        .filter(|subject| !subject.conjuncts().any(|one| one.is_first_person()))
        .and_then(|subject| mention::of(subject, scene));
    let is_someone = |subject: &nightjar_core::Mention| {
        subject.proper || statement::is_relation(subject) || !clause.words.iter().any(|word| word.is_first_person())
    };
    let subject = match subject.filter(is_someone) {
        Some(nightjar_core::Mention { name, proper: false, possession: Some(possession), .. }) => {
            format!("{}'s {name}", possession.holder.name)
        }
        Some(subject) => subject.name,
        None => speaker.name.clone(),
    };
    Claim {
        content: wording::of_clause(clause, scene),
        subject,
        layer: if matches!(kind, Kind::Event | Kind::Plan) { Layer::Episodic } else { Layer::Semantic },
        kind,
        importance: 0.0,
        confidence: 0.0,
        occurred,
        sources: Vec::new(),
        reading: statement::reading(clause, scene),
    }
}

/// The date nearest the main verb.
fn occurred(clause: &Clause) -> Option<DateSpan> {
    let dated = clause.words.iter().filter_map(|word| Some((word.ancestors().count(), word.date()?.span)));
    dated.min_by_key(|&(depth, _)| depth).map(|(_, span)| span)
}

fn kind(clause: &Clause, predicate: &Predicate, occurred: Option<DateSpan>, scene: &Scene) -> Kind {
    let main = predicate.main;
    let is_favourite = clause
        .subject
        .into_iter()
        .chain([main])
        .flat_map(|noun| noun.subtree_without(&|word| !word.has_role(&["amod"])))
        .any(|word| word.lower.starts_with("favo"));
    let is_ahead = occurred.is_some_and(|span| span.start > scene.voice.today);
    let is_state = predicate.is_copular() && main.link().is_none()
        || main.is(Class::Stative) && main.lemma != "have"
        || main.lower == "born";
    let recurs = clause.subject.is_some_and(|subject| subject.says(&["birthday", "anniversary"]));
    match predicate.tense {
        Tense::Future => Kind::Plan,
        Tense::Present if recurs => Kind::Fact,
        Tense::Present if is_ahead || (main.lemma == "plan" && predicate.is_progressive()) => Kind::Plan,
        _ if main.is(Class::Liking) || is_favourite || main.link().is_some_and(|link| link.lower == "into") => {
            Kind::Preference
        }
        Tense::Past if !is_state || occurred.is_some() && main.lower != "born" => Kind::Event,
        Tense::Present if predicate.is_progressive() && (occurred.is_some() || main.is(Class::Milestone)) => {
            Kind::Event
        }
        _ => Kind::Fact,
    }
}
