//! Where a chat with the assistant stood at its end.

use itertools::Itertools;
use nightjar_core::Role;
use nightjar_store::Message;

use crate::{
    Segment,
    commitments::Commitment,
    count_words,
    exchange::Asked,
    prose::{clipped, quoted, sentence},
    request::{self, Form},
    sentence::Sentence,
};

/// A longer answer is not quoted, because an excerpt could misrepresent it.
const LONGEST_ANSWER: usize = 30;
const LONGEST_CLOSING: usize = 17;

/// What came of the last request.
#[derive(Debug)]
pub(crate) struct Ending<'a> {
    /// Whether there was an answer. Empty if nothing was asked.
    pub outcome: &'static str,
    /// The same with the answer's own words, for where there is room.
    pub answer: Option<String>,
    /// What the person then said of how it went, or of what is left to do.
    pub closing: Option<ClosingRemark<'a>>,
}

#[derive(Debug)]
pub(crate) struct ClosingRemark<'a> {
    pub text: String,
    /// The sentences that it quotes in full.
    pub quotes: Vec<&'a str>,
}

impl Segment {
    /// `lead` is the sentence behind the news that leads, which is not quoted again.
    pub(crate) fn ending<'a>(&'a self, last: Option<&Asked<'a>>, lead: &str) -> Ending<'a> {
        let closing = self.closing(last.map_or(-1, |asked| asked.message.position), lead);
        let Some(asked) = last else {
            // A problem that was only stated is told by its memories, and the closing remark shows that help was wanted.
            let answer = closing.as_ref().and_then(|_| self.quoting_answer(self.answer_to(self.human().next()?)?));
            return Ending { outcome: "", answer, closing };
        };
        // What the assistant wrote to order, or took from a pasted text, is not what passed between them.
        let is_factual = matches!(asked.request.form, Form::Question | Form::Phrase) && !asked.request.hands_over;
        let is_waiting = |turn: &Message| turn.role == Role::User && request::asks(&turn.content);
        let (outcome, answer) = match self.answer_to(asked.message) {
            None => ("The chat ended without an answer.", None),
            Some(_) if self.messages.last().is_some_and(is_waiting) => {
                ("The assistant answered, but not the follow-up that ended the chat.", None)
            }
            Some(answer) => ("The assistant answered.", self.quoting_answer(answer).filter(|_| is_factual)),
        };
        Ending { outcome, answer, closing }
    }

    /// The assistant's words may carry on a fiction, or echo a memory that is withheld.
    fn quoting_answer(&self, answer: &Message) -> Option<String> {
        let has_fiction = self.has_play() || self.human().any(|message| Sentence::new(&message.content).has("fiction"));
        let is_brief = count_words(&answer.content) <= LONGEST_ANSWER && !answer.content.trim().contains('\n');
        let may_quote = is_brief && !has_fiction && self.quotable().count() == self.messages.len();
        may_quote.then(|| sentence(&format!("The assistant answered: {}", quoted(answer.content.trim()))))
    }

    fn closing(&self, after: i32, lead: &str) -> Option<ClosingRemark<'_>> {
        let replies = self.replies().filter(|(message, said)| message.position > after && said.text != lead);
        let relevant = replies.filter(|(_, said)| says_where_it_stands(said)).collect_vec();
        let &(message, _) = relevant.last()?;
        let mut quotes = relevant.iter().filter(|(of, _)| of.id == message.id).map(|(_, said)| said.text).collect_vec();
        let words = clipped(&quotes.join(" "), LONGEST_CLOSING);
        quotes.retain(|quote| words.contains(quote));
        let when = if self.human().next_back()?.id == message.id { "At the end" } else { "Later" };
        Some(ClosingRemark {
            text: sentence(&format!("{when} {} said: {}", self.speaker(message), quoted(&words))),
            quotes,
        })
    }
}

fn says_where_it_stands(said: &Sentence) -> bool {
    Commitment::stated_in(said).is_some() || said.has("finished") || said.has("displeased")
}
