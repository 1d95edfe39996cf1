//! Words a clause so that it makes sense alone.

use nightjar_core::Mention;

use super::{clause::Clause, lexicon::Class, mention::capitalised, scene::Scene, tree::Node, writer::Writer};

/// A clause as a sentence in the third person.
pub(super) fn of_clause(clause: &Clause, scene: &Scene) -> String {
    let pictured = || scene.caption.map(pictured).unwrap_or_default();
    if let Some(shown) = shown(clause) {
        let is_frame = |word: Node| word.head() == Some(shown) && word.has_role(&["nsubj", "cop", "advmod", "expl"]);
        let verb = if shown.is(Class::Picture) { "shared" } else { "showed" };
        let phrase = of_report(&shown.subtree_without(&|word| !clause.contains(word) || is_frame(word)), scene);
        return sentence(&format!("{} {verb} {phrase}{}", scene.voice.speaker.wording, pictured()));
    }
    let mut writer = Writer::new(&clause.words, scene);
    // "Their" is clear only where the speaker is the subject.
    writer.may_use_they =
        clause.subject.is_none_or(|subject| subject.is_first_person() && subject.child("conj").is_none());
    if clause.subject.is_none() {
        writer.supply_subject(clause.head);
    }
    let text = writer.write();
    let points = clause.words.iter().any(|&word| points_at_picture(word));
    sentence(&if points { text + &pictured() } else { text })
}

/// What a clause holds up to be seen: "here's my dog", "this is a pic I took", "check out my painting".
pub(super) fn shown<'t>(clause: &Clause<'t>) -> Option<Node<'t>> {
    let head = clause.head;
    let shown = match clause.subject {
        None if matches!(head.lower.as_str(), "check" | "look" | "meet") => {
            head.children().find(|noun| noun.has_role(&["obj", "obl"]))
        }
        Some(subject)
            if head.lower == "here" || (head.lemma == "be" && head.children().any(|word| word.lower == "here")) =>
        {
            Some(subject)
        }
        Some(subject)
            if subject.says(&["this", "these", "here"]) && head.child("cop").is_some() && head.link().is_none() =>
        {
            Some(head)
        }
        _ => None,
    };
    shown.filter(|noun| {
        noun.is_noun() && noun.subtree().iter().any(|&word| word.is_first_person() && clause.contains(word))
    })
}

/// A caption, as a note to follow a memory.
pub(super) fn pictured(caption: &str) -> String {
    let (frame, rest) = caption.split_once(" of ").unwrap_or_default();
    let shown = if frame.contains("photo") { rest } else { caption };
    format!(" (pictured: {})", shown.trim_start_matches("there is ").trim_start_matches("there are "))
}

/// Words that follow the speaker's name and a verb such as "thinks".
pub(super) fn of_report(words: &[Node], scene: &Scene) -> String {
    let mut writer = Writer::new(words, scene);
    (writer.may_use_they, writer.speaker_named) = (true, true);
    writer.write()
}

/// Words addressed to the assistant, to follow "Maya wants the assistant to".
pub(super) fn of_request(words: &[Node], scene: &Scene) -> String {
    let mut writer = Writer::new(words, scene);
    (writer.is_request, writer.may_use_they, writer.speaker_named) = (true, true, true);
    writer.write()
}

/// Part of a clause, by itself.
pub(super) fn of_phrase(words: &[Node], scene: &Scene) -> String {
    Writer::new(words, scene).write()
}

/// A noun phrase as it is called back: "a puppy" is "the puppy", and "my sister Ana" is "Maya's sister Ana".
pub(super) fn of_referent(noun: Node, mention: &Mention, scene: &Scene) -> String {
    let is_core = |word: Node| match word.label {
        "compound" | "flat" | "nmod:poss" | "nmod:desc" => true,
        "case" => word.tag == "POS" && word.head() != Some(noun),
        "amod" => !word.is(Class::Opinion) || word.is_name(),
        "conj" | "cc" => noun.child("conj").is_some_and(Node::is_noun),
        _ => false,
    };
    match &mention.possession {
        Some(possession)
            if mention.proper
                && possession.role != mention.name
                && possession.holder.as_ref() == &scene.voice.speaker.mention =>
        {
            format!("{}'s {} {}", scene.voice.speaker.wording, possession.role, mention.name)
        }
        _ if mention.proper => mention.name.clone(),
        possession => {
            let text = Writer::new(&noun.subtree_without(&|word| !is_core(word)), scene).write();
            if possession.is_none() && (noun.child("det").is_some() || noun.child("nummod").is_some()) {
                format!("the {text}")
            } else {
                text
            }
        }
    }
}

/// Whether a word refers to what the speaker is showing: "I painted this".
pub(super) fn points_at_picture(word: Node) -> bool {
    word.says(&["this", "these"])
        && word.date().is_none()
        && !word.head().is_some_and(|noun| word.has_role(&["det"]) && noun.is(Class::Vague) && noun.lower != "one")
}

pub(super) fn sentence(text: &str) -> String {
    let text = text.trim_end_matches([',', ';', ':', ' ']);
    let stop = if text.trim_end_matches('"').ends_with(['.', '!', '?']) { "" } else { "." };
    capitalised(text) + stop
}
