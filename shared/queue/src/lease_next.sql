-- Leases the oldest due job of the tenant whose turn it is on the queue $1, for the worker $2 and for $3 seconds. $4 and
-- $5 are the round robin's passes, and $6 is the tenants to pass over.
--
-- Nothing here sorts: each step is one descent of `jobs_due_by_tenant`, and Postgres takes only as many steps as the
-- outer LIMIT asks for. So the cost grows neither with a backlog, paused or not, nor with the number of tenants.
UPDATE jobs SET state = 'running', claims = claims + 1, attempts = attempts + 1, worker = $2, unique_key = NULL,
                started_at = now(), lease_until = now() + make_interval(secs => $3)
WHERE id = (
    SELECT job.id
    -- A planner that saw these arrays' length would plan afresh for each lease, which costs more than the lease.
    FROM unnest((SELECT $4::boolean[]), (SELECT $5::uuid[])) WITH ORDINALITY pass (bulk, first, place),
    LATERAL (
        WITH RECURSIVE waiting (tenant) AS (
            (SELECT tenant_id FROM jobs
             WHERE queue = $1 AND bulk = pass.bulk AND tenant_id >= pass.first
               AND state IN ('waiting', 'retrying', 'snoozed') AND run_at <= now()
             ORDER BY tenant_id, run_at LIMIT 1)
            UNION ALL
            SELECT next.tenant_id FROM waiting, LATERAL (
                SELECT tenant_id FROM jobs
                WHERE queue = $1 AND bulk = pass.bulk AND tenant_id > waiting.tenant
                  AND state IN ('waiting', 'retrying', 'snoozed') AND run_at <= now()
                ORDER BY tenant_id, run_at LIMIT 1
            ) next
        )
        SELECT oldest.id FROM waiting, LATERAL (
            SELECT id FROM jobs
            WHERE queue = $1 AND bulk = pass.bulk AND tenant_id = waiting.tenant
              AND state IN ('waiting', 'retrying', 'snoozed') AND run_at <= now()
            ORDER BY run_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED
        ) oldest
        WHERE waiting.tenant <> ALL($6)
          AND waiting.tenant NOT IN (SELECT tenant_id FROM paused_queues WHERE queue = $1)
        LIMIT 1
    ) job
    ORDER BY pass.place LIMIT 1
)
RETURNING *
