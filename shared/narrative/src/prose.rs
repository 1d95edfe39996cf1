//! Counting and joining words.

use nightjar_language::terms;

use crate::cues::CUES;

/// How many words a reader would count, in a script with spaces or without.
pub fn count_words(text: &str) -> usize {
    let is_unspaced = |letter| matches!(letter, '\u{E00}'..='\u{EFF}' | '\u{3040}'..='\u{9FFF}');
    let count = |run: &str| if run.contains(is_unspaced) { terms::words(run).len().max(1) } else { 1 };
    text.split_whitespace().map(count).sum()
}

/// "tea", "tea and toast", "tea, toast and jam".
pub(crate) fn listed(items: &[&str]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Makes one sentence of two short ones that open on the same subject.
pub(crate) fn joined(first: &str, second: &str, subject: &str) -> Option<String> {
    const LONGEST_JOINED: usize = 26;
    let is_simple = |sentence: &str| !sentence.contains([',', '"', '-', '(']) && !sentence.contains(" and ");
    let opening = format!("{subject} ");
    let (head, tail) = (first.strip_suffix('.')?, second.strip_prefix(&opening)?);
    let fits = count_words(first) + count_words(second) <= LONGEST_JOINED;
    let has_one_clause = head.strip_prefix(&opening).is_some_and(|rest| !rest.split(' ').any(|word| word == subject));
    (fits && has_one_clause && is_simple(head) && is_simple(tail)).then(|| format!("{head} and {tail}"))
}

/// The sentence with a shorter subject, if the one before it introduced the same person, as in "My sister Ana".
pub(crate) fn carried_on(before: &str, sentence: &str) -> Option<String> {
    let is_name = |word: &str| word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic);
    let [holder, role, name, rest] = sentence.splitn(4, ' ').collect::<Vec<_>>()[..] else { return None };
    let is_introduction = (holder == "My" || holder.ends_with("'s")) && !is_name(role) && is_name(name);
    let is_alone = rest.starts_with(char::is_lowercase) && !rest.starts_with("and ");
    let subject = ["She", "He"].into_iter().find(|pronoun| CUES.has(pronoun, role)).unwrap_or(name);
    let is_repeat = before.starts_with(&format!("{holder} {role} {name} "));
    (is_introduction && is_alone && is_repeat).then(|| format!("{subject} {rest}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn someone_is_introduced_only_once() {
        assert_eq!(carried_on("My sister Ana is here.", "My sister Ana is afraid.").unwrap(), "She is afraid.");
        assert_eq!(carried_on("Jon's friend Kim is here.", "Jon's friend Kim sings.").unwrap(), "Kim sings.");
        assert_eq!(carried_on("My sister Ana is here.", "My sister Eva is afraid."), None);
    }

    #[test]
    fn words_are_counted_in_a_script_with_no_spaces() {
        assert_eq!(count_words("I moved to Lisbon."), 4);
        assert!(count_words("ผมชอบคำตอบสั้นๆ") >= 3);
    }

    #[test]
    fn only_short_sentences_with_one_subject_are_joined() {
        assert_eq!(joined("Jon ran.", "Jon swam.", "Jon").unwrap(), "Jon ran and swam.");
        assert_eq!(joined("Jon ran.", "Jon's dog swam.", "Jon"), None);
        assert_eq!(joined("Jon ran and fell.", "Jon swam.", "Jon"), None);
    }
}
