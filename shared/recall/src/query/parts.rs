//! Splits a query that asks several things, so that the answer to one cannot crowd out the others.

use std::sync::LazyLock;

use nightjar_language::terms;
use regex::Regex;

pub(crate) const MAX_PARTS: usize = 3;

/// The end of one question, or an "and" that opens another.
static JOINT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)([?？]+|[,;]?\s+and\s+(?:also\s+)?(?<asks>what|which|who|where|when|why|how)\b)")
        .expect("the pattern is valid")
});

/// The separate questions in a query. Empty unless it has several.
pub(crate) fn parts(query: &str) -> Vec<String> {
    let (mut parts, mut from) = (Vec::new(), 0);
    for joint in JOINT.captures_iter(query) {
        let whole = joint.get_match();
        parts.push(&query[from..whole.start()]);
        from = joint.name("asks").map_or(whole.end(), |asks| asks.start());
    }
    parts.push(&query[from..]);
    // "…and why?" asks nothing that can be searched alone.
    parts.retain(|part| !terms::terms(part).is_empty());
    if parts.len() < 2 {
        return Vec::new();
    }
    parts.into_iter().take(MAX_PARTS).map(|part| part.trim().to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn separate_questions_are_split() {
        assert_eq!(parts("Where do I live, and what is my dog called?"), ["Where do I live", "what is my dog called"]);
        assert_eq!(parts("Where do I live? Any allergies?"), ["Where do I live", "Any allergies"]);
    }

    #[test]
    fn one_question_stays_whole() {
        assert!(parts("What do Ben and Maya cook?").is_empty());
        assert!(parts("When did I move and why?").is_empty());
    }
}
