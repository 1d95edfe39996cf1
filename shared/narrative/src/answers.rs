//! What the assistant said, for a summary that stands in for a conversation's older turns. Without it, the assistant
//! would not know what it had advised or promised.

use nightjar_core::Role;
use nightjar_language::sentences;
use nightjar_store::Message;

use crate::{
    Point, Segment,
    choice::{arrange, choose},
    count_words,
    sentence::Sentence,
    voice::Voice,
};

/// The assistant's words can have one part in this many of a digest, and any room that the highlights leave.
const PARTS: usize = 3;
/// An answer's gist is in its first sentences.
const SENTENCES_PER_ANSWER: usize = 3;
const LONGEST_SENTENCE_WORDS: usize = 40;
/// The weight of the first sentence of the latest answer. That of the earliest answer has half of it.
const WEIGHT: f32 = 0.2;
/// What a figure, such as a time or a price, multiplies a sentence's weight by. It could not be guessed again.
const FIGURE: f32 = 2.0;

impl Segment {
    /// The highlights, and the gist of the assistant's answers.
    pub(crate) fn digest(&self, max_words: usize) -> Vec<Point<'_>> {
        let words = |points: &[Point]| points.iter().map(|point| count_words(&point.text)).sum::<usize>();
        let answers = self.answers();
        let mut points = self.highlights(max_words - words(&choose(answers.clone(), max_words / PARTS)));
        points.extend(choose(answers, max_words - words(&points)));
        arrange(&mut points);
        points
    }

    /// The last thing that a person said before this message.
    pub(crate) fn prompt_of(&self, answer: &Message) -> Option<&Message> {
        self.messages.iter().rfind(|earlier| earlier.role == Role::User && earlier.position < answer.position)
    }

    /// An answer to a message that may not be quoted is left out, as it may echo that message.
    fn answers(&self) -> Vec<Point<'_>> {
        let may_quote = |answer: &Message| self.prompt_of(answer).is_none_or(|prompt| self.is_quotable(prompt));
        let answers: Vec<_> = self.quotable().filter(|it| it.role == Role::Assistant && may_quote(it)).collect();
        let mut points = Vec::new();
        for (index, answer) in answers.iter().enumerate() {
            let recency = 0.5 + 0.5 * (index + 1) as f32 / answers.len() as f32;
            for (nth, said) in statements(&answer.content).take(SENTENCES_PER_ANSWER).enumerate() {
                let figure = if said.text.contains(|letter: char| letter.is_numeric()) { FIGURE } else { 1.0 };
                let weight = WEIGHT * recency * figure / (nth + 1) as f32;
                points.push(Point { weight, ..self.quoting(answer, &said, Voice::Report) });
            }
        }
        points
    }
}

/// The sentences of an answer that say something, the items of its lists included. Code and questions do not.
fn statements(answer: &str) -> impl Iterator<Item = Sentence<'_>> {
    let lines = answer.split("```").step_by(2).flat_map(str::lines);
    let lines = lines.map(|line| line.trim_start_matches(['-', '*', '#', '>', ' ']));
    let all = lines.flat_map(|line| sentences::split(line).map(move |range| Sentence::new(&line[range])));
    all.filter(|said| {
        let is_whole = !said.text.ends_with(':') && count_words(said.text) <= LONGEST_SENTENCE_WORDS;
        is_whole && said.has_substance() && !said.has_question_mark()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_told_by_its_statements_and_list_items() {
        let answer =
            "Sure! Two trains would suit:\n- Take the 9:40 from Porto.\n```\nbook porto lisbon\n```\nWindow seat?";
        assert_eq!(statements(answer).map(|said| said.text).collect::<Vec<_>>(), ["Take the 9:40 from Porto."]);
    }
}
