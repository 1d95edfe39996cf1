//! Groups texts of similar length, so that little time goes on padding and a batch's memory is bounded.

use tokenizers::Encoding;

use super::inputs;
use crate::ModelError;
use crate::network::{Network, Outputs};

/// Larger batches are no faster, as their activations fall out of the CPU's cache.
const BATCH_TOKENS: usize = 192;
/// Each run streams all the weights from memory, which costs about as much as this many tokens.
const RUN_COST: usize = 10;

/// Runs all the rows, and gives their results in order. `read` gives one for each row of a batch.
pub(crate) fn run_in_batches<T: Clone + Default>(
    network: &Network,
    rows: &[Encoding],
    read: impl Fn(&[&Encoding], Outputs<'_>) -> Result<Vec<T>, ModelError>,
) -> Result<Vec<T>, ModelError> {
    let lengths: Vec<usize> = rows.iter().map(Encoding::len).collect();
    // A graph with no mask would read padding as text.
    let masks = network.inputs.iter().any(|name| name == "attention_mask");
    let mut results = vec![T::default(); rows.len()];
    for batch in by_length(&lengths, if masks { BATCH_TOKENS } else { 0 }) {
        let members: Vec<&Encoding> = batch.iter().map(|&i| &rows[i]).collect();
        let found = network.run(inputs(network, &members)?, |outputs| read(&members, outputs))?;
        batch.into_iter().zip(found).for_each(|(i, result)| results[i] = result);
    }
    Ok(results)
}

/// Splits the indices of `lengths` into batches of at most `budget` padded tokens. A longer text goes alone.
fn by_length(lengths: &[usize], budget: usize) -> Vec<Vec<usize>> {
    let mut order: Vec<usize> = (0..lengths.len()).collect();
    order.sort_by_key(|&i| std::cmp::Reverse(lengths[i]));
    let mut batches: Vec<Vec<usize>> = Vec::new();
    for i in order {
        let joins = |batch: &[usize]| {
            let width = lengths[batch[0]];
            width * (batch.len() + 1) <= budget && width - lengths[i] < RUN_COST
        };
        match batches.last_mut() {
            Some(batch) if joins(batch) => batch.push(i),
            _ => batches.push(vec![i]),
        }
    }
    batches
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_of_similar_length_share_a_batch_within_the_budget() {
        let batches = by_length(&[12, 500, 40, 11, 38, 12, 39], 100);
        assert_eq!(batches, [vec![1], vec![2, 6], vec![4], vec![0, 5, 3]]);
    }
}
