//! Turns text into the padded rows of token ids that a transformer reads.

mod batches;
mod unigram;

use std::path::Path;

use serde::de::DeserializeOwned;
use tokenizers::{
    DecoderWrapper, EncodeInput, Encoding, Model, ModelWrapper, NormalizerWrapper, PostProcessorWrapper,
    PreTokenizerWrapper, TokenizerImpl, TruncationParams,
};

pub(crate) use self::batches::run_in_batches;
use self::unigram::Unigram;
use crate::ModelError;
use crate::fetch::catalog::TOKENIZER;
use crate::network::{Input, Network};

/// Text is cut to this many bytes for each token allowed, so that a huge text costs no more than a long one.
const BYTES_PER_TOKEN: usize = 16;

/// `[CLS]` and `[SEP]` in e5's vocabulary.
pub(crate) const START: i64 = 101;
pub(crate) const END: i64 = 102;

type Pipeline<M> = TokenizerImpl<M, NormalizerWrapper, PreTokenizerWrapper, PostProcessorWrapper, DecoderWrapper>;

enum Vocabulary {
    Unigram(Box<Pipeline<Unigram>>),
    Other(Box<Pipeline<ModelWrapper>>),
}

pub(crate) struct Tokenizer {
    vocabulary: Vocabulary,
    max_bytes: usize,
}

impl Tokenizer {
    pub(crate) fn load(folder: &Path, max_tokens: usize) -> Result<Self, ModelError> {
        let path = folder.join(TOKENIZER);
        let json = std::fs::read(&path).map_err(ModelError::file(&path))?;
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&json);
        let vocabulary = pipeline(json, max_tokens)
            .map(Vocabulary::Unigram)
            .or_else(|_| pipeline(json, max_tokens).map(Vocabulary::Other))
            .map_err(|error| ModelError::unusable(&path, error))?;
        Ok(Self { vocabulary, max_bytes: max_tokens * BYTES_PER_TOKEN })
    }

    pub(crate) fn text(&self, prefix: &str, text: &str) -> Result<Encoding, ModelError> {
        self.encode(format!("{prefix}{}", self.clip(text)), true)
    }

    /// Two texts as one input. When they do not fit, the longer loses its end first.
    pub(crate) fn pair(&self, first: &str, second: &str) -> Result<Encoding, ModelError> {
        self.encode((self.clip(first), self.clip(second)), true)
    }

    /// A text's pieces, with no marker before or after.
    pub(crate) fn pieces(&self, text: &str) -> Result<Encoding, ModelError> {
        self.encode(self.clip(text), false)
    }

    /// The same, with the bytes that each was read from.
    pub(crate) fn placed_pieces(&self, text: &str) -> Result<Encoding, ModelError> {
        let text = &text[..text.floor_char_boundary(self.max_bytes)];
        let encoded = match &self.vocabulary {
            Vocabulary::Unigram(pipeline) => pipeline.encode(text, false),
            Vocabulary::Other(pipeline) => pipeline.encode(text, false),
        };
        encoded.map_err(ModelError::inference)
    }

    fn encode<'a>(&self, input: impl Into<EncodeInput<'a>>, markers: bool) -> Result<Encoding, ModelError> {
        let encoded = match &self.vocabulary {
            Vocabulary::Unigram(pipeline) => pipeline.encode_fast(input, markers),
            Vocabulary::Other(pipeline) => pipeline.encode_fast(input, markers),
        };
        let mut encoding = encoded.map_err(ModelError::inference)?;
        // What was cut off is of no use, and can be many times the size of the rest.
        encoding.take_overflowing();
        Ok(encoding)
    }

    fn clip<'a>(&self, text: &'a str) -> &'a str {
        let text = text.trim();
        &text[..text.floor_char_boundary(self.max_bytes)]
    }
}

fn pipeline<M: Model + DeserializeOwned>(json: &[u8], max_tokens: usize) -> tokenizers::Result<Box<Pipeline<M>>> {
    let mut pipeline: Box<Pipeline<M>> = serde_json::from_slice(json)?;
    let truncation = TruncationParams { max_length: max_tokens, ..TruncationParams::default() };
    pipeline.with_padding(None).with_truncation(Some(truncation))?;
    // Someone who types "[SEP]" means those five characters.
    pipeline.set_encode_special_tokens(true);
    Ok(pipeline)
}

/// The inputs that `network` asks for, padded with zeros to the longest row.
pub(crate) fn inputs(network: &Network, rows: &[&Encoding]) -> Result<Vec<Input>, ModelError> {
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let input = |name: &String| {
        let cell: fn(&Encoding, usize) -> i64 = match name.as_str() {
            "input_ids" => |row, i| row.get_ids()[i].into(),
            "token_type_ids" => |row, i| row.get_type_ids()[i].into(),
            "attention_mask" => |_, _| 1,
            "position_ids" => |_, i| i as i64,
            _ => return Err(ModelError::inference(format!("it asks for an unknown input, {name}"))),
        };
        let cells = rows.iter().flat_map(|row| (0..width).map(move |i| if i < row.len() { cell(row, i) } else { 0 }));
        Ok(Input::Integers(vec![rows.len(), width], cells.collect()))
    };
    network.inputs.iter().map(input).collect()
}
