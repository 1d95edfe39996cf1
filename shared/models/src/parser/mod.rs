//! An English dependency parser: a small trained head on the lower layers of e5-small-v2.

mod encoder;
mod tree;

use self::encoder::Encoder;
use crate::fetch::{Cache, catalog};
use crate::network::{Input, Network, Runtime};
use crate::{ModelError, ModelSettings, heap};

const HEAD: &[u8] = include_bytes!("../../parser/head.onnx");
const TAGS: &str = include_str!("../../parser/tags.txt");
const LABELS: &str = include_str!("../../parser/labels.txt");

/// The most words read at once. Their pieces fit the encoder's 512 positions, and finding a tree takes cubic time.
const WINDOW: usize = 100;
/// Words that go through the encoder together. More are no faster.
const PACK: usize = 128;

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
    encoder: Encoder,
    head: Network,
    tags: Vec<&'static str>,
    labels: Vec<&'static str>,
}

impl Parser {
    /// Loads the parser, fetching what it lacks.
    pub async fn load(settings: &ModelSettings) -> Result<Self, ModelError> {
        let runtime = Runtime::start(settings).await?;
        let folder = Cache::new(settings).model(&catalog::E5).await?;
        heap::loading(move || {
            Ok(Self {
                encoder: Encoder::load(&runtime, &folder)?,
                head: runtime.built_in(HEAD, &folder)?,
                tags: TAGS.lines().collect(),
                labels: LABELS.lines().collect(),
            })
        })
        .await
    }

    /// Parses sentences that are split into words as Universal Dependencies splits them (`do`, `n't`).
    ///
    /// Each sentence with any words gets a tree with one root, which never depends on the other sentences in the call.
    /// A very long one is read in parts, whose roots hang on the first as `parataxis`.
    pub fn parse(&self, sentences: &[Vec<&str>]) -> Result<Vec<Vec<Word>>, ModelError> {
        let mut trees = Vec::new();
        for pack in packs(sentences.iter().flat_map(|sentence| windows(sentence))) {
            for (forms, features) in pack.iter().zip(self.encoder.features(&pack)?) {
                trees.push(self.tree(forms, features)?);
            }
        }
        let mut trees = trees.into_iter();
        Ok(sentences.iter().map(|sentence| join(trees.by_ref().take(windows(sentence).len()))).collect())
    }

    fn tree(&self, forms: &[&str], features: Input) -> Result<Vec<Word>, ModelError> {
        let count = forms.len();
        let cases = Input::Integers(vec![count], forms.iter().map(|form| letter_case(form)).collect());
        self.head.run(vec![features, cases], |outputs| {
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
}

/// Cuts a sentence into even parts of at most `WINDOW` words.
fn windows<'a>(sentence: &'a [&'a str]) -> std::slice::Chunks<'a, &'a str> {
    let parts = sentence.len().div_ceil(WINDOW).max(1);
    sentence.chunks(sentence.len().div_ceil(parts).max(1))
}

fn packs<'a>(windows: impl Iterator<Item = &'a [&'a str]>) -> Vec<Vec<&'a [&'a str]>> {
    let mut packs: Vec<Vec<&[&str]>> = Vec::new();
    for window in windows {
        match packs.last_mut() {
            Some(pack) if pack.iter().map(|packed| packed.len()).sum::<usize>() + window.len() <= PACK => {
                pack.push(window);
            }
            _ => packs.push(vec![window]),
        }
    }
    packs
}

/// Makes one tree of the trees of a sentence's windows.
fn join(trees: impl Iterator<Item = Vec<Word>>) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    for tree in trees {
        let (offset, root) = (words.len(), words.iter().position(|word| word.head.is_none()));
        words.extend(tree.into_iter().map(|word| match (word.head, root) {
            (Some(head), _) => Word { head: Some(head + offset), ..word },
            (None, Some(_)) => Word { head: root, label: "parataxis", ..word },
            (None, None) => word,
        }));
    }
    words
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
