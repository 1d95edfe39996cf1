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
