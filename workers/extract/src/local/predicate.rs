//! Reads a clause's verbs: which one carries the meaning, and its tense and polarity.

use nightjar_core::{Change, Tense};

use super::{clause::Clause, lexicon::Class, tree::Node};

#[derive(Clone)]
pub(super) struct Predicate<'t> {
    /// From the clause's head down to the verb that carries the meaning: `planning`, `move`.
    pub(super) chain: Vec<Node<'t>>,
    /// The last of the chain. After "be" it is a noun or an adjective.
    pub(super) main: Node<'t>,
    pub(super) tense: Tense,
    pub(super) negated: bool,
    pub(super) change: Option<Change>,
}

impl<'t> Predicate<'t> {
    pub(super) fn of(clause: &Clause<'t>) -> Self {
        let mut chain = vec![clause.head];
        let mut main = clause.head;
        let mut tense = own_tense(clause.head);
        while let Some((next, shift)) = handed_on(main) {
            tense = if tense == Tense::Future { tense } else { shift.unwrap_or(tense) };
            main = next;
            chain.push(next);
        }
        let around = || chain.iter().flat_map(|verb| verb.children());
        let no_longer = around()
            .any(|word| word.lower == "longer" && word.previous().is_some_and(|word| word.says(&["no", "any"])));
        // "can't wait to" looks forward, and "not only" adds.
        let denies = |word: Node| {
            word.says(&["not", "never"])
                && word.head().is_some_and(|verb| verb.lemma != "wait")
                && word.next().is_none_or(|next| next.lower != "only")
        };
        let has_none = main.all("obj").chain([main]).any(|noun| noun.all("det").any(|word| word.lower == "no"));
        let negated = no_longer || has_none || around().any(denies);

        let has_ended = no_longer || (negated && clause.head.subtree().iter().any(|word| word.lower == "anymore"));
        let change = has_ended.then_some(Change::NoLonger);
        Self { chain, main, tense, negated, change }
    }

    pub(super) fn is_copular(&self) -> bool {
        self.main.child("cop").is_some() || !self.main.is_verb()
    }
}

fn own_tense(head: Node) -> Tense {
    let has = |lemma: &str| head.auxiliaries().any(|auxiliary| auxiliary.lemma == lemma);
    let Some(finite) = head.finite() else {
        return match head.head().filter(|_| head.has_role(&["conj", "advcl"])) {
            // What a thing is done for has yet to come about.
            Some(_) if head.link().is_some_and(|link| link.lower == "to") => Tense::Future,
            Some(first) if first.has_role(&["xcomp"]) => Tense::Future,
            Some(first) => own_tense(first),
            None if head.tag == "VBN" => Tense::Past,
            None => Tense::Present,
        };
    };
    // "I've lived here for years" and "I've got a dog" still hold, where "I've sold it" is over.
    let lasts = head.children().any(|child| {
        child.link().is_some_and(|link| link.lower == "since" || (link.lower == "for" && child.is(Class::Measure)))
    });
    let still_holds = head.tag == "VBG"
        || lasts
        || head.lower == "got"
        || head.is(Class::Liking)
        || (!head.is_verb() && head.link().is_none());
    match finite.lower.as_str() {
        "will" | "shall" | "would" => Tense::Future,
        _ if matches!(finite.tag, "VBD" | "VBN") => Tense::Past,
        _ if has("have") && !still_holds => Tense::Past,
        _ => Tense::Present,
    }
}

/// The verb that `verb` only leads up to, and the tense that this puts it in.
fn handed_on(verb: Node) -> Option<(Node, Option<Tense>)> {
    let is_complement = |child: &Node| {
        let linked = child.link().is_some_and(|link| link.says(&["to", "of", "about", "on"]));
        child.at > verb.at
            && (child.is_predicate() || child.lower == "ready")
            && child.subject().is_none()
            && (child.has_role(&["xcomp"]) || ((linked || verb.lower == "done") && child.has_role(&["advcl", "ccomp"])))
    };
    let forward = verb.children().filter(|child| child.lower == "forward").flat_map(Node::children);
    let next = verb.children().chain(forward).find(is_complement).filter(|_| verb.child("obj").is_none())?;
    let infinitive = next.link().is_some_and(|link| link.lower == "to");
    let would = verb.auxiliaries().any(|auxiliary| auxiliary.lower == "would");
    match verb.lower.as_str() {
        "used" if infinitive && verb.auxiliaries().next().is_none() => Some((next, Some(Tense::Former))),
        "going" if infinitive => Some((next, Some(Tense::Future))),
        "tried" | "decided" => Some((next, None)),
        _ if verb.is(Class::Intending) || (verb.is(Class::Liking) && would) => Some((next, Some(Tense::Future))),
        "started" | "began" | "begun" if next.is(Class::Lasting) => Some((next, Some(Tense::Present))),
        "had" if infinitive && verb.tag == "VBD" => Some((next, None)),
        // "My favourite has to be Rome" is no duty.
        "have" | "has" if infinitive => Some((next, next.is_verb().then_some(Tense::Future))),
        "got" | "get" | "getting" if next.says(&["done", "ready"]) => Some((next, None)),
        _ if verb.is(Class::Aspect) && !(verb.lemma == "get" && next.tag == "VBN") && verb.lemma != "finish" => {
            Some((next, None))
        }
        _ => None,
    }
}
