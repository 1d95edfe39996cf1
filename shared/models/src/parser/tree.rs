//! Finds the best-scoring tree with one root and no crossing arcs, by Eisner's algorithm.

/// A span's best score, and the word at which its two halves meet.
#[derive(Clone, Copy, Default)]
struct Best {
    score: f32,
    split: usize,
}

/// Both tables are indexed `[head * words + end]`, for the span that reaches from a head to either side.
struct Chart {
    words: usize,
    /// The head's descendants fill the span.
    complete: Vec<Best>,
    /// The end hangs on the head, and may still gain dependents on its far side.
    open: Vec<Best>,
}

/// Gives each word's head. `arcs[dependent * words + head]` scores an arc, and the diagonal scores a word as the root.
pub(super) fn best_heads(arcs: &[f32], words: usize) -> Vec<Option<usize>> {
    let mut heads = vec![None; words];
    let Some(last) = words.checked_sub(1) else { return heads };
    let chart = Chart::fill(arcs, words);
    let root = best(0..words, |root| arcs[root * words + root] + chart.score(root, 0) + chart.score(root, last)).split;
    let mut spans = vec![(root, 0), (root, last)];
    while let Some((head, end)) = spans.pop() {
        if head != end {
            let child = chart.complete[head * words + end].split;
            let gap = chart.open[head * words + child].split;
            heads[child] = Some(head);
            spans.extend([(child, end), (head.min(child), gap), (head.max(child), gap + 1)]);
        }
    }
    heads
}

impl Chart {
    fn fill(arcs: &[f32], words: usize) -> Self {
        let empty = vec![Best::default(); words * words];
        let mut chart = Self { words, complete: empty.clone(), open: empty };
        for width in 1..words {
            for left in 0..words - width {
                let right = left + width;
                let inside = best(left..right, |gap| chart.score(left, gap) + chart.score(right, gap + 1));
                for (head, end, children) in [(left, right, left + 1..right + 1), (right, left, left..right)] {
                    let row = head * words;
                    chart.open[row + end] = Best { score: inside.score + arcs[end * words + head], ..inside };
                    chart.complete[row + end] =
                        best(children, |child| chart.open[row + child].score + chart.score(child, end));
                }
            }
        }
        chart
    }

    fn score(&self, head: usize, end: usize) -> f32 {
        self.complete[head * self.words + end].score
    }
}

/// Always picks one of `splits`, even among scores that are not numbers.
fn best(splits: std::ops::Range<usize>, score: impl Fn(usize) -> f32) -> Best {
    let mut best = Best { score: f32::NEG_INFINITY, split: splits.start };
    for split in splits {
        let score = score(split);
        if score > best.score {
            best = Best { score, split };
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const WORDS: usize = 5;

    fn descends(heads: &[Option<usize>], word: usize, ancestor: usize) -> bool {
        std::iter::successors(Some(word), |&word| heads[word]).take(heads.len()).any(|word| word == ancestor)
    }

    fn is_projective_tree(heads: &[Option<usize>]) -> bool {
        let Some(root) = heads.iter().position(Option::is_none) else { return false };
        heads.iter().enumerate().all(|(word, head)| {
            let covers = |head: usize| (word.min(head)..word.max(head)).all(|inner| descends(heads, inner, head));
            descends(heads, word, root) && head.is_none_or(covers)
        })
    }

    fn every_tree() -> impl Iterator<Item = Vec<Option<usize>>> {
        let decode = |code: usize| {
            (0..WORDS).map(|word| Some(code / WORDS.pow(word as u32) % WORDS).filter(|&head| head != word)).collect()
        };
        (0..WORDS.pow(WORDS as u32)).map(decode).filter(|heads: &Vec<_>| is_projective_tree(heads))
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn no_tree_scores_higher(arcs in prop::collection::vec((-50i8..50).prop_map(f32::from), WORDS * WORDS)) {
            let total = |heads: Vec<Option<usize>>| -> f32 {
                heads.iter().enumerate().map(|(word, head)| arcs[word * WORDS + head.unwrap_or(word)]).sum()
            };
            prop_assert_eq!(Some(total(best_heads(&arcs, WORDS))), every_tree().map(total).reduce(f32::max));
        }

        #[test]
        fn any_scores_give_a_tree(arcs in prop::collection::vec(prop::num::f32::ANY, 144), words in 1..=12usize) {
            prop_assert!(is_projective_tree(&best_heads(&arcs, words)));
        }
    }
}
