--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: stack; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.stack (
    only_row boolean DEFAULT true NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    seal text NOT NULL,
    server_started_at timestamp with time zone DEFAULT pg_postmaster_start_time() NOT NULL,
    sites text[] DEFAULT '{}'::text[] NOT NULL,
    beats bigint DEFAULT 0 NOT NULL,
    index_checked boolean DEFAULT true NOT NULL,
    index_refusal text,
    CONSTRAINT stack_only_row_check CHECK (only_row)
);


--
-- Name: current_seal(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.current_seal() RETURNS text
    LANGUAGE sql STABLE
    RETURN ((((SELECT pg_database.oid FROM pg_database WHERE (pg_database.datname = current_database())))::text || ' '::text) || (('public.stack'::regclass)::oid)::text);


--
-- Name: note_cancelled_attempt(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_cancelled_attempt() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO job_setbacks (job_id, claim, worker, outcome, error, started_at)
    VALUES (NEW.id, NEW.claims, NEW.worker, NEW.state, 'it was cancelled while it ran', NEW.started_at)
    ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;


--
-- Name: seen_by(text, text, text[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.seen_by(reader text, agent text, shared_with text[]) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((reader IS NULL) OR (agent IS NULL) OR (agent = reader) OR (reader = ANY (shared_with)));


--
-- Name: shelf(text, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.shelf(essential text, kind text) RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN (essential IS NOT NULL) THEN 0 WHEN (kind = 'event'::text) THEN 2 ELSE 1 END;


--
-- Name: shown_status(text, timestamp with time zone, timestamp with time zone); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.shown_status(status text, expires_at timestamp with time zone, at timestamp with time zone) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN ((expires_at <= at) AND (status = ANY (ARRAY['current'::text, 'superseded'::text]))) THEN 'archived'::text ELSE status END;


--
-- Name: agents; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.agents (
    tenant_id uuid NOT NULL,
    name text NOT NULL,
    definition jsonb NOT NULL,
    updated_at timestamp with time zone NOT NULL
);


--
-- Name: batch_labels; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.batch_labels (
    batch_id uuid NOT NULL,
    user_id uuid NOT NULL,
    tags text[] NOT NULL,
    metadata jsonb NOT NULL,
    expires_at timestamp with time zone,
    extraction jsonb DEFAULT jsonb_build_object() NOT NULL
);


--
-- Name: batches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.batches (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    conversation_id uuid,
    size integer NOT NULL,
    bulk boolean NOT NULL,
    remember boolean NOT NULL,
    owner_name text,
    open_jobs integer NOT NULL,
    made jsonb NOT NULL,
    unread jsonb NOT NULL,
    created_at timestamp with time zone NOT NULL,
    rebuild text
);


--
-- Name: blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blocks (
    tenant_id uuid NOT NULL,
    user_id uuid,
    agent text,
    label text NOT NULL,
    description text NOT NULL,
    value text NOT NULL,
    "limit" integer NOT NULL,
    read_only boolean NOT NULL,
    version bigint NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    CONSTRAINT blocks_check CHECK (((user_id IS NOT NULL) OR (agent IS NOT NULL)))
);


--
-- Name: cleared_vectors; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cleared_vectors (
    user_id uuid NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: conversations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.conversations (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    name text,
    agent text,
    digest bytea,
    length integer NOT NULL,
    speakers text[] NOT NULL,
    speaker text,
    last_said_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    episodes_cover integer DEFAULT 0 NOT NULL,
    episodes_put_off_until timestamp with time zone,
    imported boolean DEFAULT false NOT NULL
);


--
-- Name: decisions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.decisions (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    memory_id uuid NOT NULL,
    other_id uuid NOT NULL,
    outcome text NOT NULL,
    reason text NOT NULL,
    engine text NOT NULL,
    effective_at timestamp with time zone NOT NULL,
    raised real NOT NULL,
    state text NOT NULL,
    decided_at timestamp with time zone NOT NULL,
    closed_at timestamp with time zone,
    seq bigint NOT NULL,
    stale boolean DEFAULT false NOT NULL,
    decided_by text,
    closed_by text
);


--
-- Name: entities; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entities (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    proper boolean NOT NULL,
    is_owner boolean NOT NULL,
    insight uuid[],
    insight_seq bigint,
    seq bigint NOT NULL
);


--
-- Name: entity_aliases; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entity_aliases (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    entity_id uuid NOT NULL,
    form text NOT NULL,
    name text NOT NULL,
    key text NOT NULL,
    holder_id uuid,
    kind text NOT NULL,
    rank integer NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: entity_mentions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entity_mentions (
    user_id uuid NOT NULL,
    alias_id uuid NOT NULL,
    memory_id uuid NOT NULL
);


--
-- Name: entity_memories; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.entity_memories AS
 SELECT mention.user_id,
    alias.entity_id,
    mention.memory_id
   FROM (public.entity_mentions mention
     JOIN public.entity_aliases alias ON ((alias.id = mention.alias_id)));


--
-- Name: episodes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.episodes (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    conversation_id uuid NOT NULL,
    first_position integer NOT NULL,
    end_position integer NOT NULL,
    agent text,
    length integer NOT NULL,
    day date NOT NULL,
    started_at timestamp with time zone NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    learned_at timestamp with time zone NOT NULL,
    account jsonb,
    terms integer[] NOT NULL,
    stale boolean NOT NULL,
    engine text NOT NULL
);


--
-- Name: erased_users; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.erased_users (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL
);


--
-- Name: facts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.facts (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    memory_id uuid NOT NULL,
    part integer NOT NULL,
    form text NOT NULL,
    subject_id uuid NOT NULL,
    definite boolean NOT NULL,
    relation text NOT NULL,
    predicate text NOT NULL,
    object text NOT NULL,
    object_id uuid,
    object_kind text NOT NULL,
    named boolean NOT NULL,
    owned boolean NOT NULL,
    quantity text,
    tense text NOT NULL,
    negated boolean NOT NULL,
    change text,
    qualifiers text[] NOT NULL,
    seq bigint NOT NULL
);


--
-- Name: folds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.folds (
    conversation_id uuid NOT NULL,
    user_id uuid NOT NULL,
    folded integer NOT NULL,
    max_words integer NOT NULL,
    settled integer DEFAULT 0 NOT NULL,
    kept uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    prose text,
    agent text
);


--
-- Name: forget_requests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.forget_requests (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    conversation_id uuid NOT NULL,
    "position" integer NOT NULL,
    undone_at timestamp with time zone
);


--
-- Name: former_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.former_keys (
    key_id uuid NOT NULL,
    hash bytea NOT NULL,
    ends_at timestamp with time zone NOT NULL
);


--
-- Name: hidden_memories; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.hidden_memories (
    memory_id uuid NOT NULL,
    user_id uuid NOT NULL,
    requests bigint[] NOT NULL,
    content text NOT NULL,
    subject text NOT NULL,
    reading jsonb NOT NULL,
    tags text[] NOT NULL,
    metadata jsonb NOT NULL,
    source text,
    archived boolean NOT NULL
);


--
-- Name: index_purges; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.index_purges
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: job_minutes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.job_minutes (
    tenant_id uuid NOT NULL,
    minute timestamp with time zone NOT NULL,
    queue text NOT NULL,
    outcome text NOT NULL,
    count bigint NOT NULL,
    wait_seconds double precision NOT NULL,
    run_seconds double precision NOT NULL
);


--
-- Name: job_setbacks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.job_setbacks (
    job_id uuid NOT NULL,
    claim integer NOT NULL,
    worker text NOT NULL,
    outcome text NOT NULL,
    error text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: job_totals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.job_totals (
    queue text NOT NULL,
    outcome text NOT NULL,
    bucket double precision NOT NULL,
    count bigint NOT NULL,
    run_seconds double precision NOT NULL
);


--
-- Name: jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.jobs (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    user_id uuid,
    batch_id uuid,
    queue text NOT NULL,
    kind text NOT NULL,
    task jsonb NOT NULL,
    state text NOT NULL,
    lane text,
    bulk boolean NOT NULL,
    place bigint NOT NULL,
    unique_key text,
    claims integer DEFAULT 0 NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    worker text,
    error text,
    made integer,
    trace_id text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    run_at timestamp with time zone DEFAULT now() NOT NULL,
    started_at timestamp with time zone,
    lease_until timestamp with time zone,
    finished_at timestamp with time zone,
    parent_span text,
    lease_expired boolean DEFAULT false NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='5000');


--
-- Name: jobs_place_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.jobs ALTER COLUMN place ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.jobs_place_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.keys (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    name text NOT NULL,
    role text NOT NULL,
    hash bytea NOT NULL,
    user_name text,
    from_settings boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    agent text
);


--
-- Name: llm_calls; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.llm_calls (
    id bigint NOT NULL,
    user_id uuid NOT NULL,
    stage text NOT NULL,
    prompt text NOT NULL,
    model text NOT NULL,
    outcome text NOT NULL,
    prompt_tokens bigint NOT NULL,
    reply_tokens bigint NOT NULL,
    milliseconds bigint NOT NULL,
    messages json NOT NULL,
    reply text,
    error text,
    called_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: llm_calls_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.llm_calls ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.llm_calls_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: llm_usage; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.llm_usage (
    tenant_id uuid NOT NULL,
    day date NOT NULL,
    stage text NOT NULL,
    model text NOT NULL,
    calls bigint NOT NULL,
    failures bigint NOT NULL,
    prompt_tokens bigint NOT NULL,
    reply_tokens bigint NOT NULL,
    milliseconds bigint NOT NULL
);


--
-- Name: memories; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.memories (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    batch_id uuid NOT NULL,
    conversation_id uuid,
    agent text,
    shared_with text[] NOT NULL,
    content text NOT NULL,
    subject text NOT NULL,
    layer text NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    importance real NOT NULL,
    confidence real NOT NULL,
    said_at timestamp with time zone NOT NULL,
    ordinal bigint NOT NULL,
    part integer NOT NULL,
    day date NOT NULL,
    by_owner boolean NOT NULL,
    occurred_start date,
    occurred_end date,
    valid_from timestamp with time zone NOT NULL,
    valid_to timestamp with time zone,
    superseded_by uuid,
    merged_into uuid,
    reading jsonb NOT NULL,
    engine text NOT NULL,
    judged boolean NOT NULL,
    by_hand boolean NOT NULL,
    pinned boolean NOT NULL,
    tags text[] NOT NULL,
    metadata jsonb NOT NULL,
    expires_at timestamp with time zone,
    access_count integer NOT NULL,
    accessed_at timestamp with time zone,
    seq bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    source text,
    kind_given boolean NOT NULL,
    importance_given boolean NOT NULL,
    copy_of uuid,
    copied_from uuid,
    copied_seq bigint,
    consolidated boolean NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    from_mem0 boolean DEFAULT false NOT NULL,
    essential text,
    matter bytea
);


--
-- Name: memory_revisions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.memory_revisions (
    user_id uuid NOT NULL,
    memory_id uuid NOT NULL,
    seq bigint NOT NULL,
    change text NOT NULL,
    earlier text,
    pruning_id uuid,
    changed_at timestamp with time zone NOT NULL,
    words_left boolean DEFAULT true NOT NULL
);


--
-- Name: memory_sources; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.memory_sources (
    memory_id uuid NOT NULL,
    rank integer NOT NULL,
    user_id uuid NOT NULL,
    message_id uuid NOT NULL,
    quote text NOT NULL,
    hidden_quote text
);


--
-- Name: messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    conversation_id uuid NOT NULL,
    batch_id uuid NOT NULL,
    "position" integer NOT NULL,
    ordinal bigint NOT NULL,
    revision integer NOT NULL,
    state text NOT NULL,
    external_id text,
    role text NOT NULL,
    name text,
    by_owner boolean NOT NULL,
    agent text,
    content text NOT NULL,
    fingerprint bytea NOT NULL,
    said_at timestamp with time zone NOT NULL,
    time_given boolean NOT NULL,
    zone text NOT NULL,
    day date NOT NULL,
    seq bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    date_order text,
    cuts jsonb
);


--
-- Name: observations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.observations (
    user_id uuid NOT NULL,
    trait_id uuid NOT NULL,
    facet text NOT NULL,
    stance text NOT NULL,
    value text NOT NULL,
    detail text,
    quote text NOT NULL,
    message_id uuid,
    memory_id uuid,
    conversation_id uuid,
    agent text,
    day date NOT NULL,
    said_at timestamp with time zone NOT NULL,
    ordinal bigint NOT NULL,
    part integer NOT NULL,
    hidden jsonb
);


--
-- Name: overridden_claims; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.overridden_claims (
    user_id uuid NOT NULL,
    fingerprint bytea NOT NULL,
    said_at timestamp with time zone NOT NULL,
    places integer[] NOT NULL
);


--
-- Name: owed_summaries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.owed_summaries (
    user_id uuid NOT NULL,
    period text NOT NULL,
    date date NOT NULL,
    seq bigint NOT NULL,
    due_at timestamp with time zone NOT NULL
);


--
-- Name: paused_queues; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.paused_queues (
    tenant_id uuid NOT NULL,
    queue text NOT NULL,
    by_restore boolean DEFAULT false NOT NULL
);


--
-- Name: profile_settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.profile_settings (
    user_id uuid NOT NULL,
    fields jsonb NOT NULL,
    agent text
);

ALTER TABLE ONLY public.profile_settings REPLICA IDENTITY FULL;


--
-- Name: prunings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.prunings (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    below real NOT NULL,
    archived integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    undone_at timestamp with time zone
);


--
-- Name: quotes; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.quotes AS
 SELECT source.user_id,
    source.memory_id,
    source.rank,
    source.message_id,
    source.quote,
    message.external_id,
    message.said_at,
    message.ordinal
   FROM (public.memory_sources source
     JOIN public.messages message ON ((message.id = source.message_id)))
  WHERE (message.state = 'live'::text);


--
-- Name: reminders; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reminders (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    text text NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    at timestamp with time zone NOT NULL,
    cron text,
    timezone text NOT NULL,
    agent text,
    conversation text,
    message_id uuid,
    times_fired integer DEFAULT 0 NOT NULL,
    fired_at timestamp with time zone,
    unshown_at timestamp with time zone,
    hidden_by bigint[] DEFAULT ARRAY[]::bigint[] NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT reminders_times_fired_check CHECK ((times_fired >= 0))
);


--
-- Name: reprocessings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reprocessings (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    user_id uuid,
    trace_id text NOT NULL,
    reached uuid,
    cancelled boolean DEFAULT false NOT NULL,
    users bigint DEFAULT 0 NOT NULL,
    messages bigint DEFAULT 0 NOT NULL,
    kept bigint DEFAULT 0 NOT NULL,
    added bigint DEFAULT 0 NOT NULL,
    removed bigint DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: schedules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schedules (
    name text NOT NULL,
    cron text NOT NULL,
    last_run_at timestamp with time zone,
    last_error text,
    next_run_at timestamp with time zone NOT NULL
);


--
-- Name: seaql_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seaql_migrations (
    version character varying NOT NULL,
    applied_at bigint NOT NULL
);


--
-- Name: search_terms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_terms (
    record_id uuid NOT NULL,
    user_id uuid NOT NULL,
    terms integer[] NOT NULL
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    hash bytea NOT NULL,
    key_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: staged_vectors; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.staged_vectors (
    record_id uuid NOT NULL,
    user_id uuid NOT NULL,
    model text NOT NULL,
    vectors bytea NOT NULL,
    seq bigint NOT NULL,
    staged_at timestamp with time zone NOT NULL,
    written_at timestamp with time zone
)
WITH (toast_tuple_target='8000');
ALTER TABLE ONLY public.staged_vectors ALTER COLUMN vectors SET STORAGE MAIN;


--
-- Name: summaries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.summaries (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    period text NOT NULL,
    date date NOT NULL,
    content text NOT NULL,
    memories uuid[] NOT NULL,
    engine text NOT NULL,
    covers bigint NOT NULL,
    seq bigint NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    remarks jsonb DEFAULT '[]'::jsonb NOT NULL,
    agent text
);


--
-- Name: tenants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tenants (
    id uuid NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    summaries_on boolean DEFAULT true NOT NULL,
    extraction jsonb DEFAULT jsonb_build_object() NOT NULL
);


--
-- Name: threads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.threads (
    user_id uuid NOT NULL,
    conversation_id uuid NOT NULL,
    first_position integer NOT NULL,
    digest bytea NOT NULL
);


--
-- Name: tool_calls; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tool_calls (
    turn_id uuid NOT NULL,
    step integer NOT NULL,
    place integer NOT NULL,
    user_id uuid NOT NULL,
    name text NOT NULL,
    args jsonb NOT NULL,
    has_acted boolean NOT NULL,
    ok boolean,
    output text,
    CONSTRAINT tool_calls_args_check CHECK ((jsonb_typeof(args) = 'object'::text))
);


--
-- Name: traits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.traits (
    user_id uuid NOT NULL,
    id uuid NOT NULL,
    hinted boolean NOT NULL,
    facet text NOT NULL,
    signs integer NOT NULL,
    last_said_at timestamp with time zone NOT NULL
);


--
-- Name: transcripts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.transcripts (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    batches uuid[] NOT NULL,
    bulk boolean NOT NULL,
    idempotency_key text,
    request_hash bytea,
    receipt jsonb NOT NULL,
    trace_id text NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: triplets; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.triplets AS
 SELECT fact.id,
    fact.user_id,
    fact.memory_id,
    fact.subject_id,
    subject.name AS subject,
    fact.predicate,
    fact.object_id,
        CASE
            WHEN (object.proper AND (fact.quantity IS NULL) AND (fact.named OR (fact.form <> 'tie'::text))) THEN object.name
            ELSE concat_ws(' '::text, fact.quantity, fact.object)
        END AS object,
        CASE
            WHEN (fact.form = 'tie'::text) THEN ''::text
            WHEN (fact.object_id IS NULL) THEN concat_ws(' '::text, fact.predicate, fact.quantity, fact.object)
            ELSE concat_ws(' '::text, fact.predicate, fact.quantity)
        END AS link,
    fact.negated,
    fact.tense,
    fact.qualifiers,
    memory.agent,
    memory.shared_with,
    memory.importance,
    memory.confidence,
    memory.expires_at,
        CASE
            WHEN (tie.lasts AND (memory.status = 'superseded'::text)) THEN 'current'::text
            WHEN ((age.outgrown IS NOT NULL) AND (memory.status = 'current'::text)) THEN 'superseded'::text
            ELSE memory.status
        END AS status,
    memory.valid_from,
        CASE
            WHEN (NOT tie.lasts) THEN LEAST(memory.valid_to, age.outgrown)
            ELSE NULL::timestamp with time zone
        END AS valid_to,
    memory.said_at,
    memory.ordinal,
    memory.part AS memory_part,
    fact.part
   FROM (((((public.facts fact
     CROSS JOIN LATERAL ( SELECT ((fact.form = 'tie'::text) AND (fact.object_kind = 'person'::text)) AS lasts) tie)
     JOIN public.memories memory ON (((memory.id = fact.memory_id) AND (memory.user_id = fact.user_id))))
     CROSS JOIN LATERAL ( SELECT
                CASE
                    WHEN ((fact.relation = 'be_aged'::text) AND (fact.tense = 'present'::text)) THEN ( SELECT min(later.said_at) AS min
                       FROM (public.facts older
                         JOIN public.memories later ON ((later.id = older.memory_id)))
                      WHERE (((older.user_id = fact.user_id) AND (older.subject_id = fact.subject_id) AND (older.relation = fact.relation) AND (older.tense = fact.tense) AND (older.negated = false)) AND (COALESCE(older.quantity, older.object) <> COALESCE(fact.quantity, fact.object)) AND (ROW(later.said_at, later.ordinal) > ROW(memory.said_at, memory.ordinal)) AND (later.status = ANY (ARRAY['current'::text, 'superseded'::text])) AND ((later.agent IS NULL) OR (later.agent = memory.agent))))
                    ELSE NULL::timestamp with time zone
                END AS outgrown) age)
     JOIN public.entities subject ON ((subject.id = fact.subject_id)))
     LEFT JOIN public.entities object ON ((object.id = fact.object_id)))
  WHERE (fact.object <> ''::text);


--
-- Name: turn_steps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.turn_steps (
    turn_id uuid NOT NULL,
    number integer NOT NULL,
    user_id uuid NOT NULL,
    model text NOT NULL,
    prompt jsonb,
    reply text,
    rejection text,
    message_ids uuid[] NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: turns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.turns (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    agent text NOT NULL,
    conversation_id uuid NOT NULL,
    conversation text NOT NULL,
    cause text NOT NULL,
    status text NOT NULL,
    input text,
    message_id uuid,
    error text,
    rating jsonb,
    job_id uuid NOT NULL,
    idempotency_key text,
    request_hash bytea,
    forgettings integer NOT NULL,
    seq bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone
);


--
-- Name: users; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.users (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    name text,
    seq bigint DEFAULT 1 NOT NULL,
    next_ordinal bigint DEFAULT 0 NOT NULL,
    zone text,
    owner_name text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    summaries_on boolean DEFAULT true NOT NULL,
    named_by_hand boolean DEFAULT false NOT NULL,
    speaker_name text
);


--
-- Name: vector_index; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.vector_index (
    only_row boolean NOT NULL,
    table_name text NOT NULL,
    model text NOT NULL,
    version bigint NOT NULL,
    doubted boolean DEFAULT false NOT NULL,
    CONSTRAINT vector_index_only_row_check CHECK (only_row)
);


--
-- Name: watched_transcripts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.watched_transcripts (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    batches uuid[] NOT NULL,
    failed boolean DEFAULT false NOT NULL
);


--
-- Name: webhooks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.webhooks (
    id uuid NOT NULL,
    tenant_id uuid NOT NULL,
    url text NOT NULL,
    events jsonb NOT NULL,
    secret bytea NOT NULL,
    old_secret bytea,
    rotated_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    disabled_at timestamp with time zone
);


--
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    name text NOT NULL,
    queue text NOT NULL,
    version text NOT NULL,
    concurrency integer NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Data for Name: agents; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: batch_labels; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batch_labels VALUES
	('01a2ce67-6586-7519-9945-d140e5a9c5f5', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{}', '{"topic": "Quokka"}', NULL, '{"categories": [], "instructions": ""}');


--
-- Data for Name: batches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batches VALUES
	('01a2ce67-6431-72db-908d-57f7031c681f', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', 1, false, true, 'Maya', 0, '{"embed": 2, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 23:20:12.081694+00', NULL),
	('01a2ce67-5edb-73fe-be6c-74295091c1e7', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', 18, false, true, 'Maya', 0, '{"embed": 30, "graph": 16, "extract": 12, "contradict": 3}', '{}', '2026-12-31 23:20:10.715955+00', NULL),
	('01a2ce67-64dc-73d7-b451-e30a9dea9cd7', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64b0-7652-8c09-b1c372458498', 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 0, "extract": 0, "contradict": 0}', '{}', '2026-12-31 23:20:12.252846+00', NULL),
	('01a2ce67-709c-7129-8240-ab2f7d5974b1', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 1, false, false, 'Maya', 0, '{"embed": 1}', '{}', '2026-12-31 23:20:15.26088+00', NULL),
	('01a2ce67-6466-72b4-9e00-cfed1ea0c51f', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6465-703b-955a-900fefec63a5', 4, false, true, 'Maya', 0, '{"embed": 6, "graph": 2, "extract": 2, "contradict": 0}', '{}', '2026-12-31 23:20:12.135043+00', NULL),
	('01a2ce67-64b2-72f3-931d-f3b612e40b9d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64b0-7652-8c09-b1c372458498', 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 0, "extract": 0, "contradict": 0}', '{}', '2026-12-31 23:20:12.210121+00', NULL),
	('01a2ce67-6549-76af-9bcb-45f67978cb29', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6548-71cf-ac9d-c94406305a3a', 4, false, true, 'Maya', 0, '{"embed": 3, "graph": 0, "extract": 0, "contradict": 0}', '{}', '2026-12-31 23:20:12.361744+00', NULL),
	('01a2ce67-6586-7519-9945-d140e5a9c5f5', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6585-72e8-ab17-27055ebf970d', 1, false, true, 'Maya', 0, '{"embed": 2, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 23:20:12.422596+00', NULL),
	('01a2ce67-7064-7400-9fc9-abd2261edaca', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 23:20:15.204537+00', NULL),
	('01a2ce67-7079-7382-a951-681a092210ae', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 23:20:15.22525+00', NULL),
	('01a2ce67-70c9-72aa-bf66-f795c26f8ee1', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 23:20:15.305091+00', NULL),
	('01a2ce67-72b1-747b-b541-28e723026150', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 2, "extract": 1, "contradict": 0}', '{}', '2026-12-31 23:20:15.793134+00', NULL),
	('01a2ce67-7374-71d7-b678-3224b0064b13', '01a2ce67-735f-77de-8290-4fb6262b6f61', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 23:20:15.988126+00', NULL),
	('01a2ce67-73b5-7213-b741-4a625054ffba', '01a2ce67-735f-77de-8290-4fb6262b6f61', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 23:20:16.053777+00', NULL),
	('01a2ce67-73de-71a4-afc2-00a9aa119c26', '01a2ce67-735f-77de-8290-4fb6262b6f61', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 23:20:16.094728+00', NULL),
	('01a2ce67-75c4-744b-bcab-d9eb7414a441', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 23:20:16.580501+00', NULL),
	('01a2ce67-75dc-717d-b89e-8377874c3862', '01a2ce67-735f-77de-8290-4fb6262b6f61', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 23:20:16.604896+00', NULL),
	('01a2ce67-79c0-7638-b7f7-25cbbd3fc104', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-79be-7570-a00c-aadec6361f01', 2, false, true, 'Tom', 0, '{"embed": 3, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 23:20:17.600502+00', NULL),
	('01a2ce67-7ab3-7010-a38f-8de36bbbae14', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', 24, false, true, 'Tom', 0, '{"embed": 36, "graph": 36, "extract": 12, "contradict": 11}', '{}', '2026-12-31 23:20:17.843935+00', NULL),
	('01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', 24, false, true, 'Tom', 0, '{"embed": 36, "graph": 36, "extract": 12, "contradict": 11}', '{}', '2026-12-31 23:20:17.870393+00', NULL),
	('01a2ce67-c6de-75a6-9a2a-7df41039ece6', '01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c6dd-7767-8175-199e9370bbbc', 2, false, true, 'Tom', 1, '{"embed": 3, "graph": 1, "extract": 1}', '{}', '2026-12-31 23:20:37.342402+00', 'owed'),
	('01a2ce67-dd03-72cf-9dc9-3dc978d31798', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-dd00-741f-9c21-213e7689ff6d', 2, false, true, 'Tom', 2, '{"graph": 1, "extract": 1}', '{}', '2026-12-31 23:20:43.01184+00', NULL),
	('01a2ce67-dfb8-7312-bc94-fee570006103', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', NULL, 1, false, false, 'Tom', 1, '{}', '{}', '2026-12-31 23:20:43.704619+00', NULL),
	('01a2ce67-dfe5-73c0-b179-6a5b7a4e211e', '01a2ce67-dfe2-774a-b080-b97b21faa22d', '01a2ce67-dfe4-7299-8734-acb493439a55', 2, false, true, 'Tom', 2, '{"extract": 1}', '{}', '2026-12-31 23:20:43.749065+00', NULL),
	('01a2ce67-e075-7777-8e76-58aec0497d93', '01a2ce67-e074-757d-9603-06d671b2a3b7', '01a2ce67-e074-757d-9603-06d7c7c4ab8d', 2, false, true, 'Tom', 2, '{}', '{}', '2026-12-31 23:20:43.893471+00', NULL),
	('01a2ce67-e085-7642-8373-e5e910d1f0d1', '01a2ce67-e074-757d-9603-06d671b2a3b7', NULL, 1, false, true, 'Tom', 1, '{}', '{}', '2026-12-31 23:20:43.909905+00', NULL);


--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.blocks VALUES
	('01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'notes', '', 'Ask about Quokka.', 2000, false, 1, '2026-12-31 23:20:16.941877+00'),
	('01a2ce67-5e8f-764f-b035-b1860a348e8c', NULL, 'coach', 'notes', '', 'Be kind.', 2000, false, 1, '2026-12-31 23:20:16.951023+00');


--
-- Data for Name: cleared_vectors; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cleared_vectors VALUES
	('01a2ce67-7acc-7201-ae3f-148083466f8b', 5),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', 5),
	('01a2ce67-c6dd-7767-8175-199da7bae44d', 5),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 114),
	('01a2ce67-79bc-7034-8344-f6e8ade1f55d', 8),
	('01a2ce67-735f-77de-8290-4fb6262b6f61', 23);


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations VALUES
	('01a2ce67-6465-703b-955a-900fefec63a5', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Quokka', 'coach', '\x5d83ccb772881697192d268c173ad510', 4, '{Maya}', NULL, '2024-03-05 12:01:00+00', '2026-12-31 23:20:12.133583+00', 0, NULL, false),
	('01a2ce67-64b0-7652-8c09-b1c372458498', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, NULL, '\x83fdc7d2891852b0ad7a1d405a87ae82', 2, '{""}', NULL, '2026-12-31 23:20:12.232842+00', '2026-12-31 23:20:12.2086+00', 0, NULL, false),
	('01a2ce67-6548-71cf-ac9d-c94406305a3a', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'regret', NULL, '\x8e82876a0f7816878e04d03305921a70', 4, '{Maya}', NULL, '2024-03-06 12:01:00+00', '2026-12-31 23:20:12.360405+00', 0, NULL, false),
	('01a2ce67-6585-72e8-ab17-27055ebf970d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'mem0-fe44a8cccd89edae70b54c5e', NULL, '\xdf1e0c7c81077497266924fe20a507d2', 1, '{""}', NULL, '2026-12-31 23:20:12.402229+00', '2026-12-31 23:20:12.4218+00', 0, NULL, false),
	('01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'life', NULL, '\x3ac8aa94c963d5cf6034e433b7857a52', 18, '{Maya}', NULL, '2024-03-04 12:08:00+00', '2026-12-31 23:20:10.714285+00', 18, NULL, false),
	('01a2ce67-79be-7570-a00c-aadec6361f01', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', NULL, NULL, '\x20475296de5d558fc3e5c2c7a9f2e270', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 23:20:17.598631+00', 0, NULL, false),
	('01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '39', NULL, '\xd6bfa6c684abc8c8f4898f986180e654', 24, '{Tom}', NULL, '2024-05-08 12:11:00+00', '2026-12-31 23:20:17.841299+00', 0, NULL, false),
	('01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7acc-7201-ae3f-148083466f8b', '39', NULL, '\xd6bfa6c684abc8c8f4898f986180e654', 24, '{Tom}', NULL, '2024-05-08 12:11:00+00', '2026-12-31 23:20:17.869688+00', 0, NULL, false),
	('01a2ce67-c6dd-7767-8175-199e9370bbbc', '01a2ce67-c6dd-7767-8175-199da7bae44d', '15', NULL, '\x3ed87b64683a80a888aefdebfccfc2b1', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 23:20:37.341856+00', 0, NULL, false),
	('01a2ce67-dd00-741f-9c21-213e7689ff6d', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', '15', NULL, '\x3ed87b64683a80a888aefdebfccfc2b1', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 23:20:43.008201+00', 0, NULL, false),
	('01a2ce67-dfe4-7299-8734-acb493439a55', '01a2ce67-dfe2-774a-b080-b97b21faa22d', '15', NULL, '\x3ed87b64683a80a888aefdebfccfc2b1', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 23:20:43.748226+00', 0, NULL, false),
	('01a2ce67-e074-757d-9603-06d7c7c4ab8d', '01a2ce67-e074-757d-9603-06d671b2a3b7', '15', NULL, '\x3ed87b64683a80a888aefdebfccfc2b1', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 23:20:43.892963+00', 0, NULL, false);


--
-- Data for Name: decisions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.decisions VALUES
	('01a2ce67-63c8-733d-819a-cd74441127d4', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fcef0d2ba8a', '01a2ce67-6212-7204-97d0-6fc7de0e658e', 'merged', 'said_again', 'local/3', '2024-02-05 12:05:00+00', 0.079645194, 'standing', '2026-12-31 23:20:11.962461+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-63c8-733d-819a-cd73f058ece6', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fcbf1f9fb82', '01a2ce67-6212-7204-97d0-6fcd84008b0b', 'conflict', 'partly_outdated', 'local/3', '2024-02-05 12:04:00+00', 0, 'standing', '2026-12-31 23:20:11.962461+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-63c8-733d-819a-cd7549666ae9', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fc4516dc47b', '01a2ce67-6212-7204-97d0-6fcfc275b10c', 'superseded', 'changed', 'local/3', '2024-02-25 23:00:00+00', 0, 'standing', '2026-12-31 23:20:11.962461+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c67-7251-ae00-68a19f3a5e67', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573c326397fb', '01a2ce67-7b9b-751b-922d-573b5774c7f9', 'merged', 'said_again', 'local/3', '2024-05-08 12:01:00+00', 0.03739947, 'standing', '2026-12-31 23:20:18.273547+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c67-7251-ae00-68a25caf239e', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573d453a83eb', '01a2ce67-7b9b-751b-922d-573b5774c7f9', 'merged', 'said_again', 'local/3', '2024-05-08 12:02:00+00', 0.02617963, 'standing', '2026-12-31 23:20:18.273547+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c67-7251-ae00-68a3ecaedc66', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573eaeb387ce', '01a2ce67-7b9b-751b-922d-573b5774c7f9', 'merged', 'said_again', 'local/3', '2024-05-08 12:03:00+00', 0.01832574, 'standing', '2026-12-31 23:20:18.273547+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c67-7251-ae00-68a4bb639f2c', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573ffd5f16ff', '01a2ce67-7b9b-751b-922d-573b5774c7f9', 'merged', 'said_again', 'local/3', '2024-05-08 12:04:00+00', 0.0128280185, 'standing', '2026-12-31 23:20:18.273547+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c67-7251-ae00-68a524051ca4', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5740bb06e154', '01a2ce67-7b9b-751b-922d-573b5774c7f9', 'merged', 'said_again', 'local/3', '2024-05-08 12:05:00+00', 0.008979613, 'standing', '2026-12-31 23:20:18.273547+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c67-7251-ae00-68a6df85234d', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-57410530e09e', '01a2ce67-7b9b-751b-922d-573b5774c7f9', 'merged', 'said_again', 'local/3', '2024-05-08 12:06:00+00', 0.006285729, 'standing', '2026-12-31 23:20:18.273547+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c67-7251-ae00-68a7580c5dcd', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5742af651a35', '01a2ce67-7b9b-751b-922d-573b5774c7f9', 'merged', 'said_again', 'local/3', '2024-05-08 12:07:00+00', 0.00440001, 'standing', '2026-12-31 23:20:18.273547+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c67-7251-ae00-68a8958d95ea', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5743cf1dd71d', '01a2ce67-7b9b-751b-922d-573b5774c7f9', 'merged', 'said_again', 'local/3', '2024-05-08 12:08:00+00', 0.003080007, 'standing', '2026-12-31 23:20:18.273547+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c67-7251-ae00-68a9bc28502b', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5744144f806e', '01a2ce67-7b9b-751b-922d-573b5774c7f9', 'merged', 'said_again', 'local/3', '2024-05-08 12:09:00+00', 0.0021560048, 'standing', '2026-12-31 23:20:18.273547+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c67-7251-ae00-68aaaee3d418', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5745c45ce53d', '01a2ce67-7b9b-751b-922d-573b5774c7f9', 'merged', 'said_again', 'local/3', '2024-05-08 12:10:00+00', 0.0015092033, 'standing', '2026-12-31 23:20:18.273547+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c67-7251-ae00-68abf2ddebb6', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5746dff0eff6', '01a2ce67-7b9b-751b-922d-573b5774c7f9', 'merged', 'said_again', 'local/3', '2024-05-08 12:11:00+00', 0.0010564424, 'standing', '2026-12-31 23:20:18.273547+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c9d-7072-a013-166aacab90cc', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f03a931491', '01a2ce67-7bac-7210-9665-d0ef21787d21', 'merged', 'said_again', 'local/3', '2024-05-08 12:01:00+00', 0.03739947, 'standing', '2026-12-31 23:20:18.332231+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c9d-7072-a013-166b1632be27', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f1e473b8c3', '01a2ce67-7bac-7210-9665-d0ef21787d21', 'merged', 'said_again', 'local/3', '2024-05-08 12:02:00+00', 0.02617963, 'standing', '2026-12-31 23:20:18.332231+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c9d-7072-a013-166cc4212953', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f2426a96ba', '01a2ce67-7bac-7210-9665-d0ef21787d21', 'merged', 'said_again', 'local/3', '2024-05-08 12:03:00+00', 0.01832574, 'standing', '2026-12-31 23:20:18.332231+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c9d-7072-a013-166d0b0a920f', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f3b15a7286', '01a2ce67-7bac-7210-9665-d0ef21787d21', 'merged', 'said_again', 'local/3', '2024-05-08 12:04:00+00', 0.0128280185, 'standing', '2026-12-31 23:20:18.332231+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c9d-7072-a013-166e9f8c26ae', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f4cda81c38', '01a2ce67-7bac-7210-9665-d0ef21787d21', 'merged', 'said_again', 'local/3', '2024-05-08 12:05:00+00', 0.008979613, 'standing', '2026-12-31 23:20:18.332231+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c9d-7072-a013-166f684bb174', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f5ea4c3b85', '01a2ce67-7bac-7210-9665-d0ef21787d21', 'merged', 'said_again', 'local/3', '2024-05-08 12:06:00+00', 0.006285729, 'standing', '2026-12-31 23:20:18.332231+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c9d-7072-a013-16703d2805bd', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f66aae745a', '01a2ce67-7bac-7210-9665-d0ef21787d21', 'merged', 'said_again', 'local/3', '2024-05-08 12:07:00+00', 0.00440001, 'standing', '2026-12-31 23:20:18.332231+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c9d-7072-a013-1671baf714b7', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f76a1e96db', '01a2ce67-7bac-7210-9665-d0ef21787d21', 'merged', 'said_again', 'local/3', '2024-05-08 12:08:00+00', 0.003080007, 'standing', '2026-12-31 23:20:18.332231+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c9d-7072-a013-16729a2c58ba', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f80393287a', '01a2ce67-7bac-7210-9665-d0ef21787d21', 'merged', 'said_again', 'local/3', '2024-05-08 12:09:00+00', 0.0021560048, 'standing', '2026-12-31 23:20:18.332231+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c9d-7072-a013-16736fb63ded', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f91fa4624b', '01a2ce67-7bac-7210-9665-d0ef21787d21', 'merged', 'said_again', 'local/3', '2024-05-08 12:10:00+00', 0.0015092033, 'standing', '2026-12-31 23:20:18.332231+00', NULL, 6, false, NULL, NULL),
	('01a2ce67-7c9d-7072-a013-16744b09c322', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0fad4230a37', '01a2ce67-7bac-7210-9665-d0ef21787d21', 'merged', 'said_again', 'local/3', '2024-05-08 12:11:00+00', 0.0010564424, 'standing', '2026-12-31 23:20:18.332231+00', NULL, 6, false, NULL, NULL);


--
-- Data for Name: entities; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entities VALUES
	('01a2ce67-625e-72cd-9dfb-799a613de64f', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Berlin', 'place', true, false, NULL, NULL, 4),
	('01a2ce67-625e-72cd-9dfb-79a0e411befa', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Quokka', 'animal', true, false, NULL, NULL, 4),
	('01a2ce67-625e-72cd-9dfb-79a537af5b28', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'peanuts', 'thing', false, false, NULL, NULL, 4),
	('01a2ce67-625e-72cd-9dfb-79a882ff613d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Assistant', 'person', false, false, NULL, NULL, 4),
	('01a2ce67-625e-72cd-9dfb-79aa613474c3', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Assistant''s answers', 'thing', false, false, NULL, NULL, 4),
	('01a2ce67-625e-72cd-9dfb-79ad03b7576c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Quokka mural', 'thing', false, false, NULL, NULL, 4),
	('01a2ce67-625e-72cd-9dfb-79b0e5f62f80', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'brushes', 'thing', false, false, NULL, NULL, 4),
	('01a2ce67-625e-72cd-9dfb-79b32ccc8f6b', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'meat', 'thing', false, false, NULL, NULL, 4),
	('01a2ce67-625e-72cd-9dfb-79b68da4796e', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'fish', 'animal', false, false, NULL, NULL, 4),
	('01a2ce67-625e-72cd-9dfb-79b97cd05cfa', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Ana', 'person', true, false, NULL, NULL, 4),
	('01a2ce67-625e-72cd-9dfb-79bc0b92ff85', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Oslo', 'place', true, false, NULL, NULL, 4),
	('01a2ce67-625e-72cd-9dfb-79c389ee85a9', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Lisbon', 'place', true, false, NULL, NULL, 4),
	('01a2ce67-6507-7477-967b-b61c9ac64000', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'cello', 'thing', false, false, NULL, NULL, 14),
	('01a2ce67-65e5-764e-8243-bc4532ba7a2e', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Quokka stamps', 'thing', false, false, NULL, NULL, 24),
	('01a2ce67-67b0-7651-9321-70d0cafeb21a', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Quokka tea', 'thing', false, false, NULL, NULL, 34),
	('01a2ce67-7158-7488-b1d6-2e33fdc05678', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Quokka cacti', 'thing', false, false, NULL, NULL, 77),
	('01a2ce67-71d0-7449-9c42-a001cadfe4b3', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'zoo', 'place', false, false, NULL, NULL, 80),
	('01a2ce67-733e-7659-a66f-a9ba1f87d3e0', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'midwife', 'thing', false, false, NULL, NULL, 87),
	('01a2ce67-733e-7659-a66f-a9bd762dcec3', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Quokka Clinic', 'organization', true, false, NULL, NULL, 87),
	('01a2ce67-74a3-7254-a66c-451e976c1524', '01a2ce67-735f-77de-8290-4fb6262b6f61', 'Quokka', 'animal', true, false, NULL, NULL, 13),
	('01a2ce67-625e-72cd-9dfb-79988f57eee1', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Maya', 'person', true, true, NULL, NULL, 93),
	('01a2ce67-73f2-70c0-908f-f81d651de64d', '01a2ce67-735f-77de-8290-4fb6262b6f61', 'Maya', 'person', true, false, NULL, NULL, 17),
	('01a2ce67-7617-75da-9cd1-901c766c0a20', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Quokka cakes', 'thing', false, false, NULL, NULL, 95),
	('01a2ce67-764b-7262-a635-5efc07ac359d', '01a2ce67-735f-77de-8290-4fb6262b6f61', 'Quokka cakes', 'thing', false, false, NULL, NULL, 19),
	('01a2ce67-7a22-7551-9838-167216c61f97', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2ce67-7a22-7551-9838-167423b1d258', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', 'bees', 'thing', false, false, NULL, NULL, 4),
	('01a2ce67-7bcc-747c-80df-0d4260a4ea0d', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2ce67-7bcc-747c-80df-0d44715ff835', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', 'bees', 'thing', false, false, NULL, NULL, 4),
	('01a2ce67-7bcc-747c-80df-0d476241eb42', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', 'roof', 'thing', false, false, NULL, NULL, 4),
	('01a2ce67-7bcc-747c-80df-0d4ad5b7ef62', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', 'Tom''s building', 'activity', false, false, NULL, NULL, 4),
	('01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', '01a2ce67-7acc-7201-ae3f-148083466f8b', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2ce67-7be8-75c7-9f2f-beaef01067d1', '01a2ce67-7acc-7201-ae3f-148083466f8b', 'bees', 'thing', false, false, NULL, NULL, 4),
	('01a2ce67-7be8-75c7-9f2f-beb16a083c3b', '01a2ce67-7acc-7201-ae3f-148083466f8b', 'roof', 'thing', false, false, NULL, NULL, 4),
	('01a2ce67-7be8-75c7-9f2f-beb4244406c7', '01a2ce67-7acc-7201-ae3f-148083466f8b', 'Tom''s building', 'activity', false, false, NULL, NULL, 4),
	('01a2ce67-c749-73b5-bc8a-01f02b17f063', '01a2ce67-c6dd-7767-8175-199da7bae44d', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2ce67-c749-73b5-bc8a-01f262774f0d', '01a2ce67-c6dd-7767-8175-199da7bae44d', 'Rome', 'place', true, false, NULL, NULL, 4),
	('01a2ce67-dd83-7327-a3f3-8d76542f1fb7', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', 'Tom', 'person', true, true, NULL, NULL, 3),
	('01a2ce67-dd83-7327-a3f3-8d78a8249670', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', 'Rome', 'place', true, false, NULL, NULL, 3);


--
-- Data for Name: entity_aliases; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entity_aliases VALUES
	('01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79988f57eee1', 'owner', 'Maya', '', NULL, 'person', 100, 4),
	('01a2ce67-625e-72cd-9dfb-799b07d31161', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799a613de64f', 'name', 'Berlin', 'berlin', NULL, 'place', 11, 4),
	('01a2ce67-625e-72cd-9dfb-79a1e2fb77af', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79a0e411befa', 'name', 'Quokka', 'quokka', NULL, 'animal', 11, 4),
	('01a2ce67-625e-72cd-9dfb-79a290fa59ab', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79a0e411befa', 'role', 'Maya''s dog', 'dog', '01a2ce67-625e-72cd-9dfb-79988f57eee1', 'animal', 3, 4),
	('01a2ce67-625e-72cd-9dfb-79a62136827b', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79a537af5b28', 'noun', 'peanuts', 'peanut', NULL, 'thing', 1, 4),
	('01a2ce67-625e-72cd-9dfb-79a99e57524f', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79a882ff613d', 'noun', 'Assistant', 'assistant', NULL, 'person', 1, 4),
	('01a2ce67-625e-72cd-9dfb-79ab74cdbd82', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79aa613474c3', 'role', 'Assistant''s answers', 'answer+', '01a2ce67-625e-72cd-9dfb-79a882ff613d', 'thing', 2, 4),
	('01a2ce67-625e-72cd-9dfb-79ae9ba4aa67', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79ad03b7576c', 'noun', 'Quokka mural', 'quokka_mural', NULL, 'thing', 1, 4),
	('01a2ce67-625e-72cd-9dfb-79b16e6d8faa', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79b0e5f62f80', 'noun', 'brushes', 'brush', NULL, 'thing', 1, 4),
	('01a2ce67-625e-72cd-9dfb-79b4489bead2', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79b32ccc8f6b', 'noun', 'meat', 'meat', NULL, 'thing', 1, 4),
	('01a2ce67-625e-72cd-9dfb-79b741310e77', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79b68da4796e', 'noun', 'fish', 'fish', NULL, 'animal', 1, 4),
	('01a2ce67-625e-72cd-9dfb-79ba8edce5b2', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79b97cd05cfa', 'name', 'Ana', 'ana', NULL, 'person', 11, 4),
	('01a2ce67-625e-72cd-9dfb-79bb5143cf53', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79b97cd05cfa', 'role', 'Maya''s sister', 'sister', '01a2ce67-625e-72cd-9dfb-79988f57eee1', 'person', 3, 4),
	('01a2ce67-625e-72cd-9dfb-79bd4eaa7907', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79bc0b92ff85', 'name', 'Oslo', 'oslo', NULL, 'place', 11, 4),
	('01a2ce67-625e-72cd-9dfb-79c403c99a52', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79c389ee85a9', 'name', 'Lisbon', 'lisbon', NULL, 'place', 11, 4),
	('01a2ce67-6507-7477-967b-b61d9da99927', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6507-7477-967b-b61c9ac64000', 'noun', 'cello', 'cello', NULL, 'thing', 1, 14),
	('01a2ce67-65e5-764e-8243-bc463b0d10c6', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-65e5-764e-8243-bc4532ba7a2e', 'noun', 'Quokka stamps', 'quokka_stamp', NULL, 'thing', 1, 24),
	('01a2ce67-67b0-7651-9321-70d1df647a30', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-67b0-7651-9321-70d0cafeb21a', 'noun', 'Quokka tea', 'quokka_tea', NULL, 'thing', 1, 34),
	('01a2ce67-7158-7488-b1d6-2e34a8d94f2d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7158-7488-b1d6-2e33fdc05678', 'noun', 'Quokka cacti', 'quokka_cacti', NULL, 'thing', 1, 77),
	('01a2ce67-71d0-7449-9c42-a0023338c150', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-71d0-7449-9c42-a001cadfe4b3', 'noun', 'zoo', 'zoo', NULL, 'place', 1, 80),
	('01a2ce67-733e-7659-a66f-a9bb7645ca14', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-733e-7659-a66f-a9ba1f87d3e0', 'noun', 'midwife', 'midwife', NULL, 'thing', 1, 87),
	('01a2ce67-733e-7659-a66f-a9bea18eb035', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-733e-7659-a66f-a9bd762dcec3', 'name', 'Quokka Clinic', 'quokka', NULL, 'organization', 12, 87),
	('01a2ce67-73f2-70c0-908f-f81ed74ef7a6', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-73f2-70c0-908f-f81d651de64d', 'name', 'Maya', 'maya', NULL, 'person', 11, 6),
	('01a2ce67-74a3-7254-a66c-451f34a7e1ed', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-74a3-7254-a66c-451e976c1524', 'name', 'Quokka', 'quokka', NULL, 'animal', 11, 13),
	('01a2ce67-74a3-7254-a66c-4520954f28ff', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-74a3-7254-a66c-451e976c1524', 'role', 'Maya''s dog', 'dog', '01a2ce67-73f2-70c0-908f-f81d651de64d', 'animal', 3, 13),
	('01a2ce67-7617-75da-9cd1-901d91ee7db9', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7617-75da-9cd1-901c766c0a20', 'noun', 'Quokka cakes', 'quokka_cake', NULL, 'thing', 1, 95),
	('01a2ce67-764b-7262-a635-5efdb4a970fa', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-764b-7262-a635-5efc07ac359d', 'noun', 'Quokka cakes', 'quokka_cake', NULL, 'thing', 1, 19),
	('01a2ce67-7a22-7551-9838-1673ef5f3ae1', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-7a22-7551-9838-167216c61f97', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2ce67-7a22-7551-9838-16752fd383f1', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-7a22-7551-9838-167423b1d258', 'noun', 'bees', 'bee', NULL, 'thing', 1, 4),
	('01a2ce67-7bcc-747c-80df-0d43d24f7740', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2ce67-7bcc-747c-80df-0d45ea4af593', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d44715ff835', 'noun', 'bees', 'bee', NULL, 'thing', 1, 4),
	('01a2ce67-7bcc-747c-80df-0d4895f20772', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d476241eb42', 'noun', 'roof', 'roof', NULL, 'thing', 1, 4),
	('01a2ce67-7bcc-747c-80df-0d4b03be61e9', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4ad5b7ef62', 'role', 'Tom''s building', 'building', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', 'activity', 3, 4),
	('01a2ce67-7be8-75c7-9f2f-bead1eb09c39', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2ce67-7be8-75c7-9f2f-beaf179d0b10', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beaef01067d1', 'noun', 'bees', 'bee', NULL, 'thing', 1, 4),
	('01a2ce67-7be8-75c7-9f2f-beb2fc748cf9', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb16a083c3b', 'noun', 'roof', 'roof', NULL, 'thing', 1, 4),
	('01a2ce67-7be8-75c7-9f2f-beb529ea8835', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb4244406c7', 'role', 'Tom''s building', 'building', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', 'activity', 3, 4),
	('01a2ce67-c749-73b5-bc8a-01f1c204a50d', '01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c749-73b5-bc8a-01f02b17f063', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2ce67-c749-73b5-bc8a-01f3e1fedc1a', '01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c749-73b5-bc8a-01f262774f0d', 'name', 'Rome', 'rome', NULL, 'place', 11, 4),
	('01a2ce67-dd83-7327-a3f3-8d77136cfd26', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-dd83-7327-a3f3-8d76542f1fb7', 'owner', 'Tom', '', NULL, 'person', 100, 3),
	('01a2ce67-dd83-7327-a3f3-8d79662227a9', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-dd83-7327-a3f3-8d78a8249670', 'name', 'Rome', 'rome', NULL, 'place', 11, 3);


--
-- Data for Name: entity_mentions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entity_mentions VALUES
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-6212-7204-97d0-6fc4516dc47b'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-6212-7204-97d0-6fc6cc233bd5'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-6212-7204-97d0-6fc7de0e658e'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-6212-7204-97d0-6fc9ed9efcf8'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-6212-7204-97d0-6fcaad898025'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-6212-7204-97d0-6fcbf1f9fb82'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-6212-7204-97d0-6fcc98133e10'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-6212-7204-97d0-6fcd84008b0b'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-6212-7204-97d0-6fcef0d2ba8a'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-6212-7204-97d0-6fcfc275b10c'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799b07d31161', '01a2ce67-6212-7204-97d0-6fc4516dc47b'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79a1e2fb77af', '01a2ce67-6212-7204-97d0-6fc6cc233bd5'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79a290fa59ab', '01a2ce67-6212-7204-97d0-6fc6cc233bd5'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79a62136827b', '01a2ce67-6212-7204-97d0-6fc7de0e658e'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79a62136827b', '01a2ce67-6212-7204-97d0-6fcef0d2ba8a'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79a99e57524f', '01a2ce67-6212-7204-97d0-6fc8289aedac'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79ab74cdbd82', '01a2ce67-6212-7204-97d0-6fc8289aedac'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79ae9ba4aa67', '01a2ce67-6212-7204-97d0-6fc9ed9efcf8'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79b16e6d8faa', '01a2ce67-6212-7204-97d0-6fcaad898025'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79b4489bead2', '01a2ce67-6212-7204-97d0-6fcbf1f9fb82'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79b4489bead2', '01a2ce67-6212-7204-97d0-6fcd84008b0b'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79b741310e77', '01a2ce67-6212-7204-97d0-6fcbf1f9fb82'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79ba8edce5b2', '01a2ce67-6212-7204-97d0-6fcc98133e10'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79bb5143cf53', '01a2ce67-6212-7204-97d0-6fcc98133e10'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79bd4eaa7907', '01a2ce67-6212-7204-97d0-6fcc98133e10'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-79c403c99a52', '01a2ce67-6212-7204-97d0-6fcfc275b10c'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-649e-77e1-8e67-3366bf77c6d3'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6507-7477-967b-b61d9da99927', '01a2ce67-649e-77e1-8e67-3366bf77c6d3'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-6525-7201-a1dc-e12c01aacf68'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-65e5-764e-8243-bc463b0d10c6', '01a2ce67-6525-7201-a1dc-e12c01aacf68'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-6721-70ba-b16e-fc0ae478b58d'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-67b0-7651-9321-70d1df647a30', '01a2ce67-6721-70ba-b16e-fc0ae478b58d'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-7078-75a9-b52c-5b41d5469c4d'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7158-7488-b1d6-2e34a8d94f2d', '01a2ce67-7078-75a9-b52c-5b41d5469c4d'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-70c8-7686-863d-bae002a229ba'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-71d0-7449-9c42-a0023338c150', '01a2ce67-70c8-7686-863d-bae002a229ba'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-6212-7204-97d0-6fc539b9a5e0'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-733e-7659-a66f-a9bb7645ca14', '01a2ce67-6212-7204-97d0-6fc539b9a5e0'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-733e-7659-a66f-a9bea18eb035', '01a2ce67-6212-7204-97d0-6fc539b9a5e0'),
	('01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-73f2-70c0-908f-f81ed74ef7a6', '01a2ce67-73de-71a4-afc2-00a8c3185da9'),
	('01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-74a3-7254-a66c-451f34a7e1ed', '01a2ce67-73de-71a4-afc2-00a8c3185da9'),
	('01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-74a3-7254-a66c-4520954f28ff', '01a2ce67-73de-71a4-afc2-00a8c3185da9'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-625e-72cd-9dfb-799941ced6d3', '01a2ce67-7064-7400-9fc9-abd195e47619'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7617-75da-9cd1-901d91ee7db9', '01a2ce67-7064-7400-9fc9-abd195e47619'),
	('01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-73f2-70c0-908f-f81ed74ef7a6', '01a2ce67-7373-76d2-a0d9-35b8a7a16eae'),
	('01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-764b-7262-a635-5efdb4a970fa', '01a2ce67-7373-76d2-a0d9-35b8a7a16eae'),
	('01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-7a22-7551-9838-1673ef5f3ae1', '01a2ce67-7a02-73a0-9ad1-c9c96748af8e'),
	('01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-7a22-7551-9838-16752fd383f1', '01a2ce67-7a02-73a0-9ad1-c9c96748af8e'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d43d24f7740', '01a2ce67-7b9b-751b-922d-573b5774c7f9'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d43d24f7740', '01a2ce67-7b9b-751b-922d-573c326397fb'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d43d24f7740', '01a2ce67-7b9b-751b-922d-573d453a83eb'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d43d24f7740', '01a2ce67-7b9b-751b-922d-573eaeb387ce'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d43d24f7740', '01a2ce67-7b9b-751b-922d-573ffd5f16ff'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d43d24f7740', '01a2ce67-7b9b-751b-922d-5740bb06e154'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d43d24f7740', '01a2ce67-7b9b-751b-922d-57410530e09e'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d43d24f7740', '01a2ce67-7b9b-751b-922d-5742af651a35'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d43d24f7740', '01a2ce67-7b9b-751b-922d-5743cf1dd71d'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d43d24f7740', '01a2ce67-7b9b-751b-922d-5744144f806e'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d43d24f7740', '01a2ce67-7b9b-751b-922d-5745c45ce53d'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d43d24f7740', '01a2ce67-7b9b-751b-922d-5746dff0eff6'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d45ea4af593', '01a2ce67-7b9b-751b-922d-573b5774c7f9'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d45ea4af593', '01a2ce67-7b9b-751b-922d-573c326397fb'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d45ea4af593', '01a2ce67-7b9b-751b-922d-573d453a83eb'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d45ea4af593', '01a2ce67-7b9b-751b-922d-573eaeb387ce'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d45ea4af593', '01a2ce67-7b9b-751b-922d-573ffd5f16ff'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d45ea4af593', '01a2ce67-7b9b-751b-922d-5740bb06e154'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d45ea4af593', '01a2ce67-7b9b-751b-922d-57410530e09e'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d45ea4af593', '01a2ce67-7b9b-751b-922d-5742af651a35'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d45ea4af593', '01a2ce67-7b9b-751b-922d-5743cf1dd71d'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d45ea4af593', '01a2ce67-7b9b-751b-922d-5744144f806e'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d45ea4af593', '01a2ce67-7b9b-751b-922d-5745c45ce53d'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d45ea4af593', '01a2ce67-7b9b-751b-922d-5746dff0eff6'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4895f20772', '01a2ce67-7b9b-751b-922d-573b5774c7f9'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4895f20772', '01a2ce67-7b9b-751b-922d-573c326397fb'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4895f20772', '01a2ce67-7b9b-751b-922d-573d453a83eb'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4895f20772', '01a2ce67-7b9b-751b-922d-573eaeb387ce'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4895f20772', '01a2ce67-7b9b-751b-922d-573ffd5f16ff'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4895f20772', '01a2ce67-7b9b-751b-922d-5740bb06e154'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4895f20772', '01a2ce67-7b9b-751b-922d-57410530e09e'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4895f20772', '01a2ce67-7b9b-751b-922d-5742af651a35'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4895f20772', '01a2ce67-7b9b-751b-922d-5743cf1dd71d'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4895f20772', '01a2ce67-7b9b-751b-922d-5744144f806e'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4895f20772', '01a2ce67-7b9b-751b-922d-5745c45ce53d'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4895f20772', '01a2ce67-7b9b-751b-922d-5746dff0eff6'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4b03be61e9', '01a2ce67-7b9b-751b-922d-573b5774c7f9'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4b03be61e9', '01a2ce67-7b9b-751b-922d-573c326397fb'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4b03be61e9', '01a2ce67-7b9b-751b-922d-573d453a83eb'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4b03be61e9', '01a2ce67-7b9b-751b-922d-573eaeb387ce'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4b03be61e9', '01a2ce67-7b9b-751b-922d-573ffd5f16ff'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4b03be61e9', '01a2ce67-7b9b-751b-922d-5740bb06e154'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4b03be61e9', '01a2ce67-7b9b-751b-922d-57410530e09e'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4b03be61e9', '01a2ce67-7b9b-751b-922d-5742af651a35'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4b03be61e9', '01a2ce67-7b9b-751b-922d-5743cf1dd71d'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4b03be61e9', '01a2ce67-7b9b-751b-922d-5744144f806e'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4b03be61e9', '01a2ce67-7b9b-751b-922d-5745c45ce53d'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7bcc-747c-80df-0d4b03be61e9', '01a2ce67-7b9b-751b-922d-5746dff0eff6'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-bead1eb09c39', '01a2ce67-7bac-7210-9665-d0ef21787d21'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-bead1eb09c39', '01a2ce67-7bac-7210-9665-d0f03a931491'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-bead1eb09c39', '01a2ce67-7bac-7210-9665-d0f1e473b8c3'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-bead1eb09c39', '01a2ce67-7bac-7210-9665-d0f2426a96ba');
INSERT INTO public.entity_mentions VALUES
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-bead1eb09c39', '01a2ce67-7bac-7210-9665-d0f3b15a7286'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-bead1eb09c39', '01a2ce67-7bac-7210-9665-d0f4cda81c38'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-bead1eb09c39', '01a2ce67-7bac-7210-9665-d0f5ea4c3b85'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-bead1eb09c39', '01a2ce67-7bac-7210-9665-d0f66aae745a'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-bead1eb09c39', '01a2ce67-7bac-7210-9665-d0f76a1e96db'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-bead1eb09c39', '01a2ce67-7bac-7210-9665-d0f80393287a'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-bead1eb09c39', '01a2ce67-7bac-7210-9665-d0f91fa4624b'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-bead1eb09c39', '01a2ce67-7bac-7210-9665-d0fad4230a37'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beaf179d0b10', '01a2ce67-7bac-7210-9665-d0ef21787d21'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beaf179d0b10', '01a2ce67-7bac-7210-9665-d0f03a931491'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beaf179d0b10', '01a2ce67-7bac-7210-9665-d0f1e473b8c3'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beaf179d0b10', '01a2ce67-7bac-7210-9665-d0f2426a96ba'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beaf179d0b10', '01a2ce67-7bac-7210-9665-d0f3b15a7286'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beaf179d0b10', '01a2ce67-7bac-7210-9665-d0f4cda81c38'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beaf179d0b10', '01a2ce67-7bac-7210-9665-d0f5ea4c3b85'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beaf179d0b10', '01a2ce67-7bac-7210-9665-d0f66aae745a'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beaf179d0b10', '01a2ce67-7bac-7210-9665-d0f76a1e96db'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beaf179d0b10', '01a2ce67-7bac-7210-9665-d0f80393287a'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beaf179d0b10', '01a2ce67-7bac-7210-9665-d0f91fa4624b'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beaf179d0b10', '01a2ce67-7bac-7210-9665-d0fad4230a37'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb2fc748cf9', '01a2ce67-7bac-7210-9665-d0ef21787d21'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb2fc748cf9', '01a2ce67-7bac-7210-9665-d0f03a931491'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb2fc748cf9', '01a2ce67-7bac-7210-9665-d0f1e473b8c3'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb2fc748cf9', '01a2ce67-7bac-7210-9665-d0f2426a96ba'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb2fc748cf9', '01a2ce67-7bac-7210-9665-d0f3b15a7286'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb2fc748cf9', '01a2ce67-7bac-7210-9665-d0f4cda81c38'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb2fc748cf9', '01a2ce67-7bac-7210-9665-d0f5ea4c3b85'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb2fc748cf9', '01a2ce67-7bac-7210-9665-d0f66aae745a'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb2fc748cf9', '01a2ce67-7bac-7210-9665-d0f76a1e96db'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb2fc748cf9', '01a2ce67-7bac-7210-9665-d0f80393287a'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb2fc748cf9', '01a2ce67-7bac-7210-9665-d0f91fa4624b'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb2fc748cf9', '01a2ce67-7bac-7210-9665-d0fad4230a37'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb529ea8835', '01a2ce67-7bac-7210-9665-d0ef21787d21'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb529ea8835', '01a2ce67-7bac-7210-9665-d0f03a931491'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb529ea8835', '01a2ce67-7bac-7210-9665-d0f1e473b8c3'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb529ea8835', '01a2ce67-7bac-7210-9665-d0f2426a96ba'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb529ea8835', '01a2ce67-7bac-7210-9665-d0f3b15a7286'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb529ea8835', '01a2ce67-7bac-7210-9665-d0f4cda81c38'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb529ea8835', '01a2ce67-7bac-7210-9665-d0f5ea4c3b85'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb529ea8835', '01a2ce67-7bac-7210-9665-d0f66aae745a'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb529ea8835', '01a2ce67-7bac-7210-9665-d0f76a1e96db'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb529ea8835', '01a2ce67-7bac-7210-9665-d0f80393287a'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb529ea8835', '01a2ce67-7bac-7210-9665-d0f91fa4624b'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7be8-75c7-9f2f-beb529ea8835', '01a2ce67-7bac-7210-9665-d0fad4230a37'),
	('01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c749-73b5-bc8a-01f1c204a50d', '01a2ce67-c71d-7384-9589-18b98b62dc1d'),
	('01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c749-73b5-bc8a-01f3e1fedc1a', '01a2ce67-c71d-7384-9589-18b98b62dc1d'),
	('01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-dd83-7327-a3f3-8d77136cfd26', '01a2ce67-dd51-74ce-bc97-8fcea8d35abd'),
	('01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-dd83-7327-a3f3-8d79662227a9', '01a2ce67-dd51-74ce-bc97-8fcea8d35abd');


--
-- Data for Name: episodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.episodes VALUES
	('01a2ce67-77ed-7331-ac67-785234c79d7e', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', 0, 8, NULL, 8, '2024-01-08', '2024-01-08 12:00:00+00', '2024-01-08 12:03:00+00', '2026-12-31 23:20:10.715682+00', '{"topics": ["peanuts", "Quokka mural", "meat", "fish", "Oslo", "Ana"], "summary": "Maya is allergic to peanuts. Maya wants the assistant to keep its answers short from now on. Maya lives in Berlin. I work as a midwife at Quokka Clinic. Maya''s dog is called Quokka. Maya eats meat and fish. Maya''s sister Ana lives in Oslo. Later Maya said: “I decided to paint the Quokka mural. I need to buy brushes tomorrow.”", "decisions": [{"text": "I decided to paint the Quokka mural.", "speaker": "Maya", "message_id": "01a2ce67-5edb-73fe-be6c-741be3a1162f", "external_id": "u2"}], "sentiment": "neutral", "action_items": [{"text": "I need to buy brushes tomorrow.", "speaker": "Maya", "message_id": "01a2ce67-5edb-73fe-be6c-741be3a1162f", "external_id": "u2"}], "participants": ["Maya"], "satisfaction": null}', '{-2093618939,-2006963327,-1983161366,-1948002662,-1845869528,-1569324355,-1269464716,-1186723329,-1135314699,-594414184,-559445601,-471723696,-406683434,-174718949,114321369,235940320,625816715,657333235,946733846,1022132164,1257523739,1334287380,1339751615,1363487667,1727403614,1770954136,1891661529,1942397469,2012551492}', false, 'local/2'),
	('01a2ce67-77ed-7331-ac67-785387af6086', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', 8, 12, NULL, 4, '2024-02-05', '2024-02-05 12:04:00+00', '2024-02-05 12:05:00+00', '2026-12-31 23:20:10.715682+00', '{"topics": ["meat", "peanuts"], "summary": "Maya does not eat meat anymore and is allergic to peanuts.", "decisions": [], "sentiment": "neutral", "action_items": [], "participants": ["Maya"], "satisfaction": null}', '{-1845869528,-1135314699,-585895693,114321369,1334287380,1942397469}', false, 'local/2'),
	('01a2ce67-77ed-7331-ac67-78547d1e4e9b', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', 12, 18, NULL, 6, '2024-03-04', '2024-03-04 12:06:00+00', '2024-03-04 12:08:00+00', '2026-12-31 23:20:10.715682+00', '{"topics": ["Lisbon", "cello", "back"], "summary": "Maya moved to Lisbon in the week of 26 February 2024. Maya plays the cello. Maya asked: “are text, and so are \"quotes\", a back\\slash and”. The assistant answered: “Tell me more about it.”", "decisions": [], "sentiment": "neutral", "action_items": [], "participants": ["Maya"], "satisfaction": null}', '{-2120393769,-2044753925,-1845869528,-1720104297,-1208688089,-937845142,-537136351,84504278,155192157,434857114,582897036,981819682,1454210984,1696051173,1918303643}', false, 'local/2');


--
-- Data for Name: erased_users; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: facts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.facts VALUES
	('01a2ce67-625e-72cd-9dfb-799ce72ebe36', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fc4516dc47b', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'live_in', 'lives_in', 'Berlin', '01a2ce67-625e-72cd-9dfb-799a613de64f', 'place', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-625e-72cd-9dfb-79a360b10597', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fc6cc233bd5', 0, 'attribute', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'dog', 'has_dog', 'Quokka', '01a2ce67-625e-72cd-9dfb-79a0e411befa', 'animal', true, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-625e-72cd-9dfb-79a42b8dabed', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fc6cc233bd5', 1, 'tie', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, '', 'has', 'dog', '01a2ce67-625e-72cd-9dfb-79a0e411befa', 'animal', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-625e-72cd-9dfb-79a7d7e6eced', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fc7de0e658e', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'be_allergic_to', 'is_allergic_to', 'peanuts', '01a2ce67-625e-72cd-9dfb-79a537af5b28', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-625e-72cd-9dfb-79acccbdaba5', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fc8289aedac', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79a882ff613d', false, 'keep', 'keeps', 'answers', '01a2ce67-625e-72cd-9dfb-79aa613474c3', 'thing', false, true, NULL, 'present', false, NULL, '{short}', 4),
	('01a2ce67-625e-72cd-9dfb-79af819e4e6d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fc9ed9efcf8', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'paint', 'painted', 'Quokka mural', '01a2ce67-625e-72cd-9dfb-79ad03b7576c', 'thing', false, false, NULL, 'past', false, NULL, '{}', 4),
	('01a2ce67-625e-72cd-9dfb-79b2df88d4a0', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fcaad898025', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'buy', 'plans_to_buy', 'brushes', '01a2ce67-625e-72cd-9dfb-79b0e5f62f80', 'thing', false, false, NULL, 'future', false, NULL, '{"on 9 January 2024"}', 4),
	('01a2ce67-625e-72cd-9dfb-79b53712447d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fcbf1f9fb82', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'eat', 'eats', 'meat', '01a2ce67-625e-72cd-9dfb-79b32ccc8f6b', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-625e-72cd-9dfb-79b8373dc6aa', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fcbf1f9fb82', 1, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'eat', 'eats', 'fish', '01a2ce67-625e-72cd-9dfb-79b68da4796e', 'animal', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-625e-72cd-9dfb-79be74fbdc88', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fcc98133e10', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79b97cd05cfa', true, 'live_in', 'lives_in', 'Oslo', '01a2ce67-625e-72cd-9dfb-79bc0b92ff85', 'place', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-625e-72cd-9dfb-79bfd2522331', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fcc98133e10', 1, 'tie', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'sister', 'has_sister', 'Ana', '01a2ce67-625e-72cd-9dfb-79b97cd05cfa', 'person', true, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-625e-72cd-9dfb-79c0816b2947', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fcc98133e10', 2, 'tie', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, '', 'has', 'sister', '01a2ce67-625e-72cd-9dfb-79b97cd05cfa', 'person', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-625e-72cd-9dfb-79c18e27814c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fcd84008b0b', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'eat', 'no_longer_eats', 'meat', '01a2ce67-625e-72cd-9dfb-79b32ccc8f6b', 'thing', false, false, NULL, 'present', true, 'no_longer', '{}', 4),
	('01a2ce67-625e-72cd-9dfb-79c2bbd3d839', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fcef0d2ba8a', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'be_allergic_to', 'is_allergic_to', 'peanuts', '01a2ce67-625e-72cd-9dfb-79a537af5b28', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-625e-72cd-9dfb-79c544213399', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fcfc275b10c', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'live_in', 'lives_in', 'Lisbon', '01a2ce67-625e-72cd-9dfb-79c389ee85a9', 'place', true, false, NULL, 'present', false, 'now', '{"in the week of 26 February 2024"}', 4),
	('01a2ce67-6507-7477-967b-b61eb777dac1', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-649e-77e1-8e67-3366bf77c6d3', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'play', 'plays', 'cello', '01a2ce67-6507-7477-967b-b61c9ac64000', 'thing', false, false, NULL, 'present', false, NULL, '{}', 14),
	('01a2ce67-65e5-764e-8243-bc47ee964e4a', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6525-7201-a1dc-e12c01aacf68', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'collect', 'collects', 'Quokka stamps', '01a2ce67-65e5-764e-8243-bc4532ba7a2e', 'thing', false, false, NULL, 'present', false, NULL, '{}', 24),
	('01a2ce67-67b0-7651-9321-70d264893a09', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6721-70ba-b16e-fc0ae478b58d', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'like', 'likes', 'Quokka tea', '01a2ce67-67b0-7651-9321-70d0cafeb21a', 'thing', false, false, NULL, 'present', false, NULL, '{}', 34),
	('01a2ce67-7158-7488-b1d6-2e3588bb530d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7078-75a9-b52c-5b41d5469c4d', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'grow', 'grows', 'Quokka cacti', '01a2ce67-7158-7488-b1d6-2e33fdc05678', 'thing', false, false, NULL, 'present', false, NULL, '{}', 77),
	('01a2ce67-71d0-7449-9c42-a003c8ab8cdb', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-70c8-7686-863d-bae002a229ba', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'visit', 'visited', 'zoo', '01a2ce67-71d0-7449-9c42-a001cadfe4b3', 'place', false, false, NULL, 'past', false, NULL, '{}', 80),
	('01a2ce67-733e-7659-a66f-a9bcc0ca8061', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fc539b9a5e0', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'work_as', 'works_as', 'midwife', '01a2ce67-733e-7659-a66f-a9ba1f87d3e0', 'thing', false, false, NULL, 'present', false, NULL, '{"at Quokka Clinic"}', 87),
	('01a2ce67-733e-7659-a66f-a9bfa27e7514', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fc539b9a5e0', 1, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'work_at', 'works_at', 'Quokka Clinic', '01a2ce67-733e-7659-a66f-a9bd762dcec3', 'organization', true, false, NULL, 'present', false, NULL, '{"as a midwife"}', 87),
	('01a2ce67-74a3-7254-a66c-4521e7b775a2', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-73de-71a4-afc2-00a8c3185da9', 0, 'attribute', '01a2ce67-73f2-70c0-908f-f81d651de64d', true, 'dog', 'has_dog', 'Quokka', '01a2ce67-74a3-7254-a66c-451e976c1524', 'animal', true, true, NULL, 'present', false, NULL, '{}', 13),
	('01a2ce67-7617-75da-9cd1-901e40b6ced3', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7064-7400-9fc9-abd195e47619', 0, 'verb', '01a2ce67-625e-72cd-9dfb-79988f57eee1', true, 'bake', 'bakes', 'Quokka cakes', '01a2ce67-7617-75da-9cd1-901c766c0a20', 'thing', false, false, NULL, 'present', false, NULL, '{}', 95),
	('01a2ce67-764b-7262-a635-5efe7fa29697', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-7373-76d2-a0d9-35b8a7a16eae', 0, 'verb', '01a2ce67-73f2-70c0-908f-f81d651de64d', true, 'bake', 'bakes', 'Quokka cakes', '01a2ce67-764b-7262-a635-5efc07ac359d', 'thing', false, false, NULL, 'present', false, NULL, '{}', 19),
	('01a2ce67-7a22-7551-9838-1676cae39aba', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-7a02-73a0-9ad1-c9c96748af8e', 0, 'verb', '01a2ce67-7a22-7551-9838-167216c61f97', true, 'keep', 'keeps', 'bees', '01a2ce67-7a22-7551-9838-167423b1d258', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7bcc-747c-80df-0d4616ce99e8', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573b5774c7f9', 0, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep', 'keeps', 'bees', '01a2ce67-7bcc-747c-80df-0d44715ff835', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d49c550d68f', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573b5774c7f9', 1, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7bcc-747c-80df-0d476241eb42', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d4c963062ff', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573b5774c7f9', 2, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7bcc-747c-80df-0d4ad5b7ef62', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7bcc-747c-80df-0d4d45e15055', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573c326397fb', 0, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep', 'keeps', 'bees', '01a2ce67-7bcc-747c-80df-0d44715ff835', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d4e7dd81e29', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573c326397fb', 1, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7bcc-747c-80df-0d476241eb42', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d4ff1723304', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573c326397fb', 2, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7bcc-747c-80df-0d4ad5b7ef62', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7bcc-747c-80df-0d50981674e6', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573d453a83eb', 0, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep', 'keeps', 'bees', '01a2ce67-7bcc-747c-80df-0d44715ff835', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d51e524d09f', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573d453a83eb', 1, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7bcc-747c-80df-0d476241eb42', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d5224c4d2d7', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573d453a83eb', 2, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7bcc-747c-80df-0d4ad5b7ef62', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7bcc-747c-80df-0d53f92c96f5', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573eaeb387ce', 0, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep', 'keeps', 'bees', '01a2ce67-7bcc-747c-80df-0d44715ff835', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d54ff7edfeb', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573eaeb387ce', 1, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7bcc-747c-80df-0d476241eb42', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d55f6d1b25a', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573eaeb387ce', 2, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7bcc-747c-80df-0d4ad5b7ef62', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7bcc-747c-80df-0d561626b455', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573ffd5f16ff', 0, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep', 'keeps', 'bees', '01a2ce67-7bcc-747c-80df-0d44715ff835', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d57f1555113', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573ffd5f16ff', 1, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7bcc-747c-80df-0d476241eb42', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d5810bbfd47', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-573ffd5f16ff', 2, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7bcc-747c-80df-0d4ad5b7ef62', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7bcc-747c-80df-0d596370487c', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5740bb06e154', 0, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep', 'keeps', 'bees', '01a2ce67-7bcc-747c-80df-0d44715ff835', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d5a92f5ce15', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5740bb06e154', 1, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7bcc-747c-80df-0d476241eb42', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d5b23197687', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5740bb06e154', 2, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7bcc-747c-80df-0d4ad5b7ef62', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7bcc-747c-80df-0d5c86a8b445', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-57410530e09e', 0, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep', 'keeps', 'bees', '01a2ce67-7bcc-747c-80df-0d44715ff835', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d5d42a308c4', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-57410530e09e', 1, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7bcc-747c-80df-0d476241eb42', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d5ee9c64f68', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-57410530e09e', 2, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7bcc-747c-80df-0d4ad5b7ef62', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7bcc-747c-80df-0d5fc196dba4', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5742af651a35', 0, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep', 'keeps', 'bees', '01a2ce67-7bcc-747c-80df-0d44715ff835', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d6031dde3a6', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5742af651a35', 1, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7bcc-747c-80df-0d476241eb42', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d618a68bd0d', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5742af651a35', 2, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7bcc-747c-80df-0d4ad5b7ef62', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7bcc-747c-80df-0d62af50dcd8', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5743cf1dd71d', 0, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep', 'keeps', 'bees', '01a2ce67-7bcc-747c-80df-0d44715ff835', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d6381b784f2', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5743cf1dd71d', 1, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7bcc-747c-80df-0d476241eb42', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d6429a784c5', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5743cf1dd71d', 2, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7bcc-747c-80df-0d4ad5b7ef62', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7bcc-747c-80df-0d65afb83403', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5744144f806e', 0, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep', 'keeps', 'bees', '01a2ce67-7bcc-747c-80df-0d44715ff835', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d66333ee6bb', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5744144f806e', 1, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7bcc-747c-80df-0d476241eb42', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7bcc-747c-80df-0d6707676aa2', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5744144f806e', 2, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7bcc-747c-80df-0d4ad5b7ef62', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7bcc-747c-80df-0d68c277ec51', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5745c45ce53d', 0, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep', 'keeps', 'bees', '01a2ce67-7bcc-747c-80df-0d44715ff835', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7bce-7554-8ff0-d66bc354154b', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5745c45ce53d', 1, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7bcc-747c-80df-0d476241eb42', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7bce-7554-8ff0-d66c5fadbc0e', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5745c45ce53d', 2, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7bcc-747c-80df-0d4ad5b7ef62', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7bcf-768a-b560-3ea20c1d5b3d', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5746dff0eff6', 0, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep', 'keeps', 'bees', '01a2ce67-7bcc-747c-80df-0d44715ff835', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7bcf-768a-b560-3ea31ca205ef', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5746dff0eff6', 1, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7bcc-747c-80df-0d476241eb42', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7bcf-768a-b560-3ea4fc893ff4', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7b9b-751b-922d-5746dff0eff6', 2, 'verb', '01a2ce67-7bcc-747c-80df-0d4260a4ea0d', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7bcc-747c-80df-0d4ad5b7ef62', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7be8-75c7-9f2f-beb0ab92e3d1', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0ef21787d21', 0, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep', 'keeps', 'bees', '01a2ce67-7be8-75c7-9f2f-beaef01067d1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7be8-75c7-9f2f-beb3d93770e6', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0ef21787d21', 1, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7be8-75c7-9f2f-beb16a083c3b', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7be8-75c7-9f2f-beb63ec2022a', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0ef21787d21', 2, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7be8-75c7-9f2f-beb4244406c7', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7be8-75c7-9f2f-beb7eeb94962', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f03a931491', 0, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep', 'keeps', 'bees', '01a2ce67-7be8-75c7-9f2f-beaef01067d1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7be8-75c7-9f2f-beb8846c77a3', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f03a931491', 1, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7be8-75c7-9f2f-beb16a083c3b', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7be8-75c7-9f2f-beb94423916f', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f03a931491', 2, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7be8-75c7-9f2f-beb4244406c7', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7be8-75c7-9f2f-beba78698d32', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f1e473b8c3', 0, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep', 'keeps', 'bees', '01a2ce67-7be8-75c7-9f2f-beaef01067d1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7be8-75c7-9f2f-bebb6c878fb2', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f1e473b8c3', 1, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7be8-75c7-9f2f-beb16a083c3b', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7be8-75c7-9f2f-bebcf339440f', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f1e473b8c3', 2, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7be8-75c7-9f2f-beb4244406c7', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7be8-75c7-9f2f-bebd8730510b', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f2426a96ba', 0, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep', 'keeps', 'bees', '01a2ce67-7be8-75c7-9f2f-beaef01067d1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7be8-75c7-9f2f-bebe41f8297d', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f2426a96ba', 1, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7be8-75c7-9f2f-beb16a083c3b', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7be8-75c7-9f2f-bebff900e35d', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f2426a96ba', 2, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7be8-75c7-9f2f-beb4244406c7', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7be8-75c7-9f2f-bec07bdafea4', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f3b15a7286', 0, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep', 'keeps', 'bees', '01a2ce67-7be8-75c7-9f2f-beaef01067d1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7be8-75c7-9f2f-bec18706e69e', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f3b15a7286', 1, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7be8-75c7-9f2f-beb16a083c3b', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7be8-75c7-9f2f-bec29f53eb97', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f3b15a7286', 2, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7be8-75c7-9f2f-beb4244406c7', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7be8-75c7-9f2f-bec3e56c5e44', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f4cda81c38', 0, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep', 'keeps', 'bees', '01a2ce67-7be8-75c7-9f2f-beaef01067d1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7be8-75c7-9f2f-bec4b964ffb0', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f4cda81c38', 1, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7be8-75c7-9f2f-beb16a083c3b', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7be8-75c7-9f2f-bec5ff742b03', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f4cda81c38', 2, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7be8-75c7-9f2f-beb4244406c7', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7be8-75c7-9f2f-bec678fdb43f', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f5ea4c3b85', 0, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep', 'keeps', 'bees', '01a2ce67-7be8-75c7-9f2f-beaef01067d1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7be9-7105-86c7-1505e3c13fdf', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f5ea4c3b85', 1, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7be8-75c7-9f2f-beb16a083c3b', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7be9-7105-86c7-15067e9aff16', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f5ea4c3b85', 2, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7be8-75c7-9f2f-beb4244406c7', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7be9-7105-86c7-1507bfa743d4', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f66aae745a', 0, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep', 'keeps', 'bees', '01a2ce67-7be8-75c7-9f2f-beaef01067d1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7be9-7105-86c7-15083b71af71', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f66aae745a', 1, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7be8-75c7-9f2f-beb16a083c3b', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7be9-7105-86c7-150997caa797', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f66aae745a', 2, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7be8-75c7-9f2f-beb4244406c7', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7be9-7105-86c7-150a1812ea1d', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f76a1e96db', 0, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep', 'keeps', 'bees', '01a2ce67-7be8-75c7-9f2f-beaef01067d1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7be9-7105-86c7-150b3dc0c087', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f76a1e96db', 1, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7be8-75c7-9f2f-beb16a083c3b', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7be9-7105-86c7-150c290b175d', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f76a1e96db', 2, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7be8-75c7-9f2f-beb4244406c7', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7be9-7105-86c7-150d31b71a8e', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f80393287a', 0, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep', 'keeps', 'bees', '01a2ce67-7be8-75c7-9f2f-beaef01067d1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7be9-7105-86c7-150e35e3bb3c', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f80393287a', 1, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7be8-75c7-9f2f-beb16a083c3b', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7be9-7105-86c7-150f9dbed265', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f80393287a', 2, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7be8-75c7-9f2f-beb4244406c7', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7be9-7105-86c7-15101afb02bf', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f91fa4624b', 0, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep', 'keeps', 'bees', '01a2ce67-7be8-75c7-9f2f-beaef01067d1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7be9-7105-86c7-1511c26c1e1c', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f91fa4624b', 1, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7be8-75c7-9f2f-beb16a083c3b', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7be9-7105-86c7-15129005a50c', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0f91fa4624b', 2, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7be8-75c7-9f2f-beb4244406c7', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-7be9-7105-86c7-1513b274fe45', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0fad4230a37', 0, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep', 'keeps', 'bees', '01a2ce67-7be8-75c7-9f2f-beaef01067d1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2ce67-7be9-7105-86c7-1514a3991f56', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0fad4230a37', 1, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2ce67-7be8-75c7-9f2f-beb16a083c3b', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2ce67-7be9-7105-86c7-1515eb71863d', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7bac-7210-9665-d0fad4230a37', 2, 'verb', '01a2ce67-7be8-75c7-9f2f-beaccf6de3f5', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2ce67-7be8-75c7-9f2f-beb4244406c7', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-c749-73b5-bc8a-01f4a9f94f95', '01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c71d-7384-9589-18b98b62dc1d', 0, 'verb', '01a2ce67-c749-73b5-bc8a-01f02b17f063', true, 'live_in', 'lives_in', 'Rome', '01a2ce67-c749-73b5-bc8a-01f262774f0d', 'place', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2ce67-dd83-7327-a3f3-8d7a068b3790', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-dd51-74ce-bc97-8fcea8d35abd', 0, 'verb', '01a2ce67-dd83-7327-a3f3-8d76542f1fb7', true, 'live_in', 'lives_in', 'Rome', '01a2ce67-dd83-7327-a3f3-8d78a8249670', 'place', true, false, NULL, 'present', false, NULL, '{}', 3);


--
-- Data for Name: folds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.folds VALUES
	('01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 13, 20, 13, '{01a2ce67-5edb-73fe-be6c-7423023da402,01a2ce67-5edb-73fe-be6c-741713edc67f}', NULL, NULL),
	('01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', 17, 20, 0, '{}', NULL, NULL);


--
-- Data for Name: forget_requests; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.forget_requests VALUES
	('01a2ce67-6676-73b8-b877-545b21049dda', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6548-71cf-ac9d-c94406305a3a', 2, NULL);


--
-- Data for Name: former_keys; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: hidden_memories; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.hidden_memories VALUES
	('01a2ce67-6635-777c-98b0-31f315aaf2d9', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{27}', 'Maya smokes cigars.', 'Maya', '{"mentions": [], "statements": [{"verb": "smoke", "tense": "present", "change": null, "object": {"kind": "thing", "name": "cigars", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', '{}', '{}', NULL, false);


--
-- Data for Name: job_minutes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_minutes VALUES
	('01a2ce67-5e8f-764f-b035-b1860a348e8c', '2026-12-31 23:20:00+00', 'graph', 'done', 22, 0.858875, 0.6144187750000001),
	('01a2ce67-5e8f-764f-b035-b1860a348e8c', '2026-12-31 23:20:00+00', 'summarize', 'done', 4, 0.073318, 0.253221837),
	('01a2ce67-5e8f-764f-b035-b1860a348e8c', '2026-12-31 23:20:00+00', 'extract', 'done', 25, 1.424967, 2.2467452150000002),
	('01a2ce67-5e8f-764f-b035-b1860a348e8c', '2026-12-31 23:20:00+00', 'contradict', 'done', 22, 0.4846, 1.499823777),
	('01a2ce67-5ea1-77cb-8909-33d798fd1952', '2026-12-31 23:20:00+00', 'contradict', 'done', 2, 0.03543, 0.209852423),
	('01a2ce67-5ea1-77cb-8909-33d798fd1952', '2026-12-31 23:20:00+00', 'embed', 'done', 6, 0.120085, 0.263623321),
	('01a2ce67-5e8f-764f-b035-b1860a348e8c', '2026-12-31 23:20:00+00', 'embed', 'done', 39, 1.374682, 2.6351091),
	('01a2ce67-5ea1-77cb-8909-33d798fd1952', '2026-12-31 23:20:00+00', 'extract', 'done', 6, 0.104424, 0.6569085020000001),
	('01a2ce67-5ea1-77cb-8909-33d798fd1952', '2026-12-31 23:20:00+00', 'graph', 'done', 4, 0.131244, 0.14184887599999998),
	('01a2ce67-5ea1-77cb-8909-33d798fd1952', '2026-12-31 23:20:00+00', 'summarize', 'done', 1, 0.011901, 0.057143688);


--
-- Data for Name: job_setbacks; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: job_totals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_totals VALUES
	('extract', 'done', 0.5, 2, 0.6426811320000001),
	('graph', 'done', 0.01, 1, 0.009184719),
	('embed', 'done', 0.25, 5, 0.7985195119999999),
	('contradict', 'done', 0.025, 5, 0.10192584199999999),
	('graph', 'done', 0.025, 13, 0.217181551),
	('graph', 'done', 0.1, 4, 0.265023809),
	('summarize', 'done', 0.05, 3, 0.10865673),
	('summarize', 'done', 0.25, 1, 0.144565107),
	('extract', 'done', 0.25, 5, 0.946776627),
	('contradict', 'done', 0.05, 4, 0.12208420599999999),
	('contradict', 'done', 0.1, 11, 0.80765097),
	('contradict', 'done', 0.25, 4, 0.678015182),
	('extract', 'done', 0.025, 1, 0.016321434),
	('embed', 'done', 0.025, 10, 0.18942212800000002),
	('embed', 'done', 0.05, 19, 0.7282508579999999),
	('embed', 'done', 0.1, 10, 0.75454865),
	('embed', 'done', 0.5, 1, 0.427991273),
	('extract', 'done', 0.05, 10, 0.36262383000000004),
	('extract', 'done', 0.1, 13, 0.935250694),
	('graph', 'done', 0.05, 8, 0.26487757199999995),
	('summarize', 'done', 0.1, 1, 0.057143688);


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES
	('01a2ce67-5edb-73fe-be6c-742acf5bc654', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 'embed', 'messages', '{"kind": "messages", "batch": "01a2ce67-5edb-73fe-be6c-74295091c1e7"}', 'done', 'index', false, 1, NULL, 1, 1, 'embed-4aa14ad5', NULL, 18, '0ecb3bf24096f9e91bcd0abd58761773', '2026-12-31 23:20:10.711157+00', '2026-12-31 23:20:10.711157+00', '2026-12-31 23:20:10.744811+00', NULL, '2026-12-31 23:20:10.848443+00', '7529658a9d7f4902', false),
	('01a2ce67-5edb-73fe-be6c-742beb215d4f', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 'extract', 'messages', '{"kind": "messages", "batch": "01a2ce67-5edb-73fe-be6c-74295091c1e7"}', 'done', 'extract', false, 2, NULL, 1, 1, 'extract-59e15f11', NULL, 12, '0ecb3bf24096f9e91bcd0abd58761773', '2026-12-31 23:20:10.711157+00', '2026-12-31 23:20:10.711157+00', '2026-12-31 23:20:11.181389+00', NULL, '2026-12-31 23:20:11.560694+00', '7529658a9d7f4902', false),
	('01a2ce67-6226-73ec-88bb-9c28610d2052', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-5edb-73fe-be6c-74295091c1e7"}', 'done', 'remember', false, 3, NULL, 1, 1, 'graph-35672b62', NULL, 16, '0ecb3bf24096f9e91bcd0abd58761773', '2026-12-31 23:20:11.53298+00', '2026-12-31 23:20:11.53298+00', '2026-12-31 23:20:11.579979+00', NULL, '2026-12-31 23:20:11.641099+00', '42dd09acabfb2da7', false),
	('01a2ce67-6277-7615-95dd-4d40c33fc89e', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-5edb-73fe-be6c-74295091c1e7"}', 'done', 'remember', false, 4, NULL, 1, 1, 'embed-4aa14ad5', NULL, 12, '0ecb3bf24096f9e91bcd0abd58761773', '2026-12-31 23:20:11.605915+00', '2026-12-31 23:20:11.605915+00', '2026-12-31 23:20:11.655745+00', NULL, '2026-12-31 23:20:11.728276+00', '7a125480fe86c5d1', false),
	('01a2ce67-62cc-71d8-a6ea-abe8f954f079', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-5edb-73fe-be6c-74295091c1e7"}', 'done', 'remember', false, 5, NULL, 1, 1, 'contradict-fed20e8a', NULL, 3, '0ecb3bf24096f9e91bcd0abd58761773', '2026-12-31 23:20:11.720219+00', '2026-12-31 23:20:11.720219+00', '2026-12-31 23:20:11.751719+00', NULL, '2026-12-31 23:20:11.997605+00', 'e6f241e16923abf7', false),
	('01a2ce67-6431-72db-908d-57f8c1e9585f', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6431-72db-908d-57f7031c681f', 'embed', 'messages', '{"kind": "messages", "batch": "01a2ce67-6431-72db-908d-57f7031c681f"}', 'done', 'index', false, 6, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, '0a04b52573eb94873a0449aac6b22e6d', '2026-12-31 23:20:12.064695+00', '2026-12-31 23:20:12.064695+00', '2026-12-31 23:20:12.103162+00', NULL, '2026-12-31 23:20:12.173709+00', '0ce5ec22942ca716', false),
	('01a2ce67-6431-72db-908d-57f98c956656', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6431-72db-908d-57f7031c681f', 'extract', 'messages', '{"kind": "messages", "batch": "01a2ce67-6431-72db-908d-57f7031c681f"}', 'done', 'extract', false, 7, NULL, 1, 1, 'extract-59e15f11', NULL, 1, '0a04b52573eb94873a0449aac6b22e6d', '2026-12-31 23:20:12.064695+00', '2026-12-31 23:20:12.064695+00', '2026-12-31 23:20:12.111401+00', NULL, '2026-12-31 23:20:12.197321+00', '0ce5ec22942ca716', false),
	('01a2ce67-6466-72b4-9e00-cfee6fcc2389', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6466-72b4-9e00-cfed1ea0c51f', 'embed', 'messages', '{"kind": "messages", "batch": "01a2ce67-6466-72b4-9e00-cfed1ea0c51f"}', 'done', 'index', false, 8, NULL, 1, 1, 'embed-4aa14ad5', NULL, 4, '575321ece399de9cbaaf7602afee5633', '2026-12-31 23:20:12.131632+00', '2026-12-31 23:20:12.132353+00', '2026-12-31 23:20:12.20012+00', NULL, '2026-12-31 23:20:12.270221+00', 'ef2b06e648170831', false),
	('01a2ce67-64a4-7302-aa0b-4b2d500cbf3a', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6431-72db-908d-57f7031c681f', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-6431-72db-908d-57f7031c681f"}', 'done', 'remember', false, 10, NULL, 1, 1, 'graph-35672b62', NULL, 1, '0a04b52573eb94873a0449aac6b22e6d', '2026-12-31 23:20:12.182338+00', '2026-12-31 23:20:12.182338+00', '2026-12-31 23:20:12.233+00', NULL, '2026-12-31 23:20:12.304411+00', '2afdca08ae1f7e9e', false),
	('01a2ce67-6467-75ed-b307-aa24643fdc67', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6466-72b4-9e00-cfed1ea0c51f', 'extract', 'messages', '{"kind": "messages", "batch": "01a2ce67-6466-72b4-9e00-cfed1ea0c51f"}', 'done', 'extract', false, 9, NULL, 1, 1, 'extract-59e15f11', NULL, 2, '575321ece399de9cbaaf7602afee5633', '2026-12-31 23:20:12.131632+00', '2026-12-31 23:20:12.182338+00', '2026-12-31 23:20:12.214647+00', NULL, '2026-12-31 23:20:12.339573+00', 'ef2b06e648170831', false),
	('01a2ce67-650f-70a5-aef9-959646d272cd', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6431-72db-908d-57f7031c681f', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-6431-72db-908d-57f7031c681f"}', 'done', 'remember', false, 15, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, '0a04b52573eb94873a0449aac6b22e6d', '2026-12-31 23:20:12.264115+00', '2026-12-31 23:20:12.264115+00', '2026-12-31 23:20:12.319503+00', NULL, '2026-12-31 23:20:12.353498+00', '5df0dd78b282f012', false),
	('01a2ce67-64b2-72f3-931d-f3b7b4bfce0d', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64b2-72f3-931d-f3b612e40b9d', 'embed', 'messages', '{"kind": "messages", "batch": "01a2ce67-64b2-72f3-931d-f3b612e40b9d"}', 'done', 'index', false, 11, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, 'cdd7c0c9e7c22d8e8a2d834b071d8cf3', '2026-12-31 23:20:12.176156+00', '2026-12-31 23:20:12.251335+00', '2026-12-31 23:20:12.280274+00', NULL, '2026-12-31 23:20:12.385519+00', '2ae6ec61e1758ac1', false),
	('01a2ce67-64b2-72f3-931d-f3b85be6a57a', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64b2-72f3-931d-f3b612e40b9d', 'extract', 'messages', '{"kind": "messages", "batch": "01a2ce67-64b2-72f3-931d-f3b612e40b9d"}', 'done', 'extract', false, 12, NULL, 1, 1, 'extract-59e15f11', NULL, 0, 'cdd7c0c9e7c22d8e8a2d834b071d8cf3', '2026-12-31 23:20:12.176156+00', '2026-12-31 23:20:12.294275+00', '2026-12-31 23:20:12.35629+00', NULL, '2026-12-31 23:20:12.407643+00', '2ae6ec61e1758ac1', false),
	('01a2ce67-64dc-73d7-b451-e30be6c583e9', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64dc-73d7-b451-e30a9dea9cd7', 'embed', 'messages', '{"kind": "messages", "batch": "01a2ce67-64dc-73d7-b451-e30a9dea9cd7"}', 'done', 'index', false, 13, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, '028a24489df8d0c1d23a4c74399145b9', '2026-12-31 23:20:12.239341+00', '2026-12-31 23:20:12.300815+00', '2026-12-31 23:20:12.396191+00', NULL, '2026-12-31 23:20:12.458683+00', '6465ddc1d02724a0', false),
	('01a2ce67-64dc-73d7-b451-e30c73f71381', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64dc-73d7-b451-e30a9dea9cd7', 'extract', 'messages', '{"kind": "messages", "batch": "01a2ce67-64dc-73d7-b451-e30a9dea9cd7"}', 'done', 'extract', false, 14, NULL, 1, 1, 'extract-59e15f11', NULL, 0, '028a24489df8d0c1d23a4c74399145b9', '2026-12-31 23:20:12.239341+00', '2026-12-31 23:20:12.391979+00', '2026-12-31 23:20:12.42546+00', NULL, '2026-12-31 23:20:12.492842+00', '6465ddc1d02724a0', false),
	('01a2ce67-6532-77f3-8a4b-100e7d24036c', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6466-72b4-9e00-cfed1ea0c51f', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-6466-72b4-9e00-cfed1ea0c51f"}', 'done', 'remember', false, 16, NULL, 1, 1, 'graph-35672b62', NULL, 2, '575321ece399de9cbaaf7602afee5633', '2026-12-31 23:20:12.294275+00', '2026-12-31 23:20:12.41364+00', '2026-12-31 23:20:12.456903+00', NULL, '2026-12-31 23:20:12.52888+00', 'f48c3fac241c9050', false),
	('01a2ce67-65f0-75cc-936c-6f62e260c322', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6466-72b4-9e00-cfed1ea0c51f', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-6466-72b4-9e00-cfed1ea0c51f"}', 'done', 'remember', false, 22, NULL, 1, 1, 'embed-4aa14ad5', NULL, 2, '575321ece399de9cbaaf7602afee5633', '2026-12-31 23:20:12.46404+00', '2026-12-31 23:20:12.46404+00', '2026-12-31 23:20:12.544026+00', NULL, '2026-12-31 23:20:12.776807+00', 'f91f1dabde38d42b', false),
	('01a2ce67-6778-75be-8338-accf3a75ffe5', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6549-76af-9bcb-45f67978cb29', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-6549-76af-9bcb-45f67978cb29"}', 'done', 'remember', false, 27, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, 'eb5aa6b6ec2e25499d4832bf387c0ef7', '2026-12-31 23:20:12.919608+00', '2026-12-31 23:20:12.919608+00', '2026-12-31 23:20:12.931408+00', NULL, '2026-12-31 23:20:12.949646+00', 'ab63aed795be31db', false),
	('01a2ce67-67b3-77cc-a65d-8a0d3cfd6508', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6586-7519-9945-d140e5a9c5f5', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-6586-7519-9945-d140e5a9c5f5"}', 'done', 'remember', false, 28, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, '96a71d6365087f17cf53ae35960d5541', '2026-12-31 23:20:12.974138+00', '2026-12-31 23:20:12.974138+00', '2026-12-31 23:20:12.991828+00', NULL, '2026-12-31 23:20:13.011792+00', '63e7ab8460b53f83', false),
	('01a2ce67-67d3-72b0-954c-bc5fd9715d53', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6586-7519-9945-d140e5a9c5f5', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-6586-7519-9945-d140e5a9c5f5"}', 'done', 'remember', false, 29, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, '96a71d6365087f17cf53ae35960d5541', '2026-12-31 23:20:13.008857+00', '2026-12-31 23:20:13.008857+00', '2026-12-31 23:20:13.018913+00', NULL, '2026-12-31 23:20:13.093831+00', 'ad87c2e738ae2642', false),
	('01a2ce67-6906-739b-bcff-0edbfc5e5548', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'extract', 'reread', '{"run": "01a2ce67-68e9-7775-ad02-e161d15202be", "kind": "reread", "batch": "01a2ce67-5edb-73fe-be6c-74295091c1e7"}', 'done', 'remember', true, 31, NULL, 1, 1, 'extract-59e15f11', NULL, 12, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:13.30746+00', '2026-12-31 23:20:13.30746+00', '2026-12-31 23:20:13.329339+00', NULL, '2026-12-31 23:20:13.589241+00', 'd7981f486ab16d0d', false),
	('01a2ce67-6906-739b-bcff-0edcfe7518f8', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'extract', 'reread', '{"run": "01a2ce67-68e9-7775-ad02-e161d15202be", "kind": "reread", "batch": "01a2ce67-6431-72db-908d-57f7031c681f"}', 'done', 'remember', true, 32, NULL, 1, 1, 'extract-59e15f11', NULL, 1, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:13.30746+00', '2026-12-31 23:20:13.976444+00', '2026-12-31 23:20:14.001123+00', NULL, '2026-12-31 23:20:14.087102+00', 'd7981f486ab16d0d', false),
	('01a2ce67-6541-76e7-abca-3a51e8cef569', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6431-72db-908d-57f7031c681f', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-6431-72db-908d-57f7031c681f"}', 'done', 'remember', false, 17, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, '0a04b52573eb94873a0449aac6b22e6d', '2026-12-31 23:20:12.336397+00', '2026-12-31 23:20:12.336397+00', '2026-12-31 23:20:12.370676+00', NULL, '2026-12-31 23:20:12.446772+00', '9c6b324c26978850', false),
	('01a2ce67-6549-76af-9bcb-45f718de2550', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6549-76af-9bcb-45f67978cb29', 'embed', 'messages', '{"kind": "messages", "batch": "01a2ce67-6549-76af-9bcb-45f67978cb29"}', 'done', 'index', false, 18, NULL, 1, 1, 'embed-4aa14ad5', NULL, 4, 'eb5aa6b6ec2e25499d4832bf387c0ef7', '2026-12-31 23:20:12.28953+00', '2026-12-31 23:20:12.423634+00', '2026-12-31 23:20:12.472837+00', NULL, '2026-12-31 23:20:12.558785+00', '0854472df2e78d88', false),
	('01a2ce67-6549-76af-9bcb-45f8a7842631', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6549-76af-9bcb-45f67978cb29', 'extract', 'messages', '{"kind": "messages", "batch": "01a2ce67-6549-76af-9bcb-45f67978cb29"}', 'done', 'extract', false, 19, NULL, 1, 1, 'extract-59e15f11', NULL, 1, 'eb5aa6b6ec2e25499d4832bf387c0ef7', '2026-12-31 23:20:12.28953+00', '2026-12-31 23:20:12.452426+00', '2026-12-31 23:20:12.527467+00', NULL, '2026-12-31 23:20:12.769219+00', '0854472df2e78d88', false),
	('01a2ce67-6586-7519-9945-d141ccc6e9aa', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6586-7519-9945-d140e5a9c5f5', 'embed', 'messages', '{"kind": "messages", "batch": "01a2ce67-6586-7519-9945-d140e5a9c5f5"}', 'done', 'index', false, 20, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, '96a71d6365087f17cf53ae35960d5541', '2026-12-31 23:20:12.406328+00', '2026-12-31 23:20:12.508987+00', '2026-12-31 23:20:12.570841+00', NULL, '2026-12-31 23:20:12.787025+00', '17e890f262e0f73b', false),
	('01a2ce67-6586-7519-9945-d1428e3cb446', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6586-7519-9945-d140e5a9c5f5', 'extract', 'messages', '{"kind": "messages", "batch": "01a2ce67-6586-7519-9945-d140e5a9c5f5"}', 'done', 'extract', false, 21, NULL, 1, 1, 'extract-59e15f11', NULL, 1, '96a71d6365087f17cf53ae35960d5541', '2026-12-31 23:20:12.406328+00', '2026-12-31 23:20:12.58959+00', '2026-12-31 23:20:12.778763+00', NULL, '2026-12-31 23:20:12.842132+00', '17e890f262e0f73b', false),
	('01a2ce67-66e8-71de-b41b-967fa21409dd', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6466-72b4-9e00-cfed1ea0c51f', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-6466-72b4-9e00-cfed1ea0c51f"}', 'done', 'remember', false, 24, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, '575321ece399de9cbaaf7602afee5633', '2026-12-31 23:20:12.604292+00', '2026-12-31 23:20:12.604292+00', '2026-12-31 23:20:12.789866+00', NULL, '2026-12-31 23:20:12.870243+00', '2b15a1715c4b1df2', false),
	('01a2ce67-66e0-7296-aa71-de632fa2c776', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6549-76af-9bcb-45f67978cb29', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-6549-76af-9bcb-45f67978cb29"}', 'done', 'remember', false, 23, NULL, 1, 1, 'graph-35672b62', NULL, 0, 'eb5aa6b6ec2e25499d4832bf387c0ef7', '2026-12-31 23:20:12.58959+00', '2026-12-31 23:20:12.856501+00', '2026-12-31 23:20:12.881433+00', NULL, '2026-12-31 23:20:12.90097+00', 'b4c0855faf352713', false),
	('01a2ce67-6764-76f9-bfa1-d8a5bbd6988a', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6549-76af-9bcb-45f67978cb29', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-6549-76af-9bcb-45f67978cb29"}', 'done', 'remember', false, 26, NULL, 1, 1, 'embed-4aa14ad5', NULL, 0, 'eb5aa6b6ec2e25499d4832bf387c0ef7', '2026-12-31 23:20:12.892163+00', '2026-12-31 23:20:12.892163+00', '2026-12-31 23:20:12.912656+00', NULL, '2026-12-31 23:20:12.920936+00', '32c9fb767286ce63', false),
	('01a2ce67-6729-7500-b6aa-92c5d1520e81', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6586-7519-9945-d140e5a9c5f5', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-6586-7519-9945-d140e5a9c5f5"}', 'done', 'remember', false, 25, NULL, 1, 1, 'graph-35672b62', NULL, 1, '96a71d6365087f17cf53ae35960d5541', '2026-12-31 23:20:12.822941+00', '2026-12-31 23:20:12.944531+00', '2026-12-31 23:20:12.964388+00', NULL, '2026-12-31 23:20:12.983653+00', '0b50797892b61a4b', false),
	('01a2ce67-68e9-7775-ad02-e161d15202be', '01a2ce67-5e8f-764f-b035-b1860a348e8c', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'done', NULL, true, 30, NULL, 1, 1, 'extract-59e15f11', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:13.290325+00', '2026-12-31 23:20:13.290325+00', '2026-12-31 23:20:13.295607+00', NULL, '2026-12-31 23:20:13.327345+00', NULL, false),
	('01a2ce67-6a13-7679-86ac-cd1b9fbe9a54', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-5edb-73fe-be6c-74295091c1e7"}', 'done', 'remember', true, 38, NULL, 1, 1, 'graph-35672b62', NULL, 16, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:13.441123+00', '2026-12-31 23:20:13.441123+00', '2026-12-31 23:20:13.600546+00', NULL, '2026-12-31 23:20:13.623552+00', 'fbd59ea1b468ac73', false),
	('01a2ce67-6c06-7040-badf-7b974a6aa37a', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6431-72db-908d-57f7031c681f', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-6431-72db-908d-57f7031c681f"}', 'done', 'remember', true, 41, NULL, 1, 1, 'graph-35672b62', NULL, 1, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.026736+00', '2026-12-31 23:20:14.026736+00', '2026-12-31 23:20:14.090853+00', NULL, '2026-12-31 23:20:14.116468+00', 'b2d205440e2e8fa0', false),
	('01a2ce67-6c4f-733a-8372-bf74a22d3034', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6431-72db-908d-57f7031c681f', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-6431-72db-908d-57f7031c681f"}', 'done', 'remember', true, 43, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.157354+00', '2026-12-31 23:20:14.157354+00', '2026-12-31 23:20:14.169599+00', NULL, '2026-12-31 23:20:14.197712+00', '6b41229f2a8e98d0', false),
	('01a2ce67-6cf0-74d0-8336-daaeacff37d3', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6466-72b4-9e00-cfed1ea0c51f', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-6466-72b4-9e00-cfed1ea0c51f"}', 'done', 'remember', true, 44, NULL, 1, 1, 'graph-35672b62', NULL, 2, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.234126+00', '2026-12-31 23:20:14.234126+00', '2026-12-31 23:20:14.327338+00', NULL, '2026-12-31 23:20:14.338281+00', '608a20178de79056', false),
	('01a2ce67-6e92-7351-abd6-bf52f7e0ef51', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6549-76af-9bcb-45f67978cb29', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-6549-76af-9bcb-45f67978cb29"}', 'done', 'remember', true, 53, NULL, 1, 1, 'graph-35672b62', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.723262+00', '2026-12-31 23:20:14.723262+00', '2026-12-31 23:20:14.749573+00', NULL, '2026-12-31 23:20:14.756785+00', 'd67d5881e5357282', false),
	('01a2ce67-6f22-74fc-b965-caa303e57e2a', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6586-7519-9945-d140e5a9c5f5', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-6586-7519-9945-d140e5a9c5f5"}', 'done', 'remember', true, 56, NULL, 1, 1, 'graph-35672b62', NULL, 1, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.865308+00', '2026-12-31 23:20:14.865308+00', '2026-12-31 23:20:14.888571+00', NULL, '2026-12-31 23:20:14.909117+00', '81635c1e88797a89', false),
	('01a2ce67-6f3c-718e-8465-cc41214ce935', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6586-7519-9945-d140e5a9c5f5', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-6586-7519-9945-d140e5a9c5f5"}', 'done', 'remember', true, 57, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.899268+00', '2026-12-31 23:20:14.899268+00', '2026-12-31 23:20:14.913737+00', NULL, '2026-12-31 23:20:14.935532+00', 'eb23a88be8688d20', false),
	('01a2ce67-7064-7400-9fc9-abd3627099a5', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7064-7400-9fc9-abd2261edaca', 'extract', 'notes', '{"kind": "notes", "batch": "01a2ce67-7064-7400-9fc9-abd2261edaca"}', 'done', 'extract', false, 59, NULL, 1, 1, 'extract-59e15f11', NULL, 1, '814477c2c1d3d043c3486c56fdb6092e', '2026-12-31 23:20:15.203452+00', '2026-12-31 23:20:15.203452+00', '2026-12-31 23:20:15.212684+00', NULL, '2026-12-31 23:20:15.248386+00', '484483ce11a3cdb9', false),
	('01a2ce67-709e-77da-8e6f-5dd842220d3a', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-709c-7129-8240-ab2f7d5974b1', 'embed', 'passages', '{"kind": "passages", "batch": "01a2ce67-709c-7129-8240-ab2f7d5974b1"}', 'done', 'index', false, 62, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, 'c2fd538e67b2c795c827aa631d73d12d', '2026-12-31 23:20:15.248539+00', '2026-12-31 23:20:15.248539+00', '2026-12-31 23:20:15.273562+00', NULL, '2026-12-31 23:20:15.320113+00', '5630688ee099e086', false),
	('01a2ce67-70cb-74e6-b2bf-d91ee8acb5bd', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-70c9-72aa-bf66-f795c26f8ee1', 'extract', 'notes', '{"kind": "notes", "batch": "01a2ce67-70c9-72aa-bf66-f795c26f8ee1"}', 'done', 'extract', false, 64, NULL, 1, 1, 'extract-59e15f11', NULL, 1, '5b88eec14d84c5136be299fc6d256e56', '2026-12-31 23:20:15.287+00', '2026-12-31 23:20:15.290387+00', '2026-12-31 23:20:15.343624+00', NULL, '2026-12-31 23:20:15.376292+00', '61c1270bfd765f18', false),
	('01a2ce67-70e4-72e9-b225-e5028501a119', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7079-7382-a951-681a092210ae', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-7079-7382-a951-681a092210ae"}', 'done', 'remember', false, 65, NULL, 1, 1, 'graph-35672b62', NULL, 1, '902f242217c37484ac1122e6612bd437', '2026-12-31 23:20:15.290387+00', '2026-12-31 23:20:15.427152+00', '2026-12-31 23:20:15.441582+00', NULL, '2026-12-31 23:20:15.450121+00', '628a19cb5db959ed', false),
	('01a2ce67-7159-7640-97fc-213ced722e4f', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7079-7382-a951-681a092210ae', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-7079-7382-a951-681a092210ae"}', 'done', 'remember', false, 68, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, '902f242217c37484ac1122e6612bd437', '2026-12-31 23:20:15.447551+00', '2026-12-31 23:20:15.447551+00', '2026-12-31 23:20:15.458642+00', NULL, '2026-12-31 23:20:15.48127+00', 'd6c873c29fd29905', false),
	('01a2ce67-7a7e-739c-8763-1ea5eb4f34ea', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', NULL, 'webhook', 'transcript_done', '{"at": "2026-12-31T23:20:17.790413006Z", "kind": "transcript_done", "webhook": "01a2ce67-79b0-77fc-a3a2-43472bd9fae0", "transcript_id": "01a2ce67-79c4-75b0-a321-85a2ecc418f7"}', 'waiting', NULL, false, 107, NULL, 0, 0, NULL, NULL, NULL, '555ec4216d54c8e650f8d6690029f2ed', '2026-12-31 23:20:17.784835+00', '2026-12-31 23:20:17.784835+00', NULL, NULL, NULL, 'bccc5f8c2f0ad0f5', false),
	('01a2ce67-6906-739b-bcff-0edd934a12ca', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'extract', 'reread', '{"run": "01a2ce67-68e9-7775-ad02-e161d15202be", "kind": "reread", "batch": "01a2ce67-6466-72b4-9e00-cfed1ea0c51f"}', 'done', 'remember', true, 33, NULL, 1, 1, 'extract-59e15f11', NULL, 2, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:13.30746+00', '2026-12-31 23:20:14.189696+00', '2026-12-31 23:20:14.204694+00', NULL, '2026-12-31 23:20:14.320684+00', 'd7981f486ab16d0d', false),
	('01a2ce67-6906-739b-bcff-0edec3adc77c', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'extract', 'reread', '{"run": "01a2ce67-68e9-7775-ad02-e161d15202be", "kind": "reread", "batch": "01a2ce67-64b2-72f3-931d-f3b612e40b9d"}', 'done', 'remember', true, 34, NULL, 1, 1, 'extract-59e15f11', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:13.30746+00', '2026-12-31 23:20:14.435267+00', '2026-12-31 23:20:14.449559+00', NULL, '2026-12-31 23:20:14.490118+00', 'd7981f486ab16d0d', false),
	('01a2ce67-6906-739b-bcff-0edfce0d5fe3', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'extract', 'reread', '{"run": "01a2ce67-68e9-7775-ad02-e161d15202be", "kind": "reread", "batch": "01a2ce67-64dc-73d7-b451-e30a9dea9cd7"}', 'done', 'remember', true, 35, NULL, 1, 1, 'extract-59e15f11', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:13.30746+00', '2026-12-31 23:20:14.542518+00', '2026-12-31 23:20:14.574233+00', NULL, '2026-12-31 23:20:14.600274+00', 'd7981f486ab16d0d', false),
	('01a2ce67-6e07-77d2-9ec0-4c7570dea7c2', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64dc-73d7-b451-e30a9dea9cd7', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-64dc-73d7-b451-e30a9dea9cd7"}', 'done', 'remember', true, 50, NULL, 1, 1, 'graph-35672b62', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.586898+00', '2026-12-31 23:20:14.586898+00', '2026-12-31 23:20:14.606749+00', NULL, '2026-12-31 23:20:14.617981+00', 'f91dd366bc749126', false),
	('01a2ce67-6906-739b-bcff-0ee0eb667e3d', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'extract', 'reread', '{"run": "01a2ce67-68e9-7775-ad02-e161d15202be", "kind": "reread", "batch": "01a2ce67-6549-76af-9bcb-45f67978cb29"}', 'done', 'remember', true, 36, NULL, 1, 1, 'extract-59e15f11', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:13.30746+00', '2026-12-31 23:20:14.654042+00', '2026-12-31 23:20:14.699027+00', NULL, '2026-12-31 23:20:14.73894+00', 'd7981f486ab16d0d', false),
	('01a2ce67-6906-739b-bcff-0ee154320b7e', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'extract', 'reread', '{"run": "01a2ce67-68e9-7775-ad02-e161d15202be", "kind": "reread", "batch": "01a2ce67-6586-7519-9945-d140e5a9c5f5"}', 'done', 'remember', true, 37, NULL, 1, 1, 'extract-59e15f11', NULL, 1, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:13.30746+00', '2026-12-31 23:20:14.793511+00', '2026-12-31 23:20:14.824387+00', NULL, '2026-12-31 23:20:14.883596+00', 'd7981f486ab16d0d', false),
	('01a2ce67-7090-72a9-92a9-e55c1c9fe6e7', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7064-7400-9fc9-abd2261edaca', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-7064-7400-9fc9-abd2261edaca"}', 'done', 'remember', false, 61, NULL, 1, 1, 'graph-35672b62', NULL, 1, '814477c2c1d3d043c3486c56fdb6092e', '2026-12-31 23:20:15.240448+00', '2026-12-31 23:20:15.240448+00', '2026-12-31 23:20:15.262884+00', NULL, '2026-12-31 23:20:15.288566+00', '717ac4d6f6abc933', false),
	('01a2ce67-707a-719e-9a6b-1802e313fbd8', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7079-7382-a951-681a092210ae', 'extract', 'notes', '{"kind": "notes", "batch": "01a2ce67-7079-7382-a951-681a092210ae"}', 'done', 'extract', false, 60, NULL, 1, 1, 'extract-59e15f11', NULL, 1, '902f242217c37484ac1122e6612bd437', '2026-12-31 23:20:15.223926+00', '2026-12-31 23:20:15.240448+00', '2026-12-31 23:20:15.261257+00', NULL, '2026-12-31 23:20:15.333305+00', '68f1aea593f35635', false),
	('01a2ce67-72b1-747b-b541-28e8f43cd61b', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-72b1-747b-b541-28e723026150', 'extract', 'notes', '{"kind": "notes", "batch": "01a2ce67-72b1-747b-b541-28e723026150"}', 'done', 'extract', false, 72, NULL, 1, 1, 'extract-59e15f11', NULL, 1, 'baee4f97f839a5a2f049f53d0cdde978', '2026-12-31 23:20:15.765024+00', '2026-12-31 23:20:15.765024+00', '2026-12-31 23:20:15.811491+00', NULL, '2026-12-31 23:20:15.892422+00', '1b973d6c7a196b4a', false),
	('01a2ce67-7312-7729-b31f-9ddc1ae05879', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-72b1-747b-b541-28e723026150', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-72b1-747b-b541-28e723026150"}', 'done', 'remember', false, 73, NULL, 1, 1, 'graph-35672b62', NULL, 2, 'baee4f97f839a5a2f049f53d0cdde978', '2026-12-31 23:20:15.847558+00', '2026-12-31 23:20:15.847558+00', '2026-12-31 23:20:15.910664+00', NULL, '2026-12-31 23:20:15.936833+00', '23069ebca8c3bf65', false),
	('01a2ce67-7a08-77b1-9de1-81116b63c5ae', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-79c0-7638-b7f7-25cbbd3fc104', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-79c0-7638-b7f7-25cbbd3fc104"}', 'done', 'remember', false, 104, NULL, 1, 1, 'graph-35672b62', NULL, 1, '555ec4216d54c8e650f8d6690029f2ed', '2026-12-31 23:20:17.653686+00', '2026-12-31 23:20:17.653686+00', '2026-12-31 23:20:17.686276+00', NULL, '2026-12-31 23:20:17.703254+00', '468d592a3bd7302d', false),
	('01a2ce67-c835-7057-a11e-3c10910ccbf8', '01a2ce67-5ea1-77cb-8909-33d798fd1952', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'done', NULL, true, 124, NULL, 1, 1, 'extract-59e15f11', NULL, 0, '8e9a9feb2fd06cc478c444ce338d1fb2', '2026-12-31 23:20:37.686119+00', '2026-12-31 23:20:37.686119+00', '2026-12-31 23:20:37.689688+00', NULL, '2026-12-31 23:20:37.70385+00', NULL, false),
	('01a2ce67-6a35-7522-b9d8-ace3a617956a', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-5edb-73fe-be6c-74295091c1e7"}', 'done', 'remember', true, 39, NULL, 1, 1, 'embed-4aa14ad5', NULL, 12, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:13.613342+00', '2026-12-31 23:20:13.613342+00', '2026-12-31 23:20:13.630654+00', NULL, '2026-12-31 23:20:13.768183+00', '33b88d51822d1032', false),
	('01a2ce67-6ac7-756d-9846-e7db1df5b3e6', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-5edb-73fe-be6c-74295091c1e7"}', 'done', 'remember', true, 40, NULL, 1, 1, 'contradict-fed20e8a', NULL, 3, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:13.765503+00', '2026-12-31 23:20:13.765503+00', '2026-12-31 23:20:13.776294+00', NULL, '2026-12-31 23:20:13.989207+00', '555855bbf95f91ac', false),
	('01a2ce67-6c22-7703-a7cc-42e029110e36', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6431-72db-908d-57f7031c681f', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-6431-72db-908d-57f7031c681f"}', 'done', 'remember', true, 42, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.106892+00', '2026-12-31 23:20:14.106892+00', '2026-12-31 23:20:14.133079+00', NULL, '2026-12-31 23:20:14.161579+00', 'e1e6d8f49281d00f', false),
	('01a2ce67-6d24-7356-9307-d7d2d3481ab2', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6466-72b4-9e00-cfed1ea0c51f', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-6466-72b4-9e00-cfed1ea0c51f"}', 'done', 'remember', true, 46, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.370382+00', '2026-12-31 23:20:14.370382+00', '2026-12-31 23:20:14.381529+00', NULL, '2026-12-31 23:20:14.441891+00', 'e4b21dfc47ea1d3d', false),
	('01a2ce67-6e19-7399-97f3-deb36ff17aa9', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64dc-73d7-b451-e30a9dea9cd7', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-64dc-73d7-b451-e30a9dea9cd7"}', 'done', 'remember', true, 51, NULL, 1, 1, 'embed-4aa14ad5', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.614058+00', '2026-12-31 23:20:14.614058+00', '2026-12-31 23:20:14.629402+00', NULL, '2026-12-31 23:20:14.641661+00', '2acfdbc242309054', false),
	('01a2ce67-6ea4-71d2-b4db-3c4f8c9bac5a', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6549-76af-9bcb-45f67978cb29', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-6549-76af-9bcb-45f67978cb29"}', 'done', 'remember', true, 54, NULL, 1, 1, 'embed-4aa14ad5', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.754594+00', '2026-12-31 23:20:14.754594+00', '2026-12-31 23:20:14.766185+00', NULL, '2026-12-31 23:20:14.779414+00', 'ef75b43a1cce6323', false),
	('01a2ce67-6f57-7381-b2cd-229dbb9acc66', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6586-7519-9945-d140e5a9c5f5', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-6586-7519-9945-d140e5a9c5f5"}', 'done', 'remember', true, 58, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.931636+00', '2026-12-31 23:20:14.931636+00', '2026-12-31 23:20:14.940259+00', NULL, '2026-12-31 23:20:14.999414+00', 'e3f40be9c5739309', false),
	('01a2ce67-710f-70dd-8bc7-e819fee8f10d', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-70c9-72aa-bf66-f795c26f8ee1', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-70c9-72aa-bf66-f795c26f8ee1"}', 'done', 'remember', false, 67, NULL, 1, 1, 'graph-35672b62', NULL, 1, '5b88eec14d84c5136be299fc6d256e56', '2026-12-31 23:20:15.367657+00', '2026-12-31 23:20:15.545036+00', '2026-12-31 23:20:15.557254+00', NULL, '2026-12-31 23:20:15.572485+00', '592da0b277e76a87', false),
	('01a2ce67-71d4-75f1-979b-032fc06d60bc', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-70c9-72aa-bf66-f795c26f8ee1', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-70c9-72aa-bf66-f795c26f8ee1"}', 'done', 'remember', false, 70, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, '5b88eec14d84c5136be299fc6d256e56', '2026-12-31 23:20:15.567568+00', '2026-12-31 23:20:15.567568+00', '2026-12-31 23:20:15.582234+00', NULL, '2026-12-31 23:20:15.618723+00', '663ebede85b7efe2', false),
	('01a2ce67-7423-74b0-8499-57136cba9f7d', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-7374-71d7-b678-3224b0064b13', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-7374-71d7-b678-3224b0064b13"}', 'done', 'remember', false, 83, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, '51098f45e532001e31a5896e9ca0f013', '2026-12-31 23:20:16.159156+00', '2026-12-31 23:20:16.159156+00', '2026-12-31 23:20:16.169433+00', NULL, '2026-12-31 23:20:16.188667+00', '2e63caddb10811b5', false),
	('01a2ce67-74a8-72fc-b245-dea9bf8c0372', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-73de-71a4-afc2-00a9aa119c26', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-73de-71a4-afc2-00a9aa119c26"}', 'done', 'remember', false, 86, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, 'f75b4cf4fb786c7aefe3e92b24d8d45e', '2026-12-31 23:20:16.290625+00', '2026-12-31 23:20:16.290625+00', '2026-12-31 23:20:16.306335+00', NULL, '2026-12-31 23:20:16.327506+00', '8ff676106f9d4a2e', false),
	('01a2ce67-7619-7366-a587-ce5b91721410', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-75c4-744b-bcab-d9eb7414a441', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-75c4-744b-bcab-d9eb7414a441"}', 'done', 'remember', false, 91, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, 'c15903a9a4b6738c233afbfaf5490e62', '2026-12-31 23:20:16.662384+00', '2026-12-31 23:20:16.662384+00', '2026-12-31 23:20:16.676231+00', NULL, '2026-12-31 23:20:16.705949+00', '8996b242216f58a3', false),
	('01a2ce67-7641-71e5-a307-d5a2300f7a82', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-75c4-744b-bcab-d9eb7414a441', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-75c4-744b-bcab-d9eb7414a441"}', 'done', 'remember', false, 93, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, 'c15903a9a4b6738c233afbfaf5490e62', '2026-12-31 23:20:16.704588+00', '2026-12-31 23:20:16.704588+00', '2026-12-31 23:20:16.715585+00', NULL, '2026-12-31 23:20:16.804+00', 'dd101fb98bd7eb2a', false),
	('01a2ce67-768b-72bd-a680-f2e2a9527e7c', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-75dc-717d-b89e-8377874c3862', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-75dc-717d-b89e-8377874c3862"}', 'done', 'remember', false, 95, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, '7788e1950789f44bbe635ac9c8ebf14f', '2026-12-31 23:20:16.771474+00', '2026-12-31 23:20:16.771474+00', '2026-12-31 23:20:16.784595+00', NULL, '2026-12-31 23:20:16.84901+00', '8b1fffd655c72ae2', false),
	('01a2ce67-7a26-74cd-a08d-66bd5b1f1dff', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-79c0-7638-b7f7-25cbbd3fc104', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-79c0-7638-b7f7-25cbbd3fc104"}', 'done', 'remember', false, 105, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, '555ec4216d54c8e650f8d6690029f2ed', '2026-12-31 23:20:17.695346+00', '2026-12-31 23:20:17.695346+00', '2026-12-31 23:20:17.716938+00', NULL, '2026-12-31 23:20:17.759769+00', '1a401d4d59769350', false),
	('01a2ce67-7a5f-716b-9974-3a46d3956764', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-79c0-7638-b7f7-25cbbd3fc104', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-79c0-7638-b7f7-25cbbd3fc104"}', 'done', 'remember', false, 106, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, '555ec4216d54c8e650f8d6690029f2ed', '2026-12-31 23:20:17.74626+00', '2026-12-31 23:20:17.74626+00', '2026-12-31 23:20:17.771665+00', NULL, '2026-12-31 23:20:17.787574+00', '3552232f5d206950', false),
	('01a2ce67-7bd7-74b7-baa7-c097ab7ab305', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-7ab3-7010-a38f-8de36bbbae14"}', 'done', 'remember', false, 114, NULL, 1, 1, 'embed-4aa14ad5', NULL, 12, '84394ecac61290702ff1c35f10e7ac79', '2026-12-31 23:20:18.119041+00', '2026-12-31 23:20:18.119041+00', '2026-12-31 23:20:18.143729+00', NULL, '2026-12-31 23:20:18.193416+00', 'a87051bd60b87fe5', false),
	('01a2ce67-7c2a-7409-a97c-9601ed94b5e3', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-7ace-77d8-bbd2-f775c7c28a3d"}', 'done', 'remember', false, 117, NULL, 1, 1, 'contradict-fed20e8a', NULL, 11, '4905a995abeacd1bf546d8384382f916', '2026-12-31 23:20:18.209599+00', '2026-12-31 23:20:18.209599+00', '2026-12-31 23:20:18.231281+00', NULL, '2026-12-31 23:20:18.344349+00', '22ff2e68ef849f67', false),
	('01a2ce67-c775-7732-8464-e1b7d103e0cd', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c6de-75a6-9a2a-7df41039ece6', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-c6de-75a6-9a2a-7df41039ece6"}', 'waiting', 'remember', false, 122, NULL, 0, 0, NULL, NULL, NULL, '50ecaf2374d8062fc4bbc384de67310f', '2026-12-31 23:20:37.491725+00', '2026-12-31 23:20:37.491725+00', NULL, NULL, NULL, '2cc7ad784ae8cf97', false),
	('01a2ce67-dc08-73f1-b368-a38dd4cd2e09', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 129, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, '4f4ae66061428865d9531c167bde4e27', '2026-12-31 23:20:42.759719+00', '2026-12-31 23:20:42.759719+00', NULL, NULL, NULL, NULL, false),
	('01a2ce67-dbd7-73f0-a0ec-e3918ab14441', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 126, NULL, 1, 1, 'embed-4aa14ad5', NULL, 47, 'b61e34dde5adc495103dfd7dedf1debe', '2026-12-31 23:20:42.711474+00', '2026-12-31 23:20:42.711474+00', '2026-12-31 23:20:42.722752+00', NULL, '2026-12-31 23:20:43.137714+00', NULL, false),
	('01a2ce67-6d02-7722-80d4-c7644aa6beb4', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6466-72b4-9e00-cfed1ea0c51f', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-6466-72b4-9e00-cfed1ea0c51f"}', 'done', 'remember', true, 45, NULL, 1, 1, 'embed-4aa14ad5', NULL, 2, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.334532+00', '2026-12-31 23:20:14.334532+00', '2026-12-31 23:20:14.349549+00', NULL, '2026-12-31 23:20:14.372972+00', 'b43b09fd6f3a377a', false),
	('01a2ce67-6dbc-708f-a604-5b07eadbaaa2', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64b2-72f3-931d-f3b612e40b9d', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-64b2-72f3-931d-f3b612e40b9d"}', 'done', 'remember', true, 49, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.523347+00', '2026-12-31 23:20:14.523347+00', '2026-12-31 23:20:14.536466+00', NULL, '2026-12-31 23:20:14.552863+00', '8ec74ea932e3f899', false),
	('01a2ce67-6e31-754e-b54c-00aaae159037', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64dc-73d7-b451-e30a9dea9cd7', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-64dc-73d7-b451-e30a9dea9cd7"}', 'done', 'remember', true, 52, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.640984+00', '2026-12-31 23:20:14.640984+00', '2026-12-31 23:20:14.648128+00', NULL, '2026-12-31 23:20:14.658213+00', 'b92f93ac3d9c5071', false),
	('01a2ce67-6ebb-75a5-bdeb-7a0c205f6718', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6549-76af-9bcb-45f67978cb29', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-6549-76af-9bcb-45f67978cb29"}', 'done', 'remember', true, 55, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.7774+00', '2026-12-31 23:20:14.7774+00', '2026-12-31 23:20:14.787055+00', NULL, '2026-12-31 23:20:14.801755+00', 'e0f78eede145a8dd', false),
	('01a2ce67-70ee-760c-aae6-a24e90d584fb', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7064-7400-9fc9-abd2261edaca', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-7064-7400-9fc9-abd2261edaca"}', 'done', 'remember', false, 66, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, '814477c2c1d3d043c3486c56fdb6092e', '2026-12-31 23:20:15.340856+00', '2026-12-31 23:20:15.340856+00', '2026-12-31 23:20:15.351071+00', NULL, '2026-12-31 23:20:15.432873+00', 'ce6c6611ed943229', false),
	('01a2ce67-7340-7103-b53c-f77cc463b829', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-72b1-747b-b541-28e723026150', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-72b1-747b-b541-28e723026150"}', 'done', 'remember', false, 74, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, 'baee4f97f839a5a2f049f53d0cdde978', '2026-12-31 23:20:15.919622+00', '2026-12-31 23:20:15.919622+00', '2026-12-31 23:20:15.947938+00', NULL, '2026-12-31 23:20:15.970557+00', '9e917c8ff44e59d6', false),
	('01a2ce67-7361-705d-8546-02d7fa3964b9', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-72b1-747b-b541-28e723026150', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-72b1-747b-b541-28e723026150"}', 'done', 'remember', false, 75, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, 'baee4f97f839a5a2f049f53d0cdde978', '2026-12-31 23:20:15.964601+00', '2026-12-31 23:20:15.964601+00', '2026-12-31 23:20:15.981981+00', NULL, '2026-12-31 23:20:16.045433+00', '44b01526d074173c', false),
	('01a2ce67-6d99-751f-bef6-59b4f6d506fc', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64b2-72f3-931d-f3b612e40b9d', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-64b2-72f3-931d-f3b612e40b9d"}', 'done', 'remember', true, 47, NULL, 1, 1, 'graph-35672b62', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.469142+00', '2026-12-31 23:20:14.469142+00', '2026-12-31 23:20:14.495794+00', NULL, '2026-12-31 23:20:14.508996+00', '242ab760bdb9e587', false),
	('01a2ce67-6dac-734c-9b97-ddc85da5bdfa', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64b2-72f3-931d-f3b612e40b9d', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-64b2-72f3-931d-f3b612e40b9d"}', 'done', 'remember', true, 48, NULL, 1, 1, 'embed-4aa14ad5', NULL, 0, 'ad1d1d4f3b092b05934e20fcfd51c24e', '2026-12-31 23:20:14.502922+00', '2026-12-31 23:20:14.502922+00', '2026-12-31 23:20:14.513881+00', NULL, '2026-12-31 23:20:14.525106+00', 'b6666ba08f9be8ba', false),
	('01a2ce67-70b8-774d-995a-118648cd2d3c', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7064-7400-9fc9-abd2261edaca', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-7064-7400-9fc9-abd2261edaca"}', 'done', 'remember', false, 63, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, '814477c2c1d3d043c3486c56fdb6092e', '2026-12-31 23:20:15.271156+00', '2026-12-31 23:20:15.271156+00', '2026-12-31 23:20:15.306035+00', NULL, '2026-12-31 23:20:15.342211+00', 'e09e753d86c372d6', false),
	('01a2ce67-73f4-772f-9485-945b5c33d859', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-7374-71d7-b678-3224b0064b13', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-7374-71d7-b678-3224b0064b13"}', 'done', 'remember', false, 81, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, '51098f45e532001e31a5896e9ca0f013', '2026-12-31 23:20:16.09213+00', '2026-12-31 23:20:16.09213+00', '2026-12-31 23:20:16.133766+00', NULL, '2026-12-31 23:20:16.163633+00', '205dfacc53289922', false),
	('01a2ce67-7bf8-723f-959c-b5a9a9d6b16f', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-7ace-77d8-bbd2-f775c7c28a3d"}', 'done', 'remember', false, 115, NULL, 1, 1, 'embed-4aa14ad5', NULL, 12, '4905a995abeacd1bf546d8384382f916', '2026-12-31 23:20:18.149353+00', '2026-12-31 23:20:18.149353+00', '2026-12-31 23:20:18.177251+00', NULL, '2026-12-31 23:20:18.219467+00', '902369b08b559bdf', false),
	('01a2ce67-dd89-73b5-8ab5-3d5398f68c7d', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-dd03-72cf-9dc9-3dc978d31798', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-dd03-72cf-9dc9-3dc978d31798"}', 'waiting', 'remember', false, 138, NULL, 0, 0, NULL, NULL, NULL, '73011ee93020070136746fb9477ee884', '2026-12-31 23:20:43.134968+00', '2026-12-31 23:20:43.134968+00', NULL, NULL, NULL, 'fe81c072f568fb5d', false),
	('01a2ce67-7178-7492-9a80-c32a434385f2', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7079-7382-a951-681a092210ae', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-7079-7382-a951-681a092210ae"}', 'done', 'remember', false, 69, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, '902f242217c37484ac1122e6612bd437', '2026-12-31 23:20:15.477662+00', '2026-12-31 23:20:15.477662+00', '2026-12-31 23:20:15.489576+00', NULL, '2026-12-31 23:20:15.551424+00', '54cd9144d6c4622a', false),
	('01a2ce67-71fe-7347-ba3e-e5404001a1e3', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-70c9-72aa-bf66-f795c26f8ee1', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-70c9-72aa-bf66-f795c26f8ee1"}', 'done', 'remember', false, 71, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, '5b88eec14d84c5136be299fc6d256e56', '2026-12-31 23:20:15.608778+00', '2026-12-31 23:20:15.608778+00', '2026-12-31 23:20:15.632942+00', NULL, '2026-12-31 23:20:15.656053+00', '37a53ed61596f990', false),
	('01a2ce67-746c-7236-91e3-2804344826f2', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-73b5-7213-b741-4a625054ffba', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-73b5-7213-b741-4a625054ffba"}', 'done', 'remember', false, 85, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, 'f0b0ea39972e434a3b245c6e717da0ae', '2026-12-31 23:20:16.235587+00', '2026-12-31 23:20:16.235587+00', '2026-12-31 23:20:16.241584+00', NULL, '2026-12-31 23:20:16.281708+00', '6d719948599bc094', false),
	('01a2ce67-74c7-719b-95b5-fc01d4017d4b', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-73de-71a4-afc2-00a9aa119c26', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-73de-71a4-afc2-00a9aa119c26"}', 'done', 'remember', false, 87, NULL, 1, 1, 'contradict-fed20e8a', NULL, 0, 'f75b4cf4fb786c7aefe3e92b24d8d45e', '2026-12-31 23:20:16.325673+00', '2026-12-31 23:20:16.325673+00', '2026-12-31 23:20:16.33487+00', NULL, '2026-12-31 23:20:16.417863+00', '31b7b43adc3ca387', false),
	('01a2ce67-7c0f-754e-ab44-5113fc9fc8b3', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2ce67-7ab3-7010-a38f-8de36bbbae14"}', 'done', 'remember', false, 116, NULL, 1, 1, 'contradict-fed20e8a', NULL, 11, '84394ecac61290702ff1c35f10e7ac79', '2026-12-31 23:20:18.186756+00', '2026-12-31 23:20:18.186756+00', '2026-12-31 23:20:18.200504+00', NULL, '2026-12-31 23:20:18.287757+00', 'fdf61b965a051833', false),
	('01a2ce67-dc0a-7736-8ead-7c40fec29caa', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7acc-7201-ae3f-148083466f8b', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 130, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, '31ed4491fa05fe58aa3e73c3449cd087', '2026-12-31 23:20:42.762098+00', '2026-12-31 23:20:42.762098+00', NULL, NULL, NULL, NULL, false),
	('01a2ce67-dbdd-7796-a94d-e358cd8d1f2f', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 127, NULL, 1, 1, 'embed-4aa14ad5', NULL, 2, 'f556c30e7d864360f020b2021522ca92', '2026-12-31 23:20:42.717444+00', '2026-12-31 23:20:42.717444+00', '2026-12-31 23:20:42.726016+00', NULL, '2026-12-31 23:20:42.803553+00', NULL, false),
	('01a2ce67-dc90-75c4-aa4e-be66e9c09df9', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2ce67-7a02-73a0-9ad1-c9c96748af8e"}', 'done', NULL, true, 133, NULL, 1, 1, 'embed-4aa14ad5', NULL, 0, '20b35ca44f42c558877c3de37b04af37', '2026-12-31 23:20:42.891238+00', '2026-12-31 23:20:42.891238+00', '2026-12-31 23:20:42.988332+00', NULL, '2026-12-31 23:20:43.070081+00', '42b31617e1cb6990', false),
	('01a2ce67-7374-71d7-b678-32258b3fcb04', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-7374-71d7-b678-3224b0064b13', 'extract', 'notes', '{"kind": "notes", "batch": "01a2ce67-7374-71d7-b678-3224b0064b13"}', 'done', 'extract', false, 76, NULL, 1, 1, 'extract-59e15f11', NULL, 1, '51098f45e532001e31a5896e9ca0f013', '2026-12-31 23:20:15.967519+00', '2026-12-31 23:20:15.967519+00', '2026-12-31 23:20:16.017476+00', NULL, '2026-12-31 23:20:16.06118+00', '0902ab891105612d', false);
INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES
	('01a2ce67-73b6-7414-9f1c-51e20ed43adb', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-73b5-7213-b741-4a625054ffba', 'extract', 'notes', '{"kind": "notes", "batch": "01a2ce67-73b5-7213-b741-4a625054ffba"}', 'done', 'extract', false, 77, NULL, 1, 1, 'extract-59e15f11', NULL, 1, 'f0b0ea39972e434a3b245c6e717da0ae', '2026-12-31 23:20:16.034319+00', '2026-12-31 23:20:16.039394+00', '2026-12-31 23:20:16.075262+00', NULL, '2026-12-31 23:20:16.107502+00', 'a36383265b6d2a64', false),
	('01a2ce67-73bc-768c-a7c7-3e3ffe1a19cf', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-7374-71d7-b678-3224b0064b13', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-7374-71d7-b678-3224b0064b13"}', 'done', 'remember', false, 78, NULL, 1, 1, 'graph-35672b62', NULL, 1, '51098f45e532001e31a5896e9ca0f013', '2026-12-31 23:20:16.039394+00', '2026-12-31 23:20:16.039394+00', '2026-12-31 23:20:16.076804+00', NULL, '2026-12-31 23:20:16.118173+00', '54979de31e8c8dce', false),
	('01a2ce67-7626-7009-8e53-f415054fee5c', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-75dc-717d-b89e-8377874c3862', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-75dc-717d-b89e-8377874c3862"}', 'done', 'remember', false, 92, NULL, 1, 1, 'graph-35672b62', NULL, 1, '7788e1950789f44bbe635ac9c8ebf14f', '2026-12-31 23:20:16.670409+00', '2026-12-31 23:20:16.670409+00', '2026-12-31 23:20:16.69758+00', NULL, '2026-12-31 23:20:16.72742+00', '0661913b5be3e549', false),
	('01a2ce67-7ba7-7366-9b3c-fc2741f6fa05', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-7ab3-7010-a38f-8de36bbbae14"}', 'done', 'remember', false, 112, NULL, 1, 1, 'graph-35672b62', NULL, 36, '84394ecac61290702ff1c35f10e7ac79', '2026-12-31 23:20:18.072638+00', '2026-12-31 23:20:18.072638+00', '2026-12-31 23:20:18.103324+00', NULL, '2026-12-31 23:20:18.13624+00', '5559047d962eca0c', false),
	('01a2ce67-73df-7248-8d7c-a5a25e19c3f0', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-73de-71a4-afc2-00a9aa119c26', 'extract', 'notes', '{"kind": "notes", "batch": "01a2ce67-73de-71a4-afc2-00a9aa119c26"}', 'done', 'extract', false, 79, NULL, 1, 1, 'extract-59e15f11', NULL, 1, 'f75b4cf4fb786c7aefe3e92b24d8d45e', '2026-12-31 23:20:16.091693+00', '2026-12-31 23:20:16.092544+00', '2026-12-31 23:20:16.116784+00', NULL, '2026-12-31 23:20:16.139727+00', '23173b43fe0a92a8', false),
	('01a2ce67-740b-7259-a39b-ff549cc252de', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-73de-71a4-afc2-00a9aa119c26', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-73de-71a4-afc2-00a9aa119c26"}', 'done', 'remember', false, 82, NULL, 1, 1, 'graph-35672b62', NULL, 1, 'f75b4cf4fb786c7aefe3e92b24d8d45e', '2026-12-31 23:20:16.136189+00', '2026-12-31 23:20:16.279271+00', '2026-12-31 23:20:16.285173+00', NULL, '2026-12-31 23:20:16.296792+00', 'cfde65e0045654af', false),
	('01a2ce67-7bb9-70b0-812a-dec97e69987b', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-7ace-77d8-bbd2-f775c7c28a3d"}', 'done', 'remember', false, 113, NULL, 1, 1, 'graph-35672b62', NULL, 36, '4905a995abeacd1bf546d8384382f916', '2026-12-31 23:20:18.087528+00', '2026-12-31 23:20:18.087528+00', '2026-12-31 23:20:18.123782+00', NULL, '2026-12-31 23:20:18.168871+00', 'd8d8ca5a21c5ac3e', false),
	('01a2ce67-c844-731a-be16-3e2f0a5ad982', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-c6dd-7767-8175-199da7bae44d', NULL, 'extract', 'reread', '{"run": "01a2ce67-c835-7057-a11e-3c10910ccbf8", "kind": "reread", "batch": "01a2ce67-c6de-75a6-9a2a-7df41039ece6"}', 'blocked', 'remember', true, 125, NULL, 0, 0, NULL, NULL, NULL, '8e9a9feb2fd06cc478c444ce338d1fb2', '2026-12-31 23:20:37.695443+00', '2026-12-31 23:20:37.695443+00', NULL, NULL, NULL, 'ff9d6cc53034fedd', false),
	('01a2ce67-e014-7006-8086-e452e3036044', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-dfe2-774a-b080-b97b21faa22d', '01a2ce67-dfe5-73c0-b179-6a5b7a4e211e', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-dfe5-73c0-b179-6a5b7a4e211e"}', 'waiting', 'remember', false, 145, NULL, 0, 0, NULL, NULL, NULL, '643159599c1f7abce26034d7c8912da5', '2026-12-31 23:20:43.791567+00', '2026-12-31 23:20:43.791567+00', NULL, NULL, NULL, '2347a12fa48a7eac', false),
	('01a2ce67-73ea-7229-aadc-3fed21676501', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-73b5-7213-b741-4a625054ffba', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-73b5-7213-b741-4a625054ffba"}', 'done', 'remember', false, 80, NULL, 1, 1, 'graph-35672b62', NULL, 1, 'f0b0ea39972e434a3b245c6e717da0ae', '2026-12-31 23:20:16.092544+00', '2026-12-31 23:20:16.186947+00', '2026-12-31 23:20:16.197136+00', NULL, '2026-12-31 23:20:16.208055+00', '7df1557b20ec4003', false),
	('01a2ce67-744f-753f-8c6f-49d2e618300b', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-73b5-7213-b741-4a625054ffba', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-73b5-7213-b741-4a625054ffba"}', 'done', 'remember', false, 84, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, 'f0b0ea39972e434a3b245c6e717da0ae', '2026-12-31 23:20:16.205093+00', '2026-12-31 23:20:16.205093+00', '2026-12-31 23:20:16.211918+00', NULL, '2026-12-31 23:20:16.237116+00', '09cf0ffbe24ffdc0', false),
	('01a2ce67-7651-763c-9778-6d87dc2c235c', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-75dc-717d-b89e-8377874c3862', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-75dc-717d-b89e-8377874c3862"}', 'done', 'remember', false, 94, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, '7788e1950789f44bbe635ac9c8ebf14f', '2026-12-31 23:20:16.711815+00', '2026-12-31 23:20:16.711815+00', '2026-12-31 23:20:16.7429+00', NULL, '2026-12-31 23:20:16.779503+00', '2ec82ff921b5cba6', false),
	('01a2ce67-75dd-719f-b0c0-c081b9e9e7c3', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-75dc-717d-b89e-8377874c3862', 'extract', 'notes', '{"kind": "notes", "batch": "01a2ce67-75dc-717d-b89e-8377874c3862"}', 'done', 'extract', false, 89, NULL, 1, 1, 'extract-59e15f11', NULL, 1, '7788e1950789f44bbe635ac9c8ebf14f', '2026-12-31 23:20:16.595988+00', '2026-12-31 23:20:16.595988+00', '2026-12-31 23:20:16.621042+00', NULL, '2026-12-31 23:20:16.67882+00', '3f2aaeee72b11c08', false),
	('01a2ce67-c82c-71e5-855c-4985da7d8cc2', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-c6dd-7767-8175-199da7bae44d', NULL, 'contradict', 'consolidate', '{"kind": "consolidate", "include_new": false}', 'waiting', NULL, false, 123, 'contradict {"kind":"consolidate","include_new":false}', 0, 0, NULL, NULL, NULL, '4cd0621a95e9bb81edf767ed5f3611e4', '2026-12-31 23:20:37.675686+00', '2026-12-31 23:20:37.675686+00', NULL, NULL, NULL, '20aab4e5c6cf9294', false),
	('01a2ce67-de89-7473-a407-7086457bacff', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', NULL, 'summarize', 'period', '{"date": "2024-05-08", "kind": "period", "period": "day"}', 'done', 'summarize', false, 139, NULL, 1, 1, 'summarize-cb0a1f97', NULL, 1, 'ca7fde78e82234e7f5fae89bbe255abc', '2026-12-31 23:20:43.400645+00', '2026-12-31 23:20:43.400645+00', '2026-12-31 23:20:43.412546+00', NULL, '2026-12-31 23:20:43.459797+00', '58d5a56e4034c486', false),
	('01a2ce67-75c4-744b-bcab-d9ece9ce30e3', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-75c4-744b-bcab-d9eb7414a441', 'extract', 'notes', '{"kind": "notes", "batch": "01a2ce67-75c4-744b-bcab-d9eb7414a441"}', 'done', 'extract', false, 88, NULL, 1, 1, 'extract-59e15f11', NULL, 1, 'c15903a9a4b6738c233afbfaf5490e62', '2026-12-31 23:20:16.553911+00', '2026-12-31 23:20:16.553911+00', '2026-12-31 23:20:16.596931+00', NULL, '2026-12-31 23:20:16.642536+00', '3f2aaeee72b11c08', false),
	('01a2ce67-75ff-76ee-bdcb-aba43ea4a8a8', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-75c4-744b-bcab-d9eb7414a441', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-75c4-744b-bcab-d9eb7414a441"}', 'done', 'remember', false, 90, NULL, 1, 1, 'graph-35672b62', NULL, 1, 'c15903a9a4b6738c233afbfaf5490e62', '2026-12-31 23:20:16.618239+00', '2026-12-31 23:20:16.618239+00', '2026-12-31 23:20:16.65312+00', NULL, '2026-12-31 23:20:16.665586+00', '87e2976d4b8e03fa', false),
	('01a2ce67-7758-757e-bad9-a43c1144e60d', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": true, "conversation": "01a2ce67-5eda-73b8-9e53-fb32d32d43ba"}', 'done', 'summarize', false, 96, NULL, 1, 1, 'summarize-cb0a1f97', NULL, 3, 'de6446ed147c84f7892799df9b983382', '2026-12-31 23:20:16.984099+00', '2026-12-31 23:20:16.984099+00', '2026-12-31 23:20:16.993396+00', NULL, '2026-12-31 23:20:17.138982+00', '8fc356e3d3f2183e', false),
	('01a2ce67-778a-7684-96df-f1b3d9fd3040', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "day"}', 'done', 'summarize', false, 98, NULL, 1, 1, 'summarize-cb0a1f97', NULL, 1, '9157cecc6cb9ca51f9b8d113781c4f29', '2026-12-31 23:20:17.032935+00', '2026-12-31 23:20:17.177632+00', '2026-12-31 23:20:17.191354+00', NULL, '2026-12-31 23:20:17.225121+00', '9d2ba116f0610046', false),
	('01a2ce67-e055-7775-8d3a-5f390e677fbc', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": true, "conversation": "01a2ce67-7ab1-74e0-b2ec-40757afda911"}', 'blocked', 'summarize', false, 147, 'summarize {"kind":"episodes","conversation":"01a2ce67-7ab1-74e0-b2ec-40757afda911","ended":true}', 0, 0, NULL, NULL, NULL, 'ba1d797f28aeade31b4879369f71abab', '2026-12-31 23:20:43.860815+00', '2026-12-31 23:20:43.860815+00', NULL, NULL, NULL, '6dde0a0a9929a73e', false),
	('01a2ce67-777b-7230-81b9-cb535c919588', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'summarize', 'fold', '{"kind": "fold", "conversation": "01a2ce67-5eda-73b8-9e53-fb32d32d43ba"}', 'done', 'summarize', false, 97, NULL, 1, 1, 'summarize-cb0a1f97', NULL, 1, '92a1dec9003caf93016a583b085afa28', '2026-12-31 23:20:17.016753+00', '2026-12-31 23:20:17.124666+00', '2026-12-31 23:20:17.147565+00', NULL, '2026-12-31 23:20:17.183706+00', '5335b40a5f7702dc', false),
	('01a2ce67-7794-77b3-9e62-bf09c8e95a62', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "week"}', 'done', 'summarize', false, 99, NULL, 1, 1, 'summarize-cb0a1f97', NULL, 1, '93eadb6d482125b05e8f4cd5b4f32fe4', '2026-12-31 23:20:17.043282+00', '2026-12-31 23:20:17.214101+00', '2026-12-31 23:20:17.241501+00', NULL, '2026-12-31 23:20:17.272481+00', '18ba58988e6a066f', false),
	('01a2ce67-7848-7696-b66a-064e56d16483', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'embed', 'records', '{"ids": ["01a2ce67-7842-74d3-b4d0-5e8adeff6cb4"], "kind": "records"}', 'done', 'index', false, 100, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, '9157cecc6cb9ca51f9b8d113781c4f29', '2026-12-31 23:20:17.214101+00', '2026-12-31 23:20:17.214101+00', '2026-12-31 23:20:17.241106+00', NULL, '2026-12-31 23:20:17.289044+00', 'a56d1809621b5a42', false),
	('01a2ce67-7878-71d3-9431-aea22761f67f', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'embed', 'records', '{"ids": ["01a2ce67-7875-72ce-93f8-871ebf7d29e7"], "kind": "records"}', 'done', 'index', false, 101, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, '93eadb6d482125b05e8f4cd5b4f32fe4', '2026-12-31 23:20:17.25978+00', '2026-12-31 23:20:17.281458+00', '2026-12-31 23:20:17.293396+00', NULL, '2026-12-31 23:20:17.32089+00', '4ed765120abb1c02', false),
	('01a2ce67-79c0-7638-b7f7-25cc6b1d688c', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-79c0-7638-b7f7-25cbbd3fc104', 'embed', 'messages', '{"kind": "messages", "batch": "01a2ce67-79c0-7638-b7f7-25cbbd3fc104"}', 'done', 'index', false, 102, NULL, 1, 1, 'embed-4aa14ad5', NULL, 2, '555ec4216d54c8e650f8d6690029f2ed', '2026-12-31 23:20:17.596206+00', '2026-12-31 23:20:17.596206+00', '2026-12-31 23:20:17.614881+00', NULL, '2026-12-31 23:20:17.650191+00', '4c590ce5bbbe1e96', false),
	('01a2ce67-79c0-7638-b7f7-25cd226a5e70', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-79c0-7638-b7f7-25cbbd3fc104', 'extract', 'messages', '{"kind": "messages", "batch": "01a2ce67-79c0-7638-b7f7-25cbbd3fc104"}', 'done', 'extract', false, 103, NULL, 1, 1, 'extract-59e15f11', NULL, 1, '555ec4216d54c8e650f8d6690029f2ed', '2026-12-31 23:20:17.596206+00', '2026-12-31 23:20:17.596206+00', '2026-12-31 23:20:17.615626+00', NULL, '2026-12-31 23:20:17.672233+00', '4c590ce5bbbe1e96', false),
	('01a2ce67-7ab3-7010-a38f-8de413556f09', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 'embed', 'messages', '{"kind": "messages", "batch": "01a2ce67-7ab3-7010-a38f-8de36bbbae14"}', 'done', 'index', false, 108, NULL, 1, 1, 'embed-4aa14ad5', NULL, 24, '84394ecac61290702ff1c35f10e7ac79', '2026-12-31 23:20:17.839916+00', '2026-12-31 23:20:17.839916+00', '2026-12-31 23:20:17.859275+00', NULL, '2026-12-31 23:20:17.913751+00', 'e50d65ea476d50aa', false),
	('01a2ce67-7ace-77d8-bbd2-f776051e458b', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 'embed', 'messages', '{"kind": "messages", "batch": "01a2ce67-7ace-77d8-bbd2-f775c7c28a3d"}', 'done', 'index', false, 110, NULL, 1, 1, 'embed-4aa14ad5', NULL, 24, '4905a995abeacd1bf546d8384382f916', '2026-12-31 23:20:17.86868+00', '2026-12-31 23:20:17.86868+00', '2026-12-31 23:20:17.881989+00', NULL, '2026-12-31 23:20:17.935636+00', '6dbe58bdcf22d78a', false),
	('01a2ce67-7ab3-7010-a38f-8de514957862', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 'extract', 'messages', '{"kind": "messages", "batch": "01a2ce67-7ab3-7010-a38f-8de36bbbae14"}', 'done', 'extract', false, 109, NULL, 1, 1, 'extract-59e15f11', NULL, 12, '84394ecac61290702ff1c35f10e7ac79', '2026-12-31 23:20:17.839916+00', '2026-12-31 23:20:17.839916+00', '2026-12-31 23:20:17.864974+00', NULL, '2026-12-31 23:20:18.087601+00', 'e50d65ea476d50aa', false),
	('01a2ce67-7ace-77d8-bbd2-f7779bb86786', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 'extract', 'messages', '{"kind": "messages", "batch": "01a2ce67-7ace-77d8-bbd2-f775c7c28a3d"}', 'done', 'extract', false, 111, NULL, 1, 1, 'extract-59e15f11', NULL, 12, '4905a995abeacd1bf546d8384382f916', '2026-12-31 23:20:17.86868+00', '2026-12-31 23:20:17.86868+00', '2026-12-31 23:20:17.887116+00', NULL, '2026-12-31 23:20:18.106236+00', '6dbe58bdcf22d78a', false),
	('01a2ce67-c6de-75a6-9a2a-7df53e53cc81', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c6de-75a6-9a2a-7df41039ece6', 'embed', 'messages', '{"kind": "messages", "batch": "01a2ce67-c6de-75a6-9a2a-7df41039ece6"}', 'done', 'index', false, 118, NULL, 1, 1, 'embed-4aa14ad5', NULL, 2, '50ecaf2374d8062fc4bbc384de67310f', '2026-12-31 23:20:37.34112+00', '2026-12-31 23:20:37.34112+00', '2026-12-31 23:20:37.351159+00', NULL, '2026-12-31 23:20:37.375325+00', '0e7c8e1d090849ea', false),
	('01a2ce67-c6de-75a6-9a2a-7df6d8afeafd', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c6de-75a6-9a2a-7df41039ece6', 'extract', 'messages', '{"kind": "messages", "batch": "01a2ce67-c6de-75a6-9a2a-7df41039ece6"}', 'done', 'extract', false, 119, NULL, 1, 1, 'extract-59e15f11', NULL, 1, '50ecaf2374d8062fc4bbc384de67310f', '2026-12-31 23:20:37.34112+00', '2026-12-31 23:20:37.34112+00', '2026-12-31 23:20:37.350198+00', NULL, '2026-12-31 23:20:37.409753+00', '0e7c8e1d090849ea', false),
	('01a2ce67-c720-76e3-aaea-20e9c45f6e48', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c6de-75a6-9a2a-7df41039ece6', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-c6de-75a6-9a2a-7df41039ece6"}', 'done', 'remember', false, 120, NULL, 1, 1, 'graph-35672b62', NULL, 1, '50ecaf2374d8062fc4bbc384de67310f', '2026-12-31 23:20:37.398934+00', '2026-12-31 23:20:37.398934+00', '2026-12-31 23:20:37.422698+00', NULL, '2026-12-31 23:20:37.45771+00', '03b3ca278c459cf0', false),
	('01a2ce67-c750-7130-a7b2-4fd0e2aeb7e6', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c6de-75a6-9a2a-7df41039ece6', 'embed', 'memories', '{"kind": "memories", "batch": "01a2ce67-c6de-75a6-9a2a-7df41039ece6"}', 'done', 'remember', false, 121, NULL, 1, 1, 'embed-4aa14ad5', NULL, 1, '50ecaf2374d8062fc4bbc384de67310f', '2026-12-31 23:20:37.445536+00', '2026-12-31 23:20:37.445536+00', '2026-12-31 23:20:37.470328+00', NULL, '2026-12-31 23:20:37.49337+00', '00bbcb6d5916ee88', false),
	('01a2ce67-dc13-75cc-80d9-7912b8778ced', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-c6dd-7767-8175-199da7bae44d', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 131, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, '00630db20b3b2d5e53f1b17ba635d2f5', '2026-12-31 23:20:42.770821+00', '2026-12-31 23:20:42.770821+00', NULL, NULL, NULL, NULL, false),
	('01a2ce67-dbf4-75f3-a470-ffae818202ff', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 128, NULL, 1, 1, 'embed-4aa14ad5', NULL, 3, '20b35ca44f42c558877c3de37b04af37', '2026-12-31 23:20:42.73402+00', '2026-12-31 23:20:42.73402+00', '2026-12-31 23:20:42.8135+00', NULL, '2026-12-31 23:20:42.897357+00', NULL, false),
	('01a2ce67-dc31-701a-b9c1-fab4eba10913', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-735f-77de-8290-4fb6262b6f61', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2ce67-73de-71a4-afc2-00a8c3185da9"}', 'done', NULL, true, 132, NULL, 1, 1, 'embed-4aa14ad5', NULL, 0, 'f556c30e7d864360f020b2021522ca92', '2026-12-31 23:20:42.797884+00', '2026-12-31 23:20:42.797884+00', '2026-12-31 23:20:42.92732+00', NULL, '2026-12-31 23:20:42.972672+00', '89f878cd4cda4d56', false),
	('01a2ce67-dd60-7598-96a3-f5a43c52ec71', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-dd03-72cf-9dc9-3dc978d31798', 'graph', 'memories', '{"kind": "memories", "batch": "01a2ce67-dd03-72cf-9dc9-3dc978d31798"}', 'done', 'remember', false, 136, NULL, 1, 1, 'graph-35672b62', NULL, 1, '73011ee93020070136746fb9477ee884', '2026-12-31 23:20:43.085933+00', '2026-12-31 23:20:43.085933+00', '2026-12-31 23:20:43.126473+00', NULL, '2026-12-31 23:20:43.145657+00', '7f13c08c60fe6e63', false),
	('01a2ce67-dfc6-7365-a7dd-fc603232798c', '01a2ce67-5ea1-77cb-8909-33d798fd1952', NULL, NULL, 'embed', 'erase', '{"kind": "erase"}', 'waiting', NULL, false, 142, NULL, 0, 0, NULL, NULL, NULL, 'd6abb82570ec0c7114dac52b74a4b38d', '2026-12-31 23:20:43.717517+00', '2026-12-31 23:20:43.717517+00', NULL, NULL, NULL, '43857eba5ef67b63', false),
	('01a2ce67-e044-76b9-bc05-0ffe30f696a7', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', NULL, 'summarize', 'period', '{"date": "2024-05-06", "kind": "period", "period": "week"}', 'waiting', 'summarize', false, 146, 'summarize {"kind":"period","period":"week","date":"2024-05-06"}', 0, 0, NULL, NULL, NULL, '03f682e8af13608043bb1e7a9da255cf', '2026-12-31 23:20:43.84329+00', '2026-12-31 23:20:43.84329+00', NULL, NULL, NULL, '5ce32841a38669eb', false),
	('01a2ce67-e086-71f3-af95-2ce6613dcdff', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-e074-757d-9603-06d671b2a3b7', '01a2ce67-e085-7642-8373-e5e910d1f0d1', 'extract', 'notes', '{"kind": "notes", "batch": "01a2ce67-e085-7642-8373-e5e910d1f0d1"}', 'blocked', 'extract', false, 151, NULL, 0, 0, NULL, NULL, NULL, 'ee572a3697f93be586204c39a7344d91', '2026-12-31 23:20:43.907038+00', '2026-12-31 23:20:43.907038+00', NULL, NULL, NULL, '59ce818b08e5e9d3', false),
	('01a2ce67-e095-70b6-8f08-9e40acd098bb', '01a2ce67-5ea1-77cb-8909-33d798fd1952', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'waiting', NULL, true, 152, NULL, 0, 0, NULL, NULL, NULL, '08b72c9c74c31438bbec0fb7f8926437', '2026-12-31 23:20:43.926021+00', '2026-12-31 23:20:43.926021+00', NULL, NULL, NULL, NULL, false),
	('01a2ce67-dd03-72cf-9dc9-3dca40c731f3', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-dd03-72cf-9dc9-3dc978d31798', 'embed', 'messages', '{"kind": "messages", "batch": "01a2ce67-dd03-72cf-9dc9-3dc978d31798"}', 'waiting', 'index', false, 134, NULL, 0, 0, NULL, NULL, NULL, '73011ee93020070136746fb9477ee884', '2026-12-31 23:20:43.005471+00', '2026-12-31 23:20:43.005471+00', NULL, NULL, NULL, 'a3b3864af095e6f1', false),
	('01a2ce67-dd03-72cf-9dc9-3dcb059ca26d', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-dd03-72cf-9dc9-3dc978d31798', 'extract', 'messages', '{"kind": "messages", "batch": "01a2ce67-dd03-72cf-9dc9-3dc978d31798"}', 'done', 'extract', false, 135, NULL, 1, 1, 'extract-59e15f11', NULL, 1, '73011ee93020070136746fb9477ee884', '2026-12-31 23:20:43.005471+00', '2026-12-31 23:20:43.005471+00', '2026-12-31 23:20:43.036204+00', NULL, '2026-12-31 23:20:43.104712+00', 'a3b3864af095e6f1', false),
	('01a2ce67-dd7c-701a-94eb-4c3ade6381b5', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2ce67-7875-72ce-93f8-871ebf7d29e7"}', 'done', NULL, true, 137, NULL, 1, 1, 'embed-4aa14ad5', NULL, 0, 'b61e34dde5adc495103dfd7dedf1debe', '2026-12-31 23:20:43.121496+00', '2026-12-31 23:20:43.121496+00', '2026-12-31 23:20:43.158504+00', NULL, '2026-12-31 23:20:43.179872+00', 'd31fbe82873dcb55', false),
	('01a2ce67-dec0-725c-82c2-3779c050f02a', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', NULL, 'embed', 'records', '{"ids": ["01a2ce67-debd-7775-ae36-9f98090218c6"], "kind": "records"}', 'waiting', 'index', false, 140, NULL, 0, 0, NULL, NULL, NULL, 'ca7fde78e82234e7f5fae89bbe255abc', '2026-12-31 23:20:43.451766+00', '2026-12-31 23:20:43.451766+00', NULL, NULL, NULL, '8ccaf13245cbdc1a', false),
	('01a2ce67-dfb8-7312-bc94-fee66ffd67b9', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-dfb8-7312-bc94-fee570006103', 'embed', 'passages', '{"kind": "passages", "batch": "01a2ce67-dfb8-7312-bc94-fee570006103"}', 'blocked', 'index', false, 141, NULL, 0, 0, NULL, NULL, NULL, '6b2cd2e15699446bdf22d9ff8b05ef53', '2026-12-31 23:20:43.703478+00', '2026-12-31 23:20:43.703478+00', NULL, NULL, NULL, 'ffe0cc6d02df0ba7', false),
	('01a2ce67-dfe5-73c0-b179-6a5ccfcea9d5', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-dfe2-774a-b080-b97b21faa22d', '01a2ce67-dfe5-73c0-b179-6a5b7a4e211e', 'embed', 'messages', '{"kind": "messages", "batch": "01a2ce67-dfe5-73c0-b179-6a5b7a4e211e"}', 'waiting', 'index', false, 143, NULL, 0, 0, NULL, NULL, NULL, '643159599c1f7abce26034d7c8912da5', '2026-12-31 23:20:43.74643+00', '2026-12-31 23:20:43.74643+00', NULL, NULL, NULL, '2f7592eb762b171a', false),
	('01a2ce67-dfe5-73c0-b179-6a5d79355490', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-dfe2-774a-b080-b97b21faa22d', '01a2ce67-dfe5-73c0-b179-6a5b7a4e211e', 'extract', 'messages', '{"kind": "messages", "batch": "01a2ce67-dfe5-73c0-b179-6a5b7a4e211e"}', 'done', 'extract', false, 144, NULL, 1, 1, 'extract-59e15f11', NULL, 1, '643159599c1f7abce26034d7c8912da5', '2026-12-31 23:20:43.74643+00', '2026-12-31 23:20:43.74643+00', '2026-12-31 23:20:43.76398+00', NULL, '2026-12-31 23:20:43.796502+00', '2f7592eb762b171a', false),
	('01a2ce67-e065-71b5-85ca-d79876f44dda', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', NULL, 'summarize', 'fold', '{"kind": "fold", "conversation": "01a2ce67-7ab1-74e0-b2ec-40757afda911"}', 'blocked', 'summarize', false, 148, 'summarize {"kind":"fold","conversation":"01a2ce67-7ab1-74e0-b2ec-40757afda911"}', 0, 0, NULL, NULL, NULL, '6a17babdfbebe158c5fd7003df6be094', '2026-12-31 23:20:43.876317+00', '2026-12-31 23:20:43.876317+00', NULL, NULL, NULL, '977ed99a7caff566', false),
	('01a2ce67-e075-7777-8e76-58af647dbec3', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-e074-757d-9603-06d671b2a3b7', '01a2ce67-e075-7777-8e76-58aec0497d93', 'embed', 'messages', '{"kind": "messages", "batch": "01a2ce67-e075-7777-8e76-58aec0497d93"}', 'waiting', 'index', false, 149, NULL, 0, 0, NULL, NULL, NULL, '79ae16be7729b26f76a7646e05ef80c5', '2026-12-31 23:20:43.892209+00', '2026-12-31 23:20:43.892209+00', NULL, NULL, NULL, '53388610cd738e7b', false),
	('01a2ce67-e075-7777-8e76-58b07c80cd11', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-e074-757d-9603-06d671b2a3b7', '01a2ce67-e075-7777-8e76-58aec0497d93', 'extract', 'messages', '{"kind": "messages", "batch": "01a2ce67-e075-7777-8e76-58aec0497d93"}', 'waiting', 'extract', false, 150, NULL, 0, 0, NULL, NULL, NULL, '79ae16be7729b26f76a7646e05ef80c5', '2026-12-31 23:20:43.892209+00', '2026-12-31 23:20:43.892209+00', NULL, NULL, NULL, '53388610cd738e7b', false);


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.keys VALUES
	('01a2ce67-5998-74f8-9447-848926194c26', '00000000-0000-0000-0000-000000000000', 'admin', 'admin', '\xc320f0eef63b4b5e84489c26a942f5cd779a2bbb6eeb4a4a96af70810a73b95f', NULL, true, '2026-12-31 23:20:09.371082+00', NULL, NULL),
	('01a2ce67-5e96-776c-8995-1f6cc9044371', '01a2ce67-5e8f-764f-b035-b1860a348e8c', 'settled', 'admin', '\xd7418480139356544873bcb71a12397f4e968ced844a101a56f32b16d2f7af88', NULL, false, '2026-12-31 23:20:10.646301+00', NULL, NULL),
	('01a2ce67-5ea3-73e6-b843-6c13e70e5771', '01a2ce67-5ea1-77cb-8909-33d798fd1952', 'unfinished', 'admin', '\x45025179f6c56ac5a30fd28e8060e70ace01058beccfcf62879ad0dcde542a80', NULL, false, '2026-12-31 23:20:10.659813+00', NULL, NULL);


--
-- Data for Name: llm_calls; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: llm_usage; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: memories; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memories VALUES
	('01a2ce67-649e-77e1-8e67-3366bf77c6d3', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6431-72db-908d-57f7031c681f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '{}', 'Maya plays the cello.', 'Maya', 'semantic', 'fact', 'current', 0.71, 0.6, '2024-03-04 12:08:00+00', 16, 0, '2024-03-04', true, NULL, NULL, '2024-03-04 12:08:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "play", "tense": "present", "change": null, "object": {"kind": "thing", "name": "cello", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 45, '2026-12-31 23:20:12.190192+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:12.190192+00', false, NULL, '\x0100f8ff07eb0bfe07ef01f20811f8e409f7ef0ffc00fd0adc0e0003f8fd010c150cf5ff09070c11f80e05110823e806f51df7131fd500ed07efffdf09f6f4fce1'),
	('01a2ce67-7a02-73a0-9ad1-c9c96748af8e', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-79c0-7638-b7f7-25cbbd3fc104', '01a2ce67-79be-7570-a00c-aadec6361f01', NULL, '{}', 'Tom keeps bees.', 'Tom', 'semantic', 'fact', 'current', 0.6, 0.7466878, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:17.666721+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:17.666721+00', false, NULL, '\x010bf3eb07fbf00a00fa0410091613110ae8001cf718eaf2f612f60506ff0711fedeff1df7fff4fc0deb030d281507f217e510fd1bfce9fffa040d07ede9fb10f3'),
	('01a2ce67-6212-7204-97d0-6fc539b9a5e0', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-72b1-747b-b541-28e723026150', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '{}', 'I work as a midwife at Quokka Clinic.', 'Maya', 'semantic', 'fact', 'current', 0.85, 1, '2024-01-08 12:00:00+00', 0, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "work as", "tense": "present", "change": null, "object": {"kind": "thing", "name": "midwife", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["at Quokka Clinic"]}, {"verb": "work at", "tense": "present", "change": null, "object": {"kind": "organization", "name": "Quokka Clinic", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["as a midwife"]}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 91, '2026-12-31 23:20:11.538462+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:15.774348+00', false, 'work', '\x010cd6fafcf615f7eaf504fbf7fcff081d0d11f5fe130e0b05faee02f6f0f6df0b09f9ea0e0812090d09f2fd05ff050702021b2610f4e1dbec0d01f9fd0ce5f7f6'),
	('01a2ce67-73de-71a4-afc2-00a8c3185da9', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-73de-71a4-afc2-00a9aa119c26', NULL, NULL, '{}', 'Maya''s dog is called Quokka.', 'Maya''s dog', 'semantic', 'fact', 'current', 0.7, 1, '2024-01-08 12:00:00+00', 2, 0, '2024-01-08', false, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [{"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}], "statements": [{"verb": "be called", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}}}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 15, '2026-12-31 23:20:16.094499+00', 'maya', false, false, '01a2ce67-6212-7204-97d0-6fc6cc233bd5', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, false, '2026-12-31 23:20:16.094499+00', false, 'family', '\x01140bf0eee9f4fcfaf10805f0071bf2f8d21912f5f00a05090c1afc140cf5ff151a18f41316fb0af6eefeeeffe009010ae80dfa160f0a09fceaff03e800fc0afb'),
	('01a2ce67-6525-7201-a1dc-e12d6431129f', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6466-72b4-9e00-cfed1ea0c51f', '01a2ce67-6465-703b-955a-900fefec63a5', 'coach', '{}', '', '', 'semantic', 'fact', 'deleted', 0.55, 0.8324744, '2024-03-05 12:01:00+00', 21, 0, '2024-03-05', true, NULL, NULL, '2024-03-05 12:01:00+00', NULL, NULL, NULL, '{}', 'local/4', true, true, false, '{}', '{}', NULL, 0, NULL, 84, '2026-12-31 23:20:12.325471+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:12.325471+00', false, NULL, NULL),
	('01a2ce67-6721-70ba-b16e-fc0ae478b58d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6586-7519-9945-d140e5a9c5f5', '01a2ce67-6585-72e8-ab17-27055ebf970d', NULL, '{}', 'Maya loves Quokka tea.', 'Maya', 'semantic', 'preference', 'current', 0.48, 0.8326495, '2026-12-31 23:20:12.402229+00', 29, 0, '2027-01-01', true, NULL, NULL, '2026-12-31 23:20:12.402229+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "love", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka tea", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{"topic": "Quokka"}', NULL, 0, NULL, 65, '2026-12-31 23:20:12.833253+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:12.833253+00', false, NULL, '\x011f0c0ffef403ee090e05f20a15fef0f6d002120b02fa06ff0e0dff0909fe13dd0a29e7041a0ff90de6040305f101ef07f806120e0619f6f1fc12effef5e8fcf5'),
	('01a2ce67-73b5-7213-b741-4a6173f388a4', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-73b5-7213-b741-4a625054ffba', NULL, NULL, '{}', '', '', 'semantic', 'fact', 'deleted', 0.6, 1, '2026-12-31 23:20:15.224415+00', 1, 0, '2026-12-31', false, NULL, NULL, '2026-12-31 23:20:15.224415+00', NULL, NULL, NULL, '{}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 17, '2026-12-31 23:20:16.053505+00', NULL, false, false, '01a2ce67-7078-75a9-b52c-5b41d5469c4d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, false, '2026-12-31 23:20:16.053505+00', false, NULL, NULL),
	('01a2ce67-6525-7201-a1dc-e12c01aacf68', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6466-72b4-9e00-cfed1ea0c51f', '01a2ce67-6465-703b-955a-900fefec63a5', 'coach', '{tutor}', 'Maya collects Quokka stamps.', 'Maya', 'semantic', 'fact', 'current', 0.47, 0.83272606, '2024-03-05 12:00:00+00', 19, 0, '2024-03-05', true, NULL, NULL, '2024-03-05 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "collect", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka stamps", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, true, false, '{}', '{}', NULL, 0, NULL, 86, '2026-12-31 23:20:12.32541+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:15.922141+00', false, NULL, '\x010d04180000fceae7f4f416100a0df9f9def8f3fe1101241b0be909fa1f0113020c050df41f0bf3f9e7f2fc010e00eb0df809131b05eb01f4fe11e4f7f9e700fe'),
	('01a2ce67-6212-7204-97d0-6fc4516dc47b', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '{}', 'Maya lives in Berlin.', 'Maya', 'semantic', 'fact', 'superseded', 0.9, 0.7914154, '2024-01-08 12:00:00+00', 0, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', '2024-02-25 23:00:00+00', '01a2ce67-6212-7204-97d0-6fcfc275b10c', NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Berlin", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 23:20:11.538389+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:11.538389+00', false, 'home', '\x0100ed001af0fa21060c0311060511faf50ef9040307fe1615ffe60812120a07f517f30f200af0eeecfd08012312ee08e116f50d070707ff0316eff8e6e8151104'),
	('01a2ce67-6212-7204-97d0-6fc7de0e658e', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '{}', 'Maya is allergic to peanuts.', 'Maya', 'semantic', 'fact', 'current', 0.9, 0.81416124, '2024-01-08 12:01:00+00', 2, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:01:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "be allergic to", "tense": "present", "change": null, "object": {"kind": "thing", "name": "peanuts", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 23:20:11.538469+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:11.538469+00', false, 'health', '\x011af801fdfb1bf919e40a0a051ff3f30af108fbfd12e5dbfa18090ee5f9ff02f5eafcfdee09fd0017e61401060105ec05fb1bfffb0bec00ec032113eeed0703fb'),
	('01a2ce67-6635-777c-98b0-31f315aaf2d9', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6549-76af-9bcb-45f67978cb29', '01a2ce67-6548-71cf-ac9d-c94406305a3a', NULL, '{}', '', '', 'semantic', 'fact', 'deleted', 0.61, 0.7996702, '2024-03-06 12:00:00+00', 25, 0, '2024-03-06', true, NULL, NULL, '2024-03-06 12:00:00+00', NULL, NULL, NULL, '{}', 'local/4', false, false, false, '{}', '{}', NULL, 0, NULL, 26, '2026-12-31 23:20:12.597814+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:12.597814+00', false, NULL, NULL),
	('01a2ce67-6212-7204-97d0-6fc8289aedac', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '{}', 'Maya wants the assistant to keep its answers short from now on.', 'Maya', 'procedural', 'instruction', 'current', 0.58, 0.88403046, '2024-01-08 12:01:00+00', 2, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:01:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "answers", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "answers", "holder": {"kind": "person", "name": "Assistant", "proper": false, "is_owner": false, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Assistant", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "qualifiers": ["short"]}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 23:20:11.538472+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:11.538472+00', false, NULL, '\x0117f3e8db010b07fd190707fc0aedfef7d1ed0e1d130bfbf606e7f5fe08ffd70202e6f7e8f60c010afa0711000ff208f6040cfdef0901eb10f70ce500f2f5fe0b'),
	('01a2ce67-6212-7204-97d0-6fc9ed9efcf8', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '{}', 'Maya decided to paint the Quokka mural.', 'Maya', 'episodic', 'event', 'current', 0.35, 0.8886432, '2024-01-08 12:02:00+00', 4, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:02:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "paint", "tense": "past", "change": null, "object": {"kind": "thing", "name": "Quokka mural", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 23:20:11.538476+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:11.538476+00', false, NULL, '\x010feee9eefa11f3f2e9f61b0f090af8ffe8fe0800f803240b110a02f30708111b100302051d0309f6ff03032120fdee070006fb13fcf8f3fe14e0e9f9e9fe16e6'),
	('01a2ce67-6212-7204-97d0-6fcaad898025', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '{}', 'Maya needs to buy brushes on 9 January 2024.', 'Maya', 'episodic', 'plan', 'current', 0.26, 0.8279842, '2024-01-08 12:02:00+00', 4, 1, '2024-01-08', true, '2024-01-09', '2024-01-09', '2024-01-08 12:02:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "buy", "tense": "future", "change": null, "object": {"kind": "thing", "name": "brushes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on 9 January 2024"]}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 23:20:11.538479+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:11.538479+00', false, NULL, '\x010cfce70b0a210f12fd06110e00f5defefdf4fb03fb071cff0efff5ede7090b06f6de29e2f20111071813f20507f7f80706f9f7f304e9e2f307eaec0afcfb05ee'),
	('01a2ce67-6212-7204-97d0-6fcbf1f9fb82', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '{}', 'Maya eats meat and fish.', 'Maya', 'semantic', 'fact', 'current', 0.73, 0.7348005, '2024-01-08 12:03:00+00', 6, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:03:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "eat", "tense": "present", "change": null, "object": {"kind": "thing", "name": "meat", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}, {"verb": "eat", "tense": "present", "change": null, "object": {"kind": "animal", "name": "fish", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 23:20:11.538492+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:11.538492+00', false, NULL, '\x0105ee0312f209fb0ae91effea0111fc17e900171904f2e7f8020603fff8e72e10e80205fd06fde719ef0aff1b0602dffef817f3ff00f50aec0d0c07fdee01f2f4'),
	('01a2ce67-6212-7204-97d0-6fcc98133e10', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '{}', 'Maya''s sister Ana lives in Oslo.', 'Ana', 'semantic', 'fact', 'current', 0.68, 0.85233736, '2024-01-08 12:03:00+00', 6, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:03:00+00', NULL, NULL, NULL, '{"mentions": [{"kind": "person", "name": "sister", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "sister", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Oslo", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Ana", "proper": true, "is_owner": false, "quantity": null, "possession": {"role": "sister", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 23:20:11.538495+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:11.538495+00', false, NULL, '\x010400fb07f4e118fc08f818ecfc15f101f41900ff0a061302f5140c251d0105fe18e4fc2315fb0eeff70f030ce3f506fafbf61cec1601fbfdfd0002ea18110008'),
	('01a2ce67-6212-7204-97d0-6fcd84008b0b', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '{}', 'Maya does not eat meat anymore.', 'Maya', 'semantic', 'fact', 'current', 0.65, 0.8268956, '2024-02-05 12:04:00+00', 8, 0, '2024-02-05', true, NULL, NULL, '2024-02-05 12:04:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "eat", "tense": "present", "change": "no_longer", "object": {"kind": "thing", "name": "meat", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": true, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 23:20:11.538503+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:11.538503+00', false, NULL, '\x010ff00816f004f912e816f9f30206f717f702141003f5ed03fb0308f3eedf2107e50507fe1108e310fc0b021dfb01e002050cedfff701ffe724020501e1fae9f7'),
	('01a2ce67-6212-7204-97d0-6fcef0d2ba8a', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '{}', 'Maya is allergic to peanuts.', 'Maya', 'semantic', 'fact', 'merged', 0.9, 0.6, '2024-02-05 12:05:00+00', 10, 0, '2024-02-05', true, NULL, NULL, '2024-02-05 12:05:00+00', NULL, NULL, '01a2ce67-6212-7204-97d0-6fc7de0e658e', '{"mentions": [], "statements": [{"verb": "be allergic to", "tense": "present", "change": null, "object": {"kind": "thing", "name": "peanuts", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 23:20:11.538505+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:11.538505+00', false, 'health', '\x011af801fdfb1bf919e40a0a051ff3f30af108fbfd12e5dbfa18090ee5f9ff02f5eafcfdee09fd0017e61401060105ec05fb1bfffb0bec00ec032113eeed0703fb'),
	('01a2ce67-6212-7204-97d0-6fcfc275b10c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '{}', 'Maya moved to Lisbon in the week of 26 February 2024.', 'Maya', 'episodic', 'event', 'current', 0.85, 0.8142177, '2024-03-04 12:06:00+00', 12, 0, '2024-03-04', true, '2024-02-26', '2024-03-03', '2024-02-25 23:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "move to", "tense": "past", "change": null, "object": {"kind": "place", "name": "Lisbon", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["in the week of 26 February 2024"]}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 23:20:11.538508+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:11.538508+00', false, 'home', '\x01effaffffedea120d0e020015090f0bf91c03fef6fbf215110ded0a0000fc00e52ef70a1e07f302ebf609f6090eda06ed0af01e1d0806f5f70eef05f0f700120f'),
	('01a2ce67-709b-711f-ba7f-1e96d31f36a0', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-709c-7129-8240-ab2f7d5974b1', NULL, NULL, '{}', 'The Quokka manual says to descale monthly.', 'Maya', 'semantic', 'passage', 'current', 0.5, 1, '2026-12-31 23:20:15.259913+00', 32, 0, '2027-01-01', true, NULL, NULL, '2026-12-31 23:20:15.259913+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 69, '2026-12-31 23:20:15.259986+00', 'Quokka.txt', true, false, NULL, NULL, NULL, false, '2026-12-31 23:20:15.259986+00', false, NULL, NULL),
	('01a2ce67-6212-7204-97d0-6fc6cc233bd5', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-74295091c1e7', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '{}', 'Maya''s dog is called Quokka.', 'Maya''s dog', 'semantic', 'fact', 'current', 0.87, 0.8554168, '2024-01-08 12:00:00+00', 0, 2, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "be called", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "qualifiers": []}, {"verb": "have", "tense": "present", "change": null, "object": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, true, false, '{}', '{}', NULL, 0, NULL, 92, '2026-12-31 23:20:11.538466+00', NULL, false, false, NULL, NULL, 92, false, '2026-12-31 23:20:11.538466+00', false, 'family', '\x0128f9f5f0fe0003e8e70309f80c10f503de081a06f30006081305030a03030b111717ec132605fd07f303f20bf409fb09e0230209f2f10ff2f8fdfedd08fa0efd'),
	('01a2ce67-70c8-7686-863d-bae002a229ba', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-70c9-72aa-bf66-f795c26f8ee1', NULL, NULL, '{}', 'I visited the zoo.', 'Maya', 'episodic', 'event', 'archived', 0.01, 1, '2020-01-01 00:00:00+00', 33, 0, '2020-01-01', true, NULL, NULL, '2020-01-01 00:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "visit", "tense": "past", "change": null, "object": {"kind": "place", "name": "zoo", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 112, '2020-01-01 00:00:00+00', NULL, false, true, NULL, NULL, NULL, false, '2020-01-01 00:00:00+00', false, NULL, '\x010b06e50815f507fbef0b0d070106f800e5eb1f1003e5fcf6f108001807150cfbf0140cef1debfafbec10f62515110316f21d01e4020ef5010604f5f305180d03'),
	('01a2ce67-7078-75a9-b52c-5b41d5469c4d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7079-7382-a951-681a092210ae', NULL, NULL, '{}', 'I grow Quokka cacti.', 'Maya', 'semantic', 'fact', 'current', 0.6, 1, '2026-12-31 23:20:15.224415+00', 31, 0, '2027-01-01', true, NULL, NULL, '2026-12-31 23:20:15.224415+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "grow", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cacti", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 79, '2026-12-31 23:20:15.224428+00', NULL, false, false, NULL, NULL, 79, false, '2026-12-31 23:20:15.224428+00', false, NULL, '\x0123f4000bd7faf3f5fa020feff70ae907e402fd17e9160d1b16fd0d0ffbff23120f070bff0efc0602ebf2ff0efd0afaf8e2030121f0f308e90cf10af4f9f5f2fb'),
	('01a2ce67-dfb8-7312-bc94-fee4a2b9872a', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-dfb8-7312-bc94-fee570006103', NULL, NULL, '{}', 'Bees like thyme.', 'Tom', 'semantic', 'passage', 'current', 0.5, 1, '2026-12-31 23:20:43.704176+00', 24, 0, '2026-12-31', true, NULL, NULL, '2026-12-31 23:20:43.704176+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 10, '2026-12-31 23:20:43.704195+00', NULL, true, false, NULL, NULL, NULL, false, '2026-12-31 23:20:43.704195+00', false, NULL, NULL),
	('01a2ce67-7373-76d2-a0d9-35b8a7a16eae', '01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-75dc-717d-b89e-8377874c3862', NULL, NULL, '{}', 'Maya: I bake Quokka cakes.', 'Maya', 'semantic', 'fact', 'current', 0.6, 1, '2026-12-31 23:20:15.204027+00', 0, 0, '2026-12-31', false, NULL, NULL, '2026-12-31 23:20:15.204027+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "bake", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cakes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 21, '2026-12-31 23:20:15.987332+00', 'maya', false, false, '01a2ce67-7064-7400-9fc9-abd195e47619', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', NULL, false, '2026-12-31 23:20:16.599324+00', false, NULL, '\x010a00080cf1f5fb0cf0190a02f50f04fcc4090ee9f50601020d0601fefeff0b01090af9fd09fe16e3ddfaf50dea05f811f1fe0722110de1eb1004f4e501ea02fe'),
	('01a2ce67-e084-73d6-a6c5-6cddf22f0306', '01a2ce67-e074-757d-9603-06d671b2a3b7', '01a2ce67-e085-7642-8373-e5e910d1f0d1', NULL, NULL, '{}', 'I own a bicycle.', 'Tom', 'semantic', 'note', 'current', 0.5, 1, '2026-12-31 23:20:43.908803+00', 2, 0, '2026-12-31', true, NULL, NULL, '2026-12-31 23:20:43.908803+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-31 23:20:43.908818+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:43.908818+00', false, NULL, NULL),
	('01a2ce67-7064-7400-9fc9-abd195e47619', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-75c4-744b-bcab-d9eb7414a441', NULL, NULL, '{}', 'I bake Quokka cakes.', 'Maya', 'semantic', 'fact', 'current', 0.6, 1, '2026-12-31 23:20:15.204027+00', 30, 0, '2027-01-01', true, NULL, NULL, '2026-12-31 23:20:15.204027+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "bake", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cakes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, true, '{Quokka}', '{"Quokka": 0.1}', NULL, 0, NULL, 97, '2026-12-31 23:20:15.204043+00', NULL, false, false, NULL, NULL, 97, false, '2026-12-31 23:20:16.57177+00', false, NULL, '\x0115f5110cfdfaf302f10eff09fc000b02cff80feffaf802011bee06e0ffff1cf60506fdfd160804f9e806fd12fe00ef0ef40a0d220404dce11809eeea01e505ff'),
	('01a2ce67-7bac-7210-9665-d0fad4230a37', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', '01a2ce67-7acd-763a-be58-e2b918cab46f', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:11:00+00', 22, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:11:00+00', NULL, NULL, '01a2ce67-7bac-7210-9665-d0ef21787d21', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.09216+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.09216+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-e010-70a4-a7d8-8af818b86dfd', '01a2ce67-dfe2-774a-b080-b97b21faa22d', '01a2ce67-dfe5-73c0-b179-6a5b7a4e211e', '01a2ce67-dfe4-7299-8734-acb493439a55', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.9, 0.7961873, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-31 23:20:43.7928+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:43.7928+00', false, 'home', NULL),
	('01a2ce67-7b9b-751b-922d-573b5774c7f9', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', '01a2ce67-7ab1-74e0-b2ec-40757afda911', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'current', 0.43, 0.99753493, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.075211+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.075211+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7b9b-751b-922d-573c326397fb', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', '01a2ce67-7ab1-74e0-b2ec-40757afda911', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.41, 0.89346725, '2024-05-08 12:01:00+00', 2, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:01:00+00', NULL, NULL, '01a2ce67-7b9b-751b-922d-573b5774c7f9', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.075264+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.075264+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7b9b-751b-922d-573d453a83eb', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', '01a2ce67-7ab1-74e0-b2ec-40757afda911', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:02:00+00', 4, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:02:00+00', NULL, NULL, '01a2ce67-7b9b-751b-922d-573b5774c7f9', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.075267+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.075267+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7b9b-751b-922d-573eaeb387ce', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', '01a2ce67-7ab1-74e0-b2ec-40757afda911', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:03:00+00', 6, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:03:00+00', NULL, NULL, '01a2ce67-7b9b-751b-922d-573b5774c7f9', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.075271+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.075271+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7b9b-751b-922d-573ffd5f16ff', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', '01a2ce67-7ab1-74e0-b2ec-40757afda911', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:04:00+00', 8, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:04:00+00', NULL, NULL, '01a2ce67-7b9b-751b-922d-573b5774c7f9', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.075274+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.075274+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7b9b-751b-922d-5740bb06e154', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', '01a2ce67-7ab1-74e0-b2ec-40757afda911', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:05:00+00', 10, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:05:00+00', NULL, NULL, '01a2ce67-7b9b-751b-922d-573b5774c7f9', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.075277+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.075277+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7b9b-751b-922d-57410530e09e', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', '01a2ce67-7ab1-74e0-b2ec-40757afda911', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:06:00+00', 12, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:06:00+00', NULL, NULL, '01a2ce67-7b9b-751b-922d-573b5774c7f9', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.07528+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.07528+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7b9b-751b-922d-5742af651a35', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', '01a2ce67-7ab1-74e0-b2ec-40757afda911', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:07:00+00', 14, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:07:00+00', NULL, NULL, '01a2ce67-7b9b-751b-922d-573b5774c7f9', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.075285+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.075285+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7b9b-751b-922d-5743cf1dd71d', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', '01a2ce67-7ab1-74e0-b2ec-40757afda911', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:08:00+00', 16, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:08:00+00', NULL, NULL, '01a2ce67-7b9b-751b-922d-573b5774c7f9', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.075287+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.075287+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7b9b-751b-922d-5744144f806e', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', '01a2ce67-7ab1-74e0-b2ec-40757afda911', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:09:00+00', 18, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:09:00+00', NULL, NULL, '01a2ce67-7b9b-751b-922d-573b5774c7f9', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.075291+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.075291+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7b9b-751b-922d-5745c45ce53d', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', '01a2ce67-7ab1-74e0-b2ec-40757afda911', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:10:00+00', 20, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:10:00+00', NULL, NULL, '01a2ce67-7b9b-751b-922d-573b5774c7f9', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.075294+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.075294+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7b9b-751b-922d-5746dff0eff6', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', '01a2ce67-7ab1-74e0-b2ec-40757afda911', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:11:00+00', 22, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:11:00+00', NULL, NULL, '01a2ce67-7b9b-751b-922d-573b5774c7f9', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.075297+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.075297+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7bac-7210-9665-d0ef21787d21', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', '01a2ce67-7acd-763a-be58-e2b918cab46f', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'current', 0.43, 0.99753493, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.092076+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.092076+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7bac-7210-9665-d0f03a931491', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', '01a2ce67-7acd-763a-be58-e2b918cab46f', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.41, 0.89346725, '2024-05-08 12:01:00+00', 2, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:01:00+00', NULL, NULL, '01a2ce67-7bac-7210-9665-d0ef21787d21', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.092128+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.092128+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7bac-7210-9665-d0f1e473b8c3', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', '01a2ce67-7acd-763a-be58-e2b918cab46f', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:02:00+00', 4, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:02:00+00', NULL, NULL, '01a2ce67-7bac-7210-9665-d0ef21787d21', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.09213+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.09213+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7bac-7210-9665-d0f2426a96ba', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', '01a2ce67-7acd-763a-be58-e2b918cab46f', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:03:00+00', 6, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:03:00+00', NULL, NULL, '01a2ce67-7bac-7210-9665-d0ef21787d21', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.092135+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.092135+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7bac-7210-9665-d0f3b15a7286', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', '01a2ce67-7acd-763a-be58-e2b918cab46f', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:04:00+00', 8, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:04:00+00', NULL, NULL, '01a2ce67-7bac-7210-9665-d0ef21787d21', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.092138+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.092138+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7bac-7210-9665-d0f4cda81c38', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', '01a2ce67-7acd-763a-be58-e2b918cab46f', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:05:00+00', 10, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:05:00+00', NULL, NULL, '01a2ce67-7bac-7210-9665-d0ef21787d21', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.092141+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.092141+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7bac-7210-9665-d0f5ea4c3b85', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', '01a2ce67-7acd-763a-be58-e2b918cab46f', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:06:00+00', 12, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:06:00+00', NULL, NULL, '01a2ce67-7bac-7210-9665-d0ef21787d21', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.092143+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.092143+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7bac-7210-9665-d0f66aae745a', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', '01a2ce67-7acd-763a-be58-e2b918cab46f', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:07:00+00', 14, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:07:00+00', NULL, NULL, '01a2ce67-7bac-7210-9665-d0ef21787d21', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.092148+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.092148+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7bac-7210-9665-d0f76a1e96db', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', '01a2ce67-7acd-763a-be58-e2b918cab46f', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:08:00+00', 16, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:08:00+00', NULL, NULL, '01a2ce67-7bac-7210-9665-d0ef21787d21', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.09215+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.09215+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7bac-7210-9665-d0f80393287a', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', '01a2ce67-7acd-763a-be58-e2b918cab46f', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:09:00+00', 18, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:09:00+00', NULL, NULL, '01a2ce67-7bac-7210-9665-d0ef21787d21', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.092154+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.092154+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-7bac-7210-9665-d0f91fa4624b', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', '01a2ce67-7acd-763a-be58-e2b918cab46f', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.46, 0.85293436, '2024-05-08 12:10:00+00', 20, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:10:00+00', NULL, NULL, '01a2ce67-7bac-7210-9665-d0ef21787d21', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 23:20:18.092157+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:18.092157+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2ce67-c71d-7384-9589-18b98b62dc1d', '01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c6de-75a6-9a2a-7df41039ece6', '01a2ce67-c6dd-7767-8175-199e9370bbbc', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.9, 0.7961873, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', false, false, false, '{}', '{}', NULL, 0, NULL, 3, '2026-12-31 23:20:37.405735+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:37.405735+00', false, 'home', NULL),
	('01a2ce67-dd51-74ce-bc97-8fcea8d35abd', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-dd03-72cf-9dc9-3dc978d31798', '01a2ce67-dd00-741f-9c21-213e7689ff6d', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.9, 0.7961873, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/4', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-31 23:20:43.089386+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 23:20:43.089386+00', false, 'home', NULL);


--
-- Data for Name: memory_revisions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_revisions VALUES
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6212-7204-97d0-6fc539b9a5e0', 83, 'corrected', 'Maya works as a nurse.', NULL, '2026-12-31 23:20:15.778133+00', false),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6525-7201-a1dc-e12d6431129f', 84, 'deleted', NULL, NULL, '2026-12-31 23:20:15.851984+00', false),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-7064-7400-9fc9-abd195e47619', 93, 'corrected', 'I bake Quokka bread.', NULL, '2026-12-31 23:20:16.572724+00', false),
	('01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-7373-76d2-a0d9-35b8a7a16eae', 16, 'corrected', 'Maya: I bake Quokka bread.', NULL, '2026-12-31 23:20:16.599331+00', false),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-70c8-7686-863d-bae002a229ba', 112, 'archived', NULL, '01a2ce67-7995-7588-9494-487548b39da8', '2026-12-31 23:20:17.559289+00', false);


--
-- Data for Name: memory_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_sources VALUES
	('01a2ce67-6212-7204-97d0-6fc4516dc47b', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-741713edc67f', 'I live in Berlin.', NULL),
	('01a2ce67-6212-7204-97d0-6fc539b9a5e0', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-741713edc67f', 'I work as a nurse.', NULL),
	('01a2ce67-6212-7204-97d0-6fc6cc233bd5', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-741713edc67f', 'My dog is called Quokka.', NULL),
	('01a2ce67-6212-7204-97d0-6fc7de0e658e', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-7419a8317c65', 'I''m allergic to peanuts.', NULL),
	('01a2ce67-6212-7204-97d0-6fc8289aedac', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-7419a8317c65', 'Please keep your answers short from now on.', NULL),
	('01a2ce67-6212-7204-97d0-6fc9ed9efcf8', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-741be3a1162f', 'I decided to paint the Quokka mural.', NULL),
	('01a2ce67-6212-7204-97d0-6fcaad898025', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-741be3a1162f', 'I need to buy brushes tomorrow.', NULL),
	('01a2ce67-6212-7204-97d0-6fcbf1f9fb82', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-741d26f279d7', 'I eat meat and fish.', NULL),
	('01a2ce67-6212-7204-97d0-6fcc98133e10', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-741d26f279d7', 'My sister Ana lives in Oslo.', NULL),
	('01a2ce67-6212-7204-97d0-6fcd84008b0b', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-741f00a4f42a', 'I don''t eat meat anymore.', NULL),
	('01a2ce67-6212-7204-97d0-6fcef0d2ba8a', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-7421a8411fc0', 'I am allergic to peanuts.', NULL),
	('01a2ce67-6212-7204-97d0-6fcfc275b10c', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5edb-73fe-be6c-7423023da402', 'I moved to Lisbon last week.', NULL),
	('01a2ce67-649e-77e1-8e67-3366bf77c6d3', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6431-72db-908d-57f65e348d60', 'I play the cello.', NULL),
	('01a2ce67-6525-7201-a1dc-e12c01aacf68', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6466-72b4-9e00-cfe9b9e88134', 'I collect Quokka stamps.', NULL),
	('01a2ce67-6635-777c-98b0-31f315aaf2d9', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6549-76af-9bcb-45f2d81dc3f0', '', 'I smoke cigars.'),
	('01a2ce67-6721-70ba-b16e-fc0ae478b58d', 0, '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6586-7519-9945-d13f39da733d', 'I love Quokka tea.', NULL),
	('01a2ce67-7a02-73a0-9ad1-c9c96748af8e', 0, '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-79c0-7638-b7f7-25c9ae95de4f', 'I keep bees.', NULL),
	('01a2ce67-7b9b-751b-922d-573b5774c7f9', 0, '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8dcbf7917d7b', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7b9b-751b-922d-573c326397fb', 0, '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8dcd8ee90950', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7b9b-751b-922d-573d453a83eb', 0, '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8dcf2ca17f65', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7b9b-751b-922d-573eaeb387ce', 0, '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8dd17b218e37', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7b9b-751b-922d-573ffd5f16ff', 0, '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8dd3eb1e1f4a', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7b9b-751b-922d-5740bb06e154', 0, '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8dd5b573a6b7', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7b9b-751b-922d-57410530e09e', 0, '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8dd7125f1150', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7b9b-751b-922d-5742af651a35', 0, '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8dd92edd6531', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7b9b-751b-922d-5743cf1dd71d', 0, '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8ddbc017ba7e', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7b9b-751b-922d-5744144f806e', 0, '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8ddda2909202', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7b9b-751b-922d-5745c45ce53d', 0, '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8ddf7e7c912f', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7b9b-751b-922d-5746dff0eff6', 0, '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab3-7010-a38f-8de184ed1780', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7bac-7210-9665-d0ef21787d21', 0, '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f75d193d067c', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7bac-7210-9665-d0f03a931491', 0, '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f75fb3c5666f', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7bac-7210-9665-d0f1e473b8c3', 0, '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f7619430e301', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7bac-7210-9665-d0f2426a96ba', 0, '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f763f45a02bb', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7bac-7210-9665-d0f3b15a7286', 0, '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f7659bc3576d', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7bac-7210-9665-d0f4cda81c38', 0, '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f76746dafcd3', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7bac-7210-9665-d0f5ea4c3b85', 0, '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f76964181075', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7bac-7210-9665-d0f66aae745a', 0, '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f76bdb844b4c', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7bac-7210-9665-d0f76a1e96db', 0, '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f76d6dcc4b00', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7bac-7210-9665-d0f80393287a', 0, '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f76f1afdbf0b', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7bac-7210-9665-d0f91fa4624b', 0, '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f771e18eb172', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-7bac-7210-9665-d0fad4230a37', 0, '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7ace-77d8-bbd2-f773d422df0b', 'I keep bees on the roof of my building.', NULL),
	('01a2ce67-c71d-7384-9589-18b98b62dc1d', 0, '01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c6de-75a6-9a2a-7df2a63f09f2', 'I live in Rome.', NULL),
	('01a2ce67-dd51-74ce-bc97-8fcea8d35abd', 0, '01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-dd03-72cf-9dc9-3dc764481e3d', 'I live in Rome.', NULL),
	('01a2ce67-e010-70a4-a7d8-8af818b86dfd', 0, '01a2ce67-dfe2-774a-b080-b97b21faa22d', '01a2ce67-dfe4-7299-8734-acb5cc7bcf4f', 'I live in Rome.', NULL);


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages VALUES
	('01a2ce67-5edb-73fe-be6c-741713edc67f', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 0, 0, 1, 'live', 'u0', 'user', 'Maya', true, NULL, 'I live in Berlin. I work as a nurse. My dog is called Quokka.', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-7418d192a01b', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:00:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-7419a8317c65', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 2, 2, 1, 'live', 'u1', 'user', 'Maya', true, NULL, 'I''m allergic to peanuts. Please keep your answers short from now on.', '\x75df6bb404d7fade9bff10c2c294d464', '2024-01-08 12:01:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-741ab4e7934e', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:01:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-741be3a1162f', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 4, 4, 1, 'live', 'u2', 'user', 'Maya', true, NULL, 'I decided to paint the Quokka mural. I need to buy brushes tomorrow.', '\x75df6b84845b020a0def06a2aa85e081', '2024-01-08 12:02:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-741c459971a4', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:02:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-741d26f279d7', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 6, 6, 1, 'live', 'u3', 'user', 'Maya', true, NULL, 'I eat meat and fish. My sister Ana lives in Oslo.', '\x75df6bf0c0c660363fe1aad7af25ac60', '2024-01-08 12:03:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-741e2798e467', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:03:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-741f00a4f42a', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 8, 8, 1, 'live', 'u4', 'user', 'Maya', true, NULL, 'I don''t eat meat anymore.', '\x75df6b5a4cb03e541cfec5a714a7a96c', '2024-02-05 12:04:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-7420484b2bd9', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-02-05 12:04:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-7421a8411fc0', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 10, 10, 1, 'live', 'u5', 'user', 'Maya', true, NULL, 'I am allergic to peanuts.', '\x75df6bd8d0e7fc39e950955a8e0315bb', '2024-02-05 12:05:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-742217f5e8ae', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-02-05 12:05:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-7423023da402', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 12, 12, 1, 'live', 'u6', 'user', 'Maya', true, NULL, 'I moved to Lisbon last week.', '\x75df6b06a4ab33342f81968675b48bcd', '2024-03-04 12:06:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-7424d5a667a7', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:06:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-7425603a275d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 14, 14, 1, 'live', 'u7', 'user', 'Maya', true, NULL, 'Ελληνικά, 日本語 and 🦘 are text, and so are "quotes", a back\slash and
a new line: Quokka.', '\x75df6bd65b751a4b964326bd50d82312', '2024-03-04 12:07:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-742639a0d5e3', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:07:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-742814bd28bb', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-5edb-73fe-be6c-7427733a942d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-5edb-73fe-be6c-74295091c1e7', 16, 16, 1, 'replaced', 'u8', 'user', 'Maya', true, NULL, '', '\x75df6bd37afc35bb6bf65462e5f08edc', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 7, '2026-12-31 23:20:10.715682+00', NULL, NULL),
	('01a2ce67-6431-72db-908d-57f65e348d60', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', '01a2ce67-6431-72db-908d-57f7031c681f', 16, 16, 2, 'live', 'u8', 'user', 'Maya', true, NULL, 'I play the cello.', '\x75df6be88510afcb87db0bcd36c53947', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 7, '2026-12-31 23:20:12.081525+00', NULL, NULL),
	('01a2ce67-6466-72b4-9e00-cfe9b9e88134', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6465-703b-955a-900fefec63a5', '01a2ce67-6466-72b4-9e00-cfed1ea0c51f', 0, 19, 1, 'live', 'u0', 'user', 'Maya', true, 'coach', 'I collect Quokka stamps.', '\x75df6b49d9e050fbde2e9ad8a3a30fdf', '2024-03-05 12:00:00+00', true, 'Europe/Berlin', '2024-03-05', 8, '2026-12-31 23:20:12.134859+00', NULL, NULL),
	('01a2ce67-6466-72b4-9e00-cfea022fb851', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6465-703b-955a-900fefec63a5', '01a2ce67-6466-72b4-9e00-cfed1ea0c51f', 1, 20, 1, 'live', 'a0', 'assistant', NULL, false, 'coach', 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-05 12:00:00+00', true, 'Europe/Berlin', '2024-03-05', 8, '2026-12-31 23:20:12.134859+00', NULL, NULL),
	('01a2ce67-6466-72b4-9e00-cfecb441bb16', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6465-703b-955a-900fefec63a5', '01a2ce67-6466-72b4-9e00-cfed1ea0c51f', 3, 22, 1, 'live', 'a1', 'assistant', NULL, false, 'coach', 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-05 12:01:00+00', true, 'Europe/Berlin', '2024-03-05', 8, '2026-12-31 23:20:12.134859+00', NULL, NULL),
	('01a2ce67-64b1-771d-8da5-4d6edcc60980', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64b0-7652-8c09-b1c372458498', '01a2ce67-64b2-72f3-931d-f3b612e40b9d', 0, 23, 1, 'live', NULL, 'user', NULL, true, NULL, 'Hello!', '\x75019996811fdfa6c37a85cf5aa5756f', '2026-12-31 23:20:12.174272+00', false, 'Europe/Berlin', '2027-01-01', 11, '2026-12-31 23:20:12.209059+00', NULL, NULL),
	('01a2ce67-64dc-73d7-b451-e3090f6afc97', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64b0-7652-8c09-b1c372458498', '01a2ce67-64dc-73d7-b451-e30a9dea9cd7', 1, 24, 1, 'live', NULL, 'user', NULL, true, NULL, 'Hello again!', '\x75019959e566f8570112a0c81d6724d2', '2026-12-31 23:20:12.232842+00', false, 'Europe/Berlin', '2027-01-01', 12, '2026-12-31 23:20:12.252624+00', NULL, NULL),
	('01a2ce67-6549-76af-9bcb-45f38c0bf408', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6548-71cf-ac9d-c94406305a3a', '01a2ce67-6549-76af-9bcb-45f67978cb29', 1, 26, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-06 12:00:00+00', true, 'Europe/Berlin', '2024-03-06', 17, '2026-12-31 23:20:12.361608+00', NULL, NULL),
	('01a2ce67-6549-76af-9bcb-45f5400bd924', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6548-71cf-ac9d-c94406305a3a', '01a2ce67-6549-76af-9bcb-45f67978cb29', 3, 28, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-06 12:01:00+00', true, 'Europe/Berlin', '2024-03-06', 17, '2026-12-31 23:20:12.361608+00', NULL, NULL),
	('01a2ce67-6586-7519-9945-d13f39da733d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6585-72e8-ab17-27055ebf970d', '01a2ce67-6586-7519-9945-d140e5a9c5f5', 0, 29, 1, 'live', NULL, 'user', NULL, true, NULL, 'I love Quokka tea.', '\x750199f832cc513562666721892cf06f', '2026-12-31 23:20:12.402229+00', false, 'Europe/Berlin', '2027-01-01', 20, '2026-12-31 23:20:12.422438+00', NULL, NULL),
	('01a2ce67-6549-76af-9bcb-45f2d81dc3f0', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6548-71cf-ac9d-c94406305a3a', '01a2ce67-6549-76af-9bcb-45f67978cb29', 0, 25, 1, 'live', 'u0', 'user', 'Maya', true, NULL, '', '\x75df6b089e55af8949819b825d53229f', '2024-03-06 12:00:00+00', true, 'Europe/Berlin', '2024-03-06', 26, '2026-12-31 23:20:12.361608+00', NULL, '{"erased": [], "hidden": [{"range": {"end": 15, "start": 0}, "request": 27}], "written": "I smoke cigars."}'),
	('01a2ce67-6549-76af-9bcb-45f474ec1946', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6548-71cf-ac9d-c94406305a3a', '01a2ce67-6549-76af-9bcb-45f67978cb29', 2, 27, 1, 'live', 'u1', 'user', 'Maya', true, NULL, '', '\x75df6ba546f1cca2e6b942e676a6a567', '2024-03-06 12:01:00+00', true, 'Europe/Berlin', '2024-03-06', 26, '2026-12-31 23:20:12.361608+00', NULL, '{"erased": [], "hidden": [{"range": {"end": 34, "start": 0}, "request": 27}], "written": "Please forget that I smoke cigars."}'),
	('01a2ce67-6466-72b4-9e00-cfeb308d34b4', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-6465-703b-955a-900fefec63a5', '01a2ce67-6466-72b4-9e00-cfed1ea0c51f', 2, 21, 1, 'live', 'u1', 'user', 'Maya', true, 'coach', '', '\x75df6b8b9aa403e591ed0fdce0e57014', '2024-03-05 12:01:00+00', true, 'Europe/Berlin', '2024-03-05', 84, '2026-12-31 23:20:12.134859+00', NULL, '{"erased": [], "hidden": [{"range": {"end": 14, "start": 0}, "request": null}], "written": "I own a kayak."}'),
	('01a2ce67-79c0-7638-b7f7-25c9ae95de4f', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-79be-7570-a00c-aadec6361f01', '01a2ce67-79c0-7638-b7f7-25cbbd3fc104', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees.', '\x7536f80f183aebc46a91ce88bcc2958b', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.600365+00', NULL, NULL),
	('01a2ce67-79c0-7638-b7f7-25cabafb0d57', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-79be-7570-a00c-aadec6361f01', '01a2ce67-79c0-7638-b7f7-25cbbd3fc104', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.600365+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dcbf7917d7b', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dcc6c00e176', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dcd8ee90950', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 2, 2, 1, 'live', 'u1', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dce805cc967', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dcf2ca17f65', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 4, 4, 1, 'live', 'u2', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dd01ef552fb', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dd17b218e37', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 6, 6, 1, 'live', 'u3', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dd247af2593', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dd3eb1e1f4a', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 8, 8, 1, 'live', 'u4', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dd45961007a', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dd5b573a6b7', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 10, 10, 1, 'live', 'u5', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dd618c5ce00', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dd7125f1150', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 12, 12, 1, 'live', 'u6', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dd85a2988f1', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dd92edd6531', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 14, 14, 1, 'live', 'u7', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8ddacf2f8c85', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8ddbc017ba7e', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 16, 16, 1, 'live', 'u8', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8ddc46b7efc8', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8ddda2909202', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 18, 18, 1, 'live', 'u9', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8dde4b8190dc', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 19, 19, 1, 'live', 'a9', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8ddf7e7c912f', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 20, 20, 1, 'live', 'u10', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8de0edd9abd5', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 21, 21, 1, 'live', 'a10', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8de184ed1780', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 22, 22, 1, 'live', 'u11', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ab3-7010-a38f-8de20c8b4cbb', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-7ab1-74e0-b2ec-40757afda911', '01a2ce67-7ab3-7010-a38f-8de36bbbae14', 23, 23, 1, 'live', 'a11', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.843706+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f75d193d067c', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f75eff22834d', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f75fb3c5666f', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 2, 2, 1, 'live', 'u1', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f760f0b5101a', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f7619430e301', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 4, 4, 1, 'live', 'u2', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f7625115a4e6', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f763f45a02bb', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 6, 6, 1, 'live', 'u3', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f764939c6457', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f7659bc3576d', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 8, 8, 1, 'live', 'u4', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f766821bbed4', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f76746dafcd3', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 10, 10, 1, 'live', 'u5', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f7689b908019', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f76964181075', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 12, 12, 1, 'live', 'u6', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f76a0c227a3c', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f76bdb844b4c', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 14, 14, 1, 'live', 'u7', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f76c3cef2723', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f76d6dcc4b00', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 16, 16, 1, 'live', 'u8', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f76e203ff1f1', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f76f1afdbf0b', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 18, 18, 1, 'live', 'u9', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f7703b1b6604', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 19, 19, 1, 'live', 'a9', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f771e18eb172', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 20, 20, 1, 'live', 'u10', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f77289bb922c', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 21, 21, 1, 'live', 'a10', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f773d422df0b', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 22, 22, 1, 'live', 'u11', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-7ace-77d8-bbd2-f7740b6e12e2', '01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-7acd-763a-be58-e2b918cab46f', '01a2ce67-7ace-77d8-bbd2-f775c7c28a3d', 23, 23, 1, 'live', 'a11', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:17.870195+00', NULL, NULL),
	('01a2ce67-c6de-75a6-9a2a-7df2a63f09f2', '01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c6dd-7767-8175-199e9370bbbc', '01a2ce67-c6de-75a6-9a2a-7df41039ece6', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:37.342299+00', NULL, NULL),
	('01a2ce67-c6de-75a6-9a2a-7df3ba4d2abd', '01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-c6dd-7767-8175-199e9370bbbc', '01a2ce67-c6de-75a6-9a2a-7df41039ece6', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:37.342299+00', NULL, NULL),
	('01a2ce67-dd03-72cf-9dc9-3dc764481e3d', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-dd00-741f-9c21-213e7689ff6d', '01a2ce67-dd03-72cf-9dc9-3dc978d31798', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:43.01169+00', NULL, NULL),
	('01a2ce67-dd03-72cf-9dc9-3dc8f527f671', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-dd00-741f-9c21-213e7689ff6d', '01a2ce67-dd03-72cf-9dc9-3dc978d31798', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:43.01169+00', NULL, NULL),
	('01a2ce67-dfe4-7299-8734-acb5cc7bcf4f', '01a2ce67-dfe2-774a-b080-b97b21faa22d', '01a2ce67-dfe4-7299-8734-acb493439a55', '01a2ce67-dfe5-73c0-b179-6a5b7a4e211e', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:43.748813+00', NULL, NULL),
	('01a2ce67-dfe4-7299-8734-acb6bf103fda', '01a2ce67-dfe2-774a-b080-b97b21faa22d', '01a2ce67-dfe4-7299-8734-acb493439a55', '01a2ce67-dfe5-73c0-b179-6a5b7a4e211e', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:43.748813+00', NULL, NULL),
	('01a2ce67-e075-7777-8e76-58ac85eb8b5f', '01a2ce67-e074-757d-9603-06d671b2a3b7', '01a2ce67-e074-757d-9603-06d7c7c4ab8d', '01a2ce67-e075-7777-8e76-58aec0497d93', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:43.89337+00', NULL, NULL),
	('01a2ce67-e075-7777-8e76-58ad3449bb15', '01a2ce67-e074-757d-9603-06d671b2a3b7', '01a2ce67-e074-757d-9603-06d7c7c4ab8d', '01a2ce67-e075-7777-8e76-58aec0497d93', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 23:20:43.89337+00', NULL, NULL);


--
-- Data for Name: observations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.observations VALUES
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '426d32a4-6115-57b5-8342-143382ce5519', 'timezone', 'stated', 'Europe/Berlin', NULL, 'I live in Berlin.', '01a2ce67-5edb-73fe-be6c-741713edc67f', '01a2ce67-6212-7204-97d0-6fc4516dc47b', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '2024-01-08', '2024-01-08 12:00:00+00', 0, 1, NULL),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I live in Berlin.', '01a2ce67-5edb-73fe-be6c-741713edc67f', NULL, '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '2024-01-08', '2024-01-08 12:00:00+00', 0, 2, NULL),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '60a08e2a-ab35-5b82-85ec-06c1dc21d344', 'length', 'stated', 'short', NULL, 'Please keep your answers short from now on.', '01a2ce67-5edb-73fe-be6c-7419a8317c65', '01a2ce67-6212-7204-97d0-6fc8289aedac', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '2024-01-08', '2024-01-08 12:01:00+00', 2, 3, NULL),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'ce354fce-50a8-5aba-81d7-a93309667d06', 'timezone', 'stated', 'Europe/Lisbon', NULL, 'I moved to Lisbon last week.', '01a2ce67-5edb-73fe-be6c-7423023da402', '01a2ce67-6212-7204-97d0-6fcfc275b10c', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '2024-03-04', '2024-03-04 12:06:00+00', 12, 4, NULL),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '80c1ff5d-18b5-5f42-b5fa-14bb75fe85b5', 'interests', 'stated', 'cello', NULL, 'I play the cello.', '01a2ce67-6431-72db-908d-57f65e348d60', '01a2ce67-649e-77e1-8e67-3366bf77c6d3', '01a2ce67-5eda-73b8-9e53-fb32d32d43ba', NULL, '2024-03-04', '2024-03-04 12:08:00+00', 16, 1, NULL),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '382ba427-2c18-5989-b691-342380ae4175', 'interests', 'stated', 'Quokka stamps', NULL, 'I collect Quokka stamps.', '01a2ce67-6466-72b4-9e00-cfe9b9e88134', '01a2ce67-6525-7201-a1dc-e12c01aacf68', '01a2ce67-6465-703b-955a-900fefec63a5', 'coach', '2024-03-05', '2024-03-05 12:00:00+00', 19, 1, NULL),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I collect Quokka stamps.', '01a2ce67-6466-72b4-9e00-cfe9b9e88134', NULL, '01a2ce67-6465-703b-955a-900fefec63a5', 'coach', '2024-03-05', '2024-03-05 12:00:00+00', 19, 2, NULL),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', '', NULL, '', '01a2ce67-6549-76af-9bcb-45f2d81dc3f0', NULL, '01a2ce67-6548-71cf-ac9d-c94406305a3a', NULL, '2024-03-06', '2024-03-06 12:00:00+00', 25, 1, '{"quote": "I smoke cigars.", "value": "en", "detail": null}'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '8bdd0a19-35a7-5c59-9961-e79174e140f4', 'interests', 'stated', 'Quokka tea', NULL, 'I love Quokka tea.', '01a2ce67-6586-7519-9945-d13f39da733d', '01a2ce67-6721-70ba-b16e-fc0ae478b58d', '01a2ce67-6585-72e8-ab17-27055ebf970d', NULL, '2027-01-01', '2026-12-31 23:20:12.402229+00', 29, 1, NULL),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I love Quokka tea.', '01a2ce67-6586-7519-9945-d13f39da733d', NULL, '01a2ce67-6585-72e8-ab17-27055ebf970d', NULL, '2027-01-01', '2026-12-31 23:20:12.402229+00', 29, 2, NULL),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '5956bd4b-36cb-5186-9608-ea18fa777f19', 'procedures', 'stated', 'answer in verse', 'when I say Quokka', 'answer in verse', NULL, NULL, NULL, NULL, '2027-01-01', '2026-12-31 23:20:16.919696+00', 34, 0, NULL),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I keep bees on the roof of my building.', '01a2ce67-7ab3-7010-a38f-8dcbf7917d7b', NULL, '01a2ce67-7ab1-74e0-b2ec-40757afda911', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I keep bees on the roof of my building.', '01a2ce67-7ace-77d8-bbd2-f75d193d067c', NULL, '01a2ce67-7acd-763a-be58-e2b918cab46f', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL),
	('01a2ce67-c6dd-7767-8175-199da7bae44d', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2ce67-c6de-75a6-9a2a-7df2a63f09f2', '01a2ce67-c71d-7384-9589-18b98b62dc1d', '01a2ce67-c6dd-7767-8175-199e9370bbbc', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL),
	('01a2ce67-dcfd-77a6-afce-4145f9168ff6', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2ce67-dd03-72cf-9dc9-3dc764481e3d', '01a2ce67-dd51-74ce-bc97-8fcea8d35abd', '01a2ce67-dd00-741f-9c21-213e7689ff6d', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL),
	('01a2ce67-dfe2-774a-b080-b97b21faa22d', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2ce67-dfe4-7299-8734-acb5cc7bcf4f', '01a2ce67-e010-70a4-a7d8-8af818b86dfd', '01a2ce67-dfe4-7299-8734-acb493439a55', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL);


--
-- Data for Name: overridden_claims; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.overridden_claims VALUES
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', '{5,8}'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '\x75df6b8b9aa403e591ed0fdce0e57014', '2024-03-05 12:01:00+00', '{3}'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '\x75df6b49d9e050fbde2e9ad8a3a30fdf', '2024-03-05 12:00:00+00', '{1,2,3}'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', '{10,12,13}');


--
-- Data for Name: owed_summaries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.owed_summaries VALUES
	('01a2ce67-7acc-7201-ae3f-148083466f8b', 'day', '2024-05-08', 6, '2026-12-31 23:20:18.343552+00'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', 'week', '2024-05-06', 6, '2026-12-31 23:20:18.343552+00'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', 'month', '2024-05-01', 6, '2026-12-31 23:20:18.343552+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'day', '2024-02-05', 41, '2026-12-31 23:20:13.986489+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'week', '2024-02-05', 41, '2026-12-31 23:20:13.986489+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'month', '2024-02-01', 41, '2026-12-31 23:20:13.986489+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'day', '2024-03-04', 45, '2026-12-31 23:20:14.196734+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'day', '2024-03-06', 58, '2026-12-31 23:20:14.725119+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'day', '2020-01-01', 82, '2026-12-31 23:20:15.655384+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'week', '2019-12-30', 82, '2026-12-31 23:20:15.655384+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'month', '2020-01-01', 82, '2026-12-31 23:20:15.655384+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'day', '2024-03-05', 84, '2026-12-31 23:20:15.859783+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'week', '2024-03-04', 84, '2026-12-31 23:20:15.859783+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'month', '2024-03-01', 84, '2026-12-31 23:20:15.859783+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'month', '2024-01-01', 91, '2026-12-31 23:20:16.04489+00'),
	('01a2ce67-735f-77de-8290-4fb6262b6f61', 'day', '2024-01-08', 15, '2026-12-31 23:20:16.417315+00'),
	('01a2ce67-735f-77de-8290-4fb6262b6f61', 'week', '2024-01-08', 15, '2026-12-31 23:20:16.417315+00'),
	('01a2ce67-735f-77de-8290-4fb6262b6f61', 'month', '2024-01-01', 15, '2026-12-31 23:20:16.417315+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'day', '2027-01-01', 97, '2027-01-02 00:39:00+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'week', '2026-12-28', 97, '2027-01-04 00:39:00+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'month', '2027-01-01', 97, '2027-02-01 00:39:00+00'),
	('01a2ce67-735f-77de-8290-4fb6262b6f61', 'day', '2026-12-31', 21, '2027-01-01 01:17:00+00'),
	('01a2ce67-735f-77de-8290-4fb6262b6f61', 'week', '2026-12-28', 21, '2027-01-04 01:17:00+00'),
	('01a2ce67-735f-77de-8290-4fb6262b6f61', 'month', '2026-12-01', 21, '2027-01-01 01:17:00+00'),
	('01a2ce67-79bc-7034-8344-f6e8ade1f55d', 'day', '2024-05-08', 6, '2026-12-31 23:20:17.786223+00'),
	('01a2ce67-79bc-7034-8344-f6e8ade1f55d', 'week', '2024-05-06', 6, '2026-12-31 23:20:17.786223+00'),
	('01a2ce67-79bc-7034-8344-f6e8ade1f55d', 'month', '2024-05-01', 6, '2026-12-31 23:20:17.786223+00'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', 'week', '2024-05-06', 6, '2026-12-31 23:20:18.287437+00'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', 'month', '2024-05-01', 6, '2026-12-31 23:20:18.287437+00');


--
-- Data for Name: paused_queues; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.paused_queues VALUES
	('01a2ce67-5e8f-764f-b035-b1860a348e8c', 'webhook', false),
	('01a2ce67-5ea1-77cb-8909-33d798fd1952', 'contradict', false),
	('01a2ce67-5ea1-77cb-8909-33d798fd1952', 'embed', false),
	('01a2ce67-5ea1-77cb-8909-33d798fd1952', 'graph', false),
	('01a2ce67-5ea1-77cb-8909-33d798fd1952', 'summarize', false),
	('01a2ce67-5ea1-77cb-8909-33d798fd1952', 'extract', false);


--
-- Data for Name: profile_settings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.profile_settings VALUES
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{"length": [{"level": null, "value": "detailed"}], "interests": [{"level": null, "value": "Quokka"}]}', NULL);


--
-- Data for Name: prunings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prunings VALUES
	('01a2ce67-7995-7588-9494-487548b39da8', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 0.02, 1, '2026-12-31 23:20:17.557854+00', NULL);


--
-- Data for Name: reminders; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reminders VALUES
	('01a2ce67-7749-7567-9f74-c4b8aab893de', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'Walk Quokka.', 'pending', '2999-01-01 08:00:00+00', NULL, 'Europe/Berlin', NULL, NULL, NULL, 0, NULL, NULL, '{}', '2026-12-31 23:20:16.969568+00');


--
-- Data for Name: reprocessings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reprocessings VALUES
	('01a2ce67-68e9-7775-ad02-e161d15202be', '01a2ce67-5e8f-764f-b035-b1860a348e8c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'ad1d1d4f3b092b05934e20fcfd51c24e', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', false, 1, 30, 16, 0, 0, '2026-12-31 23:20:13.290325+00'),
	('01a2ce67-c835-7057-a11e-3c10910ccbf8', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-c6dd-7767-8175-199da7bae44d', '8e9a9feb2fd06cc478c444ce338d1fb2', '01a2ce67-c6dd-7767-8175-199da7bae44d', false, 1, 2, 0, 0, 0, '2026-12-31 23:20:37.686119+00'),
	('01a2ce67-e095-70b6-8f08-9e40acd098bb', '01a2ce67-5ea1-77cb-8909-33d798fd1952', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '08b72c9c74c31438bbec0fb7f8926437', NULL, false, 0, 0, 0, 0, 0, '2026-12-31 23:20:43.926021+00');


--
-- Data for Name: schedules; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schedules VALUES
	('consolidation', '0 0 0 1 1 * 2099', '2026-12-31 23:20:11.576392+00', NULL, '2099-01-01 00:00:00+00'),
	('summaries', '0 0 0 1 1 * 2099', '2026-12-31 23:20:11.600377+00', NULL, '2099-01-01 00:00:00+00'),
	('trim', '0 7 * * * *', '2026-12-31 23:20:11.598582+00', NULL, '2027-01-01 00:07:00+00'),
	('episodes', '0 0 0 1 1 * 2099', '2026-12-31 23:20:11.595844+00', NULL, '2099-01-01 00:00:00+00'),
	('shared copies', '*/15 * * * * *', '2026-12-31 23:21:01.676528+00', NULL, '2026-12-31 23:21:15+00'),
	('deleted words', '*/15 * * * * *', '2026-12-31 23:21:01.678447+00', NULL, '2026-12-31 23:21:15+00');


--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES
	('0001_tenants', 1798759208),
	('0002_chats', 1798759208),
	('0003_memories', 1798759208),
	('0004_vectors', 1798759208),
	('0005_jobs', 1798759208),
	('0006_graph', 1798759208),
	('0007_decisions', 1798759208),
	('0008_llm', 1798759208),
	('0009_narrative', 1798759208),
	('0010_profile', 1798759209),
	('0011_curation', 1798759209),
	('0012_dashboard', 1798759209),
	('0013_lifecycle', 1798759209),
	('0014_webhooks', 1798759209),
	('0015_labels', 1798759209),
	('0016_index_doubts', 1798759209),
	('0017_viewers', 1798759209),
	('0018_reposts', 1798759209),
	('0019_forgetting', 1798759209),
	('0020_turns_and_copies', 1798759209),
	('0021_private_layers', 1798759209),
	('0022_matters', 1798759209),
	('0023_owed_periods', 1798759209),
	('0024_services', 1798759209),
	('0025_expired_leases', 1798759209),
	('0026_agents', 1798759209),
	('0027_reminders', 1798759209),
	('0028_extraction_settings', 1798759209),
	('0029_settlements', 1798759209);


--
-- Data for Name: search_terms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_terms VALUES
	('01a2ce67-7373-76d2-a0d9-35b8a7a16eae', '01a2ce67-735f-77de-8290-4fb6262b6f61', '{-1255906463,369325759,443883710,1451803442}'),
	('01a2ce67-73de-71a4-afc2-00a8c3185da9', '01a2ce67-735f-77de-8290-4fb6262b6f61', '{-1255906463,-374090823,369325759,1116829483}'),
	('01a2ce67-79c0-7638-b7f7-25c9ae95de4f', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '{-908710047,57928955}'),
	('01a2ce67-79c0-7638-b7f7-25cabafb0d57', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '{-131191933,662541953}'),
	('01a2ce67-7a02-73a0-9ad1-c9c96748af8e', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '{-1056485595,-908710047,57928955}'),
	('01a2ce67-7ab3-7010-a38f-8dcbf7917d7b', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,497454128,1729436590,1951476815}'),
	('01a2ce67-7ab3-7010-a38f-8dcc6c00e176', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{1298554514,2121798106}'),
	('01a2ce67-7ab3-7010-a38f-8dcd8ee90950', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,497454128,1729436590,1951476815}'),
	('01a2ce67-7ab3-7010-a38f-8dce805cc967', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{1298554514,2121798106}'),
	('01a2ce67-7ab3-7010-a38f-8dcf2ca17f65', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,497454128,1729436590,1951476815}'),
	('01a2ce67-7ab3-7010-a38f-8dd01ef552fb', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{1298554514,2121798106}'),
	('01a2ce67-7ab3-7010-a38f-8dd17b218e37', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,497454128,1729436590,1951476815}'),
	('01a2ce67-7ab3-7010-a38f-8dd247af2593', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{1298554514,2121798106}'),
	('01a2ce67-7ab3-7010-a38f-8dd3eb1e1f4a', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,497454128,1729436590,1951476815}'),
	('01a2ce67-7ab3-7010-a38f-8dd45961007a', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{1298554514,2121798106}'),
	('01a2ce67-7ab3-7010-a38f-8dd5b573a6b7', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,497454128,1729436590,1951476815}'),
	('01a2ce67-7ab3-7010-a38f-8dd618c5ce00', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{1298554514,2121798106}'),
	('01a2ce67-7ab3-7010-a38f-8dd7125f1150', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,497454128,1729436590,1951476815}'),
	('01a2ce67-7ab3-7010-a38f-8dd85a2988f1', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{1298554514,2121798106}'),
	('01a2ce67-7ab3-7010-a38f-8dd92edd6531', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,497454128,1729436590,1951476815}'),
	('01a2ce67-7ab3-7010-a38f-8ddacf2f8c85', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{1298554514,2121798106}'),
	('01a2ce67-7ab3-7010-a38f-8ddbc017ba7e', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,497454128,1729436590,1951476815}'),
	('01a2ce67-7ab3-7010-a38f-8ddc46b7efc8', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{1298554514,2121798106}'),
	('01a2ce67-7ab3-7010-a38f-8ddda2909202', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,497454128,1729436590,1951476815}'),
	('01a2ce67-5edb-73fe-be6c-741713edc67f', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2093618939,-1569324355,-1152911209,-406683434,-174718949,657333235,1770954136}'),
	('01a2ce67-5edb-73fe-be6c-7418d192a01b', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2120393769,-1720104297}'),
	('01a2ce67-5edb-73fe-be6c-7419a8317c65', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1983161366,-1948002662,-1276020610,-1269464716,114321369,813610768,1334287380}'),
	('01a2ce67-5edb-73fe-be6c-741ab4e7934e', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2120393769,-1720104297}'),
	('01a2ce67-5edb-73fe-be6c-741be3a1162f', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2006963327,-1186723329,-559445601,657333235,1257523739,1339751615,1363487667,2012551492}'),
	('01a2ce67-5edb-73fe-be6c-741c459971a4', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2120393769,-1720104297}'),
	('01a2ce67-5edb-73fe-be6c-741d26f279d7', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1569324355,-1135314699,235940320,946733846,1022132164,1727403614,1942397469}'),
	('01a2ce67-5edb-73fe-be6c-741e2798e467', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2120393769,-1720104297}'),
	('01a2ce67-7ab3-7010-a38f-8dde4b8190dc', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{1298554514,2121798106}'),
	('01a2ce67-7ab3-7010-a38f-8ddf7e7c912f', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,497454128,1729436590,1951476815}'),
	('01a2ce67-7ab3-7010-a38f-8de0edd9abd5', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{1298554514,2121798106}'),
	('01a2ce67-7ab3-7010-a38f-8de184ed1780', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,497454128,1729436590,1951476815}'),
	('01a2ce67-7ab3-7010-a38f-8de20c8b4cbb', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{1298554514,2121798106}'),
	('01a2ce67-7bac-7210-9665-d0ef21787d21', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,-275136866,716616222,1100997640,2122120108}'),
	('01a2ce67-7bac-7210-9665-d0f03a931491', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,-275136866,716616222,1100997640,2122120108}'),
	('01a2ce67-7bac-7210-9665-d0f1e473b8c3', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,-275136866,716616222,1100997640,2122120108}'),
	('01a2ce67-7bac-7210-9665-d0f2426a96ba', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,-275136866,716616222,1100997640,2122120108}'),
	('01a2ce67-7bac-7210-9665-d0f3b15a7286', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,-275136866,716616222,1100997640,2122120108}'),
	('01a2ce67-7bac-7210-9665-d0f4cda81c38', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,-275136866,716616222,1100997640,2122120108}'),
	('01a2ce67-7bac-7210-9665-d0f5ea4c3b85', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,-275136866,716616222,1100997640,2122120108}'),
	('01a2ce67-7bac-7210-9665-d0f66aae745a', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,-275136866,716616222,1100997640,2122120108}'),
	('01a2ce67-7bac-7210-9665-d0f76a1e96db', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,-275136866,716616222,1100997640,2122120108}'),
	('01a2ce67-7bac-7210-9665-d0f80393287a', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,-275136866,716616222,1100997640,2122120108}'),
	('01a2ce67-7bac-7210-9665-d0f91fa4624b', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,-275136866,716616222,1100997640,2122120108}'),
	('01a2ce67-7bac-7210-9665-d0fad4230a37', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,-275136866,716616222,1100997640,2122120108}'),
	('01a2ce67-c71d-7384-9589-18b98b62dc1d', '01a2ce67-c6dd-7767-8175-199da7bae44d', '{-1258810829,-463056978,-276191989}'),
	('01a2ce67-7ace-77d8-bbd2-f75d193d067c', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,716616222,1100997640,2122120108}'),
	('01a2ce67-7ace-77d8-bbd2-f75eff22834d', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1710078630,1102820378}'),
	('01a2ce67-7ace-77d8-bbd2-f75fb3c5666f', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,716616222,1100997640,2122120108}'),
	('01a2ce67-7ace-77d8-bbd2-f760f0b5101a', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1710078630,1102820378}'),
	('01a2ce67-7ace-77d8-bbd2-f7619430e301', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,716616222,1100997640,2122120108}'),
	('01a2ce67-7ace-77d8-bbd2-f7625115a4e6', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1710078630,1102820378}'),
	('01a2ce67-7ace-77d8-bbd2-f763f45a02bb', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,716616222,1100997640,2122120108}'),
	('01a2ce67-7ace-77d8-bbd2-f764939c6457', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1710078630,1102820378}'),
	('01a2ce67-7ace-77d8-bbd2-f7659bc3576d', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,716616222,1100997640,2122120108}'),
	('01a2ce67-7ace-77d8-bbd2-f766821bbed4', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1710078630,1102820378}'),
	('01a2ce67-7ace-77d8-bbd2-f76746dafcd3', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,716616222,1100997640,2122120108}'),
	('01a2ce67-7ace-77d8-bbd2-f7689b908019', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1710078630,1102820378}'),
	('01a2ce67-7ace-77d8-bbd2-f76964181075', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,716616222,1100997640,2122120108}'),
	('01a2ce67-7ace-77d8-bbd2-f76a0c227a3c', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1710078630,1102820378}'),
	('01a2ce67-7ace-77d8-bbd2-f76bdb844b4c', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,716616222,1100997640,2122120108}'),
	('01a2ce67-7ace-77d8-bbd2-f76c3cef2723', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1710078630,1102820378}'),
	('01a2ce67-7ace-77d8-bbd2-f76d6dcc4b00', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,716616222,1100997640,2122120108}'),
	('01a2ce67-7ace-77d8-bbd2-f76e203ff1f1', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1710078630,1102820378}'),
	('01a2ce67-7ace-77d8-bbd2-f76f1afdbf0b', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,716616222,1100997640,2122120108}'),
	('01a2ce67-7ace-77d8-bbd2-f7703b1b6604', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1710078630,1102820378}'),
	('01a2ce67-7ace-77d8-bbd2-f771e18eb172', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,716616222,1100997640,2122120108}'),
	('01a2ce67-7ace-77d8-bbd2-f77289bb922c', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1710078630,1102820378}'),
	('01a2ce67-7ace-77d8-bbd2-f773d422df0b', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1228636295,716616222,1100997640,2122120108}'),
	('01a2ce67-7ace-77d8-bbd2-f7740b6e12e2', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{-1710078630,1102820378}'),
	('01a2ce67-7b9b-751b-922d-573b5774c7f9', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,63758674,497454128,1729436590,1951476815}'),
	('01a2ce67-7b9b-751b-922d-573c326397fb', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,63758674,497454128,1729436590,1951476815}'),
	('01a2ce67-7b9b-751b-922d-573d453a83eb', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,63758674,497454128,1729436590,1951476815}'),
	('01a2ce67-7b9b-751b-922d-573eaeb387ce', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,63758674,497454128,1729436590,1951476815}'),
	('01a2ce67-7b9b-751b-922d-573ffd5f16ff', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,63758674,497454128,1729436590,1951476815}'),
	('01a2ce67-7b9b-751b-922d-5740bb06e154', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,63758674,497454128,1729436590,1951476815}'),
	('01a2ce67-7b9b-751b-922d-57410530e09e', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,63758674,497454128,1729436590,1951476815}'),
	('01a2ce67-7b9b-751b-922d-5742af651a35', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,63758674,497454128,1729436590,1951476815}'),
	('01a2ce67-7b9b-751b-922d-5743cf1dd71d', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,63758674,497454128,1729436590,1951476815}'),
	('01a2ce67-7b9b-751b-922d-5744144f806e', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,63758674,497454128,1729436590,1951476815}'),
	('01a2ce67-7b9b-751b-922d-5745c45ce53d', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,63758674,497454128,1729436590,1951476815}'),
	('01a2ce67-7b9b-751b-922d-5746dff0eff6', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-1618684844,63758674,497454128,1729436590,1951476815}'),
	('01a2ce67-c6de-75a6-9a2a-7df2a63f09f2', '01a2ce67-c6dd-7767-8175-199da7bae44d', '{-1258810829,-463056978}'),
	('01a2ce67-c6de-75a6-9a2a-7df3ba4d2abd', '01a2ce67-c6dd-7767-8175-199da7bae44d', '{-1789801013,-1353269015}'),
	('01a2ce67-5edb-73fe-be6c-741f00a4f42a', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1135314699,-585895693,1942397469}'),
	('01a2ce67-5edb-73fe-be6c-7420484b2bd9', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2120393769,-1720104297}'),
	('01a2ce67-5edb-73fe-be6c-7421a8411fc0', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{114321369,1334287380}'),
	('01a2ce67-5edb-73fe-be6c-742217f5e8ae', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2120393769,-1720104297}'),
	('01a2ce67-5edb-73fe-be6c-7423023da402', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{582897036,981819682,1454210984,1518486351}'),
	('01a2ce67-5edb-73fe-be6c-7424d5a667a7', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2120393769,-1720104297}'),
	('01a2ce67-5edb-73fe-be6c-7425603a275d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1843527111,-1208688089,-631132056,-537136351,-100998775,657333235,1054306735,1060364983,1130016894,1257285058,1696051173,1918303643}'),
	('01a2ce67-5edb-73fe-be6c-742639a0d5e3', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2120393769,-1720104297}'),
	('01a2ce67-5edb-73fe-be6c-742814bd28bb', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2120393769,-1720104297}'),
	('01a2ce67-6212-7204-97d0-6fc4516dc47b', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1845869528,-1569324355,1770954136}'),
	('01a2ce67-6212-7204-97d0-6fc539b9a5e0', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-471723696,-174718949,657333235,1891661529}'),
	('01a2ce67-6212-7204-97d0-6fc6cc233bd5', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2093618939,-1845869528,-406683434,657333235}');
INSERT INTO public.search_terms VALUES
	('01a2ce67-6212-7204-97d0-6fc7de0e658e', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1845869528,114321369,1334287380}'),
	('01a2ce67-6212-7204-97d0-6fc8289aedac', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1983161366,-1948002662,-1845869528,-1371452684,-1269464716,-594414184,813610768}'),
	('01a2ce67-6212-7204-97d0-6fc9ed9efcf8', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1845869528,657333235,1257523739,1363487667,2012551492}'),
	('01a2ce67-6212-7204-97d0-6fcaad898025', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1845869528,-1186723329,-808471125,-661748592,-559445601,155192157,1339751615}'),
	('01a2ce67-6212-7204-97d0-6fcbf1f9fb82', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1845869528,-1135314699,1727403614,1942397469}'),
	('01a2ce67-6212-7204-97d0-6fcc98133e10', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1845869528,-1569324355,235940320,946733846,1022132164}'),
	('01a2ce67-6212-7204-97d0-6fcd84008b0b', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1845869528,-1135314699,-585895693,1942397469}'),
	('01a2ce67-6212-7204-97d0-6fcef0d2ba8a', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1845869528,114321369,1334287380}'),
	('01a2ce67-6212-7204-97d0-6fcfc275b10c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2044753925,-1845869528,84504278,155192157,582897036,981819682,1454210984}'),
	('01a2ce67-6431-72db-908d-57f65e348d60', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-937845142,434857114}'),
	('01a2ce67-6466-72b4-9e00-cfe9b9e88134', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1436411242,-1436068959,657333235}'),
	('01a2ce67-6466-72b4-9e00-cfea022fb851', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2120393769,-1720104297}'),
	('01a2ce67-6466-72b4-9e00-cfecb441bb16', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2120393769,-1720104297}'),
	('01a2ce67-649e-77e1-8e67-3366bf77c6d3', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1845869528,-937845142,434857114}'),
	('01a2ce67-64b1-771d-8da5-4d6edcc60980', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{391653672}'),
	('01a2ce67-64dc-73d7-b451-e3090f6afc97', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{391653672,1543463696}'),
	('01a2ce67-6525-7201-a1dc-e12c01aacf68', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1845869528,-1436411242,-1436068959,657333235}'),
	('01a2ce67-6549-76af-9bcb-45f38c0bf408', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2120393769,-1720104297}'),
	('01a2ce67-6549-76af-9bcb-45f5400bd924', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2120393769,-1720104297}'),
	('01a2ce67-6586-7519-9945-d13f39da733d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{163856339,497203614,657333235}'),
	('01a2ce67-6721-70ba-b16e-fc0ae478b58d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1845869528,163856339,497203614,657333235}'),
	('01a2ce67-7064-7400-9fc9-abd195e47619', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{657333235,1964245845,2094037724}'),
	('01a2ce67-7078-75a9-b52c-5b41d5469c4d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1766687598,-1336322378,657333235}'),
	('01a2ce67-709b-711f-ba7f-1e96d31f36a0', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-1705331632,646672420,657333235,1984269636,1984998334}'),
	('01a2ce67-70c8-7686-863d-bae002a229ba', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-337075395,1223490852}'),
	('01a2ce67-7842-74d3-b4d0-5e8adeff6cb4', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2093618939,-2006963327,-1983161366,-1948002662,-1569324355,-1371452684,-1269464716,-1186723329,-1135314699,-594414184,-559445601,-471723696,-406683434,-174718949,114321369,235940320,657333235,813610768,946733846,1022132164,1257523739,1334287380,1339751615,1363487667,1727403614,1770954136,1891661529,1942397469,2012551492}'),
	('01a2ce67-7875-72ce-93f8-871ebf7d29e7', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{-2093618939,-1569324355,-1135314699,-471723696,-406683434,-174718949,114321369,235940320,657333235,946733846,1022132164,1334287380,1727403614,1770954136,1891661529,1942397469}'),
	('01a2ce67-dfb8-7312-bc94-fee4a2b9872a', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{-2032141574,-470900887,497454128}'),
	('01a2ce67-e084-73d6-a6c5-6cddf22f0306', '01a2ce67-e074-757d-9603-06d671b2a3b7', '{594142251}');


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: stack; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stack VALUES
	(true, 'fbef032e-0852-4f3a-bcfc-ce59565f9d57', '5 17099', '2026-12-31 23:20:08.614669+00', '{"inode 10078489 of 1798759206832664167 at /tmp/nightjar-1u4_oxt6/data","inode 10078489 of 1798759206832664167 on 65024",/tmp/nightjar-1u4_oxt6/data/run:5432/postgres}', 15, true, NULL);


--
-- Data for Name: staged_vectors; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: summaries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.summaries VALUES
	('01a2ce67-7842-74d3-b4d0-5e8adeff6cb4', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'day', '2024-01-08', 'I am allergic to peanuts. I want the assistant to keep its answers short from now on. I live in Berlin and work as a midwife at Quokka Clinic. My dog is called Quokka. I decided to paint the Quokka mural. I need to buy brushes tomorrow. I eat meat and fish. My sister Ana lives in Oslo.', '{01a2ce67-6212-7204-97d0-6fc7de0e658e,01a2ce67-6212-7204-97d0-6fc8289aedac,01a2ce67-6212-7204-97d0-6fc4516dc47b,01a2ce67-6212-7204-97d0-6fc539b9a5e0,01a2ce67-6212-7204-97d0-6fc6cc233bd5,01a2ce67-6212-7204-97d0-6fc9ed9efcf8,01a2ce67-6212-7204-97d0-6fcaad898025,01a2ce67-6212-7204-97d0-6fcbf1f9fb82,01a2ce67-6212-7204-97d0-6fcc98133e10}', 'local/2', 107, 108, '2026-12-31 23:20:17.21898+00', '[]', NULL),
	('01a2ce67-7875-72ce-93f8-871ebf7d29e7', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'week', '2024-01-08', 'I am allergic to peanuts and live in Berlin. I work as a midwife at Quokka Clinic. My dog is called Quokka. I eat meat and fish. My sister Ana lives in Oslo.', '{01a2ce67-6212-7204-97d0-6fc7de0e658e,01a2ce67-6212-7204-97d0-6fc4516dc47b,01a2ce67-6212-7204-97d0-6fc539b9a5e0,01a2ce67-6212-7204-97d0-6fc6cc233bd5,01a2ce67-6212-7204-97d0-6fcbf1f9fb82,01a2ce67-6212-7204-97d0-6fcc98133e10}', 'local/2', 108, 109, '2026-12-31 23:20:17.269034+00', '[]', NULL),
	('01a2ce67-debd-7775-ae36-9f98090218c6', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', 'day', '2024-05-08', 'I keep bees on the roof of my building.', '{01a2ce67-7b9b-751b-922d-573b5774c7f9}', 'local/2', 8, 9, '2026-12-31 23:20:43.453592+00', '[]', NULL);


--
-- Data for Name: tenants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tenants VALUES
	('00000000-0000-0000-0000-000000000000', 'default', '2026-12-31 23:20:08.660291+00', true, '{}'),
	('01a2ce67-5e8f-764f-b035-b1860a348e8c', 'settled', '2026-12-31 23:20:10.644892+00', true, '{}'),
	('01a2ce67-5ea1-77cb-8909-33d798fd1952', 'unfinished', '2026-12-31 23:20:10.657834+00', true, '{}');


--
-- Data for Name: threads; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.threads VALUES
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-64b0-7652-8c09-b1c372458498', 1, '\xc6f4fd1b6db322ee27e54108775673b6');


--
-- Data for Name: tool_calls; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: traits; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.traits VALUES
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '426d32a4-6115-57b5-8342-143382ce5519', false, 'timezone', 1, '2024-01-08 12:00:00+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '60a08e2a-ab35-5b82-85ec-06c1dc21d344', false, 'length', 1, '2024-01-08 12:01:00+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', 'ce354fce-50a8-5aba-81d7-a93309667d06', false, 'timezone', 1, '2024-03-04 12:06:00+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '80c1ff5d-18b5-5f42-b5fa-14bb75fe85b5', false, 'interests', 1, '2024-03-04 12:08:00+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '382ba427-2c18-5989-b691-342380ae4175', false, 'interests', 1, '2024-03-05 12:00:00+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 4, '2026-12-31 23:20:12.402229+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '8bdd0a19-35a7-5c59-9961-e79174e140f4', false, 'interests', 1, '2026-12-31 23:20:12.402229+00'),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '5956bd4b-36cb-5186-9608-ea18fa777f19', false, 'procedures', 1, '2026-12-31 23:20:16.919696+00'),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 1, '2024-05-08 12:00:00+00'),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 1, '2024-05-08 12:00:00+00'),
	('01a2ce67-c6dd-7767-8175-199da7bae44d', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00'),
	('01a2ce67-dcfd-77a6-afce-4145f9168ff6', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00'),
	('01a2ce67-dfe2-774a-b080-b97b21faa22d', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00');


--
-- Data for Name: transcripts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.transcripts VALUES
	('01a2ce67-5ee4-7468-a56e-d770abc3a16c', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{01a2ce67-5edb-73fe-be6c-74295091c1e7}', false, 'Quokka', '\x73096255ee0766e29eb74e6e9a11e0d9f35744e1956e05558419ffe8c89662da', '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 18, "duplicate": 0}, "warnings": []}', '0ecb3bf24096f9e91bcd0abd58761773', '2026-12-31 23:20:10.724976+00'),
	('01a2ce67-6435-7611-9b93-6abe5d8bcbbc', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{01a2ce67-5edb-73fe-be6c-74295091c1e7,01a2ce67-6431-72db-908d-57f7031c681f}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 17}, "warnings": []}', '0a04b52573eb94873a0449aac6b22e6d', '2026-12-31 23:20:12.085893+00'),
	('01a2ce67-646c-7255-8444-2d05c9678dbf', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{01a2ce67-6466-72b4-9e00-cfed1ea0c51f}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 4, "duplicate": 0}, "warnings": []}', '575321ece399de9cbaaf7602afee5633', '2026-12-31 23:20:12.140437+00'),
	('01a2ce67-64b9-72c2-a9aa-996168fe9662', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{01a2ce67-64b2-72f3-931d-f3b612e40b9d}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 0}, "warnings": []}', 'cdd7c0c9e7c22d8e8a2d834b071d8cf3', '2026-12-31 23:20:12.217165+00'),
	('01a2ce67-64df-72b1-991d-e7f8ef4c9bd6', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{01a2ce67-64dc-73d7-b451-e30a9dea9cd7}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 0}, "warnings": []}', '028a24489df8d0c1d23a4c74399145b9', '2026-12-31 23:20:12.255746+00'),
	('01a2ce67-654d-73db-a089-113d3823497b', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{01a2ce67-6549-76af-9bcb-45f67978cb29}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 4, "duplicate": 0}, "warnings": []}', 'eb5aa6b6ec2e25499d4832bf387c0ef7', '2026-12-31 23:20:12.365904+00'),
	('01a2ce67-658a-7271-9d83-504df44ae16d', '01a2ce67-5ed6-76a2-b409-8e2526d6270f', '{01a2ce67-6586-7519-9945-d140e5a9c5f5}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 0}, "warnings": []}', '96a71d6365087f17cf53ae35960d5541', '2026-12-31 23:20:12.426178+00'),
	('01a2ce67-79c4-75b0-a321-85a2ecc418f7', '01a2ce67-79bc-7034-8344-f6e8ade1f55d', '{01a2ce67-79c0-7638-b7f7-25cbbd3fc104}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '555ec4216d54c8e650f8d6690029f2ed', '2026-12-31 23:20:17.605071+00'),
	('01a2ce67-7ab7-77ed-98bf-2cee140f3315', '01a2ce67-7aaf-704d-8af2-e6f1bd014813', '{01a2ce67-7ab3-7010-a38f-8de36bbbae14}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 24, "duplicate": 0}, "warnings": []}', '84394ecac61290702ff1c35f10e7ac79', '2026-12-31 23:20:17.847741+00'),
	('01a2ce67-7ad1-7014-8009-913398bc5809', '01a2ce67-7acc-7201-ae3f-148083466f8b', '{01a2ce67-7ace-77d8-bbd2-f775c7c28a3d}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 24, "duplicate": 0}, "warnings": []}', '4905a995abeacd1bf546d8384382f916', '2026-12-31 23:20:17.873344+00'),
	('01a2ce67-c6df-71e6-9a5a-bba77b6d1bff', '01a2ce67-c6dd-7767-8175-199da7bae44d', '{01a2ce67-c6de-75a6-9a2a-7df41039ece6}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '50ecaf2374d8062fc4bbc384de67310f', '2026-12-31 23:20:37.343739+00'),
	('01a2ce67-dd06-7671-8c2c-e2d4de4e5460', '01a2ce67-dcfd-77a6-afce-4145f9168ff6', '{01a2ce67-dd03-72cf-9dc9-3dc978d31798}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '73011ee93020070136746fb9477ee884', '2026-12-31 23:20:43.014863+00'),
	('01a2ce67-dfe9-7159-91c6-36d048161714', '01a2ce67-dfe2-774a-b080-b97b21faa22d', '{01a2ce67-dfe5-73c0-b179-6a5b7a4e211e}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '643159599c1f7abce26034d7c8912da5', '2026-12-31 23:20:43.753784+00'),
	('01a2ce67-e078-74b8-9fed-240110fa4c80', '01a2ce67-e074-757d-9603-06d671b2a3b7', '{01a2ce67-e075-7777-8e76-58aec0497d93}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '79ae16be7729b26f76a7646e05ef80c5', '2026-12-31 23:20:43.896127+00');


--
-- Data for Name: turn_steps; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES
	('01a2ce67-c6dd-7767-8175-199da7bae44d', '01a2ce67-5ea1-77cb-8909-33d798fd1952', 'contradict', 8, 2, NULL, 'Tom', '2026-12-31 23:20:37.34112+00', true, false, NULL),
	('01a2ce67-735f-77de-8290-4fb6262b6f61', '01a2ce67-5e8f-764f-b035-b1860a348e8c', 'club', 24, 3, NULL, NULL, '2026-12-31 23:20:15.967519+00', true, false, NULL),
	('01a2ce67-79bc-7034-8344-f6e8ade1f55d', '01a2ce67-5e8f-764f-b035-b1860a348e8c', 'hooked', 9, 2, NULL, 'Tom', '2026-12-31 23:20:17.596206+00', true, false, NULL),
	('01a2ce67-dcfd-77a6-afce-4145f9168ff6', '01a2ce67-5ea1-77cb-8909-33d798fd1952', 'embed', 3, 2, NULL, 'Tom', '2026-12-31 23:20:43.005471+00', true, false, NULL),
	('01a2ce67-5ed6-76a2-b409-8e2526d6270f', '01a2ce67-5e8f-764f-b035-b1860a348e8c', 'maya', 115, 34, 'Europe/Berlin', 'Maya', '2026-12-31 23:20:10.711157+00', true, false, NULL),
	('01a2ce67-7acc-7201-ae3f-148083466f8b', '01a2ce67-5ea1-77cb-8909-33d798fd1952', NULL, 8, 24, NULL, NULL, '2026-12-31 23:20:17.86868+00', true, false, NULL),
	('01a2ce67-dfe2-774a-b080-b97b21faa22d', '01a2ce67-5ea1-77cb-8909-33d798fd1952', 'graph', 2, 2, NULL, 'Tom', '2026-12-31 23:20:43.74643+00', true, false, NULL),
	('01a2ce67-7aaf-704d-8af2-e6f1bd014813', '01a2ce67-5ea1-77cb-8909-33d798fd1952', 'settled', 13, 25, NULL, 'Tom', '2026-12-31 23:20:17.839916+00', true, false, NULL),
	('01a2ce67-e074-757d-9603-06d671b2a3b7', '01a2ce67-5ea1-77cb-8909-33d798fd1952', 'extract', 2, 3, NULL, 'Tom', '2026-12-31 23:20:43.892209+00', true, false, NULL);


--
-- Data for Name: vector_index; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.vector_index VALUES
	(true, 'vectors_01a2ce67dbcd7548bcab75afb54cd850', 'e5-small-v2', 4, false);


--
-- Data for Name: watched_transcripts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: webhooks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.webhooks VALUES
	('01a2ce67-79b0-77fc-a3a2-43472bd9fae0', '01a2ce67-5e8f-764f-b035-b1860a348e8c', 'http://127.0.0.1:42471/hook', '["transcript.done", "transcript.failed", "summary.ready", "conflict.found", "reminder.fired", "turn.done", "turn.failed"]', '\xdf8bf432d53166bf9bc9c8a9c0255701897a1b04182a4e40eb986f70be2350f8', NULL, NULL, '2026-12-31 23:20:17.585534+00', NULL);


--
-- Name: index_purges; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.index_purges', 1, false);


--
-- Name: jobs_place_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.jobs_place_seq', 152, true);


--
-- Name: llm_calls_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.llm_calls_id_seq', 1, false);


--
-- Name: agents agents_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_pkey PRIMARY KEY (tenant_id, name);


--
-- Name: batch_labels batch_labels_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batch_labels
    ADD CONSTRAINT batch_labels_pkey PRIMARY KEY (batch_id);


--
-- Name: batches batches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (id);


--
-- Name: cleared_vectors cleared_vectors_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cleared_vectors
    ADD CONSTRAINT cleared_vectors_pkey PRIMARY KEY (user_id);


--
-- Name: conversations conversations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_pkey PRIMARY KEY (id);


--
-- Name: conversations conversations_user_id_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_user_id_name_key UNIQUE (user_id, name);


--
-- Name: decisions decisions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (id);


--
-- Name: entities entities_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entities
    ADD CONSTRAINT entities_pkey PRIMARY KEY (id);


--
-- Name: entity_aliases entity_aliases_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entity_aliases
    ADD CONSTRAINT entity_aliases_pkey PRIMARY KEY (id);


--
-- Name: entity_mentions entity_mentions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entity_mentions
    ADD CONSTRAINT entity_mentions_pkey PRIMARY KEY (user_id, alias_id, memory_id);


--
-- Name: episodes episodes_conversation_id_first_position_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.episodes
    ADD CONSTRAINT episodes_conversation_id_first_position_key UNIQUE (conversation_id, first_position);


--
-- Name: episodes episodes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.episodes
    ADD CONSTRAINT episodes_pkey PRIMARY KEY (id);


--
-- Name: erased_users erased_users_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.erased_users
    ADD CONSTRAINT erased_users_pkey PRIMARY KEY (id);


--
-- Name: facts facts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_pkey PRIMARY KEY (id);


--
-- Name: folds folds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.folds
    ADD CONSTRAINT folds_pkey PRIMARY KEY (conversation_id);


--
-- Name: forget_requests forget_requests_conversation_id_position_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.forget_requests
    ADD CONSTRAINT forget_requests_conversation_id_position_key UNIQUE (conversation_id, "position");


--
-- Name: forget_requests forget_requests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.forget_requests
    ADD CONSTRAINT forget_requests_pkey PRIMARY KEY (id);


--
-- Name: former_keys former_keys_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.former_keys
    ADD CONSTRAINT former_keys_hash_key UNIQUE (hash);


--
-- Name: former_keys former_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.former_keys
    ADD CONSTRAINT former_keys_pkey PRIMARY KEY (key_id);


--
-- Name: hidden_memories hidden_memories_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.hidden_memories
    ADD CONSTRAINT hidden_memories_pkey PRIMARY KEY (memory_id);


--
-- Name: job_minutes job_minutes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_minutes
    ADD CONSTRAINT job_minutes_pkey PRIMARY KEY (tenant_id, minute, queue, outcome);


--
-- Name: job_setbacks job_setbacks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_setbacks
    ADD CONSTRAINT job_setbacks_pkey PRIMARY KEY (job_id, claim);


--
-- Name: job_totals job_totals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_totals
    ADD CONSTRAINT job_totals_pkey PRIMARY KEY (queue, outcome, bucket);


--
-- Name: jobs jobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);


--
-- Name: keys keys_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_hash_key UNIQUE (hash);


--
-- Name: keys keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (id);


--
-- Name: llm_calls llm_calls_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.llm_calls
    ADD CONSTRAINT llm_calls_pkey PRIMARY KEY (id);


--
-- Name: llm_usage llm_usage_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.llm_usage
    ADD CONSTRAINT llm_usage_pkey PRIMARY KEY (tenant_id, day, stage, model);


--
-- Name: memories memories_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memories
    ADD CONSTRAINT memories_pkey PRIMARY KEY (id);


--
-- Name: memory_revisions memory_revisions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memory_revisions
    ADD CONSTRAINT memory_revisions_pkey PRIMARY KEY (user_id, memory_id, seq, change);


--
-- Name: memory_sources memory_sources_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memory_sources
    ADD CONSTRAINT memory_sources_pkey PRIMARY KEY (memory_id, rank);


--
-- Name: messages messages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


--
-- Name: observations observations_user_id_message_id_trait_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.observations
    ADD CONSTRAINT observations_user_id_message_id_trait_id_key UNIQUE (user_id, message_id, trait_id);


--
-- Name: owed_summaries owed_summaries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.owed_summaries
    ADD CONSTRAINT owed_summaries_pkey PRIMARY KEY (user_id, period, date);


--
-- Name: paused_queues paused_queues_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.paused_queues
    ADD CONSTRAINT paused_queues_pkey PRIMARY KEY (tenant_id, queue);


--
-- Name: prunings prunings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prunings
    ADD CONSTRAINT prunings_pkey PRIMARY KEY (id);


--
-- Name: reminders reminders_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_pkey PRIMARY KEY (id);


--
-- Name: reprocessings reprocessings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reprocessings
    ADD CONSTRAINT reprocessings_pkey PRIMARY KEY (id);


--
-- Name: schedules schedules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (name);


--
-- Name: seaql_migrations seaql_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seaql_migrations
    ADD CONSTRAINT seaql_migrations_pkey PRIMARY KEY (version);


--
-- Name: search_terms search_terms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_terms
    ADD CONSTRAINT search_terms_pkey PRIMARY KEY (record_id);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (hash);


--
-- Name: stack stack_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stack
    ADD CONSTRAINT stack_pkey PRIMARY KEY (only_row);


--
-- Name: staged_vectors staged_vectors_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staged_vectors
    ADD CONSTRAINT staged_vectors_pkey PRIMARY KEY (record_id);


--
-- Name: summaries summaries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_pkey PRIMARY KEY (id);


--
-- Name: summaries summaries_user_id_period_date_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_user_id_period_date_key UNIQUE (user_id, period, date);


--
-- Name: tenants tenants_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_name_key UNIQUE (name);


--
-- Name: tenants tenants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (id);


--
-- Name: threads threads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_pkey PRIMARY KEY (conversation_id, first_position);


--
-- Name: tool_calls tool_calls_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tool_calls
    ADD CONSTRAINT tool_calls_pkey PRIMARY KEY (turn_id, step, place);


--
-- Name: traits traits_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.traits
    ADD CONSTRAINT traits_pkey PRIMARY KEY (user_id, id, hinted);


--
-- Name: transcripts transcripts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.transcripts
    ADD CONSTRAINT transcripts_pkey PRIMARY KEY (id);


--
-- Name: transcripts transcripts_user_id_idempotency_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.transcripts
    ADD CONSTRAINT transcripts_user_id_idempotency_key_key UNIQUE (user_id, idempotency_key);


--
-- Name: turn_steps turn_steps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turn_steps
    ADD CONSTRAINT turn_steps_pkey PRIMARY KEY (turn_id, number);


--
-- Name: turns turns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (id);


--
-- Name: users users_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);


--
-- Name: users users_tenant_id_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_tenant_id_name_key UNIQUE (tenant_id, name);


--
-- Name: vector_index vector_index_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vector_index
    ADD CONSTRAINT vector_index_pkey PRIMARY KEY (only_row);


--
-- Name: watched_transcripts watched_transcripts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.watched_transcripts
    ADD CONSTRAINT watched_transcripts_pkey PRIMARY KEY (id);


--
-- Name: webhooks webhooks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);


--
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (name);


--
-- Name: batch_labels_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX batch_labels_by_user ON public.batch_labels USING btree (user_id);


--
-- Name: batches_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX batches_by_user ON public.batches USING btree (user_id);


--
-- Name: batches_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX batches_open ON public.batches USING btree (user_id) WHERE (open_jobs > 0);


--
-- Name: blocks_of_agents; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX blocks_of_agents ON public.blocks USING btree (tenant_id, agent, label) WHERE (user_id IS NULL);


--
-- Name: blocks_of_users; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX blocks_of_users ON public.blocks USING btree (user_id, label, COALESCE(agent, ''::text));


--
-- Name: conversations_by_digest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversations_by_digest ON public.conversations USING btree (user_id, digest) WHERE (name IS NULL);


--
-- Name: conversations_going_on; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversations_going_on ON public.conversations USING btree (user_id, last_said_at) WHERE (name IS NULL);


--
-- Name: conversations_owing_episodes; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversations_owing_episodes ON public.conversations USING btree (last_said_at) WHERE (episodes_cover < length);


--
-- Name: decisions_by_memory; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX decisions_by_memory ON public.decisions USING btree (user_id, memory_id);


--
-- Name: decisions_by_other; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX decisions_by_other ON public.decisions USING btree (user_id, other_id);


--
-- Name: decisions_unsettled; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX decisions_unsettled ON public.decisions USING btree (user_id, id) WHERE ((outcome = 'conflict'::text) AND (state = 'standing'::text));


--
-- Name: entities_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entities_by_user ON public.entities USING btree (user_id, id);


--
-- Name: entity_aliases_by_entity; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entity_aliases_by_entity ON public.entity_aliases USING btree (entity_id);


--
-- Name: entity_aliases_by_key; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entity_aliases_by_key ON public.entity_aliases USING btree (user_id, key);


--
-- Name: entity_mentions_by_memory; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entity_mentions_by_memory ON public.entity_mentions USING btree (memory_id);


--
-- Name: episodes_by_term; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX episodes_by_term ON public.episodes USING gin (terms);


--
-- Name: episodes_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX episodes_by_time ON public.episodes USING btree (user_id, ended_at, id);


--
-- Name: episodes_stale; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX episodes_stale ON public.episodes USING btree (conversation_id) WHERE stale;


--
-- Name: facts_by_memory; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX facts_by_memory ON public.facts USING btree (memory_id);


--
-- Name: facts_by_object; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX facts_by_object ON public.facts USING btree (user_id, object_id) WHERE (object_id IS NOT NULL);


--
-- Name: facts_by_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX facts_by_subject ON public.facts USING btree (user_id, subject_id);


--
-- Name: folds_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX folds_by_user ON public.folds USING btree (user_id);


--
-- Name: forget_requests_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX forget_requests_by_user ON public.forget_requests USING btree (user_id, id);


--
-- Name: hidden_memories_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX hidden_memories_by_user ON public.hidden_memories USING btree (user_id);


--
-- Name: jobs_blocked; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_blocked ON public.jobs USING btree (user_id, lane, bulk, place) WHERE (state = 'blocked'::text);


--
-- Name: jobs_by_batch; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_by_batch ON public.jobs USING btree (batch_id) WHERE (batch_id IS NOT NULL);


--
-- Name: jobs_by_queue; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_by_queue ON public.jobs USING btree (tenant_id, queue, id);


--
-- Name: jobs_by_unique_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX jobs_by_unique_key ON public.jobs USING btree (user_id, unique_key) WHERE (unique_key IS NOT NULL);


--
-- Name: jobs_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_by_user ON public.jobs USING btree (user_id, id);


--
-- Name: jobs_due_by_tenant; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_due_by_tenant ON public.jobs USING btree (queue, bulk, tenant_id, run_at) WHERE (state = ANY (ARRAY['waiting'::text, 'retrying'::text, 'snoozed'::text]));


--
-- Name: jobs_finished; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_finished ON public.jobs USING btree (finished_at) WHERE (state = ANY (ARRAY['done'::text, 'cancelled'::text]));


--
-- Name: jobs_not_done; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_not_done ON public.jobs USING btree (tenant_id, queue, state, id) WHERE (state <> 'done'::text);


--
-- Name: jobs_one_per_lane; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX jobs_one_per_lane ON public.jobs USING btree (user_id, lane) WHERE (state = ANY (ARRAY['waiting'::text, 'retrying'::text, 'snoozed'::text, 'running'::text]));


--
-- Name: jobs_open_by_trace; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_open_by_trace ON public.jobs USING btree (trace_id) WHERE (bulk AND (state <> 'done'::text));


--
-- Name: jobs_running; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_running ON public.jobs USING btree (queue) WHERE (state = 'running'::text);


--
-- Name: llm_calls_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX llm_calls_by_user ON public.llm_calls USING btree (user_id, id);


--
-- Name: memories_ahead_of_copies; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memories_ahead_of_copies ON public.memories USING btree (id) WHERE (copied_seq < seq);


--
-- Name: memories_by_batch; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memories_by_batch ON public.memories USING btree (batch_id);


--
-- Name: memories_by_seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memories_by_seq ON public.memories USING btree (user_id, seq);


--
-- Name: memories_by_shelf; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memories_by_shelf ON public.memories USING btree (user_id, public.shelf(essential, kind), said_at, ordinal, part);


--
-- Name: memories_by_survivor; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memories_by_survivor ON public.memories USING btree (merged_into) WHERE (merged_into IS NOT NULL);


--
-- Name: memories_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memories_by_time ON public.memories USING btree (user_id, said_at, ordinal, part);


--
-- Name: memories_copied; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memories_copied ON public.memories USING btree (copied_from, copy_of) WHERE ((copied_from IS NOT NULL) AND (status <> 'deleted'::text));


--
-- Name: memories_instructions; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memories_instructions ON public.memories USING btree (user_id, said_at, ordinal, part) WHERE ((kind = 'instruction'::text) AND (status = 'current'::text) AND by_owner);


--
-- Name: memories_once_copied; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memories_once_copied ON public.memories USING btree (copied_from) WHERE ((copied_from IS NOT NULL) AND (status = 'deleted'::text));


--
-- Name: memories_pinned; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memories_pinned ON public.memories USING btree (user_id) WHERE pinned;


--
-- Name: memories_planned; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memories_planned ON public.memories USING btree (user_id, occurred_end) WHERE (kind = 'plan'::text);


--
-- Name: memories_to_consolidate; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memories_to_consolidate ON public.memories USING btree (user_id, updated_at) WHERE ((NOT consolidated) AND judged AND (status = 'current'::text));


--
-- Name: memory_revisions_by_pruning; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memory_revisions_by_pruning ON public.memory_revisions USING btree (pruning_id) WHERE (pruning_id IS NOT NULL);


--
-- Name: memory_revisions_with_words_left; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memory_revisions_with_words_left ON public.memory_revisions USING btree (user_id) WHERE ((change = 'deleted'::text) AND words_left);


--
-- Name: memory_sources_by_message; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memory_sources_by_message ON public.memory_sources USING btree (user_id, message_id);


--
-- Name: messages_by_batch; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_batch ON public.messages USING btree (batch_id);


--
-- Name: messages_by_external_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX messages_by_external_id ON public.messages USING btree (conversation_id, external_id, COALESCE(agent, ''::text)) WHERE ((state <> 'replaced'::text) AND (external_id IS NOT NULL));


--
-- Name: messages_by_position; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX messages_by_position ON public.messages USING btree (conversation_id, "position") WHERE (state <> 'replaced'::text);


--
-- Name: messages_by_seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_seq ON public.messages USING btree (user_id, seq);


--
-- Name: messages_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_time ON public.messages USING btree (user_id, said_at, ordinal);


--
-- Name: messages_cut; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_cut ON public.messages USING btree (user_id, said_at) WHERE (cuts IS NOT NULL);


--
-- Name: observations_by_memory; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX observations_by_memory ON public.observations USING btree (memory_id) WHERE (memory_id IS NOT NULL);


--
-- Name: observations_latest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX observations_latest ON public.observations USING btree (user_id, trait_id, ((stance = 'hint'::text)), said_at, ordinal, part) WHERE (value <> ''::text);


--
-- Name: overridden_claims_by_message; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX overridden_claims_by_message ON public.overridden_claims USING btree (user_id, fingerprint);


--
-- Name: owed_summaries_by_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX owed_summaries_by_due ON public.owed_summaries USING btree (due_at);


--
-- Name: profile_settings_of_users; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX profile_settings_of_users ON public.profile_settings USING btree (user_id, COALESCE(agent, ''::text));


--
-- Name: prunings_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX prunings_by_user ON public.prunings USING btree (user_id, id);


--
-- Name: reminders_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reminders_by_user ON public.reminders USING btree (user_id, id);


--
-- Name: reminders_pending; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reminders_pending ON public.reminders USING btree (at) WHERE (status = 'pending'::text);


--
-- Name: reminders_unshown; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reminders_unshown ON public.reminders USING btree (user_id, unshown_at) WHERE (unshown_at IS NOT NULL);


--
-- Name: reprocessings_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX reprocessings_by_user ON public.reprocessings USING btree (user_id);


--
-- Name: search_terms_by_term; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX search_terms_by_term ON public.search_terms USING gin (terms);


--
-- Name: search_terms_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX search_terms_by_user ON public.search_terms USING btree (user_id, record_id);


--
-- Name: staged_vectors_by_progress; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX staged_vectors_by_progress ON public.staged_vectors USING btree (written_at, staged_at);


--
-- Name: staged_vectors_by_seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX staged_vectors_by_seq ON public.staged_vectors USING btree (user_id, seq);


--
-- Name: summaries_by_seq; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX summaries_by_seq ON public.summaries USING btree (user_id, seq);


--
-- Name: threads_by_digest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX threads_by_digest ON public.threads USING btree (user_id, digest);


--
-- Name: tool_calls_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tool_calls_by_user ON public.tool_calls USING btree (user_id);


--
-- Name: traits_latest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX traits_latest ON public.traits USING btree (user_id, facet, hinted, last_said_at, id) WHERE ((NOT hinted) OR (signs > 1));


--
-- Name: transcripts_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX transcripts_by_user ON public.transcripts USING btree (user_id, id);


--
-- Name: turn_steps_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turn_steps_by_user ON public.turn_steps USING btree (user_id);


--
-- Name: turn_steps_with_prompts; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turn_steps_with_prompts ON public.turn_steps USING btree (created_at) WHERE (prompt IS NOT NULL);


--
-- Name: turns_by_conversation; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_by_conversation ON public.turns USING btree (conversation_id, id);


--
-- Name: turns_by_idempotency_key; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX turns_by_idempotency_key ON public.turns USING btree (user_id, agent, idempotency_key) WHERE (idempotency_key IS NOT NULL);


--
-- Name: turns_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_by_user ON public.turns USING btree (user_id, id);


--
-- Name: turns_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_open ON public.turns USING btree (user_id) WHERE (finished_at IS NULL);


--
-- Name: turns_rated; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_rated ON public.turns USING btree (agent, id) WHERE (rating IS NOT NULL);


--
-- Name: watched_transcripts_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX watched_transcripts_by_user ON public.watched_transcripts USING btree (user_id);


--
-- Name: webhooks_by_tenant; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX webhooks_by_tenant ON public.webhooks USING btree (tenant_id, id);


--
-- Name: jobs cancelled_attempt; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER cancelled_attempt AFTER UPDATE OF state ON public.jobs FOR EACH ROW WHEN (((old.state = 'running'::text) AND (new.state = 'cancelled'::text))) EXECUTE FUNCTION public.note_cancelled_attempt();


--
-- Name: agents agents_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- Name: batch_labels batch_labels_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batch_labels
    ADD CONSTRAINT batch_labels_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: batches batches_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: blocks blocks_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- Name: blocks blocks_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: cleared_vectors cleared_vectors_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cleared_vectors
    ADD CONSTRAINT cleared_vectors_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: conversations conversations_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.conversations
    ADD CONSTRAINT conversations_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: decisions decisions_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.decisions
    ADD CONSTRAINT decisions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: entities entities_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entities
    ADD CONSTRAINT entities_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: entity_aliases entity_aliases_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entity_aliases
    ADD CONSTRAINT entity_aliases_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: entity_mentions entity_mentions_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entity_mentions
    ADD CONSTRAINT entity_mentions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: episodes episodes_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.episodes
    ADD CONSTRAINT episodes_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: erased_users erased_users_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.erased_users
    ADD CONSTRAINT erased_users_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- Name: facts facts_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.facts
    ADD CONSTRAINT facts_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: folds folds_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.folds
    ADD CONSTRAINT folds_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: forget_requests forget_requests_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.forget_requests
    ADD CONSTRAINT forget_requests_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: former_keys former_keys_key_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.former_keys
    ADD CONSTRAINT former_keys_key_id_fkey FOREIGN KEY (key_id) REFERENCES public.keys(id) ON DELETE CASCADE;


--
-- Name: hidden_memories hidden_memories_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.hidden_memories
    ADD CONSTRAINT hidden_memories_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: job_minutes job_minutes_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_minutes
    ADD CONSTRAINT job_minutes_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- Name: job_setbacks job_setbacks_job_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.job_setbacks
    ADD CONSTRAINT job_setbacks_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.jobs(id) ON DELETE CASCADE;


--
-- Name: jobs jobs_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- Name: jobs jobs_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: keys keys_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.keys
    ADD CONSTRAINT keys_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- Name: llm_calls llm_calls_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.llm_calls
    ADD CONSTRAINT llm_calls_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: llm_usage llm_usage_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.llm_usage
    ADD CONSTRAINT llm_usage_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- Name: memories memories_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memories
    ADD CONSTRAINT memories_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: memory_revisions memory_revisions_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memory_revisions
    ADD CONSTRAINT memory_revisions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: memory_sources memory_sources_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memory_sources
    ADD CONSTRAINT memory_sources_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: messages messages_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: observations observations_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.observations
    ADD CONSTRAINT observations_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: overridden_claims overridden_claims_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.overridden_claims
    ADD CONSTRAINT overridden_claims_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: owed_summaries owed_summaries_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.owed_summaries
    ADD CONSTRAINT owed_summaries_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: paused_queues paused_queues_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.paused_queues
    ADD CONSTRAINT paused_queues_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- Name: profile_settings profile_settings_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.profile_settings
    ADD CONSTRAINT profile_settings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: prunings prunings_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prunings
    ADD CONSTRAINT prunings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: reminders reminders_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: reprocessings reprocessings_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reprocessings
    ADD CONSTRAINT reprocessings_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- Name: reprocessings reprocessings_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reprocessings
    ADD CONSTRAINT reprocessings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: search_terms search_terms_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_terms
    ADD CONSTRAINT search_terms_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: sessions sessions_key_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_key_id_fkey FOREIGN KEY (key_id) REFERENCES public.keys(id) ON DELETE CASCADE;


--
-- Name: staged_vectors staged_vectors_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.staged_vectors
    ADD CONSTRAINT staged_vectors_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: summaries summaries_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.summaries
    ADD CONSTRAINT summaries_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: threads threads_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: tool_calls tool_calls_turn_id_step_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tool_calls
    ADD CONSTRAINT tool_calls_turn_id_step_fkey FOREIGN KEY (turn_id, step) REFERENCES public.turn_steps(turn_id, number) ON DELETE CASCADE;


--
-- Name: tool_calls tool_calls_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tool_calls
    ADD CONSTRAINT tool_calls_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: traits traits_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.traits
    ADD CONSTRAINT traits_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: transcripts transcripts_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.transcripts
    ADD CONSTRAINT transcripts_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: turn_steps turn_steps_turn_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turn_steps
    ADD CONSTRAINT turn_steps_turn_id_fkey FOREIGN KEY (turn_id) REFERENCES public.turns(id) ON DELETE CASCADE;


--
-- Name: turn_steps turn_steps_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turn_steps
    ADD CONSTRAINT turn_steps_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: turns turns_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: users users_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- Name: watched_transcripts watched_transcripts_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.watched_transcripts
    ADD CONSTRAINT watched_transcripts_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: webhooks webhooks_tenant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES public.tenants(id);


--
-- PostgreSQL database dump complete
--


