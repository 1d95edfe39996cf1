//! Words made ready for the parser.

use nightjar_core::Kind;
use nightjar_language::{dates::Today, words};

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
    /// The day on which it was said, and what it tells of. Its dates are read by these.
    pub(super) today: Today,
    pub(super) kind: Kind,
}

impl Sentence {
    pub(super) fn new(text: &str, today: Today, kind: Kind) -> Self {
        Self { text: text.to_owned(), tokens: tokens(text), today, kind }
    }
}

pub(super) fn is_first_person(word: &str) -> bool {
    matches!(word, "i" | "me" | "my" | "mine" | "myself" | "we" | "us" | "our" | "ours" | "ourselves")
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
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
