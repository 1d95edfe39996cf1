-- needs: 0017_viewers
-- An earlier release would take a key that is limited to an agent for one that is not.

-- The one agent that the key acts as, if it is limited.
ALTER TABLE keys ADD agent text;

-- What a memory shows of the messages that it cites, to whoever sees the memory.
CREATE VIEW quotes AS
SELECT source.user_id, source.memory_id, source.rank, source.message_id, source.quote, message.external_id,
       message.said_at, message.ordinal
FROM memory_sources source JOIN messages message ON message.id = source.message_id
WHERE message.state = 'live';
