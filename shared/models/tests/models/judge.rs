//! The judge.

use nightjar_models::{Chances, Judge};

use crate::{awkward_texts, settings};

#[tokio::test]
async fn it_tells_an_update_from_a_repeat_and_from_a_second_fact() {
    let judge = Judge::load(&settings()).await.unwrap();
    let after = |later| judge.compare("User lives in Turku.", later).unwrap();
    assert!(after("User has moved to Cork.").update > 0.9);
    assert!(after("User is living in Turku.").repeat > 0.8);
    let Chances { update, repeat } = after("User's aunt has moved to Cork.");
    assert!(update + repeat < 0.3);
}

#[tokio::test]
async fn memories_on_one_matter_lie_nearer_than_those_that_share_words() {
    let judge = Judge::load(&settings()).await.unwrap();
    let [job, change, other] =
        ["User works at a bank in Leeds.", "User handed in their notice.", "User's dog is scared of the river bank."]
            .map(|memory| judge.matter(memory).unwrap());
    assert!((job.nearness(&job) - 1.0).abs() < 0.05);
    assert!(job.nearness(&change) > job.nearness(&other));
}

#[tokio::test]
async fn any_text_gets_a_matter_and_chances() {
    let judge = Judge::load(&settings()).await.unwrap();
    for text in awkward_texts() {
        let (matter, Chances { update, repeat }) = (judge.matter(&text).unwrap(), judge.compare(&text, "tea").unwrap());
        assert!(matter.nearness(&matter) > 0.9 && (0.0..=1.0).contains(&(update + repeat)));
    }
}
