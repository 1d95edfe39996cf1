// A method for each route. Generated from the OpenAPI document by `make client-code`. Do not edit.

import type * as models from "./models.js";
import { type File, type Options, type Page, segment, Transport } from "./transport.js";

/** A client of one Nightjar server. */
export class Nightjar extends Transport {
  /** Check that the process is alive. */
  async alive(options: Options = {}): Promise<models.Health> {
    return this.send("GET", "/healthz", options);
  }

  /**
   * Get Prometheus metrics.
   *
   * They cover every tenant, so this needs a key of the default one. A viewer's will do.
   */
  async getMetrics(options: Options = {}): Promise<string> {
    return this.send("GET", "/metrics", options);
  }

  /**
   * Check that requests can be served.
   *
   * That takes Postgres alone. While Redis is down transcripts are still accepted and processed.
   */
  async ready(options: Options = {}): Promise<models.Health> {
    return this.send("GET", "/readyz", options);
  }

  /** List the defined agents. */
  async listAgents(options: Options & { limit?: number; cursor?: string } = {}): Promise<Page<models.Agent>> {
    return this.send("GET", "/v1/agents", options);
  }

  /**
   * Delete an agent's definition.
   *
   * Its memories, blocks and turns stay. Its turns that have not begun fail.
   */
  async deleteAgent(agent: string, options: Options = {}): Promise<void> {
    return this.send("DELETE", `/v1/agents/${segment(agent)}`, options);
  }

  /** Get an agent. */
  async getAgent(agent: string, options: Options = {}): Promise<models.Agent> {
    return this.send("GET", `/v1/agents/${segment(agent)}`, options);
  }

  /**
   * Define an agent.
   *
   * It needs an admin key, and the LLM stage `chat`. The agent gets `web_search` and `shell` only where the
   * operator has also turned them on.
   */
  async putAgent(agent: string, body: models.AgentDefinition, options: Options = {}): Promise<models.Agent> {
    return this.send("PUT", `/v1/agents/${segment(agent)}`, options, body);
  }

  /**
   * List an agent's blocks.
   *
   * They are in every context that names this agent, whoever the user is.
   */
  async listAgentBlocks(
    agent: string,
    options: Options & { limit?: number; cursor?: string } = {},
  ): Promise<Page<models.Block>> {
    return this.send("GET", `/v1/agents/${segment(agent)}/blocks`, options);
  }

  /** Delete an agent's block. */
  async deleteAgentBlock(agent: string, label: string, options: Options & { version?: number } = {}): Promise<void> {
    return this.send("DELETE", `/v1/agents/${segment(agent)}/blocks/${segment(label)}`, options);
  }

  /** Get an agent's block. */
  async getAgentBlock(agent: string, label: string, options: Options = {}): Promise<models.Block> {
    return this.send("GET", `/v1/agents/${segment(agent)}/blocks/${segment(label)}`, options);
  }

  /** Replace, append or insert text in an agent's block. */
  async editAgentBlock(
    agent: string,
    label: string,
    body: models.BlockEdit,
    options: Options = {},
  ): Promise<models.Block> {
    return this.send("PATCH", `/v1/agents/${segment(agent)}/blocks/${segment(label)}`, options, body);
  }

  /** Create or set an agent's block. */
  async putAgentBlock(
    agent: string,
    label: string,
    body: models.BlockFields,
    options: Options = {},
  ): Promise<models.Block> {
    return this.send("PUT", `/v1/agents/${segment(agent)}/blocks/${segment(label)}`, options, body);
  }

  /**
   * List an agent's examples.
   *
   * Each is made from a rated turn, for `nightjar tune`.
   */
  async listExamples(
    agent: string,
    options: Options & { limit?: number; cursor?: string } = {},
  ): Promise<Page<models.Example>> {
    return this.send("GET", `/v1/agents/${segment(agent)}/examples`, options);
  }

  /**
   * Try a turn.
   *
   * Nothing of it is stored, and it has no history. The tools that only read memory run, and every other is
   * answered with a note that it succeeded.
   */
  async tryTurn(agent: string, body: models.TrialRequest, options: Options = {}): Promise<models.Trial> {
    return this.send("POST", `/v1/agents/${segment(agent)}/trials`, options, body);
  }

  /**
   * Check the stored data.
   *
   * Each page examines `limit` users, and is safe under load. A key of the default tenant covers every
   * tenant.
   */
  async examine(options: Options & { limit?: number; cursor?: string } = {}): Promise<models.DoctorReport> {
    return this.send("GET", "/v1/doctor", options);
  }

  /**
   * Check the stored data, and mend what is derived.
   *
   * Missing vectors are embedded again, and stuck jobs are let through. No message or memory is changed.
   */
  async repair(options: Options & { limit?: number; cursor?: string } = {}): Promise<models.DoctorReport> {
    return this.send("POST", "/v1/doctor", options);
  }

  /** Get the tenant's extraction settings. */
  async getExtractionSettings(options: Options = {}): Promise<models.ExtractionSettings> {
    return this.send("GET", "/v1/extraction/settings", options);
  }

  /**
   * Set the tenant's extraction settings.
   *
   * They steer the LLM engine from now on, and replace the earlier ones whole. Reprocessing applies them to
   * what has been read before.
   */
  async setExtractionSettings(
    body: models.ExtractionSettings,
    options: Options = {},
  ): Promise<models.ExtractionSettings> {
    return this.send("PUT", "/v1/extraction/settings", options, body);
  }

  /** List jobs. */
  async listJobs(
    options: Options & {
      queue?: "extract" | "graph" | "contradict" | "embed" | "summarize" | "agent" | "webhook";
      status?: "blocked" | "waiting" | "running" | "retrying" | "snoozed" | "done" | "dead" | "cancelled";
      user?: string;
      since?: string;
      until?: string;
      error?: string;
      limit?: number;
      cursor?: string;
    } = {},
  ): Promise<Page<models.Job>> {
    return this.send("GET", "/v1/jobs", options);
  }

