//! Joins a short answer to its question, as a sentence in the first person that is then read like any other.

use std::sync::LazyLock;

use regex::Regex;

use super::{
    lexicon::Class,
    sentence::{AUXILIARIES, QUESTION_WORDS, Sentence, Token, is_first_person},
};

const MAX_ANSWER_WORDS: usize = 9;
/// "Yeah, I do!" is as long as a bare yes gets.
const MAX_YES_OR_NO_WORDS: usize = 4;

/// How many sentences into a reply its answer may come, after the thanks.
const ANSWER_REACH: usize = 3;
/// With fewer telling words between them, a question and its answer are small talk.
const MIN_EXCHANGE_SUBSTANCE: usize = 2;
const MAX_EXCHANGE_WORDS: usize = 24;

/// A sentence that opens on one of these responds to something other than the question.
const REACTIONS: [&str; 6] = ["wow", "thanks", "thank", "ouch", "those", "sorry"];

const PREPOSITIONS: [&str; 12] = ["in", "at", "on", "for", "since", "from", "to", "with", "near", "as", "by", "last"];

struct Pattern {
    question: Regex,
    statement: &'static str,
}

static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let rows = include_str!("answers.txt").lines().filter(|line| !line.starts_with('#'));
    let compile = |(question, statement)| {
        let question =
            Regex::new(&format!("(?i)(?:^|, |and |so ){question}$")).expect("the table's patterns are valid");
        Pattern { question, statement }
    };
    rows.filter_map(|row| row.split_once(" => ")).map(compile).collect()
});

/// What `reply` says in full, if it opens with a short answer to `question`.
pub(super) fn join(question: &Sentence, reply: &[Sentence]) -> Option<Sentence> {
    let answer = reply.first().filter(|answer| !answer.is_question())?;
    if let Some(spelt_out) = spell_out_mine(question, answer) {
        return Some(spelt_out);
    }
    let asked = wording(question);
    let (pattern, parts) = PATTERNS.iter().find_map(|pattern| Some((pattern, pattern.question.captures(&asked)?)))?;
    let mut statement = String::new();
    parts.expand(pattern.statement, &mut statement);
    let (before, slot) = statement.split_once('<')?;
    let (slot, after) = slot.split_once('>')?;
    let filling = match slot {
        // Whatever else the reply says is more exact than its "yes".
        "not" if reply.iter().any(|sentence| sentence.has_substance() && !sentence.is_question()) => None,
        "not" if question.has(&["or"]) => None,
        "not" => yes_or_no(answer).map(str::to_owned),
        _ => phrase(answer, slot),
    }?;
    Some(Sentence::new(&format!("{before}{filling}{after}.")))
}

/// The question as its answerer would put it, but for the "you" that is its subject.
fn wording(question: &Sentence) -> String {
    let words = question.tokens.iter().filter(|token| !token.lower.starts_with(['?', '!', '.']));
    let mut text = String::new();
    let mut previous = "";
    for token in words {
        let word = match token.lower.as_str() {
            "your" => "my",
            "yourself" => "myself",
            "my" => "your",
            "'s" if matches!(previous, "what" | "where" | "who" | "when") => "is",
            _ => &token.text,
        };
        if !text.is_empty() && !matches!(word, "," | "'s") {
            text.push(' ');
        }
        text.push_str(word);
        previous = &token.lower;
    }
    // What follows a last comma is the name of whoever is asked.
    match text.rsplit_once(", ") {
        Some((asked, name)) if !name.contains(' ') => asked.to_owned(),
        _ => text,
    }
}

fn yes_or_no(answer: &Sentence) -> Option<&'static str> {
    let words = answer.said.iter().filter(|word| word.contains(char::is_alphabetic)).count();
    let said = |class: Class| words <= MAX_YES_OR_NO_WORDS && class.opening(&answer.said).is_some();
    if said(Class::No) { Some("not") } else { (said(Class::Yes) && !answer.has(&["not"])).then_some("") }
}

/// The answer, if it is a bare phrase, after the word that the slot calls for.
fn phrase(answer: &Sentence, lead: &str) -> Option<String> {
    let (first, last) =
        (answer.tokens.first()?, answer.tokens.iter().rfind(|token| token.lower.contains(char::is_alphanumeric))?);
    let makes_clause = |word: &str| {
        (is_first_person(word) && !matches!(word, "my" | "our"))
            || AUXILIARIES.contains(&word)
            || matches!(word, "you" | "it" | "that" | "he" | "she" | "they" | "not" | "thanks" | "sounds")
    };
    if answer.tokens.len() > MAX_ANSWER_WORDS
        || !answer.has_substance()
        || answer.tokens.iter().any(|token| makes_clause(&token.lower))
    {
        return None;
    }
    let text = answer.text.get(first.range.start..last.range.end)?;
    let opening = first.lower.as_str();
    let has_article = matches!(opening, "a" | "an" | "the" | "my" | "our");
    let is_common = lead == "a"
        || Class::Function.opening(&answer.tokens).is_some()
        || Class::Activity.opening(&answer.tokens).is_some();
    let text = match text.split_at_checked(1) {
        Some((initial, rest)) if is_common && !rest.starts_with(char::is_uppercase) => initial.to_lowercase() + rest,
        _ => text.to_owned(),
    };
    Some(match lead {
        _ if PREPOSITIONS.contains(&opening) || (lead == "a" && has_article) => text,
        "a" if opening.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("an {text}"),
        "#" => return text.contains(|c: char| c.is_ascii_digit()).then_some(text),
        _ => format!("{lead} {text}"),
    })
}

/// "What's your favourite colour? Mine is green" says "my favourite colour is green".
pub(super) fn spell_out_mine(question: &Sentence, reply: &Sentence) -> Option<Sentence> {
    let mine = reply.tokens.first().filter(|token| token.lower == "mine" && question.is_question())?;
    let opener = question.tokens.iter().position(|token| matches!(token.as_ref(), "your" | "a" | "any"))?;
    let is_in_phrase =
        |token: &&Token| token.lower.contains(char::is_alphabetic) && Class::Function.opening(&[token]).is_none();
    let phrase: Vec<_> =
        question.tokens[opener + 1..].iter().take_while(is_in_phrase).map(|token| token.text.as_str()).collect();
    (!phrase.is_empty()).then(|| Sentence::new(&format!("My {}{}", phrase.join(" "), &reply.text[mine.range.end..])))
}

/// Which sentence of `reply` answers an open question about the speaker's own life, if one does.
pub(super) fn informative(question: &Sentence, reply: &[Sentence]) -> Option<usize> {
    let is_open = question.text.ends_with('?')
        && (question.has(&QUESTION_WORDS) || question.has(&["any", "you", "your"]))
        && !question.has(&["would", "could", "should", "if", "think", "mean", "why"]);
    let at = reply.iter().take(ANSWER_REACH).position(Sentence::has_substance)?;
    let answer = &reply[at];
    let is_brief = answer.tokens.len().max(question.tokens.len()) <= MAX_EXCHANGE_WORDS;
    let is_own = !answer.is_question()
        && !answer.has(&["you", "your", "not", "sounds", "that", "this", "congrats", "please", "must"])
        && !answer.said.iter().take(2).any(|word| REACTIONS.contains(&word.as_str()))
        && answer.text.ends_with(['.', '!']);
    (is_open && is_brief && is_own && question.substance() + answer.substance() >= MIN_EXCHANGE_SUBSTANCE).then_some(at)
}
