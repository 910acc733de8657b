// Each scene cluster, with its papers in each year and the clusters whose methods it takes up most: eight, which fill its card.
// Its uses are the effective markers that most of its papers use: ten of each kind.
// It has taken up the methods behind the pairs of analyse/influence_scenes.
MATCH (c:SceneCluster)
CALL {
  WITH c
  MATCH (c)<-[:IN_SCENE]-(p) WHERE p.year IS NOT NULL
  WITH p.year AS year, count(*) AS papers ORDER BY year
  RETURN collect({year: year, papers: papers}) AS years
}
CALL {
  WITH c
  MATCH (c)<-[:IN_SCENE]-(p)-[:USES]->(m)
  WITH m, count(p) AS papers WHERE m.effective
  WITH * ORDER BY papers DESC, m.name, m.key
  WITH m.kind AS kind, collect({key: m.key, papers: papers})[..10] AS ofKind ORDER BY kind
  UNWIND ofKind AS one
  RETURN collect(one) AS uses
}
CALL {
  WITH c
  MATCH (c)<-[:IN_SCENE]-(p)-[:USES]->(m:Method)-[:ORIGINATES_IN]->(o)
  WHERE m.effective AND m.originScene <> c.id AND o.year <= p.year <= o.year + 3
  WITH m.originScene AS source, m.name AS method, count(p) AS papers ORDER BY papers DESC, method
  RETURN collect({source: source, method: method}) AS takenUp
}
RETURN c.id AS id, c.name AS name, c.papers AS papers, c.x AS x, c.y AS y, c.members AS members, years, uses,
       takenUp AS taken_up, COLLECT {
  MATCH (a)-[i:INFLUENCES]->(c)
  RETURN {id: a.id, pairs: i.pairs, divergence: i.divergence} ORDER BY i.pairs DESC, a.id LIMIT 8
} AS sources
ORDER BY papers DESC, id
