//! The judge: what a memory is about, and how a later one stands to it.
//!
//! Four layers of e5-small-v2 give the first. The second is nli-deberta-v3-xsmall, which knew contradiction before it was
//! fine-tuned on changes, and so tells three from four.

use crate::fetch::{Cache, catalog};
use crate::network::{Network, Runtime};
use crate::tokens::{Tokenizer, inputs};
use crate::{ModelError, ModelSettings, heap};

const MATTER_GRAPH: &[u8] = include_bytes!("../tuned/matter.onnx");
const JUDGE_GRAPH: &[u8] = include_bytes!("../tuned/judge.onnx");
/// These are as in training: see `scripts/train_matter.py` and `scripts/train_judge.py`.
const MATTER: usize = 64;
const MEMORY_TOKENS: usize = 64;
const PAIR_TOKENS: usize = 128;

/// What a memory is about, apart from what it says of that: "lives in Oslo" lies near "has moved to a farm".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matter([i8; MATTER]);

impl Matter {
    const UNIT: f32 = i8::MAX as f32;

    /// `None` if the bytes are not a matter's.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Some(Self(<[u8; MATTER]>::try_from(bytes).ok()?.map(u8::cast_signed)))
    }

    pub fn to_bytes(self) -> Vec<u8> {
        self.0.map(i8::cast_unsigned).into()
    }

    /// The cosine between the two.
    pub fn nearness(&self, other: &Self) -> f32 {
        let product: i32 = self.0.iter().zip(&other.0).map(|(&a, &b)| i32::from(a) * i32::from(b)).sum();
        product as f32 / (Self::UNIT * Self::UNIT)
    }
}

/// How a later memory stands to an earlier one, as probabilities. The rest is the chance that both hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    /// The earlier is no longer the current state.
    pub update: f32,
    /// The later adds nothing.
    pub repeat: f32,
}

/// Reads English memories that call their owner [`Judge::OWNER`]. Each input runs alone, so no result depends on
/// another.
pub struct Judge {
    matters: (Tokenizer, Network),
    pairs: (Tokenizer, Network),
}

impl Judge {
    pub const OWNER: &str = "User";
    /// Raise it with each new set of weights, as matters of two sets cannot be compared.
    pub const VERSION: u8 = 1;

    /// Loads the judge, fetching what it lacks.
    pub async fn load(settings: &ModelSettings) -> Result<Self, ModelError> {
        let runtime = Runtime::start(settings).await?;
        let cache = Cache::new(settings);
        let (e5, deberta) = (cache.model(&catalog::E5).await?, cache.model(&catalog::DEBERTA).await?);
        heap::loading(move || {
            Ok(Self {
                matters: (Tokenizer::load(&e5, MEMORY_TOKENS)?, runtime.built_in(MATTER_GRAPH, &e5)?),
                pairs: (Tokenizer::load(&deberta, PAIR_TOKENS)?, runtime.built_in(JUDGE_GRAPH, &deberta)?),
            })
        })
        .await
    }

    pub fn matter(&self, memory: &str) -> Result<Matter, ModelError> {
        let (tokenizer, network) = &self.matters;
        network.run(inputs(network, &[&tokenizer.text("", memory)?])?, |outputs| {
            let (_, values) = outputs.floats("matter")?;
            Ok(Matter(std::array::from_fn(|at| (values[at] * Matter::UNIT).round() as i8)))
        })
    }

    pub fn compare(&self, earlier: &str, later: &str) -> Result<Chances, ModelError> {
        let (tokenizer, network) = &self.pairs;
        network.run(inputs(network, &[&tokenizer.pair(earlier, later)?])?, |outputs| {
            match *outputs.floats("chances")?.1 {
                [update, repeat, _both] => Ok(Chances { update, repeat }),
                _ => Err(ModelError::inference("the judge gives other than three chances")),
            }
        })
    }
}
