//! Text to search terms: folded, stemmed, without stop words, and segmented where a script has no spaces.
//!
//! The keys from [`hashed`] are stored, so a change to these rules needs the stored terms rebuilt.

use std::{
    borrow::Cow,
    collections::{HashMap, HashSet},
    hash::Hasher,
    sync::LazyLock,
};

use fnv::{FnvBuildHasher, FnvHasher};
use icu_segmenter::{WordSegmenter, WordSegmenterBorrowed, options::WordBreakInvariantOptions};
use nightjar_core::UserId;
use rust_stemmers::{Algorithm, Stemmer};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Longer runs are encoded data, not words. They are indexed as they are.
const LONGEST_STEMMED: usize = 40;

static STOP_WORDS: LazyLock<HashSet<&str, FnvBuildHasher>> =
    LazyLock::new(|| rows(include_str!("terms/stop_words.txt")).flatten().collect());

static IRREGULAR: LazyLock<HashMap<&str, &str, FnvBuildHasher>> = LazyLock::new(|| {
    rows(include_str!("terms/irregular.txt"))
        .filter_map(|mut forms| forms.next().map(|base| forms.map(move |form| (form, base))))
        .flatten()
        .collect()
});

static SEGMENTER: LazyLock<WordSegmenterBorrowed<'static>> =
    LazyLock::new(|| WordSegmenter::new_dictionary(WordBreakInvariantOptions::default()));

fn rows(file: &str) -> impl Iterator<Item = std::str::SplitWhitespace<'_>> {
    file.lines().filter(|line| !line.starts_with('#')).map(str::split_whitespace)
}

/// A search term, reduced to a hash that is the same in every process.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(u32);

impl Term {
    fn of(stem: &str) -> Self {
        Self(hash(&[stem.as_bytes()]))
    }

    /// The term's key in an index that all users share. The salt gives each user posting lists of their own.
    pub fn key(self, user: UserId) -> i32 {
        hash(&[user.0.as_bytes(), &self.0.to_le_bytes()]).cast_signed()
    }
}

fn hash(parts: &[&[u8]]) -> u32 {
    let mut hasher = FnvHasher::default();
    parts.iter().for_each(|part| hasher.write(part));
    let wide = hasher.finish();
    (wide ^ (wide >> 32)) as u32
}

/// The terms of a text, in order and with repeats.
pub fn terms(text: &str) -> Vec<Term> {
    let mut terms = Vec::with_capacity(text.len() / 8);
    each_stem(text, &mut |stem| terms.push(Term::of(stem)));
    terms
}

/// The distinct [keys](Term::key) of a text's terms, in ascending order.
pub fn hashed(user: UserId, text: &str) -> Vec<i32> {
    let mut keys: Vec<i32> = terms(text).into_iter().map(|term| term.key(user)).collect();
    keys.sort_unstable();
    keys.dedup();
    keys
}

/// The words of a text as they are compared: in lower case, without accents, and with stop words kept.
pub fn words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    each_word(text, &mut |word| words.push(word.to_owned()));
    words
}

fn each_stem(text: &str, found: &mut dyn FnMut(&str)) {
    let stemmer = Stemmer::create(Algorithm::English);
    each_word(text, &mut |word| {
        if STOP_WORDS.contains(word) {
            return;
        }
        if word.is_ascii() && word.len() <= LONGEST_STEMMED {
            return found(&stemmer.stem(IRREGULAR.get(word).unwrap_or(&word)));
        }
        found(word);
        parts_of(word).filter(|part| part.len() < word.len() && !STOP_WORDS.contains(part)).for_each(&mut *found);
    });
}

/// The parts that a word must also be found by. A dictionary may cut a Chinese query and a message differently, but
/// their characters still agree, and Korean joins particles to the end of a noun.
fn parts_of(word: &str) -> impl Iterator<Item = &str> {
    word.char_indices().enumerate().filter_map(|(nth, (at, letter))| match letter {
        '\u{3400}'..='\u{9FFF}' => Some(&word[at..at + letter.len_utf8()]),
        '\u{AC00}'..='\u{D7A3}' if nth < 3 => Some(&word[..at + letter.len_utf8()]),
        _ => None,
    })
}

