ALTER TABLE memories
    -- The caller's word for where a direct memory or a passage came from.
    ADD source           text,
    -- Whether a person chose its kind or its importance. Reading its text then leaves that alone.
    ADD kind_given       boolean NOT NULL,
    ADD importance_given boolean NOT NULL,
    -- On a group's copy of a shared memory: the original, and the user who shared it.
    ADD copy_of          uuid,
    ADD copied_from      uuid,
    -- On an original: the seq that its copies have caught up with.
    ADD copied_seq       bigint,
    ADD consolidated     boolean NOT NULL,
    -- When a person last changed it, or else when it was learned.
    ADD updated_at       timestamptz NOT NULL;

-- These hold only what has work owing, so a schedule pays nothing for a user who has not changed.
CREATE INDEX memories_to_consolidate ON memories (user_id, updated_at)
    WHERE NOT consolidated AND judged AND status = 'current';
CREATE INDEX memories_ahead_of_copies ON memories (id) WHERE copied_seq < seq;

CREATE INDEX memories_copied ON memories (copied_from, copy_of) WHERE copied_from IS NOT NULL AND status <> 'deleted';

-- Claims that a person has taken out of the engines' hands, so that reading their message again does not bring them
-- back. A claim is known by where its words stand in the message, which tells nothing once the message is gone.
CREATE TABLE overridden_claims (
    user_id     uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    fingerprint bytea NOT NULL,
    said_at     timestamptz NOT NULL,
    places      integer[] NOT NULL
);

CREATE INDEX overridden_claims_by_message ON overridden_claims (user_id, fingerprint);

CREATE TABLE prunings (
    id         uuid PRIMARY KEY,
    user_id    uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    below      real NOT NULL,
    archived   integer NOT NULL,
    created_at timestamptz NOT NULL,
    undone_at  timestamptz
);

CREATE INDEX prunings_by_user ON prunings (user_id, id);

-- What people and prunings did to each memory.
CREATE TABLE memory_revisions (
    user_id    uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    memory_id  uuid NOT NULL,
    seq        bigint NOT NULL,
    change     text NOT NULL,
    -- The text before a correction. It is cleared when the memory, or the message behind it, is deleted.
    earlier    text,
    pruning_id uuid,
    changed_at timestamptz NOT NULL,
    PRIMARY KEY (user_id, memory_id, seq, change)
);

CREATE INDEX memory_revisions_by_pruning ON memory_revisions (pruning_id) WHERE pruning_id IS NOT NULL;
