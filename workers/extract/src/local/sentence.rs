//! A sentence made ready for the parser: split into words, with greetings and asides taken out.

use nightjar_language::words;

use super::lexicon::{Class, Classes};

#[derive(Debug, Clone)]
pub(super) struct Token {
    /// As the parser is given it.
    pub(super) text: String,
    /// In lower case, with contractions in full where that needs no grammar.
    pub(super) lower: String,
    pub(super) range: std::ops::Range<usize>,
    pub(super) quoted: bool,
}

impl AsRef<str> for Token {
    fn as_ref(&self) -> &str {
        &self.lower
    }
}

#[derive(Debug, Clone)]
pub(super) struct Sentence {
    pub(super) text: String,
    pub(super) tokens: Vec<Token>,
    /// Its words before anything was taken out.
    pub(super) said: Vec<String>,
}

impl Sentence {
    pub(super) fn new(text: &str) -> Self {
        let tokens = tokens(text);
        let said = tokens.iter().map(|token| token.lower.clone()).collect();
        let mut sentence = Self { text: text.to_owned(), tokens, said };
        sentence.tidy();
        sentence
    }

    pub(super) fn has(&self, words: &[&str]) -> bool {
        self.tokens.iter().any(|token| !token.quoted && words.contains(&token.lower.as_str()))
    }

    pub(super) fn is_question(&self) -> bool {
        let opens_as_one = match &self.tokens[..] {
            [first, second, ..] => {
                let auxiliary = |token: &Token| AUXILIARIES.contains(&token.lower.as_str());
                (auxiliary(first) && second.lower == "you")
                    || (QUESTION_WORDS.contains(&first.lower.as_str()) && auxiliary(second))
            }
            _ => false,
        };
        opens_as_one || self.said.iter().rev().take(3).any(|word| word.starts_with('?'))
    }

    /// Takes out the name of whoever is being spoken to: "Thanks, Mel!"
    pub(super) fn drop_address(&mut self, is_listener: impl Fn(&str) -> bool) {
        let greets = self.said.first().is_some_and(|word| matches!(word.as_str(), "hi" | "hey" | "hello" | "thanks"));
        let is_set_off = |at: Option<usize>| {
            at.and_then(|at| self.tokens.get(at)).is_none_or(|token| !token.lower.contains(char::is_alphanumeric))
        };
        let is_address = |at: usize| {
            let token = &self.tokens[at];
            let is_greeted = greets && at == 0 && self.said[0] != token.lower && token.text != token.lower;
            let follows_word = !is_set_off(at.checked_sub(1)) && at > 1;
            !token.quoted && (is_greeted || is_listener(&token.lower)) && is_set_off(Some(at + 1)) && !follows_word
        };
        if let Some(at) = (0..self.tokens.len()).find(|&at| is_address(at)) {
            self.tokens.remove(at);
            self.tidy();
        }
    }

    /// Takes out greetings, asides and the commas that they leave behind.
    fn tidy(&mut self) {
        let tokens = &mut self.tokens;
        let mut at = 0;
        while at < tokens.len() {
            let greeting = Class::Greeting.opening(tokens).filter(|_| at == 0);
            match greeting.or_else(|| Class::Aside.opening(&tokens[at..])).filter(|_| !tokens[at].quoted) {
                Some(length) => drop(tokens.drain(at..at + length)),
                None => at += 1,
            }
        }
        tokens.dedup_by(|next, token| next.lower == "," && token.lower == ",");
    }

    /// How many of its words could tell something. This needs no parse, so small talk costs next to nothing.
    pub(super) fn substance(&self) -> usize {
        let is_empty = |word: &str| Classes::of(word).any(&EMPTY);
        let tells = |word: &&str| {
            word.contains(char::is_alphanumeric)
                && !(is_empty(word) || is_empty(&words::base_of(word)) || is_empty(&words::singular_of(word)))
        };
        self.tokens.iter().map(|token| token.lower.as_str()).filter(tells).count()
    }

    pub(super) fn has_substance(&self) -> bool {
        // "Working out" is made of empty words.
        self.substance() > 0 || Class::Activity.occurs_in(&self.tokens)
    }
}

/// Words that tell nothing by themselves.
const EMPTY: [Class; 9] = [
    Class::Function,
    Class::Light,
    Class::Vague,
    Class::Opinion,
    Class::Feeling,
    Class::Filler,
    Class::Greeting,
    Class::Social,
    Class::Hedge,
];

pub(super) const QUESTION_WORDS: [&str; 7] = ["what", "where", "when", "who", "why", "how", "which"];

pub(super) const AUXILIARIES: [&str; 16] = [
    "am", "is", "'s", "are", "was", "were", "do", "does", "did", "have", "has", "can", "could", "will", "would",
    "should",
];

pub(super) fn is_first_person(word: &str) -> bool {
    matches!(word, "i" | "me" | "my" | "mine" | "myself" | "we" | "us" | "our" | "ours" | "ourselves")
}

fn tokens(text: &str) -> Vec<Token> {
    let split = words::split(text);
    let mut tokens: Vec<Token> = Vec::with_capacity(split.len());
    let mut open = None;
    for (at, token) in split.iter().enumerate() {
        let lower = token.text.to_lowercase();
        let before_not = split.get(at + 1).is_some_and(|next| next.text == "n't");
        let full = match lower.as_str() {
            "n't" => "not",
            "'m" => "am",
            "'re" => "are",
            "'ve" => "have",
            "'ll" => "will",
            "ca" if before_not => "can",
            "wo" if before_not => "will",
            "ai" if before_not => "am",
            "'s" if tokens.last().is_some_and(|last| last.lower == "let") => "us",
            other => other,
        };
        let spaced_before = text[..token.range.start].chars().next_back().is_none_or(|c| !c.is_alphanumeric());
        let closes_later = |marks: [char; 2]| text[token.range.end..].contains(marks);
        let was_open = open.is_some();
        open = match (open, token.text) {
            (None, "\"" | "“") if spaced_before => Some(['"', '”']),
            (None, "'" | "‘") if spaced_before && closes_later(['\'', '’']) => Some(['\'', '’']),
            (Some(marks), word) if word.chars().count() == 1 && word.starts_with(marks) => None,
            (open, _) => open,
        };
        let spelt_out = full != lower;
        tokens.push(Token {
            text: if spelt_out { full } else { token.text }.to_owned(),
            lower: full.to_owned(),
            range: token.range.clone(),
            quoted: was_open || open.is_some(),
        });
    }
    tokens
}
