//! What the values of traits are: technologies, zones, names and topics.

use std::{collections::HashMap, sync::LazyLock};

use chrono_tz::TZ_VARIANTS;
use itertools::Itertools;
use nightjar_core::Zone;
use nightjar_language::{table::Table, words::base_of};

const MAX_TOPIC_WORDS: usize = 4;
const MAX_TOPIC_CHARS: usize = 40;
const MAX_NAME_WORDS: usize = 3;
/// The most words in the name of a technology or a place.
const MAX_TERM_WORDS: usize = 3;

pub(crate) static WORDS: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("words.txt")));

static PASTIMES: LazyLock<Table> = LazyLock::new(|| Table::parse(include_str!("pastimes.txt")));

/// By each spelling in lower case: the name, and whether that spelling is also an ordinary word.
static TECHNOLOGIES: LazyLock<HashMap<String, (String, bool)>> = LazyLock::new(|| {
    let (table, mut technologies) = (Table::parse(include_str!("technologies.txt")), HashMap::new());
    for row in ["known", "ambiguous"] {
        for entry in table.row(row).iter().map(|entry| entry.replace('_', " ")) {
            let name = entry.split('=').next().unwrap_or_default();
            let is_ambiguous = |spelling: &str| row == "ambiguous" && !spelling.contains('.');
            technologies.extend(entry.split('=').map(|it| (it.to_lowercase(), (name.to_owned(), is_ambiguous(it)))));
        }
    }
    technologies
});

static ZONES: LazyLock<HashMap<String, Zone>> = LazyLock::new(|| {
    let is_regional =
        |zone: &&chrono_tz::Tz| !["Etc/", "US/", "Canada/", "Brazil/"].iter().any(|it| zone.name().starts_with(it));
    let cities =
        TZ_VARIANTS.iter().filter(is_regional).filter_map(|&zone| Some((zone.name().rsplit_once('/')?.1, zone)));
    let table = Table::parse(include_str!("zones.txt"));
    let others = TZ_VARIANTS.iter().flat_map(|&zone| table.row(zone.name()).iter().map(move |&name| (name, zone)));
    cities.chain(others).map(|(name, zone)| (name.to_lowercase().replace('_', " "), Zone(zone))).collect()
});

/// The technologies that a text names. Those that are also ordinary words count only where it is `about_tools`.
pub(crate) fn technologies(text: &str, about_tools: bool) -> Vec<&'static str> {
    technologies_as_spelt(text, about_tools).into_iter().map(|(name, _)| name).unique().collect()
}

/// The same, each with the text's own words for it.
pub(crate) fn technologies_as_spelt(text: &str, about_tools: bool) -> Vec<(&'static str, String)> {
    let is_gap = |mark: char| !(mark.is_ascii_alphanumeric() || "+#.-".contains(mark) || ('À'..='ÿ').contains(&mark));
    let words: Vec<_> = text.split(is_gap).map(|word| word.trim_end_matches('.')).filter(|it| !it.is_empty()).collect();
    let (mut found, mut rest, mut spelling) = (Vec::new(), words.as_slice(), String::new());
    while let Some(first) = rest.first() {
        let mut longest = None;
        spelling.clear();
        for (word, length) in rest.iter().zip(1..=MAX_TERM_WORDS) {
            spelling.extend(word.chars().map(|letter| letter.to_ascii_lowercase()));
            longest = TECHNOLOGIES.get(&spelling).map(|entry| (entry, length)).or(longest);
            spelling.push(' ');
        }
        let counts =
            |name: &str| about_tools && (first.starts_with(char::is_uppercase) || name == *first || words.len() == 1);
        let named = longest.filter(|((name, ambiguous), _)| !ambiguous || counts(name));
        found.extend(named.map(|((name, _), length)| (name.as_str(), rest[..length].join(" "))));
        rest = &rest[longest.map_or(1, |(_, length)| length)..];
    }
    found
}

/// The common pastime that a phrase speaks of.
pub(crate) fn pastime(phrase: &str) -> Option<String> {
    let words = words(phrase);
    let verb = words.iter().exactly_one().ok().map(|verb| format!("to_{}", base_of(verb)));
    let mut entries = words.windows(2).map(|pair| pair.join("_")).chain(words.iter().cloned()).chain(verb);
    entries.find_map(|entry| Some(PASTIMES.rows_with(&entry).first()?.replace('_', " ")))
}

