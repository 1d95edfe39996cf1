//! Tells a standing instruction to the assistant from a request for the next reply only.

use nightjar_core::{Change, Reading, Statement, Tense};

use super::{clause::Clause, lexicon::Class, mention, mood::Mood, scene::Scene, tree::Node, wording};

pub(super) struct Instruction {
    pub(super) content: String,
    pub(super) reading: Reading,
}

/// The instruction that a clause gives, if it gives one. `corrects` is whether it follows a "no" to the assistant.
pub(super) fn of(clause: &Clause, scene: &Scene, corrects: bool) -> Option<Instruction> {
    let verb = requested(clause).filter(|_| scene.voice.addresses_assistant())?;
    let is_denial =
        |word: &Node| word.says(&["not", "never"]) && (word.head() == Some(verb) || word.head() == Some(clause.head));
    let negated = clause.words.iter().any(is_denial);
    if !is_standing(clause, verb, negated, corrects) {
        return None;
    }

    // What came before the verb ("when I ask for code,") reads better after it.
    let start = verb.child("cop").unwrap_or(verb);
    let is_scaffold = |word: &Node| {
        let frames = word.head() == Some(verb) || word.head() == Some(clause.head);
        *word == clause.head
            || (frames
                && (word.is_mark()
                    || word.has_role(&["aux", "mark", "nsubj", "obj", "iobj", "expl"])
                    || word.says(&["not", "never", "always", "ever", "no"])))
    };
    let (before, after): (Vec<Node>, Vec<Node>) = clause.words.iter().partition(|word| word.at < start.at);
    let fronted: Vec<_> = before.iter().copied().filter(|word| !is_scaffold(word)).collect();
    let manner = match before.iter().find(|word| word.says(&["always", "never"])) {
        Some(word) if word.lower == "never" => "never to",
        _ if negated => "not to",
        Some(_) => "always to",
        None => "to",
    };
    let (action, condition) = (wording::of_request(&after, scene), wording::of_request(&fronted, scene));
    let content = wording::sentence(&format!(
        "{} wants the assistant {manner} {action} {condition}",
        scene.voice.speaker.wording
    ));
    let statement = Statement { negated, change: corrects.then_some(Change::Correction), ..statement(verb, scene) };
    Some(Instruction { content, reading: Reading { statements: vec![statement], mentions: Vec::new() } })
}

/// The verb of what is asked for: "use tabs", "can you use tabs", "you should use tabs", "I want you to use tabs".
fn requested<'t>(clause: &Clause<'t>) -> Option<Node<'t>> {
    let head = clause.head;
    let Some(subject) = clause.subject else { return (clause.mood == Mood::Command).then_some(head) };
    if subject.lower == "you" {
        let opens_on_wh = clause.words.first().is_some_and(|word| word.tag.starts_with('W') && word.lower != "when");
        return head.auxiliaries().any(|modal| modal.tag == "MD" && !opens_on_wh).then_some(head);
    }
    let wishes = subject.lower == "i"
        && matches!(head.lemma.as_str(), "want" | "need" | "like" | "prefer" | "expect" | "appreciate");
    let of_you = |verb: &Node| {
        verb.subject().or(head.child("obj")).or(head.child("iobj")).is_some_and(|doer| doer.lower == "you")
    };
    head.children().filter(|child| wishes && child.has_role(&["xcomp", "ccomp", "advcl"])).find(of_you)
}

fn is_standing(clause: &Clause, verb: Node, negated: bool, corrects: bool) -> bool {
    let own_words: Vec<_> = clause
        .words
        .iter()
        .copied()
        .filter(|word| {
            !word.quoted && !word.ancestors().any(|above| above.has_role(&["acl", "ccomp"]) && above != verb)
        })
        .collect();
    let is_command = clause.mood == Mood::Command;
    let is_idiom = matches!(
        verb.lemma.as_str(),
        "let" | "mind" | "worry" | "thank" | "tell" | "know" | "forget" | "think" | "get" | "see"
    );
    let cue = (0..own_words.len()).filter(|&at| Class::Standing.opening(&own_words[at..]).is_some()).any(|at| {
        let is_condition = own_words[at].says(&["if", "when", "unless"]);
        // A condition on a request is mostly its occasion ("if you can"), unless it is about the talk itself.
        let recurs = own_words[at].head().is_some_and(|verb| {
            matches!(
                verb.lemma.as_str(),
                "ask"
                    | "say"
                    | "write"
                    | "answer"
                    | "reply"
                    | "give"
                    | "send"
                    | "paste"
                    | "mention"
                    | "suggest"
                    | "show"
            )
        });
        let qualifies_request =
            !own_words[at].says(&["always", "never", "anymore"]) || own_words[at].head() == Some(verb);
        qualifies_request && (!is_condition || (is_command && recurs))
    });
    let about_replies = verb
        .children()
        .any(|noun| noun.has_role(&["obj", "obl"]) && noun.is(Class::Reply) && (noun.is_plural() || negated));
    let sets_style = about_replies
        && (negated || matches!(verb.lemma.as_str(), "keep" | "use" | "avoid" | "make" | "skip" | "format"));
    let stops = verb.lemma == "stop" && verb.child("xcomp").is_some();
    let has_target = verb.children().any(|child| {
        child.has_role(&["obj", "obl", "xcomp", "cop", "advmod"]) && child.tag != "PRP" && child.tag != "DT"
    });
    let puts_right = corrects
        && is_command
        && matches!(
            verb.lemma.as_str(),
            "use" | "keep" | "put" | "format" | "indent" | "spell" | "answer" | "reply" | "call"
        );
    !is_idiom && has_target && (cue || sets_style || stops || puts_right)
}

fn statement(verb: Node, scene: &Scene) -> Statement {
    let is_target =
        |word: &Node| word.has_role(&["obj", "xcomp", "obl"]) && !word.is_first_person() && word.lower != "now";
    let object = if verb.is_verb() { verb.children().find(is_target) } else { Some(verb) };
    let narrows = |child: &Node| child.has_role(&["advcl", "obl", "xcomp"]) && Some(*child) != object;
    let conditions = verb
        .children()
        .filter(narrows)
        .map(Node::subtree)
        .filter(|words| !words.iter().any(|word| word.says(&["now", "on"]) && words.len() <= 3));
    Statement {
        subject: scene.voice.listener.mention.clone(),
        verb: if verb.is_verb() { verb.lemma.clone() } else { "be".to_owned() },
        object: object.and_then(|object| {
            if object.is_verb() { Some(mention::activity(object, scene)) } else { mention::of(object, scene) }
        }),
        tense: Tense::Present,
        negated: false,
        change: None,
        qualifiers: conditions.map(|words| wording::of_request(&words, scene)).collect(),
    }
}
