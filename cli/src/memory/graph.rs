//! `nightjar graph`.

use anyhow::{Result, bail};
use chrono::NaiveDate;
use itertools::Itertools;
use nightjar_core::{EntityId, Status};
use nightjar_protocol::{
    Entity, EntityQuery, GraphQuery, Neighbourhood, NeighbourhoodQuery, StatusChoice, Subgraph, Triplet,
};
use reqwest::Method;

use super::{
    dot,
    user::{AsAgent, Target, User},
};
use crate::{
    arguments::one_of,
    terminal::{note, table},
};

/// The most that the API gives of a neighbourhood.
const MAX_TRIPLETS: usize = 2_000;
const NAMES_OFFERED: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Graph {
    /// Only what surrounds this person, place or thing: its name, an alias or its id
    entity: Option<String>,
    /// How many steps to go from it, up to 6
    #[arg(long, default_value_t = 1, requires = "entity")]
    hops: u8,
    /// Which facts to show: current, superseded, archived, or all for the first two
    #[arg(long, default_value = "current", value_parser = one_of::<StatusChoice>)]
    status: StatusChoice,
    /// The graph as it was at the end of this day
    #[arg(long, value_name = "DATE", conflicts_with = "status")]
    as_of: Option<NaiveDate>,
    /// Print Graphviz's language, for `dot -Tsvg`
    #[arg(long, conflicts_with = "json")]
    dot: bool,
    #[command(flatten)]
    reader: AsAgent,
    #[command(flatten)]
    target: Target,
}

impl Graph {
    pub(crate) async fn run(self) -> Result<()> {
        let (user, output) = self.target.open_as(self.reader)?;
        let view = GraphQuery { status: self.status, as_of: self.as_of };
        let reply = match &self.entity {
            Some(name) => {
                let id = find(&user, name).await?.to_string();
                let nearest = NeighbourhoodQuery { hops: Some(self.hops), limit: Some(MAX_TRIPLETS) };
                let request = user.request(Method::GET, &["entities", &id, "neighbourhood"]);
                user.client.send(request.query(&view).query(&nearest)).await?
            }
            None => {
                // Triplets come first, so that each one's entities are in the later list.
                let triplets = user.list("triplets", &view, None).await?.items;
                let entities = user.list("entities", &(), None).await?.items;
                Neighbourhood { graph: Subgraph { entities, triplets }, truncated: false }
            }
        };
        output.show(reply, |Neighbourhood { graph, truncated }| {
            if truncated {
                note(format_args!("These are the nearest {MAX_TRIPLETS} facts, and there are more."));
            }
            match graph.triplets.is_empty() {
                _ if self.dot => dot::draw(&graph),
                true => user.has_no("such facts in their graph"),
                false => table(["SUBJECT", "PREDICATE", "OBJECT"], graph.triplets.into_iter().map(row).unique()),
            }
        })
    }
}

async fn find(user: &User, name: &str) -> Result<EntityId> {
    if let Ok(id) = name.parse() {
        return Ok(id);
    }
    let query = EntityQuery { name: Some(name.to_owned()), kind: None };
    let items = user.list::<Entity>("entities", &query, None).await?.items;
    let same = |other: &String| other.to_lowercase() == name.to_lowercase();
    let named = items.iter().filter(|entity| same(&entity.name)).collect_vec();
    let aliased = items.iter().filter(|entity| entity.aliases.iter().any(same)).collect_vec();
    let best = [named, aliased].into_iter().find(|found| !found.is_empty());
    match best.unwrap_or_else(|| items.iter().collect())[..] {
        [only] => Ok(only.id),
        [] => bail!("nothing in the graph of `{}` is called `{name}`", user.name),
        ref several => {
            let row = |entity: &&Entity| [entity.id.to_string(), entity.kind.to_string(), entity.name.clone()];
            let choices = table(["ID", "KIND", "NAME"], several.iter().take(NAMES_OFFERED).map(row));
            bail!("{} entities match `{name}`; give a whole name or an id:\n{choices}", several.len())
        }
    }
}

fn row(Triplet { subject, predicate, object, qualifiers, status, .. }: Triplet) -> [String; 3] {
    let remarks = qualifiers.into_iter().chain((status != Status::Current).then(|| status.to_string())).join(", ");
    [subject, predicate, if remarks.is_empty() { object } else { format!("{object} ({remarks})") }]
}
