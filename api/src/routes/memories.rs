//! Memories: reading and writing them, sharing them, the decisions between them, and forgetting them.

use nightjar_core::{DecisionId, ForgetRequestId, MemoryId, PruningId};
use nightjar_protocol::*;
use nightjar_service::{Reader, Writer};
use serde::Deserialize;
use utoipa::IntoParams;

use super::endpoint::endpoints;
use crate::extract::{Id, Json, Path, Query};

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct SharePath {
    id: MemoryId,
    /// The other agent, or the id of the user that stands for the group.
    #[param(min_length = 1, max_length = 256)]
    name: String,
}

endpoints! {
    ["Memories"]

    /// List memories
    ///
    /// A repeat that was merged shows only as a source of the memory that it repeats.
    get "/v1/users/{user}/memories" => OK "In the order in which they were said."
    fn list_memories(user: Reader, query: Query<MemoryQuery>, paging: Query<Paging>) -> List<Memory> {
        user.memories(query, &paging).await?
    }

    /// Get a memory
    ///
    /// `wait` holds the reply until it has been through every stage.
    get "/v1/users/{user}/memories/{id}" => OK "The memory."
    fn get_memory(user: Reader, id: Id<MemoryId>, wait: Query<Wait>) -> Memory { user.memory(id, wait).await? }

    /// Add a memory or a passage
    ///
    /// It can be read, and found by keyword, from the moment of the reply. It is then read, embedded and judged like any
    /// other, and `wait` holds the reply until that is done.
    post "/v1/users/{user}/memories" => CREATED "The memory."
    fn add_memory(user: Writer, wait: Query<Wait>; new: Json<NewMemory>) -> Memory { user.add_memory(new, wait).await? }

    /// Change a memory
    ///
    /// Neither posting its chat again nor reprocessing undoes the change.
    patch "/v1/users/{user}/memories/{id}" => OK "The memory."
    fn edit_memory(user: Writer, id: Id<MemoryId>, wait: Query<Wait>; patch: Json<MemoryPatch>) -> Memory {
        user.edit_memory(id, patch, wait).await?
    }

    /// Delete a memory
    ///
    /// Its repeats and its copies in groups go too, and what it had superseded is current again. Neither posting its chat
    /// again nor reprocessing brings it back. Its sentence, and an assistant's echo of it, are hidden from all but the list of
    /// messages.
    delete "/v1/users/{user}/memories/{id}" => NO_CONTENT "No list or search shows it any more."
    fn delete_memory(user: Writer, id: Id<MemoryId>) { user.delete_memory(id).await? }

    ["Sharing"]

    /// List a memory's shares
    get "/v1/users/{user}/memories/{id}/shares" => OK "Its shares."
    fn list_shares(user: Reader, id: Id<MemoryId>) -> Shares { user.shares(id).await? }

    /// Share a memory with an agent
    ///
    /// That agent can then read it, with its quotes, and cannot change it.
    put "/v1/users/{user}/memories/{id}/shares/agents/{name}" => OK "The memory's shares."
    fn share_with_agent(user: Writer, share: Path<SharePath>) -> Shares {
        user.set_shared_with_agent(share.id, &share.name, true).await?
    }

    /// Withdraw a memory from an agent
    delete "/v1/users/{user}/memories/{id}/shares/agents/{name}" => OK "The memory's remaining shares."
    fn withdraw_from_agent(user: Writer, share: Path<SharePath>) -> Shares {
        user.set_shared_with_agent(share.id, &share.name, false).await?
    }

    /// Share a memory with a group
    ///
    /// A group is an ordinary user, which gets a copy and is searched like any other. The key must reach both. The copy
    /// follows the memory's text and expiry, and goes when the memory is deleted or superseded or its user is erased.
    put "/v1/users/{user}/memories/{id}/shares/groups/{name}" => OK "The memory's shares."
    fn share_with_group(user: Writer, share: Path<SharePath>) -> Shares {
        user.share_with_group(share.id, &share.name).await?
    }

    /// Withdraw a memory from a group
    ///
    /// It deletes the group's copy. A key that is limited to the memory's user may do this.
    delete "/v1/users/{user}/memories/{id}/shares/groups/{name}" => OK "The memory's remaining shares."
    fn withdraw_from_group(user: Writer, share: Path<SharePath>) -> Shares {
        user.withdraw_from_group(share.id, &share.name).await?
    }

    ["Contradictions"]

    /// Get a memory's history
    get "/v1/users/{user}/memories/{id}/history" => OK "Every decision that the memory had a part in."
    fn get_history(user: Reader, id: Id<MemoryId>) -> History { user.history(id).await? }

    /// Undo a decision
    ///
    /// A superseded memory becomes current again, a repeat becomes a memory of its own, and a conflict is dropped. Undoing a
    /// settled conflict, or the supersession that settled one, brings the conflict back under a new id.
    post "/v1/users/{user}/decisions/{id}/undo" => OK "The decision as it now stands."
    fn undo_decision(user: Writer, id: Id<DecisionId>) -> Decision { user.undo_decision(id).await? }

    /// List conflicts
    get "/v1/users/{user}/conflicts" => OK "Oldest first. Both memories of an unsettled conflict are current."
    fn list_conflicts(user: Reader, query: Query<ConflictQuery>, paging: Query<Paging>) -> List<Decision> {
        user.conflicts(query, &paging).await?
    }

    /// Settle a conflict
    post "/v1/users/{user}/conflicts/{id}/settle" => OK "The conflict, now settled."
    fn settle_conflict(user: Writer, id: Id<DecisionId>; settlement: Json<Settlement>) -> Decision {
        user.settle_conflict(id, settlement).await?
    }

    ["Forgetting"]

    /// Forget a topic
    ///
    /// Erases memories, and sentences of messages and passages, for good. The other sentences stay, and neither posting the
    /// chat again nor reprocessing brings the words back. A dry run needs only a key that can read.
    post "/v1/users/{user}/forget" => OK "What was erased."
    fn forget(user: Reader; request: Json<ForgetBody>) -> Forgotten { user.forget(request).await? }

    /// List the requests to forget that were made in a chat
    get "/v1/users/{user}/forget-requests" => OK "Oldest first."
    fn list_forget_requests(user: Reader, paging: Query<Paging>) -> List<ForgetRequest> {
        user.forget_requests(&paging).await?
    }

    /// Undo a request to forget
    ///
    /// Its memories and sentences come back, unless another request hides them too. The memories are then linked and judged
    /// anew, so one that was outdated meanwhile ends up superseded.
    post "/v1/users/{user}/forget-requests/{id}/undo" => OK "What came back."
    fn undo_forget_request(user: Writer, id: Id<ForgetRequestId>) -> Unhidden { user.undo_forget_request(id).await? }

    /// Consolidate now
    ///
    /// Merges near-duplicates into the memory that says the most, which then cites the sources of all. It also runs on a
    /// schedule. Each merge shows in the memory's history, and can be undone.
    post "/v1/users/{user}/consolidations" => ACCEPTED "The job, whose `made` counts the merges."
    fn consolidate(user: Writer, options: Query<ConsolidateOptions>) -> JobAccepted { user.consolidate(options).await? }

    /// Prune weak memories
    ///
    /// Archives the memories whose strength is below a threshold. Their messages stay searchable. A dry run needs only a key
    /// that can read.
    post "/v1/users/{user}/prunings" => OK "What was archived."
    fn prune(user: Reader; request: Json<PruneRequest>) -> Pruned { user.prune(request).await? }

    /// List prunings
    get "/v1/users/{user}/prunings" => OK "Oldest first."
    fn list_prunings(user: Reader, paging: Query<Paging>) -> List<Pruning> { user.prunings(&paging).await? }

    /// Undo a pruning
    ///
    /// A memory that was outdated while it was archived comes back superseded.
    post "/v1/users/{user}/prunings/{id}/undo" => OK "What came back."
    fn undo_pruning(user: Writer, id: Id<PruningId>) -> Restored { user.undo_pruning(id).await? }

    /// Get a user's stats
    get "/v1/users/{user}/stats" => OK "Counts, and the storage used."
    fn get_stats(user: Reader) -> Stats { user.stats().await? }
}
