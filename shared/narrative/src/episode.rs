//! Episodes: the runs of a conversation between its silences.

use chrono::TimeDelta;
use itertools::Itertools;
use nightjar_core::{DateSpan, Role, Timestamp, clock};
use nightjar_language::{dates, terms};
use nightjar_store::{Account, Episode, EpisodeFilter, Message, Remark, Result, UserScope};

use crate::{Stretch, cues::Sentence, mood, prose::listed};

/// Counted from when its last message arrived, so that imported history does not arrive archived.
const ARCHIVED_AFTER: TimeDelta = TimeDelta::days(90);
/// A chat that never pauses is cut here, which bounds the work of one episode.
pub const MAX_MESSAGES: usize = 200;
pub const MAX_SUMMARY_WORDS: usize = 70;
pub const MAX_TOPICS: usize = 6;
/// Of decisions, and of action items.
pub const MAX_REMARKS: usize = 8;

/// Episodes that were learned before this are archived.
pub fn archive_horizon() -> Timestamp {
    clock::now() - ARCHIVED_AFTER
}

/// Cuts a conversation wherever its own times show a silence of `idle` or more.
pub fn cut(messages: &[Message], idle: TimeDelta) -> impl Iterator<Item = &[Message]> {
    let runs = messages.chunk_by(move |before, after| (after.said_at - before.said_at).abs() < idle);
    runs.flat_map(|run| run.chunks(MAX_MESSAGES))
}

/// What happened in a stretch. `None` if no one spoke.
pub fn account(stretch: &Stretch) -> Option<Account> {
    stretch.messages.first()?;
    let said: Vec<_> = stretch.human().map(|message| message.content.as_str()).collect();
    let turns = stretch.messages.iter().filter(|message| message.role != Role::Tool).tuple_windows();
    let replies = turns.filter(|(before, reply)| before.role == Role::Assistant && reply.role == Role::User);
    let replies: Vec<_> = replies.map(|(_, reply)| reply.content.as_str()).collect();
    Some(Account {
        summary: stretch.paragraph(&stretch.highlights(MAX_SUMMARY_WORDS), |_| None),
        participants: stretch.people().into_iter().map(str::to_owned).collect(),
        topics: stretch.topics("", MAX_TOPICS).iter().map(|topic| topic.phrase.to_owned()).collect(),
        decisions: remarks(stretch, is_decision),
        action_items: remarks(stretch, is_action_item),
        sentiment: mood::sentiment(&said),
        satisfaction: mood::satisfaction(&replies),
    })
}

/// The last sentences of one sort. What was settled late overrides what was settled early.
fn remarks(stretch: &Stretch, is_wanted: fn(&Sentence) -> bool) -> Vec<Remark> {
    let sentences = stretch.human().flat_map(|message| Sentence::all(&message.content).map(move |one| (message, one)));
    let wanted = sentences.filter(|(_, sentence)| is_wanted(sentence)).unique_by(|(_, sentence)| sentence.text);
    wanted.map(|(message, sentence)| stretch.remark(message, sentence.text)).tail(MAX_REMARKS).collect()
}

fn is_decision(sentence: &Sentence) -> bool {
    sentence.has("decision") && is_firm(sentence)
}

fn is_action_item(sentence: &Sentence) -> bool {
    let is_due = sentence.has("action") && !sentence.has("decision");
    is_due && is_firm(sentence) && sentence.has_substance()
}

fn is_firm(sentence: &Sentence) -> bool {
    !sentence.is_question() && !sentence.has("undecided") && !sentence.has("pleasantry")
}

/// The keywords by which an episode is found.
pub fn keywords(user: &UserScope, account: &Account) -> Vec<i32> {
    let remarks = account.decisions.iter().chain(&account.action_items).map(|remark| &remark.text);
    terms::hashed(user.id(), &remarks.chain(&account.topics).chain([&account.summary]).join(" "))
}

/// Episodes that are not archived and have something to tell: the latest, or those that best match a query.
pub async fn recall_episodes(user: &UserScope, query: Option<&str>, limit: usize) -> Result<Vec<Episode>> {
    let filter = EpisodeFilter { learned_since: Some(archive_horizon()), ..EpisodeFilter::default() };
    matching(user, filter, query, limit).await
}

/// The same, among the episodes that pass any filter.
pub async fn matching(
    user: &UserScope,
    filter: EpisodeFilter,
    query: Option<&str>,
    limit: usize,
) -> Result<Vec<Episode>> {
    user.best_episodes(filter, query.map(|query| terms::hashed(user.id(), query)), limit).await
}

/// An episode as one dated line for a prompt.
pub fn episode_line(episode: &Episode) -> String {
    let Account { summary, topics, decisions, action_items, .. } = &episode.account;
    let topics: Vec<_> = topics.iter().map(String::as_str).collect();
    let about = if topics.is_empty() { String::new() } else { format!(", about {}", listed(&topics)) };
    let last = |label, remarks: &[Remark]| {
        remarks.last().map(|remark| format!(" {label} ({}): \"{}\"", remark.speaker, remark.text)).unwrap_or_default()
    };
    let (decided, to_do) = (last("Decided", decisions), last("To do", action_items));
    let day = dates::describe(DateSpan::day(episode.day));
    format!("A chat {day}{about}. {summary}{decided}{to_do}").trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorts(text: &str) -> (bool, bool) {
        (is_decision(&Sentence::new(text)), is_action_item(&Sentence::new(text)))
    }

    #[test]
    fn only_what_is_settled_is_a_decision_or_an_action_item() {
        for text in ["Let's go with Postgres.", "I've decided to sell the car.", "ok ill use the blue theme"] {
            assert_eq!(sorts(text), (true, false), "{text}");
        }
        for text in ["I need to email the landlord tomorrow.", "Remind me to renew my passport."] {
            assert_eq!(sorts(text), (false, true), "{text}");
        }
        for text in
            ["I haven't decided on a car.", "Have we decided?", "I'll keep those hotel tips in mind.", "I will!"]
        {
            assert_eq!(sorts(text), (false, false), "{text}");
        }
    }
}
