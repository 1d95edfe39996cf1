//! What counts as already stored.

use nightjar_core::{Role, Timestamp, Zone};
use proptest::prelude::*;

use super::seeded;
use crate::{
    DateOrder, Message,
    repost::{Evidence, Reading, Rules, Stored, Verdict, digests, is_exchange, reconcile},
};

/// One conversation, kept as the store keeps it.
#[derive(Default)]
pub(super) struct Store(pub(super) Vec<Stored>, Option<crate::Fingerprint>);

impl Store {
    fn of(chat: &str) -> Self {
        let mut store = Self::default();
        store.post(chat);
        store
    }

    /// Posts to it by name.
    pub(super) fn apply(&mut self, posted: &[Message]) -> Vec<Verdict> {
        let digests = digests(posted);
        let known = digests.iter().position(|&digest| Some(digest) == self.1).map_or(0, |at| at + 1);
        let rules = Rules { named: true, by: Evidence::Order { known }, reading: Reading::default() };
        let verdicts = reconcile(&self.0, posted, rules).unwrap();
        for (message, verdict) in posted.iter().zip(&verdicts) {
            match *verdict {
                Verdict::New => self.0.push(stored(message)),
                Verdict::Edit(at) => self.0[at].fingerprint = message.fingerprint(),
                Verdict::Duplicate(_) => continue,
            }
            self.1 = digests.last().copied();
        }
        verdicts
    }

    fn post(&mut self, chat: &str) -> String {
        signs(self.apply(&messages(chat)))
    }

    /// What a post with no name would be to it. There are no signs if the post belongs elsewhere.
    fn ask(&self, chat: &str, by: Evidence) -> String {
        let rules = Rules { named: false, by, reading: Reading::default() };
        reconcile(&self.0, &messages(chat), rules).map(signs).unwrap_or_default()
    }
}

fn stored(message: &Message) -> Stored {
    Stored {
        external_id: message.external_id.clone(),
        fingerprint: message.fingerprint(),
        timestamp: message.timestamp,
        zone: Zone::default(),
        date_order: None,
        deleted: false,
    }
}

/// Gives a character for each message: `+` new, `=` duplicate, `~` edit.
fn signs(verdicts: Vec<Verdict>) -> String {
    let sign = |verdict| match verdict {
        Verdict::New => '+',
        Verdict::Duplicate(_) => '=',
        Verdict::Edit(_) => '~',
    };
    verdicts.into_iter().map(sign).collect()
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
        assert_eq!(store.post(chat), *expected, "{chat}");
    }
    let (last, expected) = posts[posts.len() - 1];
    assert_eq!(store.post(last), "=".repeat(expected.len()), "{last} again");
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
fn a_changed_message_is_a_new_one_and_its_neighbours_are_not() {
    check(&[("a B c D e F", "++++++"), ("a B x D e F g", "==+===+"), ("a B x D e F g H", "=======+")]);
    check(&[("a B c D e", "+++++"), ("a B x D e", "==+==")]);
    check(&[("a B c D", "++++"), ("x B c D", "+==="), ("x B c D e", "====+"), ("x B c D e F", "=====+")]);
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
    for (first, again) in [("a B c D", "a B c D"), ("a#1 B#2", "x#1 B#2")] {
        let mut store = Store::default();
        store.post(first);
        store.0[0].deleted = true;
        assert!(store.post(again).chars().all(|sign| sign == '='), "{again}");
    }
}

#[test]
fn with_no_evidence_every_message_without_an_id_is_new() {
    assert_eq!(Store::of("yes OK#1").ask("yes OK#1", Evidence::None), "+=");
}

#[test]
fn an_exchange_is_one_turn_of_each_side() {
    for chat in ["a", "B", "a B", "B a", "$rules a B", "a b C D"] {
        assert!(is_exchange(&messages(chat)), "{chat}");
    }
    for chat in ["$rules", "a b", "a B c", "B c D", "B c d"] {
        assert!(!is_exchange(&messages(chat)), "{chat}");
    }
}

#[test]
fn an_exchange_repeats_only_the_end_of_its_conversation_and_all_of_it_only_in_a_retry() {
    for (stored, chat, retry, otherwise) in [
        ("a B yes OK", "yes OK", "==", "++"),
        ("a B yes OK", "a B", "++", "++"),
        ("a B yes OK", "yes Done", "++", "++"),
        ("a B yes", "yes OK", "=+", "=+"),
        ("$rules a B", "$rules B c", "==+", "==+"),
    ] {
        let ask = |may_be_retry| Store::of(stored).ask(chat, Evidence::Exchange { may_be_retry });
        assert_eq!([ask(true), ask(false)], [retry, otherwise], "{chat} after {stored}");
    }
}

