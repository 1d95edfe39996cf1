//! The judge: what a memory is about, and how a later one stands to it. It is e5-small-v2, fine-tuned on pairs.

use crate::fetch::{Cache, catalog};
use crate::network::{Input, Network, Runtime};
use crate::tokens::{END, START, Tokenizer};
use crate::{ModelError, ModelSettings, heap};

/// The first four layers serve both jobs, and only a pair goes on through the other eight.
const LOWER: &[u8] = include_bytes!("../tuned/judge_lower.onnx");
const UPPER: &[u8] = include_bytes!("../tuned/judge_upper.onnx");
/// These two are as in training: see `scripts/train_judge.py`.
const MAX_TOKENS: usize = 62;
const MATTER: usize = 64;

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
    tokenizer: Tokenizer,
    lower: Network,
    upper: Network,
}

impl Judge {
    pub const OWNER: &str = "User";
    /// Raise it with each new set of weights, as matters of two sets cannot be compared.
    pub const VERSION: u8 = 1;

    /// Loads the judge, fetching what it lacks.
    pub async fn load(settings: &ModelSettings) -> Result<Self, ModelError> {
        let runtime = Runtime::start(settings).await?;
        let folder = Cache::new(settings).model(&catalog::E5).await?;
        heap::loading(move || {
            Ok(Self {
                tokenizer: Tokenizer::load(&folder, MAX_TOKENS)?,
                lower: runtime.built_in(LOWER, &folder)?,
                upper: runtime.built_in(UPPER, &folder)?,
            })
        })
        .await
    }

    pub fn matter(&self, memory: &str) -> Result<Matter, ModelError> {
        self.lower.run(self.row(&[memory])?, |outputs| {
            let (_, values) = outputs.floats("matter")?;
            Ok(Matter(std::array::from_fn(|at| (values[at] * Matter::UNIT).round() as i8)))
        })
    }

    pub fn compare(&self, earlier: &str, later: &str) -> Result<Chances, ModelError> {
        let states = self.lower.run(self.row(&[earlier, later])?, |outputs| {
            let (shape, values) = outputs.floats("states")?;
            Ok(Input::Floats(shape.iter().map(|&size| size as usize).collect(), values.to_vec()))
        })?;
        self.upper.run(vec![states], |outputs| match *outputs.floats("chances")?.1 {
            [_both, update, repeat] => Ok(Chances { update, repeat }),
            _ => Err(ModelError::inference("the judge gives other than three chances")),
        })
    }

    fn row(&self, texts: &[&str]) -> Result<Vec<Input>, ModelError> {
        let (mut ids, mut segments) = (vec![START], Vec::new());
        for (text, segment) in texts.iter().zip(0..) {
            ids.extend(self.tokenizer.pieces(text)?.get_ids().iter().copied().map(i64::from));
            ids.push(END);
            segments.resize(ids.len(), segment);
        }
        Ok([ids, segments].map(|values| Input::Integers(vec![1, values.len()], values)).into())
    }
}
