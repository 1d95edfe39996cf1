//! Decides whom a clause is about, and whether it is more than small talk.

use nightjar_core::{EntityKind, Tense};

use super::{
    clause::Clause,
    lexicon::Class,
    mention,
    predicate::Predicate,
    scene::Scene,
    tree::Node,
    wording::{points_at_picture, shown},
};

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
    /// `None` for a clause that is about nobody who can be named, or only keeps the conversation going.
    pub(super) fn of(clause: &Clause, predicate: &Predicate, scene: &Scene) -> Option<Self> {
        topic(clause, predicate, scene)
            .filter(|&topic| topic != Self::Speaker || !is_small_talk(clause, predicate, scene))
    }
}

fn topic(clause: &Clause, predicate: &Predicate, scene: &Scene) -> Option<Topic> {
    if shown(clause).is_some() {
        return Some(Topic::Theirs)
            .filter(|_| !scene.voice.addresses_assistant() || clause.head.is_any(&[Class::Kin, Class::Animal]));
    }
    let Some(subject) = clause.subject else { return omits_speaker(clause).then_some(Topic::Speaker) };
    let first =
        std::iter::successors(Some(clause.head), |verb| verb.head().filter(|_| verb.subject().is_none())).last();
    if first.is_some_and(|verb| verb.auxiliaries().next().unwrap_or(verb).tag == "VBG") {
        return None;
    }
    if subject.conjuncts().any(|one| one.is_first_person() && one.says(&["i", "we", "me"])) {
        return Some(Topic::Speaker);
    }
    let bears = clause.words.iter().any(|word| {
        word.is_first_person() && (predicate.tense == Tense::Past || word.says(&["i", "me", "my", "mine", "myself"]))
    });
    if subject.subtree().iter().any(|word| word.is_second_person())
        || scene.referent(subject).is_some_and(|referent| referent.wording.is_empty())
    {
        return None;
    }
    let named = mention::of(subject, scene)
        .or_else(|| (points_at_picture(subject) && scene.caption.is_some()).then(Default::default))?;
    let holders = std::iter::successors(Some(&named), |mention| Some(&mention.possession.as_ref()?.holder));
    let is_animate = |kind| matches!(kind, EntityKind::Person | EntityKind::Animal);
    let is_pronoun =
        mention::possessor(subject).into_iter().chain([subject]).any(|word| scene.referent(word).is_some());
    let is_called_theirs = predicate.is_copular()
        && predicate.main.link().is_none()
        && mention::whole_of(predicate.main)
            .into_iter()
            .chain([predicate.main])
            .filter_map(mention::possessor)
            .any(Node::is_first_person);
    // Between people, "our bodies" are everybody's.
    let is_everyones = mention::possessor(subject).is_some_and(|holder| holder.lower == "our")
        && named.kind == EntityKind::Thing
        && predicate.tense == Tense::Present
        && !scene.voice.addresses_assistant();
    let only_seems = matches!(clause.head.lemma.as_str(), "sound" | "seem" | "look") && clause.head.tag != "VBG";
    if is_everyones || only_seems || (subject.lower == "it" && is_verdict(clause.head)) {
        None
    } else if is_called_theirs {
        Some(Topic::Theirs)
    } else if holders.clone().any(|holder| *holder == scene.voice.speaker.mention) {
        Some(if is_pronoun && !is_animate(named.kind) { Topic::Bearing } else { Topic::Theirs })
    } else if holders.clone().any(|holder| is_animate(holder.kind) && (holder.proper || is_pronoun))
        && !scene.voice.listener.answers_to(&subject.lower)
    {
        // "Bob gets home and counts the eggs" is a story or a puzzle.
        let tells_story = predicate.tense == Tense::Present
            && clause.head.tag == "VBZ"
            && !is_pronoun
            && !predicate.main.is_any(&[Class::Lasting, Class::Liking, Class::Stative, Class::Pastime])
            && predicate.chain.len() == 1;
        (!tells_story).then_some(Topic::Person)
    } else if bears {
        let judges_advice = scene.voice.addresses_assistant()
            && predicate.is_copular()
            && predicate.main.is_any(&[Class::Vague, Class::Opinion]);
        (!judges_advice).then_some(Topic::Bearing)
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
        && head.lower != "speaking"
        && (head.is_verb() || !head.is(Class::Vague))
        && head.child("expl").is_none()
        && head.child("ccomp").is_none()
        && (head.head().is_none() || head.has_role(&["parataxis"]))
}

fn is_small_talk(clause: &Clause, predicate: &Predicate, scene: &Scene) -> bool {
    let (head, main) = (clause.head, predicate.main);

    let is_courtesy = main.is(Class::Social)
        && !(main.says(&["saw", "seen", "told", "asked", "seeing", "see", "know", "known", "heard"])
            && main.child("obj").is_some_and(Node::is_noun));
    let is_doubt = head.is(Class::Doubting) && head.child("ccomp").is_some();
    let is_their_own = predicate.tense != Tense::Present
        || predicate.is_progressive()
        || main.is_any(&[Class::Lasting, Class::Liking, Class::Stative, Class::Pastime, Class::Trait])
        || clause.words.iter().any(|word| word.is(Class::Habit) || word.is_name());
    // "We can do this" and "we all need rest" speak for everyone.
    let is_exhortation = clause.subject.is_some_and(|subject| subject.lower == "we")
        && predicate.tense != Tense::Past
        && (head.auxiliaries().any(|modal| modal.lower == "can")
            || head.says(&["need"])
            || clause.words.iter().any(|word| word.lower == "all")
            || !(is_their_own || scene.voice.addresses_assistant()));
    let asks = main.children().any(|idea| idea.lower == "idea" && predicate.negated)
        || main.child("ccomp").is_some()
            && matches!(main.lemma.as_str(), "know" | "see" | "hear" | "wonder" | "understand");
    let seeks_help = scene.voice.addresses_assistant()
        && (matches!(main.lemma.as_str(), "look" | "need" | "want")
            || main.auxiliaries().any(|modal| modal.lower == "would"))
        && main.children().any(|noun| noun.has_role(&["obj", "obl"]) && noun.is(Class::Vague));
    let is_about_this_chat = matches!(main.lemma.as_str(), "talk" | "speak" | "chat" | "remember" | "give")
        && (main.child("obj").is_none() || main.child("iobj").is_some_and(Node::is_second_person))
        && main.child("obl").is_none();
    is_courtesy || is_about_this_chat || is_doubt || is_exhortation || asks || seeks_help
}

/// Whether a predicate only says how something felt, unlike "good at chess" or "34 years old".
pub(super) fn is_verdict(main: Node) -> bool {
    let tells_more = |word: Node| {
        word.child("nummod").is_some() || word.link().is_some_and(|link| link.lower == "at" || main.lower == "more")
    };
    let judges = main.is_adjective() && main.is_any(&[Class::Feeling, Class::Opinion]) && !main.is(Class::Liking);
    main.lemma == "feel" || (judges && !main.children().any(tells_more))
}