  /** Retry or cancel many jobs. */
  async changeJobs(body: models.JobsChange, options: Options = {}): Promise<models.JobsChanged> {
    return this.send("POST", "/v1/jobs", options, body);
  }

  /** Group the dead jobs by cause. */
  async listCauses(options: Options & { limit?: number; cursor?: string } = {}): Promise<Page<models.Cause>> {
    return this.send("GET", "/v1/jobs/causes", options);
  }

  /** Get a job. */
  async getJob(
    id: models.JobId,
    options: Options & { wait?: number; agent?: string } = {},
  ): Promise<models.JobDetails> {
    return this.send("GET", `/v1/jobs/${segment(id)}`, options);
  }

  /** Retry or cancel a job. */
  async changeJob(
    id: models.JobId,
    action: models.Action,
    options: Options & { agent?: string } = {},
  ): Promise<models.JobDetails> {
    return this.send("POST", `/v1/jobs/${segment(id)}/${segment(action)}`, options);
  }

  /** List keys. */
  async listKeys(
    options: Options & { tenant?: string; limit?: number; cursor?: string } = {},
  ): Promise<Page<models.Key>> {
    return this.send("GET", "/v1/keys", options);
  }

  /** Make a key. */
  async createKey(body: models.KeyRequest, options: Options = {}): Promise<models.CreatedKey> {
    return this.send("POST", "/v1/keys", options, body);
  }

  /** Revoke a key. */
  async revokeKey(id: models.KeyId, options: Options & { tenant?: string } = {}): Promise<models.Key> {
    return this.send("DELETE", `/v1/keys/${segment(id)}`, options);
  }

  /**
   * Rotate a key.
   *
   * It keeps its id, role and limits, and gets new text. Its dashboard sessions end, and so does any overlap
   * that an earlier rotation left.
   */
  async rotateKey(
    id: models.KeyId,
    options: Options & { overlap_seconds?: number; tenant?: string } = {},
  ): Promise<models.RotatedKey> {
    return this.send("POST", `/v1/keys/${segment(id)}/rotate`, options);
  }

  /**
   * List prompts and replies.
   *
   * The list is empty unless the operator set `NIGHTJAR_LLM_KEEP_PROMPTS`. A call is kept for a day, and
   * goes sooner if its user is erased or deletes a message or a memory.
   */
  async listLlmCalls(
    options: Options & { user?: string; limit?: number; cursor?: string } = {},
  ): Promise<Page<models.KeptLlmCall>> {
    return this.send("GET", "/v1/llm/calls", options);
  }

  /** Get token counts. */
  async getLlmUsage(
    options: Options & { days?: number; limit?: number; cursor?: string } = {},
  ): Promise<Page<models.LlmUsage>> {
    return this.send("GET", "/v1/llm/usage", options);
  }

  /** List the queues, and what needs attention. */
  async listQueues(options: Options = {}): Promise<models.Overview> {
    return this.send("GET", "/v1/queues", options);
  }

  /**
   * Pause a queue.
   *
   * It starts none of your tenant's jobs until it is resumed. Those that are running finish.
   */
  async pauseQueue(queue: models.Queue, options: Options = {}): Promise<models.Overview> {
    return this.send("POST", `/v1/queues/${segment(queue)}/pause`, options);
  }

  /** Resume a queue. */
  async resumeQueue(queue: models.Queue, options: Options = {}): Promise<models.Overview> {
    return this.send("POST", `/v1/queues/${segment(queue)}/resume`, options);
  }

  /** Reprocess every user. */
  async reprocessTenant(options: Options = {}): Promise<models.Reprocessing> {
    return this.send("POST", "/v1/reprocess", options);
  }

  /** Get a reprocessing's progress. */
  async getReprocessing(id: models.JobId, options: Options & { wait?: number } = {}): Promise<models.Reprocessing> {
    return this.send("GET", `/v1/reprocess/${segment(id)}`, options);
  }

  /**
   * Cancel a reprocessing.
   *
   * Each user's current batch goes through. The rest keep the memories that they have.
   */
  async cancelReprocessing(id: models.JobId, options: Options = {}): Promise<models.Reprocessing> {
    return this.send("POST", `/v1/reprocess/${segment(id)}/cancel`, options);
  }

  /** List the schedules. */
  async listSchedules(
    options: Options & { limit?: number; cursor?: string } = {},
  ): Promise<Page<models.ScheduleStatus>> {
    return this.send("GET", "/v1/schedules", options);
  }

  /**
   * Run a schedule now.
   *
   * A schedule serves every tenant, so this needs an admin of the default one.
   */
  async runSchedule(name: string, options: Options = {}): Promise<Page<models.ScheduleStatus>> {
    return this.send("POST", `/v1/schedules/${segment(name)}/run`, options);
  }

  /** See whether the tenant has summaries on. */
  async getTenantSummarySwitch(options: Options = {}): Promise<models.SummarySwitch> {
    return this.send("GET", "/v1/summaries/settings", options);
  }

  /** Turn the tenant's summaries on or off. */
  async setTenantSummarySwitch(body: models.SummarySwitch, options: Options = {}): Promise<models.SummarySwitch> {
    return this.send("PUT", "/v1/summaries/settings", options, body);
  }

  /** Get throughput, latency and failures over time. */
  async getThroughput(
    options: Options & { hours?: number; limit?: number; cursor?: string } = {},
  ): Promise<Page<models.Throughput>> {
    return this.send("GET", "/v1/throughput", options);
  }

