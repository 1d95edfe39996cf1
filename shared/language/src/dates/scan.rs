//! Cuts text into runs of letters, runs of digits and marks, and reads small things off them.

use std::ops::Range;

use chrono::{Datelike, NaiveDate, Weekday};
use nightjar_core::DateSpan;

use super::{calendar::Unit, conventions::Conventions};

const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen twenty";
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth \
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth";

/// Numbers outside these are far more often something other than a year.
pub(super) const YEARS: Range<u32> = 1900..2100;

pub(super) struct Piece {
    /// In lower case.
    text: String,
    pub(super) range: Range<usize>,
}

pub(super) fn pieces(text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut chars = text.char_indices().peekable();
    while let Some((start, first)) = chars.next() {
        let same_run =
            |c: char| (c.is_alphabetic() && first.is_alphabetic()) || (c.is_ascii_digit() && first.is_ascii_digit());
        while chars.next_if(|&(_, c)| same_run(c)).is_some() {}
        let range = start..chars.peek().map_or(text.len(), |&(end, _)| end);
        if !first.is_whitespace() {
            pieces.push(Piece { text: text[range.clone()].to_lowercase(), range });
        }
    }
    pieces
}

/// A place in the text. A method that finds what it looks for moves past it, and otherwise stays.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) pieces: &'a [Piece],
    pub(super) at: usize,
    pub(super) today: NaiveDate,
    pub(super) conventions: Conventions,
    pub(super) lean: Lean,
}

