//! Retells a memory in its owner's voice: "Maya walks their dog" becomes "I walk my dog".
//!
//! The words that the memory was read from settle what its own cannot: whether "their" is the owner's, whether the
//! owner was "I" or "we", and which verbs were made to agree with a name.

use std::{borrow::Cow, ops::Range};

use chrono::Month;
use nightjar_language::{terms, words};

use crate::{
    prose::capitalised,
    sentence::{CUES, Sentence},
};

/// `said` is the sentence that the memory came from, and `by_owner` whether the owner said it.
pub(crate) fn retell(memory: &str, owner: &str, said: &str, by_owner: bool) -> String {
    let words = cut(memory, owner, if by_owner { said } else { "" });
    let mut rewriter =
        Rewriter { words: &words, said: Sentence::new(said).words, by_owner, named: false, subject: None };
    let (mut retold, mut copied) = (String::new(), 0);
    for (at, word) in words.iter().enumerate() {
        if let Some(text) = rewriter.reword(at) {
            retold += &memory[copied..word.range.start];
            retold += &text;
            copied = word.range.end;
        }
    }
    capitalised(&(retold + &memory[copied..]))
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Form {
    Other,
    /// Inside quotation marks, where nothing changes.
    Quoted,
    Owner,
    Owners,
    OwnerAndOthers,
}

#[derive(Debug)]
struct Word {
    lower: String,
    range: Range<usize>,
    form: Form,
}

/// The memory's words, with each mention of the owner as one.
fn cut(memory: &str, owner: &str, said: &str) -> Vec<Word> {
    let tokens = words::split(memory);
    let is_number =
        |at: Option<usize>| tokens.get(at?).map(|token| token.text.starts_with(|c: char| c.is_ascii_digit()));
    let (mut cut, mut quoted): (Vec<Word>, _) = (Vec::new(), false);
    for (at, token) in tokens.iter().enumerate() {
        let start = token.range.start;
        if cut.last().is_some_and(|last| start < last.range.end) {
            continue;
        }
        quoted ^= matches!(token.text, "\"" | "“" | "”");
        // "5 May" is not May.
        let is_by_number = [at.checked_sub(1), Some(at + 1)].into_iter().any(|next| is_number(next) == Some(true));
        let is_date = is_by_number && owner.parse::<Month>().is_ok();
        let mention = mention_at(&memory[start..], owner).filter(|_| !quoted && (at == 0 || !is_date));
        let plain = (if quoted { Form::Quoted } else { Form::Other }, token.range.len());
        let (form, length) = mention.unwrap_or(plain);
        cut.push(Word { lower: token.text.to_lowercase(), range: start..start + length, form });
    }
    // In "Maya's name is Maya" the last one is the word that was said.
    let spoken = said.match_indices(owner).filter(|&(at, _)| mention_at(&said[at..], owner).is_some()).count();
    let mentions: Vec<_> = cut.iter_mut().filter(|word| !matches!(word.form, Form::Other | Form::Quoted)).collect();
    mentions.into_iter().skip(1).rev().take(spoken).for_each(|word| word.form = Form::Other);
    cut
}

/// The form and length of the owner's name, if the text opens on it.
fn mention_at(text: &str, owner: &str) -> Option<(Form, usize)> {
    let rest = [owner.to_owned(), capitalised(owner)].iter().find_map(|name| text.strip_prefix(name.as_str()))?;
    let endings =
        [("'s", Form::Owners), ("’s", Form::Owners), (" and others", Form::OwnerAndOthers), ("", Form::Owner)];
    let (rest, form) = endings.into_iter().find_map(|(ending, form)| Some((rest.strip_prefix(ending)?, form)))?;
    let is_whole = !rest.starts_with(|letter: char| letter.is_alphanumeric() || letter == '-');
    (is_whole && !owner.is_empty()).then_some((form, text.len() - rest.len()))
}

struct Rewriter<'a> {
    words: &'a [Word],
    said: Vec<String>,
    by_owner: bool,
    /// Whether the owner has been named yet, so that a pronoun could stand for them.
    named: bool,
    /// The owner's latest place as a subject, and whether that is as "we".
    subject: Option<(usize, bool)>,
}