  /**
   * Post the chats of many users.
   *
   * A column or key such as `user_id` says whose each row or conversation is. This is always a bulk import,
   * and times with no offset are in `timezone`, else UTC. The whole file is checked first, and then each
   * user's share is committed on its own, so after a failure the file can be posted again.
   */
  async postForManyUsers(
    body: File,
    options: Options & {
      conversation?: string;
      format?:
        | "json"
        | "jsonl"
        | "openai_chat"
        | "openai_responses"
        | "anthropic"
        | "gemini"
        | "sharegpt"
        | "chatgpt"
        | "claude"
        | "slack"
        | "discord"
        | "telegram"
        | "messenger"
        | "whatsapp"
        | "webvtt"
        | "zoom"
        | "csv"
        | "tsv"
        | "text";
      timezone?: string;
      started_at?: string;
      date_order?: "dmy" | "mdy" | "ymd";
      encoding?: string;
      speaker?: string;
      append?: boolean;
      whole?: boolean;
      bulk?: boolean;
      remember?: boolean;
      text_column?: string;
      speaker_column?: string;
      time_column?: string;
      id_column?: string;
      conversation_column?: string;
      user_column?: string;
      agent?: string;
      idempotency_key?: string | null;
    } = {},
  ): Promise<models.Backfill> {
    return this.send("POST", "/v1/transcripts", options, body);
  }

  /**
   * Delete a transcript.
   *
   * It deletes the messages that this post added, as deleting each would. Those that were stored before it
   * stay.
   */
  async deleteTranscript(id: models.TranscriptId, options: Options & { agent?: string } = {}): Promise<void> {
    return this.send("DELETE", `/v1/transcripts/${segment(id)}`, options);
  }

  /** Get a transcript's status. */
  async getTranscript(
    id: models.TranscriptId,
    options: Options & { wait?: number; agent?: string } = {},
  ): Promise<models.TranscriptReply> {
    return this.send("GET", `/v1/transcripts/${segment(id)}`, options);
  }

  /**
   * Cancel an import.
   *
   * Its messages stay stored, and so do the memories that were already made. Its status becomes `failed`.
   * Posting the transcript again resumes it.
   */
  async cancelTranscript(
    id: models.TranscriptId,
    options: Options & { agent?: string } = {},
  ): Promise<models.Cancelled> {
    return this.send("POST", `/v1/transcripts/${segment(id)}/cancel`, options);
  }

  /** Get a transcript's journey. */
  async getJourney(id: models.TranscriptId, options: Options & { agent?: string } = {}): Promise<models.Journey> {
    return this.send("GET", `/v1/transcripts/${segment(id)}/journey`, options);
  }

  /** Retry a transcript. */
  async retryTranscript(
    id: models.TranscriptId,
    options: Options & { agent?: string } = {},
  ): Promise<models.JobsChanged> {
    return this.send("POST", `/v1/transcripts/${segment(id)}/retry`, options);
  }

  /** List users. */
  async listUsers(
    options: Options & { newest_first?: boolean; limit?: number; cursor?: string } = {},
  ): Promise<Page<models.User>> {
    return this.send("GET", "/v1/users", options);
  }

  /**
   * Erase a user.
   *
   * Nothing of theirs can be read from the moment of the reply, and a later write under their id starts a
   * new user. When the job is `done`, their data has left Postgres's tables and the index's files too. The
   * keys that are limited to them stop working at once. For a user who does not exist, the reply is 404.
   */
  async eraseUser(user: string, options: Options & { agent?: string } = {}): Promise<models.JobAccepted> {
    return this.send("DELETE", `/v1/users/${segment(user)}`, options);
  }

  /** Get a user. */
  async getUser(user: string, options: Options & { agent?: string } = {}): Promise<models.User> {
    return this.send("GET", `/v1/users/${segment(user)}`, options);
  }

  /**
   * List a user's agents.
   *
   * These are the agents that hold any of the user's messages, memories or blocks, whether or not they are
   * defined.
   */
  async listUserAgents(
    user: string,
    options: Options & { limit?: number; cursor?: string; agent?: string } = {},
  ): Promise<Page<models.AgentOverview>> {
    return this.send("GET", `/v1/users/${segment(user)}/agents`, options);
  }

  /**
   * Answer a question.
   *
   * Quotes the best evidence, or has the LLM write from it if there is one for the `search` stage. Either
   * way the answer has citations, and `found` is false when the memory holds none.
   */
  async answer(
    user: string,
    body: models.AnswerRequest,
    options: Options & { agent?: string } = {},
  ): Promise<models.AnswerReply> {
    return this.send("POST", `/v1/users/${segment(user)}/answer`, options, body);
  }

  /**
   * List a user's blocks.
   *
   * They are in every context for this user. One that an agent created is private to it.
   */
  async listUserBlocks(
    user: string,
    options: Options & { limit?: number; cursor?: string; agent?: string } = {},
  ): Promise<Page<models.Block>> {
    return this.send("GET", `/v1/users/${segment(user)}/blocks`, options);
  }

  /** Delete a user's block. */
  async deleteUserBlock(
    user: string,
    label: string,
    options: Options & { version?: number; agent?: string } = {},
  ): Promise<void> {
    return this.send("DELETE", `/v1/users/${segment(user)}/blocks/${segment(label)}`, options);
  }

  /** Get a user's block. */
  async getUserBlock(user: string, label: string, options: Options & { agent?: string } = {}): Promise<models.Block> {
    return this.send("GET", `/v1/users/${segment(user)}/blocks/${segment(label)}`, options);
  }

  /** Replace, append or insert text in a user's block. */
  async editUserBlock(
    user: string,
    label: string,
    body: models.BlockEdit,
    options: Options & { agent?: string } = {},
  ): Promise<models.Block> {
    return this.send("PATCH", `/v1/users/${segment(user)}/blocks/${segment(label)}`, options, body);
  }

  /** Create or set a user's block. */
  async putUserBlock(
    user: string,
    label: string,
    body: models.BlockFields,
    options: Options & { agent?: string } = {},
  ): Promise<models.Block> {
    return this.send("PUT", `/v1/users/${segment(user)}/blocks/${segment(label)}`, options, body);
  }

