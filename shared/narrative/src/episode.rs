//! Episodes: the runs of a conversation between its silences.

use chrono::TimeDelta;
use itertools::Itertools;
use nightjar_core::{DateSpan, Role, Timestamp, clock};
use nightjar_language::{dates, terms};
use nightjar_store::{Episode, EpisodeDetails, EpisodeFilter, Message, Remark, Result, UserScope};

pub use crate::commitments::MAX_REMARKS;
use crate::{Segment, commitments::Commitment, mood};

/// Counted from when its last message arrived, so that imported history does not arrive archived.
const ARCHIVED_AFTER: TimeDelta = TimeDelta::days(90);
/// A chat that never pauses is cut here, which bounds the work of one episode.
pub const MAX_MESSAGES: usize = 200;
pub const MAX_SUMMARY_WORDS: usize = 70;
pub const MAX_TOPICS: usize = 6;
/// Words that most summaries have, and so find none in particular.
const FRAMING: &str = "the user asked, the assistant answered, at the end said, the chat ended without an answer";

/// Episodes that were learned before this are archived.
pub fn archive_horizon() -> Timestamp {
    clock::now() - ARCHIVED_AFTER
}

/// Cuts a conversation wherever its own times show a silence of `idle` or more.
pub fn cut(messages: &[Message], idle: TimeDelta) -> impl Iterator<Item = &[Message]> {
    let runs = messages.chunk_by(move |before, after| (after.said_at - before.said_at).abs() < idle);
    runs.flat_map(|run| run.chunks(MAX_MESSAGES))
}

/// What happened in a segment. `None` if no one spoke.
pub fn account(segment: &Segment) -> Option<EpisodeDetails> {
    segment.messages.first()?;
    let said: Vec<_> = segment.human().map(|message| message.content.as_str()).collect();
    let turns = segment.messages.iter().filter(|message| message.role != Role::Tool).tuple_windows();
    let replies = turns.filter(|(before, reply)| before.role == Role::Assistant && reply.role == Role::User);
    let replies: Vec<_> = replies.map(|(_, reply)| reply.content.as_str()).collect();
    Some(EpisodeDetails {
        summary: segment.report(MAX_SUMMARY_WORDS),
        participants: segment.people().into_iter().map(str::to_owned).collect(),
        topics: segment.topics(MAX_TOPICS),
        decisions: segment.commitments(Commitment::Decision),
        action_items: segment.commitments(Commitment::ActionItem),
        sentiment: mood::sentiment(&said),
        satisfaction: mood::satisfaction(&replies),
    })
}

/// The keywords by which an episode is found.
pub fn keywords(user: &UserScope, account: &EpisodeDetails) -> Vec<i32> {
    let remarks = account.decisions.iter().chain(&account.action_items).map(|remark| &remark.text);
    let mut keywords = terms::hashed(user.id(), &remarks.chain(&account.topics).chain([&account.summary]).join(" "));
    let framing = terms::hashed(user.id(), FRAMING);
    keywords.retain(|keyword| !framing.contains(keyword));
    keywords
}

/// Episodes that are neither archived nor outdated: the latest, or those that best match a query.
pub async fn recall_episodes(user: &UserScope, query: Option<&str>, limit: usize) -> Result<Vec<Episode>> {
    let filter = EpisodeFilter { learned_since: Some(archive_horizon()), still_true: true, ..EpisodeFilter::default() };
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

/// An episode as one dated line for a prompt, with its last decision and action item if its summary lacks them.
pub fn episode_line(episode: &Episode) -> String {
    let EpisodeDetails { summary, decisions, action_items, .. } = &episode.account;
    let told = terms::terms(summary);
    let is_untold = |remark: &&Remark| {
        let terms = terms::terms(&remark.text);
        terms.iter().filter(|term| told.contains(term)).count() * 2 < terms.len()
    };
    let last = |label, remarks: &[Remark]| {
        let untold = remarks.last().filter(is_untold);
        untold.map(|remark| format!(" {label} ({}): \"{}\"", remark.speaker, remark.text)).unwrap_or_default()
    };
    let (decided, to_do) = (last("Decided", decisions), last("To do", action_items));
    let day = dates::describe(DateSpan::day(episode.day));
    format!("A chat {day}. {summary}{decided}{to_do}").trim_end().to_owned()
}
