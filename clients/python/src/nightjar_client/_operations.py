"""A method for each route. Generated from the OpenAPI document by `make client-code`. Do not edit."""

from typing import Literal

from . import models
from ._call import Call, File, Page, segment
from ._transport import operation, streaming


class Operations:
    @operation
    def alive(self) -> Call[models.Health]:
        """Check that the process is alive."""
        return Call("GET", "/healthz")

    @operation
    def get_metrics(self) -> Call[str]:
        """Get Prometheus metrics.

        They cover every tenant, so this needs a key of the default one. A viewer's will do.
        """
        return Call("GET", "/metrics")

    @operation
    def ready(self) -> Call[models.Health]:
        """Check that requests can be served.

        That takes Postgres alone. While Redis is down transcripts are still accepted and processed.
        """
        return Call("GET", "/readyz")

    @operation
    def list_agents(self, *, limit: int | None = None, cursor: str | None = None) -> Call[Page[models.Agent]]:
        """List the defined agents."""
        return Call("GET", "/v1/agents", query={"limit": limit, "cursor": cursor})

    @operation
    def delete_agent(self, agent: str) -> Call[None]:
        """Delete an agent's definition.

        Its memories, blocks and turns stay. Its turns that have not begun fail.
        """
        return Call("DELETE", f"/v1/agents/{segment(agent)}")

    @operation
    def get_agent(self, agent: str) -> Call[models.Agent]:
        """Get an agent."""
        return Call("GET", f"/v1/agents/{segment(agent)}")

    @operation
    def put_agent(self, agent: str, body: models.AgentDefinition) -> Call[models.Agent]:
        """Define an agent.

        It needs an admin key, and the LLM stage `chat`. The agent gets `web_search` and `shell` only where the
        operator has also turned them on.
        """
        return Call("PUT", f"/v1/agents/{segment(agent)}", body=body)

    @operation
    def list_agent_blocks(
        self, agent: str, *, limit: int | None = None, cursor: str | None = None
    ) -> Call[Page[models.Block]]:
        """List an agent's blocks.

        They are in every context that names this agent, whoever the user is.
        """
        return Call("GET", f"/v1/agents/{segment(agent)}/blocks", query={"limit": limit, "cursor": cursor})

    @operation
    def delete_agent_block(self, agent: str, label: str, *, version: int | None = None) -> Call[None]:
        """Delete an agent's block."""
        return Call("DELETE", f"/v1/agents/{segment(agent)}/blocks/{segment(label)}", query={"version": version})

    @operation
    def get_agent_block(self, agent: str, label: str) -> Call[models.Block]:
        """Get an agent's block."""
        return Call("GET", f"/v1/agents/{segment(agent)}/blocks/{segment(label)}")

    @operation
    def edit_agent_block(self, agent: str, label: str, body: models.BlockEdit) -> Call[models.Block]:
        """Replace, append or insert text in an agent's block."""
        return Call("PATCH", f"/v1/agents/{segment(agent)}/blocks/{segment(label)}", body=body)

    @operation
    def put_agent_block(self, agent: str, label: str, body: models.BlockFields) -> Call[models.Block]:
        """Create or set an agent's block."""
        return Call("PUT", f"/v1/agents/{segment(agent)}/blocks/{segment(label)}", body=body)

    @operation
    def list_examples(
        self, agent: str, *, limit: int | None = None, cursor: str | None = None
    ) -> Call[Page[models.Example]]:
        """List an agent's examples.

        Each is made from a rated turn, for `nightjar tune`.
        """
        return Call("GET", f"/v1/agents/{segment(agent)}/examples", query={"limit": limit, "cursor": cursor})

    @operation
    def try_turn(self, agent: str, body: models.TrialRequest) -> Call[models.Trial]:
        """Try a turn.

        Nothing of it is stored, and it has no history. The tools that only read memory run, and every other is
        answered with a note that it succeeded.
        """
        return Call("POST", f"/v1/agents/{segment(agent)}/trials", body=body)

    @operation
    def examine(self, *, limit: int | None = None, cursor: str | None = None) -> Call[models.DoctorReport]:
        """Check the stored data.

        Each page examines `limit` users, and is safe under load. A key of the default tenant covers every
        tenant.
        """
        return Call("GET", "/v1/doctor", query={"limit": limit, "cursor": cursor})

    @operation
    def repair(self, *, limit: int | None = None, cursor: str | None = None) -> Call[models.DoctorReport]:
        """Check the stored data, and mend what is derived.

        Missing vectors are embedded again, and stuck jobs are let through. No message or memory is changed.
        """
        return Call("POST", "/v1/doctor", query={"limit": limit, "cursor": cursor})

    @operation
    def get_extraction_settings(self) -> Call[models.ExtractionSettings]:
        """Get the tenant's extraction settings."""
        return Call("GET", "/v1/extraction/settings")

    @operation
    def set_extraction_settings(self, body: models.ExtractionSettings) -> Call[models.ExtractionSettings]:
        """Set the tenant's extraction settings.

        They steer the LLM engine from now on, and replace the earlier ones whole. Reprocessing applies them to
        what has been read before.
        """
        return Call("PUT", "/v1/extraction/settings", body=body)

    @operation
    def list_jobs(
        self,
        *,
        queue: Literal["extract", "graph", "contradict", "embed", "summarize", "agent", "webhook"] | None = None,
        status: Literal["blocked", "waiting", "running", "retrying", "snoozed", "done", "dead", "cancelled"]
        | None = None,
        user: str | None = None,
        since: str | None = None,
        until: str | None = None,
        error: str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
    ) -> Call[Page[models.Job]]:
        """List jobs."""
        return Call(
            "GET",
            "/v1/jobs",
            query={
                "queue": queue,
                "status": status,
                "user": user,
                "since": since,
                "until": until,
                "error": error,
                "limit": limit,
                "cursor": cursor,
            },
        )

    @operation
    def change_jobs(self, body: models.JobsChange) -> Call[models.JobsChanged]:
        """Retry or cancel many jobs."""
        return Call("POST", "/v1/jobs", body=body)

    @operation
    def list_causes(self, *, limit: int | None = None, cursor: str | None = None) -> Call[Page[models.Cause]]:
        """Group the dead jobs by cause."""
        return Call("GET", "/v1/jobs/causes", query={"limit": limit, "cursor": cursor})

    @operation
    def get_job(
        self, id: models.JobId, *, wait: float | None = None, agent: str | None = None
    ) -> Call[models.JobDetails]:
        """Get a job."""
        return Call("GET", f"/v1/jobs/{segment(id)}", query={"wait": wait, "agent": agent})

    @operation
    def change_job(
        self, id: models.JobId, action: models.Action, *, agent: str | None = None
    ) -> Call[models.JobDetails]:
        """Retry or cancel a job."""
        return Call("POST", f"/v1/jobs/{segment(id)}/{segment(action)}", query={"agent": agent})

    @operation
    def list_keys(
        self, *, tenant: str | None = None, limit: int | None = None, cursor: str | None = None
    ) -> Call[Page[models.Key]]:
        """List keys."""
        return Call("GET", "/v1/keys", query={"tenant": tenant, "limit": limit, "cursor": cursor})

    @operation
    def create_key(self, body: models.KeyRequest) -> Call[models.CreatedKey]:
        """Make a key."""
        return Call("POST", "/v1/keys", body=body)

    @operation
    def revoke_key(self, id: models.KeyId, *, tenant: str | None = None) -> Call[models.Key]:
        """Revoke a key."""
        return Call("DELETE", f"/v1/keys/{segment(id)}", query={"tenant": tenant})

    @operation
    def rotate_key(
        self, id: models.KeyId, *, overlap_seconds: int | None = None, tenant: str | None = None
    ) -> Call[models.RotatedKey]:
        """Rotate a key.

        It keeps its id, role and limits, and gets new text. Its dashboard sessions end, and so does any overlap
        that an earlier rotation left.
        """
        return Call(
            "POST", f"/v1/keys/{segment(id)}/rotate", query={"overlap_seconds": overlap_seconds, "tenant": tenant}
        )

    @operation
    def list_llm_calls(
        self, *, user: str | None = None, limit: int | None = None, cursor: str | None = None
    ) -> Call[Page[models.KeptLlmCall]]:
        """List prompts and replies.

        The list is empty unless the operator set `NIGHTJAR_LLM_KEEP_PROMPTS`. A call is kept for a day, and
        goes sooner if its user is erased or deletes a message or a memory.
        """
        return Call("GET", "/v1/llm/calls", query={"user": user, "limit": limit, "cursor": cursor})

    @operation
    def get_llm_usage(
        self, *, days: int | None = None, limit: int | None = None, cursor: str | None = None
    ) -> Call[Page[models.LlmUsage]]:
        """Get token counts."""
        return Call("GET", "/v1/llm/usage", query={"days": days, "limit": limit, "cursor": cursor})

    @operation
    def list_queues(self) -> Call[models.Overview]:
        """List the queues, and what needs attention."""
        return Call("GET", "/v1/queues")

    @operation
    def pause_queue(self, queue: models.Queue) -> Call[models.Overview]:
        """Pause a queue.

        It starts none of your tenant's jobs until it is resumed. Those that are running finish.
        """
        return Call("POST", f"/v1/queues/{segment(queue)}/pause")

    @operation
    def resume_queue(self, queue: models.Queue) -> Call[models.Overview]:
        """Resume a queue."""
        return Call("POST", f"/v1/queues/{segment(queue)}/resume")

    @operation
    def reprocess_tenant(self) -> Call[models.Reprocessing]:
        """Reprocess every user."""
        return Call("POST", "/v1/reprocess")

    @operation
    def get_reprocessing(self, id: models.JobId, *, wait: float | None = None) -> Call[models.Reprocessing]:
        """Get a reprocessing's progress."""
        return Call("GET", f"/v1/reprocess/{segment(id)}", query={"wait": wait})

    @operation
    def cancel_reprocessing(self, id: models.JobId) -> Call[models.Reprocessing]:
        """Cancel a reprocessing.

        Each user's current batch goes through. The rest keep the memories that they have.
        """
        return Call("POST", f"/v1/reprocess/{segment(id)}/cancel")

    @operation
    def list_schedules(
        self, *, limit: int | None = None, cursor: str | None = None
    ) -> Call[Page[models.ScheduleStatus]]:
        """List the schedules."""
        return Call("GET", "/v1/schedules", query={"limit": limit, "cursor": cursor})

    @operation
    def run_schedule(self, name: str) -> Call[Page[models.ScheduleStatus]]:
        """Run a schedule now.

        A schedule serves every tenant, so this needs an admin of the default one.
        """
        return Call("POST", f"/v1/schedules/{segment(name)}/run")

    @operation
    def get_tenant_summary_switch(self) -> Call[models.SummarySwitch]:
        """See whether the tenant has summaries on."""
        return Call("GET", "/v1/summaries/settings")

    @operation
    def set_tenant_summary_switch(self, body: models.SummarySwitch) -> Call[models.SummarySwitch]:
        """Turn the tenant's summaries on or off."""
        return Call("PUT", "/v1/summaries/settings", body=body)

    @operation
    def get_throughput(
        self, *, hours: int | None = None, limit: int | None = None, cursor: str | None = None
    ) -> Call[Page[models.Throughput]]:
        """Get throughput, latency and failures over time."""
        return Call("GET", "/v1/throughput", query={"hours": hours, "limit": limit, "cursor": cursor})

    @operation
    def post_for_many_users(
        self,
        body: File,
        *,
        conversation: str | None = None,
        format: Literal[
            "json",
            "jsonl",
            "openai_chat",
            "openai_responses",
            "anthropic",
            "gemini",
            "sharegpt",
            "chatgpt",
            "claude",
            "slack",
            "discord",
            "telegram",
            "messenger",
            "whatsapp",
            "webvtt",
            "zoom",
            "csv",
            "tsv",
            "text",
        ]
        | None = None,
        timezone: str | None = None,
        started_at: str | None = None,
        date_order: Literal["dmy", "mdy", "ymd"] | None = None,
        encoding: str | None = None,
        speaker: str | None = None,
        append: bool | None = None,
        whole: bool | None = None,
        bulk: bool | None = None,
        remember: bool | None = None,
        text_column: str | None = None,
        speaker_column: str | None = None,
        time_column: str | None = None,
        id_column: str | None = None,
        conversation_column: str | None = None,
        user_column: str | None = None,
        agent: str | None = None,
        idempotency_key: str | None = None,
    ) -> Call[models.Backfill]:
        """Post the chats of many users.

        A column or key such as `user_id` says whose each row or conversation is. This is always a bulk import,
        and times with no offset are in `timezone`, else UTC. The whole file is checked first, and then each
        user's share is committed on its own, so after a failure the file can be posted again.
        """
        return Call(
            "POST",
            "/v1/transcripts",
            body=body,
            query={
                "conversation": conversation,
                "format": format,
                "timezone": timezone,
                "started_at": started_at,
                "date_order": date_order,
                "encoding": encoding,
                "speaker": speaker,
                "append": append,
                "whole": whole,
                "bulk": bulk,
                "remember": remember,
                "text_column": text_column,
                "speaker_column": speaker_column,
                "time_column": time_column,
                "id_column": id_column,
                "conversation_column": conversation_column,
                "user_column": user_column,
                "agent": agent,
            },
            headers={"Idempotency-Key": idempotency_key},
        )

    @operation
    def delete_transcript(self, id: models.TranscriptId, *, agent: str | None = None) -> Call[None]:
        """Delete a transcript.

        It deletes the messages that this post added, as deleting each would. Those that were stored before it
        stay.
        """
        return Call("DELETE", f"/v1/transcripts/{segment(id)}", query={"agent": agent})

    @operation
    def get_transcript(
        self, id: models.TranscriptId, *, wait: float | None = None, agent: str | None = None
    ) -> Call[models.TranscriptReply]:
        """Get a transcript's status."""
        return Call("GET", f"/v1/transcripts/{segment(id)}", query={"wait": wait, "agent": agent})

    @operation
    def cancel_transcript(self, id: models.TranscriptId, *, agent: str | None = None) -> Call[models.Cancelled]:
        """Cancel an import.

        Its messages stay stored, and so do the memories that were already made. Its status becomes `failed`.
        Posting the transcript again resumes it.
        """
        return Call("POST", f"/v1/transcripts/{segment(id)}/cancel", query={"agent": agent})

    @operation
    def get_journey(self, id: models.TranscriptId, *, agent: str | None = None) -> Call[models.Journey]:
        """Get a transcript's journey."""
        return Call("GET", f"/v1/transcripts/{segment(id)}/journey", query={"agent": agent})

    @operation
    def retry_transcript(self, id: models.TranscriptId, *, agent: str | None = None) -> Call[models.JobsChanged]:
        """Retry a transcript."""
        return Call("POST", f"/v1/transcripts/{segment(id)}/retry", query={"agent": agent})

    @operation
    def list_users(
        self, *, newest_first: bool | None = None, limit: int | None = None, cursor: str | None = None
    ) -> Call[Page[models.User]]:
        """List users."""
        return Call("GET", "/v1/users", query={"newest_first": newest_first, "limit": limit, "cursor": cursor})

    @operation
    def erase_user(self, user: str, *, agent: str | None = None) -> Call[models.JobAccepted]:
        """Erase a user.

        Nothing of theirs can be read from the moment of the reply, and a later write under their id starts a
        new user. When the job is `done`, their data has left Postgres's tables and the index's files too. The
        keys that are limited to them stop working at once. For a user who does not exist, the reply is 404.
        """
        return Call("DELETE", f"/v1/users/{segment(user)}", query={"agent": agent})

    @operation
    def get_user(self, user: str, *, agent: str | None = None) -> Call[models.User]:
        """Get a user."""
        return Call("GET", f"/v1/users/{segment(user)}", query={"agent": agent})

    @operation
    def list_user_agents(
        self, user: str, *, limit: int | None = None, cursor: str | None = None, agent: str | None = None
    ) -> Call[Page[models.AgentOverview]]:
        """List a user's agents.

        These are the agents that hold any of the user's messages, memories or blocks, whether or not they are
        defined.
        """
        return Call(
            "GET", f"/v1/users/{segment(user)}/agents", query={"limit": limit, "cursor": cursor, "agent": agent}
        )

    @operation
    def answer(self, user: str, body: models.AnswerRequest, *, agent: str | None = None) -> Call[models.AnswerReply]:
        """Answer a question.

        Quotes the best evidence, or has the LLM write from it if there is one for the `search` stage. Either
        way the answer has citations, and `found` is false when the memory holds none.
        """
        return Call("POST", f"/v1/users/{segment(user)}/answer", body=body, query={"agent": agent})

    @operation
    def list_user_blocks(
        self, user: str, *, limit: int | None = None, cursor: str | None = None, agent: str | None = None
    ) -> Call[Page[models.Block]]:
        """List a user's blocks.

        They are in every context for this user. One that an agent created is private to it.
        """
        return Call(
            "GET", f"/v1/users/{segment(user)}/blocks", query={"limit": limit, "cursor": cursor, "agent": agent}
        )

    @operation
    def delete_user_block(
        self, user: str, label: str, *, version: int | None = None, agent: str | None = None
    ) -> Call[None]:
        """Delete a user's block."""
        return Call(
            "DELETE", f"/v1/users/{segment(user)}/blocks/{segment(label)}", query={"version": version, "agent": agent}
        )

    @operation
    def get_user_block(self, user: str, label: str, *, agent: str | None = None) -> Call[models.Block]:
        """Get a user's block."""
        return Call("GET", f"/v1/users/{segment(user)}/blocks/{segment(label)}", query={"agent": agent})

    @operation
    def edit_user_block(
        self, user: str, label: str, body: models.BlockEdit, *, agent: str | None = None
    ) -> Call[models.Block]:
        """Replace, append or insert text in a user's block."""
        return Call("PATCH", f"/v1/users/{segment(user)}/blocks/{segment(label)}", body=body, query={"agent": agent})

    @operation
    def put_user_block(
        self, user: str, label: str, body: models.BlockFields, *, agent: str | None = None
    ) -> Call[models.Block]:
        """Create or set a user's block."""
        return Call("PUT", f"/v1/users/{segment(user)}/blocks/{segment(label)}", body=body, query={"agent": agent})

    @operation
    def chat(
        self,
        user: str,
        body: models.ChatRequest,
        *,
        wait: float | None = None,
        agent: str | None = None,
        idempotency_key: str | None = None,
    ) -> Call[models.AgentTurn]:
        """Send a message to an agent.

        This queues a turn behind the others of its conversation. To learn how it ends, `wait` here or on the
        turn, stream its events, or subscribe a webhook to `turn.done` and `turn.failed`. It needs the LLM stage
        `chat`.
        """
        return Call(
            "POST",
            f"/v1/users/{segment(user)}/chat",
            body=body,
            query={"wait": wait, "agent": agent},
            headers={"Idempotency-Key": idempotency_key},
        )

    @operation
    def list_conflicts(
        self,
        user: str,
        *,
        settled: bool | None = None,
        newest_first: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        agent: str | None = None,
    ) -> Call[Page[models.Decision]]:
        """List conflicts."""
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/conflicts",
            query={"settled": settled, "newest_first": newest_first, "limit": limit, "cursor": cursor, "agent": agent},
        )

    @operation
    def settle_conflict(
        self, user: str, id: models.DecisionId, body: models.Settlement, *, agent: str | None = None
    ) -> Call[models.Decision]:
        """Settle a conflict."""
        return Call(
            "POST", f"/v1/users/{segment(user)}/conflicts/{segment(id)}/settle", body=body, query={"agent": agent}
        )

    @operation
    def consolidate(
        self, user: str, *, include_new: bool | None = None, agent: str | None = None
    ) -> Call[models.JobAccepted]:
        """Consolidate now.

        Merges near-duplicates into the memory that says the most, which then cites the sources of all. It also
        runs on a schedule. Each merge shows in the memory's history, and can be undone.
        """
        return Call(
            "POST", f"/v1/users/{segment(user)}/consolidations", query={"include_new": include_new, "agent": agent}
        )

    @operation
    def context(self, user: str, body: models.ContextRequest, *, agent: str | None = None) -> Call[models.ContextReply]:
        """Get context for a prompt.

        Packs every layer into a token budget: core blocks, the user model and procedures, which are the same
        for any query; then working memory and episodes; then the relevant items and the latest turns, with
        dates and citations. It takes less where little is relevant.
        """
        return Call("POST", f"/v1/users/{segment(user)}/context", body=body, query={"agent": agent})

    @operation
    def list_conversations(
        self, user: str, *, limit: int | None = None, cursor: str | None = None, agent: str | None = None
    ) -> Call[Page[models.ConversationOverview]]:
        """List conversations."""
        return Call(
            "GET", f"/v1/users/{segment(user)}/conversations", query={"limit": limit, "cursor": cursor, "agent": agent}
        )

    @operation
    def delete_conversation(self, user: str, conversation: str, *, agent: str | None = None) -> Call[None]:
        """Delete a conversation.

        It deletes each of its messages.
        """
        return Call(
            "DELETE", f"/v1/users/{segment(user)}/conversations/{segment(conversation)}", query={"agent": agent}
        )

    @operation
    def compact_conversation(
        self, user: str, conversation: str, body: models.CompactionRequest, *, agent: str | None = None
    ) -> Call[models.Compaction]:
        """Fit a conversation to a token window.

        Call it before each reply. Once the conversation passes 80% of the window, its older turns fold into a
        rolling summary, and the latest 40% stay. Folded messages are still listed and found by search.
        """
        return Call(
            "POST",
            f"/v1/users/{segment(user)}/conversations/{segment(conversation)}/compaction",
            body=body,
            query={"agent": agent},
        )

    @operation
    def get_working_memory(
        self, user: str, conversation: str, *, agent: str | None = None
    ) -> Call[models.WorkingMemory]:
        """Get a conversation's working memory."""
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/conversations/{segment(conversation)}/working-memory",
            query={"agent": agent},
        )

    @operation
    def undo_decision(self, user: str, id: models.DecisionId, *, agent: str | None = None) -> Call[models.Decision]:
        """Undo a decision.

        A superseded memory becomes current again, a repeat becomes a memory of its own, and a conflict is
        dropped. Undoing a settled conflict, or the supersession that settled one, brings the conflict back
        under a new id.
        """
        return Call("POST", f"/v1/users/{segment(user)}/decisions/{segment(id)}/undo", query={"agent": agent})

    @operation
    def list_entities(
        self,
        user: str,
        *,
        name: str | None = None,
        kind: Literal["person", "animal", "place", "organization", "activity", "value", "thing"] | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        agent: str | None = None,
    ) -> Call[Page[models.Entity]]:
        """List entities."""
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/entities",
            query={"name": name, "kind": kind, "limit": limit, "cursor": cursor, "agent": agent},
        )

    @operation
    def get_entity(self, user: str, id: models.EntityId, *, agent: str | None = None) -> Call[models.EntityWithInsight]:
        """Get an entity and its insight."""
        return Call("GET", f"/v1/users/{segment(user)}/entities/{segment(id)}", query={"agent": agent})

    @operation
    def list_entity_memories(
        self,
        user: str,
        id: models.EntityId,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        agent: str | None = None,
    ) -> Call[Page[models.Memory]]:
        """List the memories that mention an entity."""
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/entities/{segment(id)}/memories",
            query={"limit": limit, "cursor": cursor, "agent": agent},
        )

    @operation
    def merge_entities(
        self, user: str, id: models.EntityId, body: models.MergeRequest, *, agent: str | None = None
    ) -> Call[models.Entity]:
        """Merge two entities.

        Later mentions of either find the merged one. Memories that were judged before are not judged again.
        """
        return Call(
            "POST", f"/v1/users/{segment(user)}/entities/{segment(id)}/merge", body=body, query={"agent": agent}
        )

    @operation
    def get_neighbourhood(
        self,
        user: str,
        id: models.EntityId,
        *,
        hops: int | None = None,
        limit: int | None = None,
        status: Literal["current", "superseded", "archived", "all"] | None = None,
        as_of: str | None = None,
        agent: str | None = None,
    ) -> Call[models.Neighbourhood]:
        """Get an entity's neighbourhood."""
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/entities/{segment(id)}/neighbourhood",
            query={"hops": hops, "limit": limit, "status": status, "as_of": as_of, "agent": agent},
        )

    @operation
    def find_path(
        self,
        user: str,
        id: models.EntityId,
        *,
        to: models.EntityId,
        hops: int | None = None,
        status: Literal["current", "superseded", "archived", "all"] | None = None,
        as_of: str | None = None,
        agent: str | None = None,
    ) -> Call[models.GraphPath]:
        """Find the path between two entities.

        A path follows triplets in either direction.
        """
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/entities/{segment(id)}/path",
            query={"to": to, "hops": hops, "status": status, "as_of": as_of, "agent": agent},
        )

    @operation
    def split_entity(
        self, user: str, id: models.EntityId, body: models.SplitRequest, *, agent: str | None = None
    ) -> Call[models.Entity]:
        """Split an entity.

        The new entity takes the triplets of these memories, and the aliases that they use.
        """
        return Call(
            "POST", f"/v1/users/{segment(user)}/entities/{segment(id)}/split", body=body, query={"agent": agent}
        )

    @operation
    def list_episodes(
        self,
        user: str,
        *,
        status: Literal["current", "archived", "all"] | None = None,
        conversation: str | None = None,
        query: str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        agent: str | None = None,
    ) -> Call[Page[models.Episode]]:
        """List episodes."""
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/episodes",
            query={
                "status": status,
                "conversation": conversation,
                "query": query,
                "limit": limit,
                "cursor": cursor,
                "agent": agent,
            },
        )

    @operation
    def end_episode(
        self, user: str, body: models.EpisodeRequest, *, agent: str | None = None
    ) -> Call[models.JobAccepted]:
        """End an episode now.

        A conversation becomes an episode by itself once it is idle. This does it at once, for an app that knows
        when a chat is over. If the talk goes on without a silence after all, the same episode grows.
        """
        return Call("POST", f"/v1/users/{segment(user)}/episodes", body=body, query={"agent": agent})

    @operation
    def get_episode(self, user: str, id: models.EpisodeId, *, agent: str | None = None) -> Call[models.Episode]:
        """Get an episode."""
        return Call("GET", f"/v1/users/{segment(user)}/episodes/{segment(id)}", query={"agent": agent})

    @operation
    def export_user(self, user: str, *, agent: str | None = None) -> Call[str]:
        """Export a user.

        All that they have, as it stood at one moment. The last line is `{"end": ROWS}`, and a file without it
        is cut short.
        """
        return Call("GET", f"/v1/users/{segment(user)}/export", query={"agent": agent})

    @operation
    def forget(self, user: str, body: models.ForgetBody, *, agent: str | None = None) -> Call[models.Forgotten]:
        """Forget a topic.

        Erases memories, and sentences of messages and passages, for good. The other sentences stay, and neither
        posting the chat again nor reprocessing brings the words back. A dry run needs only a key that can read.
        """
        return Call("POST", f"/v1/users/{segment(user)}/forget", body=body, query={"agent": agent})

    @operation
    def list_forget_requests(
        self, user: str, *, limit: int | None = None, cursor: str | None = None, agent: str | None = None
    ) -> Call[Page[models.ForgetRequest]]:
        """List the requests to forget that were made in a chat."""
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/forget-requests",
            query={"limit": limit, "cursor": cursor, "agent": agent},
        )

    @operation
    def undo_forget_request(
        self, user: str, id: models.ForgetRequestId, *, agent: str | None = None
    ) -> Call[models.Unhidden]:
        """Undo a request to forget.

        Its memories and sentences come back, unless another request hides them too. The memories are then
        linked and judged anew, so one that was outdated meanwhile ends up superseded.
        """
        return Call("POST", f"/v1/users/{segment(user)}/forget-requests/{segment(id)}/undo", query={"agent": agent})

    @operation
    def import_user(self, user: str, body: File, *, agent: str | None = None) -> Call[models.Imported]:
        """Import a user.

        The body is an export from this or any earlier release. It makes a new user, whole or not at all, whose
        records have new ids. They can be read and searched by keyword at once, and are embedded in the
        background.
        """
        return Call("POST", f"/v1/users/{segment(user)}/import", body=body, query={"agent": agent})

    @operation
    def cancel_imports(self, user: str, *, agent: str | None = None) -> Call[models.Cancelled]:
        """Cancel all of a user's imports."""
        return Call("POST", f"/v1/users/{segment(user)}/imports/cancel", query={"agent": agent})

    @operation
    def list_memories(
        self,
        user: str,
        *,
        status: Literal["current", "superseded", "archived", "all"] | None = None,
        layer: Literal["episodic", "semantic", "procedural"] | None = None,
        kind: Literal["fact", "event", "preference", "plan", "instruction", "note", "passage"] | None = None,
        tag: str | None = None,
        source: str | None = None,
        pinned: bool | None = None,
        own_only: bool | None = None,
        newest_first: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        agent: str | None = None,
    ) -> Call[Page[models.Memory]]:
        """List memories.

        A repeat that was merged shows only as a source of the memory that it repeats.
        """
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/memories",
            query={
                "status": status,
                "layer": layer,
                "kind": kind,
                "tag": tag,
                "source": source,
                "pinned": pinned,
                "own_only": own_only,
                "newest_first": newest_first,
                "limit": limit,
                "cursor": cursor,
                "agent": agent,
            },
        )

    @operation
    def add_memory(
        self, user: str, body: models.NewMemory, *, wait: float | None = None, agent: str | None = None
    ) -> Call[models.Memory]:
        """Add a memory or a passage.

        It can be read, and found by keyword, from the moment of the reply. It is then read, embedded and judged
        like any other, and `wait` holds the reply until that is done.
        """
        return Call("POST", f"/v1/users/{segment(user)}/memories", body=body, query={"wait": wait, "agent": agent})

    @operation
    def delete_memory(self, user: str, id: models.MemoryId, *, agent: str | None = None) -> Call[None]:
        """Delete a memory.

        Its repeats and its copies in groups go too, and what it had superseded is current again. Neither
        posting its chat again nor reprocessing brings it back. Its sentence, and an assistant's echo of it, are
        hidden from all but the list of messages.
        """
        return Call("DELETE", f"/v1/users/{segment(user)}/memories/{segment(id)}", query={"agent": agent})

    @operation
    def get_memory(
        self, user: str, id: models.MemoryId, *, wait: float | None = None, agent: str | None = None
    ) -> Call[models.Memory]:
        """Get a memory.

        `wait` holds the reply until it has been through every stage.
        """
        return Call("GET", f"/v1/users/{segment(user)}/memories/{segment(id)}", query={"wait": wait, "agent": agent})

    @operation
    def edit_memory(
        self,
        user: str,
        id: models.MemoryId,
        body: models.MemoryPatch,
        *,
        wait: float | None = None,
        agent: str | None = None,
    ) -> Call[models.Memory]:
        """Change a memory.

        Neither posting its chat again nor reprocessing undoes the change.
        """
        return Call(
            "PATCH",
            f"/v1/users/{segment(user)}/memories/{segment(id)}",
            body=body,
            query={"wait": wait, "agent": agent},
        )

    @operation
    def get_history(self, user: str, id: models.MemoryId, *, agent: str | None = None) -> Call[models.History]:
        """Get a memory's history."""
        return Call("GET", f"/v1/users/{segment(user)}/memories/{segment(id)}/history", query={"agent": agent})

    @operation
    def list_shares(self, user: str, id: models.MemoryId, *, agent: str | None = None) -> Call[models.Shares]:
        """List a memory's shares."""
        return Call("GET", f"/v1/users/{segment(user)}/memories/{segment(id)}/shares", query={"agent": agent})

    @operation
    def withdraw_from_agent(
        self, user: str, id: models.MemoryId, name: str, *, agent: str | None = None
    ) -> Call[models.Shares]:
        """Withdraw a memory from an agent."""
        return Call(
            "DELETE",
            f"/v1/users/{segment(user)}/memories/{segment(id)}/shares/agents/{segment(name)}",
            query={"agent": agent},
        )

    @operation
    def share_with_agent(
        self, user: str, id: models.MemoryId, name: str, *, agent: str | None = None
    ) -> Call[models.Shares]:
        """Share a memory with an agent.

        That agent can then read it, with its quotes, and cannot change it.
        """
        return Call(
            "PUT",
            f"/v1/users/{segment(user)}/memories/{segment(id)}/shares/agents/{segment(name)}",
            query={"agent": agent},
        )

    @operation
    def withdraw_from_group(
        self, user: str, id: models.MemoryId, name: str, *, agent: str | None = None
    ) -> Call[models.Shares]:
        """Withdraw a memory from a group.

        It deletes the group's copy. A key that is limited to the memory's user may do this.
        """
        return Call(
            "DELETE",
            f"/v1/users/{segment(user)}/memories/{segment(id)}/shares/groups/{segment(name)}",
            query={"agent": agent},
        )

    @operation
    def share_with_group(
        self, user: str, id: models.MemoryId, name: str, *, agent: str | None = None
    ) -> Call[models.Shares]:
        """Share a memory with a group.

        A group is an ordinary user, which gets a copy and is searched like any other. The key must reach both.
        The copy follows the memory's text and expiry, and goes when the memory is deleted or superseded or its
        user is erased.
        """
        return Call(
            "PUT",
            f"/v1/users/{segment(user)}/memories/{segment(id)}/shares/groups/{segment(name)}",
            query={"agent": agent},
        )

    @operation
    def list_messages(
        self,
        user: str,
        *,
        conversation: str | None = None,
        newest_first: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        agent: str | None = None,
    ) -> Call[Page[models.Message]]:
        """List messages.

        A page ends early once it holds 1 MiB of text.
        """
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/messages",
            query={
                "conversation": conversation,
                "newest_first": newest_first,
                "limit": limit,
                "cursor": cursor,
                "agent": agent,
            },
        )

    @operation
    def delete_message(self, user: str, id: models.MessageId, *, agent: str | None = None) -> Call[None]:
        """Delete a message.

        The memories that rested only on it go too, and what those had superseded is current again. Posting the
        chat again does not bring it back.
        """
        return Call("DELETE", f"/v1/users/{segment(user)}/messages/{segment(id)}", query={"agent": agent})

    @operation
    def get_message(self, user: str, id: models.MessageId, *, agent: str | None = None) -> Call[models.Message]:
        """Get a message.

        A search gives only an excerpt of a long one.
        """
        return Call("GET", f"/v1/users/{segment(user)}/messages/{segment(id)}", query={"agent": agent})

    @operation
    def list_procedures(
        self, user: str, *, limit: int | None = None, cursor: str | None = None, agent: str | None = None
    ) -> Call[Page[models.Procedure]]:
        """List procedures.

        They are learned from the owner's instructions, corrections and repeated requests.
        """
        return Call(
            "GET", f"/v1/users/{segment(user)}/procedures", query={"limit": limit, "cursor": cursor, "agent": agent}
        )

    @operation
    def add_procedure(
        self, user: str, body: models.NewProcedure, *, agent: str | None = None
    ) -> Call[models.Procedure]:
        """Add a procedure."""
        return Call("POST", f"/v1/users/{segment(user)}/procedures", body=body, query={"agent": agent})

    @operation
    def delete_procedure(self, user: str, id: models.TraitId, *, agent: str | None = None) -> Call[None]:
        """Delete a procedure.

        The instructions that it came from are deleted too. Only what is said afterwards can teach it again.
        """
        return Call("DELETE", f"/v1/users/{segment(user)}/procedures/{segment(id)}", query={"agent": agent})

    @operation
    def get_profile(self, user: str, *, agent: str | None = None) -> Call[models.Profile]:
        """Get the user model.

        Only the owner's own words shape it. Each inferred value cites them, and goes when they do.
        """
        return Call("GET", f"/v1/users/{segment(user)}/profile", query={"agent": agent})

    @operation
    def patch_profile(self, user: str, body: models.ProfilePatch, *, agent: str | None = None) -> Call[models.Profile]:
        """Set fields of the user model.

        What is set wins over anything said before or after, until it is set to null. What an agent sets is
        private to it, but for the name and the time zone.
        """
        return Call("PATCH", f"/v1/users/{segment(user)}/profile", body=body, query={"agent": agent})

    @operation
    def list_prunings(
        self, user: str, *, limit: int | None = None, cursor: str | None = None, agent: str | None = None
    ) -> Call[Page[models.Pruning]]:
        """List prunings."""
        return Call(
            "GET", f"/v1/users/{segment(user)}/prunings", query={"limit": limit, "cursor": cursor, "agent": agent}
        )

    @operation
    def prune(self, user: str, body: models.PruneRequest, *, agent: str | None = None) -> Call[models.Pruned]:
        """Prune weak memories.

        Archives the memories whose strength is below a threshold. Their messages stay searchable. A dry run
        needs only a key that can read.
        """
        return Call("POST", f"/v1/users/{segment(user)}/prunings", body=body, query={"agent": agent})

    @operation
    def undo_pruning(self, user: str, id: models.PruningId, *, agent: str | None = None) -> Call[models.Restored]:
        """Undo a pruning.

        A memory that was outdated while it was archived comes back superseded.
        """
        return Call("POST", f"/v1/users/{segment(user)}/prunings/{segment(id)}/undo", query={"agent": agent})

    @operation
    def list_reminders(
        self,
        user: str,
        *,
        status: Literal["pending", "fired", "cancelled"] | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        agent: str | None = None,
    ) -> Call[Page[models.Reminder]]:
        """List reminders."""
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/reminders",
            query={"status": status, "limit": limit, "cursor": cursor, "agent": agent},
        )

    @operation
    def set_reminder(self, user: str, body: models.NewReminder, *, agent: str | None = None) -> Call[models.Reminder]:
        """Set a reminder.

        It fires once `at` a time, or again and again by `cron`. Each firing sends the webhook `reminder.fired`,
        and shows in the user's next context. If the same reminder is pending already, the reply is that one.
        """
        return Call("POST", f"/v1/users/{segment(user)}/reminders", body=body, query={"agent": agent})

    @operation
    def cancel_reminder(self, user: str, id: models.ReminderId, *, agent: str | None = None) -> Call[models.Reminder]:
        """Cancel a reminder.

        It stays in the list. For one that has fired and does not repeat, the reply is 409.
        """
        return Call("DELETE", f"/v1/users/{segment(user)}/reminders/{segment(id)}", query={"agent": agent})

    @operation
    def get_reminder(self, user: str, id: models.ReminderId, *, agent: str | None = None) -> Call[models.Reminder]:
        """Get a reminder."""
        return Call("GET", f"/v1/users/{segment(user)}/reminders/{segment(id)}", query={"agent": agent})

    @operation
    def reprocess_user(self, user: str, *, agent: str | None = None) -> Call[models.Reprocessing]:
        """Reprocess a user.

        Reads their messages again with the current engines, as a bulk job, while search keeps answering.
        Unchanged memories keep their ids, and what a person wrote, corrected, deleted or ruled on stays as it
        is. It needs an admin key, as it may cost many LLM calls.
        """
        return Call("POST", f"/v1/users/{segment(user)}/reprocess", query={"agent": agent})

    @operation
    def search(self, user: str, body: models.SearchRequest, *, agent: str | None = None) -> Call[models.SearchReply]:
        """Search.

        Finds memories, messages and summaries by meaning, keywords, speaker and date. Filters apply before the
        limit.
        """
        return Call("POST", f"/v1/users/{segment(user)}/search", body=body, query={"agent": agent})

    @operation
    def get_stats(self, user: str, *, agent: str | None = None) -> Call[models.Stats]:
        """Get a user's stats."""
        return Call("GET", f"/v1/users/{segment(user)}/stats", query={"agent": agent})

    @operation
    def list_summaries(
        self,
        user: str,
        *,
        period: Literal["day", "week", "month"] | None = None,
        since: str | None = None,
        until: str | None = None,
        newest_first: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        agent: str | None = None,
    ) -> Call[Page[models.Summary]]:
        """List summaries."""
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/summaries",
            query={
                "period": period,
                "since": since,
                "until": until,
                "newest_first": newest_first,
                "limit": limit,
                "cursor": cursor,
                "agent": agent,
            },
        )

    @operation
    def request_summary(
        self, user: str, body: models.SummaryRequest, *, agent: str | None = None
    ) -> Call[models.JobAccepted]:
        """Summarise a period now.

        Each day, week and month is summarised by itself in the night after it. This does it at once, from what
        has been processed so far. It is refused with 409 while summaries are turned off.
        """
        return Call("POST", f"/v1/users/{segment(user)}/summaries", body=body, query={"agent": agent})

    @operation
    def get_user_summary_switch(self, user: str, *, agent: str | None = None) -> Call[models.SummarySwitch]:
        """See whether a user has summaries on."""
        return Call("GET", f"/v1/users/{segment(user)}/summaries/settings", query={"agent": agent})

    @operation
    def set_user_summary_switch(
        self, user: str, body: models.SummarySwitch, *, agent: str | None = None
    ) -> Call[models.SummarySwitch]:
        """Turn a user's summaries on or off.

        Those already written stay. A night that passes while they are off is not made up later, but can be
        asked for.
        """
        return Call("PUT", f"/v1/users/{segment(user)}/summaries/settings", body=body, query={"agent": agent})

    @operation
    def list_transcripts(
        self, user: str, *, limit: int | None = None, cursor: str | None = None, agent: str | None = None
    ) -> Call[Page[models.PostedTranscript]]:
        """List a user's transcripts."""
        return Call(
            "GET", f"/v1/users/{segment(user)}/transcripts", query={"limit": limit, "cursor": cursor, "agent": agent}
        )

    @operation
    def post_transcript(
        self,
        user: str,
        body: File,
        *,
        conversation: str | None = None,
        format: Literal[
            "json",
            "jsonl",
            "openai_chat",
            "openai_responses",
            "anthropic",
            "gemini",
            "sharegpt",
            "chatgpt",
            "claude",
            "slack",
            "discord",
            "telegram",
            "messenger",
            "whatsapp",
            "webvtt",
            "zoom",
            "csv",
            "tsv",
            "text",
        ]
        | None = None,
        timezone: str | None = None,
        started_at: str | None = None,
        date_order: Literal["dmy", "mdy", "ymd"] | None = None,
        encoding: str | None = None,
        speaker: str | None = None,
        append: bool | None = None,
        whole: bool | None = None,
        bulk: bool | None = None,
        remember: bool | None = None,
        text_column: str | None = None,
        speaker_column: str | None = None,
        time_column: str | None = None,
        id_column: str | None = None,
        conversation_column: str | None = None,
        user_column: str | None = None,
        wait: float | None = None,
        agent: str | None = None,
        idempotency_key: str | None = None,
    ) -> Call[models.TranscriptReply]:
        """Post a transcript.

        The body is the chat as you have it, and its format is detected from the bytes. Messages that are
        already stored are not stored again, so a chat can be posted an exchange at a time, or whole each time.
        Posting it again with `speaker`, `timezone` or `date_order` applies them to what is stored.
        """
        return Call(
            "POST",
            f"/v1/users/{segment(user)}/transcripts",
            body=body,
            query={
                "conversation": conversation,
                "format": format,
                "timezone": timezone,
                "started_at": started_at,
                "date_order": date_order,
                "encoding": encoding,
                "speaker": speaker,
                "append": append,
                "whole": whole,
                "bulk": bulk,
                "remember": remember,
                "text_column": text_column,
                "speaker_column": speaker_column,
                "time_column": time_column,
                "id_column": id_column,
                "conversation_column": conversation_column,
                "user_column": user_column,
                "wait": wait,
                "agent": agent,
            },
            headers={"Idempotency-Key": idempotency_key},
        )

    @operation
    def list_triplets(
        self,
        user: str,
        *,
        status: Literal["current", "superseded", "archived", "all"] | None = None,
        as_of: str | None = None,
        entity: models.EntityId | None = None,
        predicate: str | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        agent: str | None = None,
    ) -> Call[Page[models.Triplet]]:
        """List triplets."""
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/triplets",
            query={
                "status": status,
                "as_of": as_of,
                "entity": entity,
                "predicate": predicate,
                "limit": limit,
                "cursor": cursor,
                "agent": agent,
            },
        )

    @operation
    def list_turns(
        self,
        user: str,
        *,
        conversation: str | None = None,
        after: models.TurnId | None = None,
        newest_first: bool | None = None,
        limit: int | None = None,
        cursor: str | None = None,
        agent: str | None = None,
    ) -> Call[Page[models.AgentTurn]]:
        """List turns."""
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/turns",
            query={
                "conversation": conversation,
                "after": after,
                "newest_first": newest_first,
                "limit": limit,
                "cursor": cursor,
                "agent": agent,
            },
        )

    @operation
    def get_turn(
        self, user: str, id: models.TurnId, *, wait: float | None = None, agent: str | None = None
    ) -> Call[models.AgentTurn]:
        """Get a turn."""
        return Call("GET", f"/v1/users/{segment(user)}/turns/{segment(id)}", query={"wait": wait, "agent": agent})

    @streaming
    def stream_turn_events(
        self, user: str, id: models.TurnId, *, agent: str | None = None, last_event_id: int | None = None
    ) -> Call[models.TurnEvent]:
        """Stream a turn's events.

        The stream starts at the turn's first event, and closes after `end`. If it closes sooner, connect again
        with `Last-Event-ID`.
        """
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/turns/{segment(id)}/events",
            query={"agent": agent},
            headers={"Last-Event-ID": last_event_id},
        )

    @operation
    def unrate_turn(self, user: str, id: models.TurnId, *, agent: str | None = None) -> Call[None]:
        """Take a turn's rating back."""
        return Call("DELETE", f"/v1/users/{segment(user)}/turns/{segment(id)}/rating", query={"agent": agent})

    @operation
    def rate_turn(
        self, user: str, id: models.TurnId, body: models.Rating, *, agent: str | None = None
    ) -> Call[models.AgentTurn]:
        """Rate a turn."""
        return Call("PUT", f"/v1/users/{segment(user)}/turns/{segment(id)}/rating", body=body, query={"agent": agent})

    @operation
    def list_turn_steps(
        self,
        user: str,
        id: models.TurnId,
        *,
        limit: int | None = None,
        cursor: str | None = None,
        agent: str | None = None,
    ) -> Call[Page[models.TurnStep]]:
        """List a turn's steps.

        Each has exactly what the model was sent and what it replied. It needs an admin key.
        """
        return Call(
            "GET",
            f"/v1/users/{segment(user)}/turns/{segment(id)}/steps",
            query={"limit": limit, "cursor": cursor, "agent": agent},
        )

    @operation
    def list_webhooks(self, *, limit: int | None = None, cursor: str | None = None) -> Call[Page[models.Webhook]]:
        """List webhooks."""
        return Call("GET", "/v1/webhooks", query={"limit": limit, "cursor": cursor})

    @operation
    def add_webhook(self, body: models.NewWebhook) -> Call[models.WebhookWithSecret]:
        """Add a webhook.

        It hears of every user of the tenant. Deliveries are signed as in Standard Webhooks, and retried for a
        day as jobs of the `webhook` queue. Bulk imports send none.
        """
        return Call("POST", "/v1/webhooks", body=body)

    @operation
    def resume_webhooks(self) -> Call[models.ResumedWebhooks]:
        """Resume webhooks after a restore.

        A restored or copied stack starts with its webhooks paused. A key of the default tenant resumes every
        tenant's. A pause that an admin asked for stays.
        """
        return Call("POST", "/v1/webhooks/resume")

    @operation
    def remove_webhook(self, id: models.WebhookId) -> Call[models.Webhook]:
        """Remove a webhook."""
        return Call("DELETE", f"/v1/webhooks/{segment(id)}")

    @operation
    def change_webhook(self, id: models.WebhookId, body: models.WebhookPatch) -> Call[models.Webhook]:
        """Change a webhook's address or events."""
        return Call("PATCH", f"/v1/webhooks/{segment(id)}", body=body)

    @operation
    def rotate_webhook_secret(self, id: models.WebhookId) -> Call[models.WebhookWithSecret]:
        """Rotate a webhook's secret.

        For the next 24 hours deliveries are signed with both the old secret and the new.
        """
        return Call("POST", f"/v1/webhooks/{segment(id)}/rotate")

    @operation
    def list_workers(self, *, limit: int | None = None, cursor: str | None = None) -> Call[Page[models.WorkerStatus]]:
        """List the workers."""
        return Call("GET", "/v1/workers", query={"limit": limit, "cursor": cursor})
