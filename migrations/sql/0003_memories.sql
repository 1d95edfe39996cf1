CREATE TABLE memories (
    id              uuid PRIMARY KEY,
    user_id         uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    batch_id        uuid NOT NULL,
    conversation_id uuid,
    agent           text,
    -- A memory that has an agent is private to it, and to these.
    shared_with     text[] NOT NULL,
    content         text NOT NULL,
    subject         text NOT NULL,
    layer           text NOT NULL,
    kind            text NOT NULL,
    status          text NOT NULL,
    importance      real NOT NULL,
    confidence      real NOT NULL,
    -- (said_at, ordinal, part) is the order in which things were said: the message's, then the claim's within it.
    said_at         timestamptz NOT NULL,
    ordinal         bigint NOT NULL,
    part            integer NOT NULL,
    day             date NOT NULL,
    by_owner        boolean NOT NULL,
    occurred_start  date,
    occurred_end    date,
    valid_from      timestamptz NOT NULL,
    valid_to        timestamptz,
    superseded_by   uuid,
    merged_into     uuid,
    reading         jsonb NOT NULL,
    -- The engine and version that made it.
    engine          text NOT NULL,
    -- Whether it has left the contradiction stage. Until then no other batch is compared with it.
    judged          boolean NOT NULL,
    -- Whether a person wrote, corrected or deleted it. A rebuild leaves such a memory alone.
    by_hand         boolean NOT NULL,
    pinned          boolean NOT NULL,
    tags            text[] NOT NULL,
    metadata        jsonb NOT NULL,
    expires_at      timestamptz,
    access_count    integer NOT NULL,
    accessed_at     timestamptz,
    seq             bigint NOT NULL,
    created_at      timestamptz NOT NULL
);

CREATE INDEX memories_by_seq ON memories (user_id, seq);
CREATE INDEX memories_by_time ON memories (user_id, said_at, ordinal, part);
CREATE INDEX memories_by_batch ON memories (batch_id);
CREATE INDEX memories_by_survivor ON memories (merged_into) WHERE merged_into IS NOT NULL;

-- Whether a reader may see a record. A reader who names no agent is the owner, and sees everything.
CREATE FUNCTION seen_by(reader text, agent text, shared_with text[]) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN reader IS NULL OR agent IS NULL OR agent = reader OR reader = ANY(shared_with);

-- A memory that has expired shows as archived, with no job needed to make it so.
CREATE FUNCTION shown_status(status text, expires_at timestamptz, at timestamptz) RETURNS text LANGUAGE sql IMMUTABLE
RETURN CASE WHEN expires_at <= at AND status IN ('current', 'superseded') THEN 'archived' ELSE status END;

CREATE TABLE memory_sources (
    memory_id  uuid NOT NULL,
    -- 0 is the message that makes the claim.
    rank       integer NOT NULL,
    user_id    uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    message_id uuid NOT NULL,
    quote      text NOT NULL,
    PRIMARY KEY (memory_id, rank)
);

CREATE INDEX memory_sources_by_message ON memory_sources (user_id, message_id);

CREATE TABLE summaries (
    id         uuid PRIMARY KEY,
    user_id    uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    period     text NOT NULL,
    -- The first day of the period.
    date       date NOT NULL,
    -- Empty once nothing is left to summarise. The row stays as a tombstone.
    content    text NOT NULL,
    -- The memories that it was written from, in its own order.
    memories   uuid[] NOT NULL,
    engine     text NOT NULL,
    -- The user's seq when those memories were read.
    covers     bigint NOT NULL,
    seq        bigint NOT NULL,
    updated_at timestamptz NOT NULL,
    UNIQUE (user_id, period, date)
);

CREATE INDEX summaries_by_seq ON summaries (user_id, seq);

-- Periods that changed after their summary was written. A row goes only when a summary covers its seq, so no night
-- can be missed.
CREATE TABLE owed_summaries (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    period  text NOT NULL,
    date    date NOT NULL,
    seq     bigint NOT NULL,
    due_at  timestamptz NOT NULL,
    PRIMARY KEY (user_id, period, date)
);

CREATE INDEX owed_summaries_by_due ON owed_summaries (due_at);
