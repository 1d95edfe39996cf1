CREATE TABLE tenants (
    id         uuid PRIMARY KEY,
    name       text NOT NULL UNIQUE,
    created_at timestamptz NOT NULL DEFAULT now()
);

INSERT INTO tenants (id, name) VALUES ('00000000-0000-0000-0000-000000000000', 'default');

CREATE TABLE keys (
    id            uuid PRIMARY KEY,
    tenant_id     uuid NOT NULL REFERENCES tenants,
    name          text NOT NULL,
    role          text NOT NULL,
    hash          bytea NOT NULL UNIQUE,
    -- The one user whom this key may reach, if it is limited.
    user_name     text,
    -- Whether it came from NIGHTJAR_ADMIN_KEY, and so goes when that changes.
    from_settings boolean NOT NULL,
    created_at    timestamptz NOT NULL,
    revoked_at    timestamptz
);

-- Every table that holds a user's data references this one with ON DELETE CASCADE, and has an index that starts with
-- user_id. Erasure relies on both.
CREATE TABLE users (
    id           uuid PRIMARY KEY,
    tenant_id    uuid NOT NULL REFERENCES tenants,
    -- The caller's id for the user. It is cleared the moment that erasure is asked for.
    name         text,
    seq          bigint NOT NULL DEFAULT 1,
    next_ordinal bigint NOT NULL DEFAULT 0,
    zone         text,
    owner_name   text,
    created_at   timestamptz NOT NULL DEFAULT now(),
    UNIQUE (tenant_id, name)
);

-- Users whose rows are gone, kept for a while so that the index writer can remove their vectors.
CREATE TABLE erased_users (
    id        uuid PRIMARY KEY,
    tenant_id uuid NOT NULL REFERENCES tenants,
    purged_at timestamptz
);
