//! `nightjar profile`.

use anyhow::Result;
use itertools::Itertools;
use nightjar_core::Facet;
use serde::Deserialize;
use serde_json::Value;
use strum::VariantArray;

use super::{AsAgent, Target};
use crate::{
    output::typed,
    terminal::{one_line, table},
};

#[derive(clap::Args)]
pub(crate) struct Profile {
    #[command(flatten)]
    reader: AsAgent,
    #[command(flatten)]
    target: Target,
}

#[derive(Deserialize)]
struct Trait {
    value: String,
    level: Option<String>,
    source: String,
    evidence: Vec<Evidence>,
}

#[derive(Deserialize)]
struct Evidence {
    quote: String,
}

#[derive(Deserialize)]
struct Procedure {
    trigger: String,
    action: String,
}

impl Profile {
    pub(crate) async fn run(self) -> Result<()> {
        let (user, output) = self.target.open()?;
        let (mut profile, mut procedures) = tokio::try_join!(
            user.get::<Value>(&["profile"], &self.reader),
            user.list("procedures", &self.reader, None)
        )?;
        if let Some(fields) = profile.as_object_mut() {
            fields.insert("procedures".to_owned(), procedures["items"].take());
        }
        let tables = tables(&profile)?;
        output.show(&profile, |_: Value| if tables.is_empty() { user.has_no("profile yet") } else { tables })
    }
}

fn tables(profile: &Value) -> Result<String> {
    let mut traits = Vec::new();
    for field in Facet::VARIANTS.iter().filter(|&&facet| facet != Facet::Procedures).map(<&str>::from) {
        let values = match &profile[field] {
            Value::Null => Vec::new(),
            several @ Value::Array(_) => typed(several)?,
            one => vec![typed(one)?],
        };
        traits.extend(values.into_iter().map(|value| row(field, value)));
    }
    let procedures: Vec<Procedure> = typed(&profile["procedures"])?;
    let procedures = procedures.into_iter().map(|Procedure { trigger, action }| [trigger, action]).collect_vec();
    let tables = [
        (!traits.is_empty()).then(|| table(["FIELD", "VALUE", "EVIDENCE"], traits)),
        (!procedures.is_empty()).then(|| table(["WHEN", "DO"], procedures)),
    ];
    Ok(tables.into_iter().flatten().join("\n\n"))
}

fn row(field: &str, Trait { value, level, source, evidence }: Trait) -> [String; 3] {
    let level = level.map(|level| format!(" ({level})")).unwrap_or_default();
    // A name is mostly read off a message's label, and then the message's words show nothing.
    let telling = evidence.iter().find(|evidence| field != "name" || evidence.quote.contains(&value));
    let grounds = telling.map_or(source, |evidence| format!("“{}”", one_line(&evidence.quote)));
    [field.replace('_', " "), value + &level, grounds]
}
