//! Cuts a sentence into the clauses that it asserts, leaving out what it asks, supposes or doubts.

use super::{
    lexicon::Class,
    mention,
    mood::{self, Mood, is_condition, is_courtesy, is_granted, is_unasserted, is_under_condition},
    tree::{Node, Tree},
};

#[derive(Clone)]
pub(super) struct Clause<'t> {
    pub(super) head: Node<'t>,
    /// `None` where the speaker left themselves out: "just moved to Lisbon".
    pub(super) subject: Option<Node<'t>>,
    /// The noun that a relative clause is about, where that is its object.
    pub(super) fronted_object: Option<Node<'t>>,
    /// In the order that a memory puts them.
    pub(super) words: Vec<Node<'t>>,
    pub(super) mood: Mood,
}

/// Offers each clause to `keep`, in the order said. Where one is turned down, what it takes for granted is offered.
pub(super) fn offer<'t>(tree: &'t Tree, keep: &mut dyn FnMut(&Clause<'t>) -> bool) {
    for root in tree.roots() {
        visit(root, keep);
    }
}

fn visit<'t>(head: Node<'t>, keep: &mut dyn FnMut(&Clause<'t>) -> bool) {
    let clause = Clause::at(head);
    let report = clause.reported();
    let own = head.subtree_without(&|node| stands_alone(node) || Some(node) == report);
    let apart =
        own.into_iter().flat_map(Node::children).filter(|&node| stands_alone(node) && !is_under_condition(node));
    let (before, after): (Vec<_>, Vec<_>) = apart.partition(|node| node.at < head.at);
    before.into_iter().for_each(|node| visit(node, keep));
    match report {
        Some(report) => visit(report, keep),
        None if keep(&clause) || head.children().any(is_condition) => {}
        None => visit_granted(head, keep),
    }
    after.into_iter().for_each(|node| visit(node, keep));
}

fn visit_granted<'t>(node: Node<'t>, keep: &mut dyn FnMut(&Clause<'t>) -> bool) {
    for child in node.children().filter(|&child| !stands_alone(child) && !child.quoted && !is_unasserted(child)) {
        let is_joined =
            child.has_role(&["conj"]) && child.is_verb() && shared_subject(node).is_some() && child.finite().is_some();
        if is_granted(child) || (is_joined && Clause::at(node).mood == Mood::Statement) {
            visit(child, keep);
        } else if !Clause::relative(child).filter(is_about_something_real).is_some_and(|clause| keep(&clause)) {
            visit_granted(child, keep);
        }
    }
}

/// The clauses inside another that are so if it is.
pub(super) fn granted_within<'t>(clause: &Clause<'t>) -> Vec<Clause<'t>> {
    let is_real = |node: Node| {
        !node.quoted
            && !std::iter::once(node)
                .chain(node.ancestors())
                .take_while(|&above| above != clause.head)
                .any(is_unasserted)
    };
    let within = |node: Node<'t>| {
        let is_joined = node.has_role(&["conj"])
            && node.is_predicate()
            && node.head().is_some_and(Node::is_predicate)
            && node
                .head()
                .is_some_and(|first| first == clause.head || first.has_role(&["advcl"]) || node.subject().is_some());
        let is_meanwhile = node.has_role(&["advcl"])
            && node.is_predicate()
            && node.subject().is_none()
            && node.head().is_some_and(|head| head.is_verb() || node.link().is_none());
        let is_own = node.has_role(&["advcl"]) && node.subject().is_some_and(Node::is_first_person);
        if is_joined || is_own || is_granted(node) {
            let inner = Clause::at(node);
            Some(Clause { subject: inner.subject.or(clause.subject), ..inner })
        } else if node.label == "acl" && node.tag == "VBG" && node.head().is_some_and(|noun| noun.is(Class::Vague))
            || is_meanwhile
        {
            Some(Clause { subject: clause.subject, mood: Mood::Statement, ..Clause::at(node) })
        } else {
            Clause::relative(node)
        }
    };
    let inner = clause.words.iter().copied().filter(|&node| node != clause.head && is_real(node));
    inner.filter_map(within).filter(|inner| inner.mood == Mood::Statement).collect()
}

