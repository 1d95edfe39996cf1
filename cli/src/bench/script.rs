//! The chats and questions that the benchmark posts and asks.

use std::{collections::HashMap, path::Path};

use anyhow::{Context, Result};
use chrono::{DateTime, TimeDelta};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::eval::chats::{self, Message};

/// 2023-01-01.
const FIRST_DAY: i64 = 1_672_531_200;
/// How often an invented message tells news. About half of the turns of a real chat give a memory.
const NEWS_SHARE: f64 = 0.55;

pub(super) struct Script {
    phrases: HashMap<String, Vec<String>>,
    dice: StdRng,
    /// Real `(speaker, text)` turns and questions, used in a cycle in place of invented ones.
    turns: Vec<(String, String)>,
    questions: Vec<String>,
    said: usize,
    asked: usize,
}

impl Script {
    pub(super) fn new(real: Option<&Path>) -> Result<Self> {
        let chats = real.map(chats::read).transpose()?.unwrap_or_default();
        let turns = chats.iter().flat_map(|chat| chat.sessions.iter().flatten());
        Ok(Self {
            phrases: toml::from_str(include_str!("phrases.toml")).context("cannot read the benchmark's phrases")?,
            dice: StdRng::seed_from_u64(0),
            turns: turns.map(|turn| (turn.name.clone(), turn.content.clone())).collect(),
            questions: chats.iter().flat_map(|chat| &chat.questions).map(|question| question.text.clone()).collect(),
            said: 0,
            asked: 0,
        })
    }

    /// A history of this many messages, in sessions of `length` that are a day apart.
    pub(super) fn history(&mut self, messages: usize, length: usize) -> Vec<Vec<Message>> {
        let sessions = (0..messages).step_by(length).zip(0..);
        sessions
            .map(|(first, day)| (0..length.min(messages - first)).map(|nth| self.message(day, nth)).collect())
            .collect()
    }

    /// Each is numbered, so that none is answered from the cache of query vectors. The number comes first, because a
    /// search takes whatever follows a question mark for a second question.
    pub(super) fn question(&mut self) -> String {
        self.asked += 1;
        let real = self.asked.checked_rem(self.questions.len()).map(|nth| self.questions[nth].clone());
        let question = real.unwrap_or_else(|| self.fill("{question}"));
        format!("#{} {question}", self.asked)
    }

    fn message(&mut self, day: i64, nth: usize) -> Message {
        self.said += 1;
        let (name, content) = match self.said.checked_rem(self.turns.len()) {
            Some(turn) => self.turns[turn].clone(),
            None => {
                let form = if self.dice.random_bool(NEWS_SHARE) { "{reply} {news} {ask}" } else { "{reply} {ask}" };
                (self.phrases["speaker"][nth % 2].clone(), self.fill(form))
            }
        };
        let timestamp = DateTime::UNIX_EPOCH + TimeDelta::seconds(FIRST_DAY + nth as i64) + TimeDelta::days(day);
        Message { id: self.said.to_string(), role: "user", name, content, timestamp }
    }

    fn fill(&mut self, form: &str) -> String {
        let Some((before, rest)) = form.split_once('{') else { return form.to_owned() };
        let (list, after) = rest.split_once('}').unwrap_or((rest, ""));
        let filling = if list == "name" {
            let name = self.fill("{syllable}{syllable}{syllable}");
            name[..1].to_uppercase() + &name[1..]
        } else {
            let phrase = self.phrases[list].choose(&mut self.dice).cloned().unwrap_or_default();
            self.fill(&phrase)
        };
        format!("{before}{filling}{}", self.fill(after))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invented_history_has_the_size_asked_for_and_no_blanks_left() {
        let mut script = Script::new(None).unwrap();
        let history = script.history(510, 20).concat();
        assert_eq!(history.len(), 510);
        let questions = (0..50).map(|_| script.question());
        assert!(history.into_iter().map(|message| message.content).chain(questions).all(|text| !text.contains('{')));
    }
}