impl<'a> Cursor<'a> {
    pub(super) fn peek(self) -> &'a str {
        self.pieces.get(self.at).map_or("", |piece| &piece.text)
    }

    pub(super) fn previous(self) -> &'a str {
        self.at.checked_sub(1).map_or("", |at| &self.pieces[at].text)
    }

    /// Whether the next piece follows the last with no space.
    pub(super) fn is_joined(self) -> bool {
        let before = self.at.checked_sub(1).and_then(|at| self.pieces.get(at)).map(|piece| piece.range.end);
        self.pieces.get(self.at).is_some_and(|piece| Some(piece.range.start) == before)
    }

    /// Whether what comes next would make the last number part of something else: "5k", "3:30", "20%", "2 miles".
    pub(super) fn number_goes_on(self) -> bool {
        let after = Self { at: self.at + 1, ..self };
        let digits_follow = after.is_joined() && after.peek().starts_with(|c: char| c.is_ascii_digit());
        let joined = self.peek().starts_with(char::is_alphabetic) || self.peek() == "%" || digits_follow;
        let counted = ["times", "miles", "km", "people", "dollars", "words", "steps", "hours", "minutes", "am", "pm"];
        (self.is_joined() && joined && self.peek() != "-") || counted.contains(&self.peek()) || { self }
            .unit()
            .is_some()
    }

    pub(super) fn done(self, span: DateSpan, wording: Wording) -> Option<Parsed<'a>> {
        Some(Parsed { span, wording, rest: self })
    }

    /// Runs `read`, and moves only if it finds something.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = read(&mut ahead)?;
        *self = ahead;
        Some(value)
    }

    pub(super) fn take<T>(&mut self, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let value = read(self.peek())?;
        self.at += 1;
        Some(value)
    }

    pub(super) fn word(&mut self, words: &[&str]) -> Option<&'a str> {
        self.take(|word| words.contains(&word).then_some(word))
    }

    pub(super) fn skip(&mut self, words: &[&str]) -> bool {
        self.word(words).is_some()
    }

    pub(super) fn digits(&mut self) -> Option<u32> {
        self.take(|word| word.parse().ok())
    }

    pub(super) fn number(&mut self) -> Option<u32> {
        self.digits().or_else(|| self.spelt(NUMBERS))
    }

    /// "3rd" or "third".
    pub(super) fn ordinal(&mut self) -> Option<u32> {
        self.attempt(|c| c.digits().filter(|_| c.is_joined() && c.skip(&["st", "nd", "rd", "th"])))
            .or_else(|| self.spelt(ORDINALS))
    }

    fn spelt(&mut self, names: &str) -> Option<u32> {
        let value = |word: &str| names.split(' ').zip(1..).find(|&(name, _)| name == word).map(|(_, value)| value);
        let tens = |word: &str| ["twenty", "thirty"].into_iter().zip([20, 30]).find(|&(name, _)| name == word);
        self.attempt(|c| {
            let (_, tens) = c.take(tens)?;
            c.skip(&["-"]);
            Some(tens + c.take(value).filter(|&ones| ones < 10)?)
        })
        .or_else(|| self.take(value))
    }

    pub(super) fn year(&mut self) -> Option<i32> {
        self.attempt(|c| c.digits().filter(|year| YEARS.contains(year) && !c.number_goes_on())?.try_into().ok())
    }

    pub(super) fn month(&mut self) -> Option<u32> {
        self.take(|word| if word == "sept" { "sep" } else { word }.parse().ok())
            .map(|month: chrono::Month| month.number_from_month())
    }

    /// A weekday. The short names that are also words ("sat", "sun", "wed") count only after "last", "next" or "on".
    pub(super) fn weekday(&mut self) -> Option<Weekday> {
        let introduced = matches!(self.previous(), "last" | "next" | "this" | "on");
        self.take(|word| match word {
            "tues" => Some(Weekday::Tue),
            "thur" | "thurs" => Some(Weekday::Thu),
            "sat" | "sun" | "wed" | "mon" if !introduced => None,
            _ => word.parse().ok(),
        })
    }

    pub(super) fn unit(&mut self) -> Option<Unit> {
        self.take(|word| match word.strip_suffix('s').unwrap_or(word) {
            "day" => Some(Unit::Day),
            "week" | "wk" => Some(Unit::Week),
            "weekend" => Some(Unit::Weekend),
            "month" => Some(Unit::Month),
            "year" | "yr" => Some(Unit::Year),
            _ => None,
        })
    }

    /// "last", "this" or "next", as a step from the present.
    pub(super) fn step(&mut self) -> Option<i32> {
        let this = self.skip(&["this", "current"]);
        let step = self.take(|word| match word {
            "last" | "past" | "previous" => Some(-1),
            "next" | "coming" | "upcoming" => Some(1),
            _ => None,
        });
        step.or(this.then_some(0))
    }

    /// Of a span that comes round every year, the one nearest today on the side of the lean.
    pub(super) fn nearest(self, in_year: impl Fn(i32) -> Option<DateSpan>) -> Option<DateSpan> {
        // Eight years always hold a 29 February.
        let mut spans = (self.today.year() - 8..=self.today.year() + 8).filter_map(in_year);
        match self.lean {
            Lean::Past => spans.rfind(|span| span.start <= self.today),
            Lean::Future => spans.find(|span| span.end >= self.today),
        }
    }
}

/// Which way to look for a date that could lie on either side of today, such as a bare "Friday" or "June".
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lean {
    Past,
    Future,
}

/// How a date was put.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    /// It reads the same on any day: "7 May 2023".
    Absolute,
    /// "yesterday", "last June".
    Relative,
    /// Its span is a guess: "a few weeks ago".
    Vague,
    /// It runs up to today, or on from it: "the past three weeks".
    Running,
}

/// What a rule of the grammar read, and where it stopped.
#[derive(Clone, Copy)]
pub(super) struct Parsed<'a> {
    pub(super) span: DateSpan,
    pub(super) wording: Wording,
    pub(super) rest: Cursor<'a>,
}

type Rule = for<'a> fn(Cursor<'a>) -> Option<Parsed<'a>>;

/// The reading that takes in the most text. Of equals, the earlier rule wins.
pub(super) fn longest<'a>(cursor: Cursor<'a>, rules: &[Rule]) -> Option<Parsed<'a>> {
    rules.iter().rev().filter_map(|rule| rule(cursor)).max_by_key(|date| date.rest.at)
}
