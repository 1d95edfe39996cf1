//! Which memories a reply needs, beyond the words of the request: a recipe needs an allergy, and a plumber the home.

use crate::network::{Input, Network, Runtime};
use crate::{EmbedderChoice, ModelError, ModelSettings, heap};

const GRAPH: &[u8] = include_bytes!("../tuned/needs.onnx");

/// The log-odds that a request needs a memory are the product of `direction` and the memory's vector, plus `bias`.
#[derive(Clone, Debug, PartialEq)]
pub struct Need {
    pub direction: Vec<f32>,
    pub bias: f32,
}

/// A small head on the default embedder's vectors, so it costs no second reading of any text. It knows English.
pub struct Needs(Network);

impl Needs {
    /// `None` if the settings choose another embedder.
    pub async fn load(settings: &ModelSettings) -> Result<Option<Self>, ModelError> {
        if settings.embedder != EmbedderChoice::E5Small {
            return Ok(None);
        }
        let runtime = Runtime::start(settings).await?;
        heap::loading(move || Ok(Some(Self(runtime.built_in(GRAPH, "".as_ref())?)))).await
    }

    /// `request` is a vector from [`Embedder::queries`](crate::Embedder::queries).
    pub fn of(&self, request: &[f32]) -> Result<Need, ModelError> {
        self.0.run(vec![Input::Floats(vec![1, request.len()], request.to_vec())], |outputs| {
            let need = outputs.floats("need")?.1.split_last();
            let (&bias, direction) = need.ok_or_else(|| ModelError::inference("the needs head gives nothing"))?;
            Ok(Need { direction: direction.to_vec(), bias })
        })
    }
}
