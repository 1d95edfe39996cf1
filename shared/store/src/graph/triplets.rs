//! Reading the graph: triplets, neighbourhoods and paths.

use std::collections::{HashMap, HashSet, hash_map::Entry};

use nightjar_core::{EntityId, MemoryId, Status, Tense, Timestamp, TripletId, clock};
use sea_orm::FromQueryResult;

use crate::{Db, Entity, Page, PageRequest, Result, UserScope, Viewer, sql};

/// How many edges one step of a search for a path follows. The most important come first.
const MAX_EDGES_A_STEP: usize = 20_000;

#[derive(Debug, Clone, PartialEq, FromQueryResult)]
pub struct Triplet {
    pub id: TripletId,
    pub memory_id: MemoryId,
    pub subject_id: EntityId,
    pub subject: String,
    pub predicate: String,
    pub object_id: Option<EntityId>,
    pub object: String,
    pub negated: bool,
    pub tense: Tense,
    pub qualifiers: Vec<String>,
    pub confidence: f32,
    pub status: Status,
    pub valid_from: Timestamp,
    pub valid_to: Option<Timestamp>,
}

impl Triplet {
    pub fn ends(&self) -> impl Iterator<Item = EntityId> + use<> {
        [self.subject_id].into_iter().chain(self.object_id)
    }
}

/// Which triplets make up the graph.
#[derive(Debug, Clone)]
pub struct GraphView {
    pub statuses: Vec<Status>,
    /// Only those that held just before this instant.
    pub as_of: Option<Timestamp>,
}

#[derive(Debug, Default)]
pub struct Neighbourhood {
    /// Nearest first.
    pub triplets: Vec<Triplet>,
    /// Whether the limit cut it short.
    pub truncated: bool,
}

impl UserScope {
    /// In the order in which they were said.
    pub async fn triplets(
        &self,
        view: &GraphView,
        entity: Option<EntityId>,
        predicate: Option<String>,
        page: PageRequest<TripletId>,
    ) -> Result<Page<Triplet, TripletId>> {
        let (GraphView { statuses, as_of }, now) = (view.clone(), clock::now());
        let triplets = sql!(
            "SELECT * FROM triplets
             WHERE user_id = $user AND shown_status(status, expires_at, {now}) = ANY({statuses})
               AND ({as_of} IS NULL OR (valid_from < {as_of} AND (valid_to IS NULL OR valid_to >= {as_of})))
               AND ({entity} IS NULL OR {entity} IN (subject_id, object_id))
               AND ({predicate} IS NULL OR predicate = {predicate})
               AND ({page.after} IS NULL OR (said_at, ordinal, memory_part, part, id) > (
                   SELECT said_at, ordinal, memory_part, part, id FROM triplets WHERE user_id = $user
                     AND id = {page.after}
               ))
             ORDER BY said_at, ordinal, memory_part, part, id LIMIT {page.rows()}"
        );
        Ok(page.of(self.named_for_viewer(self.query(triplets).await?).await?, |triplet| triplet.id))
    }

    /// The triplets within `hops` of an entity, in either direction.
    pub async fn neighbourhood(
        &self,
        view: &GraphView,
        centre: EntityId,
        hops: u8,
        limit: usize,
    ) -> Result<Neighbourhood> {
        let (mut triplets, mut frontier, mut passed) = (Vec::new(), vec![centre], Vec::new());
        let mut reached = HashSet::from([centre]);
        for _ in 0..hops {
            let edges = self.edges(view, frontier.clone(), passed.clone(), limit + 1 - triplets.len()).await?;
            passed.append(&mut frontier);
            frontier.extend(edges.iter().flat_map(Triplet::ends).filter(|&end| reached.insert(end)));
            triplets.extend(edges);
            if frontier.is_empty() || triplets.len() > limit {
                break;
            }
        }
        let truncated = triplets.len() > limit;
        triplets.truncate(limit);
        Ok(Neighbourhood { triplets: self.named_for_viewer(triplets).await?, truncated })
    }

