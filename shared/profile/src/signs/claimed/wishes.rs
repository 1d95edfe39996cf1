//! How the owner wants to be answered: at what length, in what tone and in which language.
//!
//! A parser does badly on commands, so these are read from the claim's words.

use itertools::Itertools;
use nightjar_core::{Claim, Facet, Kind, Sign, Stance, Statement};
use nightjar_language::detect::{self, Language};

use super::statement::{is, means, quote, sign};
use crate::{instruction, vocabulary::words};

/// Each value, which is also a row of words, and what it means to be asked for less of it.
const STYLES: [(Facet, &str, Option<&str>); 4] = [
    (Facet::Length, "short", None),
    (Facet::Length, "detailed", Some("short")),
    (Facet::Formality, "casual", Some("formal")),
    (Facet::Formality, "formal", Some("casual")),
];
/// How far an adjective may stand before its noun: "short, plain and direct answers".
const REACH: usize = 5;

/// A word in its clause.
struct Place<'a> {
    word: &'a str,
    before: &'a [String],
    /// All that follows, in this clause and the next.
    after: &'a [String],
}

pub(super) fn read(claim: &Claim) -> Vec<Sign> {
    let is_taste =
        |main: &Statement| main.subject.is_owner && ["likes", "dislikes", "wants"].iter().any(|row| means(main, row));
    let is_instruction = claim.kind == Kind::Instruction;
    let is_wish = is_instruction || claim.reading.statements.first().is_some_and(is_taste);
    if !is_wish || instruction::parts(&claim.content).0.is_some() {
        return Vec::new();
    }
    // Statements are in English whatever the chat is in.
    let stated = claim.reading.statements.iter().map(spelt_out).join(", ");
    let said = words(if detect::language(quote(claim)).is_english() { quote(claim) } else { &stated });
    // The rest of the sentence may be another claim's.
    let claimed = words(&format!("{} {stated}", claim.content));
    let places = (0..said.len()).filter(|&at| claimed.contains(&said[at])).map(|at| Place::at(&said, at));
    let wishes = places.filter_map(|place| place.style(is_instruction).or_else(|| place.language(is_instruction)));
    wishes.map(|(facet, stance, value)| sign(claim, facet, stance, value)).collect()
}

/// Whether a procedure's action says nothing but wishes, of which one has this value.
pub(crate) fn is_all_of(action: &str, value: &str) -> bool {
    let value = words(value);
    words(action).iter().all(|word| is_plain(word) || is("break", word) || value.contains(word))
}

fn spelt_out(statement: &Statement) -> String {
    let object = statement.object.iter().map(|object| object.name.as_str());
    let verb = statement.negated.then_some("not").into_iter().chain([statement.verb.as_str()]);
    verb.chain(object).chain(statement.qualifiers.iter().map(String::as_str)).join(" ")
}

/// Whether a word can be part of a wish about replies in general, and not about emails or variable names.
fn is_plain(word: &str) -> bool {
    let rows = ["filler", "denial", "replies", "replying", "comments", "likes", "wants", "calls"];
    rows.into_iter().chain(STYLES.map(|(_, value, _)| value)).any(|row| is(row, word))
        || Language::named(word).is_some()
}

impl<'a> Place<'a> {
    fn at(words: &'a [String], at: usize) -> Self {
        let start = words[..at].iter().rposition(|word| is("break", word)).map_or(0, |last| last + 1);
        Self { word: &words[at], before: &words[start..at], after: &words[at + 1..] }
    }

    fn follows(&self, row: &str) -> bool {
        self.before.iter().any(|word| is(row, word))
    }

    /// An instruction is about replies unless it names something else. A taste has to name them.
    fn is_about(&self, row: &str, is_instruction: bool) -> bool {
        let ends_phrase = self.after.first().is_none_or(|next| is("break", next) || is_plain(next));
        ends_phrase && self.before.iter().all(|word| is_plain(word)) && (is_instruction || self.follows(row))
    }

    fn style(&self, is_instruction: bool) -> Option<(Facet, Stance, &'static str)> {
        let (facet, value, opposite) = STYLES.into_iter().find(|(_, value, _)| is(value, self.word))?;
        let describes_replies =
            self.after.iter().take(REACH).take_while(|word| !is("filler", word)).any(|word| is("replies", word));
        let is_no_longer = self.word == "longer" && self.before.last().is_some_and(|word| word == "no");
        let is_wish = describes_replies || self.is_about("replies", is_instruction) && !self.follows("comments");
        (is_wish && !is_no_longer).then(|| match (self.follows("denial"), opposite) {
            (false, _) => (facet, Stance::Stated, value),
            (true, Some(opposite)) => (facet, Stance::Stated, opposite),
            (true, None) => (facet, Stance::Withdrawn, value),
        })
    }

    fn language(&self, is_instruction: bool) -> Option<(Facet, Stance, &'static str)> {
        let language = Language::named(self.word)
            .filter(|_| self.before.last().is_some_and(|word| word == "in" || word == "to"))?;
        let facet = if self.follows("comments") { Facet::CommentLanguage } else { Facet::ReplyLanguage };
        let row = if facet == Facet::CommentLanguage { "comments" } else { "replies" };
        let stance = if self.follows("denial") { Stance::Withdrawn } else { Stance::Stated };
        self.is_about(row, is_instruction).then(|| (facet, stance, language.code()))
    }
}
