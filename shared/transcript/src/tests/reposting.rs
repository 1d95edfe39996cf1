//! What counts as already stored.

use nightjar_core::{Role, Timestamp};
use proptest::prelude::*;

use super::seeded;
use crate::{
    Message,
    repost::{Rules, Stored, Verdict, continues, digests, reconcile},
};

const NAMED: Rules = Rules { named: true, append: false };

/// One conversation, kept as the store keeps it.
#[derive(Default)]
pub(super) struct Store(pub(super) Vec<Stored>);

impl Store {
    pub(super) fn apply(&mut self, posted: &[Message], rules: Rules) -> Vec<Verdict> {
        let verdicts = reconcile(&self.0, posted, rules);
        for (message, verdict) in posted.iter().zip(&verdicts) {
            let (external_id, fingerprint) = (message.external_id.clone(), message.fingerprint());
            match *verdict {
                Verdict::New => {
                    self.0.push(Stored { external_id, fingerprint, timestamp: message.timestamp, deleted: false })
                }
                Verdict::Edit(at) => self.0[at].fingerprint = fingerprint,
                Verdict::Duplicate(_) => {}
            }
        }
        verdicts
    }

    /// Gives a character for each message: `+` new, `=` duplicate, `~` edit.
    fn post(&mut self, chat: &str, rules: Rules) -> String {
        let sign = |verdict| match verdict {
            Verdict::New => '+',
            Verdict::Duplicate(_) => '=',
            Verdict::Edit(_) => '~',
        };
        self.apply(&messages(chat), rules).into_iter().map(sign).collect()
    }
}

/// Reads words of the form `text#id@minute`. A capital marks the assistant, and `$` a system prompt.
fn messages(chat: &str) -> Vec<Message> {
    let message = |word: &str| {
        let (word, minute) =
            word.split_once('@').map_or((word, None), |(word, minute)| (word, minute.parse::<i64>().ok()));
        let (text, external_id) = word.split_once('#').map_or((word, None), |(text, id)| (text, Some(id.to_owned())));
        let role = match text.chars().next() {
            Some('$') => Role::System,
            Some('A'..='Z') => Role::Assistant,
            _ => Role::User,
        };
        Message {
            external_id,
            timestamp: minute.and_then(|minute| Timestamp::from_timestamp(60 * minute, 0)),
            ..Message::new(role, text)
        }
    };
    chat.split(' ').map(message).collect()
}

/// Posts each chat to one named conversation, and then the last again, which must change nothing.
#[track_caller]
fn check(posts: &[(&str, &str)]) {
    let mut store = Store::default();
    for (chat, expected) in posts {
        assert_eq!(store.post(chat, NAMED), *expected, "{chat}");
    }
    let (last, expected) = posts[posts.len() - 1];
    assert_eq!(store.post(last, NAMED), "=".repeat(expected.len()), "{last} again");
}

#[test]
fn fingerprints_and_digests_never_change() {
    let message = Message { name: Some("Maya".into()), ..Message::new(Role::User, "I moved to Lisbon.") };
    assert_eq!(hex::encode(message.fingerprint().0), "75df6be84cd7d2da26b0e74d81236e08");
    assert_eq!(hex::encode(digests(&[message.clone(), message])[1].0), "a6dc117f8ecd61e21d1f3fcc6e355848");
}

#[test]
fn a_known_id_is_a_duplicate_or_an_edit_and_an_unknown_one_is_new() {
    check(&[("a#1 B#2", "++"), ("B#2 changed#1 a#3", "=~+")]);
}

#[test]
fn the_stored_tail_is_matched_against_the_posted_head() {
    check(&[("a B", "++"), ("a B c D", "==++"), ("c D e F", "==++"), ("F g", "=+"), ("h I", "++")]);
}

#[test]
fn an_older_copy_or_a_late_window_stores_nothing() {
    check(&[("a B c D e F a", "+++++++"), ("a B c", "==="), ("B c D", "===")]);
}

#[test]
fn a_regenerated_reply_stores_only_itself_and_the_chat_goes_on() {
    check(&[
        ("a B", "++"),
        ("a B2", "=+"),
        ("a B2 c D", "==++"),
        ("B2 c D2", "==+"),
        ("c D2 e F", "==++"),
        ("a B2 c D2 e F g", "======+"),
    ]);
}

#[test]
fn a_branch_from_an_earlier_message_is_stored_once() {
    check(&[("a B c D e F", "++++++"), ("a B x Y", "==++"), ("a B x Y z W", "====++")]);
}

#[test]
fn an_early_message_changed_in_place_is_an_edit() {
    check(&[("a B c D e F", "++++++"), ("a B x D e F g", "==~===+"), ("y B x D e F g H", "~======+")]);
}

#[test]
fn a_message_put_in_or_left_out_moves_nothing_else() {
    check(&[("a B c D", "++++"), ("a X B c D", "=+===")]);
    check(&[("a B c D e F", "++++++"), ("a B e F g", "====+")]);
    check(&[("a B c D e F", "++++++"), ("summary D e F g", "+===+")]);
}

