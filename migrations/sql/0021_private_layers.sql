-- needs: 0021_private_layers
-- An earlier release would show a user's block that is private to an agent in that agent's context for every user.

-- A block with a user and an agent is that user's, and private to that agent.
ALTER TABLE blocks
    DROP CONSTRAINT blocks_check,
    DROP CONSTRAINT blocks_user_id_label_key,
    DROP CONSTRAINT blocks_tenant_id_agent_label_key,
    ADD CHECK (user_id IS NOT NULL OR agent IS NOT NULL);
CREATE UNIQUE INDEX blocks_of_users ON blocks (user_id, label, coalesce(agent, ''));
CREATE UNIQUE INDEX blocks_of_agents ON blocks (tenant_id, agent, label) WHERE user_id IS NULL;

-- What an agent sets is private to it.
ALTER TABLE profile_settings ADD agent text, DROP CONSTRAINT profile_settings_pkey, REPLICA IDENTITY FULL;
CREATE UNIQUE INDEX profile_settings_of_users ON profile_settings (user_id, coalesce(agent, ''));

-- Earlier releases embedded only 32 chunks of a passage, and a chunk may have as few as 350 bytes.
INSERT INTO jobs (id, tenant_id, user_id, queue, kind, task, state, bulk, trace_id)
SELECT gen_random_uuid(), tenant_id, user_id, 'embed', 'records',
       jsonb_build_object('kind', 'records', 'ids', ARRAY[memories.id]), 'waiting', true, md5(memories.id::text)
FROM memories JOIN users ON users.id = user_id
WHERE kind = 'passage' AND octet_length(content) > 32 * 350 AND users.name IS NOT NULL;
