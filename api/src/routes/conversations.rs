//! What was said: transcripts, messages, episodes and working memory.

use nightjar_core::{EpisodeId, MessageId, TranscriptId};
use nightjar_protocol::*;
use nightjar_service::{Admin, Caller, Reader, Writer};
use serde::Deserialize;
use utoipa::IntoParams;

use super::endpoint::endpoints;
use crate::extract::{Id, Json, Path, Query};

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct MessagePath {
    /// Nightjar's id for the message.
    id: MessageId,
}

#[derive(Debug, Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct ConversationPath {
    /// Its name, or its id if it was given none.
    conversation: String,
}

endpoints! {
    ["Transcripts"]

    /// List a user's transcripts
    get "/v1/users/{user}/transcripts" => OK "Newest first."
    fn list_transcripts(user: Reader, paging: Query<Paging>) -> List<PostedTranscript> {
        user.transcripts(&paging).await?
    }

    /// Get a transcript's status
    get "/v1/transcripts/{id}" => OK "How far it has got."
    fn get_transcript(caller: Caller, id: Id<TranscriptId>, wait: Query<Wait>) -> TranscriptReply {
        caller.transcript(id, wait).await?
    }

    /// Delete a transcript
    ///
    /// It deletes the messages that this post added, as deleting each would. Those that were stored before it stay.
    delete "/v1/transcripts/{id}" => NO_CONTENT "No list or search shows it or its messages any more."
    fn delete_transcript(caller: Caller, id: Id<TranscriptId>) { caller.delete_transcript(id).await? }

    /// Retry a transcript
    post "/v1/transcripts/{id}/retry" => OK "Its dead and cancelled jobs run again, and so do those that await a retry."
    fn retry_transcript(admin: Admin, id: Id<TranscriptId>) -> JobsChanged { admin.retry_transcript(id).await? }

    /// Get a transcript's journey
    get "/v1/transcripts/{id}/journey" => OK "Each stage with its wait, its duration and what it made."
    fn get_journey(caller: Caller, id: Id<TranscriptId>) -> Journey { caller.journey(id).await? }

    /// Cancel an import
    ///
    /// Its messages stay stored, and so do the memories that were already made. Its status becomes `failed`. Posting the
    /// transcript again resumes it.
    post "/v1/transcripts/{id}/cancel" => OK "No more work is done on it."
    fn cancel_transcript(caller: Caller, id: Id<TranscriptId>) -> Cancelled { caller.cancel_transcript(id).await? }

    /// Cancel all of a user's imports
    post "/v1/users/{user}/imports/cancel" => OK "No more work is done on them. Live chat goes on."
    fn cancel_imports(user: Writer) -> Cancelled { user.cancel_imports().await? }

    /// Get the tenant's extraction settings
    get "/v1/extraction/settings" => OK "Its own instructions and categories."
    fn get_extraction_settings(admin: Admin) -> ExtractionSettings { admin.extraction_settings().await? }

    /// Set the tenant's extraction settings
    ///
    /// They steer the LLM engine from now on, and replace the earlier ones whole. Reprocessing applies them to what has been
    /// read before.
    put "/v1/extraction/settings" => OK "The settings as they now stand."
    fn set_extraction_settings(admin: Admin; settings: Json<ExtractionSettings>) -> ExtractionSettings {
        admin.set_extraction_settings(settings).await?
    }

    ["Messages"]

    /// List conversations
    get "/v1/users/{user}/conversations" => OK "The most recently stored first."
    fn list_conversations(user: Reader, paging: Query<Paging>) -> List<ConversationOverview> {
        user.conversations(&paging).await?
    }

    /// List messages
    ///
    /// A page ends early once it holds 1 MiB of text.
    get "/v1/users/{user}/messages" => OK "Oldest first."
    fn list_messages(user: Reader, query: Query<MessageQuery>, paging: Query<Paging>) -> List<Message> {
        user.messages(query, &paging).await?
    }

    /// Get a message
    ///
    /// A search gives only an excerpt of a long one.
    get "/v1/users/{user}/messages/{id}" => OK "With its whole text."
    fn get_message(user: Reader, path: Path<MessagePath>) -> Message { user.message(path.id).await? }

    /// Delete a message
    ///
    /// The memories that rested only on it go too, and what those had superseded is current again. Posting the chat again
    /// does not bring it back.
    delete "/v1/users/{user}/messages/{id}" => NO_CONTENT "No list or search shows it any more."
    fn delete_message(user: Writer, path: Path<MessagePath>) { user.delete_message(path.id).await? }

    /// Delete a conversation
    ///
    /// It deletes each of its messages.
    delete "/v1/users/{user}/conversations/{conversation}"
        => NO_CONTENT "No list or search shows its messages any more."
    fn delete_conversation(user: Writer, path: Path<ConversationPath>) {
        user.delete_conversation(&path.conversation).await?
    }

    ["Episodes"]

    /// List episodes
    get "/v1/users/{user}/episodes" => OK "Latest first."
    fn list_episodes(user: Reader, query: Query<EpisodeQuery>, paging: Query<Paging>) -> List<Episode> {
        user.episodes(query, &paging).await?
    }

    /// Get an episode
    get "/v1/users/{user}/episodes/{id}" => OK "The episode, archived or not."
    fn get_episode(user: Reader, id: Id<EpisodeId>) -> Episode { user.episode(id).await? }

    /// End an episode now
    ///
    /// A conversation becomes an episode by itself once it is idle. This does it at once, for an app that knows when a chat
    /// is over. If the talk goes on without a silence after all, the same episode grows.
    post "/v1/users/{user}/episodes" => ACCEPTED "The job that writes it."
    fn end_episode(user: Writer; request: Json<EpisodeRequest>) -> JobAccepted { user.end_episode(request).await? }

    ["Working memory"]

    /// Get a conversation's working memory
    get "/v1/users/{user}/conversations/{conversation}/working-memory" => OK "Where the conversation stands."
    fn get_working_memory(user: Reader, path: Path<ConversationPath>) -> WorkingMemory {
        user.working_memory(&path.conversation).await?
    }

    /// Fit a conversation to a token window
    ///
    /// Call it before each reply. Once the conversation passes 80% of the window, its older turns fold into a rolling
    /// summary, and the latest 40% stay. Folded messages are still listed and found by search.
    post "/v1/users/{user}/conversations/{conversation}/compaction" => OK "What to send to the model."
    fn compact_conversation(
        user: Writer, path: Path<ConversationPath>; request: Json<CompactionRequest>
    ) -> Compaction {
        user.compact(&path.conversation, request).await?
    }
}
