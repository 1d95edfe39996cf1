// The API's requests and replies. Generated from the OpenAPI document by `make client-code`. Do not edit.

export interface Health {
  version: string;
}

/** The reply of `PUT` and `GET /v1/agents/{agent}`, and an item of `GET /v1/agents`. */
export interface Agent {
  context_tokens: number;
  history_tokens: number;
  instructions: string;
  max_steps: number;
  model?: string | null;
  /** The same name that scopes its memories and blocks. */
  name: string;
  tools: string[];
  updated_at: string;
}

/** The body of `PUT /v1/agents/{agent}`. It replaces the whole definition. */
export interface AgentDefinition {
  /** The room for blocks and recalled memory in its prompt. */
  context_tokens?: number;
  /** The room for the conversation in its prompt. Older messages are compacted into a summary. */
  history_tokens?: number;
  /** Who the agent is and how it behaves. They open its prompt. */
  instructions?: string;
  /** The most replies that the model may give in one turn. One that has to be corrected does not count. */
  max_steps?: number;
  /** The model to ask for. The default is that of the LLM stage `chat`. */
  model?: string | null;
  /** The names of the tools that it may call. */
  tools?: string[];
}

/** Labelled text that is always in the context. */
export interface Block {
  /** The agent that it is private to. */
  agent?: string | null;
  /** What the block is for. The model reads it too. */
  description: string;
  label: string;
  /** The most characters that `value` may have. */
  limit: number;
  read_only: boolean;
  updated_at: string;
  value: string;
  /** It starts at 1, and each change adds 1. */
  version: number;
}

/** `old` must occur exactly once. */
export interface BlockEditReplace {
  new: string;
  old: string;
  op: "replace";
  version?: number | null;
}

/** Adds a line at the end. */
export interface BlockEditAppend {
  op: "append";
  text: string;
  version?: number | null;
}

/** Adds a line after this many: 0 is the top. */
export interface BlockEditInsert {
  line: number;
  op: "insert";
  text: string;
  version?: number | null;
}

/** A change to a block's value. With `version`, it is refused unless the block is at that version. */
export type BlockEdit = BlockEditReplace | BlockEditAppend | BlockEditInsert;

/** A field that is left out stays as it is. */
export interface BlockFields {
  description?: string | null;
  /** The most characters that `value` may have: 2,000 at first, and at most 20,000. */
  limit?: number | null;
  /** A read-only block changes only by a PUT that gives this field. */
  read_only?: boolean | null;
  value?: string | null;
  /** Refuse the change unless the block is at this version. 0 means that it must not exist yet. */
  version?: number | null;
}

/**
 * A labelled example for tuning. An admin lists those of an agent's rated turns at `GET
 * /v1/agents/{agent}/examples`.
 */
export interface Example {
  /** The rating's comment. */
  comment?: string | null;
  message: string;
  /** The tools that should be called. Null means that any will do, and an empty list that none should be. */
  tools?: string[] | null;
  /** The user whose memory the agent has while it answers. With none it has no memory. */
  user?: string | null;
  /** Words or phrases that the reply must hold. */
  words?: string[];
}

/**
 * The body of `POST /v1/agents/{agent}/trials`, by which an admin tries one turn. Nothing of it is stored.
 * The tools that only read memory run, and every other is answered with a note that it succeeded.
 */
export interface TrialRequest {
  /** They take the place of the agent's own. */
  instructions?: string | null;
  /** The most calls of the model to spend. The trial fails if it needs more. */
  max_calls?: number | null;
  message: string;
  /** The user whose memory the agent has. With none it has no memory. */
  user?: string | null;
}

/** `done` and `failed` are final. */
export type TurnStatus = "queued" | "running" | "done" | "failed";

/** Who wrote a message. Every human is a `user`, and is told apart by name. */
export type Role = "user" | "assistant" | "system" | "tool";

export interface PromptMessage {
  content: string;
  role: Role;
}

/** What a tool gave back to the model. */
export interface ToolResult {
  ok: boolean;
  /** The tool's output, or else its error. It is empty once the user has had something forgotten or deleted. */
  output: string;
}

/** A call of a tool. */
export interface ToolUse {
  /** They are empty once the user has had something forgotten or deleted. */
  args: Record<string, unknown>;
  name: string;
  /** Null until the tool has run. */
  result?: ToolResult | null;
}

/** One call of the model. */
export interface TurnStep {
  created_at: string;
  /** The texts that it sent. One that has been forgotten or deleted is empty. */
  messages: string[];
  model: string;
  /** From 1. */
  number: number;
  /**
   * Exactly what the model was sent. It is empty once the user has had something forgotten or deleted, and
   * after as long as jobs are kept.
   */
  prompt: PromptMessage[];
  /** What was wrong with the reply, if it could not be used. */
  rejection?: string | null;
  /** Exactly what the model replied. It is null once the user has had something forgotten or deleted. */
  reply?: string | null;
  tool_calls: ToolUse[];
}

export interface Trial {
  /** Why it failed. */
  error?: string | null;
  messages: string[];
  /** `done` or `failed`. */
  status: TurnStatus;
  /** One for each call of the model. */
  steps: TurnStep[];
  tool_calls: ToolUse[];
}

export type Invariant =
  | "batches_have_their_jobs"
  | "lanes_move"
  | "leases_are_taken_back"
  | "conversations_are_whole"
  | "finished_means_processed"
  | "effects_apply_once"
  | "memories_quote_their_source"
  | "retired_memories_have_a_successor"
  | "graph_rests_on_memories"
  | "records_have_vectors"
  | "erasures_finish";

/**
 * Nightjar's own id for a user. Erasure retires it, and the caller's name for the user then gets a new
 * one.
 */
export type UserId = string;

/** One invariant that one user's records break. */
export interface Finding {
  /** How many records break it, and the ids of a few. */
  count: number;
  examples: string[];
  invariant: Invariant;
  /** Whether this request has started to mend it. */
  repairing: boolean;
  /** What that means, and what to do. */
  text: string;
  /** Null for a user who has been erased, or who is another tenant's. */
  user?: string | null;
  user_id: UserId;
}

