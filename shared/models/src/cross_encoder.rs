//! A model that reads two texts together and gives a few numbers.

use crate::fetch::Cache;
use crate::fetch::catalog::Published;
use crate::network::{Network, Runtime};
use crate::tokens::{self, Tokenizer};
use crate::{ModelError, ModelSettings};

pub(crate) struct CrossEncoder {
    tokenizer: Tokenizer,
    network: Network,
}

impl CrossEncoder {
    pub(crate) async fn load(
        settings: &ModelSettings,
        model: &Published,
        graph: &'static [u8],
        max_tokens: usize,
    ) -> Result<Self, ModelError> {
        let runtime = Runtime::start(settings).await?;
        let folder = Cache::new(settings).model(model).await?;
        crate::blocking(move || {
            Ok(Self { network: runtime.built_in(graph, &folder)?, tokenizer: Tokenizer::load(&folder, max_tokens)? })
        })
        .await
    }

    /// Runs one pair alone. In a batch, its 8-bit scale, and so its result, would depend on the other pairs.
    pub(crate) fn read<const N: usize>(&self, first: &str, second: &str, output: &str) -> Result<[f32; N], ModelError> {
        let inputs = tokens::inputs(&self.network, &[&self.tokenizer.pair(first, second)?])?;
        self.network.run(inputs, |outputs| outputs.floats(output)?.1.try_into().map_err(ModelError::inference))
    }
}
