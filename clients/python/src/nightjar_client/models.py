"""The API's requests and replies. Generated from the OpenAPI document by `make client-code`. Do not edit."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class Health(TypedDict):
    version: str


class Agent(TypedDict):
    """The reply of `PUT` and `GET /v1/agents/{agent}`, and an item of `GET /v1/agents`."""

    context_tokens: int
    history_tokens: int
    instructions: str
    max_steps: int
    model: NotRequired[str | None]
    name: str
    """The same name that scopes its memories and blocks."""
    tools: list[str]
    updated_at: str


class AgentDefinition(TypedDict):
    """The body of `PUT /v1/agents/{agent}`. It replaces the whole definition."""

    context_tokens: NotRequired[int]
    """The room for blocks and recalled memory in its prompt."""
    history_tokens: NotRequired[int]
    """The room for the conversation in its prompt. Older messages are compacted into a summary."""
    instructions: NotRequired[str]
    """Who the agent is and how it behaves. They open its prompt."""
    max_steps: NotRequired[int]
    """The most replies that the model may give in one turn. One that has to be corrected does not count."""
    model: NotRequired[str | None]
    """The model to ask for. The default is that of the LLM stage `chat`."""
    tools: NotRequired[list[str]]
    """The names of the tools that it may call."""


class Block(TypedDict):
    """Labelled text that is always in the context."""

    agent: NotRequired[str | None]
    """The agent that it is private to."""
    description: str
    """What the block is for. The model reads it too."""
    label: str
    limit: int
    """The most characters that `value` may have."""
    read_only: bool
    updated_at: str
    value: str
    version: int
    """It starts at 1, and each change adds 1."""


class BlockEditReplace(TypedDict):
    """`old` must occur exactly once."""

    new: str
    old: str
    op: Literal["replace"]
    version: NotRequired[int | None]


class BlockEditAppend(TypedDict):
    """Adds a line at the end."""

    op: Literal["append"]
    text: str
    version: NotRequired[int | None]


class BlockEditInsert(TypedDict):
    """Adds a line after this many: 0 is the top."""

    line: int
    op: Literal["insert"]
    text: str
    version: NotRequired[int | None]


BlockEdit: TypeAlias = BlockEditReplace | BlockEditAppend | BlockEditInsert
"""A change to a block's value. With `version`, it is refused unless the block is at that version."""


class BlockFields(TypedDict):
    """A field that is left out stays as it is."""

    description: NotRequired[str | None]
    limit: NotRequired[int | None]
    """The most characters that `value` may have: 2,000 at first, and at most 20,000."""
    read_only: NotRequired[bool | None]
    """A read-only block changes only by a PUT that gives this field."""
    value: NotRequired[str | None]
    version: NotRequired[int | None]
    """Refuse the change unless the block is at this version. 0 means that it must not exist yet."""


class Example(TypedDict):
    """A labelled example for tuning. An admin lists those of an agent's rated turns at `GET
    /v1/agents/{agent}/examples`.
    """

    comment: NotRequired[str | None]
    """The rating's comment."""
    message: str
    tools: NotRequired[list[str] | None]
    """The tools that should be called. Null means that any will do, and an empty list that none should be."""
    user: NotRequired[str | None]
    """The user whose memory the agent has while it answers. With none it has no memory."""
    words: NotRequired[list[str]]
    """Words or phrases that the reply must hold."""


class TrialRequest(TypedDict):
    """The body of `POST /v1/agents/{agent}/trials`, by which an admin tries one turn. Nothing of it is stored.
    The tools that only read memory run, and every other is answered with a note that it succeeded.
    """

    instructions: NotRequired[str | None]
    """They take the place of the agent's own."""
    max_calls: NotRequired[int | None]
    """The most calls of the model to spend. The trial fails if it needs more."""
    message: str
    user: NotRequired[str | None]
    """The user whose memory the agent has. With none it has no memory."""


TurnStatus: TypeAlias = Literal["queued", "running", "done", "failed"]
"""`done` and `failed` are final."""

Role: TypeAlias = Literal["user", "assistant", "system", "tool"]
"""Who wrote a message. Every human is a `user`, and is told apart by name."""


class PromptMessage(TypedDict):
    content: str
    role: Role


class ToolResult(TypedDict):
    """What a tool gave back to the model."""

    ok: bool
    output: str
    """The tool's output, or else its error. It is empty once the user has had something forgotten or deleted."""


class ToolUse(TypedDict):
    """A call of a tool."""

    args: dict[str, Any]
    """They are empty once the user has had something forgotten or deleted."""
    name: str
    result: NotRequired[ToolResult | None]
    """Null until the tool has run."""


class TurnStep(TypedDict):
    """One call of the model."""

    created_at: str
    messages: list[str]
    """The texts that it sent. One that has been forgotten or deleted is empty."""
    model: str
    number: int
    """From 1."""
    prompt: list[PromptMessage]
    """Exactly what the model was sent. It is empty once the user has had something forgotten or deleted, and
    after as long as jobs are kept.
    """
    rejection: NotRequired[str | None]
    """What was wrong with the reply, if it could not be used."""
    reply: NotRequired[str | None]
    """Exactly what the model replied. It is null once the user has had something forgotten or deleted."""
    tool_calls: list[ToolUse]


class Trial(TypedDict):
    error: NotRequired[str | None]
    """Why it failed."""
    messages: list[str]
    status: TurnStatus
    """`done` or `failed`."""
    steps: list[TurnStep]
    """One for each call of the model."""
    tool_calls: list[ToolUse]


Invariant: TypeAlias = Literal[
    "batches_have_their_jobs",
    "lanes_move",
    "leases_are_taken_back",
    "conversations_are_whole",
    "finished_means_processed",
    "effects_apply_once",
    "memories_quote_their_source",
    "retired_memories_have_a_successor",
    "graph_rests_on_memories",
    "records_have_vectors",
    "erasures_finish",
]

UserId: TypeAlias = str
"""Nightjar's own id for a user. Erasure retires it, and the caller's name for the user then gets a new
one.
"""


class Finding(TypedDict):
    """One invariant that one user's records break."""

    count: int
    """How many records break it, and the ids of a few."""
    examples: list[str]
    invariant: Invariant
    repairing: bool
    """Whether this request has started to mend it."""
    text: str
    """What that means, and what to do."""
    user: NotRequired[str | None]
    """Null for a user who has been erased, or who is another tenant's."""
    user_id: UserId


