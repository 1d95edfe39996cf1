//! Word tables: named rows of entries, kept in data files.
//!
//! A row is `name: entry entry`, and goes on over indented lines. `_` joins the words of a phrase, and `#` opens a
//! comment line.

use std::collections::HashMap;

#[derive(Debug, Default)]
pub struct Table {
    rows: HashMap<&'static str, Vec<&'static str>>,
    names: HashMap<&'static str, Vec<&'static str>>,
}

impl Table {
    pub fn parse(text: &'static str) -> Self {
        let (mut table, mut name) = (Self::default(), "");
        for mut line in text.lines().filter(|line| !line.starts_with('#')) {
            if let Some(opening) = line.split_once(':').filter(|_| !line.starts_with(' ')) {
                (name, line) = opening;
            }
            for entry in line.split_whitespace() {
                table.rows.entry(name).or_default().push(entry);
                table.names.entry(entry).or_default().push(name);
            }
        }
        table
    }

    pub fn row(&self, name: &str) -> &[&'static str] {
        self.rows.get(name).map_or(&[], Vec::as_slice)
    }

    /// The names of the rows that hold an entry, in the file's order.
    pub fn rows_with(&self, entry: &str) -> &[&'static str] {
        self.names.get(entry).map_or(&[], Vec::as_slice)
    }

    pub fn has(&self, name: &str, entry: &str) -> bool {
        self.rows_with(entry).contains(&name)
    }

    /// Whether any entry of a row occurs in these words.
    pub fn occurs_in(&self, name: &str, words: &[String]) -> bool {
        let opens = |entry: &str, rest: &[String]| {
            let mut rest = rest.iter();
            entry.split('_').all(|word| rest.next().is_some_and(|next| next == word))
        };
        self.row(name).iter().any(|entry| (0..words.len()).any(|at| opens(entry, &words[at..])))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_goes_on_over_indented_lines_and_holds_phrases() {
        let table = Table::parse("# pets: none\npet: cat dog\n  guinea_pig\nwild: cat\n");
        assert_eq!(table.row("pet"), ["cat", "dog", "guinea_pig"]);
        assert_eq!(table.rows_with("cat"), ["pet", "wild"]);
        assert!(table.occurs_in("pet", &["my", "guinea", "pig"].map(String::from)));
        assert!(!table.occurs_in("pet", &["one", "guinea"].map(String::from)));
    }
}
