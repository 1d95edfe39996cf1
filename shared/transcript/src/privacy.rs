//! What a file says about who may see a conversation, and whether it is to be remembered.
//!
//! Ignoring `agent` or `remember` would leak the conversation. So each applies wherever it is written, and an invalid
//! value refuses the whole file.

use std::collections::HashMap;

use crate::{
    Options,
    error::{ParseError, Result, quoted},
    fields::{self, Field, Fields},
    json::{Member, Object},
};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Privacy {
    pub(crate) agent: Option<String>,
    pub(crate) do_not_remember: bool,
}

/// The privacy that JSON objects state only after their messages, by file and by the object's number in it.
pub(crate) enum LatePrivacy {
    Unknown,
    Prescanning(HashMap<(String, usize), Privacy>),
    Known(HashMap<(String, usize), Privacy>),
}

impl Privacy {
    /// Reads the values of `agent` and `remember`.
    pub(crate) fn read(agent: Option<&str>, remember: Option<&str>, options: &Options) -> Result<Self> {
        let agent = options.limits.label(agent.map(String::from), "agent").map_err(ParseError::ambiguous)?;
        let given = options.agent.as_deref();
        if let Some((stated, given)) = agent.as_deref().zip(given).filter(|(stated, given)| *stated != given.trim()) {
            let (stated, given) = (quoted(stated), quoted(given));
            return Err(ParseError::ambiguous(format_args!(
                "`agent` is {stated} here, and the request is for {given}"
            )));
        }
        let do_not_remember = match remember.map(|word| word.trim().to_lowercase()).as_deref() {
            None | Some("true" | "yes" | "1") => false,
            Some("false" | "no" | "0") => true,
            Some(word) => {
                return Err(ParseError::ambiguous(format_args!("`remember` is {}, not true or false", quoted(word))));
            }
        };
        // Every conversation starts out with the agent of the request.
        Ok(Self { agent: agent.filter(|_| given.is_none()), do_not_remember })
    }

    pub(crate) fn of_message(message: &Object, options: &Options, fields: &Fields) -> Result<Self> {
        Self::with_agent(message, message.first(fields.names(Field::Agent)), options, fields)
    }

    /// Reads what stands beside a list. `agent_id` is mem0's word, but other services put ids of their own there, so the
    /// option overrides it.
    pub(crate) fn of_conversation(metadata: &Object, options: &Options, fields: &Fields) -> Result<Self> {
        let alias = options.agent.is_none().then_some("agentid");
        Self::with_agent(metadata, metadata.first(fields.names(Field::Agent).chain(alias)), options, fields)
    }

    fn with_agent(object: &Object, agent: Option<&Member>, options: &Options, fields: &Fields) -> Result<Self> {
        // Neither field takes a list, so a key such as `agents` with a list is no misspelling.
        let members = object.members().iter().filter(|member| !member.value.0.starts_with('['));
        refuse_misspelt(members.map(|member| &*member.name), options)?;
        let name = |agent: &Member| {
            let inner = agent.value.object().and_then(|agent| agent.string(["id", "name"]));
            inner.map_or_else(|| agent.text().map(String::from), Ok).map_err(ParseError::ambiguous)
        };
        let remember = object.first(fields.names(Field::Remember)).map(|word| word.value.0.trim_matches('"'));
        Self::read(agent.map(name).transpose()?.as_deref(), remember, options)
    }

    /// Combines two statements about one conversation. The stricter one wins.
    pub(crate) fn and(&self, other: &Self) -> Result<Self> {
        if let Some((one, another)) = self.agent.as_ref().zip(other.agent.as_ref()).filter(|(a, b)| a != b) {
            return Err(ParseError::ambiguous(format_args!(
                "`agent` is both {} and {} in one conversation; give each agent a conversation of its own, \
                 or set `speaker_column` to `agent` if it says who spoke",
                quoted(one),
                quoted(another)
            )));
        }
        Ok(Self {
            agent: self.agent.as_ref().or(other.agent.as_ref()).cloned(),
            do_not_remember: self.do_not_remember || other.do_not_remember,
        })
    }
}

/// Refuses a key or a column that is a typo of `agent`, `agent_id` or `remember`. Other unknown names are the source's own.
pub(crate) fn refuse_misspelt<'n>(names: impl Iterator<Item = &'n str>, options: &Options) -> Result<()> {
    let is_chosen = |name| options.columns.chosen().any(|(.., column)| fields::key(column) == fields::key(name));
    // The option makes the whole file private anyway.
    let words = if options.agent.is_some() { &["remember"][..] } else { &["agent", "remember"] };
    for name in names {
        if let Some(word) = words.iter().find(|word| is_typo_of(name, word) && !is_chosen(name)) {
            return Err(ParseError::ambiguous(format_args!(
                "{} looks like a misspelling of `{word}`; correct it, or rename it if it means something else",
                quoted(name)
            )));
        }
    }
    Ok(())
}

/// A typo keeps the first letter, and has one wrong letter in four at most. `agent_a` and `agent2` are speakers.
fn is_typo_of(name: &str, word: &str) -> bool {
    let name = name.trim();
    if name.len() > 2 * word.len() || !name.get(..1).is_some_and(|first| first.eq_ignore_ascii_case(&word[..1])) {
        return false;
    }
    let name = name.to_ascii_lowercase();
    let stem = name.strip_suffix("id").map_or(&*name, |stem| stem.trim_end_matches(['_', '-', ' ']));
    stem.bytes().all(|byte| byte.is_ascii_lowercase())
        && (1..=word.len() / 4).contains(&strsim::osa_distance(stem, word))
}
