-- Tenants take turns, so a claim looks for the next tenant that has a job due, and then for that tenant's oldest.
CREATE INDEX jobs_due_by_tenant ON jobs (queue, bulk, tenant_id, run_at) WHERE state IN ('waiting', 'retrying', 'snoozed');
DROP INDEX jobs_due;

-- What tells this stack from a restored copy of it. shared/store/src/stack.rs gives the rules.
CREATE TABLE stack (
    only_row          boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    -- The index bears it too. A copy takes a new one.
    id                uuid NOT NULL DEFAULT gen_random_uuid(),
    -- The last value of current_seal(), and the start of the Postgres server on which that was read.
    seal              text NOT NULL,
    server_started_at timestamptz NOT NULL DEFAULT pg_postmaster_start_time(),
    -- The names of the folders and addresses at which the stack has found its database.
    sites             text[] NOT NULL DEFAULT '{}',
    -- Counted here first and then in the index, so an index with a higher count has seen a later database.
    beats             bigint NOT NULL DEFAULT 0,
    -- Whether the index's writer has compared the two since that server started, and why it refused the index, if it did.
    index_checked     boolean NOT NULL DEFAULT true,
    index_refusal     text
);

-- Loading a dump gives the database or its tables new ids. A restart, a failover and pg_upgrade keep both.
CREATE FUNCTION current_seal() RETURNS text LANGUAGE sql STABLE
RETURN (SELECT oid FROM pg_database WHERE datname = current_database())::text || ' ' || 'stack'::regclass::oid::text;

INSERT INTO stack (seal) VALUES (current_seal());

ALTER TABLE paused_queues ADD by_restore boolean NOT NULL DEFAULT false;

-- Earlier releases left the record of the index out of their backups, so a database with webhooks and none is restored.
INSERT INTO paused_queues SELECT DISTINCT tenant_id, 'webhook', true FROM webhooks WHERE NOT EXISTS (SELECT FROM vector_index)
ON CONFLICT DO NOTHING;
