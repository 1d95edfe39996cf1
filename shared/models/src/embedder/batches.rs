//! Groups texts of similar length, so that little time goes on padding and a batch's memory is bounded.

/// Larger batches are no faster, as their activations fall out of the CPU's cache.
pub(super) const BATCH_TOKENS: usize = 192;
/// Each run streams all the weights from memory, which costs about as much as this many tokens.
const RUN_COST: usize = 10;

/// Splits the indices of `lengths` into batches of at most `budget` padded tokens. A longer text goes alone.
pub(super) fn by_length(lengths: &[usize], budget: usize) -> Vec<Vec<usize>> {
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
