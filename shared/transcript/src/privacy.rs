//! What a file says about who may see a conversation, and whether it is to be remembered.
//!
//! To pass over such a word would leak the conversation. So it counts wherever it stands, and a fault in it refuses the
//! whole file.

use std::collections::HashMap;

use crate::{
    error::{ParseError, Result, quoted},
    fields::Field,
    inbox::Inbox,
    json::{Member, Object},
};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Privacy {
    pub(crate) agent: Option<String>,
    pub(crate) forget: bool,
}

/// The privacy that JSON objects state only after their messages, by file and by the object's number in it.
pub(crate) enum Postscripts {
    Unknown,
    Surveying(HashMap<(String, usize), Privacy>),
    Known(HashMap<(String, usize), Privacy>),
}

impl Privacy {
    /// Reads the values of `agent` and `remember`.
    pub(crate) fn read(agent: Option<&str>, remember: Option<&str>, inbox: &Inbox) -> Result<Self> {
        let agent = inbox.label(agent.map(String::from), "agent").map_err(ParseError::unclear)?;
        let given = inbox.options.agent.as_deref();
        if let Some((stated, given)) = agent.as_deref().zip(given).filter(|(stated, given)| *stated != given.trim()) {
            let (stated, given) = (quoted(stated), quoted(given));
            return Err(ParseError::unclear(format_args!("`agent` is {stated} here, and the request is for {given}")));
        }
        let forget = match remember.map(|word| word.trim().to_lowercase()).as_deref() {
            None | Some("true" | "yes" | "1") => false,
            Some("false" | "no" | "0") => true,
            Some(word) => {
                return Err(ParseError::unclear(format_args!("`remember` is {}, not true or false", quoted(word))));
            }
        };
        // Every conversation starts out with the agent of the request.
        Ok(Self { agent: agent.filter(|_| given.is_none()), forget })
    }

    pub(crate) fn of_message(message: &Object, inbox: &Inbox) -> Result<Self> {
        Self::with_agent(message, message.first(inbox.fields.names(Field::Agent)), inbox)
    }

    /// Reads what stands beside a list. `agent_id` is mem0's word, but other services put ids of their own there, so the
    /// option overrides it.
    pub(crate) fn of_heading(heading: &Object, inbox: &Inbox) -> Result<Self> {
        let alias = inbox.options.agent.is_none().then_some("agentid");
        Self::with_agent(heading, heading.first(inbox.fields.names(Field::Agent).chain(alias)), inbox)
    }

    fn with_agent(object: &Object, agent: Option<&Member>, inbox: &Inbox) -> Result<Self> {
        let name = |agent: &Member| {
            let inner = agent.value.object().and_then(|agent| agent.string(["id", "name"]));
            inner.map_or_else(|| agent.text().map(String::from), Ok).map_err(ParseError::unclear)
        };
        let remember = object.first(inbox.fields.names(Field::Remember)).map(|word| word.value.0.trim_matches('"'));
        Self::read(agent.map(name).transpose()?.as_deref(), remember, inbox)
    }

    /// What holds when both are said of one conversation.
    pub(crate) fn and(&self, other: &Self) -> Result<Self> {
        if let Some((one, another)) = self.agent.as_ref().zip(other.agent.as_ref()).filter(|(a, b)| a != b) {
            return Err(ParseError::unclear(format_args!(
                "`agent` is both {} and {} in one conversation; give each agent a conversation of its own, \
                 or set `speaker_column` to `agent` if it says who spoke",
                quoted(one),
                quoted(another)
            )));
        }
        Ok(Self { agent: self.agent.as_ref().or(other.agent.as_ref()).cloned(), forget: self.forget || other.forget })
    }
}
