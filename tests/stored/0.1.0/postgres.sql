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


SET default_tablespace = '';

SET default_table_access_method = heap;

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
    CONSTRAINT blocks_check CHECK (((user_id IS NULL) <> (agent IS NULL)))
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
    episodes_put_off_until timestamp with time zone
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
    revoked_at timestamp with time zone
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
    updated_at timestamp with time zone NOT NULL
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
    changed_at timestamp with time zone NOT NULL
);


--
-- Name: memory_sources; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.memory_sources (
    memory_id uuid NOT NULL,
    rank integer NOT NULL,
    user_id uuid NOT NULL,
    message_id uuid NOT NULL,
    quote text NOT NULL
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
    created_at timestamp with time zone NOT NULL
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
    part integer NOT NULL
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
    queue text NOT NULL
);


--
-- Name: profile_settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.profile_settings (
    user_id uuid NOT NULL,
    fields jsonb NOT NULL
);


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
    CONSTRAINT vector_index_only_row_check CHECK (only_row)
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
-- Data for Name: batches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batches VALUES
	('01a2acf6-3e37-7099-86fc-d7c84076c045', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 11:29:08.663033+00', NULL),
	('01a2acf6-31e6-736b-97fa-927a6802bad2', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', 18, false, true, 'Maya', 0, '{"embed": 30, "graph": 15, "extract": 12, "contradict": 3}', '{}', '2026-12-25 11:29:05.510555+00', NULL),
	('01a2acf6-385a-77a9-a73d-4c1f11714d73', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', 1, false, true, 'Maya', 0, '{"embed": 2, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 11:29:07.162233+00', NULL),
	('01a2acf6-3f04-75ec-82ba-357a77933d95', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 11:29:08.868848+00', NULL),
	('01a2acf6-3874-719f-a837-75704aa2e461', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3873-7444-b076-a65c56e0011a', 4, false, true, 'Maya', 0, '{"embed": 6, "graph": 2, "extract": 2, "contradict": 0}', '{}', '2026-12-25 11:29:07.188265+00', NULL),
	('01a2acf6-3e6a-755e-8172-bc2bb7fac891', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 1, false, false, 'Maya', 0, '{"embed": 1}', '{}', '2026-12-25 11:29:08.714116+00', NULL),
	('01a2acf6-3e00-72c7-9dac-74cd2d6031b2', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 11:29:08.608865+00', NULL),
	('01a2acf6-412d-76e4-a35b-291bb2813eac', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 2, "extract": 1, "contradict": 0}', '{}', '2026-12-25 11:29:09.42123+00', NULL),
	('01a2acf6-4218-71e0-b50b-c859f7a8f71f', '01a2acf6-4210-7753-8b59-4206ceaf6a75', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 11:29:09.656696+00', NULL),
	('01a2acf6-425e-75e6-8584-5d3bd250b824', '01a2acf6-4210-7753-8b59-4206ceaf6a75', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 11:29:09.726355+00', NULL),
	('01a2acf6-42bd-7772-9693-c8c40d7b6ea2', '01a2acf6-4210-7753-8b59-4206ceaf6a75', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 11:29:09.821169+00', NULL),
	('01a2acf6-44a5-71e6-b3ac-6895a10d1af5', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 11:29:10.309879+00', NULL),
	('01a2acf6-44e4-7387-a067-d3430fc165a5', '01a2acf6-4210-7753-8b59-4206ceaf6a75', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 11:29:10.372511+00', NULL),
	('01a2acf6-49e0-72a4-af1b-7b208ee04c3d', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', 24, false, true, 'Tom', 0, '{"embed": 36, "graph": 36, "extract": 12, "contradict": 11}', '{}', '2026-12-25 11:29:11.649013+00', NULL),
	('01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', 24, false, true, 'Tom', 0, '{"embed": 36, "graph": 36, "extract": 12, "contradict": 11}', '{}', '2026-12-25 11:29:11.72262+00', NULL),
	('01a2acf6-9c31-7322-bf71-2b26664b41e2', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9c2f-73c2-9bc1-1cffcaa364b9', 2, false, true, 'Tom', 1, '{"embed": 3, "graph": 1, "extract": 1}', '{}', '2026-12-25 11:29:32.721507+00', 'owed'),
	('01a2acf6-b399-7738-a728-816228e03c6d', '01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-b390-776b-a845-1911ce6b76cd', 2, false, true, 'Tom', 2, '{"graph": 1, "extract": 1}', '{}', '2026-12-25 11:29:38.713964+00', NULL),
	('01a2acf6-b552-73a4-8217-675251b9db7a', '01a2acf6-49d9-72e2-8875-5418b0bd509a', NULL, 1, false, false, 'Tom', 1, '{}', '{}', '2026-12-25 11:29:39.154353+00', NULL),
	('01a2acf6-b5a3-71ce-ad99-b909ce307783', '01a2acf6-b599-73f3-bf8c-4afb79d8869d', '01a2acf6-b5a2-779b-90d1-79f627f9648f', 2, false, true, 'Tom', 2, '{"extract": 1}', '{}', '2026-12-25 11:29:39.235857+00', NULL),
	('01a2acf6-b6ff-7414-a98f-0e6f193277af', '01a2acf6-b6fb-749e-bf39-ab540d1a73ad', '01a2acf6-b6ff-7414-a98f-0e6cd6a61ad9', 2, false, true, 'Tom', 2, '{}', '{}', '2026-12-25 11:29:39.583857+00', NULL),
	('01a2acf6-b71c-763d-a718-ed58eaea1d25', '01a2acf6-b6fb-749e-bf39-ab540d1a73ad', NULL, 1, false, true, 'Tom', 1, '{}', '{}', '2026-12-25 11:29:39.612969+00', NULL);


--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.blocks VALUES
	('01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 'notes', '', 'Ask about Quokka.', 2000, false, 1, '2026-12-25 11:29:10.800609+00'),
	('01a2acf6-3106-76fc-95b2-b022bca9bc7d', NULL, 'coach', 'notes', '', 'Be kind.', 2000, false, 1, '2026-12-25 11:29:10.817675+00');


--
-- Data for Name: cleared_vectors; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cleared_vectors VALUES
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', 5),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', 5),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', 23),
	('01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', 5),
	('01a2acf6-3190-755e-8625-156699be7c93', 79);


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations VALUES
	('01a2acf6-3873-7444-b076-a65c56e0011a', '01a2acf6-3190-755e-8625-156699be7c93', 'Quokka', 'coach', NULL, 4, '{Maya}', NULL, '2024-03-05 12:01:00+00', '2026-12-25 11:29:07.187596+00', 0, NULL),
	('01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-3190-755e-8625-156699be7c93', 'life', NULL, NULL, 18, '{Maya}', NULL, '2024-03-04 12:08:00+00', '2026-12-25 11:29:05.50267+00', 18, NULL),
	('01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '39', NULL, NULL, 24, '{Tom}', NULL, '2024-05-08 12:11:00+00', '2026-12-25 11:29:11.64821+00', 0, NULL),
	('01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '39', NULL, NULL, 24, '{Tom}', NULL, '2024-05-08 12:11:00+00', '2026-12-25 11:29:11.706885+00', 0, NULL),
	('01a2acf6-9c2f-73c2-9bc1-1cffcaa364b9', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '15', NULL, NULL, 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-25 11:29:32.719851+00', 0, NULL),
	('01a2acf6-b390-776b-a845-1911ce6b76cd', '01a2acf6-b363-71bc-b05a-5d0799728b54', '15', NULL, NULL, 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-25 11:29:38.704903+00', 0, NULL),
	('01a2acf6-b5a2-779b-90d1-79f627f9648f', '01a2acf6-b599-73f3-bf8c-4afb79d8869d', '15', NULL, NULL, 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-25 11:29:39.234285+00', 0, NULL),
	('01a2acf6-b6ff-7414-a98f-0e6cd6a61ad9', '01a2acf6-b6fb-749e-bf39-ab540d1a73ad', '15', NULL, NULL, 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-25 11:29:39.583294+00', 0, NULL);


--
-- Data for Name: decisions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.decisions VALUES
	('01a2acf6-373b-71f0-b568-199ba9ef99d4', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8ef5cab2f9b', '01a2acf6-3532-7196-aab6-b8e8a6551ad5', 'merged', 'said_again', 'local/1', '2024-02-05 12:05:00+00', 0.030000009, 'standing', '2026-12-25 11:29:06.866416+00', NULL, 6, false),
	('01a2acf6-373b-71f0-b568-199a77e15329', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8ec005740d2', '01a2acf6-3532-7196-aab6-b8eef8ddca49', 'conflict', 'no_sign_of_change', 'local/1', '2024-02-05 12:04:00+00', 0, 'standing', '2026-12-25 11:29:06.866416+00', NULL, 6, false),
	('01a2acf6-373b-71f0-b568-199c4b37016d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8e509646188', '01a2acf6-3532-7196-aab6-b8f06836d8de', 'superseded', 'new_value', 'local/1', '2024-02-25 23:00:00+00', 0, 'standing', '2026-12-25 11:29:06.866416+00', NULL, 6, false),
	('01a2acf6-4be8-7112-86fd-ddb56f0772ad', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca6016cfb23', '01a2acf6-4a8b-7007-8ac0-2ca50173e996', 'merged', 'said_again', 'local/1', '2024-05-08 12:01:00+00', 0.030000009, 'standing', '2026-12-25 11:29:12.16648+00', NULL, 6, false),
	('01a2acf6-4be8-7112-86fd-ddb674b43d34', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c', '01a2acf6-4a8b-7007-8ac0-2ca50173e996', 'merged', 'said_again', 'local/1', '2024-05-08 12:02:00+00', 0.021000005, 'standing', '2026-12-25 11:29:12.16648+00', NULL, 6, false),
	('01a2acf6-4be8-7112-86fd-ddb7371f4d5c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca80995e618', '01a2acf6-4a8b-7007-8ac0-2ca50173e996', 'merged', 'said_again', 'local/1', '2024-05-08 12:03:00+00', 0.014700004, 'standing', '2026-12-25 11:29:12.16648+00', NULL, 6, false),
	('01a2acf6-4be8-7112-86fd-ddb8acdb4faa', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca9585f9c33', '01a2acf6-4a8b-7007-8ac0-2ca50173e996', 'merged', 'said_again', 'local/1', '2024-05-08 12:04:00+00', 0.010290002, 'standing', '2026-12-25 11:29:12.16648+00', NULL, 6, false),
	('01a2acf6-4be8-7112-86fd-ddb9818233b5', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2caa0a2b1151', '01a2acf6-4a8b-7007-8ac0-2ca50173e996', 'merged', 'said_again', 'local/1', '2024-05-08 12:05:00+00', 0.0072030015, 'standing', '2026-12-25 11:29:12.16648+00', NULL, 6, false),
	('01a2acf6-4be8-7112-86fd-ddba1de3b279', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c', '01a2acf6-4a8b-7007-8ac0-2ca50173e996', 'merged', 'said_again', 'local/1', '2024-05-08 12:06:00+00', 0.005042101, 'standing', '2026-12-25 11:29:12.16648+00', NULL, 6, false),
	('01a2acf6-4be8-7112-86fd-ddbbe7a95148', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cac9bbbc034', '01a2acf6-4a8b-7007-8ac0-2ca50173e996', 'merged', 'said_again', 'local/1', '2024-05-08 12:07:00+00', 0.0035294706, 'standing', '2026-12-25 11:29:12.16648+00', NULL, 6, false),
	('01a2acf6-4be8-7112-86fd-ddbc1562075e', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cad37264b3c', '01a2acf6-4a8b-7007-8ac0-2ca50173e996', 'merged', 'said_again', 'local/1', '2024-05-08 12:08:00+00', 0.0024706293, 'standing', '2026-12-25 11:29:12.16648+00', NULL, 6, false),
	('01a2acf6-4be8-7112-86fd-ddbd90967dda', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cae218ef725', '01a2acf6-4a8b-7007-8ac0-2ca50173e996', 'merged', 'said_again', 'local/1', '2024-05-08 12:09:00+00', 0.0017294405, 'standing', '2026-12-25 11:29:12.16648+00', NULL, 6, false),
	('01a2acf6-4be8-7112-86fd-ddbe56c8e3e5', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cafcdd8d571', '01a2acf6-4a8b-7007-8ac0-2ca50173e996', 'merged', 'said_again', 'local/1', '2024-05-08 12:10:00+00', 0.0012106084, 'standing', '2026-12-25 11:29:12.16648+00', NULL, 6, false),
	('01a2acf6-4be8-7112-86fd-ddbf8eb9e9bd', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94', '01a2acf6-4a8b-7007-8ac0-2ca50173e996', 'merged', 'said_again', 'local/1', '2024-05-08 12:11:00+00', 0.00084742584, 'standing', '2026-12-25 11:29:12.16648+00', NULL, 6, false),
	('01a2acf6-4c58-751a-8f10-951949627a98', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce91705f56aa', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 'merged', 'said_again', 'local/1', '2024-05-08 12:01:00+00', 0.030000009, 'standing', '2026-12-25 11:29:12.27621+00', NULL, 6, false),
	('01a2acf6-4c58-751a-8f10-951a700e29e8', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce92c1510a11', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 'merged', 'said_again', 'local/1', '2024-05-08 12:02:00+00', 0.021000005, 'standing', '2026-12-25 11:29:12.27621+00', NULL, 6, false),
	('01a2acf6-4c58-751a-8f10-951b9a252ff8', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce93e5f52693', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 'merged', 'said_again', 'local/1', '2024-05-08 12:03:00+00', 0.014700004, 'standing', '2026-12-25 11:29:12.27621+00', NULL, 6, false),
	('01a2acf6-4c58-751a-8f10-951cbf00e40e', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce948650441a', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 'merged', 'said_again', 'local/1', '2024-05-08 12:04:00+00', 0.010290002, 'standing', '2026-12-25 11:29:12.27621+00', NULL, 6, false),
	('01a2acf6-4c58-751a-8f10-951d25059a0c', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce954915f76e', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 'merged', 'said_again', 'local/1', '2024-05-08 12:05:00+00', 0.0072030015, 'standing', '2026-12-25 11:29:12.27621+00', NULL, 6, false),
	('01a2acf6-4c58-751a-8f10-951ec0e04b15', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce96edccb897', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 'merged', 'said_again', 'local/1', '2024-05-08 12:06:00+00', 0.005042101, 'standing', '2026-12-25 11:29:12.27621+00', NULL, 6, false),
	('01a2acf6-4c58-751a-8f10-951f08bd0bbe', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce97cd01662e', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 'merged', 'said_again', 'local/1', '2024-05-08 12:07:00+00', 0.0035294706, 'standing', '2026-12-25 11:29:12.27621+00', NULL, 6, false),
	('01a2acf6-4c58-751a-8f10-9520fb54839b', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 'merged', 'said_again', 'local/1', '2024-05-08 12:08:00+00', 0.0024706293, 'standing', '2026-12-25 11:29:12.27621+00', NULL, 6, false),
	('01a2acf6-4c58-751a-8f10-95217e94bfdd', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce99f5f51049', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 'merged', 'said_again', 'local/1', '2024-05-08 12:09:00+00', 0.0017294405, 'standing', '2026-12-25 11:29:12.27621+00', NULL, 6, false),
	('01a2acf6-4c58-751a-8f10-9522bd8e4e9c', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 'merged', 'said_again', 'local/1', '2024-05-08 12:10:00+00', 0.0012106084, 'standing', '2026-12-25 11:29:12.27621+00', NULL, 6, false),
	('01a2acf6-4c58-751a-8f10-95232a25ec05', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 'merged', 'said_again', 'local/1', '2024-05-08 12:11:00+00', 0.00084742584, 'standing', '2026-12-25 11:29:12.27621+00', NULL, 6, false);


--
-- Data for Name: entities; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entities VALUES
	('01a2acf6-35de-779a-95f3-f7e71a8dba92', '01a2acf6-3190-755e-8625-156699be7c93', 'Berlin', 'place', true, false, NULL, NULL, 4),
	('01a2acf6-35de-779a-95f3-f7edd9272b27', '01a2acf6-3190-755e-8625-156699be7c93', 'Quokka', 'animal', true, false, NULL, NULL, 4),
	('01a2acf6-35de-779a-95f3-f7f29af1a501', '01a2acf6-3190-755e-8625-156699be7c93', 'peanuts', 'thing', false, false, NULL, NULL, 4),
	('01a2acf6-35de-779a-95f3-f7f531c66afa', '01a2acf6-3190-755e-8625-156699be7c93', 'Assistant', 'person', false, false, NULL, NULL, 4),
	('01a2acf6-35de-779a-95f3-f7f7f5aa015a', '01a2acf6-3190-755e-8625-156699be7c93', 'Assistant''s answers', 'thing', false, false, NULL, NULL, 4),
	('01a2acf6-35de-779a-95f3-f7fa76502f14', '01a2acf6-3190-755e-8625-156699be7c93', 'Quokka mural', 'thing', false, false, NULL, NULL, 4),
	('01a2acf6-35de-779a-95f3-f7fd9bec4571', '01a2acf6-3190-755e-8625-156699be7c93', 'brushes', 'thing', false, false, NULL, NULL, 4),
	('01a2acf6-35de-779a-95f3-f800b44079f2', '01a2acf6-3190-755e-8625-156699be7c93', 'Honda Civic', 'thing', true, false, NULL, NULL, 4),
	('01a2acf6-35de-779a-95f3-f803bfabe3fe', '01a2acf6-3190-755e-8625-156699be7c93', 'Ana', 'person', true, false, NULL, NULL, 4),
	('01a2acf6-35de-779a-95f3-f806966a5aa0', '01a2acf6-3190-755e-8625-156699be7c93', 'Oslo', 'place', true, false, NULL, NULL, 4),
	('01a2acf6-35de-779a-95f3-f80bca5bb996', '01a2acf6-3190-755e-8625-156699be7c93', 'Subaru', 'thing', true, false, NULL, NULL, 4),
	('01a2acf6-35de-779a-95f3-f80f3438d7d4', '01a2acf6-3190-755e-8625-156699be7c93', 'Lisbon', 'place', true, false, NULL, NULL, 4),
	('01a2acf6-3902-7549-9dd2-7102c0559677', '01a2acf6-3190-755e-8625-156699be7c93', 'cello', 'thing', false, false, NULL, NULL, 11),
	('01a2acf6-39be-75fe-af86-d13978c47d93', '01a2acf6-3190-755e-8625-156699be7c93', 'Quokka stamps', 'thing', false, false, NULL, NULL, 16),
	('01a2acf6-3f60-7690-b783-6a556e412026', '01a2acf6-3190-755e-8625-156699be7c93', 'Quokka cacti', 'thing', false, false, NULL, NULL, 43),
	('01a2acf6-3fcc-730e-a52f-e9d2e73bc2b8', '01a2acf6-3190-755e-8625-156699be7c93', 'zoo', 'place', false, false, NULL, NULL, 46),
	('01a2acf6-41f9-76fd-825a-1626c0a014fe', '01a2acf6-3190-755e-8625-156699be7c93', 'midwife', 'thing', false, false, NULL, NULL, 53),
	('01a2acf6-41f9-76fd-825a-16291345e130', '01a2acf6-3190-755e-8625-156699be7c93', 'Quokka Clinic', 'organization', true, false, NULL, NULL, 53),
	('01a2acf6-43c1-743e-a161-bf6ba772fc98', '01a2acf6-4210-7753-8b59-4206ceaf6a75', 'Quokka', 'animal', true, false, NULL, NULL, 13),
	('01a2acf6-35de-779a-95f3-f7e5f440c3db', '01a2acf6-3190-755e-8625-156699be7c93', 'Maya', 'person', true, true, NULL, NULL, 59),
	('01a2acf6-42d0-7128-8f4a-49e009007a3f', '01a2acf6-4210-7753-8b59-4206ceaf6a75', 'Maya', 'person', true, false, NULL, NULL, 18),
	('01a2acf6-456c-7571-8c86-b78a7c4cd32f', '01a2acf6-3190-755e-8625-156699be7c93', 'Quokka cakes', 'thing', false, false, NULL, NULL, 61),
	('01a2acf6-4571-7070-953a-f2a78859a1a7', '01a2acf6-4210-7753-8b59-4206ceaf6a75', 'Quokka cakes', 'thing', false, false, NULL, NULL, 19),
	('01a2acf6-4adb-70ab-b01a-964d03a86ad3', '01a2acf6-49d9-72e2-8875-5418b0bd509a', 'Tom', 'person', true, true, NULL, NULL, 3),
	('01a2acf6-4adb-70ab-b01a-964fd9435e6b', '01a2acf6-49d9-72e2-8875-5418b0bd509a', 'bees', 'thing', false, false, NULL, NULL, 3),
	('01a2acf6-4adb-70ab-b01a-96526ae7b10f', '01a2acf6-49d9-72e2-8875-5418b0bd509a', 'roof', 'thing', false, false, NULL, NULL, 3),
	('01a2acf6-4adb-70ab-b01a-9655cf96e163', '01a2acf6-49d9-72e2-8875-5418b0bd509a', 'Tom''s building', 'activity', false, false, NULL, NULL, 3),
	('01a2acf6-4b03-728c-b826-871e7bd38c27', '01a2acf6-4a11-7340-a02e-58587fa0bd34', 'Tom', 'person', true, true, NULL, NULL, 3),
	('01a2acf6-4b03-728c-b826-872035b2484c', '01a2acf6-4a11-7340-a02e-58587fa0bd34', 'bees', 'thing', false, false, NULL, NULL, 3),
	('01a2acf6-4b03-728c-b826-872369d3b7e3', '01a2acf6-4a11-7340-a02e-58587fa0bd34', 'roof', 'thing', false, false, NULL, NULL, 3),
	('01a2acf6-4b03-728c-b826-87267912177d', '01a2acf6-4a11-7340-a02e-58587fa0bd34', 'Tom''s building', 'activity', false, false, NULL, NULL, 3),
	('01a2acf6-9cd6-74f6-9b98-56e49ee22ede', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2acf6-9cd6-74f6-9b98-56e6022961c6', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', 'Rome', 'place', true, false, NULL, NULL, 4),
	('01a2acf6-b430-70c0-9423-27a2ea53f8bf', '01a2acf6-b363-71bc-b05a-5d0799728b54', 'Tom', 'person', true, true, NULL, NULL, 3),
	('01a2acf6-b430-70c0-9423-27a4bd2cdcb6', '01a2acf6-b363-71bc-b05a-5d0799728b54', 'Rome', 'place', true, false, NULL, NULL, 3);


--
-- Data for Name: entity_aliases; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entity_aliases VALUES
	('01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 'owner', 'Maya', '', NULL, 'person', 100, 4),
	('01a2acf6-35de-779a-95f3-f7e8c7123d5a', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e71a8dba92', 'name', 'Berlin', 'berlin', NULL, 'place', 11, 4),
	('01a2acf6-35de-779a-95f3-f7eeb6cd5222', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7edd9272b27', 'name', 'Quokka', 'quokka', NULL, 'animal', 11, 4),
	('01a2acf6-35de-779a-95f3-f7ef7e33de45', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7edd9272b27', 'role', 'Maya''s dog', 'dog', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 'animal', 3, 4),
	('01a2acf6-35de-779a-95f3-f7f37682f541', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7f29af1a501', 'noun', 'peanuts', 'peanut', NULL, 'thing', 1, 4),
	('01a2acf6-35de-779a-95f3-f7f6d3b8b71e', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7f531c66afa', 'noun', 'Assistant', 'assistant', NULL, 'person', 1, 4),
	('01a2acf6-35de-779a-95f3-f7f86a614f8a', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7f7f5aa015a', 'role', 'Assistant''s answers', 'answer+', '01a2acf6-35de-779a-95f3-f7f531c66afa', 'thing', 2, 4),
	('01a2acf6-35de-779a-95f3-f7fb65c9f4b4', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7fa76502f14', 'noun', 'Quokka mural', 'quokka_mural', NULL, 'thing', 1, 4),
	('01a2acf6-35de-779a-95f3-f7fed1762372', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7fd9bec4571', 'noun', 'brushes', 'brush', NULL, 'thing', 1, 4),
	('01a2acf6-35de-779a-95f3-f801c8025283', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f800b44079f2', 'name', 'Honda Civic', 'honda', NULL, 'thing', 12, 4),
	('01a2acf6-35de-779a-95f3-f80426c95806', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f803bfabe3fe', 'name', 'Ana', 'ana', NULL, 'person', 11, 4),
	('01a2acf6-35de-779a-95f3-f8056f5acac5', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f803bfabe3fe', 'role', 'Maya''s sister', 'sister', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 'person', 3, 4),
	('01a2acf6-35de-779a-95f3-f8070b2e3268', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f806966a5aa0', 'name', 'Oslo', 'oslo', NULL, 'place', 11, 4),
	('01a2acf6-35de-779a-95f3-f80c46c8c190', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f80bca5bb996', 'name', 'Subaru', 'subaru', NULL, 'thing', 11, 4),
	('01a2acf6-35de-779a-95f3-f8100330490e', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f80f3438d7d4', 'name', 'Lisbon', 'lisbon', NULL, 'place', 11, 4),
	('01a2acf6-3902-7549-9dd2-71037050d1bc', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3902-7549-9dd2-7102c0559677', 'noun', 'cello', 'cello', NULL, 'thing', 1, 11),
	('01a2acf6-39be-75fe-af86-d13a5d474d19', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-39be-75fe-af86-d13978c47d93', 'noun', 'Quokka stamps', 'quokka_stamp', NULL, 'thing', 1, 16),
	('01a2acf6-3f60-7690-b783-6a5696339b7a', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3f60-7690-b783-6a556e412026', 'noun', 'Quokka cacti', 'quokka_cacti', NULL, 'thing', 1, 43),
	('01a2acf6-3fcc-730e-a52f-e9d3d140179a', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3fcc-730e-a52f-e9d2e73bc2b8', 'noun', 'zoo', 'zoo', NULL, 'place', 1, 46),
	('01a2acf6-41f9-76fd-825a-1627ce92767e', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-41f9-76fd-825a-1626c0a014fe', 'noun', 'midwife', 'midwife', NULL, 'thing', 1, 53),
	('01a2acf6-41f9-76fd-825a-162a3772034d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-41f9-76fd-825a-16291345e130', 'name', 'Quokka Clinic', 'quokka', NULL, 'organization', 12, 53),
	('01a2acf6-42d0-7128-8f4a-49e15221a367', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-42d0-7128-8f4a-49e009007a3f', 'name', 'Maya', 'maya', NULL, 'person', 11, 5),
	('01a2acf6-43c1-743e-a161-bf6c181c7544', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-43c1-743e-a161-bf6ba772fc98', 'name', 'Quokka', 'quokka', NULL, 'animal', 11, 13),
	('01a2acf6-43c1-743e-a161-bf6d200d0ef2', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-43c1-743e-a161-bf6ba772fc98', 'role', 'Maya''s dog', 'dog', '01a2acf6-42d0-7128-8f4a-49e009007a3f', 'animal', 3, 13),
	('01a2acf6-456c-7571-8c86-b78b8d00d41d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-456c-7571-8c86-b78a7c4cd32f', 'noun', 'Quokka cakes', 'quokka_cake', NULL, 'thing', 1, 61),
	('01a2acf6-4571-7070-953a-f2a8e713b603', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-4571-7070-953a-f2a78859a1a7', 'noun', 'Quokka cakes', 'quokka_cake', NULL, 'thing', 1, 19),
	('01a2acf6-4adb-70ab-b01a-964ed7cb876f', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', 'owner', 'Tom', '', NULL, 'person', 100, 3),
	('01a2acf6-4adb-70ab-b01a-965054d75cfb', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964fd9435e6b', 'noun', 'bees', 'bee', NULL, 'thing', 1, 3),
	('01a2acf6-4adb-70ab-b01a-96531f524ce1', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-96526ae7b10f', 'noun', 'roof', 'roof', NULL, 'thing', 1, 3),
	('01a2acf6-4adb-70ab-b01a-965658754d08', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-9655cf96e163', 'role', 'Tom''s building', 'building', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', 'activity', 3, 3),
	('01a2acf6-4b03-728c-b826-871f0ff4dd3a', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', 'owner', 'Tom', '', NULL, 'person', 100, 3),
	('01a2acf6-4b03-728c-b826-872168b586ab', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872035b2484c', 'noun', 'bees', 'bee', NULL, 'thing', 1, 3),
	('01a2acf6-4b03-728c-b826-87243d7e2916', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872369d3b7e3', 'noun', 'roof', 'roof', NULL, 'thing', 1, 3),
	('01a2acf6-4b03-728c-b826-872795b3da02', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-87267912177d', 'role', 'Tom''s building', 'building', '01a2acf6-4b03-728c-b826-871e7bd38c27', 'activity', 3, 3),
	('01a2acf6-9cd6-74f6-9b98-56e5b947bb39', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9cd6-74f6-9b98-56e49ee22ede', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2acf6-9cd6-74f6-9b98-56e7c88e255c', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9cd6-74f6-9b98-56e6022961c6', 'name', 'Rome', 'rome', NULL, 'place', 11, 4),
	('01a2acf6-b430-70c0-9423-27a3c1649acd', '01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-b430-70c0-9423-27a2ea53f8bf', 'owner', 'Tom', '', NULL, 'person', 100, 3),
	('01a2acf6-b430-70c0-9423-27a56b396ca0', '01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-b430-70c0-9423-27a4bd2cdcb6', 'name', 'Rome', 'rome', NULL, 'place', 11, 3);


--
-- Data for Name: entity_mentions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entity_mentions VALUES
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3532-7196-aab6-b8e509646188'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3532-7196-aab6-b8e72a067ceb'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3532-7196-aab6-b8e8a6551ad5'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3532-7196-aab6-b8ea14b92a3a'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3532-7196-aab6-b8ebae6f56af'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3532-7196-aab6-b8ec005740d2'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3532-7196-aab6-b8eda8fc7d60'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3532-7196-aab6-b8eef8ddca49'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3532-7196-aab6-b8ef5cab2f9b'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3532-7196-aab6-b8f06836d8de'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e8c7123d5a', '01a2acf6-3532-7196-aab6-b8e509646188'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7eeb6cd5222', '01a2acf6-3532-7196-aab6-b8e72a067ceb'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7ef7e33de45', '01a2acf6-3532-7196-aab6-b8e72a067ceb'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7f37682f541', '01a2acf6-3532-7196-aab6-b8e8a6551ad5'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7f37682f541', '01a2acf6-3532-7196-aab6-b8ef5cab2f9b'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7f6d3b8b71e', '01a2acf6-3532-7196-aab6-b8e964677669'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7f86a614f8a', '01a2acf6-3532-7196-aab6-b8e964677669'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7fb65c9f4b4', '01a2acf6-3532-7196-aab6-b8ea14b92a3a'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7fed1762372', '01a2acf6-3532-7196-aab6-b8ebae6f56af'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f801c8025283', '01a2acf6-3532-7196-aab6-b8ec005740d2'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f80426c95806', '01a2acf6-3532-7196-aab6-b8eda8fc7d60'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f8056f5acac5', '01a2acf6-3532-7196-aab6-b8eda8fc7d60'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f8070b2e3268', '01a2acf6-3532-7196-aab6-b8eda8fc7d60'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f80c46c8c190', '01a2acf6-3532-7196-aab6-b8eef8ddca49'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f8100330490e', '01a2acf6-3532-7196-aab6-b8f06836d8de'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-38ca-75a6-b9ec-b51929f40b3c'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3902-7549-9dd2-71037050d1bc', '01a2acf6-38ca-75a6-b9ec-b51929f40b3c'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-391c-743e-8f50-63b10d2e1c7c'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-39be-75fe-af86-d13a5d474d19', '01a2acf6-391c-743e-8f50-63b10d2e1c7c'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3e31-7736-822c-26719bc85205'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3f60-7690-b783-6a5696339b7a', '01a2acf6-3e31-7736-822c-26719bc85205'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3f04-75ec-82ba-3579c7f05300'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3fcc-730e-a52f-e9d3d140179a', '01a2acf6-3f04-75ec-82ba-3579c7f05300'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3532-7196-aab6-b8e67a52b475'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-41f9-76fd-825a-1627ce92767e', '01a2acf6-3532-7196-aab6-b8e67a52b475'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-41f9-76fd-825a-162a3772034d', '01a2acf6-3532-7196-aab6-b8e67a52b475'),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-42d0-7128-8f4a-49e15221a367', '01a2acf6-42bc-71d0-b2d5-0bac4217895c'),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-43c1-743e-a161-bf6c181c7544', '01a2acf6-42bc-71d0-b2d5-0bac4217895c'),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-43c1-743e-a161-bf6d200d0ef2', '01a2acf6-42bc-71d0-b2d5-0bac4217895c'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e6c62f4780', '01a2acf6-3dff-74f1-b196-dabaec41daa7'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-456c-7571-8c86-b78b8d00d41d', '01a2acf6-3dff-74f1-b196-dabaec41daa7'),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-42d0-7128-8f4a-49e15221a367', '01a2acf6-4218-71e0-b50b-c858d21d52a2'),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-4571-7070-953a-f2a8e713b603', '01a2acf6-4218-71e0-b50b-c858d21d52a2'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964ed7cb876f', '01a2acf6-4a8b-7007-8ac0-2ca50173e996'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964ed7cb876f', '01a2acf6-4a8b-7007-8ac0-2ca6016cfb23'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964ed7cb876f', '01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964ed7cb876f', '01a2acf6-4a8b-7007-8ac0-2ca80995e618'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964ed7cb876f', '01a2acf6-4a8b-7007-8ac0-2ca9585f9c33'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964ed7cb876f', '01a2acf6-4a8b-7007-8ac0-2caa0a2b1151'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964ed7cb876f', '01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964ed7cb876f', '01a2acf6-4a8b-7007-8ac0-2cac9bbbc034'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964ed7cb876f', '01a2acf6-4a8b-7007-8ac0-2cad37264b3c'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964ed7cb876f', '01a2acf6-4a8b-7007-8ac0-2cae218ef725'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964ed7cb876f', '01a2acf6-4a8b-7007-8ac0-2cafcdd8d571'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964ed7cb876f', '01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965054d75cfb', '01a2acf6-4a8b-7007-8ac0-2ca50173e996'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965054d75cfb', '01a2acf6-4a8b-7007-8ac0-2ca6016cfb23'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965054d75cfb', '01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965054d75cfb', '01a2acf6-4a8b-7007-8ac0-2ca80995e618'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965054d75cfb', '01a2acf6-4a8b-7007-8ac0-2ca9585f9c33'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965054d75cfb', '01a2acf6-4a8b-7007-8ac0-2caa0a2b1151'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965054d75cfb', '01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965054d75cfb', '01a2acf6-4a8b-7007-8ac0-2cac9bbbc034'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965054d75cfb', '01a2acf6-4a8b-7007-8ac0-2cad37264b3c'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965054d75cfb', '01a2acf6-4a8b-7007-8ac0-2cae218ef725'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965054d75cfb', '01a2acf6-4a8b-7007-8ac0-2cafcdd8d571'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965054d75cfb', '01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-96531f524ce1', '01a2acf6-4a8b-7007-8ac0-2ca50173e996'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-96531f524ce1', '01a2acf6-4a8b-7007-8ac0-2ca6016cfb23'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-96531f524ce1', '01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-96531f524ce1', '01a2acf6-4a8b-7007-8ac0-2ca80995e618'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-96531f524ce1', '01a2acf6-4a8b-7007-8ac0-2ca9585f9c33'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-96531f524ce1', '01a2acf6-4a8b-7007-8ac0-2caa0a2b1151'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-96531f524ce1', '01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-96531f524ce1', '01a2acf6-4a8b-7007-8ac0-2cac9bbbc034'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-96531f524ce1', '01a2acf6-4a8b-7007-8ac0-2cad37264b3c'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-96531f524ce1', '01a2acf6-4a8b-7007-8ac0-2cae218ef725'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-96531f524ce1', '01a2acf6-4a8b-7007-8ac0-2cafcdd8d571'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-96531f524ce1', '01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965658754d08', '01a2acf6-4a8b-7007-8ac0-2ca50173e996'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965658754d08', '01a2acf6-4a8b-7007-8ac0-2ca6016cfb23'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965658754d08', '01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965658754d08', '01a2acf6-4a8b-7007-8ac0-2ca80995e618'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965658754d08', '01a2acf6-4a8b-7007-8ac0-2ca9585f9c33'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965658754d08', '01a2acf6-4a8b-7007-8ac0-2caa0a2b1151'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965658754d08', '01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965658754d08', '01a2acf6-4a8b-7007-8ac0-2cac9bbbc034'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965658754d08', '01a2acf6-4a8b-7007-8ac0-2cad37264b3c'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965658754d08', '01a2acf6-4a8b-7007-8ac0-2cae218ef725'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965658754d08', '01a2acf6-4a8b-7007-8ac0-2cafcdd8d571'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-965658754d08', '01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871f0ff4dd3a', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871f0ff4dd3a', '01a2acf6-4ac2-74bc-b5fa-ce91705f56aa'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871f0ff4dd3a', '01a2acf6-4ac2-74bc-b5fa-ce92c1510a11'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871f0ff4dd3a', '01a2acf6-4ac2-74bc-b5fa-ce93e5f52693'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871f0ff4dd3a', '01a2acf6-4ac2-74bc-b5fa-ce948650441a'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871f0ff4dd3a', '01a2acf6-4ac2-74bc-b5fa-ce954915f76e'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871f0ff4dd3a', '01a2acf6-4ac2-74bc-b5fa-ce96edccb897'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871f0ff4dd3a', '01a2acf6-4ac2-74bc-b5fa-ce97cd01662e'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871f0ff4dd3a', '01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a');
INSERT INTO public.entity_mentions VALUES
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871f0ff4dd3a', '01a2acf6-4ac2-74bc-b5fa-ce99f5f51049'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871f0ff4dd3a', '01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871f0ff4dd3a', '01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872168b586ab', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872168b586ab', '01a2acf6-4ac2-74bc-b5fa-ce91705f56aa'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872168b586ab', '01a2acf6-4ac2-74bc-b5fa-ce92c1510a11'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872168b586ab', '01a2acf6-4ac2-74bc-b5fa-ce93e5f52693'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872168b586ab', '01a2acf6-4ac2-74bc-b5fa-ce948650441a'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872168b586ab', '01a2acf6-4ac2-74bc-b5fa-ce954915f76e'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872168b586ab', '01a2acf6-4ac2-74bc-b5fa-ce96edccb897'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872168b586ab', '01a2acf6-4ac2-74bc-b5fa-ce97cd01662e'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872168b586ab', '01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872168b586ab', '01a2acf6-4ac2-74bc-b5fa-ce99f5f51049'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872168b586ab', '01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872168b586ab', '01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-87243d7e2916', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-87243d7e2916', '01a2acf6-4ac2-74bc-b5fa-ce91705f56aa'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-87243d7e2916', '01a2acf6-4ac2-74bc-b5fa-ce92c1510a11'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-87243d7e2916', '01a2acf6-4ac2-74bc-b5fa-ce93e5f52693'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-87243d7e2916', '01a2acf6-4ac2-74bc-b5fa-ce948650441a'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-87243d7e2916', '01a2acf6-4ac2-74bc-b5fa-ce954915f76e'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-87243d7e2916', '01a2acf6-4ac2-74bc-b5fa-ce96edccb897'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-87243d7e2916', '01a2acf6-4ac2-74bc-b5fa-ce97cd01662e'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-87243d7e2916', '01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-87243d7e2916', '01a2acf6-4ac2-74bc-b5fa-ce99f5f51049'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-87243d7e2916', '01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-87243d7e2916', '01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872795b3da02', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872795b3da02', '01a2acf6-4ac2-74bc-b5fa-ce91705f56aa'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872795b3da02', '01a2acf6-4ac2-74bc-b5fa-ce92c1510a11'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872795b3da02', '01a2acf6-4ac2-74bc-b5fa-ce93e5f52693'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872795b3da02', '01a2acf6-4ac2-74bc-b5fa-ce948650441a'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872795b3da02', '01a2acf6-4ac2-74bc-b5fa-ce954915f76e'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872795b3da02', '01a2acf6-4ac2-74bc-b5fa-ce96edccb897'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872795b3da02', '01a2acf6-4ac2-74bc-b5fa-ce97cd01662e'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872795b3da02', '01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872795b3da02', '01a2acf6-4ac2-74bc-b5fa-ce99f5f51049'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872795b3da02', '01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-872795b3da02', '01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4'),
	('01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9cd6-74f6-9b98-56e5b947bb39', '01a2acf6-9ca3-7035-a6f6-ad8b40f5b995'),
	('01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9cd6-74f6-9b98-56e7c88e255c', '01a2acf6-9ca3-7035-a6f6-ad8b40f5b995'),
	('01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-b430-70c0-9423-27a3c1649acd', '01a2acf6-b3f8-7446-8932-e0e44d7bd819'),
	('01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-b430-70c0-9423-27a56b396ca0', '01a2acf6-b3f8-7446-8932-e0e44d7bd819');


--
-- Data for Name: episodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.episodes VALUES
	('01a2acf6-473d-7377-9d43-ede097658167', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', 0, 8, NULL, 8, '2024-01-08', '2024-01-08 12:00:00+00', '2024-01-08 12:03:00+00', '2026-12-25 11:29:05.510467+00', '{"topics": ["Honda Civic", "Quokka", "Ana", "Oslo", "peanuts", "brushes"], "summary": "I work as a midwife at Quokka Clinic. Maya''s dog is called Quokka. Maya is allergic to peanuts. Maya wants the assistant to keep its answers short from now on. Maya decided to paint the Quokka mural. Maya needs to buy brushes on 9 January 2024. Maya drives a Honda Civic. Maya''s sister Ana lives in Oslo.", "decisions": [{"text": "I decided to paint the Quokka mural.", "speaker": "Maya", "message_id": "01a2acf6-31e6-736b-97fa-926cb486520b", "external_id": "u2"}], "sentiment": "neutral", "action_items": [{"text": "I need to buy brushes tomorrow.", "speaker": "Maya", "message_id": "01a2acf6-31e6-736b-97fa-926cb486520b", "external_id": "u2"}], "participants": ["Maya"], "satisfaction": null}', '{-1924563737,-1819610218,-1782351761,-1777242494,-1764841698,-1551650788,-1549039356,-1542536476,-1475526982,-1249133036,-513752258,-509505669,-487385476,-468182921,-414873758,-370188335,-314075622,186332312,350025687,481041458,687668886,706763051,785189711,895050054,997705223,1027849707,1086058915,1124176041,1130928813,1292069611,1521620419,1709791889}', false, 'local/1'),
	('01a2acf6-473d-7377-9d43-ede17947901a', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', 8, 12, NULL, 4, '2024-02-05', '2024-02-05 12:04:00+00', '2024-02-05 12:05:00+00', '2026-12-25 11:29:05.510467+00', '{"topics": ["Subaru", "peanuts"], "summary": "Maya drives a Subaru and is allergic to peanuts.", "decisions": [], "sentiment": "neutral", "action_items": [], "participants": ["Maya"], "satisfaction": null}', '{-1777242494,-1764841698,-509505669,186332312,419206082}', false, 'local/1'),
	('01a2acf6-473d-7377-9d43-ede2a47c7cb3', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', 12, 18, NULL, 6, '2024-03-04', '2024-03-04 12:06:00+00', '2024-03-04 12:08:00+00', '2026-12-25 11:29:05.510467+00', '{"topics": ["Lisbon", "Quokka", "line", "cello"], "summary": "Maya moved to Lisbon in the week of 26 February 2024. Maya plays the cello.", "decisions": [], "sentiment": "neutral", "action_items": [], "participants": ["Maya"], "satisfaction": null}', '{-1764841698,-1542536476,-1432223525,-424327036,-414873758,-280647733,-71398895,1179379566,1541251510,1637522543,1887560387}', false, 'local/1');


--
-- Data for Name: erased_users; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: facts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.facts VALUES
	('01a2acf6-35de-779a-95f3-f7e93c0e62e7', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8e509646188', 0, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'live_in', 'lives_in', 'Berlin', '01a2acf6-35de-779a-95f3-f7e71a8dba92', 'place', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2acf6-35de-779a-95f3-f7f0353ee49c', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8e72a067ceb', 0, 'attribute', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'dog', 'has_dog', 'Quokka', '01a2acf6-35de-779a-95f3-f7edd9272b27', 'animal', true, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2acf6-35de-779a-95f3-f7f18b5078cf', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8e72a067ceb', 1, 'tie', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, '', 'has', 'dog', '01a2acf6-35de-779a-95f3-f7edd9272b27', 'animal', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2acf6-35de-779a-95f3-f7f40376daed', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8e8a6551ad5', 0, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'be_allergic_to', 'is_allergic_to', 'peanuts', '01a2acf6-35de-779a-95f3-f7f29af1a501', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2acf6-35de-779a-95f3-f7f9c308e8ca', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8e964677669', 0, 'verb', '01a2acf6-35de-779a-95f3-f7f531c66afa', false, 'keep', 'keeps', 'answers', '01a2acf6-35de-779a-95f3-f7f7f5aa015a', 'thing', false, true, NULL, 'present', false, NULL, '{short}', 4),
	('01a2acf6-35de-779a-95f3-f7fc0d60216e', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8ea14b92a3a', 0, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'paint', 'painted', 'Quokka mural', '01a2acf6-35de-779a-95f3-f7fa76502f14', 'thing', false, false, NULL, 'past', false, NULL, '{}', 4),
	('01a2acf6-35de-779a-95f3-f7ff36225b39', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8ebae6f56af', 0, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'buy', 'plans_to_buy', 'brushes', '01a2acf6-35de-779a-95f3-f7fd9bec4571', 'thing', false, false, NULL, 'future', false, NULL, '{"on 9 January 2024"}', 4),
	('01a2acf6-35de-779a-95f3-f8027a16f593', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8ec005740d2', 0, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'drive', 'drives', 'Honda Civic', '01a2acf6-35de-779a-95f3-f800b44079f2', 'thing', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2acf6-35de-779a-95f3-f808f103034b', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8eda8fc7d60', 0, 'verb', '01a2acf6-35de-779a-95f3-f803bfabe3fe', true, 'live_in', 'lives_in', 'Oslo', '01a2acf6-35de-779a-95f3-f806966a5aa0', 'place', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2acf6-35de-779a-95f3-f809e682fc68', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8eda8fc7d60', 1, 'tie', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'sister', 'has_sister', 'Ana', '01a2acf6-35de-779a-95f3-f803bfabe3fe', 'person', true, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2acf6-35de-779a-95f3-f80a8052e7ef', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8eda8fc7d60', 2, 'tie', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, '', 'has', 'sister', '01a2acf6-35de-779a-95f3-f803bfabe3fe', 'person', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2acf6-35de-779a-95f3-f80d235a0a33', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8eef8ddca49', 0, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'drive', 'drives', 'Subaru', '01a2acf6-35de-779a-95f3-f80bca5bb996', 'thing', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2acf6-35de-779a-95f3-f80e16e10842', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8ef5cab2f9b', 0, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'be_allergic_to', 'is_allergic_to', 'peanuts', '01a2acf6-35de-779a-95f3-f7f29af1a501', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2acf6-35de-779a-95f3-f8110191ccb8', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8f06836d8de', 0, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'live_in', 'lives_in', 'Lisbon', '01a2acf6-35de-779a-95f3-f80f3438d7d4', 'place', true, false, NULL, 'present', false, 'now', '{"in the week of 26 February 2024"}', 4),
	('01a2acf6-3902-7549-9dd2-710428dde69a', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-38ca-75a6-b9ec-b51929f40b3c', 0, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'play', 'plays', 'cello', '01a2acf6-3902-7549-9dd2-7102c0559677', 'thing', false, false, NULL, 'present', false, NULL, '{}', 11),
	('01a2acf6-39be-75fe-af86-d13b4797ab16', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-391c-743e-8f50-63b10d2e1c7c', 0, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'collect', 'collects', 'Quokka stamps', '01a2acf6-39be-75fe-af86-d13978c47d93', 'thing', false, false, NULL, 'present', false, NULL, '{}', 16),
	('01a2acf6-3f60-7690-b783-6a575c95f48e', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3e31-7736-822c-26719bc85205', 0, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'grow', 'grows', 'Quokka cacti', '01a2acf6-3f60-7690-b783-6a556e412026', 'thing', false, false, NULL, 'present', false, NULL, '{}', 43),
	('01a2acf6-3fcc-730e-a52f-e9d4c5522eab', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3f04-75ec-82ba-3579c7f05300', 0, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'visit', 'visited', 'zoo', '01a2acf6-3fcc-730e-a52f-e9d2e73bc2b8', 'place', false, false, NULL, 'past', false, NULL, '{}', 46),
	('01a2acf6-41f9-76fd-825a-162808cb4104', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8e67a52b475', 0, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'work_as', 'works_as', 'midwife', '01a2acf6-41f9-76fd-825a-1626c0a014fe', 'thing', false, false, NULL, 'present', false, NULL, '{"at Quokka Clinic"}', 53),
	('01a2acf6-41f9-76fd-825a-162b1583dcee', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8e67a52b475', 1, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'work_at', 'works_at', 'Quokka Clinic', '01a2acf6-41f9-76fd-825a-16291345e130', 'organization', true, false, NULL, 'present', false, NULL, '{"as a midwife"}', 53),
	('01a2acf6-43c1-743e-a161-bf6e3d5af934', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-42bc-71d0-b2d5-0bac4217895c', 0, 'attribute', '01a2acf6-42d0-7128-8f4a-49e009007a3f', true, 'dog', 'has_dog', 'Quokka', '01a2acf6-43c1-743e-a161-bf6ba772fc98', 'animal', true, true, NULL, 'present', false, NULL, '{}', 13),
	('01a2acf6-456c-7571-8c86-b78cbd84d255', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3dff-74f1-b196-dabaec41daa7', 0, 'verb', '01a2acf6-35de-779a-95f3-f7e5f440c3db', true, 'bake', 'bakes', 'Quokka cakes', '01a2acf6-456c-7571-8c86-b78a7c4cd32f', 'thing', false, false, NULL, 'present', false, NULL, '{}', 61),
	('01a2acf6-4571-7070-953a-f2a9338f70b7', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-4218-71e0-b50b-c858d21d52a2', 0, 'verb', '01a2acf6-42d0-7128-8f4a-49e009007a3f', true, 'bake', 'bakes', 'Quokka cakes', '01a2acf6-4571-7070-953a-f2a78859a1a7', 'thing', false, false, NULL, 'present', false, NULL, '{}', 19),
	('01a2acf6-4adb-70ab-b01a-9651aa1c31bb', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca50173e996', 0, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep', 'keeps', 'bees', '01a2acf6-4adb-70ab-b01a-964fd9435e6b', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-96541a66c77f', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca50173e996', 1, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4adb-70ab-b01a-96526ae7b10f', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-965759e09648', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca50173e996', 2, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4adb-70ab-b01a-9655cf96e163', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4adb-70ab-b01a-96580dfffb73', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca6016cfb23', 0, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep', 'keeps', 'bees', '01a2acf6-4adb-70ab-b01a-964fd9435e6b', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-9659aba57574', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca6016cfb23', 1, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4adb-70ab-b01a-96526ae7b10f', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-965afadbf880', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca6016cfb23', 2, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4adb-70ab-b01a-9655cf96e163', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4adb-70ab-b01a-965b8e0173bd', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c', 0, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep', 'keeps', 'bees', '01a2acf6-4adb-70ab-b01a-964fd9435e6b', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-965c93e4b7a2', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c', 1, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4adb-70ab-b01a-96526ae7b10f', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-965d49c2f3f5', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c', 2, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4adb-70ab-b01a-9655cf96e163', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4adb-70ab-b01a-965efad13400', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca80995e618', 0, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep', 'keeps', 'bees', '01a2acf6-4adb-70ab-b01a-964fd9435e6b', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-965f6ea64e21', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca80995e618', 1, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4adb-70ab-b01a-96526ae7b10f', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-b430-70c0-9423-27a63caf46eb', '01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-b3f8-7446-8932-e0e44d7bd819', 0, 'verb', '01a2acf6-b430-70c0-9423-27a2ea53f8bf', true, 'live_in', 'lives_in', 'Rome', '01a2acf6-b430-70c0-9423-27a4bd2cdcb6', 'place', true, false, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4adb-70ab-b01a-96604c8d06c4', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca80995e618', 2, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4adb-70ab-b01a-9655cf96e163', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4adb-70ab-b01a-9661ca8d1747', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca9585f9c33', 0, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep', 'keeps', 'bees', '01a2acf6-4adb-70ab-b01a-964fd9435e6b', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-9662a5a8bb9c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca9585f9c33', 1, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4adb-70ab-b01a-96526ae7b10f', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-966338e1e6e7', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2ca9585f9c33', 2, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4adb-70ab-b01a-9655cf96e163', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4adb-70ab-b01a-9664a6ac9e96', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2caa0a2b1151', 0, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep', 'keeps', 'bees', '01a2acf6-4adb-70ab-b01a-964fd9435e6b', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-9665fbfc0543', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2caa0a2b1151', 1, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4adb-70ab-b01a-96526ae7b10f', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-9666c627fcb5', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2caa0a2b1151', 2, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4adb-70ab-b01a-9655cf96e163', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4adb-70ab-b01a-9667c0a215b2', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c', 0, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep', 'keeps', 'bees', '01a2acf6-4adb-70ab-b01a-964fd9435e6b', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-9668818c80ea', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c', 1, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4adb-70ab-b01a-96526ae7b10f', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-9669d6ec712f', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c', 2, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4adb-70ab-b01a-9655cf96e163', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4adb-70ab-b01a-966a20a682b7', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cac9bbbc034', 0, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep', 'keeps', 'bees', '01a2acf6-4adb-70ab-b01a-964fd9435e6b', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-966bed8d62a9', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cac9bbbc034', 1, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4adb-70ab-b01a-96526ae7b10f', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-966c3cdd8c0c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cac9bbbc034', 2, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4adb-70ab-b01a-9655cf96e163', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4adb-70ab-b01a-966db17641ca', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cad37264b3c', 0, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep', 'keeps', 'bees', '01a2acf6-4adb-70ab-b01a-964fd9435e6b', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-966e01f5d598', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cad37264b3c', 1, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4adb-70ab-b01a-96526ae7b10f', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-966f94ade466', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cad37264b3c', 2, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4adb-70ab-b01a-9655cf96e163', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4adb-70ab-b01a-9670b8736b87', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cae218ef725', 0, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep', 'keeps', 'bees', '01a2acf6-4adb-70ab-b01a-964fd9435e6b', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-9671ee83bec0', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cae218ef725', 1, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4adb-70ab-b01a-96526ae7b10f', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-967260bef939', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cae218ef725', 2, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4adb-70ab-b01a-9655cf96e163', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4adb-70ab-b01a-96731bdc6dbb', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cafcdd8d571', 0, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep', 'keeps', 'bees', '01a2acf6-4adb-70ab-b01a-964fd9435e6b', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-9674c9a2786c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cafcdd8d571', 1, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4adb-70ab-b01a-96526ae7b10f', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-96752944669e', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cafcdd8d571', 2, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4adb-70ab-b01a-9655cf96e163', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4adb-70ab-b01a-96769fa948fc', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94', 0, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep', 'keeps', 'bees', '01a2acf6-4adb-70ab-b01a-964fd9435e6b', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-9677e77d7270', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94', 1, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4adb-70ab-b01a-96526ae7b10f', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4adb-70ab-b01a-96787c3f29c5', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94', 2, 'verb', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4adb-70ab-b01a-9655cf96e163', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4b03-728c-b826-8722f987e19e', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 0, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep', 'keeps', 'bees', '01a2acf6-4b03-728c-b826-872035b2484c', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-87253c643f67', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 1, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4b03-728c-b826-872369d3b7e3', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-8728411cdbcb', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 2, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4b03-728c-b826-87267912177d', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4b03-728c-b826-8729ced3c48f', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce91705f56aa', 0, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep', 'keeps', 'bees', '01a2acf6-4b03-728c-b826-872035b2484c', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-872a2a9c9cf2', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce91705f56aa', 1, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4b03-728c-b826-872369d3b7e3', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-872b910ac0fe', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce91705f56aa', 2, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4b03-728c-b826-87267912177d', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4b03-728c-b826-872c026b8369', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce92c1510a11', 0, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep', 'keeps', 'bees', '01a2acf6-4b03-728c-b826-872035b2484c', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-872d41c3855b', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce92c1510a11', 1, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4b03-728c-b826-872369d3b7e3', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-872eba7276ba', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce92c1510a11', 2, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4b03-728c-b826-87267912177d', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4b03-728c-b826-872f376feaa5', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce93e5f52693', 0, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep', 'keeps', 'bees', '01a2acf6-4b03-728c-b826-872035b2484c', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-8730aebc3b42', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce93e5f52693', 1, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4b03-728c-b826-872369d3b7e3', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-873173c7905f', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce93e5f52693', 2, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4b03-728c-b826-87267912177d', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4b03-728c-b826-8732fae29784', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce948650441a', 0, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep', 'keeps', 'bees', '01a2acf6-4b03-728c-b826-872035b2484c', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-8733813ae156', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce948650441a', 1, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4b03-728c-b826-872369d3b7e3', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-8734757dc8e2', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce948650441a', 2, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4b03-728c-b826-87267912177d', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4b03-728c-b826-873533866457', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce954915f76e', 0, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep', 'keeps', 'bees', '01a2acf6-4b03-728c-b826-872035b2484c', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-87363a9b5288', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce954915f76e', 1, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4b03-728c-b826-872369d3b7e3', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-87376a6c7532', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce954915f76e', 2, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4b03-728c-b826-87267912177d', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4b03-728c-b826-8738e5a6ab10', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce96edccb897', 0, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep', 'keeps', 'bees', '01a2acf6-4b03-728c-b826-872035b2484c', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-87397291458f', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce96edccb897', 1, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4b03-728c-b826-872369d3b7e3', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-873a13a780c2', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce96edccb897', 2, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4b03-728c-b826-87267912177d', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4b03-728c-b826-873b36c4da52', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce97cd01662e', 0, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep', 'keeps', 'bees', '01a2acf6-4b03-728c-b826-872035b2484c', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-873c40985889', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce97cd01662e', 1, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4b03-728c-b826-872369d3b7e3', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-873d3684cad6', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce97cd01662e', 2, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4b03-728c-b826-87267912177d', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4b03-728c-b826-873e1b4bcaf1', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a', 0, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep', 'keeps', 'bees', '01a2acf6-4b03-728c-b826-872035b2484c', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-873f4fceab90', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a', 1, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4b03-728c-b826-872369d3b7e3', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-87408c9e9087', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a', 2, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4b03-728c-b826-87267912177d', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4b03-728c-b826-8741b358d3e1', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce99f5f51049', 0, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep', 'keeps', 'bees', '01a2acf6-4b03-728c-b826-872035b2484c', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-87428990e028', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce99f5f51049', 1, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4b03-728c-b826-872369d3b7e3', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-874350d2d07d', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce99f5f51049', 2, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4b03-728c-b826-87267912177d', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4b03-728c-b826-8744e89baee8', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b', 0, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep', 'keeps', 'bees', '01a2acf6-4b03-728c-b826-872035b2484c', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-8745f8f34793', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b', 1, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4b03-728c-b826-872369d3b7e3', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-874623c2d394', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b', 2, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4b03-728c-b826-87267912177d', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-4b03-728c-b826-8747e97107f1', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4', 0, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep', 'keeps', 'bees', '01a2acf6-4b03-728c-b826-872035b2484c', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-8748ce3eb7aa', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4', 1, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2acf6-4b03-728c-b826-872369d3b7e3', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2acf6-4b03-728c-b826-8749c26e0ddc', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4', 2, 'verb', '01a2acf6-4b03-728c-b826-871e7bd38c27', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2acf6-4b03-728c-b826-87267912177d', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2acf6-9cd6-74f6-9b98-56e8bf726af3', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9ca3-7035-a6f6-ad8b40f5b995', 0, 'verb', '01a2acf6-9cd6-74f6-9b98-56e49ee22ede', true, 'live_in', 'lives_in', 'Rome', '01a2acf6-9cd6-74f6-9b98-56e6022961c6', 'place', true, false, NULL, 'present', false, NULL, '{}', 4);


--
-- Data for Name: folds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.folds VALUES
	('01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-3190-755e-8625-156699be7c93', 13, 20, 13, '{01a2acf6-31e6-736b-97fa-926aaf99f260,01a2acf6-31e6-736b-97fa-926effcdbd3f}', NULL, NULL),
	('01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49d9-72e2-8875-5418b0bd509a', 17, 20, 0, '{}', NULL, NULL);


--
-- Data for Name: job_minutes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_minutes VALUES
	('01a2acf6-3106-76fc-95b2-b022bca9bc7d', '2026-12-25 11:29:00+00', 'graph', 'done', 15, 0.691747, 0.617639273),
	('01a2acf6-3106-76fc-95b2-b022bca9bc7d', '2026-12-25 11:29:00+00', 'extract', 'done', 16, 0.946688, 1.913473537),
	('01a2acf6-3106-76fc-95b2-b022bca9bc7d', '2026-12-25 11:29:00+00', 'contradict', 'done', 15, 0.41857500000000003, 0.5476137090000001),
	('01a2acf6-3144-732b-b174-7917771821ac', '2026-12-25 11:29:00+00', 'contradict', 'done', 2, 0.063772, 0.07889295),
	('01a2acf6-3106-76fc-95b2-b022bca9bc7d', '2026-12-25 11:29:00+00', 'summarize', 'done', 4, 0.141315, 0.29610450899999996),
	('01a2acf6-3144-732b-b174-7917771821ac', '2026-12-25 11:29:00+00', 'embed', 'done', 6, 0.521311, 0.986357654),
	('01a2acf6-3144-732b-b174-7917771821ac', '2026-12-25 11:29:00+00', 'graph', 'done', 4, 0.193938, 0.158391466),
	('01a2acf6-3144-732b-b174-7917771821ac', '2026-12-25 11:29:00+00', 'summarize', 'done', 1, 0.062013, 0.050444364),
	('01a2acf6-3144-732b-b174-7917771821ac', '2026-12-25 11:29:00+00', 'extract', 'done', 6, 0.366591, 0.48330883700000005),
	('01a2acf6-3106-76fc-95b2-b022bca9bc7d', '2026-12-25 11:29:00+00', 'embed', 'done', 25, 1.2483499999999998, 2.775122996);


--
-- Data for Name: job_setbacks; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: job_totals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_totals VALUES
	('graph', 'done', 0.25, 1, 0.139530579),
	('extract', 'done', 0.025, 2, 0.043004923),
	('extract', 'done', 1, 1, 0.781356997),
	('embed', 'done', 0.025, 1, 0.016032303),
	('contradict', 'done', 0.1, 1, 0.087861617),
	('contradict', 'done', 0.25, 1, 0.112214489),
	('graph', 'done', 0.01, 1, 0.008648656),
	('contradict', 'done', 0.025, 6, 0.10982135500000001),
	('contradict', 'done', 0.05, 9, 0.316609198),
	('summarize', 'done', 0.05, 1, 0.04494772),
	('summarize', 'done', 0.25, 1, 0.110245131),
	('graph', 'done', 0.1, 4, 0.24162634499999996),
	('extract', 'done', 0.25, 5, 0.675145637),
	('embed', 'done', 0.25, 6, 0.8314311050000001),
	('embed', 'done', 0.5, 3, 1.084005484),
	('graph', 'done', 0.05, 8, 0.294383066),
	('extract', 'done', 0.05, 3, 0.108950037),
	('embed', 'done', 0.1, 9, 0.664465927),
	('graph', 'done', 0.025, 5, 0.091842093),
	('summarize', 'done', 0.1, 3, 0.191356022),
	('extract', 'done', 0.1, 11, 0.78832478),
	('embed', 'done', 0.05, 11, 0.39976460700000005),
	('embed', 'done', 1, 1, 0.765781224);


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES
	('01a2acf6-31e6-736b-97fa-927b943de681', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', 'embed', 'messages', '{"kind": "messages", "batch": "01a2acf6-31e6-736b-97fa-927a6802bad2"}', 'done', 'index', false, 1, NULL, 1, 1, 'embed-49fee280', NULL, 18, '9762931a8b077de7785511796e71538a', '2026-12-25 11:29:05.424997+00', '2026-12-25 11:29:05.424997+00', '2026-12-25 11:29:05.817316+00', NULL, '2026-12-25 11:29:06.301644+00'),
	('01a2acf6-31e6-736b-97fa-927c5248127a', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', 'extract', 'messages', '{"kind": "messages", "batch": "01a2acf6-31e6-736b-97fa-927a6802bad2"}', 'done', 'extract', false, 2, NULL, 1, 1, 'extract-19a28c37', NULL, 13, '9762931a8b077de7785511796e71538a', '2026-12-25 11:29:05.424997+00', '2026-12-25 11:29:05.424997+00', '2026-12-25 11:29:05.616312+00', NULL, '2026-12-25 11:29:06.387693+00'),
	('01a2acf6-3545-76f4-8fa8-31300ae88db5', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-31e6-736b-97fa-927a6802bad2"}', 'done', 'remember', false, 3, NULL, 1, 1, 'graph-5c14d7c9', NULL, 16, '9762931a8b077de7785511796e71538a', '2026-12-25 11:29:06.339167+00', '2026-12-25 11:29:06.339167+00', '2026-12-25 11:29:06.428234+00', NULL, '2026-12-25 11:29:06.554343+00'),
	('01a2acf6-35f1-74d1-b146-ca6caa9cca35', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-31e6-736b-97fa-927a6802bad2"}', 'done', 'remember', false, 4, NULL, 1, 1, 'embed-49fee280', NULL, 13, '9762931a8b077de7785511796e71538a', '2026-12-25 11:29:06.484129+00', '2026-12-25 11:29:06.484129+00', '2026-12-25 11:29:06.591681+00', NULL, '2026-12-25 11:29:06.752087+00'),
	('01a2acf6-36bf-778b-b7d9-9b99259daa70', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-31e6-736b-97fa-927a6802bad2"}', 'done', 'remember', false, 5, NULL, 1, 1, 'contradict-04b54abd', NULL, 3, '9762931a8b077de7785511796e71538a', '2026-12-25 11:29:06.742372+00', '2026-12-25 11:29:06.742372+00', '2026-12-25 11:29:06.7802+00', NULL, '2026-12-25 11:29:06.898534+00'),
	('01a2acf6-385a-77a9-a73d-4c20d3d951b0', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-385a-77a9-a73d-4c1f11714d73', 'embed', 'messages', '{"kind": "messages", "batch": "01a2acf6-385a-77a9-a73d-4c1f11714d73"}', 'done', 'index', false, 6, NULL, 1, 1, 'embed-49fee280', NULL, 1, 'f46d886529735fff678aa25945a78ef9', '2026-12-25 11:29:07.10177+00', '2026-12-25 11:29:07.10177+00', '2026-12-25 11:29:07.19115+00', NULL, '2026-12-25 11:29:07.220879+00'),
	('01a2acf6-385a-77a9-a73d-4c21b2fdc762', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-385a-77a9-a73d-4c1f11714d73', 'extract', 'messages', '{"kind": "messages", "batch": "01a2acf6-385a-77a9-a73d-4c1f11714d73"}', 'done', 'extract', false, 7, NULL, 1, 1, 'extract-19a28c37', NULL, 1, 'f46d886529735fff678aa25945a78ef9', '2026-12-25 11:29:07.10177+00', '2026-12-25 11:29:07.10177+00', '2026-12-25 11:29:07.178446+00', NULL, '2026-12-25 11:29:07.276436+00'),
	('01a2acf6-38cc-73db-8858-c53a4946d8eb', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-385a-77a9-a73d-4c1f11714d73', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-385a-77a9-a73d-4c1f11714d73"}', 'done', 'remember', false, 10, NULL, 1, 1, 'graph-5c14d7c9', NULL, 1, 'f46d886529735fff678aa25945a78ef9', '2026-12-25 11:29:07.262399+00', '2026-12-25 11:29:07.262399+00', '2026-12-25 11:29:07.292298+00', NULL, '2026-12-25 11:29:07.337961+00'),
	('01a2acf6-3874-719f-a837-7572a4025451', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3874-719f-a837-75704aa2e461', 'extract', 'messages', '{"kind": "messages", "batch": "01a2acf6-3874-719f-a837-75704aa2e461"}', 'done', 'extract', false, 9, NULL, 1, 1, 'extract-19a28c37', NULL, 2, '442d13fc92612c5dee3a9eed9b171b1f', '2026-12-25 11:29:07.18723+00', '2026-12-25 11:29:07.262399+00', '2026-12-25 11:29:07.290082+00', NULL, '2026-12-25 11:29:07.365703+00'),
	('01a2acf6-3874-719f-a837-75715eafdbe4', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3874-719f-a837-75704aa2e461', 'embed', 'messages', '{"kind": "messages", "batch": "01a2acf6-3874-719f-a837-75704aa2e461"}', 'done', 'index', false, 8, NULL, 1, 1, 'embed-49fee280', NULL, 4, '442d13fc92612c5dee3a9eed9b171b1f', '2026-12-25 11:29:07.18723+00', '2026-12-25 11:29:07.212305+00', '2026-12-25 11:29:07.25397+00', NULL, '2026-12-25 11:29:07.406586+00'),
	('01a2acf6-3906-770b-bf83-fb5e4cd068b0', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-385a-77a9-a73d-4c1f11714d73', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-385a-77a9-a73d-4c1f11714d73"}', 'done', 'remember', false, 11, NULL, 1, 1, 'embed-49fee280', NULL, 1, 'f46d886529735fff678aa25945a78ef9', '2026-12-25 11:29:07.325989+00', '2026-12-25 11:29:07.325989+00', '2026-12-25 11:29:07.347767+00', NULL, '2026-12-25 11:29:07.433207+00'),
	('01a2acf6-3961-755d-8a75-b6438a16f9b9', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-385a-77a9-a73d-4c1f11714d73', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-385a-77a9-a73d-4c1f11714d73"}', 'done', 'remember', false, 13, NULL, 1, 1, 'contradict-04b54abd', NULL, 0, 'f46d886529735fff678aa25945a78ef9', '2026-12-25 11:29:07.392641+00', '2026-12-25 11:29:07.392641+00', '2026-12-25 11:29:07.457587+00', NULL, '2026-12-25 11:29:07.477739+00'),
	('01a2acf6-3925-779b-9126-73c1aec07450', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3874-719f-a837-75704aa2e461', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-3874-719f-a837-75704aa2e461"}', 'done', 'remember', false, 12, NULL, 1, 1, 'graph-5c14d7c9', NULL, 2, '442d13fc92612c5dee3a9eed9b171b1f', '2026-12-25 11:29:07.329976+00', '2026-12-25 11:29:07.476645+00', '2026-12-25 11:29:07.487335+00', NULL, '2026-12-25 11:29:07.538868+00'),
	('01a2acf6-39cf-7524-84ba-abf96a0e8624', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3874-719f-a837-75704aa2e461', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-3874-719f-a837-75704aa2e461"}', 'done', 'remember', false, 14, NULL, 1, 1, 'embed-49fee280', NULL, 2, '442d13fc92612c5dee3a9eed9b171b1f', '2026-12-25 11:29:07.50807+00', '2026-12-25 11:29:07.50807+00', '2026-12-25 11:29:07.551954+00', NULL, '2026-12-25 11:29:07.594787+00'),
	('01a2acf6-3a03-710e-9cf7-b94f9eb27589', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3874-719f-a837-75704aa2e461', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-3874-719f-a837-75704aa2e461"}', 'done', 'remember', false, 15, NULL, 1, 1, 'contradict-04b54abd', NULL, 0, '442d13fc92612c5dee3a9eed9b171b1f', '2026-12-25 11:29:07.580531+00', '2026-12-25 11:29:07.580531+00', '2026-12-25 11:29:07.614501+00', NULL, '2026-12-25 11:29:07.650242+00'),
	('01a2acf6-3a7d-7401-8b61-80a91b67f745', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'done', NULL, true, 16, NULL, 1, 1, 'extract-19a28c37', NULL, 0, '776f77f3f7636c6b72be6b094fb58c1c', '2026-12-25 11:29:07.709796+00', '2026-12-25 11:29:07.709796+00', '2026-12-25 11:29:07.727247+00', NULL, '2026-12-25 11:29:07.755088+00'),
	('01a2acf6-3a9f-7781-a4fe-fa0ffa781379', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 'extract', 'reread', '{"run": "01a2acf6-3a7d-7401-8b61-80a91b67f745", "kind": "reread", "batch": "01a2acf6-31e6-736b-97fa-927a6802bad2"}', 'done', 'remember', true, 17, NULL, 1, 1, 'extract-19a28c37', NULL, 12, '776f77f3f7636c6b72be6b094fb58c1c', '2026-12-25 11:29:07.740143+00', '2026-12-25 11:29:07.740143+00', '2026-12-25 11:29:07.758537+00', NULL, '2026-12-25 11:29:07.902495+00'),
	('01a2acf6-3b37-7233-af0d-b6e72b6ea51a', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-31e6-736b-97fa-927a6802bad2"}', 'done', 'remember', true, 20, NULL, 1, 1, 'graph-5c14d7c9', NULL, 15, '776f77f3f7636c6b72be6b094fb58c1c', '2026-12-25 11:29:07.845841+00', '2026-12-25 11:29:07.845841+00', '2026-12-25 11:29:07.931185+00', NULL, '2026-12-25 11:29:07.967336+00'),
	('01a2acf6-3b7a-7142-8a71-7d157ea18873', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-31e6-736b-97fa-927a6802bad2"}', 'done', 'remember', true, 21, NULL, 1, 1, 'embed-49fee280', NULL, 12, '776f77f3f7636c6b72be6b094fb58c1c', '2026-12-25 11:29:07.94226+00', '2026-12-25 11:29:07.94226+00', '2026-12-25 11:29:07.975949+00', NULL, '2026-12-25 11:29:08.09442+00'),
	('01a2acf6-3bfd-75c4-b1fd-fa56f341b120', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-31e6-736b-97fa-927a6802bad2"}', 'done', 'remember', true, 22, NULL, 1, 1, 'contradict-04b54abd', NULL, 3, '776f77f3f7636c6b72be6b094fb58c1c', '2026-12-25 11:29:08.085619+00', '2026-12-25 11:29:08.085619+00', '2026-12-25 11:29:08.104742+00', NULL, '2026-12-25 11:29:08.186312+00'),
	('01a2acf6-3a9f-7781-a4fe-fa106d71906f', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 'extract', 'reread', '{"run": "01a2acf6-3a7d-7401-8b61-80a91b67f745", "kind": "reread", "batch": "01a2acf6-385a-77a9-a73d-4c1f11714d73"}', 'done', 'remember', true, 18, NULL, 1, 1, 'extract-19a28c37', NULL, 1, '776f77f3f7636c6b72be6b094fb58c1c', '2026-12-25 11:29:07.740143+00', '2026-12-25 11:29:08.140498+00', '2026-12-25 11:29:08.20632+00', NULL, '2026-12-25 11:29:08.232914+00'),
	('01a2acf6-3c86-757b-94d0-860bd34c0125', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-385a-77a9-a73d-4c1f11714d73', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-385a-77a9-a73d-4c1f11714d73"}', 'done', 'remember', true, 23, NULL, 1, 1, 'graph-5c14d7c9', NULL, 1, '776f77f3f7636c6b72be6b094fb58c1c', '2026-12-25 11:29:08.221538+00', '2026-12-25 11:29:08.221538+00', '2026-12-25 11:29:08.245889+00', NULL, '2026-12-25 11:29:08.257033+00'),
	('01a2acf6-3ca0-75b2-af9f-035d52130478', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-385a-77a9-a73d-4c1f11714d73', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-385a-77a9-a73d-4c1f11714d73"}', 'done', 'remember', true, 24, NULL, 1, 1, 'embed-49fee280', NULL, 1, '776f77f3f7636c6b72be6b094fb58c1c', '2026-12-25 11:29:08.254087+00', '2026-12-25 11:29:08.254087+00', '2026-12-25 11:29:08.260777+00', NULL, '2026-12-25 11:29:08.272648+00'),
	('01a2acf6-3a9f-7781-a4fe-fa11f830b326', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 'extract', 'reread', '{"run": "01a2acf6-3a7d-7401-8b61-80a91b67f745", "kind": "reread", "batch": "01a2acf6-3874-719f-a837-75704aa2e461"}', 'done', 'remember', true, 19, NULL, 1, 1, 'extract-19a28c37', NULL, 2, '776f77f3f7636c6b72be6b094fb58c1c', '2026-12-25 11:29:07.740143+00', '2026-12-25 11:29:08.294611+00', '2026-12-25 11:29:08.305144+00', NULL, '2026-12-25 11:29:08.319124+00'),
	('01a2acf6-b436-73d5-bd6f-93b2074d23cf', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-b399-7738-a728-816228e03c6d', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-b399-7738-a728-816228e03c6d"}', 'waiting', 'remember', false, 99, NULL, 0, 0, NULL, NULL, NULL, 'f4659003fdcb4166a5a552b8f7348c49', '2026-12-25 11:29:38.864131+00', '2026-12-25 11:29:38.864131+00', NULL, NULL, NULL),
	('01a2acf6-3cb0-70c5-a233-488278ff459f', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-385a-77a9-a73d-4c1f11714d73', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-385a-77a9-a73d-4c1f11714d73"}', 'done', 'remember', true, 25, NULL, 1, 1, 'contradict-04b54abd', NULL, 0, '776f77f3f7636c6b72be6b094fb58c1c', '2026-12-25 11:29:08.271233+00', '2026-12-25 11:29:08.271233+00', '2026-12-25 11:29:08.279228+00', NULL, '2026-12-25 11:29:08.300087+00'),
	('01a2acf6-422e-73a4-ba46-90445d0cd779', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-412d-76e4-a35b-291bb2813eac', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-412d-76e4-a35b-291bb2813eac"}', 'done', 'remember', false, 46, NULL, 1, 1, 'contradict-04b54abd', NULL, 0, '2dd6f92365f414e6d44a014d544a86c7', '2026-12-25 11:29:09.67583+00', '2026-12-25 11:29:09.67583+00', '2026-12-25 11:29:09.729442+00', NULL, '2026-12-25 11:29:09.753649+00'),
	('01a2acf6-4329-7290-9a3c-8ca71652d10c', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-4218-71e0-b50b-c859f7a8f71f', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-4218-71e0-b50b-c859f7a8f71f"}', 'done', 'remember', false, 53, NULL, 1, 1, 'contradict-04b54abd', NULL, 0, '20c66774b2c09d3a44efbc308fac261f', '2026-12-25 11:29:09.918746+00', '2026-12-25 11:29:09.918746+00', '2026-12-25 11:29:09.945708+00', NULL, '2026-12-25 11:29:09.955682+00'),
	('01a2acf6-43ea-73bd-90f4-7288ee98f38e', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-42bd-7772-9693-c8c40d7b6ea2', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-42bd-7772-9693-c8c40d7b6ea2"}', 'done', 'remember', false, 57, NULL, 1, 1, 'contradict-04b54abd', NULL, 0, '3aaa0a535a093cc703d5cb2fe317d756', '2026-12-25 11:29:10.117002+00', '2026-12-25 11:29:10.117002+00', '2026-12-25 11:29:10.142917+00', NULL, '2026-12-25 11:29:10.157045+00'),
	('01a2acf6-b2de-733b-9f0b-b2a4c82983f5', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 91, NULL, 1, 1, 'embed-49fee280', NULL, 2, 'be51c8ef71d4820b3a55efefc7ed591d', '2026-12-25 11:29:38.524234+00', '2026-12-25 11:29:38.524234+00', '2026-12-25 11:29:38.535445+00', NULL, '2026-12-25 11:29:38.628286+00'),
	('01a2acf6-3cde-73ea-9275-dc635f98f1cc', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3874-719f-a837-75704aa2e461', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-3874-719f-a837-75704aa2e461"}', 'done', 'remember', true, 26, NULL, 1, 1, 'graph-5c14d7c9', NULL, 2, '776f77f3f7636c6b72be6b094fb58c1c', '2026-12-25 11:29:08.311558+00', '2026-12-25 11:29:08.311558+00', '2026-12-25 11:29:08.334446+00', NULL, '2026-12-25 11:29:08.353246+00'),
	('01a2acf6-3f49-772e-b9fc-46636ea8e93e', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3f04-75ec-82ba-357a77933d95', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-3f04-75ec-82ba-357a77933d95"}', 'done', 'remember', false, 37, NULL, 1, 1, 'graph-5c14d7c9', NULL, 1, '1d9221780b009aae7f6057858717d33e', '2026-12-25 11:29:08.911705+00', '2026-12-25 11:29:09.040782+00', '2026-12-25 11:29:09.055537+00', NULL, '2026-12-25 11:29:09.072472+00'),
	('01a2acf6-42e7-7002-a873-23273949b1f2', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-425e-75e6-8584-5d3bd250b824', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-425e-75e6-8584-5d3bd250b824"}', 'done', 'remember', false, 51, NULL, 1, 1, 'graph-5c14d7c9', NULL, 1, '753b9e5588bedfb7c273fd0c0523ecc7', '2026-12-25 11:29:09.823395+00', '2026-12-25 11:29:09.954054+00', '2026-12-25 11:29:09.961261+00', NULL, '2026-12-25 11:29:09.978878+00'),
	('01a2acf6-44ff-71a0-accf-b6ac72f6aaaf', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-44a5-71e6-b3ac-6895a10d1af5', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-44a5-71e6-b3ac-6895a10d1af5"}', 'done', 'remember', false, 60, NULL, 1, 1, 'graph-5c14d7c9', NULL, 1, '2ba724856c2a9b63d0382aed68e7182b', '2026-12-25 11:29:10.374654+00', '2026-12-25 11:29:10.374654+00', '2026-12-25 11:29:10.464418+00', NULL, '2026-12-25 11:29:10.513761+00'),
	('01a2acf6-3d00-72e1-8997-f74bcd410fa1', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3874-719f-a837-75704aa2e461', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-3874-719f-a837-75704aa2e461"}', 'done', 'remember', true, 27, NULL, 1, 1, 'embed-49fee280', NULL, 2, '776f77f3f7636c6b72be6b094fb58c1c', '2026-12-25 11:29:08.350788+00', '2026-12-25 11:29:08.350788+00', '2026-12-25 11:29:08.366319+00', NULL, '2026-12-25 11:29:08.397521+00'),
	('01a2acf6-3d2d-73bd-82b9-abbc46684942', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3874-719f-a837-75704aa2e461', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-3874-719f-a837-75704aa2e461"}', 'done', 'remember', true, 28, NULL, 1, 1, 'contradict-04b54abd', NULL, 0, '776f77f3f7636c6b72be6b094fb58c1c', '2026-12-25 11:29:08.395926+00', '2026-12-25 11:29:08.395926+00', '2026-12-25 11:29:08.404073+00', NULL, '2026-12-25 11:29:08.457153+00'),
	('01a2acf6-3e02-704f-a924-f481e48ad4b1', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3e00-72c7-9dac-74cd2d6031b2', 'extract', 'notes', '{"kind": "notes", "batch": "01a2acf6-3e00-72c7-9dac-74cd2d6031b2"}', 'done', 'extract', false, 29, NULL, 1, 1, 'extract-19a28c37', NULL, 1, 'cf9809a83d6ba3ea8cc61ba1f9fafb40', '2026-12-25 11:29:08.60613+00', '2026-12-25 11:29:08.60613+00', '2026-12-25 11:29:08.633871+00', NULL, '2026-12-25 11:29:08.699465+00'),
	('01a2acf6-3e55-7644-9d11-28b55c64083f', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3e00-72c7-9dac-74cd2d6031b2', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-3e00-72c7-9dac-74cd2d6031b2"}', 'done', 'remember', false, 31, NULL, 1, 1, 'graph-5c14d7c9', NULL, 1, 'cf9809a83d6ba3ea8cc61ba1f9fafb40', '2026-12-25 11:29:08.656156+00', '2026-12-25 11:29:08.656156+00', '2026-12-25 11:29:08.715622+00', NULL, '2026-12-25 11:29:08.765584+00'),
	('01a2acf6-3e39-705d-a9bb-f50659a8ffb1', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3e37-7099-86fc-d7c84076c045', 'extract', 'notes', '{"kind": "notes", "batch": "01a2acf6-3e37-7099-86fc-d7c84076c045"}', 'done', 'extract', false, 30, NULL, 1, 1, 'extract-19a28c37', NULL, 1, 'bb34f84ab9ff592a66a5c97810f95e98', '2026-12-25 11:29:08.655667+00', '2026-12-25 11:29:08.656156+00', '2026-12-25 11:29:08.733369+00', NULL, '2026-12-25 11:29:08.805259+00'),
	('01a2acf6-3e9b-75d4-821c-9a2561d16636', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3e00-72c7-9dac-74cd2d6031b2', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-3e00-72c7-9dac-74cd2d6031b2"}', 'done', 'remember', false, 33, NULL, 1, 1, 'embed-49fee280', NULL, 1, 'cf9809a83d6ba3ea8cc61ba1f9fafb40', '2026-12-25 11:29:08.734932+00', '2026-12-25 11:29:08.734932+00', '2026-12-25 11:29:08.809831+00', NULL, '2026-12-25 11:29:08.859189+00'),
	('01a2acf6-3f06-7783-a423-4f3f8f5ed8d2', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3f04-75ec-82ba-357a77933d95', 'extract', 'notes', '{"kind": "notes", "batch": "01a2acf6-3f04-75ec-82ba-357a77933d95"}', 'done', 'extract', false, 36, NULL, 1, 1, 'extract-19a28c37', NULL, 1, '1d9221780b009aae7f6057858717d33e', '2026-12-25 11:29:08.788256+00', '2026-12-25 11:29:08.788256+00', '2026-12-25 11:29:08.889455+00', NULL, '2026-12-25 11:29:08.93908+00'),
	('01a2acf6-3f67-7176-8838-45e5f8311baf', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3e37-7099-86fc-d7c84076c045', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-3e37-7099-86fc-d7c84076c045"}', 'done', 'remember', false, 38, NULL, 1, 1, 'embed-49fee280', NULL, 1, 'bb34f84ab9ff592a66a5c97810f95e98', '2026-12-25 11:29:08.94581+00', '2026-12-25 11:29:08.94581+00', '2026-12-25 11:29:08.982241+00', NULL, '2026-12-25 11:29:09.006887+00'),
	('01a2acf6-3fcd-7659-834d-c44490265df7', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3f04-75ec-82ba-357a77933d95', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-3f04-75ec-82ba-357a77933d95"}', 'done', 'remember', false, 40, NULL, 1, 1, 'embed-49fee280', NULL, 1, '1d9221780b009aae7f6057858717d33e', '2026-12-25 11:29:09.064446+00', '2026-12-25 11:29:09.064446+00', '2026-12-25 11:29:09.079+00', NULL, '2026-12-25 11:29:09.101682+00'),
	('01a2acf6-412d-76e4-a35b-291c7f92acd6', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-412d-76e4-a35b-291bb2813eac', 'extract', 'notes', '{"kind": "notes", "batch": "01a2acf6-412d-76e4-a35b-291bb2813eac"}', 'done', 'extract', false, 42, NULL, 1, 1, 'extract-19a28c37', NULL, 1, '2dd6f92365f414e6d44a014d544a86c7', '2026-12-25 11:29:09.36742+00', '2026-12-25 11:29:09.36742+00', '2026-12-25 11:29:09.466346+00', NULL, '2026-12-25 11:29:09.574592+00'),
	('01a2acf6-41c5-722d-9de1-31d4cde6f4be', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-412d-76e4-a35b-291bb2813eac', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-412d-76e4-a35b-291bb2813eac"}', 'done', 'remember', false, 43, NULL, 1, 1, 'graph-5c14d7c9', NULL, 2, '2dd6f92365f414e6d44a014d544a86c7', '2026-12-25 11:29:09.505856+00', '2026-12-25 11:29:09.505856+00', '2026-12-25 11:29:09.605025+00', NULL, '2026-12-25 11:29:09.628097+00'),
	('01a2acf6-4218-71e0-b50b-c85af6a1c3c2', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-4218-71e0-b50b-c859f7a8f71f', 'extract', 'notes', '{"kind": "notes", "batch": "01a2acf6-4218-71e0-b50b-c859f7a8f71f"}', 'done', 'extract', false, 45, NULL, 1, 1, 'extract-19a28c37', NULL, 1, '20c66774b2c09d3a44efbc308fac261f', '2026-12-25 11:29:09.648194+00', '2026-12-25 11:29:09.648194+00', '2026-12-25 11:29:09.694117+00', NULL, '2026-12-25 11:29:09.774781+00'),
	('01a2acf6-437b-7571-a99d-79db4ffc5a72', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-425e-75e6-8584-5d3bd250b824', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-425e-75e6-8584-5d3bd250b824"}', 'done', 'remember', false, 55, NULL, 1, 1, 'contradict-04b54abd', NULL, 0, '753b9e5588bedfb7c273fd0c0523ecc7', '2026-12-25 11:29:10.00972+00', '2026-12-25 11:29:10.00972+00', '2026-12-25 11:29:10.030717+00', NULL, '2026-12-25 11:29:10.066654+00'),
	('01a2acf6-44a6-7544-9e75-ce207a002bb4', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-44a5-71e6-b3ac-6895a10d1af5', 'extract', 'notes', '{"kind": "notes", "batch": "01a2acf6-44a5-71e6-b3ac-6895a10d1af5"}', 'done', 'extract', false, 58, NULL, 1, 1, 'extract-19a28c37', NULL, 1, '2ba724856c2a9b63d0382aed68e7182b', '2026-12-25 11:29:10.293859+00', '2026-12-25 11:29:10.293859+00', '2026-12-25 11:29:10.343979+00', NULL, '2026-12-25 11:29:10.400839+00'),
	('01a2acf6-44e5-76f9-a237-33d52f53bdc5', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-44e4-7387-a067-d3430fc165a5', 'extract', 'notes', '{"kind": "notes", "batch": "01a2acf6-44e4-7387-a067-d3430fc165a5"}', 'done', 'extract', false, 59, NULL, 1, 1, 'extract-19a28c37', NULL, 1, 'b9f267a34da5f7cf88ce76242222d54c', '2026-12-25 11:29:10.349601+00', '2026-12-25 11:29:10.349601+00', '2026-12-25 11:29:10.389444+00', NULL, '2026-12-25 11:29:10.441903+00'),
	('01a2acf6-4528-70e2-b287-b03cc43db9dd', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-44e4-7387-a067-d3430fc165a5', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-44e4-7387-a067-d3430fc165a5"}', 'done', 'remember', false, 61, NULL, 1, 1, 'graph-5c14d7c9', NULL, 1, 'b9f267a34da5f7cf88ce76242222d54c', '2026-12-25 11:29:10.428201+00', '2026-12-25 11:29:10.428201+00', '2026-12-25 11:29:10.494615+00', NULL, '2026-12-25 11:29:10.520949+00'),
	('01a2acf6-4571-7070-953a-f2a69acc516c', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-44a5-71e6-b3ac-6895a10d1af5', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-44a5-71e6-b3ac-6895a10d1af5"}', 'done', 'remember', false, 62, NULL, 1, 1, 'embed-49fee280', NULL, 1, '2ba724856c2a9b63d0382aed68e7182b', '2026-12-25 11:29:10.505344+00', '2026-12-25 11:29:10.505344+00', '2026-12-25 11:29:10.526751+00', NULL, '2026-12-25 11:29:10.566822+00'),
	('01a2acf6-45a4-74c1-ac2a-b9db7b552f89', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-44a5-71e6-b3ac-6895a10d1af5', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-44a5-71e6-b3ac-6895a10d1af5"}', 'done', 'remember', false, 64, NULL, 1, 1, 'contradict-04b54abd', NULL, 0, '2ba724856c2a9b63d0382aed68e7182b', '2026-12-25 11:29:10.559142+00', '2026-12-25 11:29:10.559142+00', '2026-12-25 11:29:10.589462+00', NULL, '2026-12-25 11:29:10.612539+00'),
	('01a2acf6-4700-72c5-996d-5468e1f2a930', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "day"}', 'done', 'summarize', false, 68, NULL, 1, 1, 'summarize-c648775a', NULL, 1, 'cb8ee9a04ef34de3873d6f7f83d5a2ef', '2026-12-25 11:29:10.906755+00', '2026-12-25 11:29:11.007468+00', '2026-12-25 11:29:11.042373+00', NULL, '2026-12-25 11:29:11.106264+00'),
	('01a2acf6-49e1-7492-8542-2c0e5c3c6adc', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 'extract', 'messages', '{"kind": "messages", "batch": "01a2acf6-49e0-72a4-af1b-7b208ee04c3d"}', 'done', 'extract', false, 73, NULL, 1, 1, 'extract-19a28c37', NULL, 12, '153b3a1f08bcaf1ec5a30229afa5b864', '2026-12-25 11:29:11.64197+00', '2026-12-25 11:29:11.64197+00', '2026-12-25 11:29:11.681093+00', NULL, '2026-12-25 11:29:11.854074+00'),
	('01a2acf6-4aad-72c7-8ae7-c8b923cb19b2', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-49e0-72a4-af1b-7b208ee04c3d"}', 'done', 'remember', false, 76, NULL, 1, 1, 'graph-5c14d7c9', NULL, 36, '153b3a1f08bcaf1ec5a30229afa5b864', '2026-12-25 11:29:11.813139+00', '2026-12-25 11:29:11.813139+00', '2026-12-25 11:29:11.871056+00', NULL, '2026-12-25 11:29:11.93353+00'),
	('01a2acf6-49e0-72a4-af1b-7b21e7967e31', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 'embed', 'messages', '{"kind": "messages", "batch": "01a2acf6-49e0-72a4-af1b-7b208ee04c3d"}', 'done', 'index', false, 72, NULL, 1, 1, 'embed-49fee280', NULL, 24, '153b3a1f08bcaf1ec5a30229afa5b864', '2026-12-25 11:29:11.64197+00', '2026-12-25 11:29:11.64197+00', '2026-12-25 11:29:11.679234+00', NULL, '2026-12-25 11:29:11.953212+00'),
	('01a2acf6-4ba8-779d-b86c-edfd54e45fa2', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-49e0-72a4-af1b-7b208ee04c3d"}', 'done', 'remember', false, 80, NULL, 1, 1, 'contradict-04b54abd', NULL, 11, '153b3a1f08bcaf1ec5a30229afa5b864', '2026-12-25 11:29:12.098538+00', '2026-12-25 11:29:12.098538+00', '2026-12-25 11:29:12.137191+00', NULL, '2026-12-25 11:29:12.181875+00'),
	('01a2acf6-4b17-71de-b503-335d316ce98e', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-4a2a-72ab-943e-0c57f5bd27f6"}', 'done', 'remember', false, 79, NULL, 1, 1, 'embed-49fee280', NULL, 12, '938aa75d89e577368b5db474f500898e', '2026-12-25 11:29:11.933422+00', '2026-12-25 11:29:11.933422+00', '2026-12-25 11:29:12.117772+00', NULL, '2026-12-25 11:29:12.239053+00'),
	('01a2acf6-b2fa-707d-a331-8ec418c90213', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-49d9-72e2-8875-5418b0bd509a', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 92, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, '233d548bfee9b947247656e63604f1ef', '2026-12-25 11:29:38.538327+00', '2026-12-25 11:29:38.538327+00', NULL, NULL, NULL),
	('01a2acf6-3e6e-719b-a650-2e38a31c3049', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3e6a-755e-8172-bc2bb7fac891', 'embed', 'passages', '{"kind": "passages", "batch": "01a2acf6-3e6a-755e-8172-bc2bb7fac891"}', 'done', 'index', false, 32, NULL, 1, 1, 'embed-49fee280', NULL, 1, 'ba4d1d8dde31f04df5b41cbd8d55fe3d', '2026-12-25 11:29:08.70043+00', '2026-12-25 11:29:08.70043+00', '2026-12-25 11:29:08.761723+00', NULL, '2026-12-25 11:29:08.847831+00'),
	('01a2acf6-3ebf-7451-a8c1-2aeb83a31c2b', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3e37-7099-86fc-d7c84076c045', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-3e37-7099-86fc-d7c84076c045"}', 'done', 'remember', false, 34, NULL, 1, 1, 'graph-5c14d7c9', NULL, 1, 'bb34f84ab9ff592a66a5c97810f95e98', '2026-12-25 11:29:08.771732+00', '2026-12-25 11:29:08.896994+00', '2026-12-25 11:29:08.935799+00', NULL, '2026-12-25 11:29:08.968553+00'),
	('01a2acf6-428b-722b-9440-c73b677f8fa6', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-4218-71e0-b50b-c859f7a8f71f', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-4218-71e0-b50b-c859f7a8f71f"}', 'done', 'remember', false, 48, NULL, 1, 1, 'graph-5c14d7c9', NULL, 1, '20c66774b2c09d3a44efbc308fac261f', '2026-12-25 11:29:09.755139+00', '2026-12-25 11:29:09.755139+00', '2026-12-25 11:29:09.793446+00', NULL, '2026-12-25 11:29:09.850521+00'),
	('01a2acf6-425e-75e6-8584-5d3c39350962', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-425e-75e6-8584-5d3bd250b824', 'extract', 'notes', '{"kind": "notes", "batch": "01a2acf6-425e-75e6-8584-5d3bd250b824"}', 'done', 'extract', false, 47, NULL, 1, 1, 'extract-19a28c37', NULL, 1, '753b9e5588bedfb7c273fd0c0523ecc7', '2026-12-25 11:29:09.72326+00', '2026-12-25 11:29:09.755139+00', '2026-12-25 11:29:09.788715+00', NULL, '2026-12-25 11:29:09.863661+00'),
	('01a2acf6-42be-7799-ba8c-b2847c32a811', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-42bd-7772-9693-c8c40d7b6ea2', 'extract', 'notes', '{"kind": "notes", "batch": "01a2acf6-42bd-7772-9693-c8c40d7b6ea2"}', 'done', 'extract', false, 49, NULL, 1, 1, 'extract-19a28c37', NULL, 1, '3aaa0a535a093cc703d5cb2fe317d756', '2026-12-25 11:29:09.80285+00', '2026-12-25 11:29:09.823395+00', '2026-12-25 11:29:09.887668+00', NULL, '2026-12-25 11:29:09.913152+00'),
	('01a2acf6-46bc-71b8-9d12-2145821ffb61', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": true, "conversation": "01a2acf6-31de-7362-a3c2-50652fb6b78b"}', 'done', 'summarize', false, 66, NULL, 1, 1, 'summarize-c648775a', NULL, 3, 'aad2622a24a6f527cc5eca74c29aafad', '2026-12-25 11:29:10.841651+00', '2026-12-25 11:29:10.841651+00', '2026-12-25 11:29:10.870837+00', NULL, '2026-12-25 11:29:10.981018+00'),
	('01a2acf6-46ea-71e5-ac4f-9b26bda5b921', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 'summarize', 'fold', '{"kind": "fold", "conversation": "01a2acf6-31de-7362-a3c2-50652fb6b78b"}', 'done', 'summarize', false, 67, NULL, 1, 1, 'summarize-c648775a', NULL, 1, '30951da45bd11a7f3efd2c0a20a44f7c', '2026-12-25 11:29:10.887643+00', '2026-12-25 11:29:10.961782+00', '2026-12-25 11:29:10.991399+00', NULL, '2026-12-25 11:29:11.026147+00'),
	('01a2acf6-471b-73bf-95fd-a80cef9b8698', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "week"}', 'done', 'summarize', false, 69, NULL, 1, 1, 'summarize-c648775a', NULL, 1, '8ea747133fc3e349c76152be2d793120', '2026-12-25 11:29:10.938283+00', '2026-12-25 11:29:11.08167+00', '2026-12-25 11:29:11.129277+00', NULL, '2026-12-25 11:29:11.17476+00'),
	('01a2acf6-4a2a-72ab-943e-0c59cd6283ee', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 'extract', 'messages', '{"kind": "messages", "batch": "01a2acf6-4a2a-72ab-943e-0c57f5bd27f6"}', 'done', 'extract', false, 75, NULL, 1, 1, 'extract-19a28c37', NULL, 12, '938aa75d89e577368b5db474f500898e', '2026-12-25 11:29:11.697449+00', '2026-12-25 11:29:11.697449+00', '2026-12-25 11:29:11.812203+00', NULL, '2026-12-25 11:29:11.887437+00'),
	('01a2acf6-4a2a-72ab-943e-0c589febb0ff', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 'embed', 'messages', '{"kind": "messages", "batch": "01a2acf6-4a2a-72ab-943e-0c57f5bd27f6"}', 'done', 'index', false, 74, NULL, 1, 1, 'embed-49fee280', NULL, 24, '938aa75d89e577368b5db474f500898e', '2026-12-25 11:29:11.697449+00', '2026-12-25 11:29:11.697449+00', '2026-12-25 11:29:11.821477+00', NULL, '2026-12-25 11:29:12.149575+00'),
	('01a2acf6-b55a-777f-bae3-cb028b934cb4', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-b552-73a4-8217-675251b9db7a', 'embed', 'passages', '{"kind": "passages", "batch": "01a2acf6-b552-73a4-8217-675251b9db7a"}', 'blocked', 'index', false, 102, NULL, 0, 0, NULL, NULL, NULL, '718838e55bc118039890a0341f8d58c6', '2026-12-25 11:29:39.139147+00', '2026-12-25 11:29:39.139147+00', NULL, NULL, NULL),
	('01a2acf6-b73a-7210-948b-c0d9930ef275', '01a2acf6-3144-732b-b174-7917771821ac', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'waiting', NULL, true, 114, NULL, 0, 0, NULL, NULL, NULL, '264b94bccd9d5de12325596c9b867044', '2026-12-25 11:29:39.646277+00', '2026-12-25 11:29:39.646277+00', NULL, NULL, NULL),
	('01a2acf6-3efa-7251-8d1c-75c46bbd4857', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3e00-72c7-9dac-74cd2d6031b2', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-3e00-72c7-9dac-74cd2d6031b2"}', 'done', 'remember', false, 35, NULL, 1, 1, 'contradict-04b54abd', NULL, 0, 'cf9809a83d6ba3ea8cc61ba1f9fafb40', '2026-12-25 11:29:08.837627+00', '2026-12-25 11:29:08.837627+00', '2026-12-25 11:29:08.871729+00', NULL, '2026-12-25 11:29:08.905269+00'),
	('01a2acf6-3f8e-74dc-aab1-2e03b3dda516', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3e37-7099-86fc-d7c84076c045', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-3e37-7099-86fc-d7c84076c045"}', 'done', 'remember', false, 39, NULL, 1, 1, 'contradict-04b54abd', NULL, 0, 'bb34f84ab9ff592a66a5c97810f95e98', '2026-12-25 11:29:09.004935+00', '2026-12-25 11:29:09.004935+00', '2026-12-25 11:29:09.020312+00', NULL, '2026-12-25 11:29:09.044942+00'),
	('01a2acf6-3fed-7561-b8fe-bf4fe9c2af54', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3f04-75ec-82ba-357a77933d95', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-3f04-75ec-82ba-357a77933d95"}', 'done', 'remember', false, 41, NULL, 1, 1, 'contradict-04b54abd', NULL, 0, '1d9221780b009aae7f6057858717d33e', '2026-12-25 11:29:09.098427+00', '2026-12-25 11:29:09.098427+00', '2026-12-25 11:29:09.115334+00', NULL, '2026-12-25 11:29:09.149904+00'),
	('01a2acf6-41fb-773f-96c1-47177e0a3ef5', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-412d-76e4-a35b-291bb2813eac', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-412d-76e4-a35b-291bb2813eac"}', 'done', 'remember', false, 44, NULL, 1, 1, 'embed-49fee280', NULL, 1, '2dd6f92365f414e6d44a014d544a86c7', '2026-12-25 11:29:09.619132+00', '2026-12-25 11:29:09.619132+00', '2026-12-25 11:29:09.647496+00', NULL, '2026-12-25 11:29:09.682734+00'),
	('01a2acf6-42d5-7520-8faf-1a4a2fd301cb', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-4218-71e0-b50b-c859f7a8f71f', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-4218-71e0-b50b-c859f7a8f71f"}', 'done', 'remember', false, 50, NULL, 1, 1, 'embed-49fee280', NULL, 1, '20c66774b2c09d3a44efbc308fac261f', '2026-12-25 11:29:09.818418+00', '2026-12-25 11:29:09.818418+00', '2026-12-25 11:29:09.871761+00', NULL, '2026-12-25 11:29:09.930526+00'),
	('01a2acf6-435a-738f-b2bd-20b755f64245', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-425e-75e6-8584-5d3bd250b824', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-425e-75e6-8584-5d3bd250b824"}', 'done', 'remember', false, 54, NULL, 1, 1, 'embed-49fee280', NULL, 1, '753b9e5588bedfb7c273fd0c0523ecc7', '2026-12-25 11:29:09.971748+00', '2026-12-25 11:29:09.971748+00', '2026-12-25 11:29:09.984507+00', NULL, '2026-12-25 11:29:10.01467+00'),
	('01a2acf6-43c4-76af-82e8-1c598717803a', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-42bd-7772-9693-c8c40d7b6ea2', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-42bd-7772-9693-c8c40d7b6ea2"}', 'done', 'remember', false, 56, NULL, 1, 1, 'embed-49fee280', NULL, 1, '3aaa0a535a093cc703d5cb2fe317d756', '2026-12-25 11:29:10.078631+00', '2026-12-25 11:29:10.078631+00', '2026-12-25 11:29:10.094721+00', NULL, '2026-12-25 11:29:10.122907+00'),
	('01a2acf6-45bc-76d5-8093-0d0f41255326', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-44e4-7387-a067-d3430fc165a5', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-44e4-7387-a067-d3430fc165a5"}', 'done', 'remember', false, 65, NULL, 1, 1, 'contradict-04b54abd', NULL, 0, 'b9f267a34da5f7cf88ce76242222d54c', '2026-12-25 11:29:10.584288+00', '2026-12-25 11:29:10.584288+00', '2026-12-25 11:29:10.606662+00', NULL, '2026-12-25 11:29:10.627582+00'),
	('01a2acf6-4c2b-7143-8cee-c855a8dd0cbd', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-4a2a-72ab-943e-0c57f5bd27f6"}', 'done', 'remember', false, 81, NULL, 1, 1, 'contradict-04b54abd', NULL, 11, '938aa75d89e577368b5db474f500898e', '2026-12-25 11:29:12.231029+00', '2026-12-25 11:29:12.231029+00', '2026-12-25 11:29:12.256148+00', NULL, '2026-12-25 11:29:12.291846+00'),
	('01a2acf6-9cdd-733e-a60e-ff6203f5efc4', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9c31-7322-bf71-2b26664b41e2', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-9c31-7322-bf71-2b26664b41e2"}', 'done', 'remember', false, 85, NULL, 1, 1, 'embed-49fee280', NULL, 1, 'f952fa8509a7d89c5dd473f1e40a5685', '2026-12-25 11:29:32.883281+00', '2026-12-25 11:29:32.883281+00', '2026-12-25 11:29:32.904314+00', NULL, '2026-12-25 11:29:32.929626+00'),
	('01a2acf6-9d01-7795-a227-1448748530f2', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9c31-7322-bf71-2b26664b41e2', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2acf6-9c31-7322-bf71-2b26664b41e2"}', 'waiting', 'remember', false, 86, NULL, 0, 0, NULL, NULL, NULL, 'f952fa8509a7d89c5dd473f1e40a5685', '2026-12-25 11:29:32.927895+00', '2026-12-25 11:29:32.927895+00', NULL, NULL, NULL),
	('01a2acf6-b344-732d-b385-c921ff6056f4', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2acf6-42bc-71d0-b2d5-0bac4217895c"}', 'done', NULL, true, 94, NULL, 1, 1, 'embed-49fee280', NULL, 0, 'be51c8ef71d4820b3a55efefc7ed591d', '2026-12-25 11:29:38.626751+00', '2026-12-25 11:29:38.626751+00', '2026-12-25 11:29:38.649195+00', NULL, '2026-12-25 11:29:38.684079+00'),
	('01a2acf6-b2d3-7458-a845-7c584d455296', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 90, NULL, 1, 1, 'embed-49fee280', NULL, 42, 'caf90153ebfe0266554f3e29f8bcc9e4', '2026-12-25 11:29:38.515352+00', '2026-12-25 11:29:38.515352+00', '2026-12-25 11:29:38.523699+00', NULL, '2026-12-25 11:29:39.264163+00'),
	('01a2acf6-b5bf-70c9-b40b-ccd1ae65c108', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2acf6-47fb-70df-8fb5-f94984309b46"}', 'done', NULL, true, 106, NULL, 1, 1, 'embed-49fee280', NULL, 0, 'caf90153ebfe0266554f3e29f8bcc9e4', '2026-12-25 11:29:39.260116+00', '2026-12-25 11:29:39.260116+00', '2026-12-25 11:29:39.313438+00', NULL, '2026-12-25 11:29:39.353646+00'),
	('01a2acf6-4318-702a-9f73-f0938fb9e3c0', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-42bd-7772-9693-c8c40d7b6ea2', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-42bd-7772-9693-c8c40d7b6ea2"}', 'done', 'remember', false, 52, NULL, 1, 1, 'graph-5c14d7c9', NULL, 1, '3aaa0a535a093cc703d5cb2fe317d756', '2026-12-25 11:29:09.909635+00', '2026-12-25 11:29:10.058391+00', '2026-12-25 11:29:10.074012+00', NULL, '2026-12-25 11:29:10.085684+00'),
	('01a2acf6-4acf-7515-9fba-a1403f0d9997', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-4a2a-72ab-943e-0c57f5bd27f6"}', 'done', 'remember', false, 77, NULL, 1, 1, 'graph-5c14d7c9', NULL, 36, '938aa75d89e577368b5db474f500898e', '2026-12-25 11:29:11.869087+00', '2026-12-25 11:29:11.869087+00', '2026-12-25 11:29:11.926453+00', NULL, '2026-12-25 11:29:11.959987+00'),
	('01a2acf6-9ca4-73d8-b4e1-34286134d255', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9c31-7322-bf71-2b26664b41e2', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-9c31-7322-bf71-2b26664b41e2"}', 'done', 'remember', false, 84, NULL, 1, 1, 'graph-5c14d7c9', NULL, 1, 'f952fa8509a7d89c5dd473f1e40a5685', '2026-12-25 11:29:32.83448+00', '2026-12-25 11:29:32.83448+00', '2026-12-25 11:29:32.859985+00', NULL, '2026-12-25 11:29:32.893888+00'),
	('01a2acf6-9e7a-7138-bd5b-871ad2c18c4a', '01a2acf6-3144-732b-b174-7917771821ac', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'done', NULL, true, 88, NULL, 1, 1, 'extract-19a28c37', NULL, 0, '1a3e5572d7982f489b626f41c0e6d39b', '2026-12-25 11:29:33.308112+00', '2026-12-25 11:29:33.308112+00', '2026-12-25 11:29:33.316532+00', NULL, '2026-12-25 11:29:33.374826+00'),
	('01a2acf6-b403-7620-9245-cde833e3974d', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-b399-7738-a728-816228e03c6d', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-b399-7738-a728-816228e03c6d"}', 'done', 'remember', false, 98, NULL, 1, 1, 'graph-5c14d7c9', NULL, 1, 'f4659003fdcb4166a5a552b8f7348c49', '2026-12-25 11:29:38.79546+00', '2026-12-25 11:29:38.79546+00', '2026-12-25 11:29:38.84861+00', NULL, '2026-12-25 11:29:38.871207+00'),
	('01a2acf6-b5fd-71e3-ad81-cb6142667503', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-b599-73f3-bf8c-4afb79d8869d', '01a2acf6-b5a3-71ce-ad99-b909ce307783', 'graph', 'memories', '{"kind": "memories", "batch": "01a2acf6-b5a3-71ce-ad99-b909ce307783"}', 'waiting', 'remember', false, 107, NULL, 0, 0, NULL, NULL, NULL, '440979ca3548a11d51e69d5262a946eb', '2026-12-25 11:29:39.317214+00', '2026-12-25 11:29:39.317214+00', NULL, NULL, NULL),
	('01a2acf6-4576-743e-81ec-9be329deea15', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-44e4-7387-a067-d3430fc165a5', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-44e4-7387-a067-d3430fc165a5"}', 'done', 'remember', false, 63, NULL, 1, 1, 'embed-49fee280', NULL, 1, 'b9f267a34da5f7cf88ce76242222d54c', '2026-12-25 11:29:10.510895+00', '2026-12-25 11:29:10.510895+00', '2026-12-25 11:29:10.534782+00', NULL, '2026-12-25 11:29:10.588797+00'),
	('01a2acf6-47bf-7093-a193-665c3b41bcc2', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 'embed', 'records', '{"ids": ["01a2acf6-47b3-7798-9de0-4875ec21e505"], "kind": "records"}', 'done', 'index', false, 70, NULL, 1, 1, 'embed-49fee280', NULL, 1, 'cb8ee9a04ef34de3873d6f7f83d5a2ef', '2026-12-25 11:29:11.08167+00', '2026-12-25 11:29:11.08167+00', '2026-12-25 11:29:11.132911+00', NULL, '2026-12-25 11:29:11.232852+00'),
	('01a2acf6-4803-729a-90fd-f13e45e15388', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', NULL, 'embed', 'records', '{"ids": ["01a2acf6-47fb-70df-8fb5-f94984309b46"], "kind": "records"}', 'done', 'index', false, 71, NULL, 1, 1, 'embed-49fee280', NULL, 1, '8ea747133fc3e349c76152be2d793120', '2026-12-25 11:29:11.160544+00', '2026-12-25 11:29:11.231197+00', '2026-12-25 11:29:11.237467+00', NULL, '2026-12-25 11:29:11.313169+00'),
	('01a2acf6-4afc-73d4-b56b-ed9999f0a51f', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 'embed', 'memories', '{"kind": "memories", "batch": "01a2acf6-49e0-72a4-af1b-7b208ee04c3d"}', 'done', 'remember', false, 78, NULL, 1, 1, 'embed-49fee280', NULL, 12, '153b3a1f08bcaf1ec5a30229afa5b864', '2026-12-25 11:29:11.889351+00', '2026-12-25 11:29:11.889351+00', '2026-12-25 11:29:11.959754+00', NULL, '2026-12-25 11:29:12.107054+00'),
	('01a2acf6-9c31-7322-bf71-2b2807f1acd4', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9c31-7322-bf71-2b26664b41e2', 'extract', 'messages', '{"kind": "messages", "batch": "01a2acf6-9c31-7322-bf71-2b26664b41e2"}', 'done', 'extract', false, 83, NULL, 1, 1, 'extract-19a28c37', NULL, 1, 'f952fa8509a7d89c5dd473f1e40a5685', '2026-12-25 11:29:32.716502+00', '2026-12-25 11:29:32.716502+00', '2026-12-25 11:29:32.789101+00', NULL, '2026-12-25 11:29:32.83659+00'),
	('01a2acf6-9c31-7322-bf71-2b2793826c67', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9c31-7322-bf71-2b26664b41e2', 'embed', 'messages', '{"kind": "messages", "batch": "01a2acf6-9c31-7322-bf71-2b26664b41e2"}', 'done', 'index', false, 82, NULL, 1, 1, 'embed-49fee280', NULL, 2, 'f952fa8509a7d89c5dd473f1e40a5685', '2026-12-25 11:29:32.716502+00', '2026-12-25 11:29:32.716502+00', '2026-12-25 11:29:32.800735+00', NULL, '2026-12-25 11:29:32.868123+00'),
	('01a2acf6-9e62-76d9-9a36-87ed813c0aba', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', NULL, 'contradict', 'consolidate', '{"kind": "consolidate", "include_new": false}', 'waiting', NULL, false, 87, 'contradict {"kind":"consolidate","include_new":false}', 0, 0, NULL, NULL, NULL, '1bc5df49186ce53056e40baea2541957', '2026-12-25 11:29:33.28232+00', '2026-12-25 11:29:33.28232+00', NULL, NULL, NULL),
	('01a2acf6-b399-7738-a728-8163a0ab177f', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-b399-7738-a728-816228e03c6d', 'embed', 'messages', '{"kind": "messages", "batch": "01a2acf6-b399-7738-a728-816228e03c6d"}', 'waiting', 'index', false, 96, NULL, 0, 0, NULL, NULL, NULL, 'f4659003fdcb4166a5a552b8f7348c49', '2026-12-25 11:29:38.674295+00', '2026-12-25 11:29:38.674295+00', NULL, NULL, NULL),
	('01a2acf6-b399-7738-a728-816402106c59', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-b399-7738-a728-816228e03c6d', 'extract', 'messages', '{"kind": "messages", "batch": "01a2acf6-b399-7738-a728-816228e03c6d"}', 'done', 'extract', false, 97, NULL, 1, 1, 'extract-19a28c37', NULL, 1, 'f4659003fdcb4166a5a552b8f7348c49', '2026-12-25 11:29:38.674295+00', '2026-12-25 11:29:38.674295+00', '2026-12-25 11:29:38.759249+00', NULL, '2026-12-25 11:29:38.822423+00');
INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES
	('01a2acf6-b482-728c-8a9a-69f15bee4ebb', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-49d9-72e2-8875-5418b0bd509a', NULL, 'summarize', 'period', '{"date": "2024-05-08", "kind": "period", "period": "day"}', 'done', 'summarize', false, 100, NULL, 1, 1, 'summarize-c648775a', NULL, 1, 'a311ca4b13869c478f54c37e7d0195f7', '2026-12-25 11:29:38.922294+00', '2026-12-25 11:29:38.922294+00', '2026-12-25 11:29:38.984307+00', NULL, '2026-12-25 11:29:39.036222+00'),
	('01a2acf6-b576-72ab-b135-626b1d0b66c6', '01a2acf6-3144-732b-b174-7917771821ac', NULL, NULL, 'embed', 'erase', '{"kind": "erase"}', 'waiting', NULL, false, 103, NULL, 0, 0, NULL, NULL, NULL, 'e1058bb0ee5ab783542329623fb2e160', '2026-12-25 11:29:39.189337+00', '2026-12-25 11:29:39.189337+00', NULL, NULL, NULL),
	('01a2acf6-9eab-750d-af35-993b9c676f0f', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', NULL, 'extract', 'reread', '{"run": "01a2acf6-9e7a-7138-bd5b-871ad2c18c4a", "kind": "reread", "batch": "01a2acf6-9c31-7322-bf71-2b26664b41e2"}', 'blocked', 'remember', true, 89, NULL, 0, 0, NULL, NULL, NULL, '1a3e5572d7982f489b626f41c0e6d39b', '2026-12-25 11:29:33.351351+00', '2026-12-25 11:29:33.351351+00', NULL, NULL, NULL),
	('01a2acf6-b300-720f-80e0-d17b0ae9b8a4', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-4a11-7340-a02e-58587fa0bd34', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 93, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, 'cbbf88b8fd1b3d91c7d24110180f115d', '2026-12-25 11:29:38.560588+00', '2026-12-25 11:29:38.560588+00', NULL, NULL, NULL),
	('01a2acf6-b34a-70f6-9a61-5b717ff0c35d', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 95, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, 'b4492280a4be277f709af58645d44043', '2026-12-25 11:29:38.627133+00', '2026-12-25 11:29:38.627133+00', NULL, NULL, NULL),
	('01a2acf6-b4d8-7664-a676-692fcab85815', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-49d9-72e2-8875-5418b0bd509a', NULL, 'embed', 'records', '{"ids": ["01a2acf6-b4d4-739d-beef-e11737510b63"], "kind": "records"}', 'waiting', 'index', false, 101, NULL, 0, 0, NULL, NULL, NULL, 'a311ca4b13869c478f54c37e7d0195f7', '2026-12-25 11:29:39.021065+00', '2026-12-25 11:29:39.021065+00', NULL, NULL, NULL),
	('01a2acf6-b5a3-71ce-ad99-b90aff1b84c0', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-b599-73f3-bf8c-4afb79d8869d', '01a2acf6-b5a3-71ce-ad99-b909ce307783', 'embed', 'messages', '{"kind": "messages", "batch": "01a2acf6-b5a3-71ce-ad99-b909ce307783"}', 'waiting', 'index', false, 104, NULL, 0, 0, NULL, NULL, NULL, '440979ca3548a11d51e69d5262a946eb', '2026-12-25 11:29:39.22585+00', '2026-12-25 11:29:39.22585+00', NULL, NULL, NULL),
	('01a2acf6-b5a3-71ce-ad99-b90b53df27ae', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-b599-73f3-bf8c-4afb79d8869d', '01a2acf6-b5a3-71ce-ad99-b909ce307783', 'extract', 'messages', '{"kind": "messages", "batch": "01a2acf6-b5a3-71ce-ad99-b909ce307783"}', 'done', 'extract', false, 105, NULL, 1, 1, 'extract-19a28c37', NULL, 1, '440979ca3548a11d51e69d5262a946eb', '2026-12-25 11:29:39.22585+00', '2026-12-25 11:29:39.22585+00', '2026-12-25 11:29:39.272591+00', NULL, '2026-12-25 11:29:39.325187+00'),
	('01a2acf6-b6ff-7414-a98f-0e7083d9294e', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-b6fb-749e-bf39-ab540d1a73ad', '01a2acf6-b6ff-7414-a98f-0e6f193277af', 'embed', 'messages', '{"kind": "messages", "batch": "01a2acf6-b6ff-7414-a98f-0e6f193277af"}', 'waiting', 'index', false, 111, NULL, 0, 0, NULL, NULL, NULL, '427f5b08610dfc2e091b13ac1573622b', '2026-12-25 11:29:39.579685+00', '2026-12-25 11:29:39.579685+00', NULL, NULL, NULL),
	('01a2acf6-b6ff-7414-a98f-0e71cbf033da', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-b6fb-749e-bf39-ab540d1a73ad', '01a2acf6-b6ff-7414-a98f-0e6f193277af', 'extract', 'messages', '{"kind": "messages", "batch": "01a2acf6-b6ff-7414-a98f-0e6f193277af"}', 'waiting', 'extract', false, 112, NULL, 0, 0, NULL, NULL, NULL, '427f5b08610dfc2e091b13ac1573622b', '2026-12-25 11:29:39.579685+00', '2026-12-25 11:29:39.579685+00', NULL, NULL, NULL),
	('01a2acf6-b71d-702b-8718-dcd4bbcb11cb', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-b6fb-749e-bf39-ab540d1a73ad', '01a2acf6-b71c-763d-a718-ed58eaea1d25', 'extract', 'notes', '{"kind": "notes", "batch": "01a2acf6-b71c-763d-a718-ed58eaea1d25"}', 'blocked', 'extract', false, 113, NULL, 0, 0, NULL, NULL, NULL, 'da22278a685551c5262bcd69f76b11be', '2026-12-25 11:29:39.612323+00', '2026-12-25 11:29:39.612323+00', NULL, NULL, NULL),
	('01a2acf6-b6a6-7287-9435-7bfb9a6009b2', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-49d9-72e2-8875-5418b0bd509a', NULL, 'summarize', 'period', '{"date": "2024-05-06", "kind": "period", "period": "week"}', 'waiting', 'summarize', false, 108, 'summarize {"kind":"period","period":"week","date":"2024-05-06"}', 0, 0, NULL, NULL, NULL, '33959bc5106c40c5e860dd6aa2236fc4', '2026-12-25 11:29:39.479499+00', '2026-12-25 11:29:39.479499+00', NULL, NULL, NULL),
	('01a2acf6-b6b7-76d5-a750-149b98f4b62d', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-49d9-72e2-8875-5418b0bd509a', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": true, "conversation": "01a2acf6-49e0-72a4-af1b-7b070415580b"}', 'blocked', 'summarize', false, 109, 'summarize {"kind":"episodes","conversation":"01a2acf6-49e0-72a4-af1b-7b070415580b","ended":true}', 0, 0, NULL, NULL, NULL, '99dcec4c3c5f54866573a6f70fab5984', '2026-12-25 11:29:39.511546+00', '2026-12-25 11:29:39.511546+00', NULL, NULL, NULL),
	('01a2acf6-b6e2-7417-9409-4d4d4c30123c', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-49d9-72e2-8875-5418b0bd509a', NULL, 'summarize', 'fold', '{"kind": "fold", "conversation": "01a2acf6-49e0-72a4-af1b-7b070415580b"}', 'blocked', 'summarize', false, 110, 'summarize {"kind":"fold","conversation":"01a2acf6-49e0-72a4-af1b-7b070415580b"}', 0, 0, NULL, NULL, NULL, '046fddf8b6346f4cfeea059d3c353c88', '2026-12-25 11:29:39.542956+00', '2026-12-25 11:29:39.542956+00', NULL, NULL, NULL);


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.keys VALUES
	('01a2acf6-2397-77d4-947e-42414f4b3972', '00000000-0000-0000-0000-000000000000', 'admin', 'admin', '\x26bb32df8a033f4f6c70fbc2924a5c643a2ffa4fea9fd99a87a596dc9b33927d', NULL, true, '2026-12-25 11:29:01.865999+00', NULL),
	('01a2acf6-3114-775b-a800-48af628e8c77', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', 'settled', 'admin', '\x133847a8f9438f448c6af1665beaff16b2223dc45e34372ebb0e8f30f2019414', NULL, false, '2026-12-25 11:29:05.300361+00', NULL),
	('01a2acf6-3149-7518-83a2-74c266caeb02', '01a2acf6-3144-732b-b174-7917771821ac', 'unfinished', 'admin', '\xe86bb83643f597aec5e3585fdb786ab47eceacfd6728fb98460ad6be0126241c', NULL, false, '2026-12-25 11:29:05.353131+00', NULL);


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
	('01a2acf6-38ca-75a6-b9ec-b51929f40b3c', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-385a-77a9-a73d-4c1f11714d73', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '{}', 'Maya plays the cello.', 'Maya', 'semantic', 'fact', 'current', 0.61300004, 0.9, '2024-03-04 12:08:00+00', 16, 0, '2024-03-04', true, NULL, NULL, '2024-03-04 12:08:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "play", "tense": "present", "change": null, "object": {"kind": "thing", "name": "cello", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 27, '2026-12-25 11:29:07.274639+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:07.274639+00'),
	('01a2acf6-391c-743e-8f50-63b10d2e1c7c', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3874-719f-a837-75704aa2e461', '01a2acf6-3873-7444-b076-a65c56e0011a', 'coach', '{tutor}', 'Maya collects Quokka stamps.', 'Maya', 'semantic', 'fact', 'current', 0.702, 0.9, '2024-03-05 12:00:00+00', 19, 0, '2024-03-05', true, NULL, NULL, '2024-03-05 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "collect", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka stamps", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, true, false, '{}', '{}', NULL, 0, NULL, 52, '2026-12-25 11:29:07.356009+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:09.603506+00'),
	('01a2acf6-3532-7196-aab6-b8e67a52b475', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-412d-76e4-a35b-291bb2813eac', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '{}', 'I work as a midwife at Quokka Clinic.', 'Maya', 'semantic', 'fact', 'current', 0.729, 1, '2024-01-08 12:00:00+00', 0, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "work as", "tense": "present", "change": null, "object": {"kind": "thing", "name": "midwife", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["at Quokka Clinic"]}, {"verb": "work at", "tense": "present", "change": null, "object": {"kind": "organization", "name": "Quokka Clinic", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["as a midwife"]}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 57, '2026-12-25 11:29:06.354735+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:09.381248+00'),
	('01a2acf6-3532-7196-aab6-b8e72a067ceb', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '{}', 'Maya''s dog is called Quokka.', 'Maya''s dog', 'semantic', 'fact', 'current', 0.78, 0.9, '2024-01-08 12:00:00+00', 0, 2, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "be called", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "qualifiers": []}, {"verb": "have", "tense": "present", "change": null, "object": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, true, false, '{}', '{}', NULL, 0, NULL, 58, '2026-12-25 11:29:06.354737+00', NULL, false, false, NULL, NULL, 58, false, '2026-12-25 11:29:06.354737+00'),
	('01a2acf6-3532-7196-aab6-b8f1439b9354', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '{}', '', '', 'semantic', 'fact', 'deleted', 0.61300004, 0.9, '2024-03-04 12:08:00+00', 16, 0, '2024-03-04', true, NULL, NULL, '2024-03-04 12:08:00+00', NULL, NULL, NULL, '{}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 7, '2026-12-25 11:29:06.35476+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:06.35476+00'),
	('01a2acf6-3532-7196-aab6-b8e509646188', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '{}', 'Maya lives in Berlin.', 'Maya', 'semantic', 'fact', 'superseded', 0.708, 0.9, '2024-01-08 12:00:00+00', 0, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', '2024-02-25 23:00:00+00', '01a2acf6-3532-7196-aab6-b8f06836d8de', NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Berlin", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 23, '2026-12-25 11:29:06.354722+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:06.354722+00'),
	('01a2acf6-3532-7196-aab6-b8e8a6551ad5', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '{}', 'Maya is allergic to peanuts.', 'Maya', 'semantic', 'fact', 'current', 0.745, 0.93, '2024-01-08 12:01:00+00', 2, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:01:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "be allergic to", "tense": "present", "change": null, "object": {"kind": "thing", "name": "peanuts", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 23, '2026-12-25 11:29:06.354739+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:06.354739+00'),
	('01a2acf6-3532-7196-aab6-b8e964677669', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '{}', 'Maya wants the assistant to keep its answers short from now on.', 'Maya', 'procedural', 'instruction', 'current', 0.85, 0.9, '2024-01-08 12:01:00+00', 2, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:01:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "answers", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "answers", "holder": {"kind": "person", "name": "Assistant", "proper": false, "is_owner": false, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Assistant", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "qualifiers": ["short"]}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 23, '2026-12-25 11:29:06.35474+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:06.35474+00'),
	('01a2acf6-3532-7196-aab6-b8ea14b92a3a', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '{}', 'Maya decided to paint the Quokka mural.', 'Maya', 'episodic', 'event', 'current', 0.499, 0.9, '2024-01-08 12:02:00+00', 4, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:02:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "paint", "tense": "past", "change": null, "object": {"kind": "thing", "name": "Quokka mural", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 23, '2026-12-25 11:29:06.354744+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:06.354744+00'),
	('01a2acf6-3532-7196-aab6-b8ebae6f56af', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '{}', 'Maya needs to buy brushes on 9 January 2024.', 'Maya', 'episodic', 'plan', 'current', 0.463, 0.9, '2024-01-08 12:02:00+00', 4, 1, '2024-01-08', true, '2024-01-09', '2024-01-09', '2024-01-08 12:02:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "buy", "tense": "future", "change": null, "object": {"kind": "thing", "name": "brushes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on 9 January 2024"]}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 23, '2026-12-25 11:29:06.354746+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:06.354746+00'),
	('01a2acf6-3532-7196-aab6-b8ec005740d2', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '{}', 'Maya drives a Honda Civic.', 'Maya', 'semantic', 'fact', 'current', 0.729, 0.9, '2024-01-08 12:03:00+00', 6, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:03:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "drive", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Honda Civic", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 23, '2026-12-25 11:29:06.354749+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:06.354749+00'),
	('01a2acf6-3532-7196-aab6-b8eda8fc7d60', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '{}', 'Maya''s sister Ana lives in Oslo.', 'Ana', 'semantic', 'fact', 'current', 0.84, 0.9, '2024-01-08 12:03:00+00', 6, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:03:00+00', NULL, NULL, NULL, '{"mentions": [{"kind": "person", "name": "sister", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "sister", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Oslo", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Ana", "proper": true, "is_owner": false, "quantity": null, "possession": {"role": "sister", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 23, '2026-12-25 11:29:06.354751+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:06.354751+00'),
	('01a2acf6-3532-7196-aab6-b8eef8ddca49', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '{}', 'Maya drives a Subaru.', 'Maya', 'semantic', 'fact', 'current', 0.71999997, 0.9, '2024-02-05 12:04:00+00', 8, 0, '2024-02-05', true, NULL, NULL, '2024-02-05 12:04:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "drive", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Subaru", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 23, '2026-12-25 11:29:06.354754+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:06.354754+00'),
	('01a2acf6-3532-7196-aab6-b8ef5cab2f9b', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '{}', 'Maya is allergic to peanuts.', 'Maya', 'semantic', 'fact', 'merged', 0.745, 0.9, '2024-02-05 12:05:00+00', 10, 0, '2024-02-05', true, NULL, NULL, '2024-02-05 12:05:00+00', NULL, NULL, '01a2acf6-3532-7196-aab6-b8e8a6551ad5', '{"mentions": [], "statements": [{"verb": "be allergic to", "tense": "present", "change": null, "object": {"kind": "thing", "name": "peanuts", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 23, '2026-12-25 11:29:06.354756+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:06.354756+00'),
	('01a2acf6-391c-743e-8f50-63b28b899ae2', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3874-719f-a837-75704aa2e461', '01a2acf6-3873-7444-b076-a65c56e0011a', 'coach', '{}', '', '', 'semantic', 'fact', 'deleted', 0.595, 0.9, '2024-03-05 12:01:00+00', 21, 0, '2024-03-05', true, NULL, NULL, '2024-03-05 12:01:00+00', NULL, NULL, NULL, '{}', 'local/1', true, true, false, '{}', '{}', NULL, 0, NULL, 50, '2026-12-25 11:29:07.356024+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:07.356024+00'),
	('01a2acf6-3532-7196-aab6-b8f06836d8de', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927a6802bad2', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '{}', 'Maya moved to Lisbon in the week of 26 February 2024.', 'Maya', 'episodic', 'event', 'current', 0.84, 0.9, '2024-03-04 12:06:00+00', 12, 0, '2024-03-04', true, '2024-02-26', '2024-03-03', '2024-02-25 23:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "move to", "tense": "past", "change": null, "object": {"kind": "place", "name": "Lisbon", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["in the week of 26 February 2024"]}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 23, '2026-12-25 11:29:06.354757+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:06.354757+00'),
	('01a2acf6-3e66-73de-83a1-ba88885331cf', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3e6a-755e-8172-bc2bb7fac891', NULL, NULL, '{}', 'The Quokka manual says to descale monthly.', 'Maya', 'semantic', 'passage', 'current', 0.5, 1, '2026-12-25 11:29:08.71038+00', 25, 0, '2026-12-25', true, NULL, NULL, '2026-12-25 11:29:08.71038+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 35, '2026-12-25 11:29:08.710387+00', 'Quokka.txt', true, false, NULL, NULL, NULL, false, '2026-12-25 11:29:08.710387+00'),
	('01a2acf6-3e31-7736-822c-26719bc85205', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3e37-7099-86fc-d7c84076c045', NULL, NULL, '{}', 'I grow Quokka cacti.', 'Maya', 'semantic', 'fact', 'current', 0.684, 1, '2026-12-25 11:29:08.657831+00', 24, 0, '2026-12-25', true, NULL, NULL, '2026-12-25 11:29:08.657831+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "grow", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cacti", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 45, '2026-12-25 11:29:08.657837+00', NULL, false, false, NULL, NULL, 45, false, '2026-12-25 11:29:08.657837+00'),
	('01a2acf6-42bc-71d0-b2d5-0bac4217895c', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-42bd-7772-9693-c8c40d7b6ea2', NULL, NULL, '{}', 'Maya''s dog is called Quokka.', 'Maya''s dog', 'semantic', 'fact', 'current', 0.78, 1, '2024-01-08 12:00:00+00', 2, 0, '2024-01-08', false, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [{"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}], "statements": [{"verb": "be called", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}}}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 15, '2026-12-25 11:29:09.820487+00', 'maya', false, false, '01a2acf6-3532-7196-aab6-b8e72a067ceb', '01a2acf6-3190-755e-8625-156699be7c93', NULL, false, '2026-12-25 11:29:09.820487+00'),
	('01a2acf6-425e-75e6-8584-5d3a8ad0016d', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-425e-75e6-8584-5d3bd250b824', NULL, NULL, '{}', '', '', 'semantic', 'fact', 'deleted', 0.684, 1, '2026-12-25 11:29:08.657831+00', 1, 0, '2026-12-25', false, NULL, NULL, '2026-12-25 11:29:08.657831+00', NULL, NULL, NULL, '{}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 18, '2026-12-25 11:29:09.726158+00', NULL, false, false, '01a2acf6-3e31-7736-822c-26719bc85205', '01a2acf6-3190-755e-8625-156699be7c93', NULL, false, '2026-12-25 11:29:09.726158+00'),
	('01a2acf6-4218-71e0-b50b-c858d21d52a2', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-44e4-7387-a067-d3430fc165a5', NULL, NULL, '{}', 'Maya: I bake Quokka cakes.', 'Maya', 'semantic', 'fact', 'current', 0.6, 1, '2026-12-25 11:29:08.607616+00', 0, 0, '2026-12-25', false, NULL, NULL, '2026-12-25 11:29:08.607616+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "bake", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cakes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 21, '2026-12-25 11:29:09.656359+00', 'maya', false, false, '01a2acf6-3dff-74f1-b196-dabaec41daa7', '01a2acf6-3190-755e-8625-156699be7c93', NULL, false, '2026-12-25 11:29:10.359601+00'),
	('01a2acf6-3f04-75ec-82ba-3579c7f05300', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3f04-75ec-82ba-357a77933d95', NULL, NULL, '{}', 'I visited the zoo.', 'Maya', 'episodic', 'event', 'archived', 0.01, 1, '2020-01-01 00:00:00+00', 26, 0, '2020-01-01', true, NULL, NULL, '2020-01-01 00:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "visit", "tense": "past", "change": null, "object": {"kind": "place", "name": "zoo", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 77, '2020-01-01 00:00:00+00', NULL, false, true, NULL, NULL, NULL, false, '2020-01-01 00:00:00+00'),
	('01a2acf6-3dff-74f1-b196-dabaec41daa7', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-44a5-71e6-b3ac-6895a10d1af5', NULL, NULL, '{}', 'I bake Quokka cakes.', 'Maya', 'semantic', 'fact', 'current', 0.6, 1, '2026-12-25 11:29:08.607616+00', 23, 0, '2026-12-25', true, NULL, NULL, '2026-12-25 11:29:08.607616+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "bake", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cakes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, true, '{Quokka}', '{"Quokka": 0.1}', NULL, 0, NULL, 63, '2026-12-25 11:29:08.607621+00', NULL, false, false, NULL, NULL, 63, false, '2026-12-25 11:29:10.298055+00'),
	('01a2acf6-b547-72f4-b597-315f4a30f265', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-b552-73a4-8217-675251b9db7a', NULL, NULL, '{}', 'Bees like thyme.', 'Tom', 'semantic', 'passage', 'current', 0.5, 1, '2026-12-25 11:29:39.14345+00', 24, 0, '2026-12-25', true, NULL, NULL, '2026-12-25 11:29:39.14345+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 10, '2026-12-25 11:29:39.143457+00', NULL, true, false, NULL, NULL, NULL, false, '2026-12-25 11:29:39.143457+00'),
	('01a2acf6-b71c-763d-a718-ed57a54836bd', '01a2acf6-b6fb-749e-bf39-ab540d1a73ad', '01a2acf6-b71c-763d-a718-ed58eaea1d25', NULL, NULL, '{}', 'I own a bicycle.', 'Tom', 'semantic', 'note', 'current', 0.5, 1, '2026-12-25 11:29:39.612634+00', 2, 0, '2026-12-25', true, NULL, NULL, '2026-12-25 11:29:39.612634+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-25 11:29:39.612638+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:39.612638+00'),
	('01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', '01a2acf6-49e0-72a4-af1b-7b070415580b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:11:00+00', 22, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:11:00+00', NULL, NULL, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.819566+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.819566+00'),
	('01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', '01a2acf6-4a1a-755b-a96c-b8dad7471753', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:11:00+00', 22, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:11:00+00', NULL, NULL, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.874518+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.874518+00'),
	('01a2acf6-9ca3-7035-a6f6-ad8b40f5b995', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9c31-7322-bf71-2b26664b41e2', '01a2acf6-9c2f-73c2-9bc1-1cffcaa364b9', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.708, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-25 11:29:32.835413+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:32.835413+00'),
	('01a2acf6-b3f8-7446-8932-e0e44d7bd819', '01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-b399-7738-a728-816228e03c6d', '01a2acf6-b390-776b-a845-1911ce6b76cd', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.708, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-25 11:29:38.808388+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:38.808388+00'),
	('01a2acf6-b5fa-77d4-8063-516014da3d53', '01a2acf6-b599-73f3-bf8c-4afb79d8869d', '01a2acf6-b5a3-71ce-ad99-b909ce307783', '01a2acf6-b5a2-779b-90d1-79f627f9648f', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.708, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-25 11:29:39.322425+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:39.322425+00'),
	('01a2acf6-4a8b-7007-8ac0-2ca50173e996', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', '01a2acf6-49e0-72a4-af1b-7b070415580b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'current', 0.39000002, 0.9980227, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.819535+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.819535+00'),
	('01a2acf6-4a8b-7007-8ac0-2ca6016cfb23', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', '01a2acf6-49e0-72a4-af1b-7b070415580b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:01:00+00', 2, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:01:00+00', NULL, NULL, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.819547+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.819547+00'),
	('01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', '01a2acf6-49e0-72a4-af1b-7b070415580b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:02:00+00', 4, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:02:00+00', NULL, NULL, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.819549+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.819549+00'),
	('01a2acf6-4a8b-7007-8ac0-2ca80995e618', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', '01a2acf6-49e0-72a4-af1b-7b070415580b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:03:00+00', 6, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:03:00+00', NULL, NULL, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.819551+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.819551+00'),
	('01a2acf6-4a8b-7007-8ac0-2ca9585f9c33', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', '01a2acf6-49e0-72a4-af1b-7b070415580b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:04:00+00', 8, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:04:00+00', NULL, NULL, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.819553+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.819553+00'),
	('01a2acf6-4a8b-7007-8ac0-2caa0a2b1151', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', '01a2acf6-49e0-72a4-af1b-7b070415580b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:05:00+00', 10, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:05:00+00', NULL, NULL, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.819555+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.819555+00'),
	('01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', '01a2acf6-49e0-72a4-af1b-7b070415580b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:06:00+00', 12, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:06:00+00', NULL, NULL, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.819556+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.819556+00'),
	('01a2acf6-4a8b-7007-8ac0-2cac9bbbc034', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', '01a2acf6-49e0-72a4-af1b-7b070415580b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:07:00+00', 14, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:07:00+00', NULL, NULL, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.819559+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.819559+00'),
	('01a2acf6-4a8b-7007-8ac0-2cad37264b3c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', '01a2acf6-49e0-72a4-af1b-7b070415580b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:08:00+00', 16, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:08:00+00', NULL, NULL, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.819561+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.819561+00'),
	('01a2acf6-4a8b-7007-8ac0-2cae218ef725', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', '01a2acf6-49e0-72a4-af1b-7b070415580b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:09:00+00', 18, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:09:00+00', NULL, NULL, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.819563+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.819563+00'),
	('01a2acf6-4a8b-7007-8ac0-2cafcdd8d571', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', '01a2acf6-49e0-72a4-af1b-7b070415580b', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:10:00+00', 20, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:10:00+00', NULL, NULL, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.819564+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.819564+00'),
	('01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', '01a2acf6-4a1a-755b-a96c-b8dad7471753', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'current', 0.39000002, 0.9980227, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.87449+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.87449+00'),
	('01a2acf6-4ac2-74bc-b5fa-ce91705f56aa', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', '01a2acf6-4a1a-755b-a96c-b8dad7471753', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:01:00+00', 2, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:01:00+00', NULL, NULL, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.874502+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.874502+00'),
	('01a2acf6-4ac2-74bc-b5fa-ce92c1510a11', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', '01a2acf6-4a1a-755b-a96c-b8dad7471753', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:02:00+00', 4, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:02:00+00', NULL, NULL, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.874503+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.874503+00'),
	('01a2acf6-4ac2-74bc-b5fa-ce93e5f52693', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', '01a2acf6-4a1a-755b-a96c-b8dad7471753', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:03:00+00', 6, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:03:00+00', NULL, NULL, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.874505+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.874505+00'),
	('01a2acf6-4ac2-74bc-b5fa-ce948650441a', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', '01a2acf6-4a1a-755b-a96c-b8dad7471753', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:04:00+00', 8, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:04:00+00', NULL, NULL, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.874507+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.874507+00'),
	('01a2acf6-4ac2-74bc-b5fa-ce954915f76e', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', '01a2acf6-4a1a-755b-a96c-b8dad7471753', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:05:00+00', 10, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:05:00+00', NULL, NULL, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.874508+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.874508+00'),
	('01a2acf6-4ac2-74bc-b5fa-ce96edccb897', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', '01a2acf6-4a1a-755b-a96c-b8dad7471753', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:06:00+00', 12, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:06:00+00', NULL, NULL, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.874509+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.874509+00'),
	('01a2acf6-4ac2-74bc-b5fa-ce97cd01662e', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', '01a2acf6-4a1a-755b-a96c-b8dad7471753', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:07:00+00', 14, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:07:00+00', NULL, NULL, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.874512+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.874512+00'),
	('01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', '01a2acf6-4a1a-755b-a96c-b8dad7471753', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:08:00+00', 16, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:08:00+00', NULL, NULL, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.874513+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.874513+00'),
	('01a2acf6-4ac2-74bc-b5fa-ce99f5f51049', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', '01a2acf6-4a1a-755b-a96c-b8dad7471753', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:09:00+00', 18, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:09:00+00', NULL, NULL, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.874515+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.874515+00'),
	('01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', '01a2acf6-4a1a-755b-a96c-b8dad7471753', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:10:00+00', 20, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:10:00+00', NULL, NULL, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 11:29:11.874517+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 11:29:11.874517+00');


--
-- Data for Name: memory_revisions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_revisions VALUES
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3532-7196-aab6-b8e67a52b475', 49, 'corrected', 'Maya works as a nurse.', NULL, '2026-12-25 11:29:09.39274+00'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-391c-743e-8f50-63b28b899ae2', 50, 'deleted', NULL, NULL, '2026-12-25 11:29:09.515067+00'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3dff-74f1-b196-dabaec41daa7', 59, 'corrected', 'I bake Quokka bread.', NULL, '2026-12-25 11:29:10.298476+00'),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-4218-71e0-b50b-c858d21d52a2', 16, 'corrected', 'Maya: I bake Quokka bread.', NULL, '2026-12-25 11:29:10.359605+00'),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3f04-75ec-82ba-3579c7f05300', 77, 'archived', NULL, '01a2acf6-49bd-774f-b6ee-1ed6679cf029', '2026-12-25 11:29:11.616829+00');


--
-- Data for Name: memory_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_sources VALUES
	('01a2acf6-3532-7196-aab6-b8e509646188', 0, '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-926858999236', 'I live in Berlin.'),
	('01a2acf6-3532-7196-aab6-b8e67a52b475', 0, '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-926858999236', 'I work as a nurse.'),
	('01a2acf6-3532-7196-aab6-b8e72a067ceb', 0, '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-926858999236', 'My dog is called Quokka.'),
	('01a2acf6-3532-7196-aab6-b8e8a6551ad5', 0, '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-926aaf99f260', 'I''m allergic to peanuts.'),
	('01a2acf6-3532-7196-aab6-b8e964677669', 0, '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-926aaf99f260', 'Please keep your answers short from now on.'),
	('01a2acf6-3532-7196-aab6-b8ea14b92a3a', 0, '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-926cb486520b', 'I decided to paint the Quokka mural.'),
	('01a2acf6-3532-7196-aab6-b8ebae6f56af', 0, '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-926cb486520b', 'I need to buy brushes tomorrow.'),
	('01a2acf6-3532-7196-aab6-b8ec005740d2', 0, '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-926effcdbd3f', 'I drive a Honda Civic.'),
	('01a2acf6-3532-7196-aab6-b8eda8fc7d60', 0, '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-926effcdbd3f', 'My sister Ana lives in Oslo.'),
	('01a2acf6-3532-7196-aab6-b8eef8ddca49', 0, '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-927051c8f27f', 'I drive a Subaru.'),
	('01a2acf6-3532-7196-aab6-b8ef5cab2f9b', 0, '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-92721430bec4', 'I am allergic to peanuts.'),
	('01a2acf6-3532-7196-aab6-b8f06836d8de', 0, '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31e6-736b-97fa-92743ccecd56', 'I moved to Lisbon last week.'),
	('01a2acf6-38ca-75a6-b9ec-b51929f40b3c', 0, '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-385a-77a9-a73d-4c1e8b4c8143', 'I play the cello.'),
	('01a2acf6-391c-743e-8f50-63b10d2e1c7c', 0, '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3874-719f-a837-756c2524fb63', 'I collect Quokka stamps.'),
	('01a2acf6-4a8b-7007-8ac0-2ca50173e996', 0, '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b08109f948d', 'I keep bees on the roof of my building.'),
	('01a2acf6-4a8b-7007-8ac0-2ca6016cfb23', 0, '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b0a2c1c0ed8', 'I keep bees on the roof of my building.'),
	('01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c', 0, '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b0c8367e46c', 'I keep bees on the roof of my building.'),
	('01a2acf6-4a8b-7007-8ac0-2ca80995e618', 0, '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b0ed2ed784c', 'I keep bees on the roof of my building.'),
	('01a2acf6-4a8b-7007-8ac0-2ca9585f9c33', 0, '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b102005cacb', 'I keep bees on the roof of my building.'),
	('01a2acf6-4a8b-7007-8ac0-2caa0a2b1151', 0, '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b12322919f0', 'I keep bees on the roof of my building.'),
	('01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c', 0, '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b14c4cc2914', 'I keep bees on the roof of my building.'),
	('01a2acf6-4a8b-7007-8ac0-2cac9bbbc034', 0, '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b1609b74d54', 'I keep bees on the roof of my building.'),
	('01a2acf6-4a8b-7007-8ac0-2cad37264b3c', 0, '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b1865796318', 'I keep bees on the roof of my building.'),
	('01a2acf6-4a8b-7007-8ac0-2cae218ef725', 0, '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b1a9ce45e66', 'I keep bees on the roof of my building.'),
	('01a2acf6-4a8b-7007-8ac0-2cafcdd8d571', 0, '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b1cde67ef7c', 'I keep bees on the roof of my building.'),
	('01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94', 0, '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b1e7e390fdb', 'I keep bees on the roof of my building.'),
	('01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', 0, '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c3f22e3bc39', 'I keep bees on the roof of my building.'),
	('01a2acf6-4ac2-74bc-b5fa-ce91705f56aa', 0, '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c41a233e68e', 'I keep bees on the roof of my building.'),
	('01a2acf6-4ac2-74bc-b5fa-ce92c1510a11', 0, '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c439522db78', 'I keep bees on the roof of my building.'),
	('01a2acf6-4ac2-74bc-b5fa-ce93e5f52693', 0, '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c45b4719e71', 'I keep bees on the roof of my building.'),
	('01a2acf6-4ac2-74bc-b5fa-ce948650441a', 0, '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c4704ae51df', 'I keep bees on the roof of my building.'),
	('01a2acf6-4ac2-74bc-b5fa-ce954915f76e', 0, '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c49edd8e925', 'I keep bees on the roof of my building.'),
	('01a2acf6-4ac2-74bc-b5fa-ce96edccb897', 0, '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c4b48ab9996', 'I keep bees on the roof of my building.'),
	('01a2acf6-4ac2-74bc-b5fa-ce97cd01662e', 0, '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c4d76a942e4', 'I keep bees on the roof of my building.'),
	('01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a', 0, '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c4fcfb74a6e', 'I keep bees on the roof of my building.'),
	('01a2acf6-4ac2-74bc-b5fa-ce99f5f51049', 0, '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c5163938456', 'I keep bees on the roof of my building.'),
	('01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b', 0, '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c5392263cc7', 'I keep bees on the roof of my building.'),
	('01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4', 0, '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a2a-72ab-943e-0c556697805e', 'I keep bees on the roof of my building.'),
	('01a2acf6-9ca3-7035-a6f6-ad8b40f5b995', 0, '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9c31-7322-bf71-2b24c2d6b9c8', 'I live in Rome.'),
	('01a2acf6-b3f8-7446-8932-e0e44d7bd819', 0, '01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-b399-7738-a728-816082f90e8d', 'I live in Rome.'),
	('01a2acf6-b5fa-77d4-8063-516014da3d53', 0, '01a2acf6-b599-73f3-bf8c-4afb79d8869d', '01a2acf6-b5a3-71ce-ad99-b907ab88a996', 'I live in Rome.');


--
-- Data for Name: memory_topics; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_topics VALUES
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', 7052810090701891267, '01a2acf6-3532-7196-aab6-b8e509646188', '2024-01-08 12:00:00+00', 0, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', -4532137936487030353, '01a2acf6-3532-7196-aab6-b8e509646188', '2024-01-08 12:00:00+00', 0, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 6326295594788224473, '01a2acf6-3532-7196-aab6-b8e509646188', '2024-01-08 12:00:00+00', 0, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', -6067377230753368862, '01a2acf6-3532-7196-aab6-b8e72a067ceb', '2024-01-08 12:00:00+00', 0, 2),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', -1700794932518112573, '01a2acf6-3532-7196-aab6-b8e72a067ceb', '2024-01-08 12:00:00+00', 0, 2),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 8224850284630192555, '01a2acf6-3532-7196-aab6-b8e72a067ceb', '2024-01-08 12:00:00+00', 0, 2),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', 1149045814354590147, '01a2acf6-3532-7196-aab6-b8e8a6551ad5', '2024-01-08 12:01:00+00', 2, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', -4988947039940045947, '01a2acf6-3532-7196-aab6-b8e8a6551ad5', '2024-01-08 12:01:00+00', 2, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', 8873137636806887025, '01a2acf6-3532-7196-aab6-b8e964677669', '2024-01-08 12:01:00+00', 2, 1),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7f531c66afa', -3012405379139703917, '01a2acf6-3532-7196-aab6-b8e964677669', '2024-01-08 12:01:00+00', 2, 1),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7f531c66afa', -2472435623157862284, '01a2acf6-3532-7196-aab6-b8e964677669', '2024-01-08 12:01:00+00', 2, 1),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', -502554601125053858, '01a2acf6-3532-7196-aab6-b8ea14b92a3a', '2024-01-08 12:02:00+00', 4, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', -2773745263816875434, '01a2acf6-3532-7196-aab6-b8ea14b92a3a', '2024-01-08 12:02:00+00', 4, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', 7516083028062799401, '01a2acf6-3532-7196-aab6-b8ebae6f56af', '2024-01-08 12:02:00+00', 4, 1),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 6438808857550805615, '01a2acf6-3532-7196-aab6-b8ebae6f56af', '2024-01-08 12:02:00+00', 4, 1),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', 7713811239980457509, '01a2acf6-3532-7196-aab6-b8ec005740d2', '2024-01-08 12:03:00+00', 6, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', -3507408216086979835, '01a2acf6-3532-7196-aab6-b8ec005740d2', '2024-01-08 12:03:00+00', 6, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 5941651871057659525, '01a2acf6-3532-7196-aab6-b8ec005740d2', '2024-01-08 12:03:00+00', 6, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 6551025282873876983, '01a2acf6-3532-7196-aab6-b8ec005740d2', '2024-01-08 12:03:00+00', 6, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', 7872778320725563724, '01a2acf6-3532-7196-aab6-b8eda8fc7d60', '2024-01-08 12:03:00+00', 6, 1),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f803bfabe3fe', -4532137936487030353, '01a2acf6-3532-7196-aab6-b8eda8fc7d60', '2024-01-08 12:03:00+00', 6, 1),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f803bfabe3fe', 3282991657969620914, '01a2acf6-3532-7196-aab6-b8eda8fc7d60', '2024-01-08 12:03:00+00', 6, 1),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', -26189106661919141, '01a2acf6-3532-7196-aab6-b8eef8ddca49', '2024-02-05 12:04:00+00', 8, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', -1427806331951168515, '01a2acf6-3532-7196-aab6-b8eef8ddca49', '2024-02-05 12:04:00+00', 8, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 5941651871057659525, '01a2acf6-3532-7196-aab6-b8eef8ddca49', '2024-02-05 12:04:00+00', 8, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 6551025282873876983, '01a2acf6-3532-7196-aab6-b8eef8ddca49', '2024-02-05 12:04:00+00', 8, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', 1149045814354590147, '01a2acf6-3532-7196-aab6-b8ef5cab2f9b', '2024-02-05 12:05:00+00', 10, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', -4988947039940045947, '01a2acf6-3532-7196-aab6-b8ef5cab2f9b', '2024-02-05 12:05:00+00', 10, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', -3625781503900419406, '01a2acf6-3dff-74f1-b196-dabaec41daa7', '2026-12-25 11:29:08.607616+00', 23, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 2168737139671805396, '01a2acf6-3dff-74f1-b196-dabaec41daa7', '2026-12-25 11:29:08.607616+00', 23, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', -548014393983058949, '01a2acf6-3532-7196-aab6-b8f06836d8de', '2024-03-04 12:06:00+00', 12, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', -4532137936487030353, '01a2acf6-3532-7196-aab6-b8f06836d8de', '2024-03-04 12:06:00+00', 12, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 6168781527333547466, '01a2acf6-3532-7196-aab6-b8f06836d8de', '2024-03-04 12:06:00+00', 12, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', 8185552225784174292, '01a2acf6-38ca-75a6-b9ec-b51929f40b3c', '2024-03-04 12:08:00+00', 16, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', -7113447880754217478, '01a2acf6-38ca-75a6-b9ec-b51929f40b3c', '2024-03-04 12:08:00+00', 16, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 8292030689943185677, '01a2acf6-38ca-75a6-b9ec-b51929f40b3c', '2024-03-04 12:08:00+00', 16, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', -3214405641001522896, '01a2acf6-391c-743e-8f50-63b10d2e1c7c', '2024-03-05 12:00:00+00', 19, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 8508901664059753850, '01a2acf6-391c-743e-8f50-63b10d2e1c7c', '2024-03-05 12:00:00+00', 19, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', -7929501263745468905, '01a2acf6-3e31-7736-822c-26719bc85205', '2026-12-25 11:29:08.657831+00', 24, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', 6557698657700057572, '01a2acf6-3e31-7736-822c-26719bc85205', '2026-12-25 11:29:08.657831+00', 24, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', 3207693385605076449, '01a2acf6-3f04-75ec-82ba-3579c7f05300', '2020-01-01 00:00:00+00', 26, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', -3507640472314239056, '01a2acf6-3f04-75ec-82ba-3579c7f05300', '2020-01-01 00:00:00+00', 26, 0),
	('01a2acf6-3190-755e-8625-156699be7c93', '00000000-0000-0000-0000-000000000000', 2436717047463848048, '01a2acf6-3532-7196-aab6-b8e67a52b475', '2024-01-08 12:00:00+00', 0, 1),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', -5622215260624146448, '01a2acf6-3532-7196-aab6-b8e67a52b475', '2024-01-08 12:00:00+00', 0, 1),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', -5622207564042748971, '01a2acf6-3532-7196-aab6-b8e67a52b475', '2024-01-08 12:00:00+00', 0, 1),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-35de-779a-95f3-f7e5f440c3db', -5060556709045187197, '01a2acf6-3532-7196-aab6-b8e67a52b475', '2024-01-08 12:00:00+00', 0, 1),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', '00000000-0000-0000-0000-000000000000', -6067377230753368862, '01a2acf6-42bc-71d0-b2d5-0bac4217895c', '2024-01-08 12:00:00+00', 2, 0),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-42d0-7128-8f4a-49e009007a3f', -1700794932518112573, '01a2acf6-42bc-71d0-b2d5-0bac4217895c', '2024-01-08 12:00:00+00', 2, 0),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-42d0-7128-8f4a-49e009007a3f', 8224850284630192555, '01a2acf6-42bc-71d0-b2d5-0bac4217895c', '2024-01-08 12:00:00+00', 2, 0),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', '00000000-0000-0000-0000-000000000000', 2663156014182538104, '01a2acf6-4218-71e0-b50b-c858d21d52a2', '2026-12-25 11:29:08.607616+00', 0, 0),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-42d0-7128-8f4a-49e009007a3f', 2168737139671805396, '01a2acf6-4218-71e0-b50b-c858d21d52a2', '2026-12-25 11:29:08.607616+00', 0, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '2024-05-08 12:00:00+00', 0, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -7719168404841094973, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '2024-05-08 12:00:00+00', 0, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -5292056279382191731, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '2024-05-08 12:00:00+00', 0, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -1694596184600497865, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '2024-05-08 12:00:00+00', 0, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', 1140183757048334396, '01a2acf6-4a8b-7007-8ac0-2ca50173e996', '2024-05-08 12:00:00+00', 0, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4a8b-7007-8ac0-2ca6016cfb23', '2024-05-08 12:01:00+00', 2, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -7719168404841094973, '01a2acf6-4a8b-7007-8ac0-2ca6016cfb23', '2024-05-08 12:01:00+00', 2, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -5292056279382191731, '01a2acf6-4a8b-7007-8ac0-2ca6016cfb23', '2024-05-08 12:01:00+00', 2, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -1694596184600497865, '01a2acf6-4a8b-7007-8ac0-2ca6016cfb23', '2024-05-08 12:01:00+00', 2, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', 1140183757048334396, '01a2acf6-4a8b-7007-8ac0-2ca6016cfb23', '2024-05-08 12:01:00+00', 2, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c', '2024-05-08 12:02:00+00', 4, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -7719168404841094973, '01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c', '2024-05-08 12:02:00+00', 4, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -5292056279382191731, '01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c', '2024-05-08 12:02:00+00', 4, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -1694596184600497865, '01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c', '2024-05-08 12:02:00+00', 4, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', 1140183757048334396, '01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c', '2024-05-08 12:02:00+00', 4, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4a8b-7007-8ac0-2ca80995e618', '2024-05-08 12:03:00+00', 6, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -7719168404841094973, '01a2acf6-4a8b-7007-8ac0-2ca80995e618', '2024-05-08 12:03:00+00', 6, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -5292056279382191731, '01a2acf6-4a8b-7007-8ac0-2ca80995e618', '2024-05-08 12:03:00+00', 6, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -1694596184600497865, '01a2acf6-4a8b-7007-8ac0-2ca80995e618', '2024-05-08 12:03:00+00', 6, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', 1140183757048334396, '01a2acf6-4a8b-7007-8ac0-2ca80995e618', '2024-05-08 12:03:00+00', 6, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4a8b-7007-8ac0-2ca9585f9c33', '2024-05-08 12:04:00+00', 8, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -7719168404841094973, '01a2acf6-4a8b-7007-8ac0-2ca9585f9c33', '2024-05-08 12:04:00+00', 8, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -5292056279382191731, '01a2acf6-4a8b-7007-8ac0-2ca9585f9c33', '2024-05-08 12:04:00+00', 8, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -1694596184600497865, '01a2acf6-4a8b-7007-8ac0-2ca9585f9c33', '2024-05-08 12:04:00+00', 8, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', 1140183757048334396, '01a2acf6-4a8b-7007-8ac0-2ca9585f9c33', '2024-05-08 12:04:00+00', 8, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4a8b-7007-8ac0-2caa0a2b1151', '2024-05-08 12:05:00+00', 10, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -7719168404841094973, '01a2acf6-4a8b-7007-8ac0-2caa0a2b1151', '2024-05-08 12:05:00+00', 10, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -5292056279382191731, '01a2acf6-4a8b-7007-8ac0-2caa0a2b1151', '2024-05-08 12:05:00+00', 10, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -1694596184600497865, '01a2acf6-4a8b-7007-8ac0-2caa0a2b1151', '2024-05-08 12:05:00+00', 10, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', 1140183757048334396, '01a2acf6-4a8b-7007-8ac0-2caa0a2b1151', '2024-05-08 12:05:00+00', 10, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c', '2024-05-08 12:06:00+00', 12, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -7719168404841094973, '01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c', '2024-05-08 12:06:00+00', 12, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -5292056279382191731, '01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c', '2024-05-08 12:06:00+00', 12, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -1694596184600497865, '01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c', '2024-05-08 12:06:00+00', 12, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', 1140183757048334396, '01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c', '2024-05-08 12:06:00+00', 12, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4a8b-7007-8ac0-2cac9bbbc034', '2024-05-08 12:07:00+00', 14, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -7719168404841094973, '01a2acf6-4a8b-7007-8ac0-2cac9bbbc034', '2024-05-08 12:07:00+00', 14, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -5292056279382191731, '01a2acf6-4a8b-7007-8ac0-2cac9bbbc034', '2024-05-08 12:07:00+00', 14, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -1694596184600497865, '01a2acf6-4a8b-7007-8ac0-2cac9bbbc034', '2024-05-08 12:07:00+00', 14, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', 1140183757048334396, '01a2acf6-4a8b-7007-8ac0-2cac9bbbc034', '2024-05-08 12:07:00+00', 14, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4a8b-7007-8ac0-2cad37264b3c', '2024-05-08 12:08:00+00', 16, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -7719168404841094973, '01a2acf6-4a8b-7007-8ac0-2cad37264b3c', '2024-05-08 12:08:00+00', 16, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -5292056279382191731, '01a2acf6-4a8b-7007-8ac0-2cad37264b3c', '2024-05-08 12:08:00+00', 16, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -1694596184600497865, '01a2acf6-4a8b-7007-8ac0-2cad37264b3c', '2024-05-08 12:08:00+00', 16, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', 1140183757048334396, '01a2acf6-4a8b-7007-8ac0-2cad37264b3c', '2024-05-08 12:08:00+00', 16, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4a8b-7007-8ac0-2cae218ef725', '2024-05-08 12:09:00+00', 18, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -7719168404841094973, '01a2acf6-4a8b-7007-8ac0-2cae218ef725', '2024-05-08 12:09:00+00', 18, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -5292056279382191731, '01a2acf6-4a8b-7007-8ac0-2cae218ef725', '2024-05-08 12:09:00+00', 18, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -1694596184600497865, '01a2acf6-4a8b-7007-8ac0-2cae218ef725', '2024-05-08 12:09:00+00', 18, 0);
INSERT INTO public.memory_topics VALUES
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', 1140183757048334396, '01a2acf6-4a8b-7007-8ac0-2cae218ef725', '2024-05-08 12:09:00+00', 18, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4a8b-7007-8ac0-2cafcdd8d571', '2024-05-08 12:10:00+00', 20, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -7719168404841094973, '01a2acf6-4a8b-7007-8ac0-2cafcdd8d571', '2024-05-08 12:10:00+00', 20, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -5292056279382191731, '01a2acf6-4a8b-7007-8ac0-2cafcdd8d571', '2024-05-08 12:10:00+00', 20, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -1694596184600497865, '01a2acf6-4a8b-7007-8ac0-2cafcdd8d571', '2024-05-08 12:10:00+00', 20, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', 1140183757048334396, '01a2acf6-4a8b-7007-8ac0-2cafcdd8d571', '2024-05-08 12:10:00+00', 20, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94', '2024-05-08 12:11:00+00', 22, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -7719168404841094973, '01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94', '2024-05-08 12:11:00+00', 22, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -5292056279382191731, '01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94', '2024-05-08 12:11:00+00', 22, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', -1694596184600497865, '01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94', '2024-05-08 12:11:00+00', 22, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-4adb-70ab-b01a-964d03a86ad3', 1140183757048334396, '01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94', '2024-05-08 12:11:00+00', 22, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '2024-05-08 12:00:00+00', 0, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -7719168404841094973, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '2024-05-08 12:00:00+00', 0, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -5292056279382191731, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '2024-05-08 12:00:00+00', 0, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -1694596184600497865, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '2024-05-08 12:00:00+00', 0, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', 1140183757048334396, '01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '2024-05-08 12:00:00+00', 0, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4ac2-74bc-b5fa-ce91705f56aa', '2024-05-08 12:01:00+00', 2, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -7719168404841094973, '01a2acf6-4ac2-74bc-b5fa-ce91705f56aa', '2024-05-08 12:01:00+00', 2, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -5292056279382191731, '01a2acf6-4ac2-74bc-b5fa-ce91705f56aa', '2024-05-08 12:01:00+00', 2, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -1694596184600497865, '01a2acf6-4ac2-74bc-b5fa-ce91705f56aa', '2024-05-08 12:01:00+00', 2, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', 1140183757048334396, '01a2acf6-4ac2-74bc-b5fa-ce91705f56aa', '2024-05-08 12:01:00+00', 2, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4ac2-74bc-b5fa-ce92c1510a11', '2024-05-08 12:02:00+00', 4, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -7719168404841094973, '01a2acf6-4ac2-74bc-b5fa-ce92c1510a11', '2024-05-08 12:02:00+00', 4, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -5292056279382191731, '01a2acf6-4ac2-74bc-b5fa-ce92c1510a11', '2024-05-08 12:02:00+00', 4, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -1694596184600497865, '01a2acf6-4ac2-74bc-b5fa-ce92c1510a11', '2024-05-08 12:02:00+00', 4, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', 1140183757048334396, '01a2acf6-4ac2-74bc-b5fa-ce92c1510a11', '2024-05-08 12:02:00+00', 4, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4ac2-74bc-b5fa-ce93e5f52693', '2024-05-08 12:03:00+00', 6, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -7719168404841094973, '01a2acf6-4ac2-74bc-b5fa-ce93e5f52693', '2024-05-08 12:03:00+00', 6, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -5292056279382191731, '01a2acf6-4ac2-74bc-b5fa-ce93e5f52693', '2024-05-08 12:03:00+00', 6, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -1694596184600497865, '01a2acf6-4ac2-74bc-b5fa-ce93e5f52693', '2024-05-08 12:03:00+00', 6, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', 1140183757048334396, '01a2acf6-4ac2-74bc-b5fa-ce93e5f52693', '2024-05-08 12:03:00+00', 6, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4ac2-74bc-b5fa-ce948650441a', '2024-05-08 12:04:00+00', 8, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -7719168404841094973, '01a2acf6-4ac2-74bc-b5fa-ce948650441a', '2024-05-08 12:04:00+00', 8, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -5292056279382191731, '01a2acf6-4ac2-74bc-b5fa-ce948650441a', '2024-05-08 12:04:00+00', 8, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -1694596184600497865, '01a2acf6-4ac2-74bc-b5fa-ce948650441a', '2024-05-08 12:04:00+00', 8, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', 1140183757048334396, '01a2acf6-4ac2-74bc-b5fa-ce948650441a', '2024-05-08 12:04:00+00', 8, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4ac2-74bc-b5fa-ce954915f76e', '2024-05-08 12:05:00+00', 10, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -7719168404841094973, '01a2acf6-4ac2-74bc-b5fa-ce954915f76e', '2024-05-08 12:05:00+00', 10, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -5292056279382191731, '01a2acf6-4ac2-74bc-b5fa-ce954915f76e', '2024-05-08 12:05:00+00', 10, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -1694596184600497865, '01a2acf6-4ac2-74bc-b5fa-ce954915f76e', '2024-05-08 12:05:00+00', 10, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', 1140183757048334396, '01a2acf6-4ac2-74bc-b5fa-ce954915f76e', '2024-05-08 12:05:00+00', 10, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4ac2-74bc-b5fa-ce96edccb897', '2024-05-08 12:06:00+00', 12, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -7719168404841094973, '01a2acf6-4ac2-74bc-b5fa-ce96edccb897', '2024-05-08 12:06:00+00', 12, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -5292056279382191731, '01a2acf6-4ac2-74bc-b5fa-ce96edccb897', '2024-05-08 12:06:00+00', 12, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -1694596184600497865, '01a2acf6-4ac2-74bc-b5fa-ce96edccb897', '2024-05-08 12:06:00+00', 12, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', 1140183757048334396, '01a2acf6-4ac2-74bc-b5fa-ce96edccb897', '2024-05-08 12:06:00+00', 12, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4ac2-74bc-b5fa-ce97cd01662e', '2024-05-08 12:07:00+00', 14, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -7719168404841094973, '01a2acf6-4ac2-74bc-b5fa-ce97cd01662e', '2024-05-08 12:07:00+00', 14, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -5292056279382191731, '01a2acf6-4ac2-74bc-b5fa-ce97cd01662e', '2024-05-08 12:07:00+00', 14, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -1694596184600497865, '01a2acf6-4ac2-74bc-b5fa-ce97cd01662e', '2024-05-08 12:07:00+00', 14, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', 1140183757048334396, '01a2acf6-4ac2-74bc-b5fa-ce97cd01662e', '2024-05-08 12:07:00+00', 14, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a', '2024-05-08 12:08:00+00', 16, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -7719168404841094973, '01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a', '2024-05-08 12:08:00+00', 16, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -5292056279382191731, '01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a', '2024-05-08 12:08:00+00', 16, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -1694596184600497865, '01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a', '2024-05-08 12:08:00+00', 16, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', 1140183757048334396, '01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a', '2024-05-08 12:08:00+00', 16, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4ac2-74bc-b5fa-ce99f5f51049', '2024-05-08 12:09:00+00', 18, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -7719168404841094973, '01a2acf6-4ac2-74bc-b5fa-ce99f5f51049', '2024-05-08 12:09:00+00', 18, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -5292056279382191731, '01a2acf6-4ac2-74bc-b5fa-ce99f5f51049', '2024-05-08 12:09:00+00', 18, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -1694596184600497865, '01a2acf6-4ac2-74bc-b5fa-ce99f5f51049', '2024-05-08 12:09:00+00', 18, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', 1140183757048334396, '01a2acf6-4ac2-74bc-b5fa-ce99f5f51049', '2024-05-08 12:09:00+00', 18, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b', '2024-05-08 12:10:00+00', 20, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -7719168404841094973, '01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b', '2024-05-08 12:10:00+00', 20, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -5292056279382191731, '01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b', '2024-05-08 12:10:00+00', 20, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -1694596184600497865, '01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b', '2024-05-08 12:10:00+00', 20, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', 1140183757048334396, '01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b', '2024-05-08 12:10:00+00', 20, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4', '2024-05-08 12:11:00+00', 22, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -7719168404841094973, '01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4', '2024-05-08 12:11:00+00', 22, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -5292056279382191731, '01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4', '2024-05-08 12:11:00+00', 22, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', -1694596184600497865, '01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4', '2024-05-08 12:11:00+00', 22, 0),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4b03-728c-b826-871e7bd38c27', 1140183757048334396, '01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4', '2024-05-08 12:11:00+00', 22, 0);


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages VALUES
	('01a2acf6-31e6-736b-97fa-926858999236', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 0, 0, 1, 'live', 'u0', 'user', 'Maya', true, NULL, 'I live in Berlin. I work as a nurse. My dog is called Quokka.', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-92693a9bc6cc', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:00:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-926aaf99f260', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 2, 2, 1, 'live', 'u1', 'user', 'Maya', true, NULL, 'I''m allergic to peanuts. Please keep your answers short from now on.', '\x75df6bb404d7fade9bff10c2c294d464', '2024-01-08 12:01:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-926b60a75b95', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:01:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-926cb486520b', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 4, 4, 1, 'live', 'u2', 'user', 'Maya', true, NULL, 'I decided to paint the Quokka mural. I need to buy brushes tomorrow.', '\x75df6b84845b020a0def06a2aa85e081', '2024-01-08 12:02:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-926dde581c36', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:02:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-926effcdbd3f', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 6, 6, 1, 'live', 'u3', 'user', 'Maya', true, NULL, 'I drive a Honda Civic. My sister Ana lives in Oslo.', '\x75df6b8f9ba1bc4dacff3841eea83cf7', '2024-01-08 12:03:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-926fa525b110', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:03:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-927051c8f27f', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 8, 8, 1, 'live', 'u4', 'user', 'Maya', true, NULL, 'I drive a Subaru.', '\x75df6bd271f7f289fd5b77babef1a504', '2024-02-05 12:04:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-92711f42c29f', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-02-05 12:04:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-92721430bec4', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 10, 10, 1, 'live', 'u5', 'user', 'Maya', true, NULL, 'I am allergic to peanuts.', '\x75df6bd8d0e7fc39e950955a8e0315bb', '2024-02-05 12:05:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-92736800027d', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-02-05 12:05:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-92743ccecd56', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 12, 12, 1, 'live', 'u6', 'user', 'Maya', true, NULL, 'I moved to Lisbon last week.', '\x75df6b06a4ab33342f81968675b48bcd', '2024-03-04 12:06:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-9275f9ce59e6', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:06:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-9276d12d003f', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 14, 14, 1, 'live', 'u7', 'user', 'Maya', true, NULL, 'Ελληνικά, 日本語 and 🦘 are text, and so are "quotes", a back\slash and
a new line: Quokka.', '\x75df6bd65b751a4b964326bd50d82312', '2024-03-04 12:07:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-927785ba259f', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:07:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-92792d190b04', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-31e6-736b-97fa-92788734541c', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-31e6-736b-97fa-927a6802bad2', 16, 16, 1, 'replaced', 'u8', 'user', 'Maya', true, NULL, '', '\x75df6bd37afc35bb6bf65462e5f08edc', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 7, '2026-12-25 11:29:05.510467+00'),
	('01a2acf6-385a-77a9-a73d-4c1e8b4c8143', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-31de-7362-a3c2-50652fb6b78b', '01a2acf6-385a-77a9-a73d-4c1f11714d73', 16, 16, 2, 'live', 'u8', 'user', 'Maya', true, NULL, 'I play the cello.', '\x75df6be88510afcb87db0bcd36c53947', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 7, '2026-12-25 11:29:07.162138+00'),
	('01a2acf6-3874-719f-a837-756c2524fb63', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3873-7444-b076-a65c56e0011a', '01a2acf6-3874-719f-a837-75704aa2e461', 0, 19, 1, 'live', 'u0', 'user', 'Maya', true, 'coach', 'I collect Quokka stamps.', '\x75df6b49d9e050fbde2e9ad8a3a30fdf', '2024-03-05 12:00:00+00', true, 'Europe/Berlin', '2024-03-05', 8, '2026-12-25 11:29:07.18822+00'),
	('01a2acf6-3874-719f-a837-756de1519e57', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3873-7444-b076-a65c56e0011a', '01a2acf6-3874-719f-a837-75704aa2e461', 1, 20, 1, 'live', 'a0', 'assistant', NULL, false, 'coach', 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-05 12:00:00+00', true, 'Europe/Berlin', '2024-03-05', 8, '2026-12-25 11:29:07.18822+00'),
	('01a2acf6-3874-719f-a837-756eac8704f1', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3873-7444-b076-a65c56e0011a', '01a2acf6-3874-719f-a837-75704aa2e461', 2, 21, 1, 'live', 'u1', 'user', 'Maya', true, 'coach', 'I own a kayak.', '\x75df6b8b9aa403e591ed0fdce0e57014', '2024-03-05 12:01:00+00', true, 'Europe/Berlin', '2024-03-05', 8, '2026-12-25 11:29:07.18822+00'),
	('01a2acf6-3874-719f-a837-756f67f2535f', '01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3873-7444-b076-a65c56e0011a', '01a2acf6-3874-719f-a837-75704aa2e461', 3, 22, 1, 'live', 'a1', 'assistant', NULL, false, 'coach', 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-05 12:01:00+00', true, 'Europe/Berlin', '2024-03-05', 8, '2026-12-25 11:29:07.18822+00'),
	('01a2acf6-49e0-72a4-af1b-7b08109f948d', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b09b4bdd890', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b0a2c1c0ed8', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 2, 2, 1, 'live', 'u1', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b0bd5629c85', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b0c8367e46c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 4, 4, 1, 'live', 'u2', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b0d86c674b1', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b0ed2ed784c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 6, 6, 1, 'live', 'u3', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b0ff32ef5c7', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b102005cacb', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 8, 8, 1, 'live', 'u4', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b11ab1e3741', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b12322919f0', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 10, 10, 1, 'live', 'u5', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b1340236291', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b14c4cc2914', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 12, 12, 1, 'live', 'u6', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b15621272bb', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b1609b74d54', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 14, 14, 1, 'live', 'u7', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b1719659d38', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b1865796318', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 16, 16, 1, 'live', 'u8', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b19c7648151', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b1a9ce45e66', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 18, 18, 1, 'live', 'u9', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b1b2bfb1083', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 19, 19, 1, 'live', 'a9', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b1cde67ef7c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 20, 20, 1, 'live', 'u10', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b1d9e404b72', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 21, 21, 1, 'live', 'a10', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b1e7e390fdb', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 22, 22, 1, 'live', 'u11', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-49e0-72a4-af1b-7b1f56b9fc3a', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-49e0-72a4-af1b-7b070415580b', '01a2acf6-49e0-72a4-af1b-7b208ee04c3d', 23, 23, 1, 'live', 'a11', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.648946+00'),
	('01a2acf6-4a2a-72ab-943e-0c3f22e3bc39', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c4041cccb76', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c41a233e68e', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 2, 2, 1, 'live', 'u1', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c4258995d7d', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c439522db78', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 4, 4, 1, 'live', 'u2', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c4465ed9021', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c45b4719e71', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 6, 6, 1, 'live', 'u3', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c461961fd8a', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c4704ae51df', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 8, 8, 1, 'live', 'u4', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c48398c0465', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c49edd8e925', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 10, 10, 1, 'live', 'u5', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c4ae9e85c2d', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c4b48ab9996', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 12, 12, 1, 'live', 'u6', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c4cd0b17c37', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c4d76a942e4', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 14, 14, 1, 'live', 'u7', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c4eb285d03f', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c4fcfb74a6e', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 16, 16, 1, 'live', 'u8', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c509349d8d1', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c5163938456', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 18, 18, 1, 'live', 'u9', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c52e78b1799', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 19, 19, 1, 'live', 'a9', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c5392263cc7', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 20, 20, 1, 'live', 'u10', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c54a014254c', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 21, 21, 1, 'live', 'a10', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c556697805e', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 22, 22, 1, 'live', 'u11', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-4a2a-72ab-943e-0c568abfa698', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-4a1a-755b-a96c-b8dad7471753', '01a2acf6-4a2a-72ab-943e-0c57f5bd27f6', 23, 23, 1, 'live', 'a11', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:11.722499+00'),
	('01a2acf6-9c31-7322-bf71-2b24c2d6b9c8', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9c2f-73c2-9bc1-1cffcaa364b9', '01a2acf6-9c31-7322-bf71-2b26664b41e2', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:32.721459+00'),
	('01a2acf6-9c31-7322-bf71-2b25b7a1b772', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-9c2f-73c2-9bc1-1cffcaa364b9', '01a2acf6-9c31-7322-bf71-2b26664b41e2', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:32.721459+00'),
	('01a2acf6-b399-7738-a728-816082f90e8d', '01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-b390-776b-a845-1911ce6b76cd', '01a2acf6-b399-7738-a728-816228e03c6d', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:38.713889+00'),
	('01a2acf6-b399-7738-a728-8161712820b3', '01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-b390-776b-a845-1911ce6b76cd', '01a2acf6-b399-7738-a728-816228e03c6d', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:38.713889+00'),
	('01a2acf6-b5a3-71ce-ad99-b907ab88a996', '01a2acf6-b599-73f3-bf8c-4afb79d8869d', '01a2acf6-b5a2-779b-90d1-79f627f9648f', '01a2acf6-b5a3-71ce-ad99-b909ce307783', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:39.235814+00'),
	('01a2acf6-b5a3-71ce-ad99-b908c4e2f328', '01a2acf6-b599-73f3-bf8c-4afb79d8869d', '01a2acf6-b5a2-779b-90d1-79f627f9648f', '01a2acf6-b5a3-71ce-ad99-b909ce307783', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:39.235814+00'),
	('01a2acf6-b6ff-7414-a98f-0e6d1b22bb0a', '01a2acf6-b6fb-749e-bf39-ab540d1a73ad', '01a2acf6-b6ff-7414-a98f-0e6cd6a61ad9', '01a2acf6-b6ff-7414-a98f-0e6f193277af', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:39.583806+00'),
	('01a2acf6-b6ff-7414-a98f-0e6e28f96e1e', '01a2acf6-b6fb-749e-bf39-ab540d1a73ad', '01a2acf6-b6ff-7414-a98f-0e6cd6a61ad9', '01a2acf6-b6ff-7414-a98f-0e6f193277af', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 11:29:39.583806+00');


--
-- Data for Name: observations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.observations VALUES
	('01a2acf6-3190-755e-8625-156699be7c93', '426d32a4-6115-57b5-8342-143382ce5519', 'timezone', 'stated', 'Europe/Berlin', NULL, 'I live in Berlin.', '01a2acf6-31e6-736b-97fa-926858999236', '01a2acf6-3532-7196-aab6-b8e509646188', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '2024-01-08', '2024-01-08 12:00:00+00', 0, 1),
	('01a2acf6-3190-755e-8625-156699be7c93', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I live in Berlin.', '01a2acf6-31e6-736b-97fa-926858999236', NULL, '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '2024-01-08', '2024-01-08 12:00:00+00', 0, 2),
	('01a2acf6-3190-755e-8625-156699be7c93', '60a08e2a-ab35-5b82-85ec-06c1dc21d344', 'length', 'stated', 'short', NULL, 'Please keep your answers short from now on.', '01a2acf6-31e6-736b-97fa-926aaf99f260', '01a2acf6-3532-7196-aab6-b8e964677669', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '2024-01-08', '2024-01-08 12:01:00+00', 2, 3),
	('01a2acf6-3190-755e-8625-156699be7c93', 'ce354fce-50a8-5aba-81d7-a93309667d06', 'timezone', 'stated', 'Europe/Lisbon', NULL, 'I moved to Lisbon last week.', '01a2acf6-31e6-736b-97fa-92743ccecd56', '01a2acf6-3532-7196-aab6-b8f06836d8de', '01a2acf6-31de-7362-a3c2-50652fb6b78b', NULL, '2024-03-04', '2024-03-04 12:06:00+00', 12, 4),
	('01a2acf6-3190-755e-8625-156699be7c93', '382ba427-2c18-5989-b691-342380ae4175', 'interests', 'stated', 'Quokka stamps', NULL, 'I collect Quokka stamps.', '01a2acf6-3874-719f-a837-756c2524fb63', '01a2acf6-391c-743e-8f50-63b10d2e1c7c', '01a2acf6-3873-7444-b076-a65c56e0011a', 'coach', '2024-03-05', '2024-03-05 12:00:00+00', 19, 1),
	('01a2acf6-3190-755e-8625-156699be7c93', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I collect Quokka stamps.', '01a2acf6-3874-719f-a837-756c2524fb63', NULL, '01a2acf6-3873-7444-b076-a65c56e0011a', 'coach', '2024-03-05', '2024-03-05 12:00:00+00', 19, 2),
	('01a2acf6-3190-755e-8625-156699be7c93', '5956bd4b-36cb-5186-9608-ea18fa777f19', 'procedures', 'stated', 'answer in verse', 'when I say Quokka', 'answer in verse', NULL, NULL, NULL, NULL, '2026-12-25', '2026-12-25 11:29:10.775968+00', 27, 0),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I keep bees on the roof of my building.', '01a2acf6-49e0-72a4-af1b-7b08109f948d', NULL, '01a2acf6-49e0-72a4-af1b-7b070415580b', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I keep bees on the roof of my building.', '01a2acf6-4a2a-72ab-943e-0c3f22e3bc39', NULL, '01a2acf6-4a1a-755b-a96c-b8dad7471753', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1),
	('01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2acf6-9c31-7322-bf71-2b24c2d6b9c8', '01a2acf6-9ca3-7035-a6f6-ad8b40f5b995', '01a2acf6-9c2f-73c2-9bc1-1cffcaa364b9', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1),
	('01a2acf6-b363-71bc-b05a-5d0799728b54', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2acf6-b399-7738-a728-816082f90e8d', '01a2acf6-b3f8-7446-8932-e0e44d7bd819', '01a2acf6-b390-776b-a845-1911ce6b76cd', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1),
	('01a2acf6-b599-73f3-bf8c-4afb79d8869d', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2acf6-b5a3-71ce-ad99-b907ab88a996', '01a2acf6-b5fa-77d4-8063-516014da3d53', '01a2acf6-b5a2-779b-90d1-79f627f9648f', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1);


--
-- Data for Name: overridden_claims; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.overridden_claims VALUES
	('01a2acf6-3190-755e-8625-156699be7c93', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', '{5,8}'),
	('01a2acf6-3190-755e-8625-156699be7c93', '\x75df6b8b9aa403e591ed0fdce0e57014', '2024-03-05 12:01:00+00', '{3}'),
	('01a2acf6-3190-755e-8625-156699be7c93', '\x75df6b49d9e050fbde2e9ad8a3a30fdf', '2024-03-05 12:00:00+00', '{1,2,3}'),
	('01a2acf6-3190-755e-8625-156699be7c93', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', '{10,12,13}');


--
-- Data for Name: owed_summaries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.owed_summaries VALUES
	('01a2acf6-3190-755e-8625-156699be7c93', 'day', '2024-02-05', 23, '2026-12-25 11:29:08.181418+00'),
	('01a2acf6-3190-755e-8625-156699be7c93', 'day', '2024-03-04', 27, '2026-12-25 11:29:08.298633+00'),
	('01a2acf6-3190-755e-8625-156699be7c93', 'day', '2020-01-01', 48, '2026-12-25 11:29:09.146326+00'),
	('01a2acf6-3190-755e-8625-156699be7c93', 'day', '2024-03-05', 50, '2026-12-25 11:29:09.54598+00'),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', 'day', '2024-01-08', 15, '2026-12-25 11:29:10.156555+00'),
	('01a2acf6-3190-755e-8625-156699be7c93', 'day', '2026-12-25', 63, '2026-12-26 01:03:00+00'),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', 'day', '2026-12-25', 21, '2026-12-26 01:29:00+00'),
	('01a2acf6-3190-755e-8625-156699be7c93', 'month', '2024-01-01', 73, '2026-12-25 11:29:11.099347+00'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', 'day', '2024-05-08', 6, '2026-12-25 11:29:12.291227+00'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', 'week', '2024-05-06', 9, '2026-12-25 11:29:39.031471+00'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', 'month', '2024-05-01', 9, '2026-12-25 11:29:39.031471+00');


--
-- Data for Name: paused_queues; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.paused_queues VALUES
	('01a2acf6-3144-732b-b174-7917771821ac', 'contradict'),
	('01a2acf6-3144-732b-b174-7917771821ac', 'embed'),
	('01a2acf6-3144-732b-b174-7917771821ac', 'graph'),
	('01a2acf6-3144-732b-b174-7917771821ac', 'summarize'),
	('01a2acf6-3144-732b-b174-7917771821ac', 'extract');


--
-- Data for Name: profile_settings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.profile_settings VALUES
	('01a2acf6-3190-755e-8625-156699be7c93', '{"length": [{"level": null, "value": "detailed"}], "interests": [{"level": null, "value": "Quokka"}]}');


--
-- Data for Name: prunings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prunings VALUES
	('01a2acf6-49bd-774f-b6ee-1ed6679cf029', '01a2acf6-3190-755e-8625-156699be7c93', 0.02, 1, '2026-12-25 11:29:11.613237+00', NULL);


--
-- Data for Name: reprocessings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reprocessings VALUES
	('01a2acf6-3a7d-7401-8b61-80a91b67f745', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', '01a2acf6-3190-755e-8625-156699be7c93', '776f77f3f7636c6b72be6b094fb58c1c', '01a2acf6-3190-755e-8625-156699be7c93', false, 1, 23, 15, 0, 0, '2026-12-25 11:29:07.709796+00'),
	('01a2acf6-9e7a-7138-bd5b-871ad2c18c4a', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '1a3e5572d7982f489b626f41c0e6d39b', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', false, 1, 2, 0, 0, 0, '2026-12-25 11:29:33.308112+00'),
	('01a2acf6-b73a-7210-948b-c0d9930ef275', '01a2acf6-3144-732b-b174-7917771821ac', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '264b94bccd9d5de12325596c9b867044', NULL, false, 0, 0, 0, 0, 0, '2026-12-25 11:29:39.646277+00');


--
-- Data for Name: schedules; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schedules VALUES
	('summaries', '0 0 0 1 1 * 2099', '2026-12-25 11:29:03.784236+00', NULL, '2099-01-01 00:00:00+00'),
	('episodes', '0 0 0 1 1 * 2099', '2026-12-25 11:29:03.797248+00', NULL, '2099-01-01 00:00:00+00'),
	('consolidation', '0 0 0 1 1 * 2099', '2026-12-25 11:29:03.798988+00', NULL, '2099-01-01 00:00:00+00'),
	('trim', '0 7 * * * *', '2026-12-25 11:29:03.858258+00', NULL, '2026-12-25 12:07:00+00'),
	('shared copies', '*/15 * * * * *', '2026-12-25 11:30:00.053999+00', NULL, '2026-12-25 11:30:15+00');


--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES
	('0001_tenants', 1798198140),
	('0002_chats', 1798198140),
	('0003_memories', 1798198140),
	('0004_vectors', 1798198140),
	('0005_jobs', 1798198140),
	('0006_graph', 1798198140),
	('0007_decisions', 1798198140),
	('0008_llm', 1798198140),
	('0009_narrative', 1798198140),
	('0010_profile', 1798198140),
	('0011_curation', 1798198140),
	('0012_dashboard', 1798198140);


--
-- Data for Name: search_terms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_terms VALUES
	('01a2acf6-31e6-736b-97fa-926858999236', '01a2acf6-3190-755e-8625-156699be7c93', '{-1924563737,-1551650788,-1542536476,-1249133036,-48916211,597796711,687668886}'),
	('01a2acf6-49e0-72a4-af1b-7b08109f948d', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1455109343,1573860812}'),
	('01a2acf6-49e0-72a4-af1b-7b09b4bdd890', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1593943323,-1560490202}'),
	('01a2acf6-31e6-736b-97fa-92693a9bc6cc', '01a2acf6-3190-755e-8625-156699be7c93', '{-1979613855,-1285084840}'),
	('01a2acf6-49e0-72a4-af1b-7b0a2c1c0ed8', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1455109343,1573860812}'),
	('01a2acf6-49e0-72a4-af1b-7b0bd5629c85', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1593943323,-1560490202}'),
	('01a2acf6-49e0-72a4-af1b-7b0c8367e46c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1455109343,1573860812}'),
	('01a2acf6-49e0-72a4-af1b-7b0d86c674b1', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1593943323,-1560490202}'),
	('01a2acf6-49e0-72a4-af1b-7b0ed2ed784c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1455109343,1573860812}'),
	('01a2acf6-49e0-72a4-af1b-7b0ff32ef5c7', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1593943323,-1560490202}'),
	('01a2acf6-49e0-72a4-af1b-7b102005cacb', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1455109343,1573860812}'),
	('01a2acf6-49e0-72a4-af1b-7b11ab1e3741', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1593943323,-1560490202}'),
	('01a2acf6-49e0-72a4-af1b-7b12322919f0', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1455109343,1573860812}'),
	('01a2acf6-49e0-72a4-af1b-7b1340236291', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1593943323,-1560490202}'),
	('01a2acf6-49e0-72a4-af1b-7b14c4cc2914', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1455109343,1573860812}'),
	('01a2acf6-49e0-72a4-af1b-7b15621272bb', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1593943323,-1560490202}'),
	('01a2acf6-49e0-72a4-af1b-7b1609b74d54', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1455109343,1573860812}'),
	('01a2acf6-49e0-72a4-af1b-7b1719659d38', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1593943323,-1560490202}'),
	('01a2acf6-49e0-72a4-af1b-7b1865796318', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1455109343,1573860812}'),
	('01a2acf6-49e0-72a4-af1b-7b19c7648151', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1593943323,-1560490202}'),
	('01a2acf6-49e0-72a4-af1b-7b1a9ce45e66', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1455109343,1573860812}'),
	('01a2acf6-49e0-72a4-af1b-7b1b2bfb1083', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1593943323,-1560490202}'),
	('01a2acf6-49e0-72a4-af1b-7b1cde67ef7c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1455109343,1573860812}'),
	('01a2acf6-49e0-72a4-af1b-7b1d9e404b72', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1593943323,-1560490202}'),
	('01a2acf6-49e0-72a4-af1b-7b1e7e390fdb', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1455109343,1573860812}'),
	('01a2acf6-49e0-72a4-af1b-7b1f56b9fc3a', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1593943323,-1560490202}'),
	('01a2acf6-4a8b-7007-8ac0-2ca50173e996', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1318644047,1455109343,1573860812}'),
	('01a2acf6-4a8b-7007-8ac0-2ca6016cfb23', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1318644047,1455109343,1573860812}'),
	('01a2acf6-4a8b-7007-8ac0-2ca7b3f7819c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1318644047,1455109343,1573860812}'),
	('01a2acf6-4a8b-7007-8ac0-2ca80995e618', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1318644047,1455109343,1573860812}'),
	('01a2acf6-4a8b-7007-8ac0-2ca9585f9c33', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1318644047,1455109343,1573860812}'),
	('01a2acf6-4a8b-7007-8ac0-2caa0a2b1151', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1318644047,1455109343,1573860812}'),
	('01a2acf6-4a8b-7007-8ac0-2cab3a1ac78c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1318644047,1455109343,1573860812}'),
	('01a2acf6-4a8b-7007-8ac0-2cac9bbbc034', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1318644047,1455109343,1573860812}'),
	('01a2acf6-4a8b-7007-8ac0-2cad37264b3c', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1318644047,1455109343,1573860812}'),
	('01a2acf6-42bc-71d0-b2d5-0bac4217895c', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '{-1411235045,190756240,312827669,663855130}'),
	('01a2acf6-4a8b-7007-8ac0-2cae218ef725', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1318644047,1455109343,1573860812}'),
	('01a2acf6-4a8b-7007-8ac0-2cafcdd8d571', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1318644047,1455109343,1573860812}'),
	('01a2acf6-4a8b-7007-8ac0-2cb0b11c0d94', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1523140027,-1463631351,1318644047,1455109343,1573860812}'),
	('01a2acf6-4a2a-72ab-943e-0c3f22e3bc39', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,583044605,1652155635}'),
	('01a2acf6-4a2a-72ab-943e-0c4041cccb76', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{715250609,1381183346}'),
	('01a2acf6-4a2a-72ab-943e-0c41a233e68e', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,583044605,1652155635}'),
	('01a2acf6-4a2a-72ab-943e-0c4258995d7d', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{715250609,1381183346}'),
	('01a2acf6-4a2a-72ab-943e-0c439522db78', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,583044605,1652155635}'),
	('01a2acf6-4a2a-72ab-943e-0c4465ed9021', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{715250609,1381183346}'),
	('01a2acf6-4a2a-72ab-943e-0c45b4719e71', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,583044605,1652155635}'),
	('01a2acf6-4a2a-72ab-943e-0c461961fd8a', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{715250609,1381183346}'),
	('01a2acf6-4a2a-72ab-943e-0c4704ae51df', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,583044605,1652155635}'),
	('01a2acf6-4a2a-72ab-943e-0c48398c0465', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{715250609,1381183346}'),
	('01a2acf6-4a2a-72ab-943e-0c49edd8e925', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,583044605,1652155635}'),
	('01a2acf6-4a2a-72ab-943e-0c4ae9e85c2d', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{715250609,1381183346}'),
	('01a2acf6-4a2a-72ab-943e-0c4b48ab9996', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,583044605,1652155635}'),
	('01a2acf6-4a2a-72ab-943e-0c4cd0b17c37', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{715250609,1381183346}'),
	('01a2acf6-4a2a-72ab-943e-0c4d76a942e4', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,583044605,1652155635}'),
	('01a2acf6-4a2a-72ab-943e-0c4eb285d03f', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{715250609,1381183346}'),
	('01a2acf6-4a2a-72ab-943e-0c4fcfb74a6e', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,583044605,1652155635}'),
	('01a2acf6-4a2a-72ab-943e-0c509349d8d1', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{715250609,1381183346}'),
	('01a2acf6-4a2a-72ab-943e-0c5163938456', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,583044605,1652155635}'),
	('01a2acf6-4a2a-72ab-943e-0c52e78b1799', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{715250609,1381183346}'),
	('01a2acf6-4a2a-72ab-943e-0c5392263cc7', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,583044605,1652155635}'),
	('01a2acf6-4a2a-72ab-943e-0c54a014254c', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{715250609,1381183346}'),
	('01a2acf6-4a2a-72ab-943e-0c556697805e', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,583044605,1652155635}'),
	('01a2acf6-4a2a-72ab-943e-0c568abfa698', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{715250609,1381183346}'),
	('01a2acf6-9ca3-7035-a6f6-ad8b40f5b995', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '{-1495422269,-433227051,1728584318}'),
	('01a2acf6-4ac2-74bc-b5fa-ce90c4dff53c', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,-392033865,583044605,1652155635}'),
	('01a2acf6-4ac2-74bc-b5fa-ce91705f56aa', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,-392033865,583044605,1652155635}'),
	('01a2acf6-4ac2-74bc-b5fa-ce92c1510a11', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,-392033865,583044605,1652155635}'),
	('01a2acf6-4ac2-74bc-b5fa-ce93e5f52693', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,-392033865,583044605,1652155635}'),
	('01a2acf6-4ac2-74bc-b5fa-ce948650441a', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,-392033865,583044605,1652155635}'),
	('01a2acf6-4ac2-74bc-b5fa-ce954915f76e', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,-392033865,583044605,1652155635}'),
	('01a2acf6-4ac2-74bc-b5fa-ce96edccb897', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,-392033865,583044605,1652155635}'),
	('01a2acf6-4ac2-74bc-b5fa-ce97cd01662e', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,-392033865,583044605,1652155635}'),
	('01a2acf6-4ac2-74bc-b5fa-ce9818a9e69a', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,-392033865,583044605,1652155635}'),
	('01a2acf6-4ac2-74bc-b5fa-ce99f5f51049', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,-392033865,583044605,1652155635}'),
	('01a2acf6-4ac2-74bc-b5fa-ce9a03a8261b', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,-392033865,583044605,1652155635}'),
	('01a2acf6-4ac2-74bc-b5fa-ce9b4d403dc4', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{-763295385,-592787599,-392033865,583044605,1652155635}'),
	('01a2acf6-4218-71e0-b50b-c858d21d52a2', '01a2acf6-4210-7753-8b59-4206ceaf6a75', '{-1978812388,-863205733,190756240,312827669}'),
	('01a2acf6-31e6-736b-97fa-926aaf99f260', '01a2acf6-3190-755e-8625-156699be7c93', '{-1777242494,-1475526982,-509505669,-18090397,350025687,1086058915,1521620419}'),
	('01a2acf6-31e6-736b-97fa-926b60a75b95', '01a2acf6-3190-755e-8625-156699be7c93', '{-1979613855,-1285084840}'),
	('01a2acf6-31e6-736b-97fa-926cb486520b', '01a2acf6-3190-755e-8625-156699be7c93', '{-1819610218,-1782351761,-1542536476,-487385476,-314075622,1027849707,1130928813,1709791889}'),
	('01a2acf6-31e6-736b-97fa-926dde581c36', '01a2acf6-3190-755e-8625-156699be7c93', '{-1979613855,-1285084840}'),
	('01a2acf6-31e6-736b-97fa-926effcdbd3f', '01a2acf6-3190-755e-8625-156699be7c93', '{-513752258,-370188335,186332312,687668886,706763051,997705223,1124176041}'),
	('01a2acf6-31e6-736b-97fa-926fa525b110', '01a2acf6-3190-755e-8625-156699be7c93', '{-1979613855,-1285084840}'),
	('01a2acf6-31e6-736b-97fa-927051c8f27f', '01a2acf6-3190-755e-8625-156699be7c93', '{186332312,419206082}'),
	('01a2acf6-31e6-736b-97fa-92711f42c29f', '01a2acf6-3190-755e-8625-156699be7c93', '{-1979613855,-1285084840}'),
	('01a2acf6-31e6-736b-97fa-92721430bec4', '01a2acf6-3190-755e-8625-156699be7c93', '{-1777242494,-509505669}'),
	('01a2acf6-31e6-736b-97fa-92736800027d', '01a2acf6-3190-755e-8625-156699be7c93', '{-1979613855,-1285084840}'),
	('01a2acf6-31e6-736b-97fa-92743ccecd56', '01a2acf6-3190-755e-8625-156699be7c93', '{1179379566,1216638894,1541251510,1887560387}'),
	('01a2acf6-31e6-736b-97fa-9275f9ce59e6', '01a2acf6-3190-755e-8625-156699be7c93', '{-1979613855,-1285084840}'),
	('01a2acf6-31e6-736b-97fa-9276d12d003f', '01a2acf6-3190-755e-8625-156699be7c93', '{-2091225838,-1749271954,-1542536476,-536519500,-424327036,-401575000,-383082210,-64799657,820506788,2080847649,2091092239,2127075334}'),
	('01a2acf6-31e6-736b-97fa-927785ba259f', '01a2acf6-3190-755e-8625-156699be7c93', '{-1979613855,-1285084840}'),
	('01a2acf6-385a-77a9-a73d-4c1e8b4c8143', '01a2acf6-3190-755e-8625-156699be7c93', '{-71398895,1637522543}'),
	('01a2acf6-31e6-736b-97fa-92792d190b04', '01a2acf6-3190-755e-8625-156699be7c93', '{-1979613855,-1285084840}'),
	('01a2acf6-3874-719f-a837-756c2524fb63', '01a2acf6-3190-755e-8625-156699be7c93', '{-1542536476,-450885441,1243323551}'),
	('01a2acf6-3874-719f-a837-756de1519e57', '01a2acf6-3190-755e-8625-156699be7c93', '{-1979613855,-1285084840}'),
	('01a2acf6-3874-719f-a837-756eac8704f1', '01a2acf6-3190-755e-8625-156699be7c93', '{1753315498}'),
	('01a2acf6-3874-719f-a837-756f67f2535f', '01a2acf6-3190-755e-8625-156699be7c93', '{-1979613855,-1285084840}'),
	('01a2acf6-3f04-75ec-82ba-3579c7f05300', '01a2acf6-3190-755e-8625-156699be7c93', '{-856798341,-557064656}'),
	('01a2acf6-3532-7196-aab6-b8e509646188', '01a2acf6-3190-755e-8625-156699be7c93', '{-1764841698,-48916211,687668886}'),
	('01a2acf6-3532-7196-aab6-b8e67a52b475', '01a2acf6-3190-755e-8625-156699be7c93', '{-1551650788,-1542536476,481041458,1292069611}');
INSERT INTO public.search_terms VALUES
	('01a2acf6-3532-7196-aab6-b8e72a067ceb', '01a2acf6-3190-755e-8625-156699be7c93', '{-1924563737,-1764841698,-1542536476,-1249133036}'),
	('01a2acf6-3532-7196-aab6-b8e8a6551ad5', '01a2acf6-3190-755e-8625-156699be7c93', '{-1777242494,-1764841698,-509505669}'),
	('01a2acf6-3532-7196-aab6-b8e964677669', '01a2acf6-3190-755e-8625-156699be7c93', '{-1764841698,-1475526982,-468182921,350025687,895050054,1086058915,1521620419}'),
	('01a2acf6-3532-7196-aab6-b8ea14b92a3a', '01a2acf6-3190-755e-8625-156699be7c93', '{-1782351761,-1764841698,-1542536476,-314075622,1709791889}'),
	('01a2acf6-3532-7196-aab6-b8ebae6f56af', '01a2acf6-3190-755e-8625-156699be7c93', '{-1819610218,-1764841698,-1549039356,-414873758,785189711,1027849707,1130928813}'),
	('01a2acf6-3532-7196-aab6-b8ec005740d2', '01a2acf6-3190-755e-8625-156699be7c93', '{-1764841698,-513752258,186332312,1124176041}'),
	('01a2acf6-3532-7196-aab6-b8eda8fc7d60', '01a2acf6-3190-755e-8625-156699be7c93', '{-1764841698,-370188335,687668886,706763051,997705223}'),
	('01a2acf6-3532-7196-aab6-b8eef8ddca49', '01a2acf6-3190-755e-8625-156699be7c93', '{-1764841698,186332312,419206082}'),
	('01a2acf6-3532-7196-aab6-b8ef5cab2f9b', '01a2acf6-3190-755e-8625-156699be7c93', '{-1777242494,-1764841698,-509505669}'),
	('01a2acf6-3532-7196-aab6-b8f06836d8de', '01a2acf6-3190-755e-8625-156699be7c93', '{-1764841698,-1432223525,-414873758,-280647733,1179379566,1541251510,1887560387}'),
	('01a2acf6-38ca-75a6-b9ec-b51929f40b3c', '01a2acf6-3190-755e-8625-156699be7c93', '{-1764841698,-71398895,1637522543}'),
	('01a2acf6-391c-743e-8f50-63b10d2e1c7c', '01a2acf6-3190-755e-8625-156699be7c93', '{-1764841698,-1542536476,-450885441,1243323551}'),
	('01a2acf6-3dff-74f1-b196-dabaec41daa7', '01a2acf6-3190-755e-8625-156699be7c93', '{-1542536476,-519516307,674715015}'),
	('01a2acf6-3e31-7736-822c-26719bc85205', '01a2acf6-3190-755e-8625-156699be7c93', '{-1542536476,-1362082290,-839565055}'),
	('01a2acf6-3e66-73de-83a1-ba88885331cf', '01a2acf6-3190-755e-8625-156699be7c93', '{-1542536476,-940349876,-486525241,-309381161,1524343387}'),
	('01a2acf6-47b3-7798-9de0-4875ec21e505', '01a2acf6-3190-755e-8625-156699be7c93', '{-1924563737,-1819610218,-1782351761,-1777242494,-1551650788,-1542536476,-1475526982,-1249133036,-513752258,-509505669,-487385476,-468182921,-370188335,-314075622,-48916211,186332312,350025687,481041458,687668886,706763051,895050054,997705223,1027849707,1086058915,1124176041,1130928813,1292069611,1521620419,1709791889}'),
	('01a2acf6-47fb-70df-8fb5-f94984309b46', '01a2acf6-3190-755e-8625-156699be7c93', '{-1924563737,-1819610218,-1782351761,-1777242494,-1551650788,-1549039356,-1542536476,-1475526982,-1249133036,-513752258,-509505669,-468182921,-370188335,-314075622,-48916211,186332312,350025687,481041458,687668886,706763051,785189711,895050054,997705223,1027849707,1086058915,1124176041,1130928813,1292069611,1521620419,1709791889}'),
	('01a2acf6-9c31-7322-bf71-2b24c2d6b9c8', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '{-1495422269,1728584318}'),
	('01a2acf6-9c31-7322-bf71-2b25b7a1b772', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '{-14319236,2036187656}'),
	('01a2acf6-b547-72f4-b597-315f4a30f265', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{-1463631351,-1095612454,1323674687}'),
	('01a2acf6-b71c-763d-a718-ed57a54836bd', '01a2acf6-b6fb-749e-bf39-ab540d1a73ad', '{-1543172874}');


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: staged_vectors; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: summaries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.summaries VALUES
	('01a2acf6-47b3-7798-9de0-4875ec21e505', '01a2acf6-3190-755e-8625-156699be7c93', 'day', '2024-01-08', 'I live in Berlin and work as a midwife at Quokka Clinic. My dog is called Quokka. I am allergic to peanuts. I want the assistant to keep its answers short from now on. I decided to paint the Quokka mural. I need to buy brushes tomorrow. I drive a Honda Civic. My sister Ana lives in Oslo.', '{01a2acf6-3532-7196-aab6-b8e509646188,01a2acf6-3532-7196-aab6-b8e67a52b475,01a2acf6-3532-7196-aab6-b8e72a067ceb,01a2acf6-3532-7196-aab6-b8e8a6551ad5,01a2acf6-3532-7196-aab6-b8e964677669,01a2acf6-3532-7196-aab6-b8ea14b92a3a,01a2acf6-3532-7196-aab6-b8ebae6f56af,01a2acf6-3532-7196-aab6-b8ec005740d2,01a2acf6-3532-7196-aab6-b8eda8fc7d60}', 'local/1', 72, 73, '2026-12-25 11:29:11.091545+00', '[]', NULL),
	('01a2acf6-47fb-70df-8fb5-f94984309b46', '01a2acf6-3190-755e-8625-156699be7c93', 'week', '2024-01-08', 'I live in Berlin and work as a midwife at Quokka Clinic. My dog is called Quokka. I am allergic to peanuts. I want the assistant to keep its answers short from now on. I decided to paint the Quokka mural. I need to buy brushes on 9 January. I drive a Honda Civic. My sister Ana lives in Oslo.', '{01a2acf6-3532-7196-aab6-b8e509646188,01a2acf6-3532-7196-aab6-b8e67a52b475,01a2acf6-3532-7196-aab6-b8e72a067ceb,01a2acf6-3532-7196-aab6-b8e8a6551ad5,01a2acf6-3532-7196-aab6-b8e964677669,01a2acf6-3532-7196-aab6-b8ea14b92a3a,01a2acf6-3532-7196-aab6-b8ebae6f56af,01a2acf6-3532-7196-aab6-b8ec005740d2,01a2acf6-3532-7196-aab6-b8eda8fc7d60}', 'local/1', 73, 74, '2026-12-25 11:29:11.163081+00', '[]', NULL),
	('01a2acf6-b4d4-739d-beef-e11737510b63', '01a2acf6-49d9-72e2-8875-5418b0bd509a', 'day', '2024-05-08', 'I keep bees on the roof of my building.', '{01a2acf6-4a8b-7007-8ac0-2ca50173e996}', 'local/1', 8, 9, '2026-12-25 11:29:39.028063+00', '[]', NULL);


--
-- Data for Name: tenants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tenants VALUES
	('00000000-0000-0000-0000-000000000000', 'default', '2026-12-25 11:29:00.101016+00', true),
	('01a2acf6-3106-76fc-95b2-b022bca9bc7d', 'settled', '2026-12-25 11:29:05.28662+00', true),
	('01a2acf6-3144-732b-b174-7917771821ac', 'unfinished', '2026-12-25 11:29:05.34878+00', true);


--
-- Data for Name: traits; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.traits VALUES
	('01a2acf6-3190-755e-8625-156699be7c93', '426d32a4-6115-57b5-8342-143382ce5519', false, 'timezone', 1, '2024-01-08 12:00:00+00'),
	('01a2acf6-3190-755e-8625-156699be7c93', '60a08e2a-ab35-5b82-85ec-06c1dc21d344', false, 'length', 1, '2024-01-08 12:01:00+00'),
	('01a2acf6-3190-755e-8625-156699be7c93', 'ce354fce-50a8-5aba-81d7-a93309667d06', false, 'timezone', 1, '2024-03-04 12:06:00+00'),
	('01a2acf6-3190-755e-8625-156699be7c93', '382ba427-2c18-5989-b691-342380ae4175', false, 'interests', 1, '2024-03-05 12:00:00+00'),
	('01a2acf6-3190-755e-8625-156699be7c93', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 2, '2024-03-05 12:00:00+00'),
	('01a2acf6-3190-755e-8625-156699be7c93', '5956bd4b-36cb-5186-9608-ea18fa777f19', false, 'procedures', 1, '2026-12-25 11:29:10.775968+00'),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 1, '2024-05-08 12:00:00+00'),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 1, '2024-05-08 12:00:00+00'),
	('01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00'),
	('01a2acf6-b363-71bc-b05a-5d0799728b54', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00'),
	('01a2acf6-b599-73f3-bf8c-4afb79d8869d', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00');


--
-- Data for Name: transcripts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.transcripts VALUES
	('01a2acf6-321a-74b0-8379-1d0fce025393', '01a2acf6-3190-755e-8625-156699be7c93', '{01a2acf6-31e6-736b-97fa-927a6802bad2}', false, 'Quokka', '\x3b511979b917d332ca5896b95b78ee215fd643c1ab45923f8973395c4e4b642b', '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 18, "duplicate": 0}, "warnings": []}', '9762931a8b077de7785511796e71538a', '2026-12-25 11:29:05.562989+00'),
	('01a2acf6-3860-71f3-961e-b9e677bb722f', '01a2acf6-3190-755e-8625-156699be7c93', '{01a2acf6-31e6-736b-97fa-927a6802bad2,01a2acf6-385a-77a9-a73d-4c1f11714d73}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 17}, "warnings": []}', 'f46d886529735fff678aa25945a78ef9', '2026-12-25 11:29:07.168138+00'),
	('01a2acf6-3875-74a3-9e08-397b17c1bb1e', '01a2acf6-3190-755e-8625-156699be7c93', '{01a2acf6-3874-719f-a837-75704aa2e461}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 4, "duplicate": 0}, "warnings": []}', '442d13fc92612c5dee3a9eed9b171b1f', '2026-12-25 11:29:07.189411+00'),
	('01a2acf6-49ef-76a4-b6f7-c19364b44e10', '01a2acf6-49d9-72e2-8875-5418b0bd509a', '{01a2acf6-49e0-72a4-af1b-7b208ee04c3d}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 24, "duplicate": 0}, "warnings": []}', '153b3a1f08bcaf1ec5a30229afa5b864', '2026-12-25 11:29:11.663745+00'),
	('01a2acf6-4a47-755c-a254-7f7c5b86fcfd', '01a2acf6-4a11-7340-a02e-58587fa0bd34', '{01a2acf6-4a2a-72ab-943e-0c57f5bd27f6}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 24, "duplicate": 0}, "warnings": []}', '938aa75d89e577368b5db474f500898e', '2026-12-25 11:29:11.751317+00'),
	('01a2acf6-9c34-7057-9b7c-02e100b29647', '01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '{01a2acf6-9c31-7322-bf71-2b26664b41e2}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', 'f952fa8509a7d89c5dd473f1e40a5685', '2026-12-25 11:29:32.724239+00'),
	('01a2acf6-b39a-7650-b945-e2549e62b583', '01a2acf6-b363-71bc-b05a-5d0799728b54', '{01a2acf6-b399-7738-a728-816228e03c6d}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', 'f4659003fdcb4166a5a552b8f7348c49', '2026-12-25 11:29:38.714927+00'),
	('01a2acf6-b5b2-7501-9020-3b3c9c802a5a', '01a2acf6-b599-73f3-bf8c-4afb79d8869d', '{01a2acf6-b5a3-71ce-ad99-b909ce307783}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '440979ca3548a11d51e69d5262a946eb', '2026-12-25 11:29:39.251001+00'),
	('01a2acf6-b700-7328-9b73-b8e7a6395d30', '01a2acf6-b6fb-749e-bf39-ab540d1a73ad', '{01a2acf6-b6ff-7414-a98f-0e6f193277af}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '427f5b08610dfc2e091b13ac1573622b', '2026-12-25 11:29:39.584529+00');


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES
	('01a2acf6-9c2c-7614-9bc5-ddb5f0a77655', '01a2acf6-3144-732b-b174-7917771821ac', 'contradict', 8, 2, NULL, 'Tom', '2026-12-25 11:29:32.716502+00', true, false, NULL),
	('01a2acf6-4210-7753-8b59-4206ceaf6a75', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', 'club', 24, 3, NULL, NULL, '2026-12-25 11:29:09.648194+00', true, false, NULL),
	('01a2acf6-b363-71bc-b05a-5d0799728b54', '01a2acf6-3144-732b-b174-7917771821ac', 'embed', 3, 2, NULL, 'Tom', '2026-12-25 11:29:38.674295+00', true, false, NULL),
	('01a2acf6-4a11-7340-a02e-58587fa0bd34', '01a2acf6-3144-732b-b174-7917771821ac', NULL, 8, 24, NULL, NULL, '2026-12-25 11:29:11.697449+00', true, false, NULL),
	('01a2acf6-b599-73f3-bf8c-4afb79d8869d', '01a2acf6-3144-732b-b174-7917771821ac', 'graph', 2, 2, NULL, 'Tom', '2026-12-25 11:29:39.22585+00', true, false, NULL),
	('01a2acf6-3190-755e-8625-156699be7c93', '01a2acf6-3106-76fc-95b2-b022bca9bc7d', 'maya', 80, 27, 'Europe/Berlin', 'Maya', '2026-12-25 11:29:05.424997+00', true, false, NULL),
	('01a2acf6-49d9-72e2-8875-5418b0bd509a', '01a2acf6-3144-732b-b174-7917771821ac', 'settled', 13, 25, NULL, 'Tom', '2026-12-25 11:29:11.64197+00', true, false, NULL),
	('01a2acf6-b6fb-749e-bf39-ab540d1a73ad', '01a2acf6-3144-732b-b174-7917771821ac', 'extract', 2, 3, NULL, 'Tom', '2026-12-25 11:29:39.579685+00', true, false, NULL);


--
-- Data for Name: vector_index; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.vector_index VALUES
	(true, 'vectors_01a2acf6b35f73528865dd5aea01f889', 'e5-small-v2', 6);


--
-- Name: jobs_place_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.jobs_place_seq', 114, true);


--
-- Name: llm_calls_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.llm_calls_id_seq', 1, false);


--
-- Name: batches batches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (id);


--
-- Name: blocks blocks_tenant_id_agent_label_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_tenant_id_agent_label_key UNIQUE (tenant_id, agent, label);


--
-- Name: blocks blocks_user_id_label_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_user_id_label_key UNIQUE (user_id, label);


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
-- Name: profile_settings profile_settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.profile_settings
    ADD CONSTRAINT profile_settings_pkey PRIMARY KEY (user_id);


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
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (name);


--
-- Name: batches_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX batches_by_user ON public.batches USING btree (user_id);


--
-- Name: batches_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX batches_open ON public.batches USING btree (user_id) WHERE (open_jobs > 0);


--
-- Name: conversations_by_digest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX conversations_by_digest ON public.conversations USING btree (user_id, digest) WHERE (name IS NULL);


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
-- Name: jobs_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_due ON public.jobs USING btree (queue, bulk, run_at) WHERE (state = ANY (ARRAY['waiting'::text, 'retrying'::text, 'snoozed'::text]));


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
-- Name: memories_to_consolidate; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memories_to_consolidate ON public.memories USING btree (user_id, updated_at) WHERE ((NOT consolidated) AND judged AND (status = 'current'::text));


--
-- Name: memory_revisions_by_pruning; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX memory_revisions_by_pruning ON public.memory_revisions USING btree (pruning_id) WHERE (pruning_id IS NOT NULL);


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

CREATE UNIQUE INDEX messages_by_external_id ON public.messages USING btree (conversation_id, external_id) WHERE ((state <> 'replaced'::text) AND (external_id IS NOT NULL));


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
-- Name: traits_latest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX traits_latest ON public.traits USING btree (user_id, facet, hinted, last_said_at, id) WHERE ((NOT hinted) OR (signs > 1));


--
-- Name: transcripts_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX transcripts_by_user ON public.transcripts USING btree (user_id, id);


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
-- PostgreSQL database dump complete
--


