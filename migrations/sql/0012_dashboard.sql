CREATE INDEX jobs_by_queue ON jobs (tenant_id, queue, id);
CREATE INDEX jobs_not_done ON jobs (tenant_id, queue, state, id) WHERE state <> 'done';
CREATE INDEX transcripts_by_user ON transcripts (user_id, id);

-- How attempts ended, for charts and metrics. Workers add to these every few seconds, so that no page has to count the
-- finished jobs, and trimming those changes nothing here.
CREATE TABLE job_minutes (
    tenant_id    uuid NOT NULL REFERENCES tenants,
    minute       timestamptz NOT NULL,
    queue        text NOT NULL,
    outcome      text NOT NULL,
    count        bigint NOT NULL,
    wait_seconds float8 NOT NULL,
    run_seconds  float8 NOT NULL,
    PRIMARY KEY (tenant_id, minute, queue, outcome)
);

CREATE TABLE job_totals (
    queue       text NOT NULL,
    outcome     text NOT NULL,
    -- The upper bound, in seconds, of the histogram bucket that these attempts fall in.
    bucket      float8 NOT NULL,
    count       bigint NOT NULL,
    run_seconds float8 NOT NULL,
    PRIMARY KEY (queue, outcome, bucket)
);

-- A browser holds a session's token and never the key. The session ends when its key is revoked.
CREATE TABLE sessions (
    hash       bytea PRIMARY KEY,
    key_id     uuid NOT NULL REFERENCES keys ON DELETE CASCADE,
    expires_at timestamptz NOT NULL
);
