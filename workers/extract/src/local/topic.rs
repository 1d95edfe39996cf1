//! Decides whom a clause is about, and whether it is more than small talk.

use nightjar_core::{EntityKind, Mention, Tense};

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
        // What is shown to an assistant is mostly work to be done.
        let is_personal = !scene.voice.addresses_assistant() || clause.head.is_any(&[Class::Kin, Class::Animal]);
        return is_personal.then_some(Topic::Theirs);
    }
    let Some(subject) = clause.subject else { return omits_speaker(clause).then_some(Topic::Speaker) };
    let first =
        std::iter::successors(Some(clause.head), |verb| verb.head().filter(|_| verb.subject().is_none())).last()?;
    let has_no_tense = first.auxiliaries().next().unwrap_or(first).tag == "VBG";
    let is_unknown = scene.referent(subject).is_some_and(|referent| referent.wording.is_empty());
    if has_no_tense || is_unknown {
        None
    } else if subject.conjuncts().any(|one| one.is_first_person() && one.says(&["i", "we", "me"])) {
        Some(Topic::Speaker)
    } else if subject.subtree().into_iter().any(Node::is_second_person) {
        None
    } else {
        of_third_party(subject, clause, predicate, scene)
    }
}

fn of_third_party(subject: Node, clause: &Clause, predicate: &Predicate, scene: &Scene) -> Option<Topic> {
    let (head, to_assistant) = (clause.head, scene.voice.addresses_assistant());
    let pictured = || (points_at_picture(subject) && scene.caption.is_some()).then(Mention::default);
    let named = mention::of(subject, scene).or_else(pictured)?;
    let holders = || std::iter::successors(Some(&named), |mention| Some(&mention.possession.as_ref()?.holder));
    let is_animate = |mention: &Mention| matches!(mention.kind, EntityKind::Person | EntityKind::Animal);
    let holder = mention::possessor(subject);
    let is_pronoun = holder.into_iter().chain([subject]).any(|word| scene.referent(word).is_some());

    // Between people, "our bodies" are everybody's.
    let is_everyones = holder.is_some_and(|holder| holder.lower == "our")
        && named.kind == EntityKind::Thing
        && predicate.tense == Tense::Present
        && !to_assistant;
    let only_seems = matches!(head.lemma.as_str(), "sound" | "seem" | "look") && head.tag != "VBG";
    if is_everyones || only_seems || (subject.lower == "it" && is_verdict(head)) {
        None
    } else if is_called_theirs(predicate) {
        Some(Topic::Theirs)
    } else if holders().any(|holder| *holder == scene.voice.speaker.mention) {
        Some(if is_pronoun && !is_animate(&named) { Topic::Bearing } else { Topic::Theirs })
    } else if holders().any(|holder| is_animate(holder) && (holder.proper || is_pronoun))
        && !scene.voice.listener.answers_to(&subject.lower)
    {
        (!tells_story(predicate) || (is_pronoun && named.possession.is_some())).then_some(Topic::Person)
    } else if bears_on_speaker(clause, predicate) {
        let judges_advice =
            to_assistant && predicate.is_copular() && predicate.main.is_any(&[Class::Vague, Class::Opinion]);
        (!judges_advice).then_some(Topic::Bearing)
    } else {
        let is_dated = clause.words.iter().any(|word| word.date().is_some());
        let is_particular = is_pronoun || subject.child("det").is_some_and(|article| article.lower == "the");
        (is_dated || (predicate.tense == Tense::Past && is_particular && !to_assistant)).then_some(Topic::World)
    }
}

/// "Prince was my favourite", "chess is one of my hobbies".
fn is_called_theirs(predicate: &Predicate) -> bool {
    let main = predicate.main;
    let mut holders = mention::whole_of(main).into_iter().chain([main]).filter_map(mention::possessor);
    predicate.is_copular() && main.link().is_none() && holders.any(Node::is_first_person)
}

/// "Bob gets home and counts the eggs" is a story or a puzzle.
fn tells_story(predicate: &Predicate) -> bool {
    let is_state = predicate.main.is_any(&[Class::Lasting, Class::Liking, Class::Stative, Class::Pastime]);
    predicate.main.tag == "VBZ" && predicate.chain.len() == 1 && !is_state
}

/// In the present, "us" is as often all of mankind.
fn bears_on_speaker(clause: &Clause, predicate: &Predicate) -> bool {
    let is_speaker = |word: &Node| predicate.tense == Tense::Past || word.says(&["i", "me", "my", "mine", "myself"]);
    clause.words.iter().filter(|word| word.is_first_person()).any(is_speaker)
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
    let main = predicate.main;
    let object = main.child("obj");
    let is_vague = |noun: Node| noun.has_role(&["obj", "obl"]) && noun.is(Class::Vague);
    let wants = matches!(main.lemma.as_str(), "look" | "need" | "want")
        || main.auxiliaries().any(|modal| modal.lower == "would");
    let seeks_help = scene.voice.addresses_assistant() && wants && main.children().any(is_vague);
    let asks = (clause.head.is(Class::Doubting) && clause.head.child("ccomp").is_some())
        || object.is_some_and(|object| object.lemma == "question" || (object.lower == "idea" && predicate.negated));
    seeks_help || asks || is_courtesy(clause, predicate) || speaks_for_everyone(clause, predicate, scene)
}

/// "I agree", "I see a problem", "we last spoke", but not "I saw Dune" or "I see my therapist weekly".
fn is_courtesy(clause: &Clause, predicate: &Predicate) -> bool {
    let main = predicate.main;
    let has_object = main.child("obj").is_some_and(Node::is_noun) && main.child("ccomp").is_none();
    match main.lemma.as_str() {
        "see" if main.lower == "see" && predicate.chain.len() == 1 => {
            !has_object || !clause.words.iter().any(|word| word.is_any(&[Class::Habit, Class::Person]))
        }
        "see" | "know" | "hear" | "tell" | "ask" => !has_object,
        "talk" | "speak" | "chat" | "remember" | "give" => {
            main.child("obl").is_none()
                && (main.child("obj").is_none() || main.child("iobj").is_some_and(Node::is_second_person))
        }
        _ => main.is(Class::Social),
    }
}

/// "We can do this", "we all need rest".
fn speaks_for_everyone(clause: &Clause, predicate: &Predicate, scene: &Scene) -> bool {
    let (head, main) = (clause.head, predicate.main);
    if clause.subject.is_none_or(|subject| subject.lower != "we") || predicate.tense == Tense::Past {
        return false;
    }
    let urges = head.auxiliaries().any(|modal| modal.lower == "can") || head.lower == "need";
    let says_all = clause.words.iter().any(|word| word.lower == "all") && !main.is(Class::Liking);
    let is_their_own = scene.voice.addresses_assistant()
        || predicate.tense != Tense::Present
        || predicate.is_progressive()
        || main.is_any(&[Class::Lasting, Class::Liking, Class::Stative, Class::Pastime, Class::Trait])
        || clause.words.iter().any(|word| word.is(Class::Habit) || word.is_name());
    urges || says_all || !is_their_own
}

/// Whether a predicate only says how something felt, unlike "good at chess" or "34 years old".
pub(super) fn is_verdict(main: Node) -> bool {
    let tells_more = |word: Node| {
        word.child("nummod").is_some() || word.link().is_some_and(|link| link.lower == "at" || main.lower == "more")
    };
    let judges = main.is_adjective() && main.is_any(&[Class::Feeling, Class::Opinion]) && !main.is(Class::Liking);
    main.lemma == "feel" || (judges && !main.children().any(tells_more))
}
