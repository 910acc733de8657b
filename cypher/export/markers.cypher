// Every marker, with its origin.
MATCH (m:Marker)
WITH m ORDER BY m.key
OPTIONAL MATCH (o:Paper {id: m.origin})
RETURN m.key AS key, m.name AS name, m.kind AS kind, m.papers AS papers, m.effective AS effective, m.aliases AS aliases,
       coalesce(m.originStatus, 'uncited') AS status, o.id AS origin_id, o.title AS origin_title, o.year AS origin_year,
       CASE WHEN o IS NOT NULL THEN m.candidateVotes[0] END AS votes, m.cluster AS cluster, coalesce(m.general, false) AS general,
       m.type AS type
