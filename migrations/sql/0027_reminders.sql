CREATE TABLE reminders (
    id           uuid PRIMARY KEY,
    user_id      uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    text         text NOT NULL,
    status       text NOT NULL DEFAULT 'pending',
    -- When it fires next or, once it is no longer pending, when it was last due.
    at           timestamptz NOT NULL,
    cron         text,
    timezone     text NOT NULL,
    agent        text,
    conversation text,
    -- The message that asked for it in a chat. `text` is then a verbatim part of that message.
    message_id   uuid,
    times_fired  integer NOT NULL DEFAULT 0 CHECK (times_fired >= 0),
    fired_at     timestamptz,
    -- The time for which it last fired, until a context has shown that.
    unshown_at   timestamptz,
    -- The ordinals of the requests to forget that hide it. A hidden one is neither shown nor fired.
    hidden_by    bigint[] NOT NULL DEFAULT ARRAY[]::bigint[],
    created_at   timestamptz NOT NULL
);

CREATE INDEX reminders_by_user ON reminders (user_id, id);
CREATE INDEX reminders_pending ON reminders (at) WHERE status = 'pending';
CREATE INDEX reminders_unshown ON reminders (user_id, unshown_at) WHERE unshown_at IS NOT NULL;
