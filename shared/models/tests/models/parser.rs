//! The dependency parser.

use nightjar_models::{Parser, Word};

use crate::{awkward_texts, settings};

/// Each word as `form/tag/label/head`.
fn describe(parser: &Parser, sentence: &str) -> String {
    let forms: Vec<&str> = sentence.split(' ').collect();
    let words = parser.parse(std::slice::from_ref(&forms)).unwrap().concat();
    let describe =
        |(form, Word { tag, head, label })| format!("{form}/{tag}/{label}/{}", head.map_or("", |i| forms[i]));
    forms.iter().zip(words).map(describe).collect::<Vec<_>>().join(" ")
}

#[tokio::test]
async fn it_tells_who_did_what() {
    let parser = Parser::load(&settings()).await.unwrap();
    assert_eq!(
        describe(&parser, "My sister works at Google ."),
        "My/PRP$/nmod:poss/sister sister/NN/nsubj/works works/VBZ/root/ at/IN/case/Google Google/NNP/obl/works \
         ././punct/works"
    );
}

#[tokio::test]
async fn it_reads_lower_case_run_on_chat() {
    let parser = Parser::load(&settings()).await.unwrap();
    assert_eq!(
        describe(&parser, "i moved to berlin my brother does nt eat meat"),
        "i/PRP/nsubj/moved moved/VBD/root/ to/IN/case/berlin berlin/NNP/obl/moved my/PRP$/nmod:poss/brother \
         brother/NN/nsubj/eat does/VBZ/aux/eat nt/RB/advmod/eat eat/VB/parataxis/moved meat/NN/obj/eat"
    );
}

#[tokio::test]
async fn any_sentence_gets_a_tree_with_one_root_whatever_shares_the_call() {
    let parser = Parser::load(&settings()).await.unwrap();
    let awkward = awkward_texts();
    let mut sentences = vec![awkward.iter().map(String::as_str).collect(), vec![""], vec!["x1y2z3q4w5"; 100]];
    sentences.extend([101, 350].map(|words| "we like strong tea and".split(' ').cycle().take(words).collect()));
    for (sentence, tree) in sentences.iter().zip(parser.parse(&sentences).unwrap()) {
        assert_eq!(tree.len(), sentence.len());
        assert_eq!(tree.iter().filter(|word| word.head.is_none()).count(), 1);
        for (i, word) in tree.iter().enumerate() {
            assert_eq!(word.head.is_none(), word.label == "root");
            assert!(std::iter::successors(Some(i), |&i| tree[i].head).nth(tree.len()).is_none(), "a cycle");
        }
        assert_eq!(parser.parse(std::slice::from_ref(sentence)).unwrap(), [tree]);
    }
    assert_eq!(parser.parse(&[vec![]]).unwrap(), [vec![]]);
}

#[tokio::test]
async fn even_a_toss_up_is_decided_the_same_alone_and_in_company() {
    let parser = Parser::load(&settings()).await.unwrap();
    // Shuffled words leave many near ties, which the least change in rounding would tip.
    let words: Vec<&str> = "that saw her duck like run by well so time on will back to light but".split(' ').collect();
    let salad =
        |seed: usize| (0..3 + seed % 14).map(|i| words[(seed * 7 + i * i * (seed + 3) + i) % words.len()]).collect();
    let sentences: Vec<Vec<&str>> = (0..120).map(salad).collect();
    let alone: Vec<_> = sentences.chunks(1).flat_map(|sentence| parser.parse(sentence).unwrap()).collect();
    assert_eq!(parser.parse(&sentences).unwrap(), alone);
}