/** What was found among one page of users. */
export interface DoctorReport {
  items: Finding[];
  /** Null on the last page. */
  next_cursor: string | null;
  /** How many users were examined. */
  users: number;
}

export interface Category {
  /** What belongs in it. */
  description?: string;
  name: string;
}

export interface ExtractionSettings {
  /** Each memory is tagged with the names of those that fit it. */
  categories?: Category[];
  /** What to remember and what to leave out, in your own words. */
  instructions?: string;
}

export type JobId = string;

/** Each queue has its own worker program, but for `webhook`, which the summarize program also serves. */
export type Queue = "extract" | "graph" | "contradict" | "embed" | "summarize" | "agent" | "webhook";

export type JobState = "blocked" | "waiting" | "running" | "retrying" | "snoozed" | "done" | "dead" | "cancelled";

/** A job as the ledger has it. */
export interface Job {
  attempts: number;
  /** Whether it yields to live chat. */
  bulk: boolean;
  created_at: string;
  /** Why the last attempt did not finish. */
  error?: string | null;
  finished_at?: string | null;
  id: JobId;
  kind: string;
  /** How many records it made. */
  made?: number | null;
  queue: Queue;
  /** When it fell due, or next does. */
  run_at: string;
  started_at?: string | null;
  /** `done`, `dead` and `cancelled` are final. */
  status: JobState;
  trace_id: string;
  /** Null for a job of the tenant's, such as an erasure. */
  user?: string | null;
}

export type Action = "retry" | "cancel";

/** Which jobs. Every field that is given must match. */
export interface JobFilter {
  /** Only those whose last error is just this */
  error?: string | null;
  /** Only this queue: extract, graph, contradict, embed, summarize or webhook */
  queue?: Queue | null;
  /** Only those made at this time or later */
  since?: string | null;
  /** Only this status, such as dead, retrying or running */
  status?: JobState | null;
  /** Only those made before this time */
  until?: string | null;
  /** Only this user's */
  user?: string | null;
}

/** Give either `ids` or `filter`. */
export interface JobsChange {
  action: Action;
  /** It must have a `status`, so that a slip cannot reach every job. */
  filter?: JobFilter | null;
  ids?: JobId[] | null;
}

export interface JobsChanged {
  /** Jobs that the action does not apply to are left alone, and not counted. */
  changed: number;
}

/** The dead jobs of one queue that have one error. */
export interface Cause {
  count: number;
  error: string;
  last_at: string;
  queue: Queue;
}

/** One attempt at a job. */
export interface Attempt {
  error?: string | null;
  finished_at?: string | null;
  number: number;
  /** The status in which it left the job. */
  outcome: JobState;
  started_at: string;
  worker: string;
}

export type TranscriptId = string;

export interface JobDetails extends Job {
  /** Each attempt, oldest first. */
  history: Attempt[];
  /** The transcript that caused it, if one did. */
  transcript?: TranscriptId | null;
}

export type KeyId = string;

/** What a key may do. Each role can do all that the ones before it can. */
export type KeyRole = "viewer" | "app" | "admin";

export interface Key {
  /** The one agent that it acts as, if it is limited. */
  agent?: string | null;
  created_at: string;
  id: KeyId;
  name: string;
  revoked_at?: string | null;
  role: KeyRole;
  /** The one user whom it may reach, if it is limited. */
  user?: string | null;
}

export interface KeyRequest {
  /** Limits it to one agent: every request with it is that agent's. */
  agent?: string | null;
  /** What it is for. */
  name: string;
  role: KeyRole;
  /**
   * Another tenant than your own, which is made if it is new. Only an admin of the default tenant may name
   * one.
   */
  tenant?: string | null;
  /** Limits it to one user, and ends it when they are erased. An admin key cannot be limited. */
  user?: string | null;
}

export interface CreatedKey extends Key {
  /** The key's text. It is shown only this once. */
  key: string;
}

export interface RotatedKey extends CreatedKey {
  /** When the old text stops working. */
  old_key_ends_at: string;
}

export type LlmOutcome = "answered" | "bad_reply" | "refused";

/** One call, without its texts. */
export interface LlmCall {
  milliseconds: number;
  model: string;
  outcome: LlmOutcome;
  /** The name of the prompt. */
  prompt: string;
  prompt_tokens: number;
  reply_tokens: number;
  stage: string;
}

/** The parts of a call that hold chat text. */
export interface LlmTexts {
  /** What was wrong with the reply or the request. */
  error?: string | null;
  /** As sent, each with its `role` and `content`. */
  messages: unknown;
  reply?: string | null;
}

/** A call whose texts were kept. */
export interface KeptLlmCall extends LlmCall, LlmTexts {
  called_at: string;
  id: number;
  /** Your own id for the user whom it was about. */
  user: string;
}

/** One stage's calls to one model on one day, in UTC. Tokens are as the server reported them. */
export interface LlmUsage {
  calls: number;
  day: string;
  /** Calls that were refused, or whose reply could not be used. */
  failures: number;
  milliseconds: number;
  model: string;
  prompt_tokens: number;
  reply_tokens: number;
  stage: string;
}

export interface QueueStatus {
  /** Behind an earlier job of the same user. */
  blocked: number;
  dead: number;
  /** The error of the newest job that has failed and is being tried again. */
  failure?: string | null;
  /** How long ago the first snooze of a job that is still snoozed was, and its reason. */
  longest_snooze_seconds?: number | null;
  name: Queue;
  /** How long the job that has been due longest has waited. */
  oldest_wait_seconds?: number | null;
  paused: boolean;
  retrying: number;
  running: number;
  snooze_reason?: string | null;
  snoozed: number;
  waiting: number;
  /** How many of its workers are alive. */
  workers: number;
}

/** The gravest comes first. */
export type Concern =
  | "index_refused"
  | "restored"
  | "redis_down"
  | "no_worker"
  | "dead_jobs"
  | "failing"
  | "long_snooze"
  | "long_wait"
  | "index_behind"
  | "schedule"
  | "paused";

