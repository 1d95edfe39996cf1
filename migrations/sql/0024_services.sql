-- The span of the request or the job that enqueued this one, for exported traces.
ALTER TABLE jobs ADD COLUMN parent_span text;

-- When its address answered 410 Gone.
ALTER TABLE webhooks ADD COLUMN disabled_at timestamptz;