  /**
   * Send a message to an agent.
   *
   * This queues a turn behind the others of its conversation. To learn how it ends, `wait` here or on the
   * turn, stream its events, or subscribe a webhook to `turn.done` and `turn.failed`. It needs the LLM stage
   * `chat`.
   */
  async chat(
    user: string,
    body: models.ChatRequest,
    options: Options & { wait?: number; agent?: string; idempotency_key?: string | null } = {},
  ): Promise<models.AgentTurn> {
    return this.send("POST", `/v1/users/${segment(user)}/chat`, options, body);
  }

  /** List conflicts. */
  async listConflicts(
    user: string,
    options: Options & {
      settled?: boolean;
      newest_first?: boolean;
      limit?: number;
      cursor?: string;
      agent?: string;
    } = {},
  ): Promise<Page<models.Decision>> {
    return this.send("GET", `/v1/users/${segment(user)}/conflicts`, options);
  }

  /** Settle a conflict. */
  async settleConflict(
    user: string,
    id: models.DecisionId,
    body: models.Settlement,
    options: Options & { agent?: string } = {},
  ): Promise<models.Decision> {
    return this.send("POST", `/v1/users/${segment(user)}/conflicts/${segment(id)}/settle`, options, body);
  }

  /**
   * Consolidate now.
   *
   * Merges near-duplicates into the memory that says the most, which then cites the sources of all. It also
   * runs on a schedule. Each merge shows in the memory's history, and can be undone.
   */
  async consolidate(
    user: string,
    options: Options & { include_new?: boolean; agent?: string } = {},
  ): Promise<models.JobAccepted> {
    return this.send("POST", `/v1/users/${segment(user)}/consolidations`, options);
  }

  /**
   * Get context for a prompt.
   *
   * Packs every layer into a token budget: core blocks, the user model and procedures, which are the same
   * for any query; then working memory and episodes; then the relevant items and the latest turns, with
   * dates and citations. It takes less where little is relevant.
   */
  async context(
    user: string,
    body: models.ContextRequest,
    options: Options & { agent?: string } = {},
  ): Promise<models.ContextReply> {
    return this.send("POST", `/v1/users/${segment(user)}/context`, options, body);
  }

  /** List conversations. */
  async listConversations(
    user: string,
    options: Options & { limit?: number; cursor?: string; agent?: string } = {},
  ): Promise<Page<models.ConversationOverview>> {
    return this.send("GET", `/v1/users/${segment(user)}/conversations`, options);
  }

  /**
   * Delete a conversation.
   *
   * It deletes each of its messages.
   */
  async deleteConversation(
    user: string,
    conversation: string,
    options: Options & { agent?: string } = {},
  ): Promise<void> {
    return this.send("DELETE", `/v1/users/${segment(user)}/conversations/${segment(conversation)}`, options);
  }

  /**
   * Fit a conversation to a token window.
   *
   * Call it before each reply. Once the conversation passes 80% of the window, its older turns fold into a
   * rolling summary, and the latest 40% stay. Folded messages are still listed and found by search.
   */
  async compactConversation(
    user: string,
    conversation: string,
    body: models.CompactionRequest,
    options: Options & { agent?: string } = {},
  ): Promise<models.Compaction> {
    return this.send(
      "POST",
      `/v1/users/${segment(user)}/conversations/${segment(conversation)}/compaction`,
      options,
      body,
    );
  }

  /** Get a conversation's working memory. */
  async getWorkingMemory(
    user: string,
    conversation: string,
    options: Options & { agent?: string } = {},
  ): Promise<models.WorkingMemory> {
    return this.send(
      "GET",
      `/v1/users/${segment(user)}/conversations/${segment(conversation)}/working-memory`,
      options,
    );
  }

  /**
   * Undo a decision.
   *
   * A superseded memory becomes current again, a repeat becomes a memory of its own, and a conflict is
   * dropped. Undoing a settled conflict, or the supersession that settled one, brings the conflict back
   * under a new id.
   */
  async undoDecision(
    user: string,
    id: models.DecisionId,
    options: Options & { agent?: string } = {},
  ): Promise<models.Decision> {
    return this.send("POST", `/v1/users/${segment(user)}/decisions/${segment(id)}/undo`, options);
  }

  /** List entities. */
  async listEntities(
    user: string,
    options: Options & {
      name?: string;
      kind?: "person" | "animal" | "place" | "organization" | "activity" | "value" | "thing";
      limit?: number;
      cursor?: string;
      agent?: string;
    } = {},
  ): Promise<Page<models.Entity>> {
    return this.send("GET", `/v1/users/${segment(user)}/entities`, options);
  }

  /** Get an entity and its insight. */
  async getEntity(
    user: string,
    id: models.EntityId,
    options: Options & { agent?: string } = {},
  ): Promise<models.EntityWithInsight> {
    return this.send("GET", `/v1/users/${segment(user)}/entities/${segment(id)}`, options);
  }

  /** List the memories that mention an entity. */
  async listEntityMemories(
    user: string,
    id: models.EntityId,
    options: Options & { limit?: number; cursor?: string; agent?: string } = {},
  ): Promise<Page<models.Memory>> {
    return this.send("GET", `/v1/users/${segment(user)}/entities/${segment(id)}/memories`, options);
  }

  /**
   * Merge two entities.
   *
   * Later mentions of either find the merged one. Memories that were judged before are not judged again.
   */
  async mergeEntities(
    user: string,
    id: models.EntityId,
    body: models.MergeRequest,
    options: Options & { agent?: string } = {},
  ): Promise<models.Entity> {
    return this.send("POST", `/v1/users/${segment(user)}/entities/${segment(id)}/merge`, options, body);
  }

  /** Get an entity's neighbourhood. */
  async getNeighbourhood(
    user: string,
    id: models.EntityId,
    options: Options & {
      hops?: number;
      limit?: number;
      status?: "current" | "superseded" | "archived" | "all";
      as_of?: string;
      agent?: string;
    } = {},
  ): Promise<models.Neighbourhood> {
    return this.send("GET", `/v1/users/${segment(user)}/entities/${segment(id)}/neighbourhood`, options);
  }

