//! What an LLM adds, where the operator chose one for search: more ways to put a query, and written answers.

use chrono::NaiveDate;
use itertools::Itertools;
use nightjar_llm::{Llm, LlmError, Prompt, clip, runs};
use nightjar_store::UserScope;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{Expansion, item::Found, query::MAX_PARTS};

const EXPAND: Prompt =
    Prompt { name: "expand", instructions: include_str!("expand.md"), schema: include_str!("expand.schema.json") };
const ANSWER: Prompt =
    Prompt { name: "answer", instructions: include_str!("answer.md"), schema: include_str!("answer.schema.json") };

const QUESTION_BYTES: usize = 2_000;
const TEXT_BYTES: usize = 800;
const EVIDENCE_BYTES: usize = 10_000;

/// More texts to search for beside the query. One call gives both kinds.
pub(crate) async fn expand(
    llm: &Llm,
    user: &UserScope,
    query: &str,
    wanted: &[Expansion],
) -> Result<Vec<String>, LlmError> {
    #[derive(Deserialize)]
    struct Reply {
        questions: Vec<String>,
        line: String,
    }
    let accept = |Reply { questions, line }| {
        let questions = questions.into_iter().take(MAX_PARTS).filter(|_| wanted.contains(&Expansion::Decompose));
        let texts = questions.chain(wanted.contains(&Expansion::Hyde).then_some(line));
        Ok(texts.map(|text| clip(text.trim(), TEXT_BYTES).to_owned()).filter(|text| !text.is_empty()).collect())
    };
    llm.ask(user, &EXPAND, &json!({"question": clip(query, QUESTION_BYTES)}), accept).await
}

#[derive(Serialize)]
struct Evidence<'a> {
    number: usize,
    said_on: NaiveDate,
    #[serde(skip_serializing_if = "Option::is_none")]
    speaker: Option<&'a str>,
    text: &'a str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    outdated: bool,
}

/// An answer that ends in its citations, with what they cite. `None` if the results hold no answer.
pub(crate) async fn answer(
    llm: &Llm,
    user: &UserScope,
    (question, today): (&str, NaiveDate),
    ranked: &[Found],
) -> Result<Option<(String, Vec<Found>)>, LlmError> {
    #[derive(Deserialize)]
    struct Reply {
        evidence: Vec<usize>,
        answer: String,
    }
    let evidence = ranked.iter().zip(1..).map(|(Found { item, .. }, number)| Evidence {
        number,
        said_on: item.date,
        speaker: item.name.as_deref().or(item.role.map(Into::into)),
        text: clip(item.shown(), TEXT_BYTES),
        outdated: item.outdated,
    });
    let evidence: Vec<_> = evidence.collect();
    let Some(shown) = runs(&evidence, EVIDENCE_BYTES).into_iter().next() else { return Ok(None) };

    let accept = |Reply { evidence, answer }| {
        let item = |number: usize| ranked[..shown.len()].get(number.wrapping_sub(1)).cloned();
        let cited: Option<Vec<_>> = evidence.into_iter().unique().map(item).collect();
        let cited = cited.ok_or_else(|| format!("`evidence` may hold only the numbers 1 to {}", shown.len()))?;
        let marks = (1..=cited.len()).map(|number| format!("[{number}]")).join("");
        Ok((!cited.is_empty() && !answer.trim().is_empty()).then(|| (format!("{} {marks}", answer.trim()), cited)))
    };
    let data = json!({"today": today, "evidence": shown, "question": clip(question, QUESTION_BYTES)});
    llm.ask(user, &ANSWER, &data, accept).await
}
