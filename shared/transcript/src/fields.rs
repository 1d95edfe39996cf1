//! The many names that tables and JSON give to the parts of a message, and to roles.

use std::{borrow::Cow, collections::HashMap, sync::LazyLock};

use nightjar_core::Role;
use unicode_normalization::UnicodeNormalization;

use crate::Columns;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Field {
    Text,
    Role,
    Speaker,
    /// Tells apart speakers who have one name.
    SpeakerId,
    Time,
    /// The other half of a time whose `Time` is only a date.
    TimeOfDay,
    /// Time since the start of a recording.
    Offset,
    Id,
    Conversation,
    User,
    Agent,
    Remember,
    /// With `Reply`, one row that holds a whole exchange.
    Prompt,
    Reply,
}

/// The names of each field, best first, with the caller's choices in place of the usual ones.
pub(crate) struct Fields(HashMap<Field, Vec<String>>);

impl Fields {
    pub(crate) fn new(columns: &Columns) -> Self {
        let row = |line: &str| {
            let (field, names) = line.split_once('\t')?;
            Some((field.parse().ok()?, names.split(' ').map(String::from).collect()))
        };
        let mut names: HashMap<Field, Vec<String>> = include_str!("fields.tsv").lines().filter_map(row).collect();
        for (field, _, column) in columns.chosen() {
            let column = key(column).into_owned();
            names.values_mut().for_each(|usual| usual.retain(|name| *name != column));
            names.insert(field, vec![column]);
        }
        Self(names)
    }

    /// Whether a key can mean nothing but this field. The caller's own choice is first among its names.
    pub(crate) fn is_unambiguous(&self, field: Field, key: &str) -> bool {
        self.names(field).next() == Some(key)
            || match field {
                Field::Time => key.contains("date") || key.contains("timestamp") || key.ends_with("at"),
                _ => key.ends_with("id"),
            }
    }

    pub(crate) fn names(&self, field: Field) -> impl Iterator<Item = &str> {
        self.0.get(&field).into_iter().flatten().map(String::as_str)
    }
}

impl Columns {
    /// The fields that the caller chose a column for, each with its option's name and that column.
    pub(crate) fn chosen(&self) -> impl Iterator<Item = (Field, &'static str, &str)> {
        [
            (Field::Text, "text_column", &self.text_column),
            (Field::Speaker, "speaker_column", &self.speaker_column),
            (Field::Time, "time_column", &self.time_column),
            (Field::Id, "id_column", &self.id_column),
            (Field::Conversation, "conversation_column", &self.conversation_column),
            (Field::User, "user_column", &self.user_column),
        ]
        .into_iter()
        .filter_map(|(field, option, column)| Some((field, option, column.as_deref()?)))
    }
}

/// A name in the form that it is compared in, so that `createdAt`, `created_at` and `Created At` are one.
pub(crate) fn key(name: &str) -> Cow<'_, str> {
    if name.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Cow::Borrowed(name);
    }
    name.nfkc().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Each word's role, and whether it could never be a person's name.
static ROLES: LazyLock<HashMap<&str, (Role, bool)>> = LazyLock::new(|| {
    let mut roles = HashMap::new();
    for mut cells in include_str!("roles.tsv").lines().map(|line| line.split('\t')) {
        let Some(Ok(role)) = cells.next().map(str::parse::<Role>) else { continue };
        for (words, certain) in cells.zip([true, false]) {
            roles.extend(words.split(' ').map(|word| (word, (role, certain))));
        }
    }
    roles
});

/// Reads the value of a field that is meant to hold a role.
pub(crate) fn role(word: &str) -> Option<Role> {
    ROLES.get(&*key(word)).map(|&(role, _)| role)
}

/// Reads a label that holds either a role or a person's name.
pub(crate) fn speaker(label: &str) -> (Role, Option<String>) {
    match ROLES.get(&*key(label)) {
        // Ai is a given name.
        Some(&(role, true)) if label != "Ai" => (role, None),
        _ => (Role::User, Some(label.to_owned())),
    }
}
