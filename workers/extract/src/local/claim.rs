//! Makes a claim of a find.

use nightjar_core::{Claim, Kind, Layer, Mention, Reading};
use nightjar_models::{Class, Lean};

use super::{
    bounds, clause,
    find::{Find, HIGH_BAR, MINOR},
    instruction, lexicon, mention,
    scene::{Referent, Scene, is_anaphor},
    statement,
    tree::{Node, Tree},
    wording,
};

/// The least and the greatest importance that the selector's scale is spread over.
const IMPORTANCE: (f32, f32) = (0.25, 0.9);
/// Below this worth, words that make no plain clause are more often a scrap of a request than a claim.
const DOUBTFUL: f32 = 0.4;
/// Confidence is the selector's own, held within these, and less by the last where a pronoun was resolved.
const CONFIDENCE: (f32, f32, f32) = (0.6, 0.9, 0.15);

/// `named` is the tree of the find's antecedent.
pub(super) fn of(find: &Find, tree: &Tree, named: Option<&Tree>) -> Option<Claim> {
    let named = named.filter(|_| find.span.lean != Lean::Nothing || tree.nodes().any(is_anaphor));
    let referent = find.antecedent.as_ref().zip(named).and_then(|(antecedent, named)| Referent::of(antecedent, named));
    let (scene, class) = (Scene::new(&find.voice, tree, referent), find.span.class);
    // A clause with its own subject can do without what it follows on from, if its pronouns come after a noun.
    let has_subject = tree.root().subject().is_some();
    let stands_alone = has_subject && !tree.nodes().take_while(|word| !word.is_noun()).any(is_anaphor);
    let is_adrift = !has_subject && bounds::may_follow_another(find.opening);
    let is_explained = find.is_joined || scene.referent.is_some() || (find.span.lean == Lean::Nothing && !is_adrift);
    let content = (is_explained || stands_alone).then(|| wording::in_third_person(tree, &scene, class.kind)).flatten();
    // A minor detail that cannot be understood alone is not worth keeping, and nor is a liking for "this series".
    let points = tree.nodes().any(|word| {
        word.says(&["this", "these"]) && word.date().is_none() && word.next().is_none_or(|next| next.lower != "days")
    });
    let is_unnamed_taste = class.kind == Kind::Preference && points && !tree.nodes().any(Node::is_name);
    let is_lost = find.span.lean == Lean::Antecedent && !is_explained && content.is_none();
    // "Make it shorter" is about one reply.
    let is_for_once = class.kind == Kind::Instruction && scene.referent.is_some() && find.span.worth < HIGH_BAR;
    if is_unnamed_taste || is_for_once || is_about_listener(find, tree) || (is_lost && class.importance < MINOR) {
        return None;
    }
    if content.is_none() && find.span.worth < DOUBTFUL && class.essential.is_none() {
        return None;
    }
    let leaned_on = match &find.antecedent {
        Some(antecedent) if scene.referent.is_some() => Some(&antecedent.source),
        _ => find.lead.as_ref().filter(|_| find.is_joined || (content.is_none() && !is_explained)),
    };
    let mut claim = classed(class, tree, &scene);
    // With no subject, words that lean on something else need not be about the speaker.
    if content.is_none() && !has_subject && (is_adrift || find.span.lean != Lean::Nothing) {
        claim.reading = Reading::default();
    }
    let (least, most, resolved) = CONFIDENCE;
    Some(Claim {
        content: content.unwrap_or_else(|| wording::in_own_words(find, tree, &scene, is_explained)),
        confidence: find.span.worth.clamp(least, most) - if scene.referent.is_some() { resolved } else { 0.0 },
        sources: [&find.source]
            .into_iter()
            .chain(leaned_on.filter(|other| other.message != find.source.message))
            .cloned()
            .collect(),
        ..claim
    })
}

/// A question about whoever is spoken to, advice to them, or a request of them.
fn is_about_listener(find: &Find, tree: &Tree) -> bool {
    let (root, names_speaker) = (tree.root(), tree.nodes().any(Node::is_first_person));
    let is_imperative = find.opening.is_empty() && matches!(root.tag, "VB" | "VBP");
    match root.subject() {
        Some(subject) => subject.is_second_person() && find.source.quote.ends_with('?') && !names_speaker,
        None if !is_imperative || find.span.class.kind == Kind::Instruction => false,
        None if root.next().is_some_and(|object| object.says(&["me", "us"])) => true,
        None => find.said.starts_with("Always ") && !names_speaker && !find.voice.addresses_assistant(),
    }
}

/// All of a claim but its wording and its sources.
pub(super) fn classed(class: Class, tree: &Tree, scene: &Scene) -> Claim {
    // The selector takes "I moved to Lisbon" for the state that it left, but the judge must know that it happened.
    let is_move = class.kind == Kind::Fact && tree.root().tag == "VBD" && tree.root().is(lexicon::Class::Motion);
    let kind = if is_move { Kind::Event } else { class.kind };
    let instructed = instruction::reading(tree, scene).filter(|_| class.kind == Kind::Instruction);
    let dated = tree.nodes().filter_map(|word| Some((word.ancestors().count(), word.date()?.span)));
    let is_past = |end| class.kind == Kind::Plan && end < scene.voice.today.day;
    Claim {
        content: String::new(),
        subject: subject(tree, scene)
            .filter(|_| instructed.is_none())
            .unwrap_or(scene.voice.speaker.mention.name.clone()),
        layer: match kind {
            Kind::Event | Kind::Plan => Layer::Episodic,
            Kind::Instruction => Layer::Procedural,
            _ => Layer::Semantic,
        },
        kind,
        importance: ((IMPORTANCE.0 + (IMPORTANCE.1 - IMPORTANCE.0) * class.importance) * 100.0).round() / 100.0,
        essential: class.essential,
        categories: Vec::new(),
        confidence: 1.0,
        // The date nearest the main verb, but a plan's own before that of making it.
        occurred: dated.min_by_key(|&(depth, span)| (is_past(span.end), depth)).map(|(_, span)| span),
        sources: Vec::new(),
        reading: instructed.unwrap_or_else(|| statement::reading(tree, scene)),
    }
}

/// Whom or what it is about, if that is not the speaker.
fn subject(tree: &Tree, scene: &Scene) -> Option<String> {
    let subject =
        clause::all(tree).first()?.subject.filter(|noun| !noun.conjuncts().any(|one| one.is_first_person()))?;
    let is_someone = |subject: &Mention| {
        subject.proper || statement::is_relation(subject) || !tree.nodes().any(|word| word.is_first_person())
    };
    Some(match mention::of(subject, scene).filter(is_someone)? {
        Mention { name, proper: false, possession: Some(possession), .. } => {
            format!("{}'s {name}", possession.holder.name)
        }
        subject => subject.name,
    })
}
