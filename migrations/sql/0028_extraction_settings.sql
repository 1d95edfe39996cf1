-- A tenant's own instructions and categories for the LLM engine, and those that one post gave in their place.
ALTER TABLE tenants ADD extraction jsonb NOT NULL DEFAULT jsonb_build_object();
ALTER TABLE batch_labels ADD extraction jsonb NOT NULL DEFAULT jsonb_build_object();