export interface Warning {
  concern: Concern;
  queue?: Queue | null;
  text: string;
}

export interface Overview {
  /** In the order in which a transcript meets them. */
  items: QueueStatus[];
  /** What needs attention. Empty when the pipeline is healthy. */
  warnings: Warning[];
}

/**
 * All but `processing` are final. `failed` means that a job is dead, and `cancelled` that the run was
 * stopped or that a later one took over.
 */
export type ReprocessingStatus = "processing" | "done" | "failed" | "cancelled";

export interface Reprocessing {
  added: number;
  created_at: string;
  /** Why one of its jobs has not finished, if that is known. */
  error?: string | null;
  /** Follow it at `/v1/reprocess/{id}`. */
  id: JobId;
  /** Memories that came out the same and kept their ids, that are new, and that were not made again. */
  kept: number;
  processed: number;
  removed: number;
  status: ReprocessingStatus;
  total: number;
  /** All of its jobs have this. */
  trace_id: string;
  /** The users found so far, their messages, and how many of those have been through every stage again. */
  users: number;
}

export interface ScheduleStatus {
  /** With seconds, in UTC. */
  cron: string;
  last_error?: string | null;
  last_run_at?: string | null;
  name: string;
  next_run_at: string;
}

export interface SummarySwitch {
  /** A user gets summaries only while both their switch and their tenant's are on. */
  enabled: boolean;
}

/** One queue's attempts in one step of time. */
export interface Throughput {
  done: number;
  /** Attempts that failed, whether or not the job is retried. */
  failed: number;
  /** The mean time from due to done, of the jobs that were done. */
  latency_seconds?: number | null;
  queue: Queue;
  start: string;
}

/** The shape of a transcript. */
export type Format =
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

export interface MessageCounts {
  /** New or edited. */
  accepted: number;
  /** Already stored. */
  duplicate: number;
  skipped: number;
}

/** What became of a transcript's messages. */
export interface Receipt {
  format: Format;
  messages: MessageCounts;
  /** How many stored messages were read again, because this post gave them another owner, time or zone. */
  revised?: number;
  /** The skipped messages, by reason. */
  skipped: Record<string, number>;
  /** What was guessed or changed in reading the transcript. */
  warnings: string[];
}

export interface Share {
  /** Follow it at `/v1/transcripts/{id}`. */
  id: TranscriptId;
  messages: MessageCounts;
  user: string;
}

export interface Backfill extends Receipt {
  /** One for each user, in the order of their ids. */
  transcripts: Share[];
}

/** `done` means that search sees the result. `failed` means that a job is dead or was cancelled. */
export type TranscriptStatus = "queued" | "processing" | "done" | "failed";

export interface Stage {
  /** Why one of its jobs has not finished, if that is known. */
  error?: string | null;
  /** How many records it has made: memories, triplets, vectors or decisions. */
  made: number;
  name: Queue;
  status: TranscriptStatus;
}

export interface Progress {
  /**
   * Messages that gave no memories because the engine cannot read their language, by language. They are
   * searchable.
   */
  not_extracted: Record<string, number>;
  processed: number;
  stages: Stage[];
  status: TranscriptStatus;
  /**
   * The messages of every batch that this transcript touches, and how many of them have been through every
   * stage.
   */
  total: number;
}

export interface TranscriptReply extends Receipt, Progress {
  created_at: string;
  id: TranscriptId;
  trace_id: string;
}

export interface Cancelled {
  /** How many jobs were stopped. */
  jobs: number;
}

/** One kind of job on a transcript's way, summed over its batches. */
export interface Leg {
  done: number;
  enqueued_at: string;
  error?: string | null;
  /** Dead or cancelled. */
  failed: number;
  finished_at?: string | null;
  /** The job to look at first: one that has failed, else one that is in trouble or under way, else any. */
  job: JobId;
  jobs: number;
  kind: string;
  made: number;
  queue: Queue;
  /** The time spent running, in all. */
  run_seconds: number;
  started_at?: string | null;
  /** That job's status and error. */
  status: JobState;
  /** The mean time from being enqueued to being started. */
  wait_seconds: number;
}

export interface Journey {
  /** Empty once its jobs have been trimmed. */
  items: Leg[];
  user: string;
}

/** An IANA time zone, such as `Europe/Lisbon`. */
export type Zone = string;

export interface User {
  created_at: string;
  /** Your own id for them. */
  id: string;
  /** What they are called in their chats. */
  name?: string | null;
  timezone?: Zone | null;
}

/** The reply to a request whose work is done later. */
export interface JobAccepted {
  /** Follow it at `/v1/jobs/{id}`. */
  job: JobId;
}

/** An agent, and how many of a user's records are private to it. */
export interface AgentOverview {
  blocks: number;
  /** The current ones. */
  memories: number;
  messages: number;
  name: string;
}

/** The id of anything that a search can return. */
export type RecordId = string;

export type Kind = "fact" | "event" | "preference" | "plan" | "instruction" | "note" | "passage";

/** What happened (`episodic`), what is so (`semantic`), or how to behave (`procedural`). */
export type Layer = "episodic" | "semantic" | "procedural";

/** The kinds of record that a search can return. */
export type RecordType = "memory" | "message" | "summary";

/** An empty list or an absent value lets everything through. */
export interface Filter {
  /** Search as this agent, which sees nothing that is private to another. */
  agent?: string | null;
  /** Search as if it were this time: the memories that were true then, and the messages said by then. */
  as_of?: string | null;
  /** Only what was said in the conversation of this name. */
  conversation?: string | null;
  /** Ids to leave out, such as those that the caller has shown already. */
  exclude?: RecordId[];
  /** Also return memories that were put away as weak or expired. */
  include_archived?: boolean;
  /** Also return memories that something said later replaced. */
  include_superseded?: boolean;
  /** Only memories of one of these kinds. */
  kinds?: Kind[];
  /** Only memories in one of these layers. */
  layers?: Layer[];
  /** Only memories whose metadata has each of these keys, with an equal value. */
  metadata?: Record<string, unknown>;
  /** Leave out results whose `relevance` is lower. */
  min_relevance?: number;
  /** Only what was said to `agent` itself. */
  own_only?: boolean;
  /** Only what was said at or after this time. */
  since?: string | null;
  /** Only memories that have all of these tags. */
  tags?: string[];
  types?: RecordType[];
  /** Only what was said before this time. */
  until?: string | null;
}

