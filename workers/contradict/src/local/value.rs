//! The values that an attribute can have, and how two of them stand to each other.

use nightjar_core::EntityId;
use nightjar_language::{numbers, terms};
use nightjar_store::Fact;

use super::lexicon::{self, CUES, PLACES};

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Value {
    /// Whatever it was, as in "quit smoking".
    Any,
    Thing(Phrase),
    Place(Phrase),
    Amount(f64),
    /// A running total, which only grows.
    Total(f64),
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Phrase {
    pub(super) words: Vec<String>,
    pub(super) entity: Option<EntityId>,
    pub(super) named: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Contrast {
    /// They are the same, or one may be part of the other.
    None,
    /// They differ, unless one lies within the other in a way that no table shows.
    Unknown,
    Clear,
}

impl Phrase {
    pub(super) fn plain(text: &str) -> Self {
        Self { words: lexicon::nouns(text), entity: None, named: false }
    }

    pub(super) fn of(fact: &Fact) -> Self {
        Self { entity: fact.object_id, named: fact.named, ..Self::plain(&fact.object) }
    }

    /// The last word that is not a model number: `pixel` in "Google Pixel 7".
    pub(super) fn head(&self) -> &str {
        let word = self.words.iter().rfind(|word| word.starts_with(char::is_alphabetic));
        word.or(self.words.last()).map_or("", String::as_str)
    }

    pub(super) fn is_same(&self, other: &Self) -> bool {
        self.words == other.words || (self.entity.is_some() && self.entity == other.entity)
    }

    /// Whether `other` is this, or a kind of it: "coffee" covers "iced coffee".
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.is_same(other) || (!self.words.is_empty() && self.words.iter().all(|word| other.words.contains(word)))
    }
}

impl Value {
    /// Whether denying this value denies `other`.
    pub(super) fn covers(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Any, _) => true,
            (Self::Thing(one) | Self::Place(one), Self::Thing(other) | Self::Place(other)) => {
                one.covers(other) || (one.named && other.named && other.covers(one))
            }
            _ => self == other,
        }
    }

    pub(super) fn contrast(&self, later: &Self) -> Contrast {
        let differ = match (self, later) {
            (Self::Place(one), Self::Place(other)) => return places(one, other),
            (Self::Thing(one), Self::Thing(other)) => !one.covers(other) && !other.covers(one),
            (Self::Amount(one), Self::Amount(other)) => one != other,
            (Self::Total(one), Self::Total(other)) => one < other,
            _ => false,
        };
        if differ { Contrast::Clear } else { Contrast::None }
    }
}

fn places(one: &Phrase, other: &Phrase) -> Contrast {
    if one.is_same(other) || one.named != other.named {
        return Contrast::None;
    }
    let (around_one, around_other) = (regions(one), regions(other));
    match (around_one.first(), around_other.first()) {
        (Some(one), Some(other)) if around_one.contains(other) || around_other.contains(one) => Contrast::None,
        (Some(_), Some(_)) => Contrast::Clear,
        _ if one.covers(other) || other.covers(one) => Contrast::None,
        _ => Contrast::Unknown,
    }
}

/// A known place, then each region around it.
fn regions(place: &Phrase) -> Vec<String> {
    let written = place.words.join("_");
    let usual = PLACES.rows_with(&written).iter().find_map(|row| row.strip_prefix("= ")).map(str::to_owned);
    let is_known = |name: &String| !PLACES.rows_with(name).is_empty() || !PLACES.row(name).is_empty();
    let around = |name: &String| PLACES.rows_with(name).first().map(|&region| region.to_owned());
    std::iter::successors(usual.or(Some(written).filter(is_known)), around).collect()
}

/// A place, whose name keeps its plural: Athens is not one Athen.
pub(super) fn place(fact: &Fact) -> Value {
    let mut words = terms::words(&fact.object);
    words.retain(|word| !CUES.has("article", word));
    Value::Place(Phrase { words, ..Phrase::of(fact) })
}

/// The number in a phrase, and its other words: `$1,400`, `80 kg`, `page 200`, `25:50`, `5-6 hours`.
pub(super) fn amount(phrase: &str) -> Option<(f64, Vec<String>)> {
    let (mut number, mut rest) = (None, Vec::new());
    for word in phrase.split_whitespace() {
        let bare = word.trim_matches(|mark: char| !mark.is_alphanumeric());
        let unit = bare.trim_start_matches(|mark: char| !mark.is_alphabetic());
        let glued = || numbers::cardinal(bare.strip_suffix(unit)?).inspect(|_| rest.extend(lexicon::nouns(unit)));
        let ranged = || numbers::cardinal(bare.rsplit_once('-')?.1);
        let timed = || numbers::cardinal(&bare.replace(':', "."));
        match numbers::cardinal(bare).or_else(ranged).or_else(timed).or_else(glued) {
            Some(_) if number.is_some() => return None,
            Some(found) => number = Some(found),
            None => rest.extend(lexicon::nouns(word)),
        }
    }
    Some((number?, rest))
}
