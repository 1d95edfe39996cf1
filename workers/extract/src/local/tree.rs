//! A parsed sentence, and the ways to walk it.

use std::ops::{Deref, Range};

use chrono::Weekday;
use nightjar_core::Kind;
use nightjar_language::{
    dates::{self, Found, Lean, Wording},
    words,
};

use super::{
    lexicon::{Class, Classes},
    sentence::Sentence,
};

#[derive(Debug)]
pub(super) struct Word {
    /// As it would be written in a memory, with contractions in full.
    pub(super) text: String,
    pub(super) lower: String,
    pub(super) lemma: String,
    pub(super) range: Range<usize>,
    /// Whether it stands between quotation marks.
    pub(super) quoted: bool,
    pub(super) tag: &'static str,
    pub(super) label: &'static str,
    classes: Classes,
    head: Option<usize>,
    children: Vec<usize>,
}

#[derive(Debug)]
pub(super) struct Tree {
    pub(super) text: String,
    words: Vec<Word>,
    dates: Vec<Found>,
}

impl Tree {
    pub(super) fn new(sentence: &Sentence, parse: Vec<nightjar_models::Word>) -> Self {
        let words = sentence.tokens.iter().zip(parse).map(|(token, parsed)| {
            // These are spelt alike in both tenses, and in chat they nearly always tell of the past.
            let is_past = parsed.tag == "VBP"
                && matches!(token.lower.as_str(), "quit" | "hurt" | "set" | "hit")
                && !Class::Habit.occurs_in(&sentence.tokens);
            let (tag, label) = (if is_past { "VBD" } else { parsed.tag }, parsed.label);
            let lower = if token.lower == "'s" && tag == "VBZ" { "is" } else { &token.lower }.to_owned();
            let lemma = match tag {
                "VBD" | "VBG" | "VBN" | "VBZ" => words::base_of(&lower),
                "VBP" if matches!(lower.as_str(), "am" | "are" | "got") => words::base_of(&lower),
                "NNS" => words::singular_of(&lower),
                _ => lower.clone(),
            };
            Word {
                text: if token.text.starts_with('\'') { lower.clone() } else { token.text.clone() },
                classes: Classes::of(&lower).union(Classes::of(&lemma)),
                range: token.range.clone(),
                quoted: token.quoted,
                head: parsed.head,
                children: Vec::new(),
                lower,
                lemma,
                tag,
                label,
            }
        });
        let mut tree = Self { text: sentence.text.clone(), words: words.collect(), dates: Vec::new() };
        tree.mend_opening_name();
        tree.mend_noun_phrases();
        tree.link();
        tree.spell_out_had_and_has();
        tree.dates = tree.find_dates(sentence);
        tree
    }

    /// In "Biscuit loves the beach", the capital hides a name, as only someone can love a thing.
    fn mend_opening_name(&mut self) {
        if let [first, verb, ..] = &mut self.words[..]
            && (first.tag, verb.tag) == ("NN", "VBZ")
            && verb.classes.has(Class::Liking)
            && verb.lemma != "stand"
            && first.text != first.lower
            && !first.classes.any(&[Class::Vague, Class::Kin, Class::Person, Class::Animal])
        {
            first.tag = "NNP";
        }
    }

    /// The parser sometimes hangs the halves of "my sister Ana" or "my cats name" side by side.
    fn mend_noun_phrases(&mut self) {
        for at in 1..self.words.len() {
            let (first, second) = (self.node(at - 1), self.node(at));
            if first.head.is_none() || first.head != second.head {
                continue;
            }
            let is_role = first.is_any(&[Class::Kin, Class::Person, Class::Animal]) && !first.is_first_name();
            if is_role && second.is_name() && first.has_role(&["nsubj", "obj", "obl"]) {
                (self.words[at].head, self.words[at].label) = (Some(at - 1), "appos");
            } else if first.label == "nmod:poss" && second.label == "nmod:poss" {
                self.words[at - 1].head = Some(at);
            }
        }
    }

    fn link(&mut self) {
        for at in 0..self.words.len() {
            if let Some(head) = self.words[at].head {
                self.words[head].children.push(at);
            }
        }
    }

    /// "'d" and "'s" are "had" and "has" before a participle.
    fn spell_out_had_and_has(&mut self) {
        for at in 0..self.words.len() {
            let node = self.node(at);
            let perfect = node.label == "aux"
                && node.head().is_some_and(|head| {
                    head.tag == "VBN" || head.lower == "got" || head.children().any(|c| c.lower == "been")
                });
            let (text, lemma) = match node.lower.as_str() {
                "'d" if perfect && node.next().is_none_or(|next| next.lower != "have") => ("had", "have"),
                "'d" => ("would", "would"),
                "is" if perfect && !self.text[node.range.clone()].eq_ignore_ascii_case("is") => ("has", "have"),
                _ => continue,
            };
            let word = &mut self.words[at];
            (word.text, word.lower, word.lemma) = (text.to_owned(), text.to_owned(), lemma.to_owned());
        }
    }

