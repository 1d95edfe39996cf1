-- Set by a reader that failed to read the index. The writer then checks it, and replaces it if it is damaged.
ALTER TABLE vector_index ADD doubted boolean NOT NULL DEFAULT false;
