-- Whether a job's last attempt ended by losing its lease. Until now only the text of its error said so.
ALTER TABLE jobs ADD lease_expired boolean NOT NULL DEFAULT false;
UPDATE jobs SET lease_expired = true
WHERE state IN ('retrying', 'running') AND error = 'its worker stopped or froze, and the lease ran out';

-- Early releases kept a row for each user whom they had purged. The index writer purges those once more and deletes them.
ALTER TABLE erased_users DROP purged_at;

-- A program now refuses any migration that it does not have.
DROP TABLE IF EXISTS migration_needs;
