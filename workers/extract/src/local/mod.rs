//! The local engine: a trained selector decides what is worth keeping, and grammar rewords it.
//!
//! The selector reads a message's `prose`, and each span that it marks is a `find`. A find is parsed into a `tree`,
//! and its `scene` says what its pronouns stand for. It becomes one `claim`, with a `wording` in the third person or
//! else in the speaker's own words, and a `statement` for each `clause`. The `lexicon` only says what words mean.

mod answer;
mod bounds;
mod claim;
mod clause;
mod complement;
mod find;
mod instruction;
mod lexicon;
mod mention;
mod note;
mod predicate;
mod prose;
mod referent;
mod scene;
mod sentence;
mod statement;
mod tree;
mod voice;
mod wording;
mod writer;

use itertools::Itertools;
use nightjar_core::{Claim, MessageId, Role, Timestamp, Turn, Window, Zone};
use nightjar_language::{
    dates::Today,
    detect::{self, Language},
};
use nightjar_models::{ModelError, ModelSettings, Parser, Selector};
use sentence::Sentence;
use tree::Tree;
use voice::{Party, Voice};

/// What was read out of a window.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Extraction {
    /// In the order said.
    pub claims: Vec<Claim>,
    /// Messages in a language that this engine cannot read.
    pub unread: Vec<(MessageId, Language)>,
}

/// Reads English chat. Its methods block, and give the same result for the same input.
pub struct Reader {
    selector: Selector,
    parser: Parser,
}

impl Reader {
    pub async fn load(settings: &ModelSettings) -> Result<Self, ModelError> {
        Ok(Self { selector: Selector::load(settings).await?, parser: Parser::load(settings).await? })
    }

    pub fn read(&self, window: &Window) -> Result<Extraction, ModelError> {
        let is_spoken = |turn: &&Turn| matches!(turn.role, Role::User | Role::Assistant);
        let turns: Vec<_> = window.earlier.iter().chain(&window.turns).filter(is_spoken).collect();
        let (mut finds, mut unread) = (Vec::new(), Vec::new());
        for (at, turn) in turns.iter().enumerate().skip(window.earlier.iter().filter(is_spoken).count()) {
            match detect::language(&turn.content) {
                other if !other.is_english() => unread.push((turn.id, other)),
                _ if turn.role == Role::User => finds.extend(find::all(&self.selector, &turns, at, window)?),
                _ => {}
            }
        }
        let sentences: Vec<_> = finds.iter().flat_map(find::Find::sentences).collect();
        let mut trees = self.parse(&sentences)?.into_iter();
        let claims = finds.iter().filter_map(|find| {
            claim::of(find, &trees.next()?, find.antecedent.as_ref().and_then(|_| trees.next()).as_ref())
        });
        Ok(Extraction {
            claims: claims.unique_by(|claim| (claim.sources[0].message, claim.content.clone())).collect(),
            unread,
        })
    }

    /// Reads a memory that a person wrote, in the first or third person. The claim keeps their text and has no
    /// sources. Text that states nothing, or is not English, is a note.
    pub fn read_note(&self, text: &str, owner: Option<&str>, at: Timestamp, zone: Zone) -> Result<Claim, ModelError> {
        let voice = Voice { speaker: Party::owner(owner), listener: Party::assistant(), today: Today::at(at, zone) };
        let class = if detect::language(text).is_english() { self.selector.class(text)? } else { None };
        let sentences: Vec<_> = class.iter().flat_map(|class| note::sentences(text, &voice, class.kind)).collect();
        Ok(note::claim(text, class, &self.parse(&Vec::from_iter(&sentences))?, &voice))
    }

    fn parse(&self, sentences: &[&Sentence]) -> Result<Vec<Tree>, ModelError> {
        let words = sentences.iter().map(|sentence| sentence.tokens.iter().map(|token| token.text.as_str()).collect());
        let parses = self.parser.parse(&words.collect::<Vec<_>>())?;
        Ok(sentences.iter().zip(parses).map(|(sentence, parse)| Tree::new(sentence, parse)).collect())
    }
}
