-- needs: 0019_forgetting
-- An earlier release would delete a message and keep the words that are hidden in it.

-- Set once sentences have been hidden or erased. It has the text with the hidden ones, and `content` has what is left.
ALTER TABLE messages ADD cuts jsonb;

CREATE INDEX messages_cut ON messages (user_id, said_at) WHERE cuts IS NOT NULL;

-- While its words are hidden, a quote is empty and waits here.
ALTER TABLE memory_sources ADD hidden_quote text;
-- The same for a sign's value, detail and quote.
ALTER TABLE observations ADD hidden jsonb;

-- Messages in which the owner asked for something to be forgotten.
CREATE TABLE forget_requests (
    id              uuid PRIMARY KEY,
    user_id         uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    -- The message's place, which outlasts its revisions.
    conversation_id uuid NOT NULL,
    position        integer NOT NULL,
    undone_at       timestamptz,
    UNIQUE (conversation_id, position)
);

CREATE INDEX forget_requests_by_user ON forget_requests (user_id, id);

-- A hidden memory is a tombstone, so that no reader has to know of hiding. What the tombstone lost waits here.
CREATE TABLE hidden_memories (
    memory_id uuid PRIMARY KEY,
    user_id   uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    -- The ordinals of the messages that asked for it. It comes back when the last of them is undone.
    requests  bigint[] NOT NULL,
    content   text NOT NULL,
    subject   text NOT NULL,
    reading   jsonb NOT NULL,
    tags      text[] NOT NULL,
    metadata  jsonb NOT NULL,
    source    text,
    archived  boolean NOT NULL
);

CREATE INDEX hidden_memories_by_user ON hidden_memories (user_id);

-- Earlier releases deleted a memory and left its sentence, here and in their exports. A schedule hides those.
ALTER TABLE memory_revisions ADD words_left boolean NOT NULL DEFAULT true;

CREATE INDEX memory_revisions_with_words_left ON memory_revisions (user_id) WHERE change = 'deleted' AND words_left;
