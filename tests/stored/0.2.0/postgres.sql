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
	('01a2adfe-0a3b-704d-b7b5-e0859d3dd67b', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{}', '{"topic": "Quokka"}', NULL);


--
-- Data for Name: batches; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.batches VALUES
	('01a2adfe-006d-7522-9ebc-55064a337e1f', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', 18, false, true, 'Maya', 0, '{"embed": 30, "graph": 15, "extract": 12, "contradict": 3}', '{}', '2026-12-25 16:17:14.349317+00', NULL),
	('01a2adfe-0a3b-704d-b7b5-e0859d3dd67b', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a37-7395-aefe-9810447de77e', 1, false, true, 'Maya', 0, '{"embed": 2, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 16:17:16.859121+00', NULL),
	('01a2adfe-0962-775d-8e72-175cb075012f', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', 1, false, true, 'Maya', 0, '{"embed": 2, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 16:17:16.642935+00', NULL),
	('01a2adfe-0997-7024-81c8-a4d8fd225c0d', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0995-736b-9cb3-fcc43033796f', 4, false, true, 'Maya', 0, '{"embed": 6, "graph": 2, "extract": 2, "contradict": 0}', '{}', '2026-12-25 16:17:16.695138+00', NULL),
	('01a2adfe-1251-7228-9d60-ca5bee02d885', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 1, false, false, 'Maya', 0, '{"embed": 1}', '{}', '2026-12-25 16:17:18.929189+00', NULL),
	('01a2adfe-120c-756d-901d-07dfda1e42f9', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 16:17:18.86034+00', NULL),
	('01a2adfe-1228-7077-ba63-a7bf1c337f12', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 16:17:18.888713+00', NULL),
	('01a2adfe-1293-7226-85ad-b5819c38bea9', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 16:17:18.995349+00', NULL),
	('01a2adfe-14c0-72ea-8faa-d37fb24073f9', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 2, "extract": 1, "contradict": 0}', '{}', '2026-12-25 16:17:19.552515+00', NULL),
	('01a2adfe-15a3-76e9-a31d-eca2d1342569', '01a2adfe-159a-72bd-ad48-241678b36eb1', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 16:17:19.779639+00', NULL),
	('01a2adfe-15e7-730b-80cb-df8505745579', '01a2adfe-159a-72bd-ad48-241678b36eb1', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 16:17:19.847145+00', NULL),
	('01a2adfe-1636-74d6-bc92-5ed338b71f86', '01a2adfe-159a-72bd-ad48-241678b36eb1', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 16:17:19.926295+00', NULL),
	('01a2adfe-175f-7267-a44f-ca47b9aa57b8', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 16:17:20.223323+00', NULL),
	('01a2adfe-178d-776b-a21e-778e8fc2673c', '01a2adfe-159a-72bd-ad48-241678b36eb1', NULL, 1, false, true, 'Maya', 0, '{"embed": 1, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 16:17:20.269025+00', NULL),
	('01a2adfe-1e2d-7563-bd91-bb0a85df46a3', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1e2c-7086-b501-f1eeeea25bfc', 2, false, true, 'Tom', 0, '{"embed": 3, "graph": 1, "extract": 1, "contradict": 0}', '{}', '2026-12-25 16:17:21.96522+00', NULL),
	('01a2adfe-1f37-7002-8232-c26b4c4bac8d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', 24, false, true, 'Tom', 0, '{"embed": 36, "graph": 36, "extract": 12, "contradict": 11}', '{}', '2026-12-25 16:17:22.232009+00', NULL),
	('01a2adfe-1f6a-72a6-8ea6-ab10da36b904', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', 24, false, true, 'Tom', 0, '{"embed": 36, "graph": 36, "extract": 12, "contradict": 11}', '{}', '2026-12-25 16:17:22.282864+00', NULL),
	('01a2adfe-712a-74d9-ac1a-8a019bee0928', '01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-7129-752f-a48f-944048c4ea51', 2, false, true, 'Tom', 1, '{"embed": 3, "graph": 1, "extract": 1}', '{}', '2026-12-25 16:17:43.210309+00', 'owed'),
	('01a2adfe-856a-72ab-8cd0-984d1934bde8', '01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-8569-7114-ae15-09664bae8ea8', 2, false, true, 'Tom', 2, '{"graph": 1, "extract": 1}', '{}', '2026-12-25 16:17:48.3942+00', NULL),
	('01a2adfe-88da-71b1-a92e-abcd68d399c6', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', NULL, 1, false, false, 'Tom', 1, '{}', '{}', '2026-12-25 16:17:49.274471+00', NULL),
	('01a2adfe-890d-73d2-b05a-04fe40c897ca', '01a2adfe-8905-7034-b43e-4f924dc75683', '01a2adfe-890b-71aa-b10f-ab328ed81316', 2, false, true, 'Tom', 2, '{"extract": 1}', '{}', '2026-12-25 16:17:49.32601+00', NULL),
	('01a2adfe-8a6b-7351-803d-c1e66f7c5630', '01a2adfe-8a6a-7404-bd50-31a050162e49', '01a2adfe-8a6b-7351-803d-c1e3e96c6307', 2, false, true, 'Tom', 2, '{}', '{}', '2026-12-25 16:17:49.675621+00', NULL),
	('01a2adfe-8a80-758a-9c2e-b788adc1133e', '01a2adfe-8a6a-7404-bd50-31a050162e49', NULL, 1, false, true, 'Tom', 1, '{}', '{}', '2026-12-25 16:17:49.696646+00', NULL);


--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.blocks VALUES
	('01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 'notes', '', 'Ask about Quokka.', 2000, false, 1, '2026-12-25 16:17:20.661459+00'),
	('01a2adfe-0004-7685-a7c1-6b0616ad2a49', NULL, 'coach', 'notes', '', 'Be kind.', 2000, false, 1, '2026-12-25 16:17:20.682587+00');


--
-- Data for Name: cleared_vectors; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cleared_vectors VALUES
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', 5),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', 5),
	('01a2adfe-1e2b-7280-a90f-2fae6357f2c9', 8),
	('01a2adfe-7129-752f-a48f-943fbcda1e38', 5),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', 23),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', 89);


--
-- Data for Name: conversations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.conversations VALUES
	('01a2adfe-0995-736b-9cb3-fcc43033796f', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Quokka', 'coach', NULL, 4, '{Maya}', NULL, '2024-03-05 12:01:00+00', '2026-12-25 16:17:16.693537+00', 0, NULL),
	('01a2adfe-0a37-7395-aefe-9810447de77e', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'mem0-fe44a8cccd89edae70b54c5e', NULL, NULL, 1, '{""}', NULL, '2026-12-25 16:17:16.806907+00', '2026-12-25 16:17:16.855554+00', 0, NULL),
	('01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'life', NULL, NULL, 18, '{Maya}', NULL, '2024-03-04 12:08:00+00', '2026-12-25 16:17:14.34833+00', 18, NULL),
	('01a2adfe-1e2c-7086-b501-f1eeeea25bfc', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', NULL, NULL, '\x20475296de5d558fc3e5c2c7a9f2e270', 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-25 16:17:21.96453+00', 0, NULL),
	('01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '39', NULL, NULL, 24, '{Tom}', NULL, '2024-05-08 12:11:00+00', '2026-12-25 16:17:22.231366+00', 0, NULL),
	('01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '39', NULL, NULL, 24, '{Tom}', NULL, '2024-05-08 12:11:00+00', '2026-12-25 16:17:22.2716+00', 0, NULL),
	('01a2adfe-7129-752f-a48f-944048c4ea51', '01a2adfe-7129-752f-a48f-943fbcda1e38', '15', NULL, NULL, 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-25 16:17:43.20963+00', 0, NULL),
	('01a2adfe-8569-7114-ae15-09664bae8ea8', '01a2adfe-8569-7114-ae15-09653fb6ccf1', '15', NULL, NULL, 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-25 16:17:48.393686+00', 0, NULL),
	('01a2adfe-890b-71aa-b10f-ab328ed81316', '01a2adfe-8905-7034-b43e-4f924dc75683', '15', NULL, NULL, 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-25 16:17:49.323902+00', 0, NULL),
	('01a2adfe-8a6b-7351-803d-c1e3e96c6307', '01a2adfe-8a6a-7404-bd50-31a050162e49', '15', NULL, NULL, 2, '{Tom}', NULL, '2024-05-08 12:00:00+00', '2026-12-25 16:17:49.675214+00', 0, NULL);


--
-- Data for Name: decisions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.decisions VALUES
	('01a2adfe-0892-7375-ac43-12bae61b802c', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73dd672ba8c1', '01a2adfe-0362-7322-afd6-73d6d35e2410', 'merged', 'said_again', 'local/1', '2024-02-05 12:05:00+00', 0.030000009, 'standing', '2026-12-25 16:17:16.426887+00', NULL, 6, false),
	('01a2adfe-0892-7375-ac43-12b9ff5696b3', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73da2d14e143', '01a2adfe-0362-7322-afd6-73dca6b13da0', 'conflict', 'no_sign_of_change', 'local/1', '2024-02-05 12:04:00+00', 0, 'standing', '2026-12-25 16:17:16.426887+00', NULL, 6, false),
	('01a2adfe-0892-7375-ac43-12bb8f2dd48a', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73d39c531b1e', '01a2adfe-0362-7322-afd6-73def8827786', 'superseded', 'new_value', 'local/1', '2024-02-25 23:00:00+00', 0, 'standing', '2026-12-25 16:17:16.426887+00', NULL, 6, false),
	('01a2adfe-22d2-75ad-809d-7815fed42fb1', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-73751febaa68', '01a2adfe-1ff2-7268-8033-7374d3944aed', 'merged', 'said_again', 'local/1', '2024-05-08 12:01:00+00', 0.030000009, 'standing', '2026-12-25 16:17:23.148219+00', NULL, 6, false),
	('01a2adfe-22d2-75ad-809d-781620ebb90b', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-7376fb2a63e0', '01a2adfe-1ff2-7268-8033-7374d3944aed', 'merged', 'said_again', 'local/1', '2024-05-08 12:02:00+00', 0.021000005, 'standing', '2026-12-25 16:17:23.148219+00', NULL, 6, false),
	('01a2adfe-22d2-75ad-809d-78175e5b5eec', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-73776a40f559', '01a2adfe-1ff2-7268-8033-7374d3944aed', 'merged', 'said_again', 'local/1', '2024-05-08 12:03:00+00', 0.014700004, 'standing', '2026-12-25 16:17:23.148219+00', NULL, 6, false),
	('01a2adfe-22d2-75ad-809d-781847660dd4', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-73781036e815', '01a2adfe-1ff2-7268-8033-7374d3944aed', 'merged', 'said_again', 'local/1', '2024-05-08 12:04:00+00', 0.010290002, 'standing', '2026-12-25 16:17:23.148219+00', NULL, 6, false),
	('01a2adfe-22d2-75ad-809d-7819d1d00b5e', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-7379f2082706', '01a2adfe-1ff2-7268-8033-7374d3944aed', 'merged', 'said_again', 'local/1', '2024-05-08 12:05:00+00', 0.0072030015, 'standing', '2026-12-25 16:17:23.148219+00', NULL, 6, false),
	('01a2adfe-22d2-75ad-809d-781a56215bd9', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737a9f108e33', '01a2adfe-1ff2-7268-8033-7374d3944aed', 'merged', 'said_again', 'local/1', '2024-05-08 12:06:00+00', 0.005042101, 'standing', '2026-12-25 16:17:23.148219+00', NULL, 6, false),
	('01a2adfe-22d2-75ad-809d-781b60f00262', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737b20561188', '01a2adfe-1ff2-7268-8033-7374d3944aed', 'merged', 'said_again', 'local/1', '2024-05-08 12:07:00+00', 0.0035294706, 'standing', '2026-12-25 16:17:23.148219+00', NULL, 6, false),
	('01a2adfe-22d2-75ad-809d-781c1d30b0ce', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737c710eb9d5', '01a2adfe-1ff2-7268-8033-7374d3944aed', 'merged', 'said_again', 'local/1', '2024-05-08 12:08:00+00', 0.0024706293, 'standing', '2026-12-25 16:17:23.148219+00', NULL, 6, false),
	('01a2adfe-22d2-75ad-809d-781d524a9320', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737d9a740cb3', '01a2adfe-1ff2-7268-8033-7374d3944aed', 'merged', 'said_again', 'local/1', '2024-05-08 12:09:00+00', 0.0017294405, 'standing', '2026-12-25 16:17:23.148219+00', NULL, 6, false),
	('01a2adfe-22d2-75ad-809d-781edd8eae5d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737ec4ced888', '01a2adfe-1ff2-7268-8033-7374d3944aed', 'merged', 'said_again', 'local/1', '2024-05-08 12:10:00+00', 0.0012106084, 'standing', '2026-12-25 16:17:23.148219+00', NULL, 6, false),
	('01a2adfe-22d2-75ad-809d-781fae58c003', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737f712c3acd', '01a2adfe-1ff2-7268-8033-7374d3944aed', 'merged', 'said_again', 'local/1', '2024-05-08 12:11:00+00', 0.00084742584, 'standing', '2026-12-25 16:17:23.148219+00', NULL, 6, false),
	('01a2adfe-2357-73b9-b587-fd8361452d9c', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525739d5ca00', '01a2adfe-2030-70f1-8b22-5256831cdbed', 'merged', 'said_again', 'local/1', '2024-05-08 12:01:00+00', 0.030000009, 'standing', '2026-12-25 16:17:23.285411+00', NULL, 6, false),
	('01a2adfe-2357-73b9-b587-fd84681ac3e9', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-52580427ef37', '01a2adfe-2030-70f1-8b22-5256831cdbed', 'merged', 'said_again', 'local/1', '2024-05-08 12:02:00+00', 0.021000005, 'standing', '2026-12-25 16:17:23.285411+00', NULL, 6, false),
	('01a2adfe-2357-73b9-b587-fd85a843d58c', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-52598f41b98f', '01a2adfe-2030-70f1-8b22-5256831cdbed', 'merged', 'said_again', 'local/1', '2024-05-08 12:03:00+00', 0.014700004, 'standing', '2026-12-25 16:17:23.285411+00', NULL, 6, false),
	('01a2adfe-2357-73b9-b587-fd86f94eb5b3', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525af3d63f81', '01a2adfe-2030-70f1-8b22-5256831cdbed', 'merged', 'said_again', 'local/1', '2024-05-08 12:04:00+00', 0.010290002, 'standing', '2026-12-25 16:17:23.285411+00', NULL, 6, false),
	('01a2adfe-2357-73b9-b587-fd870f5d023f', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525b16b693f7', '01a2adfe-2030-70f1-8b22-5256831cdbed', 'merged', 'said_again', 'local/1', '2024-05-08 12:05:00+00', 0.0072030015, 'standing', '2026-12-25 16:17:23.285411+00', NULL, 6, false),
	('01a2adfe-2357-73b9-b587-fd886812d911', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525c43f08945', '01a2adfe-2030-70f1-8b22-5256831cdbed', 'merged', 'said_again', 'local/1', '2024-05-08 12:06:00+00', 0.005042101, 'standing', '2026-12-25 16:17:23.285411+00', NULL, 6, false),
	('01a2adfe-2357-73b9-b587-fd8921fd5632', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525df7745cf0', '01a2adfe-2030-70f1-8b22-5256831cdbed', 'merged', 'said_again', 'local/1', '2024-05-08 12:07:00+00', 0.0035294706, 'standing', '2026-12-25 16:17:23.285411+00', NULL, 6, false),
	('01a2adfe-2357-73b9-b587-fd8af90c23ff', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-1258f1facdca', '01a2adfe-2030-70f1-8b22-5256831cdbed', 'merged', 'said_again', 'local/1', '2024-05-08 12:08:00+00', 0.0024706293, 'standing', '2026-12-25 16:17:23.285411+00', NULL, 6, false),
	('01a2adfe-2357-73b9-b587-fd8b737640bc', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-125933ee02d6', '01a2adfe-2030-70f1-8b22-5256831cdbed', 'merged', 'said_again', 'local/1', '2024-05-08 12:09:00+00', 0.0017294405, 'standing', '2026-12-25 16:17:23.285411+00', NULL, 6, false),
	('01a2adfe-2357-73b9-b587-fd8caf442b5c', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-125a8bc97509', '01a2adfe-2030-70f1-8b22-5256831cdbed', 'merged', 'said_again', 'local/1', '2024-05-08 12:10:00+00', 0.0012106084, 'standing', '2026-12-25 16:17:23.285411+00', NULL, 6, false),
	('01a2adfe-2357-73b9-b587-fd8dcd48c76f', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-125b0eab64d5', '01a2adfe-2030-70f1-8b22-5256831cdbed', 'merged', 'said_again', 'local/1', '2024-05-08 12:11:00+00', 0.00084742584, 'standing', '2026-12-25 16:17:23.285411+00', NULL, 6, false);


--
-- Data for Name: entities; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entities VALUES
	('01a2adfe-03d4-732c-9f95-f90a3ccfa99e', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Berlin', 'place', true, false, NULL, NULL, 3),
	('01a2adfe-03d4-732c-9f95-f9108d803bd2', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Quokka', 'animal', true, false, NULL, NULL, 3),
	('01a2adfe-03d4-732c-9f95-f915b5e1b371', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'peanuts', 'thing', false, false, NULL, NULL, 3),
	('01a2adfe-03d4-732c-9f95-f91856559939', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Assistant', 'person', false, false, NULL, NULL, 3),
	('01a2adfe-03d4-732c-9f95-f91a76297ce8', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Assistant''s answers', 'thing', false, false, NULL, NULL, 3),
	('01a2adfe-03d4-732c-9f95-f91df63acec3', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Quokka mural', 'thing', false, false, NULL, NULL, 3),
	('01a2adfe-03d4-732c-9f95-f920dd5e64ee', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'brushes', 'thing', false, false, NULL, NULL, 3),
	('01a2adfe-03d4-732c-9f95-f923a4761480', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Honda Civic', 'thing', true, false, NULL, NULL, 3),
	('01a2adfe-03d4-732c-9f95-f9261ddd6f88', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Ana', 'person', true, false, NULL, NULL, 3),
	('01a2adfe-03d4-732c-9f95-f929e46fdc1f', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Oslo', 'place', true, false, NULL, NULL, 3),
	('01a2adfe-03d4-732c-9f95-f92e327463d0', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Subaru', 'thing', true, false, NULL, NULL, 3),
	('01a2adfe-03d4-732c-9f95-f932c84153b9', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Lisbon', 'place', true, false, NULL, NULL, 3),
	('01a2adfe-0a6c-7608-99e4-955938d8ccc3', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'cello', 'thing', false, false, NULL, NULL, 13),
	('01a2adfe-0b33-7293-8093-a3ba94874c30', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Quokka stamps', 'thing', false, false, NULL, NULL, 19),
	('01a2adfe-0bcd-7265-a3fb-a18e94764f45', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Quokka tea', 'thing', false, false, NULL, NULL, 22),
	('01a2adfe-133b-77ae-8f2d-25a71b8d86c7', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Quokka cacti', 'thing', false, false, NULL, NULL, 53),
	('01a2adfe-13a6-7398-a559-a0e37b3b2f56', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'zoo', 'place', false, false, NULL, NULL, 56),
	('01a2adfe-1532-70d1-818b-49ca93b0edfe', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'midwife', 'thing', false, false, NULL, NULL, 62),
	('01a2adfe-1532-70d1-818b-49cde9d55f17', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Quokka Clinic', 'organization', true, false, NULL, NULL, 62),
	('01a2adfe-16ec-7770-b4c2-1bbe7098dbe1', '01a2adfe-159a-72bd-ad48-241678b36eb1', 'Quokka', 'animal', true, false, NULL, NULL, 13),
	('01a2adfe-03d4-732c-9f95-f9082577a79f', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Maya', 'person', true, true, NULL, NULL, 69),
	('01a2adfe-17d3-756e-b06b-4b32964b1c45', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'Quokka cakes', 'thing', false, false, NULL, NULL, 71),
	('01a2adfe-160f-7200-b88b-eee3eba6e437', '01a2adfe-159a-72bd-ad48-241678b36eb1', 'Maya', 'person', true, false, NULL, NULL, 18),
	('01a2adfe-1800-7752-921a-4798e76b4adf', '01a2adfe-159a-72bd-ad48-241678b36eb1', 'Quokka cakes', 'thing', false, false, NULL, NULL, 19),
	('01a2adfe-1ed2-7343-ae68-633f46d32cc8', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2adfe-1ed2-7343-ae68-63411953030c', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', 'bees', 'thing', false, false, NULL, NULL, 4),
	('01a2adfe-2076-7059-9b25-b13716d1c91f', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', 'Tom', 'person', true, true, NULL, NULL, 3),
	('01a2adfe-2077-7096-b591-1418a0b71ff1', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', 'bees', 'thing', false, false, NULL, NULL, 3),
	('01a2adfe-2077-7096-b591-141bbc1b99e9', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', 'roof', 'thing', false, false, NULL, NULL, 3),
	('01a2adfe-2077-7096-b591-141eac8b09a8', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', 'Tom''s building', 'activity', false, false, NULL, NULL, 3),
	('01a2adfe-2083-73ce-82bd-e8e472cd90b2', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', 'Tom', 'person', true, true, NULL, NULL, 3),
	('01a2adfe-2083-73ce-82bd-e8e6d5737452', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', 'bees', 'thing', false, false, NULL, NULL, 3),
	('01a2adfe-2083-73ce-82bd-e8e9b0d68441', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', 'roof', 'thing', false, false, NULL, NULL, 3),
	('01a2adfe-2083-73ce-82bd-e8ecdf7f533a', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', 'Tom''s building', 'activity', false, false, NULL, NULL, 3),
	('01a2adfe-71a9-75ca-9467-06fb3c933d32', '01a2adfe-7129-752f-a48f-943fbcda1e38', 'Tom', 'person', true, true, NULL, NULL, 4),
	('01a2adfe-71a9-75ca-9467-06fdc6603bcb', '01a2adfe-7129-752f-a48f-943fbcda1e38', 'Rome', 'place', true, false, NULL, NULL, 4),
	('01a2adfe-8656-7178-8fe4-cc070d6eb9d0', '01a2adfe-8569-7114-ae15-09653fb6ccf1', 'Tom', 'person', true, true, NULL, NULL, 3),
	('01a2adfe-8656-7178-8fe4-cc0942d668fb', '01a2adfe-8569-7114-ae15-09653fb6ccf1', 'Rome', 'place', true, false, NULL, NULL, 3);


--
-- Data for Name: entity_aliases; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entity_aliases VALUES
	('01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', 'owner', 'Maya', '', NULL, 'person', 100, 3),
	('01a2adfe-03d4-732c-9f95-f90b9392b601', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f90a3ccfa99e', 'name', 'Berlin', 'berlin', NULL, 'place', 11, 3),
	('01a2adfe-03d4-732c-9f95-f911ac8878a4', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9108d803bd2', 'name', 'Quokka', 'quokka', NULL, 'animal', 11, 3),
	('01a2adfe-03d4-732c-9f95-f91287c2a70a', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9108d803bd2', 'role', 'Maya''s dog', 'dog', '01a2adfe-03d4-732c-9f95-f9082577a79f', 'animal', 3, 3),
	('01a2adfe-03d4-732c-9f95-f9161ca6e8d7', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f915b5e1b371', 'noun', 'peanuts', 'peanut', NULL, 'thing', 1, 3),
	('01a2adfe-03d4-732c-9f95-f91961e50494', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f91856559939', 'noun', 'Assistant', 'assistant', NULL, 'person', 1, 3),
	('01a2adfe-03d4-732c-9f95-f91bed960059', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f91a76297ce8', 'role', 'Assistant''s answers', 'answer+', '01a2adfe-03d4-732c-9f95-f91856559939', 'thing', 2, 3),
	('01a2adfe-03d4-732c-9f95-f91ed0add392', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f91df63acec3', 'noun', 'Quokka mural', 'quokka_mural', NULL, 'thing', 1, 3),
	('01a2adfe-03d4-732c-9f95-f92182e3fc6e', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f920dd5e64ee', 'noun', 'brushes', 'brush', NULL, 'thing', 1, 3),
	('01a2adfe-03d4-732c-9f95-f924aedcac7a', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f923a4761480', 'name', 'Honda Civic', 'honda', NULL, 'thing', 12, 3),
	('01a2adfe-03d4-732c-9f95-f927fbdc1655', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9261ddd6f88', 'name', 'Ana', 'ana', NULL, 'person', 11, 3),
	('01a2adfe-03d4-732c-9f95-f928fcf55e2a', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9261ddd6f88', 'role', 'Maya''s sister', 'sister', '01a2adfe-03d4-732c-9f95-f9082577a79f', 'person', 3, 3),
	('01a2adfe-03d4-732c-9f95-f92a72b529b2', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f929e46fdc1f', 'name', 'Oslo', 'oslo', NULL, 'place', 11, 3),
	('01a2adfe-03d4-732c-9f95-f92f2cf91c79', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f92e327463d0', 'name', 'Subaru', 'subaru', NULL, 'thing', 11, 3),
	('01a2adfe-03d4-732c-9f95-f9335d795f63', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f932c84153b9', 'name', 'Lisbon', 'lisbon', NULL, 'place', 11, 3),
	('01a2adfe-0a6c-7608-99e4-955a5994b14a', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a6c-7608-99e4-955938d8ccc3', 'noun', 'cello', 'cello', NULL, 'thing', 1, 13),
	('01a2adfe-0b33-7293-8093-a3bb0b7d2aca', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0b33-7293-8093-a3ba94874c30', 'noun', 'Quokka stamps', 'quokka_stamp', NULL, 'thing', 1, 19),
	('01a2adfe-0bcd-7265-a3fb-a18f052375ad', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0bcd-7265-a3fb-a18e94764f45', 'noun', 'Quokka tea', 'quokka_tea', NULL, 'thing', 1, 22),
	('01a2adfe-133b-77ae-8f2d-25a8d4d7ac04', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-133b-77ae-8f2d-25a71b8d86c7', 'noun', 'Quokka cacti', 'quokka_cacti', NULL, 'thing', 1, 53),
	('01a2adfe-13a6-7398-a559-a0e4f07fa4fa', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-13a6-7398-a559-a0e37b3b2f56', 'noun', 'zoo', 'zoo', NULL, 'place', 1, 56),
	('01a2adfe-1532-70d1-818b-49cbe653dffe', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1532-70d1-818b-49ca93b0edfe', 'noun', 'midwife', 'midwife', NULL, 'thing', 1, 62),
	('01a2adfe-1532-70d1-818b-49ce3890c78f', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1532-70d1-818b-49cde9d55f17', 'name', 'Quokka Clinic', 'quokka', NULL, 'organization', 12, 62),
	('01a2adfe-160f-7200-b88b-eee429f22946', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-160f-7200-b88b-eee3eba6e437', 'name', 'Maya', 'maya', NULL, 'person', 11, 4),
	('01a2adfe-16ec-7770-b4c2-1bbf802a39fb', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-16ec-7770-b4c2-1bbe7098dbe1', 'name', 'Quokka', 'quokka', NULL, 'animal', 11, 13),
	('01a2adfe-16ec-7770-b4c2-1bc02dcfbd12', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-16ec-7770-b4c2-1bbe7098dbe1', 'role', 'Maya''s dog', 'dog', '01a2adfe-160f-7200-b88b-eee3eba6e437', 'animal', 3, 13),
	('01a2adfe-17d3-756e-b06b-4b3382b4dc37', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-17d3-756e-b06b-4b32964b1c45', 'noun', 'Quokka cakes', 'quokka_cake', NULL, 'thing', 1, 71),
	('01a2adfe-1800-7752-921a-47995db59579', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-1800-7752-921a-4798e76b4adf', 'noun', 'Quokka cakes', 'quokka_cake', NULL, 'thing', 1, 19),
	('01a2adfe-1ed2-7343-ae68-634079716eb7', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1ed2-7343-ae68-633f46d32cc8', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2adfe-1ed2-7343-ae68-634293323caa', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1ed2-7343-ae68-63411953030c', 'noun', 'bees', 'bee', NULL, 'thing', 1, 4),
	('01a2adfe-2076-7059-9b25-b138a494db56', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', 'owner', 'Tom', '', NULL, 'person', 100, 3),
	('01a2adfe-2077-7096-b591-1419849828db', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-1418a0b71ff1', 'noun', 'bees', 'bee', NULL, 'thing', 1, 3),
	('01a2adfe-2077-7096-b591-141c88c898ba', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141bbc1b99e9', 'noun', 'roof', 'roof', NULL, 'thing', 1, 3),
	('01a2adfe-2077-7096-b591-141f64d81373', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141eac8b09a8', 'role', 'Tom''s building', 'building', '01a2adfe-2076-7059-9b25-b13716d1c91f', 'activity', 3, 3),
	('01a2adfe-2083-73ce-82bd-e8e5f2ff11cb', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', 'owner', 'Tom', '', NULL, 'person', 100, 3),
	('01a2adfe-2083-73ce-82bd-e8e75ac3f3c4', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e6d5737452', 'noun', 'bees', 'bee', NULL, 'thing', 1, 3),
	('01a2adfe-2083-73ce-82bd-e8eabdf98b95', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e9b0d68441', 'noun', 'roof', 'roof', NULL, 'thing', 1, 3),
	('01a2adfe-2083-73ce-82bd-e8edbc6c905d', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8ecdf7f533a', 'role', 'Tom''s building', 'building', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', 'activity', 3, 3),
	('01a2adfe-71a9-75ca-9467-06fc2e2670e1', '01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-71a9-75ca-9467-06fb3c933d32', 'owner', 'Tom', '', NULL, 'person', 100, 4),
	('01a2adfe-71a9-75ca-9467-06fe7c33b11b', '01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-71a9-75ca-9467-06fdc6603bcb', 'name', 'Rome', 'rome', NULL, 'place', 11, 4),
	('01a2adfe-8656-7178-8fe4-cc08d9297373', '01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-8656-7178-8fe4-cc070d6eb9d0', 'owner', 'Tom', '', NULL, 'person', 100, 3),
	('01a2adfe-8656-7178-8fe4-cc0acd422762', '01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-8656-7178-8fe4-cc0942d668fb', 'name', 'Rome', 'rome', NULL, 'place', 11, 3);


--
-- Data for Name: entity_mentions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entity_mentions VALUES
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-0362-7322-afd6-73d39c531b1e'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-0362-7322-afd6-73d53e00074f'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-0362-7322-afd6-73d6d35e2410'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-0362-7322-afd6-73d86bef5cef'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-0362-7322-afd6-73d920cca706'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-0362-7322-afd6-73da2d14e143'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-0362-7322-afd6-73db16b76b08'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-0362-7322-afd6-73dca6b13da0'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-0362-7322-afd6-73dd672ba8c1'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-0362-7322-afd6-73def8827786'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f90b9392b601', '01a2adfe-0362-7322-afd6-73d39c531b1e'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f911ac8878a4', '01a2adfe-0362-7322-afd6-73d53e00074f'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f91287c2a70a', '01a2adfe-0362-7322-afd6-73d53e00074f'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9161ca6e8d7', '01a2adfe-0362-7322-afd6-73d6d35e2410'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9161ca6e8d7', '01a2adfe-0362-7322-afd6-73dd672ba8c1'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f91961e50494', '01a2adfe-0362-7322-afd6-73d7c1992203'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f91bed960059', '01a2adfe-0362-7322-afd6-73d7c1992203'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f91ed0add392', '01a2adfe-0362-7322-afd6-73d86bef5cef'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f92182e3fc6e', '01a2adfe-0362-7322-afd6-73d920cca706'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f924aedcac7a', '01a2adfe-0362-7322-afd6-73da2d14e143'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f927fbdc1655', '01a2adfe-0362-7322-afd6-73db16b76b08'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f928fcf55e2a', '01a2adfe-0362-7322-afd6-73db16b76b08'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f92a72b529b2', '01a2adfe-0362-7322-afd6-73db16b76b08'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f92f2cf91c79', '01a2adfe-0362-7322-afd6-73dca6b13da0'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9335d795f63', '01a2adfe-0362-7322-afd6-73def8827786'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-09f9-709c-aad8-948a5f6f211b'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a6c-7608-99e4-955a5994b14a', '01a2adfe-09f9-709c-aad8-948a5f6f211b'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-0a9a-72a9-93c5-fdbfa6f72f7c'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0b33-7293-8093-a3bb0b7d2aca', '01a2adfe-0a9a-72a9-93c5-fdbfa6f72f7c'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-0afa-7536-8693-388dcbae0f67'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0bcd-7265-a3fb-a18f052375ad', '01a2adfe-0afa-7536-8693-388dcbae0f67'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-1228-7077-ba63-a7bee0bed8a2'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-133b-77ae-8f2d-25a8d4d7ac04', '01a2adfe-1228-7077-ba63-a7bee0bed8a2'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-1290-710b-98b7-4f4617a0bbb9'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-13a6-7398-a559-a0e4f07fa4fa', '01a2adfe-1290-710b-98b7-4f4617a0bbb9'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-0362-7322-afd6-73d4798a0a13'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1532-70d1-818b-49cbe653dffe', '01a2adfe-0362-7322-afd6-73d4798a0a13'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1532-70d1-818b-49ce3890c78f', '01a2adfe-0362-7322-afd6-73d4798a0a13'),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-160f-7200-b88b-eee429f22946', '01a2adfe-1635-74ac-8c09-ca12aab91b01'),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-16ec-7770-b4c2-1bbf802a39fb', '01a2adfe-1635-74ac-8c09-ca12aab91b01'),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-16ec-7770-b4c2-1bc02dcfbd12', '01a2adfe-1635-74ac-8c09-ca12aab91b01'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f909d8dd2319', '01a2adfe-120a-7644-9966-4dabddb2436a'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-17d3-756e-b06b-4b3382b4dc37', '01a2adfe-120a-7644-9966-4dabddb2436a'),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-160f-7200-b88b-eee429f22946', '01a2adfe-15a3-76e9-a31d-eca1a9b5bb74'),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-1800-7752-921a-47995db59579', '01a2adfe-15a3-76e9-a31d-eca1a9b5bb74'),
	('01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1ed2-7343-ae68-634079716eb7', '01a2adfe-1ea8-7516-83d1-772170c76954'),
	('01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1ed2-7343-ae68-634293323caa', '01a2adfe-1ea8-7516-83d1-772170c76954'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b138a494db56', '01a2adfe-1ff2-7268-8033-7374d3944aed'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b138a494db56', '01a2adfe-1ff2-7268-8033-73751febaa68'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b138a494db56', '01a2adfe-1ff2-7268-8033-7376fb2a63e0'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b138a494db56', '01a2adfe-1ff2-7268-8033-73776a40f559'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b138a494db56', '01a2adfe-1ff2-7268-8033-73781036e815'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b138a494db56', '01a2adfe-1ff2-7268-8033-7379f2082706'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b138a494db56', '01a2adfe-1ff2-7268-8033-737a9f108e33'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b138a494db56', '01a2adfe-1ff2-7268-8033-737b20561188'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b138a494db56', '01a2adfe-1ff2-7268-8033-737c710eb9d5'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b138a494db56', '01a2adfe-1ff2-7268-8033-737d9a740cb3'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b138a494db56', '01a2adfe-1ff2-7268-8033-737ec4ced888'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b138a494db56', '01a2adfe-1ff2-7268-8033-737f712c3acd'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-1419849828db', '01a2adfe-1ff2-7268-8033-7374d3944aed'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-1419849828db', '01a2adfe-1ff2-7268-8033-73751febaa68'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-1419849828db', '01a2adfe-1ff2-7268-8033-7376fb2a63e0'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-1419849828db', '01a2adfe-1ff2-7268-8033-73776a40f559'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-1419849828db', '01a2adfe-1ff2-7268-8033-73781036e815'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-1419849828db', '01a2adfe-1ff2-7268-8033-7379f2082706'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-1419849828db', '01a2adfe-1ff2-7268-8033-737a9f108e33'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-1419849828db', '01a2adfe-1ff2-7268-8033-737b20561188'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-1419849828db', '01a2adfe-1ff2-7268-8033-737c710eb9d5'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-1419849828db', '01a2adfe-1ff2-7268-8033-737d9a740cb3'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-1419849828db', '01a2adfe-1ff2-7268-8033-737ec4ced888'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-1419849828db', '01a2adfe-1ff2-7268-8033-737f712c3acd'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141c88c898ba', '01a2adfe-1ff2-7268-8033-7374d3944aed'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141c88c898ba', '01a2adfe-1ff2-7268-8033-73751febaa68'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141c88c898ba', '01a2adfe-1ff2-7268-8033-7376fb2a63e0'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141c88c898ba', '01a2adfe-1ff2-7268-8033-73776a40f559'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141c88c898ba', '01a2adfe-1ff2-7268-8033-73781036e815'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141c88c898ba', '01a2adfe-1ff2-7268-8033-7379f2082706'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141c88c898ba', '01a2adfe-1ff2-7268-8033-737a9f108e33'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141c88c898ba', '01a2adfe-1ff2-7268-8033-737b20561188'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141c88c898ba', '01a2adfe-1ff2-7268-8033-737c710eb9d5'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141c88c898ba', '01a2adfe-1ff2-7268-8033-737d9a740cb3'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141c88c898ba', '01a2adfe-1ff2-7268-8033-737ec4ced888'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141c88c898ba', '01a2adfe-1ff2-7268-8033-737f712c3acd'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141f64d81373', '01a2adfe-1ff2-7268-8033-7374d3944aed'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141f64d81373', '01a2adfe-1ff2-7268-8033-73751febaa68'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141f64d81373', '01a2adfe-1ff2-7268-8033-7376fb2a63e0'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141f64d81373', '01a2adfe-1ff2-7268-8033-73776a40f559'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141f64d81373', '01a2adfe-1ff2-7268-8033-73781036e815'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141f64d81373', '01a2adfe-1ff2-7268-8033-7379f2082706'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141f64d81373', '01a2adfe-1ff2-7268-8033-737a9f108e33'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141f64d81373', '01a2adfe-1ff2-7268-8033-737b20561188'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141f64d81373', '01a2adfe-1ff2-7268-8033-737c710eb9d5'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141f64d81373', '01a2adfe-1ff2-7268-8033-737d9a740cb3'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141f64d81373', '01a2adfe-1ff2-7268-8033-737ec4ced888'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2077-7096-b591-141f64d81373', '01a2adfe-1ff2-7268-8033-737f712c3acd'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e5f2ff11cb', '01a2adfe-2030-70f1-8b22-5256831cdbed'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e5f2ff11cb', '01a2adfe-2030-70f1-8b22-525739d5ca00'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e5f2ff11cb', '01a2adfe-2030-70f1-8b22-52580427ef37'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e5f2ff11cb', '01a2adfe-2030-70f1-8b22-52598f41b98f'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e5f2ff11cb', '01a2adfe-2030-70f1-8b22-525af3d63f81');
INSERT INTO public.entity_mentions VALUES
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e5f2ff11cb', '01a2adfe-2030-70f1-8b22-525b16b693f7'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e5f2ff11cb', '01a2adfe-2030-70f1-8b22-525c43f08945'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e5f2ff11cb', '01a2adfe-2030-70f1-8b22-525df7745cf0'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e5f2ff11cb', '01a2adfe-2031-752f-ba27-1258f1facdca'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e5f2ff11cb', '01a2adfe-2031-752f-ba27-125933ee02d6'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e5f2ff11cb', '01a2adfe-2031-752f-ba27-125a8bc97509'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e5f2ff11cb', '01a2adfe-2031-752f-ba27-125b0eab64d5'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e75ac3f3c4', '01a2adfe-2030-70f1-8b22-5256831cdbed'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e75ac3f3c4', '01a2adfe-2030-70f1-8b22-525739d5ca00'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e75ac3f3c4', '01a2adfe-2030-70f1-8b22-52580427ef37'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e75ac3f3c4', '01a2adfe-2030-70f1-8b22-52598f41b98f'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e75ac3f3c4', '01a2adfe-2030-70f1-8b22-525af3d63f81'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e75ac3f3c4', '01a2adfe-2030-70f1-8b22-525b16b693f7'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e75ac3f3c4', '01a2adfe-2030-70f1-8b22-525c43f08945'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e75ac3f3c4', '01a2adfe-2030-70f1-8b22-525df7745cf0'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e75ac3f3c4', '01a2adfe-2031-752f-ba27-1258f1facdca'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e75ac3f3c4', '01a2adfe-2031-752f-ba27-125933ee02d6'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e75ac3f3c4', '01a2adfe-2031-752f-ba27-125a8bc97509'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e75ac3f3c4', '01a2adfe-2031-752f-ba27-125b0eab64d5'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8eabdf98b95', '01a2adfe-2030-70f1-8b22-5256831cdbed'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8eabdf98b95', '01a2adfe-2030-70f1-8b22-525739d5ca00'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8eabdf98b95', '01a2adfe-2030-70f1-8b22-52580427ef37'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8eabdf98b95', '01a2adfe-2030-70f1-8b22-52598f41b98f'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8eabdf98b95', '01a2adfe-2030-70f1-8b22-525af3d63f81'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8eabdf98b95', '01a2adfe-2030-70f1-8b22-525b16b693f7'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8eabdf98b95', '01a2adfe-2030-70f1-8b22-525c43f08945'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8eabdf98b95', '01a2adfe-2030-70f1-8b22-525df7745cf0'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8eabdf98b95', '01a2adfe-2031-752f-ba27-1258f1facdca'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8eabdf98b95', '01a2adfe-2031-752f-ba27-125933ee02d6'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8eabdf98b95', '01a2adfe-2031-752f-ba27-125a8bc97509'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8eabdf98b95', '01a2adfe-2031-752f-ba27-125b0eab64d5'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8edbc6c905d', '01a2adfe-2030-70f1-8b22-5256831cdbed'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8edbc6c905d', '01a2adfe-2030-70f1-8b22-525739d5ca00'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8edbc6c905d', '01a2adfe-2030-70f1-8b22-52580427ef37'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8edbc6c905d', '01a2adfe-2030-70f1-8b22-52598f41b98f'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8edbc6c905d', '01a2adfe-2030-70f1-8b22-525af3d63f81'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8edbc6c905d', '01a2adfe-2030-70f1-8b22-525b16b693f7'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8edbc6c905d', '01a2adfe-2030-70f1-8b22-525c43f08945'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8edbc6c905d', '01a2adfe-2030-70f1-8b22-525df7745cf0'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8edbc6c905d', '01a2adfe-2031-752f-ba27-1258f1facdca'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8edbc6c905d', '01a2adfe-2031-752f-ba27-125933ee02d6'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8edbc6c905d', '01a2adfe-2031-752f-ba27-125a8bc97509'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8edbc6c905d', '01a2adfe-2031-752f-ba27-125b0eab64d5'),
	('01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-71a9-75ca-9467-06fc2e2670e1', '01a2adfe-715e-7389-838e-c46ad2bfdc08'),
	('01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-71a9-75ca-9467-06fe7c33b11b', '01a2adfe-715e-7389-838e-c46ad2bfdc08'),
	('01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-8656-7178-8fe4-cc08d9297373', '01a2adfe-85d1-704c-9af7-332ab8c803f6'),
	('01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-8656-7178-8fe4-cc0acd422762', '01a2adfe-85d1-704c-9af7-332ab8c803f6');


--
-- Data for Name: episodes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.episodes VALUES
	('01a2adfe-19a6-7556-ac90-b72caeaa6463', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', 0, 8, NULL, 8, '2024-01-08', '2024-01-08 12:00:00+00', '2024-01-08 12:03:00+00', '2026-12-25 16:17:14.349098+00', '{"topics": ["Honda Civic", "Quokka", "Ana", "Oslo", "peanuts", "brushes"], "summary": "I work as a midwife at Quokka Clinic. Maya''s dog is called Quokka. Maya is allergic to peanuts. Maya wants the assistant to keep its answers short from now on. Maya decided to paint the Quokka mural. Maya needs to buy brushes on 9 January 2024. Maya drives a Honda Civic. Maya''s sister Ana lives in Oslo.", "decisions": [{"text": "I decided to paint the Quokka mural.", "speaker": "Maya", "message_id": "01a2adfe-006d-7522-9ebc-54f8c19ea374", "external_id": "u2"}], "sentiment": "neutral", "action_items": [{"text": "I need to buy brushes tomorrow.", "speaker": "Maya", "message_id": "01a2adfe-006d-7522-9ebc-54f8c19ea374", "external_id": "u2"}], "participants": ["Maya"], "satisfaction": null}', '{-2112677712,-2002288723,-1984591619,-1946033761,-1829379904,-1529393791,-1306008429,-1173357661,-674479505,-625590140,-435557069,-280984830,-200873527,-141497878,-11867898,156004065,194622985,459961449,532827847,587961292,615677067,626308404,725751040,965119738,987081645,1204354623,1238210349,1529908524,1673881973,1713688325,1825866189,1826616284}', false, 'local/1'),
	('01a2adfe-19a6-7556-ac90-b72df9e79d32', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', 8, 12, NULL, 4, '2024-02-05', '2024-02-05 12:04:00+00', '2024-02-05 12:05:00+00', '2026-12-25 16:17:14.349098+00', '{"topics": ["Subaru", "peanuts"], "summary": "Maya drives a Subaru and is allergic to peanuts.", "decisions": [], "sentiment": "neutral", "action_items": [], "participants": ["Maya"], "satisfaction": null}', '{-1984591619,-1306008429,-625590140,-238869443,194622985}', false, 'local/1'),
	('01a2adfe-19a6-7556-ac90-b72e72cd6fef', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', 12, 18, NULL, 6, '2024-03-04', '2024-03-04 12:06:00+00', '2024-03-04 12:08:00+00', '2026-12-25 16:17:14.349098+00', '{"topics": ["Lisbon", "Quokka", "line", "cello"], "summary": "Maya moved to Lisbon in the week of 26 February 2024. Maya plays the cello.", "decisions": [], "sentiment": "neutral", "action_items": [], "participants": ["Maya"], "satisfaction": null}', '{-1803732717,-1306008429,-693929860,-268389804,342281515,532827847,587961292,607024415,1132965308,1974434473,2010535528}', false, 'local/1');


--
-- Data for Name: erased_users; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: facts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.facts VALUES
	('01a2adfe-03d4-732c-9f95-f90cc61ae9e8', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73d39c531b1e', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'live_in', 'lives_in', 'Berlin', '01a2adfe-03d4-732c-9f95-f90a3ccfa99e', 'place', true, false, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-03d4-732c-9f95-f913d6375531', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73d53e00074f', 0, 'attribute', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'dog', 'has_dog', 'Quokka', '01a2adfe-03d4-732c-9f95-f9108d803bd2', 'animal', true, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-03d4-732c-9f95-f914766cca55', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73d53e00074f', 1, 'tie', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, '', 'has', 'dog', '01a2adfe-03d4-732c-9f95-f9108d803bd2', 'animal', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-03d4-732c-9f95-f917ce5849e4', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73d6d35e2410', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'be_allergic_to', 'is_allergic_to', 'peanuts', '01a2adfe-03d4-732c-9f95-f915b5e1b371', 'thing', false, false, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-03d4-732c-9f95-f91c57583a43', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73d7c1992203', 0, 'verb', '01a2adfe-03d4-732c-9f95-f91856559939', false, 'keep', 'keeps', 'answers', '01a2adfe-03d4-732c-9f95-f91a76297ce8', 'thing', false, true, NULL, 'present', false, NULL, '{short}', 3),
	('01a2adfe-03d4-732c-9f95-f91f0308c59d', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73d86bef5cef', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'paint', 'painted', 'Quokka mural', '01a2adfe-03d4-732c-9f95-f91df63acec3', 'thing', false, false, NULL, 'past', false, NULL, '{}', 3),
	('01a2adfe-03d4-732c-9f95-f922f2b4a7cd', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73d920cca706', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'buy', 'plans_to_buy', 'brushes', '01a2adfe-03d4-732c-9f95-f920dd5e64ee', 'thing', false, false, NULL, 'future', false, NULL, '{"on 9 January 2024"}', 3),
	('01a2adfe-03d4-732c-9f95-f92583804a12', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73da2d14e143', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'drive', 'drives', 'Honda Civic', '01a2adfe-03d4-732c-9f95-f923a4761480', 'thing', true, false, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-03d4-732c-9f95-f92b22c07591', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73db16b76b08', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9261ddd6f88', true, 'live_in', 'lives_in', 'Oslo', '01a2adfe-03d4-732c-9f95-f929e46fdc1f', 'place', true, false, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-03d4-732c-9f95-f92c15112496', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73db16b76b08', 1, 'tie', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'sister', 'has_sister', 'Ana', '01a2adfe-03d4-732c-9f95-f9261ddd6f88', 'person', true, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-03d4-732c-9f95-f92de634678f', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73db16b76b08', 2, 'tie', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, '', 'has', 'sister', '01a2adfe-03d4-732c-9f95-f9261ddd6f88', 'person', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-03d4-732c-9f95-f9303595539a', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73dca6b13da0', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'drive', 'drives', 'Subaru', '01a2adfe-03d4-732c-9f95-f92e327463d0', 'thing', true, false, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-03d4-732c-9f95-f931a4210bd2', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73dd672ba8c1', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'be_allergic_to', 'is_allergic_to', 'peanuts', '01a2adfe-03d4-732c-9f95-f915b5e1b371', 'thing', false, false, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-03d4-732c-9f95-f934b3b2878b', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73def8827786', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'live_in', 'lives_in', 'Lisbon', '01a2adfe-03d4-732c-9f95-f932c84153b9', 'place', true, false, NULL, 'present', false, 'now', '{"in the week of 26 February 2024"}', 3),
	('01a2adfe-0a6c-7608-99e4-955b66142ad6', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-09f9-709c-aad8-948a5f6f211b', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'play', 'plays', 'cello', '01a2adfe-0a6c-7608-99e4-955938d8ccc3', 'thing', false, false, NULL, 'present', false, NULL, '{}', 13),
	('01a2adfe-0b33-7293-8093-a3bc8dce9c5f', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a9a-72a9-93c5-fdbfa6f72f7c', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'collect', 'collects', 'Quokka stamps', '01a2adfe-0b33-7293-8093-a3ba94874c30', 'thing', false, false, NULL, 'present', false, NULL, '{}', 19),
	('01a2adfe-0bcd-7265-a3fb-a19096a6622e', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0afa-7536-8693-388dcbae0f67', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'like', 'likes', 'Quokka tea', '01a2adfe-0bcd-7265-a3fb-a18e94764f45', 'thing', false, false, NULL, 'present', false, NULL, '{}', 22),
	('01a2adfe-133b-77ae-8f2d-25a9837d4c0b', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1228-7077-ba63-a7bee0bed8a2', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'grow', 'grows', 'Quokka cacti', '01a2adfe-133b-77ae-8f2d-25a71b8d86c7', 'thing', false, false, NULL, 'present', false, NULL, '{}', 53),
	('01a2adfe-13a6-7398-a559-a0e5c5da3c00', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1290-710b-98b7-4f4617a0bbb9', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'visit', 'visited', 'zoo', '01a2adfe-13a6-7398-a559-a0e37b3b2f56', 'place', false, false, NULL, 'past', false, NULL, '{}', 56),
	('01a2adfe-1532-70d1-818b-49cc2e6d8664', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73d4798a0a13', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'work_as', 'works_as', 'midwife', '01a2adfe-1532-70d1-818b-49ca93b0edfe', 'thing', false, false, NULL, 'present', false, NULL, '{"at Quokka Clinic"}', 62),
	('01a2adfe-1532-70d1-818b-49cf769d4665', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73d4798a0a13', 1, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'work_at', 'works_at', 'Quokka Clinic', '01a2adfe-1532-70d1-818b-49cde9d55f17', 'organization', true, false, NULL, 'present', false, NULL, '{"as a midwife"}', 62),
	('01a2adfe-16ec-7770-b4c2-1bc1ed584ede', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-1635-74ac-8c09-ca12aab91b01', 0, 'attribute', '01a2adfe-160f-7200-b88b-eee3eba6e437', true, 'dog', 'has_dog', 'Quokka', '01a2adfe-16ec-7770-b4c2-1bbe7098dbe1', 'animal', true, true, NULL, 'present', false, NULL, '{}', 13),
	('01a2adfe-17d3-756e-b06b-4b34af3858de', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-120a-7644-9966-4dabddb2436a', 0, 'verb', '01a2adfe-03d4-732c-9f95-f9082577a79f', true, 'bake', 'bakes', 'Quokka cakes', '01a2adfe-17d3-756e-b06b-4b32964b1c45', 'thing', false, false, NULL, 'present', false, NULL, '{}', 71),
	('01a2adfe-1800-7752-921a-479a964f413c', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-15a3-76e9-a31d-eca1a9b5bb74', 0, 'verb', '01a2adfe-160f-7200-b88b-eee3eba6e437', true, 'bake', 'bakes', 'Quokka cakes', '01a2adfe-1800-7752-921a-4798e76b4adf', 'thing', false, false, NULL, 'present', false, NULL, '{}', 19),
	('01a2adfe-1ed2-7343-ae68-63434e494a2a', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1ea8-7516-83d1-772170c76954', 0, 'verb', '01a2adfe-1ed2-7343-ae68-633f46d32cc8', true, 'keep', 'keeps', 'bees', '01a2adfe-1ed2-7343-ae68-63411953030c', 'thing', false, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2adfe-2077-7096-b591-141af5a37975', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-7374d3944aed', 0, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep', 'keeps', 'bees', '01a2adfe-2077-7096-b591-1418a0b71ff1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-141daa2fcc19', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-7374d3944aed', 1, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2077-7096-b591-141bbc1b99e9', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-1420b0c7edef', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-7374d3944aed', 2, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2077-7096-b591-141eac8b09a8', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2077-7096-b591-1421529520b5', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-73751febaa68', 0, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep', 'keeps', 'bees', '01a2adfe-2077-7096-b591-1418a0b71ff1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-142238eef255', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-73751febaa68', 1, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2077-7096-b591-141bbc1b99e9', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-142363a24200', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-73751febaa68', 2, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2077-7096-b591-141eac8b09a8', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2077-7096-b591-1424df24f2c8', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-7376fb2a63e0', 0, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep', 'keeps', 'bees', '01a2adfe-2077-7096-b591-1418a0b71ff1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-1425f4371f50', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-7376fb2a63e0', 1, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2077-7096-b591-141bbc1b99e9', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-142680bdb4d1', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-7376fb2a63e0', 2, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2077-7096-b591-141eac8b09a8', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-71a9-75ca-9467-06ffa078dc00', '01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-715e-7389-838e-c46ad2bfdc08', 0, 'verb', '01a2adfe-71a9-75ca-9467-06fb3c933d32', true, 'live_in', 'lives_in', 'Rome', '01a2adfe-71a9-75ca-9467-06fdc6603bcb', 'place', true, false, NULL, 'present', false, NULL, '{}', 4),
	('01a2adfe-8656-7178-8fe4-cc0bd170c3d8', '01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-85d1-704c-9af7-332ab8c803f6', 0, 'verb', '01a2adfe-8656-7178-8fe4-cc070d6eb9d0', true, 'live_in', 'lives_in', 'Rome', '01a2adfe-8656-7178-8fe4-cc0942d668fb', 'place', true, false, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2077-7096-b591-1427c6b55d64', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-73776a40f559', 0, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep', 'keeps', 'bees', '01a2adfe-2077-7096-b591-1418a0b71ff1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-14285a5a2174', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-73776a40f559', 1, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2077-7096-b591-141bbc1b99e9', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-1429e22325f6', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-73776a40f559', 2, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2077-7096-b591-141eac8b09a8', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2077-7096-b591-142a72cb0392', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-73781036e815', 0, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep', 'keeps', 'bees', '01a2adfe-2077-7096-b591-1418a0b71ff1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-142b79387a6a', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-73781036e815', 1, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2077-7096-b591-141bbc1b99e9', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-142cd34b8e76', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-73781036e815', 2, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2077-7096-b591-141eac8b09a8', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2077-7096-b591-142d13b8959b', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-7379f2082706', 0, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep', 'keeps', 'bees', '01a2adfe-2077-7096-b591-1418a0b71ff1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-142eccb16832', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-7379f2082706', 1, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2077-7096-b591-141bbc1b99e9', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-142f3ce4669d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-7379f2082706', 2, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2077-7096-b591-141eac8b09a8', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2077-7096-b591-14307a9132d1', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737a9f108e33', 0, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep', 'keeps', 'bees', '01a2adfe-2077-7096-b591-1418a0b71ff1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-14317f4ed209', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737a9f108e33', 1, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2077-7096-b591-141bbc1b99e9', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-14323734437f', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737a9f108e33', 2, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2077-7096-b591-141eac8b09a8', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2077-7096-b591-1433d33426de', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737b20561188', 0, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep', 'keeps', 'bees', '01a2adfe-2077-7096-b591-1418a0b71ff1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-1434512e52df', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737b20561188', 1, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2077-7096-b591-141bbc1b99e9', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-143592ccf020', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737b20561188', 2, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2077-7096-b591-141eac8b09a8', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2077-7096-b591-14367a5f0770', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737c710eb9d5', 0, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep', 'keeps', 'bees', '01a2adfe-2077-7096-b591-1418a0b71ff1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-14373ba64e8e', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737c710eb9d5', 1, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2077-7096-b591-141bbc1b99e9', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-1438dc33dfca', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737c710eb9d5', 2, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2077-7096-b591-141eac8b09a8', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2077-7096-b591-1439efb3c3be', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737d9a740cb3', 0, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep', 'keeps', 'bees', '01a2adfe-2077-7096-b591-1418a0b71ff1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-143af1979f4e', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737d9a740cb3', 1, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2077-7096-b591-141bbc1b99e9', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-143bf72e907e', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737d9a740cb3', 2, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2077-7096-b591-141eac8b09a8', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2077-7096-b591-143c9fd9c146', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737ec4ced888', 0, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep', 'keeps', 'bees', '01a2adfe-2077-7096-b591-1418a0b71ff1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-143d748d9a2c', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737ec4ced888', 1, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2077-7096-b591-141bbc1b99e9', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-143e3d52f383', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737ec4ced888', 2, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2077-7096-b591-141eac8b09a8', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2077-7096-b591-143f2510d884', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737f712c3acd', 0, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep', 'keeps', 'bees', '01a2adfe-2077-7096-b591-1418a0b71ff1', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-14402db3e7d3', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737f712c3acd', 1, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2077-7096-b591-141bbc1b99e9', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2077-7096-b591-1441c84e2021', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1ff2-7268-8033-737f712c3acd', 2, 'verb', '01a2adfe-2076-7059-9b25-b13716d1c91f', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2077-7096-b591-141eac8b09a8', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2083-73ce-82bd-e8e8f9a190ae', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-5256831cdbed', 0, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep', 'keeps', 'bees', '01a2adfe-2083-73ce-82bd-e8e6d5737452', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e8eb316fa3ce', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-5256831cdbed', 1, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2083-73ce-82bd-e8e9b0d68441', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e8ee66f3ad49', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-5256831cdbed', 2, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2083-73ce-82bd-e8ecdf7f533a', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2083-73ce-82bd-e8ef30908548', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525739d5ca00', 0, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep', 'keeps', 'bees', '01a2adfe-2083-73ce-82bd-e8e6d5737452', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e8f01d987f4d', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525739d5ca00', 1, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2083-73ce-82bd-e8e9b0d68441', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e8f1e9023ba5', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525739d5ca00', 2, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2083-73ce-82bd-e8ecdf7f533a', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2083-73ce-82bd-e8f2ad5660af', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-52580427ef37', 0, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep', 'keeps', 'bees', '01a2adfe-2083-73ce-82bd-e8e6d5737452', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e8f325377507', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-52580427ef37', 1, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2083-73ce-82bd-e8e9b0d68441', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e8f46e4c87d4', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-52580427ef37', 2, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2083-73ce-82bd-e8ecdf7f533a', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2083-73ce-82bd-e8f5bcfb3b01', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-52598f41b98f', 0, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep', 'keeps', 'bees', '01a2adfe-2083-73ce-82bd-e8e6d5737452', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e8f6e7c7b8cb', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-52598f41b98f', 1, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2083-73ce-82bd-e8e9b0d68441', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e8f7d9634a98', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-52598f41b98f', 2, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2083-73ce-82bd-e8ecdf7f533a', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2083-73ce-82bd-e8f8711d1f4a', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525af3d63f81', 0, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep', 'keeps', 'bees', '01a2adfe-2083-73ce-82bd-e8e6d5737452', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e8f924c40397', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525af3d63f81', 1, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2083-73ce-82bd-e8e9b0d68441', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e8faaacb6ad6', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525af3d63f81', 2, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2083-73ce-82bd-e8ecdf7f533a', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2083-73ce-82bd-e8fb5db68f92', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525b16b693f7', 0, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep', 'keeps', 'bees', '01a2adfe-2083-73ce-82bd-e8e6d5737452', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e8fca99a27ad', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525b16b693f7', 1, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2083-73ce-82bd-e8e9b0d68441', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e8fd2e3d3761', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525b16b693f7', 2, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2083-73ce-82bd-e8ecdf7f533a', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2083-73ce-82bd-e8fe646ca827', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525c43f08945', 0, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep', 'keeps', 'bees', '01a2adfe-2083-73ce-82bd-e8e6d5737452', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e8ffca4c29de', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525c43f08945', 1, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2083-73ce-82bd-e8e9b0d68441', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e9007b3a5973', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525c43f08945', 2, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2083-73ce-82bd-e8ecdf7f533a', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2083-73ce-82bd-e9011a5eebd7', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525df7745cf0', 0, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep', 'keeps', 'bees', '01a2adfe-2083-73ce-82bd-e8e6d5737452', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e902b15d6977', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525df7745cf0', 1, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2083-73ce-82bd-e8e9b0d68441', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e903bfb326cb', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2030-70f1-8b22-525df7745cf0', 2, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2083-73ce-82bd-e8ecdf7f533a', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2083-73ce-82bd-e90485a66e5f', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-1258f1facdca', 0, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep', 'keeps', 'bees', '01a2adfe-2083-73ce-82bd-e8e6d5737452', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e905cfe7a3a3', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-1258f1facdca', 1, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2083-73ce-82bd-e8e9b0d68441', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e906ca95085d', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-1258f1facdca', 2, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2083-73ce-82bd-e8ecdf7f533a', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2083-73ce-82bd-e90777c8539e', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-125933ee02d6', 0, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep', 'keeps', 'bees', '01a2adfe-2083-73ce-82bd-e8e6d5737452', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e9083a49c6c4', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-125933ee02d6', 1, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2083-73ce-82bd-e8e9b0d68441', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e9095a693b7e', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-125933ee02d6', 2, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2083-73ce-82bd-e8ecdf7f533a', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2083-73ce-82bd-e90a69281ffc', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-125a8bc97509', 0, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep', 'keeps', 'bees', '01a2adfe-2083-73ce-82bd-e8e6d5737452', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e90be1b8bafb', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-125a8bc97509', 1, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2083-73ce-82bd-e8e9b0d68441', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e90c980b7bd5', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-125a8bc97509', 2, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2083-73ce-82bd-e8ecdf7f533a', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3),
	('01a2adfe-2083-73ce-82bd-e90dbbdcdba8', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-125b0eab64d5', 0, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep', 'keeps', 'bees', '01a2adfe-2083-73ce-82bd-e8e6d5737452', 'thing', false, false, NULL, 'present', false, NULL, '{"on the roof of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e90e175aca1a', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-125b0eab64d5', 1, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_on', 'keeps_bee_on', 'roof', '01a2adfe-2083-73ce-82bd-e8e9b0d68441', 'thing', false, false, NULL, 'present', false, NULL, '{"of Tom''s building"}', 3),
	('01a2adfe-2083-73ce-82bd-e90f58ec6394', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2031-752f-ba27-125b0eab64d5', 2, 'verb', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', true, 'keep_bee_of', 'keeps_bee_of', 'building', '01a2adfe-2083-73ce-82bd-e8ecdf7f533a', 'activity', false, true, NULL, 'present', false, NULL, '{}', 3);


--
-- Data for Name: folds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.folds VALUES
	('01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 13, 20, 13, '{01a2adfe-006d-7522-9ebc-54f6672cde03,01a2adfe-006d-7522-9ebc-54fa574a0fae}', NULL, NULL),
	('01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', 17, 20, 0, '{}', NULL, NULL);


--
-- Data for Name: former_keys; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: job_minutes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_minutes VALUES
	('01a2adfe-0004-7685-a7c1-6b0616ad2a49', '2026-12-25 16:17:00+00', 'contradict', 'done', 18, 0.5807689999999999, 0.734285043),
	('01a2adfe-0004-7685-a7c1-6b0616ad2a49', '2026-12-25 16:17:00+00', 'graph', 'done', 18, 0.717044, 0.721430544),
	('01a2adfe-0004-7685-a7c1-6b0616ad2a49', '2026-12-25 16:17:00+00', 'summarize', 'done', 4, 0.124302, 0.3181058),
	('01a2adfe-0004-7685-a7c1-6b0616ad2a49', '2026-12-25 16:17:00+00', 'extract', 'done', 19, 1.069961, 1.9260425570000002),
	('01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '2026-12-25 16:17:00+00', 'contradict', 'done', 2, 0.042388999999999996, 0.123286684),
	('01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '2026-12-25 16:17:00+00', 'embed', 'done', 6, 0.980631, 1.905512053),
	('01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '2026-12-25 16:17:00+00', 'graph', 'done', 4, 0.298583, 0.256480794),
	('01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '2026-12-25 16:17:00+00', 'summarize', 'done', 1, 0.061602, 0.161906565),
	('01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '2026-12-25 16:17:00+00', 'extract', 'done', 6, 0.209946, 0.7236627419999999),
	('01a2adfe-0004-7685-a7c1-6b0616ad2a49', '2026-12-25 16:17:00+00', 'embed', 'done', 32, 3.085307, 4.26099201);


--
-- Data for Name: job_setbacks; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: job_totals; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.job_totals VALUES
	('extract', 'done', 1, 1, 0.570337857),
	('contradict', 'done', 0.25, 1, 0.114485085),
	('graph', 'done', 0.01, 1, 0.009611216),
	('graph', 'done', 0.05, 4, 0.141203957),
	('graph', 'done', 0.25, 1, 0.131059834),
	('contradict', 'done', 0.01, 1, 0.009933214),
	('contradict', 'done', 0.025, 7, 0.150331348),
	('summarize', 'done', 0.1, 3, 0.209887918),
	('embed', 'done', 1, 3, 1.942698607),
	('contradict', 'done', 0.05, 6, 0.196886507),
	('contradict', 'done', 0.1, 5, 0.385935573),
	('graph', 'done', 0.025, 9, 0.163854133),
	('extract', 'done', 0.05, 6, 0.271669093),
	('embed', 'done', 0.25, 7, 1.173617895),
	('graph', 'done', 0.1, 7, 0.532182198),
	('summarize', 'done', 0.25, 2, 0.270124447),
	('extract', 'done', 0.1, 12, 0.8193416510000002),
	('extract', 'done', 0.25, 6, 0.9883566979999998),
	('embed', 'done', 0.025, 3, 0.061430122000000004),
	('embed', 'done', 0.05, 10, 0.374529852),
	('embed', 'done', 0.1, 12, 0.778757359),
	('embed', 'done', 0.5, 2, 0.75403226),
	('embed', 'done', 5, 1, 1.081437968);


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES
	('01a2adfe-006d-7522-9ebc-5508558be472', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', 'extract', 'messages', '{"kind": "messages", "batch": "01a2adfe-006d-7522-9ebc-55064a337e1f"}', 'done', 'extract', false, 2, NULL, 1, 1, 'extract-467ad253', NULL, 13, '67699c97dbcc901bbbf9a5812eafdbdd', '2026-12-25 16:17:14.332417+00', '2026-12-25 16:17:14.332417+00', '2026-12-25 16:17:14.563299+00', NULL, '2026-12-25 16:17:15.13315+00'),
	('01a2adfe-037b-7186-8a69-ec4f130df9a8', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-006d-7522-9ebc-55064a337e1f"}', 'done', 'remember', false, 3, NULL, 1, 1, 'graph-b4b07608', NULL, 16, '67699c97dbcc901bbbf9a5812eafdbdd', '2026-12-25 16:17:15.102654+00', '2026-12-25 16:17:15.102654+00', '2026-12-25 16:17:15.16573+00', NULL, '2026-12-25 16:17:15.251994+00'),
	('01a2adfe-006d-7522-9ebc-5507dc40fd3c', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', 'embed', 'messages', '{"kind": "messages", "batch": "01a2adfe-006d-7522-9ebc-55064a337e1f"}', 'done', 'index', false, 1, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 18, '67699c97dbcc901bbbf9a5812eafdbdd', '2026-12-25 16:17:14.332417+00', '2026-12-25 16:17:14.332417+00', '2026-12-25 16:17:15.4755+00', NULL, '2026-12-25 16:17:15.965623+00'),
	('01a2adfe-03ea-702b-a0fc-9148c07556a4', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-006d-7522-9ebc-55064a337e1f"}', 'done', 'remember', false, 4, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 13, '67699c97dbcc901bbbf9a5812eafdbdd', '2026-12-25 16:17:15.206625+00', '2026-12-25 16:17:15.206625+00', '2026-12-25 16:17:15.519889+00', NULL, '2026-12-25 16:17:16.1161+00'),
	('01a2adfe-074e-770d-96a9-97d93e2b6283', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-006d-7522-9ebc-55064a337e1f"}', 'done', 'remember', false, 5, NULL, 1, 1, 'contradict-e82edb52', NULL, 3, '67699c97dbcc901bbbf9a5812eafdbdd', '2026-12-25 16:17:16.104727+00', '2026-12-25 16:17:16.104727+00', '2026-12-25 16:17:16.341713+00', NULL, '2026-12-25 16:17:16.467516+00'),
	('01a2adfe-0962-775d-8e72-175d9e4c8f7e', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0962-775d-8e72-175cb075012f', 'embed', 'messages', '{"kind": "messages", "batch": "01a2adfe-0962-775d-8e72-175cb075012f"}', 'done', 'index', false, 6, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, 'de1ea235a931a1ce4c178906b546eace', '2026-12-25 16:17:16.593934+00', '2026-12-25 16:17:16.593934+00', '2026-12-25 16:17:16.697707+00', NULL, '2026-12-25 16:17:16.763945+00'),
	('01a2adfe-0962-775d-8e72-175e90d80b05', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0962-775d-8e72-175cb075012f', 'extract', 'messages', '{"kind": "messages", "batch": "01a2adfe-0962-775d-8e72-175cb075012f"}', 'done', 'extract', false, 7, NULL, 1, 1, 'extract-467ad253', NULL, 1, 'de1ea235a931a1ce4c178906b546eace', '2026-12-25 16:17:16.593934+00', '2026-12-25 16:17:16.593934+00', '2026-12-25 16:17:16.684872+00', NULL, '2026-12-25 16:17:16.802772+00'),
	('01a2adfe-0997-7024-81c8-a4d9cfbf85b7', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0997-7024-81c8-a4d8fd225c0d', 'embed', 'messages', '{"kind": "messages", "batch": "01a2adfe-0997-7024-81c8-a4d8fd225c0d"}', 'done', 'index', false, 8, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 4, 'aba0cba24a6aa974a0b14a5a9931caf8', '2026-12-25 16:17:16.691924+00', '2026-12-25 16:17:16.734617+00', '2026-12-25 16:17:16.775521+00', NULL, '2026-12-25 16:17:16.844149+00'),
	('01a2adfe-0a01-75e2-936b-2cb2cd40fb4c', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0962-775d-8e72-175cb075012f', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-0962-775d-8e72-175cb075012f"}', 'done', 'remember', false, 10, NULL, 1, 1, 'graph-b4b07608', NULL, 1, 'de1ea235a931a1ce4c178906b546eace', '2026-12-25 16:17:16.757328+00', '2026-12-25 16:17:16.757328+00', '2026-12-25 16:17:16.846128+00', NULL, '2026-12-25 16:17:16.926824+00'),
	('01a2adfe-0a3b-704d-b7b5-e086a53c3561', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a3b-704d-b7b5-e0859d3dd67b', 'embed', 'messages', '{"kind": "messages", "batch": "01a2adfe-0a3b-704d-b7b5-e0859d3dd67b"}', 'done', 'index', false, 11, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, '1b7492e7bcddbfee05cfab4193ccd77e', '2026-12-25 16:17:16.811752+00', '2026-12-25 16:17:16.811752+00', '2026-12-25 16:17:16.899784+00', NULL, '2026-12-25 16:17:16.940617+00'),
	('01a2adfe-0997-7024-81c8-a4daed9f5516', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0997-7024-81c8-a4d8fd225c0d', 'extract', 'messages', '{"kind": "messages", "batch": "01a2adfe-0997-7024-81c8-a4d8fd225c0d"}', 'done', 'extract', false, 9, NULL, 1, 1, 'extract-467ad253', NULL, 2, 'aba0cba24a6aa974a0b14a5a9931caf8', '2026-12-25 16:17:16.691924+00', '2026-12-25 16:17:16.757328+00', '2026-12-25 16:17:16.837734+00', NULL, '2026-12-25 16:17:16.990096+00'),
	('01a2adfe-0a7a-72f4-9fea-7ef6e8d0ab29', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0962-775d-8e72-175cb075012f', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-0962-775d-8e72-175cb075012f"}', 'done', 'remember', false, 13, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, 'de1ea235a931a1ce4c178906b546eace', '2026-12-25 16:17:16.86315+00', '2026-12-25 16:17:16.86315+00', '2026-12-25 16:17:16.943132+00', NULL, '2026-12-25 16:17:17.002819+00'),
	('01a2adfe-0ac9-7340-a219-006bf60688fe', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0962-775d-8e72-175cb075012f', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-0962-775d-8e72-175cb075012f"}', 'done', 'remember', false, 15, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, 'de1ea235a931a1ce4c178906b546eace', '2026-12-25 16:17:16.980363+00', '2026-12-25 16:17:16.980363+00', '2026-12-25 16:17:17.010317+00', NULL, '2026-12-25 16:17:17.033123+00'),
	('01a2adfe-0a3b-704d-b7b5-e087b3c5c13a', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a3b-704d-b7b5-e0859d3dd67b', 'extract', 'messages', '{"kind": "messages", "batch": "01a2adfe-0a3b-704d-b7b5-e0859d3dd67b"}', 'done', 'extract', false, 12, NULL, 1, 1, 'extract-467ad253', NULL, 1, '1b7492e7bcddbfee05cfab4193ccd77e', '2026-12-25 16:17:16.811752+00', '2026-12-25 16:17:16.883595+00', '2026-12-25 16:17:17.008086+00', NULL, '2026-12-25 16:17:17.083027+00'),
	('01a2adfe-0abc-70e3-a9a2-8a7cf65219ad', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0997-7024-81c8-a4d8fd225c0d', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-0997-7024-81c8-a4d8fd225c0d"}', 'done', 'remember', false, 14, NULL, 1, 1, 'graph-b4b07608', NULL, 2, 'aba0cba24a6aa974a0b14a5a9931caf8', '2026-12-25 16:17:16.883595+00', '2026-12-25 16:17:17.02779+00', '2026-12-25 16:17:17.057904+00', NULL, '2026-12-25 16:17:17.119688+00'),
	('01a2adfe-0b39-7389-a2f2-e5d71cb37d95', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0997-7024-81c8-a4d8fd225c0d', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-0997-7024-81c8-a4d8fd225c0d"}', 'done', 'remember', false, 17, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 2, 'aba0cba24a6aa974a0b14a5a9931caf8', '2026-12-25 16:17:17.063506+00', '2026-12-25 16:17:17.063506+00', '2026-12-25 16:17:17.129813+00', NULL, '2026-12-25 16:17:17.19687+00'),
	('01a2adfe-0b8b-75c0-8c4b-cf692c623ba8', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0997-7024-81c8-a4d8fd225c0d', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-0997-7024-81c8-a4d8fd225c0d"}', 'done', 'remember', false, 18, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, 'aba0cba24a6aa974a0b14a5a9931caf8', '2026-12-25 16:17:17.180438+00', '2026-12-25 16:17:17.180438+00', '2026-12-25 16:17:17.213686+00', NULL, '2026-12-25 16:17:17.233796+00'),
	('01a2adfe-0b17-70bd-865c-f2ae0669bf14', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a3b-704d-b7b5-e0859d3dd67b', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-0a3b-704d-b7b5-e0859d3dd67b"}', 'done', 'remember', false, 16, NULL, 1, 1, 'graph-b4b07608', NULL, 1, '1b7492e7bcddbfee05cfab4193ccd77e', '2026-12-25 16:17:17.041036+00', '2026-12-25 16:17:17.230097+00', '2026-12-25 16:17:17.248292+00', NULL, '2026-12-25 16:17:17.2627+00'),
	('01a2adfe-0bce-73a6-84c1-553367140a06', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a3b-704d-b7b5-e0859d3dd67b', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-0a3b-704d-b7b5-e0859d3dd67b"}', 'done', 'remember', false, 19, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, '1b7492e7bcddbfee05cfab4193ccd77e', '2026-12-25 16:17:17.260631+00', '2026-12-25 16:17:17.260631+00', '2026-12-25 16:17:17.276723+00', NULL, '2026-12-25 16:17:17.310448+00'),
	('01a2adfe-0bfa-7553-8786-4a6b9992ee89', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a3b-704d-b7b5-e0859d3dd67b', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-0a3b-704d-b7b5-e0859d3dd67b"}', 'done', 'remember', false, 20, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, '1b7492e7bcddbfee05cfab4193ccd77e', '2026-12-25 16:17:17.30347+00', '2026-12-25 16:17:17.30347+00', '2026-12-25 16:17:17.328915+00', NULL, '2026-12-25 16:17:17.351719+00'),
	('01a2adfe-0ceb-7467-bdae-2e48f273bf3e', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'done', NULL, true, 21, NULL, 1, 1, 'extract-467ad253', NULL, 0, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:17.549505+00', '2026-12-25 16:17:17.549505+00', '2026-12-25 16:17:17.555237+00', NULL, '2026-12-25 16:17:17.601497+00'),
	('01a2adfe-0dcc-77a5-92b0-be620255a451', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-006d-7522-9ebc-55064a337e1f"}', 'done', 'remember', true, 27, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 12, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:17.764876+00', '2026-12-25 16:17:17.764876+00', '2026-12-25 16:17:17.78756+00', NULL, '2026-12-25 16:17:17.959406+00'),
	('01a2adfe-0d11-7589-9742-e99a46ead05b', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 'extract', 'reread', '{"run": "01a2adfe-0ceb-7467-bdae-2e48f273bf3e", "kind": "reread", "batch": "01a2adfe-0962-775d-8e72-175cb075012f"}', 'done', 'remember', true, 23, NULL, 1, 1, 'extract-467ad253', NULL, 1, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:17.562303+00', '2026-12-25 16:17:18.030801+00', '2026-12-25 16:17:18.064512+00', NULL, '2026-12-25 16:17:18.119307+00'),
	('01a2adfe-0d11-7589-9742-e99b129dd0b6', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 'extract', 'reread', '{"run": "01a2adfe-0ceb-7467-bdae-2e48f273bf3e", "kind": "reread", "batch": "01a2adfe-0997-7024-81c8-a4d8fd225c0d"}', 'done', 'remember', true, 24, NULL, 1, 1, 'extract-467ad253', NULL, 2, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:17.562303+00', '2026-12-25 16:17:18.22874+00', '2026-12-25 16:17:18.261294+00', NULL, '2026-12-25 16:17:18.31533+00'),
	('01a2adfe-0f26-70fe-984c-8a0fa113cb19', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0962-775d-8e72-175cb075012f', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-0962-775d-8e72-175cb075012f"}', 'done', 'remember', true, 29, NULL, 1, 1, 'graph-b4b07608', NULL, 1, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:18.083891+00', '2026-12-25 16:17:18.083891+00', '2026-12-25 16:17:18.123026+00', NULL, '2026-12-25 16:17:18.153779+00'),
	('01a2adfe-0d11-7589-9742-e99c9543dd58', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 'extract', 'reread', '{"run": "01a2adfe-0ceb-7467-bdae-2e48f273bf3e", "kind": "reread", "batch": "01a2adfe-0a3b-704d-b7b5-e0859d3dd67b"}', 'done', 'remember', true, 25, NULL, 1, 1, 'extract-467ad253', NULL, 1, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:17.562303+00', '2026-12-25 16:17:18.392784+00', '2026-12-25 16:17:18.429179+00', NULL, '2026-12-25 16:17:18.476353+00'),
	('01a2adfe-1229-7647-9996-dba06cc696df', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1228-7077-ba63-a7bf1c337f12', 'extract', 'notes', '{"kind": "notes", "batch": "01a2adfe-1228-7077-ba63-a7bf1c337f12"}', 'done', 'extract', false, 39, NULL, 1, 1, 'extract-467ad253', NULL, 1, '4e43be2eb7a382225395284730e1f642', '2026-12-25 16:17:18.888144+00', '2026-12-25 16:17:18.89913+00', '2026-12-25 16:17:18.933563+00', NULL, '2026-12-25 16:17:18.98506+00'),
	('01a2adfe-1242-74ac-b207-50ae86c261a7', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-120c-756d-901d-07dfda1e42f9', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-120c-756d-901d-07dfda1e42f9"}', 'done', 'remember', false, 40, NULL, 1, 1, 'graph-b4b07608', NULL, 1, '75adc786655fdfe4b37e4e161cb2a12b', '2026-12-25 16:17:18.89913+00', '2026-12-25 16:17:18.89913+00', '2026-12-25 16:17:18.935528+00', NULL, '2026-12-25 16:17:19.052836+00'),
	('01a2adfe-15d2-749c-ad9b-be2dc3e23bd6', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-15a3-76e9-a31d-eca2d1342569', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-15a3-76e9-a31d-eca2d1342569"}', 'done', 'remember', false, 56, NULL, 1, 1, 'graph-b4b07608', NULL, 1, 'b37a574c52f0399222a27568e462cec6', '2026-12-25 16:17:19.814603+00', '2026-12-25 16:17:19.814603+00', '2026-12-25 16:17:19.875662+00', NULL, '2026-12-25 16:17:19.891626+00'),
	('01a2adfe-17c2-7723-aff6-6f7d3b5e4282', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-178d-776b-a21e-778e8fc2673c', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-178d-776b-a21e-778e8fc2673c"}', 'done', 'remember', false, 70, NULL, 1, 1, 'graph-b4b07608', NULL, 1, 'ded84abd4d6a8a93682578f081aa23e7', '2026-12-25 16:17:20.309333+00', '2026-12-25 16:17:20.309333+00', '2026-12-25 16:17:20.357114+00', NULL, '2026-12-25 16:17:20.402624+00'),
	('01a2adfe-204b-7100-bda3-1526f9f4baed', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-1f6a-72a6-8ea6-ab10da36b904"}', 'done', 'remember', false, 92, NULL, 1, 1, 'graph-b4b07608', NULL, 36, '7372a4b9c5fcaed5ba301e3cbd3802db', '2026-12-25 16:17:22.479713+00', '2026-12-25 16:17:22.479713+00', '2026-12-25 16:17:22.538465+00', NULL, '2026-12-25 16:17:22.607326+00'),
	('01a2adfe-0d11-7589-9742-e999f9fa8764', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 'extract', 'reread', '{"run": "01a2adfe-0ceb-7467-bdae-2e48f273bf3e", "kind": "reread", "batch": "01a2adfe-006d-7522-9ebc-55064a337e1f"}', 'done', 'remember', true, 22, NULL, 1, 1, 'extract-467ad253', NULL, 12, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:17.562303+00', '2026-12-25 16:17:17.562303+00', '2026-12-25 16:17:17.601727+00', NULL, '2026-12-25 16:17:17.746889+00'),
	('01a2adfe-0dae-75ac-8e10-6ad10793c732', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-006d-7522-9ebc-55064a337e1f"}', 'done', 'remember', true, 26, NULL, 1, 1, 'graph-b4b07608', NULL, 15, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:17.694762+00', '2026-12-25 16:17:17.694762+00', '2026-12-25 16:17:17.755913+00', NULL, '2026-12-25 16:17:17.772938+00'),
	('01a2adfe-108b-7324-a515-26f450871b2e', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a3b-704d-b7b5-e0859d3dd67b', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-0a3b-704d-b7b5-e0859d3dd67b"}', 'done', 'remember', true, 35, NULL, 1, 1, 'graph-b4b07608', NULL, 1, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:18.449052+00', '2026-12-25 16:17:18.449052+00', '2026-12-25 16:17:18.48587+00', NULL, '2026-12-25 16:17:18.50909+00'),
	('01a2adfe-1288-74eb-9a0b-54958720f7de', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1228-7077-ba63-a7bf1c337f12', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-1228-7077-ba63-a7bf1c337f12"}', 'done', 'remember', false, 42, NULL, 1, 1, 'graph-b4b07608', NULL, 1, '4e43be2eb7a382225395284730e1f642', '2026-12-25 16:17:18.955567+00', '2026-12-25 16:17:19.148538+00', '2026-12-25 16:17:19.157352+00', NULL, '2026-12-25 16:17:19.167468+00'),
	('01a2adfe-150a-7567-aeac-6d043150f323', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-14c0-72ea-8faa-d37fb24073f9', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-14c0-72ea-8faa-d37fb24073f9"}', 'done', 'remember', false, 52, NULL, 1, 1, 'graph-b4b07608', NULL, 2, '1cdf534bf16501515a06f7ffb73887f0', '2026-12-25 16:17:19.616401+00', '2026-12-25 16:17:19.616401+00', '2026-12-25 16:17:19.646935+00', NULL, '2026-12-25 16:17:19.688551+00'),
	('01a2adfe-1eaa-747d-8542-345a146677e3', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1e2d-7563-bd91-bb0a85df46a3', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-1e2d-7563-bd91-bb0a85df46a3"}', 'done', 'remember', false, 83, NULL, 1, 1, 'graph-b4b07608', NULL, 1, 'c5b704664b02b18a297dda8f7f9da849', '2026-12-25 16:17:22.073631+00', '2026-12-25 16:17:22.073631+00', '2026-12-25 16:17:22.1051+00', NULL, '2026-12-25 16:17:22.131103+00'),
	('01a2adfe-898a-76aa-ab5d-94a3c93702e0', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-8905-7034-b43e-4f924dc75683', '01a2adfe-890d-73d2-b05a-04fe40c897ca', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-890d-73d2-b05a-04fe40c897ca"}', 'waiting', 'remember', false, 124, NULL, 0, 0, NULL, NULL, NULL, 'c4c2b610480fa376a78257d5dc3f4d4f', '2026-12-25 16:17:49.43819+00', '2026-12-25 16:17:49.43819+00', NULL, NULL, NULL),
	('01a2adfe-0e86-76db-851b-a26f887eb0da', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-006d-7522-9ebc-55064a337e1f"}', 'done', 'remember', true, 28, NULL, 1, 1, 'contradict-e82edb52', NULL, 3, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:17.956469+00', '2026-12-25 16:17:17.956469+00', '2026-12-25 16:17:17.969408+00', NULL, '2026-12-25 16:17:18.05947+00'),
	('01a2adfe-1307-7036-8c0d-9f0a014eb859', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-120c-756d-901d-07dfda1e42f9', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-120c-756d-901d-07dfda1e42f9"}', 'done', 'remember', false, 46, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, '75adc786655fdfe4b37e4e161cb2a12b', '2026-12-25 16:17:19.102143+00', '2026-12-25 16:17:19.102143+00', '2026-12-25 16:17:19.125848+00', NULL, '2026-12-25 16:17:19.15032+00'),
	('01a2adfe-16d2-7733-af4c-c0eb37a66fc1', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-15e7-730b-80cb-df8505745579', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-15e7-730b-80cb-df8505745579"}', 'done', 'remember', false, 64, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, 'cf25ddf8c340941ee8b8adb29ffcee31', '2026-12-25 16:17:20.081596+00', '2026-12-25 16:17:20.081596+00', '2026-12-25 16:17:20.091608+00', NULL, '2026-12-25 16:17:20.098064+00'),
	('01a2adfe-2294-7201-9307-856120ab47c7', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-1f37-7002-8232-c26b4c4bac8d"}', 'done', 'remember', false, 95, NULL, 1, 1, 'contradict-e82edb52', NULL, 11, 'd06d5c137a5f063cf1cd4d77867f91db', '2026-12-25 16:17:23.0883+00', '2026-12-25 16:17:23.0883+00', '2026-12-25 16:17:23.119012+00', NULL, '2026-12-25 16:17:23.191417+00'),
	('01a2adfe-844c-7607-ac67-4a3bfa7c743f', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 109, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, 'a0a90b41e1fd2b5827fbc80e4102c59d', '2026-12-25 16:17:48.10809+00', '2026-12-25 16:17:48.10809+00', NULL, NULL, NULL),
	('01a2adfe-0f49-745b-911f-ebe12ef3db26', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0962-775d-8e72-175cb075012f', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-0962-775d-8e72-175cb075012f"}', 'done', 'remember', true, 30, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:18.14674+00', '2026-12-25 16:17:18.14674+00', '2026-12-25 16:17:18.164837+00', NULL, '2026-12-25 16:17:18.188124+00'),
	('01a2adfe-0f6b-7604-a94a-bb6ef2165b29', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0962-775d-8e72-175cb075012f', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-0962-775d-8e72-175cb075012f"}', 'done', 'remember', true, 31, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:18.185397+00', '2026-12-25 16:17:18.185397+00', '2026-12-25 16:17:18.194475+00', NULL, '2026-12-25 16:17:18.255595+00'),
	('01a2adfe-181e-73db-9cee-6e3978fbe502', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-175f-7267-a44f-ca47b9aa57b8', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-175f-7267-a44f-ca47b9aa57b8"}', 'done', 'remember', false, 73, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, 'c78c0b5cd14fa0fd950aa4e017bab6bd', '2026-12-25 16:17:20.410675+00', '2026-12-25 16:17:20.410675+00', '2026-12-25 16:17:20.438093+00', NULL, '2026-12-25 16:17:20.468394+00'),
	('01a2adfe-1ef9-7797-af1f-455bc7da490d', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1e2d-7563-bd91-bb0a85df46a3', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-1e2d-7563-bd91-bb0a85df46a3"}', 'done', 'remember', false, 85, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, 'c5b704664b02b18a297dda8f7f9da849', '2026-12-25 16:17:22.168502+00', '2026-12-25 16:17:22.168502+00', '2026-12-25 16:17:22.179386+00', NULL, '2026-12-25 16:17:22.193808+00'),
	('01a2adfe-2341-7006-8593-5b0dd7b4398c', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-1f6a-72a6-8ea6-ab10da36b904"}', 'done', 'remember', false, 96, NULL, 1, 1, 'contradict-e82edb52', NULL, 11, '7372a4b9c5fcaed5ba301e3cbd3802db', '2026-12-25 16:17:23.263034+00', '2026-12-25 16:17:23.263034+00', '2026-12-25 16:17:23.274711+00', NULL, '2026-12-25 16:17:23.300417+00'),
	('01a2adfe-8449-712e-8136-dc8e6e908194', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 108, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, '466a4ff80fc7307fb23ceba6c39b1693', '2026-12-25 16:17:48.103854+00', '2026-12-25 16:17:48.103854+00', NULL, NULL, NULL),
	('01a2adfe-8401-7093-bce7-98247009ab00', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 105, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 44, '96f35336283a712a9fdb551ce9685595', '2026-12-25 16:17:48.033612+00', '2026-12-25 16:17:48.033612+00', '2026-12-25 16:17:48.036862+00', NULL, '2026-12-25 16:17:49.114019+00'),
	('01a2adfe-0fea-70ba-b44f-531d4625aeae', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0997-7024-81c8-a4d8fd225c0d', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-0997-7024-81c8-a4d8fd225c0d"}', 'done', 'remember', true, 32, NULL, 1, 1, 'graph-b4b07608', NULL, 2, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:18.283777+00', '2026-12-25 16:17:18.283777+00', '2026-12-25 16:17:18.318736+00', NULL, '2026-12-25 16:17:18.334868+00'),
	('01a2adfe-0ffe-7103-8ffe-7b71380425ff', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0997-7024-81c8-a4d8fd225c0d', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-0997-7024-81c8-a4d8fd225c0d"}', 'done', 'remember', true, 33, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 2, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:18.329142+00', '2026-12-25 16:17:18.329142+00', '2026-12-25 16:17:18.343667+00', NULL, '2026-12-25 16:17:18.369402+00'),
	('01a2adfe-101d-722e-8fbe-b69323d8146e', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0997-7024-81c8-a4d8fd225c0d', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-0997-7024-81c8-a4d8fd225c0d"}', 'done', 'remember', true, 34, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:18.363802+00', '2026-12-25 16:17:18.363802+00', '2026-12-25 16:17:18.375017+00', NULL, '2026-12-25 16:17:18.41004+00'),
	('01a2adfe-12e7-777e-9cf9-82b7eb9b2972', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1293-7226-85ad-b5819c38bea9', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-1293-7226-85ad-b5819c38bea9"}', 'done', 'remember', false, 45, NULL, 1, 1, 'graph-b4b07608', NULL, 1, '2bf7980e8990099abecaa4cd6eb77ec8', '2026-12-25 16:17:19.041145+00', '2026-12-25 16:17:19.230486+00', '2026-12-25 16:17:19.265152+00', NULL, '2026-12-25 16:17:19.274328+00'),
	('01a2adfe-13cf-727c-97d5-96c681953428', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1293-7226-85ad-b5819c38bea9', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-1293-7226-85ad-b5819c38bea9"}', 'done', 'remember', false, 50, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, '2bf7980e8990099abecaa4cd6eb77ec8', '2026-12-25 16:17:19.308295+00', '2026-12-25 16:17:19.308295+00', '2026-12-25 16:17:19.323866+00', NULL, '2026-12-25 16:17:19.340862+00'),
	('01a2adfe-1662-770d-a17a-b1d1275023f6', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-15a3-76e9-a31d-eca2d1342569', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-15a3-76e9-a31d-eca2d1342569"}', 'done', 'remember', false, 61, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, 'b37a574c52f0399222a27568e462cec6', '2026-12-25 16:17:19.94395+00', '2026-12-25 16:17:19.94395+00', '2026-12-25 16:17:19.996035+00', NULL, '2026-12-25 16:17:20.019248+00'),
	('01a2adfe-1682-7433-8dc1-264935f95766', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-1636-74d6-bc92-5ed338b71f86', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-1636-74d6-bc92-5ed338b71f86"}', 'done', 'remember', false, 62, NULL, 1, 1, 'graph-b4b07608', NULL, 1, '85dc3931b6f2b829543c8e6056a01b0e', '2026-12-25 16:17:19.99775+00', '2026-12-25 16:17:20.096743+00', '2026-12-25 16:17:20.104624+00', NULL, '2026-12-25 16:17:20.109777+00'),
	('01a2adfe-7209-771b-a919-de3c55a51520', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-712a-74d9-ac1a-8a019bee0928', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-712a-74d9-ac1a-8a019bee0928"}', 'waiting', 'remember', false, 101, NULL, 0, 0, NULL, NULL, NULL, '1f2278dc63d8cd98490355eb85daca41', '2026-12-25 16:17:43.432746+00', '2026-12-25 16:17:43.432746+00', NULL, NULL, NULL),
	('01a2adfe-7334-71d7-bc39-630cb7809cbf', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-7129-752f-a48f-943fbcda1e38', NULL, 'extract', 'reread', '{"run": "01a2adfe-7312-7003-bb8a-34a64ed59394", "kind": "reread", "batch": "01a2adfe-712a-74d9-ac1a-8a019bee0928"}', 'blocked', 'remember', true, 104, NULL, 0, 0, NULL, NULL, NULL, 'aee3f648e276a2ec3e96faf9a9a3fe28', '2026-12-25 16:17:43.718942+00', '2026-12-25 16:17:43.718942+00', NULL, NULL, NULL),
	('01a2adfe-85e2-774d-b033-d381610f7859', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-856a-72ab-8cd0-984d1934bde8', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-856a-72ab-8cd0-984d1934bde8"}', 'done', 'remember', false, 115, NULL, 1, 1, 'graph-b4b07608', NULL, 1, 'cd4c8634bd9e57c95b93b1805021f26b', '2026-12-25 16:17:48.492882+00', '2026-12-25 16:17:48.492882+00', '2026-12-25 16:17:48.577751+00', NULL, '2026-12-25 16:17:48.635084+00'),
	('01a2adfe-10ac-713d-802d-552fcb17f413', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a3b-704d-b7b5-e0859d3dd67b', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-0a3b-704d-b7b5-e0859d3dd67b"}', 'done', 'remember', true, 36, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:18.502049+00', '2026-12-25 16:17:18.502049+00', '2026-12-25 16:17:18.518808+00', NULL, '2026-12-25 16:17:18.542299+00'),
	('01a2adfe-10cd-738f-9127-3ced45d166f8', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a3b-704d-b7b5-e0859d3dd67b', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-0a3b-704d-b7b5-e0859d3dd67b"}', 'done', 'remember', true, 37, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, 'd936a4ecc28b577054a3dac570b5a493', '2026-12-25 16:17:18.540557+00', '2026-12-25 16:17:18.540557+00', '2026-12-25 16:17:18.553374+00', NULL, '2026-12-25 16:17:18.62415+00'),
	('01a2adfe-1367-7443-a475-bf827c00c406', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1228-7077-ba63-a7bf1c337f12', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-1228-7077-ba63-a7bf1c337f12"}', 'done', 'remember', false, 48, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, '4e43be2eb7a382225395284730e1f642', '2026-12-25 16:17:19.204766+00', '2026-12-25 16:17:19.204766+00', '2026-12-25 16:17:19.222495+00', NULL, '2026-12-25 16:17:19.250635+00'),
	('01a2adfe-1590-774d-94c2-8d01dd2568b7', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-14c0-72ea-8faa-d37fb24073f9', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-14c0-72ea-8faa-d37fb24073f9"}', 'done', 'remember', false, 54, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, '1cdf534bf16501515a06f7ffb73887f0', '2026-12-25 16:17:19.757072+00', '2026-12-25 16:17:19.757072+00', '2026-12-25 16:17:19.770739+00', NULL, '2026-12-25 16:17:19.817612+00'),
	('01a2adfe-1704-7078-b777-33971585003f', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-1636-74d6-bc92-5ed338b71f86', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-1636-74d6-bc92-5ed338b71f86"}', 'done', 'remember', false, 66, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, '85dc3931b6f2b829543c8e6056a01b0e', '2026-12-25 16:17:20.131192+00', '2026-12-25 16:17:20.131192+00', '2026-12-25 16:17:20.135423+00', NULL, '2026-12-25 16:17:20.147019+00'),
	('01a2adfe-184a-74ab-8d90-011314a6a663', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-178d-776b-a21e-778e8fc2673c', 'contradict', 'memories', '{"kind": "memories", "batch": "01a2adfe-178d-776b-a21e-778e8fc2673c"}', 'done', 'remember', false, 74, NULL, 1, 1, 'contradict-e82edb52', NULL, 0, 'ded84abd4d6a8a93682578f081aa23e7', '2026-12-25 16:17:20.457095+00', '2026-12-25 16:17:20.457095+00', '2026-12-25 16:17:20.49088+00', NULL, '2026-12-25 16:17:20.512218+00'),
	('01a2adfe-2083-73ce-82bd-e8e37bceadfc', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-1f37-7002-8232-c26b4c4bac8d"}', 'done', 'remember', false, 93, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 12, 'd06d5c137a5f063cf1cd4d77867f91db', '2026-12-25 16:17:22.541546+00', '2026-12-25 16:17:22.541546+00', '2026-12-25 16:17:22.917446+00', NULL, '2026-12-25 16:17:23.094854+00'),
	('01a2adfe-8404-7721-a4d9-cbf505f5c607', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 106, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 2, '69bc0e48bf8a79a4e5287846fbbd685b', '2026-12-25 16:17:48.036112+00', '2026-12-25 16:17:48.036112+00', '2026-12-25 16:17:48.051028+00', NULL, '2026-12-25 16:17:48.143841+00'),
	('01a2adfe-120c-756d-901d-07e02320e25e', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-120c-756d-901d-07dfda1e42f9', 'extract', 'notes', '{"kind": "notes", "batch": "01a2adfe-120c-756d-901d-07dfda1e42f9"}', 'done', 'extract', false, 38, NULL, 1, 1, 'extract-467ad253', NULL, 1, '75adc786655fdfe4b37e4e161cb2a12b', '2026-12-25 16:17:18.856612+00', '2026-12-25 16:17:18.856612+00', '2026-12-25 16:17:18.87596+00', NULL, '2026-12-25 16:17:18.915196+00'),
	('01a2adfe-1294-7561-ac6f-2c0331938a4a', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1293-7226-85ad-b5819c38bea9', 'extract', 'notes', '{"kind": "notes", "batch": "01a2adfe-1293-7226-85ad-b5819c38bea9"}', 'done', 'extract', false, 43, NULL, 1, 1, 'extract-467ad253', NULL, 1, '2bf7980e8990099abecaa4cd6eb77ec8', '2026-12-25 16:17:18.988665+00', '2026-12-25 16:17:18.988665+00', '2026-12-25 16:17:19.01491+00', NULL, '2026-12-25 16:17:19.082995+00'),
	('01a2adfe-193c-7404-a13d-2ed85a1965d9', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": true, "conversation": "01a2adfe-006c-7603-bdb5-57bc0a1d6203"}', 'done', 'summarize', false, 75, NULL, 1, 1, 'summarize-d960c671', NULL, 3, 'acf362aad9d008e234f2f4dfdb5d85da', '2026-12-25 16:17:20.698235+00', '2026-12-25 16:17:20.698235+00', '2026-12-25 16:17:20.720737+00', NULL, '2026-12-25 16:17:20.825064+00'),
	('01a2adfe-1970-715f-a4ab-141825865251', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 'summarize', 'fold', '{"kind": "fold", "conversation": "01a2adfe-006c-7603-bdb5-57bc0a1d6203"}', 'done', 'summarize', false, 76, NULL, 1, 1, 'summarize-d960c671', NULL, 1, 'f52f8cd7436676233e5abf6975e9887e', '2026-12-25 16:17:20.737645+00', '2026-12-25 16:17:20.801085+00', '2026-12-25 16:17:20.83917+00', NULL, '2026-12-25 16:17:20.886951+00'),
	('01a2adfe-1999-73dc-954b-2bc556600ac1', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "week"}', 'done', 'summarize', false, 78, NULL, 1, 1, 'summarize-d960c671', NULL, 1, 'c772f5abe087dfabe02e60456d70099f', '2026-12-25 16:17:20.79096+00', '2026-12-25 16:17:20.943284+00', '2026-12-25 16:17:20.97828+00', NULL, '2026-12-25 16:17:21.039687+00'),
	('01a2adfe-88dc-715c-be88-1a02cad0e604', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-88da-71b1-a92e-abcd68d399c6', 'embed', 'passages', '{"kind": "passages", "batch": "01a2adfe-88da-71b1-a92e-abcd68d399c6"}', 'blocked', 'index', false, 120, NULL, 0, 0, NULL, NULL, NULL, 'a548022096e34ae84c5cc553b99eead1', '2026-12-25 16:17:49.249228+00', '2026-12-25 16:17:49.249228+00', NULL, NULL, NULL),
	('01a2adfe-8a6b-7351-803d-c1e7e235bcdd', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-8a6a-7404-bd50-31a050162e49', '01a2adfe-8a6b-7351-803d-c1e66f7c5630', 'embed', 'messages', '{"kind": "messages", "batch": "01a2adfe-8a6b-7351-803d-c1e66f7c5630"}', 'waiting', 'index', false, 128, NULL, 0, 0, NULL, NULL, NULL, '6b0a5caa3cde44a218bf20b7849fe7a6', '2026-12-25 16:17:49.674746+00', '2026-12-25 16:17:49.674746+00', NULL, NULL, NULL),
	('01a2adfe-8a6b-7351-803d-c1e8ddc7ecf1', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-8a6a-7404-bd50-31a050162e49', '01a2adfe-8a6b-7351-803d-c1e66f7c5630', 'extract', 'messages', '{"kind": "messages", "batch": "01a2adfe-8a6b-7351-803d-c1e66f7c5630"}', 'waiting', 'extract', false, 129, NULL, 0, 0, NULL, NULL, NULL, '6b0a5caa3cde44a218bf20b7849fe7a6', '2026-12-25 16:17:49.674746+00', '2026-12-25 16:17:49.674746+00', NULL, NULL, NULL),
	('01a2adfe-1251-7228-9d60-ca5ccf0bc376', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1251-7228-9d60-ca5bee02d885', 'embed', 'passages', '{"kind": "passages", "batch": "01a2adfe-1251-7228-9d60-ca5bee02d885"}', 'done', 'index', false, 41, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, '963d064f4458c95312efbc78981f8d1c', '2026-12-25 16:17:18.914597+00', '2026-12-25 16:17:18.914597+00', '2026-12-25 16:17:18.964456+00', NULL, '2026-12-25 16:17:19.094599+00'),
	('01a2adfe-12c7-755e-8a3f-709da89490cb', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-120c-756d-901d-07dfda1e42f9', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-120c-756d-901d-07dfda1e42f9"}', 'done', 'remember', false, 44, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, '75adc786655fdfe4b37e4e161cb2a12b', '2026-12-25 16:17:18.973466+00', '2026-12-25 16:17:18.973466+00', '2026-12-25 16:17:19.076044+00', NULL, '2026-12-25 16:17:19.111437+00'),
	('01a2adfe-133f-77b3-bea4-2084482ca13f', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1228-7077-ba63-a7bf1c337f12', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-1228-7077-ba63-a7bf1c337f12"}', 'done', 'remember', false, 47, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, '4e43be2eb7a382225395284730e1f642', '2026-12-25 16:17:19.160866+00', '2026-12-25 16:17:19.160866+00', '2026-12-25 16:17:19.183196+00', NULL, '2026-12-25 16:17:19.208342+00'),
	('01a2adfe-13a9-72ea-b5bc-07a6930d92e9', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1293-7226-85ad-b5819c38bea9', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-1293-7226-85ad-b5819c38bea9"}', 'done', 'remember', false, 49, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, '2bf7980e8990099abecaa4cd6eb77ec8', '2026-12-25 16:17:19.269703+00', '2026-12-25 16:17:19.269703+00', '2026-12-25 16:17:19.28169+00', NULL, '2026-12-25 16:17:19.313427+00'),
	('01a2adfe-15e7-730b-80cb-df863e351ef1', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-15e7-730b-80cb-df8505745579', 'extract', 'notes', '{"kind": "notes", "batch": "01a2adfe-15e7-730b-80cb-df8505745579"}', 'done', 'extract', false, 57, NULL, 1, 1, 'extract-467ad253', NULL, 1, 'cf25ddf8c340941ee8b8adb29ffcee31', '2026-12-25 16:17:19.839291+00', '2026-12-25 16:17:19.839291+00', '2026-12-25 16:17:19.863297+00', NULL, '2026-12-25 16:17:19.957832+00'),
	('01a2adfe-1760-75a4-b530-0fdf1dc5a640', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-175f-7267-a44f-ca47b9aa57b8', 'extract', 'notes', '{"kind": "notes", "batch": "01a2adfe-175f-7267-a44f-ca47b9aa57b8"}', 'done', 'extract', false, 67, NULL, 1, 1, 'extract-467ad253', NULL, 1, 'c78c0b5cd14fa0fd950aa4e017bab6bd', '2026-12-25 16:17:20.188387+00', '2026-12-25 16:17:20.188387+00', '2026-12-25 16:17:20.243237+00', NULL, '2026-12-25 16:17:20.300014+00'),
	('01a2adfe-178e-72af-9b26-f9def190bd4c', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-178d-776b-a21e-778e8fc2673c', 'extract', 'notes', '{"kind": "notes", "batch": "01a2adfe-178d-776b-a21e-778e8fc2673c"}', 'done', 'extract', false, 68, NULL, 1, 1, 'extract-467ad253', NULL, 1, 'ded84abd4d6a8a93682578f081aa23e7', '2026-12-25 16:17:20.242681+00', '2026-12-25 16:17:20.242681+00', '2026-12-25 16:17:20.287431+00', NULL, '2026-12-25 16:17:20.323726+00'),
	('01a2adfe-1985-75cd-8488-6c37fdf5a61b', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 'summarize', 'period', '{"date": "2024-01-08", "kind": "period", "period": "day"}', 'done', 'summarize', false, 77, NULL, 1, 1, 'summarize-d960c671', NULL, 1, 'eb2c04d8b5478968df289edf10e4ae3c', '2026-12-25 16:17:20.772244+00', '2026-12-25 16:17:20.867381+00', '2026-12-25 16:17:20.8961+00', NULL, '2026-12-25 16:17:20.958026+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab12e362fd7a', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 'extract', 'messages', '{"kind": "messages", "batch": "01a2adfe-1f6a-72a6-8ea6-ab10da36b904"}', 'done', 'extract', false, 90, NULL, 1, 1, 'extract-467ad253', NULL, 12, '7372a4b9c5fcaed5ba301e3cbd3802db', '2026-12-25 16:17:22.270679+00', '2026-12-25 16:17:22.270679+00', '2026-12-25 16:17:22.31752+00', NULL, '2026-12-25 16:17:22.508052+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab11e1e27749', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 'embed', 'messages', '{"kind": "messages", "batch": "01a2adfe-1f6a-72a6-8ea6-ab10da36b904"}', 'done', 'index', false, 89, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 24, '7372a4b9c5fcaed5ba301e3cbd3802db', '2026-12-25 16:17:22.270679+00', '2026-12-25 16:17:22.270679+00', '2026-12-25 16:17:22.308765+00', NULL, '2026-12-25 16:17:22.975544+00'),
	('01a2adfe-71aa-74bd-ad21-095bb2acf9d4', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-712a-74d9-ac1a-8a019bee0928', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-712a-74d9-ac1a-8a019bee0928"}', 'done', 'remember', false, 100, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, '1f2278dc63d8cd98490355eb85daca41', '2026-12-25 16:17:43.336936+00', '2026-12-25 16:17:43.336936+00', '2026-12-25 16:17:43.368869+00', NULL, '2026-12-25 16:17:43.433954+00'),
	('01a2adfe-14c0-72ea-8faa-d380d47291be', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-14c0-72ea-8faa-d37fb24073f9', 'extract', 'notes', '{"kind": "notes", "batch": "01a2adfe-14c0-72ea-8faa-d37fb24073f9"}', 'done', 'extract', false, 51, NULL, 1, 1, 'extract-467ad253', NULL, 1, '1cdf534bf16501515a06f7ffb73887f0', '2026-12-25 16:17:19.495902+00', '2026-12-25 16:17:19.495902+00', '2026-12-25 16:17:19.583331+00', NULL, '2026-12-25 16:17:19.627434+00'),
	('01a2adfe-1543-7527-ae78-6300267d6f0f', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-14c0-72ea-8faa-d37fb24073f9', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-14c0-72ea-8faa-d37fb24073f9"}', 'done', 'remember', false, 53, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, '1cdf534bf16501515a06f7ffb73887f0', '2026-12-25 16:17:19.658217+00', '2026-12-25 16:17:19.658217+00', '2026-12-25 16:17:19.71077+00', NULL, '2026-12-25 16:17:19.760687+00'),
	('01a2adfe-1613-7617-915f-acc7cd2750ba', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-15a3-76e9-a31d-eca2d1342569', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-15a3-76e9-a31d-eca2d1342569"}', 'done', 'remember', false, 58, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, 'b37a574c52f0399222a27568e462cec6', '2026-12-25 16:17:19.883222+00', '2026-12-25 16:17:19.883222+00', '2026-12-25 16:17:19.906998+00', NULL, '2026-12-25 16:17:19.971238+00'),
	('01a2adfe-1636-74d6-bc92-5ed4ffa1a434', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-1636-74d6-bc92-5ed338b71f86', 'extract', 'notes', '{"kind": "notes", "batch": "01a2adfe-1636-74d6-bc92-5ed338b71f86"}', 'done', 'extract', false, 59, NULL, 1, 1, 'extract-467ad253', NULL, 1, '85dc3931b6f2b829543c8e6056a01b0e', '2026-12-25 16:17:19.910964+00', '2026-12-25 16:17:19.927104+00', '2026-12-25 16:17:19.97197+00', NULL, '2026-12-25 16:17:20.002848+00'),
	('01a2adfe-16a4-720d-96c6-3dfdaf67b05e', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-15e7-730b-80cb-df8505745579', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-15e7-730b-80cb-df8505745579"}', 'done', 'remember', false, 63, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, 'cf25ddf8c340941ee8b8adb29ffcee31', '2026-12-25 16:17:20.033669+00', '2026-12-25 16:17:20.033669+00', '2026-12-25 16:17:20.043339+00', NULL, '2026-12-25 16:17:20.083227+00'),
	('01a2adfe-16ed-7216-ae64-e29b57e00fbf', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-1636-74d6-bc92-5ed338b71f86', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-1636-74d6-bc92-5ed338b71f86"}', 'done', 'remember', false, 65, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, '85dc3931b6f2b829543c8e6056a01b0e', '2026-12-25 16:17:20.107883+00', '2026-12-25 16:17:20.107883+00', '2026-12-25 16:17:20.117356+00', NULL, '2026-12-25 16:17:20.132429+00'),
	('01a2adfe-17d9-716c-90d1-1610a8008101', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-175f-7267-a44f-ca47b9aa57b8', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-175f-7267-a44f-ca47b9aa57b8"}', 'done', 'remember', false, 71, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, 'c78c0b5cd14fa0fd950aa4e017bab6bd', '2026-12-25 16:17:20.335526+00', '2026-12-25 16:17:20.335526+00', '2026-12-25 16:17:20.366294+00', NULL, '2026-12-25 16:17:20.415082+00'),
	('01a2adfe-180e-7265-8ada-acf2801d6743', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-178d-776b-a21e-778e8fc2673c', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-178d-776b-a21e-778e8fc2673c"}', 'done', 'remember', false, 72, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, 'ded84abd4d6a8a93682578f081aa23e7', '2026-12-25 16:17:20.371506+00', '2026-12-25 16:17:20.371506+00', '2026-12-25 16:17:20.410684+00', NULL, '2026-12-25 16:17:20.459327+00'),
	('01a2adfe-1e2d-7563-bd91-bb0be1b1ed12', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1e2d-7563-bd91-bb0a85df46a3', 'embed', 'messages', '{"kind": "messages", "batch": "01a2adfe-1e2d-7563-bd91-bb0a85df46a3"}', 'done', 'index', false, 81, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 2, 'c5b704664b02b18a297dda8f7f9da849', '2026-12-25 16:17:21.963223+00', '2026-12-25 16:17:21.963223+00', '2026-12-25 16:17:22.008406+00', NULL, '2026-12-25 16:17:22.07394+00'),
	('01a2adfe-1e2d-7563-bd91-bb0c8006a298', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1e2d-7563-bd91-bb0a85df46a3', 'extract', 'messages', '{"kind": "messages", "batch": "01a2adfe-1e2d-7563-bd91-bb0a85df46a3"}', 'done', 'extract', false, 82, NULL, 1, 1, 'extract-467ad253', NULL, 1, 'c5b704664b02b18a297dda8f7f9da849', '2026-12-25 16:17:21.963223+00', '2026-12-25 16:17:21.963223+00', '2026-12-25 16:17:22.002491+00', NULL, '2026-12-25 16:17:22.091081+00'),
	('01a2adfe-1ed3-757b-a728-d41065cb5ce1', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1e2d-7563-bd91-bb0a85df46a3', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-1e2d-7563-bd91-bb0a85df46a3"}', 'done', 'remember', false, 84, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, 'c5b704664b02b18a297dda8f7f9da849', '2026-12-25 16:17:22.129638+00', '2026-12-25 16:17:22.129638+00', '2026-12-25 16:17:22.1392+00', NULL, '2026-12-25 16:17:22.169976+00'),
	('01a2adfe-1f38-7695-b32b-3edc8b5d356b', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 'extract', 'messages', '{"kind": "messages", "batch": "01a2adfe-1f37-7002-8232-c26b4c4bac8d"}', 'done', 'extract', false, 88, NULL, 1, 1, 'extract-467ad253', NULL, 12, 'd06d5c137a5f063cf1cd4d77867f91db', '2026-12-25 16:17:22.230484+00', '2026-12-25 16:17:22.230484+00', '2026-12-25 16:17:22.246084+00', NULL, '2026-12-25 16:17:22.475805+00'),
	('01a2adfe-1f37-7002-8232-c26cee168c4e', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 'embed', 'messages', '{"kind": "messages", "batch": "01a2adfe-1f37-7002-8232-c26b4c4bac8d"}', 'done', 'index', false, 87, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 24, 'd06d5c137a5f063cf1cd4d77867f91db', '2026-12-25 16:17:22.230484+00', '2026-12-25 16:17:22.230484+00', '2026-12-25 16:17:22.26474+00', NULL, '2026-12-25 16:17:22.88297+00');
INSERT INTO public.jobs OVERRIDING SYSTEM VALUE VALUES
	('01a2adfe-712a-74d9-ac1a-8a03bfa567d3', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-712a-74d9-ac1a-8a019bee0928', 'extract', 'messages', '{"kind": "messages", "batch": "01a2adfe-712a-74d9-ac1a-8a019bee0928"}', 'done', 'extract', false, 98, NULL, 1, 1, 'extract-467ad253', NULL, 1, '1f2278dc63d8cd98490355eb85daca41', '2026-12-25 16:17:43.209073+00', '2026-12-25 16:17:43.209073+00', '2026-12-25 16:17:43.235041+00', NULL, '2026-12-25 16:17:43.276765+00'),
	('01a2adfe-712a-74d9-ac1a-8a0287fde180', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-712a-74d9-ac1a-8a019bee0928', 'embed', 'messages', '{"kind": "messages", "batch": "01a2adfe-712a-74d9-ac1a-8a019bee0928"}', 'done', 'index', false, 97, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 2, '1f2278dc63d8cd98490355eb85daca41', '2026-12-25 16:17:43.209073+00', '2026-12-25 16:17:43.209073+00', '2026-12-25 16:17:43.25053+00', NULL, '2026-12-25 16:17:43.316561+00'),
	('01a2adfe-730f-76a3-844c-67db7bc7bd18', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-7129-752f-a48f-943fbcda1e38', NULL, 'contradict', 'consolidate', '{"kind": "consolidate", "include_new": false}', 'waiting', NULL, false, 102, 'contradict {"kind":"consolidate","include_new":false}', 0, 0, NULL, NULL, NULL, 'acb875624cb555101c39a32e188ca40c', '2026-12-25 16:17:43.695018+00', '2026-12-25 16:17:43.695018+00', NULL, NULL, NULL),
	('01a2adfe-856a-72ab-8cd0-984e027bb15f', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-856a-72ab-8cd0-984d1934bde8', 'embed', 'messages', '{"kind": "messages", "batch": "01a2adfe-856a-72ab-8cd0-984d1934bde8"}', 'waiting', 'index', false, 112, NULL, 0, 0, NULL, NULL, NULL, 'cd4c8634bd9e57c95b93b1805021f26b', '2026-12-25 16:17:48.393182+00', '2026-12-25 16:17:48.393182+00', NULL, NULL, NULL),
	('01a2adfe-856a-72ab-8cd0-984fddeeed10', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-856a-72ab-8cd0-984d1934bde8', 'extract', 'messages', '{"kind": "messages", "batch": "01a2adfe-856a-72ab-8cd0-984d1934bde8"}', 'done', 'extract', false, 113, NULL, 1, 1, 'extract-467ad253', NULL, 1, 'cd4c8634bd9e57c95b93b1805021f26b', '2026-12-25 16:17:48.393182+00', '2026-12-25 16:17:48.393182+00', '2026-12-25 16:17:48.438479+00', NULL, '2026-12-25 16:17:48.522972+00'),
	('01a2adfe-865a-7202-aa4b-744c35d53d5f', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-856a-72ab-8cd0-984d1934bde8', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-856a-72ab-8cd0-984d1934bde8"}', 'waiting', 'remember', false, 116, NULL, 0, 0, NULL, NULL, NULL, 'cd4c8634bd9e57c95b93b1805021f26b', '2026-12-25 16:17:48.627578+00', '2026-12-25 16:17:48.627578+00', NULL, NULL, NULL),
	('01a2adfe-8688-775a-9dbb-eb8e345b12d5', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', NULL, 'summarize', 'period', '{"date": "2024-05-08", "kind": "period", "period": "day"}', 'done', 'summarize', false, 117, NULL, 1, 1, 'summarize-d960c671', NULL, 1, 'ce4408fe7f7088b1f34582546bcb1d73', '2026-12-25 16:17:48.678261+00', '2026-12-25 16:17:48.678261+00', '2026-12-25 16:17:48.739863+00', NULL, '2026-12-25 16:17:48.899074+00'),
	('01a2adfe-8a31-76ed-8a8a-1bbd6ba070fc', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', NULL, 'summarize', 'period', '{"date": "2024-05-06", "kind": "period", "period": "week"}', 'waiting', 'summarize', false, 125, 'summarize {"kind":"period","period":"week","date":"2024-05-06"}', 0, 0, NULL, NULL, NULL, '49a3691945aaaa8777ec4069b58d157c', '2026-12-25 16:17:49.617328+00', '2026-12-25 16:17:49.617328+00', NULL, NULL, NULL),
	('01a2adfe-8a3a-702f-bb85-296b0908471a', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', NULL, 'summarize', 'episodes', '{"kind": "episodes", "ended": true, "conversation": "01a2adfe-1f37-7002-8232-c25286da372a"}', 'blocked', 'summarize', false, 126, 'summarize {"kind":"episodes","conversation":"01a2adfe-1f37-7002-8232-c25286da372a","ended":true}', 0, 0, NULL, NULL, NULL, '2d060e270ed93b4c2993bdde941e04b0', '2026-12-25 16:17:49.625843+00', '2026-12-25 16:17:49.625843+00', NULL, NULL, NULL),
	('01a2adfe-8a57-7402-a166-a4fd20404376', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', NULL, 'summarize', 'fold', '{"kind": "fold", "conversation": "01a2adfe-1f37-7002-8232-c25286da372a"}', 'blocked', 'summarize', false, 127, 'summarize {"kind":"fold","conversation":"01a2adfe-1f37-7002-8232-c25286da372a"}', 0, 0, NULL, NULL, NULL, '3e141876aff343be4941b180eab382fa', '2026-12-25 16:17:49.654515+00', '2026-12-25 16:17:49.654515+00', NULL, NULL, NULL),
	('01a2adfe-15a3-76e9-a31d-eca3f743825c', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-15a3-76e9-a31d-eca2d1342569', 'extract', 'notes', '{"kind": "notes", "batch": "01a2adfe-15a3-76e9-a31d-eca2d1342569"}', 'done', 'extract', false, 55, NULL, 1, 1, 'extract-467ad253', NULL, 1, 'b37a574c52f0399222a27568e462cec6', '2026-12-25 16:17:19.770694+00', '2026-12-25 16:17:19.770694+00', '2026-12-25 16:17:19.790927+00', NULL, '2026-12-25 16:17:19.827611+00'),
	('01a2adfe-1655-7087-946f-97c2d68598e9', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-15e7-730b-80cb-df8505745579', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-15e7-730b-80cb-df8505745579"}', 'done', 'remember', false, 60, NULL, 1, 1, 'graph-b4b07608', NULL, 1, 'cf25ddf8c340941ee8b8adb29ffcee31', '2026-12-25 16:17:19.927104+00', '2026-12-25 16:17:20.012402+00', '2026-12-25 16:17:20.028221+00', NULL, '2026-12-25 16:17:20.036884+00'),
	('01a2adfe-7312-7003-bb8a-34a64ed59394', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'done', NULL, true, 103, NULL, 1, 1, 'extract-467ad253', NULL, 0, 'aee3f648e276a2ec3e96faf9a9a3fe28', '2026-12-25 16:17:43.69907+00', '2026-12-25 16:17:43.69907+00', '2026-12-25 16:17:43.70713+00', NULL, '2026-12-25 16:17:43.755381+00'),
	('01a2adfe-88eb-723d-a432-68528e1ead09', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', NULL, NULL, 'embed', 'erase', '{"kind": "erase"}', 'waiting', NULL, false, 121, NULL, 0, 0, NULL, NULL, NULL, '33917e234cd72562f8907aa607ec0669', '2026-12-25 16:17:49.288946+00', '2026-12-25 16:17:49.288946+00', NULL, NULL, NULL),
	('01a2adfe-890d-73d2-b05a-04ff59799818', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-8905-7034-b43e-4f924dc75683', '01a2adfe-890d-73d2-b05a-04fe40c897ca', 'embed', 'messages', '{"kind": "messages", "batch": "01a2adfe-890d-73d2-b05a-04fe40c897ca"}', 'waiting', 'index', false, 122, NULL, 0, 0, NULL, NULL, NULL, 'c4c2b610480fa376a78257d5dc3f4d4f', '2026-12-25 16:17:49.317688+00', '2026-12-25 16:17:49.317688+00', NULL, NULL, NULL),
	('01a2adfe-890e-745d-a52f-4ed11ee4cb4b', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-8905-7034-b43e-4f924dc75683', '01a2adfe-890d-73d2-b05a-04fe40c897ca', 'extract', 'messages', '{"kind": "messages", "batch": "01a2adfe-890d-73d2-b05a-04fe40c897ca"}', 'done', 'extract', false, 123, NULL, 1, 1, 'extract-467ad253', NULL, 1, 'c4c2b610480fa376a78257d5dc3f4d4f', '2026-12-25 16:17:49.317688+00', '2026-12-25 16:17:49.317688+00', '2026-12-25 16:17:49.385868+00', NULL, '2026-12-25 16:17:49.45118+00'),
	('01a2adfe-8a80-758a-9c2e-b789a3ad989a', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-8a6a-7404-bd50-31a050162e49', '01a2adfe-8a80-758a-9c2e-b788adc1133e', 'extract', 'notes', '{"kind": "notes", "batch": "01a2adfe-8a80-758a-9c2e-b788adc1133e"}', 'blocked', 'extract', false, 130, NULL, 0, 0, NULL, NULL, NULL, '4aa9544a60dc5be224a535f16d0cacb6', '2026-12-25 16:17:49.694492+00', '2026-12-25 16:17:49.694492+00', NULL, NULL, NULL),
	('01a2adfe-8a91-70dd-953b-1d0748e45ed7', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', NULL, NULL, 'extract', 'reprocess', '{"kind": "reprocess"}', 'waiting', NULL, true, 131, NULL, 0, 0, NULL, NULL, NULL, 'a5a9ee58e2c03c5ef258549013de7761', '2026-12-25 16:17:49.713448+00', '2026-12-25 16:17:49.713448+00', NULL, NULL, NULL),
	('01a2adfe-17aa-75f0-9ca3-6a5fc5804f6a', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-175f-7267-a44f-ca47b9aa57b8', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-175f-7267-a44f-ca47b9aa57b8"}', 'done', 'remember', false, 69, NULL, 1, 1, 'graph-b4b07608', NULL, 1, 'c78c0b5cd14fa0fd950aa4e017bab6bd', '2026-12-25 16:17:20.253524+00', '2026-12-25 16:17:20.253524+00', '2026-12-25 16:17:20.323899+00', NULL, '2026-12-25 16:17:20.346208+00'),
	('01a2adfe-1a3d-7047-a1b7-e1fc003b6dd5', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 'embed', 'records', '{"ids": ["01a2adfe-1a37-7344-9d50-099a2a73d05d"], "kind": "records"}', 'done', 'index', false, 79, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, 'eb2c04d8b5478968df289edf10e4ae3c', '2026-12-25 16:17:20.943284+00', '2026-12-25 16:17:20.943284+00', '2026-12-25 16:17:20.981457+00', NULL, '2026-12-25 16:17:21.103119+00'),
	('01a2adfe-1a8e-73ee-8779-59420210a6b2', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 'embed', 'records', '{"ids": ["01a2adfe-1a89-705a-b46d-33c2b71943dd"], "kind": "records"}', 'done', 'index', false, 80, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 1, 'c772f5abe087dfabe02e60456d70099f', '2026-12-25 16:17:21.017107+00', '2026-12-25 16:17:21.086531+00', '2026-12-25 16:17:21.124792+00', NULL, '2026-12-25 16:17:21.28479+00'),
	('01a2adfe-1f14-767b-b858-3f51ce7bf750', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', NULL, 'webhook', 'transcript_done', '{"at": "2026-12-25T16:17:22.196111454Z", "kind": "transcript_done", "webhook": "01a2adfe-1e05-702d-ab6f-52def5298a1a", "transcript_id": "01a2adfe-1e32-756f-b3a6-1b4df1468597"}', 'waiting', NULL, false, 86, NULL, 0, 0, NULL, NULL, NULL, 'c5b704664b02b18a297dda8f7f9da849', '2026-12-25 16:17:22.192172+00', '2026-12-25 16:17:22.192172+00', NULL, NULL, NULL),
	('01a2adfe-202b-71ae-b301-563d15ca979b', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-1f37-7002-8232-c26b4c4bac8d"}', 'done', 'remember', false, 91, NULL, 1, 1, 'graph-b4b07608', NULL, 36, 'd06d5c137a5f063cf1cd4d77867f91db', '2026-12-25 16:17:22.407543+00', '2026-12-25 16:17:22.407543+00', '2026-12-25 16:17:22.503151+00', NULL, '2026-12-25 16:17:22.570925+00'),
	('01a2adfe-7166-7756-a8c5-cdcb85fc388c', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-712a-74d9-ac1a-8a019bee0928', 'graph', 'memories', '{"kind": "memories", "batch": "01a2adfe-712a-74d9-ac1a-8a019bee0928"}', 'done', 'remember', false, 99, NULL, 1, 1, 'graph-b4b07608', NULL, 1, '1f2278dc63d8cd98490355eb85daca41', '2026-12-25 16:17:43.261615+00', '2026-12-25 16:17:43.261615+00', '2026-12-25 16:17:43.320969+00', NULL, '2026-12-25 16:17:43.341301+00'),
	('01a2adfe-20ae-75dc-ae1d-5446d0b72b6d', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 'embed', 'memories', '{"kind": "memories", "batch": "01a2adfe-1f6a-72a6-8ea6-ab10da36b904"}', 'done', 'remember', false, 94, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 12, '7372a4b9c5fcaed5ba301e3cbd3802db', '2026-12-25 16:17:22.559449+00', '2026-12-25 16:17:22.559449+00', '2026-12-25 16:17:23.018448+00', NULL, '2026-12-25 16:17:23.2654+00'),
	('01a2adfe-845b-765e-b68a-bca08fd746e9', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-7129-752f-a48f-943fbcda1e38', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'waiting', NULL, true, 110, 'embed {"kind":"reindex","after":null}', 0, 0, NULL, NULL, NULL, '953d2bf05a7cb64b4f3e1b810f039df1', '2026-12-25 16:17:48.110665+00', '2026-12-25 16:17:48.110665+00', NULL, NULL, NULL),
	('01a2adfe-842c-70e9-aea3-9b223458a0bc', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": null}', 'done', NULL, true, 107, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 3, '01b5e2f2e33602e5035fe9d8f6823df0', '2026-12-25 16:17:48.072029+00', '2026-12-25 16:17:48.072029+00', '2026-12-25 16:17:48.186498+00', NULL, '2026-12-25 16:17:48.465606+00'),
	('01a2adfe-846a-71d8-9df9-bc7d4c2e0116', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-159a-72bd-ad48-241678b36eb1', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2adfe-1635-74ac-8c09-ca12aab91b01"}', 'done', NULL, true, 111, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 0, '69bc0e48bf8a79a4e5287846fbbd685b', '2026-12-25 16:17:48.126625+00', '2026-12-25 16:17:48.126625+00', '2026-12-25 16:17:48.49582+00', NULL, '2026-12-25 16:17:48.543675+00'),
	('01a2adfe-85ab-72c2-a360-1f69131a00f4', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2adfe-1ea8-7516-83d1-772170c76954"}', 'done', NULL, true, 114, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 0, '01b5e2f2e33602e5035fe9d8f6823df0', '2026-12-25 16:17:48.438479+00', '2026-12-25 16:17:48.438479+00', '2026-12-25 16:17:48.559141+00', NULL, '2026-12-25 16:17:48.592725+00'),
	('01a2adfe-8760-7759-ba1f-c54742592c62', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', NULL, 'embed', 'records', '{"ids": ["01a2adfe-875d-71bd-8594-c6ab41e6c2ab"], "kind": "records"}', 'waiting', 'index', false, 118, NULL, 0, 0, NULL, NULL, NULL, 'ce4408fe7f7088b1f34582546bcb1d73', '2026-12-25 16:17:48.885652+00', '2026-12-25 16:17:48.885652+00', NULL, NULL, NULL),
	('01a2adfe-882d-744f-ad8a-f726c54a583c', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, 'embed', 'reindex', '{"kind": "reindex", "after": "01a2adfe-1a89-705a-b46d-33c2b71943dd"}', 'done', NULL, true, 119, NULL, 1, 1, 'embed-9c9e5dcf', NULL, 0, '96f35336283a712a9fdb551ce9685595', '2026-12-25 16:17:49.074753+00', '2026-12-25 16:17:49.074753+00', '2026-12-25 16:17:49.130715+00', NULL, '2026-12-25 16:17:49.152265+00');


--
-- Data for Name: keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.keys VALUES
	('01a2adfd-f528-736a-9279-74ae5092601f', '00000000-0000-0000-0000-000000000000', 'admin', 'admin', '\x3ff0a331396347c93ec7f5d8dcd6054022f7a18481ed7dc0c2eed58022906702', NULL, true, '2026-12-25 16:17:11.553618+00', NULL),
	('01a2adfe-000f-751f-9619-8760326470ee', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', 'settled', 'admin', '\x6174acb39654ecb6c3d569994e1d8ed5a0eb0a637ded585647292b4f4dfde105', NULL, false, '2026-12-25 16:17:14.255362+00', NULL),
	('01a2adfe-001f-7533-8436-af81f3728d58', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', 'unfinished', 'admin', '\xfa7f915e8e02d08ca0c4eb5658fab54d28edb674c1d8ef0e99caa61b97f3c678', NULL, false, '2026-12-25 16:17:14.271708+00', NULL);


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
	('01a2adfe-0362-7322-afd6-73d7c1992203', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '{}', 'Maya wants the assistant to keep its answers short from now on.', 'Maya', 'procedural', 'instruction', 'current', 0.85, 0.9, '2024-01-08 12:01:00+00', 2, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:01:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "answers", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "answers", "holder": {"kind": "person", "name": "Assistant", "proper": false, "is_owner": false, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Assistant", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "qualifiers": ["short"]}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 29, '2026-12-25 16:17:15.106943+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:15.106943+00'),
	('01a2adfe-0362-7322-afd6-73d86bef5cef', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '{}', 'Maya decided to paint the Quokka mural.', 'Maya', 'episodic', 'event', 'current', 0.499, 0.9, '2024-01-08 12:02:00+00', 4, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:02:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "paint", "tense": "past", "change": null, "object": {"kind": "thing", "name": "Quokka mural", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 29, '2026-12-25 16:17:15.10695+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:15.10695+00'),
	('01a2adfe-0362-7322-afd6-73d4798a0a13', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-14c0-72ea-8faa-d37fb24073f9', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '{}', 'I work as a midwife at Quokka Clinic.', 'Maya', 'semantic', 'fact', 'current', 0.729, 1, '2024-01-08 12:00:00+00', 0, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "work as", "tense": "present", "change": null, "object": {"kind": "thing", "name": "midwife", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["at Quokka Clinic"]}, {"verb": "work at", "tense": "present", "change": null, "object": {"kind": "organization", "name": "Quokka Clinic", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["as a midwife"]}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 66, '2026-12-25 16:17:15.106937+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:19.510771+00'),
	('01a2adfe-0362-7322-afd6-73d53e00074f', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '{}', 'Maya''s dog is called Quokka.', 'Maya''s dog', 'semantic', 'fact', 'current', 0.78, 0.9, '2024-01-08 12:00:00+00', 0, 2, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "be called", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "qualifiers": []}, {"verb": "have", "tense": "present", "change": null, "object": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, true, false, '{}', '{}', NULL, 0, NULL, 68, '2026-12-25 16:17:15.106939+00', NULL, false, false, NULL, NULL, 68, false, '2026-12-25 16:17:15.106939+00'),
	('01a2adfe-0362-7322-afd6-73df3c8c98e4', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '{}', '', '', 'semantic', 'fact', 'deleted', 0.61300004, 0.9, '2024-03-04 12:08:00+00', 16, 0, '2024-03-04', true, NULL, NULL, '2024-03-04 12:08:00+00', NULL, NULL, NULL, '{}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 7, '2026-12-25 16:17:15.106975+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:15.106975+00'),
	('01a2adfe-0362-7322-afd6-73d39c531b1e', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '{}', 'Maya lives in Berlin.', 'Maya', 'semantic', 'fact', 'superseded', 0.708, 0.9, '2024-01-08 12:00:00+00', 0, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:00:00+00', '2024-02-25 23:00:00+00', '01a2adfe-0362-7322-afd6-73def8827786', NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Berlin", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 29, '2026-12-25 16:17:15.106919+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:15.106919+00'),
	('01a2adfe-0362-7322-afd6-73d6d35e2410', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '{}', 'Maya is allergic to peanuts.', 'Maya', 'semantic', 'fact', 'current', 0.745, 0.93, '2024-01-08 12:01:00+00', 2, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:01:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "be allergic to", "tense": "present", "change": null, "object": {"kind": "thing", "name": "peanuts", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 29, '2026-12-25 16:17:15.106941+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:15.106941+00'),
	('01a2adfe-0a9a-72a9-93c5-fdbfa6f72f7c', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0997-7024-81c8-a4d8fd225c0d', '01a2adfe-0995-736b-9cb3-fcc43033796f', 'coach', '{tutor}', 'Maya collects Quokka stamps.', 'Maya', 'semantic', 'fact', 'current', 0.702, 0.9, '2024-03-05 12:00:00+00', 19, 0, '2024-03-05', true, NULL, NULL, '2024-03-05 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "collect", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka stamps", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, true, false, '{}', '{}', NULL, 0, NULL, 63, '2026-12-25 16:17:16.95457+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:19.709478+00'),
	('01a2adfe-715e-7389-838e-c46ad2bfdc08', '01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-712a-74d9-ac1a-8a019bee0928', '01a2adfe-7129-752f-a48f-944048c4ea51', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.708, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-25 16:17:43.262827+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:43.262827+00'),
	('01a2adfe-09f9-709c-aad8-948a5f6f211b', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0962-775d-8e72-175cb075012f', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '{}', 'Maya plays the cello.', 'Maya', 'semantic', 'fact', 'current', 0.61300004, 0.9, '2024-03-04 12:08:00+00', 16, 0, '2024-03-04', true, NULL, NULL, '2024-03-04 12:08:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "play", "tense": "present", "change": null, "object": {"kind": "thing", "name": "cello", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 33, '2026-12-25 16:17:16.793873+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:16.793873+00'),
	('01a2adfe-0afa-7536-8693-388dcbae0f67', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a3b-704d-b7b5-e0859d3dd67b', '01a2adfe-0a37-7395-aefe-9810447de77e', NULL, '{}', 'Maya loves Quokka tea.', 'Maya', 'semantic', 'preference', 'current', 0.434, 0.9, '2026-12-25 16:17:16.806907+00', 23, 0, '2026-12-25', true, NULL, NULL, '2026-12-25 16:17:16.806907+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "love", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka tea", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{"topic": "Quokka"}', NULL, 0, NULL, 41, '2026-12-25 16:17:17.050962+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:17.050962+00'),
	('01a2adfe-0a9a-72a9-93c5-fdc0bb53a7d2', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0997-7024-81c8-a4d8fd225c0d', '01a2adfe-0995-736b-9cb3-fcc43033796f', 'coach', '{}', '', '', 'semantic', 'fact', 'deleted', 0.595, 0.9, '2024-03-05 12:01:00+00', 21, 0, '2024-03-05', true, NULL, NULL, '2024-03-05 12:01:00+00', NULL, NULL, NULL, '{}', 'local/1', true, true, false, '{}', '{}', NULL, 0, NULL, 61, '2026-12-25 16:17:16.954587+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:16.954587+00'),
	('01a2adfe-1ff2-7268-8033-7374d3944aed', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', '01a2adfe-1f37-7002-8232-c25286da372a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'current', 0.39000002, 0.9980227, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.418866+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.418866+00'),
	('01a2adfe-0362-7322-afd6-73d920cca706', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '{}', 'Maya needs to buy brushes on 9 January 2024.', 'Maya', 'episodic', 'plan', 'current', 0.463, 0.9, '2024-01-08 12:02:00+00', 4, 1, '2024-01-08', true, '2024-01-09', '2024-01-09', '2024-01-08 12:02:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "buy", "tense": "future", "change": null, "object": {"kind": "thing", "name": "brushes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on 9 January 2024"]}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 29, '2026-12-25 16:17:15.106952+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:15.106952+00'),
	('01a2adfe-0362-7322-afd6-73da2d14e143', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '{}', 'Maya drives a Honda Civic.', 'Maya', 'semantic', 'fact', 'current', 0.729, 0.9, '2024-01-08 12:03:00+00', 6, 0, '2024-01-08', true, NULL, NULL, '2024-01-08 12:03:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "drive", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Honda Civic", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 29, '2026-12-25 16:17:15.106955+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:15.106955+00'),
	('01a2adfe-0362-7322-afd6-73db16b76b08', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '{}', 'Maya''s sister Ana lives in Oslo.', 'Ana', 'semantic', 'fact', 'current', 0.84, 0.9, '2024-01-08 12:03:00+00', 6, 1, '2024-01-08', true, NULL, NULL, '2024-01-08 12:03:00+00', NULL, NULL, NULL, '{"mentions": [{"kind": "person", "name": "sister", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "sister", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Oslo", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Ana", "proper": true, "is_owner": false, "quantity": null, "possession": {"role": "sister", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 29, '2026-12-25 16:17:15.106958+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:15.106958+00'),
	('01a2adfe-0362-7322-afd6-73dca6b13da0', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '{}', 'Maya drives a Subaru.', 'Maya', 'semantic', 'fact', 'current', 0.71999997, 0.9, '2024-02-05 12:04:00+00', 8, 0, '2024-02-05', true, NULL, NULL, '2024-02-05 12:04:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "drive", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Subaru", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 29, '2026-12-25 16:17:15.106966+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:15.106966+00'),
	('01a2adfe-0362-7322-afd6-73dd672ba8c1', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '{}', 'Maya is allergic to peanuts.', 'Maya', 'semantic', 'fact', 'merged', 0.745, 0.9, '2024-02-05 12:05:00+00', 10, 0, '2024-02-05', true, NULL, NULL, '2024-02-05 12:05:00+00', NULL, NULL, '01a2adfe-0362-7322-afd6-73d6d35e2410', '{"mentions": [], "statements": [{"verb": "be allergic to", "tense": "present", "change": null, "object": {"kind": "thing", "name": "peanuts", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 29, '2026-12-25 16:17:15.106968+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:15.106968+00'),
	('01a2adfe-0362-7322-afd6-73def8827786', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55064a337e1f', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '{}', 'Maya moved to Lisbon in the week of 26 February 2024.', 'Maya', 'episodic', 'event', 'current', 0.84, 0.9, '2024-03-04 12:06:00+00', 12, 0, '2024-03-04', true, '2024-02-26', '2024-03-03', '2024-02-25 23:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "move to", "tense": "past", "change": null, "object": {"kind": "place", "name": "Lisbon", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["in the week of 26 February 2024"]}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 29, '2026-12-25 16:17:15.10697+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:15.10697+00'),
	('01a2adfe-1ea8-7516-83d1-772170c76954', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1e2d-7563-bd91-bb0a85df46a3', '01a2adfe-1e2c-7086-b501-f1eeeea25bfc', NULL, '{}', 'Tom keeps bees.', 'Tom', 'semantic', 'fact', 'current', 0.33, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.088823+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.088823+00'),
	('01a2adfe-8984-7181-90f8-621ef1db7c68', '01a2adfe-8905-7034-b43e-4f924dc75683', '01a2adfe-890d-73d2-b05a-04fe40c897ca', '01a2adfe-890b-71aa-b10f-ab328ed81316', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.708, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-25 16:17:49.444074+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:49.444074+00'),
	('01a2adfe-124f-7417-96c4-7310186cd36e', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1251-7228-9d60-ca5bee02d885', NULL, NULL, '{}', 'The Quokka manual says to descale monthly.', 'Maya', 'semantic', 'passage', 'current', 0.5, 1, '2026-12-25 16:17:18.927733+00', 26, 0, '2026-12-25', true, NULL, NULL, '2026-12-25 16:17:18.927733+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 45, '2026-12-25 16:17:18.927741+00', 'Quokka.txt', true, false, NULL, NULL, NULL, false, '2026-12-25 16:17:18.927741+00'),
	('01a2adfe-1228-7077-ba63-a7bee0bed8a2', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1228-7077-ba63-a7bf1c337f12', NULL, NULL, '{}', 'I grow Quokka cacti.', 'Maya', 'semantic', 'fact', 'current', 0.684, 1, '2026-12-25 16:17:18.888446+00', 25, 0, '2026-12-25', true, NULL, NULL, '2026-12-25 16:17:18.888446+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "grow", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cacti", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 55, '2026-12-25 16:17:18.88845+00', NULL, false, false, NULL, NULL, 55, false, '2026-12-25 16:17:18.88845+00'),
	('01a2adfe-1635-74ac-8c09-ca12aab91b01', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-1636-74d6-bc92-5ed338b71f86', NULL, NULL, '{}', 'Maya''s dog is called Quokka.', 'Maya''s dog', 'semantic', 'fact', 'current', 0.78, 1, '2024-01-08 12:00:00+00', 2, 0, '2024-01-08', false, NULL, NULL, '2024-01-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [{"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}], "statements": [{"verb": "be called", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "animal", "name": "dog", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "dog", "holder": {"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}}}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 15, '2026-12-25 16:17:19.925747+00', 'maya', false, false, '01a2adfe-0362-7322-afd6-73d53e00074f', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, false, '2026-12-25 16:17:19.925747+00'),
	('01a2adfe-15e6-702e-ae98-aa6c485d81a6', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-15e7-730b-80cb-df8505745579', NULL, NULL, '{}', '', '', 'semantic', 'fact', 'deleted', 0.684, 1, '2026-12-25 16:17:18.888446+00', 1, 0, '2026-12-25', false, NULL, NULL, '2026-12-25 16:17:18.888446+00', NULL, NULL, NULL, '{}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 18, '2026-12-25 16:17:19.846811+00', NULL, false, false, '01a2adfe-1228-7077-ba63-a7bee0bed8a2', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, false, '2026-12-25 16:17:19.846811+00'),
	('01a2adfe-15a3-76e9-a31d-eca1a9b5bb74', '01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-178d-776b-a21e-778e8fc2673c', NULL, NULL, '{}', 'Maya: I bake Quokka cakes.', 'Maya', 'semantic', 'fact', 'current', 0.6, 1, '2026-12-25 16:17:18.858948+00', 0, 0, '2026-12-25', false, NULL, NULL, '2026-12-25 16:17:18.858948+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "bake", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cakes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 21, '2026-12-25 16:17:19.779385+00', 'maya', false, false, '01a2adfe-120a-7644-9966-4dabddb2436a', '01a2adfe-005c-716c-828c-051f3f9d5fa1', NULL, false, '2026-12-25 16:17:20.25025+00'),
	('01a2adfe-1290-710b-98b7-4f4617a0bbb9', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1293-7226-85ad-b5819c38bea9', NULL, NULL, '{}', 'I visited the zoo.', 'Maya', 'episodic', 'event', 'archived', 0.01, 1, '2020-01-01 00:00:00+00', 27, 0, '2020-01-01', true, NULL, NULL, '2020-01-01 00:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "visit", "tense": "past", "change": null, "object": {"kind": "place", "name": "zoo", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, false, '{}', '{}', NULL, 0, NULL, 87, '2020-01-01 00:00:00+00', NULL, false, true, NULL, NULL, NULL, false, '2020-01-01 00:00:00+00'),
	('01a2adfe-88d9-701c-ab39-60dfccc38490', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-88da-71b1-a92e-abcd68d399c6', NULL, NULL, '{}', 'Bees like thyme.', 'Tom', 'semantic', 'passage', 'current', 0.5, 1, '2026-12-25 16:17:49.273827+00', 24, 0, '2026-12-25', true, NULL, NULL, '2026-12-25 16:17:49.273827+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 10, '2026-12-25 16:17:49.273836+00', NULL, true, false, NULL, NULL, NULL, false, '2026-12-25 16:17:49.273836+00'),
	('01a2adfe-120a-7644-9966-4dabddb2436a', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-175f-7267-a44f-ca47b9aa57b8', NULL, NULL, '{}', 'I bake Quokka cakes.', 'Maya', 'semantic', 'fact', 'current', 0.6, 1, '2026-12-25 16:17:18.858948+00', 24, 0, '2026-12-25', true, NULL, NULL, '2026-12-25 16:17:18.858948+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "bake", "tense": "present", "change": null, "object": {"kind": "thing", "name": "Quokka cakes", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Maya", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'hand', true, true, true, '{Quokka}', '{"Quokka": 0.1}', NULL, 0, NULL, 73, '2026-12-25 16:17:18.858954+00', NULL, false, false, NULL, NULL, 73, false, '2026-12-25 16:17:20.204015+00'),
	('01a2adfe-85d1-704c-9af7-332ab8c803f6', '01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-856a-72ab-8cd0-984d1934bde8', '01a2adfe-8569-7114-ae15-09664bae8ea8', NULL, '{}', 'Tom lives in Rome.', 'Tom', 'semantic', 'fact', 'current', 0.708, 0.9, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "live in", "tense": "present", "change": null, "object": {"kind": "place", "name": "Rome", "proper": true, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', false, false, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-25 16:17:48.497128+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:48.497128+00'),
	('01a2adfe-8a7f-767d-91a0-470647a73290', '01a2adfe-8a6a-7404-bd50-31a050162e49', '01a2adfe-8a80-758a-9c2e-b788adc1133e', NULL, NULL, '{}', 'I own a bicycle.', 'Tom', 'semantic', 'note', 'current', 0.5, 1, '2026-12-25 16:17:49.69533+00', 2, 0, '2026-12-25', true, NULL, NULL, '2026-12-25 16:17:49.69533+00', NULL, NULL, NULL, '{"mentions": [], "statements": []}', 'hand', false, true, false, '{}', '{}', NULL, 0, NULL, 2, '2026-12-25 16:17:49.695336+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:49.695336+00'),
	('01a2adfe-1ff2-7268-8033-737ec4ced888', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', '01a2adfe-1f37-7002-8232-c25286da372a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:10:00+00', 20, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:10:00+00', NULL, NULL, '01a2adfe-1ff2-7268-8033-7374d3944aed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.418902+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.418902+00'),
	('01a2adfe-2031-752f-ba27-125a8bc97509', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:10:00+00', 20, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:10:00+00', NULL, NULL, '01a2adfe-2030-70f1-8b22-5256831cdbed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.481006+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.481006+00'),
	('01a2adfe-1ff2-7268-8033-73751febaa68', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', '01a2adfe-1f37-7002-8232-c25286da372a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:01:00+00', 2, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:01:00+00', NULL, NULL, '01a2adfe-1ff2-7268-8033-7374d3944aed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.418878+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.418878+00'),
	('01a2adfe-1ff2-7268-8033-7376fb2a63e0', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', '01a2adfe-1f37-7002-8232-c25286da372a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:02:00+00', 4, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:02:00+00', NULL, NULL, '01a2adfe-1ff2-7268-8033-7374d3944aed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.41888+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.41888+00'),
	('01a2adfe-1ff2-7268-8033-73776a40f559', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', '01a2adfe-1f37-7002-8232-c25286da372a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:03:00+00', 6, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:03:00+00', NULL, NULL, '01a2adfe-1ff2-7268-8033-7374d3944aed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.418883+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.418883+00'),
	('01a2adfe-1ff2-7268-8033-73781036e815', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', '01a2adfe-1f37-7002-8232-c25286da372a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:04:00+00', 8, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:04:00+00', NULL, NULL, '01a2adfe-1ff2-7268-8033-7374d3944aed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.418885+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.418885+00'),
	('01a2adfe-1ff2-7268-8033-7379f2082706', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', '01a2adfe-1f37-7002-8232-c25286da372a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:05:00+00', 10, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:05:00+00', NULL, NULL, '01a2adfe-1ff2-7268-8033-7374d3944aed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.418889+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.418889+00'),
	('01a2adfe-1ff2-7268-8033-737a9f108e33', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', '01a2adfe-1f37-7002-8232-c25286da372a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:06:00+00', 12, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:06:00+00', NULL, NULL, '01a2adfe-1ff2-7268-8033-7374d3944aed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.41889+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.41889+00'),
	('01a2adfe-1ff2-7268-8033-737b20561188', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', '01a2adfe-1f37-7002-8232-c25286da372a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:07:00+00', 14, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:07:00+00', NULL, NULL, '01a2adfe-1ff2-7268-8033-7374d3944aed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.418895+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.418895+00'),
	('01a2adfe-1ff2-7268-8033-737c710eb9d5', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', '01a2adfe-1f37-7002-8232-c25286da372a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:08:00+00', 16, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:08:00+00', NULL, NULL, '01a2adfe-1ff2-7268-8033-7374d3944aed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.418897+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.418897+00'),
	('01a2adfe-1ff2-7268-8033-737d9a740cb3', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', '01a2adfe-1f37-7002-8232-c25286da372a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:09:00+00', 18, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:09:00+00', NULL, NULL, '01a2adfe-1ff2-7268-8033-7374d3944aed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.4189+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.4189+00'),
	('01a2adfe-1ff2-7268-8033-737f712c3acd', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', '01a2adfe-1f37-7002-8232-c25286da372a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:11:00+00', 22, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:11:00+00', NULL, NULL, '01a2adfe-1ff2-7268-8033-7374d3944aed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.418903+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.418903+00'),
	('01a2adfe-2030-70f1-8b22-5256831cdbed', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'current', 0.39000002, 0.9980227, '2024-05-08 12:00:00+00', 0, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:00:00+00', NULL, NULL, NULL, '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.480971+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.480971+00'),
	('01a2adfe-2030-70f1-8b22-525739d5ca00', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:01:00+00', 2, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:01:00+00', NULL, NULL, '01a2adfe-2030-70f1-8b22-5256831cdbed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.480984+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.480984+00'),
	('01a2adfe-2030-70f1-8b22-52580427ef37', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:02:00+00', 4, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:02:00+00', NULL, NULL, '01a2adfe-2030-70f1-8b22-5256831cdbed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.480986+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.480986+00'),
	('01a2adfe-2030-70f1-8b22-52598f41b98f', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:03:00+00', 6, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:03:00+00', NULL, NULL, '01a2adfe-2030-70f1-8b22-5256831cdbed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.480989+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.480989+00'),
	('01a2adfe-2030-70f1-8b22-525af3d63f81', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:04:00+00', 8, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:04:00+00', NULL, NULL, '01a2adfe-2030-70f1-8b22-5256831cdbed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.48099+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.48099+00'),
	('01a2adfe-2030-70f1-8b22-525b16b693f7', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:05:00+00', 10, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:05:00+00', NULL, NULL, '01a2adfe-2030-70f1-8b22-5256831cdbed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.480993+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.480993+00'),
	('01a2adfe-2030-70f1-8b22-525c43f08945', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:06:00+00', 12, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:06:00+00', NULL, NULL, '01a2adfe-2030-70f1-8b22-5256831cdbed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.480995+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.480995+00'),
	('01a2adfe-2030-70f1-8b22-525df7745cf0', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:07:00+00', 14, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:07:00+00', NULL, NULL, '01a2adfe-2030-70f1-8b22-5256831cdbed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.480999+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.480999+00'),
	('01a2adfe-2031-752f-ba27-1258f1facdca', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:08:00+00', 16, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:08:00+00', NULL, NULL, '01a2adfe-2030-70f1-8b22-5256831cdbed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.481001+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.481001+00'),
	('01a2adfe-2031-752f-ba27-125933ee02d6', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:09:00+00', 18, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:09:00+00', NULL, NULL, '01a2adfe-2030-70f1-8b22-5256831cdbed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.481004+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.481004+00'),
	('01a2adfe-2031-752f-ba27-125b0eab64d5', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', NULL, '{}', 'Tom keeps bees on the roof of their building.', 'Tom', 'semantic', 'fact', 'merged', 0.39000002, 0.9, '2024-05-08 12:11:00+00', 22, 0, '2024-05-08', true, NULL, NULL, '2024-05-08 12:11:00+00', NULL, NULL, '01a2adfe-2030-70f1-8b22-5256831cdbed', '{"mentions": [], "statements": [{"verb": "keep", "tense": "present", "change": null, "object": {"kind": "thing", "name": "bees", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["on the roof of Tom''s building"]}, {"verb": "keep bee on", "tense": "present", "change": null, "object": {"kind": "thing", "name": "roof", "proper": false, "is_owner": false, "quantity": null, "possession": null}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": ["of Tom''s building"]}, {"verb": "keep bee of", "tense": "present", "change": null, "object": {"kind": "activity", "name": "building", "proper": false, "is_owner": false, "quantity": null, "possession": {"role": "building", "holder": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}}}, "negated": false, "subject": {"kind": "person", "name": "Tom", "proper": true, "is_owner": true, "quantity": null, "possession": null}, "qualifiers": []}]}', 'local/1', true, false, false, '{}', '{}', NULL, 0, NULL, 6, '2026-12-25 16:17:22.481008+00', NULL, false, false, NULL, NULL, NULL, false, '2026-12-25 16:17:22.481008+00');


--
-- Data for Name: memory_revisions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_revisions VALUES
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0362-7322-afd6-73d4798a0a13', 59, 'corrected', 'Maya works as a nurse.', NULL, '2026-12-25 16:17:19.521977+00'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a9a-72a9-93c5-fdc0bb53a7d2', 61, 'deleted', NULL, NULL, '2026-12-25 16:17:19.644498+00'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-120a-7644-9966-4dabddb2436a', 69, 'corrected', 'I bake Quokka bread.', NULL, '2026-12-25 16:17:20.204978+00'),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-15a3-76e9-a31d-eca1a9b5bb74', 16, 'corrected', 'Maya: I bake Quokka bread.', NULL, '2026-12-25 16:17:20.250253+00'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-1290-710b-98b7-4f4617a0bbb9', 87, 'archived', NULL, '01a2adfe-1d9a-7560-b0ca-f806301f21c7', '2026-12-25 16:17:21.827954+00');


--
-- Data for Name: memory_sources; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_sources VALUES
	('01a2adfe-0362-7322-afd6-73d39c531b1e', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-54f4584d4c67', 'I live in Berlin.'),
	('01a2adfe-0362-7322-afd6-73d4798a0a13', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-54f4584d4c67', 'I work as a nurse.'),
	('01a2adfe-0362-7322-afd6-73d53e00074f', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-54f4584d4c67', 'My dog is called Quokka.'),
	('01a2adfe-0362-7322-afd6-73d6d35e2410', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-54f6672cde03', 'I''m allergic to peanuts.'),
	('01a2adfe-0362-7322-afd6-73d7c1992203', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-54f6672cde03', 'Please keep your answers short from now on.'),
	('01a2adfe-0362-7322-afd6-73d86bef5cef', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-54f8c19ea374', 'I decided to paint the Quokka mural.'),
	('01a2adfe-0362-7322-afd6-73d920cca706', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-54f8c19ea374', 'I need to buy brushes tomorrow.'),
	('01a2adfe-0362-7322-afd6-73da2d14e143', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-54fa574a0fae', 'I drive a Honda Civic.'),
	('01a2adfe-0362-7322-afd6-73db16b76b08', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-54fa574a0fae', 'My sister Ana lives in Oslo.'),
	('01a2adfe-0362-7322-afd6-73dca6b13da0', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-54fca7d89288', 'I drive a Subaru.'),
	('01a2adfe-0362-7322-afd6-73dd672ba8c1', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-54fe73430b8b', 'I am allergic to peanuts.'),
	('01a2adfe-0362-7322-afd6-73def8827786', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006d-7522-9ebc-55000f5def90', 'I moved to Lisbon last week.'),
	('01a2adfe-09f9-709c-aad8-948a5f6f211b', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0962-775d-8e72-175bf139527a', 'I play the cello.'),
	('01a2adfe-0a9a-72a9-93c5-fdbfa6f72f7c', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0997-7024-81c8-a4d418ec85ee', 'I collect Quokka stamps.'),
	('01a2adfe-0afa-7536-8693-388dcbae0f67', 0, '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a3b-704d-b7b5-e084aab78df6', 'I love Quokka tea.'),
	('01a2adfe-1ea8-7516-83d1-772170c76954', 0, '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1e2d-7563-bd91-bb0824f1fc6f', 'I keep bees.'),
	('01a2adfe-1ff2-7268-8033-7374d3944aed', 0, '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25383450b38', 'I keep bees on the roof of my building.'),
	('01a2adfe-1ff2-7268-8033-73751febaa68', 0, '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c2551a24dfd1', 'I keep bees on the roof of my building.'),
	('01a2adfe-1ff2-7268-8033-7376fb2a63e0', 0, '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c257aa6c985b', 'I keep bees on the roof of my building.'),
	('01a2adfe-1ff2-7268-8033-73776a40f559', 0, '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c2591cb1f940', 'I keep bees on the roof of my building.'),
	('01a2adfe-1ff2-7268-8033-73781036e815', 0, '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25b543ea28f', 'I keep bees on the roof of my building.'),
	('01a2adfe-1ff2-7268-8033-7379f2082706', 0, '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25d2868b255', 'I keep bees on the roof of my building.'),
	('01a2adfe-1ff2-7268-8033-737a9f108e33', 0, '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25fe0f12698', 'I keep bees on the roof of my building.'),
	('01a2adfe-1ff2-7268-8033-737b20561188', 0, '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c2619f1e7e89', 'I keep bees on the roof of my building.'),
	('01a2adfe-1ff2-7268-8033-737c710eb9d5', 0, '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c263be62746f', 'I keep bees on the roof of my building.'),
	('01a2adfe-1ff2-7268-8033-737d9a740cb3', 0, '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c265a42edaad', 'I keep bees on the roof of my building.'),
	('01a2adfe-1ff2-7268-8033-737ec4ced888', 0, '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c26741f878c4', 'I keep bees on the roof of my building.'),
	('01a2adfe-1ff2-7268-8033-737f712c3acd', 0, '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c269f722eb28', 'I keep bees on the roof of my building.'),
	('01a2adfe-2030-70f1-8b22-5256831cdbed', 0, '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-aaf84ac7b0b8', 'I keep bees on the roof of my building.'),
	('01a2adfe-2030-70f1-8b22-525739d5ca00', 0, '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-aafab721549d', 'I keep bees on the roof of my building.'),
	('01a2adfe-2030-70f1-8b22-52580427ef37', 0, '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-aafcafca52a3', 'I keep bees on the roof of my building.'),
	('01a2adfe-2030-70f1-8b22-52598f41b98f', 0, '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-aafe55c84c4a', 'I keep bees on the roof of my building.'),
	('01a2adfe-2030-70f1-8b22-525af3d63f81', 0, '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab000a10e5fe', 'I keep bees on the roof of my building.'),
	('01a2adfe-2030-70f1-8b22-525b16b693f7', 0, '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab02f83b5fd6', 'I keep bees on the roof of my building.'),
	('01a2adfe-2030-70f1-8b22-525c43f08945', 0, '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab04e16f8670', 'I keep bees on the roof of my building.'),
	('01a2adfe-2030-70f1-8b22-525df7745cf0', 0, '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab069f879e88', 'I keep bees on the roof of my building.'),
	('01a2adfe-2031-752f-ba27-1258f1facdca', 0, '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab0841794e72', 'I keep bees on the roof of my building.'),
	('01a2adfe-2031-752f-ba27-125933ee02d6', 0, '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab0aed771eee', 'I keep bees on the roof of my building.'),
	('01a2adfe-8984-7181-90f8-621ef1db7c68', 0, '01a2adfe-8905-7034-b43e-4f924dc75683', '01a2adfe-890d-73d2-b05a-04fc21d98e17', 'I live in Rome.'),
	('01a2adfe-2031-752f-ba27-125a8bc97509', 0, '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab0cefd913e1', 'I keep bees on the roof of my building.'),
	('01a2adfe-2031-752f-ba27-125b0eab64d5', 0, '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f6a-72a6-8ea6-ab0ef5e6de16', 'I keep bees on the roof of my building.'),
	('01a2adfe-715e-7389-838e-c46ad2bfdc08', 0, '01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-712a-74d9-ac1a-89ff0cb66446', 'I live in Rome.'),
	('01a2adfe-85d1-704c-9af7-332ab8c803f6', 0, '01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-856a-72ab-8cd0-984beb5b5a65', 'I live in Rome.');


--
-- Data for Name: memory_topics; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.memory_topics VALUES
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', 7052810090701891267, '01a2adfe-0362-7322-afd6-73d39c531b1e', '2024-01-08 12:00:00+00', 0, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', -4532137936487030353, '01a2adfe-0362-7322-afd6-73d39c531b1e', '2024-01-08 12:00:00+00', 0, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', 6326295594788224473, '01a2adfe-0362-7322-afd6-73d39c531b1e', '2024-01-08 12:00:00+00', 0, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', -6067377230753368862, '01a2adfe-0362-7322-afd6-73d53e00074f', '2024-01-08 12:00:00+00', 0, 2),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', -1700794932518112573, '01a2adfe-0362-7322-afd6-73d53e00074f', '2024-01-08 12:00:00+00', 0, 2),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', 8224850284630192555, '01a2adfe-0362-7322-afd6-73d53e00074f', '2024-01-08 12:00:00+00', 0, 2),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', 1149045814354590147, '01a2adfe-0362-7322-afd6-73d6d35e2410', '2024-01-08 12:01:00+00', 2, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', -4988947039940045947, '01a2adfe-0362-7322-afd6-73d6d35e2410', '2024-01-08 12:01:00+00', 2, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', 8873137636806887025, '01a2adfe-0362-7322-afd6-73d7c1992203', '2024-01-08 12:01:00+00', 2, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f91856559939', -3012405379139703917, '01a2adfe-0362-7322-afd6-73d7c1992203', '2024-01-08 12:01:00+00', 2, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f91856559939', -2472435623157862284, '01a2adfe-0362-7322-afd6-73d7c1992203', '2024-01-08 12:01:00+00', 2, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', -502554601125053858, '01a2adfe-0362-7322-afd6-73d86bef5cef', '2024-01-08 12:02:00+00', 4, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', -2773745263816875434, '01a2adfe-0362-7322-afd6-73d86bef5cef', '2024-01-08 12:02:00+00', 4, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', 7516083028062799401, '01a2adfe-0362-7322-afd6-73d920cca706', '2024-01-08 12:02:00+00', 4, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', 6438808857550805615, '01a2adfe-0362-7322-afd6-73d920cca706', '2024-01-08 12:02:00+00', 4, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', 7713811239980457509, '01a2adfe-0362-7322-afd6-73da2d14e143', '2024-01-08 12:03:00+00', 6, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', -3507408216086979835, '01a2adfe-0362-7322-afd6-73da2d14e143', '2024-01-08 12:03:00+00', 6, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', 5941651871057659525, '01a2adfe-0362-7322-afd6-73da2d14e143', '2024-01-08 12:03:00+00', 6, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', 6551025282873876983, '01a2adfe-0362-7322-afd6-73da2d14e143', '2024-01-08 12:03:00+00', 6, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', 7872778320725563724, '01a2adfe-0362-7322-afd6-73db16b76b08', '2024-01-08 12:03:00+00', 6, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9261ddd6f88', -4532137936487030353, '01a2adfe-0362-7322-afd6-73db16b76b08', '2024-01-08 12:03:00+00', 6, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9261ddd6f88', 3282991657969620914, '01a2adfe-0362-7322-afd6-73db16b76b08', '2024-01-08 12:03:00+00', 6, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', -26189106661919141, '01a2adfe-0362-7322-afd6-73dca6b13da0', '2024-02-05 12:04:00+00', 8, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', -1427806331951168515, '01a2adfe-0362-7322-afd6-73dca6b13da0', '2024-02-05 12:04:00+00', 8, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', 5941651871057659525, '01a2adfe-0362-7322-afd6-73dca6b13da0', '2024-02-05 12:04:00+00', 8, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', 6551025282873876983, '01a2adfe-0362-7322-afd6-73dca6b13da0', '2024-02-05 12:04:00+00', 8, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', 8185552225784174292, '01a2adfe-09f9-709c-aad8-948a5f6f211b', '2024-03-04 12:08:00+00', 16, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', -7113447880754217478, '01a2adfe-09f9-709c-aad8-948a5f6f211b', '2024-03-04 12:08:00+00', 16, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', 8292030689943185677, '01a2adfe-09f9-709c-aad8-948a5f6f211b', '2024-03-04 12:08:00+00', 16, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', 3207693385605076449, '01a2adfe-1290-710b-98b7-4f4617a0bbb9', '2020-01-01 00:00:00+00', 27, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', -3507640472314239056, '01a2adfe-1290-710b-98b7-4f4617a0bbb9', '2020-01-01 00:00:00+00', 27, 0),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', '00000000-0000-0000-0000-000000000000', -6067377230753368862, '01a2adfe-1635-74ac-8c09-ca12aab91b01', '2024-01-08 12:00:00+00', 2, 0),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-160f-7200-b88b-eee3eba6e437', -1700794932518112573, '01a2adfe-1635-74ac-8c09-ca12aab91b01', '2024-01-08 12:00:00+00', 2, 0),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-160f-7200-b88b-eee3eba6e437', 8224850284630192555, '01a2adfe-1635-74ac-8c09-ca12aab91b01', '2024-01-08 12:00:00+00', 2, 0),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', '00000000-0000-0000-0000-000000000000', 2663156014182538104, '01a2adfe-15a3-76e9-a31d-eca1a9b5bb74', '2026-12-25 16:17:18.858948+00', 0, 0),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-160f-7200-b88b-eee3eba6e437', 2168737139671805396, '01a2adfe-15a3-76e9-a31d-eca1a9b5bb74', '2026-12-25 16:17:18.858948+00', 0, 0),
	('01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '00000000-0000-0000-0000-000000000000', -197830459919395314, '01a2adfe-1ea8-7516-83d1-772170c76954', '2024-05-08 12:00:00+00', 0, 0),
	('01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1ed2-7343-ae68-633f46d32cc8', -7719168404841094973, '01a2adfe-1ea8-7516-83d1-772170c76954', '2024-05-08 12:00:00+00', 0, 0),
	('01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1ed2-7343-ae68-633f46d32cc8', 1140183757048334396, '01a2adfe-1ea8-7516-83d1-772170c76954', '2024-05-08 12:00:00+00', 0, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', 1149045814354590147, '01a2adfe-0362-7322-afd6-73dd672ba8c1', '2024-02-05 12:05:00+00', 10, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', -4988947039940045947, '01a2adfe-0362-7322-afd6-73dd672ba8c1', '2024-02-05 12:05:00+00', 10, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', -548014393983058949, '01a2adfe-0362-7322-afd6-73def8827786', '2024-03-04 12:06:00+00', 12, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', -4532137936487030353, '01a2adfe-0362-7322-afd6-73def8827786', '2024-03-04 12:06:00+00', 12, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', 6168781527333547466, '01a2adfe-0362-7322-afd6-73def8827786', '2024-03-04 12:06:00+00', 12, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', -3214405641001522896, '01a2adfe-0a9a-72a9-93c5-fdbfa6f72f7c', '2024-03-05 12:00:00+00', 19, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', 8508901664059753850, '01a2adfe-0a9a-72a9-93c5-fdbfa6f72f7c', '2024-03-05 12:00:00+00', 19, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', 7050249635261327146, '01a2adfe-0afa-7536-8693-388dcbae0f67', '2026-12-25 16:17:16.806907+00', 23, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', 1693654173995729004, '01a2adfe-0afa-7536-8693-388dcbae0f67', '2026-12-25 16:17:16.806907+00', 23, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', -7929501263745468905, '01a2adfe-1228-7077-ba63-a7bee0bed8a2', '2026-12-25 16:17:18.888446+00', 25, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', 6557698657700057572, '01a2adfe-1228-7077-ba63-a7bee0bed8a2', '2026-12-25 16:17:18.888446+00', 25, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', 2436717047463848048, '01a2adfe-0362-7322-afd6-73d4798a0a13', '2024-01-08 12:00:00+00', 0, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', -5622215260624146448, '01a2adfe-0362-7322-afd6-73d4798a0a13', '2024-01-08 12:00:00+00', 0, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', -5622207564042748971, '01a2adfe-0362-7322-afd6-73d4798a0a13', '2024-01-08 12:00:00+00', 0, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', -5060556709045187197, '01a2adfe-0362-7322-afd6-73d4798a0a13', '2024-01-08 12:00:00+00', 0, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '00000000-0000-0000-0000-000000000000', -3625781503900419406, '01a2adfe-120a-7644-9966-4dabddb2436a', '2026-12-25 16:17:18.858948+00', 24, 0),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-03d4-732c-9f95-f9082577a79f', 2168737139671805396, '01a2adfe-120a-7644-9966-4dabddb2436a', '2026-12-25 16:17:18.858948+00', 24, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-1ff2-7268-8033-7374d3944aed', '2024-05-08 12:00:00+00', 0, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -7719168404841094973, '01a2adfe-1ff2-7268-8033-7374d3944aed', '2024-05-08 12:00:00+00', 0, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -5292056279382191731, '01a2adfe-1ff2-7268-8033-7374d3944aed', '2024-05-08 12:00:00+00', 0, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -1694596184600497865, '01a2adfe-1ff2-7268-8033-7374d3944aed', '2024-05-08 12:00:00+00', 0, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', 1140183757048334396, '01a2adfe-1ff2-7268-8033-7374d3944aed', '2024-05-08 12:00:00+00', 0, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-1ff2-7268-8033-73751febaa68', '2024-05-08 12:01:00+00', 2, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -7719168404841094973, '01a2adfe-1ff2-7268-8033-73751febaa68', '2024-05-08 12:01:00+00', 2, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -5292056279382191731, '01a2adfe-1ff2-7268-8033-73751febaa68', '2024-05-08 12:01:00+00', 2, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -1694596184600497865, '01a2adfe-1ff2-7268-8033-73751febaa68', '2024-05-08 12:01:00+00', 2, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', 1140183757048334396, '01a2adfe-1ff2-7268-8033-73751febaa68', '2024-05-08 12:01:00+00', 2, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-1ff2-7268-8033-7376fb2a63e0', '2024-05-08 12:02:00+00', 4, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -7719168404841094973, '01a2adfe-1ff2-7268-8033-7376fb2a63e0', '2024-05-08 12:02:00+00', 4, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -5292056279382191731, '01a2adfe-1ff2-7268-8033-7376fb2a63e0', '2024-05-08 12:02:00+00', 4, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -1694596184600497865, '01a2adfe-1ff2-7268-8033-7376fb2a63e0', '2024-05-08 12:02:00+00', 4, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', 1140183757048334396, '01a2adfe-1ff2-7268-8033-7376fb2a63e0', '2024-05-08 12:02:00+00', 4, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-1ff2-7268-8033-73776a40f559', '2024-05-08 12:03:00+00', 6, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -7719168404841094973, '01a2adfe-1ff2-7268-8033-73776a40f559', '2024-05-08 12:03:00+00', 6, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -5292056279382191731, '01a2adfe-1ff2-7268-8033-73776a40f559', '2024-05-08 12:03:00+00', 6, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -1694596184600497865, '01a2adfe-1ff2-7268-8033-73776a40f559', '2024-05-08 12:03:00+00', 6, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', 1140183757048334396, '01a2adfe-1ff2-7268-8033-73776a40f559', '2024-05-08 12:03:00+00', 6, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-1ff2-7268-8033-73781036e815', '2024-05-08 12:04:00+00', 8, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -7719168404841094973, '01a2adfe-1ff2-7268-8033-73781036e815', '2024-05-08 12:04:00+00', 8, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -5292056279382191731, '01a2adfe-1ff2-7268-8033-73781036e815', '2024-05-08 12:04:00+00', 8, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -1694596184600497865, '01a2adfe-1ff2-7268-8033-73781036e815', '2024-05-08 12:04:00+00', 8, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', 1140183757048334396, '01a2adfe-1ff2-7268-8033-73781036e815', '2024-05-08 12:04:00+00', 8, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-1ff2-7268-8033-7379f2082706', '2024-05-08 12:05:00+00', 10, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -7719168404841094973, '01a2adfe-1ff2-7268-8033-7379f2082706', '2024-05-08 12:05:00+00', 10, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -5292056279382191731, '01a2adfe-1ff2-7268-8033-7379f2082706', '2024-05-08 12:05:00+00', 10, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -1694596184600497865, '01a2adfe-1ff2-7268-8033-7379f2082706', '2024-05-08 12:05:00+00', 10, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', 1140183757048334396, '01a2adfe-1ff2-7268-8033-7379f2082706', '2024-05-08 12:05:00+00', 10, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-1ff2-7268-8033-737a9f108e33', '2024-05-08 12:06:00+00', 12, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -7719168404841094973, '01a2adfe-1ff2-7268-8033-737a9f108e33', '2024-05-08 12:06:00+00', 12, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -5292056279382191731, '01a2adfe-1ff2-7268-8033-737a9f108e33', '2024-05-08 12:06:00+00', 12, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -1694596184600497865, '01a2adfe-1ff2-7268-8033-737a9f108e33', '2024-05-08 12:06:00+00', 12, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', 1140183757048334396, '01a2adfe-1ff2-7268-8033-737a9f108e33', '2024-05-08 12:06:00+00', 12, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-1ff2-7268-8033-737b20561188', '2024-05-08 12:07:00+00', 14, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -7719168404841094973, '01a2adfe-1ff2-7268-8033-737b20561188', '2024-05-08 12:07:00+00', 14, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -5292056279382191731, '01a2adfe-1ff2-7268-8033-737b20561188', '2024-05-08 12:07:00+00', 14, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -1694596184600497865, '01a2adfe-1ff2-7268-8033-737b20561188', '2024-05-08 12:07:00+00', 14, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', 1140183757048334396, '01a2adfe-1ff2-7268-8033-737b20561188', '2024-05-08 12:07:00+00', 14, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-1ff2-7268-8033-737c710eb9d5', '2024-05-08 12:08:00+00', 16, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -7719168404841094973, '01a2adfe-1ff2-7268-8033-737c710eb9d5', '2024-05-08 12:08:00+00', 16, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -5292056279382191731, '01a2adfe-1ff2-7268-8033-737c710eb9d5', '2024-05-08 12:08:00+00', 16, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -1694596184600497865, '01a2adfe-1ff2-7268-8033-737c710eb9d5', '2024-05-08 12:08:00+00', 16, 0);
INSERT INTO public.memory_topics VALUES
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', 1140183757048334396, '01a2adfe-1ff2-7268-8033-737c710eb9d5', '2024-05-08 12:08:00+00', 16, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-1ff2-7268-8033-737d9a740cb3', '2024-05-08 12:09:00+00', 18, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -7719168404841094973, '01a2adfe-1ff2-7268-8033-737d9a740cb3', '2024-05-08 12:09:00+00', 18, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -5292056279382191731, '01a2adfe-1ff2-7268-8033-737d9a740cb3', '2024-05-08 12:09:00+00', 18, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -1694596184600497865, '01a2adfe-1ff2-7268-8033-737d9a740cb3', '2024-05-08 12:09:00+00', 18, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', 1140183757048334396, '01a2adfe-1ff2-7268-8033-737d9a740cb3', '2024-05-08 12:09:00+00', 18, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-1ff2-7268-8033-737ec4ced888', '2024-05-08 12:10:00+00', 20, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -7719168404841094973, '01a2adfe-1ff2-7268-8033-737ec4ced888', '2024-05-08 12:10:00+00', 20, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -5292056279382191731, '01a2adfe-1ff2-7268-8033-737ec4ced888', '2024-05-08 12:10:00+00', 20, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -1694596184600497865, '01a2adfe-1ff2-7268-8033-737ec4ced888', '2024-05-08 12:10:00+00', 20, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', 1140183757048334396, '01a2adfe-1ff2-7268-8033-737ec4ced888', '2024-05-08 12:10:00+00', 20, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-1ff2-7268-8033-737f712c3acd', '2024-05-08 12:11:00+00', 22, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -7719168404841094973, '01a2adfe-1ff2-7268-8033-737f712c3acd', '2024-05-08 12:11:00+00', 22, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -5292056279382191731, '01a2adfe-1ff2-7268-8033-737f712c3acd', '2024-05-08 12:11:00+00', 22, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', -1694596184600497865, '01a2adfe-1ff2-7268-8033-737f712c3acd', '2024-05-08 12:11:00+00', 22, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-2076-7059-9b25-b13716d1c91f', 1140183757048334396, '01a2adfe-1ff2-7268-8033-737f712c3acd', '2024-05-08 12:11:00+00', 22, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-2030-70f1-8b22-5256831cdbed', '2024-05-08 12:00:00+00', 0, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -7719168404841094973, '01a2adfe-2030-70f1-8b22-5256831cdbed', '2024-05-08 12:00:00+00', 0, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -5292056279382191731, '01a2adfe-2030-70f1-8b22-5256831cdbed', '2024-05-08 12:00:00+00', 0, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -1694596184600497865, '01a2adfe-2030-70f1-8b22-5256831cdbed', '2024-05-08 12:00:00+00', 0, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', 1140183757048334396, '01a2adfe-2030-70f1-8b22-5256831cdbed', '2024-05-08 12:00:00+00', 0, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-2030-70f1-8b22-525739d5ca00', '2024-05-08 12:01:00+00', 2, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -7719168404841094973, '01a2adfe-2030-70f1-8b22-525739d5ca00', '2024-05-08 12:01:00+00', 2, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -5292056279382191731, '01a2adfe-2030-70f1-8b22-525739d5ca00', '2024-05-08 12:01:00+00', 2, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -1694596184600497865, '01a2adfe-2030-70f1-8b22-525739d5ca00', '2024-05-08 12:01:00+00', 2, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', 1140183757048334396, '01a2adfe-2030-70f1-8b22-525739d5ca00', '2024-05-08 12:01:00+00', 2, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-2030-70f1-8b22-52580427ef37', '2024-05-08 12:02:00+00', 4, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -7719168404841094973, '01a2adfe-2030-70f1-8b22-52580427ef37', '2024-05-08 12:02:00+00', 4, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -5292056279382191731, '01a2adfe-2030-70f1-8b22-52580427ef37', '2024-05-08 12:02:00+00', 4, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -1694596184600497865, '01a2adfe-2030-70f1-8b22-52580427ef37', '2024-05-08 12:02:00+00', 4, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', 1140183757048334396, '01a2adfe-2030-70f1-8b22-52580427ef37', '2024-05-08 12:02:00+00', 4, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-2030-70f1-8b22-52598f41b98f', '2024-05-08 12:03:00+00', 6, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -7719168404841094973, '01a2adfe-2030-70f1-8b22-52598f41b98f', '2024-05-08 12:03:00+00', 6, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -5292056279382191731, '01a2adfe-2030-70f1-8b22-52598f41b98f', '2024-05-08 12:03:00+00', 6, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -1694596184600497865, '01a2adfe-2030-70f1-8b22-52598f41b98f', '2024-05-08 12:03:00+00', 6, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', 1140183757048334396, '01a2adfe-2030-70f1-8b22-52598f41b98f', '2024-05-08 12:03:00+00', 6, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-2030-70f1-8b22-525af3d63f81', '2024-05-08 12:04:00+00', 8, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -7719168404841094973, '01a2adfe-2030-70f1-8b22-525af3d63f81', '2024-05-08 12:04:00+00', 8, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -5292056279382191731, '01a2adfe-2030-70f1-8b22-525af3d63f81', '2024-05-08 12:04:00+00', 8, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -1694596184600497865, '01a2adfe-2030-70f1-8b22-525af3d63f81', '2024-05-08 12:04:00+00', 8, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', 1140183757048334396, '01a2adfe-2030-70f1-8b22-525af3d63f81', '2024-05-08 12:04:00+00', 8, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-2030-70f1-8b22-525b16b693f7', '2024-05-08 12:05:00+00', 10, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -7719168404841094973, '01a2adfe-2030-70f1-8b22-525b16b693f7', '2024-05-08 12:05:00+00', 10, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -5292056279382191731, '01a2adfe-2030-70f1-8b22-525b16b693f7', '2024-05-08 12:05:00+00', 10, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -1694596184600497865, '01a2adfe-2030-70f1-8b22-525b16b693f7', '2024-05-08 12:05:00+00', 10, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', 1140183757048334396, '01a2adfe-2030-70f1-8b22-525b16b693f7', '2024-05-08 12:05:00+00', 10, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-2030-70f1-8b22-525c43f08945', '2024-05-08 12:06:00+00', 12, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -7719168404841094973, '01a2adfe-2030-70f1-8b22-525c43f08945', '2024-05-08 12:06:00+00', 12, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -5292056279382191731, '01a2adfe-2030-70f1-8b22-525c43f08945', '2024-05-08 12:06:00+00', 12, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -1694596184600497865, '01a2adfe-2030-70f1-8b22-525c43f08945', '2024-05-08 12:06:00+00', 12, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', 1140183757048334396, '01a2adfe-2030-70f1-8b22-525c43f08945', '2024-05-08 12:06:00+00', 12, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-2030-70f1-8b22-525df7745cf0', '2024-05-08 12:07:00+00', 14, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -7719168404841094973, '01a2adfe-2030-70f1-8b22-525df7745cf0', '2024-05-08 12:07:00+00', 14, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -5292056279382191731, '01a2adfe-2030-70f1-8b22-525df7745cf0', '2024-05-08 12:07:00+00', 14, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -1694596184600497865, '01a2adfe-2030-70f1-8b22-525df7745cf0', '2024-05-08 12:07:00+00', 14, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', 1140183757048334396, '01a2adfe-2030-70f1-8b22-525df7745cf0', '2024-05-08 12:07:00+00', 14, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-2031-752f-ba27-1258f1facdca', '2024-05-08 12:08:00+00', 16, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -7719168404841094973, '01a2adfe-2031-752f-ba27-1258f1facdca', '2024-05-08 12:08:00+00', 16, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -5292056279382191731, '01a2adfe-2031-752f-ba27-1258f1facdca', '2024-05-08 12:08:00+00', 16, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -1694596184600497865, '01a2adfe-2031-752f-ba27-1258f1facdca', '2024-05-08 12:08:00+00', 16, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', 1140183757048334396, '01a2adfe-2031-752f-ba27-1258f1facdca', '2024-05-08 12:08:00+00', 16, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-2031-752f-ba27-125933ee02d6', '2024-05-08 12:09:00+00', 18, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -7719168404841094973, '01a2adfe-2031-752f-ba27-125933ee02d6', '2024-05-08 12:09:00+00', 18, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -5292056279382191731, '01a2adfe-2031-752f-ba27-125933ee02d6', '2024-05-08 12:09:00+00', 18, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -1694596184600497865, '01a2adfe-2031-752f-ba27-125933ee02d6', '2024-05-08 12:09:00+00', 18, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', 1140183757048334396, '01a2adfe-2031-752f-ba27-125933ee02d6', '2024-05-08 12:09:00+00', 18, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-2031-752f-ba27-125a8bc97509', '2024-05-08 12:10:00+00', 20, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -7719168404841094973, '01a2adfe-2031-752f-ba27-125a8bc97509', '2024-05-08 12:10:00+00', 20, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -5292056279382191731, '01a2adfe-2031-752f-ba27-125a8bc97509', '2024-05-08 12:10:00+00', 20, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -1694596184600497865, '01a2adfe-2031-752f-ba27-125a8bc97509', '2024-05-08 12:10:00+00', 20, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', 1140183757048334396, '01a2adfe-2031-752f-ba27-125a8bc97509', '2024-05-08 12:10:00+00', 20, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '00000000-0000-0000-0000-000000000000', -1876660908949521967, '01a2adfe-2031-752f-ba27-125b0eab64d5', '2024-05-08 12:11:00+00', 22, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -7719168404841094973, '01a2adfe-2031-752f-ba27-125b0eab64d5', '2024-05-08 12:11:00+00', 22, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -5292056279382191731, '01a2adfe-2031-752f-ba27-125b0eab64d5', '2024-05-08 12:11:00+00', 22, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', -1694596184600497865, '01a2adfe-2031-752f-ba27-125b0eab64d5', '2024-05-08 12:11:00+00', 22, 0),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-2083-73ce-82bd-e8e472cd90b2', 1140183757048334396, '01a2adfe-2031-752f-ba27-125b0eab64d5', '2024-05-08 12:11:00+00', 22, 0);


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages VALUES
	('01a2adfe-006d-7522-9ebc-54f4584d4c67', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 0, 0, 1, 'live', 'u0', 'user', 'Maya', true, NULL, 'I live in Berlin. I work as a nurse. My dog is called Quokka.', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-54f5e2c8f915', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:00:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-54f6672cde03', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 2, 2, 1, 'live', 'u1', 'user', 'Maya', true, NULL, 'I''m allergic to peanuts. Please keep your answers short from now on.', '\x75df6bb404d7fade9bff10c2c294d464', '2024-01-08 12:01:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-54f79702da18', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:01:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-54f8c19ea374', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 4, 4, 1, 'live', 'u2', 'user', 'Maya', true, NULL, 'I decided to paint the Quokka mural. I need to buy brushes tomorrow.', '\x75df6b84845b020a0def06a2aa85e081', '2024-01-08 12:02:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-54f9e5e749a5', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:02:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-54fa574a0fae', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 6, 6, 1, 'live', 'u3', 'user', 'Maya', true, NULL, 'I drive a Honda Civic. My sister Ana lives in Oslo.', '\x75df6b8f9ba1bc4dacff3841eea83cf7', '2024-01-08 12:03:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-54fb2a00189e', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-01-08 12:03:00+00', true, 'Europe/Berlin', '2024-01-08', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-54fca7d89288', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 8, 8, 1, 'live', 'u4', 'user', 'Maya', true, NULL, 'I drive a Subaru.', '\x75df6bd271f7f289fd5b77babef1a504', '2024-02-05 12:04:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-54fdeeaf4013', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-02-05 12:04:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-54fe73430b8b', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 10, 10, 1, 'live', 'u5', 'user', 'Maya', true, NULL, 'I am allergic to peanuts.', '\x75df6bd8d0e7fc39e950955a8e0315bb', '2024-02-05 12:05:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-54ff28278926', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-02-05 12:05:00+00', true, 'Europe/Berlin', '2024-02-05', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-55000f5def90', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 12, 12, 1, 'live', 'u6', 'user', 'Maya', true, NULL, 'I moved to Lisbon last week.', '\x75df6b06a4ab33342f81968675b48bcd', '2024-03-04 12:06:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-5501384058af', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:06:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-550255291e91', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 14, 14, 1, 'live', 'u7', 'user', 'Maya', true, NULL, 'Ελληνικά, 日本語 and 🦘 are text, and so are "quotes", a back\slash and
a new line: Quokka.', '\x75df6bd65b751a4b964326bd50d82312', '2024-03-04 12:07:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-5503724b4311', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:07:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-5505ce17e851', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 1, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-006d-7522-9ebc-55041f819a75', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-006d-7522-9ebc-55064a337e1f', 16, 16, 1, 'replaced', 'u8', 'user', 'Maya', true, NULL, '', '\x75df6bd37afc35bb6bf65462e5f08edc', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 7, '2026-12-25 16:17:14.349098+00'),
	('01a2adfe-0962-775d-8e72-175bf139527a', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', '01a2adfe-0962-775d-8e72-175cb075012f', 16, 16, 2, 'live', 'u8', 'user', 'Maya', true, NULL, 'I play the cello.', '\x75df6be88510afcb87db0bcd36c53947', '2024-03-04 12:08:00+00', true, 'Europe/Berlin', '2024-03-04', 7, '2026-12-25 16:17:16.642872+00'),
	('01a2adfe-0997-7024-81c8-a4d418ec85ee', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0995-736b-9cb3-fcc43033796f', '01a2adfe-0997-7024-81c8-a4d8fd225c0d', 0, 19, 1, 'live', 'u0', 'user', 'Maya', true, 'coach', 'I collect Quokka stamps.', '\x75df6b49d9e050fbde2e9ad8a3a30fdf', '2024-03-05 12:00:00+00', true, 'Europe/Berlin', '2024-03-05', 8, '2026-12-25 16:17:16.695087+00'),
	('01a2adfe-0997-7024-81c8-a4d5ad2bd086', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0995-736b-9cb3-fcc43033796f', '01a2adfe-0997-7024-81c8-a4d8fd225c0d', 1, 20, 1, 'live', 'a0', 'assistant', NULL, false, 'coach', 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-05 12:00:00+00', true, 'Europe/Berlin', '2024-03-05', 8, '2026-12-25 16:17:16.695087+00'),
	('01a2adfe-0997-7024-81c8-a4d65379de64', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0995-736b-9cb3-fcc43033796f', '01a2adfe-0997-7024-81c8-a4d8fd225c0d', 2, 21, 1, 'live', 'u1', 'user', 'Maya', true, 'coach', 'I own a kayak.', '\x75df6b8b9aa403e591ed0fdce0e57014', '2024-03-05 12:01:00+00', true, 'Europe/Berlin', '2024-03-05', 8, '2026-12-25 16:17:16.695087+00'),
	('01a2adfe-0997-7024-81c8-a4d7883fc5f7', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0995-736b-9cb3-fcc43033796f', '01a2adfe-0997-7024-81c8-a4d8fd225c0d', 3, 22, 1, 'live', 'a1', 'assistant', NULL, false, 'coach', 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-03-05 12:01:00+00', true, 'Europe/Berlin', '2024-03-05', 8, '2026-12-25 16:17:16.695087+00'),
	('01a2adfe-0a3b-704d-b7b5-e084aab78df6', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0a37-7395-aefe-9810447de77e', '01a2adfe-0a3b-704d-b7b5-e0859d3dd67b', 0, 23, 1, 'live', NULL, 'user', NULL, true, NULL, 'I love Quokka tea.', '\x750199f832cc513562666721892cf06f', '2026-12-25 16:17:16.806907+00', false, 'Europe/Berlin', '2026-12-25', 12, '2026-12-25 16:17:16.859077+00'),
	('01a2adfe-1e2d-7563-bd91-bb0824f1fc6f', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1e2c-7086-b501-f1eeeea25bfc', '01a2adfe-1e2d-7563-bd91-bb0a85df46a3', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees.', '\x7536f80f183aebc46a91ce88bcc2958b', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:21.965186+00'),
	('01a2adfe-1e2d-7563-bd91-bb0977e7ad40', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-1e2c-7086-b501-f1eeeea25bfc', '01a2adfe-1e2d-7563-bd91-bb0a85df46a3', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:21.965186+00'),
	('01a2adfe-1f37-7002-8232-c25383450b38', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c25408f689a5', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c2551a24dfd1', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 2, 2, 1, 'live', 'u1', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c256f816b29a', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c257aa6c985b', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 4, 4, 1, 'live', 'u2', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c2582827f523', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c2591cb1f940', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 6, 6, 1, 'live', 'u3', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f6a-72a6-8ea6-aaf84ac7b0b8', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f37-7002-8232-c25a43b182f6', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c25b543ea28f', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 8, 8, 1, 'live', 'u4', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c25ce6fe242a', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c25d2868b255', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 10, 10, 1, 'live', 'u5', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c25e767444ad', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c25fe0f12698', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 12, 12, 1, 'live', 'u6', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c260da961c45', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c2619f1e7e89', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 14, 14, 1, 'live', 'u7', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c2621762aee3', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c263be62746f', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 16, 16, 1, 'live', 'u8', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c26430aea444', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c265a42edaad', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 18, 18, 1, 'live', 'u9', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c2661eb9fac4', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 19, 19, 1, 'live', 'a9', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c26741f878c4', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 20, 20, 1, 'live', 'u10', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c2685cea02e6', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 21, 21, 1, 'live', 'a10', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c269f722eb28', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 22, 22, 1, 'live', 'u11', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-1f37-7002-8232-c26ada86d8ad', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-1f37-7002-8232-c25286da372a', '01a2adfe-1f37-7002-8232-c26b4c4bac8d', 23, 23, 1, 'live', 'a11', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.231942+00'),
	('01a2adfe-712a-74d9-ac1a-89ff0cb66446', '01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-7129-752f-a48f-944048c4ea51', '01a2adfe-712a-74d9-ac1a-8a019bee0928', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:43.210275+00'),
	('01a2adfe-712a-74d9-ac1a-8a003fda15cc', '01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-7129-752f-a48f-944048c4ea51', '01a2adfe-712a-74d9-ac1a-8a019bee0928', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:43.210275+00'),
	('01a2adfe-856a-72ab-8cd0-984beb5b5a65', '01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-8569-7114-ae15-09664bae8ea8', '01a2adfe-856a-72ab-8cd0-984d1934bde8', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:48.394159+00'),
	('01a2adfe-856a-72ab-8cd0-984c449f0155', '01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-8569-7114-ae15-09664bae8ea8', '01a2adfe-856a-72ab-8cd0-984d1934bde8', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:48.394159+00'),
	('01a2adfe-1f6a-72a6-8ea6-aaf97c874641', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-aafab721549d', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 2, 2, 1, 'live', 'u1', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-aafb638a70aa', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 3, 3, 1, 'live', 'a1', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:01:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-aafcafca52a3', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 4, 4, 1, 'live', 'u2', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-aafd5da8232a', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 5, 5, 1, 'live', 'a2', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:02:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-aafe55c84c4a', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 6, 6, 1, 'live', 'u3', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-aaffb518da3e', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 7, 7, 1, 'live', 'a3', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:03:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab000a10e5fe', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 8, 8, 1, 'live', 'u4', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab01d7aa94ca', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 9, 9, 1, 'live', 'a4', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:04:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab02f83b5fd6', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 10, 10, 1, 'live', 'u5', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab0373019a10', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 11, 11, 1, 'live', 'a5', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:05:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab04e16f8670', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 12, 12, 1, 'live', 'u6', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab059f29e321', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 13, 13, 1, 'live', 'a6', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:06:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab069f879e88', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 14, 14, 1, 'live', 'u7', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab07c0e3180e', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 15, 15, 1, 'live', 'a7', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:07:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab0841794e72', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 16, 16, 1, 'live', 'u8', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab090c821be9', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 17, 17, 1, 'live', 'a8', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:08:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab0aed771eee', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 18, 18, 1, 'live', 'u9', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab0b030c7a40', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 19, 19, 1, 'live', 'a9', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:09:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab0cefd913e1', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 20, 20, 1, 'live', 'u10', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab0d61374bb3', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 21, 21, 1, 'live', 'a10', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:10:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab0ef5e6de16', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 22, 22, 1, 'live', 'u11', 'user', 'Tom', true, NULL, 'I keep bees on the roof of my building.', '\x7536f8e4c18a247375d2a44884198c96', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-1f6a-72a6-8ea6-ab0fdcbb8126', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', '01a2adfe-1f6a-72a6-8ea6-ab10da36b904', 23, 23, 1, 'live', 'a11', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:11:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:22.282774+00'),
	('01a2adfe-890d-73d2-b05a-04fc21d98e17', '01a2adfe-8905-7034-b43e-4f924dc75683', '01a2adfe-890b-71aa-b10f-ab328ed81316', '01a2adfe-890d-73d2-b05a-04fe40c897ca', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:49.325957+00'),
	('01a2adfe-890d-73d2-b05a-04fd516043c5', '01a2adfe-8905-7034-b43e-4f924dc75683', '01a2adfe-890b-71aa-b10f-ab328ed81316', '01a2adfe-890d-73d2-b05a-04fe40c897ca', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:49.325957+00'),
	('01a2adfe-8a6b-7351-803d-c1e4fc9a54cf', '01a2adfe-8a6a-7404-bd50-31a050162e49', '01a2adfe-8a6b-7351-803d-c1e3e96c6307', '01a2adfe-8a6b-7351-803d-c1e66f7c5630', 0, 0, 1, 'live', 'u0', 'user', 'Tom', true, NULL, 'I live in Rome.', '\x7536f810415dc47b5c8a4398da99a246', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:49.67559+00'),
	('01a2adfe-8a6b-7351-803d-c1e5feca4fb4', '01a2adfe-8a6a-7404-bd50-31a050162e49', '01a2adfe-8a6b-7351-803d-c1e3e96c6307', '01a2adfe-8a6b-7351-803d-c1e66f7c5630', 1, 1, 1, 'live', 'a0', 'assistant', NULL, false, NULL, 'Tell me more about it.', '\x61ffe9e1f837e0163f83ebbbe52022ae', '2024-05-08 12:00:00+00', true, 'UTC', '2024-05-08', 1, '2026-12-25 16:17:49.67559+00');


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
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '426d32a4-6115-57b5-8342-143382ce5519', 'timezone', 'stated', 'Europe/Berlin', NULL, 'I live in Berlin.', '01a2adfe-006d-7522-9ebc-54f4584d4c67', '01a2adfe-0362-7322-afd6-73d39c531b1e', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '2024-01-08', '2024-01-08 12:00:00+00', 0, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I live in Berlin.', '01a2adfe-006d-7522-9ebc-54f4584d4c67', NULL, '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '2024-01-08', '2024-01-08 12:00:00+00', 0, 2),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '60a08e2a-ab35-5b82-85ec-06c1dc21d344', 'length', 'stated', 'short', NULL, 'Please keep your answers short from now on.', '01a2adfe-006d-7522-9ebc-54f6672cde03', '01a2adfe-0362-7322-afd6-73d7c1992203', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '2024-01-08', '2024-01-08 12:01:00+00', 2, 3),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', 'ce354fce-50a8-5aba-81d7-a93309667d06', 'timezone', 'stated', 'Europe/Lisbon', NULL, 'I moved to Lisbon last week.', '01a2adfe-006d-7522-9ebc-55000f5def90', '01a2adfe-0362-7322-afd6-73def8827786', '01a2adfe-006c-7603-bdb5-57bc0a1d6203', NULL, '2024-03-04', '2024-03-04 12:06:00+00', 12, 4),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '382ba427-2c18-5989-b691-342380ae4175', 'interests', 'stated', 'Quokka stamps', NULL, 'I collect Quokka stamps.', '01a2adfe-0997-7024-81c8-a4d418ec85ee', '01a2adfe-0a9a-72a9-93c5-fdbfa6f72f7c', '01a2adfe-0995-736b-9cb3-fcc43033796f', 'coach', '2024-03-05', '2024-03-05 12:00:00+00', 19, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I collect Quokka stamps.', '01a2adfe-0997-7024-81c8-a4d418ec85ee', NULL, '01a2adfe-0995-736b-9cb3-fcc43033796f', 'coach', '2024-03-05', '2024-03-05 12:00:00+00', 19, 2),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '8bdd0a19-35a7-5c59-9961-e79174e140f4', 'interests', 'stated', 'Quokka tea', NULL, 'I love Quokka tea.', '01a2adfe-0a3b-704d-b7b5-e084aab78df6', '01a2adfe-0afa-7536-8693-388dcbae0f67', '01a2adfe-0a37-7395-aefe-9810447de77e', NULL, '2026-12-25', '2026-12-25 16:17:16.806907+00', 23, 1),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I love Quokka tea.', '01a2adfe-0a3b-704d-b7b5-e084aab78df6', NULL, '01a2adfe-0a37-7395-aefe-9810447de77e', NULL, '2026-12-25', '2026-12-25 16:17:16.806907+00', 23, 2),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '5956bd4b-36cb-5186-9608-ea18fa777f19', 'procedures', 'stated', 'answer in verse', 'when I say Quokka', 'answer in verse', NULL, NULL, NULL, NULL, '2026-12-25', '2026-12-25 16:17:20.642038+00', 28, 0),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I keep bees on the roof of my building.', '01a2adfe-1f37-7002-8232-c25383450b38', NULL, '01a2adfe-1f37-7002-8232-c25286da372a', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', 'languages', 'stated', 'en', NULL, 'I keep bees on the roof of my building.', '01a2adfe-1f6a-72a6-8ea6-aaf84ac7b0b8', NULL, '01a2adfe-1f5f-77eb-9ea6-d6d5af61020a', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1),
	('01a2adfe-7129-752f-a48f-943fbcda1e38', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2adfe-712a-74d9-ac1a-89ff0cb66446', '01a2adfe-715e-7389-838e-c46ad2bfdc08', '01a2adfe-7129-752f-a48f-944048c4ea51', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1),
	('01a2adfe-8569-7114-ae15-09653fb6ccf1', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2adfe-856a-72ab-8cd0-984beb5b5a65', '01a2adfe-85d1-704c-9af7-332ab8c803f6', '01a2adfe-8569-7114-ae15-09664bae8ea8', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1),
	('01a2adfe-8905-7034-b43e-4f924dc75683', 'f6484d49-d397-57d6-be2b-5290da20e9b1', 'timezone', 'stated', 'Europe/Rome', NULL, 'I live in Rome.', '01a2adfe-890d-73d2-b05a-04fc21d98e17', '01a2adfe-8984-7181-90f8-621ef1db7c68', '01a2adfe-890b-71aa-b10f-ab328ed81316', NULL, '2024-05-08', '2024-05-08 12:00:00+00', 0, 1);


--
-- Data for Name: overridden_claims; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.overridden_claims VALUES
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', '{5,8}'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '\x75df6b8b9aa403e591ed0fdce0e57014', '2024-03-05 12:01:00+00', '{3}'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '\x75df6b49d9e050fbde2e9ad8a3a30fdf', '2024-03-05 12:00:00+00', '{1,2,3}'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '\x75df6b7961a0326380b52e14a2d368f2', '2024-01-08 12:00:00+00', '{10,12,13}');


--
-- Data for Name: owed_summaries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.owed_summaries VALUES
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', 'day', '2024-02-05', 29, '2026-12-25 16:17:18.056744+00'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', 'day', '2024-03-04', 33, '2026-12-25 16:17:18.251452+00'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', 'day', '2020-01-01', 58, '2026-12-25 16:17:19.338864+00'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', 'day', '2024-03-05', 61, '2026-12-25 16:17:19.652324+00'),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', 'day', '2024-01-08', 15, '2026-12-25 16:17:20.146556+00'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', 'day', '2026-12-25', 73, '2026-12-26 01:05:00+00'),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', 'day', '2026-12-25', 21, '2026-12-26 02:37:00+00'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', 'month', '2024-01-01', 83, '2026-12-25 16:17:20.956525+00'),
	('01a2adfe-1e2b-7280-a90f-2fae6357f2c9', 'day', '2024-05-08', 6, '2026-12-25 16:17:22.193215+00'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', 'day', '2024-05-08', 6, '2026-12-25 16:17:23.299732+00'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', 'week', '2024-05-06', 9, '2026-12-25 16:17:48.895992+00'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', 'month', '2024-05-01', 9, '2026-12-25 16:17:48.895992+00');


--
-- Data for Name: paused_queues; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.paused_queues VALUES
	('01a2adfe-0004-7685-a7c1-6b0616ad2a49', 'webhook'),
	('01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', 'contradict'),
	('01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', 'embed'),
	('01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', 'graph'),
	('01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', 'summarize'),
	('01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', 'extract');


--
-- Data for Name: profile_settings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.profile_settings VALUES
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '{"length": [{"level": null, "value": "detailed"}], "interests": [{"level": null, "value": "Quokka"}]}');


--
-- Data for Name: prunings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prunings VALUES
	('01a2adfe-1d9a-7560-b0ca-f806301f21c7', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 0.02, 1, '2026-12-25 16:17:21.818656+00', NULL);


--
-- Data for Name: reprocessings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reprocessings VALUES
	('01a2adfe-0ceb-7467-bdae-2e48f273bf3e', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'd936a4ecc28b577054a3dac570b5a493', '01a2adfe-005c-716c-828c-051f3f9d5fa1', false, 1, 24, 16, 0, 0, '2026-12-25 16:17:17.549505+00'),
	('01a2adfe-7312-7003-bb8a-34a64ed59394', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-7129-752f-a48f-943fbcda1e38', 'aee3f648e276a2ec3e96faf9a9a3fe28', '01a2adfe-7129-752f-a48f-943fbcda1e38', false, 1, 2, 0, 0, 0, '2026-12-25 16:17:43.69907+00'),
	('01a2adfe-8a91-70dd-953b-1d0748e45ed7', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', 'a5a9ee58e2c03c5ef258549013de7761', NULL, false, 0, 0, 0, 0, 0, '2026-12-25 16:17:49.713448+00');


--
-- Data for Name: schedules; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schedules VALUES
	('summaries', '0 0 0 1 1 * 2099', '2026-12-25 16:17:13.604155+00', NULL, '2099-01-01 00:00:00+00'),
	('consolidation', '0 0 0 1 1 * 2099', '2026-12-25 16:17:13.602709+00', NULL, '2099-01-01 00:00:00+00'),
	('episodes', '0 0 0 1 1 * 2099', '2026-12-25 16:17:13.602697+00', NULL, '2099-01-01 00:00:00+00'),
	('trim', '0 7 * * * *', '2026-12-25 16:17:13.59053+00', NULL, '2026-12-25 17:07:00+00'),
	('shared copies', '*/15 * * * * *', '2026-12-25 16:18:01.877102+00', NULL, '2026-12-25 16:18:15+00');


--
-- Data for Name: seaql_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seaql_migrations VALUES
	('0001_tenants', 1798215430),
	('0002_chats', 1798215430),
	('0003_memories', 1798215430),
	('0004_vectors', 1798215430),
	('0005_jobs', 1798215430),
	('0006_graph', 1798215430),
	('0007_decisions', 1798215430),
	('0008_llm', 1798215430),
	('0009_narrative', 1798215431),
	('0010_profile', 1798215431),
	('0011_curation', 1798215431),
	('0012_dashboard', 1798215431),
	('0013_lifecycle', 1798215431),
	('0014_webhooks', 1798215431),
	('0015_labels', 1798215431),
	('0016_index_doubts', 1798215431);


--
-- Data for Name: search_terms; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_terms VALUES
	('01a2adfe-1635-74ac-8c09-ca12aab91b01', '01a2adfe-159a-72bd-ad48-241678b36eb1', '{-1572148158,-1373458243,-180230247,501743986}'),
	('01a2adfe-15a3-76e9-a31d-eca1a9b5bb74', '01a2adfe-159a-72bd-ad48-241678b36eb1', '{-1373458243,-288108694,-180230247,1688925941}'),
	('01a2adfe-1e2d-7563-bd91-bb0824f1fc6f', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '{-125970304,2050948156}'),
	('01a2adfe-1e2d-7563-bd91-bb0977e7ad40', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '{-1724656504,-1543274751}'),
	('01a2adfe-1ea8-7516-83d1-772170c76954', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '{-2085690445,-125970304,2050948156}'),
	('01a2adfe-1f37-7002-8232-c25383450b38', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1f37-7002-8232-c25408f689a5', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-492980290,116085869}'),
	('01a2adfe-1f37-7002-8232-c2551a24dfd1', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1f37-7002-8232-c256f816b29a', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-492980290,116085869}'),
	('01a2adfe-1f37-7002-8232-c257aa6c985b', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1f37-7002-8232-c2582827f523', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-492980290,116085869}'),
	('01a2adfe-1f37-7002-8232-c2591cb1f940', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1f37-7002-8232-c25a43b182f6', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-492980290,116085869}'),
	('01a2adfe-1f37-7002-8232-c25b543ea28f', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1f37-7002-8232-c25ce6fe242a', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-492980290,116085869}'),
	('01a2adfe-1f37-7002-8232-c25d2868b255', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1f37-7002-8232-c25e767444ad', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-492980290,116085869}'),
	('01a2adfe-1f37-7002-8232-c25fe0f12698', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1f37-7002-8232-c260da961c45', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-492980290,116085869}'),
	('01a2adfe-1f37-7002-8232-c2619f1e7e89', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1f37-7002-8232-c2621762aee3', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-492980290,116085869}'),
	('01a2adfe-1f37-7002-8232-c263be62746f', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1f37-7002-8232-c26430aea444', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-492980290,116085869}'),
	('01a2adfe-1f37-7002-8232-c265a42edaad', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1f37-7002-8232-c2661eb9fac4', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-492980290,116085869}'),
	('01a2adfe-1f37-7002-8232-c26741f878c4', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1f37-7002-8232-c2685cea02e6', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-492980290,116085869}'),
	('01a2adfe-1f37-7002-8232-c269f722eb28', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1f37-7002-8232-c26ada86d8ad', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-492980290,116085869}'),
	('01a2adfe-1f6a-72a6-8ea6-aaf84ac7b0b8', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,585978987,674802879}'),
	('01a2adfe-006d-7522-9ebc-54f4584d4c67', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1829379904,-1529393791,-1090258475,-674479505,236053541,459961449,532827847}'),
	('01a2adfe-006d-7522-9ebc-54f5e2c8f915', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-357665709,1839140890}'),
	('01a2adfe-006d-7522-9ebc-54f6672cde03', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1984591619,-435557069,-200873527,194622985,356600505,615677067,1204354623}'),
	('01a2adfe-006d-7522-9ebc-54f79702da18', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-357665709,1839140890}'),
	('01a2adfe-006d-7522-9ebc-54f9e5e749a5', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-357665709,1839140890}'),
	('01a2adfe-1f6a-72a6-8ea6-aaf97c874641', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1601365267,1348407820}'),
	('01a2adfe-1f6a-72a6-8ea6-aafab721549d', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,585978987,674802879}'),
	('01a2adfe-1f6a-72a6-8ea6-aafb638a70aa', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1601365267,1348407820}'),
	('01a2adfe-1f6a-72a6-8ea6-aafcafca52a3', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,585978987,674802879}'),
	('01a2adfe-1f6a-72a6-8ea6-aafd5da8232a', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1601365267,1348407820}'),
	('01a2adfe-1f6a-72a6-8ea6-aafe55c84c4a', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,585978987,674802879}'),
	('01a2adfe-1f6a-72a6-8ea6-aaffb518da3e', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1601365267,1348407820}'),
	('01a2adfe-1f6a-72a6-8ea6-ab000a10e5fe', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,585978987,674802879}'),
	('01a2adfe-1f6a-72a6-8ea6-ab01d7aa94ca', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1601365267,1348407820}'),
	('01a2adfe-1f6a-72a6-8ea6-ab02f83b5fd6', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,585978987,674802879}'),
	('01a2adfe-1f6a-72a6-8ea6-ab0373019a10', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1601365267,1348407820}'),
	('01a2adfe-1f6a-72a6-8ea6-ab04e16f8670', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,585978987,674802879}'),
	('01a2adfe-1f6a-72a6-8ea6-ab059f29e321', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1601365267,1348407820}'),
	('01a2adfe-1f6a-72a6-8ea6-ab069f879e88', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,585978987,674802879}'),
	('01a2adfe-1f6a-72a6-8ea6-ab07c0e3180e', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1601365267,1348407820}'),
	('01a2adfe-1f6a-72a6-8ea6-ab0841794e72', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,585978987,674802879}'),
	('01a2adfe-1f6a-72a6-8ea6-ab090c821be9', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1601365267,1348407820}'),
	('01a2adfe-1f6a-72a6-8ea6-ab0aed771eee', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,585978987,674802879}'),
	('01a2adfe-1f6a-72a6-8ea6-ab0b030c7a40', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1601365267,1348407820}'),
	('01a2adfe-1f6a-72a6-8ea6-ab0cefd913e1', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,585978987,674802879}'),
	('01a2adfe-1f6a-72a6-8ea6-ab0d61374bb3', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1601365267,1348407820}'),
	('01a2adfe-1f6a-72a6-8ea6-ab0ef5e6de16', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,585978987,674802879}'),
	('01a2adfe-1f6a-72a6-8ea6-ab0fdcbb8126', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1601365267,1348407820}'),
	('01a2adfe-712a-74d9-ac1a-89ff0cb66446', '01a2adfe-7129-752f-a48f-943fbcda1e38', '{402795690,632730670}'),
	('01a2adfe-712a-74d9-ac1a-8a003fda15cc', '01a2adfe-7129-752f-a48f-943fbcda1e38', '{-1327956699,-417061306}'),
	('01a2adfe-1ff2-7268-8033-7374d3944aed', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-2074589086,-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1ff2-7268-8033-73751febaa68', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-2074589086,-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1ff2-7268-8033-7376fb2a63e0', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-2074589086,-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1ff2-7268-8033-73776a40f559', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-2074589086,-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1ff2-7268-8033-73781036e815', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-2074589086,-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1ff2-7268-8033-7379f2082706', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-2074589086,-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1ff2-7268-8033-737a9f108e33', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-2074589086,-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1ff2-7268-8033-737b20561188', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-2074589086,-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1ff2-7268-8033-737c710eb9d5', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-2074589086,-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1ff2-7268-8033-737d9a740cb3', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-2074589086,-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1ff2-7268-8033-737ec4ced888', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-2074589086,-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-1ff2-7268-8033-737f712c3acd', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-2074589086,-1136654766,532130520,918121131,1325547219}'),
	('01a2adfe-2030-70f1-8b22-5256831cdbed', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,382835900,585978987,674802879}'),
	('01a2adfe-2030-70f1-8b22-525739d5ca00', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,382835900,585978987,674802879}'),
	('01a2adfe-2030-70f1-8b22-52580427ef37', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,382835900,585978987,674802879}'),
	('01a2adfe-2030-70f1-8b22-52598f41b98f', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,382835900,585978987,674802879}'),
	('01a2adfe-2030-70f1-8b22-525af3d63f81', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,382835900,585978987,674802879}'),
	('01a2adfe-2030-70f1-8b22-525b16b693f7', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,382835900,585978987,674802879}'),
	('01a2adfe-2030-70f1-8b22-525c43f08945', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,382835900,585978987,674802879}'),
	('01a2adfe-2030-70f1-8b22-525df7745cf0', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,382835900,585978987,674802879}'),
	('01a2adfe-2031-752f-ba27-1258f1facdca', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,382835900,585978987,674802879}'),
	('01a2adfe-2031-752f-ba27-125933ee02d6', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,382835900,585978987,674802879}'),
	('01a2adfe-2031-752f-ba27-125a8bc97509', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,382835900,585978987,674802879}'),
	('01a2adfe-2031-752f-ba27-125b0eab64d5', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{-1782707103,-710681946,382835900,585978987,674802879}'),
	('01a2adfe-715e-7389-838e-c46ad2bfdc08', '01a2adfe-7129-752f-a48f-943fbcda1e38', '{-1671618820,402795690,632730670}'),
	('01a2adfe-006d-7522-9ebc-54f8c19ea374', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-2112677712,-280984830,156004065,532827847,725751040,965119738,987081645,1529908524}'),
	('01a2adfe-006d-7522-9ebc-54fa574a0fae', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-2002288723,-1946033761,-674479505,-625590140,1238210349,1673881973,1713688325}'),
	('01a2adfe-006d-7522-9ebc-54fb2a00189e', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-357665709,1839140890}'),
	('01a2adfe-006d-7522-9ebc-54fca7d89288', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-625590140,-238869443}'),
	('01a2adfe-006d-7522-9ebc-54fdeeaf4013', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-357665709,1839140890}'),
	('01a2adfe-006d-7522-9ebc-54fe73430b8b', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1984591619,194622985}'),
	('01a2adfe-006d-7522-9ebc-54ff28278926', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-357665709,1839140890}'),
	('01a2adfe-006d-7522-9ebc-55000f5def90', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-693929860,-528659278,-268389804,2010535528}'),
	('01a2adfe-006d-7522-9ebc-5501384058af', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-357665709,1839140890}'),
	('01a2adfe-006d-7522-9ebc-550255291e91', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-2139892266,-980871244,-307860386,360574088,532827847,745813975,1664744675,1945786031,1974434473,1994412027,2127076975,2146878753}'),
	('01a2adfe-006d-7522-9ebc-5503724b4311', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-357665709,1839140890}'),
	('01a2adfe-0962-775d-8e72-175bf139527a', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1803732717,1132965308}'),
	('01a2adfe-006d-7522-9ebc-5505ce17e851', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-357665709,1839140890}'),
	('01a2adfe-0997-7024-81c8-a4d418ec85ee', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-659070984,532827847,1611414712}'),
	('01a2adfe-0997-7024-81c8-a4d5ad2bd086', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-357665709,1839140890}');
INSERT INTO public.search_terms VALUES
	('01a2adfe-0997-7024-81c8-a4d65379de64', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1051011030}'),
	('01a2adfe-0997-7024-81c8-a4d7883fc5f7', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-357665709,1839140890}'),
	('01a2adfe-0a3b-704d-b7b5-e084aab78df6', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{251778313,532827847,2049040075}'),
	('01a2adfe-1290-710b-98b7-4f4617a0bbb9', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1243970886,1991547727}'),
	('01a2adfe-0362-7322-afd6-73d39c531b1e', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1306008429,-1090258475,-674479505}'),
	('01a2adfe-0362-7322-afd6-73d4798a0a13', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1529393791,-1173357661,532827847,626308404}'),
	('01a2adfe-0362-7322-afd6-73d53e00074f', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1829379904,-1306008429,459961449,532827847}'),
	('01a2adfe-0362-7322-afd6-73d6d35e2410', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1984591619,-1306008429,194622985}'),
	('01a2adfe-0362-7322-afd6-73d7c1992203', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1306008429,-435557069,-200873527,-141497878,615677067,1204354623,1825866189}'),
	('01a2adfe-0362-7322-afd6-73d86bef5cef', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-2112677712,-1306008429,-280984830,156004065,532827847}'),
	('01a2adfe-0362-7322-afd6-73d920cca706', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1306008429,-11867898,587961292,725751040,965119738,1529908524,1826616284}'),
	('01a2adfe-0362-7322-afd6-73da2d14e143', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1306008429,-625590140,1238210349,1673881973}'),
	('01a2adfe-0362-7322-afd6-73db16b76b08', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-2002288723,-1946033761,-1306008429,-674479505,1713688325}'),
	('01a2adfe-0362-7322-afd6-73dca6b13da0', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1306008429,-625590140,-238869443}'),
	('01a2adfe-0362-7322-afd6-73dd672ba8c1', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1984591619,-1306008429,194622985}'),
	('01a2adfe-0362-7322-afd6-73def8827786', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1306008429,-693929860,-268389804,342281515,587961292,607024415,2010535528}'),
	('01a2adfe-09f9-709c-aad8-948a5f6f211b', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1803732717,-1306008429,1132965308}'),
	('01a2adfe-0a9a-72a9-93c5-fdbfa6f72f7c', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1306008429,-659070984,532827847,1611414712}'),
	('01a2adfe-0afa-7536-8693-388dcbae0f67', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-1306008429,251778313,532827847,2049040075}'),
	('01a2adfe-120a-7644-9966-4dabddb2436a', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-535902849,532827847,1867721564}'),
	('01a2adfe-1228-7077-ba63-a7bee0bed8a2', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-10449418,532827847,1814592093}'),
	('01a2adfe-124f-7417-96c4-7310186cd36e', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-148886033,397633594,532827847,607580388,1654696686}'),
	('01a2adfe-1a37-7344-9d50-099a2a73d05d', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-2112677712,-2002288723,-1984591619,-1946033761,-1829379904,-1529393791,-1173357661,-1090258475,-674479505,-625590140,-435557069,-280984830,-200873527,-141497878,156004065,194622985,459961449,532827847,615677067,626308404,725751040,965119738,987081645,1204354623,1238210349,1529908524,1673881973,1713688325,1825866189}'),
	('01a2adfe-1a89-705a-b46d-33c2b71943dd', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{-2112677712,-2002288723,-1984591619,-1946033761,-1829379904,-1529393791,-1173357661,-1090258475,-674479505,-625590140,-435557069,-280984830,-200873527,-141497878,-11867898,156004065,194622985,459961449,532827847,615677067,626308404,725751040,965119738,1204354623,1238210349,1529908524,1673881973,1713688325,1825866189,1826616284}'),
	('01a2adfe-88d9-701c-ab39-60dfccc38490', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{-489084815,1325547219,2110300361}'),
	('01a2adfe-8a7f-767d-91a0-470647a73290', '01a2adfe-8a6a-7404-bd50-31a050162e49', '{80640785}');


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
	('01a2adfe-1a37-7344-9d50-099a2a73d05d', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'day', '2024-01-08', 'I live in Berlin and work as a midwife at Quokka Clinic. My dog is called Quokka. I am allergic to peanuts. I want the assistant to keep its answers short from now on. I decided to paint the Quokka mural. I need to buy brushes tomorrow. I drive a Honda Civic. My sister Ana lives in Oslo.', '{01a2adfe-0362-7322-afd6-73d39c531b1e,01a2adfe-0362-7322-afd6-73d4798a0a13,01a2adfe-0362-7322-afd6-73d53e00074f,01a2adfe-0362-7322-afd6-73d6d35e2410,01a2adfe-0362-7322-afd6-73d7c1992203,01a2adfe-0362-7322-afd6-73d86bef5cef,01a2adfe-0362-7322-afd6-73d920cca706,01a2adfe-0362-7322-afd6-73da2d14e143,01a2adfe-0362-7322-afd6-73db16b76b08}', 'local/1', 82, 83, '2026-12-25 16:17:20.951224+00', '[]', NULL),
	('01a2adfe-1a89-705a-b46d-33c2b71943dd', '01a2adfe-005c-716c-828c-051f3f9d5fa1', 'week', '2024-01-08', 'I live in Berlin and work as a midwife at Quokka Clinic. My dog is called Quokka. I am allergic to peanuts. I want the assistant to keep its answers short from now on. I decided to paint the Quokka mural. I need to buy brushes on 9 January. I drive a Honda Civic. My sister Ana lives in Oslo.', '{01a2adfe-0362-7322-afd6-73d39c531b1e,01a2adfe-0362-7322-afd6-73d4798a0a13,01a2adfe-0362-7322-afd6-73d53e00074f,01a2adfe-0362-7322-afd6-73d6d35e2410,01a2adfe-0362-7322-afd6-73d7c1992203,01a2adfe-0362-7322-afd6-73d86bef5cef,01a2adfe-0362-7322-afd6-73d920cca706,01a2adfe-0362-7322-afd6-73da2d14e143,01a2adfe-0362-7322-afd6-73db16b76b08}', 'local/1', 83, 84, '2026-12-25 16:17:21.033159+00', '[]', NULL),
	('01a2adfe-875d-71bd-8594-c6ab41e6c2ab', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', 'day', '2024-05-08', 'I keep bees on the roof of my building.', '{01a2adfe-1ff2-7268-8033-7374d3944aed}', 'local/1', 8, 9, '2026-12-25 16:17:48.893723+00', '[]', NULL);


--
-- Data for Name: tenants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tenants VALUES
	('00000000-0000-0000-0000-000000000000', 'default', '2026-12-25 16:17:10.55467+00', true),
	('01a2adfe-0004-7685-a7c1-6b0616ad2a49', 'settled', '2026-12-25 16:17:14.254059+00', true),
	('01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', 'unfinished', '2026-12-25 16:17:14.270884+00', true);


--
-- Data for Name: traits; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.traits VALUES
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '426d32a4-6115-57b5-8342-143382ce5519', false, 'timezone', 1, '2024-01-08 12:00:00+00'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '60a08e2a-ab35-5b82-85ec-06c1dc21d344', false, 'length', 1, '2024-01-08 12:01:00+00'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', 'ce354fce-50a8-5aba-81d7-a93309667d06', false, 'timezone', 1, '2024-03-04 12:06:00+00'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '382ba427-2c18-5989-b691-342380ae4175', false, 'interests', 1, '2024-03-05 12:00:00+00'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 3, '2026-12-25 16:17:16.806907+00'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '8bdd0a19-35a7-5c59-9961-e79174e140f4', false, 'interests', 1, '2026-12-25 16:17:16.806907+00'),
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '5956bd4b-36cb-5186-9608-ea18fa777f19', false, 'procedures', 1, '2026-12-25 16:17:20.642038+00'),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 1, '2024-05-08 12:00:00+00'),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '9aabb1a8-76a3-5127-9411-1a935e5e9eb2', false, 'languages', 1, '2024-05-08 12:00:00+00'),
	('01a2adfe-7129-752f-a48f-943fbcda1e38', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00'),
	('01a2adfe-8569-7114-ae15-09653fb6ccf1', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00'),
	('01a2adfe-8905-7034-b43e-4f924dc75683', 'f6484d49-d397-57d6-be2b-5290da20e9b1', false, 'timezone', 1, '2024-05-08 12:00:00+00');


--
-- Data for Name: transcripts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.transcripts VALUES
	('01a2adfe-0083-736b-b320-22263c48f6a6', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{01a2adfe-006d-7522-9ebc-55064a337e1f}', false, 'Quokka', '\x3b511979b917d332ca5896b95b78ee215fd643c1ab45923f8973395c4e4b642b', '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 18, "duplicate": 0}, "warnings": []}', '67699c97dbcc901bbbf9a5812eafdbdd', '2026-12-25 16:17:14.371151+00'),
	('01a2adfe-0967-7602-88da-ae17204318c8', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{01a2adfe-006d-7522-9ebc-55064a337e1f,01a2adfe-0962-775d-8e72-175cb075012f}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 17}, "warnings": []}', 'de1ea235a931a1ce4c178906b546eace', '2026-12-25 16:17:16.647925+00'),
	('01a2adfe-09af-70a1-b44d-7324f0baba22', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{01a2adfe-0997-7024-81c8-a4d8fd225c0d}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 4, "duplicate": 0}, "warnings": []}', 'aba0cba24a6aa974a0b14a5a9931caf8', '2026-12-25 16:17:16.719471+00'),
	('01a2adfe-0a46-7471-b8ed-ec9c659f55d5', '01a2adfe-005c-716c-828c-051f3f9d5fa1', '{01a2adfe-0a3b-704d-b7b5-e0859d3dd67b}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 1, "duplicate": 0}, "warnings": []}', '1b7492e7bcddbfee05cfab4193ccd77e', '2026-12-25 16:17:16.870526+00'),
	('01a2adfe-1e32-756f-b3a6-1b4df1468597', '01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '{01a2adfe-1e2d-7563-bd91-bb0a85df46a3}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', 'c5b704664b02b18a297dda8f7f9da849', '2026-12-25 16:17:21.970979+00'),
	('01a2adfe-1f3a-7342-9d0f-f1b6227b8e64', '01a2adfe-1f36-716e-bb09-f3ef9fb76706', '{01a2adfe-1f37-7002-8232-c26b4c4bac8d}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 24, "duplicate": 0}, "warnings": []}', 'd06d5c137a5f063cf1cd4d77867f91db', '2026-12-25 16:17:22.234426+00'),
	('01a2adfe-1f6c-7637-b098-888c0c502b25', '01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '{01a2adfe-1f6a-72a6-8ea6-ab10da36b904}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 24, "duplicate": 0}, "warnings": []}', '7372a4b9c5fcaed5ba301e3cbd3802db', '2026-12-25 16:17:22.284736+00'),
	('01a2adfe-712b-7385-bc30-195bc65683d5', '01a2adfe-7129-752f-a48f-943fbcda1e38', '{01a2adfe-712a-74d9-ac1a-8a019bee0928}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '1f2278dc63d8cd98490355eb85daca41', '2026-12-25 16:17:43.211126+00'),
	('01a2adfe-8573-763d-a5b6-9ca983af15b8', '01a2adfe-8569-7114-ae15-09653fb6ccf1', '{01a2adfe-856a-72ab-8cd0-984d1934bde8}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', 'cd4c8634bd9e57c95b93b1805021f26b', '2026-12-25 16:17:48.403363+00'),
	('01a2adfe-8917-77c7-82c8-958213d5e1ca', '01a2adfe-8905-7034-b43e-4f924dc75683', '{01a2adfe-890d-73d2-b05a-04fe40c897ca}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', 'c4c2b610480fa376a78257d5dc3f4d4f', '2026-12-25 16:17:49.335207+00'),
	('01a2adfe-8a6c-76a7-ba27-7aa6c6a1d5f9', '01a2adfe-8a6a-7404-bd50-31a050162e49', '{01a2adfe-8a6b-7351-803d-c1e66f7c5630}', false, NULL, NULL, '{"format": "json", "skipped": {}, "messages": {"skipped": 0, "accepted": 2, "duplicate": 0}, "warnings": []}', '6b0a5caa3cde44a218bf20b7849fe7a6', '2026-12-25 16:17:49.676676+00');


--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES
	('01a2adfe-005c-716c-828c-051f3f9d5fa1', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', 'maya', 90, 28, 'Europe/Berlin', 'Maya', '2026-12-25 16:17:14.332417+00', true, false, NULL),
	('01a2adfe-1f5e-75cb-a13b-ef33e09ea0ed', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', NULL, 8, 24, NULL, NULL, '2026-12-25 16:17:22.270679+00', true, false, NULL),
	('01a2adfe-8905-7034-b43e-4f924dc75683', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', 'graph', 2, 2, NULL, 'Tom', '2026-12-25 16:17:49.317688+00', true, false, NULL),
	('01a2adfe-1f36-716e-bb09-f3ef9fb76706', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', 'settled', 13, 25, NULL, 'Tom', '2026-12-25 16:17:22.230484+00', true, false, NULL),
	('01a2adfe-8a6a-7404-bd50-31a050162e49', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', 'extract', 2, 3, NULL, 'Tom', '2026-12-25 16:17:49.674746+00', true, false, NULL),
	('01a2adfe-7129-752f-a48f-943fbcda1e38', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', 'contradict', 8, 2, NULL, 'Tom', '2026-12-25 16:17:43.209073+00', true, false, NULL),
	('01a2adfe-159a-72bd-ad48-241678b36eb1', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', 'club', 24, 3, NULL, NULL, '2026-12-25 16:17:19.770694+00', true, false, NULL),
	('01a2adfe-1e2b-7280-a90f-2fae6357f2c9', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', 'hooked', 9, 2, NULL, 'Tom', '2026-12-25 16:17:21.963223+00', true, false, NULL),
	('01a2adfe-8569-7114-ae15-09653fb6ccf1', '01a2adfe-001e-740b-85e3-aa1b8a5f1f4d', 'embed', 3, 2, NULL, 'Tom', '2026-12-25 16:17:48.393182+00', true, false, NULL);


--
-- Data for Name: vector_index; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.vector_index VALUES
	(true, 'vectors_01a2adfe83f47384b594800730290031', 'e5-small-v2', 3, false);


--
-- Data for Name: watched_transcripts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: webhooks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.webhooks VALUES
	('01a2adfe-1e05-702d-ab6f-52def5298a1a', '01a2adfe-0004-7685-a7c1-6b0616ad2a49', 'http://127.0.0.1:44619/hook', '["transcript.done", "transcript.failed", "summary.ready", "conflict.found"]', '\xd1e46e86fda02e269fc153c523b7edde080234d7613a41c5352963da769c7bca', NULL, NULL, '2026-12-25 16:17:21.925604+00');


--
-- Name: index_purges; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.index_purges', 1, false);


--
-- Name: jobs_place_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.jobs_place_seq', 131, true);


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


