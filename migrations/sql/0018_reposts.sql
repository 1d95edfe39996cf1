-- Whether it came as an import or a file. No later exchange joins such a conversation.
ALTER TABLE conversations ADD imported boolean NOT NULL DEFAULT false;

CREATE INDEX conversations_going_on ON conversations (user_id, last_said_at) WHERE name IS NULL;

-- A post with no name that started in the middle of a conversation. By its digest a later post finds it, as one finds
-- a post that started a conversation by conversations.digest.
CREATE TABLE threads (
    user_id         uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    conversation_id uuid NOT NULL,
    first_position  integer NOT NULL,
    digest          bytea NOT NULL,
    PRIMARY KEY (conversation_id, first_position)
);

CREATE INDEX threads_by_digest ON threads (user_id, digest);

-- The option that its time was read with, if one was given.
ALTER TABLE messages ADD date_order text;

-- Two agents in one conversation know nothing of each other's ids.
DROP INDEX messages_by_external_id;
CREATE UNIQUE INDEX messages_by_external_id ON messages (conversation_id, external_id, coalesce(agent, ''))
    WHERE state <> 'replaced' AND external_id IS NOT NULL;

-- Whether mem0's routes stored it as it was written. A memory that was read from a message goes by that one's labels.
ALTER TABLE memories ADD from_mem0 boolean NOT NULL DEFAULT false;
