//! The words in a written time, in every language of Unicode's CLDR: months, parts of the day, eras and fillers.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use itertools::Itertools;

use super::calendar::Era;
use crate::patterns::entries;

/// The most words, or Chinese characters, in one phrase.
const MAX_PHRASE_TOKENS: usize = 6;

/// A row of `cldr.tsv`. A smaller one is more widely used.
type Language = usize;
/// Its words count in every language, as programs mix them into any.
const ENGLISH: Language = 0;

#[derive(Clone, Copy)]
enum Meaning {
    Month(u32),
    /// Such as the Spanish `mar`, which is March or Tuesday.
    MonthOrFiller(u32),
    Period(u32),
    Era(Era),
    Zone(i32),
    Filler,
}

#[derive(Default)]
struct Table {
    /// By the letters of a phrase, in lower case unless it names an era.
    phrases: HashMap<&'static str, Vec<(Language, Meaning)>>,
    dot_after_year: HashSet<Language>,
    /// The zero of each script that has digits of its own.
    zeros: Vec<char>,
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut rows = entries(include_str!("cldr.tsv")).map(|row| row.split('\t').skip(1));
    let mut table =
        Table { zeros: rows.next().into_iter().flatten().flat_map(str::chars).collect(), ..Table::default() };
    let cells = rows.enumerate().flat_map(|(language, cells)| cells.map(move |cell| (language, cell)));
    for (language, cell) in entries(include_str!("other_words.txt")).map(|cell| (ENGLISH, cell)).chain(cells) {
        let Some((meaning, phrases)) = cell.split_once(' ') else {
            table.dot_after_year.insert(language);
            continue;
        };
        let meaning = Meaning::parse(meaning).expect("the tables hold known meanings");
        phrases.split(' ').for_each(|phrase| table.phrases.entry(phrase).or_default().push((language, meaning)));
    }
    table
});

impl Meaning {
    fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once(':') {
            Some(("month", number)) => Self::Month(number.parse().ok()?),
            Some(("month-or-filler", number)) => Self::MonthOrFiller(number.parse().ok()?),
            Some(("period", hour)) => Self::Period(hour.parse().ok()?),
            Some(("era", era)) => Self::Era(era.parse().ok()?),
            Some(("zone", minutes)) => Self::Zone(minutes.parse().ok()?),
            _ => (text == "-").then_some(Self::Filler)?,
        })
    }
}

/// What the words of one written time say.
#[derive(Default)]
pub(super) struct Words {
    pub(super) month: Option<u32>,
    /// The first of the twelve hours that the part of the day stands for: 0 for AM, and 19 for "at night".
    pub(super) period: Option<u32>,
    pub(super) era: Option<Era>,
    pub(super) zone_minutes: Option<i32>,
    phrase_count: usize,
}

/// A run of tokens that some language has a meaning for.
struct Phrase {
    start: usize,
    length: usize,
    language: Language,
    meaning: Meaning,
}

impl Words {
    /// Reads the tokens in the language that explains them best: with a month if the date needs one, and in the fewest
    /// phrases. Among equals the most widely used language wins.
    ///
    /// `listopada` is November in Polish and October in Croatian. Only Croatian puts a dot after the year, so
    /// `has_dot_after_year` counts before that.
    pub(super) fn read(tokens: &[&str], needs_month: bool, has_dot_after_year: bool) -> Option<Self> {
        let phrases = phrases(tokens);
        let reading = |language| {
            let words = Self::in_language(language, &phrases, tokens.len(), needs_month)?;
            let differs_in_dot = TABLE.dot_after_year.contains(&language) != has_dot_after_year;
            Some(((words.month.is_none(), words.phrase_count, differs_in_dot, language), words))
        };
        let languages = phrases.iter().map(|phrase| phrase.language).chain([ENGLISH]).unique();
        languages.filter_map(reading).min_by_key(|(rank, _)| *rank).map(|(_, words)| words)
    }

    fn in_language(language: Language, phrases: &[Phrase], tokens: usize, needs_month: bool) -> Option<Self> {
        let (mut words, mut possible_month, mut next) = (Self::default(), None, 0);
        while next < tokens {
            let known =
                phrases.iter().filter(|phrase| phrase.start == next && [language, ENGLISH].contains(&phrase.language));
            let longest = known.min_by_key(|phrase| (Reverse(phrase.length), phrase.language != language))?;
            next += longest.length;
            words.phrase_count += 1;
            match longest.meaning {
                Meaning::Month(_) if !needs_month || words.month.is_some() => return None,
                Meaning::Month(month) => words.month = Some(month),
                Meaning::MonthOrFiller(month) => possible_month = Some(month).filter(|_| needs_month),
                Meaning::Period(hour) => words.period = Some(hour),
                Meaning::Era(era) => words.era = Some(era),
                Meaning::Zone(minutes) => words.zone_minutes = Some(minutes),
                Meaning::Filler => {}
            }
        }
        Some(Self { month: words.month.or(possible_month), ..words })
    }
}

fn phrases(tokens: &[&str]) -> Vec<Phrase> {
    let mut phrases = Vec::new();
    for start in 0..tokens.len() {
        for length in 1..=MAX_PHRASE_TOKENS.min(tokens.len() - start) {
            let letters = tokens[start..start + length].concat();
            let spellings = [letters.clone(), letters.to_lowercase()].into_iter().dedup();
            let meanings = spellings.filter_map(|spelling| TABLE.phrases.get(&*spelling)).flatten();
            phrases.extend(meanings.map(|&(language, meaning)| Phrase { start, length, language, meaning }));
        }
    }
    phrases
}

/// Turns a digit of any script into its ASCII form, and leaves other characters as they are.
pub(super) fn ascii_digit(c: char) -> char {
    if c.is_ascii() || !c.is_numeric() {
        return c;
    }
    TABLE.zeros.iter().find_map(|&zero| char::from_digit(u32::from(c).checked_sub(zero.into())?, 10)).unwrap_or(c)
}
