//! A model that reads two texts together and gives a few numbers.

use crate::fetch::Cache;
use crate::fetch::catalog::Published;
use crate::network::{Network, Runtime};
use crate::tokens::{Tokenizer, run_in_batches};
use crate::{ModelError, ModelSettings, heap};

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
        heap::loading(move || {
            Ok(Self { network: runtime.built_in(graph, &folder)?, tokenizer: Tokenizer::load(&folder, max_tokens)? })
        })
        .await
    }

    /// The values of `output` for each pair in turn.
    pub(crate) fn read<'a>(
        &self,
        pairs: impl Iterator<Item = (&'a str, &'a str)>,
        output: &str,
    ) -> Result<Vec<f32>, ModelError> {
        let rows = pairs.map(|(first, second)| self.tokenizer.pair(first, second)).collect::<Result<Vec<_>, _>>()?;
        let values = run_in_batches(&self.network, &rows, |rows, outputs| {
            let (_, values) = outputs.floats(output)?;
            Ok(values.chunks(values.len() / rows.len()).map(Vec::from).collect())
        })?;
        Ok(values.concat())
    }
}
