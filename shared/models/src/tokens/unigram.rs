//! A SentencePiece vocabulary in one hash map.
//!
//! It finds the same pieces as the `tokenizers` crate's Unigram, whose trie has a map in every node. Measured with
//! `tokenizers` 0.23, a loaded tokenizer of that kind holds 107 MiB for DeBERTa's 128,001 pieces and 283 MiB for the
//! multilingual embedder's 250,002. Here a piece takes its text and one 32-byte entry.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use tokenizers::models::unigram::UnigramTrainer;
use tokenizers::{Model, Token};

/// SentencePiece scores an unknown character this far below the rarest piece.
const UNKNOWN_PENALTY: f64 = 10.0;

/// The `model` of a `tokenizer.json`.
#[derive(Deserialize)]
struct Stored {
    #[serde(rename = "type")]
    kind: String,
    unk_id: u32,
    #[serde(default)]
    byte_fallback: bool,
    vocab: Vec<(Box<str>, f64)>,
}

#[derive(Clone, Copy)]
struct Piece {
    id: u32,
    score: f64,
}

#[derive(Deserialize)]
#[serde(try_from = "Stored")]
pub(super) struct Unigram {
    pieces: HashMap<Box<str>, Piece>,
    unknown: Piece,
    longest_chars: usize,
}

impl TryFrom<Stored> for Unigram {
    type Error = &'static str;

    fn try_from(Stored { kind, unk_id, byte_fallback, vocab }: Stored) -> Result<Self, Self::Error> {
        if kind != "Unigram" || byte_fallback {
            return Err("not a plain unigram model");
        }
        let rarest = vocab.iter().map(|&(_, score)| score).fold(0.0, f64::min);
        Ok(Self {
            unknown: Piece { id: unk_id, score: rarest - UNKNOWN_PENALTY },
            longest_chars: vocab.iter().map(|(text, _)| text.chars().count()).fold(1, usize::max),
            pieces: vocab.into_iter().zip(0..).map(|((text, score), id)| (text, Piece { id, score })).collect(),
        })
    }
}

/// The last step of the best split of a text up to some byte.
#[derive(Clone, Copy)]
struct Step {
    start: usize,
    id: u32,
    total: f64,
}

impl Unigram {
    /// Viterbi's algorithm.
    fn best_steps(&self, text: &str) -> Vec<Option<Step>> {
        let mut steps: Vec<Option<Step>> = vec![None; text.len() + 1];
        for (start, _) in text.char_indices() {
            let so_far = steps[start].map_or(0.0, |step| step.total);
            for (offset, last) in text[start..].char_indices().take(self.longest_chars) {
                let end = start + offset + last.len_utf8();
                let piece = self.pieces.get(&text[start..end]).or((offset == 0).then_some(&self.unknown));
                if let Some(&Piece { id, score }) = piece
                    && steps[end].is_none_or(|best| so_far + score > best.total)
                {
                    steps[end] = Some(Step { start, id, total: so_far + score });
                }
            }
        }
        steps
    }
}

impl Model for Unigram {
    type Trainer = UnigramTrainer;

    fn tokenize(&self, text: &str) -> tokenizers::Result<Vec<Token>> {
        let steps = self.best_steps(text);
        let mut tokens = Vec::new();
        let mut end = text.len();
        while let Some(Step { mut start, id, .. }) = steps[end] {
            // A run of unknown characters is one token.
            while let Some(before) = steps[start].filter(|before| id == self.unknown.id && before.id == id) {
                start = before.start;
            }
            tokens.push(Token::new(id, text[start..end].into(), (start, end)));
            end = start;
        }
        tokens.reverse();
        Ok(tokens)
    }

    fn token_to_id(&self, token: &str) -> Option<u32> {
        self.pieces.get(token).map(|piece| piece.id)
    }

    fn id_to_token(&self, id: u32) -> Option<String> {
        self.pieces.iter().find(|(_, piece)| piece.id == id).map(|(text, _)| text.to_string())
    }

    fn get_vocab(&self) -> HashMap<String, u32> {
        self.pieces.iter().map(|(text, piece)| (text.to_string(), piece.id)).collect()
    }

    fn get_vocab_size(&self) -> usize {
        self.pieces.len()
    }

    fn save(&self, _: &Path, _: Option<&str>) -> tokenizers::Result<Vec<PathBuf>> {
        Err("this vocabulary is only for reading".into())
    }

    fn get_trainer(&self) -> UnigramTrainer {
        UnigramTrainer::default()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn it_splits_text_as_the_tokenizers_crate_does(
            pieces in prop::collection::btree_map("[abé語]{1,4}", (-9i8..0).prop_map(f64::from), 1..30),
            text in "[abé語x🙂]{0,24}",
        ) {
            let vocab = [("<unk>".to_owned(), 0.0)].into_iter().chain(pieces).collect();
            let theirs = tokenizers::models::unigram::Unigram::from(vocab, Some(0), false).unwrap();
            let ours: Unigram = serde_json::from_value(serde_json::to_value(&theirs).unwrap()).unwrap();
            prop_assert_eq!(ours.tokenize(&text).unwrap(), theirs.tokenize(&text).unwrap());
        }
    }
}
