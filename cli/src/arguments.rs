//! Readers of flags' values, whose errors say what is allowed.

/// An enum's variant. It goes through serde, whose error lists the choices.
pub(crate) fn one_of<T: serde::de::DeserializeOwned>(word: &str) -> serde_json::Result<T> {
    serde_json::from_value(word.into())
}

/// JSON would turn `nan` and `inf` into null, and so into the default.
pub(crate) fn fraction(text: &str) -> Result<f32, &'static str> {
    text.parse().ok().filter(|number| (0.0..=1.0).contains(number)).ok_or("it must be a number from 0 to 1")
}