fn each_word(text: &str, found: &mut dyn FnMut(&str)) {
    let text = fold(text);
    for run in text.split(|letter: char| !is_in_word(letter)) {
        if run.chars().any(is_unspaced) {
            let breaks: Vec<usize> = SEGMENTER.segment_str(run).collect();
            breaks.windows(2).filter_map(|ends| run.get(ends[0]..ends[1])).for_each(&mut *found);
        } else {
            without_clitics(run).split('\'').filter(|word| !word.is_empty()).for_each(&mut *found);
        }
    }
}

/// "Maya's" is about Maya, and "won't" is not about winning.
fn without_clitics(word: &str) -> &str {
    match word.rsplit_once('\'') {
        Some((_, "t")) => "not",
        Some((host, "s" | "m" | "d" | "re" | "ve" | "ll")) => host,
        _ => word,
    }
}

/// Lower case, compatibility forms, one kind of apostrophe, and no accents. Marks that spell a vowel stay.
fn fold(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        let has_capitals = text.bytes().any(|byte| byte.is_ascii_uppercase());
        return if has_capitals { text.to_ascii_lowercase().into() } else { text.into() };
    }
    let is_accent = |mark: &char| matches!(mark, '\u{300}'..='\u{36F}' | '\u{FE00}'..='\u{FE0F}');
    // Decomposing the Thai and Lao vowel AM would hide its words from the dictionary.
    let pieces = text.split_inclusive(['\u{E33}', '\u{EB3}']).flat_map(|piece| {
        let body = piece.trim_end_matches(['\u{E33}', '\u{EB3}']);
        body.nfkd().filter(|mark| !is_accent(mark)).nfc().chain(piece[body.len()..].chars())
    });
    pieces.flat_map(char::to_lowercase).map(|letter| if letter == '’' { '\'' } else { letter }).collect()
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '\'' || (!letter.is_ascii() && is_combining_mark(letter))
}

/// Thai, Lao, Burmese, Khmer, kana and Han.
fn is_unspaced(letter: char) -> bool {
    matches!(letter, '\u{E00}'..='\u{EFF}' | '\u{1000}'..='\u{109F}' | '\u{1780}'..='\u{17FF}' | '\u{3040}'..='\u{9FFF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finds(query: &str, text: &str) -> bool {
        let (wanted, held) = (terms(query), terms(text));
        !wanted.is_empty() && wanted.iter().all(|term| held.contains(term))
    }

    #[test]
    fn forms_of_one_word_are_one_term() {
        assert_eq!(terms("Maya’s children bought PAINTINGS at the café"), terms("maya child buy painted cafe"));
        assert_eq!(terms("ＦＵＬＬ width"), terms("full width"));
    }

    #[test]
    fn stop_words_and_contractions_give_no_terms() {
        assert_eq!(terms("I won't, and you're not. What is it?"), []);
    }

    #[test]
    fn scripts_without_spaces_are_found_by_word() {
        assert!(finds("爬山", "我每个周末都去爬山。"));
        assert!(finds("猫", "我的小猫很可爱"));
        assert!(finds("ข้าวผัด", "ผมชอบกินข้าวผัดมาก"));
        assert!(finds("ทำงาน", "พรุ่งนี้ต้องไปทำงาน"));
        assert!(finds("ラーメン", "昨日は東京でラーメンを食べました"));
        assert!(finds("rust", "我在学Rust编程"));
        assert!(finds("서울", "저는 서울에서 살아요"));
        assert!(!finds("爬山", "今天天气很好。"));
    }

    #[test]
    fn keys_are_distinct_stable_and_differ_between_users() {
        let user = |n: u8| format!("00000000-0000-0000-0000-00000000000{n}").parse().unwrap();
        assert_eq!(hashed(user(1), "bees keep bees"), hashed(user(1), "keeping a bee"));
        assert_eq!(hashed(user(1), "bees keep bees").len(), 2);
        assert_ne!(hashed(user(1), "bees"), hashed(user(2), "bees"));
        assert_eq!(Term::of("a"), Term(0xaf63_dc4c ^ 0x8601_ec8c), "stored keys depend on FNV-1a");
    }
}
