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
-- Name: former_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.former_keys (
    key_id uuid NOT NULL,
    hash bytea NOT NULL,
    ends_at timestamp with time zone NOT NULL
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
	('01a2b1ad-be10-75ce-8edc-a10f8ac0977e', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{}', '{"topic": "Quokka"}', NULL);


--
-- Data for Name: batches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batches VALUES
	('01a2b1ad-b9e1-716c-8666-53fe695f727c', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', 18, false, true, 'Maya', 0, '{"embed": 30, "graph": 15, "extract": 12, "contradict": 3}', '{}', '2026-12-26 09:28:02.273916+00', NULL),
	('01a2b1ad-be10-75ce-8edc-a10f8ac0977e', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be10-75ce-8edc-a10d00d90bb9', 1, false, true, 'Maya', 0, '{"embed": 2, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-26 09:28:03.344914+00', NULL),
	('01a2b1ad-bd91-720c-a330-2f0587065feb', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', 1, false, true, 'Maya', 0, '{"embed": 2, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-26 09:28:03.218008+00', NULL),
	('01a2b1ad-bdd8-75e6-883d-8d76d29432ce', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd7-72df-9903-bb4b100f9e6b', 4, false, true, 'Maya', 0, '{"embed": 6, "graph": 2, "extract": 2, "contradict": 0}', '{}', '2026-12-26 09:28:03.288782+00', NULL),
	('01a2b1ad-c823-7435-b006-98e75dc81680', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 1, false, false, 'Maya', 0, '{"embed": 1}', '{}', '2026-12-26 09:28:05.923861+00', NULL),
	('01a2b1ad-c7f1-74a7-862e-1b747f914464', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-26 09:28:05.873699+00', NULL),
	('01a2b1ad-c80c-7279-aed5-520c7c10eb47', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-26 09:28:05.900783+00', NULL),
	('01a2b1ad-c83d-75b7-b75f-7416b7116f97', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-26 09:28:05.949955+00', NULL),
	('01a2b1ad-c938-77d0-9504-51dde182afc6', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 2, "extract": 1, "contradict": 0}', '{}', '2026-12-26 09:28:06.20084+00', NULL),
	('01a2b1ad-c982-722b-934a-83699fce604c', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-26 09:28:06.274391+00', NULL),
	('01a2b1ad-c99a-74b7-b5a3-5f3521e06eb2', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-26 09:28:06.298489+00', NULL),
	('01a2b1ad-c9b6-742a-a8a6-a454bff8c74c', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-26 09:28:06.326718+00', NULL),
	('01a2b1ad-caa2-721b-bc51-8be0c285326a', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-26 09:28:06.562335+00', NULL),
	('01a2b1ad-cab0-745f-8f43-c52c5cbca529', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-26 09:28:06.576832+00', NULL),
	('01a2b1ad-cd55-71be-a9da-7fbb3c946654', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-cd54-7350-bc43-6148f7bd4b5c', 2, false, true, 'Tom', 0, '{"embed": 3, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-26 09:28:07.25315+00', NULL),
	('01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', 24, false, true, 'Tom', 0, '{"embed": 36, "graph": 36, "extract": 12, "contradict": 11}', '{}', '2026-12-26 09:28:07.486945+00', NULL),
	('01a2b1ad-ce53-742f-bedc-b646a19c7d9e', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', 24, false, true, 'Tom', 0, '{"embed": 36, "graph": 36, "extract": 12, "contradict": 11}', '{}', '2026-12-26 09:28:07.507579+00', NULL),
	('01a2b1ae-0e53-700a-b3ed-6122b30de67d', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0e52-7436-b560-e820196fed14', 2, false, true, 'Tom', 1, '{"embed": 3, "graph": 1, "extract": 1}', '{}', '2026-12-26 09:28:23.891483+00', 'owed'),
	('01a2b1ae-2e34-732b-ab7a-aa48976847c7', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ae-2e2d-71c6-a1c8-1320959084f4', 2, false, true, 'Tom', 2, '{"graph": 1, "extract": 1}', '{}', '2026-12-26 09:28:32.052313+00', NULL),
	('01a2b1ae-3096-72e3-97e9-585dacf98113', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', NULL, 1, false, false, 'Tom', 1, '{}', '{}', '2026-12-26 09:28:32.662297+00', NULL),
	('01a2b1ae-30c8-7386-acaf-c050d1fb6e19', '01a2b1ae-30c3-7396-af1e-6ff04487ee15', '01a2b1ae-30c7-734b-bfb4-b5ea8d82ec9f', 2, false, true, 'Tom', 2, '{"extract": 1}', '{}', '2026-12-26 09:28:32.712578+00', NULL),
	('01a2b1ae-3172-7039-b90c-29457b9593cd', '01a2b1ae-3172-7039-b90c-29412e42b10c', '01a2b1ae-3172-7039-b90c-29422c3d5dc5', 2, false, true, 'Tom', 2, '{}', '{}', '2026-12-26 09:28:32.88299+00', NULL),
	('01a2b1ae-3181-7666-b700-17b1d6e09748', '01a2b1ae-3172-7039-b90c-29412e42b10c', NULL, 1, false, true, 'Tom', 1, '{}', '{}', '2026-12-26 09:28:32.897624+00', NULL);


--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.blocks VALUES
	('01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'notes', '', 'Ask about Quokka.', 2000, false, 1, '2026-12-26 09:28:06.853367+00'),
	('01a2b1ad-b963-72a9-8e67-52bb932fda37', NULL, 'coach', 'notes', '', 'Be kind.', 2000, false, 1, '2026-12-26 09:28:06.859514+00');


--
-- Data for Name: cleared_vectors; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cleared_vectors VALUES
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', 5),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', 5),
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', 23),
	('01a2b1ae-0e51-771e-984a-a67c0800ca50', 5),
	('01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', 8),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 99);


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations VALUES
	('01a2b1ad-bdd7-72df-9903-bb4b100f9e6b', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Quokka', 'coach', NULL, 4, '{Maya}', NULL, '2024-03-05 12:01:00+00', '2026-12-26 09:28:03.287329+00', 0, NULL),
	('01a2b1ad-be10-75ce-8edc-a10d00d90bb9', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'mem0-fe44a8cccd89edae70b54c5e', NULL, NULL, 1, '{""}', NULL, '2026-12-26 09:28:03.328378+00', '2026-12-26 09:28:03.344445+00', 0, NULL),
	('01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'life', NULL, NULL, 18, '{Maya}', NULL, '2024-03-04 12:08:00+00', '2026-12-26 09:28:02.25869+00', 18, NULL),
	('01a2b1ad-cd54-7350-bc43-6148f7bd4b5c', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', NULL, NULL, '\x20475296de5d558fc3e5c2c7a9f2e270', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-26 09:28:07.252719+00', 0, NULL),
	('01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '39', NULL, NULL, 24, '{Tom}', NULL, '2024-05-08 12:11:00+00', '2026-12-26 09:28:07.486307+00', 0, NULL),
	('01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '39', NULL, NULL, 24, '{Tom}', NULL, '2024-05-08 12:11:00+00', '2026-12-26 09:28:07.506168+00', 0, NULL),
	('01a2b1ae-0e52-7436-b560-e820196fed14', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '15', NULL, NULL, 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-26 09:28:23.890879+00', 0, NULL),
	('01a2b1ae-2e2d-71c6-a1c8-1320959084f4', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '15', NULL, NULL, 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-26 09:28:32.0456+00', 0, NULL),
	('01a2b1ae-30c7-734b-bfb4-b5ea8d82ec9f', '01a2b1ae-30c3-7396-af1e-6ff04487ee15', '15', NULL, NULL, 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-26 09:28:32.71195+00', 0, NULL),
	('01a2b1ae-3172-7039-b90c-29422c3d5dc5', '01a2b1ae-3172-7039-b90c-29412e42b10c', '15', NULL, NULL, 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-26 09:28:32.882592+00', 0, NULL);


--
-- Data for Name: decisions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.decisions VALUES
	('01a2b1ad-bca5-7699-b7e3-e5c3abf6ce0c', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24c2e5888d5e', '01a2b1ad-bbef-75eb-938f-24bb34969df9', 'merged', 'said_again', 'local/1', '2024-02-05 12:05:00+00', 0.030000009, 'standing', '2026-12-26 09:28:02.976323+00', NULL, 6, false),
	('01a2b1ad-bca5-7699-b7e3-e5c2d9812e81', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24bf8a8e8f98', '01a2b1ad-bbef-75eb-938f-24c12a7db841', 'conflict', 'no_sign_of_change', 'local/1', '2024-02-05 12:04:00+00', 0, 'standing', '2026-12-26 09:28:02.976323+00', NULL, 6, false),
	('01a2b1ad-bca5-7699-b7e3-e5c4e328e3ee', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24b8ea7f6bd0', '01a2b1ad-bbef-75eb-938f-24c34c4b6d7f', 'superseded', 'new_value', 'local/1', '2024-02-25 23:00:00+00', 0, 'standing', '2026-12-26 09:28:02.976323+00', NULL, 6, false),
	('01a2b1ad-cf14-75a0-ab86-1ef5f8eaee48', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854a81a4d97a', '01a2b1ad-ce71-7461-9f0e-8549294c760f', 'merged', 'said_again', 'local/1', '2024-05-08 12:01:00+00', 0.030000009, 'standing', '2026-12-26 09:28:07.698261+00', NULL, 6, false),
	('01a2b1ad-cf14-75a0-ab86-1ef61705ee87', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854bb5004a2d', '01a2b1ad-ce71-7461-9f0e-8549294c760f', 'merged', 'said_again', 'local/1', '2024-05-08 12:02:00+00', 0.021000005, 'standing', '2026-12-26 09:28:07.698261+00', NULL, 6, false),
	('01a2b1ad-cf14-75a0-ab86-1ef7fc0a2c6c', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854c94f5c08e', '01a2b1ad-ce71-7461-9f0e-8549294c760f', 'merged', 'said_again', 'local/1', '2024-05-08 12:03:00+00', 0.014700004, 'standing', '2026-12-26 09:28:07.698261+00', NULL, 6, false),
	('01a2b1ad-cf14-75a0-ab86-1ef840d04a52', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854daff8741a', '01a2b1ad-ce71-7461-9f0e-8549294c760f', 'merged', 'said_again', 'local/1', '2024-05-08 12:04:00+00', 0.010290002, 'standing', '2026-12-26 09:28:07.698261+00', NULL, 6, false),
	('01a2b1ad-cf14-75a0-ab86-1ef923028b08', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854e5d08cdc6', '01a2b1ad-ce71-7461-9f0e-8549294c760f', 'merged', 'said_again', 'local/1', '2024-05-08 12:05:00+00', 0.0072030015, 'standing', '2026-12-26 09:28:07.698261+00', NULL, 6, false),
	('01a2b1ad-cf14-75a0-ab86-1efad2f8eb18', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854f4948d16d', '01a2b1ad-ce71-7461-9f0e-8549294c760f', 'merged', 'said_again', 'local/1', '2024-05-08 12:06:00+00', 0.005042101, 'standing', '2026-12-26 09:28:07.698261+00', NULL, 6, false),
	('01a2b1ad-cf14-75a0-ab86-1efb619a2b38', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8550c5341096', '01a2b1ad-ce71-7461-9f0e-8549294c760f', 'merged', 'said_again', 'local/1', '2024-05-08 12:07:00+00', 0.0035294706, 'standing', '2026-12-26 09:28:07.698261+00', NULL, 6, false),
	('01a2b1ad-cf14-75a0-ab86-1efc30e9c381', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8551981c1523', '01a2b1ad-ce71-7461-9f0e-8549294c760f', 'merged', 'said_again', 'local/1', '2024-05-08 12:08:00+00', 0.0024706293, 'standing', '2026-12-26 09:28:07.698261+00', NULL, 6, false),
	('01a2b1ad-cf14-75a0-ab86-1efdc70e2af9', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-85521c4d7dca', '01a2b1ad-ce71-7461-9f0e-8549294c760f', 'merged', 'said_again', 'local/1', '2024-05-08 12:09:00+00', 0.0017294405, 'standing', '2026-12-26 09:28:07.698261+00', NULL, 6, false),
	('01a2b1ad-cf14-75a0-ab86-1efeacb08b59', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8553c4f4049d', '01a2b1ad-ce71-7461-9f0e-8549294c760f', 'merged', 'said_again', 'local/1', '2024-05-08 12:10:00+00', 0.0012106084, 'standing', '2026-12-26 09:28:07.698261+00', NULL, 6, false),
	('01a2b1ad-cf14-75a0-ab86-1eff714a7895', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8554b5b7395f', '01a2b1ad-ce71-7461-9f0e-8549294c760f', 'merged', 'said_again', 'local/1', '2024-05-08 12:11:00+00', 0.00084742584, 'standing', '2026-12-26 09:28:07.698261+00', NULL, 6, false),
	('01a2b1ad-cf29-73b8-9dee-8cb76772b248', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f56ffe2507', '01a2b1ad-ce90-778e-855d-86f4fd802092', 'merged', 'said_again', 'local/1', '2024-05-08 12:01:00+00', 0.030000009, 'standing', '2026-12-26 09:28:07.720024+00', NULL, 6, false),
	('01a2b1ad-cf29-73b8-9dee-8cb878d3eb71', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f616237899', '01a2b1ad-ce90-778e-855d-86f4fd802092', 'merged', 'said_again', 'local/1', '2024-05-08 12:02:00+00', 0.021000005, 'standing', '2026-12-26 09:28:07.720024+00', NULL, 6, false),
	('01a2b1ad-cf29-73b8-9dee-8cb9862c464e', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f75530b796', '01a2b1ad-ce90-778e-855d-86f4fd802092', 'merged', 'said_again', 'local/1', '2024-05-08 12:03:00+00', 0.014700004, 'standing', '2026-12-26 09:28:07.720024+00', NULL, 6, false),
	('01a2b1ad-cf29-73b8-9dee-8cba8ce8a7ad', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f8a2817e17', '01a2b1ad-ce90-778e-855d-86f4fd802092', 'merged', 'said_again', 'local/1', '2024-05-08 12:04:00+00', 0.010290002, 'standing', '2026-12-26 09:28:07.720024+00', NULL, 6, false),
	('01a2b1ad-cf29-73b8-9dee-8cbb0d64ed3b', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f9f8ac2672', '01a2b1ad-ce90-778e-855d-86f4fd802092', 'merged', 'said_again', 'local/1', '2024-05-08 12:05:00+00', 0.0072030015, 'standing', '2026-12-26 09:28:07.720024+00', NULL, 6, false),
	('01a2b1ad-cf29-73b8-9dee-8cbc7a8ea351', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fa3b4c9b8b', '01a2b1ad-ce90-778e-855d-86f4fd802092', 'merged', 'said_again', 'local/1', '2024-05-08 12:06:00+00', 0.005042101, 'standing', '2026-12-26 09:28:07.720024+00', NULL, 6, false),
	('01a2b1ad-cf29-73b8-9dee-8cbd3d44ab49', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fb430e1467', '01a2b1ad-ce90-778e-855d-86f4fd802092', 'merged', 'said_again', 'local/1', '2024-05-08 12:07:00+00', 0.0035294706, 'standing', '2026-12-26 09:28:07.720024+00', NULL, 6, false),
	('01a2b1ad-cf29-73b8-9dee-8cbee860a399', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fc9c565f64', '01a2b1ad-ce90-778e-855d-86f4fd802092', 'merged', 'said_again', 'local/1', '2024-05-08 12:08:00+00', 0.0024706293, 'standing', '2026-12-26 09:28:07.720024+00', NULL, 6, false),
	('01a2b1ad-cf29-73b8-9dee-8cbf104cd682', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fdc415efa0', '01a2b1ad-ce90-778e-855d-86f4fd802092', 'merged', 'said_again', 'local/1', '2024-05-08 12:09:00+00', 0.0017294405, 'standing', '2026-12-26 09:28:07.720024+00', NULL, 6, false),
	('01a2b1ad-cf29-73b8-9dee-8cc0355888cc', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fe596603ca', '01a2b1ad-ce90-778e-855d-86f4fd802092', 'merged', 'said_again', 'local/1', '2024-05-08 12:10:00+00', 0.0012106084, 'standing', '2026-12-26 09:28:07.720024+00', NULL, 6, false),
	('01a2b1ad-cf29-73b8-9dee-8cc1907bdf1e', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fffb4e4c98', '01a2b1ad-ce90-778e-855d-86f4fd802092', 'merged', 'said_again', 'local/1', '2024-05-08 12:11:00+00', 0.00084742584, 'standing', '2026-12-26 09:28:07.720024+00', NULL, 6, false);


--
-- Data for Name: entities; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entities VALUES
	('01a2b1ad-bc21-74a9-8df7-51c7097306b2', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Berlin', 'place', true, false, NULL, NULL, 4),
	('01a2b1ad-bc21-74a9-8df7-51cd49630376', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Quokka', 'animal', true, false, NULL, NULL, 4),
	('01a2b1ad-bc21-74a9-8df7-51d25bf75983', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'peanuts', 'thing', false, false, NULL, NULL, 4),
	('01a2b1ad-bc21-74a9-8df7-51d549f8ffe3', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Assistant', 'person', false, false, NULL, NULL, 4),
	('01a2b1ad-bc21-74a9-8df7-51d74449e2a9', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Assistant''s answers', 'thing', false, false, NULL, NULL, 4),
	('01a2b1ad-bc21-74a9-8df7-51daa7affcf4', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Quokka mural', 'thing', false, false, NULL, NULL, 4),
	('01a2b1ad-bc21-74a9-8df7-51ddbe93f546', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'brushes', 'thing', false, false, NULL, NULL, 4),
	('01a2b1ad-bc21-74a9-8df7-51e0e13d86e8', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Honda Civic', 'thing', true, false, NULL, NULL, 4),
	('01a2b1ad-bc21-74a9-8df7-51e3c264a3f2', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Ana', 'person', true, false, NULL, NULL, 4),
	('01a2b1ad-bc21-74a9-8df7-51e69109df9b', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Oslo', 'place', true, false, NULL, NULL, 4),
	('01a2b1ad-bc21-74a9-8df7-51eba0a5cdee', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Subaru', 'thing', true, false, NULL, NULL, 4),
	('01a2b1ad-bc21-74a9-8df7-51ef89e0e1b0', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Lisbon', 'place', true, false, NULL, NULL, 4),
	('01a2b1ad-be01-7108-a5ec-154c2b2387aa', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'cello', 'thing', false, false, NULL, NULL, 13),
	('01a2b1ad-bea4-752e-bb3a-5c51c012ec0a', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Quokka stamps', 'thing', false, false, NULL, NULL, 21),
	('01a2b1ad-bef6-731e-9a43-0cd1aa2d8417', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Quokka tea', 'thing', false, false, NULL, NULL, 24),
	('01a2b1ad-c86c-75e7-889c-19d8dcd45a09', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Quokka cacti', 'thing', false, false, NULL, NULL, 62),
	('01a2b1ad-c891-74dd-9697-3da0a346f7da', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'zoo', 'place', false, false, NULL, NULL, 65),
	('01a2b1ad-c971-771c-b1a4-caa2ee040c64', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'midwife', 'thing', false, false, NULL, NULL, 72),
	('01a2b1ad-c971-771c-b1a4-caa58c5c337d', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Quokka Clinic', 'organization', true, false, NULL, NULL, 72),
	('01a2b1ad-ca0e-72ec-8017-7e3de6106cdd', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', 'Quokka', 'animal', true, false, NULL, NULL, 13),
	('01a2b1ad-bc21-74a9-8df7-51c535b414a8', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Maya', 'person', true, true, NULL, NULL, 78),
	('01a2b1ad-c9c9-75a1-81c8-651a14c28660', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', 'Maya', 'person', true, false, NULL, NULL, 18),
	('01a2b1ad-cada-775a-b1ea-da494b9cdb08', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'Quokka cakes', 'thing', false, false, NULL, NULL, 80),
	('01a2b1ad-cae0-75f9-aa2c-bea3fb2c0410', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', 'Quokka cakes', 'thing', false, false, NULL, NULL, 19),
	('01a2b1ad-ce19-7445-b23c-483fd2f61235', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2b1ad-ce19-7445-b23c-4841bd7bd185', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', 'bees', 'thing', false, false, NULL, NULL, 4),
	('01a2b1ad-ce90-750b-b928-7c6e55c98d60', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', 'Tom', 'person', true, true, NULL, NULL, 3),
	('01a2b1ad-ce90-750b-b928-7c7044ac4ccc', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', 'bees', 'thing', false, false, NULL, NULL, 3),
	('01a2b1ad-ce90-750b-b928-7c73789598b0', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', 'roof', 'thing', false, false, NULL, NULL, 3),
	('01a2b1ad-ce90-750b-b928-7c76e88af397', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', 'Tom''s building', 'activity', false, false, NULL, NULL, 3),
	('01a2b1ad-ceac-763b-8a7c-64e72e6fb083', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', 'Tom', 'person', true, true, NULL, NULL, 3),
	('01a2b1ad-ceac-763b-8a7c-64e945add960', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', 'bees', 'thing', false, false, NULL, NULL, 3),
	('01a2b1ad-ceac-763b-8a7c-64ec9d618a41', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', 'roof', 'thing', false, false, NULL, NULL, 3),
	('01a2b1ad-ceac-763b-8a7c-64efe7a97d4b', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', 'Tom''s building', 'activity', false, false, NULL, NULL, 3),
	('01a2b1ae-0ea1-75b7-80be-f1534f50c48b', '01a2b1ae-0e51-771e-984a-a67c0800ca50', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2b1ae-0ea1-75b7-80be-f155122c6744', '01a2b1ae-0e51-771e-984a-a67c0800ca50', 'Rome', 'place', true, false, NULL, NULL, 4),
	('01a2b1ae-2f44-75f6-9945-4120764c52b6', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', 'Tom', 'person', true, true, NULL, NULL, 3),
	('01a2b1ae-2f44-75f6-9945-41222a543cbf', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', 'Rome', 'place', true, false, NULL, NULL, 3);


--
-- Data for Name: entity_aliases; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entity_aliases VALUES
	('01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 'owner', 'Maya', '', NULL, 'person', 100, 4),
	('01a2b1ad-bc21-74a9-8df7-51c886ee0ead', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c7097306b2', 'name', 'Berlin', 'berlin', NULL, 'place', 11, 4),
	('01a2b1ad-bc21-74a9-8df7-51ce04ed650a', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51cd49630376', 'name', 'Quokka', 'quokka', NULL, 'animal', 11, 4),
	('01a2b1ad-bc21-74a9-8df7-51cfe25d3ac0', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51cd49630376', 'role', 'Maya''s dog', 'dog', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 'animal', 3, 4),
	('01a2b1ad-bc21-74a9-8df7-51d301627cb4', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51d25bf75983', 'noun', 'peanuts', 'peanut', NULL, 'thing', 1, 4),
	('01a2b1ad-bc21-74a9-8df7-51d66cd0f4eb', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51d549f8ffe3', 'noun', 'Assistant', 'assistant', NULL, 'person', 1, 4),
	('01a2b1ad-bc21-74a9-8df7-51d8a5535273', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51d74449e2a9', 'role', 'Assistant''s answers', 'answer+', '01a2b1ad-bc21-74a9-8df7-51d549f8ffe3', 'thing', 2, 4),
	('01a2b1ad-bc21-74a9-8df7-51db72d60c7e', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51daa7affcf4', 'noun', 'Quokka mural', 'quokka_mural', NULL, 'thing', 1, 4),
	('01a2b1ad-bc21-74a9-8df7-51dea532cf3e', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51ddbe93f546', 'noun', 'brushes', 'brush', NULL, 'thing', 1, 4),
	('01a2b1ad-bc21-74a9-8df7-51e1ec768356', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51e0e13d86e8', 'name', 'Honda Civic', 'honda', NULL, 'thing', 12, 4),
	('01a2b1ad-bc21-74a9-8df7-51e41ed79085', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51e3c264a3f2', 'name', 'Ana', 'ana', NULL, 'person', 11, 4),
	('01a2b1ad-bc21-74a9-8df7-51e561aed9eb', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51e3c264a3f2', 'role', 'Maya''s sister', 'sister', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 'person', 3, 4),
	('01a2b1ad-bc21-74a9-8df7-51e72ece5910', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51e69109df9b', 'name', 'Oslo', 'oslo', NULL, 'place', 11, 4),
	('01a2b1ad-bc21-74a9-8df7-51ec97275625', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51eba0a5cdee', 'name', 'Subaru', 'subaru', NULL, 'thing', 11, 4),
	('01a2b1ad-bc21-74a9-8df7-51f042fa59b4', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51ef89e0e1b0', 'name', 'Lisbon', 'lisbon', NULL, 'place', 11, 4),
	('01a2b1ad-be01-7108-a5ec-154d857da73f', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be01-7108-a5ec-154c2b2387aa', 'noun', 'cello', 'cello', NULL, 'thing', 1, 13),
	('01a2b1ad-bea4-752e-bb3a-5c52a0eff12b', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bea4-752e-bb3a-5c51c012ec0a', 'noun', 'Quokka stamps', 'quokka_stamp', NULL, 'thing', 1, 21),
	('01a2b1ad-bef6-731e-9a43-0cd29b60388f', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bef6-731e-9a43-0cd1aa2d8417', 'noun', 'Quokka tea', 'quokka_tea', NULL, 'thing', 1, 24),
	('01a2b1ad-c86c-75e7-889c-19d9a44d56ca', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c86c-75e7-889c-19d8dcd45a09', 'noun', 'Quokka cacti', 'quokka_cacti', NULL, 'thing', 1, 62),
	('01a2b1ad-c891-74dd-9697-3da180e1a249', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c891-74dd-9697-3da0a346f7da', 'noun', 'zoo', 'zoo', NULL, 'place', 1, 65),
	('01a2b1ad-c971-771c-b1a4-caa372d60a77', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c971-771c-b1a4-caa2ee040c64', 'noun', 'midwife', 'midwife', NULL, 'thing', 1, 72),
	('01a2b1ad-c971-771c-b1a4-caa68a4b5a4e', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c971-771c-b1a4-caa58c5c337d', 'name', 'Quokka Clinic', 'quokka', NULL, 'organization', 12, 72),
	('01a2b1ad-c9c9-75a1-81c8-651b8046c19f', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c9c9-75a1-81c8-651a14c28660', 'name', 'Maya', 'maya', NULL, 'person', 11, 6),
	('01a2b1ad-ca0e-72ec-8017-7e3e22ce7d30', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-ca0e-72ec-8017-7e3de6106cdd', 'name', 'Quokka', 'quokka', NULL, 'animal', 11, 13),
	('01a2b1ad-ca0e-72ec-8017-7e3fafb824f2', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-ca0e-72ec-8017-7e3de6106cdd', 'role', 'Maya''s dog', 'dog', '01a2b1ad-c9c9-75a1-81c8-651a14c28660', 'animal', 3, 13),
	('01a2b1ad-cada-775a-b1ea-da4afac378ca', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-cada-775a-b1ea-da494b9cdb08', 'noun', 'Quokka cakes', 'quokka_cake', NULL, 'thing', 1, 80),
	('01a2b1ad-cae0-75f9-aa2c-bea450187d21', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-cae0-75f9-aa2c-bea3fb2c0410', 'noun', 'Quokka cakes', 'quokka_cake', NULL, 'thing', 1, 19),
	('01a2b1ad-ce19-7445-b23c-4840defa9b33', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-ce19-7445-b23c-483fd2f61235', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2b1ad-ce19-7445-b23c-48423ce27b31', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-ce19-7445-b23c-4841bd7bd185', 'noun', 'bees', 'bee', NULL, 'thing', 1, 4),
	('01a2b1ad-ce90-750b-b928-7c6ff7b41a8f', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', 'owner', 'Tom', '', NULL, 'person', 100, 3),
	('01a2b1ad-ce90-750b-b928-7c711dcc7360', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c7044ac4ccc', 'noun', 'bees', 'bee', NULL, 'thing', 1, 3),
	('01a2b1ad-ce90-750b-b928-7c74f6adfc19', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c73789598b0', 'noun', 'roof', 'roof', NULL, 'thing', 1, 3),
	('01a2b1ad-ce90-750b-b928-7c773f39fb7c', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c76e88af397', 'role', 'Tom''s building', 'building', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', 'activity', 3, 3),
	('01a2b1ad-ceac-763b-8a7c-64e8dddba445', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', 'owner', 'Tom', '', NULL, 'person', 100, 3),
	('01a2b1ad-ceac-763b-8a7c-64ea2f258b6c', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e945add960', 'noun', 'bees', 'bee', NULL, 'thing', 1, 3),
	('01a2b1ad-ceac-763b-8a7c-64ed03198d17', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ec9d618a41', 'noun', 'roof', 'roof', NULL, 'thing', 1, 3),
	('01a2b1ad-ceac-763b-8a7c-64f03ce45cd8', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64efe7a97d4b', 'role', 'Tom''s building', 'building', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', 'activity', 3, 3),
	('01a2b1ae-0ea1-75b7-80be-f1541a7a6333', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0ea1-75b7-80be-f1534f50c48b', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2b1ae-0ea1-75b7-80be-f156755a2221', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0ea1-75b7-80be-f155122c6744', 'name', 'Rome', 'rome', NULL, 'place', 11, 4),
	('01a2b1ae-2f44-75f6-9945-41211e45ab08', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ae-2f44-75f6-9945-4120764c52b6', 'owner', 'Tom', '', NULL, 'person', 100, 3),
	('01a2b1ae-2f44-75f6-9945-4123005fbf3e', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ae-2f44-75f6-9945-41222a543cbf', 'name', 'Rome', 'rome', NULL, 'place', 11, 3);


--
-- Data for Name: entity_mentions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entity_mentions VALUES
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-bbef-75eb-938f-24b8ea7f6bd0'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-bbef-75eb-938f-24ba352b2caf'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-bbef-75eb-938f-24bb34969df9'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-bbef-75eb-938f-24bd0b11b352'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-bbef-75eb-938f-24befa729db0'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-bbef-75eb-938f-24bf8a8e8f98'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-bbef-75eb-938f-24c03fa68bff'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-bbef-75eb-938f-24c12a7db841'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-bbef-75eb-938f-24c2e5888d5e'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-bbef-75eb-938f-24c34c4b6d7f'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c886ee0ead', '01a2b1ad-bbef-75eb-938f-24b8ea7f6bd0'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51ce04ed650a', '01a2b1ad-bbef-75eb-938f-24ba352b2caf'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51cfe25d3ac0', '01a2b1ad-bbef-75eb-938f-24ba352b2caf'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51d301627cb4', '01a2b1ad-bbef-75eb-938f-24bb34969df9'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51d301627cb4', '01a2b1ad-bbef-75eb-938f-24c2e5888d5e'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51d66cd0f4eb', '01a2b1ad-bbef-75eb-938f-24bc0c8b08b7'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51d8a5535273', '01a2b1ad-bbef-75eb-938f-24bc0c8b08b7'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51db72d60c7e', '01a2b1ad-bbef-75eb-938f-24bd0b11b352'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51dea532cf3e', '01a2b1ad-bbef-75eb-938f-24befa729db0'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51e1ec768356', '01a2b1ad-bbef-75eb-938f-24bf8a8e8f98'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51e41ed79085', '01a2b1ad-bbef-75eb-938f-24c03fa68bff'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51e561aed9eb', '01a2b1ad-bbef-75eb-938f-24c03fa68bff'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51e72ece5910', '01a2b1ad-bbef-75eb-938f-24c03fa68bff'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51ec97275625', '01a2b1ad-bbef-75eb-938f-24c12a7db841'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51f042fa59b4', '01a2b1ad-bbef-75eb-938f-24c34c4b6d7f'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-bdc7-775e-9b60-7c9038971efd'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be01-7108-a5ec-154d857da73f', '01a2b1ad-bdc7-775e-9b60-7c9038971efd'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-be1c-7025-9d22-965d31146ff9'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bea4-752e-bb3a-5c52a0eff12b', '01a2b1ad-be1c-7025-9d22-965d31146ff9'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-be64-72ce-ba22-a458cd02b60c'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bef6-731e-9a43-0cd29b60388f', '01a2b1ad-be64-72ce-ba22-a458cd02b60c'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-c80c-7279-aed5-520bf77dfa66'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c86c-75e7-889c-19d9a44d56ca', '01a2b1ad-c80c-7279-aed5-520bf77dfa66'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-c83d-75b7-b75f-7415bd4832de'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c891-74dd-9697-3da180e1a249', '01a2b1ad-c83d-75b7-b75f-7415bd4832de'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-bbef-75eb-938f-24b944ccaed1'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c971-771c-b1a4-caa372d60a77', '01a2b1ad-bbef-75eb-938f-24b944ccaed1'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c971-771c-b1a4-caa68a4b5a4e', '01a2b1ad-bbef-75eb-938f-24b944ccaed1'),
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c9c9-75a1-81c8-651b8046c19f', '01a2b1ad-c9b6-742a-a8a6-a453f3e55d74'),
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-ca0e-72ec-8017-7e3e22ce7d30', '01a2b1ad-c9b6-742a-a8a6-a453f3e55d74'),
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-ca0e-72ec-8017-7e3fafb824f2', '01a2b1ad-c9b6-742a-a8a6-a453f3e55d74'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c6b162ca9b', '01a2b1ad-c7f1-74a7-862e-1b73aa595132'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-cada-775a-b1ea-da4afac378ca', '01a2b1ad-c7f1-74a7-862e-1b73aa595132'),
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c9c9-75a1-81c8-651b8046c19f', '01a2b1ad-c982-722b-934a-836819a17b0c'),
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-cae0-75f9-aa2c-bea450187d21', '01a2b1ad-c982-722b-934a-836819a17b0c'),
	('01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-ce19-7445-b23c-4840defa9b33', '01a2b1ad-cda7-75b4-90a6-db210033b1ec'),
	('01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-ce19-7445-b23c-48423ce27b31', '01a2b1ad-cda7-75b4-90a6-db210033b1ec'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6ff7b41a8f', '01a2b1ad-ce71-7461-9f0e-8549294c760f'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6ff7b41a8f', '01a2b1ad-ce71-7461-9f0e-854a81a4d97a'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6ff7b41a8f', '01a2b1ad-ce71-7461-9f0e-854bb5004a2d'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6ff7b41a8f', '01a2b1ad-ce71-7461-9f0e-854c94f5c08e'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6ff7b41a8f', '01a2b1ad-ce71-7461-9f0e-854daff8741a'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6ff7b41a8f', '01a2b1ad-ce71-7461-9f0e-854e5d08cdc6'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6ff7b41a8f', '01a2b1ad-ce71-7461-9f0e-854f4948d16d'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6ff7b41a8f', '01a2b1ad-ce71-7461-9f0e-8550c5341096'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6ff7b41a8f', '01a2b1ad-ce71-7461-9f0e-8551981c1523'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6ff7b41a8f', '01a2b1ad-ce71-7461-9f0e-85521c4d7dca'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6ff7b41a8f', '01a2b1ad-ce71-7461-9f0e-8553c4f4049d'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6ff7b41a8f', '01a2b1ad-ce71-7461-9f0e-8554b5b7395f'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c711dcc7360', '01a2b1ad-ce71-7461-9f0e-8549294c760f'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c711dcc7360', '01a2b1ad-ce71-7461-9f0e-854a81a4d97a'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c711dcc7360', '01a2b1ad-ce71-7461-9f0e-854bb5004a2d'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c711dcc7360', '01a2b1ad-ce71-7461-9f0e-854c94f5c08e'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c711dcc7360', '01a2b1ad-ce71-7461-9f0e-854daff8741a'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c711dcc7360', '01a2b1ad-ce71-7461-9f0e-854e5d08cdc6'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c711dcc7360', '01a2b1ad-ce71-7461-9f0e-854f4948d16d'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c711dcc7360', '01a2b1ad-ce71-7461-9f0e-8550c5341096'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c711dcc7360', '01a2b1ad-ce71-7461-9f0e-8551981c1523'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c711dcc7360', '01a2b1ad-ce71-7461-9f0e-85521c4d7dca'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c711dcc7360', '01a2b1ad-ce71-7461-9f0e-8553c4f4049d'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c711dcc7360', '01a2b1ad-ce71-7461-9f0e-8554b5b7395f'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c74f6adfc19', '01a2b1ad-ce71-7461-9f0e-8549294c760f'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c74f6adfc19', '01a2b1ad-ce71-7461-9f0e-854a81a4d97a'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c74f6adfc19', '01a2b1ad-ce71-7461-9f0e-854bb5004a2d'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c74f6adfc19', '01a2b1ad-ce71-7461-9f0e-854c94f5c08e'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c74f6adfc19', '01a2b1ad-ce71-7461-9f0e-854daff8741a'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c74f6adfc19', '01a2b1ad-ce71-7461-9f0e-854e5d08cdc6'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c74f6adfc19', '01a2b1ad-ce71-7461-9f0e-854f4948d16d'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c74f6adfc19', '01a2b1ad-ce71-7461-9f0e-8550c5341096'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c74f6adfc19', '01a2b1ad-ce71-7461-9f0e-8551981c1523'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c74f6adfc19', '01a2b1ad-ce71-7461-9f0e-85521c4d7dca'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c74f6adfc19', '01a2b1ad-ce71-7461-9f0e-8553c4f4049d'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c74f6adfc19', '01a2b1ad-ce71-7461-9f0e-8554b5b7395f'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c773f39fb7c', '01a2b1ad-ce71-7461-9f0e-8549294c760f'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c773f39fb7c', '01a2b1ad-ce71-7461-9f0e-854a81a4d97a'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c773f39fb7c', '01a2b1ad-ce71-7461-9f0e-854bb5004a2d'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c773f39fb7c', '01a2b1ad-ce71-7461-9f0e-854c94f5c08e'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c773f39fb7c', '01a2b1ad-ce71-7461-9f0e-854daff8741a'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c773f39fb7c', '01a2b1ad-ce71-7461-9f0e-854e5d08cdc6'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c773f39fb7c', '01a2b1ad-ce71-7461-9f0e-854f4948d16d'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c773f39fb7c', '01a2b1ad-ce71-7461-9f0e-8550c5341096'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c773f39fb7c', '01a2b1ad-ce71-7461-9f0e-8551981c1523'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c773f39fb7c', '01a2b1ad-ce71-7461-9f0e-85521c4d7dca'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c773f39fb7c', '01a2b1ad-ce71-7461-9f0e-8553c4f4049d'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c773f39fb7c', '01a2b1ad-ce71-7461-9f0e-8554b5b7395f'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e8dddba445', '01a2b1ad-ce90-778e-855d-86f4fd802092'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e8dddba445', '01a2b1ad-ce90-778e-855d-86f56ffe2507'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e8dddba445', '01a2b1ad-ce90-778e-855d-86f616237899'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e8dddba445', '01a2b1ad-ce90-778e-855d-86f75530b796'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e8dddba445', '01a2b1ad-ce90-778e-855d-86f8a2817e17');
INSERT INTO public.entity_mentions VALUES
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e8dddba445', '01a2b1ad-ce90-778e-855d-86f9f8ac2672'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e8dddba445', '01a2b1ad-ce90-778e-855d-86fa3b4c9b8b'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e8dddba445', '01a2b1ad-ce90-778e-855d-86fb430e1467'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e8dddba445', '01a2b1ad-ce90-778e-855d-86fc9c565f64'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e8dddba445', '01a2b1ad-ce90-778e-855d-86fdc415efa0'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e8dddba445', '01a2b1ad-ce90-778e-855d-86fe596603ca'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e8dddba445', '01a2b1ad-ce90-778e-855d-86fffb4e4c98'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ea2f258b6c', '01a2b1ad-ce90-778e-855d-86f4fd802092'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ea2f258b6c', '01a2b1ad-ce90-778e-855d-86f56ffe2507'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ea2f258b6c', '01a2b1ad-ce90-778e-855d-86f616237899'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ea2f258b6c', '01a2b1ad-ce90-778e-855d-86f75530b796'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ea2f258b6c', '01a2b1ad-ce90-778e-855d-86f8a2817e17'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ea2f258b6c', '01a2b1ad-ce90-778e-855d-86f9f8ac2672'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ea2f258b6c', '01a2b1ad-ce90-778e-855d-86fa3b4c9b8b'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ea2f258b6c', '01a2b1ad-ce90-778e-855d-86fb430e1467'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ea2f258b6c', '01a2b1ad-ce90-778e-855d-86fc9c565f64'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ea2f258b6c', '01a2b1ad-ce90-778e-855d-86fdc415efa0'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ea2f258b6c', '01a2b1ad-ce90-778e-855d-86fe596603ca'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ea2f258b6c', '01a2b1ad-ce90-778e-855d-86fffb4e4c98'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ed03198d17', '01a2b1ad-ce90-778e-855d-86f4fd802092'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ed03198d17', '01a2b1ad-ce90-778e-855d-86f56ffe2507'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ed03198d17', '01a2b1ad-ce90-778e-855d-86f616237899'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ed03198d17', '01a2b1ad-ce90-778e-855d-86f75530b796'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ed03198d17', '01a2b1ad-ce90-778e-855d-86f8a2817e17'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ed03198d17', '01a2b1ad-ce90-778e-855d-86f9f8ac2672'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ed03198d17', '01a2b1ad-ce90-778e-855d-86fa3b4c9b8b'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ed03198d17', '01a2b1ad-ce90-778e-855d-86fb430e1467'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ed03198d17', '01a2b1ad-ce90-778e-855d-86fc9c565f64'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ed03198d17', '01a2b1ad-ce90-778e-855d-86fdc415efa0'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ed03198d17', '01a2b1ad-ce90-778e-855d-86fe596603ca'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64ed03198d17', '01a2b1ad-ce90-778e-855d-86fffb4e4c98'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64f03ce45cd8', '01a2b1ad-ce90-778e-855d-86f4fd802092'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64f03ce45cd8', '01a2b1ad-ce90-778e-855d-86f56ffe2507'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64f03ce45cd8', '01a2b1ad-ce90-778e-855d-86f616237899'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64f03ce45cd8', '01a2b1ad-ce90-778e-855d-86f75530b796'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64f03ce45cd8', '01a2b1ad-ce90-778e-855d-86f8a2817e17'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64f03ce45cd8', '01a2b1ad-ce90-778e-855d-86f9f8ac2672'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64f03ce45cd8', '01a2b1ad-ce90-778e-855d-86fa3b4c9b8b'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64f03ce45cd8', '01a2b1ad-ce90-778e-855d-86fb430e1467'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64f03ce45cd8', '01a2b1ad-ce90-778e-855d-86fc9c565f64'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64f03ce45cd8', '01a2b1ad-ce90-778e-855d-86fdc415efa0'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64f03ce45cd8', '01a2b1ad-ce90-778e-855d-86fe596603ca'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64f03ce45cd8', '01a2b1ad-ce90-778e-855d-86fffb4e4c98'),
	('01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0ea1-75b7-80be-f1541a7a6333', '01a2b1ae-0e8c-767d-a8dd-e26982695a6b'),
	('01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0ea1-75b7-80be-f156755a2221', '01a2b1ae-0e8c-767d-a8dd-e26982695a6b'),
	('01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ae-2f44-75f6-9945-41211e45ab08', '01a2b1ae-2edc-7306-bba0-71f3c1b279e5'),
	('01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ae-2f44-75f6-9945-4123005fbf3e', '01a2b1ae-2edc-7306-bba0-71f3c1b279e5');


--
-- Data for Name: episodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.episodes VALUES
	('01a2b1ad-c550-7262-b801-ad557e345930', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', 8, 12, NULL, 4, '2024-02-05', '2024-02-05 12:04:00+00', '2024-02-05 12:05:00+00', '2026-12-26 09:28:02.273818+00', '{"topics": ["Subaru", "peanuts"], "summary": "Maya drives a Subaru and is allergic to peanuts.", "decisions": [], "sentiment": "neutral", "action_items": [], "participants": ["Maya"], "satisfaction": null}', '{-2091453040,-1168314154,818496122,856182717,1377469508}', false, 'local/1'),
	('01a2b1ad-c550-7262-b801-ad56072e6781', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', 12, 18, NULL, 6, '2024-03-04', '2024-03-04 12:06:00+00', '2024-03-04 12:08:00+00', '2026-12-26 09:28:02.273818+00', '{"topics": ["Lisbon", "Quokka", "line", "cello"], "summary": "Maya moved to Lisbon in the week of 26 February 2024. Maya plays the cello.", "decisions": [], "sentiment": "neutral", "action_items": [], "participants": ["Maya"], "satisfaction": null}', '{-1890664551,-1867954432,-1423517163,85883839,225233534,415172342,491831155,583633567,718477307,818496122,1421213973}', false, 'local/1'),
	('01a2b1ad-c550-7262-b801-ad54306d3875', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', 0, 8, NULL, 8, '2024-01-08', '2024-01-08 12:00:00+00', '2024-01-08 12:03:00+00', '2026-12-26 09:28:02.273818+00', '{"topics": ["Honda Civic", "Quokka", "Ana", "Oslo", "peanuts", "brushes"], "summary": "I work as a midwife at Quokka Clinic. Maya''s dog is called Quokka. Maya is allergic to peanuts. Maya wants the assistant to keep its answers short from now on. Maya decided to paint the Quokka mural. Maya needs to buy brushes on 9 January 2024. Maya drives a Honda Civic. Maya''s sister Ana lives in Oslo.", "decisions": [{"text": "I decided to paint the Quokka mural.", "speaker": "Maya", "message_id": "01a2b1ad-b9e1-716c-8666-53f0733c8ffa", "external_id": "u2"}], "sentiment": "neutral", "action_items": [{"text": "I need to buy brushes tomorrow.", "speaker": "Maya", "message_id": "01a2b1ad-b9e1-716c-8666-53f0733c8ffa", "external_id": "u2"}], "participants": ["Maya"], "satisfaction": null}', '{-2091453040,-1942722473,-1867954432,-1744942053,-1708711433,-1582934436,-841187616,-717502975,-491072353,-371563127,-140842151,-92868909,-74181557,85883839,106038839,183480499,270422545,421087616,647774584,681036791,818496122,856182717,865726674,889109437,1122185103,1170383362,1377469508,1603237955,1623259062,1811900045,2089704986,2128655635}', false, 'local/1');


--
-- Data for Name: erased_users; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: facts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.facts VALUES
	('01a2b1ad-bc21-74a9-8df7-51c9c1cd05a7', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24b8ea7f6bd0', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'live_in', 'lives_in', 'Berlin', '01a2b1ad-bc21-74a9-8df7-51c7097306b2', 'place', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2b1ad-bc21-74a9-8df7-51d0c881c21c', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24ba352b2caf', 0, 'attribute', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'dog', 'has_dog', 'Quokka', '01a2b1ad-bc21-74a9-8df7-51cd49630376', 'animal', true, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2b1ad-bc21-74a9-8df7-51d1a1854ee3', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24ba352b2caf', 1, 'tie', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, '', 'has', 'dog', '01a2b1ad-bc21-74a9-8df7-51cd49630376', 'animal', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2b1ad-bc21-74a9-8df7-51d44f1f712b', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24bb34969df9', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'be_allergic_to', 'is_allergic_to', 'peanuts', '01a2b1ad-bc21-74a9-8df7-51d25bf75983', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2b1ad-bc21-74a9-8df7-51d97c1d4a77', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24bc0c8b08b7', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51d549f8ffe3', false, 'keep', 'keeps', 'answers', '01a2b1ad-bc21-74a9-8df7-51d74449e2a9', 'thing', false, true, NULL, 'present', false, NULL, '{short}', 4),
	('01a2b1ad-bc21-74a9-8df7-51dcc1bb86d6', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24bd0b11b352', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'paint', 'painted', 'Quokka mural', '01a2b1ad-bc21-74a9-8df7-51daa7affcf4', 'thing', false, false, NULL, 'past', false, NULL, '{}', 4),
	('01a2b1ad-bc21-74a9-8df7-51dfb9bc4a0a', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24befa729db0', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'buy', 'plans_to_buy', 'brushes', '01a2b1ad-bc21-74a9-8df7-51ddbe93f546', 'thing', false, false, NULL, 'future', false, NULL, '{"on 9 January 2024"}', 4),
	('01a2b1ad-bc21-74a9-8df7-51e297e59d1c', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24bf8a8e8f98', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'drive', 'drives', 'Honda Civic', '01a2b1ad-bc21-74a9-8df7-51e0e13d86e8', 'thing', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2b1ad-bc21-74a9-8df7-51e8476c8dcf', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24c03fa68bff', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51e3c264a3f2', true, 'live_in', 'lives_in', 'Oslo', '01a2b1ad-bc21-74a9-8df7-51e69109df9b', 'place', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2b1ad-bc21-74a9-8df7-51e91ad27cb9', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24c03fa68bff', 1, 'tie', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'sister', 'has_sister', 'Ana', '01a2b1ad-bc21-74a9-8df7-51e3c264a3f2', 'person', true, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2b1ad-bc21-74a9-8df7-51ea58e0a6b1', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24c03fa68bff', 2, 'tie', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, '', 'has', 'sister', '01a2b1ad-bc21-74a9-8df7-51e3c264a3f2', 'person', false, true, NULL, 'present', false, NULL, '{}', 4),
	('01a2b1ad-bc21-74a9-8df7-51edbb062854', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24c12a7db841', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'drive', 'drives', 'Subaru', '01a2b1ad-bc21-74a9-8df7-51eba0a5cdee', 'thing', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2b1ad-bc21-74a9-8df7-51ee4dbbab67', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24c2e5888d5e', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'be_allergic_to', 'is_allergic_to', 'peanuts', '01a2b1ad-bc21-74a9-8df7-51d25bf75983', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2b1ad-bc21-74a9-8df7-51f116b3d767', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24c34c4b6d7f', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'live_in', 'lives_in', 'Lisbon', '01a2b1ad-bc21-74a9-8df7-51ef89e0e1b0', 'place', true, false, NULL, 'present', false, 'now', '{"in the week of 26 February 2024"}', 4),
	('01a2b1ad-be01-7108-a5ec-154eb0d67745', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdc7-775e-9b60-7c9038971efd', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'play', 'plays', 'cello', '01a2b1ad-be01-7108-a5ec-154c2b2387aa', 'thing', false, false, NULL, 'present', false, NULL, '{}', 13),
	('01a2b1ad-bea4-752e-bb3a-5c539424b6bb', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be1c-7025-9d22-965d31146ff9', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'collect', 'collects', 'Quokka stamps', '01a2b1ad-bea4-752e-bb3a-5c51c012ec0a', 'thing', false, false, NULL, 'present', false, NULL, '{}', 21),
	('01a2b1ad-bef6-731e-9a43-0cd37fc929f3', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be64-72ce-ba22-a458cd02b60c', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'like', 'likes', 'Quokka tea', '01a2b1ad-bef6-731e-9a43-0cd1aa2d8417', 'thing', false, false, NULL, 'present', false, NULL, '{}', 24),
	('01a2b1ad-c86c-75e7-889c-19da4f3bbd90', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c80c-7279-aed5-520bf77dfa66', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'grow', 'grows', 'Quokka cacti', '01a2b1ad-c86c-75e7-889c-19d8dcd45a09', 'thing', false, false, NULL, 'present', false, NULL, '{}', 62),
	('01a2b1ad-c891-74dd-9697-3da25f2bbb4f', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c83d-75b7-b75f-7415bd4832de', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'visit', 'visited', 'zoo', '01a2b1ad-c891-74dd-9697-3da0a346f7da', 'place', false, false, NULL, 'past', false, NULL, '{}', 65),
	('01a2b1ad-c971-771c-b1a4-caa444cf409a', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24b944ccaed1', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'work_as', 'works_as', 'midwife', '01a2b1ad-c971-771c-b1a4-caa2ee040c64', 'thing', false, false, NULL, 'present', false, NULL, '{"at Quokka Clinic"}', 72),
	('01a2b1ad-c971-771c-b1a4-caa7ebf33cba', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24b944ccaed1', 1, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'work_at', 'works_at', 'Quokka Clinic', '01a2b1ad-c971-771c-b1a4-caa58c5c337d', 'organization', true, false, NULL, 'present', false, NULL, '{"as a midwife"}', 72),
	('01a2b1ad-ca0e-72ec-8017-7e404562e14e', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c9b6-742a-a8a6-a453f3e55d74', 0, 'attribute', '01a2b1ad-c9c9-75a1-81c8-651a14c28660', true, 'dog', 'has_dog', 'Quokka', '01a2b1ad-ca0e-72ec-8017-7e3de6106cdd', 'animal', true, true, NULL, 'present', false, NULL, '{}', 13),
	('01a2b1ad-cada-775a-b1ea-da4bf8d4db82', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c7f1-74a7-862e-1b73aa595132', 0, 'verb', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', true, 'bake', 'bakes', 'Quokka cakes', '01a2b1ad-cada-775a-b1ea-da494b9cdb08', 'thing', false, false, NULL, 'present', false, NULL, '{}', 80),
	('01a2b1ad-cae0-75f9-aa2c-bea5ebf2acc3', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c982-722b-934a-836819a17b0c', 0, 'verb', '01a2b1ad-c9c9-75a1-81c8-651a14c28660', true, 'bake', 'bakes', 'Quokka cakes', '01a2b1ad-cae0-75f9-aa2c-bea3fb2c0410', 'thing', false, false, NULL, 'present', false, NULL, '{}', 19),
	('01a2b1ad-ce19-7445-b23c-4843b0d5c41a', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-cda7-75b4-90a6-db210033b1ec', 0, 'verb', '01a2b1ad-ce19-7445-b23c-483fd2f61235', true, 'keep', 'keeps', 'bees', '01a2b1ad-ce19-7445-b23c-4841bd7bd185', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2b1ad-ce90-750b-b928-7c726c5e0410', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8549294c760f', 0, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep', 'keeps', 'bees', '01a2b1ad-ce90-750b-b928-7c7044ac4ccc', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c75b49e7c6a', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8549294c760f', 1, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ce90-750b-b928-7c73789598b0', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c78d00808f7', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8549294c760f', 2, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ce90-750b-b928-7c76e88af397', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ce90-750b-b928-7c7978075d61', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854a81a4d97a', 0, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep', 'keeps', 'bees', '01a2b1ad-ce90-750b-b928-7c7044ac4ccc', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c7ad767f394', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854a81a4d97a', 1, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ce90-750b-b928-7c73789598b0', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c7b481685ae', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854a81a4d97a', 2, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ce90-750b-b928-7c76e88af397', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ce90-750b-b928-7c7c01bf83d9', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854bb5004a2d', 0, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep', 'keeps', 'bees', '01a2b1ad-ce90-750b-b928-7c7044ac4ccc', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c7d52b9ce18', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854bb5004a2d', 1, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ce90-750b-b928-7c73789598b0', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c7e425fe0e6', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854bb5004a2d', 2, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ce90-750b-b928-7c76e88af397', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ae-2f44-75f6-9945-41246b0f111a', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ae-2edc-7306-bba0-71f3c1b279e5', 0, 'verb', '01a2b1ae-2f44-75f6-9945-4120764c52b6', true, 'live_in', 'lives_in', 'Rome', '01a2b1ae-2f44-75f6-9945-41222a543cbf', 'place', true, false, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ce90-750b-b928-7c7fa0f43683', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854c94f5c08e', 0, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep', 'keeps', 'bees', '01a2b1ad-ce90-750b-b928-7c7044ac4ccc', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c80494172a3', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854c94f5c08e', 1, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ce90-750b-b928-7c73789598b0', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c814ac9e6de', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854c94f5c08e', 2, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ce90-750b-b928-7c76e88af397', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ce90-750b-b928-7c825648320f', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854daff8741a', 0, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep', 'keeps', 'bees', '01a2b1ad-ce90-750b-b928-7c7044ac4ccc', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c83f0605fa2', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854daff8741a', 1, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ce90-750b-b928-7c73789598b0', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c84cf15c9d2', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854daff8741a', 2, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ce90-750b-b928-7c76e88af397', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ce90-750b-b928-7c854cd77e6b', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854e5d08cdc6', 0, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep', 'keeps', 'bees', '01a2b1ad-ce90-750b-b928-7c7044ac4ccc', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c86c669dbdb', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854e5d08cdc6', 1, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ce90-750b-b928-7c73789598b0', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c8753a53bbb', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854e5d08cdc6', 2, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ce90-750b-b928-7c76e88af397', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ce90-750b-b928-7c888308c682', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854f4948d16d', 0, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep', 'keeps', 'bees', '01a2b1ad-ce90-750b-b928-7c7044ac4ccc', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c89ce45aa06', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854f4948d16d', 1, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ce90-750b-b928-7c73789598b0', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c8a6dbc040a', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-854f4948d16d', 2, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ce90-750b-b928-7c76e88af397', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ce90-750b-b928-7c8b46ad4c6d', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8550c5341096', 0, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep', 'keeps', 'bees', '01a2b1ad-ce90-750b-b928-7c7044ac4ccc', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c8c3188ffa7', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8550c5341096', 1, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ce90-750b-b928-7c73789598b0', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c8d285fdbd9', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8550c5341096', 2, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ce90-750b-b928-7c76e88af397', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ce90-750b-b928-7c8e19a134cb', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8551981c1523', 0, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep', 'keeps', 'bees', '01a2b1ad-ce90-750b-b928-7c7044ac4ccc', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c8fb45dd0fe', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8551981c1523', 1, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ce90-750b-b928-7c73789598b0', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ce90-750b-b928-7c9000205bfd', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8551981c1523', 2, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ce90-750b-b928-7c76e88af397', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ce90-750b-b928-7c911eac70f3', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-85521c4d7dca', 0, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep', 'keeps', 'bees', '01a2b1ad-ce90-750b-b928-7c7044ac4ccc', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ce91-72e1-af7f-89e6da915afd', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-85521c4d7dca', 1, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ce90-750b-b928-7c73789598b0', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ce91-72e1-af7f-89e79c97ccc3', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-85521c4d7dca', 2, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ce90-750b-b928-7c76e88af397', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ce91-72e1-af7f-89e836aa3a47', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8553c4f4049d', 0, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep', 'keeps', 'bees', '01a2b1ad-ce90-750b-b928-7c7044ac4ccc', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ce91-72e1-af7f-89e977c0a02d', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8553c4f4049d', 1, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ce90-750b-b928-7c73789598b0', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ce91-72e1-af7f-89eadf2b7b05', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8553c4f4049d', 2, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ce90-750b-b928-7c76e88af397', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ce91-72e1-af7f-89ebacbbfa28', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8554b5b7395f', 0, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep', 'keeps', 'bees', '01a2b1ad-ce90-750b-b928-7c7044ac4ccc', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ce91-72e1-af7f-89ecb1adc175', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8554b5b7395f', 1, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ce90-750b-b928-7c73789598b0', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ce91-72e1-af7f-89ed0b681ac4', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce71-7461-9f0e-8554b5b7395f', 2, 'verb', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ce90-750b-b928-7c76e88af397', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ceac-763b-8a7c-64eb768482f9', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f4fd802092', 0, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep', 'keeps', 'bees', '01a2b1ad-ceac-763b-8a7c-64e945add960', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-64ee748626f3', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f4fd802092', 1, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ceac-763b-8a7c-64ec9d618a41', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-64f159a36777', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f4fd802092', 2, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ceac-763b-8a7c-64efe7a97d4b', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ceac-763b-8a7c-64f223ab08d1', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f56ffe2507', 0, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep', 'keeps', 'bees', '01a2b1ad-ceac-763b-8a7c-64e945add960', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-64f3c911e7a7', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f56ffe2507', 1, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ceac-763b-8a7c-64ec9d618a41', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-64f4fb73c62d', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f56ffe2507', 2, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ceac-763b-8a7c-64efe7a97d4b', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ceac-763b-8a7c-64f57edae6e1', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f616237899', 0, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep', 'keeps', 'bees', '01a2b1ad-ceac-763b-8a7c-64e945add960', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-64f64bdd1258', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f616237899', 1, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ceac-763b-8a7c-64ec9d618a41', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-64f71a381628', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f616237899', 2, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ceac-763b-8a7c-64efe7a97d4b', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ceac-763b-8a7c-64f88fa436c9', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f75530b796', 0, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep', 'keeps', 'bees', '01a2b1ad-ceac-763b-8a7c-64e945add960', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-64f94e0a05d3', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f75530b796', 1, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ceac-763b-8a7c-64ec9d618a41', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-64facd66ef13', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f75530b796', 2, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ceac-763b-8a7c-64efe7a97d4b', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ceac-763b-8a7c-64fbf9590d51', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f8a2817e17', 0, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep', 'keeps', 'bees', '01a2b1ad-ceac-763b-8a7c-64e945add960', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-64fc149f9e8c', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f8a2817e17', 1, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ceac-763b-8a7c-64ec9d618a41', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-64fdf967bd0a', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f8a2817e17', 2, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ceac-763b-8a7c-64efe7a97d4b', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ceac-763b-8a7c-64fe1251a559', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f9f8ac2672', 0, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep', 'keeps', 'bees', '01a2b1ad-ceac-763b-8a7c-64e945add960', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-64ff2ac2130d', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f9f8ac2672', 1, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ceac-763b-8a7c-64ec9d618a41', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-6500d95cc558', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86f9f8ac2672', 2, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ceac-763b-8a7c-64efe7a97d4b', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ceac-763b-8a7c-65019514124b', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fa3b4c9b8b', 0, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep', 'keeps', 'bees', '01a2b1ad-ceac-763b-8a7c-64e945add960', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-65024474e0db', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fa3b4c9b8b', 1, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ceac-763b-8a7c-64ec9d618a41', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-65036ac9afba', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fa3b4c9b8b', 2, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ceac-763b-8a7c-64efe7a97d4b', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ceac-763b-8a7c-650445673f87', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fb430e1467', 0, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep', 'keeps', 'bees', '01a2b1ad-ceac-763b-8a7c-64e945add960', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-6505570f5bdc', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fb430e1467', 1, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ceac-763b-8a7c-64ec9d618a41', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-6506cc9f2018', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fb430e1467', 2, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ceac-763b-8a7c-64efe7a97d4b', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ceac-763b-8a7c-6507f1dca8f4', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fc9c565f64', 0, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep', 'keeps', 'bees', '01a2b1ad-ceac-763b-8a7c-64e945add960', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-6508dc28998d', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fc9c565f64', 1, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ceac-763b-8a7c-64ec9d618a41', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-65090f66e1f5', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fc9c565f64', 2, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ceac-763b-8a7c-64efe7a97d4b', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ceac-763b-8a7c-650a870b84b4', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fdc415efa0', 0, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep', 'keeps', 'bees', '01a2b1ad-ceac-763b-8a7c-64e945add960', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-650bb82e9084', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fdc415efa0', 1, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ceac-763b-8a7c-64ec9d618a41', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-650c8e7c5774', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fdc415efa0', 2, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ceac-763b-8a7c-64efe7a97d4b', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ceac-763b-8a7c-650dcded95a5', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fe596603ca', 0, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep', 'keeps', 'bees', '01a2b1ad-ceac-763b-8a7c-64e945add960', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-650e6f2d6c0a', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fe596603ca', 1, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ceac-763b-8a7c-64ec9d618a41', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-650f9d717a5b', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fe596603ca', 2, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ceac-763b-8a7c-64efe7a97d4b', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ad-ceac-763b-8a7c-6510d0207522', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fffb4e4c98', 0, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep', 'keeps', 'bees', '01a2b1ad-ceac-763b-8a7c-64e945add960', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-6511c98609dc', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fffb4e4c98', 1, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2b1ad-ceac-763b-8a7c-64ec9d618a41', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2b1ad-ceac-763b-8a7c-65125d726f9f', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce90-778e-855d-86fffb4e4c98', 2, 'verb', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2b1ad-ceac-763b-8a7c-64efe7a97d4b', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2b1ae-0ea1-75b7-80be-f1575e5e94c1', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0e8c-767d-a8dd-e26982695a6b', 0, 'verb', '01a2b1ae-0ea1-75b7-80be-f1534f50c48b', true, 'live_in', 'lives_in', 'Rome', '01a2b1ae-0ea1-75b7-80be-f155122c6744', 'place', true, false, NULL, 'present', false, NULL, '{}', 4);


--
-- Data for Name: folds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.folds VALUES
	('01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 13, 20, 13, '{01a2b1ad-b9e1-716c-8666-53eee5d1c891,01a2b1ad-b9e1-716c-8666-53f23baabf0b}', NULL, NULL),
	('01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', 17, 20, 0, '{}', NULL, NULL);


--
-- Data for Name: former_keys; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: job_minutes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_minutes VALUES
	('01a2b1ad-b963-72a9-8e67-52bb932fda37', '2026-12-26 09:28:00+00', 'summarize', 'snoozed', 1, 0.056543, 0.008199765),
	('01a2b1ad-b963-72a9-8e67-52bb932fda37', '2026-12-26 09:28:00+00', 'summarize', 'done', 9, 0.9978740000000001, 0.20345970800000002),
	('01a2b1ad-b963-72a9-8e67-52bb932fda37', '2026-12-26 09:28:00+00', 'extract', 'done', 19, 0.618389, 0.925553638),
	('01a2b1ad-b963-72a9-8e67-52bb932fda37', '2026-12-26 09:28:00+00', 'contradict', 'done', 18, 0.18442799999999998, 0.315081488),
	('01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '2026-12-26 09:28:00+00', 'contradict', 'done', 2, 0.009219, 0.028793457),
	('01a2b1ad-b963-72a9-8e67-52bb932fda37', '2026-12-26 09:28:00+00', 'graph', 'done', 18, 0.417266, 0.27410254),
	('01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '2026-12-26 09:28:00+00', 'embed', 'done', 6, 0.19484800000000002, 0.42393995400000006),
	('01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '2026-12-26 09:28:00+00', 'graph', 'done', 4, 0.13761600000000002, 0.066978496),
	('01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '2026-12-26 09:28:00+00', 'summarize', 'done', 1, 0.017889, 0.0332507),
	('01a2b1ad-b963-72a9-8e67-52bb932fda37', '2026-12-26 09:28:00+00', 'embed', 'done', 35, 1.180232, 2.083347293),
	('01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '2026-12-26 09:28:00+00', 'extract', 'done', 6, 0.09697, 0.380517682);


--
-- Data for Name: job_setbacks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_setbacks VALUES
	('01a2b1ad-bd99-7435-bd50-73b375db9d54', 1, 'summarize-fba9ffc6', 'snoozed', 'the conversation''s messages are still being read', '2026-12-26 09:28:03.258585+00', '2026-12-26 09:28:03.27077+00');


--
-- Data for Name: job_totals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_totals VALUES
	('graph', 'done', 0.1, 1, 0.052389076),
	('summarize', 'snoozed', 0.01, 1, 0.008199765),
	('extract', 'done', 0.01, 1, 0.006877616),
	('extract', 'done', 0.5, 1, 0.308894307),
	('contradict', 'done', 0.1, 2, 0.107634674),
	('summarize', 'done', 0.025, 6, 0.11228829900000001),
	('extract', 'done', 0.1, 4, 0.256488838),
	('contradict', 'done', 0.01, 7, 0.050537911000000005),
	('contradict', 'done', 0.025, 11, 0.18570236),
	('graph', 'done', 0.05, 2, 0.06725281899999999),
	('graph', 'done', 0.01, 9, 0.06043132700000001),
	('extract', 'done', 0.025, 9, 0.162857677),
	('embed', 'done', 0.025, 17, 0.26286262299999996),
	('embed', 'done', 0.05, 7, 0.27461444),
	('embed', 'done', 0.1, 8, 0.5093651130000001),
	('embed', 'done', 0.25, 4, 0.576493538),
	('extract', 'done', 0.25, 2, 0.265140746),
	('graph', 'done', 0.025, 10, 0.161007814),
	('summarize', 'done', 0.05, 4, 0.124422109),
	('embed', 'done', 0.01, 3, 0.024352225999999998),
	('embed', 'done', 0.5, 2, 0.859599307),
	('extract', 'done', 0.05, 8, 0.30581213599999996);


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES
	('01a2b1ad-b9e1-716c-8666-53ffc18de82f', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 'embed', 'messages', '{"kind": "messages", "batch": "01a2b1ad-b9e1-716c-8666-53fe695f727c"}', 'done', 'index', false, 1, NULL, 1, 1, 'embed-c044d80e', NULL, 18, '290fe0036f6c912b15c542dc899632ce', '2026-12-26 09:28:02.248322+00', '2026-12-26 09:28:02.248322+00', '2026-12-26 09:28:02.373746+00', NULL, '2026-12-26 09:28:02.736998+00'),
	('01a2b1ad-b9e1-716c-8666-5400629e8adb', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 'extract', 'messages', '{"kind": "messages", "batch": "01a2b1ad-b9e1-716c-8666-53fe695f727c"}', 'done', 'extract', false, 2, NULL, 1, 1, 'extract-c8c44169', NULL, 13, '290fe0036f6c912b15c542dc899632ce', '2026-12-26 09:28:02.248322+00', '2026-12-26 09:28:02.248322+00', '2026-12-26 09:28:02.499864+00', NULL, '2026-12-26 09:28:02.809387+00'),
	('01a2b1ad-bbf8-7580-bdf9-8f6c83daef2e', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-b9e1-716c-8666-53fe695f727c"}', 'done', 'remember', false, 3, NULL, 1, 1, 'graph-02e1af8a', NULL, 16, '290fe0036f6c912b15c542dc899632ce', '2026-12-26 09:28:02.796058+00', '2026-12-26 09:28:02.796058+00', '2026-12-26 09:28:02.827297+00', NULL, '2026-12-26 09:28:02.863945+00'),
	('01a2b1ad-bc2f-7318-be8f-3e3f016d65cd', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-b9e1-716c-8666-53fe695f727c"}', 'done', 'remember', false, 4, NULL, 1, 1, 'embed-c044d80e', NULL, 13, '290fe0036f6c912b15c542dc899632ce', '2026-12-26 09:28:02.848456+00', '2026-12-26 09:28:02.848456+00', '2026-12-26 09:28:02.872717+00', NULL, '2026-12-26 09:28:02.934712+00'),
	('01a2b1ad-bc75-7329-8d64-47fc49688a78', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-b9e1-716c-8666-53fe695f727c"}', 'done', 'remember', false, 5, NULL, 1, 1, 'contradict-cf1510c4', NULL, 3, '290fe0036f6c912b15c542dc899632ce', '2026-12-26 09:28:02.927204+00', '2026-12-26 09:28:02.927204+00', '2026-12-26 09:28:02.941588+00', NULL, '2026-12-26 09:28:02.993749+00'),
	('01a2b1ad-bd92-7446-8fb1-5b4da275893e', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bd91-720c-a330-2f0587065feb', 'extract', 'messages', '{"kind": "messages", "batch": "01a2b1ad-bd91-720c-a330-2f0587065feb"}', 'done', 'extract', false, 7, NULL, 1, 1, 'extract-c8c44169', NULL, 1, 'fae903b2d33bb759bafb3be79afaa4c5', '2026-12-26 09:28:03.188028+00', '2026-12-26 09:28:03.188028+00', '2026-12-26 09:28:03.231102+00', NULL, '2026-12-26 09:28:03.275509+00'),
	('01a2b1ad-bd91-720c-a330-2f06aa321230', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bd91-720c-a330-2f0587065feb', 'embed', 'messages', '{"kind": "messages", "batch": "01a2b1ad-bd91-720c-a330-2f0587065feb"}', 'done', 'index', false, 6, NULL, 1, 1, 'embed-c044d80e', NULL, 1, 'fae903b2d33bb759bafb3be79afaa4c5', '2026-12-26 09:28:03.188028+00', '2026-12-26 09:28:03.188028+00', '2026-12-26 09:28:03.234374+00', NULL, '2026-12-26 09:28:03.3045+00'),
	('01a2b1ad-bdc9-7787-b5c3-f583af0e68a5', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bd91-720c-a330-2f0587065feb', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-bd91-720c-a330-2f0587065feb"}', 'done', 'remember', false, 12, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, 'fae903b2d33bb759bafb3be79afaa4c5', '2026-12-26 09:28:03.25296+00', '2026-12-26 09:28:03.25296+00', '2026-12-26 09:28:03.287902+00', NULL, '2026-12-26 09:28:03.335178+00'),
	('01a2b1ad-bdd8-75e6-883d-8d78a043236b', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd8-75e6-883d-8d76d29432ce', 'extract', 'messages', '{"kind": "messages", "batch": "01a2b1ad-bdd8-75e6-883d-8d76d29432ce"}', 'done', 'extract', false, 14, NULL, 1, 1, 'extract-c8c44169', NULL, 2, '3443fbc8bf3ad47292b89adc7f59f22b', '2026-12-26 09:28:03.24353+00', '2026-12-26 09:28:03.24353+00', '2026-12-26 09:28:03.301382+00', NULL, '2026-12-26 09:28:03.37709+00'),
	('01a2b1ad-bdd8-75e6-883d-8d772dd5b26e', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd8-75e6-883d-8d76d29432ce', 'embed', 'messages', '{"kind": "messages", "batch": "01a2b1ad-bdd8-75e6-883d-8d76d29432ce"}', 'done', 'index', false, 13, NULL, 1, 1, 'embed-c044d80e', NULL, 4, '3443fbc8bf3ad47292b89adc7f59f22b', '2026-12-26 09:28:03.24353+00', '2026-12-26 09:28:03.259653+00', '2026-12-26 09:28:03.335452+00', NULL, '2026-12-26 09:28:03.391377+00'),
	('01a2b1ad-be06-757c-99fc-4f29ebdd6d06', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bd91-720c-a330-2f0587065feb', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-bd91-720c-a330-2f0587065feb"}', 'done', 'remember', false, 15, NULL, 1, 1, 'embed-c044d80e', NULL, 1, 'fae903b2d33bb759bafb3be79afaa4c5', '2026-12-26 09:28:03.291507+00', '2026-12-26 09:28:03.291507+00', '2026-12-26 09:28:03.349226+00', NULL, '2026-12-26 09:28:03.398283+00'),
	('01a2b1ad-be10-75ce-8edc-a1117e36879f', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be10-75ce-8edc-a10f8ac0977e', 'extract', 'messages', '{"kind": "messages", "batch": "01a2b1ad-be10-75ce-8edc-a10f8ac0977e"}', 'done', 'extract', false, 17, NULL, 1, 1, 'extract-c8c44169', NULL, 1, '5799d006afbffd60d716db2b18e089ef', '2026-12-26 09:28:03.331297+00', '2026-12-26 09:28:03.332322+00', '2026-12-26 09:28:03.392359+00', NULL, '2026-12-26 09:28:03.440869+00'),
	('01a2b1ad-be10-75ce-8edc-a1102a9add49', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be10-75ce-8edc-a10f8ac0977e', 'embed', 'messages', '{"kind": "messages", "batch": "01a2b1ad-be10-75ce-8edc-a10f8ac0977e"}', 'done', 'index', false, 16, NULL, 1, 1, 'embed-c044d80e', NULL, 1, '5799d006afbffd60d716db2b18e089ef', '2026-12-26 09:28:03.331297+00', '2026-12-26 09:28:03.388977+00', '2026-12-26 09:28:03.401105+00', NULL, '2026-12-26 09:28:03.45687+00'),
	('01a2b1ad-be45-7610-8aba-a8b472bd540c', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bd91-720c-a330-2f0587065feb', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-bd91-720c-a330-2f0587065feb"}', 'done', 'remember', false, 19, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, 'fae903b2d33bb759bafb3be79afaa4c5', '2026-12-26 09:28:03.394496+00', '2026-12-26 09:28:03.394496+00', '2026-12-26 09:28:03.418785+00', NULL, '2026-12-26 09:28:03.470173+00'),
	('01a2b1ad-be2c-77c7-b9e2-98f8afc9c644', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd8-75e6-883d-8d76d29432ce', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-bdd8-75e6-883d-8d76d29432ce"}', 'done', 'remember', false, 18, NULL, 1, 1, 'graph-02e1af8a', NULL, 2, '3443fbc8bf3ad47292b89adc7f59f22b', '2026-12-26 09:28:03.332322+00', '2026-12-26 09:28:03.434958+00', '2026-12-26 09:28:03.479841+00', NULL, '2026-12-26 09:28:03.49667+00'),
	('01a2b1ad-bea7-7225-ae13-9d02bb4f96b0', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd8-75e6-883d-8d76d29432ce', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-bdd8-75e6-883d-8d76d29432ce"}', 'done', 'remember', false, 21, NULL, 1, 1, 'embed-c044d80e', NULL, 2, '3443fbc8bf3ad47292b89adc7f59f22b', '2026-12-26 09:28:03.489952+00', '2026-12-26 09:28:03.489952+00', '2026-12-26 09:28:03.508948+00', NULL, '2026-12-26 09:28:03.527651+00'),
	('01a2b1ad-bec5-7021-952e-524d5fc597f6', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd8-75e6-883d-8d76d29432ce', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-bdd8-75e6-883d-8d76d29432ce"}', 'done', 'remember', false, 22, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, '3443fbc8bf3ad47292b89adc7f59f22b', '2026-12-26 09:28:03.524145+00', '2026-12-26 09:28:03.524145+00', '2026-12-26 09:28:03.5392+00', NULL, '2026-12-26 09:28:03.556534+00'),
	('01a2b1ad-be6d-7245-958f-3604e994b952', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be10-75ce-8edc-a10f8ac0977e', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-be10-75ce-8edc-a10f8ac0977e"}', 'done', 'remember', false, 20, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, '5799d006afbffd60d716db2b18e089ef', '2026-12-26 09:28:03.419363+00', '2026-12-26 09:28:03.552978+00', '2026-12-26 09:28:03.564891+00', NULL, '2026-12-26 09:28:03.576595+00'),
	('01a2b1ad-bef8-77a0-92ff-4d3b1b611228', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be10-75ce-8edc-a10f8ac0977e', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-be10-75ce-8edc-a10f8ac0977e"}', 'done', 'remember', false, 23, NULL, 1, 1, 'embed-c044d80e', NULL, 1, '5799d006afbffd60d716db2b18e089ef', '2026-12-26 09:28:03.572921+00', '2026-12-26 09:28:03.572921+00', '2026-12-26 09:28:03.582203+00', NULL, '2026-12-26 09:28:03.600972+00'),
	('01a2b1ad-bf10-7757-a3b7-347e115bbe2f', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be10-75ce-8edc-a10f8ac0977e', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-be10-75ce-8edc-a10f8ac0977e"}', 'done', 'remember', false, 24, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, '5799d006afbffd60d716db2b18e089ef', '2026-12-26 09:28:03.598999+00', '2026-12-26 09:28:03.598999+00', '2026-12-26 09:28:03.606707+00', NULL, '2026-12-26 09:28:03.615926+00'),
	('01a2b1ad-bdb5-73c4-b530-0af3538a06d3', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "day"}', 'done', 'summarize', true, 9, NULL, 1, 1, 'summarize-fba9ffc6', NULL, 1, 'db621f7cdb13e6dec8300edc58df797c', '2026-12-26 09:28:03.19192+00', '2026-12-26 09:28:05.1987+00', '2026-12-26 09:28:05.20769+00', NULL, '2026-12-26 09:28:05.226086+00'),
	('01a2b1ad-bdb9-766d-adef-30e1fac395dc', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'summarize', 'period', '{"date": "2024-02-05", "kind": "period", "period": "day"}', 'done', 'summarize', true, 10, NULL, 1, 1, 'summarize-fba9ffc6', NULL, 1, 'db621f7cdb13e6dec8300edc58df797c', '2026-12-26 09:28:03.19192+00', '2026-12-26 09:28:05.219841+00', '2026-12-26 09:28:05.231177+00', NULL, '2026-12-26 09:28:05.252916+00'),
	('01a2b1ad-c584-7395-83ed-2866a769399b', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'embed', 'records', '{"ids": ["01a2b1ad-c581-74a5-91a8-59b661ab1ea2"], "kind": "records"}', 'done', 'index', true, 26, NULL, 1, 1, 'embed-c044d80e', NULL, 1, 'db621f7cdb13e6dec8300edc58df797c', '2026-12-26 09:28:05.247874+00', '2026-12-26 09:28:05.266877+00', '2026-12-26 09:28:05.270589+00', NULL, '2026-12-26 09:28:05.283009+00'),
	('01a2b1ad-c646-7475-b04b-86755001e47d', '01a2b1ad-b963-72a9-8e67-52bb932fda37', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'done', NULL, true, 28, NULL, 1, 1, 'extract-c8c44169', NULL, 0, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.446621+00', '2026-12-26 09:28:05.446621+00', '2026-12-26 09:28:05.455716+00', NULL, '2026-12-26 09:28:05.46424+00'),
	('01a2b1ae-2f48-7497-9e27-17d5cb8f73be', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ae-2e34-732b-ab7a-aa48976847c7', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ae-2e34-732b-ab7a-aa48976847c7"}', 'waiting', 'remember', false, 124, NULL, 0, 0, NULL, NULL, NULL, 'aa0bd0bc28318fd9202c7887dffaebf6', '2026-12-26 09:28:32.322667+00', '2026-12-26 09:28:32.322667+00', NULL, NULL, NULL),
	('01a2b1ad-bd99-7435-bd50-73b375db9d54', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": false, "conversation": "01a2b1ad-b9d2-739a-a021-9989b465f792"}', 'done', 'summarize', true, 8, NULL, 2, 1, 'summarize-fba9ffc6', NULL, 3, '3cc868369b1631e6328726f6d45ed49c', '2026-12-26 09:28:03.202042+00', '2026-12-26 09:28:04.27077+00', '2026-12-26 09:28:05.177655+00', NULL, '2026-12-26 09:28:05.203539+00'),
	('01a2b1ad-c569-7123-ab3a-8574566f1502', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'embed', 'records', '{"ids": ["01a2b1ad-c566-70aa-afff-81fa2d0a6e31"], "kind": "records"}', 'done', 'index', true, 25, NULL, 1, 1, 'embed-c044d80e', NULL, 1, 'db621f7cdb13e6dec8300edc58df797c', '2026-12-26 09:28:05.219841+00', '2026-12-26 09:28:05.219841+00', '2026-12-26 09:28:05.232081+00', NULL, '2026-12-26 09:28:05.268422+00'),
	('01a2b1ad-cc3c-72d1-95f6-9a0d53a8350a', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'embed', 'records', '{"ids": ["01a2b1ad-cc39-764d-8e78-e8542fb61c13"], "kind": "records"}', 'done', 'index', false, 88, NULL, 1, 1, 'embed-c044d80e', NULL, 1, 'a90a9094011b1edfc370f73a6c6f42ff', '2026-12-26 09:28:06.964583+00', '2026-12-26 09:28:06.992734+00', '2026-12-26 09:28:07.005171+00', NULL, '2026-12-26 09:28:07.028481+00'),
	('01a2b1ad-bdbc-7232-9513-baa91df48f03', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'summarize', 'period', '{"date": "2024-03-04", "kind": "period", "period": "day"}', 'done', 'summarize', true, 11, NULL, 1, 1, 'summarize-fba9ffc6', NULL, 1, 'db621f7cdb13e6dec8300edc58df797c', '2026-12-26 09:28:03.19192+00', '2026-12-26 09:28:05.247874+00', '2026-12-26 09:28:05.264031+00', NULL, '2026-12-26 09:28:05.301706+00'),
	('01a2b1ad-c5b4-7009-872e-1e4dbd0bf3c2', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'embed', 'records', '{"ids": ["01a2b1ad-c5a9-7271-9da2-37904fb9c8b2"], "kind": "records"}', 'done', 'index', true, 27, NULL, 1, 1, 'embed-c044d80e', NULL, 1, 'db621f7cdb13e6dec8300edc58df797c', '2026-12-26 09:28:05.282692+00', '2026-12-26 09:28:05.282692+00', '2026-12-26 09:28:05.306641+00', NULL, '2026-12-26 09:28:05.3256+00'),
	('01a2b1ad-c655-7029-b090-cbdcc46da8f3', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'extract', 'reread', '{"run": "01a2b1ad-c646-7475-b04b-86755001e47d", "kind": "reread", "batch": "01a2b1ad-b9e1-716c-8666-53fe695f727c"}', 'done', 'remember', true, 29, NULL, 1, 1, 'extract-c8c44169', NULL, 12, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.458897+00', '2026-12-26 09:28:05.458897+00', '2026-12-26 09:28:05.465354+00', NULL, '2026-12-26 09:28:05.505141+00'),
	('01a2b1ad-c680-73b2-8250-99d0376415e7', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-b9e1-716c-8666-53fe695f727c"}', 'done', 'remember', true, 33, NULL, 1, 1, 'graph-02e1af8a', NULL, 15, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.489803+00', '2026-12-26 09:28:05.489803+00', '2026-12-26 09:28:05.507373+00', NULL, '2026-12-26 09:28:05.513293+00'),
	('01a2b1ad-c655-7029-b090-cbdd3ed96784', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'extract', 'reread', '{"run": "01a2b1ad-c646-7475-b04b-86755001e47d", "kind": "reread", "batch": "01a2b1ad-bd91-720c-a330-2f0587065feb"}', 'done', 'remember', true, 30, NULL, 1, 1, 'extract-c8c44169', NULL, 1, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.458897+00', '2026-12-26 09:28:05.592054+00', '2026-12-26 09:28:05.602667+00', NULL, '2026-12-26 09:28:05.619417+00'),
	('01a2b1ad-c655-7029-b090-cbde64a97833', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'extract', 'reread', '{"run": "01a2b1ad-c646-7475-b04b-86755001e47d", "kind": "reread", "batch": "01a2b1ad-bdd8-75e6-883d-8d76d29432ce"}', 'done', 'remember', true, 31, NULL, 1, 1, 'extract-c8c44169', NULL, 2, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.458897+00', '2026-12-26 09:28:05.668015+00', '2026-12-26 09:28:05.67556+00', NULL, '2026-12-26 09:28:05.700712+00'),
	('01a2b1ad-c655-7029-b090-cbdf6c05aaf1', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'extract', 'reread', '{"run": "01a2b1ad-c646-7475-b04b-86755001e47d", "kind": "reread", "batch": "01a2b1ad-be10-75ce-8edc-a10f8ac0977e"}', 'done', 'remember', true, 32, NULL, 1, 1, 'extract-c8c44169', NULL, 1, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.458897+00', '2026-12-26 09:28:05.747018+00', '2026-12-26 09:28:05.756058+00', NULL, '2026-12-26 09:28:05.772475+00'),
	('01a2b1ad-c78c-703b-b0bc-5efd798e66c5', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be10-75ce-8edc-a10f8ac0977e', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-be10-75ce-8edc-a10f8ac0977e"}', 'done', 'remember', true, 42, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.764904+00', '2026-12-26 09:28:05.764904+00', '2026-12-26 09:28:05.774535+00', NULL, '2026-12-26 09:28:05.779583+00'),
	('01a2b1ad-c9c6-76ee-b2bc-bed3c5c0d76b', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c99a-74b7-b5a3-5f3521e06eb2', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c99a-74b7-b5a3-5f3521e06eb2"}', 'done', 'remember', false, 66, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, 'e0068f81fce75df62084da07b284ea05', '2026-12-26 09:28:06.340674+00', '2026-12-26 09:28:06.373818+00', '2026-12-26 09:28:06.379458+00', NULL, '2026-12-26 09:28:06.383022+00'),
	('01a2b1ad-cac6-71a1-8cd7-b392e3f7eb7a', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-cab0-745f-8f43-c52c5cbca529', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-cab0-745f-8f43-c52c5cbca529"}', 'done', 'remember', false, 77, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, '6a36d7b39d707313052c0dd4f21e34d2', '2026-12-26 09:28:06.5962+00', '2026-12-26 09:28:06.5962+00', '2026-12-26 09:28:06.61076+00', NULL, '2026-12-26 09:28:06.627152+00'),
	('01a2b1ad-ce96-712d-b41e-cfbec33a247e', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-ce53-742f-bedc-b646a19c7d9e"}', 'done', 'remember', false, 101, NULL, 1, 1, 'graph-02e1af8a', NULL, 36, '8a51f20d615f782e4da10ad74a504afd', '2026-12-26 09:28:07.565107+00', '2026-12-26 09:28:07.565107+00', '2026-12-26 09:28:07.593271+00', NULL, '2026-12-26 09:28:07.60191+00'),
	('01a2b1ae-2eed-71dc-82c5-f6d789895433', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ae-2e34-732b-ab7a-aa48976847c7', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ae-2e34-732b-ab7a-aa48976847c7"}', 'done', 'remember', false, 123, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, 'aa0bd0bc28318fd9202c7887dffaebf6', '2026-12-26 09:28:32.217764+00', '2026-12-26 09:28:32.217764+00', '2026-12-26 09:28:32.289198+00', NULL, '2026-12-26 09:28:32.32863+00'),
	('01a2b1ad-c688-73af-9299-e957676d7193', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-b9e1-716c-8666-53fe695f727c"}', 'done', 'remember', true, 34, NULL, 1, 1, 'embed-c044d80e', NULL, 12, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.510099+00', '2026-12-26 09:28:05.510099+00', '2026-12-26 09:28:05.517895+00', NULL, '2026-12-26 09:28:05.56959+00'),
	('01a2b1ad-c6c0-75f5-aa08-5834fc702cb8', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-b9e1-716c-8666-53fe695f727c"}', 'done', 'remember', true, 35, NULL, 1, 1, 'contradict-cf1510c4', NULL, 3, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.566583+00', '2026-12-26 09:28:05.566583+00', '2026-12-26 09:28:05.573755+00', NULL, '2026-12-26 09:28:05.598183+00'),
	('01a2b1ad-c6f3-70d9-9d79-86db550981c2', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bd91-720c-a330-2f0587065feb', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-bd91-720c-a330-2f0587065feb"}', 'done', 'remember', true, 36, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.610159+00', '2026-12-26 09:28:05.610159+00', '2026-12-26 09:28:05.621553+00', NULL, '2026-12-26 09:28:05.632789+00'),
	('01a2b1ad-c6ff-73a2-a36f-0416f2861dd9', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bd91-720c-a330-2f0587065feb', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-bd91-720c-a330-2f0587065feb"}', 'done', 'remember', true, 37, NULL, 1, 1, 'embed-c044d80e', NULL, 1, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.627188+00', '2026-12-26 09:28:05.627188+00', '2026-12-26 09:28:05.640509+00', NULL, '2026-12-26 09:28:05.652561+00'),
	('01a2b1ad-c714-74c6-ad3a-909b63622ea2', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bd91-720c-a330-2f0587065feb', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-bd91-720c-a330-2f0587065feb"}', 'done', 'remember', true, 38, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.64816+00', '2026-12-26 09:28:05.64816+00', '2026-12-26 09:28:05.655994+00', NULL, '2026-12-26 09:28:05.672603+00'),
	('01a2b1ad-c744-7667-bbdc-37012ca98ec0', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd8-75e6-883d-8d76d29432ce', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-bdd8-75e6-883d-8d76d29432ce"}', 'done', 'remember', true, 39, NULL, 1, 1, 'graph-02e1af8a', NULL, 2, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.68783+00', '2026-12-26 09:28:05.68783+00', '2026-12-26 09:28:05.703451+00', NULL, '2026-12-26 09:28:05.711451+00'),
	('01a2b1ad-c74e-763a-af81-0de0384fcfb0', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd8-75e6-883d-8d76d29432ce', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-bdd8-75e6-883d-8d76d29432ce"}', 'done', 'remember', true, 40, NULL, 1, 1, 'embed-c044d80e', NULL, 2, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.708035+00', '2026-12-26 09:28:05.708035+00', '2026-12-26 09:28:05.715014+00', NULL, '2026-12-26 09:28:05.729324+00'),
	('01a2b1ad-c760-74ea-a1ab-5ab3fead0449', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd8-75e6-883d-8d76d29432ce', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-bdd8-75e6-883d-8d76d29432ce"}', 'done', 'remember', true, 41, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.727592+00', '2026-12-26 09:28:05.727592+00', '2026-12-26 09:28:05.736965+00', NULL, '2026-12-26 09:28:05.752079+00'),
	('01a2b1ad-c81d-7049-80e8-1cd732d0ac9e', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c7f1-74a7-862e-1b747f914464', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c7f1-74a7-862e-1b747f914464"}', 'done', 'remember', false, 48, NULL, 1, 1, 'embed-c044d80e', NULL, 1, '6aac497c43f1f4c329f6b55a80ca1c5c', '2026-12-26 09:28:05.909488+00', '2026-12-26 09:28:05.909488+00', '2026-12-26 09:28:05.925291+00', NULL, '2026-12-26 09:28:05.965462+00'),
	('01a2b1ad-c84d-7241-b48a-57914d1f1818', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c7f1-74a7-862e-1b747f914464', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c7f1-74a7-862e-1b747f914464"}', 'done', 'remember', false, 52, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, '6aac497c43f1f4c329f6b55a80ca1c5c', '2026-12-26 09:28:05.950257+00', '2026-12-26 09:28:05.950257+00', '2026-12-26 09:28:05.971552+00', NULL, '2026-12-26 09:28:05.987568+00'),
	('01a2b1ad-c86e-767b-9c8e-b39a23ed6c0e', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c80c-7279-aed5-520c7c10eb47', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c80c-7279-aed5-520c7c10eb47"}', 'done', 'remember', false, 54, NULL, 1, 1, 'embed-c044d80e', NULL, 1, '08c4a775f6ac9c6112c005c871b76ae7', '2026-12-26 09:28:05.996293+00', '2026-12-26 09:28:05.996293+00', '2026-12-26 09:28:06.003306+00', NULL, '2026-12-26 09:28:06.014548+00'),
	('01a2b1ad-c87d-72b9-85ca-548fecc1d6d5', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c80c-7279-aed5-520c7c10eb47', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c80c-7279-aed5-520c7c10eb47"}', 'done', 'remember', false, 55, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, '08c4a775f6ac9c6112c005c871b76ae7', '2026-12-26 09:28:06.012022+00', '2026-12-26 09:28:06.012022+00', '2026-12-26 09:28:06.019117+00', NULL, '2026-12-26 09:28:06.025686+00'),
	('01a2b1ad-c976-70da-8127-f6a14b28fcc1', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c938-77d0-9504-51dde182afc6', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c938-77d0-9504-51dde182afc6"}', 'done', 'remember', false, 60, NULL, 1, 1, 'embed-c044d80e', NULL, 1, 'f6c048f2de212405e3e233b5ea538c6d', '2026-12-26 09:28:06.254435+00', '2026-12-26 09:28:06.254435+00', '2026-12-26 09:28:06.271744+00', NULL, '2026-12-26 09:28:06.286268+00'),
	('01a2b1ad-c9ca-74c7-abc2-c78c2e62a0b5', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c982-722b-934a-83699fce604c', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c982-722b-934a-83699fce604c"}', 'done', 'remember', false, 67, NULL, 1, 1, 'embed-c044d80e', NULL, 1, '7d2face9694922205ba6d0275feac276', '2026-12-26 09:28:06.341179+00', '2026-12-26 09:28:06.341179+00', '2026-12-26 09:28:06.352175+00', NULL, '2026-12-26 09:28:06.366462+00'),
	('01a2b1ad-c9ee-70c5-89fe-05bd8a574765', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c99a-74b7-b5a3-5f3521e06eb2', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c99a-74b7-b5a3-5f3521e06eb2"}', 'done', 'remember', false, 70, NULL, 1, 1, 'embed-c044d80e', NULL, 1, 'e0068f81fce75df62084da07b284ea05', '2026-12-26 09:28:06.38168+00', '2026-12-26 09:28:06.38168+00', '2026-12-26 09:28:06.385547+00', NULL, '2026-12-26 09:28:06.399082+00'),
	('01a2b1ad-c9fe-7601-bebd-fb604a31ecac', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c99a-74b7-b5a3-5f3521e06eb2', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c99a-74b7-b5a3-5f3521e06eb2"}', 'done', 'remember', false, 71, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, 'e0068f81fce75df62084da07b284ea05', '2026-12-26 09:28:06.396971+00', '2026-12-26 09:28:06.396971+00', '2026-12-26 09:28:06.40382+00', NULL, '2026-12-26 09:28:06.409168+00'),
	('01a2b1ad-cadc-7671-8c35-2b2453c9445e', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-caa2-721b-bc51-8be0c285326a', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-caa2-721b-bc51-8be0c285326a"}', 'done', 'remember', false, 78, NULL, 1, 1, 'embed-c044d80e', NULL, 1, 'd5c0b13c226d38868793b77d58cf6eb3', '2026-12-26 09:28:06.612459+00', '2026-12-26 09:28:06.612459+00', '2026-12-26 09:28:06.629612+00', NULL, '2026-12-26 09:28:06.640077+00'),
	('01a2b1ad-cae2-71d4-bfea-edb1a8650e87', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-cab0-745f-8f43-c52c5cbca529', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-cab0-745f-8f43-c52c5cbca529"}', 'done', 'remember', false, 79, NULL, 1, 1, 'embed-c044d80e', NULL, 1, '6a36d7b39d707313052c0dd4f21e34d2', '2026-12-26 09:28:06.624141+00', '2026-12-26 09:28:06.624141+00', '2026-12-26 09:28:06.631448+00', NULL, '2026-12-26 09:28:06.645669+00'),
	('01a2b1ad-caef-7378-87b4-b45d770df023', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-caa2-721b-bc51-8be0c285326a', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-caa2-721b-bc51-8be0c285326a"}', 'done', 'remember', false, 80, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, 'd5c0b13c226d38868793b77d58cf6eb3', '2026-12-26 09:28:06.638105+00', '2026-12-26 09:28:06.638105+00', '2026-12-26 09:28:06.648463+00', NULL, '2026-12-26 09:28:06.657255+00'),
	('01a2b1ad-caf5-7332-88c9-0e740fe2274e', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-cab0-745f-8f43-c52c5cbca529', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-cab0-745f-8f43-c52c5cbca529"}', 'done', 'remember', false, 81, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, '6a36d7b39d707313052c0dd4f21e34d2', '2026-12-26 09:28:06.644258+00', '2026-12-26 09:28:06.644258+00', '2026-12-26 09:28:06.650645+00', NULL, '2026-12-26 09:28:06.667103+00'),
	('01a2b1ad-ce1a-76bf-ba32-c9f82b3e8f3f', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-cd55-71be-a9da-7fbb3c946654', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-cd55-71be-a9da-7fbb3c946654"}', 'done', 'remember', false, 92, NULL, 1, 1, 'embed-c044d80e', NULL, 1, '549ae907a2f3ad5e685e800feec0c42a', '2026-12-26 09:28:07.448876+00', '2026-12-26 09:28:07.448876+00', '2026-12-26 09:28:07.456285+00', NULL, '2026-12-26 09:28:07.46506+00'),
	('01a2b1ad-ce28-7442-83b6-877b488e4875', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-cd55-71be-a9da-7fbb3c946654', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-cd55-71be-a9da-7fbb3c946654"}', 'done', 'remember', false, 93, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, '549ae907a2f3ad5e685e800feec0c42a', '2026-12-26 09:28:07.463009+00', '2026-12-26 09:28:07.463009+00', '2026-12-26 09:28:07.468442+00', NULL, '2026-12-26 09:28:07.474964+00'),
	('01a2b1ad-ce94-70ae-8b49-ccd95d7827bb', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b"}', 'done', 'remember', false, 100, NULL, 1, 1, 'embed-c044d80e', NULL, 12, 'afb874d900a0a5b5be75508ea1d38860', '2026-12-26 09:28:07.56822+00', '2026-12-26 09:28:07.56822+00', '2026-12-26 09:28:07.647375+00', NULL, '2026-12-26 09:28:07.684104+00'),
	('01a2b1ad-ceb0-74d8-acce-17566c88c497', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-ce53-742f-bedc-b646a19c7d9e"}', 'done', 'remember', false, 102, NULL, 1, 1, 'embed-c044d80e', NULL, 12, '8a51f20d615f782e4da10ad74a504afd', '2026-12-26 09:28:07.595966+00', '2026-12-26 09:28:07.595966+00', '2026-12-26 09:28:07.663194+00', NULL, '2026-12-26 09:28:07.713156+00'),
	('01a2b1ad-c793-7241-a16f-9bf8b66227cb', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be10-75ce-8edc-a10f8ac0977e', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-be10-75ce-8edc-a10f8ac0977e"}', 'done', 'remember', true, 43, NULL, 1, 1, 'embed-c044d80e', NULL, 1, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.778257+00', '2026-12-26 09:28:05.778257+00', '2026-12-26 09:28:05.782108+00', NULL, '2026-12-26 09:28:05.790446+00'),
	('01a2b1ad-c79e-7492-9ee1-031552eac606', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be10-75ce-8edc-a10f8ac0977e', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-be10-75ce-8edc-a10f8ac0977e"}', 'done', 'remember', true, 44, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, 'dab892207ebb9466dfa7d43c3ee18332', '2026-12-26 09:28:05.78922+00', '2026-12-26 09:28:05.78922+00', '2026-12-26 09:28:05.793126+00', NULL, '2026-12-26 09:28:05.815042+00'),
	('01a2b1ad-c893-744f-a378-ad1d19698b14', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c83d-75b7-b75f-7416b7116f97', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c83d-75b7-b75f-7416b7116f97"}', 'done', 'remember', false, 56, NULL, 1, 1, 'embed-c044d80e', NULL, 1, 'ff2e41f676641ea5abe64a1c26f17517', '2026-12-26 09:28:06.03272+00', '2026-12-26 09:28:06.03272+00', '2026-12-26 09:28:06.0401+00', NULL, '2026-12-26 09:28:06.04973+00'),
	('01a2b1ad-c8a1-76c4-9afd-a1292b5917af', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c83d-75b7-b75f-7416b7116f97', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c83d-75b7-b75f-7416b7116f97"}', 'done', 'remember', false, 57, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, 'ff2e41f676641ea5abe64a1c26f17517', '2026-12-26 09:28:06.047939+00', '2026-12-26 09:28:06.047939+00', '2026-12-26 09:28:06.053252+00', NULL, '2026-12-26 09:28:06.059763+00'),
	('01a2b1ad-c9de-774d-a439-bf0d2a35b761', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c982-722b-934a-83699fce604c', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c982-722b-934a-83699fce604c"}', 'done', 'remember', false, 69, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, '7d2face9694922205ba6d0275feac276', '2026-12-26 09:28:06.35995+00', '2026-12-26 09:28:06.35995+00', '2026-12-26 09:28:06.370631+00', NULL, '2026-12-26 09:28:06.376759+00'),
	('01a2b1ad-cf04-707d-9bdc-0e76fdd02ded', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b"}', 'done', 'remember', false, 103, NULL, 1, 1, 'contradict-cf1510c4', NULL, 11, 'afb874d900a0a5b5be75508ea1d38860', '2026-12-26 09:28:07.682157+00', '2026-12-26 09:28:07.682157+00', '2026-12-26 09:28:07.687424+00', NULL, '2026-12-26 09:28:07.709134+00'),
	('01a2b1ae-0ea2-7424-bfb4-907eb7f743a4', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0e53-700a-b3ed-6122b30de67d', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ae-0e53-700a-b3ed-6122b30de67d"}', 'done', 'remember', false, 108, NULL, 1, 1, 'embed-c044d80e', NULL, 1, '12f40cd8f3ec06d184bbc26d13d14711', '2026-12-26 09:28:23.969274+00', '2026-12-26 09:28:23.969274+00', '2026-12-26 09:28:23.977006+00', NULL, '2026-12-26 09:28:23.992133+00'),
	('01a2b1ae-0eb7-771b-858f-608650057cdb', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0e53-700a-b3ed-6122b30de67d', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ae-0e53-700a-b3ed-6122b30de67d"}', 'waiting', 'remember', false, 109, NULL, 0, 0, NULL, NULL, NULL, '12f40cd8f3ec06d184bbc26d13d14711', '2026-12-26 09:28:23.988816+00', '2026-12-26 09:28:23.988816+00', NULL, NULL, NULL),
	('01a2b1ad-c7f4-71d9-b59b-98335e0adeff', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c7f1-74a7-862e-1b747f914464', 'extract', 'notes', '{"kind": "notes", "batch": "01a2b1ad-c7f1-74a7-862e-1b747f914464"}', 'done', 'extract', false, 45, NULL, 1, 1, 'extract-c8c44169', NULL, 1, '6aac497c43f1f4c329f6b55a80ca1c5c', '2026-12-26 09:28:05.872789+00', '2026-12-26 09:28:05.872789+00', '2026-12-26 09:28:05.882703+00', NULL, '2026-12-26 09:28:05.897545+00'),
	('01a2b1ad-c939-71b8-8f2a-9e5a7d8a68a6', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c938-77d0-9504-51dde182afc6', 'extract', 'notes', '{"kind": "notes", "batch": "01a2b1ad-c938-77d0-9504-51dde182afc6"}', 'done', 'extract', false, 58, NULL, 1, 1, 'extract-c8c44169', NULL, 1, 'f6c048f2de212405e3e233b5ea538c6d', '2026-12-26 09:28:06.191485+00', '2026-12-26 09:28:06.191485+00', '2026-12-26 09:28:06.206264+00', NULL, '2026-12-26 09:28:06.237904+00'),
	('01a2b1ad-caa2-721b-bc51-8be1c135dac0', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-caa2-721b-bc51-8be0c285326a', 'extract', 'notes', '{"kind": "notes", "batch": "01a2b1ad-caa2-721b-bc51-8be0c285326a"}', 'done', 'extract', false, 74, NULL, 1, 1, 'extract-c8c44169', NULL, 1, 'd5c0b13c226d38868793b77d58cf6eb3', '2026-12-26 09:28:06.558459+00', '2026-12-26 09:28:06.558459+00', '2026-12-26 09:28:06.569051+00', NULL, '2026-12-26 09:28:06.586481+00'),
	('01a2b1ae-0fcb-7631-944e-a928699cbc91', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'done', NULL, true, 111, NULL, 1, 1, 'extract-c8c44169', NULL, 0, 'd9382eb6fe7b94ece5a2d747e722ad3f', '2026-12-26 09:28:24.268058+00', '2026-12-26 09:28:24.268058+00', '2026-12-26 09:28:24.271297+00', NULL, '2026-12-26 09:28:24.284597+00'),
	('01a2b1ae-3096-72e3-97e9-585ee60358fa', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ae-3096-72e3-97e9-585dacf98113', 'embed', 'passages', '{"kind": "passages", "batch": "01a2b1ae-3096-72e3-97e9-585dacf98113"}', 'blocked', 'index', false, 128, NULL, 0, 0, NULL, NULL, NULL, '6baa92ebf0cc4533e5e11f4ae5606f69', '2026-12-26 09:28:32.658943+00', '2026-12-26 09:28:32.658943+00', NULL, NULL, NULL),
	('01a2b1ae-3148-7488-abbb-c3704b4175b0', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": true, "conversation": "01a2b1ad-ce3e-725a-8da5-ae0385c6f03d"}', 'blocked', 'summarize', false, 134, 'summarize {"kind":"episodes","conversation":"01a2b1ad-ce3e-725a-8da5-ae0385c6f03d","ended":true}', 0, 0, NULL, NULL, NULL, '70df4bbb0e083ccb0a9ad9550297787f', '2026-12-26 09:28:32.838288+00', '2026-12-26 09:28:32.838288+00', NULL, NULL, NULL),
	('01a2b1ad-c809-7664-b13c-c375b3e94ea7', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c7f1-74a7-862e-1b747f914464', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c7f1-74a7-862e-1b747f914464"}', 'done', 'remember', false, 46, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, '6aac497c43f1f4c329f6b55a80ca1c5c', '2026-12-26 09:28:05.891085+00', '2026-12-26 09:28:05.891085+00', '2026-12-26 09:28:05.905354+00', NULL, '2026-12-26 09:28:05.917826+00'),
	('01a2b1ad-c9a4-752b-b5fb-46988b967f0b', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c982-722b-934a-83699fce604c', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c982-722b-934a-83699fce604c"}', 'done', 'remember', false, 64, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, '7d2face9694922205ba6d0275feac276', '2026-12-26 09:28:06.302895+00', '2026-12-26 09:28:06.302895+00', '2026-12-26 09:28:06.324144+00', NULL, '2026-12-26 09:28:06.347175+00'),
	('01a2b1ad-caba-75fb-aff8-c2b9e4e2d5e1', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-caa2-721b-bc51-8be0c285326a', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-caa2-721b-bc51-8be0c285326a"}', 'done', 'remember', false, 76, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, 'd5c0b13c226d38868793b77d58cf6eb3', '2026-12-26 09:28:06.580591+00', '2026-12-26 09:28:06.580591+00', '2026-12-26 09:28:06.605734+00', NULL, '2026-12-26 09:28:06.621683+00'),
	('01a2b1ae-0e8e-746d-9907-9edacc200e2b', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0e53-700a-b3ed-6122b30de67d', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ae-0e53-700a-b3ed-6122b30de67d"}', 'done', 'remember', false, 107, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, '12f40cd8f3ec06d184bbc26d13d14711', '2026-12-26 09:28:23.946109+00', '2026-12-26 09:28:23.946109+00', '2026-12-26 09:28:23.963286+00', NULL, '2026-12-26 09:28:23.970338+00'),
	('01a2b1ae-0fd6-7779-bf80-21dcf5c8b256', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-0e51-771e-984a-a67c0800ca50', NULL, 'extract', 'reread', '{"run": "01a2b1ae-0fcb-7631-944e-a928699cbc91", "kind": "reread", "batch": "01a2b1ae-0e53-700a-b3ed-6122b30de67d"}', 'blocked', 'remember', true, 112, NULL, 0, 0, NULL, NULL, NULL, 'd9382eb6fe7b94ece5a2d747e722ad3f', '2026-12-26 09:28:24.276281+00', '2026-12-26 09:28:24.276281+00', NULL, NULL, NULL),
	('01a2b1ad-c80c-7279-aed5-520dd34d77c0', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c80c-7279-aed5-520c7c10eb47', 'extract', 'notes', '{"kind": "notes", "batch": "01a2b1ad-c80c-7279-aed5-520c7c10eb47"}', 'done', 'extract', false, 47, NULL, 1, 1, 'extract-c8c44169', NULL, 1, '08c4a775f6ac9c6112c005c871b76ae7', '2026-12-26 09:28:05.892848+00', '2026-12-26 09:28:05.892848+00', '2026-12-26 09:28:05.909619+00', NULL, '2026-12-26 09:28:05.942091+00'),
	('01a2b1ad-c9b6-742a-a8a6-a455bbb0a8fa', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c9b6-742a-a8a6-a454bff8c74c', 'extract', 'notes', '{"kind": "notes", "batch": "01a2b1ad-c9b6-742a-a8a6-a454bff8c74c"}', 'done', 'extract', false, 65, NULL, 1, 1, 'extract-c8c44169', NULL, 1, '943975cd0d424a445985a0c4a7854bb9', '2026-12-26 09:28:06.321356+00', '2026-12-26 09:28:06.340674+00', '2026-12-26 09:28:06.349851+00', NULL, '2026-12-26 09:28:06.361137+00'),
	('01a2b1ad-cbd0-77e9-8012-2785ed1cf6c2', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": true, "conversation": "01a2b1ad-b9d2-739a-a021-9989b465f792"}', 'done', 'summarize', false, 82, NULL, 1, 1, 'summarize-fba9ffc6', NULL, 1, 'f89c60de5d62dadb277712e1ede95fd2', '2026-12-26 09:28:06.863745+00', '2026-12-26 09:28:06.863745+00', '2026-12-26 09:28:06.869848+00', NULL, '2026-12-26 09:28:06.89114+00'),
	('01a2b1ad-cbfa-75c1-8a86-72a671148a06', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "day"}', 'done', 'summarize', false, 85, NULL, 1, 1, 'summarize-fba9ffc6', NULL, 1, '98098b067ae4a92f3e824c336f94e7d8', '2026-12-26 09:28:06.9055+00', '2026-12-26 09:28:06.930319+00', '2026-12-26 09:28:06.934801+00', NULL, '2026-12-26 09:28:06.94866+00'),
	('01a2b1ad-ce3e-725a-8da5-ae1ef101d14f', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 'extract', 'messages', '{"kind": "messages", "batch": "01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b"}', 'done', 'extract', false, 96, NULL, 1, 1, 'extract-c8c44169', NULL, 12, 'afb874d900a0a5b5be75508ea1d38860', '2026-12-26 09:28:07.485694+00', '2026-12-26 09:28:07.485694+00', '2026-12-26 09:28:07.494256+00', NULL, '2026-12-26 09:28:07.545963+00'),
	('01a2b1ad-ce3e-725a-8da5-ae1d7bf1169a', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 'embed', 'messages', '{"kind": "messages", "batch": "01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b"}', 'done', 'index', false, 95, NULL, 1, 1, 'embed-c044d80e', NULL, 24, 'afb874d900a0a5b5be75508ea1d38860', '2026-12-26 09:28:07.485694+00', '2026-12-26 09:28:07.485694+00', '2026-12-26 09:28:07.493199+00', NULL, '2026-12-26 09:28:07.631887+00'),
	('01a2b1ae-0fc5-7770-9ab1-8c57a9656d6b', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-0e51-771e-984a-a67c0800ca50', NULL, 'contradict', 'consolidate', '{"kind": "consolidate", "include_new": false}', 'waiting', NULL, false, 110, 'contradict {"kind":"consolidate","include_new":false}', 0, 0, NULL, NULL, NULL, 'e1d444dea9dc2cd62cd3f9124bc27bac', '2026-12-26 09:28:24.261141+00', '2026-12-26 09:28:24.261141+00', NULL, NULL, NULL),
	('01a2b1ae-2e34-732b-ab7a-aa4988704fed', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ae-2e34-732b-ab7a-aa48976847c7', 'embed', 'messages', '{"kind": "messages", "batch": "01a2b1ae-2e34-732b-ab7a-aa48976847c7"}', 'waiting', 'index', false, 120, NULL, 0, 0, NULL, NULL, NULL, 'aa0bd0bc28318fd9202c7887dffaebf6', '2026-12-26 09:28:32.044829+00', '2026-12-26 09:28:32.044829+00', NULL, NULL, NULL),
	('01a2b1ae-2e34-732b-ab7a-aa4a73414150', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ae-2e34-732b-ab7a-aa48976847c7', 'extract', 'messages', '{"kind": "messages", "batch": "01a2b1ae-2e34-732b-ab7a-aa48976847c7"}', 'done', 'extract', false, 121, NULL, 1, 1, 'extract-c8c44169', NULL, 1, 'aa0bd0bc28318fd9202c7887dffaebf6', '2026-12-26 09:28:32.044829+00', '2026-12-26 09:28:32.044829+00', '2026-12-26 09:28:32.083853+00', NULL, '2026-12-26 09:28:32.237587+00'),
	('01a2b1ae-3172-7039-b90c-29462f1051e9', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-3172-7039-b90c-29412e42b10c', '01a2b1ae-3172-7039-b90c-29457b9593cd', 'embed', 'messages', '{"kind": "messages", "batch": "01a2b1ae-3172-7039-b90c-29457b9593cd"}', 'waiting', 'index', false, 136, NULL, 0, 0, NULL, NULL, NULL, '0126897530b0d05d8845452edb820415', '2026-12-26 09:28:32.882114+00', '2026-12-26 09:28:32.882114+00', NULL, NULL, NULL),
	('01a2b1ae-3172-7039-b90c-2947b87425f6', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-3172-7039-b90c-29412e42b10c', '01a2b1ae-3172-7039-b90c-29457b9593cd', 'extract', 'messages', '{"kind": "messages", "batch": "01a2b1ae-3172-7039-b90c-29457b9593cd"}', 'waiting', 'extract', false, 137, NULL, 0, 0, NULL, NULL, NULL, '0126897530b0d05d8845452edb820415', '2026-12-26 09:28:32.882114+00', '2026-12-26 09:28:32.882114+00', NULL, NULL, NULL),
	('01a2b1ae-3196-7283-ab01-391c9008eca7', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'waiting', NULL, true, 139, NULL, 0, 0, NULL, NULL, NULL, '255d985cb2b0a0aadad88a7dc231e0cb', '2026-12-26 09:28:32.918275+00', '2026-12-26 09:28:32.918275+00', NULL, NULL, NULL),
	('01a2b1ad-c824-7270-a5ee-c8e3d24f9c35', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c823-7435-b006-98e75dc81680', 'embed', 'passages', '{"kind": "passages", "batch": "01a2b1ad-c823-7435-b006-98e75dc81680"}', 'done', 'index', false, 49, NULL, 1, 1, 'embed-c044d80e', NULL, 1, 'dc396e27e46b93a46941c5d2f852cf8e', '2026-12-26 09:28:05.914882+00', '2026-12-26 09:28:05.914882+00', '2026-12-26 09:28:05.930983+00', NULL, '2026-12-26 09:28:05.960707+00'),
	('01a2b1ad-c982-722b-934a-836abe32a8cc', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c982-722b-934a-83699fce604c', 'extract', 'notes', '{"kind": "notes", "batch": "01a2b1ad-c982-722b-934a-83699fce604c"}', 'done', 'extract', false, 61, NULL, 1, 1, 'extract-c8c44169', NULL, 1, '7d2face9694922205ba6d0275feac276', '2026-12-26 09:28:06.271026+00', '2026-12-26 09:28:06.271026+00', '2026-12-26 09:28:06.290508+00', NULL, '2026-12-26 09:28:06.309307+00'),
	('01a2b1ad-c99b-70d0-a9e3-e1fe783c3920', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c99a-74b7-b5a3-5f3521e06eb2', 'extract', 'notes', '{"kind": "notes", "batch": "01a2b1ad-c99a-74b7-b5a3-5f3521e06eb2"}', 'done', 'extract', false, 63, NULL, 1, 1, 'extract-c8c44169', NULL, 1, 'e0068f81fce75df62084da07b284ea05', '2026-12-26 09:28:06.296808+00', '2026-12-26 09:28:06.302895+00', '2026-12-26 09:28:06.322285+00', NULL, '2026-12-26 09:28:06.343056+00'),
	('01a2b1ad-cbf2-74ef-a99a-74ce54373968', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'summarize', 'fold', '{"kind": "fold", "conversation": "01a2b1ad-b9d2-739a-a021-9989b465f792"}', 'done', 'summarize', false, 84, NULL, 1, 1, 'summarize-fba9ffc6', NULL, 1, '0c153db9b215dfef172ff47f5209680a', '2026-12-26 09:28:06.888775+00', '2026-12-26 09:28:06.906188+00', '2026-12-26 09:28:06.917269+00', NULL, '2026-12-26 09:28:06.932211+00'),
	('01a2b1ad-cd55-71be-a9da-7fbd2b886b95', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-cd55-71be-a9da-7fbb3c946654', 'extract', 'messages', '{"kind": "messages", "batch": "01a2b1ad-cd55-71be-a9da-7fbb3c946654"}', 'done', 'extract', false, 90, NULL, 1, 1, 'extract-c8c44169', NULL, 1, '549ae907a2f3ad5e685e800feec0c42a', '2026-12-26 09:28:07.250943+00', '2026-12-26 09:28:07.250943+00', '2026-12-26 09:28:07.275247+00', NULL, '2026-12-26 09:28:07.336173+00');
INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES
	('01a2b1ad-cd55-71be-a9da-7fbc5566f863', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-cd55-71be-a9da-7fbb3c946654', 'embed', 'messages', '{"kind": "messages", "batch": "01a2b1ad-cd55-71be-a9da-7fbb3c946654"}', 'done', 'index', false, 89, NULL, 1, 1, 'embed-c044d80e', NULL, 2, '549ae907a2f3ad5e685e800feec0c42a', '2026-12-26 09:28:07.250943+00', '2026-12-26 09:28:07.250943+00', '2026-12-26 09:28:07.274787+00', NULL, '2026-12-26 09:28:07.445327+00'),
	('01a2b1ad-ce53-742f-bedc-b648fd14ba2e', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 'extract', 'messages', '{"kind": "messages", "batch": "01a2b1ad-ce53-742f-bedc-b646a19c7d9e"}', 'done', 'extract', false, 98, NULL, 1, 1, 'extract-c8c44169', NULL, 12, '8a51f20d615f782e4da10ad74a504afd', '2026-12-26 09:28:07.504887+00', '2026-12-26 09:28:07.504887+00', '2026-12-26 09:28:07.522022+00', NULL, '2026-12-26 09:28:07.574548+00'),
	('01a2b1ad-ce53-742f-bedc-b6475ea5f16f', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 'embed', 'messages', '{"kind": "messages", "batch": "01a2b1ad-ce53-742f-bedc-b646a19c7d9e"}', 'done', 'index', false, 97, NULL, 1, 1, 'embed-c044d80e', NULL, 24, '8a51f20d615f782e4da10ad74a504afd', '2026-12-26 09:28:07.504887+00', '2026-12-26 09:28:07.504887+00', '2026-12-26 09:28:07.520747+00', NULL, '2026-12-26 09:28:07.657837+00'),
	('01a2b1ae-3031-7527-bd89-f4ce84f4f54f', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', NULL, 'summarize', 'period', '{"date": "2024-05-08", "kind": "period", "period": "day"}', 'done', 'summarize', false, 126, NULL, 1, 1, 'summarize-fba9ffc6', NULL, 1, 'ed6f444dd791ee15de1d9d62c0cecc75', '2026-12-26 09:28:32.560643+00', '2026-12-26 09:28:32.560643+00', '2026-12-26 09:28:32.578532+00', NULL, '2026-12-26 09:28:32.605235+00'),
	('01a2b1ae-30c8-7386-acaf-c05159115ba6', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-30c3-7396-af1e-6ff04487ee15', '01a2b1ae-30c8-7386-acaf-c050d1fb6e19', 'embed', 'messages', '{"kind": "messages", "batch": "01a2b1ae-30c8-7386-acaf-c050d1fb6e19"}', 'waiting', 'index', false, 130, NULL, 0, 0, NULL, NULL, NULL, '1a49ab040cfb26c441d8a3742b5a1809', '2026-12-26 09:28:32.707249+00', '2026-12-26 09:28:32.707249+00', NULL, NULL, NULL),
	('01a2b1ae-30c8-7386-acaf-c05283ba4f6d', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-30c3-7396-af1e-6ff04487ee15', '01a2b1ae-30c8-7386-acaf-c050d1fb6e19', 'extract', 'messages', '{"kind": "messages", "batch": "01a2b1ae-30c8-7386-acaf-c050d1fb6e19"}', 'done', 'extract', false, 131, NULL, 1, 1, 'extract-c8c44169', NULL, 1, '1a49ab040cfb26c441d8a3742b5a1809', '2026-12-26 09:28:32.707249+00', '2026-12-26 09:28:32.707249+00', '2026-12-26 09:28:32.71944+00', NULL, '2026-12-26 09:28:32.762223+00'),
	('01a2b1ad-c83e-7197-91da-ace89319b81a', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c83d-75b7-b75f-7416b7116f97', 'extract', 'notes', '{"kind": "notes", "batch": "01a2b1ad-c83d-75b7-b75f-7416b7116f97"}', 'done', 'extract', false, 51, NULL, 1, 1, 'extract-c8c44169', NULL, 1, 'ff2e41f676641ea5abe64a1c26f17517', '2026-12-26 09:28:05.941512+00', '2026-12-26 09:28:05.941512+00', '2026-12-26 09:28:05.965723+00', NULL, '2026-12-26 09:28:05.979849+00'),
	('01a2b1ad-c835-771b-a5fe-60a23f2a79a7', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c80c-7279-aed5-520c7c10eb47', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c80c-7279-aed5-520c7c10eb47"}', 'done', 'remember', false, 50, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, '08c4a775f6ac9c6112c005c871b76ae7', '2026-12-26 09:28:05.92272+00', '2026-12-26 09:28:05.978851+00', '2026-12-26 09:28:05.993052+00', NULL, '2026-12-26 09:28:05.999261+00'),
	('01a2b1ad-c85a-76ec-8edb-60cd88e77612', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c83d-75b7-b75f-7416b7116f97', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c83d-75b7-b75f-7416b7116f97"}', 'done', 'remember', false, 53, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, 'ff2e41f676641ea5abe64a1c26f17517', '2026-12-26 09:28:05.976275+00', '2026-12-26 09:28:06.024339+00', '2026-12-26 09:28:06.029408+00', NULL, '2026-12-26 09:28:06.03553+00'),
	('01a2b1ad-c95d-7094-bf55-ea39e0e19494', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c938-77d0-9504-51dde182afc6', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c938-77d0-9504-51dde182afc6"}', 'done', 'remember', false, 59, NULL, 1, 1, 'graph-02e1af8a', NULL, 2, 'f6c048f2de212405e3e233b5ea538c6d', '2026-12-26 09:28:06.224117+00', '2026-12-26 09:28:06.224117+00', '2026-12-26 09:28:06.249084+00', NULL, '2026-12-26 09:28:06.263435+00'),
	('01a2b1ad-c98d-75ad-b9d2-c0afd18a096e', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c938-77d0-9504-51dde182afc6', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c938-77d0-9504-51dde182afc6"}', 'done', 'remember', false, 62, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, 'f6c048f2de212405e3e233b5ea538c6d', '2026-12-26 09:28:06.284282+00', '2026-12-26 09:28:06.284282+00', '2026-12-26 09:28:06.300964+00', NULL, '2026-12-26 09:28:06.313987+00'),
	('01a2b1ad-c9d8-7796-a925-1da269195750', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c9b6-742a-a8a6-a454bff8c74c', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c9b6-742a-a8a6-a454bff8c74c"}', 'done', 'remember', false, 68, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, '943975cd0d424a445985a0c4a7854bb9', '2026-12-26 09:28:06.358286+00', '2026-12-26 09:28:06.408062+00', '2026-12-26 09:28:06.411832+00', NULL, '2026-12-26 09:28:06.415385+00'),
	('01a2b1ad-cab1-7734-a8b8-9310a966d603', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-cab0-745f-8f43-c52c5cbca529', 'extract', 'notes', '{"kind": "notes", "batch": "01a2b1ad-cab0-745f-8f43-c52c5cbca529"}', 'done', 'extract', false, 75, NULL, 1, 1, 'extract-c8c44169', NULL, 1, '6a36d7b39d707313052c0dd4f21e34d2', '2026-12-26 09:28:06.567172+00', '2026-12-26 09:28:06.567172+00', '2026-12-26 09:28:06.581686+00', NULL, '2026-12-26 09:28:06.598924+00'),
	('01a2b1ad-cc02-777d-ab0b-972be9b83ef7', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "week"}', 'done', 'summarize', false, 86, NULL, 1, 1, 'summarize-fba9ffc6', NULL, 1, 'a90a9094011b1edfc370f73a6c6f42ff', '2026-12-26 09:28:06.913218+00', '2026-12-26 09:28:06.941574+00', '2026-12-26 09:28:06.954656+00', NULL, '2026-12-26 09:28:06.972973+00'),
	('01a2b1ad-ce79-70bb-a14c-0bd1de6ffd4d', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b"}', 'done', 'remember', false, 99, NULL, 1, 1, 'graph-02e1af8a', NULL, 36, 'afb874d900a0a5b5be75508ea1d38860', '2026-12-26 09:28:07.535819+00', '2026-12-26 09:28:07.535819+00', '2026-12-26 09:28:07.55666+00', NULL, '2026-12-26 09:28:07.57309+00'),
	('01a2b1ae-0e53-700a-b3ed-6124759ceb0d', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0e53-700a-b3ed-6122b30de67d', 'extract', 'messages', '{"kind": "messages", "batch": "01a2b1ae-0e53-700a-b3ed-6122b30de67d"}', 'done', 'extract', false, 106, NULL, 1, 1, 'extract-c8c44169', NULL, 1, '12f40cd8f3ec06d184bbc26d13d14711', '2026-12-26 09:28:23.889592+00', '2026-12-26 09:28:23.889592+00', '2026-12-26 09:28:23.906411+00', NULL, '2026-12-26 09:28:23.950519+00'),
	('01a2b1ae-0e53-700a-b3ed-61231049ac0a', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0e53-700a-b3ed-6122b30de67d', 'embed', 'messages', '{"kind": "messages", "batch": "01a2b1ae-0e53-700a-b3ed-6122b30de67d"}', 'done', 'index', false, 105, NULL, 1, 1, 'embed-c044d80e', NULL, 2, '12f40cd8f3ec06d184bbc26d13d14711', '2026-12-26 09:28:23.889592+00', '2026-12-26 09:28:23.889592+00', '2026-12-26 09:28:23.90696+00', NULL, '2026-12-26 09:28:23.960756+00'),
	('01a2b1ae-30a7-754a-b289-42c2992a304c', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', NULL, NULL, 'embed', 'erase', '{"kind": "erase"}', 'waiting', NULL, false, 129, NULL, 0, 0, NULL, NULL, NULL, 'f5e9694a4afa7e732b868a1dd6c1643c', '2026-12-26 09:28:32.678364+00', '2026-12-26 09:28:32.678364+00', NULL, NULL, NULL),
	('01a2b1ae-3140-7599-b153-7dce9caacd37', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', NULL, 'summarize', 'period', '{"date": "2024-05-06", "kind": "period", "period": "week"}', 'waiting', 'summarize', false, 133, 'summarize {"kind":"period","period":"week","date":"2024-05-06"}', 0, 0, NULL, NULL, NULL, 'a7f53cee7b0db65580c5eae2acff059f', '2026-12-26 09:28:32.83199+00', '2026-12-26 09:28:32.83199+00', NULL, NULL, NULL),
	('01a2b1ad-ca0f-70ca-ae09-97fda8f6ee8e', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c9b6-742a-a8a6-a454bff8c74c', 'embed', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c9b6-742a-a8a6-a454bff8c74c"}', 'done', 'remember', false, 72, NULL, 1, 1, 'embed-c044d80e', NULL, 1, '943975cd0d424a445985a0c4a7854bb9', '2026-12-26 09:28:06.413868+00', '2026-12-26 09:28:06.413868+00', '2026-12-26 09:28:06.418094+00', NULL, '2026-12-26 09:28:06.426348+00'),
	('01a2b1ad-ca1a-77c6-bee6-6ffa5d4623b5', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c9b6-742a-a8a6-a454bff8c74c', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-c9b6-742a-a8a6-a454bff8c74c"}', 'done', 'remember', false, 73, NULL, 1, 1, 'contradict-cf1510c4', NULL, 0, '943975cd0d424a445985a0c4a7854bb9', '2026-12-26 09:28:06.425363+00', '2026-12-26 09:28:06.425363+00', '2026-12-26 09:28:06.429977+00', NULL, '2026-12-26 09:28:06.443728+00'),
	('01a2b1ad-cbe8-7282-9c82-6d67a7f59274', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": true, "conversation": "01a2b1ad-b9d2-739a-a021-9989b465f792"}', 'done', 'summarize', false, 83, NULL, 1, 1, 'summarize-fba9ffc6', NULL, 0, 'f89c60de5d62dadb277712e1ede95fd2', '2026-12-26 09:28:06.8793+00', '2026-12-26 09:28:06.8793+00', '2026-12-26 09:28:06.899058+00', NULL, '2026-12-26 09:28:06.910576+00'),
	('01a2b1ad-cc24-76a2-b06c-c5e249d39242', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'embed', 'records', '{"ids": ["01a2b1ad-c566-70aa-afff-81fa2d0a6e31"], "kind": "records"}', 'done', 'index', false, 87, NULL, 1, 1, 'embed-c044d80e', NULL, 1, '98098b067ae4a92f3e824c336f94e7d8', '2026-12-26 09:28:06.941574+00', '2026-12-26 09:28:06.941574+00', '2026-12-26 09:28:06.953954+00', NULL, '2026-12-26 09:28:06.99492+00'),
	('01a2b1ae-2dce-71a1-b2e6-0c2391fc0300', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-0e51-771e-984a-a67c0800ca50', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 118, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, '73639c27bf2493865fcb941f7ea7450e', '2026-12-26 09:28:31.95061+00', '2026-12-26 09:28:31.95061+00', NULL, NULL, NULL),
	('01a2b1ae-2db6-76c4-8918-60b88a9d0044', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 115, NULL, 1, 1, 'embed-c044d80e', NULL, 3, '4ccc1c5d4d8535f8c6b757ce253ec3f4', '2026-12-26 09:28:31.926008+00', '2026-12-26 09:28:31.926008+00', '2026-12-26 09:28:32.02407+00', NULL, '2026-12-26 09:28:32.196417+00'),
	('01a2b1ad-cda7-75b4-90a6-db22153d3096', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-cd55-71be-a9da-7fbb3c946654', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ad-cd55-71be-a9da-7fbb3c946654"}', 'done', 'remember', false, 91, NULL, 1, 1, 'graph-02e1af8a', NULL, 1, '549ae907a2f3ad5e685e800feec0c42a', '2026-12-26 09:28:07.3341+00', '2026-12-26 09:28:07.3341+00', '2026-12-26 09:28:07.445305+00', NULL, '2026-12-26 09:28:07.450771+00'),
	('01a2b1ad-ce34-74b3-ba3c-7d6bbbc6cb51', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', NULL, 'webhook', 'transcript_done', '{"at": "2026-12-26T09:28:07.476473985Z", "kind": "transcript_done", "webhook": "01a2b1ad-cd4e-71dd-b99b-e348f5bae234", "transcript_id": "01a2b1ad-cd56-77e9-8f01-743d27c889a2"}', 'waiting', NULL, false, 94, NULL, 0, 0, NULL, NULL, NULL, '549ae907a2f3ad5e685e800feec0c42a', '2026-12-26 09:28:07.47289+00', '2026-12-26 09:28:07.47289+00', NULL, NULL, NULL),
	('01a2b1ae-30f9-7754-bb88-9baf81aa783b', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-30c3-7396-af1e-6ff04487ee15', '01a2b1ae-30c8-7386-acaf-c050d1fb6e19', 'graph', 'memories', '{"kind": "memories", "batch": "01a2b1ae-30c8-7386-acaf-c050d1fb6e19"}', 'waiting', 'remember', false, 132, NULL, 0, 0, NULL, NULL, NULL, '1a49ab040cfb26c441d8a3742b5a1809', '2026-12-26 09:28:32.748406+00', '2026-12-26 09:28:32.748406+00', NULL, NULL, NULL),
	('01a2b1ad-cf21-7321-9a33-f051b3480fa8', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2b1ad-ce53-742f-bedc-b646a19c7d9e"}', 'done', 'remember', false, 104, NULL, 1, 1, 'contradict-cf1510c4', NULL, 11, '8a51f20d615f782e4da10ad74a504afd', '2026-12-26 09:28:07.711532+00', '2026-12-26 09:28:07.711532+00', '2026-12-26 09:28:07.715484+00', NULL, '2026-12-26 09:28:07.724556+00'),
	('01a2b1ae-2d9c-7014-8076-599d88c1da80', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 114, NULL, 1, 1, 'embed-c044d80e', NULL, 2, '4db0d1fc8501d785ffff737643a13fc8', '2026-12-26 09:28:31.900425+00', '2026-12-26 09:28:31.900425+00', '2026-12-26 09:28:31.912782+00', NULL, '2026-12-26 09:28:32.000335+00'),
	('01a2b1ae-2f77-74a3-b2b9-b63864b714ed', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2b1ad-cc39-764d-8e78-e8542fb61c13"}', 'done', NULL, true, 125, NULL, 1, 1, 'embed-c044d80e', NULL, 0, '628a8ec6b34b7ef75730d434f096909e', '2026-12-26 09:28:32.372106+00', '2026-12-26 09:28:32.372106+00', '2026-12-26 09:28:32.382858+00', NULL, '2026-12-26 09:28:32.391562+00'),
	('01a2b1ae-2dc7-75f5-9d4a-6f0c5c737254', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 116, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, '4203a5be68d8b9690a1ab6bad89ee365', '2026-12-26 09:28:31.942034+00', '2026-12-26 09:28:31.942034+00', NULL, NULL, NULL),
	('01a2b1ae-2dcd-76b0-9475-69ddf48c71fc', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 117, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, '6b38302bc13718b580bb8b26a429dc82', '2026-12-26 09:28:31.949376+00', '2026-12-26 09:28:31.949376+00', NULL, NULL, NULL),
	('01a2b1ae-2e00-773b-a784-e6c0290cc20f', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2b1ad-c9b6-742a-a8a6-a453f3e55d74"}', 'done', NULL, true, 119, NULL, 1, 1, 'embed-c044d80e', NULL, 0, '4db0d1fc8501d785ffff737643a13fc8', '2026-12-26 09:28:31.99931+00', '2026-12-26 09:28:31.99931+00', '2026-12-26 09:28:32.251851+00', NULL, '2026-12-26 09:28:32.290798+00'),
	('01a2b1ae-2eb1-7149-bf3f-bc347af76187', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2b1ad-cda7-75b4-90a6-db210033b1ec"}', 'done', NULL, true, 122, NULL, 1, 1, 'embed-c044d80e', NULL, 0, '4ccc1c5d4d8535f8c6b757ce253ec3f4', '2026-12-26 09:28:32.119165+00', '2026-12-26 09:28:32.119165+00', '2026-12-26 09:28:32.31426+00', NULL, '2026-12-26 09:28:32.335034+00'),
	('01a2b1ae-2d97-7341-89f1-23542ad48e9b', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 113, NULL, 1, 1, 'embed-c044d80e', NULL, 46, '628a8ec6b34b7ef75730d434f096909e', '2026-12-26 09:28:31.895536+00', '2026-12-26 09:28:31.895536+00', '2026-12-26 09:28:31.901933+00', NULL, '2026-12-26 09:28:32.375177+00'),
	('01a2b1ae-305c-76eb-9dfb-152c194004c9', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', NULL, 'embed', 'records', '{"ids": ["01a2b1ae-3059-7353-b29b-bd19ed69f02c"], "kind": "records"}', 'waiting', 'index', false, 127, NULL, 0, 0, NULL, NULL, NULL, 'ed6f444dd791ee15de1d9d62c0cecc75', '2026-12-26 09:28:32.595565+00', '2026-12-26 09:28:32.595565+00', NULL, NULL, NULL),
	('01a2b1ae-3159-71b0-b74a-74e84437bda2', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', NULL, 'summarize', 'fold', '{"kind": "fold", "conversation": "01a2b1ad-ce3e-725a-8da5-ae0385c6f03d"}', 'blocked', 'summarize', false, 135, 'summarize {"kind":"fold","conversation":"01a2b1ad-ce3e-725a-8da5-ae0385c6f03d"}', 0, 0, NULL, NULL, NULL, '8b0be66597be18c39854061efd7f24b1', '2026-12-26 09:28:32.852901+00', '2026-12-26 09:28:32.852901+00', NULL, NULL, NULL),
	('01a2b1ae-3182-740b-b219-2e6f368c17ba', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-3172-7039-b90c-29412e42b10c', '01a2b1ae-3181-7666-b700-17b1d6e09748', 'extract', 'notes', '{"kind": "notes", "batch": "01a2b1ae-3181-7666-b700-17b1d6e09748"}', 'blocked', 'extract', false, 138, NULL, 0, 0, NULL, NULL, NULL, '9444c4a95e8a97490cca27acdf1a3cb1', '2026-12-26 09:28:32.89609+00', '2026-12-26 09:28:32.89609+00', NULL, NULL, NULL);


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.keys VALUES
	('01a2b1ad-b4f9-754c-94e2-981f22b7f1da', '00000000-0000-0000-0000-000000000000', 'admin', 'admin', '\x086ffe87d98a3be702989fb5c74d9650832d082177f42d5fbc25080b79290a13', NULL, true, '2026-12-26 09:28:01.027866+00', NULL),
	('01a2b1ad-b971-7066-a06f-f3d48f92a3dc', '01a2b1ad-b963-72a9-8e67-52bb932fda37', 'settled', 'admin', '\x7f1e344ed0c932d9bef237a2e7edcd768fbce6de7c16c2430f4fb7f9a1f59e64', NULL, false, '2026-12-26 09:28:02.161423+00', NULL),
	('01a2b1ad-b97c-72a3-9d70-c07facf1abac', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', 'unfinished', 'admin', '\x26d01ef35cf6fdfdb3c42e668ce7fcc6d5685a5634ab20931565388c226cbbc9', NULL, false, '2026-12-26 09:28:02.172669+00', NULL);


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
	('01a2b1ad-bbef-75eb-938f-24bc0c8b08b7', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '{}', 'Maya wants the assistant to keep its answers short from now on.', 'Maya', 'procedural', 'instruction', 'current', 0.85, 0.9, '2024-01-08 12:01:00+00', 2, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:01:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "answers", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "answers", "holder": {"kind": "person", "name": "Assistant", "proper": false, "is_owner": false, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Assistant", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "qualifiers": ["short"]}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 38, '2026-12-26 09:28:02.799393+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:02.799393+00'),
	('01a2b1ad-bbef-75eb-938f-24bd0b11b352', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '{}', 'Maya decided to paint the Quokka mural.', 'Maya', 'episodic', 'event', 'current', 0.499, 0.9, '2024-01-08 12:02:00+00', 4, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:02:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "paint", "tense": "past", "change": null, "object": {"kind": "thing", "name": "Quokka mural", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 38, '2026-12-26 09:28:02.799398+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:02.799398+00'),
	('01a2b1ad-bbef-75eb-938f-24b944ccaed1', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c938-77d0-9504-51dde182afc6', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '{}', 'I work as a midwife at Quokka Clinic.', 'Maya', 'semantic', 'fact', 'current', 0.729, 1, '2024-01-08 12:00:00+00', 0, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "work as", "tense": "present", "change": null, "object": {"kind": "thing", "name": "midwife", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["at Quokka Clinic"]}, {"verb": "work at", "tense": "present", "change": null, "object": {"kind": "organization", "name": "Quokka Clinic", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["as a midwife"]}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 76, '2026-12-26 09:28:02.799387+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:06.196269+00'),
	('01a2b1ad-bbef-75eb-938f-24ba352b2caf', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '{}', 'Maya''s dog is called Quokka.', 'Maya''s dog', 'semantic', 'fact', 'current', 0.78, 0.9, '2024-01-08 12:00:00+00', 0, 2, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "be called", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "qualifiers": []}, {"verb": "have", "tense": "present", "change": null, "object": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, true, false, '{}', '{}', NULL, 0, NULL, 77, '2026-12-26 09:28:02.799389+00', NULL, false, false, NULL, NULL, 77, false, '2026-12-26 09:28:02.799389+00'),
	('01a2b1ae-0e8c-767d-a8dd-e26982695a6b', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0e53-700a-b3ed-6122b30de67d', '01a2b1ae-0e52-7436-b560-e820196fed14', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.708, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-26 09:28:23.948214+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:23.948214+00'),
	('01a2b1ad-bbef-75eb-938f-24c44a472e35', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '{}', '', '', 'semantic', 'fact', 'deleted', 0.61300004, 0.9, '2024-03-04 12:08:00+00', 16, 0, '2024-03-04', true, NULL, NULL, '2024-03-04 12:08:00+00', NULL, NULL, NULL, '{}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 7, '2026-12-26 09:28:02.799417+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:02.799417+00'),
	('01a2b1ad-bbef-75eb-938f-24bf8a8e8f98', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '{}', 'Maya drives a Honda Civic.', 'Maya', 'semantic', 'fact', 'current', 0.729, 0.9, '2024-01-08 12:03:00+00', 6, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:03:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "drive", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Honda Civic", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 38, '2026-12-26 09:28:02.799403+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:02.799403+00'),
	('01a2b1ad-bbef-75eb-938f-24c03fa68bff', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '{}', 'Maya''s sister Ana lives in Oslo.', 'Ana', 'semantic', 'fact', 'current', 0.84, 0.9, '2024-01-08 12:03:00+00', 6, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:03:00+00', NULL, NULL, NULL, '{"mentions": [{"kind": "person", "name": "sister", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "sister", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Oslo", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Ana", "proper": true, "is_owner": false, "quantity": null, "possession": {"role": "sister", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 38, '2026-12-26 09:28:02.799406+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:02.799406+00'),
	('01a2b1ad-bbef-75eb-938f-24c12a7db841', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '{}', 'Maya drives a Subaru.', 'Maya', 'semantic', 'fact', 'current', 0.71999997, 0.9, '2024-02-05 12:04:00+00', 8, 0, '2024-02-05', true, NULL, NULL, '2024-02-05 12:04:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "drive", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Subaru", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 38, '2026-12-26 09:28:02.79941+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:02.79941+00'),
	('01a2b1ad-bbef-75eb-938f-24c2e5888d5e', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '{}', 'Maya is allergic to peanuts.', 'Maya', 'semantic', 'fact', 'merged', 0.745, 0.9, '2024-02-05 12:05:00+00', 10, 0, '2024-02-05', true, NULL, NULL, '2024-02-05 12:05:00+00', NULL, NULL, '01a2b1ad-bbef-75eb-938f-24bb34969df9', '{"mentions": [], "statements": [{"verb": "be allergic to", "tense": "present", "change": null, "object": {"kind": "thing", "name": "peanuts", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 38, '2026-12-26 09:28:02.799412+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:02.799412+00'),
	('01a2b1ad-bbef-75eb-938f-24c34c4b6d7f', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '{}', 'Maya moved to Lisbon in the week of 26 February 2024.', 'Maya', 'episodic', 'event', 'current', 0.84, 0.9, '2024-03-04 12:06:00+00', 12, 0, '2024-03-04', true, '2024-02-26', '2024-03-03', '2024-02-25 23:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "move to", "tense": "past", "change": null, "object": {"kind": "place", "name": "Lisbon", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["in the week of 26 February 2024"]}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 38, '2026-12-26 09:28:02.799414+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:02.799414+00'),
	('01a2b1ad-be1c-7025-9d22-965d31146ff9', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd8-75e6-883d-8d76d29432ce', '01a2b1ad-bdd7-72df-9903-bb4b100f9e6b', 'coach', '{tutor}', 'Maya collects Quokka stamps.', 'Maya', 'semantic', 'fact', 'current', 0.702, 0.9, '2024-03-05 12:00:00+00', 19, 0, '2024-03-05', true, NULL, NULL, '2024-03-05 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "collect", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka stamps", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, true, false, '{}', '{}', NULL, 0, NULL, 71, '2026-12-26 09:28:03.356471+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:06.25399+00'),
	('01a2b1ad-cda7-75b4-90a6-db210033b1ec', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-cd55-71be-a9da-7fbb3c946654', '01a2b1ad-cd54-7350-bc43-6148f7bd4b5c', NULL, '{}', 'Tom keeps bees.', 'Tom', 'semantic', 'fact', 'current', 0.33, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.335342+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.335342+00'),
	('01a2b1ae-30f4-708c-a40d-e19cf840a766', '01a2b1ae-30c3-7396-af1e-6ff04487ee15', '01a2b1ae-30c8-7386-acaf-c050d1fb6e19', '01a2b1ae-30c7-734b-bfb4-b5ea8d82ec9f', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.708, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-26 09:28:32.755999+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:32.755999+00'),
	('01a2b1ad-bdc7-775e-9b60-7c9038971efd', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bd91-720c-a330-2f0587065feb', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '{}', 'Maya plays the cello.', 'Maya', 'semantic', 'fact', 'current', 0.61300004, 0.9, '2024-03-04 12:08:00+00', 16, 0, '2024-03-04', true, NULL, NULL, '2024-03-04 12:08:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "play", "tense": "present", "change": null, "object": {"kind": "thing", "name": "cello", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 42, '2026-12-26 09:28:03.271291+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:03.271291+00'),
	('01a2b1ad-be64-72ce-ba22-a458cd02b60c', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be10-75ce-8edc-a10f8ac0977e', '01a2b1ad-be10-75ce-8edc-a10d00d90bb9', NULL, '{}', 'Maya loves Quokka tea.', 'Maya', 'semantic', 'preference', 'current', 0.434, 0.9, '2026-12-26 09:28:03.328378+00', 23, 0, '2026-12-26', true, NULL, NULL, '2026-12-26 09:28:03.328378+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "love", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka tea", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{"topic": "Quokka"}', NULL, 0, NULL, 50, '2026-12-26 09:28:03.428102+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:03.428102+00'),
	('01a2b1ad-be1c-7025-9d22-965ec3d21ee9', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd8-75e6-883d-8d76d29432ce', '01a2b1ad-bdd7-72df-9903-bb4b100f9e6b', 'coach', '{}', '', '', 'semantic', 'fact', 'deleted', 0.595, 0.9, '2024-03-05 12:01:00+00', 21, 0, '2024-03-05', true, NULL, NULL, '2024-03-05 12:01:00+00', NULL, NULL, NULL, '{}', 'local/2', true, true, false, '{}', '{}', NULL, 0, NULL, 69, '2026-12-26 09:28:03.356485+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:03.356485+00'),
	('01a2b1ad-bbef-75eb-938f-24b8ea7f6bd0', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '{}', 'Maya lives in Berlin.', 'Maya', 'semantic', 'fact', 'superseded', 0.708, 0.9, '2024-01-08 12:00:00+00', 0, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', '2024-02-25 23:00:00+00', '01a2b1ad-bbef-75eb-938f-24c34c4b6d7f', NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Berlin", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 38, '2026-12-26 09:28:02.799373+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:02.799373+00'),
	('01a2b1ad-bbef-75eb-938f-24bb34969df9', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '{}', 'Maya is allergic to peanuts.', 'Maya', 'semantic', 'fact', 'current', 0.745, 0.93, '2024-01-08 12:01:00+00', 2, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:01:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "be allergic to", "tense": "present", "change": null, "object": {"kind": "thing", "name": "peanuts", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 38, '2026-12-26 09:28:02.799391+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:02.799391+00'),
	('01a2b1ad-bbef-75eb-938f-24befa729db0', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53fe695f727c', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '{}', 'Maya needs to buy brushes on 9 January 2024.', 'Maya', 'episodic', 'plan', 'current', 0.463, 0.9, '2024-01-08 12:02:00+00', 4, 1, '2024-01-08', true, '2024-01-09', '2024-01-09', '2024-01-08 12:02:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "buy", "tense": "future", "change": null, "object": {"kind": "thing", "name": "brushes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on 9 January 2024"]}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 38, '2026-12-26 09:28:02.7994+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:02.7994+00'),
	('01a2b1ad-c823-7435-b006-98e6939925b4', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c823-7435-b006-98e75dc81680', NULL, NULL, '{}', 'The Quokka manual says to descale monthly.', 'Maya', 'semantic', 'passage', 'current', 0.5, 1, '2026-12-26 09:28:05.923265+00', 26, 0, '2026-12-26', true, NULL, NULL, '2026-12-26 09:28:05.923265+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 55, '2026-12-26 09:28:05.923275+00', 'Quokka.txt', true, false, NULL, NULL, NULL, false, '2026-12-26 09:28:05.923275+00'),
	('01a2b1ad-c80c-7279-aed5-520bf77dfa66', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c80c-7279-aed5-520c7c10eb47', NULL, NULL, '{}', 'I grow Quokka cacti.', 'Maya', 'semantic', 'fact', 'current', 0.684, 1, '2026-12-26 09:28:05.900244+00', 25, 0, '2026-12-26', true, NULL, NULL, '2026-12-26 09:28:05.900244+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "grow", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cacti", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 64, '2026-12-26 09:28:05.900251+00', NULL, false, false, NULL, NULL, 64, false, '2026-12-26 09:28:05.900251+00'),
	('01a2b1ad-c9b6-742a-a8a6-a453f3e55d74', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c9b6-742a-a8a6-a454bff8c74c', NULL, NULL, '{}', 'Maya''s dog is called Quokka.', 'Maya''s dog', 'semantic', 'fact', 'current', 0.78, 1, '2024-01-08 12:00:00+00', 2, 0, '2024-01-08', false, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [{"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}], "statements": [{"verb": "be called", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}}}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 15, '2026-12-26 09:28:06.326502+00', 'maya', false, false, '01a2b1ad-bbef-75eb-938f-24ba352b2caf', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, false, '2026-12-26 09:28:06.326502+00'),
	('01a2b1ad-c99a-74b7-b5a3-5f341780938d', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c99a-74b7-b5a3-5f3521e06eb2', NULL, NULL, '{}', '', '', 'semantic', 'fact', 'deleted', 0.684, 1, '2026-12-26 09:28:05.900244+00', 1, 0, '2026-12-26', false, NULL, NULL, '2026-12-26 09:28:05.900244+00', NULL, NULL, NULL, '{}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 18, '2026-12-26 09:28:06.298352+00', NULL, false, false, '01a2b1ad-c80c-7279-aed5-520bf77dfa66', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, false, '2026-12-26 09:28:06.298352+00'),
	('01a2b1ad-c982-722b-934a-836819a17b0c', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-cab0-745f-8f43-c52c5cbca529', NULL, NULL, '{}', 'Maya: I bake Quokka cakes.', 'Maya', 'semantic', 'fact', 'current', 0.6, 1, '2026-12-26 09:28:05.873116+00', 0, 0, '2026-12-26', false, NULL, NULL, '2026-12-26 09:28:05.873116+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "bake", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cakes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 21, '2026-12-26 09:28:06.274239+00', 'maya', false, false, '01a2b1ad-c7f1-74a7-862e-1b73aa595132', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', NULL, false, '2026-12-26 09:28:06.568441+00'),
	('01a2b1ad-c83d-75b7-b75f-7415bd4832de', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c83d-75b7-b75f-7416b7116f97', NULL, NULL, '{}', 'I visited the zoo.', 'Maya', 'episodic', 'event', 'archived', 0.01, 1, '2020-01-01 00:00:00+00', 27, 0, '2020-01-01', true, NULL, NULL, '2020-01-01 00:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "visit", "tense": "past", "change": null, "object": {"kind": "place", "name": "zoo", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 97, '2020-01-01 00:00:00+00', NULL, false, true, NULL, NULL, NULL, false, '2020-01-01 00:00:00+00'),
	('01a2b1ad-c7f1-74a7-862e-1b73aa595132', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-caa2-721b-bc51-8be0c285326a', NULL, NULL, '{}', 'I bake Quokka cakes.', 'Maya', 'semantic', 'fact', 'current', 0.6, 1, '2026-12-26 09:28:05.873116+00', 24, 0, '2026-12-26', true, NULL, NULL, '2026-12-26 09:28:05.873116+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "bake", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cakes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, true, '{Quokka}', '{"Quokka": 0.1}', NULL, 0, NULL, 82, '2026-12-26 09:28:05.87312+00', NULL, false, false, NULL, NULL, 82, false, '2026-12-26 09:28:06.560002+00'),
	('01a2b1ae-2edc-7306-bba0-71f3c1b279e5', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ae-2e34-732b-ab7a-aa48976847c7', '01a2b1ae-2e2d-71c6-a1c8-1320959084f4', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.708, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-26 09:28:32.220334+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:32.220334+00'),
	('01a2b1ae-3095-7269-bc07-d713908198cf', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ae-3096-72e3-97e9-585dacf98113', NULL, NULL, '{}', 'Bees like thyme.', 'Tom', 'semantic', 'passage', 'current', 0.5, 1, '2026-12-26 09:28:32.661792+00', 24, 0, '2026-12-26', true, NULL, NULL, '2026-12-26 09:28:32.661792+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 10, '2026-12-26 09:28:32.661801+00', NULL, true, false, NULL, NULL, NULL, false, '2026-12-26 09:28:32.661801+00'),
	('01a2b1ad-ce90-778e-855d-86fe596603ca', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:10:00+00', 20, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:10:00+00', NULL, NULL, '01a2b1ad-ce90-778e-855d-86f4fd802092', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.568881+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.568881+00'),
	('01a2b1ad-ce71-7461-9f0e-8549294c760f', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'current', 0.39000002, 0.9980227, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.537549+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.537549+00'),
	('01a2b1ad-ce71-7461-9f0e-854a81a4d97a', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:01:00+00', 2, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:01:00+00', NULL, NULL, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.537558+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.537558+00'),
	('01a2b1ad-ce71-7461-9f0e-854bb5004a2d', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:02:00+00', 4, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:02:00+00', NULL, NULL, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.537559+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.537559+00'),
	('01a2b1ad-ce71-7461-9f0e-854c94f5c08e', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:03:00+00', 6, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:03:00+00', NULL, NULL, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.537561+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.537561+00'),
	('01a2b1ad-ce71-7461-9f0e-854daff8741a', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:04:00+00', 8, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:04:00+00', NULL, NULL, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.537562+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.537562+00'),
	('01a2b1ad-ce71-7461-9f0e-854e5d08cdc6', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:05:00+00', 10, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:05:00+00', NULL, NULL, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.537564+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.537564+00'),
	('01a2b1ad-ce71-7461-9f0e-854f4948d16d', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:06:00+00', 12, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:06:00+00', NULL, NULL, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.537566+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.537566+00'),
	('01a2b1ad-ce71-7461-9f0e-8550c5341096', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:07:00+00', 14, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:07:00+00', NULL, NULL, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.537568+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.537568+00'),
	('01a2b1ad-ce71-7461-9f0e-8551981c1523', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:08:00+00', 16, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:08:00+00', NULL, NULL, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.537569+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.537569+00'),
	('01a2b1ad-ce71-7461-9f0e-85521c4d7dca', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:09:00+00', 18, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:09:00+00', NULL, NULL, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.537571+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.537571+00'),
	('01a2b1ad-ce71-7461-9f0e-8553c4f4049d', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:10:00+00', 20, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:10:00+00', NULL, NULL, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.537572+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.537572+00'),
	('01a2b1ad-ce71-7461-9f0e-8554b5b7395f', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:11:00+00', 22, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:11:00+00', NULL, NULL, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.537573+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.537573+00'),
	('01a2b1ad-ce90-778e-855d-86f4fd802092', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'current', 0.39000002, 0.9980227, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.568857+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.568857+00'),
	('01a2b1ad-ce90-778e-855d-86f56ffe2507', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:01:00+00', 2, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:01:00+00', NULL, NULL, '01a2b1ad-ce90-778e-855d-86f4fd802092', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.568867+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.568867+00'),
	('01a2b1ad-ce90-778e-855d-86f616237899', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:02:00+00', 4, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:02:00+00', NULL, NULL, '01a2b1ad-ce90-778e-855d-86f4fd802092', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.568868+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.568868+00'),
	('01a2b1ad-ce90-778e-855d-86f75530b796', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:03:00+00', 6, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:03:00+00', NULL, NULL, '01a2b1ad-ce90-778e-855d-86f4fd802092', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.56887+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.56887+00'),
	('01a2b1ad-ce90-778e-855d-86f8a2817e17', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:04:00+00', 8, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:04:00+00', NULL, NULL, '01a2b1ad-ce90-778e-855d-86f4fd802092', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.568871+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.568871+00'),
	('01a2b1ad-ce90-778e-855d-86f9f8ac2672', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:05:00+00', 10, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:05:00+00', NULL, NULL, '01a2b1ad-ce90-778e-855d-86f4fd802092', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.568873+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.568873+00'),
	('01a2b1ad-ce90-778e-855d-86fa3b4c9b8b', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:06:00+00', 12, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:06:00+00', NULL, NULL, '01a2b1ad-ce90-778e-855d-86f4fd802092', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.568874+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.568874+00'),
	('01a2b1ad-ce90-778e-855d-86fb430e1467', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:07:00+00', 14, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:07:00+00', NULL, NULL, '01a2b1ad-ce90-778e-855d-86f4fd802092', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.568877+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.568877+00'),
	('01a2b1ad-ce90-778e-855d-86fc9c565f64', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:08:00+00', 16, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:08:00+00', NULL, NULL, '01a2b1ad-ce90-778e-855d-86f4fd802092', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.568878+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.568878+00'),
	('01a2b1ad-ce90-778e-855d-86fdc415efa0', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:09:00+00', 18, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:09:00+00', NULL, NULL, '01a2b1ad-ce90-778e-855d-86f4fd802092', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.56888+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.56888+00'),
	('01a2b1ad-ce90-778e-855d-86fffb4e4c98', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:11:00+00', 22, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:11:00+00', NULL, NULL, '01a2b1ad-ce90-778e-855d-86f4fd802092', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/2', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-26 09:28:07.568882+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:07.568882+00'),
	('01a2b1ae-3180-7490-812c-72e14a0318af', '01a2b1ae-3172-7039-b90c-29412e42b10c', '01a2b1ae-3181-7666-b700-17b1d6e09748', NULL, NULL, '{}', 'I own a bicycle.', 'Tom', 'semantic', 'note', 'current', 0.5, 1, '2026-12-26 09:28:32.896539+00', 2, 0, '2026-12-26', true, NULL, NULL, '2026-12-26 09:28:32.896539+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-26 09:28:32.896547+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-26 09:28:32.896547+00');


--
-- Data for Name: memory_revisions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_revisions VALUES
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bbef-75eb-938f-24b944ccaed1', 68, 'corrected', 'Maya works as a nurse.', NULL, '2026-12-26 09:28:06.197777+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be1c-7025-9d22-965ec3d21ee9', 69, 'deleted', NULL, NULL, '2026-12-26 09:28:06.223216+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c7f1-74a7-862e-1b73aa595132', 78, 'corrected', 'I bake Quokka bread.', NULL, '2026-12-26 09:28:06.560292+00'),
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c982-722b-934a-836819a17b0c', 16, 'corrected', 'Maya: I bake Quokka bread.', NULL, '2026-12-26 09:28:06.568443+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-c83d-75b7-b75f-7415bd4832de', 97, 'archived', NULL, '01a2b1ad-cd3c-772d-b531-bc0a6a3c57c9', '2026-12-26 09:28:07.230036+00');


--
-- Data for Name: memory_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_sources VALUES
	('01a2b1ad-bbef-75eb-938f-24b8ea7f6bd0', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53ec5978c79c', 'I live in Berlin.'),
	('01a2b1ad-bbef-75eb-938f-24b944ccaed1', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53ec5978c79c', 'I work as a nurse.'),
	('01a2b1ad-bbef-75eb-938f-24ba352b2caf', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53ec5978c79c', 'My dog is called Quokka.'),
	('01a2b1ad-bbef-75eb-938f-24bb34969df9', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53eee5d1c891', 'I''m allergic to peanuts.'),
	('01a2b1ad-bbef-75eb-938f-24bc0c8b08b7', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53eee5d1c891', 'Please keep your answers short from now on.'),
	('01a2b1ad-bbef-75eb-938f-24bd0b11b352', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53f0733c8ffa', 'I decided to paint the Quokka mural.'),
	('01a2b1ad-bbef-75eb-938f-24befa729db0', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53f0733c8ffa', 'I need to buy brushes tomorrow.'),
	('01a2b1ad-bbef-75eb-938f-24bf8a8e8f98', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53f23baabf0b', 'I drive a Honda Civic.'),
	('01a2b1ad-bbef-75eb-938f-24c03fa68bff', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53f23baabf0b', 'My sister Ana lives in Oslo.'),
	('01a2b1ad-bbef-75eb-938f-24c12a7db841', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53f435f54a40', 'I drive a Subaru.'),
	('01a2b1ad-bbef-75eb-938f-24c2e5888d5e', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53f6a274726f', 'I am allergic to peanuts.'),
	('01a2b1ad-bbef-75eb-938f-24c34c4b6d7f', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9e1-716c-8666-53f80980fc16', 'I moved to Lisbon last week.'),
	('01a2b1ad-bdc7-775e-9b60-7c9038971efd', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bd91-720c-a330-2f0414ca8848', 'I play the cello.'),
	('01a2b1ad-be1c-7025-9d22-965d31146ff9', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd8-75e6-883d-8d726e3af585', 'I collect Quokka stamps.'),
	('01a2b1ad-be64-72ce-ba22-a458cd02b60c', 0, '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be10-75ce-8edc-a10e24c6fa87', 'I love Quokka tea.'),
	('01a2b1ad-cda7-75b4-90a6-db210033b1ec', 0, '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-cd55-71be-a9da-7fb9132bf1c8', 'I keep bees.'),
	('01a2b1ad-ce71-7461-9f0e-8549294c760f', 0, '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae04b1a1139f', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce71-7461-9f0e-854a81a4d97a', 0, '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0654898989', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce71-7461-9f0e-854bb5004a2d', 0, '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0831caa181', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce71-7461-9f0e-854c94f5c08e', 0, '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0ad999ba2c', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce71-7461-9f0e-854daff8741a', 0, '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0c774a3331', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce71-7461-9f0e-854e5d08cdc6', 0, '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0e013cb45e', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce71-7461-9f0e-854f4948d16d', 0, '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae100db67f1e', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce71-7461-9f0e-8550c5341096', 0, '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae129e6778e1', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce71-7461-9f0e-8551981c1523', 0, '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae14674081a2', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce71-7461-9f0e-85521c4d7dca', 0, '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae16e02670ae', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce71-7461-9f0e-8553c4f4049d', 0, '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae187849e34f', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce71-7461-9f0e-8554b5b7395f', 0, '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae1aefe77652', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce90-778e-855d-86f4fd802092', 0, '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b62ee59e6dce', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce90-778e-855d-86f56ffe2507', 0, '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b63036f9b369', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce90-778e-855d-86f616237899', 0, '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b632baf2acc1', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce90-778e-855d-86f75530b796', 0, '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b634941f1077', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce90-778e-855d-86f8a2817e17', 0, '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b63606963395', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce90-778e-855d-86f9f8ac2672', 0, '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b63812c0d6df', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce90-778e-855d-86fa3b4c9b8b', 0, '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b63ac6e49931', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce90-778e-855d-86fb430e1467', 0, '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b63c43d44e39', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce90-778e-855d-86fc9c565f64', 0, '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b63e9a208630', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce90-778e-855d-86fdc415efa0', 0, '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b6401d069377', 'I keep bees on the roof of my building.'),
	('01a2b1ae-30f4-708c-a40d-e19cf840a766', 0, '01a2b1ae-30c3-7396-af1e-6ff04487ee15', '01a2b1ae-30c8-7386-acaf-c04e87689d25', 'I live in Rome.'),
	('01a2b1ad-ce90-778e-855d-86fe596603ca', 0, '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b642260defd6', 'I keep bees on the roof of my building.'),
	('01a2b1ad-ce90-778e-855d-86fffb4e4c98', 0, '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce53-742f-bedc-b644df9b0c9a', 'I keep bees on the roof of my building.'),
	('01a2b1ae-2edc-7306-bba0-71f3c1b279e5', 0, '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ae-2e34-732b-ab7a-aa460e113f96', 'I live in Rome.'),
	('01a2b1ae-0e8c-767d-a8dd-e26982695a6b', 0, '01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0e53-700a-b3ed-612074e2ede4', 'I live in Rome.');


--
-- Data for Name: memory_topics; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_topics VALUES
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', 7052810090701891267, '01a2b1ad-bbef-75eb-938f-24b8ea7f6bd0', '2024-01-08 12:00:00+00', 0, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', -4532137936487030353, '01a2b1ad-bbef-75eb-938f-24b8ea7f6bd0', '2024-01-08 12:00:00+00', 0, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 6326295594788224473, '01a2b1ad-bbef-75eb-938f-24b8ea7f6bd0', '2024-01-08 12:00:00+00', 0, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', -6067377230753368862, '01a2b1ad-bbef-75eb-938f-24ba352b2caf', '2024-01-08 12:00:00+00', 0, 2),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', -1700794932518112573, '01a2b1ad-bbef-75eb-938f-24ba352b2caf', '2024-01-08 12:00:00+00', 0, 2),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 8224850284630192555, '01a2b1ad-bbef-75eb-938f-24ba352b2caf', '2024-01-08 12:00:00+00', 0, 2),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', 1149045814354590147, '01a2b1ad-bbef-75eb-938f-24bb34969df9', '2024-01-08 12:01:00+00', 2, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', -4988947039940045947, '01a2b1ad-bbef-75eb-938f-24bb34969df9', '2024-01-08 12:01:00+00', 2, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', 8873137636806887025, '01a2b1ad-bbef-75eb-938f-24bc0c8b08b7', '2024-01-08 12:01:00+00', 2, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51d549f8ffe3', -3012405379139703917, '01a2b1ad-bbef-75eb-938f-24bc0c8b08b7', '2024-01-08 12:01:00+00', 2, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51d549f8ffe3', -2472435623157862284, '01a2b1ad-bbef-75eb-938f-24bc0c8b08b7', '2024-01-08 12:01:00+00', 2, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', -502554601125053858, '01a2b1ad-bbef-75eb-938f-24bd0b11b352', '2024-01-08 12:02:00+00', 4, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', -2773745263816875434, '01a2b1ad-bbef-75eb-938f-24bd0b11b352', '2024-01-08 12:02:00+00', 4, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', 7516083028062799401, '01a2b1ad-bbef-75eb-938f-24befa729db0', '2024-01-08 12:02:00+00', 4, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 6438808857550805615, '01a2b1ad-bbef-75eb-938f-24befa729db0', '2024-01-08 12:02:00+00', 4, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', 7713811239980457509, '01a2b1ad-bbef-75eb-938f-24bf8a8e8f98', '2024-01-08 12:03:00+00', 6, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', -3507408216086979835, '01a2b1ad-bbef-75eb-938f-24bf8a8e8f98', '2024-01-08 12:03:00+00', 6, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 5941651871057659525, '01a2b1ad-bbef-75eb-938f-24bf8a8e8f98', '2024-01-08 12:03:00+00', 6, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 6551025282873876983, '01a2b1ad-bbef-75eb-938f-24bf8a8e8f98', '2024-01-08 12:03:00+00', 6, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', 7872778320725563724, '01a2b1ad-bbef-75eb-938f-24c03fa68bff', '2024-01-08 12:03:00+00', 6, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51e3c264a3f2', -4532137936487030353, '01a2b1ad-bbef-75eb-938f-24c03fa68bff', '2024-01-08 12:03:00+00', 6, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51e3c264a3f2', 3282991657969620914, '01a2b1ad-bbef-75eb-938f-24c03fa68bff', '2024-01-08 12:03:00+00', 6, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', -26189106661919141, '01a2b1ad-bbef-75eb-938f-24c12a7db841', '2024-02-05 12:04:00+00', 8, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', -1427806331951168515, '01a2b1ad-bbef-75eb-938f-24c12a7db841', '2024-02-05 12:04:00+00', 8, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 5941651871057659525, '01a2b1ad-bbef-75eb-938f-24c12a7db841', '2024-02-05 12:04:00+00', 8, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 6551025282873876983, '01a2b1ad-bbef-75eb-938f-24c12a7db841', '2024-02-05 12:04:00+00', 8, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', 8185552225784174292, '01a2b1ad-bdc7-775e-9b60-7c9038971efd', '2024-03-04 12:08:00+00', 16, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', -7113447880754217478, '01a2b1ad-bdc7-775e-9b60-7c9038971efd', '2024-03-04 12:08:00+00', 16, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 8292030689943185677, '01a2b1ad-bdc7-775e-9b60-7c9038971efd', '2024-03-04 12:08:00+00', 16, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', -3214405641001522896, '01a2b1ad-be1c-7025-9d22-965d31146ff9', '2024-03-05 12:00:00+00', 19, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 8508901664059753850, '01a2b1ad-be1c-7025-9d22-965d31146ff9', '2024-03-05 12:00:00+00', 19, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', 7050249635261327146, '01a2b1ad-be64-72ce-ba22-a458cd02b60c', '2026-12-26 09:28:03.328378+00', 23, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 1693654173995729004, '01a2b1ad-be64-72ce-ba22-a458cd02b60c', '2026-12-26 09:28:03.328378+00', 23, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', -7929501263745468905, '01a2b1ad-c80c-7279-aed5-520bf77dfa66', '2026-12-26 09:28:05.900244+00', 25, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 6557698657700057572, '01a2b1ad-c80c-7279-aed5-520bf77dfa66', '2026-12-26 09:28:05.900244+00', 25, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', 3207693385605076449, '01a2b1ad-c83d-75b7-b75f-7415bd4832de', '2020-01-01 00:00:00+00', 27, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', -3507640472314239056, '01a2b1ad-c83d-75b7-b75f-7415bd4832de', '2020-01-01 00:00:00+00', 27, 0),
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '00000000-0000-0000-0000-000000000000', -6067377230753368862, '01a2b1ad-c9b6-742a-a8a6-a453f3e55d74', '2024-01-08 12:00:00+00', 2, 0),
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c9c9-75a1-81c8-651a14c28660', -1700794932518112573, '01a2b1ad-c9b6-742a-a8a6-a453f3e55d74', '2024-01-08 12:00:00+00', 2, 0),
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c9c9-75a1-81c8-651a14c28660', 8224850284630192555, '01a2b1ad-c9b6-742a-a8a6-a453f3e55d74', '2024-01-08 12:00:00+00', 2, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', 1149045814354590147, '01a2b1ad-bbef-75eb-938f-24c2e5888d5e', '2024-02-05 12:05:00+00', 10, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', -4988947039940045947, '01a2b1ad-bbef-75eb-938f-24c2e5888d5e', '2024-02-05 12:05:00+00', 10, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', -548014393983058949, '01a2b1ad-bbef-75eb-938f-24c34c4b6d7f', '2024-03-04 12:06:00+00', 12, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', -4532137936487030353, '01a2b1ad-bbef-75eb-938f-24c34c4b6d7f', '2024-03-04 12:06:00+00', 12, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 6168781527333547466, '01a2b1ad-bbef-75eb-938f-24c34c4b6d7f', '2024-03-04 12:06:00+00', 12, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', 2436717047463848048, '01a2b1ad-bbef-75eb-938f-24b944ccaed1', '2024-01-08 12:00:00+00', 0, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', -5622215260624146448, '01a2b1ad-bbef-75eb-938f-24b944ccaed1', '2024-01-08 12:00:00+00', 0, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', -5622207564042748971, '01a2b1ad-bbef-75eb-938f-24b944ccaed1', '2024-01-08 12:00:00+00', 0, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', -5060556709045187197, '01a2b1ad-bbef-75eb-938f-24b944ccaed1', '2024-01-08 12:00:00+00', 0, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '00000000-0000-0000-0000-000000000000', -3625781503900419406, '01a2b1ad-c7f1-74a7-862e-1b73aa595132', '2026-12-26 09:28:05.873116+00', 24, 0),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bc21-74a9-8df7-51c535b414a8', 2168737139671805396, '01a2b1ad-c7f1-74a7-862e-1b73aa595132', '2026-12-26 09:28:05.873116+00', 24, 0),
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '00000000-0000-0000-0000-000000000000', 2663156014182538104, '01a2b1ad-c982-722b-934a-836819a17b0c', '2026-12-26 09:28:05.873116+00', 0, 0),
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-c9c9-75a1-81c8-651a14c28660', 2168737139671805396, '01a2b1ad-c982-722b-934a-836819a17b0c', '2026-12-26 09:28:05.873116+00', 0, 0),
	('01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '00000000-0000-0000-0000-000000000000', -197830459919395314, '01a2b1ad-cda7-75b4-90a6-db210033b1ec', '2024-05-08 12:00:00+00', 0, 0),
	('01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-ce19-7445-b23c-483fd2f61235', -7719168404841094973, '01a2b1ad-cda7-75b4-90a6-db210033b1ec', '2024-05-08 12:00:00+00', 0, 0),
	('01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-ce19-7445-b23c-483fd2f61235', 1140183757048334396, '01a2b1ad-cda7-75b4-90a6-db210033b1ec', '2024-05-08 12:00:00+00', 0, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '2024-05-08 12:00:00+00', 0, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -7719168404841094973, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '2024-05-08 12:00:00+00', 0, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -5292056279382191731, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '2024-05-08 12:00:00+00', 0, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -1694596184600497865, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '2024-05-08 12:00:00+00', 0, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', 1140183757048334396, '01a2b1ad-ce71-7461-9f0e-8549294c760f', '2024-05-08 12:00:00+00', 0, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce71-7461-9f0e-854a81a4d97a', '2024-05-08 12:01:00+00', 2, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -7719168404841094973, '01a2b1ad-ce71-7461-9f0e-854a81a4d97a', '2024-05-08 12:01:00+00', 2, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -5292056279382191731, '01a2b1ad-ce71-7461-9f0e-854a81a4d97a', '2024-05-08 12:01:00+00', 2, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -1694596184600497865, '01a2b1ad-ce71-7461-9f0e-854a81a4d97a', '2024-05-08 12:01:00+00', 2, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', 1140183757048334396, '01a2b1ad-ce71-7461-9f0e-854a81a4d97a', '2024-05-08 12:01:00+00', 2, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce71-7461-9f0e-854bb5004a2d', '2024-05-08 12:02:00+00', 4, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -7719168404841094973, '01a2b1ad-ce71-7461-9f0e-854bb5004a2d', '2024-05-08 12:02:00+00', 4, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -5292056279382191731, '01a2b1ad-ce71-7461-9f0e-854bb5004a2d', '2024-05-08 12:02:00+00', 4, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -1694596184600497865, '01a2b1ad-ce71-7461-9f0e-854bb5004a2d', '2024-05-08 12:02:00+00', 4, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', 1140183757048334396, '01a2b1ad-ce71-7461-9f0e-854bb5004a2d', '2024-05-08 12:02:00+00', 4, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce71-7461-9f0e-854c94f5c08e', '2024-05-08 12:03:00+00', 6, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -7719168404841094973, '01a2b1ad-ce71-7461-9f0e-854c94f5c08e', '2024-05-08 12:03:00+00', 6, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -5292056279382191731, '01a2b1ad-ce71-7461-9f0e-854c94f5c08e', '2024-05-08 12:03:00+00', 6, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -1694596184600497865, '01a2b1ad-ce71-7461-9f0e-854c94f5c08e', '2024-05-08 12:03:00+00', 6, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', 1140183757048334396, '01a2b1ad-ce71-7461-9f0e-854c94f5c08e', '2024-05-08 12:03:00+00', 6, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce71-7461-9f0e-854daff8741a', '2024-05-08 12:04:00+00', 8, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -7719168404841094973, '01a2b1ad-ce71-7461-9f0e-854daff8741a', '2024-05-08 12:04:00+00', 8, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -5292056279382191731, '01a2b1ad-ce71-7461-9f0e-854daff8741a', '2024-05-08 12:04:00+00', 8, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -1694596184600497865, '01a2b1ad-ce71-7461-9f0e-854daff8741a', '2024-05-08 12:04:00+00', 8, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', 1140183757048334396, '01a2b1ad-ce71-7461-9f0e-854daff8741a', '2024-05-08 12:04:00+00', 8, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce71-7461-9f0e-854e5d08cdc6', '2024-05-08 12:05:00+00', 10, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -7719168404841094973, '01a2b1ad-ce71-7461-9f0e-854e5d08cdc6', '2024-05-08 12:05:00+00', 10, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -5292056279382191731, '01a2b1ad-ce71-7461-9f0e-854e5d08cdc6', '2024-05-08 12:05:00+00', 10, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -1694596184600497865, '01a2b1ad-ce71-7461-9f0e-854e5d08cdc6', '2024-05-08 12:05:00+00', 10, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', 1140183757048334396, '01a2b1ad-ce71-7461-9f0e-854e5d08cdc6', '2024-05-08 12:05:00+00', 10, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce71-7461-9f0e-854f4948d16d', '2024-05-08 12:06:00+00', 12, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -7719168404841094973, '01a2b1ad-ce71-7461-9f0e-854f4948d16d', '2024-05-08 12:06:00+00', 12, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -5292056279382191731, '01a2b1ad-ce71-7461-9f0e-854f4948d16d', '2024-05-08 12:06:00+00', 12, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -1694596184600497865, '01a2b1ad-ce71-7461-9f0e-854f4948d16d', '2024-05-08 12:06:00+00', 12, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', 1140183757048334396, '01a2b1ad-ce71-7461-9f0e-854f4948d16d', '2024-05-08 12:06:00+00', 12, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce71-7461-9f0e-8550c5341096', '2024-05-08 12:07:00+00', 14, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -7719168404841094973, '01a2b1ad-ce71-7461-9f0e-8550c5341096', '2024-05-08 12:07:00+00', 14, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -5292056279382191731, '01a2b1ad-ce71-7461-9f0e-8550c5341096', '2024-05-08 12:07:00+00', 14, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -1694596184600497865, '01a2b1ad-ce71-7461-9f0e-8550c5341096', '2024-05-08 12:07:00+00', 14, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', 1140183757048334396, '01a2b1ad-ce71-7461-9f0e-8550c5341096', '2024-05-08 12:07:00+00', 14, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce71-7461-9f0e-8551981c1523', '2024-05-08 12:08:00+00', 16, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -7719168404841094973, '01a2b1ad-ce71-7461-9f0e-8551981c1523', '2024-05-08 12:08:00+00', 16, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -5292056279382191731, '01a2b1ad-ce71-7461-9f0e-8551981c1523', '2024-05-08 12:08:00+00', 16, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -1694596184600497865, '01a2b1ad-ce71-7461-9f0e-8551981c1523', '2024-05-08 12:08:00+00', 16, 0);
INSERT INTO public.memory_topics VALUES
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', 1140183757048334396, '01a2b1ad-ce71-7461-9f0e-8551981c1523', '2024-05-08 12:08:00+00', 16, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce71-7461-9f0e-85521c4d7dca', '2024-05-08 12:09:00+00', 18, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -7719168404841094973, '01a2b1ad-ce71-7461-9f0e-85521c4d7dca', '2024-05-08 12:09:00+00', 18, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -5292056279382191731, '01a2b1ad-ce71-7461-9f0e-85521c4d7dca', '2024-05-08 12:09:00+00', 18, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -1694596184600497865, '01a2b1ad-ce71-7461-9f0e-85521c4d7dca', '2024-05-08 12:09:00+00', 18, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', 1140183757048334396, '01a2b1ad-ce71-7461-9f0e-85521c4d7dca', '2024-05-08 12:09:00+00', 18, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce71-7461-9f0e-8553c4f4049d', '2024-05-08 12:10:00+00', 20, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -7719168404841094973, '01a2b1ad-ce71-7461-9f0e-8553c4f4049d', '2024-05-08 12:10:00+00', 20, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -5292056279382191731, '01a2b1ad-ce71-7461-9f0e-8553c4f4049d', '2024-05-08 12:10:00+00', 20, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -1694596184600497865, '01a2b1ad-ce71-7461-9f0e-8553c4f4049d', '2024-05-08 12:10:00+00', 20, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', 1140183757048334396, '01a2b1ad-ce71-7461-9f0e-8553c4f4049d', '2024-05-08 12:10:00+00', 20, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce71-7461-9f0e-8554b5b7395f', '2024-05-08 12:11:00+00', 22, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -7719168404841094973, '01a2b1ad-ce71-7461-9f0e-8554b5b7395f', '2024-05-08 12:11:00+00', 22, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -5292056279382191731, '01a2b1ad-ce71-7461-9f0e-8554b5b7395f', '2024-05-08 12:11:00+00', 22, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', -1694596184600497865, '01a2b1ad-ce71-7461-9f0e-8554b5b7395f', '2024-05-08 12:11:00+00', 22, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce90-750b-b928-7c6e55c98d60', 1140183757048334396, '01a2b1ad-ce71-7461-9f0e-8554b5b7395f', '2024-05-08 12:11:00+00', 22, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce90-778e-855d-86f4fd802092', '2024-05-08 12:00:00+00', 0, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -7719168404841094973, '01a2b1ad-ce90-778e-855d-86f4fd802092', '2024-05-08 12:00:00+00', 0, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -5292056279382191731, '01a2b1ad-ce90-778e-855d-86f4fd802092', '2024-05-08 12:00:00+00', 0, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -1694596184600497865, '01a2b1ad-ce90-778e-855d-86f4fd802092', '2024-05-08 12:00:00+00', 0, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', 1140183757048334396, '01a2b1ad-ce90-778e-855d-86f4fd802092', '2024-05-08 12:00:00+00', 0, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce90-778e-855d-86f56ffe2507', '2024-05-08 12:01:00+00', 2, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -7719168404841094973, '01a2b1ad-ce90-778e-855d-86f56ffe2507', '2024-05-08 12:01:00+00', 2, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -5292056279382191731, '01a2b1ad-ce90-778e-855d-86f56ffe2507', '2024-05-08 12:01:00+00', 2, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -1694596184600497865, '01a2b1ad-ce90-778e-855d-86f56ffe2507', '2024-05-08 12:01:00+00', 2, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', 1140183757048334396, '01a2b1ad-ce90-778e-855d-86f56ffe2507', '2024-05-08 12:01:00+00', 2, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce90-778e-855d-86f616237899', '2024-05-08 12:02:00+00', 4, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -7719168404841094973, '01a2b1ad-ce90-778e-855d-86f616237899', '2024-05-08 12:02:00+00', 4, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -5292056279382191731, '01a2b1ad-ce90-778e-855d-86f616237899', '2024-05-08 12:02:00+00', 4, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -1694596184600497865, '01a2b1ad-ce90-778e-855d-86f616237899', '2024-05-08 12:02:00+00', 4, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', 1140183757048334396, '01a2b1ad-ce90-778e-855d-86f616237899', '2024-05-08 12:02:00+00', 4, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce90-778e-855d-86f75530b796', '2024-05-08 12:03:00+00', 6, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -7719168404841094973, '01a2b1ad-ce90-778e-855d-86f75530b796', '2024-05-08 12:03:00+00', 6, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -5292056279382191731, '01a2b1ad-ce90-778e-855d-86f75530b796', '2024-05-08 12:03:00+00', 6, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -1694596184600497865, '01a2b1ad-ce90-778e-855d-86f75530b796', '2024-05-08 12:03:00+00', 6, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', 1140183757048334396, '01a2b1ad-ce90-778e-855d-86f75530b796', '2024-05-08 12:03:00+00', 6, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce90-778e-855d-86f8a2817e17', '2024-05-08 12:04:00+00', 8, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -7719168404841094973, '01a2b1ad-ce90-778e-855d-86f8a2817e17', '2024-05-08 12:04:00+00', 8, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -5292056279382191731, '01a2b1ad-ce90-778e-855d-86f8a2817e17', '2024-05-08 12:04:00+00', 8, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -1694596184600497865, '01a2b1ad-ce90-778e-855d-86f8a2817e17', '2024-05-08 12:04:00+00', 8, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', 1140183757048334396, '01a2b1ad-ce90-778e-855d-86f8a2817e17', '2024-05-08 12:04:00+00', 8, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce90-778e-855d-86f9f8ac2672', '2024-05-08 12:05:00+00', 10, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -7719168404841094973, '01a2b1ad-ce90-778e-855d-86f9f8ac2672', '2024-05-08 12:05:00+00', 10, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -5292056279382191731, '01a2b1ad-ce90-778e-855d-86f9f8ac2672', '2024-05-08 12:05:00+00', 10, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -1694596184600497865, '01a2b1ad-ce90-778e-855d-86f9f8ac2672', '2024-05-08 12:05:00+00', 10, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', 1140183757048334396, '01a2b1ad-ce90-778e-855d-86f9f8ac2672', '2024-05-08 12:05:00+00', 10, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce90-778e-855d-86fa3b4c9b8b', '2024-05-08 12:06:00+00', 12, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -7719168404841094973, '01a2b1ad-ce90-778e-855d-86fa3b4c9b8b', '2024-05-08 12:06:00+00', 12, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -5292056279382191731, '01a2b1ad-ce90-778e-855d-86fa3b4c9b8b', '2024-05-08 12:06:00+00', 12, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -1694596184600497865, '01a2b1ad-ce90-778e-855d-86fa3b4c9b8b', '2024-05-08 12:06:00+00', 12, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', 1140183757048334396, '01a2b1ad-ce90-778e-855d-86fa3b4c9b8b', '2024-05-08 12:06:00+00', 12, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce90-778e-855d-86fb430e1467', '2024-05-08 12:07:00+00', 14, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -7719168404841094973, '01a2b1ad-ce90-778e-855d-86fb430e1467', '2024-05-08 12:07:00+00', 14, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -5292056279382191731, '01a2b1ad-ce90-778e-855d-86fb430e1467', '2024-05-08 12:07:00+00', 14, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -1694596184600497865, '01a2b1ad-ce90-778e-855d-86fb430e1467', '2024-05-08 12:07:00+00', 14, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', 1140183757048334396, '01a2b1ad-ce90-778e-855d-86fb430e1467', '2024-05-08 12:07:00+00', 14, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce90-778e-855d-86fc9c565f64', '2024-05-08 12:08:00+00', 16, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -7719168404841094973, '01a2b1ad-ce90-778e-855d-86fc9c565f64', '2024-05-08 12:08:00+00', 16, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -5292056279382191731, '01a2b1ad-ce90-778e-855d-86fc9c565f64', '2024-05-08 12:08:00+00', 16, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -1694596184600497865, '01a2b1ad-ce90-778e-855d-86fc9c565f64', '2024-05-08 12:08:00+00', 16, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', 1140183757048334396, '01a2b1ad-ce90-778e-855d-86fc9c565f64', '2024-05-08 12:08:00+00', 16, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce90-778e-855d-86fdc415efa0', '2024-05-08 12:09:00+00', 18, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -7719168404841094973, '01a2b1ad-ce90-778e-855d-86fdc415efa0', '2024-05-08 12:09:00+00', 18, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -5292056279382191731, '01a2b1ad-ce90-778e-855d-86fdc415efa0', '2024-05-08 12:09:00+00', 18, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -1694596184600497865, '01a2b1ad-ce90-778e-855d-86fdc415efa0', '2024-05-08 12:09:00+00', 18, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', 1140183757048334396, '01a2b1ad-ce90-778e-855d-86fdc415efa0', '2024-05-08 12:09:00+00', 18, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce90-778e-855d-86fe596603ca', '2024-05-08 12:10:00+00', 20, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -7719168404841094973, '01a2b1ad-ce90-778e-855d-86fe596603ca', '2024-05-08 12:10:00+00', 20, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -5292056279382191731, '01a2b1ad-ce90-778e-855d-86fe596603ca', '2024-05-08 12:10:00+00', 20, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -1694596184600497865, '01a2b1ad-ce90-778e-855d-86fe596603ca', '2024-05-08 12:10:00+00', 20, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', 1140183757048334396, '01a2b1ad-ce90-778e-855d-86fe596603ca', '2024-05-08 12:10:00+00', 20, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2b1ad-ce90-778e-855d-86fffb4e4c98', '2024-05-08 12:11:00+00', 22, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -7719168404841094973, '01a2b1ad-ce90-778e-855d-86fffb4e4c98', '2024-05-08 12:11:00+00', 22, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -5292056279382191731, '01a2b1ad-ce90-778e-855d-86fffb4e4c98', '2024-05-08 12:11:00+00', 22, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', -1694596184600497865, '01a2b1ad-ce90-778e-855d-86fffb4e4c98', '2024-05-08 12:11:00+00', 22, 0),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ceac-763b-8a7c-64e72e6fb083', 1140183757048334396, '01a2b1ad-ce90-778e-855d-86fffb4e4c98', '2024-05-08 12:11:00+00', 22, 0);


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages VALUES
	('01a2b1ad-b9e1-716c-8666-53ec5978c79c', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 0, 0, 1, 'live', 'u0', 'user', 'Maya', true, NULL, 'I live in Berlin. I work as a nurse. My dog is called Quokka.', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53ed16984ec8', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:00:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53eee5d1c891', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 2, 2, 1, 'live', 'u1', 'user', 'Maya', true, NULL, 'I''m allergic to peanuts. Please keep your answers short from now on.', '\x75df6bb404d7fade9bff10c2c294d464', '2024-01-08 12:01:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53ef9707f723', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:01:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53f0733c8ffa', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 4, 4, 1, 'live', 'u2', 'user', 'Maya', true, NULL, 'I decided to paint the Quokka mural. I need to buy brushes tomorrow.', '\x75df6b84845b020a0def06a2aa85e081', '2024-01-08 12:02:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53f133f24077', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:02:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53f23baabf0b', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 6, 6, 1, 'live', 'u3', 'user', 'Maya', true, NULL, 'I drive a Honda Civic. My sister Ana lives in Oslo.', '\x75df6b8f9ba1bc4dacff3841eea83cf7', '2024-01-08 12:03:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53f30e25df2d', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:03:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53f435f54a40', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 8, 8, 1, 'live', 'u4', 'user', 'Maya', true, NULL, 'I drive a Subaru.', '\x75df6bd271f7f289fd5b77babef1a504', '2024-02-05 12:04:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53f593de3eb3', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-02-05 12:04:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53f6a274726f', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 10, 10, 1, 'live', 'u5', 'user', 'Maya', true, NULL, 'I am allergic to peanuts.', '\x75df6bd8d0e7fc39e950955a8e0315bb', '2024-02-05 12:05:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53f790abc23c', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-02-05 12:05:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53f80980fc16', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 12, 12, 1, 'live', 'u6', 'user', 'Maya', true, NULL, 'I moved to Lisbon last week.', '\x75df6b06a4ab33342f81968675b48bcd', '2024-03-04 12:06:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53f9f8860769', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:06:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53fad276a8d7', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 14, 14, 1, 'live', 'u7', 'user', 'Maya', true, NULL, 'Ελληνικά, 日本語 and 🦘 are text, and so are "quotes", a back\slash and
a new line: Quokka.', '\x75df6bd65b751a4b964326bd50d82312', '2024-03-04 12:07:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53fb30899361', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:07:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53fdec7c3346', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-b9e1-716c-8666-53fc2da8250b', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-b9e1-716c-8666-53fe695f727c', 16, 16, 1, 'replaced', 'u8', 'user', 'Maya', true, NULL, '', '\x75df6bd37afc35bb6bf65462e5f08edc', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 7, '2026-12-26 09:28:02.273818+00'),
	('01a2b1ad-bd91-720c-a330-2f0414ca8848', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b9d2-739a-a021-9989b465f792', '01a2b1ad-bd91-720c-a330-2f0587065feb', 16, 16, 2, 'live', 'u8', 'user', 'Maya', true, NULL, 'I play the cello.', '\x75df6be88510afcb87db0bcd36c53947', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 7, '2026-12-26 09:28:03.21795+00'),
	('01a2b1ad-bdd8-75e6-883d-8d726e3af585', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd7-72df-9903-bb4b100f9e6b', '01a2b1ad-bdd8-75e6-883d-8d76d29432ce', 0, 19, 1, 'live', 'u0', 'user', 'Maya', true, 'coach', 'I collect Quokka stamps.', '\x75df6b49d9e050fbde2e9ad8a3a30fdf', '2024-03-05 12:00:00+00', true, 'Europe/Berlin', '2024-03-05', 11, '2026-12-26 09:28:03.288723+00'),
	('01a2b1ad-bdd8-75e6-883d-8d7353d877a9', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd7-72df-9903-bb4b100f9e6b', '01a2b1ad-bdd8-75e6-883d-8d76d29432ce', 1, 20, 1, 'live', 'a0', 'assistant', NULL, false, 'coach', 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-05 12:00:00+00', true, 'Europe/Berlin', '2024-03-05', 11, '2026-12-26 09:28:03.288723+00'),
	('01a2b1ad-bdd8-75e6-883d-8d74e8bf59cf', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd7-72df-9903-bb4b100f9e6b', '01a2b1ad-bdd8-75e6-883d-8d76d29432ce', 2, 21, 1, 'live', 'u1', 'user', 'Maya', true, 'coach', 'I own a kayak.', '\x75df6b8b9aa403e591ed0fdce0e57014', '2024-03-05 12:01:00+00', true, 'Europe/Berlin', '2024-03-05', 11, '2026-12-26 09:28:03.288723+00'),
	('01a2b1ad-bdd8-75e6-883d-8d752808f2dc', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-bdd7-72df-9903-bb4b100f9e6b', '01a2b1ad-bdd8-75e6-883d-8d76d29432ce', 3, 22, 1, 'live', 'a1', 'assistant', NULL, false, 'coach', 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-05 12:01:00+00', true, 'Europe/Berlin', '2024-03-05', 11, '2026-12-26 09:28:03.288723+00'),
	('01a2b1ad-be10-75ce-8edc-a10e24c6fa87', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-be10-75ce-8edc-a10d00d90bb9', '01a2b1ad-be10-75ce-8edc-a10f8ac0977e', 0, 23, 1, 'live', NULL, 'user', NULL, true, NULL, 'I love Quokka tea.', '\x750199f832cc513562666721892cf06f', '2026-12-26 09:28:03.328378+00', false, 'Europe/Berlin', '2026-12-26', 14, '2026-12-26 09:28:03.344872+00'),
	('01a2b1ad-cd55-71be-a9da-7fb9132bf1c8', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-cd54-7350-bc43-6148f7bd4b5c', '01a2b1ad-cd55-71be-a9da-7fbb3c946654', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees.', '\x7536f80f183aebc46a91ce88bcc2958b', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.253088+00'),
	('01a2b1ad-cd55-71be-a9da-7fbabf13cb12', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-cd54-7350-bc43-6148f7bd4b5c', '01a2b1ad-cd55-71be-a9da-7fbb3c946654', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.253088+00'),
	('01a2b1ad-ce3e-725a-8da5-ae04b1a1139f', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae05435280c9', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae0654898989', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 2, 2, 1, 'live', 'u1', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae07d330a088', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae0831caa181', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 4, 4, 1, 'live', 'u2', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae09167d3b5e', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae0ad999ba2c', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 6, 6, 1, 'live', 'u3', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce53-742f-bedc-b62ee59e6dce', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce3e-725a-8da5-ae0b7d3b31d3', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae0c774a3331', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 8, 8, 1, 'live', 'u4', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae0d14ff9a0e', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae0e013cb45e', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 10, 10, 1, 'live', 'u5', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae0f30636e64', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae100db67f1e', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 12, 12, 1, 'live', 'u6', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae11c96e3144', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae129e6778e1', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 14, 14, 1, 'live', 'u7', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae132c2b2474', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae14674081a2', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 16, 16, 1, 'live', 'u8', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae15bbf00613', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae16e02670ae', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 18, 18, 1, 'live', 'u9', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae1732b9db71', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 19, 19, 1, 'live', 'a9', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae187849e34f', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 20, 20, 1, 'live', 'u10', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae19840e1f0e', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 21, 21, 1, 'live', 'a10', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae1aefe77652', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 22, 22, 1, 'live', 'u11', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ad-ce3e-725a-8da5-ae1be01192b4', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', '01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b', 23, 23, 1, 'live', 'a11', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.486893+00'),
	('01a2b1ae-2e34-732b-ab7a-aa460e113f96', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ae-2e2d-71c6-a1c8-1320959084f4', '01a2b1ae-2e34-732b-ab7a-aa48976847c7', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:32.05225+00'),
	('01a2b1ae-2e34-732b-ab7a-aa47b27c247d', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ae-2e2d-71c6-a1c8-1320959084f4', '01a2b1ae-2e34-732b-ab7a-aa48976847c7', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:32.05225+00'),
	('01a2b1ae-3172-7039-b90c-294310da778e', '01a2b1ae-3172-7039-b90c-29412e42b10c', '01a2b1ae-3172-7039-b90c-29422c3d5dc5', '01a2b1ae-3172-7039-b90c-29457b9593cd', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:32.882954+00'),
	('01a2b1ae-3172-7039-b90c-2944afa37dec', '01a2b1ae-3172-7039-b90c-29412e42b10c', '01a2b1ae-3172-7039-b90c-29422c3d5dc5', '01a2b1ae-3172-7039-b90c-29457b9593cd', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:32.882954+00'),
	('01a2b1ad-ce53-742f-bedc-b62fa13c7b02', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b63036f9b369', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 2, 2, 1, 'live', 'u1', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b6314ec2b1cc', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b632baf2acc1', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 4, 4, 1, 'live', 'u2', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b633b16f77f6', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b634941f1077', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 6, 6, 1, 'live', 'u3', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b635543f66d1', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b63606963395', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 8, 8, 1, 'live', 'u4', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b637ff4226ac', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b63812c0d6df', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 10, 10, 1, 'live', 'u5', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b639d5e5f0fa', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b63ac6e49931', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 12, 12, 1, 'live', 'u6', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b63b1b2c29a9', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b63c43d44e39', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 14, 14, 1, 'live', 'u7', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b63d6f4743ee', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b63e9a208630', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 16, 16, 1, 'live', 'u8', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b63fa502ede9', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b6401d069377', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 18, 18, 1, 'live', 'u9', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b641450cab70', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 19, 19, 1, 'live', 'a9', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b642260defd6', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 20, 20, 1, 'live', 'u10', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b643bc86d27f', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 21, 21, 1, 'live', 'a10', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b644df9b0c9a', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 22, 22, 1, 'live', 'u11', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ad-ce53-742f-bedc-b645edff45ce', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', '01a2b1ad-ce53-742f-bedc-b646a19c7d9e', 23, 23, 1, 'live', 'a11', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:07.507504+00'),
	('01a2b1ae-0e53-700a-b3ed-612074e2ede4', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0e52-7436-b560-e820196fed14', '01a2b1ae-0e53-700a-b3ed-6122b30de67d', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:23.891434+00'),
	('01a2b1ae-0e53-700a-b3ed-61219c38564a', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ae-0e52-7436-b560-e820196fed14', '01a2b1ae-0e53-700a-b3ed-6122b30de67d', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:23.891434+00'),
	('01a2b1ae-30c8-7386-acaf-c04e87689d25', '01a2b1ae-30c3-7396-af1e-6ff04487ee15', '01a2b1ae-30c7-734b-bfb4-b5ea8d82ec9f', '01a2b1ae-30c8-7386-acaf-c050d1fb6e19', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:32.712535+00'),
	('01a2b1ae-30c8-7386-acaf-c04fb3bd90f5', '01a2b1ae-30c3-7396-af1e-6ff04487ee15', '01a2b1ae-30c7-734b-bfb4-b5ea8d82ec9f', '01a2b1ae-30c8-7386-acaf-c050d1fb6e19', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-26 09:28:32.712535+00');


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
	('0016_index_doubts', '0001_tenants');


--
-- Data for Name: observations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.observations VALUES
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '426d32a4-6115-57b5-8342-143382ce5519', 'timezone', 'stated', 'Europe/Berlin', NULL, 'I live in Berlin.', '01a2b1ad-b9e1-716c-8666-53ec5978c79c', '01a2b1ad-bbef-75eb-938f-24b8ea7f6bd0', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '2024-01-08', '2024-01-08 12:00:00+00', 0, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I live in Berlin.', '01a2b1ad-b9e1-716c-8666-53ec5978c79c', NULL, '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '2024-01-08', '2024-01-08 12:00:00+00', 0, 2),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '60a08e2a-ab35-5b82-85ec-06c1dc21d344', 'length', 'stated', 'short', NULL, 'Please keep your answers short from now on.', '01a2b1ad-b9e1-716c-8666-53eee5d1c891', '01a2b1ad-bbef-75eb-938f-24bc0c8b08b7', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '2024-01-08', '2024-01-08 12:01:00+00', 2, 3),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'ce354fce-50a8-5aba-81d7-a93309667d06', 'timezone', 'stated', 'Europe/Lisbon', NULL, 'I moved to Lisbon last week.', '01a2b1ad-b9e1-716c-8666-53f80980fc16', '01a2b1ad-bbef-75eb-938f-24c34c4b6d7f', '01a2b1ad-b9d2-739a-a021-9989b465f792', NULL, '2024-03-04', '2024-03-04 12:06:00+00', 12, 4),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '382ba427-2c18-5989-b691-342380ae4175', 'interests', 'stated', 'Quokka stamps', NULL, 'I collect Quokka stamps.', '01a2b1ad-bdd8-75e6-883d-8d726e3af585', '01a2b1ad-be1c-7025-9d22-965d31146ff9', '01a2b1ad-bdd7-72df-9903-bb4b100f9e6b', 'coach', '2024-03-05', '2024-03-05 12:00:00+00', 19, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I collect Quokka stamps.', '01a2b1ad-bdd8-75e6-883d-8d726e3af585', NULL, '01a2b1ad-bdd7-72df-9903-bb4b100f9e6b', 'coach', '2024-03-05', '2024-03-05 12:00:00+00', 19, 2),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '8bdd0a19-35a7-5c59-9961-e79174e140f4', 'interests', 'stated', 'Quokka tea', NULL, 'I love Quokka tea.', '01a2b1ad-be10-75ce-8edc-a10e24c6fa87', '01a2b1ad-be64-72ce-ba22-a458cd02b60c', '01a2b1ad-be10-75ce-8edc-a10d00d90bb9', NULL, '2026-12-26', '2026-12-26 09:28:03.328378+00', 23, 1),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I love Quokka tea.', '01a2b1ad-be10-75ce-8edc-a10e24c6fa87', NULL, '01a2b1ad-be10-75ce-8edc-a10d00d90bb9', NULL, '2026-12-26', '2026-12-26 09:28:03.328378+00', 23, 2),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '5956bd4b-36cb-5186-9608-ea18fa777f19', 'procedures', 'stated', 'answer in verse', 'when I say Quokka', 'answer in verse', NULL, NULL, NULL, NULL, '2026-12-26', '2026-12-26 09:28:06.844184+00', 28, 0),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I keep bees on the roof of my building.', '01a2b1ad-ce3e-725a-8da5-ae04b1a1139f', NULL, '01a2b1ad-ce3e-725a-8da5-ae0385c6f03d', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I keep bees on the roof of my building.', '01a2b1ad-ce53-742f-bedc-b62ee59e6dce', NULL, '01a2b1ad-ce52-7637-844a-8b15bf4c41ab', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1),
	('01a2b1ae-0e51-771e-984a-a67c0800ca50', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2b1ae-0e53-700a-b3ed-612074e2ede4', '01a2b1ae-0e8c-767d-a8dd-e26982695a6b', '01a2b1ae-0e52-7436-b560-e820196fed14', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1),
	('01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2b1ae-2e34-732b-ab7a-aa460e113f96', '01a2b1ae-2edc-7306-bba0-71f3c1b279e5', '01a2b1ae-2e2d-71c6-a1c8-1320959084f4', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1),
	('01a2b1ae-30c3-7396-af1e-6ff04487ee15', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2b1ae-30c8-7386-acaf-c04e87689d25', '01a2b1ae-30f4-708c-a40d-e19cf840a766', '01a2b1ae-30c7-734b-bfb4-b5ea8d82ec9f', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1);


--
-- Data for Name: overridden_claims; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.overridden_claims VALUES
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', '{5,8}'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '\x75df6b8b9aa403e591ed0fdce0e57014', '2024-03-05 12:01:00+00', '{3}'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '\x75df6b49d9e050fbde2e9ad8a3a30fdf', '2024-03-05 12:00:00+00', '{1,2,3}'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', '{10,12,13}');


--
-- Data for Name: owed_summaries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.owed_summaries VALUES
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'week', '2024-02-05', 29, '2026-12-26 09:28:05.251594+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'month', '2024-02-01', 29, '2026-12-26 09:28:05.251594+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'week', '2024-03-04', 32, '2026-12-26 09:28:05.291816+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'month', '2024-03-01', 32, '2026-12-26 09:28:05.291816+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'day', '2024-02-05', 38, '2026-12-26 09:28:05.597493+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'day', '2024-03-04', 42, '2026-12-26 09:28:05.67213+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'day', '2020-01-01', 67, '2026-12-26 09:28:06.059135+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'day', '2024-03-05', 69, '2026-12-26 09:28:06.229541+00'),
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', 'day', '2024-01-08', 15, '2026-12-26 09:28:06.443212+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'day', '2026-12-26', 82, '2026-12-27 00:41:00+00'),
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', 'day', '2026-12-26', 21, '2026-12-27 01:38:00+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'month', '2024-01-01', 93, '2026-12-26 09:28:06.947327+00'),
	('01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', 'day', '2024-05-08', 6, '2026-12-26 09:28:07.474099+00'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', 'day', '2024-05-08', 6, '2026-12-26 09:28:07.724084+00'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', 'week', '2024-05-06', 9, '2026-12-26 09:28:32.603892+00'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', 'month', '2024-05-01', 9, '2026-12-26 09:28:32.603892+00');


--
-- Data for Name: paused_queues; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.paused_queues VALUES
	('01a2b1ad-b963-72a9-8e67-52bb932fda37', 'webhook'),
	('01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', 'contradict'),
	('01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', 'embed'),
	('01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', 'graph'),
	('01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', 'summarize'),
	('01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', 'extract');


--
-- Data for Name: profile_settings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.profile_settings VALUES
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{"length": [{"level": null, "value": "detailed"}], "interests": [{"level": null, "value": "Quokka"}]}');


--
-- Data for Name: prunings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prunings VALUES
	('01a2b1ad-cd3c-772d-b531-bc0a6a3c57c9', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 0.02, 1, '2026-12-26 09:28:07.228574+00', NULL);


--
-- Data for Name: reprocessings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reprocessings VALUES
	('01a2b1ad-c646-7475-b04b-86755001e47d', '01a2b1ad-b963-72a9-8e67-52bb932fda37', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'dab892207ebb9466dfa7d43c3ee18332', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', false, 1, 24, 16, 0, 0, '2026-12-26 09:28:05.446621+00'),
	('01a2b1ae-0fcb-7631-944e-a928699cbc91', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ae-0e51-771e-984a-a67c0800ca50', 'd9382eb6fe7b94ece5a2d747e722ad3f', '01a2b1ae-0e51-771e-984a-a67c0800ca50', false, 1, 2, 0, 0, 0, '2026-12-26 09:28:24.268058+00'),
	('01a2b1ae-3196-7283-ab01-391c9008eca7', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '255d985cb2b0a0aadad88a7dc231e0cb', NULL, false, 0, 0, 0, 0, 0, '2026-12-26 09:28:32.918275+00');


--
-- Data for Name: schedules; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schedules VALUES
	('consolidation', '0 0 0 1 1 * 2099', '2026-12-26 09:28:03.199414+00', NULL, '2099-01-01 00:00:00+00'),
	('episodes', '0 0 0 1 1 * 2099', '2026-12-26 09:28:03.189078+00', NULL, '2099-01-01 00:00:00+00'),
	('trim', '0 7 * * * *', '2026-12-26 09:28:03.236271+00', NULL, '2026-12-26 10:07:00+00'),
	('summaries', '0 0 0 1 1 * 2099', '2026-12-26 09:28:03.188152+00', NULL, '2099-01-01 00:00:00+00'),
	('shared copies', '*/15 * * * * *', '2026-12-26 09:28:45.298049+00', NULL, '2026-12-26 09:29:00+00');


--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES
	('0001_tenants', 1798277280),
	('0002_chats', 1798277280),
	('0003_memories', 1798277280),
	('0004_vectors', 1798277280),
	('0005_jobs', 1798277280),
	('0006_graph', 1798277280),
	('0007_decisions', 1798277280),
	('0008_llm', 1798277280),
	('0009_narrative', 1798277280),
	('0010_profile', 1798277280),
	('0011_curation', 1798277280),
	('0012_dashboard', 1798277280),
	('0013_lifecycle', 1798277280),
	('0014_webhooks', 1798277280),
	('0015_labels', 1798277280),
	('0016_index_doubts', 1798277280);


--
-- Data for Name: search_terms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_terms VALUES
	('01a2b1ad-c9b6-742a-a8a6-a453f3e55d74', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '{-1788278927,-808162763,363200058,1811716905}'),
	('01a2b1ad-c982-722b-934a-836819a17b0c', '01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '{-1788278927,-734992284,363200058,383786539}'),
	('01a2b1ad-cd55-71be-a9da-7fb9132bf1c8', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '{-1933685906,437955457}'),
	('01a2b1ad-cd55-71be-a9da-7fbabf13cb12', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '{-1319857366,1119905586}'),
	('01a2b1ad-cda7-75b4-90a6-db210033b1ec', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '{-1933685906,-399444926,437955457}'),
	('01a2b1ad-ce3e-725a-8da5-ae04b1a1139f', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,2121022666}'),
	('01a2b1ad-ce3e-725a-8da5-ae05435280c9', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-2065600688,-1479473486}'),
	('01a2b1ad-ce3e-725a-8da5-ae0654898989', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,2121022666}'),
	('01a2b1ad-ce3e-725a-8da5-ae07d330a088', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-2065600688,-1479473486}'),
	('01a2b1ad-ce3e-725a-8da5-ae0831caa181', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,2121022666}'),
	('01a2b1ad-ce3e-725a-8da5-ae09167d3b5e', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-2065600688,-1479473486}'),
	('01a2b1ad-ce3e-725a-8da5-ae0ad999ba2c', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,2121022666}'),
	('01a2b1ad-ce3e-725a-8da5-ae0b7d3b31d3', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-2065600688,-1479473486}'),
	('01a2b1ad-ce3e-725a-8da5-ae0c774a3331', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,2121022666}'),
	('01a2b1ad-ce3e-725a-8da5-ae0d14ff9a0e', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-2065600688,-1479473486}'),
	('01a2b1ad-ce3e-725a-8da5-ae0e013cb45e', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,2121022666}'),
	('01a2b1ad-ce3e-725a-8da5-ae0f30636e64', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-2065600688,-1479473486}'),
	('01a2b1ad-ce3e-725a-8da5-ae100db67f1e', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,2121022666}'),
	('01a2b1ad-ce3e-725a-8da5-ae11c96e3144', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-2065600688,-1479473486}'),
	('01a2b1ad-ce3e-725a-8da5-ae129e6778e1', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,2121022666}'),
	('01a2b1ad-ce3e-725a-8da5-ae132c2b2474', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-2065600688,-1479473486}'),
	('01a2b1ad-ce3e-725a-8da5-ae14674081a2', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,2121022666}'),
	('01a2b1ad-ce3e-725a-8da5-ae15bbf00613', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-2065600688,-1479473486}'),
	('01a2b1ad-ce3e-725a-8da5-ae16e02670ae', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,2121022666}'),
	('01a2b1ad-ce3e-725a-8da5-ae1732b9db71', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-2065600688,-1479473486}'),
	('01a2b1ad-b9e1-716c-8666-53ec5978c79c', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-491072353,-371563127,-74181557,85883839,681036791,896492078,1336747077}'),
	('01a2b1ad-b9e1-716c-8666-53ed16984ec8', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2133232855,591517041}'),
	('01a2b1ad-b9e1-716c-8666-53eee5d1c891', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2091453040,-92868909,81612504,421087616,856182717,1170383362,2089704986}'),
	('01a2b1ad-b9e1-716c-8666-53ef9707f723', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2133232855,591517041}'),
	('01a2b1ad-b9e1-716c-8666-53f0733c8ffa', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1942722473,-1708711433,-140842151,85883839,106038839,270422545,865726674,1623259062}'),
	('01a2b1ad-b9e1-716c-8666-53f133f24077', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2133232855,591517041}'),
	('01a2b1ad-b9e1-716c-8666-53f23baabf0b', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1744942053,-1582934436,-841187616,-491072353,1122185103,1377469508,2128655635}'),
	('01a2b1ad-ce3e-725a-8da5-ae187849e34f', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,2121022666}'),
	('01a2b1ad-ce3e-725a-8da5-ae19840e1f0e', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-2065600688,-1479473486}'),
	('01a2b1ad-ce3e-725a-8da5-ae1aefe77652', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,2121022666}'),
	('01a2b1ad-ce3e-725a-8da5-ae1be01192b4', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-2065600688,-1479473486}'),
	('01a2b1ad-ce53-742f-bedc-b62ee59e6dce', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085}'),
	('01a2b1ad-ce53-742f-bedc-b62fa13c7b02', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-955141611,1175456536}'),
	('01a2b1ad-ce53-742f-bedc-b63036f9b369', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085}'),
	('01a2b1ad-ce53-742f-bedc-b6314ec2b1cc', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-955141611,1175456536}'),
	('01a2b1ad-ce53-742f-bedc-b632baf2acc1', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085}'),
	('01a2b1ad-ce53-742f-bedc-b633b16f77f6', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-955141611,1175456536}'),
	('01a2b1ad-ce53-742f-bedc-b634941f1077', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085}'),
	('01a2b1ad-ce53-742f-bedc-b635543f66d1', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-955141611,1175456536}'),
	('01a2b1ad-ce53-742f-bedc-b63606963395', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085}'),
	('01a2b1ad-ce53-742f-bedc-b637ff4226ac', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-955141611,1175456536}'),
	('01a2b1ad-ce53-742f-bedc-b63812c0d6df', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085}'),
	('01a2b1ad-ce53-742f-bedc-b639d5e5f0fa', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-955141611,1175456536}'),
	('01a2b1ad-ce53-742f-bedc-b63ac6e49931', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085}'),
	('01a2b1ad-ce53-742f-bedc-b63b1b2c29a9', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-955141611,1175456536}'),
	('01a2b1ad-ce53-742f-bedc-b63c43d44e39', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085}'),
	('01a2b1ad-ce53-742f-bedc-b63d6f4743ee', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-955141611,1175456536}'),
	('01a2b1ad-ce53-742f-bedc-b63e9a208630', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085}'),
	('01a2b1ad-ce53-742f-bedc-b63fa502ede9', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-955141611,1175456536}'),
	('01a2b1ad-ce53-742f-bedc-b6401d069377', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085}'),
	('01a2b1ad-ce53-742f-bedc-b641450cab70', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-955141611,1175456536}'),
	('01a2b1ad-ce53-742f-bedc-b642260defd6', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085}'),
	('01a2b1ad-ce53-742f-bedc-b643bc86d27f', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-955141611,1175456536}'),
	('01a2b1ad-ce53-742f-bedc-b644df9b0c9a', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085}'),
	('01a2b1ad-ce53-742f-bedc-b645edff45ce', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-955141611,1175456536}'),
	('01a2b1ae-0e53-700a-b3ed-612074e2ede4', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '{-1633750756,959307389}'),
	('01a2b1ae-0e53-700a-b3ed-61219c38564a', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '{-1367928471,432195231}'),
	('01a2b1ad-ce71-7461-9f0e-8549294c760f', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,-51842262,2121022666}'),
	('01a2b1ad-ce71-7461-9f0e-854a81a4d97a', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,-51842262,2121022666}'),
	('01a2b1ad-ce71-7461-9f0e-854bb5004a2d', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,-51842262,2121022666}'),
	('01a2b1ad-ce71-7461-9f0e-854c94f5c08e', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,-51842262,2121022666}'),
	('01a2b1ad-ce71-7461-9f0e-854daff8741a', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,-51842262,2121022666}'),
	('01a2b1ad-ce71-7461-9f0e-854e5d08cdc6', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,-51842262,2121022666}'),
	('01a2b1ad-ce71-7461-9f0e-854f4948d16d', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,-51842262,2121022666}'),
	('01a2b1ad-ce71-7461-9f0e-8550c5341096', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,-51842262,2121022666}'),
	('01a2b1ad-ce71-7461-9f0e-8551981c1523', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,-51842262,2121022666}'),
	('01a2b1ad-ce71-7461-9f0e-85521c4d7dca', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,-51842262,2121022666}'),
	('01a2b1ad-ce71-7461-9f0e-8553c4f4049d', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,-51842262,2121022666}'),
	('01a2b1ad-ce71-7461-9f0e-8554b5b7395f', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-920008673,-452615599,-118684613,-51842262,2121022666}'),
	('01a2b1ae-0e8c-767d-a8dd-e26982695a6b', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '{-1633750756,266136218,959307389}'),
	('01a2b1ad-ce90-778e-855d-86f4fd802092', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085,1278007969}'),
	('01a2b1ad-ce90-778e-855d-86f56ffe2507', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085,1278007969}'),
	('01a2b1ad-ce90-778e-855d-86f616237899', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085,1278007969}'),
	('01a2b1ad-ce90-778e-855d-86f75530b796', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085,1278007969}'),
	('01a2b1ad-ce90-778e-855d-86f8a2817e17', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085,1278007969}'),
	('01a2b1ad-ce90-778e-855d-86f9f8ac2672', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085,1278007969}'),
	('01a2b1ad-ce90-778e-855d-86fa3b4c9b8b', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085,1278007969}'),
	('01a2b1ad-ce90-778e-855d-86fb430e1467', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085,1278007969}'),
	('01a2b1ad-ce90-778e-855d-86fc9c565f64', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085,1278007969}'),
	('01a2b1ad-ce90-778e-855d-86fdc415efa0', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085,1278007969}'),
	('01a2b1ad-ce90-778e-855d-86fe596603ca', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085,1278007969}'),
	('01a2b1ad-ce90-778e-855d-86fffb4e4c98', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{-1864864232,-1414240413,-1372767800,492670085,1278007969}'),
	('01a2b1ad-b9e1-716c-8666-53f30e25df2d', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2133232855,591517041}'),
	('01a2b1ad-b9e1-716c-8666-53f435f54a40', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1168314154,1377469508}'),
	('01a2b1ad-b9e1-716c-8666-53f593de3eb3', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2133232855,591517041}'),
	('01a2b1ad-b9e1-716c-8666-53f6a274726f', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2091453040,856182717}'),
	('01a2b1ad-b9e1-716c-8666-53f790abc23c', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2133232855,591517041}'),
	('01a2b1ad-b9e1-716c-8666-53f80980fc16', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{355377499,491831155,583633567,718477307}'),
	('01a2b1ad-b9e1-716c-8666-53f9f8860769', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2133232855,591517041}'),
	('01a2b1ad-b9e1-716c-8666-53fad276a8d7', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2147368418,-2146739023,-1441091396,-1440203691,-892637094,-593410618,85883839,334011353,763768197,777506754,1421213973,1436748131}'),
	('01a2b1ad-b9e1-716c-8666-53fb30899361', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2133232855,591517041}'),
	('01a2b1ad-bd91-720c-a330-2f0414ca8848', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1890664551,415172342}'),
	('01a2b1ad-b9e1-716c-8666-53fdec7c3346', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2133232855,591517041}'),
	('01a2b1ad-bdd8-75e6-883d-8d726e3af585', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1911138103,85883839,110959647}'),
	('01a2b1ad-bdd8-75e6-883d-8d7353d877a9', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2133232855,591517041}');
INSERT INTO public.search_terms VALUES
	('01a2b1ad-bdd8-75e6-883d-8d74e8bf59cf', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1869110465}'),
	('01a2b1ad-bdd8-75e6-883d-8d752808f2dc', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2133232855,591517041}'),
	('01a2b1ad-be10-75ce-8edc-a10e24c6fa87', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{85883839,593696190,1197190252}'),
	('01a2b1ad-c83d-75b7-b75f-7415bd4832de', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-514500338,79162895}'),
	('01a2b1ad-bbef-75eb-938f-24b8ea7f6bd0', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-491072353,818496122,896492078}'),
	('01a2b1ad-bbef-75eb-938f-24b944ccaed1', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-74181557,85883839,647774584,1603237955}'),
	('01a2b1ad-bbef-75eb-938f-24ba352b2caf', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-371563127,85883839,681036791,818496122}'),
	('01a2b1ad-bbef-75eb-938f-24bb34969df9', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2091453040,818496122,856182717}'),
	('01a2b1ad-bbef-75eb-938f-24bc0c8b08b7', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-92868909,183480499,421087616,818496122,1170383362,1811900045,2089704986}'),
	('01a2b1ad-bbef-75eb-938f-24bd0b11b352', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1942722473,-1708711433,85883839,106038839,818496122}'),
	('01a2b1ad-bbef-75eb-938f-24befa729db0', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1867954432,-717502975,-140842151,270422545,818496122,889109437,1623259062}'),
	('01a2b1ad-bbef-75eb-938f-24bf8a8e8f98', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1744942053,818496122,1377469508,2128655635}'),
	('01a2b1ad-bbef-75eb-938f-24c03fa68bff', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1582934436,-841187616,-491072353,818496122,1122185103}'),
	('01a2b1ad-bbef-75eb-938f-24c12a7db841', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1168314154,818496122,1377469508}'),
	('01a2b1ad-bbef-75eb-938f-24c2e5888d5e', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2091453040,818496122,856182717}'),
	('01a2b1ad-bbef-75eb-938f-24c34c4b6d7f', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1867954432,-1423517163,225233534,491831155,583633567,718477307,818496122}'),
	('01a2b1ad-bdc7-775e-9b60-7c9038971efd', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1890664551,415172342,818496122}'),
	('01a2b1ad-be1c-7025-9d22-965d31146ff9', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1911138103,85883839,110959647,818496122}'),
	('01a2b1ad-be64-72ce-ba22-a458cd02b60c', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{85883839,593696190,818496122,1197190252}'),
	('01a2b1ad-c7f1-74a7-862e-1b73aa595132', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1835250164,-153942614,85883839}'),
	('01a2b1ad-c80c-7279-aed5-520bf77dfa66', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{85883839,265388655,694858035}'),
	('01a2b1ad-c823-7435-b006-98e6939925b4', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-815655369,85883839,887675124,1201954595,1572390186}'),
	('01a2b1ad-c581-74a5-91a8-59b661ab1ea2', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2091453040,-1168314154,856182717,1377469508}'),
	('01a2b1ad-c5a9-7271-9da2-37904fb9c8b2', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-1890664551,355377499,415172342,491831155,583633567,718477307}'),
	('01a2b1ad-c566-70aa-afff-81fa2d0a6e31', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2091453040,-1942722473,-1744942053,-1708711433,-1582934436,-841187616,-491072353,-371563127,-140842151,-92868909,-74181557,85883839,106038839,183480499,270422545,421087616,647774584,681036791,856182717,865726674,896492078,1122185103,1170383362,1377469508,1603237955,1623259062,1811900045,2089704986,2128655635}'),
	('01a2b1ad-cc39-764d-8e78-e8542fb61c13', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{-2091453040,-1942722473,-1744942053,-1708711433,-1582934436,-841187616,-717502975,-491072353,-371563127,-140842151,-92868909,-74181557,85883839,106038839,183480499,270422545,421087616,647774584,681036791,856182717,889109437,896492078,1122185103,1170383362,1377469508,1603237955,1623259062,1811900045,2089704986,2128655635}'),
	('01a2b1ae-3095-7269-bc07-d713908198cf', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{-1448810286,-452615599,1207570407}'),
	('01a2b1ae-3180-7490-812c-72e14a0318af', '01a2b1ae-3172-7039-b90c-29412e42b10c', '{-711638251}');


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
	('01a2b1ad-c581-74a5-91a8-59b661ab1ea2', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'day', '2024-02-05', 'I drive a Subaru and am allergic to peanuts.', '{01a2b1ad-bbef-75eb-938f-24c12a7db841,01a2b1ad-bbef-75eb-938f-24c2e5888d5e}', 'local/1', 28, 29, '2026-12-26 09:28:05.249338+00', '[]', NULL),
	('01a2b1ad-c5a9-7271-9da2-37904fb9c8b2', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'day', '2024-03-04', 'I moved to Lisbon last week. I play the cello.', '{01a2b1ad-bbef-75eb-938f-24c34c4b6d7f,01a2b1ad-bdc7-775e-9b60-7c9038971efd}', 'local/1', 29, 32, '2026-12-26 09:28:05.289279+00', '[]', NULL),
	('01a2b1ad-c566-70aa-afff-81fa2d0a6e31', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'day', '2024-01-08', 'I live in Berlin and work as a midwife at Quokka Clinic. My dog is called Quokka. I am allergic to peanuts. I want the assistant to keep its answers short from now on. I decided to paint the Quokka mural. I need to buy brushes tomorrow. I drive a Honda Civic. My sister Ana lives in Oslo.', '{01a2b1ad-bbef-75eb-938f-24b8ea7f6bd0,01a2b1ad-bbef-75eb-938f-24b944ccaed1,01a2b1ad-bbef-75eb-938f-24ba352b2caf,01a2b1ad-bbef-75eb-938f-24bb34969df9,01a2b1ad-bbef-75eb-938f-24bc0c8b08b7,01a2b1ad-bbef-75eb-938f-24bd0b11b352,01a2b1ad-bbef-75eb-938f-24befa729db0,01a2b1ad-bbef-75eb-938f-24bf8a8e8f98,01a2b1ad-bbef-75eb-938f-24c03fa68bff}', 'local/1', 92, 93, '2026-12-26 09:28:06.944261+00', '[]', NULL),
	('01a2b1ad-cc39-764d-8e78-e8542fb61c13', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'week', '2024-01-08', 'I live in Berlin and work as a midwife at Quokka Clinic. My dog is called Quokka. I am allergic to peanuts. I want the assistant to keep its answers short from now on. I decided to paint the Quokka mural. I need to buy brushes on 9 January. I drive a Honda Civic. My sister Ana lives in Oslo.', '{01a2b1ad-bbef-75eb-938f-24b8ea7f6bd0,01a2b1ad-bbef-75eb-938f-24b944ccaed1,01a2b1ad-bbef-75eb-938f-24ba352b2caf,01a2b1ad-bbef-75eb-938f-24bb34969df9,01a2b1ad-bbef-75eb-938f-24bc0c8b08b7,01a2b1ad-bbef-75eb-938f-24bd0b11b352,01a2b1ad-bbef-75eb-938f-24befa729db0,01a2b1ad-bbef-75eb-938f-24bf8a8e8f98,01a2b1ad-bbef-75eb-938f-24c03fa68bff}', 'local/1', 93, 94, '2026-12-26 09:28:06.969168+00', '[]', NULL),
	('01a2b1ae-3059-7353-b29b-bd19ed69f02c', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', 'day', '2024-05-08', 'I keep bees on the roof of my building.', '{01a2b1ad-ce71-7461-9f0e-8549294c760f}', 'local/1', 8, 9, '2026-12-26 09:28:32.601894+00', '[]', NULL);


--
-- Data for Name: tenants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tenants VALUES
	('00000000-0000-0000-0000-000000000000', 'default', '2026-12-26 09:28:00.410282+00', true),
	('01a2b1ad-b963-72a9-8e67-52bb932fda37', 'settled', '2026-12-26 09:28:02.151877+00', true),
	('01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', 'unfinished', '2026-12-26 09:28:02.172067+00', true);


--
-- Data for Name: traits; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.traits VALUES
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '426d32a4-6115-57b5-8342-143382ce5519', false, 'timezone', 1, '2024-01-08 12:00:00+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '60a08e2a-ab35-5b82-85ec-06c1dc21d344', false, 'length', 1, '2024-01-08 12:01:00+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', 'ce354fce-50a8-5aba-81d7-a93309667d06', false, 'timezone', 1, '2024-03-04 12:06:00+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '382ba427-2c18-5989-b691-342380ae4175', false, 'interests', 1, '2024-03-05 12:00:00+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 3, '2026-12-26 09:28:03.328378+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '8bdd0a19-35a7-5c59-9961-e79174e140f4', false, 'interests', 1, '2026-12-26 09:28:03.328378+00'),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '5956bd4b-36cb-5186-9608-ea18fa777f19', false, 'procedures', 1, '2026-12-26 09:28:06.844184+00'),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 1, '2024-05-08 12:00:00+00'),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 1, '2024-05-08 12:00:00+00'),
	('01a2b1ae-0e51-771e-984a-a67c0800ca50', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00'),
	('01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00'),
	('01a2b1ae-30c3-7396-af1e-6ff04487ee15', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00');


--
-- Data for Name: transcripts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.transcripts VALUES
	('01a2b1ad-b9ee-75d3-8cf4-763a6173d0bc', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{01a2b1ad-b9e1-716c-8666-53fe695f727c}', false, 'Quokka', '\x3b511979b917d332ca5896b95b78ee215fd643c1ab45923f8973395c4e4b642b', '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 18, "duplicate": 0}, "warnings": []}', '290fe0036f6c912b15c542dc899632ce', '2026-12-26 09:28:02.286862+00'),
	('01a2b1ad-bd93-72a1-b9e0-8d29f7e9cde8', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{01a2b1ad-b9e1-716c-8666-53fe695f727c,01a2b1ad-bd91-720c-a330-2f0587065feb}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 17}, "warnings": []}', 'fae903b2d33bb759bafb3be79afaa4c5', '2026-12-26 09:28:03.219649+00'),
	('01a2b1ad-bdda-744a-974e-a16104cc8d90', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{01a2b1ad-bdd8-75e6-883d-8d76d29432ce}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 4, "duplicate": 0}, "warnings": []}', '3443fbc8bf3ad47292b89adc7f59f22b', '2026-12-26 09:28:03.290885+00'),
	('01a2b1ad-be12-7794-98ee-e3dfcde1e1e8', '01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '{01a2b1ad-be10-75ce-8edc-a10f8ac0977e}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 0}, "warnings": []}', '5799d006afbffd60d716db2b18e089ef', '2026-12-26 09:28:03.346663+00'),
	('01a2b1ad-cd56-77e9-8f01-743d27c889a2', '01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '{01a2b1ad-cd55-71be-a9da-7fbb3c946654}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '549ae907a2f3ad5e685e800feec0c42a', '2026-12-26 09:28:07.254138+00'),
	('01a2b1ad-ce40-75f2-8fa7-c034a46d100b', '01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '{01a2b1ad-ce3e-725a-8da5-ae1cab9f6f2b}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 24, "duplicate": 0}, "warnings": []}', 'afb874d900a0a5b5be75508ea1d38860', '2026-12-26 09:28:07.488996+00'),
	('01a2b1ad-ce55-72ca-ba6d-5a1666451ee3', '01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '{01a2b1ad-ce53-742f-bedc-b646a19c7d9e}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 24, "duplicate": 0}, "warnings": []}', '8a51f20d615f782e4da10ad74a504afd', '2026-12-26 09:28:07.509473+00'),
	('01a2b1ae-0e54-721a-b81e-e2c02c3d2a7f', '01a2b1ae-0e51-771e-984a-a67c0800ca50', '{01a2b1ae-0e53-700a-b3ed-6122b30de67d}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '12f40cd8f3ec06d184bbc26d13d14711', '2026-12-26 09:28:23.892862+00'),
	('01a2b1ae-2e3c-7033-9d6b-94ffe7e9add5', '01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '{01a2b1ae-2e34-732b-ab7a-aa48976847c7}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', 'aa0bd0bc28318fd9202c7887dffaebf6', '2026-12-26 09:28:32.060691+00'),
	('01a2b1ae-30c9-753a-8057-d9af428dee39', '01a2b1ae-30c3-7396-af1e-6ff04487ee15', '{01a2b1ae-30c8-7386-acaf-c050d1fb6e19}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '1a49ab040cfb26c441d8a3742b5a1809', '2026-12-26 09:28:32.713401+00'),
	('01a2b1ae-3174-7582-a1bb-fcf43408c537', '01a2b1ae-3172-7039-b90c-29412e42b10c', '{01a2b1ae-3172-7039-b90c-29457b9593cd}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '0126897530b0d05d8845452edb820415', '2026-12-26 09:28:32.884905+00');


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES
	('01a2b1ad-c97e-75b4-a5f0-4e8ddfa7007a', '01a2b1ad-b963-72a9-8e67-52bb932fda37', 'club', 24, 3, NULL, NULL, '2026-12-26 09:28:06.271026+00', true, false, NULL),
	('01a2b1ae-2e2c-76cb-8f54-4729c64ec10c', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', 'embed', 3, 2, NULL, 'Tom', '2026-12-26 09:28:32.044829+00', true, false, NULL),
	('01a2b1ad-cd52-7783-8d5f-93c5afc83fe9', '01a2b1ad-b963-72a9-8e67-52bb932fda37', 'hooked', 9, 2, NULL, 'Tom', '2026-12-26 09:28:07.250943+00', true, false, NULL),
	('01a2b1ad-b9c8-73a9-a3d3-d24c0d9510f1', '01a2b1ad-b963-72a9-8e67-52bb932fda37', 'maya', 100, 28, 'Europe/Berlin', 'Maya', '2026-12-26 09:28:02.248322+00', true, false, NULL),
	('01a2b1ad-ce50-71f5-bb13-f9d9688de7b0', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', NULL, 8, 24, NULL, NULL, '2026-12-26 09:28:07.504887+00', true, false, NULL),
	('01a2b1ae-30c3-7396-af1e-6ff04487ee15', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', 'graph', 2, 2, NULL, 'Tom', '2026-12-26 09:28:32.707249+00', true, false, NULL),
	('01a2b1ad-ce3d-75f2-a5bd-faeed9efad9f', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', 'settled', 13, 25, NULL, 'Tom', '2026-12-26 09:28:07.485694+00', true, false, NULL),
	('01a2b1ae-3172-7039-b90c-29412e42b10c', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', 'extract', 2, 3, NULL, 'Tom', '2026-12-26 09:28:32.882114+00', true, false, NULL),
	('01a2b1ae-0e51-771e-984a-a67c0800ca50', '01a2b1ad-b97b-75a3-9e8b-4d729f86f5a0', 'contradict', 8, 2, NULL, 'Tom', '2026-12-26 09:28:23.889592+00', true, false, NULL);


--
-- Data for Name: vector_index; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.vector_index VALUES
	(true, 'vectors_01a2b1ae2d9574ff9df226def423fc71', 'e5-small-v2', 4, false);


--
-- Data for Name: watched_transcripts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: webhooks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.webhooks VALUES
	('01a2b1ad-cd4e-71dd-b99b-e348f5bae234', '01a2b1ad-b963-72a9-8e67-52bb932fda37', 'http://127.0.0.1:44555/hook', '["transcript.done", "transcript.failed", "summary.ready", "conflict.found"]', '\xb4f57b54091bd0efa0ff9742affa3dfd05bdcf77a2b8aaec088ce86f9abee3a2', NULL, NULL, '2026-12-26 09:28:07.246899+00');


--
-- Name: index_purges; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.index_purges', 1, false);


--
-- Name: jobs_place_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.jobs_place_seq', 139, true);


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
-- Name: former_keys former_keys_key_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.former_keys
    ADD CONSTRAINT former_keys_key_id_fkey FOREIGN KEY (key_id) REFERENCES public.keys(id) ON DELETE CASCADE;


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


