-- What an agent sees of each table and view that holds a user's records. Each name stands in for its table in the
-- entries after it, and in the statement that follows. `$agent` is the agent's name.
--
-- The lookups are scalar subqueries, which Postgres runs by index for each row. It may turn EXISTS into a scan.
--
-- These hold no words of an agent's, or are every agent's by design, and are read whole:
-- cleared_vectors, overridden_claims, owed_summaries, search_terms, staged_vectors, traits
-- So are the queue's, which the store does not read: jobs, reprocessings, watched_transcripts

messages AS NOT MATERIALIZED (SELECT * FROM messages WHERE seen_by($agent, agent, NULL)),
memories AS NOT MATERIALIZED (SELECT * FROM memories WHERE seen_by($agent, agent, shared_with)),
triplets AS NOT MATERIALIZED (SELECT * FROM triplets WHERE seen_by($agent, agent, shared_with)),
summaries AS NOT MATERIALIZED (SELECT * FROM summaries WHERE seen_by($agent, agent, NULL)),
episodes AS NOT MATERIALIZED (SELECT * FROM episodes WHERE seen_by($agent, agent, NULL)),
blocks AS NOT MATERIALIZED (SELECT * FROM blocks WHERE seen_by($agent, agent, NULL)),
reminders AS NOT MATERIALIZED (SELECT * FROM reminders WHERE seen_by($agent, agent, NULL)),
profile_settings AS NOT MATERIALIZED (SELECT * FROM profile_settings WHERE seen_by($agent, agent, NULL)),

-- What follows its messages. Several agents may speak in one conversation.
conversations AS NOT MATERIALIZED (
    SELECT * FROM conversations own WHERE seen_by($agent, agent, NULL)
        OR (SELECT true FROM messages WHERE conversation_id = own.id AND state <> 'replaced' LIMIT 1)),
folds AS NOT MATERIALIZED (
    SELECT conversation_id, user_id, folded, max_words, settled, kept, agent,
           CASE WHEN seen_by($agent, agent, NULL) THEN prose END AS prose
    FROM folds own WHERE (SELECT true FROM conversations WHERE id = own.conversation_id)),
threads AS NOT MATERIALIZED (SELECT * FROM threads own WHERE (SELECT true FROM conversations WHERE id = own.conversation_id)),
transcripts AS NOT MATERIALIZED (
    SELECT * FROM transcripts own WHERE cardinality(batches) = 0
        OR (SELECT true FROM messages WHERE batch_id = ANY(own.batches) LIMIT 1)),
batches AS NOT MATERIALIZED (
    SELECT * FROM batches own WHERE (SELECT true FROM messages WHERE batch_id = own.id LIMIT 1)
        OR (SELECT true FROM memories WHERE batch_id = own.id LIMIT 1)),
forget_requests AS NOT MATERIALIZED (
    SELECT * FROM forget_requests own WHERE (
        SELECT true FROM messages
        WHERE (conversation_id, position) = (own.conversation_id, own.position) AND state <> 'replaced')),
batch_labels AS NOT MATERIALIZED (SELECT * FROM batch_labels own WHERE (SELECT true FROM batches WHERE id = own.batch_id)),

-- What follows its memory. A memory that is shared brings its quotes, though their messages stay hidden.
memory_sources AS NOT MATERIALIZED (
    SELECT * FROM memory_sources own WHERE (SELECT true FROM memories WHERE id = own.memory_id)),
quotes AS NOT MATERIALIZED (SELECT * FROM quotes own WHERE (SELECT true FROM memories WHERE id = own.memory_id)),
hidden_memories AS NOT MATERIALIZED (
    SELECT * FROM hidden_memories own WHERE (SELECT true FROM memories WHERE id = own.memory_id)),
memory_revisions AS NOT MATERIALIZED (
    SELECT * FROM memory_revisions own WHERE (SELECT true FROM memories WHERE id = own.memory_id)),
decisions AS NOT MATERIALIZED (
    SELECT * FROM decisions own WHERE (SELECT true FROM memories WHERE id = own.memory_id)
        AND (SELECT true FROM memories WHERE id = own.other_id)),
observations AS NOT MATERIALIZED (
    SELECT * FROM observations own WHERE CASE WHEN memory_id IS NULL THEN seen_by($agent, agent, NULL)
        ELSE (SELECT true FROM memories WHERE id = own.memory_id) END),
facts AS NOT MATERIALIZED (SELECT * FROM facts own WHERE (SELECT true FROM memories WHERE id = own.memory_id)),
entity_memories AS NOT MATERIALIZED (
    SELECT * FROM entity_memories own WHERE (SELECT true FROM memories WHERE id = own.memory_id)),
entity_mentions AS NOT MATERIALIZED (
    SELECT * FROM entity_mentions own WHERE (SELECT true FROM memories WHERE id = own.memory_id)),
entity_aliases AS NOT MATERIALIZED (
    SELECT * FROM entity_aliases own
    WHERE (SELECT true FROM entity_mentions WHERE user_id = own.user_id AND alias_id = own.id LIMIT 1)),
-- Without the stored name, which may come from a memory that the agent does not see.
entities AS NOT MATERIALIZED (
    SELECT id, user_id, kind, proper, is_owner, insight, insight_seq, seq
    FROM entities own WHERE (SELECT true FROM entity_aliases WHERE entity_id = own.id LIMIT 1)),

-- What follows its turn.
turns AS NOT MATERIALIZED (SELECT * FROM turns WHERE agent = $agent),
turn_steps AS NOT MATERIALIZED (SELECT * FROM turn_steps own WHERE (SELECT true FROM turns WHERE id = own.turn_id)),
tool_calls AS NOT MATERIALIZED (SELECT * FROM tool_calls own WHERE (SELECT true FROM turns WHERE id = own.turn_id)),

-- What is the owner's alone.
llm_calls AS NOT MATERIALIZED (SELECT * FROM llm_calls WHERE false),
prunings AS NOT MATERIALIZED (SELECT * FROM prunings WHERE false)
