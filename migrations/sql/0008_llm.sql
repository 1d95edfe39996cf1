-- Token counts. They name no user, so they outlast an erasure.
CREATE TABLE llm_usage (
    tenant_id     uuid NOT NULL REFERENCES tenants,
    day           date NOT NULL,
    stage         text NOT NULL,
    model         text NOT NULL,
    calls         bigint NOT NULL,
    failures      bigint NOT NULL,
    prompt_tokens bigint NOT NULL,
    reply_tokens  bigint NOT NULL,
    milliseconds  bigint NOT NULL,
    PRIMARY KEY (tenant_id, day, stage, model)
);

-- Prompts and replies. A row is written only if the operator opted in, and is trimmed after a day.
CREATE TABLE llm_calls (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    user_id       uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    stage         text NOT NULL,
    prompt        text NOT NULL,
    model         text NOT NULL,
    outcome       text NOT NULL,
    prompt_tokens bigint NOT NULL,
    reply_tokens  bigint NOT NULL,
    milliseconds  bigint NOT NULL,
    -- Not jsonb, which cannot hold the NUL that a model may write.
    messages      json NOT NULL,
    reply         text,
    error         text,
    called_at     timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX llm_calls_by_user ON llm_calls (user_id, id);

-- One run of `nightjar reprocess`. Its id is that of the job that walks its users, and all its jobs share its trace id.
CREATE TABLE reprocessings (
    id         uuid PRIMARY KEY,
    tenant_id  uuid NOT NULL REFERENCES tenants,
    -- Null for the whole tenant.
    user_id    uuid REFERENCES users ON DELETE CASCADE,
    trace_id   text NOT NULL,
    -- The last user whose batches have been enqueued.
    reached    uuid,
    cancelled  boolean NOT NULL DEFAULT false,
    users      bigint NOT NULL DEFAULT 0,
    messages   bigint NOT NULL DEFAULT 0,
    kept       bigint NOT NULL DEFAULT 0,
    added      bigint NOT NULL DEFAULT 0,
    removed    bigint NOT NULL DEFAULT 0,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX reprocessings_by_user ON reprocessings (user_id);
CREATE INDEX jobs_open_by_trace ON jobs (trace_id) WHERE bulk AND state <> 'done';

-- 'owed' until the batch is read again, then 'replaying' until its memories are judged again.
ALTER TABLE batches ADD rebuild text;
-- A stale decision stands until both of its memories have been judged again, and after that only if it was made again.
ALTER TABLE decisions ADD stale boolean NOT NULL DEFAULT false;
