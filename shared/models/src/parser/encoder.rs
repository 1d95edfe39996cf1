//! The numbers that the parser knows a word by: the mean of e5's states for its pieces, in two lower layers.

use std::ops::Range;
use std::path::Path;

use crate::ModelError;
use crate::network::{Input, Network, Runtime};
use crate::tokens::{END, START, Tokenizer};

const GRAPH: &[u8] = include_bytes!("../../graphs/parser_encoder.onnx");
/// As in training: see `scripts/train_parser.py`.
const PIECES_PER_WORD: usize = 4;
/// `[UNK]` in e5's vocabulary.
const UNKNOWN: i64 = 100;

pub(super) struct Encoder {
    tokenizer: Tokenizer,
    network: Network,
}

impl Encoder {
    pub(super) fn load(runtime: &Runtime, folder: &Path) -> Result<Self, ModelError> {
        Ok(Self { network: runtime.built_in(GRAPH, folder)?, tokenizer: Tokenizer::load(folder, PIECES_PER_WORD)? })
    }

    /// A matrix for each sentence, with a row for each word.
    ///
    /// The sentences run end to end in one row. The graph scales each token alone and attends within each sentence, so
    /// they share the cost of reading the weights and nothing else.
    pub(super) fn features(&self, sentences: &[&[&str]]) -> Result<Vec<Input>, ModelError> {
        let (mut ids, mut positions, mut bounds, mut spans) = (Vec::new(), Vec::new(), vec![0], Vec::new());
        for sentence in sentences {
            spans.push(self.append(sentence, &mut ids)?);
            positions.extend(0..(ids.len() - positions.len()) as i64);
            bounds.push(ids.len() as i64);
        }
        let pieces = ids.len();
        let inputs = vec![
            Input::Integers(vec![1, pieces], ids),
            Input::Integers(vec![1, pieces], positions),
            Input::Integers(vec![bounds.len()], bounds),
        ];
        self.network.run(inputs, |outputs| {
            let (_, states) = outputs.floats("features")?;
            Ok(spans.iter().map(|words| means(states, states.len() / pieces, words)).collect())
        })
    }

    /// Adds a sentence's pieces to `ids`, and tells where each word's lie.
    fn append(&self, sentence: &[&str], ids: &mut Vec<i64>) -> Result<Vec<Range<usize>>, ModelError> {
        ids.push(START);
        let mut spans = Vec::with_capacity(sentence.len());
        for form in sentence {
            let start = ids.len();
            match self.tokenizer.pieces(form)?.get_ids() {
                [] => ids.push(UNKNOWN),
                pieces => ids.extend(pieces.iter().copied().map(i64::from)),
            }
            spans.push(start..ids.len());
        }
        ids.push(END);
        Ok(spans)
    }
}

fn means(states: &[f32], width: usize, words: &[Range<usize>]) -> Input {
    let mut means = vec![0.0; words.len() * width];
    for (mean, pieces) in means.chunks_mut(width).zip(words) {
        let share = 1.0 / pieces.len() as f32;
        for state in states[pieces.start * width..pieces.end * width].chunks(width) {
            mean.iter_mut().zip(state).for_each(|(mean, value)| *mean += share * value);
        }
    }
    Input::Floats(vec![words.len(), width], means)
}
