//! `nightjar eval`: how much of the labelled evidence each way of searching finds.

pub(crate) mod chats;
pub(crate) mod user;

use std::{collections::BTreeMap, path::PathBuf};

use anyhow::Result;
use chats::{Chat, Question};
use indicatif::ProgressBar;
use itertools::Itertools;
use nightjar_core::{RecordType, UserId};
use nightjar_protocol::{Item, Mode};
use serde_json::{Map, Value, json};
use user::User;

use crate::output::Output;

const RESULTS: usize = 30;
const CITED: usize = 10;
const CONTEXT_TOKENS: usize = 2_000;

const BOTH: &[RecordType] = &[RecordType::Memory, RecordType::Message];
const SEARCHES: [(&str, Mode, &[RecordType]); 5] = [
    ("R@10, keyword only", Mode::Keyword, &[RecordType::Message]),
    ("R@10, vector only", Mode::Vector, &[RecordType::Message]),
    ("R@10, fast, memories alone", Mode::Fast, &[RecordType::Memory]),
    ("R@10, fast", Mode::Fast, BOTH),
    ("R@10, accurate", Mode::Accurate, BOTH),
];
const CONTEXT: &str = "evidence in a 2,000-token context";

#[derive(clap::Args)]
pub(crate) struct Eval {
    /// Chats with questions, in LoCoMo's or REALTALK's format
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
}

/// One question's category, and the share of its evidence that each search and then the context found.
type Outcome = (u8, Vec<f64>);

impl Eval {
    /// Each chat is posted as a new user, who is erased afterwards.
    pub(crate) async fn run(self) -> Result<()> {
        let chats: Vec<Chat> = self.files.iter().map(|file| chats::read(file)).flatten_ok().try_collect()?;
        let client = self.output.connection.open()?;
        let bar = ProgressBar::new(chats.iter().map(|chat| chat.questions.len() as u64).sum());
        let mut outcomes = Vec::new();
        for chat in &chats {
            let user = User { client: &client, name: format!("eval-{}", UserId::generate()) };
            let scored = score(&user, chat, &bar).await;
            let erased = user.erase().await;
            outcomes.extend(scored?);
            erased?;
        }
        bar.finish_and_clear();
        self.output.show(figures(&outcomes), |_| table(&outcomes))
    }
}

async fn score(user: &User<'_>, chat: &Chat, bar: &ProgressBar) -> Result<Vec<Outcome>> {
    user.ingest(&chat.sessions, &[("bulk", true)]).await?;
    let mut outcomes = Vec::new();
    for question in bar.wrap_iter(chat.questions.iter()) {
        let mut shares = Vec::new();
        for (_, mode, types) in SEARCHES {
            shares.push(found(question, &user.search(&question.text, mode, types, RESULTS).await?, CITED));
        }
        shares.push(found(question, &user.context(&question.text, CONTEXT_TOKENS).await?.items, usize::MAX));
        outcomes.push((question.category, shares));
    }
    Ok(outcomes)
}

/// The share of the evidence among the first distinct messages that the items cite.
fn found(question: &Question, items: &[Item], first: usize) -> f64 {
    let cited = items.iter().flat_map(|item| &item.sources).filter_map(|source| source.external_id.as_ref());
    let hits = cited.unique().take(first).filter(|id| question.evidence.contains(*id)).count();
    hits as f64 / question.evidence.len() as f64
}

/// The shares of all questions, and of those in each category.
fn by_category(outcomes: &[Outcome]) -> BTreeMap<String, Vec<&[f64]>> {
    let mut columns: BTreeMap<_, Vec<&[f64]>> = BTreeMap::new();
    for (category, shares) in outcomes {
        for heading in ["all".to_owned(), format!("cat. {category}")] {
            columns.entry(heading).or_default().push(shares);
        }
    }
    columns
}

fn labels() -> impl Iterator<Item = (usize, &'static str)> {
    SEARCHES.iter().map(|(label, ..)| *label).chain([CONTEXT]).enumerate()
}

fn mean(rows: &[&[f64]], nth: usize) -> f64 {
    rows.iter().map(|shares| shares[nth]).sum::<f64>() / rows.len() as f64
}

fn figures(outcomes: &[Outcome]) -> Value {
    let column = |(heading, rows): (String, Vec<&[f64]>)| {
        let scores: Map<_, _> = labels().map(|(nth, label)| (label.to_owned(), json!(mean(&rows, nth)))).collect();
        (heading, json!({"questions": rows.len(), "scores": scores}))
    };
    by_category(outcomes).into_iter().map(column).collect()
}

fn table(outcomes: &[Outcome]) -> String {
    let columns = by_category(outcomes);
    let line =
        |label: &str, cells: Vec<String>| format!("{label:<34}{}", cells.iter().map(|it| format!("{it:>8}")).join(""));
    let head = [
        line("", columns.keys().cloned().collect()),
        line("questions", columns.values().map(|rows| rows.len().to_string()).collect()),
    ];
    let body = labels()
        .map(|(nth, label)| line(label, columns.values().map(|rows| format!("{:.3}", mean(rows, nth))).collect()));
    head.into_iter().chain(body).join("\n")
}
