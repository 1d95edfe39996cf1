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
-- Name: seen_by(text, text, text[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.seen_by(reader text, agent text, shared_with text[]) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    RETURN ((reader IS NULL) OR (agent IS NULL) OR (agent = reader) OR (reader = ANY (shared_with)));


--
-- Name: shown_status(text, timestamp with time zone, timestamp with time zone); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.shown_status(status text, expires_at timestamp with time zone, at timestamp with time zone) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN CASE WHEN ((expires_at <= at) AND (status = ANY (ARRAY['current'::text, 'superseded'::text]))) THEN 'archived'::text ELSE status END;


--
-- Name: batch_labels; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.batch_labels (
    batch_id uuid NOT NULL,
    user_id uuid NOT NULL,
    tags text[] NOT NULL,
    metadata jsonb NOT NULL,
    expires_at timestamp with time zone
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
    stale boolean DEFAULT false NOT NULL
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
    tenant_id uuid NOT NULL,
    purged_at timestamp with time zone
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
    finished_at timestamp with time zone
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
    from_mem0 boolean DEFAULT false NOT NULL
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
-- Name: memory_topics; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.memory_topics (
    user_id uuid NOT NULL,
    entity_id uuid NOT NULL,
    key bigint NOT NULL,
    memory_id uuid NOT NULL,
    said_at timestamp with time zone NOT NULL,
    ordinal bigint NOT NULL,
    part integer NOT NULL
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
-- Name: migration_needs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.migration_needs (
    migration text NOT NULL,
    needs text NOT NULL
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
    summaries_on boolean DEFAULT true NOT NULL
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
            ELSE memory.status
        END AS status,
    memory.valid_from,
        CASE
            WHEN (NOT tie.lasts) THEN memory.valid_to
            ELSE NULL::timestamp with time zone
        END AS valid_to,
    memory.said_at,
    memory.ordinal,
    memory.part AS memory_part,
    fact.part
   FROM ((((public.facts fact
     CROSS JOIN LATERAL ( SELECT ((fact.form = 'tie'::text) AND (fact.object_kind = 'person'::text)) AS lasts) tie)
     JOIN public.memories memory ON (((memory.id = fact.memory_id) AND (memory.user_id = fact.user_id))))
     JOIN public.entities subject ON ((subject.id = fact.subject_id)))
     LEFT JOIN public.entities object ON ((object.id = fact.object_id)))
  WHERE (fact.object <> ''::text);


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
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
-- Data for Name: batch_labels; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batch_labels VALUES
	('01a2cc14-3e7e-7622-981e-57cc49ffe91b', '01a2cc14-39b2-7117-ae26-791b11b44168', '{}', '{"topic": "Quokka"}', NULL);


--
-- Data for Name: batches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batches VALUES
	('01a2cc14-3cb7-7780-968a-3ba642f3a93f', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', 1, false, true, 'Maya', 0, '{"embed": 2, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 12:30:08.055186+00', NULL),
	('01a2cc14-39bd-7347-9b90-347adb73d12f', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', 18, false, true, 'Maya', 0, '{"embed": 30, "graph": 15, "extract": 12, "contradict": 3}', '{}', '2026-12-31 12:30:07.293867+00', NULL),
	('01a2cc14-3d73-7434-ad04-7ae48517a08a', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d3a-7476-bd4b-fc7f460eb436', 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 0, "extract": 0, "contradict": 0}', '{}', '2026-12-31 12:30:08.243813+00', NULL),
	('01a2cc14-3cef-70e5-ab7c-312f308cc402', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cee-7490-bd36-25a28f4a05d4', 4, false, true, 'Maya', 0, '{"embed": 6, "graph": 2, "extract": 2, "contradict": 0}', '{}', '2026-12-31 12:30:08.111085+00', NULL),
	('01a2cc14-3d3c-70f5-9f76-9874f5b4ebcd', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d3a-7476-bd4b-fc7f460eb436', 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 0, "extract": 0, "contradict": 0}', '{}', '2026-12-31 12:30:08.188207+00', NULL),
	('01a2cc14-3e1d-7711-b221-b3def5a45439', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3d935d7ba74', 4, false, true, 'Maya', 0, '{"embed": 3, "graph": 0, "extract": 0, "contradict": 0}', '{}', '2026-12-31 12:30:08.413994+00', NULL),
	('01a2cc14-44d5-7303-aed5-7de284d341c2', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 1, false, false, 'Maya', 0, '{"embed": 1}', '{}', '2026-12-31 12:30:10.133267+00', NULL),
	('01a2cc14-3e7e-7622-981e-57cc49ffe91b', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e7c-765d-a3de-5f08b4772324', 1, false, true, 'Maya', 0, '{"embed": 2, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 12:30:08.510111+00', NULL),
	('01a2cc14-4489-734a-9814-242059a9d296', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 12:30:10.057325+00', NULL),
	('01a2cc14-44a8-75a8-8af1-581b0646db7b', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 12:30:10.088547+00', NULL),
	('01a2cc14-452e-75b9-ba84-023c054925b4', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 12:30:10.222328+00', NULL),
	('01a2cc14-4658-70d5-830a-396eef558e3b', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 2, "extract": 1, "contradict": 0}', '{}', '2026-12-31 12:30:10.520513+00', NULL),
	('01a2cc14-472b-7356-9843-f7a1221662c4', '01a2cc14-4728-71a7-8504-c608b8ae1e91', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 12:30:10.731907+00', NULL),
	('01a2cc14-4751-771a-920d-38e6f72ebc98', '01a2cc14-4728-71a7-8504-c608b8ae1e91', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 12:30:10.769271+00', NULL),
	('01a2cc14-4789-70e3-89bb-1ca8788241e4', '01a2cc14-4728-71a7-8504-c608b8ae1e91', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 12:30:10.82506+00', NULL),
	('01a2cc14-4897-7310-9a58-d34e9593578b', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 12:30:11.095209+00', NULL),
	('01a2cc14-48b8-773d-bcb8-34e67a7a314f', '01a2cc14-4728-71a7-8504-c608b8ae1e91', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 12:30:11.128665+00', NULL),
	('01a2cc14-4c17-733b-a38c-d2de5017a141', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c15-7077-9e08-5ac074d9c0cc', 2, false, true, 'Tom', 0, '{"embed": 3, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 12:30:11.991172+00', NULL),
	('01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', 24, false, true, 'Tom', 0, '{"embed": 36, "graph": 36, "extract": 12, "contradict": 11}', '{}', '2026-12-31 12:30:12.254166+00', NULL),
	('01a2cc14-4d3a-7708-aa09-d5f4275feb6e', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', 24, false, true, 'Tom', 0, '{"embed": 36, "graph": 36, "extract": 12, "contradict": 11}', '{}', '2026-12-31 12:30:12.283033+00', NULL),
	('01a2cc14-8c5b-7701-89ed-350f4ba2aafe', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c57-7429-a6a8-1857d65ca3d8', 2, false, true, 'Tom', 1, '{"embed": 3, "graph": 1, "extract": 1}', '{}', '2026-12-31 12:30:28.44324+00', 'owed'),
	('01a2cc14-a364-70aa-90e0-8f95e6b14ce3', '01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-a360-753d-8f10-c7218d8009b7', 2, false, true, 'Tom', 2, '{"graph": 1, "extract": 1}', '{}', '2026-12-31 12:30:34.340707+00', NULL),
	('01a2cc14-a610-7320-a5a7-8b43afdfa490', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', NULL, 1, false, false, 'Tom', 1, '{}', '{}', '2026-12-31 12:30:35.024722+00', NULL),
	('01a2cc14-a62e-77bd-9448-e439ca029254', '01a2cc14-a62c-776a-83c5-e03c34a63943', '01a2cc14-a62d-719e-af0e-3acc6adb542e', 2, false, true, 'Tom', 2, '{"extract": 1}', '{}', '2026-12-31 12:30:35.054209+00', NULL),
	('01a2cc14-a795-73c3-b655-945ad232716b', '01a2cc14-a794-7413-a38e-2a5b5753694a', '01a2cc14-a795-73c3-b655-94575832933b', 2, false, true, 'Tom', 2, '{}', '{}', '2026-12-31 12:30:35.413804+00', NULL),
	('01a2cc14-a79d-72a9-9ea5-745c3f206499', '01a2cc14-a794-7413-a38e-2a5b5753694a', NULL, 1, false, true, 'Tom', 1, '{}', '{}', '2026-12-31 12:30:35.421585+00', NULL);


--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.blocks VALUES
	('01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'notes', '', 'Ask about Quokka.', 2000, false, 1, '2026-12-31 12:30:11.496997+00'),
	('01a2cc14-3957-730b-b481-2af98391ff22', NULL, 'coach', 'notes', '', 'Be kind.', 2000, false, 1, '2026-12-31 12:30:11.503284+00');


--
-- Data for Name: cleared_vectors; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cleared_vectors VALUES
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', 5),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', 5),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', 23),
	('01a2cc14-8c56-7223-a657-bd8da41b5e3e', 5),
	('01a2cc14-4c11-74a4-b4b2-09687cf92a60', 8),
	('01a2cc14-39b2-7117-ae26-791b11b44168', 113);


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations VALUES
	('01a2cc14-3cee-7490-bd36-25a28f4a05d4', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Quokka', 'coach', '\x5d83ccb772881697192d268c173ad510', 4, '{Maya}', NULL, '2024-03-05 12:01:00+00', '2026-12-31 12:30:08.110159+00', 0, NULL, false),
	('01a2cc14-3d3a-7476-bd4b-fc7f460eb436', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, NULL, '\x83fdc7d2891852b0ad7a1d405a87ae82', 2, '{""}', NULL, '2026-12-31 12:30:08.219465+00', '2026-12-31 12:30:08.186891+00', 0, NULL, false),
	('01a2cc14-3e1d-7711-b221-b3d935d7ba74', '01a2cc14-39b2-7117-ae26-791b11b44168', 'regret', NULL, '\x8e82876a0f7816878e04d03305921a70', 4, '{Maya}', NULL, '2024-03-06 12:01:00+00', '2026-12-31 12:30:08.413614+00', 0, NULL, false),
	('01a2cc14-3e7c-765d-a3de-5f08b4772324', '01a2cc14-39b2-7117-ae26-791b11b44168', 'mem0-fe44a8cccd89edae70b54c5e', NULL, '\xdf1e0c7c81077497266924fe20a507d2', 1, '{""}', NULL, '2026-12-31 12:30:08.463728+00', '2026-12-31 12:30:08.508778+00', 0, NULL, false),
	('01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39b2-7117-ae26-791b11b44168', 'life', NULL, '\x499b266caab0873ba28566190c3881f6', 18, '{Maya}', NULL, '2024-03-04 12:08:00+00', '2026-12-31 12:30:07.291975+00', 18, NULL, false),
	('01a2cc14-4c15-7077-9e08-5ac074d9c0cc', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', NULL, NULL, '\x20475296de5d558fc3e5c2c7a9f2e270', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 12:30:11.989512+00', 0, NULL, false),
	('01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '39', NULL, '\xd6bfa6c684abc8c8f4898f986180e654', 24, '{Tom}', NULL, '2024-05-08 12:11:00+00', '2026-12-31 12:30:12.252771+00', 0, NULL, false),
	('01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '39', NULL, '\xd6bfa6c684abc8c8f4898f986180e654', 24, '{Tom}', NULL, '2024-05-08 12:11:00+00', '2026-12-31 12:30:12.281776+00', 0, NULL, false),
	('01a2cc14-8c57-7429-a6a8-1857d65ca3d8', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '15', NULL, '\x3ed87b64683a80a888aefdebfccfc2b1', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 12:30:28.439579+00', 0, NULL, false),
	('01a2cc14-a360-753d-8f10-c7218d8009b7', '01a2cc14-a35a-765e-a20b-4bc94d428457', '15', NULL, '\x3ed87b64683a80a888aefdebfccfc2b1', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 12:30:34.336077+00', 0, NULL, false),
	('01a2cc14-a62d-719e-af0e-3acc6adb542e', '01a2cc14-a62c-776a-83c5-e03c34a63943', '15', NULL, '\x3ed87b64683a80a888aefdebfccfc2b1', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 12:30:35.053721+00', 0, NULL, false),
	('01a2cc14-a795-73c3-b655-94575832933b', '01a2cc14-a794-7413-a38e-2a5b5753694a', '15', NULL, '\x3ed87b64683a80a888aefdebfccfc2b1', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 12:30:35.413267+00', 0, NULL, false);


--
-- Data for Name: decisions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.decisions VALUES
	('01a2cc14-3bf7-7227-84fd-6b90d725e43b', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dc4deab2e25', '01a2cc14-3b05-768f-aa98-6dbd6e6f23d7', 'merged', 'said_again', 'local/1', '2024-02-05 12:05:00+00', 0.030000009, 'standing', '2026-12-31 12:30:07.858319+00', NULL, 6, false),
	('01a2cc14-3bf7-7227-84fd-6b8faa563ba4', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dc1f1331ad5', '01a2cc14-3b05-768f-aa98-6dc344c36694', 'conflict', 'no_sign_of_change', 'local/1', '2024-02-05 12:04:00+00', 0, 'standing', '2026-12-31 12:30:07.858319+00', NULL, 6, false),
	('01a2cc14-3bf7-7227-84fd-6b9175c458cf', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dba40ee2f85', '01a2cc14-3b05-768f-aa98-6dc59bf8423a', 'superseded', 'new_value', 'local/1', '2024-02-25 23:00:00+00', 0, 'standing', '2026-12-31 12:30:07.858319+00', NULL, 6, false),
	('01a2cc14-4eb9-7197-a588-f3966dd547fd', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b053287ef69a', '01a2cc14-4d82-73a0-99cc-b0524fe750c4', 'merged', 'said_again', 'local/1', '2024-05-08 12:01:00+00', 0.030000009, 'standing', '2026-12-31 12:30:12.664135+00', NULL, 6, false),
	('01a2cc14-4eb9-7197-a588-f39721ab071b', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b054263f6c97', '01a2cc14-4d82-73a0-99cc-b0524fe750c4', 'merged', 'said_again', 'local/1', '2024-05-08 12:02:00+00', 0.021000005, 'standing', '2026-12-31 12:30:12.664135+00', NULL, 6, false),
	('01a2cc14-4eb9-7197-a588-f398c9544c46', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b0552f4ca4df', '01a2cc14-4d82-73a0-99cc-b0524fe750c4', 'merged', 'said_again', 'local/1', '2024-05-08 12:03:00+00', 0.014700004, 'standing', '2026-12-31 12:30:12.664135+00', NULL, 6, false),
	('01a2cc14-4eb9-7197-a588-f399c0f79d3a', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b056a22ceacb', '01a2cc14-4d82-73a0-99cc-b0524fe750c4', 'merged', 'said_again', 'local/1', '2024-05-08 12:04:00+00', 0.010290002, 'standing', '2026-12-31 12:30:12.664135+00', NULL, 6, false),
	('01a2cc14-4eb9-7197-a588-f39a891caeb8', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b0571a7ff172', '01a2cc14-4d82-73a0-99cc-b0524fe750c4', 'merged', 'said_again', 'local/1', '2024-05-08 12:05:00+00', 0.0072030015, 'standing', '2026-12-31 12:30:12.664135+00', NULL, 6, false),
	('01a2cc14-4eb9-7197-a588-f39b19a1ef36', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05823859b2e', '01a2cc14-4d82-73a0-99cc-b0524fe750c4', 'merged', 'said_again', 'local/1', '2024-05-08 12:06:00+00', 0.005042101, 'standing', '2026-12-31 12:30:12.664135+00', NULL, 6, false),
	('01a2cc14-4eb9-7197-a588-f39caf6d99db', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05970f648e7', '01a2cc14-4d82-73a0-99cc-b0524fe750c4', 'merged', 'said_again', 'local/1', '2024-05-08 12:07:00+00', 0.0035294706, 'standing', '2026-12-31 12:30:12.664135+00', NULL, 6, false),
	('01a2cc14-4eb9-7197-a588-f39dcfd11461', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05a91bb751e', '01a2cc14-4d82-73a0-99cc-b0524fe750c4', 'merged', 'said_again', 'local/1', '2024-05-08 12:08:00+00', 0.0024706293, 'standing', '2026-12-31 12:30:12.664135+00', NULL, 6, false),
	('01a2cc14-4eb9-7197-a588-f39eb50d7692', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05bc33747e4', '01a2cc14-4d82-73a0-99cc-b0524fe750c4', 'merged', 'said_again', 'local/1', '2024-05-08 12:09:00+00', 0.0017294405, 'standing', '2026-12-31 12:30:12.664135+00', NULL, 6, false),
	('01a2cc14-4eb9-7197-a588-f39f006256ef', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05c6df05425', '01a2cc14-4d82-73a0-99cc-b0524fe750c4', 'merged', 'said_again', 'local/1', '2024-05-08 12:10:00+00', 0.0012106084, 'standing', '2026-12-31 12:30:12.664135+00', NULL, 6, false),
	('01a2cc14-4eb9-7197-a588-f3a043dd5032', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05d824836f2', '01a2cc14-4d82-73a0-99cc-b0524fe750c4', 'merged', 'said_again', 'local/1', '2024-05-08 12:11:00+00', 0.00084742584, 'standing', '2026-12-31 12:30:12.664135+00', NULL, 6, false),
	('01a2cc14-4ed4-7198-bf90-e5995f1a1563', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6a00cdca94', '01a2cc14-4deb-742a-8962-dc6949b76bdc', 'merged', 'said_again', 'local/1', '2024-05-08 12:01:00+00', 0.030000009, 'standing', '2026-12-31 12:30:12.690286+00', NULL, 6, false),
	('01a2cc14-4ed4-7198-bf90-e59a038ac784', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6b5d1f9e82', '01a2cc14-4deb-742a-8962-dc6949b76bdc', 'merged', 'said_again', 'local/1', '2024-05-08 12:02:00+00', 0.021000005, 'standing', '2026-12-31 12:30:12.690286+00', NULL, 6, false),
	('01a2cc14-4ed4-7198-bf90-e59b737a628f', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6c729bf011', '01a2cc14-4deb-742a-8962-dc6949b76bdc', 'merged', 'said_again', 'local/1', '2024-05-08 12:03:00+00', 0.014700004, 'standing', '2026-12-31 12:30:12.690286+00', NULL, 6, false),
	('01a2cc14-4ed4-7198-bf90-e59c62f1ffb0', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6d4f1f8599', '01a2cc14-4deb-742a-8962-dc6949b76bdc', 'merged', 'said_again', 'local/1', '2024-05-08 12:04:00+00', 0.010290002, 'standing', '2026-12-31 12:30:12.690286+00', NULL, 6, false),
	('01a2cc14-4ed4-7198-bf90-e59df26f4d2b', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6e300e590c', '01a2cc14-4deb-742a-8962-dc6949b76bdc', 'merged', 'said_again', 'local/1', '2024-05-08 12:05:00+00', 0.0072030015, 'standing', '2026-12-31 12:30:12.690286+00', NULL, 6, false),
	('01a2cc14-4ed4-7198-bf90-e59e9cd0ce99', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6ff54be63d', '01a2cc14-4deb-742a-8962-dc6949b76bdc', 'merged', 'said_again', 'local/1', '2024-05-08 12:06:00+00', 0.005042101, 'standing', '2026-12-31 12:30:12.690286+00', NULL, 6, false),
	('01a2cc14-4ed4-7198-bf90-e59fa5a7ccab', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc703348b98a', '01a2cc14-4deb-742a-8962-dc6949b76bdc', 'merged', 'said_again', 'local/1', '2024-05-08 12:07:00+00', 0.0035294706, 'standing', '2026-12-31 12:30:12.690286+00', NULL, 6, false),
	('01a2cc14-4ed4-7198-bf90-e5a0347d66ec', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc717cba5e1b', '01a2cc14-4deb-742a-8962-dc6949b76bdc', 'merged', 'said_again', 'local/1', '2024-05-08 12:08:00+00', 0.0024706293, 'standing', '2026-12-31 12:30:12.690286+00', NULL, 6, false),
	('01a2cc14-4ed4-7198-bf90-e5a10346c069', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc728e079a8a', '01a2cc14-4deb-742a-8962-dc6949b76bdc', 'merged', 'said_again', 'local/1', '2024-05-08 12:09:00+00', 0.0017294405, 'standing', '2026-12-31 12:30:12.690286+00', NULL, 6, false),
	('01a2cc14-4ed4-7198-bf90-e5a20b199644', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc7301bf3d60', '01a2cc14-4deb-742a-8962-dc6949b76bdc', 'merged', 'said_again', 'local/1', '2024-05-08 12:10:00+00', 0.0012106084, 'standing', '2026-12-31 12:30:12.690286+00', NULL, 6, false),
	('01a2cc14-4ed4-7198-bf90-e5a318e87003', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc74922e30f4', '01a2cc14-4deb-742a-8962-dc6949b76bdc', 'merged', 'said_again', 'local/1', '2024-05-08 12:11:00+00', 0.00084742584, 'standing', '2026-12-31 12:30:12.690286+00', NULL, 6, false);


--
-- Data for Name: entities; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entities VALUES
	('01a2cc14-3b40-73a3-abc8-aef848db407d', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Berlin', 'place', true, false, NULL, NULL, 4),
	('01a2cc14-3b40-73a3-abc8-aefe3cdd0ddf', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Quokka', 'animal', true, false, NULL, NULL, 4),
	('01a2cc14-3b40-73a3-abc8-af03cf5dc037', '01a2cc14-39b2-7117-ae26-791b11b44168', 'peanuts', 'thing', false, false, NULL, NULL, 4),
	('01a2cc14-3b40-73a3-abc8-af0645b4285a', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Assistant', 'person', false, false, NULL, NULL, 4),
	('01a2cc14-3b40-73a3-abc8-af084a148c7e', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Assistant''s answers', 'thing', false, false, NULL, NULL, 4),
	('01a2cc14-3b40-73a3-abc8-af0b5ba484ee', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Quokka mural', 'thing', false, false, NULL, NULL, 4),
	('01a2cc14-3b40-73a3-abc8-af0ea2168a10', '01a2cc14-39b2-7117-ae26-791b11b44168', 'brushes', 'thing', false, false, NULL, NULL, 4),
	('01a2cc14-3b40-73a3-abc8-af1138d8b97e', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Honda Civic', 'thing', true, false, NULL, NULL, 4),
	('01a2cc14-3b40-73a3-abc8-af14bee9d33b', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Ana', 'person', true, false, NULL, NULL, 4),
	('01a2cc14-3b40-73a3-abc8-af17cd2df182', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Oslo', 'place', true, false, NULL, NULL, 4),
	('01a2cc14-3b40-73a3-abc8-af1cbda674cc', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Subaru', 'thing', true, false, NULL, NULL, 4),
	('01a2cc14-3b40-73a3-abc8-af20e092aaea', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Lisbon', 'place', true, false, NULL, NULL, 4),
	('01a2cc14-3d9c-773d-b807-6909a402688a', '01a2cc14-39b2-7117-ae26-791b11b44168', 'cello', 'thing', false, false, NULL, NULL, 15),
	('01a2cc14-3e61-7733-b833-8ae95d1d55a7', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Quokka stamps', 'thing', false, false, NULL, NULL, 23),
	('01a2cc14-3f4f-7092-9b72-4bb755d2287f', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Quokka tea', 'thing', false, false, NULL, NULL, 34),
	('01a2cc14-459f-7563-9d8d-b964e5ea9591', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Quokka cacti', 'thing', false, false, NULL, NULL, 77),
	('01a2cc14-45d6-767a-9c6e-98ea0d46f0b7', '01a2cc14-39b2-7117-ae26-791b11b44168', 'zoo', 'place', false, false, NULL, NULL, 80),
	('01a2cc14-46c6-7699-bd37-8e01ba6e1dd8', '01a2cc14-39b2-7117-ae26-791b11b44168', 'midwife', 'thing', false, false, NULL, NULL, 86),
	('01a2cc14-46c6-7699-bd37-8e047d3fcfc2', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Quokka Clinic', 'organization', true, false, NULL, NULL, 86),
	('01a2cc14-4819-76e2-a238-ed1cb44a2990', '01a2cc14-4728-71a7-8504-c608b8ae1e91', 'Quokka', 'animal', true, false, NULL, NULL, 13),
	('01a2cc14-3b40-73a3-abc8-aef6c2b73749', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Maya', 'person', true, true, NULL, NULL, 93),
	('01a2cc14-48f5-745d-aee3-9adb70f9c2bd', '01a2cc14-39b2-7117-ae26-791b11b44168', 'Quokka cakes', 'thing', false, false, NULL, NULL, 95),
	('01a2cc14-476f-7021-a923-646572fe459e', '01a2cc14-4728-71a7-8504-c608b8ae1e91', 'Maya', 'person', true, false, NULL, NULL, 17),
	('01a2cc14-4934-704d-adf6-5c45d47686a6', '01a2cc14-4728-71a7-8504-c608b8ae1e91', 'Quokka cakes', 'thing', false, false, NULL, NULL, 19),
	('01a2cc14-4c67-7714-a072-82c7c88d1f8f', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2cc14-4c67-7714-a072-82c9aea47843', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', 'bees', 'thing', false, false, NULL, NULL, 4),
	('01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', 'Tom', 'person', true, true, NULL, NULL, 3),
	('01a2cc14-4dc3-71e7-bca3-bc674e3a78f1', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', 'bees', 'thing', false, false, NULL, NULL, 3),
	('01a2cc14-4dc3-71e7-bca3-bc6a647937e7', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', 'roof', 'thing', false, false, NULL, NULL, 3),
	('01a2cc14-4dc3-71e7-bca3-bc6dd515ec99', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', 'Tom''s building', 'activity', false, false, NULL, NULL, 3),
	('01a2cc14-4e30-744a-9f70-766f122e5e28', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', 'Tom', 'person', true, true, NULL, NULL, 3),
	('01a2cc14-4e30-744a-9f70-7671d5f4f8c7', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', 'bees', 'thing', false, false, NULL, NULL, 3),
	('01a2cc14-4e30-744a-9f70-76746c69cf02', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', 'roof', 'thing', false, false, NULL, NULL, 3),
	('01a2cc14-4e30-744a-9f70-767783762319', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', 'Tom''s building', 'activity', false, false, NULL, NULL, 3),
	('01a2cc14-8c96-7218-a061-e2a0144255e5', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2cc14-8c96-7218-a061-e2a26c50b63b', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', 'Rome', 'place', true, false, NULL, NULL, 4),
	('01a2cc14-a3b8-71d7-8c68-95c0f7e717e7', '01a2cc14-a35a-765e-a20b-4bc94d428457', 'Tom', 'person', true, true, NULL, NULL, 3),
	('01a2cc14-a3b8-71d7-8c68-95c28b32c19f', '01a2cc14-a35a-765e-a20b-4bc94d428457', 'Rome', 'place', true, false, NULL, NULL, 3);


--
-- Data for Name: entity_aliases; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entity_aliases VALUES
	('01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 'owner', 'Maya', '', NULL, 'person', 100, 4),
	('01a2cc14-3b40-73a3-abc8-aef96597121e', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef848db407d', 'name', 'Berlin', 'berlin', NULL, 'place', 11, 4),
	('01a2cc14-3b40-73a3-abc8-aeff52d0967d', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aefe3cdd0ddf', 'name', 'Quokka', 'quokka', NULL, 'animal', 11, 4),
	('01a2cc14-3b40-73a3-abc8-af00021d418e', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aefe3cdd0ddf', 'role', 'Maya''s dog', 'dog', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 'animal', 3, 4),
	('01a2cc14-3b40-73a3-abc8-af0411ad5829', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af03cf5dc037', 'noun', 'peanuts', 'peanut', NULL, 'thing', 1, 4),
	('01a2cc14-3b40-73a3-abc8-af07b5f0612d', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af0645b4285a', 'noun', 'Assistant', 'assistant', NULL, 'person', 1, 4),
	('01a2cc14-3b40-73a3-abc8-af09440315eb', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af084a148c7e', 'role', 'Assistant''s answers', 'answer+', '01a2cc14-3b40-73a3-abc8-af0645b4285a', 'thing', 2, 4),
	('01a2cc14-3b40-73a3-abc8-af0cc1d4b9da', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af0b5ba484ee', 'noun', 'Quokka mural', 'quokka_mural', NULL, 'thing', 1, 4),
	('01a2cc14-3b40-73a3-abc8-af0f46c90435', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af0ea2168a10', 'noun', 'brushes', 'brush', NULL, 'thing', 1, 4),
	('01a2cc14-3b40-73a3-abc8-af1277c60abb', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af1138d8b97e', 'name', 'Honda Civic', 'honda', NULL, 'thing', 12, 4),
	('01a2cc14-3b40-73a3-abc8-af152e14e31a', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af14bee9d33b', 'name', 'Ana', 'ana', NULL, 'person', 11, 4),
	('01a2cc14-3b40-73a3-abc8-af16a621baad', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af14bee9d33b', 'role', 'Maya''s sister', 'sister', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 'person', 3, 4),
	('01a2cc14-3b40-73a3-abc8-af18700c1442', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af17cd2df182', 'name', 'Oslo', 'oslo', NULL, 'place', 11, 4),
	('01a2cc14-3b40-73a3-abc8-af1d98932cc1', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af1cbda674cc', 'name', 'Subaru', 'subaru', NULL, 'thing', 11, 4),
	('01a2cc14-3b40-73a3-abc8-af21169af8bb', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af20e092aaea', 'name', 'Lisbon', 'lisbon', NULL, 'place', 11, 4),
	('01a2cc14-3d9c-773d-b807-690a457703b0', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d9c-773d-b807-6909a402688a', 'noun', 'cello', 'cello', NULL, 'thing', 1, 15),
	('01a2cc14-3e61-7733-b833-8aeabcc36a25', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e61-7733-b833-8ae95d1d55a7', 'noun', 'Quokka stamps', 'quokka_stamp', NULL, 'thing', 1, 23),
	('01a2cc14-3f4f-7092-9b72-4bb892c06c4d', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3f4f-7092-9b72-4bb755d2287f', 'noun', 'Quokka tea', 'quokka_tea', NULL, 'thing', 1, 34),
	('01a2cc14-459f-7563-9d8d-b96552146aac', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-459f-7563-9d8d-b964e5ea9591', 'noun', 'Quokka cacti', 'quokka_cacti', NULL, 'thing', 1, 77),
	('01a2cc14-45d6-767a-9c6e-98eb4376346f', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-45d6-767a-9c6e-98ea0d46f0b7', 'noun', 'zoo', 'zoo', NULL, 'place', 1, 80),
	('01a2cc14-46c6-7699-bd37-8e027de7d1cc', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-46c6-7699-bd37-8e01ba6e1dd8', 'noun', 'midwife', 'midwife', NULL, 'thing', 1, 86),
	('01a2cc14-46c6-7699-bd37-8e05e5d907c2', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-46c6-7699-bd37-8e047d3fcfc2', 'name', 'Quokka Clinic', 'quokka', NULL, 'organization', 12, 86),
	('01a2cc14-476f-7021-a923-6466a0f3037a', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-476f-7021-a923-646572fe459e', 'name', 'Maya', 'maya', NULL, 'person', 11, 4),
	('01a2cc14-4819-76e2-a238-ed1df5bb9b28', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4819-76e2-a238-ed1cb44a2990', 'name', 'Quokka', 'quokka', NULL, 'animal', 11, 13),
	('01a2cc14-4819-76e2-a238-ed1e1b92a047', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4819-76e2-a238-ed1cb44a2990', 'role', 'Maya''s dog', 'dog', '01a2cc14-476f-7021-a923-646572fe459e', 'animal', 3, 13),
	('01a2cc14-48f5-745d-aee3-9adca05da98e', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-48f5-745d-aee3-9adb70f9c2bd', 'noun', 'Quokka cakes', 'quokka_cake', NULL, 'thing', 1, 95),
	('01a2cc14-4934-704d-adf6-5c463926affd', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4934-704d-adf6-5c45d47686a6', 'noun', 'Quokka cakes', 'quokka_cake', NULL, 'thing', 1, 19),
	('01a2cc14-4c67-7714-a072-82c83139b689', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c67-7714-a072-82c7c88d1f8f', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2cc14-4c67-7714-a072-82caa63f9448', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c67-7714-a072-82c9aea47843', 'noun', 'bees', 'bee', NULL, 'thing', 1, 4),
	('01a2cc14-4dc3-71e7-bca3-bc6627b80fa8', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', 'owner', 'Tom', '', NULL, 'person', 100, 3),
	('01a2cc14-4dc3-71e7-bca3-bc688d484190', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc674e3a78f1', 'noun', 'bees', 'bee', NULL, 'thing', 1, 3),
	('01a2cc14-4dc3-71e7-bca3-bc6be1a4fa5d', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6a647937e7', 'noun', 'roof', 'roof', NULL, 'thing', 1, 3),
	('01a2cc14-4dc3-71e7-bca3-bc6eb93e9303', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6dd515ec99', 'role', 'Tom''s building', 'building', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', 'activity', 3, 3),
	('01a2cc14-4e30-744a-9f70-7670d0bb42ed', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', 'owner', 'Tom', '', NULL, 'person', 100, 3),
	('01a2cc14-4e30-744a-9f70-7672440b321b', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7671d5f4f8c7', 'noun', 'bees', 'bee', NULL, 'thing', 1, 3),
	('01a2cc14-4e30-744a-9f70-7675852bbb52', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-76746c69cf02', 'noun', 'roof', 'roof', NULL, 'thing', 1, 3),
	('01a2cc14-4e30-744a-9f70-7678cb0b647f', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-767783762319', 'role', 'Tom''s building', 'building', '01a2cc14-4e30-744a-9f70-766f122e5e28', 'activity', 3, 3),
	('01a2cc14-8c96-7218-a061-e2a18d153d2d', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c96-7218-a061-e2a0144255e5', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2cc14-8c96-7218-a061-e2a3a8db1fd5', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c96-7218-a061-e2a26c50b63b', 'name', 'Rome', 'rome', NULL, 'place', 11, 4),
	('01a2cc14-a3b8-71d7-8c68-95c1f72f58ba', '01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-a3b8-71d7-8c68-95c0f7e717e7', 'owner', 'Tom', '', NULL, 'person', 100, 3),
	('01a2cc14-a3b8-71d7-8c68-95c3a14ecd54', '01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-a3b8-71d7-8c68-95c28b32c19f', 'name', 'Rome', 'rome', NULL, 'place', 11, 3);


--
-- Data for Name: entity_mentions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entity_mentions VALUES
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-3b05-768f-aa98-6dba40ee2f85'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-3b05-768f-aa98-6dbc60f44700'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-3b05-768f-aa98-6dbd6e6f23d7'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-3b05-768f-aa98-6dbf0b7452a6'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-3b05-768f-aa98-6dc0ff2e85eb'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-3b05-768f-aa98-6dc1f1331ad5'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-3b05-768f-aa98-6dc2f59dfcbc'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-3b05-768f-aa98-6dc344c36694'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-3b05-768f-aa98-6dc4deab2e25'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-3b05-768f-aa98-6dc59bf8423a'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef96597121e', '01a2cc14-3b05-768f-aa98-6dba40ee2f85'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aeff52d0967d', '01a2cc14-3b05-768f-aa98-6dbc60f44700'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af00021d418e', '01a2cc14-3b05-768f-aa98-6dbc60f44700'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af0411ad5829', '01a2cc14-3b05-768f-aa98-6dbd6e6f23d7'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af0411ad5829', '01a2cc14-3b05-768f-aa98-6dc4deab2e25'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af07b5f0612d', '01a2cc14-3b05-768f-aa98-6dbe700ec9c3'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af09440315eb', '01a2cc14-3b05-768f-aa98-6dbe700ec9c3'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af0cc1d4b9da', '01a2cc14-3b05-768f-aa98-6dbf0b7452a6'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af0f46c90435', '01a2cc14-3b05-768f-aa98-6dc0ff2e85eb'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af1277c60abb', '01a2cc14-3b05-768f-aa98-6dc1f1331ad5'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af152e14e31a', '01a2cc14-3b05-768f-aa98-6dc2f59dfcbc'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af16a621baad', '01a2cc14-3b05-768f-aa98-6dc2f59dfcbc'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af18700c1442', '01a2cc14-3b05-768f-aa98-6dc2f59dfcbc'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af1d98932cc1', '01a2cc14-3b05-768f-aa98-6dc344c36694'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af21169af8bb', '01a2cc14-3b05-768f-aa98-6dc59bf8423a'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-3d16-74bd-a6fd-90832c33cf9e'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d9c-773d-b807-690a457703b0', '01a2cc14-3d16-74bd-a6fd-90832c33cf9e'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-3d7d-7391-af93-4f290f398427'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e61-7733-b833-8aeabcc36a25', '01a2cc14-3d7d-7391-af93-4f290f398427'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-3ee9-735c-ab0e-46a48650a781'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3f4f-7092-9b72-4bb892c06c4d', '01a2cc14-3ee9-735c-ab0e-46a48650a781'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-44a7-76b6-8297-936693deb049'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-459f-7563-9d8d-b96552146aac', '01a2cc14-44a7-76b6-8297-936693deb049'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-452d-75d7-83f3-f704ae0fcc44'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-45d6-767a-9c6e-98eb4376346f', '01a2cc14-452d-75d7-83f3-f704ae0fcc44'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-3b05-768f-aa98-6dbbf59a34a5'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-46c6-7699-bd37-8e027de7d1cc', '01a2cc14-3b05-768f-aa98-6dbbf59a34a5'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-46c6-7699-bd37-8e05e5d907c2', '01a2cc14-3b05-768f-aa98-6dbbf59a34a5'),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-476f-7021-a923-6466a0f3037a', '01a2cc14-4788-7389-8c43-446eeb589d6c'),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4819-76e2-a238-ed1df5bb9b28', '01a2cc14-4788-7389-8c43-446eeb589d6c'),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4819-76e2-a238-ed1e1b92a047', '01a2cc14-4788-7389-8c43-446eeb589d6c'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef7e51f0153', '01a2cc14-4486-7020-8115-eec273c757a1'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-48f5-745d-aee3-9adca05da98e', '01a2cc14-4486-7020-8115-eec273c757a1'),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-476f-7021-a923-6466a0f3037a', '01a2cc14-472b-7356-9843-f7a0ef45786b'),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4934-704d-adf6-5c463926affd', '01a2cc14-472b-7356-9843-f7a0ef45786b'),
	('01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c67-7714-a072-82c83139b689', '01a2cc14-4c49-7238-81e3-4a645aff8162'),
	('01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c67-7714-a072-82caa63f9448', '01a2cc14-4c49-7238-81e3-4a645aff8162'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6627b80fa8', '01a2cc14-4d82-73a0-99cc-b0524fe750c4'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6627b80fa8', '01a2cc14-4d82-73a0-99cc-b053287ef69a'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6627b80fa8', '01a2cc14-4d82-73a0-99cc-b054263f6c97'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6627b80fa8', '01a2cc14-4d82-73a0-99cc-b0552f4ca4df'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6627b80fa8', '01a2cc14-4d82-73a0-99cc-b056a22ceacb'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6627b80fa8', '01a2cc14-4d82-73a0-99cc-b0571a7ff172'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6627b80fa8', '01a2cc14-4d82-73a0-99cc-b05823859b2e'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6627b80fa8', '01a2cc14-4d82-73a0-99cc-b05970f648e7'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6627b80fa8', '01a2cc14-4d82-73a0-99cc-b05a91bb751e'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6627b80fa8', '01a2cc14-4d82-73a0-99cc-b05bc33747e4'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6627b80fa8', '01a2cc14-4d82-73a0-99cc-b05c6df05425'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6627b80fa8', '01a2cc14-4d82-73a0-99cc-b05d824836f2'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc688d484190', '01a2cc14-4d82-73a0-99cc-b0524fe750c4'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc688d484190', '01a2cc14-4d82-73a0-99cc-b053287ef69a'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc688d484190', '01a2cc14-4d82-73a0-99cc-b054263f6c97'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc688d484190', '01a2cc14-4d82-73a0-99cc-b0552f4ca4df'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc688d484190', '01a2cc14-4d82-73a0-99cc-b056a22ceacb'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc688d484190', '01a2cc14-4d82-73a0-99cc-b0571a7ff172'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc688d484190', '01a2cc14-4d82-73a0-99cc-b05823859b2e'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc688d484190', '01a2cc14-4d82-73a0-99cc-b05970f648e7'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc688d484190', '01a2cc14-4d82-73a0-99cc-b05a91bb751e'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc688d484190', '01a2cc14-4d82-73a0-99cc-b05bc33747e4'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc688d484190', '01a2cc14-4d82-73a0-99cc-b05c6df05425'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc688d484190', '01a2cc14-4d82-73a0-99cc-b05d824836f2'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6be1a4fa5d', '01a2cc14-4d82-73a0-99cc-b0524fe750c4'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6be1a4fa5d', '01a2cc14-4d82-73a0-99cc-b053287ef69a'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6be1a4fa5d', '01a2cc14-4d82-73a0-99cc-b054263f6c97'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6be1a4fa5d', '01a2cc14-4d82-73a0-99cc-b0552f4ca4df'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6be1a4fa5d', '01a2cc14-4d82-73a0-99cc-b056a22ceacb'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6be1a4fa5d', '01a2cc14-4d82-73a0-99cc-b0571a7ff172'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6be1a4fa5d', '01a2cc14-4d82-73a0-99cc-b05823859b2e'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6be1a4fa5d', '01a2cc14-4d82-73a0-99cc-b05970f648e7'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6be1a4fa5d', '01a2cc14-4d82-73a0-99cc-b05a91bb751e'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6be1a4fa5d', '01a2cc14-4d82-73a0-99cc-b05bc33747e4'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6be1a4fa5d', '01a2cc14-4d82-73a0-99cc-b05c6df05425'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6be1a4fa5d', '01a2cc14-4d82-73a0-99cc-b05d824836f2'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6eb93e9303', '01a2cc14-4d82-73a0-99cc-b0524fe750c4'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6eb93e9303', '01a2cc14-4d82-73a0-99cc-b053287ef69a'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6eb93e9303', '01a2cc14-4d82-73a0-99cc-b054263f6c97'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6eb93e9303', '01a2cc14-4d82-73a0-99cc-b0552f4ca4df'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6eb93e9303', '01a2cc14-4d82-73a0-99cc-b056a22ceacb'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6eb93e9303', '01a2cc14-4d82-73a0-99cc-b0571a7ff172'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6eb93e9303', '01a2cc14-4d82-73a0-99cc-b05823859b2e'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6eb93e9303', '01a2cc14-4d82-73a0-99cc-b05970f648e7'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6eb93e9303', '01a2cc14-4d82-73a0-99cc-b05a91bb751e'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6eb93e9303', '01a2cc14-4d82-73a0-99cc-b05bc33747e4'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6eb93e9303', '01a2cc14-4d82-73a0-99cc-b05c6df05425'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc6eb93e9303', '01a2cc14-4d82-73a0-99cc-b05d824836f2'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7670d0bb42ed', '01a2cc14-4deb-742a-8962-dc6949b76bdc'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7670d0bb42ed', '01a2cc14-4deb-742a-8962-dc6a00cdca94'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7670d0bb42ed', '01a2cc14-4deb-742a-8962-dc6b5d1f9e82'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7670d0bb42ed', '01a2cc14-4deb-742a-8962-dc6c729bf011'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7670d0bb42ed', '01a2cc14-4deb-742a-8962-dc6d4f1f8599');
INSERT INTO public.entity_mentions VALUES
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7670d0bb42ed', '01a2cc14-4deb-742a-8962-dc6e300e590c'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7670d0bb42ed', '01a2cc14-4deb-742a-8962-dc6ff54be63d'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7670d0bb42ed', '01a2cc14-4deb-742a-8962-dc703348b98a'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7670d0bb42ed', '01a2cc14-4deb-742a-8962-dc717cba5e1b'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7670d0bb42ed', '01a2cc14-4deb-742a-8962-dc728e079a8a'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7670d0bb42ed', '01a2cc14-4deb-742a-8962-dc7301bf3d60'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7670d0bb42ed', '01a2cc14-4deb-742a-8962-dc74922e30f4'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7672440b321b', '01a2cc14-4deb-742a-8962-dc6949b76bdc'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7672440b321b', '01a2cc14-4deb-742a-8962-dc6a00cdca94'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7672440b321b', '01a2cc14-4deb-742a-8962-dc6b5d1f9e82'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7672440b321b', '01a2cc14-4deb-742a-8962-dc6c729bf011'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7672440b321b', '01a2cc14-4deb-742a-8962-dc6d4f1f8599'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7672440b321b', '01a2cc14-4deb-742a-8962-dc6e300e590c'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7672440b321b', '01a2cc14-4deb-742a-8962-dc6ff54be63d'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7672440b321b', '01a2cc14-4deb-742a-8962-dc703348b98a'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7672440b321b', '01a2cc14-4deb-742a-8962-dc717cba5e1b'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7672440b321b', '01a2cc14-4deb-742a-8962-dc728e079a8a'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7672440b321b', '01a2cc14-4deb-742a-8962-dc7301bf3d60'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7672440b321b', '01a2cc14-4deb-742a-8962-dc74922e30f4'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7675852bbb52', '01a2cc14-4deb-742a-8962-dc6949b76bdc'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7675852bbb52', '01a2cc14-4deb-742a-8962-dc6a00cdca94'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7675852bbb52', '01a2cc14-4deb-742a-8962-dc6b5d1f9e82'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7675852bbb52', '01a2cc14-4deb-742a-8962-dc6c729bf011'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7675852bbb52', '01a2cc14-4deb-742a-8962-dc6d4f1f8599'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7675852bbb52', '01a2cc14-4deb-742a-8962-dc6e300e590c'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7675852bbb52', '01a2cc14-4deb-742a-8962-dc6ff54be63d'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7675852bbb52', '01a2cc14-4deb-742a-8962-dc703348b98a'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7675852bbb52', '01a2cc14-4deb-742a-8962-dc717cba5e1b'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7675852bbb52', '01a2cc14-4deb-742a-8962-dc728e079a8a'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7675852bbb52', '01a2cc14-4deb-742a-8962-dc7301bf3d60'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7675852bbb52', '01a2cc14-4deb-742a-8962-dc74922e30f4'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7678cb0b647f', '01a2cc14-4deb-742a-8962-dc6949b76bdc'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7678cb0b647f', '01a2cc14-4deb-742a-8962-dc6a00cdca94'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7678cb0b647f', '01a2cc14-4deb-742a-8962-dc6b5d1f9e82'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7678cb0b647f', '01a2cc14-4deb-742a-8962-dc6c729bf011'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7678cb0b647f', '01a2cc14-4deb-742a-8962-dc6d4f1f8599'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7678cb0b647f', '01a2cc14-4deb-742a-8962-dc6e300e590c'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7678cb0b647f', '01a2cc14-4deb-742a-8962-dc6ff54be63d'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7678cb0b647f', '01a2cc14-4deb-742a-8962-dc703348b98a'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7678cb0b647f', '01a2cc14-4deb-742a-8962-dc717cba5e1b'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7678cb0b647f', '01a2cc14-4deb-742a-8962-dc728e079a8a'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7678cb0b647f', '01a2cc14-4deb-742a-8962-dc7301bf3d60'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-7678cb0b647f', '01a2cc14-4deb-742a-8962-dc74922e30f4'),
	('01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c96-7218-a061-e2a18d153d2d', '01a2cc14-8c82-721b-a6b6-4d3300609a82'),
	('01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c96-7218-a061-e2a3a8db1fd5', '01a2cc14-8c82-721b-a6b6-4d3300609a82'),
	('01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-a3b8-71d7-8c68-95c1f72f58ba', '01a2cc14-a39f-7600-9e6e-e183e30b0bdb'),
	('01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-a3b8-71d7-8c68-95c3a14ecd54', '01a2cc14-a39f-7600-9e6e-e183e30b0bdb');


--
-- Data for Name: episodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.episodes VALUES
	('01a2cc14-4a82-724d-957c-5588eff39ba0', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', 0, 8, NULL, 8, '2024-01-08', '2024-01-08 12:00:00+00', '2024-01-08 12:03:00+00', '2026-12-31 12:30:07.293759+00', '{"topics": ["Honda Civic", "Quokka", "Ana", "Oslo", "peanuts", "brushes"], "summary": "I work as a midwife at Quokka Clinic. Maya''s dog is called Quokka. Maya is allergic to peanuts. Maya wants the assistant to keep its answers short from now on. Maya decided to paint the Quokka mural. Maya needs to buy brushes on 9 January 2024. Maya drives a Honda Civic. Maya''s sister Ana lives in Oslo.", "decisions": [{"text": "I decided to paint the Quokka mural.", "speaker": "Maya", "message_id": "01a2cc14-39bd-7347-9b90-346c16c95ede", "external_id": "u2"}], "sentiment": "neutral", "action_items": [{"text": "I need to buy brushes tomorrow.", "speaker": "Maya", "message_id": "01a2cc14-39bd-7347-9b90-346c16c95ede", "external_id": "u2"}], "participants": ["Maya"], "satisfaction": null}', '{-1944620470,-1870385896,-1574493905,-1309454467,-1088564897,-952112772,-751833871,-530437677,-452586945,-261051062,53714863,174764202,347325469,371623068,479125649,777256111,777618942,808327686,904593585,909970787,925537278,1211111405,1292860375,1297882260,1320660932,1325066143,1372617252,1490282536,1605316963,1675861547,1940654804,1941941124}', false, 'local/1'),
	('01a2cc14-4a82-724d-957c-55896f702552', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', 8, 12, NULL, 4, '2024-02-05', '2024-02-05 12:04:00+00', '2024-02-05 12:05:00+00', '2026-12-31 12:30:07.293759+00', '{"topics": ["Subaru", "peanuts"], "summary": "Maya drives a Subaru and is allergic to peanuts.", "decisions": [], "sentiment": "neutral", "action_items": [], "participants": ["Maya"], "satisfaction": null}', '{-1870385896,883191757,1211111405,1320660932,1490282536}', false, 'local/1'),
	('01a2cc14-4a82-724d-957c-558a37f0f9b5', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', 12, 18, NULL, 6, '2024-03-04', '2024-03-04 12:06:00+00', '2024-03-04 12:08:00+00', '2026-12-31 12:30:07.293759+00', '{"topics": ["Lisbon", "Quokka", "line", "cello"], "summary": "Maya moved to Lisbon in the week of 26 February 2024. Maya plays the cello.", "decisions": [], "sentiment": "neutral", "action_items": [], "participants": ["Maya"], "satisfaction": null}', '{-1870385896,-1713222752,-1064345567,-681701309,-508373239,777256111,1001925773,1227672255,1372617252,1443851665,2109670385}', false, 'local/1');


--
-- Data for Name: erased_users; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: facts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.facts VALUES
	('01a2cc14-3b40-73a3-abc8-aefa45593bff', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dba40ee2f85', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'live_in', 'lives_in', 'Berlin', '01a2cc14-3b40-73a3-abc8-aef848db407d', 'place', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cc14-3b40-73a3-abc8-af0177311d5b', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dbc60f44700', 0, 'attribute', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'dog', 'has_dog', 'Quokka', '01a2cc14-3b40-73a3-abc8-aefe3cdd0ddf', 'animal', true, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cc14-3b40-73a3-abc8-af020ff3fbfa', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dbc60f44700', 1, 'tie', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, '', 'has', 'dog', '01a2cc14-3b40-73a3-abc8-aefe3cdd0ddf', 'animal', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cc14-3b40-73a3-abc8-af05935b2600', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dbd6e6f23d7', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'be_allergic_to', 'is_allergic_to', 'peanuts', '01a2cc14-3b40-73a3-abc8-af03cf5dc037', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cc14-3b40-73a3-abc8-af0a8d8540e6', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dbe700ec9c3', 0, 'verb', '01a2cc14-3b40-73a3-abc8-af0645b4285a', false, 'keep', 'keeps', 'answers', '01a2cc14-3b40-73a3-abc8-af084a148c7e', 'thing', false, true, NULL, 'present', false, NULL, '{short}', 4),
	('01a2cc14-3b40-73a3-abc8-af0d77703e0f', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dbf0b7452a6', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'paint', 'painted', 'Quokka mural', '01a2cc14-3b40-73a3-abc8-af0b5ba484ee', 'thing', false, false, NULL, 'past', false, NULL, '{}', 4),
	('01a2cc14-3b40-73a3-abc8-af10c6fed74f', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dc0ff2e85eb', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'buy', 'plans_to_buy', 'brushes', '01a2cc14-3b40-73a3-abc8-af0ea2168a10', 'thing', false, false, NULL, 'future', false, NULL, '{"on 9 January 2024"}', 4),
	('01a2cc14-3b40-73a3-abc8-af135f4edfc6', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dc1f1331ad5', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'drive', 'drives', 'Honda Civic', '01a2cc14-3b40-73a3-abc8-af1138d8b97e', 'thing', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cc14-3b40-73a3-abc8-af19c9fd64f2', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dc2f59dfcbc', 0, 'verb', '01a2cc14-3b40-73a3-abc8-af14bee9d33b', true, 'live_in', 'lives_in', 'Oslo', '01a2cc14-3b40-73a3-abc8-af17cd2df182', 'place', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cc14-3b40-73a3-abc8-af1a9c169e35', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dc2f59dfcbc', 1, 'tie', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'sister', 'has_sister', 'Ana', '01a2cc14-3b40-73a3-abc8-af14bee9d33b', 'person', true, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cc14-3b40-73a3-abc8-af1b3972ff3b', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dc2f59dfcbc', 2, 'tie', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, '', 'has', 'sister', '01a2cc14-3b40-73a3-abc8-af14bee9d33b', 'person', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cc14-3b40-73a3-abc8-af1e4a22d36f', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dc344c36694', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'drive', 'drives', 'Subaru', '01a2cc14-3b40-73a3-abc8-af1cbda674cc', 'thing', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cc14-3b40-73a3-abc8-af1f0ffb287c', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dc4deab2e25', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'be_allergic_to', 'is_allergic_to', 'peanuts', '01a2cc14-3b40-73a3-abc8-af03cf5dc037', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cc14-3b40-73a3-abc8-af229ed9186f', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dc59bf8423a', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'live_in', 'lives_in', 'Lisbon', '01a2cc14-3b40-73a3-abc8-af20e092aaea', 'place', true, false, NULL, 'present', false, 'now', '{"in the week of 26 February 2024"}', 4),
	('01a2cc14-3d9c-773d-b807-690b16d72651', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d16-74bd-a6fd-90832c33cf9e', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'play', 'plays', 'cello', '01a2cc14-3d9c-773d-b807-6909a402688a', 'thing', false, false, NULL, 'present', false, NULL, '{}', 15),
	('01a2cc14-3e61-7733-b833-8aeb5d2e66ef', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d7d-7391-af93-4f290f398427', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'collect', 'collects', 'Quokka stamps', '01a2cc14-3e61-7733-b833-8ae95d1d55a7', 'thing', false, false, NULL, 'present', false, NULL, '{}', 23),
	('01a2cc14-3f4f-7092-9b72-4bb9c469f4a1', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3ee9-735c-ab0e-46a48650a781', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'like', 'likes', 'Quokka tea', '01a2cc14-3f4f-7092-9b72-4bb755d2287f', 'thing', false, false, NULL, 'present', false, NULL, '{}', 34),
	('01a2cc14-459f-7563-9d8d-b966313d975b', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-44a7-76b6-8297-936693deb049', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'grow', 'grows', 'Quokka cacti', '01a2cc14-459f-7563-9d8d-b964e5ea9591', 'thing', false, false, NULL, 'present', false, NULL, '{}', 77),
	('01a2cc14-45d6-767a-9c6e-98ec81d866fd', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-452d-75d7-83f3-f704ae0fcc44', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'visit', 'visited', 'zoo', '01a2cc14-45d6-767a-9c6e-98ea0d46f0b7', 'place', false, false, NULL, 'past', false, NULL, '{}', 80),
	('01a2cc14-46c6-7699-bd37-8e03fba5aa19', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dbbf59a34a5', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'work_as', 'works_as', 'midwife', '01a2cc14-46c6-7699-bd37-8e01ba6e1dd8', 'thing', false, false, NULL, 'present', false, NULL, '{"at Quokka Clinic"}', 86),
	('01a2cc14-46c6-7699-bd37-8e06fd565764', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dbbf59a34a5', 1, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'work_at', 'works_at', 'Quokka Clinic', '01a2cc14-46c6-7699-bd37-8e047d3fcfc2', 'organization', true, false, NULL, 'present', false, NULL, '{"as a midwife"}', 86),
	('01a2cc14-4819-76e2-a238-ed1f468449c6', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4788-7389-8c43-446eeb589d6c', 0, 'attribute', '01a2cc14-476f-7021-a923-646572fe459e', true, 'dog', 'has_dog', 'Quokka', '01a2cc14-4819-76e2-a238-ed1cb44a2990', 'animal', true, true, NULL, 'present', false, NULL, '{}', 13),
	('01a2cc14-48f5-745d-aee3-9add08535507', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4486-7020-8115-eec273c757a1', 0, 'verb', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', true, 'bake', 'bakes', 'Quokka cakes', '01a2cc14-48f5-745d-aee3-9adb70f9c2bd', 'thing', false, false, NULL, 'present', false, NULL, '{}', 95),
	('01a2cc14-4934-704d-adf6-5c47b838e775', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-472b-7356-9843-f7a0ef45786b', 0, 'verb', '01a2cc14-476f-7021-a923-646572fe459e', true, 'bake', 'bakes', 'Quokka cakes', '01a2cc14-4934-704d-adf6-5c45d47686a6', 'thing', false, false, NULL, 'present', false, NULL, '{}', 19),
	('01a2cc14-4c67-7714-a072-82cbd1b4f0fa', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c49-7238-81e3-4a645aff8162', 0, 'verb', '01a2cc14-4c67-7714-a072-82c7c88d1f8f', true, 'keep', 'keeps', 'bees', '01a2cc14-4c67-7714-a072-82c9aea47843', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cc14-4dc3-71e7-bca3-bc698984ced0', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b0524fe750c4', 0, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep', 'keeps', 'bees', '01a2cc14-4dc3-71e7-bca3-bc674e3a78f1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc6cb5d3f3b8', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b0524fe750c4', 1, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4dc3-71e7-bca3-bc6a647937e7', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc6f80a65e1d', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b0524fe750c4', 2, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4dc3-71e7-bca3-bc6dd515ec99', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc70afd8e3e4', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b053287ef69a', 0, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep', 'keeps', 'bees', '01a2cc14-4dc3-71e7-bca3-bc674e3a78f1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc718478cf82', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b053287ef69a', 1, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4dc3-71e7-bca3-bc6a647937e7', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc728123922e', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b053287ef69a', 2, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4dc3-71e7-bca3-bc6dd515ec99', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc732c90c647', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b054263f6c97', 0, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep', 'keeps', 'bees', '01a2cc14-4dc3-71e7-bca3-bc674e3a78f1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc746feed7d1', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b054263f6c97', 1, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4dc3-71e7-bca3-bc6a647937e7', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc7523980811', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b054263f6c97', 2, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4dc3-71e7-bca3-bc6dd515ec99', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-8c96-7218-a061-e2a475aa2be7', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c82-721b-a6b6-4d3300609a82', 0, 'verb', '01a2cc14-8c96-7218-a061-e2a0144255e5', true, 'live_in', 'lives_in', 'Rome', '01a2cc14-8c96-7218-a061-e2a26c50b63b', 'place', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cc14-4dc3-71e7-bca3-bc76b679569d', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b0552f4ca4df', 0, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep', 'keeps', 'bees', '01a2cc14-4dc3-71e7-bca3-bc674e3a78f1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc772c0cc1fc', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b0552f4ca4df', 1, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4dc3-71e7-bca3-bc6a647937e7', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc78a513eb0c', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b0552f4ca4df', 2, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4dc3-71e7-bca3-bc6dd515ec99', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc79eb47d68c', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b056a22ceacb', 0, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep', 'keeps', 'bees', '01a2cc14-4dc3-71e7-bca3-bc674e3a78f1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc7afd8da7ea', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b056a22ceacb', 1, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4dc3-71e7-bca3-bc6a647937e7', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc7b1706e89b', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b056a22ceacb', 2, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4dc3-71e7-bca3-bc6dd515ec99', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc7ce345f251', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b0571a7ff172', 0, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep', 'keeps', 'bees', '01a2cc14-4dc3-71e7-bca3-bc674e3a78f1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc7def7a6012', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b0571a7ff172', 1, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4dc3-71e7-bca3-bc6a647937e7', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc7e3ecc95a0', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b0571a7ff172', 2, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4dc3-71e7-bca3-bc6dd515ec99', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc7f11093b7d', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05823859b2e', 0, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep', 'keeps', 'bees', '01a2cc14-4dc3-71e7-bca3-bc674e3a78f1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc80971c47c6', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05823859b2e', 1, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4dc3-71e7-bca3-bc6a647937e7', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc817fd7f80b', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05823859b2e', 2, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4dc3-71e7-bca3-bc6dd515ec99', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc820b347d28', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05970f648e7', 0, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep', 'keeps', 'bees', '01a2cc14-4dc3-71e7-bca3-bc674e3a78f1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc83e81a0a5a', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05970f648e7', 1, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4dc3-71e7-bca3-bc6a647937e7', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc840fc1133c', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05970f648e7', 2, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4dc3-71e7-bca3-bc6dd515ec99', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc8541632edd', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05a91bb751e', 0, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep', 'keeps', 'bees', '01a2cc14-4dc3-71e7-bca3-bc674e3a78f1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc867698e53a', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05a91bb751e', 1, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4dc3-71e7-bca3-bc6a647937e7', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc873cceb074', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05a91bb751e', 2, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4dc3-71e7-bca3-bc6dd515ec99', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc88803704fa', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05bc33747e4', 0, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep', 'keeps', 'bees', '01a2cc14-4dc3-71e7-bca3-bc674e3a78f1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc8906f63a4c', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05bc33747e4', 1, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4dc3-71e7-bca3-bc6a647937e7', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc8af1588540', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05bc33747e4', 2, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4dc3-71e7-bca3-bc6dd515ec99', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc8bb307232b', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05c6df05425', 0, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep', 'keeps', 'bees', '01a2cc14-4dc3-71e7-bca3-bc674e3a78f1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc8c0782acd1', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05c6df05425', 1, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4dc3-71e7-bca3-bc6a647937e7', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc8d13632996', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05c6df05425', 2, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4dc3-71e7-bca3-bc6dd515ec99', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc8e096b6865', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05d824836f2', 0, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep', 'keeps', 'bees', '01a2cc14-4dc3-71e7-bca3-bc674e3a78f1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc8fc4339ec0', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05d824836f2', 1, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4dc3-71e7-bca3-bc6a647937e7', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4dc3-71e7-bca3-bc90a976c879', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d82-73a0-99cc-b05d824836f2', 2, 'verb', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4dc3-71e7-bca3-bc6dd515ec99', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-a3b8-71d7-8c68-95c440ebec09', '01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-a39f-7600-9e6e-e183e30b0bdb', 0, 'verb', '01a2cc14-a3b8-71d7-8c68-95c0f7e717e7', true, 'live_in', 'lives_in', 'Rome', '01a2cc14-a3b8-71d7-8c68-95c28b32c19f', 'place', true, false, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4e30-744a-9f70-76738cb51553', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6949b76bdc', 0, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep', 'keeps', 'bees', '01a2cc14-4e30-744a-9f70-7671d5f4f8c7', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-76767a5667da', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6949b76bdc', 1, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4e30-744a-9f70-76746c69cf02', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-76793ce43d91', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6949b76bdc', 2, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4e30-744a-9f70-767783762319', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4e30-744a-9f70-767a76bde84a', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6a00cdca94', 0, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep', 'keeps', 'bees', '01a2cc14-4e30-744a-9f70-7671d5f4f8c7', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-767b680e5172', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6a00cdca94', 1, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4e30-744a-9f70-76746c69cf02', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-767c0d504aa0', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6a00cdca94', 2, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4e30-744a-9f70-767783762319', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4e30-744a-9f70-767d65875d47', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6b5d1f9e82', 0, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep', 'keeps', 'bees', '01a2cc14-4e30-744a-9f70-7671d5f4f8c7', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-767e21ca48d9', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6b5d1f9e82', 1, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4e30-744a-9f70-76746c69cf02', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-767f7d21f9cf', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6b5d1f9e82', 2, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4e30-744a-9f70-767783762319', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4e30-744a-9f70-768015641702', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6c729bf011', 0, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep', 'keeps', 'bees', '01a2cc14-4e30-744a-9f70-7671d5f4f8c7', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-768142ae9bd8', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6c729bf011', 1, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4e30-744a-9f70-76746c69cf02', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-7682f7022a4c', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6c729bf011', 2, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4e30-744a-9f70-767783762319', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4e30-744a-9f70-7683ea9323b4', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6d4f1f8599', 0, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep', 'keeps', 'bees', '01a2cc14-4e30-744a-9f70-7671d5f4f8c7', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-7684c1e4e9e1', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6d4f1f8599', 1, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4e30-744a-9f70-76746c69cf02', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-76857c5657e6', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6d4f1f8599', 2, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4e30-744a-9f70-767783762319', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4e30-744a-9f70-7686ce84dad0', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6e300e590c', 0, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep', 'keeps', 'bees', '01a2cc14-4e30-744a-9f70-7671d5f4f8c7', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-76871796841f', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6e300e590c', 1, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4e30-744a-9f70-76746c69cf02', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-76881d179273', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6e300e590c', 2, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4e30-744a-9f70-767783762319', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4e30-744a-9f70-768980ff9afe', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6ff54be63d', 0, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep', 'keeps', 'bees', '01a2cc14-4e30-744a-9f70-7671d5f4f8c7', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-768ac4530380', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6ff54be63d', 1, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4e30-744a-9f70-76746c69cf02', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-768b64b219bd', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc6ff54be63d', 2, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4e30-744a-9f70-767783762319', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4e30-744a-9f70-768c698b50ce', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc703348b98a', 0, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep', 'keeps', 'bees', '01a2cc14-4e30-744a-9f70-7671d5f4f8c7', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-768df8e87dfa', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc703348b98a', 1, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4e30-744a-9f70-76746c69cf02', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-768ed77e9ddd', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc703348b98a', 2, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4e30-744a-9f70-767783762319', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4e30-744a-9f70-768f145460f1', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc717cba5e1b', 0, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep', 'keeps', 'bees', '01a2cc14-4e30-744a-9f70-7671d5f4f8c7', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-76900aa350c9', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc717cba5e1b', 1, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4e30-744a-9f70-76746c69cf02', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-7691527aac51', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc717cba5e1b', 2, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4e30-744a-9f70-767783762319', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4e30-744a-9f70-76924999fd03', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc728e079a8a', 0, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep', 'keeps', 'bees', '01a2cc14-4e30-744a-9f70-7671d5f4f8c7', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-7693eb90f5f3', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc728e079a8a', 1, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4e30-744a-9f70-76746c69cf02', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-7694c2767300', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc728e079a8a', 2, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4e30-744a-9f70-767783762319', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4e30-744a-9f70-769593c9d611', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc7301bf3d60', 0, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep', 'keeps', 'bees', '01a2cc14-4e30-744a-9f70-7671d5f4f8c7', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-769645f09bab', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc7301bf3d60', 1, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4e30-744a-9f70-76746c69cf02', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-7697d6deed4c', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc7301bf3d60', 2, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4e30-744a-9f70-767783762319', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2cc14-4e30-744a-9f70-769824e8f77b', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc74922e30f4', 0, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep', 'keeps', 'bees', '01a2cc14-4e30-744a-9f70-7671d5f4f8c7', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-76993ab3f01b', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc74922e30f4', 1, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cc14-4e30-744a-9f70-76746c69cf02', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2cc14-4e30-744a-9f70-769a23b2bb58', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4deb-742a-8962-dc74922e30f4', 2, 'verb', '01a2cc14-4e30-744a-9f70-766f122e5e28', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cc14-4e30-744a-9f70-767783762319', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3);


--
-- Data for Name: folds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.folds VALUES
	('01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39b2-7117-ae26-791b11b44168', 13, 20, 13, '{01a2cc14-39bd-7347-9b90-346aba0aefdd,01a2cc14-39bd-7347-9b90-346e334d6ebc}', NULL, NULL),
	('01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', 17, 20, 0, '{}', NULL, NULL);


--
-- Data for Name: forget_requests; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.forget_requests VALUES
	('01a2cc14-3e91-72ee-a2b6-0d9eb1e925c9', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3d935d7ba74', 2, NULL);


--
-- Data for Name: former_keys; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: hidden_memories; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.hidden_memories VALUES
	('01a2cc14-3e8d-75c4-9f02-f51a621b7fd2', '01a2cc14-39b2-7117-ae26-791b11b44168', '{27}', 'Maya smokes cigars.', 'Maya', '{"mentions": [], "statements": [{"verb": "smoke", "tense": "present", "change": null, "object": {"kind": "thing", "name": "cigars", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', '{}', '{}', NULL, false);


--
-- Data for Name: job_minutes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_minutes VALUES
	('01a2cc14-3957-730b-b481-2af98391ff22', '2026-12-31 12:30:00+00', 'graph', 'done', 22, 0.746109, 0.560693913),
	('01a2cc14-3957-730b-b481-2af98391ff22', '2026-12-31 12:30:00+00', 'summarize', 'done', 4, 0.087767, 0.163276588),
	('01a2cc14-3957-730b-b481-2af98391ff22', '2026-12-31 12:30:00+00', 'contradict', 'done', 22, 0.460252, 0.46737605600000004),
	('01a2cc14-3968-73e9-875d-f9f83788e5ba', '2026-12-31 12:30:00+00', 'contradict', 'done', 2, 0.027291999999999997, 0.046413467),
	('01a2cc14-3957-730b-b481-2af98391ff22', '2026-12-31 12:30:00+00', 'extract', 'done', 25, 0.9553419999999999, 1.7092318380000002),
	('01a2cc14-3968-73e9-875d-f9f83788e5ba', '2026-12-31 12:30:00+00', 'embed', 'done', 6, 0.330163, 0.7156854039999999),
	('01a2cc14-3968-73e9-875d-f9f83788e5ba', '2026-12-31 12:30:00+00', 'extract', 'done', 6, 0.107561, 0.482892344),
	('01a2cc14-3968-73e9-875d-f9f83788e5ba', '2026-12-31 12:30:00+00', 'graph', 'done', 4, 0.15642, 0.11610962500000001),
	('01a2cc14-3957-730b-b481-2af98391ff22', '2026-12-31 12:30:00+00', 'embed', 'done', 39, 1.3997480000000002, 2.0587799760000003),
	('01a2cc14-3968-73e9-875d-f9f83788e5ba', '2026-12-31 12:30:00+00', 'summarize', 'done', 1, 0.011901, 0.048951526);


--
-- Data for Name: job_setbacks; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: job_totals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_totals VALUES
	('extract', 'done', 0.5, 1, 0.321954874),
	('graph', 'done', 0.25, 1, 0.103354437),
	('embed', 'done', 0.25, 1, 0.124100496),
	('contradict', 'done', 0.1, 1, 0.06942236),
	('extract', 'done', 0.1, 8, 0.591614041),
	('graph', 'done', 0.025, 14, 0.20734532699999997),
	('graph', 'done', 0.1, 2, 0.115412354),
	('summarize', 'done', 0.025, 1, 0.022957927),
	('summarize', 'done', 0.1, 1, 0.070918634),
	('contradict', 'done', 0.01, 3, 0.027455116),
	('contradict', 'done', 0.025, 15, 0.243161998),
	('contradict', 'done', 0.05, 5, 0.173750049),
	('extract', 'done', 0.25, 6, 0.748670234),
	('extract', 'done', 0.025, 5, 0.095742016),
	('graph', 'done', 0.01, 3, 0.024762311999999998),
	('embed', 'done', 0.025, 9, 0.14394041),
	('extract', 'done', 0.05, 11, 0.434143017),
	('graph', 'done', 0.05, 6, 0.225929108),
	('embed', 'done', 0.01, 6, 0.046077911),
	('embed', 'done', 0.05, 11, 0.378605708),
	('embed', 'done', 0.1, 15, 1.136277496),
	('embed', 'done', 0.5, 3, 0.9454633589999999),
	('summarize', 'done', 0.05, 3, 0.118351553);


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES
	('01a2cc14-39bd-7347-9b90-347b69cfc618', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cc14-39bd-7347-9b90-347adb73d12f"}', 'done', 'index', false, 1, NULL, 1, 1, 'embed-600bc665', NULL, 18, '795be96edef673a92509a1d06f2da69b', '2026-12-31 12:30:07.282862+00', '2026-12-31 12:30:07.282862+00', '2026-12-31 12:30:07.331006+00', NULL, '2026-12-31 12:30:07.44517+00'),
	('01a2cc14-39bd-7347-9b90-347c69d88ea1', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cc14-39bd-7347-9b90-347adb73d12f"}', 'done', 'extract', false, 2, NULL, 1, 1, 'extract-bff896a8', NULL, 13, '795be96edef673a92509a1d06f2da69b', '2026-12-31 12:30:07.282862+00', '2026-12-31 12:30:07.282862+00', '2026-12-31 12:30:07.331401+00', NULL, '2026-12-31 12:30:07.650095+00'),
	('01a2cc14-3b1a-72a5-a60e-2e0e4b53aafa', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-39bd-7347-9b90-347adb73d12f"}', 'done', 'remember', false, 3, NULL, 1, 1, 'graph-122fba83', NULL, 16, '795be96edef673a92509a1d06f2da69b', '2026-12-31 12:30:07.612244+00', '2026-12-31 12:30:07.612244+00', '2026-12-31 12:30:07.663103+00', NULL, '2026-12-31 12:30:07.694501+00'),
	('01a2cc14-3b4d-7116-8785-c6aaa7b9c7f3', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-39bd-7347-9b90-347adb73d12f"}', 'done', 'remember', false, 4, NULL, 1, 1, 'embed-600bc665', NULL, 13, '795be96edef673a92509a1d06f2da69b', '2026-12-31 12:30:07.674651+00', '2026-12-31 12:30:07.674651+00', '2026-12-31 12:30:07.710686+00', NULL, '2026-12-31 12:30:07.803297+00'),
	('01a2cc14-3bb7-728b-9672-b4752c601275', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-39bd-7347-9b90-347adb73d12f"}', 'done', 'remember', false, 5, NULL, 1, 1, 'contradict-bc10382b', NULL, 3, '795be96edef673a92509a1d06f2da69b', '2026-12-31 12:30:07.789543+00', '2026-12-31 12:30:07.789543+00', '2026-12-31 12:30:07.818183+00', NULL, '2026-12-31 12:30:07.884271+00'),
	('01a2cc14-3cb7-7780-968a-3ba7fd13750d', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cb7-7780-968a-3ba642f3a93f', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cc14-3cb7-7780-968a-3ba642f3a93f"}', 'done', 'index', false, 6, NULL, 1, 1, 'embed-600bc665', NULL, 1, '9e7973419947cf3c31c1f02d11d1f93b', '2026-12-31 12:30:08.005728+00', '2026-12-31 12:30:08.005728+00', '2026-12-31 12:30:08.07528+00', NULL, '2026-12-31 12:30:08.103818+00'),
	('01a2cc14-3cb7-7780-968a-3ba85ed386ac', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cb7-7780-968a-3ba642f3a93f', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cc14-3cb7-7780-968a-3ba642f3a93f"}', 'done', 'extract', false, 7, NULL, 1, 1, 'extract-bff896a8', NULL, 1, '9e7973419947cf3c31c1f02d11d1f93b', '2026-12-31 12:30:08.005728+00', '2026-12-31 12:30:08.005728+00', '2026-12-31 12:30:08.075013+00', NULL, '2026-12-31 12:30:08.163198+00'),
	('01a2cc14-3cef-70e5-ab7c-313063449af0', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cef-70e5-ab7c-312f308cc402', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cc14-3cef-70e5-ab7c-312f308cc402"}', 'done', 'index', false, 8, NULL, 1, 1, 'embed-600bc665', NULL, 4, '45983e6be6688784c973fb201abd56b6', '2026-12-31 12:30:08.107425+00', '2026-12-31 12:30:08.107425+00', '2026-12-31 12:30:08.133876+00', NULL, '2026-12-31 12:30:08.217081+00'),
	('01a2cc14-3cef-70e5-ab7c-3131b0590ecb', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cef-70e5-ab7c-312f308cc402', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cc14-3cef-70e5-ab7c-312f308cc402"}', 'done', 'extract', false, 9, NULL, 1, 1, 'extract-bff896a8', NULL, 2, '45983e6be6688784c973fb201abd56b6', '2026-12-31 12:30:08.107425+00', '2026-12-31 12:30:08.119494+00', '2026-12-31 12:30:08.194731+00', NULL, '2026-12-31 12:30:08.266567+00'),
	('01a2cc14-3d22-7596-851b-53ed1c07a404', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cb7-7780-968a-3ba642f3a93f', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-3cb7-7780-968a-3ba642f3a93f"}', 'done', 'remember', false, 10, NULL, 1, 1, 'graph-122fba83', NULL, 1, '9e7973419947cf3c31c1f02d11d1f93b', '2026-12-31 12:30:08.119494+00', '2026-12-31 12:30:08.119494+00', '2026-12-31 12:30:08.195732+00', NULL, '2026-12-31 12:30:08.287135+00'),
	('01a2cc14-3d3c-70f5-9f76-9875b6b2bdd3', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d3c-70f5-9f76-9874f5b4ebcd', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cc14-3d3c-70f5-9f76-9874f5b4ebcd"}', 'done', 'index', false, 11, NULL, 1, 1, 'embed-600bc665', NULL, 1, 'fe171e971480e489f3ebe9999823d1b2', '2026-12-31 12:30:08.159087+00', '2026-12-31 12:30:08.192612+00', '2026-12-31 12:30:08.234217+00', NULL, '2026-12-31 12:30:08.316968+00'),
	('01a2cc14-3d9e-732f-82d1-22e0926e9828', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cb7-7780-968a-3ba642f3a93f', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-3cb7-7780-968a-3ba642f3a93f"}', 'done', 'remember', false, 16, NULL, 1, 1, 'embed-600bc665', NULL, 1, '9e7973419947cf3c31c1f02d11d1f93b', '2026-12-31 12:30:08.202887+00', '2026-12-31 12:30:08.202887+00', '2026-12-31 12:30:08.309379+00', NULL, '2026-12-31 12:30:08.340028+00'),
	('01a2cc14-3d3c-70f5-9f76-98767af6016f', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d3c-70f5-9f76-9874f5b4ebcd', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cc14-3d3c-70f5-9f76-9874f5b4ebcd"}', 'done', 'extract', false, 12, NULL, 1, 1, 'extract-bff896a8', NULL, 0, 'fe171e971480e489f3ebe9999823d1b2', '2026-12-31 12:30:08.159087+00', '2026-12-31 12:30:08.228583+00', '2026-12-31 12:30:08.289014+00', NULL, '2026-12-31 12:30:08.383017+00'),
	('01a2cc14-3dd3-7483-94d7-ba6016bb43d2', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cb7-7780-968a-3ba642f3a93f', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-3cb7-7780-968a-3ba642f3a93f"}', 'done', 'remember', false, 17, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, '9e7973419947cf3c31c1f02d11d1f93b', '2026-12-31 12:30:08.336875+00', '2026-12-31 12:30:08.336875+00', '2026-12-31 12:30:08.38332+00', NULL, '2026-12-31 12:30:08.431294+00'),
	('01a2cc14-3d89-7304-8b70-4627cd6bc9db', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cef-70e5-ab7c-312f308cc402', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-3cef-70e5-ab7c-312f308cc402"}', 'done', 'remember', false, 15, NULL, 1, 1, 'graph-122fba83', NULL, 2, '45983e6be6688784c973fb201abd56b6', '2026-12-31 12:30:08.228583+00', '2026-12-31 12:30:08.393808+00', '2026-12-31 12:30:08.44782+00', NULL, '2026-12-31 12:30:08.487181+00'),
	('01a2cc14-3e7e-7622-981e-57cdce550455', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e7e-7622-981e-57cc49ffe91b', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cc14-3e7e-7622-981e-57cc49ffe91b"}', 'done', 'index', false, 21, NULL, 1, 1, 'embed-600bc665', NULL, 1, '0aa99a3b4e3aba1d943559e25393e53b', '2026-12-31 12:30:08.472235+00', '2026-12-31 12:30:08.472235+00', '2026-12-31 12:30:08.527538+00', NULL, '2026-12-31 12:30:08.605642+00'),
	('01a2cc14-3e7e-7622-981e-57cec76329d0', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e7e-7622-981e-57cc49ffe91b', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cc14-3e7e-7622-981e-57cc49ffe91b"}', 'done', 'extract', false, 22, NULL, 1, 1, 'extract-bff896a8', NULL, 1, '0aa99a3b4e3aba1d943559e25393e53b', '2026-12-31 12:30:08.472235+00', '2026-12-31 12:30:08.514807+00', '2026-12-31 12:30:08.590831+00', NULL, '2026-12-31 12:30:08.629087+00'),
	('01a2cc14-3ec8-70e1-b689-2587260298ec', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3def5a45439', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-3e1d-7711-b221-b3def5a45439"}', 'done', 'remember', false, 23, NULL, 1, 1, 'graph-122fba83', NULL, 0, '383c6de526de5781c25ffc71dff4ad79', '2026-12-31 12:30:08.514807+00', '2026-12-31 12:30:08.628645+00', '2026-12-31 12:30:08.648219+00', NULL, '2026-12-31 12:30:08.657708+00'),
	('01a2cc14-3f51-774f-a743-8668a45a7fe4', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e7e-7622-981e-57cc49ffe91b', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-3e7e-7622-981e-57cc49ffe91b"}', 'done', 'remember', false, 28, NULL, 1, 1, 'embed-600bc665', NULL, 1, '0aa99a3b4e3aba1d943559e25393e53b', '2026-12-31 12:30:08.717863+00', '2026-12-31 12:30:08.717863+00', '2026-12-31 12:30:08.726356+00', NULL, '2026-12-31 12:30:08.750018+00'),
	('01a2cc14-40dd-7219-86dd-dcef020378f4', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-39bd-7347-9b90-347adb73d12f"}', 'done', 'remember', true, 39, NULL, 1, 1, 'embed-600bc665', NULL, 12, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.111715+00', '2026-12-31 12:30:09.111715+00', '2026-12-31 12:30:09.125916+00', NULL, '2026-12-31 12:30:09.17213+00'),
	('01a2cc14-417a-70ac-bd21-e3ad5236268a', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cb7-7780-968a-3ba642f3a93f', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-3cb7-7780-968a-3ba642f3a93f"}', 'done', 'remember', true, 41, NULL, 1, 1, 'graph-122fba83', NULL, 1, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.251204+00', '2026-12-31 12:30:09.251204+00', '2026-12-31 12:30:09.27783+00', NULL, '2026-12-31 12:30:09.297346+00'),
	('01a2cc14-4191-75f5-98fa-6465550be58e', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cb7-7780-968a-3ba642f3a93f', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-3cb7-7780-968a-3ba642f3a93f"}', 'done', 'remember', true, 42, NULL, 1, 1, 'embed-600bc665', NULL, 1, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.295162+00', '2026-12-31 12:30:09.295162+00', '2026-12-31 12:30:09.302477+00', NULL, '2026-12-31 12:30:09.313264+00'),
	('01a2cc14-41a0-759b-8311-403595ea612e', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cb7-7780-968a-3ba642f3a93f', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-3cb7-7780-968a-3ba642f3a93f"}', 'done', 'remember', true, 43, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.3117+00', '2026-12-31 12:30:09.3117+00', '2026-12-31 12:30:09.319633+00', NULL, '2026-12-31 12:30:09.355638+00'),
	('01a2cc14-4354-7246-94ff-aa52a0d8e745', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3def5a45439', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-3e1d-7711-b221-b3def5a45439"}', 'done', 'remember', true, 53, NULL, 1, 1, 'graph-122fba83', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.727055+00', '2026-12-31 12:30:09.727055+00', '2026-12-31 12:30:09.755259+00', NULL, '2026-12-31 12:30:09.766462+00'),
	('01a2cc14-3d73-7434-ad04-7ae50d6d0808', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d73-7434-ad04-7ae48517a08a', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cc14-3d73-7434-ad04-7ae48517a08a"}', 'done', 'index', false, 13, NULL, 1, 1, 'embed-600bc665', NULL, 1, '7114dbdebedabe1faac9f0dee774d902', '2026-12-31 12:30:08.228101+00', '2026-12-31 12:30:08.258837+00', '2026-12-31 12:30:08.345433+00', NULL, '2026-12-31 12:30:08.405115+00'),
	('01a2cc14-3d73-7434-ad04-7ae6f9cbf905', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d73-7434-ad04-7ae48517a08a', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cc14-3d73-7434-ad04-7ae48517a08a"}', 'done', 'extract', false, 14, NULL, 1, 1, 'extract-bff896a8', NULL, 0, '7114dbdebedabe1faac9f0dee774d902', '2026-12-31 12:30:08.228101+00', '2026-12-31 12:30:08.32268+00', '2026-12-31 12:30:08.395453+00', NULL, '2026-12-31 12:30:08.456554+00'),
	('01a2cc14-3f2a-709e-a3f9-53a7686c70a3', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3def5a45439', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-3e1d-7711-b221-b3def5a45439"}', 'done', 'remember', false, 27, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, '383c6de526de5781c25ffc71dff4ad79', '2026-12-31 12:30:08.681147+00', '2026-12-31 12:30:08.681147+00', '2026-12-31 12:30:08.694246+00', NULL, '2026-12-31 12:30:08.703667+00'),
	('01a2cc14-40cd-73dd-945d-c335e630b118', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-39bd-7347-9b90-347adb73d12f"}', 'done', 'remember', true, 38, NULL, 1, 1, 'graph-122fba83', NULL, 15, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.047592+00', '2026-12-31 12:30:09.047592+00', '2026-12-31 12:30:09.106619+00', NULL, '2026-12-31 12:30:09.117854+00'),
	('01a2cc14-4113-7643-9593-2ecf1bd918d2', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-39bd-7347-9b90-347adb73d12f"}', 'done', 'remember', true, 40, NULL, 1, 1, 'contradict-bc10382b', NULL, 3, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.169352+00', '2026-12-31 12:30:09.169352+00', '2026-12-31 12:30:09.186493+00', NULL, '2026-12-31 12:30:09.21916+00'),
	('01a2cc14-4284-7613-8cc2-65fa44929a56', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d3c-70f5-9f76-9874f5b4ebcd', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-3d3c-70f5-9f76-9874f5b4ebcd"}', 'done', 'remember', true, 47, NULL, 1, 1, 'graph-122fba83', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.533076+00', '2026-12-31 12:30:09.533076+00', '2026-12-31 12:30:09.547763+00', NULL, '2026-12-31 12:30:09.562895+00'),
	('01a2cc14-4312-716b-a882-2eba678b775c', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d73-7434-ad04-7ae48517a08a', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-3d73-7434-ad04-7ae48517a08a"}', 'done', 'remember', true, 52, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.681303+00', '2026-12-31 12:30:09.681303+00', '2026-12-31 12:30:09.688081+00', NULL, '2026-12-31 12:30:09.706021+00'),
	('01a2cc14-4684-70f7-a5a6-737aa3f7884e', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4658-70d5-830a-396eef558e3b', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-4658-70d5-830a-396eef558e3b"}', 'done', 'remember', false, 73, NULL, 1, 1, 'graph-122fba83', NULL, 2, '31cddbb2b698b7bc832a3c17abdbe11e', '2026-12-31 12:30:10.549472+00', '2026-12-31 12:30:10.549472+00', '2026-12-31 12:30:10.576441+00', NULL, '2026-12-31 12:30:10.633527+00'),
	('01a2cc14-46c9-70f9-a344-845d85d18c00', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4658-70d5-830a-396eef558e3b', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-4658-70d5-830a-396eef558e3b"}', 'done', 'remember', false, 74, NULL, 1, 1, 'embed-600bc665', NULL, 1, '31cddbb2b698b7bc832a3c17abdbe11e', '2026-12-31 12:30:10.584884+00', '2026-12-31 12:30:10.584884+00', '2026-12-31 12:30:10.644633+00', NULL, '2026-12-31 12:30:10.691239+00'),
	('01a2cc14-4702-75ae-beaa-d007c42f607a', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4658-70d5-830a-396eef558e3b', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-4658-70d5-830a-396eef558e3b"}', 'done', 'remember', false, 75, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, '31cddbb2b698b7bc832a3c17abdbe11e', '2026-12-31 12:30:10.670043+00', '2026-12-31 12:30:10.670043+00', '2026-12-31 12:30:10.701298+00', NULL, '2026-12-31 12:30:10.713937+00'),
	('01a2cc14-47c1-7714-98be-4477f5cc4fd1', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4789-70e3-89bb-1ca8788241e4', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-4789-70e3-89bb-1ca8788241e4"}', 'done', 'remember', false, 83, NULL, 1, 1, 'graph-122fba83', NULL, 1, '977b94fd2e087e68e526816346addc41', '2026-12-31 12:30:10.875439+00', '2026-12-31 12:30:10.957483+00', '2026-12-31 12:30:10.964081+00', NULL, '2026-12-31 12:30:10.972136+00'),
	('01a2cc14-4c69-7226-861c-1ee964b009a0', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c17-733b-a38c-d2de5017a141', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-4c17-733b-a38c-d2de5017a141"}', 'done', 'remember', false, 105, NULL, 1, 1, 'embed-600bc665', NULL, 1, '2d09bb6fd501defc625b45ca77a29644', '2026-12-31 12:30:12.065429+00', '2026-12-31 12:30:12.065429+00', '2026-12-31 12:30:12.081995+00', NULL, '2026-12-31 12:30:12.092607+00'),
	('01a2cc14-4c7c-7441-bb65-1c0257ca86dd', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c17-733b-a38c-d2de5017a141', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-4c17-733b-a38c-d2de5017a141"}', 'done', 'remember', false, 106, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, '2d09bb6fd501defc625b45ca77a29644', '2026-12-31 12:30:12.089235+00', '2026-12-31 12:30:12.089235+00', '2026-12-31 12:30:12.100706+00', NULL, '2026-12-31 12:30:12.112886+00'),
	('01a2cc14-4da2-76fe-9a0f-dff0a21246ff', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-4d1e-76fa-9a40-4a44c13c50bc"}', 'done', 'remember', false, 112, NULL, 1, 1, 'graph-122fba83', NULL, 36, '79125edc9484692526f4e44199986036', '2026-12-31 12:30:12.348862+00', '2026-12-31 12:30:12.348862+00', '2026-12-31 12:30:12.409793+00', NULL, '2026-12-31 12:30:12.43928+00'),
	('01a2cc14-8c83-7228-a211-93ab898c3f5a', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c5b-7701-89ed-350f4ba2aafe', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-8c5b-7701-89ed-350f4ba2aafe"}', 'done', 'remember', false, 120, NULL, 1, 1, 'graph-122fba83', NULL, 1, 'af6daab9f311ff500fbe0e1b650ff753', '2026-12-31 12:30:28.481019+00', '2026-12-31 12:30:28.481019+00', '2026-12-31 12:30:28.496678+00', NULL, '2026-12-31 12:30:28.504069+00'),
	('01a2cc14-a661-70f3-be04-3d30db4f91ca', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-a62c-776a-83c5-e03c34a63943', '01a2cc14-a62e-77bd-9448-e439ca029254', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-a62e-77bd-9448-e439ca029254"}', 'waiting', 'remember', false, 145, NULL, 0, 0, NULL, NULL, NULL, '80c1eee24cd078ca938a1950ce185136', '2026-12-31 12:30:35.095365+00', '2026-12-31 12:30:35.095365+00', NULL, NULL, NULL),
	('01a2cc14-3e1d-7711-b221-b3df7d156cc0', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3def5a45439', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cc14-3e1d-7711-b221-b3def5a45439"}', 'done', 'index', false, 18, NULL, 1, 1, 'embed-600bc665', NULL, 4, '383c6de526de5781c25ffc71dff4ad79', '2026-12-31 12:30:08.305783+00', '2026-12-31 12:30:08.305783+00', '2026-12-31 12:30:08.429579+00', NULL, '2026-12-31 12:30:08.49951+00'),
	('01a2cc14-3e1d-7711-b221-b3e04f6e2c19', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3def5a45439', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cc14-3e1d-7711-b221-b3def5a45439"}', 'done', 'extract', false, 19, NULL, 1, 1, 'extract-bff896a8', NULL, 1, '383c6de526de5781c25ffc71dff4ad79', '2026-12-31 12:30:08.305783+00', '2026-12-31 12:30:08.407823+00', '2026-12-31 12:30:08.481891+00', NULL, '2026-12-31 12:30:08.584705+00'),
	('01a2cc14-3e65-72ee-a5a8-eb2529c16b89', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cef-70e5-ab7c-312f308cc402', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-3cef-70e5-ab7c-312f308cc402"}', 'done', 'remember', false, 20, NULL, 1, 1, 'embed-600bc665', NULL, 2, '45983e6be6688784c973fb201abd56b6', '2026-12-31 12:30:08.466359+00', '2026-12-31 12:30:08.466359+00', '2026-12-31 12:30:08.510621+00', NULL, '2026-12-31 12:30:08.594392+00'),
	('01a2cc14-3ed2-70d8-a154-11f0819da63a', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cef-70e5-ab7c-312f308cc402', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-3cef-70e5-ab7c-312f308cc402"}', 'done', 'remember', false, 24, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, '45983e6be6688784c973fb201abd56b6', '2026-12-31 12:30:08.538412+00', '2026-12-31 12:30:08.538412+00', '2026-12-31 12:30:08.608549+00', NULL, '2026-12-31 12:30:08.638459+00'),
	('01a2cc14-3f10-7235-b13b-5cd60761d910', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3def5a45439', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-3e1d-7711-b221-b3def5a45439"}', 'done', 'remember', false, 26, NULL, 1, 1, 'embed-600bc665', NULL, 0, '383c6de526de5781c25ffc71dff4ad79', '2026-12-31 12:30:08.65456+00', '2026-12-31 12:30:08.65456+00', '2026-12-31 12:30:08.675812+00', NULL, '2026-12-31 12:30:08.683291+00'),
	('01a2cc14-3ef3-71fe-bd63-48433bf2d77e', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e7e-7622-981e-57cc49ffe91b', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-3e7e-7622-981e-57cc49ffe91b"}', 'done', 'remember', false, 25, NULL, 1, 1, 'graph-122fba83', NULL, 1, '0aa99a3b4e3aba1d943559e25393e53b', '2026-12-31 12:30:08.612436+00', '2026-12-31 12:30:08.700586+00', '2026-12-31 12:30:08.712044+00', NULL, '2026-12-31 12:30:08.722289+00'),
	('01a2cc14-3f6d-7764-a509-5ec95fc1e7a0', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e7e-7622-981e-57cc49ffe91b', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-3e7e-7622-981e-57cc49ffe91b"}', 'done', 'remember', false, 29, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, '0aa99a3b4e3aba1d943559e25393e53b', '2026-12-31 12:30:08.747272+00', '2026-12-31 12:30:08.747272+00', '2026-12-31 12:30:08.758394+00', NULL, '2026-12-31 12:30:08.768241+00'),
	('01a2cc14-4042-7300-8ddb-6a70ffc7443c', '01a2cc14-3957-730b-b481-2af98391ff22', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'done', NULL, true, 30, NULL, 1, 1, 'extract-bff896a8', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:08.963218+00', '2026-12-31 12:30:08.963218+00', '2026-12-31 12:30:08.972364+00', NULL, '2026-12-31 12:30:08.992921+00'),
	('01a2cc14-405c-74a9-b7ca-c5ce2058b107', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'extract', 'reread', '{"run": "01a2cc14-4042-7300-8ddb-6a70ffc7443c", "kind": "reread", "batch": "01a2cc14-39bd-7347-9b90-347adb73d12f"}', 'done', 'remember', true, 31, NULL, 1, 1, 'extract-bff896a8', NULL, 12, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:08.982411+00', '2026-12-31 12:30:08.982411+00', '2026-12-31 12:30:08.993155+00', NULL, '2026-12-31 12:30:09.102054+00'),
	('01a2cc14-405c-74a9-b7ca-c5cf3b01fc19', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'extract', 'reread', '{"run": "01a2cc14-4042-7300-8ddb-6a70ffc7443c", "kind": "reread", "batch": "01a2cc14-3cb7-7780-968a-3ba642f3a93f"}', 'done', 'remember', true, 32, NULL, 1, 1, 'extract-bff896a8', NULL, 1, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:08.982411+00', '2026-12-31 12:30:09.2102+00', '2026-12-31 12:30:09.226987+00', NULL, '2026-12-31 12:30:09.274595+00'),
	('01a2cc14-405c-74a9-b7ca-c5d07d491939', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'extract', 'reread', '{"run": "01a2cc14-4042-7300-8ddb-6a70ffc7443c", "kind": "reread", "batch": "01a2cc14-3cef-70e5-ab7c-312f308cc402"}', 'done', 'remember', true, 33, NULL, 1, 1, 'extract-bff896a8', NULL, 2, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:08.982411+00', '2026-12-31 12:30:09.335693+00', '2026-12-31 12:30:09.363604+00', NULL, '2026-12-31 12:30:09.462693+00'),
	('01a2cc14-4234-7512-81c4-4c0a7e0c43da', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cef-70e5-ab7c-312f308cc402', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-3cef-70e5-ab7c-312f308cc402"}', 'done', 'remember', true, 44, NULL, 1, 1, 'graph-122fba83', NULL, 2, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.387177+00', '2026-12-31 12:30:09.387177+00', '2026-12-31 12:30:09.468413+00', NULL, '2026-12-31 12:30:09.479867+00'),
	('01a2cc14-4247-777f-b698-a51566188130', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cef-70e5-ab7c-312f308cc402', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-3cef-70e5-ab7c-312f308cc402"}', 'done', 'remember', true, 45, NULL, 1, 1, 'embed-600bc665', NULL, 2, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.476559+00', '2026-12-31 12:30:09.476559+00', '2026-12-31 12:30:09.484048+00', NULL, '2026-12-31 12:30:09.500632+00'),
	('01a2cc14-425c-740d-9096-5a6da7520e9f', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cef-70e5-ab7c-312f308cc402', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-3cef-70e5-ab7c-312f308cc402"}', 'done', 'remember', true, 46, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.49919+00', '2026-12-31 12:30:09.49919+00', '2026-12-31 12:30:09.508512+00', NULL, '2026-12-31 12:30:09.518638+00'),
	('01a2cc14-405c-74a9-b7ca-c5d1650dcb7a', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'extract', 'reread', '{"run": "01a2cc14-4042-7300-8ddb-6a70ffc7443c", "kind": "reread", "batch": "01a2cc14-3d3c-70f5-9f76-9874f5b4ebcd"}', 'done', 'remember', true, 34, NULL, 1, 1, 'extract-bff896a8', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:08.982411+00', '2026-12-31 12:30:09.514198+00', '2026-12-31 12:30:09.524155+00', NULL, '2026-12-31 12:30:09.540674+00'),
	('01a2cc14-429a-774b-9030-ad93cdb19971', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d3c-70f5-9f76-9874f5b4ebcd', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-3d3c-70f5-9f76-9874f5b4ebcd"}', 'done', 'remember', true, 48, NULL, 1, 1, 'embed-600bc665', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.556429+00', '2026-12-31 12:30:09.556429+00', '2026-12-31 12:30:09.572633+00', NULL, '2026-12-31 12:30:09.576323+00'),
	('01a2cc14-42a7-768d-9144-7d278dcf8515', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d3c-70f5-9f76-9874f5b4ebcd', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-3d3c-70f5-9f76-9874f5b4ebcd"}', 'done', 'remember', true, 49, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.57511+00', '2026-12-31 12:30:09.57511+00', '2026-12-31 12:30:09.584284+00', NULL, '2026-12-31 12:30:09.595435+00'),
	('01a2cc14-405c-74a9-b7ca-c5d24784033c', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'extract', 'reread', '{"run": "01a2cc14-4042-7300-8ddb-6a70ffc7443c", "kind": "reread", "batch": "01a2cc14-3d73-7434-ad04-7ae48517a08a"}', 'done', 'remember', true, 35, NULL, 1, 1, 'extract-bff896a8', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:08.982411+00', '2026-12-31 12:30:09.589174+00', '2026-12-31 12:30:09.599919+00', NULL, '2026-12-31 12:30:09.635115+00'),
	('01a2cc14-42e1-70e0-8940-cffefcbce955', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d73-7434-ad04-7ae48517a08a', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-3d73-7434-ad04-7ae48517a08a"}', 'done', 'remember', true, 50, NULL, 1, 1, 'graph-122fba83', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.607783+00', '2026-12-31 12:30:09.607783+00', '2026-12-31 12:30:09.645721+00', NULL, '2026-12-31 12:30:09.660625+00'),
	('01a2cc14-42fc-7361-bf9d-267c3992beb9', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d73-7434-ad04-7ae48517a08a', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-3d73-7434-ad04-7ae48517a08a"}', 'done', 'remember', true, 51, NULL, 1, 1, 'embed-600bc665', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.657193+00', '2026-12-31 12:30:09.657193+00', '2026-12-31 12:30:09.670552+00', NULL, '2026-12-31 12:30:09.682667+00'),
	('01a2cc14-405c-74a9-b7ca-c5d3d9408452', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'extract', 'reread', '{"run": "01a2cc14-4042-7300-8ddb-6a70ffc7443c", "kind": "reread", "batch": "01a2cc14-3e1d-7711-b221-b3def5a45439"}', 'done', 'remember', true, 36, NULL, 1, 1, 'extract-bff896a8', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:08.982411+00', '2026-12-31 12:30:09.699948+00', '2026-12-31 12:30:09.716218+00', NULL, '2026-12-31 12:30:09.74929+00'),
	('01a2cc14-4375-73ad-901e-c244b8eb1ea6', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3def5a45439', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-3e1d-7711-b221-b3def5a45439"}', 'done', 'remember', true, 55, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.78089+00', '2026-12-31 12:30:09.78089+00', '2026-12-31 12:30:09.786056+00', NULL, '2026-12-31 12:30:09.798999+00'),
	('01a2cc14-43c5-77f7-a5a7-08adde00458f', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e7e-7622-981e-57cc49ffe91b', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-3e7e-7622-981e-57cc49ffe91b"}', 'done', 'remember', true, 56, NULL, 1, 1, 'graph-122fba83', NULL, 1, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.83342+00', '2026-12-31 12:30:09.83342+00', '2026-12-31 12:30:09.880656+00', NULL, '2026-12-31 12:30:09.890333+00'),
	('01a2cc14-4365-713a-b441-7056b2e5997b', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3def5a45439', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-3e1d-7711-b221-b3def5a45439"}', 'done', 'remember', true, 54, NULL, 1, 1, 'embed-600bc665', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.762613+00', '2026-12-31 12:30:09.762613+00', '2026-12-31 12:30:09.776239+00', NULL, '2026-12-31 12:30:09.781908+00'),
	('01a2cc14-405c-74a9-b7ca-c5d41229db20', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'extract', 'reread', '{"run": "01a2cc14-4042-7300-8ddb-6a70ffc7443c", "kind": "reread", "batch": "01a2cc14-3e7e-7622-981e-57cc49ffe91b"}', 'done', 'remember', true, 37, NULL, 1, 1, 'extract-bff896a8', NULL, 1, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:08.982411+00', '2026-12-31 12:30:09.794444+00', '2026-12-31 12:30:09.804053+00', NULL, '2026-12-31 12:30:09.862699+00'),
	('01a2cc14-457c-7108-8a6a-dd9bea3db0bc', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-452e-75b9-ba84-023c054925b4', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-452e-75b9-ba84-023c054925b4"}', 'done', 'remember', false, 67, NULL, 1, 1, 'graph-122fba83', NULL, 1, '7a6a503d1cff00366f61332db782c7f9', '2026-12-31 12:30:10.27725+00', '2026-12-31 12:30:10.377969+00', '2026-12-31 12:30:10.385278+00', NULL, '2026-12-31 12:30:10.392702+00'),
	('01a2cc14-45d8-745d-8412-fe9f18164220', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-452e-75b9-ba84-023c054925b4', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-452e-75b9-ba84-023c054925b4"}', 'done', 'remember', false, 70, NULL, 1, 1, 'embed-600bc665', NULL, 1, '7a6a503d1cff00366f61332db782c7f9', '2026-12-31 12:30:10.3897+00', '2026-12-31 12:30:10.3897+00', '2026-12-31 12:30:10.39931+00', NULL, '2026-12-31 12:30:10.41105+00'),
	('01a2cc14-48f6-74b7-85e4-be76e27fcdf1', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4897-7310-9a58-d34e9593578b', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-4897-7310-9a58-d34e9593578b"}', 'done', 'remember', false, 91, NULL, 1, 1, 'embed-600bc665', NULL, 1, 'b87fef16d3c4be7dacb5632fe8649061', '2026-12-31 12:30:11.189332+00', '2026-12-31 12:30:11.189332+00', '2026-12-31 12:30:11.200613+00', NULL, '2026-12-31 12:30:11.223333+00'),
	('01a2cc14-4e38-76bb-8691-a4965ee6a6d0', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-4d3a-7708-aa09-d5f4275feb6e"}', 'done', 'remember', false, 115, NULL, 1, 1, 'embed-600bc665', NULL, 12, '25aa0a537a331f5cc6300e26d5a392d4', '2026-12-31 12:30:12.523444+00', '2026-12-31 12:30:12.523444+00', '2026-12-31 12:30:12.599903+00', NULL, '2026-12-31 12:30:12.667366+00'),
	('01a2cc14-4ebb-7311-9f45-73725db6b7b0', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-4d3a-7708-aa09-d5f4275feb6e"}', 'done', 'remember', false, 117, NULL, 1, 1, 'contradict-bc10382b', NULL, 11, '25aa0a537a331f5cc6300e26d5a392d4', '2026-12-31 12:30:12.662499+00', '2026-12-31 12:30:12.662499+00', '2026-12-31 12:30:12.674028+00', NULL, '2026-12-31 12:30:12.698494+00'),
	('01a2cc14-43e2-7090-96fe-d355e663ca88', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e7e-7622-981e-57cc49ffe91b', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-3e7e-7622-981e-57cc49ffe91b"}', 'done', 'remember', true, 57, NULL, 1, 1, 'embed-600bc665', NULL, 1, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.888926+00', '2026-12-31 12:30:09.888926+00', '2026-12-31 12:30:09.904018+00', NULL, '2026-12-31 12:30:09.920557+00'),
	('01a2cc14-43ff-7628-b798-1469a7f43aa1', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e7e-7622-981e-57cc49ffe91b', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-3e7e-7622-981e-57cc49ffe91b"}', 'done', 'remember', true, 58, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, 'cb79b4742146da1467e537ea6e132087', '2026-12-31 12:30:09.917132+00', '2026-12-31 12:30:09.917132+00', '2026-12-31 12:30:09.935498+00', NULL, '2026-12-31 12:30:09.945979+00'),
	('01a2cc14-4564-72ea-8484-21897e9777e8', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4489-734a-9814-242059a9d296', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-4489-734a-9814-242059a9d296"}', 'done', 'remember', false, 66, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, '6158dee55b349a2dd384e208408ae9ab', '2026-12-31 12:30:10.221714+00', '2026-12-31 12:30:10.221714+00', '2026-12-31 12:30:10.297632+00', NULL, '2026-12-31 12:30:10.318577+00'),
	('01a2cc14-47dc-700b-86cc-30bdc2811e77', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4751-771a-920d-38e6f72ebc98', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-4751-771a-920d-38e6f72ebc98"}', 'done', 'remember', false, 84, NULL, 1, 1, 'embed-600bc665', NULL, 1, 'e528c48400ab2e2374aa8750f4ef6908', '2026-12-31 12:30:10.905335+00', '2026-12-31 12:30:10.905335+00', '2026-12-31 12:30:10.920688+00', NULL, '2026-12-31 12:30:10.939313+00'),
	('01a2cc14-47fa-7084-9759-b7266ef486d4', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4751-771a-920d-38e6f72ebc98', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-4751-771a-920d-38e6f72ebc98"}', 'done', 'remember', false, 85, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, 'e528c48400ab2e2374aa8750f4ef6908', '2026-12-31 12:30:10.935762+00', '2026-12-31 12:30:10.935762+00', '2026-12-31 12:30:10.946632+00', NULL, '2026-12-31 12:30:10.95863+00'),
	('01a2cc14-4916-77ca-8016-32e06c3aeb1a', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4897-7310-9a58-d34e9593578b', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-4897-7310-9a58-d34e9593578b"}', 'done', 'remember', false, 93, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, 'b87fef16d3c4be7dacb5632fe8649061', '2026-12-31 12:30:11.220263+00', '2026-12-31 12:30:11.220263+00', '2026-12-31 12:30:11.239167+00', NULL, '2026-12-31 12:30:11.250277+00'),
	('01a2cc14-4e9d-7672-ba15-982015b4c8db', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-4d1e-76fa-9a40-4a44c13c50bc"}', 'done', 'remember', false, 116, NULL, 1, 1, 'contradict-bc10382b', NULL, 11, '79125edc9484692526f4e44199986036', '2026-12-31 12:30:12.63339+00', '2026-12-31 12:30:12.63339+00', '2026-12-31 12:30:12.649153+00', NULL, '2026-12-31 12:30:12.67293+00'),
	('01a2cc14-a2d4-75f5-a257-b602b60d2b9c', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 128, NULL, 1, 1, 'embed-600bc665', NULL, 3, '910d3f62d35818718f363d8d71e99162', '2026-12-31 12:30:34.196418+00', '2026-12-31 12:30:34.196418+00', '2026-12-31 12:30:34.259492+00', NULL, '2026-12-31 12:30:34.337577+00'),
	('01a2cc14-448a-763f-8e64-8c36e1160ce7', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4489-734a-9814-242059a9d296', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cc14-4489-734a-9814-242059a9d296"}', 'done', 'extract', false, 59, NULL, 1, 1, 'extract-bff896a8', NULL, 1, '6158dee55b349a2dd384e208408ae9ab', '2026-12-31 12:30:10.053896+00', '2026-12-31 12:30:10.053896+00', '2026-12-31 12:30:10.079382+00', NULL, '2026-12-31 12:30:10.120163+00'),
	('01a2cc14-4897-7310-9a58-d34f62252f60', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4897-7310-9a58-d34e9593578b', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cc14-4897-7310-9a58-d34e9593578b"}', 'done', 'extract', false, 88, NULL, 1, 1, 'extract-bff896a8', NULL, 1, 'b87fef16d3c4be7dacb5632fe8649061', '2026-12-31 12:30:11.075874+00', '2026-12-31 12:30:11.075874+00', '2026-12-31 12:30:11.111444+00', NULL, '2026-12-31 12:30:11.142256+00'),
	('01a2cc14-a4c8-76af-9c98-3b78323f39fb', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', NULL, 'summarize', 'period', '{"date": "2024-05-08", "kind": "period", "period": "day"}', 'done', 'summarize', false, 139, NULL, 1, 1, 'summarize-8c081288', NULL, 1, '80efd3ee1b9ca5817216b1e111933b86', '2026-12-31 12:30:34.695461+00', '2026-12-31 12:30:34.695461+00', '2026-12-31 12:30:34.707362+00', NULL, '2026-12-31 12:30:34.754302+00'),
	('01a2cc14-44c7-7492-bdbf-9b59a402fbf9', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4489-734a-9814-242059a9d296', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-4489-734a-9814-242059a9d296"}', 'done', 'remember', false, 61, NULL, 1, 1, 'graph-122fba83', NULL, 1, '6158dee55b349a2dd384e208408ae9ab', '2026-12-31 12:30:10.094798+00', '2026-12-31 12:30:10.094798+00', '2026-12-31 12:30:10.140261+00', NULL, '2026-12-31 12:30:10.192656+00'),
	('01a2cc14-44d6-73b6-9248-a8a654946c1e', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-44d5-7303-aed5-7de284d341c2', 'embed', 'passages', '{"kind": "passages", "batch": "01a2cc14-44d5-7303-aed5-7de284d341c2"}', 'done', 'index', false, 62, NULL, 1, 1, 'embed-600bc665', NULL, 1, 'c19780c47c9cb11aea2462ed2b99dbfe', '2026-12-31 12:30:10.111118+00', '2026-12-31 12:30:10.111118+00', '2026-12-31 12:30:10.182742+00', NULL, '2026-12-31 12:30:10.249318+00'),
	('01a2cc14-452e-75b9-ba84-023db89a2e28', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-452e-75b9-ba84-023c054925b4', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cc14-452e-75b9-ba84-023c054925b4"}', 'done', 'extract', false, 65, NULL, 1, 1, 'extract-bff896a8', NULL, 1, '7a6a503d1cff00366f61332db782c7f9', '2026-12-31 12:30:10.188164+00', '2026-12-31 12:30:10.188164+00', '2026-12-31 12:30:10.256656+00', NULL, '2026-12-31 12:30:10.301189+00'),
	('01a2cc14-472c-773c-9bec-e6a781c65958', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-472b-7356-9843-f7a1221662c4', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cc14-472b-7356-9843-f7a1221662c4"}', 'done', 'extract', false, 76, NULL, 1, 1, 'extract-bff896a8', NULL, 1, '27cb4ea1cbbcca6e796046c49404adb5', '2026-12-31 12:30:10.728507+00', '2026-12-31 12:30:10.728507+00', '2026-12-31 12:30:10.743762+00', NULL, '2026-12-31 12:30:10.761189+00'),
	('01a2cc14-4749-71f8-9f54-465afee7a771', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-472b-7356-9843-f7a1221662c4', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-472b-7356-9843-f7a1221662c4"}', 'done', 'remember', false, 77, NULL, 1, 1, 'graph-122fba83', NULL, 1, '27cb4ea1cbbcca6e796046c49404adb5', '2026-12-31 12:30:10.758623+00', '2026-12-31 12:30:10.758623+00', '2026-12-31 12:30:10.775613+00', NULL, '2026-12-31 12:30:10.802462+00'),
	('01a2cc14-48c5-7111-a0bc-cce6b946f0f8', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4897-7310-9a58-d34e9593578b', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-4897-7310-9a58-d34e9593578b"}', 'done', 'remember', false, 90, NULL, 1, 1, 'graph-122fba83', NULL, 1, 'b87fef16d3c4be7dacb5632fe8649061', '2026-12-31 12:30:11.124393+00', '2026-12-31 12:30:11.124393+00', '2026-12-31 12:30:11.178411+00', NULL, '2026-12-31 12:30:11.190836+00'),
	('01a2cc14-4c4e-75d9-b221-b7b3b216cbed', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c17-733b-a38c-d2de5017a141', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-4c17-733b-a38c-d2de5017a141"}', 'done', 'remember', false, 104, NULL, 1, 1, 'graph-122fba83', NULL, 1, '2d09bb6fd501defc625b45ca77a29644', '2026-12-31 12:30:12.039447+00', '2026-12-31 12:30:12.039447+00', '2026-12-31 12:30:12.05996+00', NULL, '2026-12-31 12:30:12.07429+00'),
	('01a2cc14-8c5b-7701-89ed-3510b8deb2f7', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c5b-7701-89ed-350f4ba2aafe', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cc14-8c5b-7701-89ed-350f4ba2aafe"}', 'done', 'index', false, 118, NULL, 1, 1, 'embed-600bc665', NULL, 2, 'af6daab9f311ff500fbe0e1b650ff753', '2026-12-31 12:30:28.438511+00', '2026-12-31 12:30:28.438511+00', '2026-12-31 12:30:28.457161+00', NULL, '2026-12-31 12:30:28.47699+00'),
	('01a2cc14-8c5b-7701-89ed-3511e7067ece', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c5b-7701-89ed-350f4ba2aafe', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cc14-8c5b-7701-89ed-350f4ba2aafe"}', 'done', 'extract', false, 119, NULL, 1, 1, 'extract-bff896a8', NULL, 1, 'af6daab9f311ff500fbe0e1b650ff753', '2026-12-31 12:30:28.438511+00', '2026-12-31 12:30:28.438511+00', '2026-12-31 12:30:28.452144+00', NULL, '2026-12-31 12:30:28.4837+00'),
	('01a2cc14-450f-7382-8da4-602de34d714e', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4489-734a-9814-242059a9d296', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-4489-734a-9814-242059a9d296"}', 'done', 'remember', false, 63, NULL, 1, 1, 'embed-600bc665', NULL, 1, '6158dee55b349a2dd384e208408ae9ab', '2026-12-31 12:30:10.155536+00', '2026-12-31 12:30:10.155536+00', '2026-12-31 12:30:10.208913+00', NULL, '2026-12-31 12:30:10.276975+00'),
	('01a2cc14-4771-778c-a6cf-74f00ddf9d21', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-472b-7356-9843-f7a1221662c4', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-472b-7356-9843-f7a1221662c4"}', 'done', 'remember', false, 79, NULL, 1, 1, 'embed-600bc665', NULL, 1, '27cb4ea1cbbcca6e796046c49404adb5', '2026-12-31 12:30:10.797222+00', '2026-12-31 12:30:10.797222+00', '2026-12-31 12:30:10.823206+00', NULL, '2026-12-31 12:30:10.859017+00'),
	('01a2cc14-4936-766c-9e01-1ab1b6270240', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-48b8-773d-bcb8-34e67a7a314f', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-48b8-773d-bcb8-34e67a7a314f"}', 'done', 'remember', false, 94, NULL, 1, 1, 'embed-600bc665', NULL, 1, '27a66ed5015bdb154b77d5c11c027b1b', '2026-12-31 12:30:11.250199+00', '2026-12-31 12:30:11.250199+00', '2026-12-31 12:30:11.264434+00', NULL, '2026-12-31 12:30:11.28513+00'),
	('01a2cc14-4dd6-7737-b9b2-d36892f04d5a', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-4d1e-76fa-9a40-4a44c13c50bc"}', 'done', 'remember', false, 113, NULL, 1, 1, 'embed-600bc665', NULL, 12, '79125edc9484692526f4e44199986036', '2026-12-31 12:30:12.414124+00', '2026-12-31 12:30:12.414124+00', '2026-12-31 12:30:12.570628+00', NULL, '2026-12-31 12:30:12.638687+00'),
	('01a2cc14-a3b9-700c-834b-5bc929bebba3', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-a364-70aa-90e0-8f95e6b14ce3', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-a364-70aa-90e0-8f95e6b14ce3"}', 'waiting', 'remember', false, 137, NULL, 0, 0, NULL, NULL, NULL, '18e4461403889ea702e4a16b6259686a', '2026-12-31 12:30:34.42363+00', '2026-12-31 12:30:34.42363+00', NULL, NULL, NULL),
	('01a2cc14-44a9-74d0-9bd6-aeb3caca1895', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-44a8-75a8-8af1-581b0646db7b', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cc14-44a8-75a8-8af1-581b0646db7b"}', 'done', 'extract', false, 60, NULL, 1, 1, 'extract-bff896a8', NULL, 1, '3925bf8cab9c6d639f4be625b053158c', '2026-12-31 12:30:10.086108+00', '2026-12-31 12:30:10.094798+00', '2026-12-31 12:30:10.137408+00', NULL, '2026-12-31 12:30:10.211311+00'),
	('01a2cc14-4522-729a-b001-234532f9b241', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-44a8-75a8-8af1-581b0646db7b', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-44a8-75a8-8af1-581b0646db7b"}', 'done', 'remember', false, 64, NULL, 1, 1, 'graph-122fba83', NULL, 1, '3925bf8cab9c6d639f4be625b053158c', '2026-12-31 12:30:10.168459+00', '2026-12-31 12:30:10.314292+00', '2026-12-31 12:30:10.326254+00', NULL, '2026-12-31 12:30:10.338222+00'),
	('01a2cc14-4751-771a-920d-38e7ac410eb1', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4751-771a-920d-38e6f72ebc98', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cc14-4751-771a-920d-38e6f72ebc98"}', 'done', 'extract', false, 78, NULL, 1, 1, 'extract-bff896a8', NULL, 1, 'e528c48400ab2e2374aa8750f4ef6908', '2026-12-31 12:30:10.759706+00', '2026-12-31 12:30:10.759706+00', '2026-12-31 12:30:10.797482+00', NULL, '2026-12-31 12:30:10.847645+00'),
	('01a2cc14-45a1-759d-9707-8e8040be19fa', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-44a8-75a8-8af1-581b0646db7b', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-44a8-75a8-8af1-581b0646db7b"}', 'done', 'remember', false, 68, NULL, 1, 1, 'embed-600bc665', NULL, 1, '3925bf8cab9c6d639f4be625b053158c', '2026-12-31 12:30:10.334886+00', '2026-12-31 12:30:10.334886+00', '2026-12-31 12:30:10.349308+00', NULL, '2026-12-31 12:30:10.360101+00'),
	('01a2cc14-45b7-7042-a55a-04a4e4561af2', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-44a8-75a8-8af1-581b0646db7b', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-44a8-75a8-8af1-581b0646db7b"}', 'done', 'remember', false, 69, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, '3925bf8cab9c6d639f4be625b053158c', '2026-12-31 12:30:10.358763+00', '2026-12-31 12:30:10.358763+00', '2026-12-31 12:30:10.367708+00', NULL, '2026-12-31 12:30:10.380262+00');
INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES
	('01a2cc14-45ea-70eb-8b7e-ce9bc223e2d8', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-452e-75b9-ba84-023c054925b4', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-452e-75b9-ba84-023c054925b4"}', 'done', 'remember', false, 71, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, '7a6a503d1cff00366f61332db782c7f9', '2026-12-31 12:30:10.408251+00', '2026-12-31 12:30:10.408251+00', '2026-12-31 12:30:10.420167+00', NULL, '2026-12-31 12:30:10.442375+00'),
	('01a2cc14-4659-743e-a424-b9e30211f62b', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4658-70d5-830a-396eef558e3b', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cc14-4658-70d5-830a-396eef558e3b"}', 'done', 'extract', false, 72, NULL, 1, 1, 'extract-bff896a8', NULL, 1, '31cddbb2b698b7bc832a3c17abdbe11e', '2026-12-31 12:30:10.498728+00', '2026-12-31 12:30:10.498728+00', '2026-12-31 12:30:10.537659+00', NULL, '2026-12-31 12:30:10.564543+00'),
	('01a2cc14-47aa-728c-bb5d-b7e3d24826b8', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-472b-7356-9843-f7a1221662c4', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-472b-7356-9843-f7a1221662c4"}', 'done', 'remember', false, 82, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, '27cb4ea1cbbcca6e796046c49404adb5', '2026-12-31 12:30:10.844483+00', '2026-12-31 12:30:10.844483+00', '2026-12-31 12:30:10.867929+00', NULL, '2026-12-31 12:30:10.891139+00'),
	('01a2cc14-481b-7737-9bba-6d9b6373c39b', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4789-70e3-89bb-1ca8788241e4', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-4789-70e3-89bb-1ca8788241e4"}', 'done', 'remember', false, 86, NULL, 1, 1, 'embed-600bc665', NULL, 1, '977b94fd2e087e68e526816346addc41', '2026-12-31 12:30:10.968414+00', '2026-12-31 12:30:10.968414+00', '2026-12-31 12:30:10.98033+00', NULL, '2026-12-31 12:30:10.998349+00'),
	('01a2cc14-4835-7627-b6ad-f70a06eca6e7', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4789-70e3-89bb-1ca8788241e4', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-4789-70e3-89bb-1ca8788241e4"}', 'done', 'remember', false, 87, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, '977b94fd2e087e68e526816346addc41', '2026-12-31 12:30:10.995709+00', '2026-12-31 12:30:10.995709+00', '2026-12-31 12:30:11.002689+00', NULL, '2026-12-31 12:30:11.009761+00'),
	('01a2cc14-4954-761e-8af3-5a3dffacce24', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-48b8-773d-bcb8-34e67a7a314f', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-48b8-773d-bcb8-34e67a7a314f"}', 'done', 'remember', false, 95, NULL, 1, 1, 'contradict-bc10382b', NULL, 0, '27a66ed5015bdb154b77d5c11c027b1b', '2026-12-31 12:30:11.280405+00', '2026-12-31 12:30:11.280405+00', '2026-12-31 12:30:11.297629+00', NULL, '2026-12-31 12:30:11.314652+00'),
	('01a2cc14-4a65-75d3-8cfc-7e527321e80c', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "day"}', 'done', 'summarize', false, 98, NULL, 1, 1, 'summarize-8c081288', NULL, 1, 'e2e9303370e7fcabeda85cd6b8a47498', '2026-12-31 12:30:11.552151+00', '2026-12-31 12:30:11.623339+00', '2026-12-31 12:30:11.644488+00', NULL, '2026-12-31 12:30:11.68177+00'),
	('01a2cc14-8db0-7065-b40b-8a4b43b47952', '01a2cc14-3968-73e9-875d-f9f83788e5ba', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'done', NULL, true, 124, NULL, 1, 1, 'extract-bff896a8', NULL, 0, '4710c29b58b7842cddfa912d2053b745', '2026-12-31 12:30:28.785324+00', '2026-12-31 12:30:28.785324+00', '2026-12-31 12:30:28.796317+00', NULL, '2026-12-31 12:30:28.820202+00'),
	('01a2cc14-a2c4-75d2-b755-6c392447b456', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 127, NULL, 1, 1, 'embed-600bc665', NULL, 2, '087daa25c84fc360ba87f613ccbea4cd', '2026-12-31 12:30:34.180103+00', '2026-12-31 12:30:34.180103+00', '2026-12-31 12:30:34.187315+00', NULL, '2026-12-31 12:30:34.247071+00'),
	('01a2cc14-a364-70aa-90e0-8f96c7b6e56d', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-a364-70aa-90e0-8f95e6b14ce3', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cc14-a364-70aa-90e0-8f95e6b14ce3"}', 'waiting', 'index', false, 134, NULL, 0, 0, NULL, NULL, NULL, '18e4461403889ea702e4a16b6259686a', '2026-12-31 12:30:34.330612+00', '2026-12-31 12:30:34.330612+00', NULL, NULL, NULL),
	('01a2cc14-a304-7286-b0b3-0b6be7cca9be', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2cc14-4788-7389-8c43-446eeb589d6c"}', 'done', NULL, true, 130, NULL, 1, 1, 'embed-600bc665', NULL, 0, '087daa25c84fc360ba87f613ccbea4cd', '2026-12-31 12:30:34.243372+00', '2026-12-31 12:30:34.243372+00', '2026-12-31 12:30:34.351594+00', NULL, '2026-12-31 12:30:34.383118+00'),
	('01a2cc14-a364-70aa-90e0-8f97c6db80d0', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-a364-70aa-90e0-8f95e6b14ce3', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cc14-a364-70aa-90e0-8f95e6b14ce3"}', 'done', 'extract', false, 135, NULL, 1, 1, 'extract-bff896a8', NULL, 1, '18e4461403889ea702e4a16b6259686a', '2026-12-31 12:30:34.330612+00', '2026-12-31 12:30:34.330612+00', '2026-12-31 12:30:34.358881+00', NULL, '2026-12-31 12:30:34.403603+00'),
	('01a2cc14-a611-7543-b2b0-e9c810a339dd', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-a610-7320-a5a7-8b43afdfa490', 'embed', 'passages', '{"kind": "passages", "batch": "01a2cc14-a610-7320-a5a7-8b43afdfa490"}', 'blocked', 'index', false, 141, NULL, 0, 0, NULL, NULL, NULL, '0dd51dfc9a6b6016bdf746400e3a1784', '2026-12-31 12:30:35.023814+00', '2026-12-31 12:30:35.023814+00', NULL, NULL, NULL),
	('01a2cc14-a62e-77bd-9448-e43ab6c5f5ce', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-a62c-776a-83c5-e03c34a63943', '01a2cc14-a62e-77bd-9448-e439ca029254', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cc14-a62e-77bd-9448-e439ca029254"}', 'waiting', 'index', false, 143, NULL, 0, 0, NULL, NULL, NULL, '80c1eee24cd078ca938a1950ce185136', '2026-12-31 12:30:35.053039+00', '2026-12-31 12:30:35.053039+00', NULL, NULL, NULL),
	('01a2cc14-a62e-77bd-9448-e43b11bb45bf', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-a62c-776a-83c5-e03c34a63943', '01a2cc14-a62e-77bd-9448-e439ca029254', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cc14-a62e-77bd-9448-e439ca029254"}', 'done', 'extract', false, 144, NULL, 1, 1, 'extract-bff896a8', NULL, 1, '80c1eee24cd078ca938a1950ce185136', '2026-12-31 12:30:35.053039+00', '2026-12-31 12:30:35.053039+00', '2026-12-31 12:30:35.068398+00', NULL, '2026-12-31 12:30:35.107043+00'),
	('01a2cc14-a780-727c-93f2-211eeb3d0268', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": true, "conversation": "01a2cc14-4d1c-73bb-b595-751ac3fff32a"}', 'blocked', 'summarize', false, 147, 'summarize {"kind":"episodes","conversation":"01a2cc14-4d1c-73bb-b595-751ac3fff32a","ended":true}', 0, 0, NULL, NULL, NULL, '15070b1ad3787c6b0b89d9141dc7d6bf', '2026-12-31 12:30:35.391716+00', '2026-12-31 12:30:35.391716+00', NULL, NULL, NULL),
	('01a2cc14-a79d-72a9-9ea5-745dd5bf57ca', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-a794-7413-a38e-2a5b5753694a', '01a2cc14-a79d-72a9-9ea5-745c3f206499', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cc14-a79d-72a9-9ea5-745c3f206499"}', 'blocked', 'extract', false, 151, NULL, 0, 0, NULL, NULL, NULL, '2bfd9b5f485436d7f9a372dcb416900d', '2026-12-31 12:30:35.420813+00', '2026-12-31 12:30:35.420813+00', NULL, NULL, NULL),
	('01a2cc14-a7ab-7434-9331-6d3871e7ffc4', '01a2cc14-3968-73e9-875d-f9f83788e5ba', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'waiting', NULL, true, 152, NULL, 0, 0, NULL, NULL, NULL, '4a827e6f25c6e54f4836ea8ea8d6178a', '2026-12-31 12:30:35.435299+00', '2026-12-31 12:30:35.435299+00', NULL, NULL, NULL),
	('01a2cc14-4789-70e3-89bb-1ca9e5642c75', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4789-70e3-89bb-1ca8788241e4', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cc14-4789-70e3-89bb-1ca8788241e4"}', 'done', 'extract', false, 80, NULL, 1, 1, 'extract-bff896a8', NULL, 1, '977b94fd2e087e68e526816346addc41', '2026-12-31 12:30:10.821399+00', '2026-12-31 12:30:10.823761+00', '2026-12-31 12:30:10.861661+00', NULL, '2026-12-31 12:30:10.882484+00'),
	('01a2cc14-479f-775e-8c73-d14f704ea5ef', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4751-771a-920d-38e6f72ebc98', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-4751-771a-920d-38e6f72ebc98"}', 'done', 'remember', false, 81, NULL, 1, 1, 'graph-122fba83', NULL, 1, 'e528c48400ab2e2374aa8750f4ef6908', '2026-12-31 12:30:10.823761+00', '2026-12-31 12:30:10.881617+00', '2026-12-31 12:30:10.897704+00', NULL, '2026-12-31 12:30:10.909529+00'),
	('01a2cc14-490e-753c-a227-7de489c95579', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-48b8-773d-bcb8-34e67a7a314f', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-48b8-773d-bcb8-34e67a7a314f"}', 'done', 'remember', false, 92, NULL, 1, 1, 'graph-122fba83', NULL, 1, '27a66ed5015bdb154b77d5c11c027b1b', '2026-12-31 12:30:11.210334+00', '2026-12-31 12:30:11.210334+00', '2026-12-31 12:30:11.243439+00', NULL, '2026-12-31 12:30:11.255338+00'),
	('01a2cc14-48b8-773d-bcb8-34e76b7273de', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-48b8-773d-bcb8-34e67a7a314f', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cc14-48b8-773d-bcb8-34e67a7a314f"}', 'done', 'extract', false, 89, NULL, 1, 1, 'extract-bff896a8', NULL, 1, '27a66ed5015bdb154b77d5c11c027b1b', '2026-12-31 12:30:11.111802+00', '2026-12-31 12:30:11.111802+00', '2026-12-31 12:30:11.145894+00', NULL, '2026-12-31 12:30:11.218542+00'),
	('01a2cc14-4a37-725b-a4ab-3a8288c99afb', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": true, "conversation": "01a2cc14-39bb-7341-b7f9-a039184e0aa0"}', 'done', 'summarize', false, 96, NULL, 1, 1, 'summarize-8c081288', NULL, 3, 'e8a7aea979ec74c1c2e2a6a568bf9882', '2026-12-31 12:30:11.51113+00', '2026-12-31 12:30:11.51113+00', '2026-12-31 12:30:11.525224+00', NULL, '2026-12-31 12:30:11.594236+00'),
	('01a2cc14-4a53-7066-b7c6-f2e37f184993', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'summarize', 'fold', '{"kind": "fold", "conversation": "01a2cc14-39bb-7341-b7f9-a039184e0aa0"}', 'done', 'summarize', false, 97, NULL, 1, 1, 'summarize-8c081288', NULL, 1, 'cb4b8b6509f015a01061e04271b87d1c', '2026-12-31 12:30:11.532744+00', '2026-12-31 12:30:11.576471+00', '2026-12-31 12:30:11.607559+00', NULL, '2026-12-31 12:30:11.632506+00'),
	('01a2cc14-4a75-7573-aa2b-e36bbcf7517f', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "week"}', 'done', 'summarize', false, 99, NULL, 1, 1, 'summarize-8c081288', NULL, 1, '551e9d17addd5c7d0805811015360e67', '2026-12-31 12:30:11.570127+00', '2026-12-31 12:30:11.671864+00', '2026-12-31 12:30:11.6933+00', NULL, '2026-12-31 12:30:11.710195+00'),
	('01a2cc14-4ae0-71dd-9000-49d15129ab6c', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'embed', 'records', '{"ids": ["01a2cc14-4ada-725e-a34c-7b8cf4a4386d"], "kind": "records"}', 'done', 'index', false, 100, NULL, 1, 1, 'embed-600bc665', NULL, 1, 'e2e9303370e7fcabeda85cd6b8a47498', '2026-12-31 12:30:11.671864+00', '2026-12-31 12:30:11.671864+00', '2026-12-31 12:30:11.693712+00', NULL, '2026-12-31 12:30:11.737817+00'),
	('01a2cc14-4afd-701f-9194-82c7f38842ac', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'embed', 'records', '{"ids": ["01a2cc14-4afc-71ab-a292-5baec8f2f02c"], "kind": "records"}', 'done', 'index', false, 101, NULL, 1, 1, 'embed-600bc665', NULL, 1, '551e9d17addd5c7d0805811015360e67', '2026-12-31 12:30:11.707017+00', '2026-12-31 12:30:11.736055+00', '2026-12-31 12:30:11.740376+00', NULL, '2026-12-31 12:30:11.778361+00'),
	('01a2cc14-8da8-75b8-afce-708ea2491526', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', NULL, 'contradict', 'consolidate', '{"kind": "consolidate", "include_new": false}', 'waiting', NULL, false, 123, 'contradict {"kind":"consolidate","include_new":false}', 0, 0, NULL, NULL, NULL, 'df4e8114f39eea67308204d496cb88ff', '2026-12-31 12:30:28.776173+00', '2026-12-31 12:30:28.776173+00', NULL, NULL, NULL),
	('01a2cc14-a77a-70fe-8f1c-e6d296747a66', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', NULL, 'summarize', 'period', '{"date": "2024-05-06", "kind": "period", "period": "week"}', 'waiting', 'summarize', false, 146, 'summarize {"kind":"period","period":"week","date":"2024-05-06"}', 0, 0, NULL, NULL, NULL, '89970749e001ac8a855843a4453467dc', '2026-12-31 12:30:35.385671+00', '2026-12-31 12:30:35.385671+00', NULL, NULL, NULL),
	('01a2cc14-a789-703b-8395-cde6fcc90861', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', NULL, 'summarize', 'fold', '{"kind": "fold", "conversation": "01a2cc14-4d1c-73bb-b595-751ac3fff32a"}', 'blocked', 'summarize', false, 148, 'summarize {"kind":"fold","conversation":"01a2cc14-4d1c-73bb-b595-751ac3fff32a"}', 0, 0, NULL, NULL, NULL, '855def1c3de53dcab08f9f7a784b10ae', '2026-12-31 12:30:35.400976+00', '2026-12-31 12:30:35.400976+00', NULL, NULL, NULL),
	('01a2cc14-a795-73c3-b655-945bd6858897', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-a794-7413-a38e-2a5b5753694a', '01a2cc14-a795-73c3-b655-945ad232716b', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cc14-a795-73c3-b655-945ad232716b"}', 'waiting', 'index', false, 149, NULL, 0, 0, NULL, NULL, NULL, 'e7a057aa4e117bf946830cf214d101f5', '2026-12-31 12:30:35.412826+00', '2026-12-31 12:30:35.412826+00', NULL, NULL, NULL),
	('01a2cc14-a795-73c3-b655-945c1d468c79', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-a794-7413-a38e-2a5b5753694a', '01a2cc14-a795-73c3-b655-945ad232716b', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cc14-a795-73c3-b655-945ad232716b"}', 'waiting', 'extract', false, 150, NULL, 0, 0, NULL, NULL, NULL, 'e7a057aa4e117bf946830cf214d101f5', '2026-12-31 12:30:35.412826+00', '2026-12-31 12:30:35.412826+00', NULL, NULL, NULL),
	('01a2cc14-4c17-733b-a38c-d2e0200b733f', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c17-733b-a38c-d2de5017a141', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cc14-4c17-733b-a38c-d2de5017a141"}', 'done', 'extract', false, 103, NULL, 1, 1, 'extract-bff896a8', NULL, 1, '2d09bb6fd501defc625b45ca77a29644', '2026-12-31 12:30:11.985812+00', '2026-12-31 12:30:11.985812+00', '2026-12-31 12:30:12.017516+00', NULL, '2026-12-31 12:30:12.046635+00'),
	('01a2cc14-4c17-733b-a38c-d2df42f1f63a', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c17-733b-a38c-d2de5017a141', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cc14-4c17-733b-a38c-d2de5017a141"}', 'done', 'index', false, 102, NULL, 1, 1, 'embed-600bc665', NULL, 2, '2d09bb6fd501defc625b45ca77a29644', '2026-12-31 12:30:11.985812+00', '2026-12-31 12:30:11.985812+00', '2026-12-31 12:30:12.031363+00', NULL, '2026-12-31 12:30:12.06479+00'),
	('01a2cc14-4c92-719c-ad1e-8085c1207628', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', NULL, 'webhook', 'transcript_done', '{"at": "2026-12-31T12:30:12.114161525Z", "kind": "transcript_done", "webhook": "01a2cc14-4c07-739d-8986-c12149b7d3be", "transcript_id": "01a2cc14-4c1a-70b9-a4f8-7089e98cb9cb"}', 'waiting', NULL, false, 107, NULL, 0, 0, NULL, NULL, NULL, '2d09bb6fd501defc625b45ca77a29644', '2026-12-31 12:30:12.111212+00', '2026-12-31 12:30:12.111212+00', NULL, NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a4617309d3a', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cc14-4d1e-76fa-9a40-4a44c13c50bc"}', 'done', 'extract', false, 109, NULL, 1, 1, 'extract-bff896a8', NULL, 12, '79125edc9484692526f4e44199986036', '2026-12-31 12:30:12.251909+00', '2026-12-31 12:30:12.251909+00', '2026-12-31 12:30:12.271642+00', NULL, '2026-12-31 12:30:12.391434+00'),
	('01a2cc14-4d3b-7779-9ada-f436b92e5c53', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cc14-4d3a-7708-aa09-d5f4275feb6e"}', 'done', 'extract', false, 111, NULL, 1, 1, 'extract-bff896a8', NULL, 12, '25aa0a537a331f5cc6300e26d5a392d4', '2026-12-31 12:30:12.279202+00', '2026-12-31 12:30:12.279202+00', '2026-12-31 12:30:12.298776+00', NULL, '2026-12-31 12:30:12.483925+00'),
	('01a2cc14-4e01-709b-bc19-280aef1076ab', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-4d3a-7708-aa09-d5f4275feb6e"}', 'done', 'remember', false, 114, NULL, 1, 1, 'graph-122fba83', NULL, 36, '25aa0a537a331f5cc6300e26d5a392d4', '2026-12-31 12:30:12.452892+00', '2026-12-31 12:30:12.452892+00', '2026-12-31 12:30:12.512983+00', NULL, '2026-12-31 12:30:12.536284+00'),
	('01a2cc14-4d1e-76fa-9a40-4a45f94b8e9e', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cc14-4d1e-76fa-9a40-4a44c13c50bc"}', 'done', 'index', false, 108, NULL, 1, 1, 'embed-600bc665', NULL, 24, '79125edc9484692526f4e44199986036', '2026-12-31 12:30:12.251909+00', '2026-12-31 12:30:12.251909+00', '2026-12-31 12:30:12.278502+00', NULL, '2026-12-31 12:30:12.559573+00'),
	('01a2cc14-4d3a-7708-aa09-d5f5ef11c60e', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cc14-4d3a-7708-aa09-d5f4275feb6e"}', 'done', 'index', false, 110, NULL, 1, 1, 'embed-600bc665', NULL, 24, '25aa0a537a331f5cc6300e26d5a392d4', '2026-12-31 12:30:12.279202+00', '2026-12-31 12:30:12.279202+00', '2026-12-31 12:30:12.318806+00', NULL, '2026-12-31 12:30:12.592009+00'),
	('01a2cc14-8dcf-77b0-b994-7404ebafc077', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', NULL, 'extract', 'reread', '{"run": "01a2cc14-8db0-7065-b40b-8a4b43b47952", "kind": "reread", "batch": "01a2cc14-8c5b-7701-89ed-350f4ba2aafe"}', 'blocked', 'remember', true, 125, NULL, 0, 0, NULL, NULL, NULL, '4710c29b58b7842cddfa912d2053b745', '2026-12-31 12:30:28.804947+00', '2026-12-31 12:30:28.804947+00', NULL, NULL, NULL),
	('01a2cc14-a3a3-7505-8519-2706a65f0136', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-a364-70aa-90e0-8f95e6b14ce3', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cc14-a364-70aa-90e0-8f95e6b14ce3"}', 'done', 'remember', false, 136, NULL, 1, 1, 'graph-122fba83', NULL, 1, '18e4461403889ea702e4a16b6259686a', '2026-12-31 12:30:34.396307+00', '2026-12-31 12:30:34.396307+00', '2026-12-31 12:30:34.416046+00', NULL, '2026-12-31 12:30:34.426072+00'),
	('01a2cc14-a61c-72e4-8251-a5ac91741af6', '01a2cc14-3968-73e9-875d-f9f83788e5ba', NULL, NULL, 'embed', 'erase', '{"kind": "erase"}', 'waiting', NULL, false, 142, NULL, 0, 0, NULL, NULL, NULL, '2cdda92175134d04449ba1c8aff45368', '2026-12-31 12:30:35.035689+00', '2026-12-31 12:30:35.035689+00', NULL, NULL, NULL),
	('01a2cc14-8c97-73a5-973c-c387ac431dad', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c5b-7701-89ed-350f4ba2aafe', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cc14-8c5b-7701-89ed-350f4ba2aafe"}', 'done', 'remember', false, 121, NULL, 1, 1, 'embed-600bc665', NULL, 1, 'af6daab9f311ff500fbe0e1b650ff753', '2026-12-31 12:30:28.502365+00', '2026-12-31 12:30:28.502365+00', '2026-12-31 12:30:28.514718+00', NULL, '2026-12-31 12:30:28.523037+00'),
	('01a2cc14-8caa-7357-a645-f286c9250686', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c5b-7701-89ed-350f4ba2aafe', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cc14-8c5b-7701-89ed-350f4ba2aafe"}', 'waiting', 'remember', false, 122, NULL, 0, 0, NULL, NULL, NULL, 'af6daab9f311ff500fbe0e1b650ff753', '2026-12-31 12:30:28.521973+00', '2026-12-31 12:30:28.521973+00', NULL, NULL, NULL),
	('01a2cc14-a2eb-7091-a78f-082b1b949535', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 129, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, 'd0c31f0169c54fe1cddf0534597abe2d', '2026-12-31 12:30:34.214986+00', '2026-12-31 12:30:34.214986+00', NULL, NULL, NULL),
	('01a2cc14-a317-7037-a2be-69051dfdab67', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 131, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, 'aaf92eee482ca44254ead2928a8b2bf9', '2026-12-31 12:30:34.25541+00', '2026-12-31 12:30:34.25541+00', NULL, NULL, NULL),
	('01a2cc14-a32e-7352-b347-23b1169ad161', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 132, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, '1ac3012c36dd17f7329c6fe80f71612c', '2026-12-31 12:30:34.285202+00', '2026-12-31 12:30:34.285202+00', NULL, NULL, NULL),
	('01a2cc14-a35a-7058-91f0-719487861545', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2cc14-4c49-7238-81e3-4a645aff8162"}', 'done', NULL, true, 133, NULL, 1, 1, 'embed-600bc665', NULL, 0, '910d3f62d35818718f363d8d71e99162', '2026-12-31 12:30:34.324324+00', '2026-12-31 12:30:34.324324+00', '2026-12-31 12:30:34.391839+00', NULL, '2026-12-31 12:30:34.421567+00'),
	('01a2cc14-a2bf-722d-addb-62d15d434799', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 126, NULL, 1, 1, 'embed-600bc665', NULL, 47, '2069d61d447652494065b54e5d96dd88', '2026-12-31 12:30:34.175045+00', '2026-12-31 12:30:34.175045+00', '2026-12-31 12:30:34.183154+00', NULL, '2026-12-31 12:30:34.573781+00'),
	('01a2cc14-a44c-73cb-8b68-1254001f587f', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2cc14-4afc-71ab-a292-5baec8f2f02c"}', 'done', NULL, true, 138, NULL, 1, 1, 'embed-600bc665', NULL, 0, '2069d61d447652494065b54e5d96dd88', '2026-12-31 12:30:34.566462+00', '2026-12-31 12:30:34.566462+00', '2026-12-31 12:30:34.580974+00', NULL, '2026-12-31 12:30:34.589175+00'),
	('01a2cc14-a501-75c5-806c-e576c8e092be', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', NULL, 'embed', 'records', '{"ids": ["01a2cc14-a4fe-76cf-b880-a054a2c8c7ea"], "kind": "records"}', 'waiting', 'index', false, 140, NULL, 0, 0, NULL, NULL, NULL, '80efd3ee1b9ca5817216b1e111933b86', '2026-12-31 12:30:34.748091+00', '2026-12-31 12:30:34.748091+00', NULL, NULL, NULL);


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.keys VALUES
	('01a2cc14-2cac-718e-a05b-2d8531d11210', '00000000-0000-0000-0000-000000000000', 'admin', 'admin', '\x3aacd99dd67427e4593ee73873ae83994cb26caecd35b582e95236ffca959eca', NULL, true, '2026-12-31 12:30:03.951122+00', NULL, NULL),
	('01a2cc14-395b-7005-aadd-920eea756a1d', '01a2cc14-3957-730b-b481-2af98391ff22', 'settled', 'admin', '\xce71bf570b9e5d20fc8173053b619ac0c13c0190d1cbebc5e96564b8667ffcf2', NULL, false, '2026-12-31 12:30:07.195182+00', NULL, NULL),
	('01a2cc14-3969-76bc-9646-84c060e257b5', '01a2cc14-3968-73e9-875d-f9f83788e5ba', 'unfinished', 'admin', '\x5b5989df6dd3102b1d490e4a53e9c2f0fcca4aa9f2f720a0f4df1658bb9675e9', NULL, false, '2026-12-31 12:30:07.209654+00', NULL, NULL);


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
	('01a2cc14-3b05-768f-aa98-6dc609df7714', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '{}', '', '', 'semantic', 'fact', 'deleted', 0.61300004, 0.9, '2024-03-04 12:08:00+00', 16, 0, '2024-03-04', true, NULL, NULL, '2024-03-04 12:08:00+00', NULL, NULL, NULL, '{}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 7, '2026-12-31 12:30:07.621748+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:07.621748+00', false),
	('01a2cc14-3e8d-75c4-9f02-f51a621b7fd2', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3def5a45439', '01a2cc14-3e1d-7711-b221-b3d935d7ba74', NULL, '{}', '', '', 'semantic', 'fact', 'deleted', 0.625, 0.9, '2024-03-06 12:00:00+00', 25, 0, '2024-03-06', true, NULL, NULL, '2024-03-06 12:00:00+00', NULL, NULL, NULL, '{}', 'local/2', false, false, false, '{}', '{}', NULL, 0, NULL, 26, '2026-12-31 12:30:08.525266+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:08.525266+00', false),
	('01a2cc14-3b05-768f-aa98-6dba40ee2f85', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '{}', 'Maya lives in Berlin.', 'Maya', 'semantic', 'fact', 'superseded', 0.708, 0.9, '2024-01-08 12:00:00+00', 0, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', '2024-02-25 23:00:00+00', '01a2cc14-3b05-768f-aa98-6dc59bf8423a', NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Berlin", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 12:30:07.621675+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:07.621675+00', false),
	('01a2cc14-3b05-768f-aa98-6dbd6e6f23d7', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '{}', 'Maya is allergic to peanuts.', 'Maya', 'semantic', 'fact', 'current', 0.745, 0.93, '2024-01-08 12:01:00+00', 2, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:01:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "be allergic to", "tense": "present", "change": null, "object": {"kind": "thing", "name": "peanuts", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 12:30:07.621696+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:07.621696+00', false),
	('01a2cc14-3d7d-7391-af93-4f290f398427', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cef-70e5-ab7c-312f308cc402', '01a2cc14-3cee-7490-bd36-25a28f4a05d4', 'coach', '{tutor}', 'Maya collects Quokka stamps.', 'Maya', 'semantic', 'fact', 'current', 0.702, 0.9, '2024-03-05 12:00:00+00', 19, 0, '2024-03-05', true, NULL, NULL, '2024-03-05 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "collect", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka stamps", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, true, false, '{}', '{}', NULL, 0, NULL, 87, '2026-12-31 12:30:08.253069+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:10.683434+00', false),
	('01a2cc14-4c49-7238-81e3-4a645aff8162', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c17-733b-a38c-d2de5017a141', '01a2cc14-4c15-7077-9e08-5ac074d9c0cc', NULL, '{}', 'Tom keeps bees.', 'Tom', 'semantic', 'fact', 'current', 0.33, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.041417+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.041417+00', false),
	('01a2cc14-3b05-768f-aa98-6dbe700ec9c3', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '{}', 'Maya wants the assistant to keep its answers short from now on.', 'Maya', 'procedural', 'instruction', 'current', 0.85, 0.9, '2024-01-08 12:01:00+00', 2, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:01:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "answers", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "answers", "holder": {"kind": "person", "name": "Assistant", "proper": false, "is_owner": false, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Assistant", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "qualifiers": ["short"]}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 12:30:07.621697+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:07.621697+00', false),
	('01a2cc14-3b05-768f-aa98-6dbf0b7452a6', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '{}', 'Maya decided to paint the Quokka mural.', 'Maya', 'episodic', 'event', 'current', 0.499, 0.9, '2024-01-08 12:02:00+00', 4, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:02:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "paint", "tense": "past", "change": null, "object": {"kind": "thing", "name": "Quokka mural", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 12:30:07.621715+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:07.621715+00', false),
	('01a2cc14-3b05-768f-aa98-6dc0ff2e85eb', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '{}', 'Maya needs to buy brushes on 9 January 2024.', 'Maya', 'episodic', 'plan', 'current', 0.463, 0.9, '2024-01-08 12:02:00+00', 4, 1, '2024-01-08', true, '2024-01-09', '2024-01-09', '2024-01-08 12:02:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "buy", "tense": "future", "change": null, "object": {"kind": "thing", "name": "brushes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on 9 January 2024"]}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 12:30:07.621717+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:07.621717+00', false),
	('01a2cc14-3b05-768f-aa98-6dc1f1331ad5', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '{}', 'Maya drives a Honda Civic.', 'Maya', 'semantic', 'fact', 'current', 0.729, 0.9, '2024-01-08 12:03:00+00', 6, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:03:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "drive", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Honda Civic", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 12:30:07.621721+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:07.621721+00', false),
	('01a2cc14-3b05-768f-aa98-6dc2f59dfcbc', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '{}', 'Maya''s sister Ana lives in Oslo.', 'Ana', 'semantic', 'fact', 'current', 0.84, 0.9, '2024-01-08 12:03:00+00', 6, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:03:00+00', NULL, NULL, NULL, '{"mentions": [{"kind": "person", "name": "sister", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "sister", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Oslo", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Ana", "proper": true, "is_owner": false, "quantity": null, "possession": {"role": "sister", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 12:30:07.621723+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:07.621723+00', false),
	('01a2cc14-3d16-74bd-a6fd-90832c33cf9e', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cb7-7780-968a-3ba642f3a93f', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '{}', 'Maya plays the cello.', 'Maya', 'semantic', 'fact', 'current', 0.61300004, 0.9, '2024-03-04 12:08:00+00', 16, 0, '2024-03-04', true, NULL, NULL, '2024-03-04 12:08:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "play", "tense": "present", "change": null, "object": {"kind": "thing", "name": "cello", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 45, '2026-12-31 12:30:08.150541+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:08.150541+00', false),
	('01a2cc14-3d7d-7391-af93-4f2a6cb03067', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cef-70e5-ab7c-312f308cc402', '01a2cc14-3cee-7490-bd36-25a28f4a05d4', 'coach', '{}', '', '', 'semantic', 'fact', 'deleted', 0.595, 0.9, '2024-03-05 12:01:00+00', 21, 0, '2024-03-05', true, NULL, NULL, '2024-03-05 12:01:00+00', NULL, NULL, NULL, '{}', 'local/2', true, true, false, '{}', '{}', NULL, 0, NULL, 85, '2026-12-31 12:30:08.253087+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:08.253087+00', false),
	('01a2cc14-3b05-768f-aa98-6dbc60f44700', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '{}', 'Maya''s dog is called Quokka.', 'Maya''s dog', 'semantic', 'fact', 'current', 0.78, 0.9, '2024-01-08 12:00:00+00', 0, 2, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "be called", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "qualifiers": []}, {"verb": "have", "tense": "present", "change": null, "object": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, true, false, '{}', '{}', NULL, 0, NULL, 92, '2026-12-31 12:30:07.621694+00', NULL, false, false, NULL, NULL, 92, false, '2026-12-31 12:30:07.621694+00', false),
	('01a2cc14-8c82-721b-a6b6-4d3300609a82', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c5b-7701-89ed-350f4ba2aafe', '01a2cc14-8c57-7429-a6a8-1857d65ca3d8', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.708, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', false, false, false, '{}', '{}', NULL, 0, NULL, 3, '2026-12-31 12:30:28.482125+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:28.482125+00', false),
	('01a2cc14-a65c-745c-aeba-69f0de2ef95a', '01a2cc14-a62c-776a-83c5-e03c34a63943', '01a2cc14-a62e-77bd-9448-e439ca029254', '01a2cc14-a62d-719e-af0e-3acc6adb542e', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.708, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-31 12:30:35.100387+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:35.100387+00', false),
	('01a2cc14-3b05-768f-aa98-6dbbf59a34a5', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4658-70d5-830a-396eef558e3b', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '{}', 'I work as a midwife at Quokka Clinic.', 'Maya', 'semantic', 'fact', 'current', 0.729, 1, '2024-01-08 12:00:00+00', 0, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "work as", "tense": "present", "change": null, "object": {"kind": "thing", "name": "midwife", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["at Quokka Clinic"]}, {"verb": "work at", "tense": "present", "change": null, "object": {"kind": "organization", "name": "Quokka Clinic", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["as a midwife"]}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 89, '2026-12-31 12:30:07.621692+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:10.504534+00', false),
	('01a2cc14-3b05-768f-aa98-6dc344c36694', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '{}', 'Maya drives a Subaru.', 'Maya', 'semantic', 'fact', 'current', 0.71999997, 0.9, '2024-02-05 12:04:00+00', 8, 0, '2024-02-05', true, NULL, NULL, '2024-02-05 12:04:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "drive", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Subaru", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 12:30:07.62174+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:07.62174+00', false),
	('01a2cc14-3b05-768f-aa98-6dc4deab2e25', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '{}', 'Maya is allergic to peanuts.', 'Maya', 'semantic', 'fact', 'merged', 0.745, 0.9, '2024-02-05 12:05:00+00', 10, 0, '2024-02-05', true, NULL, NULL, '2024-02-05 12:05:00+00', NULL, NULL, '01a2cc14-3b05-768f-aa98-6dbd6e6f23d7', '{"mentions": [], "statements": [{"verb": "be allergic to", "tense": "present", "change": null, "object": {"kind": "thing", "name": "peanuts", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 12:30:07.621742+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:07.621742+00', false),
	('01a2cc14-3b05-768f-aa98-6dc59bf8423a', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347adb73d12f', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '{}', 'Maya moved to Lisbon in the week of 26 February 2024.', 'Maya', 'episodic', 'event', 'current', 0.84, 0.9, '2024-03-04 12:06:00+00', 12, 0, '2024-03-04', true, '2024-02-26', '2024-03-03', '2024-02-25 23:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "move to", "tense": "past", "change": null, "object": {"kind": "place", "name": "Lisbon", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["in the week of 26 February 2024"]}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 41, '2026-12-31 12:30:07.621744+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:07.621744+00', false),
	('01a2cc14-3ee9-735c-ab0e-46a48650a781', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e7e-7622-981e-57cc49ffe91b', '01a2cc14-3e7c-765d-a3de-5f08b4772324', NULL, '{}', 'Maya loves Quokka tea.', 'Maya', 'semantic', 'preference', 'current', 0.434, 0.9, '2026-12-31 12:30:08.463728+00', 29, 0, '2026-12-31', true, NULL, NULL, '2026-12-31 12:30:08.463728+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "love", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka tea", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{"topic": "Quokka"}', NULL, 0, NULL, 65, '2026-12-31 12:30:08.617956+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:08.617956+00', false),
	('01a2cc14-44d2-769f-967c-ba6a685af9e1', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-44d5-7303-aed5-7de284d341c2', NULL, NULL, '{}', 'The Quokka manual says to descale monthly.', 'Maya', 'semantic', 'passage', 'current', 0.5, 1, '2026-12-31 12:30:10.130384+00', 32, 0, '2026-12-31', true, NULL, NULL, '2026-12-31 12:30:10.130384+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 69, '2026-12-31 12:30:10.130397+00', 'Quokka.txt', true, false, NULL, NULL, NULL, false, '2026-12-31 12:30:10.130397+00', false),
	('01a2cc14-44a7-76b6-8297-936693deb049', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-44a8-75a8-8af1-581b0646db7b', NULL, NULL, '{}', 'I grow Quokka cacti.', 'Maya', 'semantic', 'fact', 'current', 0.684, 1, '2026-12-31 12:30:10.087466+00', 31, 0, '2026-12-31', true, NULL, NULL, '2026-12-31 12:30:10.087466+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "grow", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cacti", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 79, '2026-12-31 12:30:10.087472+00', NULL, false, false, NULL, NULL, 79, false, '2026-12-31 12:30:10.087472+00', false),
	('01a2cc14-4788-7389-8c43-446eeb589d6c', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4789-70e3-89bb-1ca8788241e4', NULL, NULL, '{}', 'Maya''s dog is called Quokka.', 'Maya''s dog', 'semantic', 'fact', 'current', 0.78, 1, '2024-01-08 12:00:00+00', 2, 0, '2024-01-08', false, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [{"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}], "statements": [{"verb": "be called", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}}}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 15, '2026-12-31 12:30:10.82479+00', 'maya', false, false, '01a2cc14-3b05-768f-aa98-6dbc60f44700', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, false, '2026-12-31 12:30:10.82479+00', false),
	('01a2cc14-4750-710f-8934-4fbfdce6688d', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-4751-771a-920d-38e6f72ebc98', NULL, NULL, '{}', '', '', 'semantic', 'fact', 'deleted', 0.684, 1, '2026-12-31 12:30:10.087466+00', 1, 0, '2026-12-31', false, NULL, NULL, '2026-12-31 12:30:10.087466+00', NULL, NULL, NULL, '{}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 17, '2026-12-31 12:30:10.768845+00', NULL, false, false, '01a2cc14-44a7-76b6-8297-936693deb049', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, false, '2026-12-31 12:30:10.768845+00', false),
	('01a2cc14-472b-7356-9843-f7a0ef45786b', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-48b8-773d-bcb8-34e67a7a314f', NULL, NULL, '{}', 'Maya: I bake Quokka cakes.', 'Maya', 'semantic', 'fact', 'current', 0.6, 1, '2026-12-31 12:30:10.054287+00', 0, 0, '2026-12-31', false, NULL, NULL, '2026-12-31 12:30:10.054287+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "bake", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cakes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 21, '2026-12-31 12:30:10.731704+00', 'maya', false, false, '01a2cc14-4486-7020-8115-eec273c757a1', '01a2cc14-39b2-7117-ae26-791b11b44168', NULL, false, '2026-12-31 12:30:11.118198+00', false),
	('01a2cc14-452d-75d7-83f3-f704ae0fcc44', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-452e-75b9-ba84-023c054925b4', NULL, NULL, '{}', 'I visited the zoo.', 'Maya', 'episodic', 'event', 'archived', 0.01, 1, '2020-01-01 00:00:00+00', 33, 0, '2020-01-01', true, NULL, NULL, '2020-01-01 00:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "visit", "tense": "past", "change": null, "object": {"kind": "place", "name": "zoo", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 111, '2020-01-01 00:00:00+00', NULL, false, true, NULL, NULL, NULL, false, '2020-01-01 00:00:00+00', false),
	('01a2cc14-4486-7020-8115-eec273c757a1', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4897-7310-9a58-d34e9593578b', NULL, NULL, '{}', 'I bake Quokka cakes.', 'Maya', 'semantic', 'fact', 'current', 0.6, 1, '2026-12-31 12:30:10.054287+00', 30, 0, '2026-12-31', true, NULL, NULL, '2026-12-31 12:30:10.054287+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "bake", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cakes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, true, '{Quokka}', '{"Quokka": 0.1}', NULL, 0, NULL, 97, '2026-12-31 12:30:10.054292+00', NULL, false, false, NULL, NULL, 97, false, '2026-12-31 12:30:11.080372+00', false),
	('01a2cc14-a39f-7600-9e6e-e183e30b0bdb', '01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-a364-70aa-90e0-8f95e6b14ce3', '01a2cc14-a360-753d-8f10-c7218d8009b7', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.708, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-31 12:30:34.399116+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:34.399116+00', false),
	('01a2cc14-4d82-73a0-99cc-b0524fe750c4', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'current', 0.39000002, 0.9980227, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.354739+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.354739+00', false),
	('01a2cc14-4d82-73a0-99cc-b053287ef69a', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:01:00+00', 2, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:01:00+00', NULL, NULL, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.354758+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.354758+00', false),
	('01a2cc14-4d82-73a0-99cc-b054263f6c97', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:02:00+00', 4, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:02:00+00', NULL, NULL, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.35476+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.35476+00', false),
	('01a2cc14-4d82-73a0-99cc-b0552f4ca4df', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:03:00+00', 6, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:03:00+00', NULL, NULL, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.354762+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.354762+00', false),
	('01a2cc14-4d82-73a0-99cc-b056a22ceacb', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:04:00+00', 8, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:04:00+00', NULL, NULL, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.354764+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.354764+00', false),
	('01a2cc14-4d82-73a0-99cc-b0571a7ff172', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:05:00+00', 10, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:05:00+00', NULL, NULL, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.354766+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.354766+00', false),
	('01a2cc14-4d82-73a0-99cc-b05823859b2e', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:06:00+00', 12, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:06:00+00', NULL, NULL, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.354768+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.354768+00', false),
	('01a2cc14-4d82-73a0-99cc-b05970f648e7', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:07:00+00', 14, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:07:00+00', NULL, NULL, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.354771+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.354771+00', false),
	('01a2cc14-4d82-73a0-99cc-b05a91bb751e', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:08:00+00', 16, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:08:00+00', NULL, NULL, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.354773+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.354773+00', false),
	('01a2cc14-4d82-73a0-99cc-b05bc33747e4', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:09:00+00', 18, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:09:00+00', NULL, NULL, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.354775+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.354775+00', false),
	('01a2cc14-4d82-73a0-99cc-b05c6df05425', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:10:00+00', 20, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:10:00+00', NULL, NULL, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.354777+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.354777+00', false),
	('01a2cc14-4d82-73a0-99cc-b05d824836f2', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:11:00+00', 22, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:11:00+00', NULL, NULL, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.354779+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.354779+00', false),
	('01a2cc14-4deb-742a-8962-dc6949b76bdc', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', '01a2cc14-4d39-7141-a039-b7bc3227096b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'current', 0.39000002, 0.9980227, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.459672+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.459672+00', false),
	('01a2cc14-4deb-742a-8962-dc6a00cdca94', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', '01a2cc14-4d39-7141-a039-b7bc3227096b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:01:00+00', 2, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:01:00+00', NULL, NULL, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.45969+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.45969+00', false),
	('01a2cc14-4deb-742a-8962-dc6b5d1f9e82', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', '01a2cc14-4d39-7141-a039-b7bc3227096b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:02:00+00', 4, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:02:00+00', NULL, NULL, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.459691+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.459691+00', false),
	('01a2cc14-4deb-742a-8962-dc6c729bf011', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', '01a2cc14-4d39-7141-a039-b7bc3227096b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:03:00+00', 6, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:03:00+00', NULL, NULL, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.459694+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.459694+00', false),
	('01a2cc14-4deb-742a-8962-dc6d4f1f8599', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', '01a2cc14-4d39-7141-a039-b7bc3227096b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:04:00+00', 8, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:04:00+00', NULL, NULL, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.459696+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.459696+00', false),
	('01a2cc14-4deb-742a-8962-dc6e300e590c', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', '01a2cc14-4d39-7141-a039-b7bc3227096b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:05:00+00', 10, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:05:00+00', NULL, NULL, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.459698+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.459698+00', false),
	('01a2cc14-4deb-742a-8962-dc6ff54be63d', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', '01a2cc14-4d39-7141-a039-b7bc3227096b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:06:00+00', 12, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:06:00+00', NULL, NULL, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.4597+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.4597+00', false),
	('01a2cc14-4deb-742a-8962-dc703348b98a', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', '01a2cc14-4d39-7141-a039-b7bc3227096b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:07:00+00', 14, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:07:00+00', NULL, NULL, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.459704+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.459704+00', false),
	('01a2cc14-4deb-742a-8962-dc717cba5e1b', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', '01a2cc14-4d39-7141-a039-b7bc3227096b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:08:00+00', 16, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:08:00+00', NULL, NULL, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.459706+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.459706+00', false),
	('01a2cc14-4deb-742a-8962-dc728e079a8a', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', '01a2cc14-4d39-7141-a039-b7bc3227096b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:09:00+00', 18, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:09:00+00', NULL, NULL, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.459709+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.459709+00', false),
	('01a2cc14-4deb-742a-8962-dc7301bf3d60', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', '01a2cc14-4d39-7141-a039-b7bc3227096b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:10:00+00', 20, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:10:00+00', NULL, NULL, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.45971+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.45971+00', false),
	('01a2cc14-4deb-742a-8962-dc74922e30f4', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', '01a2cc14-4d39-7141-a039-b7bc3227096b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:11:00+00', 22, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:11:00+00', NULL, NULL, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 12:30:12.459712+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:12.459712+00', false),
	('01a2cc14-a610-7320-a5a7-8b42879b38aa', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-a610-7320-a5a7-8b43afdfa490', NULL, NULL, '{}', 'Bees like thyme.', 'Tom', 'semantic', 'passage', 'current', 0.5, 1, '2026-12-31 12:30:35.024203+00', 24, 0, '2026-12-31', true, NULL, NULL, '2026-12-31 12:30:35.024203+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 10, '2026-12-31 12:30:35.024209+00', NULL, true, false, NULL, NULL, NULL, false, '2026-12-31 12:30:35.024209+00', false),
	('01a2cc14-a79d-72a9-9ea5-745bcb49adc6', '01a2cc14-a794-7413-a38e-2a5b5753694a', '01a2cc14-a79d-72a9-9ea5-745c3f206499', NULL, NULL, '{}', 'I own a bicycle.', 'Tom', 'semantic', 'note', 'current', 0.5, 1, '2026-12-31 12:30:35.421044+00', 2, 0, '2026-12-31', true, NULL, NULL, '2026-12-31 12:30:35.421044+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-31 12:30:35.421049+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 12:30:35.421049+00', false);


--
-- Data for Name: memory_revisions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_revisions VALUES
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b05-768f-aa98-6dbbf59a34a5', 83, 'corrected', 'Maya works as a nurse.', NULL, '2026-12-31 12:30:10.5106+00', false),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d7d-7391-af93-4f2a6cb03067', 85, 'deleted', NULL, NULL, '2026-12-31 12:30:10.583423+00', false),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-4486-7020-8115-eec273c757a1', 93, 'corrected', 'I bake Quokka bread.', NULL, '2026-12-31 12:30:11.081527+00', false),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-472b-7356-9843-f7a0ef45786b', 16, 'corrected', 'Maya: I bake Quokka bread.', NULL, '2026-12-31 12:30:11.118201+00', false),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-452d-75d7-83f3-f704ae0fcc44', 111, 'archived', NULL, '01a2cc14-4be9-776c-b60b-84b46465abd1', '2026-12-31 12:30:11.947721+00', false);


--
-- Data for Name: memory_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_sources VALUES
	('01a2cc14-a65c-745c-aeba-69f0de2ef95a', 0, '01a2cc14-a62c-776a-83c5-e03c34a63943', '01a2cc14-a62e-77bd-9448-e437151c7cf9', 'I live in Rome.', NULL),
	('01a2cc14-3b05-768f-aa98-6dba40ee2f85', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-3468939d3344', 'I live in Berlin.', NULL),
	('01a2cc14-3b05-768f-aa98-6dbbf59a34a5', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-3468939d3344', 'I work as a nurse.', NULL),
	('01a2cc14-3b05-768f-aa98-6dbc60f44700', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-3468939d3344', 'My dog is called Quokka.', NULL),
	('01a2cc14-3b05-768f-aa98-6dbd6e6f23d7', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-346aba0aefdd', 'I''m allergic to peanuts.', NULL),
	('01a2cc14-3b05-768f-aa98-6dbe700ec9c3', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-346aba0aefdd', 'Please keep your answers short from now on.', NULL),
	('01a2cc14-3b05-768f-aa98-6dbf0b7452a6', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-346c16c95ede', 'I decided to paint the Quokka mural.', NULL),
	('01a2cc14-3b05-768f-aa98-6dc0ff2e85eb', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-346c16c95ede', 'I need to buy brushes tomorrow.', NULL),
	('01a2cc14-3b05-768f-aa98-6dc1f1331ad5', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-346e334d6ebc', 'I drive a Honda Civic.', NULL),
	('01a2cc14-3b05-768f-aa98-6dc2f59dfcbc', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-346e334d6ebc', 'My sister Ana lives in Oslo.', NULL),
	('01a2cc14-3b05-768f-aa98-6dc344c36694', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-34709326c5f7', 'I drive a Subaru.', NULL),
	('01a2cc14-3b05-768f-aa98-6dc4deab2e25', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-347223a55141', 'I am allergic to peanuts.', NULL),
	('01a2cc14-3b05-768f-aa98-6dc59bf8423a', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bd-7347-9b90-34741d676a8b', 'I moved to Lisbon last week.', NULL),
	('01a2cc14-3d16-74bd-a6fd-90832c33cf9e', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cb7-7780-968a-3ba579a32517', 'I play the cello.', NULL),
	('01a2cc14-3d7d-7391-af93-4f290f398427', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cef-70e5-ab7c-312b5bd5632c', 'I collect Quokka stamps.', NULL),
	('01a2cc14-3e8d-75c4-9f02-f51a621b7fd2', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3daca791858', '', 'I smoke cigars.'),
	('01a2cc14-3ee9-735c-ab0e-46a48650a781', 0, '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e7e-7622-981e-57cbf129c0b4', 'I love Quokka tea.', NULL),
	('01a2cc14-4c49-7238-81e3-4a645aff8162', 0, '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c17-733b-a38c-d2dc01c3f480', 'I keep bees.', NULL),
	('01a2cc14-4d82-73a0-99cc-b0524fe750c4', 0, '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a2cebf42469', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4d82-73a0-99cc-b053287ef69a', 0, '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a2e84de4ea7', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4d82-73a0-99cc-b054263f6c97', 0, '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a30e694d320', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4d82-73a0-99cc-b0552f4ca4df', 0, '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a32418da0a2', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4d82-73a0-99cc-b056a22ceacb', 0, '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a34e9f3efac', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4d82-73a0-99cc-b0571a7ff172', 0, '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a36a47a4d75', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4d82-73a0-99cc-b05823859b2e', 0, '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a38bf5b6960', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4d82-73a0-99cc-b05970f648e7', 0, '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a3a48028434', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4d82-73a0-99cc-b05a91bb751e', 0, '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a3c62aae203', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4d82-73a0-99cc-b05bc33747e4', 0, '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a3eed633a53', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4d82-73a0-99cc-b05c6df05425', 0, '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a40ecd8fdd7', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4d82-73a0-99cc-b05d824836f2', 0, '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1e-76fa-9a40-4a42c6c258ad', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4deb-742a-8962-dc6949b76bdc', 0, '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5dc49dcabd2', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4deb-742a-8962-dc6a00cdca94', 0, '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5dec5ab5a18', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4deb-742a-8962-dc6b5d1f9e82', 0, '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5e0e697d1bc', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4deb-742a-8962-dc6c729bf011', 0, '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5e25a2c77e1', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4deb-742a-8962-dc6d4f1f8599', 0, '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5e482abcb77', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4deb-742a-8962-dc6e300e590c', 0, '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5e6f28d1365', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4deb-742a-8962-dc6ff54be63d', 0, '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5e8f029ac7f', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-8c82-721b-a6b6-4d3300609a82', 0, '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c5b-7701-89ed-350d35012e91', 'I live in Rome.', NULL),
	('01a2cc14-4deb-742a-8962-dc703348b98a', 0, '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5ea7e280317', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4deb-742a-8962-dc717cba5e1b', 0, '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5ec757f70d2', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4deb-742a-8962-dc728e079a8a', 0, '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5ee189e7ec6', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4deb-742a-8962-dc7301bf3d60', 0, '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f0e3e84cbb', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-4deb-742a-8962-dc74922e30f4', 0, '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d3a-7708-aa09-d5f26ef770e7', 'I keep bees on the roof of my building.', NULL),
	('01a2cc14-a39f-7600-9e6e-e183e30b0bdb', 0, '01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-a364-70aa-90e0-8f93546990fb', 'I live in Rome.', NULL);


--
-- Data for Name: memory_topics; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_topics VALUES
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', 7052810090701891267, '01a2cc14-3b05-768f-aa98-6dba40ee2f85', '2024-01-08 12:00:00+00', 0, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', -4532137936487030353, '01a2cc14-3b05-768f-aa98-6dba40ee2f85', '2024-01-08 12:00:00+00', 0, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 6326295594788224473, '01a2cc14-3b05-768f-aa98-6dba40ee2f85', '2024-01-08 12:00:00+00', 0, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', -6067377230753368862, '01a2cc14-3b05-768f-aa98-6dbc60f44700', '2024-01-08 12:00:00+00', 0, 2),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', -1700794932518112573, '01a2cc14-3b05-768f-aa98-6dbc60f44700', '2024-01-08 12:00:00+00', 0, 2),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 8224850284630192555, '01a2cc14-3b05-768f-aa98-6dbc60f44700', '2024-01-08 12:00:00+00', 0, 2),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', 1149045814354590147, '01a2cc14-3b05-768f-aa98-6dbd6e6f23d7', '2024-01-08 12:01:00+00', 2, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', -4988947039940045947, '01a2cc14-3b05-768f-aa98-6dbd6e6f23d7', '2024-01-08 12:01:00+00', 2, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', 8873137636806887025, '01a2cc14-3b05-768f-aa98-6dbe700ec9c3', '2024-01-08 12:01:00+00', 2, 1),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af0645b4285a', -3012405379139703917, '01a2cc14-3b05-768f-aa98-6dbe700ec9c3', '2024-01-08 12:01:00+00', 2, 1),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af0645b4285a', -2472435623157862284, '01a2cc14-3b05-768f-aa98-6dbe700ec9c3', '2024-01-08 12:01:00+00', 2, 1),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', -502554601125053858, '01a2cc14-3b05-768f-aa98-6dbf0b7452a6', '2024-01-08 12:02:00+00', 4, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', -2773745263816875434, '01a2cc14-3b05-768f-aa98-6dbf0b7452a6', '2024-01-08 12:02:00+00', 4, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', 7516083028062799401, '01a2cc14-3b05-768f-aa98-6dc0ff2e85eb', '2024-01-08 12:02:00+00', 4, 1),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 6438808857550805615, '01a2cc14-3b05-768f-aa98-6dc0ff2e85eb', '2024-01-08 12:02:00+00', 4, 1),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', 7713811239980457509, '01a2cc14-3b05-768f-aa98-6dc1f1331ad5', '2024-01-08 12:03:00+00', 6, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', -3507408216086979835, '01a2cc14-3b05-768f-aa98-6dc1f1331ad5', '2024-01-08 12:03:00+00', 6, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 5941651871057659525, '01a2cc14-3b05-768f-aa98-6dc1f1331ad5', '2024-01-08 12:03:00+00', 6, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 6551025282873876983, '01a2cc14-3b05-768f-aa98-6dc1f1331ad5', '2024-01-08 12:03:00+00', 6, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', 7872778320725563724, '01a2cc14-3b05-768f-aa98-6dc2f59dfcbc', '2024-01-08 12:03:00+00', 6, 1),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af14bee9d33b', -4532137936487030353, '01a2cc14-3b05-768f-aa98-6dc2f59dfcbc', '2024-01-08 12:03:00+00', 6, 1),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-af14bee9d33b', 3282991657969620914, '01a2cc14-3b05-768f-aa98-6dc2f59dfcbc', '2024-01-08 12:03:00+00', 6, 1),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', -26189106661919141, '01a2cc14-3b05-768f-aa98-6dc344c36694', '2024-02-05 12:04:00+00', 8, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', -1427806331951168515, '01a2cc14-3b05-768f-aa98-6dc344c36694', '2024-02-05 12:04:00+00', 8, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 5941651871057659525, '01a2cc14-3b05-768f-aa98-6dc344c36694', '2024-02-05 12:04:00+00', 8, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 6551025282873876983, '01a2cc14-3b05-768f-aa98-6dc344c36694', '2024-02-05 12:04:00+00', 8, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', 7050249635261327146, '01a2cc14-3ee9-735c-ab0e-46a48650a781', '2026-12-31 12:30:08.463728+00', 29, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 1693654173995729004, '01a2cc14-3ee9-735c-ab0e-46a48650a781', '2026-12-31 12:30:08.463728+00', 29, 0),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', '00000000-0000-0000-0000-000000000000', 2663156014182538104, '01a2cc14-472b-7356-9843-f7a0ef45786b', '2026-12-31 12:30:10.054287+00', 0, 0),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-476f-7021-a923-646572fe459e', 2168737139671805396, '01a2cc14-472b-7356-9843-f7a0ef45786b', '2026-12-31 12:30:10.054287+00', 0, 0),
	('01a2cc14-4c11-74a4-b4b2-09687cf92a60', '00000000-0000-0000-0000-000000000000', -197830459919395314, '01a2cc14-4c49-7238-81e3-4a645aff8162', '2024-05-08 12:00:00+00', 0, 0),
	('01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c67-7714-a072-82c7c88d1f8f', -7719168404841094973, '01a2cc14-4c49-7238-81e3-4a645aff8162', '2024-05-08 12:00:00+00', 0, 0),
	('01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c67-7714-a072-82c7c88d1f8f', 1140183757048334396, '01a2cc14-4c49-7238-81e3-4a645aff8162', '2024-05-08 12:00:00+00', 0, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', 1149045814354590147, '01a2cc14-3b05-768f-aa98-6dc4deab2e25', '2024-02-05 12:05:00+00', 10, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', -4988947039940045947, '01a2cc14-3b05-768f-aa98-6dc4deab2e25', '2024-02-05 12:05:00+00', 10, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', -548014393983058949, '01a2cc14-3b05-768f-aa98-6dc59bf8423a', '2024-03-04 12:06:00+00', 12, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', -4532137936487030353, '01a2cc14-3b05-768f-aa98-6dc59bf8423a', '2024-03-04 12:06:00+00', 12, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 6168781527333547466, '01a2cc14-3b05-768f-aa98-6dc59bf8423a', '2024-03-04 12:06:00+00', 12, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', 8185552225784174292, '01a2cc14-3d16-74bd-a6fd-90832c33cf9e', '2024-03-04 12:08:00+00', 16, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', -7113447880754217478, '01a2cc14-3d16-74bd-a6fd-90832c33cf9e', '2024-03-04 12:08:00+00', 16, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 8292030689943185677, '01a2cc14-3d16-74bd-a6fd-90832c33cf9e', '2024-03-04 12:08:00+00', 16, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', -3214405641001522896, '01a2cc14-3d7d-7391-af93-4f290f398427', '2024-03-05 12:00:00+00', 19, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 8508901664059753850, '01a2cc14-3d7d-7391-af93-4f290f398427', '2024-03-05 12:00:00+00', 19, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', -7929501263745468905, '01a2cc14-44a7-76b6-8297-936693deb049', '2026-12-31 12:30:10.087466+00', 31, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 6557698657700057572, '01a2cc14-44a7-76b6-8297-936693deb049', '2026-12-31 12:30:10.087466+00', 31, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', 3207693385605076449, '01a2cc14-452d-75d7-83f3-f704ae0fcc44', '2020-01-01 00:00:00+00', 33, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', -3507640472314239056, '01a2cc14-452d-75d7-83f3-f704ae0fcc44', '2020-01-01 00:00:00+00', 33, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', 2436717047463848048, '01a2cc14-3b05-768f-aa98-6dbbf59a34a5', '2024-01-08 12:00:00+00', 0, 1),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', -5622215260624146448, '01a2cc14-3b05-768f-aa98-6dbbf59a34a5', '2024-01-08 12:00:00+00', 0, 1),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', -5622207564042748971, '01a2cc14-3b05-768f-aa98-6dbbf59a34a5', '2024-01-08 12:00:00+00', 0, 1),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', -5060556709045187197, '01a2cc14-3b05-768f-aa98-6dbbf59a34a5', '2024-01-08 12:00:00+00', 0, 1),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', '00000000-0000-0000-0000-000000000000', -6067377230753368862, '01a2cc14-4788-7389-8c43-446eeb589d6c', '2024-01-08 12:00:00+00', 2, 0),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-476f-7021-a923-646572fe459e', -1700794932518112573, '01a2cc14-4788-7389-8c43-446eeb589d6c', '2024-01-08 12:00:00+00', 2, 0),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-476f-7021-a923-646572fe459e', 8224850284630192555, '01a2cc14-4788-7389-8c43-446eeb589d6c', '2024-01-08 12:00:00+00', 2, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '00000000-0000-0000-0000-000000000000', -3625781503900419406, '01a2cc14-4486-7020-8115-eec273c757a1', '2026-12-31 12:30:10.054287+00', 30, 0),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3b40-73a3-abc8-aef6c2b73749', 2168737139671805396, '01a2cc14-4486-7020-8115-eec273c757a1', '2026-12-31 12:30:10.054287+00', 30, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '2024-05-08 12:00:00+00', 0, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -7719168404841094973, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '2024-05-08 12:00:00+00', 0, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -5292056279382191731, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '2024-05-08 12:00:00+00', 0, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -1694596184600497865, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '2024-05-08 12:00:00+00', 0, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', 1140183757048334396, '01a2cc14-4d82-73a0-99cc-b0524fe750c4', '2024-05-08 12:00:00+00', 0, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4d82-73a0-99cc-b053287ef69a', '2024-05-08 12:01:00+00', 2, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -7719168404841094973, '01a2cc14-4d82-73a0-99cc-b053287ef69a', '2024-05-08 12:01:00+00', 2, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -5292056279382191731, '01a2cc14-4d82-73a0-99cc-b053287ef69a', '2024-05-08 12:01:00+00', 2, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -1694596184600497865, '01a2cc14-4d82-73a0-99cc-b053287ef69a', '2024-05-08 12:01:00+00', 2, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', 1140183757048334396, '01a2cc14-4d82-73a0-99cc-b053287ef69a', '2024-05-08 12:01:00+00', 2, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4d82-73a0-99cc-b054263f6c97', '2024-05-08 12:02:00+00', 4, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -7719168404841094973, '01a2cc14-4d82-73a0-99cc-b054263f6c97', '2024-05-08 12:02:00+00', 4, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -5292056279382191731, '01a2cc14-4d82-73a0-99cc-b054263f6c97', '2024-05-08 12:02:00+00', 4, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -1694596184600497865, '01a2cc14-4d82-73a0-99cc-b054263f6c97', '2024-05-08 12:02:00+00', 4, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', 1140183757048334396, '01a2cc14-4d82-73a0-99cc-b054263f6c97', '2024-05-08 12:02:00+00', 4, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4d82-73a0-99cc-b0552f4ca4df', '2024-05-08 12:03:00+00', 6, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -7719168404841094973, '01a2cc14-4d82-73a0-99cc-b0552f4ca4df', '2024-05-08 12:03:00+00', 6, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -5292056279382191731, '01a2cc14-4d82-73a0-99cc-b0552f4ca4df', '2024-05-08 12:03:00+00', 6, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -1694596184600497865, '01a2cc14-4d82-73a0-99cc-b0552f4ca4df', '2024-05-08 12:03:00+00', 6, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', 1140183757048334396, '01a2cc14-4d82-73a0-99cc-b0552f4ca4df', '2024-05-08 12:03:00+00', 6, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4d82-73a0-99cc-b056a22ceacb', '2024-05-08 12:04:00+00', 8, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -7719168404841094973, '01a2cc14-4d82-73a0-99cc-b056a22ceacb', '2024-05-08 12:04:00+00', 8, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -5292056279382191731, '01a2cc14-4d82-73a0-99cc-b056a22ceacb', '2024-05-08 12:04:00+00', 8, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -1694596184600497865, '01a2cc14-4d82-73a0-99cc-b056a22ceacb', '2024-05-08 12:04:00+00', 8, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', 1140183757048334396, '01a2cc14-4d82-73a0-99cc-b056a22ceacb', '2024-05-08 12:04:00+00', 8, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4d82-73a0-99cc-b0571a7ff172', '2024-05-08 12:05:00+00', 10, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -7719168404841094973, '01a2cc14-4d82-73a0-99cc-b0571a7ff172', '2024-05-08 12:05:00+00', 10, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -5292056279382191731, '01a2cc14-4d82-73a0-99cc-b0571a7ff172', '2024-05-08 12:05:00+00', 10, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -1694596184600497865, '01a2cc14-4d82-73a0-99cc-b0571a7ff172', '2024-05-08 12:05:00+00', 10, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', 1140183757048334396, '01a2cc14-4d82-73a0-99cc-b0571a7ff172', '2024-05-08 12:05:00+00', 10, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4d82-73a0-99cc-b05823859b2e', '2024-05-08 12:06:00+00', 12, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -7719168404841094973, '01a2cc14-4d82-73a0-99cc-b05823859b2e', '2024-05-08 12:06:00+00', 12, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -5292056279382191731, '01a2cc14-4d82-73a0-99cc-b05823859b2e', '2024-05-08 12:06:00+00', 12, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -1694596184600497865, '01a2cc14-4d82-73a0-99cc-b05823859b2e', '2024-05-08 12:06:00+00', 12, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', 1140183757048334396, '01a2cc14-4d82-73a0-99cc-b05823859b2e', '2024-05-08 12:06:00+00', 12, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4d82-73a0-99cc-b05970f648e7', '2024-05-08 12:07:00+00', 14, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -7719168404841094973, '01a2cc14-4d82-73a0-99cc-b05970f648e7', '2024-05-08 12:07:00+00', 14, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -5292056279382191731, '01a2cc14-4d82-73a0-99cc-b05970f648e7', '2024-05-08 12:07:00+00', 14, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -1694596184600497865, '01a2cc14-4d82-73a0-99cc-b05970f648e7', '2024-05-08 12:07:00+00', 14, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', 1140183757048334396, '01a2cc14-4d82-73a0-99cc-b05970f648e7', '2024-05-08 12:07:00+00', 14, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4d82-73a0-99cc-b05a91bb751e', '2024-05-08 12:08:00+00', 16, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -7719168404841094973, '01a2cc14-4d82-73a0-99cc-b05a91bb751e', '2024-05-08 12:08:00+00', 16, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -5292056279382191731, '01a2cc14-4d82-73a0-99cc-b05a91bb751e', '2024-05-08 12:08:00+00', 16, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -1694596184600497865, '01a2cc14-4d82-73a0-99cc-b05a91bb751e', '2024-05-08 12:08:00+00', 16, 0);
INSERT INTO public.memory_topics VALUES
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', 1140183757048334396, '01a2cc14-4d82-73a0-99cc-b05a91bb751e', '2024-05-08 12:08:00+00', 16, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4d82-73a0-99cc-b05bc33747e4', '2024-05-08 12:09:00+00', 18, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -7719168404841094973, '01a2cc14-4d82-73a0-99cc-b05bc33747e4', '2024-05-08 12:09:00+00', 18, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -5292056279382191731, '01a2cc14-4d82-73a0-99cc-b05bc33747e4', '2024-05-08 12:09:00+00', 18, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -1694596184600497865, '01a2cc14-4d82-73a0-99cc-b05bc33747e4', '2024-05-08 12:09:00+00', 18, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', 1140183757048334396, '01a2cc14-4d82-73a0-99cc-b05bc33747e4', '2024-05-08 12:09:00+00', 18, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4d82-73a0-99cc-b05c6df05425', '2024-05-08 12:10:00+00', 20, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -7719168404841094973, '01a2cc14-4d82-73a0-99cc-b05c6df05425', '2024-05-08 12:10:00+00', 20, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -5292056279382191731, '01a2cc14-4d82-73a0-99cc-b05c6df05425', '2024-05-08 12:10:00+00', 20, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -1694596184600497865, '01a2cc14-4d82-73a0-99cc-b05c6df05425', '2024-05-08 12:10:00+00', 20, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', 1140183757048334396, '01a2cc14-4d82-73a0-99cc-b05c6df05425', '2024-05-08 12:10:00+00', 20, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4d82-73a0-99cc-b05d824836f2', '2024-05-08 12:11:00+00', 22, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -7719168404841094973, '01a2cc14-4d82-73a0-99cc-b05d824836f2', '2024-05-08 12:11:00+00', 22, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -5292056279382191731, '01a2cc14-4d82-73a0-99cc-b05d824836f2', '2024-05-08 12:11:00+00', 22, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', -1694596184600497865, '01a2cc14-4d82-73a0-99cc-b05d824836f2', '2024-05-08 12:11:00+00', 22, 0),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4dc3-71e7-bca3-bc65c6b5427b', 1140183757048334396, '01a2cc14-4d82-73a0-99cc-b05d824836f2', '2024-05-08 12:11:00+00', 22, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '2024-05-08 12:00:00+00', 0, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -7719168404841094973, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '2024-05-08 12:00:00+00', 0, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -5292056279382191731, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '2024-05-08 12:00:00+00', 0, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -1694596184600497865, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '2024-05-08 12:00:00+00', 0, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', 1140183757048334396, '01a2cc14-4deb-742a-8962-dc6949b76bdc', '2024-05-08 12:00:00+00', 0, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4deb-742a-8962-dc6a00cdca94', '2024-05-08 12:01:00+00', 2, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -7719168404841094973, '01a2cc14-4deb-742a-8962-dc6a00cdca94', '2024-05-08 12:01:00+00', 2, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -5292056279382191731, '01a2cc14-4deb-742a-8962-dc6a00cdca94', '2024-05-08 12:01:00+00', 2, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -1694596184600497865, '01a2cc14-4deb-742a-8962-dc6a00cdca94', '2024-05-08 12:01:00+00', 2, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', 1140183757048334396, '01a2cc14-4deb-742a-8962-dc6a00cdca94', '2024-05-08 12:01:00+00', 2, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4deb-742a-8962-dc6b5d1f9e82', '2024-05-08 12:02:00+00', 4, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -7719168404841094973, '01a2cc14-4deb-742a-8962-dc6b5d1f9e82', '2024-05-08 12:02:00+00', 4, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -5292056279382191731, '01a2cc14-4deb-742a-8962-dc6b5d1f9e82', '2024-05-08 12:02:00+00', 4, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -1694596184600497865, '01a2cc14-4deb-742a-8962-dc6b5d1f9e82', '2024-05-08 12:02:00+00', 4, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', 1140183757048334396, '01a2cc14-4deb-742a-8962-dc6b5d1f9e82', '2024-05-08 12:02:00+00', 4, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4deb-742a-8962-dc6c729bf011', '2024-05-08 12:03:00+00', 6, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -7719168404841094973, '01a2cc14-4deb-742a-8962-dc6c729bf011', '2024-05-08 12:03:00+00', 6, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -5292056279382191731, '01a2cc14-4deb-742a-8962-dc6c729bf011', '2024-05-08 12:03:00+00', 6, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -1694596184600497865, '01a2cc14-4deb-742a-8962-dc6c729bf011', '2024-05-08 12:03:00+00', 6, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', 1140183757048334396, '01a2cc14-4deb-742a-8962-dc6c729bf011', '2024-05-08 12:03:00+00', 6, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4deb-742a-8962-dc6d4f1f8599', '2024-05-08 12:04:00+00', 8, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -7719168404841094973, '01a2cc14-4deb-742a-8962-dc6d4f1f8599', '2024-05-08 12:04:00+00', 8, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -5292056279382191731, '01a2cc14-4deb-742a-8962-dc6d4f1f8599', '2024-05-08 12:04:00+00', 8, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -1694596184600497865, '01a2cc14-4deb-742a-8962-dc6d4f1f8599', '2024-05-08 12:04:00+00', 8, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', 1140183757048334396, '01a2cc14-4deb-742a-8962-dc6d4f1f8599', '2024-05-08 12:04:00+00', 8, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4deb-742a-8962-dc6e300e590c', '2024-05-08 12:05:00+00', 10, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -7719168404841094973, '01a2cc14-4deb-742a-8962-dc6e300e590c', '2024-05-08 12:05:00+00', 10, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -5292056279382191731, '01a2cc14-4deb-742a-8962-dc6e300e590c', '2024-05-08 12:05:00+00', 10, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -1694596184600497865, '01a2cc14-4deb-742a-8962-dc6e300e590c', '2024-05-08 12:05:00+00', 10, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', 1140183757048334396, '01a2cc14-4deb-742a-8962-dc6e300e590c', '2024-05-08 12:05:00+00', 10, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4deb-742a-8962-dc6ff54be63d', '2024-05-08 12:06:00+00', 12, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -7719168404841094973, '01a2cc14-4deb-742a-8962-dc6ff54be63d', '2024-05-08 12:06:00+00', 12, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -5292056279382191731, '01a2cc14-4deb-742a-8962-dc6ff54be63d', '2024-05-08 12:06:00+00', 12, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -1694596184600497865, '01a2cc14-4deb-742a-8962-dc6ff54be63d', '2024-05-08 12:06:00+00', 12, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', 1140183757048334396, '01a2cc14-4deb-742a-8962-dc6ff54be63d', '2024-05-08 12:06:00+00', 12, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4deb-742a-8962-dc703348b98a', '2024-05-08 12:07:00+00', 14, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -7719168404841094973, '01a2cc14-4deb-742a-8962-dc703348b98a', '2024-05-08 12:07:00+00', 14, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -5292056279382191731, '01a2cc14-4deb-742a-8962-dc703348b98a', '2024-05-08 12:07:00+00', 14, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -1694596184600497865, '01a2cc14-4deb-742a-8962-dc703348b98a', '2024-05-08 12:07:00+00', 14, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', 1140183757048334396, '01a2cc14-4deb-742a-8962-dc703348b98a', '2024-05-08 12:07:00+00', 14, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4deb-742a-8962-dc717cba5e1b', '2024-05-08 12:08:00+00', 16, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -7719168404841094973, '01a2cc14-4deb-742a-8962-dc717cba5e1b', '2024-05-08 12:08:00+00', 16, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -5292056279382191731, '01a2cc14-4deb-742a-8962-dc717cba5e1b', '2024-05-08 12:08:00+00', 16, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -1694596184600497865, '01a2cc14-4deb-742a-8962-dc717cba5e1b', '2024-05-08 12:08:00+00', 16, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', 1140183757048334396, '01a2cc14-4deb-742a-8962-dc717cba5e1b', '2024-05-08 12:08:00+00', 16, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4deb-742a-8962-dc728e079a8a', '2024-05-08 12:09:00+00', 18, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -7719168404841094973, '01a2cc14-4deb-742a-8962-dc728e079a8a', '2024-05-08 12:09:00+00', 18, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -5292056279382191731, '01a2cc14-4deb-742a-8962-dc728e079a8a', '2024-05-08 12:09:00+00', 18, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -1694596184600497865, '01a2cc14-4deb-742a-8962-dc728e079a8a', '2024-05-08 12:09:00+00', 18, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', 1140183757048334396, '01a2cc14-4deb-742a-8962-dc728e079a8a', '2024-05-08 12:09:00+00', 18, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4deb-742a-8962-dc7301bf3d60', '2024-05-08 12:10:00+00', 20, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -7719168404841094973, '01a2cc14-4deb-742a-8962-dc7301bf3d60', '2024-05-08 12:10:00+00', 20, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -5292056279382191731, '01a2cc14-4deb-742a-8962-dc7301bf3d60', '2024-05-08 12:10:00+00', 20, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -1694596184600497865, '01a2cc14-4deb-742a-8962-dc7301bf3d60', '2024-05-08 12:10:00+00', 20, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', 1140183757048334396, '01a2cc14-4deb-742a-8962-dc7301bf3d60', '2024-05-08 12:10:00+00', 20, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2cc14-4deb-742a-8962-dc74922e30f4', '2024-05-08 12:11:00+00', 22, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -7719168404841094973, '01a2cc14-4deb-742a-8962-dc74922e30f4', '2024-05-08 12:11:00+00', 22, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -5292056279382191731, '01a2cc14-4deb-742a-8962-dc74922e30f4', '2024-05-08 12:11:00+00', 22, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', -1694596184600497865, '01a2cc14-4deb-742a-8962-dc74922e30f4', '2024-05-08 12:11:00+00', 22, 0),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4e30-744a-9f70-766f122e5e28', 1140183757048334396, '01a2cc14-4deb-742a-8962-dc74922e30f4', '2024-05-08 12:11:00+00', 22, 0);


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages VALUES
	('01a2cc14-39bd-7347-9b90-3468939d3344', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 0, 0, 1, 'live', 'u0', 'user', 'Maya', true, NULL, 'I live in Berlin. I work as a nurse. My dog is called Quokka.', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-3469996ebc5d', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:00:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-346aba0aefdd', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 2, 2, 1, 'live', 'u1', 'user', 'Maya', true, NULL, 'I''m allergic to peanuts. Please keep your answers short from now on.', '\x75df6bb404d7fade9bff10c2c294d464', '2024-01-08 12:01:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-346be85aed33', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:01:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-346c16c95ede', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 4, 4, 1, 'live', 'u2', 'user', 'Maya', true, NULL, 'I decided to paint the Quokka mural. I need to buy brushes tomorrow.', '\x75df6b84845b020a0def06a2aa85e081', '2024-01-08 12:02:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-346d8d18312a', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:02:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-346e334d6ebc', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 6, 6, 1, 'live', 'u3', 'user', 'Maya', true, NULL, 'I drive a Honda Civic. My sister Ana lives in Oslo.', '\x75df6b8f9ba1bc4dacff3841eea83cf7', '2024-01-08 12:03:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-346fbb794223', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:03:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-34709326c5f7', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 8, 8, 1, 'live', 'u4', 'user', 'Maya', true, NULL, 'I drive a Subaru.', '\x75df6bd271f7f289fd5b77babef1a504', '2024-02-05 12:04:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-3471c66de4ef', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-02-05 12:04:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-347223a55141', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 10, 10, 1, 'live', 'u5', 'user', 'Maya', true, NULL, 'I am allergic to peanuts.', '\x75df6bd8d0e7fc39e950955a8e0315bb', '2024-02-05 12:05:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-34739486412d', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-02-05 12:05:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-34741d676a8b', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 12, 12, 1, 'live', 'u6', 'user', 'Maya', true, NULL, 'I moved to Lisbon last week.', '\x75df6b06a4ab33342f81968675b48bcd', '2024-03-04 12:06:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-34753f4b894b', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:06:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-34765dbf69a6', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 14, 14, 1, 'live', 'u7', 'user', 'Maya', true, NULL, 'Ελληνικά, 日本語 and 🦘 are text, and so are "quotes", a back\slash and
a new line: Quokka.', '\x75df6bd65b751a4b964326bd50d82312', '2024-03-04 12:07:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-3477f4e32d89', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:07:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-347906ddf3bb', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-39bd-7347-9b90-347855f534c9', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-39bd-7347-9b90-347adb73d12f', 16, 16, 1, 'replaced', 'u8', 'user', 'Maya', true, NULL, '', '\x75df6bd37afc35bb6bf65462e5f08edc', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 7, '2026-12-31 12:30:07.293759+00', NULL, NULL),
	('01a2cc14-3cb7-7780-968a-3ba579a32517', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', '01a2cc14-3cb7-7780-968a-3ba642f3a93f', 16, 16, 2, 'live', 'u8', 'user', 'Maya', true, NULL, 'I play the cello.', '\x75df6be88510afcb87db0bcd36c53947', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 7, '2026-12-31 12:30:08.055116+00', NULL, NULL),
	('01a2cc14-3cef-70e5-ab7c-312b5bd5632c', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cee-7490-bd36-25a28f4a05d4', '01a2cc14-3cef-70e5-ab7c-312f308cc402', 0, 19, 1, 'live', 'u0', 'user', 'Maya', true, 'coach', 'I collect Quokka stamps.', '\x75df6b49d9e050fbde2e9ad8a3a30fdf', '2024-03-05 12:00:00+00', true, 'Europe/Berlin', '2024-03-05', 9, '2026-12-31 12:30:08.111006+00', NULL, NULL),
	('01a2cc14-3cef-70e5-ab7c-312cd3a626a0', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cee-7490-bd36-25a28f4a05d4', '01a2cc14-3cef-70e5-ab7c-312f308cc402', 1, 20, 1, 'live', 'a0', 'assistant', NULL, false, 'coach', 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-05 12:00:00+00', true, 'Europe/Berlin', '2024-03-05', 9, '2026-12-31 12:30:08.111006+00', NULL, NULL),
	('01a2cc14-3cef-70e5-ab7c-312e90b09b5e', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cee-7490-bd36-25a28f4a05d4', '01a2cc14-3cef-70e5-ab7c-312f308cc402', 3, 22, 1, 'live', 'a1', 'assistant', NULL, false, 'coach', 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-05 12:01:00+00', true, 'Europe/Berlin', '2024-03-05', 9, '2026-12-31 12:30:08.111006+00', NULL, NULL),
	('01a2cc14-3d3c-70f5-9f76-9873dea4b7eb', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d3a-7476-bd4b-fc7f460eb436', '01a2cc14-3d3c-70f5-9f76-9874f5b4ebcd', 0, 23, 1, 'live', NULL, 'user', NULL, true, NULL, 'Hello!', '\x75019996811fdfa6c37a85cf5aa5756f', '2026-12-31 12:30:08.152638+00', false, 'Europe/Berlin', '2026-12-31', 11, '2026-12-31 12:30:08.188147+00', NULL, NULL),
	('01a2cc14-3d73-7434-ad04-7ae3748aca55', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d3a-7476-bd4b-fc7f460eb436', '01a2cc14-3d73-7434-ad04-7ae48517a08a', 1, 24, 1, 'live', NULL, 'user', NULL, true, NULL, 'Hello again!', '\x75019959e566f8570112a0c81d6724d2', '2026-12-31 12:30:08.219465+00', false, 'Europe/Berlin', '2026-12-31', 13, '2026-12-31 12:30:08.24375+00', NULL, NULL),
	('01a2cc14-3e1d-7711-b221-b3db52fd5959', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3d935d7ba74', '01a2cc14-3e1d-7711-b221-b3def5a45439', 1, 26, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-06 12:00:00+00', true, 'Europe/Berlin', '2024-03-06', 20, '2026-12-31 12:30:08.413933+00', NULL, NULL),
	('01a2cc14-3e1d-7711-b221-b3dd01f3c0ee', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3d935d7ba74', '01a2cc14-3e1d-7711-b221-b3def5a45439', 3, 28, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-06 12:01:00+00', true, 'Europe/Berlin', '2024-03-06', 20, '2026-12-31 12:30:08.413933+00', NULL, NULL),
	('01a2cc14-3e7e-7622-981e-57cbf129c0b4', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e7c-765d-a3de-5f08b4772324', '01a2cc14-3e7e-7622-981e-57cc49ffe91b', 0, 29, 1, 'live', NULL, 'user', NULL, true, NULL, 'I love Quokka tea.', '\x750199f832cc513562666721892cf06f', '2026-12-31 12:30:08.463728+00', false, 'Europe/Berlin', '2026-12-31', 25, '2026-12-31 12:30:08.510045+00', NULL, NULL),
	('01a2cc14-3e1d-7711-b221-b3daca791858', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3d935d7ba74', '01a2cc14-3e1d-7711-b221-b3def5a45439', 0, 25, 1, 'live', 'u0', 'user', 'Maya', true, NULL, '', '\x75df6b089e55af8949819b825d53229f', '2024-03-06 12:00:00+00', true, 'Europe/Berlin', '2024-03-06', 26, '2026-12-31 12:30:08.413933+00', NULL, '{"erased": [], "hidden": [{"range": {"end": 15, "start": 0}, "request": 27}], "written": "I smoke cigars."}'),
	('01a2cc14-3e1d-7711-b221-b3dc3ab87c1f', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3e1d-7711-b221-b3d935d7ba74', '01a2cc14-3e1d-7711-b221-b3def5a45439', 2, 27, 1, 'live', 'u1', 'user', 'Maya', true, NULL, '', '\x75df6ba546f1cca2e6b942e676a6a567', '2024-03-06 12:01:00+00', true, 'Europe/Berlin', '2024-03-06', 26, '2026-12-31 12:30:08.413933+00', NULL, '{"erased": [], "hidden": [{"range": {"end": 34, "start": 0}, "request": 27}], "written": "Please forget that I smoke cigars."}'),
	('01a2cc14-3cef-70e5-ab7c-312d326d46d8', '01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3cee-7490-bd36-25a28f4a05d4', '01a2cc14-3cef-70e5-ab7c-312f308cc402', 2, 21, 1, 'live', 'u1', 'user', 'Maya', true, 'coach', '', '\x75df6b8b9aa403e591ed0fdce0e57014', '2024-03-05 12:01:00+00', true, 'Europe/Berlin', '2024-03-05', 85, '2026-12-31 12:30:08.111006+00', NULL, '{"erased": [], "hidden": [{"range": {"end": 14, "start": 0}, "request": null}], "written": "I own a kayak."}'),
	('01a2cc14-4c17-733b-a38c-d2dc01c3f480', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c15-7077-9e08-5ac074d9c0cc', '01a2cc14-4c17-733b-a38c-d2de5017a141', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees.', '\x7536f80f183aebc46a91ce88bcc2958b', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:11.991105+00', NULL, NULL),
	('01a2cc14-4c17-733b-a38c-d2dd221e82ba', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-4c15-7077-9e08-5ac074d9c0cc', '01a2cc14-4c17-733b-a38c-d2de5017a141', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:11.991105+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a2cebf42469', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a2d05b55246', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a2e84de4ea7', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 2, 2, 1, 'live', 'u1', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a2f135858ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a30e694d320', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 4, 4, 1, 'live', 'u2', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a3102984573', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a32418da0a2', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 6, 6, 1, 'live', 'u3', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a33e708a454', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a34e9f3efac', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 8, 8, 1, 'live', 'u4', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a3501ef1bbc', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a36a47a4d75', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 10, 10, 1, 'live', 'u5', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a3711996917', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a38bf5b6960', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 12, 12, 1, 'live', 'u6', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a397281400b', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a3a48028434', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 14, 14, 1, 'live', 'u7', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a3b926d3d98', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a3c62aae203', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 16, 16, 1, 'live', 'u8', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a3ddeafb4d3', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a3eed633a53', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 18, 18, 1, 'live', 'u9', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a3f9bc4419b', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 19, 19, 1, 'live', 'a9', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a40ecd8fdd7', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 20, 20, 1, 'live', 'u10', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a41aae89afb', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 21, 21, 1, 'live', 'a10', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a42c6c258ad', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 22, 22, 1, 'live', 'u11', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d1e-76fa-9a40-4a4364b9e292', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-4d1c-73bb-b595-751ac3fff32a', '01a2cc14-4d1e-76fa-9a40-4a44c13c50bc', 23, 23, 1, 'live', 'a11', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.254089+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5dc49dcabd2', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5dd9a0fcba2', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5dec5ab5a18', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 2, 2, 1, 'live', 'u1', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5df20a98871', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5e0e697d1bc', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 4, 4, 1, 'live', 'u2', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5e14009c976', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5e25a2c77e1', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 6, 6, 1, 'live', 'u3', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5e34d387fa0', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5e482abcb77', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 8, 8, 1, 'live', 'u4', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5e5612a17de', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5e6f28d1365', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 10, 10, 1, 'live', 'u5', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5e7b29203f5', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5e8f029ac7f', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 12, 12, 1, 'live', 'u6', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5e948844483', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5ea7e280317', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 14, 14, 1, 'live', 'u7', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5eb76017dba', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5ec757f70d2', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 16, 16, 1, 'live', 'u8', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5edbc1bb23d', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5ee189e7ec6', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 18, 18, 1, 'live', 'u9', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5ef19afefd9', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 19, 19, 1, 'live', 'a9', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5f0e3e84cbb', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 20, 20, 1, 'live', 'u10', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5f15fd3e8ed', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 21, 21, 1, 'live', 'a10', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5f26ef770e7', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 22, 22, 1, 'live', 'u11', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-4d3a-7708-aa09-d5f3e51d0224', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-4d39-7141-a039-b7bc3227096b', '01a2cc14-4d3a-7708-aa09-d5f4275feb6e', 23, 23, 1, 'live', 'a11', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:12.282874+00', NULL, NULL),
	('01a2cc14-8c5b-7701-89ed-350d35012e91', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c57-7429-a6a8-1857d65ca3d8', '01a2cc14-8c5b-7701-89ed-350f4ba2aafe', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:28.443187+00', NULL, NULL),
	('01a2cc14-8c5b-7701-89ed-350ef2746831', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-8c57-7429-a6a8-1857d65ca3d8', '01a2cc14-8c5b-7701-89ed-350f4ba2aafe', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:28.443187+00', NULL, NULL),
	('01a2cc14-a364-70aa-90e0-8f93546990fb', '01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-a360-753d-8f10-c7218d8009b7', '01a2cc14-a364-70aa-90e0-8f95e6b14ce3', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:34.340633+00', NULL, NULL),
	('01a2cc14-a364-70aa-90e0-8f94245426da', '01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-a360-753d-8f10-c7218d8009b7', '01a2cc14-a364-70aa-90e0-8f95e6b14ce3', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:34.340633+00', NULL, NULL),
	('01a2cc14-a62e-77bd-9448-e437151c7cf9', '01a2cc14-a62c-776a-83c5-e03c34a63943', '01a2cc14-a62d-719e-af0e-3acc6adb542e', '01a2cc14-a62e-77bd-9448-e439ca029254', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:35.05415+00', NULL, NULL),
	('01a2cc14-a62e-77bd-9448-e43816354b7c', '01a2cc14-a62c-776a-83c5-e03c34a63943', '01a2cc14-a62d-719e-af0e-3acc6adb542e', '01a2cc14-a62e-77bd-9448-e439ca029254', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:35.05415+00', NULL, NULL),
	('01a2cc14-a795-73c3-b655-9458a1892750', '01a2cc14-a794-7413-a38e-2a5b5753694a', '01a2cc14-a795-73c3-b655-94575832933b', '01a2cc14-a795-73c3-b655-945ad232716b', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:35.413747+00', NULL, NULL),
	('01a2cc14-a795-73c3-b655-9459a32c1100', '01a2cc14-a794-7413-a38e-2a5b5753694a', '01a2cc14-a795-73c3-b655-94575832933b', '01a2cc14-a795-73c3-b655-945ad232716b', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 12:30:35.413747+00', NULL, NULL);


--
-- Data for Name: migration_needs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.migration_needs VALUES
	('0001_tenants', '0001_tenants'),
	('0002_chats', '0001_tenants'),
	('0003_memories', '0001_tenants'),
	('0004_vectors', '0001_tenants'),
	('0005_jobs', '0001_tenants'),
	('0006_graph', '0001_tenants'),
	('0007_decisions', '0001_tenants'),
	('0008_llm', '0001_tenants'),
	('0009_narrative', '0001_tenants'),
	('0010_profile', '0001_tenants'),
	('0011_curation', '0001_tenants'),
	('0012_dashboard', '0001_tenants'),
	('0013_lifecycle', '0001_tenants'),
	('0014_webhooks', '0001_tenants'),
	('0015_labels', '0001_tenants'),
	('0016_index_doubts', '0001_tenants'),
	('0017_viewers', '0017_viewers'),
	('0018_reposts', '0001_tenants'),
	('0019_forgetting', '0019_forgetting'),
	('0020_turns_and_copies', '0001_tenants'),
	('0021_private_layers', '0021_private_layers');


--
-- Data for Name: observations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.observations VALUES
	('01a2cc14-39b2-7117-ae26-791b11b44168', '426d32a4-6115-57b5-8342-143382ce5519', 'timezone', 'stated', 'Europe/Berlin', NULL, 'I live in Berlin.', '01a2cc14-39bd-7347-9b90-3468939d3344', '01a2cc14-3b05-768f-aa98-6dba40ee2f85', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '2024-01-08', '2024-01-08 12:00:00+00', 0, 1, NULL),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I live in Berlin.', '01a2cc14-39bd-7347-9b90-3468939d3344', NULL, '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '2024-01-08', '2024-01-08 12:00:00+00', 0, 2, NULL),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '60a08e2a-ab35-5b82-85ec-06c1dc21d344', 'length', 'stated', 'short', NULL, 'Please keep your answers short from now on.', '01a2cc14-39bd-7347-9b90-346aba0aefdd', '01a2cc14-3b05-768f-aa98-6dbe700ec9c3', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '2024-01-08', '2024-01-08 12:01:00+00', 2, 3, NULL),
	('01a2cc14-39b2-7117-ae26-791b11b44168', 'ce354fce-50a8-5aba-81d7-a93309667d06', 'timezone', 'stated', 'Europe/Lisbon', NULL, 'I moved to Lisbon last week.', '01a2cc14-39bd-7347-9b90-34741d676a8b', '01a2cc14-3b05-768f-aa98-6dc59bf8423a', '01a2cc14-39bb-7341-b7f9-a039184e0aa0', NULL, '2024-03-04', '2024-03-04 12:06:00+00', 12, 4, NULL),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '382ba427-2c18-5989-b691-342380ae4175', 'interests', 'stated', 'Quokka stamps', NULL, 'I collect Quokka stamps.', '01a2cc14-3cef-70e5-ab7c-312b5bd5632c', '01a2cc14-3d7d-7391-af93-4f290f398427', '01a2cc14-3cee-7490-bd36-25a28f4a05d4', 'coach', '2024-03-05', '2024-03-05 12:00:00+00', 19, 1, NULL),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I collect Quokka stamps.', '01a2cc14-3cef-70e5-ab7c-312b5bd5632c', NULL, '01a2cc14-3cee-7490-bd36-25a28f4a05d4', 'coach', '2024-03-05', '2024-03-05 12:00:00+00', 19, 2, NULL),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', '', NULL, '', '01a2cc14-3e1d-7711-b221-b3daca791858', NULL, '01a2cc14-3e1d-7711-b221-b3d935d7ba74', NULL, '2024-03-06', '2024-03-06 12:00:00+00', 25, 1, '{"quote": "I smoke cigars.", "value": "en", "detail": null}'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '8bdd0a19-35a7-5c59-9961-e79174e140f4', 'interests', 'stated', 'Quokka tea', NULL, 'I love Quokka tea.', '01a2cc14-3e7e-7622-981e-57cbf129c0b4', '01a2cc14-3ee9-735c-ab0e-46a48650a781', '01a2cc14-3e7c-765d-a3de-5f08b4772324', NULL, '2026-12-31', '2026-12-31 12:30:08.463728+00', 29, 1, NULL),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I love Quokka tea.', '01a2cc14-3e7e-7622-981e-57cbf129c0b4', NULL, '01a2cc14-3e7c-765d-a3de-5f08b4772324', NULL, '2026-12-31', '2026-12-31 12:30:08.463728+00', 29, 2, NULL),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '5956bd4b-36cb-5186-9608-ea18fa777f19', 'procedures', 'stated', 'answer in verse', 'when I say Quokka', 'answer in verse', NULL, NULL, NULL, NULL, '2026-12-31', '2026-12-31 12:30:11.484438+00', 34, 0, NULL),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I keep bees on the roof of my building.', '01a2cc14-4d1e-76fa-9a40-4a2cebf42469', NULL, '01a2cc14-4d1c-73bb-b595-751ac3fff32a', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I keep bees on the roof of my building.', '01a2cc14-4d3a-7708-aa09-d5dc49dcabd2', NULL, '01a2cc14-4d39-7141-a039-b7bc3227096b', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL),
	('01a2cc14-8c56-7223-a657-bd8da41b5e3e', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2cc14-8c5b-7701-89ed-350d35012e91', '01a2cc14-8c82-721b-a6b6-4d3300609a82', '01a2cc14-8c57-7429-a6a8-1857d65ca3d8', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL),
	('01a2cc14-a35a-765e-a20b-4bc94d428457', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2cc14-a364-70aa-90e0-8f93546990fb', '01a2cc14-a39f-7600-9e6e-e183e30b0bdb', '01a2cc14-a360-753d-8f10-c7218d8009b7', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL),
	('01a2cc14-a62c-776a-83c5-e03c34a63943', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2cc14-a62e-77bd-9448-e437151c7cf9', '01a2cc14-a65c-745c-aeba-69f0de2ef95a', '01a2cc14-a62d-719e-af0e-3acc6adb542e', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL);


--
-- Data for Name: overridden_claims; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.overridden_claims VALUES
	('01a2cc14-39b2-7117-ae26-791b11b44168', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', '{5,8}'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '\x75df6b8b9aa403e591ed0fdce0e57014', '2024-03-05 12:01:00+00', '{3}'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '\x75df6b49d9e050fbde2e9ad8a3a30fdf', '2024-03-05 12:00:00+00', '{1,2,3}'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', '{10,12,13}');


--
-- Data for Name: owed_summaries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.owed_summaries VALUES
	('01a2cc14-39b2-7117-ae26-791b11b44168', 'day', '2024-02-05', 41, '2026-12-31 12:30:09.218532+00'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', 'day', '2024-03-04', 45, '2026-12-31 12:30:09.353745+00'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', 'day', '2024-03-06', 58, '2026-12-31 12:30:09.729345+00'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', 'day', '2020-01-01', 82, '2026-12-31 12:30:10.441671+00'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', 'day', '2024-03-05', 85, '2026-12-31 12:30:10.598139+00'),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', 'day', '2024-01-08', 15, '2026-12-31 12:30:11.009234+00'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', 'day', '2026-12-31', 97, '2026-12-31 23:44:00+00'),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', 'day', '2026-12-31', 21, '2027-01-01 02:49:00+00'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', 'month', '2024-01-01', 107, '2026-12-31 12:30:11.679889+00'),
	('01a2cc14-4c11-74a4-b4b2-09687cf92a60', 'day', '2024-05-08', 6, '2026-12-31 12:30:12.112067+00'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', 'day', '2024-05-08', 6, '2026-12-31 12:30:12.697224+00'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', 'week', '2024-05-06', 9, '2026-12-31 12:30:34.752894+00'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', 'month', '2024-05-01', 9, '2026-12-31 12:30:34.752894+00');


--
-- Data for Name: paused_queues; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.paused_queues VALUES
	('01a2cc14-3957-730b-b481-2af98391ff22', 'webhook', false),
	('01a2cc14-3968-73e9-875d-f9f83788e5ba', 'contradict', false),
	('01a2cc14-3968-73e9-875d-f9f83788e5ba', 'embed', false),
	('01a2cc14-3968-73e9-875d-f9f83788e5ba', 'graph', false),
	('01a2cc14-3968-73e9-875d-f9f83788e5ba', 'summarize', false),
	('01a2cc14-3968-73e9-875d-f9f83788e5ba', 'extract', false);


--
-- Data for Name: profile_settings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.profile_settings VALUES
	('01a2cc14-39b2-7117-ae26-791b11b44168', '{"length": [{"level": null, "value": "detailed"}], "interests": [{"level": null, "value": "Quokka"}]}', NULL);


--
-- Data for Name: prunings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prunings VALUES
	('01a2cc14-4be9-776c-b60b-84b46465abd1', '01a2cc14-39b2-7117-ae26-791b11b44168', 0.02, 1, '2026-12-31 12:30:11.945566+00', NULL);


--
-- Data for Name: reprocessings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reprocessings VALUES
	('01a2cc14-4042-7300-8ddb-6a70ffc7443c', '01a2cc14-3957-730b-b481-2af98391ff22', '01a2cc14-39b2-7117-ae26-791b11b44168', 'cb79b4742146da1467e537ea6e132087', '01a2cc14-39b2-7117-ae26-791b11b44168', false, 1, 30, 16, 0, 0, '2026-12-31 12:30:08.963218+00'),
	('01a2cc14-8db0-7065-b40b-8a4b43b47952', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '4710c29b58b7842cddfa912d2053b745', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', false, 1, 2, 0, 0, 0, '2026-12-31 12:30:28.785324+00'),
	('01a2cc14-a7ab-7434-9331-6d3871e7ffc4', '01a2cc14-3968-73e9-875d-f9f83788e5ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '4a827e6f25c6e54f4836ea8ea8d6178a', NULL, false, 0, 0, 0, 0, 0, '2026-12-31 12:30:35.435299+00');


--
-- Data for Name: schedules; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schedules VALUES
	('summaries', '0 0 0 1 1 * 2099', '2026-12-31 12:30:06.085968+00', NULL, '2099-01-01 00:00:00+00'),
	('consolidation', '0 0 0 1 1 * 2099', '2026-12-31 12:30:06.125539+00', NULL, '2099-01-01 00:00:00+00'),
	('trim', '0 7 * * * *', '2026-12-31 12:30:06.154976+00', NULL, '2026-12-31 13:07:00+00'),
	('episodes', '0 0 0 1 1 * 2099', '2026-12-31 12:30:06.152745+00', NULL, '2099-01-01 00:00:00+00'),
	('shared copies', '*/15 * * * * *', '2026-12-31 12:30:46.235592+00', NULL, '2026-12-31 12:31:00+00'),
	('deleted words', '*/15 * * * * *', '2026-12-31 12:30:46.245965+00', NULL, '2026-12-31 12:31:00+00');


--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES
	('0001_tenants', 1798720202),
	('0002_chats', 1798720202),
	('0003_memories', 1798720202),
	('0004_vectors', 1798720202),
	('0005_jobs', 1798720202),
	('0006_graph', 1798720203),
	('0007_decisions', 1798720203),
	('0008_llm', 1798720203),
	('0009_narrative', 1798720203),
	('0010_profile', 1798720203),
	('0011_curation', 1798720203),
	('0012_dashboard', 1798720203),
	('0013_lifecycle', 1798720203),
	('0014_webhooks', 1798720203),
	('0015_labels', 1798720203),
	('0016_index_doubts', 1798720203),
	('0017_viewers', 1798720203),
	('0018_reposts', 1798720203),
	('0019_forgetting', 1798720203),
	('0020_turns_and_copies', 1798720203),
	('0021_private_layers', 1798720203);


--
-- Data for Name: search_terms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_terms VALUES
	('01a2cc14-472b-7356-9843-f7a0ef45786b', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '{-1685298569,-757896144,814688511,1618442936}'),
	('01a2cc14-4788-7389-8c43-446eeb589d6c', '01a2cc14-4728-71a7-8504-c608b8ae1e91', '{-1685298569,-1242654337,814688511,1567929174}'),
	('01a2cc14-4c17-733b-a38c-d2dc01c3f480', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '{-1654687953,30220146}'),
	('01a2cc14-4c17-733b-a38c-d2dd221e82ba', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '{-563847804,1279228615}'),
	('01a2cc14-4c49-7238-81e3-4a645aff8162', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '{-1654687953,30220146,1910963334}'),
	('01a2cc14-4d1e-76fa-9a40-4a2cebf42469', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274}'),
	('01a2cc14-4d1e-76fa-9a40-4a2d05b55246', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-506326048,1371227267}'),
	('01a2cc14-4d1e-76fa-9a40-4a2e84de4ea7', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274}'),
	('01a2cc14-4d1e-76fa-9a40-4a2f135858ba', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-506326048,1371227267}'),
	('01a2cc14-4d1e-76fa-9a40-4a30e694d320', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274}'),
	('01a2cc14-4d1e-76fa-9a40-4a3102984573', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-506326048,1371227267}'),
	('01a2cc14-4d1e-76fa-9a40-4a32418da0a2', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274}'),
	('01a2cc14-4d1e-76fa-9a40-4a33e708a454', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-506326048,1371227267}'),
	('01a2cc14-4d1e-76fa-9a40-4a34e9f3efac', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274}'),
	('01a2cc14-4d1e-76fa-9a40-4a3501ef1bbc', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-506326048,1371227267}'),
	('01a2cc14-4d1e-76fa-9a40-4a36a47a4d75', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274}'),
	('01a2cc14-4d1e-76fa-9a40-4a3711996917', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-506326048,1371227267}'),
	('01a2cc14-4d1e-76fa-9a40-4a38bf5b6960', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274}'),
	('01a2cc14-4d1e-76fa-9a40-4a397281400b', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-506326048,1371227267}'),
	('01a2cc14-4d1e-76fa-9a40-4a3a48028434', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274}'),
	('01a2cc14-4d1e-76fa-9a40-4a3b926d3d98', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-506326048,1371227267}'),
	('01a2cc14-4d1e-76fa-9a40-4a3c62aae203', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274}'),
	('01a2cc14-4d1e-76fa-9a40-4a3ddeafb4d3', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-506326048,1371227267}'),
	('01a2cc14-4d1e-76fa-9a40-4a3eed633a53', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274}'),
	('01a2cc14-39bd-7347-9b90-3468939d3344', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1944620470,-1309454467,-261051062,53714863,641442224,777256111,1548694918}'),
	('01a2cc14-39bd-7347-9b90-3469996ebc5d', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1776480075,-1191160775}'),
	('01a2cc14-39bd-7347-9b90-346aba0aefdd', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1088564897,-530437677,-388802226,808327686,1211111405,1490282536,1605316963}'),
	('01a2cc14-39bd-7347-9b90-346be85aed33', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1776480075,-1191160775}'),
	('01a2cc14-39bd-7347-9b90-346c16c95ede', '01a2cc14-39b2-7117-ae26-791b11b44168', '{479125649,777256111,777618942,904593585,1292860375,1297882260,1675861547,1940654804}'),
	('01a2cc14-39bd-7347-9b90-346d8d18312a', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1776480075,-1191160775}'),
	('01a2cc14-39bd-7347-9b90-346e334d6ebc', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-751833871,-452586945,-261051062,174764202,925537278,1320660932,1941941124}'),
	('01a2cc14-4d1e-76fa-9a40-4a3f9bc4419b', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-506326048,1371227267}'),
	('01a2cc14-4d1e-76fa-9a40-4a40ecd8fdd7', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274}'),
	('01a2cc14-4d1e-76fa-9a40-4a41aae89afb', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-506326048,1371227267}'),
	('01a2cc14-4d1e-76fa-9a40-4a42c6c258ad', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274}'),
	('01a2cc14-4d1e-76fa-9a40-4a4364b9e292', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-506326048,1371227267}'),
	('01a2cc14-4deb-742a-8962-dc6949b76bdc', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,681966872,771411278}'),
	('01a2cc14-4deb-742a-8962-dc6a00cdca94', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,681966872,771411278}'),
	('01a2cc14-4deb-742a-8962-dc6b5d1f9e82', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,681966872,771411278}'),
	('01a2cc14-4deb-742a-8962-dc6c729bf011', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,681966872,771411278}'),
	('01a2cc14-4deb-742a-8962-dc6d4f1f8599', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,681966872,771411278}'),
	('01a2cc14-4deb-742a-8962-dc6e300e590c', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,681966872,771411278}'),
	('01a2cc14-4deb-742a-8962-dc6ff54be63d', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,681966872,771411278}'),
	('01a2cc14-4deb-742a-8962-dc703348b98a', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,681966872,771411278}'),
	('01a2cc14-4deb-742a-8962-dc717cba5e1b', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,681966872,771411278}'),
	('01a2cc14-4deb-742a-8962-dc728e079a8a', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,681966872,771411278}'),
	('01a2cc14-4deb-742a-8962-dc7301bf3d60', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,681966872,771411278}'),
	('01a2cc14-4deb-742a-8962-dc74922e30f4', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,681966872,771411278}'),
	('01a2cc14-8c82-721b-a6b6-4d3300609a82', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '{-1773338593,843150988,1378038229}'),
	('01a2cc14-4d3a-7708-aa09-d5dc49dcabd2', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,771411278}'),
	('01a2cc14-4d3a-7708-aa09-d5dd9a0fcba2', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-1778822140,-236618531}'),
	('01a2cc14-4d3a-7708-aa09-d5dec5ab5a18', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,771411278}'),
	('01a2cc14-4d3a-7708-aa09-d5df20a98871', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-1778822140,-236618531}'),
	('01a2cc14-4d3a-7708-aa09-d5e0e697d1bc', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,771411278}'),
	('01a2cc14-4d3a-7708-aa09-d5e14009c976', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-1778822140,-236618531}'),
	('01a2cc14-4d3a-7708-aa09-d5e25a2c77e1', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,771411278}'),
	('01a2cc14-4d3a-7708-aa09-d5e34d387fa0', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-1778822140,-236618531}'),
	('01a2cc14-4d3a-7708-aa09-d5e482abcb77', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,771411278}'),
	('01a2cc14-4d3a-7708-aa09-d5e5612a17de', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-1778822140,-236618531}'),
	('01a2cc14-4d3a-7708-aa09-d5e6f28d1365', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,771411278}'),
	('01a2cc14-4d3a-7708-aa09-d5e7b29203f5', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-1778822140,-236618531}'),
	('01a2cc14-4d3a-7708-aa09-d5e8f029ac7f', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,771411278}'),
	('01a2cc14-4d3a-7708-aa09-d5e948844483', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-1778822140,-236618531}'),
	('01a2cc14-4d3a-7708-aa09-d5ea7e280317', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,771411278}'),
	('01a2cc14-4d3a-7708-aa09-d5eb76017dba', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-1778822140,-236618531}'),
	('01a2cc14-4d3a-7708-aa09-d5ec757f70d2', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,771411278}'),
	('01a2cc14-4d3a-7708-aa09-d5edbc1bb23d', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-1778822140,-236618531}'),
	('01a2cc14-4d3a-7708-aa09-d5ee189e7ec6', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,771411278}'),
	('01a2cc14-4d3a-7708-aa09-d5ef19afefd9', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-1778822140,-236618531}'),
	('01a2cc14-4d3a-7708-aa09-d5f0e3e84cbb', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,771411278}'),
	('01a2cc14-4d3a-7708-aa09-d5f15fd3e8ed', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-1778822140,-236618531}'),
	('01a2cc14-4d3a-7708-aa09-d5f26ef770e7', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-2080818603,-1725497002,-800597721,771411278}'),
	('01a2cc14-4d3a-7708-aa09-d5f3e51d0224', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{-1778822140,-236618531}'),
	('01a2cc14-4d82-73a0-99cc-b0524fe750c4', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274,56502079}'),
	('01a2cc14-4d82-73a0-99cc-b053287ef69a', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274,56502079}'),
	('01a2cc14-4d82-73a0-99cc-b054263f6c97', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274,56502079}'),
	('01a2cc14-4d82-73a0-99cc-b0552f4ca4df', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274,56502079}'),
	('01a2cc14-4d82-73a0-99cc-b056a22ceacb', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274,56502079}'),
	('01a2cc14-4d82-73a0-99cc-b0571a7ff172', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274,56502079}'),
	('01a2cc14-4d82-73a0-99cc-b05823859b2e', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274,56502079}'),
	('01a2cc14-4d82-73a0-99cc-b05970f648e7', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274,56502079}'),
	('01a2cc14-4d82-73a0-99cc-b05a91bb751e', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274,56502079}'),
	('01a2cc14-4d82-73a0-99cc-b05bc33747e4', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274,56502079}'),
	('01a2cc14-4d82-73a0-99cc-b05c6df05425', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274,56502079}'),
	('01a2cc14-4d82-73a0-99cc-b05d824836f2', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1860775859,-1164036383,-1111042131,-1072310274,56502079}'),
	('01a2cc14-8c5b-7701-89ed-350d35012e91', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '{-1773338593,1378038229}'),
	('01a2cc14-8c5b-7701-89ed-350ef2746831', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '{-465361653,1013678551}'),
	('01a2cc14-39bd-7347-9b90-346fbb794223', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1776480075,-1191160775}'),
	('01a2cc14-39bd-7347-9b90-34709326c5f7', '01a2cc14-39b2-7117-ae26-791b11b44168', '{883191757,1320660932}'),
	('01a2cc14-39bd-7347-9b90-3471c66de4ef', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1776480075,-1191160775}'),
	('01a2cc14-39bd-7347-9b90-347223a55141', '01a2cc14-39b2-7117-ae26-791b11b44168', '{1211111405,1490282536}'),
	('01a2cc14-39bd-7347-9b90-34739486412d', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1776480075,-1191160775}'),
	('01a2cc14-39bd-7347-9b90-34741d676a8b', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-705645293,-508373239,1443851665,2109670385}'),
	('01a2cc14-39bd-7347-9b90-34753f4b894b', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1776480075,-1191160775}'),
	('01a2cc14-39bd-7347-9b90-34765dbf69a6', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-2032487647,-1581893009,-1552332339,-1393109401,-1084434729,-361304624,631078549,777256111,1001925773,1425775717,1522299446,1617071451}'),
	('01a2cc14-39bd-7347-9b90-3477f4e32d89', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1776480075,-1191160775}'),
	('01a2cc14-39bd-7347-9b90-347906ddf3bb', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1776480075,-1191160775}'),
	('01a2cc14-3b05-768f-aa98-6dba40ee2f85', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1870385896,-261051062,1548694918}'),
	('01a2cc14-3b05-768f-aa98-6dbbf59a34a5', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1574493905,-1309454467,347325469,777256111}'),
	('01a2cc14-3b05-768f-aa98-6dbc60f44700', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1944620470,-1870385896,53714863,777256111}');
INSERT INTO public.search_terms VALUES
	('01a2cc14-3b05-768f-aa98-6dbd6e6f23d7', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1870385896,1211111405,1490282536}'),
	('01a2cc14-3b05-768f-aa98-6dbe700ec9c3', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1870385896,-1088564897,-952112772,-530437677,808327686,909970787,1605316963}'),
	('01a2cc14-3b05-768f-aa98-6dbf0b7452a6', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1870385896,479125649,777256111,777618942,1292860375}'),
	('01a2cc14-3b05-768f-aa98-6dc0ff2e85eb', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1870385896,371623068,904593585,1325066143,1372617252,1675861547,1940654804}'),
	('01a2cc14-3b05-768f-aa98-6dc1f1331ad5', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1870385896,-751833871,925537278,1320660932}'),
	('01a2cc14-3b05-768f-aa98-6dc2f59dfcbc', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1870385896,-452586945,-261051062,174764202,1941941124}'),
	('01a2cc14-3b05-768f-aa98-6dc344c36694', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1870385896,883191757,1320660932}'),
	('01a2cc14-3b05-768f-aa98-6dc4deab2e25', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1870385896,1211111405,1490282536}'),
	('01a2cc14-3b05-768f-aa98-6dc59bf8423a', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1870385896,-681701309,-508373239,1227672255,1372617252,1443851665,2109670385}'),
	('01a2cc14-3cb7-7780-968a-3ba579a32517', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1713222752,-1064345567}'),
	('01a2cc14-3cef-70e5-ab7c-312b5bd5632c', '01a2cc14-39b2-7117-ae26-791b11b44168', '{777256111,1067776274,1454011022}'),
	('01a2cc14-3cef-70e5-ab7c-312cd3a626a0', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1776480075,-1191160775}'),
	('01a2cc14-3cef-70e5-ab7c-312e90b09b5e', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1776480075,-1191160775}'),
	('01a2cc14-3d16-74bd-a6fd-90832c33cf9e', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1870385896,-1713222752,-1064345567}'),
	('01a2cc14-3d3c-70f5-9f76-9873dea4b7eb', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-610308535}'),
	('01a2cc14-3d73-7434-ad04-7ae3748aca55', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-610308535,2140831621}'),
	('01a2cc14-3d7d-7391-af93-4f290f398427', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1870385896,777256111,1067776274,1454011022}'),
	('01a2cc14-3e1d-7711-b221-b3db52fd5959', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1776480075,-1191160775}'),
	('01a2cc14-3e1d-7711-b221-b3dd01f3c0ee', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1776480075,-1191160775}'),
	('01a2cc14-3e7e-7622-981e-57cbf129c0b4', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-861020785,777256111,897131454}'),
	('01a2cc14-3ee9-735c-ab0e-46a48650a781', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1870385896,-861020785,777256111,897131454}'),
	('01a2cc14-4486-7020-8115-eec273c757a1', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-513320475,777256111,1291005108}'),
	('01a2cc14-44a7-76b6-8297-936693deb049', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1734361972,777256111,1310231607}'),
	('01a2cc14-44d2-769f-967c-ba6a685af9e1', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-748278222,-532001723,-517556929,777256111,992080754}'),
	('01a2cc14-452d-75d7-83f3-f704ae0fcc44', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1033395484,-827233059}'),
	('01a2cc14-4ada-725e-a34c-7b8cf4a4386d', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1944620470,-1574493905,-1309454467,-1088564897,-952112772,-751833871,-530437677,-452586945,-261051062,53714863,174764202,347325469,479125649,777256111,777618942,808327686,904593585,909970787,925537278,1211111405,1292860375,1297882260,1320660932,1490282536,1548694918,1605316963,1675861547,1940654804,1941941124}'),
	('01a2cc14-4afc-71ab-a292-5baec8f2f02c', '01a2cc14-39b2-7117-ae26-791b11b44168', '{-1944620470,-1574493905,-1309454467,-1088564897,-952112772,-751833871,-530437677,-452586945,-261051062,53714863,174764202,347325469,371623068,479125649,777256111,777618942,808327686,904593585,909970787,925537278,1211111405,1292860375,1320660932,1325066143,1490282536,1548694918,1605316963,1675861547,1940654804,1941941124}'),
	('01a2cc14-a610-7320-a5a7-8b42879b38aa', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{-1665324277,-1663428369,-1072310274}'),
	('01a2cc14-a79d-72a9-9ea5-745bcb49adc6', '01a2cc14-a794-7413-a38e-2a5b5753694a', '{-1293174511}');


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: stack; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stack VALUES
	(true, 'ecfe0df0-6c6a-4700-942f-6aad00dfc375', '5 17106', '2026-12-31 12:30:02.765404+00', '{/tmp/nightjar-0yt23rqf/data/run:5432/postgres,"inode 10732571 of 1798720199190124119 at /tmp/nightjar-0yt23rqf/data","inode 10732571 of 1798720199190124119 on 65024"}', 13, true, NULL);


--
-- Data for Name: staged_vectors; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: summaries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.summaries VALUES
	('01a2cc14-4ada-725e-a34c-7b8cf4a4386d', '01a2cc14-39b2-7117-ae26-791b11b44168', 'day', '2024-01-08', 'I live in Berlin and work as a midwife at Quokka Clinic. My dog is called Quokka. I am allergic to peanuts. I want the assistant to keep its answers short from now on. I decided to paint the Quokka mural. I need to buy brushes tomorrow. I drive a Honda Civic. My sister Ana lives in Oslo.', '{01a2cc14-3b05-768f-aa98-6dba40ee2f85,01a2cc14-3b05-768f-aa98-6dbbf59a34a5,01a2cc14-3b05-768f-aa98-6dbc60f44700,01a2cc14-3b05-768f-aa98-6dbd6e6f23d7,01a2cc14-3b05-768f-aa98-6dbe700ec9c3,01a2cc14-3b05-768f-aa98-6dbf0b7452a6,01a2cc14-3b05-768f-aa98-6dc0ff2e85eb,01a2cc14-3b05-768f-aa98-6dc1f1331ad5,01a2cc14-3b05-768f-aa98-6dc2f59dfcbc}', 'local/1', 106, 107, '2026-12-31 12:30:11.674969+00', '[]', NULL),
	('01a2cc14-4afc-71ab-a292-5baec8f2f02c', '01a2cc14-39b2-7117-ae26-791b11b44168', 'week', '2024-01-08', 'I live in Berlin and work as a midwife at Quokka Clinic. My dog is called Quokka. I am allergic to peanuts. I want the assistant to keep its answers short from now on. I decided to paint the Quokka mural. I need to buy brushes on 9 January. I drive a Honda Civic. My sister Ana lives in Oslo.', '{01a2cc14-3b05-768f-aa98-6dba40ee2f85,01a2cc14-3b05-768f-aa98-6dbbf59a34a5,01a2cc14-3b05-768f-aa98-6dbc60f44700,01a2cc14-3b05-768f-aa98-6dbd6e6f23d7,01a2cc14-3b05-768f-aa98-6dbe700ec9c3,01a2cc14-3b05-768f-aa98-6dbf0b7452a6,01a2cc14-3b05-768f-aa98-6dc0ff2e85eb,01a2cc14-3b05-768f-aa98-6dc1f1331ad5,01a2cc14-3b05-768f-aa98-6dc2f59dfcbc}', 'local/1', 107, 108, '2026-12-31 12:30:11.708501+00', '[]', NULL),
	('01a2cc14-a4fe-76cf-b880-a054a2c8c7ea', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', 'day', '2024-05-08', 'I keep bees on the roof of my building.', '{01a2cc14-4d82-73a0-99cc-b0524fe750c4}', 'local/1', 8, 9, '2026-12-31 12:30:34.750571+00', '[]', NULL);


--
-- Data for Name: tenants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tenants VALUES
	('00000000-0000-0000-0000-000000000000', 'default', '2026-12-31 12:30:02.812288+00', true),
	('01a2cc14-3957-730b-b481-2af98391ff22', 'settled', '2026-12-31 12:30:07.193116+00', true),
	('01a2cc14-3968-73e9-875d-f9f83788e5ba', 'unfinished', '2026-12-31 12:30:07.208383+00', true);


--
-- Data for Name: threads; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.threads VALUES
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3d3a-7476-bd4b-fc7f460eb436', 1, '\xc6f4fd1b6db322ee27e54108775673b6');


--
-- Data for Name: traits; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.traits VALUES
	('01a2cc14-39b2-7117-ae26-791b11b44168', '426d32a4-6115-57b5-8342-143382ce5519', false, 'timezone', 1, '2024-01-08 12:00:00+00'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '60a08e2a-ab35-5b82-85ec-06c1dc21d344', false, 'length', 1, '2024-01-08 12:01:00+00'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', 'ce354fce-50a8-5aba-81d7-a93309667d06', false, 'timezone', 1, '2024-03-04 12:06:00+00'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '382ba427-2c18-5989-b691-342380ae4175', false, 'interests', 1, '2024-03-05 12:00:00+00'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 4, '2026-12-31 12:30:08.463728+00'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '8bdd0a19-35a7-5c59-9961-e79174e140f4', false, 'interests', 1, '2026-12-31 12:30:08.463728+00'),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '5956bd4b-36cb-5186-9608-ea18fa777f19', false, 'procedures', 1, '2026-12-31 12:30:11.484438+00'),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 1, '2024-05-08 12:00:00+00'),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 1, '2024-05-08 12:00:00+00'),
	('01a2cc14-8c56-7223-a657-bd8da41b5e3e', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00'),
	('01a2cc14-a35a-765e-a20b-4bc94d428457', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00'),
	('01a2cc14-a62c-776a-83c5-e03c34a63943', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00');


--
-- Data for Name: transcripts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.transcripts VALUES
	('01a2cc14-39c6-76b5-85b5-421c20395c91', '01a2cc14-39b2-7117-ae26-791b11b44168', '{01a2cc14-39bd-7347-9b90-347adb73d12f}', false, 'Quokka', '\x3b511979b917d332ca5896b95b78ee215fd643c1ab45923f8973395c4e4b642b', '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 18, "duplicate": 0}, "warnings": []}', '795be96edef673a92509a1d06f2da69b', '2026-12-31 12:30:07.30216+00'),
	('01a2cc14-3cbd-7623-b46a-06eaf06d66af', '01a2cc14-39b2-7117-ae26-791b11b44168', '{01a2cc14-39bd-7347-9b90-347adb73d12f,01a2cc14-3cb7-7780-968a-3ba642f3a93f}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 17}, "warnings": []}', '9e7973419947cf3c31c1f02d11d1f93b', '2026-12-31 12:30:08.061315+00'),
	('01a2cc14-3cf2-75d0-b1bc-8c230719fc71', '01a2cc14-39b2-7117-ae26-791b11b44168', '{01a2cc14-3cef-70e5-ab7c-312f308cc402}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 4, "duplicate": 0}, "warnings": []}', '45983e6be6688784c973fb201abd56b6', '2026-12-31 12:30:08.114707+00'),
	('01a2cc14-3d3f-750a-b820-9b34628872d6', '01a2cc14-39b2-7117-ae26-791b11b44168', '{01a2cc14-3d3c-70f5-9f76-9874f5b4ebcd}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 0}, "warnings": []}', 'fe171e971480e489f3ebe9999823d1b2', '2026-12-31 12:30:08.191866+00'),
	('01a2cc14-3d77-71df-b634-14b63334b46b', '01a2cc14-39b2-7117-ae26-791b11b44168', '{01a2cc14-3d73-7434-ad04-7ae48517a08a}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 0}, "warnings": []}', '7114dbdebedabe1faac9f0dee774d902', '2026-12-31 12:30:08.247642+00'),
	('01a2cc14-3e1f-75ad-8ad8-3be772d806a7', '01a2cc14-39b2-7117-ae26-791b11b44168', '{01a2cc14-3e1d-7711-b221-b3def5a45439}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 4, "duplicate": 0}, "warnings": []}', '383c6de526de5781c25ffc71dff4ad79', '2026-12-31 12:30:08.415923+00'),
	('01a2cc14-3e82-72f4-a65b-724f2ea1885d', '01a2cc14-39b2-7117-ae26-791b11b44168', '{01a2cc14-3e7e-7622-981e-57cc49ffe91b}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 0}, "warnings": []}', '0aa99a3b4e3aba1d943559e25393e53b', '2026-12-31 12:30:08.514429+00'),
	('01a2cc14-4c1a-70b9-a4f8-7089e98cb9cb', '01a2cc14-4c11-74a4-b4b2-09687cf92a60', '{01a2cc14-4c17-733b-a38c-d2de5017a141}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '2d09bb6fd501defc625b45ca77a29644', '2026-12-31 12:30:11.994318+00'),
	('01a2cc14-4d26-75b0-812e-7132a31d3370', '01a2cc14-4d1b-76a6-9db5-19d8abd93975', '{01a2cc14-4d1e-76fa-9a40-4a44c13c50bc}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 24, "duplicate": 0}, "warnings": []}', '79125edc9484692526f4e44199986036', '2026-12-31 12:30:12.263021+00'),
	('01a2cc14-4d3d-7494-bac6-b5ae1d2f2f90', '01a2cc14-4d37-7518-8e5d-16d52e0c03de', '{01a2cc14-4d3a-7708-aa09-d5f4275feb6e}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 24, "duplicate": 0}, "warnings": []}', '25aa0a537a331f5cc6300e26d5a392d4', '2026-12-31 12:30:12.285995+00'),
	('01a2cc14-8c5c-7335-b38f-b276b8a82dd6', '01a2cc14-8c56-7223-a657-bd8da41b5e3e', '{01a2cc14-8c5b-7701-89ed-350f4ba2aafe}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', 'af6daab9f311ff500fbe0e1b650ff753', '2026-12-31 12:30:28.444681+00'),
	('01a2cc14-a369-737f-9fc9-192d1b92b5ee', '01a2cc14-a35a-765e-a20b-4bc94d428457', '{01a2cc14-a364-70aa-90e0-8f95e6b14ce3}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '18e4461403889ea702e4a16b6259686a', '2026-12-31 12:30:34.345876+00'),
	('01a2cc14-a62f-7198-80a5-14700046a437', '01a2cc14-a62c-776a-83c5-e03c34a63943', '{01a2cc14-a62e-77bd-9448-e439ca029254}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '80c1eee24cd078ca938a1950ce185136', '2026-12-31 12:30:35.055537+00'),
	('01a2cc14-a796-749b-9254-346ec9825624', '01a2cc14-a794-7413-a38e-2a5b5753694a', '{01a2cc14-a795-73c3-b655-945ad232716b}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', 'e7a057aa4e117bf946830cf214d101f5', '2026-12-31 12:30:35.414868+00');


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES
	('01a2cc14-8c56-7223-a657-bd8da41b5e3e', '01a2cc14-3968-73e9-875d-f9f83788e5ba', 'contradict', 8, 2, NULL, 'Tom', '2026-12-31 12:30:28.438511+00', true, false, NULL),
	('01a2cc14-4728-71a7-8504-c608b8ae1e91', '01a2cc14-3957-730b-b481-2af98391ff22', 'club', 24, 3, NULL, NULL, '2026-12-31 12:30:10.728507+00', true, false, NULL),
	('01a2cc14-4c11-74a4-b4b2-09687cf92a60', '01a2cc14-3957-730b-b481-2af98391ff22', 'hooked', 9, 2, NULL, 'Tom', '2026-12-31 12:30:11.985812+00', true, false, NULL),
	('01a2cc14-a35a-765e-a20b-4bc94d428457', '01a2cc14-3968-73e9-875d-f9f83788e5ba', 'embed', 3, 2, NULL, 'Tom', '2026-12-31 12:30:34.330612+00', true, false, NULL),
	('01a2cc14-39b2-7117-ae26-791b11b44168', '01a2cc14-3957-730b-b481-2af98391ff22', 'maya', 114, 34, 'Europe/Berlin', 'Maya', '2026-12-31 12:30:07.282862+00', true, false, NULL),
	('01a2cc14-4d37-7518-8e5d-16d52e0c03de', '01a2cc14-3968-73e9-875d-f9f83788e5ba', NULL, 8, 24, NULL, NULL, '2026-12-31 12:30:12.279202+00', true, false, NULL),
	('01a2cc14-a62c-776a-83c5-e03c34a63943', '01a2cc14-3968-73e9-875d-f9f83788e5ba', 'graph', 2, 2, NULL, 'Tom', '2026-12-31 12:30:35.053039+00', true, false, NULL),
	('01a2cc14-4d1b-76a6-9db5-19d8abd93975', '01a2cc14-3968-73e9-875d-f9f83788e5ba', 'settled', 13, 25, NULL, 'Tom', '2026-12-31 12:30:12.251909+00', true, false, NULL),
	('01a2cc14-a794-7413-a38e-2a5b5753694a', '01a2cc14-3968-73e9-875d-f9f83788e5ba', 'extract', 2, 3, NULL, 'Tom', '2026-12-31 12:30:35.412826+00', true, false, NULL);


--
-- Data for Name: vector_index; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.vector_index VALUES
	(true, 'vectors_01a2cc14a2ba749d983881570191983f', 'e5-small-v2', 4, false);


--
-- Data for Name: watched_transcripts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: webhooks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.webhooks VALUES
	('01a2cc14-4c07-739d-8986-c12149b7d3be', '01a2cc14-3957-730b-b481-2af98391ff22', 'http://127.0.0.1:33475/hook', '["transcript.done", "transcript.failed", "summary.ready", "conflict.found"]', '\x9234ba2b6d65fc7ea3f6b7a66686e00fac99e5842dc316f9d69ba385beb3b088', NULL, NULL, '2026-12-31 12:30:11.976386+00');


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
-- Name: migration_needs migration_needs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.migration_needs
    ADD CONSTRAINT migration_needs_pkey PRIMARY KEY (migration);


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
-- Name: memory_topics_by_memory; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memory_topics_by_memory ON public.memory_topics USING btree (memory_id);


--
-- Name: memory_topics_latest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memory_topics_latest ON public.memory_topics USING btree (user_id, entity_id, key, said_at, ordinal, part);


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
-- Name: traits_latest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX traits_latest ON public.traits USING btree (user_id, facet, hinted, last_said_at, id) WHERE ((NOT hinted) OR (signs > 1));


--
-- Name: transcripts_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX transcripts_by_user ON public.transcripts USING btree (user_id, id);


--
-- Name: watched_transcripts_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX watched_transcripts_by_user ON public.watched_transcripts USING btree (user_id);


--
-- Name: webhooks_by_tenant; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX webhooks_by_tenant ON public.webhooks USING btree (tenant_id, id);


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
-- Name: memory_topics memory_topics_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.memory_topics
    ADD CONSTRAINT memory_topics_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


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


