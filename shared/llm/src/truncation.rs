//! Tells from a reply's `prompt_tokens` whether the server read the whole prompt.
//!
//! Ollama answers 200 to a prompt that outgrows the model's context. It drops the oldest messages that are not the
//! system's, and then cuts what is left to the context or to half of it.

use crate::dialect::Message;

/// Half of the smallest usual context. A lower count is no sign of a cut, and some proxies report a fixed small one.
const SMALLEST_CUT: u32 = 1_000;
/// A cut prompt has a power of two of tokens, give or take the few that are always kept.
const CUT_MARGIN: u32 = 4;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Whole,
    Cut,
    /// The count is that of a cut prompt, which a whole one can also have by chance.
    Suspect,
}

/// What the server counted for the first messages of the same prompt, in an earlier call.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Counted {
    pub messages: usize,
    pub tokens: u32,
}

pub(crate) fn check(messages: &[Message], tokens: u32, earlier: Counted) -> Verdict {
    if tokens == 0 || tokens.max(earlier.tokens) < SMALLEST_CUT {
        return Verdict::Whole;
    }
    let added: usize = messages[earlier.messages..].iter().map(|message| fewest_tokens(message.text())).sum();
    if (tokens as usize) < earlier.tokens as usize + added {
        Verdict::Cut
    } else if (tokens.saturating_sub(CUT_MARGIN)..=tokens.saturating_add(CUT_MARGIN)).any(u32::is_power_of_two) {
        Verdict::Suspect
    } else {
        Verdict::Whole
    }
}

/// A lower bound: tokenizers give each word at least one token.
fn fewest_tokens(text: &str) -> usize {
    let ends_word = |letter: char| letter.is_ascii() && !letter.is_ascii_alphanumeric() && letter != '\'';
    text.split(ends_word).filter(|word| !word.is_empty()).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(count: usize) -> Message {
        Message::User("I'm here. ".repeat(count / 2))
    }

    #[test]
    fn a_prompt_is_cut_if_it_has_more_words_than_were_counted_and_suspect_at_a_contexts_size() {
        let verdicts = [0, 100, 2_050, 4_095, 4_500].map(|tokens| check(&[words(3_000)], tokens, Counted::default()));
        assert_eq!(verdicts, [Verdict::Whole, Verdict::Whole, Verdict::Cut, Verdict::Suspect, Verdict::Whole]);
    }

    #[test]
    fn a_correction_must_count_for_more_than_the_first_call() {
        let (messages, first) = ([words(10), words(200)], Counted { messages: 1, tokens: 3_000 });
        let verdicts = [900, 3_100, 3_300].map(|tokens| check(&messages, tokens, first));
        assert_eq!(verdicts, [Verdict::Cut, Verdict::Cut, Verdict::Whole]);
    }
}