/// Whether a relative clause lacks the object that its noun would be.
fn has_gap(verb: Node) -> bool {
    let is_object = |child: Node| child.has_role(&["obj", "xcomp", "ccomp"]) && !child.says(&["that", "which", "who"]);
    verb.label == "acl:relcl" && verb.is_verb() && !verb.children().any(is_object)
}

/// Whether a clause makes a claim of its own beside the one that it hangs on.
fn stands_alone(node: Node) -> bool {
    let Some(head) = node.head().filter(|_| node.is_predicate() && !node.quoted) else { return false };
    let opens_with_so = node.children().next().into_iter().chain(node.children().nth(1)).any(|word| word.lower == "so");
    let is_purpose = node.auxiliaries().any(|modal| modal.says(&["can", "could"]));
    if node.has_role(&["parataxis"])
        || (node.has_role(&["advcl"]) && opens_with_so && node.subject().is_some() && !is_purpose)
    {
        return true;
    }
    // Two states must be able to change apart, while a run of events reads best as one.
    let is_state = |verb: Node| verb.finite().is_some_and(|finite| matches!(finite.tag, "VBP" | "VBZ"));
    let is_complete =
        node.children().any(|child| child.has_role(&["obj", "obl", "cop", "xcomp"]) && child.tag != "PRP");
    let is_main = head.head().is_none() || stands_alone(head);
    let head_is_complete = head.children().any(|child| child.has_role(&["obj", "obl", "cop", "xcomp"]));
    node.has_role(&["conj"])
        && (node.subject().is_some()
            || node.is(Class::Doubting)
            || (is_main && is_state(node) && is_complete && head_is_complete))
}

/// What a memory leaves out of a clause: other claims, names called out, and comments on the whole.
fn is_trimmed(node: Node) -> bool {
    let comments =
        node.label.ends_with(":relcl") && node.subject().is_some_and(|subject| subject.lower == "which") && {
            let words = node.subtree();
            node.label.starts_with("advcl")
                || !words.iter().any(|word| word.is_name() || word.tag == "CD" || word.date().is_some())
        };
    let is_noise =
        node.has_role(&["discourse", "vocative", "reparandum"]) && !node.is(Class::Liking) && node.date().is_none();
    let trails_off = node.has_role(&["conj"])
        && node.says(&["stuff", "whatever", "etc"])
        && node.children().all(|word| word.has_role(&["cc", "punct"]));
    let only_seems = node.says(&["sounds", "looks", "seems"]) && node.subject().is_none();
    let sets_topic = node.head().is_some_and(|head| node.at < head.at)
        && node.children().chain([node]).any(|word| word.says(&["speaking", "regarding"]));
    let is_exclamation = node.has_role(&["parataxis", "appos"])
        && !node
            .subtree()
            .into_iter()
            .any(|word| mention::is_concrete(word) || word.tag == "CD" || word.date().is_some());
    !node.quoted
        && (stands_alone(node)
            || node.is_frame()
            || is_courtesy(node)
            || is_exclamation
            || only_seems
            || trails_off
            || comments
            || is_noise
            || sets_topic)
}

impl<'t> Clause<'t> {
    pub(super) fn at(head: Node<'t>) -> Self {
        Self::cleft(head).unwrap_or_else(|| Self::plain(head))
    }

    /// "Cooking is what I love" says that I love cooking, and "Oslo is where I live" that I live in Oslo.
    fn cleft(head: Node<'t>) -> Option<Self> {
        let focus = head.subject().filter(|focus| {
            head.says(&["what", "where"]) && focus.at < head.at && focus.tag != "PRP" && focus.tag != "DT"
        })?;
        let verb = head
            .children()
            .find(|verb| verb.label.ends_with(":relcl") && verb.subject().is_some_and(Node::is_first_person))?;
        Some(Self {
            head: verb,
            subject: verb.subject(),
            fronted_object: Some(focus),
            mood: Mood::Statement,
            ..Self::plain(head)
        })
    }

