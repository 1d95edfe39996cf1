//! Scores what an agent did against an example's labels.

use std::collections::BTreeSet;

use nightjar_protocol::{Example, ToolUse, Trial, TurnStatus};

use crate::terminal::unbroken;

/// What an agent did with one example, and how well.
#[derive(Debug, Clone, Default)]
pub(super) struct Attempt {
    /// From 0 to 1.
    pub score: f64,
    /// What kept the score under 1, in sentences for the model that reflects.
    pub faults: Vec<String>,
    pub reply: String,
    pub tool_calls: Vec<ToolUse>,
}

impl Attempt {
    /// The score is the mean of that for the tools and that for the words, or whichever the example has labels for.
    pub(super) fn judge(example: &Example, Trial { status, messages, tool_calls, error, .. }: Trial) -> Self {
        let (reply, mut scores, mut faults) = (messages.join("\n"), Vec::new(), Vec::new());
        if status != TurnStatus::Done {
            faults.push(format!("The turn failed: {}", error.unwrap_or_default()));
            return Self { score: 0.0, faults, reply, tool_calls };
        }
        if let Some(expected) = &example.tools {
            let expected: BTreeSet<_> = expected.iter().collect();
            let called: BTreeSet<_> = tool_calls.iter().map(|call| &call.name).collect();
            let has_worked = |tool: &&String| {
                tool_calls
                    .iter()
                    .any(|call| call.name == **tool && call.result.as_ref().is_some_and(|result| result.ok))
            };
            let missing = expected.iter().copied().filter(|tool| !has_worked(tool));
            faults.extend(missing.map(|tool| format!("It should have called `{tool}` without an error.")));
            faults.extend(called.difference(&expected).map(|tool| format!("It should not have called `{tool}`.")));
            scores.push(share_right(faults.len(), expected.union(&called).count()));
        }
        if !example.words.is_empty() {
            let missing: Vec<_> = example.words.iter().filter(|words| !holds(&reply, words)).collect();
            scores.push(share_right(missing.len(), example.words.len()));
            faults.extend(missing.iter().map(|words| format!("Its reply should have held “{words}”.")));
        }
        Self { score: scores.iter().sum::<f64>() / scores.len() as f64, faults, reply, tool_calls }
    }
}

fn share_right(wrong: usize, all: usize) -> f64 {
    1.0 - wrong as f64 / all.max(1) as f64
}

/// Whether the text has these whole words, whatever their case. In a script with no case, any part of it counts.
fn holds(text: &str, words: &str) -> bool {
    let [text, words] = [text, words].map(|text| unbroken(text).to_lowercase());
    let joins = |character: char| character.is_lowercase() || character.is_numeric();
    text.match_indices(&words).any(|(at, _)| {
        let is_cut_before = words.starts_with(joins) && text[..at].ends_with(joins);
        let is_cut_after = words.ends_with(joins) && text[at + words.len()..].starts_with(joins);
        !is_cut_before && !is_cut_after
    })
}

#[cfg(test)]
mod tests {
    use nightjar_protocol::ToolResult;
    use serde_json::{Map, json};

    use super::*;

    fn score(labels: serde_json::Value, calls: &[(&str, bool)], status: TurnStatus) -> f64 {
        let call = |&(name, ok): &(&str, bool)| ToolUse {
            name: name.into(),
            args: Map::new(),
            result: Some(ToolResult { ok, output: String::new() }),
        };
        let (messages, tool_calls) = (vec!["Noted,".into(), "Maya.".into()], calls.iter().map(call).collect());
        let trial = Trial { status, messages, tool_calls, error: None, steps: Vec::new() };
        let attempt = Attempt::judge(&serde_json::from_value(labels).unwrap(), trial);
        assert_eq!(attempt.faults.is_empty(), attempt.score == 1.0);
        attempt.score
    }

    #[test]
    fn missing_extra_and_refused_calls_and_missing_words_each_cost() {
        let done = |labels, calls| score(labels, calls, TurnStatus::Done);
        assert_eq!(done(json!({"message": "m", "tools": []}), &[]), 1.0);
        assert_eq!(done(json!({"message": "m", "tools": []}), &[("a", true)]), 0.0);
        assert_eq!(done(json!({"message": "m", "tools": ["a"]}), &[("a", false)]), 0.0);
        assert_eq!(done(json!({"message": "m", "tools": ["a"]}), &[("a", true), ("b", true)]), 0.5);
        assert_eq!(done(json!({"message": "m", "words": ["noted, maya"]}), &[("a", true)]), 1.0);
        assert_eq!(done(json!({"message": "m", "tools": [], "words": ["noted", "bees"]}), &[]), 0.75);
        assert_eq!(score(json!({"message": "m", "tools": []}), &[], TurnStatus::Failed), 0.0);
    }

    #[test]
    fn only_whole_words_count() {
        assert!(holds("I know. No!", "no") && holds("它在里斯本。", "里斯本") && holds("costs$5", "$5"));
        assert!(!holds("I know nothing.", "no") && !holds("at 19:00", "9:00"));
    }
}
