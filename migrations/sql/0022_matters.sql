-- needs: 0022_matters
ALTER TABLE memories
    -- Set for a current matter of health, home, work or family.
    ADD essential text,
    -- What it is about, as the judge's version and then its vector. It is made when it is first needed.
    ADD matter bytea;

-- A new memory is compared with the latest on each of three shelves, so that small events cannot crowd out a home.
CREATE FUNCTION shelf(essential text, kind text) RETURNS integer LANGUAGE sql IMMUTABLE
RETURN CASE WHEN essential IS NOT NULL THEN 0 WHEN kind = 'event' THEN 2 ELSE 1 END;

CREATE INDEX memories_by_shelf ON memories (user_id, shelf(essential, kind), said_at, ordinal, part);

-- A context shows these whatever the query.
CREATE INDEX memories_pinned ON memories (user_id) WHERE pinned;
CREATE INDEX memories_planned ON memories (user_id, occurred_end) WHERE kind = 'plan';

-- It held only hashes that the memories gave.
DROP TABLE memory_topics;

-- As before, but an age ends when a later one is told, even if the rest of its memory still holds.
CREATE OR REPLACE VIEW triplets AS
SELECT fact.id, fact.user_id, fact.memory_id, fact.subject_id, subject.name AS subject, fact.predicate, fact.object_id,
       CASE WHEN object.proper AND fact.quantity IS NULL AND (fact.named OR fact.form <> 'tie') THEN object.name
            ELSE concat_ws(' ', fact.quantity, fact.object) END AS object,
       -- Between the same two ends, triplets with one link are one edge: "has sister" and "has_sister Ana".
       CASE WHEN fact.form = 'tie' THEN ''
            WHEN fact.object_id IS NULL THEN concat_ws(' ', fact.predicate, fact.quantity, fact.object)
            ELSE concat_ws(' ', fact.predicate, fact.quantity) END AS link,
       fact.negated, fact.tense, fact.qualifiers, memory.agent, memory.shared_with, memory.importance,
       memory.confidence, memory.expires_at,
       CASE WHEN tie.lasts AND memory.status = 'superseded' THEN 'current'
            WHEN age.outgrown IS NOT NULL AND memory.status = 'current' THEN 'superseded'
            ELSE memory.status END AS status,
       memory.valid_from, CASE WHEN NOT tie.lasts THEN least(memory.valid_to, age.outgrown) END AS valid_to,
       memory.said_at, memory.ordinal, memory.part AS memory_part, fact.part
FROM facts fact
CROSS JOIN LATERAL (SELECT fact.form = 'tie' AND fact.object_kind = 'person' AS lasts) tie
JOIN memories memory ON memory.id = fact.memory_id AND memory.user_id = fact.user_id
CROSS JOIN LATERAL (SELECT CASE WHEN fact.relation = 'be_aged' AND fact.tense = 'present' THEN (
    SELECT min(later.said_at) FROM facts older JOIN memories later ON later.id = older.memory_id
    WHERE (older.user_id, older.subject_id, older.relation, older.tense, older.negated)
          = (fact.user_id, fact.subject_id, fact.relation, fact.tense, false)
      AND coalesce(older.quantity, older.object) <> coalesce(fact.quantity, fact.object)
      AND (later.said_at, later.ordinal) > (memory.said_at, memory.ordinal)
      AND later.status IN ('current', 'superseded') AND (later.agent IS NULL OR later.agent = memory.agent)
) END AS outgrown) age
JOIN entities subject ON subject.id = fact.subject_id
LEFT JOIN entities object ON object.id = fact.object_id
WHERE fact.object <> '';
