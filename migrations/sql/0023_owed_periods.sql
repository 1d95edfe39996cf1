-- A week and a month were owed only once one of their days had been written. They are now owed along with that day.
INSERT INTO owed_summaries (user_id, period, date, seq, due_at)
SELECT user_id, unit, start::date, max(seq),
       -- By then the period is over in every zone.
       greatest(min(due_at), (start + ('1 ' || unit)::interval + interval '12 hours') AT TIME ZONE 'UTC')
FROM owed_summaries, unnest(ARRAY['week', 'month']) unit, date_trunc(unit, date::timestamp) start
WHERE period = 'day'
GROUP BY user_id, unit, start
ON CONFLICT (user_id, period, date) DO NOTHING;
