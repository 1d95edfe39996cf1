//! Lays a message out after the ends of the turns before it, as `scripts/train_selector.py` does.

use std::ops::Range;

use crate::ModelError;
use crate::network::Input;
use crate::tokens::{END, START, Tokenizer};

/// Tokens of context for every message, and for one whose antecedent is not among those.
pub(super) const NEAR: usize = 20;
pub(super) const FAR: usize = 96;
/// A longer message is read in parts of whole sentences.
/// Few training rows are longer than this, and the model overlooks what comes late in a longer one.
const PART_TOKENS: usize = 128;
/// With a far context, this fills the encoder's 512 positions.
pub(super) const MAX_SENTENCE_TOKENS: usize = 400;
/// The end of an earlier turn is looked for in this many bytes for each token.
const BYTES_PER_TOKEN: usize = 8;

/// `¶`, `me`, `friend` and `assistant` in e5's vocabulary.
const LINE_BREAK: i64 = 1086;
const BY_SPEAKER: i64 = 2033;
const BY_OTHER: i64 = 2767;
const BY_ASSISTANT: i64 = 3353;

/// A turn before the message that is being read.
#[derive(Clone, Copy, Debug)]
pub struct Earlier<'t> {
    pub by: By,
    pub text: &'t str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    /// Whoever wrote the message.
    Speaker,
    Other,
    Assistant,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    id: i64,
    /// How many turns back it was written, and its bytes there. A marker has none.
    pub(super) written: Option<(usize, Range<usize>)>,
}

impl Token {
    fn marker(id: i64) -> Self {
        Self { id, written: None }
    }
}

pub(super) struct Row {
    pub(super) tokens: Vec<Token>,
    /// Where the written tokens of each sentence of the message lie.
    pub(super) sentences: Vec<Range<usize>>,
    context: usize,
}

impl Row {
    pub(super) fn new(context: Vec<Token>, part: &[Vec<Token>]) -> Self {
        let mut tokens = [vec![Token::marker(START)], context, vec![Token::marker(END)]].concat();
        let (context, mut sentences) = (tokens.len(), Vec::new());
        for sentence in part {
            let start = tokens.len() + sentence.iter().take_while(|token| token.written.is_none()).count();
            tokens.extend_from_slice(sentence);
            sentences.push(start..tokens.len());
        }
        tokens.push(Token::marker(END));
        Self { tokens, sentences, context }
    }

    pub(super) fn inputs(&self) -> Vec<Input> {
        let ids = self.tokens.iter().map(|token| token.id).collect();
        let segments = (0..self.tokens.len()).map(|at| i64::from(at >= self.context)).collect();
        [ids, segments].map(|values| Input::Integers(vec![1, self.tokens.len()], values)).into()
    }
}

/// The tokens of each sentence that has any.
pub(super) fn sentences(
    tokenizer: &Tokenizer,
    message: &str,
    ranges: &[Range<usize>],
) -> Result<Vec<Vec<Token>>, ModelError> {
    let mut done = ranges.first().map_or(0, |first| first.start);
    let all = ranges.iter().map(|range| tokens(tokenizer, message, range.clone(), 0, &mut done));
    all.filter(|tokens| !tokens.as_ref().is_ok_and(Vec::is_empty)).collect()
}

/// `done` is where the token before these ended. A line break since then is a token too.
fn tokens(
    tokenizer: &Tokenizer,
    text: &str,
    range: Range<usize>,
    turns_back: usize,
    done: &mut usize,
) -> Result<Vec<Token>, ModelError> {
    let pieces = tokenizer.placed_pieces(&text[range.clone()])?;
    let mut tokens = Vec::new();
    for (&id, &(start, end)) in pieces.get_ids().iter().zip(pieces.get_offsets()) {
        let bytes = range.start + start..range.start + end;
        if text.get(*done..bytes.start).is_some_and(|gap| gap.contains('\n')) {
            tokens.push(Token::marker(LINE_BREAK));
        }
        *done = bytes.end;
        tokens.push(Token { id: id.into(), written: Some((turns_back, bytes)) });
    }
    Ok(tokens)
}

pub(super) fn parts(mut sentences: &[Vec<Token>]) -> impl Iterator<Item = &[Vec<Token>]> {
    std::iter::from_fn(move || {
        let mut total = 0;
        let fits = |sentence: &&Vec<Token>| {
            total += sentence.len();
            total <= PART_TOKENS
        };
        sentences.split_off(..sentences.iter().take_while(fits).count().max(1))
    })
}

/// The ends of the turns before. The nearest may take all of a near context, and half of a far one.
pub(super) fn context(tokenizer: &Tokenizer, earlier: &[Earlier<'_>], room: usize) -> Result<Vec<Token>, ModelError> {
    let mut context = Vec::new();
    for (&Earlier { by, text }, turns_back) in earlier.iter().rev().zip(1..) {
        let left = room.saturating_sub(context.len() + 1).min(FAR / 2);
        if left == 0 {
            break;
        }
        let mut start = text.ceil_char_boundary(text.len().saturating_sub(left * BYTES_PER_TOKEN));
        let tokens = tokens(tokenizer, text, start..text.len(), turns_back, &mut start)?;
        let by = match by {
            By::Speaker => BY_SPEAKER,
            By::Other => BY_OTHER,
            By::Assistant => BY_ASSISTANT,
        };
        context = [&[Token::marker(by)], &tokens[tokens.len().saturating_sub(left)..], &context].concat();
    }
    Ok(context)
}

pub(super) fn opening(sentences: &[Vec<Token>]) -> Vec<Token> {
    let unplaced = sentences.iter().flatten().map(|token| Token::marker(token.id));
    [Token::marker(BY_SPEAKER)].into_iter().chain(unplaced).take(NEAR).collect()
}
