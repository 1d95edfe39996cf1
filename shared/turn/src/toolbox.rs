//! The tools that an agent may be given: the memory tools that MCP also offers, and two that reach outside Nightjar.

use itertools::Itertools;
use nightjar_llm::clip;
use nightjar_protocol::ToolResult;
use nightjar_service::{Error, Result};
use nightjar_tools::describe;
use nightjar_transcript::redact;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;

/// How much of a tool's output the model is shown.
const MAX_OUTPUT_BYTES: usize = 12_000;

/// Search the web. Gives the title, the address and an excerpt of each page, best first.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WebSearch {
    /// A few words. They leave this service, so put in nothing private that the search does not need.
    pub query: String,
    /// The most results.
    #[serde(default = "usual_limit")]
    #[schemars(range(min = 1, max = 20))]
    pub limit: usize,
}

fn usual_limit() -> usize {
    5
}

/// Run a command with `sh` in a Linux sandbox that has no network. It starts in a folder whose files are kept for your
/// later commands for this person. Gives the exit status and all that it printed.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shell {
    /// The command, or a script of several lines.
    pub command: String,
}

#[derive(Clone, Copy)]
pub enum Tool {
    Memory(&'static nightjar_tools::Tool),
    WebSearch,
    Shell,
}

impl Tool {
    fn all() -> impl Iterator<Item = Self> {
        nightjar_tools::offered(true).map(Self::Memory).chain([Self::WebSearch, Self::Shell])
    }

    fn name(self) -> &'static str {
        match self {
            Self::Memory(tool) => tool.name,
            Self::WebSearch => "web_search",
            Self::Shell => "shell",
        }
    }

    fn description(self) -> String {
        let (description, schema) = match self {
            Self::Memory(tool) => (tool.description.clone(), tool.input_schema.clone()),
            Self::WebSearch => describe::<WebSearch>(),
            Self::Shell => describe::<Shell>(),
        };
        format!("## {}\n{description}\nThe schema of its `args`: {}", self.name(), json!(schema))
    }
}

/// The tools of one turn.
pub struct Toolbox(Vec<Tool>);

impl Toolbox {
    /// Those that the agent names and that the operator has turned on.
    pub fn of(names: &[String], is_on: impl Fn(Tool) -> bool) -> Self {
        Self(Tool::all().filter(|&tool| names.iter().any(|name| name == tool.name()) && is_on(tool)).collect())
    }

    /// The error is meant for the model.
    pub fn find(&self, name: &str) -> Result<Tool> {
        let missing = || match self.names().join(", ") {
            names if names.is_empty() => Error::invalid("you have no tools"),
            names => Error::invalid(format_args!("you have no such tool; yours are {names}")),
        };
        self.0.iter().copied().find(|tool| tool.name() == name).ok_or_else(missing)
    }

    pub(crate) fn names(&self) -> Vec<&'static str> {
        self.0.iter().map(|tool| tool.name()).collect()
    }

    pub(crate) fn description(&self) -> String {
        let tools = self.0.iter().map(|tool| tool.description()).join("\n\n");
        format!("# Your tools\n\n{}", if tools.is_empty() { "You have none." } else { &tools })
    }
}

/// Refuses a name that is no tool's.
pub fn check_tools(names: &[String]) -> Result<()> {
    let Some(place) = names.iter().position(|name| Tool::all().all(|tool| tool.name() != name)) else { return Ok(()) };
    let (name, known) = (clip(&names[place], 64), Tool::all().map(Tool::name).join(", "));
    Err(Error::invalid(format_args!("`tools[{place}]` is `{name}`, and must be one of {known}")))
}

/// A tool's output or error as the model gets it: without secrets, and cut to a length that a prompt has room for.
pub fn tool_result(outcome: Result<String>) -> ToolResult {
    let (ok, text) = outcome.map_or_else(|error| (false, error.to_string()), |output| (true, output));
    let text = redact(&text.replace('\0', "")).into_owned();
    let shown = clip(&text, MAX_OUTPUT_BYTES);
    let output = match text.len() - shown.len() {
        0 => text.clone(),
        rest => format!("{shown}\n(cut short: {rest} more bytes)"),
    };
    ToolResult { ok, output }
}