export interface AnswerRequest extends Filter {
  query: string;
}

/** A side of someone's present life that any reply may need. The variants are in order of importance. */
export type Essential = "health" | "home" | "work" | "family";

/** Where a memory, or a triplet that came from it, stands. */
export type Status = "current" | "superseded" | "merged" | "archived" | "deleted";

/** A run of calendar days. Both ends are inclusive. */
export interface DateSpan {
  end: string;
  start: string;
}

/** Why a result stands where it does. The parts add up to its score. */
export interface ScoreParts {
  /** The sum of its `adjustments`. */
  adjustment: number;
  /** Whether it fits the days that the query names, or names a time when asked for one. */
  date: number;
  /** Whether it shares an entity with one of the best matches. */
  graph: number;
  /** How much it tells, whatever the query. */
  importance: number;
  /** The query's words, in its own text. */
  keyword: number;
  /** How likely a reply is to need this memory, whatever its words. */
  need?: number;
  /** How well the turns around it match. */
  neighbours: number;
  recency: number;
  /** The cross-encoder's opinion, in `accurate` mode. */
  rerank: number;
  /** Nearness in meaning. */
  semantic: number;
  /** Whether the query names the person who said it, or whom it is about. */
  speaker: number;
}

export type MessageId = string;

export interface SearchSource {
  external_id?: string | null;
  message_id: MessageId;
  /** A verbatim part of that message. */
  quote: string;
}

/** A memory, message or summary that a search found. */
export interface SearchItem {
  /** Set for a current matter that any reply may need. */
  essential?: Essential | null;
  importance?: number;
  kind?: Kind;
  layer?: Layer;
  metadata?: Record<string, unknown>;
  status?: Status;
  subject?: string;
  tags?: string[];
  /** What `score_parts.adjustment` is made of. */
  adjustments?: Record<string, number>;
  agent?: string | null;
  /** The text, or just its `excerpt` if `truncated`. */
  content: string;
  conversation?: string | null;
  /** The user's calendar day when it was said. */
  date: string;
  /** The part of a long text that matched. */
  excerpt?: string | null;
  id: RecordId;
  /**
   * A later memory that may have replaced it. The two are shown together until someone settles their
   * conflict.
   */
  maybe_replaced_by?: RecordId | null;
  name?: string | null;
  /** The days that a memory or summary tells of. */
  occurred?: DateSpan | null;
  /** Whether something said later replaced this memory, or a claim in this message or summary. */
  outdated: boolean;
  /** From 0 to 1, and comparable across queries: set a threshold on this. */
  relevance: number;
  /** Who wrote a message. */
  role?: Role | null;
  said_at: string;
  /** It orders the results of one query, and means nothing across queries. */
  score: number;
  score_parts: ScoreParts;
  /** The messages that it rests on. A message cites itself. */
  sources: SearchSource[];
  /** Whether it is a message or a passage of over 4,096 bytes. `GET` it by its id for the whole text. */
  truncated?: boolean;
  type: RecordType;
}

export interface AnswerReply {
  /** With citations such as `[1]`. Null when the memory holds no answer. */
  answer?: string | null;
  found: boolean;
  /** What the answer cites. Citation 1 is the first. */
  items: SearchItem[];
}

/** The body of `POST /v1/users/{user}/chat`, which also takes `wait` and the header `Idempotency-Key`. */
export interface ChatRequest {
  /** It may be left out with a key that is limited to an agent. */
  agent?: string | null;
  /** The default is one running conversation for each agent, which has the agent's name. */
  conversation?: string | null;
  /** What the user says. */
  message: string;
}

export type TurnCause = "message" | "reminder";

/** All that an agent does about one message or one reminder. */
export type TurnId = string;

/** The body of `PUT /v1/users/{user}/turns/{id}/rating`. */
export interface Rating {
  /** What was right or wrong. Tuning shows it to the model that rewrites the instructions. */
  comment?: string | null;
  good: boolean;
  /** The tools that should have been called. For a good turn the default is those that were. */
  tools?: string[] | null;
  /** Words or phrases that the reply should hold. */
  words?: string[];
}

/**
 * All that an agent does about one message or one reminder. It is the reply of `POST
 * /v1/users/{user}/chat` and of `GET /v1/users/{user}/turns/{id}`, and an item of `GET
 * /v1/users/{user}/turns`.
 */
export interface AgentTurn {
  agent: string;
  cause: TurnCause;
  conversation: string;
  created_at: string;
  /** Why it failed, or what it is waiting for. */
  error?: string | null;
  finished_at?: string | null;
  id: TurnId;
  /** What the user said, or the reminder's text. It is empty once it has been forgotten. */
  input: string;
  job: JobId;
  /** The texts that the agent has sent so far, in order. */
  messages: string[];
  rating?: Rating | null;
  status: TurnStatus;
  /** Its tool calls so far, in order. */
  tool_calls: ToolUse[];
}

export type DecisionId = string;

export type MemoryId = string;

/** One of the memories of a decision, as it stands now. */
export interface Party {
  /** Empty once it has been deleted. */
  content: string;
  /** The user's calendar day when it was said. */
  date: string;
  id: MemoryId;
  said_at: string;
  status: Status;
}

export type Outcome = "merged" | "superseded" | "conflict";

/** Why a decision was made. It is a closed list, so that the log holds no chat text. */
export type Reason =
  | "said_again"
  | "changed"
  | "may_have_changed"
  | "new_value"
  | "new_amount"
  | "reversed"
  | "ended"
  | "corrected"
  | "no_sign_of_change"
  | "partly_outdated"
  | "pinned"
  | "hearsay"
  | "inherited"
  | "settled";

export type DecisionState = "standing" | "undone" | "settled" | "lapsed";