  /**
   * Find the path between two entities.
   *
   * A path follows triplets in either direction.
   */
  async findPath(
    user: string,
    id: models.EntityId,
    options: Options & {
      to: models.EntityId;
      hops?: number;
      status?: "current" | "superseded" | "archived" | "all";
      as_of?: string;
      agent?: string;
    },
  ): Promise<models.GraphPath> {
    return this.send("GET", `/v1/users/${segment(user)}/entities/${segment(id)}/path`, options);
  }

  /**
   * Split an entity.
   *
   * The new entity takes the triplets of these memories, and the aliases that they use.
   */
  async splitEntity(
    user: string,
    id: models.EntityId,
    body: models.SplitRequest,
    options: Options & { agent?: string } = {},
  ): Promise<models.Entity> {
    return this.send("POST", `/v1/users/${segment(user)}/entities/${segment(id)}/split`, options, body);
  }

  /** List episodes. */
  async listEpisodes(
    user: string,
    options: Options & {
      status?: "current" | "archived" | "all";
      conversation?: string;
      query?: string;
      limit?: number;
      cursor?: string;
      agent?: string;
    } = {},
  ): Promise<Page<models.Episode>> {
    return this.send("GET", `/v1/users/${segment(user)}/episodes`, options);
  }

  /**
   * End an episode now.
   *
   * A conversation becomes an episode by itself once it is idle. This does it at once, for an app that knows
   * when a chat is over. If the talk goes on without a silence after all, the same episode grows.
   */
  async endEpisode(
    user: string,
    body: models.EpisodeRequest,
    options: Options & { agent?: string } = {},
  ): Promise<models.JobAccepted> {
    return this.send("POST", `/v1/users/${segment(user)}/episodes`, options, body);
  }

  /** Get an episode. */
  async getEpisode(
    user: string,
    id: models.EpisodeId,
    options: Options & { agent?: string } = {},
  ): Promise<models.Episode> {
    return this.send("GET", `/v1/users/${segment(user)}/episodes/${segment(id)}`, options);
  }

  /**
   * Export a user.
   *
   * All that they have, as it stood at one moment. The last line is `{"end": ROWS}`, and a file without it
   * is cut short.
   */
  async exportUser(user: string, options: Options & { agent?: string } = {}): Promise<string> {
    return this.send("GET", `/v1/users/${segment(user)}/export`, options);
  }

  /**
   * Forget a topic.
   *
   * Erases memories, and sentences of messages and passages, for good. The other sentences stay, and neither
   * posting the chat again nor reprocessing brings the words back. A dry run needs only a key that can read.
   */
  async forget(
    user: string,
    body: models.ForgetBody,
    options: Options & { agent?: string } = {},
  ): Promise<models.Forgotten> {
    return this.send("POST", `/v1/users/${segment(user)}/forget`, options, body);
  }

  /** List the requests to forget that were made in a chat. */
  async listForgetRequests(
    user: string,
    options: Options & { limit?: number; cursor?: string; agent?: string } = {},
  ): Promise<Page<models.ForgetRequest>> {
    return this.send("GET", `/v1/users/${segment(user)}/forget-requests`, options);
  }

  /**
   * Undo a request to forget.
   *
   * Its memories and sentences come back, unless another request hides them too. The memories are then
   * linked and judged anew, so one that was outdated meanwhile ends up superseded.
   */
  async undoForgetRequest(
    user: string,
    id: models.ForgetRequestId,
    options: Options & { agent?: string } = {},
  ): Promise<models.Unhidden> {
    return this.send("POST", `/v1/users/${segment(user)}/forget-requests/${segment(id)}/undo`, options);
  }

  /**
   * Import a user.
   *
   * The body is an export from this or any earlier release. It makes a new user, whole or not at all, whose
   * records have new ids. They can be read and searched by keyword at once, and are embedded in the
   * background.
   */
  async importUser(user: string, body: File, options: Options & { agent?: string } = {}): Promise<models.Imported> {
    return this.send("POST", `/v1/users/${segment(user)}/import`, options, body);
  }

  /** Cancel all of a user's imports. */
  async cancelImports(user: string, options: Options & { agent?: string } = {}): Promise<models.Cancelled> {
    return this.send("POST", `/v1/users/${segment(user)}/imports/cancel`, options);
  }

  /**
   * List memories.
   *
   * A repeat that was merged shows only as a source of the memory that it repeats.
   */
  async listMemories(
    user: string,
    options: Options & {
      status?: "current" | "superseded" | "archived" | "all";
      layer?: "episodic" | "semantic" | "procedural";
      kind?: "fact" | "event" | "preference" | "plan" | "instruction" | "note" | "passage";
      tag?: string;
      source?: string;
      pinned?: boolean;
      own_only?: boolean;
      newest_first?: boolean;
      limit?: number;
      cursor?: string;
      agent?: string;
    } = {},
  ): Promise<Page<models.Memory>> {
    return this.send("GET", `/v1/users/${segment(user)}/memories`, options);
  }

  /**
   * Add a memory or a passage.
   *
   * It can be read, and found by keyword, from the moment of the reply. It is then read, embedded and judged
   * like any other, and `wait` holds the reply until that is done.
   */
  async addMemory(
    user: string,
    body: models.NewMemory,
    options: Options & { wait?: number; agent?: string } = {},
  ): Promise<models.Memory> {
    return this.send("POST", `/v1/users/${segment(user)}/memories`, options, body);
  }

  /**
   * Delete a memory.
   *
   * Its repeats and its copies in groups go too, and what it had superseded is current again. Neither
   * posting its chat again nor reprocessing brings it back. Its sentence, and an assistant's echo of it, are
   * hidden from all but the list of messages.
   */
  async deleteMemory(user: string, id: models.MemoryId, options: Options & { agent?: string } = {}): Promise<void> {
    return this.send("DELETE", `/v1/users/${segment(user)}/memories/${segment(id)}`, options);
  }

