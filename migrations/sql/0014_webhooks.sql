CREATE TABLE webhooks (
    id         uuid PRIMARY KEY,
    tenant_id  uuid NOT NULL REFERENCES tenants,
    url        text NOT NULL,
    events     jsonb NOT NULL,
    -- Signing needs the secret itself, so a hash will not do.
    secret     bytea NOT NULL,
    -- The secret before the last rotation, which also signs for a while.
    old_secret bytea,
    rotated_at timestamptz,
    created_at timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX webhooks_by_tenant ON webhooks (tenant_id, id);

-- Transcripts whose end a webhook is to hear of. A row goes when its transcript is done.
CREATE TABLE watched_transcripts (
    id      uuid PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    batches uuid[] NOT NULL,
    -- Whether it has failed, which has been announced, and has not been retried since.
    failed  boolean NOT NULL DEFAULT false
);

CREATE INDEX watched_transcripts_by_user ON watched_transcripts (user_id);
