CREATE TABLE jobs (
    id          uuid PRIMARY KEY,
    tenant_id   uuid NOT NULL REFERENCES tenants,
    -- Null for a job that belongs to the tenant, such as an erasure.
    user_id     uuid REFERENCES users ON DELETE CASCADE,
    batch_id    uuid,
    queue       text NOT NULL,
    kind        text NOT NULL,
    -- Ids and dates only, never chat text.
    task        jsonb NOT NULL,
    state       text NOT NULL,
    -- One user's jobs in one lane run one at a time, live before bulk and then by place.
    lane        text,
    bulk        boolean NOT NULL,
    place       bigint GENERATED ALWAYS AS IDENTITY,
    -- Held until the job is claimed, so that asking twice for the same work gives one job.
    unique_key  text,
    -- Every claim counts in `claims`, which fences the lease. `attempts` leaves out snoozes, and a retry resets it.
    claims      integer NOT NULL DEFAULT 0,
    attempts    integer NOT NULL DEFAULT 0,
    worker      text,
    error       text,
    made        integer,
    trace_id    text NOT NULL,
    created_at  timestamptz NOT NULL DEFAULT now(),
    run_at      timestamptz NOT NULL DEFAULT now(),
    started_at  timestamptz,
    lease_until timestamptz,
    finished_at timestamptz
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);

CREATE INDEX jobs_due ON jobs (queue, bulk, run_at) WHERE state IN ('waiting', 'retrying', 'snoozed');
CREATE INDEX jobs_running ON jobs (queue) WHERE state = 'running';
CREATE INDEX jobs_blocked ON jobs (user_id, lane, bulk, place) WHERE state = 'blocked';
CREATE UNIQUE INDEX jobs_one_per_lane ON jobs (user_id, lane)
    WHERE state IN ('waiting', 'retrying', 'snoozed', 'running');
CREATE UNIQUE INDEX jobs_by_unique_key ON jobs (user_id, unique_key) WHERE unique_key IS NOT NULL;
CREATE INDEX jobs_by_user ON jobs (user_id, id);
CREATE INDEX jobs_by_batch ON jobs (batch_id) WHERE batch_id IS NOT NULL;
CREATE INDEX jobs_finished ON jobs (finished_at) WHERE state IN ('done', 'cancelled');

-- The claims that did not finish their job. The one that did is on the job's own row.
CREATE TABLE job_setbacks (
    job_id      uuid NOT NULL REFERENCES jobs ON DELETE CASCADE,
    claim       integer NOT NULL,
    worker      text NOT NULL,
    outcome     text NOT NULL,
    error       text NOT NULL,
    started_at  timestamptz NOT NULL,
    finished_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (job_id, claim)
);

CREATE TABLE paused_queues (
    tenant_id uuid NOT NULL REFERENCES tenants,
    queue     text NOT NULL,
    PRIMARY KEY (tenant_id, queue)
);

CREATE TABLE workers (
    name        text PRIMARY KEY,
    queue       text NOT NULL,
    version     text NOT NULL,
    concurrency integer NOT NULL,
    started_at  timestamptz NOT NULL DEFAULT now(),
    seen_at     timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE schedules (
    name        text PRIMARY KEY,
    cron        text NOT NULL,
    last_run_at timestamptz,
    last_error  text,
    -- Whichever worker moves this forward runs the tick. Setting it to now runs the schedule at once.
    next_run_at timestamptz NOT NULL
);
