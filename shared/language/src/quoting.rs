//! Tells a writer's own words from those that they quote or paste.

/// Follows a message from its start, to tell whether a place in it is in quoted or pasted text.
#[derive(Default)]
pub struct Quoting {
    read: usize,
    in_marks: bool,
    in_code: bool,
    /// A line that ends in a colon introduces all that follows.
    is_pasted: bool,
    /// The line starts with `>`.
    is_cited: bool,
    last: Option<char>,
}

impl Quoting {
    /// The offsets must not go down from call to call.
    pub fn is_open_at(&mut self, text: &str, offset: usize) -> bool {
        for letter in text[self.read..offset].chars().filter(|&letter| letter != ' ') {
            match (letter, self.last) {
                ('"', _) => self.in_marks ^= true,
                ('“' | '«', _) => self.in_marks = true,
                ('”' | '»', _) => self.in_marks = false,
                ('`', _) => self.in_code ^= true,
                ('>', None | Some('\n')) => self.is_cited = true,
                ('\n', last) => (self.is_cited, self.is_pasted) = (false, self.is_pasted || last == Some(':')),
                _ => {}
            }
            self.last = Some(letter);
        }
        self.read = offset;
        self.in_marks || self.in_code || self.is_pasted || self.is_cited
    }
}
