//! The entity graph, one entity at a time.

use askama::Template;
use nightjar_core::{EntityId, EntityKind};
use nightjar_protocol::{Entity, EntityQuery, GraphQuery, List, Neighbourhood, NeighbourhoodQuery, Paging};
use nightjar_service::{Reader, Result};

use super::explorer::{Explorer, Subject};
use crate::dashboard::{
    drawing::{self, Drawing, MAX_NEIGHBOURS},
    link::Link,
    page::{Frame, Page, render},
    words::Counted,
};

const MOST_TRIPLETS: usize = 2_000;
const MOST_CHOICES: usize = 20;

struct Centre {
    entity: Entity,
    drawing: Drawing,
    around: Neighbourhood,
}

#[derive(Template)]
#[template(path = "memory/graph.html")]
struct GraphPage {
    frame: Frame,
    subject: Subject,
    name: String,
    /// Where several entities have the name: each with a memory that tells it from the others.
    namesakes: List<(Entity, Option<String>)>,
    centre: Option<Centre>,
}

impl GraphPage {
    fn centred_on(&self, entity: &EntityId) -> Link {
        self.subject.page("graph").with("entity", entity)
    }

    /// The drawings before and after this one.
    fn other_drawings(&self, Centre { entity, drawing, .. }: &Centre) -> Vec<(&'static str, Link)> {
        let earlier = (drawing.skipped > 0).then(|| ("Previous", drawing.skipped.saturating_sub(MAX_NEIGHBOURS)));
        let later = Some(("Next", drawing.skipped + MAX_NEIGHBOURS)).filter(|&(_, skip)| skip < drawing.total);
        let link = |(name, skip)| (name, self.centred_on(&entity.id).with("skip", skip));
        earlier.into_iter().chain(later).map(link).collect()
    }
}

pub(super) async fn show(Explorer { user, frame, subject, query }: Explorer) -> Page {
    let (name, mut namesakes, mut centre) = (query.get("name").trim().to_owned(), List::default(), None);
    let entity = match query.optional("entity")? {
        Some(id) => Some(user.entity(id).await?.entity),
        None if name.is_empty() => default_centre(&user).await?,
        None => {
            namesakes = named(&user, &name).await?;
            if namesakes.items.len() == 1 { namesakes.items.pop().map(|(only, _)| only) } else { None }
        }
    };
    if let Some(entity) = entity {
        let nearest = NeighbourhoodQuery { hops: Some(1), limit: Some(MOST_TRIPLETS) };
        let around = user.neighbourhood(entity.id, nearest, GraphQuery::default()).await?;
        let drawing = Drawing::around(entity.id, &around.graph.triplets, query.optional("skip")?.unwrap_or_default());
        centre = Some(Centre { entity, drawing, around });
    }
    render(&GraphPage { frame, subject, name, namesakes, centre })
}

/// The owner, or else the first person.
async fn default_centre(user: &Reader) -> Result<Option<Entity>> {
    let found = user.entities(EntityQuery::default(), &Paging::first(Paging::MAX_LIMIT)).await?.items;
    Ok(found.into_iter().min_by_key(|entity| (!entity.is_owner, entity.kind != EntityKind::Person)))
}

async fn named(user: &Reader, name: &str) -> Result<List<(Entity, Option<String>)>> {
    let wanted = EntityQuery { name: Some(name.to_owned()), kind: None };
    let (List { items: entities, next_cursor }, mut items) =
        (user.entities(wanted, &Paging::first(MOST_CHOICES)).await?, Vec::new());
    for entity in entities {
        let first = user.entity_memories(entity.id, &Paging::first(1)).await?.items.pop();
        items.push((entity, first.map(|memory| memory.content)));
    }
    Ok(List { items, next_cursor })
}
