//! Tells which language a message is in.
//!
//! Letter statistics are unreliable on a line of chat, so Latin-script text is English until its common words say
//! otherwise. Statistics decide only for other scripts and for long text.

use std::{collections::HashMap, fmt, str::FromStr, sync::LazyLock};

use whatlang::{Lang, Script};

/// How much of a text is looked at.
const SAMPLE_CHARS: usize = 600;
/// How many of another language's common words outweigh the lean to English.
const MIN_FOREIGN_WORDS: usize = 2;
/// From this many words, text with hardly any common English ones is left to letter statistics.
const MIN_WORDS_FOR_STATISTICS: usize = 8;
/// English prose has a common word in far fewer words than this.
const MAX_WORDS_PER_COMMON_WORD: usize = 10;

/// A human language. It prints as its two-letter ISO 639-1 code, and parses from that or the three-letter one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language(Lang);

impl Language {
    pub const ENGLISH: Self = Self(Lang::Eng);

    pub fn is_english(self) -> bool {
        self == Self::ENGLISH
    }

    pub fn code(self) -> &'static str {
        codes().find(|&(_, long)| long == self.0.code()).map_or(self.0.code(), |(short, _)| short)
    }

    /// The language that has this name in English, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let name = if name.eq_ignore_ascii_case("Chinese") { Lang::Cmn.eng_name() } else { name };
        Lang::all().iter().copied().map(Self).find(|language| language.name().eq_ignore_ascii_case(name))
    }

    /// Its name in English.
    pub fn name(self) -> &'static str {
        self.0.eng_name()
    }
}

fn codes() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("codes.txt").split_whitespace().filter_map(|pair| pair.split_once('='))
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

#[derive(Debug, thiserror::Error)]
#[error("`{0}` is not the ISO 639 code of a language that can be detected, such as es or deu")]
pub struct UnknownLanguage(String);

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(code: &str) -> Result<Self, UnknownLanguage> {
        let long = codes().find(|(short, _)| short.eq_ignore_ascii_case(code)).map_or(code, |(_, long)| long);
        Lang::from_code(long).map(Self).ok_or_else(|| UnknownLanguage(code.to_owned()))
    }
}

/// The languages in which a word is among the commonest.
static COMMON_WORDS: LazyLock<HashMap<&str, Vec<Language>>> = LazyLock::new(|| {
    let mut languages: HashMap<_, Vec<_>> = HashMap::new();
    for (code, words) in include_str!("common_words.txt").lines().filter_map(|line| line.split_once(':')) {
        for word in words.split_whitespace() {
            languages.entry(word).or_default().extend(code.parse::<Language>());
        }
    }
    languages
});

/// The language of a text, judged by its beginning. Text that gives no sign of any is English.
pub fn language(text: &str) -> Language {
    let sample = text.char_indices().nth(SAMPLE_CHARS).map_or(text, |(end, _)| &text[..end]).to_lowercase();
    let words: Vec<&str> = sample.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let votes = || words.iter().filter_map(|word| COMMON_WORDS.get(word)).flatten().copied();
    let english = votes().filter(|language| language.is_english()).count();

    let letters = words.concat();
    if english < MIN_FOREIGN_WORDS && whatlang::detect_script(&letters).is_some_and(|script| script != Script::Latin) {
        return whatlang::detect_lang(&sample).map_or(Language::ENGLISH, Language);
    }
    let other = votes()
        .filter(|language| !language.is_english())
        .map(|language| (language, votes().filter(|&vote| vote == language).count()))
        .max_by_key(|&(_, count)| count)
        .filter(|&(_, count)| count > english && count + usize::from(!letters.is_ascii()) >= MIN_FOREIGN_WORDS);
    let unlike_english = words.len() >= MIN_WORDS_FOR_STATISTICS && english * MAX_WORDS_PER_COMMON_WORD < words.len();
    let by_statistics = unlike_english.then(|| whatlang::detect(&sample)).flatten().filter(whatlang::Info::is_reliable);
    by_statistics.map(|info| Language(info.lang())).or(other.map(|(language, _)| language)).unwrap_or(Language::ENGLISH)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_chat_leans_to_english() {
        for text in
            ["ok", "lol same", "Nurse", "pasta al dente", "I live in São Paulo", "Los Angeles", "👍", "", "no no"]
        {
            assert_eq!(language(text), Language::ENGLISH, "{text}");
        }
    }

    #[test]
    fn a_short_line_in_another_language_is_told() {
        let lines = [
            ("es", "Vivo en Madrid con mi hermana"),
            ("fr", "J'habite à Paris avec ma sœur"),
            ("de", "Ich wohne in Berlin und habe zwei Katzen"),
            ("pt", "Eu moro em Lisboa"),
            ("it", "Io sono vegetariano"),
            ("nl", "Ik woon in Amsterdam met mijn vrouw"),
            ("ja", "私は東京に住んでいます"),
            ("zh", "我住在北京"),
            ("ru", "Я живу в Москве и работаю врачом уже много лет"),
        ];
        for (code, text) in lines {
            assert_eq!(language(text).code(), code, "{text}");
        }
    }

    #[test]
    fn a_code_is_read_in_either_length_and_a_wrong_one_is_named() {
        assert_eq!("deu".parse::<Language>().unwrap(), "DE".parse().unwrap());
        assert!(codes().all(|(short, _)| short.parse::<Language>().is_ok()));
        assert!("xx".parse::<Language>().unwrap_err().to_string().contains("`xx`"));
    }
}
