-- What a post asked to have on every memory that is read from its messages. A row goes with the last of them.
CREATE TABLE batch_labels (
    batch_id   uuid PRIMARY KEY,
    user_id    uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    tags       text[] NOT NULL,
    metadata   jsonb NOT NULL,
    expires_at timestamptz
);

CREATE INDEX batch_labels_by_user ON batch_labels (user_id);
