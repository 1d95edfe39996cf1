-- A group's tombstones of copies name their sharer until that user is erased.
CREATE INDEX memories_once_copied ON memories (copied_from) WHERE copied_from IS NOT NULL AND status = 'deleted';

-- How often the index has been purged. A reader that sees it rise drops what it has cached of the files.
CREATE SEQUENCE index_purges;

-- The text that a key had before it was rotated, which works until the overlap ends.
CREATE TABLE former_keys (
    key_id  uuid PRIMARY KEY REFERENCES keys ON DELETE CASCADE,
    hash    bytea NOT NULL UNIQUE,
    ends_at timestamptz NOT NULL
);
