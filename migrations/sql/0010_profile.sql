-- Once a person has set owner_name, speaker_name keeps the name that the owner's messages carry.
ALTER TABLE users ADD COLUMN named_by_hand boolean NOT NULL DEFAULT false, ADD COLUMN speaker_name text;

-- The fields of the user model that a person set, but for the name and the zone, which are in users.
CREATE TABLE profile_settings (
    user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    fields  jsonb NOT NULL
);

-- The signs that the user model and procedures are worked out from, on each read. One whose message or memory has been
-- taken back keeps its row with no words in it, so that reading the message again does not bring it back.
CREATE TABLE observations (
    user_id         uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    -- A hash of the facet and the value.
    trait_id        uuid NOT NULL,
    facet           text NOT NULL,
    stance          text NOT NULL,
    value           text NOT NULL,
    detail          text,
    quote           text NOT NULL,
    message_id      uuid,
    memory_id       uuid,
    conversation_id uuid,
    agent           text,
    day             date NOT NULL,
    said_at         timestamptz NOT NULL,
    ordinal         bigint NOT NULL,
    part            integer NOT NULL,
    UNIQUE (user_id, message_id, trait_id)
);

CREATE INDEX observations_latest ON observations (user_id, trait_id, (stance = 'hint'), said_at, ordinal, part)
    WHERE value <> '';
CREATE INDEX observations_by_memory ON observations (memory_id) WHERE memory_id IS NOT NULL;

-- A row for each trait's statements and one for its hints. A read takes the latest traits of each facet and the latest
-- observations of each, so it costs the same however long the history, and no trait's repeats crowd another out.
CREATE TABLE traits (
    user_id      uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    id           uuid NOT NULL,
    hinted       boolean NOT NULL,
    facet        text NOT NULL,
    signs        integer NOT NULL,
    last_said_at timestamptz NOT NULL,
    PRIMARY KEY (user_id, id, hinted)
);

CREATE INDEX traits_latest ON traits (user_id, facet, hinted, last_said_at, id) WHERE NOT hinted OR signs > 1;

CREATE INDEX memories_instructions ON memories (user_id, said_at, ordinal, part)
    WHERE kind = 'instruction' AND status = 'current' AND by_owner;

-- A block belongs to a user or to an agent.
CREATE TABLE blocks (
    tenant_id   uuid NOT NULL REFERENCES tenants,
    user_id     uuid REFERENCES users ON DELETE CASCADE,
    agent       text,
    label       text NOT NULL,
    description text NOT NULL,
    value       text NOT NULL,
    "limit"     integer NOT NULL,
    read_only   boolean NOT NULL,
    version     bigint NOT NULL,
    updated_at  timestamptz NOT NULL,
    UNIQUE (user_id, label),
    UNIQUE (tenant_id, agent, label),
    CHECK ((user_id IS NULL) <> (agent IS NULL))
);
