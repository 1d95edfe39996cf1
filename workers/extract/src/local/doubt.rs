//! Finds what would let a clause down as a memory, when it was said in the give and take of a conversation.
//!
//! `worth` counts what a clause tells. No count of nouns shows that it is misread, leans on what was said before, or
//! will not matter tomorrow, so each of those has its own signs.

use nightjar_core::{DateSpan, Tense};

use super::{
    clause::Clause, leaning, lexicon::Class, mention, predicate::Predicate, scene::Scene, topic::Topic, tree::Node,
    worth::Worth,
};

/// With no full stop to go by, the parser seldom gets a longer clause right.
const MAX_UNSTOPPED_WORDS: usize = 20;

/// From the mildest to the gravest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    /// Nothing in it marks it as news: "I made a list".
    Slight,
    /// It needs the chat around it: "I loved the atmosphere".
    Leaning,
    /// It is over by tomorrow, or only takes up advice: "I took a nap", "I'll try Trello".
    Passing,
    /// Its tree is likely to be wrong, and so may its wording be.
    Garbled,
}

pub(super) fn of(clause: &Clause, predicate: &Predicate, worth: Worth, scene: &Scene) -> Option<Doubt> {
    let to_assistant = scene.voice.addresses_assistant();
    let is_own = matches!(worth.topic, Topic::Speaker | Topic::Theirs);
    if !scene.voice.is_in_conversation() {
        None
    } else if is_garbled(clause) {
        Some(Doubt::Garbled)
    } else if is_passing(clause, predicate, scene) || (to_assistant && takes_up_advice(clause, predicate)) {
        Some(Doubt::Passing)
    } else if is_pieced_together(clause, predicate) {
        Some(Doubt::Leaning)
    } else if is_naming(clause, predicate)
        || (is_own && !to_assistant && clause.head.tree.has_stop() && worth.is_rich())
    {
        None
    } else if leaning::leans(clause, predicate, scene) {
        Some(Doubt::Leaning)
    } else {
        // People tell an assistant what they want it to know.
        let is_told = to_assistant && is_own;
        (!is_told && !is_news(clause, predicate, worth, scene)).then_some(Doubt::Slight)
    }
}

/// A verdict on what the other just spoke of is politeness, and one of many words is a saying.
pub(super) fn of_opinion(clause: &Clause, scene: &Scene) -> Option<Doubt> {
    let subject = clause.subject.filter(|_| scene.voice.is_in_conversation())?;
    let is_plain = clause.head.is(Class::Praise)
        && !clause.head.has_role(&["acl", "advcl"])
        && (subject.tag != "VBG" || subject.is(Class::Pastime));
    if is_garbled(clause) {
        Some(Doubt::Garbled)
    } else {
        (!is_plain || scene.voice.has_just_heard(&subject.text)).then_some(Doubt::Slight)
    }
}

/// "The damage we've caused" mentions a thing in passing, where "a bike I bought" tells of it.
fn is_pieced_together(clause: &Clause, predicate: &Predicate) -> bool {
    clause.fronted_object.is_some_and(|object| !object.is_name() && clause.head.head() == Some(object))
        && !is_turn(predicate)
        && !is_standing(clause, predicate)
        && clause.words.iter().all(|word| word.date().is_none())
}

/// "Her name is Coco".
fn is_naming(clause: &Clause, predicate: &Predicate) -> bool {
    let main = predicate.main;
    clause.subject.is_some_and(|subject| subject.lemma == "name") && main.is_noun() && main.child("det").is_none()
}

fn is_garbled(clause: &Clause) -> bool {
    let head = clause.head;
    let count = |word| clause.words.iter().filter(|said| said.lower == word).count();
    let has_no_verb = !head.is_verb() && head.auxiliaries().next().is_none() && !head.is(Class::Liking);
    let is_fragment = clause.words.first().is_some_and(|first| first.lower == "when" && first.head() == Some(head));
    let has_two_subjects = head.all("nsubj").filter(|subject| clause.contains(*subject)).count() > 1;
    let is_unstopped = !head.tree.has_stop();
    let runs_on = clause.words.len() > MAX_UNSTOPPED_WORDS || clause.words.iter().any(|&word| is_fused(word, clause));
    let opens_on_aside = clause.words.first().is_some_and(|first| first.lower == "(");
    (has_no_verb && head.lower != "here")
        || opens_on_aside
        || lacks_object(clause)
        || is_fragment
        || has_two_subjects
        || count("(") != count(")")
        || (is_unstopped && runs_on)
}

