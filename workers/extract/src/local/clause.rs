//! The clauses that a tree asserts.

use super::{
    lexicon::Class,
    tree::{Node, Tree},
};

#[derive(Clone, Copy)]
pub(super) struct Clause<'t> {
    pub(super) head: Node<'t>,
    /// `None` where the speaker left themselves out: "just moved to Lisbon".
    pub(super) subject: Option<Node<'t>>,
    /// The noun that a relative clause is about, where that is its object.
    pub(super) fronted_object: Option<Node<'t>>,
}

/// The main clause comes first.
pub(super) fn all(tree: &Tree) -> Vec<Clause<'_>> {
    let is_supposed =
        |node: Node| node.quoted || node.link().is_some_and(|link| link.says(&["if", "unless", "whether"]));
    let mut heads: Vec<_> = tree.nodes().filter(|node| node.is_predicate() && reported(*node).is_none()).collect();
    heads.retain(|&head| !std::iter::once(head).chain(head.ancestors()).any(is_supposed));
    heads.sort_by_key(|head| head.ancestors().count());
    heads.into_iter().filter_map(Clause::at).collect()
}

impl<'t> Clause<'t> {
    fn at(head: Node<'t>) -> Option<Self> {
        let own = Self { head, subject: shared_subject(head), fronted_object: None };
        let Some(above) = head.head() else { return Some(own) };
        let is_beside = head.has_role(&["parataxis", "conj"]) && Self::at(above).is_some();
        let is_meanwhile = head.has_role(&["advcl"]) && (head.subject().is_some() || head.tag == "VBG");
        match head.label {
            "acl:relcl" if above.is_noun() && head.auxiliaries().all(|modal| modal.tag != "MD") => {
                let subject = head.subject()?;
                let has_object =
                    head.children().any(|word| word.has_role(&["obj", "xcomp", "ccomp"]) && word.tag != "WDT");
                Some(match subject.says(&["who", "which", "that"]) {
                    true => Self { subject: Some(above), ..own },
                    false => Self { fronted_object: Some(above).filter(|_| head.is_verb() && !has_object), ..own },
                })
            }
            _ if is_meanwhile => Some(Self { subject: own.subject.or(shared_subject(above)), ..own }),
            _ => (is_beside || reported(above) == Some(head)).then_some(own),
        }
    }
}

/// The clause that this one only introduces: "I think ...", "the vet says ...", "turns out ...".
fn reported(head: Node) -> Option<Node> {
    let is_affirmed = head.is(Class::Reporting) && head.children().all(|word| !word.says(&["not", "never"]));
    head.child("ccomp").filter(|report| is_affirmed && !report.quoted && report.subject().is_some())
}

/// The subject of a verb, which it may share with the verb that it is joined to.
pub(super) fn shared_subject(verb: Node) -> Option<Node> {
    verb.subject().or_else(|| verb.head().filter(|_| verb.has_role(&["conj"])).and_then(shared_subject))
}
