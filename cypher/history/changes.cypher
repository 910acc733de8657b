// What runs have changed, the latest first: at most $runs of them, from the id $from on, and with $news only those that changed something.
MATCH (r:Run) WHERE r.id >= $from AND r.changes IS NOT NULL AND (NOT $news OR size(r.changes) > 0)
WITH r ORDER BY r.id DESC LIMIT $runs
RETURN r.id AS id, r.changes AS changes