    fn plain(head: Node<'t>) -> Self {
        let opens = |node: Node| {
            let is_link = node.has_role(&["cc", "mark"])
                || (node.has_role(&["advmod"])
                    && (node.says(&["so", "then", "even", "though"])
                        || (node.says(&["when", "now"]) && head.head().is_some())));
            // In "not really I want to travel", the "not" answers a question.
            let answers =
                node.says(&["not", "really", "exactly"]) && head.subject().is_some_and(|subject| subject.lower == "i");
            node.head() == Some(head) && node.at < head.subject().unwrap_or(head).at && (is_link || answers)
        };
        let mut words = head.subtree_without(&|node| is_trimmed(node) || opens(node));
        let subject = shared_subject(head);
        if let Some(shared) = subject.filter(|_| head.subject().is_none()) {
            let marks = words.iter().take_while(|word| word.is_mark()).count();
            words.splice(..marks, shared.subtree());
        }
        // "With my help, I ..." would use "they" before it had named anyone as the subject.
        let fronted = words.iter().position(|&word| Some(word) == subject && word.lower == "i").unwrap_or(0);
        if words[..fronted].iter().any(|word| word.is_first_person() && word.head() != Some(head)) {
            words.retain(|word| !(word.is_mark() && word.next().is_none()));
            words.rotate_left(fronted);
        }
        Self { head, subject, fronted_object: None, mood: mood::of(head, subject, &words), words }
    }

    /// A relative clause with its noun put back: "my friend Rachel, who moved", "a bike I just bought".
    fn relative(head: Node<'t>) -> Option<Self> {
        let noun = head.head().filter(|noun| head.label == "acl:relcl" && noun.is_noun())?;
        let is_pronoun = |node: Node| node.head() == Some(head) && node.says(&["who", "which", "that", "where"]);
        let mut words = head.subtree_without(&|node| is_trimmed(node) || is_pronoun(node));
        let is_outside = |node: Node| {
            node.head() == Some(noun)
                && !node.has_role(&["det", "amod", "compound", "nummod", "flat", "appos", "nmod:poss"])
        };
        let phrase = noun.subtree_without(&is_outside);
        let subject = head.subject()?;
        let mut clause = Self {
            head,
            subject: Some(subject),
            fronted_object: None,
            words: Vec::new(),
            mood: mood::of(head, Some(noun), &[]),
        };
        if head.auxiliaries().any(|auxiliary| auxiliary.tag == "MD") {
            return None;
        }
        if is_pronoun(subject) {
            words.splice(0..0, phrase);
            clause.subject = Some(noun);
        } else if !head.children().any(|child| child.lower == "where") {
            let particle = words
                .iter()
                .rposition(|word| word.head() == Some(head) && (word.label == "compound:prt" || word.tag == "IN"));
            let gap = particle
                .or(words.iter().position(|&word| word == head))
                .filter(|_| has_gap(head) && subject.is_first_person())?
                + 1;
            words.splice(gap..gap, phrase);
            clause.fronted_object = Some(noun);
        }
        Some(Self { words, ..clause })
    }

    /// The clause that this one only introduces: "I think ...", "did I mention ...", "I'm happy to say ...".
    fn reported(&self) -> Option<Node<'t>> {
        let is_own = self.subject.is_none_or(|subject| subject.says(&["i", "it", "we"]));
        let chain: Vec<_> = std::iter::successors(Some(self.head), |verb| verb.child("xcomp")).collect();
        let frame = chain.iter().find(|verb| verb.is(Class::Reporting) && verb.child("ccomp").is_some())?;
        let report = frame.child("ccomp").filter(|report| !report.quoted && report.subject().is_some())?;
        let is_indirect_question =
            report.subtree().iter().take(2).any(|word| word.says(&["if", "whether", "how", "what", "why", "who"]));
        (is_own && !is_unasserted(report) && !is_indirect_question && self.mood != Mood::Supposition).then_some(report)
    }

    pub(super) fn contains(&self, node: Node) -> bool {
        self.words.iter().any(|word| word.at == node.at)
    }
}

/// The subject of a verb, which it may share with the verb that it is joined to.
pub(super) fn shared_subject(verb: Node) -> Option<Node> {
    verb.subject().or_else(|| verb.head().filter(|_| verb.has_role(&["conj"])).and_then(shared_subject))
}

/// "A plan that suits me" may only be wanted, where "my friend who moved" and "a bike I bought" are there already.
fn is_about_something_real(relative: &Clause) -> bool {
    let is_known = |noun: Node| {
        noun.is_first_person()
            || noun
                .subtree_without(&|word| word.has_role(&["acl", "nmod"]) && word.label != "nmod:poss")
                .iter()
                .any(|word| word.is_name() || word.is_first_person())
    };
    relative.subject.is_some_and(is_known)
}