class DoctorReport(TypedDict):
    """What was found among one page of users."""

    items: list[Finding]
    next_cursor: str | None
    """Null on the last page."""
    users: int
    """How many users were examined."""


class Category(TypedDict):
    description: NotRequired[str]
    """What belongs in it."""
    name: str


class ExtractionSettings(TypedDict):
    categories: NotRequired[list[Category]]
    """Each memory is tagged with the names of those that fit it."""
    instructions: NotRequired[str]
    """What to remember and what to leave out, in your own words."""


JobId: TypeAlias = str

Queue: TypeAlias = Literal["extract", "graph", "contradict", "embed", "summarize", "agent", "webhook"]
"""Each queue has its own worker program, but for `webhook`, which the summarize program also serves."""

JobState: TypeAlias = Literal["blocked", "waiting", "running", "retrying", "snoozed", "done", "dead", "cancelled"]


class Job(TypedDict):
    """A job as the ledger has it."""

    attempts: int
    bulk: bool
    """Whether it yields to live chat."""
    created_at: str
    error: NotRequired[str | None]
    """Why the last attempt did not finish."""
    finished_at: NotRequired[str | None]
    id: JobId
    kind: str
    made: NotRequired[int | None]
    """How many records it made."""
    queue: Queue
    run_at: str
    """When it fell due, or next does."""
    started_at: NotRequired[str | None]
    status: JobState
    """`done`, `dead` and `cancelled` are final."""
    trace_id: str
    user: NotRequired[str | None]
    """Null for a job of the tenant's, such as an erasure."""


Action: TypeAlias = Literal["retry", "cancel"]


class JobFilter(TypedDict):
    """Which jobs. Every field that is given must match."""

    error: NotRequired[str | None]
    """Only those whose last error is just this"""
    queue: NotRequired[Queue | None]
    """Only this queue: extract, graph, contradict, embed, summarize or webhook"""
    since: NotRequired[str | None]
    """Only those made at this time or later"""
    status: NotRequired[JobState | None]
    """Only this status, such as dead, retrying or running"""
    until: NotRequired[str | None]
    """Only those made before this time"""
    user: NotRequired[str | None]
    """Only this user's"""


class JobsChange(TypedDict):
    """Give either `ids` or `filter`."""

    action: Action
    filter: NotRequired[JobFilter | None]
    """It must have a `status`, so that a slip cannot reach every job."""
    ids: NotRequired[list[JobId] | None]


class JobsChanged(TypedDict):
    changed: int
    """Jobs that the action does not apply to are left alone, and not counted."""


class Cause(TypedDict):
    """The dead jobs of one queue that have one error."""

    count: int
    error: str
    last_at: str
    queue: Queue


class Attempt(TypedDict):
    """One attempt at a job."""

    error: NotRequired[str | None]
    finished_at: NotRequired[str | None]
    number: int
    outcome: JobState
    """The status in which it left the job."""
    started_at: str
    worker: str


TranscriptId: TypeAlias = str


class JobDetails(Job):
    history: list[Attempt]
    """Each attempt, oldest first."""
    transcript: NotRequired[TranscriptId | None]
    """The transcript that caused it, if one did."""


KeyId: TypeAlias = str

KeyRole: TypeAlias = Literal["viewer", "app", "admin"]
"""What a key may do. Each role can do all that the ones before it can."""


class Key(TypedDict):
    agent: NotRequired[str | None]
    """The one agent that it acts as, if it is limited."""
    created_at: str
    id: KeyId
    name: str
    revoked_at: NotRequired[str | None]
    role: KeyRole
    user: NotRequired[str | None]
    """The one user whom it may reach, if it is limited."""


class KeyRequest(TypedDict):
    agent: NotRequired[str | None]
    """Limits it to one agent: every request with it is that agent's."""
    name: str
    """What it is for."""
    role: KeyRole
    tenant: NotRequired[str | None]
    """Another tenant than your own, which is made if it is new. Only an admin of the default tenant may name
    one.
    """
    user: NotRequired[str | None]
    """Limits it to one user, and ends it when they are erased. An admin key cannot be limited."""


class CreatedKey(Key):
    key: str
    """The key's text. It is shown only this once."""


class RotatedKey(CreatedKey):
    old_key_ends_at: str
    """When the old text stops working."""


LlmOutcome: TypeAlias = Literal["answered", "bad_reply", "refused"]


class LlmCall(TypedDict):
    """One call, without its texts."""

    milliseconds: int
    model: str
    outcome: LlmOutcome
    prompt: str
    """The name of the prompt."""
    prompt_tokens: int
    reply_tokens: int
    stage: str


class LlmTexts(TypedDict):
    """The parts of a call that hold chat text."""

    error: NotRequired[str | None]
    """What was wrong with the reply or the request."""
    messages: Any
    """As sent, each with its `role` and `content`."""
    reply: NotRequired[str | None]


class KeptLlmCall(LlmCall, LlmTexts):
    """A call whose texts were kept."""

    called_at: str
    id: int
    user: str
    """Your own id for the user whom it was about."""


class LlmUsage(TypedDict):
    """One stage's calls to one model on one day, in UTC. Tokens are as the server reported them."""

    calls: int
    day: str
    failures: int
    """Calls that were refused, or whose reply could not be used."""
    milliseconds: int
    model: str
    prompt_tokens: int
    reply_tokens: int
    stage: str


class QueueStatus(TypedDict):
    blocked: int
    """Behind an earlier job of the same user."""
    dead: int
    failure: NotRequired[str | None]
    """The error of the newest job that has failed and is being tried again."""
    longest_snooze_seconds: NotRequired[float | None]
    """How long ago the first snooze of a job that is still snoozed was, and its reason."""
    name: Queue
    oldest_wait_seconds: NotRequired[float | None]
    """How long the job that has been due longest has waited."""
    paused: bool
    retrying: int
    running: int
    snooze_reason: NotRequired[str | None]
    snoozed: int
    waiting: int
    workers: int
    """How many of its workers are alive."""


Concern: TypeAlias = Literal[
    "index_refused",
    "restored",
    "redis_down",
    "no_worker",
    "dead_jobs",
    "failing",
    "long_snooze",
    "long_wait",
    "index_behind",
    "schedule",
    "paused",
]
"""The gravest comes first."""


