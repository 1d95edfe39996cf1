//! Parts a message into the speaker's own sentences and their code.

use nightjar_language::sentences;

/// Of a longer message only this much is read at each end: the rest is most likely pasted.
const END_BYTES: usize = 2_000;
/// A longer sentence is no remark about oneself.
const MAX_SENTENCE_BYTES: usize = 480;
const COMMENT_MARKS: [&str; 4] = ["// ", "# ", "-- ", "/* "];

#[derive(Debug, Default)]
pub(super) struct Prose<'a> {
    pub sentences: Vec<&'a str>,
    pub comments: Vec<&'a str>,
}

impl<'a> Prose<'a> {
    pub(super) fn of(message: &'a str) -> Self {
        let (mut prose, mut fenced, mut start) = (Self::default(), false, 0);
        for line in message.split_inclusive('\n') {
            let is_near_an_end = start + line.len() <= END_BYTES || message.len() - start <= END_BYTES;
            start += line.len();
            let line = line.trim();
            if line.contains("```") {
                fenced ^= line.matches("```").count() % 2 == 1;
            } else if is_near_an_end && fenced {
                prose.comments.extend(COMMENT_MARKS.iter().find_map(|mark| Some(line.split_once(mark)?.1)));
            } else if is_near_an_end && !line.starts_with('>') && !line.ends_with(['{', '}', ';']) {
                let said = sentences::split(line).map(|range| &line[range]);
                prose.sentences.extend(said.filter(|sentence| sentence.len() <= MAX_SENTENCE_BYTES));
            }
        }
        prose
    }
}

/// A sentence with one kind of apostrophe, and without what stands between quotation marks. A single quoted word stays,
/// as in `call me "Sam"`. `quoting` is whether a quotation is open, before and after.
pub(super) fn unquoted(sentence: &str, quoting: &mut bool) -> String {
    let mut own = String::with_capacity(sentence.len());
    for (nth, piece) in sentence.split(['"', '“', '”', '«', '»', '「', '」']).enumerate() {
        *quoting ^= nth > 0;
        let is_one_word = piece.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '.');
        own.push_str(if !*quoting || (nth > 0 && is_one_word) { piece } else { "…" });
    }
    own.replace('’', "'")
}
