//! `nightjar profile`.

use anyhow::Result;
use itertools::Itertools;
use nightjar_core::Facet;
use nightjar_protocol::{Procedure, Trait};
use serde::Serialize;

use super::user::{AsAgent, Target};
use crate::terminal::{one_line, table};

#[derive(clap::Args)]
pub(crate) struct Profile {
    #[command(flatten)]
    reader: AsAgent,
    #[command(flatten)]
    target: Target,
}

#[derive(Serialize)]
struct WithProcedures {
    #[serde(flatten)]
    profile: nightjar_protocol::Profile,
    procedures: Vec<Procedure>,
}

impl Profile {
    pub(crate) async fn run(self) -> Result<()> {
        let (user, output) = self.target.open_as(self.reader)?;
        let (profile, procedures) = tokio::try_join!(user.get(&["profile"]), user.list("procedures", &(), None))?;
        output.show(WithProcedures { profile, procedures: procedures.items }, |known| {
            Some(tables(known)).filter(|tables| !tables.is_empty()).unwrap_or_else(|| user.has_no("profile yet"))
        })
    }
}

fn tables(WithProcedures { profile, procedures }: WithProcedures) -> String {
    let traits = profile.model.fields().flat_map(|(facet, all)| all.iter().map(move |it| row(facet, it))).collect_vec();
    let procedures = procedures.into_iter().map(|procedure| [procedure.trigger, procedure.action]).collect_vec();
    let tables = [
        (!traits.is_empty()).then(|| table(["FIELD", "VALUE", "EVIDENCE"], traits)),
        (!procedures.is_empty()).then(|| table(["WHEN", "DO"], procedures)),
    ];
    tables.into_iter().flatten().join("\n\n")
}

fn row(facet: Facet, known: &Trait) -> [String; 3] {
    // A name mostly comes from a message's label and not from its words, and then the quote is no evidence.
    let quoted = known.evidence.iter().find(|it| facet != Facet::Name || it.quote.contains(&known.value));
    let grounds = quoted.map_or(known.source.to_string(), |evidence| format!("“{}”", one_line(&evidence.quote)));
    [facet.to_string().replace('_', " "), known.label(), grounds]
}
