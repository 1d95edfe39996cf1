//! The user model, and the procedures.

use askama::Template;
use nightjar_core::Facet;
use nightjar_protocol::{Paging, Procedure, Trait, TraitSource};

use super::explorer::{Explorer, Subject};
use crate::dashboard::{
    page::{Frame, Page, render},
    words::{self, Counted},
};

#[derive(Template)]
#[template(path = "memory/profile.html")]
struct ProfilePage<'a> {
    frame: Frame,
    subject: Subject,
    fields: Vec<(Facet, &'a [Trait])>,
    procedures: Vec<Procedure>,
}

pub(super) async fn show(Explorer { user, frame, subject, .. }: Explorer) -> Page {
    let (model, procedures) = (user.profile().await?.model, user.procedures(&Paging::first(Paging::MAX_LIMIT)).await?);
    render(&ProfilePage { frame, subject, fields: model.fields().collect(), procedures: procedures.items })
}

fn value<'a>(facet: &Facet, known: &'a Trait) -> &'a str {
    let is_language = matches!(facet, Facet::Languages | Facet::ReplyLanguage | Facet::CommentLanguage);
    if is_language { words::language(&known.value) } else { &known.value }
}

/// A message whose words have been forgotten has none to show.
fn quote(known: &Trait) -> Option<&str> {
    known.evidence.iter().map(|evidence| evidence.quote.as_str()).find(|quote| !quote.trim().is_empty())
}

fn heading(facet: &Facet) -> &'static str {
    match facet {
        Facet::Name => "Name",
        Facet::Timezone => "Time zone",
        Facet::ActiveHours => "Active hours",
        Facet::Languages => "Languages",
        Facet::ReplyLanguage => "Wants replies in",
        Facet::CommentLanguage => "Code comments in",
        Facet::Length => "Length of answers",
        Facet::Formality => "Formality",
        Facet::Expertise => "Expertise",
        Facet::Interests => "Interests",
        Facet::Projects => "Projects",
        Facet::TechStack => "Tech stack",
        Facet::Procedures => "Procedures",
    }
}
