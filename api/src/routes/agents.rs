//! Agents, and reading and rating their turns.

use nightjar_core::TurnId;
use nightjar_protocol::*;
use nightjar_service::{Admin, Caller, Reader, Writer};

use super::{endpoint::endpoints, layers::AgentPath};
use crate::extract::{Id, Json, Path, Query};

endpoints! {
    ["Agents"]

    /// List the defined agents
    get "/v1/agents" => OK "By name."
    fn list_agents(caller: Caller, paging: Query<FewPaging>) -> List<Agent> { paging.cut(caller.agents().await?)? }

    /// Get an agent
    get "/v1/agents/{agent}" => OK "The agent."
    fn get_agent(caller: Caller, path: Path<AgentPath>) -> Agent { caller.agent(&path.agent).await? }

    /// Define an agent
    ///
    /// It needs an admin key, and the LLM stage `chat`. The agent gets `web_search` and `shell` only where the operator
    /// has also turned them on.
    put "/v1/agents/{agent}" => OK "The agent as it now stands."
    fn put_agent(admin: Admin, path: Path<AgentPath>; definition: Json<AgentDefinition>) -> Agent {
        nightjar_turn::check_tools(&definition.tools)?;
        admin.define_agent(&path.agent, definition).await?
    }

    /// Delete an agent's definition
    ///
    /// Its memories, blocks and turns stay. Its turns that have not begun fail.
    delete "/v1/agents/{agent}" => NO_CONTENT "It is gone."
    fn delete_agent(admin: Admin, path: Path<AgentPath>) { admin.delete_agent(&path.agent).await? }

    /// List an agent's examples
    ///
    /// Each is made from a rated turn, for `nightjar tune`.
    get "/v1/agents/{agent}/examples" => OK "Oldest first."
    fn list_examples(admin: Admin, path: Path<AgentPath>, paging: Query<Paging>) -> List<Example> {
        admin.examples(&path.agent, &paging).await?
    }

    /// Try a turn
    ///
    /// Nothing of it is stored, and it has no history. The tools that only read memory run, and every other is answered
    /// with a note that it succeeded.
    post "/v1/agents/{agent}/trials" => OK "What the agent did."
    fn try_turn(admin: Admin, path: Path<AgentPath>; request: Json<TrialRequest>) -> Trial {
        nightjar_turn::trial(&admin, &path.agent, request).await?
    }

    /// List turns
    get "/v1/users/{user}/turns" => OK "Oldest first, unless `newest_first` is set."
    fn list_turns(user: Reader, query: Query<TurnQuery>, paging: Query<Paging>) -> List<AgentTurn> {
        user.turns(query, &paging).await?
    }

    /// Get a turn
    get "/v1/users/{user}/turns/{id}" => OK "The turn."
    fn get_turn(user: Reader, id: Id<TurnId>, wait: Query<Wait>) -> AgentTurn { user.turn(id, wait).await? }

    /// List a turn's steps
    ///
    /// Each has exactly what the model was sent and what it replied. It needs an admin key.
    get "/v1/users/{user}/turns/{id}/steps" => OK "In order."
    fn list_turn_steps(user: Reader, id: Id<TurnId>, paging: Query<FewPaging>) -> List<TurnStep> {
        paging.cut(user.turn_steps(id).await?)?
    }

    /// Rate a turn
    put "/v1/users/{user}/turns/{id}/rating" => OK "The turn."
    fn rate_turn(user: Writer, id: Id<TurnId>; rating: Json<Rating>) -> AgentTurn {
        user.rate_turn(id, Some(rating)).await?
    }

    /// Take a turn's rating back
    delete "/v1/users/{user}/turns/{id}/rating" => NO_CONTENT "It has none."
    fn unrate_turn(user: Writer, id: Id<TurnId>) { user.rate_turn(id, None).await?; }
}
