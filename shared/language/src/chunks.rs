//! What gets embedded for a record. A long text is cut into chunks, so that its end can be found as well as its start.
//!
//! A memory is embedded whole. A message can be far longer, so its cost is capped. Past the cap the embedded chunks are
//! spread evenly from the first to the last, and the text between them is found by keyword only.
//!
//! A stored vector knows only its chunk's number, and search cuts the text again to find that chunk. So the cuts must
//! not change. `text-splitter` 0.33 cuts 805 of 905 long LongMemEval messages elsewhere, and makes 15% more chunks.

use std::ops::Range;

use nightjar_core::Role;

/// About 150 tokens of English. A longer passage blurs into an average of its topics.
pub const CHUNK_BYTES: usize = 700;
/// The most chunks of a message or a summary that are embedded.
pub const MOST_CHUNKS: usize = 32;
/// A reply that tells of many records holds no longer text whole.
pub const WHOLE_BYTES: usize = 4096;

/// The places to cut at, best first.
const BREAKS: [&[&str]; 3] = [&["\n"], &[". ", "? ", "! ", "。", "？", "！"], &[" ", "，", "、"]];

/// What people write is worth the most, and tool output the least. A system prompt is never searched.
fn most_chunks(role: Role) -> usize {
    match role {
        Role::User => MOST_CHUNKS,
        Role::Assistant => 8,
        Role::Tool => 3,
        Role::System => 0,
    }
}

/// The texts to embed for a message, in chunk order. A summary has no speaker, and the role `User`.
pub fn passages(speaker: Option<&str>, role: Role, text: &str) -> Vec<String> {
    let label = speaker.map(|name| format!("{name}: ")).unwrap_or_default();
    embedded(role, text).into_iter().map(|chunk| format!("{label}{}", &text[chunk])).collect()
}

/// Where in the text each of [`passages`] lies.
pub fn embedded(role: Role, text: &str) -> Vec<Range<usize>> {
    spread(text, most_chunks(role))
}

/// At most this many of a text's chunks, from the first to the last.
pub fn spread(text: &str, most: usize) -> Vec<Range<usize>> {
    let all = split(text);
    if all.len() <= most {
        return all;
    }
    (0..most).map(|nth| all[nth * (all.len() - 1) / (most - 1).max(1)].clone()).collect()
}

/// Cuts the whole text into chunks, at a line or sentence end where there is one. Blank chunks are left out.
pub fn split(text: &str) -> Vec<Range<usize>> {
    let mut chunks = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let (chunk, after) = rest.split_at(first_cut(rest));
        let start = text.len() - rest.len();
        chunks.push(start..start + chunk.trim_end().len());
        rest = after.trim_start();
    }
    chunks
}

/// The text, or its first chunk if it is too long to give whole.
pub fn abridged(text: String) -> String {
    let start = text.trim_start();
    if text.len() > WHOLE_BYTES { start[..first_cut(start)].trim_end().to_owned() } else { text }
}

fn first_cut(text: &str) -> usize {
    if text.len() <= CHUNK_BYTES {
        return text.len();
    }
    // The last two chunks share what is left, so that neither is a scrap.
    let longest = CHUNK_BYTES.min(text.len() * 2 / 3);
    let (from, to) = (text.floor_char_boundary(longest / 2), text.floor_char_boundary(longest));
    let after_last = |mark: &&str| text[from..to].rfind(mark).map(|at| from + at + mark.len());
    BREAKS.iter().find_map(|marks| marks.iter().filter_map(after_last).max()).unwrap_or(to)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_message_is_one_passage_under_its_speaker() {
        assert_eq!(passages(Some("Maya"), Role::User, " I keep bees.\n"), ["Maya: I keep bees."]);
        assert_eq!(passages(None, Role::User, "Maya keeps bees."), ["Maya keeps bees."]);
    }

    #[test]
    fn system_prompts_and_blank_texts_are_not_embedded() {
        assert!(passages(None, Role::System, "Be kind.").is_empty());
        assert!(passages(None, Role::User, " \n ").is_empty());
    }

    #[test]
    fn chunks_end_with_a_sentence_and_lose_nothing() {
        for (sentence, end) in [("The hives wintered well. ", "."), ("我每个周末都去爬山。", "。"), ("é", "é")]
        {
            let text = sentence.repeat(500);
            let chunks: Vec<&str> = split(&text).into_iter().map(|chunk| &text[chunk]).collect();
            assert!(chunks.iter().all(|chunk| chunk.len() <= CHUNK_BYTES && chunk.ends_with(end)));
            assert_eq!(chunks.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }

    #[test]
    fn a_huge_message_has_a_capped_cost_and_keeps_both_ends() {
        let text = format!("First words. {} Last words.", "Filler goes here. ".repeat(20_000));
        for role in [Role::User, Role::Assistant, Role::Tool] {
            let passages = passages(None, role, &text);
            assert_eq!(passages.len(), most_chunks(role));
            assert!(passages[0].starts_with("First words.") && passages[passages.len() - 1].ends_with("Last words."));
        }
    }
}
