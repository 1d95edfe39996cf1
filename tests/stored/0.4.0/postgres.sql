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
	('01a2cd1d-12bc-74fb-8143-219a21193ae9', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{}', '{"topic": "Quokka"}', NULL);


--
-- Data for Name: batches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batches VALUES
	('01a2cd1d-0e83-701f-a391-0f50220be412', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', 18, false, true, 'Maya', 0, '{"embed": 30, "graph": 16, "extract": 12, "contradict": 3}', '{}', '2026-12-31 17:19:23.267791+00', NULL),
	('01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73674d89545', 4, false, true, 'Maya', 0, '{"embed": 6, "graph": 2, "extract": 2, "contradict": 0}', '{}', '2026-12-31 17:19:24.099058+00', NULL),
	('01a2cd1d-1182-76a8-b550-caf1c3d7adcb', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 0, "extract": 0, "contradict": 0}', '{}', '2026-12-31 17:19:24.034771+00', NULL),
	('01a2cd1d-19ab-74a3-873d-2eec3b4a34aa', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 17:19:26.123588+00', NULL),
	('01a2cd1d-127a-765d-a363-3a6ea273a308', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1279-714b-ad78-8a803e686053', 4, false, true, 'Maya', 0, '{"embed": 3, "graph": 0, "extract": 0, "contradict": 0}', '{}', '2026-12-31 17:19:24.282285+00', NULL),
	('01a2cd1d-120f-7470-a3ec-d85869585b3c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-120e-7481-81b3-1da12798ba47', 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 0, "extract": 0, "contradict": 0}', '{}', '2026-12-31 17:19:24.175612+00', NULL),
	('01a2cd1d-1258-75b0-94d1-10b1cd83b3fd', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-120e-7481-81b3-1da12798ba47', 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 0, "extract": 0, "contradict": 0}', '{}', '2026-12-31 17:19:24.248296+00', NULL),
	('01a2cd1d-19bf-75a9-acfa-d8aa014793d0', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 17:19:26.143215+00', NULL),
	('01a2cd1d-12bc-74fb-8143-219a21193ae9', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-12bb-704f-9287-ae18e716f36c', 1, false, true, 'Maya', 0, '{"embed": 2, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 17:19:24.34838+00', NULL),
	('01a2cd1d-19d5-74e5-bff2-68b44005abd7', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 1, false, false, 'Maya', 0, '{"embed": 1}', '{}', '2026-12-31 17:19:26.165349+00', NULL),
	('01a2cd1d-19fb-7662-a80b-f5686877d177', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 17:19:26.203958+00', NULL),
	('01a2cd1d-1b02-74c8-8713-91417f6a4520', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 2, "extract": 1, "contradict": 0}', '{}', '2026-12-31 17:19:26.466992+00', NULL),
	('01a2cd1d-1b86-7495-81e5-d64621b22163', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 17:19:26.598419+00', NULL),
	('01a2cd1d-1bb3-767e-98ac-ab4e8d3221ef', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 17:19:26.643991+00', NULL),
	('01a2cd1d-1be2-73f6-91a7-a2c386329a94', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 17:19:26.690052+00', NULL),
	('01a2cd1d-1ccc-76b3-9ae6-fdc7cbaf35e8', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 17:19:26.924198+00', NULL),
	('01a2cd1d-1ce0-74a0-a833-60096edb51db', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 17:19:26.944897+00', NULL),
	('01a2cd1d-1f6f-75c2-ada2-e8320e745040', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1f6e-706b-bea2-610d853c8784', 2, false, true, 'Tom', 0, '{"embed": 3, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-31 17:19:27.599307+00', NULL),
	('01a2cd1d-2057-7196-b31b-2ac1b9d024b0', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', 24, false, true, 'Tom', 0, '{"embed": 36, "graph": 36, "extract": 12, "contradict": 11}', '{}', '2026-12-31 17:19:27.831326+00', NULL),
	('01a2cd1d-2069-7560-94a2-99da9de88abe', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', 24, false, true, 'Tom', 0, '{"embed": 36, "graph": 36, "extract": 12, "contradict": 11}', '{}', '2026-12-31 17:19:27.849437+00', NULL),
	('01a2cd1d-623d-7097-93a3-566416634375', '01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-623c-7255-8369-121b864ce4aa', 2, false, true, 'Tom', 1, '{"embed": 3, "graph": 1, "extract": 1}', '{}', '2026-12-31 17:19:44.701251+00', 'owed'),
	('01a2cd1d-7854-779f-8ecd-c9ab9375a0fe', '01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-7851-732b-9119-114577ff1c17', 2, false, true, 'Tom', 2, '{"graph": 1, "extract": 1}', '{}', '2026-12-31 17:19:50.356838+00', NULL),
	('01a2cd1d-7a31-7466-a9b9-6ad0f0780aef', '01a2cd1d-2054-7660-9237-47f6a3d53241', NULL, 1, false, false, 'Tom', 1, '{}', '{}', '2026-12-31 17:19:50.833781+00', NULL),
	('01a2cd1d-7a59-7101-991f-d14c5e950e97', '01a2cd1d-7a56-7083-b149-13657d694fba', '01a2cd1d-7a58-702f-be81-36c13b37563c', 2, false, true, 'Tom', 2, '{"extract": 1}', '{}', '2026-12-31 17:19:50.873083+00', NULL),
	('01a2cd1d-7ace-7435-a0e6-259d31c0153c', '01a2cd1d-7acc-709d-aef1-6a82c0432eb4', '01a2cd1d-7acd-707d-9754-dbece92788f8', 2, false, true, 'Tom', 2, '{}', '{}', '2026-12-31 17:19:50.99036+00', NULL),
	('01a2cd1d-7add-767e-9ceb-3da5c1c2f61a', '01a2cd1d-7acc-709d-aef1-6a82c0432eb4', NULL, 1, false, true, 'Tom', 1, '{}', '{}', '2026-12-31 17:19:51.005545+00', NULL);


--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.blocks VALUES
	('01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'notes', '', 'Ask about Quokka.', 2000, false, 1, '2026-12-31 17:19:27.230719+00'),
	('01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', NULL, 'coach', 'notes', '', 'Be kind.', 2000, false, 1, '2026-12-31 17:19:27.235426+00');


--
-- Data for Name: cleared_vectors; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cleared_vectors VALUES
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', 5),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', 5),
	('01a2cd1d-6239-719a-868a-490ef6d53259', 5),
	('01a2cd1d-1b7f-7434-a286-7bc4d8795a63', 23),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 132),
	('01a2cd1d-1f69-7780-95b6-f318077dbac0', 8);


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations VALUES
	('01a2cd1d-11c2-70d9-9b7a-b73674d89545', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Quokka', 'coach', '\x5d83ccb772881697192d268c173ad510', 4, '{Maya}', NULL, '2024-03-05 12:01:00+00', '2026-12-31 17:19:24.098017+00', 0, NULL, false),
	('01a2cd1d-120e-7481-81b3-1da12798ba47', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, NULL, '\x83fdc7d2891852b0ad7a1d405a87ae82', 2, '{""}', NULL, '2026-12-31 17:19:24.193817+00', '2026-12-31 17:19:24.174988+00', 0, NULL, false),
	('01a2cd1d-1279-714b-ad78-8a803e686053', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'regret', NULL, '\x8e82876a0f7816878e04d03305921a70', 4, '{Maya}', NULL, '2024-03-06 12:01:00+00', '2026-12-31 17:19:24.281468+00', 0, NULL, false),
	('01a2cd1d-12bb-704f-9287-ae18e716f36c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'mem0-fe44a8cccd89edae70b54c5e', NULL, '\xdf1e0c7c81077497266924fe20a507d2', 1, '{""}', NULL, '2026-12-31 17:19:24.318653+00', '2026-12-31 17:19:24.347168+00', 0, NULL, false),
	('01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'life', NULL, '\x3ac8aa94c963d5cf6034e433b7857a52', 18, '{Maya}', NULL, '2024-03-04 12:08:00+00', '2026-12-31 17:19:23.266459+00', 18, NULL, false),
	('01a2cd1d-1f6e-706b-bea2-610d853c8784', '01a2cd1d-1f69-7780-95b6-f318077dbac0', NULL, NULL, '\x20475296de5d558fc3e5c2c7a9f2e270', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 17:19:27.598403+00', 0, NULL, false),
	('01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2054-7660-9237-47f6a3d53241', '39', NULL, '\xd6bfa6c684abc8c8f4898f986180e654', 24, '{Tom}', NULL, '2024-05-08 12:11:00+00', '2026-12-31 17:19:27.830175+00', 0, NULL, false),
	('01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '39', NULL, '\xd6bfa6c684abc8c8f4898f986180e654', 24, '{Tom}', NULL, '2024-05-08 12:11:00+00', '2026-12-31 17:19:27.848818+00', 0, NULL, false),
	('01a2cd1d-623c-7255-8369-121b864ce4aa', '01a2cd1d-6239-719a-868a-490ef6d53259', '15', NULL, '\x3ed87b64683a80a888aefdebfccfc2b1', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 17:19:44.700122+00', 0, NULL, false),
	('01a2cd1d-7851-732b-9119-114577ff1c17', '01a2cd1d-7846-77ea-9090-a77e867b43fd', '15', NULL, '\x3ed87b64683a80a888aefdebfccfc2b1', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 17:19:50.353622+00', 0, NULL, false),
	('01a2cd1d-7a58-702f-be81-36c13b37563c', '01a2cd1d-7a56-7083-b149-13657d694fba', '15', NULL, '\x3ed87b64683a80a888aefdebfccfc2b1', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 17:19:50.872067+00', 0, NULL, false),
	('01a2cd1d-7acd-707d-9754-dbece92788f8', '01a2cd1d-7acc-709d-aef1-6a82c0432eb4', '15', NULL, '\x3ed87b64683a80a888aefdebfccfc2b1', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-31 17:19:50.989424+00', 0, NULL, false);


--
-- Data for Name: decisions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.decisions VALUES
	('01a2cd1d-10e0-7761-b505-e9cc021c2ae3', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b14fa9b3b938', '01a2cd1d-0fee-7265-a739-b148cf7e1cd8', 'merged', 'said_again', 'local/2', '2024-02-05 12:05:00+00', 0.12, 'standing', '2026-12-31 17:19:23.866045+00', NULL, 6, false),
	('01a2cd1d-10e0-7761-b505-e9cb68d7ddeb', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b14cd582f066', '01a2cd1d-0fee-7265-a739-b14ecd256f12', 'conflict', 'partly_outdated', 'local/2', '2024-02-05 12:04:00+00', 0, 'standing', '2026-12-31 17:19:23.866045+00', NULL, 6, false),
	('01a2cd1d-10e0-7761-b505-e9cd60422c57', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b1457a146233', '01a2cd1d-0fee-7265-a739-b15091d81865', 'superseded', 'changed', 'local/2', '2024-02-25 23:00:00+00', 0, 'standing', '2026-12-31 17:19:23.866045+00', NULL, 6, false),
	('01a2cd1d-2168-7092-94b9-82b98d79940f', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488d59ff93a2', '01a2cd1d-20fb-7164-869a-488ca28cabf1', 'merged', 'said_again', 'local/2', '2024-05-08 12:01:00+00', 0.03189397, 'standing', '2026-12-31 17:19:28.102054+00', NULL, 6, false),
	('01a2cd1d-2168-7092-94b9-82ba83e419ca', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488e252a5c51', '01a2cd1d-20fb-7164-869a-488ca28cabf1', 'merged', 'said_again', 'local/2', '2024-05-08 12:02:00+00', 0.022325778, 'standing', '2026-12-31 17:19:28.102054+00', NULL, 6, false),
	('01a2cd1d-2168-7092-94b9-82bb9299b248', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488f6e637783', '01a2cd1d-20fb-7164-869a-488ca28cabf1', 'merged', 'said_again', 'local/2', '2024-05-08 12:03:00+00', 0.015628045, 'standing', '2026-12-31 17:19:28.102054+00', NULL, 6, false),
	('01a2cd1d-2168-7092-94b9-82bc18499199', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4890d1cedf76', '01a2cd1d-20fb-7164-869a-488ca28cabf1', 'merged', 'said_again', 'local/2', '2024-05-08 12:04:00+00', 0.010939631, 'standing', '2026-12-31 17:19:28.102054+00', NULL, 6, false),
	('01a2cd1d-2168-7092-94b9-82bd1f0c91e2', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4891cc97fce4', '01a2cd1d-20fb-7164-869a-488ca28cabf1', 'merged', 'said_again', 'local/2', '2024-05-08 12:05:00+00', 0.0076577417, 'standing', '2026-12-31 17:19:28.102054+00', NULL, 6, false),
	('01a2cd1d-2168-7092-94b9-82be2161a9fb', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4892a0f60eff', '01a2cd1d-20fb-7164-869a-488ca28cabf1', 'merged', 'said_again', 'local/2', '2024-05-08 12:06:00+00', 0.005360419, 'standing', '2026-12-31 17:19:28.102054+00', NULL, 6, false),
	('01a2cd1d-2168-7092-94b9-82bfd73dfafb', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4893fa1fb049', '01a2cd1d-20fb-7164-869a-488ca28cabf1', 'merged', 'said_again', 'local/2', '2024-05-08 12:07:00+00', 0.0037522933, 'standing', '2026-12-31 17:19:28.102054+00', NULL, 6, false),
	('01a2cd1d-2168-7092-94b9-82c02b859c41', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-48940bde65b3', '01a2cd1d-20fb-7164-869a-488ca28cabf1', 'merged', 'said_again', 'local/2', '2024-05-08 12:08:00+00', 0.0026266053, 'standing', '2026-12-31 17:19:28.102054+00', NULL, 6, false),
	('01a2cd1d-2168-7092-94b9-82c1b78996a2', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-48959bc9e5ad', '01a2cd1d-20fb-7164-869a-488ca28cabf1', 'merged', 'said_again', 'local/2', '2024-05-08 12:09:00+00', 0.0018386237, 'standing', '2026-12-31 17:19:28.102054+00', NULL, 6, false),
	('01a2cd1d-2168-7092-94b9-82c213f7e879', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4896570f8f16', '01a2cd1d-20fb-7164-869a-488ca28cabf1', 'merged', 'said_again', 'local/2', '2024-05-08 12:10:00+00', 0.0012870366, 'standing', '2026-12-31 17:19:28.102054+00', NULL, 6, false),
	('01a2cd1d-2168-7092-94b9-82c3d7128cca', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4897afee237c', '01a2cd1d-20fb-7164-869a-488ca28cabf1', 'merged', 'said_again', 'local/2', '2024-05-08 12:11:00+00', 0.00090092554, 'standing', '2026-12-31 17:19:28.102054+00', NULL, 6, false),
	('01a2cd1d-2189-705d-b33c-2bf76702051d', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb83de2981de', '01a2cd1d-2121-7327-b2c6-bb82884a690b', 'merged', 'said_again', 'local/2', '2024-05-08 12:01:00+00', 0.03189397, 'standing', '2026-12-31 17:19:28.135239+00', NULL, 6, false),
	('01a2cd1d-2189-705d-b33c-2bf88005dd35', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb84a1ef5546', '01a2cd1d-2121-7327-b2c6-bb82884a690b', 'merged', 'said_again', 'local/2', '2024-05-08 12:02:00+00', 0.022325778, 'standing', '2026-12-31 17:19:28.135239+00', NULL, 6, false),
	('01a2cd1d-2189-705d-b33c-2bf96e6bd6c1', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb850adc1fc5', '01a2cd1d-2121-7327-b2c6-bb82884a690b', 'merged', 'said_again', 'local/2', '2024-05-08 12:03:00+00', 0.015628045, 'standing', '2026-12-31 17:19:28.135239+00', NULL, 6, false),
	('01a2cd1d-2189-705d-b33c-2bfa686ed1d7', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb86782f5a9f', '01a2cd1d-2121-7327-b2c6-bb82884a690b', 'merged', 'said_again', 'local/2', '2024-05-08 12:04:00+00', 0.010939631, 'standing', '2026-12-31 17:19:28.135239+00', NULL, 6, false),
	('01a2cd1d-2189-705d-b33c-2bfb6c9b3537', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb873170d1d7', '01a2cd1d-2121-7327-b2c6-bb82884a690b', 'merged', 'said_again', 'local/2', '2024-05-08 12:05:00+00', 0.0076577417, 'standing', '2026-12-31 17:19:28.135239+00', NULL, 6, false),
	('01a2cd1d-2189-705d-b33c-2bfce165e0ca', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb88c43e34cf', '01a2cd1d-2121-7327-b2c6-bb82884a690b', 'merged', 'said_again', 'local/2', '2024-05-08 12:06:00+00', 0.005360419, 'standing', '2026-12-31 17:19:28.135239+00', NULL, 6, false),
	('01a2cd1d-2189-705d-b33c-2bfd5b9d212e', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb892f340bbe', '01a2cd1d-2121-7327-b2c6-bb82884a690b', 'merged', 'said_again', 'local/2', '2024-05-08 12:07:00+00', 0.0037522933, 'standing', '2026-12-31 17:19:28.135239+00', NULL, 6, false),
	('01a2cd1d-2189-705d-b33c-2bfedd2f9a8f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8a058e6067', '01a2cd1d-2121-7327-b2c6-bb82884a690b', 'merged', 'said_again', 'local/2', '2024-05-08 12:08:00+00', 0.0026266053, 'standing', '2026-12-31 17:19:28.135239+00', NULL, 6, false),
	('01a2cd1d-2189-705d-b33c-2bff5ae3b7eb', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8bb167d1e5', '01a2cd1d-2121-7327-b2c6-bb82884a690b', 'merged', 'said_again', 'local/2', '2024-05-08 12:09:00+00', 0.0018386237, 'standing', '2026-12-31 17:19:28.135239+00', NULL, 6, false),
	('01a2cd1d-2189-705d-b33c-2c00055cbfa1', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8c7c409683', '01a2cd1d-2121-7327-b2c6-bb82884a690b', 'merged', 'said_again', 'local/2', '2024-05-08 12:10:00+00', 0.0012870366, 'standing', '2026-12-31 17:19:28.135239+00', NULL, 6, false),
	('01a2cd1d-2189-705d-b33c-2c019c652d5d', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8de8405e90', '01a2cd1d-2121-7327-b2c6-bb82884a690b', 'merged', 'said_again', 'local/2', '2024-05-08 12:11:00+00', 0.00090092554, 'standing', '2026-12-31 17:19:28.135239+00', NULL, 6, false);


--
-- Data for Name: entities; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entities VALUES
	('01a2cd1d-101a-76a8-a578-4c602357f06f', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Berlin', 'place', true, false, NULL, NULL, 4),
	('01a2cd1d-101a-76a8-a578-4c66b43079d7', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Quokka', 'animal', true, false, NULL, NULL, 4),
	('01a2cd1d-101a-76a8-a578-4c6bb33c3b72', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'peanuts', 'thing', false, false, NULL, NULL, 4),
	('01a2cd1d-101a-76a8-a578-4c6e92497ad4', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Assistant', 'person', false, false, NULL, NULL, 4),
	('01a2cd1d-101a-76a8-a578-4c705fedccaf', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Assistant''s answers', 'thing', false, false, NULL, NULL, 4),
	('01a2cd1d-101a-76a8-a578-4c73750b5d05', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Quokka mural', 'thing', false, false, NULL, NULL, 4),
	('01a2cd1d-101a-76a8-a578-4c769cee854f', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'brushes', 'thing', false, false, NULL, NULL, 4),
	('01a2cd1d-101a-76a8-a578-4c79f808b37d', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'meat', 'thing', false, false, NULL, NULL, 4),
	('01a2cd1d-101a-76a8-a578-4c7cc10bd17d', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'fish', 'animal', false, false, NULL, NULL, 4),
	('01a2cd1d-101a-76a8-a578-4c7f0ae545d9', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Ana', 'person', true, false, NULL, NULL, 4),
	('01a2cd1d-101a-76a8-a578-4c82ca5126bc', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Oslo', 'place', true, false, NULL, NULL, 4),
	('01a2cd1d-101a-76a8-a578-4c89bf348ccf', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Lisbon', 'place', true, false, NULL, NULL, 4),
	('01a2cd1d-1282-766d-8fd4-b7f83024c621', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Quokka stamps', 'thing', false, false, NULL, NULL, 23),
	('01a2cd1d-13a8-73f8-b95c-e6db184e8253', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Quokka tea', 'thing', false, false, NULL, NULL, 42),
	('01a2cd1d-1a59-701f-b3c3-eecebe80ffd2', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Quokka cacti', 'thing', false, false, NULL, NULL, 95),
	('01a2cd1d-1a91-73f4-8b0e-5fa038174477', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'zoo', 'place', false, false, NULL, NULL, 98),
	('01a2cd1d-1b4d-744a-9bf3-197921d1fbcf', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'midwife', 'thing', false, false, NULL, NULL, 104),
	('01a2cd1d-1b4d-744a-9bf3-197c071f8cea', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Quokka Clinic', 'organization', true, false, NULL, NULL, 104),
	('01a2cd1d-1c40-7348-b962-b1839bc35df3', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', 'Quokka', 'animal', true, false, NULL, NULL, 13),
	('01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Maya', 'person', true, true, NULL, NULL, 111),
	('01a2cd1d-1cfe-7169-ada4-7071b288258a', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'Quokka cakes', 'thing', false, false, NULL, NULL, 113),
	('01a2cd1d-1bc5-74e3-9126-c25d57392108', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', 'Maya', 'person', true, false, NULL, NULL, 17),
	('01a2cd1d-1d24-743e-9dc2-4f8d4214acb4', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', 'Quokka cakes', 'thing', false, false, NULL, NULL, 19),
	('01a2cd1d-1fa2-73e2-8ed5-d9bec1317ade', '01a2cd1d-1f69-7780-95b6-f318077dbac0', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2cd1d-1fa2-73e2-8ed5-d9c03d359e58', '01a2cd1d-1f69-7780-95b6-f318077dbac0', 'bees', 'thing', false, false, NULL, NULL, 4),
	('01a2cd1d-2110-770f-86dd-b25ae0f8bbad', '01a2cd1d-2054-7660-9237-47f6a3d53241', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2cd1d-2110-770f-86dd-b25c75fb3aa1', '01a2cd1d-2054-7660-9237-47f6a3d53241', 'bees', 'thing', false, false, NULL, NULL, 4),
	('01a2cd1d-2110-770f-86dd-b25f5098a812', '01a2cd1d-2054-7660-9237-47f6a3d53241', 'roof', 'thing', false, false, NULL, NULL, 4),
	('01a2cd1d-2110-770f-86dd-b26219689bf1', '01a2cd1d-2054-7660-9237-47f6a3d53241', 'Tom''s building', 'activity', false, false, NULL, NULL, 4),
	('01a2cd1d-2140-73eb-b606-22ee7d0bf432', '01a2cd1d-2068-70ba-80aa-6671e6b23871', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2cd1d-2140-73eb-b606-22f025b4dfe5', '01a2cd1d-2068-70ba-80aa-6671e6b23871', 'bees', 'thing', false, false, NULL, NULL, 4),
	('01a2cd1d-2140-73eb-b606-22f3c91268bc', '01a2cd1d-2068-70ba-80aa-6671e6b23871', 'roof', 'thing', false, false, NULL, NULL, 4),
	('01a2cd1d-2141-76b2-8f54-705322f10662', '01a2cd1d-2068-70ba-80aa-6671e6b23871', 'Tom''s building', 'activity', false, false, NULL, NULL, 4),
	('01a2cd1d-628b-71d4-aebf-6e9d6bdb6631', '01a2cd1d-6239-719a-868a-490ef6d53259', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2cd1d-628b-71d4-aebf-6e9f43a33be5', '01a2cd1d-6239-719a-868a-490ef6d53259', 'Rome', 'place', true, false, NULL, NULL, 4),
	('01a2cd1d-78b5-75d6-9e5e-900fdc333e0b', '01a2cd1d-7846-77ea-9090-a77e867b43fd', 'Tom', 'person', true, true, NULL, NULL, 3),
	('01a2cd1d-78b5-75d6-9e5e-9011f2074859', '01a2cd1d-7846-77ea-9090-a77e867b43fd', 'Rome', 'place', true, false, NULL, NULL, 3);


--
-- Data for Name: entity_aliases; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entity_aliases VALUES
	('01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', 'owner', 'Maya', '', NULL, 'person', 100, 4),
	('01a2cd1d-101a-76a8-a578-4c614ff94451', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c602357f06f', 'name', 'Berlin', 'berlin', NULL, 'place', 11, 4),
	('01a2cd1d-101a-76a8-a578-4c671fdc716c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c66b43079d7', 'name', 'Quokka', 'quokka', NULL, 'animal', 11, 4),
	('01a2cd1d-101a-76a8-a578-4c685c683216', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c66b43079d7', 'role', 'Maya''s dog', 'dog', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', 'animal', 3, 4),
	('01a2cd1d-101a-76a8-a578-4c6ca00049de', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c6bb33c3b72', 'noun', 'peanuts', 'peanut', NULL, 'thing', 1, 4),
	('01a2cd1d-101a-76a8-a578-4c6f2f8014b3', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c6e92497ad4', 'noun', 'Assistant', 'assistant', NULL, 'person', 1, 4),
	('01a2cd1d-101a-76a8-a578-4c7130a754bf', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c705fedccaf', 'role', 'Assistant''s answers', 'answer+', '01a2cd1d-101a-76a8-a578-4c6e92497ad4', 'thing', 2, 4),
	('01a2cd1d-101a-76a8-a578-4c74d9401a56', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c73750b5d05', 'noun', 'Quokka mural', 'quokka_mural', NULL, 'thing', 1, 4),
	('01a2cd1d-101a-76a8-a578-4c77f0a260dc', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c769cee854f', 'noun', 'brushes', 'brush', NULL, 'thing', 1, 4),
	('01a2cd1d-101a-76a8-a578-4c7a5aca6588', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c79f808b37d', 'noun', 'meat', 'meat', NULL, 'thing', 1, 4),
	('01a2cd1d-101a-76a8-a578-4c7da622dd9d', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c7cc10bd17d', 'noun', 'fish', 'fish', NULL, 'animal', 1, 4),
	('01a2cd1d-101a-76a8-a578-4c8099f21fa4', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c7f0ae545d9', 'name', 'Ana', 'ana', NULL, 'person', 11, 4),
	('01a2cd1d-101a-76a8-a578-4c816993b016', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c7f0ae545d9', 'role', 'Maya''s sister', 'sister', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', 'person', 3, 4),
	('01a2cd1d-101a-76a8-a578-4c834c522fc9', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c82ca5126bc', 'name', 'Oslo', 'oslo', NULL, 'place', 11, 4),
	('01a2cd1d-101a-76a8-a578-4c8a932e7159', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c89bf348ccf', 'name', 'Lisbon', 'lisbon', NULL, 'place', 11, 4),
	('01a2cd1d-1282-766d-8fd4-b7f9eff98751', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1282-766d-8fd4-b7f83024c621', 'noun', 'Quokka stamps', 'quokka_stamp', NULL, 'thing', 1, 23),
	('01a2cd1d-13a8-73f8-b95c-e6dcc9460461', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-13a8-73f8-b95c-e6db184e8253', 'noun', 'Quokka tea', 'quokka_tea', NULL, 'thing', 1, 42),
	('01a2cd1d-1a59-701f-b3c3-eecf1341ef90', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1a59-701f-b3c3-eecebe80ffd2', 'noun', 'Quokka cacti', 'quokka_cacti', NULL, 'thing', 1, 95),
	('01a2cd1d-1a91-73f4-8b0e-5fa11ef24722', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1a91-73f4-8b0e-5fa038174477', 'noun', 'zoo', 'zoo', NULL, 'place', 1, 98),
	('01a2cd1d-1b4d-744a-9bf3-197a8ddf2450', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1b4d-744a-9bf3-197921d1fbcf', 'noun', 'midwife', 'midwife', NULL, 'thing', 1, 104),
	('01a2cd1d-1b4d-744a-9bf3-197d9d1f66e1', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1b4d-744a-9bf3-197c071f8cea', 'name', 'Quokka Clinic', 'quokka', NULL, 'organization', 12, 104),
	('01a2cd1d-1bc5-74e3-9126-c25e9f5b61b2', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1bc5-74e3-9126-c25d57392108', 'name', 'Maya', 'maya', NULL, 'person', 11, 4),
	('01a2cd1d-1c40-7348-b962-b184710ed240', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1c40-7348-b962-b1839bc35df3', 'name', 'Quokka', 'quokka', NULL, 'animal', 11, 13),
	('01a2cd1d-1c40-7348-b962-b185e6aad1d3', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1c40-7348-b962-b1839bc35df3', 'role', 'Maya''s dog', 'dog', '01a2cd1d-1bc5-74e3-9126-c25d57392108', 'animal', 3, 13),
	('01a2cd1d-1cfe-7169-ada4-70729304c42b', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1cfe-7169-ada4-7071b288258a', 'noun', 'Quokka cakes', 'quokka_cake', NULL, 'thing', 1, 113),
	('01a2cd1d-1d24-743e-9dc2-4f8ef58989c2', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1d24-743e-9dc2-4f8d4214acb4', 'noun', 'Quokka cakes', 'quokka_cake', NULL, 'thing', 1, 19),
	('01a2cd1d-1fa2-73e2-8ed5-d9bff82ed4ad', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1fa2-73e2-8ed5-d9bec1317ade', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2cd1d-1fa2-73e2-8ed5-d9c1d8a16a51', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1fa2-73e2-8ed5-d9c03d359e58', 'noun', 'bees', 'bee', NULL, 'thing', 1, 4),
	('01a2cd1d-2110-770f-86dd-b25b2192da04', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2cd1d-2110-770f-86dd-b25d26634206', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25c75fb3aa1', 'noun', 'bees', 'bee', NULL, 'thing', 1, 4),
	('01a2cd1d-2110-770f-86dd-b260c840060a', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25f5098a812', 'noun', 'roof', 'roof', NULL, 'thing', 1, 4),
	('01a2cd1d-2110-770f-86dd-b2634ef3880e', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b26219689bf1', 'role', 'Tom''s building', 'building', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', 'activity', 3, 4),
	('01a2cd1d-2140-73eb-b606-22ef445d55dc', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2cd1d-2140-73eb-b606-22f1d11cb034', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f025b4dfe5', 'noun', 'bees', 'bee', NULL, 'thing', 1, 4),
	('01a2cd1d-2140-73eb-b606-22f4083bfec9', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f3c91268bc', 'noun', 'roof', 'roof', NULL, 'thing', 1, 4),
	('01a2cd1d-2141-76b2-8f54-7054ce3c18d4', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2141-76b2-8f54-705322f10662', 'role', 'Tom''s building', 'building', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', 'activity', 3, 4),
	('01a2cd1d-628b-71d4-aebf-6e9e48fe2a93', '01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-628b-71d4-aebf-6e9d6bdb6631', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2cd1d-628b-71d4-aebf-6ea03428f45c', '01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-628b-71d4-aebf-6e9f43a33be5', 'name', 'Rome', 'rome', NULL, 'place', 11, 4),
	('01a2cd1d-78b5-75d6-9e5e-9010a839728d', '01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-78b5-75d6-9e5e-900fdc333e0b', 'owner', 'Tom', '', NULL, 'person', 100, 3),
	('01a2cd1d-78b5-75d6-9e5e-90126334c592', '01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-78b5-75d6-9e5e-9011f2074859', 'name', 'Rome', 'rome', NULL, 'place', 11, 3);


--
-- Data for Name: entity_mentions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entity_mentions VALUES
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-0fee-7265-a739-b1457a146233'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-0fee-7265-a739-b1470e580bd7'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-0fee-7265-a739-b148cf7e1cd8'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-0fee-7265-a739-b14abd9ca7d6'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-0fee-7265-a739-b14ba7e288ae'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-0fee-7265-a739-b14cd582f066'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-0fee-7265-a739-b14dae0b8146'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-0fee-7265-a739-b14ecd256f12'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-0fee-7265-a739-b14fa9b3b938'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-0fee-7265-a739-b15091d81865'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c614ff94451', '01a2cd1d-0fee-7265-a739-b1457a146233'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c671fdc716c', '01a2cd1d-0fee-7265-a739-b1470e580bd7'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c685c683216', '01a2cd1d-0fee-7265-a739-b1470e580bd7'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c6ca00049de', '01a2cd1d-0fee-7265-a739-b148cf7e1cd8'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c6ca00049de', '01a2cd1d-0fee-7265-a739-b14fa9b3b938'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c6f2f8014b3', '01a2cd1d-0fee-7265-a739-b149b6846276'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c7130a754bf', '01a2cd1d-0fee-7265-a739-b149b6846276'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c74d9401a56', '01a2cd1d-0fee-7265-a739-b14abd9ca7d6'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c77f0a260dc', '01a2cd1d-0fee-7265-a739-b14ba7e288ae'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c7a5aca6588', '01a2cd1d-0fee-7265-a739-b14cd582f066'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c7a5aca6588', '01a2cd1d-0fee-7265-a739-b14ecd256f12'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c7da622dd9d', '01a2cd1d-0fee-7265-a739-b14cd582f066'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c8099f21fa4', '01a2cd1d-0fee-7265-a739-b14dae0b8146'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c816993b016', '01a2cd1d-0fee-7265-a739-b14dae0b8146'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c834c522fc9', '01a2cd1d-0fee-7265-a739-b14dae0b8146'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c8a932e7159', '01a2cd1d-0fee-7265-a739-b15091d81865'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-1225-771e-8f66-e55755321713'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1282-766d-8fd4-b7f9eff98751', '01a2cd1d-1225-771e-8f66-e55755321713'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-1342-711a-aeab-b98d1219b065'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-13a8-73f8-b95c-e6dcc9460461', '01a2cd1d-1342-711a-aeab-b98d1219b065'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-19be-7112-a4b0-55cdc4ca11b2'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1a59-701f-b3c3-eecf1341ef90', '01a2cd1d-19be-7112-a4b0-55cdc4ca11b2'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-19fb-7662-a80b-f56770590c15'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1a91-73f4-8b0e-5fa11ef24722', '01a2cd1d-19fb-7662-a80b-f56770590c15'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-0fee-7265-a739-b146adc1a808'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1b4d-744a-9bf3-197a8ddf2450', '01a2cd1d-0fee-7265-a739-b146adc1a808'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1b4d-744a-9bf3-197d9d1f66e1', '01a2cd1d-0fee-7265-a739-b146adc1a808'),
	('01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1bc5-74e3-9126-c25e9f5b61b2', '01a2cd1d-1be1-7424-82fb-9bb76d5255cc'),
	('01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1c40-7348-b962-b184710ed240', '01a2cd1d-1be1-7424-82fb-9bb76d5255cc'),
	('01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1c40-7348-b962-b185e6aad1d3', '01a2cd1d-1be1-7424-82fb-9bb76d5255cc'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-101a-76a8-a578-4c5f0774928e', '01a2cd1d-19aa-7048-b8d3-7b36eca8aee5'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1cfe-7169-ada4-70729304c42b', '01a2cd1d-19aa-7048-b8d3-7b36eca8aee5'),
	('01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1bc5-74e3-9126-c25e9f5b61b2', '01a2cd1d-1b86-7495-81e5-d645ff26e77f'),
	('01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1d24-743e-9dc2-4f8ef58989c2', '01a2cd1d-1b86-7495-81e5-d645ff26e77f'),
	('01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1fa2-73e2-8ed5-d9bff82ed4ad', '01a2cd1d-1f96-754c-8fd0-d3b2b6ae0e44'),
	('01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1fa2-73e2-8ed5-d9c1d8a16a51', '01a2cd1d-1f96-754c-8fd0-d3b2b6ae0e44'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25b2192da04', '01a2cd1d-20fb-7164-869a-488ca28cabf1'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25b2192da04', '01a2cd1d-20fb-7164-869a-488d59ff93a2'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25b2192da04', '01a2cd1d-20fb-7164-869a-488e252a5c51'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25b2192da04', '01a2cd1d-20fb-7164-869a-488f6e637783'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25b2192da04', '01a2cd1d-20fb-7164-869a-4890d1cedf76'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25b2192da04', '01a2cd1d-20fb-7164-869a-4891cc97fce4'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25b2192da04', '01a2cd1d-20fb-7164-869a-4892a0f60eff'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25b2192da04', '01a2cd1d-20fb-7164-869a-4893fa1fb049'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25b2192da04', '01a2cd1d-20fb-7164-869a-48940bde65b3'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25b2192da04', '01a2cd1d-20fb-7164-869a-48959bc9e5ad'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25b2192da04', '01a2cd1d-20fb-7164-869a-4896570f8f16'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25b2192da04', '01a2cd1d-20fb-7164-869a-4897afee237c'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25d26634206', '01a2cd1d-20fb-7164-869a-488ca28cabf1'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25d26634206', '01a2cd1d-20fb-7164-869a-488d59ff93a2'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25d26634206', '01a2cd1d-20fb-7164-869a-488e252a5c51'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25d26634206', '01a2cd1d-20fb-7164-869a-488f6e637783'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25d26634206', '01a2cd1d-20fb-7164-869a-4890d1cedf76'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25d26634206', '01a2cd1d-20fb-7164-869a-4891cc97fce4'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25d26634206', '01a2cd1d-20fb-7164-869a-4892a0f60eff'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25d26634206', '01a2cd1d-20fb-7164-869a-4893fa1fb049'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25d26634206', '01a2cd1d-20fb-7164-869a-48940bde65b3'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25d26634206', '01a2cd1d-20fb-7164-869a-48959bc9e5ad'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25d26634206', '01a2cd1d-20fb-7164-869a-4896570f8f16'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b25d26634206', '01a2cd1d-20fb-7164-869a-4897afee237c'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b260c840060a', '01a2cd1d-20fb-7164-869a-488ca28cabf1'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b260c840060a', '01a2cd1d-20fb-7164-869a-488d59ff93a2'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b260c840060a', '01a2cd1d-20fb-7164-869a-488e252a5c51'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b260c840060a', '01a2cd1d-20fb-7164-869a-488f6e637783'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b260c840060a', '01a2cd1d-20fb-7164-869a-4890d1cedf76'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b260c840060a', '01a2cd1d-20fb-7164-869a-4891cc97fce4'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b260c840060a', '01a2cd1d-20fb-7164-869a-4892a0f60eff'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b260c840060a', '01a2cd1d-20fb-7164-869a-4893fa1fb049'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b260c840060a', '01a2cd1d-20fb-7164-869a-48940bde65b3'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b260c840060a', '01a2cd1d-20fb-7164-869a-48959bc9e5ad'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b260c840060a', '01a2cd1d-20fb-7164-869a-4896570f8f16'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b260c840060a', '01a2cd1d-20fb-7164-869a-4897afee237c'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b2634ef3880e', '01a2cd1d-20fb-7164-869a-488ca28cabf1'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b2634ef3880e', '01a2cd1d-20fb-7164-869a-488d59ff93a2'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b2634ef3880e', '01a2cd1d-20fb-7164-869a-488e252a5c51'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b2634ef3880e', '01a2cd1d-20fb-7164-869a-488f6e637783'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b2634ef3880e', '01a2cd1d-20fb-7164-869a-4890d1cedf76'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b2634ef3880e', '01a2cd1d-20fb-7164-869a-4891cc97fce4'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b2634ef3880e', '01a2cd1d-20fb-7164-869a-4892a0f60eff'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b2634ef3880e', '01a2cd1d-20fb-7164-869a-4893fa1fb049'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b2634ef3880e', '01a2cd1d-20fb-7164-869a-48940bde65b3'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b2634ef3880e', '01a2cd1d-20fb-7164-869a-48959bc9e5ad'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b2634ef3880e', '01a2cd1d-20fb-7164-869a-4896570f8f16'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2110-770f-86dd-b2634ef3880e', '01a2cd1d-20fb-7164-869a-4897afee237c'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22ef445d55dc', '01a2cd1d-2121-7327-b2c6-bb82884a690b'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22ef445d55dc', '01a2cd1d-2121-7327-b2c6-bb83de2981de'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22ef445d55dc', '01a2cd1d-2121-7327-b2c6-bb84a1ef5546'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22ef445d55dc', '01a2cd1d-2121-7327-b2c6-bb850adc1fc5'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22ef445d55dc', '01a2cd1d-2121-7327-b2c6-bb86782f5a9f'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22ef445d55dc', '01a2cd1d-2121-7327-b2c6-bb873170d1d7');
INSERT INTO public.entity_mentions VALUES
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22ef445d55dc', '01a2cd1d-2121-7327-b2c6-bb88c43e34cf'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22ef445d55dc', '01a2cd1d-2121-7327-b2c6-bb892f340bbe'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22ef445d55dc', '01a2cd1d-2121-7327-b2c6-bb8a058e6067'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22ef445d55dc', '01a2cd1d-2121-7327-b2c6-bb8bb167d1e5'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22ef445d55dc', '01a2cd1d-2121-7327-b2c6-bb8c7c409683'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22ef445d55dc', '01a2cd1d-2121-7327-b2c6-bb8de8405e90'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f1d11cb034', '01a2cd1d-2121-7327-b2c6-bb82884a690b'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f1d11cb034', '01a2cd1d-2121-7327-b2c6-bb83de2981de'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f1d11cb034', '01a2cd1d-2121-7327-b2c6-bb84a1ef5546'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f1d11cb034', '01a2cd1d-2121-7327-b2c6-bb850adc1fc5'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f1d11cb034', '01a2cd1d-2121-7327-b2c6-bb86782f5a9f'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f1d11cb034', '01a2cd1d-2121-7327-b2c6-bb873170d1d7'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f1d11cb034', '01a2cd1d-2121-7327-b2c6-bb88c43e34cf'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f1d11cb034', '01a2cd1d-2121-7327-b2c6-bb892f340bbe'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f1d11cb034', '01a2cd1d-2121-7327-b2c6-bb8a058e6067'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f1d11cb034', '01a2cd1d-2121-7327-b2c6-bb8bb167d1e5'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f1d11cb034', '01a2cd1d-2121-7327-b2c6-bb8c7c409683'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f1d11cb034', '01a2cd1d-2121-7327-b2c6-bb8de8405e90'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f4083bfec9', '01a2cd1d-2121-7327-b2c6-bb82884a690b'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f4083bfec9', '01a2cd1d-2121-7327-b2c6-bb83de2981de'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f4083bfec9', '01a2cd1d-2121-7327-b2c6-bb84a1ef5546'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f4083bfec9', '01a2cd1d-2121-7327-b2c6-bb850adc1fc5'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f4083bfec9', '01a2cd1d-2121-7327-b2c6-bb86782f5a9f'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f4083bfec9', '01a2cd1d-2121-7327-b2c6-bb873170d1d7'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f4083bfec9', '01a2cd1d-2121-7327-b2c6-bb88c43e34cf'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f4083bfec9', '01a2cd1d-2121-7327-b2c6-bb892f340bbe'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f4083bfec9', '01a2cd1d-2121-7327-b2c6-bb8a058e6067'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f4083bfec9', '01a2cd1d-2121-7327-b2c6-bb8bb167d1e5'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f4083bfec9', '01a2cd1d-2121-7327-b2c6-bb8c7c409683'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2140-73eb-b606-22f4083bfec9', '01a2cd1d-2121-7327-b2c6-bb8de8405e90'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2141-76b2-8f54-7054ce3c18d4', '01a2cd1d-2121-7327-b2c6-bb82884a690b'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2141-76b2-8f54-7054ce3c18d4', '01a2cd1d-2121-7327-b2c6-bb83de2981de'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2141-76b2-8f54-7054ce3c18d4', '01a2cd1d-2121-7327-b2c6-bb84a1ef5546'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2141-76b2-8f54-7054ce3c18d4', '01a2cd1d-2121-7327-b2c6-bb850adc1fc5'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2141-76b2-8f54-7054ce3c18d4', '01a2cd1d-2121-7327-b2c6-bb86782f5a9f'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2141-76b2-8f54-7054ce3c18d4', '01a2cd1d-2121-7327-b2c6-bb873170d1d7'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2141-76b2-8f54-7054ce3c18d4', '01a2cd1d-2121-7327-b2c6-bb88c43e34cf'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2141-76b2-8f54-7054ce3c18d4', '01a2cd1d-2121-7327-b2c6-bb892f340bbe'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2141-76b2-8f54-7054ce3c18d4', '01a2cd1d-2121-7327-b2c6-bb8a058e6067'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2141-76b2-8f54-7054ce3c18d4', '01a2cd1d-2121-7327-b2c6-bb8bb167d1e5'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2141-76b2-8f54-7054ce3c18d4', '01a2cd1d-2121-7327-b2c6-bb8c7c409683'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2141-76b2-8f54-7054ce3c18d4', '01a2cd1d-2121-7327-b2c6-bb8de8405e90'),
	('01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-78b5-75d6-9e5e-9010a839728d', '01a2cd1d-7889-75a2-bfb8-ce268c79d68e'),
	('01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-78b5-75d6-9e5e-90126334c592', '01a2cd1d-7889-75a2-bfb8-ce268c79d68e'),
	('01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-628b-71d4-aebf-6e9e48fe2a93', '01a2cd1d-627a-7025-8564-d28c80dd2a3a'),
	('01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-628b-71d4-aebf-6ea03428f45c', '01a2cd1d-627a-7025-8564-d28c80dd2a3a');


--
-- Data for Name: episodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.episodes VALUES
	('01a2cd1d-1421-702a-b641-d08677264e7f', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', 8, 12, NULL, 4, '2024-02-05', '2024-02-05 12:04:00+00', '2024-02-05 12:05:00+00', '2026-12-31 17:19:23.267557+00', '{"topics": ["meat", "peanuts"], "summary": "Maya does not eat meat anymore and is allergic to peanuts.", "decisions": [], "sentiment": "neutral", "action_items": [], "participants": ["Maya"], "satisfaction": null}', '{-1359558815,-918136968,-895550543,1099905735,1620817979,1644923523}', false, 'local/2'),
	('01a2cd1d-1421-702a-b641-d087a222d534', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', 12, 18, NULL, 6, '2024-03-04', '2024-03-04 12:06:00+00', '2024-03-04 12:08:00+00', '2026-12-31 17:19:23.267557+00', '{"topics": ["Lisbon", "back"], "summary": "Maya moved to Lisbon in the week of 26 February 2024. Maya asked: “are text, and so are \"quotes\", a back\\slash and”. The assistant answered: “Tell me more about it.”", "decisions": [], "sentiment": "neutral", "action_items": [], "participants": ["Maya"], "satisfaction": null}', '{-1958552341,-1912175319,-1328713772,-895550543,-551252395,-392303523,-347203326,-54824083,331679913,498095383,1534886719,1826991271,2029990206}', false, 'local/2'),
	('01a2cd1d-1421-702a-b641-d085740a51bc', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', 0, 8, NULL, 8, '2024-01-08', '2024-01-08 12:00:00+00', '2024-01-08 12:03:00+00', '2026-12-31 17:19:23.267557+00', '{"topics": ["peanuts", "Quokka mural", "meat", "fish", "Oslo", "Ana"], "summary": "Maya is allergic to peanuts. Maya wants the assistant to keep its answers short from now on. Maya lives in Berlin. I work as a midwife at Quokka Clinic. Maya''s dog is called Quokka. Maya eats meat and fish. Maya''s sister Ana lives in Oslo. Later Maya said: “I decided to paint the Quokka mural. I need to buy brushes tomorrow.”", "decisions": [{"text": "I decided to paint the Quokka mural.", "speaker": "Maya", "message_id": "01a2cd1d-0e83-701f-a391-0f4255d8bb20", "external_id": "u2"}], "sentiment": "neutral", "action_items": [{"text": "I need to buy brushes tomorrow.", "speaker": "Maya", "message_id": "01a2cd1d-0e83-701f-a391-0f4255d8bb20", "external_id": "u2"}], "participants": ["Maya"], "satisfaction": null}', '{-2062650631,-1963908759,-1872372793,-1780734670,-1421193298,-1419888215,-1385434666,-1359558815,-1321861462,-1176988189,-1095694653,-918136968,-895550543,-829791710,-690795639,-479574381,-342461306,255764177,281517688,610911019,998962506,1099905735,1186968413,1216554269,1620817979,1672423767,1771269595,1802504065,2070431360}', false, 'local/2');


--
-- Data for Name: erased_users; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: facts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.facts VALUES
	('01a2cd1d-101a-76a8-a578-4c62c6cc1bb9', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b1457a146233', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'live_in', 'lives_in', 'Berlin', '01a2cd1d-101a-76a8-a578-4c602357f06f', 'place', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-101a-76a8-a578-4c69aade70f2', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b1470e580bd7', 0, 'attribute', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'dog', 'has_dog', 'Quokka', '01a2cd1d-101a-76a8-a578-4c66b43079d7', 'animal', true, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-101a-76a8-a578-4c6a1e2d676b', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b1470e580bd7', 1, 'tie', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, '', 'has', 'dog', '01a2cd1d-101a-76a8-a578-4c66b43079d7', 'animal', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-101a-76a8-a578-4c6d7f659b28', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b148cf7e1cd8', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'be_allergic_to', 'is_allergic_to', 'peanuts', '01a2cd1d-101a-76a8-a578-4c6bb33c3b72', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-101a-76a8-a578-4c725818ae62', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b149b6846276', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c6e92497ad4', false, 'keep', 'keeps', 'answers', '01a2cd1d-101a-76a8-a578-4c705fedccaf', 'thing', false, true, NULL, 'present', false, NULL, '{short}', 4),
	('01a2cd1d-101a-76a8-a578-4c75b98e2c32', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b14abd9ca7d6', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'paint', 'painted', 'Quokka mural', '01a2cd1d-101a-76a8-a578-4c73750b5d05', 'thing', false, false, NULL, 'past', false, NULL, '{}', 4),
	('01a2cd1d-101a-76a8-a578-4c78cd85991d', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b14ba7e288ae', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'buy', 'plans_to_buy', 'brushes', '01a2cd1d-101a-76a8-a578-4c769cee854f', 'thing', false, false, NULL, 'future', false, NULL, '{"on 9 January 2024"}', 4),
	('01a2cd1d-101a-76a8-a578-4c7b7c5f2e85', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b14cd582f066', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'eat', 'eats', 'meat', '01a2cd1d-101a-76a8-a578-4c79f808b37d', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-101a-76a8-a578-4c7e409c7a3e', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b14cd582f066', 1, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'eat', 'eats', 'fish', '01a2cd1d-101a-76a8-a578-4c7cc10bd17d', 'animal', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-101a-76a8-a578-4c84b3330127', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b14dae0b8146', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c7f0ae545d9', true, 'live_in', 'lives_in', 'Oslo', '01a2cd1d-101a-76a8-a578-4c82ca5126bc', 'place', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-101a-76a8-a578-4c854152abcb', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b14dae0b8146', 1, 'tie', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'sister', 'has_sister', 'Ana', '01a2cd1d-101a-76a8-a578-4c7f0ae545d9', 'person', true, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-101a-76a8-a578-4c86caf0a5a9', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b14dae0b8146', 2, 'tie', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, '', 'has', 'sister', '01a2cd1d-101a-76a8-a578-4c7f0ae545d9', 'person', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-101a-76a8-a578-4c8797655d05', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b14ecd256f12', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'eat', 'no_longer_eats', 'meat', '01a2cd1d-101a-76a8-a578-4c79f808b37d', 'thing', false, false, NULL, 'present', true, 'no_longer', '{}', 4),
	('01a2cd1d-101a-76a8-a578-4c887dc1991d', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b14fa9b3b938', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'be_allergic_to', 'is_allergic_to', 'peanuts', '01a2cd1d-101a-76a8-a578-4c6bb33c3b72', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-101a-76a8-a578-4c8b005ae21b', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b15091d81865', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'live_in', 'lives_in', 'Lisbon', '01a2cd1d-101a-76a8-a578-4c89bf348ccf', 'place', true, false, NULL, 'present', false, 'now', '{"in the week of 26 February 2024"}', 4),
	('01a2cd1d-1282-766d-8fd4-b7fa533a4414', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1225-771e-8f66-e55755321713', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'collect', 'collects', 'Quokka stamps', '01a2cd1d-1282-766d-8fd4-b7f83024c621', 'thing', false, false, NULL, 'present', false, NULL, '{}', 23),
	('01a2cd1d-13a8-73f8-b95c-e6dd0ec3626f', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1342-711a-aeab-b98d1219b065', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'like', 'likes', 'Quokka tea', '01a2cd1d-13a8-73f8-b95c-e6db184e8253', 'thing', false, false, NULL, 'present', false, NULL, '{}', 42),
	('01a2cd1d-1a59-701f-b3c3-eed0f5c9dbee', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19be-7112-a4b0-55cdc4ca11b2', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'grow', 'grows', 'Quokka cacti', '01a2cd1d-1a59-701f-b3c3-eecebe80ffd2', 'thing', false, false, NULL, 'present', false, NULL, '{}', 95),
	('01a2cd1d-1a91-73f4-8b0e-5fa268414098', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19fb-7662-a80b-f56770590c15', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'visit', 'visited', 'zoo', '01a2cd1d-1a91-73f4-8b0e-5fa038174477', 'place', false, false, NULL, 'past', false, NULL, '{}', 98),
	('01a2cd1d-1b4d-744a-9bf3-197be54444f1', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b146adc1a808', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'work_as', 'works_as', 'midwife', '01a2cd1d-1b4d-744a-9bf3-197921d1fbcf', 'thing', false, false, NULL, 'present', false, NULL, '{"at Quokka Clinic"}', 104),
	('01a2cd1d-1b4d-744a-9bf3-197e5c00b5ce', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b146adc1a808', 1, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'work_at', 'works_at', 'Quokka Clinic', '01a2cd1d-1b4d-744a-9bf3-197c071f8cea', 'organization', true, false, NULL, 'present', false, NULL, '{"as a midwife"}', 104),
	('01a2cd1d-1c40-7348-b962-b1863a025cae', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1be1-7424-82fb-9bb76d5255cc', 0, 'attribute', '01a2cd1d-1bc5-74e3-9126-c25d57392108', true, 'dog', 'has_dog', 'Quokka', '01a2cd1d-1c40-7348-b962-b1839bc35df3', 'animal', true, true, NULL, 'present', false, NULL, '{}', 13),
	('01a2cd1d-1cfe-7169-ada4-7073c1950734', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19aa-7048-b8d3-7b36eca8aee5', 0, 'verb', '01a2cd1d-101a-76a8-a578-4c5ec65ff4c5', true, 'bake', 'bakes', 'Quokka cakes', '01a2cd1d-1cfe-7169-ada4-7071b288258a', 'thing', false, false, NULL, 'present', false, NULL, '{}', 113),
	('01a2cd1d-1d24-743e-9dc2-4f8f0d128737', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1b86-7495-81e5-d645ff26e77f', 0, 'verb', '01a2cd1d-1bc5-74e3-9126-c25d57392108', true, 'bake', 'bakes', 'Quokka cakes', '01a2cd1d-1d24-743e-9dc2-4f8d4214acb4', 'thing', false, false, NULL, 'present', false, NULL, '{}', 19),
	('01a2cd1d-1fa2-73e2-8ed5-d9c21d4c3937', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1f96-754c-8fd0-d3b2b6ae0e44', 0, 'verb', '01a2cd1d-1fa2-73e2-8ed5-d9bec1317ade', true, 'keep', 'keeps', 'bees', '01a2cd1d-1fa2-73e2-8ed5-d9c03d359e58', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2110-770f-86dd-b25ebbc37940', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488ca28cabf1', 0, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep', 'keeps', 'bees', '01a2cd1d-2110-770f-86dd-b25c75fb3aa1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b261186b91fa', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488ca28cabf1', 1, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2110-770f-86dd-b25f5098a812', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b264e86ddca3', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488ca28cabf1', 2, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2110-770f-86dd-b26219689bf1', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2110-770f-86dd-b265c47fc697', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488d59ff93a2', 0, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep', 'keeps', 'bees', '01a2cd1d-2110-770f-86dd-b25c75fb3aa1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b2662a28e394', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488d59ff93a2', 1, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2110-770f-86dd-b25f5098a812', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b267d1f5734e', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488d59ff93a2', 2, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2110-770f-86dd-b26219689bf1', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2110-770f-86dd-b268aaefe1c7', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488e252a5c51', 0, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep', 'keeps', 'bees', '01a2cd1d-2110-770f-86dd-b25c75fb3aa1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b2696970a36b', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488e252a5c51', 1, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2110-770f-86dd-b25f5098a812', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b26a0fa67584', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488e252a5c51', 2, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2110-770f-86dd-b26219689bf1', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2110-770f-86dd-b26b3709509a', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488f6e637783', 0, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep', 'keeps', 'bees', '01a2cd1d-2110-770f-86dd-b25c75fb3aa1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b26c782c3c0a', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488f6e637783', 1, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2110-770f-86dd-b25f5098a812', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b26d8f9674fe', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-488f6e637783', 2, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2110-770f-86dd-b26219689bf1', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2110-770f-86dd-b26e51784c79', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4890d1cedf76', 0, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep', 'keeps', 'bees', '01a2cd1d-2110-770f-86dd-b25c75fb3aa1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b26f4afb2bc1', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4890d1cedf76', 1, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2110-770f-86dd-b25f5098a812', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b270ca47044a', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4890d1cedf76', 2, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2110-770f-86dd-b26219689bf1', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2110-770f-86dd-b27103584aeb', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4891cc97fce4', 0, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep', 'keeps', 'bees', '01a2cd1d-2110-770f-86dd-b25c75fb3aa1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b2720e5dda26', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4891cc97fce4', 1, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2110-770f-86dd-b25f5098a812', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b2739d570747', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4891cc97fce4', 2, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2110-770f-86dd-b26219689bf1', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2110-770f-86dd-b274d580c8cf', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4892a0f60eff', 0, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep', 'keeps', 'bees', '01a2cd1d-2110-770f-86dd-b25c75fb3aa1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b2754532327f', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4892a0f60eff', 1, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2110-770f-86dd-b25f5098a812', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b276a1014c4a', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4892a0f60eff', 2, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2110-770f-86dd-b26219689bf1', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2110-770f-86dd-b27725311cab', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4893fa1fb049', 0, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep', 'keeps', 'bees', '01a2cd1d-2110-770f-86dd-b25c75fb3aa1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b278dc62c67e', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4893fa1fb049', 1, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2110-770f-86dd-b25f5098a812', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b279d4f45bd0', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4893fa1fb049', 2, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2110-770f-86dd-b26219689bf1', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2110-770f-86dd-b27a26239362', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-48940bde65b3', 0, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep', 'keeps', 'bees', '01a2cd1d-2110-770f-86dd-b25c75fb3aa1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b27bf0f1534e', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-48940bde65b3', 1, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2110-770f-86dd-b25f5098a812', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b27cc1fdad24', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-48940bde65b3', 2, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2110-770f-86dd-b26219689bf1', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2110-770f-86dd-b27dc10fc990', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-48959bc9e5ad', 0, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep', 'keeps', 'bees', '01a2cd1d-2110-770f-86dd-b25c75fb3aa1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b27ec64f9da7', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-48959bc9e5ad', 1, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2110-770f-86dd-b25f5098a812', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b27f8fd3c10f', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-48959bc9e5ad', 2, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2110-770f-86dd-b26219689bf1', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2110-770f-86dd-b28011958012', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4896570f8f16', 0, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep', 'keeps', 'bees', '01a2cd1d-2110-770f-86dd-b25c75fb3aa1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b281d21b1690', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4896570f8f16', 1, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2110-770f-86dd-b25f5098a812', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b282ff8572cf', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4896570f8f16', 2, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2110-770f-86dd-b26219689bf1', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2110-770f-86dd-b2830a5e250e', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4897afee237c', 0, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep', 'keeps', 'bees', '01a2cd1d-2110-770f-86dd-b25c75fb3aa1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b284bd026cf5', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4897afee237c', 1, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2110-770f-86dd-b25f5098a812', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2110-770f-86dd-b2858cebf4f7', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-20fb-7164-869a-4897afee237c', 2, 'verb', '01a2cd1d-2110-770f-86dd-b25ae0f8bbad', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2110-770f-86dd-b26219689bf1', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-628b-71d4-aebf-6ea14ec0e09c', '01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-627a-7025-8564-d28c80dd2a3a', 0, 'verb', '01a2cd1d-628b-71d4-aebf-6e9d6bdb6631', true, 'live_in', 'lives_in', 'Rome', '01a2cd1d-628b-71d4-aebf-6e9f43a33be5', 'place', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2140-73eb-b606-22f2e7b13fe0', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb82884a690b', 0, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep', 'keeps', 'bees', '01a2cd1d-2140-73eb-b606-22f025b4dfe5', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2140-73eb-b606-22f52456c31f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb82884a690b', 1, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2140-73eb-b606-22f3c91268bc', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2141-76b2-8f54-7055bbf58ac4', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb82884a690b', 2, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2141-76b2-8f54-705322f10662', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2141-76b2-8f54-7056b1b947a9', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb83de2981de', 0, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep', 'keeps', 'bees', '01a2cd1d-2140-73eb-b606-22f025b4dfe5', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2141-76b2-8f54-70575bb27e85', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb83de2981de', 1, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2140-73eb-b606-22f3c91268bc', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2141-76b2-8f54-70581ba204c7', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb83de2981de', 2, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2141-76b2-8f54-705322f10662', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2141-76b2-8f54-705907efd878', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb84a1ef5546', 0, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep', 'keeps', 'bees', '01a2cd1d-2140-73eb-b606-22f025b4dfe5', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2141-76b2-8f54-705abfe52f8e', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb84a1ef5546', 1, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2140-73eb-b606-22f3c91268bc', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2141-76b2-8f54-705b990d8ebc', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb84a1ef5546', 2, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2141-76b2-8f54-705322f10662', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2141-76b2-8f54-705cdf6d0d22', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb850adc1fc5', 0, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep', 'keeps', 'bees', '01a2cd1d-2140-73eb-b606-22f025b4dfe5', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2141-76b2-8f54-705d69952884', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb850adc1fc5', 1, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2140-73eb-b606-22f3c91268bc', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2141-76b2-8f54-705e145ad63c', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb850adc1fc5', 2, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2141-76b2-8f54-705322f10662', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2141-76b2-8f54-705f7006594c', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb86782f5a9f', 0, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep', 'keeps', 'bees', '01a2cd1d-2140-73eb-b606-22f025b4dfe5', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2141-76b2-8f54-7060f1b79f93', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb86782f5a9f', 1, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2140-73eb-b606-22f3c91268bc', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2141-76b2-8f54-706151389636', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb86782f5a9f', 2, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2141-76b2-8f54-705322f10662', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2141-76b2-8f54-7062359ce6a7', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb873170d1d7', 0, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep', 'keeps', 'bees', '01a2cd1d-2140-73eb-b606-22f025b4dfe5', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2141-76b2-8f54-706336cc43ee', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb873170d1d7', 1, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2140-73eb-b606-22f3c91268bc', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2141-76b2-8f54-706499efe083', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb873170d1d7', 2, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2141-76b2-8f54-705322f10662', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2142-7118-967f-b0ed1da4100f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb88c43e34cf', 0, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep', 'keeps', 'bees', '01a2cd1d-2140-73eb-b606-22f025b4dfe5', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2142-7118-967f-b0ee5a6bacce', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb88c43e34cf', 1, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2140-73eb-b606-22f3c91268bc', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2142-7118-967f-b0ef6885dfd3', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb88c43e34cf', 2, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2141-76b2-8f54-705322f10662', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2142-7118-967f-b0f0f06a26ad', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb892f340bbe', 0, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep', 'keeps', 'bees', '01a2cd1d-2140-73eb-b606-22f025b4dfe5', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2142-7118-967f-b0f1b6a3070b', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb892f340bbe', 1, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2140-73eb-b606-22f3c91268bc', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2142-7118-967f-b0f27dc9ac5c', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb892f340bbe', 2, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2141-76b2-8f54-705322f10662', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2142-7118-967f-b0f3bac2333f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8a058e6067', 0, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep', 'keeps', 'bees', '01a2cd1d-2140-73eb-b606-22f025b4dfe5', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2142-7118-967f-b0f49334b11e', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8a058e6067', 1, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2140-73eb-b606-22f3c91268bc', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2142-7118-967f-b0f55fefb538', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8a058e6067', 2, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2141-76b2-8f54-705322f10662', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2142-7118-967f-b0f62ada0a01', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8bb167d1e5', 0, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep', 'keeps', 'bees', '01a2cd1d-2140-73eb-b606-22f025b4dfe5', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2142-7118-967f-b0f77597578d', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8bb167d1e5', 1, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2140-73eb-b606-22f3c91268bc', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2142-7118-967f-b0f816a9a904', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8bb167d1e5', 2, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2141-76b2-8f54-705322f10662', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2142-7118-967f-b0f91d5197fc', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8c7c409683', 0, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep', 'keeps', 'bees', '01a2cd1d-2140-73eb-b606-22f025b4dfe5', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2142-7118-967f-b0fab1676a0d', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8c7c409683', 1, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2140-73eb-b606-22f3c91268bc', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2142-7118-967f-b0fb46dd121e', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8c7c409683', 2, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2141-76b2-8f54-705322f10662', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-2142-7118-967f-b0fcdc7f0c13', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8de8405e90', 0, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep', 'keeps', 'bees', '01a2cd1d-2140-73eb-b606-22f025b4dfe5', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 4),
	('01a2cd1d-2142-7118-967f-b0fdf361438c', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8de8405e90', 1, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2cd1d-2140-73eb-b606-22f3c91268bc', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 4),
	('01a2cd1d-2142-7118-967f-b0feeb0efc94', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2121-7327-b2c6-bb8de8405e90', 2, 'verb', '01a2cd1d-2140-73eb-b606-22ee7d0bf432', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2cd1d-2141-76b2-8f54-705322f10662', 'activity', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2cd1d-78b5-75d6-9e5e-9013cf4d51f8', '01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-7889-75a2-bfb8-ce268c79d68e', 0, 'verb', '01a2cd1d-78b5-75d6-9e5e-900fdc333e0b', true, 'live_in', 'lives_in', 'Rome', '01a2cd1d-78b5-75d6-9e5e-9011f2074859', 'place', true, false, NULL, 'present', false, NULL, '{}', 3);


--
-- Data for Name: folds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.folds VALUES
	('01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 13, 20, 13, '{01a2cd1d-0e83-701f-a391-0f4af76ae5b6,01a2cd1d-0e83-701f-a391-0f40bbeca03e}', NULL, NULL),
	('01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2054-7660-9237-47f6a3d53241', 17, 20, 0, '{}', NULL, NULL);


--
-- Data for Name: forget_requests; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.forget_requests VALUES
	('01a2cd1d-12f2-7749-872b-5d9dc6e336b6', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1279-714b-ad78-8a803e686053', 2, NULL);


--
-- Data for Name: former_keys; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: hidden_memories; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.hidden_memories VALUES
	('01a2cd1d-12ed-715f-9e4c-4297fbdf08a1', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{27}', 'Maya smokes cigars.', 'Maya', '{"mentions": [], "statements": [{"verb": "smoke", "tense": "present", "change": null, "object": {"kind": "thing", "name": "cigars", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', '{}', '{}', NULL, false);


--
-- Data for Name: job_minutes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_minutes VALUES
	('01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '2026-12-31 17:19:00+00', 'graph', 'done', 21, 0.529792, 0.40269965100000005),
	('01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '2026-12-31 17:19:00+00', 'summarize', 'done', 15, 0.492841, 0.708482327),
	('01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '2026-12-31 17:19:00+00', 'extract', 'done', 25, 0.8599260000000001, 1.3101673550000001),
	('01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '2026-12-31 17:19:00+00', 'contradict', 'done', 21, 0.293864, 0.7810581780000001),
	('01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '2026-12-31 17:19:00+00', 'contradict', 'done', 2, 0.016912999999999997, 0.064638719),
	('01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '2026-12-31 17:19:00+00', 'embed', 'done', 6, 0.09773499999999999, 0.295167905),
	('01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '2026-12-31 17:19:00+00', 'graph', 'done', 4, 0.087121, 0.09274455100000001),
	('01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '2026-12-31 17:19:00+00', 'summarize', 'done', 1, 0.010301, 0.021861089),
	('01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '2026-12-31 17:19:00+00', 'embed', 'done', 47, 1.288885, 1.960273329),
	('01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '2026-12-31 17:19:00+00', 'extract', 'done', 6, 0.108552, 0.465421175);


--
-- Data for Name: job_setbacks; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: job_totals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_totals VALUES
	('summarize', 'done', 0.1, 6, 0.38056435400000005),
	('summarize', 'done', 0.25, 1, 0.120536635),
	('embed', 'done', 0.25, 1, 0.159563333),
	('extract', 'done', 0.1, 8, 0.545108962),
	('contradict', 'done', 0.1, 4, 0.270875377),
	('contradict', 'done', 0.25, 1, 0.104945317),
	('graph', 'done', 0.01, 7, 0.052199492),
	('graph', 'done', 0.05, 5, 0.163643665),
	('summarize', 'done', 0.05, 4, 0.134447695),
	('embed', 'done', 0.05, 14, 0.538424029),
	('extract', 'done', 0.25, 4, 0.688914073),
	('contradict', 'done', 0.025, 9, 0.157584033),
	('contradict', 'done', 0.05, 9, 0.31229217),
	('graph', 'done', 0.025, 11, 0.15830989299999998),
	('extract', 'done', 0.05, 10, 0.356846212),
	('graph', 'done', 0.1, 2, 0.12129115200000001),
	('summarize', 'done', 0.025, 5, 0.09479473199999999),
	('embed', 'done', 0.01, 7, 0.055348799),
	('embed', 'done', 0.025, 20, 0.35072894499999996),
	('embed', 'done', 0.1, 10, 0.7730073810000001),
	('embed', 'done', 0.5, 1, 0.378368747),
	('extract', 'done', 0.025, 9, 0.18471928299999998);


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES
	('01a2cd1d-0e83-701f-a391-0f51e463f729', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cd1d-0e83-701f-a391-0f50220be412"}', 'done', 'index', false, 1, NULL, 1, 1, 'embed-dac393db', NULL, 18, '22a094004fead7a4616557d0c8ee7917', '2026-12-31 17:19:23.261525+00', '2026-12-31 17:19:23.261525+00', '2026-12-31 17:19:23.334501+00', NULL, '2026-12-31 17:19:23.497575+00'),
	('01a2cd1d-0e83-701f-a391-0f52a23b8bb5', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cd1d-0e83-701f-a391-0f50220be412"}', 'done', 'extract', false, 2, NULL, 1, 1, 'extract-fd195b83', NULL, 12, '22a094004fead7a4616557d0c8ee7917', '2026-12-31 17:19:23.261525+00', '2026-12-31 17:19:23.261525+00', '2026-12-31 17:19:23.432665+00', NULL, '2026-12-31 17:19:23.643297+00'),
	('01a2cd1d-0ffa-72f0-a961-6562b485b0af', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-0e83-701f-a391-0f50220be412"}', 'done', 'remember', false, 3, NULL, 1, 1, 'graph-a7efaac5', NULL, 16, '22a094004fead7a4616557d0c8ee7917', '2026-12-31 17:19:23.624958+00', '2026-12-31 17:19:23.624958+00', '2026-12-31 17:19:23.658012+00', NULL, '2026-12-31 17:19:23.685427+00'),
	('01a2cd1d-1024-740f-a426-8925efeddfa0', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-0e83-701f-a391-0f50220be412"}', 'done', 'remember', false, 4, NULL, 1, 1, 'embed-dac393db', NULL, 12, '22a094004fead7a4616557d0c8ee7917', '2026-12-31 17:19:23.671426+00', '2026-12-31 17:19:23.671426+00', '2026-12-31 17:19:23.699608+00', NULL, '2026-12-31 17:19:23.76918+00'),
	('01a2cd1d-1077-7303-9a67-5219cc67c6d0', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-0e83-701f-a391-0f50220be412"}', 'done', 'remember', false, 5, NULL, 1, 1, 'contradict-9ee16d38', NULL, 3, '22a094004fead7a4616557d0c8ee7917', '2026-12-31 17:19:23.76198+00', '2026-12-31 17:19:23.76198+00', '2026-12-31 17:19:23.781894+00', NULL, '2026-12-31 17:19:23.886051+00'),
	('01a2cd1d-1161-7149-8138-fd0d987eab41', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'period', '{"date": "2024-01-01", "kind": "period", "period": "month"}', 'done', 'summarize', true, 6, NULL, 1, 1, 'summarize-01b3426a', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:23.997065+00', '2026-12-31 17:19:23.997065+00', '2026-12-31 17:19:24.026287+00', NULL, '2026-12-31 17:19:24.086416+00'),
	('01a2cd1d-1163-7311-ab6d-a0c425dfb6fb', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "day"}', 'done', 'summarize', true, 7, NULL, 1, 1, 'summarize-01b3426a', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:23.997065+00', '2026-12-31 17:19:24.066974+00', '2026-12-31 17:19:24.102031+00', NULL, '2026-12-31 17:19:24.16352+00'),
	('01a2cd1d-1163-7311-ab6d-a0c5297aa57c', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "week"}', 'done', 'summarize', true, 8, NULL, 1, 1, 'summarize-01b3426a', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:23.997065+00', '2026-12-31 17:19:24.124695+00', '2026-12-31 17:19:24.177258+00', NULL, '2026-12-31 17:19:24.233117+00'),
	('01a2cd1d-1163-7311-ab6d-a0c69d2d48e4', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'period', '{"date": "2024-02-01", "kind": "period", "period": "month"}', 'done', 'summarize', true, 9, NULL, 1, 1, 'summarize-01b3426a', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:23.997065+00', '2026-12-31 17:19:24.207572+00', '2026-12-31 17:19:24.246399+00', NULL, '2026-12-31 17:19:24.320769+00'),
	('01a2cd1d-1283-725c-8918-ead698720759', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4"}', 'done', 'remember', false, 30, NULL, 1, 1, 'embed-dac393db', NULL, 2, '3f26873d60ce5785dd2976fda104b577', '2026-12-31 17:19:24.235282+00', '2026-12-31 17:19:24.235282+00', '2026-12-31 17:19:24.306843+00', NULL, '2026-12-31 17:19:24.374216+00'),
	('01a2cd1d-1163-7311-ab6d-a0c76934bd7b', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'period', '{"date": "2024-02-05", "kind": "period", "period": "week"}', 'done', 'summarize', true, 10, NULL, 1, 1, 'summarize-01b3426a', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:23.997065+00', '2026-12-31 17:19:24.265558+00', '2026-12-31 17:19:24.336718+00', NULL, '2026-12-31 17:19:24.454577+00'),
	('01a2cd1d-1163-7311-ab6d-a0c801285cee', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'period', '{"date": "2024-02-05", "kind": "period", "period": "day"}', 'done', 'summarize', true, 11, NULL, 1, 1, 'summarize-01b3426a', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:23.997065+00', '2026-12-31 17:19:24.358389+00', '2026-12-31 17:19:24.472011+00', NULL, '2026-12-31 17:19:24.504433+00'),
	('01a2cd1d-1316-7176-a0b8-6707fc87959f', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-127a-765d-a363-3a6ea273a308', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-127a-765d-a363-3a6ea273a308"}', 'done', 'remember', false, 35, NULL, 1, 1, 'graph-a7efaac5', NULL, 0, 'feef73202d3e79ef6456ccbf81e362a6', '2026-12-31 17:19:24.344889+00', '2026-12-31 17:19:24.424921+00', '2026-12-31 17:19:24.474827+00', NULL, '2026-12-31 17:19:24.512021+00'),
	('01a2cd1d-135f-7137-b801-7c922a1ce43e', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-127a-765d-a363-3a6ea273a308', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-127a-765d-a363-3a6ea273a308"}', 'done', 'remember', false, 39, NULL, 1, 1, 'embed-dac393db', NULL, 0, 'feef73202d3e79ef6456ccbf81e362a6', '2026-12-31 17:19:24.487404+00', '2026-12-31 17:19:24.487404+00', '2026-12-31 17:19:24.521491+00', NULL, '2026-12-31 17:19:24.530393+00'),
	('01a2cd1d-1164-7088-a892-83b26b042dd9', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'period', '{"date": "2024-03-01", "kind": "period", "period": "month"}', 'done', 'summarize', true, 12, NULL, 1, 1, 'summarize-01b3426a', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:23.997065+00', '2026-12-31 17:19:24.494599+00', '2026-12-31 17:19:24.515367+00', NULL, '2026-12-31 17:19:24.555261+00'),
	('01a2cd1d-1164-7088-a892-83b36b5fa412', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'period', '{"date": "2024-03-04", "kind": "period", "period": "week"}', 'done', 'summarize', true, 13, NULL, 1, 1, 'summarize-01b3426a', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:23.997065+00', '2026-12-31 17:19:24.53964+00', '2026-12-31 17:19:24.564503+00', NULL, '2026-12-31 17:19:24.614471+00'),
	('01a2cd1d-165e-7034-bd3b-f7c5e71130e6', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-0e83-701f-a391-0f50220be412"}', 'done', 'remember', true, 56, NULL, 1, 1, 'contradict-9ee16d38', NULL, 3, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.276393+00', '2026-12-31 17:19:25.276393+00', '2026-12-31 17:19:25.2843+00', NULL, '2026-12-31 17:19:25.360926+00'),
	('01a2cd1d-171e-76db-befe-3b9bfbb4072a', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1182-76a8-b550-caf1c3d7adcb', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1182-76a8-b550-caf1c3d7adcb"}', 'done', 'remember', true, 58, NULL, 1, 1, 'embed-dac393db', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.466013+00', '2026-12-31 17:19:25.466013+00', '2026-12-31 17:19:25.477055+00', NULL, '2026-12-31 17:19:25.499248+00'),
	('01a2cd1d-1732-7110-9ef3-34bf262d5a6b', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1182-76a8-b550-caf1c3d7adcb', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1182-76a8-b550-caf1c3d7adcb"}', 'done', 'remember', true, 59, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.488656+00', '2026-12-31 17:19:25.488656+00', '2026-12-31 17:19:25.508126+00', NULL, '2026-12-31 17:19:25.529887+00'),
	('01a2cd1d-17ae-723f-a4e6-dee58e122cc9', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4"}', 'done', 'remember', true, 60, NULL, 1, 1, 'graph-a7efaac5', NULL, 2, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.583842+00', '2026-12-31 17:19:25.583842+00', '2026-12-31 17:19:25.620389+00', NULL, '2026-12-31 17:19:25.631738+00'),
	('01a2cd1d-17dd-7782-9148-8d3933c3077f', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4"}', 'done', 'remember', true, 62, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.659796+00', '2026-12-31 17:19:25.659796+00', '2026-12-31 17:19:25.675591+00', NULL, '2026-12-31 17:19:25.731687+00'),
	('01a2cd1d-186c-7038-a85d-7bbe28714dae', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-120f-7470-a3ec-d85869585b3c', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-120f-7470-a3ec-d85869585b3c"}', 'done', 'remember', true, 65, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.80389+00', '2026-12-31 17:19:25.80389+00', '2026-12-31 17:19:25.809775+00', NULL, '2026-12-31 17:19:25.828504+00'),
	('01a2cd1d-18b9-7698-92fc-38b1f5bb1325', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1258-75b0-94d1-10b1cd83b3fd', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1258-75b0-94d1-10b1cd83b3fd"}', 'done', 'remember', true, 67, NULL, 1, 1, 'embed-dac393db', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.879499+00', '2026-12-31 17:19:25.879499+00', '2026-12-31 17:19:25.887616+00', NULL, '2026-12-31 17:19:25.89186+00'),
	('01a2cd1d-18c3-7002-a864-d1f5e01ff9be', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1258-75b0-94d1-10b1cd83b3fd', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1258-75b0-94d1-10b1cd83b3fd"}', 'done', 'remember', true, 68, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.890623+00', '2026-12-31 17:19:25.890623+00', '2026-12-31 17:19:25.896051+00', NULL, '2026-12-31 17:19:25.910069+00'),
	('01a2cd1d-62a4-730c-a71f-b5e909c047db', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-623d-7097-93a3-566416634375', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-623d-7097-93a3-566416634375"}', 'waiting', 'remember', false, 139, NULL, 0, 0, NULL, NULL, NULL, '3ace67e8e19db3011a4e351c5499fc45', '2026-12-31 17:19:44.802481+00', '2026-12-31 17:19:44.802481+00', NULL, NULL, NULL),
	('01a2cd1d-1182-76a8-b550-caf37c76d91c', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1182-76a8-b550-caf1c3d7adcb', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cd1d-1182-76a8-b550-caf1c3d7adcb"}', 'done', 'extract', false, 16, NULL, 1, 1, 'extract-fd195b83', NULL, 0, '11472423bf8da0af7d7df1c07c219bd0', '2026-12-31 17:19:24.004457+00', '2026-12-31 17:19:24.004457+00', '2026-12-31 17:19:24.065408+00', NULL, '2026-12-31 17:19:24.128502+00'),
	('01a2cd1d-1182-76a8-b550-caf2685e3bd0', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1182-76a8-b550-caf1c3d7adcb', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cd1d-1182-76a8-b550-caf1c3d7adcb"}', 'done', 'index', false, 15, NULL, 1, 1, 'embed-dac393db', NULL, 1, '11472423bf8da0af7d7df1c07c219bd0', '2026-12-31 17:19:24.004457+00', '2026-12-31 17:19:24.004457+00', '2026-12-31 17:19:24.06902+00', NULL, '2026-12-31 17:19:24.141293+00'),
	('01a2cd1d-11c3-70b9-b1c1-2d243a9020ae', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4"}', 'done', 'extract', false, 20, NULL, 1, 1, 'extract-fd195b83', NULL, 2, '3f26873d60ce5785dd2976fda104b577', '2026-12-31 17:19:24.079121+00', '2026-12-31 17:19:24.100877+00', '2026-12-31 17:19:24.135229+00', NULL, '2026-12-31 17:19:24.207389+00'),
	('01a2cd1d-11c3-70b9-b1c1-2d23a04bc624', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4"}', 'done', 'index', false, 19, NULL, 1, 1, 'embed-dac393db', NULL, 4, '3f26873d60ce5785dd2976fda104b577', '2026-12-31 17:19:24.079121+00', '2026-12-31 17:19:24.091142+00', '2026-12-31 17:19:24.15214+00', NULL, '2026-12-31 17:19:24.217034+00'),
	('01a2cd1d-120f-7470-a3ec-d85a8feaf757', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-120f-7470-a3ec-d85869585b3c', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cd1d-120f-7470-a3ec-d85869585b3c"}', 'done', 'extract', false, 23, NULL, 1, 1, 'extract-fd195b83', NULL, 0, 'f5eaf7f29f899523a192d3982bd444e8', '2026-12-31 17:19:24.141819+00', '2026-12-31 17:19:24.16384+00', '2026-12-31 17:19:24.217901+00', NULL, '2026-12-31 17:19:24.259997+00'),
	('01a2cd1d-120f-7470-a3ec-d8596af40ab1', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-120f-7470-a3ec-d85869585b3c', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cd1d-120f-7470-a3ec-d85869585b3c"}', 'done', 'index', false, 22, NULL, 1, 1, 'embed-dac393db', NULL, 1, 'f5eaf7f29f899523a192d3982bd444e8', '2026-12-31 17:19:24.141819+00', '2026-12-31 17:19:24.181197+00', '2026-12-31 17:19:24.223904+00', NULL, '2026-12-31 17:19:24.271311+00'),
	('01a2cd1d-122d-7790-9733-d6a287e78b6b', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4"}', 'done', 'remember', false, 24, NULL, 1, 1, 'graph-a7efaac5', NULL, 2, '3f26873d60ce5785dd2976fda104b577', '2026-12-31 17:19:24.16384+00', '2026-12-31 17:19:24.16384+00', '2026-12-31 17:19:24.219681+00', NULL, '2026-12-31 17:19:24.292017+00'),
	('01a2cd1d-1258-75b0-94d1-10b3eaef11b4', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1258-75b0-94d1-10b1cd83b3fd', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cd1d-1258-75b0-94d1-10b1cd83b3fd"}', 'done', 'extract', false, 27, NULL, 1, 1, 'extract-fd195b83', NULL, 0, 'a3677f34664960a57ea48d31af747e34', '2026-12-31 17:19:24.198516+00', '2026-12-31 17:19:24.239418+00', '2026-12-31 17:19:24.268454+00', NULL, '2026-12-31 17:19:24.300206+00'),
	('01a2cd1d-1258-75b0-94d1-10b2df02c552', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1258-75b0-94d1-10b1cd83b3fd', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cd1d-1258-75b0-94d1-10b1cd83b3fd"}', 'done', 'index', false, 26, NULL, 1, 1, 'embed-dac393db', NULL, 1, 'a3677f34664960a57ea48d31af747e34', '2026-12-31 17:19:24.198516+00', '2026-12-31 17:19:24.241522+00', '2026-12-31 17:19:24.286005+00', NULL, '2026-12-31 17:19:24.331855+00'),
	('01a2cd1d-127a-765d-a363-3a6face320b6', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-127a-765d-a363-3a6ea273a308', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cd1d-127a-765d-a363-3a6ea273a308"}', 'done', 'index', false, 28, NULL, 1, 1, 'embed-dac393db', NULL, 4, 'feef73202d3e79ef6456ccbf81e362a6', '2026-12-31 17:19:24.277336+00', '2026-12-31 17:19:24.311045+00', '2026-12-31 17:19:24.343639+00', NULL, '2026-12-31 17:19:24.388522+00'),
	('01a2cd1d-127a-765d-a363-3a70e083e7e1', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-127a-765d-a363-3a6ea273a308', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cd1d-127a-765d-a363-3a6ea273a308"}', 'done', 'extract', false, 29, NULL, 1, 1, 'extract-fd195b83', NULL, 1, 'feef73202d3e79ef6456ccbf81e362a6', '2026-12-31 17:19:24.277336+00', '2026-12-31 17:19:24.283952+00', '2026-12-31 17:19:24.310156+00', NULL, '2026-12-31 17:19:24.438811+00'),
	('01a2cd1d-12bc-74fb-8143-219b5bb17206', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-12bc-74fb-8143-219a21193ae9', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cd1d-12bc-74fb-8143-219a21193ae9"}', 'done', 'index', false, 32, NULL, 1, 1, 'embed-dac393db', NULL, 1, 'ed7df89e25373c8c52c989b26d6d865d', '2026-12-31 17:19:24.325177+00', '2026-12-31 17:19:24.369629+00', '2026-12-31 17:19:24.400167+00', NULL, '2026-12-31 17:19:24.475305+00'),
	('01a2cd1d-11b4-74dc-9839-36273557e0df', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'embed', 'records', '{"ids": ["01a2cd1d-11af-768f-ba35-f6ae6bf77698"], "kind": "records"}', 'done', 'index', true, 18, NULL, 1, 1, 'embed-dac393db', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:24.066974+00', '2026-12-31 17:19:24.416209+00', '2026-12-31 17:19:24.481409+00', NULL, '2026-12-31 17:19:24.520188+00'),
	('01a2cd1d-1201-758b-9d4f-6a913cfc0b36', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'embed', 'records', '{"ids": ["01a2cd1d-11fd-725c-9553-b202f22c06e9"], "kind": "records"}', 'done', 'index', true, 21, NULL, 1, 1, 'embed-dac393db', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:24.124695+00', '2026-12-31 17:19:24.503303+00', '2026-12-31 17:19:24.527219+00', NULL, '2026-12-31 17:19:24.576474+00'),
	('01a2cd1d-1248-716f-873c-1357ed6c8c23', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'embed', 'records', '{"ids": ["01a2cd1d-1241-757c-9484-c2d5830014e5"], "kind": "records"}', 'done', 'index', true, 25, NULL, 1, 1, 'embed-dac393db', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:24.207572+00', '2026-12-31 17:19:24.570454+00', '2026-12-31 17:19:24.584608+00', NULL, '2026-12-31 17:19:24.621571+00'),
	('01a2cd1d-1164-7088-a892-83b4c6c7c492', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'period', '{"date": "2024-03-04", "kind": "period", "period": "day"}', 'done', 'summarize', true, 14, NULL, 1, 1, 'summarize-01b3426a', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:23.997065+00', '2026-12-31 17:19:24.587522+00', '2026-12-31 17:19:24.623088+00', NULL, '2026-12-31 17:19:24.645401+00'),
	('01a2cd1d-129e-7707-a200-03813b460f4c', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'embed', 'records', '{"ids": ["01a2cd1d-1296-701c-ba82-2a9da250deb0"], "kind": "records"}', 'done', 'index', true, 31, NULL, 1, 1, 'embed-dac393db', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:24.265558+00', '2026-12-31 17:19:24.612869+00', '2026-12-31 17:19:24.627619+00', NULL, '2026-12-31 17:19:24.651696+00'),
	('01a2cd1d-1192-76b7-b571-795364396363', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": false, "conversation": "01a2cd1d-0e82-7672-90b0-b11c3e4309d2"}', 'done', 'summarize', true, 17, NULL, 1, 1, 'summarize-01b3426a', NULL, 3, 'f1dd24976be6754b63a1e5df0955c845', '2026-12-31 17:19:24.012287+00', '2026-12-31 17:19:24.639188+00', '2026-12-31 17:19:24.65154+00', NULL, '2026-12-31 17:19:24.708181+00'),
	('01a2cd1d-1388-769e-8750-b06295fae3dc', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'embed', 'records', '{"ids": ["01a2cd1d-1382-7005-9963-75f5fae35473"], "kind": "records"}', 'done', 'index', true, 41, NULL, 1, 1, 'embed-dac393db', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:24.53964+00', '2026-12-31 17:19:24.701591+00', '2026-12-31 17:19:24.716211+00', NULL, '2026-12-31 17:19:24.727252+00'),
	('01a2cd1d-13e5-773b-9239-17e4adec81f9', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'embed', 'records', '{"ids": ["01a2cd1d-13e4-75df-a8d7-259ba8e0687e"], "kind": "records"}', 'done', 'index', true, 45, NULL, 1, 1, 'embed-dac393db', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:24.639188+00', '2026-12-31 17:19:24.743855+00', '2026-12-31 17:19:24.750558+00', NULL, '2026-12-31 17:19:24.81886+00'),
	('01a2cd1d-1610-70e7-8314-5da351c28ed5', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-0e83-701f-a391-0f50220be412"}', 'done', 'remember', true, 54, NULL, 1, 1, 'graph-a7efaac5', NULL, 16, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.166384+00', '2026-12-31 17:19:25.166384+00', '2026-12-31 17:19:25.207281+00', NULL, '2026-12-31 17:19:25.225923+00'),
	('01a2cd1d-189e-714a-a117-71b2a93b2887', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1258-75b0-94d1-10b1cd83b3fd', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1258-75b0-94d1-10b1cd83b3fd"}', 'done', 'remember', true, 66, NULL, 1, 1, 'graph-a7efaac5', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.847522+00', '2026-12-31 17:19:25.847522+00', '2026-12-31 17:19:25.860884+00', NULL, '2026-12-31 17:19:25.881959+00'),
	('01a2cd1d-19ac-7108-9ed0-875e75cf6973', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19ab-74a3-873d-2eec3b4a34aa', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cd1d-19ab-74a3-873d-2eec3b4a34aa"}', 'done', 'extract', false, 75, NULL, 1, 1, 'extract-fd195b83', NULL, 1, '0bd7a964e3f2f7e430dfb537fc9b6d27', '2026-12-31 17:19:26.122302+00', '2026-12-31 17:19:26.122302+00', '2026-12-31 17:19:26.135453+00', NULL, '2026-12-31 17:19:26.158287+00'),
	('01a2cd1d-1e1a-739e-88a4-c244653783d5', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'fold', '{"kind": "fold", "conversation": "01a2cd1d-0e82-7672-90b0-b11c3e4309d2"}', 'done', 'summarize', false, 113, NULL, 1, 1, 'summarize-01b3426a', NULL, 1, '3748461041309dabefc5d22fb7c39551', '2026-12-31 17:19:27.256825+00', '2026-12-31 17:19:27.295221+00', '2026-12-31 17:19:27.3007+00', NULL, '2026-12-31 17:19:27.329379+00'),
	('01a2cd1d-12d5-749f-88ac-45b51c95c6a7', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4"}', 'done', 'remember', false, 34, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '3f26873d60ce5785dd2976fda104b577', '2026-12-31 17:19:24.327686+00', '2026-12-31 17:19:24.327686+00', '2026-12-31 17:19:24.388274+00', NULL, '2026-12-31 17:19:24.467182+00'),
	('01a2cd1d-12bc-74fb-8143-219c7c787c92', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-12bc-74fb-8143-219a21193ae9', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cd1d-12bc-74fb-8143-219a21193ae9"}', 'done', 'extract', false, 33, NULL, 1, 1, 'extract-fd195b83', NULL, 1, 'ed7df89e25373c8c52c989b26d6d865d', '2026-12-31 17:19:24.325177+00', '2026-12-31 17:19:24.344889+00', '2026-12-31 17:19:24.446666+00', NULL, '2026-12-31 17:19:24.492759+00'),
	('01a2cd1d-1371-7245-a25f-c2a493612756', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-127a-765d-a363-3a6ea273a308', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-127a-765d-a363-3a6ea273a308"}', 'done', 'remember', false, 40, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, 'feef73202d3e79ef6456ccbf81e362a6', '2026-12-31 17:19:24.528611+00', '2026-12-31 17:19:24.528611+00', '2026-12-31 17:19:24.541947+00', NULL, '2026-12-31 17:19:24.56365+00'),
	('01a2cd1d-134c-774b-849a-f4e3687bc220', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-12bc-74fb-8143-219a21193ae9', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-12bc-74fb-8143-219a21193ae9"}', 'done', 'remember', false, 37, NULL, 1, 1, 'graph-a7efaac5', NULL, 1, 'ed7df89e25373c8c52c989b26d6d865d', '2026-12-31 17:19:24.459911+00', '2026-12-31 17:19:24.550041+00', '2026-12-31 17:19:24.573849+00', NULL, '2026-12-31 17:19:24.594723+00'),
	('01a2cd1d-13b0-7581-b01d-40ff40d4d5c3', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-12bc-74fb-8143-219a21193ae9', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-12bc-74fb-8143-219a21193ae9"}', 'done', 'remember', false, 42, NULL, 1, 1, 'embed-dac393db', NULL, 1, 'ed7df89e25373c8c52c989b26d6d865d', '2026-12-31 17:19:24.581503+00', '2026-12-31 17:19:24.581503+00', '2026-12-31 17:19:24.616255+00', NULL, '2026-12-31 17:19:24.640461+00'),
	('01a2cd1d-1325-74f1-9d92-11e3490b76ce', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'embed', 'records', '{"ids": ["01a2cd1d-1321-7302-9af9-39db3b70905c"], "kind": "records"}', 'done', 'index', true, 36, NULL, 1, 1, 'embed-dac393db', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:24.358389+00', '2026-12-31 17:19:24.641526+00', '2026-12-31 17:19:24.65701+00', NULL, '2026-12-31 17:19:24.679566+00'),
	('01a2cd1d-13e0-7773-be4c-bcb22cb56cb7', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-12bc-74fb-8143-219a21193ae9', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-12bc-74fb-8143-219a21193ae9"}', 'done', 'remember', false, 44, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, 'ed7df89e25373c8c52c989b26d6d865d', '2026-12-31 17:19:24.634428+00', '2026-12-31 17:19:24.634428+00', '2026-12-31 17:19:24.645453+00', NULL, '2026-12-31 17:19:24.701469+00'),
	('01a2cd1d-1357-720d-b225-c5e8f14478de', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'embed', 'records', '{"ids": ["01a2cd1d-1354-7672-830d-49b30248df9d"], "kind": "records"}', 'done', 'index', true, 38, NULL, 1, 1, 'embed-dac393db', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:24.494599+00', '2026-12-31 17:19:24.674581+00', '2026-12-31 17:19:24.684486+00', NULL, '2026-12-31 17:19:24.712369+00'),
	('01a2cd1d-13c5-74e8-a291-dc92611bdfc7', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'embed', 'records', '{"ids": ["01a2cd1d-13c1-766a-9729-af40e06db55e"], "kind": "records"}', 'done', 'index', true, 43, NULL, 1, 1, 'embed-dac393db', NULL, 1, '2e375369d695273105401d2f475f1ee0', '2026-12-31 17:19:24.587522+00', '2026-12-31 17:19:24.724789+00', '2026-12-31 17:19:24.731431+00', NULL, '2026-12-31 17:19:24.745234+00'),
	('01a2cd1d-155d-7380-b182-450573fe2176', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'done', NULL, true, 46, NULL, 1, 1, 'extract-fd195b83', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.022339+00', '2026-12-31 17:19:25.022339+00', '2026-12-31 17:19:25.049918+00', NULL, '2026-12-31 17:19:25.105066+00'),
	('01a2cd1d-158c-7364-a450-d1573ac09e07', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'extract', 'reread', '{"run": "01a2cd1d-155d-7380-b182-450573fe2176", "kind": "reread", "batch": "01a2cd1d-0e83-701f-a391-0f50220be412"}', 'done', 'remember', true, 47, NULL, 1, 1, 'extract-fd195b83', NULL, 12, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.063103+00', '2026-12-31 17:19:25.063103+00', '2026-12-31 17:19:25.105353+00', NULL, '2026-12-31 17:19:25.20137+00'),
	('01a2cd1d-1629-7027-a47c-1e9a4ec3f6e5', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-0e83-701f-a391-0f50220be412"}', 'done', 'remember', true, 55, NULL, 1, 1, 'embed-dac393db', NULL, 12, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.2202+00', '2026-12-31 17:19:25.2202+00', '2026-12-31 17:19:25.232959+00', NULL, '2026-12-31 17:19:25.278988+00'),
	('01a2cd1d-158c-7364-a450-d158055d2072', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'extract', 'reread', '{"run": "01a2cd1d-155d-7380-b182-450573fe2176", "kind": "reread", "batch": "01a2cd1d-1182-76a8-b550-caf1c3d7adcb"}', 'done', 'remember', true, 48, NULL, 1, 1, 'extract-fd195b83', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.063103+00', '2026-12-31 17:19:25.353194+00', '2026-12-31 17:19:25.367307+00', NULL, '2026-12-31 17:19:25.450326+00'),
	('01a2cd1d-1709-71d6-999d-d0d17e2e9245', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1182-76a8-b550-caf1c3d7adcb', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1182-76a8-b550-caf1c3d7adcb"}', 'done', 'remember', true, 57, NULL, 1, 1, 'graph-a7efaac5', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.395036+00', '2026-12-31 17:19:25.395036+00', '2026-12-31 17:19:25.458052+00', NULL, '2026-12-31 17:19:25.47044+00'),
	('01a2cd1d-158c-7364-a450-d159b0264ef8', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'extract', 'reread', '{"run": "01a2cd1d-155d-7380-b182-450573fe2176", "kind": "reread", "batch": "01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4"}', 'done', 'remember', true, 49, NULL, 1, 1, 'extract-fd195b83', NULL, 2, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.063103+00', '2026-12-31 17:19:25.522786+00', '2026-12-31 17:19:25.53673+00', NULL, '2026-12-31 17:19:25.615111+00'),
	('01a2cd1d-17bf-7375-9448-ee476039a8f4', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4"}', 'done', 'remember', true, 61, NULL, 1, 1, 'embed-dac393db', NULL, 2, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.626684+00', '2026-12-31 17:19:25.626684+00', '2026-12-31 17:19:25.640773+00', NULL, '2026-12-31 17:19:25.667279+00'),
	('01a2cd1d-158c-7364-a450-d15a4c1c9645', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'extract', 'reread', '{"run": "01a2cd1d-155d-7380-b182-450573fe2176", "kind": "reread", "batch": "01a2cd1d-120f-7470-a3ec-d85869585b3c"}', 'done', 'remember', true, 50, NULL, 1, 1, 'extract-fd195b83', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.063103+00', '2026-12-31 17:19:25.726222+00', '2026-12-31 17:19:25.73901+00', NULL, '2026-12-31 17:19:25.761591+00'),
	('01a2cd1d-1841-744e-a926-381a5ff31213', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-120f-7470-a3ec-d85869585b3c', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-120f-7470-a3ec-d85869585b3c"}', 'done', 'remember', true, 63, NULL, 1, 1, 'graph-a7efaac5', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.751293+00', '2026-12-31 17:19:25.751293+00', '2026-12-31 17:19:25.768977+00', NULL, '2026-12-31 17:19:25.781977+00'),
	('01a2cd1d-1854-7373-a405-0ffa16d3c959', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-120f-7470-a3ec-d85869585b3c', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-120f-7470-a3ec-d85869585b3c"}', 'done', 'remember', true, 64, NULL, 1, 1, 'embed-dac393db', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.775544+00', '2026-12-31 17:19:25.775544+00', '2026-12-31 17:19:25.791742+00', NULL, '2026-12-31 17:19:25.804993+00'),
	('01a2cd1d-158c-7364-a450-d15b8f471c56', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'extract', 'reread', '{"run": "01a2cd1d-155d-7380-b182-450573fe2176", "kind": "reread", "batch": "01a2cd1d-1258-75b0-94d1-10b1cd83b3fd"}', 'done', 'remember', true, 51, NULL, 1, 1, 'extract-fd195b83', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.063103+00', '2026-12-31 17:19:25.815104+00', '2026-12-31 17:19:25.834539+00', NULL, '2026-12-31 17:19:25.855161+00'),
	('01a2cd1d-158c-7364-a450-d15c865e041f', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'extract', 'reread', '{"run": "01a2cd1d-155d-7380-b182-450573fe2176", "kind": "reread", "batch": "01a2cd1d-127a-765d-a363-3a6ea273a308"}', 'done', 'remember', true, 52, NULL, 1, 1, 'extract-fd195b83', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.063103+00', '2026-12-31 17:19:25.906195+00', '2026-12-31 17:19:25.915344+00', NULL, '2026-12-31 17:19:25.945382+00'),
	('01a2cd1d-18f8-760f-9bc5-9d5d3c59e2cf', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-127a-765d-a363-3a6ea273a308', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-127a-765d-a363-3a6ea273a308"}', 'done', 'remember', true, 69, NULL, 1, 1, 'graph-a7efaac5', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.922052+00', '2026-12-31 17:19:25.922052+00', '2026-12-31 17:19:25.94972+00', NULL, '2026-12-31 17:19:25.956447+00'),
	('01a2cd1d-1904-7620-b31f-b8af84582c3b', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-127a-765d-a363-3a6ea273a308', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-127a-765d-a363-3a6ea273a308"}', 'done', 'remember', true, 70, NULL, 1, 1, 'embed-dac393db', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.954127+00', '2026-12-31 17:19:25.954127+00', '2026-12-31 17:19:25.961311+00', NULL, '2026-12-31 17:19:25.965227+00'),
	('01a2cd1d-158c-7364-a450-d15ddcaa7b9c', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'extract', 'reread', '{"run": "01a2cd1d-155d-7380-b182-450573fe2176", "kind": "reread", "batch": "01a2cd1d-12bc-74fb-8143-219a21193ae9"}', 'done', 'remember', true, 53, NULL, 1, 1, 'extract-fd195b83', NULL, 1, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.063103+00', '2026-12-31 17:19:25.977635+00', '2026-12-31 17:19:25.98873+00', NULL, '2026-12-31 17:19:26.016289+00'),
	('01a2cd1d-190d-758d-8a7f-a89b27c92555', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-127a-765d-a363-3a6ea273a308', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-127a-765d-a363-3a6ea273a308"}', 'done', 'remember', true, 71, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:25.964018+00', '2026-12-31 17:19:25.964018+00', '2026-12-31 17:19:25.970286+00', NULL, '2026-12-31 17:19:25.983554+00'),
	('01a2cd1d-1fc6-72b7-9d5e-174e7a407254', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1f69-7780-95b6-f318077dbac0', NULL, 'webhook', 'transcript_done', '{"at": "2026-12-31T17:19:27.686351479Z", "kind": "transcript_done", "webhook": "01a2cd1d-1f63-77ab-8f7d-665ca6cf4bd6", "transcript_id": "01a2cd1d-1f70-7756-bde2-4a3cd6b0dbd7"}', 'waiting', NULL, false, 124, NULL, 0, 0, NULL, NULL, NULL, '2a3451e512cd39d34f4cb78c2a305c06', '2026-12-31 17:19:27.681758+00', '2026-12-31 17:19:27.681758+00', NULL, NULL, NULL),
	('01a2cd1d-193f-76ba-b248-eaa82a58e431', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-12bc-74fb-8143-219a21193ae9', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-12bc-74fb-8143-219a21193ae9"}', 'done', 'remember', true, 72, NULL, 1, 1, 'graph-a7efaac5', NULL, 1, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:26.003308+00', '2026-12-31 17:19:26.003308+00', '2026-12-31 17:19:26.020936+00', NULL, '2026-12-31 17:19:26.030334+00'),
	('01a2cd1d-194e-700e-98ab-56635f2a4ba2', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-12bc-74fb-8143-219a21193ae9', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-12bc-74fb-8143-219a21193ae9"}', 'done', 'remember', true, 73, NULL, 1, 1, 'embed-dac393db', NULL, 1, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:26.026652+00', '2026-12-31 17:19:26.026652+00', '2026-12-31 17:19:26.036782+00', NULL, '2026-12-31 17:19:26.047848+00'),
	('01a2cd1d-195f-710d-956f-0f7352b36e10', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-12bc-74fb-8143-219a21193ae9', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-12bc-74fb-8143-219a21193ae9"}', 'done', 'remember', true, 74, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '6e09c4b73392ff39251c6b03eff90a1f', '2026-12-31 17:19:26.044831+00', '2026-12-31 17:19:26.044831+00', '2026-12-31 17:19:26.052978+00', NULL, '2026-12-31 17:19:26.09156+00'),
	('01a2cd1d-19bf-75a9-acfa-d8ab8322a71d', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19bf-75a9-acfa-d8aa014793d0', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cd1d-19bf-75a9-acfa-d8aa014793d0"}', 'done', 'extract', false, 76, NULL, 1, 1, 'extract-fd195b83', NULL, 1, '691b2462eaae8c5fcb6014c953d0ec29', '2026-12-31 17:19:26.140974+00', '2026-12-31 17:19:26.148051+00', '2026-12-31 17:19:26.168125+00', NULL, '2026-12-31 17:19:26.214336+00'),
	('01a2cd1d-1b03-76ad-963c-01d7158c210c', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1b02-74c8-8713-91417f6a4520', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cd1d-1b02-74c8-8713-91417f6a4520"}', 'done', 'extract', false, 88, NULL, 1, 1, 'extract-fd195b83', NULL, 1, '05008b75b6f63b6490d77e8d6cf93665', '2026-12-31 17:19:26.44665+00', '2026-12-31 17:19:26.44665+00', '2026-12-31 17:19:26.476736+00', NULL, '2026-12-31 17:19:26.498028+00'),
	('01a2cd1d-1b4f-730f-b237-42a23f90fcf4', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1b02-74c8-8713-91417f6a4520', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1b02-74c8-8713-91417f6a4520"}', 'done', 'remember', false, 90, NULL, 1, 1, 'embed-dac393db', NULL, 1, '05008b75b6f63b6490d77e8d6cf93665', '2026-12-31 17:19:26.514054+00', '2026-12-31 17:19:26.514054+00', '2026-12-31 17:19:26.55135+00', NULL, '2026-12-31 17:19:26.572312+00'),
	('01a2cd1d-1c41-717d-815f-70c901e18db8', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1be2-73f6-91a7-a2c386329a94', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1be2-73f6-91a7-a2c386329a94"}', 'done', 'remember', false, 102, NULL, 1, 1, 'embed-dac393db', NULL, 1, 'c34425fc1b52540061a8243f0e2a379c', '2026-12-31 17:19:26.783109+00', '2026-12-31 17:19:26.783109+00', '2026-12-31 17:19:26.7897+00', NULL, '2026-12-31 17:19:26.798305+00'),
	('01a2cd1d-1ccc-76b3-9ae6-fdc8d1763be1', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1ccc-76b3-9ae6-fdc7cbaf35e8', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cd1d-1ccc-76b3-9ae6-fdc7cbaf35e8"}', 'done', 'extract', false, 104, NULL, 1, 1, 'extract-fd195b83', NULL, 1, '761d7657c75969ffa1a0e8eede40d5e0', '2026-12-31 17:19:26.917586+00', '2026-12-31 17:19:26.917586+00', '2026-12-31 17:19:26.931506+00', NULL, '2026-12-31 17:19:26.955687+00'),
	('01a2cd1d-1fa4-75e9-bda8-eedaeb9c9b80', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1f6f-75c2-ada2-e8320e745040', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1f6f-75c2-ada2-e8320e745040"}', 'done', 'remember', false, 122, NULL, 1, 1, 'embed-dac393db', NULL, 1, '2a3451e512cd39d34f4cb78c2a305c06', '2026-12-31 17:19:27.649737+00', '2026-12-31 17:19:27.649737+00', '2026-12-31 17:19:27.658007+00', NULL, '2026-12-31 17:19:27.666781+00'),
	('01a2cd1d-7a41-74ab-a65b-1e89b44fadfd', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', NULL, NULL, 'embed', 'erase', '{"kind": "erase"}', 'waiting', NULL, false, 159, NULL, 0, 0, NULL, NULL, NULL, '315f88625acdb355521d76d186eb62cc', '2026-12-31 17:19:50.848244+00', '2026-12-31 17:19:50.848244+00', NULL, NULL, NULL),
	('01a2cd1d-7abc-74b0-8dc8-bc4e3d644557', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2054-7660-9237-47f6a3d53241', NULL, 'summarize', 'fold', '{"kind": "fold", "conversation": "01a2cd1d-2056-7606-a945-e0f99ed6055e"}', 'blocked', 'summarize', false, 165, 'summarize {"kind":"fold","conversation":"01a2cd1d-2056-7606-a945-e0f99ed6055e"}', 0, 0, NULL, NULL, NULL, '8cdf3daf107aaee8a2fc2cd5137b3ed1', '2026-12-31 17:19:50.971156+00', '2026-12-31 17:19:50.971156+00', NULL, NULL, NULL),
	('01a2cd1d-7ade-731a-a8a8-10faff7fc673', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-7acc-709d-aef1-6a82c0432eb4', '01a2cd1d-7add-767e-9ceb-3da5c1c2f61a', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cd1d-7add-767e-9ceb-3da5c1c2f61a"}', 'blocked', 'extract', false, 168, NULL, 0, 0, NULL, NULL, NULL, 'd75483a226f871bff115f9e9094f98fb', '2026-12-31 17:19:51.003956+00', '2026-12-31 17:19:51.003956+00', NULL, NULL, NULL),
	('01a2cd1d-7ae8-75c5-a7a2-978e79af7bff', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'waiting', NULL, true, 169, NULL, 0, 0, NULL, NULL, NULL, '2fa1405c29ec0a80fbd8df10b1e510a0', '2026-12-31 17:19:51.016642+00', '2026-12-31 17:19:51.016642+00', NULL, NULL, NULL),
	('01a2cd1d-19cd-75cc-b693-694b628012bd', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19ab-74a3-873d-2eec3b4a34aa', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-19ab-74a3-873d-2eec3b4a34aa"}', 'done', 'remember', false, 77, NULL, 1, 1, 'graph-a7efaac5', NULL, 1, '0bd7a964e3f2f7e430dfb537fc9b6d27', '2026-12-31 17:19:26.148051+00', '2026-12-31 17:19:26.148051+00', '2026-12-31 17:19:26.16931+00', NULL, '2026-12-31 17:19:26.194373+00'),
	('01a2cd1d-1ceb-742c-8603-acfc3d4cce26', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1ccc-76b3-9ae6-fdc7cbaf35e8', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1ccc-76b3-9ae6-fdc7cbaf35e8"}', 'done', 'remember', false, 106, NULL, 1, 1, 'graph-a7efaac5', NULL, 1, '761d7657c75969ffa1a0e8eede40d5e0', '2026-12-31 17:19:26.944295+00', '2026-12-31 17:19:26.944295+00', '2026-12-31 17:19:26.968203+00', NULL, '2026-12-31 17:19:26.97739+00'),
	('01a2cd1d-1f98-7195-9bcd-6ff0839a80c3', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1f6f-75c2-ada2-e8320e745040', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1f6f-75c2-ada2-e8320e745040"}', 'done', 'remember', false, 121, NULL, 1, 1, 'graph-a7efaac5', NULL, 1, '2a3451e512cd39d34f4cb78c2a305c06', '2026-12-31 17:19:27.636753+00', '2026-12-31 17:19:27.636753+00', '2026-12-31 17:19:27.646263+00', NULL, '2026-12-31 17:19:27.652645+00'),
	('01a2cd1d-2102-70b0-b4d3-f523c22b2276', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-2057-7196-b31b-2ac1b9d024b0"}', 'done', 'remember', false, 129, NULL, 1, 1, 'graph-a7efaac5', NULL, 36, '280c98fd2967f4ee090c2e6ba40bd552', '2026-12-31 17:19:27.992748+00', '2026-12-31 17:19:27.992748+00', '2026-12-31 17:19:28.010063+00', NULL, '2026-12-31 17:19:28.021597+00'),
	('01a2cd1d-7a77-7771-ad9d-c6f5e3193b6c', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-7a56-7083-b149-13657d694fba', '01a2cd1d-7a59-7101-991f-d14c5e950e97', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-7a59-7101-991f-d14c5e950e97"}', 'waiting', 'remember', false, 162, NULL, 0, 0, NULL, NULL, NULL, '2083f04575ef7aeea0c158c907d36a80', '2026-12-31 17:19:50.899893+00', '2026-12-31 17:19:50.899893+00', NULL, NULL, NULL),
	('01a2cd1d-19d9-7519-91ef-7d6344b9d8e4', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19d5-74e5-bff2-68b44005abd7', 'embed', 'passages', '{"kind": "passages", "batch": "01a2cd1d-19d5-74e5-bff2-68b44005abd7"}', 'done', 'index', false, 78, NULL, 1, 1, 'embed-dac393db', NULL, 1, '51ba89f35b609a0b950447b44c5a90ef', '2026-12-31 17:19:26.160265+00', '2026-12-31 17:19:26.160265+00', '2026-12-31 17:19:26.188737+00', NULL, '2026-12-31 17:19:26.226315+00'),
	('01a2cd1d-19fc-7252-b66e-28595e6cba36', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19fb-7662-a80b-f5686877d177', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cd1d-19fb-7662-a80b-f5686877d177"}', 'done', 'extract', false, 80, NULL, 1, 1, 'extract-fd195b83', NULL, 1, '40deb2d14fc280d0a9fbe43047bdf710', '2026-12-31 17:19:26.195452+00', '2026-12-31 17:19:26.189461+00', '2026-12-31 17:19:26.226527+00', NULL, '2026-12-31 17:19:26.24798+00'),
	('01a2cd1d-1e07-7720-8ecd-21a34d569cab', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": true, "conversation": "01a2cd1d-0e82-7672-90b0-b11c3e4309d2"}', 'done', 'summarize', false, 112, NULL, 1, 1, 'summarize-01b3426a', NULL, 1, '8a728a7042f01df51d8f0c5e71d29467', '2026-12-31 17:19:27.239323+00', '2026-12-31 17:19:27.239323+00', '2026-12-31 17:19:27.245182+00', NULL, '2026-12-31 17:19:27.277745+00'),
	('01a2cd1d-623d-7097-93a3-56651723b061', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-623d-7097-93a3-566416634375', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cd1d-623d-7097-93a3-566416634375"}', 'done', 'index', false, 135, NULL, 1, 1, 'embed-dac393db', NULL, 2, '3ace67e8e19db3011a4e351c5499fc45', '2026-12-31 17:19:44.698178+00', '2026-12-31 17:19:44.698178+00', '2026-12-31 17:19:44.715915+00', NULL, '2026-12-31 17:19:44.732227+00'),
	('01a2cd1d-623d-7097-93a3-5666c7e2e614', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-623d-7097-93a3-566416634375', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cd1d-623d-7097-93a3-566416634375"}', 'done', 'extract', false, 136, NULL, 1, 1, 'extract-fd195b83', NULL, 1, '3ace67e8e19db3011a4e351c5499fc45', '2026-12-31 17:19:44.698178+00', '2026-12-31 17:19:44.698178+00', '2026-12-31 17:19:44.719496+00', NULL, '2026-12-31 17:19:44.76522+00'),
	('01a2cd1d-7a59-7101-991f-d14d38423e78', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-7a56-7083-b149-13657d694fba', '01a2cd1d-7a59-7101-991f-d14c5e950e97', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cd1d-7a59-7101-991f-d14c5e950e97"}', 'waiting', 'index', false, 160, NULL, 0, 0, NULL, NULL, NULL, '2083f04575ef7aeea0c158c907d36a80', '2026-12-31 17:19:50.870715+00', '2026-12-31 17:19:50.870715+00', NULL, NULL, NULL),
	('01a2cd1d-7a59-7101-991f-d14e00480daa', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-7a56-7083-b149-13657d694fba', '01a2cd1d-7a59-7101-991f-d14c5e950e97', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cd1d-7a59-7101-991f-d14c5e950e97"}', 'done', 'extract', false, 161, NULL, 1, 1, 'extract-fd195b83', NULL, 1, '2083f04575ef7aeea0c158c907d36a80', '2026-12-31 17:19:50.870715+00', '2026-12-31 17:19:50.870715+00', '2026-12-31 17:19:50.884756+00', NULL, '2026-12-31 17:19:50.903831+00');
INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES
	('01a2cd1d-19f1-7567-820a-41eaa0d55df4', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19ab-74a3-873d-2eec3b4a34aa', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-19ab-74a3-873d-2eec3b4a34aa"}', 'done', 'remember', false, 79, NULL, 1, 1, 'embed-dac393db', NULL, 1, '0bd7a964e3f2f7e430dfb537fc9b6d27', '2026-12-31 17:19:26.180731+00', '2026-12-31 17:19:26.180731+00', '2026-12-31 17:19:26.201122+00', NULL, '2026-12-31 17:19:26.233648+00'),
	('01a2cd1d-1a6a-72d9-8a2b-d27acd546aac', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19bf-75a9-acfa-d8aa014793d0', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-19bf-75a9-acfa-d8aa014793d0"}', 'done', 'remember', false, 85, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '691b2462eaae8c5fcb6014c953d0ec29', '2026-12-31 17:19:26.313194+00', '2026-12-31 17:19:26.313194+00', '2026-12-31 17:19:26.320309+00', NULL, '2026-12-31 17:19:26.344609+00'),
	('01a2cd1d-1aa4-701c-bcaf-43d082e5a55a', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19fb-7662-a80b-f5686877d177', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-19fb-7662-a80b-f5686877d177"}', 'done', 'remember', false, 87, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '40deb2d14fc280d0a9fbe43047bdf710', '2026-12-31 17:19:26.370799+00', '2026-12-31 17:19:26.370799+00', '2026-12-31 17:19:26.378008+00', NULL, '2026-12-31 17:19:26.392676+00'),
	('01a2cd1d-1b6c-71a8-b376-1d2109845cb4', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1b02-74c8-8713-91417f6a4520', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1b02-74c8-8713-91417f6a4520"}', 'done', 'remember', false, 91, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '05008b75b6f63b6490d77e8d6cf93665', '2026-12-31 17:19:26.561363+00', '2026-12-31 17:19:26.561363+00', '2026-12-31 17:19:26.58413+00', NULL, '2026-12-31 17:19:26.612013+00'),
	('01a2cd1d-1bf4-75f0-ab60-2ebc2ec363d1', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1b86-7495-81e5-d64621b22163', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1b86-7495-81e5-d64621b22163"}', 'done', 'remember', false, 98, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '593976700c28b9d735761c07d603e628', '2026-12-31 17:19:26.690962+00', '2026-12-31 17:19:26.690962+00', '2026-12-31 17:19:26.713893+00', NULL, '2026-12-31 17:19:26.733634+00'),
	('01a2cd1d-1c22-7718-8801-1d9b879e874f', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1bb3-767e-98ac-ab4e8d3221ef', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1bb3-767e-98ac-ab4e8d3221ef"}', 'done', 'remember', false, 101, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, 'b42976c94c58afeebe2837ad469245d4', '2026-12-31 17:19:26.753289+00', '2026-12-31 17:19:26.753289+00', '2026-12-31 17:19:26.758592+00', NULL, '2026-12-31 17:19:26.775123+00'),
	('01a2cd1d-1c4e-736d-b78a-ee2e5338d6e7', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1be2-73f6-91a7-a2c386329a94', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1be2-73f6-91a7-a2c386329a94"}', 'done', 'remember', false, 103, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, 'c34425fc1b52540061a8243f0e2a379c', '2026-12-31 17:19:26.796647+00', '2026-12-31 17:19:26.796647+00', '2026-12-31 17:19:26.802279+00', NULL, '2026-12-31 17:19:26.839279+00'),
	('01a2cd1d-1d1c-7269-83bf-0f6e110b76d4', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1ccc-76b3-9ae6-fdc7cbaf35e8', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1ccc-76b3-9ae6-fdc7cbaf35e8"}', 'done', 'remember', false, 109, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '761d7657c75969ffa1a0e8eede40d5e0', '2026-12-31 17:19:26.998861+00', '2026-12-31 17:19:26.998861+00', '2026-12-31 17:19:27.008193+00', NULL, '2026-12-31 17:19:27.046606+00'),
	('01a2cd1d-1d37-738d-9f4f-10eb64ab5712', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1ce0-74a0-a833-60096edb51db', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1ce0-74a0-a833-60096edb51db"}', 'done', 'remember', false, 111, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '8c8466871ee05916543add8afc1c4d25', '2026-12-31 17:19:27.029727+00', '2026-12-31 17:19:27.029727+00', '2026-12-31 17:19:27.03517+00', NULL, '2026-12-31 17:19:27.056277+00'),
	('01a2cd1d-1a05-77c9-a03a-6c3a848f2dd1', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19bf-75a9-acfa-d8aa014793d0', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-19bf-75a9-acfa-d8aa014793d0"}', 'done', 'remember', false, 81, NULL, 1, 1, 'graph-a7efaac5', NULL, 1, '691b2462eaae8c5fcb6014c953d0ec29', '2026-12-31 17:19:26.189461+00', '2026-12-31 17:19:26.285459+00', '2026-12-31 17:19:26.293007+00', NULL, '2026-12-31 17:19:26.299401+00'),
	('01a2cd1d-1ba8-7257-9b71-a4375c58e8d3', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1b86-7495-81e5-d64621b22163', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1b86-7495-81e5-d64621b22163"}', 'done', 'remember', false, 93, NULL, 1, 1, 'graph-a7efaac5', NULL, 1, '593976700c28b9d735761c07d603e628', '2026-12-31 17:19:26.629911+00', '2026-12-31 17:19:26.629911+00', '2026-12-31 17:19:26.641285+00', NULL, '2026-12-31 17:19:26.663709+00'),
	('01a2cd1d-2128-7190-8147-96bd8414609d', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-2069-7560-94a2-99da9de88abe"}', 'done', 'remember', false, 131, NULL, 1, 1, 'graph-a7efaac5', NULL, 36, 'f613cef23723469a23f79aec7098590d', '2026-12-31 17:19:28.02931+00', '2026-12-31 17:19:28.02931+00', '2026-12-31 17:19:28.057348+00', NULL, '2026-12-31 17:19:28.072262+00'),
	('01a2cd1d-788d-73d3-9fc2-d947c5815421', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-7854-779f-8ecd-c9ab9375a0fe', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-7854-779f-8ecd-c9ab9375a0fe"}', 'done', 'remember', false, 152, NULL, 1, 1, 'graph-a7efaac5', NULL, 1, '586ce6badc151a32f57c18fabaf6d5ea', '2026-12-31 17:19:50.406163+00', '2026-12-31 17:19:50.406163+00', '2026-12-31 17:19:50.435304+00', NULL, '2026-12-31 17:19:50.463364+00'),
	('01a2cd1d-1a19-7008-bb30-f5c506a95a7b', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19ab-74a3-873d-2eec3b4a34aa', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-19ab-74a3-873d-2eec3b4a34aa"}', 'done', 'remember', false, 82, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '0bd7a964e3f2f7e430dfb537fc9b6d27', '2026-12-31 17:19:26.218102+00', '2026-12-31 17:19:26.218102+00', '2026-12-31 17:19:26.242981+00', NULL, '2026-12-31 17:19:26.288633+00'),
	('01a2cd1d-1e8e-7141-89cd-97df4baf3197', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'embed', 'records', '{"ids": ["01a2cd1d-1241-757c-9484-c2d5830014e5"], "kind": "records"}', 'done', 'index', false, 118, NULL, 1, 1, 'embed-dac393db', NULL, 1, '76a13be33dd287f330cd87c01e468956', '2026-12-31 17:19:27.370978+00', '2026-12-31 17:19:27.381104+00', '2026-12-31 17:19:27.386615+00', NULL, '2026-12-31 17:19:27.404184+00'),
	('01a2cd1d-781f-74ca-b1b1-e0500ba5cc84', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 147, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, 'a515b3086a7b2e709dcc8ae50d0f33df', '2026-12-31 17:19:50.301809+00', '2026-12-31 17:19:50.301809+00', NULL, NULL, NULL),
	('01a2cd1d-78bf-74ab-b44e-3095ca3847c3', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1f69-7780-95b6-f318077dbac0', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2cd1d-1f96-754c-8fd0-d3b2b6ae0e44"}', 'done', NULL, true, 153, NULL, 1, 1, 'embed-dac393db', NULL, 0, 'acd7544dee4594435a08b829f51f005f', '2026-12-31 17:19:50.456274+00', '2026-12-31 17:19:50.456274+00', '2026-12-31 17:19:50.503122+00', NULL, '2026-12-31 17:19:50.526505+00'),
	('01a2cd1d-77e0-754e-a0c2-acc6df32e2d6', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 143, NULL, 1, 1, 'embed-dac393db', NULL, 50, 'b9f9e29c005ab3fab47723ca14baa951', '2026-12-31 17:19:50.239782+00', '2026-12-31 17:19:50.239782+00', '2026-12-31 17:19:50.245583+00', NULL, '2026-12-31 17:19:50.623166+00'),
	('01a2cd1d-1a5b-7504-aee2-b50f23b4c2ec', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19bf-75a9-acfa-d8aa014793d0', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-19bf-75a9-acfa-d8aa014793d0"}', 'done', 'remember', false, 84, NULL, 1, 1, 'embed-dac393db', NULL, 1, '691b2462eaae8c5fcb6014c953d0ec29', '2026-12-31 17:19:26.296968+00', '2026-12-31 17:19:26.296968+00', '2026-12-31 17:19:26.304008+00', NULL, '2026-12-31 17:19:26.31483+00'),
	('01a2cd1d-1a27-732f-9f85-fa3e692f3dd5', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19fb-7662-a80b-f5686877d177', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-19fb-7662-a80b-f5686877d177"}', 'done', 'remember', false, 83, NULL, 1, 1, 'graph-a7efaac5', NULL, 1, '40deb2d14fc280d0a9fbe43047bdf710', '2026-12-31 17:19:26.240011+00', '2026-12-31 17:19:26.341985+00', '2026-12-31 17:19:26.349311+00', NULL, '2026-12-31 17:19:26.356406+00'),
	('01a2cd1d-1c17-7235-8e47-e8ea8b20ff3b', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1bb3-767e-98ac-ab4e8d3221ef', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1bb3-767e-98ac-ab4e8d3221ef"}', 'done', 'remember', false, 100, NULL, 1, 1, 'embed-dac393db', NULL, 1, 'b42976c94c58afeebe2837ad469245d4', '2026-12-31 17:19:26.741701+00', '2026-12-31 17:19:26.741701+00', '2026-12-31 17:19:26.746182+00', NULL, '2026-12-31 17:19:26.75469+00'),
	('01a2cd1d-1d26-73c3-975a-bb11d49d35e0', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1ce0-74a0-a833-60096edb51db', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1ce0-74a0-a833-60096edb51db"}', 'done', 'remember', false, 110, NULL, 1, 1, 'embed-dac393db', NULL, 1, '8c8466871ee05916543add8afc1c4d25', '2026-12-31 17:19:27.011166+00', '2026-12-31 17:19:27.011166+00', '2026-12-31 17:19:27.022277+00', NULL, '2026-12-31 17:19:27.031495+00'),
	('01a2cd1d-1a94-74eb-8222-894daa997a29', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19fb-7662-a80b-f5686877d177', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-19fb-7662-a80b-f5686877d177"}', 'done', 'remember', false, 86, NULL, 1, 1, 'embed-dac393db', NULL, 1, '40deb2d14fc280d0a9fbe43047bdf710', '2026-12-31 17:19:26.353112+00', '2026-12-31 17:19:26.353112+00', '2026-12-31 17:19:26.361196+00', NULL, '2026-12-31 17:19:26.372843+00'),
	('01a2cd1d-2147-72f1-90c4-b05bf288f41a', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-2069-7560-94a2-99da9de88abe"}', 'done', 'remember', false, 133, NULL, 1, 1, 'embed-dac393db', NULL, 12, 'f613cef23723469a23f79aec7098590d', '2026-12-31 17:19:28.06205+00', '2026-12-31 17:19:28.06205+00', '2026-12-31 17:19:28.0769+00', NULL, '2026-12-31 17:19:28.111843+00'),
	('01a2cd1d-78bd-7448-b170-b9f26c6d7e7e', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-7854-779f-8ecd-c9ab9375a0fe', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-7854-779f-8ecd-c9ab9375a0fe"}', 'waiting', 'remember', false, 154, NULL, 0, 0, NULL, NULL, NULL, '586ce6badc151a32f57c18fabaf6d5ea', '2026-12-31 17:19:50.450515+00', '2026-12-31 17:19:50.450515+00', NULL, NULL, NULL),
	('01a2cd1d-1b21-70cc-a909-f24bbd5995d5', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1b02-74c8-8713-91417f6a4520', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1b02-74c8-8713-91417f6a4520"}', 'done', 'remember', false, 89, NULL, 1, 1, 'graph-a7efaac5', NULL, 2, '05008b75b6f63b6490d77e8d6cf93665', '2026-12-31 17:19:26.490756+00', '2026-12-31 17:19:26.490756+00', '2026-12-31 17:19:26.507294+00', NULL, '2026-12-31 17:19:26.543758+00'),
	('01a2cd1d-1b87-762d-a35b-e42c58ebf9fd', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1b86-7495-81e5-d64621b22163', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cd1d-1b86-7495-81e5-d64621b22163"}', 'done', 'extract', false, 92, NULL, 1, 1, 'extract-fd195b83', NULL, 1, '593976700c28b9d735761c07d603e628', '2026-12-31 17:19:26.594364+00', '2026-12-31 17:19:26.594364+00', '2026-12-31 17:19:26.610675+00', NULL, '2026-12-31 17:19:26.633415+00'),
	('01a2cd1d-1bb4-77b0-ac29-2280ec3df6f2', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1bb3-767e-98ac-ab4e8d3221ef', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cd1d-1bb3-767e-98ac-ab4e8d3221ef"}', 'done', 'extract', false, 94, NULL, 1, 1, 'extract-fd195b83', NULL, 1, 'b42976c94c58afeebe2837ad469245d4', '2026-12-31 17:19:26.631076+00', '2026-12-31 17:19:26.631076+00', '2026-12-31 17:19:26.665321+00', NULL, '2026-12-31 17:19:26.699924+00'),
	('01a2cd1d-1be2-73f6-91a7-a2c402a376a4', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1be2-73f6-91a7-a2c386329a94', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cd1d-1be2-73f6-91a7-a2c386329a94"}', 'done', 'extract', false, 96, NULL, 1, 1, 'extract-fd195b83', NULL, 1, 'c34425fc1b52540061a8243f0e2a379c', '2026-12-31 17:19:26.688215+00', '2026-12-31 17:19:26.687909+00', '2026-12-31 17:19:26.710866+00', NULL, '2026-12-31 17:19:26.727389+00'),
	('01a2cd1d-1c07-701b-ac30-83b7fbfd9a99', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1be2-73f6-91a7-a2c386329a94', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1be2-73f6-91a7-a2c386329a94"}', 'done', 'remember', false, 99, NULL, 1, 1, 'graph-a7efaac5', NULL, 1, 'c34425fc1b52540061a8243f0e2a379c', '2026-12-31 17:19:26.723639+00', '2026-12-31 17:19:26.77222+00', '2026-12-31 17:19:26.779541+00', NULL, '2026-12-31 17:19:26.785559+00'),
	('01a2cd1d-1ce1-7712-bdfe-8d03b27da7a7', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1ce0-74a0-a833-60096edb51db', 'extract', 'notes', '{"kind": "notes", "batch": "01a2cd1d-1ce0-74a0-a833-60096edb51db"}', 'done', 'extract', false, 105, NULL, 1, 1, 'extract-fd195b83', NULL, 1, '8c8466871ee05916543add8afc1c4d25', '2026-12-31 17:19:26.930786+00', '2026-12-31 17:19:26.930786+00', '2026-12-31 17:19:26.953821+00', NULL, '2026-12-31 17:19:26.989534+00'),
	('01a2cd1d-1e26-7739-945f-3c1ea9586826', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "day"}', 'done', 'summarize', false, 114, NULL, 1, 1, 'summarize-01b3426a', NULL, 1, '0a99bc316bf06fe78daf7e3bcd9fc32f', '2026-12-31 17:19:27.26892+00', '2026-12-31 17:19:27.309593+00', '2026-12-31 17:19:27.334683+00', NULL, '2026-12-31 17:19:27.348902+00'),
	('01a2cd1d-627d-7263-83ff-8c2d79849ca4', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-623d-7097-93a3-566416634375', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-623d-7097-93a3-566416634375"}', 'done', 'remember', false, 137, NULL, 1, 1, 'graph-a7efaac5', NULL, 1, '3ace67e8e19db3011a4e351c5499fc45', '2026-12-31 17:19:44.760078+00', '2026-12-31 17:19:44.760078+00', '2026-12-31 17:19:44.772705+00', NULL, '2026-12-31 17:19:44.78162+00'),
	('01a2cd1d-639f-7387-bf48-fd2a36fdb3fa', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-6239-719a-868a-490ef6d53259', NULL, 'contradict', 'consolidate', '{"kind": "consolidate", "include_new": false}', 'waiting', NULL, false, 140, 'contradict {"kind":"consolidate","include_new":false}', 0, 0, NULL, NULL, NULL, '09dfade9143e87bd09d4d5bfcf6e5ec7', '2026-12-31 17:19:45.055391+00', '2026-12-31 17:19:45.055391+00', NULL, NULL, NULL),
	('01a2cd1d-63b6-700c-9d45-d03c8067e380', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-6239-719a-868a-490ef6d53259', NULL, 'extract', 'reread', '{"run": "01a2cd1d-63a8-77d2-917b-1ab4194184f5", "kind": "reread", "batch": "01a2cd1d-623d-7097-93a3-566416634375"}', 'blocked', 'remember', true, 142, NULL, 0, 0, NULL, NULL, NULL, '8925d229226d03e3068b47962b75292b', '2026-12-31 17:19:45.076373+00', '2026-12-31 17:19:45.076373+00', NULL, NULL, NULL),
	('01a2cd1d-7854-779f-8ecd-c9ac8177bc38', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-7854-779f-8ecd-c9ab9375a0fe', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cd1d-7854-779f-8ecd-c9ab9375a0fe"}', 'waiting', 'index', false, 149, NULL, 0, 0, NULL, NULL, NULL, '586ce6badc151a32f57c18fabaf6d5ea', '2026-12-31 17:19:50.342649+00', '2026-12-31 17:19:50.342649+00', NULL, NULL, NULL),
	('01a2cd1d-7854-779f-8ecd-c9ad61ccc26e', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-7854-779f-8ecd-c9ab9375a0fe', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cd1d-7854-779f-8ecd-c9ab9375a0fe"}', 'done', 'extract', false, 150, NULL, 1, 1, 'extract-fd195b83', NULL, 1, '586ce6badc151a32f57c18fabaf6d5ea', '2026-12-31 17:19:50.342649+00', '2026-12-31 17:19:50.342649+00', '2026-12-31 17:19:50.376066+00', NULL, '2026-12-31 17:19:50.414824+00'),
	('01a2cd1d-7a32-754d-ae5d-d18888df2b19', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-7a31-7466-a9b9-6ad0f0780aef', 'embed', 'passages', '{"kind": "passages", "batch": "01a2cd1d-7a31-7466-a9b9-6ad0f0780aef"}', 'blocked', 'index', false, 158, NULL, 0, 0, NULL, NULL, NULL, '28f99dacdccdab71abe57560e6b2444b', '2026-12-31 17:19:50.832163+00', '2026-12-31 17:19:50.832163+00', NULL, NULL, NULL),
	('01a2cd1d-7aac-7380-837a-fb5b604876f4', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2054-7660-9237-47f6a3d53241', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": true, "conversation": "01a2cd1d-2056-7606-a945-e0f99ed6055e"}', 'blocked', 'summarize', false, 164, 'summarize {"kind":"episodes","conversation":"01a2cd1d-2056-7606-a945-e0f99ed6055e","ended":true}', 0, 0, NULL, NULL, NULL, '7835b49cdaec3c8b57a1ce774e70fa11', '2026-12-31 17:19:50.956427+00', '2026-12-31 17:19:50.956427+00', NULL, NULL, NULL),
	('01a2cd1d-7ace-7435-a0e6-259ec9b4629d', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-7acc-709d-aef1-6a82c0432eb4', '01a2cd1d-7ace-7435-a0e6-259d31c0153c', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cd1d-7ace-7435-a0e6-259d31c0153c"}', 'waiting', 'index', false, 166, NULL, 0, 0, NULL, NULL, NULL, '69f22cb05a9e705b1da741fe8e8f6ea4', '2026-12-31 17:19:50.98831+00', '2026-12-31 17:19:50.98831+00', NULL, NULL, NULL),
	('01a2cd1d-7ace-7435-a0e6-259f60f0db4c', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-7acc-709d-aef1-6a82c0432eb4', '01a2cd1d-7ace-7435-a0e6-259d31c0153c', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cd1d-7ace-7435-a0e6-259d31c0153c"}', 'waiting', 'extract', false, 167, NULL, 0, 0, NULL, NULL, NULL, '69f22cb05a9e705b1da741fe8e8f6ea4', '2026-12-31 17:19:50.98831+00', '2026-12-31 17:19:50.98831+00', NULL, NULL, NULL),
	('01a2cd1d-1bc7-775a-a9d1-bbec83a60bf4', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1b86-7495-81e5-d64621b22163', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1b86-7495-81e5-d64621b22163"}', 'done', 'remember', false, 95, NULL, 1, 1, 'embed-dac393db', NULL, 1, '593976700c28b9d735761c07d603e628', '2026-12-31 17:19:26.655589+00', '2026-12-31 17:19:26.655589+00', '2026-12-31 17:19:26.675974+00', NULL, '2026-12-31 17:19:26.708682+00'),
	('01a2cd1d-1bea-70e9-85d3-950e5c02ed8e', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1bb3-767e-98ac-ab4e8d3221ef', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1bb3-767e-98ac-ab4e8d3221ef"}', 'done', 'remember', false, 97, NULL, 1, 1, 'graph-a7efaac5', NULL, 1, 'b42976c94c58afeebe2837ad469245d4', '2026-12-31 17:19:26.687909+00', '2026-12-31 17:19:26.725499+00', '2026-12-31 17:19:26.737886+00', NULL, '2026-12-31 17:19:26.743365+00'),
	('01a2cd1d-1d00-736e-a36b-059d20bbae12', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1ccc-76b3-9ae6-fdc7cbaf35e8', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1ccc-76b3-9ae6-fdc7cbaf35e8"}', 'done', 'remember', false, 107, NULL, 1, 1, 'embed-dac393db', NULL, 1, '761d7657c75969ffa1a0e8eede40d5e0', '2026-12-31 17:19:26.973468+00', '2026-12-31 17:19:26.973468+00', '2026-12-31 17:19:26.984758+00', NULL, '2026-12-31 17:19:27.004647+00'),
	('01a2cd1d-2115-74f3-95b2-84679c082b06', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-2057-7196-b31b-2ac1b9d024b0"}', 'done', 'remember', false, 130, NULL, 1, 1, 'embed-dac393db', NULL, 12, '280c98fd2967f4ee090c2e6ba40bd552', '2026-12-31 17:19:28.01556+00', '2026-12-31 17:19:28.01556+00', '2026-12-31 17:19:28.026519+00', NULL, '2026-12-31 17:19:28.064301+00'),
	('01a2cd1d-628d-7004-af39-0d29954e0890', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-623d-7097-93a3-566416634375', 'embed', 'memories', '{"kind": "memories", "batch": "01a2cd1d-623d-7097-93a3-566416634375"}', 'done', 'remember', false, 138, NULL, 1, 1, 'embed-dac393db', NULL, 1, '3ace67e8e19db3011a4e351c5499fc45', '2026-12-31 17:19:44.778306+00', '2026-12-31 17:19:44.778306+00', '2026-12-31 17:19:44.791144+00', NULL, '2026-12-31 17:19:44.804675+00'),
	('01a2cd1d-1d0d-74e3-a75a-6be0ad4bc3ac', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1ce0-74a0-a833-60096edb51db', 'graph', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1ce0-74a0-a833-60096edb51db"}', 'done', 'remember', false, 108, NULL, 1, 1, 'graph-a7efaac5', NULL, 1, '8c8466871ee05916543add8afc1c4d25', '2026-12-31 17:19:26.969773+00', '2026-12-31 17:19:26.969773+00', '2026-12-31 17:19:27.002983+00', NULL, '2026-12-31 17:19:27.014495+00'),
	('01a2cd1d-1e2c-7317-b88f-a6901fc0c340', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": true, "conversation": "01a2cd1d-0e82-7672-90b0-b11c3e4309d2"}', 'done', 'summarize', false, 115, NULL, 1, 1, 'summarize-01b3426a', NULL, 0, '8a728a7042f01df51d8f0c5e71d29467', '2026-12-31 17:19:27.271835+00', '2026-12-31 17:19:27.271835+00', '2026-12-31 17:19:27.284045+00', NULL, '2026-12-31 17:19:27.297211+00'),
	('01a2cd1d-1e31-7348-a267-2e84c82537b6', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "week"}', 'done', 'summarize', false, 116, NULL, 1, 1, 'summarize-01b3426a', NULL, 1, '76a13be33dd287f330cd87c01e468956', '2026-12-31 17:19:27.27644+00', '2026-12-31 17:19:27.345025+00', '2026-12-31 17:19:27.355228+00', NULL, '2026-12-31 17:19:27.374594+00'),
	('01a2cd1d-1e74-7516-815d-a7f86e65f86b', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'embed', 'records', '{"ids": ["01a2cd1d-11fd-725c-9553-b202f22c06e9"], "kind": "records"}', 'done', 'index', false, 117, NULL, 1, 1, 'embed-dac393db', NULL, 1, '0a99bc316bf06fe78daf7e3bcd9fc32f', '2026-12-31 17:19:27.345025+00', '2026-12-31 17:19:27.345025+00', '2026-12-31 17:19:27.35577+00', NULL, '2026-12-31 17:19:27.383328+00'),
	('01a2cd1d-1f6f-75c2-ada2-e8336872a485', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1f6f-75c2-ada2-e8320e745040', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cd1d-1f6f-75c2-ada2-e8320e745040"}', 'done', 'index', false, 119, NULL, 1, 1, 'embed-dac393db', NULL, 2, '2a3451e512cd39d34f4cb78c2a305c06', '2026-12-31 17:19:27.594084+00', '2026-12-31 17:19:27.594084+00', '2026-12-31 17:19:27.609627+00', NULL, '2026-12-31 17:19:27.626606+00'),
	('01a2cd1d-1f6f-75c2-ada2-e834db24ae7f', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1f6f-75c2-ada2-e8320e745040', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cd1d-1f6f-75c2-ada2-e8320e745040"}', 'done', 'extract', false, 120, NULL, 1, 1, 'extract-fd195b83', NULL, 1, '2a3451e512cd39d34f4cb78c2a305c06', '2026-12-31 17:19:27.594084+00', '2026-12-31 17:19:27.594084+00', '2026-12-31 17:19:27.615291+00', NULL, '2026-12-31 17:19:27.640878+00'),
	('01a2cd1d-1fb2-700c-a615-28bfaf240bc0', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1f6f-75c2-ada2-e8320e745040', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-1f6f-75c2-ada2-e8320e745040"}', 'done', 'remember', false, 123, NULL, 1, 1, 'contradict-9ee16d38', NULL, 0, '2a3451e512cd39d34f4cb78c2a305c06', '2026-12-31 17:19:27.664478+00', '2026-12-31 17:19:27.664478+00', '2026-12-31 17:19:27.673968+00', NULL, '2026-12-31 17:19:27.684561+00'),
	('01a2cd1d-213f-709d-aa3e-f21b532d101f', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-2057-7196-b31b-2ac1b9d024b0"}', 'done', 'remember', false, 132, NULL, 1, 1, 'contradict-9ee16d38', NULL, 11, '280c98fd2967f4ee090c2e6ba40bd552', '2026-12-31 17:19:28.061538+00', '2026-12-31 17:19:28.061538+00', '2026-12-31 17:19:28.071416+00', NULL, '2026-12-31 17:19:28.109446+00'),
	('01a2cd1d-216f-718c-83bb-3b41d297d42b', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2cd1d-2069-7560-94a2-99da9de88abe"}', 'done', 'remember', false, 134, NULL, 1, 1, 'contradict-9ee16d38', NULL, 11, 'f613cef23723469a23f79aec7098590d', '2026-12-31 17:19:28.109368+00', '2026-12-31 17:19:28.109368+00', '2026-12-31 17:19:28.116403+00', NULL, '2026-12-31 17:19:28.140898+00'),
	('01a2cd1d-63a8-77d2-917b-1ab4194184f5', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'done', NULL, true, 141, NULL, 1, 1, 'extract-fd195b83', NULL, 0, '8925d229226d03e3068b47962b75292b', '2026-12-31 17:19:45.065492+00', '2026-12-31 17:19:45.065492+00', '2026-12-31 17:19:45.071939+00', NULL, '2026-12-31 17:19:45.082591+00'),
	('01a2cd1d-79de-70ee-a4ce-1e4917f0075c', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2054-7660-9237-47f6a3d53241', NULL, 'summarize', 'period', '{"date": "2024-05-08", "kind": "period", "period": "day"}', 'done', 'summarize', false, 156, NULL, 1, 1, 'summarize-01b3426a', NULL, 1, '67258b605736b29736f9691dcfa4dee9', '2026-12-31 17:19:50.749242+00', '2026-12-31 17:19:50.749242+00', '2026-12-31 17:19:50.759543+00', NULL, '2026-12-31 17:19:50.780382+00'),
	('01a2cd1d-2057-7196-b31b-2ac21bef900b', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cd1d-2057-7196-b31b-2ac1b9d024b0"}', 'done', 'index', false, 125, NULL, 1, 1, 'embed-dac393db', NULL, 24, '280c98fd2967f4ee090c2e6ba40bd552', '2026-12-31 17:19:27.829128+00', '2026-12-31 17:19:27.829128+00', '2026-12-31 17:19:27.842759+00', NULL, '2026-12-31 17:19:27.923206+00'),
	('01a2cd1d-2069-7560-94a2-99db18962a25', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', 'embed', 'messages', '{"kind": "messages", "batch": "01a2cd1d-2069-7560-94a2-99da9de88abe"}', 'done', 'index', false, 127, NULL, 1, 1, 'embed-dac393db', NULL, 24, 'f613cef23723469a23f79aec7098590d', '2026-12-31 17:19:27.848105+00', '2026-12-31 17:19:27.848105+00', '2026-12-31 17:19:27.875825+00', NULL, '2026-12-31 17:19:27.967886+00'),
	('01a2cd1d-2057-7196-b31b-2ac338204c4f', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cd1d-2057-7196-b31b-2ac1b9d024b0"}', 'done', 'extract', false, 126, NULL, 1, 1, 'extract-fd195b83', NULL, 12, '280c98fd2967f4ee090c2e6ba40bd552', '2026-12-31 17:19:27.829128+00', '2026-12-31 17:19:27.829128+00', '2026-12-31 17:19:27.841816+00', NULL, '2026-12-31 17:19:28.002464+00'),
	('01a2cd1d-2069-7560-94a2-99dccfc9f076', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', 'extract', 'messages', '{"kind": "messages", "batch": "01a2cd1d-2069-7560-94a2-99da9de88abe"}', 'done', 'extract', false, 128, NULL, 1, 1, 'extract-fd195b83', NULL, 12, 'f613cef23723469a23f79aec7098590d', '2026-12-31 17:19:27.848105+00', '2026-12-31 17:19:27.848105+00', '2026-12-31 17:19:27.868746+00', NULL, '2026-12-31 17:19:28.040595+00'),
	('01a2cd1d-7aa5-73b1-b5fc-777fc3fda72e', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2054-7660-9237-47f6a3d53241', NULL, 'summarize', 'period', '{"date": "2024-05-06", "kind": "period", "period": "week"}', 'waiting', 'summarize', false, 163, 'summarize {"kind":"period","period":"week","date":"2024-05-06"}', 0, 0, NULL, NULL, NULL, '5f1e36cc543fb035b2cc73bb78427e64', '2026-12-31 17:19:50.948192+00', '2026-12-31 17:19:50.948192+00', NULL, NULL, NULL),
	('01a2cd1d-781a-7581-900b-4d4e1ca9d52e', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2054-7660-9237-47f6a3d53241', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 146, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, 'f824de5562f7df0de7432e9182712574', '2026-12-31 17:19:50.297408+00', '2026-12-31 17:19:50.297408+00', NULL, NULL, NULL),
	('01a2cd1d-782a-702d-a3fb-3bb26e59f7a4', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-6239-719a-868a-490ef6d53259', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 148, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, 'd60d7afe7104a3cd4fae5bab221b1fbf', '2026-12-31 17:19:50.313735+00', '2026-12-31 17:19:50.313735+00', NULL, NULL, NULL),
	('01a2cd1d-77e4-76a5-ad1e-464dc6bad69c', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 144, NULL, 1, 1, 'embed-dac393db', NULL, 2, '9d7dbb596d2f6371cca65dcf0b500e46', '2026-12-31 17:19:50.244032+00', '2026-12-31 17:19:50.244032+00', '2026-12-31 17:19:50.269547+00', NULL, '2026-12-31 17:19:50.360308+00'),
	('01a2cd1d-7808-73b5-9e92-1c254cffd6c2', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1f69-7780-95b6-f318077dbac0', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 145, NULL, 1, 1, 'embed-dac393db', NULL, 3, 'acd7544dee4594435a08b829f51f005f', '2026-12-31 17:19:50.277334+00', '2026-12-31 17:19:50.277334+00', '2026-12-31 17:19:50.385065+00', NULL, '2026-12-31 17:19:50.46371+00'),
	('01a2cd1d-7854-7505-9701-4aa03a4aba16', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2cd1d-1be1-7424-82fb-9bb76d5255cc"}', 'done', NULL, true, 151, NULL, 1, 1, 'embed-dac393db', NULL, 0, '9d7dbb596d2f6371cca65dcf0b500e46', '2026-12-31 17:19:50.347729+00', '2026-12-31 17:19:50.347729+00', '2026-12-31 17:19:50.472049+00', NULL, '2026-12-31 17:19:50.489924+00'),
	('01a2cd1d-795e-73ee-a03f-3ebdb33c6498', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2cd1d-19fb-7662-a80b-f56770590c15"}', 'done', NULL, true, 155, NULL, 1, 1, 'embed-dac393db', NULL, 0, 'b9f9e29c005ab3fab47723ca14baa951', '2026-12-31 17:19:50.613487+00', '2026-12-31 17:19:50.613487+00', '2026-12-31 17:19:50.628613+00', NULL, '2026-12-31 17:19:50.636761+00'),
	('01a2cd1d-79fc-7588-8939-7d1425f3939b', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2054-7660-9237-47f6a3d53241', NULL, 'embed', 'records', '{"ids": ["01a2cd1d-79fb-776a-9167-857fc01c8e8e"], "kind": "records"}', 'waiting', 'index', false, 157, NULL, 0, 0, NULL, NULL, NULL, '67258b605736b29736f9691dcfa4dee9', '2026-12-31 17:19:50.777678+00', '2026-12-31 17:19:50.777678+00', NULL, NULL, NULL);


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.keys VALUES
	('01a2cd1d-08bf-75a5-9042-afaceba5d8f8', '00000000-0000-0000-0000-000000000000', 'admin', 'admin', '\x4fb7b5a089ed6c6e2126c8658c0bda8b3ab4adc2989d17582d48a3b62a622147', NULL, true, '2026-12-31 17:19:21.792349+00', NULL, NULL),
	('01a2cd1d-0e41-7771-8ffb-17089f636a6f', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', 'settled', 'admin', '\xb2f530d85503cbb5990e5283f27df4396a38008dd6cffa95ef0b30870f90aeb6', NULL, false, '2026-12-31 17:19:23.201348+00', NULL, NULL),
	('01a2cd1d-0e48-714f-8660-a9a657596627', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', 'unfinished', 'admin', '\x3ee113ad532c7613fd6f651e919f01aa1553935cea72353dcfade46e6bcfb651', NULL, false, '2026-12-31 17:19:23.208566+00', NULL, NULL);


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
	('01a2cd1d-1bb3-767e-98ac-ab4d6e0e87da', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1bb3-767e-98ac-ab4e8d3221ef', NULL, NULL, '{}', '', '', 'semantic', 'fact', 'deleted', 0.6, 1, '2026-12-31 17:19:26.142219+00', 1, 0, '2026-12-31', false, NULL, NULL, '2026-12-31 17:19:26.142219+00', NULL, NULL, NULL, '{}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 17, '2026-12-31 17:19:26.643492+00', NULL, false, false, '01a2cd1d-19be-7112-a4b0-55cdc4ca11b2', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, false, '2026-12-31 17:19:26.643492+00', false, NULL, NULL),
	('01a2cd1d-7a31-7466-a9b9-6acfc02ebe6c', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-7a31-7466-a9b9-6ad0f0780aef', NULL, NULL, '{}', 'Bees like thyme.', 'Tom', 'semantic', 'passage', 'current', 0.5, 1, '2026-12-31 17:19:50.833076+00', 24, 0, '2026-12-31', true, NULL, NULL, '2026-12-31 17:19:50.833076+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 10, '2026-12-31 17:19:50.833095+00', NULL, true, false, NULL, NULL, NULL, false, '2026-12-31 17:19:50.833095+00', false, NULL, NULL),
	('01a2cd1d-12ed-715f-9e4c-4297fbdf08a1', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-127a-765d-a363-3a6ea273a308', '01a2cd1d-1279-714b-ad78-8a803e686053', NULL, '{}', '', '', 'semantic', 'fact', 'deleted', 0.64, 0.79976624, '2024-03-06 12:00:00+00', 25, 0, '2024-03-06', true, NULL, NULL, '2024-03-06 12:00:00+00', NULL, NULL, NULL, '{}', 'local/3', false, false, false, '{}', '{}', NULL, 0, NULL, 30, '2026-12-31 17:19:24.397633+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:24.397633+00', false, NULL, NULL),
	('01a2cd1d-0fee-7265-a739-b146adc1a808', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1b02-74c8-8713-91417f6a4520', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '{}', 'I work as a midwife at Quokka Clinic.', 'Maya', 'semantic', 'fact', 'current', 0.82, 1, '2024-01-08 12:00:00+00', 0, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "work as", "tense": "present", "change": null, "object": {"kind": "thing", "name": "midwife", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["at Quokka Clinic"]}, {"verb": "work at", "tense": "present", "change": null, "object": {"kind": "organization", "name": "Quokka Clinic", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["as a midwife"]}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 108, '2026-12-31 17:19:23.630705+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:26.452861+00', false, 'work', '\x010cd6fafcf615f7eaf504fbf7fcff081d0d11f5fe130e0b05faee02f6f0f6df0b09f9ea0e0812090d09f2fd05ff050702021b2610f4e1dbec0d01f9fd0ce5f7f6'),
	('01a2cd1d-0fee-7265-a739-b148cf7e1cd8', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '{}', 'Maya is allergic to peanuts.', 'Maya', 'semantic', 'fact', 'current', 0.9, 0.72, '2024-01-08 12:01:00+00', 2, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:01:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "be allergic to", "tense": "present", "change": null, "object": {"kind": "thing", "name": "peanuts", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 59, '2026-12-31 17:19:23.630711+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:23.630711+00', false, 'health', '\x011af801fdfb1bf919e40a0a051ff3f30af108fbfd12e5dbfa18090ee5f9ff02f5eafcfdee09fd0017e61401060105ec05fb1bfffb0bec00ec032113eeed0703fb'),
	('01a2cd1d-1225-771e-8f66-e55755321713', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', '01a2cd1d-11c2-70d9-9b7a-b73674d89545', 'coach', '{tutor}', 'Maya collects Quokka stamps.', 'Maya', 'semantic', 'fact', 'current', 0.49, 0.83208543, '2024-03-05 12:00:00+00', 19, 0, '2024-03-05', true, NULL, NULL, '2024-03-05 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "collect", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka stamps", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, true, false, '{}', '{}', NULL, 0, NULL, 105, '2026-12-31 17:19:24.197957+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:26.566266+00', false, NULL, '\x010d04180000fceae7f4f416100a0df9f9def8f3fe1101241b0be909fa1f0113020c050df41f0bf3f9e7f2fc010e00eb0df809131b05eb01f4fe11e4f7f9e700fe'),
	('01a2cd1d-627a-7025-8564-d28c80dd2a3a', '01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-623d-7097-93a3-566416634375', '01a2cd1d-623c-7255-8369-121b864ce4aa', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.89, 0.7938288, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', false, false, false, '{}', '{}', NULL, 0, NULL, 3, '2026-12-31 17:19:44.762443+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:44.762443+00', false, 'home', NULL),
	('01a2cd1d-1342-711a-aeab-b98d1219b065', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-12bc-74fb-8143-219a21193ae9', '01a2cd1d-12bb-704f-9287-ae18e716f36c', NULL, '{}', 'Maya loves Quokka tea.', 'Maya', 'semantic', 'preference', 'current', 0.49, 0.83099824, '2026-12-31 17:19:24.318653+00', 29, 0, '2026-12-31', true, NULL, NULL, '2026-12-31 17:19:24.318653+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "love", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka tea", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{"topic": "Quokka"}', NULL, 0, NULL, 83, '2026-12-31 17:19:24.482337+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:24.482337+00', false, NULL, '\x011f0c0ffef403ee090e05f20a15fef0f6d002120b02fa06ff0e0dff0909fe13dd0a29e7041a0ff90de6040305f101ef07f806120e0619f6f1fc12effef5e8fcf5'),
	('01a2cd1d-1226-73a8-8e4f-896d346a99a7', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', '01a2cd1d-11c2-70d9-9b7a-b73674d89545', 'coach', '{}', '', '', 'semantic', 'fact', 'deleted', 0.56, 0.8299272, '2024-03-05 12:01:00+00', 21, 0, '2024-03-05', true, NULL, NULL, '2024-03-05 12:01:00+00', NULL, NULL, NULL, '{}', 'local/3', true, true, false, '{}', '{}', NULL, 0, NULL, 103, '2026-12-31 17:19:24.198003+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:24.198003+00', false, NULL, NULL),
	('01a2cd1d-1f96-754c-8fd0-d3b2b6ae0e44', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1f6f-75c2-ada2-e8320e745040', '01a2cd1d-1f6e-706b-bea2-610d853c8784', NULL, '{}', 'Tom keeps bees.', 'Tom', 'semantic', 'fact', 'current', 0.7, 0.7421666, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:27.638861+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:27.638861+00', false, 'family', '\x010bf3eb07fbf00a00fa0410091613110ae8001cf718eaf2f612f60506ff0711fedeff1df7fff4fc0deb030d281507f217e510fd1bfce9fffa040d07ede9fb10f3'),
	('01a2cd1d-0fee-7265-a739-b1457a146233', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '{}', 'Maya lives in Berlin.', 'Maya', 'semantic', 'fact', 'superseded', 0.9, 0.766274, '2024-01-08 12:00:00+00', 0, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', '2024-02-25 23:00:00+00', '01a2cd1d-0fee-7265-a739-b15091d81865', NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Berlin", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 59, '2026-12-31 17:19:23.630664+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:23.630664+00', false, 'home', '\x0100ed001af0fa21060c0311060511faf50ef9040307fe1615ffe60812120a07f517f30f200af0eeecfd08012312ee08e116f50d070707ff0316eff8e6e8151104'),
	('01a2cd1d-0fee-7265-a739-b149b6846276', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '{}', 'Maya wants the assistant to keep its answers short from now on.', 'Maya', 'procedural', 'instruction', 'current', 0.59, 0.7904459, '2024-01-08 12:01:00+00', 2, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:01:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "answers", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "answers", "holder": {"kind": "person", "name": "Assistant", "proper": false, "is_owner": false, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Assistant", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "qualifiers": ["short"]}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 59, '2026-12-31 17:19:23.630713+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:23.630713+00', false, NULL, '\x0117f3e8db010b07fd190707fc0aedfef7d1ed0e1d130bfbf606e7f5fe08ffd70202e6f7e8f60c010afa0711000ff208f6040cfdef0901eb10f70ce500f2f5fe0b'),
	('01a2cd1d-0fee-7265-a739-b14abd9ca7d6', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '{}', 'Maya decided to paint the Quokka mural.', 'Maya', 'episodic', 'event', 'current', 0.4, 0.888048, '2024-01-08 12:02:00+00', 4, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:02:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "paint", "tense": "past", "change": null, "object": {"kind": "thing", "name": "Quokka mural", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 59, '2026-12-31 17:19:23.630717+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:23.630717+00', false, NULL, '\x010feee9eefa11f3f2e9f61b0f090af8ffe8fe0800f803240b110a02f30708111b100302051d0309f6ff03032120fdee070006fb13fcf8f3fe14e0e9f9e9fe16e6'),
	('01a2cd1d-0fee-7265-a739-b14ba7e288ae', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '{}', 'Maya needs to buy brushes on 9 January 2024.', 'Maya', 'episodic', 'plan', 'current', 0.26, 0.6, '2024-01-08 12:02:00+00', 4, 1, '2024-01-08', true, '2024-01-09', '2024-01-09', '2024-01-08 12:02:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "buy", "tense": "future", "change": null, "object": {"kind": "thing", "name": "brushes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on 9 January 2024"]}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 59, '2026-12-31 17:19:23.630719+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:23.630719+00', false, NULL, '\x010cfce70b0a210f12fd06110e00f5defefdf4fb03fb071cff0efff5ede7090b06f6de29e2f20111071813f20507f7f80706f9f7f304e9e2f307eaec0afcfb05ee'),
	('01a2cd1d-0fee-7265-a739-b14cd582f066', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '{}', 'Maya eats meat and fish.', 'Maya', 'semantic', 'fact', 'current', 0.71, 0.6, '2024-01-08 12:03:00+00', 6, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:03:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "eat", "tense": "present", "change": null, "object": {"kind": "thing", "name": "meat", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}, {"verb": "eat", "tense": "present", "change": null, "object": {"kind": "animal", "name": "fish", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 59, '2026-12-31 17:19:23.63073+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:23.63073+00', false, 'health', '\x0105ee0312f209fb0ae91effea0111fc17e900171904f2e7f8020603fff8e72e10e80205fd06fde719ef0aff1b0602dffef817f3ff00f50aec0d0c07fdee01f2f4'),
	('01a2cd1d-0fee-7265-a739-b14dae0b8146', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '{}', 'Maya''s sister Ana lives in Oslo.', 'Ana', 'semantic', 'fact', 'current', 0.68, 0.8373474, '2024-01-08 12:03:00+00', 6, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:03:00+00', NULL, NULL, NULL, '{"mentions": [{"kind": "person", "name": "sister", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "sister", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Oslo", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Ana", "proper": true, "is_owner": false, "quantity": null, "possession": {"role": "sister", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 59, '2026-12-31 17:19:23.630732+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:23.630732+00', false, NULL, '\x010400fb07f4e118fc08f818ecfc15f101f41900ff0a061302f5140c251d0105fe18e4fc2315fb0eeff70f030ce3f506fafbf61cec1601fbfdfd0002ea18110008'),
	('01a2cd1d-0fee-7265-a739-b14ecd256f12', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '{}', 'Maya does not eat meat anymore.', 'Maya', 'semantic', 'fact', 'current', 0.64, 0.8369799, '2024-02-05 12:04:00+00', 8, 0, '2024-02-05', true, NULL, NULL, '2024-02-05 12:04:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "eat", "tense": "present", "change": "no_longer", "object": {"kind": "thing", "name": "meat", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": true, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 59, '2026-12-31 17:19:23.630736+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:23.630736+00', false, NULL, '\x010ff00816f004f912e816f9f30206f717f702141003f5ed03fb0308f3eedf2107e50507fe1108e310fc0b021dfb01e002050cedfff701ffe724020501e1fae9f7'),
	('01a2cd1d-0fee-7265-a739-b14fa9b3b938', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '{}', 'Maya is allergic to peanuts.', 'Maya', 'semantic', 'fact', 'merged', 0.9, 0.7473647, '2024-02-05 12:05:00+00', 10, 0, '2024-02-05', true, NULL, NULL, '2024-02-05 12:05:00+00', NULL, NULL, '01a2cd1d-0fee-7265-a739-b148cf7e1cd8', '{"mentions": [], "statements": [{"verb": "be allergic to", "tense": "present", "change": null, "object": {"kind": "thing", "name": "peanuts", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 59, '2026-12-31 17:19:23.630738+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:23.630738+00', false, 'health', '\x011af801fdfb1bf919e40a0a051ff3f30af108fbfd12e5dbfa18090ee5f9ff02f5eafcfdee09fd0017e61401060105ec05fb1bfffb0bec00ec032113eeed0703fb'),
	('01a2cd1d-0fee-7265-a739-b15091d81865', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '{}', 'Maya moved to Lisbon in the week of 26 February 2024.', 'Maya', 'episodic', 'event', 'current', 0.84, 0.81971216, '2024-03-04 12:06:00+00', 12, 0, '2024-03-04', true, '2024-02-26', '2024-03-03', '2024-02-25 23:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "move to", "tense": "past", "change": null, "object": {"kind": "place", "name": "Lisbon", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["in the week of 26 February 2024"]}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 59, '2026-12-31 17:19:23.630741+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:23.630741+00', false, 'home', '\x01effaffffedea120d0e020015090f0bf91c03fef6fbf215110ded0a0000fc00e52ef70a1e07f302ebf609f6090eda06ed0af01e1d0806f5f70eef05f0f700120f'),
	('01a2cd1d-19d3-76b0-844d-05a5e55c377c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19d5-74e5-bff2-68b44005abd7', NULL, NULL, '{}', 'The Quokka manual says to descale monthly.', 'Maya', 'semantic', 'passage', 'current', 0.5, 1, '2026-12-31 17:19:26.163427+00', 32, 0, '2026-12-31', true, NULL, NULL, '2026-12-31 17:19:26.163427+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 87, '2026-12-31 17:19:26.163444+00', 'Quokka.txt', true, false, NULL, NULL, NULL, false, '2026-12-31 17:19:26.163444+00', false, NULL, NULL),
	('01a2cd1d-19be-7112-a4b0-55cdc4ca11b2', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19bf-75a9-acfa-d8aa014793d0', NULL, NULL, '{}', 'I grow Quokka cacti.', 'Maya', 'semantic', 'fact', 'current', 0.6, 1, '2026-12-31 17:19:26.142219+00', 31, 0, '2026-12-31', true, NULL, NULL, '2026-12-31 17:19:26.142219+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "grow", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cacti", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 97, '2026-12-31 17:19:26.142231+00', NULL, false, false, NULL, NULL, 97, false, '2026-12-31 17:19:26.142231+00', false, NULL, '\x0123f4000bd7faf3f5fa020feff70ae907e402fd17e9160d1b16fd0d0ffbff23120f070bff0efc0602ebf2ff0efd0afaf8e2030121f0f308e90cf10af4f9f5f2fb'),
	('01a2cd1d-19aa-7048-b8d3-7b36eca8aee5', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1ccc-76b3-9ae6-fdc7cbaf35e8', NULL, NULL, '{}', 'I bake Quokka cakes.', 'Maya', 'semantic', 'fact', 'current', 0.6, 1, '2026-12-31 17:19:26.122887+00', 30, 0, '2026-12-31', true, NULL, NULL, '2026-12-31 17:19:26.122887+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "bake", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cakes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, true, '{Quokka}', '{"Quokka": 0.1}', NULL, 0, NULL, 115, '2026-12-31 17:19:26.122899+00', NULL, false, false, NULL, NULL, 115, false, '2026-12-31 17:19:26.920143+00', false, NULL, '\x0115f5110cfdfaf302f10eff09fc000b02cff80feffaf802011bee06e0ffff1cf60506fdfd160804f9e806fd12fe00ef0ef40a0d220404dce11809eeea01e505ff'),
	('01a2cd1d-19fb-7662-a80b-f56770590c15', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19fb-7662-a80b-f5686877d177', NULL, NULL, '{}', 'I visited the zoo.', 'Maya', 'episodic', 'event', 'archived', 0.01, 1, '2020-01-01 00:00:00+00', 33, 0, '2020-01-01', true, NULL, NULL, '2020-01-01 00:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "visit", "tense": "past", "change": null, "object": {"kind": "place", "name": "zoo", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 130, '2020-01-01 00:00:00+00', NULL, false, true, NULL, NULL, NULL, false, '2020-01-01 00:00:00+00', false, NULL, '\x010b06e50815f507fbef0b0d070106f800e5eb1f1003e5fcf6f108001807150cfbf0140cef1debfafbec10f62515110316f21d01e4020ef5010604f5f305180d03'),
	('01a2cd1d-7adc-777c-bee1-a447d7ab0f29', '01a2cd1d-7acc-709d-aef1-6a82c0432eb4', '01a2cd1d-7add-767e-9ceb-3da5c1c2f61a', NULL, NULL, '{}', 'I own a bicycle.', 'Tom', 'semantic', 'note', 'current', 0.5, 1, '2026-12-31 17:19:51.0047+00', 2, 0, '2026-12-31', true, NULL, NULL, '2026-12-31 17:19:51.0047+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-31 17:19:51.004714+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:51.004714+00', false, NULL, NULL),
	('01a2cd1d-0fee-7265-a739-b1470e580bd7', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f50220be412', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '{}', 'Maya''s dog is called Quokka.', 'Maya''s dog', 'semantic', 'fact', 'current', 0.77, 0.84993476, '2024-01-08 12:00:00+00', 0, 2, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "be called", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "qualifiers": []}, {"verb": "have", "tense": "present", "change": null, "object": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, true, false, '{}', '{}', NULL, 0, NULL, 110, '2026-12-31 17:19:23.630708+00', NULL, false, false, NULL, NULL, 110, false, '2026-12-31 17:19:23.630708+00', false, 'family', '\x0128f9f5f0fe0003e8e70309f80c10f503de081a06f30006081305030a03030b111717ec132605fd07f303f20bf409fb09e0230209f2f10ff2f8fdfedd08fa0efd'),
	('01a2cd1d-1be1-7424-82fb-9bb76d5255cc', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1be2-73f6-91a7-a2c386329a94', NULL, NULL, '{}', 'Maya''s dog is called Quokka.', 'Maya''s dog', 'semantic', 'fact', 'current', 0.67, 1, '2024-01-08 12:00:00+00', 2, 0, '2024-01-08', false, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [{"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}], "statements": [{"verb": "be called", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}}}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 15, '2026-12-31 17:19:26.689817+00', 'maya', false, false, '01a2cd1d-0fee-7265-a739-b1470e580bd7', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, false, '2026-12-31 17:19:26.689817+00', false, NULL, '\x01140bf0eee9f4fcfaf10805f0071bf2f8d21912f5f00a05090c1afc140cf5ff151a18f41316fb0af6eefeeeffe009010ae80dfa160f0a09fceaff03e800fc0afb'),
	('01a2cd1d-1b86-7495-81e5-d645ff26e77f', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1ce0-74a0-a833-60096edb51db', NULL, NULL, '{}', 'Maya: I bake Quokka cakes.', 'Maya', 'semantic', 'fact', 'current', 0.6, 1, '2026-12-31 17:19:26.122887+00', 0, 0, '2026-12-31', false, NULL, NULL, '2026-12-31 17:19:26.122887+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "bake", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cakes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 21, '2026-12-31 17:19:26.597997+00', 'maya', false, false, '01a2cd1d-19aa-7048-b8d3-7b36eca8aee5', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', NULL, false, '2026-12-31 17:19:26.933312+00', false, NULL, '\x010a00080cf1f5fb0cf0190a02f50f04fcc4090ee9f50601020d0601fefeff0b01090af9fd09fe16e3ddfaf50dea05f811f1fe0722110de1eb1004f4e501ea02fe'),
	('01a2cd1d-2121-7327-b2c6-bb82884a690b', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', '01a2cd1d-2068-70ba-80aa-66728a53a933', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'current', 0.48, 0.99789786, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:28.033452+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:28.033452+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-7a75-77fe-96b8-58147a67eafb', '01a2cd1d-7a56-7083-b149-13657d694fba', '01a2cd1d-7a59-7101-991f-d14c5e950e97', '01a2cd1d-7a58-702f-be81-36c13b37563c', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.89, 0.7938288, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-31 17:19:50.901144+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:50.901144+00', false, 'home', NULL),
	('01a2cd1d-2121-7327-b2c6-bb8de8405e90', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', '01a2cd1d-2068-70ba-80aa-66728a53a933', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:11:00+00', 22, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:11:00+00', NULL, NULL, '01a2cd1d-2121-7327-b2c6-bb82884a690b', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:28.033539+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:28.033539+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-7889-75a2-bfb8-ce268c79d68e', '01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-7854-779f-8ecd-c9ab9375a0fe', '01a2cd1d-7851-732b-9119-114577ff1c17', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.89, 0.7938288, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-31 17:19:50.409933+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:50.409933+00', false, 'home', NULL),
	('01a2cd1d-20fb-7164-869a-488ca28cabf1', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', '01a2cd1d-2056-7606-a945-e0f99ed6055e', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'current', 0.48, 0.99789786, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:27.995223+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:27.995223+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-20fb-7164-869a-488d59ff93a2', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', '01a2cd1d-2056-7606-a945-e0f99ed6055e', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.48, 0.8838576, '2024-05-08 12:01:00+00', 2, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:01:00+00', NULL, NULL, '01a2cd1d-20fb-7164-869a-488ca28cabf1', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:27.995254+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:27.995254+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-20fb-7164-869a-488e252a5c51', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', '01a2cd1d-2056-7606-a945-e0f99ed6055e', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:02:00+00', 4, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:02:00+00', NULL, NULL, '01a2cd1d-20fb-7164-869a-488ca28cabf1', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:27.995256+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:27.995256+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-20fb-7164-869a-488f6e637783', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', '01a2cd1d-2056-7606-a945-e0f99ed6055e', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:03:00+00', 6, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:03:00+00', NULL, NULL, '01a2cd1d-20fb-7164-869a-488ca28cabf1', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:27.99526+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:27.99526+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-20fb-7164-869a-4890d1cedf76', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', '01a2cd1d-2056-7606-a945-e0f99ed6055e', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:04:00+00', 8, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:04:00+00', NULL, NULL, '01a2cd1d-20fb-7164-869a-488ca28cabf1', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:27.995263+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:27.995263+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-20fb-7164-869a-4891cc97fce4', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', '01a2cd1d-2056-7606-a945-e0f99ed6055e', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:05:00+00', 10, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:05:00+00', NULL, NULL, '01a2cd1d-20fb-7164-869a-488ca28cabf1', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:27.995266+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:27.995266+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-20fb-7164-869a-4892a0f60eff', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', '01a2cd1d-2056-7606-a945-e0f99ed6055e', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:06:00+00', 12, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:06:00+00', NULL, NULL, '01a2cd1d-20fb-7164-869a-488ca28cabf1', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:27.995268+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:27.995268+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-20fb-7164-869a-4893fa1fb049', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', '01a2cd1d-2056-7606-a945-e0f99ed6055e', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:07:00+00', 14, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:07:00+00', NULL, NULL, '01a2cd1d-20fb-7164-869a-488ca28cabf1', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:27.995272+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:27.995272+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-20fb-7164-869a-48940bde65b3', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', '01a2cd1d-2056-7606-a945-e0f99ed6055e', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:08:00+00', 16, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:08:00+00', NULL, NULL, '01a2cd1d-20fb-7164-869a-488ca28cabf1', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:27.995275+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:27.995275+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-20fb-7164-869a-48959bc9e5ad', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', '01a2cd1d-2056-7606-a945-e0f99ed6055e', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:09:00+00', 18, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:09:00+00', NULL, NULL, '01a2cd1d-20fb-7164-869a-488ca28cabf1', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:27.995278+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:27.995278+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-20fb-7164-869a-4896570f8f16', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', '01a2cd1d-2056-7606-a945-e0f99ed6055e', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:10:00+00', 20, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:10:00+00', NULL, NULL, '01a2cd1d-20fb-7164-869a-488ca28cabf1', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:27.99528+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:27.99528+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-20fb-7164-869a-4897afee237c', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', '01a2cd1d-2056-7606-a945-e0f99ed6055e', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:11:00+00', 22, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:11:00+00', NULL, NULL, '01a2cd1d-20fb-7164-869a-488ca28cabf1', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:27.995283+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:27.995283+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-2121-7327-b2c6-bb83de2981de', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', '01a2cd1d-2068-70ba-80aa-66728a53a933', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.48, 0.8838576, '2024-05-08 12:01:00+00', 2, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:01:00+00', NULL, NULL, '01a2cd1d-2121-7327-b2c6-bb82884a690b', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:28.033504+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:28.033504+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-2121-7327-b2c6-bb84a1ef5546', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', '01a2cd1d-2068-70ba-80aa-66728a53a933', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:02:00+00', 4, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:02:00+00', NULL, NULL, '01a2cd1d-2121-7327-b2c6-bb82884a690b', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:28.033507+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:28.033507+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-2121-7327-b2c6-bb850adc1fc5', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', '01a2cd1d-2068-70ba-80aa-66728a53a933', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:03:00+00', 6, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:03:00+00', NULL, NULL, '01a2cd1d-2121-7327-b2c6-bb82884a690b', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:28.033511+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:28.033511+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-2121-7327-b2c6-bb86782f5a9f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', '01a2cd1d-2068-70ba-80aa-66728a53a933', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:04:00+00', 8, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:04:00+00', NULL, NULL, '01a2cd1d-2121-7327-b2c6-bb82884a690b', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:28.033514+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:28.033514+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-2121-7327-b2c6-bb873170d1d7', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', '01a2cd1d-2068-70ba-80aa-66728a53a933', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:05:00+00', 10, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:05:00+00', NULL, NULL, '01a2cd1d-2121-7327-b2c6-bb82884a690b', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:28.033517+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:28.033517+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-2121-7327-b2c6-bb88c43e34cf', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', '01a2cd1d-2068-70ba-80aa-66728a53a933', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:06:00+00', 12, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:06:00+00', NULL, NULL, '01a2cd1d-2121-7327-b2c6-bb82884a690b', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:28.03352+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:28.03352+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-2121-7327-b2c6-bb892f340bbe', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', '01a2cd1d-2068-70ba-80aa-66728a53a933', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:07:00+00', 14, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:07:00+00', NULL, NULL, '01a2cd1d-2121-7327-b2c6-bb82884a690b', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:28.033525+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:28.033525+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-2121-7327-b2c6-bb8a058e6067', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', '01a2cd1d-2068-70ba-80aa-66728a53a933', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:08:00+00', 16, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:08:00+00', NULL, NULL, '01a2cd1d-2121-7327-b2c6-bb82884a690b', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:28.033528+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:28.033528+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-2121-7327-b2c6-bb8bb167d1e5', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', '01a2cd1d-2068-70ba-80aa-66728a53a933', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:09:00+00', 18, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:09:00+00', NULL, NULL, '01a2cd1d-2121-7327-b2c6-bb82884a690b', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:28.033534+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:28.033534+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9'),
	('01a2cd1d-2121-7327-b2c6-bb8c7c409683', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99da9de88abe', '01a2cd1d-2068-70ba-80aa-66728a53a933', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.5, 0.8534462, '2024-05-08 12:10:00+00', 20, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:10:00+00', NULL, NULL, '01a2cd1d-2121-7327-b2c6-bb82884a690b', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/3', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-31 17:19:28.033537+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-31 17:19:28.033537+00', false, NULL, '\x01f8f1e00901040cf9ed060d0610140a0bf1fe0cfb19eef7f2f5fa020805091112ddff1afeedf0f10ef702053420070915f809041200f1fdfd002108fcee0713e9');


--
-- Data for Name: memory_revisions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_revisions VALUES
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0fee-7265-a739-b146adc1a808', 101, 'corrected', 'Maya works as a nurse.', NULL, '2026-12-31 17:19:26.457627+00', false),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1226-73a8-8e4f-896d346a99a7', 103, 'deleted', NULL, NULL, '2026-12-31 17:19:26.515892+00', false),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19aa-7048-b8d3-7b36eca8aee5', 111, 'corrected', 'I bake Quokka bread.', NULL, '2026-12-31 17:19:26.92066+00', false),
	('01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-1b86-7495-81e5-d645ff26e77f', 16, 'corrected', 'Maya: I bake Quokka bread.', NULL, '2026-12-31 17:19:26.933318+00', false),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-19fb-7662-a80b-f56770590c15', 130, 'archived', NULL, '01a2cd1d-1f51-734f-9dc6-1e907039a4a7', '2026-12-31 17:19:27.570993+00', false);


--
-- Data for Name: memory_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_sources VALUES
	('01a2cd1d-7a75-77fe-96b8-58147a67eafb', 0, '01a2cd1d-7a56-7083-b149-13657d694fba', '01a2cd1d-7a58-702f-be81-36c2e9deb960', 'I live in Rome.', NULL),
	('01a2cd1d-0fee-7265-a739-b1457a146233', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f3ef988c898', 'I live in Berlin.', NULL),
	('01a2cd1d-0fee-7265-a739-b146adc1a808', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f3ef988c898', 'I work as a nurse.', NULL),
	('01a2cd1d-0fee-7265-a739-b1470e580bd7', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f3ef988c898', 'My dog is called Quokka.', NULL),
	('01a2cd1d-0fee-7265-a739-b148cf7e1cd8', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f40bbeca03e', 'I''m allergic to peanuts.', NULL),
	('01a2cd1d-0fee-7265-a739-b149b6846276', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f40bbeca03e', 'Please keep your answers short from now on.', NULL),
	('01a2cd1d-0fee-7265-a739-b14abd9ca7d6', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f4255d8bb20', 'I decided to paint the Quokka mural.', NULL),
	('01a2cd1d-0fee-7265-a739-b14ba7e288ae', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f4255d8bb20', 'I need to buy brushes tomorrow.', NULL),
	('01a2cd1d-0fee-7265-a739-b14cd582f066', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f44930490fe', 'I eat meat and fish.', NULL),
	('01a2cd1d-0fee-7265-a739-b14dae0b8146', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f44930490fe', 'My sister Ana lives in Oslo.', NULL),
	('01a2cd1d-0fee-7265-a739-b14ecd256f12', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f4652c839a2', 'I don''t eat meat anymore.', NULL),
	('01a2cd1d-0fee-7265-a739-b14fa9b3b938', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f48c6b2b160', 'I am allergic to peanuts.', NULL),
	('01a2cd1d-0fee-7265-a739-b15091d81865', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e83-701f-a391-0f4af76ae5b6', 'I moved to Lisbon last week.', NULL),
	('01a2cd1d-1225-771e-8f66-e55755321713', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73748666ed2', 'I collect Quokka stamps.', NULL),
	('01a2cd1d-12ed-715f-9e4c-4297fbdf08a1', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-127a-765d-a363-3a6a850b085d', '', 'I smoke cigars.'),
	('01a2cd1d-1342-711a-aeab-b98d1219b065', 0, '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-12bc-74fb-8143-2199a74745d6', 'I love Quokka tea.', NULL),
	('01a2cd1d-1f96-754c-8fd0-d3b2b6ae0e44', 0, '01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1f6f-75c2-ada2-e8304cc3203a', 'I keep bees.', NULL),
	('01a2cd1d-20fb-7164-869a-488ca28cabf1', 0, '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2aa9435bfa24', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-20fb-7164-869a-488d59ff93a2', 0, '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2aab76711b2a', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-20fb-7164-869a-488e252a5c51', 0, '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2aad3afe437b', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-20fb-7164-869a-488f6e637783', 0, '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2aaff5cd114a', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-20fb-7164-869a-4890d1cedf76', 0, '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ab19c4987db', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-20fb-7164-869a-4891cc97fce4', 0, '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ab3f9f8647c', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-20fb-7164-869a-4892a0f60eff', 0, '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ab53881c20b', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-20fb-7164-869a-4893fa1fb049', 0, '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ab73764679b', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-20fb-7164-869a-48940bde65b3', 0, '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2ab92743c9a2', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-20fb-7164-869a-48959bc9e5ad', 0, '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2abb0ec23e48', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-20fb-7164-869a-4896570f8f16', 0, '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2abdab44faea', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-20fb-7164-869a-4897afee237c', 0, '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2057-7196-b31b-2abfffc6e1bf', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-2121-7327-b2c6-bb82884a690b', 0, '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99c28b2dacf7', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-2121-7327-b2c6-bb83de2981de', 0, '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99c404f9f66b', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-2121-7327-b2c6-bb84a1ef5546', 0, '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99c69ee198a2', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-2121-7327-b2c6-bb850adc1fc5', 0, '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99c891febb90', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-2121-7327-b2c6-bb86782f5a9f', 0, '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99ca46333ead', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-2121-7327-b2c6-bb873170d1d7', 0, '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99cc4eaf03a9', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-2121-7327-b2c6-bb88c43e34cf', 0, '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99ce1d3e5888', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-2121-7327-b2c6-bb892f340bbe', 0, '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99d02c948746', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-2121-7327-b2c6-bb8a058e6067', 0, '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99d2ba483e92', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-2121-7327-b2c6-bb8bb167d1e5', 0, '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99d400bf792f', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-627a-7025-8564-d28c80dd2a3a', 0, '01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-623d-7097-93a3-5662f1c85c2a', 'I live in Rome.', NULL),
	('01a2cd1d-2121-7327-b2c6-bb8c7c409683', 0, '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99d6963e1373', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-2121-7327-b2c6-bb8de8405e90', 0, '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2069-7560-94a2-99d8fc53bf4c', 'I keep bees on the roof of my building.', NULL),
	('01a2cd1d-7889-75a2-bfb8-ce268c79d68e', 0, '01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-7854-779f-8ecd-c9a96986b444', 'I live in Rome.', NULL);


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages VALUES
	('01a2cd1d-0e83-701f-a391-0f3ef988c898', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 0, 0, 1, 'live', 'u0', 'user', 'Maya', true, NULL, 'I live in Berlin. I work as a nurse. My dog is called Quokka.', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f3f797c0d40', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:00:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f40bbeca03e', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 2, 2, 1, 'live', 'u1', 'user', 'Maya', true, NULL, 'I''m allergic to peanuts. Please keep your answers short from now on.', '\x75df6bb404d7fade9bff10c2c294d464', '2024-01-08 12:01:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f414505c735', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:01:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f4255d8bb20', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 4, 4, 1, 'live', 'u2', 'user', 'Maya', true, NULL, 'I decided to paint the Quokka mural. I need to buy brushes tomorrow.', '\x75df6b84845b020a0def06a2aa85e081', '2024-01-08 12:02:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f4320f1e791', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:02:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f44930490fe', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 6, 6, 1, 'live', 'u3', 'user', 'Maya', true, NULL, 'I eat meat and fish. My sister Ana lives in Oslo.', '\x75df6bf0c0c660363fe1aad7af25ac60', '2024-01-08 12:03:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f45fdc71c13', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:03:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f4652c839a2', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 8, 8, 1, 'live', 'u4', 'user', 'Maya', true, NULL, 'I don''t eat meat anymore.', '\x75df6b5a4cb03e541cfec5a714a7a96c', '2024-02-05 12:04:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f477174838b', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-02-05 12:04:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f48c6b2b160', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 10, 10, 1, 'live', 'u5', 'user', 'Maya', true, NULL, 'I am allergic to peanuts.', '\x75df6bd8d0e7fc39e950955a8e0315bb', '2024-02-05 12:05:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f495f1c616b', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-02-05 12:05:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f4af76ae5b6', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 12, 12, 1, 'live', 'u6', 'user', 'Maya', true, NULL, 'I moved to Lisbon last week.', '\x75df6b06a4ab33342f81968675b48bcd', '2024-03-04 12:06:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f4ba6e81355', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:06:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f4c3d721d8a', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 14, 14, 1, 'live', 'u7', 'user', 'Maya', true, NULL, 'Ελληνικά, 日本語 and 🦘 are text, and so are "quotes", a back\slash and
a new line: Quokka.', '\x75df6bd65b751a4b964326bd50d82312', '2024-03-04 12:07:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f4d03adb857', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:07:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f4fad56bf4b', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-0e83-701f-a391-0f4ee8a4af33', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-0e83-701f-a391-0f50220be412', 16, 16, 1, 'replaced', 'u8', 'user', 'Maya', true, NULL, '', '\x75df6bd37afc35bb6bf65462e5f08edc', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 8, '2026-12-31 17:19:23.267557+00', NULL, NULL),
	('01a2cd1d-1182-76a8-b550-caf075143371', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', '01a2cd1d-1182-76a8-b550-caf1c3d7adcb', 16, 16, 2, 'live', 'u8', 'user', 'Maya', true, NULL, 'I play the cello.', '\x75df6be88510afcb87db0bcd36c53947', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 8, '2026-12-31 17:19:24.034601+00', NULL, NULL),
	('01a2cd1d-11c2-70d9-9b7a-b73748666ed2', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73674d89545', '01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', 0, 19, 1, 'live', 'u0', 'user', 'Maya', true, 'coach', 'I collect Quokka stamps.', '\x75df6b49d9e050fbde2e9ad8a3a30fdf', '2024-03-05 12:00:00+00', true, 'Europe/Berlin', '2024-03-05', 11, '2026-12-31 17:19:24.098837+00', NULL, NULL),
	('01a2cd1d-11c2-70d9-9b7a-b73897353fe0', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73674d89545', '01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', 1, 20, 1, 'live', 'a0', 'assistant', NULL, false, 'coach', 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-05 12:00:00+00', true, 'Europe/Berlin', '2024-03-05', 11, '2026-12-31 17:19:24.098837+00', NULL, NULL),
	('01a2cd1d-11c2-70d9-9b7a-b73ac187eab9', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73674d89545', '01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', 3, 22, 1, 'live', 'a1', 'assistant', NULL, false, 'coach', 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-05 12:01:00+00', true, 'Europe/Berlin', '2024-03-05', 11, '2026-12-31 17:19:24.098837+00', NULL, NULL),
	('01a2cd1d-120f-7470-a3ec-d857a5d6c4a0', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-120e-7481-81b3-1da12798ba47', '01a2cd1d-120f-7470-a3ec-d85869585b3c', 0, 23, 1, 'live', NULL, 'user', NULL, true, NULL, 'Hello!', '\x75019996811fdfa6c37a85cf5aa5756f', '2026-12-31 17:19:24.137418+00', false, 'Europe/Berlin', '2026-12-31', 15, '2026-12-31 17:19:24.175487+00', NULL, NULL),
	('01a2cd1d-1258-75b0-94d1-10b08d910b7d', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-120e-7481-81b3-1da12798ba47', '01a2cd1d-1258-75b0-94d1-10b1cd83b3fd', 1, 24, 1, 'live', NULL, 'user', NULL, true, NULL, 'Hello again!', '\x75019959e566f8570112a0c81d6724d2', '2026-12-31 17:19:24.193817+00', false, 'Europe/Berlin', '2026-12-31', 19, '2026-12-31 17:19:24.248181+00', NULL, NULL),
	('01a2cd1d-127a-765d-a363-3a6b6143ca69', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1279-714b-ad78-8a803e686053', '01a2cd1d-127a-765d-a363-3a6ea273a308', 1, 26, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-06 12:00:00+00', true, 'Europe/Berlin', '2024-03-06', 22, '2026-12-31 17:19:24.282163+00', NULL, NULL),
	('01a2cd1d-127a-765d-a363-3a6dfa2f060d', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1279-714b-ad78-8a803e686053', '01a2cd1d-127a-765d-a363-3a6ea273a308', 3, 28, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-06 12:01:00+00', true, 'Europe/Berlin', '2024-03-06', 22, '2026-12-31 17:19:24.282163+00', NULL, NULL),
	('01a2cd1d-12bc-74fb-8143-2199a74745d6', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-12bb-704f-9287-ae18e716f36c', '01a2cd1d-12bc-74fb-8143-219a21193ae9', 0, 29, 1, 'live', NULL, 'user', NULL, true, NULL, 'I love Quokka tea.', '\x750199f832cc513562666721892cf06f', '2026-12-31 17:19:24.318653+00', false, 'Europe/Berlin', '2026-12-31', 27, '2026-12-31 17:19:24.348241+00', NULL, NULL),
	('01a2cd1d-127a-765d-a363-3a6a850b085d', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1279-714b-ad78-8a803e686053', '01a2cd1d-127a-765d-a363-3a6ea273a308', 0, 25, 1, 'live', 'u0', 'user', 'Maya', true, NULL, '', '\x75df6b089e55af8949819b825d53229f', '2024-03-06 12:00:00+00', true, 'Europe/Berlin', '2024-03-06', 30, '2026-12-31 17:19:24.282163+00', NULL, '{"erased": [], "hidden": [{"range": {"end": 15, "start": 0}, "request": 27}], "written": "I smoke cigars."}'),
	('01a2cd1d-127a-765d-a363-3a6c56ae8191', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-1279-714b-ad78-8a803e686053', '01a2cd1d-127a-765d-a363-3a6ea273a308', 2, 27, 1, 'live', 'u1', 'user', 'Maya', true, NULL, '', '\x75df6ba546f1cca2e6b942e676a6a567', '2024-03-06 12:01:00+00', true, 'Europe/Berlin', '2024-03-06', 30, '2026-12-31 17:19:24.282163+00', NULL, '{"erased": [], "hidden": [{"range": {"end": 34, "start": 0}, "request": 27}], "written": "Please forget that I smoke cigars."}'),
	('01a2cd1d-11c2-70d9-9b7a-b739412b5ae2', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-11c2-70d9-9b7a-b73674d89545', '01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4', 2, 21, 1, 'live', 'u1', 'user', 'Maya', true, 'coach', '', '\x75df6b8b9aa403e591ed0fdce0e57014', '2024-03-05 12:01:00+00', true, 'Europe/Berlin', '2024-03-05', 103, '2026-12-31 17:19:24.098837+00', NULL, '{"erased": [], "hidden": [{"range": {"end": 14, "start": 0}, "request": null}], "written": "I own a kayak."}'),
	('01a2cd1d-1f6f-75c2-ada2-e8304cc3203a', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1f6e-706b-bea2-610d853c8784', '01a2cd1d-1f6f-75c2-ada2-e8320e745040', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees.', '\x7536f80f183aebc46a91ce88bcc2958b', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.599154+00', NULL, NULL),
	('01a2cd1d-1f6f-75c2-ada2-e8318437fb75', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-1f6e-706b-bea2-610d853c8784', '01a2cd1d-1f6f-75c2-ada2-e8320e745040', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.599154+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2aa9435bfa24', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2aaa3e344871', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2aab76711b2a', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 2, 2, 1, 'live', 'u1', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2aac698ff6bf', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2aad3afe437b', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 4, 4, 1, 'live', 'u2', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2aaed2ec9a13', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2aaff5cd114a', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 6, 6, 1, 'live', 'u3', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2ab0c683a1a4', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2ab19c4987db', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 8, 8, 1, 'live', 'u4', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2ab255d00119', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2ab3f9f8647c', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 10, 10, 1, 'live', 'u5', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2ab4441e18c8', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2ab53881c20b', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 12, 12, 1, 'live', 'u6', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2ab6f5a84879', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2ab73764679b', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 14, 14, 1, 'live', 'u7', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2ab873ca03f6', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2ab92743c9a2', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 16, 16, 1, 'live', 'u8', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2aba176d24ac', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2abb0ec23e48', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 18, 18, 1, 'live', 'u9', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2abc6e988806', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 19, 19, 1, 'live', 'a9', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2abdab44faea', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 20, 20, 1, 'live', 'u10', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2abe4890d492', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 21, 21, 1, 'live', 'a10', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2abfffc6e1bf', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 22, 22, 1, 'live', 'u11', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2057-7196-b31b-2ac0e4bd2959', '01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-2056-7606-a945-e0f99ed6055e', '01a2cd1d-2057-7196-b31b-2ac1b9d024b0', 23, 23, 1, 'live', 'a11', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.83109+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99c28b2dacf7', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99c3e52897bb', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99c404f9f66b', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 2, 2, 1, 'live', 'u1', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99c54656570c', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99c69ee198a2', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 4, 4, 1, 'live', 'u2', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99c7aa53e7ce', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99c891febb90', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 6, 6, 1, 'live', 'u3', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99c9bd6bd1d7', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99ca46333ead', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 8, 8, 1, 'live', 'u4', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99cb81895a70', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99cc4eaf03a9', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 10, 10, 1, 'live', 'u5', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99cd35577db6', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99ce1d3e5888', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 12, 12, 1, 'live', 'u6', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99cf691c82f7', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99d02c948746', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 14, 14, 1, 'live', 'u7', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99d1b635ccac', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99d2ba483e92', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 16, 16, 1, 'live', 'u8', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99d36a70bbc0', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99d400bf792f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 18, 18, 1, 'live', 'u9', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99d5dc5cf43b', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 19, 19, 1, 'live', 'a9', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99d6963e1373', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 20, 20, 1, 'live', 'u10', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99d741a35a63', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 21, 21, 1, 'live', 'a10', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99d8fc53bf4c', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 22, 22, 1, 'live', 'u11', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-2069-7560-94a2-99d96726ee22', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-2068-70ba-80aa-66728a53a933', '01a2cd1d-2069-7560-94a2-99da9de88abe', 23, 23, 1, 'live', 'a11', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:27.849213+00', NULL, NULL),
	('01a2cd1d-623d-7097-93a3-5662f1c85c2a', '01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-623c-7255-8369-121b864ce4aa', '01a2cd1d-623d-7097-93a3-566416634375', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:44.701091+00', NULL, NULL),
	('01a2cd1d-623d-7097-93a3-566301f257b5', '01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-623c-7255-8369-121b864ce4aa', '01a2cd1d-623d-7097-93a3-566416634375', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:44.701091+00', NULL, NULL),
	('01a2cd1d-7854-779f-8ecd-c9a96986b444', '01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-7851-732b-9119-114577ff1c17', '01a2cd1d-7854-779f-8ecd-c9ab9375a0fe', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:50.356441+00', NULL, NULL),
	('01a2cd1d-7854-779f-8ecd-c9aafb90a592', '01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-7851-732b-9119-114577ff1c17', '01a2cd1d-7854-779f-8ecd-c9ab9375a0fe', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:50.356441+00', NULL, NULL),
	('01a2cd1d-7a58-702f-be81-36c2e9deb960', '01a2cd1d-7a56-7083-b149-13657d694fba', '01a2cd1d-7a58-702f-be81-36c13b37563c', '01a2cd1d-7a59-7101-991f-d14c5e950e97', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:50.872961+00', NULL, NULL),
	('01a2cd1d-7a59-7101-991f-d14b61c74134', '01a2cd1d-7a56-7083-b149-13657d694fba', '01a2cd1d-7a58-702f-be81-36c13b37563c', '01a2cd1d-7a59-7101-991f-d14c5e950e97', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:50.872961+00', NULL, NULL),
	('01a2cd1d-7ace-7435-a0e6-259be45dd609', '01a2cd1d-7acc-709d-aef1-6a82c0432eb4', '01a2cd1d-7acd-707d-9754-dbece92788f8', '01a2cd1d-7ace-7435-a0e6-259d31c0153c', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:50.99026+00', NULL, NULL),
	('01a2cd1d-7ace-7435-a0e6-259cbff87a95', '01a2cd1d-7acc-709d-aef1-6a82c0432eb4', '01a2cd1d-7acd-707d-9754-dbece92788f8', '01a2cd1d-7ace-7435-a0e6-259d31c0153c', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-31 17:19:50.99026+00', NULL, NULL);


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
	('0021_private_layers', '0021_private_layers'),
	('0022_matters', '0022_matters'),
	('0023_owed_periods', '0001_tenants');


--
-- Data for Name: observations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.observations VALUES
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '426d32a4-6115-57b5-8342-143382ce5519', 'timezone', 'stated', 'Europe/Berlin', NULL, 'I live in Berlin.', '01a2cd1d-0e83-701f-a391-0f3ef988c898', '01a2cd1d-0fee-7265-a739-b1457a146233', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '2024-01-08', '2024-01-08 12:00:00+00', 0, 1, NULL),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I live in Berlin.', '01a2cd1d-0e83-701f-a391-0f3ef988c898', NULL, '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '2024-01-08', '2024-01-08 12:00:00+00', 0, 2, NULL),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '60a08e2a-ab35-5b82-85ec-06c1dc21d344', 'length', 'stated', 'short', NULL, 'Please keep your answers short from now on.', '01a2cd1d-0e83-701f-a391-0f40bbeca03e', '01a2cd1d-0fee-7265-a739-b149b6846276', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '2024-01-08', '2024-01-08 12:01:00+00', 2, 3, NULL),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'ce354fce-50a8-5aba-81d7-a93309667d06', 'timezone', 'stated', 'Europe/Lisbon', NULL, 'I moved to Lisbon last week.', '01a2cd1d-0e83-701f-a391-0f4af76ae5b6', '01a2cd1d-0fee-7265-a739-b15091d81865', '01a2cd1d-0e82-7672-90b0-b11c3e4309d2', NULL, '2024-03-04', '2024-03-04 12:06:00+00', 12, 4, NULL),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '382ba427-2c18-5989-b691-342380ae4175', 'interests', 'stated', 'Quokka stamps', NULL, 'I collect Quokka stamps.', '01a2cd1d-11c2-70d9-9b7a-b73748666ed2', '01a2cd1d-1225-771e-8f66-e55755321713', '01a2cd1d-11c2-70d9-9b7a-b73674d89545', 'coach', '2024-03-05', '2024-03-05 12:00:00+00', 19, 1, NULL),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I collect Quokka stamps.', '01a2cd1d-11c2-70d9-9b7a-b73748666ed2', NULL, '01a2cd1d-11c2-70d9-9b7a-b73674d89545', 'coach', '2024-03-05', '2024-03-05 12:00:00+00', 19, 2, NULL),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', '', NULL, '', '01a2cd1d-127a-765d-a363-3a6a850b085d', NULL, '01a2cd1d-1279-714b-ad78-8a803e686053', NULL, '2024-03-06', '2024-03-06 12:00:00+00', 25, 1, '{"quote": "I smoke cigars.", "value": "en", "detail": null}'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '8bdd0a19-35a7-5c59-9961-e79174e140f4', 'interests', 'stated', 'Quokka tea', NULL, 'I love Quokka tea.', '01a2cd1d-12bc-74fb-8143-2199a74745d6', '01a2cd1d-1342-711a-aeab-b98d1219b065', '01a2cd1d-12bb-704f-9287-ae18e716f36c', NULL, '2026-12-31', '2026-12-31 17:19:24.318653+00', 29, 1, NULL),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I love Quokka tea.', '01a2cd1d-12bc-74fb-8143-2199a74745d6', NULL, '01a2cd1d-12bb-704f-9287-ae18e716f36c', NULL, '2026-12-31', '2026-12-31 17:19:24.318653+00', 29, 2, NULL),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '5956bd4b-36cb-5186-9608-ea18fa777f19', 'procedures', 'stated', 'answer in verse', 'when I say Quokka', 'answer in verse', NULL, NULL, NULL, NULL, '2026-12-31', '2026-12-31 17:19:27.221871+00', 34, 0, NULL),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I keep bees on the roof of my building.', '01a2cd1d-2057-7196-b31b-2aa9435bfa24', NULL, '01a2cd1d-2056-7606-a945-e0f99ed6055e', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I keep bees on the roof of my building.', '01a2cd1d-2069-7560-94a2-99c28b2dacf7', NULL, '01a2cd1d-2068-70ba-80aa-66728a53a933', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL),
	('01a2cd1d-6239-719a-868a-490ef6d53259', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2cd1d-623d-7097-93a3-5662f1c85c2a', '01a2cd1d-627a-7025-8564-d28c80dd2a3a', '01a2cd1d-623c-7255-8369-121b864ce4aa', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL),
	('01a2cd1d-7846-77ea-9090-a77e867b43fd', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2cd1d-7854-779f-8ecd-c9a96986b444', '01a2cd1d-7889-75a2-bfb8-ce268c79d68e', '01a2cd1d-7851-732b-9119-114577ff1c17', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL),
	('01a2cd1d-7a56-7083-b149-13657d694fba', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2cd1d-7a58-702f-be81-36c2e9deb960', '01a2cd1d-7a75-77fe-96b8-58147a67eafb', '01a2cd1d-7a58-702f-be81-36c13b37563c', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1, NULL);


--
-- Data for Name: overridden_claims; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.overridden_claims VALUES
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', '{5,8}'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '\x75df6b8b9aa403e591ed0fdce0e57014', '2024-03-05 12:01:00+00', '{3}'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '\x75df6b49d9e050fbde2e9ad8a3a30fdf', '2024-03-05 12:00:00+00', '{1,2,3}'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', '{10,12,13}');


--
-- Data for Name: owed_summaries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.owed_summaries VALUES
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'day', '2026-12-31', 115, '2027-01-01 01:13:00+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'week', '2026-12-28', 115, '2027-01-04 01:13:00+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'month', '2026-12-01', 115, '2027-01-01 01:13:00+00'),
	('01a2cd1d-1b7f-7434-a286-7bc4d8795a63', 'day', '2026-12-31', 21, '2027-01-01 02:15:00+00'),
	('01a2cd1d-1b7f-7434-a286-7bc4d8795a63', 'week', '2026-12-28', 21, '2027-01-04 02:15:00+00'),
	('01a2cd1d-1b7f-7434-a286-7bc4d8795a63', 'month', '2026-12-01', 21, '2027-01-01 02:15:00+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'day', '2024-02-05', 59, '2026-12-31 17:19:25.360262+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'week', '2024-02-05', 59, '2026-12-31 17:19:25.360262+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'month', '2024-02-01', 59, '2026-12-31 17:19:25.360262+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'day', '2024-03-04', 60, '2026-12-31 17:19:25.402518+00'),
	('01a2cd1d-1f69-7780-95b6-f318077dbac0', 'day', '2024-05-08', 6, '2026-12-31 17:19:27.683638+00'),
	('01a2cd1d-1f69-7780-95b6-f318077dbac0', 'week', '2024-05-06', 6, '2026-12-31 17:19:27.683638+00'),
	('01a2cd1d-1f69-7780-95b6-f318077dbac0', 'month', '2024-05-01', 6, '2026-12-31 17:19:27.683638+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'day', '2024-03-06', 76, '2026-12-31 17:19:25.924443+00'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', 'week', '2024-05-06', 6, '2026-12-31 17:19:28.108873+00'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', 'month', '2024-05-01', 6, '2026-12-31 17:19:28.108873+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'day', '2020-01-01', 100, '2026-12-31 17:19:26.39206+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'week', '2019-12-30', 100, '2026-12-31 17:19:26.39206+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'month', '2020-01-01', 100, '2026-12-31 17:19:26.39206+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'day', '2024-03-05', 103, '2026-12-31 17:19:26.525617+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'month', '2024-03-01', 103, '2026-12-31 17:19:26.527177+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'week', '2024-03-04', 103, '2026-12-31 17:19:26.527177+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'month', '2024-01-01', 108, '2026-12-31 17:19:26.611411+00'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', 'day', '2024-05-08', 6, '2026-12-31 17:19:28.140125+00'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', 'week', '2024-05-06', 6, '2026-12-31 17:19:28.140125+00'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', 'month', '2024-05-01', 6, '2026-12-31 17:19:28.140125+00'),
	('01a2cd1d-1b7f-7434-a286-7bc4d8795a63', 'day', '2024-01-08', 15, '2026-12-31 17:19:26.838424+00'),
	('01a2cd1d-1b7f-7434-a286-7bc4d8795a63', 'week', '2024-01-08', 15, '2026-12-31 17:19:26.838424+00'),
	('01a2cd1d-1b7f-7434-a286-7bc4d8795a63', 'month', '2024-01-01', 15, '2026-12-31 17:19:26.838424+00');


--
-- Data for Name: paused_queues; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.paused_queues VALUES
	('01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', 'webhook', false),
	('01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', 'contradict', false),
	('01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', 'embed', false),
	('01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', 'graph', false),
	('01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', 'summarize', false),
	('01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', 'extract', false);


--
-- Data for Name: profile_settings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.profile_settings VALUES
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{"length": [{"level": null, "value": "detailed"}], "interests": [{"level": null, "value": "Quokka"}]}', NULL);


--
-- Data for Name: prunings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prunings VALUES
	('01a2cd1d-1f51-734f-9dc6-1e907039a4a7', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 0.02, 1, '2026-12-31 17:19:27.569033+00', NULL);


--
-- Data for Name: reprocessings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reprocessings VALUES
	('01a2cd1d-155d-7380-b182-450573fe2176', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '6e09c4b73392ff39251c6b03eff90a1f', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', false, 1, 30, 15, 0, 0, '2026-12-31 17:19:25.022339+00'),
	('01a2cd1d-63a8-77d2-917b-1ab4194184f5', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-6239-719a-868a-490ef6d53259', '8925d229226d03e3068b47962b75292b', '01a2cd1d-6239-719a-868a-490ef6d53259', false, 1, 2, 0, 0, 0, '2026-12-31 17:19:45.065492+00'),
	('01a2cd1d-7ae8-75c5-a7a2-978e79af7bff', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', '01a2cd1d-2054-7660-9237-47f6a3d53241', '2fa1405c29ec0a80fbd8df10b1e510a0', NULL, false, 0, 0, 0, 0, 0, '2026-12-31 17:19:51.016642+00');


--
-- Data for Name: schedules; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schedules VALUES
	('summaries', '0 0 0 1 1 * 2099', '2026-12-31 17:19:23.985313+00', NULL, '2099-01-01 00:00:00+00'),
	('consolidation', '0 0 0 1 1 * 2099', '2026-12-31 17:19:24.020197+00', NULL, '2099-01-01 00:00:00+00'),
	('trim', '0 7 * * * *', '2026-12-31 17:19:24.036422+00', NULL, '2026-12-31 18:07:00+00'),
	('episodes', '0 0 0 1 1 * 2099', '2026-12-31 17:19:24.002786+00', NULL, '2099-01-01 00:00:00+00'),
	('deleted words', '*/15 * * * * *', '2026-12-31 17:20:00.085932+00', NULL, '2026-12-31 17:20:15+00'),
	('shared copies', '*/15 * * * * *', '2026-12-31 17:20:00.08631+00', NULL, '2026-12-31 17:20:15+00');


--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES
	('0001_tenants', 1798737561),
	('0002_chats', 1798737561),
	('0003_memories', 1798737561),
	('0004_vectors', 1798737561),
	('0005_jobs', 1798737561),
	('0006_graph', 1798737561),
	('0007_decisions', 1798737561),
	('0008_llm', 1798737561),
	('0009_narrative', 1798737561),
	('0010_profile', 1798737561),
	('0011_curation', 1798737561),
	('0012_dashboard', 1798737561),
	('0013_lifecycle', 1798737561),
	('0014_webhooks', 1798737561),
	('0015_labels', 1798737561),
	('0016_index_doubts', 1798737561),
	('0017_viewers', 1798737561),
	('0018_reposts', 1798737561),
	('0019_forgetting', 1798737561),
	('0020_turns_and_copies', 1798737561),
	('0021_private_layers', 1798737561),
	('0022_matters', 1798737561),
	('0023_owed_periods', 1798737561);


--
-- Data for Name: search_terms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_terms VALUES
	('01a2cd1d-1f6f-75c2-ada2-e8304cc3203a', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '{552263024,1701036529}'),
	('01a2cd1d-1f6f-75c2-ada2-e8318437fb75', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '{-1951766254,-693950475}'),
	('01a2cd1d-2057-7196-b31b-2aa9435bfa24', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-1100087907,486967233,1757757294}'),
	('01a2cd1d-2057-7196-b31b-2aaa3e344871', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{883624403,1011989496}'),
	('01a2cd1d-2057-7196-b31b-2aab76711b2a', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-1100087907,486967233,1757757294}'),
	('01a2cd1d-2057-7196-b31b-2aac698ff6bf', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{883624403,1011989496}'),
	('01a2cd1d-2057-7196-b31b-2aad3afe437b', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-1100087907,486967233,1757757294}'),
	('01a2cd1d-2057-7196-b31b-2aaed2ec9a13', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{883624403,1011989496}'),
	('01a2cd1d-2057-7196-b31b-2aaff5cd114a', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-1100087907,486967233,1757757294}'),
	('01a2cd1d-2057-7196-b31b-2ab0c683a1a4', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{883624403,1011989496}'),
	('01a2cd1d-2057-7196-b31b-2ab19c4987db', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-1100087907,486967233,1757757294}'),
	('01a2cd1d-2057-7196-b31b-2ab255d00119', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{883624403,1011989496}'),
	('01a2cd1d-2057-7196-b31b-2ab3f9f8647c', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-1100087907,486967233,1757757294}'),
	('01a2cd1d-2057-7196-b31b-2ab4441e18c8', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{883624403,1011989496}'),
	('01a2cd1d-2057-7196-b31b-2ab53881c20b', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-1100087907,486967233,1757757294}'),
	('01a2cd1d-2057-7196-b31b-2ab6f5a84879', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{883624403,1011989496}'),
	('01a2cd1d-2057-7196-b31b-2ab73764679b', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-1100087907,486967233,1757757294}'),
	('01a2cd1d-2057-7196-b31b-2ab873ca03f6', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{883624403,1011989496}'),
	('01a2cd1d-2057-7196-b31b-2ab92743c9a2', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-1100087907,486967233,1757757294}'),
	('01a2cd1d-2057-7196-b31b-2aba176d24ac', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{883624403,1011989496}'),
	('01a2cd1d-2057-7196-b31b-2abb0ec23e48', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-1100087907,486967233,1757757294}'),
	('01a2cd1d-2057-7196-b31b-2abc6e988806', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{883624403,1011989496}'),
	('01a2cd1d-2057-7196-b31b-2abdab44faea', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-1100087907,486967233,1757757294}'),
	('01a2cd1d-2057-7196-b31b-2abe4890d492', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{883624403,1011989496}'),
	('01a2cd1d-2057-7196-b31b-2abfffc6e1bf', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-1100087907,486967233,1757757294}'),
	('01a2cd1d-2057-7196-b31b-2ac0e4bd2959', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{883624403,1011989496}'),
	('01a2cd1d-0e83-701f-a391-0f3ef988c898', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1963908759,-1385434666,-1095694653,-690795639,-342461306,-328700034,1771269595}'),
	('01a2cd1d-0e83-701f-a391-0f3f797c0d40', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-54824083,2029990206}'),
	('01a2cd1d-0e83-701f-a391-0f414505c735', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-54824083,2029990206}'),
	('01a2cd1d-2069-7560-94a2-99c28b2dacf7', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509}'),
	('01a2cd1d-2069-7560-94a2-99c3e52897bb', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1571500433,1920565638}'),
	('01a2cd1d-2069-7560-94a2-99c404f9f66b', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509}'),
	('01a2cd1d-2069-7560-94a2-99c54656570c', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1571500433,1920565638}'),
	('01a2cd1d-2069-7560-94a2-99c69ee198a2', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509}'),
	('01a2cd1d-2069-7560-94a2-99c7aa53e7ce', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1571500433,1920565638}'),
	('01a2cd1d-2069-7560-94a2-99c891febb90', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509}'),
	('01a2cd1d-2069-7560-94a2-99c9bd6bd1d7', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1571500433,1920565638}'),
	('01a2cd1d-2069-7560-94a2-99ca46333ead', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509}'),
	('01a2cd1d-2069-7560-94a2-99cb81895a70', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1571500433,1920565638}'),
	('01a2cd1d-2069-7560-94a2-99cc4eaf03a9', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509}'),
	('01a2cd1d-2069-7560-94a2-99cd35577db6', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1571500433,1920565638}'),
	('01a2cd1d-2069-7560-94a2-99ce1d3e5888', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509}'),
	('01a2cd1d-2069-7560-94a2-99cf691c82f7', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1571500433,1920565638}'),
	('01a2cd1d-2069-7560-94a2-99d02c948746', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509}'),
	('01a2cd1d-2069-7560-94a2-99d1b635ccac', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1571500433,1920565638}'),
	('01a2cd1d-2069-7560-94a2-99d2ba483e92', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509}'),
	('01a2cd1d-2069-7560-94a2-99d36a70bbc0', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1571500433,1920565638}'),
	('01a2cd1d-2069-7560-94a2-99d400bf792f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509}'),
	('01a2cd1d-2069-7560-94a2-99d5dc5cf43b', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1571500433,1920565638}'),
	('01a2cd1d-2069-7560-94a2-99d6963e1373', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509}'),
	('01a2cd1d-2069-7560-94a2-99d741a35a63', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1571500433,1920565638}'),
	('01a2cd1d-2069-7560-94a2-99d8fc53bf4c', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509}'),
	('01a2cd1d-2069-7560-94a2-99d96726ee22', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1571500433,1920565638}'),
	('01a2cd1d-20fb-7164-869a-488ca28cabf1', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-2012576678,-1100087907,486967233,1757757294}'),
	('01a2cd1d-20fb-7164-869a-488d59ff93a2', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-2012576678,-1100087907,486967233,1757757294}'),
	('01a2cd1d-20fb-7164-869a-488e252a5c51', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-2012576678,-1100087907,486967233,1757757294}'),
	('01a2cd1d-20fb-7164-869a-488f6e637783', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-2012576678,-1100087907,486967233,1757757294}'),
	('01a2cd1d-20fb-7164-869a-4890d1cedf76', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-2012576678,-1100087907,486967233,1757757294}'),
	('01a2cd1d-20fb-7164-869a-4891cc97fce4', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-2012576678,-1100087907,486967233,1757757294}'),
	('01a2cd1d-20fb-7164-869a-4892a0f60eff', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-2012576678,-1100087907,486967233,1757757294}'),
	('01a2cd1d-20fb-7164-869a-4893fa1fb049', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-2012576678,-1100087907,486967233,1757757294}'),
	('01a2cd1d-20fb-7164-869a-48940bde65b3', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-2012576678,-1100087907,486967233,1757757294}'),
	('01a2cd1d-20fb-7164-869a-48959bc9e5ad', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-2012576678,-1100087907,486967233,1757757294}'),
	('01a2cd1d-20fb-7164-869a-4896570f8f16', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-2012576678,-1100087907,486967233,1757757294}'),
	('01a2cd1d-20fb-7164-869a-4897afee237c', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-2026804018,-2012576678,-1100087907,486967233,1757757294}'),
	('01a2cd1d-2121-7327-b2c6-bb82884a690b', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509,270423646}'),
	('01a2cd1d-2121-7327-b2c6-bb83de2981de', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509,270423646}'),
	('01a2cd1d-2121-7327-b2c6-bb84a1ef5546', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509,270423646}'),
	('01a2cd1d-2121-7327-b2c6-bb850adc1fc5', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509,270423646}'),
	('01a2cd1d-2121-7327-b2c6-bb86782f5a9f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509,270423646}'),
	('01a2cd1d-2121-7327-b2c6-bb873170d1d7', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509,270423646}'),
	('01a2cd1d-2121-7327-b2c6-bb88c43e34cf', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509,270423646}'),
	('01a2cd1d-2121-7327-b2c6-bb892f340bbe', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509,270423646}'),
	('01a2cd1d-2121-7327-b2c6-bb8a058e6067', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509,270423646}'),
	('01a2cd1d-2121-7327-b2c6-bb8bb167d1e5', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509,270423646}'),
	('01a2cd1d-2121-7327-b2c6-bb8c7c409683', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509,270423646}'),
	('01a2cd1d-2121-7327-b2c6-bb8de8405e90', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{-1274980597,-1256809649,-634739302,-151423509,270423646}'),
	('01a2cd1d-623d-7097-93a3-5662f1c85c2a', '01a2cd1d-6239-719a-868a-490ef6d53259', '{-457121230,1754529513}'),
	('01a2cd1d-623d-7097-93a3-566301f257b5', '01a2cd1d-6239-719a-868a-490ef6d53259', '{-1849252463,1509298283}'),
	('01a2cd1d-627a-7025-8564-d28c80dd2a3a', '01a2cd1d-6239-719a-868a-490ef6d53259', '{-457121230,587542055,1754529513}'),
	('01a2cd1d-1b86-7495-81e5-d645ff26e77f', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '{-1361126168,-1186894316,-294061355,-260966161}'),
	('01a2cd1d-1be1-7424-82fb-9bb76d5255cc', '01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '{-1186894316,-260966161,310117263,2041163214}'),
	('01a2cd1d-1f96-754c-8fd0-d3b2b6ae0e44', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '{552263024,1701036529,1748360744}'),
	('01a2cd1d-0e83-701f-a391-0f40bbeca03e', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1359558815,-1321861462,281517688,982570643,1099905735,1627977949,1802504065}'),
	('01a2cd1d-0e83-701f-a391-0f4255d8bb20', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-2062650631,-1872372793,-1385434666,-1176988189,-829791710,255764177,1186968413,2070431360}'),
	('01a2cd1d-0e83-701f-a391-0f4320f1e791', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-54824083,2029990206}'),
	('01a2cd1d-0e83-701f-a391-0f44930490fe', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1780734670,-918136968,-690795639,-479574381,998962506,1216554269,1620817979}'),
	('01a2cd1d-0e83-701f-a391-0f45fdc71c13', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-54824083,2029990206}'),
	('01a2cd1d-0e83-701f-a391-0f4652c839a2', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-918136968,1620817979,1644923523}'),
	('01a2cd1d-0e83-701f-a391-0f477174838b', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-54824083,2029990206}'),
	('01a2cd1d-0e83-701f-a391-0f48c6b2b160', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1359558815,1099905735}'),
	('01a2cd1d-0e83-701f-a391-0f495f1c616b', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-54824083,2029990206}'),
	('01a2cd1d-0e83-701f-a391-0f4af76ae5b6', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1862892773,-347203326,331679913,498095383}'),
	('01a2cd1d-0e83-701f-a391-0f4ba6e81355', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-54824083,2029990206}'),
	('01a2cd1d-0e83-701f-a391-0f4c3d721d8a', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-2142830206,-1912175319,-1385434666,-1328713772,-739249982,-551252395,-392303523,64303624,1073372817,1571094618,1627620643,1627995823}'),
	('01a2cd1d-0e83-701f-a391-0f4d03adb857', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-54824083,2029990206}'),
	('01a2cd1d-0e83-701f-a391-0f4fad56bf4b', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-54824083,2029990206}'),
	('01a2cd1d-0fee-7265-a739-b1457a146233', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-895550543,-690795639,-342461306}'),
	('01a2cd1d-0fee-7265-a739-b146adc1a808', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1421193298,-1385434666,610911019,1771269595}'),
	('01a2cd1d-0fee-7265-a739-b1470e580bd7', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1963908759,-1385434666,-1095694653,-895550543}');
INSERT INTO public.search_terms VALUES
	('01a2cd1d-0fee-7265-a739-b148cf7e1cd8', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1359558815,-895550543,1099905735}'),
	('01a2cd1d-0fee-7265-a739-b149b6846276', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1612098508,-1419888215,-1321861462,-895550543,281517688,982570643,1802504065}'),
	('01a2cd1d-0fee-7265-a739-b14abd9ca7d6', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-2062650631,-1385434666,-895550543,255764177,2070431360}'),
	('01a2cd1d-0fee-7265-a739-b14ba7e288ae', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1176988189,-895550543,-829791710,-318762215,1186968413,1454365372,1534886719}'),
	('01a2cd1d-0fee-7265-a739-b14cd582f066', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-918136968,-895550543,998962506,1620817979}'),
	('01a2cd1d-0fee-7265-a739-b14dae0b8146', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1780734670,-895550543,-690795639,-479574381,1216554269}'),
	('01a2cd1d-0fee-7265-a739-b14ecd256f12', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-918136968,-895550543,1620817979,1644923523}'),
	('01a2cd1d-0fee-7265-a739-b14fa9b3b938', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1359558815,-895550543,1099905735}'),
	('01a2cd1d-0fee-7265-a739-b15091d81865', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1958552341,-895550543,-347203326,331679913,498095383,1534886719,1826991271}'),
	('01a2cd1d-1182-76a8-b550-caf075143371', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-552543093,1812776696}'),
	('01a2cd1d-11c2-70d9-9b7a-b73748666ed2', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1385434666,1359721381,1454963827}'),
	('01a2cd1d-11c2-70d9-9b7a-b73897353fe0', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-54824083,2029990206}'),
	('01a2cd1d-11c2-70d9-9b7a-b73ac187eab9', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-54824083,2029990206}'),
	('01a2cd1d-11fd-725c-9553-b202f22c06e9', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-2062650631,-1963908759,-1872372793,-1780734670,-1612098508,-1421193298,-1419888215,-1385434666,-1359558815,-1321861462,-1176988189,-1095694653,-918136968,-829791710,-690795639,-479574381,-342461306,255764177,281517688,610911019,982570643,998962506,1099905735,1186968413,1216554269,1620817979,1771269595,1802504065,2070431360}'),
	('01a2cd1d-120f-7470-a3ec-d857a5d6c4a0', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{1826760490}'),
	('01a2cd1d-1225-771e-8f66-e55755321713', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1385434666,-895550543,1359721381,1454963827}'),
	('01a2cd1d-1241-757c-9484-c2d5830014e5', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-2062650631,-1963908759,-1780734670,-1421193298,-1385434666,-1359558815,-1095694653,-918136968,-690795639,-479574381,-342461306,255764177,610911019,998962506,1099905735,1216554269,1620817979,1771269595,2070431360}'),
	('01a2cd1d-1258-75b0-94d1-10b08d910b7d', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-2051698189,1826760490}'),
	('01a2cd1d-127a-765d-a363-3a6b6143ca69', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-54824083,2029990206}'),
	('01a2cd1d-127a-765d-a363-3a6dfa2f060d', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-54824083,2029990206}'),
	('01a2cd1d-1296-701c-ba82-2a9da250deb0', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1359558815,-918136968,1099905735,1620817979,1644923523}'),
	('01a2cd1d-12bc-74fb-8143-2199a74745d6', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1385434666,-1248214874,-1046349336}'),
	('01a2cd1d-1321-7302-9af9-39db3b70905c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1359558815,-918136968,1099905735,1620817979,1644923523}'),
	('01a2cd1d-1342-711a-aeab-b98d1219b065', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1385434666,-1248214874,-1046349336,-895550543}'),
	('01a2cd1d-1354-7672-830d-49b30248df9d', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1359558815,-918136968,1099905735,1620817979,1644923523}'),
	('01a2cd1d-13e4-75df-a8d7-259ba8e0687e', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1862892773,-347203326,331679913,498095383}'),
	('01a2cd1d-19aa-7048-b8d3-7b36eca8aee5', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1385434666,739397618,1344551569}'),
	('01a2cd1d-19be-7112-a4b0-55cdc4ca11b2', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1690603598,-1385434666,135754638}'),
	('01a2cd1d-19d3-76b0-844d-05a5e55c377c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{-1385434666,-902721625,-112160566,736348419,1020839036}'),
	('01a2cd1d-19fb-7662-a80b-f56770590c15', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{534388430,1969670549}'),
	('01a2cd1d-7a31-7466-a9b9-6acfc02ebe6c', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{-1543046541,-491698698,486967233}'),
	('01a2cd1d-7adc-777c-bee1-a447d7ab0f29', '01a2cd1d-7acc-709d-aef1-6a82c0432eb4', '{-610182319}');


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: stack; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stack VALUES
	(true, '3082e93d-0a32-4b2a-8310-fd266f3b41c7', '5 17106', '2026-12-31 17:19:21.298361+00', '{"inode 10911846 of 1798737558497368825 at /tmp/nightjar-gnnwc5fb/data",/tmp/nightjar-gnnwc5fb/data/run:5432/postgres,"inode 10911846 of 1798737558497368825 on 65024"}', 13, true, NULL);


--
-- Data for Name: staged_vectors; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: summaries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.summaries VALUES
	('01a2cd1d-1296-701c-ba82-2a9da250deb0', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'month', '2024-02-01', 'I do not eat meat anymore and am allergic to peanuts.', '{01a2cd1d-0fee-7265-a739-b14ecd256f12,01a2cd1d-0fee-7265-a739-b14fa9b3b938}', 'local/2', 18, 25, '2026-12-31 17:19:24.310524+00', '[]', NULL),
	('01a2cd1d-1321-7302-9af9-39db3b70905c', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'week', '2024-02-05', 'I do not eat meat anymore and am allergic to peanuts.', '{01a2cd1d-0fee-7265-a739-b14ecd256f12,01a2cd1d-0fee-7265-a739-b14fa9b3b938}', 'local/2', 26, 31, '2026-12-31 17:19:24.449339+00', '[]', NULL),
	('01a2cd1d-1354-7672-830d-49b30248df9d', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'day', '2024-02-05', 'I do not eat meat anymore and am allergic to peanuts.', '{01a2cd1d-0fee-7265-a739-b14ecd256f12,01a2cd1d-0fee-7265-a739-b14fa9b3b938}', 'local/2', 33, 35, '2026-12-31 17:19:24.50016+00', '[]', NULL),
	('01a2cd1d-13e4-75df-a8d7-259ba8e0687e', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'day', '2024-03-04', 'I moved to Lisbon last week.', '{01a2cd1d-0fee-7265-a739-b15091d81865}', 'local/2', 44, 46, '2026-12-31 17:19:24.644321+00', '[]', NULL),
	('01a2cd1d-11af-768f-ba35-f6ae6bf77698', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'month', '2024-01-01', '', '{}', 'local/2', 7, 101, '2026-12-31 17:19:26.454029+00', '[]', NULL),
	('01a2cd1d-1382-7005-9963-75f5fae35473', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'month', '2024-03-01', '', '{}', 'local/2', 36, 103, '2026-12-31 17:19:26.527177+00', '[]', 'coach'),
	('01a2cd1d-13c1-766a-9729-af40e06db55e', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'week', '2024-03-04', '', '{}', 'local/2', 39, 103, '2026-12-31 17:19:26.527177+00', '[]', 'coach'),
	('01a2cd1d-11fd-725c-9553-b202f22c06e9', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'day', '2024-01-08', 'I am allergic to peanuts. I want the assistant to keep its answers short from now on. I live in Berlin and work as a midwife at Quokka Clinic. My dog is called Quokka. I decided to paint the Quokka mural. I need to buy brushes tomorrow. I eat meat and fish. My sister Ana lives in Oslo.', '{01a2cd1d-0fee-7265-a739-b148cf7e1cd8,01a2cd1d-0fee-7265-a739-b149b6846276,01a2cd1d-0fee-7265-a739-b1457a146233,01a2cd1d-0fee-7265-a739-b146adc1a808,01a2cd1d-0fee-7265-a739-b1470e580bd7,01a2cd1d-0fee-7265-a739-b14abd9ca7d6,01a2cd1d-0fee-7265-a739-b14ba7e288ae,01a2cd1d-0fee-7265-a739-b14cd582f066,01a2cd1d-0fee-7265-a739-b14dae0b8146}', 'local/2', 125, 126, '2026-12-31 17:19:27.347246+00', '[]', NULL),
	('01a2cd1d-1241-757c-9484-c2d5830014e5', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'week', '2024-01-08', 'I am allergic to peanuts and live in Berlin. I work as a midwife at Quokka Clinic. My dog is called Quokka. I decided to paint the Quokka mural. I eat meat and fish. My sister Ana lives in Oslo.', '{01a2cd1d-0fee-7265-a739-b148cf7e1cd8,01a2cd1d-0fee-7265-a739-b1457a146233,01a2cd1d-0fee-7265-a739-b146adc1a808,01a2cd1d-0fee-7265-a739-b1470e580bd7,01a2cd1d-0fee-7265-a739-b14abd9ca7d6,01a2cd1d-0fee-7265-a739-b14cd582f066,01a2cd1d-0fee-7265-a739-b14dae0b8146}', 'local/2', 126, 127, '2026-12-31 17:19:27.373351+00', '[]', NULL),
	('01a2cd1d-79fb-776a-9167-857fc01c8e8e', '01a2cd1d-2054-7660-9237-47f6a3d53241', 'day', '2024-05-08', 'I keep bees on the roof of my building.', '{01a2cd1d-20fb-7164-869a-488ca28cabf1}', 'local/2', 8, 9, '2026-12-31 17:19:50.779272+00', '[]', NULL);


--
-- Data for Name: tenants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tenants VALUES
	('00000000-0000-0000-0000-000000000000', 'default', '2026-12-31 17:19:21.342986+00', true),
	('01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', 'settled', '2026-12-31 17:19:23.198429+00', true),
	('01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', 'unfinished', '2026-12-31 17:19:23.207862+00', true);


--
-- Data for Name: threads; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.threads VALUES
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-120e-7481-81b3-1da12798ba47', 1, '\xc6f4fd1b6db322ee27e54108775673b6');


--
-- Data for Name: traits; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.traits VALUES
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '426d32a4-6115-57b5-8342-143382ce5519', false, 'timezone', 1, '2024-01-08 12:00:00+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '60a08e2a-ab35-5b82-85ec-06c1dc21d344', false, 'length', 1, '2024-01-08 12:01:00+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', 'ce354fce-50a8-5aba-81d7-a93309667d06', false, 'timezone', 1, '2024-03-04 12:06:00+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '382ba427-2c18-5989-b691-342380ae4175', false, 'interests', 1, '2024-03-05 12:00:00+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 4, '2026-12-31 17:19:24.318653+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '8bdd0a19-35a7-5c59-9961-e79174e140f4', false, 'interests', 1, '2026-12-31 17:19:24.318653+00'),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '5956bd4b-36cb-5186-9608-ea18fa777f19', false, 'procedures', 1, '2026-12-31 17:19:27.221871+00'),
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 1, '2024-05-08 12:00:00+00'),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 1, '2024-05-08 12:00:00+00'),
	('01a2cd1d-6239-719a-868a-490ef6d53259', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00'),
	('01a2cd1d-7846-77ea-9090-a77e867b43fd', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00'),
	('01a2cd1d-7a56-7083-b149-13657d694fba', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00');


--
-- Data for Name: transcripts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.transcripts VALUES
	('01a2cd1d-0e8c-70e3-acd2-276f55029d0a', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{01a2cd1d-0e83-701f-a391-0f50220be412}', false, 'Quokka', '\x73096255ee0766e29eb74e6e9a11e0d9f35744e1956e05558419ffe8c89662da', '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 18, "duplicate": 0}, "warnings": []}', '22a094004fead7a4616557d0c8ee7917', '2026-12-31 17:19:23.2767+00'),
	('01a2cd1d-1189-761a-842d-437b551f5675', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{01a2cd1d-0e83-701f-a391-0f50220be412,01a2cd1d-1182-76a8-b550-caf1c3d7adcb}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 17}, "warnings": []}', '11472423bf8da0af7d7df1c07c219bd0', '2026-12-31 17:19:24.041973+00'),
	('01a2cd1d-11c7-7051-9d50-cdd4a4487a62', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{01a2cd1d-11c2-70d9-9b7a-b73b4299f6c4}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 4, "duplicate": 0}, "warnings": []}', '3f26873d60ce5785dd2976fda104b577', '2026-12-31 17:19:24.103181+00'),
	('01a2cd1d-1212-7089-bf86-92b610d2a02f', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{01a2cd1d-120f-7470-a3ec-d85869585b3c}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 0}, "warnings": []}', 'f5eaf7f29f899523a192d3982bd444e8', '2026-12-31 17:19:24.178651+00'),
	('01a2cd1d-1259-7733-98f5-30052ffd75fe', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{01a2cd1d-1258-75b0-94d1-10b1cd83b3fd}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 0}, "warnings": []}', 'a3677f34664960a57ea48d31af747e34', '2026-12-31 17:19:24.249544+00'),
	('01a2cd1d-127b-76c9-a38f-c13e41aca7fe', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{01a2cd1d-127a-765d-a363-3a6ea273a308}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 4, "duplicate": 0}, "warnings": []}', 'feef73202d3e79ef6456ccbf81e362a6', '2026-12-31 17:19:24.284024+00'),
	('01a2cd1d-12c9-7185-bbdf-82d2238be563', '01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '{01a2cd1d-12bc-74fb-8143-219a21193ae9}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 0}, "warnings": []}', 'ed7df89e25373c8c52c989b26d6d865d', '2026-12-31 17:19:24.361882+00'),
	('01a2cd1d-1f70-7756-bde2-4a3cd6b0dbd7', '01a2cd1d-1f69-7780-95b6-f318077dbac0', '{01a2cd1d-1f6f-75c2-ada2-e8320e745040}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '2a3451e512cd39d34f4cb78c2a305c06', '2026-12-31 17:19:27.600898+00'),
	('01a2cd1d-205a-769f-86cc-0665a1109255', '01a2cd1d-2054-7660-9237-47f6a3d53241', '{01a2cd1d-2057-7196-b31b-2ac1b9d024b0}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 24, "duplicate": 0}, "warnings": []}', '280c98fd2967f4ee090c2e6ba40bd552', '2026-12-31 17:19:27.834635+00'),
	('01a2cd1d-206b-7392-928a-cbd978e8904f', '01a2cd1d-2068-70ba-80aa-6671e6b23871', '{01a2cd1d-2069-7560-94a2-99da9de88abe}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 24, "duplicate": 0}, "warnings": []}', 'f613cef23723469a23f79aec7098590d', '2026-12-31 17:19:27.851689+00'),
	('01a2cd1d-623f-7082-8347-0083627644ab', '01a2cd1d-6239-719a-868a-490ef6d53259', '{01a2cd1d-623d-7097-93a3-566416634375}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '3ace67e8e19db3011a4e351c5499fc45', '2026-12-31 17:19:44.703821+00'),
	('01a2cd1d-7859-7192-a3bb-d4eb570207e6', '01a2cd1d-7846-77ea-9090-a77e867b43fd', '{01a2cd1d-7854-779f-8ecd-c9ab9375a0fe}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '586ce6badc151a32f57c18fabaf6d5ea', '2026-12-31 17:19:50.361918+00'),
	('01a2cd1d-7a5b-7536-b615-3dd14edc7e11', '01a2cd1d-7a56-7083-b149-13657d694fba', '{01a2cd1d-7a59-7101-991f-d14c5e950e97}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '2083f04575ef7aeea0c158c907d36a80', '2026-12-31 17:19:50.87507+00'),
	('01a2cd1d-7ad0-75ab-a003-9e9e017eaa59', '01a2cd1d-7acc-709d-aef1-6a82c0432eb4', '{01a2cd1d-7ace-7435-a0e6-259d31c0153c}', false, NULL, NULL, '{"format": "json", "revised": 0, "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '69f22cb05a9e705b1da741fe8e8f6ea4', '2026-12-31 17:19:50.992984+00');


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES
	('01a2cd1d-2054-7660-9237-47f6a3d53241', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', 'settled', 13, 25, NULL, 'Tom', '2026-12-31 17:19:27.829128+00', true, false, NULL),
	('01a2cd1d-7acc-709d-aef1-6a82c0432eb4', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', 'extract', 2, 3, NULL, 'Tom', '2026-12-31 17:19:50.98831+00', true, false, NULL),
	('01a2cd1d-6239-719a-868a-490ef6d53259', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', 'contradict', 8, 2, NULL, 'Tom', '2026-12-31 17:19:44.698178+00', true, false, NULL),
	('01a2cd1d-7846-77ea-9090-a77e867b43fd', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', 'embed', 3, 2, NULL, 'Tom', '2026-12-31 17:19:50.342649+00', true, false, NULL),
	('01a2cd1d-1b7f-7434-a286-7bc4d8795a63', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', 'club', 24, 3, NULL, NULL, '2026-12-31 17:19:26.594364+00', true, false, NULL),
	('01a2cd1d-1f69-7780-95b6-f318077dbac0', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', 'hooked', 9, 2, NULL, 'Tom', '2026-12-31 17:19:27.594084+00', true, false, NULL),
	('01a2cd1d-0e7d-7614-8a61-74f5c48925ad', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', 'maya', 133, 34, 'Europe/Berlin', 'Maya', '2026-12-31 17:19:23.261525+00', true, false, NULL),
	('01a2cd1d-2068-70ba-80aa-6671e6b23871', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', NULL, 8, 24, NULL, NULL, '2026-12-31 17:19:27.848105+00', true, false, NULL),
	('01a2cd1d-7a56-7083-b149-13657d694fba', '01a2cd1d-0e47-756f-ac56-30a79cbd4b7f', 'graph', 2, 2, NULL, 'Tom', '2026-12-31 17:19:50.870715+00', true, false, NULL);


--
-- Data for Name: vector_index; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.vector_index VALUES
	(true, 'vectors_01a2cd1d77d771eda3a907bae1e4b0d3', 'e5-small-v2', 4, false);


--
-- Data for Name: watched_transcripts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: webhooks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.webhooks VALUES
	('01a2cd1d-1f63-77ab-8f7d-665ca6cf4bd6', '01a2cd1d-0e3d-7495-ab67-dc4d4295e01c', 'http://127.0.0.1:42689/hook', '["transcript.done", "transcript.failed", "summary.ready", "conflict.found"]', '\x6960d949a0ebd3a8292fb2593476988355dfe59efd31139e66fc92241ed2e1f3', NULL, NULL, '2026-12-31 17:19:27.587804+00');


--
-- Name: index_purges; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.index_purges', 1, false);


--
-- Name: jobs_place_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.jobs_place_seq', 169, true);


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


