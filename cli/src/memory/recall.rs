//! `nightjar context` and `nightjar ask`.

use anyhow::Result;
use nightjar_protocol::{AnswerReply, AnswerRequest, ContextReply, ContextRequest, Filter, Format, Item};

use super::user::{AsAgent, Target};
use crate::{
    arguments::one_of,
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
    /// How to mark its sections: text or xml
    #[arg(long, default_value = "text", value_parser = one_of::<Format>)]
    format: Format,
    /// Take the recent turns from this conversation [default: the latest]
    #[arg(long, value_name = "NAME")]
    conversation: Option<String>,
    /// Leave the reminders that it shows for the next context too
    #[arg(long)]
    peek: bool,
    #[command(flatten)]
    reader: AsAgent,
    #[command(flatten)]
    target: Target,
}

impl Context {
    pub(crate) async fn run(self) -> Result<()> {
        let (user, output) = self.target.open_as(self.reader)?;
        let (query, filter) = (self.query.join(" "), Filter { conversation: self.conversation, ..Filter::default() });
        let body = ContextRequest {
            query,
            max_tokens: self.max_tokens,
            format: self.format,
            peek: self.peek,
            filter,
            ..Default::default()
        };
        output.show(user.post(&["context"], &body).await?, |reply: ContextReply| {
            if reply.unprocessed > 0 {
                note(format_args!("The workers still have {} to read.", count(reply.unprocessed, "message")));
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
        let (user, output) = self.target.open_as(self.reader)?;
        let body = AnswerRequest { query: self.question.join(" "), filter: Filter::default() };
        let reply: AnswerReply = user.post(&["answer"], &body).await?;
        output.show(&reply, cited)?;
        if reply.found { Ok(()) } else { Err(NoAnswer { user: user.name }.into()) }
    }
}

fn cited(AnswerReply { answer, items, .. }: &AnswerReply) -> String {
    let row = |(item, number): (&Item, usize)| {
        let words = item.sources.first().filter(|_| item.memory.is_some()).map_or(item.shown(), |source| &source.quote);
        [format!("[{number}]"), item.date.to_string(), format!("“{}”", one_line(words))]
    };
    answer.as_ref().map(|answer| format!("{answer}\n\n{}", columns(items.iter().zip(1..).map(row)))).unwrap_or_default()
}
