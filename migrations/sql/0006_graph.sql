-- An entity's name and kind are those of its best alias, and an alias lasts as long as a memory uses it. So the graph
-- holds no word that a live memory does not.
CREATE TABLE entities (
    id          uuid PRIMARY KEY,
    user_id     uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    name        text NOT NULL,
    kind        text NOT NULL,
    proper      boolean NOT NULL,
    is_owner    boolean NOT NULL,
    -- The memories that best tell what is known of it, and the latest seq among all its memories when they were chosen.
    insight     uuid[],
    insight_seq bigint,
    seq         bigint NOT NULL
);

CREATE INDEX entities_by_user ON entities (user_id, id);

CREATE TABLE entity_aliases (
    id        uuid PRIMARY KEY,
    user_id   uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    entity_id uuid NOT NULL,
    form      text NOT NULL,
    name      text NOT NULL,
    -- What a later mention looks it up by: a name's first word, a role or a noun.
    key       text NOT NULL,
    -- Whose sister or car it is.
    holder_id uuid,
    kind      text NOT NULL,
    -- The alias with the highest rank names the entity.
    rank      integer NOT NULL,
    seq       bigint NOT NULL
);

CREATE INDEX entity_aliases_by_key ON entity_aliases (user_id, key);
CREATE INDEX entity_aliases_by_entity ON entity_aliases (entity_id);

CREATE TABLE entity_mentions (
    user_id   uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    alias_id  uuid NOT NULL,
    memory_id uuid NOT NULL,
    PRIMARY KEY (user_id, alias_id, memory_id)
);

CREATE INDEX entity_mentions_by_memory ON entity_mentions (memory_id);

CREATE VIEW entity_memories AS
SELECT mention.user_id, alias.entity_id, mention.memory_id
FROM entity_mentions mention JOIN entity_aliases alias ON alias.id = mention.alias_id;

CREATE TABLE facts (
    id          uuid PRIMARY KEY,
    user_id     uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    memory_id   uuid NOT NULL,
    part        integer NOT NULL,
    form        text NOT NULL,
    subject_id  uuid NOT NULL,
    definite    boolean NOT NULL,
    relation    text NOT NULL,
    predicate   text NOT NULL,
    -- Empty for a verb with no object.
    object      text NOT NULL,
    -- Null for a value, such as an age or a date.
    object_id   uuid,
    object_kind text NOT NULL,
    named       boolean NOT NULL,
    owned       boolean NOT NULL,
    quantity    text,
    tense       text NOT NULL,
    negated     boolean NOT NULL,
    change      text,
    qualifiers  text[] NOT NULL,
    seq         bigint NOT NULL
);

CREATE INDEX facts_by_subject ON facts (user_id, subject_id);
CREATE INDEX facts_by_object ON facts (user_id, object_id) WHERE object_id IS NOT NULL;
CREATE INDEX facts_by_memory ON facts (memory_id);

-- The facts that have an object, each with the status and validity of its memory. A tie to a person outlasts its
-- memory: Ana is still Maya's sister once "Maya's sister Ana lives in Oslo" is superseded.
CREATE VIEW triplets AS
SELECT fact.id, fact.user_id, fact.memory_id, fact.subject_id, subject.name AS subject, fact.predicate, fact.object_id,
       CASE WHEN object.proper AND fact.quantity IS NULL AND (fact.named OR fact.form <> 'tie') THEN object.name
            ELSE concat_ws(' ', fact.quantity, fact.object) END AS object,
       -- Between the same two ends, triplets with one link are one edge: "has sister" and "has_sister Ana".
       CASE WHEN fact.form = 'tie' THEN ''
            WHEN fact.object_id IS NULL THEN concat_ws(' ', fact.predicate, fact.quantity, fact.object)
            ELSE concat_ws(' ', fact.predicate, fact.quantity) END AS link,
       fact.negated, fact.tense, fact.qualifiers, memory.agent, memory.shared_with, memory.importance,
       memory.confidence, memory.expires_at,
       CASE WHEN tie.lasts AND memory.status = 'superseded' THEN 'current' ELSE memory.status END AS status,
       memory.valid_from, CASE WHEN NOT tie.lasts THEN memory.valid_to END AS valid_to,
       memory.said_at, memory.ordinal, memory.part AS memory_part, fact.part
FROM facts fact
CROSS JOIN LATERAL (SELECT fact.form = 'tie' AND fact.object_kind = 'person' AS lasts) tie
JOIN memories memory ON memory.id = fact.memory_id AND memory.user_id = fact.user_id
JOIN entities subject ON subject.id = fact.subject_id
LEFT JOIN entities object ON object.id = fact.object_id
WHERE fact.object <> '';
