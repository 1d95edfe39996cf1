//! A find in its place in the chat: who said it, and what its pronoun stands for.

use nightjar_core::{EntityKind, Mention};

use super::{
    lexicon::Class,
    tree::{Node, Tree},
    voice::Voice,
};

pub(super) struct Scene<'s> {
    pub(super) voice: &'s Voice,
    /// What the find points back to.
    pub(super) referent: Option<Referent>,
    /// The position of the pronoun that stands for it.
    pub(super) pronoun: Option<usize>,
}

/// Something that was mentioned before.
pub(super) struct Referent {
    pub(super) wording: String,
    pub(super) mention: Mention,
    pub(super) plural: bool,
    pub(super) sex: Option<Class>,
}

impl<'s> Scene<'s> {
    pub(super) fn alone(voice: &'s Voice) -> Self {
        Self { voice, referent: None, pronoun: None }
    }

    /// The selector chose the referent. It is let go if the find's first pronoun disagrees with it, or is an "it" or a
    /// "they" that follows a noun of the find's own.
    pub(super) fn new(voice: &'s Voice, tree: &Tree, referent: Option<Referent>) -> Self {
        let pronoun = tree.nodes().find(|&word| is_anaphor(word));
        let may_be_inward = |word: Node| {
            let may_be_meant = |noun: Node| {
                let agrees = noun.is_plural() != word.says(&["it", "its"]);
                noun.is_noun() && agrees && noun.date().is_none() && !noun.has_role(&["nsubj", "compound"])
            };
            word.says(&["it", "its", "they", "them", "their"]) && tree.nodes().take(word.at).any(may_be_meant)
        };
        let mut referent = referent.filter(|it| pronoun.is_none_or(|word| it.fits(word) && !may_be_inward(word)));
        let pronoun = pronoun.filter(|_| referent.is_some());
        if let Some(Referent { mention: Mention { kind: kind @ EntityKind::Thing, .. }, .. }) = &mut referent
            && pronoun.is_some_and(|word| word.says(&["he", "him", "his", "she", "her"]))
        {
            *kind = EntityKind::Person;
        }
        Self { voice, referent, pronoun: pronoun.map(|word| word.at) }
    }

    pub(super) fn referent(&self, pronoun: Node) -> Option<&Referent> {
        self.referent.as_ref().filter(|_| self.pronoun == Some(pronoun.at))
    }
}

impl Referent {
    fn fits(&self, pronoun: Node) -> bool {
        let kind = self.mention.kind;
        let may_be_someone = matches!(kind, EntityKind::Person | EntityKind::Animal)
            || (kind == EntityKind::Thing && self.mention.proper);
        let is_one = |sex| may_be_someone && !self.plural && self.sex.is_none_or(|own| own == sex);
        match pronoun.lower.as_str() {
            "he" | "him" | "his" => is_one(Class::Male),
            "she" | "her" => is_one(Class::Female),
            "it" | "its" | "that" | "there" => kind != EntityKind::Person && (!self.plural || self.mention.proper),
            "they" | "them" | "their" => self.plural || kind == EntityKind::Organization,
            _ => true,
        }
    }
}

/// Whether a word stands for something mentioned before. A number may: "I've written four".
pub(super) fn is_anaphor(word: Node) -> bool {
    match word.lower.as_str() {
        _ if word.quoted || word.has_role(&["expl"]) => false,
        "he" | "him" | "his" | "she" | "her" | "it" | "its" | "they" | "them" | "their" | "ones" => true,
        "one" => word.has_role(&["obj", "obl"]) && word.children().any(|before| before.has_role(&["det", "amod"])),
        "that" => word.tag == "DT" && word.has_role(&["nsubj", "obj", "obl"]),
        "there" => word.has_role(&["advmod"]) && word.previous().is_none_or(|before| !before.says(&["out", "in"])),
        _ => is_count(word),
    }
}

pub(super) fn is_count(word: Node) -> bool {
    let is_bare =
        word.tag == "CD" && word.lower != "one" && word.children().all(|child| child.has_role(&["advmod", "punct"]));
    is_bare && word.has_role(&["obj"]) && word.head().is_some_and(|verb| verb.lemma != "turn") && word.date().is_none()
}
