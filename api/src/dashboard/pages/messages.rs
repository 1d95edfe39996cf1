//! What a user and others have said, and in which conversations.

use askama::Template;
use nightjar_protocol::{ConversationOverview, List, Message, MessageQuery};

use super::explorer::{Choice, Explorer, Subject};
use crate::dashboard::{
    link::Link,
    page::{Frame, Page, render},
    words::{Counted, Moment},
};

fn choices(subject: &Subject, shown: &str) -> [Choice; 2] {
    let choice = |name, count, page| Choice::counted(name, count, subject.page(page), page == shown);
    [
        choice("All messages", subject.lengths.messages, "messages"),
        choice("Conversations", subject.lengths.conversations, "conversations"),
    ]
}

#[derive(Template)]
#[template(path = "memory/messages.html")]
struct MessagesPage {
    frame: Frame,
    choices: [Choice; 2],
    subject: Subject,
    conversation: Option<String>,
    messages: Vec<Message>,
    more: Option<Link>,
}

pub(super) async fn list(Explorer { user, frame, subject, query }: Explorer) -> Page {
    let conversation: Option<String> = query.optional("conversation")?;
    let wanted = MessageQuery { conversation: conversation.clone(), newest_first: true };
    let List { items: messages, next_cursor } = user.messages(wanted, &query.paging()).await?;
    let more = subject.page("messages").with("conversation", query.get("conversation")).next(next_cursor);
    let choices = choices(&subject, if conversation.is_some() { "conversations" } else { "messages" });
    render(&MessagesPage { frame, choices, subject, conversation, messages, more })
}

#[derive(Template)]
#[template(path = "memory/conversations.html")]
struct ConversationsPage {
    frame: Frame,
    choices: [Choice; 2],
    subject: Subject,
    conversations: Vec<ConversationOverview>,
    more: Option<Link>,
}

/// Its name, or its id if it was given none.
fn handle(conversation: &ConversationOverview) -> String {
    conversation.name.clone().unwrap_or_else(|| conversation.id.to_string())
}

pub(super) async fn conversations(Explorer { user, frame, subject, query }: Explorer) -> Page {
    let List { items: conversations, next_cursor } = user.conversations(&query.paging()).await?;
    let (choices, more) = (choices(&subject, "conversations"), subject.page("conversations").next(next_cursor));
    render(&ConversationsPage { frame, choices, subject, conversations, more })
}
