//! Reads a standing instruction to the assistant.

use nightjar_core::{Reading, Statement, Tense};

use super::{
    mention,
    scene::Scene,
    tree::{Node, Tree},
    writer::Writer,
};

/// The verb of what is asked for: "use tabs", "can you use tabs", "you should use tabs", "I want you to use tabs".
fn requested(tree: &Tree) -> Option<Node<'_>> {
    let head = tree.root();
    let Some(subject) = head.subject() else {
        return Some(head).filter(|verb| {
            verb.child("det").is_none()
                && verb.previous().is_none_or(|no| no.lower != "no")
                && matches!(verb.child("cop").unwrap_or(*verb).tag, "VB" | "VBP")
        });
    };
    if subject.lower == "you" {
        // "You can" only permits.
        let asks = |modal: Node| modal.tag == "MD" && (modal.at < subject.at || modal.says(&["should", "must"]));
        return head.auxiliaries().any(asks).then_some(head);
    }
    let wishes = subject.lower == "i" && matches!(head.lemma.as_str(), "want" | "need" | "like" | "prefer" | "expect");
    let of_you = |verb: &Node| verb.tag == "VB" && head.child("obj").is_some_and(|doer| doer.lower == "you");
    head.all("xcomp").find(of_you).filter(|_| wishes)
}

fn is_denied(verb: Node) -> bool {
    verb.children().chain(verb.tree.root().children()).any(|word| word.says(&["not", "never"]) && word.at < verb.at)
}

pub(super) fn wording(tree: &Tree, scene: &Scene) -> Option<String> {
    let verb = requested(tree)?;
    let start = verb.child("cop").unwrap_or(verb);
    let is_scaffold = |word: &Node| {
        let frames = word.head() == Some(verb) || word.head() == Some(tree.root());
        let is_grammar = word.is_mark() || word.has_role(&["aux", "mark", "nsubj", "obj", "discourse", "cc"]);
        *word == tree.root() || frames && (is_grammar || word.says(&["not", "never", "always", "ever"]))
    };
    // What came before the verb ("when I ask for code,") reads better after it.
    let (mut before, after): (Vec<Node>, Vec<Node>) = tree.nodes().partition(|word| word.at < start.at);
    let manner = match before.iter().find(|word| word.says(&["always", "never"]) && is_scaffold(word)) {
        Some(word) if word.lower == "never" => "never to",
        Some(_) if is_denied(verb) => "not always to",
        Some(_) => "always to",
        None if is_denied(verb) => "not to",
        None => "to",
    };
    before.retain(|word| !is_scaffold(word));
    let [action, condition] = [after, before].map(|words| Writer::of_request(&words, scene).write());
    Some(format!("{} wants the assistant {manner} {action} {condition}", scene.voice.speaker.wording))
}

pub(super) fn reading(tree: &Tree, scene: &Scene) -> Option<Reading> {
    let verb = requested(tree)?;
    let is_target =
        |word: &Node| word.has_role(&["obj", "xcomp", "obl"]) && !word.is_first_person() && word.lower != "now";
    let object = if verb.is_verb() { verb.children().find(is_target) } else { Some(verb) };
    let narrows = |child: &Node| {
        child.has_role(&["advcl", "obl", "xcomp"]) && Some(*child) != object && !child.says(&["now", "on"])
    };
    let conditions = verb.children().filter(narrows).map(|phrase| Writer::of_request(&phrase.subtree(), scene).write());
    let statement = Statement {
        subject: scene.voice.listener.mention.clone(),
        verb: if verb.is_verb() { verb.lemma.clone() } else { "be".to_owned() },
        object: object.and_then(|object| mention::of_object(object, scene)),
        tense: Tense::Present,
        negated: is_denied(verb),
        change: None,
        qualifiers: conditions.collect(),
    };
    Some(Reading { statements: vec![statement], mentions: Vec::new() })
}
