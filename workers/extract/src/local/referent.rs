//! Reads the noun phrase that a pronoun points back to.

use super::{
    find::Antecedent,
    lexicon::Class,
    mention,
    scene::{Referent, Scene},
    tree::{Node, Tree},
    wording,
};

impl Referent {
    /// The noun phrase around the word that the selector points at.
    pub(super) fn of(antecedent: &Antecedent, tree: &Tree) -> Option<Self> {
        let word = tree.nodes().find(|word| word.range.contains(&antecedent.byte))?;
        // In "my sister's dog" it may be either.
        if std::iter::once(word).chain(word.head()).any(|holder| holder.is_noun() && holder.label == "nmod:poss") {
            return None;
        }
        let is_part =
            |word: &Node| word.has_role(&["det", "amod", "compound", "flat", "nummod", "nmod:poss", "nmod:desc"]);
        let noun = std::iter::once(word).chain(word.ancestors()).find(|word| !is_part(word))?;
        // "My dog Rex", "the Cliffs of Moher".
        let is_rest_of = |head: Node| match noun.label {
            "appos" => head.at + 1 == noun.at,
            _ => head.is_name() && noun.link().is_some_and(|link| link.lower == "of"),
        };
        let noun = noun.head().filter(|&head| is_rest_of(head)).unwrap_or(noun);
        let scene = Scene::alone(&antecedent.voice);
        let mention =
            mention::of(noun, &scene).filter(|_| (noun.is_noun() || noun.tag == "VBG") && noun.date().is_none())?;
        Some(Self {
            wording: wording::of_referent(noun, &mention, &scene),
            plural: noun.is_plural() || noun.child("conj").is_some_and(Node::is_noun),
            sex: [Class::Male, Class::Female].into_iter().find(|&sex| noun.is(sex) && !noun.is_first_name()),
            mention,
        })
    }
}