  /**
   * Get a memory.
   *
   * `wait` holds the reply until it has been through every stage.
   */
  async getMemory(
    user: string,
    id: models.MemoryId,
    options: Options & { wait?: number; agent?: string } = {},
  ): Promise<models.Memory> {
    return this.send("GET", `/v1/users/${segment(user)}/memories/${segment(id)}`, options);
  }

  /**
   * Change a memory.
   *
   * Neither posting its chat again nor reprocessing undoes the change.
   */
  async editMemory(
    user: string,
    id: models.MemoryId,
    body: models.MemoryPatch,
    options: Options & { wait?: number; agent?: string } = {},
  ): Promise<models.Memory> {
    return this.send("PATCH", `/v1/users/${segment(user)}/memories/${segment(id)}`, options, body);
  }

  /** Get a memory's history. */
  async getHistory(
    user: string,
    id: models.MemoryId,
    options: Options & { agent?: string } = {},
  ): Promise<models.History> {
    return this.send("GET", `/v1/users/${segment(user)}/memories/${segment(id)}/history`, options);
  }

  /** List a memory's shares. */
  async listShares(
    user: string,
    id: models.MemoryId,
    options: Options & { agent?: string } = {},
  ): Promise<models.Shares> {
    return this.send("GET", `/v1/users/${segment(user)}/memories/${segment(id)}/shares`, options);
  }

  /** Withdraw a memory from an agent. */
  async withdrawFromAgent(
    user: string,
    id: models.MemoryId,
    name: string,
    options: Options & { agent?: string } = {},
  ): Promise<models.Shares> {
    return this.send(
      "DELETE",
      `/v1/users/${segment(user)}/memories/${segment(id)}/shares/agents/${segment(name)}`,
      options,
    );
  }

  /**
   * Share a memory with an agent.
   *
   * That agent can then read it, with its quotes, and cannot change it.
   */
  async shareWithAgent(
    user: string,
    id: models.MemoryId,
    name: string,
    options: Options & { agent?: string } = {},
  ): Promise<models.Shares> {
    return this.send(
      "PUT",
      `/v1/users/${segment(user)}/memories/${segment(id)}/shares/agents/${segment(name)}`,
      options,
    );
  }

  /**
   * Withdraw a memory from a group.
   *
   * It deletes the group's copy. A key that is limited to the memory's user may do this.
   */
  async withdrawFromGroup(
    user: string,
    id: models.MemoryId,
    name: string,
    options: Options & { agent?: string } = {},
  ): Promise<models.Shares> {
    return this.send(
      "DELETE",
      `/v1/users/${segment(user)}/memories/${segment(id)}/shares/groups/${segment(name)}`,
      options,
    );
  }

  /**
   * Share a memory with a group.
   *
   * A group is an ordinary user, which gets a copy and is searched like any other. The key must reach both.
   * The copy follows the memory's text and expiry, and goes when the memory is deleted or superseded or its
   * user is erased.
   */
  async shareWithGroup(
    user: string,
    id: models.MemoryId,
    name: string,
    options: Options & { agent?: string } = {},
  ): Promise<models.Shares> {
    return this.send(
      "PUT",
      `/v1/users/${segment(user)}/memories/${segment(id)}/shares/groups/${segment(name)}`,
      options,
    );
  }

  /**
   * List messages.
   *
   * A page ends early once it holds 1 MiB of text.
   */
  async listMessages(
    user: string,
    options: Options & {
      conversation?: string;
      newest_first?: boolean;
      limit?: number;
      cursor?: string;
      agent?: string;
    } = {},
  ): Promise<Page<models.Message>> {
    return this.send("GET", `/v1/users/${segment(user)}/messages`, options);
  }

  /**
   * Delete a message.
   *
   * The memories that rested only on it go too, and what those had superseded is current again. Posting the
   * chat again does not bring it back.
   */
  async deleteMessage(user: string, id: models.MessageId, options: Options & { agent?: string } = {}): Promise<void> {
    return this.send("DELETE", `/v1/users/${segment(user)}/messages/${segment(id)}`, options);
  }

  /**
   * Get a message.
   *
   * A search gives only an excerpt of a long one.
   */
  async getMessage(
    user: string,
    id: models.MessageId,
    options: Options & { agent?: string } = {},
  ): Promise<models.Message> {
    return this.send("GET", `/v1/users/${segment(user)}/messages/${segment(id)}`, options);
  }

  /**
   * List procedures.
   *
   * They are learned from the owner's instructions, corrections and repeated requests.
   */
  async listProcedures(
    user: string,
    options: Options & { limit?: number; cursor?: string; agent?: string } = {},
  ): Promise<Page<models.Procedure>> {
    return this.send("GET", `/v1/users/${segment(user)}/procedures`, options);
  }

  /** Add a procedure. */
  async addProcedure(
    user: string,
    body: models.NewProcedure,
    options: Options & { agent?: string } = {},
  ): Promise<models.Procedure> {
    return this.send("POST", `/v1/users/${segment(user)}/procedures`, options, body);
  }

  /**
   * Delete a procedure.
   *
   * The instructions that it came from are deleted too. Only what is said afterwards can teach it again.
   */
  async deleteProcedure(user: string, id: models.TraitId, options: Options & { agent?: string } = {}): Promise<void> {
    return this.send("DELETE", `/v1/users/${segment(user)}/procedures/${segment(id)}`, options);
  }

  /**
   * Get the user model.
   *
   * Only the owner's own words shape it. Each inferred value cites them, and goes when they do.
   */
  async getProfile(user: string, options: Options & { agent?: string } = {}): Promise<models.Profile> {
    return this.send("GET", `/v1/users/${segment(user)}/profile`, options);
  }

