//! The entity graph, one entity at a time.

use askama::Template;
use nightjar_core::EntityId;
use serde::Deserialize;

use super::explorer::{Explorer, Subject};
use crate::{
    drawing::{Drawing, Triplet, label},
    link::Link,
    page::{Frame, Page, Query, render},
    words::Moment,
};

const MAX_TRIPLETS: usize = 200;

#[derive(Deserialize)]
pub(super) struct Choice {
    entity: Option<EntityId>,
    #[serde(default)]
    name: String,
}

#[derive(Deserialize)]
struct Entity {
    id: EntityId,
    name: String,
    kind: String,
    is_owner: bool,
    aliases: Vec<String>,
}

#[derive(Deserialize)]
struct Neighbourhood {
    triplets: Vec<Triplet>,
    truncated: bool,
}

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
pub(super) async fn show(
    Explorer { api, frame, subject }: Explorer,
    Query(Choice { entity, name }): Query<Choice>,
) -> Page {
    let entity = match entity {
        Some(id) => Some(api.get(subject.route(&format!("/entities/{id}"))).await?),
        None => {
            let found: Vec<Entity> = api.items(subject.route("/entities").with("name", &name)).await?;
            found.into_iter().min_by_key(|entity| (!entity.is_owner, entity.kind != "person"))
        }
    };
    let mut centre = None;
    if let Some(entity) = entity {
        let route = subject.route(&format!("/entities/{}/neighbourhood", entity.id));
        let around: Neighbourhood = api.get(route.with("hops", 1).with("limit", MAX_TRIPLETS)).await?;
        centre = Some(Centre {
            label: label(&entity.name),
            drawing: Drawing::around(entity.id, &around.triplets),
            around,
            entity,
        });
    }
    render(&GraphPage { frame, subject, name, centre })
}
