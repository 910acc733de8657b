// What the papers in $ids propose, compare with and use, of $kinds, its main name and then the most mentioned first.
// General terms take part only with $general.
// A paper proposes what it claims, and what it is the clear origin of. A graph that was linked before uses had roles has only `compared`.
// The sentence and the origin are read only if $whole is true.
UNWIND $ids AS id
MATCH (p:Paper {id: id})-[u:USES]->(m) WHERE m.kind IN $kinds
WITH p, u, m, CASE
  WHEN m.origin = p.id AND m.originStatus IN ['clear', 'pinned'] THEN 'proposed'
  ELSE coalesce(u.role, CASE WHEN u.compared THEN 'baseline' ELSE 'used' END)
END AS role
WHERE $general OR NOT coalesce(m.general, false)
OPTIONAL MATCH (o:Paper {id: CASE WHEN $whole THEN m.origin END})
RETURN m.kind AS kind, m.name AS name, role, u.page AS page, CASE WHEN $whole THEN u.evidence END AS evidence,
       o.title AS origin_title, o.year AS origin_year, coalesce(m.originStatus, 'uncited') AS origin_status, o.id AS origin_id,
       u.methodology + u.experiment AS mentions, m.papers AS papers, coalesce(m.general, false) AS general, m.key AS key, p.id AS paper_id,
       u.main IS NOT NULL AS main
ORDER BY u.main IS NULL, mentions DESC, papers DESC, name, key
