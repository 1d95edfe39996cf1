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
        let mut tokens = tokens(text);
        let said = tokens.iter().map(|token| token.lower.clone()).collect();
        let mut at = 0;
        while at < tokens.len() {
            let greeting = Class::Greeting.opening(&tokens).filter(|_| at == 0);
            match greeting.or_else(|| Class::Aside.opening(&tokens[at..])).filter(|_| !tokens[at].quoted) {
                Some(length) => drop(tokens.drain(at..at + length)),
                None => at += 1,
            }
        }
        tokens.dedup_by(|next, token| next.lower == "," && token.lower == ",");
        Self { text: text.to_owned(), tokens, said }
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

    /// Whether any word in it could tell something. This needs no parse, so small talk costs next to nothing.
    pub(super) fn has_substance(&self) -> bool {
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
        let is_empty = |word: &str| Classes::of(word).any(&EMPTY);
        self.tokens.iter().map(|token| token.lower.as_str()).any(|word| {
            word.contains(char::is_alphanumeric)
                && !(is_empty(word) || is_empty(&words::base_of(word)) || is_empty(&words::singular_of(word)))
        })
    }
}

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
