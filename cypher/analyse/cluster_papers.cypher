// For each paper in $ids: the effective markers that it uses, how often it mentions each, those that it compares with, and what it cites.
UNWIND $ids AS id
MATCH (p:Paper {id: id})
CALL {
  WITH p
  MATCH (p)-[u:USES]->(m) WHERE m.effective
  RETURN collect(m.key) AS used, collect(u.methodology + u.experiment) AS mentions, collect(CASE WHEN u.compared THEN m.key END) AS compared
}
RETURN id, p.title AS title, used, mentions, compared, [(p)-[:CITES]->(w) | w.id] AS cites
