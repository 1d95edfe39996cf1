//! A segment in the third person: the text of an episode, and the points of a rolling summary.

use itertools::Itertools;
use nightjar_language::terms::terms;

use crate::{
    Point, Segment, authored,
    choice::{choose, lead_of},
    count_words,
    ending::Ending,
    exchange::Asked,
    voice::Voice,
};

impl Segment {
    /// The news and the requests that tell most in this many words, the weightiest first.
    pub fn highlights(&self, max_words: usize) -> Vec<Point<'_>> {
        choose([self.news(Voice::Report), self.asking_all(&self.requests())].concat(), max_words)
    }

    /// The highlights, and then the last thing that was asked of the assistant and where that stood at the end.
    pub(crate) fn report(&self, max_words: usize) -> String {
        let (mut points, mut requests) = (self.news(Voice::Report), self.requests());
        let last = requests.pop();
        let lead = lead_of(&points).map_or("", |point| point.quote);
        let Ending { outcome, answer, closing } = self.ending(last.as_ref(), lead);
        let asked = last.as_ref().map(|last| self.asking(last, Voice::Report).text).unwrap_or_default();

        let (closing, quoted) = closing.map(|closing| (closing.text, closing.quotes)).unwrap_or_default();
        let is_in_request = |point: &Point| {
            last.as_ref().is_some_and(|last| last.request.sentence == point.quote) && adds_little(&point.text, &asked)
        };
        points.retain(|point| !(quoted.contains(&point.quote) || is_in_request(point)));
        if points.is_empty() && last.is_none() {
            points.extend(self.opening());
        }
        points.extend(self.asking_all(&requests));

        let room = max_words.saturating_sub([&asked, outcome, &closing].map(count_words).iter().sum());
        let told = self.paragraph(&choose(points, room), Voice::Report);
        let with = |outcome: &str| [&told, &asked, outcome, &closing].iter().filter(|part| !part.is_empty()).join(" ");
        let fullest_first = answer.iter().map(|answer| with(answer)).chain([with(outcome)]).collect_vec();
        fullest_first.into_iter().find(|text| count_words(text) <= max_words).unwrap_or(told)
    }

    fn asking_all<'a>(&self, requests: &[Asked<'a>]) -> Vec<Point<'a>> {
        let is_clear = |asked: &&Asked| asked.is_first || !asked.request.leans_on_memory();
        let clear = requests.iter().filter(is_clear).filter(|asked| !self.is_unread(asked.message));
        clear.map(|asked| self.asking(asked, Voice::Report)).collect()
    }

    /// The first words that were put to the assistant, for a chat that has no news and words no request.
    fn opening(&self) -> Option<Point<'_>> {
        self.human().filter(|message| self.answer_to(message).is_some()).find_map(|message| {
            let said = authored::framing_sentences(&message.content).into_iter().find(|said| said.has_substance())?;
            Some(self.quoting(message, &said, Voice::Report))
        })
    }
}

/// Whether a text has no more than one term, such as "said", that the other lacks.
fn adds_little(text: &str, told: &str) -> bool {
    let told = terms(told);
    terms(text).iter().filter(|term| !told.contains(term)).count() <= 1
}
