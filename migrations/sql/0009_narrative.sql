ALTER TABLE tenants ADD summaries_on boolean NOT NULL DEFAULT true;
ALTER TABLE users ADD summaries_on boolean NOT NULL DEFAULT true;

ALTER TABLE summaries
    -- The words that it took straight from messages, beside its memories.
    ADD remarks jsonb NOT NULL DEFAULT '[]',
    -- The agent to whom it is private. The empty text, if it draws on several agents' records, leaves it to the owner.
    ADD agent text;

-- A conversation that is longer than its episodes cover owes one, so ingest has nothing more to write.
ALTER TABLE conversations
    ADD episodes_cover integer NOT NULL DEFAULT 0,
    -- Set while a job has the work. If that job dies, the work falls due again then.
    ADD episodes_put_off_until timestamptz;

CREATE INDEX conversations_owing_episodes ON conversations (last_said_at) WHERE episodes_cover < length;

CREATE TABLE episodes (
    id              uuid PRIMARY KEY,
    user_id         uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    conversation_id uuid NOT NULL,
    -- It covers the messages from the first position up to, but not including, the end.
    first_position  integer NOT NULL,
    end_position    integer NOT NULL,
    -- As in summaries.
    agent           text,
    length          integer NOT NULL,
    day             date NOT NULL,
    started_at      timestamptz NOT NULL,
    ended_at        timestamptz NOT NULL,
    -- When its last message arrived. Archiving goes by this.
    learned_at      timestamptz NOT NULL,
    -- Null while it is stale, and if no one spoke.
    account         jsonb,
    -- Hashed as in search_terms.
    terms           integer[] NOT NULL,
    -- Whether something in it was edited or deleted, so that it has to be told again.
    stale           boolean NOT NULL,
    engine          text NOT NULL,
    UNIQUE (conversation_id, first_position)
);

CREATE INDEX episodes_by_time ON episodes (user_id, ended_at, id);
CREATE INDEX episodes_by_term ON episodes USING gin (terms);
CREATE INDEX episodes_stale ON episodes (conversation_id) WHERE stale;

-- How far compaction has folded a conversation.
CREATE TABLE folds (
    conversation_id uuid PRIMARY KEY,
    user_id         uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    -- Messages before this position are folded.
    folded          integer NOT NULL,
    max_words       integer NOT NULL,
    -- Messages before this position have been sifted: those worth telling are in kept, and any prose covers them.
    settled         integer NOT NULL DEFAULT 0,
    kept            uuid[] NOT NULL DEFAULT '{}',
    -- An LLM's wording, and the agent to whom that is private.
    prose           text,
    agent           text
);

CREATE INDEX folds_by_user ON folds (user_id);
