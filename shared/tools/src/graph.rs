//! Walking the graph by names, which are all that a model knows of it.

use itertools::Itertools;
use nightjar_protocol::{Entity, EntityQuery, GraphQuery, NeighbourhoodQuery, Paging, PathQuery, Triplet};
use nightjar_service::{Error, Reader, Result};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    text::{lines_or, one_line},
    tool::{Arguments, Effect},
};

const MAX_LINKS: usize = 60;
/// How many of the entities whose names hold the one asked for are looked through, and how many are suggested.
const MAX_CANDIDATES: usize = 1_000;
const MAX_SUGGESTED: usize = 30;

/// See how the people, places and things in the person's life are linked. Gives the current links around one of them,
/// nearest first, or the chain between two. Each line has the id of the memory that it came from.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ExploreGraph {
    /// The name to start from, such as "Ana" or "Lisbon". Without it, the person themself.
    entity: Option<String>,
    /// Another name. With it you get the shortest chain of links between the two.
    to: Option<String>,
    /// How many links to follow. The default is 1, or 6 with `to`.
    #[schemars(range(min = 1, max = 6))]
    hops: Option<u8>,
}

impl Arguments for ExploreGraph {
    const NAME: &str = "explore_graph";
    const TITLE: &str = "Explore the graph";
    const EFFECT: Effect = Effect::Reads;

    async fn run(self, user: &Reader) -> Result<String> {
        let (start, hops) = (find(user, self.entity.as_deref()).await?.id, self.hops);
        let (graph, truncated) = match self.to.as_deref() {
            Some(to) => {
                let to = find(user, Some(to)).await?.id;
                (user.path(start, PathQuery { to, hops }, GraphQuery::default()).await?.graph, false)
            }
            None => {
                let nearest = NeighbourhoodQuery { hops, limit: Some(MAX_LINKS) };
                let found = user.neighbourhood(start, nearest, GraphQuery::default()).await?;
                (found.graph, found.truncated)
            }
        };
        let more = truncated.then(|| "There are more. Start from one of these names to see them.".to_owned());
        Ok(lines_or(graph.triplets.into_iter().map(line).chain(more), "No link was found."))
    }
}

fn line(Triplet { subject, predicate, object, qualifiers, memory_id, .. }: Triplet) -> String {
    let narrowed = if qualifiers.is_empty() { String::new() } else { format!(" ({})", qualifiers.join(", ")) };
    one_line(&format!("[{memory_id}] {subject} -{predicate}-> {object}{narrowed}"))
}

/// The entity of this name, or with none the owner.
async fn find(user: &Reader, name: Option<&str>) -> Result<Entity> {
    let name = name.map(str::trim).filter(|name| !name.is_empty());
    let named = EntityQuery { name: name.map(str::to_owned), kind: None };
    let candidates = user.entities(named, &Paging::first(MAX_CANDIDATES)).await?.items;
    let mut similar = match choose(candidates, name) {
        Ok(entity) => return Ok(entity),
        Err(similar) => similar,
    };
    let problem = match name {
        None => "the person is not in the graph yet".to_owned(),
        Some(name) if similar.is_empty() => format!("nothing in the graph is called `{name}`"),
        Some(name) => format!("`{name}` is part of several names"),
    };
    if similar.is_empty() {
        similar = user.entities(EntityQuery::default(), &Paging::first(MAX_SUGGESTED)).await?.items;
    }
    Err(Error::invalid(match similar.iter().take(MAX_SUGGESTED).map(|entity| &entity.name).join(", ") {
        names if names.is_empty() => "the graph is still empty".to_owned(),
        names => format!("{problem}; try one of: {names}"),
    }))
}

/// The first that has just this name, or else the only candidate. Otherwise it gives them all back.
fn choose(mut candidates: Vec<Entity>, name: Option<&str>) -> Result<Entity, Vec<Entity>> {
    let wanted = name.map(str::to_lowercase);
    let fits = |entity: &Entity| match &wanted {
        Some(wanted) => entity.aliases.iter().chain([&entity.name]).any(|name| name.to_lowercase() == *wanted),
        None => entity.is_owner,
    };
    match candidates.iter().position(fits).or((name.is_some() && candidates.len() == 1).then_some(0)) {
        Some(place) => Ok(candidates.swap_remove(place)),
        None => Err(candidates),
    }
}