/** What was decided about two memories, and why. */
export interface Decision {
  /** Whether it stands, or is a settled conflict that can be brought back. */
  can_undo: boolean;
  /** When it stopped standing. */
  closed_at?: string | null;
  /** The name of the key with which a person settled or undid it. */
  closed_by?: string | null;
  decided_at: string;
  /** The name of the key with which a person made it. */
  decided_by?: string | null;
  /** The engine and version that decided, or `hand`. */
  engine: string;
  /** The reason, as a sentence. */
  explanation: string;
  id: DecisionId;
  /** Of a settled conflict: the memories that were kept. */
  kept: MemoryId[];
  /** The repeat, the superseded memory, or the earlier of two in conflict. */
  memory: Party;
  /** The survivor, the successor, or the later of two in conflict. */
  other: Party;
  outcome: Outcome;
  reason: Reason;
  state: DecisionState;
}

export interface Settlement {
  /** The memories that are true: both, or the one that supersedes the other. */
  keep: MemoryId[];
}

export type ContextFormat = "xml" | "text";

export type SearchMode = "fast" | "accurate" | "keyword" | "vector";

/** A part of a context that comes from another layer than search. */
export type ContextSection =
  "blocks" | "user_model" | "procedures" | "essentials" | "working_memory" | "episodes" | "reminders";

/**
 * Here `conversation` names the chat in progress. The recent turns come from it, and it does not narrow
 * the search.
 */
export interface ContextRequest extends Filter {
  format?: ContextFormat;
  max_tokens?: number;
  mode?: SearchMode;
  /** Leave the reminders that this context shows for the next one too. A viewer's key always does. */
  peek?: boolean;
  /** Without one the context has no `relevant` section. */
  query?: string;
  /** How many of the latest turns to show, as far as a fifth of the budget goes. */
  recent?: number;
  /** Which of the other layers to show. Without it, all of them. */
  sections?: ContextSection[] | null;
  /** Reply by then with what there is. */
  timeout_ms?: number | null;
}

export type ReminderId = string;

export interface ContextReply {
  /** What `text` shows. Citation 1 is the first. */
  items: SearchItem[];
  /** Whether results may be missing, as in a search. */
  partial: boolean;
  /** The reminders that `text` shows. */
  reminders?: ReminderId[];
  /** The sections that did not fit whole, such as `block notes`. A larger `max_tokens` gives them more room. */
  shortened: string[];
  text: string;
  /** An estimate, and at most `max_tokens`. */
  tokens: number;
  /** How many of the user's messages have not yet been through every stage. */
  unprocessed: number;
}

export type ConversationId = string;

/** One chat. Its counts and times are those of the messages that the caller may see. */
export interface ConversationOverview {
  /** The agents to whom some of its messages are private. */
  agents: string[];
  /** A route that takes a conversation takes its id or its name. */
  id: ConversationId;
  last_said_at: string;
  /** How many messages it has. */
  messages: number;
  /** Null if it was given none. */
  name?: string | null;
  started_at: string;
}

export interface CompactionRequest {
  /** The room that the conversation has in your model's window, after your system prompt. */
  window_tokens: number;
}

export interface Turn {
  content: string;
  external_id?: string | null;
  id: MessageId;
  name?: string | null;
  role: Role;
  timestamp: string;
}

export interface Compaction {
  /** How many messages are folded, by this call and earlier ones. */
  folded: number;
  /** Set if this call folded more. Where an LLM is configured, its wording takes over once this job is done. */
  job?: JobId | null;
  /** All that are not folded, but for system prompts. Oldest first. */
  messages: Turn[];
  /** Stands in for the folded messages. */
  summary?: string | null;
  /** An estimate, for the summary and the messages together. */
  tokens: number;
}

/** A person, place or thing that was named. */
export interface Mentioned {
  /** How many messages name it. */
  mentions: number;
  name: string;
}

/** Some words, and the message that they come from. */
export interface Remark {
  external_id?: string | null;
  message_id: MessageId;
  speaker: string;
  text: string;
}

export interface WorkingMemory {
  /** The latest named first. */
  entities: Mentioned[];
  expired: boolean;
  /** A day after the last message. From then on all else is empty. */
  expires_at: string;
  /** The rolling summary of the turns that compaction has folded. */
  summary?: string | null;
  /** The latest request, until it is called done. */
  task?: Remark | null;
  topics: string[];
  /** The last ten, oldest first, each cut to 2,000 characters. */
  turns: Turn[];
}

export type EntityId = string;

export type EntityKind = "person" | "animal" | "place" | "organization" | "activity" | "value" | "thing";

/** A person, place or thing that memories mention. */
export interface Entity {
  /** What else memories call it, such as `Maya's sister`. */
  aliases: string[];
  id: EntityId;
  /** Whether it is the person who owns the memories. */
  is_owner: boolean;
  kind: EntityKind;
  name: string;
}

export interface MemorySource {
  external_id?: string | null;
  message_id: MessageId;
  /** A verbatim part of the message. */
  quote: string;
}

/** One claim that makes sense alone. */
export interface Memory {
  /** How many searches have returned it. */
  access_count: number;
  /** The agent that it is private to. */
  agent?: string | null;
  confidence: number;
  content: string;
  /** When Nightjar learned it. */
  created_at: string;
  /** The user's calendar day when it was said. */
  date: string;
  /** The engine and version that made it, or `hand`. */
  engine: string;
  /** The people, places and things that it names. */
  entities: string[];
  /** Set for a current matter that any reply may need. */
  essential?: Essential | null;
  expires_at?: string | null;
  id: MemoryId;
  importance: number;
  kind: Kind;
  layer: Layer;
  /** The memory that it repeats, if its status is `merged`. */
  merged_into?: MemoryId | null;
  metadata: Record<string, unknown>;
  /** Null when the text gives no time. */
  occurred?: DateSpan | null;
  pinned: boolean;
  /** Whether it has been through every stage, so that its kind, its entities and its status are settled. */
  processed: boolean;
  said_at: string;
  /** The other agents that may read it. */
  shared_with: string[];
  /** Where a direct memory came from, or which user shared a group's copy. */
  source?: string | null;
  sources: MemorySource[];
  status: Status;
  /** From 0 to 1. It decays with time and grows with use. */
  strength: number;
  /** Whom or what it is about, which need not be the speaker. */
  subject: string;
  superseded_by?: MemoryId | null;
  tags: string[];
  /** When a person last changed it, or else when it was learned. */
  updated_at: string;
  valid_from: string;
  valid_to?: string | null;
}

