//! Listing, erasing and reprocessing users.

use nightjar_core::JobId;
use nightjar_protocol::{AgentOverview, FewPaging, JobAccepted, List, Paging, Reprocessing, User, UserQuery, Wait};
use nightjar_service::{Admin, Caller, Reader, Writer};

use super::endpoint::endpoints;
use crate::extract::{Id, Query};

endpoints! {
    ["Users"]

    /// List users
    get "/v1/users" => OK "Those whom the key can reach, oldest first."
    fn list_users(caller: Caller, query: Query<UserQuery>, paging: Query<Paging>) -> List<User> {
        caller.users(query, &paging).await?
    }

    /// Get a user
    get "/v1/users/{user}" => OK "The user."
    fn get_user(user: Reader) -> User { user.user().await? }

    /// List a user's agents
    ///
    /// These are the agents that hold any of the user's messages, memories or blocks, whether or not they are defined.
    get "/v1/users/{user}/agents" => OK "In the order of their names."
    fn list_user_agents(user: Reader, paging: Query<FewPaging>) -> List<AgentOverview> { user.agents(paging).await? }

    /// Erase a user
    ///
    /// Nothing of theirs can be read from the moment of the reply, and a later write under their id starts a new user. When
    /// the job is `done`, their data has left Postgres's tables and the index's files too. The keys that are limited to
    /// them stop working at once. For a user who does not exist, the reply is 404.
    delete "/v1/users/{user}" => ACCEPTED "The job that clears their data."
    fn erase_user(user: Writer) -> JobAccepted { user.erase().await? }

    ["Reprocessing"]

    /// Reprocess a user
    ///
    /// Reads their messages again with the current engines, as a bulk job, while search keeps answering. Unchanged memories
    /// keep their ids, and what a person wrote, corrected, deleted or ruled on stays as it is. It needs an admin key, as it
    /// may cost many LLM calls.
    post "/v1/users/{user}/reprocess" => ACCEPTED "The run."
    fn reprocess_user(user: Writer) -> Reprocessing { user.reprocess().await? }

    /// Reprocess every user
    post "/v1/reprocess" => ACCEPTED "The run, which covers the key's tenant."
    fn reprocess_tenant(admin: Admin) -> Reprocessing { admin.reprocess().await? }

    /// Get a reprocessing's progress
    get "/v1/reprocess/{id}" => OK "The run."
    fn get_reprocessing(admin: Admin, id: Id<JobId>, wait: Query<Wait>) -> Reprocessing {
        admin.reprocessing(id, wait).await?
    }

    /// Cancel a reprocessing
    ///
    /// Each user's current batch goes through. The rest keep the memories that they have.
    post "/v1/reprocess/{id}/cancel" => OK "The run."
    fn cancel_reprocessing(admin: Admin, id: Id<JobId>) -> Reprocessing { admin.cancel_reprocessing(id).await? }
}