/// The pastime that a phrase speaks of, or else the phrase itself if it names a topic and not a deed.
pub(crate) fn interest(phrase: &str) -> Option<String> {
    let is_deed = |topic: &String| topic.split_once(' ').is_some_and(|(first, _)| first.ends_with("ing"));
    pastime(phrase).or_else(|| topic(phrase).filter(|topic| !is_deed(topic)))
}

/// The zone that these words begin by naming, or that of the place they begin with.
pub(crate) fn zone(words: &str) -> Option<Zone> {
    let words: Vec<_> = words.split_whitespace().map(|word| word.trim_end_matches('.')).collect();
    let words = words.strip_prefix(&["the"]).unwrap_or(&words);
    let named = words.first().filter(|first| first.contains('/')).and_then(|first| first.parse().ok());
    // "Paris Texas" and "Central Park" only begin like a zone.
    let ends_name =
        |length: usize| words.get(length).is_none_or(|next| !next.starts_with(char::is_uppercase) || *next == "City");
    let lengths = (1..=words.len().min(MAX_TERM_WORDS)).rev().filter(|&length| ends_name(length));
    named.or_else(|| {
        lengths.into_iter().find_map(|length| ZONES.get(&words[..length].join(" ").to_lowercase()).copied())
    })
}

/// The name that these words begin with: those with capitals, or a single word of any kind.
pub(crate) fn name(words: &str) -> Option<String> {
    let words: Vec<_> = words.trim_end_matches('.').split_whitespace().collect();
    let first = words
        .first()
        .filter(|first| first.starts_with(char::is_alphabetic) && first.chars().count() <= MAX_TOPIC_CHARS)?;
    if WORDS.has("not_a_name", &first.to_lowercase()) {
        return None;
    }
    let is_name = |word: &&&str| word.starts_with(char::is_uppercase) && **word != "I" && !word.starts_with("I'");
    let name = words.iter().take(MAX_NAME_WORDS).take_while(is_name).join(" ");
    if name.is_empty() { (words.len() == 1).then(|| capitalised(first)) } else { Some(name) }
}

/// These words as the name of a topic, if they are short and say something alone.
pub(crate) fn topic(words: &str) -> Option<String> {
    let is = |row, word: &str| WORDS.has(row, &word.to_lowercase());
    let words: Vec<_> = words.trim_end_matches('.').split_whitespace().collect();
    // "New York" keeps its first word.
    let is_lead_in = |word: &&&str| WORDS.has("lead_in", word);
    let words = &words[words.iter().take_while(is_lead_in).count()..];
    let words = &words[..words.len() - words.iter().rev().take_while(|word| WORDS.has("lead_out", word)).count()];
    let (first, last) = words.first().zip(words.last())?;
    let topic = words.join(" ");
    let is_sound = words.len() <= MAX_TOPIC_WORDS
        && topic.chars().count() <= MAX_TOPIC_CHARS
        && !(is("errand", first) || is("vague", first) || is("vague", last))
        && !words.iter().any(|word| WORDS.has("pointing", word));
    is_sound.then(|| spelling(topic))
}

/// A technology as its makers spell it, and any other topic as it is.
pub(crate) fn spelling(topic: String) -> String {
    TECHNOLOGIES.get(&topic.to_lowercase()).map_or(topic, |(name, _)| name.clone())
}

/// A text's words in lower case, and the marks that part its clauses.
pub(crate) fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace('’', "'");
    let is_in_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '\'' | '-');
    let runs = text.chars().chunk_by(|&letter| is_in_word(letter));
    let words = runs.into_iter().flat_map(|(is_word, run)| match is_word {
        true => vec![String::from_iter(run).trim_matches('\'').to_owned()],
        false => run.map(String::from).filter(|mark| WORDS.has("break", mark)).collect(),
    });
    words.filter(|word| !word.is_empty()).collect()
}

/// The [`words`] before a phrase first occurs in a text, and those after it.
pub(crate) fn around(text: &str, phrase: &str) -> Option<(Vec<String>, Vec<String>)> {
    let (text, phrase) = (words(text), words(phrase));
    let at = (0..text.len()).find(|&at| text[at..].starts_with(&phrase))?;
    Some((text[..at].to_vec(), text[at + phrase.len()..].to_vec()))
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