/** What is known of an entity now. */
export interface Insight {
  /** Whether no memory about the entity has changed since its insight was last asked for. */
  cached: boolean;
  memories: Memory[];
  /** Each sentence ends in a number, such as `[1]`, that counts into `memories`. */
  text: string;
}

export interface EntityWithInsight extends Entity {
  insight: Insight;
}

export interface MergeRequest {
  /** The entity that is the same as this one. Its id goes. */
  other: EntityId;
}

export type TripletId = string;

export type Tense = "present" | "past" | "former" | "future";

/** One edge of the graph. Its status and validity are those of the memory that it came from. */
export interface Triplet {
  confidence: number;
  id: TripletId;
  memory_id: MemoryId;
  negated: boolean;
  object: string;
  /** Null for a value, such as an age or a date. */
  object_id?: EntityId | null;
  /** It carries its tense and polarity: `lives_in`, `used_to_live_in`, `does_not_eat`. */
  predicate: string;
  /** Phrases that narrow it, such as `twice a week`. */
  qualifiers: string[];
  status: Status;
  subject: string;
  subject_id: EntityId;
  tense: Tense;
  valid_from: string;
  valid_to?: string | null;
}

/** Some triplets, and the entities at their ends. */
export interface Subgraph {
  entities: Entity[];
  triplets: Triplet[];
}

export interface Neighbourhood extends Subgraph {
  /** Whether `limit` left some out. The nearest and most important are kept. */
  truncated: boolean;
}

export interface GraphPath extends Subgraph {
  found: boolean;
}

export interface SplitRequest {
  /** The memories that are about someone or something else. */
  memories: MemoryId[];
}

/** How the people in a chat felt. */
export type Sentiment = "positive" | "neutral" | "negative" | "mixed";

/** What happened in an episode. */
export interface Account {
  action_items: Remark[];
  decisions: Remark[];
  /** The people who spoke. */
  participants: string[];
  /** With the assistant, from 0 to 1. Null if no one showed any. */
  satisfaction?: number | null;
  sentiment: Sentiment;
  /** In the third person. */
  summary: string;
  topics: string[];
}

export type EpisodeId = string;

export type EpisodeStatus = "current" | "archived";

/** A run of a conversation between two silences. */
export interface Episode extends Account {
  /** The agent to whom it is private. */
  agent?: string | null;
  /** The conversation's name, or its id if it was given none. */
  conversation: string;
  duration_seconds: number;
  ended_at: string;
  /** The engine and version that wrote it. */
  engine: string;
  id: EpisodeId;
  /** How many messages it has. */
  length: number;
  started_at: string;
  status: EpisodeStatus;
}

export interface EpisodeRequest {
  /** The conversation's name, or its id if it was given none. */
  conversation: string;
}

/** It needs either `query` or `ids`. */
export interface ForgetBody {
  /** Act as this agent. */
  agent?: string | null;
  /** Only say what would be erased. */
  dry_run?: boolean;
  /** Erase these: ids from an earlier reply, or of whole memories or messages. */
  ids?: string[] | null;
  /** Erase the memories and sentences that hold all of these words, in any form. */
  query?: string | null;
}

/** A memory, or one sentence of a message or a passage. */
export interface ForgetItem {
  /** Its first 4,000 characters. */
  content: string;
  /** What to give in `ids`: a memory's own id, or one that names just this sentence. */
  id: string;
  /** The memory or message that it is, or is a part of. */
  record_id: RecordId;
  said_at: string;
  type: RecordType;
}

/** The five fields of a crontab line: minute, hour, day of the month, month and day of the week. */
export type Cron = string;

/** One that repeats stays `pending` until it is cancelled. */
export type ReminderStatus = "pending" | "fired" | "cancelled";

export interface Reminder {
  agent?: string | null;
  /** When it fires next or, once it is no longer pending, when it was last due. */
  at: string;
  conversation?: string | null;
  created_at: string;
  /** Null if it fires once. */
  cron?: Cron | null;
  /** When it last fired. */
  fired_at?: string | null;
  id: ReminderId;
  /** The message that asked for it, if it was read from a chat. */
  message_id?: MessageId | null;
  status: ReminderStatus;
  text: string;
  times_fired: number;
  timezone: Zone;
}

export interface Forgotten {
  dry_run: boolean;
  /** What was erased, or would be. */
  items: ForgetItem[];
  /** What is near the query in meaning, nearest first. It stays unless a later request names it in `ids`. */
  related: ForgetItem[];
  /** The reminders that hold the query's words. They are erased with `items`. */
  reminders?: Reminder[];
}

export type ForgetRequestId = string;

export interface ForgetRequest {
  agent?: string | null;
  content: string;
  id: ForgetRequestId;
  /** The memories and sentences that it keeps hidden. */
  items: ForgetItem[];
  /** The message that asked. */
  message_id: MessageId;
  said_at: string;
  undone_at?: string | null;
}

/** What an undo brought back. */
export interface Unhidden {
  memories: number;
  /** The messages that got words back. */
  messages: number;
}

export interface Imported {
  /** The first of the jobs that embed them. */
  job: JobId;
  /** How many rows were stored, by table. */
  rows: Record<string, number>;
  /** Your id for the new user. */
  user: string;
}

