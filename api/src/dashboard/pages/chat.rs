//! A chat with an agent, which shows what went on behind each turn.

use askama::Template;
use nightjar_protocol::{Agent, AgentTurn, Paging, ToolUse, TurnQuery, TurnStep};
use serde_json::json;

use crate::dashboard::{
    link::Link,
    page::{Frame, Page, render},
    session::Session,
    words::Moment,
};

const TURNS: usize = 10;

#[derive(Template)]
#[template(path = "chat.html")]
struct ChatPage {
    frame: Frame,
    agents: Vec<Agent>,
    user: String,
    agent: String,
    conversation: String,
    /// Oldest first. Only an admin gets the steps.
    turns: Vec<(AgentTurn, Vec<TurnStep>)>,
    earlier: Option<Link>,
}

impl ChatPage {
    fn is_open(&self) -> bool {
        !self.user.is_empty() && !self.agent.is_empty()
    }

    fn arguments(&self, call: &ToolUse) -> String {
        json!(call.args).to_string()
    }
}

pub(super) async fn show(Session { caller, frame, query }: Session) -> Page {
    let [agent, conversation] = ["agent", "conversation"].map(|name| query.get(name).to_owned());
    let (user, agents) = (query.user(&caller).await.to_owned(), caller.agents().await?);
    let mut page = ChatPage { frame, agents, user, agent, conversation, turns: Vec::new(), earlier: None };
    if page.is_open() {
        let user = caller.acting_as(Some(&page.agent))?.reader(&page.user)?;
        let conversation = Some(query.optional("conversation")?.unwrap_or_else(|| page.agent.clone()));
        let paging = Paging { limit: Some(TURNS), cursor: query.optional("cursor")? };
        let latest = user.turns(TurnQuery { conversation, after: None, newest_first: true }, &paging).await?;
        for turn in latest.items.into_iter().rev() {
            let steps = if page.frame.is_admin() { user.turn_steps(turn.id).await? } else { Vec::new() };
            page.turns.push((turn, steps));
        }
        page.earlier = Link::chat(&page.user, &page.agent, &page.conversation).next(latest.next_cursor);
    }
    render(&page)
}