    /// Each date leans the way that the tense of its clause points, but a plan's lies ahead.
    fn find_dates(&self, &Sentence { today, kind, .. }: &Sentence) -> Vec<Found> {
        let ahead = dates::find(&self.text, today, Lean::Future);
        let behind = if ahead.is_empty() { Vec::new() } else { dates::find(&self.text, today, Lean::Past) };
        let settle = |found: Found| {
            // What was moved "from 8 May to 5 June" is on the second day, and does not last from one to the other.
            let to = self.text[found.range.clone()].find(" to ").map(|at| found.range.start + at + " to ".len());
            if let Some(start) = to.filter(|_| self.nodes().any(|word| word.is(Class::Postponing))) {
                let day = dates::find(&self.text[start..found.range.end], today, Lean::Future).pop()?;
                return Some(Found { range: start + day.range.start..start + day.range.end, ..day });
            }
            let first = self.nodes().find(|word| word.range.start >= found.range.start).filter(|word| !word.quoted)?;
            // In "this winter break", the date only describes a noun.
            let last = self.nodes().rfind(|word| word.range.end <= found.range.end)?;
            let is_century = self.text[found.range.end..].trim_start_matches([' ', '-']).starts_with("century");
            if is_century
                || (last.label == "compound" && last.head().is_some_and(|noun| noun.range.start >= found.range.end))
            {
                return None;
            }
            // In "Friday is when I do the weekly shop", it is every Friday.
            let is_weekday = first.lower.parse::<Weekday>().is_ok();
            if is_weekday && kind == Kind::Fact && self.nodes().any(|word| word.is(Class::Habit)) {
                return None;
            }
            // A birthday comes every year.
            let recurs = self.nodes().any(|word| word.says(&["birthday", "anniversary"]) && word.has_role(&["nsubj"]));
            if recurs && self.text[found.range.clone()].contains(|c: char| c.is_ascii_digit()) {
                return Some(Found { wording: Wording::Absolute, ..found });
            }
            let since = first.previous().is_some_and(|word| word.lower == "since");
            let finite = std::iter::once(first).chain(first.ancestors()).find_map(Node::finite);
            let past = finite.map_or(kind == Kind::Event, |verb| {
                verb.tag == "VBD" || verb.tag == "VBN" || (verb.lemma == "have" && verb.label == "aux")
            });
            // What was booked "for Friday" or pushed "to Friday" is still to come.
            let is_put_off = first.ancestors().any(|verb| verb.is(Class::Postponing));
            let is_due =
                first.previous().is_some_and(|word| word.lower == "for" || (is_put_off && word.says(&["to", "until"])));
            if since || (past && !is_due && kind != Kind::Plan) {
                behind.iter().find(|other| other.range.start == found.range.start).cloned()
            } else {
                Some(found)
            }
        };
        ahead.into_iter().filter_map(settle).collect()
    }

    fn node(&self, at: usize) -> Node<'_> {
        Node { tree: self, at }
    }

    pub(super) fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> + Clone {
        (0..self.words.len()).map(|at| self.node(at))
    }

    /// A tree has at least one word.
    pub(super) fn root(&self) -> Node<'_> {
        self.node(self.words.iter().position(|word| word.head.is_none()).unwrap_or(0))
    }
}

/// A word in its tree.
#[derive(Clone, Copy)]
pub(super) struct Node<'t> {
    pub(super) tree: &'t Tree,
    pub(super) at: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.at == other.at
    }
}

impl Deref for Node<'_> {
    type Target = Word;

    fn deref(&self) -> &Word {
        &self.tree.words[self.at]
    }
}

/// A node reads as its word in lower case, so that a run of them can be matched against the lexicon.
impl AsRef<str> for Node<'_> {
    fn as_ref(&self) -> &str {
        &self.lower
    }
}

impl<'t> Node<'t> {
    pub(super) fn head(self) -> Option<Self> {
        self.head.map(|at| self.tree.node(at))
    }

