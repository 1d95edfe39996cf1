//! `nightjar tune`: improves an agent's instructions on labelled examples.

mod examples;
mod gepa;
mod reflection;
mod score;
mod trials;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use nightjar_protocol::{Agent, AgentDefinition, Example};
use rand::{SeedableRng, rngs::StdRng};
use reqwest::Method;
use serde::Serialize;

use self::{
    examples::Split,
    gepa::{Candidate, OutOfBudget, Search},
    trials::Trials,
};
use crate::{
    client::{Client, agent_name},
    output::Output,
    process::print,
    terminal::{count, note, table},
};

#[derive(clap::Args)]
pub(crate) struct Tune {
    /// The agent whose instructions to improve
    #[arg(value_parser = agent_name)]
    agent: String,
    /// Labelled examples, one JSON object a line [default: the agent's rated turns]
    examples: Option<PathBuf>,
    /// The most calls of the LLM to spend
    #[arg(long, default_value_t = 300, value_name = "CALLS")]
    budget: usize,
    /// The model that rewrites the instructions [default: the agent's]
    #[arg(long, value_name = "MODEL")]
    reflection_model: Option<String>,
    /// Chooses the held-out examples, and the order of the search
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Give the agent the new instructions, unless they score worse on the held-out examples
    #[arg(long)]
    apply: bool,
    /// Print the examples of the agent's rated turns, and tune nothing
    #[arg(long, conflicts_with_all = ["examples", "budget", "reflection_model", "seed", "apply"])]
    export: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Report {
    training_examples: usize,
    held_out_examples: usize,
    calls: usize,
    original: Scored,
    /// Null if nothing beat the original on the training examples.
    tuned: Option<Scored>,
    applied: bool,
}

#[derive(Serialize)]
struct Scored {
    instructions: String,
    training: f64,
    /// Null if the LLM failed before it was known.
    held_out: Option<f64>,
}

impl Tune {
    pub(crate) async fn run(self) -> Result<()> {
        let client = self.output.connection.open()?;
        let agent = client.agent(&self.agent).await?;
        let examples = match &self.examples {
            Some(path) => examples::read(path)?,
            None => {
                client.list(|| client.request(Method::GET, &["agents", &agent.name, "examples"]), None).await?.items
            }
        };
        if self.export {
            return examples.iter().try_for_each(|example| print(serde_json::to_string(example)?));
        }
        let mut report = self.tune(&client, &agent, examples).await?;
        let outcome = self.apply(&client, &mut report).await;
        self.output.show(report, describe)?;
        outcome
    }

    async fn tune(&self, client: &Client, agent: &Agent, examples: Vec<Example>) -> Result<Report> {
        let mut random = StdRng::seed_from_u64(self.seed);
        let Split { training, held_out } = Split::of(examples, &agent.tools, &mut random)?;
        let mut trials = Trials::new(client, agent, self.reflection_model.as_deref(), self.budget);
        note(format_args!("Trying the present instructions on {}.", count(training.len() + held_out.len(), "example")));
        let measured = async {
            let original = Candidate::measure(&mut trials, &agent.instructions, &training).await?;
            let held_out_score = Candidate::measure(&mut trials, &agent.instructions, &held_out).await?.mean();
            trials.reserve(held_out.len())?;
            anyhow::Ok((original, held_out_score))
        };
        let (first, held_out_score) = measured.await.map_err(|error| match error.downcast::<OutOfBudget>() {
            Ok(_) => anyhow::anyhow!("{} are too few for these examples; raise --budget", count(self.budget, "call")),
            Err(error) => error,
        })?;
        let original = Scored::of(&first, Some(held_out_score));

        let mut search = Search::new(first, &training, random);
        if let Err(error) = search.run(&mut trials).await {
            note(format_args!("The search has ended: {error:#}."));
        }
        trials.release();
        let mut tuned = None;
        if let Some(best) = search.improvement() {
            let measured = Candidate::measure(&mut trials, &best.instructions, &held_out).await;
            let measured = measured.inspect_err(|error| note(format_args!("There is no held-out score: {error:#}.")));
            tuned = Some(Scored::of(best, measured.ok().as_ref().map(Candidate::mean)));
        }
        let (training_examples, held_out_examples) = (training.len(), held_out.len());
        Ok(Report { training_examples, held_out_examples, calls: trials.spent(), original, tuned, applied: false })
    }

    async fn apply(&self, client: &Client, report: &mut Report) -> Result<()> {
        let Some(tuned) = report.tuned.as_ref().filter(|_| self.apply) else { return Ok(()) };
        let held_out = tuned.held_out.context("the agent was not changed, as there is no held-out score")?;
        ensure!(
            Some(held_out) >= report.original.held_out,
            "the agent was not changed, as the new instructions score worse on the held-out examples"
        );
        let present = client.agent(&self.agent).await?;
        ensure!(
            present.instructions == report.original.instructions,
            "the agent was not changed, as someone else has changed its instructions meanwhile"
        );
        let definition = AgentDefinition { instructions: tuned.instructions.clone(), ..present.into() };
        client.send::<Agent>(client.request(Method::PUT, &["agents", &self.agent]).json(&definition)).await?;
        report.applied = true;
        Ok(())
    }
}

impl Scored {
    fn of(candidate: &Candidate, held_out: Option<f64>) -> Self {
        Self { instructions: candidate.instructions.clone(), training: candidate.mean(), held_out }
    }
}

fn describe(Report { training_examples, held_out_examples, calls, original, tuned, applied }: Report) -> String {
    let row = |name: &str, Scored { training, held_out, .. }: &Scored| {
        [name.to_owned(), format!("{training:.2}"), held_out.map_or("-".to_owned(), |score| format!("{score:.2}"))]
    };
    let scores = table(
        ["INSTRUCTIONS", &format!("TRAINING ({training_examples})"), &format!("HELD OUT ({held_out_examples})")],
        [row("original", &original)].into_iter().chain(tuned.iter().map(|tuned| row("tuned", tuned))),
    );
    let calls = count(calls, "call");
    match tuned {
        None => format!("{scores}\n\nAfter {calls}, nothing beat the present instructions."),
        Some(Scored { instructions, .. }) if applied => format!(
            "{scores}\n\nThe agent had these instructions:\n\n{}\n\nAfter {calls}, it now has these:\n\n{instructions}",
            original.instructions
        ),
        Some(Scored { instructions, .. }) => {
            format!(
                "{scores}\n\nThe agent is unchanged. After {calls}, these are the best instructions:\n\n{instructions}"
            )
        }
    }
}
