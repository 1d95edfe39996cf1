-- Vectors on their way to LanceDB. They are committed with their job, and cleared a while after the writer copies them.
CREATE TABLE staged_vectors (
    record_id  uuid PRIMARY KEY,
    user_id    uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    model      text NOT NULL,
    -- One vector for each chunk of the record, end to end, as little-endian f32. Empty removes the record.
    vectors    bytea NOT NULL,
    seq        bigint NOT NULL,
    staged_at  timestamptz NOT NULL,
    written_at timestamptz
);

-- Floats do not compress, and a row that stays inline is read in one step.
ALTER TABLE staged_vectors ALTER vectors SET STORAGE MAIN, SET (toast_tuple_target = 8000);

CREATE INDEX staged_vectors_by_seq ON staged_vectors (user_id, seq);
CREATE INDEX staged_vectors_by_progress ON staged_vectors (written_at, staged_at);

-- The newest seq that was cleared from staging. A reader that is already past it need not open LanceDB.
CREATE TABLE cleared_vectors (
    user_id uuid PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    seq     bigint NOT NULL
);

-- Which LanceDB table is in use, and how far it is known to have got.
CREATE TABLE vector_index (
    only_row   boolean PRIMARY KEY CHECK (only_row),
    table_name text NOT NULL,
    model      text NOT NULL,
    version    bigint NOT NULL
);

-- Keyword candidates for users too large to keep in memory. A term is hashed with its user's id, so each user has
-- their own postings and statistics.
CREATE TABLE search_terms (
    record_id uuid PRIMARY KEY,
    user_id   uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    terms     integer[] NOT NULL
);

CREATE INDEX search_terms_by_user ON search_terms (user_id, record_id);
CREATE INDEX search_terms_by_term ON search_terms USING gin (terms);