  /**
   * Set fields of the user model.
   *
   * What is set wins over anything said before or after, until it is set to null. What an agent sets is
   * private to it, but for the name and the time zone.
   */
  async patchProfile(
    user: string,
    body: models.ProfilePatch,
    options: Options & { agent?: string } = {},
  ): Promise<models.Profile> {
    return this.send("PATCH", `/v1/users/${segment(user)}/profile`, options, body);
  }

  /** List prunings. */
  async listPrunings(
    user: string,
    options: Options & { limit?: number; cursor?: string; agent?: string } = {},
  ): Promise<Page<models.Pruning>> {
    return this.send("GET", `/v1/users/${segment(user)}/prunings`, options);
  }

  /**
   * Prune weak memories.
   *
   * Archives the memories whose strength is below a threshold. Their messages stay searchable. A dry run
   * needs only a key that can read.
   */
  async prune(
    user: string,
    body: models.PruneRequest,
    options: Options & { agent?: string } = {},
  ): Promise<models.Pruned> {
    return this.send("POST", `/v1/users/${segment(user)}/prunings`, options, body);
  }

  /**
   * Undo a pruning.
   *
   * A memory that was outdated while it was archived comes back superseded.
   */
  async undoPruning(
    user: string,
    id: models.PruningId,
    options: Options & { agent?: string } = {},
  ): Promise<models.Restored> {
    return this.send("POST", `/v1/users/${segment(user)}/prunings/${segment(id)}/undo`, options);
  }

  /** List reminders. */
  async listReminders(
    user: string,
    options: Options & {
      status?: "pending" | "fired" | "cancelled";
      limit?: number;
      cursor?: string;
      agent?: string;
    } = {},
  ): Promise<Page<models.Reminder>> {
    return this.send("GET", `/v1/users/${segment(user)}/reminders`, options);
  }

  /**
   * Set a reminder.
   *
   * It fires once `at` a time, or again and again by `cron`. Each firing sends the webhook `reminder.fired`,
   * and shows in the user's next context. If the same reminder is pending already, the reply is that one.
   */
  async setReminder(
    user: string,
    body: models.NewReminder,
    options: Options & { agent?: string } = {},
  ): Promise<models.Reminder> {
    return this.send("POST", `/v1/users/${segment(user)}/reminders`, options, body);
  }

  /**
   * Cancel a reminder.
   *
   * It stays in the list. For one that has fired and does not repeat, the reply is 409.
   */
  async cancelReminder(
    user: string,
    id: models.ReminderId,
    options: Options & { agent?: string } = {},
  ): Promise<models.Reminder> {
    return this.send("DELETE", `/v1/users/${segment(user)}/reminders/${segment(id)}`, options);
  }

  /** Get a reminder. */
  async getReminder(
    user: string,
    id: models.ReminderId,
    options: Options & { agent?: string } = {},
  ): Promise<models.Reminder> {
    return this.send("GET", `/v1/users/${segment(user)}/reminders/${segment(id)}`, options);
  }

  /**
   * Reprocess a user.
   *
   * Reads their messages again with the current engines, as a bulk job, while search keeps answering.
   * Unchanged memories keep their ids, and what a person wrote, corrected, deleted or ruled on stays as it
   * is. It needs an admin key, as it may cost many LLM calls.
   */
  async reprocessUser(user: string, options: Options & { agent?: string } = {}): Promise<models.Reprocessing> {
    return this.send("POST", `/v1/users/${segment(user)}/reprocess`, options);
  }

  /**
   * Search.
   *
   * Finds memories, messages and summaries by meaning, keywords, speaker and date. Filters apply before the
   * limit.
   */
  async search(
    user: string,
    body: models.SearchRequest,
    options: Options & { agent?: string } = {},
  ): Promise<models.SearchReply> {
    return this.send("POST", `/v1/users/${segment(user)}/search`, options, body);
  }

  /** Get a user's stats. */
  async getStats(user: string, options: Options & { agent?: string } = {}): Promise<models.Stats> {
    return this.send("GET", `/v1/users/${segment(user)}/stats`, options);
  }

  /** List summaries. */
  async listSummaries(
    user: string,
    options: Options & {
      period?: "day" | "week" | "month";
      since?: string;
      until?: string;
      newest_first?: boolean;
      limit?: number;
      cursor?: string;
      agent?: string;
    } = {},
  ): Promise<Page<models.Summary>> {
    return this.send("GET", `/v1/users/${segment(user)}/summaries`, options);
  }

  /**
   * Summarise a period now.
   *
   * Each day, week and month is summarised by itself in the night after it. This does it at once, from what
   * has been processed so far. It is refused with 409 while summaries are turned off.
   */
  async requestSummary(
    user: string,
    body: models.SummaryRequest,
    options: Options & { agent?: string } = {},
  ): Promise<models.JobAccepted> {
    return this.send("POST", `/v1/users/${segment(user)}/summaries`, options, body);
  }

  /** See whether a user has summaries on. */
  async getUserSummarySwitch(user: string, options: Options & { agent?: string } = {}): Promise<models.SummarySwitch> {
    return this.send("GET", `/v1/users/${segment(user)}/summaries/settings`, options);
  }

  /**
   * Turn a user's summaries on or off.
   *
   * Those already written stay. A night that passes while they are off is not made up later, but can be
   * asked for.
   */
  async setUserSummarySwitch(
    user: string,
    body: models.SummarySwitch,
    options: Options & { agent?: string } = {},
  ): Promise<models.SummarySwitch> {
    return this.send("PUT", `/v1/users/${segment(user)}/summaries/settings`, options, body);
  }

  /** List a user's transcripts. */
  async listTranscripts(
    user: string,
    options: Options & { limit?: number; cursor?: string; agent?: string } = {},
  ): Promise<Page<models.PostedTranscript>> {
    return this.send("GET", `/v1/users/${segment(user)}/transcripts`, options);
  }

