//! Entities and triplets.

use nightjar_core::EntityId;
use nightjar_protocol::*;
use nightjar_service::{Reader, Writer};

use super::endpoint::endpoints;
use crate::extract::{Id, Json, Query};

endpoints! {
    ["Graph"]

    /// List entities
    get "/v1/users/{user}/entities" => OK "In the order in which Nightjar learned of them."
    fn list_entities(user: Reader, query: Query<EntityQuery>, paging: Query<Paging>) -> List<Entity> {
        user.entities(query, &paging).await?
    }

    /// Get an entity and its insight
    get "/v1/users/{user}/entities/{id}" => OK "The entity."
    fn get_entity(user: Reader, id: Id<EntityId>) -> EntityWithInsight { user.entity(id).await? }

    /// List the memories that mention an entity
    get "/v1/users/{user}/entities/{id}/memories" => OK "Current and superseded, in the order said."
    fn list_entity_memories(user: Reader, id: Id<EntityId>, paging: Query<Paging>) -> List<Memory> {
        user.entity_memories(id, &paging).await?
    }

    /// Merge two entities
    ///
    /// Later mentions of either find the merged one. Memories that were judged before are not judged again.
    post "/v1/users/{user}/entities/{id}/merge" => OK "The merged entity."
    fn merge_entities(user: Writer, id: Id<EntityId>; request: Json<MergeRequest>) -> Entity {
        user.merge_entities(id, request).await?
    }

    /// Split an entity
    ///
    /// The new entity takes the triplets of these memories, and the aliases that they use.
    post "/v1/users/{user}/entities/{id}/split" => OK "The new entity."
    fn split_entity(user: Writer, id: Id<EntityId>; request: Json<SplitRequest>) -> Entity {
        user.split_entity(id, request).await?
    }

    /// List triplets
    get "/v1/users/{user}/triplets" => OK "In the order in which they were said."
    fn list_triplets(
        user: Reader, graph: Query<GraphQuery>, query: Query<TripletQuery>, paging: Query<Paging>
    ) -> List<Triplet> {
        user.triplets(graph, query, &paging).await?
    }

    /// Get an entity's neighbourhood
    get "/v1/users/{user}/entities/{id}/neighbourhood" => OK "The distinct triplets within `hops`, nearest first."
    fn get_neighbourhood(
        user: Reader, id: Id<EntityId>, query: Query<NeighbourhoodQuery>, graph: Query<GraphQuery>
    ) -> Neighbourhood {
        user.neighbourhood(id, query, graph).await?
    }

    /// Find the path between two entities
    ///
    /// A path follows triplets in either direction.
    get "/v1/users/{user}/entities/{id}/path" => OK "A shortest path, with its triplets in order."
    fn find_path(user: Reader, id: Id<EntityId>, query: Query<PathQuery>, graph: Query<GraphQuery>) -> GraphPath {
        user.path(id, query, graph).await?
    }
}
