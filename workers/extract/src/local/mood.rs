//! Tells what a clause asserts from what it asks, commands, supposes or only takes for granted.

use super::{lexicon::Class, mention, sentence::QUESTION_WORDS, tree::Node};

/// Conjunctions whose clause is taken for granted, even inside a question.
const GRANTING: [&str; 12] =
    ["since", "because", "as", "now", "although", "though", "given", "considering", "after", "when", "cause", "while"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mood {
    Statement,
    Command,
    Question,
    Supposition,
}

pub(super) fn of(head: Node, subject: Option<Node>, words: &[Node]) -> Mood {
    let auxiliary = head.auxiliaries().next();
    let inverted = auxiliary
        .zip(head.subject())
        .is_some_and(|(auxiliary, subject)| auxiliary.at < subject.at && head.at > subject.at);
    let opener = words.iter().find(|word| !word.is_mark());
    let opens_on_wh = opener.is_some_and(|word| {
        word.says(&QUESTION_WORDS)
            && (*word == head || word.lower != "when")
            && !word.ancestors().any(|above| above.has_role(&["csubj", "nsubj"]))
    });
    // A last "you?" turns to the listener, and asks nothing about what came before.
    let last = words
        .iter()
        .rfind(|word| !word.is_mark())
        .filter(|word| word.lower != "you" || subject.is_none_or(|subject| subject.lower != "i"));
    let before_question_mark =
        last.and_then(|word| word.next()).is_some_and(|mark| mark.lower.starts_with('?') && !mark.quoted);
    if inverted || opens_on_wh || (before_question_mark && !is_granted(head) && !head.has_role(&["ccomp"])) {
        return Mood::Question;
    }
    let wishes = head.is_verb() && (head.is(Class::Liking) || head.children().any(|word| word.lower == "rather"));
    let is_unreal =
        |modal: Node| modal.says(&["might", "may", "should", "must"]) || (modal.says(&["would", "could"]) && !wishes);
    if subject.is_none() && is_command(head) {
        Mood::Command
    } else if head.auxiliaries().any(is_unreal)
        || (head.children().any(|child| is_condition(child) && !is_courtesy(child)) && !is_rule(head))
        || head.all("mark").any(|mark| mark.says(&["if", "unless", "whether"]))
    {
        Mood::Supposition
    } else {
        Mood::Statement
    }
}

fn is_command(head: Node) -> bool {
    let verb = head.child("cop").unwrap_or(head);
    let is_base = matches!(verb.tag, "VB" | "VBP") && head.all("aux").all(|auxiliary| auxiliary.lower == "do");
    let tells_habit = head
        .all("advmod")
        .any(|word| word.at < head.at && word.says(&["mostly", "usually", "currently", "still", "sometimes"]));
    is_base
        && !tells_habit
        && !(head.is(Class::Liking) || head.says(&["need", "want", "got", "am", "live", "work", "quit"]))
}

pub(super) fn is_granted(node: Node) -> bool {
    let Some(subject) = node.subject().filter(|_| node.finite().is_some()) else { return false };
    let opener = node.subtree().into_iter().find(|word| !word.is_mark() && word.lower != "even");
    match opener.filter(|opener| opener.says(&GRANTING)) {
        Some(opener) if opener.says(&["after", "when", "while"]) => {
            (node.has_role(&["ccomp"]) || opener.lower == "after" || node.tree.text.ends_with('?'))
                && node.finite().is_some_and(|verb| verb.tag == "VBD")
        }
        Some(_) => node.has_role(&["advcl", "ccomp"]),
        None if node.has_role(&["csubj", "ccomp"]) && opener.is_some_and(|opener| opener.lower == "that") => {
            subject.lower == "i"
        }
        // With no stop before it, a new sentence that opens on "I" gets hung on the last one.
        None => {
            subject.lower == "i"
                && opener == Some(subject)
                && node.has_role(&["advcl", "ccomp", "acl", "appos"])
                && (node.label != "acl:relcl" || !node.is_verb() || node.child("obj").is_some_and(mention::is_concrete))
                && !node.head().is_some_and(|noun| noun.is_noun() && noun.is(Class::Vague))
        }
    }
}

pub(super) fn is_condition(node: Node) -> bool {
    node.has_role(&["advcl"]) && node.all("mark").any(|mark| mark.says(&["if", "unless"]))
}

/// Whether a condition is only polite: "I'm vegan, if that helps".
pub(super) fn is_courtesy(condition: Node) -> bool {
    let follows = condition
        .head()
        .is_some_and(|head| head.at < condition.at && head.child("aux").is_none_or(|auxiliary| auxiliary.tag != "MD"));
    follows && is_condition(condition) && condition.subject().is_some_and(|subject| subject.lower == "that")
}

pub(super) fn is_under_condition(node: Node) -> bool {
    let shares_condition = |above: Node| above.children().any(|child| is_condition(child) && child.at < above.at);
    node.has_role(&["conj"]) && node.ancestors().any(|above| is_unasserted(above) || shares_condition(above))
}

/// Whether a clause is a condition, or something only wished, doubted, once believed or said by someone else.
pub(super) fn is_unasserted(node: Node) -> bool {
    let withholds = |frame: Node| {
        let is_denied =
            frame.children().any(|child| child.says(&["not", "never"])) && !frame.says(&["believe", "forget"]);
        let is_others = frame.is_any(&[Class::Reporting, Class::Social])
            && frame.subject().is_some_and(|subject| !subject.says(&["i", "it", "we", "you", "doctor"]));
        let is_aim = frame.lower == "sure" && frame.head().is_some_and(|verb| verb.lemma == "make");
        let is_foreseen = std::iter::successors(Some(frame), |verb| verb.head().filter(|_| verb.has_role(&["xcomp"])))
            .any(|verb| verb.child("aux").is_some_and(|modal| modal.lower == "will"));
        is_foreseen
            || frame.is(Class::Doubting)
            || frame.says(&["thought", "believed", "felt", "hear", "heard"])
            || is_denied
            || is_others
            || is_aim
    };
    is_condition(node) || (node.has_role(&["ccomp"]) && node.head().is_some_and(withholds))
}

/// Whether a clause holds as it stands, condition and all: "I love barbecue unless it's sweet".
fn is_rule(head: Node) -> bool {
    let is_plain_present = head.finite().is_some_and(|verb| matches!(verb.tag, "VBP" | "VBZ"));
    is_plain_present && (head.is(Class::Liking) || head.all("advmod").any(|word| word.is(Class::Habit)))
}
