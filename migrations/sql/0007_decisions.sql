-- What each judged memory is about. A new memory is compared only with the latest few that share a topic with it.
CREATE TABLE memory_topics (
    user_id   uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    -- The nil id for a topic that is about no entity.
    entity_id uuid NOT NULL,
    -- A hash of the attribute.
    key       bigint NOT NULL,
    memory_id uuid NOT NULL,
    said_at   timestamptz NOT NULL,
    ordinal   bigint NOT NULL,
    part      integer NOT NULL
);

CREATE INDEX memory_topics_latest ON memory_topics (user_id, entity_id, key, said_at, ordinal, part);
CREATE INDEX memory_topics_by_memory ON memory_topics (memory_id);

-- A log that holds no text. A row is never removed, and changes once at most: when it stops standing. A memory is
-- merged or superseded for as long as a standing decision says so.
CREATE TABLE decisions (
    id           uuid PRIMARY KEY,
    user_id      uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    -- The repeat, the superseded memory, or the earlier of two in conflict.
    memory_id    uuid NOT NULL,
    other_id     uuid NOT NULL,
    outcome      text NOT NULL,
    reason       text NOT NULL,
    engine       text NOT NULL,
    -- When a superseded memory stopped being true.
    effective_at timestamptz NOT NULL,
    -- What a repeat added to its survivor's confidence, to take back if it goes.
    raised       real NOT NULL,
    state        text NOT NULL,
    decided_at   timestamptz NOT NULL,
    closed_at    timestamptz,
    seq          bigint NOT NULL
);

CREATE INDEX decisions_by_memory ON decisions (user_id, memory_id);
CREATE INDEX decisions_by_other ON decisions (user_id, other_id);
CREATE INDEX decisions_unsettled ON decisions (user_id, id) WHERE outcome = 'conflict' AND state = 'standing';
