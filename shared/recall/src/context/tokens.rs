//! Estimates tokens without knowing the caller's model.
//!
//! Each character has a cost, set a little above what common tokenizers spend on its kind. Costs add up, so the packer
//! can price a line alone and the whole still keeps to the budget.

/// The unit of cost.
pub(super) const PER_TOKEN: usize = 100;

/// About how many tokens a language model reads this text as.
pub fn estimate_tokens(text: &str) -> usize {
    cost(text).div_ceil(PER_TOKEN)
}

pub(super) fn cost(text: &str) -> usize {
    let of = |letter: char| match letter {
        'a'..='z' | ' ' => 21,
        'A'..='Z' => 45,
        '0'..='9' => 60,
        '\n' => 100,
        _ => [70, 70, 130, 250][letter.len_utf8() - 1],
    };
    text.chars().map(of).sum()
}