/** A memory to store as it is written. */
export interface NewMemory {
  /** The agent that it is private to. Without one, every agent sees it. */
  agent?: string | null;
  /** In the first or third person: up to 4,000 characters, or 100,000 for a passage. */
  content: string;
  /** From then on it counts as archived. */
  expires_at?: string | null;
  /** From 0 to 1. Without it, it is read from the text. */
  importance?: number | null;
  /**
   * Without one, it is read from the text. A `passage` is archival text, which is searched and never read as
   * a claim.
   */
  kind?: Kind | null;
  metadata?: Record<string, unknown>;
  /** A pinned memory does not decay, is never pruned, and is not superseded without a person's word. */
  pinned?: boolean;
  /**
   * When it was said, which decides what it supersedes and what "yesterday" means. The default is now, and
   * more than a day ahead is refused.
   */
  said_at?: string | null;
  /** Where it came from, such as a file's name or an address. */
  source?: string | null;
  tags?: string[];
}

/**
 * Changes to a memory. A field that is left out stays as it is, and null clears `agent`, `source` or
 * `expires_at`.
 */
export interface MemoryPatch {
  /** Changing it ends the memory's shares with other agents. */
  agent?: string | null;
  /** Puts it away, or brings it back. */
  archived?: boolean | null;
  /** A correction. The new text is read, embedded and judged afresh. */
  content?: string | null;
  expires_at?: string | null;
  importance?: number | null;
  kind?: Kind | null;
  /** Replaces all of its metadata. */
  metadata?: Record<string, unknown> | null;
  pinned?: boolean | null;
  source?: string | null;
  /** Replaces all of its tags. */
  tags?: string[] | null;
}

export type Revised = "corrected" | "archived" | "restored" | "deleted";

export type PruningId = string;

export interface Revision {
  change: Revised;
  changed_at: string;
  /** The text before a correction. Null once the message behind it has been deleted. */
  earlier?: string | null;
  /** The pruning that archived it. */
  pruning?: PruningId | null;
}

export interface History {
  /** Oldest first, with those that no longer stand. */
  decisions: Decision[];
  memory: Memory;
  /** Its corrections, and each time that it was archived or restored. Oldest first. */
  revisions: Revision[];
}

export interface GroupShare {
  /** The id of the group's copy. */
  copy: MemoryId;
  group: string;
}

/** Whom a memory is shared with. */
export interface Shares {
  agents: string[];
  groups: GroupShare[];
}

export interface Message {
  agent?: string | null;
  /** As it was written, less any sentence that has been erased. */
  content: string;
  /** The conversation's name, or its id if it was given none. */
  conversation: string;
  /** The id that it had in the transcript. */
  external_id?: string | null;
  /**
   * The parts of `content` that nothing recalls, because their memory was deleted or the user asked for
   * that.
   */
  hidden: string[];
  id: MessageId;
  name?: string | null;
  /** 1 until it is edited. */
  revision: number;
  role: Role;
  timestamp: string;
  /** The zone that it was read in, which decides its calendar day. */
  timezone: Zone;
}

/** Something that the owner said. */
export interface Evidence {
  external_id?: string | null;
  memory_id?: MemoryId | null;
  /** Null where a person wrote the memory. */
  message_id?: MessageId | null;
  /** A verbatim part of the message. */
  quote: string;
  said_at: string;
}

/** One trait of the user model, or one procedure. */
export type TraitId = string;

export type ProcedureOrigin = "set" | "instruction" | "correction" | "repeated_request";

/** What the assistant should do, and when. */
export interface Procedure {
  action: string;
  /** The agent that it is private to. */
  agent?: string | null;
  confidence: number;
  /** The latest times that it was asked for. */
  examples: Evidence[];
  /** How often it has been asked for. */
  frequency: number;
  id: TraitId;
  last_said_at: string;
  origin: ProcedureOrigin;
  /** Such as `when they ask for code`, or `always`. */
  trigger: string;
}

export interface NewProcedure {
  action: string;
  /** The agent that it is private to. */
  agent?: string | null;
  /** Such as `when I paste an error`. Without one it always applies. */
  trigger?: string | null;
}

export type Level = "beginner" | "intermediate" | "expert";

export type TraitSource = "set" | "inferred";

/** One value of a field. */
export interface Trait {
  /** Empty for what was set. */
  evidence: Evidence[];
  /** Of an expertise only. */
  level?: Level | null;
  source: TraitSource;
  value: string;
}

/** Who the owner is, and how they like to be answered. */
export interface UserModel {
  /** Such as `21:00-01:00`, on the clock of `timezone`, or else of UTC. */
  active_hours: Trait[];
  /** The language of comments in code. */
  comment_language?: Trait | null;
  expertise: Trait[];
  /** `casual`, `neutral` or `formal`. */
  formality?: Trait | null;
  interests: Trait[];
  /** Those that they write or speak, as ISO 639-1 codes. */
  languages: Trait[];
  /** `short`, `medium` or `detailed`. */
  length?: Trait | null;
  name?: Trait | null;
  projects: Trait[];
  reply_language?: Trait | null;
  tech_stack: Trait[];
  /** An IANA name. An inferred one decides no date. */
  timezone?: Trait | null;
}

/** Counts of what has been said in the chats that are remembered. */
export interface Interactions {
  /** The days on which the owner wrote. */
  active_days: number;
  conversations: number;
  first_at?: string | null;
  last_at?: string | null;
  messages: number;
  owner_messages: number;
}

/** The user model, and how much it rests on. */
export interface Profile extends UserModel {
  interactions: Interactions;
}

/**
 * A field that is given replaces what was inferred, null returns it to inference, and one left out stays
 * as it is.
 */
export interface ProfilePatch {
  /** Such as `09:00-17:30`. */
  active_hours?: string[] | null;
  comment_language?: string | null;
  /** A level for each topic. */
  expertise?: Record<string, Level> | null;
  formality?: "casual" | "neutral" | "formal" | null;
  interests?: string[] | null;
  /** ISO 639 codes, like the next two. */
  languages?: string[] | null;
  length?: "short" | "medium" | "detailed" | null;
  name?: string | null;
  projects?: string[] | null;
  reply_language?: string | null;
  tech_stack?: string[] | null;
  /** New messages are dated in it, and days are summarised by it. */
  timezone?: Zone | null;
}

