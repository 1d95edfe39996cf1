//! One user's memory as tools for a language model, whichever protocol offers them.
//!
//! A tool is the struct of its arguments, whose doc comments are what the model is told. It runs on a
//! [`Reader`](nightjar_service::Reader), which fixes the user and the agent, so no argument can reach anyone else.

mod blocks;
mod graph;
mod memories;
mod recall;
mod reminders;
mod text;
mod tool;
mod user_model;

use std::sync::LazyLock;

pub use text::one_line;
pub use tool::{Effect, Tool, describe, read_arguments};

static TOOLS: LazyLock<[Tool; 13]> = LazyLock::new(|| {
    [
        Tool::of::<recall::GetContext>(),
        Tool::of::<recall::SearchMemories>(),
        Tool::of::<recall::SearchConversations>(),
        Tool::of::<graph::ExploreGraph>(),
        Tool::of::<user_model::GetUserModel>(),
        Tool::of::<blocks::ReadBlocks>(),
        Tool::of::<reminders::ListReminders>(),
        Tool::of::<memories::Remember>(),
        Tool::of::<reminders::SetReminder>(),
        Tool::of::<reminders::CancelReminder>(),
        Tool::of::<user_model::UpdateUserModel>(),
        Tool::of::<blocks::EditBlock>(),
        Tool::of::<memories::Forget>(),
    ]
});

/// The tools to tell a model of.
pub fn offered(may_write: bool) -> impl Iterator<Item = &'static Tool> {
    TOOLS.iter().filter(move |tool| may_write || tool.effect == Effect::Reads)
}

/// Any tool, offered or not: the service refuses a write that the caller may not make.
pub fn named(name: &str) -> Option<&'static Tool> {
    TOOLS.iter().find(|tool| tool.name == name)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_argument_is_explained_and_has_one_plain_type() {
        for tool in super::offered(true) {
            assert!(tool.description.len() > 40, "{}", tool.name);
            assert_eq!(tool.input_schema["additionalProperties"], false, "{}", tool.name);
            for (name, argument) in tool.input_schema["properties"].as_object().unwrap() {
                assert!(argument["type"].is_string() && argument["description"].is_string(), "{name}: {argument}");
            }
        }
    }
}
