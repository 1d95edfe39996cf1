//! Finds the speakers that a query names, and puts the query as they would.

use itertools::Itertools;
use nightjar_language::terms;

use crate::view::Voice;

/// The voices that a text names, in the order in which it names them.
pub(super) fn named(text: &str, voices: &[Voice]) -> Vec<usize> {
    let words = terms::words(text);
    // "Will" is a name only where a capital sets it apart from the verb.
    let is_meant = |name: &str| {
        let capitalised = |word: &str| word.starts_with(char::is_uppercase) && terms::words(word) == [name];
        !terms::terms(name).is_empty() || (name.len() > 1 && text.split_whitespace().skip(1).any(capitalised))
    };
    let place = |voice: &Voice| words.iter().position(|word| voice.called.contains(word) && is_meant(word));
    let places = voices.iter().enumerate().filter_map(|(number, voice)| Some((place(voice)?, number)));
    places.sorted().map(|(_, voice)| voice).collect()
}

/// "What is Maya's job?" becomes "What is my job?". Her name would draw the query's vector toward every line of hers
/// alike, and what she said about her job is in the first person.
pub(super) fn in_first_person(text: &str, speakers: &[&Voice]) -> String {
    let names: Vec<String> =
        speakers.iter().flat_map(|voice| terms::words(&voice.name).into_iter().chain(voice.called.clone())).collect();
    let is_name = |word: &&str| matches!(terms::words(word).as_slice(), [only] if names.contains(only));
    let mut reworded = Vec::new();
    for (named, words) in &text.split_whitespace().chunk_by(is_name) {
        if !named {
            reworded.extend(words.map(str::to_owned));
        } else if let Some(last) = words.last() {
            let name = last.trim_end_matches(['?', '!', '.', ',']);
            let pronoun = if name.contains(['\'', '’']) { "my" } else { "I" };
            reworded.push(format!("{pronoun}{}", &last[name.len()..]));
        }
    }
    reworded.join(" ")
}
