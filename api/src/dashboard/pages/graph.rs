//! The entity graph, one entity at a time.

use askama::Template;
use nightjar_core::{EntityId, EntityKind};
use nightjar_protocol::{Entity, EntityQuery, GraphQuery, Neighbourhood, NeighbourhoodQuery, Paging};

use super::explorer::{Explorer, Subject};
use crate::dashboard::{
    drawing::{self, Drawing},
    link::Link,
    page::{Frame, Page, render},
    words::Moment,
};

struct Centre {
    entity: Entity,
    label: String,
    drawing: Drawing,
    around: Neighbourhood,
}

#[derive(Template)]
#[template(path = "memory/graph.html")]
struct GraphPage {
    frame: Frame,
    subject: Subject,
    name: String,
    centre: Option<Centre>,
}

impl GraphPage {
    fn centred_on(&self, entity: &EntityId) -> Link {
        self.subject.page("graph").with("entity", entity)
    }
}

/// With no entity chosen, the owner stands in the middle, or else the first person.
pub(super) async fn show(Explorer { user, frame, subject, query }: Explorer) -> Page {
    let entity = match query.optional("entity")? {
        Some(id) => Some(user.entity(id).await?.entity),
        None => {
            let named = EntityQuery { name: query.optional("name")?, kind: None };
            let found = user.entities(named, &Paging::default()).await?.items;
            found.into_iter().min_by_key(|entity| (!entity.is_owner, entity.kind != EntityKind::Person))
        }
    };
    let mut centre = None;
    if let Some(entity) = entity {
        let nearest = NeighbourhoodQuery { hops: Some(1), limit: None };
        let around = user.neighbourhood(entity.id, nearest, GraphQuery::default()).await?;
        let (label, drawing) = (drawing::label(&entity.name), Drawing::around(entity.id, &around.graph.triplets));
        centre = Some(Centre { entity, label, drawing, around });
    }
    render(&GraphPage { frame, subject, name: query.get("name").to_owned(), centre })
}
