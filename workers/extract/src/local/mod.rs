//! The local engine: rules over dependency trees, with no LLM.
//!
//! A window becomes a `script` of sentences, and the promising ones are parsed into a `tree` each. The `scene` says
//! what a tree's pronouns stand for. Each `clause` that it asserts is weighed for its `worth`, and one that is kept
//! gets its `wording` and its `statement`s. A `doubt` may hang over it, which settles the `choice` among a message's
//! claims. Grammar decides all of this, and the `lexicon` only says what words mean.

mod answer;
mod bar;
mod choice;
mod claims;
mod clause;
mod complement;
mod doubt;
mod instruction;
mod leaning;
mod lexicon;
mod mention;
mod mood;
mod note;
mod predicate;
mod prose;
mod remark;
mod scene;
mod script;
mod sentence;
mod statement;
#[cfg(test)]
mod tests;
mod topic;
mod tree;
mod voice;
mod wording;
mod worth;
mod writer;

use nightjar_core::{Claim, MessageId, Timestamp, Window, Zone};
use nightjar_language::{
    dates::Today,
    detect::{self, Language},
};
use nightjar_models::{ModelError, Parser};
use scene::Discourse;
use script::{Line, Purpose, Script};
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
    parser: Parser,
}

impl Reader {
    pub fn new(parser: Parser) -> Self {
        Self { parser }
    }

    pub fn read(&self, window: &Window) -> Result<Extraction, ModelError> {
        let Script { lines, unread } = Script::of(window);
        let wanted = lines.iter().filter(|line| line.purpose != Purpose::Skipped);
        let mut trees =
            self.parse(&wanted.map(|line| (&line.sentence, line.voice.here_today())).collect::<Vec<_>>())?.into_iter();

        let mut discourse = Discourse::default();
        let mut claims: Vec<Claim> = Vec::new();
        for message in lines.chunk_by(|line, next| line.sources[0].message == next.sources[0].message) {
            claims.extend(read_message(message, &mut trees, &mut discourse));
        }
        Ok(Extraction { claims, unread })
    }

    /// Reads a memory that a person wrote, in the first or third person. The claim keeps their text and has no
    /// sources. Text that states nothing, or is not English, is a note.
    pub fn read_note(
        &self,
        text: &str,
        owner: Option<&str>,
        said_at: Timestamp,
        zone: Zone,
    ) -> Result<Claim, ModelError> {
        let voice = Voice {
            speaker: Party::owner(owner),
            listener: Party::assistant(),
            today: zone.day_of(said_at),
            zone,
            heard: None,
        };
        let sentences = if detect::language(text).is_english() { note::sentences(text) } else { Vec::new() };
        let trees = self.parse(&sentences.iter().map(|sentence| (sentence, voice.here_today())).collect::<Vec<_>>())?;
        Ok(note::claim(text, &trees, &voice))
    }

    fn parse(&self, sentences: &[(&Sentence, Today)]) -> Result<Vec<Tree>, ModelError> {
        let words: Vec<Vec<&str>> = sentences
            .iter()
            .map(|(sentence, _)| sentence.tokens.iter().map(|token| token.text.as_str()).collect())
            .collect();
        let parses = self.parser.parse(&words)?;
        Ok(sentences.iter().zip(parses).map(|(&(sentence, today), parse)| Tree::new(sentence, parse, today)).collect())
    }
}

/// The claims of one message. `trees` holds a tree for each line that is not skipped.
fn read_message(lines: &[Line], trees: &mut impl Iterator<Item = Tree>, discourse: &mut Discourse) -> Vec<Claim> {
    let mut candidates = Vec::new();
    for line in lines {
        let Some(tree) = (line.purpose != Purpose::Skipped).then(|| trees.next()).flatten() else {
            discourse.pass(line.sentence.has_substance().into());
            continue;
        };
        let scene = discourse.enter(&tree, &line.voice, line.caption.as_deref(), &line.sources[0]);
        if line.purpose == Purpose::Claims {
            candidates.extend(claims::of(&tree, &scene, &line.sources, line.corrects));
        }
    }
    choice::of_message(candidates, lines)
}