#[test]
fn a_thread_is_followed_past_what_joined_it_if_its_ids_and_times_agree() {
    for (stored, chat, known, expected) in [
        ("$rules a#1 B@2", "$other a B c", 3, "+==+"),
        ("a#1 B@2", "a#1 B@2", 2, "=="),
        ("a#1 B@2", "a#9 B", 2, ""),
        ("a#1 B@2", "a B@3", 2, ""),
        ("a B x#1", "a B y#1", 2, ""),
        ("a B x Y c D", "a B c D x", 4, "====+"),
        ("a B c D", "a B c D e", 2, "====+"),
        ("a x", "a b", 1, ""),
        ("a@1 x@2", "a@1 b@3", 1, "=+"),
    ] {
        assert_eq!(Store::of(stored).ask(chat, Evidence::Thread { known }), expected, "{chat} after {stored}");
    }
}

#[test]
fn a_window_opens_with_the_end_of_a_conversation_or_lies_within_it() {
    let store = Store::of("a B c D e F");
    for (chat, expected) in [
        ("e F g H", "==++"),
        ("F g H", "=++"),
        ("a B c", "==="),
        ("c D e F2", "===+"),
        ("a B x", ""),
        ("a e", ""),
        ("x Y e F", ""),
    ] {
        assert_eq!(store.ask(chat, Evidence::Window), expected, "{chat}");
    }
}

#[test]
fn times_that_another_zone_or_order_of_dates_has_moved_are_known_and_corrected() {
    let at = |times: [&str; 2]| -> Vec<_> {
        let timed = |(message, time): (_, &str)| Message { timestamp: Some(time.parse().unwrap()), ..message };
        messages("a B").into_iter().zip(times).map(timed).collect()
    };
    let old: Vec<_> = at(["2003-04-05T09:00:00Z", "2003-04-06T09:00:00Z"]).iter().map(stored).collect();
    let tokyo = Reading { zone: "Asia/Tokyo".parse().unwrap(), zone_given: true, date_order: None };
    let ordered = Reading { date_order: Some(DateOrder::Mdy), ..Reading::default() };
    let (shifted, swapped) =
        (["2003-04-05T00:00:00Z", "2003-04-06T00:00:00Z"], ["2003-05-04T09:00:00Z", "2003-06-04T09:00:00Z"]);
    for (reading, times, expected, is_corrected) in [
        (tokyo, shifted, "==", true),
        (Reading { zone_given: false, ..tokyo }, shifted, "==", false),
        (ordered, swapped, "==", true),
        (ordered, ["2005-04-03T09:00:00Z", "2006-04-03T09:00:00Z"], "==", true),
        (
            Reading { date_order: ordered.date_order, ..tokyo },
            ["2003-05-04T00:00:00Z", "2003-06-04T00:00:00Z"],
            "==",
            true,
        ),
        (Reading::default(), shifted, "++", false),
        (Reading::default(), swapped, "++", false),
    ] {
        let posted = at(times);
        let verdicts = reconcile(&old, &posted, Rules { named: true, by: Evidence::Order { known: 0 }, reading });
        assert_eq!(signs(verdicts.unwrap()), expected, "{times:?}");
        assert_eq!(reading.corrected_time(&old[0], &posted[0]), posted[0].timestamp.filter(|_| is_corrected));
    }
}

#[test]
fn a_long_chat_of_one_word_is_matched() {
    let chat = vec![Message::new(Role::User, "yes"); 30_000];
    let mut store = Store::default();
    store.apply(&chat[..20_000]);
    store.apply(&chat);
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
            store.apply(&chat[..=end.index(chat.len())]);
        }
        store.apply(&chat);
        prop_assert!(store.0.iter().map(|stored| stored.fingerprint).eq(chat.iter().map(Message::fingerprint)));
    }

    #[test]
    fn a_sliding_window_stores_each_message_once(chat in chats(), width in 8..12_usize, stride in 1..3_usize) {
        let mut store = Store::default();
        for end in (1..chat.len()).step_by(stride).chain([chat.len()]) {
            store.apply(&chat[end.saturating_sub(width)..end]);
        }
        prop_assert!(store.0.iter().map(|stored| stored.fingerprint).eq(chat.iter().map(Message::fingerprint)));
    }

    #[test]
    fn whatever_is_posted_no_text_is_lost_and_no_stored_message_is_claimed_twice(first in chats(), second in chats()) {
        let mut store = Store::default();
        store.apply(&first);
        let mut claimed = std::collections::HashSet::new();
        for (message, verdict) in second.iter().zip(store.apply(&second)) {
            prop_assert!(!matches!(verdict, Verdict::Edit(_)));
            if let Verdict::Duplicate(at) = verdict {
                prop_assert!(claimed.insert(at) && store.0[at].fingerprint == message.fingerprint());
            }
        }
    }
}

