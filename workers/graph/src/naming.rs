//! The aliases that a mention gives its entity, and the keys by which they are found again.

use std::collections::BTreeSet;

use nightjar_core::Mention;
use nightjar_language::terms;
use nightjar_store::{AliasForm, Memory};

use crate::{
    Edge,
    lexicon::{self, NOUNS},
};

/// Longer names are cut. It also keeps a key within what a Postgres index can hold.
const MAX_NAME_CHARS: usize = 120;
/// The owner's aliases are all under one key, so that they are always at hand.
const OWNER_KEY: &str = "";

/// An alias, before it is known whose it is.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Naming {
    pub(crate) form: AliasForm,
    pub(crate) name: String,
    pub(crate) key: String,
    pub(crate) rank: i32,
}

impl Naming {
    fn new(form: AliasForm, name: &str, key: &str, rank: i32) -> Self {
        Self { form, name: clipped(name), key: clipped(key), rank }
    }

    pub(crate) fn proper(name: &str) -> Self {
        let words = name_words(name);
        // The fullest name is the best.
        let rank = 10 + words.len().min(10) as i32;
        Self::new(AliasForm::Name, name, words.first().map_or(name, String::as_str), rank)
    }

    /// The mention's own name, unless it has only a role.
    pub(crate) fn own(mention: &Mention) -> Option<Self> {
        if mention.is_owner {
            Some(Self::new(AliasForm::Owner, &mention.name, OWNER_KEY, if mention.proper { 100 } else { 0 }))
        } else if mention.proper {
            Some(Self::proper(&mention.name))
        } else {
            let noun = || Self::new(AliasForm::Noun, &mention.name, &lexicon::noun_key(&mention.name), 1);
            mention.possession.is_none().then(noun)
        }
    }

    pub(crate) fn role(mention: &Mention) -> Option<Self> {
        let possession = mention.possession.as_ref().filter(|_| !mention.is_owner)?;
        if mention.proper && possession.role.eq_ignore_ascii_case(&mention.name) {
            return None;
        }
        let mut key = lexicon::noun_key(&possession.role);
        // "My sisters" are not my sister.
        if lexicon::is_plural(&possession.role) {
            key.push('+');
        }
        let name = format!("{}'s {}", wording(&possession.holder), possession.role);
        Some(Self::new(AliasForm::Role, &name, &key, if possession.holder.proper { 3 } else { 2 }))
    }
}

fn wording(holder: &Mention) -> String {
    Naming::own(holder).or_else(|| Naming::role(holder)).map(|naming| naming.name).unwrap_or_default()
}

/// A name as it is compared, without any title.
pub(crate) fn name_words(name: &str) -> Vec<String> {
    let mut words = terms::words(name);
    let titles = words.iter().take_while(|word| NOUNS.has("title", word)).count();
    words.drain(..titles.min(words.len().saturating_sub(1)));
    if words.is_empty() { vec![name.to_owned()] } else { words }
}

pub(crate) fn clipped(text: &str) -> String {
    text.chars().take(MAX_NAME_CHARS).collect()
}

/// Every key under which these memories' mentions could find an entity.
pub(crate) fn keys(memories: &[Memory], edges: &[Vec<Edge>]) -> Vec<String> {
    let stated = edges.iter().flatten().flat_map(Edge::mentions);
    let mentions = stated.chain(memories.iter().flat_map(|memory| &memory.reading.mentions)).flat_map(with_holders);
    let namings = mentions.flat_map(|mention| Naming::own(mention).into_iter().chain(Naming::role(mention)));
    let keys: BTreeSet<_> = namings.map(|naming| naming.key).chain([OWNER_KEY.to_owned()]).collect();
    keys.into_iter().collect()
}

/// A mention, its holder, and so on.
pub(crate) fn with_holders(mention: &Mention) -> impl Iterator<Item = &Mention> {
    std::iter::successors(Some(mention), |mention| mention.possession.as_ref().map(|possession| &*possession.holder))
}
