//! `nightjar graph`.

use anyhow::{Result, bail};
use chrono::NaiveDate;
use itertools::Itertools;
use nightjar_core::{EntityId, EntityKind, Status};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{AsAgent, Target, User, dot};
use crate::{
    output::{List, typed},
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
    #[command(flatten)]
    view: View,
    /// Print Graphviz's language, for `dot -Tsvg`
    #[arg(long, conflicts_with = "json")]
    dot: bool,
    #[command(flatten)]
    target: Target,
}

#[derive(clap::Args, Serialize)]
struct View {
    /// Which facts to show. `all` is the current and the superseded
    #[arg(long, default_value = "current", value_parser = ["current", "superseded", "all"])]
    status: String,
    /// The graph as it was at the end of this day
    #[arg(long, value_name = "DATE", conflicts_with = "status")]
    as_of: Option<NaiveDate>,
    #[command(flatten)]
    #[serde(flatten)]
    reader: AsAgent,
}

#[derive(Deserialize)]
pub(super) struct Subgraph {
    pub entities: Vec<Entity>,
    pub triplets: Vec<Triplet>,
    truncated: bool,
}

#[derive(Deserialize)]
pub(super) struct Entity {
    pub id: EntityId,
    pub name: String,
    kind: EntityKind,
    pub is_owner: bool,
    aliases: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct Triplet {
    subject: String,
    pub predicate: String,
    pub object: String,
    pub subject_id: EntityId,
    /// A value, such as an age, is no entity.
    pub object_id: Option<EntityId>,
    qualifiers: Vec<String>,
    pub status: Status,
}

impl Graph {
    pub(crate) async fn run(self) -> Result<()> {
        let (user, output) = self.target.open()?;
        let reply = match &self.entity {
            Some(name) => {
                let id = find(&user, name, &self.view.reader).await?.to_string();
                let request = user.request(reqwest::Method::GET, &["entities", &id, "neighbourhood"]).query(&self.view);
                user.client.send(request.query(&[("hops", self.hops.into()), ("limit", MAX_TRIPLETS)])).await?
            }
            None => whole(&user, &self.view).await?,
        };
        output.show(&reply, |graph: Subgraph| {
            if graph.truncated {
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

/// In the shape of a neighbourhood.
async fn whole(user: &User, view: &View) -> Result<Value> {
    // Triplets come first, so that each one's entities are in the later list.
    let mut triplets = user.list("triplets", view, None).await?;
    let mut entities = user.list("entities", &view.reader, None).await?;
    Ok(json!({"entities": entities["items"].take(), "triplets": triplets["items"].take(), "truncated": false}))
}

async fn find(user: &User, name: &str, reader: &AsAgent) -> Result<EntityId> {
    if let Ok(id) = name.parse() {
        return Ok(id);
    }
    let query = [("name", Some(name)), ("agent", reader.agent.as_deref())];
    let List::<Entity> { items, .. } = typed(&user.list("entities", &query, None).await?)?;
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
