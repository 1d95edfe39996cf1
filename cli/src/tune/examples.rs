//! Reading labelled examples, and holding some of them out.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use nightjar_protocol::Example;
use rand::{Rng, seq::SliceRandom};

use crate::terminal::{count, note, one_line};

/// One example in this many is held out, so there must be at least this many.
const HOLD_OUT_ONE_IN: usize = 4;

pub(super) fn read(path: &Path) -> Result<Vec<Example>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let examples = serde_json::Deserializer::from_str(text.trim_start_matches('\u{feff}')).into_iter();
    examples.try_collect().with_context(|| format!("{} is not a file of examples", path.display()))
}

pub(super) struct Split {
    pub training: Vec<Example>,
    pub held_out: Vec<Example>,
}

impl Split {
    /// Examples that have the same message fall on the same side, so that the search sees no held-out message.
    pub(super) fn of(examples: Vec<Example>, tools: &[String], random: &mut impl Rng) -> Result<Self> {
        examples.iter().try_for_each(|example| check(example, tools))?;
        let (labelled, unlabelled): (Vec<_>, Vec<_>) =
            examples.into_iter().partition(|example| example.tools.is_some() || !example.words.is_empty());
        if !unlabelled.is_empty() {
            note(format_args!("Left out {} with neither `tools` nor `words`.", count(unlabelled.len(), "example")));
        }
        let key = |example: &Example| example.message.trim().to_lowercase();
        let mut messages = labelled.iter().map(key).unique().collect_vec();
        ensure!(
            messages.len() >= HOLD_OUT_ONE_IN,
            "tuning needs labelled examples of at least {HOLD_OUT_ONE_IN} different messages, and there are {}",
            messages.len()
        );
        messages.shuffle(random);
        messages.truncate(messages.len() / HOLD_OUT_ONE_IN);
        let (held_out, training) = labelled.into_iter().partition(|example| messages.contains(&key(example)));
        Ok(Self { training, held_out })
    }
}

/// Refuses, before any call is spent, an example that no instructions could satisfy.
fn check(example: &Example, tools: &[String]) -> Result<()> {
    let message = one_line(&example.message);
    ensure!(!message.is_empty(), "an example's `message` is empty");
    ensure!(example.words.iter().all(|word| !word.trim().is_empty()), "the example “{message}” has an empty word");
    for tool in example.tools.iter().flatten() {
        ensure!(tools.contains(tool), "the example “{message}” expects `{tool}`, which is not among the agent's tools");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;

    fn split(messages: &str, tool: &str, seed: u64) -> Result<Split> {
        let example =
            |message: &str| Example { message: message.into(), tools: Some(vec![tool.into()]), ..Example::default() };
        Split::of(messages.split(' ').map(example).collect(), &["remember".into()], &mut StdRng::seed_from_u64(seed))
    }

    #[test]
    fn a_held_out_message_is_not_trained_on() {
        for seed in 0..10 {
            let Split { training, held_out } = split("a A b B c C d D", "remember", seed).unwrap();
            assert_eq!((training.len(), held_out.len()), (6, 2));
            assert!(held_out[0].message.eq_ignore_ascii_case(&held_out[1].message));
        }
    }

    #[test]
    fn too_few_examples_and_impossible_ones_are_refused() {
        assert!(split("a b c c", "remember", 0).err().unwrap().to_string().contains("there are 3"));
        assert!(split("a b c d", "shell", 0).err().unwrap().to_string().contains("expects `shell`"));
    }
}
