CREATE TABLE agents (
    tenant_id  uuid NOT NULL REFERENCES tenants,
    name       text NOT NULL,
    definition jsonb NOT NULL,
    updated_at timestamptz NOT NULL,
    PRIMARY KEY (tenant_id, name)
);

-- What the user and the agent say in a turn is stored as messages, so it is forgotten and deleted as they are.
CREATE TABLE turns (
    id              uuid PRIMARY KEY,
    user_id         uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    agent           text NOT NULL,
    conversation_id uuid NOT NULL,
    -- The conversation, as the caller named it.
    conversation    text NOT NULL,
    cause           text NOT NULL,
    status          text NOT NULL,
    -- The text waits here for the turns before it, and then becomes the message `message_id`.
    input           text,
    message_id      uuid,
    error           text,
    rating          jsonb,
    job_id          uuid NOT NULL,
    idempotency_key text,
    request_hash    bytea,
    -- How often the user had something forgotten while it ran. A worker discards what it read before the last time.
    forgettings     integer NOT NULL,
    seq             bigint NOT NULL,
    created_at      timestamptz NOT NULL,
    finished_at     timestamptz
);

CREATE INDEX turns_by_user ON turns (user_id, id);
CREATE INDEX turns_by_conversation ON turns (conversation_id, id);
CREATE INDEX turns_open ON turns (user_id) WHERE finished_at IS NULL;
CREATE INDEX turns_rated ON turns (agent, id) WHERE rating IS NOT NULL;
CREATE UNIQUE INDEX turns_by_idempotency_key ON turns (user_id, agent, idempotency_key) WHERE idempotency_key IS NOT NULL;

-- One call of the model. Forgetting clears `prompt`, `reply` and the text of `rejection`.
CREATE TABLE turn_steps (
    turn_id     uuid NOT NULL REFERENCES turns ON DELETE CASCADE,
    number      integer NOT NULL,
    user_id     uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    model       text NOT NULL,
    prompt      jsonb,
    reply       text,
    rejection   text,
    message_ids uuid[] NOT NULL,
    created_at  timestamptz NOT NULL,
    PRIMARY KEY (turn_id, number)
);

CREATE INDEX turn_steps_by_user ON turn_steps (user_id);
CREATE INDEX turn_steps_with_prompts ON turn_steps (created_at) WHERE prompt IS NOT NULL;

-- Forgetting clears `args` and `output`.
CREATE TABLE tool_calls (
    turn_id   uuid NOT NULL,
    step      integer NOT NULL,
    place     integer NOT NULL,
    user_id   uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    name      text NOT NULL,
    args      jsonb NOT NULL CHECK (jsonb_typeof(args) = 'object'),
    -- Set by the transaction that holds the call's effect, or just before an effect outside Postgres.
    has_acted boolean NOT NULL,
    -- Both are null until the call has its result.
    ok        boolean,
    output    text,
    PRIMARY KEY (turn_id, step, place),
    FOREIGN KEY (turn_id, step) REFERENCES turn_steps ON DELETE CASCADE
);

CREATE INDEX tool_calls_by_user ON tool_calls (user_id);