    /// A shortest chain of triplets from one entity to another, if there is one of at most `hops`.
    pub async fn path(&self, view: &GraphView, from: EntityId, to: EntityId, hops: u8) -> Result<Option<Vec<Triplet>>> {
        let (mut near, mut far) = (PathSearch::from(from), PathSearch::from(to));
        for hop in 0..=hops {
            if let Some(&meeting) = near.order.iter().find(|entity| far.reached_by.contains_key(entity)) {
                let way = near.way_back(meeting).into_iter().rev().chain(far.way_back(meeting));
                return self.named_for_viewer(way.collect()).await.map(Some);
            }
            // Widening the narrower side seldom has to read all the edges of a hub, such as the owner.
            let side = if near.frontier().len() <= far.frontier().len() { &mut near } else { &mut far };
            if hop == hops || side.frontier().is_empty() {
                break;
            }
            let passed = side.order[..side.passed].to_vec();
            side.widen(self.edges(view, side.frontier().to_vec(), passed, MAX_EDGES_A_STEP).await?);
        }
        Ok(None)
    }

    /// An entity's best name may come from a private memory, so an agent gets the best of those that it has seen.
    async fn named_for_viewer(&self, mut triplets: Vec<Triplet>) -> Result<Vec<Triplet>> {
        if *self.viewer() == Viewer::Owner {
            return Ok(triplets);
        }
        let ends: Vec<_> = triplets.iter().flat_map(Triplet::ends).collect::<HashSet<_>>().into_iter().collect();
        let names =
            |entities: Vec<Entity>| -> HashMap<_, _> { entities.into_iter().map(|it| (it.id, it.name)).collect() };
        let best = names(self.as_owner().entities_by_id(ends.clone()).await?);
        let seen = names(self.entities_by_id(ends).await?);
        for triplet in &mut triplets {
            for (id, name) in
                [(Some(triplet.subject_id), &mut triplet.subject), (triplet.object_id, &mut triplet.object)]
            {
                if let Some(id) = id.filter(|id| best.get(id) == Some(name)) {
                    *name = seen.get(&id).cloned().unwrap_or_default();
                }
            }
        }
        Ok(triplets)
    }

    /// The distinct triplets that touch `frontier` and not `passed`, the most important first.
    async fn edges(
        &self,
        view: &GraphView,
        frontier: Vec<EntityId>,
        passed: Vec<EntityId>,
        limit: usize,
    ) -> Result<Vec<Triplet>> {
        let (GraphView { statuses, as_of }, now) = (view.clone(), clock::now());
        let limit = limit as i64;
        self.query(sql!(
            "SELECT * FROM (
                 SELECT DISTINCT ON (subject_id, link, object_id) * FROM triplets
                 WHERE user_id = $user AND shown_status(status, expires_at, {now}) = ANY({statuses})
                   AND ({as_of} IS NULL OR (valid_from < {as_of} AND (valid_to IS NULL OR valid_to >= {as_of})))
                   AND (subject_id = ANY({frontier}) OR object_id = ANY({frontier}))
                   AND subject_id <> ALL({passed}) AND (object_id IS NULL OR object_id <> ALL({passed}))
                 ORDER BY subject_id, link, object_id, length(predicate) DESC, said_at DESC, ordinal DESC,
                          memory_part DESC, part
             ) edge
             ORDER BY importance DESC, said_at DESC, ordinal DESC, memory_part, part LIMIT {limit}"
        ))
        .await
    }
}

/// A breadth-first search from one end of a path.
struct PathSearch {
    /// The entities reached, nearest first.
    order: Vec<EntityId>,
    /// How many of them have had their edges followed.
    passed: usize,
    reached_by: HashMap<EntityId, Option<Triplet>>,
}

impl From<EntityId> for PathSearch {
    fn from(start: EntityId) -> Self {
        Self { order: vec![start], passed: 0, reached_by: HashMap::from([(start, None)]) }
    }
}

impl PathSearch {
    fn frontier(&self) -> &[EntityId] {
        &self.order[self.passed..]
    }

    fn widen(&mut self, edges: Vec<Triplet>) {
        self.passed = self.order.len();
        for edge in edges {
            for end in edge.ends() {
                if let Entry::Vacant(unreached) = self.reached_by.entry(end) {
                    unreached.insert(Some(edge.clone()));
                    self.order.push(end);
                }
            }
        }
    }

    fn way_back(&self, mut entity: EntityId) -> Vec<Triplet> {
        let mut way = Vec::new();
        while let Some(Some(edge)) = self.reached_by.get(&entity) {
            way.push(edge.clone());
            let Some(previous) = edge.ends().find(|&end| end != entity) else { break };
            entity = previous;
        }
        way
    }
}
