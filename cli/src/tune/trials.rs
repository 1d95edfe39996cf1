//! The search's calls of the LLM, which go through the API, and their budget.

use anyhow::{Context, Result};
use backon::{BackoffBuilder, ExponentialBuilder};
use nightjar_protocol::{Agent, Example, Trial, TrialRequest};
use reqwest::{Method, RequestBuilder};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{
    gepa::{Model, OutOfBudget},
    reflection,
    score::Attempt,
};
use crate::client::{self, Client};

/// New instructions may take this many more calls on an example than the original ones took on any.
const EXTRA_CALLS: usize = 3;
/// About half a minute of tries at an LLM that is down or busy.
const OUTAGE_BACKOFF: ExponentialBuilder = ExponentialBuilder::new().with_max_times(5);

pub(super) struct Trials<'a> {
    client: &'a Client,
    agent: &'a Agent,
    reflection_model: Option<&'a str>,
    budget: usize,
    spent: usize,
    /// The part of the budget that may not be spent yet.
    reserved: usize,
    /// The most calls that one trial may take, and the most that one has taken.
    allowance: usize,
    longest: usize,
}

impl<'a> Trials<'a> {
    pub(super) fn new(client: &'a Client, agent: &'a Agent, reflection_model: Option<&'a str>, budget: usize) -> Self {
        let reflection_model = reflection_model.or(agent.model.as_deref());
        let allowance = agent.max_steps.into();
        Self { client, agent, reflection_model, budget, spent: 0, reserved: 0, allowance, longest: 0 }
    }

    pub(super) fn spent(&self) -> usize {
        self.spent
    }

    /// Sets aside enough for this many trials. So that this is little, it first limits each to about what they have taken.
    pub(super) fn reserve(&mut self, trials: usize) -> Result<(), OutOfBudget> {
        self.allowance = self.allowance.min(self.longest + EXTRA_CALLS);
        self.reserved = trials * self.allowance;
        self.afford(self.allowance)
    }

    pub(super) fn release(&mut self) {
        self.reserved = 0;
    }

    fn afford(&self, calls: usize) -> Result<(), OutOfBudget> {
        if self.spent + self.reserved + calls <= self.budget { Ok(()) } else { Err(OutOfBudget) }
    }

    /// Sends a request that takes at most `calls`, and counts them all as spent. So a try that fails is paid for.
    async fn spend<T: DeserializeOwned>(&mut self, calls: usize, request: RequestBuilder) -> Result<T> {
        let mut pauses = OUTAGE_BACKOFF.build();
        loop {
            self.afford(calls)?;
            self.spent += calls;
            match self.client.reach_if_able(request.try_clone().context("the request cannot be built")?).await {
                Ok(reply) => return client::read(reply).await,
                Err(error) => sleep(pauses.next().ok_or(error)?).await,
            }
        }
    }
}

impl Model for Trials<'_> {
    async fn attempt(&mut self, instructions: &str, example: &Example) -> Result<Attempt> {
        let request = TrialRequest {
            message: example.message.clone(),
            user: example.user.clone(),
            instructions: Some(instructions.to_owned()),
            max_calls: Some(self.allowance.try_into()?),
        };
        let request = self.client.request(Method::POST, &["agents", &self.agent.name, "trials"]).json(&request);
        let trial: Trial = self.spend(self.allowance, request).await?;
        self.spent = self.spent - self.allowance + trial.steps.len();
        self.longest = self.longest.max(trial.steps.len());
        Ok(Attempt::judge(example, trial))
    }

    async fn reflect(&mut self, instructions: &str, failures: &[(&Example, &Attempt)]) -> Result<Option<String>> {
        self.afford(1 + self.allowance)?;
        let mut request = json!({"messages": reflection::question(instructions, &self.agent.tools, failures)});
        if let Some(model) = self.reflection_model {
            request["model"] = model.into();
        }
        let request = self.client.request(Method::POST, &["chat", "completions"]).json(&request);
        let completion: Value = self.spend(1, request.header("x-nightjar-memory", "off")).await?;
        Ok(completion["choices"][0]["message"]["content"].as_str().and_then(reflection::instructions))
    }
}