    pub(super) fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.head(), |node| node.head())
    }

    pub(super) fn previous(self) -> Option<Self> {
        self.at.checked_sub(1).map(|at| self.tree.node(at))
    }

    pub(super) fn next(self) -> Option<Self> {
        (self.at + 1 < self.tree.words.len()).then(|| self.tree.node(self.at + 1))
    }

    pub(super) fn children(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.tree.words[self.at].children.iter().map(move |&at| self.tree.node(at))
    }

    /// The dependents with this relation, or any subtype of it.
    pub(super) fn all(self, relation: &'static str) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.children().filter(move |child| child.has_role(&[relation]))
    }

    pub(super) fn child(self, relation: &'static str) -> Option<Self> {
        self.all(relation).next()
    }

    pub(super) fn has_role(self, relations: &[&str]) -> bool {
        let matches = |relation: &&str| {
            self.label.strip_prefix(*relation).is_some_and(|rest| rest.is_empty() || rest.starts_with(':'))
        };
        relations.iter().any(matches)
    }

    /// Itself and all below it, in the order said.
    pub(super) fn subtree(self) -> Vec<Self> {
        self.subtree_without(&|_| false)
    }

    /// The same, without the branches that `cut` picks.
    pub(super) fn subtree_without(self, cut: &dyn Fn(Self) -> bool) -> Vec<Self> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(node) = waiting.pop() {
            found.push(node);
            waiting.extend(node.children().filter(|&child| !cut(child)));
        }
        found.sort_by_key(|node| node.at);
        found
    }

    /// Itself and whatever is joined to it by "and" or "or".
    pub(super) fn conjuncts(self) -> impl Iterator<Item = Self> {
        std::iter::once(self).chain(self.all("conj"))
    }

    pub(super) fn is(self, class: Class) -> bool {
        self.classes.has(class)
    }

    pub(super) fn is_any(self, classes: &[Class]) -> bool {
        self.classes.any(classes)
    }

    pub(super) fn says(self, words: &[&str]) -> bool {
        words.contains(&self.lower.as_str())
    }

    pub(super) fn is_verb(self) -> bool {
        self.tag.starts_with("VB")
    }

    pub(super) fn is_noun(self) -> bool {
        self.tag.starts_with("NN")
    }

    pub(super) fn is_adjective(self) -> bool {
        self.tag.starts_with("JJ")
    }

    pub(super) fn is_plural(self) -> bool {
        matches!(self.tag, "NNS" | "NNPS")
    }

    pub(super) fn is_mark(self) -> bool {
        !self.lower.contains(|c: char| c.is_alphanumeric() || "$€£%&+#".contains(c))
    }

    /// Whether it is a name, or part of one. Chat in lower case relies on the lists of names.
    pub(super) fn is_name(self) -> bool {
        let listed = self.is_any(&[Class::Place, Class::Company]) || self.is_first_name();
        let tagged = self.tag.starts_with("NNP") && !self.is_any(&[Class::Kin, Class::Filler, Class::Habit]);
        (listed || tagged) && self.date().is_none()
    }

    pub(super) fn is_first_name(self) -> bool {
        self.is_any(&[Class::Male, Class::Female])
            && !self.is_any(&[Class::Kin, Class::Vague])
            && !self.is_plural()
            && !self.says(&["man", "men", "boy", "girl", "woman", "lady", "bro", "sis"])
    }

    /// "I", "my", "we" and their like, outside quotation marks.
    pub(super) fn is_first_person(self) -> bool {
        !self.quoted
            && self.text != "US"
            && super::sentence::is_first_person(&self.lower)
            && !self.tag.starts_with("NN")
    }

    pub(super) fn is_second_person(self) -> bool {
        !self.quoted && self.says(&["you", "your", "yours", "yourself"])
    }

    /// Whether it heads a clause.
    pub(super) fn is_predicate(self) -> bool {
        self.is_verb() || self.child("cop").is_some() || self.subject().is_some()
    }

    pub(super) fn subject(self) -> Option<Self> {
        self.children().find(|child| child.has_role(&["nsubj", "csubj"]))
    }

    /// Its auxiliaries and its copula.
    pub(super) fn auxiliaries(self) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(|child| child.has_role(&["aux", "cop"]))
    }

    /// The word that carries the tense of the clause that this heads.
    pub(super) fn finite(self) -> Option<Self> {
        let first = self.auxiliaries().next().unwrap_or(self);
        let bare_participle = first.tag == "VBN" && first.head.is_none();
        (matches!(first.tag, "VBD" | "VBP" | "VBZ" | "MD") || bare_participle).then_some(first)
    }

    /// The preposition or conjunction that brings it in.
    pub(super) fn link(self) -> Option<Self> {
        self.children().find(|child| child.has_role(&["case", "mark"]) && child.tag != "POS")
    }

    /// The date expression that it is part of.
    pub(super) fn date(self) -> Option<&'t Found> {
        self.tree.dates.iter().find(|date| date.range.start < self.range.end && self.range.start < date.range.end)
    }
}
