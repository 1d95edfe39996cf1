//! Finds the phrases of `cues.txt` in a text.

use std::{collections::HashMap, sync::LazyLock};

use nightjar_language::terms;

/// The signals that a text gives.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Cues {
    pub(crate) first_person: bool,
    pub(crate) time: bool,
    pub(crate) asks_when: bool,
    pub(crate) asks_list: bool,
    pub(crate) asks_latest: bool,
    pub(crate) asks_past: bool,
    pub(crate) asks_assistant: bool,
    pub(crate) asks_last_chat: bool,
    pub(crate) asks_ahead: bool,
    pub(crate) about_chats: bool,
    pub(crate) danger: bool,
}

#[derive(Debug, Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
enum Signal {
    FirstPerson,
    Time,
    AsksWhen,
    AsksList,
    AsksLatest,
    AsksPast,
    AsksAssistant,
    AsksLastChat,
    AsksAhead,
    AboutChats,
    Danger,
}

struct Phrase {
    signal: Signal,
    opens: bool,
    words: Vec<&'static str>,
}

/// By first word.
static PHRASES: LazyLock<HashMap<&str, Vec<Phrase>>> = LazyLock::new(|| {
    let mut phrases: HashMap<_, Vec<_>> = HashMap::new();
    for line in include_str!("cues.txt").lines().filter(|line| !line.starts_with('#')) {
        let (name, list) = line.split_once(": ").expect("each line of cues.txt names its signal");
        let signal = name.parse().expect("cues.txt names only known signals");
        for phrase in list.split(", ") {
            let words: Vec<_> = phrase.trim_start_matches('^').split(' ').collect();
            phrases.entry(words[0]).or_default().push(Phrase { signal, opens: phrase.starts_with('^'), words });
        }
    }
    phrases
});

impl Cues {
    pub(crate) fn of(text: &str) -> Self {
        let (words, mut cues) = (terms::words(text), Self::default());
        for (at, word) in words.iter().enumerate() {
            cues.time |= word.len() == 4 && word.parse().is_ok_and(|year: u16| (1900..2100).contains(&year));
            for phrase in PHRASES.get(word.as_str()).into_iter().flatten() {
                let here = words.get(at..at + phrase.words.len());
                *cues.flag(phrase.signal) |=
                    (at == 0 || !phrase.opens) && here.is_some_and(|here| here == phrase.words);
            }
        }
        cues
    }

    fn flag(&mut self, signal: Signal) -> &mut bool {
        match signal {
            Signal::FirstPerson => &mut self.first_person,
            Signal::Time => &mut self.time,
            Signal::AsksWhen => &mut self.asks_when,
            Signal::AsksList => &mut self.asks_list,
            Signal::AsksLatest => &mut self.asks_latest,
            Signal::AsksPast => &mut self.asks_past,
            Signal::AsksAssistant => &mut self.asks_assistant,
            Signal::AsksLastChat => &mut self.asks_last_chat,
            Signal::AsksAhead => &mut self.asks_ahead,
            Signal::AboutChats => &mut self.about_chats,
            Signal::Danger => &mut self.danger,
        }
    }
}
