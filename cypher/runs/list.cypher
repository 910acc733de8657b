// Past runs and what each changed, the latest first.
MATCH (r:Run)
WITH r ORDER BY r.id DESC
RETURN r.started AS started, r.command AS command, r.status AS status, r.seconds AS seconds,
       coalesce(r.newPapers, 0) AS new_papers, coalesce(r.removedPapers, 0) AS removed_papers, coalesce(r.newEffective, 0) AS new_effective,
       coalesce(r.changedOrigins, 0) AS changed_origins, coalesce(r.relationships, 0) AS relationships, coalesce(r.skipped, 0) AS skipped, r.error AS error,
       r.id AS run
