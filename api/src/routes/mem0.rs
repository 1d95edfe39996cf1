//! The routes that mem0's hosted clients call. The third version of its API and the two before it differ only in their
//! paths and in how a list is wrapped.

use nightjar_core::TenantId;
use nightjar_protocol::Mem0Imported;
use nightjar_service::{Admin, Caller, Grant, mem0::*};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    endpoint::endpoints,
    mem0_options::{Address, Body, NoOptions, Params},
};
use crate::extract::{Id, Json, Path};

#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Mem0Ping)]
struct Ping {
    status: &'static str,
    /// The key's tenant.
    org_id: TenantId,
    project_id: TenantId,
    /// The key's id. The clients send this on with their telemetry, so it is nothing that names a person.
    user_email: String,
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct MemoryPath {
    /// A memory's id.
    #[param(format = Uuid)]
    id: String,
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct EntityPath {
    #[serde(rename = "type")]
    #[param(inline)]
    entity_type: EntityType,
    name: String,
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
#[expect(dead_code, reason = "the key decides the tenant")]
struct ProjectPath {
    org: String,
    project: String,
}

endpoints! {
    ["mem0"]

    /// Check a key
    get "/v1/ping/" => OK "The key is good."
    fn mem0_ping(caller: Caller) -> Ping {
        let Grant { key, tenant, .. } = *caller.grant();
        Ping { status: "ok", org_id: tenant, project_id: tenant, user_email: key.to_string() }
    }

    /// add
    post "/v3/memories/add/" => OK "The messages are stored."
    fn mem0_add(caller: Caller; request: Body<Add>) -> Added { caller.mem0_add(request).await? }

    /// add, in older clients
    post "/v1/memories/" => OK "The memories, or the event that will make them."
    fn mem0_add_v1(caller: Caller; request: Body<Add>) -> Results<Outcome> { caller.mem0_add_v1(request).await? }

    /// Get an event's status
    get "/v1/event/{id}/" => OK "How far it has got."
    fn mem0_event(caller: Caller, id: Id<EventId>) -> Event { caller.mem0_event(id).await? }

    /// search
    post "/v3/memories/search/" => OK "Under `results`, best first."
    fn mem0_search(caller: Caller; request: Body<Search>) -> Results<Memory> { caller.mem0_search(request).await? }

    /// search, in older clients
    post "/v2/memories/search/" => OK "Best first."
    fn mem0_search_v2(caller: Caller; request: Body<Search>) -> Results<Memory> {
        caller.mem0_search_v2(request).await?
    }

    /// search, in the oldest clients
    post "/v1/memories/search/" => OK "Best first."
    fn mem0_search_v1(caller: Caller; request: Body<Search>) -> Results<Memory> {
        caller.mem0_search_v2(request).await?
    }

    /// get
    get "/v1/memories/{id}/" => OK "The memory, even if it has expired or is superseded."
    fn mem0_get(caller: Caller, path: Path<MemoryPath>, _none: Params<NoOptions>) -> Memory {
        caller.mem0_get(&path.id).await?
    }

    /// get_all
    post "/v3/memories/" => OK "Newest first."
    fn mem0_get_all(caller: Caller, address: Address, paging: Params<Paging>; request: Body<GetAll>) -> Page<Memory> {
        caller.mem0_get_all(request, paging, &address).await?
    }

    /// get_all, in older clients
    post "/v2/memories/" => OK "Newest first: a page if one is asked for, or else all."
    fn mem0_get_all_v2(caller: Caller, address: Address, paging: Params<Paging>; request: Body<GetAll>) -> Listed {
        caller.mem0_get_all_v2(request, paging, &address).await?
    }

    /// get_all, in the oldest clients
    get "/v1/memories/" => OK "Newest first: a page if one is asked for, or else all."
    fn mem0_get_all_v1(caller: Caller, address: Address, request: Params<GetAllParams>) -> Listed {
        caller.mem0_get_all_v1(request, &address).await?
    }

    /// history
    get "/v1/memories/{id}/history/" => OK "Oldest first. A deleted memory's entries have no text."
    fn mem0_history(caller: Caller, path: Path<MemoryPath>) -> Vec<Entry> { caller.mem0_history(&path.id).await? }

    /// update
    put "/v1/memories/{id}/" => OK "The memory."
    fn mem0_update(caller: Caller, path: Path<MemoryPath>; change: Body<Update>) -> Memory {
        caller.mem0_update(&path.id, change).await?
    }

    /// batch_update
    put "/v1/batch/" => OK "They are changed."
    fn mem0_batch_update(caller: Caller; batch: Body<Batch<Update>>) -> Done { caller.mem0_batch_update(batch).await? }

    /// delete
    delete "/v1/memories/{id}/" => OK "It is deleted."
    fn mem0_delete(caller: Caller, path: Path<MemoryPath>, linked: Params<Linked>) -> Done {
        caller.mem0_delete(&path.id, linked).await?
    }

    /// batch_delete
    delete "/v1/batch/" => OK "They are deleted."
    fn mem0_batch_delete(caller: Caller, _none: Params<NoOptions>; batch: Body<Batch<Deletion>>) -> Done {
        caller.mem0_batch_delete(batch).await?
    }

    /// delete_all
    ///
    /// Deletes the memories and the messages that were added with all of these ids, whatever their status. It needs at least
    /// one id. `agent_id` alone reaches no user's, since what a user told an agent is the user's.
    delete "/v1/memories/" => OK "They are deleted."
    fn mem0_delete_all(caller: Caller, request: Params<DeleteAll>) -> Done { caller.mem0_delete_all(request).await? }

    /// users
    get "/v1/entities/" => OK "By type and name: all, unless a page is asked for."
    fn mem0_users(caller: Caller, address: Address, paging: Params<Paging>) -> Page<Entity> {
        caller.mem0_users(paging, &address).await?
    }

    /// delete_users
    ///
    /// Does what `delete_all` does for this one id. A user who has nothing from Nightjar's own routes is erased.
    delete "/v2/entities/{type}/{name}/" => OK "No read finds what was added under it."
    fn mem0_delete_entity(caller: Caller, path: Path<EntityPath>, _none: Params<NoOptions>) -> Done {
        caller.mem0_delete_entity(path.entity_type, path.name).await?
    }

    /// deleteUser, in the TypeScript client
    delete "/v1/entities/{type}/{name}/" => OK "No read finds what was added under it."
    fn mem0_delete_entity_v1(caller: Caller, path: Path<EntityPath>, _none: Params<NoOptions>) -> Done {
        caller.mem0_delete_entity(path.entity_type, path.name).await?
    }

    /// project.get
    get "/api/v1/orgs/organizations/{org}/projects/{project}/" => OK "The tenant's instructions and categories."
    fn mem0_project(admin: Admin, _path: Path<ProjectPath>) -> Project { admin.mem0_project().await? }

    /// project.update
    patch "/api/v1/orgs/organizations/{org}/projects/{project}/" => OK "They hold for what is read from now on."
    fn mem0_update_project(admin: Admin, _path: Path<ProjectPath>; change: Body<Project>) -> Done {
        admin.mem0_update_project(change).await?
    }

    /// Import a saved get_all result
    ///
    /// Each memory keeps its text, times, metadata, categories and scope, and gets a new id. It is safe to repeat.
    post "/v1/imports/mem0" => OK "The memories are stored, and yield to live chat."
    fn mem0_import(caller: Caller; import: Json<Import>) -> Mem0Imported { caller.mem0_import(import).await? }
}
