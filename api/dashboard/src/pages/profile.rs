//! The user model, and the procedures that were learned with it.

use askama::Template;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::{
    explorer::{Explorer, Subject},
    memories::Source,
};
use crate::{
    page::{Frame, Page, render},
    words::Counted,
};

/// Each field of the model, and what the page calls it.
const FIELDS: [(&str, &str); 12] = [
    ("name", "Name"),
    ("timezone", "Time zone"),
    ("active_hours", "Active hours"),
    ("languages", "Languages"),
    ("reply_language", "Wants replies in"),
    ("comment_language", "Code comments in"),
    ("length", "Length of answers"),
    ("formality", "Formality"),
    ("expertise", "Expertise"),
    ("interests", "Interests"),
    ("projects", "Projects"),
    ("tech_stack", "Tech stack"),
];

#[derive(Deserialize)]
struct Trait {
    value: String,
    level: Option<String>,
    evidence: Vec<Source>,
}

#[derive(Deserialize)]
struct Procedure {
    trigger: String,
    action: String,
    frequency: i64,
    confidence: f64,
}

#[derive(Template)]
#[template(path = "memory/profile.html")]
struct ProfilePage {
    frame: Frame,
    subject: Subject,
    fields: Vec<(&'static str, Vec<Trait>)>,
    procedures: Vec<Procedure>,
}

pub(super) async fn show(Explorer { api, frame, subject }: Explorer) -> Page {
    let model: Map<String, Value> = api.get(subject.route("/profile")).await?;
    let known = |(field, name)| {
        let value = model.get(field)?;
        let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let traits: Vec<_> = values.iter().filter_map(|value| Trait::deserialize(value).ok()).collect();
        (!traits.is_empty()).then_some((name, traits))
    };
    let procedures = api.items(subject.route("/procedures")).await?;
    render(&ProfilePage { frame, subject, fields: FIELDS.into_iter().filter_map(known).collect(), procedures })
}
