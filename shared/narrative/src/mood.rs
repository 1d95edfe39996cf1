//! How the people in a chat felt, and what they made of the assistant.

use nightjar_store::Sentiment;

use crate::{
    authored,
    sentence::{CUES, Sentence},
};

/// How many words back a negation reaches: "not at all happy".
const NEGATION_REACH: usize = 3;
/// With fewer words of feeling than this for each message, a chat is matter-of-fact.
const LEAST_FEELING: f32 = 0.25;
/// People are polite by habit and complain with cause, so a negative word counts for more than a positive one.
const NEGATIVE_WEIGHT: f32 = 2.0;
/// The share of the feeling that one side needs to set the tone.
const PREVAILING: f32 = 0.67;
/// How much a verdict counts against the next one. How a chat ends says most.
const EARLIER_VERDICT: f32 = 0.5;

pub(crate) fn sentiment(messages: &[&str]) -> Sentiment {
    let (mut bright, mut dark) = (0.0, 0.0);
    for Sentence { words, .. } in
        messages.iter().flat_map(|text| authored::sentences(text)).filter(|one| !one.has_question_mark())
    {
        for (at, word) in words.iter().enumerate() {
            let negated = words[at.saturating_sub(NEGATION_REACH)..at].iter().any(|word| CUES.has("negation", word));
            match (CUES.has("positive", word), CUES.has("negative", word), negated) {
                (true, _, false) => bright += 1.0,
                (true, _, true) | (_, true, false) => dark += NEGATIVE_WEIGHT,
                _ => {}
            }
        }
    }
    let feeling: f32 = bright + dark;
    match bright / feeling {
        _ if feeling <= LEAST_FEELING * messages.len() as f32 => Sentiment::Neutral,
        share if share >= PREVAILING => Sentiment::Positive,
        share if share <= 1.0 - PREVAILING => Sentiment::Negative,
        _ => Sentiment::Mixed,
    }
}

/// From 0 to 1, by how people's replies to the assistant open. `None` if none gives a verdict.
pub(crate) fn satisfaction(replies: &[&str]) -> Option<f32> {
    let verdict = |reply: &&str| {
        let opening: Vec<_> = authored::sentences(reply).take(2).collect();
        let says = |cue| opening.iter().any(|sentence| sentence.has(cue) && !sentence.has_question_mark());
        if says("displeased") { Some(0.0) } else { says("pleased").then_some(1.0) }
    };
    let (sum, weight) = replies.iter().filter_map(verdict).fold((0.0_f32, 0.0), |(sum, weight), verdict| {
        (sum * EARLIER_VERDICT + verdict, weight * EARLIER_VERDICT + 1.0)
    });
    (weight > 0.0).then(|| (sum / weight * 100.0).round() / 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sentiment_follows_what_was_felt_and_heeds_negation() {
        assert_eq!(sentiment(&["I love it here, so happy!"]), Sentiment::Positive);
        assert_eq!(sentiment(&["I'm not happy at all."]), Sentiment::Negative);
        assert_eq!(sentiment(&["The trip was great fun.", "The flight was awful."]), Sentiment::Mixed);
        assert_eq!(sentiment(&["Is this a good index?", "Not bad."]), Sentiment::Neutral);
        assert_eq!(sentiment(&[]), Sentiment::Neutral);
    }

    #[test]
    fn the_last_verdict_counts_most() {
        assert_eq!(satisfaction(&["That's wrong.", "Thanks, that worked!"]), Some(0.67));
        assert_eq!(satisfaction(&["Thanks!", "Thanks, but it didn't work."]), Some(0.33));
        assert_eq!(satisfaction(&["What is wrong with it?"]), None);
    }
}
