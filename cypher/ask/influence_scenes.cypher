// Formula (1): how far off, on average, lie the scene clusters whose methods a cluster takes up.
// With $from or $to, it counts the pairs of analyse/influence_scenes anew, for the origins of those years.
CALL {
  UNWIND CASE WHEN $from IS NULL AND $to IS NULL THEN [1] END AS _
  MATCH (a)-[i:INFLUENCES]->(s) RETURN a, s, i.divergence AS divergence, i.pairs AS pairs
  UNION ALL
  UNWIND CASE WHEN $from IS NOT NULL OR $to IS NOT NULL THEN [1] END AS _
  MATCH (m:Marker {effective: true})
  WHERE m.influence IS NOT NULL AND ($from IS NULL OR m.originYear >= $from) AND ($to IS NULL OR m.originYear <= $to)
  MATCH (m)<-[:USES]-(p) WHERE p.scene <> m.originScene AND m.originYear <= p.year <= m.originYear + 3
  WITH DISTINCT m.originScene AS home, m.origin AS origin, p
  WITH home, p.scene AS user, count(*) AS pairs
  MATCH (a:Cluster {id: home})-[i:INFLUENCES]->(s:Cluster {id: user})
  RETURN a, s, i.divergence AS divergence, pairs
}
WITH * ORDER BY pairs DESC, a.id
WITH s, sum(pairs * divergence) AS degree, sum(pairs) AS pairs, collect(a.name)[0] AS source
RETURN s.name AS scene, degree / pairs AS rate, pairs, s.papers AS papers, source AS main_source, s.id AS id
ORDER BY pairs DESC, id
