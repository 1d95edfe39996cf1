//! The layers of memory beside the facts: the user model, procedures, core blocks and summaries.

use nightjar_core::TraitId;
use nightjar_protocol::*;
use nightjar_service::{Admin, Caller, Reader, Writer};
use serde::Deserialize;
use utoipa::IntoParams;

use super::endpoint::endpoints;
use crate::extract::{Id, Json, Path, Query};

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct Labelled {
    /// Up to 64 ASCII letters, digits, `_` and `-`.
    label: String,
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct AgentPath {
    /// Your own name for the agent.
    pub agent: String,
}

endpoints! {
    ["Layers"]

    /// Get the user model
    ///
    /// Only the owner's own words shape it. Each inferred value cites them, and goes when they do.
    get "/v1/users/{user}/profile" => OK "The user model."
    fn get_profile(user: Reader) -> Profile { user.profile().await? }

    /// Set fields of the user model
    ///
    /// What is set wins over anything said before or after, until it is set to null. What an agent sets is private to it,
    /// but for the name and the time zone.
    patch "/v1/users/{user}/profile" => OK "The user model as it now stands."
    fn patch_profile(user: Writer; patch: Json<ProfilePatch>) -> Profile { user.patch_profile(patch).await? }

    /// List procedures
    ///
    /// They are learned from the owner's instructions, corrections and repeated requests.
    get "/v1/users/{user}/procedures" => OK "The latest first, and repeated requests last."
    fn list_procedures(user: Reader, paging: Query<Paging>) -> List<Procedure> { user.procedures(&paging).await? }

    /// Add a procedure
    post "/v1/users/{user}/procedures" => CREATED "The procedure."
    fn add_procedure(user: Writer; new: Json<NewProcedure>) -> Procedure { user.add_procedure(new).await? }

    /// Delete a procedure
    ///
    /// The instructions that it came from are deleted too. Only what is said afterwards can teach it again.
    delete "/v1/users/{user}/procedures/{id}" => NO_CONTENT "It is gone."
    fn delete_procedure(user: Writer, id: Id<TraitId>) { user.delete_procedure(id).await? }

    /// List a user's blocks
    ///
    /// They are in every context for this user. One that an agent created is private to it.
    get "/v1/users/{user}/blocks" => OK "By label."
    fn list_user_blocks(user: Reader, paging: Query<FewPaging>) -> List<Block> { paging.cut(user.blocks().await?)? }

    /// Get a user's block
    get "/v1/users/{user}/blocks/{label}" => OK "The block."
    fn get_user_block(user: Reader, block: Path<Labelled>) -> Block { user.block(&block.label).await? }

    /// Create or set a user's block
    put "/v1/users/{user}/blocks/{label}" => OK "The block as it now stands."
    fn put_user_block(user: Writer, block: Path<Labelled>; fields: Json<BlockFields>) -> Block {
        user.change_block(&block.label, BlockChange::Put(fields)).await?
    }

    /// Replace, append or insert text in a user's block
    patch "/v1/users/{user}/blocks/{label}" => OK "The block as it now stands."
    fn edit_user_block(user: Writer, block: Path<Labelled>; edit: Json<BlockEdit>) -> Block {
        user.change_block(&block.label, BlockChange::Edit(edit)).await?
    }

    /// Delete a user's block
    delete "/v1/users/{user}/blocks/{label}" => NO_CONTENT "It is gone."
    fn delete_user_block(user: Writer, block: Path<Labelled>, expected: Query<ExpectedVersion>) {
        user.change_block(&block.label, BlockChange::Delete { version: expected.version }).await?;
    }

    /// List an agent's blocks
    ///
    /// They are in every context that names this agent, whoever the user is.
    get "/v1/agents/{agent}/blocks" => OK "By label."
    fn list_agent_blocks(caller: Caller, path: Path<AgentPath>, paging: Query<FewPaging>) -> List<Block> {
        paging.cut(caller.agent_blocks(&path.agent).await?)?
    }

    /// Get an agent's block
    get "/v1/agents/{agent}/blocks/{label}" => OK "The block."
    fn get_agent_block(caller: Caller, path: Path<AgentPath>, block: Path<Labelled>) -> Block {
        caller.agent_block(&path.agent, &block.label).await?
    }

    /// Create or set an agent's block
    put "/v1/agents/{agent}/blocks/{label}" => OK "The block as it now stands."
    fn put_agent_block(
        caller: Caller, path: Path<AgentPath>, block: Path<Labelled>; fields: Json<BlockFields>
    ) -> Block {
        caller.change_agent_block(&path.agent, &block.label, BlockChange::Put(fields)).await?
    }

    /// Replace, append or insert text in an agent's block
    patch "/v1/agents/{agent}/blocks/{label}" => OK "The block as it now stands."
    fn edit_agent_block(caller: Caller, path: Path<AgentPath>, block: Path<Labelled>; edit: Json<BlockEdit>) -> Block {
        caller.change_agent_block(&path.agent, &block.label, BlockChange::Edit(edit)).await?
    }

    /// Delete an agent's block
    delete "/v1/agents/{agent}/blocks/{label}" => NO_CONTENT "It is gone."
    fn delete_agent_block(caller: Caller, path: Path<AgentPath>, block: Path<Labelled>, at: Query<ExpectedVersion>) {
        caller.change_agent_block(&path.agent, &block.label, BlockChange::Delete { version: at.version }).await?;
    }

    ["Summaries"]

    /// List summaries
    get "/v1/users/{user}/summaries" => OK "Oldest first."
    fn list_summaries(user: Reader, query: Query<SummaryQuery>, paging: Query<Paging>) -> List<Summary> {
        user.summaries(query, &paging).await?
    }

    /// Summarise a period now
    ///
    /// Each day, week and month is summarised by itself in the night after it. This does it at once, from what has been
    /// processed so far. It is refused with 409 while summaries are turned off.
    post "/v1/users/{user}/summaries" => ACCEPTED "The job that writes it."
    fn request_summary(user: Writer; request: Json<SummaryRequest>) -> JobAccepted {
        user.request_summary(request).await?
    }

    /// See whether a user has summaries on
    get "/v1/users/{user}/summaries/settings" => OK "The user's own switch."
    fn get_user_summary_switch(user: Reader) -> SummarySwitch { user.summary_switch().await? }

    /// Turn a user's summaries on or off
    ///
    /// Those already written stay. A night that passes while they are off is not made up later, but can be asked for.
    put "/v1/users/{user}/summaries/settings" => OK "The switch as it now stands."
    fn set_user_summary_switch(user: Writer; switch: Json<SummarySwitch>) -> SummarySwitch {
        user.set_summary_switch(switch).await?
    }

    /// See whether the tenant has summaries on
    get "/v1/summaries/settings" => OK "The tenant's switch."
    fn get_tenant_summary_switch(admin: Admin) -> SummarySwitch { admin.summary_switch().await? }

    /// Turn the tenant's summaries on or off
    put "/v1/summaries/settings" => OK "The switch as it now stands."
    fn set_tenant_summary_switch(admin: Admin; switch: Json<SummarySwitch>) -> SummarySwitch {
        admin.set_summary_switch(switch).await?
    }
}