/// "I got in Morocco", "I do from my job".
fn lacks_object(clause: &Clause) -> bool {
    let head = clause.head;
    let is_object = |word: Node| word.has_role(&["obj", "xcomp", "ccomp", "compound:prt", "aux:pass"]);
    let is_goal = |word: Node| {
        word.has_role(&["advmod"]) && word.at > head.at && word.date().is_none()
            || word.link().is_some_and(|link| !link.says(&["in", "from"]))
    };
    head.is_verb()
        && matches!(head.lemma.as_str(), "get" | "do" | "have" | "make" | "buy" | "find")
        && clause.fronted_object.is_none()
        && !head.children().any(|word| is_object(word) || is_goal(word))
}

/// Whether a word heads a second sentence, which nothing joins to the first.
fn is_fused(word: Node, clause: &Clause) -> bool {
    let is_joined =
        word.subtree().iter().take(2).any(|first| first.has_role(&["mark", "cc"]) || first.tag.starts_with('W'));
    let is_reported = word.head().is_some_and(|verb| verb.is_any(&[Class::Reporting, Class::Doubting]));
    word != clause.head
        && word.finite().is_some()
        && word.has_role(&["ccomp", "advcl", "parataxis", "conj"])
        && word.subject().is_some()
        && !is_joined
        && !is_reported
}

fn is_passing(clause: &Clause, predicate: &Predicate, scene: &Scene) -> bool {
    let main = predicate.main;
    let is_named = clause.words.iter().any(|&word| is_name(word, scene));
    let says_right_now = clause.words.windows(2).any(|pair| pair[0].lower == "right" && pair[1].lower == "now");
    let is_under_way = predicate.is_progressive()
        && (says_right_now || (clause.subject.is_none() && clause.head.child("aux").is_none()));
    if is_under_way && !is_named && !scene.voice.addresses_assistant() {
        return true;
    }
    if is_standing(clause, predicate) || is_turn(predicate) || predicate.change.is_some() {
        return false;
    }
    let mut core = main.children().filter(|word| word.has_role(&["obj", "obl", "xcomp"])).chain([main]);
    let is_routine = !is_named && core.any(|word| word.is(Class::Routine) && word.child("compound").is_none());
    let today = DateSpan::day(scene.voice.today);
    let is_for_today = predicate.tense == Tense::Future
        && clause.words.iter().any(|word| word.lower == "later" || word.date().is_some_and(|date| date.span == today));
    let is_only_possible = !predicate.negated && clause.head.auxiliaries().any(|modal| modal.lower == "can");
    let is_whereabouts = (predicate.tense == Tense::Present || !is_named)
        && predicate.is_copular()
        && main.link().is_some_and(|link| link.lower == "at");
    let is_own = clause.subject.is_none_or(Node::is_first_person);
    let is_undated = clause.words.iter().all(|word| word.date().is_none());
    let is_offhand =
        is_undated && (resolves(clause, predicate) || clause.words.iter().any(|word| word.lower == "maybe"));
    if scene.voice.addresses_assistant() {
        is_only_possible
    } else {
        is_routine || is_offhand || is_for_today || is_only_possible || (is_whereabouts && is_own)
    }
}

/// "I'll go" is decided as it is said, where "I'll be going" was planned.
fn resolves(clause: &Clause, predicate: &Predicate) -> bool {
    clause.head.auxiliaries().any(|modal| modal.lower == "will")
        && !predicate.is_progressive()
        && !predicate.is_copular()
}

/// "I'll try that", "I like the idea of a list", "I'm excited to get started": the reply to a suggestion.
fn takes_up_advice(clause: &Clause, predicate: &Predicate) -> bool {
    let (head, main) = (clause.head, predicate.main);
    let is_dated = clause.words.iter().any(|word| word.date().is_some());

    let is_eager = head.is(Class::Feeling) && !head.is(Class::Liking) && predicate.chain.len() > 1;
    let is_of_advice = main.all("obj").any(|object| object.is(Class::Advice));
    let wants_some = |noun: Node| noun.all("det").any(|word| word.lower == "some");
    let is_asking = clause.words.iter().any(|word| word.says(&["wondering", "unsure"]))
        || (main.lower == "looking" && main.all("obl").any(wants_some));
    let is_step = (resolves(clause, predicate) || is_eager)
        && !(main.is_any(&[Class::Milestone, Class::Lasting]) && !main.is(Class::Aspect) && head.lemma != "try");
    !is_dated && (is_step || is_of_advice || is_asking)
}

