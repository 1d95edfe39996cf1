//! Agents, their turns, and the steps and tool calls of each turn.

mod definitions;
mod forgetting;
mod steps;
mod turns;

pub use definitions::{Agent, AgentDefinition};
pub(crate) use steps::StepRow;
pub use steps::{CallId, PromptMessage, ToolResult, ToolUse, TurnRecord, TurnStep};
pub use turns::{AgentTurn, RatedTurn, Rating, TurnCause, TurnFilter, TurnStatus};
