// For each paper in $ids, the markers that meet others in its comparisons. The lists after `keys` go with it.
UNWIND $ids AS id
MATCH (p:Paper {id: id})
CALL {
  WITH p
  MATCH (p)-[u:USES]->(m:Method) WHERE u.comparisons IS NOT NULL OR u.versus
  RETURN collect(m.key) AS keys, collect(u.versus IS NOT NULL) AS versus, collect(coalesce(u.comparisons, 0)) AS comparisons
}
RETURN id, keys, versus, comparisons
