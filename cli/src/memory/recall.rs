//! `nightjar context` and `nightjar ask`.

use anyhow::Result;
use nightjar_recall::{AnswerReply, ContextReply, Item};
use serde_json::{Value, json};

use super::{AsAgent, Target, without_nulls};
use crate::{
    process::NoAnswer,
    terminal::{columns, count, note, one_line},
};

#[derive(clap::Args)]
pub(crate) struct Context {
    /// What the user has just said. Without it, the context holds no search results
    query: Vec<String>,
    /// The most tokens that it may take
    #[arg(long, default_value_t = 2_000, value_name = "TOKENS")]
    max_tokens: usize,
    /// How to mark its sections
    #[arg(long, default_value = "text", value_parser = ["text", "xml"])]
    format: String,
    /// Take the recent turns from this conversation [default: the latest]
    #[arg(long, value_name = "NAME")]
    conversation: Option<String>,
    #[command(flatten)]
    reader: AsAgent,
    #[command(flatten)]
    target: Target,
}

impl Context {
    pub(crate) async fn run(self) -> Result<()> {
        let (user, output) = self.target.open()?;
        let body = json!({
            "query": self.query.join(" "),
            "max_tokens": self.max_tokens,
            "format": self.format,
            "conversation": self.conversation,
            "agent": self.reader.agent,
        });
        output.show(&user.post(&["context"], &without_nulls(body)).await?, |reply: ContextReply| {
            if reply.unprocessed > 0 {
                note(format_args!("The workers still have {} to read.", count(reply.unprocessed as usize, "message")));
            }
            if reply.partial {
                note("The vector index could not be read, so this rests on keywords alone.");
            }
            if reply.text.is_empty() { user.has_no("context that fits") } else { reply.text.trim_end().to_owned() }
        })
    }
}

#[derive(clap::Args)]
#[command(after_help = "The exit code is 3 if the memory holds no answer.")]
pub(crate) struct Ask {
    /// The question
    #[arg(required = true)]
    question: Vec<String>,
    #[command(flatten)]
    reader: AsAgent,
    #[command(flatten)]
    target: Target,
}

impl Ask {
    pub(crate) async fn run(self) -> Result<()> {
        let (user, output) = self.target.open()?;
        let body = json!({"query": self.question.join(" "), "agent": self.reader.agent});
        let reply: Value = user.post(&["answer"], &without_nulls(body)).await?;
        output.show(&reply, cited)?;
        if reply["found"] == true { Ok(()) } else { Err(NoAnswer { user: user.name }.into()) }
    }
}

fn cited(AnswerReply { answer, items, .. }: AnswerReply) -> String {
    let row = |(item, number): (&Item, usize)| {
        let words = item.sources.first().filter(|_| item.memory.is_some()).map_or(item.shown(), |source| &source.quote);
        [format!("[{number}]"), item.date.to_string(), format!("“{}”", one_line(words))]
    };
    answer.map(|answer| format!("{answer}\n\n{}", columns(items.iter().zip(1..).map(row)))).unwrap_or_default()
}