#[test]
fn yes_may_be_said_again() {
    check(&[("a B yes C", "++++"), ("a B yes C yes D", "====++"), ("yes E", "++"), ("yes E yes", "==+")]);
    check(&[("a B yes C d E", "++++++"), ("a d E yes", "===+")]);
    check(&[("hi How fine x Y", "+++++"), ("x Y hi How fine", "==+++")]);
    check(&[("Q@1 yes@1 R@1", "+++"), ("R@1 yes@1", "=+")]);
}

#[test]
fn given_times_tell_equal_texts_apart_and_defaulted_ones_play_no_part() {
    check(&[("yes@1", "+"), ("yes@2", "+"), ("a@3", "+"), ("yes@2", "=")]);
    check(&[("a B", "++"), ("a@1 B@2 c@3", "==+"), ("a B c d", "===+")]);
    check(&[("c@3 d@4", "++"), ("a@1 b@2 c@3 d@4 e@5", "++==+")]);
}

#[test]
fn messages_with_ids_and_without_may_mix() {
    check(&[("a B#1 yes C#2", "++++"), ("yes C#2 yes D#3", "==++"), ("D#3 e", "=+")]);
    check(&[("a B#1", "++"), ("x B#1 c", "+=+")]);
}

#[test]
fn a_system_prompt_does_not_disturb_the_match() {
    check(&[("$rules a B c D", "+++++"), ("$rules c D e", "===+"), ("$memories D e F", "+==+")]);
}

#[test]
fn a_deleted_message_is_not_brought_back() {
    for (first, again) in [("a B c D", "a B c D"), ("a#1 B#2", "x#1 B#2"), ("a B c D", "x B c D")] {
        let mut store = Store::default();
        store.post(first, NAMED);
        store.0[0].deleted = true;
        assert!(store.post(again, NAMED).chars().all(|sign| sign == '='), "{again}");
    }
}

#[test]
fn with_append_every_message_without_an_id_is_new() {
    let (mut store, append) = (Store::default(), Rules { append: true, ..NAMED });
    assert_eq!([store.post("yes OK#1", append), store.post("yes OK#1", append)], ["++", "+="]);
}

#[test]
fn an_unnamed_transcript_continues_only_one_that_it_starts_with() {
    let mut store = Store::default();
    store.post("$rules a#1 B@2", NAMED);
    let last = digests(&messages("$rules a B")).pop().unwrap();
    for (chat, is_found, goes_on) in [
        ("$other a B c", true, true),
        ("a#1 B@2", true, true),
        ("a#9 B", true, false),
        ("a B@3", true, false),
        ("a", false, false),
        ("a X c", false, false),
        ("x a B", false, false),
    ] {
        let posted = messages(chat);
        assert_eq!((digests(&posted).contains(&last), continues(&store.0, &posted)), (is_found, goes_on), "{chat}");
    }
}

#[test]
fn a_long_chat_of_one_word_is_matched() {
    let chat = vec![Message::new(Role::User, "yes"); 30_000];
    let mut store = Store::default();
    store.apply(&chat[..20_000], NAMED);
    store.apply(&chat, NAMED);
    assert_eq!(store.0.len(), chat.len());
}

/// A chat in which a third of the messages are one of a few stock words.
fn chats() -> impl Strategy<Value = Vec<Message>> {
    let word = |(at, pick): (usize, u8)| {
        format!("{}{}", ["u", "A"][at % 2], if pick < 2 { usize::from(pick) } else { at + 2 })
    };
    prop::collection::vec(0..6_u8, 2..40)
        .prop_map(move |picks| messages(&itertools::join(picks.into_iter().enumerate().map(word), " ")))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn growing_and_older_copies_in_any_order_store_each_message_once(chat in chats(),
        ends in prop::collection::vec(any::<prop::sample::Index>(), 1..8)) {
        let mut store = Store::default();
        for end in ends {
            store.apply(&chat[..=end.index(chat.len())], NAMED);
        }
        store.apply(&chat, NAMED);
        prop_assert!(store.0.iter().map(|stored| stored.fingerprint).eq(chat.iter().map(Message::fingerprint)));
    }

    #[test]
    fn a_sliding_window_stores_each_message_once(chat in chats(), width in 8..12_usize, stride in 1..3_usize) {
        let mut store = Store::default();
        for end in (1..chat.len()).step_by(stride).chain([chat.len()]) {
            store.apply(&chat[end.saturating_sub(width)..end], NAMED);
        }
        prop_assert!(store.0.iter().map(|stored| stored.fingerprint).eq(chat.iter().map(Message::fingerprint)));
    }

    #[test]
    fn whatever_is_posted_no_text_is_lost_and_no_stored_message_is_claimed_twice(first in chats(), second in chats()) {
        let mut store = Store::default();
        store.apply(&first, NAMED);
        let mut claimed = std::collections::HashSet::new();
        for (message, verdict) in second.iter().zip(store.apply(&second, NAMED)) {
            if let Verdict::Duplicate(at) | Verdict::Edit(at) = verdict {
                prop_assert!(claimed.insert(at) && store.0[at].fingerprint == message.fingerprint());
            }
        }
    }
}