/// Posts a file with no name, to a conversation that holds these readings of its messages, each at a second of the hour.
fn post_after_upgrade(earlier: &[(Option<&str>, &str, Option<i64>)], file: &str) -> String {
    let start: Timestamp = "2024-05-20T14:00:00Z".parse().unwrap();
    let read_earlier = |&(name, text, second): &(Option<&str>, &str, Option<i64>)| {
        let timestamp = second.map(|second| start + chrono::TimeDelta::seconds(second));
        stored(&Message { name: name.map(String::from), timestamp, ..Message::new(Role::User, text) })
    };
    let mut store: Vec<_> = earlier.iter().map(read_earlier).collect();
    let posted = super::read_with(file, &crate::Options { started_at: Some(start), ..Default::default() })
        .conversations
        .remove(0)
        .messages;
    let rules = Rules { named: false, by: Evidence::Window, reading: Reading::default() };
    let Some(verdicts) = reconcile(&store, &posted, rules) else { return String::new() };
    for (message, verdict) in posted.iter().zip(&verdicts) {
        match *verdict {
            Verdict::New => store.push(stored(message)),
            Verdict::Edit(at) => store[at] = stored(message),
            Verdict::Duplicate(_) => {}
        }
    }
    assert_eq!(reconcile(&store, &posted, rules).map(signs), Some("=".repeat(posted.len())), "posted once more");
    signs(verdicts)
}

#[test]
fn a_file_that_an_earlier_release_misread_is_corrected_and_not_stored_twice() {
    let (maya, tom) = (Some("Maya"), Some("Tom"));
    let whatsapp = "20/05/2024, 14:00 - Maya: Dates\n27/05/2024 17:00 - pool\n20/05/2024, 14:01 - Tom: <Hiányzó média>\n\
        20/05/2024, 14:02 - ~: b\n20/05/2024, 14:03 - Ana \"Bee: c\n20/05/2024, 14:04 - Tom: d";
    let earlier =
        [(maya, "Dates", Some(0)), (tom, "<Hiányzó média>", Some(60)), (None, "b", Some(120)), (tom, "d", Some(240))];
    assert_eq!(post_after_upgrade(&earlier, whatsapp), "~~+=");

    let captions = "WEBVTT\n\n00:00.000 --> 00:01.000\nMaya: a.\n\n00:02.000 --> 00:03.000\nb.\n\n00:04.000 --> 00:05.000\nAna, she/her: c.";
    assert_eq!(
        post_after_upgrade(
            &[(maya, "a.", Some(0)), (None, "b.", Some(2)), (None, "Ana, she/her: c.", Some(4))],
            captions
        ),
        "=~~"
    );

    let meta = r#"{"participants": [], "messages": [{"sender_name": "Tom", "timestamp_ms": 1716213601000, "content": "OÃ¹"},
        {"sender_name": "Maya", "timestamp_ms": 1716213600000, "content": "a"}]}"#;
    assert_eq!(post_after_upgrade(&[(tom, "OÃ¹", Some(1)), (maya, "a", Some(0))], meta), "=~");

    let earlier = [(maya, "a\nTom Day: b", None), (maya, "c\nTom Day: d", None)];
    assert_eq!(post_after_upgrade(&earlier, "Maya: a\nTom Day: b\nMaya: c\nTom Day: d"), "~+~+");
}

#[test]
fn another_chat_that_shares_a_message_and_its_times_is_not_taken_for_a_rereading() {
    let earlier = [(Some("Maya"), "Happy new year", Some(0)), (Some("Tom"), "Thanks", Some(60))];
    assert_eq!(
        post_after_upgrade(&earlier, "20/05/2024, 14:00 - Maya: Happy new year\n20/05/2024, 14:01 - Ana: Thanks"),
        ""
    );
}
