//! A memory as the model proposes it, and the claim that it becomes.

use nightjar_core::{
    Change, Claim, EntityKind, Essential, Kind, Layer, Mention, Possession, Reading, Role, Source, Statement, Tense,
};
use nightjar_language::dates::{Lean, Today};
use nightjar_llm::clip;
use serde::Deserialize;

use super::{
    script::{Line, Quoted, Script},
    when,
};

/// The model rates importance from 1 to this.
const TOP_RATING: f32 = 5.0;
const TOP_IMPORTANCE: f32 = 0.9;
/// Models cannot tell how sure they are, but they can tell whether the speaker was.
const CONFIDENCE: f32 = 0.9;
const HEDGED_CONFIDENCE: f32 = 0.6;
/// A longer text is not one claim.
const MAX_CONTENT_BYTES: usize = 1_000;
const MAX_PHRASE_BYTES: usize = 120;
const MAX_STATEMENTS: usize = 8;
const MAX_QUALIFIERS: usize = 4;

#[derive(Deserialize)]
pub(super) struct Proposals {
    pub memories: Vec<Proposal>,
}

/// Not every server enforces the schema, so only what has no sound default is required.
#[derive(Deserialize)]
pub(super) struct Proposal {
    pub message: usize,
    pub quote: String,
    content: String,
    kind: Kind,
    leans_on: Option<usize>,
    when: Option<String>,
    importance: Option<f32>,
    essential: Option<Essential>,
    categories: Option<Vec<String>>,
    #[serde(default)]
    hedged: bool,
    #[serde(default)]
    statements: Vec<ProposedStatement>,
}

#[derive(Deserialize)]
struct ProposedStatement {
    subject: ProposedMention,
    verb: String,
    object: Option<ProposedMention>,
    #[serde(default)]
    tense: Tense,
    #[serde(default)]
    negated: bool,
    change: Option<Change>,
    #[serde(default)]
    qualifiers: Vec<String>,
}

#[derive(Deserialize)]
struct ProposedMention {
    name: String,
    #[serde(default)]
    kind: EntityKind,
    whose: Option<String>,
    role: Option<String>,
    quantity: Option<String>,
}

impl Proposal {
    /// `None` if it is not one that its speaker can give.
    pub(super) fn into_claim(self, quoted: &Quoted, script: &Script) -> Option<Claim> {
        let (line, content) = (quoted.line, self.content.trim());
        let (today, lean) = (Today::at(line.turn.said_at, line.turn.zone), self.lean());
        let cast = Cast { script, line };
        let statements: Vec<_> =
            self.statements.iter().filter_map(|statement| cast.statement(statement)).take(MAX_STATEMENTS).collect();
        let subject = statements.first().filter(|_| self.kind != Kind::Instruction).map(|main| &main.subject);

        // An assistant is a source only for what it did itself, never for what it repeats or invents about others.
        let is_deed = self.kind == Kind::Event && subject == Some(&line.speaker.mention);
        if !(1..=MAX_CONTENT_BYTES).contains(&content.len()) || (line.turn.role == Role::Assistant && !is_deed) {
            return None;
        }
        let (kind, layer) = match self.kind {
            Kind::Event | Kind::Plan => (self.kind, Layer::Episodic),
            Kind::Instruction => (self.kind, Layer::Procedural),
            Kind::Preference => (self.kind, Layer::Semantic),
            _ => (Kind::Fact, Layer::Semantic),
        };
        let words = self.when.as_deref().or((layer == Layer::Episodic).then_some(""));
        let context = self.leans_on.filter(|&id| id < line.id).and_then(|id| script.line(id));
        let context = context.filter(|earlier| earlier.turn.id != line.turn.id).map(|earlier| (earlier, earlier.text));
        Some(Claim {
            content: when::pinned(content, today, lean),
            subject: wording(subject.unwrap_or(&line.speaker.mention)),
            layer,
            kind,
            importance: self.importance.unwrap_or(TOP_RATING / 2.0).clamp(1.0, TOP_RATING) / TOP_RATING
                * TOP_IMPORTANCE,
            essential: self.essential,
            confidence: if self.hedged { HEDGED_CONFIDENCE } else { CONFIDENCE },
            occurred: words.and_then(|words| when::occurred(words, quoted, today, lean)),
            sources: [(line, quoted.text())].into_iter().chain(context).map(source).collect(),
            reading: Reading { statements, mentions: Vec::new() },
            categories: self.categories.clone().unwrap_or_default(),
        })
    }

    fn lean(&self) -> Lean {
        let is_ahead =
            self.kind == Kind::Plan || self.statements.first().is_some_and(|main| main.tense == Tense::Future);
        if is_ahead { Lean::Future } else { Lean::Past }
    }
}

fn source((line, quote): (&Line, &str)) -> Source {
    Source { message: line.turn.id, quote: quote.to_owned() }
}

fn wording(subject: &Mention) -> String {
    match subject {
        Mention { name, proper: false, possession: Some(possession), .. } => {
            format!("{}'s {name}", possession.holder.name)
        }
        Mention { name, .. } => name.clone(),
    }
}

/// Turns the model's names into mentions. Only the chat says who the owner is.
struct Cast<'s> {
    script: &'s Script<'s>,
    line: &'s Line<'s>,
}

impl Cast<'_> {
    fn statement(&self, proposed: &ProposedStatement) -> Option<Statement> {
        Some(Statement {
            subject: self.mention(&proposed.subject)?,
            verb: phrase(&proposed.verb)?.to_lowercase().replace('_', " "),
            object: proposed.object.as_ref().and_then(|object| self.mention(object)),
            tense: proposed.tense,
            negated: proposed.negated,
            change: proposed.change,
            qualifiers: proposed.qualifiers.iter().filter_map(|text| phrase(text)).take(MAX_QUALIFIERS).collect(),
        })
    }

    fn mention(&self, proposed: &ProposedMention) -> Option<Mention> {
        let holder = proposed.whose.as_deref().and_then(|holder| self.named(holder, EntityKind::Person));
        let role = proposed.role.as_deref().and_then(phrase);
        let mut mention = self.named(&proposed.name, proposed.kind)?;
        if holder.as_ref() == Some(&mention) {
            // "My cousin Maya" is not the Maya who is speaking. With no role, the model has only repeated itself.
            if role.is_none() {
                return Some(mention);
            }
            mention = bare(&proposed.name, proposed.kind)?;
        }
        mention.quantity = proposed.quantity.as_deref().and_then(phrase);
        mention.possession = holder
            .map(|holder| Possession { holder: Box::new(holder), role: role.unwrap_or_else(|| mention.name.clone()) });
        Some(mention)
    }

    fn named(&self, name: &str, kind: EntityKind) -> Option<Mention> {
        self.script.party(name, &self.line.speaker).cloned().or_else(|| bare(name, kind))
    }
}

fn bare(name: &str, kind: EntityKind) -> Option<Mention> {
    let name = phrase(name)?;
    let proper = kind != EntityKind::Value && name.chars().any(char::is_uppercase);
    Some(Mention { name, kind, proper, ..Mention::default() })
}

fn phrase(text: &str) -> Option<String> {
    Some(clip(text.trim(), MAX_PHRASE_BYTES).to_owned()).filter(|text| !text.is_empty())
}
