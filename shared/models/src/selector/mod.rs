//! The selector: which spans of a message are worth keeping. It is half of e5-small-v2, fine-tuned on marked chats.

mod marks;
mod row;

use std::ops::Range;

use self::marks::Marks;
pub use self::marks::{Class, Lean, Place, Span};
pub use self::row::{By, Earlier};
use self::row::{FAR, MAX_SENTENCE_TOKENS, NEAR, Row, Token};
use crate::fetch::{Cache, catalog};
use crate::network::{Network, Runtime};
use crate::tokens::Tokenizer;
use crate::{ModelError, ModelSettings, heap};

const GRAPH: &[u8] = include_bytes!("../../tuned/selector.onnx");

/// Reads English. A message's spans depend on it and on the turns before it, and on nothing else.
pub struct Selector {
    tokenizer: Tokenizer,
    network: Network,
}

impl Selector {
    /// Loads the selector, fetching what it lacks.
    pub async fn load(settings: &ModelSettings) -> Result<Self, ModelError> {
        let runtime = Runtime::start(settings).await?;
        let folder = Cache::new(settings).model(&catalog::E5).await?;
        heap::loading(move || {
            let tokenizer = Tokenizer::load(&folder, MAX_SENTENCE_TOKENS)?;
            Ok(Self { tokenizer, network: runtime.built_in(GRAPH, &folder)? })
        })
        .await
    }

    /// The spans in these sentences of a message whose worth is at least `bar`, in order. It reads any length.
    pub fn select(
        &self,
        earlier: &[Earlier<'_>],
        message: &str,
        sentences: &[Range<usize>],
        bar: f32,
    ) -> Result<Vec<Span>, ModelError> {
        let sentences = row::sentences(&self.tokenizer, message, sentences)?;
        let mut spans = Vec::new();
        for (number, part) in row::parts(&sentences).enumerate() {
            // A later part is read after the message's opening, which says whether a text is being handed over.
            let context =
                if number == 0 { row::context(&self.tokenizer, earlier, NEAR)? } else { row::opening(&sentences) };
            let marks = self.read(Row::new(context, part))?;
            let mut found = marks.spans(message, bar);
            let is_lost = |span: &Span| span.lean == Lean::Antecedent && span.antecedent.is_none();
            if number == 0 && !earlier.is_empty() && found.iter().any(is_lost) {
                let marks = self.read(Row::new(row::context(&self.tokenizer, earlier, FAR)?, part))?;
                for span in found.iter_mut().filter(|span| is_lost(span)) {
                    span.antecedent = marks.antecedent(&span.range);
                }
            }
            spans.extend(found);
        }
        Ok(spans)
    }

    /// Classes a text as a whole, going by its opening. `None` if it has no words.
    pub fn class(&self, text: &str) -> Result<Option<Class>, ModelError> {
        let tokens: Vec<Vec<Token>> = row::sentences(&self.tokenizer, text, std::slice::from_ref(&(0..text.len())))?;
        if tokens.is_empty() {
            return Ok(None);
        }
        Ok(Some(self.read(Row::new(Vec::new(), &tokens))?.class_of_whole(text)))
    }

    fn read(&self, row: Row) -> Result<Marks, ModelError> {
        let values = self.network.run(row.inputs(), |outputs| Ok(outputs.floats("marks")?.1.to_vec()))?;
        Ok(Marks::new(row, values))
    }
}
