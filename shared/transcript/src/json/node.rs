//! A view of checked JSON that is parsed only as far as it is looked at, so unknown fields and pictures cost no memory.
//!
//! A streaming reader such as `struson` gives each member once and in the file's order. The formats look members up by
//! name and in any order, so they need this view whichever scanner is below it.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{self, MapAccess, Visitor},
};
use serde_json::value::RawValue;

use crate::{
    error::{ParseError, Result},
    fields,
};

#[derive(Clone, Copy)]
pub(crate) struct Node<'a>(pub(crate) &'a str);

/// Keys are looked up in the form of [`fields::key`], and a `null` counts as absent.
#[derive(Default)]
pub(crate) struct Object<'a>(Vec<Member<'a>>);

pub(crate) struct Member<'a> {
    key: Cow<'a, str>,
    /// The key as written.
    pub(crate) name: Cow<'a, str>,
    pub(crate) value: Node<'a>,
}

impl<'a> Node<'a> {
    pub(crate) fn object(self) -> Option<Object<'a>> {
        self.0.starts_with('{').then(|| serde_json::from_str(self.0).ok())?
    }

    pub(crate) fn array(self) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> = self.0.starts_with('[').then(|| serde_json::from_str(self.0).ok())??;
        Some(items.into_iter().map(|item| Node(item.get())).collect())
    }

    /// The items of an array, or else this one value.
    pub(crate) fn items(self) -> Vec<Self> {
        self.array().unwrap_or_else(|| vec![self])
    }

    /// A string, or a number as it is written.
    pub(crate) fn text(self) -> Option<Cow<'a, str>> {
        match self.0.bytes().next()? {
            b'"' => serde_json::from_str::<Lossy>(self.0).ok().map(|text| text.0),
            b'-' | b'0'..=b'9' => Some(Cow::Borrowed(self.0)),
            _ => None,
        }
    }

    pub(crate) fn mismatch(self, wanted: &str) -> ParseError {
        let found = match self.0.bytes().next() {
            Some(b'{') => "an object",
            Some(b'[') => "an array",
            Some(b'"') => "a string",
            Some(b't' | b'f') => "a boolean",
            Some(b'n') => "null",
            _ => "a number",
        };
        ParseError::invalid(format_args!("expected {wanted}, found {found}"))
    }
}

impl<'a> Member<'a> {
    /// The value as text. Anything else is an error at this key.
    pub(crate) fn text(&self) -> Result<Cow<'a, str>> {
        self.value.text().ok_or_else(|| self.value.mismatch("a string").under(&self.name))
    }
}

impl<'a> Object<'a> {
    pub(crate) fn members(&self) -> &[Member<'a>] {
        &self.0
    }

    /// The member with the earliest of these keys.
    pub(crate) fn first<'k>(&self, keys: impl IntoIterator<Item = &'k str>) -> Option<&Member<'a>> {
        keys.into_iter().find_map(|key| self.0.iter().find(|member| member.key == key))
    }

    pub(crate) fn get(&self, key: &str) -> Option<Node<'a>> {
        self.first([key]).map(|member| member.value)
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub(crate) fn is_true(&self, key: &str) -> bool {
        self.get(key).is_some_and(|value| value.0 == "true")
    }

    /// Whether the key holds an array with something in it.
    pub(crate) fn has_items(&self, key: &str) -> bool {
        self.get(key)
            .and_then(|value| value.0.strip_prefix('['))
            .is_some_and(|rest| !rest.trim_start().starts_with(']'))
    }

    /// Gives `None` for an empty string too.
    pub(crate) fn text(&self, key: &str) -> Option<Cow<'a, str>> {
        self.get(key)?.text().filter(|text| !text.is_empty())
    }

    /// A value that is one of a fixed set, in the form of [`fields::key`].
    pub(crate) fn keyword(&self, key: &str) -> Option<String> {
        self.text(key).map(|word| fields::key(&word).into_owned())
    }

    /// The first of these keys that holds some text.
    pub(crate) fn string<'k>(&self, keys: impl IntoIterator<Item = &'k str>) -> Option<String> {
        keys.into_iter().find_map(|key| self.text(key)).map(Cow::into_owned)
    }

    /// The object at a key, or an empty one.
    pub(crate) fn child(&self, key: &str) -> Self {
        self.get(key).and_then(Node::object).unwrap_or_default()
    }

    /// The objects in the array at a key.
    pub(crate) fn children(&self, key: &str) -> impl Iterator<Item = Self> + use<'a> {
        self.get(key).and_then(Node::array).into_iter().flatten().filter_map(Node::object)
    }
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Members;

        impl<'de> Visitor<'de> for Members {
            type Value = Object<'de>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("an object")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                let mut members = Vec::new();
                while let Some((Lossy(name), value)) = map.next_entry::<Lossy, &RawValue>()? {
                    let key = match &name {
                        Cow::Borrowed(name) => fields::key(name),
                        Cow::Owned(name) => Cow::Owned(fields::key(name).into_owned()),
                    };
                    if value.get() != "null" {
                        members.push(Member { key, name, value: Node(value.get()) });
                    }
                }
                Ok(Object(members))
            }
        }

        deserializer.deserialize_map(Members)
    }
}

/// A string that may hold half of a surrogate pair, as when JavaScript cuts an emoji in two.
struct Lossy<'a>(Cow<'a, str>);

impl<'de> Deserialize<'de> for Lossy<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Bytes;

        impl<'de> Visitor<'de> for Bytes {
            type Value = Lossy<'de>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a string")
            }

            fn visit_borrowed_bytes<E: de::Error>(self, bytes: &'de [u8]) -> Result<Self::Value, E> {
                Ok(Lossy(String::from_utf8_lossy(bytes)))
            }

            fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Self::Value, E> {
                let mut text = String::with_capacity(bytes.len());
                for chunk in bytes.utf8_chunks() {
                    text.push_str(chunk.valid());
                    // A surrogate is three invalid bytes, of which this is the first.
                    if chunk.invalid().starts_with(&[0xed]) {
                        text.push(char::REPLACEMENT_CHARACTER);
                    }
                }
                Ok(Lossy(Cow::Owned(text)))
            }
        }

        deserializer.deserialize_bytes(Bytes)
    }
}
