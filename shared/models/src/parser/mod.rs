//! An English dependency parser: a small trained head on the lower layers of e5-small-v2.

mod tree;

use crate::fetch::{Cache, catalog};
use crate::network::{Input, Network, Runtime};
use crate::tokens::Tokenizer;
use crate::{ModelError, ModelSettings};

const ENCODER: &[u8] = include_bytes!("../../graphs/parser_encoder.onnx");
const HEAD: &[u8] = include_bytes!("../../parser/head.onnx");
const TAGS: &str = include_str!("../../parser/tags.txt");
const LABELS: &str = include_str!("../../parser/labels.txt");

/// As in training: see `scripts/train_parser.py`.
const PIECES_PER_WORD: usize = 4;
/// The most words read at once. Their pieces fit the encoder's 512 positions, and finding a tree takes cubic time.
const WINDOW: usize = 100;
/// `[UNK]`, `[CLS]` and `[SEP]` in e5's vocabulary.
const UNKNOWN: i64 = 100;
const START: i64 = 101;
const END: i64 = 102;

/// A word's place in its sentence's tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    /// The Penn Treebank tag (XPOS), such as `VBZ`.
    pub tag: &'static str,
    /// The index of the word that this one depends on, or `None` for the root.
    pub head: Option<usize>,
    /// The Universal Dependencies relation with its subtype, such as `nmod:poss`. The root has `root`.
    pub label: &'static str,
}

/// Tags words and builds their tree. It does not depend on the embedder chosen for search.
pub struct Parser {
    tokenizer: Tokenizer,
    encoder: Network,
    head: Network,
    tags: Vec<&'static str>,
    labels: Vec<&'static str>,
}

impl Parser {
    /// Loads the parser, fetching what it lacks.
    pub async fn load(settings: &ModelSettings) -> Result<Self, ModelError> {
        let runtime = Runtime::start(settings).await?;
        let folder = Cache::new(settings).model(&catalog::E5).await?;
        crate::blocking(move || {
            Ok(Self {
                encoder: runtime.built_in(ENCODER, &folder)?,
                head: runtime.built_in(HEAD, &folder)?,
                tokenizer: Tokenizer::load(&folder, PIECES_PER_WORD)?,
                tags: TAGS.lines().collect(),
                labels: LABELS.lines().collect(),
            })
        })
        .await
    }

    /// Parses sentences that are split into words as Universal Dependencies splits them (`do`, `n't`).
    ///
    /// Each sentence with any words gets a tree with one root. Each runs alone, so that its tree never depends on the
    /// others in the call. A very long one is read in parts, whose roots hang on the first as `parataxis`.
    pub fn parse(&self, sentences: &[Vec<&str>]) -> Result<Vec<Vec<Word>>, ModelError> {
        sentences.iter().map(|sentence| self.sentence(sentence)).collect()
    }

    fn sentence(&self, forms: &[&str]) -> Result<Vec<Word>, ModelError> {
        let parts = forms.len().div_ceil(WINDOW).max(1);
        let mut words: Vec<Word> = Vec::with_capacity(forms.len());
        for part in forms.chunks(forms.len().div_ceil(parts).max(1)) {
            let (offset, root) = (words.len(), words.iter().position(|word| word.head.is_none()));
            words.extend(self.window(part)?.into_iter().map(|word| match (word.head, root) {
                (Some(head), _) => Word { head: Some(head + offset), ..word },
                (None, Some(_)) => Word { head: root, label: "parataxis", ..word },
                (None, None) => word,
            }));
        }
        Ok(words)
    }

    fn window(&self, forms: &[&str]) -> Result<Vec<Word>, ModelError> {
        let count = forms.len();
        let cases = Input::Integers(vec![count], forms.iter().map(|form| letter_case(form)).collect());
        self.head.run(vec![self.features(forms)?, cases], |outputs| {
            let (tags, labels) = (outputs.integers("tags")?, outputs.integers("labels")?);
            let heads = tree::best_heads(outputs.floats("arcs")?.1, count);
            let word = |(i, head): (usize, Option<usize>)| Word {
                tag: self.tags[tags[i] as usize],
                head,
                label: head.map_or("root", |head| self.labels[labels[i * count + head] as usize]),
            };
            Ok(heads.into_iter().enumerate().map(word).collect())
        })
    }

    /// A row for each word: the mean of the encoder's states for its pieces.
    fn features(&self, forms: &[&str]) -> Result<Input, ModelError> {
        let mut ids = vec![START];
        let mut spans = Vec::with_capacity(forms.len());
        for form in forms {
            let start = ids.len();
            match self.tokenizer.word(form)?.get_ids() {
                [] => ids.push(UNKNOWN),
                pieces => ids.extend(pieces.iter().copied().map(i64::from)),
            }
            spans.push(start..ids.len());
        }
        ids.push(END);
        let pieces = ids.len();
        self.encoder.run(vec![Input::Integers(vec![1, pieces], ids)], |outputs| {
            let (_, states) = outputs.floats("features")?;
            let width = states.len() / pieces;
            let mut means = vec![0.0; forms.len() * width];
            for (mean, span) in means.chunks_mut(width).zip(spans) {
                let share = 1.0 / span.len() as f32;
                for state in states[span.start * width..span.end * width].chunks(width) {
                    mean.iter_mut().zip(state).for_each(|(mean, value)| *mean += share * value);
                }
            }
            Ok(Input::Floats(vec![forms.len(), width], means))
        })
    }
}

/// The encoder folds case, so the head is told of it: lower-case, capitalised, all capitals, or mixed.
fn letter_case(form: &str) -> i64 {
    match form.chars().filter(|c| c.is_uppercase()).count() {
        0 => 0,
        1 if form.starts_with(char::is_uppercase) => 1,
        _ if !form.contains(char::is_lowercase) => 2,
        _ => 3,
    }
}
