// Dates each loaded paper by the first of its files, and its files by the paper, so that the date outlasts any of them.
MATCH (p:Paper {inCorpus: true})
MATCH (s:Source) WHERE s.hash IN p.hashes
WITH p, collect(s) AS sources, min(s.added) AS first
WITH p, sources, CASE WHEN first IS NULL OR p.added < first THEN p.added ELSE first END AS added
FOREACH (n IN [n IN sources + p WHERE coalesce(n.added, '') <> coalesce(added, '')] | SET n.added = added);
MATCH (p:Paper {inCorpus: false}) WHERE p.added IS NOT NULL REMOVE p.added
