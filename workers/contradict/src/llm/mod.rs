//! The LLM engine. The model says how two memories stand to each other, and the judged set still decides what follows: the
//! order in which things were said, pins and hearsay are not the model's to overrule.

use nightjar_llm::{Llm, LlmError, Prompt, clip, runs};
use nightjar_store::{Reason, UserScope};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{Case, Pair, Verdict, judged_set::CandidateLimits};

/// Stored with each decision. Raise it when the prompt changes.
pub(crate) const VERSION: u32 = 1;

/// One call judges all of a memory's candidates, so it can be given more than the local judge is.
pub(crate) const LIMITS: CandidateLimits = CandidateLimits { candidates: 6, nearness: 0.35 };

const PROMPT: Prompt =
    Prompt { name: "contradict", instructions: include_str!("prompt.md"), schema: include_str!("schema.json") };

const RUN_BYTES: usize = 6_000;
const MEMORY_BYTES: usize = 1_000;

#[derive(Serialize)]
struct Question<'c> {
    id: usize,
    earlier: Said<'c>,
    later: Said<'c>,
}

#[derive(Serialize)]
struct Said<'c> {
    said_on: String,
    text: &'c str,
}

#[derive(Deserialize)]
struct Answers {
    pairs: Vec<Answer>,
}

#[derive(Deserialize)]
struct Answer {
    id: usize,
    verdict: Finding,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Finding {
    Compatible,
    Same,
    NewValue,
    NewAmount,
    Reversed,
    Ended,
    Corrected,
    PartlyOutdated,
    Conflict,
}

/// The verdict on each pair. Those that have the same words need no model.
pub(crate) async fn verdicts(llm: &Llm, user: &UserScope, pairs: &[Pair<'_>]) -> Result<Vec<Verdict>, LlmError> {
    let mut verdicts = vec![Verdict::Repeat; pairs.len()];
    let is_open =
        |pair: &Pair| pair.known.words != pair.new.words || pair.known.memory.occurred() != pair.new.memory.occurred();
    let questions: Vec<_> = pairs.iter().enumerate().filter(|(_, pair)| is_open(pair)).map(question).collect();
    for run in runs(&questions, RUN_BYTES) {
        let findings = llm.ask(user, &PROMPT, &json!({"pairs": run}), |answers| one_each(&answers, run)).await?;
        for (question, finding) in run.iter().zip(findings) {
            verdicts[question.id] = finding.into();
        }
    }
    Ok(verdicts)
}

fn question<'c>((id, pair): (usize, &Pair<'c>)) -> Question<'c> {
    let said = |case: &'c Case| Said {
        said_on: case.last_said.0.date_naive().to_string(),
        text: clip(&case.memory.content, MEMORY_BYTES),
    };
    let (earlier, later) = pair.as_said();
    Question { id, earlier: said(earlier), later: said(later) }
}

fn one_each(answers: &Answers, questions: &[Question]) -> Result<Vec<Finding>, String> {
    let finding = |Question { id, .. }: &Question| {
        let answer = answers.pairs.iter().find(|answer| answer.id == *id);
        answer.map(|answer| answer.verdict).ok_or_else(|| format!("the pair with id {id} is missing"))
    };
    questions.iter().map(finding).collect()
}

impl From<Finding> for Verdict {
    fn from(finding: Finding) -> Self {
        match finding {
            Finding::Compatible => Self::Compatible,
            Finding::Same => Self::Repeat,
            Finding::NewValue => Self::Supersedes(Reason::NewValue),
            Finding::NewAmount => Self::Supersedes(Reason::NewAmount),
            Finding::Reversed => Self::Supersedes(Reason::Reversed),
            Finding::Ended => Self::Supersedes(Reason::Ended),
            Finding::Corrected => Self::Supersedes(Reason::Corrected),
            Finding::PartlyOutdated => Self::Conflict(Reason::PartlyOutdated),
            Finding::Conflict => Self::Conflict(Reason::NoSignOfChange),
        }
    }
}
