-- Each row is one record of the user $1 that breaks one invariant. It is one statement, so it sees one moment, and
-- work in flight is no breach.
WITH finished AS (SELECT id, remember FROM batches WHERE user_id = $1 AND open_jobs = 0),
     message AS (SELECT * FROM messages WHERE user_id = $1),
     memory AS (SELECT * FROM memories WHERE user_id = $1 AND status <> 'deleted'),
     open_job AS (SELECT * FROM jobs WHERE user_id = $1 AND state <> 'done')

SELECT 'batches_have_their_jobs' AS invariant, batch.id
FROM batches batch LEFT JOIN (SELECT batch_id, count(*) FROM open_job GROUP BY batch_id) job ON job.batch_id = batch.id
WHERE batch.user_id = $1 AND batch.open_jobs <> coalesce(job.count, 0)

UNION ALL
SELECT 'lanes_move', (array_agg(id ORDER BY bulk, place) FILTER (WHERE state = 'blocked'))[1]
FROM open_job WHERE finished_at IS NULL AND lane IS NOT NULL GROUP BY lane HAVING bool_and(state = 'blocked')

UNION ALL
SELECT 'leases_are_taken_back', id FROM open_job WHERE state = 'running' AND lease_until < now() - interval '1 minute'

UNION ALL
SELECT 'conversations_are_whole', conversation.id
FROM conversations conversation
LEFT JOIN (SELECT conversation_id, count(*) FROM message WHERE state <> 'replaced' GROUP BY conversation_id) held
    ON held.conversation_id = conversation.id
WHERE conversation.user_id = $1 AND conversation.length <> coalesce(held.count, 0)

UNION ALL
SELECT 'finished_means_processed', id
FROM (SELECT id, batch_id FROM message WHERE state = 'live' UNION ALL SELECT id, batch_id FROM memory) record
WHERE batch_id IN (SELECT id FROM finished) AND NOT EXISTS (SELECT FROM search_terms WHERE record_id = record.id)

UNION ALL
SELECT 'finished_means_processed', id FROM memory WHERE NOT judged AND batch_id IN (SELECT id FROM finished WHERE remember)

UNION ALL
SELECT 'effects_apply_once', (array_agg(id))[2] FROM memory WHERE NOT by_hand
GROUP BY batch_id, ordinal, part, content HAVING count(*) > 1

UNION ALL
SELECT 'effects_apply_once', (array_agg(id))[2] FROM facts WHERE user_id = $1 GROUP BY memory_id, part HAVING count(*) > 1

UNION ALL
-- A pair can rightly be ruled on again: by a person, by a reprocessing, or in place of a memory that was deleted.
SELECT 'effects_apply_once', (array_agg(id))[2] FROM decisions
WHERE user_id = $1 AND state = 'standing' AND NOT stale AND reason <> 'inherited'
GROUP BY memory_id, other_id, outcome, engine HAVING count(*) > 1

UNION ALL
SELECT 'memories_quote_their_source', id FROM memory
WHERE NOT by_hand AND NOT EXISTS (
    SELECT FROM memory_sources JOIN messages cited ON cited.id = message_id
    WHERE memory_id = memory.id AND rank = 0 AND cited.state = 'live' AND strpos(cited.content, quote) > 0
)

UNION ALL
SELECT 'retired_memories_have_a_successor', id FROM memory
WHERE status IN ('superseded', 'merged') AND NOT EXISTS (
    SELECT FROM memories other
    WHERE other.id IN (memory.superseded_by, memory.merged_into) AND other.user_id = $1 AND other.status <> 'deleted'
)

UNION ALL
SELECT 'graph_rests_on_memories', id FROM facts fact
WHERE user_id = $1 AND NOT (
    EXISTS (SELECT FROM memories WHERE id = fact.memory_id AND status <> 'deleted')
    AND EXISTS (SELECT FROM entities WHERE id = fact.subject_id)
)
