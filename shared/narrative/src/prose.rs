//! Counting and joining words.

use nightjar_language::terms;

const AS_FOR: &str = "As for ";

/// How many words a reader would count, in a script with spaces or without.
pub fn count_words(text: &str) -> usize {
    let is_unspaced = |letter| matches!(letter, '\u{E00}'..='\u{EFF}' | '\u{3040}'..='\u{9FFF}');
    let count = |run: &str| if run.contains(is_unspaced) { terms::words(run).len().max(1) } else { 1 };
    text.split_whitespace().map(count).sum()
}

/// The text's first words: up to a comma if one comes late enough, and else with a mark that more followed.
pub(crate) fn clipped(text: &str, max_words: usize) -> String {
    let Some((end, _)) = text.match_indices(' ').nth(max_words - 1) else { return text.to_owned() };
    let comma = text[..=end].rfind(", ").filter(|&comma| comma > end / 2);
    comma.map_or_else(|| format!("{}…", &text[..end]), |comma| text[..comma].to_owned())
}

pub(crate) fn quoted(words: &str) -> String {
    format!("“{words}”")
}

/// With a capital and a closing mark.
pub(crate) fn sentence(text: &str) -> String {
    let is_closed = text.trim_end_matches(['"', '”']).ends_with(['.', '!', '?', '…', '。', '！', '？']);
    capitalised(text) + if is_closed { "" } else { "." }
}

/// A sentence after the topic that it needs.
pub(crate) fn as_for(topic: &str, sentence: &str) -> String {
    format!("{AS_FOR}{topic}: {sentence}")
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Makes one sentence of two short ones that open on the same subject.
pub(crate) fn joined(first: &str, second: &str, subject: &str) -> Option<String> {
    const LONGEST_JOINED: usize = 26;
    let is_simple = |sentence: &str| !sentence.contains([',', '"', '“', '-', '(']) && !sentence.contains(" and ");
    let opening = format!("{subject} ");
    let (head, tail) = (first.strip_suffix('.')?, second.strip_prefix(&opening)?);
    let fits = count_words(first) + count_words(second) <= LONGEST_JOINED;
    let has_one_clause = head.strip_prefix(&opening).is_some_and(|rest| !rest.split(' ').any(|word| word == subject));
    (fits && has_one_clause && is_simple(head) && is_simple(tail)).then(|| format!("{head} and {tail}"))
}

/// The sentence without an introduction that the one before it has made: of its topic, or of "my sister Ana".
pub(crate) fn carried_on(before: &str, sentence: &str) -> String {
    without_topic(before, sentence).or_else(|| from_the_name(before, sentence)).unwrap_or(sentence).to_owned()
}

fn without_topic<'a>(before: &str, sentence: &'a str) -> Option<&'a str> {
    let (topic, rest) = sentence.strip_prefix(AS_FOR)?.split_once(": ")?;
    let named = terms::terms(before);
    terms::terms(topic).iter().all(|term| named.contains(term)).then_some(rest)
}

fn from_the_name<'a>(before: &str, sentence: &'a str) -> Option<&'a str> {
    let is_name = |word: &str| word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic);
    let [holder, role, name, _] = sentence.splitn(4, ' ').collect::<Vec<_>>()[..] else { return None };
    let is_introduction = (holder == "My" || holder.ends_with("'s")) && !is_name(role) && is_name(name);
    let is_repeat = before.starts_with(&format!("{holder} {role} {name} "));
    sentence.strip_prefix(&format!("{holder} {role} ")).filter(|_| is_introduction && is_repeat)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_person_or_a_topic_is_introduced_only_once() {
        assert_eq!(carried_on("My sister Ana is here.", "My sister Ana is afraid."), "Ana is afraid.");
        assert_eq!(carried_on("My sister Ana is here.", "My sister Eva is afraid."), "My sister Eva is afraid.");
        assert_eq!(carried_on("I joined a gym.", "As for the gym: I go daily."), "I go daily.");
        assert_eq!(carried_on("I sold my car.", "As for the gym: I go daily."), "As for the gym: I go daily.");
    }

    #[test]
    fn long_words_are_cut_at_a_comma_or_marked_as_cut() {
        assert_eq!(clipped("one two three, four five", 4), "one two three");
        assert_eq!(clipped("one, two three four five", 4), "one, two three four…");
        assert_eq!(clipped("one two three four", 4), "one two three four");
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
