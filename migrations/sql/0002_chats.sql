CREATE TABLE conversations (
    id           uuid PRIMARY KEY,
    user_id      uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    name         text,
    agent        text,
    -- A hash of all its messages, by which a later post finds a conversation that has no name.
    digest       bytea,
    length       integer NOT NULL,
    -- The names of its humans. A nameless one is the empty text.
    speakers     text[] NOT NULL,
    -- The owner, where the caller said who that is.
    speaker      text,
    last_said_at timestamptz NOT NULL,
    created_at   timestamptz NOT NULL,
    UNIQUE (user_id, name)
);

CREATE INDEX conversations_by_digest ON conversations (user_id, digest) WHERE name IS NULL;

CREATE TABLE batches (
    id              uuid PRIMARY KEY,
    user_id         uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    -- Null for memories that were added directly.
    conversation_id uuid,
    size            integer NOT NULL,
    bulk            boolean NOT NULL,
    remember        boolean NOT NULL,
    -- The owner's name as it stood on arrival, so that a retry words its memories the same.
    owner_name      text,
    -- Jobs enqueued less jobs done. At zero the batch is finished, and stays so after its jobs are trimmed.
    open_jobs       integer NOT NULL,
    -- How many records each queue made from it.
    made            jsonb NOT NULL,
    -- How many of its messages the engine could not read, by language.
    unread          jsonb NOT NULL,
    created_at      timestamptz NOT NULL
);

CREATE INDEX batches_by_user ON batches (user_id);
CREATE INDEX batches_open ON batches (user_id) WHERE open_jobs > 0;

CREATE TABLE transcripts (
    id              uuid PRIMARY KEY,
    user_id         uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    -- The batches that hold its messages, those that were stored before included.
    batches         uuid[] NOT NULL,
    bulk            boolean NOT NULL,
    idempotency_key text,
    request_hash    bytea,
    -- The counts and warnings of the 202, to give again when the request is repeated.
    receipt         jsonb NOT NULL,
    trace_id        text NOT NULL,
    created_at      timestamptz NOT NULL,
    UNIQUE (user_id, idempotency_key)
);

-- A message's text never changes. An edit leaves a tombstone and adds a row in the same place, one revision on.
CREATE TABLE messages (
    id              uuid PRIMARY KEY,
    user_id         uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    conversation_id uuid NOT NULL,
    batch_id        uuid NOT NULL,
    -- Its place in the conversation, and among all of the user's messages.
    position        integer NOT NULL,
    ordinal         bigint NOT NULL,
    revision        integer NOT NULL,
    state           text NOT NULL,
    external_id     text,
    role            text NOT NULL,
    name            text,
    by_owner        boolean NOT NULL,
    agent           text,
    content         text NOT NULL,
    fingerprint     bytea NOT NULL,
    said_at         timestamptz NOT NULL,
    time_given      boolean NOT NULL,
    zone            text NOT NULL,
    -- The calendar day of said_at in that zone.
    day             date NOT NULL,
    seq             bigint NOT NULL,
    created_at      timestamptz NOT NULL
);

CREATE INDEX messages_by_seq ON messages (user_id, seq);
CREATE INDEX messages_by_time ON messages (user_id, said_at, ordinal);
CREATE INDEX messages_by_batch ON messages (batch_id);
CREATE UNIQUE INDEX messages_by_position ON messages (conversation_id, position) WHERE state <> 'replaced';
CREATE UNIQUE INDEX messages_by_external_id ON messages (conversation_id, external_id)
    WHERE state <> 'replaced' AND external_id IS NOT NULL;
