//! Words, sentences, dates and search terms.
