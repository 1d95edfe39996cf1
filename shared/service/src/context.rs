//! Gathers the sections of a context from every layer. No model is called here but the query's embedder.

use nightjar_core::{Block, ReminderId};
use nightjar_narrative::{episode_line, recall_episodes, working_memory};
use nightjar_profile::{asks_for_everything, procedures::Procedure};
use nightjar_protocol::{ContextReply, ContextRequest, SectionName};
use nightjar_recall::{Chats, Layers, Recall, Section};
use nightjar_store::{TenantScope, UnshownReminder, UserScope};

use crate::{error::Result, profile::Learned};

const EPISODES_SHOWN: usize = 3;
const REMINDERS_SHOWN: i64 = 20;
/// Limits how many procedures are read. They get about a third of a context, and each takes two tokens or more.
const TOKENS_PER_PROCEDURE: usize = 5;

/// A user who has no records yet still gets their agent's blocks.
pub(crate) async fn build(
    recall: &Recall,
    tenant: &TenantScope,
    user: Option<&UserScope>,
    request: ContextRequest,
) -> Result<ContextReply> {
    let mut standing = Vec::new();
    if let Some(agent) = tenant.viewer().agent().filter(|_| request.wants(SectionName::Blocks)) {
        standing.extend(sections_of(tenant.agent_blocks(agent).await?, "agent_block"));
    }
    let Some(user) = user else { return Ok(Layers { standing, ..Layers::default() }.alone(&request)) };

    let (overview, chats) = (asks_for_everything(&request.query), Chats::asked_for(&request.query));
    let (blocks, (model, procedures), working, episodes, reminders) = tokio::try_join!(
        blocks(user, &request),
        learned(user, &request),
        working(user, &request, overview),
        episodes(user, &request, overview, chats),
        reminders(user, &request),
    )?;
    standing.extend(sections_of(blocks, "block"));
    standing.extend([Section::list("user_model", model), Section::list("procedures", procedures)]);
    let is_asked_for = overview || chats.is_some();
    let passing = vec![
        Section { running: true, ..Section::list("working_memory", working) },
        Section { running: is_asked_for, ..Section::list("episodes", episodes) },
    ];
    Ok(recall.context(user, request, &Layers { standing, passing, reminders, overview, is_asked_for }).await?)
}

fn sections_of(blocks: Vec<Block>, name: &'static str) -> impl Iterator<Item = Section> {
    blocks.into_iter().map(move |block| {
        let mut attributes = vec![("label", block.label)];
        attributes.extend((!block.description.is_empty()).then_some(("description", block.description)));
        attributes.extend(block.read_only.then(|| ("access", "read-only".to_owned())));
        let mut lines: Vec<_> = block.value.lines().filter(|line| !line.trim().is_empty()).map(str::to_owned).collect();
        // A model fills a block only if it knows that it is there.
        lines.extend(lines.is_empty().then(|| "(empty)".to_owned()));
        Section { name, attributes, lines, running: true }
    })
}

async fn blocks(user: &UserScope, request: &ContextRequest) -> Result<Vec<Block>> {
    Ok(if request.wants(SectionName::Blocks) { user.blocks().await? } else { Vec::new() })
}

async fn reminders(user: &UserScope, request: &ContextRequest) -> Result<Vec<(ReminderId, String)>> {
    if !request.wants(SectionName::Reminders) {
        return Ok(Vec::new());
    }
    let line = |UnshownReminder { id, text, due_at, timezone }| {
        (id, format!("Due {}: {text}", due_at.with_timezone(&timezone.0).format("%a %-d %b %Y, %H:%M")))
    };
    Ok(user.unshown_reminders(REMINDERS_SHOWN).await?.into_iter().map(line).collect())
}

/// The lines of the user model, and those of the procedures.
async fn learned(user: &UserScope, request: &ContextRequest) -> Result<(Vec<String>, Vec<String>)> {
    let (wants_model, wants_procedures) =
        (request.wants(SectionName::UserModel), request.wants(SectionName::Procedures));
    if !(wants_model || wants_procedures) {
        return Ok(Default::default());
    }
    let most = request.max_tokens.div_ceil(TOKENS_PER_PROCEDURE) as i64;
    let learned = Learned::read(user, most).await?;
    let mut procedures = if wants_procedures { learned.procedures(user, most).await? } else { Vec::new() };
    procedures.retain(|procedure| !(wants_model && procedure.is_in_model));
    procedures.sort_by_cached_key(Procedure::standing_order);
    Ok((if wants_model { learned.model.lines() } else { Vec::new() }, procedures.iter().map(Procedure::line).collect()))
}

/// That of the named conversation, or for an overview that of the latest.
async fn working(user: &UserScope, request: &ContextRequest, overview: bool) -> Result<Vec<String>> {
    let conversation = match &request.filter.conversation {
        _ if !request.wants(SectionName::WorkingMemory) => None,
        Some(name) => user.conversation_named(name).await?,
        None if overview => user.latest_conversation().await?,
        None => None,
    };
    let Some(conversation) = conversation else { return Ok(Vec::new()) };
    Ok(working_memory(user, &conversation).await?.map(|memory| memory.lines()).unwrap_or_default())
}

/// The latest where the query names nothing, or those that it asks about. For any other query an episode would be
/// padding, as it tells of all that came up in its chat.
async fn episodes(
    user: &UserScope,
    request: &ContextRequest,
    overview: bool,
    chats: Option<Chats>,
) -> Result<Vec<String>> {
    let (query, most) = match chats {
        _ if !request.wants(SectionName::Episodes) || request.filter.is_narrow() => return Ok(Vec::new()),
        _ if overview || request.query.trim().is_empty() => (None, EPISODES_SHOWN),
        Some(Chats::Last) => (None, 1),
        Some(Chats::OnTopic) => (Some(request.query.as_str()), EPISODES_SHOWN),
        None => return Ok(Vec::new()),
    };
    Ok(recall_episodes(user, query, most).await?.iter().map(episode_line).collect())
}