export interface Pruning {
  /** How many memories it archived. */
  archived: number;
  below: number;
  created_at: string;
  id: PruningId;
  undone_at?: string | null;
}

export interface PruneRequest {
  /** Archive the memories whose strength is lower. */
  below?: number;
  /** Only say what would be archived. */
  dry_run?: boolean;
  /** The most to archive. The weakest go first. */
  limit?: number;
}

export interface Pruned {
  dry_run: boolean;
  /** To undo it with. Null for a dry run, or if nothing was weak enough. */
  id?: PruningId | null;
  /** What was archived, or would be, as it stood before. Weakest first. */
  items: Memory[];
  /** How many more are as weak, beyond `limit`. */
  remaining: number;
}

export interface Restored {
  /** How many memories came back. */
  restored: number;
}

/** It needs either `at` or `cron`. */
export interface NewReminder {
  /** Act as this agent. If it has been defined, it takes a turn when the reminder fires. */
  agent?: string | null;
  /** When it fires, once. A time with no offset is read in `timezone`. */
  at?: string | null;
  /** The conversation in which the agent takes that turn. */
  conversation?: string | null;
  /** When it fires again and again, as the five fields of a crontab line, read in `timezone`. */
  cron?: string | null;
  /** What to remind the user of, or what the agent is to do. */
  text: string;
  /** The default is the user's zone, or else UTC. */
  timezone?: Zone | null;
}

/** A way for an LLM to widen a search. */
export type Expansion = "decompose" | "hyde";

export interface SearchRequest extends Filter {
  /** These need an LLM for the `search` stage. */
  expand?: Expansion[];
  /** At most 200. */
  limit?: number;
  mode?: SearchMode;
  query: string;
  /** Reply by then with what there is. */
  timeout_ms?: number | null;
}

/** What kind of answer a query is after. */
export type Intent = "when" | "list" | "latest" | "past" | "last_chat" | "upcoming" | "general";

/** How the query was understood. */
export interface QueryReading {
  dates: DateSpan[];
  intent: Intent;
  /** The texts that were also searched for: its separate questions, or its expansions. */
  parts: string[];
}

export interface SearchReply {
  /** Best first. */
  items: SearchItem[];
  /**
   * Whether results may be missing: time ran out, an index or the LLM could not be used, or a very large
   * user's candidates were cut off.
   */
  partial: boolean;
  reading: QueryReading;
}

/** All but `by_status` count current memories and passages only. */
export interface MemoryStats {
  by_kind: Record<string, number>;
  by_layer: Record<string, number>;
  /** A memory that has expired counts as archived. */
  by_status: Record<string, number>;
  pinned: number;
}

export interface Storage {
  by_table: Record<string, number>;
  /** All of the user's rows in Postgres, before compression and without indexes. */
  database_bytes: number;
  /** The text of messages, memories and summaries. */
  text_bytes: number;
  /** An estimate of the user's share of the vector index. */
  vector_bytes: number;
}

export interface Stats {
  conversations: number;
  entities: number;
  memories: MemoryStats;
  messages: number;
  storage: Storage;
  summaries: number;
  /** The current ones. */
  triplets: number;
}

export type SummaryId = string;

/** The stretch of time that a summary covers. */
export type Period = "day" | "week" | "month";

export interface Summary {
  content: string;
  /** The first day of the period. */
  date: string;
  /** The engine and version that wrote it. */
  engine: string;
  id: SummaryId;
  period: Period;
  sources: MemorySource[];
  updated_at: string;
}

export interface SummaryRequest {
  /** A day in the user's time zone. For a week or a month, any of its days. */
  date: string;
  /** The default is `day`. */
  period?: Period | null;
}

export interface PostedTranscript extends Receipt {
  bulk: boolean;
  created_at: string;
  id: TranscriptId;
}

/** The agent has sent a text. */
export interface TurnEventMessage {
  text: string;
  type: "message";
}

export interface TurnEventToolCall {
  args: Record<string, unknown>;
  name: string;
  type: "tool_call";
}

export interface TurnEventToolResult {
  name: string;
  ok: boolean;
  output: string;
  type: "tool_result";
}

export interface TurnEventEnd {
  error?: string | null;
  status: TurnStatus;
  type: "end";
}

/**
 * The `data` of a server-sent event of `GET /v1/users/{user}/turns/{id}/events`.
 *
 * The stream starts at the turn's first event and closes after `end`. An event's name is its `type`, and
 * its id is its number in the turn, so a client that sends `Last-Event-ID` gets each event once.
 */
export type TurnEvent = TurnEventMessage | TurnEventToolCall | TurnEventToolResult | TurnEventEnd;

export type EventType =
  | "transcript.done"
  | "transcript.failed"
  | "summary.ready"
  | "conflict.found"
  | "reminder.fired"
  | "turn.done"
  | "turn.failed";

export type WebhookId = string;

export interface Webhook {
  created_at: string;
  /** When its address answered 410 Gone. It gets no events until it is given a `url` again. */
  disabled_at?: string | null;
  events: EventType[];
  id: WebhookId;
  /** When its secret was last rotated. */
  rotated_at?: string | null;
  url: string;
}

export interface NewWebhook {
  /** Without it, all of them. */
  events?: EventType[] | null;
  /** Where to post. It must be a public address, or one that the operator has allowed. */
  url: string;
}

export interface WebhookWithSecret extends Webhook {
  /** For a Standard Webhooks verifier. It is shown only this once. */
  secret: string;
}

export interface ResumedWebhooks {
  /** How many tenants' webhooks a restore had paused. */
  tenants: number;
}

/** A field that is left out stays as it is. */
export interface WebhookPatch {
  events?: EventType[] | null;
  /** Deliveries that are still being tried go there too. Giving it also enables a disabled webhook. */
  url?: string | null;
}

export interface RunningJob {
  id: JobId;
  kind: string;
  started_at: string;
}

export interface WorkerStatus {
  alive: boolean;
  concurrency: number;
  /** The jobs of your tenant that it is running. */
  jobs: RunningJob[];
  name: string;
  queue: Queue;
  seen_at: string;
  started_at: string;
  version: string;
}
