-- The names of the keys with which a person made a decision, and settled or undid one.
ALTER TABLE decisions ADD decided_by text, ADD closed_by text;

-- A job can be cancelled from several places, and its worker, which has lost the lease by then, records nothing.
CREATE FUNCTION note_cancelled_attempt() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO job_setbacks (job_id, claim, worker, outcome, error, started_at)
    VALUES (NEW.id, NEW.claims, NEW.worker, NEW.state, 'it was cancelled while it ran', NEW.started_at)
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;

CREATE TRIGGER cancelled_attempt AFTER UPDATE OF state ON jobs
FOR EACH ROW WHEN (OLD.state = 'running' AND NEW.state = 'cancelled') EXECUTE FUNCTION note_cancelled_attempt();