/// "Started" and "finished" mark a turn in a life only where no other verb follows.
fn is_turn(predicate: &Predicate) -> bool {
    let main = predicate.main;
    main.is(Class::Milestone) && !(main.is(Class::Aspect) && main.child("xcomp").is_some())
}

/// A taste, a habit, a trait or a trade.
fn is_standing(clause: &Clause, predicate: &Predicate) -> bool {
    let main = predicate.main;
    let is_regular = clause.words.iter().any(|word| word.is(Class::Habit) || word.says(&["sometimes", "never"]));
    let is_favourite = clause.words.iter().any(|word| word.lower.starts_with("favo"));
    let is_kept_up = !predicate.is_progressive() || clause.head.auxiliaries().any(|word| word.lower == "been");
    let is_taste = main.is(Class::Liking) || main.link().is_some_and(|link| link.lower == "into");
    let is_practised = main.is_any(&[Class::Lasting, Class::Pastime]) || predicate.negated && main.is_verb();
    match predicate.tense {
        Tense::Former => true,
        Tense::Present => {
            is_taste
                || is_favourite
                || is_regular
                || main.is_any(&[Class::Trait, Class::Person])
                || (is_kept_up && is_practised && !main.is(Class::Routine))
        }
        Tense::Past | Tense::Future => is_favourite || main.is(Class::Trait),
    }
}

/// Whether a friend would still know it next month.
fn is_news(clause: &Clause, predicate: &Predicate, worth: Worth, scene: &Scene) -> bool {
    let main = predicate.main;
    let told = || clause.words.iter().copied().filter(|&word| Some(word) != clause.subject);
    let is_named = told().any(|word| is_name(word, scene) || word.quoted);
    let is_dated = told().any(|word| word.date().is_some_and(|date| date.span.start != scene.voice.today));
    let is_turn = is_turn(predicate) && predicate.tense != Tense::Present;
    let is_detailed = clause.head.tree.has_stop() && worth.is_ample();
    match worth.topic {
        Topic::World => is_dated && scene.voice.addresses_assistant(),
        Topic::Bearing => {
            let is_pursuit = clause.subject.is_some_and(|subject| subject.is_any(&[Class::Activity, Class::Pastime]));
            let affects_speaker = told().any(|word| word.lower == "me");
            is_dated || is_pursuit || (affects_speaker && (is_named || is_detailed))
        }
        Topic::Person => {
            is_turn
                || is_dated
                || is_standing(clause, predicate)
                || told().any(|word| word.is_first_person() && word.at > main.at)
        }
        Topic::Speaker | Topic::Theirs => {
            let matters = told().any(|word| {
                word.is_any(&[
                    Class::Weighty,
                    Class::Person,
                    Class::Kin,
                    Class::Animal,
                    Class::Activity,
                    Class::Ailment,
                    Class::Institution,
                ])
            });
            let is_identity = predicate.tense == Tense::Present
                && (main.lemma == "have" || predicate.is_copular())
                && (main.is_noun() && mention::is_concrete(main)
                    || told().any(|word| word.tag == "CD" || word.is(Class::Household)));
            let is_of_kin = predicate.tense == Tense::Present
                && !predicate.is_progressive()
                && clause.subject.is_some_and(|subject| subject.is_any(&[Class::Kin, Class::Animal]));
            let is_ambition =
                clause.head.lemma == "want" && told().any(|word| word.is(Class::Pastime) && !word.is(Class::Routine));
            let is_taken_up = predicate.change.is_some() || predicate.chain.iter().any(|verb| verb.lemma == "learn");
            is_standing(clause, predicate)
                || is_named
                || is_dated
                || is_turn
                || matters
                || is_identity
                || is_of_kin
                || is_ambition
                || is_taken_up
                || is_detailed
        }
    }
}

fn is_name(word: Node, scene: &Scene) -> bool {
    let is_party = scene.voice.listener.answers_to(&word.lower) || scene.voice.speaker.answers_to(&word.lower);
    (word.is_name() && !is_party) || scene.referent(word).is_some_and(|referent| referent.mention.proper)
}