class Warning(TypedDict):
    concern: Concern
    queue: NotRequired[Queue | None]
    text: str


class Overview(TypedDict):
    items: list[QueueStatus]
    """In the order in which a transcript meets them."""
    warnings: list[Warning]
    """What needs attention. Empty when the pipeline is healthy."""


ReprocessingStatus: TypeAlias = Literal["processing", "done", "failed", "cancelled"]
"""All but `processing` are final. `failed` means that a job is dead, and `cancelled` that the run was
stopped or that a later one took over.
"""


class Reprocessing(TypedDict):
    added: int
    created_at: str
    error: NotRequired[str | None]
    """Why one of its jobs has not finished, if that is known."""
    id: JobId
    """Follow it at `/v1/reprocess/{id}`."""
    kept: int
    """Memories that came out the same and kept their ids, that are new, and that were not made again."""
    processed: int
    removed: int
    status: ReprocessingStatus
    total: int
    trace_id: str
    """All of its jobs have this."""
    users: int
    """The users found so far, their messages, and how many of those have been through every stage again."""


class ScheduleStatus(TypedDict):
    cron: str
    """With seconds, in UTC."""
    last_error: NotRequired[str | None]
    last_run_at: NotRequired[str | None]
    name: str
    next_run_at: str


class SummarySwitch(TypedDict):
    enabled: bool
    """A user gets summaries only while both their switch and their tenant's are on."""


class Throughput(TypedDict):
    """One queue's attempts in one step of time."""

    done: int
    failed: int
    """Attempts that failed, whether or not the job is retried."""
    latency_seconds: NotRequired[float | None]
    """The mean time from due to done, of the jobs that were done."""
    queue: Queue
    start: str


