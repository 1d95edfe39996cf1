//! Scores the parser on a CoNLL-U file, with the file's own words. Punctuation counts, and so do relations' subtypes.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use nightjar_models::{ModelSettings, Parser};

#[derive(clap::Parser)]
struct Arguments {
    /// A CoNLL-U file
    treebank: PathBuf,
    /// Lower-case the words and drop the punctuation, as in a hasty chat
    #[arg(long)]
    chat: bool,
    #[command(flatten)]
    models: ModelSettings,
}

/// A word of the treebank. Ids count from 1, and the root's head is 0.
struct Truth<'a> {
    id: usize,
    form: String,
    tag: &'a str,
    head: usize,
    label: &'a str,
}

fn read_sentences(text: &str) -> anyhow::Result<Vec<Vec<Truth<'_>>>> {
    let mut sentences = Vec::<Vec<_>>::new();
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        let columns: Vec<&str> = line.split('\t').collect();
        // A range is a multiword token, and a decimal an empty node: neither is a word of the tree.
        if line.trim().is_empty() || line.starts_with('#') || columns[0].contains(['-', '.']) {
            continue;
        }
        ensure!(columns.len() == 10, "line {number} does not have ten tab-separated columns");
        let id = columns[0].parse().with_context(|| format!("line {number} has no word id"))?;
        let head = columns[6].parse().with_context(|| format!("line {number} has no head"))?;
        let word = Truth { id, form: columns[1].into(), tag: columns[4], head, label: columns[7] };
        match sentences.last_mut() {
            Some(sentence) if id > 1 => sentence.push(word),
            _ => sentences.push(vec![word]),
        }
    }
    ensure!(!sentences.is_empty(), "the file holds no sentences");
    Ok(sentences)
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let Arguments { treebank, chat, models } = clap::Parser::parse();
    let text = std::fs::read_to_string(&treebank).with_context(|| format!("cannot read {}", treebank.display()))?;
    let mut sentences = read_sentences(&text)?;
    if chat {
        for sentence in &mut sentences {
            sentence.retain(|word| word.label != "punct");
            sentence.iter_mut().for_each(|word| word.form = word.form.to_lowercase());
        }
    }
    let forms: Vec<Vec<&str>> = sentences.iter().map(|words| words.iter().map(|word| &*word.form).collect()).collect();
    let trees = Parser::load(&models).await?.parse(&forms)?;

    let (mut words, mut tagged, mut attached, mut labelled) = (0, 0, 0, 0);
    for (sentence, tree) in sentences.iter().zip(trees) {
        for (truth, word) in sentence.iter().zip(tree) {
            let right_head = word.head.map_or(0, |head| sentence[head].id) == truth.head;
            words += 1;
            tagged += u32::from(word.tag == truth.tag);
            attached += u32::from(right_head);
            labelled += u32::from(right_head && word.label == truth.label);
        }
    }
    let [tags, uas, las] = [tagged, attached, labelled].map(|right| 100.0 * f64::from(right) / f64::from(words));
    println!("{} sentences, {words} words: tags {tags:.1}, UAS {uas:.1}, LAS {las:.1}", sentences.len());
    Ok(())
}
