//! GEPA's search (<https://arxiv.org/abs/2507.19457>), for one prompt.
//!
//! Each round draws a parent from the Pareto front, has a model rewrite it in view of a few of its failures, and tries
//! the child on those. Only a child that does better on them is tried on the other examples, and joins the pool.

use std::{collections::HashSet, fmt};

use anyhow::Result;
use itertools::Itertools;
use nightjar_protocol::Example;
use rand::{
    rngs::StdRng,
    seq::{IndexedRandom, IteratorRandom},
};

use super::score::Attempt;
use crate::terminal::note;

/// How many failures the model reflects on at once.
const MINIBATCH: usize = 3;

/// What the search needs of an LLM. Each call spends from a budget, and fails with [`OutOfBudget`] when that is gone.
pub(super) trait Model {
    async fn attempt(&mut self, instructions: &str, example: &Example) -> Result<Attempt>;

    /// New instructions, or `None` if the reply had none.
    async fn reflect(&mut self, instructions: &str, failures: &[(&Example, &Attempt)]) -> Result<Option<String>>;
}

#[derive(Debug)]
pub(super) struct OutOfBudget;

impl fmt::Display for OutOfBudget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the budget is spent")
    }
}

impl std::error::Error for OutOfBudget {}

/// Instructions, and an attempt for each example.
pub(super) struct Candidate {
    pub instructions: String,
    attempts: Vec<Attempt>,
}

impl Candidate {
    pub(super) async fn measure(model: &mut impl Model, instructions: &str, examples: &[Example]) -> Result<Self> {
        let mut attempts = Vec::new();
        for example in examples {
            attempts.push(model.attempt(instructions, example).await?);
        }
        Ok(Self { instructions: instructions.to_owned(), attempts })
    }

    pub(super) fn mean(&self) -> f64 {
        self.scores().sum::<f64>() / self.attempts.len() as f64
    }

    fn scores(&self) -> impl Iterator<Item = f64> {
        self.attempts.iter().map(|attempt| attempt.score)
    }

    fn failures(&self) -> impl Iterator<Item = usize> {
        self.scores().positions(|score| score < 1.0)
    }

    fn dominates(&self, other: &Self) -> bool {
        let pairs = || self.scores().zip(other.scores());
        pairs().all(|(own, other)| own >= other) && pairs().any(|(own, other)| own > other)
    }
}

pub(super) struct Search<'a> {
    examples: &'a [Example],
    /// The original comes first.
    pool: Vec<Candidate>,
    tried: HashSet<String>,
    random: StdRng,
}

impl<'a> Search<'a> {
    pub(super) fn new(original: Candidate, examples: &'a [Example], random: StdRng) -> Self {
        Self { examples, tried: HashSet::from([original.instructions.clone()]), pool: vec![original], random }
    }

    /// Goes on until a candidate has no failure, or the model fails. What was found stays in the pool either way.
    pub(super) async fn run(&mut self, model: &mut impl Model) -> Result<()> {
        while self.pool.iter().all(|candidate| candidate.failures().next().is_some()) {
            if let Some(child) = self.round(model).await? {
                note(format_args!("Candidate {} scores {:.2} in training.", self.pool.len(), child.mean()));
                self.pool.push(child);
            }
        }
        Ok(())
    }

    /// The candidate with the best mean, unless that is the original. The earliest wins a tie.
    pub(super) fn improvement(&self) -> Option<&Candidate> {
        let best = self.pool.iter().rev().max_by(|one, other| one.mean().total_cmp(&other.mean()));
        best.filter(|best| best.mean() > self.pool[0].mean())
    }

    async fn round(&mut self, model: &mut impl Model) -> Result<Option<Candidate>> {
        let &(parent, _) = front(&self.pool).choose_weighted(&mut self.random, |&(_, wins)| wins)?;
        let batch = parent.failures().choose_multiple(&mut self.random, MINIBATCH);
        let failures = batch.iter().map(|&index| (&self.examples[index], &parent.attempts[index])).collect_vec();
        let rewritten = model.reflect(&parent.instructions, &failures).await?;
        let Some(instructions) = rewritten.filter(|new| self.tried.insert(new.clone())) else { return Ok(None) };

        let mut attempts = vec![Attempt::default(); self.examples.len()];
        for &index in &batch {
            attempts[index] = model.attempt(&instructions, &self.examples[index]).await?;
        }
        if batch.iter().map(|&index| attempts[index].score - parent.attempts[index].score).sum::<f64>() <= 0.0 {
            return Ok(None);
        }
        for index in (0..attempts.len()).filter(|index| !batch.contains(index)) {
            attempts[index] = model.attempt(&instructions, &self.examples[index]).await?;
        }
        Ok(Some(Candidate { instructions, attempts }))
    }
}

/// The candidates that no other dominates, each with the number of examples on which none does better.
fn front(pool: &[Candidate]) -> Vec<(&Candidate, usize)> {
    let wins = |candidate: &Candidate| {
        let is_best = |&(index, score): &(usize, f64)| pool.iter().all(|other| other.attempts[index].score <= score);
        candidate.scores().enumerate().filter(is_best).count()
    };
    let undominated = pool.iter().filter(|candidate| !pool.iter().any(|other| other.dominates(candidate)));
    undominated.map(|candidate| (candidate, wins(candidate))).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    /// Passes an example whose message is in the instructions, and learns one message in each reflection.
    struct Learner {
        calls_left: usize,
    }

    impl Learner {
        fn spend(&mut self) -> Result<()> {
            self.calls_left = self.calls_left.checked_sub(1).ok_or(OutOfBudget)?;
            Ok(())
        }
    }

    impl Model for Learner {
        async fn attempt(&mut self, instructions: &str, example: &Example) -> Result<Attempt> {
            self.spend()?;
            Ok(Attempt { score: instructions.contains(&example.message).into(), ..Attempt::default() })
        }

        async fn reflect(&mut self, instructions: &str, failures: &[(&Example, &Attempt)]) -> Result<Option<String>> {
            self.spend()?;
            Ok(Some(format!("{instructions}{}", failures[0].0.message)))
        }
    }

    /// Whether the search came to its end, and the best mean that it found.
    async fn search(calls_left: usize) -> (bool, Option<f64>) {
        let examples = ["a", "b", "c", "d"].map(|message| Example { message: message.into(), ..Example::default() });
        let mut model = Learner { calls_left };
        let original = Candidate::measure(&mut model, "", &examples).await.unwrap();
        let mut search = Search::new(original, &examples, StdRng::seed_from_u64(0));
        (search.run(&mut model).await.is_ok(), search.improvement().map(Candidate::mean))
    }

    #[tokio::test]
    async fn lessons_add_up_and_a_spent_budget_keeps_the_best_so_far() {
        assert_eq!(search(24).await, (true, Some(1.0)));
        assert_eq!(search(23).await, (false, Some(0.75)));
        assert_eq!(search(8).await, (false, None));
    }

    #[test]
    fn the_front_keeps_a_specialist_and_drops_the_dominated() {
        let pool = [("all round", [1.0, 1.0, 0.0]), ("specialist", [0.0, 0.0, 0.5]), ("dominated", [1.0, 0.5, 0.0])];
        let pool = pool.map(|(name, scores)| Candidate {
            instructions: name.into(),
            attempts: scores.map(|score| Attempt { score, ..Attempt::default() }).into(),
        });
        let front = front(&pool).into_iter().map(|(candidate, wins)| (&*candidate.instructions, wins)).collect_vec();
        assert_eq!(front, [("all round", 2), ("specialist", 1)]);
    }
}