Format: TypeAlias = Literal[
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
"""The shape of a transcript."""


class MessageCounts(TypedDict):
    accepted: int
    """New or edited."""
    duplicate: int
    """Already stored."""
    skipped: int


class Receipt(TypedDict):
    """What became of a transcript's messages."""

    format: Format
    messages: MessageCounts
    revised: NotRequired[int]
    """How many stored messages were read again, because this post gave them another owner, time or zone."""
    skipped: dict[str, int]
    """The skipped messages, by reason."""
    warnings: list[str]
    """What was guessed or changed in reading the transcript."""


class Share(TypedDict):
    id: TranscriptId
    """Follow it at `/v1/transcripts/{id}`."""
    messages: MessageCounts
    user: str


class Backfill(Receipt):
    transcripts: list[Share]
    """One for each user, in the order of their ids."""


TranscriptStatus: TypeAlias = Literal["queued", "processing", "done", "failed"]
"""`done` means that search sees the result. `failed` means that a job is dead or was cancelled."""


class Stage(TypedDict):
    error: NotRequired[str | None]
    """Why one of its jobs has not finished, if that is known."""
    made: int
    """How many records it has made: memories, triplets, vectors or decisions."""
    name: Queue
    status: TranscriptStatus


class Progress(TypedDict):
    not_extracted: dict[str, int]
    """Messages that gave no memories because the engine cannot read their language, by language. They are
    searchable.
    """
    processed: int
    stages: list[Stage]
    status: TranscriptStatus
    total: int
    """The messages of every batch that this transcript touches, and how many of them have been through every
    stage.
    """


class TranscriptReply(Receipt, Progress):
    created_at: str
    id: TranscriptId
    trace_id: str


class Cancelled(TypedDict):
    jobs: int
    """How many jobs were stopped."""


class Leg(TypedDict):
    """One kind of job on a transcript's way, summed over its batches."""

    done: int
    enqueued_at: str
    error: NotRequired[str | None]
    failed: int
    """Dead or cancelled."""
    finished_at: NotRequired[str | None]
    job: JobId
    """The job to look at first: one that has failed, else one that is in trouble or under way, else any."""
    jobs: int
    kind: str
    made: int
    queue: Queue
    run_seconds: float
    """The time spent running, in all."""
    started_at: NotRequired[str | None]
    status: JobState
    """That job's status and error."""
    wait_seconds: float
    """The mean time from being enqueued to being started."""


class Journey(TypedDict):
    items: list[Leg]
    """Empty once its jobs have been trimmed."""
    user: str


Zone: TypeAlias = str
"""An IANA time zone, such as `Europe/Lisbon`."""


class User(TypedDict):
    created_at: str
    id: str
    """Your own id for them."""
    name: NotRequired[str | None]
    """What they are called in their chats."""
    timezone: NotRequired[Zone | None]


class JobAccepted(TypedDict):
    """The reply to a request whose work is done later."""

    job: JobId
    """Follow it at `/v1/jobs/{id}`."""


class AgentOverview(TypedDict):
    """An agent, and how many of a user's records are private to it."""

    blocks: int
    memories: int
    """The current ones."""
    messages: int
    name: str


RecordId: TypeAlias = str
"""The id of anything that a search can return."""

Kind: TypeAlias = Literal["fact", "event", "preference", "plan", "instruction", "note", "passage"]

Layer: TypeAlias = Literal["episodic", "semantic", "procedural"]
"""What happened (`episodic`), what is so (`semantic`), or how to behave (`procedural`)."""

RecordType: TypeAlias = Literal["memory", "message", "summary"]
"""The kinds of record that a search can return."""


class Filter(TypedDict):
    """An empty list or an absent value lets everything through."""

    agent: NotRequired[str | None]
    """Search as this agent, which sees nothing that is private to another."""
    as_of: NotRequired[str | None]
    """Search as if it were this time: the memories that were true then, and the messages said by then."""
    conversation: NotRequired[str | None]
    """Only what was said in the conversation of this name."""
    exclude: NotRequired[list[RecordId]]
    """Ids to leave out, such as those that the caller has shown already."""
    include_archived: NotRequired[bool]
    """Also return memories that were put away as weak or expired."""
    include_superseded: NotRequired[bool]
    """Also return memories that something said later replaced."""
    kinds: NotRequired[list[Kind]]
    """Only memories of one of these kinds."""
    layers: NotRequired[list[Layer]]
    """Only memories in one of these layers."""
    metadata: NotRequired[dict[str, Any]]
    """Only memories whose metadata has each of these keys, with an equal value."""
    min_relevance: NotRequired[float]
    """Leave out results whose `relevance` is lower."""
    own_only: NotRequired[bool]
    """Only what was said to `agent` itself."""
    since: NotRequired[str | None]
    """Only what was said at or after this time."""
    tags: NotRequired[list[str]]
    """Only memories that have all of these tags."""
    types: NotRequired[list[RecordType]]
    until: NotRequired[str | None]
    """Only what was said before this time."""


class AnswerRequest(Filter):
    query: str


Essential: TypeAlias = Literal["health", "home", "work", "family"]
"""A side of someone's present life that any reply may need. The variants are in order of importance."""

Status: TypeAlias = Literal["current", "superseded", "merged", "archived", "deleted"]
"""Where a memory, or a triplet that came from it, stands."""


class DateSpan(TypedDict):
    """A run of calendar days. Both ends are inclusive."""

    end: str
    start: str


class ScoreParts(TypedDict):
    """Why a result stands where it does. The parts add up to its score."""

    adjustment: float
    """The sum of its `adjustments`."""
    date: float
    """Whether it fits the days that the query names, or names a time when asked for one."""
    graph: float
    """Whether it shares an entity with one of the best matches."""
    importance: float
    """How much it tells, whatever the query."""
    keyword: float
    """The query's words, in its own text."""
    need: NotRequired[float]
    """How likely a reply is to need this memory, whatever its words."""
    neighbours: float
    """How well the turns around it match."""
    recency: float
    rerank: float
    """The cross-encoder's opinion, in `accurate` mode."""
    semantic: float
    """Nearness in meaning."""
    speaker: float
    """Whether the query names the person who said it, or whom it is about."""


MessageId: TypeAlias = str


class SearchSource(TypedDict):
    external_id: NotRequired[str | None]
    message_id: MessageId
    quote: str
    """A verbatim part of that message."""


class SearchItem(TypedDict):
    """A memory, message or summary that a search found."""

    essential: NotRequired[Essential | None]
    """Set for a current matter that any reply may need."""
    importance: NotRequired[float]
    kind: NotRequired[Kind]
    layer: NotRequired[Layer]
    metadata: NotRequired[dict[str, Any]]
    status: NotRequired[Status]
    subject: NotRequired[str]
    tags: NotRequired[list[str]]
    adjustments: NotRequired[dict[str, float]]
    """What `score_parts.adjustment` is made of."""
    agent: NotRequired[str | None]
    content: str
    """The text, or just its `excerpt` if `truncated`."""
    conversation: NotRequired[str | None]
    date: str
    """The user's calendar day when it was said."""
    excerpt: NotRequired[str | None]
    """The part of a long text that matched."""
    id: RecordId
    maybe_replaced_by: NotRequired[RecordId | None]
    """A later memory that may have replaced it. The two are shown together until someone settles their
    conflict.
    """
    name: NotRequired[str | None]
    occurred: NotRequired[DateSpan | None]
    """The days that a memory or summary tells of."""
    outdated: bool
    """Whether something said later replaced this memory, or a claim in this message or summary."""
    relevance: float
    """From 0 to 1, and comparable across queries: set a threshold on this."""
    role: NotRequired[Role | None]
    """Who wrote a message."""
    said_at: str
    score: float
    """It orders the results of one query, and means nothing across queries."""
    score_parts: ScoreParts
    sources: list[SearchSource]
    """The messages that it rests on. A message cites itself."""
    truncated: NotRequired[bool]
    """Whether it is a message or a passage of over 4,096 bytes. `GET` it by its id for the whole text."""
    type: RecordType


class AnswerReply(TypedDict):
    answer: NotRequired[str | None]
    """With citations such as `[1]`. Null when the memory holds no answer."""
    found: bool
    items: list[SearchItem]
    """What the answer cites. Citation 1 is the first."""


class ChatRequest(TypedDict):
    """The body of `POST /v1/users/{user}/chat`, which also takes `wait` and the header `Idempotency-Key`."""

    agent: NotRequired[str | None]
    """It may be left out with a key that is limited to an agent."""
    conversation: NotRequired[str | None]
    """The default is one running conversation for each agent, which has the agent's name."""
    message: str
    """What the user says."""


TurnCause: TypeAlias = Literal["message", "reminder"]

TurnId: TypeAlias = str
"""All that an agent does about one message or one reminder."""


class Rating(TypedDict):
    """The body of `PUT /v1/users/{user}/turns/{id}/rating`."""

    comment: NotRequired[str | None]
    """What was right or wrong. Tuning shows it to the model that rewrites the instructions."""
    good: bool
    tools: NotRequired[list[str] | None]
    """The tools that should have been called. For a good turn the default is those that were."""
    words: NotRequired[list[str]]
    """Words or phrases that the reply should hold."""


class AgentTurn(TypedDict):
    """All that an agent does about one message or one reminder. It is the reply of `POST
    /v1/users/{user}/chat` and of `GET /v1/users/{user}/turns/{id}`, and an item of `GET
    /v1/users/{user}/turns`.
    """

    agent: str
    cause: TurnCause
    conversation: str
    created_at: str
    error: NotRequired[str | None]
    """Why it failed, or what it is waiting for."""
    finished_at: NotRequired[str | None]
    id: TurnId
    input: str
    """What the user said, or the reminder's text. It is empty once it has been forgotten."""
    job: JobId
    messages: list[str]
    """The texts that the agent has sent so far, in order."""
    rating: NotRequired[Rating | None]
    status: TurnStatus
    tool_calls: list[ToolUse]
    """Its tool calls so far, in order."""


DecisionId: TypeAlias = str

MemoryId: TypeAlias = str


class Party(TypedDict):
    """One of the memories of a decision, as it stands now."""

    content: str
    """Empty once it has been deleted."""
    date: str
    """The user's calendar day when it was said."""
    id: MemoryId
    said_at: str
    status: Status


Outcome: TypeAlias = Literal["merged", "superseded", "conflict"]

Reason: TypeAlias = Literal[
    "said_again",
    "changed",
    "may_have_changed",
    "new_value",
    "new_amount",
    "reversed",
    "ended",
    "corrected",
    "no_sign_of_change",
    "partly_outdated",
    "pinned",
    "hearsay",
    "inherited",
    "settled",
]
"""Why a decision was made. It is a closed list, so that the log holds no chat text."""

DecisionState: TypeAlias = Literal["standing", "undone", "settled", "lapsed"]


class Decision(TypedDict):
    """What was decided about two memories, and why."""

    can_undo: bool
    """Whether it stands, or is a settled conflict that can be brought back."""
    closed_at: NotRequired[str | None]
    """When it stopped standing."""
    closed_by: NotRequired[str | None]
    """The name of the key with which a person settled or undid it."""
    decided_at: str
    decided_by: NotRequired[str | None]
    """The name of the key with which a person made it."""
    engine: str
    """The engine and version that decided, or `hand`."""
    explanation: str
    """The reason, as a sentence."""
    id: DecisionId
    kept: list[MemoryId]
    """Of a settled conflict: the memories that were kept."""
    memory: Party
    """The repeat, the superseded memory, or the earlier of two in conflict."""
    other: Party
    """The survivor, the successor, or the later of two in conflict."""
    outcome: Outcome
    reason: Reason
    state: DecisionState


class Settlement(TypedDict):
    keep: list[MemoryId]
    """The memories that are true: both, or the one that supersedes the other."""


ContextFormat: TypeAlias = Literal["xml", "text"]

SearchMode: TypeAlias = Literal["fast", "accurate", "keyword", "vector"]

ContextSection: TypeAlias = Literal[
    "blocks", "user_model", "procedures", "essentials", "working_memory", "episodes", "reminders"
]
"""A part of a context that comes from another layer than search."""


class ContextRequest(Filter):
    """Here `conversation` names the chat in progress. The recent turns come from it, and it does not narrow
    the search.
    """

    format: NotRequired[ContextFormat]
    max_tokens: NotRequired[int]
    mode: NotRequired[SearchMode]
    peek: NotRequired[bool]
    """Leave the reminders that this context shows for the next one too. A viewer's key always does."""
    query: NotRequired[str]
    """Without one the context has no `relevant` section."""
    recent: NotRequired[int]
    """How many of the latest turns to show, as far as a fifth of the budget goes."""
    sections: NotRequired[list[ContextSection] | None]
    """Which of the other layers to show. Without it, all of them."""
    timeout_ms: NotRequired[int | None]
    """Reply by then with what there is."""


ReminderId: TypeAlias = str


class ContextReply(TypedDict):
    items: list[SearchItem]
    """What `text` shows. Citation 1 is the first."""
    partial: bool
    """Whether results may be missing, as in a search."""
    reminders: NotRequired[list[ReminderId]]
    """The reminders that `text` shows."""
    shortened: list[str]
    """The sections that did not fit whole, such as `block notes`. A larger `max_tokens` gives them more room."""
    text: str
    tokens: int
    """An estimate, and at most `max_tokens`."""
    unprocessed: int
    """How many of the user's messages have not yet been through every stage."""


ConversationId: TypeAlias = str


class ConversationOverview(TypedDict):
    """One chat. Its counts and times are those of the messages that the caller may see."""

    agents: list[str]
    """The agents to whom some of its messages are private."""
    id: ConversationId
    """A route that takes a conversation takes its id or its name."""
    last_said_at: str
    messages: int
    """How many messages it has."""
    name: NotRequired[str | None]
    """Null if it was given none."""
    started_at: str


class CompactionRequest(TypedDict):
    window_tokens: int
    """The room that the conversation has in your model's window, after your system prompt."""


class Turn(TypedDict):
    content: str
    external_id: NotRequired[str | None]
    id: MessageId
    name: NotRequired[str | None]
    role: Role
    timestamp: str


class Compaction(TypedDict):
    folded: int
    """How many messages are folded, by this call and earlier ones."""
    job: NotRequired[JobId | None]
    """Set if this call folded more. Where an LLM is configured, its wording takes over once this job is done."""
    messages: list[Turn]
    """All that are not folded, but for system prompts. Oldest first."""
    summary: NotRequired[str | None]
    """Stands in for the folded messages."""
    tokens: int
    """An estimate, for the summary and the messages together."""


class Mentioned(TypedDict):
    """A person, place or thing that was named."""

    mentions: int
    """How many messages name it."""
    name: str


class Remark(TypedDict):
    """Some words, and the message that they come from."""

    external_id: NotRequired[str | None]
    message_id: MessageId
    speaker: str
    text: str


class WorkingMemory(TypedDict):
    entities: list[Mentioned]
    """The latest named first."""
    expired: bool
    expires_at: str
    """A day after the last message. From then on all else is empty."""
    summary: NotRequired[str | None]
    """The rolling summary of the turns that compaction has folded."""
    task: NotRequired[Remark | None]
    """The latest request, until it is called done."""
    topics: list[str]
    turns: list[Turn]
    """The last ten, oldest first, each cut to 2,000 characters."""


EntityId: TypeAlias = str

EntityKind: TypeAlias = Literal["person", "animal", "place", "organization", "activity", "value", "thing"]


class Entity(TypedDict):
    """A person, place or thing that memories mention."""

    aliases: list[str]
    """What else memories call it, such as `Maya's sister`."""
    id: EntityId
    is_owner: bool
    """Whether it is the person who owns the memories."""
    kind: EntityKind
    name: str


class MemorySource(TypedDict):
    external_id: NotRequired[str | None]
    message_id: MessageId
    quote: str
    """A verbatim part of the message."""


class Memory(TypedDict):
    """One claim that makes sense alone."""

    access_count: int
    """How many searches have returned it."""
    agent: NotRequired[str | None]
    """The agent that it is private to."""
    confidence: float
    content: str
    created_at: str
    """When Nightjar learned it."""
    date: str
    """The user's calendar day when it was said."""
    engine: str
    """The engine and version that made it, or `hand`."""
    entities: list[str]
    """The people, places and things that it names."""
    essential: NotRequired[Essential | None]
    """Set for a current matter that any reply may need."""
    expires_at: NotRequired[str | None]
    id: MemoryId
    importance: float
    kind: Kind
    layer: Layer
    merged_into: NotRequired[MemoryId | None]
    """The memory that it repeats, if its status is `merged`."""
    metadata: dict[str, Any]
    occurred: NotRequired[DateSpan | None]
    """Null when the text gives no time."""
    pinned: bool
    processed: bool
    """Whether it has been through every stage, so that its kind, its entities and its status are settled."""
    said_at: str
    shared_with: list[str]
    """The other agents that may read it."""
    source: NotRequired[str | None]
    """Where a direct memory came from, or which user shared a group's copy."""
    sources: list[MemorySource]
    status: Status
    strength: float
    """From 0 to 1. It decays with time and grows with use."""
    subject: str
    """Whom or what it is about, which need not be the speaker."""
    superseded_by: NotRequired[MemoryId | None]
    tags: list[str]
    updated_at: str
    """When a person last changed it, or else when it was learned."""
    valid_from: str
    valid_to: NotRequired[str | None]


class Insight(TypedDict):
    """What is known of an entity now."""

    cached: bool
    """Whether no memory about the entity has changed since its insight was last asked for."""
    memories: list[Memory]
    text: str
    """Each sentence ends in a number, such as `[1]`, that counts into `memories`."""


class EntityWithInsight(Entity):
    insight: Insight


class MergeRequest(TypedDict):
    other: EntityId
    """The entity that is the same as this one. Its id goes."""


TripletId: TypeAlias = str

Tense: TypeAlias = Literal["present", "past", "former", "future"]


class Triplet(TypedDict):
    """One edge of the graph. Its status and validity are those of the memory that it came from."""

    confidence: float
    id: TripletId
    memory_id: MemoryId
    negated: bool
    object: str
    object_id: NotRequired[EntityId | None]
    """Null for a value, such as an age or a date."""
    predicate: str
    """It carries its tense and polarity: `lives_in`, `used_to_live_in`, `does_not_eat`."""
    qualifiers: list[str]
    """Phrases that narrow it, such as `twice a week`."""
    status: Status
    subject: str
    subject_id: EntityId
    tense: Tense
    valid_from: str
    valid_to: NotRequired[str | None]


class Subgraph(TypedDict):
    """Some triplets, and the entities at their ends."""

    entities: list[Entity]
    triplets: list[Triplet]


class Neighbourhood(Subgraph):
    truncated: bool
    """Whether `limit` left some out. The nearest and most important are kept."""


class GraphPath(Subgraph):
    found: bool


class SplitRequest(TypedDict):
    memories: list[MemoryId]
    """The memories that are about someone or something else."""


Sentiment: TypeAlias = Literal["positive", "neutral", "negative", "mixed"]
"""How the people in a chat felt."""


class Account(TypedDict):
    """What happened in an episode."""

    action_items: list[Remark]
    decisions: list[Remark]
    participants: list[str]
    """The people who spoke."""
    satisfaction: NotRequired[float | None]
    """With the assistant, from 0 to 1. Null if no one showed any."""
    sentiment: Sentiment
    summary: str
    """In the third person."""
    topics: list[str]


EpisodeId: TypeAlias = str

EpisodeStatus: TypeAlias = Literal["current", "archived"]


class Episode(Account):
    """A run of a conversation between two silences."""

    agent: NotRequired[str | None]
    """The agent to whom it is private."""
    conversation: str
    """The conversation's name, or its id if it was given none."""
    duration_seconds: int
    ended_at: str
    engine: str
    """The engine and version that wrote it."""
    id: EpisodeId
    length: int
    """How many messages it has."""
    started_at: str
    status: EpisodeStatus


class EpisodeRequest(TypedDict):
    conversation: str
    """The conversation's name, or its id if it was given none."""


class ForgetBody(TypedDict):
    """It needs either `query` or `ids`."""

    agent: NotRequired[str | None]
    """Act as this agent."""
    dry_run: NotRequired[bool]
    """Only say what would be erased."""
    ids: NotRequired[list[str] | None]
    """Erase these: ids from an earlier reply, or of whole memories or messages."""
    query: NotRequired[str | None]
    """Erase the memories and sentences that hold all of these words, in any form."""


class ForgetItem(TypedDict):
    """A memory, or one sentence of a message or a passage."""

    content: str
    """Its first 4,000 characters."""
    id: str
    """What to give in `ids`: a memory's own id, or one that names just this sentence."""
    record_id: RecordId
    """The memory or message that it is, or is a part of."""
    said_at: str
    type: RecordType


Cron: TypeAlias = str
"""The five fields of a crontab line: minute, hour, day of the month, month and day of the week."""

ReminderStatus: TypeAlias = Literal["pending", "fired", "cancelled"]
"""One that repeats stays `pending` until it is cancelled."""


class Reminder(TypedDict):
    agent: NotRequired[str | None]
    at: str
    """When it fires next or, once it is no longer pending, when it was last due."""
    conversation: NotRequired[str | None]
    created_at: str
    cron: NotRequired[Cron | None]
    """Null if it fires once."""
    fired_at: NotRequired[str | None]
    """When it last fired."""
    id: ReminderId
    message_id: NotRequired[MessageId | None]
    """The message that asked for it, if it was read from a chat."""
    status: ReminderStatus
    text: str
    times_fired: int
    timezone: Zone


class Forgotten(TypedDict):
    dry_run: bool
    items: list[ForgetItem]
    """What was erased, or would be."""
    related: list[ForgetItem]
    """What is near the query in meaning, nearest first. It stays unless a later request names it in `ids`."""
    reminders: NotRequired[list[Reminder]]
    """The reminders that hold the query's words. They are erased with `items`."""


ForgetRequestId: TypeAlias = str


class ForgetRequest(TypedDict):
    agent: NotRequired[str | None]
    content: str
    id: ForgetRequestId
    items: list[ForgetItem]
    """The memories and sentences that it keeps hidden."""
    message_id: MessageId
    """The message that asked."""
    said_at: str
    undone_at: NotRequired[str | None]


class Unhidden(TypedDict):
    """What an undo brought back."""

    memories: int
    messages: int
    """The messages that got words back."""


class Imported(TypedDict):
    job: JobId
    """The first of the jobs that embed them."""
    rows: dict[str, int]
    """How many rows were stored, by table."""
    user: str
    """Your id for the new user."""


class NewMemory(TypedDict):
    """A memory to store as it is written."""

    agent: NotRequired[str | None]
    """The agent that it is private to. Without one, every agent sees it."""
    content: str
    """In the first or third person: up to 4,000 characters, or 100,000 for a passage."""
    expires_at: NotRequired[str | None]
    """From then on it counts as archived."""
    importance: NotRequired[float | None]
    """From 0 to 1. Without it, it is read from the text."""
    kind: NotRequired[Kind | None]
    """Without one, it is read from the text. A `passage` is archival text, which is searched and never read as
    a claim.
    """
    metadata: NotRequired[dict[str, Any]]
    pinned: NotRequired[bool]
    """A pinned memory does not decay, is never pruned, and is not superseded without a person's word."""
    said_at: NotRequired[str | None]
    """When it was said, which decides what it supersedes and what "yesterday" means. The default is now, and
    more than a day ahead is refused.
    """
    source: NotRequired[str | None]
    """Where it came from, such as a file's name or an address."""
    tags: NotRequired[list[str]]


class MemoryPatch(TypedDict):
    """Changes to a memory. A field that is left out stays as it is, and null clears `agent`, `source` or
    `expires_at`.
    """

    agent: NotRequired[str | None]
    """Changing it ends the memory's shares with other agents."""
    archived: NotRequired[bool | None]
    """Puts it away, or brings it back."""
    content: NotRequired[str | None]
    """A correction. The new text is read, embedded and judged afresh."""
    expires_at: NotRequired[str | None]
    importance: NotRequired[float | None]
    kind: NotRequired[Kind | None]
    metadata: NotRequired[dict[str, Any] | None]
    """Replaces all of its metadata."""
    pinned: NotRequired[bool | None]
    source: NotRequired[str | None]
    tags: NotRequired[list[str] | None]
    """Replaces all of its tags."""


Revised: TypeAlias = Literal["corrected", "archived", "restored", "deleted"]

PruningId: TypeAlias = str


class Revision(TypedDict):
    change: Revised
    changed_at: str
    earlier: NotRequired[str | None]
    """The text before a correction. Null once the message behind it has been deleted."""
    pruning: NotRequired[PruningId | None]
    """The pruning that archived it."""


class History(TypedDict):
    decisions: list[Decision]
    """Oldest first, with those that no longer stand."""
    memory: Memory
    revisions: list[Revision]
    """Its corrections, and each time that it was archived or restored. Oldest first."""


class GroupShare(TypedDict):
    copy: MemoryId
    """The id of the group's copy."""
    group: str


class Shares(TypedDict):
    """Whom a memory is shared with."""

    agents: list[str]
    groups: list[GroupShare]


class Message(TypedDict):
    agent: NotRequired[str | None]
    content: str
    """As it was written, less any sentence that has been erased."""
    conversation: str
    """The conversation's name, or its id if it was given none."""
    external_id: NotRequired[str | None]
    """The id that it had in the transcript."""
    hidden: list[str]
    """The parts of `content` that nothing recalls, because their memory was deleted or the user asked for
    that.
    """
    id: MessageId
    name: NotRequired[str | None]
    revision: int
    """1 until it is edited."""
    role: Role
    timestamp: str
    timezone: Zone
    """The zone that it was read in, which decides its calendar day."""


class Evidence(TypedDict):
    """Something that the owner said."""

    external_id: NotRequired[str | None]
    memory_id: NotRequired[MemoryId | None]
    message_id: NotRequired[MessageId | None]
    """Null where a person wrote the memory."""
    quote: str
    """A verbatim part of the message."""
    said_at: str


TraitId: TypeAlias = str
"""One trait of the user model, or one procedure."""

ProcedureOrigin: TypeAlias = Literal["set", "instruction", "correction", "repeated_request"]


class Procedure(TypedDict):
    """What the assistant should do, and when."""

    action: str
    agent: NotRequired[str | None]
    """The agent that it is private to."""
    confidence: float
    examples: list[Evidence]
    """The latest times that it was asked for."""
    frequency: int
    """How often it has been asked for."""
    id: TraitId
    last_said_at: str
    origin: ProcedureOrigin
    trigger: str
    """Such as `when they ask for code`, or `always`."""


class NewProcedure(TypedDict):
    action: str
    agent: NotRequired[str | None]
    """The agent that it is private to."""
    trigger: NotRequired[str | None]
    """Such as `when I paste an error`. Without one it always applies."""


Level: TypeAlias = Literal["beginner", "intermediate", "expert"]

TraitSource: TypeAlias = Literal["set", "inferred"]


class Trait(TypedDict):
    """One value of a field."""

    evidence: list[Evidence]
    """Empty for what was set."""
    level: NotRequired[Level | None]
    """Of an expertise only."""
    source: TraitSource
    value: str


class UserModel(TypedDict):
    """Who the owner is, and how they like to be answered."""

    active_hours: list[Trait]
    """Such as `21:00-01:00`, on the clock of `timezone`, or else of UTC."""
    comment_language: NotRequired[Trait | None]
    """The language of comments in code."""
    expertise: list[Trait]
    formality: NotRequired[Trait | None]
    """`casual`, `neutral` or `formal`."""
    interests: list[Trait]
    languages: list[Trait]
    """Those that they write or speak, as ISO 639-1 codes."""
    length: NotRequired[Trait | None]
    """`short`, `medium` or `detailed`."""
    name: NotRequired[Trait | None]
    projects: list[Trait]
    reply_language: NotRequired[Trait | None]
    tech_stack: list[Trait]
    timezone: NotRequired[Trait | None]
    """An IANA name. An inferred one decides no date."""


class Interactions(TypedDict):
    """Counts of what has been said in the chats that are remembered."""

    active_days: int
    """The days on which the owner wrote."""
    conversations: int
    first_at: NotRequired[str | None]
    last_at: NotRequired[str | None]
    messages: int
    owner_messages: int


class Profile(UserModel):
    """The user model, and how much it rests on."""

    interactions: Interactions


class ProfilePatch(TypedDict):
    """A field that is given replaces what was inferred, null returns it to inference, and one left out stays
    as it is.
    """

    active_hours: NotRequired[list[str] | None]
    """Such as `09:00-17:30`."""
    comment_language: NotRequired[str | None]
    expertise: NotRequired[dict[str, Level] | None]
    """A level for each topic."""
    formality: NotRequired[Literal["casual", "neutral", "formal"] | None]
    interests: NotRequired[list[str] | None]
    languages: NotRequired[list[str] | None]
    """ISO 639 codes, like the next two."""
    length: NotRequired[Literal["short", "medium", "detailed"] | None]
    name: NotRequired[str | None]
    projects: NotRequired[list[str] | None]
    reply_language: NotRequired[str | None]
    tech_stack: NotRequired[list[str] | None]
    timezone: NotRequired[Zone | None]
    """New messages are dated in it, and days are summarised by it."""


class Pruning(TypedDict):
    archived: int
    """How many memories it archived."""
    below: float
    created_at: str
    id: PruningId
    undone_at: NotRequired[str | None]


class PruneRequest(TypedDict):
    below: NotRequired[float]
    """Archive the memories whose strength is lower."""
    dry_run: NotRequired[bool]
    """Only say what would be archived."""
    limit: NotRequired[int]
    """The most to archive. The weakest go first."""


class Pruned(TypedDict):
    dry_run: bool
    id: NotRequired[PruningId | None]
    """To undo it with. Null for a dry run, or if nothing was weak enough."""
    items: list[Memory]
    """What was archived, or would be, as it stood before. Weakest first."""
    remaining: int
    """How many more are as weak, beyond `limit`."""


class Restored(TypedDict):
    restored: int
    """How many memories came back."""


class NewReminder(TypedDict):
    """It needs either `at` or `cron`."""

    agent: NotRequired[str | None]
    """Act as this agent. If it has been defined, it takes a turn when the reminder fires."""
    at: NotRequired[str | None]
    """When it fires, once. A time with no offset is read in `timezone`."""
    conversation: NotRequired[str | None]
    """The conversation in which the agent takes that turn."""
    cron: NotRequired[str | None]
    """When it fires again and again, as the five fields of a crontab line, read in `timezone`."""
    text: str
    """What to remind the user of, or what the agent is to do."""
    timezone: NotRequired[Zone | None]
    """The default is the user's zone, or else UTC."""


Expansion: TypeAlias = Literal["decompose", "hyde"]
"""A way for an LLM to widen a search."""


class SearchRequest(Filter):
    expand: NotRequired[list[Expansion]]
    """These need an LLM for the `search` stage."""
    limit: NotRequired[int]
    """At most 200."""
    mode: NotRequired[SearchMode]
    query: str
    timeout_ms: NotRequired[int | None]
    """Reply by then with what there is."""


Intent: TypeAlias = Literal["when", "list", "latest", "past", "last_chat", "upcoming", "general"]
"""What kind of answer a query is after."""


class QueryReading(TypedDict):
    """How the query was understood."""

    dates: list[DateSpan]
    intent: Intent
    parts: list[str]
    """The texts that were also searched for: its separate questions, or its expansions."""


class SearchReply(TypedDict):
    items: list[SearchItem]
    """Best first."""
    partial: bool
    """Whether results may be missing: time ran out, an index or the LLM could not be used, or a very large
    user's candidates were cut off.
    """
    reading: QueryReading


class MemoryStats(TypedDict):
    """All but `by_status` count current memories and passages only."""

    by_kind: dict[str, int]
    by_layer: dict[str, int]
    by_status: dict[str, int]
    """A memory that has expired counts as archived."""
    pinned: int


class Storage(TypedDict):
    by_table: dict[str, int]
    database_bytes: int
    """All of the user's rows in Postgres, before compression and without indexes."""
    text_bytes: int
    """The text of messages, memories and summaries."""
    vector_bytes: int
    """An estimate of the user's share of the vector index."""


class Stats(TypedDict):
    conversations: int
    entities: int
    memories: MemoryStats
    messages: int
    storage: Storage
    summaries: int
    triplets: int
    """The current ones."""


SummaryId: TypeAlias = str

Period: TypeAlias = Literal["day", "week", "month"]
"""The stretch of time that a summary covers."""


class Summary(TypedDict):
    content: str
    date: str
    """The first day of the period."""
    engine: str
    """The engine and version that wrote it."""
    id: SummaryId
    period: Period
    sources: list[MemorySource]
    updated_at: str


class SummaryRequest(TypedDict):
    date: str
    """A day in the user's time zone. For a week or a month, any of its days."""
    period: NotRequired[Period | None]
    """The default is `day`."""


class PostedTranscript(Receipt):
    bulk: bool
    created_at: str
    id: TranscriptId


class TurnEventMessage(TypedDict):
    """The agent has sent a text."""

    text: str
    type: Literal["message"]


class TurnEventToolCall(TypedDict):
    args: dict[str, Any]
    name: str
    type: Literal["tool_call"]


class TurnEventToolResult(TypedDict):
    name: str
    ok: bool
    output: str
    type: Literal["tool_result"]


class TurnEventEnd(TypedDict):
    error: NotRequired[str | None]
    status: TurnStatus
    type: Literal["end"]


TurnEvent: TypeAlias = TurnEventMessage | TurnEventToolCall | TurnEventToolResult | TurnEventEnd
"""The `data` of a server-sent event of `GET /v1/users/{user}/turns/{id}/events`.

The stream starts at the turn's first event and closes after `end`. An event's name is its `type`, and
its id is its number in the turn, so a client that sends `Last-Event-ID` gets each event once.
"""

EventType: TypeAlias = Literal[
    "transcript.done",
    "transcript.failed",
    "summary.ready",
    "conflict.found",
    "reminder.fired",
    "turn.done",
    "turn.failed",
]

WebhookId: TypeAlias = str


class Webhook(TypedDict):
    created_at: str
    disabled_at: NotRequired[str | None]
    """When its address answered 410 Gone. It gets no events until it is given a `url` again."""
    events: list[EventType]
    id: WebhookId
    rotated_at: NotRequired[str | None]
    """When its secret was last rotated."""
    url: str


class NewWebhook(TypedDict):
    events: NotRequired[list[EventType] | None]
    """Without it, all of them."""
    url: str
    """Where to post. It must be a public address, or one that the operator has allowed."""


class WebhookWithSecret(Webhook):
    secret: str
    """For a Standard Webhooks verifier. It is shown only this once."""


class ResumedWebhooks(TypedDict):
    tenants: int
    """How many tenants' webhooks a restore had paused."""


class WebhookPatch(TypedDict):
    """A field that is left out stays as it is."""

    events: NotRequired[list[EventType] | None]
    url: NotRequired[str | None]
    """Deliveries that are still being tried go there too. Giving it also enables a disabled webhook."""


class RunningJob(TypedDict):
    id: JobId
    kind: str
    started_at: str


class WorkerStatus(TypedDict):
    alive: bool
    concurrency: int
    jobs: list[RunningJob]
    """The jobs of your tenant that it is running."""
    name: str
    queue: Queue
    seen_at: str
    started_at: str
    version: str