  /**
   * Post a transcript.
   *
   * The body is the chat as you have it, and its format is detected from the bytes. Messages that are
   * already stored are not stored again, so a chat can be posted an exchange at a time, or whole each time.
   * Posting it again with `speaker`, `timezone` or `date_order` applies them to what is stored.
   */
  async postTranscript(
    user: string,
    body: File,
    options: Options & {
      conversation?: string;
      format?:
        | "json"
        | "jsonl"
        | "openai_chat"
        | "openai_responses"
        | "anthropic"
        | "gemini"
        | "sharegpt"
        | "chatgpt"
        | "claude"
        | "slack"
        | "discord"
        | "telegram"
        | "messenger"
        | "whatsapp"
        | "webvtt"
        | "zoom"
        | "csv"
        | "tsv"
        | "text";
      timezone?: string;
      started_at?: string;
      date_order?: "dmy" | "mdy" | "ymd";
      encoding?: string;
      speaker?: string;
      append?: boolean;
      whole?: boolean;
      bulk?: boolean;
      remember?: boolean;
      text_column?: string;
      speaker_column?: string;
      time_column?: string;
      id_column?: string;
      conversation_column?: string;
      user_column?: string;
      wait?: number;
      agent?: string;
      idempotency_key?: string | null;
    } = {},
  ): Promise<models.TranscriptReply> {
    return this.send("POST", `/v1/users/${segment(user)}/transcripts`, options, body);
  }

  /** List triplets. */
  async listTriplets(
    user: string,
    options: Options & {
      status?: "current" | "superseded" | "archived" | "all";
      as_of?: string;
      entity?: models.EntityId;
      predicate?: string;
      limit?: number;
      cursor?: string;
      agent?: string;
    } = {},
  ): Promise<Page<models.Triplet>> {
    return this.send("GET", `/v1/users/${segment(user)}/triplets`, options);
  }

  /** List turns. */
  async listTurns(
    user: string,
    options: Options & {
      conversation?: string;
      after?: models.TurnId;
      newest_first?: boolean;
      limit?: number;
      cursor?: string;
      agent?: string;
    } = {},
  ): Promise<Page<models.AgentTurn>> {
    return this.send("GET", `/v1/users/${segment(user)}/turns`, options);
  }

  /** Get a turn. */
  async getTurn(
    user: string,
    id: models.TurnId,
    options: Options & { wait?: number; agent?: string } = {},
  ): Promise<models.AgentTurn> {
    return this.send("GET", `/v1/users/${segment(user)}/turns/${segment(id)}`, options);
  }

  /**
   * Stream a turn's events.
   *
   * The stream starts at the turn's first event, and closes after `end`. If it closes sooner, connect again
   * with `Last-Event-ID`.
   */
  async *streamTurnEvents(
    user: string,
    id: models.TurnId,
    options: Options & { agent?: string; last_event_id?: number | null } = {},
  ): AsyncGenerator<models.TurnEvent> {
    yield* this.events<models.TurnEvent>("GET", `/v1/users/${segment(user)}/turns/${segment(id)}/events`, options);
  }

  /** Take a turn's rating back. */
  async unrateTurn(user: string, id: models.TurnId, options: Options & { agent?: string } = {}): Promise<void> {
    return this.send("DELETE", `/v1/users/${segment(user)}/turns/${segment(id)}/rating`, options);
  }

  /** Rate a turn. */
  async rateTurn(
    user: string,
    id: models.TurnId,
    body: models.Rating,
    options: Options & { agent?: string } = {},
  ): Promise<models.AgentTurn> {
    return this.send("PUT", `/v1/users/${segment(user)}/turns/${segment(id)}/rating`, options, body);
  }

  /**
   * List a turn's steps.
   *
   * Each has exactly what the model was sent and what it replied. It needs an admin key.
   */
  async listTurnSteps(
    user: string,
    id: models.TurnId,
    options: Options & { limit?: number; cursor?: string; agent?: string } = {},
  ): Promise<Page<models.TurnStep>> {
    return this.send("GET", `/v1/users/${segment(user)}/turns/${segment(id)}/steps`, options);
  }

  /** List webhooks. */
  async listWebhooks(options: Options & { limit?: number; cursor?: string } = {}): Promise<Page<models.Webhook>> {
    return this.send("GET", "/v1/webhooks", options);
  }

  /**
   * Add a webhook.
   *
   * It hears of every user of the tenant. Deliveries are signed as in Standard Webhooks, and retried for a
   * day as jobs of the `webhook` queue. Bulk imports send none.
   */
  async addWebhook(body: models.NewWebhook, options: Options = {}): Promise<models.WebhookWithSecret> {
    return this.send("POST", "/v1/webhooks", options, body);
  }

  /**
   * Resume webhooks after a restore.
   *
   * A restored or copied stack starts with its webhooks paused. A key of the default tenant resumes every
   * tenant's. A pause that an admin asked for stays.
   */
  async resumeWebhooks(options: Options = {}): Promise<models.ResumedWebhooks> {
    return this.send("POST", "/v1/webhooks/resume", options);
  }

  /** Remove a webhook. */
  async removeWebhook(id: models.WebhookId, options: Options = {}): Promise<models.Webhook> {
    return this.send("DELETE", `/v1/webhooks/${segment(id)}`, options);
  }

  /** Change a webhook's address or events. */
  async changeWebhook(id: models.WebhookId, body: models.WebhookPatch, options: Options = {}): Promise<models.Webhook> {
    return this.send("PATCH", `/v1/webhooks/${segment(id)}`, options, body);
  }

  /**
   * Rotate a webhook's secret.
   *
   * For the next 24 hours deliveries are signed with both the old secret and the new.
   */
  async rotateWebhookSecret(id: models.WebhookId, options: Options = {}): Promise<models.WebhookWithSecret> {
    return this.send("POST", `/v1/webhooks/${segment(id)}/rotate`, options);
  }

  /** List the workers. */
  async listWorkers(options: Options & { limit?: number; cursor?: string } = {}): Promise<Page<models.WorkerStatus>> {
    return this.send("GET", "/v1/workers", options);
  }
}
