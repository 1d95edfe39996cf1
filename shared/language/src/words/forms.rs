//! Inflection of English verbs and nouns. Every function takes and gives lower case.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

/// Rows of a base form, its past tense, and any other irregular forms.
static IRREGULAR_VERBS: LazyLock<Vec<Vec<&str>>> =
    LazyLock::new(|| rows(include_str!("irregular_verbs.txt")).collect());

static BASES: LazyLock<HashMap<&str, &str>> =
    LazyLock::new(|| IRREGULAR_VERBS.iter().flat_map(|row| row[1..].iter().map(|&form| (form, row[0]))).collect());

static SINGULARS: LazyLock<HashMap<&str, &str>> =
    LazyLock::new(|| rows(include_str!("irregular_nouns.txt")).map(|row| (row[1], row[0])).collect());

/// Regular verbs whose base form the spelling rules would get wrong.
static KNOWN_BASES: LazyLock<HashSet<&str>> = LazyLock::new(|| include_str!("bases.txt").split_whitespace().collect());

/// Endings that an English verb has only before a silent "e".
const BEFORE_SILENT_E: [&str; 24] = [
    "v", "c", "z", "u", "dg", "rg", "ag", "bl", "cl", "dl", "fl", "gl", "kl", "pl", "tl", "zl", "ns", "rs", "ps", "as",
    "is", "os", "us", "iat",
];

/// Endings that take a silent "e" when a consonant comes before them.
const SILENT_E_AFTER_CONSONANT: [&str; 18] =
    ["at", "ut", "id", "ud", "ad", "od", "ar", "ir", "ur", "in", "ib", "um", "ul", "ap", "ok", "ak", "ik", "ot"];

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.split([',', '\n']).map(|row| row.split_whitespace().collect::<Vec<_>>()).filter(|row| row.len() > 1)
}

/// The base form of an inflected verb: `moved`, `moving` and `moves` give `move`.
pub fn base_of(verb: &str) -> String {
    if let Some(base) = BASES.get(verb) {
        return (*base).to_owned();
    }
    if let Some(stem) = verb.strip_suffix("ied").filter(|stem| stem.len() > 1) {
        return format!("{stem}y");
    }
    match verb.strip_suffix("ing").or_else(|| verb.strip_suffix("ed")) {
        Some(stem) if stem.contains(is_vowel) && !KNOWN_BASES.contains(verb) => restore(stem),
        Some(_) => verb.to_owned(),
        None => without_s(verb),
    }
}

/// Undoes what adding "-ed" or "-ing" did to a stem.
fn restore(stem: &str) -> String {
    let with_e = format!("{stem}e");
    if KNOWN_BASES.contains(stem) {
        return stem.to_owned();
    }
    if KNOWN_BASES.contains(with_e.as_str()) {
        return with_e;
    }
    let letters: Vec<char> = stem.chars().collect();
    let silent_e = match letters[..] {
        [.., a, b] if a == b && "bdgmnprt".contains(b) => return stem[..stem.len() - 1].to_owned(),
        [.., a, b] if a == b => false,
        _ if BEFORE_SILENT_E.iter().any(|ending| stem.ends_with(ending)) => true,
        [.., a, b, c] if !is_vowel(a) && is_vowel(b) && !is_vowel(c) && !"wx".contains(c) => {
            let one_syllable = letters.iter().filter(|&&letter| is_vowel(letter)).count() == 1;
            one_syllable || SILENT_E_AFTER_CONSONANT.iter().any(|ending| stem.ends_with(ending))
        }
        _ => false,
    };
    if silent_e { with_e } else { stem.to_owned() }
}

/// The form that goes with "she": `have` gives `has`.
pub fn third_person_of(base: &str) -> String {
    match base {
        "be" => "is".to_owned(),
        "have" => "has".to_owned(),
        _ if ["s", "x", "z", "ch", "sh", "o"].iter().any(|ending| base.ends_with(ending)) => format!("{base}es"),
        _ => before_final_y(base).map_or_else(|| format!("{base}s"), |stem| format!("{stem}ies")),
    }
}

/// The simple past: `go` gives `went`.
pub fn past_of(base: &str) -> String {
    if let Some(row) = IRREGULAR_VERBS.iter().find(|row| row[0] == base) {
        return row[1].to_owned();
    }
    if let Some(stem) = before_final_y(base) {
        return format!("{stem}ied");
    }
    match base.chars().collect::<Vec<_>>()[..] {
        [.., 'e'] => format!("{base}d"),
        [ref onset @ .., vowel, last]
            if is_vowel(vowel) && "bdgmnprt".contains(last) && !onset.iter().copied().any(is_vowel) =>
        {
            format!("{base}{last}ed")
        }
        _ => format!("{base}ed"),
    }
}

/// The singular of a plural noun.
pub fn singular_of(noun: &str) -> String {
    SINGULARS.get(noun).map_or_else(|| without_s(noun), |singular| (*singular).to_owned())
}

fn without_s(word: &str) -> String {
    if let Some(stem) = word.strip_suffix("ies").filter(|stem| stem.len() > 1) {
        return format!("{stem}y");
    }
    let hisses = |stem: &&str| ["ss", "x", "zz", "ch", "sh"].iter().any(|ending| stem.ends_with(ending));
    let plain = || word.strip_suffix('s').filter(|stem| stem.len() > 1 && !stem.ends_with(['s', 'u']));
    word.strip_suffix("es").filter(hisses).or_else(plain).unwrap_or(word).to_owned()
}

fn before_final_y(word: &str) -> Option<&str> {
    word.strip_suffix('y').filter(|stem| !stem.ends_with(is_vowel))
}

fn is_vowel(letter: char) -> bool {
    "aeiouy".contains(letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_pairs(inflect: fn(&str) -> String, pairs: &str) {
        for row in rows(pairs) {
            assert_eq!(inflect(row[0]), row[1]);
        }
    }

    #[test]
    fn an_inflected_verb_gives_its_base() {
        assert_pairs(base_of, "moved move, hiking hike, running run, went go, studies study, studied study, is be");
        assert_pairs(base_of, "visited visit, created create, migrated migrate, called call, watches watch, added add");
        assert_pairs(base_of, "opened open, played play, died die, singing sing, needed need, used use, eating eat");
    }

    #[test]
    fn a_base_gives_its_forms() {
        assert_pairs(third_person_of, "have has, go goes, try tries, play plays, teach teaches, live lives");
        assert_pairs(past_of, "go went, try tried, stop stopped, move moved, visit visited, play played");
    }

    #[test]
    fn a_plural_gives_its_singular() {
        assert_pairs(singular_of, "cats cat, children child, puppies puppy, classes class, movies movie, bus bus");
    }
}