impl Rewriter<'_> {
    fn reword(&mut self, at: usize) -> Option<Cow<'static, str>> {
        let word = &self.words[at];
        self.named |= !matches!(word.form, Form::Other | Form::Quoted);
        let pronoun = match (word.form, word.lower.as_str()) {
            (Form::Quoted, _) => return None,
            (Form::Owners, _) if self.said_one_of(&["mine"]) && !self.said_one_of(&["my"]) => "mine",
            (Form::Owners, _) => self.possessive(at),
            (Form::OwnerAndOthers, _) => self.subject(at, true),
            (Form::Owner, _) if self.is_object(at) => self.object(),
            (Form::Owner, _) => self.subject(at, self.is_plural(at, "i", "we")),
            (_, "they" | "he" | "she") if self.is_owners(at) => self.subject(at, self.is_plural(at, "i", "we")),
            (_, "her") if self.is_owners(at) && terms::terms(self.word(at + 1)).is_empty() => self.object(),
            (_, "their" | "his" | "her") if self.is_owners(at) => self.possessive(at),
            (_, "them" | "him") if self.is_owners(at) => self.object(),
            (_, "theirs" | "hers") if self.is_owners(at) => "mine",
            (_, "themselves" | "himself" | "herself") if self.is_owners(at) => {
                if self.said_one_of(&["ourselves"]) {
                    "ourselves"
                } else {
                    "myself"
                }
            }
            _ => return self.verb(at),
        };
        Some(pronoun.into())
    }

    fn subject(&mut self, at: usize, plural: bool) -> &'static str {
        // "Tom and I" take the verb that they had.
        let has_partner = at == 2 && self.word(1) == "and" || self.word(at + 1) == "and";
        self.subject = (!has_partner).then_some((at, plural));
        if plural { "we" } else { "I" }
    }

    fn object(&self) -> &'static str {
        if self.by_owner && self.said_one_of(&["us"]) && !self.said_one_of(&["me"]) { "us" } else { "me" }
    }

    fn possessive(&self, at: usize) -> &'static str {
        if self.is_plural(at, "my", "our") { "our" } else { "my" }
    }

    fn is_plural(&self, at: usize, singular: &str, plural: &str) -> bool {
        let said_plural = self.by_owner && self.said_one_of(&[plural]);
        said_plural && (!self.said_one_of(&[singular]) || self.said_pair(plural, self.word(at + 1)))
    }

    fn is_object(&self, at: usize) -> bool {
        let before = at.checked_sub(1).map(|before| self.word(before));
        let Some(before) = before.filter(|&before| before != ":") else { return false };
        if self.by_owner && !self.said.is_empty() {
            let as_object = |pronoun| self.said_pair(before, pronoun);
            if as_object("me") || as_object("us") {
                return true;
            }
            if !self.said_one_of(&["me", "us"]) {
                return false;
            }
        }
        let opens_clause =
            CUES.has("subordinator", before) || self.said_pair(before, "i") || self.said_pair(before, "we");
        let next = self.word(at + 1);
        !(opens_clause || CUES.has("auxiliary", next) || self.said_pair("i", next))
    }

    /// Whether a pronoun was put there for the owner, and not said of someone else.
    fn is_owners(&self, at: usize) -> bool {
        let (word, next) = (self.word(at), self.word(at + 1));
        let for_owner = match word {
            "their" => self.said_pair("my", next) || self.said_pair("our", next),
            _ => false,
        };
        // An unsaid "he" or "she" is the owner only where the memory is about them.
        let can_be = word.starts_with("the") || self.words[0].form == Form::Owner;
        self.by_owner && self.named && can_be && (for_owner || !self.said_one_of(&[word]))
    }

    /// The form of a verb whose subject has become "I" or "we".
    fn verb(&self, at: usize) -> Option<Cow<'static, str>> {
        let (subject, plural) = self.subject?;
        let is_adverb = |word: &str| CUES.has("adverb", word) || word.ends_with("ly");
        let before = (subject..at).rev().find(|&before| before == subject || !is_adverb(self.word(before)))?;
        let word = self.word(at);
        let base = words::base_of(word);
        let is_inflected = word != base && words::third_person_of(&base) == word && !is_adverb(word);
        let was_changed = !self.said_one_of(&[word]) && (base == "be" || self.said_one_of(&[&base, "'ve"]));
        if before != subject && !(CUES.has("conjunction", self.word(before)) && self.by_owner && was_changed) {
            return None;
        }
        match (word, plural) {
            ("is" | "are", false) => Some("am".into()),
            ("is", true) => Some("are".into()),
            ("were", false) => Some("was".into()),
            ("was", true) => Some("were".into()),
            ("has", _) => Some("have".into()),
            ("does", _) => Some("do".into()),
            _ => {
                let as_said = word.strip_suffix('s').filter(|stem| self.said_one_of(&[stem]));
                as_said.map(str::to_owned).or(is_inflected.then_some(base)).map(Cow::Owned)
            }
        }
    }

    fn word(&self, at: usize) -> &str {
        self.words.get(at).map_or("", |word| &word.lower)
    }

    fn said_one_of(&self, words: &[&str]) -> bool {
        self.said.iter().any(|said| words.contains(&said.as_str()))
    }

    fn said_pair(&self, first: &str, second: &str) -> bool {
        self.said.windows(2).any(|pair| pair[0] == first && pair[1] == second)
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn a_memory_is_retold_as_its_owner_would_say_it() {
        for case in include_str!("first_person_cases.txt").lines().filter(|line| !line.starts_with('#')) {
            let [owner, said, memory, retold] = case.split(" | ").collect::<Vec<_>>()[..] else { panic!("{case}") };
            assert_eq!(retell(memory, owner, said, true), retold);
        }
    }

    #[test]
    fn what_another_said_of_the_owner_keeps_its_own_pronouns() {
        let retold = retell("Tom lent Maya their bike.", "Maya", "I lent you my bike", false);
        assert_eq!(retold, "Tom lent me their bike.");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

        #[test]
        fn retelling_never_panics_or_adds_a_word(
            memory in "(Maya|Maya's|they|their|is|and|others|im|\"|É|ß|[ ,.]|\\PC){0,24}",
            owner in "Maya|the user|É|\\PC{0,3}",
            said in "(I|we|my|me|Maya| |\\PC){0,12}",
        ) {
            let retold = retell(&memory, &owner, &said, true);
            prop_assert!(retold.split_whitespace().count() <= memory.split_whitespace().count());
        }
    }
}
